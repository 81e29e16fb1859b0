import{A as e,At as t,B as n,C as r,Ct as i,D as a,E as o,F as s,G as c,Gt as l,H as u,J as d,K as f,L as p,M as m,N as h,O as g,Ot as _,P as v,Pt as y,Q as b,R as ee,S as te,T as x,Tt as S,Ut as ne,V as C,W as re,Wt as w,Y as ie,Z as T,_ as E,_n as ae,an as oe,b as se,bn as ce,bt as le,cn as ue,d as D,dn as de,et,f as tt,g as nt,gn as rt,h as it,ht as at,in as O,it as ot,j as k,jt as A,k as j,kt as M,l as st,ln as ct,m as N,mt as P,n as lt,nt as ut,on as F,ot as dt,p as I,q as en,sn as tn,st as L,t as R,tt as nn,u as z,un as rn,v as B,w as an,y as on}from"./index-BgTNCDel.js";import{n as V,t as sn}from"./useParam-DZsh-7QW.js";import{t as H}from"./Table-jafzwaNm.js";import{t as U}from"./Time-B8edZbX6.js";import{t as cn}from"./pencil-czC4Fs1g.js";import{t as ln}from"./trash-28NPPxGD.js";import{n as un,t as dn}from"./Conflict-B0oq2E23.js";import{n as W,t as er}from"./yaml-BcdYaYC4.js";import{n as tr,t as nr}from"./Confirm-DSK0fs0L.js";import{_ as rr,a as ir,c as ar,d as or,f as sr,g as cr,h as lr,i as ur,l as dr,m as ei,n as ti,o as ni,p as ri,r as ii,s as ai,t as oi,u as si}from"./Meter-DDcp1vyZ.js";import{i as G,o as ci,t as li}from"./Code-CGudXoQn.js";import{d as ui}from"./ReplayDialog-BtfAhuYM.js";import{t as di}from"./chevron-right-DSt3zo0K.js";import{t as ea}from"./pause-DQg_MZ4F.js";import{t as ta}from"./play-DDVmMhD0.js";import{t as na}from"./rotate-cw-dsLfDUKw.js";import{t as ra}from"./Menu-Kl8GlS49.js";import{t as ia}from"./scroll-text-DK9LRzQ8.js";import{o as aa,r as oa}from"./Scores-C5AKY2hD.js";import{i as sa,t as ca}from"./RunDialog-D39lWYer.js";import{n as la,t as ua}from"./scale-D_2AKze2.js";import{t as da}from"./Diff-CFSPXbzd.js";var eo={name:`git-compare`,size:24,node:[[`circle`,{cx:`18`,cy:`18`,r:`3`,key:`1xkwt0`}],[`circle`,{cx:`6`,cy:`6`,r:`3`,key:`1lh9wr`}],[`path`,{d:`M13 6h3a2 2 0 0 1 2 2v7`,key:`1yeb86`}],[`path`,{d:`M11 18H8a2 2 0 0 1-2-2V9`,key:`19pyzm`}]]};eo.node;var to=S(eo),no={name:`plug`,size:24,node:[[`path`,{d:`M12 22v-5`,key:`1ega77`}],[`path`,{d:`M15 8V2`,key:`18g5xt`}],[`path`,{d:`M17 8a1 1 0 0 1 1 1v4a4 4 0 0 1-4 4h-4a4 4 0 0 1-4-4V9a1 1 0 0 1 1-1z`,key:`1xoxul`}],[`path`,{d:`M9 8V2`,key:`14iosj`}]]};no.node;var ro=S(no),io={name:`rocket`,size:24,node:[[`path`,{d:`M12 15v5s3.03-.55 4-2c1.08-1.62 0-5 0-5`,key:`qeys4`}],[`path`,{d:`M4.5 16.5c-1.5 1.26-2 5-2 5s3.74-.5 5-2c.71-.84.7-2.13-.09-2.91a2.18 2.18 0 0 0-2.91-.09`,key:`u4xsad`}],[`path`,{d:`M9 12a22 22 0 0 1 2-3.95A12.88 12.88 0 0 1 22 2c0 2.72-.78 7.5-6 11a22.4 22.4 0 0 1-4 2z`,key:`676m9`}],[`path`,{d:`M9 12H4s.55-3.03 2-4c1.62-1.08 5 .05 5 .05`,key:`92ym6u`}]]};io.node;var ao=S(io),K=rt();function oo({agent:{state:e,status:t}}){return e===`STOPPED`&&t===`CONFIGURING`?K.jsx(B,{value:t,children:`Draft`}):K.jsx(B,{value:e===`STOPPED`&&t===`READY`?t:e})}var so=A(`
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
`),co={"":`All`,RUNNING:`Running`,PAUSED:`Paused`,STOPPED:`Stopped`,ERROR:`Error`,READY:`Ready`,CONFIGURING:`Draft`},lo=[{header:`Name`,cell:e=>e.name},{header:`State`,cell:e=>K.jsxs(`span`,{className:`row`,children:[K.jsx(oo,{agent:e}),e.version!=null&&e.draft&&K.jsx(E,{tone:`warning`,title:`It has edits that are not deployed`,children:`Draft`})]})},{header:`Health`,cell:e=>K.jsx(uo,{agent:e})},{header:`Description`,kind:`fill`,optional:!0,cell:e=>K.jsx(`span`,{className:`muted`,children:e.description})},{header:`Model`,optional:!0,cell:e=>K.jsx(`code`,{children:e.modelId})},{header:`Executions`,kind:`numeric`,optional:!0,cell:e=>f(e.metrics?.requestsProcessed)},{header:`Spend`,kind:`numeric`,cell:e=>c(e.metrics?.usage)},{header:`Active`,kind:`numeric`,optional:!0,cell:e=>K.jsx(U,{value:e.metrics?.lastActive})}];function uo({agent:{health:e,state:t}}){return!e||t===`STOPPED`?K.jsx(`span`,{className:`muted`,children:`–`}):e.status===`HEALTHY`?K.jsx(`span`,{className:`muted`,children:`Healthy`}):K.jsx(E,{tone:on(e.status),children:ie(e.status)})}function es(){var e;let[t,n]=V(`status`),r=_(so,(e=t)===`PAUSED`||e===`STOPPED`?{status:`STOPPED`,state:e}:{status:e||null},e=>e.agents,{pollMs:3e3,keepPrevious:!0,counted:[`agent`]}),a=K.jsx(m,{to:`MANAGE_ALL`,children:K.jsx(u,{variant:`primary`,icon:P,to:`/agents/~new`,children:`New agent`})}),o=t?K.jsx(v,{title:`No agent has this status`,action:K.jsx(C,{onClick:()=>n(``),children:`Show all`})}):K.jsxs(v,{icon:i,title:`No agents yet`,action:K.jsx(m,{to:`MANAGE_ALL`,children:K.jsx(u,{to:`/agents/~new`,children:`Create your first agent`})}),children:[`An agent is a model with instructions and tools. Create one here, or from a file with `,K.jsx(`code`,{children:`roost apply`}),`.`]});return K.jsxs(g,{title:`Agents`,actions:K.jsxs(K.Fragment,{children:[K.jsx(m,{to:`READ_ALL`,children:K.jsx(u,{icon:ro,to:`/agents/~connections`,children:`Connections`})}),a]}),children:[(t||r.data?.length!==0)&&K.jsx(k,{children:K.jsx(tt,{label:`Status`,value:t,options:co,onValue:n})}),K.jsx(ee,{query:r,empty:o,children:e=>K.jsx(H,{label:`Agents`,columns:lo,rows:e,rowKey:({id:e})=>e,to:({name:e})=>`/agents/${e}`})})]})}var q=ce(ae(),1),ts={HTTP:{label:`HTTP API`,example:`https://api.example.com`},MCP:{label:`MCP server`,example:`https://mcp.example.com/mcp`},A2A:{label:`Remote agent (A2A)`,example:`https://agent.example.com`},OPENAI:{label:`OpenAI`,example:`By default, OpenAI's`},ANTHROPIC:{label:`Anthropic`,example:`By default, Anthropic's`},OLLAMA:{label:`Ollama`,example:`http://127.0.0.1:11434`},VLLM:{label:`vLLM`,example:`http://127.0.0.1:8000`},LOCALAI:{label:`LocalAI`,example:`http://127.0.0.1:8080`},LLAMACPP:{label:`llama.cpp`,example:`http://127.0.0.1:8080`},OPENAI_COMPATIBLE:{label:`OpenAI-compatible`,example:`https://api.example.com/v1`}},ns=e=>Object.hasOwn(ts,e)?ts[e].label:e;function rs({given:e,hasApiKey:t,hasClientSecret:n,renamable:r=!e,taken:i,conflict:a,save:o,onClose:s}){let[c,l]=q.useState(e?.name??``),[u,d]=q.useState(e?.service??`HTTP`),[f,p]=q.useState(e?.endpoint??``),[m,h]=q.useState(e?.credentials??`SHARED`),[g,_]=q.useState(()=>W(lr({oauth:e?.oauth,signInUrl:e?.signInUrl}))),[v,y]=q.useState(e?.apiKey),[b,ee]=q.useState(e?.clientSecret),x=[`HTTP`,`MCP`,`A2A`].includes(u),S=!x||m===`SHARED`,[ne]=q.useState(()=>W(lr({local:e?.local,models:e?.models,options:e?.options}))),[C,re]=q.useState(ne),w=R(async()=>{if(r&&i.includes(c))throw Error(`there is already a connection named ${c}`);await o({name:c,service:u,endpoint:f.trim()||void 0,...S?{apiKey:v,clientSecret:n?null:void 0}:{credentials:m,apiKey:t?null:void 0,clientSecret:b,...er(g)},...er(C)})},{inline:!0,onSuccess:s}),ie=e?`Save`:`Add`,T=e=>ot(w.error,e);return K.jsxs(te,{title:e?`Edit ${c}`:`Add a connection`,submit:a?`Overwrite`:ie,mutation:w,onSubmit:()=>w.mutate(),onClose:s,children:[K.jsxs(`div`,{className:`columns`,children:[K.jsx(z,{label:`Name`,error:T(`name`),children:K.jsx(D,{required:!0,disabled:!r,placeholder:`shop`,value:c,onValue:l})}),K.jsx(z,{label:`Service`,children:K.jsx(I,{value:u,onValue:e=>d(e),children:Object.entries(ts).map(([e,{label:t}])=>K.jsx(`option`,{value:e,children:t},e))})})]}),K.jsx(z,{label:`Endpoint`,error:T(`endpoint`),children:K.jsx(D,{inputMode:`url`,placeholder:ts[u]?.example,value:f,onValue:p})}),x&&K.jsx(z,{label:`Whose secret a call carries`,error:T(`credentials`),hint:!S&&t&&`Saving removes the stored key.`,children:K.jsxs(I,{value:m,onValue:e=>h(e),children:[K.jsx(`option`,{value:`SHARED`,children:`The connection's own`}),K.jsx(`option`,{value:`TENANT`,children:`Each tenant's`}),K.jsx(`option`,{value:`END_USER`,children:`Each person's`})]})}),S?K.jsx(is,{label:`API key`,noun:`key`,stored:t,error:T(`apiKey`),value:v,onValue:y}):K.jsxs(K.Fragment,{children:[K.jsx(z,{label:`Sign-in, as YAML`,hint:`Leave it empty if your back end sets each credential.`,children:K.jsx(N,{code:!0,rows:6,placeholder:as,value:g,onValue:_})}),K.jsx(is,{label:`OAuth client secret`,noun:`secret`,stored:n,error:T(`clientSecret`),value:b,onValue:ee})]}),K.jsxs(`details`,{open:!!ne,children:[K.jsx(`summary`,{className:`muted`,children:`Models and options`}),K.jsx(N,{code:!0,rows:7,"aria-label":`Models and options, as YAML`,placeholder:os,value:C,onValue:re})]}),a]})}function is({label:e,noun:t,stored:n,error:r,value:i,onValue:a}){return K.jsxs(K.Fragment,{children:[K.jsx(z,{label:e,error:r,hint:n?`One is stored. Leave this empty to keep it.`:`Optional. It is stored encrypted, and never shown again.`,children:K.jsx(D,{type:`password`,autoComplete:`new-password`,disabled:i===null,value:i??``,onValue:e=>a(e||void 0)})}),n&&K.jsx(st,{label:`Remove the stored ${t}`,checked:i===null,onValue:e=>a(e?null:void 0)})]})}var as=`oauth:
  redirectUrl: https://app.example.com/signed-in
  issuer: https://id.example.com
  clientId: roost
  scopes: [orders]`,os=`local: true
models:
  - name: llama3.2
    contextWindow: 128000
options:
  authHeader: X-Api-Key`;function ss({connection:{name:e,service:t,endpoint:n},problem:r,children:i}){return K.jsxs(`div`,{className:`card stack tight`,role:`group`,"aria-label":`Connection ${e}`,children:[K.jsxs(`div`,{className:`row wrap`,children:[K.jsxs(`div`,{className:`agent-connection`,children:[K.jsxs(`div`,{className:`row`,children:[K.jsx(`strong`,{className:`truncate`,children:e}),K.jsx(E,{children:ns(t)})]}),n&&K.jsx(`p`,{className:`muted mono truncate`,children:n})]}),K.jsx(`div`,{className:`row`,children:i})]}),r&&K.jsx(`p`,{className:`small toned prewrap`,"data-tone":`danger`,children:r})]})}A(`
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
`);var cs=A(`
  query AgentConnections($id: ID!) {
    agent(id: $id) {
      connections {
        ...WholeConnection
      }
    }
  }
`),ls=A(`
  query SharedConnections {
    sharedConnections {
      ...WholeConnection
    }
  }
`),us=A(`
  mutation ApplyConnection($agentId: ID, $input: ApiConnectionInput!) {
    applyApiConnection(agentId: $agentId, input: $input) {
      id
    }
  }
`),ds=A(`
  mutation CheckConnection($id: ID!) {
    checkApiConnection(id: $id) {
      name
      status
      errorMessage
    }
  }
`),ec=A(`
  mutation DeleteConnection($id: ID!) {
    deleteApiConnection(id: $id)
  }
`);function tc(e){let t=M(cs,{id:e??``},{enabled:!!e,pollMs:5e3}),n=M(ls,{},{enabled:!e,pollMs:5e3}),{error:r,refetch:i}=e?t:n;return{error:r,refetch:i,data:e?t.data&&(t.data.agent?.connections??[]):n.data?.sharedConnections}}function nc(){return K.jsx(g,{title:`Shared connections`,crumbs:[{label:`Agents`,to:`/agents`}],children:K.jsx(m,{to:`READ_ALL`,otherwise:K.jsx(h,{need:`READ_ALL`}),children:K.jsx(rc,{})})})}function rc({agentId:e}){let t=tc(e),[n,r]=q.useState(!1),[i,a]=q.useState();return K.jsxs(j,{title:`Connections`,hint:e?K.jsxs(K.Fragment,{children:[`A change applies at once, to every version. The agent also reaches the`,` `,K.jsx(m,{to:`READ_ALL`,otherwise:`shared connections`,children:K.jsx(O,{to:`/agents/~connections`,children:`shared connections`})}),`.`]}):`All your agents and workflows reach these. An agent's own connection of the same name comes first.`,actions:K.jsx(m,{to:`MANAGE`,children:K.jsx(C,{icon:P,onClick:()=>r(!0),children:`Add connection`})}),children:[K.jsx(p,{query:t,children:e=>e.length===0?K.jsxs(`p`,{className:`card row muted`,children:[K.jsx(ro,{}),` None yet. Add a model provider, or an HTTP API, MCP server or remote agent for tools.`]}):e.map(e=>K.jsx(sc,{connection:e,onEdit:()=>a(e)},e.id))}),i&&K.jsx(oc,{connection:i,onClose:()=>a(void 0)}),n&&K.jsx(rs,{taken:t.data?.map(({name:e})=>e)??[],save:t=>y().request(us,{agentId:e,input:t}),onClose:()=>r(!1)})]})}var ic=({service:e,endpoint:t,hasApiKey:n,hasClientSecret:r,credentials:i,oauth:a,signInUrl:o,local:s,models:c,options:l})=>W(lr({service:e,endpoint:t,hasApiKey:n,hasClientSecret:r,credentials:i,oauth:a,signInUrl:o,local:s,models:c,options:l}));async function ac({id:e,agentId:t}){let n=(t?(await y().request(cs,{id:t})).agent?.connections:(await y().request(ls,{})).sharedConnections)?.find(t=>t.id===e);if(!n)throw Error(`the connection has been deleted`);return{revision:ic(n)}}function oc({connection:e,onClose:t}){let n=ic(e),{newer:r,save:i}=un({revision:n},()=>ac(e));async function a(t,n){let{revision:r}=await ac(e);if(r!==n)throw new l(`CONFLICT`,`the connection has been changed`);return y().request(us,{agentId:e.agentId,input:t})}return K.jsx(rs,{given:e,hasApiKey:e.hasApiKey,hasClientSecret:e.hasClientSecret,taken:[],conflict:r&&K.jsx(dn,{opened:n,newer:r.revision}),save:e=>i(t=>a(e,t)),onClose:t})}function sc({connection:e,onEdit:t}){let{id:n,name:r,status:i,lastChecked:a,errorMessage:o}=e,s=lt(ds,{onSuccess:({checkApiConnection:e})=>e.status===`CONFIGURED`?x(`${r} answered`):x(L(e.errorMessage??`${r} needs a key`),`danger`)}),c={title:`Delete ${r}?`,detail:`Calls that need it will fail.`,confirm:`Delete`,action:()=>y().request(ec,{id:n})};return K.jsxs(ss,{connection:e,problem:o&&L(o),children:[e.credentials!==`SHARED`&&K.jsx(O,{to:`/credentials?connection=${n}`,children:`Credentials`}),i===`CONFIGURED`?K.jsx(B,{value:a?`HEALTHY`:`UNKNOWN`,children:a?`Working`:`Not tested`}):K.jsx(B,{value:i}),a&&K.jsxs(`span`,{className:`muted small desktop-only`,children:[`tested `,K.jsx(U,{value:a})]}),K.jsxs(m,{to:`MANAGE`,children:[K.jsx(C,{busy:s.isPending,onClick:()=>s.mutate({id:n}),children:`Test`}),K.jsx(C,{variant:`ghost`,icon:cn,label:`Edit ${r}`,onClick:t}),K.jsx(tr,{variant:`ghost`,icon:ln,label:`Delete ${r}`,ask:c})]})]})}var cc=e=>e.split(/[.[\]]+/).filter(Boolean),lc=(e,t)=>cc(t).reduce((e,t)=>e?.[t],e),uc=(e,t,n)=>dc(e,cc(t),n);function dc(e,[t,...n],r){if(t===void 0)return r;if(Array.isArray(e))return e.with(Number(t),dc(e[Number(t)],n,r));let i=G(e)?e:{};return{...i,[t]:dc(i[t],n,r)}}function el(e,t){let n={};for(let r of Object.keys({...e,...t})){let[i,a]=[e[r]??null,t[r]??null];if(G(a)){let e=el(G(i)?i:{},a);(Object.keys(e).length>0||!G(i)&&Object.keys(a).length===0)&&(n[r]=e)}else(w(i)!==w(a)||t[r]===null&&e[r]===void 0)&&(n[r]=a)}return n}var tl=q.createContext({document:{},edit:()=>void 0,error:null});function J(e){let{document:t,edit:n,error:r}=q.use(tl),i=lc(t,e);return{value:i,text:typeof i==`string`||typeof i==`number`?String(i):``,set:t=>n(e,t===``?void 0:t),error:ot(r,e)}}function Y(e){let{value:t,set:n}=J(e),r=Array.isArray(t)?t:[];return{items:r,set:n,add:e=>n([...r,e]),remove:e=>n(r.toSpliced(e,1))}}function X({path:e,label:t,hint:n,...r}){let{text:i,set:a,error:o}=J(e);return K.jsx(z,{label:t,hint:n,error:o,children:K.jsx(D,{value:i,onValue:a,...r})})}function Z({path:e,...t}){let{set:n}=J(e);return K.jsx(X,{path:e,type:`number`,onValue:e=>n(e&&Number(e)),...t})}function nl({path:e,label:t,hint:n,...r}){let{text:i,set:a,error:o}=J(e);return K.jsx(z,{label:t,hint:n,error:o,children:K.jsx(N,{value:i,onValue:a,...r})})}function Q({path:e,label:t,hint:n,options:r,required:i}){let{text:a,set:o,error:s}=J(e);return K.jsx(z,{label:t,hint:n,error:s,children:K.jsxs(I,{required:i,value:a,onValue:o,children:[!a&&K.jsx(`option`,{value:``,children:`Choose one`}),[...new Set([...r,a])].filter(Boolean).map(e=>K.jsx(`option`,{children:e},e))]})})}function rl({path:e,label:t,hint:n}){let{value:r,set:i}=J(e);return K.jsx(st,{label:t,hint:n,checked:r===!0,onValue:e=>i(e||void 0)})}function il({path:e,label:t,hint:n}){let{value:r,set:i,error:a}=J(e),[o,s]=q.useState(()=>ci(r)),[c,l]=q.useState();return K.jsx(z,{label:t,hint:n,error:c??a,children:K.jsx(N,{code:!0,rows:Math.min(o.split(`
`).length+1,12),value:o,onValue:function(e){s(e);try{i(e.trim()&&ne(e)),l(void 0)}catch{l(`This is not JSON yet.`)}},ref:e=>e?.setCustomValidity(c??``)})})}function al(){let{items:e,set:t,add:n,remove:r}=Y(`connections`),[i,a]=q.useState(),o=dt(q.use(tl).error),s=e=>o.filter(({path:t})=>t.startsWith(e)).map(({path:t,message:n})=>`${t.slice(e.length)} ${n}`).join(`
`);return K.jsxs(j,{title:`Connections`,hint:`A model provider of its own, or an HTTP API, MCP server or remote agent for its tools.`,actions:K.jsx(C,{icon:P,onClick:()=>a(e.length),children:`Add connection`}),children:[e.map((e,t)=>K.jsxs(ss,{connection:e,problem:s(`connections[${t}].`),children:[K.jsx(C,{variant:`ghost`,icon:cn,label:`Edit ${e.name}`,onClick:()=>a(t)}),K.jsx(C,{variant:`ghost`,icon:ln,label:`Remove ${e.name}`,onClick:()=>r(t)})]},t)),i!==void 0&&K.jsx(rs,{given:e[i],renamable:!0,taken:e.toSpliced(i,1).map(({name:e})=>e),save:r=>e[i]?t(e.with(i,r)):n(r),onClose:()=>a(void 0)})]})}function ol(){let{items:e,add:t,remove:n}=Y(`config.scorers`);return K.jsx(j,{title:`Scorers`,hint:`They score finished executions from 0 to 1.`,actions:K.jsx(C,{icon:P,onClick:()=>t({}),children:`Add scorer`}),children:e.map((e,t)=>K.jsx(sl,{path:`config.scorers[${t}]`,label:`Scorer ${t+1}`,onRemove:()=>n(t)},t))})}function sl({path:e,label:t,onRemove:n}){let{value:r,set:i,error:a}=J(e),o=G(r)?r:{},s=`judge`in o,c=se().data??[];return K.jsxs(`div`,{className:`card stack`,role:`group`,"aria-label":t,children:[K.jsxs(`div`,{className:`columns`,children:[K.jsx(X,{path:`${e}.name`,label:`Name of the score`,placeholder:`helpful`,required:!0}),K.jsx(z,{label:`Scored by`,error:a,children:K.jsxs(I,{value:s?`judge`:`check`,onValue:e=>i({name:o.name,sample:o.sample,[e]:void 0}),children:[K.jsx(`option`,{value:`check`,children:`A jq check`}),K.jsx(`option`,{value:`judge`,children:`A judge agent`})]})}),K.jsx(Z,{path:`${e}.sample`,label:`Part scored, from 0 to 1`,placeholder:s?`0.1`:`1`,step:`any`})]}),s?K.jsx(Q,{path:`${e}.judge`,label:`Judge`,hint:`It scores successful executions by its own instructions, and must have a daily budget.`,required:!0,options:c.map(({name:e})=>e)}):K.jsx(X,{path:`${e}.check`,label:`Check`,className:`mono`,placeholder:`.text | length < 600`,hint:`jq over {status, error, text, data, toolCalls, usage}. It gives true, false, a number, or null for no score.`,required:!0}),K.jsx(`div`,{children:K.jsx(C,{icon:ln,onClick:n,children:`Remove scorer`})})]})}function cl({tools:e}){let t=e.flatMap(({name:e,skippedOperations:t})=>t.map((t,n)=>({...t,name:e,key:`${e} ${n}`})));return t.length===0?null:K.jsx(H,{label:`Skipped operations`,rows:t,rowKey:({key:e})=>e,columns:[{header:`Skipped operation`,cell:({operationId:e})=>K.jsx(`code`,{children:e})},{header:`Tool`,optional:!0,cell:({name:e})=>e},{header:`Why`,kind:`fill`,cell:({reason:e})=>K.jsx(`span`,{className:`muted prewrap`,children:L(e)})}]})}var ll=new Map;async function ul(e){let t=await e.text(),n=e.name;for(let r=2;ll.has(n)&&ll.get(n)!==t;r++)n=`${e.name} (${r})`;return ll.set(n,t),n}function dl(e){let t=lc(e,`config.tools`);return Array.isArray(t)?uc(e,`config.tools`,t.map(e=>{let t=G(e)&&ll.get(String(lc(e,`openapi.document`)));return t?uc(e,`openapi.document`,t):e})):e}var eu=A(`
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
`);A(`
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
        operationId
        reason
      }
    }
  }
`);var tu={"":`All`,GET:`Only those that read`,"POST,PUT,PATCH,DELETE":`Only those that write`};function nu({path:e,connections:t,agentId:n}){let r=J(`${e}.openapi.document`),i=Y(`${e}.openapi.methods`),a=R(ul,{onSuccess:r.set}),o=i.items.join(),s=r.text.startsWith(`sha256:`)?`The stored one stays, unless you choose another.`:r.text.slice(0,80);return K.jsxs(K.Fragment,{children:[K.jsxs(`div`,{className:`columns`,children:[K.jsx(Q,{path:`${e}.openapi.connection`,label:`Connection`,hint:`Its endpoint takes the place of the document's server URL.`,required:!0,options:t}),K.jsx(z,{label:`OpenAPI document`,hint:s||`JSON or YAML.`,error:r.error,children:K.jsx(D,{type:`file`,accept:`.json,.yaml,.yml`,required:!r.text,onInput:({currentTarget:{files:e}})=>e?.[0]&&a.mutate(e[0])})}),K.jsx(z,{label:`Operations`,error:J(`${e}.openapi.methods`).error,children:K.jsx(I,{value:o,onValue:e=>i.set(e&&e.split(`,`)),children:Object.entries({[o]:o,...tu}).map(([e,t])=>K.jsx(`option`,{value:e,children:t},e))})})]}),n&&K.jsx(iu,{path:e,agentId:n}),K.jsx(il,{path:`${e}.openapi.only`,label:`Only these`,hint:`A list of operationIds, such as ["listOrders"].`}),K.jsx(ru,{path:`${e}.openapi.fixed`})]})}function ru({path:e}){return K.jsx(il,{path:e,label:`Fixed arguments`,hint:`The model neither sees nor sets these. For example {"customer": "{{context.customer}}"}.`})}function iu({path:e,agentId:t}){let n=J(`${e}.name`).text,r=J(`${e}.openapi.document`).text,i=M(eu,{id:t}).data?.agent,a=(i?.draft??i?.config)?.tools.find(e=>e.name===n&&e.openapi?.document===r);return a?K.jsxs(K.Fragment,{children:[K.jsxs(`p`,{className:`muted small`,children:[`Operations offered, as last saved: `,f(a.operations.length)]}),K.jsx(cl,{tools:[a]})]}):null}var $={http:{label:`Calls an HTTP API`,blank:{method:`GET`}},openapi:{label:`Offers an OpenAPI document's operations`,blank:{}},mcp:{label:`Offers an MCP server's tools`,blank:{}},agent:{label:`Asks another agent`,blank:void 0},a2a:{label:`Asks a remote agent (A2A)`,blank:{}},handoff:{label:`Hands off to another agent`,blank:void 0},client:{label:`Is run by your own code`,blank:!0}};function au({agentId:e}){let{items:t,add:n,remove:r}=Y(`config.tools`),[i,a]=q.useState(0),o=[Y(`connections`).items,tc(e).data??[],tc().data??[]].flat(),s=e=>o.filter(t=>t.service===e).map(({name:e})=>e),c=()=>({http:{...$.http.blank,connection:s(`HTTP`)[0]}});return K.jsx(j,{title:`Tools`,hint:`What the model may call.`,actions:K.jsx(C,{icon:P,onClick:()=>n(c()),children:`Add tool`}),children:t.map((t,n)=>K.jsx(su,{path:`config.tools[${n}]`,label:`Tool ${n+1}`,connections:s,agentId:e,onRemove:()=>{r(n),a(i+1)}},`${n} after ${i}`))})}var ou=e=>void e?.setAttribute(`open`,``);function su({path:e,label:t,connections:n,agentId:r,onRemove:i}){let{value:a,set:o,error:s}=J(e),c=G(a)?a:{},l=J(`${e}.name`).text,[u]=q.useState(!l),d=dt(q.use(tl).error).some(t=>t.path.startsWith(e)),f=Object.keys($).find(e=>e in c)??`http`,p=!!(c.needsApproval||c.approvalWhen);return K.jsxs(`details`,{className:`agent-tool card`,"aria-label":t,ref:d?ou:null,open:u,onInvalid:e=>ou(e.currentTarget),children:[K.jsxs(`summary`,{className:`row`,children:[K.jsx(di,{className:`muted`}),K.jsx(`code`,{children:l||`New tool`}),K.jsx(`span`,{className:`grow truncate muted`,children:$[f].label}),p&&K.jsx(E,{tone:`warning`,children:`Approval`})]}),K.jsxs(`div`,{className:`stack`,children:[K.jsxs(`div`,{className:`columns`,children:[K.jsx(X,{path:`${e}.name`,label:`Name`,placeholder:`get_order`,required:!0}),K.jsx(z,{label:`What it does`,error:s,children:K.jsx(I,{value:f,onValue:e=>o({...Object.fromEntries(Object.entries(c).filter(([e])=>!(e in $))),[e]:$[e].blank}),children:Object.entries($).map(([e,{label:t}])=>K.jsx(`option`,{value:e,children:t},e))})})]}),K.jsx(cu,{path:e,kind:f,connections:n,agentId:r}),K.jsx(X,{path:`${e}.description`,label:`Description`,placeholder:`Tells the model when to use it`}),(f===`http`||f===`client`||`parameters`in c)&&K.jsx(il,{path:`${e}.parameters`,label:`Parameters`,hint:`A JSON Schema. ${f===`http`?`By default, a string for each {name} in the path.`:``}`}),f===`http`&&K.jsx(ru,{path:`${e}.http.fixed`}),K.jsx(st,{label:`Every call needs approval`,checked:c.needsApproval===!0,onValue:e=>o({...c,needsApproval:e||void 0,approvalWhen:void 0})}),(!c.needsApproval||c.approvalWhen!=null)&&K.jsx(X,{path:`${e}.approvalWhen`,label:`Or only when`,className:`mono`,placeholder:`.amountUsd > 100`,hint:`A jq test on the arguments.`}),(p||`decisionTimeoutSeconds`in c)&&K.jsx(Z,{path:`${e}.decisionTimeoutSeconds`,label:`Time to decide, in seconds`,placeholder:`No limit`}),K.jsx(`div`,{children:K.jsx(C,{icon:ln,onClick:i,children:`Remove tool`})})]})]})}function cu({path:e,kind:t,connections:n,agentId:r}){let i=se().data??[];switch(t){case`http`:return K.jsxs(`div`,{className:`columns`,children:[K.jsx(Q,{path:`${e}.http.connection`,label:`Connection`,required:!0,options:n(`HTTP`)}),K.jsx(Q,{path:`${e}.http.method`,label:`Method`,options:[`GET`,`POST`,`PUT`,`PATCH`,`DELETE`]}),K.jsx(X,{path:`${e}.http.path`,label:`Path`,className:`mono`,placeholder:`/orders/{id}`,required:!0})]});case`openapi`:return K.jsx(nu,{path:e,connections:n(`HTTP`),agentId:r});case`mcp`:return K.jsx(X,{path:`${e}.mcp.connection`,label:`Connection`,placeholder:n(`MCP`)[0],hint:`An MCP connection, or one of the server's mcpServers.`,required:!0});case`a2a`:return K.jsx(Q,{path:`${e}.a2a.connection`,label:`Connection`,required:!0,options:n(`A2A`)});case`agent`:case`handoff`:return K.jsx(Q,{path:`${e}.${t}`,label:`Agent`,required:!0,options:i.map(({name:e})=>e)});case`client`:return null}}function lu({id:e}){return K.jsxs(`div`,{className:`stack loose`,children:[K.jsxs(`div`,{className:`stack`,children:[K.jsxs(`div`,{className:`columns`,children:[!e&&K.jsx(X,{path:`name`,label:`Name`,hint:`Lower-case letters, digits and hyphens.`,placeholder:`support`,required:!0,autoFocus:!0}),K.jsx(X,{path:`modelId`,label:`Model`,hint:`A connection or provider, a slash and a model; or auto.`,placeholder:`auto`,list:`models`}),K.jsx(Z,{path:`config.routing.keepQuality`,label:`Quality to keep`,hint:`With auto: spend least while keeping this share of the best model's score, such as 0.95. It learns from experiments across models.`,placeholder:`Off`,step:`any`})]}),K.jsx(ui,{id:`models`,agentId:e,also:[`auto`]}),K.jsx(X,{path:`description`,label:`Description`,placeholder:`What it is for`}),K.jsx(nl,{path:`config.instructions`,label:`Instructions`,rows:7,hint:`The system prompt. {{context.name}}, {{tenant}} and {{endUser}} are filled in for each execution.`})]}),e?K.jsx(rc,{agentId:e}):K.jsx(al,{}),K.jsx(au,{agentId:e}),K.jsx(j,{title:`Memory`,children:K.jsxs(`div`,{className:`columns agent-flags`,children:[K.jsx(rl,{path:`config.memory.recall`,label:`Recall`,hint:`Put the memories that bear on a message before it.`}),K.jsx(rl,{path:`config.memory.tools`,label:`Memory tools`,hint:`Let the model remember, recall and forget.`}),K.jsx(rl,{path:`config.memory.conversations`,label:`Keep conversations`,hint:`So that later sessions can find them.`}),K.jsx(rl,{path:`config.memory.extract`,label:`Extract facts`,hint:`One more model call after each execution.`})]})}),K.jsx(ol,{}),K.jsx(j,{title:`Limits`,hint:`The rest of routing, guardrails, schemas, hooks and secrets are in the YAML.`,children:K.jsxs(`div`,{className:`columns`,children:[K.jsx(Z,{path:`config.limits.maxTurns`,label:`Model calls per execution`,placeholder:`25`}),K.jsx(Z,{path:`config.limits.timeoutSeconds`,label:`Timeout, in seconds`,placeholder:`600`}),K.jsx(Z,{path:`config.limits.maxConcurrent`,label:`Executions at once`,placeholder:`No limit`}),K.jsx(Z,{path:`config.limits.maxCostUsd`,label:`USD per execution`,placeholder:`No limit`,step:`any`}),K.jsx(Z,{path:`config.limits.dailyBudgetUsd`,label:`USD per day`,placeholder:`No limit`,step:`any`}),K.jsx(Z,{path:`config.limits.requestsPerMinute`,label:`Executions per minute`,placeholder:`No limit`}),K.jsx(Z,{path:`config.limits.tenantRequestsPerMinute`,label:`Per minute for each tenant`,placeholder:`No limit`}),K.jsx(Z,{path:`config.limits.endUserRequestsPerMinute`,label:`Per minute for each end user`,placeholder:`No limit`})]})})]})}var uu={isPending:!1,error:null};function du({unsaved:e}){let t=ct(({currentLocation:t,nextLocation:n,historyAction:r})=>{let i=n.state===`saved`&&String(r)===`PUSH`;return e&&!i&&t.pathname!==n.pathname});return ue(t=>e&&t.preventDefault()),t.state===`blocked`?K.jsx(te,{title:`Discard your edits?`,submit:`Discard`,danger:!0,mutation:uu,onSubmit:()=>t.proceed(),onClose:()=>t.reset(),children:K.jsx(`p`,{className:`muted`,children:`They have not been saved.`})}):null}var ed=A(`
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
`);function td({agent:e}){let t=e?.draft??e?.config;if(!e||!t)return;let{id:n,revision:r,draft:i,version:a}=e;return{id:n,revision:r,document:cr({...e,config:t}),secrets:t.apiKeyNames,othersEdits:!!i&&a!=null}}var nd=A(`
  mutation CreateAgent($input: AgentInput!) {
    createAgent(input: $input) {
      id
      name
      revision
    }
  }
`),rd=A(`
  mutation UpdateAgent($id: ID!, $input: AgentPatch!, $expectedRevision: String) {
    updateAgent(id: $id, input: $input, expectedRevision: $expectedRevision) {
      id
      name
      revision
      canary {
        version
      }
    }
  }
`);function id(e,t,n){let[r,i]=q.useState(e),a=un(r,async()=>td(await y().request(ed,{id:r.id??``}))),o=r.othersEdits||!!a.newer;async function s(e){let{id:n}=r;if(n){let t=dl(el(r.document,e)),{updateAgent:s}=await a.save(e=>y().request(rd,{id:n,input:t,expectedRevision:e}));return i({...s,document:e,othersEdits:o,saved:!0}),s}let{createAgent:s}=await y().request(nd,{input:dl(e)}),c={...e,name:void 0,connections:void 0};return i({...s,document:c,saved:!0}),t(c),{...s,canary:null}}return{stored:r,newer:a.newer,save:R(async function({read:e,deploy:t}){i({...r,saved:!1});let{id:n,name:a,canary:c,revision:l}=await s(e());if(!t)return{id:n,name:a,as:`draft`};if(o||c)return{id:n,name:a,as:`to review`};let{deployAgent:u}=await y().request(ur,{id:n,expectedRevision:l});return u.status===`READY`&&await y().request(dr,{id:n}),{id:n,name:a,as:`deployed`}},{inline:!0,onSuccess:n})}}function ad(e){let[{document:t,yaml:n},r]=q.useState({document:e});return{document:t,yaml:()=>n??W(t),read:()=>n===void 0?t:er(n),typed:n!==void 0,type:e=>r({document:t,yaml:e}),replace:e=>r({document:e}),edit:(e,t)=>r(n=>({document:uc(n.document,e,t)}))}}function od({initial:e}){let{secrets:t=[]}=e,r=rn(),i=q.useRef(null),[a,c]=V(`view`,`form`),[l,d]=q.useState(),{document:f,edit:p,...m}=ad(e.document),{stored:h,newer:g,save:_}=id(e,m.replace,({id:e,name:t,as:n})=>{x(n===`deployed`?`Deployed ${t}`:`Saved the draft`),n===`to review`&&o(ti,{id:e}),r(`/agents/${t}`,{state:`saved`})}),v=a===`yaml`||m.typed;q.useEffect(()=>i.current?.querySelector(`[aria-invalid=true]`)?.focus(),[_.error]);function y(e){d(void 0),i.current?.reportValidity()&&_.mutate({read:m.read,deploy:e})}return K.jsxs(`form`,{ref:i,className:`agent-editor stack`,onSubmit:e=>e.preventDefault(),children:[h.othersEdits&&K.jsx(n,{action:K.jsx(u,{to:`../versions`,relative:`path`,children:`Review or discard`}),children:`This is a draft, with edits that are not deployed.`}),K.jsx(`div`,{children:K.jsx(tt,{label:`Edit as`,value:v?`yaml`:`form`,options:{form:`Form`,yaml:`YAML`},onValue:function(e){try{if(i.current?.querySelector(`textarea:invalid`))return void i.current.reportValidity();m.replace(m.read()),d(void 0),c(e)}catch(e){d(e)}}})}),v?K.jsx(z,{label:`The whole configuration`,hint:K.jsxs(K.Fragment,{children:[`As in an agent file. Secrets go under `,K.jsx(`code`,{children:`config.apiKeys`}),` and are never shown again.`,` `,t.length>0&&`Stored: ${t.join(`, `)}.`]}),children:K.jsx(N,{code:!0,rows:26,wrap:`off`,value:m.yaml(),onValue:m.type})}):K.jsx(tl,{value:{document:f,edit:p,error:_.error},children:K.jsx(lu,{id:h.id})}),K.jsxs(`footer`,{className:`stack`,children:[g&&K.jsx(dn,{opened:W(h.document),newer:W(g.document),children:`Saving puts your edits on top. Where you both changed a field or a list, such as the tools, yours is kept.`}),_.error&&h.saved&&K.jsx(n,{children:`It is saved as a draft, but not deployed.`}),K.jsx(s,{error:l??_.error}),K.jsxs(`div`,{className:`row`,children:[K.jsx(C,{variant:`primary`,busy:_.isPending,onClick:()=>y(!0),children:h.id?`Save and deploy`:`Create and start`}),K.jsx(C,{busy:_.isPending,onClick:()=>y(!1),children:`Save as draft`})]})]}),K.jsx(du,{unsaved:m.typed||Object.keys(el(h.document,f)).length>0})]})}var sd={document:{name:``,modelId:`auto`}};function cd(){return K.jsx(g,{title:`New agent`,crumbs:[{label:`Agents`,to:`/agents`}],children:K.jsx(m,{to:`MANAGE_ALL`,otherwise:K.jsx(h,{need:`MANAGE_ALL`}),children:K.jsx(od,{initial:sd})})})}function ld({id:e}){let{may:n}=t(),r=M(ed,{id:e},{fresh:!0});return K.jsx(p,{query:r,children:e=>{let t=td(e);return t&&(n(`MANAGE`)?K.jsx(od,{initial:t}):K.jsx(li,{text:W(t.document)}))}})}function ud({id:e,state:t}){switch(t){case`STOPPED`:return{label:`Start`,icon:ta,action:()=>y().request(dr,{id:e})};case`IDLE`:case`BUSY`:return{label:`Pause`,icon:ea,action:()=>y().request(ni,{id:e})};case`PAUSED`:return{label:`Resume`,icon:ta,action:()=>y().request(ar,{id:e})};case`ERROR`:return{label:`Retry`,icon:na,action:()=>y().request(ai,{id:e,strategy:`RETRY`})}}}function dd({id:e,state:t},n){let r=[`IDLE`,`BUSY`,`PAUSED`,`ERROR`].includes(t);return[t!==`STOPPED`&&t!==`STOPPING`&&{label:`Stop`,detail:`It refuses new executions, and stops once those that it has accepted have finished. That includes any that wait for a decision.`,action:()=>y().request(si,{id:e,force:!1})},t!==`STOPPED`&&{label:`Force stop`,detail:`It refuses new executions, and cancels those that are unfinished.`,action:()=>y().request(si,{id:e,force:!0})},r&&{label:`Restart`,detail:`It is initialised again, and keeps its queue.`,action:()=>y().request(ai,{id:e,strategy:`RESTART`})},r&&{label:`Reset`,detail:`It is initialised again, its breakers and caches are cleared, and its unfinished executions are cancelled.`,action:()=>y().request(ai,{id:e,strategy:`RESET`})},{label:`Delete`,detail:`Its work is cancelled, and its sessions, executions and own memories are erased, with its experiments and the cases made of its executions. This cannot be undone.`,action:()=>y().request(ii,{id:e}),onDone:n}].filter(e=>e!==!1)}function ef({agent:e}){let t=rn(),[n,r]=q.useState(),i=R(e=>e.action()),a=e.version!=null&&ud(e),s=dd(e,()=>void t(`/agents`));return K.jsxs(K.Fragment,{children:[e.version==null&&K.jsx(C,{icon:ao,onClick:()=>o(ti,{id:e.id}),children:`Deploy`}),a&&K.jsx(C,{icon:a.icon,busy:i.isPending,onClick:()=>i.mutate(a),children:a.label}),K.jsx(ra,{label:`More actions`,items:s.map(e=>({label:`${e.label}…`,onSelect:()=>r(e)}))}),n&&K.jsx(nr,{...n,title:`${n.label} ${e.name}?`,confirm:n.label,onClose:()=>r(void 0)})]})}A(`
  fragment LogLine on AgentLog {
    id
    cursor
    timestamp
    level
    message
    metadata
    executionId
  }
`);var tf=A(`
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
`),nf=A(`
  subscription AgentLogsLive($id: ID!, $minLevel: LogLevel, $after: String) {
    agentLogs(agentId: $id, minLevel: $minLevel, after: $after) {
      ...LogLine
    }
  }
`),rf={INFO:`All`,WARN:`Warnings`,ERROR:`Errors`},af=1e3;function of(e,t){let n=_(tf,{id:e,minLevel:t},e=>e.agent?.logs),[r,i]=q.useState([]),a=(r[0]??n.data?.[0])?.cursor,o=an(nf,{id:e,minLevel:t},({agentLogs:e})=>i(t=>[e,...t].slice(0,af)),{enabled:!!n.data,resume:()=>({after:a}),onConnect:()=>a??n.refetch()}),s=r.length===af,c=new Set(r.map(e=>e.cursor)),l=s?r:n.data&&[...r,...n.data.filter(e=>!c.has(e.cursor))];return{lines:{...n,data:l,hasMore:n.hasMore&&!s},subscribed:o}}function sf({id:e}){let[t,n]=V(`level`,`INFO`),[r,i]=q.useState(!1),a=Object.hasOwn(rf,t)?t:`INFO`;return K.jsxs(K.Fragment,{children:[K.jsxs(k,{children:[K.jsx(tt,{label:`Level`,value:a,options:rf,onValue:e=>{n(e),i(!1)}}),K.jsx(C,{icon:r?ta:ea,onClick:()=>i(!r),children:r?`Follow`:`Hold`}),K.jsx(B,{value:r?`PAUSED`:`RUNNING`,children:r?`Held`:`Live`})]}),K.jsx(cf,{id:e,minLevel:a,paused:r},a)]})}function cf({id:e,minLevel:t,paused:n}){let{lines:r,subscribed:i}=of(e,t),[a,o]=q.useState();return n!==!!a&&o(n?{data:r.data}:void 0),K.jsxs(K.Fragment,{children:[K.jsx(s,{error:i.error}),K.jsx(ee,{query:a?{...r,...a,hasMore:!1}:r,empty:K.jsx(v,{icon:ia,title:`No lines at this level`,children:`New ones appear here as they are written.`}),children:e=>K.jsx(`ol`,{className:`agent-log plain-list mono`,"aria-label":`Log`,children:e.map((t,n)=>K.jsx(df,{line:t,dated:uf(t)!==uf(e[n-1])},t.cursor))})})]})}var lf=new Intl.DateTimeFormat(void 0,{dateStyle:`full`}),uf=e=>e&&lf.format(Date.parse(e.timestamp)),df=q.memo(function({line:e,dated:t}){return K.jsxs(`li`,{"data-tone":on(e.level),"data-day":t?uf(e):void 0,children:[K.jsx(`time`,{className:`muted`,dateTime:e.timestamp,title:en(e.timestamp),children:re(e.timestamp)}),K.jsx(`span`,{className:`toned`,children:e.level}),K.jsxs(`p`,{className:`prewrap`,children:[e.message,` `,e.metadata!=null&&K.jsx(`span`,{className:`muted`,children:w(e.metadata)})]}),e.executionId&&K.jsx(O,{to:`/executions/${e.executionId}`,title:`Its execution`,children:ut(e.executionId)})]})}),ep=A(`
  query AgentStats($id: ID!, $since: DateTime!) {
    agent(id: $id) {
      stats(since: $since) {
        version
        executions
        failed
        meanCostUsd
        medianSeconds
        p95Seconds
        scores {
          name
          source
          count
          mean
        }
      }
    }
  }
`),tp=(e,t)=>M(ep,{id:e,since:t},{pollMs:15e3,keepPrevious:!0}),np=({name:e,source:t})=>`${e} (${oa[t]})`,rp=(e,t)=>e.scores.find(e=>np(e)===t);function ip(e){let t=new Map;for(let n of e.flatMap(e=>e.scores))t.set(np(n),(t.get(np(n))??0)+n.count);return[...t].sort(([,e],[,t])=>t-e).map(([e])=>e)}var ap=3;function op(e,t){return{header:e,kind:`numeric`,optional:t>0,cell:function(t){let n=rp(t,e);return n?K.jsxs(K.Fragment,{children:[b(n.mean),` `,K.jsxs(`span`,{className:`muted small`,children:[`of `,f(n.count)]})]}):`–`}}}function sp({label:e,agent:t,rows:n}){return K.jsx(H,{label:e,rows:n,rowKey:({version:e})=>String(e),to:({version:e})=>`/executions?agent=${t.name}&version=${e}`,columns:[{header:`Version`,cell:({version:e})=>K.jsxs(`span`,{className:`row`,children:[`v`,e,e===t.version&&K.jsx(E,{tone:`success`,children:`Deployed`}),e===t.canary?.version&&K.jsx(E,{tone:`accent`,children:`Canary`})]})},{header:`Executions`,kind:`numeric`,optional:!0,cell:({executions:e})=>f(e)},{header:`Failed`,kind:`numeric`,cell:({failed:e,executions:t})=>b(e/t)},...ip(n).slice(0,ap).map(op),{header:`Mean cost`,kind:`numeric`,optional:!0,cell:({meanCostUsd:e})=>T(e)},{header:`Median time`,kind:`numeric`,optional:!0,cell:({medianSeconds:e})=>d(e*1e3)},{header:`95% within`,kind:`numeric`,optional:!0,cell:({p95Seconds:e})=>d(e*1e3)}]})}function cp({agent:e}){let r=t().key.tenant?null:e.lastCanary;return r?.status===`RUNNING`?K.jsx(lp,{agent:e,canary:r}):r?.status!==`ROLLED_BACK`||r.version<=(e.version??0)?null:K.jsxs(n,{tone:`warning`,children:[K.jsxs(`strong`,{children:[`The canary of version `,r.version,` was rolled back `,K.jsx(U,{value:r.endedAt}),`.`]}),` `,r.reason&&L(r.reason),` `,K.jsx(O,{to:`/executions?agent=${e.name}&version=${r.version}`,children:`See its executions`})]})}function lp({agent:e,canary:t}){let{id:n,revision:r}=e,{version:i,share:a,autoRollback:s,startedAt:c}=t,l=tp(n,c),u={title:`Stop the canary?`,detail:`Its sessions go on with version ${e.version}. Version ${i} is kept.`,confirm:`Stop the canary`,success:`Stopped the canary`,action:()=>y().request(ur,{id:n,version:i,share:0,expectedRevision:r})};return K.jsxs(`section`,{className:`card stack`,"aria-label":`Canary`,children:[K.jsxs(`div`,{className:`row wrap`,children:[K.jsxs(`div`,{className:`agent-canary`,children:[K.jsxs(`h2`,{className:`row`,children:[K.jsx(rr,{className:`toned`,"data-tone":`accent`}),` Version `,i,` has `,b(a),` of new sessions`]}),K.jsxs(`p`,{className:`muted`,children:[`It began `,K.jsx(U,{value:c}),`.`,` `,s?`It is rolled back if it fails more or scores worse.`:`It is not rolled back by itself.`]})]}),K.jsxs(m,{to:`MANAGE`,children:[K.jsx(C,{onClick:()=>o(nr,u),children:`Stop`}),K.jsx(C,{onClick:()=>o(up,{agent:e,canary:t}),children:`Change the share`}),K.jsx(C,{variant:`primary`,onClick:()=>o(ti,{id:n,version:i}),children:`Promote`})]})]}),K.jsx(p,{query:l,children:t=>{let n=(t.agent?.stats??[]).filter(t=>t.version===i||t.version===e.version);return n.some(e=>e.version===i)?K.jsx(sp,{label:`Since the canary began`,agent:e,rows:n}):K.jsx(`p`,{className:`muted`,children:`It has finished no execution yet.`})}})]})}function up({agent:{id:e,revision:t},canary:n,onClose:r}){let{settings:i,fields:a}=or(n),o=lt(ur,{inline:!0,success:`Changed the canary`,onSuccess:r});return K.jsx(te,{title:`The canary of version ${n.version}`,submit:`Save`,mutation:o,onSubmit:()=>o.mutate({id:e,version:n.version,expectedRevision:t,...i}),onClose:r,children:a})}var dp=A(`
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
`);function em({id:e}){let t=_(dp,{id:e},e=>e.agent?.history,{pollMs:5e3});return K.jsx(j,{title:`State history`,children:K.jsx(ee,{query:t,empty:K.jsx(`p`,{className:`muted`,children:`Nothing yet. It begins when the agent is started.`}),children:e=>K.jsx(H,{label:`State history`,rows:e,rowKey:({cursor:e})=>e,columns:[{header:`When`,cell:({timestamp:e})=>K.jsx(U,{value:e})},{header:`From`,optional:!0,cell:({from:e})=>K.jsx(`span`,{className:`muted`,children:ie(e)})},{header:`To`,cell:({to:e})=>K.jsx(B,{value:e,tone:on(e)===`info`?`neutral`:void 0})},{header:`Why`,kind:`fill`,cell:({reason:e})=>K.jsx(`span`,{className:`prewrap`,children:e})},{header:`By`,optional:!0,cell:({by:e})=>K.jsx(`span`,{className:`muted`,children:e})}]})})})}A(`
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
`);function tm({metrics:{counters:e,timings:t}}){return e.length+t.length===0?null:K.jsxs(`div`,{className:`columns wide`,children:[e.length>0&&K.jsx(j,{title:`Counters`,children:K.jsx(H,{label:`Counters`,rows:e,rowKey:({name:e})=>e,columns:[{header:`Name`,kind:`fill`,cell:({name:e})=>K.jsx(`code`,{children:e})},{header:`Value`,kind:`numeric`,cell:({value:e})=>f(e)}]})}),t.length>0&&K.jsx(j,{title:`Timings`,children:K.jsx(H,{label:`Timings`,rows:t,rowKey:({name:e})=>e,columns:[{header:`Name`,kind:`fill`,cell:({name:e})=>K.jsx(`code`,{children:e})},{header:`Count`,kind:`numeric`,cell:({count:e})=>f(e)},{header:`Min`,kind:`numeric`,optional:!0,cell:({minMs:e})=>d(e)},{header:`Average`,kind:`numeric`,cell:({averageMs:e})=>d(e)},{header:`Max`,kind:`numeric`,optional:!0,cell:({maxMs:e})=>d(e)}]})})]})}var nm=A(`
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
            operationId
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
`);function rm({agent:e}){let t=M(nm,{id:e.id,today:new Date().toISOString().slice(0,10)},{pollMs:5e3});return K.jsx(p,{query:t,children:({agent:t,usage:r})=>t&&K.jsxs(K.Fragment,{children:[e.state===`ERROR`&&K.jsx(n,{tone:`danger`,children:L(e.stateReason??`it is in error`)}),e.draft&&e.version!=null&&K.jsx(n,{action:K.jsx(u,{to:`/agents/${e.name}/versions`,children:`Review`}),children:`It has edits that are not deployed.`}),K.jsx(cp,{agent:e}),K.jsxs(`div`,{className:`stack loose`,children:[K.jsx(im,{agent:t,spentToday:r.nodes[0]?.usage??{costUsd:0,knownCostUsd:0}}),K.jsxs(`div`,{className:`columns wide`,children:[K.jsx(am,{agent:t}),K.jsx(om,{agent:t})]}),t.metrics&&K.jsx(tm,{metrics:t.metrics}),K.jsx(em,{id:e.id})]})]})})}function im({agent:{metrics:e,config:t},spentToday:n}){let r=t?.limits.dailyBudgetUsd;return e&&K.jsx(nt,{stats:{Executions:f(e.requestsProcessed),"Average time":e.requestsProcessed?d(e.averageResponseTime):`–`,Tokens:et(e.usage.inputTokens+e.usage.outputTokens),"Spend in all":c(e.usage),"Today (UTC)":K.jsxs(K.Fragment,{children:[c(n),` `,r!=null&&K.jsxs(`span`,{className:`muted small`,children:[`of `,T(r)]})]}),Uptime:e.uptime?d(e.uptime*1e3):`–`}})}function am({agent:e}){let t=e.config?.tools??[];return K.jsxs(j,{title:`About`,children:[K.jsx(it,{facts:{Description:e.description,Model:K.jsx(`code`,{children:e.modelId}),Tools:t.length>0&&K.jsx(`div`,{className:`row wrap`,children:t.map(({name:e})=>K.jsx(E,{children:e},e))}),Type:e.agentType,Team:e.team,"Embeddings pending":e.pendingEmbeddings||null,"Embeddings failed":e.failedEmbeddings||null,"Last active":K.jsx(U,{value:e.metrics?.lastActive}),Created:K.jsx(U,{value:e.createdAt}),See:K.jsx(`div`,{className:`row wrap agent-links`,children:[`Executions`,`Memory`,`Usage`].map(t=>K.jsx(O,{to:`/${t.toLowerCase()}?agent=${e.name}`,children:t},t))})}}),K.jsx(cl,{tools:t})]})}function om({agent:e}){return K.jsx(j,{title:`Health`,children:K.jsx(H,{label:`Health checks`,rows:e.health?.checks??[],rowKey:({name:e})=>e,columns:[{header:`Check`,cell:({name:e})=>e},{header:`Status`,cell:({status:e})=>K.jsx(B,{value:e})},{header:`Detail`,kind:`fill`,cell:({message:e})=>K.jsx(`span`,{className:`muted prewrap`,children:e})}]})})}function sm({agent:e}){let t=sn(`days`,la,`30`),[n]=ua(Number(t.value),Date.now()),r=tp(e.id,`${n}T00:00:00Z`),i=K.jsx(v,{icon:le,title:`Nothing has finished in this period`,children:`Each version's scores, cost and time show here once it has run.`});return K.jsxs(K.Fragment,{children:[K.jsx(cp,{agent:e}),K.jsxs(`div`,{className:`stack loose`,children:[K.jsxs(`div`,{className:`stack`,children:[K.jsxs(k,{children:[K.jsx(tt,{label:`Period`,...t}),K.jsx(`span`,{className:`grow desktop-only`}),K.jsx(u,{icon:aa,to:`/executions?agent=${e.name}&thumbs=down`,children:`Bad answers`}),K.jsx(ca,{variant:`secondary`,agent:e.name})]}),K.jsx(p,{query:r,children:t=>t.agent?.stats?.length?K.jsx(lm,{agent:e,rows:t.agent.stats}):i})]}),K.jsx(m,{to:`READ_ALL`,children:K.jsx(sa,{agent:e.name})})]})]})}var cm=8;function lm({agent:e,rows:t}){let n=ip(t),[r,i]=V(`score`),a=[...n,`Succeeded`],o=a.find(e=>e===r)??a[0]??``,s=e=>n.includes(o)?rp(e,o)?.mean:1-e.failed/e.executions,c=t.slice(0,cm);return K.jsxs(K.Fragment,{children:[K.jsxs(`div`,{className:`columns answers`,children:[K.jsx(um,{title:`Quality`,rows:c,value:s,format:b,full:1,children:K.jsx(I,{"aria-label":`Measure of quality`,value:o,onValue:i,children:a.map(e=>K.jsx(`option`,{children:e},e))})}),K.jsx(um,{title:`Cost`,rows:c,value:e=>e.meanCostUsd,format:T,children:K.jsx(`span`,{className:`muted small`,children:`Mean of an execution`})}),K.jsx(um,{title:`Latency`,rows:c,value:e=>e.medianSeconds*1e3,format:d,children:K.jsx(`span`,{className:`muted small`,children:`Median, with any wait`})})]}),K.jsx(sp,{label:`Versions`,agent:e,rows:t})]})}function um({title:e,rows:t,value:n,format:r,full:i=Math.max(...t.map(e=>n(e)??0)),children:a}){return K.jsxs(`figure`,{className:`card stack agent-bars`,"aria-label":`${e} by version`,children:[K.jsxs(`figcaption`,{className:`row`,children:[K.jsx(`h2`,{children:e}),a]}),K.jsx(`div`,{children:t.map(e=>K.jsxs(q.Fragment,{children:[K.jsxs(`span`,{className:`muted numeric`,children:[`v`,e.version]}),K.jsx(oi,{part:i&&(n(e)??0)/i}),K.jsx(`span`,{className:`numeric`,children:r(n(e))})]},e.version))})]})}var dm=A(`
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
`);function eh({name:e}){let{data:t}=M(dm,{id:e},{pollMs:3e3,fresh:!0}),i=r().calls.filter(({execution:t})=>t.agent?.name===e);if(!t)return null;let a=Object.entries(t).filter(([,{nodes:e}])=>e.length>0);return a.length===0?K.jsx(n,{children:`It has no work left, and stops once its stop hooks have run.`}):K.jsxs(n,{tone:`warning`,action:i.length>0&&K.jsxs(O,{to:`/inbox?agent=${e}`,children:[`Decide `,nn(i.length,`call`)]}),children:[`It stops once its executions have finished:`,` `,a.map(([t,{nodes:n,pageInfo:r}],i)=>K.jsxs(`span`,{children:[i>0&&`, `,K.jsxs(O,{to:`/executions?agent=${e}&status=${t.toUpperCase()}`,children:[r.hasNextPage&&`over `,n.length,` `,t]})]},t)),`. Force stop cancels them.`]})}function th({id:e}){return K.jsx(p,{query:M(sr,{id:e}),children:({agent:e})=>e&&K.jsx(nh,{agent:e})})}function nh({agent:e}){let[t]=V(`version`),[r,i]=V(`against`),a=ri(e),o=a.find(({key:e})=>e===t)??a[0];if(!o)return K.jsx(v,{icon:to,title:`No versions yet`,children:`Deploying the agent makes the first.`});let s=a.find(({version:t})=>t===e.version),c=a.find(({key:e})=>e===r)??(o===s?a[a.indexOf(o)+1]:s);return K.jsxs(`div`,{className:`agent-versions`,children:[K.jsx(`nav`,{"aria-label":`Versions`,children:a.map(t=>K.jsxs(O,{to:`?version=${t.key}`,className:`row`,"aria-current":t===o,children:[K.jsx(`strong`,{children:t.label}),t===s&&K.jsx(E,{tone:`success`,children:`Deployed`}),e.canary&&t.version===e.canary.version&&K.jsx(E,{tone:`accent`,children:`Canary`}),K.jsx(`span`,{className:`grow`}),K.jsx(`span`,{className:`muted small`,children:K.jsx(U,{value:t.createdAt})})]},t.key))}),K.jsxs(`div`,{className:`stack`,children:[K.jsxs(k,{children:[K.jsx(`h2`,{children:o.label}),K.jsxs(I,{"aria-label":`Compare with`,value:c?.key??``,onValue:i,children:[!c&&K.jsx(`option`,{value:``,children:`on its own`}),a.filter(e=>e!==o).map(({key:e,label:t})=>K.jsxs(`option`,{value:e,children:[`against `,t.toLowerCase()]},e))]}),K.jsx(`span`,{className:`grow`}),o!==s&&K.jsx(m,{to:`MANAGE`,children:K.jsx(rh,{agent:e,entry:o})})]}),c&&ei(c)===ei(o)&&K.jsx(n,{children:`The two are the same.`}),K.jsx(da,{before:ei(c??o),after:ei(o)})]})]})}function rh({agent:{id:e,name:t,revision:n,version:r},entry:{key:i,version:a}}){return K.jsxs(K.Fragment,{children:[!a&&r!=null&&K.jsx(C,{onClick:()=>o(nr,ih(e,n)),children:`Discard the draft`}),r!=null&&K.jsx(ca,{variant:`secondary`,agent:t,candidate:i}),K.jsxs(C,{variant:`primary`,onClick:()=>o(ti,{id:e,version:a}),children:[`Deploy `,a?`version ${a}`:`the draft`]})]})}var ih=(e,t)=>({title:`Discard the draft?`,detail:`Its edits are lost. What is deployed stays as it is.`,confirm:`Discard`,success:`Discarded the draft`,action:()=>y().request(ir,{id:e,expectedRevision:t})}),ah=A(`
  query AgentHead($id: ID!) {
    agent(id: $id) {
      id
      name
      state
      stateReason
      status
      version
      revision
      draftVersion
      canary {
        version
        share
      }
      lastCanary {
        version
        share
        autoRollback
        status
        reason
        startedAt
        endedAt
      }
      draft {
        modelId
      }
    }
  }
`),oh=A(`
  subscription AgentLive($id: ID!) {
    agentStatus(agentId: $id) {
      state
      stateReason
    }
  }
`),sh=[{label:`Agents`,to:`/agents`}];function ch({id:n}){let{key:r}=t(),i=M(ah,{id:n},{pollMs:1e4}),[o,s]=q.useState();if(an(oh,{id:n},e=>s(e.agentStatus),{enabled:!!i.data?.agent}),!i.data)return K.jsx(g,{title:n,crumbs:sh,children:K.jsx(p,{query:i,children:()=>null})});if(!i.data.agent)return K.jsx(a,{what:`agent`,back:`/agents`});let{draft:c,draftVersion:l,canary:d}=i.data.agent,f={...i.data.agent,...o,draft:d&&d.version===l?null:c},h=`/agents/${n}`,_=[`Configuration`,`Connections`,`Versions`,...r.tenant?[]:[`Quality`],`Logs`].map(e=>({label:e,to:`${h}/${e.toLowerCase()}`}));return K.jsxs(g,{title:f.name,crumbs:sh,meta:K.jsxs(K.Fragment,{children:[K.jsx(oo,{agent:f}),f.version!=null&&K.jsxs(E,{children:[`v`,f.version]}),f.canary&&!r.tenant&&K.jsx(O,{to:`${h}/quality`,className:`row`,children:K.jsx(E,{tone:`accent`,children:`Canary v${f.canary.version} · ${b(f.canary.share)}`})}),f.version!=null&&f.draft&&K.jsx(O,{to:`${h}/versions`,className:`row`,children:K.jsx(E,{tone:`warning`,children:`Draft not deployed`})})]}),actions:K.jsxs(K.Fragment,{children:[K.jsx(m,{to:`MANAGE`,children:K.jsx(ef,{agent:f})}),K.jsx(u,{icon:at,to:`/chat/${f.name}`,children:`Chat`})]}),tabs:K.jsx(e,{tabs:[{label:`Overview`,to:h},..._]}),children:[f.state===`STOPPING`&&K.jsx(eh,{name:f.name}),K.jsxs(tn,{children:[K.jsx(F,{index:!0,element:K.jsx(rm,{agent:f})}),K.jsx(F,{path:`configuration`,element:K.jsx(ld,{id:f.id})}),K.jsx(F,{path:`connections`,element:K.jsx(rc,{agentId:f.id})}),K.jsx(F,{path:`versions`,element:K.jsx(th,{id:f.id})}),!r.tenant&&K.jsx(F,{path:`quality`,element:K.jsx(sm,{agent:f})}),K.jsx(F,{path:`logs`,element:K.jsx(sf,{id:f.id})}),K.jsx(F,{path:`*`,element:K.jsx(oe,{to:h,replace:!0})})]})]})}function lh(){return K.jsxs(tn,{children:[K.jsx(F,{index:!0,element:K.jsx(es,{})}),K.jsx(F,{path:`~new`,element:K.jsx(cd,{})}),K.jsx(F,{path:`~connections`,element:K.jsx(nc,{})}),K.jsx(F,{path:`:name/*`,element:K.jsx(uh,{})})]})}function uh(){let{name:e=``}=de();return K.jsx(ch,{id:e},e)}export{lh as default};