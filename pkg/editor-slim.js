import{a as Rn,b as Z,c,d as V,e as m,f as Mn,h as Fn,i as $,j as v,k as Te,l as D,m as ze,n as k,o as L,p as Q,q as T,r as ee,s as S,t as Kt,u as Re,v as z,w as O,x as I}from"./editor-slim.chunk-4L4VZCTH.js";var G={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},te=t=>(...e)=>({_$litDirective$:t,values:e}),H=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,n,i){this._$Ct=e,this._$AM=n,this._$Ci=i}_$AS(e,n){return this.update(e,n)}update(e,n){return this.render(...n)}};var{I:io}=Mn,An=t=>t;var Pn=t=>t.strings===void 0,En=()=>document.createComment(""),he=(t,e,n)=>{let i=t._$AA.parentNode,o=e===void 0?t._$AB:e._$AA;if(n===void 0){let r=i.insertBefore(En(),o),s=i.insertBefore(En(),o);n=new io(r,s,t,t.options)}else{let r=n._$AB.nextSibling,s=n._$AM,a=s!==t;if(a){let l;n._$AQ?.(t),n._$AM=t,n._$AP!==void 0&&(l=t._$AU)!==s._$AU&&n._$AP(l)}if(r!==o||a){let l=n._$AA;for(;l!==r;){let d=An(l).nextSibling;An(i).insertBefore(l,o),l=d}}}return n},ne=(t,e,n=t)=>(t._$AI(e,n),t),oo={},ge=(t,e=oo)=>t._$AH=e,Cn=t=>t._$AH,Ge=t=>{t._$AR(),t._$AA.remove()};var Ln=te(class extends H{constructor(){super(...arguments),this.key=m}render(t,e){return this.key=t,e}update(t,[e,n]){return e!==this.key&&(ge(t),this.key=e),n}});import{ready as ms}from"./slim.js";function Me({kind:t,namespace:e,name:n,model:i}){return JSON.stringify([t,e,n,i])}function Ut(t,e){let n=e.map(()=>{}),i=new Set(t.keys()),o=r=>{let s=new Map;for(let[a,l]of t.entries()){if(!i.has(a))continue;let d=r(l);s.get(d)?.push(a)||s.set(d,[a])}for(let[a,l]of e.entries()){let d=n[a]===void 0?s.get(r(l))?.shift():void 0;d!==void 0&&(n[a]=d,i.delete(d))}};return o(Me),i.size>0&&o(({kind:r,model:s,id:a})=>JSON.stringify([r,s,a])),i.size>0&&o(({kind:r,model:s})=>JSON.stringify([r,s])),n}function Wt(t,e){let n=({start:r,end:s})=>Math.max(0,r.offset-e,e-s.offset),[i,o]=[0,[Number.POSITIVE_INFINITY,0]];for(let[r,{range:s,valueRange:a}]of t.entries()){let[l,d]=[n(s),n(a)],[p=0,u=0]=o;(l<p||l===p&&d<=u)&&([i,o]=[r,[l,d]])}return i}function jn(t,e){let n=Wt(t,e),i=t[n]?.range;return i&&i.start.offset<=e&&e<=i.end.offset?n:void 0}import*as zt from"./slim.js";import{stringify as so}from"./slim.js";import*as ro from"./slim.js";import{models as Ht}from"./slim.js";var[Fe=""]=Object.keys(Ht),Dn=Reflect.get(ro,"kinds")??[],qt=[...Object.values(Ht),...Dn],Ye="auto";function Nn(t){if(typeof t!="string")return t;let e=qt.find(({name:i})=>i===t);if(e)return e;let n=Dn.length>0?"":" The kinds of Kubernetes are in plumbline-iac/kubernetes/editor.";throw new Error(`There is no model named "${t}". The models are ${Object.keys(Ht).join(", ")}.${n}`)}function In(t,{models:e=[]}){let n=i=>(i.name===t.model||`${i.name}Args`===t.model)&&[void 0,Reflect.get(i,"apiVersion")].includes(t.apiVersion);return[...e].reverse().find(n)}var ao=Reflect.get(zt,"loadCrds"),ae={name:"",describe:()=>({name:"",shapes:[]}),inspect:(t,e)=>zt.openFile(t).inspect(e),locate:()=>{},complete:()=>[],hover:()=>{},stringify:so},Xe=class{#e;of(e,n,i,o){return In(e,o)??this.#t(e,n,i,o)}#t(e,n,i,{packages:o=[],crds:r=[]}){let{model:s,apiVersion:a,kind:l}=e;if(s===void 0)return ae;let d=qt.find(u=>u.name===s);return d&&(a===void 0||Reflect.get(d,"apiVersion")===a)?d:a===void 0?o.find(f=>f.kind(s)!==void 0)?.model(s,"inputs",{packages:o})??ae:[this.#n(n,i),...r].map(u=>u?.kind(a,l)).find(Boolean)??d??ae}#n(e,n){let i=n.filter(({kind:o})=>o==="CustomResourceDefinition").map(({range:o})=>e.slice(o.start.offset,o.end.offset)).join(`
`);return this.#e?.source!==i&&(this.#e?.crds?.dispose(),this.#e={source:i,crds:i===""?void 0:ao?.(e)}),this.#e.crds}};import{openFile as co}from"./slim.js";import{edit as lo}from"./slim.js";var Ae={valid:!1,problems:[],unchecked:[],syntax:"yaml",readable:!1,documents:0,list:!1,defaults:[],spellings:[],secrets:[]};function Ze(t){let e=t instanceof Error?t.message:String(t);return{...Ae,problems:[{code:"editor/not-checked",severity:"error",message:e,pointer:""}]}}function Jn(t,e){return{model:t,inspect(n){try{return t.inspect(n,{document:e})}catch(i){return Ze(i)}},edit:(n,i)=>lo(n,i,{document:e}),locate:(n,i)=>t.locate(n,i,{document:e})}}var po=3,Qe=class{#e;#t=[];#n=new Xe;#i=[];#o=[];#s=new Map;#a=0;#r=0;#d;constructor(e){this.#e=e}get options(){return this.#e}set options(e){this.#e=e,this.#t=[]}get chosen(){return this.#r}get resource(){return this.#i[this.#r]}get key(){return this.#o[this.#r]}indexOfKey(e){return e===void 0?-1:this.#o.indexOf(e)}open(e){return this.#l(e).file}outline(e){let n=this.#l(e);try{n.outline??=n.file.outline()}catch(i){n.outline={...Ze(i),language:"yaml",resources:[]}}return n.outline}choose(e){this.#r=e,this.#d=void 0}chooseAt(e){this.#d=e}follow(e){let{resources:n}=this.outline(e);if(n!==this.#i){let i=this.key;this.#p(n);let o=this.indexOfKey(i);o>=0&&(this.#r=o)}this.#d!==void 0&&this.choose(Wt(n,this.#d)),this.#r=Math.max(0,Math.min(this.#r,n.length-1))}lens(e){let[n,i]=[this.resource,this.#r],o=n?.id??{document:0,pointer:"",occurrence:0};return{model:n?this.#n.of(n,e,this.#i,this.#e):ae,inspect:r=>this.#c(r,i),edit:(r,s)=>this.open(r).editResource(o,s),locate:(r,s)=>this.open(r).locateInResource(o,s)}}earlierView(e){let n=Ut(this.outline(e).resources,this.#i);return this.#c(e,n[this.#r]??-1)}#l(e){let n=this.#t.find(i=>i.text===e)??{text:e,file:co(e,this.#e)};return this.#t=[n,...this.#t.filter(i=>i!==n)].slice(0,po),n}#c(e,n){let{resources:i,problems:o,language:r,readable:s,documents:a}=this.outline(e),l=i[n],d={...Ae,syntax:r==="json"?"json":"yaml",readable:s,documents:a},p=s?[]:o.filter(({code:f})=>f.startsWith("syntax/"));if(!l)return{...d,problems:p};let u=o.filter(f=>f.resource===n&&!p.includes(f));try{return{...d,...this.open(e).inspectResource(l.id),valid:l.valid,problems:[...p,...u].map(f=>Ee(l,f))}}catch(f){return Ze(f)}}#p(e){let n=Ut(this.#i,e),i=new Set(n);for(let[r,s]of this.#o.entries()){let a=this.#i[r];a&&!i.has(r)&&this.#s.set(Me(a),s)}let o=r=>{let s=this.#s.get(Me(r));return this.#s.delete(Me(r)),s??this.#a++};this.#o=e.map((r,s)=>this.#o[n[s]??-1]??o(r)),this.#i=e}};function Ee({id:t},e){let n=`${e.pointer}/`.startsWith(`${t.pointer}/`);return{...e,pointer:n?e.pointer.slice(t.pointer.length):""}}var be=class{constructor(){this.open=new Map;this.expanded=new Set;this.pinned=new Set;this.underMore=new Set;this.multiline=new Set;this.blankItem=new Map;this.columns=new Map;this.members=new Map;this.chosen=new Set;this.picked=new Map;this.shelf=new Map;this.unpaired=new Set;this.maps=new Map}reveal(e){for(let n of ee(e))this.open.set(n,!0),this.pinned.add(n)}forgetChoicesIn(e){for(let n of[this.picked,this.shelf,this.columns])for(let i of n.keys())i.startsWith(`${e}/`)&&n.delete(i)}followText(e){let n=i=>/\/\d+$/.test(i)&&S(e,i)===void 0;for(let i of this.shelf.keys())ee(i).some(n)&&this.shelf.delete(i);for(let[i,o]of this.maps)ee(i).some(n)?this.maps.delete(i):o.followText(S(e,i))}};var et=class{#e={loads:-1,replacements:-1};#t=new Map;#n=new Map;current({loads:e,replacements:n,subjectKey:i,shown:o}){e!==this.#e.loads?(this.#t.clear(),this.#n.clear()):n!==this.#e.replacements&&this.#i(),this.#e={loads:e,replacements:n};let r=this.#t.get(i)??new be;this.#t.set(i,r);let s=this.#n.get(i);for(let[a,l]of s??[]){let d=l.rows.every(({key:p})=>p===void 0);S(o.value,d?a.replace(/\/[^/]*$/,""):a)!==void 0&&(s?.delete(a),r.maps.set(a,l),r.reveal(a))}return r}all(){return this.#t}#i(){for(let[e,{maps:n}]of this.#t){let i=[...n].filter(([,o])=>o.hasUnwritten||o.problems().length>0);this.#n.set(e,new Map([...this.#n.get(e)??[],...i]))}this.#t.clear()}};import{pointerKeys as uo}from"./slim.js";function Vn(t={}){return Object.entries(t).map(([e,n])=>({steps:uo(e),settings:n}))}function Gt(t,e){let n=o=>t.filter(({steps:r})=>r[0]===o),i=[...n("*"),...n(String(e))].map(o=>({...o,steps:o.steps.slice(1)}));return{settings:Object.assign({},...i.filter(({steps:o})=>o.length===0).map(({settings:o})=>o)),patterns:i.filter(({steps:o})=>o.length>0)}}function le({value:t,patterns:e}){return e.length===0||typeof t!="object"||t===null?!1:Object.keys(t).some(n=>{let i={...Gt(e,n),value:Te(k(t,n))};return!v(i.value)&&(i.settings.hidden||i.settings.readOnly||le(i))})}var mo={settings:{},patterns:[]};function _n(t,e,n,i){return{parent:void 0,key:"",pointer:t,type:{kind:"object",shape:0},value:Te(e),field:void 0,secret:Q(e),locked:n,fixed:!1,hidden:!1,settings:{},patterns:i}}function N(t,e,n,i){let o=k(t.value,e),{settings:r,patterns:s}=t.patterns.length>0?Gt(t.patterns,e):mo,a=t.fixed||r.readOnly===!0||r.hidden===!0;return{parent:t,key:e,pointer:O(t.pointer,e),type:n,value:Te(o),field:i,secret:t.secret||Q(o)||i?.secret===!0,locked:t.locked||i?.readOnly===!0||a,fixed:a,hidden:r.hidden===!0,settings:r,patterns:s}}function Y(t,{fields:e}){return e.map(n=>N(t,n.name,n.type,n))}function x(t){return t.settings.label!==void 0?t.settings.label:typeof t.key=="number"&&t.parent?`${x(t.parent)} ${t.key+1}`:String(t.key)}function Pe(t){return t.field??(t.parent&&Pe(t.parent))}function q({kind:t}){return t==="object"||t==="list"||t==="map"}function ye(t){return t.kind==="union"&&t.members.map(({kind:e})=>e).join()==="integer,string"}function R({type:t,value:e}){return!q(t)||T(e)?!1:v(e)||(t.kind==="list"?Array.isArray(e):$(e))}function _(t,{parent:e,key:n,pointer:i},o){let r=e&&S(t,e.pointer),s=t===void 0&&e?.pointer==="";return e&&v(r)&&!s?_(t,e,typeof n=="number"?[o]:{[n]:o}):{op:S(t,i)===void 0?"add":"replace",path:i,value:o}}var tt=class{constructor(e,n){this.layout=new be;this.slots=new Map;this.focusNext=[];this.problems=[];this.#t=new et;this.#n=-1;this.#i=0;this.#s=new Map;this.#a=new Map;this.#r=new Set;this.#d=new Map;this.session=e,this.listener=n}#e;#t;#n;#i;#o;#s;#a;#r;#d;invalidate(){this.#i++}sourcesOf({pointer:e,value:n,locked:i,secret:o}){return[this.#i,e,n,i,o,this.#s.get(e)]}prepare(){let{model:e,shown:n,document:i}=this.session;this.#e?.model!==e&&(this.#e={model:e,description:e.describe()}),this.#l();let o=[e.name,n.defaults,n.spellings,n.expressions??[]];L(o,this.#o?.notes)||this.invalidate(),this.#i!==this.#o?.version&&this.slots.clear(),this.#o={version:this.#i,notes:o},this.problems=n.problems.filter(r=>(r.document??0)===i),this.#a=new Map(n.defaults.map(r=>[r.pointer,r])),this.#r=new Set(n.defaults.filter(ze).flatMap(({pointer:r})=>ee(r))),this.#d=new Map(n.spellings.map(({pointer:r,text:s})=>[r,s])),this.#s.clear();for(let r of this.problems)for(let s of ee(r.pointer)){let a=this.#s.get(s);a?a.push(r):this.#s.set(s,[r])}}get isKind(){return this.#e?.description.kind!==void 0}get serverAddsDefaults(){return this.#e?.description.serverAddsDefaults===!0}get patterns(){return Vn(this.#e?.description.fields)}shape(e){let n=this.#e?.description.shapes[e];if(!n)throw new Error(`The model's description has no shape ${e}.`);return n}problemsWithin(e){return this.#s.get(e)??[]}defaultAt(e){return this.#a.get(e)}hasDefaultWithin(e){return this.#r.has(e)}expressionAt(e){return this.session.shown.expressions?.find(n=>n.pointer===e)?.text}spellingAt(e){return this.#d.get(e)}current(e){return S(this.session.inspection.value,e.pointer)}set(e,n){return this.session.set(e.pointer,i=>_(i,e,n))}retype(e,n){let i=this.current(e)===""?[{op:"replace",path:e.pointer,value:null}]:[],o=r=>[_(r,e,n)];this.session.retype({place:e.pointer,patchesFor:o,atStart:i,value:n})||(this.typing=void 0)}clear(e,n){this.current(e)!==void 0&&this.session.clear(e.pointer,n)}unset(e){return this.current(e)===void 0||this.patch([{op:"remove",path:e.pointer}])}patch(e,n){return this.session.patch(e,n)}unwrittenProblems(){return this.#l(),[...this.#t.all()].flatMap(([e,{maps:n}])=>[...n.values()].flatMap(i=>i.problems().flatMap(o=>this.session.inText(e,o))))}reveal({pointer:e,document:n=0}){let{session:i}=this,o=Number(/^\/items\/(\d+)/.exec(e)?.[1]??0);(n!==i.document||i.shown.list&&o!==i.item)&&i.show(n,o),this.#l(),this.layout.reveal(e),this.focus(...ee(e))}focus(...e){let n=i=>[`[name="${i}"]`,`[data-pointer="${i}"]`];this.focusNext=e.map(i=>CSS.escape(i)).flatMap(n),this.listener.redraw()}#l(){let{outsideChanges:e}=this.session,n=this.#t.current(this.session);n!==this.layout&&(this.layout=n,this.invalidate(),this.focused=void 0),e!==this.#n&&(this.typing=void 0,this.layout.followText(this.session.shown.value)),this.#n=e}};import{reportToForm as Ar}from"./slim.js";var nt="M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5Z",fo={valid:`${nt}M5.4 8.2l1.8 1.8 3.4-3.8`,error:`${nt}M5.9 5.9l4.2 4.2m0-4.2-4.2 4.2`,unchecked:`${nt}M5.5 8h5`,warning:"M8 2 1.6 13.5h12.8ZM8 6.5v3m0 2v.01",add:"M8 3.5v9M3.5 8h9",remove:"m4.5 4.5 7 7m0-7-7 7",chevron:"m6 4 4 4-4 4",undo:"M5.5 3 2.5 6l3 3M2.5 6h7a3.5 3.5 0 0 1 0 7H7",redo:"m10.5 3 3 3-3 3m3-3h-7a3.5 3.5 0 0 0 0 7H9",copy:"M5.5 5.5h8v8h-8ZM10.5 3.5v-1h-8v8h1",open:"M8 10.5v-8M4.75 5.5 8 2.25l3.25 3.25M2.5 10.5v3h11v-3",link:"m6.5 9.5 3-3M7 4.5l1-1a3.2 3.2 0 0 1 4.5 4.5l-1 1M9 11.5l-1 1A3.2 3.2 0 0 1 3.5 8l1-1",theme:`${nt}v12.5M8 5l2.3-2.3M8 8.5l4.2-4.2M8 12l5.8-5.8`,download:"M8 2.5v8M4.75 7.5 8 10.75l3.25-3.25M2.5 13.5h11"};function w(t){return c`<svg class="icon ${t}" viewBox="0 0 16 16" aria-hidden="true"><path d=${fo[t]} /></svg>`}function it(t){return e=>{e.detail<2&&t(e)}}function ie(t,e=m){return c`
    <div class="problem ${t.severity}">
      ${w(t.severity)}
      <div>
        <span class="unseen">${t.severity}: </span><span class="message">${t.message}</span>
        <span class="help">${t.help}</span>
        ${e}
      </div>
    </div>`}function ve(t){return t.map(e=>ie(e,c`<code>${z(e.pointer)}</code>`))}function we(t,e){return t.fix?c`<button type="button" class="fix" @click=${it(e)}>${t.fix.title}</button>`:m}var ho={},U=te(class extends H{constructor(){super(...arguments),this.ot=ho}render(t,e){return e()}update(t,[e,n]){if(Array.isArray(e)){if(Array.isArray(this.ot)&&this.ot.length===e.length&&e.every((i,o)=>i===this.ot[o]))return V}else if(this.ot===e)return V;return this.ot=Array.isArray(e)?Array.from(e):e,this.render(e,n)}});function P(t,e){return`${t.toLocaleString("en")} ${e}${t===1?"":"s"}`}function X(t){return t.some(e=>e.severity==="error")?"error":t[0]?.severity}function Bn(t,e,n){let i=go(e,n),o=X(t),r=o==="error"?"":i.length>0?"No errors":"Valid";return{tone:o??(i.length>0?"warning":"valid"),words:[r,Ce(t),...i].filter(Boolean).join(", ")}}function go(t,e){let n=e?.filter(({model:a})=>a===void 0).length??0,i=[n>0&&P(n,"resource"),t>n&&P(t-n,"value")],o=new Set(e?.filter(({model:a,block:l})=>a&&!l).map(({range:a})=>a.start.offset)),r=({checks:a,block:l,range:d})=>a==="shape"||l!==void 0&&!o.has(d.start.offset),s=e?.filter(r).length??0;return[e?.length===0&&"nothing checked",i.some(Boolean)&&`${i.filter(Boolean).join(" and ")} not checked`,s>0&&`${P(s,"resource")} checked in part`].filter(a=>a!==!1)}function Kn(t,e){let n=X(e);if(n==="error")return{tone:n,words:Ce(e)};if(!t.valid)return{tone:"error",words:"Not valid"};let i=t.model===void 0&&"Not checked"||t.checks==="shape"&&"Shape only"||t.unchecked>0&&"Partly checked",o=[Ce(e),i].filter(Boolean).join(", ");return{tone:n??(i?"unchecked":"valid"),words:o||"Valid"}}function Ce(t){return["error","warning"].map(e=>({severity:e,amount:t.filter(n=>n.severity===e).length})).filter(({amount:e})=>e>0).map(({severity:e,amount:n})=>P(n,e)).join(", ")}function Le(t){let e=t.field?.name??"",{type:n}=t;return/[aeiouy].*[^s]s$|[aeiouy]s$/i.test(e)?e.replace(/ies$/,"ys").replace(/(?<=ss|tus|ias|x|ch)es$|s$/,""):n.kind==="map"?"entry":e&&n.kind==="list"&&n.item.kind==="object"?`${e} item`:"item"}function ot(t,e){return t.locked?m:c`<button type="button" class="link" data-add=${t.pointer} @click=${e}>${w("add")}Add ${Le(t)}</button>`}function B(t,e,n=()=>t.unset(e),i=x(e)){if(e.locked||!e.parent||e.field&&le(e))return m;let{pointer:o}=e.parent;return c`<button type="button" class="icon-button" title="Remove" aria-label="Remove ${i}" @click=${it(()=>{n(),t.focus(e.pointer,o),t.focusNext.unshift(`[data-add="${CSS.escape(o)}"]`)})}>${w("remove")}</button>`}var j=te(class extends H{constructor(t){if(super(t),t.type!==G.PROPERTY&&t.type!==G.ATTRIBUTE&&t.type!==G.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Pn(t))throw Error("`live` bindings can only contain a single expression")}render(t){return t}update(t,[e]){if(e===V||e===m)return e;let n=t.element,i=t.name;if(t.type===G.PROPERTY){if(e===n[i])return V}else if(t.type===G.BOOLEAN_ATTRIBUTE){if(!!e===n.hasAttribute(i))return V}else if(t.type===G.ATTRIBUTE&&n.getAttribute(i)===e+"")return V;return ge(t),e}});import{edit as bo}from"./slim.js";var Yt=new WeakMap;function rt({session:t},e){let{field:n,type:i}=e,{model:o,text:r,document:s,inspection:a}=t;if(!n?.required||i.kind!=="string"||e.locked||!a.readable)return!1;if(!Yt.has(n)){let l=bo(r,[_(a.value,e,"")],{document:s}).text,d=o.inspect(l,{document:s}).problems.some(p=>p.severity==="error"&&p.pointer===e.pointer&&(p.document??0)===s);Yt.set(n,!d)}return Yt.get(n)===!0}var de="help";function Un(t){return c`<div class="help-bar" id=${de} role="note" tabindex="0">${U([{}],()=>yo(t))}</div>`}function yo(t){let e=t.focused===void 0?void 0:t.slots.get(t.focused),n=e&&Pe(e),o=(e?.type.kind==="enum"&&!e.secret?e.type.choices:[]).find(({value:r})=>r===e?.value);return e&&n?c`
        <code>${n.name}</code> <span class="muted">${vo(t,n)}</span>
        <p>${e.settings.help??n.help} ${o?.help?`${o.value}: ${o.help}`:m}</p>`:c`<span class="muted">${t.shape(0).help||"Help for a field appears here."}</span>`}function je(t,e){switch(e.kind){case"object":return t.shape(e.shape).name;case"list":case"map":return e.item.kind==="any"?e.kind:`${e.kind} of ${je(t,e.item)}`;case"union":return e.members.map(n=>je(t,n)).join(" or ");case"enum":return"choice";default:return e.kind}}function vo(t,{type:e,required:n,readOnly:i,unit:o,min:r,max:s,deprecated:a}){return[je(t,e),o,r!==void 0&&`at least ${r}`,s!==void 0&&`at most ${s}`,n&&"required",i&&"set by the system",a!==void 0&&"deprecated"].filter(Boolean).join(" \xB7 ")}import{isSecret as Hn}from"./slim.js";var Zt="[secret]",Wn=new WeakMap;function st(t){return typeof t!="object"||t===null||Hn(t)?[]:Array.isArray(t)?t:Object.values(t)}function De(t){if(typeof t!="object"||t===null)return 1;let e=Wn.get(t);if(e===void 0){let n=st(t);e=n.length===0?1:n.reduce((i,o)=>i+De(o),2),Wn.set(t,e)}return e}function Ne(t,e=0,n=Number.POSITIVE_INFINITY){let i=[],o=0,r=a=>{o>=e&&o<n&&i.push(a),o++},s=(a,l,d,p)=>{let u=st(a);if(u.length===0){r(d+Xt(a)+p);return}let f=Array.isArray(a)?void 0:Object.keys(a),h=`${l}  `;r(d+(f?"{":"["));for(let g=0;g<u.length&&o<n;g++){let y=u[g],b=De(y),F=g<u.length-1?",":"";o+b<=e?o+=b:s(y,h,f?`${h}${JSON.stringify(f[g])}: `:h,F)}r(l+(f?"}":"]")+p)};return s(t,"","",""),i}function Qt(t,e){if(t===e)return;let[n,i]=[st(t),st(e)];if(n.length===0||i.length===0)return t!==void 0&&n.length===i.length&&Xt(t)===Xt(e)?void 0:0;let[o,r]=[Object.keys(t),Object.keys(e)],s=1;for(let[a,l]of i.entries()){let d=r[a]===o[a]?Qt(n[a],l):0;if(d!==void 0)return s+d;s+=De(l)}return n.length===i.length?void 0:s}function at(t){return Ne(t).map(e=>e.trimStart()).join("")}function Xt(t){return typeof t=="bigint"?String(t):JSON.stringify(Hn(t)?Zt:t)}function Ie(t){return`notes${t.replace(/\s/g,"_")}`}function ce(t,e=!1){return e?Zt:typeof t=="string"?t:at(t)}function lt(t,e){let n=v(e.value)?t.defaultAt(e.pointer):void 0;return n&&ze(n)?n:void 0}function M(t,e,n=t.problemsWithin(e.pointer),{withDefault:i=!0}={}){let o=i?lt(t,e):void 0,r=wo(t,e);return n.length===0&&!o&&r===m?m:c`
    <div class="notes" id=${Ie(e.pointer)}>
      ${n.map(s=>xo(t,e,s))}
      ${o?ko(t,e,o):m}
      ${r}
    </div>`}function wo(t,{pointer:e,value:n}){let i=t.expressionAt(e);return i===void 0?T(n)?c`<p class="muted">Not yet known, so it is not checked.</p>`:m:T(n)?c`<p class="muted">An expression. Edit it in the text.</p>`:c`<p class="muted">An expression adds to this. Edit it in the text: <code>${i.split(`
`)[0]}</code></p>`}function E(t,e,n){let i=t.problemsWithin(e.pointer).filter(o=>o.pointer===e.pointer);return M(t,e,i,n)}function pe(t,e,n){let i=t.problemsWithin(e.pointer);return i.length===0?m:c`
    <div class="notes" data-pointer=${e.pointer} tabindex="-1">
      <p class="muted">In ${n}, which this form does not show:</p>
      ${i.map(o=>ie(o))}
    </div>`}function xo(t,e,n){let i=()=>{t.session.fix(n),t.focus(e.pointer,e.parent?.pointer??"")};return ie(n,t.session.readonly||e.fixed?m:[we(n,i),$o(t,e)])}function $o(t,e){if(!v(e.value)||!rt(t,e))return m;let n=()=>{t.set(e,""),t.focus(e.pointer)};return c`<button type="button" class="fix" aria-label="Leave ${x(e)} empty" @click=${n}>Leave empty</button>`}function ko(t,e,{value:n,reason:i}){let o=()=>{t.set(e,n),t.focus(e.pointer)},r=c`<button type="button" class="link" aria-label="Write default for ${x(e)}" @click=${o}>Write default</button>`;return c`
    <p class="default muted">
      ${R(e)?c`Default <code>${ce(n,e.secret)}</code>:`:m} ${i} ${e.locked?m:r}
    </p>`}function en(t,e){let n=o=>T(o)||typeof o=="object"&&o!==null&&Object.values(o).some(n),i=t.session.shown.expressions?.some(({pointer:o})=>`${o}/`.startsWith(`${e.pointer}/`));return!e.locked&&!le(e)&&!n(e.value)&&!i}function zn(t,{members:e,options:n},i){let o=p=>e.includes(p)?p:p.parent??p,r=new dt(t),s=n.filter(p=>p!==i&&r.has(p)),l=[...e.filter(p=>p!==o(i)&&r.has(p)),...s.filter(p=>o(p)===o(i))];for(let p of s)r.shelve(p,o(p));let d=e.filter(p=>r.has(p));if(!r.restoreText(i,o(i),d)){let p=t.layout.shelf.get(i.pointer)?.value??(i.type.kind==="object"?{}:void 0);p!==void 0&&!r.has(i)&&r.apply([_(r.value,i,p)]),r.remove(l)}return r.commit(i)}function Je(t,{parent:e,key:n}){if(e?.type.kind!=="object")return[];let i=t.shape(e.type.shape);return i.fields.some(({when:o})=>o?.field===n)?Y(e,i).filter(({field:o})=>o?.when?.field===n):[]}function Gn(t,e,n){let i=new dt(t),o=Je(t,e),r=({field:d})=>d?.when?.value===n,s=o.filter(d=>!r(d)&&i.has(d)&&en(t,d)),a=o.find(d=>r(d)&&!i.has(d));for(let d of s)i.shelve(d,d);i.apply([_(i.value,e,n)]),i.remove(s);let l=a&&t.layout.shelf.get(a.pointer);a&&l&&!i.restoreText(a,a,[])&&i.apply([_(i.value,a,l.value)]),i.commit(a)}function ct(t,e){let n=e.filter(({pointer:r,value:s})=>v(s)&&t.layout.shelf.get(r)?.hadContent).map(x);if(n.length===0)return m;let[i,o]=n.length>1?["were","one"]:["was","it"];return c`
    <div class="notes shelved" role="status">
      <p class="muted"><code>${n.join(", ")}</code> ${i} taken out of the text. Choose ${o} again, or undo, to bring it back.</p>
    </div>`}var dt=class{#e;#t;#n=new Map;constructor(e){e.session.pacer.flush(),this.#e=e,this.#t={text:e.session.text,problems:[]}}get value(){return this.#o(this.#t.text)}has({pointer:e}){return S(this.#e.session.inspection.value,e)!==void 0}apply(e){e.length===0||this.#t.problems.some(({severity:n})=>n==="error")||(this.#t=this.#e.session.lens.edit(this.#t.text,e))}remove(e){this.apply(qn(e))}shelve(e,n){let{text:i,inspection:o}=this.#e.session,r=k(S(o.value,e.parent?.pointer??""),e.key)??null,{from:s,to:a}=I(i,this.#i(i,[n])),l=v(r)||r===""||$(r)&&Object.keys(r).length===0;this.#n.set(e.pointer,{value:r,text:i,hadContent:!l||/#|\/\//.test(i.slice(s,a))})}restoreText(e,n,i){let o=this.#e.layout.shelf.get(e.pointer);if(!o)return!1;let[r,s]=[this.#i(o.text,[n]),this.#i(this.#t.text,i)],[a,l]=[I(r,o.text),I(r,s)],d=l.to<=a.from?s.length-r.length:0,p=s.slice(0,a.from+d)+a.insert+s.slice(a.to+d),u=this.#i(p,[n])===s&&L(S(this.#o(p),e.pointer),S(this.#o(o.text),e.pointer));return u&&(this.#t={...this.#t,text:p}),u}commit(e){let{session:n,layout:i}=this.#e;if(!n.accept(this.#t))return!1;this.#e.typing=void 0,e&&i.shelf.delete(e.pointer);for(let[o,r]of this.#n)i.shelf.set(o,r);return!0}#i(e,n){return n.length===0?e:this.#e.session.lens.edit(e,qn(n)).text}#o(e){let{session:n}=this.#e;return(e===n.text?n.inspection:n.lens.inspect(e)).value}};function qn(t){return t.map(({pointer:e})=>({op:"remove",path:e}))}function C(t,e,n,i){t.slots.set(e.pointer,e);let o=t.expressionAt(e.pointer);if(o!==void 0)return So(e,n,o);let r=Yn(e.type);return r&&!e.secret&&xe(e)?Oo(t,e,n,r,i):To(t,e,n,i)}function xe({type:t,value:e}){return!q(t)&&(v(e)||typeof e!="object")}function So(t,e,n){return c`
    <textarea class="expression" name=${t.pointer} id="control${t.pointer}" rows=${Math.min(6,n.split(`
`).length)} readonly
      aria-label=${e} aria-describedby=${pt(t)} .value=${n}></textarea>`}function Yn(t){return t.kind==="boolean"?[!0,!1]:t.kind==="enum"?t.choices.map(({value:e})=>e).filter(e=>e!==""):void 0}function Oo(t,e,n,i,o){let{value:r,pointer:s}=e,a=v(r)||r==="",l=a||i.includes(r)?i:[r,...i],d=lt(t,e),p=f=>{let h=l[f.target.selectedIndex-1];h!==void 0&&Je(t,e).length>0?Gn(t,e,h):h!==void 0?t.set(e,h):e.field?t.clear(e):t.set(e,null)},u=f=>c`
    <option value=${ce(f)} .selected=${j(f===r)}>${T(f)?"Not yet known":ce(f)}</option>`;return c`
    <select name=${s} id="control${s}" class=${a?"unset":m} ?disabled=${e.locked}
      aria-label=${n} aria-describedby=${pt(e)} aria-required=${e.field?.required?"true":m}
      data-severity=${X(t.problemsWithin(s))??m} @change=${p}>
      <option value="" .selected=${j(a)}>${d?`${ce(d.value)} (default)`:o?`${o}: not set`:"not set"}</option>
      ${l.map(u)}
    </select>`}function To(t,e,n,i){let{pointer:o,secret:r}=e,s=Mo(t,e),a=Ro(t,e)??i??m,l=X(t.problemsWithin(o))??m,d=e.field?.required?"true":m,p=g=>Fo(t,e,g.target.value),u=()=>Ao(t,e),f=/[\r\n]/.test(s);(f||Pe(e)?.multiline)&&t.layout.multiline.add(o);let h=e.locked||!xe(e)||r&&f||s.includes("\r");return t.layout.multiline.has(o)&&!r?c`
      <textarea name=${o} id="control${o}" rows=${Math.min(8,s.split(`
`).length)} ?readonly=${h}
        aria-label=${n} aria-describedby=${pt(e)} aria-required=${d} data-severity=${l}
        placeholder=${a} .value=${j(s)} @input=${p} @blur=${u}></textarea>`:c`
    <input name=${o} id="control${o}" type=${r?"password":"text"} ?readonly=${h}
      autocomplete=${r?"new-password":m}
      aria-label=${n} aria-describedby=${pt(e)} aria-required=${d} data-severity=${l}
      placeholder=${a} .value=${j(s)} @input=${p} @blur=${u} />`}function Ro(t,e){if(T(e.value))return"Not yet known";if(e.value===""&&typeof e.key=="number")return'"" (empty)';let n=lt(t,e);return n&&ce(n.value,e.secret)}function pt({pointer:t}){return`${Ie(t)} ${de}`}function Mo(t,{pointer:e,value:n,secret:i}){return t.typing?.pointer===e?t.typing.text:v(n)||T(n)?"":t.spellingAt(e)??ce(n,i&&typeof n=="object")}function Fo(t,e,n){t.typing={pointer:e.pointer,text:n},t.session.pace(()=>t.retype(e,ue(e.type,n)))}function Ao(t,e){if(t.session.pacer.flush(),t.typing?.pointer!==e.pointer)return;let n=t.typing.text==="";t.typing=void 0,n&&e.field&&!rt(t,e)&&t.clear(e,e.pointer),t.listener.redraw()}function ue(t,e){let n=Yn(t)?.find(o=>String(o)===e);if(n!==void 0)return n;if(ye(t))return/^-?(0|[1-9]\d*)$/.test(e)?{$number:e}:e;if(t.kind!=="integer"&&t.kind!=="number")return e;if(e.trim()==="")return null;let i=e.trim().replace(/^(-?)\./,"$10.").replace(/^(-?\d+)\.$/,"$1");return/^-?(0|[1-9]\d*)(\.\d+)?(e[-+]?\d+)?$/i.test(i)?{$number:i}:e}function ut(t,e,n){let i=t.serverAddsDefaults?Eo(t,e):void 0;if(i===void 0)return m;let o=JSON.stringify(i);return i!==""&&L(e.value,i)?c`<div class="notes"><p class="muted">Written as <code>${o}</code>.</p></div>`:e.value!==void 0||e.locked?m:c`
    <div class="notes">
      <p class="default muted">Not written. <button type="button" class="link" aria-label="Write ${n} as ${o}" @click=${()=>{t.set(e,i),t.focus(e.pointer)}}>Write it as ${o}</button></p>
    </div>`}function Eo(t,{type:e,key:n,field:i}){if(e.kind==="string")return typeof n=="number"?"":void 0;if(e.kind!=="object"||i?.required)return;let{fields:o}=t.shape(e.shape);return o.every(({type:s,required:a,usualKeys:l})=>["list","map"].includes(s.kind)&&!a&&!l)?{}:void 0}var Xn=(t,e,n)=>{let i=new Map;for(let o=e;o<=n;o++)i.set(t[o],o);return i},$e=te(class extends H{constructor(t){if(super(t),t.type!==G.CHILD)throw Error("repeat() can only be used in text expressions")}dt(t,e,n){let i;n===void 0?n=e:e!==void 0&&(i=e);let o=[],r=[],s=0;for(let a of t)o[s]=i?i(a,s):s,r[s]=n(a,s),s++;return{values:r,keys:o}}render(t,e,n){return this.dt(t,e,n).values}update(t,[e,n,i]){let o=Cn(t),{values:r,keys:s}=this.dt(e,n,i);if(!Array.isArray(o))return this.ut=s,r;let a=this.ut??=[],l=[],d,p,u=0,f=o.length-1,h=0,g=r.length-1;for(;u<=f&&h<=g;)if(o[u]===null)u++;else if(o[f]===null)f--;else if(a[u]===s[h])l[h]=ne(o[u],r[h]),u++,h++;else if(a[f]===s[g])l[g]=ne(o[f],r[g]),f--,g--;else if(a[u]===s[g])l[g]=ne(o[u],r[g]),he(t,l[g+1],o[u]),u++,g--;else if(a[f]===s[h])l[h]=ne(o[f],r[h]),he(t,o[u],o[f]),f--,h++;else if(d===void 0&&(d=Xn(s,h,g),p=Xn(a,u,f)),d.has(a[u]))if(d.has(a[f])){let y=p.get(s[h]),b=y!==void 0?o[y]:null;if(b===null){let F=he(t,o[u]);ne(F,r[h]),l[h]=F}else l[h]=ne(b,r[h]),he(t,o[u],b),o[y]=null;h++}else Ge(o[f]),f--;else Ge(o[u]),u++;for(;h<=g;){let y=he(t,l[g+1]);ne(y,r[h]),l[h++]=y}for(;u<=f;){let y=o[u++];y!==null&&Ge(y)}return this.ut=s,ge(t,l),V}});var me=10,Po=6,Co=30;function mt(t,e,n,i){let{expanded:o,pinned:r}=t.layout;if(o.has(e.pointer))return n;let s=0;return n.filter((a,l)=>{let d=i(a);return d===void 0?!0:((l<Po||n.length<=me||t.problemsWithin(d).length>0&&s++<Co)&&r.add(d),r.has(d))})}function ft(t,e,n,i){let o=()=>{t.layout.expanded.add(e.pointer),t.focus(e.pointer)};return c`
    <div class="collection-foot">
      ${n}
      ${i>0?c`<button type="button" class="link" @click=${o}>Show ${i} more</button>`:m}
    </div>`}function ht(t){return e=>{let{target:n}=e;e.key!=="Enter"||e.isComposing||e.defaultPrevented||!(n instanceof HTMLInputElement)||n.readOnly||!n.closest(".row")||(e.preventDefault(),t())}}function Zn(t,e){return[...new Set(e.flatMap(({field:i})=>i?.oneOf??[]))].flatMap(i=>{let o=e.filter(({field:a})=>a?.oneOf===i),[r,...s]=o.filter(({hidden:a})=>!a);return!r||o.some(({hidden:a,value:l})=>a&&!v(l))?[]:[Lo(t,i,[r,...s])]})}function Lo(t,e,n){let{picked:i,unpaired:o}=t.layout,r=n[0].pointer,s=n.flatMap(u=>jo(t,u)??[u]),a=s.filter(({value:u})=>!v(u)),l=a.length>1?a.filter(({value:u})=>u!==""):a,d=s.some(({pointer:u})=>u===t.typing?.pointer);l.length>1?o.add(r):d||o.delete(r);let p=l[0]??s.find(({pointer:u})=>u===i.get(r))??s.find(u=>u.field?.primary&&Do(t,u));return l[0]&&i.set(r,l[0].pointer),{name:e,id:r,members:n,options:s,shown:p,isTangled:o.has(r)}}function jo(t,e){if(e.type.kind!=="object"||!R(e))return;let n=Y(e,t.shape(e.type.shape)),i=n[0]?.field?.oneOf,o=i!==void 0&&n.every(({field:s})=>s?.oneOf===i),r=s=>n.some(a=>a.key===s&&!a.hidden);return o&&Object.keys(e.value??{}).every(r)?n.filter(({hidden:s})=>!s):void 0}function Do(t,{type:e,pointer:n}){return e.kind!=="object"||t.defaultAt(n)?!0:t.shape(e.shape).fields.some(({required:i,primary:o})=>i||o)}function Qn(t,e,n){if(e.isTangled)return tn(t,e);let i=[nn(t,e,n),on(t,e,n)];return c`
    <div class="field choice" data-choice=${e.id}>
      <label for="choice${e.id}" title=${n}>${n}</label>
      <div class="controls">${i}</div>
    </div>
    ${rn(t,e)}`}function tn(t,{options:e,members:n}){let i=({value:s,pointer:a})=>!v(s)||a===t.focused,o=s=>{let a=s.type.kind==="object"&&R(s);return K(t,s,void 0,a?{}:{actions:B(t,s)})},r=[...new Set([...n,...e])].filter(s=>!e.includes(s)||!i(s));return[e.filter(i).map(o),r.map(s=>ei(t,s))]}function nn(t,e,n){let{id:i,options:o,shown:r}=e;r&&t.slots.set(r.pointer,r);let s=l=>{let d=o.find(({key:p})=>p===l.target.value);d&&zn(t,e,d)&&(t.layout.picked.set(i,d.pointer),t.focused=d.pointer),t.listener.redraw()},a=l=>c`
    <option value=${l.key} ?disabled=${l.locked} .selected=${j(l===r)}>${x(l)}${l.field?.deprecated?" (deprecated)":""}</option>`;return c`
    <select id="choice${i}" class="choice-menu ${r?"":"unset"}" data-pointer=${r?.pointer??i} aria-label=${n}
      aria-describedby=${de} ?disabled=${r?!en(t,r):o.every(({locked:l})=>l)} @change=${s}>
      <option value="" hidden disabled .selected=${j(!r)}>not set</option>
      ${o.map(a)}
    </select>`}function on(t,{shown:e},n){return!e||R(e)?m:[C(t,e,`${n} ${x(e)}`),xe(e)?m:B(t,e)]}function rn(t,e){let{shown:n,members:i,options:o}=e,r=[...new Set([...i,...o])].filter(a=>a!==n),s=n?R(n)?c`<div class="group-body" role="group" aria-label=${x(n)}>${E(t,n)}${oe(t,n)}</div>`:M(t,n):m;return[ct(t,o),r.map(a=>ei(t,a,o.includes(a))),s]}function ei(t,e,n=v(e.value)){let i=t.problemsWithin(e.pointer).filter(({pointer:o})=>n||o===e.pointer);return i.length>0?c`<div data-pointer=${e.pointer}>${M(t,e,i)}</div>`:m}function Ve(t,e,n){let i={lines:[],objects:[]},o=(r,s,a,l)=>{i.objects.push({slot:r,shape:s});let d=Y(r,s).filter(u=>!Jo(t,u)),p=Zn(t,d);for(let u of d){let f=p.find(({members:b})=>b.includes(u)),h=d.find(({key:b})=>b===u.field?.alternative&&!u.hidden),g=f?.members??(h&&!h.hidden?[u,h]:[u]);if(d.find(b=>g.includes(b))!==u)continue;let y=g.some(b=>No(t,b));if(!f&&Io(t,u)&&u.type.kind==="object")o(u,t.shape(u.type.shape),[...a,u],l&&y||!D(u.value));else{let b=f?.name??x(u);i.lines.push({slots:g,choice:f,label:b,through:a,isPrimary:l&&y})}}};return o(e,n,[],!0),Vo(i.lines),i}function No(t,e){let{field:n,settings:i}=e;return n?.when?sn(t,e)===!0:n?.primary===!0||n?.required===!0||i.label!==void 0}function Io(t,e){let{field:n,hidden:i,settings:o}=e;return n?.inline===!0&&R(e)&&!i&&!o.label&&sn(t,e)!==!1}function sn(t,{field:e,parent:n}){if(!e?.when||!n)return;let{pointer:i}=N(n,e.when.field,{kind:"string"}),o=k(n.value,e.when.field)||t.defaultAt(i)?.value;return T(o)||typeof o=="object"?void 0:o===e.when.value}function Jo(t,e){let n=t.focused===e.pointer||t.problemsWithin(e.pointer).length>0;return sn(t,e)===!1&&v(e.value)&&!n}function Vo(t){let e=new Set;for(let n of[...t].sort((i,o)=>i.through.length-o.through.length)){let i=[n.through.at(-2),n.through.at(-1)].flatMap(r=>r?[x(r)]:[]),o=[n.label,...i.map(r=>`${r} ${n.label}`)];n.label=o.find(r=>!e.has(r))??[...n.through.map(x),n.label].join(" "),e.add(n.label)}}function ti(t,e,n){let i=[e,n],{chosen:o,unpaired:r}=t.layout;if(i.every(({value:g})=>!D(g))?r.add(e.pointer):i.some(({pointer:g})=>g===t.focused)||r.delete(e.pointer),r.has(e.pointer))return i.map(g=>K(t,g));let s=i.find(({value:g})=>!D(g))??i.find(({pointer:g})=>o.has(g))??i.find(({value:g})=>!v(g))??e,a=s===e?n:e;o.add(s.pointer),o.delete(a.pointer);let l=()=>{o.add(a.pointer),o.delete(s.pointer);let g=[];t.current(s)!==void 0&&(t.current(a)!==void 0&&g.push({op:"remove",path:a.pointer}),g.push({op:"move",from:s.pointer,path:a.pointer})),t.patch(g)},d=_o(String(e.key),String(n.key)),p=s.settings.label??(d||"amount"),u=g=>c`<option .selected=${j(g===s)}>${String(g.key).slice(d.length).toLowerCase()}</option>`,f=c`<select class="picker" aria-label="Kind of ${p}" ?disabled=${s.locked||a.locked} @change=${l}>${i.map(u)}</select>`,h=i.flatMap(({pointer:g})=>t.problemsWithin(g));return re(s,p,[C(t,s,p),f],M(t,s,h))}function _o(t,e){let n=t.replace(/[A-Z]?[a-z]*$/,"");return e.startsWith(n)?n:""}var Bo=4,Ko=12,Uo=8,Wo=3,Ho=50;function gt(t,e,n){let i=Ve(t,e,n),o=i.lines.filter(_e),{underMore:r,expanded:s}=t.layout,a=o.length<=Bo&&!(t.serverAddsDefaults&&o.some(({isPrimary:f})=>f)),l=o.filter(f=>an(t,f,a));for(let{slot:f}of i.objects.filter(({slot:h})=>h===e||h.field?.primary)){let h=!l.some(({through:b})=>f===e||b.includes(f)),g=o.filter(({through:b})=>(b.at(-1)??e)===f),y=s.has(f.pointer)||g.some(({slots:b})=>r.has(b[0].pointer));h&&!y&&(f===e||f.parent===e)&&l.push(...g)}let d=o.filter(f=>!l.includes(f)),p=d.length>Ko?i.objects.map(({slot:f})=>f):[e],u=p.map(f=>{let h=p.length>1?d.filter(({through:g})=>(g.at(-1)??e)===f):d;return qo(t,f,h,ni(e,f))});return c`${ln(t,i)}${dn(t,l,i)}${u}`}function _e({slots:t}){return!t[0].hidden}function an(t,e,n=!1){let{pinned:i,underMore:o}=t.layout,r=s=>n||e.isPrimary||zo(t,s);return e.slots.some(s=>i.has(s.pointer)||!o.has(s.pointer)&&r(s))}function ln(t,{objects:e,lines:n}){let i=({slot:o})=>c`<div data-pointer=${o.pointer}>${E(t,o,{withDefault:!1})}</div>`;return[e.slice(1).map(i),e.map(({slot:o,shape:r})=>pn(t,o,r)),n.filter(o=>!_e(o)).map(({slots:o,label:r})=>pe(t,o[0],r))]}function dn(t,e,{lines:n,objects:i}){for(let{pointer:d}of e.flatMap(({slots:p})=>p))t.layout.pinned.add(d);let o=n.some(({slots:d})=>d[0].field?.primary),r=n.flatMap(({slots:[{type:d,value:p}]})=>d.kind==="map"?Object.keys(p??{}):[]),s=n.slice(0,n.findIndex(({through:d})=>d.length>0)).filter(({isPrimary:d})=>!d),a=d=>i[1]?s.includes(d)?4:Yo(d,i[1].slot):Go(d),l=[...e].sort((d,p)=>a(d)-a(p));return bt(t,l,o&&r.length>Uo)}function bt(t,e,n=!1){return $e(e,({slots:o})=>o[0].pointer,({slots:[o,r],choice:s,label:a})=>s?Qn(t,s,a):r?ti(t,o,r):K(t,o,a,{folded:n&&!o.field?.primary&&o.type.kind==="map"}))}function cn(t,e,n){let{expanded:i,underMore:o}=t.layout,r=n.flatMap(({slots:l})=>l.map(({pointer:d})=>d)),s=i.has(e.pointer);for(let l of s?r:[])o.add(l);return{isOpen:s,toggle:()=>{i.delete(e.pointer)||i.add(e.pointer);for(let l of r)o.delete(l);t.listener.redraw()}}}function qo(t,e,n,i){if(n.length===0)return m;let{isOpen:o,toggle:r}=cn(t,e,n),s=t.serverAddsDefaults&&n.length<=Wo?`: ${n.map(({label:a})=>a).join(", ")}`:"";return c`
    <button type="button" class="fold more" aria-expanded=${o} @click=${r}>
      ${w("chevron")}<span>${P(n.length,"more field")}${i&&` in ${i}`}${s}</span>
    </button>
    ${o?bt(t,n,!0):m}`}function ni(t,e){return e===t||!e.parent?"":[ni(t,e.parent),x(e)].filter(Boolean).join(".")}function pn(t,e,n){return($(e.value)?Object.keys(e.value):[]).filter(o=>!n.fields.some(r=>r.name===o)).slice(0,Ho).map(o=>{let r=N(e,o,{kind:"string"});return re(r,o,[C(t,{...r,locked:!0},o),B(t,r)],M(t,r))})}function zo(t,e){let{field:n,value:i,pointer:o,parent:r}=e;return t.problemsWithin(o).length>0||n?.oneOf&&!v(i)?!0:n?.readOnly&&!r?.locked?!r?.parent&&typeof i=="object"&&!D(i):i===!1||i===0||!D(i)||!t.serverAddsDefaults&&t.hasDefaultWithin(o)}function Go({isPrimary:t,slots:[{field:e}]}){return t?0:e?.readOnly?2:1}function Yo({isPrimary:t,choice:e,through:n,slots:[{field:i,type:o}]},r){return i?.readOnly?5:i?.late?3:(t||n.at(-1)===r)&&!e&&!q(o)?0:t&&(i?.primary||e)?1:2}var yt=4,ii=["string","quantity","integer","number","boolean","enum"];function un({type:t,multiline:e,alternative:n,oneOf:i}){return ii.includes(t.kind)&&!e&&!n&&!i}function oi(t,e,n,i){if(!t.serverAddsDefaults||i.fields.some(({inline:l,when:d})=>l||d))return[];let o=Ve(t,n,i).lines.filter(_e),r=({slots:[{field:l,type:d}]})=>l&&!l.oneOf&&(un(l)||ye(d)),s=o.filter(({isPrimary:l})=>l);if(s.length===0||s.length>yt||!s.every(l=>l.choice||r(l)))return[];let{columns:a}=t.layout;if(!a.has(e.pointer)){let l=Array.isArray(e.value)?e.value:[],d=({slots:u})=>l.some(f=>k(f,u[0].key)!==void 0),p=o.filter(u=>u.isPrimary||r(u)&&d(u));a.set(e.pointer,(p.length<=yt?p:s).map(({slots:u})=>u[0].key))}return o.filter(({slots:l})=>a.get(e.pointer)?.includes(l[0].key))}function ri(t,e){let n=t.map(i=>c`<span class=${ai(i)} title=${i.label}>${i.label}</span>`);return c`<div class="row-head compact ${e.locked?"":"removable"}" aria-hidden="true">${n}</div>`}function si(t,e,n,{columns:i,label:o,remove:r,paste:s}){let a=Ve(t,e,n),l=a.lines.filter(_e),d=i.map(A=>l.find(({slots:W})=>W[0].key===A.slots[0].key)),p=l.filter(A=>!d.includes(A)),u=p.filter(A=>an(t,A)),f=p.filter(A=>!u.includes(A)),{isOpen:h,toggle:g}=cn(t,e,f),y=`${P(f.length,"more field")} of ${o}`,b=c`
    <button type="button" class="icon-button fold" title="More fields" aria-label=${y} aria-expanded=${h} @click=${g}>${w("chevron")}</button>`,F=(A,W)=>c`
    <div class="cell ${ai(A)}">
      <span class="cell-head" aria-hidden="true">${A.label}</span>
      ${Xo(t,d[W],o)}
    </div>`,J=u.length>0||h;return c`
    <div class="row compact" role="group" aria-label=${o} data-pointer=${e.pointer}>
      <div class="controls" @paste=${s}>
        ${i.map(F)}
        <div class="row-actions">${f.length>0?b:m}${r}</div>
      </div>
      ${E(t,e)}${d.map(A=>Zo(t,A))}${ln(t,a)}
      ${J?c`<div class="group-body">${dn(t,u,a)}${h?bt(t,f):m}</div>`:m}
    </div>`}function Xo(t,e,n){if(!e||e.choice?.isTangled)return m;let{choice:i,label:o,slots:r}=e;return i?c`<div class="controls">${nn(t,i,`${n} ${o}`)}${on(t,i,n)}</div>`:C(t,r[0],`${n} ${o}`)}function Zo(t,e){if(!e)return m;let{choice:n,slots:i}=e;return n?n.isTangled?c`<div class="group-body">${tn(t,n)}</div>`:rn(t,n):M(t,i[0],void 0,{withDefault:!1})}function ai({choice:t}){return t?.options.some(({type:e})=>ii.includes(e.kind))?"wide":""}import{openFile as tr}from"./slim.js";var li=/((?<=^|[\s=])(?:"(?:[^"\\]|\\.)*"|'[^']*'))|(?:^|\s)#.*/g,Qo=/^[\w./-]+[=:][^\s=]*$/;function vt(t){return t.clipboardData?.getData("text/plain")??""}function fn(t){return t.slice(t.replace(li,"$1").length).trim()}function wt(t,e){let n=[],i=[];for(let o of t.split(/[\r\n]+/)){let r=o.replace(li,"$1"),s=[fn(o)].filter(Boolean),a=r.trim().replace(/^- +/,"");if(a==="")i.push(...s);else{for(let l of e?er(a.replace(/^export +(?=\w+=)/,"")):[a])n.push({text:l,above:i.splice(0),beside:[]});n.at(-1)?.beside.push(...s)}}return n.at(-1)?.beside.push(...i),n}function er(t){let e=t.split(/, */);return e.every(i=>Qo.test(i)&&(i.includes("=")||/:[A-Z]/.test(i)))?e:[t]}function di(t){let[,e=t,n,i]=/^(.+?)(=|:[ \t]+|:$|\t)(.*)$/.exec(t)??[];return[mn(e.trim()),i&&mn(n==="="?i:i.trim())]}function mn(t){return t.replace(/^"([^"\\]*)"$|^'([^']*)'$/,"$1$2")}function ci(t,e){let n=e.split("	");return t.flatMap((i,o)=>{let r=n.slice(o,o+1<t.length?o+1:void 0).join("	");return r===""?[]:[[i,r]]})}function pi(t){return t.match(/\w+/g)??[]}function ui(t,e){let n=Array.from(t.matchAll(/(\W*)(\w+)/g),([,r="",s=""])=>({separator:r,field:s})),i=[],o=e;return n.forEach(({separator:r,field:s},a)=>{if(!o.startsWith(r))return;o=o.slice(r.length);let l=n.slice(a+1).map(p=>o.indexOf(p.separator)),d=Math.min(o.length,...l.filter(p=>p>=0));d>0&&i.push([s,mn(o.slice(0,d))]),o=o.slice(d)}),i}function xt(t){for(let e of nr(t.replace(/\r\n?/g,`
`))){let n=tr(e),{value:i,readable:o,documents:r,problems:s,spellings:a}=n.inspect(),l=o&&r===1&&!s.some(({code:h})=>h.startsWith("syntax/")),d=n.locate("");if(!l||i===void 0||!d)continue;let p=new Map(a.map(({pointer:h,text:g})=>[h,g])),u=(h,g,y)=>{let b=p.get(y)??(typeof g=="object"?void 0:String(g)),J=(b===void 0?Object.entries(g??{}):[]).map(([A,W])=>u(A,W,O(y,A)));return $(g)&&J.sort((A,W)=>A.range.start.offset-W.range.start.offset),{key:h,value:g,text:b,parts:J,range:n.locate(y)??d,above:[],beside:[]}},f=u("",i,"");return ir(e,mi(f)),f}}function $t(t){let[e,n]=t.parts;return $(t.value)&&e&&!n&&e.parts.length>0?e:t}function nr(t){let e=" ".repeat(Array.from(t.matchAll(/\n( *)\S/g)).reduce((i,[,o=""])=>Math.min(i,o.length),80)),n=t.trim().replace(/,$/,"");return n.startsWith("{")?[n,`[${n}]`]:n.startsWith('"')?[t,`{${n}}`,`[${n}]`]:[t,e+t.trimStart(),e.slice(2)+t.trimStart()]}function mi(t){return t.parts.length>0?t.parts.flatMap(mi):[t]}function ir(t,e){let[n,i]=["",0];for(let{range:o}of e){let[r,s]=[Math.max(i,o.start.offset),Math.max(i,o.end.offset)];n+=t.slice(i,r)+t.slice(r,s).replace(/(^[|>].*)|./g,"$1"),i=s}for(let[o,r]of(n+t.slice(i)).split(`
`).entries()){let s=fn(r);if(!s)continue;let a=e.find(({range:l})=>l.end.line>o);a&&a.range.start.line>o+1?a.above.push(s):(a??e.at(-1))?.beside.push(s)}}var or=[{fields:["key","value","effect"],shorthand:"key=value:effect"},{fields:["name","value"],shorthand:"name=value"}];function fi(t,e,n,i,o){let r=o.target;if(!(r instanceof HTMLInputElement)||r.readOnly||n.secret||r.matches(".cell + .cell *"))return;let s=vt(o),a=n.type.kind==="object"?t.shape(n.type.shape):void 0,l=rr(s,a)?.map(b=>({value:hi(t,b,n.type),comments:bi(b,"")}))??sr(t,s,n.type,a,i);if(l.length===0)return;o.preventDefault();let d=t.current(n),p=D(d)||!le(n)&&r.selectionStart===0&&r.selectionEnd===r.value.length,u=Number(n.key)+(p?0:1),f=b=>O(e.pointer,u+b);t.typing=void 0;for(let b of l.slice(0,me).keys())t.layout.pinned.add(f(b));let h=l.flatMap((b,F)=>b.comments.map(J=>({...J,pointer:f(F)+J.pointer}))),g=l.map(({value:b})=>b),y=(b,F)=>F===0&&p?yi(f(0),d,b):[{op:"add",path:f(F),value:b}];t.session.keepingComments(h,()=>{v(t.current(e))?t.set(e,g):t.patch(g.flatMap(y))})}function rr(t,e){let n=e||t.trim().includes(`
`)?xt(t):void 0;if(!n)return;let i=({text:s,parts:a})=>e?a.some(({key:l})=>e.fields.some(({name:d})=>d===l)):s!==void 0;if(e&&i(n))return[n];let{value:o,parts:r}=$t(n);return Array.isArray(o)&&r.length>0&&r.every(i)?r:void 0}function hi(t,{value:e,text:n,parts:i},o){if(n!==void 0)return o?.kind==="string"?n:e;if(e===null)return null;let r=i.map(s=>[s.key,hi(t,s,gi(t,o,s.key))]);return Array.isArray(e)?r.map(([,s])=>s):Object.fromEntries(r)}function gi(t,e,n){return e?.kind==="object"?t.shape(e.shape).fields.find(({name:i})=>i===n)?.type:e&&"item"in e?e.item:void 0}function bi({above:t,beside:e,parts:n},i){return[{pointer:i,above:t,beside:e},...n.flatMap(o=>bi(o,O(i,o.key)))]}function sr(t,e,n,i,o){let r=i&&ar(i),s=wt(e,r!==void 0),a=d=>r&&!d.includes("	")?ui(r,d):ci(o,d);if(s.length<2&&!s.some(({text:d})=>i&&a(d).length>1))return[];let l=([d,p])=>[d,ue(gi(t,n,d)??n,p)];return s.map(({text:d,above:p,beside:u})=>({value:i?Object.fromEntries(a(d).map(l)):ue(n,d),comments:[{pointer:"",above:p,beside:u}]}))}function ar(t){let e=n=>t.fields.some(({name:i})=>i===n);return t.shorthand??or.find(({fields:n})=>n.every(e))?.shorthand}function yi(t,e,n){return!$(e)||D(e)||!$(n)||"$number"in n?[{op:e===void 0?"add":"replace",path:t,value:n}]:Object.entries(n).flatMap(([i,o])=>yi(O(t,i),k(e,i),o))}var vi={kind:"any"},lr=[{kind:"string"},{kind:"number"},{kind:"boolean"},{kind:"list",item:vi},{kind:"map",item:vi}];function ke(t,e){if(t.isKind&&ye(e.type))return{slot:e,picker:m};let n=wi(e.type),i=n.length>1?dr(t,e,n):n[0];if(!i||i===e.type)return{slot:e,picker:m};let o=s=>{let a=n[s.target.selectedIndex]??i;t.layout.members.set(e.pointer,a),t.layout.open.set(e.pointer,!0);let l=t.current(e);v(l)||t.set(e,cr(t,l,a)),t.focusNext=[`[data-type-of="${CSS.escape(e.pointer)}"]`],t.listener.redraw()},r=c`
    <select class="picker" data-type-of=${e.pointer} aria-label="Type of ${x(e)}" ?disabled=${e.locked} @change=${o}>
      ${n.map(s=>c`<option .selected=${j(s===i)}>${je(t,s)}</option>`)}
    </select>`;return{slot:{...e,type:i},picker:r}}function wi(t){return t.kind==="any"||t.kind==="unchecked"?lr:t.kind==="union"?t.members.flatMap(wi):[t]}function dr(t,{pointer:e,value:n},i){let o=i.find(a=>a===t.layout.members.get(e)),r=v(n)||T(n)||t.typing?.pointer===e,s=o??i[0];if(s){if(!r&&!(o&&!q(o)&&kt(t,o,n)>0))for(let a of i)kt(t,a,n)>kt(t,s,n)&&(s=a);return t.layout.members.set(e,s),s}}function kt(t,e,n){switch(e.kind){case"enum":return e.choices.some(i=>i.value===n)?2:0;case"integer":case"number":return+(typeof n=="number"||typeof n=="bigint");case"quantity":return+(typeof n=="number"||typeof n=="string");case"list":return Number(Array.isArray(n));case"map":return Number($(n));case"object":{if(!$(n))return 0;let{fields:i}=t.shape(e.shape),o=Object.keys(n),r=o.filter(a=>i.some(l=>l.name===a));return xi(t,e).some(([a,l])=>(k(n,a)??l)!==l)?.1:(r.length+1)/(o.length+1)}default:return+(typeof n===e.kind)}}function xi(t,e){return(e.kind==="object"?t.shape(e.shape).fields:[]).flatMap(({name:i,type:o})=>{let[r,s]=o.kind==="enum"?o.choices:[];return r&&!s?[[i,r.value]]:[]})}function cr(t,e,n){let i=typeof e!="object";switch(n.kind){case"object":{let o=t.shape(n.shape).fields.map(({name:r})=>[r,k(e,r)]);return Object.fromEntries([...o.filter(([,r])=>r!==void 0),...xi(t,n)])}case"map":return $(e)?e:{};case"list":return Array.isArray(e)?e:e===""?[]:[e];case"boolean":return String(e)==="true";case"integer":case"number":return i&&/^-?(0|[1-9]\d*)(\.\d+)?$/.test(String(e))?{$number:String(e)}:0;case"enum":return kt(t,n,e)>0?e:n.choices[0]?.value??"";default:return i?String(e):""}}function $i(t,e,n){let i=Array.isArray(e.value)?e.value:[],{blankItem:o}=t.layout;o.get(e.pointer)!==i.length&&o.delete(e.pointer);let r=Array.from({length:i.length+Number(o.has(e.pointer))},(g,y)=>y),s=mt(t,e,r,g=>O(e.pointer,g)),a=n.kind==="object"?t.shape(n.shape):void 0,l=N(e,"*",n),d=a&&ur(l,a,i),p=a&&!d?oi(t,e,l,a):[],u=r.length>=(e.field?.maxItems??Number.POSITIVE_INFINITY),f=g=>gr(t,e,N(e,g,n),{table:d,columns:p},i.length>me),h=d?.columns.map(mr);return c`
    <div class="rows ${d?.shape.shorthand?"keyed":""}" @keydown=${ht(()=>u||ki(t,e))}>
      ${h?c`<div class="row-head ${e.locked?"":"removable"}" aria-hidden="true">${h}</div>`:m}
      ${p.length>0?ri(p,e):m}
      ${$e(s,g=>g,f)}
    </div>
    ${ft(t,e,u?m:hn(t,e),r.length-s.length)}`}function hn(t,e){return ot(e,()=>ki(t,e))}function ki(t,e){t.session.pacer.flush();let n=pr(t,e).length,i=O(e.pointer,n);t.layout.blankItem.set(e.pointer,n),t.layout.reveal(i),t.focus(i)}function pr(t,e){let n=t.current(e);return Array.isArray(n)?n:[]}function ur(t,e,n){let{fields:i,shorthand:o}=e;if(i.length===0||i.length>yt||!i.every(un)||i.some(({when:d})=>d))return;let r=d=>N(t,d.name,d.type,d),s=i.map(r).filter(({hidden:d})=>!d);if(!o)return{shape:e,columns:s};let a=pi(o),l=({name:d,type:p})=>!a.includes(d)&&p.kind!=="enum"&&n.every(u=>k(u,d)===void 0);return{shape:e,columns:s.filter(({field:d})=>d&&(d.required||!l(d)))}}function Si(t){let[e,n]=[x(t),t.field?.unit];return n&&!n.startsWith(e)?`${e} (${n})`:e}function mr(t){let e=Si(t);return c`<span class=${t.type.kind==="enum"?"menu":m} title=${e}>${e}</span>`}function fr(t,e,{key:n,type:i,field:o},r){let s=N(e,n,i,o);return c`
    <div class="cell ${i.kind==="enum"?"menu":""}">
      <span class="cell-head" aria-hidden="true">${Si(s)}</span>
      ${s.hidden?m:C(t,s,`${r} ${x(s)}`,x(s))}
    </div>`}function hr(t,e){let i=(e.type.kind==="object"?Y(e,t.shape(e.type.shape)):[]).find(({field:o,type:r})=>o?.required&&r.kind==="string");return i&&!i.secret&&!i.hidden&&typeof i.value=="string"&&!T(i.value)?i.value:void 0}function gr(t,e,n,{table:i,columns:o},r){let s=`${Le(e)} ${Number(n.key)+1}`;if(n.hidden)return pe(t,n,s);let l=B(t,n,()=>{t.layout.blankItem.delete(e.pointer),t.unset(n)&&t.layout.forgetChoicesIn(e.pointer)},s),{slot:d,picker:p}=ke(t,n),f=(i?.columns??o.map(({slots:y})=>y[0])).map(({key:y})=>String(y)),h=y=>fi(t,e,d,f,y);if(R(d)&&d.type.kind==="object"&&o.length>0)return si(t,d,t.shape(d.type.shape),{columns:o,label:s,remove:l,paste:h});if(R(d)&&!i)return e.field?.maxItems!==1||n.key!==0||p!==m?K(t,n,s,{actions:l,folded:r,summary:t.serverAddsDefaults?hr(t,d):void 0}):c`<div class="controls only" data-pointer=${n.pointer}><div>${E(t,d)}${oe(t,d)}</div>${l}</div>`;let g=(y,b)=>c`
    <div class="row" data-pointer=${n.pointer} @paste=${h}><div class="controls">${y}${l}</div>${b}</div>`;return!i||!R(d)?g([p,C(t,d,s)],[M(t,d),ut(t,d,s)]):g(i.columns.map(y=>fr(t,d,y,s)),[E(t,d),Y(d,i.shape).map(y=>y.hidden?pe(t,y,x(y)):M(t,y)),pn(t,d,i.shape)])}var Oi=0,St=class{constructor(e){this.rows=[];this.#t=!1;this.#e=e}#e;#t;get hasUnwritten(){return this.rows.some(e=>e.key===void 0)}pointerOf(e){if(e.key!==void 0)return e.place?.key!==e.key&&(e.place={key:e.key,pointer:O(this.#e,e.key)}),e.place.pointer}append(){let e={id:Oi++};return this.rows.push(e),e}delete(e){this.rows=this.rows.filter(n=>n!==e)}followText(e){let n=i=>k(e,i)!==void 0;this.rows=this.rows.filter(({key:i})=>i===void 0||n(i));for(let i of this.rows)i.settledKey=i.key,i.isFreed=i.takenKey!==void 0&&!n(i.takenKey);this.#t=!1}match(e){if(e.length===this.rows.length&&e.every((s,a)=>this.rows[a]?.key===s)){this.#t=!0;return}let n=new Map(this.rows.map(s=>[s.key,s])),i=new Set(e),o=s=>n.get(s)??{id:Oi++,key:s,settledKey:s},r=this.rows.filter(({key:s})=>s===void 0||this.#t&&i.has(s));this.rows=this.#t?[...r,...e.filter(s=>!n.has(s)).map(o)]:[...e.map(o),...r],this.#t=!0}problemOf({key:e,takenKey:n,isFreed:i,held:o}){if(n!==void 0&&i)return{code:"editor/unwritten-key",severity:"error",message:`the key ${JSON.stringify(n)} is free now, but its row is not written yet`,help:"Write the row, or remove it.",pointer:O(this.#e,n)};if(n!==void 0)return{code:"editor/duplicate-key",severity:"error",message:`duplicate key: another row already has ${JSON.stringify(n)}`,help:"Choose another key, or remove one of the two rows. This key is not written until then.",pointer:O(this.#e,n)};if(!(e!==void 0||!o))return{code:"editor/missing-key",severity:"error",message:"a new row has a value but no key",pointer:this.#e}}problems(){return this.rows.flatMap(e=>this.problemOf(e)??[])}};var fe=class{#e;#t;constructor(e,n){this.#e=e,this.#t=n,this.itemType="item"in n.type?n.type.item:n.type,this.rows=e.layout.maps.get(n.pointer)??new St(n.pointer),e.layout.maps.set(n.pointer,this.rows)}slot(e){return N(this.#t,e,this.itemType)}add(){let e=this.#e,n=this.rows.rows.find(i=>i.key===void 0&&!this.rows.problemOf(i))??this.rows.append();e.layout.open.set(this.#t.pointer,!0),e.focusNext=[`[data-row="${n.id}"]`],e.listener.redraw()}rename(e,n){let i=e.takenKey!==void 0,o=n!==e.key&&this.#n(n);e.takenKey=o?n:void 0,e.isFreed=!1,this.#i(e,o||n===""&&e.settledKey===void 0?e.settledKey:n),(o||i)&&this.#e.listener.changed(),this.#e.listener.redraw()}settle(e){e.settledKey=e.key;for(let n of this.rows.rows)n.takenKey!==void 0&&!this.#n(n.takenKey)&&(this.rename(n,n.takenKey),n.settledKey=n.key)}hold(e,n){e.held=n,this.#e.listener.changed(),this.#e.listener.redraw()}remove(e){e.key!==void 0&&!this.#e.unset(this.slot(e.key))||(this.rows.delete(e),this.rows.problemOf(e)&&this.#e.listener.changed(),this.settle(e))}paste(e,n){let i=br(n);if(i.length<2&&i[0]?.value===void 0)return!1;let o=this.#e;this.settle(e);let r=new Map,s=i.map(({key:a,value:l,above:d,beside:p},u)=>{let f=u===0&&e.key===void 0?e:this.rows.append(),h=l??f.held??"",g=this.#n(a)||r.has(a);return Object.assign(f,g?{takenKey:a,isFreed:!1,held:h}:{key:a,settledKey:a,takenKey:void 0}),g||r.set(a,ue(this.itemType,h)),u<me&&o.layout.pinned.add(O(this.#t.pointer,a)),{above:d,beside:p,pointer:g?void 0:this.slot(a).pointer}});return o.session.keepingComments(s,()=>{o.current(this.#t)?o.patch(Array.from(r,([a,l])=>({op:"add",path:this.slot(a).pointer,value:l}))):o.set(this.#t,Object.fromEntries(r))}),r.size===0&&o.listener.changed(),!0}#n(e){return k(this.#e.current(this.#t),e)!==void 0}#i(e,n){if(n===e.key)return;let i=this.#e,{id:o,settledKey:r}=e,s=this.slot(n??""),a=l=>n===r?[]:r===void 0?[_(l,s,this.#o(e))]:[{op:"move",from:this.slot(r).pointer,path:s.pointer}];i.session.retype({place:`row ${o} ${r}`,patchesFor:a})&&(e.key=n,n!==void 0&&(i.layout.pinned.add(s.pointer),i.focused=s.pointer))}#o({held:e=""}){let{kind:n}=this.itemType;return n==="list"?[]:n==="object"||n==="map"?{}:ue(this.itemType,e)}};function br(t){let e=xt(t),{value:n,parts:i=[]}=e?$t(e):{};return $(n)&&i.every(({key:r,text:s,value:a})=>!/[=\t]/.test(r)&&(s!==void 0||a===null))?i.map(({key:r,text:s="",above:a,beside:l})=>({key:r,value:s,above:a,beside:l})):wt(t,!0).map(({text:r,above:s,beside:a})=>{let[l,d]=di(r);return{key:l,value:d,above:s,beside:a}})}var yr=30;function Ti(t,e){return gn(t,e,new fe(t,e),Object.keys(e.value??{}),bn(t,e))}function gn(t,e,n,i,o=m){let{itemType:r}=n;n.rows.match(i);let{rows:s}=n.rows,a=mt(t,e,s,d=>n.rows.pointerOf(d)),l=d=>{let p=n.rows.pointerOf(d),u=k(e.value,d.key??""),f=r.kind==="string"&&typeof u=="string"&&p!==void 0&&p!==t.focused&&d.takenKey===void 0&&t.problemsWithin(p).length===0;return U(f?[p,u,e.secret,e.locked]:[{}],()=>vr(t,e,n,d))};return c`
    <div class="rows ${a.length>yr?"many":""}" @keydown=${ht(()=>n.add())}>${$e(a,d=>d.id,l)}</div>
    ${ft(t,e,o,s.length-a.length)}`}function bn(t,e){return ot(e,()=>new fe(t,e).add())}function vr(t,e,n,i){let o=Le(e),r=n.slot(i.key??"");if(t.slots.set(r.pointer,r),i.key!==void 0&&i.key===i.settledKey){if(r.hidden)return c`${pe(t,r,`${o} ${i.key}`)}`;if(r.settings.label)return K(t,r)}let s=B(t,r,()=>n.remove(i),`${o} ${i.takenKey??i.key??""}`.trim()),a=n.rows.problemOf(i),l=c`<button type="button" class="fix" @click=${()=>n.settle(i)}>Write the row</button>`,{value:d,below:p}=i.key===void 0?xr(n,i,o):wr(t,r,o);return c`
    <div class="row entry" data-pointer=${i.key===void 0?m:r.pointer}>
      <div class="controls">${$r(t,r,n,i,o)}${d}${s}</div>
      ${a?c`<div class="notes" id="row${i.id}">${ie(a,i.isFreed?l:m)}</div>`:m}
      ${p}
    </div>`}function wr(t,e,n){let{slot:i,picker:o}=ke(t,e);return R(i)?{value:o,below:c`<div class="group-body">${E(t,i)}${oe(t,i)}</div>`}:{value:[o,C(t,i,`${n} ${i.key} value`)],below:M(t,i)}}function xr(t,e,n){let{secret:i,type:o}=t.slot(""),r=a=>t.hold(e,a.target.value),s=c`
    <input type=${i?"password":"text"} aria-label="New ${n} value" placeholder="value"
      .value=${j(e.held??"")} @input=${r} />`;return{value:q(o)?m:s,below:m}}function $r(t,e,n,i,o){let r=i.key===void 0?[]:t.problemsWithin(e.pointer).filter(p=>kr(t,p)),s=i.takenKey===void 0?X(r):"error",a=p=>{let{value:u}=p.target;i.key===void 0?n.rename(i,u):t.session.pace(()=>n.rename(i,u))},l=()=>{t.session.pacer.flush(),n.settle(i)},d=p=>{e.locked||q(e.type)||n.paste(i,vt(p))&&p.preventDefault()};return c`
    <input class="key" data-row=${i.id} aria-label="${o} key" placeholder="key" title=${i.key??m} ?readonly=${i.key===i.settledKey&&i.key!==void 0?e.locked:e.parent?.locked}
      aria-describedby="row${i.id} ${Ie(e.pointer)} ${de}" aria-invalid=${s==="error"?"true":m}
      data-severity=${s??m} .value=${j(i.takenKey??i.key??"")}
      @input=${a} @blur=${l} @paste=${d} />`}function kr({session:t},{range:e}){return e!==void 0&&t.text[e.end.offset]===":"}function Ri(t,e,n,i){let o=new fe(t,e),r=e.field?.usualKeys??[],s=f=>o.rows.rows.some(h=>h.key===f),a=r.filter(f=>!s(f)).map(f=>Sr(e,f,o)).filter(({hidden:f})=>!f),l=Object.keys(e.value??{}).filter(f=>!a.some(h=>h.key===f)),d=f=>c`
    <label class="named"><span class="muted">${x(f)}</span>${C(t,f,`${n} ${x(f)}`)}</label>`,p=c`
    <button type="button" class="icon-button" title="Add another" aria-label="Add to ${n}" data-add=${e.pointer} @click=${()=>o.add()}>${w("add")}</button>`,u=[E(t,e),a.map(f=>M(t,f))];return c`
    ${re(e,n,[a.map(d),e.locked?m:p,i],u)}
    <div class="other-keys">${gn(t,e,o,l)}</div>`}function Sr(t,e,{itemType:n}){let i=t.field&&{...t.field,type:n,required:!1,usualKeys:void 0};return N(t,e,n,i)}function K(t,e,n=x(e),i={}){let{slot:o,picker:r}=ke(t,e);if(t.slots.set(o.pointer,o),!R(o)){let s=i.actions??(xe(o)?m:B(t,o)),a=[M(t,o),o.type.kind==="enum"?ct(t,Je(t,o)):m];return re(o,n,[r,C(t,o,n),Tr(o),s],a)}if(o.field?.usualKeys)return Ri(t,o,n,i.actions);if(o.field?.inline&&o.type.kind==="list"&&!o.settings.label)return Or(t,o,n);if(Fr(t,o)){let s=o.type.kind==="list"?hn(t,o):bn(t,o),a=o.locked?c`<span class="muted">none</span>`:s;return re(o,n,[r,a,i.actions],M(t,o))}return Rr(t,o,n,{...i,actions:[r,i.actions]})}function Or(t,e,n){return D(e.value)&&e.field?.required&&!e.locked&&(t.layout.blankItem.set(e.pointer,0),t.layout.open.set(O(e.pointer,0),t.layout.open.get(O(e.pointer,0))??!0)),c`<div role="group" aria-label=${n} data-pointer=${e.pointer}>${E(t,e)}${oe(t,e)}</div>`}function re(t,e,n,i){return c`
    <div class="field" data-pointer=${t.pointer}>
      <label for=${R(t)?m:`control${t.pointer}`} title=${e}>${Fi(e)}${Mi(t)}</label>
      <div class="controls">${n}</div>
      ${i}
    </div>`}function Tr({field:t}){return t?.unit?c`<span class="unit muted">${t.unit}</span>`:m}function oe(t,e){let{type:n}=e;return n.kind==="object"?gt(t,e,t.shape(n.shape)):n.kind==="list"?$i(t,e,n.item):n.kind==="map"?Ti(t,e):m}function Rr(t,e,n,{actions:i,folded:o=!1,summary:r}){let{pointer:s,field:a,value:l}=e,d=t.problemsWithin(s),{open:p}=t.layout;!p.has(s)&&Mr(e,o,d.length>0)&&p.set(s,!0);let u=p.get(s)??!1,f=()=>{p.set(s,!u),t.listener.redraw()},h=e.type.kind==="object"?m:c`<span class="count">${Object.keys(l??[]).length}</span>`,y=a&&!a.required&&(!a.primary||t.serverAddsDefaults)&&e.type.kind==="object"&&l!==void 0;return c`
    <div class="group" role="group" aria-label=${n} data-pointer=${s}>
      <div class="group-head">
        <button type="button" class="fold" aria-expanded=${u} @click=${f}>
          ${w("chevron")}<span>${Fi(n)}${Mi(e)}</span>${h}
          ${r?c`<span class="summary muted">${r}</span>`:m}
          ${a?.readOnly?c`<span class="count">read-only</span>`:m}
          ${!u&&d.length>0?c`<span class="count ${X(d)}">${Ce(d)}</span>`:m}
        </button>
        ${i}${y?B(t,e):m}
      </div>
      ${u?U(t.sourcesOf(e),()=>c`<div class="group-body">${E(t,e)}${ut(t,e,n)}${oe(t,e)}</div>`):m}
    </div>`}function Mr({field:t,value:e,parent:n},i,o){if(t?.readOnly)return!1;if(o)return!0;if(!v(e))return!i;let r=typeof n?.key=="number"||n?.field?.inline===!0;return(!v(n?.value)||!n?.parent||r)&&(!t||t.primary||t.required)}function Fr({layout:t},{type:e,value:n,pointer:i}){return e.kind!=="object"&&D(n)&&!t.blankItem.has(i)&&!t.maps.get(i)?.hasUnwritten}function Mi({field:t}){return t?.required?c`<span class="required" aria-hidden="true">*</span>`:m}function Fi(t){return t.length<20?t:t.split(/(?<=[a-z])(?=[A-Z])/).map(e=>c`${e}<wbr />`)}function Ai(t){let{session:e}=t,n=_n(e.base,e.maskedSubject,e.readonly,t.patterns),o={handleEvent:()=>{e.pacer.flush(),e.burst.end()},capture:!0},r=R(n)?[E(t,n),gt(t,n,t.shape(0))]:K(t,n,"document");return c`
    <div class="pane form" part="form">
      <div class="pane-head">
        <span class="title">Form</span><span class="muted name">${e.model.name}</span>
      </div>
      ${e.inspection.readable?m:Lr(t)}
      <form class="scroller" aria-label="${e.model.name} form" novalidate autocomplete="off" spellcheck="false" autocapitalize="off"
        tabindex=${e.inspection.readable?m:0}
        @submit=${s=>s.preventDefault()}
        @focusin=${s=>Cr(t,s.target)}
        @focusout=${o} @paste=${o}>
        <fieldset ?disabled=${!e.inspection.readable}>${r}</fieldset>
      </form>
      ${Un(t)}
    </div>`}function Ei(t,e){let n=e.querySelector(".form form");if(!n)return;(t.problems.length>0||n.querySelector('[aria-invalid="true"]'))&&Ar(n,t.problems);let o=t.focusNext.splice(0).map(r=>n.querySelector(r)).find(Boolean);o&&queueMicrotask(()=>Er(o).focus())}function Er(t){return t.querySelector("input, select:enabled, textarea")??t.querySelector("button")??t}function Pr(t){let e=t.closest(".form")?.querySelector(".help-bar");if(!e||!t.matches("input, select, textarea"))return;t.getBoundingClientRect().bottom>e.getBoundingClientRect().top&&t.scrollIntoView({block:"end"})}function Cr(t,e){requestAnimationFrame(()=>Pr(e));let n=e.getAttribute("name")??e.closest("[data-pointer]")?.getAttribute("data-pointer");typeof n!="string"||n===t.focused||(t.focused=n,t.listener.focused(n),t.listener.redraw())}function Lr({session:t}){let e=t.inspection.problems.find(n=>n.code.startsWith("syntax/"));return c`
    <p class="notice warning" role="status">
      ${w("warning")}
      <span>
        The text cannot be read${e?.range?` at line ${e.range.start.line}`:""}.
        The form holds its last good state and waits until the text is mended.
        ${e&&!t.readonly?we(e,()=>t.fix(e)):m}
      </span>
    </p>`}var Ot=class extends Fn{static{this.formAssociated=!0}#e=this.attachInternals();#t="";#n=!1;constructor(){super(),this.addEventListener("focusout",()=>this.tellForm())}get name(){return this.getAttribute("name")??""}set name(e){this.setAttribute("name",e)}get disabled(){return this.hasAttribute("disabled")}set disabled(e){this.toggleAttribute("disabled",!!e)}get form(){return this.#e.form}get labels(){return this.#e.labels}get willValidate(){return this.#e.willValidate}get validity(){return this.#i.validity}get validationMessage(){return this.#i.validationMessage}checkValidity(){return this.#i.checkValidity()}reportValidity(){return this.#i.reportValidity()}setCustomValidity(e){this.#t=String(e),this.tellForm()}formAssociatedCallback(){this.tellForm()}formDisabledCallback(e){this.#n=e,this.requestUpdate()}formResetCallback(){this.reset(),this.tellForm()}get isDisabled(){return this.#n}tellForm(){this.form&&this.#o()}get#i(){return this.#o(),this.#e}#o(){this.#e.setFormValue(this.text,null);let e=this.#t||jr(()=>this.report),i=['[aria-invalid="true"]',".problems button","input, button"].map(o=>this.shadowRoot?.querySelector(o)).find(Boolean);this.#e.setValidity({customError:e!==""},e,i??void 0)}};function jr(t){try{let[e,...n]=t().problems.filter(({severity:o})=>o==="error");if(!e)return"";let i=z(e.pointer);return`${i&&`${i}: `}${e.message}${n.length>0?` (and ${n.length} more)`:""}`}catch(e){return`The document is not checked: ${e instanceof Error?e.message:e}`}}function Be(t){try{return t()}catch(e){return c`<p class="notice error" role="alert">${e instanceof Error?e.message:e}</p>`}}function Se(t,e,n,i,o=!1){let r=s=>c`
    <button type="button" aria-pressed=${s===n} ?disabled=${o} @click=${()=>i(s)}>
      ${e[s]}
    </button>`;return c`<div class="segmented" role="group" aria-label=${t}>${Object.keys(e).map(r)}</div>`}var Dr=2500;function Tt(t,e,n="",i="Copied"){return c`
    <button type="button" class="button ${n}" ?disabled=${!e} @click=${async r=>{let s=r.currentTarget.nextElementSibling;if(s)try{await navigator.clipboard.writeText(e),s.textContent=i,setTimeout(()=>s.replaceChildren(),Dr)}catch{s.textContent="This browser refused to copy. Select the text and copy it yourself."}}}>${w("copy")}${t}</button>
    <span class="copy-status" role="status"></span>`}function Rt(t,e,n=""){return L(t,e)?[]:Array.isArray(t)&&Array.isArray(e)?Nr(t,e,n):!$(t)||!$(e)||Q(t)||Q(e)?[{pointer:n,before:t,after:e}]:Object.keys({...t,...e}).flatMap(i=>Rt(k(t,i),k(e,i),O(n,i)))}function Nr(t,e,n){let i=0;for(;i<Math.min(t.length,e.length)&&L(t.at(-1-i),e.at(-1-i));)i++;let[o,r]=[t.slice(0,t.length-i),e.slice(0,e.length-i)],s=Math.max(o.length,r.length);return Array.from({length:s},(a,l)=>Rt(o[l],r[l],O(n,l))).flat()}function Pi(t,e,n){let i=S(e,"/metadata/name");if(typeof i!="string"||!/^\w/.test(i)||T(i))return{obstacle:`A kubectl command needs the name of the ${t} that was loaded.`};if(!$(n)||yn(n))return{obstacle:"A kubectl command cannot carry a secret or a value that is not yet known."};let o=S(e,"/metadata/namespace");if(o!==void 0&&yn(o))return{obstacle:`A kubectl command needs the namespace of the ${t} that was loaded.`};let r=o&&t!=="Node"?` --namespace=${Mt(String(o))}`:"",s=(p,u="")=>`kubectl patch ${Mt(t.toLowerCase())} ${Mt(i)}${r}${u} --type merge -p ${Mt(at(p))}`,{status:a,...l}=n,d=[];return Object.keys(l).length>0&&d.push(s(l)),a!==void 0&&d.push(s({status:a}," --subresource status")),d.length>0?{command:d.join(`
`)}:{obstacle:"There is nothing for kubectl to patch."}}function Mt(t){return/^[\w.-]+$/.test(t)?t:`'${t.replaceAll("'",String.raw`'\''`)}'`}function yn(t){return Q(t)||T(t)?!0:typeof t=="object"&&t!==null&&Object.values(t).some(yn)}var vn=200;function Ft(t){if(!t.inspection.readable)return c`<p class="empty">The text cannot be read, so there is nothing to compare until it is mended.</p>`;let[e,n]=[t.loadedSubject,t.maskedSubject??{}],i=Rt(Re(e??{},t.loadedExpressions),Re(n,t.shown.expressions));return i.length===0?c`<p class="empty">No value has changed since this document was loaded.</p>`:c`
    <div class="changes">
      ${i.slice(0,vn).map(Ir)}
      ${i.length>vn?c`<p class="muted">And ${P(i.length-vn,"more change")}.</p>`:m}
      ${e===void 0?m:Jr(t,e,n)}
    </div>`}function Ir({pointer:t,before:e,after:n}){let i=(o,r)=>Ne(r).map(s=>`${o} ${s}`).join(`
`);return c`
    <div class="change">
      <code>${z(t)||"The whole document"}</code>
      ${e===void 0?m:c`<del>${i("-",e)}</del>`}
      ${n===void 0?m:c`<ins>${i("+",n)}</ins>`}
    </div>`}function Jr(t,e,n){let{model:i}=t,o=l=>i.withDefaults?.(l).value??l,r=i.validateUpdate?.(o(e),o(n));if(!r)return m;if(!t.loadedIsReadable)return c`<p class="muted">The text that was loaded could not be read, so no update can be judged.</p>`;let{tone:s,words:a}=Vr(r);return c`
    <p class="verdict ${s}">${w(s)}${a}</p>
    ${ve(r.problems)}
    ${r.valid&&i.patch?_r(i,e,n):m}`}function Vr({valid:t,unchecked:e}){return t?e.length===0?{tone:"valid",words:"This update would be accepted"}:{tone:"warning",words:`No errors in this update, but ${P(e.length,"value")} not checked`}:{tone:"error",words:"This update would be refused"}}function _r(t,e,n){let i;try{i=t.patch?.(e,n)??{}}catch(r){if(!(r instanceof Error))throw r;return c`<p class="muted">There is no kubectl command: ${r.message}.</p>`}let o=Pi(t.describe().kind??t.name,e,i);return"obstacle"in o?c`<p class="muted">${o.obstacle}</p>`:c`<pre class="command">${o.command}</pre><div>${Tt("Copy command",o.command)}</div>`}var se=19,Ci=150,Ke=10,At=class{#e;#t;#n="written";#i;#o=0;#s={top:0,height:0};#a;#r="";constructor(e,n){this.#e=e,this.#t=n}render(){let{model:e,shown:n,inspection:i,baseline:o,base:r,burst:s,text:a}=this.#e,l={written:"As written",...e.withDefaults&&{defaults:"With defaults"},...e.dryRun&&{stored:"As stored"},diff:"Diff"};this.#n in l||(this.#n="written");let d=p=>{this.#n=p,this.#i=void 0,this.#t()};return c`
      <div class="pane preview" part="preview" role="group" aria-label="JSON preview">
        <div class="pane-head"><span class="title">JSON</span>${Se("Preview",l,this.#n,d)}</div>
        <div class="scroller ${i.readable?"":"stale"}" tabindex="0" @scroll=${p=>this.#c(p.target)}>
          ${s.explains(a)?V:U([n,i.readable,r,o,this.#n,this.#o],()=>Be(()=>this.#d()))}
        </div>
      </div>`}afterDrawn(e){let n=e.querySelector(".preview .scroller");if(!n||this.#a===void 0)return;let i=this.#a*se;this.#a=void 0;let o=()=>i>=this.#s.top&&i+2*se<=this.#s.top+this.#s.height;o()||(this.#s={top:n.scrollTop,height:n.clientHeight},o()||(n.scrollTop=i-this.#s.height/3))}#d(){let{model:e,shown:n,resource:i,maskedSubject:o}=this.#e;if(this.#n==="diff")return Ft(this.#e);if(this.#n==="written"){let a=Re(o,n.expressions);return a!==void 0?this.#l(a):c`<p class="empty">${i?"This is not read as data. It is in the text.":"Nothing is written yet."}</p>`}if(this.#n==="stored"&&!this.#e.inspection.readable)return c`<p class="empty">The text cannot be read, so the server would store nothing.</p>`;let r=e.withDefaults?.(o??{}).value,s=this.#n==="stored"?e.dryRun?.(r):void 0;return s&&!s.valid?c`<p class="empty">The server would refuse this, and store nothing.</p>${ve(s.problems)}`:this.#l(s?s.value:r)}#l(e){let n=Qt(this.#i,e),{loads:i,replacements:o,subjectKey:r,base:s}=this.#e,a=`${i} ${o} ${r} ${s}`;n!==void 0&&(this.#a=a===this.#r?n:0),this.#r=a,this.#i=e;let l=De(e),d=l<=Ci?Ci:Math.ceil(innerHeight/se)+2*Ke,p=Math.max(0,Math.min(this.#o,l-d)),u=Ne(e,p,p+d),f=Math.max(...u.map(b=>b.replace(/[^ -~]/g,"  ").length)),g=`width: ${Math.ceil(f/Ke)*Ke+4}ch; height: ${l*se}px; padding-top: ${p*se}px`,y=u.map(b=>U([b],()=>Br(b)));return c`<pre class="json" .style=${g}>${y}</pre>`}#c({scrollTop:e,clientHeight:n}){this.#s={top:e,height:n};let i=Math.max(0,Math.floor(e/se/Ke)-1)*Ke;i!==this.#o&&(this.#o=i,this.#t())}};function Br(t){let[,e,n,i="",o]=/^( *)("(?:[^"\\]|\\.)*": )?(.*?)(,?)$/s.exec(t)??[],r=i.startsWith('"')?"token-string":/^[-\w]/.test(i)?"token-literal":m;return c`<div>${e}<span class="token-key">${n}</span><span class=${r}>${i}</span>${o}</div>`}var Kr=1e3,Ur=32e6,Oe=class{#e=[];#t=[];#n;get canUndo(){return this.#e.length>0}get canRedo(){return this.#t.length>0}recordKey(e,n,i){let o=performance.now(),{adds:r,removes:s,breaksLine:a}=Wr(e,n),l=this.#n?.group===i&&o-this.#n.time<Kr?this.#n:void 0,d=l!==void 0&&!(s&&l.hasAdded)&&!a;d||this.record({text:e}),this.#n={group:i,time:o,hasAdded:r||d&&l.hasAdded}}record(e){this.#n=void 0,this.#t=[],this.#e.push(e);let n=this.#e.reduce((i,o)=>i+o.text.length,0);for(;n>Ur&&this.#e.length>1;)n-=this.#e.shift()?.text.length??0}textsSinceLoad(){let e=this.#e.findLastIndex(n=>n.baseline!==void 0);return this.#e.slice(e+1).map(n=>n.text)}markAsLoad(e){let n=this.#e.at(-1);n&&(n.baseline??=e),this.#n=void 0}travel(e,n){let[i,o]=e==="undo"?[this.#e,this.#t]:[this.#t,this.#e],r=i.pop();return r&&o.push(r.baseline===void 0?{text:n.text}:n),this.#n=void 0,r}};function Wr(t,e){let{from:n,to:i,insert:o}=I(t,e),r=l=>l.replace(/^null$|^["']|["']$/g,""),[s,a]=[r(t.slice(n,i)),r(o)];return{adds:a!=="",removes:!a.includes(s),breaksLine:/^\r?\n/.test(o)}}function Li(t){let{version:e,text:n,baseline:i,conversion:o,shown:r}=t??{};if(typeof e=="number"&&e>1)throw new TypeError(`This state has version ${e}, and was saved by a newer release of the editor.`);if(e!==1||typeof n!="string"||typeof i!="string")throw new TypeError("This is not a state of the editor. Give restoreState what saveState returned.");let s=(o?.from==="yaml"||o?.from==="json")&&typeof o.original=="string"&&typeof o.result=="string",a=Array.isArray(r)&&r.every(l=>Number.isInteger(l)&&l>=0);return{version:e,text:n,baseline:i,...s&&{conversion:o},shown:a?r:[]}}import{edit as es,openFile as ts}from"./slim.js";import{edit as Hr,emitAll as qr,openFile as Ue,stringify as zr}from"./slim.js";function Di(t,e,n,i){let o=n.replace(/^\ufeff?(---\s*\n)?/,"").trimEnd(),{format:r}=Ue(t,i).check({values:!1}),{value:s,readable:a,documents:l}=Ue(t,i).inspect(),d=()=>Ue(o).inspect().value??{};if(e==="hcl")return ji(o,"terraform",i,u=>Et(t,`
`,u));if(r==="pulumi-yaml")return ji(o,"pulumi-yaml",i,u=>Gr(t,s,u));if(l===0&&a)return Et(t,"",o);if(r!==void 0&&r!=="kubectl"&&r!=="value")return{obstacle:"This file is a record that a tool has written, so nothing can be added to it."};let p=Array.isArray(s)?"":S(s,"/kind")==="List"?"/items":void 0;return p!==void 0&&l===1?wn(t,[[`${p}/-`,d()]]):e==="json"?Et(t,"",zr(d(),"json")):Et(t,/(^|\n)---\s*$/.test(t)?"":`---
`,o)}function Et(t,e,n){let i=/\r\n|\n|\r/.exec(t)?.[0]??`
`,o=l=>l.replace(/\r?\n/g,i),a=(/^\ufeff?$/.test(t)?t:t+o(/[\r\n]$/.test(t)?e:`
${e}`))+o(`${n.trimEnd()}
`);return{text:a,offset:a.trimEnd().length}}function ji(t,e,n,i){let{found:o}=Ue(t,{...n,fileName:void 0}).check(),{code:r,problems:s}=qr(o,e);return o.length>0&&r?i(r):{obstacle:`That cannot be added to this file: ${s.find(({severity:l})=>l==="error")?.message??"it is of no type that is known"}.`}}function Gr(t,e,n){let i=S(Ue(n).inspect().value,"/resources");if(!$(i))return{obstacle:"That holds no resource for a Pulumi program."};if(!$(S(e,"/resources")))return wn(t,[["/resources",i]]);let o=s=>["/resources","/variables","/config"].some(a=>S(e,O(a,s))!==void 0),r=s=>{let a=s;for(let l=2;o(a);l++)a=`${s}-${l}`;return a};return wn(t,Object.entries(i).map(([s,a])=>[O("/resources",r(s)),a]))}function wn(t,e){let n=Hr(t,e.map(([r,s])=>({op:"add",path:r,value:s})));if(n.problems[0])return{obstacle:`That cannot be added to this file: ${n.problems[0].message}.`};let{from:i,insert:o}=I(t,n.text);return{text:n.text,offset:i+Math.floor(o.length/2)}}var Pt=class{#e;#t;#n=Number.NEGATIVE_INFINITY;#i;constructor(e){this.#e=e}press(e){let[n,i]=[this.#n,performance.now()];return this.#n=i,e.length>=2e4&&i-n<200}extend(e){this.#t=e,clearTimeout(this.#i),this.#i=setTimeout(()=>this.end(),200)}explains(e){return e===this.#t}end(){this.#t!==void 0&&(this.#t=void 0,this.#e())}};var We=class{#e=new Map;remember(e,n,i){let{from:o,to:r,insert:s}=I(n,i);this.#e.set(e,{from:o,to:o+s.length,taken:n.slice(o,r)})}follow(e,n){if(this.#e.size===0)return;let{from:i,to:o,insert:r}=I(e,n),s=r.length-(o-i);for(let a of this.#e.values())i<a.from&&Object.assign(a,{from:a.from+s,to:a.to+s})}reopen(e,n,i){let o=this.#e.get(e);if(!o)return;let r=n.slice(0,o.from)+o.taken+n.slice(o.to),s=i.edit(r,[{op:"remove",path:e}]);if(!(s.problems.length>0||xn(s.text,r)!==n))return i.edit(r,[{op:"replace",path:e,value:null}]).text}};function xn(t,e){return t.trim()==="{}"&&!e.trimStart().startsWith("{")?"":t}function Ni({above:t,beside:e}){return t.length+e.length>0}function Ii(t,e,n){let i=/\r\n|\n|\r/.exec(t)?.[0]??`
`,o=[];for(let{pointer:d,above:p,beside:u}of e){let f=d===void 0?void 0:n.locate(t,d)?.start.offset;if(f===void 0)continue;let h=Math.max(t.lastIndexOf(`
`,f-1),t.lastIndexOf("\r",f-1)),g=Math.max(h+1,Number(t.startsWith("\uFEFF"))),[y="",b=""]=/^([ \t]*).*/.exec(t.slice(g))??[];o.push({at:g,added:p.map(F=>b+F+i).join("")}),o.push({at:g+y.length,added:u.map(F=>` ${F}`).join("")})}let[r,s]=["",0];for(let{at:d,added:p}of o.sort((u,f)=>u.at-f.at))r+=t.slice(s,d)+p,s=d;r+=t.slice(s);let[a,l]=[n.inspect(t),n.inspect(r)];return l.readable&&a.syntax!=="json"&&L(a.value,l.value)?r:void 0}import{stringify as Yr}from"./slim.js";var He={yaml:"YAML",json:"JSON"};function Ji(t,e,n){let i=s=>{let a=Yr(e.value??{},s);return s==="yaml"&&a.trim()==="{}"?"":a},o=e.syntax,r=s=>s.replace(/\s/g,"");return{from:o,original:t,result:i(n),isLossy:r(t)!==r(i(o))}}var Ct=class{#e;#t;#n=0;run(e,n=!1){clearTimeout(this.#t),this.#e=e,this.#n<2&&!n?this.flush():this.#t=setTimeout(()=>this.flush(),150)}flush(){let e=this.#e;if(!e)return;this.#e=void 0;let n=performance.now();e(),this.#n=performance.now()-n>40?this.#n+1:0}};import{stringify as Xr}from"./slim.js";var Lt=class{#e;#t;#n;#i="";#o;constructor(e,{text:n,value:i},{place:o,atStart:r=[]}){this.#e=o,this.#t=e,this.#n={text:r.length>0?e.edit(n,r).text:n,value:i}}continues(e,{place:n}){return n===this.#e&&e===this.#i}next({place:e,patchesFor:n,value:i}){let o=Zr(i)?i:void 0,r=this.#o&&this.#i.slice(this.#o.from,this.#o.to);if(o&&this.#o&&o.includes(":")===r?.includes(":")){let{from:u,to:f}=this.#o;return this.#i=this.#i.slice(0,u)+o+this.#i.slice(f),this.#o={from:u,to:u+o.length},{text:this.#i,problems:[]}}let s=this.#t.edit(this.#n.text,n(this.#n.value)),a=o&&s.problems.length===0?this.#t.locate(s.text,e):void 0,l=a?s.text.slice(a.start.offset,a.end.offset):"",d=[o,`"${o}"`,`'${o}'`].indexOf(l),p=Math.min(d,1);return this.#o=a&&d>=0?{from:a.start.offset+p,to:a.end.offset-p}:void 0,this.#i=s.text,s}};function Zr(t){return typeof t=="string"&&/^\w[\w./:@-]*$/.test(t)&&Xr([t],"yaml")===`- ${t}
`}function jt(t,e){if(typeof t!="object"||typeof e!="object"||t===null||e===null)return e;if(Array.isArray(t)||Array.isArray(e))return Array.isArray(t)&&Array.isArray(e)?Qr(t,e):e;let[n,i]=[Object.keys(t),Object.keys(e)],o=i.length===n.length;for(let[r,s]of i.entries()){let[a,l]=[Object.hasOwn(t,s)?t[s]:void 0,e[s]];typeof l=="object"&&(e[s]=jt(a,l)),o&&=s===n[r]&&e[s]===a}return o?t:e}function Qr(t,e){let n=t.length===e.length;for(let i=0;i<e.length;i++)e[i]=jt(t[i],e[i]),n&&=e[i]===t[i];return n?t:e}var Dt=class{constructor(){this.baseline="";this.item=0;this.fileOptions={};this.#e=Fe;this.#t="";this.#n=0}#e;#t;#n;#i;#o;#s;get text(){return this.#t}get model(){return this.file?this.#r.lens.model:Nn(this.#e)}get lens(){return this.#a.lens}get inspection(){return this.#a.view}get shown(){return this.#r.view}get report(){return this.outline??this.inspection}get outline(){return this.file?.outline(this.#t)}get language(){return this.outline?.language??this.inspection.syntax}get resource(){return this.#d?.resource}get chosen(){return this.#d?.chosen??0}get subjectKey(){return this.#a.key}get document(){return this.resource?.id.document??this.#n}get itemCount(){let e=this.shown.list?S(this.shown.value,"/items"):void 0;return Array.isArray(e)?e.length:0}get base(){return this.itemCount>0?`/items/${Math.min(this.item,this.itemCount-1)}`:""}get subject(){return this.#h(this.shown.value)}get maskedSubject(){return this.#h(Kt(this.shown.value,this.shown.secrets))}get loadedSubject(){let{value:e,secrets:n}=this.#l;return this.#h(Kt(e,n))}get loadedExpressions(){return this.#l.expressions}get loadedIsReadable(){return this.#l.readable}useModel(e=this.#e){this.#e=e,this.file=e===Ye?new Qe(this.fileOptions):void 0,this.#o=this.#s=void 0,this.show(0,0)}useFileOptions(e){this.fileOptions={...this.fileOptions,...e},this.file&&(this.file.options=this.fileOptions,this.#o=this.#s=void 0,this.#f())}show(e,n){this.#n=e,this.item=n,this.#f()}choose(e){this.#d?.choose(e),this.#f()}chooseAt(e){let{file:n}=this;n?.chooseAt(e),!(!n||!this.#i)&&(n.follow(this.#t),n.key!==this.#i.key&&this.#f())}inText(e,n){if(!this.file){let{documents:r}=this.shown;return e&&e>=r?[]:[r>1?{...n,document:e}:n]}let i=this.file.indexOfKey(e),o=this.outline?.resources[i]?.id;return o?[{...n,pointer:o.pointer+n.pointer,document:o.document,resource:i}]:[]}complete(e,n){return this.file?this.file.open(e).complete(n):this.model.complete(e,n)}hover(e,n){return this.file?this.file.open(e).hover(n):this.model.hover(e,n)}replaceText(e){this.#t=e,this.#i=void 0}get#a(){if(!this.#i){this.#i=this.file?this.#c(this.file):this.#p();let{view:e}=this.#i;e.value!==void 0&&(e.value=jt(this.#o?.view.value,e.value)),e.readable&&(this.#o=this.#i)}return this.#i}get#r(){let e=this.#a;if(e.view.readable)return e;let n=this.#o;return n&&(n.key===e.key||e.key===void 0)?n:this.file?e:{...e,view:Ae}}get#d(){return this.file&&this.#a,this.file}get#l(){let{baseline:e,subjectKey:n}=this;return(this.#s?.text!==e||this.#s.key!==n)&&(this.#s={text:e,key:n,view:this.file?.earlierView(e)??this.lens.inspect(e)}),this.#s.view}#c(e){e.follow(this.#t);let n=e.lens(this.#t);return{key:e.key,lens:n,view:n.inspect(this.#t)}}#p(){let e=Jn(this.model,this.#n),n=e.inspect(this.#t);return this.#n>0&&this.#n>=n.documents&&n.readable?(this.#n=0,this.#p()):{key:this.#n,lens:e,view:n}}#f(){this.#i=void 0,this.turned()}#h(e){return this.base===""?e:S(e,this.base)}};var Nt=class extends Dt{constructor(n){super();this.pacer=new Ct;this.burst=new Pt(()=>this.#e.typed());this.history=new Oe;this.readonly=!1;this.loads=0;this.outsideChanges=0;this.replacements=0;this.#i=new We;this.#o=[];this.#e=n}#e;#t;#n;#i;#o;useModel(n){this.notice=void 0,n!==void 0&&(n===Ye||this.file)?this.replacements++:this.loads++,super.useModel(n)}load(n){this.history.record({text:this.text,baseline:this.baseline}),this.replaceText(n),this.baseline=n,this.#n=void 0,this.useModel()}save(){let n=this.#n&&{conversion:{...this.#n}},i=this.file?[this.file.chosen]:[this.document,this.item];return{version:1,text:this.text,baseline:this.baseline,...n,shown:i}}restore({text:n,baseline:i,conversion:o,shown:[r=0,s=0]}){this.load(n),this.baseline=i,this.#n=o,this.file?this.file.choose(r):this.show(r,s)}treatAsLoaded(){let n=o=>o.replaceAll("\r","").trim(),i=n(this.text);return this.history.textsSinceLoad().some(o=>n(o)===i)?!1:(this.history.markAsLoad(this.baseline),this.baseline=this.text,this.#e.redraw(),!0)}type(n,i){let o=i===void 0;o?this.replacements++:this.file?.chooseAt(i),this.outsideChanges++,this.#c(n,"text pane"),this.pace(()=>{},!o)}pace(n,i=!1){let o=this.burst.press(this.text);this.pacer.run(()=>{n(),this.inspection,o&&!i&&this.burst.extend(this.text),this.#e.typed()},i&&o)}patch(n,i){return this.#a(this.lens.edit(this.text,n),i)}accept({text:n,problems:i}){return this.#a({text:n,problems:i,edits:[]},void 0)}set(n,i){let{text:o,value:r}=this.#s(n);return this.#a(this.lens.edit(o,[i(r)]),void 0)}keepingComments(n,i){this.#o=n.filter(Ni),i();let o=this.#o.splice(0).flatMap(({above:r,beside:s})=>[...r,...s]);o.length>0&&(this.notice??={text:`The text has no place for these pasted comments: ${o.join(" ")}`})}clear(n,i){let o=this.text;this.patch([{op:"remove",path:n}],i)&&this.#i.remember(n,o,this.text)}retype(n){this.#t?.continues(this.text,n)||(this.#t=new Lt(this.lens,this.#s(n.place),n));let i=this.#r(this.#t.next(n),n.place);return i?this.#e.typed():this.#e.redraw(),i}fix(n){let{fix:i,document:o}=n;i&&(this.outsideChanges++,i.patches.length>0?this.#a(es(this.text,i.patches,{document:o}),void 0):this.#l(ts(this.text).fix(n)?.text??this.text))}add(n){let i=Di(this.text,this.language,n,this.fileOptions);if("obstacle"in i){this.notice={text:i.obstacle},this.#e.redraw();return}return this.file?.chooseAt(i.offset),this.#l(i.text),this.file||this.show(this.inspection.documents-1,Math.max(0,this.itemCount-1)),i.offset}convert(n,i=!1){if(n===this.inspection.syntax)return;let o=this.#n?.from===n?this.#n:void 0,[r,s]=[He[this.inspection.syntax],He[n]];if(o?.result===this.text)this.#l(o.original);else if(o?.isLossy&&!i)this.notice={text:`The ${r} has been edited, so the ${s} would be written afresh, without the comments and spellings that it had.`,action:{label:"Convert anyway",run:()=>this.convert(n,!0)}},this.#e.redraw();else{if(this.#n=Ji(this.text,this.file?.open(this.text).inspect()??this.inspection,n),this.#l(this.#n.result),!this.#n.isLossy)return;this.notice={text:`Converting leaves comments and spellings such as 1.10 behind. To keep them, switch back to ${r} before you edit.`}}}dismissNotice(){this.notice=void 0,this.#e.redraw()}travel(n){this.pacer.flush();let i=this.history.travel(n,{text:this.text,baseline:this.baseline});if(!i)return;this.baseline=i.baseline??this.baseline,this.outsideChanges++;let{from:o,to:r}=I(this.text,i.text),s=this.resource?.range;s&&(r<s.start.offset||o>s.end.offset+2)&&this.file?.chooseAt(o),this.#p(i.text),this.#e.redraw()}#s(n){let i=this.#i.reopen(n,this.text,this.lens);return i===void 0?{text:this.text,value:this.inspection.value}:{text:i,value:this.lens.inspect(i).value}}#a(n,i){let o=this.#r(n,i);return this.#e.redraw(),o}#r({text:n,problems:i},o){let r=i.find(s=>s.severity==="error");return r?this.notice={text:`That edit was not made: ${r.message}. ${r.help??""}`}:this.#c(this.#d(xn(n,this.text)),o),!r}#d(n){let i=this.#o.length>0?Ii(n,this.#o,this.lens):void 0;return i!==void 0&&(this.#o=this.#o.filter(({pointer:o})=>o===void 0)),i??n}#l(n){this.outsideChanges++,this.#c(n),this.#e.redraw()}#c(n,i){n!==this.text&&(i===void 0?this.history.record({text:this.text}):this.history.recordKey(this.text,n,i),this.#p(n))}#p(n){this.#i.follow(this.text,n),this.replaceText(n),this.notice=void 0,this.#e.edited()}turned(){this.#t=void 0,this.#i=new We,this.outsideChanges++,this.#e.redraw()}};var Vi=Z`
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
    --code-font: 12px / ${Rn(se)}px var(--plumbline-code-font, ui-monospace, "SF Mono", Menlo, Consolas, monospace);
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
`;var _i=Z`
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
  .controls > :is(input, select, textarea) { flex: 1 1 0; width: 0; }
  .controls > .link, .controls > .muted { min-height: 28px; line-height: 28px; }
  .controls > select.picker, .picker { flex: none; width: auto; max-width: 9rem; color: var(--muted); }
  .controls > .key { flex-grow: 1.5; }
  .unit { min-width: 2.5rem; padding-left: 2px; font-size: 12px; }
  [data-severity="error"] { --tone: var(--error); }
  [data-severity="warning"] { --tone: var(--warning); }
  [data-severity]:not(.key[data-severity] ~ *) { border-color: var(--tone); outline-color: var(--tone); }

  .group { isolation: isolate; }
  .group-head { display: flex; align-items: center; gap: 4px; }
  .group-head .fold { flex: 1; min-width: 0; min-height: 30px; font-weight: 600; overflow-wrap: anywhere; }
  .group-body { margin: 0 0 4px 7px; padding-left: 8px; border-left: 1px solid var(--border); }
  .fold .icon { color: var(--muted); }
  .fold[aria-expanded="true"] .icon { rotate: 90deg; }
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
  .many > .row { content-visibility: auto; contain-intrinsic-size: auto 28px; overflow-clip-margin: 2px; }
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
  .named > span { font-size: 12px; }
  .named > :not(span) { flex: 1 1 0; width: 0; }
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
`;var Bi=Z`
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
  .scroller { position: relative; flex: 1 1 auto; min-height: 0; overflow: auto; scrollbar-width: thin; }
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
`;var Ki=Z`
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

  .outline li { display: flex; align-items: center; gap: 6px; height: 26px; padding: 0 12px; content-visibility: auto; white-space: nowrap; cursor: pointer; }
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
`;var Ui=[Vi,Bi,_i,Ki];import{emitAll as os,sentinels as rs}from"./slim.js";import{openFile as ns}from"./slim.js";function Wi(t,{id:e,valueRange:n},i){let{start:o,end:r}=n,s=/\r\n|\n/.exec(t)?.[0]??`
`,a=new RegExp(`(?<=\\n) {1,${Math.max(1,o.column-1)}}`,"g"),[,l=""]=/^([ \t]+#.*)?/.exec(t.slice(r.offset))??[],d=t.slice(o.offset,r.offset)+l,u=(e.pointer===""?is(t,o.offset):"")+(o.column>1?d.replace(a,""):d),f=u.endsWith(`
`)?u:u+s,h=ns(f).inspect();return h.readable&&L(h.value,i)?f:void 0}function is(t,e){let n=t.slice(0,e).split(/(?<=\n)/),i=n.findLastIndex(o=>!/^\s*(#|$)/.test(o));return n.slice(i+1).join("").trimStart()}function Hi(t,{model:e,valueRange:n}){let{found:i}=t.check();return i.find(o=>o.model===e&&o.origin.range.start.offset===n.start.offset)}var kn={yaml:"YAML",json:"JSON"},qi={typescript:"TypeScript",python:"Python",kotlin:"Kotlin","pulumi-yaml":"Pulumi YAML",terraform:"Terraform"},ss={typescript:"index.ts",python:"__main__.py",kotlin:"Main.kt","pulumi-yaml":"Pulumi.yaml",terraform:"main.tf"},as={yaml:"resources.yaml",json:"resources.json",hcl:"main.tf"},It=class{constructor(e,n){this.isOpen=!1;this.#n="yaml";this.#i={};this.#o="";this.#s=!1;this.#e=e,this.#t=n}#e;#t;#n;#i;#o;#s;#a;offer(e){this.#a=typeof e=="string"?e.split(/[\s,]+/).filter(Boolean):e?.slice()}get isOffered(){let e=["file",...Object.keys({...kn,...qi})],n=this.#a?.find(i=>!e.includes(i));if(n!==void 0)throw new Error(`There is no target named "${n}". The targets are ${e.join(", ")}.`);return this.#a?.length!==0}get#r(){let{file:e,inspection:n}=this.#e,i=!e||n.value!==void 0,o={...e&&{file:"Whole file"},...i&&kn,...this.#i},r=(this.#a??Object.keys(o)).filter(s=>s in o);return Object.fromEntries(r.map(s=>[s,o[s]]))}open(){this.isOpen=!0,this.#i=ls(this.#e.model),this.#n in this.#i||(this.#n=this.#e.file?"file":this.#e.inspection.syntax),this.#t()}render(e){if(!this.isOpen)return m;let{file:n}=this.#e,i=this.#r,[o]=Object.keys(i);o&&!(this.#n in i)&&(this.#n=o);let{code:r,problems:s}=o?this.#c():{code:"",problems:[]},a=n!==void 0&&this.#n!=="file",l=h=>!a||h.resource===this.#e.chosen,d=e.problems.filter(h=>h.severity==="error"&&l(h)).length,p=r&&d>0?P(d,"error"):"",u=h=>{this.#n=h,this.#t()};return c`
      <dialog aria-labelledby="copy-title" @close=${()=>{this.isOpen=!1,this.#t()}}>
        <form method="dialog" class="dialog-head">
          <h2 id="copy-title">Review and copy</h2>
          <button class="icon-button" aria-label="Close">${w("remove")}</button>
        </form>
        <div class="review" role="group" aria-label="Changes" tabindex="0">${Ft(this.#e)}</div>
        <div class="dialog-row">
          ${Se("Format",i,this.#n,u)}
          ${this.#n==="file"||$n(this.#n)?m:this.#l()}
        </div>
        <div class="output" role="group" aria-label="Output" tabindex="0">
          ${ve(s)}
          ${o?c`<pre>${r}</pre>`:c`<p class="muted">None of the formats on offer works for this.</p>`}
        </div>
        ${p?c`<p class="notice error">${w("error")}This ${a?"resource":n?"file":"document"} is not valid: it has ${p}.</p>`:m}
        <div class="dialog-row end">
          <button type="button" class="button" ?disabled=${!r} @click=${h=>this.#p(h,r)}>
            ${w("download")}Download
          </button>
          ${Tt("Copy",r,"primary",p?`Copied, with ${p}`:void 0)}
        </div>
      </dialog>`}afterDrawn(e){let n=e.querySelector("dialog");n?.isConnected&&!n.open&&n.showModal()}get#d(){return this.#e.model.describe().patchResource}#l(){let e=o=>{this.#o=o.target.value,this.#t()},n=()=>{this.#s=!this.#s,this.#t()},i=c`<label><input type="checkbox" .checked=${this.#s} @change=${n} />As a ${this.#d}, for an object that exists</label>`;return c`
      <div class="dialog-row">
        ${this.#d?i:m}
        <input aria-label="Resource name" placeholder="Resource name" .value=${this.#o} @input=${e} />
      </div>`}#c(){let{model:e,text:n,inspection:i,subject:o,file:r,resource:s}=this.#e,a=this.#n;if(a==="file"||!r&&a===i.syntax)return{code:n,problems:[]};if(!i.readable)return{code:"",problems:i.problems};let l=s&&a===this.#e.language?Wi(n,s,i.value):void 0;if(l!==void 0)return{code:l,problems:[]};if($n(a))return{code:e.stringify(i.value??{},a),problems:[]};let d={name:this.#o||void 0,patch:this.#s&&this.#d!==void 0},p=r&&s&&Hi(r.open(n),s);return p?os([{...p,model:e,...d}],a):e.emit?.(o??{},a,d)??{code:"",problems:[]}}#p({target:e},n){let i=new Event("download",{bubbles:!0,composed:!0,cancelable:!0});this.#n!=="file"||e?.dispatchEvent(i)?ds(this.#f(),n):e.closest("dialog")?.close()}#f(){let e=this.#n,{file:n,language:i,resource:o}=this.#e;return e==="file"?n?.options.fileName?.replace(/^.*[\\/]/,"")||as[i]:$n(e)?o?.name?`${o.name.replace(/[^\w.-]+/g,"-")}.${e}`:`${this.#e.model.name.replace(/^.*:|\.yaml$/g,"")}.${e}`:ss[e]}};function ls(t){let e=n=>t.emit?.(rs.unknown,n).problems.every(({code:i})=>i!=="export/no-resource");return Object.fromEntries(Object.entries(qi).filter(([n])=>e(n)))}function $n(t){return t in kn}function ds(t,e){let n=document.createElement("a");n.href=URL.createObjectURL(new Blob([e],{type:"application/octet-stream"})),n.download=t,n.click(),URL.revokeObjectURL(n.href)}function zi(t){if(!t.notice)return m;let{text:e,action:n}=t.notice;return c`
    <div class="notice warning">
      <p>${e}</p>
      ${n?c`<button type="button" class="button" @click=${n.run}>${n.label}</button>`:m}
      <button type="button" class="icon-button" aria-label="Close notice" @click=${()=>t.dismissNotice()}>${w("remove")}</button>
    </div>`}var cs={ArrowDown:1,ArrowUp:-1,PageDown:5,PageUp:-5,End:1e9,Home:-1e9},Jt=class{#e;#t;#n;constructor(e,n){this.#e=e,this.#t=n}render(e,n){let{chosen:i,file:o}=this.#e,r=e.map(()=>[]);for(let l of n)r[l.resource??-1]?.push(l);let s=(l,d)=>{let{kind:p,name:u,namespace:f,model:h,block:g,reason:y}=l,{tone:b,words:F}=Kn(l,r[d]??[]),J=(f&&u?`${f}/${u}`:u)||"(no name)",W=[p,h===p?"":h,J,y&&`Not checked: ${y}`].filter(Boolean).join(`
`),Tn=J.startsWith(`${p}.`)?J.slice(p.length+1):J,no=g?`${Tn} \u203A ${g}`:Tn;return U([W,b,F,d===i],()=>c`
          <li role="option" id="resource${d}" aria-selected=${d===i} title=${W} @click=${()=>this.#t(d)}>
            ${w(b)}<span class="resource-name">${no}</span> <span class="resource-kind muted">${p}</span>
            <span class="resource-verdict ${b}">${F}</span>
          </li>`)},a=c`
      <ul class="scroller" role="listbox" aria-label="Resources" tabindex="0" aria-activedescendant="resource${i}"
        @keydown=${l=>this.#i(l)}>${e.map(s)}</ul>`;return c`
      <div class="pane outline" part="outline" role="group" aria-label="Outline">
        <div class="pane-head">
          <span class="title">Outline</span>
          <span class="muted">${o?.options.fileName?`${o.options.fileName} \xB7 `:m}${P(e.length,"resource")}</span>
        </div>
        ${e.length>0?a:c`<p class="empty">No resource was found.</p>`}
      </div>`}afterDrawn(e){let{chosen:n}=this.#e,i=n===this.#n?null:e.querySelector(`#resource${n}`),o=i?.parentElement;if(!i||!o)return;this.#n=n;let r=i.offsetTop+i.offsetHeight-o.clientHeight;o.scrollTop=Math.min(i.offsetTop,Math.max(r,o.scrollTop))}#i(e){let n=cs[e.key];if(n===void 0)return;e.preventDefault();let i=(this.#e.outline?.resources.length??1)-1;this.#t(Math.max(0,Math.min(i,this.#e.chosen+n)))}};function Gi(t){let e=t?`This is not checked, and has no form: ${t.reason??"its model is not at hand"}. You can edit it in the text.`:"Type or paste manifests, a Pulumi program or Terraform source in the text, and each resource gets a form here.";return c`
    <div class="pane form" part="form">
      <div class="pane-head"><span class="title">Form</span><span class="muted name">${t?.kind}</span></div>
      <p class="empty">${e}</p>
    </div>`}var qe=50,Vt=class{#e;#t;#n=qe;constructor(e,n){this.#e=e,this.#t=n}render({problems:e,unchecked:n},i){let o=this.#e.outline?.resources,r=e.length-this.#n,s=()=>{this.#n+=qe,this.#t()};return c`
      <div class="pane problems" part="problems" role="group" aria-label="Problems">
        <div class="pane-head">
          <span class="title">Problems</span>
          ${n.length>0?c`<span class="muted">${P(n.length,o?"place":"value")} could not be checked</span>`:m}
        </div>
        <div class="scroller" tabindex="0">
          ${e.length+n.length===0?c`<p class="empty">No problems found.</p>`:m}
          <ul>${e.slice(0,this.#n).map(a=>this.#i(a,i))}</ul>
          ${r>0?c`<button type="button" class="link" @click=${s}>Show more (${r} left)</button>`:m}
          ${ps(n,o??[])}
        </div>
      </div>`}#i(e,{field:n,line:i}){let o=(l,d="")=>l&&Yi(`${d}line ${l.start.line}`,i&&(()=>i(l))),r=l=>{l?.target?.closest(".scroller")?.focus(),this.#e.fix(e)},s=Xi(this.#e.outline?.resources[e.resource??-1],e),a=c`
      <div class="places">
        ${s&&Yi(s,n&&(()=>n(e)))}
        ${o(e.range)}
        ${e.related?.map(l=>o(l.range,`${l.message}: `))}
        ${this.#e.readonly?m:we(e,r)}
      </div>`;return c`<li>${ie(e,a)}</li>`}};function Xi(t,{pointer:e}){return t?[t.format==="kubectl"?`${t.kind} ${t.name}`.trim():t.name||t.kind,z(Ee(t,{pointer:e}).pointer)].filter(Boolean).join(": "):z(e)}function ps(t,e){if(t.length===0)return m;let n=({pointer:o,document:r=0})=>{let s=({id:a})=>a.document===r&&`${o}/`.startsWith(`${a.pointer}/`);return Xi(e.findLast(s),{pointer:o})||"the whole document"},i=t.length>qe?`, and ${t.length-qe} more`:"";return c`<p class="empty">Not checked: <code>${t.slice(0,qe).map(n).join(", ")}</code>${i}</p>`}function Yi(t,e){return e?c`<button type="button" class="link place" @click=${e}>${t}</button>`:c`<span class="place">${t}</span>`}var us=50;function eo(t,e,n){let{document:i,item:o,itemCount:r,history:s,shown:a}=t,{tone:l,words:d}=Bn(e.problems,e.unchecked.length,t.outline?.resources);return c`
    <div class="toolbar" part="toolbar">
      <span class="verdict ${l} ${d.length>us?"long":""}" role="status">${w(l)}${d}</span>
      ${Qi("Document",i,t.file?0:a.documents,p=>t.show(p,0))}
      ${Qi("Item",o,r,p=>t.show(i,p))}
      <span class="spacer"></span>
      ${Zi(t,"undo","Undo",s.canUndo)}
      ${Zi(t,"redo","Redo",s.canRedo)}
      ${n?c`<button type="button" class="button primary" @click=${n}>${w("copy")}Copy as…</button>`:m}
    </div>`}function to(t){if(t.language==="hcl")return c`<span class="muted">HCL</span>`;let{syntax:e,readable:n,documents:i}=t.inspection,o=e==="json"&&t.file?.options.fileName?.endsWith(".json")===!0,r=t.readonly||!n||i>1||o;return Se("Syntax",He,e,s=>t.convert(s),r)}function Zi(t,e,n,i){return t.readonly?m:c`
    <button type="button" class="icon-button" title=${n} aria-label=${n} aria-disabled=${!i}
      @click=${()=>t.travel(e)}>${w(e)}</button>`}function Qi(t,e,n,i){return n<2?m:c`
    <select aria-label="${t} to show" @change=${r=>i(r.target.selectedIndex)}>
      ${Array.from({length:n},(r,s)=>c`<option .selected=${s===e}>${t} ${s+1} of ${n}</option>`)}
    </select>`}var Sn="form text preview problems",_t=!1,fs=ms.then(()=>{_t=!0}),Bt=class extends Ot{static{this.styles=Ui}static{this.properties={model:{},text:{noAccessor:!0},fileName:{attribute:"file-name",noAccessor:!0},extraProblems:{attribute:!1},panes:{},targets:{},readonly:{type:Boolean,reflect:!0}}}#e=()=>{this.#n.invalidate(),this.requestUpdate()};#t=new Nt({edited:()=>this.#b(),redraw:this.#e,typed:()=>this.requestUpdate()});#n=new tt(this.#t,{redraw:this.#e,changed:()=>this.#b(),focused:e=>{this.#r?.sync(this.#h),this.#r?.follow(e)}});#i=new At(this.#t,this.#e);#o=new It(this.#t,this.#e);#s=new Vt(this.#t,this.#e);#a=new Jt(this.#t,e=>this.#g(e));#r;#d=!1;#l=Fe;#c;#p;constructor(){super(),this.panes=Sn,this.readonly=!1,this.extraProblems=[],this.addEventListener("keydown",e=>this.#k(e))}get model(){return this.#l}set model(e){e!==this.#l&&(this.#l=e??Fe,this.#t.useModel(this.#l),this.tellForm())}get fileName(){return this.#t.fileOptions.fileName??""}set fileName(e){e!==this.fileName&&this.#t.useFileOptions({fileName:e??""})}get packages(){return this.#t.fileOptions.packages??[]}set packages(e){On(e,this.packages)||this.#t.useFileOptions({packages:[...e??[]]})}get crds(){return this.#t.fileOptions.crds??[]}set crds(e){On(e,this.crds)||this.#t.useFileOptions({crds:[...e??[]]})}get models(){return this.#t.fileOptions.models??[]}set models(e){On(e,this.models)||this.#t.useFileOptions({models:[...e??[]]})}get text(){return this.#u.text}set text(e){this.#p=void 0;let n=e??"";n!==this.text&&(this.#c=void 0,this.#t.load(n),this.tellForm())}get value(){if(!_t)return this.#p?.value;let{readable:e,value:n}=this.#u.inspection;return e?n:void 0}set value(e){if(!_t)this.#p={value:e};else if(!L(this.value,e)){let{model:n,inspection:i}=this.#t;this.text=e===void 0?"":n.stringify(e,i.syntax)}}get report(){let{valid:e,problems:n,unchecked:i}=this.#u.report,o=[...this.#n.unwrittenProblems(),...this.#f],r=o.some(({severity:s})=>s==="error");return{valid:e&&!r,problems:[...n,...o],unchecked:i}}get baseline(){return this.#t.baseline}set baseline(e){this.#t.baseline=e,this.requestUpdate()}get dirty(){return this.text!==this.baseline}treatAsLoaded(){return this.#u.treatAsLoaded()}addDocument(e){if(this.readonly)return!1;let n=this.#u,i=n.add(e);return i!==void 0&&(this.#c=n.resource?.range.start.offset??i),i!==void 0}reveal(e){this.#c=e,this.#u.chooseAt(e),this.requestUpdate()}recheck(){this.#t.useFileOptions({})}saveState(){return this.#u.save()}restoreState(e){this.#p=this.#c=void 0,this.#u.restore(Li(e))}get#f(){let e=this.#t.outline?.resources??[];return(this.extraProblems??[]).map(n=>{let i=n.range&&jn(e,n.range.start.offset);return i===void 0?n:{...n,resource:i}})}get#h(){return[...this.#t.report.problems,...this.extraProblems??[]]}get#u(){return this.#t.pacer.flush(),this.#t}async scheduleUpdate(){_t||await fs,super.scheduleUpdate()}willUpdate(){this.#p&&(this.value=this.#p.value),this.#p=void 0,this.hasUpdated||(this.#t.history=new Oe),this.#t.readonly=this.readonly||this.isDisabled,this.#o.offer(this.targets)}render(){return Be(()=>this.#y())}#y(){let e=this.#u;this.#n.prepare();let n=this.report,{outline:i}=e,o=i!==void 0&&(this.#m("form")||this.#m("outline")),r=Sn.split(" ").filter(l=>this.#m(l)||l==="form"&&o),s=c`
      <div class="side">
        ${o?this.#a.render(i.resources,n.problems):m}
        ${this.#m("form")?this.#v():m}
      </div>`,a={field:this.#m("form")?l=>this.#w(l):void 0,line:this.#m("text")?l=>this.#r?.select(l):void 0};return c`
      <div class="frame" part="frame" ?inert=${this.isDisabled} data-panes=${r.join(" ")}>
        <div class="top">
          ${eo(e,n,this.#o.isOffered?()=>this.#o.open():void 0)}
          <div role="alert">${zi(e)}</div>
        </div>
        <div class="panes">
          ${r.includes("form")?s:m}
          ${this.#m("problems")?this.#s.render(n,a):m}
          ${this.#m("text")?this.#x():m}
          ${this.#m("preview")?this.#i.render():m}
        </div>
        ${Be(()=>this.#o.render(n))}
      </div>`}updated(){Ei(this.#n,this.renderRoot),this.#a.afterDrawn(this.renderRoot),this.#i.afterDrawn(this.renderRoot),this.#o.afterDrawn(this.renderRoot),this.#$(),this.tellForm()}reset(){this.#u.load(this.baseline)}#v(){let{model:e,resource:n,subjectKey:i}=this.#t;return e===ae?Gi(n):Ln(i,Ai(this.#n))}#g(e){this.#u.choose(e),this.#c=this.#t.resource?.range.start.offset}#w(e){let n=this.#t.outline?.resources[e.resource??-1];n&&this.#g(e.resource??0),n?this.#n.reveal({...Ee(n,e),document:n.id.document}):this.#t.file?e.range&&this.#r?.select(e.range):this.#n.reveal(e)}#m(e){return(this.panes??Sn).split(/[\s,]+/).includes(e)}#x(){return c`
      <div class="pane text" part="text" role="group" aria-label="Text">
        <div class="pane-head"><span class="title">Text</span>${to(this.#t)}</div>
        ${this.#d?c`<p class="notice error" role="alert">The text pane could not be downloaded. Reload the page to try again.</p>`:m}
        <div class="code-mirror"></div>
      </div>`}async#$(){let e=this.renderRoot.querySelector(".code-mirror");if(this.#r&&this.#r.parent!==e&&(this.#r.destroy(),this.#r=void 0),e&&!this.#r&&!this.#d){let n=await import("./editor-slim.pane-S26Z7OFJ.js").catch(()=>{});n?this.#r??=new n.TextPane(e,this.#t):(this.#d=!0,this.requestUpdate())}this.#r?.sync(this.#h),this.#c!==void 0&&this.#r?.moveTo(this.#c),this.#c=void 0}#b(){this.tellForm(),this.dispatchEvent(new Event("change",{bubbles:!0}))}#k(e){let n=e.key?.toLowerCase();!((e.ctrlKey||e.metaKey)&&!e.altKey&&(n==="z"||n==="y"))||this.readonly||this.#o.isOpen||(e.preventDefault(),this.#t.travel(n==="y"||e.shiftKey?"redo":"undo"))}};function On(t,e){return(t??[]).length===e.length&&e.every((n,i)=>n===t?.[i])}customElements.get("plumbline-editor")||customElements.define("plumbline-editor",Bt);export{Bt as PlumblineEditor};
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
