import{$ as e,A as t,At as n,B as r,Bt as i,C as a,D as o,Dt as s,E as c,Et as l,F as u,G as d,H as f,J as p,K as m,L as h,M as g,N as _,O as v,P as y,R as b,S as ee,St as x,T as S,Tt as C,V as w,Vt as te,W as ne,Y as T,Z as re,_ as E,an as ie,at as ae,b as oe,bt as se,d as D,en as O,et as ce,f as le,fn as ue,g as de,gn as et,h as tt,in as nt,j as rt,k,l as it,m as A,mt as at,n as ot,nn as j,on as st,ot as ct,p as M,pn as lt,pt as N,q as ut,rn as dt,rt as en,sn as tn,t as P,tn as nn,tt as rn,u as F,v as I,w as an,wt as on,y as sn,zt as cn}from"./index-DQcfiLdp.js";import{t as L}from"./useParam-BSKReF6-.js";import{t as R}from"./Table-CiyYXEMA.js";import{t as z}from"./Time-Dim5xsSn.js";import{t as ln}from"./pencil-BwYt-vj1.js";import{t as un}from"./trash-CeQ2C1zQ.js";import{a as dn,i as B,n as er,r as tr,t as nr}from"./Conflict-BcvCUNDI.js";import{n as rr,t as ir}from"./Confirm-DZ5o0c8y.js";import{i as V,o as ar,t as or}from"./Code-DmDAOsb-.js";import{t as sr}from"./chevron-right-bMphz_jO.js";import{t as cr}from"./pause-B8XD8nc4.js";import{t as lr}from"./play-DQHar9u9.js";import{t as ur}from"./rotate-cw-Auv9FBYz.js";import{t as dr}from"./Menu-BpVby8m0.js";import{t as ei}from"./scroll-text-CX9vbdqZ.js";var ti={name:`git-compare`,size:24,node:[[`circle`,{cx:`18`,cy:`18`,r:`3`,key:`1xkwt0`}],[`circle`,{cx:`6`,cy:`6`,r:`3`,key:`1lh9wr`}],[`path`,{d:`M13 6h3a2 2 0 0 1 2 2v7`,key:`1yeb86`}],[`path`,{d:`M11 18H8a2 2 0 0 1-2-2V9`,key:`19pyzm`}]]};ti.node;var ni=x(ti),ri={name:`plug`,size:24,node:[[`path`,{d:`M12 22v-5`,key:`1ega77`}],[`path`,{d:`M15 8V2`,key:`18g5xt`}],[`path`,{d:`M17 8a1 1 0 0 1 1 1v4a4 4 0 0 1-4 4h-4a4 4 0 0 1-4-4V9a1 1 0 0 1 1-1z`,key:`1xoxul`}],[`path`,{d:`M9 8V2`,key:`14iosj`}]]};ri.node;var ii=x(ri),ai={name:`rocket`,size:24,node:[[`path`,{d:`M12 15v5s3.03-.55 4-2c1.08-1.62 0-5 0-5`,key:`qeys4`}],[`path`,{d:`M4.5 16.5c-1.5 1.26-2 5-2 5s3.74-.5 5-2c.71-.84.7-2.13-.09-2.91a2.18 2.18 0 0 0-2.91-.09`,key:`u4xsad`}],[`path`,{d:`M9 12a22 22 0 0 1 2-3.95A12.88 12.88 0 0 1 22 2c0 2.72-.78 7.5-6 11a22.4 22.4 0 0 1-4 2z`,key:`676m9`}],[`path`,{d:`M9 12H4s.55-3.03 2-4c1.62-1.08 5 .05 5 .05`,key:`92ym6u`}]]};ai.node;var oi=x(ai),H=ue();function si({agent:{state:e,status:t}}){return e===`STOPPED`&&t===`CONFIGURING`?H.jsx(I,{value:t,children:`Draft`}):H.jsx(I,{value:e===`STOPPED`&&t===`READY`?t:e})}var ci=s(`
  query AgentList($status: AgentStatus, $state: AgentState, $after: String, $counted: Boolean! = false) {
    agents(status: $status, state: $state, after: $after) {
      nodes {
        id
        name
        description
        modelId
        state
        status
        version
        draft {
          modelId
        }
        health {
          status
        }
        metrics {
          requestsProcessed
          lastActive
          usage {
            costUsd
            knownCostUsd
          }
        }
      }
      totalCount @include(if: $counted)
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`),li={"":`All`,RUNNING:`Running`,PAUSED:`Paused`,STOPPED:`Stopped`,ERROR:`Error`,READY:`Ready`,CONFIGURING:`Draft`},ui=[{header:`Name`,cell:e=>e.name},{header:`State`,cell:e=>H.jsxs(`span`,{className:`row`,children:[H.jsx(si,{agent:e}),e.version!=null&&e.draft&&H.jsx(E,{tone:`warning`,title:`It has edits that are not deployed`,children:`Draft`})]})},{header:`Health`,cell:e=>H.jsx(di,{agent:e})},{header:`Description`,kind:`fill`,optional:!0,cell:e=>H.jsx(`span`,{className:`muted`,children:e.description})},{header:`Model`,optional:!0,cell:e=>H.jsx(`code`,{children:e.modelId})},{header:`Executions`,kind:`numeric`,optional:!0,cell:e=>m(e.metrics?.requestsProcessed)},{header:`Spend`,kind:`numeric`,cell:e=>d(e.metrics?.usage)},{header:`Active`,kind:`numeric`,optional:!0,cell:e=>H.jsx(z,{value:e.metrics?.lastActive})}];function di({agent:{health:e,state:t}}){return!e||t===`STOPPED`?H.jsx(`span`,{className:`muted`,children:`–`}):e.status===`HEALTHY`?H.jsx(`span`,{className:`muted`,children:`Healthy`}):H.jsx(E,{tone:sn(e.status),children:T(e.status)})}function ea(){var e;let[t,n]=L(`status`),r=on(ci,(e=t)===`PAUSED`||e===`STOPPED`?{status:`STOPPED`,state:e}:{status:e||null},e=>e.agents,{pollMs:3e3,keepPrevious:!0,counted:[`agent`]}),i=H.jsx(g,{to:`MANAGE_ALL`,children:H.jsx(f,{variant:`primary`,icon:N,to:`/agents/~new`,children:`New agent`})}),a=t?H.jsx(y,{title:`No agent has this status`,action:H.jsx(w,{onClick:()=>n(``),children:`Show all`})}):H.jsxs(y,{icon:se,title:`No agents yet`,action:H.jsx(g,{to:`MANAGE_ALL`,children:H.jsx(f,{to:`/agents/~new`,children:`Create your first agent`})}),children:[`An agent is a model with instructions and tools. Create one here, or from a file with `,H.jsx(`code`,{children:`roost apply`}),`.`]});return H.jsxs(v,{title:`Agents`,actions:H.jsxs(H.Fragment,{children:[H.jsx(g,{to:`READ_ALL`,children:H.jsx(f,{icon:ii,to:`/agents/~connections`,children:`Connections`})}),i]}),children:[(t||r.data?.length!==0)&&H.jsx(rt,{children:H.jsx(le,{label:`Status`,value:t,options:li,onValue:n})}),H.jsx(b,{query:r,empty:a,children:e=>H.jsx(R,{label:`Agents`,columns:ui,rows:e,rowKey:({id:e})=>e,to:({name:e})=>`/agents/${e}`})})]})}var U=et(lt(),1);s(`
  fragment WholeTool on Tool {
    name
    description
    parameters
    needsApproval
    approvalWhen
    decisionTimeoutSeconds
    ifInterrupted
    timeoutSeconds
    endUserMay
    http {
      connection
      method
      path
      headers
      fixed
      transform
    }
    openapi {
      connection
      document
      only
      methods
      headers
      fixed
      transform
    }
    mcp {
      connection
      only
      headers
    }
    a2a {
      connection
      headers
    }
    agent
    handoff
    client
  }
`),s(`
  fragment WholeConfig on AgentConfig {
    modelId
    instructions
    tools {
      ...WholeTool
    }
    routing {
      strategy
      candidates
      fallbacks
      keepQuality
      cacheSeconds
      tasks {
        name
        capabilities
      }
    }
    limits {
      timeoutSeconds
      maxTurns
      maxConcurrent
      maxCostUsd
      dailyBudgetUsd
      requestsPerMinute
      tenantRequestsPerMinute
      endUserRequestsPerMinute
    }
    guardrails {
      name
      on
      tools
      action
      message
      patterns
      personalData
      when
      agent
    }
    inputSchema
    outputSchema
    apiKeyNames
    settings
    memory {
      recall
      recallTokens
      tools
      conversations
      extract
      writeShared
      citations
      filter {
        metadata
        since
        until
        maxAgeDays
        minRelevance
      }
      retention {
        caps {
          scope
          maxMemories
          includeCallers
        }
      }
    }
    context {
      maxTokens
      summarize
      searchTools
    }
    hooks {
      onStart {
        tool
        arguments
      }
      onStop {
        tool
        arguments
      }
    }
    health {
      intervalSeconds
      maxErrorRate
      maxBacklog
      checks {
        name
        connection
        path
      }
    }
    recovery {
      strategies
      maxAttempts
      baseDelayMs
      maxDelaySeconds
    }
  }
`);var ta=new Set([`parameters`,`headers`,`fixed`,`arguments`,`inputSchema`,`outputSchema`,`settings`,`options`,`summarize`,`searchTools`,`strategies`,`capabilities`,`local`]),na=`RETRY,FAILOVER,RESUME,DEGRADED`;function W(e){let t=Object.entries(e).map(([e,t])=>[e,ta.has(e)?t:ia(t)]);return Object.fromEntries(t.filter(([e,t])=>t!=null&&!ra(e,t)))}var ra=(e,t)=>e===`strategies`&&t.join()===na||e===`credentials`&&t===`SHARED`;function ia(e){if(e===!1||e===``)return null;if(Array.isArray(e))return e.length?e.map(e=>V(e)?W(e):e):null;if(!V(e))return e;let t=W(e);return Object.keys(t).length?t:null}var aa=({description:e,agentType:t,team:n,config:{modelId:r,...i}})=>W({description:e,agentType:t,team:n,modelId:r,config:{...i,apiKeyNames:null}}),G={HTTP:{label:`HTTP API`,example:`https://api.example.com`},MCP:{label:`MCP server`,example:`https://mcp.example.com/mcp`},A2A:{label:`Remote agent (A2A)`,example:`https://agent.example.com`},OPENAI:{label:`OpenAI`,example:`By default, OpenAI's`},ANTHROPIC:{label:`Anthropic`,example:`By default, Anthropic's`},OLLAMA:{label:`Ollama`,example:`http://127.0.0.1:11434`},VLLM:{label:`vLLM`,example:`http://127.0.0.1:8000`},LOCALAI:{label:`LocalAI`,example:`http://127.0.0.1:8080`},LLAMACPP:{label:`llama.cpp`,example:`http://127.0.0.1:8080`},OPENAI_COMPATIBLE:{label:`OpenAI-compatible`,example:`https://api.example.com/v1`}},oa=e=>Object.hasOwn(G,e)?G[e].label:e;function sa({given:e,hasApiKey:t,hasClientSecret:n,renamable:r=!e,taken:i,conflict:a,save:o,onClose:s}){let[c,l]=U.useState(e?.name??``),[u,d]=U.useState(e?.service??`HTTP`),[f,p]=U.useState(e?.endpoint??``),[m,h]=U.useState(e?.credentials??`SHARED`),[g,_]=U.useState(()=>B(W({oauth:e?.oauth,signInUrl:e?.signInUrl}))),[v,y]=U.useState(e?.apiKey),[b,x]=U.useState(e?.clientSecret),S=[`HTTP`,`MCP`,`A2A`].includes(u),C=!S||m===`SHARED`,[w]=U.useState(()=>B(W({local:e?.local,models:e?.models,options:e?.options}))),[te,ne]=U.useState(w),T=P(async()=>{if(r&&i.includes(c))throw Error(`there is already a connection named ${c}`);await o({name:c,service:u,endpoint:f.trim()||void 0,...C?{apiKey:v,clientSecret:n?null:void 0}:{credentials:m,apiKey:t?null:void 0,clientSecret:b,...tr(g)},...tr(te)})},{inline:!0,onSuccess:s}),re=e?`Save`:`Add`,E=e=>en(T.error,e);return H.jsxs(ee,{title:e?`Edit ${c}`:`Add a connection`,submit:a?`Overwrite`:re,mutation:T,onSubmit:()=>T.mutate(),onClose:s,children:[H.jsxs(`div`,{className:`columns`,children:[H.jsx(F,{label:`Name`,error:E(`name`),children:H.jsx(D,{required:!0,disabled:!r,placeholder:`shop`,value:c,onValue:l})}),H.jsx(F,{label:`Service`,children:H.jsx(M,{value:u,onValue:e=>d(e),children:Object.entries(G).map(([e,{label:t}])=>H.jsx(`option`,{value:e,children:t},e))})})]}),H.jsx(F,{label:`Endpoint`,error:E(`endpoint`),children:H.jsx(D,{inputMode:`url`,placeholder:G[u]?.example,value:f,onValue:p})}),S&&H.jsx(F,{label:`Whose secret a call carries`,error:E(`credentials`),hint:!C&&t&&`Saving removes the stored key.`,children:H.jsxs(M,{value:m,onValue:e=>h(e),children:[H.jsx(`option`,{value:`SHARED`,children:`The connection's own`}),H.jsx(`option`,{value:`TENANT`,children:`Each tenant's`}),H.jsx(`option`,{value:`END_USER`,children:`Each person's`})]})}),C?H.jsx(ca,{label:`API key`,noun:`key`,stored:t,error:E(`apiKey`),value:v,onValue:y}):H.jsxs(H.Fragment,{children:[H.jsx(F,{label:`Sign-in, as YAML`,hint:`Leave it empty if your back end sets each credential.`,children:H.jsx(A,{code:!0,rows:6,placeholder:la,value:g,onValue:_})}),H.jsx(ca,{label:`OAuth client secret`,noun:`secret`,stored:n,error:E(`clientSecret`),value:b,onValue:x})]}),H.jsxs(`details`,{open:!!w,children:[H.jsx(`summary`,{className:`muted`,children:`Models and options`}),H.jsx(A,{code:!0,rows:7,"aria-label":`Models and options, as YAML`,placeholder:ua,value:te,onValue:ne})]}),a]})}function ca({label:e,noun:t,stored:n,error:r,value:i,onValue:a}){return H.jsxs(H.Fragment,{children:[H.jsx(F,{label:e,error:r,hint:n?`One is stored. Leave this empty to keep it.`:`Optional. It is stored encrypted, and never shown again.`,children:H.jsx(D,{type:`password`,autoComplete:`new-password`,disabled:i===null,value:i??``,onValue:e=>a(e||void 0)})}),n&&H.jsx(it,{label:`Remove the stored ${t}`,checked:i===null,onValue:e=>a(e?null:void 0)})]})}var la=`oauth:
  redirectUrl: https://app.example.com/signed-in
  issuer: https://id.example.com
  clientId: roost
  scopes: [orders]`,ua=`local: true
models:
  - name: llama3.2
    contextWindow: 128000
options:
  authHeader: X-Api-Key`;function da({connection:{name:e,service:t,endpoint:n},problem:r,children:i}){return H.jsxs(`div`,{className:`card stack tight`,role:`group`,"aria-label":`Connection ${e}`,children:[H.jsxs(`div`,{className:`row wrap`,children:[H.jsxs(`div`,{className:`agent-connection`,children:[H.jsxs(`div`,{className:`row`,children:[H.jsx(`strong`,{className:`truncate`,children:e}),H.jsx(E,{children:oa(t)})]}),n&&H.jsx(`p`,{className:`muted mono truncate`,children:n})]}),H.jsx(`div`,{className:`row`,children:i})]}),r&&H.jsx(`p`,{className:`small toned prewrap`,"data-tone":`danger`,children:r})]})}s(`
  fragment WholeConnection on ApiConnection {
    id
    agentId
    name
    service
    status
    endpoint
    hasApiKey
    hasClientSecret
    credentials
    signInUrl
    oauth {
      redirectUrl
      issuer
      authorizationUrl
      tokenUrl
      revocationUrl
      clientId
      clientMetadataUrl
      secretInBody
      scopes
      parameters
      endUsersSignIn
    }
    local
    options
    lastChecked
    errorMessage
    models {
      name
      contextWindow
      inputUsdPerMillion
      outputUsdPerMillion
      cachedInputUsdPerMillion
      cacheWriteUsdPerMillion
      maxOutputTokens
      capabilities
      quality
    }
  }
`);var eo=s(`
  query AgentConnections($id: ID!) {
    agent(id: $id) {
      connections {
        ...WholeConnection
      }
    }
  }
`),to=s(`
  query SharedConnections {
    sharedConnections {
      ...WholeConnection
    }
  }
`),no=s(`
  mutation ApplyConnection($agentId: ID, $input: ApiConnectionInput!) {
    applyApiConnection(agentId: $agentId, input: $input) {
      id
    }
  }
`),ro=s(`
  mutation CheckConnection($id: ID!) {
    checkApiConnection(id: $id) {
      name
      status
      errorMessage
    }
  }
`),io=s(`
  mutation DeleteConnection($id: ID!) {
    deleteApiConnection(id: $id)
  }
`);function ao(e){let t=C(eo,{id:e??``},{enabled:!!e,pollMs:5e3}),n=C(to,{},{enabled:!e,pollMs:5e3}),{error:r,refetch:i}=e?t:n;return{error:r,refetch:i,data:e?t.data&&(t.data.agent?.connections??[]):n.data?.sharedConnections}}function oo(){return H.jsx(v,{title:`Shared connections`,crumbs:[{label:`Agents`,to:`/agents`}],children:H.jsx(g,{to:`READ_ALL`,otherwise:H.jsx(_,{need:`READ_ALL`}),children:H.jsx(so,{})})})}function so({agentId:e}){let t=ao(e),[r,i]=U.useState(!1),[a,o]=U.useState();return H.jsxs(k,{title:`Connections`,hint:e?H.jsxs(H.Fragment,{children:[`A change applies at once, to every version. The agent also reaches the`,` `,H.jsx(g,{to:`READ_ALL`,otherwise:`shared connections`,children:H.jsx(O,{to:`/agents/~connections`,children:`shared connections`})}),`.`]}):`All your agents and workflows reach these. An agent's own connection of the same name comes first.`,actions:H.jsx(g,{to:`MANAGE`,children:H.jsx(w,{icon:N,onClick:()=>i(!0),children:`Add connection`})}),children:[H.jsx(h,{query:t,children:e=>e.length===0?H.jsxs(`p`,{className:`card row muted`,children:[H.jsx(ii,{}),` None yet. Add a model provider, or an HTTP API, MCP server or remote agent for tools.`]}):e.map(e=>H.jsx(es,{connection:e,onEdit:()=>o(e)},e.id))}),a&&H.jsx(uo,{connection:a,onClose:()=>o(void 0)}),r&&H.jsx(sa,{taken:t.data?.map(({name:e})=>e)??[],save:t=>n().request(no,{agentId:e,input:t}),onClose:()=>i(!1)})]})}var co=({service:e,endpoint:t,hasApiKey:n,hasClientSecret:r,credentials:i,oauth:a,signInUrl:o,local:s,models:c,options:l})=>B(W({service:e,endpoint:t,hasApiKey:n,hasClientSecret:r,credentials:i,oauth:a,signInUrl:o,local:s,models:c,options:l}));async function lo({id:e,agentId:t}){let r=(t?(await n().request(eo,{id:t})).agent?.connections:(await n().request(to,{})).sharedConnections)?.find(t=>t.id===e);if(!r)throw Error(`the connection has been deleted`);return{revision:co(r)}}function uo({connection:e,onClose:t}){let r=co(e),{newer:i,save:a}=dn({revision:r},()=>lo(e));async function o(t,r){let{revision:i}=await lo(e);if(i!==r)throw new te(`CONFLICT`,`the connection has been changed`);return n().request(no,{agentId:e.agentId,input:t})}return H.jsx(sa,{given:e,hasApiKey:e.hasApiKey,hasClientSecret:e.hasClientSecret,taken:[],conflict:i&&H.jsx(nr,{opened:r,newer:i.revision}),save:e=>a(t=>o(e,t)),onClose:t})}function es({connection:e,onEdit:t}){let{id:r,name:i,status:a,lastChecked:o,errorMessage:s}=e,c=ot(ro,{onSuccess:({checkApiConnection:e})=>e.status===`CONFIGURED`?S(`${i} answered`):S(ct(e.errorMessage??`${i} needs a key`),`danger`)}),l={title:`Delete ${i}?`,detail:`Calls that need it will fail.`,confirm:`Delete`,action:()=>n().request(io,{id:r})};return H.jsxs(da,{connection:e,problem:s&&ct(s),children:[e.credentials!==`SHARED`&&H.jsx(O,{to:`/credentials?connection=${r}`,children:`Credentials`}),a===`CONFIGURED`?H.jsx(I,{value:o?`HEALTHY`:`UNKNOWN`,children:o?`Working`:`Not tested`}):H.jsx(I,{value:a}),o&&H.jsxs(`span`,{className:`muted small desktop-only`,children:[`tested `,H.jsx(z,{value:o})]}),H.jsxs(g,{to:`MANAGE`,children:[H.jsx(w,{busy:c.isPending,onClick:()=>c.mutate({id:r}),children:`Test`}),H.jsx(w,{variant:`ghost`,icon:ln,label:`Edit ${i}`,onClick:t}),H.jsx(rr,{variant:`ghost`,icon:un,label:`Delete ${i}`,ask:l})]})]})}var ts=s(`
  query AgentVersions($id: ID!) {
    agent(id: $id) {
      id
      revision
      version
      updatedAt
      description
      agentType
      team
      draft {
        ...WholeConfig
      }
      versions {
        version
        createdAt
        description
        agentType
        team
        config {
          ...WholeConfig
        }
      }
    }
  }
`);function ns({draft:e,versions:t,updatedAt:n,description:r,agentType:i,team:a}){let o=(t??[]).map(e=>({...e,key:String(e.version),label:`Version ${e.version}`}));return e?[{key:`draft`,label:`Draft`,createdAt:n,description:r,agentType:i,team:a,config:e},...o]:o}var K=e=>e?B(aa(e)):``,rs=s(`
  mutation DeployAgent($id: ID!, $version: Int, $expectedRevision: String) {
    deployAgent(id: $id, version: $version, expectedRevision: $expectedRevision) {
      status
    }
  }
`),is=s(`
  mutation DiscardDraft($id: ID!, $expectedRevision: String) {
    discardAgentDraft(id: $id, expectedRevision: $expectedRevision) {
      id
    }
  }
`),as=s(`
  mutation StartAgent($id: ID!) {
    startAgent(id: $id) {
      id
    }
  }
`),os=s(`
  mutation PauseAgent($id: ID!) {
    pauseAgent(id: $id) {
      id
    }
  }
`),ss=s(`
  mutation ResumeAgent($id: ID!) {
    resumeAgent(id: $id) {
      id
    }
  }
`),cs=s(`
  mutation StopAgent($id: ID!, $force: Boolean!) {
    stopAgent(id: $id, force: $force) {
      id
    }
  }
`),ls=s(`
  mutation RecoverAgent($id: ID!, $strategy: RecoveryStrategy!) {
    recoverAgent(id: $id, strategy: $strategy) {
      id
    }
  }
`),us=s(`
  mutation DeleteAgent($id: ID!) {
    deleteAgent(id: $id)
  }
`);function ds({id:e,version:t,onClose:n}){let r=C(ts,{id:e},{fresh:!0}),i=t?`version ${t}`:`the draft`,a=ot(rs,{inline:!0,success:`Deployed ${i}`,onSuccess:n}),o=r.data?.agent,s=o?ns(o):[],c=s.find(e=>e.version===t),l=s.find(e=>e.version===o?.version);return H.jsxs(ee,{wide:!0,title:`Deploy ${i}?`,submit:`Deploy`,disabled:!c,mutation:a,onSubmit:()=>a.mutate({id:e,version:t,expectedRevision:o?.revision}),onClose:n,children:[H.jsxs(`p`,{className:`muted`,children:[l?`This is all that changes against ${l.label.toLowerCase()}, which is live.`:`This is all that goes live.`,` Secrets and connections belong to no version, and stay as they are.`]}),H.jsx(h,{query:r,children:()=>c?H.jsx(er,{brief:!0,before:K(l),after:K(c)}):H.jsx(`p`,{children:`There is nothing to deploy.`})})]})}var ec=e=>e.split(/[.[\]]+/).filter(Boolean),tc=(e,t)=>ec(t).reduce((e,t)=>e?.[t],e),nc=(e,t,n)=>rc(e,ec(t),n);function rc(e,[t,...n],r){if(t===void 0)return r;if(Array.isArray(e))return e.with(Number(t),rc(e[Number(t)],n,r));let i=V(e)?e:{};return{...i,[t]:rc(i[t],n,r)}}function ic(e,t){let n={};for(let r of Object.keys({...e,...t})){let[a,o]=[e[r]??null,t[r]??null];if(V(o)){let e=ic(V(a)?a:{},o);(Object.keys(e).length>0||!V(a)&&Object.keys(o).length===0)&&(n[r]=e)}else(i(a)!==i(o)||t[r]===null&&e[r]===void 0)&&(n[r]=o)}return n}var q=U.createContext({document:{},edit:()=>void 0,error:null});function J(e){let{document:t,edit:n,error:r}=U.use(q),i=tc(t,e);return{value:i,text:typeof i==`string`||typeof i==`number`?String(i):``,set:t=>n(e,t===``?void 0:t),error:en(r,e)}}function Y(e){let{value:t,set:n}=J(e),r=Array.isArray(t)?t:[];return{items:r,set:n,add:e=>n([...r,e]),remove:e=>n(r.toSpliced(e,1))}}function X({path:e,label:t,hint:n,...r}){let{text:i,set:a,error:o}=J(e);return H.jsx(F,{label:t,hint:n,error:o,children:H.jsx(D,{value:i,onValue:a,...r})})}function Z({path:e,...t}){let{set:n}=J(e);return H.jsx(X,{path:e,type:`number`,onValue:e=>n(e&&Number(e)),...t})}function ac({path:e,label:t,hint:n,...r}){let{text:i,set:a,error:o}=J(e);return H.jsx(F,{label:t,hint:n,error:o,children:H.jsx(A,{value:i,onValue:a,...r})})}function Q({path:e,label:t,hint:n,options:r,required:i}){let{text:a,set:o,error:s}=J(e);return H.jsx(F,{label:t,hint:n,error:s,children:H.jsxs(M,{required:i,value:a,onValue:o,children:[!a&&H.jsx(`option`,{value:``,children:`Choose one`}),[...new Set([...r,a])].filter(Boolean).map(e=>H.jsx(`option`,{children:e},e))]})})}function oc({path:e,label:t,hint:n}){let{value:r,set:i}=J(e);return H.jsx(it,{label:t,hint:n,checked:r===!0,onValue:e=>i(e||void 0)})}function sc({path:e,label:t,hint:n}){let{value:r,set:i,error:a}=J(e),[o,s]=U.useState(()=>ar(r)),[c,l]=U.useState();return H.jsx(F,{label:t,hint:n,error:c??a,children:H.jsx(A,{code:!0,rows:Math.min(o.split(`
`).length+1,12),value:o,onValue:function(e){s(e);try{i(e.trim()&&cn(e)),l(void 0)}catch{l(`This is not JSON yet.`)}},ref:e=>e?.setCustomValidity(c??``)})})}function cc(){let{items:e,set:t,add:n,remove:r}=Y(`connections`),[i,a]=U.useState(),o=ae(U.use(q).error),s=e=>o.filter(({path:t})=>t.startsWith(e)).map(({path:t,message:n})=>`${t.slice(e.length)} ${n}`).join(`
`);return H.jsxs(k,{title:`Connections`,hint:`A model provider of its own, or an HTTP API, MCP server or remote agent for its tools.`,actions:H.jsx(w,{icon:N,onClick:()=>a(e.length),children:`Add connection`}),children:[e.map((e,t)=>H.jsxs(da,{connection:e,problem:s(`connections[${t}].`),children:[H.jsx(w,{variant:`ghost`,icon:ln,label:`Edit ${e.name}`,onClick:()=>a(t)}),H.jsx(w,{variant:`ghost`,icon:un,label:`Remove ${e.name}`,onClick:()=>r(t)})]},t)),i!==void 0&&H.jsx(sa,{given:e[i],renamable:!0,taken:e.toSpliced(i,1).map(({name:e})=>e),save:r=>e[i]?t(e.with(i,r)):n(r),onClose:()=>a(void 0)})]})}function lc({tools:e}){let t=e.flatMap(({name:e,skippedOperations:t})=>t.map((t,n)=>({...t,name:e,key:`${e} ${n}`})));return t.length===0?null:H.jsx(R,{label:`Skipped operations`,rows:t,rowKey:({key:e})=>e,columns:[{header:`Skipped operation`,cell:({id:e})=>H.jsx(`code`,{children:e})},{header:`Tool`,optional:!0,cell:({name:e})=>e},{header:`Why`,kind:`fill`,cell:({reason:e})=>H.jsx(`span`,{className:`muted prewrap`,children:ct(e)})}]})}var uc=new Map;async function dc(e){let t=await e.text(),n=e.name;for(let r=2;uc.has(n)&&uc.get(n)!==t;r++)n=`${e.name} (${r})`;return uc.set(n,t),n}function el(e){let t=tc(e,`config.tools`);return Array.isArray(t)?nc(e,`config.tools`,t.map(e=>{let t=V(e)&&uc.get(String(tc(e,`openapi.document`)));return t?nc(e,`openapi.document`,t):e})):e}var tl=s(`
  query StoredOperations($id: ID!) {
    agent(id: $id) {
      config {
        ...ToolOperations
      }
      draft {
        ...ToolOperations
      }
    }
  }
`);s(`
  fragment ToolOperations on AgentConfig {
    tools {
      name
      openapi {
        document
      }
      operations {
        tool
      }
      skippedOperations {
        id
        reason
      }
    }
  }
`);var nl={"":`All`,GET:`Only those that read`,"POST,PUT,PATCH,DELETE":`Only those that write`};function rl({path:e,connections:t,agentId:n}){let r=J(`${e}.openapi.document`),i=Y(`${e}.openapi.methods`),a=P(dc,{onSuccess:r.set}),o=i.items.join(),s=r.text.startsWith(`sha256:`)?`The stored one stays, unless you choose another.`:r.text.slice(0,80);return H.jsxs(H.Fragment,{children:[H.jsxs(`div`,{className:`columns`,children:[H.jsx(Q,{path:`${e}.openapi.connection`,label:`Connection`,hint:`Its endpoint takes the place of the document's server URL.`,required:!0,options:t}),H.jsx(F,{label:`OpenAPI document`,hint:s||`JSON or YAML.`,error:r.error,children:H.jsx(D,{type:`file`,accept:`.json,.yaml,.yml`,required:!r.text,onInput:({currentTarget:{files:e}})=>e?.[0]&&a.mutate(e[0])})}),H.jsx(F,{label:`Operations`,error:J(`${e}.openapi.methods`).error,children:H.jsx(M,{value:o,onValue:e=>i.set(e&&e.split(`,`)),children:Object.entries({[o]:o,...nl}).map(([e,t])=>H.jsx(`option`,{value:e,children:t},e))})})]}),n&&H.jsx(al,{path:e,agentId:n}),H.jsx(sc,{path:`${e}.openapi.only`,label:`Only these`,hint:`A list of operationIds, such as ["listOrders"].`}),H.jsx(il,{path:`${e}.openapi.fixed`})]})}function il({path:e}){return H.jsx(sc,{path:e,label:`Fixed arguments`,hint:`The model neither sees nor sets these. For example {"customer": "{{context.customer}}"}.`})}function al({path:e,agentId:t}){let n=J(`${e}.name`).text,r=J(`${e}.openapi.document`).text,i=C(tl,{id:t}).data?.agent,a=(i?.draft??i?.config)?.tools.find(e=>e.name===n&&e.openapi?.document===r);return a?H.jsxs(H.Fragment,{children:[H.jsxs(`p`,{className:`muted small`,children:[`Operations offered, as last saved: `,m(a.operations.length)]}),H.jsx(lc,{tools:[a]})]}):null}var $={http:{label:`Calls an HTTP API`,blank:{method:`GET`}},openapi:{label:`Offers an OpenAPI document's operations`,blank:{}},mcp:{label:`Offers an MCP server's tools`,blank:{}},agent:{label:`Asks another agent`,blank:void 0},a2a:{label:`Asks a remote agent (A2A)`,blank:{}},handoff:{label:`Hands off to another agent`,blank:void 0},client:{label:`Is run by your own code`,blank:!0}};function ol({agentId:e}){let{items:t,add:n,remove:r}=Y(`config.tools`),[i,a]=U.useState(0),o=[Y(`connections`).items,ao(e).data??[],ao().data??[]].flat(),s=e=>o.filter(t=>t.service===e).map(({name:e})=>e),c=()=>({http:{...$.http.blank,connection:s(`HTTP`)[0]}});return H.jsx(k,{title:`Tools`,hint:`What the model may call.`,actions:H.jsx(w,{icon:N,onClick:()=>n(c()),children:`Add tool`}),children:t.map((t,n)=>H.jsx(cl,{path:`config.tools[${n}]`,label:`Tool ${n+1}`,connections:s,agentId:e,onRemove:()=>{r(n),a(i+1)}},`${n} after ${i}`))})}var sl=e=>void e?.setAttribute(`open`,``);function cl({path:e,label:t,connections:n,agentId:r,onRemove:i}){let{value:a,set:o,error:s}=J(e),c=V(a)?a:{},l=J(`${e}.name`).text,[u]=U.useState(!l),d=ae(U.use(q).error).some(t=>t.path.startsWith(e)),f=Object.keys($).find(e=>e in c)??`http`,p=!!(c.needsApproval||c.approvalWhen);return H.jsxs(`details`,{className:`agent-tool card`,"aria-label":t,ref:d?sl:null,open:u,onInvalid:e=>sl(e.currentTarget),children:[H.jsxs(`summary`,{className:`row`,children:[H.jsx(sr,{className:`muted`}),H.jsx(`code`,{children:l||`New tool`}),H.jsx(`span`,{className:`grow truncate muted`,children:$[f].label}),p&&H.jsx(E,{tone:`warning`,children:`Approval`})]}),H.jsxs(`div`,{className:`stack`,children:[H.jsxs(`div`,{className:`columns`,children:[H.jsx(X,{path:`${e}.name`,label:`Name`,placeholder:`get_order`,required:!0}),H.jsx(F,{label:`What it does`,error:s,children:H.jsx(M,{value:f,onValue:e=>o({...Object.fromEntries(Object.entries(c).filter(([e])=>!(e in $))),[e]:$[e].blank}),children:Object.entries($).map(([e,{label:t}])=>H.jsx(`option`,{value:e,children:t},e))})})]}),H.jsx(ll,{path:e,kind:f,connections:n,agentId:r}),H.jsx(X,{path:`${e}.description`,label:`Description`,placeholder:`Tells the model when to use it`}),(f===`http`||f===`client`||`parameters`in c)&&H.jsx(sc,{path:`${e}.parameters`,label:`Parameters`,hint:`A JSON Schema. ${f===`http`?`By default, a string for each {name} in the path.`:``}`}),f===`http`&&H.jsx(il,{path:`${e}.http.fixed`}),H.jsx(it,{label:`Every call needs approval`,checked:c.needsApproval===!0,onValue:e=>o({...c,needsApproval:e||void 0,approvalWhen:void 0})}),(!c.needsApproval||c.approvalWhen!=null)&&H.jsx(X,{path:`${e}.approvalWhen`,label:`Or only when`,className:`mono`,placeholder:`.amountUsd > 100`,hint:`A jq test on the arguments.`}),(p||`decisionTimeoutSeconds`in c)&&H.jsx(Z,{path:`${e}.decisionTimeoutSeconds`,label:`Time to decide, in seconds`,placeholder:`No limit`}),H.jsx(`div`,{children:H.jsx(w,{icon:un,onClick:i,children:`Remove tool`})})]})]})}function ll({path:e,kind:t,connections:n,agentId:r}){let i=oe().data??[];switch(t){case`http`:return H.jsxs(`div`,{className:`columns`,children:[H.jsx(Q,{path:`${e}.http.connection`,label:`Connection`,required:!0,options:n(`HTTP`)}),H.jsx(Q,{path:`${e}.http.method`,label:`Method`,options:[`GET`,`POST`,`PUT`,`PATCH`,`DELETE`]}),H.jsx(X,{path:`${e}.http.path`,label:`Path`,className:`mono`,placeholder:`/orders/{id}`,required:!0})]});case`openapi`:return H.jsx(rl,{path:e,connections:n(`HTTP`),agentId:r});case`mcp`:return H.jsx(X,{path:`${e}.mcp.connection`,label:`Connection`,placeholder:n(`MCP`)[0],hint:`An MCP connection, or one of the server's mcpServers.`,required:!0});case`a2a`:return H.jsx(Q,{path:`${e}.a2a.connection`,label:`Connection`,required:!0,options:n(`A2A`)});case`agent`:case`handoff`:return H.jsx(Q,{path:`${e}.${t}`,label:`Agent`,required:!0,options:i.map(({name:e})=>e)});case`client`:return null}}var ul=s(`
  query AgentModels($agentId: ID) {
    models(agentId: $agentId) {
      id
    }
  }
`);function dl({id:e}){let t=C(ul,{agentId:e}).data?.models??[];return H.jsxs(`div`,{className:`stack loose`,children:[H.jsxs(`div`,{className:`stack`,children:[H.jsxs(`div`,{className:`columns`,children:[!e&&H.jsx(X,{path:`name`,label:`Name`,hint:`Lower-case letters, digits and hyphens.`,placeholder:`support`,required:!0,autoFocus:!0}),H.jsx(X,{path:`modelId`,label:`Model`,hint:`A connection or provider, a slash and a model; or auto.`,placeholder:`auto`,list:`models`}),H.jsx(Z,{path:`config.routing.keepQuality`,label:`Quality to keep`,hint:`With auto: spend least while keeping this share of the best model's score, such as 0.95. It learns from experiments across models.`,placeholder:`Off`,step:`any`})]}),H.jsx(`datalist`,{id:`models`,children:[`auto`,...t.map(e=>e.id)].map(e=>H.jsx(`option`,{value:e},e))}),H.jsx(X,{path:`description`,label:`Description`,placeholder:`What it is for`}),H.jsx(ac,{path:`config.instructions`,label:`Instructions`,rows:7,hint:`The system prompt. {{context.name}}, {{tenant}} and {{endUser}} are filled in for each execution.`})]}),e?H.jsx(so,{agentId:e}):H.jsx(cc,{}),H.jsx(ol,{agentId:e}),H.jsx(k,{title:`Memory`,children:H.jsxs(`div`,{className:`columns agent-flags`,children:[H.jsx(oc,{path:`config.memory.recall`,label:`Recall`,hint:`Put the memories that bear on a message before it.`}),H.jsx(oc,{path:`config.memory.tools`,label:`Memory tools`,hint:`Let the model remember, recall and forget.`}),H.jsx(oc,{path:`config.memory.conversations`,label:`Keep conversations`,hint:`So that later sessions can find them.`}),H.jsx(oc,{path:`config.memory.extract`,label:`Extract facts`,hint:`One more model call after each execution.`})]})}),H.jsx(k,{title:`Limits`,hint:`The rest of routing, guardrails, schemas, hooks and secrets are in the YAML.`,children:H.jsxs(`div`,{className:`columns`,children:[H.jsx(Z,{path:`config.limits.maxTurns`,label:`Model calls per execution`,placeholder:`25`}),H.jsx(Z,{path:`config.limits.timeoutSeconds`,label:`Timeout, in seconds`,placeholder:`600`}),H.jsx(Z,{path:`config.limits.maxConcurrent`,label:`Executions at once`,placeholder:`No limit`}),H.jsx(Z,{path:`config.limits.maxCostUsd`,label:`USD per execution`,placeholder:`No limit`,step:`any`}),H.jsx(Z,{path:`config.limits.dailyBudgetUsd`,label:`USD per day`,placeholder:`No limit`,step:`any`}),H.jsx(Z,{path:`config.limits.requestsPerMinute`,label:`Executions per minute`,placeholder:`No limit`}),H.jsx(Z,{path:`config.limits.tenantRequestsPerMinute`,label:`Per minute for each tenant`,placeholder:`No limit`}),H.jsx(Z,{path:`config.limits.endUserRequestsPerMinute`,label:`Per minute for each end user`,placeholder:`No limit`})]})})]})}var eu={isPending:!1,error:null};function tu({unsaved:e}){let t=ie(({currentLocation:t,nextLocation:n,historyAction:r})=>{let i=n.state===`saved`&&String(r)===`PUSH`;return e&&!i&&t.pathname!==n.pathname});return nt(t=>e&&t.preventDefault()),t.state===`blocked`?H.jsx(ee,{title:`Discard your edits?`,submit:`Discard`,danger:!0,mutation:eu,onSubmit:()=>t.proceed(),onClose:()=>t.reset(),children:H.jsx(`p`,{className:`muted`,children:`They have not been saved.`})}):null}var nu=s(`
  query AgentToEdit($id: ID!) {
    agent(id: $id) {
      id
      revision
      version
      description
      agentType
      team
      config {
        ...WholeConfig
      }
      draft {
        ...WholeConfig
      }
    }
  }
`);function ru({agent:e}){let t=e?.draft??e?.config;if(!e||!t)return;let{id:n,revision:r,draft:i,version:a}=e;return{id:n,revision:r,document:aa({...e,config:t}),secrets:t.apiKeyNames,othersEdits:!!i&&a!=null}}var iu=s(`
  mutation CreateAgent($input: AgentInput!) {
    createAgent(input: $input) {
      id
      name
      revision
    }
  }
`),au=s(`
  mutation UpdateAgent($id: ID!, $input: AgentPatch!, $expectedRevision: String) {
    updateAgent(id: $id, input: $input, expectedRevision: $expectedRevision) {
      id
      name
      revision
    }
  }
`);function ou(e,t,r){let[i,a]=U.useState(e),o=dn(i,async()=>ru(await n().request(nu,{id:i.id??``}))),s=i.othersEdits||!!o.newer;async function c(e){let{id:r}=i;if(r){let t=el(ic(i.document,e)),{updateAgent:c}=await o.save(e=>n().request(au,{id:r,input:t,expectedRevision:e}));return a({...c,document:e,othersEdits:s,saved:!0}),c}let{createAgent:c}=await n().request(iu,{input:el(e)}),l={...e,name:void 0,connections:void 0};return a({...c,document:l,saved:!0}),t(l),c}return{stored:i,newer:o.newer,save:P(async function({read:e,deploy:t}){a({...i,saved:!1});let{id:r,name:o,revision:l}=await c(e());if(!t)return{id:r,name:o,as:`draft`};if(s)return{id:r,name:o,as:`to review`};let{deployAgent:u}=await n().request(rs,{id:r,expectedRevision:l});return u.status===`READY`&&await n().request(as,{id:r}),{id:r,name:o,as:`deployed`}},{inline:!0,onSuccess:r})}}function su(e){let[{document:t,yaml:n},r]=U.useState({document:e});return{document:t,yaml:()=>n??B(t),read:()=>n===void 0?t:tr(n),typed:n!==void 0,type:e=>r({document:t,yaml:e}),replace:e=>r({document:e}),edit:(e,t)=>r(n=>({document:nc(n.document,e,t)}))}}function cu({initial:e}){let{secrets:t=[]}=e,n=st(),i=U.useRef(null),[a,o]=L(`view`,`form`),[s,l]=U.useState(),{document:d,edit:p,...m}=su(e.document),{stored:h,newer:g,save:_}=ou(e,m.replace,({id:e,name:t,as:r})=>{S(r===`deployed`?`Deployed ${t}`:`Saved the draft`),r===`to review`&&c(ds,{id:e}),n(`/agents/${t}`,{state:`saved`})}),v=a===`yaml`||m.typed;U.useEffect(()=>i.current?.querySelector(`[aria-invalid=true]`)?.focus(),[_.error]);function y(e){l(void 0),i.current?.reportValidity()&&_.mutate({read:m.read,deploy:e})}return H.jsxs(`form`,{ref:i,className:`agent-editor stack`,onSubmit:e=>e.preventDefault(),children:[h.othersEdits&&H.jsx(r,{action:H.jsx(f,{to:`../versions`,relative:`path`,children:`Review or discard`}),children:`This is a draft, with edits that are not deployed.`}),H.jsx(`div`,{children:H.jsx(le,{label:`Edit as`,value:v?`yaml`:`form`,options:{form:`Form`,yaml:`YAML`},onValue:function(e){try{if(i.current?.querySelector(`textarea:invalid`))return void i.current.reportValidity();m.replace(m.read()),l(void 0),o(e)}catch(e){l(e)}}})}),v?H.jsx(F,{label:`The whole configuration`,hint:H.jsxs(H.Fragment,{children:[`As in an agent file. Secrets go under `,H.jsx(`code`,{children:`config.apiKeys`}),` and are never shown again.`,` `,t.length>0&&`Stored: ${t.join(`, `)}.`]}),children:H.jsx(A,{code:!0,rows:26,wrap:`off`,value:m.yaml(),onValue:m.type})}):H.jsx(q,{value:{document:d,edit:p,error:_.error},children:H.jsx(dl,{id:h.id})}),H.jsxs(`footer`,{className:`stack`,children:[g&&H.jsx(nr,{opened:B(h.document),newer:B(g.document),children:`Saving puts your edits on top. Where you both changed a field or a list, such as the tools, yours is kept.`}),_.error&&h.saved&&H.jsx(r,{children:`It is saved as a draft, but not deployed.`}),H.jsx(u,{error:s??_.error}),H.jsxs(`div`,{className:`row`,children:[H.jsx(w,{variant:`primary`,busy:_.isPending,onClick:()=>y(!0),children:h.id?`Save and deploy`:`Create and start`}),H.jsx(w,{busy:_.isPending,onClick:()=>y(!1),children:`Save as draft`})]})]}),H.jsx(tu,{unsaved:m.typed||Object.keys(ic(h.document,d)).length>0})]})}var lu={document:{name:``,modelId:`auto`}};function uu(){return H.jsx(v,{title:`New agent`,crumbs:[{label:`Agents`,to:`/agents`}],children:H.jsx(g,{to:`MANAGE_ALL`,otherwise:H.jsx(_,{need:`MANAGE_ALL`}),children:H.jsx(cu,{initial:lu})})})}function du({id:e}){let{may:t}=l(),n=C(nu,{id:e},{fresh:!0});return H.jsx(h,{query:n,children:e=>{let n=ru(e);return n&&(t(`MANAGE`)?H.jsx(cu,{initial:n}):H.jsx(or,{text:B(n.document)}))}})}function ed({id:e,state:t}){switch(t){case`STOPPED`:return{label:`Start`,icon:lr,action:()=>n().request(as,{id:e})};case`IDLE`:case`BUSY`:return{label:`Pause`,icon:cr,action:()=>n().request(os,{id:e})};case`PAUSED`:return{label:`Resume`,icon:lr,action:()=>n().request(ss,{id:e})};case`ERROR`:return{label:`Retry`,icon:ur,action:()=>n().request(ls,{id:e,strategy:`RETRY`})}}}function td({id:e,state:t},r){let i=[`IDLE`,`BUSY`,`PAUSED`,`ERROR`].includes(t);return[t!==`STOPPED`&&t!==`STOPPING`&&{label:`Stop`,detail:`It refuses new executions, and stops once those that it has accepted have finished. That includes any that wait for a decision.`,action:()=>n().request(cs,{id:e,force:!1})},t!==`STOPPED`&&{label:`Force stop`,detail:`It refuses new executions, and cancels those that are unfinished.`,action:()=>n().request(cs,{id:e,force:!0})},i&&{label:`Restart`,detail:`It is initialised again, and keeps its queue.`,action:()=>n().request(ls,{id:e,strategy:`RESTART`})},i&&{label:`Reset`,detail:`It is initialised again, its breakers and caches are cleared, and its unfinished executions are cancelled.`,action:()=>n().request(ls,{id:e,strategy:`RESET`})},{label:`Delete`,detail:`Its work is cancelled, and its sessions, executions and own memories are erased. This cannot be undone.`,action:()=>n().request(us,{id:e}),onDone:r}].filter(e=>e!==!1)}function nd({agent:e}){let t=st(),[n,r]=U.useState(),i=P(e=>e.action()),a=e.version!=null&&ed(e),o=td(e,()=>void t(`/agents`));return H.jsxs(H.Fragment,{children:[e.version==null&&H.jsx(w,{icon:oi,onClick:()=>c(ds,{id:e.id}),children:`Deploy`}),a&&H.jsx(w,{icon:a.icon,busy:i.isPending,onClick:()=>i.mutate(a),children:a.label}),H.jsx(dr,{label:`More actions`,items:o.map(e=>({label:`${e.label}…`,onSelect:()=>r(e)}))}),n&&H.jsx(ir,{...n,title:`${n.label} ${e.name}?`,confirm:n.label,onClose:()=>r(void 0)})]})}s(`
  fragment LogLine on AgentLog {
    id
    cursor
    timestamp
    level
    message
    metadata
    executionId
  }
`);var rd=s(`
  query AgentLogs($id: ID!, $minLevel: LogLevel, $after: String) {
    agent(id: $id) {
      logs(minLevel: $minLevel, first: 100, after: $after) {
        nodes {
          ...LogLine
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`),id=s(`
  subscription AgentLogsLive($id: ID!, $minLevel: LogLevel, $after: String) {
    agentLogs(agentId: $id, minLevel: $minLevel, after: $after) {
      ...LogLine
    }
  }
`),ad={INFO:`All`,WARN:`Warnings`,ERROR:`Errors`},od=1e3;function sd(e,t){let n=on(rd,{id:e,minLevel:t},e=>e.agent?.logs),[r,i]=U.useState([]),a=(r[0]??n.data?.[0])?.cursor,o=an(id,{id:e,minLevel:t},({agentLogs:e})=>i(t=>[e,...t].slice(0,od)),{enabled:!!n.data,resume:()=>({after:a}),onConnect:()=>a??n.refetch()}),s=r.length===od,c=new Set(r.map(e=>e.cursor)),l=s?r:n.data&&[...r,...n.data.filter(e=>!c.has(e.cursor))];return{lines:{...n,data:l,hasMore:n.hasMore&&!s},subscribed:o}}function cd({id:e}){let[t,n]=L(`level`,`INFO`),[r,i]=U.useState(!1),a=Object.hasOwn(ad,t)?t:`INFO`;return H.jsxs(H.Fragment,{children:[H.jsxs(rt,{children:[H.jsx(le,{label:`Level`,value:a,options:ad,onValue:e=>{n(e),i(!1)}}),H.jsx(w,{icon:r?lr:cr,onClick:()=>i(!r),children:r?`Follow`:`Hold`}),H.jsx(I,{value:r?`PAUSED`:`RUNNING`,children:r?`Held`:`Live`})]}),H.jsx(ld,{id:e,minLevel:a,paused:r},a)]})}function ld({id:e,minLevel:t,paused:n}){let{lines:r,subscribed:i}=sd(e,t),[a,o]=U.useState();return n!==!!a&&o(n?{data:r.data}:void 0),H.jsxs(H.Fragment,{children:[H.jsx(u,{error:i.error}),H.jsx(b,{query:a?{...r,...a,hasMore:!1}:r,empty:H.jsx(y,{icon:ei,title:`No lines at this level`,children:`New ones appear here as they are written.`}),children:e=>H.jsx(`ol`,{className:`agent-log plain-list mono`,"aria-label":`Log`,children:e.map((t,n)=>H.jsx(ef,{line:t,dated:dd(t)!==dd(e[n-1])},t.cursor))})})]})}var ud=new Intl.DateTimeFormat(void 0,{dateStyle:`full`}),dd=e=>e&&ud.format(Date.parse(e.timestamp)),ef=U.memo(function({line:e,dated:t}){return H.jsxs(`li`,{"data-tone":sn(e.level),"data-day":t?dd(e):void 0,children:[H.jsx(`time`,{className:`muted`,dateTime:e.timestamp,title:ut(e.timestamp),children:ne(e.timestamp)}),H.jsx(`span`,{className:`toned`,children:e.level}),H.jsxs(`p`,{className:`prewrap`,children:[e.message,` `,e.metadata!=null&&H.jsx(`span`,{className:`muted`,children:i(e.metadata)})]}),e.executionId&&H.jsx(O,{to:`/executions/${e.executionId}`,title:`Its execution`,children:rn(e.executionId)})]})}),tf=s(`
  query AgentHistory($id: ID!, $after: String) {
    agent(id: $id) {
      history(first: 10, after: $after) {
        nodes {
          cursor
          timestamp
          from
          to
          by
          reason
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);function nf({id:e}){let t=on(tf,{id:e},e=>e.agent?.history,{pollMs:5e3});return H.jsx(k,{title:`State history`,children:H.jsx(b,{query:t,empty:H.jsx(`p`,{className:`muted`,children:`Nothing yet. It begins when the agent is started.`}),children:e=>H.jsx(R,{label:`State history`,rows:e,rowKey:({cursor:e})=>e,columns:[{header:`When`,cell:({timestamp:e})=>H.jsx(z,{value:e})},{header:`From`,optional:!0,cell:({from:e})=>H.jsx(`span`,{className:`muted`,children:T(e)})},{header:`To`,cell:({to:e})=>H.jsx(I,{value:e,tone:sn(e)===`info`?`neutral`:void 0})},{header:`Why`,kind:`fill`,cell:({reason:e})=>H.jsx(`span`,{className:`prewrap`,children:e})},{header:`By`,optional:!0,cell:({by:e})=>H.jsx(`span`,{className:`muted`,children:e})}]})})})}s(`
  fragment WorkerMetrics on AgentMetrics {
    counters {
      name
      value
    }
    timings {
      name
      count
      averageMs
      minMs
      maxMs
    }
  }
`);function rf({metrics:{counters:e,timings:t}}){return e.length+t.length===0?null:H.jsxs(`div`,{className:`columns wide`,children:[e.length>0&&H.jsx(k,{title:`Counters`,children:H.jsx(R,{label:`Counters`,rows:e,rowKey:({name:e})=>e,columns:[{header:`Name`,kind:`fill`,cell:({name:e})=>H.jsx(`code`,{children:e})},{header:`Value`,kind:`numeric`,cell:({value:e})=>m(e)}]})}),t.length>0&&H.jsx(k,{title:`Timings`,children:H.jsx(R,{label:`Timings`,rows:t,rowKey:({name:e})=>e,columns:[{header:`Name`,kind:`fill`,cell:({name:e})=>H.jsx(`code`,{children:e})},{header:`Count`,kind:`numeric`,cell:({count:e})=>m(e)},{header:`Min`,kind:`numeric`,optional:!0,cell:({minMs:e})=>p(e)},{header:`Average`,kind:`numeric`,cell:({averageMs:e})=>p(e)},{header:`Max`,kind:`numeric`,optional:!0,cell:({maxMs:e})=>p(e)}]})})]})}var af=s(`
  query AgentOverview($id: ID!, $today: String!) {
    agent(id: $id) {
      name
      description
      agentType
      team
      modelId
      createdAt
      pendingEmbeddings
      failedEmbeddings
      config {
        tools {
          name
          skippedOperations {
            id
            reason
          }
        }
        limits {
          dailyBudgetUsd
        }
      }
      health {
        checks {
          name
          status
          message
        }
      }
      metrics {
        uptime
        requestsProcessed
        averageResponseTime
        lastActive
        usage {
          inputTokens
          outputTokens
          costUsd
          knownCostUsd
        }
        ...WorkerMetrics
      }
    }
    usage(agentId: $id, from: $today) {
      nodes {
        usage {
          costUsd
          knownCostUsd
        }
      }
    }
  }
`);function of({agent:e}){let t=C(af,{id:e.id,today:new Date().toISOString().slice(0,10)},{pollMs:5e3});return H.jsx(h,{query:t,children:({agent:t,usage:n})=>t&&H.jsxs(H.Fragment,{children:[e.state===`ERROR`&&H.jsx(r,{tone:`danger`,children:ct(e.stateReason??`it is in error`)}),e.draft&&e.version!=null&&H.jsx(r,{action:H.jsx(f,{to:`/agents/${e.name}/versions`,children:`Review`}),children:`It has edits that are not deployed.`}),H.jsxs(`div`,{className:`stack loose`,children:[H.jsx(sf,{agent:t,spentToday:n.nodes[0]?.usage??{costUsd:0,knownCostUsd:0}}),H.jsxs(`div`,{className:`columns wide`,children:[H.jsx(cf,{agent:t}),H.jsx(lf,{agent:t})]}),t.metrics&&H.jsx(rf,{metrics:t.metrics}),H.jsx(nf,{id:e.id})]})]})})}function sf({agent:{metrics:t,config:n},spentToday:r}){let i=n?.limits.dailyBudgetUsd;return t&&H.jsx(de,{stats:{Executions:m(t.requestsProcessed),"Average time":t.requestsProcessed?p(t.averageResponseTime):`–`,Tokens:e(t.usage.inputTokens+t.usage.outputTokens),"Spend in all":d(t.usage),"Today (UTC)":H.jsxs(H.Fragment,{children:[d(r),` `,i!=null&&H.jsxs(`span`,{className:`muted small`,children:[`of `,re(i)]})]}),Uptime:t.uptime?p(t.uptime*1e3):`–`}})}function cf({agent:e}){let t=e.config?.tools??[];return H.jsxs(k,{title:`About`,children:[H.jsx(tt,{facts:{Description:e.description,Model:H.jsx(`code`,{children:e.modelId}),Tools:t.length>0&&H.jsx(`div`,{className:`row wrap`,children:t.map(({name:e})=>H.jsx(E,{children:e},e))}),Type:e.agentType,Team:e.team,"Embeddings pending":e.pendingEmbeddings||null,"Embeddings failed":e.failedEmbeddings||null,"Last active":H.jsx(z,{value:e.metrics?.lastActive}),Created:H.jsx(z,{value:e.createdAt}),See:H.jsx(`div`,{className:`row wrap agent-links`,children:[`Executions`,`Memory`,`Usage`].map(t=>H.jsx(O,{to:`/${t.toLowerCase()}?agent=${e.name}`,children:t},t))})}}),H.jsx(lc,{tools:t})]})}function lf({agent:e}){return H.jsx(k,{title:`Health`,children:H.jsx(R,{label:`Health checks`,rows:e.health?.checks??[],rowKey:({name:e})=>e,columns:[{header:`Check`,cell:({name:e})=>e},{header:`Status`,cell:({status:e})=>H.jsx(I,{value:e})},{header:`Detail`,kind:`fill`,cell:({message:e})=>H.jsx(`span`,{className:`muted prewrap`,children:e})}]})})}var uf=s(`
  query AgentUnfinished($id: ID!) {
    running: executions(agentId: $id, status: RUNNING) {
      ...SomeExecutions
    }
    waiting: executions(agentId: $id, status: WAITING) {
      ...SomeExecutions
    }
    queued: executions(agentId: $id, status: QUEUED) {
      ...SomeExecutions
    }
  }
  fragment SomeExecutions on ExecutionConnection {
    nodes {
      id
    }
    pageInfo {
      hasNextPage
    }
  }
`);function df({name:e}){let{data:t}=C(uf,{id:e},{pollMs:3e3,fresh:!0}),n=a().calls.filter(({execution:t})=>t.agent?.name===e);if(!t)return null;let i=Object.entries(t).filter(([,{nodes:e}])=>e.length>0);return i.length===0?H.jsx(r,{children:`It has no work left, and stops once its stop hooks have run.`}):H.jsxs(r,{tone:`warning`,action:n.length>0&&H.jsxs(O,{to:`/inbox?agent=${e}`,children:[`Decide `,ce(n.length,`call`)]}),children:[`It stops once its executions have finished:`,` `,i.map(([t,{nodes:n,pageInfo:r}],i)=>H.jsxs(`span`,{children:[i>0&&`, `,H.jsxs(O,{to:`/executions?agent=${e}&status=${t.toUpperCase()}`,children:[r.hasNextPage&&`over `,n.length,` `,t]})]},t)),`. Force stop cancels them.`]})}function ep({id:e}){return H.jsx(h,{query:C(ts,{id:e}),children:({agent:e})=>e&&H.jsx(tp,{agent:e})})}function tp({agent:e}){let[t]=L(`version`),[n,i]=L(`against`),a=ns(e),o=a.find(({key:e})=>e===t)??a[0];if(!o)return H.jsx(y,{icon:ni,title:`No versions yet`,children:`Deploying the agent makes the first.`});let s=a.find(({version:t})=>t===e.version),c=a.find(({key:e})=>e===n)??(o===s?a[a.indexOf(o)+1]:s);return H.jsxs(`div`,{className:`agent-versions`,children:[H.jsx(`nav`,{"aria-label":`Versions`,children:a.map(e=>H.jsxs(O,{to:`?version=${e.key}`,className:`row`,"aria-current":e===o,children:[H.jsx(`strong`,{children:e.label}),e===s&&H.jsx(E,{tone:`success`,children:`Deployed`}),H.jsx(`span`,{className:`grow`}),H.jsx(`span`,{className:`muted small`,children:H.jsx(z,{value:e.createdAt})})]},e.key))}),H.jsxs(`div`,{className:`stack`,children:[H.jsxs(rt,{children:[H.jsx(`h2`,{children:o.label}),H.jsxs(M,{"aria-label":`Compare with`,value:c?.key??``,onValue:i,children:[!c&&H.jsx(`option`,{value:``,children:`on its own`}),a.filter(e=>e!==o).map(({key:e,label:t})=>H.jsxs(`option`,{value:e,children:[`against `,t.toLowerCase()]},e))]}),H.jsx(`span`,{className:`grow`}),o!==s&&H.jsx(g,{to:`MANAGE`,children:H.jsx(np,{agent:e,entry:o})})]}),c&&K(c)===K(o)&&H.jsx(r,{children:`The two are the same.`}),H.jsx(er,{before:K(c??o),after:K(o)})]})]})}function np({agent:{id:e,revision:t,version:n},entry:{version:r}}){return H.jsxs(H.Fragment,{children:[!r&&n!=null&&H.jsx(w,{onClick:()=>c(ir,rp(e,t)),children:`Discard the draft`}),H.jsxs(w,{variant:`primary`,onClick:()=>c(ds,{id:e,version:r}),children:[`Deploy `,r?`version ${r}`:`the draft`]})]})}var rp=(e,t)=>({title:`Discard the draft?`,detail:`Its edits are lost. What is deployed stays as it is.`,confirm:`Discard`,success:`Discarded the draft`,action:()=>n().request(is,{id:e,expectedRevision:t})}),ip=s(`
  query AgentHead($id: ID!) {
    agent(id: $id) {
      id
      name
      state
      stateReason
      status
      version
      draft {
        modelId
      }
    }
  }
`),ap=s(`
  subscription AgentLive($id: ID!) {
    agentStatus(agentId: $id) {
      state
      stateReason
    }
  }
`),op=[{label:`Agents`,to:`/agents`}];function sp({id:e}){let n=C(ip,{id:e},{pollMs:1e4}),[r,i]=U.useState();if(an(ap,{id:e},e=>i(e.agentStatus),{enabled:!!n.data?.agent}),!n.data)return H.jsx(v,{title:e,crumbs:op,children:H.jsx(h,{query:n,children:()=>null})});if(!n.data.agent)return H.jsx(o,{what:`agent`,back:`/agents`});let a={...n.data.agent,...r},s=`/agents/${e}`,c=[`Configuration`,`Connections`,`Versions`,`Logs`].map(e=>({label:e,to:`${s}/${e.toLowerCase()}`}));return H.jsxs(v,{title:a.name,crumbs:op,meta:H.jsxs(H.Fragment,{children:[H.jsx(si,{agent:a}),a.version!=null&&H.jsxs(E,{children:[`v`,a.version]}),a.version!=null&&a.draft&&H.jsx(O,{to:`${s}/versions`,className:`row`,children:H.jsx(E,{tone:`warning`,children:`Draft not deployed`})})]}),actions:H.jsxs(H.Fragment,{children:[H.jsx(g,{to:`MANAGE`,children:H.jsx(nd,{agent:a})}),H.jsx(f,{icon:at,to:`/chat/${a.name}`,children:`Chat`})]}),tabs:H.jsx(t,{tabs:[{label:`Overview`,to:s},...c]}),children:[a.state===`STOPPING`&&H.jsx(df,{name:a.name}),H.jsxs(dt,{children:[H.jsx(j,{index:!0,element:H.jsx(of,{agent:a})}),H.jsx(j,{path:`configuration`,element:H.jsx(du,{id:a.id})}),H.jsx(j,{path:`connections`,element:H.jsx(so,{agentId:a.id})}),H.jsx(j,{path:`versions`,element:H.jsx(ep,{id:a.id})}),H.jsx(j,{path:`logs`,element:H.jsx(cd,{id:a.id})}),H.jsx(j,{path:`*`,element:H.jsx(nn,{to:s,replace:!0})})]})]})}function cp(){return H.jsxs(dt,{children:[H.jsx(j,{index:!0,element:H.jsx(ea,{})}),H.jsx(j,{path:`~new`,element:H.jsx(uu,{})}),H.jsx(j,{path:`~connections`,element:H.jsx(oo,{})}),H.jsx(j,{path:`:name/*`,element:H.jsx(lp,{})})]})}function lp(){let{name:e=``}=tn();return H.jsx(sp,{id:e},e)}export{cp as default};