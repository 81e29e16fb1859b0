import{At as e,D as t,Dt as n,E as r,F as i,J as a,L as o,M as s,O as c,P as l,R as u,S as d,Tt as f,V as p,_ as ee,a as m,d as h,et as g,fn as _,gn as te,h as v,ht as ne,k as re,n as y,nn as b,on as x,p as S,pn as C,pt as w,q as T,r as ie,rn as ae,s as E,sn as oe,tt as se,u as D,ut as ce,v as O,wt as k,x as le}from"./index-DQcfiLdp.js";import{t as A}from"./pencil-BwYt-vj1.js";import{t as j}from"./trash-CeQ2C1zQ.js";import{n as M}from"./Confirm-DZ5o0c8y.js";import{t as N}from"./Time-Dim5xsSn.js";import{t as P}from"./rotate-cw-Auv9FBYz.js";import{t as F}from"./useParam-BSKReF6-.js";import{t as I}from"./filters-C9Y17OWK.js";import{t as L}from"./Table-CiyYXEMA.js";import{t as R}from"./Part-CXOJl3rO.js";import{i as z,n as B}from"./useFields-BURBs2Dy.js";import{t as V}from"./SecretDialog-BdENWHNB.js";var H=_(),U=n(`
  query WebhookDeliveries($id: ID!, $status: DeliveryStatus, $after: String) {
    webhook(id: $id) {
      deliveries(status: $status, after: $after) {
        nodes {
          id
          eventId
          type
          payload
          status
          nextAttemptAt
          createdAt
          attempts {
            at
            durationMs
            statusCode
            error
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`),W=n(`
  mutation RedeliverWebhook($deliveryId: ID!) {
    redeliverWebhook(deliveryId: $deliveryId) {
      id
    }
  }
`),G=[`PENDING`,`SUCCEEDED`,`FAILED`];function ue({id:e}){let[t,n]=F(`status`),[r,i]=F(`delivery`),a=k(U,{id:e,status:G.find(e=>e===t)},e=>e.webhook?.deliveries,{pollMs:3e3,keepPrevious:!0}),o=a.data?.find(e=>e.id===r);return H.jsxs(re,{title:`Deliveries`,actions:H.jsx(`div`,{children:H.jsx(I,{label:`Status`,any:`Any status`,values:G,value:t,onValue:n})}),children:[H.jsx(u,{query:a,empty:H.jsx(`p`,{className:`muted`,children:t?`No delivery has this status.`:`None yet. The next event of these types will show here.`}),children:e=>H.jsx(L,{label:`Deliveries`,rows:e,rowKey:({id:e})=>e,to:({id:e})=>`?${new URLSearchParams({...t&&{status:t},delivery:e})}`,columns:[{header:`Event`,cell:({type:e})=>e},{header:`Status`,cell:e=>H.jsx(K,{delivery:e})},{header:`Last answer`,kind:`fill`,optional:!0,cell:({attempts:e})=>H.jsx(`span`,{className:`muted`,children:e.at(-1)?.error??e.at(-1)?.statusCode})},{header:`Attempts`,kind:`numeric`,optional:!0,cell:({attempts:e})=>e.length},{header:`When`,kind:`numeric`,cell:({createdAt:e})=>H.jsx(N,{value:e})}]})}),o&&H.jsx(de,{delivery:o,onClose:()=>i(``)})]})}function K({delivery:{status:e,attempts:t}}){return e===`PENDING`&&t.at(-1)?.error?H.jsx(O,{value:e,tone:`warning`,children:`Retrying`}):H.jsx(O,{value:e})}function de({delivery:e,onClose:t}){let n=y(W,{inline:!0});return H.jsxs(le,{wide:!0,title:e.type,onClose:t,children:[H.jsx(v,{facts:{Status:H.jsx(K,{delivery:e}),"Next attempt":e.nextAttemptAt&&T(e.nextAttemptAt),"webhook-id":H.jsx(`code`,{children:e.eventId})}}),H.jsx(s,{to:`MANAGE`,children:H.jsxs(`div`,{className:`row`,children:[H.jsx(p,{icon:P,busy:n.isPending,onClick:()=>n.mutate({deliveryId:e.id}),children:`Redeliver`}),H.jsx(`span`,{className:`muted`,role:`status`,children:n.isSuccess&&`Queued again`})]})}),H.jsx(i,{error:n.error}),H.jsx(R,{title:`Attempts`,children:e.attempts.toReversed().map(({at:e,durationMs:t,statusCode:n,error:r})=>H.jsxs(`div`,{children:[H.jsxs(`div`,{className:`row`,children:[H.jsx(ee,{tone:r?`danger`:`success`,children:n??`No answer`}),T(e),` `,H.jsx(`span`,{className:`muted`,children:a(t)})]}),r&&H.jsx(`p`,{className:`muted small prewrap`,children:r})]},e))}),H.jsx(R,{title:`Payload`,value:e.payload})]})}var q=te(C(),1),et=n(`
  mutation CreateWebhook($input: WebhookInput!) {
    createWebhook(input: $input) {
      id
      secret
    }
  }
`),tt=n(`
  mutation UpdateWebhook($id: ID!, $input: WebhookPatch!) {
    updateWebhook(id: $id, input: $input) {
      id
    }
  }
`),J=n(`
  mutation DeleteWebhook($id: ID!) {
    deleteWebhook(id: $id)
  }
`),nt=n(`
  mutation RotateWebhookSecret($id: ID!, $overlapSeconds: Int!) {
    rotateWebhookSecret(id: $id, overlapSeconds: $overlapSeconds) {
      secret
    }
  }
`);function Y(e){return H.jsx(V,{title:`The webhook's secret`,...e,children:`Any Standard Webhooks library verifies a delivery with it.`})}var rt={advice:`The webhook may have been made all the same, and a second would send each event twice. If it is in the list, rotate its secret instead.`,submit:`Create another`};function it({onClose:t}){let n=x(),r=E(),[i,a]=z({url:``,events:`execution.*`,from:``}),o=y(et,{inline:!0,undo:({createWebhook:{id:t}})=>e().request(J,{id:t})}),s=o.data?.createWebhook;if(s)return H.jsx(Y,{secret:s.secret,onClose:()=>function(e){t(),n(`/webhooks/${e}`)}(s.id)});let[c,l]=r(i.from),u={url:i.url,events:B(i.events),agentId:c,workflowId:l};return H.jsx(d,{title:`New webhook`,submit:`Create`,cancellable:!0,ifLost:rt,mutation:o,onSubmit:()=>o.mutate({input:u}),onClose:t,children:H.jsx(X,{bind:a})})}function at({webhook:e,onClose:t}){let n=E(),[r]=q.useState({url:e.url,events:e.events.join(`, `),from:e.agentId??e.workflowId??``}),[i,a]=z(r),o=y(tt,{inline:!0,success:`Saved`,onSuccess:t}),[s,c]=n(i.from),l={...i.url!==r.url&&{url:i.url},...i.events!==r.events&&{events:B(i.events)},...i.from!==r.from&&{agentId:s,workflowId:c}};return H.jsxs(d,{title:`Edit webhook`,submit:`Save`,mutation:o,onSubmit:()=>o.mutate({id:e.id,input:l}),onClose:t,children:[H.jsx(X,{bind:a}),H.jsx(`p`,{className:`muted`,children:`Its secret stays the same. Deliveries that are pending go to the new URL.`})]})}function X({bind:e}){return H.jsxs(H.Fragment,{children:[H.jsx(D,{label:`URL`,children:H.jsx(h,{required:!0,type:`url`,placeholder:`https://example.com/roost`,...e(`url`)})}),H.jsx(D,{label:`Events`,hint:`Such as execution.failed, tool_call.awaiting_decision, budget.exhausted or agent.state_changed, with commas between. A final * stands for any rest.`,children:H.jsx(h,{required:!0,className:`mono`,...e(`events`)})}),H.jsx(D,{label:`Only from`,children:H.jsx(m,{any:`Anything`,...e(`from`)})})]})}var ot={0:`Not at all`,3600:`For an hour`,86400:`For a day`,604800:`For a week`},st={advice:`The secret may have been rotated all the same. If so, rotating again ends the one that your server has at once.`,submit:`Rotate again`};function ct({id:e,onClose:t}){let[n,r]=q.useState(`86400`),i=y(nt,{inline:!0});return i.data?H.jsx(Y,{secret:i.data.rotateWebhookSecret.secret,onClose:t}):H.jsx(d,{title:`Rotate the secret`,submit:`Rotate`,ifLost:st,mutation:i,onSubmit:()=>i.mutate({id:e,overlapSeconds:Number(n)}),onClose:t,children:H.jsx(D,{label:`Sign with the old secret too`,hint:`Your server can change over at any time until then.`,children:H.jsx(S,{value:n,onValue:r,children:Object.entries(ot).map(([e,t])=>H.jsx(`option`,{value:e,children:t},e))})})})}n(`
  fragment WebhookFields on Webhook {
    id
    url
    events
    agentId
    workflowId
    oldSecretExpiresAt
    lastSuccessAt
    failures
    restsUntil
  }
`);function Z({webhook:{failures:e,lastSuccessAt:t}}){return e>0?H.jsx(O,{value:`FAILED`,children:`Failing`}):H.jsx(O,{value:t?`HEALTHY`:`UNUSED`})}var lt=n(`
  query WebhookDetail($id: ID!) {
    webhook(id: $id) {
      ...WebhookFields
    }
  }
`);function Q(){let{id:n=``}=oe(),i=x(),a=f(lt,{id:n},{pollMs:3e3}),l=a.data?.webhook;if(l===null)return H.jsx(t,{what:`webhook`,back:`/webhooks`});let u=l&&H.jsxs(s,{to:`MANAGE`,children:[H.jsx(M,{icon:j,label:`Delete webhook`,ask:{title:`Delete this webhook?`,detail:`It is erased with its deliveries, and those that are pending are not sent.`,confirm:`Delete`,action:()=>e().request(J,{id:n}),onDone:()=>void i(`/webhooks`)}}),H.jsx(p,{icon:ne,onClick:()=>r(ct,{id:n}),children:`Rotate secret`}),H.jsx(p,{icon:A,onClick:()=>r(at,{webhook:l}),children:`Edit`})]});return H.jsx(c,{title:l?.url.split(`/`)[2]??se(n),crumbs:[{label:`Webhooks`,to:`/webhooks`}],meta:l&&H.jsx(Z,{webhook:l}),actions:u,children:H.jsx(o,{query:a,children:()=>l&&H.jsxs(`div`,{className:`stack loose`,children:[H.jsx(ut,{webhook:l}),H.jsx(ue,{id:n})]})})})}var $=e=>e&&Date.parse(e)>Date.now()&&T(e);function ut({webhook:e}){let t=e.agentId??e.workflowId;return H.jsx(v,{facts:{URL:H.jsx(`code`,{children:e.url}),Events:H.jsx(`code`,{children:e.events.join(`, `)}),"Only from":t&&H.jsx(ie,{id:t}),"Last success":e.lastSuccessAt?H.jsx(N,{value:e.lastSuccessAt}):`Never`,Failures:e.failures>0&&`${g(e.failures,`attempt`)} in a row`,"Rests until":$(e.restsUntil),"Old secret signs until":$(e.oldSecretExpiresAt)}})}var dt=n(`
  query WebhookList($after: String, $counted: Boolean! = false) {
    webhooks(after: $after) {
      nodes {
        ...WebhookFields
      }
      totalCount @include(if: $counted)
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);function en(){let e=k(dt,{},e=>e.webhooks,{pollMs:1e4,counted:[`webhook`]}),t=H.jsx(s,{to:`MANAGE`,children:H.jsx(p,{variant:`primary`,icon:w,onClick:()=>r(it,{}),children:`New webhook`})});return H.jsx(c,{title:`Webhooks`,actions:t,children:H.jsx(u,{query:e,empty:H.jsx(l,{icon:ce,title:`No webhooks yet`,action:t,children:`A webhook tells your server when an execution ends or a call needs a decision. For requests that come in, make a trigger.`}),children:e=>H.jsx(L,{label:`Webhooks`,rows:e,rowKey:({id:e})=>e,to:({id:e})=>`/webhooks/${e}`,columns:[{header:`URL`,kind:`fill`,cell:({url:e})=>e},{header:`Events`,optional:!0,cell:({events:e})=>H.jsxs(`code`,{children:[e.slice(0,3).join(`, `),e.length>3&&`, …`]})},{header:`Health`,cell:e=>H.jsx(Z,{webhook:e})},{header:`Last success`,kind:`numeric`,optional:!0,cell:({lastSuccessAt:e})=>H.jsx(N,{value:e})}]})})})}function tn(){return H.jsxs(ae,{children:[H.jsx(b,{index:!0,element:H.jsx(en,{})}),H.jsx(b,{path:`:id`,element:H.jsx(Q,{})}),H.jsx(b,{path:`*`,element:H.jsx(t,{what:`page`,back:`/webhooks`})})]})}export{tn as default};