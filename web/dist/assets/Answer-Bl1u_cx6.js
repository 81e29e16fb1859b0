import{G as e,J as t,L as n,Wt as r,Y as i,_ as a,gn as o,in as s,jt as c,kt as l}from"./index-BgTNCDel.js";import{t as u}from"./wrench-D6dMyno5.js";import{a as d,n as f}from"./Code-CGudXoQn.js";import{t as p}from"./Markdown-USPk7o3j.js";var m=o();function h({call:e}){return e.diverged?m.jsx(a,{tone:`warning`,children:`Diverged`}):e.recorded&&m.jsx(a,{children:`Recorded`})}function g({name:e,recorded:t,diverged:n},r){if(t)return`It was answered from the recording, and was not sent.`;if(n)return r.includes(e)?`Nothing was recorded for it, and its tool is live.`:`Nothing was recorded for it, and it was not sent.`}var _=c(`
  query AnswerOf($id: ID!) {
    execution(id: $id) {
      ...ExecutionAnswer
    }
  }

  fragment ExecutionAnswer on Execution {
    id
    version
    text
    data
    createdAt
    finishedAt
    error {
      code
      message
    }
    usage {
      costUsd
      knownCostUsd
    }
    toolCalls {
      id
      name
      arguments
      recorded
      diverged
    }
  }
`);function v({id:e}){return m.jsx(n,{query:l(_,{id:e},{pollMs:2e3,until:({execution:e})=>!e||!!e.finishedAt}),children:({execution:e})=>e?m.jsx(b,{execution:e}):m.jsx(`p`,{className:`muted`,children:`Its execution is gone.`})})}var y=8;function b({execution:n}){let{id:a,version:o,text:c,data:l,error:g,toolCalls:_,usage:v,createdAt:b,finishedAt:x}=n;return m.jsxs(m.Fragment,{children:[_.length>0&&m.jsxs(`ul`,{className:`plain-list stack tight`,"aria-label":`Tool calls`,children:[_.slice(0,y).map(e=>m.jsxs(`li`,{className:`row`,children:[m.jsx(u,{className:`muted`}),m.jsxs(`code`,{className:`grow truncate`,children:[e.name,` `,m.jsx(`span`,{className:`muted`,children:e.arguments!=null&&d(r(e.arguments).slice(0,300))})]}),m.jsx(h,{call:e})]},e.id)),_.length>y&&m.jsxs(`li`,{className:`muted small`,children:[`and `,_.length-y,` more`]})]}),l==null?c&&m.jsx(p,{text:c}):m.jsx(f,{value:l}),g&&m.jsxs(`p`,{className:`toned prewrap`,"data-tone":`danger`,children:[i(g.code),`: `,g.message]}),m.jsxs(`p`,{className:`muted small`,children:[`Version `,o,` · `,e(v),` · `,x?t(Date.parse(x)-Date.parse(b)):`Running`,` `,`· `,m.jsx(s,{to:`/executions/${a}`,children:`Timeline`})]})]})}export{g as i,v as n,h as r,b as t};