import{B as e,Ct as t,D as n,E as r,F as i,H as a,J as o,L as s,M as c,O as l,Ot as u,P as d,Pt as f,R as p,S as m,St as h,Tt as g,V as _,Y as ee,_ as v,_n as te,b as ne,bn as re,d as y,dn as ie,gn as ae,in as oe,jt as b,k as x,kt as se,lt as ce,m as S,mt as le,n as C,nt as w,on as T,sn as ue,t as E,u as D,un as O,ut as de,v as k,xt as et,y as tt}from"./index-BgTNCDel.js";import{t as nt}from"./pencil-czC4Fs1g.js";import{t as rt}from"./play-DDVmMhD0.js";import{t as it}from"./trash-28NPPxGD.js";import{n as A}from"./useParam-DZsh-7QW.js";import{n as at}from"./Confirm-DSK0fs0L.js";import{t as j}from"./Table-jafzwaNm.js";import{a as ot,o as st,r as M,s as ct,t as lt}from"./useExecution-D2yCBk_D.js";import{o as ut,r as N,t as P}from"./Code-CGudXoQn.js";import{t as F}from"./Time-B8edZbX6.js";import{t as dt}from"./Actions-kDB_-vdS.js";import{t as I}from"./Part-BNBZG1OZ.js";import{t as en}from"./ban-CsuYHbro.js";import{n as L}from"./Copy-JyR7zMa5.js";import{t as R}from"./clock-DXUJPX7N.js";import{t as tn}from"./wrench-D6dMyno5.js";import{n as nn,t as rn}from"./yaml-BcdYaYC4.js";import{n as an,t as on}from"./Conflict-B0oq2E23.js";import{a as z}from"./useFields-jVK2JVjH.js";import{t as sn}from"./AgentSelect-DaCAdV95.js";import{n as cn}from"./person-Cib84Kjt.js";var B={name:`hand`,size:24,node:[[`path`,{d:`M18 11V6a2 2 0 0 0-2-2 2 2 0 0 0-2 2`,key:`9oxfbm`}],[`path`,{d:`M14 10V4a2 2 0 0 0-2-2 2 2 0 0 0-2 2v2`,key:`xd57qx`}],[`path`,{d:`M10 10.5V6a2 2 0 0 0-2-2 2 2 0 0 0-2 2v8`,key:`1ej2ej`}],[`path`,{d:`M18 8a2 2 0 1 1 4 0v6a8 8 0 0 1-8 8h-2c-2.8 0-4.5-.86-5.99-2.34l-3.6-3.6a2 2 0 0 1 2.83-2.82L7 15`,key:`1s1gnw`}]]};B.node;var V=g(B),H={name:`hourglass`,size:24,node:[[`path`,{d:`M5 22h14`,key:`ehvnwv`}],[`path`,{d:`M5 2h14`,key:`pdyrp9`}],[`path`,{d:`M17 22v-4.172a2 2 0 0 0-.586-1.414L12 12l-4.414 4.414A2 2 0 0 0 7 17.828V22`,key:`1d314k`}],[`path`,{d:`M7 2v4.172a2 2 0 0 0 .586 1.414L12 12l4.414-4.414A2 2 0 0 0 17 6.172V2`,key:`1vvvr6`}]]};H.node;var ln=g(H),U={name:`loader-circle`,size:24,node:[[`path`,{d:`M21 12a9 9 0 1 1-6.219-8.56`,key:`13zald`}]],aliases:[`loader-2`]};U.node;var un=g(U),W={name:`save`,size:24,node:[[`path`,{d:`M15.2 3a2 2 0 0 1 1.4.6l3.8 3.8a2 2 0 0 1 .6 1.4V19a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2z`,key:`1c8476`}],[`path`,{d:`M17 21v-7a1 1 0 0 0-1-1H8a1 1 0 0 0-1 1v7`,key:`1ydtos`}],[`path`,{d:`M7 3v4a1 1 0 0 0 1 1h7`,key:`t51u73`}]]};W.node;var dn=g(W),G={name:`skip-forward`,size:24,node:[[`path`,{d:`M21 4v16`,key:`7j8fe9`}],[`path`,{d:`M6.029 4.285A2 2 0 0 0 3 6v12a2 2 0 0 0 3.029 1.715l9.997-5.998a2 2 0 0 0 .003-3.432z`,key:`zs4d6`}]]};G.node;var er=g(G),K=re(te(),1),q=b(`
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
`),tr=[`inputSchema`,`parameters`,`headers`,`options`],nr={needsApproval:!1,client:!1,onFailure:`FAIL`,method:`GET`};function J(e,t){if(Array.isArray(e))return e.map(e=>J(e,t));if(typeof e!=`object`||!e)return e;let n=Object.entries(e).flatMap(([e,n])=>{if(n===null||n===nr[e])return[];if(tr.includes(e)||e===`needs`)return[[e,n]];if(e===`agent`||e===`handoff`)return[[e,t(n)]];let r=J(n,t);return typeof r==`object`&&Object.keys(r??{}).length===0?[]:[[e,r]]});return Object.fromEntries(n)}var Y={width:156,height:52},X={x:44,y:18},rr=6;function ir(e){let t=function(e){return new Map(e.map((t,n)=>[t.name,t.needs??e.slice(Math.max(n-1,0),n).map(({name:e})=>e)]))}(e),n=[],r=new Map,i=[],a=e=>((n[e.column]??=[]).push(e),e);function o(e){let n=r.get(e);if(n)return n;let s=[...new Set(t.get(e))].map(e=>({from:e,source:o(e)})),c={name:e,column:Math.max(-1,...s.map(({source:e})=>e.column))+1,x:0,width:ar(e),height:Y.height,y:0,before:[]};for(let{from:t,source:n}of s){let r=[n],o=n;for(;o.column+1<c.column;)r.push(o=a({column:o.column+1,x:0,width:0,height:rr,y:0,before:[o]}));c.before.push(o),i.push({from:t,to:e,stops:[...r,c]})}return r.set(e,a(c)),c}for(let{name:t}of e)o(t);let s=Math.max(0,...n.map(Z)),c=0;for(let e of n){let t=Math.max(...e.map(e=>e.width));for(let n of e)Object.assign(n,{x:c,width:t});or(e,s),c+=t+X.x}return{width:Math.max(0,c-X.x),height:s,nodes:new Map([...r].map(([e,t])=>[e,{x:t.x,width:t.width,y:t.y-Y.height/2}])),edges:i.map(({from:e,to:t,stops:n})=>({from:e,to:t,path:sr(n)}))}}var Z=e=>e.reduce((e,t)=>e+t.height+X.y,-X.y),ar=e=>Math.max(Y.width,46+8*e.length+5*e.replace(/[^A-Zmw]/g,``).length);function or(e,t){let n=({before:e})=>e.reduce((t,{y:n})=>t+n/e.length,0),r=(t-Z(e))/2;for(let t of e.toSorted((e,t)=>n(e)-n(t)))t.y=r+t.height/2,r+=t.height+X.y}function sr(e){return e.map((t,n)=>{let[r,i]=[t.x,e[n-1]];if(!i)return`M${r+t.width} ${t.y}`;let a=r-X.x/2;return`C${a} ${i.y} ${a} ${t.y} ${r} ${t.y}${t.name?``:`h${t.width}`}`}).join(``)}function Q(){let e=ne().data??[],t=t=>e.find(e=>e.id===t)?.name??t;return{nameOf:t,toYaml:e=>nn(J(e,t))}}var $=ae(),cr={RUNNING:un,WAITING:ln,SUCCEEDED:L,FAILED:ce,SKIPPED:er,CANCELLED:en};function lr({steps:e,runs:t,chosen:n,onChoose:r}){let i=ir(e),[a,o]=[i.width+48,i.height+48],s=e=>t.get(e)?.status;return $.jsx(`div`,{className:`graph`,children:$.jsxs(`svg`,{role:`group`,"aria-label":`Steps`,viewBox:`-24 -24 ${a} ${o}`,style:{maxWidth:a,minWidth:a*.85},children:[i.edges.map(({from:e,to:t,path:n})=>$.jsx(`path`,{className:`graph-edge`,d:n,"data-from":s(e),"data-to":s(t)},`${e} ${t}`)),e.map(e=>$.jsx(ur,{step:e,at:i.nodes.get(e.name),status:s(e.name),chosen:e.name===n,onChoose:()=>r(e.name)},e.name))]})})}function ur({step:e,at:t,status:n,chosen:r,onChoose:i}){let[a,o]=ei(e,Q().nameOf),s=[o,e.forEach&&`each`,e.when&&`if`,e.needsApproval&&a!==V&&`approval`].filter(Boolean).join(` · `),c=t?.width??Y.width,l=n&&cr[n];return $.jsxs(`g`,{className:`graph-node`,role:`button`,tabIndex:0,"aria-label":n?`${e.name}: ${ee(n)}`:e.name,"aria-pressed":r,"data-status":n,"data-tone":tt(n??``),transform:`translate(${t?.x} ${t?.y})`,onClick:i,onKeyDown:function(e){(e.key===`Enter`||e.key===` `)&&(e.preventDefault(),i())},children:[$.jsx(`title`,{children:[e.name,s,e.description].filter(Boolean).join(`
`)}),$.jsx(`rect`,{width:c,height:Y.height,rx:8}),$.jsx(`text`,{x:12,y:22,className:`graph-name`,children:e.name}),$.jsx(a,{x:12,y:30,size:12,className:`muted`}),$.jsx(`text`,{x:29,y:40,className:`graph-detail`,children:dr(s,Math.floor((c-36)/6))}),l&&$.jsx(l,{x:c-26,y:10,size:15,className:`toned graph-mark`})]})}var dr=(e,t)=>e.length>t?`${e.slice(0,t-1)}…`:e;function ei(e,n){return e.agent?[t,n(e.agent)]:e.tool?[tn,e.tool]:e.remember?[et,`Remember`]:e.waitSeconds?[R,o(e.waitSeconds*1e3)]:e.waitUntil?[R,`Wait`]:e.needsApproval?[V,`Approval`]:[h,`Transform`]}function ti({workflow:t,id:n}){let{query:r}=lt(n),o=r.data?.execution,s=`/workflows/${t.name}`,c=o&&$.jsxs(`header`,{className:`row wrap graph-header`,children:[$.jsxs(`h2`,{children:[`Run `,$.jsx(`code`,{children:w(n)})]}),$.jsx(k,{value:o.status}),$.jsx(`span`,{className:`muted grow`,children:$.jsx(F,{value:o.createdAt})}),$.jsx(a,{to:`/executions/${n}`,children:`Timeline`}),$.jsx(dt,{execution:o,addressOf:e=>`${s}?run=${e}`,list:s})]});return $.jsxs($.Fragment,{children:[$.jsx(i,{error:r.error}),o===null&&$.jsx(e,{tone:`warning`,children:`There is no such run. It may have been deleted.`}),o&&o.version!==t.version&&$.jsxs(e,{children:[`This run is of version `,o.version,`, and the graph of version `,t.version,`. The timeline has the steps as they ran.`]}),$.jsx(ni,{workflow:t,run:o??void 0,header:c}),o&&$.jsx(st,{execution:o}),$.jsx(I,{title:`Output`,value:o?.data})]})}function ni({workflow:e,run:t,header:n}){let[r,i]=A(`step`),a=e.steps.find(({name:e})=>e===r),o=new Map(t?.steps.map(e=>[e.name,e]));return $.jsxs(`div`,{className:`graph-frame`,children:[n,$.jsx(lr,{steps:e.steps,runs:o,chosen:r,onChoose:e=>i(e===r?``:e)}),a&&$.jsx(ri,{step:a,run:o.get(r),onClose:()=>i(``)})]})}function ri({step:t,run:n,onClose:r}){let{toYaml:i}=Q();return $.jsxs(`section`,{className:`stack graph-step`,"aria-label":`Step ${t.name}`,children:[$.jsxs(`div`,{className:`row`,children:[$.jsx(`h2`,{children:t.name}),n&&$.jsx(k,{value:n.status}),$.jsx(`span`,{className:`muted grow`,children:n?.startedAt&&n.finishedAt&&o(Date.parse(n.finishedAt)-Date.parse(n.startedAt))}),$.jsx(_,{variant:`ghost`,icon:ce,label:`Close the step`,onClick:r})]}),n?.error&&$.jsx(e,{tone:`danger`,children:n.error}),$.jsxs(`div`,{className:`columns wide`,children:[$.jsx(I,{title:`Definition`,children:$.jsx(P,{text:i(t).trimEnd()})}),$.jsx(I,{title:`Output`,value:n?.output})]})]})}var ii=b(`
  mutation ApplyWorkflow($input: WorkflowInput!) {
    applyWorkflow(input: $input) {
      name
    }
  }
`),ai=b(`
  mutation ReplaceWorkflow($id: ID!, $input: WorkflowInput!, $expectedRevision: String) {
    replaceWorkflow(id: $id, input: $input, expectedRevision: $expectedRevision) {
      name
    }
  }
`),oi=`name: my-workflow
description: Greets someone, once a person agrees.
steps:
  # A step runs an agent or a tool, waits, or transforms data with jq:
  # - {name: draft, agent: my-agent, description: Write a greeting.}
  - {name: greet, input: '"Hello, " + (.data.name // "world")'}
  - {name: review, needsApproval: true}
`;function si({workflow:e,onClose:t}){let{toYaml:n}=Q(),r=O(),i=({name:e,description:t,steps:r,output:i,config:a,connections:o})=>n({name:e,description:t,steps:r,output:i,config:a,connections:o}),[a,o]=K.useState(()=>e?i(e):oi),s=an(e,()=>ci(e?.id??``)),c=E(async function(){let t=li(a);if(!e)return ui(t);let{id:n}=e;return(await s.save(e=>f().request(ai,{id:n,input:t,expectedRevision:e}))).replaceWorkflow},{inline:!0,success:`Saved`,onSuccess({name:e}){t(),r(`/workflows/${e}`)}});return $.jsxs(m,{wide:!0,title:e?`Edit ${e.name}`:`New workflow`,submit:s.newer?`Overwrite`:`Save`,mutation:c,onSubmit:()=>c.mutate(),onClose:t,children:[$.jsx(D,{label:`Definition`,hint:`The YAML of a workflow file. Saving makes a new version, and runs under way keep theirs. Stored secrets are kept, and another name renames it.`,children:$.jsx(S,{code:!0,rows:22,value:a,onValue:o})}),e&&s.newer&&$.jsx(on,{opened:i(e),newer:i(s.newer)})]})}var ci=async e=>(await f().request(q,{id:e})).workflow;function li(e){let{kind:t=`workflow`,...n}=rn(e);if(t!==`workflow`)throw Error(`this is of the kind ${t}, not a workflow`);if(typeof n.name!=`string`)throw Error(`the workflow needs a name`);return n}async function ui(e){if(await ci(e.name))throw Error(`there is a workflow named ${e.name} already: edit that one, or choose another name`);return(await f().request(ii,{input:e})).applyWorkflow}var di=b(`
  mutation CreatePlan($agentId: ID!, $goal: String!, $idempotencyKey: String!) {
    createPlan(agentId: $agentId, goal: $goal, idempotencyKey: $idempotencyKey) {
      id
    }
  }
`),ea=b(`
  mutation ApprovePlan($id: ID!, $version: Int!) {
    approvePlan(id: $id, version: $version) {
      id
    }
  }
`),ta=b(`
  mutation SavePlan($id: ID!, $name: String!) {
    savePlan(id: $id, name: $name) {
      name
    }
  }
`);function na({plan:e}){return e.saved?$.jsx(v,{tone:`accent`,children:`Saved plan`}):e.approvedBy?$.jsx(v,{tone:`accent`,children:`Approved plan`}):$.jsx(v,{tone:`warning`,children:`Plan to approve`})}function ra({workflow:{steps:e,stepMessages:t}}){let{nameOf:n,toYaml:r}=Q();return $.jsx(x,{title:`What each step is told`,hint:`An agent gets this message after its own instructions. A run fills in what is in angle brackets.`,children:e.map(e=>{let i=t.find(t=>t.step===e.name);return $.jsxs(`div`,{className:`card stack tight`,role:`group`,"aria-label":`Step ${e.name}`,children:[$.jsxs(`div`,{className:`row wrap`,children:[$.jsx(`h3`,{children:e.name}),e.agent&&$.jsxs(`span`,{className:`muted`,children:[`to `,n(e.agent)]})]}),i?$.jsx(`p`,{className:`prewrap`,children:i.text}):$.jsx(P,{text:r(e)})]},e.name)})})}function ia({onClose:e}){let t=O(),[n,r]=z({agentId:``,goal:``}),i=E((e,t)=>f().request(di,{...n,idempotencyKey:t(n)},{idempotent:!0}),{inline:!0,onSuccess({createPlan:n}){e(),t(`/executions/${n.id}`)}});return $.jsxs(m,{title:`New plan`,submit:`Write the plan`,mutation:i,onSubmit:()=>i.mutate(),onClose:e,children:[$.jsx(D,{label:`Agent`,hint:`It gives steps to itself, and to the agents that are its tools.`,children:$.jsx(sn,{...r(`agentId`)})}),$.jsx(D,{label:`Goal`,hint:`Nothing runs until you approve the plan.`,children:$.jsx(S,{required:!0,...r(`goal`)})})]})}function aa({workflow:{id:e,name:t,version:n,plan:r}}){let i=O(),[a,o]=K.useState(null),s=C(ea,{onSuccess:({approvePlan:e})=>void i(`/workflows/${t}?run=${e.id}`)}),l=C(ta,{inline:!0,success:`Saved`,onSuccess:({savePlan:e})=>void i(`/workflows/${e.name}`)});return $.jsxs($.Fragment,{children:[$.jsx(c,{to:`MANAGE`,children:$.jsx(_,{icon:dn,onClick:()=>o(``),children:`Save as…`})}),!r?.approvedBy&&$.jsx(c,{to:`DECIDE`,children:$.jsx(_,{variant:`primary`,icon:L,busy:s.isPending,onClick:()=>s.mutate({id:e,version:n}),children:`Approve and run`})}),a!==null&&$.jsx(m,{title:`Save the plan`,submit:`Save`,mutation:l,onSubmit:()=>l.mutate({id:e,name:a}),onClose:()=>o(null),children:$.jsx(D,{label:`Name`,hint:`Lower-case letters, digits and hyphens. A saved plan can be run again, and by triggers.`,children:$.jsx(y,{required:!0,value:a,onValue:o})})})]})}var oa=b(`
  mutation RunWorkflow($id: ID!, $data: JSON, $tenant: String, $endUser: String, $context: JSON, $idempotencyKey: String!) {
    runWorkflow(id: $id, data: $data, tenant: $tenant, endUser: $endUser, context: $context, idempotencyKey: $idempotencyKey) {
      id
    }
  }
`);function sa({workflow:e,lastData:t,onClose:n}){let r=O(),[i,a]=z({data:ut(t??{}),tenant:``,endUser:``,context:``}),o=E((t,n)=>{let r=N(`the context`,i.context),a={id:e.id,data:N(`the data`,i.data),...cn(i),context:r};return f().request(oa,{...a,idempotencyKey:n(a)},{idempotent:!0})},{inline:!0,onSuccess({runWorkflow:t}){n(),r(`/workflows/${e.name}?run=${t.id}`)}});return $.jsxs(m,{title:`Run ${e.name}`,submit:`Run`,mutation:o,onSubmit:()=>o.mutate(),onClose:n,children:[$.jsx(D,{label:`Data`,hint:`JSON, which the steps read as .data`,children:$.jsx(S,{code:!0,rows:8,...a(`data`)})}),$.jsx(I,{title:`It must fit this schema`,value:e.config.inputSchema}),$.jsxs(`div`,{className:`columns`,children:[$.jsx(D,{label:`Tenant`,hint:`Optional. The customer served.`,children:$.jsx(y,{...a(`tenant`)})}),$.jsx(D,{label:`End user`,hint:`Optional. Whose memories the agents use.`,children:$.jsx(y,{...a(`endUser`)})})]}),$.jsx(D,{label:`Trusted context`,hint:`Optional JSON, for {{context.…}} in instructions and tools`,children:$.jsx(S,{code:!0,rows:2,...a(`context`)})})]})}var ca=b(`
  mutation DeleteWorkflow($id: ID!) {
    deleteWorkflow(id: $id)
  }
`);function la(){let{name:e=``}=ie(),t=se(q,{id:e}),r=t.data?.workflow;return r===null?$.jsx(n,{what:`workflow`,back:`/workflows`}):r?$.jsx(da,{workflow:r},r.name):$.jsx(l,{title:e,crumbs:ua,children:$.jsx(s,{query:t,children:()=>null})})}var ua=[{label:`Workflows`,to:`/workflows`}];function da({workflow:e}){let{id:t,name:n,plan:i}=e,a=O(),o=ot({workflowId:t}),s=o.data?.[0],[u,d]=K.useState();s&&!o.data?.some(({id:e})=>e===u)&&d(s.id);let m=A(`run`)[0]||s&&u,h={title:`Delete ${n}?`,detail:`Its runs are cancelled, and erased with it.`,confirm:`Delete`,action:()=>f().request(ca,{id:t}),onDone:()=>void a(`/workflows`)},g=$.jsxs($.Fragment,{children:[$.jsxs(c,{to:`MANAGE`,children:[$.jsx(at,{icon:it,label:`Delete workflow`,ask:h}),$.jsx(_,{icon:nt,onClick:()=>r(si,{workflow:e}),children:`Edit`})]}),i&&!i.saved?$.jsx(aa,{workflow:e}):$.jsx(c,{to:`EXECUTE`,children:$.jsx(_,{variant:`primary`,icon:rt,onClick:()=>r(sa,{workflow:e,lastData:s?.inputData}),children:`Run`})})]});return $.jsxs(l,{title:n,crumbs:ua,meta:$.jsxs($.Fragment,{children:[$.jsxs(v,{children:[`v`,e.version]}),i&&$.jsx(na,{plan:i})]}),actions:g,children:[$.jsxs(`p`,{className:`muted prewrap`,children:[e.description||i?.goal,` `,i?.execution&&$.jsx(oe,{to:`/executions/${i.execution.id}`,children:`See how it was planned`})]}),m?$.jsx(ti,{workflow:e,id:m},m):$.jsx(ni,{workflow:e}),i&&!i.approvedBy&&$.jsx(ra,{workflow:e}),$.jsx(x,{title:`Runs`,children:$.jsx(p,{query:o,empty:$.jsx(`p`,{className:`muted`,children:`It has not run yet.`}),children:e=>$.jsx(j,{label:`Runs`,rows:e,rowKey:({id:e})=>e,to:({id:e})=>`/workflows/${n}?run=${e}`,columns:[{header:`Run`,cell:({id:e})=>$.jsxs(`span`,{className:`row`,children:[$.jsx(`code`,{children:w(e)}),e===m&&$.jsx(v,{tone:`accent`,children:`Shown`})]})},M.status,M.input,M.cost,M.duration,M.started]})})})]})}var eo=b(`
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
`);function to(){let e=u(eo,{},e=>e.workflows,{pollMs:1e4,counted:[`workflow`]}),t=$.jsxs($.Fragment,{children:[$.jsx(c,{to:`EXECUTE_ALL`,children:$.jsx(_,{icon:ct,onClick:()=>r(ia,{}),children:`New plan`})}),$.jsx(c,{to:`MANAGE_ALL`,children:$.jsx(_,{variant:`primary`,icon:le,onClick:()=>r(si,{}),children:`New workflow`})})]});return $.jsx(l,{title:`Workflows`,actions:t,children:$.jsx(p,{query:e,empty:$.jsx(d,{icon:de,title:`No workflows yet`,action:t,children:`A workflow runs agents and tools in steps. Write one, or give an agent a goal and have it write a plan.`}),children:e=>$.jsx(j,{label:`Workflows`,rows:e,rowKey:({name:e})=>e,to:({name:e})=>`/workflows/${e}`,columns:[{header:`Name`,cell:({name:e})=>e},{header:`Kind`,cell:({plan:e})=>e?$.jsx(na,{plan:e}):$.jsx(`span`,{className:`muted`,children:`Workflow`})},{header:`Description`,kind:`fill`,optional:!0,cell:e=>$.jsx(`span`,{className:`muted`,children:e.description||e.plan?.goal})},{header:`Steps`,kind:`numeric`,cell:({steps:e})=>e.length},{header:`Version`,kind:`numeric`,optional:!0,cell:({version:e})=>`v${e}`},{header:`Updated`,kind:`numeric`,optional:!0,cell:({updatedAt:e})=>$.jsx(F,{value:e})}]})})})}function no(){return $.jsxs(ue,{children:[$.jsx(T,{index:!0,element:$.jsx(to,{})}),$.jsx(T,{path:`:name`,element:$.jsx(la,{})}),$.jsx(T,{path:`*`,element:$.jsx(n,{what:`page`,back:`/workflows`})})]})}export{no as default};