import{At as e,B as t,D as n,E as r,K as i,L as a,M as o,O as s,Ot as c,P as l,Pt as u,R as d,S as f,T as p,Tt as ee,V as m,_ as h,_n as g,bn as te,d as _,dn as v,gn as y,gt as b,in as ne,jt as x,k as S,kt as C,l as w,m as T,mt as E,n as D,nt as O,on as k,sn as re,t as A,tt as j,u as M,un as N,x as P}from"./index-BgTNCDel.js";import{t as F}from"./pencil-czC4Fs1g.js";import{t as I}from"./trash-28NPPxGD.js";import{a as L,n as R,o as z}from"./useImport-ZfGrQNhX.js";import{n as B}from"./Confirm-DSK0fs0L.js";import{t as V}from"./Table-jafzwaNm.js";import{i as H,t as U}from"./RunDialog-D39lWYer.js";import{a as W}from"./useFields-jVK2JVjH.js";import{n as G}from"./Part-BNBZG1OZ.js";import{i as K,r as q}from"./ReplayDialog-BtfAhuYM.js";import{n as J,t as Y}from"./CaseFields-CHCJZw2O.js";import{i as ie,n as ae,r as oe,t as se}from"./form-DyW4vCcS.js";import{t as ce}from"./Time-B8edZbX6.js";var X={name:`eye`,size:24,node:[[`path`,{d:`M2.062 12.348a1 1 0 0 1 0-.696 10.75 10.75 0 0 1 19.876 0 1 1 0 0 1 0 .696 10.75 10.75 0 0 1-19.876 0`,key:`1nclc0`}],[`circle`,{cx:`12`,cy:`12`,r:`3`,key:`1v7zrd`}]]};X.node;var le=ee(X),Z=y();function Q({dataset:t,stored:n,onClose:r}){let i=ie(n??{}),[a,o]=W(i),s=A(()=>u().request(q,{input:{name:t,cases:[ae(a,n?.fromExecution)]}}),{inline:!0,success:`Saved the case`,onSuccess:r});return Z.jsxs(f,{wide:!0,title:n?.name??`New case`,submit:`Save`,disabled:!e().may(`MANAGE`),mutation:s,onSubmit:()=>s.mutate(),onClose:r,children:[!n&&Z.jsx(M,{label:`Name`,hint:`It replaces a case of the same name.`,children:Z.jsx(_,{required:!0,placeholder:`asks for a late parcel`,...o(`name`)})}),n?.fromExecution?Z.jsxs(Z.Fragment,{children:[Z.jsx(G,{title:`Input`,message:{text:n.message??``,data:n.data,files:[]}}),Z.jsxs(`p`,{className:`muted small`,children:[`Copied from execution`,` `,Z.jsx(ne,{to:`/executions/${n.fromExecution}`,onClick:r,children:O(n.fromExecution)}),`, with its history, memories and tool results.`]})]}):Z.jsx(J,{bind:o,opened:i}),Z.jsx(Y,{bind:o,opened:i})]})}var $=te(g(),1),ue=x(`
  mutation ImportCases($input: CaseImportInput!) {
    importCases(input: $input) {
      cases
      notices
    }
  }
`);function de(e){return e.split(`
`).filter(e=>e.trim()).map(e=>{let t=e.lastIndexOf(`=`);if(t<0)throw Error(`the column ${e} needs an equals sign, and after it a field or nothing`);return{name:e.slice(0,t).trim(),field:e.slice(t+1).trim()||null}})}function et({dataset:e,onClose:n}){let[r,i]=$.useState(),[{columns:a,encoding:o,replace:s},c]=W({columns:``,encoding:``,replace:!1}),l=A(async function(){if(!r)throw Error(`choose a file`);let{name:t,data:n}=await R(r),i={dataset:e,name:t,data:n,replace:s,encoding:o.trim()||null,columns:de(a)};return(await u().request(ue,{input:i})).importCases},{inline:!0,onSuccess({cases:e,notices:t}){t.length>0||(p(`Imported ${j(e,`case`)}`),n())}});return l.data?.notices.length?Z.jsxs(P,{title:`Imported ${j(l.data.cases,`case`)}`,onClose:n,children:[l.data.notices.map(e=>Z.jsx(t,{tone:`warning`,children:e},e)),Z.jsx(`footer`,{className:`row`,children:Z.jsx(m,{variant:`primary`,onClick:n,children:`Done`})})]}):Z.jsxs(f,{wide:!0,title:`Import cases`,submit:`Import`,danger:s,mutation:l,onSubmit:()=>l.mutate(),onClose:n,children:[Z.jsx(M,{label:`File`,hint:`CSV or JSONL, with a case for each row, and columns such as name, message, contains, excludes and rubric. All of it is stored or none.`,children:Z.jsx(L,{accept:`.csv,.tsv,.jsonl,.ndjson,.json`,onFile:i})}),Z.jsxs(`div`,{className:`columns`,children:[Z.jsx(M,{label:`Other columns`,hint:`One a line, as NAME=FIELD. With no field, the column is left out.`,children:Z.jsx(T,{code:!0,rows:2,placeholder:`Answer=contains`,...c(`columns`)})}),Z.jsx(M,{label:`Encoding`,children:Z.jsx(_,{placeholder:`UTF-8`,...c(`encoding`)})})]}),Z.jsx(w,{label:`Remove the cases that the file lacks`,hint:`Otherwise only those of the same names are replaced.`,checked:s,onValue:c(`replace`).onValue})]})}var tt=x(`
  query DatasetHead($name: ID!) {
    dataset(id: $name) {
      id
      name
      version
    }
  }
`),nt=x(`
  query DatasetCases($name: ID!, $after: String, $counted: Boolean! = false) {
    dataset(id: $name) {
      cases(after: $after) {
        nodes {
          ...WholeCase
        }
        totalCount @include(if: $counted)
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`),rt=x(`
  mutation DeleteDataset($id: ID!) {
    deleteDataset(id: $id)
  }
`),it=x(`
  mutation DeleteCase($id: ID!) {
    deleteCase(id: $id) {
      id
    }
  }
`);function at(){let{name:e=``}=v(),t=C(tt,{name:e}),r=t.data?.dataset;return r===null?Z.jsx(n,{what:`dataset`,back:`/datasets`}):Z.jsx(s,{title:r?.name??e,crumbs:[{label:`Datasets`,to:`/datasets`}],meta:r&&Z.jsxs(h,{children:[`v`,r.version]}),actions:r&&Z.jsx(ot,{...r}),children:Z.jsx(a,{query:t,children:()=>r&&Z.jsxs(`div`,{className:`stack loose`,children:[Z.jsx(H,{dataset:r.name}),Z.jsx(st,{dataset:r.name})]})})})}function ot({id:e,name:t}){let n=N(),i={title:`Delete ${t}?`,detail:`It is erased with its cases and its experiments. This cannot be undone.`,confirm:`Delete`,action:()=>u().request(rt,{id:e}),onDone:()=>void n(`/datasets`)};return Z.jsxs(o,{to:`MANAGE`,children:[Z.jsx(B,{icon:I,label:`Delete dataset`,ask:i}),Z.jsx(m,{icon:z,onClick:()=>r(et,{dataset:t}),children:`Import`}),Z.jsx(m,{icon:E,onClick:()=>r(Q,{dataset:t}),children:`New case`}),Z.jsx(U,{dataset:t})]})}function st({dataset:e}){let t=c(nt,{name:e},e=>e.dataset?.cases,{counted:[`case`]});return Z.jsx(S,{title:`Cases`,children:Z.jsx(d,{query:t,empty:Z.jsx(l,{icon:b,title:`No cases yet`,children:`Write one, import a CSV or JSONL file, or open an execution and choose Add to dataset.`}),children:t=>Z.jsx(V,{label:`Cases`,rows:t,rowKey:({id:e})=>e,columns:[{header:`Name`,cell:({name:e})=>e},{header:`Input`,kind:`fill`,cell:e=>Z.jsx(`span`,{className:`muted`,children:oe(e)})},{header:`Expects`,optional:!0,cell:e=>Z.jsx(`span`,{className:`muted`,children:se(e)})},{header:`Source`,optional:!0,cell:({fromExecution:e})=>Z.jsx(h,{children:e?`Execution`:`Written`})},{header:`Actions`,kind:`actions`,cell:t=>Z.jsx(ct,{dataset:e,stored:t})}]})})})}function ct({dataset:t,stored:n}){let i=e().may(`MANAGE`),a={title:`Delete this case?`,detail:`${n.name} is erased, with its trials in all experiments.`,confirm:`Delete`,action:()=>u().request(it,{id:n.id})};return Z.jsxs(`div`,{className:`row`,children:[Z.jsx(m,{variant:`ghost`,icon:i?F:le,label:`${i?`Edit`:`View`} ${n.name}`,onClick:()=>r(Q,{dataset:t,stored:n})}),i&&Z.jsx(B,{variant:`ghost`,icon:I,label:`Delete ${n.name}`,ask:a})]})}var lt=x(`
  query DatasetList($after: String, $counted: Boolean! = false) {
    datasets(after: $after) {
      nodes {
        name
        version
        updatedAt
        cases(first: 1) {
          totalCount
        }
      }
      totalCount @include(if: $counted)
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);function ut(){let e=c(lt,{},e=>e.datasets,{counted:[`dataset`]}),t=Z.jsx(o,{to:`MANAGE`,children:Z.jsx(m,{variant:`primary`,icon:E,onClick:()=>r(dt,{}),children:`New dataset`})});return Z.jsx(s,{title:`Datasets`,actions:t,children:Z.jsx(d,{query:e,empty:Z.jsx(l,{icon:b,title:`No datasets yet`,action:t,children:`A dataset holds the cases that an agent must get right. Add one from an execution's page, write one, or import a file.`}),children:e=>Z.jsx(V,{label:`Datasets`,rows:e,rowKey:({name:e})=>e,to:({name:e})=>`/datasets/${e}`,columns:[{header:`Name`,kind:`fill`,cell:({name:e})=>e},{header:`Cases`,kind:`numeric`,cell:({cases:e})=>i(e.totalCount)},{header:`Version`,kind:`numeric`,optional:!0,cell:({version:e})=>e},{header:`Changed`,kind:`numeric`,cell:({updatedAt:e})=>Z.jsx(ce,{value:e})}]})})})}function dt({onClose:e}){let t=N(),[n,r]=$.useState(``),i=D(q,{inline:!0,onSuccess({addCases:n}){e(),t(`/datasets/${n.name}`)}});return Z.jsx(f,{title:`New dataset`,submit:`Create`,mutation:i,onSubmit:()=>i.mutate({input:{name:n.trim(),cases:[]}}),onClose:e,children:Z.jsx(M,{label:`Name`,hint:K,children:Z.jsx(_,{required:!0,placeholder:`refunds`,value:n,onValue:r})})})}function en(){return Z.jsxs(re,{children:[Z.jsx(k,{index:!0,element:Z.jsx(ut,{})}),Z.jsx(k,{path:`:name`,element:Z.jsx(at,{})}),Z.jsx(k,{path:`*`,element:Z.jsx(n,{what:`page`,back:`/datasets`})})]})}export{en as default};