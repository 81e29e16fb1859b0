import{B as e,G as t,J as n,Nt as r,Ot as i,Pt as a,Tt as o,Wt as s,Y as c,_ as l,_n as u,bn as d,et as f,gn as p,jt as m,kt as h,ut as g,v as _}from"./index-BgTNCDel.js";import{t as v}from"./reduce-CJPwtKVH.js";import{t as y}from"./Scores-C5AKY2hD.js";import{t as b}from"./Time-B8edZbX6.js";import{n as x}from"./Code-CGudXoQn.js";import{t as S}from"./person-Cib84Kjt.js";import{t as C}from"./Waiting-0ED0tcX9.js";import{i as w,n as T,r as E,t as D}from"./held-DsIx5Hdd.js";var O={name:`corner-down-right`,size:24,node:[[`path`,{d:`m15 10 5 5-5 5`,key:`qqa56n`}],[`path`,{d:`M4 4v7a4 4 0 0 0 4 4h12`,key:`z08zvw`}]]};O.node;var k=o(O),A={name:`sparkles`,size:24,node:[[`path`,{d:`M11.017 2.814a1 1 0 0 1 1.966 0l1.051 5.558a2 2 0 0 0 1.594 1.594l5.558 1.051a1 1 0 0 1 0 1.966l-5.558 1.051a2 2 0 0 0-1.594 1.594l-1.051 5.558a1 1 0 0 1-1.966 0l-1.051-5.558a2 2 0 0 0-1.594-1.594l-5.558-1.051a1 1 0 0 1 0-1.966l5.558-1.051a2 2 0 0 0 1.594-1.594z`,key:`1s2grr`}],[`path`,{d:`M20 2v4`,key:`1rf3ol`}],[`path`,{d:`M22 4h-4`,key:`gwowj6`}],[`circle`,{cx:`4`,cy:`20`,r:`2`,key:`6kqj1y`}]],aliases:[`stars`]};A.node;var j=o(A),M=p();function N({execution:{error:t,stopReason:n,pendingToolCalls:r,awaitingSignIn:i}}){let{held:a}=T(r);return M.jsxs(M.Fragment,{children:[n===`LENGTH`&&M.jsx(e,{tone:`warning`,children:`The answer was cut at the output limit.`}),t&&M.jsxs(e,{tone:`danger`,children:[M.jsxs(`strong`,{children:[c(t.code),`:`]}),` `,t.message]}),i.map(e=>M.jsx(C,{call:e},e.id)),a.map(({call:e,decided:t})=>M.jsxs(D,{decided:t,className:`card`,role:`article`,"aria-label":`Decide on ${e.name}`,children:[M.jsxs(`div`,{className:`row wrap`,children:[M.jsx(`h2`,{children:e.name}),!t&&M.jsx(l,{tone:`warning`,children:`Needs a decision`}),!t&&e.deadline&&M.jsxs(`span`,{className:`muted`,children:[`Expires `,M.jsx(b,{value:e.deadline})]})]}),t?M.jsx(w,{id:e.id}):M.jsxs(M.Fragment,{children:[e.arguments!=null&&M.jsx(x,{value:e.arguments}),M.jsx(E,{call:e})]})]},e.id))]})}var P=m(`
  query ExecutionList(
    $agentId: ID
    $workflowId: ID
    $status: ExecutionStatus
    $tenant: String
    $endUser: String
    $search: String
    $topLevel: Boolean! = false
    $version: Int
    $modelId: String
    $score: ScoreFilter
    $minCostUsd: Float
    $maxCostUsd: Float
    $since: DateTime
    $until: DateTime
    $replays: Boolean! = false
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
      version: $version
      modelId: $modelId
      score: $score
      minCostUsd: $minCostUsd
      maxCostUsd: $maxCostUsd
      since: $since
      until: $until
      replays: $replays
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
        scores {
          name
          value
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
`),F=e=>i(P,e,e=>e.executions,{pollMs:3e3,keepPrevious:!0,counted:[`execution`]}),I=({agent:e,workflow:t})=>e?.name??t?.name??`Execution`,L=({inputMessage:e,inputData:t})=>(e||(t==null?`–`:s(t))).slice(0,300);function R({scores:e}){let[t]=e.toSorted((e,t)=>e.value-t.value||Number(t.name===`thumbs`)-Number(e.name===`thumbs`));return t?M.jsx(y,{score:t}):M.jsx(`span`,{className:`muted`,children:`–`})}var z={name:{header:`Name`,cell:e=>M.jsxs(`span`,{className:`row`,children:[e.parent&&M.jsx(k,{className:`muted`,"aria-label":`A child`}),M.jsx(`span`,{className:`truncate`,children:I(e)}),e.workflow&&M.jsx(g,{className:`muted desktop-only`,"aria-label":`A workflow`})]})},status:{header:`Status`,cell:e=>e.stopReason===`LENGTH`?M.jsx(_,{value:e.status,tone:`warning`,children:`Cut short`}):M.jsx(_,{value:e.status})},input:{header:`Input`,kind:`fill`,cell:e=>M.jsxs(`span`,{className:`muted`,children:[L(e),e.error&&M.jsxs(`span`,{className:`toned`,"data-tone":`danger`,children:[` `,`· `,e.error.message]})]})},score:{header:`Lowest score`,optional:!0,cell:({scores:e})=>M.jsx(R,{scores:e})},person:{header:`For`,optional:!0,cell:e=>S(e)||M.jsx(`span`,{className:`muted`,children:`–`})},tokens:{header:`Tokens`,kind:`numeric`,optional:!0,cell:({usage:e})=>f(e&&e.inputTokens+e.outputTokens)},cost:{header:`Cost`,kind:`numeric`,optional:!0,cell:({usage:e})=>t(e)},duration:{header:`Took`,kind:`numeric`,optional:!0,cell:e=>n(e.finishedAt?Date.parse(e.finishedAt)-Date.parse(e.createdAt):null)},started:{header:`Started`,kind:`numeric`,optional:!0,cell:e=>M.jsx(b,{value:e.createdAt})}},B=d(u(),1),V={spans:[],waits:[],pruned:!1,lastChange:0},H={QUEUED:`waiting`,PENDING:`skipped`,RUNNING:`running`,AWAITING_RESULT:`running`,AWAITING_DECISION:`waiting`,AWAITING_SIGN_IN:`waiting`,WAITING:`waiting`,SUCCEEDED:`done`,FAILED:`failed`,REJECTED:`failed`,EXPIRED:`failed`,SKIPPED:`skipped`,CANCELLED:`skipped`};function U(e,t){if(t.__typename===`EventsPruned`)return{...V,pruned:!0};let n=t.__typename.endsWith(`Delta`);return{spans:G(e.spans,t),waits:W(e.waits,t),pruned:!1,lastChange:n?e.lastChange:t.sequence}}function W(e,t){if(t.__typename!==`ToolCallChanged`&&t.__typename!==`StepChanged`)return e;let[n,r]=`step`in t?[t.step,t.stepStatus]:[t.toolCallId,t.toolStatus],i=Date.parse(t.timestamp),a=e.map(e=>e.id===n?{...e,end:e.end??i}:e);return H[r]===`waiting`?[...a,{id:n,start:i,end:null}]:a}function G(e,t){let n=Date.parse(t.timestamp),r={id:`event-${t.sequence}`,state:`done`,start:n,end:n},i=(t,n)=>e.map(e=>e.kind===`model`&&e.id===`call-${t}`?{...e,...n(e)}:e);switch(t.__typename){case`ModelCallStarted`:return[...e,K(e,t,n)];case`TextDelta`:return i(t.call,e=>({text:e.text+t.text,firstOutput:e.firstOutput??n}));case`ReasoningDelta`:return i(t.call,e=>({reasoning:e.reasoning+(t.reasoning??``),firstOutput:e.firstOutput??n}));case`ToolArgumentsDelta`:return i(t.call,e=>({requests:v(e.requests,t),firstOutput:e.firstOutput??n}));case`ModelCallFinished`:return i(t.call,()=>({state:`done`,end:n,usage:t.usage}));case`ModelCallDiscarded`:return i(t.call,()=>({state:`failed`,end:n,error:t.reason}));case`ToolCallChanged`:{if(t.childId)return e;let{toolCallId:r,name:i,toolStatus:a,result:o}=t;return J(e,{kind:`tool`,id:r,label:i,status:a,arguments:t.arguments,result:o,...q(a,n)})}case`StepChanged`:{let{step:r,stepStatus:i,output:a,error:o}=t;return J(e,{kind:`step`,id:`step-${r}`,label:r,status:i,output:a,error:o,...q(i,n)})}case`MemoriesRecalled`:{let n=t.memories??[];return[...e,{...r,kind:`recall`,label:`Recalled ${n.length} ${n.length===1?`memory`:`memories`}`,memories:n}]}case`GuardrailTripped`:{let n=t.action===`BLOCK`,i=`${n?`Blocked`:`Redacted`} the ${t.stage.toLowerCase().replace(`_`,` `)}`;return[...e,{...r,kind:`guardrail`,label:t.guardrail??`Guardrail`,state:n?`failed`:`done`,note:i}]}case`Steered`:return[...e,{...r,kind:`steer`,label:`Steered`,messageId:t.messageId}];case`HandedOff`:return[...e,{...r,kind:`handoff`,label:`Handed to ${t.agentName}`,agentName:t.agentName}];case`ContextCompressed`:{let n=`${t.summarized?`Summarised`:`Shortened`} ${t.messages} messages`;return[...e,{...r,kind:`compression`,label:`Context`,note:n}]}case`ExecutionFinished`:return e.map(e=>e.end===null?{...e,end:n,state:t.status===`FAILED`?`failed`:`skipped`}:e);default:return e}}function K(e,{call:t,modelId:n,reason:r},i){let a=n??`Answer from a tool`,o=e.filter(e=>e.kind===`model`),s=o.slice(o.findLastIndex(({state:e})=>e!==`failed`)+1),c=s.length===0?null:s.some(e=>e.label===a)?`retry`:`failover`;return{kind:`model`,id:`call-${t}`,call:t,label:a,state:`running`,start:i,reason:r,attempt:c,text:``,reasoning:``,requests:[],firstOutput:null,usage:null,error:null,end:null}}function q(e,t){let n=H[e];return{state:n,start:t,end:n===`running`||n===`waiting`?null:t}}function J(e,t){return e.some(({id:e})=>e===t.id)?e.map(e=>e.id===t.id?{...t,start:e.start}:e):[...e,t]}var Y=m(`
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
      replay {
        of {
          id
          agent {
            name
          }
        }
        fromCall
        modelId
        liveTools
        divergences
      }
      experiment {
        id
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
        recorded
        diverged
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
`);function X(e){let{data:t,error:n,isFetching:r,refetch:i}=h(Y,{id:e}),{timeline:a,failure:o}=Q(e,!!t?.execution),s=!!t?.execution&&t.execution.lastSequence<a.lastChange;return B.useEffect(()=>{s&&!r&&!n&&i()},[s,r,n,i]),{query:{data:t,error:n??o,refetch:i},timeline:a}}var Z=50;function Q(e,t){let[n,i]=B.useState(V),[o,s]=B.useState(null);return B.useEffect(()=>{if(!t)return;let n=new AbortController,o=V,c;return async function(){for await(let t of a().follow(e,{signal:n.signal,patienceMs:1/0}))o=U(o,t),c??=window.setTimeout(()=>{c=void 0,i(o)},Z)}().catch(e=>{n.signal.aborted||(r(e),s(e))}),()=>{n.abort(),clearTimeout(c)}},[e,t]),{timeline:n,failure:o}}export{F as a,I as i,H as n,N as o,z as r,j as s,X as t};