import{A as e,At as t,Bt as n,D as r,Dt as i,E as a,Et as o,H as s,O as c,P as l,R as u,S as d,St as f,V as p,Y as m,_ as h,c as g,d as _,en as v,fn as ee,gn as te,h as y,ht as b,i as x,j as S,l as C,n as ne,nn as w,pn as T,pt as E,q as D,rn as O,t as k,tt as re,u as A,v as ie,wt as j,x as M}from"./index-DQcfiLdp.js";import{t as N}from"./scroll-text-CX9vbdqZ.js";import{t as P}from"./useParam-BSKReF6-.js";import{n as F}from"./filters-C9Y17OWK.js";import{t as I}from"./Table-CiyYXEMA.js";import{t as L}from"./Time-Dim5xsSn.js";import{t as R}from"./Part-CXOJl3rO.js";import{t as z}from"./ban-DMwBllAs.js";import{t as B}from"./pause-B8XD8nc4.js";import{t as V}from"./play-DQHar9u9.js";import{n as H}from"./Confirm-DZ5o0c8y.js";import{i as U,r as W,t as G}from"./useFields-BURBs2Dy.js";import{t as K}from"./SecretDialog-BdENWHNB.js";var q={name:`calendar-clock`,size:24,node:[[`path`,{d:`M16 2v3`,key:`otl347`}],[`path`,{d:`M17 15.5v1.7l1 .625`,key:`100ewj`}],[`path`,{d:`M21 8.936V5a2 2 0 0 0-2-2H5a2 2 0 0 0-2 2v14a2 2 0 0 0 2 2h3.935`,key:`bb81qd`}],[`path`,{d:`M3 9h9.873`,key:`7y8bi6`}],[`path`,{d:`M8 2v3`,key:`1ioesn`}],[`circle`,{cx:`17`,cy:`17`,r:`5`,key:`1op1d2`}]]};q.node;var ae=f(q),J=ee(),Y=J.jsx(e,{tabs:[{label:`API keys`,to:`/keys`},{label:`Audit log`,to:`/keys/audit`}]}),oe=i(`
  query AuditLog($action: String, $keyId: ID, $targetId: ID, $after: String) {
    auditLog(action: $action, keyId: $keyId, targetId: $targetId, after: $after) {
      nodes {
        id
        action
        targetId
        detail
        keyName
        byEndUser
        createdAt
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);function se(e){return Object.entries(e??{}).filter(([e,t])=>t!==null&&!e.endsWith(`Id`)).toSorted(([e],[t])=>Number(t===`name`)-Number(e===`name`)).map(([e,t])=>`${e}: ${typeof t==`string`?t:n(t)}`).join(` · `)}function ce(){let[e,t]=P(`action`),[n,r]=P(`key`),[i,a]=P(`target`),[o,d]=P(`entry`),f=j(oe,{action:e||null,keyId:n||null,targetId:i||null},e=>e.auditLog,{keepPrevious:!0}),p=f.data?.find(({id:e})=>e===o),m=Object.entries({action:e,key:n,target:i}).filter(([,e])=>e),g=J.jsx(l,{icon:N,title:`No entries`,action:m.length>0&&J.jsx(s,{to:`/keys/audit`,children:`Clear the filters`}),children:`Each change and decision that a key makes shows here. An action is the whole name of a mutation, such as applyAgent.`});return J.jsxs(c,{title:`Keys`,tabs:Y,children:[J.jsxs(S,{children:[J.jsx(F,{label:`Action`,value:e,onValue:t}),J.jsx(F,{label:`Key id`,value:n,onValue:r}),J.jsx(F,{label:`Target id`,value:i,onValue:a})]}),J.jsx(u,{query:f,empty:g,children:e=>J.jsx(I,{label:`Audit log`,rows:e,rowKey:({id:e})=>e,to:({id:e})=>`?${new URLSearchParams([...m,[`entry`,e]])}`,columns:[{header:`Action`,cell:({action:e})=>e},{header:`Key`,cell:({keyName:e,byEndUser:t})=>J.jsxs(J.Fragment,{children:[e,` `,t&&J.jsx(h,{children:`End user`})]})},{header:`Detail`,kind:`fill`,optional:!0,cell:({detail:e,targetId:t})=>J.jsx(`span`,{className:`muted`,children:se(e)||t&&`target: ${re(t)}`})},{header:`When`,kind:`numeric`,cell:({createdAt:e})=>J.jsx(L,{value:e})}]})}),p&&J.jsxs(M,{title:p.action,onClose:()=>d(``),children:[J.jsx(y,{facts:{Key:p.keyName,Target:p.targetId&&J.jsx(`code`,{children:p.targetId}),When:D(p.createdAt)}}),J.jsx(R,{title:`Detail`,value:p.detail})]})]})}var X=te(T(),1),le=i(`
  mutation CreateKey($name: String!, $scopes: [Scope!]!, $expiresAt: DateTime, $agents: [ID!], $workflows: [ID!], $tenant: String) {
    createApiKey(name: $name, scopes: $scopes, expiresAt: $expiresAt, agents: $agents, workflows: $workflows, tenant: $tenant) {
      id
      secret
    }
  }
`),Z=i(`
  mutation RevokeKey($id: ID!) {
    revokeApiKey(id: $id)
  }
`),ue=i(`
  mutation SetKeyExpiry($id: ID!, $expiresAt: DateTime) {
    setApiKeyExpiry(id: $id, expiresAt: $expiresAt) {
      id
    }
  }
`),de=[[`READ`,`Reads agents, executions and memories. Every scope includes it.`],[`EXECUTE`,`Runs agents and workflows, and changes end users' sessions and memories`],[`DECIDE`,`Approves and rejects calls`],[`MANAGE`,`Changes agents, workflows and keys, and includes the three above`],[`ADMIN`,`All of that, and users, their budgets and keys, and the server's health`]],et=(e,t,n)=>n?[...e,t]:e.filter(e=>e!==t),tt={advice:`The key may have been made all the same, and its secret cannot be shown. If it is in the list, revoke it.`,submit:`Create another`};function nt({onClose:e}){let{may:n}=o(),r=g(),[i,a]=U({name:``,tenant:``,expiresAt:``}),[s,c]=X.useState([`EXECUTE`]),[l,u]=X.useState([]),f=e=>l.some(t=>t.id===e),p=[...r,...l.filter(({id:e})=>!r.some(t=>t.id===e))];function h(e){let t=l.filter(t=>t.area===e).map(({id:e})=>e);return t.length>0?t:null}let v=k(function(){let e=G(i.expiresAt);return t().request(le,{name:i.name,tenant:i.tenant||null,scopes:s,expiresAt:e,agents:h(`agents`),workflows:h(`workflows`)})},{inline:!0,undo:({createApiKey:{id:e}})=>t().request(Z,{id:e})});return v.data?J.jsx(K,{title:`Your new key`,secret:v.data.createApiKey.secret,onClose:e,children:`Send it as a bearer token. Roost keeps only its hash.`}):J.jsxs(d,{title:`New key`,submit:`Create`,cancellable:!0,ifLost:tt,mutation:v,onSubmit:()=>v.mutate(),onClose:e,children:[J.jsx(A,{label:`Name`,children:J.jsx(_,{required:!0,placeholder:`website`,...a(`name`)})}),J.jsx(`div`,{className:`stack tight`,role:`group`,"aria-label":`Scopes`,children:de.filter(([e])=>n(e)).map(([e,t])=>J.jsx(C,{label:m(e),hint:t,checked:s.includes(e),onValue:t=>c(et(s,e,t))},e))}),J.jsx(A,{label:`Tenant`,hint:`The key then acts only for this one, and cannot read or change what tenants share.`,children:J.jsx(_,{placeholder:`All`,...a(`tenant`)})}),J.jsx(A,{label:`Expires`,hint:`Leave it empty for never.`,children:J.jsx(_,{type:`datetime-local`,...a(`expiresAt`)})}),J.jsxs(`details`,{children:[J.jsxs(`summary`,{children:[`Reaches `,l.length>0?`only the ${l.length} chosen`:`every agent and workflow`]}),p.map(({id:e,name:t,area:n})=>J.jsx(C,{label:n===`agents`?t:`${t} (workflow)`,checked:f(e),onValue:r=>u(r?[...l,{id:e,name:t,area:n}]:l.filter(t=>t.id!==e))},e))]})]})}function rt({id:e,name:n,expiresAt:r,onClose:i}){let[a,o]=X.useState(W(r)),s=k(()=>t().request(ue,{id:e,expiresAt:G(a)}),{inline:!0,onSuccess:i});return J.jsx(d,{title:`Expiry of ${n}`,submit:`Save`,mutation:s,onSubmit:()=>s.mutate(),onClose:i,children:J.jsx(A,{label:`Expires`,hint:`Leave it empty for never.`,children:J.jsx(_,{type:`datetime-local`,value:a,onValue:o})})})}var Q=i(`
  query KeyList($after: String, $counted: Boolean! = false) {
    apiKeys(after: $after) {
      nodes {
        id
        name
        scopes
        restrictedTo
        tenant
        disabled
        expiresAt
        revokedAt
        createdAt
      }
      totalCount @include(if: $counted)
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`),$=i(`
  mutation SetKeyDisabled($id: ID!, $disabled: Boolean!) {
    setApiKeyDisabled(id: $id, disabled: $disabled) {
      id
    }
  }
`);function it({revokedAt:e,expiresAt:t,disabled:n}){return e?`REVOKED`:t&&Date.parse(t)<=Date.now()?`EXPIRED`:n?`DISABLED`:`ACTIVE`}function at(){let e=j(Q,{},e=>e.apiKeys,{counted:[`key`]}),{key:t,may:n}=o(),r=J.jsx(p,{variant:`primary`,icon:E,onClick:()=>a(nt,{}),children:`New key`});return J.jsx(c,{title:`Keys`,tabs:Y,actions:r,children:J.jsx(u,{query:e,empty:J.jsx(l,{icon:b,title:`No keys yet`,action:r,children:`Give each application a key of its own, with only the scopes that it needs.`}),children:e=>J.jsx(I,{label:`API keys`,rows:e,rowKey:({id:e})=>e,columns:[{header:`Name`,cell:({id:e,name:n})=>J.jsxs(J.Fragment,{children:[e===t.id&&J.jsxs(J.Fragment,{children:[J.jsx(h,{tone:`accent`,children:`You`}),` `]}),J.jsx(v,{to:`/keys/audit?key=${e}`,title:`What this key has done`,children:n})]})},{header:`State`,cell:e=>J.jsx(ie,{value:it(e)})},{header:`Scopes`,optional:!0,cell:({scopes:e})=>e.map(m).join(`, `)},{header:`Reaches`,kind:`fill`,optional:!0,cell:({restrictedTo:e})=>e?J.jsx(x,{ids:e}):J.jsx(`span`,{className:`muted`,children:`Everything`})},{header:`Tenant`,optional:!0,cell:({tenant:e})=>e??J.jsx(`span`,{className:`muted`,children:`All`})},{header:`Expires`,kind:`numeric`,optional:!0,cell:({expiresAt:e})=>J.jsx(L,{value:e})},{header:`Created`,kind:`numeric`,optional:!0,cell:({createdAt:e})=>J.jsx(L,{value:e})},{header:`Actions`,kind:`actions`,cell:e=>!e.revokedAt&&e.scopes.every(n)&&J.jsx(ot,{apiKey:e})}]})})})}function ot({apiKey:e}){let{id:n,name:r,disabled:i}=e,s=ne($),c=o().key.id===n?`You are signed in with it, and will be signed out.`:``,l={title:`Disable ${r}?`,detail:`It stops working until another key enables it again. ${c}`,confirm:`Disable`,action:()=>t().request($,{id:n,disabled:!0})},u={title:`Revoke ${r}?`,detail:`It stops working for good, with its subscriptions and client tokens. ${c}`,confirm:`Revoke`,action:()=>t().request(Z,{id:n})};return J.jsxs(`div`,{className:`row`,children:[J.jsx(p,{variant:`ghost`,icon:ae,label:`Set the expiry of ${r}`,onClick:()=>a(rt,e)}),i?J.jsx(p,{variant:`ghost`,icon:V,label:`Enable ${r}`,busy:s.isPending,onClick:()=>s.mutate({id:n,disabled:!1})}):J.jsx(H,{variant:`ghost`,icon:B,label:`Disable ${r}`,ask:l}),J.jsx(H,{variant:`ghost`,icon:z,label:`Revoke ${r}`,ask:u})]})}function st(){return J.jsxs(O,{children:[J.jsx(w,{index:!0,element:J.jsx(at,{})}),J.jsx(w,{path:`audit`,element:J.jsx(ce,{})}),J.jsx(w,{path:`*`,element:J.jsx(r,{what:`page`,back:`/keys`})})]})}export{st as default};