import{$ as e,At as t,B as n,Bt as r,Dt as i,G as a,H as o,J as s,M as c,St as l,Tt as u,V as d,Y as f,_ as p,fn as m,gn as h,kt as g,lt as ee,on as _,pn as v,t as y,tt as te,v as b,wt as x}from"./index-DQcfiLdp.js";import{n as S,r as C}from"./wrench-Gf3kBUPE.js";import{t as w}from"./rotate-cw-Auv9FBYz.js";import{t as T}from"./trash-CeQ2C1zQ.js";import{t as E}from"./Time-Dim5xsSn.js";import{n as D}from"./Code-DmDAOsb-.js";import{n as O}from"./Confirm-DZ5o0c8y.js";import{t as k}from"./person-Cib84Kjt.js";import{t as A}from"./Waiting-D0yzWlT-.js";import{i as j,n as M,r as N,t as P}from"./held-Cg7WP5ps.js";var F={name:`corner-down-right`,size:24,node:[[`path`,{d:`m15 10 5 5-5 5`,key:`qqa56n`}],[`path`,{d:`M4 4v7a4 4 0 0 0 4 4h12`,key:`z08zvw`}]]};F.node;var I=l(F),L={name:`sparkles`,size:24,node:[[`path`,{d:`M11.017 2.814a1 1 0 0 1 1.966 0l1.051 5.558a2 2 0 0 0 1.594 1.594l5.558 1.051a1 1 0 0 1 0 1.966l-5.558 1.051a2 2 0 0 0-1.594 1.594l-1.051 5.558a1 1 0 0 1-1.966 0l-1.051-5.558a2 2 0 0 0-1.594-1.594l-5.558-1.051a1 1 0 0 1 0-1.966l5.558-1.051a2 2 0 0 0 1.594-1.594z`,key:`1s2grr`}],[`path`,{d:`M20 2v4`,key:`1rf3ol`}],[`path`,{d:`M22 4h-4`,key:`gwowj6`}],[`circle`,{cx:`4`,cy:`20`,r:`2`,key:`6kqj1y`}]],aliases:[`stars`]};L.node;var R=l(L),z=m(),B=i(`
  mutation DeleteExecution($id: ID!) {
    deleteExecution(id: $id)
  }
`);function ne({execution:e,addressOf:n,list:r}){let{id:i,resumedAs:a}=e,s=_(),l=y(()=>t().resume(i),{onSuccess:e=>void s(n(e.id))});return e.finishedAt?z.jsxs(z.Fragment,{children:[a&&z.jsxs(o,{to:n(a.id),children:[`Resumed as `,te(a.id)]}),e.status===`FAILED`&&!e.parent&&!a&&z.jsx(c,{to:`EXECUTE`,children:z.jsx(d,{icon:w,busy:l.isPending,onClick:()=>l.mutate(),children:`Resume`})}),z.jsx(c,{to:`MANAGE`,children:z.jsx(O,{icon:T,label:`Delete execution`,ask:{title:`Delete this execution?`,detail:`It is erased with its children, logs and output, its turn of the session, and what was remembered of it.`,confirm:`Delete`,action:()=>t().request(B,{id:i}),onDone:()=>void s(r)}})})]}):z.jsx(c,{to:`EXECUTE`,children:z.jsx(O,{icon:S,ask:{title:`Cancel this execution?`,detail:`Its model call, tools and children stop. The text so far is kept. It cannot be resumed.`,confirm:`Cancel execution`,action:()=>t().cancel(i)},children:`Cancel`})})}function V({execution:{error:e,stopReason:t,pendingToolCalls:r,awaitingSignIn:i}}){let{held:a}=M(r);return z.jsxs(z.Fragment,{children:[t===`LENGTH`&&z.jsx(n,{tone:`warning`,children:`The answer was cut at the output limit.`}),e&&z.jsxs(n,{tone:`danger`,children:[z.jsxs(`strong`,{children:[f(e.code),`:`]}),` `,e.message]}),i.map(e=>z.jsx(A,{call:e},e.id)),a.map(({call:e,decided:t})=>z.jsxs(P,{decided:t,className:`card`,role:`article`,"aria-label":`Decide on ${e.name}`,children:[z.jsxs(`div`,{className:`row wrap`,children:[z.jsx(`h2`,{children:e.name}),!t&&z.jsx(p,{tone:`warning`,children:`Needs a decision`}),!t&&e.deadline&&z.jsxs(`span`,{className:`muted`,children:[`Expires `,z.jsx(E,{value:e.deadline})]})]}),t?z.jsx(j,{id:e.id}):z.jsxs(z.Fragment,{children:[e.arguments!=null&&z.jsx(D,{value:e.arguments}),z.jsx(N,{call:e})]})]},e.id))]})}var H=i(`
  query ExecutionList(
    $agentId: ID
    $workflowId: ID
    $status: ExecutionStatus
    $tenant: String
    $endUser: String
    $search: String
    $topLevel: Boolean! = false
    $after: String
    $counted: Boolean! = false
  ) {
    executions(
      agentId: $agentId
      workflowId: $workflowId
      status: $status
      tenant: $tenant
      endUser: $endUser
      search: $search
      topLevel: $topLevel
      after: $after
    ) {
      nodes {
        id
        status
        stopReason
        tenant
        endUser
        inputMessage
        inputData
        error {
          message
        }
        createdAt
        finishedAt
        agent {
          name
        }
        workflow {
          name
        }
        parent {
          id
        }
        usage {
          inputTokens
          outputTokens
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
`),U=e=>x(H,e,e=>e.executions,{pollMs:3e3,keepPrevious:!0,counted:[`execution`]}),W=({agent:e,workflow:t})=>e?.name??t?.name??`Execution`,G=({inputMessage:e,inputData:t})=>(e||(t==null?`–`:r(t))).slice(0,300),K={name:{header:`Name`,cell:e=>z.jsxs(`span`,{className:`row`,children:[e.parent&&z.jsx(I,{className:`muted`,"aria-label":`A child`}),z.jsx(`span`,{className:`truncate`,children:W(e)}),e.workflow&&z.jsx(ee,{className:`muted desktop-only`,"aria-label":`A workflow`})]})},status:{header:`Status`,cell:e=>e.stopReason===`LENGTH`?z.jsx(b,{value:e.status,tone:`warning`,children:`Cut short`}):z.jsx(b,{value:e.status})},input:{header:`Input`,kind:`fill`,cell:e=>z.jsxs(`span`,{className:`muted`,children:[G(e),e.error&&z.jsxs(`span`,{className:`toned`,"data-tone":`danger`,children:[` `,`· `,e.error.message]})]})},person:{header:`For`,optional:!0,cell:e=>k(e)||z.jsx(`span`,{className:`muted`,children:`–`})},tokens:{header:`Tokens`,kind:`numeric`,optional:!0,cell:({usage:t})=>e(t&&t.inputTokens+t.outputTokens)},cost:{header:`Cost`,kind:`numeric`,optional:!0,cell:({usage:e})=>a(e)},duration:{header:`Took`,kind:`numeric`,optional:!0,cell:e=>s(e.finishedAt?Date.parse(e.finishedAt)-Date.parse(e.createdAt):null)},started:{header:`Started`,kind:`numeric`,optional:!0,cell:e=>z.jsx(E,{value:e.createdAt})}},q=h(v(),1),J={spans:[],waits:[],pruned:!1,lastChange:0},Y={QUEUED:`waiting`,PENDING:`skipped`,RUNNING:`running`,AWAITING_RESULT:`running`,AWAITING_DECISION:`waiting`,AWAITING_SIGN_IN:`waiting`,WAITING:`waiting`,SUCCEEDED:`done`,FAILED:`failed`,REJECTED:`failed`,EXPIRED:`failed`,SKIPPED:`skipped`,CANCELLED:`skipped`};function X(e,t){if(t.__typename===`EventsPruned`)return{...J,pruned:!0};let n=t.__typename.endsWith(`Delta`);return{spans:re(e.spans,t),waits:Z(e.waits,t),pruned:!1,lastChange:n?e.lastChange:t.sequence}}function Z(e,t){if(t.__typename!==`ToolCallChanged`&&t.__typename!==`StepChanged`)return e;let[n,r]=`step`in t?[t.step,t.stepStatus]:[t.toolCallId,t.toolStatus],i=Date.parse(t.timestamp),a=e.map(e=>e.id===n?{...e,end:e.end??i}:e);return Y[r]===`waiting`?[...a,{id:n,start:i,end:null}]:a}function re(e,t){let n=Date.parse(t.timestamp),r={id:`event-${t.sequence}`,state:`done`,start:n,end:n},i=(t,n)=>e.map(e=>e.kind===`model`&&e.id===`call-${t}`?{...e,...n(e)}:e);switch(t.__typename){case`ModelCallStarted`:return[...e,ie(e,t,n)];case`TextDelta`:return i(t.call,e=>({text:e.text+t.text,firstOutput:e.firstOutput??n}));case`ReasoningDelta`:return i(t.call,e=>({reasoning:e.reasoning+(t.reasoning??``),firstOutput:e.firstOutput??n}));case`ToolArgumentsDelta`:return i(t.call,e=>({requests:C(e.requests,t),firstOutput:e.firstOutput??n}));case`ModelCallFinished`:return i(t.call,()=>({state:`done`,end:n,usage:t.usage}));case`ModelCallDiscarded`:return i(t.call,()=>({state:`failed`,end:n,error:t.reason}));case`ToolCallChanged`:{if(t.childId)return e;let{toolCallId:r,name:i,toolStatus:a,result:o}=t;return $(e,{kind:`tool`,id:r,label:i,status:a,arguments:t.arguments,result:o,...Q(a,n)})}case`StepChanged`:{let{step:r,stepStatus:i,output:a,error:o}=t;return $(e,{kind:`step`,id:`step-${r}`,label:r,status:i,output:a,error:o,...Q(i,n)})}case`MemoriesRecalled`:{let n=t.memories??[];return[...e,{...r,kind:`recall`,label:`Recalled ${n.length} ${n.length===1?`memory`:`memories`}`,memories:n}]}case`GuardrailTripped`:{let n=t.action===`BLOCK`,i=`${n?`Blocked`:`Redacted`} the ${t.stage.toLowerCase().replace(`_`,` `)}`;return[...e,{...r,kind:`guardrail`,label:t.guardrail??`Guardrail`,state:n?`failed`:`done`,note:i}]}case`Steered`:return[...e,{...r,kind:`steer`,label:`Steered`,messageId:t.messageId}];case`HandedOff`:return[...e,{...r,kind:`handoff`,label:`Handed to ${t.agentName}`,agentName:t.agentName}];case`ContextCompressed`:{let n=`${t.summarized?`Summarised`:`Shortened`} ${t.messages} messages`;return[...e,{...r,kind:`compression`,label:`Context`,note:n}]}case`ExecutionFinished`:return e.map(e=>e.end===null?{...e,end:n,state:t.status===`FAILED`?`failed`:`skipped`}:e);default:return e}}function ie(e,{call:t,modelId:n,reason:r},i){let a=n??`Answer from a tool`,o=e.filter(e=>e.kind===`model`),s=o.slice(o.findLastIndex(({state:e})=>e!==`failed`)+1),c=s.length===0?null:s.some(e=>e.label===a)?`retry`:`failover`;return{kind:`model`,id:`call-${t}`,call:t,label:a,state:`running`,start:i,reason:r,attempt:c,text:``,reasoning:``,requests:[],firstOutput:null,usage:null,error:null,end:null}}function Q(e,t){let n=Y[e];return{state:n,start:t,end:n===`running`||n===`waiting`?null:t}}function $(e,t){return e.some(({id:e})=>e===t.id)?e.map(e=>e.id===t.id?{...t,start:e.start}:e):[...e,t]}var ae=i(`
  query ExecutionDetail($id: ID!) {
    execution(id: $id) {
      id
      status
      version
      tenant
      endUser
      task
      inputMessage
      inputData
      context
      metadata
      text
      citations {
        mark
        memoryId
        source
        page
        heading
        excerpt
      }
      data
      lastSequence
      createdAt
      finishedAt
      agent {
        name
      }
      actingAgent {
        name
      }
      workflow {
        name
      }
      plan {
        name
      }
      parent {
        id
      }
      resumedAs {
        id
      }
      resumedFrom {
        id
      }
      session {
        name
        title
      }
      stopReason
      error {
        code
        message
      }
      usage {
        inputTokens
        cachedInputTokens
        outputTokens
        costUsd
        knownCostUsd
      }
      steps {
        name
        status
        output
        error
        startedAt
        finishedAt
      }
      toolCalls {
        id
        name
        kind
        status
        stepName
        arguments
        result
        files {
          ...FileFields
        }
        decision {
          approved
          reason
          decidedBy
          keyName
          originalArguments
        }
        child {
          id
          agent {
            name
          }
          usage {
            inputTokens
            outputTokens
            costUsd
          }
        }
      }
      userMessages {
        id
        text
        data
        waiting
        steering
        files {
          ...FileFields
        }
      }
      awaitingSignIn {
        id
        name
        signInTo
        signInUrl
      }
      pendingToolCalls {
        id
        name
        kind
        interrupted
        arguments
        deadline
      }
    }
  }

  fragment FileFields on File {
    id
    name
    mediaType
    size
    problem
  }
`);function oe(e){let{data:t,error:n,isFetching:r,refetch:i}=u(ae,{id:e}),{timeline:a,failure:o}=ce(e,!!t?.execution),s=!!t?.execution&&t.execution.lastSequence<a.lastChange;return q.useEffect(()=>{s&&!r&&!n&&i()},[s,r,n,i]),{query:{data:t,error:n??o,refetch:i},timeline:a}}var se=50;function ce(e,n){let[r,i]=q.useState(J),[a,o]=q.useState(null);return q.useEffect(()=>{if(!n)return;let r=new AbortController,a=J,s;return async function(){for await(let n of t().follow(e,{signal:r.signal,patienceMs:1/0}))a=X(a,n),s??=window.setTimeout(()=>{s=void 0,i(a)},se)}().catch(e=>{r.signal.aborted||(g(e),o(e))}),()=>{r.abort(),clearTimeout(s)}},[e,n]),{timeline:r,failure:a}}export{U as a,R as c,W as i,Y as n,V as o,K as r,ne as s,oe as t};