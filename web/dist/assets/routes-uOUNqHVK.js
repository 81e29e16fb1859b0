import{A as e,At as t,B as n,D as r,Dt as i,E as a,Et as o,F as s,H as c,K as l,L as u,M as d,O as f,Ot as p,P as m,R as h,S as g,St as _,T as v,Tt as y,V as b,Y as x,_ as S,b as C,d as w,dn as T,en as E,et as D,f as ee,fn as te,ft as ne,gn as re,h as ie,j as O,k,l as ae,m as oe,n as se,nn as A,on as ce,ot as le,p as ue,pn as de,pt as et,q as j,rn as tt,sn as nt,t as rt,tt as it,u as M,un as at,v as ot,vt as st,wt as N}from"./index-DQcfiLdp.js";import{t as P}from"./trash-CeQ2C1zQ.js";import{n as F}from"./Confirm-DZ5o0c8y.js";import{i as ct,r as lt,t as ut}from"./Part-CXOJl3rO.js";import{n as dt,t as I}from"./person-Cib84Kjt.js";import{n as en,r as tn,t as nn}from"./uploads-BapA0aT8.js";import{t as L}from"./useParam-BSKReF6-.js";import{n as rn,t as R}from"./AgentSelect-B6fwOeqC.js";import{n as an,t as on}from"./PersonFilter-Do5Bvqi_.js";import{t as z}from"./Table-CiyYXEMA.js";import{t as B}from"./Time-Dim5xsSn.js";import{r as V}from"./paths-C3kYb1sM.js";import{i as H,r as sn,t as cn}from"./useFields-BURBs2Dy.js";import{t as ln}from"./pencil-BwYt-vj1.js";import{a as un,i as dn,t as er}from"./Conflict-BcvCUNDI.js";import{o as tr,r as nr}from"./Code-DmDAOsb-.js";import{n as rr,t as U}from"./filters-C9Y17OWK.js";import{n as ir,r as ar}from"./EraseEndUser-Ckh8qA94.js";var or={name:`file-text`,size:24,node:[[`path`,{d:`M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z`,key:`1oefj6`}],[`path`,{d:`M14 2v5a1 1 0 0 0 1 1h5`,key:`wfsgrz`}],[`path`,{d:`M10 9H8`,key:`b1mrlr`}],[`path`,{d:`M16 13H8`,key:`t4e002`}],[`path`,{d:`M16 17H8`,key:`z1uh3a`}]]};or.node;var sr=_(or),cr={name:`files`,size:24,node:[[`path`,{d:`M15 2h-4a2 2 0 0 0-2 2v11a2 2 0 0 0 2 2h8a2 2 0 0 0 2-2V8`,key:`14sh0y`}],[`path`,{d:`M16.706 2.706A2.4 2.4 0 0 0 15 2v5a1 1 0 0 0 1 1h5a2.4 2.4 0 0 0-.706-1.706z`,key:`1970lx`}],[`path`,{d:`M5 7a2 2 0 0 0-2 2v11a2 2 0 0 0 2 2h8a2 2 0 0 0 1.732-1`,key:`l4dndm`}]]};cr.node;var lr=_(cr),ur={name:`globe`,size:24,node:[[`circle`,{cx:`12`,cy:`12`,r:`10`,key:`1mglay`}],[`path`,{d:`M12 2a14.5 14.5 0 0 0 0 20 14.5 14.5 0 0 0 0-20`,key:`13o1zl`}],[`path`,{d:`M2 12h20`,key:`9i4pu4`}]]};ur.node;var dr=_(ur),ei={name:`upload`,size:24,node:[[`path`,{d:`M12 3v12`,key:`1x0j5s`}],[`path`,{d:`m17 8-5-5-5 5`,key:`7q97r8`}],[`path`,{d:`M21 15v4a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-4`,key:`ih7n3h`}]]};ei.node;var W=_(ei),G=re(de(),1),K=[`KNOWLEDGE`,`SEMANTIC`,`EPISODIC`,`PROCEDURAL`,`CONVERSATION`],q=[`INSTANCE`,`SESSION`,`TEAM`,`AGENT_TYPE`,`GLOBAL`],ti=[`LOW`,`NORMAL`,`HIGH`,`CRITICAL`],ni={INSTANCE:`This agent alone`,SESSION:`This agent, in one session`,TEAM:`The agents of its team`,AGENT_TYPE:`The agents of its type`,GLOBAL:`All your agents`},J={type:`KNOWLEDGE`,scope:`INSTANCE`};function Y({tenant:e,endUser:t,scope:n}){return t||n===`SESSION`?`EXECUTE`:e?`MANAGE_TENANT`:`MANAGE`}var X=te();i(`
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
`);var ri=e=>e?1e3:15e3,ii=({status:e})=>e===`READING`,ai=e=>I(e)||`Everyone`;function oi({document:e}){return X.jsxs(`span`,{className:`row`,children:[X.jsx(ot,{value:e.status}),ii(e)&&X.jsx(`progress`,{className:`documents-progress`,"aria-label":`Read so far`,value:e.progress||void 0})]})}function si({id:e,source:n,passageCount:r,syncedFrom:i}){let a=i?` The next sync of ${i} adds it again if it is still there.`:``;return{title:`Delete ${n}?`,detail:`This erases its file and ${D(r,`passage`)} for good.${a}`,confirm:`Delete`,action:()=>t().deleteDocument(e)}}var ci=i(`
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
`),li=i(`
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
`);function ui(){let{id:e=``}=nt(),t=ce(),[n,i]=G.useState(!1),a=y(ci,{id:e},{pollMs:ri(n)}),o=a.data?.document;if(o===null)return X.jsx(r,{what:`document`,back:`/memory/documents`});let s=o?ii(o)||o.pendingEmbeddings>0:!1;s!==n&&i(s);let c=`/memory/documents?${new URLSearchParams({agent:o?.agent?.name??``})}`,l=o&&X.jsx(d,{to:Y(o),children:X.jsx(F,{icon:P,label:`Delete document`,ask:{...si(o),onDone:()=>void t(c)}})});return X.jsx(f,{title:o?.source??`Document`,crumbs:[{label:`Documents`,to:c}],meta:o&&X.jsx(oi,{document:o}),actions:l,children:X.jsx(u,{query:a,children:()=>o&&X.jsx(di,{document:o})})})}function di({document:e}){let{file:t,readyFile:r,error:i,warning:a,pendingEmbeddings:o}=e;return X.jsxs(X.Fragment,{children:[i&&X.jsxs(n,{tone:`danger`,children:[le(i),` `,r&&`The passages below are those of the edition before.`]}),a&&X.jsx(n,{tone:`warning`,children:le(a)}),X.jsx(ie,{facts:{Agent:e.agent?.name,For:ai(e),"Synced from":e.syncedFrom,Changed:j(e.updatedAt),"Still to embed":o>0&&D(o,`passage`),"Latest edition":X.jsx(lt,{files:[t]}),"Edition in use":r&&r.id!==t.id&&X.jsx(lt,{files:[r]})}}),X.jsx(ut,{title:`Metadata`,value:e.metadata}),r&&X.jsx(ea,{id:e.id,edition:r.id})]})}function ea({id:e,edition:t}){let n=N(li,{id:e},e=>e.document?.passages,{counted:[`passage`]}),{refetch:r}=n;return G.useEffect(()=>void r(),[t,r]),X.jsx(k,{title:`Passages`,hint:`The agent recalls these one by one.`,children:X.jsx(h,{query:n,empty:null,children:e=>X.jsx(`ol`,{className:`stack plain-list`,"aria-label":`Passages`,children:e.map(({id:e,position:t,page:n,heading:r,content:i})=>X.jsxs(`li`,{className:`card documents-text`,children:[X.jsx(E,{className:`small`,to:`/memory/${e}`,children:[t,n&&`Page ${n}`,r].filter(Boolean).join(` · `)}),X.jsx(`p`,{className:`prewrap`,children:i})]},e))})})})}function ta({agent:t}){let[n]=L(`tenant`);return X.jsx(e,{tabs:[{label:`Memories`,to:V(`/memory`,{agent:t,tenant:n})},{label:`Documents`,to:V(`/memory/documents`,{agent:t,tenant:n})},{label:`Sources`,to:V(`/memory/sources`,{agent:t,tenant:n})}]})}var na=i(`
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
`),ra=i(`
  mutation ApplyWebSource($input: WebSourceInput!) {
    applyWebSource(input: $input) {
      id
    }
  }
`),ia=i(`
  mutation DeleteWebSource($id: ID!) {
    deleteWebSource(id: $id)
  }
`);function aa({agent:e,tenant:t}){let[n,r]=G.useState(!1),i=y(na,{agentId:e},{pollMs:ri(n)}).data?.webSources??[],a=i.some(e=>e.syncing);return a!==n&&r(a),G.useEffect(()=>n?()=>void p():void 0,[n]),i.filter(e=>!t||e.tenant===t).map(t=>X.jsx(oa,{agent:e,source:t},t.id))}function oa({agent:e,source:r}){let{id:i,url:a,schedule:o,maxPages:s,tenant:c,endUser:l,metadata:u,syncing:f,syncedAt:p,error:m}=r,h=se(ra),g=()=>h.mutate({input:{agentId:e,url:a,schedule:o,maxPages:s,tenant:c,endUser:l,metadata:u}}),_={title:`Stop syncing ${a}?`,detail:`This erases the documents that came from it.`,confirm:`Stop and delete`,action:()=>t().request(ia,{id:i})};return X.jsxs(`div`,{className:`card stack documents-text`,children:[X.jsxs(`div`,{className:`row wrap`,children:[X.jsx(`span`,{className:`grow`,children:a}),X.jsxs(`span`,{className:`muted small`,children:[ai(r),` · `,X.jsx(`code`,{children:o})]}),f?X.jsx(ot,{value:`RUNNING`,children:`Syncing`}):p&&X.jsx(B,{value:p}),X.jsxs(d,{to:c?`MANAGE_TENANT`:`MANAGE`,children:[X.jsx(b,{variant:`ghost`,icon:tn,label:`Sync ${a} now`,busy:h.isPending,onClick:g}),X.jsx(F,{variant:`ghost`,icon:P,label:`Stop syncing ${a}`,ask:_})]})]}),m&&X.jsx(n,{tone:`warning`,children:X.jsx(`p`,{className:`prewrap`,children:m})})]})}function sa({agent:e,tenant:t}){return X.jsx(b,{icon:dr,onClick:()=>a(ca,{agent:e,tenant:t}),children:`Sync a site`})}function ca({agent:e,tenant:t,onClose:n}){let[r,i]=H({url:``,schedule:`@every 24h`,maxPages:`1000`}),a=se(ra,{inline:!0,onSuccess:n}),o={agentId:e,tenant:t,url:r.url.trim(),schedule:r.schedule,maxPages:Number(r.maxPages)};return X.jsxs(g,{title:t?`Sync a site for ${t}`:`Sync a site`,submit:`Sync`,mutation:a,onSubmit:()=>a.mutate({input:o}),onClose:n,children:[X.jsx(M,{label:`Address`,hint:`Of one page, or of a sitemap for all its pages.`,children:X.jsx(w,{type:`url`,required:!0,...i(`url`)})}),X.jsx(M,{label:`Schedule`,hint:`As a trigger's, in UTC.`,children:X.jsx(w,{required:!0,...i(`schedule`)})}),X.jsx(M,{label:`Most pages`,children:X.jsx(w,{type:`number`,min:1,required:!0,...i(`maxPages`)})})]})}var la=i(`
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
`),ua=X.jsx(m,{icon:sr,title:`No documents`,children:`Drop PDF, Word, Excel, HTML, Markdown, CSV or text files here. A file of the same name replaces the earlier one.`}),da={"":`All`,READING:`Reading`,READY:`Ready`,FAILED:`Failed`};function eo(){let e=C(),[n,r]=L(`agent`),[i,a]=L(`status`),s=n||(e.data?.[0]?.name??``),{key:c,may:l}=o(),d=an(),m=d.tenant||(c.tenant??void 0),h=l(Y({tenant:m}))&&s!==``,g=nn(`added`,async(e,n)=>{await t().addDocument(e,{agentId:s,tenant:m},{signal:n}),p()}),_=en(g.add),v=h&&X.jsxs(X.Fragment,{children:[X.jsx(sa,{agent:s,tenant:m}),X.jsx(to,{take:g.add})]});return X.jsxs(f,{title:`Memory`,tabs:X.jsx(ta,{agent:s}),actions:v,children:[X.jsxs(O,{children:[X.jsx(R,{value:s,onValue:r}),X.jsx(ee,{label:`Status`,value:i,options:da,onValue:a}),d.input,h&&m&&X.jsxs(`span`,{className:`muted small`,children:[`What you add here is for `,m,` alone.`]})]}),X.jsxs(`section`,{className:`documents-drop stack`,"aria-label":`Documents`,...h&&_,children:[g.pending.length>0&&X.jsx(lt,{files:[],children:g.pending.map(({id:e,name:t,stop:n})=>X.jsx(ct,{name:t,onCancel:()=>n.abort()},e))}),s&&X.jsx(aa,{agent:s,tenant:m}),s?X.jsx(no,{agent:s,tenant:m,status:i},s):X.jsx(u,{query:e,children:()=>ua})]})]})}function to({take:e}){let t=G.useRef(null);return X.jsxs(X.Fragment,{children:[X.jsx(`input`,{ref:t,type:`file`,multiple:!0,hidden:!0,onChange:function({target:t}){e([...t.files??[]]),t.value=``}}),X.jsx(b,{variant:`primary`,icon:W,onClick:()=>t.current?.click(),children:`Add files`})]})}function no({agent:e,tenant:t,status:n}){let[r,i]=G.useState(!1),a=N(la,{agentId:e,tenant:t,status:n||null},e=>e.documents,{counted:[`document`],pollMs:ri(r)}),o=a.data?.some(ii)??!1;return o!==r&&i(o),X.jsx(h,{query:a,empty:ua,children:e=>X.jsx(z,{label:`Documents`,rows:e,rowKey:({id:e})=>e,to:({id:e})=>`/memory/documents/${e}`,columns:[{header:`Source`,kind:`fill`,cell:e=>X.jsx(ro,{document:e})},{header:`Status`,cell:e=>X.jsx(oi,{document:e})},{header:`For`,optional:!0,cell:e=>X.jsx(`span`,{className:`muted`,children:ai(e)})},{header:`Passages`,kind:`numeric`,optional:!0,cell:({passageCount:e})=>l(e)},{header:`Changed`,kind:`numeric`,optional:!0,cell:({updatedAt:e})=>X.jsx(B,{value:e})},{header:`Actions`,kind:`actions`,cell:e=>X.jsx(d,{to:Y(e),children:X.jsx(F,{variant:`ghost`,icon:P,label:`Delete ${e.source}`,ask:si(e)})})}]})})}function ro({document:{source:e,error:t,warning:n}}){let r=t??n;return X.jsxs(X.Fragment,{children:[e,` `,r&&X.jsx(`span`,{className:`small toned`,"data-tone":t?`danger`:`warning`,children:le(r)})]})}i(`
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
`);var io=i(`
  query MemoryDetail($id: ID!) {
    memory(id: $id) {
      ...MemoryFields
    }
  }
`),ao=i(`
  mutation StoreMemories($input: [MemoryInput!]!) {
    storeMemories(input: $input) {
      id
    }
  }
`),oo=i(`
  mutation DeleteMemory($id: ID!) {
    deleteMemory(id: $id)
  }
`),so=i(`
  mutation UpdateMemory($id: ID!, $input: MemoryPatch!, $expectedRevision: String) {
    updateMemory(id: $id, input: $input, expectedRevision: $expectedRevision) {
      id
    }
  }
`),co=e=>({content:e?.content??``,type:e?.type??J.type,priority:e?.priority??`NORMAL`,expiresAt:sn(e?.expiresAt),metadata:tr(e?.metadata)}),lo=({content:e,type:t,priority:n,speaker:r,occurredAt:i,expiresAt:a,metadata:o})=>dn({content:e,type:t,priority:n,speaker:r,occurredAt:i,expiresAt:a,metadata:o});function uo({memory:e,agent:n=``,onClose:r}){let{key:i,may:a}=o(),s=L(`tenant`)[0]||(i.tenant??``),[c,l]=H({agentId:n,scope:J.scope,tenant:s,endUser:``,session:``,key:``}),[u,d]=H(co(e)),f=a(Y({tenant:c.tenant,scope:c.scope})),p=un(e,async()=>(await t().request(io,{id:e?.id??``})).memory);function m(n){let r=u.expiresAt===sn(e?.expiresAt)?void 0:cn(u.expiresAt),i={...u,expiresAt:r,metadata:nr(`the metadata`,u.metadata)};if(e)return p.save(n=>t().request(so,{id:e.id,input:i,expectedRevision:n}));let a=c.scope===`SESSION`?c.session:null,o={...i,...c,session:a,...dt(c),key:c.key||null};return t().request(ao,{input:[{...o,externalId:`console-${n(o)}`}]},{idempotent:!0})}let h=rt((e,t)=>m(t),{inline:!0,success:`Saved`,onSuccess:r});return X.jsxs(g,{wide:!0,title:e?`Edit memory`:`Add memory`,submit:p.newer?`Overwrite`:`Save`,mutation:h,onSubmit:()=>h.mutate(),onClose:r,children:[X.jsx(M,{label:`Content`,hint:e&&`An edit keeps no history. To keep the old text, add a memory with the same key.`,children:X.jsx(oe,{required:!0,rows:5,...d(`content`)})}),!e&&X.jsxs(`div`,{className:`columns memory-fields`,children:[X.jsx(M,{label:`Agent`,children:X.jsx(R,{...l(`agentId`)})}),X.jsx(M,{label:`Scope`,hint:ni[c.scope],children:X.jsx(U,{values:q,...l(`scope`)})}),X.jsx(M,{label:`Tenant`,hint:`Only its people see it`,children:X.jsx(w,{...l(`tenant`)})}),X.jsx(M,{label:`End user`,hint:f?`By default all of them`:`All of them needs MANAGE`,children:X.jsx(w,{required:!f,...l(`endUser`)})}),c.scope===`SESSION`&&X.jsx(M,{label:`Session`,children:X.jsx(w,{required:!0,...l(`session`)})}),X.jsx(M,{label:`Key`,hint:`Supersedes the last with it`,children:X.jsx(w,{...l(`key`)})})]}),X.jsxs(`div`,{className:`columns`,children:[X.jsx(M,{label:`Type`,children:X.jsx(U,{values:K,...d(`type`)})}),X.jsx(M,{label:`Priority`,children:X.jsx(U,{values:ti,...d(`priority`)})}),X.jsx(M,{label:`Expires`,children:X.jsx(w,{type:`datetime-local`,...d(`expiresAt`)})})]}),X.jsx(M,{label:`Metadata`,hint:`Optional JSON`,children:X.jsx(oe,{code:!0,rows:2,...d(`metadata`)})}),e&&p.newer&&X.jsx(er,{opened:lo(e),newer:lo(p.newer)})]})}var es=i(`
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
`);function ts(){let{id:e=``}=nt(),n=ce(),i=y(io,{id:e}),{may:s}=o(),c=i.data?.memory;if(c===null)return X.jsx(r,{what:`memory`,back:`/memory`});let l=c&&s(Y(c))&&(c.agent||s(`READ_ALL`))&&X.jsxs(X.Fragment,{children:[X.jsx(F,{icon:P,label:`Delete memory`,ask:{title:`Delete this memory?`,detail:`It is erased for good. What it superseded stays superseded.`,confirm:`Delete`,action:()=>t().request(oo,{id:e}),onDone:()=>void n(`/memory`)}}),!c.supersededAt&&X.jsx(b,{icon:ln,onClick:()=>a(uo,{memory:c}),children:`Edit`})]});return X.jsxs(f,{title:c?.key??it(e),crumbs:[{label:`Memory`,to:`/memory`}],meta:c?.supersededAt&&X.jsx(S,{children:`Superseded`}),actions:l,children:[X.jsx(u,{query:i,children:()=>c&&X.jsx(rs,{memory:c})}),c?.key&&X.jsx(is,{id:e})]})}var ns={CALLER:`A caller of the API`,MODEL:`The model, through its tool`,EXTRACTED:`Extraction after an execution`,CONVERSATION:`A session's transcript`};function rs({memory:e}){let t=(e,t)=>t&&X.jsx(E,{to:`/memory?${new URLSearchParams({[e]:t})}`,children:t});return X.jsxs(X.Fragment,{children:[X.jsx(`p`,{className:`card prewrap`,children:e.content}),X.jsx(ie,{facts:{Agent:t(`agent`,e.agent?.name),"Shared by":ni[e.scope],Tenant:t(`tenant`,e.tenant),"End user":e.endUser&&X.jsx(E,{to:V(`/memory`,{tenant:e.tenant,endUser:e.endUser}),children:e.endUser}),Session:t(`session`,e.session),Source:t(`source`,e.source),Page:e.page,Heading:e.heading,Type:x(e.type),Priority:x(e.priority),"Written by":ns[e.origin],Speaker:e.speaker,Key:e.key,Occurred:j(e.occurredAt),Expires:e.expiresAt&&j(e.expiresAt),Superseded:e.supersededAt&&j(e.supersededAt),"External id":e.externalId&&X.jsx(`code`,{children:e.externalId})}}),X.jsx(ut,{title:`Metadata`,value:e.metadata})]})}function is({id:e}){let t=N(es,{id:e},e=>e.memoryHistory);return X.jsx(k,{title:`History`,hint:`Every memory that has had this key, oldest first.`,children:X.jsx(h,{query:t,empty:null,children:e=>X.jsx(z,{label:`History`,rows:e,rowKey:({id:e})=>e,to:({id:e})=>`/memory/${e}`,columns:[{header:`Content`,kind:`fill`,cell:({content:e})=>e.slice(0,300)},{header:`State`,cell:({supersededAt:e})=>e?X.jsx(S,{children:`Superseded`}):X.jsx(S,{tone:`success`,children:`Current`})},{header:`Stored`,kind:`numeric`,optional:!0,cell:({createdAt:e})=>X.jsx(B,{value:e})}]})})})}var as={content:`Content`,title:`Title, before the content`,tenant:`Tenant, whose people alone see it`,endUser:`End user, who alone sees it`,metadata:`Metadata`,key:`Key`,externalId:`External id`,occurredAt:`Occurred at`,expiresAt:`Expires at`,speaker:`Speaker`,session:`Session`,source:`Source`,agentId:`Agent`,type:`Type`,scope:`Scope`,priority:`Priority`,origin:`Origin`,supersededAt:`Superseded at`};function os({found:e,chosen:t,onChoose:n}){let r=[...t.keys()].filter(t=>!e.some(e=>e.name===t)),i=[...e,...r.map(e=>({name:e,field:null,example:``}))];return i.length===0?null:X.jsx(z,{label:`Columns`,rows:i,rowKey:({name:e})=>e,columns:[{header:`Column`,cell:({name:e})=>e},{header:`Example`,kind:`fill`,optional:!0,cell:({example:e})=>X.jsx(`span`,{className:`muted`,children:e})},{header:`Is read as`,kind:`input`,cell:({name:e,field:r})=>X.jsxs(ue,{required:!0,"aria-label":`Column ${e}`,value:t.get(e)??r??``,onValue:r=>n(new Map(t).set(e,r)),children:[!r&&!t.has(e)&&X.jsx(`option`,{value:``,children:`Choose`}),Object.entries(as).map(([e,t])=>X.jsx(`option`,{value:e,children:t},e))]})}]})}var ss=i(`
  query PreviewImport($input: MemoryImportInput!) {
    previewMemoryImport(input: $input) {
      columns {
        name
        field
        example
      }
      problems
      unrelated
      notices
      memories
      updated
      deleted
      firstRows {
        line
        content
        agent
        tenant
        endUser
        occurredAt
      }
    }
  }
`),cs=i(`
  mutation ImportMemories($input: MemoryImportInput!) {
    importMemories(input: $input) {
      memories
      updated
      deleted
      differing
    }
  }
`),Z=e=>D(e,`memory`,`memories`),ls=0;function us(e){return new Promise((t,n)=>{let r=new FileReader;r.onload=()=>t({id:++ls,name:e.name,data:r.result.split(`,`)[1]??``}),r.onerror=()=>n(Error(`${e.name} could not be read`)),r.readAsDataURL(e)})}function ds(e,n){let r=JSON.stringify([e?.id,n]),i=ar(r)===r,{data:a,error:o,isPlaceholderData:s}=at({queryKey:[`import`,r],queryFn:({signal:r})=>t().request(ss,{input:ec(e,n)},{signal:r}),enabled:i&&!!e&&n.agentId!==``,placeholderData:T,gcTime:0,refetchOnWindowFocus:!1});return{preview:e&&a?.previewMemoryImport,error:o,current:!!a&&!s}}function ec(e,t){if(!e)throw Error(`choose a file`);if(!t.agentId)throw Error(`choose an agent`);return{...t,name:e.name,data:e.data}}function tc(e,n,r){let i=G.useRef(null);return G.useEffect(()=>()=>i.current?.abort(),[]),rt(async function(){let{signal:r}=i.current=new AbortController;try{return(await t().request(cs,{input:ec(e,n)},{signal:r})).importMemories}catch(e){throw r.aborted&&v(`The import is cancelled. Unless it had just finished, nothing was stored.`),e}},{inline:!0,onSuccess({memories:e,updated:t,deleted:n,differing:i}){let a=[`Imported ${Z(e)}; any that were there already were not stored again.`,t>0&&`Updated ${Z(t)}.`,n>0&&`Deleted ${Z(n)}.`,i>0&&`Left ${Z(i)} as stored before, although the file differs.`];v(a.filter(Boolean).join(` `)),r()}})}function nc({preview:{problems:e,notices:t,firstRows:r,updated:i,deleted:a,memories:o}}){let s=e=>e.map((e,t)=>X.jsx(`p`,{children:e},t));return e.length>0?X.jsxs(n,{tone:`danger`,children:[X.jsx(`strong`,{children:`Nothing is stored until these are put right.`}),s(e)]}):X.jsxs(X.Fragment,{children:[X.jsx(z,{label:`The first rows`,rows:r.map((e,t)=>({...e,key:String(t)})),rowKey:({key:e})=>e,columns:[{header:`Line`,kind:`numeric`,cell:({line:e})=>e},{header:Z(o),kind:`fill`,cell:({content:e})=>e.slice(0,300)},{header:`Agent`,optional:!0,cell:({agent:e})=>e},{header:`For`,cell:e=>I(e)||X.jsx(`span`,{className:`muted`,children:`Everyone`})},{header:`Occurred`,optional:!0,cell:({occurredAt:e})=>e&&j(e)}]}),i+a>0&&X.jsxs(n,{tone:`warning`,children:[`Of what this source has now, importing deletes `,Z(a),` and updates `,i,`.`]}),t.length>0&&X.jsx(`div`,{className:`muted small`,children:s(t)})]})}var rc=`.jsonl,.ndjson,.json,.csv,.tsv,.md,.markdown,.mdx,.txt,.text`;function ic({agent:e}){let[t,n]=G.useState(!1);return X.jsxs(d,{to:`EXECUTE`,children:[X.jsx(b,{icon:W,onClick:()=>n(!0),children:`Import`}),t&&X.jsx(ac,{agent:e,onClose:()=>n(!1)})]})}function ac({agent:e,replacing:t,onClose:r}){let[i]=L(`tenant`),a={agentId:e,tenant:t?t.tenant??``:i,endUser:t?.endUser??``,source:t?.name??``},[o,c]=H({...a,scope:t?.scope??J.scope,type:t?.type??J.type,session:``}),[{dateOrder:l,...u},d]=H({encoding:``,timeZone:``,dateOrder:``}),[f,p]=G.useState(),[m,h]=G.useState(new Map),[_,y]=G.useState(!1),b={...o,...u,session:o.scope===`SESSION`?o.session:``,dayFirst:l?l===`day`:null,columns:[...m].map(([e,t])=>({name:e,field:t})),replace:_||!!t},{preview:x,error:S,current:C}=ds(f,b),T=tc(f,b,r),E=C&&x?.problems.length===0;return X.jsxs(g,{wide:!0,title:t?`Replace ${t.name}`:`Import memories`,submit:t?`Replace`:`Import`,disabled:!E,cancellable:!0,mutation:T,onSubmit:()=>T.mutate(),onClose:r,children:[X.jsx(M,{label:`File`,hint:`A table or JSON, with a memory for each row; or Markdown or text, with one for each paragraph. All of it is stored or none. A file replaces what one of its name stored before.`,children:X.jsx(`input`,{required:!0,type:`file`,className:`memory-file`,"aria-label":`File`,accept:rc,onClick:e=>e.currentTarget.value=``,onChange:e=>function(e){p(void 0),h(new Map),y(!1),T.reset(),e&&us(e).then(p,e=>v(e.message,`danger`))}(e.currentTarget.files?.[0])})}),X.jsxs(`div`,{className:`columns memory-fields`,children:[!t&&X.jsx(M,{label:`Agent`,children:X.jsx(R,{...c(`agentId`)})}),X.jsx(M,{label:`Scope`,children:X.jsx(U,{values:q,...c(`scope`)})}),X.jsx(M,{label:`Type`,children:X.jsx(U,{values:K,...c(`type`)})}),X.jsx(M,{label:`Tenant`,children:X.jsx(w,{placeholder:`None`,disabled:!!t,...c(`tenant`)})}),X.jsx(M,{label:`End user`,children:X.jsx(w,{placeholder:`Everyone`,disabled:!!t,...c(`endUser`)})}),o.scope===`SESSION`&&X.jsx(M,{label:`Session`,children:X.jsx(w,{...c(`session`)})})]}),X.jsx(`p`,{className:`muted small`,children:`These are for the rows that have none.`}),X.jsxs(`details`,{className:`stack`,children:[X.jsx(`summary`,{className:`muted`,children:`Source, encoding and dates`}),X.jsxs(`div`,{className:`columns memory-fields`,children:[X.jsx(M,{label:`Source`,children:X.jsx(w,{placeholder:`The file's name`,disabled:!!t,...c(`source`)})}),X.jsx(M,{label:`Encoding`,children:X.jsx(w,{placeholder:`utf-8, or windows-1252…`,...d(`encoding`)})}),X.jsx(M,{label:`03/04/2025 is`,children:X.jsxs(ue,{...d(`dateOrder`),children:[X.jsx(`option`,{value:``,children:`As other dates show`}),X.jsx(`option`,{value:`day`,children:`3 April`}),X.jsx(`option`,{value:`month`,children:`March 4`})]})}),X.jsx(M,{label:`Time zone`,children:X.jsx(w,{placeholder:`UTC, or Europe/Berlin…`,...d(`timeZone`)})})]})]}),f&&!o.agentId&&X.jsx(n,{children:`Choose an agent to see what the file holds.`}),!T.error&&X.jsx(s,{error:S}),x&&X.jsx(os,{found:x.columns,chosen:m,onChoose:h}),x&&X.jsx(`div`,{className:`stack memory-outcome`,"aria-busy":!C,children:X.jsx(nc,{preview:x})}),(_||x?.unrelated)&&X.jsx(ae,{label:`Replace all that this source has now`,checked:_,onValue:y})]})}var oc=i(`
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
`),Q=e=>X.jsx(`span`,{className:`muted`,children:e||`–`});function sc({filter:e,empty:t}){let n=N(oc,{filter:e},e=>e.memories,{keepPrevious:!0,counted:[`memory`,`memories`]});return X.jsx(h,{query:n,empty:t,children:e=>X.jsx(z,{label:`Memories`,rows:e,rowKey:({id:e})=>e,to:({id:e})=>`/memory/${e}`,columns:[{header:`Content`,kind:`fill`,cell:({content:e,supersededAt:t})=>t?X.jsx(`s`,{className:`muted`,children:e.slice(0,300)}):e.slice(0,300)},{header:`Agent`,optional:!0,cell:({agent:e})=>Q(e?.name)},{header:`For`,cell:e=>Q(I(e))},{header:`Type`,optional:!0,cell:({type:e})=>Q(x(e))},{header:`Scope`,optional:!0,cell:({scope:e})=>Q(x(e))},{header:`Occurred`,kind:`numeric`,optional:!0,cell:({occurredAt:e})=>X.jsx(B,{value:e})}]})})}var cc=i(`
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
`),lc=[{name:`words`,tone:`accent`,meaning:`How well its words match: about 1 for three rare words, or all of a shorter query`},{name:`meaning`,tone:`success`,meaning:`How close it is in meaning: 1 for the same`},{name:`nearby`,tone:`warning`,meaning:`Lent by the turns around it`},{name:`session`,tone:`neutral`,meaning:`Lent by the best match in its conversation, or outside one by itself`}],uc=[{name:`speaker`,meaning:`The query names who said it`},{name:`date`,meaning:`It occurred on or soon after a date that the query names`},{name:`substance`,meaning:`A longer turn counts for more`},{name:`priority`,meaning:`From 0.9 for low to 1.1 for critical`},{name:`recency`,meaning:`From 1.1 when new towards 1`}],dc=20;function el({input:e}){let{agentId:t,query:r,tenant:i,endUser:a,session:o}=e,s=y(cc,{agentId:t,query:r,tenant:i,endUser:a,session:o,input:{...e,first:dc}},{keepPrevious:!0}),c=a?``:`Give a tenant or an end user to search their memories too.`;return X.jsx(u,{query:s,children:({searchMemories:e,explainRecall:t})=>e.length===0?X.jsxs(m,{icon:ne,title:`Nothing matches`,children:[`Try other words. `,c]}):X.jsxs(X.Fragment,{children:[t?X.jsx(tl,{matches:e,recalled:t.map(({memoryId:e})=>e)}):X.jsxs(X.Fragment,{children:[X.jsx(n,{tone:`warning`,children:`This agent's recall is off, so a message alone brings it none of these.`}),X.jsx($,{label:`Matches`,matches:e,best:e[0]})]}),X.jsxs(`details`,{className:`muted`,children:[X.jsx(`summary`,{children:`How a score is made`}),X.jsxs(`p`,{children:[`The parts are added, and multiplied by each factor that is not 1. Scores compare only within one search. `,c]}),X.jsx(`ul`,{children:[...lc,...uc].map(({name:e,meaning:t})=>X.jsxs(`li`,{children:[X.jsx(`strong`,{children:e}),`: `,t,`.`]},e))})]})]})})}function tl({matches:e,recalled:t}){let n=e.filter(({memory:e})=>t.includes(e.id)),r=e.filter(e=>!n.includes(e)),i=t.length-n.length;return X.jsxs(X.Fragment,{children:[X.jsxs(k,{title:`Recalled`,hint:`What the agent is given for this message, at the start of a conversation. ${i>0?`The filters hide ${i} more.`:``}`,children:[t.length===0&&X.jsx(`p`,{className:`card muted`,children:`The agent would recall nothing.`}),X.jsx($,{label:`Matches`,matches:n,best:e[0]})]}),r.length>0&&X.jsx(k,{title:`Not recalled`,hint:`These are not relevant enough, fail its filter, repeat another, or do not fit in its recallTokens.`,children:X.jsx($,{label:`Not recalled`,matches:r,best:e[0]})})]})}function $({label:e,matches:t,best:n}){return t.length===0?null:X.jsx(`ol`,{className:`plain-list matches`,"aria-label":e,children:t.map(e=>X.jsx(nl,{match:e,best:n?.score||1},e.memory.id))})}function nl({match:{memory:e,excerpt:t,score:n,explanation:r},best:i}){let a=lc.filter(({name:e})=>r[e]>0),o=a.reduce((e,{name:t})=>e+r[t],0);return X.jsxs(`li`,{children:[X.jsxs(`div`,{className:`stack tight`,children:[X.jsx(E,{to:`/memory/${e.id}`,className:`prewrap`,children:t}),X.jsxs(`p`,{className:`muted small`,children:[[x(e.type),x(e.scope),I(e),e.source].filter(Boolean).join(` · `),` ·`,` `,X.jsx(B,{value:e.occurredAt}),` · relevance `,r.relevance.toFixed(2)]})]}),X.jsxs(`div`,{className:`stack tight`,children:[X.jsxs(`div`,{className:`row`,children:[X.jsx(`strong`,{className:`numeric`,children:n.toFixed(2)}),X.jsx(`div`,{className:`matches-bar`,"aria-hidden":!0,children:a.map(({name:e,tone:t})=>X.jsx(`span`,{"data-tone":t,style:{width:`${n/i*100*r[e]/o}%`}},e))})]}),X.jsxs(`p`,{className:`muted small`,children:[`(`,a.map(({name:e,tone:t,meaning:n},i)=>X.jsxs(`span`,{children:[i>0&&` + `,X.jsxs(`span`,{className:`toned numeric`,"data-tone":t,title:n,children:[e,` `,r[e].toFixed(2)]})]},e)),`)`,uc.filter(({name:e})=>r[e].toFixed(2)!==`1.00`).map(({name:e,meaning:t})=>X.jsxs(`span`,{children:[` `,X.jsxs(`span`,{className:`numeric`,title:t,children:[`× `,e,` `,r[e].toFixed(2)]})]},e))]})]})]})}function rl(){let[e,t]=L(`q`),{agent:n,setAgent:r,select:i,ready:o}=rn(),{person:s,inputs:l}=on(),[u,p]=L(`session`),[h,g]=L(`source`),[_,v]=L(`type`),[y,x]=L(`scope`),[S,C]=L(`superseded`),w={...s,session:u||null,types:_?K.filter(e=>e===_):null,scopes:y?q.filter(e=>e===y):null},T=X.jsxs(X.Fragment,{children:[X.jsx(ic,{agent:n}),X.jsx(d,{to:`EXECUTE`,children:X.jsx(b,{variant:`primary`,icon:et,onClick:()=>a(uo,{agent:n}),children:`Add memory`})})]}),E=[n,h,...Object.values(w)].some(Boolean)?X.jsx(m,{icon:ne,title:`No memory matches`,action:X.jsx(c,{to:`/memory`,children:`Clear the filters`})}):X.jsx(m,{icon:st,title:`Nothing is remembered yet`,children:`Add a fact, or import a handbook. An agent uses them once its memory is turned on.`});return X.jsxs(f,{title:`Memory`,tabs:X.jsx(ta,{agent:n}),actions:X.jsxs(X.Fragment,{children:[X.jsx(ir,{person:s}),T]}),children:[X.jsxs(O,{children:[i,X.jsx(rr,{label:`Search`,placeholder:`Search as an agent`,className:`grow`,value:e,onValue:t})]}),X.jsxs(O,{children:[X.jsx(U,{label:`Type`,any:`Any type`,values:K,value:_,onValue:v}),X.jsx(U,{label:`Scope`,any:`Any scope`,values:q,value:y,onValue:x}),l,X.jsx(rr,{label:`Session`,value:u,onValue:p}),!e&&X.jsx(rr,{label:`Source`,value:h,onValue:g}),!e&&X.jsx(ae,{label:`Superseded`,checked:!!S,onValue:e=>C(e?`true`:``)})]}),!e&&o&&X.jsx(sc,{filter:{...w,agentId:n||null,source:h||null,includeSuperseded:!!S},empty:E}),e&&n&&X.jsx(el,{input:{...w,agentId:n,query:e}}),e&&!n&&o&&X.jsx(m,{icon:st,title:`Choose an agent`,action:X.jsx(R,{value:``,onValue:r}),children:`A search ranks what one agent can see.`})]})}var il=i(`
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
`),al=i(`
  mutation DeleteMemorySource($agentId: ID!, $source: String!, $tenant: String, $endUser: String) {
    deleteMemorySource(agentId: $agentId, source: $source, tenant: $tenant, endUser: $endUser)
  }
`),ol=X.jsx(m,{icon:lr,title:`No sources yet`,children:`A source is the file or document that some of an agent's memories came from.`});function sl(){let e=C(),[t,n]=L(`agent`),{tenant:r,input:i}=an(),a=t||(e.data?.[0]?.name??``);return X.jsxs(f,{title:`Memory`,tabs:X.jsx(ta,{agent:a}),actions:X.jsx(ic,{agent:a}),children:[X.jsxs(O,{children:[X.jsx(R,{value:a,onValue:n}),i]}),a?X.jsx(cl,{agent:a,tenant:r},a):X.jsx(u,{query:e,children:()=>ol})]})}function cl({agent:e,tenant:t}){let n=N(il,{agentId:e,tenant:t||null},e=>e.memorySources,{counted:[`source`]});return X.jsx(h,{query:n,empty:ol,children:t=>X.jsx(z,{label:`Sources`,rows:t,rowKey:({name:e,tenant:t,endUser:n})=>JSON.stringify([e,t,n]),to:({name:t,tenant:n,endUser:r})=>V(`/memory`,{agent:e,source:t,tenant:n,endUser:r}),columns:[{header:`Source`,kind:`fill`,cell:({name:e})=>e},{header:`For`,cell:e=>I(e)||X.jsx(`span`,{className:`muted`,children:`Everyone`})},{header:`Memories`,kind:`numeric`,optional:!0,cell:({memories:e})=>l(e)},{header:`Last stored`,kind:`numeric`,optional:!0,cell:({storedAt:e})=>X.jsx(B,{value:e})},{header:`Actions`,kind:`actions`,cell:t=>X.jsx(ll,{agent:e,source:t})}]})})}function ll({agent:e,source:n}){let{name:r,tenant:i,endUser:a,memories:o}=n,[s,c]=G.useState(!1),l=i||a?`${r} for ${I(n)}`:r,u={title:`Delete ${l}?`,detail:`This erases ${D(o,`memory`,`memories`)} for good, also for any other agent that shares them.`,confirm:`Delete`,action:()=>t().request(al,{agentId:e,source:r,tenant:i,endUser:a})};return X.jsx(d,{to:Y({tenant:i,endUser:a}),children:X.jsxs(`div`,{className:`row`,children:[X.jsx(b,{variant:`ghost`,icon:W,label:`Replace ${l}`,onClick:()=>c(!0)}),X.jsx(F,{variant:`ghost`,icon:P,label:`Delete ${l}`,ask:u}),s&&X.jsx(ac,{agent:e,replacing:n,onClose:()=>c(!1)})]})})}function ul(){return X.jsxs(tt,{children:[X.jsx(A,{index:!0,element:X.jsx(rl,{})}),X.jsx(A,{path:`sources`,element:X.jsx(sl,{})}),X.jsx(A,{path:`documents`,element:X.jsx(eo,{})}),X.jsx(A,{path:`documents/:id`,element:X.jsx(ui,{})}),X.jsx(A,{path:`:id`,element:X.jsx(ts,{})}),X.jsx(A,{path:`*`,element:X.jsx(r,{what:`page`,back:`/memory`})})]})}export{ul as default};