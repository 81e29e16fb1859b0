import{B as e,D as t,E as n,G as r,H as i,J as a,K as o,L as s,M as c,O as l,Ot as u,P as d,Pt as f,Q as p,R as m,V as h,Y as g,Z as _,_ as v,_n as ee,bn as te,dn as y,gn as b,h as x,in as S,j as C,jt as w,k as T,kt as ne,nt as re,on as E,p as ie,q as D,sn as O,st as k,tt as A,un as j,v as M,y as N,yt as P}from"./index-BgTNCDel.js";import{n as F}from"./AgentSelect-DaCAdV95.js";import{n as I}from"./wrench-D6dMyno5.js";import{t as L}from"./trash-28NPPxGD.js";import{n as R}from"./Confirm-DSK0fs0L.js";import{_ as z,n as B,t as V}from"./Meter-DDcp1vyZ.js";import{n as H}from"./Actions-kDB_-vdS.js";import{a as U,c as W,l as G,n as K,o as q,r as J,s as Y,t as ae,u as X}from"./RunDialog-D39lWYer.js";import{t as oe}from"./chevron-right-DSt3zo0K.js";import{r as se,t as ce}from"./form-DyW4vCcS.js";import{n as le}from"./Answer-Bl1u_cx6.js";import{n as ue,t as de}from"./Part-BNBZG1OZ.js";var Z=b();function et({arms:t}){let[n]=t;return t.map((t,r)=>{if(!n||!t.comparison)return null;let[i,a]=G(t,n,t.comparison);return Z.jsxs(e,{tone:X[t.comparison.verdict],children:[Z.jsx(`strong`,{children:i}),` `,a]},r)})}function tt({experiment:e}){return Z.jsx(`div`,{className:`columns answers`,children:e.arms.map((t,n)=>Z.jsx(nt,{arm:t,experiment:e},n))})}function nt({arm:e,experiment:{agent:t,arms:n,finishedAt:i}}){let{passed:s,failed:c,skipped:l,divergences:u,comparison:d}=e,f=s+c;return Z.jsxs(`section`,{className:`card stack`,"aria-label":W(e),children:[Z.jsxs(`div`,{className:`row wrap`,children:[Z.jsx(`h2`,{className:`truncate`,children:W(e)}),n.length>1&&e===n[0]&&Z.jsx(v,{children:`Baseline`}),i&&d&&Z.jsx(v,{tone:X[d.verdict],children:g(d.verdict)})]}),Z.jsxs(`p`,{children:[Z.jsx(`span`,{className:`experiment-rate numeric`,children:f>0?p(s/f):`–`}),` `,Z.jsxs(`span`,{className:`muted`,children:[o(s),` of `,A(f,`trial`),` passed`]})]}),Z.jsx(V,{part:f&&s/f}),Z.jsx(x,{facts:{Cost:r(e.usage),"Mean time":f>0?a(e.meanSeconds*1e3):`–`,"Diverged calls":u>0?Z.jsx(v,{tone:`warning`,children:o(u)}):`None`,"Without a result":l>0&&A(l,`trial`)}}),t&&i&&!e.modelId&&Z.jsx(rt,{agent:t,version:e.version,advised:d?.verdict===`BETTER`})]})}function rt({agent:e,version:t,advised:r}){return t===e.version?Z.jsx(`p`,{className:`experiment-next muted`,children:`This version is deployed.`}):t===e.canary?.version?Z.jsx(i,{className:`experiment-next`,icon:z,to:`/agents/${e.name}/quality`,children:`Watch the canary`}):Z.jsx(c,{to:`MANAGE`,children:Z.jsx(h,{className:`experiment-next`,variant:r?`primary`:`secondary`,icon:z,onClick:()=>n(B,{id:e.id,version:t,asCanary:!0}),children:`Start a canary`})})}var Q=te(ee(),1),it=w(`
  query CaseResults($id: ID!, $after: String, $counted: Boolean! = false) {
    experiment(id: $id) {
      cases(first: 25, after: $after) {
        nodes {
          changed
          case {
            id
            name
            message
            data
            expect
            rubric
          }
          trials {
            arm
            repeat
            status
            problems
            execution {
              id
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
  }
`);function at({experiment:{id:e,arms:t,finishedAt:n}}){let r=u(it,{id:e},e=>e.experiment?.cases,{pollMs:!n&&3e3,counted:[`case`]}),i=Q.useEffectEvent(()=>r.data&&r.refetch());Q.useEffect(()=>void i(),[n]);let a=t.map(W);return Z.jsx(T,{title:`Cases`,hint:`First those that changed, and then those that fail everywhere.`,children:Z.jsx(m,{query:r,empty:Z.jsx(`p`,{className:`muted`,children:`Its cases have been erased.`}),children:e=>Z.jsx(`div`,{className:`experiment-cases`,role:`group`,"aria-label":`Cases`,children:e.map((e,t)=>Z.jsx(ot,{result:e,arms:a,startsOpen:t===0&&e.changed&&!!n},e.case.id))})})})}function ot({result:e,arms:t,startsOpen:n}){let[r,i]=Q.useState(),a=r??n,{name:o,message:s,data:c}=e.case,l=t.map((t,n)=>({label:t,trials:e.trials.filter(({arm:e})=>e===n)}));return Z.jsxs(`article`,{"aria-label":o,children:[Z.jsxs(`button`,{type:`button`,className:`row wrap`,"aria-expanded":a,onClick:()=>i(!a),children:[Z.jsx(oe,{className:`muted`}),Z.jsxs(`span`,{className:`grow truncate`,children:[Z.jsx(`strong`,{children:o}),` `,Z.jsx(`span`,{className:`muted desktop-only`,children:se(e.case)})]}),e.changed&&Z.jsx(`span`,{className:`muted small desktop-only`,children:`Changed`}),Z.jsx(`span`,{className:`row wrap`,children:l.map((e,t)=>Z.jsx(st,{...e},t))})]}),a&&Z.jsxs(`div`,{className:`stack`,children:[Z.jsxs(`div`,{className:`columns answers`,children:[Z.jsx(ue,{title:`Input`,message:{text:s??``,data:c,files:[]}}),Z.jsx(de,{title:`Expects`,children:Z.jsx(`p`,{className:`prewrap`,children:ce(e.case)})})]}),Z.jsx(`div`,{className:`columns answers`,children:l.map((e,t)=>Z.jsx(ct,{...e},t))})]})]})}function st({label:e,trials:t}){let n=new Set(t.map(e=>e.status)),r=n.has(`RUNNING`)||n.has(`WAITING`)&&n.size>1,[i=`WAITING`]=r?[`RUNNING`]:n,a=r||n.size===1,o=t.filter(e=>e.status===`PASSED`).length;return Z.jsx(v,{tone:a?i===`WAITING`?`neutral`:N(i):`warning`,title:e,children:a?g(i):`${o} of ${t.length}`})}function ct({label:e,trials:t}){let[n,r]=Q.useState(),i=t.find(({repeat:e})=>e===n)??t.find(({status:e})=>e===`FAILED`)??t[0];if(!i)return null;let a=i.problems.map((e,t)=>Z.jsx(`p`,{className:`experiment-problem small prewrap`,"data-tone":N(i.status),children:e},t));return Z.jsxs(`section`,{className:`card stack`,"aria-label":e,children:[Z.jsxs(`div`,{className:`row`,children:[Z.jsx(`h3`,{className:`grow truncate`,children:e}),Z.jsx(M,{value:i.status})]}),t.length>1&&Z.jsx(ie,{"aria-label":`Run`,value:i.repeat,onValue:e=>r(Number(e)),children:t.map(({repeat:e,status:t})=>Z.jsxs(`option`,{value:e,children:[`Run `,e+1,`: `,t.toLowerCase()]},e))}),a,i.execution&&Z.jsx(le,{id:i.execution.id})]})}var $=w(`
  query ExperimentDetail($id: ID!) {
    experiment(id: $id) {
      id
      status
      error {
        message
      }
      agent {
        id
        name
        version
        canary {
          version
        }
      }
      dataset {
        name
        version
      }
      datasetVersion
      repeats
      maxCostUsd
      liveTools
      judge {
        name
      }
      totalTrials
      finishedTrials
      arms {
        version
        modelId
        passed
        failed
        skipped
        divergences
        meanSeconds
        usage {
          costUsd
          knownCostUsd
        }
        comparison {
          verdict
          wins
          losses
          ties
          pValue
          difference
        }
      }
      usage {
        costUsd
        knownCostUsd
      }
      createdAt
      finishedAt
    }
  }
`);function lt(){let{id:e=``}=y(),n=ne($,{id:e},{pollMs:1e3,until:({experiment:e})=>!e||!!e.finishedAt}),r=n.data?.experiment;return r===null?Z.jsx(t,{what:`experiment`,back:`/experiments`}):Z.jsx(l,{title:r?.agent?`${r.agent.name}: ${Y(r.arms)}`:re(e),crumbs:[{label:`Experiments`,to:`/experiments`}],meta:r&&Z.jsx(K,{status:r.status}),actions:r&&Z.jsx(ut,{experiment:r}),children:Z.jsx(s,{query:n,children:()=>r&&Z.jsxs(`div`,{className:`stack loose`,children:[Z.jsxs(`div`,{className:`stack`,children:[Z.jsx(dt,{experiment:r}),Z.jsx(tt,{experiment:r})]}),Z.jsx(at,{experiment:r}),Z.jsx(en,{experiment:r})]})})})}function ut({experiment:{id:e,finishedAt:t}}){let n=j();return Z.jsx(c,{to:`MANAGE`,children:t?Z.jsx(R,{icon:L,label:`Delete experiment`,ask:{title:`Delete this experiment?`,detail:`It is erased with its trials. The dataset stays.`,confirm:`Delete`,action:()=>f().request(H,{id:e}),onDone:()=>void n(`/experiments`)}},`delete`):Z.jsx(R,{icon:I,ask:{title:`Cancel this experiment?`,detail:`Its running trials stop, and no more begin. The results so far are kept.`,confirm:`Cancel experiment`,action:()=>f().cancel(e)},children:`Cancel`},`cancel`)})}function dt({experiment:t}){let{status:n,error:r,finishedAt:i,finishedTrials:a,totalTrials:o}=t;return i?Z.jsxs(Z.Fragment,{children:[n!==`SUCCEEDED`&&Z.jsxs(e,{tone:r?`danger`:`warning`,children:[r?k(r.message):`It was cancelled.`,` What follows covers only the trials that had ended.`]}),Z.jsx(et,{arms:t.arms})]}):Z.jsxs(`div`,{className:`card stack`,role:`progressbar`,"aria-label":`Trials`,"aria-valuenow":a,"aria-valuemax":o,children:[Z.jsxs(`p`,{className:`row wrap`,children:[Z.jsxs(`strong`,{className:`grow numeric`,children:[U(t),` trials`]}),Z.jsx(`span`,{className:`muted`,children:`The verdict comes at the end. It goes on if you leave.`})]}),Z.jsx(V,{part:a/o})]})}function en({experiment:e}){let{agent:t,dataset:n,datasetVersion:i,judge:o,repeats:s,liveTools:c,usage:l,maxCostUsd:u,createdAt:d,finishedAt:f}=e;return Z.jsx(T,{title:`How it was run`,children:Z.jsx(x,{facts:{Agent:t&&Z.jsx(S,{to:`/agents/${t.name}/quality`,children:t.name}),Dataset:n&&Z.jsxs(Z.Fragment,{children:[Z.jsx(S,{to:`/datasets/${n.name}`,children:n.name}),` `,Z.jsxs(`span`,{className:`muted`,children:[`v`,i,n.version!==i&&`, which has changed since`]})]}),Judge:o?Z.jsx(S,{to:`/agents/${o.name}`,children:o.name}):`None, so rubrics do not count`,"Runs of each case":s,"Live tools":c.join(`, `)||`None`,Cost:`${r(l)}${u==null?``:` of at most ${_(u)}`}`,Started:D(d),Took:f&&a(Date.parse(f)-Date.parse(d))}})})}function tn(){return Z.jsxs(O,{children:[Z.jsx(E,{index:!0,element:Z.jsx(nn,{})}),Z.jsx(E,{path:`:id`,element:Z.jsx(lt,{})}),Z.jsx(E,{path:`*`,element:Z.jsx(t,{what:`page`,back:`/experiments`})})]})}function nn(){let{agent:e,select:t}=F(),n=q({agentId:e||null}),r=Z.jsx(ae,{agent:e});return Z.jsxs(l,{title:`Experiments`,actions:r,children:[Z.jsx(C,{children:t}),Z.jsx(m,{query:n,empty:Z.jsx(d,{icon:P,title:`No experiments yet`,action:r,children:`An experiment runs a dataset's cases on two versions or models, with recorded tools, and says which is better.`}),children:e=>Z.jsx(J,{rows:e})})]})}export{tn as default};