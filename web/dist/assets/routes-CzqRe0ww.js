import{K as e,L as t,O as n,U as r,Y as i,g as a,gn as o,jt as s,k as c,kt as l,nt as u,v as d}from"./index-BgTNCDel.js";import{t as f}from"./Table-jafzwaNm.js";import{t as p}from"./Time-B8edZbX6.js";var m=o(),h=s(`
  query NodesHealth {
    serverHealth {
      status
      queuedExecutions
      runningExecutions
      waitingExecutions
      checks {
        name
        status
        message
      }
      nodes {
        id
        host
        startedAt
        seenAt
        cpuPercent
        memoryBytes
        runningExecutions
        takingWork
      }
    }
  }
`);function g(){let o=l(h,{},{pollMs:3e3,fresh:!0,withinMs:6e3}),s=o.error?void 0:o.data,g=o.error?m.jsx(d,{value:`UNHEALTHY`,children:`No reading`}):s&&m.jsx(d,{value:s.serverHealth.status});return m.jsx(n,{title:`Nodes`,meta:g,children:m.jsx(t,{query:{...o,data:s},children:({serverHealth:t})=>m.jsxs(`div`,{className:`stack loose`,children:[m.jsx(a,{stats:{Nodes:t.nodes.length,"Running executions":e(t.runningExecutions),Queued:e(t.queuedExecutions),Waiting:e(t.waitingExecutions)}}),m.jsx(c,{title:`Nodes`,hint:`Each as of its last heartbeat. 100% of CPU is one core.`,children:m.jsx(f,{label:`Nodes`,rows:t.nodes,rowKey:({id:e})=>e,columns:[{header:`Host`,kind:`fill`,cell:({host:e,id:t})=>m.jsxs(m.Fragment,{children:[e,` `,m.jsx(`code`,{className:`muted`,children:u(t)})]})},{header:`State`,cell:({takingWork:e})=>m.jsx(d,{value:e?`HEALTHY`:`DEGRADED`,children:e?`Taking work`:`Not taking work`})},{header:`Running`,kind:`numeric`,optional:!0,cell:({runningExecutions:t})=>e(t)},{header:`CPU`,kind:`numeric`,cell:({cpuPercent:e})=>`${Math.round(e)}%`},{header:`Memory`,kind:`numeric`,optional:!0,cell:({memoryBytes:e})=>r(e)},{header:`Started`,kind:`numeric`,optional:!0,cell:({startedAt:e})=>m.jsx(p,{value:e})},{header:`Seen`,kind:`numeric`,optional:!0,cell:({seenAt:e})=>m.jsx(p,{value:e})}]})}),m.jsx(c,{title:`Checks`,children:m.jsx(`div`,{className:`columns`,children:t.checks.map(({name:e,status:t,message:n})=>m.jsxs(`div`,{className:`card stack tight`,children:[m.jsxs(`div`,{className:`row`,children:[m.jsx(`h3`,{className:`grow`,children:i(e.toUpperCase())}),m.jsx(d,{value:t})]}),m.jsx(`p`,{className:`muted prewrap`,children:n})]},e))})})]})})})}export{g as default};