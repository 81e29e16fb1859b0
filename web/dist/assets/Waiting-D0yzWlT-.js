import{B as e,Dt as t,M as n,R as r,V as i,fn as a,k as o,n as s,wt as c}from"./index-DQcfiLdp.js";import{t as l}from"./Copy-fKheDlCL.js";import{t as u}from"./Table-CiyYXEMA.js";import{t as d}from"./Time-Dim5xsSn.js";var f=a(),p=t(`
  query WaitingForSignIn($after: String, $counted: Boolean! = false) {
    inbox(status: AWAITING_SIGN_IN, after: $after) {
      nodes {
        id
        name
        signInTo
        signInUrl
        deadline
        execution {
          id
          tenant
          endUser
        }
      }
      totalCount @include(if: $counted)
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`),m=t(`
  mutation DeclineSignIn($id: ID!) {
    declineSignIn(toolCallId: $id) {
      id
    }
  }
`);function h(){let e=c(p,{},e=>e.inbox,{pollMs:3e3,counted:[`call`]});return f.jsx(o,{title:`Waiting for a sign-in`,hint:`A link works only for the person whom it was made for.`,children:f.jsx(r,{query:e,empty:f.jsx(`p`,{className:`card muted`,children:`No call waits for a credential.`}),children:e=>f.jsx(u,{label:`Waiting for a sign-in`,rows:e,rowKey:({id:e})=>e,to:({execution:e})=>`/executions/${e.id}`,columns:[{header:`Tool`,kind:`fill`,cell:({name:e})=>e},{header:`Connection`,cell:({signInTo:e})=>e},{header:`Tenant`,cell:({execution:e})=>e.tenant},{header:`End user`,cell:({execution:e})=>e.endUser},{header:`Expires`,kind:`numeric`,optional:!0,cell:({deadline:e})=>f.jsx(d,{value:e})}]})})})}function g({call:t}){let r=s(m);return f.jsx(e,{tone:`warning`,children:f.jsxs(`span`,{className:`row wrap`,children:[f.jsxs(`span`,{className:`grow`,children:[f.jsx(`code`,{children:t.name}),` waits for a sign-in to `,f.jsx(`strong`,{children:t.signInTo}),`.`]}),t.signInUrl&&f.jsx(l,{text:t.signInUrl,label:`Copy the link`}),f.jsx(n,{to:`EXECUTE`,children:f.jsx(i,{busy:r.isPending,onClick:()=>r.mutate({id:t.id}),children:`Go on without it`})})]})})}export{h as n,g as t};