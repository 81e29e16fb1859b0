import{B as e,L as t,S as n,Tt as r,_n as i,bn as a,d as o,f as s,gn as c,jt as l,kt as u,l as d,n as f,u as p}from"./index-BgTNCDel.js";import{n as m}from"./yaml-BcdYaYC4.js";import{i as h}from"./Code-CGudXoQn.js";import{t as g}from"./Diff-CFSPXbzd.js";import{a as _}from"./useFields-jVK2JVjH.js";var v={name:`bird`,size:24,node:[[`path`,{d:`M16 7h.01`,key:`1kdx03`}],[`path`,{d:`M3.4 18H12a8 8 0 0 0 8-8V7a4 4 0 0 0-7.28-2.3L2 20`,key:`oj1oa8`}],[`path`,{d:`m20 7 2 .5-2 .5`,key:`12nv4d`}],[`path`,{d:`M10 18v3`,key:`1yea0a`}],[`path`,{d:`M14 17.75V21`,key:`1pymcb`}],[`path`,{d:`M7 18a6 6 0 0 0 3.84-10.61`,key:`1npnn0`}]]};v.node;var y=r(v),b=a(i(),1);l(`
  fragment WholeTool on Tool {
    name
    description
    parameters
    needsApproval
    approvalWhen
    decisionTimeoutSeconds
    ifInterrupted
    timeoutSeconds
    endUserMay
    http {
      connection
      method
      path
      headers
      fixed
      transform
    }
    openapi {
      connection
      document
      only
      methods
      headers
      fixed
      transform
    }
    mcp {
      connection
      only
      headers
    }
    a2a {
      connection
      headers
    }
    agent
    handoff
    client
  }
`),l(`
  fragment WholeConfig on AgentConfig {
    modelId
    instructions
    tools {
      ...WholeTool
    }
    routing {
      strategy
      candidates
      fallbacks
      keepQuality
      cacheSeconds
      tasks {
        name
        capabilities
      }
    }
    limits {
      timeoutSeconds
      maxTurns
      maxConcurrent
      maxCostUsd
      dailyBudgetUsd
      requestsPerMinute
      tenantRequestsPerMinute
      endUserRequestsPerMinute
    }
    guardrails {
      name
      on
      tools
      action
      message
      patterns
      personalData
      when
      agent
    }
    scorers {
      name
      check
      judge
      sample
    }
    inputSchema
    outputSchema
    apiKeyNames
    settings
    memory {
      recall
      recallTokens
      tools
      conversations
      extract
      writeShared
      citations
      filter {
        metadata
        since
        until
        maxAgeDays
        minRelevance
      }
      retention {
        caps {
          scope
          maxMemories
          includeCallers
        }
      }
    }
    context {
      maxTokens
      summarize
      searchTools
    }
    hooks {
      onStart {
        tool
        arguments
      }
      onStop {
        tool
        arguments
      }
    }
    health {
      intervalSeconds
      maxErrorRate
      maxBacklog
      checks {
        name
        connection
        path
      }
    }
    recovery {
      strategies
      maxAttempts
      baseDelayMs
      maxDelaySeconds
    }
  }
`);var x=new Set([`parameters`,`headers`,`fixed`,`arguments`,`inputSchema`,`outputSchema`,`settings`,`options`,`summarize`,`searchTools`,`strategies`,`capabilities`,`local`]),S=`RETRY,FAILOVER,RESUME,DEGRADED`;function C(e){let t=Object.entries(e).map(([e,t])=>[e,x.has(e)?t:T(t)]);return Object.fromEntries(t.filter(([e,t])=>t!=null&&!w(e,t)))}var w=(e,t)=>e===`strategies`&&t.join()===S||e===`credentials`&&t===`SHARED`;function T(e){if(e===!1||e===``)return null;if(Array.isArray(e))return e.length?e.map(e=>h(e)?C(e):e):null;if(!h(e))return e;let t=C(e);return Object.keys(t).length?t:null}var E=({description:e,agentType:t,team:n,config:{modelId:r,...i}})=>C({description:e,agentType:t,team:n,modelId:r,config:{...i,apiKeyNames:null}}),D=l(`
  query AgentVersions($id: ID!) {
    agent(id: $id) {
      id
      name
      revision
      draftVersion
      version
      canary {
        version
        share
        autoRollback
      }
      updatedAt
      description
      agentType
      team
      draft {
        ...WholeConfig
      }
      versions {
        version
        createdAt
        description
        agentType
        team
        config {
          ...WholeConfig
        }
      }
    }
  }
`);function O({draft:e,versions:t,updatedAt:n,description:r,agentType:i,team:a}){let o=(t??[]).map(e=>({...e,key:String(e.version),label:`Version ${e.version}`}));return e?[{key:`draft`,label:`Draft`,createdAt:n,description:r,agentType:i,team:a,config:e},...o]:o}var k=e=>e?m(E(e)):``,A=c();function j(e){let[t,n]=_({percent:String(Number((100*e.share).toPrecision(12))),autoRollback:e.autoRollback});return{fields:A.jsxs(A.Fragment,{children:[A.jsx(p,{label:`Share of new sessions, in percent`,hint:`A session keeps the version that it began with.`,children:A.jsx(o,{type:`number`,min:.01,max:100,step:`any`,required:!0,...n(`percent`)})}),A.jsx(d,{label:`Roll back by itself`,hint:`If it fails more, or scores worse, than the deployed version.`,checked:t.autoRollback,onValue:n(`autoRollback`).onValue})]}),settings:{share:Number(t.percent)/100,autoRollback:t.autoRollback}}}var M=l(`
  mutation DeployAgent($id: ID!, $version: Int, $share: Float, $autoRollback: Boolean, $expectedRevision: String) {
    deployAgent(id: $id, version: $version, share: $share, autoRollback: $autoRollback, expectedRevision: $expectedRevision) {
      status
    }
  }
`),N=l(`
  mutation DiscardDraft($id: ID!, $expectedRevision: String) {
    discardAgentDraft(id: $id, expectedRevision: $expectedRevision) {
      id
    }
  }
`),P=l(`
  mutation StartAgent($id: ID!) {
    startAgent(id: $id) {
      id
    }
  }
`),F=l(`
  mutation PauseAgent($id: ID!) {
    pauseAgent(id: $id) {
      id
    }
  }
`),I=l(`
  mutation ResumeAgent($id: ID!) {
    resumeAgent(id: $id) {
      id
    }
  }
`),L=l(`
  mutation StopAgent($id: ID!, $force: Boolean!) {
    stopAgent(id: $id, force: $force) {
      id
    }
  }
`),R=l(`
  mutation RecoverAgent($id: ID!, $strategy: RecoveryStrategy!) {
    recoverAgent(id: $id, strategy: $strategy) {
      id
    }
  }
`),z=l(`
  mutation DeleteAgent($id: ID!) {
    deleteAgent(id: $id)
  }
`),B={everyone:`To everyone`,canary:`As a canary`};function V({id:r,version:i,asCanary:a,onClose:o}){let c=u(D,{id:r},{fresh:!0}),[l,d]=b.useState(a?`canary`:`everyone`),{settings:p,fields:m}=j({share:.1,autoRollback:!0}),h=c.data?.agent,_=h?O(h):[],v=_.find(e=>e.version===i),y=_.find(e=>e.version===h?.version),x=!!h?.canary&&h.canary.version===(i??h.draftVersion),S=!!y&&!x,C=S&&l===`canary`,w=i?`version ${i}`:`the draft`,T=x?`Promote`:`Deploy`,E=f(M,{inline:!0,success:C?`Started the canary`:`Deployed ${w}`,onSuccess:o});return A.jsxs(n,{wide:!0,title:`${T} ${w}?`,submit:C?`Start the canary`:T,disabled:!v,mutation:E,onSubmit:()=>E.mutate({id:r,version:i,expectedRevision:h?.revision,...C&&p}),onClose:o,children:[S&&A.jsx(`div`,{children:A.jsx(s,{label:`Deploy`,options:B,value:l,onValue:d})}),C&&m,h?.canary&&!x&&A.jsxs(e,{tone:`warning`,children:[`This ends the canary of version `,h.canary.version,`.`]}),A.jsxs(`p`,{className:`muted`,children:[y?`This is all that changes against ${y.label.toLowerCase()}, which is live.`:`This is all that goes live.`,` Secrets and connections belong to no version, and stay as they are.`]}),A.jsx(t,{query:c,children:()=>v?A.jsx(g,{brief:!0,before:k(y),after:k(v)}):A.jsx(`p`,{children:`There is nothing to deploy.`})})]})}function H({part:e,tone:t=`accent`}){return A.jsx(`div`,{className:`meter`,"data-tone":t,"aria-hidden":!0,children:A.jsx(`div`,{style:{width:`${100*e}%`}})})}export{y as _,N as a,I as c,j as d,D as f,E as g,C as h,M as i,P as l,k as m,V as n,F as o,O as p,z as r,R as s,H as t,L as u};