import{t as e}from"./download-wyeI8NsP.js";import{At as t,B as n,E as r,G as i,H as a,K as o,L as s,M as c,O as l,Ot as u,Pt as d,R as f,S as p,V as m,X as h,Y as g,Z as _,_ as v,_n as y,bn as b,d as x,g as ee,gn as te,in as S,j as C,jt as w,k as T,kt as E,mt as D,n as O,p as k,t as A,u as j}from"./index-BgTNCDel.js";import{t as ne}from"./save-6NlythkV.js";import{t as re}from"./PersonFilter-DQBxoxSa.js";import{n as ie,t as ae}from"./EraseEndUser-CI_mTBwj.js";import{n as M,t as N}from"./person-Cib84Kjt.js";import{a as P}from"./useFields-jVK2JVjH.js";import{t as F}from"./filters-TgV8jQP7.js";import{t as I}from"./pencil-czC4Fs1g.js";import{t as L}from"./trash-28NPPxGD.js";import{i as R,r as z}from"./paths-C3kYb1sM.js";import{n as B}from"./Confirm-DSK0fs0L.js";import{t as V}from"./Table-jafzwaNm.js";import{t as H}from"./Time-B8edZbX6.js";import{t as U}from"./ban-CsuYHbro.js";w(`
  fragment BudgetFields on Budget {
    holder
    tenant
    endUser
    isDefault
    period
    usd
  }
`);var W=w(`
  mutation SetBudget($tenant: String, $endUser: String, $period: BudgetPeriod!, $usd: Float) {
    setBudget(tenant: $tenant, endUser: $endUser, period: $period, usd: $usd)
  }
`),G=w(`
  mutation SetDefaultBudget($holder: BudgetHolder!, $tenant: String, $period: BudgetPeriod!, $usd: Float) {
    setDefaultBudget(holder: $holder, tenant: $tenant, period: $period, usd: $usd)
  }
`);function K({holder:e,tenant:t,endUser:n,isDefault:r,period:i},a){return r?d().request(G,{holder:e,tenant:t,period:i,usd:a},{idempotent:!0}):d().request(W,{tenant:t,endUser:n,period:i,usd:a},{idempotent:!0})}function q(e){return e.isDefault?e.holder===`TENANT`?`each tenant`:N({tenant:e.tenant,endUser:`each end user`}):N(e)}var J=te(),Y={tenant:{label:`One tenant`,holder:`TENANT`,isDefault:!1},person:{label:`One end user`,holder:`END_USER`,isDefault:!1},tenants:{label:`Each tenant that has none`,holder:`TENANT`,isDefault:!0},people:{label:`Each end user who has none`,holder:`END_USER`,isDefault:!0}};function X({person:e,budget:t,onClose:n}){let[r,i]=P({kind:function(e,t){return t?.isDefault?t.holder===`TENANT`?`tenants`:`people`:e.endUser?`person`:`tenant`}(e,t),tenant:e.tenant??``,endUser:e.endUser??``,period:t?.period??`MONTH`,usd:t?.usd.toString()??``}),{kind:a,period:o}=r,s=M({tenant:a===`tenants`?null:r.tenant,endUser:a===`person`?r.endUser:null}),c=A(()=>K({...Y[a],...s,period:o},Number(r.usd)),{inline:!0,success:`Saved`,onSuccess:n});return J.jsxs(p,{title:t?`Change a budget`:`Set a budget`,submit:`Save`,mutation:c,onSubmit:()=>c.mutate(),onClose:n,children:[J.jsx(j,{label:`For`,children:J.jsx(k,{disabled:!!t,value:a,onValue:e=>i(`kind`).onValue(e),children:Object.entries(Y).map(([e,{label:t}])=>J.jsx(`option`,{value:e,children:t},e))})}),a!==`tenants`&&J.jsx(j,{label:`Tenant`,children:J.jsx(x,{disabled:!!t,required:a===`tenant`,placeholder:{tenant:``,person:`None`,people:`Any`}[a],...i(`tenant`)})}),a===`person`&&J.jsx(j,{label:`End user`,children:J.jsx(x,{disabled:!!t,required:!0,...i(`endUser`)})}),J.jsx(j,{label:`Period`,children:J.jsx(F,{values:t?[t.period]:[`DAY`,`MONTH`],...i(`period`)})}),J.jsx(j,{label:`USD`,hint:`What has been spent in this period counts. It replaces any such budget for the same period.`,children:J.jsx(x,{required:!0,type:`number`,min:0,step:`any`,...i(`usd`)})})]})}var oe=w(`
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
`),se=w(`
  query BudgetStandings($tenant: String, $endUser: String) {
    budgetStandings(tenant: $tenant, endUser: $endUser) {
      spentUsd
      resetsAt
      budget {
        ...BudgetFields
      }
    }
  }
`),Z=({holder:e,tenant:t,endUser:n,isDefault:r,period:i})=>JSON.stringify([e,t,n,r,i]);function ce({tenant:e}){let t=u(oe,{tenant:e},e=>e.budgets,{counted:[`budget set`,`budgets set`]});return J.jsx(f,{query:t,empty:!e&&J.jsx(`p`,{className:`muted`,children:`None has been set.`}),children:e=>J.jsx(V,{label:`Budgets`,rows:e,rowKey:Z,columns:[{header:`For`,kind:`fill`,cell:e=>e.isDefault?q(e):J.jsx(S,{to:R(e),children:q(e)})},{header:`Period`,cell:({period:e})=>g(e)},{header:`Limit`,kind:`numeric`,cell:({usd:e})=>h(e)},{header:`Actions`,kind:`actions`,cell:e=>J.jsx(de,{budget:e})}]})})}function le({person:e}){let t=E(se,e,{pollMs:1e4});return J.jsx(s,{query:t,children:({budgetStandings:e})=>e.length===0?J.jsx(`p`,{className:`muted`,children:`No budget applies.`}):J.jsx(V,{label:`Standing`,rows:e,rowKey:({budget:e})=>Z(e),columns:[{header:`Applies now`,kind:`fill`,cell:({budget:e})=>q(e)},{header:`Period`,optional:!0,cell:({budget:e})=>g(e.period)},{header:`Spent`,kind:`numeric`,cell:({spentUsd:e,budget:t})=>`${_(e)} of ${_(t.usd)}`},{header:`Used`,kind:`numeric`,cell:({spentUsd:e,budget:t})=>J.jsx(ue,{share:t.usd>0?e/t.usd:1})},{header:`Resets`,kind:`numeric`,optional:!0,cell:({resetsAt:e})=>J.jsx(H,{value:e})}]})})}function ue({share:e}){return J.jsxs(v,{tone:e>=1?`danger`:e>=.8?`warning`:`neutral`,children:[Math.floor(e*100),`%`]})}function de({budget:e}){let t=`the budget of ${q(e)} for a ${e.period.toLowerCase()}`,n={title:`Lift ${t}?`,detail:`Any wider default applies from then on. Without one, nothing takes its place.`,confirm:`Lift`,action:()=>K(e,null)};return J.jsx(c,{to:`MANAGE_ALL`,children:J.jsxs(`div`,{className:`row`,children:[J.jsx(m,{variant:`ghost`,icon:I,label:`Change ${t}`,onClick:()=>r(X,{person:e,budget:e})}),J.jsx(B,{variant:`ghost`,icon:L,label:`Lift ${t}`,ask:n})]})})}var et=b(y(),1),tt=w(`
  query TenantRecords($name: String!) {
    tenant(name: $name) {
      sessions
      executions
      memories
    }
  }
`);function Q({person:e}){let{tenant:t,endUser:r}=e,i=E(tt,{name:t??``},{enabled:!r}),a=E(ae,{tenant:t,name:r??``},{enabled:!!r}),c=r?{...a,data:a.data?.endUser}:{...i,data:i.data?.tenant},l=(e,n)=>J.jsx(S,{to:z(e,{tenant:t,endUser:r}),children:o(n)});return J.jsx(s,{query:c,children:t=>t?J.jsx(ee,{stats:{Sessions:o(t.sessions),Executions:l(`/executions`,t.executions),Memories:l(`/memory`,t.memories)}}):J.jsxs(n,{children:[`Nothing is kept of `,N(e),`. Names are exact, in the same letter case.`]})})}var $=w(`
  mutation RevokeClientTokens($tenant: String, $endUser: String) {
    revokeClientTokens(tenant: $tenant, endUser: $endUser)
  }
`);function nt({person:e}){return J.jsx(c,{to:`EXECUTE_PEOPLE`,children:J.jsx(m,{icon:U,onClick:()=>r(rt,{person:e}),children:`Revoke tokens…`})})}function rt({person:e,onClose:t}){let n=O($,{inline:!0,success:`Revoked`,onSuccess:t}),r=`Revoke the tokens of ${N(e)}?`;return J.jsx(p,{title:r,submit:`Revoke`,danger:!0,mutation:n,onSubmit:()=>n.mutate(e),onClose:t,children:J.jsx(`p`,{className:`muted`,children:`Their client tokens and open subscriptions end. Tokens that your back end makes afterwards work.`})})}function it({tenant:e}){return J.jsx(c,{to:`MANAGE_ALL`,children:J.jsx(m,{icon:L,onClick:()=>r(at,{tenant:e}),children:`Forget…`})})}function at({tenant:e,onClose:t}){let[n,r]=et.useState(``),i=A(()=>d().forgetTenant(e),{inline:!0,success:`Forgot ${e}`,onSuccess:t});return J.jsxs(p,{title:`Forget ${e}?`,submit:`Forget`,danger:!0,disabled:n!==e,mutation:i,onSubmit:()=>i.mutate(),onClose:t,children:[J.jsx(Q,{person:{tenant:e}}),J.jsx(`p`,{className:`muted`,children:`This erases the tenant and all its people under all your agents, with their files and budgets. Usage totals stay, without the names. It ends no key and no token, so revoke those first. This cannot be undone.`}),J.jsx(j,{label:`Its name, to confirm`,children:J.jsx(x,{required:!0,value:n,onValue:r})})]})}var ot=w(`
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
`),st=()=>`${new Date().toISOString().slice(0,7)}-01`;function ct({tenant:e}){let[t,n]=e?[`END_USER`,`End user`]:[`TENANT`,`Tenant`],r=u(ot,{by:t,tenant:e,from:st()},e=>e.usage),s=r.data?.filter(t=>e?t.endUser:t.tenant);return J.jsx(T,{title:`${n}s this month`,hint:`Those who have used a model, by name. The fields above find any other.`,actions:J.jsx(a,{to:z(`/usage`,{tenant:e,by:e?`endUser`:`tenant`}),children:`Usage by day`}),children:J.jsx(f,{query:{...r,data:s},empty:J.jsx(`p`,{className:`muted`,children:`None yet.`}),children:e=>J.jsx(V,{label:`${n}s`,rows:e,rowKey:R,to:R,columns:[{header:n,kind:`fill`,cell:e=>e.endUser??e.tenant},{header:`Model calls`,kind:`numeric`,cell:({calls:e})=>o(e)},{header:`Cost`,kind:`numeric`,cell:({usage:e})=>i(e)}]})})})}function lt(){let{person:e,inputs:n}=re(),i=t().key.tenant??null,a={...e,tenant:e.tenant??i},{tenant:o,endUser:s}=a,u=!!(o??s);return J.jsxs(l,{title:`Tenants`,actions:J.jsxs(J.Fragment,{children:[o&&!s&&J.jsx(ut,{tenant:o}),u&&J.jsx(nt,{person:a}),o&&!s&&J.jsx(it,{tenant:o}),s&&J.jsx(ie,{person:a})]}),children:[J.jsx(C,{children:n}),u&&J.jsx(Q,{person:a}),J.jsxs(T,{title:`Budgets`,hint:`Hard caps across all your agents, for a UTC day or month.`,actions:J.jsx(c,{to:`MANAGE_ALL`,children:J.jsx(m,{icon:D,onClick:()=>r(X,{person:a}),children:`Set a budget`})}),children:[u&&J.jsx(le,{person:a}),!s&&J.jsx(ce,{tenant:o})]}),!s&&J.jsx(ct,{tenant:o})]})}function ut({tenant:t}){let n=A(async()=>ne(`${t}.zip`,await d().exportTenant(t)));return J.jsx(m,{icon:e,busy:n.isPending,onClick:()=>n.mutate(),children:`Export`})}export{lt as default};