import{At as e,B as t,D as n,Dt as r,E as i,L as a,M as o,O as s,P as c,R as l,S as u,St as d,T as f,Tt as ee,V as p,Y as m,a as h,c as te,d as g,en as ne,f as re,fn as _,gn as ie,h as v,k as ae,m as y,n as oe,nn as b,on as x,p as S,pn as C,pt as w,q as T,r as E,rn as se,s as ce,sn as le,st as D,t as O,u as k,ut as ue,v as A,wt as j,x as de}from"./index-DQcfiLdp.js";import{t as et}from"./pencil-BwYt-vj1.js";import{t as tt}from"./trash-CeQ2C1zQ.js";import{o as M,r as N,t as P}from"./Code-DmDAOsb-.js";import{n as F}from"./Confirm-DZ5o0c8y.js";import{t as I}from"./useParam-BSKReF6-.js";import{t as L}from"./filters-C9Y17OWK.js";import{t as R}from"./Table-CiyYXEMA.js";import{t as z}from"./Time-Dim5xsSn.js";import{t as B}from"./Part-CXOJl3rO.js";import{a as nt,i as rt,t as it}from"./Conflict-BcvCUNDI.js";import{n as at}from"./person-Cib84Kjt.js";import{i as ot,n as st}from"./useFields-BURBs2Dy.js";import{t as ct}from"./SecretDialog-BdENWHNB.js";import{t as lt}from"./clock-DCfCYpPW.js";var V={name:`radio`,size:24,node:[[`path`,{d:`M16.247 7.761a6 6 0 0 1 0 8.478`,key:`1fwjs5`}],[`path`,{d:`M19.075 4.933a10 10 0 0 1 0 14.134`,key:`ehdyv1`}],[`path`,{d:`M4.925 19.067a10 10 0 0 1 0-14.134`,key:`1q22gi`}],[`path`,{d:`M7.753 16.239a6 6 0 0 1 0-8.478`,key:`r2q7qm`}],[`circle`,{cx:`12`,cy:`12`,r:`2`,key:`1c9p78`}]]};V.node;var ut=d(V);r(`
  fragment TriggerFields on Trigger {
    id
    name
    revision
    enabled
    cron
    timeZone
    missed
    nextFireAt
    webhook
    verification
    path
    events
    sourceAgentId
    sourceWorkflowId
    agentId
    workflowId
    filter
    input
    session
    tenant
    endUser
    overlap
  }
`);var H=r(`
  query TriggerDetail($id: ID!) {
    trigger(id: $id) {
      ...TriggerFields
    }
  }
`),U=e=>e.agentId??e.workflowId??``,W=ie(C(),1),G=_(),dt=r(`
  mutation FireTrigger($id: ID!, $payload: JSON, $headers: JSON, $repeats: ID, $idempotencyKey: String!) {
    fireTrigger(id: $id, payload: $payload, headers: $headers, repeats: $repeats, idempotencyKey: $idempotencyKey) {
      status
      reason
    }
  }
`);function K({id:n,earlier:r,onClose:i}){let[a,o]=W.useState(M(r?.payload)),[s,c]=W.useState(M(r?.headers)),l=O(async(t,i)=>{let o={id:n,repeats:r?.id,payload:N(`the payload`,a),headers:N(`the headers`,s)};return(await e().request(dt,{...o,idempotencyKey:i(o)},{idempotent:!0})).fireTrigger},{inline:!0,onSuccess({status:e}){e===`STARTED`&&(f(`Started an execution`),i())}});return G.jsxs(u,{title:`Fire the trigger`,submit:`Fire`,mutation:l,onSubmit:()=>l.mutate(),onClose:i,children:[G.jsx(k,{label:`Payload`,hint:`Optional JSON. The filter and the overlap policy apply.`,children:G.jsx(y,{code:!0,rows:8,value:a,onValue:o})}),G.jsx(k,{label:`Headers`,hint:`Optional JSON, which expressions read as $headers.`,children:G.jsx(y,{code:!0,rows:r?.headers?6:2,value:s,onValue:c})}),l.data&&G.jsxs(t,{tone:`warning`,children:[m(l.data.status),`: `,l.data.reason]})]})}var en=r(`
  query TriggerFirings($id: ID!, $status: FiringStatus, $after: String) {
    trigger(id: $id) {
      firings(status: $status, after: $after) {
        nodes {
          id
          cause
          key
          payload
          headers
          status
          reason
          hops
          createdAt
          execution {
            id
            status
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`),q=[`STARTED`,`SKIPPED`,`FAILED`];function tn({id:e}){let[t,n]=I(`status`),[r,a]=I(`firing`),s=j(en,{id:e,status:q.find(e=>e===t)},e=>e.trigger?.firings,{pollMs:3e3,keepPrevious:!0}),c=s.data?.find(e=>e.id===r);return G.jsxs(ae,{title:`History`,actions:G.jsx(`div`,{children:G.jsx(L,{label:`Status`,any:`Any status`,values:q,value:t,onValue:n})}),children:[G.jsx(l,{query:s,empty:G.jsx(`p`,{className:`muted`,children:t?`No firing has this status.`:`It has not fired yet. Fire it now to try it.`}),children:e=>G.jsx(R,{label:`History`,rows:e,rowKey:({id:e})=>e,to:({id:e})=>`?${new URLSearchParams({...t&&{status:t},firing:e})}`,columns:[{header:`When`,cell:({createdAt:e})=>G.jsx(z,{value:e})},{header:`Status`,cell:({status:e})=>G.jsx(A,{value:e})},{header:`Cause`,optional:!0,cell:({cause:e})=>m(e)},{header:`Outcome`,kind:`fill`,cell:({execution:e,reason:t})=>e?G.jsxs(ne,{to:`/executions/${e.id}`,children:[`Execution `,m(e.status).toLowerCase()]}):G.jsx(`span`,{className:`muted`,children:t})}]})}),c&&G.jsxs(de,{wide:!0,title:`Firing`,onClose:()=>a(``),children:[G.jsx(v,{facts:{Status:G.jsx(A,{value:c.status}),Reason:c.reason,Cause:m(c.cause),Key:c.key,"Depth in its chain":c.hops>1&&c.hops}}),G.jsx(B,{title:`Payload`,value:c.payload}),G.jsx(B,{title:`Headers`,value:c.headers}),G.jsx(o,{to:`EXECUTE`,children:G.jsx(`footer`,{className:`row`,children:G.jsx(p,{onClick:function(){i(K,{id:e,earlier:c}),a(``)},children:`Fire again…`})})})]})]})}var nn=r(`
  mutation ApplyTrigger($input: TriggerInput!) {
    applyTrigger(input: $input) {
      name
      secret
    }
  }
`),rn=r(`
  mutation ReplaceTrigger($id: ID!, $input: TriggerInput!, $expectedRevision: String) {
    replaceTrigger(id: $id, input: $input, expectedRevision: $expectedRevision) {
      name
      secret
    }
  }
`),J={STANDARD:`Standard Webhooks`,GITHUB:`GitHub's signature`,STRIPE:`Stripe's signature`,SLACK:`Slack's signature`,BEARER:`A bearer token`},an={STRIPE:`The endpoint's signing secret, which Stripe shows once it has the address`,SLACK:`The app's signing secret`},on={cron:`Schedule`,webhook:`Webhook`,events:`Event`};function Y(e){let t=e?.webhook?`webhook`:e?.events?.length?`events`:`cron`;return{name:e?.name??``,source:t,cron:e?.cron??``,timeZone:e?e.timeZone??``:Intl.DateTimeFormat().resolvedOptions().timeZone,missed:e?.missed??`FIRE_ONCE`,verification:e?.verification??`STANDARD`,secret:``,events:e?.events?.join(`, `)??``,from:e?.sourceAgentId??e?.sourceWorkflowId??``,target:e?U(e):``,filter:e?.filter??``,input:e?.input??``,session:e?.session??``,tenant:e?.tenant??``,endUser:e?.endUser??``,overlap:e?.overlap}}function X(e,t){let[n,r]=t(e.target),[i,a]=t(e.from),o={cron:{cron:e.cron,timeZone:e.timeZone||null,missed:e.missed},webhook:{webhook:!0,verification:e.verification,secret:e.secret||void 0},events:{events:st(e.events),sourceAgent:i,sourceWorkflow:a}}[e.source],s={filter:e.filter||null,input:e.input||null,session:e.session||null,...at(e)};return{name:e.name,...o,agent:n,workflow:r,...s,overlap:e.overlap||null}}var Z=async t=>(await e().request(H,{id:t})).trigger;function Q({trigger:t,onClose:n}){let r=x(),i=ce(),a=te(),[o,s]=ot(Y(t)),c=nt(t,()=>Z(t?.id??``));function l(e){let t=e=>a.find(({id:t})=>t===e)?.name??e,n=Object.entries(X(Y(e),i)).filter(([,e])=>e);return rt(Object.fromEntries(n.map(([e,n])=>[e,t(n)])))}function d(){n(),r(`/triggers/${o.name}`)}let f=O(async function(){let n=X(o,i);if(t){let{id:r}=t;return(await c.save(t=>e().request(rn,{id:r,input:n,expectedRevision:t}))).replaceTrigger}if(await Z(n.name))throw Error(`there is a trigger named ${n.name} already`);return(await e().request(nn,{input:n})).applyTrigger},{inline:!0,onSuccess:({secret:e})=>!e&&d()});return f.data?.secret?G.jsx(ct,{title:`The trigger's secret`,secret:f.data.secret,onClose:d,children:`Give it to whoever sends the requests.`}):G.jsxs(u,{wide:!0,title:t?`Edit ${t.name}`:`New trigger`,submit:c.newer?`Overwrite`:`Save`,mutation:f,onSubmit:()=>f.mutate(),onClose:n,children:[G.jsxs(`div`,{className:`columns`,children:[G.jsx(k,{label:`Name`,children:G.jsx(g,{required:!0,placeholder:`daily-report`,...s(`name`)})}),G.jsx(k,{label:`Starts`,children:G.jsx(h,{...s(`target`)})}),G.jsx(k,{label:`Overlap`,children:G.jsx(L,{any:o.source===`cron`?`Default: skip`:`Default: allow`,values:[`ALLOW`,`SKIP`],...s(`overlap`)})})]}),G.jsx(`div`,{children:G.jsx(re,{label:`Fires on`,options:on,...s(`source`)})}),G.jsx(`div`,{className:`columns`,children:G.jsx(sn,{source:o.source,bind:s})}),G.jsx(`h3`,{children:`From payload to execution, in jq`}),G.jsx(k,{label:`Input`,hint:`A string is an agent's message, and anything else is data. By default the payload.`,children:G.jsx(y,{code:!0,rows:2,placeholder:`"Write the report"`,...s(`input`)})}),G.jsxs(`div`,{className:`columns`,children:[G.jsx(k,{label:`Filter`,hint:`Fires only if this holds`,children:G.jsx(y,{code:!0,rows:1,...s(`filter`)})}),G.jsx(k,{label:`Session`,hint:`Gives the agent's session`,children:G.jsx(y,{code:!0,rows:1,...s(`session`)})})]}),G.jsxs(`div`,{className:`columns`,children:[G.jsx(k,{label:`Tenant`,hint:`Gives the tenant`,children:G.jsx(y,{code:!0,rows:1,...s(`tenant`)})}),G.jsx(k,{label:`End user`,hint:`Gives the end user`,children:G.jsx(y,{code:!0,rows:1,...s(`endUser`)})})]}),t&&c.newer&&G.jsx(it,{opened:l(t),newer:l(c.newer)})]})}function sn({source:e,bind:t}){let n=t(`verification`);return{cron:G.jsxs(G.Fragment,{children:[G.jsx(k,{label:`Cron`,hint:`Also @daily, or @every 90s`,children:G.jsx(g,{required:!0,className:`mono`,placeholder:`0 9 * * MON-FRI`,...t(`cron`)})}),G.jsx(k,{label:`Time zone`,children:G.jsx(g,{placeholder:`UTC`,...t(`timeZone`)})}),G.jsx(k,{label:`Missed times`,hint:`If no node was running`,children:G.jsx(L,{values:[`FIRE_ONCE`,`SKIP`],...t(`missed`)})})]}),webhook:G.jsxs(G.Fragment,{children:[G.jsx(k,{label:`Verification`,children:G.jsx(S,{value:n.value,onValue:e=>n.onValue(e),children:Object.entries(J).map(([e,t])=>G.jsx(`option`,{value:e,children:t},e))})}),G.jsx(k,{label:`Secret`,hint:an[n.value]??`Without one, the stored one is kept or one is made`,children:G.jsx(g,{type:`password`,autoComplete:`new-password`,...t(`secret`)})})]}),events:G.jsxs(G.Fragment,{children:[G.jsx(k,{label:`Events`,hint:`Types, with commas between`,children:G.jsx(g,{required:!0,className:`mono`,placeholder:`execution.failed, order.*`,...t(`events`)})}),G.jsx(k,{label:`Only from`,children:G.jsx(h,{any:`Anything`,...t(`from`)})})]})}[e]}var $=r(`
  mutation SetTriggerEnabled($id: ID!, $enabled: Boolean!) {
    setTriggerEnabled(id: $id, enabled: $enabled) {
      id
    }
  }
`),cn=r(`
  mutation DeleteTrigger($id: ID!) {
    deleteTrigger(id: $id)
  }
`);function ln(){let{name:e=``}=le(),t=ee(H,{id:e},{pollMs:1e4}),r=t.data?.trigger;return r===null?G.jsx(n,{what:`trigger`,back:`/triggers`}):G.jsx(s,{title:r?.name??e,crumbs:[{label:`Triggers`,to:`/triggers`}],meta:r&&G.jsx(A,{value:r.enabled?`ENABLED`:`DISABLED`}),actions:r&&G.jsx(un,{trigger:r}),children:G.jsx(a,{query:t,children:()=>r&&G.jsxs(`div`,{className:`stack loose`,children:[G.jsx(dn,{trigger:r}),G.jsx(tn,{id:r.id})]})})})}function un({trigger:t}){let{id:n,name:r,enabled:a}=t,s=x(),c=oe($),l={title:`Delete ${r}?`,detail:`It is erased with its history. What it has started goes on.`,confirm:`Delete`,action:()=>e().request(cn,{id:n}),onDone:()=>void s(`/triggers`)};return G.jsxs(G.Fragment,{children:[G.jsxs(o,{to:`MANAGE`,children:[G.jsx(F,{icon:tt,label:`Delete trigger`,ask:l}),G.jsx(p,{busy:c.isPending,onClick:()=>c.mutate({id:n,enabled:!a}),children:a?`Disable`:`Enable`}),G.jsx(p,{icon:et,onClick:()=>i(Q,{trigger:t}),children:`Edit`})]}),G.jsx(o,{to:`EXECUTE`,children:G.jsx(p,{variant:`primary`,icon:D,onClick:()=>i(K,{id:n}),children:`Fire now`})})]})}function dn({trigger:e}){let t=e=>e&&G.jsx(`code`,{children:e}),n=e.sourceAgentId??e.sourceWorkflowId;return G.jsx(v,{facts:{Schedule:e.cron&&G.jsxs(G.Fragment,{children:[t(e.cron),` `,G.jsx(`span`,{className:`muted`,children:e.timeZone})]}),Next:e.nextFireAt&&T(e.nextFireAt),"Missed times":e.missed&&m(e.missed),"POST to":e.path&&G.jsx(P,{text:location.origin+e.path}),Verification:e.verification&&J[e.verification],Events:t(e.events?.join(`, `)),"Only from":n&&G.jsx(E,{id:n}),Starts:G.jsx(E,{id:U(e)}),Filter:t(e.filter),Input:t(e.input),Session:t(e.session),Tenant:t(e.tenant),"End user":t(e.endUser),Overlap:e.overlap===`SKIP`?`Skips a firing while the last is unfinished`:`Allowed`}})}var er=r(`
  query TriggerList($after: String, $counted: Boolean! = false) {
    triggers(after: $after) {
      nodes {
        ...TriggerFields
        firings(first: 1) {
          nodes {
            createdAt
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
`);function tr(){let e=j(er,{},e=>e.triggers,{pollMs:1e4,counted:[`trigger`]}),t=G.jsx(o,{to:`MANAGE`,children:G.jsx(p,{variant:`primary`,icon:w,onClick:()=>i(Q,{}),children:`New trigger`})});return G.jsx(s,{title:`Triggers`,actions:t,children:G.jsx(l,{query:e,empty:G.jsx(c,{icon:D,title:`No triggers yet`,action:t,children:`A trigger starts an agent or a workflow on a schedule, an inbound webhook or an event.`}),children:e=>G.jsx(R,{label:`Triggers`,rows:e,rowKey:({id:e})=>e,to:({name:e})=>`/triggers/${e}`,columns:[{header:`Name`,cell:({name:e})=>e},{header:`State`,cell:({enabled:e})=>G.jsx(A,{value:e?`ENABLED`:`DISABLED`})},{header:`Fires on`,kind:`fill`,cell:e=>G.jsx(nr,{trigger:e})},{header:`Starts`,optional:!0,cell:e=>G.jsx(E,{id:U(e)})},{header:`Last`,kind:`numeric`,optional:!0,cell:({firings:e})=>G.jsx(z,{value:e.nodes[0]?.createdAt})},{header:`Next`,kind:`numeric`,optional:!0,cell:({nextFireAt:e})=>G.jsx(z,{value:e})}]})})})}function nr({trigger:{cron:e,timeZone:t,webhook:n,events:r}}){return G.jsxs(`span`,{className:`row`,children:[G.jsx(e?lt:n?ue:ut,{className:`muted`}),G.jsxs(`span`,{className:`truncate`,children:[n?`A POST`:G.jsx(`code`,{children:e??r?.join(`, `)}),` `,e&&G.jsx(`span`,{className:`muted`,children:t})]})]})}function rr(){return G.jsxs(se,{children:[G.jsx(b,{index:!0,element:G.jsx(tr,{})}),G.jsx(b,{path:`:name`,element:G.jsx(ln,{})}),G.jsx(b,{path:`*`,element:G.jsx(n,{what:`page`,back:`/triggers`})})]})}export{rr as default};