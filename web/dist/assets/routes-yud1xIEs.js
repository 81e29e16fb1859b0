import{B as e,D as t,E as n,L as r,M as i,O as a,Ot as o,P as s,Pt as c,R as l,S as u,T as d,Tt as f,V as p,Y as m,_n as ee,a as h,bn as g,c as te,ct as _,d as v,dn as y,dt as ne,f as re,gn as ie,h as b,in as ae,jt as x,k as oe,kt as S,m as C,mt as w,n as T,on as E,p as se,q as ce,r as D,s as le,sn as ue,t as O,u as k,un as A,v as j,x as de}from"./index-BgTNCDel.js";import{t as et}from"./pencil-czC4Fs1g.js";import{t as tt}from"./trash-28NPPxGD.js";import{o as M,r as N,t as P}from"./Code-CGudXoQn.js";import{n as F}from"./Confirm-DSK0fs0L.js";import{n as I}from"./useParam-DZsh-7QW.js";import{t as L}from"./filters-TgV8jQP7.js";import{t as R}from"./Table-jafzwaNm.js";import{t as z}from"./Time-B8edZbX6.js";import{t as B}from"./Part-BNBZG1OZ.js";import{n as nt,t as rt}from"./Conflict-B0oq2E23.js";import{n as it}from"./person-Cib84Kjt.js";import{a as at,n as ot}from"./useFields-jVK2JVjH.js";import{n as st}from"./yaml-BcdYaYC4.js";import{t as ct}from"./SecretDialog-BOa9rT4Q.js";import{t as lt}from"./clock-DXUJPX7N.js";var V={name:`radio`,size:24,node:[[`path`,{d:`M16.247 7.761a6 6 0 0 1 0 8.478`,key:`1fwjs5`}],[`path`,{d:`M19.075 4.933a10 10 0 0 1 0 14.134`,key:`ehdyv1`}],[`path`,{d:`M4.925 19.067a10 10 0 0 1 0-14.134`,key:`1q22gi`}],[`path`,{d:`M7.753 16.239a6 6 0 0 1 0-8.478`,key:`r2q7qm`}],[`circle`,{cx:`12`,cy:`12`,r:`2`,key:`1c9p78`}]]};V.node;var ut=f(V);x(`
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
`);var H=x(`
  query TriggerDetail($id: ID!) {
    trigger(id: $id) {
      ...TriggerFields
    }
  }
`),U=e=>e.agentId??e.workflowId??``,W=g(ee(),1),G=ie(),dt=x(`
  mutation FireTrigger($id: ID!, $payload: JSON, $headers: JSON, $repeats: ID, $idempotencyKey: String!) {
    fireTrigger(id: $id, payload: $payload, headers: $headers, repeats: $repeats, idempotencyKey: $idempotencyKey) {
      status
      reason
    }
  }
`);function K({id:t,earlier:n,onClose:r}){let[i,a]=W.useState(M(n?.payload)),[o,s]=W.useState(M(n?.headers)),l=O(async(e,r)=>{let a={id:t,repeats:n?.id,payload:N(`the payload`,i),headers:N(`the headers`,o)};return(await c().request(dt,{...a,idempotencyKey:r(a)},{idempotent:!0})).fireTrigger},{inline:!0,onSuccess({status:e}){e===`STARTED`&&(d(`Started an execution`),r())}});return G.jsxs(u,{title:`Fire the trigger`,submit:`Fire`,mutation:l,onSubmit:()=>l.mutate(),onClose:r,children:[G.jsx(k,{label:`Payload`,hint:`Optional JSON. The filter and the overlap policy apply.`,children:G.jsx(C,{code:!0,rows:8,value:i,onValue:a})}),G.jsx(k,{label:`Headers`,hint:`Optional JSON, which expressions read as $headers.`,children:G.jsx(C,{code:!0,rows:n?.headers?6:2,value:o,onValue:s})}),l.data&&G.jsxs(e,{tone:`warning`,children:[m(l.data.status),`: `,l.data.reason]})]})}var en=x(`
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
`),q=[`STARTED`,`SKIPPED`,`FAILED`];function tn({id:e}){let[t,r]=I(`status`),[a,s]=I(`firing`),c=o(en,{id:e,status:q.find(e=>e===t)},e=>e.trigger?.firings,{pollMs:3e3,keepPrevious:!0}),u=c.data?.find(e=>e.id===a);return G.jsxs(oe,{title:`History`,actions:G.jsx(`div`,{children:G.jsx(L,{label:`Status`,any:`Any status`,values:q,value:t,onValue:r})}),children:[G.jsx(l,{query:c,empty:G.jsx(`p`,{className:`muted`,children:t?`No firing has this status.`:`It has not fired yet. Fire it now to try it.`}),children:e=>G.jsx(R,{label:`History`,rows:e,rowKey:({id:e})=>e,to:({id:e})=>`?${new URLSearchParams({...t&&{status:t},firing:e})}`,columns:[{header:`When`,cell:({createdAt:e})=>G.jsx(z,{value:e})},{header:`Status`,cell:({status:e})=>G.jsx(j,{value:e})},{header:`Cause`,optional:!0,cell:({cause:e})=>m(e)},{header:`Outcome`,kind:`fill`,cell:({execution:e,reason:t})=>e?G.jsxs(ae,{to:`/executions/${e.id}`,children:[`Execution `,m(e.status).toLowerCase()]}):G.jsx(`span`,{className:`muted`,children:t})}]})}),u&&G.jsxs(de,{wide:!0,title:`Firing`,onClose:()=>s(``),children:[G.jsx(b,{facts:{Status:G.jsx(j,{value:u.status}),Reason:u.reason,Cause:m(u.cause),Key:u.key,"Depth in its chain":u.hops>1&&u.hops}}),G.jsx(B,{title:`Payload`,value:u.payload}),G.jsx(B,{title:`Headers`,value:u.headers}),G.jsx(i,{to:`EXECUTE`,children:G.jsx(`footer`,{className:`row`,children:G.jsx(p,{onClick:function(){n(K,{id:e,earlier:u}),s(``)},children:`Fire again…`})})})]})]})}var nn=x(`
  mutation ApplyTrigger($input: TriggerInput!) {
    applyTrigger(input: $input) {
      name
      secret
    }
  }
`),rn=x(`
  mutation ReplaceTrigger($id: ID!, $input: TriggerInput!, $expectedRevision: String) {
    replaceTrigger(id: $id, input: $input, expectedRevision: $expectedRevision) {
      name
      secret
    }
  }
`),J={STANDARD:`Standard Webhooks`,GITHUB:`GitHub's signature`,STRIPE:`Stripe's signature`,SLACK:`Slack's signature`,BEARER:`A bearer token`},an={STRIPE:`The endpoint's signing secret, which Stripe shows once it has the address`,SLACK:`The app's signing secret`},on={cron:`Schedule`,webhook:`Webhook`,events:`Event`};function Y(e){let t=e?.webhook?`webhook`:e?.events?.length?`events`:`cron`;return{name:e?.name??``,source:t,cron:e?.cron??``,timeZone:e?e.timeZone??``:Intl.DateTimeFormat().resolvedOptions().timeZone,missed:e?.missed??`FIRE_ONCE`,verification:e?.verification??`STANDARD`,secret:``,events:e?.events?.join(`, `)??``,from:e?.sourceAgentId??e?.sourceWorkflowId??``,target:e?U(e):``,filter:e?.filter??``,input:e?.input??``,session:e?.session??``,tenant:e?.tenant??``,endUser:e?.endUser??``,overlap:e?.overlap}}function X(e,t){let[n,r]=t(e.target),[i,a]=t(e.from),o={cron:{cron:e.cron,timeZone:e.timeZone||null,missed:e.missed},webhook:{webhook:!0,verification:e.verification,secret:e.secret||void 0},events:{events:ot(e.events),sourceAgent:i,sourceWorkflow:a}}[e.source],s={filter:e.filter||null,input:e.input||null,session:e.session||null,...it(e)};return{name:e.name,...o,agent:n,workflow:r,...s,overlap:e.overlap||null}}var Z=async e=>(await c().request(H,{id:e})).trigger;function Q({trigger:e,onClose:t}){let n=A(),r=le(),i=te(),[a,o]=at(Y(e)),s=nt(e,()=>Z(e?.id??``));function l(e){let t=e=>i.find(({id:t})=>t===e)?.name??e,n=Object.entries(X(Y(e),r)).filter(([,e])=>e);return st(Object.fromEntries(n.map(([e,n])=>[e,t(n)])))}function d(){t(),n(`/triggers/${a.name}`)}let f=O(async function(){let t=X(a,r);if(e){let{id:n}=e;return(await s.save(e=>c().request(rn,{id:n,input:t,expectedRevision:e}))).replaceTrigger}if(await Z(t.name))throw Error(`there is a trigger named ${t.name} already`);return(await c().request(nn,{input:t})).applyTrigger},{inline:!0,onSuccess:({secret:e})=>!e&&d()});return f.data?.secret?G.jsx(ct,{title:`The trigger's secret`,secret:f.data.secret,onClose:d,children:`Give it to whoever sends the requests.`}):G.jsxs(u,{wide:!0,title:e?`Edit ${e.name}`:`New trigger`,submit:s.newer?`Overwrite`:`Save`,mutation:f,onSubmit:()=>f.mutate(),onClose:t,children:[G.jsxs(`div`,{className:`columns`,children:[G.jsx(k,{label:`Name`,children:G.jsx(v,{required:!0,placeholder:`daily-report`,...o(`name`)})}),G.jsx(k,{label:`Starts`,children:G.jsx(h,{...o(`target`)})}),G.jsx(k,{label:`Overlap`,children:G.jsx(L,{any:a.source===`cron`?`Default: skip`:`Default: allow`,values:[`ALLOW`,`SKIP`],...o(`overlap`)})})]}),G.jsx(`div`,{children:G.jsx(re,{label:`Fires on`,options:on,...o(`source`)})}),G.jsx(`div`,{className:`columns`,children:G.jsx(sn,{source:a.source,bind:o})}),G.jsx(`h3`,{children:`From payload to execution, in jq`}),G.jsx(k,{label:`Input`,hint:`A string is an agent's message, and anything else is data. By default the payload.`,children:G.jsx(C,{code:!0,rows:2,placeholder:`"Write the report"`,...o(`input`)})}),G.jsxs(`div`,{className:`columns`,children:[G.jsx(k,{label:`Filter`,hint:`Fires only if this holds`,children:G.jsx(C,{code:!0,rows:1,...o(`filter`)})}),G.jsx(k,{label:`Session`,hint:`Gives the agent's session`,children:G.jsx(C,{code:!0,rows:1,...o(`session`)})})]}),G.jsxs(`div`,{className:`columns`,children:[G.jsx(k,{label:`Tenant`,hint:`Gives the tenant`,children:G.jsx(C,{code:!0,rows:1,...o(`tenant`)})}),G.jsx(k,{label:`End user`,hint:`Gives the end user`,children:G.jsx(C,{code:!0,rows:1,...o(`endUser`)})})]}),e&&s.newer&&G.jsx(rt,{opened:l(e),newer:l(s.newer)})]})}function sn({source:e,bind:t}){let n=t(`verification`);return{cron:G.jsxs(G.Fragment,{children:[G.jsx(k,{label:`Cron`,hint:`Also @daily, or @every 90s`,children:G.jsx(v,{required:!0,className:`mono`,placeholder:`0 9 * * MON-FRI`,...t(`cron`)})}),G.jsx(k,{label:`Time zone`,children:G.jsx(v,{placeholder:`UTC`,...t(`timeZone`)})}),G.jsx(k,{label:`Missed times`,hint:`If no node was running`,children:G.jsx(L,{values:[`FIRE_ONCE`,`SKIP`],...t(`missed`)})})]}),webhook:G.jsxs(G.Fragment,{children:[G.jsx(k,{label:`Verification`,children:G.jsx(se,{value:n.value,onValue:e=>n.onValue(e),children:Object.entries(J).map(([e,t])=>G.jsx(`option`,{value:e,children:t},e))})}),G.jsx(k,{label:`Secret`,hint:an[n.value]??`Without one, the stored one is kept or one is made`,children:G.jsx(v,{type:`password`,autoComplete:`new-password`,...t(`secret`)})})]}),events:G.jsxs(G.Fragment,{children:[G.jsx(k,{label:`Events`,hint:`Types, with commas between`,children:G.jsx(v,{required:!0,className:`mono`,placeholder:`execution.failed, order.*`,...t(`events`)})}),G.jsx(k,{label:`Only from`,children:G.jsx(h,{any:`Anything`,...t(`from`)})})]})}[e]}var $=x(`
  mutation SetTriggerEnabled($id: ID!, $enabled: Boolean!) {
    setTriggerEnabled(id: $id, enabled: $enabled) {
      id
    }
  }
`),cn=x(`
  mutation DeleteTrigger($id: ID!) {
    deleteTrigger(id: $id)
  }
`);function ln(){let{name:e=``}=y(),n=S(H,{id:e},{pollMs:1e4}),i=n.data?.trigger;return i===null?G.jsx(t,{what:`trigger`,back:`/triggers`}):G.jsx(a,{title:i?.name??e,crumbs:[{label:`Triggers`,to:`/triggers`}],meta:i&&G.jsx(j,{value:i.enabled?`ENABLED`:`DISABLED`}),actions:i&&G.jsx(un,{trigger:i}),children:G.jsx(r,{query:n,children:()=>i&&G.jsxs(`div`,{className:`stack loose`,children:[G.jsx(dn,{trigger:i}),G.jsx(tn,{id:i.id})]})})})}function un({trigger:e}){let{id:t,name:r,enabled:a}=e,o=A(),s=T($),l={title:`Delete ${r}?`,detail:`It is erased with its history. What it has started goes on.`,confirm:`Delete`,action:()=>c().request(cn,{id:t}),onDone:()=>void o(`/triggers`)};return G.jsxs(G.Fragment,{children:[G.jsxs(i,{to:`MANAGE`,children:[G.jsx(F,{icon:tt,label:`Delete trigger`,ask:l}),G.jsx(p,{busy:s.isPending,onClick:()=>s.mutate({id:t,enabled:!a}),children:a?`Disable`:`Enable`}),G.jsx(p,{icon:et,onClick:()=>n(Q,{trigger:e}),children:`Edit`})]}),G.jsx(i,{to:`EXECUTE`,children:G.jsx(p,{variant:`primary`,icon:_,onClick:()=>n(K,{id:t}),children:`Fire now`})})]})}function dn({trigger:e}){let t=e=>e&&G.jsx(`code`,{children:e}),n=e.sourceAgentId??e.sourceWorkflowId;return G.jsx(b,{facts:{Schedule:e.cron&&G.jsxs(G.Fragment,{children:[t(e.cron),` `,G.jsx(`span`,{className:`muted`,children:e.timeZone})]}),Next:e.nextFireAt&&ce(e.nextFireAt),"Missed times":e.missed&&m(e.missed),"POST to":e.path&&G.jsx(P,{text:location.origin+e.path}),Verification:e.verification&&J[e.verification],Events:t(e.events?.join(`, `)),"Only from":n&&G.jsx(D,{id:n}),Starts:G.jsx(D,{id:U(e)}),Filter:t(e.filter),Input:t(e.input),Session:t(e.session),Tenant:t(e.tenant),"End user":t(e.endUser),Overlap:e.overlap===`SKIP`?`Skips a firing while the last is unfinished`:`Allowed`}})}var er=x(`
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
`);function tr(){let e=o(er,{},e=>e.triggers,{pollMs:1e4,counted:[`trigger`]}),t=G.jsx(i,{to:`MANAGE`,children:G.jsx(p,{variant:`primary`,icon:w,onClick:()=>n(Q,{}),children:`New trigger`})});return G.jsx(a,{title:`Triggers`,actions:t,children:G.jsx(l,{query:e,empty:G.jsx(s,{icon:_,title:`No triggers yet`,action:t,children:`A trigger starts an agent or a workflow on a schedule, an inbound webhook or an event.`}),children:e=>G.jsx(R,{label:`Triggers`,rows:e,rowKey:({id:e})=>e,to:({name:e})=>`/triggers/${e}`,columns:[{header:`Name`,cell:({name:e})=>e},{header:`State`,cell:({enabled:e})=>G.jsx(j,{value:e?`ENABLED`:`DISABLED`})},{header:`Fires on`,kind:`fill`,cell:e=>G.jsx(nr,{trigger:e})},{header:`Starts`,optional:!0,cell:e=>G.jsx(D,{id:U(e)})},{header:`Last`,kind:`numeric`,optional:!0,cell:({firings:e})=>G.jsx(z,{value:e.nodes[0]?.createdAt})},{header:`Next`,kind:`numeric`,optional:!0,cell:({nextFireAt:e})=>G.jsx(z,{value:e})}]})})})}function nr({trigger:{cron:e,timeZone:t,webhook:n,events:r}}){return G.jsxs(`span`,{className:`row`,children:[G.jsx(e?lt:n?ne:ut,{className:`muted`}),G.jsxs(`span`,{className:`truncate`,children:[n?`A POST`:G.jsx(`code`,{children:e??r?.join(`, `)}),` `,e&&G.jsx(`span`,{className:`muted`,children:t})]})]})}function rr(){return G.jsxs(ue,{children:[G.jsx(E,{index:!0,element:G.jsx(tr,{})}),G.jsx(E,{path:`:name`,element:G.jsx(ln,{})}),G.jsx(E,{path:`*`,element:G.jsx(t,{what:`page`,back:`/triggers`})})]})}export{rr as default};