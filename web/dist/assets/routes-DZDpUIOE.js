import{A as e,At as t,B as n,D as r,E as i,F as a,H as o,K as s,L as c,M as l,Mt as u,O as d,Ot as f,P as p,Pt as m,R as h,S as g,T as _,Tt as v,V as y,Y as b,_ as x,_n as S,b as C,bn as w,d as T,dn as E,f as ee,gn as te,h as ne,in as D,j as O,jt as k,k as A,kt as j,l as re,m as ie,mt as ae,n as oe,nt as se,on as M,p as ce,pt as le,q as N,sn as ue,st as P,t as de,tt as F,u as I,un as et,v as tt,xt as nt}from"./index-BgTNCDel.js";import{t as L}from"./trash-28NPPxGD.js";import{n as R}from"./Confirm-DSK0fs0L.js";import{i as rt,r as it,t as at}from"./Part-BNBZG1OZ.js";import{n as ot,t as z}from"./person-Cib84Kjt.js";import{a as st,i as ct,n as lt,o as ut,r as dt,t as en}from"./useImport-ZfGrQNhX.js";import{n as tn,r as nn,t as rn}from"./uploads-C0bcJZZt.js";import{n as B}from"./useParam-DZsh-7QW.js";import{n as an,t as V}from"./AgentSelect-DaCAdV95.js";import{n as on,t as sn}from"./PersonFilter-DQBxoxSa.js";import{t as H}from"./Table-jafzwaNm.js";import{t as U}from"./Time-B8edZbX6.js";import{r as W}from"./paths-C3kYb1sM.js";import{a as G,i as cn,t as ln}from"./useFields-jVK2JVjH.js";import{t as un}from"./pencil-czC4Fs1g.js";import{n as dn,t as er}from"./Conflict-B0oq2E23.js";import{o as tr,r as nr}from"./Code-CGudXoQn.js";import{n as rr}from"./yaml-BcdYaYC4.js";import{n as ir,t as K}from"./filters-TgV8jQP7.js";import{n as ar}from"./EraseEndUser-CI_mTBwj.js";var or={name:`file-text`,size:24,node:[[`path`,{d:`M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z`,key:`1oefj6`}],[`path`,{d:`M14 2v5a1 1 0 0 0 1 1h5`,key:`wfsgrz`}],[`path`,{d:`M10 9H8`,key:`b1mrlr`}],[`path`,{d:`M16 13H8`,key:`t4e002`}],[`path`,{d:`M16 17H8`,key:`z1uh3a`}]]};or.node;var sr=v(or),cr={name:`files`,size:24,node:[[`path`,{d:`M15 2h-4a2 2 0 0 0-2 2v11a2 2 0 0 0 2 2h8a2 2 0 0 0 2-2V8`,key:`14sh0y`}],[`path`,{d:`M16.706 2.706A2.4 2.4 0 0 0 15 2v5a1 1 0 0 0 1 1h5a2.4 2.4 0 0 0-.706-1.706z`,key:`1970lx`}],[`path`,{d:`M5 7a2 2 0 0 0-2 2v11a2 2 0 0 0 2 2h8a2 2 0 0 0 1.732-1`,key:`l4dndm`}]]};cr.node;var lr=v(cr),ur={name:`globe`,size:24,node:[[`circle`,{cx:`12`,cy:`12`,r:`10`,key:`1mglay`}],[`path`,{d:`M12 2a14.5 14.5 0 0 0 0 20 14.5 14.5 0 0 0 0-20`,key:`13o1zl`}],[`path`,{d:`M2 12h20`,key:`9i4pu4`}]]};ur.node;var dr=v(ur),q=w(S(),1),J=[`KNOWLEDGE`,`SEMANTIC`,`EPISODIC`,`PROCEDURAL`,`CONVERSATION`],Y=[`INSTANCE`,`SESSION`,`TEAM`,`AGENT_TYPE`,`GLOBAL`],ei=[`LOW`,`NORMAL`,`HIGH`,`CRITICAL`],ti={INSTANCE:`This agent alone`,SESSION:`This agent, in one session`,TEAM:`The agents of its team`,AGENT_TYPE:`The agents of its type`,GLOBAL:`All your agents`},X={type:`KNOWLEDGE`,scope:`INSTANCE`};function Z({tenant:e,endUser:t,scope:n}){return t||n===`SESSION`?`EXECUTE`:e?`MANAGE_TENANT`:`MANAGE`}var Q=te();k(`
  fragment DocumentFields on Document {
    id
    source
    tenant
    endUser
    status
    progress
    error
    warning
    passageCount
    pendingEmbeddings
    syncedFrom
    updatedAt
  }
`);var ni=e=>e?1e3:15e3,ri=({status:e})=>e===`READING`,ii=e=>z(e)||`Everyone`;function ai({document:e}){return Q.jsxs(`span`,{className:`row`,children:[Q.jsx(tt,{value:e.status}),ri(e)&&Q.jsx(`progress`,{className:`documents-progress`,"aria-label":`Read so far`,value:e.progress||void 0})]})}function oi({id:e,source:t,passageCount:n,syncedFrom:r}){let i=r?` The next sync of ${r} adds it again if it is still there.`:``;return{title:`Delete ${t}?`,detail:`This erases its file and ${F(n,`passage`)} for good.${i}`,confirm:`Delete`,action:()=>m().deleteDocument(e)}}var si=k(`
  query DocumentDetail($id: ID!) {
    document(id: $id) {
      ...DocumentFields
      metadata
      agent {
        name
      }
      file {
        id
        name
        mediaType
        size
      }
      readyFile {
        id
        name
        mediaType
        size
      }
    }
  }
`),ci=k(`
  query DocumentPassages($id: ID!, $after: String, $counted: Boolean! = false) {
    document(id: $id) {
      passages(after: $after) {
        nodes {
          id
          position
          page
          heading
          content
        }
        totalCount @include(if: $counted)
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);function li(){let{id:e=``}=E(),t=et(),[n,i]=q.useState(!1),a=j(si,{id:e},{pollMs:ni(n)}),o=a.data?.document;if(o===null)return Q.jsx(r,{what:`document`,back:`/memory/documents`});let s=o?ri(o)||o.pendingEmbeddings>0:!1;s!==n&&i(s);let u=`/memory/documents?${new URLSearchParams({agent:o?.agent?.name??``})}`,f=o&&Q.jsx(l,{to:Z(o),children:Q.jsx(R,{icon:L,label:`Delete document`,ask:{...oi(o),onDone:()=>void t(u)}})});return Q.jsx(d,{title:o?.source??`Document`,crumbs:[{label:`Documents`,to:u}],meta:o&&Q.jsx(ai,{document:o}),actions:f,children:Q.jsx(c,{query:a,children:()=>o&&Q.jsx(ui,{document:o})})})}function ui({document:e}){let{file:t,readyFile:r,error:i,warning:a,pendingEmbeddings:o}=e;return Q.jsxs(Q.Fragment,{children:[i&&Q.jsxs(n,{tone:`danger`,children:[P(i),` `,r&&`The passages below are those of the edition before.`]}),a&&Q.jsx(n,{tone:`warning`,children:P(a)}),Q.jsx(ne,{facts:{Agent:e.agent?.name,For:ii(e),"Synced from":e.syncedFrom,Changed:N(e.updatedAt),"Still to embed":o>0&&F(o,`passage`),"Latest edition":Q.jsx(it,{files:[t]}),"Edition in use":r&&r.id!==t.id&&Q.jsx(it,{files:[r]})}}),Q.jsx(at,{title:`Metadata`,value:e.metadata}),r&&Q.jsx(di,{id:e.id,edition:r.id})]})}function di({id:e,edition:t}){let n=f(ci,{id:e},e=>e.document?.passages,{counted:[`passage`]}),{refetch:r}=n;return q.useEffect(()=>void r(),[t,r]),Q.jsx(A,{title:`Passages`,hint:`The agent recalls these one by one.`,children:Q.jsx(h,{query:n,empty:null,children:e=>Q.jsx(`ol`,{className:`stack plain-list`,"aria-label":`Passages`,children:e.map(({id:e,position:t,page:n,heading:r,content:i})=>Q.jsxs(`li`,{className:`card documents-text`,children:[Q.jsx(D,{className:`small`,to:`/memory/${e}`,children:[t,n&&`Page ${n}`,r].filter(Boolean).join(` · `)}),Q.jsx(`p`,{className:`prewrap`,children:i})]},e))})})})}function ea({agent:t}){let[n]=B(`tenant`);return Q.jsx(e,{tabs:[{label:`Memories`,to:W(`/memory`,{agent:t,tenant:n})},{label:`Documents`,to:W(`/memory/documents`,{agent:t,tenant:n})},{label:`Sources`,to:W(`/memory/sources`,{agent:t,tenant:n})}]})}var ta=k(`
  query WebSources($agentId: ID!) {
    webSources(agentId: $agentId) {
      id
      url
      schedule
      maxPages
      tenant
      endUser
      metadata
      syncing
      syncedAt
      error
    }
  }
`),na=k(`
  mutation ApplyWebSource($input: WebSourceInput!) {
    applyWebSource(input: $input) {
      id
    }
  }
`),ra=k(`
  mutation DeleteWebSource($id: ID!) {
    deleteWebSource(id: $id)
  }
`);function ia({agent:e,tenant:t}){let[n,r]=q.useState(!1),i=j(ta,{agentId:e},{pollMs:ni(n)}).data?.webSources??[],a=i.some(e=>e.syncing);return a!==n&&r(a),q.useEffect(()=>n?()=>void u():void 0,[n]),i.filter(e=>!t||e.tenant===t).map(t=>Q.jsx(aa,{agent:e,source:t},t.id))}function aa({agent:e,source:t}){let{id:r,url:i,schedule:a,maxPages:o,tenant:s,endUser:c,metadata:u,syncing:d,syncedAt:f,error:p}=t,h=oe(na),g=()=>h.mutate({input:{agentId:e,url:i,schedule:a,maxPages:o,tenant:s,endUser:c,metadata:u}}),_={title:`Stop syncing ${i}?`,detail:`This erases the documents that came from it.`,confirm:`Stop and delete`,action:()=>m().request(ra,{id:r})};return Q.jsxs(`div`,{className:`card stack documents-text`,children:[Q.jsxs(`div`,{className:`row wrap`,children:[Q.jsx(`span`,{className:`grow`,children:i}),Q.jsxs(`span`,{className:`muted small`,children:[ii(t),` · `,Q.jsx(`code`,{children:a})]}),d?Q.jsx(tt,{value:`RUNNING`,children:`Syncing`}):f&&Q.jsx(U,{value:f}),Q.jsxs(l,{to:s?`MANAGE_TENANT`:`MANAGE`,children:[Q.jsx(y,{variant:`ghost`,icon:nn,label:`Sync ${i} now`,busy:h.isPending,onClick:g}),Q.jsx(R,{variant:`ghost`,icon:L,label:`Stop syncing ${i}`,ask:_})]})]}),p&&Q.jsx(n,{tone:`warning`,children:Q.jsx(`p`,{className:`prewrap`,children:p})})]})}function oa({agent:e,tenant:t}){return Q.jsx(y,{icon:dr,onClick:()=>i(sa,{agent:e,tenant:t}),children:`Sync a site`})}function sa({agent:e,tenant:t,onClose:n}){let[r,i]=G({url:``,schedule:`@every 24h`,maxPages:`1000`}),a=oe(na,{inline:!0,onSuccess:n}),o={agentId:e,tenant:t,url:r.url.trim(),schedule:r.schedule,maxPages:Number(r.maxPages)};return Q.jsxs(g,{title:t?`Sync a site for ${t}`:`Sync a site`,submit:`Sync`,mutation:a,onSubmit:()=>a.mutate({input:o}),onClose:n,children:[Q.jsx(I,{label:`Address`,hint:`Of one page, or of a sitemap for all its pages.`,children:Q.jsx(T,{type:`url`,required:!0,...i(`url`)})}),Q.jsx(I,{label:`Schedule`,hint:`As a trigger's, in UTC.`,children:Q.jsx(T,{required:!0,...i(`schedule`)})}),Q.jsx(I,{label:`Most pages`,children:Q.jsx(T,{type:`number`,min:1,required:!0,...i(`maxPages`)})})]})}var ca=k(`
  query DocumentList($agentId: ID!, $tenant: String, $status: DocumentStatus, $after: String, $counted: Boolean! = false) {
    documents(agentId: $agentId, filter: { tenant: $tenant, status: $status }, after: $after) {
      nodes {
        ...DocumentFields
      }
      totalCount @include(if: $counted)
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`),la=Q.jsx(p,{icon:sr,title:`No documents`,children:`Drop PDF, Word, Excel, HTML, Markdown, CSV or text files here. A file of the same name replaces the earlier one.`}),ua={"":`All`,READING:`Reading`,READY:`Ready`,FAILED:`Failed`};function da(){let e=C(),[n,r]=B(`agent`),[i,a]=B(`status`),o=n||(e.data?.[0]?.name??``),{key:s,may:l}=t(),f=on(),p=f.tenant||(s.tenant??void 0),h=l(Z({tenant:p}))&&o!==``,g=rn(`added`,async(e,t)=>{await m().addDocument(e,{agentId:o,tenant:p},{signal:t}),u()}),_=tn(g.add),v=h&&Q.jsxs(Q.Fragment,{children:[Q.jsx(oa,{agent:o,tenant:p}),Q.jsx(eo,{take:g.add})]});return Q.jsxs(d,{title:`Memory`,tabs:Q.jsx(ea,{agent:o}),actions:v,children:[Q.jsxs(O,{children:[Q.jsx(V,{value:o,onValue:r}),Q.jsx(ee,{label:`Status`,value:i,options:ua,onValue:a}),f.input,h&&p&&Q.jsxs(`span`,{className:`muted small`,children:[`What you add here is for `,p,` alone.`]})]}),Q.jsxs(`section`,{className:`documents-drop stack`,"aria-label":`Documents`,...h&&_,children:[g.pending.length>0&&Q.jsx(it,{files:[],children:g.pending.map(({id:e,name:t,stop:n})=>Q.jsx(rt,{name:t,onCancel:()=>n.abort()},e))}),o&&Q.jsx(ia,{agent:o,tenant:p}),o?Q.jsx(to,{agent:o,tenant:p,status:i},o):Q.jsx(c,{query:e,children:()=>la})]})]})}function eo({take:e}){let t=q.useRef(null);return Q.jsxs(Q.Fragment,{children:[Q.jsx(`input`,{ref:t,type:`file`,multiple:!0,hidden:!0,onChange:function({target:t}){e([...t.files??[]]),t.value=``}}),Q.jsx(y,{variant:`primary`,icon:ut,onClick:()=>t.current?.click(),children:`Add files`})]})}function to({agent:e,tenant:t,status:n}){let[r,i]=q.useState(!1),a=f(ca,{agentId:e,tenant:t,status:n||null},e=>e.documents,{counted:[`document`],pollMs:ni(r)}),o=a.data?.some(ri)??!1;return o!==r&&i(o),Q.jsx(h,{query:a,empty:la,children:e=>Q.jsx(H,{label:`Documents`,rows:e,rowKey:({id:e})=>e,to:({id:e})=>`/memory/documents/${e}`,columns:[{header:`Source`,kind:`fill`,cell:e=>Q.jsx(no,{document:e})},{header:`Status`,cell:e=>Q.jsx(ai,{document:e})},{header:`For`,optional:!0,cell:e=>Q.jsx(`span`,{className:`muted`,children:ii(e)})},{header:`Passages`,kind:`numeric`,optional:!0,cell:({passageCount:e})=>s(e)},{header:`Changed`,kind:`numeric`,optional:!0,cell:({updatedAt:e})=>Q.jsx(U,{value:e})},{header:`Actions`,kind:`actions`,cell:e=>Q.jsx(l,{to:Z(e),children:Q.jsx(R,{variant:`ghost`,icon:L,label:`Delete ${e.source}`,ask:oi(e)})})}]})})}function no({document:{source:e,error:t,warning:n}}){let r=t??n;return Q.jsxs(Q.Fragment,{children:[e,` `,r&&Q.jsx(`span`,{className:`small toned`,"data-tone":t?`danger`:`warning`,children:P(r)})]})}k(`
  fragment MemoryFields on Memory {
    id
    revision
    content
    type
    scope
    priority
    origin
    session
    tenant
    endUser
    speaker
    key
    source
    page
    heading
    externalId
    metadata
    occurredAt
    expiresAt
    supersededAt
    createdAt
    agent {
      name
    }
  }
`);var ro=k(`
  query MemoryDetail($id: ID!) {
    memory(id: $id) {
      ...MemoryFields
    }
  }
`),io=k(`
  mutation StoreMemories($input: [MemoryInput!]!) {
    storeMemories(input: $input) {
      id
    }
  }
`),ao=k(`
  mutation DeleteMemory($id: ID!) {
    deleteMemory(id: $id)
  }
`),oo=k(`
  mutation UpdateMemory($id: ID!, $input: MemoryPatch!, $expectedRevision: String) {
    updateMemory(id: $id, input: $input, expectedRevision: $expectedRevision) {
      id
    }
  }
`),so=e=>({content:e?.content??``,type:e?.type??X.type,priority:e?.priority??`NORMAL`,expiresAt:cn(e?.expiresAt),metadata:tr(e?.metadata)}),co=({content:e,type:t,priority:n,speaker:r,occurredAt:i,expiresAt:a,metadata:o})=>rr({content:e,type:t,priority:n,speaker:r,occurredAt:i,expiresAt:a,metadata:o});function lo({memory:e,agent:n=``,onClose:r}){let{key:i,may:a}=t(),o=B(`tenant`)[0]||(i.tenant??``),[s,c]=G({agentId:n,scope:X.scope,tenant:o,endUser:``,session:``,key:``}),[l,u]=G(so(e)),d=a(Z({tenant:s.tenant,scope:s.scope})),f=dn(e,async()=>(await m().request(ro,{id:e?.id??``})).memory);function p(t){let n=l.expiresAt===cn(e?.expiresAt)?void 0:ln(l.expiresAt),r={...l,expiresAt:n,metadata:nr(`the metadata`,l.metadata)};if(e)return f.save(t=>m().request(oo,{id:e.id,input:r,expectedRevision:t}));let i=s.scope===`SESSION`?s.session:null,a={...r,...s,session:i,...ot(s),key:s.key||null};return m().request(io,{input:[{...a,externalId:`console-${t(a)}`}]},{idempotent:!0})}let h=de((e,t)=>p(t),{inline:!0,success:`Saved`,onSuccess:r});return Q.jsxs(g,{wide:!0,title:e?`Edit memory`:`Add memory`,submit:f.newer?`Overwrite`:`Save`,mutation:h,onSubmit:()=>h.mutate(),onClose:r,children:[Q.jsx(I,{label:`Content`,hint:e&&`An edit keeps no history. To keep the old text, add a memory with the same key.`,children:Q.jsx(ie,{required:!0,rows:5,...u(`content`)})}),!e&&Q.jsxs(`div`,{className:`columns memory-fields`,children:[Q.jsx(I,{label:`Agent`,children:Q.jsx(V,{...c(`agentId`)})}),Q.jsx(I,{label:`Scope`,hint:ti[s.scope],children:Q.jsx(K,{values:Y,...c(`scope`)})}),Q.jsx(I,{label:`Tenant`,hint:`Only its people see it`,children:Q.jsx(T,{...c(`tenant`)})}),Q.jsx(I,{label:`End user`,hint:d?`By default all of them`:`All of them needs MANAGE`,children:Q.jsx(T,{required:!d,...c(`endUser`)})}),s.scope===`SESSION`&&Q.jsx(I,{label:`Session`,children:Q.jsx(T,{required:!0,...c(`session`)})}),Q.jsx(I,{label:`Key`,hint:`Supersedes the last with it`,children:Q.jsx(T,{...c(`key`)})})]}),Q.jsxs(`div`,{className:`columns`,children:[Q.jsx(I,{label:`Type`,children:Q.jsx(K,{values:J,...u(`type`)})}),Q.jsx(I,{label:`Priority`,children:Q.jsx(K,{values:ei,...u(`priority`)})}),Q.jsx(I,{label:`Expires`,children:Q.jsx(T,{type:`datetime-local`,...u(`expiresAt`)})})]}),Q.jsx(I,{label:`Metadata`,hint:`Optional JSON`,children:Q.jsx(ie,{code:!0,rows:2,...u(`metadata`)})}),e&&f.newer&&Q.jsx(er,{opened:co(e),newer:co(f.newer)})]})}var uo=k(`
  query MemoryHistory($id: ID!, $after: String) {
    memoryHistory(id: $id, after: $after) {
      nodes {
        id
        content
        supersededAt
        createdAt
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);function es(){let{id:e=``}=E(),n=et(),a=j(ro,{id:e}),{may:o}=t(),s=a.data?.memory;if(s===null)return Q.jsx(r,{what:`memory`,back:`/memory`});let l=s&&o(Z(s))&&(s.agent||o(`READ_ALL`))&&Q.jsxs(Q.Fragment,{children:[Q.jsx(R,{icon:L,label:`Delete memory`,ask:{title:`Delete this memory?`,detail:`It is erased for good. What it superseded stays superseded.`,confirm:`Delete`,action:()=>m().request(ao,{id:e}),onDone:()=>void n(`/memory`)}}),!s.supersededAt&&Q.jsx(y,{icon:un,onClick:()=>i(lo,{memory:s}),children:`Edit`})]});return Q.jsxs(d,{title:s?.key??se(e),crumbs:[{label:`Memory`,to:`/memory`}],meta:s?.supersededAt&&Q.jsx(x,{children:`Superseded`}),actions:l,children:[Q.jsx(c,{query:a,children:()=>s&&Q.jsx(ns,{memory:s})}),s?.key&&Q.jsx(rs,{id:e})]})}var ts={CALLER:`A caller of the API`,MODEL:`The model, through its tool`,EXTRACTED:`Extraction after an execution`,CONVERSATION:`A session's transcript`};function ns({memory:e}){let t=(e,t)=>t&&Q.jsx(D,{to:`/memory?${new URLSearchParams({[e]:t})}`,children:t});return Q.jsxs(Q.Fragment,{children:[Q.jsx(`p`,{className:`card prewrap`,children:e.content}),Q.jsx(ne,{facts:{Agent:t(`agent`,e.agent?.name),"Shared by":ti[e.scope],Tenant:t(`tenant`,e.tenant),"End user":e.endUser&&Q.jsx(D,{to:W(`/memory`,{tenant:e.tenant,endUser:e.endUser}),children:e.endUser}),Session:t(`session`,e.session),Source:t(`source`,e.source),Page:e.page,Heading:e.heading,Type:b(e.type),Priority:b(e.priority),"Written by":ts[e.origin],Speaker:e.speaker,Key:e.key,Occurred:N(e.occurredAt),Expires:e.expiresAt&&N(e.expiresAt),Superseded:e.supersededAt&&N(e.supersededAt),"External id":e.externalId&&Q.jsx(`code`,{children:e.externalId})}}),Q.jsx(at,{title:`Metadata`,value:e.metadata})]})}function rs({id:e}){let t=f(uo,{id:e},e=>e.memoryHistory);return Q.jsx(A,{title:`History`,hint:`Every memory that has had this key, oldest first.`,children:Q.jsx(h,{query:t,empty:null,children:e=>Q.jsx(H,{label:`History`,rows:e,rowKey:({id:e})=>e,to:({id:e})=>`/memory/${e}`,columns:[{header:`Content`,kind:`fill`,cell:({content:e})=>e.slice(0,300)},{header:`State`,cell:({supersededAt:e})=>e?Q.jsx(x,{children:`Superseded`}):Q.jsx(x,{tone:`success`,children:`Current`})},{header:`Stored`,kind:`numeric`,optional:!0,cell:({createdAt:e})=>Q.jsx(U,{value:e})}]})})})}var is={content:`Content`,title:`Title, before the content`,tenant:`Tenant, whose people alone see it`,endUser:`End user, who alone sees it`,metadata:`Metadata`,key:`Key`,externalId:`External id`,occurredAt:`Occurred at`,expiresAt:`Expires at`,speaker:`Speaker`,session:`Session`,source:`Source`,agentId:`Agent`,type:`Type`,scope:`Scope`,priority:`Priority`,origin:`Origin`,supersededAt:`Superseded at`};function as({found:e,chosen:t,onChoose:n}){let r=[...t.keys()].filter(t=>!e.some(e=>e.name===t)),i=[...e,...r.map(e=>({name:e,field:null,example:``}))];return i.length===0?null:Q.jsx(H,{label:`Columns`,rows:i,rowKey:({name:e})=>e,columns:[{header:`Column`,cell:({name:e})=>e},{header:`Example`,kind:`fill`,optional:!0,cell:({example:e})=>Q.jsx(`span`,{className:`muted`,children:e})},{header:`Is read as`,kind:`input`,cell:({name:e,field:r})=>Q.jsxs(ce,{required:!0,"aria-label":`Column ${e}`,value:t.get(e)??r??``,onValue:r=>n(new Map(t).set(e,r)),children:[!r&&!t.has(e)&&Q.jsx(`option`,{value:``,children:`Choose`}),Object.entries(is).map(([e,t])=>Q.jsx(`option`,{value:e,children:t},e))]})}]})}function os({preview:{problems:e,notices:t,firstRows:r,updated:i,deleted:a,memories:o}}){let s=e=>e.map((e,t)=>Q.jsx(`p`,{children:e},t));return e.length>0?Q.jsxs(n,{tone:`danger`,children:[Q.jsx(`strong`,{children:`Nothing is stored until these are put right.`}),s(e)]}):Q.jsxs(Q.Fragment,{children:[Q.jsx(H,{label:`The first rows`,rows:r.map((e,t)=>({...e,key:String(t)})),rowKey:({key:e})=>e,columns:[{header:`Line`,kind:`numeric`,cell:({line:e})=>e},{header:en(o),kind:`fill`,cell:({content:e})=>e.slice(0,300)},{header:`Agent`,optional:!0,cell:({agent:e})=>e},{header:`For`,cell:e=>z(e)||Q.jsx(`span`,{className:`muted`,children:`Everyone`})},{header:`Occurred`,optional:!0,cell:({occurredAt:e})=>e&&N(e)}]}),i+a>0&&Q.jsxs(n,{tone:`warning`,children:[`Of what this source has now, importing deletes `,en(a),` and updates `,i,`.`]}),t.length>0&&Q.jsx(`div`,{className:`muted small`,children:s(t)})]})}var ss=`.jsonl,.ndjson,.json,.csv,.tsv,.md,.markdown,.mdx,.txt,.text`;function cs({agent:e}){let[t,n]=q.useState(!1);return Q.jsxs(l,{to:`EXECUTE`,children:[Q.jsx(y,{icon:ut,onClick:()=>n(!0),children:`Import`}),t&&Q.jsx(ls,{agent:e,onClose:()=>n(!1)})]})}function ls({agent:e,replacing:t,onClose:r}){let[i]=B(`tenant`),o={agentId:e,tenant:t?t.tenant??``:i,endUser:t?.endUser??``,source:t?.name??``},[s,c]=G({...o,scope:t?.scope??X.scope,type:t?.type??X.type,session:``}),[{dateOrder:l,...u},d]=G({encoding:``,timeZone:``,dateOrder:``}),[f,p]=q.useState(),[m,h]=q.useState(new Map),[v,y]=q.useState(!1),b={...s,...u,session:s.scope===`SESSION`?s.session:``,dayFirst:l?l===`day`:null,columns:[...m].map(([e,t])=>({name:e,field:t})),replace:v||!!t},{preview:x,error:S,current:C}=ct(f,b),w=dt(f,b,r),E=C&&x?.problems.length===0;return Q.jsxs(g,{wide:!0,title:t?`Replace ${t.name}`:`Import memories`,submit:t?`Replace`:`Import`,disabled:!E,cancellable:!0,mutation:w,onSubmit:()=>w.mutate(),onClose:r,children:[Q.jsx(I,{label:`File`,hint:`A table or JSON, with a memory for each row; or Markdown or text, with one for each paragraph. All of it is stored or none. A file replaces what one of its name stored before.`,children:Q.jsx(st,{accept:ss,onFile:function(e){p(void 0),h(new Map),y(!1),w.reset(),e&&lt(e).then(p,e=>_(e.message,`danger`))}})}),Q.jsxs(`div`,{className:`columns memory-fields`,children:[!t&&Q.jsx(I,{label:`Agent`,children:Q.jsx(V,{...c(`agentId`)})}),Q.jsx(I,{label:`Scope`,children:Q.jsx(K,{values:Y,...c(`scope`)})}),Q.jsx(I,{label:`Type`,children:Q.jsx(K,{values:J,...c(`type`)})}),Q.jsx(I,{label:`Tenant`,children:Q.jsx(T,{placeholder:`None`,disabled:!!t,...c(`tenant`)})}),Q.jsx(I,{label:`End user`,children:Q.jsx(T,{placeholder:`Everyone`,disabled:!!t,...c(`endUser`)})}),s.scope===`SESSION`&&Q.jsx(I,{label:`Session`,children:Q.jsx(T,{...c(`session`)})})]}),Q.jsx(`p`,{className:`muted small`,children:`These are for the rows that have none.`}),Q.jsxs(`details`,{className:`stack`,children:[Q.jsx(`summary`,{className:`muted`,children:`Source, encoding and dates`}),Q.jsxs(`div`,{className:`columns memory-fields`,children:[Q.jsx(I,{label:`Source`,children:Q.jsx(T,{placeholder:`The file's name`,disabled:!!t,...c(`source`)})}),Q.jsx(I,{label:`Encoding`,children:Q.jsx(T,{placeholder:`utf-8, or windows-1252…`,...d(`encoding`)})}),Q.jsx(I,{label:`03/04/2025 is`,children:Q.jsxs(ce,{...d(`dateOrder`),children:[Q.jsx(`option`,{value:``,children:`As other dates show`}),Q.jsx(`option`,{value:`day`,children:`3 April`}),Q.jsx(`option`,{value:`month`,children:`March 4`})]})}),Q.jsx(I,{label:`Time zone`,children:Q.jsx(T,{placeholder:`UTC, or Europe/Berlin…`,...d(`timeZone`)})})]})]}),f&&!s.agentId&&Q.jsx(n,{children:`Choose an agent to see what the file holds.`}),!w.error&&Q.jsx(a,{error:S}),x&&Q.jsx(as,{found:x.columns,chosen:m,onChoose:h}),x&&Q.jsx(`div`,{className:`stack memory-outcome`,"aria-busy":!C,children:Q.jsx(os,{preview:x})}),(v||x?.unrelated)&&Q.jsx(re,{label:`Replace all that this source has now`,checked:v,onValue:y})]})}var us=k(`
  query MemoryList($filter: MemoryFilter, $after: String, $counted: Boolean! = false) {
    memories(filter: $filter, after: $after) {
      nodes {
        ...MemoryFields
      }
      totalCount @include(if: $counted)
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`),$=e=>Q.jsx(`span`,{className:`muted`,children:e||`–`});function ds({filter:e,empty:t}){let n=f(us,{filter:e},e=>e.memories,{keepPrevious:!0,counted:[`memory`,`memories`]});return Q.jsx(h,{query:n,empty:t,children:e=>Q.jsx(H,{label:`Memories`,rows:e,rowKey:({id:e})=>e,to:({id:e})=>`/memory/${e}`,columns:[{header:`Content`,kind:`fill`,cell:({content:e,supersededAt:t})=>t?Q.jsx(`s`,{className:`muted`,children:e.slice(0,300)}):e.slice(0,300)},{header:`Agent`,optional:!0,cell:({agent:e})=>$(e?.name)},{header:`For`,cell:e=>$(z(e))},{header:`Type`,optional:!0,cell:({type:e})=>$(b(e))},{header:`Scope`,optional:!0,cell:({scope:e})=>$(b(e))},{header:`Occurred`,kind:`numeric`,optional:!0,cell:({occurredAt:e})=>Q.jsx(U,{value:e})}]})})}var ec=k(`
  query MemorySearch($input: MemorySearchInput!, $agentId: ID!, $query: String!, $tenant: String, $endUser: String, $session: String) {
    explainRecall(agentId: $agentId, message: $query, tenant: $tenant, endUser: $endUser, session: $session) {
      memoryId
    }
    searchMemories(input: $input) {
      score
      excerpt
      memory {
        id
        type
        scope
        tenant
        endUser
        source
        occurredAt
      }
      explanation {
        words
        meaning
        nearby
        session
        speaker
        date
        substance
        priority
        recency
        relevance
      }
    }
  }
`),tc=[{name:`words`,tone:`accent`,meaning:`How well its words match: about 1 for three rare words, or all of a shorter query`},{name:`meaning`,tone:`success`,meaning:`How close it is in meaning: 1 for the same`},{name:`nearby`,tone:`warning`,meaning:`Lent by the turns around it`},{name:`session`,tone:`neutral`,meaning:`Lent by the best match in its conversation, or outside one by itself`}],nc=[{name:`speaker`,meaning:`The query names who said it`},{name:`date`,meaning:`It occurred on or soon after a date that the query names`},{name:`substance`,meaning:`A longer turn counts for more`},{name:`priority`,meaning:`From 0.9 for low to 1.1 for critical`},{name:`recency`,meaning:`From 1.1 when new towards 1`}],rc=20;function ic({input:e}){let{agentId:t,query:r,tenant:i,endUser:a,session:o}=e,s=j(ec,{agentId:t,query:r,tenant:i,endUser:a,session:o,input:{...e,first:rc}},{keepPrevious:!0}),l=a?``:`Give a tenant or an end user to search their memories too.`;return Q.jsx(c,{query:s,children:({searchMemories:e,explainRecall:t})=>e.length===0?Q.jsxs(p,{icon:le,title:`Nothing matches`,children:[`Try other words. `,l]}):Q.jsxs(Q.Fragment,{children:[t?Q.jsx(ac,{matches:e,recalled:t.map(({memoryId:e})=>e)}):Q.jsxs(Q.Fragment,{children:[Q.jsx(n,{tone:`warning`,children:`This agent's recall is off, so a message alone brings it none of these.`}),Q.jsx(oc,{label:`Matches`,matches:e,best:e[0]})]}),Q.jsxs(`details`,{className:`muted`,children:[Q.jsx(`summary`,{children:`How a score is made`}),Q.jsxs(`p`,{children:[`The parts are added, and multiplied by each factor that is not 1. Scores compare only within one search. `,l]}),Q.jsx(`ul`,{children:[...tc,...nc].map(({name:e,meaning:t})=>Q.jsxs(`li`,{children:[Q.jsx(`strong`,{children:e}),`: `,t,`.`]},e))})]})]})})}function ac({matches:e,recalled:t}){let n=e.filter(({memory:e})=>t.includes(e.id)),r=e.filter(e=>!n.includes(e)),i=t.length-n.length;return Q.jsxs(Q.Fragment,{children:[Q.jsxs(A,{title:`Recalled`,hint:`What the agent is given for this message, at the start of a conversation. ${i>0?`The filters hide ${i} more.`:``}`,children:[t.length===0&&Q.jsx(`p`,{className:`card muted`,children:`The agent would recall nothing.`}),Q.jsx(oc,{label:`Matches`,matches:n,best:e[0]})]}),r.length>0&&Q.jsx(A,{title:`Not recalled`,hint:`These are not relevant enough, fail its filter, repeat another, or do not fit in its recallTokens.`,children:Q.jsx(oc,{label:`Not recalled`,matches:r,best:e[0]})})]})}function oc({label:e,matches:t,best:n}){return t.length===0?null:Q.jsx(`ol`,{className:`plain-list matches`,"aria-label":e,children:t.map(e=>Q.jsx(sc,{match:e,best:n?.score||1},e.memory.id))})}function sc({match:{memory:e,excerpt:t,score:n,explanation:r},best:i}){let a=tc.filter(({name:e})=>r[e]>0),o=a.reduce((e,{name:t})=>e+r[t],0);return Q.jsxs(`li`,{children:[Q.jsxs(`div`,{className:`stack tight`,children:[Q.jsx(D,{to:`/memory/${e.id}`,className:`prewrap`,children:t}),Q.jsxs(`p`,{className:`muted small`,children:[[b(e.type),b(e.scope),z(e),e.source].filter(Boolean).join(` · `),` ·`,` `,Q.jsx(U,{value:e.occurredAt}),` · relevance `,r.relevance.toFixed(2)]})]}),Q.jsxs(`div`,{className:`stack tight`,children:[Q.jsxs(`div`,{className:`row`,children:[Q.jsx(`strong`,{className:`numeric`,children:n.toFixed(2)}),Q.jsx(`div`,{className:`matches-bar`,"aria-hidden":!0,children:a.map(({name:e,tone:t})=>Q.jsx(`span`,{"data-tone":t,style:{width:`${n/i*100*r[e]/o}%`}},e))})]}),Q.jsxs(`p`,{className:`muted small`,children:[`(`,a.map(({name:e,tone:t,meaning:n},i)=>Q.jsxs(`span`,{children:[i>0&&` + `,Q.jsxs(`span`,{className:`toned numeric`,"data-tone":t,title:n,children:[e,` `,r[e].toFixed(2)]})]},e)),`)`,nc.filter(({name:e})=>r[e].toFixed(2)!==`1.00`).map(({name:e,meaning:t})=>Q.jsxs(`span`,{children:[` `,Q.jsxs(`span`,{className:`numeric`,title:t,children:[`× `,e,` `,r[e].toFixed(2)]})]},e))]})]})]})}function cc(){let[e,t]=B(`q`),{agent:n,setAgent:r,select:a,ready:s}=an(),{person:c,inputs:u}=sn(),[f,m]=B(`session`),[h,g]=B(`source`),[_,v]=B(`type`),[b,x]=B(`scope`),[S,C]=B(`superseded`),w={...c,session:f||null,types:_?J.filter(e=>e===_):null,scopes:b?Y.filter(e=>e===b):null},T=Q.jsxs(Q.Fragment,{children:[Q.jsx(cs,{agent:n}),Q.jsx(l,{to:`EXECUTE`,children:Q.jsx(y,{variant:`primary`,icon:ae,onClick:()=>i(lo,{agent:n}),children:`Add memory`})})]}),E=[n,h,...Object.values(w)].some(Boolean)?Q.jsx(p,{icon:le,title:`No memory matches`,action:Q.jsx(o,{to:`/memory`,children:`Clear the filters`})}):Q.jsx(p,{icon:nt,title:`Nothing is remembered yet`,children:`Add a fact, or import a handbook. An agent uses them once its memory is turned on.`});return Q.jsxs(d,{title:`Memory`,tabs:Q.jsx(ea,{agent:n}),actions:Q.jsxs(Q.Fragment,{children:[Q.jsx(ar,{person:c}),T]}),children:[Q.jsxs(O,{children:[a,Q.jsx(ir,{label:`Search`,placeholder:`Search as an agent`,className:`grow`,value:e,onValue:t})]}),Q.jsxs(O,{children:[Q.jsx(K,{label:`Type`,any:`Any type`,values:J,value:_,onValue:v}),Q.jsx(K,{label:`Scope`,any:`Any scope`,values:Y,value:b,onValue:x}),u,Q.jsx(ir,{label:`Session`,value:f,onValue:m}),!e&&Q.jsx(ir,{label:`Source`,value:h,onValue:g}),!e&&Q.jsx(re,{label:`Superseded`,checked:!!S,onValue:e=>C(e?`true`:``)})]}),!e&&s&&Q.jsx(ds,{filter:{...w,agentId:n||null,source:h||null,includeSuperseded:!!S},empty:E}),e&&n&&Q.jsx(ic,{input:{...w,agentId:n,query:e}}),e&&!n&&s&&Q.jsx(p,{icon:nt,title:`Choose an agent`,action:Q.jsx(V,{value:``,onValue:r}),children:`A search ranks what one agent can see.`})]})}var lc=k(`
  query MemorySources($agentId: ID!, $tenant: String, $after: String, $counted: Boolean! = false) {
    memorySources(agentId: $agentId, tenant: $tenant, after: $after) {
      nodes {
        name
        tenant
        endUser
        memories
        scope
        type
        storedAt
      }
      totalCount @include(if: $counted)
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`),uc=k(`
  mutation DeleteMemorySource($agentId: ID!, $source: String!, $tenant: String, $endUser: String) {
    deleteMemorySource(agentId: $agentId, source: $source, tenant: $tenant, endUser: $endUser)
  }
`),dc=Q.jsx(p,{icon:lr,title:`No sources yet`,children:`A source is the file or document that some of an agent's memories came from.`});function el(){let e=C(),[t,n]=B(`agent`),{tenant:r,input:i}=on(),a=t||(e.data?.[0]?.name??``);return Q.jsxs(d,{title:`Memory`,tabs:Q.jsx(ea,{agent:a}),actions:Q.jsx(cs,{agent:a}),children:[Q.jsxs(O,{children:[Q.jsx(V,{value:a,onValue:n}),i]}),a?Q.jsx(tl,{agent:a,tenant:r},a):Q.jsx(c,{query:e,children:()=>dc})]})}function tl({agent:e,tenant:t}){let n=f(lc,{agentId:e,tenant:t||null},e=>e.memorySources,{counted:[`source`]});return Q.jsx(h,{query:n,empty:dc,children:t=>Q.jsx(H,{label:`Sources`,rows:t,rowKey:({name:e,tenant:t,endUser:n})=>JSON.stringify([e,t,n]),to:({name:t,tenant:n,endUser:r})=>W(`/memory`,{agent:e,source:t,tenant:n,endUser:r}),columns:[{header:`Source`,kind:`fill`,cell:({name:e})=>e},{header:`For`,cell:e=>z(e)||Q.jsx(`span`,{className:`muted`,children:`Everyone`})},{header:`Memories`,kind:`numeric`,optional:!0,cell:({memories:e})=>s(e)},{header:`Last stored`,kind:`numeric`,optional:!0,cell:({storedAt:e})=>Q.jsx(U,{value:e})},{header:`Actions`,kind:`actions`,cell:t=>Q.jsx(nl,{agent:e,source:t})}]})})}function nl({agent:e,source:t}){let{name:n,tenant:r,endUser:i,memories:a}=t,[o,s]=q.useState(!1),c=r||i?`${n} for ${z(t)}`:n,u={title:`Delete ${c}?`,detail:`This erases ${F(a,`memory`,`memories`)} for good, also for any other agent that shares them.`,confirm:`Delete`,action:()=>m().request(uc,{agentId:e,source:n,tenant:r,endUser:i})};return Q.jsx(l,{to:Z({tenant:r,endUser:i}),children:Q.jsxs(`div`,{className:`row`,children:[Q.jsx(y,{variant:`ghost`,icon:ut,label:`Replace ${c}`,onClick:()=>s(!0)}),Q.jsx(R,{variant:`ghost`,icon:L,label:`Delete ${c}`,ask:u}),o&&Q.jsx(ls,{agent:e,replacing:t,onClose:()=>s(!1)})]})})}function rl(){return Q.jsxs(ue,{children:[Q.jsx(M,{index:!0,element:Q.jsx(cc,{})}),Q.jsx(M,{path:`sources`,element:Q.jsx(el,{})}),Q.jsx(M,{path:`documents`,element:Q.jsx(da,{})}),Q.jsx(M,{path:`documents/:id`,element:Q.jsx(li,{})}),Q.jsx(M,{path:`:id`,element:Q.jsx(es,{})}),Q.jsx(M,{path:`*`,element:Q.jsx(r,{what:`page`,back:`/memory`})})]})}export{rl as default};