import{At as e,B as t,D as n,Dt as r,E as i,F as a,H as o,J as s,L as c,M as l,O as u,P as d,R as f,S as p,St as m,Tt as ee,V as h,Y as g,_,b as te,bt as ne,ct as v,d as y,en as re,fn as ie,gn as ae,k as b,lt as oe,m as x,n as S,nn as C,on as w,pn as se,pt as ce,rn as le,sn as ue,t as T,tt as E,u as D,v as O,vt as de,wt as et,y as tt,yt as nt}from"./index-DQcfiLdp.js";import{t as rt}from"./pencil-BwYt-vj1.js";import{t as it}from"./play-DQHar9u9.js";import{t as at}from"./trash-CeQ2C1zQ.js";import{t as k}from"./useParam-BSKReF6-.js";import{n as ot}from"./Confirm-DZ5o0c8y.js";import{t as A}from"./Table-CiyYXEMA.js";import{a as st,c as ct,o as lt,r as j,s as ut,t as dt}from"./useExecution-CvTTLgFa.js";import{o as en,r as M,t as N}from"./Code-DmDAOsb-.js";import{t as P}from"./Time-Dim5xsSn.js";import{t as F}from"./Part-CXOJl3rO.js";import{t as tn}from"./ban-DMwBllAs.js";import{n as I}from"./Copy-fKheDlCL.js";import{t as L}from"./clock-DCfCYpPW.js";import{t as nn}from"./wrench-Gf3kBUPE.js";import{a as rn,i as an,r as on,t as sn}from"./Conflict-BcvCUNDI.js";import{i as R}from"./useFields-BURBs2Dy.js";import{t as cn}from"./AgentSelect-B6fwOeqC.js";import{n as ln}from"./person-Cib84Kjt.js";var z={name:`hand`,size:24,node:[[`path`,{d:`M18 11V6a2 2 0 0 0-2-2 2 2 0 0 0-2 2`,key:`9oxfbm`}],[`path`,{d:`M14 10V4a2 2 0 0 0-2-2 2 2 0 0 0-2 2v2`,key:`xd57qx`}],[`path`,{d:`M10 10.5V6a2 2 0 0 0-2-2 2 2 0 0 0-2 2v8`,key:`1ej2ej`}],[`path`,{d:`M18 8a2 2 0 1 1 4 0v6a8 8 0 0 1-8 8h-2c-2.8 0-4.5-.86-5.99-2.34l-3.6-3.6a2 2 0 0 1 2.83-2.82L7 15`,key:`1s1gnw`}]]};z.node;var B=m(z),V={name:`hourglass`,size:24,node:[[`path`,{d:`M5 22h14`,key:`ehvnwv`}],[`path`,{d:`M5 2h14`,key:`pdyrp9`}],[`path`,{d:`M17 22v-4.172a2 2 0 0 0-.586-1.414L12 12l-4.414 4.414A2 2 0 0 0 7 17.828V22`,key:`1d314k`}],[`path`,{d:`M7 2v4.172a2 2 0 0 0 .586 1.414L12 12l4.414-4.414A2 2 0 0 0 17 6.172V2`,key:`1vvvr6`}]]};V.node;var un=m(V),H={name:`loader-circle`,size:24,node:[[`path`,{d:`M21 12a9 9 0 1 1-6.219-8.56`,key:`13zald`}]],aliases:[`loader-2`]};H.node;var dn=m(H),U={name:`save`,size:24,node:[[`path`,{d:`M15.2 3a2 2 0 0 1 1.4.6l3.8 3.8a2 2 0 0 1 .6 1.4V19a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2z`,key:`1c8476`}],[`path`,{d:`M17 21v-7a1 1 0 0 0-1-1H8a1 1 0 0 0-1 1v7`,key:`1ydtos`}],[`path`,{d:`M7 3v4a1 1 0 0 0 1 1h7`,key:`t51u73`}]]};U.node;var er=m(U),W={name:`skip-forward`,size:24,node:[[`path`,{d:`M21 4v16`,key:`7j8fe9`}],[`path`,{d:`M6.029 4.285A2 2 0 0 0 3 6v12a2 2 0 0 0 3.029 1.715l9.997-5.998a2 2 0 0 0 .003-3.432z`,key:`zs4d6`}]]};W.node;var tr=m(W),G=ae(se(),1),K=r(`
  query WorkflowDetail($id: ID!) {
    workflow(id: $id) {
      id
      name
      version
      revision
      description
      output
      stepMessages {
        step
        text
      }
      plan {
        goal
        approvedBy
        saved
        execution {
          id
        }
      }
      steps {
        name
        description
        needs
        when
        agent
        tool
        input
        remember {
          agent
          type
          scope
        }
        waitSeconds
        waitUntil
        needsApproval
        forEach
        concurrency
        retries
        retryDelaySeconds
        timeoutSeconds
        onFailure
      }
      config {
        inputSchema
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
        tools {
          ...WholeTool
        }
      }
      connections {
        name
        service
        endpoint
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
    }
  }
`),nr=[`inputSchema`,`parameters`,`headers`,`options`],rr={needsApproval:!1,client:!1,onFailure:`FAIL`,method:`GET`};function q(e,t){if(Array.isArray(e))return e.map(e=>q(e,t));if(typeof e!=`object`||!e)return e;let n=Object.entries(e).flatMap(([e,n])=>{if(n===null||n===rr[e])return[];if(nr.includes(e)||e===`needs`)return[[e,n]];if(e===`agent`||e===`handoff`)return[[e,t(n)]];let r=q(n,t);return typeof r==`object`&&Object.keys(r??{}).length===0?[]:[[e,r]]});return Object.fromEntries(n)}var J={width:156,height:52},Y={x:44,y:18},ir=6;function ar(e){let t=function(e){return new Map(e.map((t,n)=>[t.name,t.needs??e.slice(Math.max(n-1,0),n).map(({name:e})=>e)]))}(e),n=[],r=new Map,i=[],a=e=>((n[e.column]??=[]).push(e),e);function o(e){let n=r.get(e);if(n)return n;let s=[...new Set(t.get(e))].map(e=>({from:e,source:o(e)})),c={name:e,column:Math.max(-1,...s.map(({source:e})=>e.column))+1,x:0,width:or(e),height:J.height,y:0,before:[]};for(let{from:t,source:n}of s){let r=[n],o=n;for(;o.column+1<c.column;)r.push(o=a({column:o.column+1,x:0,width:0,height:ir,y:0,before:[o]}));c.before.push(o),i.push({from:t,to:e,stops:[...r,c]})}return r.set(e,a(c)),c}for(let{name:t}of e)o(t);let s=Math.max(0,...n.map(X)),c=0;for(let e of n){let t=Math.max(...e.map(e=>e.width));for(let n of e)Object.assign(n,{x:c,width:t});sr(e,s),c+=t+Y.x}return{width:Math.max(0,c-Y.x),height:s,nodes:new Map([...r].map(([e,t])=>[e,{x:t.x,width:t.width,y:t.y-J.height/2}])),edges:i.map(({from:e,to:t,stops:n})=>({from:e,to:t,path:cr(n)}))}}var X=e=>e.reduce((e,t)=>e+t.height+Y.y,-Y.y),or=e=>Math.max(J.width,46+8*e.length+5*e.replace(/[^A-Zmw]/g,``).length);function sr(e,t){let n=({before:e})=>e.reduce((t,{y:n})=>t+n/e.length,0),r=(t-X(e))/2;for(let t of e.toSorted((e,t)=>n(e)-n(t)))t.y=r+t.height/2,r+=t.height+Y.y}function cr(e){return e.map((t,n)=>{let[r,i]=[t.x,e[n-1]];if(!i)return`M${r+t.width} ${t.y}`;let a=r-Y.x/2;return`C${a} ${i.y} ${a} ${t.y} ${r} ${t.y}${t.name?``:`h${t.width}`}`}).join(``)}function Z(){let e=te().data??[],t=t=>e.find(e=>e.id===t)?.name??t;return{nameOf:t,toYaml:e=>an(q(e,t))}}var Q=ie(),lr={RUNNING:dn,WAITING:un,SUCCEEDED:I,FAILED:v,SKIPPED:tr,CANCELLED:tn};function ur({steps:e,runs:t,chosen:n,onChoose:r}){let i=ar(e),[a,o]=[i.width+48,i.height+48],s=e=>t.get(e)?.status;return Q.jsx(`div`,{className:`graph`,children:Q.jsxs(`svg`,{role:`group`,"aria-label":`Steps`,viewBox:`-24 -24 ${a} ${o}`,style:{maxWidth:a,minWidth:a*.85},children:[i.edges.map(({from:e,to:t,path:n})=>Q.jsx(`path`,{className:`graph-edge`,d:n,"data-from":s(e),"data-to":s(t)},`${e} ${t}`)),e.map(e=>Q.jsx(dr,{step:e,at:i.nodes.get(e.name),status:s(e.name),chosen:e.name===n,onChoose:()=>r(e.name)},e.name))]})})}function dr({step:e,at:t,status:n,chosen:r,onChoose:i}){let[a,o]=ti(e,Z().nameOf),s=[o,e.forEach&&`each`,e.when&&`if`,e.needsApproval&&a!==B&&`approval`].filter(Boolean).join(` · `),c=t?.width??J.width,l=n&&lr[n];return Q.jsxs(`g`,{className:`graph-node`,role:`button`,tabIndex:0,"aria-label":n?`${e.name}: ${g(n)}`:e.name,"aria-pressed":r,"data-status":n,"data-tone":tt(n??``),transform:`translate(${t?.x} ${t?.y})`,onClick:i,onKeyDown:function(e){(e.key===`Enter`||e.key===` `)&&(e.preventDefault(),i())},children:[Q.jsx(`title`,{children:[e.name,s,e.description].filter(Boolean).join(`
`)}),Q.jsx(`rect`,{width:c,height:J.height,rx:8}),Q.jsx(`text`,{x:12,y:22,className:`graph-name`,children:e.name}),Q.jsx(a,{x:12,y:30,size:12,className:`muted`}),Q.jsx(`text`,{x:29,y:40,className:`graph-detail`,children:ei(s,Math.floor((c-36)/6))}),l&&Q.jsx(l,{x:c-26,y:10,size:15,className:`toned graph-mark`})]})}var ei=(e,t)=>e.length>t?`${e.slice(0,t-1)}…`:e;function ti(e,t){return e.agent?[ne,t(e.agent)]:e.tool?[nn,e.tool]:e.remember?[de,`Remember`]:e.waitSeconds?[L,s(e.waitSeconds*1e3)]:e.waitUntil?[L,`Wait`]:e.needsApproval?[B,`Approval`]:[nt,`Transform`]}function ni({workflow:e,id:n}){let{query:r}=dt(n),i=r.data?.execution,s=`/workflows/${e.name}`,c=i&&Q.jsxs(`header`,{className:`row wrap graph-header`,children:[Q.jsxs(`h2`,{children:[`Run `,Q.jsx(`code`,{children:E(n)})]}),Q.jsx(O,{value:i.status}),Q.jsx(`span`,{className:`muted grow`,children:Q.jsx(P,{value:i.createdAt})}),Q.jsx(o,{to:`/executions/${n}`,children:`Timeline`}),Q.jsx(ut,{execution:i,addressOf:e=>`${s}?run=${e}`,list:s})]});return Q.jsxs(Q.Fragment,{children:[Q.jsx(a,{error:r.error}),i===null&&Q.jsx(t,{tone:`warning`,children:`There is no such run. It may have been deleted.`}),i&&i.version!==e.version&&Q.jsxs(t,{children:[`This run is of version `,i.version,`, and the graph of version `,e.version,`. The timeline has the steps as they ran.`]}),Q.jsx(ri,{workflow:e,run:i??void 0,header:c}),i&&Q.jsx(lt,{execution:i}),Q.jsx(F,{title:`Output`,value:i?.data})]})}function ri({workflow:e,run:t,header:n}){let[r,i]=k(`step`),a=e.steps.find(({name:e})=>e===r),o=new Map(t?.steps.map(e=>[e.name,e]));return Q.jsxs(`div`,{className:`graph-frame`,children:[n,Q.jsx(ur,{steps:e.steps,runs:o,chosen:r,onChoose:e=>i(e===r?``:e)}),a&&Q.jsx(ii,{step:a,run:o.get(r),onClose:()=>i(``)})]})}function ii({step:e,run:n,onClose:r}){let{toYaml:i}=Z();return Q.jsxs(`section`,{className:`stack graph-step`,"aria-label":`Step ${e.name}`,children:[Q.jsxs(`div`,{className:`row`,children:[Q.jsx(`h2`,{children:e.name}),n&&Q.jsx(O,{value:n.status}),Q.jsx(`span`,{className:`muted grow`,children:n?.startedAt&&n.finishedAt&&s(Date.parse(n.finishedAt)-Date.parse(n.startedAt))}),Q.jsx(h,{variant:`ghost`,icon:v,label:`Close the step`,onClick:r})]}),n?.error&&Q.jsx(t,{tone:`danger`,children:n.error}),Q.jsxs(`div`,{className:`columns wide`,children:[Q.jsx(F,{title:`Definition`,children:Q.jsx(N,{text:i(e).trimEnd()})}),Q.jsx(F,{title:`Output`,value:n?.output})]})]})}var ai=r(`
  mutation ApplyWorkflow($input: WorkflowInput!) {
    applyWorkflow(input: $input) {
      name
    }
  }
`),oi=r(`
  mutation ReplaceWorkflow($id: ID!, $input: WorkflowInput!, $expectedRevision: String) {
    replaceWorkflow(id: $id, input: $input, expectedRevision: $expectedRevision) {
      name
    }
  }
`),si=`name: my-workflow
description: Greets someone, once a person agrees.
steps:
  # A step runs an agent or a tool, waits, or transforms data with jq:
  # - {name: draft, agent: my-agent, description: Write a greeting.}
  - {name: greet, input: '"Hello, " + (.data.name // "world")'}
  - {name: review, needsApproval: true}
`;function ci({workflow:t,onClose:n}){let{toYaml:r}=Z(),i=w(),a=({name:e,description:t,steps:n,output:i,config:a,connections:o})=>r({name:e,description:t,steps:n,output:i,config:a,connections:o}),[o,s]=G.useState(()=>t?a(t):si),c=rn(t,()=>li(t?.id??``)),l=T(async function(){let n=ui(o);if(!t)return di(n);let{id:r}=t;return(await c.save(t=>e().request(oi,{id:r,input:n,expectedRevision:t}))).replaceWorkflow},{inline:!0,success:`Saved`,onSuccess({name:e}){n(),i(`/workflows/${e}`)}});return Q.jsxs(p,{wide:!0,title:t?`Edit ${t.name}`:`New workflow`,submit:c.newer?`Overwrite`:`Save`,mutation:l,onSubmit:()=>l.mutate(),onClose:n,children:[Q.jsx(D,{label:`Definition`,hint:`The YAML of a workflow file. Saving makes a new version, and runs under way keep theirs. Stored secrets are kept, and another name renames it.`,children:Q.jsx(x,{code:!0,rows:22,value:o,onValue:s})}),t&&c.newer&&Q.jsx(sn,{opened:a(t),newer:a(c.newer)})]})}var li=async t=>(await e().request(K,{id:t})).workflow;function ui(e){let{kind:t=`workflow`,...n}=on(e);if(t!==`workflow`)throw Error(`this is of the kind ${t}, not a workflow`);if(typeof n.name!=`string`)throw Error(`the workflow needs a name`);return n}async function di(t){if(await li(t.name))throw Error(`there is a workflow named ${t.name} already: edit that one, or choose another name`);return(await e().request(ai,{input:t})).applyWorkflow}var ea=r(`
  mutation CreatePlan($agentId: ID!, $goal: String!, $idempotencyKey: String!) {
    createPlan(agentId: $agentId, goal: $goal, idempotencyKey: $idempotencyKey) {
      id
    }
  }
`),ta=r(`
  mutation ApprovePlan($id: ID!, $version: Int!) {
    approvePlan(id: $id, version: $version) {
      id
    }
  }
`),na=r(`
  mutation SavePlan($id: ID!, $name: String!) {
    savePlan(id: $id, name: $name) {
      name
    }
  }
`);function ra({plan:e}){return e.saved?Q.jsx(_,{tone:`accent`,children:`Saved plan`}):e.approvedBy?Q.jsx(_,{tone:`accent`,children:`Approved plan`}):Q.jsx(_,{tone:`warning`,children:`Plan to approve`})}function ia({workflow:{steps:e,stepMessages:t}}){let{nameOf:n,toYaml:r}=Z();return Q.jsx(b,{title:`What each step is told`,hint:`An agent gets this message after its own instructions. A run fills in what is in angle brackets.`,children:e.map(e=>{let i=t.find(t=>t.step===e.name);return Q.jsxs(`div`,{className:`card stack tight`,role:`group`,"aria-label":`Step ${e.name}`,children:[Q.jsxs(`div`,{className:`row wrap`,children:[Q.jsx(`h3`,{children:e.name}),e.agent&&Q.jsxs(`span`,{className:`muted`,children:[`to `,n(e.agent)]})]}),i?Q.jsx(`p`,{className:`prewrap`,children:i.text}):Q.jsx(N,{text:r(e)})]},e.name)})})}function aa({onClose:t}){let n=w(),[r,i]=R({agentId:``,goal:``}),a=T((t,n)=>e().request(ea,{...r,idempotencyKey:n(r)},{idempotent:!0}),{inline:!0,onSuccess({createPlan:e}){t(),n(`/executions/${e.id}`)}});return Q.jsxs(p,{title:`New plan`,submit:`Write the plan`,mutation:a,onSubmit:()=>a.mutate(),onClose:t,children:[Q.jsx(D,{label:`Agent`,hint:`It gives steps to itself, and to the agents that are its tools.`,children:Q.jsx(cn,{...i(`agentId`)})}),Q.jsx(D,{label:`Goal`,hint:`Nothing runs until you approve the plan.`,children:Q.jsx(x,{required:!0,...i(`goal`)})})]})}function oa({workflow:{id:e,name:t,version:n,plan:r}}){let i=w(),[a,o]=G.useState(null),s=S(ta,{onSuccess:({approvePlan:e})=>void i(`/workflows/${t}?run=${e.id}`)}),c=S(na,{inline:!0,success:`Saved`,onSuccess:({savePlan:e})=>void i(`/workflows/${e.name}`)});return Q.jsxs(Q.Fragment,{children:[Q.jsx(l,{to:`MANAGE`,children:Q.jsx(h,{icon:er,onClick:()=>o(``),children:`Save as…`})}),!r?.approvedBy&&Q.jsx(l,{to:`DECIDE`,children:Q.jsx(h,{variant:`primary`,icon:I,busy:s.isPending,onClick:()=>s.mutate({id:e,version:n}),children:`Approve and run`})}),a!==null&&Q.jsx(p,{title:`Save the plan`,submit:`Save`,mutation:c,onSubmit:()=>c.mutate({id:e,name:a}),onClose:()=>o(null),children:Q.jsx(D,{label:`Name`,hint:`Lower-case letters, digits and hyphens. A saved plan can be run again, and by triggers.`,children:Q.jsx(y,{required:!0,value:a,onValue:o})})})]})}var sa=r(`
  mutation RunWorkflow($id: ID!, $data: JSON, $tenant: String, $endUser: String, $context: JSON, $idempotencyKey: String!) {
    runWorkflow(id: $id, data: $data, tenant: $tenant, endUser: $endUser, context: $context, idempotencyKey: $idempotencyKey) {
      id
    }
  }
`);function ca({workflow:t,lastData:n,onClose:r}){let i=w(),[a,o]=R({data:en(n??{}),tenant:``,endUser:``,context:``}),s=T((n,r)=>{let i=M(`the context`,a.context),o={id:t.id,data:M(`the data`,a.data),...ln(a),context:i};return e().request(sa,{...o,idempotencyKey:r(o)},{idempotent:!0})},{inline:!0,onSuccess({runWorkflow:e}){r(),i(`/workflows/${t.name}?run=${e.id}`)}});return Q.jsxs(p,{title:`Run ${t.name}`,submit:`Run`,mutation:s,onSubmit:()=>s.mutate(),onClose:r,children:[Q.jsx(D,{label:`Data`,hint:`JSON, which the steps read as .data`,children:Q.jsx(x,{code:!0,rows:8,...o(`data`)})}),Q.jsx(F,{title:`It must fit this schema`,value:t.config.inputSchema}),Q.jsxs(`div`,{className:`columns`,children:[Q.jsx(D,{label:`Tenant`,hint:`Optional. The customer served.`,children:Q.jsx(y,{...o(`tenant`)})}),Q.jsx(D,{label:`End user`,hint:`Optional. Whose memories the agents use.`,children:Q.jsx(y,{...o(`endUser`)})})]}),Q.jsx(D,{label:`Trusted context`,hint:`Optional JSON, for {{context.…}} in instructions and tools`,children:Q.jsx(x,{code:!0,rows:2,...o(`context`)})})]})}var la=r(`
  mutation DeleteWorkflow($id: ID!) {
    deleteWorkflow(id: $id)
  }
`);function ua(){let{name:e=``}=ue(),t=ee(K,{id:e}),r=t.data?.workflow;return r===null?Q.jsx(n,{what:`workflow`,back:`/workflows`}):r?Q.jsx(da,{workflow:r},r.name):Q.jsx(u,{title:e,crumbs:$,children:Q.jsx(c,{query:t,children:()=>null})})}var $=[{label:`Workflows`,to:`/workflows`}];function da({workflow:t}){let{id:n,name:r,plan:a}=t,o=w(),s=st({workflowId:n}),c=s.data?.[0],[d,p]=G.useState();c&&!s.data?.some(({id:e})=>e===d)&&p(c.id);let m=k(`run`)[0]||c&&d,ee={title:`Delete ${r}?`,detail:`Its runs are cancelled, and erased with it.`,confirm:`Delete`,action:()=>e().request(la,{id:n}),onDone:()=>void o(`/workflows`)},g=Q.jsxs(Q.Fragment,{children:[Q.jsxs(l,{to:`MANAGE`,children:[Q.jsx(ot,{icon:at,label:`Delete workflow`,ask:ee}),Q.jsx(h,{icon:rt,onClick:()=>i(ci,{workflow:t}),children:`Edit`})]}),a&&!a.saved?Q.jsx(oa,{workflow:t}):Q.jsx(l,{to:`EXECUTE`,children:Q.jsx(h,{variant:`primary`,icon:it,onClick:()=>i(ca,{workflow:t,lastData:c?.inputData}),children:`Run`})})]});return Q.jsxs(u,{title:r,crumbs:$,meta:Q.jsxs(Q.Fragment,{children:[Q.jsxs(_,{children:[`v`,t.version]}),a&&Q.jsx(ra,{plan:a})]}),actions:g,children:[Q.jsxs(`p`,{className:`muted prewrap`,children:[t.description||a?.goal,` `,a?.execution&&Q.jsx(re,{to:`/executions/${a.execution.id}`,children:`See how it was planned`})]}),m?Q.jsx(ni,{workflow:t,id:m},m):Q.jsx(ri,{workflow:t}),a&&!a.approvedBy&&Q.jsx(ia,{workflow:t}),Q.jsx(b,{title:`Runs`,children:Q.jsx(f,{query:s,empty:Q.jsx(`p`,{className:`muted`,children:`It has not run yet.`}),children:e=>Q.jsx(A,{label:`Runs`,rows:e,rowKey:({id:e})=>e,to:({id:e})=>`/workflows/${r}?run=${e}`,columns:[{header:`Run`,cell:({id:e})=>Q.jsxs(`span`,{className:`row`,children:[Q.jsx(`code`,{children:E(e)}),e===m&&Q.jsx(_,{tone:`accent`,children:`Shown`})]})},j.status,j.input,j.cost,j.duration,j.started]})})})]})}var eo=r(`
  query WorkflowList($after: String, $counted: Boolean! = false) {
    workflows(after: $after) {
      nodes {
        name
        description
        version
        updatedAt
        steps {
          name
        }
        plan {
          goal
          approvedBy
          saved
        }
      }
      totalCount @include(if: $counted)
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);function to(){let e=et(eo,{},e=>e.workflows,{pollMs:1e4,counted:[`workflow`]}),t=Q.jsxs(Q.Fragment,{children:[Q.jsx(l,{to:`EXECUTE_ALL`,children:Q.jsx(h,{icon:ct,onClick:()=>i(aa,{}),children:`New plan`})}),Q.jsx(l,{to:`MANAGE_ALL`,children:Q.jsx(h,{variant:`primary`,icon:ce,onClick:()=>i(ci,{}),children:`New workflow`})})]});return Q.jsx(u,{title:`Workflows`,actions:t,children:Q.jsx(f,{query:e,empty:Q.jsx(d,{icon:oe,title:`No workflows yet`,action:t,children:`A workflow runs agents and tools in steps. Write one, or give an agent a goal and have it write a plan.`}),children:e=>Q.jsx(A,{label:`Workflows`,rows:e,rowKey:({name:e})=>e,to:({name:e})=>`/workflows/${e}`,columns:[{header:`Name`,cell:({name:e})=>e},{header:`Kind`,cell:({plan:e})=>e?Q.jsx(ra,{plan:e}):Q.jsx(`span`,{className:`muted`,children:`Workflow`})},{header:`Description`,kind:`fill`,optional:!0,cell:e=>Q.jsx(`span`,{className:`muted`,children:e.description||e.plan?.goal})},{header:`Steps`,kind:`numeric`,cell:({steps:e})=>e.length},{header:`Version`,kind:`numeric`,optional:!0,cell:({version:e})=>`v${e}`},{header:`Updated`,kind:`numeric`,optional:!0,cell:({updatedAt:e})=>Q.jsx(P,{value:e})}]})})})}function no(){return Q.jsxs(le,{children:[Q.jsx(C,{index:!0,element:Q.jsx(to,{})}),Q.jsx(C,{path:`:name`,element:Q.jsx(ua,{})}),Q.jsx(C,{path:`*`,element:Q.jsx(n,{what:`page`,back:`/workflows`})})]})}export{no as default};