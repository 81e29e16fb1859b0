import{Dt as e,K as t,L as n,O as r,Tt as i,U as a,Y as o,fn as s,g as c,k as l,tt as u,v as d}from"./index-DQcfiLdp.js";import{t as f}from"./Table-CiyYXEMA.js";import{t as p}from"./Time-Dim5xsSn.js";var m=s(),h=e(`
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
`);function g(){let e=i(h,{},{pollMs:3e3,fresh:!0,withinMs:6e3}),s=e.error?void 0:e.data,g=e.error?m.jsx(d,{value:`UNHEALTHY`,children:`No reading`}):s&&m.jsx(d,{value:s.serverHealth.status});return m.jsx(r,{title:`Nodes`,meta:g,children:m.jsx(n,{query:{...e,data:s},children:({serverHealth:e})=>m.jsxs(`div`,{className:`stack loose`,children:[m.jsx(c,{stats:{Nodes:e.nodes.length,"Running executions":t(e.runningExecutions),Queued:t(e.queuedExecutions),Waiting:t(e.waitingExecutions)}}),m.jsx(l,{title:`Nodes`,hint:`Each as of its last heartbeat. 100% of CPU is one core.`,children:m.jsx(f,{label:`Nodes`,rows:e.nodes,rowKey:({id:e})=>e,columns:[{header:`Host`,kind:`fill`,cell:({host:e,id:t})=>m.jsxs(m.Fragment,{children:[e,` `,m.jsx(`code`,{className:`muted`,children:u(t)})]})},{header:`State`,cell:({takingWork:e})=>m.jsx(d,{value:e?`HEALTHY`:`DEGRADED`,children:e?`Taking work`:`Not taking work`})},{header:`Running`,kind:`numeric`,optional:!0,cell:({runningExecutions:e})=>t(e)},{header:`CPU`,kind:`numeric`,cell:({cpuPercent:e})=>`${Math.round(e)}%`},{header:`Memory`,kind:`numeric`,optional:!0,cell:({memoryBytes:e})=>a(e)},{header:`Started`,kind:`numeric`,optional:!0,cell:({startedAt:e})=>m.jsx(p,{value:e})},{header:`Seen`,kind:`numeric`,optional:!0,cell:({seenAt:e})=>m.jsx(p,{value:e})}]})}),m.jsx(l,{title:`Checks`,children:m.jsx(`div`,{className:`columns`,children:e.checks.map(({name:e,status:t,message:n})=>m.jsxs(`div`,{className:`card stack tight`,children:[m.jsxs(`div`,{className:`row`,children:[m.jsx(`h3`,{className:`grow`,children:o(e.toUpperCase())}),m.jsx(d,{value:t})]}),m.jsx(`p`,{className:`muted prewrap`,children:n})]},e))})})]})})})}export{g as default};