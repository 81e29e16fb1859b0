import{K as e,Tt as t,_ as n,gn as r,jt as i,kt as a}from"./index-BgTNCDel.js";import{t as o}from"./Time-B8edZbX6.js";import{t as s}from"./Part-BNBZG1OZ.js";var c={name:`thumbs-down`,size:24,node:[[`path`,{d:`M9 18.12 10 14H4.17a2 2 0 0 1-1.92-2.56l2.33-8A2 2 0 0 1 6.5 2H20a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-2.76a2 2 0 0 0-1.79 1.11L12 22a3.13 3.13 0 0 1-3-3.88`,key:`nqahsp`}],[`path`,{d:`M17 14V2`,key:`8ymqnk`}]]};c.node;var l=t(c),u={name:`thumbs-up`,size:24,node:[[`path`,{d:`M15 5.88 14 10h5.83a2 2 0 0 1 1.92 2.56l-2.33 8A2 2 0 0 1 17.5 22H4a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2h2.76a2 2 0 0 0 1.79-1.11L12 2a3.13 3.13 0 0 1 3 3.88`,key:`txridt`}],[`path`,{d:`M7 10v12`,key:`1qc93n`}]]};u.node;var d=t(u),f=r(),p=i(`
  query ExecutionScores($id: ID!) {
    execution(id: $id) {
      scores {
        name
        value
        comment
        source
        author
        createdAt
      }
    }
  }
`),m=(e,t)=>a(p,{id:e},t),h={END_USER:`end user`,BACK_END:`API key`,CHECK:`check`,JUDGE:`judge`};function g({executionId:e}){let t=m(e,{pollMs:5e3}).data?.execution?.scores??[];return t.length===0?null:f.jsx(s,{title:`Scores`,children:f.jsx(`ul`,{className:`plain-list stack`,"aria-label":`Scores`,children:t.map((e,t)=>f.jsxs(`li`,{className:`stack tight`,children:[f.jsxs(`div`,{className:`row`,children:[f.jsx(_,{score:e}),f.jsxs(`span`,{className:`grow truncate muted small`,children:[h[e.source],` `,e.author]}),f.jsx(`span`,{className:`muted small`,children:f.jsx(o,{value:e.createdAt})})]}),e.comment&&f.jsx(`p`,{className:`prewrap`,children:e.comment})]},t))})})}function _({score:{name:t,value:r}}){let i=r<.5?`danger`:`success`;return t!==`thumbs`||!Number.isInteger(r)?f.jsx(n,{tone:i,children:`${t} ${e(r)}`}):f.jsxs(n,{tone:i,children:[r===1?f.jsx(d,{}):f.jsx(l,{}),` Thumbs `,r===1?`up`:`down`]})}export{d as a,m as i,g as n,l as o,h as r,_ as t};