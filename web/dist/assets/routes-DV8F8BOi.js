import{A as e,At as t,D as n,E as r,H as i,O as a,Ot as o,P as s,Pt as c,R as l,S as u,Tt as d,V as f,Wt as p,Y as m,_ as h,_n as g,_t as _,bn as v,c as y,d as b,gn as x,h as ee,i as te,in as S,j as C,jt as w,l as T,mt as E,n as D,nt as O,on as k,q as ne,sn as re,t as A,u as j,v as ie,x as M}from"./index-BgTNCDel.js";import{t as N}from"./scroll-text-DK9LRzQ8.js";import{n as P}from"./useParam-DZsh-7QW.js";import{n as F}from"./filters-TgV8jQP7.js";import{t as I}from"./Table-jafzwaNm.js";import{t as L}from"./Time-B8edZbX6.js";import{t as R}from"./Part-BNBZG1OZ.js";import{t as z}from"./ban-CsuYHbro.js";import{t as B}from"./pause-DQg_MZ4F.js";import{t as V}from"./play-DDVmMhD0.js";import{n as H}from"./Confirm-DSK0fs0L.js";import{a as U,i as W,t as G}from"./useFields-jVK2JVjH.js";import{t as K}from"./SecretDialog-BOa9rT4Q.js";var q={name:`calendar-clock`,size:24,node:[[`path`,{d:`M16 2v3`,key:`otl347`}],[`path`,{d:`M17 15.5v1.7l1 .625`,key:`100ewj`}],[`path`,{d:`M21 8.936V5a2 2 0 0 0-2-2H5a2 2 0 0 0-2 2v14a2 2 0 0 0 2 2h3.935`,key:`bb81qd`}],[`path`,{d:`M3 9h9.873`,key:`7y8bi6`}],[`path`,{d:`M8 2v3`,key:`1ioesn`}],[`circle`,{cx:`17`,cy:`17`,r:`5`,key:`1op1d2`}]]};q.node;var ae=d(q),J=x(),Y=J.jsx(e,{tabs:[{label:`API keys`,to:`/keys`},{label:`Audit log`,to:`/keys/audit`}]}),oe=w(`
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
`);function se(e){return Object.entries(e??{}).filter(([e,t])=>t!==null&&!e.endsWith(`Id`)).toSorted(([e],[t])=>Number(t===`name`)-Number(e===`name`)).map(([e,t])=>`${e}: ${typeof t==`string`?t:p(t)}`).join(` · `)}function ce(){let[e,t]=P(`action`),[n,r]=P(`key`),[c,u]=P(`target`),[d,f]=P(`entry`),p=o(oe,{action:e||null,keyId:n||null,targetId:c||null},e=>e.auditLog,{keepPrevious:!0}),m=p.data?.find(({id:e})=>e===d),g=Object.entries({action:e,key:n,target:c}).filter(([,e])=>e),_=J.jsx(s,{icon:N,title:`No entries`,action:g.length>0&&J.jsx(i,{to:`/keys/audit`,children:`Clear the filters`}),children:`Each change and decision that a key makes shows here. An action is the whole name of a mutation, such as applyAgent.`});return J.jsxs(a,{title:`Keys`,tabs:Y,children:[J.jsxs(C,{children:[J.jsx(F,{label:`Action`,value:e,onValue:t}),J.jsx(F,{label:`Key id`,value:n,onValue:r}),J.jsx(F,{label:`Target id`,value:c,onValue:u})]}),J.jsx(l,{query:p,empty:_,children:e=>J.jsx(I,{label:`Audit log`,rows:e,rowKey:({id:e})=>e,to:({id:e})=>`?${new URLSearchParams([...g,[`entry`,e]])}`,columns:[{header:`Action`,cell:({action:e})=>e},{header:`Key`,cell:({keyName:e,byEndUser:t})=>J.jsxs(J.Fragment,{children:[e,` `,t&&J.jsx(h,{children:`End user`})]})},{header:`Detail`,kind:`fill`,optional:!0,cell:({detail:e,targetId:t})=>J.jsx(`span`,{className:`muted`,children:se(e)||t&&`target: ${O(t)}`})},{header:`When`,kind:`numeric`,cell:({createdAt:e})=>J.jsx(L,{value:e})}]})}),m&&J.jsxs(M,{title:m.action,onClose:()=>f(``),children:[J.jsx(ee,{facts:{Key:m.keyName,Target:m.targetId&&J.jsx(`code`,{children:m.targetId}),When:ne(m.createdAt)}}),J.jsx(R,{title:`Detail`,value:m.detail})]})]})}var X=v(g(),1),le=w(`
  mutation CreateKey($name: String!, $scopes: [Scope!]!, $expiresAt: DateTime, $agents: [ID!], $workflows: [ID!], $tenant: String) {
    createApiKey(name: $name, scopes: $scopes, expiresAt: $expiresAt, agents: $agents, workflows: $workflows, tenant: $tenant) {
      id
      secret
    }
  }
`),Z=w(`
  mutation RevokeKey($id: ID!) {
    revokeApiKey(id: $id)
  }
`),ue=w(`
  mutation SetKeyExpiry($id: ID!, $expiresAt: DateTime) {
    setApiKeyExpiry(id: $id, expiresAt: $expiresAt) {
      id
    }
  }
`),de=[[`READ`,`Reads agents, executions and memories. Every scope includes it.`],[`EXECUTE`,`Runs agents and workflows, and changes end users' sessions and memories`],[`DECIDE`,`Approves and rejects calls`],[`MANAGE`,`Changes agents, workflows and keys, and includes the three above`],[`ADMIN`,`All of that, and users, their budgets and keys, and the server's health`]],et=(e,t,n)=>n?[...e,t]:e.filter(e=>e!==t),tt={advice:`The key may have been made all the same, and its secret cannot be shown. If it is in the list, revoke it.`,submit:`Create another`};function nt({onClose:e}){let{may:n}=t(),r=y(),[i,a]=U({name:``,tenant:``,expiresAt:``}),[o,s]=X.useState([`EXECUTE`]),[l,d]=X.useState([]),f=e=>l.some(t=>t.id===e),p=[...r,...l.filter(({id:e})=>!r.some(t=>t.id===e))];function h(e){let t=l.filter(t=>t.area===e).map(({id:e})=>e);return t.length>0?t:null}let g=A(function(){let e=G(i.expiresAt);return c().request(le,{name:i.name,tenant:i.tenant||null,scopes:o,expiresAt:e,agents:h(`agents`),workflows:h(`workflows`)})},{inline:!0,undo:({createApiKey:{id:e}})=>c().request(Z,{id:e})});return g.data?J.jsx(K,{title:`Your new key`,secret:g.data.createApiKey.secret,onClose:e,children:`Send it as a bearer token. Roost keeps only its hash.`}):J.jsxs(u,{title:`New key`,submit:`Create`,cancellable:!0,ifLost:tt,mutation:g,onSubmit:()=>g.mutate(),onClose:e,children:[J.jsx(j,{label:`Name`,children:J.jsx(b,{required:!0,placeholder:`website`,...a(`name`)})}),J.jsx(`div`,{className:`stack tight`,role:`group`,"aria-label":`Scopes`,children:de.filter(([e])=>n(e)).map(([e,t])=>J.jsx(T,{label:m(e),hint:t,checked:o.includes(e),onValue:t=>s(et(o,e,t))},e))}),J.jsx(j,{label:`Tenant`,hint:`The key then acts only for this one, and cannot read or change what tenants share.`,children:J.jsx(b,{placeholder:`All`,...a(`tenant`)})}),J.jsx(j,{label:`Expires`,hint:`Leave it empty for never.`,children:J.jsx(b,{type:`datetime-local`,...a(`expiresAt`)})}),J.jsxs(`details`,{children:[J.jsxs(`summary`,{children:[`Reaches `,l.length>0?`only the ${l.length} chosen`:`every agent and workflow`]}),p.map(({id:e,name:t,area:n})=>J.jsx(T,{label:n===`agents`?t:`${t} (workflow)`,checked:f(e),onValue:r=>d(r?[...l,{id:e,name:t,area:n}]:l.filter(t=>t.id!==e))},e))]})]})}function Q({id:e,name:t,expiresAt:n,onClose:r}){let[i,a]=X.useState(W(n)),o=A(()=>c().request(ue,{id:e,expiresAt:G(i)}),{inline:!0,onSuccess:r});return J.jsx(u,{title:`Expiry of ${t}`,submit:`Save`,mutation:o,onSubmit:()=>o.mutate(),onClose:r,children:J.jsx(j,{label:`Expires`,hint:`Leave it empty for never.`,children:J.jsx(b,{type:`datetime-local`,value:i,onValue:a})})})}var rt=w(`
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
`),$=w(`
  mutation SetKeyDisabled($id: ID!, $disabled: Boolean!) {
    setApiKeyDisabled(id: $id, disabled: $disabled) {
      id
    }
  }
`);function it({revokedAt:e,expiresAt:t,disabled:n}){return e?`REVOKED`:t&&Date.parse(t)<=Date.now()?`EXPIRED`:n?`DISABLED`:`ACTIVE`}function at(){let e=o(rt,{},e=>e.apiKeys,{counted:[`key`]}),{key:n,may:i}=t(),c=J.jsx(f,{variant:`primary`,icon:E,onClick:()=>r(nt,{}),children:`New key`});return J.jsx(a,{title:`Keys`,tabs:Y,actions:c,children:J.jsx(l,{query:e,empty:J.jsx(s,{icon:_,title:`No keys yet`,action:c,children:`Give each application a key of its own, with only the scopes that it needs.`}),children:e=>J.jsx(I,{label:`API keys`,rows:e,rowKey:({id:e})=>e,columns:[{header:`Name`,cell:({id:e,name:t})=>J.jsxs(J.Fragment,{children:[e===n.id&&J.jsxs(J.Fragment,{children:[J.jsx(h,{tone:`accent`,children:`You`}),` `]}),J.jsx(S,{to:`/keys/audit?key=${e}`,title:`What this key has done`,children:t})]})},{header:`State`,cell:e=>J.jsx(ie,{value:it(e)})},{header:`Scopes`,optional:!0,cell:({scopes:e})=>e.map(m).join(`, `)},{header:`Reaches`,kind:`fill`,optional:!0,cell:({restrictedTo:e})=>e?J.jsx(te,{ids:e}):J.jsx(`span`,{className:`muted`,children:`Everything`})},{header:`Tenant`,optional:!0,cell:({tenant:e})=>e??J.jsx(`span`,{className:`muted`,children:`All`})},{header:`Expires`,kind:`numeric`,optional:!0,cell:({expiresAt:e})=>J.jsx(L,{value:e})},{header:`Created`,kind:`numeric`,optional:!0,cell:({createdAt:e})=>J.jsx(L,{value:e})},{header:`Actions`,kind:`actions`,cell:e=>!e.revokedAt&&e.scopes.every(i)&&J.jsx(ot,{apiKey:e})}]})})})}function ot({apiKey:e}){let{id:n,name:i,disabled:a}=e,o=D($),s=t().key.id===n?`You are signed in with it, and will be signed out.`:``,l={title:`Disable ${i}?`,detail:`It stops working until another key enables it again. ${s}`,confirm:`Disable`,action:()=>c().request($,{id:n,disabled:!0})},u={title:`Revoke ${i}?`,detail:`It stops working for good, with its subscriptions and client tokens. ${s}`,confirm:`Revoke`,action:()=>c().request(Z,{id:n})};return J.jsxs(`div`,{className:`row`,children:[J.jsx(f,{variant:`ghost`,icon:ae,label:`Set the expiry of ${i}`,onClick:()=>r(Q,e)}),a?J.jsx(f,{variant:`ghost`,icon:V,label:`Enable ${i}`,busy:o.isPending,onClick:()=>o.mutate({id:n,disabled:!1})}):J.jsx(H,{variant:`ghost`,icon:B,label:`Disable ${i}`,ask:l}),J.jsx(H,{variant:`ghost`,icon:z,label:`Revoke ${i}`,ask:u})]})}function st(){return J.jsxs(re,{children:[J.jsx(k,{index:!0,element:J.jsx(at,{})}),J.jsx(k,{path:`audit`,element:J.jsx(ce,{})}),J.jsx(k,{path:`*`,element:J.jsx(n,{what:`page`,back:`/keys`})})]})}export{st as default};