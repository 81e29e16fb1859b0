import{B as e,Dt as t,E as n,M as r,Ot as i,Pt as a,S as o,V as s,d as c,gn as l,jt as u,kt as d,p as f,t as p,u as m,un as h}from"./index-BgTNCDel.js";import{t as g}from"./rotate-ccw-clock-BIDn4FLC.js";import{a as _,n as v,r as y}from"./useFields-jVK2JVjH.js";var b=l(),x=u(`
  query AgentModels($agentId: ID) {
    models(agentId: $agentId) {
      id
    }
  }
`);function S({id:e,agentId:t,also:n=[]}){let r=d(x,{agentId:t}).data?.models??[];return b.jsx(`datalist`,{id:e,children:[...n,...r.map(e=>e.id)].map(e=>b.jsx(`option`,{value:e},e))})}var C=u(`
  query VersionChoices($id: ID!) {
    agent(id: $id) {
      id
      version
      draftVersion
      canary {
        version
      }
      draft {
        modelId
      }
      versions {
        version
      }
    }
  }
`),w=u(`
  mutation NumberDraft($id: ID!) {
    deployAgent(id: $id, share: 0) {
      draftVersion
    }
  }
`),T=e=>d(C,{id:e},{enabled:e!==``,fresh:!0}).data?.agent,E=`draft`,D=`The draft runs under a version number, and is not deployed.`;function O({agent:e,value:t,onValue:n,none:r}){let i=t=>t===e?.version?`, deployed`:t===e?.canary?.version?`, the canary`:``;return b.jsxs(f,{disabled:!e,value:t,onValue:n,children:[r&&b.jsx(`option`,{value:``,children:r}),e?.draft&&b.jsxs(`option`,{value:`draft`,children:[`The draft`,e.draftVersion!=null&&`, which is version ${e.draftVersion}`]}),e?.versions?.map(({version:e})=>b.jsxs(`option`,{value:e,children:[`Version `,e,i(e)]},e))]})}async function k({id:e},t){if(t!==`draft`)return Number(t);let{agent:n}=await a().request(C,{id:e});if(n?.draftVersion!=null)return n.draftVersion;let{deployAgent:r}=await a().request(w,{id:e});if(r.draftVersion==null)throw Error(`the draft has just been changed: try again`);return r.draftVersion}var A=u(`
  mutation AddCases($input: DatasetInput!) {
    addCases(input: $input) {
      name
    }
  }
`),j=u(`
  query DatasetNames($after: String) {
    datasets(first: 200, after: $after) {
      nodes {
        name
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);function M(){return t(i(j,{},e=>e.datasets)).data?.map(({name:e})=>e)}var N=`Lower-case letters, digits and hyphens.`,P=u(`
  mutation ReplayExecution($id: ID!, $version: Int, $modelId: String, $fromCall: Int, $liveTools: [String!]) {
    replayExecution(id: $id, version: $version, modelId: $modelId, fromCall: $fromCall, liveTools: $liveTools) {
      id
    }
  }
`);function F({children:e,...t}){return!t.execution.finishedAt||t.execution.replay||t.execution.experiment?null:b.jsx(r,{to:`MANAGE`,children:b.jsx(s,{icon:g,onClick:()=>n(I,t),children:e})})}function I({execution:e,fromCall:t,onClose:n}){let r=h(),i=e.agent?.name??``,s=T(i),[l,u]=_({version:String(e.version),modelId:``,liveTools:``}),d=p(async function(){let n=s?await k(s,l.version):y(l.version),r=l.modelId.trim()||null;return a().request(P,{id:e.id,version:n,modelId:r,fromCall:t,liveTools:v(l.liveTools)})},{inline:!0,onSuccess({replayExecution:e}){n(),r(`/executions/${e.id}`)}});return b.jsxs(o,{title:t?`Replay from model call ${t}`:`Replay this execution`,submit:`Replay`,mutation:d,onSubmit:()=>d.mutate(),onClose:n,children:[b.jsx(`p`,{className:`muted`,children:`It runs again with the same history and memories, and its tool calls are answered from the recording. It writes no memory or session, and asks no person. Its model calls are paid for.`}),b.jsx(m,{label:`Version`,hint:l.version===`draft`?D:`It ran on version ${e.version}.`,children:i?b.jsx(O,{agent:s,...u(`version`)}):b.jsx(c,{type:`number`,min:1,required:!0,...u(`version`)})}),i&&b.jsxs(m,{label:`Model`,children:[b.jsx(c,{list:`replay-models`,placeholder:`The version's own`,...u(`modelId`)}),b.jsx(S,{id:`replay-models`,agentId:i})]}),b.jsx(L,{...u(`liveTools`)})]})}function L({value:t,onValue:n}){let r=v(t);return b.jsxs(b.Fragment,{children:[b.jsx(m,{label:`Live tools`,hint:`With commas between. Only these are really called.`,children:b.jsx(c,{className:`mono`,placeholder:`None`,value:t,onValue:n})}),r.length>0&&b.jsxs(e,{tone:`warning`,children:[`Calls of `,r.join(`, `),` will be sent, with whatever effect they have.`]})]})}export{M as a,D as c,S as d,N as i,T as l,F as n,O as o,A as r,E as s,L as t,k as u};