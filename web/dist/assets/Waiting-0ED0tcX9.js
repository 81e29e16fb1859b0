import{B as e,M as t,Ot as n,R as r,V as i,gn as a,jt as o,k as s,n as c}from"./index-BgTNCDel.js";import{t as l}from"./Copy-JyR7zMa5.js";import{t as u}from"./Table-jafzwaNm.js";import{t as d}from"./Time-B8edZbX6.js";var f=a(),p=o(`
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
`),m=o(`
  mutation DeclineSignIn($id: ID!) {
    declineSignIn(toolCallId: $id) {
      id
    }
  }
`);function h(){let e=n(p,{},e=>e.inbox,{pollMs:3e3,counted:[`call`]});return f.jsx(s,{title:`Waiting for a sign-in`,hint:`A link works only for the person whom it was made for.`,children:f.jsx(r,{query:e,empty:f.jsx(`p`,{className:`card muted`,children:`No call waits for a credential.`}),children:e=>f.jsx(u,{label:`Waiting for a sign-in`,rows:e,rowKey:({id:e})=>e,to:({execution:e})=>`/executions/${e.id}`,columns:[{header:`Tool`,kind:`fill`,cell:({name:e})=>e},{header:`Connection`,cell:({signInTo:e})=>e},{header:`Tenant`,cell:({execution:e})=>e.tenant},{header:`End user`,cell:({execution:e})=>e.endUser},{header:`Expires`,kind:`numeric`,optional:!0,cell:({deadline:e})=>f.jsx(d,{value:e})}]})})})}function g({call:n}){let r=c(m);return f.jsx(e,{tone:`warning`,children:f.jsxs(`span`,{className:`row wrap`,children:[f.jsxs(`span`,{className:`grow`,children:[f.jsx(`code`,{children:n.name}),` waits for a sign-in to `,f.jsx(`strong`,{children:n.signInTo}),`.`]}),n.signInUrl&&f.jsx(l,{text:n.signInUrl,label:`Copy the link`}),f.jsx(t,{to:`EXECUTE`,children:f.jsx(i,{busy:r.isPending,onClick:()=>r.mutate({id:n.id}),children:`Go on without it`})})]})})}export{h as n,g as t};