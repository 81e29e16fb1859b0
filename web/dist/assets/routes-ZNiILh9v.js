import{B as e,G as t,H as n,K as r,L as i,O as a,Ot as o,P as s,Pt as c,V as l,X as u,Z as d,_n as f,bn as p,bt as m,et as h,f as g,g as _,gn as v,j as y,jt as b,k as x,nt as S,t as C}from"./index-BgTNCDel.js";import{t as w}from"./download-wyeI8NsP.js";import{t as T}from"./useParam-DZsh-7QW.js";import{n as E}from"./AgentSelect-DaCAdV95.js";import{n as ee}from"./PersonFilter-DQBxoxSa.js";import{t as te}from"./Table-jafzwaNm.js";import{n as D,r as O,t as k}from"./scale-D_2AKze2.js";import{t as A}from"./save-6NlythkV.js";import{t as j}from"./person-Cib84Kjt.js";var M=p(f(),1);function N(e){let t=t=>e.reduce((e,n)=>e+t(n),0),n=t(e=>e.knownCostUsd);return{calls:t(e=>e.calls),inputTokens:t(e=>e.inputTokens),cachedInputTokens:t(e=>e.cachedInputTokens),outputTokens:t(e=>e.outputTokens),costUsd:e.some(e=>e.costUsd===null)?null:n,knownCostUsd:n,savedUsd:t(e=>e.savedUsd)}}function P(e,t){return{cost:e.knownCostUsd,tokens:e.inputTokens+e.outputTokens,calls:e.calls}[t]}function F(e,t){let n=new Map;for(let r of e)n.set(r[t],[...n.get(r[t])??[],r]);return[...n].map(([e,t])=>({name:e,rows:t,total:N(t)}))}function I(e,t){if(e.length<=t)return e;let n=e.slice(t-1).flatMap(e=>e.rows);return[...e.slice(0,t-1),{name:`${e.length-t+1} others`,rows:n,total:N(n)}]}var L=(e,n)=>n===`cost`?t(e):h(P(e,n)),R=e=>new Date(e).toLocaleDateString(void 0,{month:`short`,day:`numeric`,timeZone:`UTC`}),z=v(),B=6;function V({groups:e,days:t,measure:n}){let[r,i]=M.useState(null),a=I(e,B),o=(e,t)=>N(e.rows.filter(e=>e.day===t)),s=t.map(e=>({day:e,values:a.map(t=>P(o(t,e),n))})),c=O(Math.max(...s.map(({values:e})=>e.reduce((e,t)=>e+t,0))),5,n===`cost`?0:1),l=e=>`${100*e/(c.at(-1)??1)}%`,u=Math.ceil(t.length/5);return z.jsxs(`figure`,{className:`card stack`,children:[z.jsxs(`div`,{className:`chart`,role:`img`,"aria-label":`Daily ${n}. The tables below have the figures.`,onPointerLeave:()=>i(null),children:[c.map(e=>z.jsx(`div`,{className:`chart-mark`,style:{bottom:l(e)},children:z.jsx(`span`,{children:n===`cost`?d(e):h(e)})},e)),s.map(({day:e,values:t},n)=>z.jsxs(`div`,{className:`chart-day`,onPointerEnter:()=>i(e),children:[t.map((e,t)=>z.jsx(`div`,{"data-series":t,style:{height:l(e)}},t)),n%u===Math.floor(u/2)&&z.jsx(`span`,{children:R(e)})]},e))]}),z.jsxs(`figcaption`,{className:`row wrap small chart-legend`,children:[z.jsx(`strong`,{children:r?R(r):`In all`}),a.map((e,t)=>z.jsxs(`span`,{className:`row`,children:[z.jsx(`i`,{"data-series":t}),z.jsx(`span`,{className:`truncate`,children:e.name}),z.jsx(`span`,{className:`muted numeric`,children:L(r?o(e,r):e.total,n)})]},e.name))]})]})}var H=/^\P{L}|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/ ]?\d+$/iu,U=new Intl.NumberFormat(`en-US`,{useGrouping:!1,maximumFractionDigits:9});function W(e){return e instanceof Date?e.toISOString().slice(0,10):typeof e==`number`?U.format(e):`"${H.test(e)?`'`:``}${e.replaceAll(`"`,`""`)}"`}var G=e=>`﻿${e.map(e=>`${e.map(W).join(`,`)}\r
`).join(``)}`,K=(e,t)=>A(e,new Blob([G(t)],{type:`text/csv`})),q=b(`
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
`),J=[`day`,`agent`,`model`,`tenant`,`end_user`],Y=[`calls`,`input_tokens`,`cached_input_tokens`,`output_tokens`,`known_cost_usd`,`has_unpriced_calls`,`saved_usd`];async function X(e,t,n){let r=[[...J,...Y]],i;do{let{nodes:a,pageInfo:o}=(await c().request(q,{from:e,agentId:t||null,tenant:n||null,after:i})).usage;for(let{day:e,agent:t,agentId:n,modelId:i,tenant:o,endUser:s,calls:c,usage:l,savedUsd:u}of a)r.push([new Date(e??``),t?.name??`deleted agent ${S(n??``)}`,i??``,o??``,s??``,c,l.inputTokens,l.cachedInputTokens,l.outputTokens,l.knownCostUsd,l.costUsd==null?`yes`:`no`,u]);i=o.hasNextPage?o.endCursor:null}while(i);K(`${[`roost-usage`,t,n,`from`,e].filter(Boolean).join(`-`)}.csv`,r)}b(`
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
`);var Z=b(`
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
`),Q={agent:{label:`Agent`,dimension:`AGENT`,nameOf:e=>e.agent?.name??`Deleted agents`},model:{label:`Model`,dimension:`MODEL`,nameOf:e=>e.modelId??``},tenant:{label:`Tenant`,dimension:`TENANT`,nameOf:e=>e.tenant??`(no tenant)`},endUser:{label:`End user`,dimension:`END_USER`,nameOf:e=>j({tenant:e.tenant,endUser:e.endUser??`(no end user)`})}};function ne(e,t,n,r,i){let{dimension:a,nameOf:s}=Q[r],c=o(Z,{by:a,from:e,agentId:t||null,tenant:n||null},e=>e.usage,{enabled:i});M.useEffect(()=>{c.hasMore&&!c.loadingMore&&!c.error&&c.loadMore()});let l=c.data?.map(e=>({...e.usage,day:e.day??``,name:s(e),costUsd:e.usage.costUsd??null,calls:e.calls,savedUsd:e.savedUsd}));return{...c,data:c.hasMore?void 0:l}}var re={cost:`Cost`,tokens:`Tokens`,calls:`Calls`},ie={agent:`By agent`,model:`By model`,tenant:`By tenant`,endUser:`By end user`};function ae(){let{agent:e,select:t,ready:r}=E(),{tenant:o,input:c}=ee(),u=T(`days`,D,`30`),d=T(`by`,ie,e?`model`:`agent`),f=k(Number(u.value),Date.now()),p=f[0]??``,h=ne(p,e,o,d.value,r),_=C(()=>X(p,e,o)),v=z.jsx(s,{icon:m,title:`No usage in this period`,action:z.jsx(n,{to:`/chat`,children:`Chat with an agent`}),children:`Tokens and cost show here once an agent has called a model.`});return z.jsxs(a,{title:`Usage`,actions:z.jsx(l,{icon:w,busy:_.isPending,onClick:()=>_.mutate(),children:`Export CSV`}),children:[z.jsxs(y,{children:[z.jsx(g,{label:`Period`,...u}),z.jsx(g,{label:`Grouping`,...d}),t,c]}),z.jsx(i,{query:h,children:e=>e.length===0?v:z.jsx(oe,{rows:e,days:f,by:d.value})})]})}function oe({rows:n,days:i,by:a}){let o=T(`measure`,re,`cost`),s=N(n),c=F(n,`name`).sort((e,t)=>P(t.total,o.value)-P(e.total,o.value));return z.jsxs(z.Fragment,{children:[z.jsx(_,{stats:{Cost:t(s),"Model calls":r(s.calls),Tokens:h(P(s,`tokens`)),"Saved by routing":d(s.savedUsd)}}),z.jsxs(`p`,{className:`muted small`,children:[`In full: `,t(s,u),`, for `,r(s.inputTokens),` input and `,r(s.outputTokens),` output tokens. The saving is against the model whose quality an agent keeps, or else against its dearest candidate.`]}),s.costUsd===null&&z.jsx(e,{children:`The cost leaves out the calls whose price is unknown. To price a model's later calls, list it under its connection's models.`}),z.jsx(x,{title:`Each day, in UTC`,actions:z.jsx(g,{label:`Measure`,...o}),children:z.jsx(V,{groups:c,days:i,measure:o.value})}),z.jsx($,{name:Q[a].label,groups:c}),z.jsxs(`details`,{className:`stack`,children:[z.jsx(`summary`,{className:`muted`,children:`The days as a table`}),z.jsx($,{name:`Day`,groups:F(n,`day`).reverse()})]})]})}function $({name:e,groups:n}){return z.jsx(te,{label:`Usage by ${e.toLowerCase()}`,rows:n,rowKey:({name:e})=>e,columns:[{header:e,kind:`fill`,cell:({name:e})=>e},{header:`Calls`,kind:`numeric`,cell:({total:e})=>r(e.calls)},{header:`Input`,kind:`numeric`,optional:!0,cell:({total:e})=>r(e.inputTokens)},{header:`Of which cached`,kind:`numeric`,optional:!0,cell:({total:e})=>r(e.cachedInputTokens)},{header:`Output`,kind:`numeric`,optional:!0,cell:({total:e})=>r(e.outputTokens)},{header:`Cost`,kind:`numeric`,cell:({total:e})=>t(e,u)},{header:`Saved`,kind:`numeric`,optional:!0,cell:({total:e})=>u(e.savedUsd)}]})}export{ae as default};