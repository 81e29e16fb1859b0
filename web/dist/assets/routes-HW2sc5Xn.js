import{$ as e,At as t,B as n,Dt as r,G as i,H as a,K as o,L as s,O as c,P as l,V as u,X as d,Z as f,_t as p,f as m,fn as h,g,gn as _,j as v,k as y,pn as b,t as x,tt as S,wt as C}from"./index-DQcfiLdp.js";import{t as w}from"./download-DrX5_0aX.js";import{t as T}from"./useParam-BSKReF6-.js";import{n as ee}from"./AgentSelect-B6fwOeqC.js";import{n as te}from"./PersonFilter-Do5Bvqi_.js";import{t as E}from"./Table-CiyYXEMA.js";import{n as D,t as O}from"./scale-DSgYY8vc.js";import{t as k}from"./save-6NlythkV.js";import{t as A}from"./person-Cib84Kjt.js";var j=_(b(),1);function M(e){let t=t=>e.reduce((e,n)=>e+t(n),0),n=t(e=>e.knownCostUsd);return{calls:t(e=>e.calls),inputTokens:t(e=>e.inputTokens),cachedInputTokens:t(e=>e.cachedInputTokens),outputTokens:t(e=>e.outputTokens),costUsd:e.some(e=>e.costUsd===null)?null:n,knownCostUsd:n,savedUsd:t(e=>e.savedUsd)}}function N(e,t){return{cost:e.knownCostUsd,tokens:e.inputTokens+e.outputTokens,calls:e.calls}[t]}function P(e,t){let n=new Map;for(let r of e)n.set(r[t],[...n.get(r[t])??[],r]);return[...n].map(([e,t])=>({name:e,rows:t,total:M(t)}))}function F(e,t){if(e.length<=t)return e;let n=e.slice(t-1).flatMap(e=>e.rows);return[...e.slice(0,t-1),{name:`${e.length-t+1} others`,rows:n,total:M(n)}]}var I=(t,n)=>n===`cost`?i(t):e(N(t,n)),L=e=>new Date(e).toLocaleDateString(void 0,{month:`short`,day:`numeric`,timeZone:`UTC`}),R=h(),z=6;function B({groups:t,days:n,measure:r}){let[i,a]=j.useState(null),o=F(t,z),s=(e,t)=>M(e.rows.filter(e=>e.day===t)),c=n.map(e=>({day:e,values:o.map(t=>N(s(t,e),r))})),l=D(Math.max(...c.map(({values:e})=>e.reduce((e,t)=>e+t,0))),5,r===`cost`?0:1),u=e=>`${100*e/(l.at(-1)??1)}%`,d=Math.ceil(n.length/5);return R.jsxs(`figure`,{className:`card stack`,children:[R.jsxs(`div`,{className:`chart`,role:`img`,"aria-label":`Daily ${r}. The tables below have the figures.`,onPointerLeave:()=>a(null),children:[l.map(t=>R.jsx(`div`,{className:`chart-mark`,style:{bottom:u(t)},children:R.jsx(`span`,{children:r===`cost`?f(t):e(t)})},t)),c.map(({day:e,values:t},n)=>R.jsxs(`div`,{className:`chart-day`,onPointerEnter:()=>a(e),children:[t.map((e,t)=>R.jsx(`div`,{"data-series":t,style:{height:u(e)}},t)),n%d===Math.floor(d/2)&&R.jsx(`span`,{children:L(e)})]},e))]}),R.jsxs(`figcaption`,{className:`row wrap small chart-legend`,children:[R.jsx(`strong`,{children:i?L(i):`In all`}),o.map((e,t)=>R.jsxs(`span`,{className:`row`,children:[R.jsx(`i`,{"data-series":t}),R.jsx(`span`,{className:`truncate`,children:e.name}),R.jsx(`span`,{className:`muted numeric`,children:I(i?s(e,i):e.total,r)})]},e.name))]})]})}var V=/^\P{L}|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/ ]?\d+$/iu,ne=new Intl.NumberFormat(`en-US`,{useGrouping:!1,maximumFractionDigits:9});function H(e){return e instanceof Date?e.toISOString().slice(0,10):typeof e==`number`?ne.format(e):`"${V.test(e)?`'`:``}${e.replaceAll(`"`,`""`)}"`}var U=e=>`﻿${e.map(e=>`${e.map(H).join(`,`)}\r
`).join(``)}`,W=(e,t)=>k(e,new Blob([U(t)],{type:`text/csv`})),G=r(`
  query UsageInFull($from: String!, $agentId: ID, $tenant: String, $after: String) {
    usage(groupBy: [DAY, AGENT, MODEL, END_USER], from: $from, agentId: $agentId, tenant: $tenant, first: 200, after: $after) {
      nodes {
        ...UsageFields
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`),K=[`day`,`agent`,`model`,`tenant`,`end_user`],q=[`calls`,`input_tokens`,`cached_input_tokens`,`output_tokens`,`known_cost_usd`,`has_unpriced_calls`,`saved_usd`];async function J(e,n,r){let i=[[...K,...q]],a;do{let{nodes:o,pageInfo:s}=(await t().request(G,{from:e,agentId:n||null,tenant:r||null,after:a})).usage;for(let{day:e,agent:t,agentId:n,modelId:r,tenant:a,endUser:s,calls:c,usage:l,savedUsd:u}of o)i.push([new Date(e??``),t?.name??`deleted agent ${S(n??``)}`,r??``,a??``,s??``,c,l.inputTokens,l.cachedInputTokens,l.outputTokens,l.knownCostUsd,l.costUsd==null?`yes`:`no`,u]);a=s.hasNextPage?s.endCursor:null}while(a);W(`${[`roost-usage`,n,r,`from`,e].filter(Boolean).join(`-`)}.csv`,i)}r(`
  fragment UsageFields on UsageRow {
    day
    agentId
    modelId
    tenant
    endUser
    calls
    savedUsd
    agent {
      name
    }
    usage {
      inputTokens
      cachedInputTokens
      outputTokens
      costUsd
      knownCostUsd
    }
  }
`);var Y=r(`
  query UsageByDay($by: UsageDimension!, $from: String!, $agentId: ID, $tenant: String, $after: String) {
    usage(groupBy: [DAY, $by], from: $from, agentId: $agentId, tenant: $tenant, first: 200, after: $after) {
      nodes {
        ...UsageFields
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`),X={agent:{label:`Agent`,dimension:`AGENT`,nameOf:e=>e.agent?.name??`Deleted agents`},model:{label:`Model`,dimension:`MODEL`,nameOf:e=>e.modelId??``},tenant:{label:`Tenant`,dimension:`TENANT`,nameOf:e=>e.tenant??`(no tenant)`},endUser:{label:`End user`,dimension:`END_USER`,nameOf:e=>A({tenant:e.tenant,endUser:e.endUser??`(no end user)`})}};function Z(e,t,n,r,i){let{dimension:a,nameOf:o}=X[r],s=C(Y,{by:a,from:e,agentId:t||null,tenant:n||null},e=>e.usage,{enabled:i});j.useEffect(()=>{s.hasMore&&!s.loadingMore&&!s.error&&s.loadMore()});let c=s.data?.map(e=>({...e.usage,day:e.day??``,name:o(e),costUsd:e.usage.costUsd??null,calls:e.calls,savedUsd:e.savedUsd}));return{...s,data:s.hasMore?void 0:c}}var re={7:`7 days`,30:`30 days`,90:`90 days`},ie={cost:`Cost`,tokens:`Tokens`,calls:`Calls`},ae={agent:`By agent`,model:`By model`,tenant:`By tenant`,endUser:`By end user`};function Q(e,t,n){let[r,i]=T(e,n);return{options:t,onValue:i,value:Object.hasOwn(t,r)?r:n}}function oe(){let{agent:e,select:t,ready:n}=ee(),{tenant:r,input:i}=te(),o=Q(`days`,re,`30`),d=Q(`by`,ae,e?`model`:`agent`),f=O(Number(o.value),Date.now()),h=f[0]??``,g=Z(h,e,r,d.value,n),_=x(()=>J(h,e,r)),y=R.jsx(l,{icon:p,title:`No usage in this period`,action:R.jsx(a,{to:`/chat`,children:`Chat with an agent`}),children:`Tokens and cost show here once an agent has called a model.`});return R.jsxs(c,{title:`Usage`,actions:R.jsx(u,{icon:w,busy:_.isPending,onClick:()=>_.mutate(),children:`Export CSV`}),children:[R.jsxs(v,{children:[R.jsx(m,{label:`Period`,...o}),R.jsx(m,{label:`Grouping`,...d}),t,i]}),R.jsx(s,{query:g,children:e=>e.length===0?y:R.jsx(se,{rows:e,days:f,by:d.value})})]})}function se({rows:t,days:r,by:a}){let s=Q(`measure`,ie,`cost`),c=M(t),l=P(t,`name`).sort((e,t)=>N(t.total,s.value)-N(e.total,s.value));return R.jsxs(R.Fragment,{children:[R.jsx(g,{stats:{Cost:i(c),"Model calls":o(c.calls),Tokens:e(N(c,`tokens`)),"Saved by routing":f(c.savedUsd)}}),R.jsxs(`p`,{className:`muted small`,children:[`In full: `,i(c,d),`, for `,o(c.inputTokens),` input and `,o(c.outputTokens),` output tokens. The saving is against the model whose quality an agent keeps, or else against its dearest candidate.`]}),c.costUsd===null&&R.jsx(n,{children:`The cost leaves out the calls whose price is unknown. To price a model's later calls, list it under its connection's models.`}),R.jsx(y,{title:`Each day, in UTC`,actions:R.jsx(m,{label:`Measure`,...s}),children:R.jsx(B,{groups:l,days:r,measure:s.value})}),R.jsx($,{name:X[a].label,groups:l}),R.jsxs(`details`,{className:`stack`,children:[R.jsx(`summary`,{className:`muted`,children:`The days as a table`}),R.jsx($,{name:`Day`,groups:P(t,`day`).reverse()})]})]})}function $({name:e,groups:t}){return R.jsx(E,{label:`Usage by ${e.toLowerCase()}`,rows:t,rowKey:({name:e})=>e,columns:[{header:e,kind:`fill`,cell:({name:e})=>e},{header:`Calls`,kind:`numeric`,cell:({total:e})=>o(e.calls)},{header:`Input`,kind:`numeric`,optional:!0,cell:({total:e})=>o(e.inputTokens)},{header:`Of which cached`,kind:`numeric`,optional:!0,cell:({total:e})=>o(e.cachedInputTokens)},{header:`Output`,kind:`numeric`,optional:!0,cell:({total:e})=>o(e.outputTokens)},{header:`Cost`,kind:`numeric`,cell:({total:e})=>i(e,d)},{header:`Saved`,kind:`numeric`,optional:!0,cell:({total:e})=>d(e.savedUsd)}]})}export{oe as default};