import{E as e,G as t,K as n,M as r,Ot as i,Pt as a,R as o,S as s,V as c,Y as l,_ as u,_n as d,b as f,bn as p,d as m,gn as h,jt as g,k as _,mt as v,p as y,t as b,tt as x,u as S,un as C,v as w,yt as T}from"./index-BgTNCDel.js";import{t as E}from"./Table-jafzwaNm.js";import{t as D}from"./Time-B8edZbX6.js";import{a as O,n as k,r as A}from"./useFields-jVK2JVjH.js";import{a as j,l as M,o as N,s as P,t as F,u as I}from"./ReplayDialog-BtfAhuYM.js";import{t as L}from"./AgentSelect-DaCAdV95.js";var R=({version:e,modelId:t})=>`Version ${e}${t?` on ${t}`:``}`,z=e=>e.map(e=>R(e).replace(`Version `,`v`)).join(`, `),B={BETTER:`success`,WORSE:`danger`,INCONCLUSIVE:`neutral`};function V(e,t,{verdict:r,wins:i,losses:a,ties:o,pValue:s}){let c=R(t).replace(`V`,`v`),l=`It did better on ${x(i,`case`)}, worse on ${n(a)} and the same on ${n(o)}.`,u=s<.001?`p < 0.001`:`p = ${Number(s.toPrecision(2))}`;if(r!==`INCONCLUSIVE`)return[`${R(e)} is ${r.toLowerCase()} than ${c}.`,`${l} Chance is unlikely to explain that (${u}).`];let d=`${R(e)} cannot be told from ${c}.`;return i+a+o===0?[d,`No case has a result on both.`]:i+a===0?[d,`They did the same on ${x(o,`case`)}. Other cases might set them apart.`]:[d,`${l} That could be chance (${u}), and does not show that they are alike. More cases would tell.`]}var H=h(),U=g(`
  query ExperimentList($agentId: ID, $datasetId: ID, $first: Int = 20, $after: String, $counted: Boolean! = false) {
    experiments(agentId: $agentId, datasetId: $datasetId, first: $first, after: $after) {
      nodes {
        id
        status
        totalTrials
        finishedTrials
        createdAt
        agent {
          name
        }
        dataset {
          name
        }
        arms {
          version
          modelId
          comparison {
            verdict
          }
        }
        usage {
          costUsd
          knownCostUsd
        }
      }
      totalCount @include(if: $counted)
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`),W=e=>i(U,e,e=>e.experiments,{pollMs:1e4,counted:[`experiment`]});function G({status:e}){return H.jsx(w,{value:e,children:e===`SUCCEEDED`?`Finished`:void 0})}function K({agent:e,dataset:t}){let n=W({agentId:e,datasetId:t,first:5});return!n.error&&!n.data?.length?null:H.jsx(_,{title:`Experiments`,children:H.jsx(o,{query:{...n,count:void 0},empty:null,children:e=>H.jsx(q,{rows:e})})})}function q({rows:e}){return H.jsx(E,{label:`Experiments`,rows:e,rowKey:({id:e})=>e,to:({id:e})=>`/experiments/${e}`,columns:[{header:`Agent`,cell:({agent:e})=>e?.name??`–`},{header:`Dataset`,optional:!0,cell:({dataset:e})=>e?.name??`–`},{header:`Compares`,kind:`fill`,cell:({arms:e})=>H.jsx(`span`,{className:`muted`,children:z(e)})},{header:`Result`,cell:e=>H.jsx(Y,{experiment:e})},{header:`Trials`,kind:`numeric`,optional:!0,cell:J},{header:`Cost`,kind:`numeric`,optional:!0,cell:({usage:e})=>t(e)},{header:`Started`,kind:`numeric`,optional:!0,cell:({createdAt:e})=>H.jsx(D,{value:e})}]})}var J=({finishedTrials:e,totalTrials:t})=>e===t?n(t):`${n(e)} of ${n(t)}`;function Y({experiment:{status:e,arms:t}}){return e!==`SUCCEEDED`||t.length<2?H.jsx(G,{status:e}):H.jsx(`div`,{className:`row`,children:t.map(({comparison:e,...t},n)=>e&&H.jsx(u,{tone:B[e.verdict],title:R(t),children:l(e.verdict)},n))})}var X=p(d(),1),Z=g(`
  mutation RunExperiment($input: ExperimentInput!) {
    runExperiment(input: $input) {
      id
    }
  }
`);function Q({variant:t=`primary`,...n}){return H.jsx(r,{to:`MANAGE_ALL`,children:H.jsx(c,{variant:t,icon:T,onClick:()=>e(te,n),children:`Run an experiment`})})}var $=8;function ee(e,t){if(!e)return[``,``];let n=[...e.draft?[P]:[],...(e.versions??[]).map(({version:e})=>String(e))],r=String(e.version??n[0]);return[r,t??n.find(e=>e!==r)??``]}function te({onClose:e,...t}){let n=C(),[r,i]=O({agent:t.agent??``,dataset:t.dataset??``,models:``,judge:``,repeats:`1`,maxCostUsd:``,concurrency:``,liveTools:``}),o=j()??[],l=f().data??[],u=r.agent||(l.find(({name:e})=>e===r.dataset)?.name??``),d=r.dataset||(o.find(e=>e===u)??``),p=M(u),[h,g]=X.useState(),_=h?.agent===u?h.versions:ee(p,u===t.agent?t.candidate:void 0),x=e=>g({agent:u,versions:e}),w=b(async function(){if(!p)throw Error(`choose an agent`);let e=await Promise.all([...new Set(_)].filter(Boolean).map(e=>I(p,e))),t=k(r.models);return a().request(Z,{input:{agentId:p.id,datasetId:d,versions:[...new Set(e)],models:t.length>0?t:null,judge:r.judge||null,repeats:Number(r.repeats),maxCostUsd:A(r.maxCostUsd),concurrency:A(r.concurrency),liveTools:k(r.liveTools)}})},{inline:!0,onSuccess({runExperiment:t}){e(),n(`/experiments/${t.id}`)}});return H.jsxs(s,{wide:!0,title:`Run an experiment`,submit:`Run`,disabled:!p,mutation:w,onSubmit:()=>w.mutate(),onClose:e,children:[H.jsx(`p`,{className:`muted`,children:`Each case is replayed on each version, with recorded tools. No user sees it. Its model calls are paid for.`}),H.jsxs(`div`,{className:`columns answers`,children:[H.jsx(S,{label:`Agent`,children:H.jsx(L,{...i(`agent`),value:u})}),H.jsx(S,{label:`Dataset`,children:H.jsxs(y,{required:!0,...i(`dataset`),value:d,children:[!d&&H.jsx(`option`,{value:``,children:`Choose a dataset`}),o.map(e=>H.jsx(`option`,{children:e},e))]})}),_.map((e,t)=>H.jsx(S,{label:[`Baseline`,`Compare with`][t]??`Version ${t+1} to run`,hint:e===`draft`&&`The draft runs under a version number, and is not deployed.`,children:H.jsx(N,{agent:p,none:t>0?`No other version`:void 0,value:e,onValue:e=>x(_.with(t,e))})},t))]}),_.length<$&&_.every(Boolean)&&H.jsx(`div`,{children:H.jsx(c,{variant:`ghost`,icon:v,onClick:()=>x([..._,``]),children:`Another version`})}),H.jsxs(`div`,{className:`columns answers`,children:[H.jsx(S,{label:`Judge`,hint:`It scores each answer by the case's rubric. Below 0.5 fails.`,children:H.jsx(L,{label:`Judge`,any:`None`,...i(`judge`)})}),H.jsx(S,{label:`Cost cap, in USD`,hint:`At the cap it stops, and keeps its results so far.`,children:H.jsx(m,{type:`number`,min:0,step:`any`,placeholder:`No limit`,...i(`maxCostUsd`)})})]}),H.jsxs(`details`,{className:`stack`,children:[H.jsx(`summary`,{className:`muted`,children:`Models, repeats and live tools`}),H.jsxs(`div`,{className:`stack`,children:[H.jsx(S,{label:`Models`,hint:`With commas between. Each version is run on each, and the first is the baseline's.`,children:H.jsx(m,{className:`mono`,placeholder:`Each version's own`,...i(`models`)})}),H.jsxs(`div`,{className:`columns`,children:[H.jsx(S,{label:`Runs of each case`,children:H.jsx(m,{type:`number`,min:1,required:!0,...i(`repeats`)})}),H.jsx(S,{label:`Trials at once`,children:H.jsx(m,{type:`number`,min:1,max:64,placeholder:`Up to 8`,...i(`concurrency`)})})]}),H.jsx(F,{...i(`liveTools`)})]})]})]})}export{J as a,R as c,K as i,V as l,G as n,W as o,q as r,z as s,Q as t,B as u};