import{D as e,E as t,F as n,J as r,L as i,M as a,O as o,Ot as s,P as c,Pt as l,R as u,S as d,V as f,_ as ee,_n as te,_t as p,a as m,bn as h,d as g,dn as ne,dt as re,gn as ie,h as _,jt as v,k as y,kt as b,mt as x,n as S,nt as C,on as w,p as ae,q as T,r as oe,s as E,sn as se,tt as ce,u as D,un as O,v as k,x as le}from"./index-BgTNCDel.js";import{t as A}from"./pencil-czC4Fs1g.js";import{t as j}from"./trash-28NPPxGD.js";import{n as M}from"./Confirm-DSK0fs0L.js";import{t as N}from"./Time-B8edZbX6.js";import{t as P}from"./rotate-cw-dsLfDUKw.js";import{n as F}from"./useParam-DZsh-7QW.js";import{t as I}from"./filters-TgV8jQP7.js";import{t as L}from"./Table-jafzwaNm.js";import{t as R}from"./Part-BNBZG1OZ.js";import{a as z,n as B}from"./useFields-jVK2JVjH.js";import{t as V}from"./SecretDialog-BOa9rT4Q.js";var H=ie(),U=v(`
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
`),W=v(`
  mutation RedeliverWebhook($deliveryId: ID!) {
    redeliverWebhook(deliveryId: $deliveryId) {
      id
    }
  }
`),G=[`PENDING`,`SUCCEEDED`,`FAILED`];function ue({id:e}){let[t,n]=F(`status`),[r,i]=F(`delivery`),a=s(U,{id:e,status:G.find(e=>e===t)},e=>e.webhook?.deliveries,{pollMs:3e3,keepPrevious:!0}),o=a.data?.find(e=>e.id===r);return H.jsxs(y,{title:`Deliveries`,actions:H.jsx(`div`,{children:H.jsx(I,{label:`Status`,any:`Any status`,values:G,value:t,onValue:n})}),children:[H.jsx(u,{query:a,empty:H.jsx(`p`,{className:`muted`,children:t?`No delivery has this status.`:`None yet. The next event of these types will show here.`}),children:e=>H.jsx(L,{label:`Deliveries`,rows:e,rowKey:({id:e})=>e,to:({id:e})=>`?${new URLSearchParams({...t&&{status:t},delivery:e})}`,columns:[{header:`Event`,cell:({type:e})=>e},{header:`Status`,cell:e=>H.jsx(K,{delivery:e})},{header:`Last answer`,kind:`fill`,optional:!0,cell:({attempts:e})=>H.jsx(`span`,{className:`muted`,children:e.at(-1)?.error??e.at(-1)?.statusCode})},{header:`Attempts`,kind:`numeric`,optional:!0,cell:({attempts:e})=>e.length},{header:`When`,kind:`numeric`,cell:({createdAt:e})=>H.jsx(N,{value:e})}]})}),o&&H.jsx(de,{delivery:o,onClose:()=>i(``)})]})}function K({delivery:{status:e,attempts:t}}){return e===`PENDING`&&t.at(-1)?.error?H.jsx(k,{value:e,tone:`warning`,children:`Retrying`}):H.jsx(k,{value:e})}function de({delivery:e,onClose:t}){let i=S(W,{inline:!0});return H.jsxs(le,{wide:!0,title:e.type,onClose:t,children:[H.jsx(_,{facts:{Status:H.jsx(K,{delivery:e}),"Next attempt":e.nextAttemptAt&&T(e.nextAttemptAt),"webhook-id":H.jsx(`code`,{children:e.eventId})}}),H.jsx(a,{to:`MANAGE`,children:H.jsxs(`div`,{className:`row`,children:[H.jsx(f,{icon:P,busy:i.isPending,onClick:()=>i.mutate({deliveryId:e.id}),children:`Redeliver`}),H.jsx(`span`,{className:`muted`,role:`status`,children:i.isSuccess&&`Queued again`})]})}),H.jsx(n,{error:i.error}),H.jsx(R,{title:`Attempts`,children:e.attempts.toReversed().map(({at:e,durationMs:t,statusCode:n,error:i})=>H.jsxs(`div`,{children:[H.jsxs(`div`,{className:`row`,children:[H.jsx(ee,{tone:i?`danger`:`success`,children:n??`No answer`}),T(e),` `,H.jsx(`span`,{className:`muted`,children:r(t)})]}),i&&H.jsx(`p`,{className:`muted small prewrap`,children:i})]},e))}),H.jsx(R,{title:`Payload`,value:e.payload})]})}var q=h(te(),1),et=v(`
  mutation CreateWebhook($input: WebhookInput!) {
    createWebhook(input: $input) {
      id
      secret
    }
  }
`),tt=v(`
  mutation UpdateWebhook($id: ID!, $input: WebhookPatch!) {
    updateWebhook(id: $id, input: $input) {
      id
    }
  }
`),J=v(`
  mutation DeleteWebhook($id: ID!) {
    deleteWebhook(id: $id)
  }
`),nt=v(`
  mutation RotateWebhookSecret($id: ID!, $overlapSeconds: Int!) {
    rotateWebhookSecret(id: $id, overlapSeconds: $overlapSeconds) {
      secret
    }
  }
`);function Y(e){return H.jsx(V,{title:`The webhook's secret`,...e,children:`Any Standard Webhooks library verifies a delivery with it.`})}var rt={advice:`The webhook may have been made all the same, and a second would send each event twice. If it is in the list, rotate its secret instead.`,submit:`Create another`};function it({onClose:e}){let t=O(),n=E(),[r,i]=z({url:``,events:`execution.*`,from:``}),a=S(et,{inline:!0,undo:({createWebhook:{id:e}})=>l().request(J,{id:e})}),o=a.data?.createWebhook;if(o)return H.jsx(Y,{secret:o.secret,onClose:()=>function(n){e(),t(`/webhooks/${n}`)}(o.id)});let[s,c]=n(r.from),u={url:r.url,events:B(r.events),agentId:s,workflowId:c};return H.jsx(d,{title:`New webhook`,submit:`Create`,cancellable:!0,ifLost:rt,mutation:a,onSubmit:()=>a.mutate({input:u}),onClose:e,children:H.jsx(X,{bind:i})})}function at({webhook:e,onClose:t}){let n=E(),[r]=q.useState({url:e.url,events:e.events.join(`, `),from:e.agentId??e.workflowId??``}),[i,a]=z(r),o=S(tt,{inline:!0,success:`Saved`,onSuccess:t}),[s,c]=n(i.from),l={...i.url!==r.url&&{url:i.url},...i.events!==r.events&&{events:B(i.events)},...i.from!==r.from&&{agentId:s,workflowId:c}};return H.jsxs(d,{title:`Edit webhook`,submit:`Save`,mutation:o,onSubmit:()=>o.mutate({id:e.id,input:l}),onClose:t,children:[H.jsx(X,{bind:a}),H.jsx(`p`,{className:`muted`,children:`Its secret stays the same. Deliveries that are pending go to the new URL.`})]})}function X({bind:e}){return H.jsxs(H.Fragment,{children:[H.jsx(D,{label:`URL`,children:H.jsx(g,{required:!0,type:`url`,placeholder:`https://example.com/roost`,...e(`url`)})}),H.jsx(D,{label:`Events`,hint:`Such as execution.failed, tool_call.awaiting_decision, budget.exhausted, agent.state_changed or agent.canary_rolled_back, with commas between. A final * stands for any rest.`,children:H.jsx(g,{required:!0,className:`mono`,...e(`events`)})}),H.jsx(D,{label:`Only from`,children:H.jsx(m,{any:`Anything`,...e(`from`)})})]})}var ot={0:`Not at all`,3600:`For an hour`,86400:`For a day`,604800:`For a week`},st={advice:`The secret may have been rotated all the same. If so, rotating again ends the one that your server has at once.`,submit:`Rotate again`};function ct({id:e,onClose:t}){let[n,r]=q.useState(`86400`),i=S(nt,{inline:!0});return i.data?H.jsx(Y,{secret:i.data.rotateWebhookSecret.secret,onClose:t}):H.jsx(d,{title:`Rotate the secret`,submit:`Rotate`,ifLost:st,mutation:i,onSubmit:()=>i.mutate({id:e,overlapSeconds:Number(n)}),onClose:t,children:H.jsx(D,{label:`Sign with the old secret too`,hint:`Your server can change over at any time until then.`,children:H.jsx(ae,{value:n,onValue:r,children:Object.entries(ot).map(([e,t])=>H.jsx(`option`,{value:e,children:t},e))})})})}v(`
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
`);function Z({webhook:{failures:e,lastSuccessAt:t}}){return e>0?H.jsx(k,{value:`FAILED`,children:`Failing`}):H.jsx(k,{value:t?`HEALTHY`:`UNUSED`})}var lt=v(`
  query WebhookDetail($id: ID!) {
    webhook(id: $id) {
      ...WebhookFields
    }
  }
`);function Q(){let{id:n=``}=ne(),r=O(),s=b(lt,{id:n},{pollMs:3e3}),c=s.data?.webhook;if(c===null)return H.jsx(e,{what:`webhook`,back:`/webhooks`});let u=c&&H.jsxs(a,{to:`MANAGE`,children:[H.jsx(M,{icon:j,label:`Delete webhook`,ask:{title:`Delete this webhook?`,detail:`It is erased with its deliveries, and those that are pending are not sent.`,confirm:`Delete`,action:()=>l().request(J,{id:n}),onDone:()=>void r(`/webhooks`)}}),H.jsx(f,{icon:p,onClick:()=>t(ct,{id:n}),children:`Rotate secret`}),H.jsx(f,{icon:A,onClick:()=>t(at,{webhook:c}),children:`Edit`})]});return H.jsx(o,{title:c?.url.split(`/`)[2]??C(n),crumbs:[{label:`Webhooks`,to:`/webhooks`}],meta:c&&H.jsx(Z,{webhook:c}),actions:u,children:H.jsx(i,{query:s,children:()=>c&&H.jsxs(`div`,{className:`stack loose`,children:[H.jsx(ut,{webhook:c}),H.jsx(ue,{id:n})]})})})}var $=e=>e&&Date.parse(e)>Date.now()&&T(e);function ut({webhook:e}){let t=e.agentId??e.workflowId;return H.jsx(_,{facts:{URL:H.jsx(`code`,{children:e.url}),Events:H.jsx(`code`,{children:e.events.join(`, `)}),"Only from":t&&H.jsx(oe,{id:t}),"Last success":e.lastSuccessAt?H.jsx(N,{value:e.lastSuccessAt}):`Never`,Failures:e.failures>0&&`${ce(e.failures,`attempt`)} in a row`,"Rests until":$(e.restsUntil),"Old secret signs until":$(e.oldSecretExpiresAt)}})}var dt=v(`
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
`);function en(){let e=s(dt,{},e=>e.webhooks,{pollMs:1e4,counted:[`webhook`]}),n=H.jsx(a,{to:`MANAGE`,children:H.jsx(f,{variant:`primary`,icon:x,onClick:()=>t(it,{}),children:`New webhook`})});return H.jsx(o,{title:`Webhooks`,actions:n,children:H.jsx(u,{query:e,empty:H.jsx(c,{icon:re,title:`No webhooks yet`,action:n,children:`A webhook tells your server when an execution ends or a call needs a decision. For requests that come in, make a trigger.`}),children:e=>H.jsx(L,{label:`Webhooks`,rows:e,rowKey:({id:e})=>e,to:({id:e})=>`/webhooks/${e}`,columns:[{header:`URL`,kind:`fill`,cell:({url:e})=>e},{header:`Events`,optional:!0,cell:({events:e})=>H.jsxs(`code`,{children:[e.slice(0,3).join(`, `),e.length>3&&`, …`]})},{header:`Health`,cell:e=>H.jsx(Z,{webhook:e})},{header:`Last success`,kind:`numeric`,optional:!0,cell:({lastSuccessAt:e})=>H.jsx(N,{value:e})}]})})})}function tn(){return H.jsxs(se,{children:[H.jsx(w,{index:!0,element:H.jsx(en,{})}),H.jsx(w,{path:`:id`,element:H.jsx(Q,{})}),H.jsx(w,{path:`*`,element:H.jsx(e,{what:`page`,back:`/webhooks`})})]})}export{tn as default};