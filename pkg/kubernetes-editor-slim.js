import{a as Ln,b as Q,c as p,d as V,e as m,f as Cn,h as Dn,i as $,j as w,k as Ae,l as N,m as Ze,n as k,o as C,p as ee,q as M,r as G,s as S,t as qt,u as Pe,v as Y,w as O,x as J,y as ae}from"./kubernetes-editor-slim.chunk-3KQ56JGK.js";var X={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},te=t=>(...e)=>({_$litDirective$:t,values:e}),q=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,n,i){this._$Ct=e,this._$AM=n,this._$Ci=i}_$AS(e,n){return this.update(e,n)}update(e,n){return this.render(...n)}};var{I:bo}=Cn,jn=t=>t;var In=t=>t.strings===void 0,Nn=()=>document.createComment(""),be=(t,e,n)=>{let i=t._$AA.parentNode,o=e===void 0?t._$AB:e._$AA;if(n===void 0){let r=i.insertBefore(Nn(),o),s=i.insertBefore(Nn(),o);n=new bo(r,s,t,t.options)}else{let r=n._$AB.nextSibling,s=n._$AM,a=s!==t;if(a){let l;n._$AQ?.(t),n._$AM=t,n._$AP!==void 0&&(l=t._$AU)!==s._$AU&&n._$AP(l)}if(r!==o||a){let l=n._$AA;for(;l!==r;){let d=jn(l).nextSibling;jn(i).insertBefore(l,o),l=d}}}return n},ne=(t,e,n=t)=>(t._$AI(e,n),t),yo={},ye=(t,e=yo)=>t._$AH=e,Jn=t=>t._$AH,Qe=t=>{t._$AR(),t._$AA.remove()};var Vn=te(class extends q{constructor(){super(...arguments),this.key=m}render(t,e){return this.key=t,e}update(t,[e,n]){return e!==this.key&&(ye(t),this.key=e),n}});import{ready as Ls}from"./kubernetes-slim.js";var _n=["kind","namespace","name","model"];function Le(t){return JSON.stringify(_n.map(e=>t[e]))}function vo(t,e){return _n.every(n=>t[n]===e?.[n])}function zt(t,e){if(e.length===t.length&&e.every((r,s)=>vo(r,t[s])))return[...e.keys()];let n=e.map(()=>{}),i=new Set(t.keys()),o=r=>{let s=new Map;for(let[a,l]of t.entries()){if(!i.has(a))continue;let d=r(l);s.get(d)?.push(a)||s.set(d,[a])}for(let[a,l]of e.entries()){let d=n[a]===void 0?s.get(r(l))?.shift():void 0;d!==void 0&&(n[a]=d,i.delete(d))}};return o(Le),i.size>0&&o(({kind:r,model:s,id:a})=>JSON.stringify([r,s,a])),i.size>0&&o(({kind:r,model:s})=>JSON.stringify([r,s])),n}function Gt(t,e){let n=({start:r,end:s})=>Math.max(0,r.offset-e,e-s.offset),[i,o]=[0,[Number.POSITIVE_INFINITY,0]];for(let[r,{range:s,valueRange:a}]of t.entries()){let[l,d]=[n(s),n(a)],[c=0,u=0]=o;(l<c||l===c&&d<=u)&&([i,o]=[r,[l,d]])}return i}function Bn(t,e){let n=Gt(t,e),i=t[n]?.range;return i&&i.start.offset<=e&&e<=i.end.offset?n:void 0}import*as Zt from"./kubernetes-slim.js";import{stringify as xo}from"./kubernetes-slim.js";import*as wo from"./kubernetes-slim.js";import{models as Yt}from"./kubernetes-slim.js";var[Ce=""]=Object.keys(Yt),Kn=Reflect.get(wo,"kinds")??[],Xt=[...Object.values(Yt),...Kn],et="auto";function Wn(t){if(typeof t!="string")return t;let e=Xt.find(({name:i})=>i===t);if(e)return e;let n=Kn.length>0?"":" The kinds of Kubernetes are in plumbline-iac/kubernetes/editor.";throw new Error(`There is no model named "${t}". The models are ${Object.keys(Yt).join(", ")}.${n}`)}function Hn(t,{models:e=[]}){let n=i=>(i.name===t.model||`${i.name}Args`===t.model)&&[void 0,Reflect.get(i,"apiVersion")].includes(t.apiVersion);return[...e].reverse().find(n)}var $o=Reflect.get(Zt,"loadCrds"),le={name:"",describe:()=>({name:"",shapes:[]}),inspect:(t,e)=>Zt.openFile(t).inspect(e),locate:()=>{},complete:()=>[],hover:()=>{},stringify:xo},tt=class{#e;of(e,n,i,o){return Hn(e,o)??this.#t(e,n,i,o)}#t(e,n,i,{packages:o=[],crds:r=[]}){let{model:s,apiVersion:a,kind:l}=e;if(s===void 0)return le;let d=Xt.find(u=>u.name===s);return d&&(a===void 0||Reflect.get(d,"apiVersion")===a)?d:a===void 0?o.find(f=>f.kind(s)!==void 0)?.model(s,"inputs",{packages:o})??le:[this.#n(n,i),...r].map(u=>u?.kind(a,l)).find(Boolean)??d??le}#n(e,n){let i=n.filter(({kind:o})=>o==="CustomResourceDefinition").map(({range:o})=>e.slice(o.start.offset,o.end.offset)).join(`
`);return this.#e?.source!==i&&(this.#e?.crds?.dispose(),this.#e={source:i,crds:i===""?void 0:$o?.(e)}),this.#e.crds}};import{openFile as So}from"./kubernetes-slim.js";import{edit as ko}from"./kubernetes-slim.js";var De={valid:!1,problems:[],unchecked:[],syntax:"yaml",readable:!1,documents:0,list:!1,defaults:[],spellings:[],secrets:[]};function nt(t){let e=t instanceof Error?t.message:String(t);return{...De,problems:[{code:"editor/not-checked",severity:"error",message:e,pointer:""}]}}function Un(t,e){return{model:t,inspect(n){try{return t.inspect(n,{document:e})}catch(i){return nt(i)}},edit:(n,i)=>ko(n,i,{document:e}),locate:(n,i)=>t.locate(n,i,{document:e})}}var Oo=3,it=class{#e;#t=[];#n=new tt;#i=[];#o=[];#s=new Map;#a=0;#r=0;#d;constructor(e){this.#e=e}get options(){return this.#e}set options(e){this.#e=e,this.#t=[]}get chosen(){return this.#r}get resource(){return this.#i[this.#r]}get key(){return this.#o[this.#r]}indexOfKey(e){return e===void 0?-1:this.#o.indexOf(e)}open(e){return this.#l(e).file}outline(e){let n=this.#l(e);try{n.outline??=n.file.outline()}catch(i){n.outline={...nt(i),language:"yaml",resources:[]}}return n.outline}choose(e){this.#r=e,this.#d=void 0}chooseAt(e){this.#d=e}follow(e){let{resources:n}=this.outline(e);if(n!==this.#i){let i=this.key;this.#p(n);let o=this.indexOfKey(i);o>=0&&(this.#r=o)}this.#d!==void 0&&this.choose(Gt(n,this.#d)),this.#r=Math.max(0,Math.min(this.#r,n.length-1))}lens(e){let[n,i]=[this.resource,this.#r],o=n?.id??{document:0,pointer:"",occurrence:0};return{model:n?this.#n.of(n,e,this.#i,this.#e):le,inspect:r=>this.#c(r,i),edit:(r,s)=>this.open(r).editResource(o,s),locate:(r,s)=>this.open(r).locateInResource(o,s)}}earlierView(e){let n=zt(this.outline(e).resources,this.#i);return this.#c(e,n[this.#r]??-1)}#l(e){let n=this.#t.find(i=>i.text===e)??{text:e,file:So(e,this.#e)};return this.#t=[n,...this.#t.filter(i=>i!==n)].slice(0,Oo),n}#c(e,n){let{resources:i,problems:o,language:r,readable:s,documents:a}=this.outline(e),l=i[n],d={...De,syntax:r==="json"?"json":"yaml",readable:s,documents:a},c=s?[]:o.filter(({code:f})=>f.startsWith("syntax/"));if(!l)return{...d,problems:c};let u=o.filter(f=>f.resource===n&&!c.includes(f));try{return{...d,...this.open(e).inspectResource(l.id),valid:l.valid,problems:[...c,...u].map(f=>je(l,f))}}catch(f){return nt(f)}}#p(e){let n=zt(this.#i,e),i=new Set(n);for(let[r,s]of this.#o.entries()){let a=this.#i[r];a&&!i.has(r)&&this.#s.set(Le(a),s)}let o=r=>{let s=this.#s.get(Le(r));return this.#s.delete(Le(r)),s??this.#a++};this.#o=e.map((r,s)=>this.#o[n[s]??-1]??o(r)),this.#i=e}};function je({id:t},e){let n=`${e.pointer}/`.startsWith(`${t.pointer}/`);return{...e,pointer:n?e.pointer.slice(t.pointer.length):""}}var ve=class{constructor(){this.open=new Map;this.expanded=new Set;this.pinned=new Set;this.underMore=new Set;this.multiline=new Set;this.blankItem=new Map;this.columns=new Map;this.members=new Map;this.chosen=new Set;this.picked=new Map;this.shelf=new Map;this.unpaired=new Set;this.maps=new Map}reveal(e){for(let n of G(e))this.open.set(n,!0),this.pinned.add(n)}forgetChoicesIn(e){for(let n of[this.picked,this.shelf,this.columns])for(let i of n.keys())i.startsWith(`${e}/`)&&n.delete(i)}followText(e){let n=i=>/\/\d+$/.test(i)&&S(e,i)===void 0;for(let i of this.shelf.keys())G(i).some(n)&&this.shelf.delete(i);for(let[i,o]of this.maps)G(i).some(n)?this.maps.delete(i):o.followText(S(e,i))}};var ot=class{#e={loads:-1,replacements:-1};#t=new Map;#n=new Map;current({loads:e,replacements:n,subjectKey:i,shown:o}){e!==this.#e.loads?(this.#t.clear(),this.#n.clear()):n!==this.#e.replacements&&this.#i(),this.#e={loads:e,replacements:n};let r=this.#t.get(i)??new ve;this.#t.set(i,r);let s=this.#n.get(i);for(let[a,l]of s??[]){let d=l.rows.every(({key:c})=>c===void 0);S(o.value,d?a.replace(/\/[^/]*$/,""):a)!==void 0&&(s?.delete(a),r.maps.set(a,l),r.reveal(a))}return r}all(){return this.#t}#i(){for(let[e,{maps:n}]of this.#t){let i=[...n].filter(([,o])=>o.hasUnwritten||o.problems().length>0);this.#n.set(e,new Map([...this.#n.get(e)??[],...i]))}this.#t.clear()}};var rt=class{#e=new Set;show(e,n){let i=new Map;for(let{pointer:o,message:r}of n.filter(({severity:s})=>s==="error"))for(let s of To(e,o))i.set(s,[...i.get(s)??[],r]);for(let o of[...this.#e].filter(r=>!i.has(r)))o.setCustomValidity(""),o.removeAttribute("aria-invalid");for(let[o,r]of i)o.setCustomValidity(r.join(`
`)),o.setAttribute("aria-invalid","true");this.#e=new Set(i.keys())}};function To(t,e){let n=t.elements.namedItem(e);return n===null?[]:n instanceof RadioNodeList?Array.from(n):[n]}import{pointerKeys as Ro}from"./kubernetes-slim.js";function qn(t={}){return Object.entries(t).map(([e,n])=>({steps:Ro(e),settings:n}))}function Qt(t,e){let n=o=>t.filter(({steps:r})=>r[0]===o),i=[...n("*"),...n(String(e))].map(o=>({...o,steps:o.steps.slice(1)}));return{settings:Object.assign({},...i.filter(({steps:o})=>o.length===0).map(({settings:o})=>o)),patterns:i.filter(({steps:o})=>o.length>0)}}function de({value:t,patterns:e}){return e.length===0||typeof t!="object"||t===null?!1:Object.keys(t).some(n=>{let i={...Qt(e,n),value:Ae(k(t,n))};return!w(i.value)&&(i.settings.hidden||i.settings.readOnly||de(i))})}var Mo={settings:{},patterns:[]};function zn(t,e,n,i){return{parent:void 0,key:"",pointer:t,type:{kind:"object",shape:0},value:Ae(e),field:void 0,secret:ee(e),locked:n,fixed:!1,hidden:!1,settings:{},patterns:i}}function I(t,e,n,i){let o=k(t.value,e),{settings:r,patterns:s}=t.patterns.length>0?Qt(t.patterns,e):Mo,a=t.fixed||r.readOnly===!0||r.hidden===!0;return{parent:t,key:e,pointer:O(t.pointer,e),type:n,value:Ae(o),field:i,secret:t.secret||ee(o)||i?.secret===!0,locked:t.locked||i?.readOnly===!0||a,fixed:a,hidden:r.hidden===!0,settings:r,patterns:s}}function Z(t,{fields:e}){return e.map(n=>I(t,n.name,n.type,n))}function x(t){return t.settings.label!==void 0?t.settings.label:typeof t.key=="number"&&t.parent?`${x(t.parent)} ${t.key+1}`:String(t.key)}function Ne(t){return t.field??(t.parent&&Ne(t.parent))}function z({kind:t}){return t==="object"||t==="list"||t==="map"}function we(t){return t.kind==="union"&&t.members.map(({kind:e})=>e).join()==="integer,string"}function E({type:t,value:e}){return!z(t)||M(e)?!1:w(e)||(t.kind==="list"?Array.isArray(e):$(e))}function _(t,{parent:e,key:n,pointer:i},o){let r=e&&S(t,e.pointer),s=t===void 0&&e?.pointer==="";return e&&w(r)&&!s?_(t,e,typeof n=="number"?[o]:{[n]:o}):{op:S(t,i)===void 0?"add":"replace",path:i,value:o}}var st=class{constructor(e,n){this.layout=new ve;this.slots=new Map;this.focusNext=[];this.problems=[];this.marks=new rt;this.#t=new ot;this.#n=-1;this.#i=0;this.#s=new Map;this.#a=new Map;this.#r=new Set;this.#d=new Map;this.session=e,this.listener=n}#e;#t;#n;#i;#o;#s;#a;#r;#d;invalidate(){this.#i++}sourcesOf({pointer:e,value:n,locked:i,secret:o}){return[this.#i,e,n,i,o,this.#s.get(e)]}prepare(){let{model:e,shown:n,document:i}=this.session;this.#e?.model!==e&&(this.#e={model:e,description:e.describe()}),this.#l();let o=[e.name,n.defaults,n.spellings,n.expressions??[]];C(o,this.#o?.notes)||this.invalidate(),this.#i!==this.#o?.version&&this.slots.clear(),this.#o={version:this.#i,notes:o},this.problems=n.problems.filter(r=>(r.document??0)===i),this.#a=new Map(n.defaults.map(r=>[r.pointer,r])),this.#r=new Set(n.defaults.filter(Ze).flatMap(({pointer:r})=>G(r))),this.#d=new Map(n.spellings.map(({pointer:r,text:s})=>[r,s])),this.#s.clear();for(let r of this.problems)for(let s of G(r.pointer)){let a=this.#s.get(s);a?a.push(r):this.#s.set(s,[r])}}get isKind(){return this.#e?.description.kind!==void 0}get serverAddsDefaults(){return this.#e?.description.serverAddsDefaults===!0}choosesModel({pointer:e}){return this.session.file!==void 0&&this.isKind&&(e==="/apiVersion"||e==="/kind")}get patterns(){return qn(this.#e?.description.fields)}shape(e){let n=this.#e?.description.shapes[e];if(!n)throw new Error(`The model's description has no shape ${e}.`);return n}problemsWithin(e){return this.#s.get(e)??[]}defaultAt(e){return this.#a.get(e)}hasDefaultWithin(e){return this.#r.has(e)}expressionAt(e){return this.session.shown.expressions?.find(n=>n.pointer===e)?.text}spellingAt(e){return this.#d.get(e)}current(e){return S(this.session.inspection.value,e.pointer)}set(e,n){return this.session.set(e.pointer,i=>_(i,e,n))}retype(e,n){let i=this.current(e)===""?[{op:"replace",path:e.pointer,value:null}]:[],o=r=>[_(r,e,n)];this.session.retype({place:e.pointer,patchesFor:o,atStart:i,value:n})||(this.typing=void 0)}clear(e,n){this.current(e)!==void 0&&this.session.clear(e.pointer,n)}unset(e){return this.current(e)===void 0||this.patch([{op:"remove",path:e.pointer}])}patch(e,n){return this.session.patch(e,n)}unwrittenProblems(){return this.#l(),[...this.#t.all()].flatMap(([e,{maps:n}])=>[...n.values()].flatMap(i=>i.problems().flatMap(o=>this.session.inText(e,o))))}reveal({pointer:e,document:n=0}){let{session:i}=this,o=Number(/^\/items\/(\d+)/.exec(e)?.[1]??0);(n!==i.document||i.shown.list&&o!==i.item)&&i.show(n,o),this.#l(),this.layout.reveal(e),this.focus(...G(e))}focus(...e){let n=i=>[`[name="${i}"]`,`[data-pointer="${i}"]`];this.focusNext=e.map(i=>CSS.escape(i)).flatMap(n),this.listener.redraw()}refocus(){this.focus(...G(this.focused??"")),this.focusNext.push("fieldset")}#l(){let{outsideChanges:e}=this.session,n=this.#t.current(this.session);n!==this.layout&&(this.layout=n,this.invalidate(),this.focused=void 0),e!==this.#n&&(this.typing=void 0,this.layout.followText(this.session.shown.value)),this.#n=e}};var at="M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5Z",Eo={valid:`${at}M5.4 8.2l1.8 1.8 3.4-3.8`,error:`${at}M5.9 5.9l4.2 4.2m0-4.2-4.2 4.2`,unchecked:`${at}M5.5 8h5`,warning:"M8 2 1.6 13.5h12.8ZM8 6.5v3m0 2v.01",add:"M8 3.5v9M3.5 8h9",remove:"m4.5 4.5 7 7m0-7-7 7",folded:"m6 4 4 4-4 4",unfolded:"m4 6 4 4 4-4",undo:"M5.5 3 2.5 6l3 3M2.5 6h7a3.5 3.5 0 0 1 0 7H7",redo:"m10.5 3 3 3-3 3m3-3h-7a3.5 3.5 0 0 0 0 7H9",copy:"M5.5 5.5h8v8h-8ZM10.5 3.5v-1h-8v8h1",open:"M8 10.5v-8M4.75 5.5 8 2.25l3.25 3.25M2.5 10.5v3h11v-3",link:"m6.5 9.5 3-3M7 4.5l1-1a3.2 3.2 0 0 1 4.5 4.5l-1 1M9 11.5l-1 1A3.2 3.2 0 0 1 3.5 8l1-1",theme:`${at}v12.5M8 5l2.3-2.3M8 8.5l4.2-4.2M8 12l5.8-5.8`,download:"M8 2.5v8M4.75 7.5 8 10.75l3.25-3.25M2.5 13.5h11"};function xe(t){return T(t?"unfolded":"folded")}function T(t){return p`<svg class="icon ${t}" viewBox="0 0 16 16" aria-hidden="true"><path d=${Eo[t]} /></svg>`}function lt(t){return e=>{e.detail<2&&t(e)}}function ie(t,e=m){return p`
    <div class="problem ${t.severity}">
      ${T(t.severity)}
      <div>
        <span class="unseen">${t.severity}: </span><span class="message">${t.message}</span>
        <span class="help">${t.help}</span>
        ${e}
      </div>
    </div>`}function $e(t){return t.map(e=>ie(e,p`<code>${Y(e.pointer)}</code>`))}function ke(t,e){return t.fix?p`<button type="button" class="fix" @click=${lt(e)}>${t.fix.title}</button>`:m}var Fo={},W=te(class extends q{constructor(){super(...arguments),this.ot=Fo}render(t,e){return e()}update(t,[e,n]){if(Array.isArray(e)){if(Array.isArray(this.ot)&&this.ot.length===e.length&&e.every((i,o)=>i===this.ot[o]))return V}else if(this.ot===e)return V;return this.ot=Array.isArray(e)?Array.from(e):e,this.render(e,n)}});function P(t,e){return`${t<1e3?t:t.toLocaleString("en")} ${e}${t===1?"":"s"}`}function H(t){return t.some(e=>e.severity==="error")?"error":t[0]?.severity}function Gn(t,e,n){let i=Ao(e,n),o=H(t),r=t.some(({code:a})=>a==="limit/problems"),s=o==="error"?"":i.length>0?"No errors":"Valid";return{tone:o??(i.length>0?"warning":"valid"),words:[s,Ie(t),r&&"more not listed",...i].filter(Boolean).join(", ")}}function Ao(t,e){let n=e?.filter(({model:a})=>a===void 0).length??0,i=[n>0&&P(n,"resource"),t>n&&P(t-n,"value")],o=new Set(e?.filter(({model:a,block:l})=>a&&!l).map(({range:a})=>a.start.offset)),r=({checks:a,block:l,range:d})=>a==="shape"||l!==void 0&&!o.has(d.start.offset),s=e?.filter(r).length??0;return[e?.length===0&&"nothing checked",i.some(Boolean)&&`${i.filter(Boolean).join(" and ")} not checked`,s>0&&`${P(s,"resource")} checked in part`].filter(a=>a!==!1)}function dt({format:t,kind:e,name:n}){return t==="kubectl"?`${e} ${n}`.trim():n||e}function Yn(t,e){let n=H(e);if(n==="error")return{tone:n,words:Ie(e)};if(!t.valid)return{tone:"error",words:"Not valid"};let i=t.model===void 0&&"Not checked"||t.checks==="shape"&&"Shape only"||t.unchecked>0&&"Partly checked",o=[Ie(e),i].filter(Boolean).join(", ");return{tone:n??(i?"unchecked":"valid"),words:o||"Valid"}}function Ie(t){return["error","warning"].map(e=>({severity:e,amount:t.filter(n=>n.severity===e).length})).filter(({amount:e})=>e>0).map(({severity:e,amount:n})=>P(n,e)).join(", ")}function Je(t){let e=t.field?.name??"",{type:n}=t;return/[aeiouy].*[^s]s$|[aeiouy]s$/i.test(e)?e.replace(/ies$/,"ys").replace(/(?<=ss|tus|ias|x|ch)es$|s$/,""):n.kind==="map"?"entry":e&&n.kind==="list"&&n.item.kind==="object"?`${e} item`:"item"}function ct(t,e){return t.locked?m:p`<button type="button" class="link" data-add=${t.pointer} @click=${e}>${T("add")}Add ${Je(t)}</button>`}function B(t,e,n=()=>t.unset(e),i=x(e)){if(e.locked||!e.parent||e.field&&de(e))return m;let{pointer:o}=e.parent;return p`<button type="button" class="icon-button" title="Remove" aria-label="Remove ${i}" @click=${lt(()=>{n(),t.focus(e.pointer,o),t.focusNext.unshift(`[data-add="${CSS.escape(o)}"]`)})}>${T("remove")}</button>`}var D=te(class extends q{constructor(t){if(super(t),t.type!==X.PROPERTY&&t.type!==X.ATTRIBUTE&&t.type!==X.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!In(t))throw Error("`live` bindings can only contain a single expression")}render(t){return t}update(t,[e]){if(e===V||e===m)return e;let n=t.element,i=t.name;if(t.type===X.PROPERTY){if(e===n[i])return V}else if(t.type===X.BOOLEAN_ATTRIBUTE){if(!!e===n.hasAttribute(i))return V}else if(t.type===X.ATTRIBUTE&&n.getAttribute(i)===e+"")return V;return ye(t),e}});import{secretGap as oi}from"./kubernetes-slim.js";import{edit as Po}from"./kubernetes-slim.js";var en=new WeakMap;function pt({session:t},e){let{field:n,type:i}=e,{model:o,text:r,document:s,inspection:a}=t;if(!n?.required||i.kind!=="string"||e.locked||!a.readable)return!1;if(!en.has(n)){let l=Po(r,[_(a.value,e,"")],{document:s}).text,d=o.inspect(l,{document:s}).problems.some(c=>c.severity==="error"&&c.pointer===e.pointer&&(c.document??0)===s);en.set(n,!d)}return en.get(n)===!0}var ce="help";function Xn(t){return p`<div class="help-bar" id=${ce} role="note" tabindex="0">${W([{}],()=>Lo(t))}</div>`}function Lo(t){let e=t.focused===void 0?void 0:t.slots.get(t.focused),n=e&&Ne(e),o=(e?.type.kind==="enum"&&!e.secret?e.type.choices:[]).find(({value:r})=>r===e?.value);return e&&n?p`
        <code>${n.name}</code> <span class="muted">${Co(t,n)}</span>
        <p>${e.settings.help??n.help} ${o?.help?`${o.value}: ${o.help}`:m}</p>`:p`<span class="muted">${t.shape(0).help||"Help for a field appears here."}</span>`}function Ve(t,e){switch(e.kind){case"object":return t.shape(e.shape).name;case"list":case"map":return e.item.kind==="any"?e.kind:`${e.kind} of ${Ve(t,e.item)}`;case"union":return e.members.map(n=>Ve(t,n)).join(" or ");case"enum":return"choice";default:return e.kind}}function Co(t,{type:e,required:n,readOnly:i,unit:o,min:r,max:s,deprecated:a}){return[Ve(t,e),o,r!==void 0&&`at least ${r}`,s!==void 0&&`at most ${s}`,n&&"required",i&&"set by the system",a!==void 0&&"deprecated"].filter(Boolean).join(" \xB7 ")}import{isSecret as ei}from"./kubernetes-slim.js";var nn="[secret]",Zn={keys:void 0,members:[],lineCount:1},Qn=new WeakMap;function ut(t){if(typeof t!="object"||t===null)return Zn;let e=Qn.get(t);if(!e){let n=ei(t)?[]:Object.values(t),i=Array.isArray(t)?void 0:Object.keys(t),o=n.reduce((r,s)=>r+_e(s),2);e=n.length===0?Zn:{keys:i,members:n,lineCount:o},Qn.set(t,e)}return e}function _e(t){return ut(t).lineCount}function Be(t,e=0,n=Number.POSITIVE_INFINITY){let i=[],o=0,r=a=>{o>=e&&o<n&&i.push(a),o++},s=(a,l,d,c)=>{let{keys:u,members:f}=ut(a);if(f.length===0){r(d+tn(a)+c);return}let h=`${l}  `;r(d+(u?"{":"["));for(let g=0;g<f.length&&o<n;g++){let b=f[g],v=_e(b),y=g<f.length-1?",":"";o+v<=e?o+=v:s(b,h,u?`${h}${JSON.stringify(u[g])}: `:h,y)}r(l+(u?"}":"]")+c)};return s(t,"","",""),i}function on(t,e){if(t===e)return;let{keys:n,members:i}=ut(t),{keys:o,members:r}=ut(e);if(i.length===0||r.length===0)return t!==void 0&&i.length===r.length&&tn(t)===tn(e)?void 0:0;let s=1;for(let[a,l]of r.entries()){let d=o?.[a]===n?.[a]?on(i[a],l):0;if(d!==void 0)return s+d;s+=_e(l)}return i.length===r.length?void 0:s}function mt(t){return Be(t).map(e=>e.trimStart()).join("")}function tn(t){return typeof t=="bigint"?String(t):JSON.stringify(ei(t)?nn:t)}function Ke(t){return`notes${t.replace(/\s/g,"_")}`}function pe(t,e=!1){return e?nn:typeof t=="string"?t:mt(t)}function ft(t,e){let n=w(e.value)?t.defaultAt(e.pointer):void 0;return n&&Ze(n)?n:void 0}function F(t,e,n=t.problemsWithin(e.pointer),{withDefault:i=!0}={}){let o=i?ft(t,e):void 0,r=Do(t,e);return n.length===0&&!o&&r===m?m:p`
    <div class="notes" id=${Ke(e.pointer)}>
      ${n.map(s=>jo(t,e,s))}
      ${o?Io(t,e,o):m}
      ${r}
    </div>`}function Do(t,e){let{pointer:n,value:i}=e;if(t.choosesModel(e)&&n===t.focused)return p`<p class="muted">Edit it in the text.</p>`;let o=t.expressionAt(n);return o===void 0?M(i)?p`<p class="muted">Not yet known, so it is not checked.</p>`:m:M(i)?p`<p class="muted">An expression. Edit it in the text.</p>`:p`<p class="muted">An expression adds to this. Edit it in the text: <code>${o.split(`
`)[0]}</code></p>`}function A(t,e,n){let i=t.problemsWithin(e.pointer).filter(o=>o.pointer===e.pointer);return F(t,e,i,n)}function ue(t,e,n){let i=t.problemsWithin(e.pointer);return i.length===0?m:p`
    <div class="notes" data-pointer=${e.pointer} tabindex="-1">
      <p class="muted">In ${n}, which this form does not show:</p>
      ${i.map(o=>ie(o))}
    </div>`}function jo(t,e,n){let i=()=>{t.session.fix(n),t.focus(e.pointer,e.parent?.pointer??"")};return ie(n,t.session.readonly||e.fixed?m:[ke(n,i),No(t,e)])}function No(t,e){if(!w(e.value)||!pt(t,e))return m;let n=()=>{t.set(e,""),t.focus(e.pointer)};return p`<button type="button" class="fix" aria-label="Leave ${x(e)} empty" @click=${n}>Leave empty</button>`}function Io(t,e,{value:n,reason:i}){let o=()=>{t.set(e,n),t.focus(e.pointer)},r=p`<button type="button" class="link" aria-label="Write default for ${x(e)}" @click=${o}>Write default</button>`;return p`
    <p class="default muted">
      ${E(e)?p`Default <code>${pe(n,e.secret)}</code>:`:m} ${i} ${e.locked?m:r}
    </p>`}function rn(t,e){let n=o=>M(o)||typeof o=="object"&&o!==null&&Object.values(o).some(n),i=t.session.shown.expressions?.some(({pointer:o})=>`${o}/`.startsWith(`${e.pointer}/`));return!e.locked&&!de(e)&&!n(e.value)&&!i}function ni(t,{members:e,options:n},i){let o=c=>e.includes(c)?c:c.parent??c,r=new ht(t),s=n.filter(c=>c!==i&&r.has(c)),l=[...e.filter(c=>c!==o(i)&&r.has(c)),...s.filter(c=>o(c)===o(i))];for(let c of s)r.shelve(c,o(c));let d=e.filter(c=>r.has(c));if(!r.restoreText(i,o(i),d)){let c=t.layout.shelf.get(i.pointer)?.value??(i.type.kind==="object"?{}:void 0);c!==void 0&&!r.has(i)&&r.apply([_(r.value,i,c)]),r.remove(l)}return r.commit(i)}function We(t,{parent:e,key:n}){if(e?.type.kind!=="object")return[];let i=t.shape(e.type.shape);return i.fields.some(({when:o})=>o?.field===n)?Z(e,i).filter(({field:o})=>o?.when?.field===n):[]}function ii(t,e,n){let i=new ht(t),o=We(t,e),r=({field:d})=>d?.when?.value===n,s=o.filter(d=>!r(d)&&i.has(d)&&rn(t,d)),a=o.find(d=>r(d)&&!i.has(d));for(let d of s)i.shelve(d,d);i.apply([_(i.value,e,n)]),i.remove(s);let l=a&&t.layout.shelf.get(a.pointer);a&&l&&!i.restoreText(a,a,[])&&i.apply([_(i.value,a,l.value)]),i.commit(a)}function gt(t,e){let n=e.filter(({pointer:r,value:s})=>w(s)&&t.layout.shelf.get(r)?.hadContent).map(x);if(n.length===0)return m;let[i,o]=n.length>1?["were","one"]:["was","it"];return p`
    <div class="notes shelved" role="status">
      <p class="muted"><code>${n.join(", ")}</code> ${i} taken out of the text. Choose ${o} again, or undo, to bring it back.</p>
    </div>`}var ht=class{#e;#t;#n=new Map;constructor(e){e.session.pacer.flush(),this.#e=e,this.#t={text:e.session.text,problems:[]}}get value(){return this.#o(this.#t.text)}has({pointer:e}){return S(this.#e.session.inspection.value,e)!==void 0}apply(e){e.length===0||this.#t.problems.some(({severity:n})=>n==="error")||(this.#t=this.#e.session.lens.edit(this.#t.text,e))}remove(e){this.apply(ti(e))}shelve(e,n){let{text:i,inspection:o}=this.#e.session,r=k(S(o.value,e.parent?.pointer??""),e.key)??null,{from:s,to:a}=J(i,this.#i(i,[n])),l=w(r)||r===""||$(r)&&Object.keys(r).length===0;this.#n.set(e.pointer,{value:r,text:i,hadContent:!l||/#|\/\//.test(i.slice(s,a))})}restoreText(e,n,i){let o=this.#e.layout.shelf.get(e.pointer);if(!o)return!1;let[r,s]=[this.#i(o.text,[n]),this.#i(this.#t.text,i)],[a,l]=[J(r,o.text),J(r,s)],d=l.to<=a.from?s.length-r.length:0,c=s.slice(0,a.from+d)+a.insert+s.slice(a.to+d),u=this.#i(c,[n])===s&&C(S(this.#o(c),e.pointer),S(this.#o(o.text),e.pointer));return u&&(this.#t={...this.#t,text:c}),u}commit(e){let{session:n,layout:i}=this.#e;if(!n.accept(this.#t))return!1;this.#e.typing=void 0,e&&i.shelf.delete(e.pointer);for(let[o,r]of this.#n)i.shelf.set(o,r);return!0}#i(e,n){return n.length===0?e:this.#e.session.lens.edit(e,ti(n)).text}#o(e){let{session:n}=this.#e;return(e===n.text?n.inspection:n.lens.inspect(e)).value}};function ti(t){return t.map(({pointer:e})=>({op:"remove",path:e}))}function L(t,e,n,i){t.slots.set(e.pointer,e);let o=t.expressionAt(e.pointer);if(o!==void 0)return Jo(e,n,o);let r=ri(e.type);return r&&!e.secret&&Se(e)?Vo(t,e,n,r,i):_o(t,e,n,i)}function Se({type:t,value:e}){return!z(t)&&(w(e)||typeof e!="object")}function Jo(t,e,n){return p`
    <textarea class="expression" name=${t.pointer} id="control${t.pointer}" rows=${Math.min(6,n.split(`
`).length)} readonly
      aria-label=${e} aria-describedby=${bt(t)} .value=${n}></textarea>`}function ri(t){return t.kind==="boolean"?[!0,!1]:t.kind==="enum"?t.choices.map(({value:e})=>e).filter(e=>e!==""):void 0}function Vo(t,e,n,i,o){let{value:r,pointer:s}=e,a=w(r)||r==="",l=a||i.includes(r)?i:[r,...i],d=ft(t,e),c=f=>{let h=l[f.target.selectedIndex-1];h!==void 0&&We(t,e).length>0?ii(t,e,h):h!==void 0?t.set(e,h):e.field?t.clear(e):t.set(e,null)},u=f=>p`
    <option value=${pe(f)} .selected=${D(f===r)}>${M(f)?"Not yet known":pe(f)}</option>`;return p`
    <select name=${s} id="control${s}" class=${a?"unset":m} ?disabled=${e.locked}
      aria-label=${n} aria-describedby=${bt(e)} aria-required=${e.field?.required?"true":m}
      data-severity=${H(t.problemsWithin(s))??m} @change=${c}>
      <option value="" .selected=${D(a)}>${d?`${pe(d.value)} (default)`:o?`${o}: not set`:"not set"}</option>
      ${l.map(u)}
    </select>`}function _o(t,e,n,i){let{pointer:o,secret:r}=e,s=Ko(t,e),a=Bo(t,e)??i??m,l=H(t.problemsWithin(o))??m,d=e.field?.required?"true":m,c=h=>sn(t,e,h.target.value),u=()=>Wo(t,e);(/[\r\n]/.test(s)||Ne(e)?.multiline&&!r)&&t.layout.multiline.add(o);let f=e.locked||!Se(e)||t.choosesModel(e)||s.includes("\r");return t.layout.multiline.has(o)?p`
      <textarea name=${o} id="control${o}" class=${r?"masked":m} rows=${r?1:Math.min(8,s.split(`
`).length)} ?readonly=${f}
        aria-label=${n} aria-describedby=${bt(e)} aria-required=${d} data-severity=${l}
        placeholder=${a} .value=${D(s)} @input=${c} @blur=${u}></textarea>`:p`
    <span class="text-box">
      <input name=${o} id="control${o}" type=${r?"password":"text"} ?readonly=${f}
        autocomplete=${r?"new-password":m}
        aria-label=${n} aria-describedby=${bt(e)} aria-required=${d} data-severity=${l}
        placeholder=${a} .value=${D(s)} @input=${c} @blur=${u} />
    </span>`}function Bo(t,e){if(M(e.value))return"Not yet known";if(e.value===oi)return"Taken out. Type it again";if(e.value===""&&typeof e.key=="number")return'"" (empty)';let n=ft(t,e);return n&&pe(n.value,e.secret)}function bt({pointer:t}){return`${Ke(t)} ${ce}`}function Ko(t,{pointer:e,value:n,secret:i}){return t.typing?.pointer===e?t.typing.text:w(n)||M(n)||n===oi?"":t.spellingAt(e)??pe(n,i&&typeof n=="object")}function sn(t,e,n){t.typing={pointer:e.pointer,text:n};let i=e.field?.max===511&&/^0[0-7]+$/.test(n);t.session.pace(()=>t.retype(e,i?Number.parseInt(n,8):me(e.type,n)))}function Wo(t,e){if(t.session.pacer.flush(),t.typing?.pointer!==e.pointer)return;let n=t.typing.text==="";t.typing=void 0,n&&e.field&&!pt(t,e)&&t.clear(e,e.pointer),t.listener.redraw()}function me(t,e){let n=ri(t)?.find(o=>String(o)===e);if(n!==void 0)return n;if(we(t))return/^-?(0|[1-9]\d*)$/.test(e)?{$number:e}:e;if(t.kind!=="integer"&&t.kind!=="number")return e;if(e.trim()==="")return null;let i=e.trim().replace(/^(-?)\./,"$10.").replace(/^(-?\d+)\.$/,"$1");return/^-?(0|[1-9]\d*)(\.\d+)?(e[-+]?\d+)?$/i.test(i)?{$number:i}:e}function yt(t,e,n){let i=t.serverAddsDefaults?Ho(t,e):void 0;if(i===void 0)return m;let o=JSON.stringify(i);return i!==""&&C(e.value,i)?p`<div class="notes"><p class="muted">Written as <code>${o}</code>.</p></div>`:e.value!==void 0||e.locked?m:p`
    <div class="notes">
      <p class="default muted">Not written. <button type="button" class="link" aria-label="Write ${n} as ${o}" @click=${()=>{t.set(e,i),t.focus(e.pointer)}}>Write it as ${o}</button></p>
    </div>`}function Ho(t,{type:e,key:n,field:i}){if(e.kind==="string")return typeof n=="number"?"":void 0;if(e.kind!=="object"||i?.required)return;let{fields:o}=t.shape(e.shape);return o.every(({type:s,required:a,usualKeys:l})=>["list","map"].includes(s.kind)&&!a&&!l)?{}:void 0}var si=(t,e,n)=>{let i=new Map;for(let o=e;o<=n;o++)i.set(t[o],o);return i},fe=te(class extends q{constructor(t){if(super(t),t.type!==X.CHILD)throw Error("repeat() can only be used in text expressions")}dt(t,e,n){let i;n===void 0?n=e:e!==void 0&&(i=e);let o=[],r=[],s=0;for(let a of t)o[s]=i?i(a,s):s,r[s]=n(a,s),s++;return{values:r,keys:o}}render(t,e,n){return this.dt(t,e,n).values}update(t,[e,n,i]){let o=Jn(t),{values:r,keys:s}=this.dt(e,n,i);if(!Array.isArray(o))return this.ut=s,r;let a=this.ut??=[],l=[],d,c,u=0,f=o.length-1,h=0,g=r.length-1;for(;u<=f&&h<=g;)if(o[u]===null)u++;else if(o[f]===null)f--;else if(a[u]===s[h])l[h]=ne(o[u],r[h]),u++,h++;else if(a[f]===s[g])l[g]=ne(o[f],r[g]),f--,g--;else if(a[u]===s[g])l[g]=ne(o[u],r[g]),be(t,l[g+1],o[u]),u++,g--;else if(a[f]===s[h])l[h]=ne(o[f],r[h]),be(t,o[u],o[f]),f--,h++;else if(d===void 0&&(d=si(s,h,g),c=si(a,u,f)),d.has(a[u]))if(d.has(a[f])){let b=c.get(s[h]),v=b!==void 0?o[b]:null;if(v===null){let y=be(t,o[u]);ne(y,r[h]),l[h]=y}else l[h]=ne(v,r[h]),be(t,o[u],v),o[b]=null;h++}else Qe(o[f]),f--;else Qe(o[u]),u++;for(;h<=g;){let b=be(t,l[g+1]);ne(b,r[h]),l[h++]=b}for(;u<=f;){let b=o[u++];b!==null&&Qe(b)}return this.ut=s,ye(t,l),V}});var he=10,Uo=6,qo=30;function vt(t,e,n,i){let{expanded:o,pinned:r}=t.layout;if(o.has(e.pointer))return n;let s=0;return n.filter((a,l)=>{let d=i(a);return d===void 0?!0:((l<Uo||n.length<=he||t.problemsWithin(d).length>0&&s++<qo)&&r.add(d),r.has(d))})}function wt(t,e,n,i){let o=()=>{t.layout.expanded.add(e.pointer),t.focus(e.pointer)};return p`
    <div class="collection-foot">
      ${n}
      ${i>0?p`<button type="button" class="link" @click=${o}>Show ${i} more</button>`:m}
    </div>`}function xt(t){return e=>{let{target:n}=e;e.key!=="Enter"||e.isComposing||e.defaultPrevented||!(n instanceof HTMLInputElement)||n.readOnly||!n.closest(".row")||(e.preventDefault(),t())}}function ai(t,e){return[...new Set(e.flatMap(({field:i})=>i?.oneOf??[]))].flatMap(i=>{let o=e.filter(({field:a})=>a?.oneOf===i),[r,...s]=o.filter(({hidden:a})=>!a);return!r||o.some(({hidden:a,value:l})=>a&&!w(l))?[]:[zo(t,i,[r,...s])]})}function zo(t,e,n){let{picked:i,unpaired:o}=t.layout,r=n[0].pointer,s=n.flatMap(u=>Go(t,u)??[u]),a=s.filter(({value:u})=>!w(u)),l=a.length>1?a.filter(({value:u})=>u!==""):a,d=s.some(({pointer:u})=>u===t.typing?.pointer);l.length>1?o.add(r):d||o.delete(r);let c=l[0]??s.find(({pointer:u})=>u===i.get(r))??s.find(u=>u.field?.primary&&Yo(t,u));return l[0]&&i.set(r,l[0].pointer),{name:e,id:r,members:n,options:s,shown:c,isTangled:o.has(r)}}function Go(t,e){if(e.type.kind!=="object"||!E(e))return;let n=Z(e,t.shape(e.type.shape)),i=n[0]?.field?.oneOf,o=i!==void 0&&n.every(({field:s})=>s?.oneOf===i),r=s=>n.some(a=>a.key===s&&!a.hidden);return o&&Object.keys(e.value??{}).every(r)?n.filter(({hidden:s})=>!s):void 0}function Yo(t,{type:e,pointer:n}){return e.kind!=="object"||t.defaultAt(n)?!0:t.shape(e.shape).fields.some(({required:i,primary:o})=>i||o)}function li(t,e,n){if(e.isTangled)return an(t,e);let i=[ln(t,e,n),dn(t,e,n)];return p`
    <div class="field choice" data-choice=${e.id}>
      <label for="choice${e.id}" title=${n}>${n}</label>
      <div class="controls">${i}</div>
    </div>
    ${cn(t,e)}`}function an(t,{options:e,members:n}){let i=({value:s,pointer:a})=>!w(s)||a===t.focused,o=s=>{let a=s.type.kind==="object"&&E(s);return K(t,s,void 0,a?{}:{actions:B(t,s)})},r=[...new Set([...n,...e])].filter(s=>!e.includes(s)||!i(s));return[e.filter(i).map(o),r.map(s=>di(t,s))]}function ln(t,e,n){let{id:i,options:o,shown:r}=e;r&&t.slots.set(r.pointer,r);let s=l=>{let d=o.find(({key:c})=>c===l.target.value);d&&ni(t,e,d)&&(t.layout.picked.set(i,d.pointer),t.focused=d.pointer),t.listener.redraw()},a=l=>p`
    <option value=${l.key} ?disabled=${l.locked} .selected=${D(l===r)}>${x(l)}${l.field?.deprecated?" (deprecated)":""}</option>`;return p`
    <select id="choice${i}" class="choice-menu ${r?"":"unset"}" data-pointer=${r?.pointer??i} aria-label=${n}
      aria-describedby=${ce} ?disabled=${r?!rn(t,r):o.every(({locked:l})=>l)} @change=${s}>
      <option value="" hidden disabled .selected=${D(!r)}>not set</option>
      ${o.map(a)}
    </select>`}function dn(t,{shown:e},n){return!e||E(e)?m:[L(t,e,`${n} ${x(e)}`),Se(e)?m:B(t,e)]}function cn(t,e){let{shown:n,members:i,options:o}=e,r=[...new Set([...i,...o])].filter(a=>a!==n),s=n?E(n)?p`<div class="group-body" role="group" aria-label=${x(n)}>${A(t,n)}${oe(t,n)}</div>`:F(t,n):m;return[gt(t,o),r.map(a=>di(t,a,o.includes(a))),s]}function di(t,e,n=w(e.value)){let i=t.problemsWithin(e.pointer).filter(({pointer:o})=>n||o===e.pointer);return i.length>0?p`<div data-pointer=${e.pointer}>${F(t,e,i)}</div>`:m}function He(t,e,n){let i={lines:[],objects:[]},o=(r,s,a,l)=>{i.objects.push({slot:r,shape:s});let d=Z(r,s).filter(u=>!Qo(t,u)),c=ai(t,d);for(let u of d){let f=c.find(({members:y})=>y.includes(u)),h=u.hidden?void 0:u.field?.alternative,g=h===void 0?void 0:d.find(({key:y})=>y===h),b=f?.members??(g&&!g.hidden?[u,g]:[u]);if(b.length>1&&d.find(y=>b.includes(y))!==u)continue;let v=b.some(y=>Xo(t,y));if(!f&&Zo(t,u)&&u.type.kind==="object")o(u,t.shape(u.type.shape),[...a,u],l&&v||!N(u.value));else{let y=f?.name??x(u);i.lines.push({slots:b,choice:f,label:y,through:a,isPrimary:l&&v})}}};return o(e,n,[],!0),er(i.lines),i}function Xo(t,e){let{field:n,settings:i}=e;return n?.when?pn(t,e)===!0:n?.primary===!0||n?.required===!0||i.label!==void 0}function Zo(t,e){let{field:n,hidden:i,settings:o}=e;return n?.inline===!0&&E(e)&&!i&&!o.label&&pn(t,e)!==!1}function pn(t,{field:e,parent:n}){if(!e?.when||!n)return;let{pointer:i}=I(n,e.when.field,{kind:"string"}),o=k(n.value,e.when.field)||t.defaultAt(i)?.value;return M(o)||typeof o=="object"?void 0:o===e.when.value}function Qo(t,e){let n=t.focused===e.pointer||t.problemsWithin(e.pointer).length>0;return pn(t,e)===!1&&w(e.value)&&!n}function er(t){let e=new Set;for(let n of[...t].sort((i,o)=>i.through.length-o.through.length))e.has(n.label)&&(n.label=tr(n,e)),e.add(n.label)}function tr({through:t,label:e},n){return t.slice(-2).map(o=>`${x(o)} ${e}`).find(o=>!n.has(o))??[...t.map(x),e].join(" ")}function ci(t,e,n){let i=[e,n],{chosen:o,unpaired:r}=t.layout;if(i.every(({value:g})=>!N(g))?r.add(e.pointer):i.some(({pointer:g})=>g===t.focused)||r.delete(e.pointer),r.has(e.pointer))return i.map(g=>K(t,g));let s=i.find(({value:g})=>!N(g))??i.find(({pointer:g})=>o.has(g))??i.find(({value:g})=>!w(g))??e,a=s===e?n:e;o.add(s.pointer),o.delete(a.pointer);let l=()=>{o.add(a.pointer),o.delete(s.pointer);let g=[];t.current(s)!==void 0&&(t.current(a)!==void 0&&g.push({op:"remove",path:a.pointer}),g.push({op:"move",from:s.pointer,path:a.pointer})),t.patch(g)},d=nr(String(e.key),String(n.key)),c=s.settings.label??(d||"amount"),u=g=>p`<option .selected=${D(g===s)}>${String(g.key).slice(d.length).toLowerCase()}</option>`,f=p`<select class="picker" aria-label="Kind of ${c}" ?disabled=${s.locked||a.locked} @change=${l}>${i.map(u)}</select>`,h=i.flatMap(({pointer:g})=>t.problemsWithin(g));return re(s,c,[L(t,s,c),f],F(t,s,h))}function nr(t,e){let n=t.replace(/[A-Z]?[a-z]*$/,"");return e.startsWith(n)?n:""}var ir=4,or=12,rr=8,sr=3,ar=50;function $t(t,e,n){let i=He(t,e,n),o=i.lines.filter(Ue),{underMore:r,expanded:s}=t.layout,a=o.length<=ir&&!(t.serverAddsDefaults&&o.some(({isPrimary:f})=>f)),l=o.filter(f=>un(t,f,a));for(let{slot:f}of i.objects.filter(({slot:h})=>h===e||h.field?.primary)){let h=!l.some(({through:v})=>f===e||v.includes(f)),g=o.filter(({through:v})=>(v.at(-1)??e)===f),b=s.has(f.pointer)||g.some(({slots:v})=>r.has(v[0].pointer));h&&!b&&(f===e||f.parent===e)&&l.push(...g)}let d=o.filter(f=>!l.includes(f)),c=d.length>or?i.objects.map(({slot:f})=>f):[e],u=c.map(f=>{let h=c.length>1?d.filter(({through:g})=>(g.at(-1)??e)===f):d;return lr(t,f,h,pi(e,f))});return p`${mn(t,i)}${fn(t,l,i)}${u}`}function Ue({slots:t}){return!t[0].hidden}function un(t,e,n=!1){let{pinned:i,underMore:o}=t.layout,r=s=>n||e.isPrimary||dr(t,s);return e.slots.some(s=>i.has(s.pointer)||!o.has(s.pointer)&&r(s))}function mn(t,{objects:e,lines:n}){let i=({slot:o})=>p`<div data-pointer=${o.pointer}>${A(t,o,{withDefault:!1})}</div>`;return[e.slice(1).map(i),e.map(({slot:o,shape:r})=>gn(t,o,r)),n.filter(o=>!Ue(o)).map(({slots:o,label:r})=>ue(t,o[0],r))]}function fn(t,e,{lines:n,objects:i}){for(let{pointer:d}of e.flatMap(({slots:c})=>c))t.layout.pinned.add(d);let o=n.some(({slots:d})=>d[0].field?.primary),r=n.flatMap(({slots:[{type:d,value:c}]})=>d.kind==="map"?Object.keys(c??{}):[]),s=n.slice(0,n.findIndex(({through:d})=>d.length>0)).filter(({isPrimary:d})=>!d),a=d=>i[1]?s.includes(d)?4:pr(d,i[1].slot):cr(d),l=[...e].sort((d,c)=>a(d)-a(c));return kt(t,l,o&&r.length>rr)}function kt(t,e,n=!1){return fe(e,({slots:o})=>o[0].pointer,({slots:[o,r],choice:s,label:a})=>s?li(t,s,a):r?ci(t,o,r):K(t,o,a,{folded:n&&!o.field?.primary&&o.type.kind==="map"}))}function hn(t,e,n){let{expanded:i,underMore:o}=t.layout,r=n.flatMap(({slots:l})=>l.map(({pointer:d})=>d)),s=i.has(e.pointer);for(let l of s?r:[])o.add(l);return{isOpen:s,toggle:()=>{i.delete(e.pointer)||i.add(e.pointer);for(let l of r)o.delete(l);t.listener.redraw()}}}function lr(t,e,n,i){if(n.length===0)return m;let{isOpen:o,toggle:r}=hn(t,e,n),s=t.serverAddsDefaults&&n.length<=sr?`: ${n.map(({label:a})=>a).join(", ")}`:"";return p`
    <button type="button" class="fold more" aria-expanded=${o} @click=${r}>
      ${xe(o)}<span>${P(n.length,"more field")}${i&&` in ${i}`}${s}</span>
    </button>
    ${o?kt(t,n,!0):m}`}function pi(t,e){return e===t||!e.parent?"":[pi(t,e.parent),x(e)].filter(Boolean).join(".")}function gn(t,e,n){return($(e.value)?Object.keys(e.value):[]).filter(o=>!n.fields.some(r=>r.name===o)).slice(0,ar).map(o=>{let r=I(e,o,{kind:"string"});return re(r,o,[L(t,{...r,locked:!0},o),B(t,r)],F(t,r))})}function dr(t,e){let{field:n,value:i,pointer:o,parent:r}=e;return t.problemsWithin(o).length>0||n?.oneOf&&!w(i)?!0:n?.readOnly&&!r?.locked?!r?.parent&&typeof i=="object"&&!N(i):i===!1||i===0||!N(i)||!t.serverAddsDefaults&&t.hasDefaultWithin(o)}function cr({isPrimary:t,slots:[{field:e}]}){return t?0:e?.readOnly?2:1}function pr({isPrimary:t,choice:e,through:n,slots:[{field:i,type:o}]},r){return i?.readOnly?5:i?.late?3:(t||n.at(-1)===r)&&!e&&!z(o)?0:t&&(i?.primary||e)?1:2}var St=4,ui=["string","quantity","integer","number","boolean","enum"];function bn({type:t,multiline:e,alternative:n,oneOf:i}){return ui.includes(t.kind)&&!e&&!n&&!i}function mi(t,e,n,i){if(!t.serverAddsDefaults||i.fields.some(({inline:l,when:d})=>l||d))return[];let o=He(t,n,i).lines.filter(Ue),r=({slots:[{field:l,type:d}]})=>l&&!l.oneOf&&(bn(l)||we(d)),s=o.filter(({isPrimary:l})=>l);if(s.length===0||s.length>St||!s.every(l=>l.choice||r(l)))return[];let{columns:a}=t.layout;if(!a.has(e.pointer)){let l=Array.isArray(e.value)?e.value:[],d=({slots:u})=>l.some(f=>k(f,u[0].key)!==void 0),c=o.filter(u=>u.isPrimary||r(u)&&d(u));a.set(e.pointer,(c.length<=St?c:s).map(({slots:u})=>u[0].key))}return o.filter(({slots:l})=>a.get(e.pointer)?.includes(l[0].key))}function fi(t,e){let n=t.map(i=>p`<span class=${gi(i)} title=${i.label}>${i.label}</span>`);return p`<div class="row-head compact ${e.locked?"":"removable"}" aria-hidden="true">${n}</div>`}function hi(t,e,n,{columns:i,label:o,remove:r,paste:s}){let a=He(t,e,n),l=a.lines.filter(Ue),d=i.map(R=>l.find(({slots:U})=>U[0].key===R.slots[0].key)),c=l.filter(R=>!d.includes(R)),u=c.filter(R=>un(t,R)),f=c.filter(R=>!u.includes(R)),{isOpen:h,toggle:g}=hn(t,e,f),b=`${P(f.length,"more field")} of ${o}`,v=p`
    <button type="button" class="icon-button fold" title="More fields" aria-label=${b} aria-expanded=${h} @click=${g}>${xe(h)}</button>`,y=(R,U)=>p`
    <div class="cell ${gi(R)}">
      <span class="cell-head" aria-hidden="true">${R.label}</span>
      ${ur(t,d[U],o)}
    </div>`,j=u.length>0||h;return p`
    <div class="row compact" role="group" aria-label=${o} data-pointer=${e.pointer}>
      <div class="controls" @paste=${s}>
        ${i.map(y)}
        <div class="row-actions">${f.length>0?v:m}${r}</div>
      </div>
      ${A(t,e)}${d.map(R=>mr(t,R))}${mn(t,a)}
      ${j?p`<div class="group-body">${fn(t,u,a)}${h?kt(t,f):m}</div>`:m}
    </div>`}function ur(t,e,n){if(!e||e.choice?.isTangled)return m;let{choice:i,label:o,slots:r}=e;return i?p`<div class="controls">${ln(t,i,`${n} ${o}`)}${dn(t,i,n)}</div>`:L(t,r[0],`${n} ${o}`)}function mr(t,e){if(!e)return m;let{choice:n,slots:i}=e;return n?n.isTangled?p`<div class="group-body">${an(t,n)}</div>`:cn(t,n):F(t,i[0],void 0,{withDefault:!1})}function gi({choice:t}){return t?.options.some(({type:e})=>ui.includes(e.kind))?"wide":""}import{openFile as br}from"./kubernetes-slim.js";var bi=/((?<=^|[\s=])(?:"(?:[^"\\]|\\.)*"|'[^']*'))|(?:^|\s)#.*/g,fr=/^ *(?:export +)?\w+=(?:"(?:[^"\\]|\\.)*"|'[^']*')(?: +#.*| *)$|[^\n]+/gm,hr=/^[\w./-]+[=:][^\s=]*$/;function Oe(t){return("clipboardData"in t?t.clipboardData:t.dataTransfer)?.getData("text/plain")??""}function vn(t){return t.slice(t.replace(bi,"$1").length).trim()}function Ot(t,e){let n=[],i=[];for(let o of t.replace(/\r\n?/g,`
`).match(e?fr:/[^\n]+/g)??[]){let r=o.replace(bi,"$1"),s=[vn(o)].filter(Boolean),a=r.trim().replace(/^- +/,"");if(a==="")i.push(...s);else{for(let l of e?gr(a.replace(/^export +(?=\w+=)/,"")):[a])n.push({text:l,above:i.splice(0),beside:[]});n.at(-1)?.beside.push(...s)}}return n.at(-1)?.beside.push(...i),n}function gr(t){let e=t.split(/, */);return e.every(i=>hr.test(i)&&(i.includes("=")||/:[A-Z]/.test(i)))?e:[t]}function yi(t){let[,e=t,n,i]=/^(.+?)(=|:[ \t]+|:$|\t)(.*)$/s.exec(t)??[];return[yn(e.trim()),i&&yn(n==="="?i:i.trim())]}function yn(t){return t.replace(/^"([^"\\]*)"$|^'([^']*)'$/,"$1$2")}function vi(t,e){let n=e.split("	");return t.flatMap((i,o)=>{let r=n.slice(o,o+1<t.length?o+1:void 0).join("	");return r===""?[]:[[i,r]]})}function wi(t){return t.match(/\w+/g)??[]}function xi(t,e){let n=Array.from(t.matchAll(/(\W*)(\w+)/g),([,r="",s=""])=>({separator:r,field:s})),i=[],o=e;return n.forEach(({separator:r,field:s},a)=>{if(!o.startsWith(r))return;o=o.slice(r.length);let l=n.slice(a+1).map(c=>o.indexOf(c.separator)),d=Math.min(o.length,...l.filter(c=>c>=0));d>0&&i.push([s,yn(o.slice(0,d))]),o=o.slice(d)}),i}function Tt(t){for(let e of yr(t.replace(/\r\n?/g,`
`))){let n=br(e),{value:i,readable:o,documents:r,problems:s,spellings:a}=n.inspect(),l=o&&r===1&&!s.some(({code:h})=>h.startsWith("syntax/")),d=n.locate("");if(!l||i===void 0||!d)continue;let c=new Map(a.map(({pointer:h,text:g})=>[h,g])),u=(h,g,b)=>{let v=c.get(b)??(typeof g=="object"?void 0:String(g)),j=(v===void 0?Object.entries(g??{}):[]).map(([R,U])=>u(R,U,O(b,R)));return $(g)&&j.sort((R,U)=>R.range.start.offset-U.range.start.offset),{key:h,value:g,text:v,parts:j,range:n.locate(b)??d,above:[],beside:[]}},f=u("",i,"");return vr(e,$i(f)),f}}function Rt(t){let[e,n]=t.parts;return $(t.value)&&e&&!n&&e.parts.length>0?e:t}function yr(t){let e=" ".repeat(Array.from(t.matchAll(/\n( *)\S/g)).reduce((i,[,o=""])=>Math.min(i,o.length),80)),n=t.trim().replace(/,$/,"");return n.startsWith("{")?[n,`[${n}]`]:n.startsWith('"')?[t,`{${n}}`,`[${n}]`]:[t,e+t.trimStart(),e.slice(2)+t.trimStart()]}function $i(t){return t.parts.length>0?t.parts.flatMap($i):[t]}function vr(t,e){let[n,i]=["",0];for(let{range:o}of e){let[r,s]=[Math.max(i,o.start.offset),Math.max(i,o.end.offset)];n+=t.slice(i,r)+t.slice(r,s).replace(/(^[|>].*)|./g,"$1"),i=s}for(let[o,r]of(n+t.slice(i)).split(`
`).entries()){let s=vn(r);if(!s)continue;let a=e.find(({range:l})=>l.end.line>o);a&&a.range.start.line>o+1?a.above.push(s):(a??e.at(-1))?.beside.push(s)}}function ki(t,e){let n=e.target,i=Oe(e);if(!/[\r\n]/.test(i.trim())||e.defaultPrevented||!(n instanceof HTMLInputElement)||n.readOnly)return;e.preventDefault();let r=t.slots.get(n.name);r&&e.type==="paste"?(sn(t,r,wn(n,i)),t.focus(r.pointer)):(t.session.notice={text:"That text has several lines, so it was not put in. Paste it into the value of a row that has its key, or into the text."},t.listener.redraw())}function wn({value:t,selectionStart:e,selectionEnd:n},i){return t.slice(0,e??0)+i.replace(/\r\n?/g,`
`)+t.slice(n??0)}var wr=[{fields:["key","value","effect"],shorthand:"key=value:effect"},{fields:["name","value"],shorthand:"name=value"}];function Si(t,e,n,i,o){let r=o.target;if(!(r instanceof HTMLInputElement)||r.readOnly||n.secret||r.matches(".cell + .cell *"))return;let s=Oe(o),a=n.type.kind==="object"?t.shape(n.type.shape):void 0,l=$r(s,a),d=l?.map(y=>({value:Oi(t,y,n.type),comments:Ri(y,"")}))??kr(t,s,n.type,a,i);if(d.length===0)return;o.preventDefault();let c=t.current(n),u=N(c)||!de(n)&&r.selectionStart===0&&r.selectionEnd===r.value.length,f=Number(n.key)+(u?0:1),h=y=>O(e.pointer,f+y);t.typing=void 0;for(let y of d.slice(0,he).keys())t.layout.pinned.add(h(y));let g=d.flatMap((y,j)=>y.comments.map(R=>({...R,pointer:h(j)+R.pointer}))),b=d.map(({value:y})=>y),v=(y,j)=>j===0&&u?Mi(h(0),c,y):[{op:"add",path:h(j),value:y}];t.session.keepingComments(g,()=>{w(t.current(e))?t.set(e,b):t.patch(b.flatMap(v))}),!l&&n.type.kind==="string"&&xr(t,n,wn(r,s),d.length)}function xr(t,e,n,i){let{session:o}=t,r=()=>{o.travel("undo"),t.set(e,n),t.focus(e.pointer)};o.notice??={text:`The paste has become ${i} items.`,action:{label:"Make it one item",run:r}}}function $r(t,e){let n=e||t.trim().includes(`
`)?Tt(t):void 0;if(!n)return;let i=({text:s,parts:a})=>e?a.some(({key:l})=>e.fields.some(({name:d})=>d===l)):s!==void 0;if(e&&i(n))return[n];let{value:o,parts:r}=Rt(n);return Array.isArray(o)&&r.length>0&&r.every(i)?r:void 0}function Oi(t,{value:e,text:n,parts:i},o){if(n!==void 0)return o?.kind==="string"?n:e;if(e===null)return null;let r=i.map(s=>[s.key,Oi(t,s,Ti(t,o,s.key))]);return Array.isArray(e)?r.map(([,s])=>s):Object.fromEntries(r)}function Ti(t,e,n){return e?.kind==="object"?t.shape(e.shape).fields.find(({name:i})=>i===n)?.type:e&&"item"in e?e.item:void 0}function Ri({above:t,beside:e,parts:n},i){return[{pointer:i,above:t,beside:e},...n.flatMap(o=>Ri(o,O(i,o.key)))]}function kr(t,e,n,i,o){let r=i&&Sr(i),s=Ot(e,r!==void 0),a=d=>r&&!d.includes("	")?xi(r,d):vi(o,d);if(s.length<2&&!s.some(({text:d})=>i&&a(d).length>1))return[];let l=([d,c])=>[d,me(Ti(t,n,d)??n,c)];return s.map(({text:d,above:c,beside:u})=>({value:i?Object.fromEntries(a(d).map(l)):me(n,d),comments:[{pointer:"",above:c,beside:u}]}))}function Sr(t){let e=n=>t.fields.some(({name:i})=>i===n);return t.shorthand??wr.find(({fields:n})=>n.every(e))?.shorthand}function Mi(t,e,n){return!$(e)||N(e)||!$(n)||"$number"in n?[{op:e===void 0?"add":"replace",path:t,value:n}]:Object.entries(n).flatMap(([i,o])=>Mi(O(t,i),k(e,i),o))}var Ei={kind:"any"},Or=[{kind:"string"},{kind:"number"},{kind:"boolean"},{kind:"list",item:Ei},{kind:"map",item:Ei}];function Te(t,e){if(t.isKind&&we(e.type))return{slot:e,picker:m};let n=Fi(e.type),i=n.length>1?Tr(t,e,n):n[0];if(!i||i===e.type)return{slot:e,picker:m};let o=s=>{let a=n[s.target.selectedIndex]??i;t.layout.members.set(e.pointer,a),t.layout.open.set(e.pointer,!0);let l=t.current(e);w(l)||t.set(e,Rr(t,l,a)),t.focusNext=[`[data-type-of="${CSS.escape(e.pointer)}"]`],t.listener.redraw()},r=p`
    <select class="picker" data-type-of=${e.pointer} aria-label="Type of ${x(e)}" ?disabled=${e.locked} @change=${o}>
      ${n.map(s=>p`<option .selected=${D(s===i)}>${Ve(t,s)}</option>`)}
    </select>`;return{slot:{...e,type:i},picker:r}}function Fi(t){return t.kind==="any"||t.kind==="unchecked"?Or:t.kind==="union"?t.members.flatMap(Fi):[t]}function Tr(t,{pointer:e,value:n},i){let o=i.find(a=>a===t.layout.members.get(e)),r=w(n)||M(n)||t.typing?.pointer===e,s=o??i[0];if(s){if(!r&&!(o&&!z(o)&&Mt(t,o,n)>0))for(let a of i)Mt(t,a,n)>Mt(t,s,n)&&(s=a);return t.layout.members.set(e,s),s}}function Mt(t,e,n){switch(e.kind){case"enum":return e.choices.some(i=>i.value===n)?2:0;case"integer":case"number":return+(typeof n=="number"||typeof n=="bigint");case"quantity":return+(typeof n=="number"||typeof n=="string");case"list":return Number(Array.isArray(n));case"map":return Number($(n));case"object":{if(!$(n))return 0;let{fields:i}=t.shape(e.shape),o=Object.keys(n),r=o.filter(a=>i.some(l=>l.name===a));return Ai(t,e).some(([a,l])=>(k(n,a)??l)!==l)?.1:(r.length+1)/(o.length+1)}default:return+(typeof n===e.kind)}}function Ai(t,e){return(e.kind==="object"?t.shape(e.shape).fields:[]).flatMap(({name:i,type:o})=>{let[r,s]=o.kind==="enum"?o.choices:[];return r&&!s?[[i,r.value]]:[]})}function Rr(t,e,n){let i=typeof e!="object";switch(n.kind){case"object":{let o=t.shape(n.shape).fields.map(({name:r})=>[r,k(e,r)]);return Object.fromEntries([...o.filter(([,r])=>r!==void 0),...Ai(t,n)])}case"map":return $(e)?e:{};case"list":return Array.isArray(e)?e:e===""?[]:[e];case"boolean":return String(e)==="true";case"integer":case"number":return i&&/^-?(0|[1-9]\d*)(\.\d+)?$/.test(String(e))?{$number:String(e)}:0;case"enum":return Mt(t,n,e)>0?e:n.choices[0]?.value??"";default:return i?String(e):""}}function Pi(t,e,n){let i=Array.isArray(e.value)?e.value:[],{blankItem:o}=t.layout;o.get(e.pointer)!==i.length&&o.delete(e.pointer);let r=Array.from({length:i.length+Number(o.has(e.pointer))},(g,b)=>b),s=vt(t,e,r,g=>O(e.pointer,g)),a=n.kind==="object"?t.shape(n.shape):void 0,l=I(e,"*",n),d=a&&Er(l,a,i),c=a&&!d?mi(t,e,l,a):[],u=r.length>=(e.field?.maxItems??Number.POSITIVE_INFINITY),f=g=>Lr(t,e,I(e,g,n),{table:d,columns:c},i.length>he),h=d?.columns.map(Fr);return p`
    <div class="rows ${d?.shape.shorthand?"keyed":""}" @keydown=${xt(()=>u||Li(t,e))}>
      ${h?p`<div class="row-head ${e.locked?"":"removable"}" aria-hidden="true">${h}</div>`:m}
      ${c.length>0?fi(c,e):m}
      ${fe(s,g=>g,f)}
    </div>
    ${wt(t,e,u?m:xn(t,e),r.length-s.length)}`}function xn(t,e){return ct(e,()=>Li(t,e))}function Li(t,e){t.session.pacer.flush();let n=Mr(t,e).length,i=O(e.pointer,n);t.layout.blankItem.set(e.pointer,n),t.layout.reveal(i),t.focus(i)}function Mr(t,e){let n=t.current(e);return Array.isArray(n)?n:[]}function Er(t,e,n){let{fields:i,shorthand:o}=e;if(i.length===0||i.length>St||!i.every(bn)||i.some(({when:d})=>d))return;let r=d=>I(t,d.name,d.type,d),s=i.map(r).filter(({hidden:d})=>!d);if(!o)return{shape:e,columns:s};let a=wi(o),l=({name:d,type:c})=>!a.includes(d)&&c.kind!=="enum"&&n.every(u=>k(u,d)===void 0);return{shape:e,columns:s.filter(({field:d})=>d&&(d.required||!l(d)))}}function Ci(t){let[e,n]=[x(t),t.field?.unit];return n&&!n.startsWith(e)?`${e} (${n})`:e}function Fr(t){let e=Ci(t);return p`<span class=${t.type.kind==="enum"?"menu":m} title=${e}>${e}</span>`}function Ar(t,e,{key:n,type:i,field:o},r){let s=I(e,n,i,o);return p`
    <div class="cell ${i.kind==="enum"?"menu":""}">
      <span class="cell-head" aria-hidden="true">${Ci(s)}</span>
      ${s.hidden?m:L(t,s,`${r} ${x(s)}`,x(s))}
    </div>`}function Pr(t,e){let i=(e.type.kind==="object"?Z(e,t.shape(e.type.shape)):[]).find(({field:o,type:r})=>o?.required&&r.kind==="string");return i&&!i.secret&&!i.hidden&&typeof i.value=="string"&&!M(i.value)?i.value:void 0}function Lr(t,e,n,{table:i,columns:o},r){let s=`${Je(e)} ${Number(n.key)+1}`;if(n.hidden)return ue(t,n,s);let l=B(t,n,()=>{t.layout.blankItem.delete(e.pointer),t.unset(n)&&t.layout.forgetChoicesIn(e.pointer)},s),{slot:d,picker:c}=Te(t,n),f=(i?.columns??o.map(({slots:b})=>b[0])).map(({key:b})=>String(b)),h=b=>Si(t,e,d,f,b);if(E(d)&&d.type.kind==="object"&&o.length>0)return hi(t,d,t.shape(d.type.shape),{columns:o,label:s,remove:l,paste:h});if(E(d)&&!i)return e.field?.maxItems!==1||n.key!==0||c!==m?K(t,n,s,{actions:l,folded:r,summary:t.serverAddsDefaults?Pr(t,d):void 0}):p`<div class="controls only" data-pointer=${n.pointer}><div>${A(t,d)}${oe(t,d)}</div>${l}</div>`;let g=(b,v)=>p`
    <div class="row" data-pointer=${n.pointer} @paste=${h}><div class="controls">${b}${l}</div>${v}</div>`;return!i||!E(d)?g([c,L(t,d,s)],[F(t,d),yt(t,d,s)]):g(i.columns.map(b=>Ar(t,d,b,s)),[A(t,d),Z(d,i.shape).map(b=>b.hidden?ue(t,b,x(b)):F(t,b)),gn(t,d,i.shape)])}var Di=0,Et=class{constructor(e){this.rows=[];this.#t=!1;this.#e=e}#e;#t;get hasUnwritten(){return this.rows.some(e=>e.key===void 0)}pointerOf(e){if(e.key!==void 0)return e.place?.key!==e.key&&(e.place={key:e.key,pointer:O(this.#e,e.key)}),e.place.pointer}append(){let e={id:Di++};return this.rows.push(e),e}delete(e){this.rows=this.rows.filter(n=>n!==e)}followText(e){let n=i=>k(e,i)!==void 0;this.rows=this.rows.filter(({key:i})=>i===void 0||n(i));for(let i of this.rows)i.settledKey=i.key,i.isFreed=i.takenKey!==void 0&&!n(i.takenKey);this.#t=!1}match(e){if(e.length===this.rows.length&&e.every((s,a)=>this.rows[a]?.key===s)){this.#t=!0;return}let n=new Map(this.rows.map(s=>[s.key,s])),i=new Set(e),o=s=>n.get(s)??{id:Di++,key:s,settledKey:s},r=this.rows.filter(({key:s})=>s===void 0||this.#t&&i.has(s));this.rows=this.#t?[...r,...e.filter(s=>!n.has(s)).map(o)]:[...e.map(o),...r],this.#t=!0}problemOf({key:e,takenKey:n,isFreed:i,held:o}){if(n!==void 0&&i)return{code:"editor/unwritten-key",severity:"error",message:`the key ${JSON.stringify(n)} is free now, but its row is not written yet`,help:"Write the row, or remove it.",pointer:O(this.#e,n)};if(n!==void 0)return{code:"editor/duplicate-key",severity:"error",message:`duplicate key: another row already has ${JSON.stringify(n)}`,help:"Choose another key, or remove one of the two rows. This key is not written until then.",pointer:O(this.#e,n)};if(!(e!==void 0||!o))return{code:"editor/missing-key",severity:"error",message:"a new row has a value but no key",pointer:this.#e}}problems(){return this.rows.flatMap(e=>this.problemOf(e)??[])}};var ge=class{#e;#t;constructor(e,n){this.#e=e,this.#t=n,this.itemType="item"in n.type?n.type.item:n.type,this.rows=e.layout.maps.get(n.pointer)??new Et(n.pointer),e.layout.maps.set(n.pointer,this.rows)}slot(e){return I(this.#t,e,this.itemType)}add(){let e=this.#e,n=this.rows.rows.find(i=>i.key===void 0&&!this.rows.problemOf(i))??this.rows.append();e.layout.open.set(this.#t.pointer,!0),e.focusNext=[`[data-row="${n.id}"]`],e.listener.redraw()}rename(e,n){let i=e.takenKey!==void 0,o=n!==e.key&&this.#n(n);e.takenKey=o?n:void 0,e.isFreed=!1,this.#i(e,o||n===""&&e.settledKey===void 0?e.settledKey:n),(o||i)&&this.#e.listener.changed(),this.#e.listener.redraw()}settle(e){e.settledKey=e.key;for(let n of this.rows.rows)n.takenKey!==void 0&&!this.#n(n.takenKey)&&(this.rename(n,n.takenKey),n.settledKey=n.key)}hold(e,n){e.held=n,this.#e.listener.changed(),this.#e.listener.redraw()}remove(e){e.key!==void 0&&!this.#e.unset(this.slot(e.key))||(this.rows.delete(e),this.rows.problemOf(e)&&this.#e.listener.changed(),this.settle(e))}paste(e,n){let i=Cr(n);if(i.length<2&&i[0]?.value===void 0)return!1;let o=this.#e;this.settle(e);let r=new Map,s=i.map(({key:a,value:l,above:d,beside:c},u)=>{let f=u===0&&e.key===void 0?e:this.rows.append(),h=l??f.held??"",g=this.#n(a)||r.has(a);return Object.assign(f,g?{takenKey:a,isFreed:!1,held:h}:{key:a,settledKey:a,takenKey:void 0}),g||r.set(a,me(this.itemType,h)),u<he&&o.layout.pinned.add(O(this.#t.pointer,a)),{above:d,beside:c,pointer:g?void 0:this.slot(a).pointer}});return o.session.keepingComments(s,()=>{o.current(this.#t)?o.patch(Array.from(r,([a,l])=>({op:"add",path:this.slot(a).pointer,value:l}))):o.set(this.#t,Object.fromEntries(r))}),r.size===0&&o.listener.changed(),!0}#n(e){return k(this.#e.current(this.#t),e)!==void 0}#i(e,n){if(n===e.key)return;let i=this.#e,{id:o,settledKey:r}=e,s=this.slot(n??""),a=l=>n===r?[]:r===void 0?[_(l,s,this.#o(e))]:[{op:"move",from:this.slot(r).pointer,path:s.pointer}];i.session.retype({place:`row ${o} ${r}`,patchesFor:a})&&(e.key=n,n!==void 0&&(i.layout.pinned.add(s.pointer),i.focused=s.pointer))}#o({held:e=""}){let{kind:n}=this.itemType;return n==="list"?[]:n==="object"||n==="map"?{}:me(this.itemType,e)}};function Cr(t){let e=Tt(t),{value:n,parts:i=[]}=e?Rt(e):{};return $(n)&&i.every(({key:r,text:s,value:a})=>!/[=\t]/.test(r)&&(s!==void 0||a===null))?i.map(({key:r,text:s="",above:a,beside:l})=>({key:r,value:s,above:a,beside:l})):Ot(t,!0).map(({text:r,above:s,beside:a})=>{let[l,d]=yi(r);return{key:l,value:d,above:s,beside:a}})}var Dr=0;function ji(t,e){jr(t);let n=[];for(let i of e){let o=n.at(-1);o&&o.id===i.block?o.rows.push(i):n.push({id:i.block??-1,rows:[i]})}return n}function jr(t){let e=new Set,n={id:-1,size:10};for(let i of t)(i.block===void 0||e.has(i.block))&&(i.block=n.size<10?n.id:Dr++),i.block!==n.id&&(e.add(n.id),n={id:i.block,size:0}),n.size++}var Nr=30;function Ni(t,e){return $n(t,e,new ge(t,e),Object.keys(e.value??{}),kn(t,e))}function $n(t,e,n,i,o=m){let{itemType:r}=n;n.rows.match(i);let{rows:s}=n.rows,a=vt(t,e,s,c=>n.rows.pointerOf(c)),l=c=>{let u=n.rows.pointerOf(c),f=k(e.value,c.key??""),h=r.kind==="string"&&typeof f=="string"&&u!==void 0&&u!==t.focused&&c.takenKey===void 0&&t.problemsWithin(u).length===0;return W(h?[u,f,e.secret,e.locked]:[{}],()=>Ir(t,e,n,c))},d=c=>p`<div class="row-block" .style=${`--rows: ${c.rows.length}`}>${fe(c.rows,u=>u.id,l)}</div>`;return p`
    <div class="rows ${a.length>Nr?"many":""}" @keydown=${xt(()=>n.add())}>
      ${fe(ji(s,a),c=>c.id,d)}
    </div>
    ${wt(t,e,o,s.length-a.length)}`}function kn(t,e){return ct(e,()=>new ge(t,e).add())}function Ir(t,e,n,i){let o=Je(e),r=n.slot(i.key??"");if(t.slots.set(r.pointer,r),i.key!==void 0&&i.key===i.settledKey){if(r.hidden)return p`${ue(t,r,`${o} ${i.key}`)}`;if(r.settings.label)return K(t,r)}let s=B(t,r,()=>n.remove(i),`${o} ${i.takenKey??i.key??""}`.trim()),a=n.rows.problemOf(i),l=p`<button type="button" class="fix" @click=${()=>n.settle(i)}>Write the row</button>`,{value:d,below:c}=i.key===void 0?Vr(n,i,o):Jr(t,r,o),u=typeof r.value=="string"&&r.value.includes(`
`)&&!r.secret;return p`
    <div class="row entry ${u?"stacked":""}" data-pointer=${i.key===void 0?m:r.pointer}>
      <div class="controls">${_r(t,r,n,i,o)}${d}${s}</div>
      ${a?p`<div class="notes" id="row${i.id}">${ie(a,i.isFreed?l:m)}</div>`:m}
      ${c}
    </div>`}function Jr(t,e,n){let{slot:i,picker:o}=Te(t,e);return E(i)?{value:o,below:p`<div class="group-body">${A(t,i)}${oe(t,i)}</div>`}:{value:[o,L(t,i,`${n} ${i.key} value`)],below:F(t,i)}}function Vr(t,e,n){let{secret:i,type:o}=t.slot(""),r=a=>t.hold(e,a.target.value),s=p`
    <input type=${i?"password":"text"} aria-label="New ${n} value" placeholder="value"
      .value=${D(e.held??"")} @input=${r} />`;return{value:z(o)?m:s,below:m}}function _r(t,e,n,i,o){let r=i.key===void 0?[]:t.problemsWithin(e.pointer).filter(c=>Br(t,c)),s=i.takenKey===void 0?H(r):"error",a=c=>{let{value:u}=c.target;i.key===void 0?n.rename(i,u):t.session.pace(()=>n.rename(i,u))},l=()=>{t.session.pacer.flush(),n.settle(i)},d=c=>{e.locked||z(e.type)||n.paste(i,Oe(c))&&c.preventDefault()};return p`
    <input class="key" data-row=${i.id} aria-label="${o} key" placeholder="key" title=${i.key??m} ?readonly=${i.key===i.settledKey&&i.key!==void 0?e.locked:e.parent?.locked}
      aria-describedby="row${i.id} ${Ke(e.pointer)} ${ce}" aria-invalid=${s==="error"?"true":m}
      data-severity=${s??m} .value=${D(i.takenKey??i.key??"")}
      @input=${a} @blur=${l} @paste=${d} />`}function Br({session:t},{range:e}){return e!==void 0&&t.text[e.end.offset]===":"}function Ii(t,e,n,i){let o=new ge(t,e),r=e.field?.usualKeys??[],s=f=>o.rows.rows.some(h=>h.key===f),a=r.filter(f=>!s(f)).map(f=>Kr(e,f,o)).filter(({hidden:f})=>!f),l=Object.keys(e.value??{}).filter(f=>!a.some(h=>h.key===f)),d=f=>p`
    <label class="named"><span class="muted">${x(f)}</span>${L(t,f,`${n} ${x(f)}`)}</label>`,c=p`
    <button type="button" class="icon-button" title="Add another" aria-label="Add to ${n}" data-add=${e.pointer} @click=${()=>o.add()}>${T("add")}</button>`,u=[A(t,e),a.map(f=>F(t,f))];return p`
    ${re(e,n,[a.map(d),e.locked?m:c,i],u)}
    <div class="other-keys">${$n(t,e,o,l)}</div>`}function Kr(t,e,{itemType:n}){let i=t.field&&{...t.field,type:n,required:!1,usualKeys:void 0};return I(t,e,n,i)}function K(t,e,n=x(e),i={}){let{slot:o,picker:r}=Te(t,e);if(t.slots.set(o.pointer,o),!E(o)){let s=i.actions??(Se(o)?m:B(t,o)),a=[F(t,o),o.type.kind==="enum"?gt(t,We(t,o)):m];return re(o,n,[r,L(t,o,n),Hr(o),s],a)}if(o.field?.usualKeys)return Ii(t,o,n,i.actions);if(o.field?.inline&&o.type.kind==="list"&&!o.settings.label)return Wr(t,o,n);if(zr(t,o)){let s=o.type.kind==="list"?xn(t,o):kn(t,o),a=o.locked?p`<span class="muted">none</span>`:s;return re(o,n,[r,a,i.actions],F(t,o))}return Ur(t,o,n,{...i,actions:[r,i.actions]})}function Wr(t,e,n){return N(e.value)&&e.field?.required&&!e.locked&&(t.layout.blankItem.set(e.pointer,0),t.layout.open.set(O(e.pointer,0),t.layout.open.get(O(e.pointer,0))??!0)),p`<div role="group" aria-label=${n} data-pointer=${e.pointer}>${A(t,e)}${oe(t,e)}</div>`}function re(t,e,n,i){return p`
    <div class="field" data-pointer=${t.pointer}>
      <label for=${E(t)?m:`control${t.pointer}`} title=${e}>${Vi(e)}${Ji(t)}</label>
      <div class="controls">${n}</div>
      ${i}
    </div>`}function Hr({field:t}){return t?.unit?p`<span class="unit muted">${t.unit}</span>`:m}function oe(t,e){let{type:n}=e;return n.kind==="object"?$t(t,e,t.shape(n.shape)):n.kind==="list"?Pi(t,e,n.item):n.kind==="map"?Ni(t,e):m}function Ur(t,e,n,{actions:i,folded:o=!1,summary:r}){let{pointer:s,field:a,value:l}=e,d=t.problemsWithin(s),{open:c}=t.layout;!c.has(s)&&qr(e,o,d.length>0)&&c.set(s,!0);let u=c.get(s)??!1,f=()=>{c.set(s,!u),t.listener.redraw()},h=e.type.kind==="object"?m:p`<span class="count">${Object.keys(l??[]).length}</span>`,b=a&&!a.required&&(!a.primary||t.serverAddsDefaults)&&e.type.kind==="object"&&l!==void 0;return p`
    <div class="group" role="group" aria-label=${n} data-pointer=${s}>
      <div class="group-head">
        <button type="button" class="fold" aria-expanded=${u} @click=${f}>
          ${xe(u)}<span>${Vi(n)}${Ji(e)}</span>${h}
          ${r?p`<span class="summary muted">${r}</span>`:m}
          ${a?.readOnly?p`<span class="count">read-only</span>`:m}
          ${!u&&d.length>0?p`<span class="count ${H(d)}">${Ie(d)}</span>`:m}
        </button>
        ${i}${b?B(t,e):m}
      </div>
      ${u?W(t.sourcesOf(e),()=>p`<div class="group-body">${A(t,e)}${yt(t,e,n)}${oe(t,e)}</div>`):m}
    </div>`}function qr({field:t,value:e,parent:n},i,o){if(t?.readOnly)return!1;if(o)return!0;if(!w(e))return!i;let r=typeof n?.key=="number"||n?.field?.inline===!0;return(!w(n?.value)||!n?.parent||r)&&(!t||t.primary||t.required)}function zr({layout:t},{type:e,value:n,pointer:i}){return e.kind!=="object"&&N(n)&&!t.blankItem.has(i)&&!t.maps.get(i)?.hasUnwritten}function Ji({field:t}){return t?.required?p`<span class="required" aria-hidden="true">*</span>`:m}function Vi(t){return t.length<20?t:t.split(/(?<=[a-z])(?=[A-Z])/).map(e=>p`${e}<wbr />`)}function _i(t){let{session:e}=t,n=zn(e.base,e.maskedSubject,e.readonly,t.patterns),o={handleEvent:()=>{e.pacer.flush(),e.burst.end()},capture:!0},r=a=>ki(t,a),s=E(n)?[A(t,n),$t(t,n,t.shape(0))]:K(t,n,"document");return p`
    <div class="pane form" part="form">
      <div class="pane-head">
        <span class="title">Form</span><span class="muted name">${e.model.name}</span>
      </div>
      ${e.inspection.readable?m:Zr(t)}
      <form class="scroller" aria-label="${e.model.name} form" novalidate autocomplete="off" spellcheck="false" autocapitalize="off"
        tabindex=${e.inspection.readable?m:0}
        @submit=${a=>a.preventDefault()}
        @focusin=${a=>Xr(t,a.target)}
        @focusout=${o} @paste=${o}>
        <fieldset ?disabled=${!e.inspection.readable} @paste=${r} @drop=${r}>${s}</fieldset>
      </form>
      ${Xn(t)}
    </div>`}function Bi(t,e){let n=e.querySelector(".form form");if(!n)return;t.marks.show(n,t.problems);let o=t.focusNext.splice(0).map(r=>n.querySelector(r)).find(Boolean);o&&queueMicrotask(()=>Gr(o).focus())}function Gr(t){return t.querySelector("input, select:enabled, textarea")??t.querySelector("button")??t}function Yr(t){let e=t.closest(".form")?.querySelector(".help-bar");if(!e||!t.matches("input, select, textarea"))return;t.getBoundingClientRect().bottom>e.getBoundingClientRect().top&&t.scrollIntoView({block:"end"})}function Xr(t,e){requestAnimationFrame(()=>Yr(e));let n=e.getAttribute("name")??e.closest("[data-pointer]")?.getAttribute("data-pointer");typeof n!="string"||n===t.focused||(t.focused=n,t.listener.focused(n),t.listener.redraw())}function Zr({session:t}){let e=t.inspection.problems.find(n=>n.code.startsWith("syntax/"));return p`
    <p class="notice warning" role="status">
      ${T("warning")}
      <span>
        The text cannot be read${e?.range?` at line ${e.range.start.line}`:""}.
        The form holds its last good state and waits until the text is mended.
        ${e&&!t.readonly?ke(e,()=>t.fix(e)):m}
      </span>
    </p>`}var Ft=class extends Dn{static{this.formAssociated=!0}#e=this.attachInternals();#t="";#n=!1;constructor(){super(),this.addEventListener("focusout",()=>this.tellForm())}get name(){return this.getAttribute("name")??""}set name(e){this.setAttribute("name",e)}get disabled(){return this.hasAttribute("disabled")}set disabled(e){this.toggleAttribute("disabled",!!e)}get form(){return this.#e.form}get labels(){return this.#e.labels}get willValidate(){return this.#e.willValidate}get validity(){return this.#i.validity}get validationMessage(){return this.#i.validationMessage}checkValidity(){return this.#i.checkValidity()}reportValidity(){return this.#i.reportValidity()}setCustomValidity(e){this.#t=String(e),this.tellForm()}formAssociatedCallback(){this.tellForm()}formDisabledCallback(e){this.#n=e,this.requestUpdate()}formResetCallback(){this.reset(),this.tellForm()}get isDisabled(){return this.#n}tellForm(){this.form&&this.#o()}get#i(){return this.#o(),this.#e}#o(){this.#e.setFormValue(this.text,null);let e=this.#t||Qr(()=>this.report),i=['[aria-invalid="true"]',".problems button","input, button"].map(o=>this.shadowRoot?.querySelector(o)).find(Boolean);this.#e.setValidity({customError:e!==""},e,i??void 0)}};function Qr(t){try{let[e,...n]=t().problems.filter(({severity:o})=>o==="error");if(!e)return"";let i=Y(e.pointer);return`${i&&`${i}: `}${e.message}${n.length>0?` (and ${n.length} more)`:""}`}catch(e){return`The document is not checked: ${e instanceof Error?e.message:e}`}}function qe(t){try{return t()}catch(e){return p`<p class="notice error" role="alert">${e instanceof Error?e.message:e}</p>`}}function Re(t,e,n,i,o=!1){let r=s=>p`
    <button type="button" aria-pressed=${s===n} ?disabled=${o} @click=${()=>i(s)}>
      ${e[s]}
    </button>`;return p`<div class="segmented" role="group" aria-label=${t}>${Object.keys(e).map(r)}</div>`}var es=2500;function At(t,e,n="",i="Copied"){return p`
    <button type="button" class="button ${n}" ?disabled=${!e} @click=${async r=>{let s=r.currentTarget.nextElementSibling;if(s)try{await navigator.clipboard.writeText(e),s.textContent=i,setTimeout(()=>s.replaceChildren(),es)}catch{s.textContent="This browser refused to copy. Select the text and copy it yourself."}}}>${T("copy")}${t}</button>
    <span class="copy-status" role="status"></span>`}function Me(t,e,n=""){return C(t,e)?[]:Array.isArray(t)&&Array.isArray(e)?ts(t,e,n):!$(t)||!$(e)||ee(t)||ee(e)?[{pointer:n,before:t,after:e}]:Object.keys({...t,...e}).flatMap(i=>Me(k(t,i),k(e,i),O(n,i)))}function ts(t,e,n){let i=0;for(;i<Math.min(t.length,e.length)&&C(t.at(-1-i),e.at(-1-i));)i++;let[o,r]=[t.slice(0,t.length-i),e.slice(0,e.length-i)],s=Math.max(o.length,r.length);return Array.from({length:s},(a,l)=>Me(o[l],r[l],O(n,l))).flat()}function Ki(t,e,n){let i=S(e,"/metadata/name");if(typeof i!="string"||!/^\w/.test(i)||M(i))return{obstacle:`A kubectl command needs the name of the ${t} that was loaded.`};if(!$(n)||Sn(n))return{obstacle:"A kubectl command cannot carry a secret or a value that is not yet known."};let o=S(e,"/metadata/namespace");if(o!==void 0&&Sn(o))return{obstacle:`A kubectl command needs the namespace of the ${t} that was loaded.`};let r=o&&t!=="Node"?` --namespace=${Pt(String(o))}`:"",s=(c,u="")=>`kubectl patch ${Pt(t.toLowerCase())} ${Pt(i)}${r}${u} --type merge -p ${Pt(mt(c))}`,{status:a,...l}=n,d=[];return Object.keys(l).length>0&&d.push(s(l)),a!==void 0&&d.push(s({status:a}," --subresource status")),d.length>0?{command:d.join(`
`)}:{obstacle:"There is nothing for kubectl to patch."}}function Pt(t){return/^[\w.-]+$/.test(t)?t:`'${t.replaceAll("'",String.raw`'\''`)}'`}function Sn(t){return ee(t)||M(t)?!0:typeof t=="object"&&t!==null&&Object.values(t).some(Sn)}var On=200;function Lt(t){if(!t.inspection.readable)return p`<p class="empty">The text cannot be read, so there is nothing to compare until it is mended.</p>`;let[e,n]=[t.loadedSubject,t.maskedSubject??{}],i=Me(Pe(e??{},t.loadedExpressions),Pe(n,t.shown.expressions));if(i.length===0)return p`<p class="empty">${ns(t)}</p>`;let o=(t.outline?.resources.length??0)>1;return p`
    <div class="changes">
      ${o?p`<p class="muted">In ${Wi(t)}. Each other resource has its own diff.</p>`:m}
      ${i.slice(0,On).map(is)}
      ${i.length>On?p`<p class="muted">And ${P(i.length-On,"more change")}.</p>`:m}
      ${e===void 0?m:os(t,e,n)}
    </div>`}function ns(t){return!t.file||t.text===t.baseline?"No value has changed since this document was loaded.":`The text has changed since it was loaded, but no value in ${Wi(t)} has.`}function Wi({resource:t}){return t&&dt(t)||"this document"}function is({pointer:t,before:e,after:n}){let i=(o,r)=>Be(r).map(s=>`${o} ${s}`).join(`
`);return p`
    <div class="change">
      <code>${Y(t)||"The whole document"}</code>
      ${e===void 0?m:p`<del>${i("-",e)}</del>`}
      ${n===void 0?m:p`<ins>${i("+",n)}</ins>`}
    </div>`}function os(t,e,n){let{model:i}=t,o=l=>i.withDefaults?.(l).value??l,r=i.validateUpdate?.(o(e),o(n));if(!r)return m;if(!t.loadedIsReadable)return p`<p class="muted">The text that was loaded could not be read, so no update can be judged.</p>`;let{tone:s,words:a}=rs(r,t);return p`
    <p class="verdict ${s}">${T(s)}${a}</p>
    ${$e(r.problems)}
    ${r.valid&&i.patch?ss(i,e,n):m}`}function rs({valid:t,unchecked:e},{model:n,inspection:i}){if(!t)return{tone:"error",words:"This update would be refused"};let o=H(i.problems)==="error"&&"the document has errors"||n.checks==="shape"&&"only its shape is checked"||e.length>0&&`${P(e.length,"value")} not checked`;return o?{tone:"warning",words:`No errors in this update, but ${o}`}:{tone:"valid",words:"This update would be accepted"}}function ss(t,e,n){let i;try{i=t.patch?.(e,n)??{}}catch(r){if(!(r instanceof Error))throw r;return p`<p class="muted">There is no kubectl command: ${r.message}.</p>`}let o=Ki(t.describe().kind??t.name,e,i);return"obstacle"in o?p`<p class="muted">${o.obstacle}</p>`:p`<pre class="command">${o.command}</pre><div>${At("Copy command",o.command)}</div>`}var se=19,Hi=150,ze=10,Ct=class{#e;#t;#n="written";#i;#o=0;#s={top:0,height:0};#a;#r="";constructor(e,n){this.#e=e,this.#t=n}render(){let{model:e,shown:n,inspection:i,baseline:o,base:r,burst:s,text:a}=this.#e,l={written:"As written",...e.withDefaults&&{defaults:"With defaults"},...e.dryRun&&{stored:"As stored"},diff:"Diff"};this.#n in l||(this.#n="written");let d=c=>{this.#n=c,this.#i=void 0,this.#t()};return p`
      <div class="pane preview" part="preview" role="group" aria-label="JSON preview">
        <div class="pane-head"><span class="title">JSON</span>${Re("Preview",l,this.#n,d)}</div>
        <div class="scroller ${i.readable?"":"stale"}" tabindex="0" @scroll=${c=>this.#c(c.target)}>
          ${s.explains(a)?V:W([n,i.readable,r,o,this.#n,this.#o],()=>qe(()=>this.#d()))}
        </div>
      </div>`}afterDrawn(e){if(this.#a===void 0)return;let n=this.#a*se;this.#a=void 0;let i=()=>n>=this.#s.top&&n+2*se<=this.#s.top+this.#s.height;if(i())return;let o=e.querySelector(".preview .scroller");o&&(this.#s={top:o.scrollTop,height:o.clientHeight},i()||(o.scrollTop=n-this.#s.height/3))}#d(){let{model:e,shown:n,resource:i,maskedSubject:o}=this.#e;if(this.#n==="diff")return Lt(this.#e);if(this.#n==="written"){let a=Pe(o,n.expressions);return a!==void 0?this.#l(a):p`<p class="empty">${i?"This is not read as data. It is in the text.":"Nothing is written yet."}</p>`}if(this.#n==="stored"&&!this.#e.inspection.readable)return p`<p class="empty">The text cannot be read, so the server would store nothing.</p>`;let r=e.withDefaults?.(o??{}).value,s=this.#n==="stored"?e.dryRun?.(r):void 0;return s&&!s.valid?p`<p class="empty">The server would refuse this, and store nothing.</p>${$e(s.problems)}`:this.#l(s?s.value:r)}#l(e){let n=on(this.#i,e),{loads:i,replacements:o,subjectKey:r,base:s}=this.#e,a=`${i} ${o} ${r} ${s}`;n!==void 0&&(this.#a=a===this.#r?n:0),this.#r=a,this.#i=e;let l=_e(e),d=l<=Hi?Hi:Math.ceil(innerHeight/se)+2*ze,c=Math.max(0,Math.min(this.#o,l-d)),u=Be(e,c,c+d),f=Math.max(...u.map(v=>v.replace(/[^ -~]/g,"  ").length)),g=`width: ${Math.ceil(f/ze)*ze+4}ch; height: ${l*se}px; padding-top: ${c*se}px`,b=u.map(v=>W([v],()=>as(v)));return p`<pre class="json" .style=${g}>${b}</pre>`}#c({scrollTop:e,clientHeight:n}){this.#s={top:e,height:n};let i=Math.max(0,Math.floor(e/se/ze)-1)*ze;i!==this.#o&&(this.#o=i,this.#t())}};function as(t){let[,e,n,i="",o]=/^( *)("(?:[^"\\]|\\.)*": )?(.*?)(,?)$/s.exec(t)??[],r=i.startsWith('"')?"token-string":/^[-\w]/.test(i)?"token-literal":m;return p`<div>${e}<span class="token-key">${n}</span><span class=${r}>${i}</span>${o}</div>`}var ls=1e3,ds=32e6,Ee=class{#e=[];#t=[];#n;#i;get canUndo(){return this.#e.length>0}get canRedo(){return this.#t.length>0}recordKey(e,n,i){let o=performance.now(),{adds:r,removes:s,breaksLine:a}=cs(e,n),l=this.#n?.group===i&&o-this.#n.time<ls?this.#n:void 0,d=l!==void 0&&!(s&&l.hasAdded)&&!a,c=this.#i?.hasKey&&this.#n?.group===i;!d&&!c&&this.record({text:e}),this.#i&&(this.#i.hasKey=!0),this.#n={group:i,time:o,hasAdded:r||d&&l.hasAdded}}compose(e){this.#i=e?{hasKey:!1}:void 0}record(e){this.#n=void 0,this.#t=[],this.#e.push(e);let n=this.#e.reduce((i,o)=>i+o.text.length,0);for(;n>ds&&this.#e.length>1;)n-=this.#e.shift()?.text.length??0}textsSinceLoad(){let e=this.#e.findLastIndex(n=>n.baseline!==void 0);return this.#e.slice(e+1).map(n=>n.text)}markAsLoad(e){let n=this.#e.at(-1);n&&(n.baseline??=e),this.#n=void 0}travel(e,n){let[i,o]=e==="undo"?[this.#e,this.#t]:[this.#t,this.#e],r=i.pop();return r&&o.push(r.baseline===void 0?{text:n.text}:n),this.#n=void 0,r}};function cs(t,e){let{from:n,to:i,insert:o}=J(t,e),r=l=>l.replace(/^null$|^["']|["']$/g,""),[s,a]=[r(t.slice(n,i)),r(o)];return{adds:a!=="",removes:!a.includes(s),breaksLine:/^\r?\n/.test(o)}}function Ui(t){let{version:e,text:n,baseline:i,conversion:o,shown:r}=t??{};if(typeof e=="number"&&e>1)throw new TypeError(`This state has version ${e}, and was saved by a newer release of the editor.`);if(e!==1||typeof n!="string"||typeof i!="string")throw new TypeError("This is not a state of the editor. Give restoreState what saveState returned.");let s=(o?.from==="yaml"||o?.from==="json")&&typeof o.original=="string"&&typeof o.result=="string",a=Array.isArray(r)&&r.every(l=>Number.isInteger(l)&&l>=0);return{version:e,text:n,baseline:i,...s&&{conversion:o},shown:a?r:[]}}import{edit as vs,openFile as ws}from"./kubernetes-slim.js";import{edit as zi,emitAll as ps,openFile as Fe,stringify as us}from"./kubernetes-slim.js";function Gi(t,e,n,i){let o=n.replace(/^\ufeff?(---\s*\n)?/,"").trimEnd(),{format:r}=Fe(t,i).check({values:!1}),{value:s,readable:a,documents:l}=Fe(t,i).inspect(),d=()=>Fe(o).inspect().value??{};if(e==="hcl")return qi(o,"terraform",i,u=>Dt(t,`
`,u));if(r==="pulumi-yaml")return qi(o,"pulumi-yaml",i,u=>fs(t,s,u));if(l===0&&a)return Dt(t,"",o);if(r!==void 0&&r!=="kubectl"&&r!=="value")return{obstacle:"This file is a record that a tool has written, so nothing can be added to it."};let c=Array.isArray(s)?"":S(s,"/kind")==="List"?"/items":void 0;return c!==void 0&&l===1?Tn(t,[[`${c}/-`,d()]]):e==="json"?Dt(t,"",us(d(),"json")):Dt(ms(t,l-1),/(^|\n)---\s*$/.test(t)?"":`---
`,o)}function ms(t,e){if(/[\r\n]$/.test(t))return t;let n=t+ae(t),[i,o]=[t,n].map(s=>Fe(s).inspect({document:e}).value),[r]=Me(i,o);return typeof r?.before!="string"?n:zi(n,[{op:"replace",path:r.pointer,value:r.before}],{document:e}).text}function Dt(t,e,n){let i=a=>a.replace(/\r?\n/g,ae(t)),s=(/^\ufeff?$/.test(t)?t:t+i(/[\r\n]$/.test(t)?e:`
${e}`))+i(`${n.trimEnd()}
`);return{text:s,offset:s.trimEnd().length}}function qi(t,e,n,i){let{found:o}=Fe(t,{...n,fileName:void 0}).check(),{code:r,problems:s}=ps(o,e);return o.length>0&&r?i(r):{obstacle:`That cannot be added to this file: ${s.find(({severity:l})=>l==="error")?.message??"it is of no type that is known"}.`}}function fs(t,e,n){let i=S(Fe(n).inspect().value,"/resources");if(!$(i))return{obstacle:"That holds no resource for a Pulumi program."};if(!$(S(e,"/resources")))return Tn(t,[["/resources",i]]);let o=s=>["/resources","/variables","/config"].some(a=>S(e,O(a,s))!==void 0),r=s=>{let a=s;for(let l=2;o(a);l++)a=`${s}-${l}`;return a};return Tn(t,Object.entries(i).map(([s,a])=>[O("/resources",r(s)),a]))}function Tn(t,e){let n=zi(t,e.map(([r,s])=>({op:"add",path:r,value:s})));if(n.problems[0])return{obstacle:`That cannot be added to this file: ${n.problems[0].message}.`};let{from:i,insert:o}=J(t,n.text);return{text:n.text,offset:i+Math.floor(o.length/2)}}var jt=class{#e;#t;#n=Number.NEGATIVE_INFINITY;#i;constructor(e){this.#e=e}press(e){let[n,i]=[this.#n,performance.now()];return this.#n=i,e.length>=2e4&&i-n<200}extend(e){this.#t=e,clearTimeout(this.#i),this.#i=setTimeout(()=>this.end(),200)}explains(e){return e===this.#t}end(){this.#t!==void 0&&(this.#t=void 0,this.#e())}};var Ge=class{#e=new Map;remember(e,n,i,o){let{from:r,to:s,insert:a}=J(i,o);this.#e.set(`${e}${n}`,{from:r,to:r+a.length,taken:i.slice(r,s)})}follow(e,n){if(this.#e.size===0)return;let{from:i,to:o,insert:r}=J(e,n),s=r.length-(o-i);for(let a of this.#e.values())i<a.from&&Object.assign(a,{from:a.from+s,to:a.to+s})}reopen(e,n,i,o){let r=this.#e.get(`${e}${n}`);if(!r)return;let s=i.slice(0,r.from)+r.taken+i.slice(r.to),a=o.edit(s,[{op:"remove",path:n}]);if(!(a.problems.length>0||Rn(a.text,s)!==i))return o.edit(s,[{op:"replace",path:n,value:null}]).text}};function Rn(t,e){return t.trim()==="{}"&&!e.trimStart().startsWith("{")?"":t}function Yi({above:t,beside:e}){return t.length+e.length>0}function Xi(t,e,n){let i=/\r\n|\n|\r/.exec(t)?.[0]??`
`,o=[];for(let{pointer:d,above:c,beside:u}of e){let f=d===void 0?void 0:n.locate(t,d)?.start.offset;if(f===void 0)continue;let h=Math.max(t.lastIndexOf(`
`,f-1),t.lastIndexOf("\r",f-1)),g=Math.max(h+1,Number(t.startsWith("\uFEFF"))),[b="",v=""]=/^([ \t]*).*/.exec(t.slice(g))??[];o.push({at:g,added:c.map(y=>v+y+i).join("")}),o.push({at:g+b.length,added:u.map(y=>` ${y}`).join("")})}let[r,s]=["",0];for(let{at:d,added:c}of o.sort((u,f)=>u.at-f.at))r+=t.slice(s,d)+c,s=d;r+=t.slice(s);let[a,l]=[n.inspect(t),n.inspect(r)];return l.readable&&a.syntax!=="json"&&C(a.value,l.value)?r:void 0}import{stringify as hs}from"./kubernetes-slim.js";var Ye={yaml:"YAML",json:"JSON"};function Zi(t,e,n){let i=a=>{let l=hs(e.value??{},a);return a==="yaml"&&l.trim()==="{}"?"":l},o=e.syntax,r=a=>a.replace(/\s/g,""),s=i(n).replaceAll(`
`,ae(t));return{from:o,original:t,result:s,isLossy:r(t)!==r(i(o))}}var Nt=class{#e;#t;#n=0;run(e,n=!1){clearTimeout(this.#t),this.#e=e,this.#n<2&&!n?this.flush():this.#t=setTimeout(()=>this.flush(),150)}flush(){let e=this.#e;if(!e)return;this.#e=void 0;let n=performance.now();e(),this.#n=performance.now()-n>40?this.#n+1:0}};import{stringify as gs}from"./kubernetes-slim.js";var It=class{#e;#t;#n;#i="";#o;constructor(e,{text:n,value:i},{place:o,atStart:r=[]}){this.#e=o,this.#t=e,this.#n={text:r.length>0?e.edit(n,r).text:n,value:i}}continues(e,{place:n}){return n===this.#e&&e===this.#i}next({place:e,patchesFor:n,value:i}){let o=bs(i)?i:void 0,r=this.#o&&this.#i.slice(this.#o.from,this.#o.to);if(o&&this.#o&&o.includes(":")===r?.includes(":")){let{from:u,to:f}=this.#o;return this.#i=this.#i.slice(0,u)+o+this.#i.slice(f),this.#o={from:u,to:u+o.length},{text:this.#i,problems:[]}}let s=this.#t.edit(this.#n.text,n(this.#n.value)),a=o&&s.problems.length===0?this.#t.locate(s.text,e):void 0,l=a?s.text.slice(a.start.offset,a.end.offset):"",d=[o,`"${o}"`,`'${o}'`].indexOf(l),c=Math.min(d,1);return this.#o=a&&d>=0?{from:a.start.offset+c,to:a.end.offset-c}:void 0,this.#i=s.text,s}};function bs(t){return typeof t=="string"&&/^\w[\w./:@-]*$/.test(t)&&gs([t],"yaml")===`- ${t}
`}function Jt(t,e){if(typeof t!="object"||typeof e!="object"||t===null||e===null)return e;if(Array.isArray(t)||Array.isArray(e))return Array.isArray(t)&&Array.isArray(e)?ys(t,e):e;let[n,i]=[Object.keys(t),Object.keys(e)],o=i.length===n.length;for(let[r,s]of i.entries()){let[a,l]=[Object.hasOwn(t,s)?t[s]:void 0,e[s]];typeof l=="object"&&(e[s]=Jt(a,l)),o&&=s===n[r]&&e[s]===a}return o?t:e}function ys(t,e){let n=t.length===e.length;for(let i=0;i<e.length;i++)e[i]=Jt(t[i],e[i]),n&&=e[i]===t[i];return n?t:e}var Vt=class{constructor(){this.baseline="";this.item=0;this.fileOptions={};this.#e=Ce;this.#t="";this.#n=0}#e;#t;#n;#i;#o;#s;get text(){return this.#t}get model(){return this.file?this.#r.lens.model:Wn(this.#e)}get lens(){return this.#a.lens}get inspection(){return this.#a.view}get shown(){return this.#r.view}get report(){return this.outline??this.inspection}get outline(){return this.file?.outline(this.#t)}get language(){return this.outline?.language??this.inspection.syntax}get resource(){return this.#d?.resource}get chosen(){return this.#d?.chosen??0}get subjectKey(){return this.#a.key}get document(){return this.resource?.id.document??this.#n}get itemCount(){let e=this.shown.list?S(this.shown.value,"/items"):void 0;return Array.isArray(e)?e.length:0}get base(){return this.itemCount>0?`/items/${Math.min(this.item,this.itemCount-1)}`:""}get subject(){return this.#h(this.shown.value)}get maskedSubject(){return this.#h(qt(this.shown.value,this.shown.secrets))}get loadedSubject(){let{value:e,secrets:n}=this.#l;return this.#h(qt(e,n))}get loadedExpressions(){return this.#l.expressions}get loadedIsReadable(){return this.#l.readable}useModel(e=this.#e){this.#e=e,this.file=e===et?new it(this.fileOptions):void 0,this.#o=this.#s=void 0,this.show(0,0)}useFileOptions(e){this.fileOptions={...this.fileOptions,...e},this.file&&(this.file.options=this.fileOptions,this.#o=this.#s=void 0,this.#f())}show(e,n){this.#n=e,this.item=n,this.#f()}choose(e){this.#d?.choose(e),this.#f()}chooseAt(e){let{file:n}=this;n?.chooseAt(e),!(!n||!this.#i)&&(n.follow(this.#t),n.key!==this.#i.key&&this.#f())}inText(e,n){if(!this.file){let{documents:r}=this.shown;return e&&e>=r?[]:[r>1?{...n,document:e}:n]}let i=this.file.indexOfKey(e),o=this.outline?.resources[i]?.id;return o?[{...n,pointer:o.pointer+n.pointer,document:o.document,resource:i}]:[]}complete(e,n){return this.file?this.file.open(e).complete(n):this.model.complete(e,n)}hover(e,n){return this.file?this.file.open(e).hover(n):this.model.hover(e,n)}replaceText(e){this.#t=e,this.#i=void 0}get#a(){if(!this.#i){this.#i=this.file?this.#c(this.file):this.#p();let{view:e}=this.#i;e.value!==void 0&&(e.value=Jt(this.#o?.view.value,e.value)),e.readable&&(this.#o=this.#i)}return this.#i}get#r(){let e=this.#a;if(e.view.readable)return e;let n=this.#o;return n&&(n.key===e.key||e.key===void 0)?n:this.file?e:{...e,view:De}}get#d(){return this.file&&this.#a,this.file}get#l(){let{baseline:e,subjectKey:n}=this;return(this.#s?.text!==e||this.#s.key!==n)&&(this.#s={text:e,key:n,view:this.file?.earlierView(e)??this.lens.inspect(e)}),this.#s.view}#c(e){e.follow(this.#t);let n=e.lens(this.#t);return{key:e.key,lens:n,view:n.inspect(this.#t)}}#p(){let e=Un(this.model,this.#n),n=e.inspect(this.#t);return this.#n>0&&this.#n>=n.documents&&n.readable?(this.#n=0,this.#p()):{key:this.#n,lens:e,view:n}}#f(){this.#i=void 0,this.turned()}#h(e){return this.base===""?e:S(e,this.base)}};var _t=class extends Vt{constructor(n){super();this.pacer=new Nt;this.burst=new jt(()=>this.#e.typed());this.history=new Ee;this.readonly=!1;this.loads=0;this.outsideChanges=0;this.replacements=0;this.wasTyped=!1;this.#i=new Ge;this.#o=[];this.#e=n}#e;#t;#n;#i;#o;useModel(n){this.notice=void 0,this.#i=new Ge,n!==void 0&&(n===et||this.file)?this.replacements++:this.loads++,super.useModel(n)}load(n){this.history.record({text:this.text,baseline:this.baseline}),this.replaceText(n),this.baseline=n,this.#n=void 0,this.useModel()}save(){let n=this.#n&&{conversion:{...this.#n}},i=this.file?[this.file.chosen]:[this.document,this.item];return{version:1,text:this.text,baseline:this.baseline,...n,shown:i}}restore({text:n,baseline:i,conversion:o,shown:[r=0,s=0]}){this.load(n),this.baseline=i,this.#n=o,this.file?this.file.choose(r):this.show(r,s)}treatAsLoaded(){let n=o=>o.replaceAll("\r","").trim(),i=n(this.text);return this.history.textsSinceLoad().some(o=>n(o)===i)?!1:(this.history.markAsLoad(this.baseline),this.baseline=this.text,this.#e.redraw(),!0)}type(n,i){let o=i===void 0;o?this.replacements++:this.file?.chooseAt(i),this.outsideChanges++,this.#c(n,"text pane"),this.pace(()=>{},!o)}pace(n,i=!1){let o=this.burst.press(this.text);this.pacer.run(()=>{n(),this.inspection,o&&!i&&this.burst.extend(this.text),this.#e.typed()},i&&o)}patch(n,i){return this.#a(this.lens.edit(this.text,n),i)}accept({text:n,problems:i}){return this.#a({text:n,problems:i,edits:[]},void 0)}set(n,i){let{text:o,value:r}=this.#s(n);return this.#a(this.lens.edit(o,[i(r)]),void 0)}keepingComments(n,i){this.#o=n.filter(Yi),i();let o=this.#o.splice(0).flatMap(({above:r,beside:s})=>[...r,...s]);o.length>0&&(this.notice??={text:`The text has no place for these pasted comments: ${o.join(" ")}`})}clear(n,i){let o=this.text;this.patch([{op:"remove",path:n}],i)&&this.#i.remember(this.subjectKey,n,o,this.text)}retype(n){this.#t?.continues(this.text,n)||(this.#t=new It(this.lens,this.#s(n.place),n));let i=this.#r(this.#t.next(n),n.place);return i?this.#e.typed():this.#e.redraw(),i}fix(n){let{fix:i,document:o}=n;i&&(this.outsideChanges++,i.patches.length>0?this.#a(vs(this.text,i.patches,{document:o}),void 0):this.#l(ws(this.text).fix(n)?.text??this.text))}add(n){let i=Gi(this.text,this.language,n,this.fileOptions);if("obstacle"in i){this.notice={text:i.obstacle},this.#e.redraw();return}return this.file?.chooseAt(i.offset),this.#l(i.text),this.file||this.show(this.inspection.documents-1,Math.max(0,this.itemCount-1)),i.offset}convert(n,i=!1){if(n===this.inspection.syntax)return;let o=this.#n?.from===n?this.#n:void 0,[r,s]=[Ye[this.inspection.syntax],Ye[n]];if(o?.result===this.text)this.#l(o.original);else if(o?.isLossy&&!i)this.notice={text:`The ${r} has been edited, so the ${s} would be written afresh, without the comments and spellings that it had.`,action:{label:"Convert anyway",run:()=>this.convert(n,!0)}},this.#e.redraw();else{if(this.#n=Zi(this.text,this.file?.open(this.text).inspect()??this.inspection,n),this.#l(this.#n.result),!this.#n.isLossy)return;this.notice={text:`Converting leaves comments and spellings such as 1.10 behind. To keep them, switch back to ${r} before you edit.`}}}dismissNotice(){this.notice=void 0,this.#e.redraw()}travel(n){this.pacer.flush();let i=this.history.travel(n,{text:this.text,baseline:this.baseline});if(!i)return;this.baseline=i.baseline??this.baseline,this.outsideChanges++;let{from:o,to:r}=J(this.text,i.text),s=this.resource?.range;s&&(r<s.start.offset||o>s.end.offset+2)&&this.file?.chooseAt(o),this.#p(i.text,!1),this.#e.redraw()}#s(n){let i=this.#i.reopen(this.subjectKey,n,this.text,this.lens);return i===void 0?{text:this.text,value:this.inspection.value}:{text:i,value:this.lens.inspect(i).value}}#a(n,i){let o=this.#r(n,i);return this.#e.redraw(),o}#r({text:n,problems:i},o){let r=i.find(s=>s.severity==="error");return r?this.notice={text:`That edit was not made: ${r.message}. ${r.help??""}`}:this.#c(this.#d(Rn(n,this.text)),o),!r}#d(n){let i=this.#o.length>0?Xi(n,this.#o,this.lens):void 0;return i!==void 0&&(this.#o=this.#o.filter(({pointer:o})=>o===void 0)),i??n}#l(n){this.outsideChanges++,this.#c(n),this.#e.redraw()}#c(n,i){n!==this.text&&(i===void 0?this.history.record({text:this.text}):this.history.recordKey(this.text,n,i),this.#p(n,i!==void 0))}#p(n,i){this.wasTyped=i,this.#i.follow(this.text,n),this.replaceText(n),this.notice=void 0,this.#e.edited()}turned(){this.#t=void 0,this.outsideChanges++,this.#e.redraw()}};var Qi=Q`
  :host {
    --background: var(--plumbline-background, light-dark(#fff, #14181f));
    --surface: var(--plumbline-surface, light-dark(#f6f7f9, #1b212b));
    --text: var(--plumbline-text, light-dark(#1a2230, #e3e8f0));
    --muted: var(--plumbline-muted, light-dark(#5b6678, #9aa6b8));
    --border: var(--plumbline-border, light-dark(#dde1e8, #2c3543));
    --accent: var(--plumbline-accent, light-dark(#2456d6, #8ab0ff));
    --error: var(--plumbline-error, light-dark(#bd2130, #ff8f94));
    --warning: var(--plumbline-warning, light-dark(#8f5600, #efbb5a));
    --success: var(--plumbline-success, light-dark(#16703f, #66d29a));
    --radius: var(--plumbline-radius, 6px);
    --font: 13px / 1.45 var(--plumbline-font, system-ui, "Segoe UI", "Liberation Sans", sans-serif);
    --code-font: 12px / ${Ln(se)}px var(--plumbline-code-font, ui-monospace, "SF Mono", Menlo, Consolas, monospace);
    --accent-tint: color-mix(in srgb, var(--accent) 10%, var(--background));
    --control-border: color-mix(in srgb, var(--muted) 30%, var(--border));
    --shadow: 0 8px 28px #0003;
    display: flex;
    flex-direction: column;
    container-type: inline-size;
    color: var(--text);
    font: var(--font);
    text-align: start;
  }
  :host(:disabled) { opacity: 0.6; }
  :host([hidden]) { display: none; }
  *, ::before { box-sizing: border-box; }
  p, pre, ul, h2 { margin: 0; padding: 0; }
  ul { list-style: none; }
  code, pre, del, ins { font: var(--code-font); }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: -1px; }
  .scroller:focus-visible, .help-bar:focus-visible { outline-offset: -2px; }

  input, select, textarea, button { margin: 0; color: inherit; font: inherit; }
  input, select, textarea {
    min-width: 0;
    min-height: 28px;
    padding: 3px 8px;
    border: 1px solid var(--control-border);
    border-radius: var(--radius);
    background: var(--background);
    text-overflow: ellipsis;
  }
  select { padding-inline: 4px; }
  option { color: var(--text); }
  textarea { font: var(--code-font); resize: vertical; white-space: pre; }
  textarea.masked { -webkit-text-security: disc; scrollbar-width: none; }
  ::placeholder, select.unset { color: var(--muted); opacity: 1; }
  [readonly], select:disabled { border-color: var(--border); background: var(--surface); opacity: 1; }

  button {
    display: inline-flex;
    align-items: center;
    gap: 5px;
    min-height: 24px;
    padding: 0;
    border: 0;
    border-radius: var(--radius);
    background: none;
    text-align: start;
    cursor: pointer;
  }
  button:disabled, button[aria-disabled="true"] { opacity: 0.45; cursor: default; }
  .button { min-height: 30px; padding: 0 12px; border: 1px solid var(--control-border); font-weight: 600; white-space: nowrap; }
  .button.primary { border-color: var(--accent); background: var(--accent); color: var(--background); }
  .icon-button { flex: none; justify-content: center; width: 28px; height: 28px; color: var(--muted); }
  .icon-button:hover, .button:not(.primary):hover { background: var(--accent-tint); color: var(--text); }
  .link { color: var(--accent); }
  .link:hover { text-decoration: underline; }
  .fix { padding: 2px 8px; background: var(--accent-tint); color: var(--accent); font-weight: 600; }
  .fix:hover, .primary:hover { filter: brightness(1.08) saturate(1.2); }

  .icon { flex: none; width: 16px; height: 16px; overflow: visible; fill: none; stroke: currentColor; stroke-width: 1.5; stroke-linecap: round; stroke-linejoin: round; }
  .muted { color: var(--muted); }
  .error { --tone: var(--error); }
  .warning { --tone: var(--warning); }
  .valid { --tone: var(--success); }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  .token-key { color: var(--accent); }
  .token-string { color: var(--success); }
  .token-literal { color: var(--warning); }
  .token-comment { color: var(--muted); font-style: italic; }
`;var eo=Q`
  .form .scroller { margin: 0; padding: 8px 12px 12px; }
  fieldset { min-width: 0; margin: 0; padding: 0; border: 0; }
  fieldset:disabled { opacity: 0.6; }
  fieldset button:disabled { opacity: 1; }

  .field { display: grid; grid-template-columns: var(--label-width, 10.5rem) minmax(0, 1fr); gap: 0 8px; padding: 2px 0; }
  .field > label { padding-top: 5px; overflow-wrap: anywhere; }
  .field > .notes { grid-column: 2; }
  .group-body .field { --label-width: calc(10.5rem - 16px); }
  .group-body .group-body .field { --label-width: calc(10.5rem - 32px); }
  .group-body .group-body .group-body .field { --label-width: calc(10.5rem - 48px); }
  .required { margin-left: 2px; color: var(--muted); }
  .controls { display: flex; align-items: flex-start; gap: 4px; }
  .controls > :is(.text-box, input, select, textarea) { flex: 1 1 0; width: 0; }
  /* An input beside it starts from its own padding and border. */
  .controls > .text-box { flex-basis: 18px; }
  /* A key lays out this input alone, and not all that is around it. The browser does that for no flex or grid item, hence the box. */
  .text-box > input { display: block; width: 100%; height: calc(1lh + 8px); contain: size layout; }
  .controls > .link, .controls > .muted { min-height: 28px; line-height: 28px; }
  .controls > select.picker, .picker { flex: none; width: auto; max-width: 9rem; color: var(--muted); }
  .controls > .key { flex-grow: 1.5; }
  .unit { min-width: 2.5rem; padding-left: 2px; font-size: 12px; }
  [data-severity="error"] { --tone: var(--error); }
  [data-severity="warning"] { --tone: var(--warning); }
  [data-severity]:not(.key[data-severity] ~ *, .key[data-severity] ~ .text-box > *) { border-color: var(--tone); outline-color: var(--tone); }

  .group { isolation: isolate; }
  .group-head { display: flex; align-items: center; gap: 4px; }
  .group-head .fold { flex: 1; min-width: 0; min-height: 30px; font-weight: 600; overflow-wrap: anywhere; }
  .group-body { margin: 0 0 4px 7px; padding-left: 8px; border-left: 1px solid var(--border); }
  .fold .icon { color: var(--muted); }
  .fold.more { display: flex; overflow-wrap: anywhere; min-height: 28px; color: var(--muted); }
  .fold:hover { color: var(--accent); }
  .count {
    flex: none;
    padding: 0 7px;
    border-radius: 9px;
    background: color-mix(in srgb, var(--tone, var(--muted)) 10%, var(--background));
    color: var(--tone, var(--muted));
    font-size: 11px;
    font-weight: 500;
  }

  .row { padding: 2px 0; }
  .row.stacked > .controls { flex-wrap: wrap; }
  .row.stacked > .controls > textarea { flex-basis: 100%; order: 1; }
  .many > .row-block { content-visibility: auto; contain-intrinsic-height: auto calc(var(--rows) * 32px); overflow-clip-margin: 2px; }
  .row-head { display: flex; gap: 4px; color: var(--muted); font-size: 11px; }
  .row-head.removable { padding-right: 32px; }
  .row-head span { flex: 1 1 0; min-width: 0; overflow: hidden; text-indent: 9px; text-overflow: ellipsis; white-space: nowrap; }
  .cell { display: grid; flex: 1 1 0; grid-template-columns: minmax(0, 1fr); min-width: 0; }
  .cell-head { display: none; overflow: hidden; color: var(--muted); font-size: 11px; text-overflow: ellipsis; white-space: nowrap; }
  .keyed :is(.row-head span, .cell) { flex-grow: 0.7; }
  .keyed :is(.row-head span, .cell):is(:first-child, .menu) { flex-grow: 1.1; }
  .row-head.compact { padding-right: 32px; }
  .row-head.compact.removable { padding-right: 60px; }
  .row-actions { display: flex; flex: none; justify-content: flex-end; width: 28px; }
  .removable ~ .row > .controls > .row-actions { width: 56px; }
  :is(.row-head span, .cell).wide { flex-grow: 2; }
  .controls > select.choice-menu:not(:only-child) { flex: 0 1 auto; width: auto; max-width: 50%; }
  .cell .controls > select.choice-menu:not(:only-child) { max-width: 42%; }
  .row.compact > .group-body { margin-top: 2px; }
  .named { display: flex; flex: 1 1 0; align-items: center; gap: 5px; min-width: 0; }
  .named > .muted { font-size: 12px; }
  .named > :not(.muted) { flex: 1 1 0; width: 0; }
  .named + .named { margin-left: 4px; }
  .other-keys { margin-left: 16px; }
  .summary { min-width: 0; overflow: hidden; font-weight: 400; text-overflow: ellipsis; white-space: nowrap; }
  .only > div { flex: 1; min-width: 0; }
  .only > button { margin-top: 2px; }
  .collection-foot { display: flex; justify-content: space-between; gap: 12px; }
  .collection-foot .link { min-height: 26px; }

  .notes { font-size: 12px; overflow-wrap: anywhere; }
  .notes > * { padding: 3px 0 2px; }
  .notes .message { color: var(--tone); }
  .notes .fix { display: flex; margin-top: 3px; }
  .default .link { min-height: 0; white-space: nowrap; }

  .help-bar {
    position: sticky;
    bottom: 0;
    flex: none;
    height: 4.5rem;
    padding: 7px 12px;
    overflow: auto;
    border-top: 1px solid var(--border);
    background: var(--surface);
    font-size: 12px;
    scrollbar-width: thin;
  }
  .help-bar code { font-weight: 700; }
  .help-bar p { white-space: pre-line; }

  @container (width < 480px) {
    .field { grid-template-columns: minmax(0, 1fr); }
    .field > label { padding: 3px 0 2px; }
    .field > .notes { grid-column: 1; }
    .row-head { display: none; }
    .cell-head { display: block; }
    .cell + .icon-button { margin-top: 16px; }
    .row-actions { margin-top: 16px; }
    .row.compact:has(> .controls > :is(.wide, :nth-child(4))) {
      padding-bottom: 8px;

      > .controls { position: relative; flex-wrap: wrap; }
      > .controls > .cell { flex-basis: 40%; }
      > .controls > .wide { flex-basis: 100%; }
      > .controls > .cell:first-child { flex-basis: calc(100% - 60px); flex-grow: 0; margin-right: 60px; }
      > .controls > .row-actions { position: absolute; right: 0; }
    }
    .row:has(> .controls > :nth-child(4)):not(.entry, .compact) {
      padding-bottom: 8px;

      > .controls { position: relative; flex-wrap: wrap; padding-right: 32px; }
      > .controls > .cell { flex-basis: 40%; }
      > .controls > .icon-button { position: absolute; right: 0; }
    }
  }
  /* iOS zooms the page on focusing anything smaller. */
  @media (pointer: coarse) {
    .form :is(input, select, textarea) { min-height: 34px; font-size: 16px; }
  }
`;var to=Q`
  .frame {
    display: flex;
    flex: 1 1 42rem;
    flex-direction: column;
    min-height: 0;
    overflow: clip;
    border: 1px solid var(--border);
    border-radius: calc(var(--radius) * 1.5);
    background: var(--background);
  }
  .frame[data-panes="form"] { flex-basis: auto; }
  .toolbar { display: flex; flex-wrap: wrap; align-items: center; gap: 6px; padding: 7px 12px; }
  .toolbar .verdict { margin-right: 6px; }
  .spacer { flex: 1; }

  .panes { display: grid; flex: 1 1 auto; grid: minmax(0, 1fr) / auto-flow minmax(0, 1fr); min-height: 0; margin-left: -1px; }
  .frame:not([data-panes="form"]) .panes { flex-basis: 0; }
  .pane { display: flex; flex-direction: column; min-width: 0; min-height: 0; border: solid var(--border); border-width: 1px 0 0 1px; }
  .side { display: flex; flex-direction: column; min-width: 0; min-height: 0; }
  .side > :last-child { flex: 1 1 auto; }
  .outline:not(:last-child) { flex: none; max-height: 30%; }
  [data-panes="form"] .outline:not(:last-child) { max-height: 14rem; }
  .pane-head {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    height: 36px;
    padding: 0 8px 0 12px;
    border-bottom: 1px solid var(--border);
    background: var(--surface);
    font-size: 12px;
  }
  .pane-head .title { color: var(--muted); font-size: 11px; font-weight: 700; letter-spacing: 0.06em; text-transform: uppercase; }
  .pane-head > .muted { overflow: hidden; padding-right: 4px; text-overflow: ellipsis; white-space: nowrap; }
  /* With a background of its own, each gets a layer that a change in another leaves alone. */
  .scroller { position: relative; flex: 1 1 auto; min-height: 0; overflow: auto; background: var(--background); scrollbar-width: thin; }
  .code-mirror { position: relative; flex: 1; min-height: 0; }
  .preview .scroller { contain: strict; overflow-anchor: none; }
  .text:focus-within .pane-head { box-shadow: inset 0 -2px var(--accent); }

  [data-panes$="problems"]:not([data-panes="problems"]) .panes { grid-template-rows: minmax(0, 1fr) 30%; }
  [data-panes$="problems"] .problems { grid-area: -2 / 1 / -1 / span var(--columns, 1); }
  :is([data-panes="form text problems"], [data-panes="form preview problems"], [data-panes="text preview problems"]) { --columns: 2; }
  [data-panes="form text preview problems"].frame .panes {
    grid-template: "form text preview" minmax(0, 1fr) "form problems problems" 30% / minmax(0, 10fr) minmax(0, 8fr) minmax(0, 7fr);

    .side { grid-area: form; }
    .text { grid-area: text; }
    .preview { grid-area: preview; }
    .problems { grid-area: problems; }
  }

  @container (width < 1100px) {
    [data-panes="form text preview problems"].frame .panes {
      grid-template: "form text" minmax(0, 9fr) "form preview" minmax(0, 6fr) "form problems" minmax(0, 5fr) / minmax(0, 1fr) minmax(0, 1fr);
    }
  }

  @container (width < 700px) {
    .frame { flex-basis: auto; }
    .frame[data-panes] .panes { display: flex; flex-basis: auto; flex-direction: column; overflow: clip; }
    .top { position: sticky; top: 0; z-index: 300; margin-bottom: -1px; border-bottom: 1px solid var(--border); background: var(--background); }
    .toolbar .verdict { flex: 1 1 6rem; margin: 0; font-size: 12px; line-height: 1.2; }
    .toolbar { justify-content: flex-end; }
    .toolbar .verdict.long { flex-basis: 100%; }
    .spacer { display: none; }
    .pane, .side { flex: none; }
    .side .outline.pane { max-height: 12rem; }
    .text, .preview { height: 22rem; }
    .problems { max-height: 22rem; }
    .form .scroller { overflow: visible; }
    /* Appearing over a button as it is pressed, the help would take the tap. */
    .form:not(:has(:is(input, select, textarea):focus)) .help-bar { position: static; }
    .form > .notice { position: sticky; top: 2.75rem; z-index: 1; }
    .form :is(input, select, textarea, button) { scroll-margin-block: 5.5rem; }
  }
`;var no=Q`
  .verdict { display: flex; align-items: center; gap: 6px; color: var(--tone); font-weight: 600; }
  .notice { display: flex; gap: 8px; padding: 8px 12px; background: color-mix(in srgb, var(--tone) 11%, var(--background)); }
  .notice .icon, .problem .icon { margin-top: 1px; color: var(--tone); }
  .top .notice { flex-wrap: wrap; align-items: center; padding-block: 4px; }
  .top .notice p { flex: 1 1 14rem; }
  .empty { padding: 12px; color: var(--muted); }

  .segmented { display: flex; flex-wrap: wrap; gap: 2px; }
  .segmented button { padding: 0 7px; color: var(--muted); white-space: nowrap; }
  .segmented button:hover { color: var(--text); }
  .segmented [aria-pressed="true"] { background: var(--background); box-shadow: 0 0 0 1px var(--control-border); color: var(--text); }
  .pane-head .segmented { flex-wrap: nowrap; }

  .problem { position: relative; display: flex; gap: 7px; overflow-wrap: anywhere; }
  .problem > div { flex: 1; min-width: 0; }
  .message { display: block; }
  .help { display: block; color: var(--muted); }
  .problems li, .preview .scroller > .problem { padding: 7px 12px; border-bottom: 1px solid var(--border); }
  .problems .scroller > .link { margin: 6px 12px; }
  .places { display: flex; flex-wrap: wrap; align-items: center; gap: 0 14px; font-size: 12px; }
  .place:first-child { font: var(--code-font); }

  .outline li { display: flex; align-items: center; gap: 6px; height: 26px; padding: 0 12px; white-space: nowrap; cursor: pointer; }
  .outline .many li { content-visibility: auto; }
  .outline li:hover { background: var(--surface); }
  .outline li[aria-selected="true"] { background: var(--accent-tint); box-shadow: inset 2px 0 var(--accent); }
  .outline .icon, .resource-verdict { color: var(--tone, var(--muted)); }
  .resource-name, .resource-kind { overflow: hidden; text-overflow: ellipsis; }
  .resource-name { font-weight: 600; }
  .resource-kind { flex: 1 1 0; min-width: 4rem; }
  .resource-verdict { font-size: 12px; }
  .expression { resize: none; }
  @media (pointer: coarse) { .outline li { height: 34px; } }

  .json { min-width: 100%; margin: 8px 0; padding-left: 12px; contain: strict; }
  /* The browser goes through every clip in the page after each key, so lines, icons and fold marks have none. */
  .json > div { height: 1lh; contain: size layout; }
  .stale > * { filter: grayscale(1); }
  .changes { display: grid; grid-template-columns: minmax(0, 1fr); gap: 10px; padding: 10px 12px; overflow-wrap: anywhere; }
  del, ins { display: block; padding: 0 6px; background: color-mix(in srgb, var(--tone) 12%, var(--background)); text-decoration: none; white-space: pre-wrap; }
  del { --tone: var(--error); }
  ins { --tone: var(--success); }
  .command { padding: 8px; border-radius: var(--radius); background: var(--surface); white-space: pre-wrap; }
  .copy-status { color: var(--muted); }
  .changes .copy-status { margin-left: 6px; }

  dialog {
    display: flex;
    flex-direction: column;
    gap: 12px;
    width: min(52rem, 100vw - 16px);
    max-width: none;
    height: min(48rem, 100dvh - 32px);
    padding: 14px 16px;
    border: 1px solid var(--border);
    border-radius: calc(var(--radius) * 2);
    background: var(--background);
    box-shadow: var(--shadow);
    color: inherit;
  }
  dialog:not([open]) { display: none; }
  ::backdrop { background: #0b0e1499; }
  h2 { font-size: 16px; }
  .dialog-head, .dialog-row { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 8px; margin: 0; }
  .dialog-row .segmented button { min-height: 28px; padding: 0 10px; }
  .dialog-row label { display: flex; align-items: center; gap: 5px; }
  .dialog-row.end { justify-content: flex-end; }
  .dialog-row .copy-status { order: -1; }
  .review, .output { overflow: auto; border: 1px solid var(--border); border-radius: var(--radius); }
  .review { flex: none; max-height: 38%; }
  .output { flex: 1; padding: 10px 12px; background: var(--surface); }
  .output .problem { margin-bottom: 8px; }
`;var io=[Qi,to,eo,no];import{emitAll as ks,sentinels as Ss}from"./kubernetes-slim.js";import{openFile as xs}from"./kubernetes-slim.js";function oo(t,{id:e,valueRange:n},i){let{start:o,end:r}=n,s=ae(t),a=new RegExp(`(?<=\\n) {1,${Math.max(1,o.column-1)}}`,"g"),[,l=""]=/^([ \t]+#.*)?/.exec(t.slice(r.offset))??[],d=t.slice(o.offset,r.offset)+l,u=(e.pointer===""?$s(t,o.offset):"")+(o.column>1?d.replace(a,""):d),f=u.endsWith(`
`)?u:u+s,h=xs(f).inspect();return h.readable&&C(h.value,i)?f:void 0}function $s(t,e){let n=t.slice(0,e).split(/(?<=\n)/),i=n.findLastIndex(o=>!/^\s*(#|$)/.test(o));return n.slice(i+1).join("").trimStart()}function ro(t,{model:e,valueRange:n}){let{found:i}=t.check();return i.find(o=>o.model===e&&o.origin.range.start.offset===n.start.offset)}var En={yaml:"YAML",json:"JSON"},so={typescript:"TypeScript",python:"Python",kotlin:"Kotlin","pulumi-yaml":"Pulumi YAML",terraform:"Terraform"},Os={typescript:"index.ts",python:"__main__.py",kotlin:"Main.kt","pulumi-yaml":"Pulumi.yaml",terraform:"main.tf"},Ts={yaml:"resources.yaml",json:"resources.json",hcl:"main.tf"},Bt=class{constructor(e,n){this.isOpen=!1;this.#n="yaml";this.#i={};this.#o="";this.#s=!1;this.#e=e,this.#t=n}#e;#t;#n;#i;#o;#s;#a;offer(e){this.#a=typeof e=="string"?e.split(/[\s,]+/).filter(Boolean):e?.slice()}get isOffered(){let e=["file",...Object.keys({...En,...so})],n=this.#a?.find(i=>!e.includes(i));if(n!==void 0)throw new Error(`There is no target named "${n}". The targets are ${e.join(", ")}.`);return this.#a?.length!==0}get#r(){let{file:e,inspection:n}=this.#e,i=!e||n.value!==void 0,o={...e&&{file:"Whole file"},...i&&En,...this.#i},r=(this.#a??Object.keys(o)).filter(s=>s in o);return Object.fromEntries(r.map(s=>[s,o[s]]))}open(){this.isOpen=!0,this.#i=Rs(this.#e.model),this.#n in this.#i||(this.#n=this.#e.file?"file":this.#e.inspection.syntax),this.#t()}render(e){if(!this.isOpen)return m;let{file:n}=this.#e,i=this.#r,[o]=Object.keys(i);o&&!(this.#n in i)&&(this.#n=o);let{code:r,problems:s}=o?this.#c():{code:"",problems:[]},a=n!==void 0&&this.#n!=="file",l=h=>!a||h.resource===this.#e.chosen,d=e.problems.filter(h=>h.severity==="error"&&l(h)).length,c=r&&d>0?P(d,"error"):"",u=h=>{this.#n=h,this.#t()};return p`
      <dialog aria-labelledby="copy-title" @close=${()=>{this.isOpen=!1,this.#t()}}>
        <form method="dialog" class="dialog-head">
          <h2 id="copy-title">Review and copy</h2>
          <button class="icon-button" aria-label="Close">${T("remove")}</button>
        </form>
        <div class="review" role="group" aria-label="Changes" tabindex="0">${Lt(this.#e)}</div>
        <div class="dialog-row">
          ${Re("Format",i,this.#n,u)}
          ${this.#n==="file"||Mn(this.#n)?m:this.#l()}
        </div>
        <div class="output" role="group" aria-label="Output" tabindex="0">
          ${$e(s)}
          ${o?p`<pre>${r}</pre>`:p`<p class="muted">None of the formats on offer works for this.</p>`}
        </div>
        ${c?p`<p class="notice error">${T("error")}This ${a?"resource":n?"file":"document"} is not valid: it has ${c}.</p>`:m}
        <div class="dialog-row end">
          <button type="button" class="button" ?disabled=${!r} @click=${h=>this.#p(h,r)}>
            ${T("download")}Download
          </button>
          ${At("Copy",r,"primary",c?`Copied, with ${c}`:void 0)}
        </div>
      </dialog>`}afterDrawn(e){let n=this.isOpen?e.querySelector("dialog"):null;n?.isConnected&&!n.open&&n.showModal()}get#d(){return this.#e.model.describe().patchResource}#l(){let e=o=>{this.#o=o.target.value,this.#t()},n=()=>{this.#s=!this.#s,this.#t()},i=p`<label><input type="checkbox" .checked=${this.#s} @change=${n} />As a ${this.#d}, for an object that exists</label>`;return p`
      <div class="dialog-row">
        ${this.#d?i:m}
        <input aria-label="Resource name" placeholder="Resource name" .value=${this.#o} @input=${e} />
      </div>`}#c(){let{model:e,text:n,inspection:i,subject:o,file:r,resource:s}=this.#e,a=this.#n;if(a==="file"||!r&&a===i.syntax)return{code:n,problems:[]};if(!i.readable)return{code:"",problems:i.problems};let l=s&&a===this.#e.language?oo(n,s,i.value):void 0;if(l!==void 0)return{code:l,problems:[]};if(Mn(a))return{code:e.stringify(i.value??{},a),problems:[]};let d={name:this.#o||void 0,patch:this.#s&&this.#d!==void 0},c=r&&s&&ro(r.open(n),s);return c?ks([{...c,model:e,...d}],a):e.emit?.(o??{},a,d)??{code:"",problems:[]}}#p({target:e},n){let i=new Event("download",{bubbles:!0,composed:!0,cancelable:!0});this.#n!=="file"||e?.dispatchEvent(i)?Ms(this.#f(),n):e.closest("dialog")?.close()}#f(){let e=this.#n,{file:n,language:i,resource:o}=this.#e;return e==="file"?n?.options.fileName?.replace(/^.*[\\/]/,"")||Ts[i]:Mn(e)?o?.name?`${o.name.replace(/[^\w.-]+/g,"-")}.${e}`:`${this.#e.model.name.replace(/^.*:|\.yaml$/g,"")}.${e}`:Os[e]}};function Rs(t){let e=n=>t.emit?.(Ss.unknown,n).problems.every(({code:i})=>i!=="export/no-resource");return Object.fromEntries(Object.entries(so).filter(([n])=>e(n)))}function Mn(t){return t in En}function Ms(t,e){let n=document.createElement("a");n.href=URL.createObjectURL(new Blob([e],{type:"application/octet-stream"})),n.download=t,n.click(),URL.revokeObjectURL(n.href)}function ao(t){if(!t.notice)return m;let{text:e,action:n}=t.notice;return p`
    <div class="notice warning">
      <p>${e}</p>
      ${n?p`<button type="button" class="button" @click=${n.run}>${n.label}</button>`:m}
      <button type="button" class="icon-button" aria-label="Close notice" @click=${()=>t.dismissNotice()}>${T("remove")}</button>
    </div>`}var Es={ArrowDown:1,ArrowUp:-1,PageDown:5,PageUp:-5,End:1e9,Home:-1e9},Fs=100,Kt=class{#e;#t;#n;constructor(e,n){this.#e=e,this.#t=n}render(e,n){let{chosen:i,file:o}=this.#e,r=e.map(()=>[]);for(let l of n)r[l.resource??-1]?.push(l);let s=(l,d)=>{let{kind:c,name:u,namespace:f,model:h,block:g,reason:b}=l,{tone:v,words:y}=Yn(l,r[d]??[]),j=(f&&u?`${f}/${u}`:u)||"(no name)",U=[c,h===c?"":h,j,b&&`Not checked: ${b}`].filter(Boolean).join(`
`),Pn=j.startsWith(`${c}.`)?j.slice(c.length+1):j,go=g?`${Pn} \u203A ${g}`:Pn;return W([U,v,y,d===i],()=>p`
          <li role="option" id="resource${d}" aria-selected=${d===i} title=${U} @click=${()=>this.#t(d)}>
            ${T(v)}<span class="resource-name">${go}</span> <span class="resource-kind muted">${c}</span>
            <span class="resource-verdict ${v}">${y}</span>
          </li>`)},a=p`
      <ul class="scroller ${e.length>Fs?"many":""}" role="listbox" aria-label="Resources" tabindex="0" aria-activedescendant="resource${i}"
        @keydown=${l=>this.#i(l)}>${e.map(s)}</ul>`;return p`
      <div class="pane outline" part="outline" role="group" aria-label="Outline">
        <div class="pane-head">
          <span class="title">Outline</span>
          <span class="muted">${o?.options.fileName?`${o.options.fileName} \xB7 `:m}${P(e.length,"resource")}</span>
        </div>
        ${e.length>0?a:p`<p class="empty">No resource was found.</p>`}
      </div>`}afterDrawn(e){let{chosen:n}=this.#e,i=n===this.#n?null:e.querySelector(`#resource${n}`),o=i?.parentElement;if(!i||!o)return;this.#n=n;let r=i.offsetTop+i.offsetHeight-o.clientHeight;o.scrollTop=Math.min(i.offsetTop,Math.max(r,o.scrollTop))}#i(e){let n=Es[e.key];if(n===void 0)return;e.preventDefault();let i=(this.#e.outline?.resources.length??1)-1;this.#t(Math.max(0,Math.min(i,this.#e.chosen+n)))}};function lo(t){let e=t?`This is not checked, and has no form: ${t.reason??"its model is not at hand"}. You can edit it in the text.`:"Type or paste manifests, a Pulumi program or Terraform source in the text, and each resource gets a form here.";return p`
    <div class="pane form" part="form">
      <div class="pane-head"><span class="title">Form</span><span class="muted name">${t?.kind}</span></div>
      <p class="empty">${e}</p>
    </div>`}var Xe=50,Wt=class{#e;#t;#n=Xe;constructor(e,n){this.#e=e,this.#t=n}render({problems:e,unchecked:n},i){let o=this.#e.outline?.resources,r=e.length-this.#n,s=()=>{this.#n+=Xe,this.#t()};return p`
      <div class="pane problems" part="problems" role="group" aria-label="Problems">
        <div class="pane-head">
          <span class="title">Problems</span>
          ${n.length>0?p`<span class="muted">${P(n.length,o?"place":"value")} could not be checked</span>`:m}
        </div>
        <div class="scroller" tabindex="0">
          ${e.length+n.length===0?p`<p class="empty">No problems found.</p>`:m}
          <ul>${e.slice(0,this.#n).map(a=>this.#i(a,i))}</ul>
          ${r>0?p`<button type="button" class="link" @click=${s}>Show more (${r} left)</button>`:m}
          ${As(n,o??[])}
        </div>
      </div>`}#i(e,{field:n,line:i}){let o=(l,d="")=>l&&co(`${d}line ${l.start.line}`,i&&(()=>i(l))),r=l=>{l?.target?.closest(".scroller")?.focus(),this.#e.fix(e)},s=po(this.#e.outline?.resources[e.resource??-1],e),a=p`
      <div class="places">
        ${s&&co(s,n&&(()=>n(e)))}
        ${o(e.range)}
        ${e.related?.map(l=>o(l.range,`${l.message}: `))}
        ${this.#e.readonly?m:ke(e,r)}
      </div>`;return p`<li>${ie(e,a)}</li>`}};function po(t,{pointer:e}){return t?[dt(t),Y(je(t,{pointer:e}).pointer)].filter(Boolean).join(": "):Y(e)}function As(t,e){if(t.length===0)return m;let n=({pointer:o,document:r=0})=>{let s=({id:d})=>d.document===r&&`${o}/`.startsWith(`${d.pointer}/`),a=e.findLast(s),l=a?`the document at line ${a.range.start.line}`:"the whole document";return po(a,{pointer:o})||l},i=t.length>Xe?`, and ${t.length-Xe} more`:"";return p`<p class="empty">Not checked: <code>${t.slice(0,Xe).map(n).join(", ")}</code>${i}</p>`}function co(t,e){return e?p`<button type="button" class="link place" @click=${e}>${t}</button>`:p`<span class="place">${t}</span>`}var Ps=50;function fo(t,e,n){let{document:i,item:o,itemCount:r,history:s,shown:a}=t,{tone:l,words:d}=Gn(e.problems,e.unchecked.length,t.outline?.resources);return p`
    <div class="toolbar" part="toolbar">
      <span class="verdict ${l} ${d.length>Ps?"long":""}" role="status">${T(l)}${d}</span>
      ${mo("Document",i,t.file?0:a.documents,c=>t.show(c,0))}
      ${mo("Item",o,r,c=>t.show(i,c))}
      <span class="spacer"></span>
      ${uo(t,"undo","Undo",s.canUndo)}
      ${uo(t,"redo","Redo",s.canRedo)}
      ${n?p`<button type="button" class="button primary" @click=${n}>${T("copy")}Copy as…</button>`:m}
    </div>`}function ho(t){if(t.language==="hcl")return p`<span class="muted">HCL</span>`;let{syntax:e,readable:n,documents:i}=t.inspection,o=e==="json"&&t.file?.options.fileName?.endsWith(".json")===!0,r=t.readonly||!n||i>1||o;return Re("Syntax",Ye,e,s=>t.convert(s),r)}function uo(t,e,n,i){return t.readonly?m:p`
    <button type="button" class="icon-button" title=${n} aria-label=${n} aria-disabled=${!i}
      @click=${()=>t.travel(e)}>${T(e)}</button>`}function mo(t,e,n,i){return n<2?m:p`
    <select aria-label="${t} to show" @change=${r=>i(r.target.selectedIndex)}>
      ${Array.from({length:n},(r,s)=>p`<option .selected=${s===e}>${t} ${s+1} of ${n}</option>`)}
    </select>`}var Fn="form text preview problems",Ht=!1,Cs=Ls.then(()=>{Ht=!0}),Ut=class extends Ft{static{this.styles=io}static{this.properties={model:{},text:{noAccessor:!0},fileName:{attribute:"file-name",noAccessor:!0},extraProblems:{attribute:!1},panes:{},targets:{},readonly:{type:Boolean,reflect:!0}}}#e=()=>{this.#n.invalidate(),this.requestUpdate()};#t=new _t({edited:()=>this.#b(),redraw:this.#e,typed:()=>this.requestUpdate()});#n=new st(this.#t,{redraw:this.#e,changed:()=>this.#b(),focused:e=>{this.#r?.sync(this.#h),this.#r?.follow(e)}});#i=new Ct(this.#t,this.#e);#o=new Bt(this.#t,this.#e);#s=new Wt(this.#t,this.#e);#a=new Kt(this.#t,e=>this.#g(e));#r;#d=!1;#l=Ce;#c;#p;constructor(){super(),this.panes=Fn,this.readonly=!1,this.extraProblems=[],this.addEventListener("keydown",e=>this.#k(e)),this.addEventListener("compositionstart",()=>this.#u.history.compose(!0)),this.addEventListener("compositionend",()=>this.#u.history.compose(!1))}get model(){return this.#l}set model(e){e!==this.#l&&(this.#l=e??Ce,this.#t.useModel(this.#l),this.tellForm())}get fileName(){return this.#t.fileOptions.fileName??""}set fileName(e){e!==this.fileName&&this.#t.useFileOptions({fileName:e??""})}get packages(){return this.#t.fileOptions.packages??[]}set packages(e){An(e,this.packages)||this.#t.useFileOptions({packages:[...e??[]]})}get crds(){return this.#t.fileOptions.crds??[]}set crds(e){An(e,this.crds)||this.#t.useFileOptions({crds:[...e??[]]})}get models(){return this.#t.fileOptions.models??[]}set models(e){An(e,this.models)||this.#t.useFileOptions({models:[...e??[]]})}get text(){return this.#u.text}set text(e){this.#p=void 0;let n=e??"";n!==this.text&&(this.#c=void 0,this.#t.load(n),this.tellForm())}get value(){if(!Ht)return this.#p?.value;let{readable:e,value:n}=this.#u.inspection;return e?n:void 0}set value(e){if(!Ht)this.#p={value:e};else if(!C(this.value,e)){let{model:n,inspection:i}=this.#t;this.text=e===void 0?"":n.stringify(e,i.syntax)}}get report(){let{valid:e,problems:n,unchecked:i}=this.#u.report,o=[...this.#n.unwrittenProblems(),...this.#f],r=o.some(({severity:s})=>s==="error");return{valid:e&&!r,problems:[...n,...o],unchecked:i}}get baseline(){return this.#t.baseline}set baseline(e){this.#t.baseline=e,this.requestUpdate()}get dirty(){return this.text!==this.baseline}treatAsLoaded(){return this.#u.treatAsLoaded()}addDocument(e){if(this.readonly)return!1;let n=this.#u,i=n.add(e);return i!==void 0&&(this.#c=n.resource?.range.start.offset??i),i!==void 0}reveal(e){this.#c=e,this.#u.chooseAt(e),this.requestUpdate()}recheck(){this.#t.useFileOptions({})}saveState(){return this.#u.save()}restoreState(e){this.#p=this.#c=void 0,this.#u.restore(Ui(e))}get#f(){let e=this.#t.outline?.resources??[];return(this.extraProblems??[]).map(n=>{let i=n.range&&Bn(e,n.range.start.offset);return i===void 0?n:{...n,resource:i}})}get#h(){return[...this.#t.report.problems,...this.extraProblems??[]]}get#u(){return this.#t.pacer.flush(),this.#t}async scheduleUpdate(){Ht||await Cs,super.scheduleUpdate()}willUpdate(){this.#p&&(this.value=this.#p.value),this.#p=void 0,this.hasUpdated||(this.#t.history=new Ee),this.#t.readonly=this.readonly||this.isDisabled,this.#o.offer(this.targets)}render(){return qe(()=>this.#y())}#y(){let e=this.#u;this.#n.prepare();let n=this.report,{outline:i}=e,o=i!==void 0&&(this.#m("form")||this.#m("outline")),r=Fn.split(" ").filter(l=>this.#m(l)||l==="form"&&o),s=p`
      <div class="side">
        ${o?this.#a.render(i.resources,n.problems):m}
        ${this.#m("form")?this.#v():m}
      </div>`,a={field:this.#m("form")?l=>this.#w(l):void 0,line:this.#m("text")?l=>this.#r?.select(l):void 0};return p`
      <div class="frame" part="frame" ?inert=${this.isDisabled} data-panes=${r.join(" ")}>
        <div class="top">
          ${fo(e,n,this.#o.isOffered?()=>this.#o.open():void 0)}
          <div role="alert">${ao(e)}</div>
        </div>
        <div class="panes">
          ${r.includes("form")?s:m}
          ${this.#m("problems")?this.#s.render(n,a):m}
          ${this.#m("text")?this.#x():m}
          ${this.#m("preview")?this.#i.render():m}
        </div>
        ${qe(()=>this.#o.render(n))}
      </div>`}updated(){Bi(this.#n,this.renderRoot),this.#a.afterDrawn(this.renderRoot),this.#i.afterDrawn(this.renderRoot),this.#o.afterDrawn(this.renderRoot),this.#$(),this.tellForm()}reset(){this.#u.load(this.baseline)}#v(){let{model:e,resource:n,subjectKey:i}=this.#t;return e===le?lo(n):Vn(i,_i(this.#n))}#g(e){this.#u.choose(e),this.#c=this.#t.resource?.range.start.offset}#w(e){let n=this.#t.outline?.resources[e.resource??-1];n&&this.#g(e.resource??0),n?this.#n.reveal({...je(n,e),document:n.id.document}):this.#t.file?e.range&&this.#r?.select(e.range):this.#n.reveal(e)}#m(e){return(this.panes??Fn).split(/[\s,]+/).includes(e)}#x(){return p`
      <div class="pane text" part="text" role="group" aria-label="Text">
        <div class="pane-head"><span class="title">Text</span>${ho(this.#t)}</div>
        ${this.#d?p`<p class="notice error" role="alert">The text pane could not be downloaded. Reload the page to try again.</p>`:m}
        <div class="code-mirror"></div>
      </div>`}async#$(){let e=this.#r?.parent,n=e&&this.renderRoot.contains(e)?e:this.renderRoot.querySelector(".code-mirror");if(this.#r&&this.#r.parent!==n&&(this.#r.destroy(),this.#r=void 0),n&&!this.#r&&!this.#d){let i=await import("./kubernetes-editor-slim.pane-FTQNJEL7.js").catch(()=>{});i?this.#r??=new i.TextPane(n,this.#t):(this.#d=!0,this.requestUpdate())}this.#r?.sync(this.#h),this.#c!==void 0&&this.#r?.moveTo(this.#c),this.#c=void 0}#b(){this.tellForm(),this.dispatchEvent(new Event("change",{bubbles:!0}))}#k(e){let n=e.key?.toLowerCase();!((e.ctrlKey||e.metaKey)&&!e.altKey&&(n==="z"||n==="y"))||this.readonly||this.#o.isOpen||(e.preventDefault(),this.#t.travel(n==="y"||e.shiftKey?"redo":"undo"),this.updateComplete.then(()=>{this.shadowRoot?.activeElement||this.#n.refocus()}))}};function An(t,e){return(t??[]).length===e.length&&e.every((n,i)=>n===t?.[i])}customElements.get("plumbline-editor")||customElements.define("plumbline-editor",Ut);export{Ut as PlumblineEditor};
/*! Bundled license information:

lit-html/directive.js:
lit-html/directives/repeat.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive-helpers.js:
lit-html/directives/live.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/keyed.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/guard.js:
  (**
   * @license
   * Copyright 2018 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
