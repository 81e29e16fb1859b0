import{Pt as e,T as t,Tt as n,_n as r,bn as i,gn as a,hn as o,jt as s,mn as c,t as l,tt as u}from"./index-BgTNCDel.js";import{t as d}from"./useSettled-DAnLyHZZ.js";var f={name:`upload`,size:24,node:[[`path`,{d:`M12 3v12`,key:`1x0j5s`}],[`path`,{d:`m17 8-5-5-5 5`,key:`7q97r8`}],[`path`,{d:`M21 15v4a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-4`,key:`ih7n3h`}]]};f.node;var p=n(f),m=a();function h({accept:e,onFile:t}){return m.jsx(`input`,{required:!0,type:`file`,className:`file-input`,"aria-label":`File`,accept:e,onClick:e=>e.currentTarget.value=``,onChange:e=>t(e.currentTarget.files?.[0])})}var g=i(r(),1),_=s(`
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
`),v=s(`
  mutation ImportMemories($input: MemoryImportInput!) {
    importMemories(input: $input) {
      memories
      updated
      deleted
      differing
    }
  }
`),y=e=>u(e,`memory`,`memories`),b=0;function x(e){return new Promise((t,n)=>{let r=new FileReader;r.onload=()=>t({id:++b,name:e.name,data:r.result.split(`,`)[1]??``}),r.onerror=()=>n(Error(`${e.name} could not be read`)),r.readAsDataURL(e)})}function S(t,n){let r=JSON.stringify([t?.id,n]),i=d(r)===r,{data:a,error:s,isPlaceholderData:l}=c({queryKey:[`import`,r],queryFn:({signal:r})=>e().request(_,{input:C(t,n)},{signal:r}),enabled:i&&!!t&&n.agentId!==``,placeholderData:o,gcTime:0,refetchOnWindowFocus:!1});return{preview:t&&a?.previewMemoryImport,error:s,current:!!a&&!l}}function C(e,t){if(!e)throw Error(`choose a file`);if(!t.agentId)throw Error(`choose an agent`);return{...t,name:e.name,data:e.data}}function w(n,r,i){let a=g.useRef(null);return g.useEffect(()=>()=>a.current?.abort(),[]),l(async function(){let{signal:i}=a.current=new AbortController;try{return(await e().request(v,{input:C(n,r)},{signal:i})).importMemories}catch(e){throw i.aborted&&t(`The import is cancelled. Unless it had just finished, nothing was stored.`),e}},{inline:!0,onSuccess({memories:e,updated:n,deleted:r,differing:a}){let o=[`Imported ${y(e)}; any that were there already were not stored again.`,n>0&&`Updated ${y(n)}.`,r>0&&`Deleted ${y(r)}.`,a>0&&`Left ${y(a)} as stored before, although the file differs.`];t(o.filter(Boolean).join(` `)),i()}})}export{h as a,S as i,x as n,p as o,w as r,y as t};