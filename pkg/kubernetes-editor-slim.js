import{a as St,b as N,c as d,d as A,e as p,f as Tt,h as Mt,i as S,j as x,k as st,l as O,m as Ee,n as $,o as ce,p as B,q as T,r as G,s as M,t as at,u as Y,v as k,w as ue}from"./kubernetes-editor-slim.chunk-AL3G4HPS.js";import{ready as Bi}from"./kubernetes-slim.js";var me=class{constructor(){this.open=new Map;this.expanded=new Set;this.pinned=new Set;this.underMore=new Set;this.multiline=new Set;this.blankItem=new Map;this.members=new Map;this.chosen=new Set;this.unpaired=new Set;this.maps=new Map}reveal(e){for(let n of G(e))this.open.set(n,!0),this.pinned.add(n)}followText(e){let n=i=>/\/\d+$/.test(i)&&M(e,i)===void 0;for(let[i,r]of this.maps)G(i).some(n)?this.maps.delete(i):r.followText(M(e,i))}};function Rt(t,e,n){return{parent:void 0,key:"",pointer:t,type:{kind:"object",shape:0},value:st(e),field:void 0,secret:B(e),locked:n}}function C(t,e,n,i){let r=$(t.value,e);return{parent:t,key:e,pointer:k(t.pointer,e),type:n,value:st(r),field:i,secret:t.secret||B(r)||i?.secret===!0,locked:t.locked||i?.readOnly===!0}}function R(t){return typeof t.key=="number"&&t.parent?`${R(t.parent)} ${t.key+1}`:String(t.key)}function he(t){return t.field??(t.parent&&he(t.parent))}function K({kind:t}){return t==="object"||t==="list"||t==="map"}function Ae(t){return t.kind==="union"&&t.members.map(({kind:e})=>e).join()==="integer,string"}function P({type:t,value:e}){return!K(t)||T(e)?!1:x(e)||(t.kind==="list"?Array.isArray(e):S(e))}function U(t,{parent:e,key:n,pointer:i},r){let o=e&&M(t,e.pointer),s=t===void 0&&e?.pointer==="";return e&&x(o)&&!s?U(t,e,typeof n=="number"?[r]:{[n]:r}):{op:M(t,i)===void 0?"add":"replace",path:i,value:r}}var Pe=class{constructor(e,n){this.layout=new me;this.slots=new Map;this.focusNext=[];this.problems=[];this.#n={loads:-1,outsideChanges:-1};this.#t=new Map;this.#i=new Map;this.#o=new Set;this.#s=new Map;this.session=e,this.listener=n}#e;#n;#t;#i;#o;#s;prepare(){let{model:e,shown:n,document:i}=this.session;this.#e?.model!==e&&(this.#e={model:e,description:e.describe()}),this.#r(),this.slots.clear(),this.problems=n.problems.filter(r=>(r.document??0)===i),this.#i=new Map(n.defaults.map(r=>[r.pointer,r])),this.#o=new Set(n.defaults.filter(Ee).flatMap(({pointer:r})=>G(r))),this.#s=new Map(n.spellings.map(({pointer:r,text:o})=>[r,o])),this.#t.clear();for(let r of this.problems)for(let o of G(r.pointer)){let s=this.#t.get(o);s?s.push(r):this.#t.set(o,[r])}}get isKind(){return this.#e?.description.kind!==void 0}shape(e){let n=this.#e?.description.shapes[e];if(!n)throw new Error(`The model's description has no shape ${e}.`);return n}problemsWithin(e){return this.#t.get(e)??[]}defaultAt(e){return this.#i.get(e)}hasDefaultWithin(e){return this.#o.has(e)}spellingAt(e){return this.#s.get(e)}current(e){return M(this.session.inspection.value,e.pointer)}set(e,n){return this.session.set(e.pointer,i=>U(i,e,n))}retype(e,n){let i=this.current(e)===""?[{op:"replace",path:e.pointer,value:null}]:[],r=o=>[U(o,e,n)];this.session.retype({place:e.pointer,patchesFor:r,atStart:i,value:n})||(this.typing=void 0)}clear(e,n){this.current(e)!==void 0&&this.session.clear(e.pointer,n)}unset(e){return this.current(e)===void 0||this.patch([{op:"remove",path:e.pointer}])}patch(e,n){return this.session.patch(e,n)}unwrittenProblems(){return this.#r(),[...this.layout.maps.values()].flatMap(e=>e.problems())}reveal({pointer:e,document:n=0}){let{session:i}=this,r=Number(/^\/items\/(\d+)/.exec(e)?.[1]??0);(n!==i.document||i.shown.list&&r!==i.item)&&i.show(n,r),this.#r(),this.layout.reveal(e),this.focus(...G(e))}focus(...e){let n=i=>[`[name="${i}"]`,`[data-pointer="${i}"]`];this.focusNext=e.map(i=>CSS.escape(i)).flatMap(n),this.listener.redraw()}#r(){let{loads:e,outsideChanges:n}=this.session;e!==this.#n.loads&&(this.layout=new me,this.focused=void 0),n!==this.#n.outsideChanges&&(this.typing=void 0,this.layout.followText(this.session.shown.value)),this.#n={loads:e,outsideChanges:n}}};import{reportToForm as gi}from"./kubernetes-slim.js";var lt="M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5Z",kn={valid:`${lt}M5.4 8.2l1.8 1.8 3.4-3.8`,error:`${lt}M5.9 5.9l4.2 4.2m0-4.2-4.2 4.2`,warning:"M8 2 1.6 13.5h12.8ZM8 6.5v3m0 2v.01",add:"M8 3.5v9M3.5 8h9",remove:"m4.5 4.5 7 7m0-7-7 7",chevron:"m6 4 4 4-4 4",undo:"M5.5 3 2.5 6l3 3M2.5 6h7a3.5 3.5 0 0 1 0 7H7",redo:"m10.5 3 3 3-3 3m3-3h-7a3.5 3.5 0 0 0 0 7H9",copy:"M5.5 5.5h8v8h-8ZM10.5 3.5v-1h-8v8h1",open:"M8 10.5v-8M4.75 5.5 8 2.25l3.25 3.25M2.5 10.5v3h11v-3",link:"m6.5 9.5 3-3M7 4.5l1-1a3.2 3.2 0 0 1 4.5 4.5l-1 1M9 11.5l-1 1A3.2 3.2 0 0 1 3.5 8l1-1",theme:`${lt}v12.5M8 5l2.3-2.3M8 8.5l4.2-4.2M8 12l5.8-5.8`,download:"M8 2.5v8M4.75 7.5 8 10.75l3.25-3.25M2.5 13.5h11"};function y(t){return d`<svg class="icon ${t}" viewBox="0 0 16 16" aria-hidden="true"><path d=${kn[t]} /></svg>`}function Fe(t){return e=>{e.detail<2&&t(e)}}function X(t,e=p){return d`
    <div class="problem ${t.severity}">
      ${y(t.severity)}
      <div>
        <span class="unseen">${t.severity}: </span><span class="message">${t.message}</span>
        <span class="help">${t.help}</span>
        ${e}
      </div>
    </div>`}function te(t){return t.map(e=>X(e,d`<code>${Y(e.pointer)}</code>`))}function ne(t,e){return t.fix?d`<button type="button" class="fix" @click=${Fe(e)}>${t.fix.title}</button>`:p}function D(t,e){return`${t.toLocaleString("en")} ${e}${t===1?"":"s"}`}function V(t){return t.some(e=>e.severity==="error")?"error":t[0]?.severity}function Et(t,e){let n=V(t),i=n==="error"?"":e>0?"No errors":"Valid",r=e>0?`${D(e,"value")} not checked`:"";return{tone:n??(e>0?"warning":"valid"),words:[i,dt(t),r].filter(Boolean).join(", ")}}function dt(t){return["error","warning"].map(e=>({severity:e,amount:t.filter(n=>n.severity===e).length})).filter(({amount:e})=>e>0).map(({severity:e,amount:n})=>D(n,e)).join(", ")}function fe(t){let e=t.field?.name??"";return/[^s]s$/.test(e)?e.replace(/ies$/,"ys").replace(/(?<=ss|tus|ias|x|ch)es$|s$/,""):t.type.kind==="map"?"entry":"item"}function Oe(t,e){return t.locked?p:d`<button type="button" class="link" data-add=${t.pointer} @click=${e}>${y("add")}Add ${fe(t)}</button>`}function J(t,e,n=()=>t.unset(e),i=R(e)){if(e.locked||!e.parent)return p;let{pointer:r}=e.parent;return d`<button type="button" class="icon-button" title="Remove" aria-label="Remove ${i}" @click=${Fe(()=>{n(),t.focus(e.pointer,r),t.focusNext.unshift(`[data-add="${CSS.escape(r)}"]`)})}>${y("remove")}</button>`}var _={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},ie=t=>(...e)=>({_$litDirective$:t,values:e}),H=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,n,i){this._$Ct=e,this._$AM=n,this._$Ci=i}_$AS(e,n){return this.update(e,n)}update(e,n){return this.render(...n)}};var{I:Sn}=Tt,At=t=>t;var Ft=t=>t.strings===void 0,Pt=()=>document.createComment(""),re=(t,e,n)=>{let i=t._$AA.parentNode,r=e===void 0?t._$AB:e._$AA;if(n===void 0){let o=i.insertBefore(Pt(),r),s=i.insertBefore(Pt(),r);n=new Sn(o,s,t,t.options)}else{let o=n._$AB.nextSibling,s=n._$AM,a=s!==t;if(a){let l;n._$AQ?.(t),n._$AM=t,n._$AP!==void 0&&(l=t._$AU)!==s._$AU&&n._$AP(l)}if(o!==r||a){let l=n._$AA;for(;l!==o;){let c=At(l).nextSibling;At(i).insertBefore(l,r),l=c}}}return n},q=(t,e,n=t)=>(t._$AI(e,n),t),Tn={},De=(t,e=Tn)=>t._$AH=e,Ot=t=>t._$AH,Le=t=>{t._$AR(),t._$AA.remove()};var F=ie(class extends H{constructor(t){if(super(t),t.type!==_.PROPERTY&&t.type!==_.ATTRIBUTE&&t.type!==_.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Ft(t))throw Error("`live` bindings can only contain a single expression")}render(t){return t}update(t,[e]){if(e===A||e===p)return e;let n=t.element,i=t.name;if(t.type===_.PROPERTY){if(e===n[i])return A}else if(t.type===_.BOOLEAN_ATTRIBUTE){if(!!e===n.hasAttribute(i))return A}else if(t.type===_.ATTRIBUTE&&n.getAttribute(i)===e+"")return A;return De(t),e}});import{edit as Mn}from"./kubernetes-slim.js";var pt=new WeakMap;function Ce({session:t},e){let{field:n,type:i}=e,{model:r,text:o,document:s,inspection:a}=t;if(!n?.required||i.kind!=="string"||e.locked||!a.readable)return!1;if(!pt.has(n)){let l=Mn(o,[U(a.value,e,"")],{document:s}).text,c=r.inspect(l,{document:s}).problems.some(u=>u.severity==="error"&&u.pointer===e.pointer&&(u.document??0)===s);pt.set(n,!c)}return pt.get(n)===!0}var Rn={},Z=ie(class extends H{constructor(){super(...arguments),this.ot=Rn}render(t,e){return e()}update(t,[e,n]){if(Array.isArray(e)){if(Array.isArray(this.ot)&&this.ot.length===e.length&&e.every((i,r)=>i===this.ot[r]))return A}else if(this.ot===e)return A;return this.ot=Array.isArray(e)?Array.from(e):e,this.render(e,n)}});var be="help";function Dt(t){return d`<div class="help-bar" id=${be} role="note" tabindex="0">${Z([{}],()=>En(t))}</div>`}function En(t){let e=t.focused===void 0?void 0:t.slots.get(t.focused),n=e&&he(e),r=(e?.type.kind==="enum"&&!e.secret?e.type.choices:[]).find(({value:o})=>o===e?.value);return n?d`
        <code>${n.name}</code> <span class="muted">${An(t,n)}</span>
        <p>${n.help} ${r?.help?`${r.value}: ${r.help}`:p}</p>`:d`<span class="muted">${t.shape(0).help||"Help for a field appears here."}</span>`}function ge(t,e){switch(e.kind){case"object":return t.shape(e.shape).name;case"list":case"map":return e.item.kind==="any"?e.kind:`${e.kind} of ${ge(t,e.item)}`;case"union":return e.members.map(n=>ge(t,n)).join(" or ");case"enum":return"choice";default:return e.kind}}function An(t,{type:e,required:n,readOnly:i,unit:r,min:o,max:s,deprecated:a}){return[ge(t,e),r,o!==void 0&&`at least ${o}`,s!==void 0&&`at most ${s}`,n&&"required",i&&"set by the system",a!==void 0&&"deprecated"].filter(Boolean).join(" \xB7 ")}import{isSecret as Ct,sentinels as Pn}from"./kubernetes-slim.js";var ct="[secret]";function ye(t){try{let e=JSON.stringify(t,null,2);return e.includes(Pn.secret)?Lt(t):e.split(`
`)}catch{return Lt(t)}}function Lt(t){let e=[],n=(i,r,o,s)=>{if(typeof i!="object"||i===null||Ct(i)){e.push(o+Fn(i)+s);return}let a=Array.isArray(i),[l,c]=a?"[]":"{}",u=Object.entries(i);if(u.length===0){e.push(o+l+c+s);return}e.push(o+l);let m=`${r}  `;u.forEach(([h,f],g)=>{n(f,m,a?m:`${m}${JSON.stringify(h)}: `,g<u.length-1?",":"")}),e.push(r+c+s)};return n(t,"","",""),e}function Je(t){return ye(t).map(e=>e.trimStart()).join("")}function Fn(t){return typeof t=="bigint"?String(t):JSON.stringify(Ct(t)?ct:t)}function ve(t){return`notes${t.replace(/\s/g,"_")}`}function Q(t,e=!1){return e?ct:typeof t=="string"?t:Je(t)}function _e(t,e){let n=x(e.value)?t.defaultAt(e.pointer):void 0;return n&&Ee(n)?n:void 0}function E(t,e,n=t.problemsWithin(e.pointer)){let i=_e(t,e);return n.length===0&&!i&&!T(e.value)?p:d`
    <div class="notes" id=${ve(e.pointer)}>
      ${n.map(r=>On(t,e,r))}
      ${i?Ln(t,e,i):p}
      ${T(e.value)?d`<p class="muted">Not yet known, so it is not checked.</p>`:p}
    </div>`}function j(t,e){let n=t.problemsWithin(e.pointer).filter(i=>i.pointer===e.pointer);return E(t,e,n)}function On(t,e,n){let i=()=>{t.session.fix(n),t.focus(e.pointer,e.parent?.pointer??"")};return X(n,t.session.readonly?p:[ne(n,i),Dn(t,e)])}function Dn(t,e){if(!x(e.value)||!Ce(t,e))return p;let n=()=>{t.set(e,""),t.focus(e.pointer)};return d`<button type="button" class="fix" aria-label="Leave ${R(e)} empty" @click=${n}>Leave empty</button>`}function Ln(t,e,{value:n,reason:i}){let r=()=>{t.set(e,n),t.focus(e.pointer)},o=d`<button type="button" class="link" aria-label="Write default for ${R(e)}" @click=${r}>Write default</button>`;return d`
    <p class="default muted">
      ${P(e)?d`Default <code>${Q(n,e.secret)}</code>:`:p} ${i} ${e.locked?p:o}
    </p>`}function L(t,e,n,i){t.slots.set(e.pointer,e);let r=Jt(e.type);return r&&!e.secret&&je(e)?Cn(t,e,n,r,i):Jn(t,e,n,i)}function je({type:t,value:e}){return!K(t)&&(x(e)||typeof e!="object")}function Jt(t){return t.kind==="boolean"?[!0,!1]:t.kind==="enum"?t.choices.map(({value:e})=>e).filter(e=>e!==""):void 0}function Cn(t,e,n,i,r){let{value:o,pointer:s}=e,a=x(o)||o==="",l=a||i.includes(o)?i:[o,...i],c=_e(t,e),u=h=>{let f=l[h.target.selectedIndex-1];f!==void 0?t.set(e,f):e.field?t.clear(e):t.set(e,null)},m=h=>d`
    <option value=${Q(h)} .selected=${F(h===o)}>${T(h)?"Not yet known":Q(h)}</option>`;return d`
    <select name=${s} id="control${s}" class=${a?"unset":p} ?disabled=${e.locked}
      aria-label=${n} aria-describedby=${ut(e)} aria-required=${e.field?.required?"true":p}
      data-severity=${V(t.problemsWithin(s))??p} @change=${u}>
      <option value="" .selected=${F(a)}>${c?`${Q(c.value)} (default)`:r?`${r}: not set`:"not set"}</option>
      ${l.map(m)}
    </select>`}function Jn(t,e,n,i){let{pointer:r,secret:o}=e,s=_n(t,e),a=_e(t,e),l=T(e.value)?"Not yet known":a?Q(a.value,o):i??p,c=V(t.problemsWithin(r))??p,u=e.field?.required?"true":p,m=v=>jn(t,e,v.target.value),h=()=>In(t,e),f=/[\r\n]/.test(s);(f||he(e)?.multiline)&&t.layout.multiline.add(r);let g=e.locked||!je(e)||o&&f||s.includes("\r");return t.layout.multiline.has(r)&&!o?d`
      <textarea name=${r} id="control${r}" rows=${Math.min(8,s.split(`
`).length)} ?readonly=${g}
        aria-label=${n} aria-describedby=${ut(e)} aria-required=${u} data-severity=${c}
        placeholder=${l} .value=${F(s)} @input=${m} @blur=${h}></textarea>`:d`
    <input name=${r} id="control${r}" type=${o?"password":"text"} ?readonly=${g}
      autocomplete=${o?"new-password":p}
      aria-label=${n} aria-describedby=${ut(e)} aria-required=${u} data-severity=${c}
      placeholder=${l} .value=${F(s)} @input=${m} @blur=${h} />`}function ut({pointer:t}){return`${ve(t)} ${be}`}function _n(t,{pointer:e,value:n,secret:i}){return t.typing?.pointer===e?t.typing.text:x(n)||T(n)?"":t.spellingAt(e)??Q(n,i&&typeof n=="object")}function jn(t,e,n){t.typing={pointer:e.pointer,text:n},t.session.pace(()=>t.retype(e,ee(e.type,n)))}function In(t,e){if(t.session.pacer.flush(),t.typing?.pointer!==e.pointer)return;let n=t.typing.text==="";t.typing=void 0,n&&e.field&&!Ce(t,e)&&t.clear(e,e.pointer),t.listener.redraw()}function ee(t,e){let n=Jt(t)?.find(r=>String(r)===e);if(n!==void 0)return n;if(Ae(t))return/^-?(0|[1-9]\d*)$/.test(e)?{$number:e}:e;if(t.kind!=="integer"&&t.kind!=="number")return e;if(e.trim()==="")return null;let i=e.trim().replace(/^(-?)\./,"$10.").replace(/^(-?\d+)\.$/,"$1");return/^-?(0|[1-9]\d*)(\.\d+)?(e[-+]?\d+)?$/i.test(i)?{$number:i}:e}var _t=(t,e,n)=>{let i=new Map;for(let r=e;r<=n;r++)i.set(t[r],r);return i},oe=ie(class extends H{constructor(t){if(super(t),t.type!==_.CHILD)throw Error("repeat() can only be used in text expressions")}dt(t,e,n){let i;n===void 0?n=e:e!==void 0&&(i=e);let r=[],o=[],s=0;for(let a of t)r[s]=i?i(a,s):s,o[s]=n(a,s),s++;return{values:o,keys:r}}render(t,e,n){return this.dt(t,e,n).values}update(t,[e,n,i]){let r=Ot(t),{values:o,keys:s}=this.dt(e,n,i);if(!Array.isArray(r))return this.ut=s,o;let a=this.ut??=[],l=[],c,u,m=0,h=r.length-1,f=0,g=o.length-1;for(;m<=h&&f<=g;)if(r[m]===null)m++;else if(r[h]===null)h--;else if(a[m]===s[f])l[f]=q(r[m],o[f]),m++,f++;else if(a[h]===s[g])l[g]=q(r[h],o[g]),h--,g--;else if(a[m]===s[g])l[g]=q(r[m],o[g]),re(t,l[g+1],r[m]),m++,g--;else if(a[h]===s[f])l[f]=q(r[h],o[f]),re(t,r[m],r[h]),h--,f++;else if(c===void 0&&(c=_t(s,f,g),u=_t(a,m,h)),c.has(a[m]))if(c.has(a[h])){let v=u.get(s[f]),b=v!==void 0?r[v]:null;if(b===null){let w=re(t,r[m]);q(w,o[f]),l[f]=w}else l[f]=q(b,o[f]),re(t,r[m],b),r[v]=null;f++}else Le(r[h]),h--;else Le(r[m]),m++;for(;f<=g;){let v=re(t,l[g+1]);q(v,o[f]),l[f++]=v}for(;m<=h;){let v=r[m++];v!==null&&Le(v)}return this.ut=s,De(t,l),A}});var se=10,Nn=6,Bn=30;function Ie(t,e,n,i){let{expanded:r,pinned:o}=t.layout;if(r.has(e.pointer))return n;let s=0;return n.filter((a,l)=>{let c=i(a);return c===void 0?!0:((l<Nn||n.length<=se||t.problemsWithin(c).length>0&&s++<Bn)&&o.add(c),o.has(c))})}function Ne(t,e,n,i){let r=()=>{t.layout.expanded.add(e.pointer),t.focus(e.pointer)};return d`
    <div class="collection-foot">
      ${n}
      ${i>0?d`<button type="button" class="link" @click=${r}>Show ${i} more</button>`:p}
    </div>`}function Be(t){return e=>{let{target:n}=e;e.key!=="Enter"||e.isComposing||e.defaultPrevented||!(n instanceof HTMLInputElement)||n.readOnly||!n.closest(".row")||(e.preventDefault(),t())}}function jt(t){return t.flatMap((e,n)=>{let i=e.field?.alternative&&t.find(({key:r})=>r===e.field?.alternative);return i?t.indexOf(i)>n?[[e,i]]:[]:[[e]]})}function It(t,e,n){let i=[e,n],{chosen:r,unpaired:o}=t.layout;if(i.every(({value:g})=>!O(g))?o.add(e.pointer):i.some(({pointer:g})=>g===t.focused)||o.delete(e.pointer),o.has(e.pointer))return i.map(g=>W(t,g));let s=i.find(({value:g})=>!O(g))??i.find(({pointer:g})=>r.has(g))??i.find(({value:g})=>!x(g))??e,a=s===e?n:e;r.add(s.pointer),r.delete(a.pointer);let l=()=>{r.add(a.pointer),r.delete(s.pointer);let g=[];t.current(s)!==void 0&&(t.current(a)!==void 0&&g.push({op:"remove",path:a.pointer}),g.push({op:"move",from:s.pointer,path:a.pointer})),t.patch(g)},c=Kn(R(e),R(n)),u=c||"amount",m=g=>d`<option .selected=${F(g===s)}>${R(g).slice(c.length).toLowerCase()}</option>`,h=d`<select class="picker" aria-label="Kind of ${u}" ?disabled=${s.locked} @change=${l}>${i.map(m)}</select>`,f=i.flatMap(({pointer:g})=>t.problemsWithin(g));return ae(s,u,[L(t,s,u),h],E(t,s,f))}function Kn(t,e){let n=t.replace(/[A-Z]?[a-z]*$/,"");return e.startsWith(n)?n:""}var Un=4,Vn=8,Hn=50;function Ke(t,e,n){let{layout:i}=t,r=jt(n.fields.map(b=>C(e,b.name,b.type,b))),o=i.expanded.has(e.pointer),s=r.length<=Un,a=b=>i.pinned.has(b.pointer)||!i.underMore.has(b.pointer)&&(s||qn(t,b)),l=r.filter(b=>b.some(a));l.length===0&&!o&&(l=r);let c=r.filter(b=>!l.includes(b));for(let{pointer:b}of l.flat())i.pinned.add(b);for(let{pointer:b}of o?c.flat():[])i.underMore.add(b);let u=n.fields.some(b=>b.primary),m=r.flatMap(([{type:b,value:w}])=>b.kind==="map"?Object.keys(w??{}):[]),h=([b,w])=>{let I=u&&!b.field?.primary&&b.type.kind==="map"&&m.length>Vn;return w?It(t,b,w):W(t,b,void 0,{folded:I})},f=b=>oe(b,([w])=>w.pointer,h),v=d`
    <button type="button" class="fold more" aria-expanded=${o} @click=${()=>{i.expanded.delete(e.pointer)||i.expanded.add(e.pointer);for(let{pointer:b}of c.flat())i.underMore.delete(b);t.listener.redraw()}}>
      ${y("chevron")}${D(c.length,"more field")}
    </button>`;return d`
    ${mt(t,e,n)}
    ${f(l.sort(([b],[w])=>Nt(b)-Nt(w)))}
    ${c.length>0?v:p}
    ${o?f(c):p}`}function mt(t,e,n){return(S(e.value)?Object.keys(e.value):[]).filter(r=>!n.fields.some(o=>o.name===r)).slice(0,Hn).map(r=>{let o=C(e,r,{kind:"string"});return ae(o,r,[L(t,{...o,locked:!0},r),J(t,o)],E(t,o))})}function qn(t,e){let{field:n,value:i,pointer:r,parent:o}=e;return n?.primary||n?.required||t.problemsWithin(r).length>0?!0:n?.readOnly&&!o?.locked?!o?.parent&&typeof i=="object"&&!O(i):i===!1||i===0||!O(i)||t.hasDefaultWithin(r)}function Nt({field:t}){return t?.primary||t?.required?0:t?.readOnly?2:1}var Wn=/((?<=^|[\s=])(?:"(?:[^"\\]|\\.)*"|'[^']*'))|(?:^|\s)#.*/g,zn=/^[\w./-]+[=:][^\s=]*$/;function xe(t){return(t.clipboardData?.getData("text/plain")??"").split(/[\r\n]+/).map(n=>n.replace(Wn,"$1").trim().replace(/^- +/,"")).filter(Boolean)}function Ue(t){let e=t.split(/, */);return e.every(i=>zn.test(i)&&(i.includes("=")||/:[A-Z]/.test(i)))?e:[t]}function Ve(t){let[,e=t,n,i]=/^(.+?)(=|: +|:$)(.*)$/.exec(t)??[],r=o=>o.trim().replace(/^(["'])([^\\]*)\1$/,"$2");return n==="="?[e,i]:[r(e),i&&r(i)]}function Bt(t){return t.match(/\w+/g)??[]}function ht(t,e){let n=Array.from(t.matchAll(/(\W*)(\w+)/g),([,o="",s=""])=>({separator:o,field:s})),i=[],r=e;return n.forEach(({separator:o,field:s},a)=>{if(!r.startsWith(o))return;r=r.slice(o.length);let l=n.slice(a+1).map(u=>r.indexOf(u.separator)),c=Math.min(r.length,...l.filter(u=>u>=0));c>0&&i.push([s,r.slice(0,c)]),r=r.slice(c)}),i}var Kt={kind:"any"},Gn=[{kind:"string"},{kind:"number"},{kind:"boolean"},{kind:"list",item:Kt},{kind:"map",item:Kt}];function le(t,e){if(t.isKind&&Ae(e.type))return{slot:e,picker:p};let n=Ut(e.type),i=n.length>1?Yn(t,e,n):n[0];if(!i||i===e.type)return{slot:e,picker:p};let r=s=>{let a=n[s.target.selectedIndex]??i;t.layout.members.set(e.pointer,a),t.layout.open.set(e.pointer,!0);let l=t.current(e);x(l)||t.set(e,Xn(t,l,a)),t.focusNext=[`[data-type-of="${CSS.escape(e.pointer)}"]`],t.listener.redraw()},o=d`
    <select class="picker" data-type-of=${e.pointer} aria-label="Type of ${R(e)}" ?disabled=${e.locked} @change=${r}>
      ${n.map(s=>d`<option .selected=${F(s===i)}>${ge(t,s)}</option>`)}
    </select>`;return{slot:{...e,type:i},picker:o}}function Ut(t){return t.kind==="any"||t.kind==="unchecked"?Gn:t.kind==="union"?t.members.flatMap(Ut):[t]}function Yn(t,{pointer:e,value:n},i){let r=i.find(a=>a===t.layout.members.get(e)),o=x(n)||T(n)||t.typing?.pointer===e,s=r??i[0];if(s){if(!o&&!(r&&!K(r)&&He(t,r,n)>0))for(let a of i)He(t,a,n)>He(t,s,n)&&(s=a);return t.layout.members.set(e,s),s}}function He(t,e,n){switch(e.kind){case"enum":return e.choices.some(i=>i.value===n)?2:0;case"integer":case"number":return+(typeof n=="number"||typeof n=="bigint");case"quantity":return+(typeof n=="number"||typeof n=="string");case"list":return Number(Array.isArray(n));case"map":return Number(S(n));case"object":{if(!S(n))return 0;let{fields:i}=t.shape(e.shape),r=Object.keys(n),o=r.filter(a=>i.some(l=>l.name===a));return Vt(t,e).some(([a,l])=>($(n,a)??l)!==l)?.1:(o.length+1)/(r.length+1)}default:return+(typeof n===e.kind)}}function Vt(t,e){return(e.kind==="object"?t.shape(e.shape).fields:[]).flatMap(({name:i,type:r})=>{let[o,s]=r.kind==="enum"?r.choices:[];return o&&!s?[[i,o.value]]:[]})}function Xn(t,e,n){let i=typeof e!="object";switch(n.kind){case"object":{let r=t.shape(n.shape).fields.map(({name:o})=>[o,$(e,o)]);return Object.fromEntries([...r.filter(([,o])=>o!==void 0),...Vt(t,n)])}case"map":return S(e)?e:{};case"list":return Array.isArray(e)?e:e===""?[]:[e];case"boolean":return String(e)==="true";case"integer":case"number":return i&&/^-?(0|[1-9]\d*)(\.\d+)?$/.test(String(e))?{$number:String(e)}:0;case"enum":return He(t,n,e)>0?e:n.choices[0]?.value??"";default:return i?String(e):""}}var Zn=4,Qn=["string","quantity","integer","number","boolean","enum"];function Ht(t,e,n){let i=Array.isArray(e.value)?e.value:[],{blankItem:r}=t.layout;r.get(e.pointer)!==i.length&&r.delete(e.pointer);let o=Array.from({length:i.length+Number(r.has(e.pointer))},(m,h)=>h),s=Ie(t,e,o,m=>k(e.pointer,m)),a=n.kind==="object"?ti(t.shape(n.shape),i):void 0,l=o.length>=(e.field?.maxItems??Number.POSITIVE_INFINITY),c=m=>ri(t,e,C(e,m,n),a,i.length>se),u=a?.columns.map(ni);return d`
    <div class="rows ${a?.shape.shorthand?"keyed":""}" @keydown=${Be(()=>l||qt(t,e))}>
      ${u?d`<div class="row-head ${e.locked?"":"removable"}" aria-hidden="true">${u}</div>`:p}
      ${oe(s,m=>m,c)}
    </div>
    ${Ne(t,e,l?p:ft(t,e),o.length-s.length)}`}function ft(t,e){return Oe(e,()=>qt(t,e))}function qt(t,e){t.session.pacer.flush();let n=ei(t,e).length,i=k(e.pointer,n);t.layout.blankItem.set(e.pointer,n),t.layout.reveal(i),t.focus(i)}function ei(t,e){let n=t.current(e);return Array.isArray(n)?n:[]}function ti(t,e){let{fields:n,shorthand:i}=t,r=({type:a,multiline:l,alternative:c})=>Qn.includes(a.kind)&&!l&&!c;if(n.length===0||n.length>Zn||!n.every(r))return;if(!i)return{shape:t,columns:n};let o=Bt(i),s=({name:a,type:l})=>!o.includes(a)&&l.kind!=="enum"&&e.every(c=>$(c,a)===void 0);return{shape:t,columns:n.filter(a=>a.required||!s(a))}}function Wt({name:t,unit:e}){return e&&!e.startsWith(t)?`${t} (${e})`:t}function ni(t){let e=Wt(t);return d`<span class=${t.type.kind==="enum"?"menu":p} title=${e}>${e}</span>`}function ii(t,e,n,i){let r=C(e,n.name,n.type,n);return d`
    <div class="cell ${n.type.kind==="enum"?"menu":""}">
      <span class="cell-head" aria-hidden="true">${Wt(n)}</span>
      ${L(t,r,`${i} ${n.name}`,n.name)}
    </div>`}function ri(t,e,n,i,r){let o=`${fe(e)} ${Number(n.key)+1}`,a=J(t,n,()=>{t.layout.blankItem.delete(e.pointer),t.unset(n)},o),{slot:l,picker:c}=le(t,n);if(P(l)&&!i)return e.field?.maxItems!==1||n.key!==0||c!==p?W(t,n,o,{actions:a,folded:r}):d`<div class="controls only" data-pointer=${n.pointer}><div>${j(t,l)}${we(t,l)}</div>${a}</div>`;let u=h=>oi(t,e,l,i,h),m=(h,f)=>d`
    <div class="row" data-pointer=${n.pointer} @paste=${u}><div class="controls">${h}${a}</div>${f}</div>`;return!i||!P(l)?m([c,L(t,l,o)],E(t,l)):m(i.columns.map(h=>ii(t,l,h,o)),[j(t,l),i.shape.fields.map(h=>E(t,C(l,h.name,h.type,h))),mt(t,l,i.shape)])}function oi(t,e,n,i,r){let o=i?.shape.shorthand?xe(r).flatMap(Ue):xe(r),s=r.target;if(!(s instanceof HTMLInputElement)||s.readOnly||n.secret||s.matches(".cell + .cell > *"))return;let a=i&&(i.shape.shorthand??i.columns[0]?.name),l=v=>{if(!a)return ee(n.type,v);let b=w=>i.shape.fields.find(I=>I.name===w)?.type??n.type;return Object.fromEntries(ht(a,v).map(([w,I])=>[w,ee(b(w),I)]))},c=v=>a!==void 0&&ht(a,v).length>1;if(o.length<2&&!o.some(c))return;r.preventDefault();let u=o.map(l),m=t.current(n),h=O(m)||s.selectionStart===0&&s.selectionEnd===s.value.length,f=Number(n.key)+(h?0:1),g=u.map((v,b)=>k(e.pointer,f+b));t.typing=void 0;for(let v of g.slice(0,se))t.layout.pinned.add(v);if(x(t.current(e)))t.set(e,u);else{let v=(b,w)=>{let I=k(e.pointer,f+w);return w===0&&h?zt(I,m,b):[{op:"add",path:I,value:b}]};t.patch(u.flatMap(v))}}function zt(t,e,n){return!S(e)||O(e)||!S(n)?[{op:e===void 0?"add":"replace",path:t,value:n}]:Object.entries(n).flatMap(([i,r])=>zt(k(t,i),$(e,i),r))}var Gt=0,qe=class{constructor(e){this.rows=[];this.#n=!1;this.#e=e}#e;#n;get hasUnwritten(){return this.rows.some(e=>e.key===void 0)}pointerOf(e){if(e.key!==void 0)return e.place?.key!==e.key&&(e.place={key:e.key,pointer:k(this.#e,e.key)}),e.place.pointer}append(){let e={id:Gt++};return this.rows.push(e),e}delete(e){this.rows=this.rows.filter(n=>n!==e)}followText(e){let n=i=>$(e,i)!==void 0;this.rows=this.rows.filter(({key:i})=>i===void 0||n(i));for(let i of this.rows)i.settledKey=i.key,i.isFreed=i.takenKey!==void 0&&!n(i.takenKey);this.#n=!1}match(e){if(e.length===this.rows.length&&e.every((s,a)=>this.rows[a]?.key===s)){this.#n=!0;return}let n=new Map(this.rows.map(s=>[s.key,s])),i=new Set(e),r=s=>n.get(s)??{id:Gt++,key:s,settledKey:s},o=this.rows.filter(({key:s})=>s===void 0||this.#n&&i.has(s));this.rows=this.#n?[...o,...e.filter(s=>!n.has(s)).map(r)]:[...e.map(r),...o],this.#n=!0}problemOf({key:e,takenKey:n,isFreed:i,held:r}){if(n!==void 0&&i)return{code:"editor/unwritten-key",severity:"error",message:`the key ${JSON.stringify(n)} is free now, but its row is not written yet`,help:"Write the row, or remove it.",pointer:k(this.#e,n)};if(n!==void 0)return{code:"editor/duplicate-key",severity:"error",message:`duplicate key: another row already has ${JSON.stringify(n)}`,help:"Choose another key, or remove one of the two rows. This key is not written until then.",pointer:k(this.#e,n)};if(!(e!==void 0||!r))return{code:"editor/missing-key",severity:"error",message:"a new row has a value but no key",pointer:this.#e}}problems(){return this.rows.flatMap(e=>this.problemOf(e)??[])}};var $e=class{#e;#n;constructor(e,n){this.#e=e,this.#n=n,this.itemType="item"in n.type?n.type.item:n.type,this.rows=e.layout.maps.get(n.pointer)??new qe(n.pointer),e.layout.maps.set(n.pointer,this.rows)}slot(e){return C(this.#n,e,this.itemType)}add(){let e=this.#e,n=this.rows.rows.find(i=>i.key===void 0&&!this.rows.problemOf(i))??this.rows.append();e.layout.open.set(this.#n.pointer,!0),e.focusNext=[`[data-row="${n.id}"]`],e.listener.redraw()}rename(e,n){let i=e.takenKey!==void 0,r=n!==e.key&&this.#t(n);e.takenKey=r?n:void 0,e.isFreed=!1,this.#i(e,r||n===""&&e.settledKey===void 0?e.settledKey:n),(r||i)&&this.#e.listener.changed(),this.#e.listener.redraw()}settle(e){e.settledKey=e.key;for(let n of this.rows.rows)n.takenKey!==void 0&&!this.#t(n.takenKey)&&(this.rename(n,n.takenKey),n.settledKey=n.key)}hold(e,n){e.held=n,this.#e.listener.changed(),this.#e.listener.redraw()}remove(e){e.key!==void 0&&!this.#e.unset(this.slot(e.key))||(this.rows.delete(e),this.rows.problemOf(e)&&this.#e.listener.changed(),this.settle(e))}paste(e,n){let i=this.#e;this.settle(e);let r=new Map;n.map(Ve).forEach(([o,s],a)=>{let l=a===0&&e.key===void 0?e:this.rows.append(),c=s??l.held??"",u=this.#t(o)||r.has(o);Object.assign(l,u?{takenKey:o,isFreed:!1,held:c}:{key:o,settledKey:o,takenKey:void 0}),u||r.set(o,ee(this.itemType,c)),a<se&&i.layout.pinned.add(k(this.#n.pointer,o))}),i.current(this.#n)?i.patch(Array.from(r,([o,s])=>({op:"add",path:this.slot(o).pointer,value:s}))):i.set(this.#n,Object.fromEntries(r)),r.size===0&&i.listener.changed()}#t(e){return $(this.#e.current(this.#n),e)!==void 0}#i(e,n){if(n===e.key)return;let i=this.#e,{id:r,settledKey:o}=e,s=this.slot(n??""),a=l=>n===o?[]:o===void 0?[U(l,s,this.#o(e))]:[{op:"move",from:this.slot(o).pointer,path:s.pointer}];i.session.retype({place:`row ${r} ${o}`,patchesFor:a})&&(e.key=n,n!==void 0&&(i.layout.pinned.add(s.pointer),i.focused=s.pointer))}#o({held:e=""}){let{kind:n}=this.itemType;return n==="list"?[]:n==="object"||n==="map"?{}:ee(this.itemType,e)}};var si=30;function Yt(t,e,n){let i=new $e(t,e);i.rows.match(Object.keys(e.value??{}));let{rows:r}=i.rows,o=Ie(t,e,r,a=>i.rows.pointerOf(a)),s=a=>{let l=i.rows.pointerOf(a),c=$(e.value,a.key??""),u=n.kind==="string"&&typeof c=="string"&&l!==void 0&&l!==t.focused&&a.takenKey===void 0&&t.problemsWithin(l).length===0;return Z(u?[l,c,e.secret,e.locked]:[{}],()=>ai(t,e,i,a))};return d`
    <div class="rows ${o.length>si?"many":""}" @keydown=${Be(()=>i.add())}>${oe(o,a=>a.id,s)}</div>
    ${Ne(t,e,gt(t,e),r.length-o.length)}`}function gt(t,e){return Oe(e,()=>new $e(t,e).add())}function ai(t,e,n,i){let r=fe(e),o=n.slot(i.key??"");t.slots.set(o.pointer,o);let s=J(t,o,()=>n.remove(i),`${r} ${i.takenKey??i.key??""}`.trim()),a=n.rows.problemOf(i),l=d`<button type="button" class="fix" @click=${()=>n.settle(i)}>Write the row</button>`,{value:c,below:u}=i.key===void 0?di(n,i,r):li(t,o,r);return d`
    <div class="row entry" data-pointer=${i.key===void 0?p:o.pointer}>
      <div class="controls">${pi(t,o,n,i,r)}${c}${s}</div>
      ${a?d`<div class="notes" id="row${i.id}">${X(a,i.isFreed?l:p)}</div>`:p}
      ${u}
    </div>`}function li(t,e,n){let{slot:i,picker:r}=le(t,e);return P(i)?{value:r,below:d`<div class="group-body">${j(t,i)}${we(t,i)}</div>`}:{value:[r,L(t,i,`${n} ${i.key} value`)],below:E(t,i)}}function di(t,e,n){let{secret:i,type:r}=t.slot(""),o=a=>t.hold(e,a.target.value),s=d`
    <input type=${i?"password":"text"} aria-label="New ${n} value" placeholder="value"
      .value=${F(e.held??"")} @input=${o} />`;return{value:K(r)?p:s,below:p}}function pi(t,e,n,i,r){let o=i.key===void 0?[]:t.problemsWithin(e.pointer).filter(u=>ci(t,u)),s=i.takenKey===void 0?V(o):"error",a=u=>{let{value:m}=u.target;i.key===void 0?n.rename(i,m):t.session.pace(()=>n.rename(i,m))},l=()=>{t.session.pacer.flush(),n.settle(i)},c=u=>{let m=xe(u).flatMap(Ue);!(m.length>1||m.some(f=>Ve(f)[1]!==void 0))||e.locked||K(e.type)||(u.preventDefault(),n.paste(i,m))};return d`
    <input class="key" data-row=${i.id} aria-label="${r} key" placeholder="key" title=${i.key??p} ?readonly=${e.locked}
      aria-describedby="row${i.id} ${ve(e.pointer)} ${be}" aria-invalid=${s==="error"?"true":p}
      data-severity=${s??p} .value=${F(i.takenKey??i.key??"")}
      @input=${a} @blur=${l} @paste=${c} />`}function ci({session:t},{range:e}){return e!==void 0&&t.text[e.end.offset]===":"}function W(t,e,n=R(e),i={}){let{slot:r,picker:o}=le(t,e);if(t.slots.set(r.pointer,r),!P(r)){let s=i.actions??(je(r)?p:J(t,r));return ae(r,n,[o,L(t,r,n),ui(r),s],E(t,r))}if(fi(t,r)){let s=r.type.kind==="list"?ft(t,r):gt(t,r),a=r.locked?d`<span class="muted">none</span>`:s;return ae(r,n,[o,a,i.actions],E(t,r))}return mi(t,r,n,{...i,actions:[o,i.actions]})}function ae(t,e,n,i){return d`
    <div class="field" data-pointer=${t.pointer}>
      <label for=${P(t)?p:`control${t.pointer}`} title=${e}>${Zt(e)}${Xt(t)}</label>
      <div class="controls">${n}</div>
      ${i}
    </div>`}function ui({field:t}){return t?.unit?d`<span class="unit muted">${t.unit}</span>`:p}function we(t,e){let{type:n}=e;return n.kind==="object"?Ke(t,e,t.shape(n.shape)):n.kind==="list"?Ht(t,e,n.item):n.kind==="map"?Yt(t,e,n.item):p}function mi(t,e,n,{actions:i,folded:r=!1}){let{pointer:o,field:s,value:a}=e,l=t.problemsWithin(o),{open:c}=t.layout;!c.has(o)&&hi(e,r,l.length>0)&&c.set(o,!0);let u=c.get(o)??!1,m=()=>{c.set(o,!u),t.listener.redraw()},h=e.type.kind==="object"?p:d`<span class="count">${Object.keys(a??[]).length}</span>`,f=s&&!s.required&&!s.primary&&e.type.kind==="object"&&a!==void 0;return d`
    <div class="group" role="group" aria-label=${n} data-pointer=${o}>
      <div class="group-head">
        <button type="button" class="fold" aria-expanded=${u} @click=${m}>
          ${y("chevron")}<span>${Zt(n)}${Xt(e)}</span>${h}
          ${s?.readOnly?d`<span class="count">read-only</span>`:p}
          ${!u&&l.length>0?d`<span class="count ${V(l)}">${dt(l)}</span>`:p}
        </button>
        ${i}${f?J(t,e):p}
      </div>
      ${u?d`<div class="group-body">${j(t,e)}${we(t,e)}</div>`:p}
    </div>`}function hi({field:t,value:e,parent:n},i,r){return t?.readOnly?!1:r?!0:x(e)?(!x(n?.value)||!n?.parent)&&(!t||t.primary||t.required):!i}function fi({layout:t},{type:e,value:n,pointer:i}){return e.kind!=="object"&&O(n)&&!t.blankItem.has(i)&&!t.maps.get(i)?.hasUnwritten}function Xt({field:t}){return t?.required?d`<span class="required" aria-hidden="true">*</span>`:p}function Zt(t){return t.length<20?t:t.split(/(?<=[a-z])(?=[A-Z])/).map(e=>d`${e}<wbr />`)}function Qt(t){let{session:e}=t,n=Rt(e.base,e.subject,e.readonly),r={handleEvent:()=>{e.pacer.flush(),e.burst.end()},capture:!0},o=P(n)?[j(t,n),Ke(t,n,t.shape(0))]:W(t,n,"document");return d`
    <div class="pane form" part="form">
      <div class="pane-head">
        <span class="title">Form</span><span class="muted name">${e.model.name}</span>
      </div>
      ${e.inspection.readable?p:xi(t)}
      <form class="scroller" aria-label="${e.model.name} form" novalidate autocomplete="off" spellcheck="false" autocapitalize="off"
        tabindex=${e.inspection.readable?p:0}
        @submit=${s=>s.preventDefault()}
        @focusin=${s=>vi(t,s.target)}
        @focusout=${r} @paste=${r}>
        <fieldset ?disabled=${!e.inspection.readable}>${o}</fieldset>
      </form>
      ${Dt(t)}
    </div>`}function en(t,e){let n=e.querySelector(".form form");if(!n)return;(t.problems.length>0||n.querySelector('[aria-invalid="true"]'))&&gi(n,t.problems);let r=t.focusNext.splice(0).map(o=>n.querySelector(o)).find(Boolean);r&&queueMicrotask(()=>bi(r).focus())}function bi(t){return t.querySelector("input, select:enabled, textarea")??t.querySelector("button")??t}function yi(t){let e=t.closest(".form")?.querySelector(".help-bar");if(!e||!t.matches("input, select, textarea"))return;t.getBoundingClientRect().bottom>e.getBoundingClientRect().top&&t.scrollIntoView({block:"end"})}function vi(t,e){requestAnimationFrame(()=>yi(e));let n=e.getAttribute("name")??e.closest("[data-pointer]")?.getAttribute("data-pointer");typeof n!="string"||n===t.focused||(t.focused=n,t.listener.focused(n),t.listener.redraw())}function xi({session:t}){let e=t.inspection.problems.find(n=>n.code.startsWith("syntax/"));return d`
    <p class="notice warning" role="status">
      ${y("warning")}
      <span>
        The text cannot be read${e?.range?` at line ${e.range.start.line}`:""}.
        The form holds its last good state and waits until the text is mended.
        ${e&&!t.readonly?ne(e,()=>t.fix(e)):p}
      </span>
    </p>`}function ke(t){try{return t()}catch(e){return d`<p class="notice error" role="alert">${e instanceof Error?e.message:e}</p>`}}function de(t,e,n,i,r=!1){let o=s=>d`
    <button type="button" aria-pressed=${s===n} ?disabled=${r} @click=${()=>i(s)}>
      ${e[s]}
    </button>`;return d`<div class="segmented" role="group" aria-label=${t}>${Object.keys(e).map(o)}</div>`}var wi=2500;function We(t,e,n="",i="Copied"){return d`
    <button type="button" class="button ${n}" ?disabled=${!e} @click=${async o=>{let s=o.currentTarget.nextElementSibling;if(s)try{await navigator.clipboard.writeText(e),s.textContent=i,setTimeout(()=>s.replaceChildren(),wi)}catch{s.textContent="This browser refused to copy. Select the text and copy it yourself."}}}>${y("copy")}${t}</button>
    <span class="copy-status" role="status"></span>`}function ze(t,e,n=""){return ce(t,e)?[]:Array.isArray(t)&&Array.isArray(e)?$i(t,e,n):!S(t)||!S(e)||B(t)||B(e)?[{pointer:n,before:t,after:e}]:Object.keys({...t,...e}).flatMap(i=>ze($(t,i),$(e,i),k(n,i)))}function $i(t,e,n){let i=0;for(;i<Math.min(t.length,e.length)&&ce(t.at(-1-i),e.at(-1-i));)i++;let[r,o]=[t.slice(0,t.length-i),e.slice(0,e.length-i)],s=Math.max(r.length,o.length);return Array.from({length:s},(a,l)=>ze(r[l],o[l],k(n,l))).flat()}function tn(t,e,n){let i=M(e,"/metadata/name");if(typeof i!="string"||!/^\w/.test(i)||T(i))return{obstacle:`A kubectl command needs the name of the ${t} that was loaded.`};if(!S(n)||bt(n))return{obstacle:"A kubectl command cannot carry a secret or a value that is not yet known."};let r=M(e,"/metadata/namespace");if(r!==void 0&&bt(r))return{obstacle:`A kubectl command needs the namespace of the ${t} that was loaded.`};let o=r&&t!=="Node"?` --namespace=${Ge(String(r))}`:"",s=(u,m="")=>`kubectl patch ${Ge(t.toLowerCase())} ${Ge(i)}${o}${m} --type merge -p ${Ge(Je(u))}`,{status:a,...l}=n,c=[];return Object.keys(l).length>0&&c.push(s(l)),a!==void 0&&c.push(s({status:a}," --subresource status")),c.length>0?{command:c.join(`
`)}:{obstacle:"There is nothing for kubectl to patch."}}function Ge(t){return/^[\w.-]+$/.test(t)?t:`'${t.replaceAll("'",String.raw`'\''`)}'`}function bt(t){return B(t)||T(t)?!0:typeof t=="object"&&t!==null&&Object.values(t).some(bt)}var yt=200;function Ye(t){if(!t.inspection.readable)return d`<p class="empty">The text cannot be read, so there is nothing to compare until it is mended.</p>`;let[e,n]=[t.loadedSubject,t.maskedSubject??{}],i=ze(e??{},n);return i.length===0?d`<p class="empty">No value has changed since this document was loaded.</p>`:d`
    <div class="changes">
      ${i.slice(0,yt).map(ki)}
      ${i.length>yt?d`<p class="muted">And ${D(i.length-yt,"more change")}.</p>`:p}
      ${e===void 0?p:Si(t,e,n)}
    </div>`}function ki({pointer:t,before:e,after:n}){let i=(r,o)=>ye(o).map(s=>`${r} ${s}`).join(`
`);return d`
    <div class="change">
      <code>${Y(t)||"The whole document"}</code>
      ${e===void 0?p:d`<del>${i("-",e)}</del>`}
      ${n===void 0?p:d`<ins>${i("+",n)}</ins>`}
    </div>`}function Si(t,e,n){let{model:i}=t,r=l=>i.withDefaults?.(l).value??l,o=i.validateUpdate?.(r(e),r(n));if(!o)return p;if(!t.loadedIsReadable)return d`<p class="muted">The text that was loaded could not be read, so no update can be judged.</p>`;let{tone:s,words:a}=Ti(o);return d`
    <p class="verdict ${s}">${y(s)}${a}</p>
    ${te(o.problems)}
    ${o.valid&&i.patch?Mi(i,e,n):p}`}function Ti({valid:t,unchecked:e}){return t?e.length===0?{tone:"valid",words:"This update would be accepted"}:{tone:"warning",words:`No errors in this update, but ${D(e.length,"value")} not checked`}:{tone:"error",words:"This update would be refused"}}function Mi(t,e,n){let i;try{i=t.patch?.(e,n)??{}}catch(o){if(!(o instanceof Error))throw o;return d`<p class="muted">There is no kubectl command: ${o.message}.</p>`}let r=tn(t.describe().kind??t.name,e,i);return"obstacle"in r?d`<p class="muted">${r.obstacle}</p>`:d`<pre class="command">${r.command}</pre><div>${We("Copy command",r.command)}</div>`}var z=19,nn=150,vt=10,Xe=class{#e;#n;#t="written";#i=[];#o=0;#s={top:0,height:0};#r;#a=-1;constructor(e,n){this.#e=e,this.#n=n}render(){let{model:e,shown:n,inspection:i,baseline:r,base:o,burst:s,text:a}=this.#e,l={written:"As written",...e.withDefaults&&{defaults:"With defaults"},...e.dryRun&&{stored:"As stored"},diff:"Diff"};this.#t in l||(this.#t="written");let c=u=>{this.#t=u,this.#i=[],this.#n()};return d`
      <div class="pane preview" part="preview" role="group" aria-label="JSON preview">
        <div class="pane-head"><span class="title">JSON</span>${de("Preview",l,this.#t,c)}</div>
        <div class="scroller ${i.readable?"":"stale"}" tabindex="0" @scroll=${u=>this.#c(u.target)}>
          ${s.explains(a)?A:Z([n,i.readable,o,r,this.#t,this.#o],()=>ke(()=>this.#d()))}
        </div>
      </div>`}afterDrawn(e){let n=e.querySelector(".preview .scroller");if(!n||this.#r===void 0)return;let i=this.#r*z;this.#r=void 0;let r=()=>i>=this.#s.top&&i+2*z<=this.#s.top+this.#s.height;r()||(this.#s={top:n.scrollTop,height:n.clientHeight},r()||(n.scrollTop=i-this.#s.height/3))}#d(){let{model:e,maskedSubject:n}=this.#e;if(this.#t==="diff")return Ye(this.#e);if(this.#t==="written")return n===void 0?d`<p class="empty">Nothing is written yet.</p>`:this.#l(n);if(this.#t==="stored"&&!this.#e.inspection.readable)return d`<p class="empty">The text cannot be read, so the server would store nothing.</p>`;let i=e.withDefaults?.(n??{}).value,r=this.#t==="stored"?e.dryRun?.(i):void 0;return r&&!r.valid?d`<p class="empty">The server would refuse this, and store nothing.</p>${te(r.problems)}`:this.#l(r?r.value:i)}#l(e){let n=this.#i,i=ye(e),r=i.findIndex((m,h)=>m!==n[h]);r>=0&&(this.#r=this.#a===this.#e.loads?r:0),this.#a=this.#e.loads,this.#i=i;let o=i.length<=nn?nn:Math.ceil(innerHeight/z)+2*vt,s=Math.max(0,Math.min(this.#o,i.length-o)),a=i.slice(s,s+o),c=`width: ${Math.max(...a.map(m=>m.replace(/[^ -~]/g,"  ").length))+4}ch; height: ${i.length*z}px; padding-top: ${s*z}px`,u=a.map(m=>Z([m],()=>Ri(m)));return d`<pre class="json" .style=${c}>${u}</pre>`}#c({scrollTop:e,clientHeight:n}){this.#s={top:e,height:n};let i=Math.max(0,Math.floor(e/z/vt)-1)*vt;i!==this.#o&&(this.#o=i,this.#n())}};function Ri(t){let[,e,n,i="",r]=/^( *)("(?:[^"\\]|\\.)*": )?(.*?)(,?)$/s.exec(t)??[],o=i.startsWith('"')?"token-string":/^[-\w]/.test(i)?"token-literal":p;return d`<div>${e}<span class="token-key">${n}</span><span class=${o}>${i}</span>${r}</div>`}var Ei=1e3,Ai=32e6,pe=class{#e=[];#n=[];#t;get canUndo(){return this.#e.length>0}get canRedo(){return this.#n.length>0}recordKey(e,n,i){let r=performance.now(),{adds:o,removes:s,breaksLine:a}=Pi(e,n),l=this.#t?.group===i&&r-this.#t.time<Ei?this.#t:void 0,c=l!==void 0&&!(s&&l.hasAdded)&&!a;c||this.record({text:e}),this.#t={group:i,time:r,hasAdded:o||c&&l.hasAdded}}record(e){this.#t=void 0,this.#n=[],this.#e.push(e);let n=this.#e.reduce((i,r)=>i+r.text.length,0);for(;n>Ai&&this.#e.length>1;)n-=this.#e.shift()?.text.length??0}textsSinceLoad(){let e=this.#e.findLastIndex(n=>n.baseline!==void 0);return this.#e.slice(e+1).map(n=>n.text)}markAsLoad(e){let n=this.#e.at(-1);n&&(n.baseline??=e),this.#t=void 0}travel(e,n){let[i,r]=e==="undo"?[this.#e,this.#n]:[this.#n,this.#e],o=i.pop();return o&&r.push(o.baseline===void 0?{text:n.text}:n),this.#t=void 0,o}};function Pi(t,e){let{from:n,to:i,insert:r}=ue(t,e),o=l=>l.replace(/^null$|^["']|["']$/g,""),[s,a]=[o(t.slice(n,i)),o(r)];return{adds:a!=="",removes:!a.includes(s),breaksLine:/^\r?\n/.test(r)}}import*as Fi from"./kubernetes-slim.js";import{models as xt}from"./kubernetes-slim.js";var[Se=""]=Object.keys(xt),rn=Reflect.get(Fi,"kinds")??[];function on(t){if(typeof t!="string")return t;let e=[...Object.values(xt),...rn].find(({name:i})=>i===t);if(e)return e;let n=rn.length>0?"":" The kinds of Kubernetes are in plumbline-iac/kubernetes/editor.";throw new Error(`There is no model named "${t}". The models are ${Object.keys(xt).join(", ")}.${n}`)}import{edit as dn,openFile as Li}from"./kubernetes-slim.js";var Ze=class{#e;#n;#t;constructor(e){this.#e=e}extend(e){e.length<5e4||(this.#n=e,clearTimeout(this.#t),this.#t=setTimeout(()=>this.end(),200))}explains(e){return e===this.#n}end(){this.#n!==void 0&&(this.#n=void 0,this.#e())}};import{edit as sn}from"./kubernetes-slim.js";var Te=class{#e=new Map;remember(e,n,i){let{from:r,to:o,insert:s}=ue(n,i);this.#e.set(e,{from:r,to:r+s.length,taken:n.slice(r,o)})}follow(e,n){if(this.#e.size===0)return;let{from:i,to:r,insert:o}=ue(e,n),s=o.length-(r-i);for(let a of this.#e.values())i<a.from&&Object.assign(a,{from:a.from+s,to:a.to+s})}reopen(e,n,i){let r=this.#e.get(e);if(!r)return;let o=n.slice(0,r.from)+r.taken+n.slice(r.to),s=sn(o,[{op:"remove",path:e}],{document:i});if(!(s.problems.length>0||wt(s.text,o)!==n))return sn(o,[{op:"replace",path:e,value:null}],{document:i}).text}};function wt(t,e){return t.trim()==="{}"&&!e.trimStart().startsWith("{")?"":t}var Me={yaml:"YAML",json:"JSON"};function an(t,e,n,i){let r=a=>{let l=t.stringify(n.value??{},a);return a==="yaml"&&l.trim()==="{}"?"":l},o=n.syntax,s=a=>a.replace(/\s/g,"");return{from:o,original:e,result:r(i),isLossy:s(e)!==s(r(o))}}var Qe=class{#e;#n;#t=0;run(e,n=!1){clearTimeout(this.#n),this.#e=e,this.#t<2&&!n?this.flush():this.#n=setTimeout(()=>this.flush(),150)}flush(){let e=this.#e;if(!e)return;this.#e=void 0;let n=performance.now();e(),this.#t=performance.now()-n>40?this.#t+1:0}};import{edit as ln}from"./kubernetes-slim.js";var et=class{#e;#n;#t="";#i;constructor({text:e,inspection:n,document:i},{place:r,atStart:o=[]}){this.#e=r,this.#n={text:o.length>0?ln(e,o,{document:i}).text:e,value:n.value}}continues(e,{place:n}){return n===this.#e&&e===this.#t}next({model:e,document:n},{place:i,patchesFor:r,value:o}){let s=Oi(e,o)?o:void 0;if(s&&this.#i){let{from:h,to:f}=this.#i;return this.#t=this.#t.slice(0,h)+s+this.#t.slice(f),this.#i={from:h,to:h+s.length},{text:this.#t,problems:[]}}let a=ln(this.#n.text,r(this.#n.value),{document:n}),l=s&&a.problems.length===0?e.locate(a.text,i,{document:n}):void 0,c=l?a.text.slice(l.start.offset,l.end.offset):"",u=[s,`"${s}"`,`'${s}'`].indexOf(c),m=Math.min(u,1);return this.#i=l&&u>=0?{from:l.start.offset+m,to:l.end.offset-m}:void 0,this.#t=a.text,a}};function Oi(t,e){return typeof e=="string"&&/^\w[\w./-]*$/.test(e)&&t.stringify([e],"yaml")===`- ${e}
`}var pn={valid:!1,problems:[],unchecked:[],syntax:"yaml",readable:!1,documents:0,list:!1,defaults:[],spellings:[],secrets:[]},tt=class{constructor(e){this.pacer=new Qe;this.burst=new Ze(()=>this.#e.redraw());this.history=new pe;this.readonly=!1;this.baseline="";this.document=0;this.item=0;this.loads=0;this.outsideChanges=0;this.#n=Se;this.#t="";this.#d=new Te;this.#e=e}#e;#n;#t;#i;#o;#s;#r;#a;#d;get text(){return this.#t}get model(){return on(this.#n)}get inspection(){return this.#i||(this.#i=this.#b(this.#t),this.document>0&&this.document>=this.#i.documents&&this.#i.readable&&(this.document=0,this.#i=this.#b(this.#t)),this.#i.readable&&(this.#o=this.#i)),this.#i}get shown(){return this.inspection.readable?this.inspection:this.#o??pn}get itemCount(){let e=this.shown.list?M(this.shown.value,"/items"):void 0;return Array.isArray(e)?e.length:0}get base(){return this.itemCount>0?`/items/${Math.min(this.item,this.itemCount-1)}`:""}get subject(){return this.#f(this.shown.value)}get maskedSubject(){return this.#f(at(this.shown.value,this.shown.secrets))}get loadedSubject(){let{value:e,secrets:n}=this.#l;return this.#f(at(e,n))}get loadedIsReadable(){return this.#l.readable}get#l(){return(this.#s?.text!==this.baseline||this.#s.document!==this.document)&&(this.#s={text:this.baseline,document:this.document,inspection:this.#b(this.baseline)}),this.#s.inspection}useModel(e){this.#n=e,this.#s=void 0,this.#h()}show(e,n){this.document=e,this.item=n,this.#h()}load(e){this.history.record({text:this.#t,baseline:this.baseline}),this.#t=this.baseline=e,this.#a=void 0,this.show(0,0)}treatAsLoaded(){let e=i=>i.replaceAll("\r","").trim(),n=e(this.#t);return this.history.textsSinceLoad().some(i=>e(i)===n)?!1:(this.history.markAsLoad(this.baseline),this.baseline=this.#t,this.#e.redraw(),!0)}type(e,n){n&&this.loads++,this.outsideChanges++,this.#m(e,"text pane"),this.pace(()=>{},e.length>=5e4&&!n)}pace(e,n=!1){this.pacer.run(()=>{e(),this.inspection,this.burst.extend(this.#t),this.#e.redraw()},n)}patch(e,n,i=this.document){return this.#u(dn(this.#t,e,{document:i}),n)}set(e,n){let{text:i,inspection:r,document:o}=this.#c(e);return this.#u(dn(i,[n(r.value)],{document:o}),void 0)}clear(e,n){let i=this.#t;this.patch([{op:"remove",path:e}],n)&&this.#d.remember(e,i,this.#t)}retype(e){return this.#r?.continues(this.#t,e)||(this.#r=new et(this.#c(e.place),e)),this.#u(this.#r.next(this,e),e.place)}fix(e){let{fix:n,document:i}=e;n&&(this.outsideChanges++,n.patches.length>0?this.patch(n.patches,void 0,i??0):this.#p(Li(this.#t).fix(e)?.text??this.#t))}convert(e,n=!1){if(e===this.inspection.syntax)return;let i=this.#a?.from===e?this.#a:void 0,[r,o]=[Me[this.inspection.syntax],Me[e]];if(i?.result===this.#t)this.#p(i.original);else if(i?.isLossy&&!n)this.notice={text:`The ${r} has been edited, so the ${o} would be written afresh, without the comments and spellings that it had.`,action:{label:"Convert anyway",run:()=>this.convert(e,!0)}},this.#e.redraw();else{if(this.#a=an(this.model,this.#t,this.inspection,e),this.#p(this.#a.result),!this.#a.isLossy)return;this.notice={text:`Converting leaves comments and spellings such as 1.10 behind. To keep them, switch back to ${r} before you edit.`}}}dismissNotice(){this.notice=void 0,this.#e.redraw()}travel(e){this.pacer.flush();let n=this.history.travel(e,{text:this.#t,baseline:this.baseline});n&&(this.baseline=n.baseline??this.baseline,this.outsideChanges++,this.#g(n.text),this.#e.redraw())}#c(e){let{model:n,document:i}=this,r=this.#d.reopen(e,this.#t,i);return r===void 0?this:{model:n,document:i,text:r,inspection:this.#b(r)}}#u({text:e,problems:n},i){let r=n.find(o=>o.severity==="error");return r?this.notice={text:`That edit was not made: ${r.message}. ${r.help??""}`}:this.#m(wt(e,this.#t),i),this.#e.redraw(),!r}#p(e){this.outsideChanges++,this.#m(e),this.#e.redraw()}#m(e,n){e!==this.#t&&(n===void 0?this.history.record({text:this.#t}):this.history.recordKey(this.#t,e,n),this.#g(e))}#g(e){this.#d.follow(this.#t,e),this.#t=e,this.#i=void 0,this.notice=void 0,this.#e.edited()}#h(){this.#i=this.#o=this.#r=void 0,this.#d=new Te,this.notice=void 0,this.loads++,this.outsideChanges++,this.#e.redraw()}#f(e){return this.base===""?e:M(e,this.base)}#b(e){let n=this.model;try{return n.inspect(e,{document:this.document})}catch(i){let r=i instanceof Error?i.message:String(i);return{...pn,problems:[{code:"editor/not-checked",severity:"error",message:r,pointer:""}]}}}};var cn=N`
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
    --code-font: 12px / ${St(z)}px var(--plumbline-code-font, ui-monospace, "SF Mono", Menlo, Consolas, monospace);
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
`;var un=N`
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
  .fold.more { display: flex; min-height: 28px; color: var(--muted); }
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
    .row:has(> .controls > :nth-child(4)):not(.entry) {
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
`;var mn=N`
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
  .text:has(.cm-focused) .pane-head { box-shadow: inset 0 -2px var(--accent); }

  [data-panes$="problems"]:not([data-panes="problems"]) .panes { grid-template-rows: minmax(0, 1fr) 30%; }
  [data-panes$="problems"] .problems { grid-area: -2 / 1 / -1 / span var(--columns, 1); }
  :is([data-panes="form text problems"], [data-panes="form preview problems"], [data-panes="text preview problems"]) { --columns: 2; }
  [data-panes="form text preview problems"].frame .panes {
    grid-template: "form text preview" minmax(0, 1fr) "form problems problems" 30% / minmax(0, 10fr) minmax(0, 8fr) minmax(0, 7fr);

    .form { grid-area: form; }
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
    .toolbar .verdict { flex: 1 1 6rem; margin: 0; line-height: 1.2; }
    .spacer { display: none; }
    .pane { flex: none; }
    .text, .preview { height: 22rem; }
    .problems { max-height: 22rem; }
    .form .scroller { overflow: visible; }
    /* Appearing over a button as it is pressed, the help would take the tap. */
    .form:not(:has(:is(input, select, textarea):focus)) .help-bar { position: static; }
    .form > .notice { position: sticky; top: 2.75rem; z-index: 1; }
    .form :is(input, select, textarea, button) { scroll-margin-block: 5.5rem; }
  }
`;var hn=N`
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
`;var fn=[cn,mn,un,hn];import{sentinels as Ci}from"./kubernetes-slim.js";var gn={yaml:"YAML",json:"JSON"},Ji={typescript:"TypeScript",kotlin:"Kotlin","pulumi-yaml":"Pulumi YAML",terraform:"Terraform"},_i={typescript:"index.ts",kotlin:"Main.kt","pulumi-yaml":"Pulumi.yaml",terraform:"main.tf"},nt=class{constructor(e,n){this.isOpen=!1;this.#t="yaml";this.#i={};this.#o="";this.#s=!1;this.#e=e,this.#n=n}#e;#n;#t;#i;#o;#s;open(){this.isOpen=!0,this.#i=ji(this.#e.model),this.#t in this.#i||(this.#t=this.#e.inspection.syntax),this.#n()}render(e){if(!this.isOpen)return p;let n={...gn,...this.#i},{code:i,problems:r}=this.#d(),o=e.problems.filter(({severity:c})=>c==="error").length,s=i&&o>0?D(o,"error"):"",a=c=>{this.#t=c,this.#n()};return d`
      <dialog aria-labelledby="copy-title" @close=${()=>{this.isOpen=!1,this.#n()}}>
        <form method="dialog" class="dialog-head">
          <h2 id="copy-title">Review and copy</h2>
          <button class="icon-button" aria-label="Close">${y("remove")}</button>
        </form>
        <div class="review" role="group" aria-label="Changes" tabindex="0">${Ye(this.#e)}</div>
        <div class="dialog-row">
          ${de("Format",n,this.#t,a)}
          ${$t(this.#t)?p:this.#a()}
        </div>
        <div class="output" role="group" aria-label="Output" tabindex="0">
          ${te(r)}
          <pre>${i}</pre>
        </div>
        ${s?d`<p class="notice error">${y("error")}This document is not valid: it has ${s}.</p>`:p}
        <div class="dialog-row end">
          <button type="button" class="button" ?disabled=${!i} @click=${()=>Ii(this.#l(),i)}>
            ${y("download")}Download
          </button>
          ${We("Copy",i,"primary",s?`Copied, with ${s}`:void 0)}
        </div>
      </dialog>`}afterDrawn(e){let n=e.querySelector("dialog");n?.isConnected&&!n.open&&n.showModal()}get#r(){return this.#e.model.describe().patchResource}#a(){let e=r=>{this.#o=r.target.value,this.#n()},n=()=>{this.#s=!this.#s,this.#n()},i=d`<label><input type="checkbox" .checked=${this.#s} @change=${n} />As a ${this.#r}, for an object that exists</label>`;return d`
      <div class="dialog-row">
        ${this.#r?i:p}
        <input aria-label="Resource name" placeholder="Resource name" .value=${this.#o} @input=${e} />
      </div>`}#d(){let{model:e,text:n,inspection:i,subject:r}=this.#e,o=this.#t;if(o===i.syntax)return{code:n,problems:[]};if(!i.readable)return{code:"",problems:i.problems};if($t(o))return{code:e.stringify(i.value??{},o),problems:[]};let s={name:this.#o||void 0,patch:this.#s&&this.#r!==void 0};return e.emit?.(r??{},o,s)??{code:"",problems:[]}}#l(){let e=this.#t;return $t(e)?`${this.#e.model.name.replace(/^.*:|\.yaml$/g,"")}.${e}`:_i[e]}};function ji(t){let e=n=>t.emit?.(Ci.unknown,n).problems.every(({code:i})=>i!=="export/no-resource");return Object.fromEntries(Object.entries(Ji).filter(([n])=>e(n)))}function $t(t){return t in gn}function Ii(t,e){let n=document.createElement("a");n.href=URL.createObjectURL(new Blob([e],{type:"application/octet-stream"})),n.download=t,n.click(),URL.revokeObjectURL(n.href)}function bn(t){if(!t.notice)return p;let{text:e,action:n}=t.notice;return d`
    <div class="notice warning">
      <p>${e}</p>
      ${n?d`<button type="button" class="button" @click=${n.run}>${n.label}</button>`:p}
      <button type="button" class="icon-button" aria-label="Close notice" @click=${()=>t.dismissNotice()}>${y("remove")}</button>
    </div>`}var Re=50,it=class{#e;#n;#t=Re;constructor(e,n){this.#e=e,this.#n=n}render({problems:e,unchecked:n},i){let r=e.length-this.#t,o=()=>{this.#t+=Re,this.#n()};return d`
      <div class="pane problems" part="problems" role="group" aria-label="Problems">
        <div class="pane-head">
          <span class="title">Problems</span>
          ${n.length>0?d`<span class="muted">${D(n.length,"value")} could not be checked</span>`:p}
        </div>
        <div class="scroller" tabindex="0">
          ${e.length+n.length===0?d`<p class="empty">No problems found.</p>`:p}
          <ul>${e.slice(0,this.#t).map(s=>this.#i(s,i))}</ul>
          ${r>0?d`<button type="button" class="link" @click=${o}>Show more (${r} left)</button>`:p}
          ${Ni(n)}
        </div>
      </div>`}#i(e,{field:n,line:i}){let r=(a,l="")=>a&&yn(`${l}line ${a.start.line}`,i&&(()=>i(a))),o=a=>{a?.target?.closest(".scroller")?.focus(),this.#e.fix(e)},s=d`
      <div class="places">
        ${e.pointer&&yn(Y(e.pointer),n&&(()=>n(e)))}
        ${r(e.range)}
        ${e.related?.map(a=>r(a.range,`${a.message}: `))}
        ${this.#e.readonly?p:ne(e,o)}
      </div>`;return d`<li>${X(e,s)}</li>`}};function Ni(t){if(t.length===0)return p;let e=t.slice(0,Re).map(({pointer:i})=>Y(i)||"the whole document"),n=t.length>Re?`, and ${t.length-Re} more`:"";return d`<p class="empty">Not checked: <code>${e.join(", ")}</code>${n}</p>`}function yn(t,e){return e?d`<button type="button" class="link place" @click=${e}>${t}</button>`:d`<span class="place">${t}</span>`}function wn(t,e,n){let{document:i,item:r,itemCount:o,history:s,shown:a}=t,{tone:l,words:c}=Et(e.problems,e.unchecked.length);return d`
    <div class="toolbar" part="toolbar">
      <span class="verdict ${l}" role="status">${y(l)}${c}</span>
      ${xn("Document",i,a.documents,u=>t.show(u,0))}
      ${xn("Item",r,o,u=>t.show(i,u))}
      <span class="spacer"></span>
      ${vn(t,"undo","Undo",s.canUndo)}
      ${vn(t,"redo","Redo",s.canRedo)}
      <button type="button" class="button primary" @click=${n}>${y("copy")}Copy as…</button>
    </div>`}function $n(t){let{syntax:e,readable:n,documents:i}=t.inspection,r=t.readonly||!n||i>1;return de("Syntax",Me,e,o=>t.convert(o),r)}function vn(t,e,n,i){return t.readonly?p:d`
    <button type="button" class="icon-button" title=${n} aria-label=${n} aria-disabled=${!i}
      @click=${()=>t.travel(e)}>${y(e)}</button>`}function xn(t,e,n,i){return n<2?p:d`
    <select aria-label="${t} to show" @change=${o=>i(o.target.selectedIndex)}>
      ${Array.from({length:n},(o,s)=>d`<option .selected=${s===e}>${t} ${s+1} of ${n}</option>`)}
    </select>`}var kt="form text preview problems",rt=!1,Ki=Bi.then(()=>{rt=!0}),ot=class extends Mt{static{this.styles=fn}static{this.properties={model:{},text:{noAccessor:!0},panes:{},readonly:{type:Boolean,reflect:!0}}}#e=()=>this.requestUpdate();#n=new tt({edited:()=>this.#h(),redraw:this.#e});#t=new Pe(this.#n,{redraw:this.#e,changed:()=>this.#h(),focused:e=>this.#r?.follow(e)});#i=new Xe(this.#n,this.#e);#o=new nt(this.#n,this.#e);#s=new it(this.#n,this.#e);#r;#a=!1;#d=Se;#l;constructor(){super(),this.panes=kt,this.readonly=!1,this.addEventListener("keydown",e=>this.#f(e))}get model(){return this.#d}set model(e){e!==this.#d&&(this.#d=e??Se,this.#n.useModel(this.#d))}get text(){return this.#c.text}set text(e){this.#l=void 0;let n=e??"";n!==this.text&&this.#n.load(n)}get value(){if(!rt)return this.#l?.value;let{readable:e,value:n}=this.#c.inspection;return e?n:void 0}set value(e){if(!rt)this.#l={value:e};else if(!ce(this.value,e)){let{model:n,inspection:i}=this.#n;this.text=e===void 0?"":n.stringify(e,i.syntax)}}get report(){let{valid:e,problems:n,unchecked:i}=this.#c.inspection,r=this.#t.unwrittenProblems();return{valid:e&&r.length===0,problems:[...n,...r],unchecked:i}}get baseline(){return this.#n.baseline}set baseline(e){this.#n.baseline=e,this.requestUpdate()}get dirty(){return this.text!==this.baseline}treatAsLoaded(){return this.#c.treatAsLoaded()}get#c(){return this.#n.pacer.flush(),this.#n}async scheduleUpdate(){rt||await Ki,super.scheduleUpdate()}willUpdate(){this.#l&&(this.value=this.#l.value),this.#l=void 0,this.hasUpdated||(this.#n.history=new pe),this.#n.readonly=this.readonly}render(){return ke(()=>this.#u())}#u(){let e=this.#c;this.#t.prepare();let n=this.report,i=kt.split(" ").filter(o=>this.#p(o)),r={field:this.#p("form")?o=>this.#t.reveal(o):void 0,line:this.#p("text")?o=>this.#r?.select(o):void 0};return d`
      <div class="frame" part="frame" data-panes=${i.join(" ")}>
        <div class="top">
          ${wn(e,n,()=>this.#o.open())}
          <div role="alert">${bn(e)}</div>
        </div>
        <div class="panes">
          ${this.#p("form")?Qt(this.#t):p}
          ${this.#p("problems")?this.#s.render(n,r):p}
          ${this.#p("text")?this.#m():p}
          ${this.#p("preview")?this.#i.render():p}
        </div>
        ${ke(()=>this.#o.render(n))}
      </div>`}updated(){en(this.#t,this.renderRoot),this.#i.afterDrawn(this.renderRoot),this.#o.afterDrawn(this.renderRoot),this.#g()}#p(e){return(this.panes??kt).split(/[\s,]+/).includes(e)}#m(){return d`
      <div class="pane text" part="text" role="group" aria-label="Text">
        <div class="pane-head"><span class="title">Text</span>${$n(this.#n)}</div>
        ${this.#a?d`<p class="notice error" role="alert">The text pane could not be downloaded. Reload the page to try again.</p>`:p}
        <div class="code-mirror"></div>
      </div>`}async#g(){let e=this.renderRoot.querySelector(".code-mirror");if(this.#r&&this.#r.parent!==e&&(this.#r.destroy(),this.#r=void 0),e&&!this.#r&&!this.#a){let n=await import("./kubernetes-editor-slim.pane-5NTOLPHV.js").catch(()=>{});n?this.#r??=new n.TextPane(e,this.#n):(this.#a=!0,this.requestUpdate())}this.#r?.sync()}#h(){this.dispatchEvent(new Event("change",{bubbles:!0}))}#f(e){let n=e.key?.toLowerCase();!((e.ctrlKey||e.metaKey)&&!e.altKey&&(n==="z"||n==="y"))||this.readonly||this.#o.isOpen||(e.preventDefault(),this.#n.travel(n==="y"||e.shiftKey?"redo":"undo"))}};customElements.get("plumbline-editor")||customElements.define("plumbline-editor",ot);export{ot as PlumblineEditor};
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

lit-html/directives/guard.js:
  (**
   * @license
   * Copyright 2018 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
