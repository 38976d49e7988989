import{a as lt,b as N,c as p,d as D,e as d,f as pt,h as dt,i as S,j as w,k,l as F,m as Ge,n as T,o as E,p as ce,q as $,r as ue,s as C,t as Ye,u as Z}from"./editor.chunk-2TYDSU4N.js";import{ready as er}from"./index.js";var me=class{constructor(){this.open=new Map;this.expanded=new Set;this.pinned=new Set;this.underMore=new Set;this.multiline=new Set;this.blankItem=new Map;this.members=new Map;this.chosen=new Set;this.maps=new Map}reveal(e){for(let n of ue(e))this.open.set(n,!0),this.pinned.add(n)}followText(){this.blankItem.clear();for(let e of this.maps.values())e.followText()}};function ct(t,e,n){return{parent:void 0,key:"",pointer:t,type:{kind:"object",shape:0},value:Ge(e),field:void 0,secret:F(e),locked:n}}function L(t,e,n,r){let o=E(t.value,e);return{parent:t,key:e,pointer:$(t.pointer,e),type:n,value:Ge(o),field:r,secret:t.secret||F(o)||r?.secret===!0,locked:t.locked||r?.readOnly===!0}}function R(t){return typeof t.key=="number"&&t.parent?`${R(t.parent)} ${t.key+1}`:String(t.key)}function he(t){return t.field??(t.parent&&he(t.parent))}function B({kind:t}){return t==="object"||t==="list"||t==="map"}function A({type:t,value:e}){return!B(t)||k(e)?!1:w(e)||(t.kind==="list"?Array.isArray(e):S(e))}function X(t,{parent:e,key:n,pointer:r},o){let i=e&&C(t,e.pointer),s=t===void 0&&e?.pointer==="";return e&&w(i)&&!s?X(t,e,typeof n=="number"?[o]:{[n]:o}):{op:C(t,r)===void 0?"add":"replace",path:r,value:o}}var ke=class{constructor(e,n){this.layout=new me;this.slots=new Map;this.focusNext=[];this.problems=[];this.#n={loads:-1,outsideChanges:-1};this.#t=new Map;this.#r=new Map;this.#o=new Map;this.session=e,this.listener=n}#e;#n;#t;#r;#o;prepare(){let{model:e,shown:n,document:r}=this.session;this.#e?.model!==e&&(this.#e={model:e,description:e.describe()}),this.#s(),this.slots.clear(),this.problems=n.problems.filter(o=>(o.document??0)===r),this.#r=new Map(n.defaults.map(o=>[o.pointer,o])),this.#o=new Map(n.spellings.map(({pointer:o,text:i})=>[o,i])),this.#t.clear();for(let o of this.problems)for(let i of ue(o.pointer)){let s=this.#t.get(i);s?s.push(o):this.#t.set(i,[o])}}shape(e){let n=this.#e?.description.shapes[e];if(!n)throw new Error(`The model's description has no shape ${e}.`);return n}problemsWithin(e){return this.#t.get(e)??[]}defaultAt(e){return this.#r.get(e)}spellingAt(e){return this.#o.get(e)}current(e){return C(this.session.inspection.value,e.pointer)}set(e,n){return this.patch([X(this.session.inspection.value,e,n)])}retype(e,n){let r=this.current(e)===""?[{op:"replace",path:e.pointer,value:null}]:[];this.session.retype(e.pointer,i=>[X(i,e,n)],r)||(this.typing=void 0)}unset(e,n){return this.current(e)===void 0||this.patch([{op:"remove",path:e.pointer}],n)}patch(e,n){return this.session.patch(e,n)}unwrittenProblems(){return this.#s(),[...this.layout.maps.values()].flatMap(e=>e.problems())}reveal({pointer:e,document:n=0}){let{session:r}=this,o=Number(/^\/items\/(\d+)/.exec(e)?.[1]??0);(n!==r.document||r.shown.list&&o!==r.item)&&r.show(n,o),this.#s(),this.layout.reveal(e),this.focus(...ue(e))}focus(...e){let n=r=>[`[name="${r}"]`,`[data-pointer="${r}"]`];this.focusNext=e.map(r=>CSS.escape(r)).flatMap(n),this.listener.redraw()}#s(){let{loads:e,outsideChanges:n}=this.session;e!==this.#n.loads&&(this.layout=new me,this.focused=void 0),n!==this.#n.outsideChanges&&(this.typing=void 0,this.layout.followText()),this.#n={loads:e,outsideChanges:n}}};import{reportToForm as Nn}from"./index.js";var Ze="M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5Z",Qt={valid:`${Ze}M5.4 8.2l1.8 1.8 3.4-3.8`,error:`${Ze}M5.9 5.9l4.2 4.2m0-4.2-4.2 4.2`,warning:"M8 2 1.6 13.5h12.8ZM8 6.5v3m0 2v.01",add:"M8 3.5v9M3.5 8h9",remove:"m4.5 4.5 7 7m0-7-7 7",chevron:"m6 4 4 4-4 4",undo:"M5.5 3 2.5 6l3 3M2.5 6h7a3.5 3.5 0 0 1 0 7H7",redo:"m10.5 3 3 3-3 3m3-3h-7a3.5 3.5 0 0 0 0 7H9",copy:"M5.5 5.5h8v8h-8ZM10.5 3.5v-1h-8v8h1",open:"M8 10.5v-8M4.75 5.5 8 2.25l3.25 3.25M2.5 10.5v3h11v-3",link:"m6.5 9.5 3-3M7 4.5l1-1a3.2 3.2 0 0 1 4.5 4.5l-1 1M9 11.5l-1 1A3.2 3.2 0 0 1 3.5 8l1-1",theme:`${Ze}v12.5M8 5l2.3-2.3M8 8.5l4.2-4.2M8 12l5.8-5.8`,download:"M8 2.5v8M4.75 7.5 8 10.75l3.25-3.25M2.5 13.5h11"};function v(t){return p`<svg class="icon ${t}" viewBox="0 0 16 16" aria-hidden="true"><path d=${Qt[t]} /></svg>`}function K(t,e=d){return p`
    <div class="problem ${t.severity}">
      ${v(t.severity)}
      <div>
        <span class="unseen">${t.severity}: </span><span class="message">${t.message}</span>
        <span class="help">${t.help}</span>
        ${e}
      </div>
    </div>`}function Q(t){return t.map(e=>K(e,p`<code>${Z(e.pointer)}</code>`))}function ee(t,e){return t.fix?p`<button type="button" class="fix" @click=${e}>${t.fix.title}</button>`:d}function W(t,e){return`${t.toLocaleString("en")} ${e}${t===1?"":"s"}`}function j(t){return t.some(e=>e.severity==="error")?"error":t[0]?.severity}function Se(t){return["error","warning"].map(e=>({severity:e,amount:t.filter(n=>n.severity===e).length})).filter(({amount:e})=>e>0).map(({severity:e,amount:n})=>W(n,e)).join(", ")}function fe(t){let e=t.field?.name??"";return/[^s]s$/.test(e)?e.replace(/ies$/,"ys").replace(/(?<=ss|tus|ias|x|ch)es$|s$/,""):t.type.kind==="map"?"entry":"item"}function Te(t,e){return t.locked?d:p`<button type="button" class="link" data-add=${t.pointer} @click=${e}>${v("add")}Add ${fe(t)}</button>`}function J(t,e,n=()=>t.unset(e),r=R(e)){if(e.locked||!e.parent)return d;let{pointer:o}=e.parent;return p`<button type="button" class="icon-button" title="Remove" aria-label="Remove ${r}" @click=${()=>{n(),t.focus(e.pointer,o),t.focusNext.unshift(`[data-add="${CSS.escape(o)}"]`)}}>${v("remove")}</button>`}var _={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},te=t=>(...e)=>({_$litDirective$:t,values:e}),U=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,n,r){this._$Ct=e,this._$AM=n,this._$Ci=r}_$AS(e,n){return this.update(e,n)}update(e,n){return this.render(...n)}};var{I:en}=pt,ut=t=>t;var ht=t=>t.strings===void 0,mt=()=>document.createComment(""),ne=(t,e,n)=>{let r=t._$AA.parentNode,o=e===void 0?t._$AB:e._$AA;if(n===void 0){let i=r.insertBefore(mt(),o),s=r.insertBefore(mt(),o);n=new en(i,s,t,t.options)}else{let i=n._$AB.nextSibling,s=n._$AM,a=s!==t;if(a){let l;n._$AQ?.(t),n._$AM=t,n._$AP!==void 0&&(l=t._$AU)!==s._$AU&&n._$AP(l)}if(i!==o||a){let l=n._$AA;for(;l!==i;){let u=ut(l).nextSibling;ut(r).insertBefore(l,o),l=u}}}return n},H=(t,e,n=t)=>(t._$AI(e,n),t),tn={},Re=(t,e=tn)=>t._$AH=e,ft=t=>t._$AH,Me=t=>{t._$AR(),t._$AA.remove()};var P=te(class extends U{constructor(t){if(super(t),t.type!==_.PROPERTY&&t.type!==_.ATTRIBUTE&&t.type!==_.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!ht(t))throw Error("`live` bindings can only contain a single expression")}render(t){return t}update(t,[e]){if(e===D||e===d)return e;let n=t.element,r=t.name;if(t.type===_.PROPERTY){if(e===n[r])return D}else if(t.type===_.BOOLEAN_ATTRIBUTE){if(!!e===n.hasAttribute(r))return D}else if(t.type===_.ATTRIBUTE&&n.getAttribute(r)===e+"")return D;return Re(t),e}});var nn={},q=te(class extends U{constructor(){super(...arguments),this.ot=nn}render(t,e){return e()}update(t,[e,n]){if(Array.isArray(e)){if(Array.isArray(this.ot)&&this.ot.length===e.length&&e.every((r,o)=>r===this.ot[o]))return D}else if(this.ot===e)return D;return this.ot=Array.isArray(e)?Array.from(e):e,this.render(e,n)}});var ye="help";function gt(t){return p`<div class="help-bar" id=${ye} role="note" tabindex="0">${q([{}],()=>rn(t))}</div>`}function rn(t){let e=t.focused===void 0?void 0:t.slots.get(t.focused),n=e&&he(e),o=(e?.type.kind==="enum"&&!e.secret?e.type.choices:[]).find(({value:i})=>i===e?.value);return n?p`
        <code>${n.name}</code> <span class="muted">${on(t,n)}</span>
        <p>${n.help} ${o?.help?`${o.value}: ${o.help}`:d}</p>`:p`<span class="muted">${t.shape(0).help||"Help for a field appears here."}</span>`}function ge(t,e){switch(e.kind){case"object":return t.shape(e.shape).name;case"list":case"map":return e.item.kind==="any"?e.kind:`${e.kind} of ${ge(t,e.item)}`;case"union":return e.members.map(n=>ge(t,n)).join(" or ");case"enum":return"choice";default:return e.kind}}function on(t,{type:e,required:n,readOnly:r,unit:o,min:i,max:s,deprecated:a}){return[ge(t,e),o,i!==void 0&&`at least ${i}`,s!==void 0&&`at most ${s}`,n&&"required",r&&"set by the system",a!==void 0&&"deprecated"].filter(Boolean).join(" \xB7 ")}var Xe="[secret]";function be(t){let e=[],n=(r,o,i,s)=>{if(typeof r!="object"||r===null||F(r)){e.push(i+sn(r)+s);return}let a=Array.isArray(r),[l,u]=a?"[]":"{}",h=Object.entries(r);if(h.length===0){e.push(i+l+u+s);return}e.push(i+l);let m=`${o}  `;h.forEach(([g,c],y)=>{n(c,m,a?m:`${m}${JSON.stringify(g)}: `,y<h.length-1?",":"")}),e.push(o+u+s)};return n(t,"","",""),e}function Ee(t){return be(t).map(e=>e.trimStart()).join("")}function sn(t){return typeof t=="bigint"?String(t):JSON.stringify(F(t)?Xe:t)}function ve(t){return`notes${t.replace(/\s/g,"_")}`}function z(t,e=!1){return e?Xe:typeof t=="string"?t:Ee(t)}function re(t,e){let n=w(e.value)?t.defaultAt(e.pointer):void 0;return n&&(typeof n.value=="boolean"||!T(n.value))?n:void 0}function M(t,e,n=t.problemsWithin(e.pointer)){let r=re(t,e);return n.length===0&&!r&&!k(e.value)?d:p`
    <div class="notes" id=${ve(e.pointer)}>
      ${n.map(o=>an(t,e,o))}
      ${r?ln(t,e,r):d}
      ${k(e.value)?p`<p class="muted">Not yet known, so it is not checked.</p>`:d}
    </div>`}function I(t,e){let n=t.problemsWithin(e.pointer).filter(r=>r.pointer===e.pointer);return M(t,e,n)}function an(t,e,n){let r=()=>{t.session.fix(n),t.focus(e.pointer,e.parent?.pointer??"")};return K(n,t.session.readonly?d:ee(n,r))}function ln(t,e,{value:n,reason:r}){let o=()=>{t.set(e,n),t.focus(e.pointer)},i=p`<button type="button" class="link" aria-label="Write default for ${R(e)}" @click=${o}>Write default</button>`;return p`
    <p class="default muted">
      ${A(e)?p`<code>${z(n,e.secret)}</code>`:d} ${r} ${e.locked?d:i}
    </p>`}function O(t,e,n,r){t.slots.set(e.pointer,e);let o=yt(e.type);return o&&!e.secret&&Ae(e)?pn(t,e,n,o,r):dn(t,e,n,r)}function Ae({type:t,value:e}){return!B(t)&&(w(e)||typeof e!="object")}function yt(t){return t.kind==="boolean"?[!0,!1]:t.kind==="enum"?t.choices.map(({value:e})=>e).filter(e=>e!==""):void 0}function pn(t,e,n,r,o){let{value:i,pointer:s}=e,a=w(i)||i==="",l=a||r.includes(i)?r:[i,...r],u=re(t,e),h=g=>{let c=l[g.target.selectedIndex-1];c!==void 0?t.set(e,c):e.field?t.unset(e):t.set(e,null)},m=g=>p`
    <option value=${z(g)} .selected=${P(g===i)}>${k(g)?"Not yet known":z(g)}</option>`;return p`
    <select name=${s} id="control${s}" class=${a?"unset":d} ?disabled=${e.locked}
      aria-label=${n} aria-describedby=${Qe(e)} aria-required=${e.field?.required?"true":d}
      data-severity=${j(t.problemsWithin(s))??d} @change=${h}>
      <option value="" .selected=${P(a)}>${u?`${z(u.value)} (default)`:o?`no ${o}`:"not set"}</option>
      ${l.map(m)}
    </select>`}function dn(t,e,n,r){let{pointer:o,secret:i}=e,s=cn(t,e),a=re(t,e),l=k(e.value)?"Not yet known":a?z(a.value,i):r??d,u=j(t.problemsWithin(o))??d,h=e.field?.required?"true":d,m=b=>un(t,e,b.target.value),g=()=>mn(t,e),c=/[\r\n]/.test(s);(c||he(e)?.multiline)&&t.layout.multiline.add(o);let y=e.locked||!Ae(e)||i&&c||s.includes("\r");return t.layout.multiline.has(o)&&!i?p`
      <textarea name=${o} id="control${o}" rows=${Math.min(8,s.split(`
`).length)} ?readonly=${y}
        aria-label=${n} aria-describedby=${Qe(e)} aria-required=${h} data-severity=${u}
        placeholder=${l} .value=${P(s)} @input=${m} @blur=${g}></textarea>`:p`
    <input name=${o} id="control${o}" type=${i?"password":"text"} ?readonly=${y}
      autocomplete=${i?"new-password":d}
      aria-label=${n} aria-describedby=${Qe(e)} aria-required=${h} data-severity=${u}
      placeholder=${l} .value=${P(s)} @input=${m} @blur=${g} />`}function Qe({pointer:t}){return`${ve(t)} ${ye}`}function cn(t,{pointer:e,value:n,secret:r}){return t.typing?.pointer===e?t.typing.text:w(n)||k(n)?"":t.spellingAt(e)??z(n,r&&typeof n=="object")}function un(t,e,n){t.typing={pointer:e.pointer,text:n},t.session.pace(()=>t.retype(e,G(e.type,n)))}function mn(t,e){if(t.session.pacer.flush(),t.typing?.pointer!==e.pointer)return;let n=t.typing.text==="";t.typing=void 0,n&&e.field&&t.unset(e,e.pointer),t.listener.redraw()}function G(t,e){let n=yt(t)?.find(o=>String(o)===e);if(n!==void 0)return n;if(t.kind!=="integer"&&t.kind!=="number")return e;if(e.trim()==="")return null;let r=e.trim().replace(/^(-?)\./,"$10.").replace(/^(-?\d+)\.$/,"$1");return/^-?(0|[1-9]\d*)(\.\d+)?(e[-+]?\d+)?$/i.test(r)?{$number:r}:e}var bt=(t,e,n)=>{let r=new Map;for(let o=e;o<=n;o++)r.set(t[o],o);return r},oe=te(class extends U{constructor(t){if(super(t),t.type!==_.CHILD)throw Error("repeat() can only be used in text expressions")}dt(t,e,n){let r;n===void 0?n=e:e!==void 0&&(r=e);let o=[],i=[],s=0;for(let a of t)o[s]=r?r(a,s):s,i[s]=n(a,s),s++;return{values:i,keys:o}}render(t,e,n){return this.dt(t,e,n).values}update(t,[e,n,r]){let o=ft(t),{values:i,keys:s}=this.dt(e,n,r);if(!Array.isArray(o))return this.ut=s,i;let a=this.ut??=[],l=[],u,h,m=0,g=o.length-1,c=0,y=i.length-1;for(;m<=g&&c<=y;)if(o[m]===null)m++;else if(o[g]===null)g--;else if(a[m]===s[c])l[c]=H(o[m],i[c]),m++,c++;else if(a[g]===s[y])l[y]=H(o[g],i[y]),g--,y--;else if(a[m]===s[y])l[y]=H(o[m],i[y]),ne(t,l[y+1],o[m]),m++,y--;else if(a[g]===s[c])l[c]=H(o[g],i[c]),ne(t,o[m],o[g]),g--,c++;else if(u===void 0&&(u=bt(s,c,y),h=bt(a,m,g)),u.has(a[m]))if(u.has(a[g])){let b=h.get(s[c]),f=b!==void 0?o[b]:null;if(f===null){let x=ne(t,o[m]);H(x,i[c]),l[c]=x}else l[c]=H(f,i[c]),ne(t,o[m],f),o[b]=null;c++}else Me(o[g]),g--;else Me(o[m]),m++;for(;c<=y;){let b=ne(t,l[y+1]);H(b,i[c]),l[c++]=b}for(;m<=g;){let b=o[m++];b!==null&&Me(b)}return this.ut=s,Re(t,l),D}});var ie=10,hn=6,fn=30;function Pe(t,e,n,r){let{expanded:o,pinned:i}=t.layout;if(o.has(e.pointer))return n;let s=0;return n.filter((a,l)=>{let u=r(a);return u===void 0?!0:((l<hn||n.length<=ie||t.problemsWithin(u).length>0&&s++<fn)&&i.add(u),i.has(u))})}function Fe(t,e,n,r){let o=()=>{t.layout.expanded.add(e.pointer),t.focus(e.pointer)};return p`
    <div class="collection-foot">
      ${n}
      ${r>0?p`<button type="button" class="link" @click=${o}>Show ${r} more</button>`:d}
    </div>`}function Oe(t){return e=>{let{target:n}=e;e.key!=="Enter"||e.isComposing||e.defaultPrevented||!(n instanceof HTMLInputElement)||n.readOnly||!n.closest(".row")||(e.preventDefault(),t())}}function vt(t){return t.flatMap((e,n)=>{let r=e.field?.alternative&&t.find(({key:o})=>o===e.field?.alternative);return r?t.indexOf(r)>n?[[e,r]]:[]:[[e]]})}function xt(t,e,n){let r=[e,n];if(r.every(({value:c})=>!T(c)))return r.map(c=>V(t,c));let{chosen:o}=t.layout,i=r.find(({value:c})=>!T(c))??r.find(({pointer:c})=>o.has(c))??r.find(({value:c})=>!w(c))??e,s=i===e?n:e;o.add(i.pointer),o.delete(s.pointer);let a=()=>{o.add(s.pointer),o.delete(i.pointer);let c=[];t.current(i)!==void 0&&(t.current(s)!==void 0&&c.push({op:"remove",path:s.pointer}),c.push({op:"move",from:i.pointer,path:s.pointer})),t.patch(c)},l=gn(R(e),R(n)),u=l||"amount",h=c=>p`<option .selected=${P(c===i)}>${R(c).slice(l.length).toLowerCase()}</option>`,m=p`<select class="picker" aria-label="Kind of ${u}" ?disabled=${i.locked} @change=${a}>${r.map(h)}</select>`,g=r.flatMap(({pointer:c})=>t.problemsWithin(c));return se(i,u,[O(t,i,u),m],M(t,i,g))}function gn(t,e){let n=t.replace(/[A-Z]?[a-z]*$/,"");return e.startsWith(n)?n:""}var yn=4,bn=8,vn=50;function De(t,e,n){let{layout:r}=t,o=vt(n.fields.map(f=>L(e,f.name,f.type,f))),i=r.expanded.has(e.pointer),s=o.length<=yn,a=f=>r.pinned.has(f.pointer)||!r.underMore.has(f.pointer)&&(s||xn(t,f)),l=o.filter(f=>f.some(a));l.length===0&&!i&&(l=o);let u=o.filter(f=>!l.includes(f));for(let{pointer:f}of l.flat())r.pinned.add(f);for(let{pointer:f}of i?u.flat():[])r.underMore.add(f);let h=n.fields.some(f=>f.primary),m=o.flatMap(([{type:f,value:x}])=>f.kind==="map"?Object.keys(x??{}):[]),g=([f,x])=>{let de=h&&!f.field?.primary&&f.type.kind==="map"&&m.length>bn;return x?xt(t,f,x):V(t,f,void 0,{folded:de})},c=f=>oe(f,([x])=>x.pointer,g),b=p`
    <button type="button" class="fold more" aria-expanded=${i} @click=${()=>{r.expanded.delete(e.pointer)||r.expanded.add(e.pointer);for(let{pointer:f}of u.flat())r.underMore.delete(f);t.listener.redraw()}}>
      ${v("chevron")}${W(u.length,"more field")}
    </button>`;return p`
    ${et(t,e,n)}
    ${c(l.sort(([f],[x])=>wt(f)-wt(x)))}
    ${u.length>0?b:d}
    ${i?c(u):d}`}function et(t,e,n){return(S(e.value)?Object.keys(e.value):[]).filter(o=>!n.fields.some(i=>i.name===o)).slice(0,vn).map(o=>{let i=L(e,o,{kind:"string"});return se(i,o,[O(t,{...i,locked:!0},o),J(t,i)],M(t,i))})}function xn(t,e){let{field:n,value:r,pointer:o,parent:i}=e;return n?.primary||n?.required||t.problemsWithin(o).length>0?!0:n?.readOnly&&!i?.locked?!i?.parent&&typeof r=="object"&&!T(r):r===!1||!T(r)||!T(re(t,e)?.value)}function wt({field:t}){return t?.primary||t?.required?0:t?.readOnly?2:1}function Ce(t){return(t.clipboardData?.getData("text/plain")??"").split(/[\r\n]+/).map(n=>n.trim()).filter(Boolean)}function Le(t){let[,e=t,n,r]=/^(.+?)(=|: +)(.*)$/.exec(t)??[],o=i=>i.trim().replace(/^(["'])([^\\]*)\1$/,"$2");return n==="="?[e,r]:[o(e),r&&o(r)]}function $t(t){return t.match(/\w+/g)??[]}function tt(t,e){let n=Array.from(t.matchAll(/(\W*)(\w+)/g),([,i="",s=""])=>({separator:i,field:s})),r=[],o=e;return n.forEach(({separator:i,field:s},a)=>{if(!o.startsWith(i))return;o=o.slice(i.length);let l=n.slice(a+1).map(h=>o.indexOf(h.separator)),u=Math.min(o.length,...l.filter(h=>h>=0));u>0&&r.push([s,o.slice(0,u)]),o=o.slice(u)}),r}var kt={kind:"any"},wn=[{kind:"string"},{kind:"number"},{kind:"boolean"},{kind:"list",item:kt},{kind:"map",item:kt}];function ae(t,e){let n=St(e.type),r=n.length>1?$n(t,e,n):n[0];if(!r||r===e.type)return{slot:e,picker:d};let o=s=>{let a=n[s.target.selectedIndex]??r;t.layout.members.set(e.pointer,a),t.layout.open.set(e.pointer,!0);let l=t.current(e);w(l)||t.set(e,kn(t,l,a)),t.focusNext=[`[data-type-of="${CSS.escape(e.pointer)}"]`],t.listener.redraw()},i=p`
    <select class="picker" data-type-of=${e.pointer} aria-label="Type of ${R(e)}" ?disabled=${e.locked} @change=${o}>
      ${n.map(s=>p`<option .selected=${P(s===r)}>${ge(t,s)}</option>`)}
    </select>`;return{slot:{...e,type:r},picker:i}}function St(t){return t.kind==="any"||t.kind==="unchecked"?wn:t.kind==="union"?t.members.flatMap(St):[t]}function $n(t,{pointer:e,value:n},r){let o=r.find(a=>a===t.layout.members.get(e)),i=w(n)||k(n)||t.typing?.pointer===e,s=o??r[0];if(s){if(!i&&!(o&&!B(o)&&je(t,o,n)>0))for(let a of r)je(t,a,n)>je(t,s,n)&&(s=a);return t.layout.members.set(e,s),s}}function je(t,e,n){switch(e.kind){case"enum":return e.choices.some(r=>r.value===n)?2:0;case"integer":case"number":return+(typeof n=="number"||typeof n=="bigint");case"quantity":return+(typeof n=="number"||typeof n=="string");case"list":return Number(Array.isArray(n));case"map":return Number(S(n));case"object":{if(!S(n))return 0;let{fields:r}=t.shape(e.shape),o=Object.keys(n),i=o.filter(a=>r.some(l=>l.name===a));return Tt(t,e).some(([a,l])=>(E(n,a)??l)!==l)?.1:(i.length+1)/(o.length+1)}default:return+(typeof n===e.kind)}}function Tt(t,e){return(e.kind==="object"?t.shape(e.shape).fields:[]).flatMap(({name:r,type:o})=>{let[i,s]=o.kind==="enum"?o.choices:[];return i&&!s?[[r,i.value]]:[]})}function kn(t,e,n){let r=typeof e!="object";switch(n.kind){case"object":{let o=t.shape(n.shape).fields.map(({name:i})=>[i,E(e,i)]);return Object.fromEntries([...o.filter(([,i])=>i!==void 0),...Tt(t,n)])}case"map":return S(e)?e:{};case"list":return Array.isArray(e)?e:e===""?[]:[e];case"boolean":return String(e)==="true";case"integer":case"number":return r&&/^-?(0|[1-9]\d*)(\.\d+)?$/.test(String(e))?{$number:String(e)}:0;case"enum":return je(t,n,e)>0?e:n.choices[0]?.value??"";default:return r?String(e):""}}var Sn=4,Tn=["string","quantity","integer","number","boolean","enum"];function Rt(t,e,n){let r=Array.isArray(e.value)?e.value:[],{blankItem:o}=t.layout;o.get(e.pointer)!==r.length&&o.delete(e.pointer);let i=Array.from({length:r.length+Number(o.has(e.pointer))},(m,g)=>g),s=Pe(t,e,i,m=>$(e.pointer,m)),a=n.kind==="object"?Mn(t.shape(n.shape),r):void 0,l=i.length>=(e.field?.maxItems??Number.POSITIVE_INFINITY),u=m=>An(t,e,L(e,m,n),a,r.length>ie),h=a?.columns.map(En);return p`
    <div class="rows ${a?.shape.shorthand?"keyed":""}" @keydown=${Oe(()=>l||Mt(t,e))}>
      ${h?p`<div class="row-head ${e.locked?"":"removable"}" aria-hidden="true">${h}</div>`:d}
      ${oe(s,m=>m,u)}
    </div>
    ${Fe(t,e,l?d:nt(t,e),i.length-s.length)}`}function nt(t,e){return Te(e,()=>Mt(t,e))}function Mt(t,e){t.session.pacer.flush();let n=Rn(t,e).length,r=$(e.pointer,n);t.layout.blankItem.set(e.pointer,n),t.layout.reveal(r),t.focus(r)}function Rn(t,e){let n=t.current(e);return Array.isArray(n)?n:[]}function Mn(t,e){let{fields:n,shorthand:r}=t,o=({type:a,multiline:l,alternative:u})=>Tn.includes(a.kind)&&!l&&!u;if(n.length===0||n.length>Sn||!n.every(o))return;if(!r)return{shape:t,columns:n};let i=$t(r),s=({name:a,type:l})=>!i.includes(a)&&l.kind!=="enum"&&e.every(u=>E(u,a)===void 0);return{shape:t,columns:n.filter(a=>a.required||!s(a))}}function En({name:t,unit:e,type:n}){let r=e&&!e.startsWith(t)?`${t} (${e})`:t;return p`<span class=${n.kind==="enum"?"menu":d} title=${r}>${r}</span>`}function An(t,e,n,r,o){let i=`${fe(e)} ${Number(n.key)+1}`,a=J(t,n,()=>{t.layout.blankItem.delete(e.pointer),t.unset(n)},i),{slot:l,picker:u}=ae(t,n);if(A(l)&&!r)return e.field?.maxItems!==1||n.key!==0||u!==d?V(t,n,i,{actions:a,folded:o}):p`<div class="controls only" data-pointer=${n.pointer}><div>${I(t,l)}${xe(t,l)}</div>${a}</div>`;let h=c=>Pn(t,e,l,r,c),m=(c,y)=>p`
    <div class="row" data-pointer=${n.pointer} @paste=${h}><div class="controls">${c}${a}</div>${y}</div>`;if(!r||!A(l))return m([u,O(t,l,i)],M(t,l));let g=r.columns.map(c=>L(l,c.name,c.type,c));return m(g.map(c=>O(t,c,`${i} ${c.key}`,String(c.key))),[I(t,l),r.shape.fields.map(c=>M(t,L(l,c.name,c.type,c))),et(t,l,r.shape)])}function Pn(t,e,n,r,o){let i=Ce(o),s=o.target;if(!(s instanceof HTMLInputElement)||s.readOnly||n.secret||s.previousElementSibling?.matches("[name]"))return;let a=r&&(r.shape.shorthand??r.columns[0]?.name),l=b=>{if(!a)return G(n.type,b);let f=x=>r.shape.fields.find(de=>de.name===x)?.type??n.type;return Object.fromEntries(tt(a,b).map(([x,de])=>[x,G(f(x),de)]))},u=b=>a!==void 0&&tt(a,b).length>1;if(i.length<2&&!i.some(u))return;o.preventDefault();let h=i.map(l),m=t.current(n),g=T(m)||s.selectionStart===0&&s.selectionEnd===s.value.length,c=Number(n.key)+(g?0:1),y=h.map((b,f)=>$(e.pointer,c+f));t.typing=void 0;for(let b of y.slice(0,ie))t.layout.pinned.add(b);if(w(t.current(e)))t.set(e,h);else{let b=f=>f===0&&g&&m!==void 0?"replace":"add";t.patch(h.map((f,x)=>({op:b(x),path:$(e.pointer,c+x),value:f})))}}var Et=0,Je=class{constructor(e){this.rows=[];this.#n=!1;this.#e=e}#e;#n;get hasUnwritten(){return this.rows.some(e=>e.key===void 0)}append(){let e={id:Et++};return this.rows.push(e),e}delete(e){this.rows=this.rows.filter(n=>n!==e)}followText(){this.rows=this.rows.filter(e=>e.key!==void 0);for(let e of this.rows)Object.assign(e,{settledKey:e.key,takenKey:void 0});this.#n=!1}match(e){let n=new Map(this.rows.map(s=>[s.key,s])),r=new Set(e),o=s=>n.get(s)??{id:Et++,key:s,settledKey:s},i=this.rows.filter(({key:s})=>s===void 0||this.#n&&r.has(s));this.rows=this.#n?[...i,...e.filter(s=>!n.has(s)).map(o)]:[...e.map(o),...i],this.#n=!0}problemOf({key:e,takenKey:n,held:r}){if(n!==void 0)return{code:"editor/duplicate-key",severity:"error",message:`duplicate key: another row already has ${JSON.stringify(n)}`,help:"Choose another key, or remove one of the two rows. This key is not written until then.",pointer:$(this.#e,n)};if(!(e!==void 0||!r))return{code:"editor/missing-key",severity:"error",message:"a new row has a value but no key",pointer:this.#e}}problems(){return this.rows.flatMap(e=>this.problemOf(e)??[])}};var we=class{#e;#n;constructor(e,n){this.#e=e,this.#n=n,this.itemType="item"in n.type?n.type.item:n.type,this.rows=e.layout.maps.get(n.pointer)??new Je(n.pointer),e.layout.maps.set(n.pointer,this.rows)}slot(e){return L(this.#n,e,this.itemType)}add(){let e=this.#e,n=this.rows.rows.find(r=>r.key===void 0&&!this.rows.problemOf(r))??this.rows.append();e.layout.open.set(this.#n.pointer,!0),e.focusNext=[`[data-row="${n.id}"]`],e.listener.redraw()}rename(e,n){let r=e.takenKey!==void 0,o=n!==e.key&&this.#t(n);e.takenKey=o?n:void 0,this.#r(e,o||n===""&&e.settledKey===void 0?e.settledKey:n),(o||r)&&this.#e.listener.changed(),this.#e.listener.redraw()}settle(e){e.settledKey=e.key;for(let n of this.rows.rows)n.takenKey!==void 0&&!this.#t(n.takenKey)&&(this.rename(n,n.takenKey),n.settledKey=n.key)}hold(e,n){e.held=n,this.#e.listener.changed(),this.#e.listener.redraw()}remove(e){e.key!==void 0&&!this.#e.unset(this.slot(e.key))||(this.rows.delete(e),this.rows.problemOf(e)&&this.#e.listener.changed(),this.settle(e))}paste(e,n){let r=this.#e;this.settle(e);let o=new Map;n.map(Le).forEach(([i,s=""],a)=>{let l=a===0&&e.key===void 0?e:this.rows.append(),u=this.#t(i)||o.has(i);Object.assign(l,u?{takenKey:i,held:s}:{key:i,settledKey:i,takenKey:void 0}),u||o.set(i,G(this.itemType,s)),a<ie&&r.layout.pinned.add($(this.#n.pointer,i))}),r.current(this.#n)?r.patch(Array.from(o,([i,s])=>({op:"add",path:this.slot(i).pointer,value:s}))):r.set(this.#n,Object.fromEntries(o)),o.size===0&&r.listener.changed()}#t(e){return E(this.#e.current(this.#n),e)!==void 0}#r(e,n){if(n===e.key)return;let r=this.#e,{id:o,settledKey:i}=e,s=this.slot(n??"");r.session.retype(`row ${o} ${i}`,l=>n===i?[]:i===void 0?[X(l,s,this.#o(e))]:[{op:"move",from:this.slot(i).pointer,path:s.pointer}])&&(e.key=n,n!==void 0&&(r.layout.pinned.add(s.pointer),r.focused=s.pointer))}#o({held:e=""}){let{kind:n}=this.itemType;return n==="list"?[]:n==="object"||n==="map"?{}:G(this.itemType,e)}};function At(t,e,n){let r=new we(t,e);r.rows.match(Object.keys(e.value??{}));let{rows:o}=r.rows,i=Pe(t,e,o,({key:a})=>a===void 0?void 0:$(e.pointer,a)),s=a=>{let l=r.slot(a.key??"");t.slots.set(l.pointer,l);let u=n.kind==="string"&&typeof l.value=="string"&&a.key!==void 0&&a.takenKey===void 0&&t.focused!==l.pointer&&t.problemsWithin(l.pointer).length===0;return q(u?[l.pointer,l.value,l.secret,l.locked]:[{}],()=>Fn(t,e,r,a))};return p`
    <div class="rows" @keydown=${Oe(()=>r.add())}>${oe(i,a=>a.id,s)}</div>
    ${Fe(t,e,rt(t,e),o.length-i.length)}`}function rt(t,e){return Te(e,()=>new we(t,e).add())}function Fn(t,e,n,r){let o=fe(e),i=n.slot(r.key??""),s=J(t,i,()=>n.remove(r),`${o} ${r.takenKey??r.key??""}`.trim()),a=n.rows.problemOf(r),{value:l,below:u}=r.key===void 0?Dn(n,r,o):On(t,i,o);return p`
    <div class="row entry" data-pointer=${r.key===void 0?d:i.pointer}>
      <div class="controls">${Cn(t,i,n,r,o)}${l}${s}</div>
      ${a?p`<div class="notes" id="row${r.id}">${K(a)}</div>`:d}
      ${u}
    </div>`}function On(t,e,n){let{slot:r,picker:o}=ae(t,e);return A(r)?{value:o,below:p`<div class="group-body">${I(t,r)}${xe(t,r)}</div>`}:{value:[o,O(t,r,`${n} ${r.key} value`)],below:M(t,r)}}function Dn(t,e,n){let{secret:r,type:o}=t.slot(""),i=a=>t.hold(e,a.target.value),s=p`
    <input type=${r?"password":"text"} aria-label="New ${n} value" placeholder="value"
      .value=${P(e.held??"")} @input=${i} />`;return{value:B(o)?d:s,below:d}}function Cn(t,e,n,r,o){let i=r.key===void 0?[]:t.problemsWithin(e.pointer).filter(h=>Ln(t,h)),s=r.takenKey===void 0?j(i):"error",a=h=>{let{value:m}=h.target;r.key===void 0?n.rename(r,m):t.session.pace(()=>n.rename(r,m))},l=()=>{t.session.pacer.flush(),n.settle(r)},u=h=>{let m=Ce(h);!(m.length>1||m.some(c=>Le(c)[1]!==void 0))||e.locked||B(e.type)||(h.preventDefault(),n.paste(r,m))};return p`
    <input class="key" data-row=${r.id} aria-label="${o} key" placeholder="key" title=${r.key??d} ?readonly=${e.locked}
      aria-describedby="row${r.id} ${ve(e.pointer)} ${ye}" aria-invalid=${s==="error"?"true":d}
      data-severity=${s??d} .value=${P(r.takenKey??r.key??"")}
      @input=${a} @blur=${l} @paste=${u} />`}function Ln({session:t},{range:e}){return e!==void 0&&t.text[e.end.offset]===":"}function V(t,e,n=R(e),r={}){let{slot:o,picker:i}=ae(t,e);if(t.slots.set(o.pointer,o),!A(o)){let s=r.actions??(Ae(o)?d:J(t,o));return se(o,n,[i,O(t,o,n),jn(o),s],M(t,o))}if(In(t,o)){let s=o.type.kind==="list"?nt(t,o):rt(t,o),a=o.locked?p`<span class="muted">none</span>`:s;return se(o,n,[i,a,r.actions],M(t,o))}return Jn(t,o,n,{...r,actions:[i,r.actions]})}function se(t,e,n,r){return p`
    <div class="field" data-pointer=${t.pointer}>
      <label for=${A(t)?d:`control${t.pointer}`} title=${e}>${Ft(e)}${Pt(t)}</label>
      <div class="controls">${n}</div>
      ${r}
    </div>`}function jn({field:t}){return t?.unit?p`<span class="unit muted">${t.unit}</span>`:d}function xe(t,e){let{type:n}=e;return n.kind==="object"?De(t,e,t.shape(n.shape)):n.kind==="list"?Rt(t,e,n.item):n.kind==="map"?At(t,e,n.item):d}function Jn(t,e,n,{actions:r,folded:o=!1}){let{pointer:i,field:s,value:a}=e,l=t.problemsWithin(i),{open:u}=t.layout;!u.has(i)&&_n(e,o,l.length>0)&&u.set(i,!0);let h=u.get(i)??!1,m=()=>{u.set(i,!h),t.listener.redraw()},g=e.type.kind==="object"?d:p`<span class="count">${Object.keys(a??[]).length}</span>`,c=s&&!s.required&&!s.primary&&e.type.kind==="object"&&a!==void 0;return p`
    <div class="group" role="group" aria-label=${n} data-pointer=${i}>
      <div class="group-head">
        <button type="button" class="fold" aria-expanded=${h} @click=${m}>
          ${v("chevron")}<span>${Ft(n)}${Pt(e)}</span>${g}
          ${s?.readOnly?p`<span class="count">read-only</span>`:d}
          ${!h&&l.length>0?p`<span class="count ${j(l)}">${Se(l)}</span>`:d}
        </button>
        ${r}${c?J(t,e):d}
      </div>
      ${h?p`<div class="group-body">${I(t,e)}${xe(t,e)}</div>`:d}
    </div>`}function _n({field:t,value:e,parent:n},r,o){return t?.readOnly?!1:o?!0:w(e)?(!w(n?.value)||!n?.parent)&&(!t||t.primary||t.required):!r}function In({layout:t},{type:e,value:n,pointer:r}){return e.kind!=="object"&&T(n)&&!t.blankItem.has(r)&&!t.maps.get(r)?.hasUnwritten}function Pt({field:t}){return t?.required?p`<span class="required" aria-hidden="true">*</span>`:d}function Ft(t){return t.length<20?t:t.split(/(?<=[a-z])(?=[A-Z])/).map(e=>p`${e}<wbr />`)}function Ot(t){let{session:e}=t,n=ct(e.base,e.subject,e.readonly),r={handleEvent:()=>e.pacer.flush(),capture:!0},o=A(n)?[I(t,n),De(t,n,t.shape(0))]:V(t,n,"document");return p`
    <div class="pane form" part="form">
      <div class="pane-head">
        <span class="title">Form</span><span class="muted name">${e.model.name}</span>
      </div>
      ${e.inspection.readable?d:Hn(t)}
      <form class="scroller" aria-label="${e.model.name} form" novalidate autocomplete="off" spellcheck="false" autocapitalize="off"
        tabindex=${e.inspection.readable?d:0}
        @submit=${i=>i.preventDefault()}
        @focusin=${i=>Un(t,i.target)}
        @focusout=${r} @paste=${r}>
        <fieldset ?disabled=${!e.inspection.readable}>${o}</fieldset>
      </form>
      ${gt(t)}
    </div>`}function Dt(t,e){let n=e.querySelector(".form form");if(!n)return;(t.problems.length>0||n.querySelector('[aria-invalid="true"]'))&&Nn(n,t.problems);let o=t.focusNext.splice(0).map(i=>n.querySelector(i)).find(Boolean);o&&queueMicrotask(()=>Bn(o).focus())}function Bn(t){return t.querySelector("input, select:enabled, textarea")??t.querySelector("button")??t}function Un(t,e){let n=e.getAttribute("name")??e.closest("[data-pointer]")?.getAttribute("data-pointer");typeof n!="string"||n===t.focused||(t.focused=n,t.listener.focused(n),t.listener.redraw())}function Hn({session:t}){let e=t.inspection.problems.find(n=>n.code.startsWith("syntax/"));return p`
    <p class="notice warning" role="status">
      ${v("warning")}
      <span>
        The text cannot be read${e?.range?` at line ${e.range.start.line}`:""}.
        The form holds its last good state and waits until the text is mended.
        ${e&&!t.readonly?ee(e,()=>t.fix(e)):d}
      </span>
    </p>`}function $e(t){try{return t()}catch(e){return p`<p class="notice error" role="alert">${e instanceof Error?e.message:e}</p>`}}function le(t,e,n,r,o=!1){let i=s=>p`
    <button type="button" aria-pressed=${s===n} ?disabled=${o} @click=${()=>r(s)}>
      ${e[s]}
    </button>`;return p`<div class="segmented" role="group" aria-label=${t}>${Object.keys(e).map(i)}</div>`}var Vn=2500;function _e(t,e,n=""){return p`
    <button type="button" class="button ${n}" ?disabled=${!e} @click=${async o=>{let i=o.currentTarget.nextElementSibling;if(i)try{await navigator.clipboard.writeText(e),i.textContent="Copied",setTimeout(()=>i.replaceChildren(),Vn)}catch{i.textContent="This browser refused to copy. Select the text and copy it yourself."}}}>${v("copy")}${t}</button>
    <span class="copy-status" role="status"></span>`}function Ie(t,e,n=""){return ce(t,e)?[]:Array.isArray(t)&&Array.isArray(e)?Kn(t,e,n):!S(t)||!S(e)||F(t)||F(e)?[{pointer:n,before:t,after:e}]:Object.keys({...t,...e}).flatMap(r=>Ie(E(t,r),E(e,r),$(n,r)))}function Kn(t,e,n){let r=0;for(;r<Math.min(t.length,e.length)&&ce(t.at(-1-r),e.at(-1-r));)r++;let[o,i]=[t.slice(0,t.length-r),e.slice(0,e.length-r)],s=Math.max(o.length,i.length);return Array.from({length:s},(a,l)=>Ie(o[l],i[l],$(n,l))).flat()}function Lt(t,e){let n=C(t,"/metadata/name");if(typeof n!="string"||!/^\w/.test(n)||k(n))return{obstacle:"A kubectl command needs the name of the Node that was loaded."};if(!S(e)||jt(e))return{obstacle:"A kubectl command cannot carry a secret or a value that is not yet known."};let r=(a,l="")=>`kubectl patch node ${Ct(n)}${l} --type merge -p ${Ct(Ee(a))}`,{status:o,...i}=e,s=[];return Object.keys(i).length>0&&s.push(r(i)),o!==void 0&&s.push(r({status:o}," --subresource status")),s.length>0?{command:s.join(`
`)}:{obstacle:"There is nothing for kubectl to patch."}}function Ct(t){return/^[\w.-]+$/.test(t)?t:`'${t.replaceAll("'",String.raw`'\''`)}'`}function jt(t){return F(t)||k(t)?!0:typeof t=="object"&&t!==null&&Object.values(t).some(jt)}var ot=200;function Ne(t){let[e,n]=[t.loadedSubject,t.maskedSubject??{}],r=Ie(e??{},n);return r.length===0?p`<p class="empty">No value has changed since this document was loaded.</p>`:p`
    <div class="changes">
      ${r.slice(0,ot).map(Wn)}
      ${r.length>ot?p`<p class="muted">And ${W(r.length-ot,"more change")}.</p>`:d}
      ${e===void 0?d:qn(t.model,e,n)}
    </div>`}function Wn({pointer:t,before:e,after:n}){let r=(o,i)=>be(i).map(s=>`${o} ${s}`).join(`
`);return p`
    <div class="change">
      <code>${Z(t)||"The whole document"}</code>
      ${e===void 0?d:p`<del>${r("-",e)}</del>`}
      ${n===void 0?d:p`<ins>${r("+",n)}</ins>`}
    </div>`}function qn(t,e,n){let r=a=>t.withDefaults?.(a).value??a,o=t.validateUpdate?.(r(e),r(n));if(!o)return d;let[i,s]=o.valid?["valid","accepted"]:["error","refused"];return p`
    <p class="verdict ${i}">${v(i)}This update would be ${s}</p>
    ${Q(o.problems)}
    ${o.valid&&t.patch?zn(e,t.patch(e,n)):d}`}function zn(t,e){let n=Lt(t,e);return"obstacle"in n?p`<p class="muted">${n.obstacle}</p>`:p`<pre class="command">${n.command}</pre><div>${_e("Copy command",n.command)}</div>`}var Y=19,it=300,Jt=it/3,Be=class{#e;#n;#t="written";#r=[];#o=0;#s={top:0,height:0};#i;#l=-1;constructor(e,n){this.#e=e,this.#n=n}render(){let{model:e,shown:n,inspection:r,baseline:o,base:i}=this.#e,s={written:"As written",...e.withDefaults&&{defaults:"With defaults"},...e.dryRun&&{stored:"As stored"},diff:"Diff"};this.#t in s||(this.#t="written");let a=l=>{this.#t=l,this.#r=[],this.#n()};return p`
      <div class="pane preview" part="preview" role="group" aria-label="JSON preview">
        <div class="pane-head"><span class="title">JSON</span>${le("Preview",s,this.#t,a)}</div>
        <div class="scroller ${r.readable?"":"stale"}" tabindex="0" @scroll=${l=>this.#c(l.target)}>
          ${q([n,i,o,this.#t,this.#o],()=>$e(()=>this.#d()))}
        </div>
      </div>`}afterDrawn(e){let n=e.querySelector(".preview .scroller");if(!n||this.#i===void 0)return;let r=this.#i*Y;this.#i=void 0;let o=()=>r>=this.#s.top&&r+2*Y<=this.#s.top+this.#s.height;o()||(this.#s={top:n.scrollTop,height:n.clientHeight},o()||(n.scrollTop=r-this.#s.height/3))}#d(){let{model:e,maskedSubject:n}=this.#e;if(this.#t==="diff")return Ne(this.#e);if(this.#t==="written")return n===void 0?p`<p class="empty">Nothing is written yet.</p>`:this.#a(n);let r=e.withDefaults?.(n??{}).value,o=this.#t==="stored"?e.dryRun?.(r):void 0;return o&&!o.valid?p`<p class="empty">The server would refuse this, and store nothing.</p>${Q(o.problems)}`:this.#a(o?o.value:r)}#a(e){let n=this.#r,r=be(e),o=r.findIndex((l,u)=>l!==n[u]);o>=0&&(this.#i=this.#l===this.#e.loads?o:0),this.#l=this.#e.loads,this.#r=r;let i=Math.max(0,Math.min(this.#o,r.length-it)),s=`height: ${r.length*Y}px; padding-top: ${i*Y}px`,a=r.slice(i,i+it).map(l=>q([l],()=>Gn(l)));return p`<pre class="json" .style=${s}>${a}</pre>`}#c({scrollTop:e,clientHeight:n}){this.#s={top:e,height:n};let r=Math.max(0,Math.floor(e/Y/Jt)-1)*Jt;r!==this.#o&&(this.#o=r,this.#n())}};function Gn(t){let[,e,n,r="",o]=/^( *)("(?:[^"\\]|\\.)*": )?(.*?)(,?)$/s.exec(t)??[],i=r.startsWith('"')?"token-string":/^[-\w]/.test(r)?"token-literal":d;return p`<div>${e}<span class="token-key">${n}</span><span class=${i}>${r}</span>${o}</div>`}var pe=class{#e=[];#n=[];#t;get canUndo(){return this.#e.length>0}get canRedo(){return this.#n.length>0}record(e,n){let r=performance.now(),o=n!==void 0&&this.#t?.group===n&&r-this.#t.time<1e3;if(this.#t=n===void 0?void 0:{group:n,time:r},this.#n=[],o)return;this.#e.push(e);let i=this.#e.reduce((s,a)=>s+a.text.length,0);for(;i>32e6&&this.#e.length>1;)i-=this.#e.shift()?.text.length??0}travel(e,n){let[r,o]=e==="undo"?[this.#e,this.#n]:[this.#n,this.#e],i=r.pop();return i&&o.push(i.baseline===void 0?{text:n.text}:n),this.#t=void 0,i}};import{edit as Nt}from"./index.js";import{models as _t}from"./index.js";function It(t){if(typeof t!="string")return t;let e=Object.values(_t).find(({name:n})=>n===t);if(e)return e;throw new Error(`There is no model named "${t}". The models are ${Object.keys(_t).join(", ")}.`)}var Ue=class{#e;#n;#t=0;run(e){clearTimeout(this.#n),this.#e=e,this.#t<2?this.flush():this.#n=setTimeout(()=>this.flush(),150)}flush(){let e=this.#e;if(!e)return;this.#e=void 0;let n=performance.now();e(),this.#t=performance.now()-n>40?this.#t+1:0}};var Bt={valid:!1,problems:[],unchecked:[],syntax:"yaml",readable:!1,documents:0,list:!1,defaults:[],spellings:[],secrets:[]},He=class{constructor(e){this.pacer=new Ue;this.history=new pe;this.readonly=!1;this.baseline="";this.document=0;this.item=0;this.loads=0;this.outsideChanges=0;this.notice="";this.#n="Node";this.#t="";this.#e=e}#e;#n;#t;#r;#o;#s;#i;get text(){return this.#t}get model(){return It(this.#n)}get inspection(){return this.#r||(this.#r=this.#u(this.#t),this.document>0&&this.document>=this.#r.documents&&this.#r.readable&&(this.document=0,this.#r=this.#u(this.#t)),this.#r.readable&&(this.#o=this.#r)),this.#r}get shown(){return this.inspection.readable?this.inspection:this.#o??Bt}get itemCount(){let e=this.shown.list?C(this.shown.value,"/items"):void 0;return Array.isArray(e)?e.length:0}get base(){return this.itemCount>0?`/items/${Math.min(this.item,this.itemCount-1)}`:""}get subject(){return this.#p(this.shown.value)}get maskedSubject(){return this.#p(Ye(this.shown.value,this.shown.secrets))}get loadedSubject(){(this.#s?.text!==this.baseline||this.#s.document!==this.document)&&(this.#s={text:this.baseline,document:this.document,inspection:this.#u(this.baseline)});let{value:e,secrets:n}=this.#s.inspection;return this.#p(Ye(e,n))}useModel(e){this.#n=e,this.#s=void 0,this.#m()}show(e,n){this.document=e,this.item=n,this.#m()}load(e){this.history.record({text:this.#t,baseline:this.baseline}),this.#t=this.baseline=e,this.show(0,0)}type(e,n){n&&this.loads++,this.outsideChanges++,this.#a(e,"text pane"),this.pace(()=>{})}pace(e){this.pacer.run(()=>{e(),this.inspection,this.#e.redraw()})}patch(e,n,r=this.document){return this.#l(this.#t,e,n,r)}retype(e,n,r=[]){let o=this.#i?.place===e&&this.#i.result===this.#t,i=o&&this.#i?this.#i.start:{text:this.#t,value:this.inspection.value};!o&&r.length>0&&(i.text=Nt(i.text,r,{document:this.document}).text);let s=this.#l(i.text,n(i.value),e,this.document);return this.#i={place:e,start:i,result:this.#t},s}fix({fix:e,document:n}){e&&(this.outsideChanges++,e.patches.length>0?this.patch(e.patches,void 0,n??0):this.#d(Yn(this.#t,e.edits??[])))}convert(e){let{value:n,syntax:r}=this.inspection;if(e===r)return;let o=/(^|\s)(#|\/\/)/.test(this.#t);this.#d(this.model.stringify(n??{},e)),o&&(this.notice="Converting leaves comments behind. Undo brings them back.")}travel(e){this.pacer.flush();let n=this.history.travel(e,{text:this.#t,baseline:this.baseline});n&&(this.baseline=n.baseline??this.baseline,this.outsideChanges++,this.#c(n.text),this.#e.redraw())}#l(e,n,r,o){let{text:i,problems:s}=Nt(e,n,{document:o}),a=s.find(u=>u.severity==="error"),l=i.trim()==="{}"&&!e.trimStart().startsWith("{");return a?this.notice=`That edit was not made: ${a.message}. ${a.help??""}`:this.#a(l?"":i,r),this.#e.redraw(),!a}#d(e){this.outsideChanges++,this.#a(e),this.#e.redraw()}#a(e,n){e!==this.#t&&(this.history.record({text:this.#t},n),this.#c(e))}#c(e){this.#t=e,this.#r=void 0,this.notice="",this.#e.edited()}#m(){this.#r=this.#o=this.#i=void 0,this.notice="",this.loads++,this.outsideChanges++,this.#e.redraw()}#p(e){return this.base===""?e:C(e,this.base)}#u(e){let n=this.model;try{return n.inspect(e,{document:this.document})}catch(r){let o=r instanceof Error?r.message:String(r);return{...Bt,problems:[{code:"editor/not-checked",severity:"error",message:o,pointer:""}]}}}};function Yn(t,e){return[...e].sort((n,r)=>n.range.start.offset-r.range.start.offset).reduceRight((n,{range:r,text:o})=>n.slice(0,r.start.offset)+o+n.slice(r.end.offset),t)}var Ut=N`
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
    --code-font: 12px / ${lt(Y)}px var(--plumbline-code-font, ui-monospace, "SF Mono", Menlo, Consolas, monospace);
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
`;var Ht=N`
  .form .scroller { margin: 0; padding: 8px 12px 12px; }
  fieldset { min-width: 0; margin: 0; padding: 0; border: 0; }
  fieldset:disabled { opacity: 0.6; }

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
  .row-head { display: flex; gap: 4px; color: var(--muted); font-size: 11px; }
  .row-head.removable { padding-right: 32px; }
  .row-head span { flex: 1 1 0; min-width: 0; overflow: hidden; padding: 0 9px; text-overflow: ellipsis; white-space: nowrap; }
  .keyed :is(.row-head span, .controls > [name]) { flex-grow: 0.7; }
  .keyed :is(.row-head span, .controls > [name]):is(:first-child, select, .menu) { flex-grow: 1.1; }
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
    .row:has(> .controls > :nth-child(4)):not(.entry) {
      padding-bottom: 8px;

      > .controls { position: relative; flex-wrap: wrap; padding-right: 32px; }
      > .controls > [name] { flex-basis: 40%; }
      > .controls > .icon-button { position: absolute; right: 0; }
    }
  }
  /* iOS zooms the page on focusing anything smaller. */
  @media (pointer: coarse) {
    .form :is(input, select, textarea) { min-height: 34px; font-size: 16px; }
  }
`;var Vt=N`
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
  .code-mirror { flex: 1; min-height: 0; }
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
    .toolbar { position: sticky; top: 0; z-index: 300; margin-bottom: -1px; border-bottom: 1px solid var(--border); background: var(--background); }
    .pane { flex: none; }
    .text, .preview { height: 22rem; }
    .problems { max-height: 22rem; }
    .form .scroller { overflow: visible; }
    .form:not(:focus-within) .help-bar { position: static; }
    .form :is(input, select, textarea, button) { scroll-margin-block: 5.5rem; }
  }
`;var Kt=N`
  .verdict { display: flex; align-items: center; gap: 6px; color: var(--tone); font-weight: 600; }
  .notice { display: flex; gap: 8px; padding: 8px 12px; background: color-mix(in srgb, var(--tone) 11%, var(--background)); }
  .notice .icon, .problem .icon { margin-top: 1px; color: var(--tone); }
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

  .json { width: max-content; min-width: 100%; margin: 8px 0; padding-inline: 12px; }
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
`;var Wt=[Ut,Vt,Ht,Kt];var st={yaml:"YAML",json:"JSON"},Zn={typescript:"TypeScript",kotlin:"Kotlin","pulumi-yaml":"Pulumi YAML",terraform:"Terraform"},Xn={typescript:"index.ts",kotlin:"Main.kt","pulumi-yaml":"Pulumi.yaml",terraform:"main.tf"},Ke=class{constructor(e,n){this.isOpen=!1;this.#t="yaml";this.#r="";this.#o=!1;this.#e=e,this.#n=n}#e;#n;#t;#r;#o;open(){this.isOpen=!0,(Ve(this.#t)||!this.#e.model.emit)&&(this.#t=this.#e.inspection.syntax),this.#n()}render(){if(!this.isOpen)return d;let e=this.#e.model.emit?{...st,...Zn}:st,{code:n,problems:r}=this.#i(),o=s=>{this.#t=s,this.#n()};return p`
      <dialog aria-labelledby="copy-title" @close=${()=>{this.isOpen=!1,this.#n()}}>
        <form method="dialog" class="dialog-head">
          <h2 id="copy-title">Review and copy</h2>
          <button class="icon-button" aria-label="Close">${v("remove")}</button>
        </form>
        <div class="review" role="group" aria-label="Changes" tabindex="0">${Ne(this.#e)}</div>
        <div class="dialog-row">
          ${le("Format",e,this.#t,o)}
          ${Ve(this.#t)?d:this.#s()}
        </div>
        <div class="output" role="group" aria-label="Output" tabindex="0">
          ${Q(r)}
          <pre>${n}</pre>
        </div>
        <div class="dialog-row end">
          <button type="button" class="button" ?disabled=${!n} @click=${()=>Qn(this.#l(),n)}>
            ${v("download")}Download
          </button>
          ${_e("Copy",n,"primary")}
        </div>
      </dialog>`}afterDrawn(e){let n=e.querySelector("dialog");n?.isConnected&&!n.open&&n.showModal()}#s(){let e=o=>{this.#r=o.target.value,this.#n()},n=()=>{this.#o=!this.#o,this.#n()},r=p`<label><input type="checkbox" .checked=${this.#o} @change=${n} />Patch an existing one</label>`;return p`
      <div class="dialog-row">
        ${this.#e.model.patch?r:d}
        <input aria-label="Resource name" placeholder="Resource name" .value=${this.#r} @input=${e} />
      </div>`}#i(){let{model:e,text:n,inspection:r,subject:o}=this.#e,i=this.#t;if(i===r.syntax)return{code:n,problems:[]};if(!r.readable)return{code:"",problems:r.problems};if(Ve(i))return{code:e.stringify(r.value??{},i),problems:[]};let s={name:this.#r||void 0,patch:this.#o&&e.patch!==void 0};return e.emit?.(o??{},i,s)??{code:"",problems:[]}}#l(){let e=this.#t;return Ve(e)?`${this.#e.model.name.replace(/^.*:|\.yaml$/g,"")}.${e}`:Xn[e]}};function Ve(t){return t in st}function Qn(t,e){let n=document.createElement("a");n.href=URL.createObjectURL(new Blob([e],{type:"application/octet-stream"})),n.download=t,n.click(),URL.revokeObjectURL(n.href)}var qt=50,We=class{#e;#n;#t=qt;constructor(e,n){this.#e=e,this.#n=n}render({problems:e,unchecked:n},r){let o=e.length-this.#t,i=()=>{this.#t+=qt,this.#n()};return p`
      <div class="pane problems" part="problems" role="group" aria-label="Problems">
        <div class="pane-head">
          <span class="title">Problems</span>
          ${n.length>0?p`<span class="muted">${W(n.length,"value")} could not be checked</span>`:d}
        </div>
        <div class="scroller" tabindex="0">
          ${e.length===0?p`<p class="empty">No problems found.</p>`:d}
          <ul>${e.slice(0,this.#t).map(s=>this.#r(s,r))}</ul>
          ${o>0?p`<button type="button" class="link" @click=${i}>Show more (${o} left)</button>`:d}
        </div>
      </div>`}#r(e,{field:n,line:r}){let o=(a,l="")=>a&&zt(`${l}line ${a.start.line}`,r&&(()=>r(a))),i=a=>{a?.target?.closest(".scroller")?.focus(),this.#e.fix(e)},s=p`
      <div class="places">
        ${e.pointer&&zt(Z(e.pointer),n&&(()=>n(e)))}
        ${o(e.range)}
        ${e.related?.map(a=>o(a.range,`${a.message}: `))}
        ${this.#e.readonly?d:ee(e,i)}
      </div>`;return p`<li>${K(e,s)}</li>`}};function zt(t,e){return e?p`<button type="button" class="link place" @click=${e}>${t}</button>`:p`<span class="place">${t}</span>`}function Zt(t,e,n){let{document:r,item:o,itemCount:i,history:s,shown:a}=t,l=j(e.problems)??"valid",u=[e.valid?"Valid":"",Se(e.problems)].filter(Boolean).join(", ");return p`
    <div class="toolbar" part="toolbar">
      <span class="verdict ${l}" role="status">${v(l)}${u}</span>
      ${Yt("Document",r,a.documents,h=>t.show(h,0))}
      ${Yt("Item",o,i,h=>t.show(r,h))}
      <span class="spacer"></span>
      ${Gt(t,"undo","Undo",s.canUndo)}
      ${Gt(t,"redo","Redo",s.canRedo)}
      <button type="button" class="button primary" @click=${n}>${v("copy")}Copy as…</button>
    </div>`}function Xt(t){let{syntax:e,readable:n,documents:r}=t.inspection,o=t.readonly||!n||r>1;return le("Syntax",{yaml:"YAML",json:"JSON"},e,i=>t.convert(i),o)}function Gt(t,e,n,r){return t.readonly?d:p`
    <button type="button" class="icon-button" title=${n} aria-label=${n} aria-disabled=${!r}
      @click=${()=>t.travel(e)}>${v(e)}</button>`}function Yt(t,e,n,r){return n<2?d:p`
    <select aria-label="${t} to show" @change=${i=>r(i.target.selectedIndex)}>
      ${Array.from({length:n},(i,s)=>p`<option .selected=${s===e}>${t} ${s+1} of ${n}</option>`)}
    </select>`}var at="form text preview problems",qe=!1,tr=er.then(()=>{qe=!0}),ze=class extends dt{static{this.styles=Wt}static{this.properties={model:{},text:{noAccessor:!0},panes:{},readonly:{type:Boolean,reflect:!0}}}#e=()=>this.requestUpdate();#n=new He({edited:()=>this.#h(),redraw:this.#e});#t=new ke(this.#n,{redraw:this.#e,changed:()=>this.#h(),focused:e=>this.#i?.follow(e)});#r=new Be(this.#n,this.#e);#o=new Ke(this.#n,this.#e);#s=new We(this.#n,this.#e);#i;#l=!1;#d="Node";#a;constructor(){super(),this.panes=at,this.readonly=!1,this.addEventListener("keydown",e=>this.#g(e))}get model(){return this.#d}set model(e){e!==this.#d&&(this.#d=e??"Node",this.#n.useModel(this.#d))}get text(){return this.#c.text}set text(e){this.#a=void 0;let n=e??"";n!==this.text&&this.#n.load(n)}get value(){if(!qe)return this.#a?.value;let{readable:e,value:n}=this.#c.inspection;return e?n:void 0}set value(e){if(!qe)this.#a={value:e};else if(!ce(this.value,e)){let{model:n,inspection:r}=this.#n;this.text=e===void 0?"":n.stringify(e,r.syntax)}}get report(){let{valid:e,problems:n,unchecked:r}=this.#c.inspection,o=this.#t.unwrittenProblems();return{valid:e&&o.length===0,problems:[...n,...o],unchecked:r}}get baseline(){return this.#n.baseline}set baseline(e){this.#n.baseline=e,this.requestUpdate()}get dirty(){return this.text!==this.baseline}get#c(){return this.#n.pacer.flush(),this.#n}async scheduleUpdate(){qe||await tr,super.scheduleUpdate()}willUpdate(){this.#a&&(this.value=this.#a.value),this.#a=void 0,this.hasUpdated||(this.#n.history=new pe),this.#n.readonly=this.readonly}render(){return $e(()=>this.#m())}#m(){let e=this.#c;this.#t.prepare();let n=this.report,r=at.split(" ").filter(i=>this.#p(i)),o={field:this.#p("form")?i=>this.#t.reveal(i):void 0,line:this.#p("text")?i=>this.#i?.select(i):void 0};return p`
      <div class="frame" part="frame" data-panes=${r.join(" ")}>
        ${Zt(e,n,()=>this.#o.open())}
        <div role="alert">${e.notice?p`<p class="notice warning">${e.notice}</p>`:d}</div>
        <div class="panes">
          ${this.#p("form")?Ot(this.#t):d}
          ${this.#p("problems")?this.#s.render(n,o):d}
          ${this.#p("text")?this.#u():d}
          ${this.#p("preview")?this.#r.render():d}
        </div>
        ${$e(()=>this.#o.render())}
      </div>`}updated(){Dt(this.#t,this.renderRoot),this.#r.afterDrawn(this.renderRoot),this.#o.afterDrawn(this.renderRoot),this.#f()}#p(e){return(this.panes??at).split(/[\s,]+/).includes(e)}#u(){return p`
      <div class="pane text" part="text" role="group" aria-label="Text">
        <div class="pane-head"><span class="title">Text</span>${Xt(this.#n)}</div>
        ${this.#l?p`<p class="notice error" role="alert">The text pane could not be downloaded. Reload the page to try again.</p>`:d}
        <div class="code-mirror"></div>
      </div>`}async#f(){let e=this.renderRoot.querySelector(".code-mirror");if(this.#i&&this.#i.parent!==e&&(this.#i.destroy(),this.#i=void 0),e&&!this.#i&&!this.#l){let n=await import("./editor.pane-U7IEPEEL.js").catch(()=>{});n?this.#i??=new n.TextPane(e,this.#n):(this.#l=!0,this.requestUpdate())}this.#i?.sync()}#h(){this.dispatchEvent(new Event("change",{bubbles:!0}))}#g(e){let n=e.key?.toLowerCase();!((e.ctrlKey||e.metaKey)&&!e.altKey&&(n==="z"||n==="y"))||this.readonly||this.#o.isOpen||(e.preventDefault(),this.#n.travel(n==="y"||e.shiftKey?"redo":"undo"))}};customElements.get("plumbline-editor")||customElements.define("plumbline-editor",ze);export{ze as PlumblineEditor};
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
