import{Wt as e,jt as t}from"./index-BgTNCDel.js";import{i as n,o as r,r as i}from"./Code-CGudXoQn.js";import{n as a}from"./person-Cib84Kjt.js";import{n as o}from"./useFields-jVK2JVjH.js";import{n as s,t as c}from"./yaml-BcdYaYC4.js";t(`
  fragment WholeCase on Case {
    id
    name
    message
    data
    tenant
    endUser
    context
    fromExecution
    results
    approve
    expect
    rubric
  }
`);function l(e){let{contains:t,excludes:i,...a}=n(e.expect)?e.expect:{},o=(e,t)=>{let n=[t??[]].flat();return n.every(e=>typeof e==`string`&&!e.includes(`
`))?n.join(`
`):(a[e]=t,``)};return{name:e.name??``,message:e.message??``,data:r(e.data),tenant:e.tenant??``,endUser:e.endUser??``,context:r(e.context),results:r(e.results),approve:e.approve?.join(`, `)??``,contains:o(`contains`,t),excludes:o(`excludes`,i),expect:s(a),rubric:e.rubric??``}}function u(e,t){let n=c(e.expect);for(let t of[`contains`,`excludes`]){let r=e[t].split(`
`).filter(e=>e.trim());r.length>0&&(n[t]=[n[t]??[],r].flat())}let r=t?{fromExecution:t}:{message:e.message||null,data:i(`the data`,e.data),context:i(`the context`,e.context),...a(e)};return{name:e.name.trim(),...r,results:i(`the tool results`,e.results),approve:o(e.approve),expect:Object.keys(n).length>0?n:null,rubric:e.rubric.trim()||null}}var d=({message:t,data:n})=>(t||(n==null?``:e(n))).slice(0,300);function f({expect:t,rubric:r}){return[...Object.entries(n(t)?t:{}).map(([t,n])=>`${t} ${[n].flat().map(t=>e(t)).join(`, `)||`none`}`),...r?[`rubric: ${r}`]:[]].join(` · `)||`It succeeds`}export{l as i,u as n,d as r,f as t};