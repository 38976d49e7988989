import{a as kn,b as Z,c,d as J,e as m,f as Sn,h as On,i as T,j as b,k as Re,l as j,m as Ge,n as S,o as L,p as Q,q as R,r as ee,s as k,t as Bt,u as Me,v as z,w as O,x as I}from"./kubernetes-editor.chunk-3W2KCRY7.js";var G={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},te=n=>(...e)=>({_$litDirective$:n,values:e}),H=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,t,i){this._$Ct=e,this._$AM=t,this._$Ci=i}_$AS(e,t){return this.update(e,t)}update(e,t){return this.render(...t)}};var{I:Ui}=Sn,Tn=n=>n;var Mn=n=>n.strings===void 0,Rn=()=>document.createComment(""),he=(n,e,t)=>{let i=n._$AA.parentNode,o=e===void 0?n._$AB:e._$AA;if(t===void 0){let r=i.insertBefore(Rn(),o),s=i.insertBefore(Rn(),o);t=new Ui(r,s,n,n.options)}else{let r=t._$AB.nextSibling,s=t._$AM,a=s!==n;if(a){let l;t._$AQ?.(n),t._$AM=n,t._$AP!==void 0&&(l=n._$AU)!==s._$AU&&t._$AP(l)}if(r!==o||a){let l=t._$AA;for(;l!==r;){let d=Tn(l).nextSibling;Tn(i).insertBefore(l,o),l=d}}}return t},ne=(n,e,t=n)=>(n._$AI(e,t),n),Wi={},ge=(n,e=Wi)=>n._$AH=e,Fn=n=>n._$AH,Ye=n=>{n._$AR(),n._$AA.remove()};var En=te(class extends H{constructor(){super(...arguments),this.key=m}render(n,e){return this.key=n,e}update(n,[e,t]){return e!==this.key&&(ge(n),this.key=e),t}});import{ready as zr}from"./kubernetes.js";function Fe({kind:n,namespace:e,name:t,model:i}){return JSON.stringify([n,e,t,i])}function Kt(n,e){let t=e.map(()=>{}),i=new Set(n.keys()),o=r=>{let s=new Map;for(let[a,l]of n.entries()){if(!i.has(a))continue;let d=r(l);s.get(d)?.push(a)||s.set(d,[a])}for(let[a,l]of e.entries()){let d=t[a]===void 0?s.get(r(l))?.shift():void 0;d!==void 0&&(t[a]=d,i.delete(d))}};return o(Fe),i.size>0&&o(({kind:r,model:s,id:a})=>JSON.stringify([r,s,a])),i.size>0&&o(({kind:r,model:s})=>JSON.stringify([r,s])),t}function Xe(n,e){let t=({start:r,end:s})=>Math.max(0,r.offset-e,e-s.offset),[i,o]=[0,[Number.POSITIVE_INFINITY,0]];for(let[r,{range:s,valueRange:a}]of n.entries()){let[l,d]=[t(s),t(a)],[p=0,u=0]=o;(l<p||l===p&&d<=u)&&([i,o]=[r,[l,d]])}return i}import*as Ht from"./kubernetes.js";import{stringify as qi}from"./kubernetes.js";import*as Hi from"./kubernetes.js";import{models as Ut}from"./kubernetes.js";var[Ee=""]=Object.keys(Ut),An=Reflect.get(Hi,"kinds")??[],Wt=[...Object.values(Ut),...An],Pn="auto";function Ln(n){if(typeof n!="string")return n;let e=Wt.find(({name:i})=>i===n);if(e)return e;let t=An.length>0?"":" The kinds of Kubernetes are in plumbline-iac/kubernetes/editor.";throw new Error(`There is no model named "${n}". The models are ${Object.keys(Ut).join(", ")}.${t}`)}function Cn(n,{models:e=[]}){let t=i=>(i.name===n.model||`${i.name}Args`===n.model)&&[void 0,Reflect.get(i,"apiVersion")].includes(n.apiVersion);return[...e].reverse().find(t)}var zi=Reflect.get(Ht,"loadCrds"),ae={name:"",describe:()=>({name:"",shapes:[]}),inspect:(n,e)=>Ht.openFile(n).inspect(e),locate:()=>{},complete:()=>[],hover:()=>{},stringify:qi},Ze=class{#e;of(e,t,i,o){return Cn(e,o)??this.#t(e,t,i,o)}#t(e,t,i,{packages:o=[],crds:r=[]}){let{model:s,apiVersion:a,kind:l}=e;if(s===void 0)return ae;let d=Wt.find(u=>u.name===s);return d&&(a===void 0||Reflect.get(d,"apiVersion")===a)?d:a===void 0?o.find(f=>f.kind(s)!==void 0)?.model(s,"inputs",{packages:o})??ae:[this.#n(t,i),...r].map(u=>u?.kind(a,l)).find(Boolean)??d??ae}#n(e,t){let i=t.filter(({kind:o})=>o==="CustomResourceDefinition").map(({range:o})=>e.slice(o.start.offset,o.end.offset)).join(`
`);return this.#e?.source!==i&&(this.#e?.crds?.dispose(),this.#e={source:i,crds:i===""?void 0:zi?.(e)}),this.#e.crds}};import{openFile as Yi}from"./kubernetes.js";import{edit as Gi}from"./kubernetes.js";var Ae={valid:!1,problems:[],unchecked:[],syntax:"yaml",readable:!1,documents:0,list:!1,defaults:[],spellings:[],secrets:[]};function Qe(n){let e=n instanceof Error?n.message:String(n);return{...Ae,problems:[{code:"editor/not-checked",severity:"error",message:e,pointer:""}]}}function jn(n,e){return{model:n,inspect(t){try{return n.inspect(t,{document:e})}catch(i){return Qe(i)}},edit:(t,i)=>Gi(t,i,{document:e}),locate:(t,i)=>n.locate(t,i,{document:e})}}var Xi=3,et=class{#e;#t=[];#n=new Ze;#i=[];#o=[];#s=new Map;#a=0;#r=0;#d;constructor(e){this.#e=e}get options(){return this.#e}set options(e){this.#e=e,this.#t=[]}get chosen(){return this.#r}get resource(){return this.#i[this.#r]}get key(){return this.#o[this.#r]}indexOfKey(e){return e===void 0?-1:this.#o.indexOf(e)}open(e){return this.#l(e).file}outline(e){let t=this.#l(e);try{t.outline??=t.file.outline()}catch(i){t.outline={...Qe(i),language:"yaml",resources:[]}}return t.outline}choose(e){this.#r=e,this.#d=void 0}chooseAt(e){this.#d=e}follow(e){let{resources:t}=this.outline(e);if(t!==this.#i){let i=this.key;this.#p(t);let o=this.indexOfKey(i);o>=0&&(this.#r=o)}this.#d!==void 0&&this.choose(Xe(t,this.#d)),this.#r=Math.max(0,Math.min(this.#r,t.length-1))}lens(e){let[t,i]=[this.resource,this.#r],o=t?.id??{document:0,pointer:"",occurrence:0};return{model:t?this.#n.of(t,e,this.#i,this.#e):ae,inspect:r=>this.#c(r,i),edit:(r,s)=>this.open(r).editResource(o,s),locate:(r,s)=>this.open(r).locateInResource(o,s)}}earlierView(e){let t=Kt(this.outline(e).resources,this.#i);return this.#c(e,t[this.#r]??-1)}#l(e){let t=this.#t.find(i=>i.text===e)??{text:e,file:Yi(e,this.#e)};return this.#t=[t,...this.#t.filter(i=>i!==t)].slice(0,Xi),t}#c(e,t){let{resources:i,problems:o,language:r,readable:s,documents:a}=this.outline(e),l=i[t],d={...Ae,syntax:r==="json"?"json":"yaml",readable:s,documents:a},p=s?[]:o.filter(({code:f})=>f.startsWith("syntax/"));if(!l)return{...d,problems:p};let u=o.filter(f=>f.resource===t&&!p.includes(f));try{return{...d,...this.open(e).inspectResource(l.id),valid:l.valid,problems:[...p,...u].map(f=>Pe(l,f))}}catch(f){return Qe(f)}}#p(e){let t=Kt(this.#i,e),i=new Set(t);for(let[r,s]of this.#o.entries()){let a=this.#i[r];a&&!i.has(r)&&this.#s.set(Fe(a),s)}let o=r=>{let s=this.#s.get(Fe(r));return this.#s.delete(Fe(r)),s??this.#a++};this.#o=e.map((r,s)=>this.#o[t[s]??-1]??o(r)),this.#i=e}};function Pe({id:n},e){let t=`${e.pointer}/`.startsWith(`${n.pointer}/`);return{...e,pointer:t?e.pointer.slice(n.pointer.length):""}}var ye=class{constructor(){this.open=new Map;this.expanded=new Set;this.pinned=new Set;this.underMore=new Set;this.multiline=new Set;this.blankItem=new Map;this.columns=new Map;this.members=new Map;this.chosen=new Set;this.picked=new Map;this.shelf=new Map;this.unpaired=new Set;this.maps=new Map}reveal(e){for(let t of ee(e))this.open.set(t,!0),this.pinned.add(t)}forgetChoicesIn(e){for(let t of[this.picked,this.shelf,this.columns])for(let i of t.keys())i.startsWith(`${e}/`)&&t.delete(i)}followText(e){let t=i=>/\/\d+$/.test(i)&&k(e,i)===void 0;for(let i of this.shelf.keys())ee(i).some(t)&&this.shelf.delete(i);for(let[i,o]of this.maps)ee(i).some(t)?this.maps.delete(i):o.followText(k(e,i))}};var tt=class{#e={loads:-1,replacements:-1};#t=new Map;#n=new Map;current({loads:e,replacements:t,subjectKey:i,shown:o}){e!==this.#e.loads?(this.#t.clear(),this.#n.clear()):t!==this.#e.replacements&&this.#i(),this.#e={loads:e,replacements:t};let r=this.#t.get(i)??new ye;this.#t.set(i,r);let s=this.#n.get(i);for(let[a,l]of s??[]){let d=l.rows.every(({key:p})=>p===void 0);k(o.value,d?a.replace(/\/[^/]*$/,""):a)!==void 0&&(s?.delete(a),r.maps.set(a,l),r.reveal(a))}return r}all(){return this.#t}#i(){for(let[e,{maps:t}]of this.#t){let i=[...t].filter(([,o])=>o.hasUnwritten||o.problems().length>0);this.#n.set(e,new Map([...this.#n.get(e)??[],...i]))}this.#t.clear()}};import{pointerKeys as Zi}from"./kubernetes.js";function Nn(n={}){return Object.entries(n).map(([e,t])=>({steps:Zi(e),settings:t}))}function qt(n,e){let t=o=>n.filter(({steps:r})=>r[0]===o),i=[...t("*"),...t(String(e))].map(o=>({...o,steps:o.steps.slice(1)}));return{settings:Object.assign({},...i.filter(({steps:o})=>o.length===0).map(({settings:o})=>o)),patterns:i.filter(({steps:o})=>o.length>0)}}function le({value:n,patterns:e}){return e.length===0||typeof n!="object"||n===null?!1:Object.keys(n).some(t=>{let i={...qt(e,t),value:Re(S(n,t))};return!b(i.value)&&(i.settings.hidden||i.settings.readOnly||le(i))})}var Qi={settings:{},patterns:[]};function Dn(n,e,t,i){return{parent:void 0,key:"",pointer:n,type:{kind:"object",shape:0},value:Re(e),field:void 0,secret:Q(e),locked:t,fixed:!1,hidden:!1,settings:{},patterns:i}}function N(n,e,t,i){let o=S(n.value,e),{settings:r,patterns:s}=n.patterns.length>0?qt(n.patterns,e):Qi,a=n.fixed||r.readOnly===!0||r.hidden===!0;return{parent:n,key:e,pointer:O(n.pointer,e),type:t,value:Re(o),field:i,secret:n.secret||Q(o)||i?.secret===!0,locked:n.locked||i?.readOnly===!0||a,fixed:a,hidden:r.hidden===!0,settings:r,patterns:s}}function Y(n,{fields:e}){return e.map(t=>N(n,t.name,t.type,t))}function $(n){return n.settings.label!==void 0?n.settings.label:typeof n.key=="number"&&n.parent?`${$(n.parent)} ${n.key+1}`:String(n.key)}function Le(n){return n.field??(n.parent&&Le(n.parent))}function q({kind:n}){return n==="object"||n==="list"||n==="map"}function be(n){return n.kind==="union"&&n.members.map(({kind:e})=>e).join()==="integer,string"}function M({type:n,value:e}){return!q(n)||R(e)?!1:b(e)||(n.kind==="list"?Array.isArray(e):T(e))}function V(n,{parent:e,key:t,pointer:i},o){let r=e&&k(n,e.pointer),s=n===void 0&&e?.pointer==="";return e&&b(r)&&!s?V(n,e,typeof t=="number"?[o]:{[t]:o}):{op:k(n,i)===void 0?"add":"replace",path:i,value:o}}var nt=class{constructor(e,t){this.layout=new ye;this.slots=new Map;this.focusNext=[];this.problems=[];this.#t=new tt;this.#n=-1;this.#i=0;this.#s=new Map;this.#a=new Map;this.#r=new Set;this.#d=new Map;this.session=e,this.listener=t}#e;#t;#n;#i;#o;#s;#a;#r;#d;invalidate(){this.#i++}sourcesOf({pointer:e,value:t,locked:i,secret:o}){return[this.#i,e,t,i,o,this.#s.get(e)]}prepare(){let{model:e,shown:t,document:i}=this.session;this.#e?.model!==e&&(this.#e={model:e,description:e.describe()}),this.#l();let o=[e.name,t.defaults,t.spellings,t.expressions??[]];L(o,this.#o?.notes)||this.invalidate(),this.#i!==this.#o?.version&&this.slots.clear(),this.#o={version:this.#i,notes:o},this.problems=t.problems.filter(r=>(r.document??0)===i),this.#a=new Map(t.defaults.map(r=>[r.pointer,r])),this.#r=new Set(t.defaults.filter(Ge).flatMap(({pointer:r})=>ee(r))),this.#d=new Map(t.spellings.map(({pointer:r,text:s})=>[r,s])),this.#s.clear();for(let r of this.problems)for(let s of ee(r.pointer)){let a=this.#s.get(s);a?a.push(r):this.#s.set(s,[r])}}get isKind(){return this.#e?.description.kind!==void 0}get serverAddsDefaults(){return this.#e?.description.serverAddsDefaults===!0}get patterns(){return Nn(this.#e?.description.fields)}shape(e){let t=this.#e?.description.shapes[e];if(!t)throw new Error(`The model's description has no shape ${e}.`);return t}problemsWithin(e){return this.#s.get(e)??[]}defaultAt(e){return this.#a.get(e)}hasDefaultWithin(e){return this.#r.has(e)}expressionAt(e){return this.session.shown.expressions?.find(t=>t.pointer===e)?.text}spellingAt(e){return this.#d.get(e)}current(e){return k(this.session.inspection.value,e.pointer)}set(e,t){return this.session.set(e.pointer,i=>V(i,e,t))}retype(e,t){let i=this.current(e)===""?[{op:"replace",path:e.pointer,value:null}]:[],o=r=>[V(r,e,t)];this.session.retype({place:e.pointer,patchesFor:o,atStart:i,value:t})||(this.typing=void 0)}clear(e,t){this.current(e)!==void 0&&this.session.clear(e.pointer,t)}unset(e){return this.current(e)===void 0||this.patch([{op:"remove",path:e.pointer}])}patch(e,t){return this.session.patch(e,t)}unwrittenProblems(){return this.#l(),[...this.#t.all()].flatMap(([e,{maps:t}])=>[...t.values()].flatMap(i=>i.problems().flatMap(o=>this.session.inText(e,o))))}reveal({pointer:e,document:t=0}){let{session:i}=this,o=Number(/^\/items\/(\d+)/.exec(e)?.[1]??0);(t!==i.document||i.shown.list&&o!==i.item)&&i.show(t,o),this.#l(),this.layout.reveal(e),this.focus(...ee(e))}focus(...e){let t=i=>[`[name="${i}"]`,`[data-pointer="${i}"]`];this.focusNext=e.map(i=>CSS.escape(i)).flatMap(t),this.listener.redraw()}#l(){let{outsideChanges:e}=this.session,t=this.#t.current(this.session);t!==this.layout&&(this.layout=t,this.invalidate(),this.focused=void 0),e!==this.#n&&(this.typing=void 0,this.layout.followText(this.session.shown.value)),this.#n=e}};import{reportToForm as pr}from"./kubernetes.js";var it="M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5Z",eo={valid:`${it}M5.4 8.2l1.8 1.8 3.4-3.8`,error:`${it}M5.9 5.9l4.2 4.2m0-4.2-4.2 4.2`,unchecked:`${it}M5.5 8h5`,warning:"M8 2 1.6 13.5h12.8ZM8 6.5v3m0 2v.01",add:"M8 3.5v9M3.5 8h9",remove:"m4.5 4.5 7 7m0-7-7 7",chevron:"m6 4 4 4-4 4",undo:"M5.5 3 2.5 6l3 3M2.5 6h7a3.5 3.5 0 0 1 0 7H7",redo:"m10.5 3 3 3-3 3m3-3h-7a3.5 3.5 0 0 0 0 7H9",copy:"M5.5 5.5h8v8h-8ZM10.5 3.5v-1h-8v8h1",open:"M8 10.5v-8M4.75 5.5 8 2.25l3.25 3.25M2.5 10.5v3h11v-3",link:"m6.5 9.5 3-3M7 4.5l1-1a3.2 3.2 0 0 1 4.5 4.5l-1 1M9 11.5l-1 1A3.2 3.2 0 0 1 3.5 8l1-1",theme:`${it}v12.5M8 5l2.3-2.3M8 8.5l4.2-4.2M8 12l5.8-5.8`,download:"M8 2.5v8M4.75 7.5 8 10.75l3.25-3.25M2.5 13.5h11"};function x(n){return c`<svg class="icon ${n}" viewBox="0 0 16 16" aria-hidden="true"><path d=${eo[n]} /></svg>`}function ot(n){return e=>{e.detail<2&&n(e)}}function ie(n,e=m){return c`
    <div class="problem ${n.severity}">
      ${x(n.severity)}
      <div>
        <span class="unseen">${n.severity}: </span><span class="message">${n.message}</span>
        <span class="help">${n.help}</span>
        ${e}
      </div>
    </div>`}function ve(n){return n.map(e=>ie(e,c`<code>${z(e.pointer)}</code>`))}function we(n,e){return n.fix?c`<button type="button" class="fix" @click=${ot(e)}>${n.fix.title}</button>`:m}var to={},U=te(class extends H{constructor(){super(...arguments),this.ot=to}render(n,e){return e()}update(n,[e,t]){if(Array.isArray(e)){if(Array.isArray(this.ot)&&this.ot.length===e.length&&e.every((i,o)=>i===this.ot[o]))return J}else if(this.ot===e)return J;return this.ot=Array.isArray(e)?Array.from(e):e,this.render(e,t)}});function A(n,e){return`${n.toLocaleString("en")} ${e}${n===1?"":"s"}`}function X(n){return n.some(e=>e.severity==="error")?"error":n[0]?.severity}function In(n,e,t){let i=no(e,t),o=X(n),r=o==="error"?"":i.length>0?"No errors":"Valid";return{tone:o??(i.length>0?"warning":"valid"),words:[r,Ce(n),...i].filter(Boolean).join(", ")}}function no(n,e){let t=e?.filter(({model:a})=>a===void 0).length??0,i=[t>0&&A(t,"resource"),n>t&&A(n-t,"value")],o=new Set(e?.filter(({model:a,block:l})=>a&&!l).map(({range:a})=>a.start.offset)),r=({checks:a,block:l,range:d})=>a==="shape"||l!==void 0&&!o.has(d.start.offset),s=e?.filter(r).length??0;return[e?.length===0&&"nothing checked",i.some(Boolean)&&`${i.filter(Boolean).join(" and ")} not checked`,s>0&&`${A(s,"resource")} checked in part`].filter(a=>a!==!1)}function Jn(n,e){let t=X(e);if(t==="error")return{tone:t,words:Ce(e)};if(!n.valid)return{tone:"error",words:"Not valid"};let i=n.model===void 0&&"Not checked"||n.checks==="shape"&&"Shape only"||n.unchecked>0&&"Partly checked",o=[Ce(e),i].filter(Boolean).join(", ");return{tone:t??(i?"unchecked":"valid"),words:o||"Valid"}}function Ce(n){return["error","warning"].map(e=>({severity:e,amount:n.filter(t=>t.severity===e).length})).filter(({amount:e})=>e>0).map(({severity:e,amount:t})=>A(t,e)).join(", ")}function je(n){let e=n.field?.name??"",{type:t}=n;return/[aeiouy].*[^s]s$|[aeiouy]s$/i.test(e)?e.replace(/ies$/,"ys").replace(/(?<=ss|tus|ias|x|ch)es$|s$/,""):t.kind==="map"?"entry":e&&t.kind==="list"&&t.item.kind==="object"?`${e} item`:"item"}function rt(n,e){return n.locked?m:c`<button type="button" class="link" data-add=${n.pointer} @click=${e}>${x("add")}Add ${je(n)}</button>`}function _(n,e,t=()=>n.unset(e),i=$(e)){if(e.locked||!e.parent||e.field&&le(e))return m;let{pointer:o}=e.parent;return c`<button type="button" class="icon-button" title="Remove" aria-label="Remove ${i}" @click=${ot(()=>{t(),n.focus(e.pointer,o),n.focusNext.unshift(`[data-add="${CSS.escape(o)}"]`)})}>${x("remove")}</button>`}var C=te(class extends H{constructor(n){if(super(n),n.type!==G.PROPERTY&&n.type!==G.ATTRIBUTE&&n.type!==G.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Mn(n))throw Error("`live` bindings can only contain a single expression")}render(n){return n}update(n,[e]){if(e===J||e===m)return e;let t=n.element,i=n.name;if(n.type===G.PROPERTY){if(e===t[i])return J}else if(n.type===G.BOOLEAN_ATTRIBUTE){if(!!e===t.hasAttribute(i))return J}else if(n.type===G.ATTRIBUTE&&t.getAttribute(i)===e+"")return J;return ge(n),e}});import{edit as io}from"./kubernetes.js";var zt=new WeakMap;function st({session:n},e){let{field:t,type:i}=e,{model:o,text:r,document:s,inspection:a}=n;if(!t?.required||i.kind!=="string"||e.locked||!a.readable)return!1;if(!zt.has(t)){let l=io(r,[V(a.value,e,"")],{document:s}).text,d=o.inspect(l,{document:s}).problems.some(p=>p.severity==="error"&&p.pointer===e.pointer&&(p.document??0)===s);zt.set(t,!d)}return zt.get(t)===!0}var de="help";function Vn(n){return c`<div class="help-bar" id=${de} role="note" tabindex="0">${U([{}],()=>oo(n))}</div>`}function oo(n){let e=n.focused===void 0?void 0:n.slots.get(n.focused),t=e&&Le(e),o=(e?.type.kind==="enum"&&!e.secret?e.type.choices:[]).find(({value:r})=>r===e?.value);return e&&t?c`
        <code>${t.name}</code> <span class="muted">${ro(n,t)}</span>
        <p>${e.settings.help??t.help} ${o?.help?`${o.value}: ${o.help}`:m}</p>`:c`<span class="muted">${n.shape(0).help||"Help for a field appears here."}</span>`}function Ne(n,e){switch(e.kind){case"object":return n.shape(e.shape).name;case"list":case"map":return e.item.kind==="any"?e.kind:`${e.kind} of ${Ne(n,e.item)}`;case"union":return e.members.map(t=>Ne(n,t)).join(" or ");case"enum":return"choice";default:return e.kind}}function ro(n,{type:e,required:t,readOnly:i,unit:o,min:r,max:s,deprecated:a}){return[Ne(n,e),o,r!==void 0&&`at least ${r}`,s!==void 0&&`at most ${s}`,t&&"required",i&&"set by the system",a!==void 0&&"deprecated"].filter(Boolean).join(" \xB7 ")}import{isSecret as Bn}from"./kubernetes.js";var Yt="[secret]",_n=new WeakMap;function at(n){return typeof n!="object"||n===null||Bn(n)?[]:Array.isArray(n)?n:Object.values(n)}function De(n){if(typeof n!="object"||n===null)return 1;let e=_n.get(n);if(e===void 0){let t=at(n);e=t.length===0?1:t.reduce((i,o)=>i+De(o),2),_n.set(n,e)}return e}function Ie(n,e=0,t=Number.POSITIVE_INFINITY){let i=[],o=0,r=a=>{o>=e&&o<t&&i.push(a),o++},s=(a,l,d,p)=>{let u=at(a);if(u.length===0){r(d+Gt(a)+p);return}let f=Array.isArray(a)?void 0:Object.keys(a),h=`${l}  `;r(d+(f?"{":"["));for(let g=0;g<u.length&&o<t;g++){let v=u[g],y=De(v),K=g<u.length-1?",":"";o+y<=e?o+=y:s(v,h,f?`${h}${JSON.stringify(f[g])}: `:h,K)}r(l+(f?"}":"]")+p)};return s(n,"","",""),i}function Xt(n,e){if(n===e)return;let[t,i]=[at(n),at(e)];if(t.length===0||i.length===0)return n!==void 0&&t.length===i.length&&Gt(n)===Gt(e)?void 0:0;let[o,r]=[Object.keys(n),Object.keys(e)],s=1;for(let[a,l]of i.entries()){let d=r[a]===o[a]?Xt(t[a],l):0;if(d!==void 0)return s+d;s+=De(l)}return t.length===i.length?void 0:s}function lt(n){return Ie(n).map(e=>e.trimStart()).join("")}function Gt(n){return typeof n=="bigint"?String(n):JSON.stringify(Bn(n)?Yt:n)}function Je(n){return`notes${n.replace(/\s/g,"_")}`}function ce(n,e=!1){return e?Yt:typeof n=="string"?n:lt(n)}function dt(n,e){let t=b(e.value)?n.defaultAt(e.pointer):void 0;return t&&Ge(t)?t:void 0}function F(n,e,t=n.problemsWithin(e.pointer),{withDefault:i=!0}={}){let o=i?dt(n,e):void 0,r=so(n,e);return t.length===0&&!o&&r===m?m:c`
    <div class="notes" id=${Je(e.pointer)}>
      ${t.map(s=>ao(n,e,s))}
      ${o?co(n,e,o):m}
      ${r}
    </div>`}function so(n,{pointer:e,value:t}){let i=n.expressionAt(e);return i===void 0?R(t)?c`<p class="muted">Not yet known, so it is not checked.</p>`:m:R(t)?c`<p class="muted">An expression. Edit it in the text.</p>`:c`<p class="muted">An expression adds to this. Edit it in the text: <code>${i.split(`
`)[0]}</code></p>`}function E(n,e,t){let i=n.problemsWithin(e.pointer).filter(o=>o.pointer===e.pointer);return F(n,e,i,t)}function pe(n,e,t){let i=n.problemsWithin(e.pointer);return i.length===0?m:c`
    <div class="notes" data-pointer=${e.pointer} tabindex="-1">
      <p class="muted">In ${t}, which this form does not show:</p>
      ${i.map(o=>ie(o))}
    </div>`}function ao(n,e,t){let i=()=>{n.session.fix(t),n.focus(e.pointer,e.parent?.pointer??"")};return ie(t,n.session.readonly||e.fixed?m:[we(t,i),lo(n,e)])}function lo(n,e){if(!b(e.value)||!st(n,e))return m;let t=()=>{n.set(e,""),n.focus(e.pointer)};return c`<button type="button" class="fix" aria-label="Leave ${$(e)} empty" @click=${t}>Leave empty</button>`}function co(n,e,{value:t,reason:i}){let o=()=>{n.set(e,t),n.focus(e.pointer)},r=c`<button type="button" class="link" aria-label="Write default for ${$(e)}" @click=${o}>Write default</button>`;return c`
    <p class="default muted">
      ${M(e)?c`Default <code>${ce(t,e.secret)}</code>:`:m} ${i} ${e.locked?m:r}
    </p>`}function Zt(n,e){let t=o=>R(o)||typeof o=="object"&&o!==null&&Object.values(o).some(t),i=n.session.shown.expressions?.some(({pointer:o})=>`${o}/`.startsWith(`${e.pointer}/`));return!e.locked&&!le(e)&&!t(e.value)&&!i}function Un(n,{members:e,options:t},i){let o=p=>e.includes(p)?p:p.parent??p,r=new ct(n),s=t.filter(p=>p!==i&&r.has(p)),l=[...e.filter(p=>p!==o(i)&&r.has(p)),...s.filter(p=>o(p)===o(i))];for(let p of s)r.shelve(p,o(p));let d=e.filter(p=>r.has(p));if(!r.restoreText(i,o(i),d)){let p=n.layout.shelf.get(i.pointer)?.value??(i.type.kind==="object"?{}:void 0);p!==void 0&&!r.has(i)&&r.apply([V(r.value,i,p)]),r.remove(l)}return r.commit(i)}function Ve(n,{parent:e,key:t}){if(e?.type.kind!=="object")return[];let i=n.shape(e.type.shape);return i.fields.some(({when:o})=>o?.field===t)?Y(e,i).filter(({field:o})=>o?.when?.field===t):[]}function Wn(n,e,t){let i=new ct(n),o=Ve(n,e),r=({field:d})=>d?.when?.value===t,s=o.filter(d=>!r(d)&&i.has(d)&&Zt(n,d)),a=o.find(d=>r(d)&&!i.has(d));for(let d of s)i.shelve(d,d);i.apply([V(i.value,e,t)]),i.remove(s);let l=a&&n.layout.shelf.get(a.pointer);a&&l&&!i.restoreText(a,a,[])&&i.apply([V(i.value,a,l.value)]),i.commit(a)}function pt(n,e){let t=e.filter(({pointer:r,value:s})=>b(s)&&n.layout.shelf.get(r)?.hadContent).map($);if(t.length===0)return m;let[i,o]=t.length>1?["were","one"]:["was","it"];return c`
    <div class="notes shelved" role="status">
      <p class="muted"><code>${t.join(", ")}</code> ${i} taken out of the text. Choose ${o} again, or undo, to bring it back.</p>
    </div>`}var ct=class{#e;#t;#n=new Map;constructor(e){e.session.pacer.flush(),this.#e=e,this.#t={text:e.session.text,problems:[]}}get value(){return this.#o(this.#t.text)}has({pointer:e}){return k(this.#e.session.inspection.value,e)!==void 0}apply(e){e.length===0||this.#t.problems.some(({severity:t})=>t==="error")||(this.#t=this.#e.session.lens.edit(this.#t.text,e))}remove(e){this.apply(Kn(e))}shelve(e,t){let{text:i,inspection:o}=this.#e.session,r=S(k(o.value,e.parent?.pointer??""),e.key)??null,{from:s,to:a}=I(i,this.#i(i,[t])),l=b(r)||r===""||T(r)&&Object.keys(r).length===0;this.#n.set(e.pointer,{value:r,text:i,hadContent:!l||/#|\/\//.test(i.slice(s,a))})}restoreText(e,t,i){let o=this.#e.layout.shelf.get(e.pointer);if(!o)return!1;let[r,s]=[this.#i(o.text,[t]),this.#i(this.#t.text,i)],[a,l]=[I(r,o.text),I(r,s)],d=l.to<=a.from?s.length-r.length:0,p=s.slice(0,a.from+d)+a.insert+s.slice(a.to+d),u=this.#i(p,[t])===s&&L(k(this.#o(p),e.pointer),k(this.#o(o.text),e.pointer));return u&&(this.#t={...this.#t,text:p}),u}commit(e){let{session:t,layout:i}=this.#e;if(!t.accept(this.#t))return!1;this.#e.typing=void 0,e&&i.shelf.delete(e.pointer);for(let[o,r]of this.#n)i.shelf.set(o,r);return!0}#i(e,t){return t.length===0?e:this.#e.session.lens.edit(e,Kn(t)).text}#o(e){let{session:t}=this.#e;return(e===t.text?t.inspection:t.lens.inspect(e)).value}};function Kn(n){return n.map(({pointer:e})=>({op:"remove",path:e}))}function P(n,e,t,i){n.slots.set(e.pointer,e);let o=n.expressionAt(e.pointer);if(o!==void 0)return po(e,t,o);let r=Hn(e.type);return r&&!e.secret&&xe(e)?uo(n,e,t,r,i):mo(n,e,t,i)}function xe({type:n,value:e}){return!q(n)&&(b(e)||typeof e!="object")}function po(n,e,t){return c`
    <textarea class="expression" name=${n.pointer} id="control${n.pointer}" rows=${Math.min(6,t.split(`
`).length)} readonly
      aria-label=${e} aria-describedby=${ut(n)} .value=${t}></textarea>`}function Hn(n){return n.kind==="boolean"?[!0,!1]:n.kind==="enum"?n.choices.map(({value:e})=>e).filter(e=>e!==""):void 0}function uo(n,e,t,i,o){let{value:r,pointer:s}=e,a=b(r)||r==="",l=a||i.includes(r)?i:[r,...i],d=dt(n,e),p=f=>{let h=l[f.target.selectedIndex-1];h!==void 0&&Ve(n,e).length>0?Wn(n,e,h):h!==void 0?n.set(e,h):e.field?n.clear(e):n.set(e,null)},u=f=>c`
    <option value=${ce(f)} .selected=${C(f===r)}>${R(f)?"Not yet known":ce(f)}</option>`;return c`
    <select name=${s} id="control${s}" class=${a?"unset":m} ?disabled=${e.locked}
      aria-label=${t} aria-describedby=${ut(e)} aria-required=${e.field?.required?"true":m}
      data-severity=${X(n.problemsWithin(s))??m} @change=${p}>
      <option value="" .selected=${C(a)}>${d?`${ce(d.value)} (default)`:o?`${o}: not set`:"not set"}</option>
      ${l.map(u)}
    </select>`}function mo(n,e,t,i){let{pointer:o,secret:r}=e,s=ho(n,e),a=fo(n,e)??i??m,l=X(n.problemsWithin(o))??m,d=e.field?.required?"true":m,p=g=>go(n,e,g.target.value),u=()=>yo(n,e),f=/[\r\n]/.test(s);(f||Le(e)?.multiline)&&n.layout.multiline.add(o);let h=e.locked||!xe(e)||r&&f||s.includes("\r");return n.layout.multiline.has(o)&&!r?c`
      <textarea name=${o} id="control${o}" rows=${Math.min(8,s.split(`
`).length)} ?readonly=${h}
        aria-label=${t} aria-describedby=${ut(e)} aria-required=${d} data-severity=${l}
        placeholder=${a} .value=${C(s)} @input=${p} @blur=${u}></textarea>`:c`
    <input name=${o} id="control${o}" type=${r?"password":"text"} ?readonly=${h}
      autocomplete=${r?"new-password":m}
      aria-label=${t} aria-describedby=${ut(e)} aria-required=${d} data-severity=${l}
      placeholder=${a} .value=${C(s)} @input=${p} @blur=${u} />`}function fo(n,e){if(R(e.value))return"Not yet known";if(e.value===""&&typeof e.key=="number")return'"" (empty)';let t=dt(n,e);return t&&ce(t.value,e.secret)}function ut({pointer:n}){return`${Je(n)} ${de}`}function ho(n,{pointer:e,value:t,secret:i}){return n.typing?.pointer===e?n.typing.text:b(t)||R(t)?"":n.spellingAt(e)??ce(t,i&&typeof t=="object")}function go(n,e,t){n.typing={pointer:e.pointer,text:t},n.session.pace(()=>n.retype(e,ue(e.type,t)))}function yo(n,e){if(n.session.pacer.flush(),n.typing?.pointer!==e.pointer)return;let t=n.typing.text==="";n.typing=void 0,t&&e.field&&!st(n,e)&&n.clear(e,e.pointer),n.listener.redraw()}function ue(n,e){let t=Hn(n)?.find(o=>String(o)===e);if(t!==void 0)return t;if(be(n))return/^-?(0|[1-9]\d*)$/.test(e)?{$number:e}:e;if(n.kind!=="integer"&&n.kind!=="number")return e;if(e.trim()==="")return null;let i=e.trim().replace(/^(-?)\./,"$10.").replace(/^(-?\d+)\.$/,"$1");return/^-?(0|[1-9]\d*)(\.\d+)?(e[-+]?\d+)?$/i.test(i)?{$number:i}:e}function mt(n,e,t){let i=n.serverAddsDefaults?bo(n,e):void 0;if(i===void 0)return m;let o=JSON.stringify(i);return i!==""&&L(e.value,i)?c`<div class="notes"><p class="muted">Written as <code>${o}</code>.</p></div>`:e.value!==void 0||e.locked?m:c`
    <div class="notes">
      <p class="default muted">Not written. <button type="button" class="link" aria-label="Write ${t} as ${o}" @click=${()=>{n.set(e,i),n.focus(e.pointer)}}>Write it as ${o}</button></p>
    </div>`}function bo(n,{type:e,key:t,field:i}){if(e.kind==="string")return typeof t=="number"?"":void 0;if(e.kind!=="object"||i?.required)return;let{fields:o}=n.shape(e.shape);return o.every(({type:s,required:a,usualKeys:l})=>["list","map"].includes(s.kind)&&!a&&!l)?{}:void 0}var qn=(n,e,t)=>{let i=new Map;for(let o=e;o<=t;o++)i.set(n[o],o);return i},$e=te(class extends H{constructor(n){if(super(n),n.type!==G.CHILD)throw Error("repeat() can only be used in text expressions")}dt(n,e,t){let i;t===void 0?t=e:e!==void 0&&(i=e);let o=[],r=[],s=0;for(let a of n)o[s]=i?i(a,s):s,r[s]=t(a,s),s++;return{values:r,keys:o}}render(n,e,t){return this.dt(n,e,t).values}update(n,[e,t,i]){let o=Fn(n),{values:r,keys:s}=this.dt(e,t,i);if(!Array.isArray(o))return this.ut=s,r;let a=this.ut??=[],l=[],d,p,u=0,f=o.length-1,h=0,g=r.length-1;for(;u<=f&&h<=g;)if(o[u]===null)u++;else if(o[f]===null)f--;else if(a[u]===s[h])l[h]=ne(o[u],r[h]),u++,h++;else if(a[f]===s[g])l[g]=ne(o[f],r[g]),f--,g--;else if(a[u]===s[g])l[g]=ne(o[u],r[g]),he(n,l[g+1],o[u]),u++,g--;else if(a[f]===s[h])l[h]=ne(o[f],r[h]),he(n,o[u],o[f]),f--,h++;else if(d===void 0&&(d=qn(s,h,g),p=qn(a,u,f)),d.has(a[u]))if(d.has(a[f])){let v=p.get(s[h]),y=v!==void 0?o[v]:null;if(y===null){let K=he(n,o[u]);ne(K,r[h]),l[h]=K}else l[h]=ne(y,r[h]),he(n,o[u],y),o[v]=null;h++}else Ye(o[f]),f--;else Ye(o[u]),u++;for(;h<=g;){let v=he(n,l[g+1]);ne(v,r[h]),l[h++]=v}for(;u<=f;){let v=o[u++];v!==null&&Ye(v)}return this.ut=s,ge(n,l),J}});var ke=10,vo=6,wo=30;function ft(n,e,t,i){let{expanded:o,pinned:r}=n.layout;if(o.has(e.pointer))return t;let s=0;return t.filter((a,l)=>{let d=i(a);return d===void 0?!0:((l<vo||t.length<=ke||n.problemsWithin(d).length>0&&s++<wo)&&r.add(d),r.has(d))})}function ht(n,e,t,i){let o=()=>{n.layout.expanded.add(e.pointer),n.focus(e.pointer)};return c`
    <div class="collection-foot">
      ${t}
      ${i>0?c`<button type="button" class="link" @click=${o}>Show ${i} more</button>`:m}
    </div>`}function gt(n){return e=>{let{target:t}=e;e.key!=="Enter"||e.isComposing||e.defaultPrevented||!(t instanceof HTMLInputElement)||t.readOnly||!t.closest(".row")||(e.preventDefault(),n())}}function zn(n,e){return[...new Set(e.flatMap(({field:i})=>i?.oneOf??[]))].flatMap(i=>{let o=e.filter(({field:a})=>a?.oneOf===i),[r,...s]=o.filter(({hidden:a})=>!a);return!r||o.some(({hidden:a,value:l})=>a&&!b(l))?[]:[xo(n,i,[r,...s])]})}function xo(n,e,t){let{picked:i,unpaired:o}=n.layout,r=t[0].pointer,s=t.flatMap(u=>$o(n,u)??[u]),a=s.filter(({value:u})=>!b(u)),l=a.length>1?a.filter(({value:u})=>u!==""):a,d=s.some(({pointer:u})=>u===n.typing?.pointer);l.length>1?o.add(r):d||o.delete(r);let p=l[0]??s.find(({pointer:u})=>u===i.get(r))??s.find(u=>u.field?.primary&&ko(n,u));return l[0]&&i.set(r,l[0].pointer),{name:e,id:r,members:t,options:s,shown:p,isTangled:o.has(r)}}function $o(n,e){if(e.type.kind!=="object"||!M(e))return;let t=Y(e,n.shape(e.type.shape)),i=t[0]?.field?.oneOf,o=i!==void 0&&t.every(({field:s})=>s?.oneOf===i),r=s=>t.some(a=>a.key===s&&!a.hidden);return o&&Object.keys(e.value??{}).every(r)?t.filter(({hidden:s})=>!s):void 0}function ko(n,{type:e,pointer:t}){return e.kind!=="object"||n.defaultAt(t)?!0:n.shape(e.shape).fields.some(({required:i,primary:o})=>i||o)}function Gn(n,e,t){if(e.isTangled)return Qt(n,e);let i=[en(n,e,t),tn(n,e,t)];return c`
    <div class="field choice" data-choice=${e.id}>
      <label for="choice${e.id}" title=${t}>${t}</label>
      <div class="controls">${i}</div>
    </div>
    ${nn(n,e)}`}function Qt(n,{options:e,members:t}){let i=({value:s,pointer:a})=>!b(s)||a===n.focused,o=s=>{let a=s.type.kind==="object"&&M(s);return B(n,s,void 0,a?{}:{actions:_(n,s)})},r=[...new Set([...t,...e])].filter(s=>!e.includes(s)||!i(s));return[e.filter(i).map(o),r.map(s=>Yn(n,s))]}function en(n,e,t){let{id:i,options:o,shown:r}=e;r&&n.slots.set(r.pointer,r);let s=l=>{let d=o.find(({key:p})=>p===l.target.value);d&&Un(n,e,d)&&(n.layout.picked.set(i,d.pointer),n.focused=d.pointer),n.listener.redraw()},a=l=>c`
    <option value=${l.key} ?disabled=${l.locked} .selected=${C(l===r)}>${$(l)}${l.field?.deprecated?" (deprecated)":""}</option>`;return c`
    <select id="choice${i}" class="choice-menu ${r?"":"unset"}" data-pointer=${r?.pointer??i} aria-label=${t}
      aria-describedby=${de} ?disabled=${r?!Zt(n,r):o.every(({locked:l})=>l)} @change=${s}>
      <option value="" hidden disabled .selected=${C(!r)}>not set</option>
      ${o.map(a)}
    </select>`}function tn(n,{shown:e},t){return!e||M(e)?m:[P(n,e,`${t} ${$(e)}`),xe(e)?m:_(n,e)]}function nn(n,e){let{shown:t,members:i,options:o}=e,r=[...new Set([...i,...o])].filter(a=>a!==t),s=t?M(t)?c`<div class="group-body" role="group" aria-label=${$(t)}>${E(n,t)}${oe(n,t)}</div>`:F(n,t):m;return[pt(n,o),r.map(a=>Yn(n,a,o.includes(a))),s]}function Yn(n,e,t=b(e.value)){let i=n.problemsWithin(e.pointer).filter(({pointer:o})=>t||o===e.pointer);return i.length>0?c`<div data-pointer=${e.pointer}>${F(n,e,i)}</div>`:m}function _e(n,e,t){let i={lines:[],objects:[]},o=(r,s,a,l)=>{i.objects.push({slot:r,shape:s});let d=Y(r,s).filter(u=>!To(n,u)),p=zn(n,d);for(let u of d){let f=p.find(({members:y})=>y.includes(u)),h=d.find(({key:y})=>y===u.field?.alternative&&!u.hidden),g=f?.members??(h&&!h.hidden?[u,h]:[u]);if(d.find(y=>g.includes(y))!==u)continue;let v=g.some(y=>So(n,y));if(!f&&Oo(n,u)&&u.type.kind==="object")o(u,n.shape(u.type.shape),[...a,u],l&&v||!j(u.value));else{let y=f?.name??$(u);i.lines.push({slots:g,choice:f,label:y,through:a,isPrimary:l&&v})}}};return o(e,t,[],!0),Ro(i.lines),i}function So(n,e){let{field:t,settings:i}=e;return t?.when?on(n,e)===!0:t?.primary===!0||t?.required===!0||i.label!==void 0}function Oo(n,e){let{field:t,hidden:i,settings:o}=e;return t?.inline===!0&&M(e)&&!i&&!o.label&&on(n,e)!==!1}function on(n,{field:e,parent:t}){if(!e?.when||!t)return;let{pointer:i}=N(t,e.when.field,{kind:"string"}),o=S(t.value,e.when.field)||n.defaultAt(i)?.value;return R(o)||typeof o=="object"?void 0:o===e.when.value}function To(n,e){let t=n.focused===e.pointer||n.problemsWithin(e.pointer).length>0;return on(n,e)===!1&&b(e.value)&&!t}function Ro(n){let e=new Set;for(let t of[...n].sort((i,o)=>i.through.length-o.through.length)){let i=[t.through.at(-2),t.through.at(-1)].flatMap(r=>r?[$(r)]:[]),o=[t.label,...i.map(r=>`${r} ${t.label}`)];t.label=o.find(r=>!e.has(r))??[...t.through.map($),t.label].join(" "),e.add(t.label)}}function Xn(n,e,t){let i=[e,t],{chosen:o,unpaired:r}=n.layout;if(i.every(({value:g})=>!j(g))?r.add(e.pointer):i.some(({pointer:g})=>g===n.focused)||r.delete(e.pointer),r.has(e.pointer))return i.map(g=>B(n,g));let s=i.find(({value:g})=>!j(g))??i.find(({pointer:g})=>o.has(g))??i.find(({value:g})=>!b(g))??e,a=s===e?t:e;o.add(s.pointer),o.delete(a.pointer);let l=()=>{o.add(a.pointer),o.delete(s.pointer);let g=[];n.current(s)!==void 0&&(n.current(a)!==void 0&&g.push({op:"remove",path:a.pointer}),g.push({op:"move",from:s.pointer,path:a.pointer})),n.patch(g)},d=Mo(String(e.key),String(t.key)),p=s.settings.label??(d||"amount"),u=g=>c`<option .selected=${C(g===s)}>${String(g.key).slice(d.length).toLowerCase()}</option>`,f=c`<select class="picker" aria-label="Kind of ${p}" ?disabled=${s.locked||a.locked} @change=${l}>${i.map(u)}</select>`,h=i.flatMap(({pointer:g})=>n.problemsWithin(g));return re(s,p,[P(n,s,p),f],F(n,s,h))}function Mo(n,e){let t=n.replace(/[A-Z]?[a-z]*$/,"");return e.startsWith(t)?t:""}var Fo=4,Eo=12,Ao=8,Po=3,Lo=50;function yt(n,e,t){let i=_e(n,e,t),o=i.lines.filter(Be),{underMore:r,expanded:s}=n.layout,a=o.length<=Fo&&!(n.serverAddsDefaults&&o.some(({isPrimary:f})=>f)),l=o.filter(f=>rn(n,f,a));for(let{slot:f}of i.objects.filter(({slot:h})=>h===e||h.field?.primary)){let h=!l.some(({through:y})=>f===e||y.includes(f)),g=o.filter(({through:y})=>(y.at(-1)??e)===f),v=s.has(f.pointer)||g.some(({slots:y})=>r.has(y[0].pointer));h&&!v&&(f===e||f.parent===e)&&l.push(...g)}let d=o.filter(f=>!l.includes(f)),p=d.length>Eo?i.objects.map(({slot:f})=>f):[e],u=p.map(f=>{let h=p.length>1?d.filter(({through:g})=>(g.at(-1)??e)===f):d;return Co(n,f,h,Zn(e,f))});return c`${sn(n,i)}${an(n,l,i)}${u}`}function Be({slots:n}){return!n[0].hidden}function rn(n,e,t=!1){let{pinned:i,underMore:o}=n.layout,r=s=>t||e.isPrimary||jo(n,s);return e.slots.some(s=>i.has(s.pointer)||!o.has(s.pointer)&&r(s))}function sn(n,{objects:e,lines:t}){let i=({slot:o})=>c`<div data-pointer=${o.pointer}>${E(n,o,{withDefault:!1})}</div>`;return[e.slice(1).map(i),e.map(({slot:o,shape:r})=>dn(n,o,r)),t.filter(o=>!Be(o)).map(({slots:o,label:r})=>pe(n,o[0],r))]}function an(n,e,{lines:t,objects:i}){for(let{pointer:d}of e.flatMap(({slots:p})=>p))n.layout.pinned.add(d);let o=t.some(({slots:d})=>d[0].field?.primary),r=t.flatMap(({slots:[{type:d,value:p}]})=>d.kind==="map"?Object.keys(p??{}):[]),s=t.slice(0,t.findIndex(({through:d})=>d.length>0)).filter(({isPrimary:d})=>!d),a=d=>i[1]?s.includes(d)?4:Do(d,i[1].slot):No(d),l=[...e].sort((d,p)=>a(d)-a(p));return bt(n,l,o&&r.length>Ao)}function bt(n,e,t=!1){return $e(e,({slots:o})=>o[0].pointer,({slots:[o,r],choice:s,label:a})=>s?Gn(n,s,a):r?Xn(n,o,r):B(n,o,a,{folded:t&&!o.field?.primary&&o.type.kind==="map"}))}function ln(n,e,t){let{expanded:i,underMore:o}=n.layout,r=t.flatMap(({slots:l})=>l.map(({pointer:d})=>d)),s=i.has(e.pointer);for(let l of s?r:[])o.add(l);return{isOpen:s,toggle:()=>{i.delete(e.pointer)||i.add(e.pointer);for(let l of r)o.delete(l);n.listener.redraw()}}}function Co(n,e,t,i){if(t.length===0)return m;let{isOpen:o,toggle:r}=ln(n,e,t),s=n.serverAddsDefaults&&t.length<=Po?`: ${t.map(({label:a})=>a).join(", ")}`:"";return c`
    <button type="button" class="fold more" aria-expanded=${o} @click=${r}>
      ${x("chevron")}<span>${A(t.length,"more field")}${i&&` in ${i}`}${s}</span>
    </button>
    ${o?bt(n,t,!0):m}`}function Zn(n,e){return e===n||!e.parent?"":[Zn(n,e.parent),$(e)].filter(Boolean).join(".")}function dn(n,e,t){return(T(e.value)?Object.keys(e.value):[]).filter(o=>!t.fields.some(r=>r.name===o)).slice(0,Lo).map(o=>{let r=N(e,o,{kind:"string"});return re(r,o,[P(n,{...r,locked:!0},o),_(n,r)],F(n,r))})}function jo(n,e){let{field:t,value:i,pointer:o,parent:r}=e;return n.problemsWithin(o).length>0||t?.oneOf&&!b(i)?!0:t?.readOnly&&!r?.locked?!r?.parent&&typeof i=="object"&&!j(i):i===!1||i===0||!j(i)||!n.serverAddsDefaults&&n.hasDefaultWithin(o)}function No({isPrimary:n,slots:[{field:e}]}){return n?0:e?.readOnly?2:1}function Do({isPrimary:n,choice:e,through:t,slots:[{field:i,type:o}]},r){return i?.readOnly?5:i?.late?3:(n||t.at(-1)===r)&&!e&&!q(o)?0:n&&(i?.primary||e)?1:2}var vt=4,Qn=["string","quantity","integer","number","boolean","enum"];function cn({type:n,multiline:e,alternative:t,oneOf:i}){return Qn.includes(n.kind)&&!e&&!t&&!i}function ei(n,e,t,i){if(!n.serverAddsDefaults||i.fields.some(({inline:l,when:d})=>l||d))return[];let o=_e(n,t,i).lines.filter(Be),r=({slots:[{field:l,type:d}]})=>l&&!l.oneOf&&(cn(l)||be(d)),s=o.filter(({isPrimary:l})=>l);if(s.length===0||s.length>vt||!s.every(l=>l.choice||r(l)))return[];let{columns:a}=n.layout;if(!a.has(e.pointer)){let l=Array.isArray(e.value)?e.value:[],d=({slots:u})=>l.some(f=>S(f,u[0].key)!==void 0),p=o.filter(u=>u.isPrimary||r(u)&&d(u));a.set(e.pointer,(p.length<=vt?p:s).map(({slots:u})=>u[0].key))}return o.filter(({slots:l})=>a.get(e.pointer)?.includes(l[0].key))}function ti(n,e){let t=n.map(i=>c`<span class=${ii(i)} title=${i.label}>${i.label}</span>`);return c`<div class="row-head compact ${e.locked?"":"removable"}" aria-hidden="true">${t}</div>`}function ni(n,e,t,{columns:i,label:o,remove:r}){let s=_e(n,e,t),a=s.lines.filter(Be),l=i.map(w=>a.find(({slots:D})=>D[0].key===w.slots[0].key)),d=a.filter(w=>!l.includes(w)),p=d.filter(w=>rn(n,w)),u=d.filter(w=>!p.includes(w)),{isOpen:f,toggle:h}=ln(n,e,u),g=`${A(u.length,"more field")} of ${o}`,v=c`
    <button type="button" class="icon-button fold" title="More fields" aria-label=${g} aria-expanded=${f} @click=${h}>${x("chevron")}</button>`,y=(w,D)=>c`
    <div class="cell ${ii(w)}">
      <span class="cell-head" aria-hidden="true">${w.label}</span>
      ${Io(n,l[D],o)}
    </div>`,K=p.length>0||f;return c`
    <div class="row compact" role="group" aria-label=${o} data-pointer=${e.pointer}>
      <div class="controls">
        ${i.map(y)}
        <div class="row-actions">${u.length>0?v:m}${r}</div>
      </div>
      ${E(n,e)}${l.map(w=>Jo(n,w))}${sn(n,s)}
      ${K?c`<div class="group-body">${an(n,p,s)}${f?bt(n,u):m}</div>`:m}
    </div>`}function Io(n,e,t){if(!e||e.choice?.isTangled)return m;let{choice:i,label:o,slots:r}=e;return i?c`<div class="controls">${en(n,i,`${t} ${o}`)}${tn(n,i,t)}</div>`:P(n,r[0],`${t} ${o}`)}function Jo(n,e){if(!e)return m;let{choice:t,slots:i}=e;return t?t.isTangled?c`<div class="group-body">${Qt(n,t)}</div>`:nn(n,t):F(n,i[0],void 0,{withDefault:!1})}function ii({choice:n}){return n?.options.some(({type:e})=>Qn.includes(e.kind))?"wide":""}var Vo=/((?<=^|[\s=])(?:"(?:[^"\\]|\\.)*"|'[^']*'))|(?:^|\s)#.*/g,_o=/^[\w./-]+[=:][^\s=]*$/;function wt(n,e){let t=[],i=[];for(let o of(n.clipboardData?.getData("text/plain")??"").split(/[\r\n]+/)){let r=o.replace(Vo,"$1"),s=[o.slice(r.length).trim()].filter(Boolean),a=r.trim().replace(/^- +/,"");if(a==="")i.push(...s);else{for(let l of e?Bo(a):[a])t.push({text:l,above:i.splice(0),beside:[]});t.at(-1)?.beside.push(...s)}}return t.at(-1)?.beside.push(...i),t}function Bo(n){let e=n.split(/, */);return e.every(i=>_o.test(i)&&(i.includes("=")||/:[A-Z]/.test(i)))?e:[n]}function xt(n){let[,e=n,t,i]=/^(.+?)(=|: +|:$)(.*)$/.exec(n)??[],o=r=>r.trim().replace(/^(["'])([^\\]*)\1$/,"$2");return t==="="?[e,i]:[o(e),i&&o(i)]}function oi(n){return n.match(/\w+/g)??[]}function pn(n,e){let t=Array.from(n.matchAll(/(\W*)(\w+)/g),([,r="",s=""])=>({separator:r,field:s})),i=[],o=e;return t.forEach(({separator:r,field:s},a)=>{if(!o.startsWith(r))return;o=o.slice(r.length);let l=t.slice(a+1).map(p=>o.indexOf(p.separator)),d=Math.min(o.length,...l.filter(p=>p>=0));d>0&&i.push([s,o.slice(0,d)]),o=o.slice(d)}),i}var ri={kind:"any"},Ko=[{kind:"string"},{kind:"number"},{kind:"boolean"},{kind:"list",item:ri},{kind:"map",item:ri}];function Se(n,e){if(n.isKind&&be(e.type))return{slot:e,picker:m};let t=si(e.type),i=t.length>1?Uo(n,e,t):t[0];if(!i||i===e.type)return{slot:e,picker:m};let o=s=>{let a=t[s.target.selectedIndex]??i;n.layout.members.set(e.pointer,a),n.layout.open.set(e.pointer,!0);let l=n.current(e);b(l)||n.set(e,Wo(n,l,a)),n.focusNext=[`[data-type-of="${CSS.escape(e.pointer)}"]`],n.listener.redraw()},r=c`
    <select class="picker" data-type-of=${e.pointer} aria-label="Type of ${$(e)}" ?disabled=${e.locked} @change=${o}>
      ${t.map(s=>c`<option .selected=${C(s===i)}>${Ne(n,s)}</option>`)}
    </select>`;return{slot:{...e,type:i},picker:r}}function si(n){return n.kind==="any"||n.kind==="unchecked"?Ko:n.kind==="union"?n.members.flatMap(si):[n]}function Uo(n,{pointer:e,value:t},i){let o=i.find(a=>a===n.layout.members.get(e)),r=b(t)||R(t)||n.typing?.pointer===e,s=o??i[0];if(s){if(!r&&!(o&&!q(o)&&$t(n,o,t)>0))for(let a of i)$t(n,a,t)>$t(n,s,t)&&(s=a);return n.layout.members.set(e,s),s}}function $t(n,e,t){switch(e.kind){case"enum":return e.choices.some(i=>i.value===t)?2:0;case"integer":case"number":return+(typeof t=="number"||typeof t=="bigint");case"quantity":return+(typeof t=="number"||typeof t=="string");case"list":return Number(Array.isArray(t));case"map":return Number(T(t));case"object":{if(!T(t))return 0;let{fields:i}=n.shape(e.shape),o=Object.keys(t),r=o.filter(a=>i.some(l=>l.name===a));return ai(n,e).some(([a,l])=>(S(t,a)??l)!==l)?.1:(r.length+1)/(o.length+1)}default:return+(typeof t===e.kind)}}function ai(n,e){return(e.kind==="object"?n.shape(e.shape).fields:[]).flatMap(({name:i,type:o})=>{let[r,s]=o.kind==="enum"?o.choices:[];return r&&!s?[[i,r.value]]:[]})}function Wo(n,e,t){let i=typeof e!="object";switch(t.kind){case"object":{let o=n.shape(t.shape).fields.map(({name:r})=>[r,S(e,r)]);return Object.fromEntries([...o.filter(([,r])=>r!==void 0),...ai(n,t)])}case"map":return T(e)?e:{};case"list":return Array.isArray(e)?e:e===""?[]:[e];case"boolean":return String(e)==="true";case"integer":case"number":return i&&/^-?(0|[1-9]\d*)(\.\d+)?$/.test(String(e))?{$number:String(e)}:0;case"enum":return $t(n,t,e)>0?e:t.choices[0]?.value??"";default:return i?String(e):""}}function li(n,e,t){let i=Array.isArray(e.value)?e.value:[],{blankItem:o}=n.layout;o.get(e.pointer)!==i.length&&o.delete(e.pointer);let r=Array.from({length:i.length+Number(o.has(e.pointer))},(g,v)=>v),s=ft(n,e,r,g=>O(e.pointer,g)),a=t.kind==="object"?n.shape(t.shape):void 0,l=N(e,"*",t),d=a&&qo(l,a,i),p=a&&!d?ei(n,e,l,a):[],u=r.length>=(e.field?.maxItems??Number.POSITIVE_INFINITY),f=g=>Xo(n,e,N(e,g,t),{table:d,columns:p},i.length>ke),h=d?.columns.map(zo);return c`
    <div class="rows ${d?.shape.shorthand?"keyed":""}" @keydown=${gt(()=>u||di(n,e))}>
      ${h?c`<div class="row-head ${e.locked?"":"removable"}" aria-hidden="true">${h}</div>`:m}
      ${p.length>0?ti(p,e):m}
      ${$e(s,g=>g,f)}
    </div>
    ${ht(n,e,u?m:un(n,e),r.length-s.length)}`}function un(n,e){return rt(e,()=>di(n,e))}function di(n,e){n.session.pacer.flush();let t=Ho(n,e).length,i=O(e.pointer,t);n.layout.blankItem.set(e.pointer,t),n.layout.reveal(i),n.focus(i)}function Ho(n,e){let t=n.current(e);return Array.isArray(t)?t:[]}function qo(n,e,t){let{fields:i,shorthand:o}=e;if(i.length===0||i.length>vt||!i.every(cn)||i.some(({when:d})=>d))return;let r=d=>N(n,d.name,d.type,d),s=i.map(r).filter(({hidden:d})=>!d);if(!o)return{shape:e,columns:s};let a=oi(o),l=({name:d,type:p})=>!a.includes(d)&&p.kind!=="enum"&&t.every(u=>S(u,d)===void 0);return{shape:e,columns:s.filter(({field:d})=>d&&(d.required||!l(d)))}}function ci(n){let[e,t]=[$(n),n.field?.unit];return t&&!t.startsWith(e)?`${e} (${t})`:e}function zo(n){let e=ci(n);return c`<span class=${n.type.kind==="enum"?"menu":m} title=${e}>${e}</span>`}function Go(n,e,{key:t,type:i,field:o},r){let s=N(e,t,i,o);return c`
    <div class="cell ${i.kind==="enum"?"menu":""}">
      <span class="cell-head" aria-hidden="true">${ci(s)}</span>
      ${s.hidden?m:P(n,s,`${r} ${$(s)}`,$(s))}
    </div>`}function Yo(n,e){let i=(e.type.kind==="object"?Y(e,n.shape(e.type.shape)):[]).find(({field:o,type:r})=>o?.required&&r.kind==="string");return i&&!i.secret&&!i.hidden&&typeof i.value=="string"&&!R(i.value)?i.value:void 0}function Xo(n,e,t,{table:i,columns:o},r){let s=`${je(e)} ${Number(t.key)+1}`;if(t.hidden)return pe(n,t,s);let l=_(n,t,()=>{n.layout.blankItem.delete(e.pointer),n.unset(t)&&n.layout.forgetChoicesIn(e.pointer)},s),{slot:d,picker:p}=Se(n,t);if(M(d)&&d.type.kind==="object"&&o.length>0)return ni(n,d,n.shape(d.type.shape),{columns:o,label:s,remove:l});if(M(d)&&!i)return e.field?.maxItems!==1||t.key!==0||p!==m?B(n,t,s,{actions:l,folded:r,summary:n.serverAddsDefaults?Yo(n,d):void 0}):c`<div class="controls only" data-pointer=${t.pointer}><div>${E(n,d)}${oe(n,d)}</div>${l}</div>`;let u=h=>Zo(n,e,d,i,h),f=(h,g)=>c`
    <div class="row" data-pointer=${t.pointer} @paste=${u}><div class="controls">${h}${l}</div>${g}</div>`;return!i||!M(d)?f([p,P(n,d,s)],[F(n,d),mt(n,d,s)]):f(i.columns.map(h=>Go(n,d,h,s)),[E(n,d),Y(d,i.shape).map(h=>h.hidden?pe(n,h,$(h)):F(n,h)),dn(n,d,i.shape)])}function Zo(n,e,t,i,o){let r=wt(o,!!i?.shape.shorthand),s=r.map(({text:w})=>w),a=o.target;if(!(a instanceof HTMLInputElement)||a.readOnly||t.secret||a.matches(".cell + .cell > *"))return;let l=i&&(i.shape.shorthand??i.columns[0]?.field?.name),d=w=>{if(!l)return ue(t.type,w);let D=W=>i.shape.fields.find(fe=>fe.name===W)?.type??t.type;return Object.fromEntries(pn(l,w).map(([W,fe])=>[W,ue(D(W),fe)]))},p=w=>l!==void 0&&pn(l,w).length>1;if(s.length<2&&!s.some(p))return;o.preventDefault();let u=s.map(d),f=n.current(t),h=j(f)||!le(t)&&a.selectionStart===0&&a.selectionEnd===a.value.length,g=Number(t.key)+(h?0:1),v=u.map((w,D)=>O(e.pointer,g+D));n.typing=void 0;for(let w of v.slice(0,ke))n.layout.pinned.add(w);let y=r.map((w,D)=>({...w,pointer:v[D]})),K=(w,D)=>{let W=O(e.pointer,g+D);return D===0&&h?pi(W,f,w):[{op:"add",path:W,value:w}]};n.session.keepingComments(y,()=>{b(n.current(e))?n.set(e,u):n.patch(u.flatMap(K))})}function pi(n,e,t){return!T(e)||j(e)||!T(t)?[{op:e===void 0?"add":"replace",path:n,value:t}]:Object.entries(t).flatMap(([i,o])=>pi(O(n,i),S(e,i),o))}var ui=0,kt=class{constructor(e){this.rows=[];this.#t=!1;this.#e=e}#e;#t;get hasUnwritten(){return this.rows.some(e=>e.key===void 0)}pointerOf(e){if(e.key!==void 0)return e.place?.key!==e.key&&(e.place={key:e.key,pointer:O(this.#e,e.key)}),e.place.pointer}append(){let e={id:ui++};return this.rows.push(e),e}delete(e){this.rows=this.rows.filter(t=>t!==e)}followText(e){let t=i=>S(e,i)!==void 0;this.rows=this.rows.filter(({key:i})=>i===void 0||t(i));for(let i of this.rows)i.settledKey=i.key,i.isFreed=i.takenKey!==void 0&&!t(i.takenKey);this.#t=!1}match(e){if(e.length===this.rows.length&&e.every((s,a)=>this.rows[a]?.key===s)){this.#t=!0;return}let t=new Map(this.rows.map(s=>[s.key,s])),i=new Set(e),o=s=>t.get(s)??{id:ui++,key:s,settledKey:s},r=this.rows.filter(({key:s})=>s===void 0||this.#t&&i.has(s));this.rows=this.#t?[...r,...e.filter(s=>!t.has(s)).map(o)]:[...e.map(o),...r],this.#t=!0}problemOf({key:e,takenKey:t,isFreed:i,held:o}){if(t!==void 0&&i)return{code:"editor/unwritten-key",severity:"error",message:`the key ${JSON.stringify(t)} is free now, but its row is not written yet`,help:"Write the row, or remove it.",pointer:O(this.#e,t)};if(t!==void 0)return{code:"editor/duplicate-key",severity:"error",message:`duplicate key: another row already has ${JSON.stringify(t)}`,help:"Choose another key, or remove one of the two rows. This key is not written until then.",pointer:O(this.#e,t)};if(!(e!==void 0||!o))return{code:"editor/missing-key",severity:"error",message:"a new row has a value but no key",pointer:this.#e}}problems(){return this.rows.flatMap(e=>this.problemOf(e)??[])}};var me=class{#e;#t;constructor(e,t){this.#e=e,this.#t=t,this.itemType="item"in t.type?t.type.item:t.type,this.rows=e.layout.maps.get(t.pointer)??new kt(t.pointer),e.layout.maps.set(t.pointer,this.rows)}slot(e){return N(this.#t,e,this.itemType)}add(){let e=this.#e,t=this.rows.rows.find(i=>i.key===void 0&&!this.rows.problemOf(i))??this.rows.append();e.layout.open.set(this.#t.pointer,!0),e.focusNext=[`[data-row="${t.id}"]`],e.listener.redraw()}rename(e,t){let i=e.takenKey!==void 0,o=t!==e.key&&this.#n(t);e.takenKey=o?t:void 0,e.isFreed=!1,this.#i(e,o||t===""&&e.settledKey===void 0?e.settledKey:t),(o||i)&&this.#e.listener.changed(),this.#e.listener.redraw()}settle(e){e.settledKey=e.key;for(let t of this.rows.rows)t.takenKey!==void 0&&!this.#n(t.takenKey)&&(this.rename(t,t.takenKey),t.settledKey=t.key)}hold(e,t){e.held=t,this.#e.listener.changed(),this.#e.listener.redraw()}remove(e){e.key!==void 0&&!this.#e.unset(this.slot(e.key))||(this.rows.delete(e),this.rows.problemOf(e)&&this.#e.listener.changed(),this.settle(e))}paste(e,t){let i=this.#e;this.settle(e);let o=new Map,r=t.map((s,a)=>{let[l,d]=xt(s.text),p=a===0&&e.key===void 0?e:this.rows.append(),u=d??p.held??"",f=this.#n(l)||o.has(l);return Object.assign(p,f?{takenKey:l,isFreed:!1,held:u}:{key:l,settledKey:l,takenKey:void 0}),f||o.set(l,ue(this.itemType,u)),a<ke&&i.layout.pinned.add(O(this.#t.pointer,l)),{...s,pointer:f?void 0:this.slot(l).pointer}});i.session.keepingComments(r,()=>{i.current(this.#t)?i.patch(Array.from(o,([s,a])=>({op:"add",path:this.slot(s).pointer,value:a}))):i.set(this.#t,Object.fromEntries(o))}),o.size===0&&i.listener.changed()}#n(e){return S(this.#e.current(this.#t),e)!==void 0}#i(e,t){if(t===e.key)return;let i=this.#e,{id:o,settledKey:r}=e,s=this.slot(t??""),a=l=>t===r?[]:r===void 0?[V(l,s,this.#o(e))]:[{op:"move",from:this.slot(r).pointer,path:s.pointer}];i.session.retype({place:`row ${o} ${r}`,patchesFor:a})&&(e.key=t,t!==void 0&&(i.layout.pinned.add(s.pointer),i.focused=s.pointer))}#o({held:e=""}){let{kind:t}=this.itemType;return t==="list"?[]:t==="object"||t==="map"?{}:ue(this.itemType,e)}};var Qo=30;function mi(n,e){return mn(n,e,new me(n,e),Object.keys(e.value??{}),fn(n,e))}function mn(n,e,t,i,o=m){let{itemType:r}=t;t.rows.match(i);let{rows:s}=t.rows,a=ft(n,e,s,d=>t.rows.pointerOf(d)),l=d=>{let p=t.rows.pointerOf(d),u=S(e.value,d.key??""),f=r.kind==="string"&&typeof u=="string"&&p!==void 0&&p!==n.focused&&d.takenKey===void 0&&n.problemsWithin(p).length===0;return U(f?[p,u,e.secret,e.locked]:[{}],()=>er(n,e,t,d))};return c`
    <div class="rows ${a.length>Qo?"many":""}" @keydown=${gt(()=>t.add())}>${$e(a,d=>d.id,l)}</div>
    ${ht(n,e,o,s.length-a.length)}`}function fn(n,e){return rt(e,()=>new me(n,e).add())}function er(n,e,t,i){let o=je(e),r=t.slot(i.key??"");if(n.slots.set(r.pointer,r),i.key!==void 0&&i.key===i.settledKey){if(r.hidden)return c`${pe(n,r,`${o} ${i.key}`)}`;if(r.settings.label)return B(n,r)}let s=_(n,r,()=>t.remove(i),`${o} ${i.takenKey??i.key??""}`.trim()),a=t.rows.problemOf(i),l=c`<button type="button" class="fix" @click=${()=>t.settle(i)}>Write the row</button>`,{value:d,below:p}=i.key===void 0?nr(t,i,o):tr(n,r,o);return c`
    <div class="row entry" data-pointer=${i.key===void 0?m:r.pointer}>
      <div class="controls">${ir(n,r,t,i,o)}${d}${s}</div>
      ${a?c`<div class="notes" id="row${i.id}">${ie(a,i.isFreed?l:m)}</div>`:m}
      ${p}
    </div>`}function tr(n,e,t){let{slot:i,picker:o}=Se(n,e);return M(i)?{value:o,below:c`<div class="group-body">${E(n,i)}${oe(n,i)}</div>`}:{value:[o,P(n,i,`${t} ${i.key} value`)],below:F(n,i)}}function nr(n,e,t){let{secret:i,type:o}=n.slot(""),r=a=>n.hold(e,a.target.value),s=c`
    <input type=${i?"password":"text"} aria-label="New ${t} value" placeholder="value"
      .value=${C(e.held??"")} @input=${r} />`;return{value:q(o)?m:s,below:m}}function ir(n,e,t,i,o){let r=i.key===void 0?[]:n.problemsWithin(e.pointer).filter(p=>or(n,p)),s=i.takenKey===void 0?X(r):"error",a=p=>{let{value:u}=p.target;i.key===void 0?t.rename(i,u):n.session.pace(()=>t.rename(i,u))},l=()=>{n.session.pacer.flush(),t.settle(i)},d=p=>{let u=wt(p,!0);!(u.length>1||u.some(({text:h})=>xt(h)[1]!==void 0))||e.locked||q(e.type)||(p.preventDefault(),t.paste(i,u))};return c`
    <input class="key" data-row=${i.id} aria-label="${o} key" placeholder="key" title=${i.key??m} ?readonly=${i.key===i.settledKey&&i.key!==void 0?e.locked:e.parent?.locked}
      aria-describedby="row${i.id} ${Je(e.pointer)} ${de}" aria-invalid=${s==="error"?"true":m}
      data-severity=${s??m} .value=${C(i.takenKey??i.key??"")}
      @input=${a} @blur=${l} @paste=${d} />`}function or({session:n},{range:e}){return e!==void 0&&n.text[e.end.offset]===":"}function fi(n,e,t,i){let o=new me(n,e),r=e.field?.usualKeys??[],s=f=>o.rows.rows.some(h=>h.key===f),a=r.filter(f=>!s(f)).map(f=>rr(e,f,o)).filter(({hidden:f})=>!f),l=Object.keys(e.value??{}).filter(f=>!a.some(h=>h.key===f)),d=f=>c`
    <label class="named"><span class="muted">${$(f)}</span>${P(n,f,`${t} ${$(f)}`)}</label>`,p=c`
    <button type="button" class="icon-button" title="Add another" aria-label="Add to ${t}" data-add=${e.pointer} @click=${()=>o.add()}>${x("add")}</button>`,u=[E(n,e),a.map(f=>F(n,f))];return c`
    ${re(e,t,[a.map(d),e.locked?m:p,i],u)}
    <div class="other-keys">${mn(n,e,o,l)}</div>`}function rr(n,e,{itemType:t}){let i=n.field&&{...n.field,type:t,required:!1,usualKeys:void 0};return N(n,e,t,i)}function B(n,e,t=$(e),i={}){let{slot:o,picker:r}=Se(n,e);if(n.slots.set(o.pointer,o),!M(o)){let s=i.actions??(xe(o)?m:_(n,o)),a=[F(n,o),o.type.kind==="enum"?pt(n,Ve(n,o)):m];return re(o,t,[r,P(n,o,t),ar(o),s],a)}if(o.field?.usualKeys)return fi(n,o,t,i.actions);if(o.field?.inline&&o.type.kind==="list"&&!o.settings.label)return sr(n,o,t);if(cr(n,o)){let s=o.type.kind==="list"?un(n,o):fn(n,o),a=o.locked?c`<span class="muted">none</span>`:s;return re(o,t,[r,a,i.actions],F(n,o))}return lr(n,o,t,{...i,actions:[r,i.actions]})}function sr(n,e,t){return j(e.value)&&e.field?.required&&!e.locked&&(n.layout.blankItem.set(e.pointer,0),n.layout.open.set(O(e.pointer,0),n.layout.open.get(O(e.pointer,0))??!0)),c`<div role="group" aria-label=${t} data-pointer=${e.pointer}>${E(n,e)}${oe(n,e)}</div>`}function re(n,e,t,i){return c`
    <div class="field" data-pointer=${n.pointer}>
      <label for=${M(n)?m:`control${n.pointer}`} title=${e}>${gi(e)}${hi(n)}</label>
      <div class="controls">${t}</div>
      ${i}
    </div>`}function ar({field:n}){return n?.unit?c`<span class="unit muted">${n.unit}</span>`:m}function oe(n,e){let{type:t}=e;return t.kind==="object"?yt(n,e,n.shape(t.shape)):t.kind==="list"?li(n,e,t.item):t.kind==="map"?mi(n,e):m}function lr(n,e,t,{actions:i,folded:o=!1,summary:r}){let{pointer:s,field:a,value:l}=e,d=n.problemsWithin(s),{open:p}=n.layout;!p.has(s)&&dr(e,o,d.length>0)&&p.set(s,!0);let u=p.get(s)??!1,f=()=>{p.set(s,!u),n.listener.redraw()},h=e.type.kind==="object"?m:c`<span class="count">${Object.keys(l??[]).length}</span>`,v=a&&!a.required&&(!a.primary||n.serverAddsDefaults)&&e.type.kind==="object"&&l!==void 0;return c`
    <div class="group" role="group" aria-label=${t} data-pointer=${s}>
      <div class="group-head">
        <button type="button" class="fold" aria-expanded=${u} @click=${f}>
          ${x("chevron")}<span>${gi(t)}${hi(e)}</span>${h}
          ${r?c`<span class="summary muted">${r}</span>`:m}
          ${a?.readOnly?c`<span class="count">read-only</span>`:m}
          ${!u&&d.length>0?c`<span class="count ${X(d)}">${Ce(d)}</span>`:m}
        </button>
        ${i}${v?_(n,e):m}
      </div>
      ${u?U(n.sourcesOf(e),()=>c`<div class="group-body">${E(n,e)}${mt(n,e,t)}${oe(n,e)}</div>`):m}
    </div>`}function dr({field:n,value:e,parent:t},i,o){if(n?.readOnly)return!1;if(o)return!0;if(!b(e))return!i;let r=typeof t?.key=="number"||t?.field?.inline===!0;return(!b(t?.value)||!t?.parent||r)&&(!n||n.primary||n.required)}function cr({layout:n},{type:e,value:t,pointer:i}){return e.kind!=="object"&&j(t)&&!n.blankItem.has(i)&&!n.maps.get(i)?.hasUnwritten}function hi({field:n}){return n?.required?c`<span class="required" aria-hidden="true">*</span>`:m}function gi(n){return n.length<20?n:n.split(/(?<=[a-z])(?=[A-Z])/).map(e=>c`${e}<wbr />`)}function yi(n){let{session:e}=n,t=Dn(e.base,e.maskedSubject,e.readonly,n.patterns),o={handleEvent:()=>{e.pacer.flush(),e.burst.end()},capture:!0},r=M(t)?[E(n,t),yt(n,t,n.shape(0))]:B(n,t,"document");return c`
    <div class="pane form" part="form">
      <div class="pane-head">
        <span class="title">Form</span><span class="muted name">${e.model.name}</span>
      </div>
      ${e.inspection.readable?m:hr(n)}
      <form class="scroller" aria-label="${e.model.name} form" novalidate autocomplete="off" spellcheck="false" autocapitalize="off"
        tabindex=${e.inspection.readable?m:0}
        @submit=${s=>s.preventDefault()}
        @focusin=${s=>fr(n,s.target)}
        @focusout=${o} @paste=${o}>
        <fieldset ?disabled=${!e.inspection.readable}>${r}</fieldset>
      </form>
      ${Vn(n)}
    </div>`}function bi(n,e){let t=e.querySelector(".form form");if(!t)return;(n.problems.length>0||t.querySelector('[aria-invalid="true"]'))&&pr(t,n.problems);let o=n.focusNext.splice(0).map(r=>t.querySelector(r)).find(Boolean);o&&queueMicrotask(()=>ur(o).focus())}function ur(n){return n.querySelector("input, select:enabled, textarea")??n.querySelector("button")??n}function mr(n){let e=n.closest(".form")?.querySelector(".help-bar");if(!e||!n.matches("input, select, textarea"))return;n.getBoundingClientRect().bottom>e.getBoundingClientRect().top&&n.scrollIntoView({block:"end"})}function fr(n,e){requestAnimationFrame(()=>mr(e));let t=e.getAttribute("name")??e.closest("[data-pointer]")?.getAttribute("data-pointer");typeof t!="string"||t===n.focused||(n.focused=t,n.listener.focused(t),n.listener.redraw())}function hr({session:n}){let e=n.inspection.problems.find(t=>t.code.startsWith("syntax/"));return c`
    <p class="notice warning" role="status">
      ${x("warning")}
      <span>
        The text cannot be read${e?.range?` at line ${e.range.start.line}`:""}.
        The form holds its last good state and waits until the text is mended.
        ${e&&!n.readonly?we(e,()=>n.fix(e)):m}
      </span>
    </p>`}var St=class extends On{static{this.formAssociated=!0}#e=this.attachInternals();#t="";#n=!1;constructor(){super(),this.addEventListener("focusout",()=>this.tellForm())}get name(){return this.getAttribute("name")??""}set name(e){this.setAttribute("name",e)}get disabled(){return this.hasAttribute("disabled")}set disabled(e){this.toggleAttribute("disabled",!!e)}get form(){return this.#e.form}get labels(){return this.#e.labels}get willValidate(){return this.#e.willValidate}get validity(){return this.#i.validity}get validationMessage(){return this.#i.validationMessage}checkValidity(){return this.#i.checkValidity()}reportValidity(){return this.#i.reportValidity()}setCustomValidity(e){this.#t=String(e),this.tellForm()}formAssociatedCallback(){this.tellForm()}formDisabledCallback(e){this.#n=e,this.requestUpdate()}formResetCallback(){this.reset(),this.tellForm()}get isDisabled(){return this.#n}tellForm(){this.form&&this.#o()}get#i(){return this.#o(),this.#e}#o(){this.#e.setFormValue(this.text,null);let e=this.#t||gr(()=>this.report),i=['[aria-invalid="true"]',".problems button","input, button"].map(o=>this.shadowRoot?.querySelector(o)).find(Boolean);this.#e.setValidity({customError:e!==""},e,i??void 0)}};function gr(n){try{let[e,...t]=n().problems.filter(({severity:o})=>o==="error");if(!e)return"";let i=z(e.pointer);return`${i&&`${i}: `}${e.message}${t.length>0?` (and ${t.length} more)`:""}`}catch(e){return`The document is not checked: ${e instanceof Error?e.message:e}`}}function Ke(n){try{return n()}catch(e){return c`<p class="notice error" role="alert">${e instanceof Error?e.message:e}</p>`}}function Oe(n,e,t,i,o=!1){let r=s=>c`
    <button type="button" aria-pressed=${s===t} ?disabled=${o} @click=${()=>i(s)}>
      ${e[s]}
    </button>`;return c`<div class="segmented" role="group" aria-label=${n}>${Object.keys(e).map(r)}</div>`}var yr=2500;function Ot(n,e,t="",i="Copied"){return c`
    <button type="button" class="button ${t}" ?disabled=${!e} @click=${async r=>{let s=r.currentTarget.nextElementSibling;if(s)try{await navigator.clipboard.writeText(e),s.textContent=i,setTimeout(()=>s.replaceChildren(),yr)}catch{s.textContent="This browser refused to copy. Select the text and copy it yourself."}}}>${x("copy")}${n}</button>
    <span class="copy-status" role="status"></span>`}function Tt(n,e,t=""){return L(n,e)?[]:Array.isArray(n)&&Array.isArray(e)?br(n,e,t):!T(n)||!T(e)||Q(n)||Q(e)?[{pointer:t,before:n,after:e}]:Object.keys({...n,...e}).flatMap(i=>Tt(S(n,i),S(e,i),O(t,i)))}function br(n,e,t){let i=0;for(;i<Math.min(n.length,e.length)&&L(n.at(-1-i),e.at(-1-i));)i++;let[o,r]=[n.slice(0,n.length-i),e.slice(0,e.length-i)],s=Math.max(o.length,r.length);return Array.from({length:s},(a,l)=>Tt(o[l],r[l],O(t,l))).flat()}function vi(n,e,t){let i=k(e,"/metadata/name");if(typeof i!="string"||!/^\w/.test(i)||R(i))return{obstacle:`A kubectl command needs the name of the ${n} that was loaded.`};if(!T(t)||hn(t))return{obstacle:"A kubectl command cannot carry a secret or a value that is not yet known."};let o=k(e,"/metadata/namespace");if(o!==void 0&&hn(o))return{obstacle:`A kubectl command needs the namespace of the ${n} that was loaded.`};let r=o&&n!=="Node"?` --namespace=${Rt(String(o))}`:"",s=(p,u="")=>`kubectl patch ${Rt(n.toLowerCase())} ${Rt(i)}${r}${u} --type merge -p ${Rt(lt(p))}`,{status:a,...l}=t,d=[];return Object.keys(l).length>0&&d.push(s(l)),a!==void 0&&d.push(s({status:a}," --subresource status")),d.length>0?{command:d.join(`
`)}:{obstacle:"There is nothing for kubectl to patch."}}function Rt(n){return/^[\w.-]+$/.test(n)?n:`'${n.replaceAll("'",String.raw`'\''`)}'`}function hn(n){return Q(n)||R(n)?!0:typeof n=="object"&&n!==null&&Object.values(n).some(hn)}var gn=200;function Mt(n){if(!n.inspection.readable)return c`<p class="empty">The text cannot be read, so there is nothing to compare until it is mended.</p>`;let[e,t]=[n.loadedSubject,n.maskedSubject??{}],i=Tt(Me(e??{},n.loadedExpressions),Me(t,n.shown.expressions));return i.length===0?c`<p class="empty">No value has changed since this document was loaded.</p>`:c`
    <div class="changes">
      ${i.slice(0,gn).map(vr)}
      ${i.length>gn?c`<p class="muted">And ${A(i.length-gn,"more change")}.</p>`:m}
      ${e===void 0?m:wr(n,e,t)}
    </div>`}function vr({pointer:n,before:e,after:t}){let i=(o,r)=>Ie(r).map(s=>`${o} ${s}`).join(`
`);return c`
    <div class="change">
      <code>${z(n)||"The whole document"}</code>
      ${e===void 0?m:c`<del>${i("-",e)}</del>`}
      ${t===void 0?m:c`<ins>${i("+",t)}</ins>`}
    </div>`}function wr(n,e,t){let{model:i}=n,o=l=>i.withDefaults?.(l).value??l,r=i.validateUpdate?.(o(e),o(t));if(!r)return m;if(!n.loadedIsReadable)return c`<p class="muted">The text that was loaded could not be read, so no update can be judged.</p>`;let{tone:s,words:a}=xr(r);return c`
    <p class="verdict ${s}">${x(s)}${a}</p>
    ${ve(r.problems)}
    ${r.valid&&i.patch?$r(i,e,t):m}`}function xr({valid:n,unchecked:e}){return n?e.length===0?{tone:"valid",words:"This update would be accepted"}:{tone:"warning",words:`No errors in this update, but ${A(e.length,"value")} not checked`}:{tone:"error",words:"This update would be refused"}}function $r(n,e,t){let i;try{i=n.patch?.(e,t)??{}}catch(r){if(!(r instanceof Error))throw r;return c`<p class="muted">There is no kubectl command: ${r.message}.</p>`}let o=vi(n.describe().kind??n.name,e,i);return"obstacle"in o?c`<p class="muted">${o.obstacle}</p>`:c`<pre class="command">${o.command}</pre><div>${Ot("Copy command",o.command)}</div>`}var se=19,wi=150,Ue=10,Ft=class{#e;#t;#n="written";#i;#o=0;#s={top:0,height:0};#a;#r="";constructor(e,t){this.#e=e,this.#t=t}render(){let{model:e,shown:t,inspection:i,baseline:o,base:r,burst:s,text:a}=this.#e,l={written:"As written",...e.withDefaults&&{defaults:"With defaults"},...e.dryRun&&{stored:"As stored"},diff:"Diff"};this.#n in l||(this.#n="written");let d=p=>{this.#n=p,this.#i=void 0,this.#t()};return c`
      <div class="pane preview" part="preview" role="group" aria-label="JSON preview">
        <div class="pane-head"><span class="title">JSON</span>${Oe("Preview",l,this.#n,d)}</div>
        <div class="scroller ${i.readable?"":"stale"}" tabindex="0" @scroll=${p=>this.#c(p.target)}>
          ${s.explains(a)?J:U([t,i.readable,r,o,this.#n,this.#o],()=>Ke(()=>this.#d()))}
        </div>
      </div>`}afterDrawn(e){let t=e.querySelector(".preview .scroller");if(!t||this.#a===void 0)return;let i=this.#a*se;this.#a=void 0;let o=()=>i>=this.#s.top&&i+2*se<=this.#s.top+this.#s.height;o()||(this.#s={top:t.scrollTop,height:t.clientHeight},o()||(t.scrollTop=i-this.#s.height/3))}#d(){let{model:e,shown:t,resource:i,maskedSubject:o}=this.#e;if(this.#n==="diff")return Mt(this.#e);if(this.#n==="written"){let a=Me(o,t.expressions);return a!==void 0?this.#l(a):c`<p class="empty">${i?"This is not read as data. It is in the text.":"Nothing is written yet."}</p>`}if(this.#n==="stored"&&!this.#e.inspection.readable)return c`<p class="empty">The text cannot be read, so the server would store nothing.</p>`;let r=e.withDefaults?.(o??{}).value,s=this.#n==="stored"?e.dryRun?.(r):void 0;return s&&!s.valid?c`<p class="empty">The server would refuse this, and store nothing.</p>${ve(s.problems)}`:this.#l(s?s.value:r)}#l(e){let t=Xt(this.#i,e),{loads:i,replacements:o,subjectKey:r,base:s}=this.#e,a=`${i} ${o} ${r} ${s}`;t!==void 0&&(this.#a=a===this.#r?t:0),this.#r=a,this.#i=e;let l=De(e),d=l<=wi?wi:Math.ceil(innerHeight/se)+2*Ue,p=Math.max(0,Math.min(this.#o,l-d)),u=Ie(e,p,p+d),f=Math.max(...u.map(y=>y.replace(/[^ -~]/g,"  ").length)),g=`width: ${Math.ceil(f/Ue)*Ue+4}ch; height: ${l*se}px; padding-top: ${p*se}px`,v=u.map(y=>U([y],()=>kr(y)));return c`<pre class="json" .style=${g}>${v}</pre>`}#c({scrollTop:e,clientHeight:t}){this.#s={top:e,height:t};let i=Math.max(0,Math.floor(e/se/Ue)-1)*Ue;i!==this.#o&&(this.#o=i,this.#t())}};function kr(n){let[,e,t,i="",o]=/^( *)("(?:[^"\\]|\\.)*": )?(.*?)(,?)$/s.exec(n)??[],r=i.startsWith('"')?"token-string":/^[-\w]/.test(i)?"token-literal":m;return c`<div>${e}<span class="token-key">${t}</span><span class=${r}>${i}</span>${o}</div>`}var Sr=1e3,Or=32e6,Te=class{#e=[];#t=[];#n;get canUndo(){return this.#e.length>0}get canRedo(){return this.#t.length>0}recordKey(e,t,i){let o=performance.now(),{adds:r,removes:s,breaksLine:a}=Tr(e,t),l=this.#n?.group===i&&o-this.#n.time<Sr?this.#n:void 0,d=l!==void 0&&!(s&&l.hasAdded)&&!a;d||this.record({text:e}),this.#n={group:i,time:o,hasAdded:r||d&&l.hasAdded}}record(e){this.#n=void 0,this.#t=[],this.#e.push(e);let t=this.#e.reduce((i,o)=>i+o.text.length,0);for(;t>Or&&this.#e.length>1;)t-=this.#e.shift()?.text.length??0}textsSinceLoad(){let e=this.#e.findLastIndex(t=>t.baseline!==void 0);return this.#e.slice(e+1).map(t=>t.text)}markAsLoad(e){let t=this.#e.at(-1);t&&(t.baseline??=e),this.#n=void 0}travel(e,t){let[i,o]=e==="undo"?[this.#e,this.#t]:[this.#t,this.#e],r=i.pop();return r&&o.push(r.baseline===void 0?{text:t.text}:t),this.#n=void 0,r}};function Tr(n,e){let{from:t,to:i,insert:o}=I(n,e),r=l=>l.replace(/^null$|^["']|["']$/g,""),[s,a]=[r(n.slice(t,i)),r(o)];return{adds:a!=="",removes:!a.includes(s),breaksLine:/^\r?\n/.test(o)}}function xi(n){let{version:e,text:t,baseline:i,conversion:o,shown:r}=n??{};if(typeof e=="number"&&e>1)throw new TypeError(`This state has version ${e}, and was saved by a newer release of the editor.`);if(e!==1||typeof t!="string"||typeof i!="string")throw new TypeError("This is not a state of the editor. Give restoreState what saveState returned.");let s=(o?.from==="yaml"||o?.from==="json")&&typeof o.original=="string"&&typeof o.result=="string",a=Array.isArray(r)&&r.every(l=>Number.isInteger(l)&&l>=0);return{version:e,text:t,baseline:i,...s&&{conversion:o},shown:a?r:[]}}import{edit as jr,openFile as Nr}from"./kubernetes.js";import{edit as Rr,emitAll as Mr,openFile as We,stringify as Fr}from"./kubernetes.js";function ki(n,e,t,i){let o=t.replace(/^\ufeff?(---\s*\n)?/,"").trimEnd(),{format:r}=We(n,i).check({values:!1}),{value:s,readable:a,documents:l}=We(n,i).inspect(),d=()=>We(o).inspect().value??{};if(e==="hcl")return $i(o,"terraform",i,u=>Et(n,`
`,u));if(r==="pulumi-yaml")return $i(o,"pulumi-yaml",i,u=>Er(n,s,u));if(l===0&&a)return Et(n,"",o);if(r!==void 0&&r!=="kubectl"&&r!=="value")return{obstacle:"This file is a record that a tool has written, so nothing can be added to it."};let p=Array.isArray(s)?"":k(s,"/kind")==="List"?"/items":void 0;return p!==void 0&&l===1?yn(n,[[`${p}/-`,d()]]):e==="json"?Et(n,"",Fr(d(),"json")):Et(n,/(^|\n)---\s*$/.test(n)?"":`---
`,o)}function Et(n,e,t){let i=/\r\n|\n|\r/.exec(n)?.[0]??`
`,o=l=>l.replace(/\r?\n/g,i),a=(/^\ufeff?$/.test(n)?n:n+o(/[\r\n]$/.test(n)?e:`
${e}`))+o(`${t.trimEnd()}
`);return{text:a,offset:a.trimEnd().length}}function $i(n,e,t,i){let{found:o}=We(n,{...t,fileName:void 0}).check(),{code:r,problems:s}=Mr(o,e);return o.length>0&&r?i(r):{obstacle:`That cannot be added to this file: ${s.find(({severity:l})=>l==="error")?.message??"it is of no type that is known"}.`}}function Er(n,e,t){let i=k(We(t).inspect().value,"/resources");if(!T(i))return{obstacle:"That holds no resource for a Pulumi program."};if(!T(k(e,"/resources")))return yn(n,[["/resources",i]]);let o=s=>["/resources","/variables","/config"].some(a=>k(e,O(a,s))!==void 0),r=s=>{let a=s;for(let l=2;o(a);l++)a=`${s}-${l}`;return a};return yn(n,Object.entries(i).map(([s,a])=>[O("/resources",r(s)),a]))}function yn(n,e){let t=Rr(n,e.map(([r,s])=>({op:"add",path:r,value:s})));if(t.problems[0])return{obstacle:`That cannot be added to this file: ${t.problems[0].message}.`};let{from:i,insert:o}=I(n,t.text);return{text:t.text,offset:i+Math.floor(o.length/2)}}var At=class{#e;#t;#n=Number.NEGATIVE_INFINITY;#i;constructor(e){this.#e=e}press(e){let[t,i]=[this.#n,performance.now()];return this.#n=i,e.length>=5e4&&i-t<200}extend(e){this.#t=e,clearTimeout(this.#i),this.#i=setTimeout(()=>this.end(),200)}explains(e){return e===this.#t}end(){this.#t!==void 0&&(this.#t=void 0,this.#e())}};var He=class{#e=new Map;remember(e,t,i){let{from:o,to:r,insert:s}=I(t,i);this.#e.set(e,{from:o,to:o+s.length,taken:t.slice(o,r)})}follow(e,t){if(this.#e.size===0)return;let{from:i,to:o,insert:r}=I(e,t),s=r.length-(o-i);for(let a of this.#e.values())i<a.from&&Object.assign(a,{from:a.from+s,to:a.to+s})}reopen(e,t,i){let o=this.#e.get(e);if(!o)return;let r=t.slice(0,o.from)+o.taken+t.slice(o.to),s=i.edit(r,[{op:"remove",path:e}]);if(!(s.problems.length>0||bn(s.text,r)!==t))return i.edit(r,[{op:"replace",path:e,value:null}]).text}};function bn(n,e){return n.trim()==="{}"&&!e.trimStart().startsWith("{")?"":n}function Si({above:n,beside:e}){return n.length+e.length>0}function Oi(n,e,t){let i=/\r\n|\n|\r/.exec(n)?.[0]??`
`,o=[];for(let{pointer:d,above:p,beside:u}of e){let f=d===void 0?void 0:t.locate(n,d)?.start.offset;if(f===void 0)continue;let h=Math.max(n.lastIndexOf(`
`,f-1)+1,Number(n.startsWith("\uFEFF"))),[g="",v=""]=/^([ \t]*).*/.exec(n.slice(h))??[];o.push({at:h,added:p.map(y=>v+y+i).join("")}),o.push({at:h+g.length,added:u.map(y=>` ${y}`).join("")})}let[r,s]=["",0];for(let{at:d,added:p}of o.sort((u,f)=>u.at-f.at))r+=n.slice(s,d)+p,s=d;r+=n.slice(s);let[a,l]=[t.inspect(n),t.inspect(r)];return l.readable&&a.syntax!=="json"&&L(a.value,l.value)?r:void 0}import{stringify as Ar}from"./kubernetes.js";var qe={yaml:"YAML",json:"JSON"};function Ti(n,e,t){let i=s=>{let a=Ar(e.value??{},s);return s==="yaml"&&a.trim()==="{}"?"":a},o=e.syntax,r=s=>s.replace(/\s/g,"");return{from:o,original:n,result:i(t),isLossy:r(n)!==r(i(o))}}var Pt=class{#e;#t;#n=0;run(e,t=!1){clearTimeout(this.#t),this.#e=e,this.#n<2&&!t?this.flush():this.#t=setTimeout(()=>this.flush(),150)}flush(){let e=this.#e;if(!e)return;this.#e=void 0;let t=performance.now();e(),this.#n=performance.now()-t>40?this.#n+1:0}};import{stringify as Pr}from"./kubernetes.js";var Lt=class{#e;#t;#n;#i="";#o;constructor(e,{text:t,value:i},{place:o,atStart:r=[]}){this.#e=o,this.#t=e,this.#n={text:r.length>0?e.edit(t,r).text:t,value:i}}continues(e,{place:t}){return t===this.#e&&e===this.#i}next({place:e,patchesFor:t,value:i}){let o=Lr(i)?i:void 0,r=this.#o&&this.#i.slice(this.#o.from,this.#o.to);if(o&&this.#o&&o.includes(":")===r?.includes(":")){let{from:u,to:f}=this.#o;return this.#i=this.#i.slice(0,u)+o+this.#i.slice(f),this.#o={from:u,to:u+o.length},{text:this.#i,problems:[]}}let s=this.#t.edit(this.#n.text,t(this.#n.value)),a=o&&s.problems.length===0?this.#t.locate(s.text,e):void 0,l=a?s.text.slice(a.start.offset,a.end.offset):"",d=[o,`"${o}"`,`'${o}'`].indexOf(l),p=Math.min(d,1);return this.#o=a&&d>=0?{from:a.start.offset+p,to:a.end.offset-p}:void 0,this.#i=s.text,s}};function Lr(n){return typeof n=="string"&&/^\w[\w./:@-]*$/.test(n)&&Pr([n],"yaml")===`- ${n}
`}function Ct(n,e){if(typeof n!="object"||typeof e!="object"||n===null||e===null)return e;if(Array.isArray(n)||Array.isArray(e))return Array.isArray(n)&&Array.isArray(e)?Cr(n,e):e;let[t,i]=[Object.keys(n),Object.keys(e)],o=i.length===t.length;for(let[r,s]of i.entries()){let[a,l]=[Object.hasOwn(n,s)?n[s]:void 0,e[s]];typeof l=="object"&&(e[s]=Ct(a,l)),o&&=s===t[r]&&e[s]===a}return o?n:e}function Cr(n,e){let t=n.length===e.length;for(let i=0;i<e.length;i++)e[i]=Ct(n[i],e[i]),t&&=e[i]===n[i];return t?n:e}var jt=class{constructor(){this.baseline="";this.item=0;this.fileOptions={};this.#e=Ee;this.#t="";this.#n=0}#e;#t;#n;#i;#o;#s;get text(){return this.#t}get model(){return this.file?this.#r.lens.model:Ln(this.#e)}get lens(){return this.#a.lens}get inspection(){return this.#a.view}get shown(){return this.#r.view}get report(){return this.outline??this.inspection}get outline(){return this.file?.outline(this.#t)}get language(){return this.outline?.language??this.inspection.syntax}get resource(){return this.#d?.resource}get chosen(){return this.#d?.chosen??0}get subjectKey(){return this.#a.key}get document(){return this.resource?.id.document??this.#n}get itemCount(){let e=this.shown.list?k(this.shown.value,"/items"):void 0;return Array.isArray(e)?e.length:0}get base(){return this.itemCount>0?`/items/${Math.min(this.item,this.itemCount-1)}`:""}get subject(){return this.#h(this.shown.value)}get maskedSubject(){return this.#h(Bt(this.shown.value,this.shown.secrets))}get loadedSubject(){let{value:e,secrets:t}=this.#l;return this.#h(Bt(e,t))}get loadedExpressions(){return this.#l.expressions}get loadedIsReadable(){return this.#l.readable}useModel(e=this.#e){this.#e=e,this.file=e===Pn?new et(this.fileOptions):void 0,this.#o=this.#s=void 0,this.show(0,0)}useFileOptions(e){this.fileOptions={...this.fileOptions,...e},this.file&&(this.file.options=this.fileOptions,this.#o=this.#s=void 0,this.#f())}show(e,t){this.#n=e,this.item=t,this.#f()}choose(e){this.#d?.choose(e),this.#f()}chooseAt(e){let{file:t}=this;t?.chooseAt(e),!(!t||!this.#i)&&(t.follow(this.#t),t.key!==this.#i.key&&this.#f())}inText(e,t){if(!this.file){let{documents:r}=this.shown;return e&&e>=r?[]:[r>1?{...t,document:e}:t]}let i=this.file.indexOfKey(e),o=this.outline?.resources[i]?.id;return o?[{...t,pointer:o.pointer+t.pointer,document:o.document,resource:i}]:[]}complete(e,t){return this.file?this.file.open(e).complete(t):this.model.complete(e,t)}hover(e,t){return this.file?this.file.open(e).hover(t):this.model.hover(e,t)}replaceText(e){this.#t=e,this.#i=void 0}get#a(){if(!this.#i){this.#i=this.file?this.#c(this.file):this.#p();let{view:e}=this.#i;e.value!==void 0&&(e.value=Ct(this.#o?.view.value,e.value)),e.readable&&(this.#o=this.#i)}return this.#i}get#r(){let e=this.#a;if(e.view.readable)return e;let t=this.#o;return t&&(t.key===e.key||e.key===void 0)?t:this.file?e:{...e,view:Ae}}get#d(){return this.file&&this.#a,this.file}get#l(){let{baseline:e,subjectKey:t}=this;return(this.#s?.text!==e||this.#s.key!==t)&&(this.#s={text:e,key:t,view:this.file?.earlierView(e)??this.lens.inspect(e)}),this.#s.view}#c(e){e.follow(this.#t);let t=e.lens(this.#t);return{key:e.key,lens:t,view:t.inspect(this.#t)}}#p(){let e=jn(this.model,this.#n),t=e.inspect(this.#t);return this.#n>0&&this.#n>=t.documents&&t.readable?(this.#n=0,this.#p()):{key:this.#n,lens:e,view:t}}#f(){this.#i=void 0,this.turned()}#h(e){return this.base===""?e:k(e,this.base)}};var Nt=class extends jt{constructor(t){super();this.pacer=new Pt;this.burst=new At(()=>this.#e.typed());this.history=new Te;this.readonly=!1;this.loads=0;this.outsideChanges=0;this.replacements=0;this.#i=new He;this.#o=[];this.#e=t}#e;#t;#n;#i;#o;useModel(t){this.notice=void 0,this.loads++,super.useModel(t)}load(t){this.history.record({text:this.text,baseline:this.baseline}),this.replaceText(t),this.baseline=t,this.#n=void 0,this.useModel()}save(){let t=this.#n&&{conversion:{...this.#n}},i=this.file?[this.file.chosen]:[this.document,this.item];return{version:1,text:this.text,baseline:this.baseline,...t,shown:i}}restore({text:t,baseline:i,conversion:o,shown:[r=0,s=0]}){this.load(t),this.baseline=i,this.#n=o,this.file?this.file.choose(r):this.show(r,s)}treatAsLoaded(){let t=o=>o.replaceAll("\r","").trim(),i=t(this.text);return this.history.textsSinceLoad().some(o=>t(o)===i)?!1:(this.history.markAsLoad(this.baseline),this.baseline=this.text,this.#e.redraw(),!0)}type(t,i){let o=i===void 0;o?this.replacements++:this.file?.chooseAt(i),this.outsideChanges++,this.#c(t,"text pane"),this.pace(()=>{},!o)}pace(t,i=!1){let o=this.burst.press(this.text);this.pacer.run(()=>{t(),this.inspection,o&&!i&&this.burst.extend(this.text),this.#e.typed()},i&&o)}patch(t,i){return this.#a(this.lens.edit(this.text,t),i)}accept({text:t,problems:i}){return this.#a({text:t,problems:i,edits:[]},void 0)}set(t,i){let{text:o,value:r}=this.#s(t);return this.#a(this.lens.edit(o,[i(r)]),void 0)}keepingComments(t,i){this.#o=t.filter(Si),i();let o=this.#o.splice(0).flatMap(({above:r,beside:s})=>[...r,...s]);o.length>0&&(this.notice??={text:`The text has no place for these pasted comments: ${o.join(" ")}`})}clear(t,i){let o=this.text;this.patch([{op:"remove",path:t}],i)&&this.#i.remember(t,o,this.text)}retype(t){this.#t?.continues(this.text,t)||(this.#t=new Lt(this.lens,this.#s(t.place),t));let i=this.#r(this.#t.next(t),t.place);return i?this.#e.typed():this.#e.redraw(),i}fix(t){let{fix:i,document:o}=t;i&&(this.outsideChanges++,i.patches.length>0?this.#a(jr(this.text,i.patches,{document:o}),void 0):this.#l(Nr(this.text).fix(t)?.text??this.text))}add(t){let i=ki(this.text,this.language,t,this.fileOptions);if("obstacle"in i){this.notice={text:i.obstacle},this.#e.redraw();return}return this.file?.chooseAt(i.offset),this.#l(i.text),this.file||this.show(this.inspection.documents-1,Math.max(0,this.itemCount-1)),i.offset}convert(t,i=!1){if(t===this.inspection.syntax)return;let o=this.#n?.from===t?this.#n:void 0,[r,s]=[qe[this.inspection.syntax],qe[t]];if(o?.result===this.text)this.#l(o.original);else if(o?.isLossy&&!i)this.notice={text:`The ${r} has been edited, so the ${s} would be written afresh, without the comments and spellings that it had.`,action:{label:"Convert anyway",run:()=>this.convert(t,!0)}},this.#e.redraw();else{if(this.#n=Ti(this.text,this.file?.open(this.text).inspect()??this.inspection,t),this.#l(this.#n.result),!this.#n.isLossy)return;this.notice={text:`Converting leaves comments and spellings such as 1.10 behind. To keep them, switch back to ${r} before you edit.`}}}dismissNotice(){this.notice=void 0,this.#e.redraw()}travel(t){this.pacer.flush();let i=this.history.travel(t,{text:this.text,baseline:this.baseline});if(!i)return;this.baseline=i.baseline??this.baseline,this.outsideChanges++;let{from:o,to:r}=I(this.text,i.text),s=this.resource?.range;s&&(r<s.start.offset||o>s.end.offset+2)&&this.file?.chooseAt(o),this.#p(i.text),this.#e.redraw()}#s(t){let i=this.#i.reopen(t,this.text,this.lens);return i===void 0?{text:this.text,value:this.inspection.value}:{text:i,value:this.lens.inspect(i).value}}#a(t,i){let o=this.#r(t,i);return this.#e.redraw(),o}#r({text:t,problems:i},o){let r=i.find(s=>s.severity==="error");return r?this.notice={text:`That edit was not made: ${r.message}. ${r.help??""}`}:this.#c(this.#d(bn(t,this.text)),o),!r}#d(t){let i=this.#o.length>0?Oi(t,this.#o,this.lens):void 0;return i!==void 0&&(this.#o=this.#o.filter(({pointer:o})=>o===void 0)),i??t}#l(t){this.outsideChanges++,this.#c(t),this.#e.redraw()}#c(t,i){t!==this.text&&(i===void 0?this.history.record({text:this.text}):this.history.recordKey(this.text,t,i),this.#p(t))}#p(t){this.#i.follow(this.text,t),this.replaceText(t),this.notice=void 0,this.#e.edited()}turned(){this.#t=void 0,this.#i=new He,this.outsideChanges++,this.#e.redraw()}};var Ri=Z`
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
    --code-font: 12px / ${kn(se)}px var(--plumbline-code-font, ui-monospace, "SF Mono", Menlo, Consolas, monospace);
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

  .icon { flex: none; width: 16px; height: 16px; fill: none; stroke: currentColor; stroke-width: 1.5; stroke-linecap: round; stroke-linejoin: round; }
  .muted { color: var(--muted); }
  .error { --tone: var(--error); }
  .warning { --tone: var(--warning); }
  .valid { --tone: var(--success); }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  .token-key { color: var(--accent); }
  .token-string { color: var(--success); }
  .token-literal { color: var(--warning); }
  .token-comment { color: var(--muted); font-style: italic; }
`;var Mi=Z`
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
`;var Fi=Z`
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
`;var Ei=Z`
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

  .outline li { display: flex; align-items: center; gap: 6px; height: 26px; padding: 0 12px; contain: strict; white-space: nowrap; cursor: pointer; }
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
  .json > div { height: 1lh; contain: strict; }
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
`;var Ai=[Ri,Fi,Mi,Ei];import{emitAll as Jr,sentinels as Vr}from"./kubernetes.js";import{openFile as Dr}from"./kubernetes.js";function Pi(n,{id:e,valueRange:t},i){let{start:o,end:r}=t,s=/\r\n|\n/.exec(n)?.[0]??`
`,a=new RegExp(`(?<=\\n) {1,${Math.max(1,o.column-1)}}`,"g"),[,l=""]=/^([ \t]+#.*)?/.exec(n.slice(r.offset))??[],d=n.slice(o.offset,r.offset)+l,u=(e.pointer===""?Ir(n,o.offset):"")+(o.column>1?d.replace(a,""):d),f=u.endsWith(`
`)?u:u+s,h=Dr(f).inspect();return h.readable&&L(h.value,i)?f:void 0}function Ir(n,e){let t=n.slice(0,e).split(/(?<=\n)/),i=t.findLastIndex(o=>!/^\s*(#|$)/.test(o));return t.slice(i+1).join("").trimStart()}function Li(n,{model:e,valueRange:t}){let{found:i}=n.check();return i.find(o=>o.model===e&&o.origin.range.start.offset===t.start.offset)}var wn={yaml:"YAML",json:"JSON"},Ci={typescript:"TypeScript",python:"Python",kotlin:"Kotlin","pulumi-yaml":"Pulumi YAML",terraform:"Terraform"},_r={typescript:"index.ts",python:"__main__.py",kotlin:"Main.kt","pulumi-yaml":"Pulumi.yaml",terraform:"main.tf"},Br={yaml:"resources.yaml",json:"resources.json",hcl:"main.tf"},Dt=class{constructor(e,t){this.isOpen=!1;this.#n="yaml";this.#i={};this.#o="";this.#s=!1;this.#e=e,this.#t=t}#e;#t;#n;#i;#o;#s;#a;offer(e){this.#a=typeof e=="string"?e.split(/[\s,]+/).filter(Boolean):e?.slice()}get isOffered(){let e=["file",...Object.keys({...wn,...Ci})],t=this.#a?.find(i=>!e.includes(i));if(t!==void 0)throw new Error(`There is no target named "${t}". The targets are ${e.join(", ")}.`);return this.#a?.length!==0}get#r(){let{file:e,inspection:t}=this.#e,i=!e||t.value!==void 0,o={...e&&{file:"Whole file"},...i&&wn,...this.#i},r=(this.#a??Object.keys(o)).filter(s=>s in o);return Object.fromEntries(r.map(s=>[s,o[s]]))}open(){this.isOpen=!0,this.#i=Kr(this.#e.model),this.#n in this.#i||(this.#n=this.#e.file?"file":this.#e.inspection.syntax),this.#t()}render(e){if(!this.isOpen)return m;let{file:t}=this.#e,i=this.#r,[o]=Object.keys(i);o&&!(this.#n in i)&&(this.#n=o);let{code:r,problems:s}=o?this.#c():{code:"",problems:[]},a=t!==void 0&&this.#n!=="file",l=h=>!a||h.resource===this.#e.chosen,d=e.problems.filter(h=>h.severity==="error"&&l(h)).length,p=r&&d>0?A(d,"error"):"",u=h=>{this.#n=h,this.#t()};return c`
      <dialog aria-labelledby="copy-title" @close=${()=>{this.isOpen=!1,this.#t()}}>
        <form method="dialog" class="dialog-head">
          <h2 id="copy-title">Review and copy</h2>
          <button class="icon-button" aria-label="Close">${x("remove")}</button>
        </form>
        <div class="review" role="group" aria-label="Changes" tabindex="0">${Mt(this.#e)}</div>
        <div class="dialog-row">
          ${Oe("Format",i,this.#n,u)}
          ${this.#n==="file"||vn(this.#n)?m:this.#l()}
        </div>
        <div class="output" role="group" aria-label="Output" tabindex="0">
          ${ve(s)}
          ${o?c`<pre>${r}</pre>`:c`<p class="muted">None of the formats on offer works for this.</p>`}
        </div>
        ${p?c`<p class="notice error">${x("error")}This ${a?"resource":t?"file":"document"} is not valid: it has ${p}.</p>`:m}
        <div class="dialog-row end">
          <button type="button" class="button" ?disabled=${!r} @click=${h=>this.#p(h,r)}>
            ${x("download")}Download
          </button>
          ${Ot("Copy",r,"primary",p?`Copied, with ${p}`:void 0)}
        </div>
      </dialog>`}afterDrawn(e){let t=e.querySelector("dialog");t?.isConnected&&!t.open&&t.showModal()}get#d(){return this.#e.model.describe().patchResource}#l(){let e=o=>{this.#o=o.target.value,this.#t()},t=()=>{this.#s=!this.#s,this.#t()},i=c`<label><input type="checkbox" .checked=${this.#s} @change=${t} />As a ${this.#d}, for an object that exists</label>`;return c`
      <div class="dialog-row">
        ${this.#d?i:m}
        <input aria-label="Resource name" placeholder="Resource name" .value=${this.#o} @input=${e} />
      </div>`}#c(){let{model:e,text:t,inspection:i,subject:o,file:r,resource:s}=this.#e,a=this.#n;if(a==="file"||!r&&a===i.syntax)return{code:t,problems:[]};if(!i.readable)return{code:"",problems:i.problems};let l=s&&a===this.#e.language?Pi(t,s,i.value):void 0;if(l!==void 0)return{code:l,problems:[]};if(vn(a))return{code:e.stringify(i.value??{},a),problems:[]};let d={name:this.#o||void 0,patch:this.#s&&this.#d!==void 0},p=r&&s&&Li(r.open(t),s);return p?Jr([{...p,model:e,...d}],a):e.emit?.(o??{},a,d)??{code:"",problems:[]}}#p({target:e},t){let i=new Event("download",{bubbles:!0,composed:!0,cancelable:!0});this.#n!=="file"||e?.dispatchEvent(i)?Ur(this.#f(),t):e.closest("dialog")?.close()}#f(){let e=this.#n,{file:t,language:i,resource:o}=this.#e;return e==="file"?t?.options.fileName?.replace(/^.*[\\/]/,"")||Br[i]:vn(e)?o?.name?`${o.name.replace(/[^\w.-]+/g,"-")}.${e}`:`${this.#e.model.name.replace(/^.*:|\.yaml$/g,"")}.${e}`:_r[e]}};function Kr(n){let e=t=>n.emit?.(Vr.unknown,t).problems.every(({code:i})=>i!=="export/no-resource");return Object.fromEntries(Object.entries(Ci).filter(([t])=>e(t)))}function vn(n){return n in wn}function Ur(n,e){let t=document.createElement("a");t.href=URL.createObjectURL(new Blob([e],{type:"application/octet-stream"})),t.download=n,t.click(),URL.revokeObjectURL(t.href)}function ji(n){if(!n.notice)return m;let{text:e,action:t}=n.notice;return c`
    <div class="notice warning">
      <p>${e}</p>
      ${t?c`<button type="button" class="button" @click=${t.run}>${t.label}</button>`:m}
      <button type="button" class="icon-button" aria-label="Close notice" @click=${()=>n.dismissNotice()}>${x("remove")}</button>
    </div>`}var Wr={ArrowDown:1,ArrowUp:-1,PageDown:5,PageUp:-5,End:1e9,Home:-1e9},It=class{#e;#t;#n;constructor(e,t){this.#e=e,this.#t=t}render(e,t){let{chosen:i,file:o}=this.#e,r=e.map(()=>[]);for(let l of t)r[l.resource??-1]?.push(l);let s=(l,d)=>{let{kind:p,name:u,namespace:f,model:h,block:g,reason:v}=l,{tone:y,words:K}=Jn(l,r[d]??[]),w=(f&&u?`${f}/${u}`:u)||"(no name)",W=[p,h===p?"":h,w,v&&`Not checked: ${v}`].filter(Boolean).join(`
`),fe=w.startsWith(`${p}.`)?w.slice(p.length+1):w,Ki=g?`${fe} \u203A ${g}`:fe;return U([W,y,K,d===i],()=>c`
          <li role="option" id="resource${d}" aria-selected=${d===i} title=${W} @click=${()=>this.#t(d)}>
            ${x(y)}<span class="resource-name">${Ki}</span> <span class="resource-kind muted">${p}</span>
            <span class="resource-verdict ${y}">${K}</span>
          </li>`)},a=c`
      <ul class="scroller" role="listbox" aria-label="Resources" tabindex="0" aria-activedescendant="resource${i}"
        @keydown=${l=>this.#i(l)}>${e.map(s)}</ul>`;return c`
      <div class="pane outline" part="outline" role="group" aria-label="Outline">
        <div class="pane-head">
          <span class="title">Outline</span>
          <span class="muted">${o?.options.fileName?`${o.options.fileName} \xB7 `:m}${A(e.length,"resource")}</span>
        </div>
        ${e.length>0?a:c`<p class="empty">No resource was found.</p>`}
      </div>`}afterDrawn(e){let{chosen:t}=this.#e,i=t===this.#n?null:e.querySelector(`#resource${t}`),o=i?.parentElement;if(!i||!o)return;this.#n=t;let r=i.offsetTop+i.offsetHeight-o.clientHeight;o.scrollTop=Math.min(i.offsetTop,Math.max(r,o.scrollTop))}#i(e){let t=Wr[e.key];if(t===void 0)return;e.preventDefault();let i=(this.#e.outline?.resources.length??1)-1;this.#t(Math.max(0,Math.min(i,this.#e.chosen+t)))}};function Ni(n){let e=n?`This is not checked, and has no form: ${n.reason??"its model is not at hand"}. You can edit it in the text.`:"Type or paste manifests, a Pulumi program or Terraform source in the text, and each resource gets a form here.";return c`
    <div class="pane form" part="form">
      <div class="pane-head"><span class="title">Form</span><span class="muted name">${n?.kind}</span></div>
      <p class="empty">${e}</p>
    </div>`}var ze=50,Jt=class{#e;#t;#n=ze;constructor(e,t){this.#e=e,this.#t=t}render({problems:e,unchecked:t},i){let o=this.#e.outline?.resources,r=e.length-this.#n,s=()=>{this.#n+=ze,this.#t()};return c`
      <div class="pane problems" part="problems" role="group" aria-label="Problems">
        <div class="pane-head">
          <span class="title">Problems</span>
          ${t.length>0?c`<span class="muted">${A(t.length,o?"place":"value")} could not be checked</span>`:m}
        </div>
        <div class="scroller" tabindex="0">
          ${e.length+t.length===0?c`<p class="empty">No problems found.</p>`:m}
          <ul>${e.slice(0,this.#n).map(a=>this.#i(a,i))}</ul>
          ${r>0?c`<button type="button" class="link" @click=${s}>Show more (${r} left)</button>`:m}
          ${Hr(t,o??[])}
        </div>
      </div>`}#i(e,{field:t,line:i}){let o=(l,d="")=>l&&Di(`${d}line ${l.start.line}`,i&&(()=>i(l))),r=l=>{l?.target?.closest(".scroller")?.focus(),this.#e.fix(e)},s=Ii(this.#e.outline?.resources[e.resource??-1],e),a=c`
      <div class="places">
        ${s&&Di(s,t&&(()=>t(e)))}
        ${o(e.range)}
        ${e.related?.map(l=>o(l.range,`${l.message}: `))}
        ${this.#e.readonly?m:we(e,r)}
      </div>`;return c`<li>${ie(e,a)}</li>`}};function Ii(n,{pointer:e}){return n?[n.format==="kubectl"?`${n.kind} ${n.name}`.trim():n.name||n.kind,z(Pe(n,{pointer:e}).pointer)].filter(Boolean).join(": "):z(e)}function Hr(n,e){if(n.length===0)return m;let t=({pointer:o,document:r=0})=>{let s=({id:a})=>a.document===r&&`${o}/`.startsWith(`${a.pointer}/`);return Ii(e.findLast(s),{pointer:o})||"the whole document"},i=n.length>ze?`, and ${n.length-ze} more`:"";return c`<p class="empty">Not checked: <code>${n.slice(0,ze).map(t).join(", ")}</code>${i}</p>`}function Di(n,e){return e?c`<button type="button" class="link place" @click=${e}>${n}</button>`:c`<span class="place">${n}</span>`}var qr=50;function _i(n,e,t){let{document:i,item:o,itemCount:r,history:s,shown:a}=n,{tone:l,words:d}=In(e.problems,e.unchecked.length,n.outline?.resources);return c`
    <div class="toolbar" part="toolbar">
      <span class="verdict ${l} ${d.length>qr?"long":""}" role="status">${x(l)}${d}</span>
      ${Vi("Document",i,n.file?0:a.documents,p=>n.show(p,0))}
      ${Vi("Item",o,r,p=>n.show(i,p))}
      <span class="spacer"></span>
      ${Ji(n,"undo","Undo",s.canUndo)}
      ${Ji(n,"redo","Redo",s.canRedo)}
      ${t?c`<button type="button" class="button primary" @click=${t}>${x("copy")}Copy as…</button>`:m}
    </div>`}function Bi(n){if(n.language==="hcl")return c`<span class="muted">HCL</span>`;let{syntax:e,readable:t,documents:i}=n.inspection,o=e==="json"&&n.file?.options.fileName?.endsWith(".json")===!0,r=n.readonly||!t||i>1||o;return Oe("Syntax",qe,e,s=>n.convert(s),r)}function Ji(n,e,t,i){return n.readonly?m:c`
    <button type="button" class="icon-button" title=${t} aria-label=${t} aria-disabled=${!i}
      @click=${()=>n.travel(e)}>${x(e)}</button>`}function Vi(n,e,t,i){return t<2?m:c`
    <select aria-label="${n} to show" @change=${r=>i(r.target.selectedIndex)}>
      ${Array.from({length:t},(r,s)=>c`<option .selected=${s===e}>${n} ${s+1} of ${t}</option>`)}
    </select>`}var xn="form text preview problems",Vt=!1,Gr=zr.then(()=>{Vt=!0}),_t=class extends St{static{this.styles=Ai}static{this.properties={model:{},text:{noAccessor:!0},fileName:{attribute:"file-name",noAccessor:!0},extraProblems:{attribute:!1},panes:{},targets:{},readonly:{type:Boolean,reflect:!0}}}#e=()=>{this.#n.invalidate(),this.requestUpdate()};#t=new Nt({edited:()=>this.#y(),redraw:this.#e,typed:()=>this.requestUpdate()});#n=new nt(this.#t,{redraw:this.#e,changed:()=>this.#y(),focused:e=>{this.#r?.sync(this.#h),this.#r?.follow(e)}});#i=new Ft(this.#t,this.#e);#o=new Dt(this.#t,this.#e);#s=new Jt(this.#t,this.#e);#a=new It(this.#t,e=>this.#g(e));#r;#d=!1;#l=Ee;#c;#p;constructor(){super(),this.panes=xn,this.readonly=!1,this.extraProblems=[],this.addEventListener("keydown",e=>this.#k(e))}get model(){return this.#l}set model(e){e!==this.#l&&(this.#l=e??Ee,this.#t.useModel(this.#l),this.tellForm())}get fileName(){return this.#t.fileOptions.fileName??""}set fileName(e){e!==this.fileName&&this.#t.useFileOptions({fileName:e??""})}get packages(){return this.#t.fileOptions.packages??[]}set packages(e){$n(e,this.packages)||this.#t.useFileOptions({packages:[...e??[]]})}get crds(){return this.#t.fileOptions.crds??[]}set crds(e){$n(e,this.crds)||this.#t.useFileOptions({crds:[...e??[]]})}get models(){return this.#t.fileOptions.models??[]}set models(e){$n(e,this.models)||this.#t.useFileOptions({models:[...e??[]]})}get text(){return this.#u.text}set text(e){this.#p=void 0;let t=e??"";t!==this.text&&(this.#c=void 0,this.#t.load(t),this.tellForm())}get value(){if(!Vt)return this.#p?.value;let{readable:e,value:t}=this.#u.inspection;return e?t:void 0}set value(e){if(!Vt)this.#p={value:e};else if(!L(this.value,e)){let{model:t,inspection:i}=this.#t;this.text=e===void 0?"":t.stringify(e,i.syntax)}}get report(){let{valid:e,problems:t,unchecked:i}=this.#u.report,o=[...this.#n.unwrittenProblems(),...this.#f],r=o.some(({severity:s})=>s==="error");return{valid:e&&!r,problems:[...t,...o],unchecked:i}}get baseline(){return this.#t.baseline}set baseline(e){this.#t.baseline=e,this.requestUpdate()}get dirty(){return this.text!==this.baseline}treatAsLoaded(){return this.#u.treatAsLoaded()}addDocument(e){if(this.readonly)return!1;let t=this.#u,i=t.add(e);return i!==void 0&&(this.#c=t.resource?.range.start.offset??i),i!==void 0}reveal(e){this.#c=e,this.#u.chooseAt(e),this.requestUpdate()}recheck(){this.#t.useFileOptions({})}saveState(){return this.#u.save()}restoreState(e){this.#p=this.#c=void 0,this.#u.restore(xi(e))}get#f(){let e=this.#t.outline?.resources??[];return(this.extraProblems??[]).map(t=>t.range&&e.length>0?{...t,resource:Xe(e,t.range.start.offset)}:t)}get#h(){return[...this.#t.report.problems,...this.extraProblems??[]]}get#u(){return this.#t.pacer.flush(),this.#t}async scheduleUpdate(){Vt||await Gr,super.scheduleUpdate()}willUpdate(){this.#p&&(this.value=this.#p.value),this.#p=void 0,this.hasUpdated||(this.#t.history=new Te),this.#t.readonly=this.readonly||this.isDisabled,this.#o.offer(this.targets)}render(){return Ke(()=>this.#b())}#b(){let e=this.#u;this.#n.prepare();let t=this.report,{outline:i}=e,o=i!==void 0&&(this.#m("form")||this.#m("outline")),r=xn.split(" ").filter(l=>this.#m(l)||l==="form"&&o),s=c`
      <div class="side">
        ${o?this.#a.render(i.resources,t.problems):m}
        ${this.#m("form")?this.#v():m}
      </div>`,a={field:this.#m("form")?l=>this.#w(l):void 0,line:this.#m("text")?l=>this.#r?.select(l):void 0};return c`
      <div class="frame" part="frame" ?inert=${this.isDisabled} data-panes=${r.join(" ")}>
        <div class="top">
          ${_i(e,t,this.#o.isOffered?()=>this.#o.open():void 0)}
          <div role="alert">${ji(e)}</div>
        </div>
        <div class="panes">
          ${r.includes("form")?s:m}
          ${this.#m("problems")?this.#s.render(t,a):m}
          ${this.#m("text")?this.#x():m}
          ${this.#m("preview")?this.#i.render():m}
        </div>
        ${Ke(()=>this.#o.render(t))}
      </div>`}updated(){bi(this.#n,this.renderRoot),this.#a.afterDrawn(this.renderRoot),this.#i.afterDrawn(this.renderRoot),this.#o.afterDrawn(this.renderRoot),this.#$(),this.tellForm()}reset(){this.#u.load(this.baseline)}#v(){let{model:e,resource:t,subjectKey:i}=this.#t;return e===ae?Ni(t):En(i,yi(this.#n))}#g(e){this.#u.choose(e),this.#c=this.#t.resource?.range.start.offset}#w(e){let t=this.#t.outline?.resources[e.resource??-1];t&&this.#g(e.resource??0),t?this.#n.reveal({...Pe(t,e),document:t.id.document}):this.#t.file?e.range&&this.#r?.select(e.range):this.#n.reveal(e)}#m(e){return(this.panes??xn).split(/[\s,]+/).includes(e)}#x(){return c`
      <div class="pane text" part="text" role="group" aria-label="Text">
        <div class="pane-head"><span class="title">Text</span>${Bi(this.#t)}</div>
        ${this.#d?c`<p class="notice error" role="alert">The text pane could not be downloaded. Reload the page to try again.</p>`:m}
        <div class="code-mirror"></div>
      </div>`}async#$(){let e=this.renderRoot.querySelector(".code-mirror");if(this.#r&&this.#r.parent!==e&&(this.#r.destroy(),this.#r=void 0),e&&!this.#r&&!this.#d){let t=await import("./kubernetes-editor.pane-P3FVLSMI.js").catch(()=>{});t?this.#r??=new t.TextPane(e,this.#t):(this.#d=!0,this.requestUpdate())}this.#r?.sync(this.#h),this.#c!==void 0&&this.#r?.moveTo(this.#c),this.#c=void 0}#y(){this.tellForm(),this.dispatchEvent(new Event("change",{bubbles:!0}))}#k(e){let t=e.key?.toLowerCase();!((e.ctrlKey||e.metaKey)&&!e.altKey&&(t==="z"||t==="y"))||this.readonly||this.#o.isOpen||(e.preventDefault(),this.#t.travel(t==="y"||e.shiftKey?"redo":"undo"))}};function $n(n,e){return(n??[]).length===e.length&&e.every((t,i)=>t===n?.[i])}customElements.get("plumbline-editor")||customElements.define("plumbline-editor",_t);export{_t as PlumblineEditor};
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
