import{t as e}from"./download-DrX5_0aX.js";import{At as t,B as n,Dt as r,E as i,Et as a,G as o,H as s,K as c,L as l,M as u,O as ee,R as d,S as f,Tt as p,V as m,X as te,Y as h,Z as g,_,d as v,en as y,fn as ne,g as b,gn as x,j as S,k as C,n as w,p as T,pn as E,pt as D,t as O,u as k,wt as A}from"./index-DQcfiLdp.js";import{t as re}from"./save-6NlythkV.js";import{t as ie}from"./PersonFilter-Do5Bvqi_.js";import{n as ae,t as j}from"./EraseEndUser-Ckh8qA94.js";import{n as M,t as N}from"./person-Cib84Kjt.js";import{i as P}from"./useFields-BURBs2Dy.js";import{t as F}from"./filters-C9Y17OWK.js";import{t as I}from"./pencil-BwYt-vj1.js";import{t as L}from"./trash-CeQ2C1zQ.js";import{i as R,r as z}from"./paths-C3kYb1sM.js";import{n as B}from"./Confirm-DZ5o0c8y.js";import{t as V}from"./Table-CiyYXEMA.js";import{t as H}from"./Time-Dim5xsSn.js";import{t as U}from"./ban-DMwBllAs.js";r(`
  fragment BudgetFields on Budget {
    holder
    tenant
    endUser
    isDefault
    period
    usd
  }
`);var W=r(`
  mutation SetBudget($tenant: String, $endUser: String, $period: BudgetPeriod!, $usd: Float) {
    setBudget(tenant: $tenant, endUser: $endUser, period: $period, usd: $usd)
  }
`),G=r(`
  mutation SetDefaultBudget($holder: BudgetHolder!, $tenant: String, $period: BudgetPeriod!, $usd: Float) {
    setDefaultBudget(holder: $holder, tenant: $tenant, period: $period, usd: $usd)
  }
`);function K({holder:e,tenant:n,endUser:r,isDefault:i,period:a},o){return i?t().request(G,{holder:e,tenant:n,period:a,usd:o},{idempotent:!0}):t().request(W,{tenant:n,endUser:r,period:a,usd:o},{idempotent:!0})}function q(e){return e.isDefault?e.holder===`TENANT`?`each tenant`:N({tenant:e.tenant,endUser:`each end user`}):N(e)}var J=ne(),Y={tenant:{label:`One tenant`,holder:`TENANT`,isDefault:!1},person:{label:`One end user`,holder:`END_USER`,isDefault:!1},tenants:{label:`Each tenant that has none`,holder:`TENANT`,isDefault:!0},people:{label:`Each end user who has none`,holder:`END_USER`,isDefault:!0}};function X({person:e,budget:t,onClose:n}){let[r,i]=P({kind:function(e,t){return t?.isDefault?t.holder===`TENANT`?`tenants`:`people`:e.endUser?`person`:`tenant`}(e,t),tenant:e.tenant??``,endUser:e.endUser??``,period:t?.period??`MONTH`,usd:t?.usd.toString()??``}),{kind:a,period:o}=r,s=M({tenant:a===`tenants`?null:r.tenant,endUser:a===`person`?r.endUser:null}),c=O(()=>K({...Y[a],...s,period:o},Number(r.usd)),{inline:!0,success:`Saved`,onSuccess:n});return J.jsxs(f,{title:t?`Change a budget`:`Set a budget`,submit:`Save`,mutation:c,onSubmit:()=>c.mutate(),onClose:n,children:[J.jsx(k,{label:`For`,children:J.jsx(T,{disabled:!!t,value:a,onValue:e=>i(`kind`).onValue(e),children:Object.entries(Y).map(([e,{label:t}])=>J.jsx(`option`,{value:e,children:t},e))})}),a!==`tenants`&&J.jsx(k,{label:`Tenant`,children:J.jsx(v,{disabled:!!t,required:a===`tenant`,placeholder:{tenant:``,person:`None`,people:`Any`}[a],...i(`tenant`)})}),a===`person`&&J.jsx(k,{label:`End user`,children:J.jsx(v,{disabled:!!t,required:!0,...i(`endUser`)})}),J.jsx(k,{label:`Period`,children:J.jsx(F,{values:t?[t.period]:[`DAY`,`MONTH`],...i(`period`)})}),J.jsx(k,{label:`USD`,hint:`What has been spent in this period counts. It replaces any such budget for the same period.`,children:J.jsx(v,{required:!0,type:`number`,min:0,step:`any`,...i(`usd`)})})]})}var oe=r(`
  query BudgetList($tenant: String, $after: String, $counted: Boolean! = false) {
    budgets(tenant: $tenant, after: $after) {
      nodes {
        ...BudgetFields
      }
      totalCount @include(if: $counted)
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`),se=r(`
  query BudgetStandings($tenant: String, $endUser: String) {
    budgetStandings(tenant: $tenant, endUser: $endUser) {
      spentUsd
      resetsAt
      budget {
        ...BudgetFields
      }
    }
  }
`),Z=({holder:e,tenant:t,endUser:n,isDefault:r,period:i})=>JSON.stringify([e,t,n,r,i]);function ce({tenant:e}){let t=A(oe,{tenant:e},e=>e.budgets,{counted:[`budget set`,`budgets set`]});return J.jsx(d,{query:t,empty:!e&&J.jsx(`p`,{className:`muted`,children:`None has been set.`}),children:e=>J.jsx(V,{label:`Budgets`,rows:e,rowKey:Z,columns:[{header:`For`,kind:`fill`,cell:e=>e.isDefault?q(e):J.jsx(y,{to:R(e),children:q(e)})},{header:`Period`,cell:({period:e})=>h(e)},{header:`Limit`,kind:`numeric`,cell:({usd:e})=>te(e)},{header:`Actions`,kind:`actions`,cell:e=>J.jsx(de,{budget:e})}]})})}function le({person:e}){let t=p(se,e,{pollMs:1e4});return J.jsx(l,{query:t,children:({budgetStandings:e})=>e.length===0?J.jsx(`p`,{className:`muted`,children:`No budget applies.`}):J.jsx(V,{label:`Standing`,rows:e,rowKey:({budget:e})=>Z(e),columns:[{header:`Applies now`,kind:`fill`,cell:({budget:e})=>q(e)},{header:`Period`,optional:!0,cell:({budget:e})=>h(e.period)},{header:`Spent`,kind:`numeric`,cell:({spentUsd:e,budget:t})=>`${g(e)} of ${g(t.usd)}`},{header:`Used`,kind:`numeric`,cell:({spentUsd:e,budget:t})=>J.jsx(ue,{share:t.usd>0?e/t.usd:1})},{header:`Resets`,kind:`numeric`,optional:!0,cell:({resetsAt:e})=>J.jsx(H,{value:e})}]})})}function ue({share:e}){return J.jsxs(_,{tone:e>=1?`danger`:e>=.8?`warning`:`neutral`,children:[Math.floor(e*100),`%`]})}function de({budget:e}){let t=`the budget of ${q(e)} for a ${e.period.toLowerCase()}`,n={title:`Lift ${t}?`,detail:`Any wider default applies from then on. Without one, nothing takes its place.`,confirm:`Lift`,action:()=>K(e,null)};return J.jsx(u,{to:`MANAGE_ALL`,children:J.jsxs(`div`,{className:`row`,children:[J.jsx(m,{variant:`ghost`,icon:I,label:`Change ${t}`,onClick:()=>i(X,{person:e,budget:e})}),J.jsx(B,{variant:`ghost`,icon:L,label:`Lift ${t}`,ask:n})]})})}var et=x(E(),1),tt=r(`
  query TenantRecords($name: String!) {
    tenant(name: $name) {
      sessions
      executions
      memories
    }
  }
`);function Q({person:e}){let{tenant:t,endUser:r}=e,i=p(tt,{name:t??``},{enabled:!r}),a=p(j,{tenant:t,name:r??``},{enabled:!!r}),o=r?{...a,data:a.data?.endUser}:{...i,data:i.data?.tenant},s=(e,n)=>J.jsx(y,{to:z(e,{tenant:t,endUser:r}),children:c(n)});return J.jsx(l,{query:o,children:t=>t?J.jsx(b,{stats:{Sessions:c(t.sessions),Executions:s(`/executions`,t.executions),Memories:s(`/memory`,t.memories)}}):J.jsxs(n,{children:[`Nothing is kept of `,N(e),`. Names are exact, in the same letter case.`]})})}var $=r(`
  mutation RevokeClientTokens($tenant: String, $endUser: String) {
    revokeClientTokens(tenant: $tenant, endUser: $endUser)
  }
`);function nt({person:e}){return J.jsx(u,{to:`EXECUTE_PEOPLE`,children:J.jsx(m,{icon:U,onClick:()=>i(rt,{person:e}),children:`Revoke tokens…`})})}function rt({person:e,onClose:t}){let n=w($,{inline:!0,success:`Revoked`,onSuccess:t}),r=`Revoke the tokens of ${N(e)}?`;return J.jsx(f,{title:r,submit:`Revoke`,danger:!0,mutation:n,onSubmit:()=>n.mutate(e),onClose:t,children:J.jsx(`p`,{className:`muted`,children:`Their client tokens and open subscriptions end. Tokens that your back end makes afterwards work.`})})}function it({tenant:e}){return J.jsx(u,{to:`MANAGE_ALL`,children:J.jsx(m,{icon:L,onClick:()=>i(at,{tenant:e}),children:`Forget…`})})}function at({tenant:e,onClose:n}){let[r,i]=et.useState(``),a=O(()=>t().forgetTenant(e),{inline:!0,success:`Forgot ${e}`,onSuccess:n});return J.jsxs(f,{title:`Forget ${e}?`,submit:`Forget`,danger:!0,disabled:r!==e,mutation:a,onSubmit:()=>a.mutate(),onClose:n,children:[J.jsx(Q,{person:{tenant:e}}),J.jsx(`p`,{className:`muted`,children:`This erases the tenant and all its people under all your agents, with their files and budgets. Usage totals stay, without the names. It ends no key and no token, so revoke those first. This cannot be undone.`}),J.jsx(k,{label:`Its name, to confirm`,children:J.jsx(v,{required:!0,value:r,onValue:i})})]})}var ot=r(`
  query MonthsUsage($by: UsageDimension!, $tenant: String, $from: String!, $after: String) {
    usage(groupBy: [$by], tenant: $tenant, from: $from, after: $after) {
      nodes {
        ...UsageFields
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`),st=()=>`${new Date().toISOString().slice(0,7)}-01`;function ct({tenant:e}){let[t,n]=e?[`END_USER`,`End user`]:[`TENANT`,`Tenant`],r=A(ot,{by:t,tenant:e,from:st()},e=>e.usage),i=r.data?.filter(t=>e?t.endUser:t.tenant);return J.jsx(C,{title:`${n}s this month`,hint:`Those who have used a model, by name. The fields above find any other.`,actions:J.jsx(s,{to:z(`/usage`,{tenant:e,by:e?`endUser`:`tenant`}),children:`Usage by day`}),children:J.jsx(d,{query:{...r,data:i},empty:J.jsx(`p`,{className:`muted`,children:`None yet.`}),children:e=>J.jsx(V,{label:`${n}s`,rows:e,rowKey:R,to:R,columns:[{header:n,kind:`fill`,cell:e=>e.endUser??e.tenant},{header:`Model calls`,kind:`numeric`,cell:({calls:e})=>c(e)},{header:`Cost`,kind:`numeric`,cell:({usage:e})=>o(e)}]})})})}function lt(){let{person:e,inputs:t}=ie(),n=a().key.tenant??null,r={...e,tenant:e.tenant??n},{tenant:o,endUser:s}=r,c=!!(o??s);return J.jsxs(ee,{title:`Tenants`,actions:J.jsxs(J.Fragment,{children:[o&&!s&&J.jsx(ut,{tenant:o}),c&&J.jsx(nt,{person:r}),o&&!s&&J.jsx(it,{tenant:o}),s&&J.jsx(ae,{person:r})]}),children:[J.jsx(S,{children:t}),c&&J.jsx(Q,{person:r}),J.jsxs(C,{title:`Budgets`,hint:`Hard caps across all your agents, for a UTC day or month.`,actions:J.jsx(u,{to:`MANAGE_ALL`,children:J.jsx(m,{icon:D,onClick:()=>i(X,{person:r}),children:`Set a budget`})}),children:[c&&J.jsx(le,{person:r}),!s&&J.jsx(ce,{tenant:o})]}),!s&&J.jsx(ct,{tenant:o})]})}function ut({tenant:n}){let r=O(async()=>re(`${n}.zip`,await t().exportTenant(n)));return J.jsx(m,{icon:e,busy:r.isPending,onClick:()=>r.mutate(),children:`Export`})}export{lt as default};