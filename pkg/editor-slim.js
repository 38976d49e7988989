import{a as st,b as N,c as p,d as D,e as d,f as at,h as lt,i as k,j as v,k as $,l as F,m as We,n as S,o as E,p as pe,q as w,r as de,s as C,t as Z}from"./editor-slim.chunk-GR4DGSSK.js";import{ready as Zn}from"./slim.js";var ce=class{constructor(){this.open=new Map;this.expanded=new Set;this.pinned=new Set;this.underMore=new Set;this.multiline=new Set;this.blankItem=new Map;this.members=new Map;this.chosen=new Set;this.maps=new Map}reveal(e){for(let n of de(e))this.open.set(n,!0),this.pinned.add(n)}followText(){this.blankItem.clear();for(let e of this.maps.values())e.followText()}};function pt(t,e,n){return{parent:void 0,key:"",pointer:t,type:{kind:"object",shape:0},value:We(e),field:void 0,secret:F(e),locked:n}}function L(t,e,n,r){let o=E(t.value,e);return{parent:t,key:e,pointer:w(t.pointer,e),type:n,value:We(o),field:r,secret:t.secret||F(o)||r?.secret===!0,locked:t.locked||r?.readOnly===!0}}function T(t){return typeof t.key=="number"&&t.parent?`${T(t.parent)} ${t.key+1}`:String(t.key)}function ue(t){return t.field??(t.parent&&ue(t.parent))}function B({kind:t}){return t==="object"||t==="list"||t==="map"}function A({type:t,value:e}){return!B(t)||$(e)?!1:v(e)||(t.kind==="list"?Array.isArray(e):k(e))}function qe(t,{parent:e,key:n,pointer:r},o){let i=e&&C(t,e.pointer),s=t===void 0&&e?.pointer==="";return e&&v(i)&&!s?qe(t,e,typeof n=="number"?[o]:{[n]:o}):{op:C(t,r)===void 0?"add":"replace",path:r,value:o}}var ve=class{constructor(e,n){this.layout=new ce;this.slots=new Map;this.focusNext=[];this.problems=[];this.#t={loads:-1,outsideChanges:-1};this.#n=new Map;this.#r=new Map;this.#o=new Map;this.session=e,this.listener=n}#e;#t;#n;#r;#o;prepare(){let{model:e,shown:n,document:r}=this.session;this.#e?.model!==e&&(this.#e={model:e,description:e.describe()}),this.#i(),this.slots.clear(),this.problems=n.problems.filter(o=>(o.document??0)===r),this.#r=new Map(n.defaults.map(o=>[o.pointer,o])),this.#o=new Map(n.spellings.map(({pointer:o,text:i})=>[o,i])),this.#n.clear();for(let o of this.problems)for(let i of de(o.pointer)){let s=this.#n.get(i);s?s.push(o):this.#n.set(i,[o])}}shape(e){let n=this.#e?.description.shapes[e];if(!n)throw new Error(`The model's description has no shape ${e}.`);return n}problemsWithin(e){return this.#n.get(e)??[]}defaultAt(e){return this.#r.get(e)}spellingAt(e){return this.#o.get(e)}current(e){return C(this.session.inspection.value,e.pointer)}set(e,n,r){return this.patch([qe(this.session.inspection.value,e,n)],r)}unset(e,n){return this.current(e)===void 0||this.patch([{op:"remove",path:e.pointer}],n)}patch(e,n){let r=this.session.patch(e,n);return r||(this.typing=void 0),r}unwrittenProblems(){return this.#i(),[...this.layout.maps.values()].flatMap(e=>e.problems())}reveal({pointer:e,document:n=0}){let{session:r}=this,o=Number(/^\/items\/(\d+)/.exec(e)?.[1]??0);(n!==r.document||r.shown.list&&o!==r.item)&&r.show(n,o),this.#i(),this.layout.reveal(e),this.focus(...de(e))}focus(...e){let n=r=>[`[name="${r}"]`,`[data-pointer="${r}"]`];this.focusNext=e.map(r=>CSS.escape(r)).flatMap(n),this.listener.redraw()}#i(){let{loads:e,outsideChanges:n}=this.session;e!==this.#t.loads&&(this.layout=new ce,this.focused=void 0),n!==this.#t.outsideChanges&&(this.typing=void 0,this.layout.followText()),this.#t={loads:e,outsideChanges:n}}};import{reportToForm as jn}from"./slim.js";var ze="M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5Z",Zt={valid:`${ze}M5.4 8.2l1.8 1.8 3.4-3.8`,error:`${ze}M5.9 5.9l4.2 4.2m0-4.2-4.2 4.2`,warning:"M8 2 1.6 13.5h12.8ZM8 6.5v3m0 2v.01",add:"M8 3.5v9M3.5 8h9",remove:"m4.5 4.5 7 7m0-7-7 7",chevron:"m6 4 4 4-4 4",undo:"M5.5 3 2.5 6l3 3M2.5 6h7a3.5 3.5 0 0 1 0 7H7",redo:"m10.5 3 3 3-3 3m3-3h-7a3.5 3.5 0 0 0 0 7H9",copy:"M5.5 5.5h8v8h-8ZM10.5 3.5v-1h-8v8h1",open:"M8 10.5v-8M4.75 5.5 8 2.25l3.25 3.25M2.5 10.5v3h11v-3",link:"m6.5 9.5 3-3M7 4.5l1-1a3.2 3.2 0 0 1 4.5 4.5l-1 1M9 11.5l-1 1A3.2 3.2 0 0 1 3.5 8l1-1",theme:`${ze}v12.5M8 5l2.3-2.3M8 8.5l4.2-4.2M8 12l5.8-5.8`,download:"M8 2.5v8M4.75 7.5 8 10.75l3.25-3.25M2.5 13.5h11"};function b(t){return p`<svg class="icon ${t}" viewBox="0 0 16 16" aria-hidden="true"><path d=${Zt[t]} /></svg>`}function W(t,e=d){return p`
    <div class="problem ${t.severity}">
      ${b(t.severity)}
      <div>
        <span class="unseen">${t.severity}: </span><span class="message">${t.message}</span>
        <span class="help">${t.help}</span>
        ${e}
      </div>
    </div>`}function X(t){return t.map(e=>W(e,p`<code>${Z(e.pointer)}</code>`))}function Q(t,e){return t.fix?p`<button type="button" class="fix" @click=${e}>${t.fix.title}</button>`:d}function q(t,e){return`${t.toLocaleString("en")} ${e}${t===1?"":"s"}`}function j(t){return t.some(e=>e.severity==="error")?"error":t[0]?.severity}function xe(t){return["error","warning"].map(e=>({severity:e,amount:t.filter(n=>n.severity===e).length})).filter(({amount:e})=>e>0).map(({severity:e,amount:n})=>q(n,e)).join(", ")}function me(t){let e=t.field?.name??"";return/[^s]s$/.test(e)?e.replace(/ies$/,"ys").replace(/(?<=ss|tus|ias|x|ch)es$|s$/,""):t.type.kind==="map"?"entry":"item"}function we(t,e){return t.locked?d:p`<button type="button" class="link" data-add=${t.pointer} @click=${e}>${b("add")}Add ${me(t)}</button>`}function _(t,e,n=()=>t.unset(e),r=T(e)){if(e.locked||!e.parent)return d;let{pointer:o}=e.parent;return p`<button type="button" class="icon-button" title="Remove" aria-label="Remove ${r}" @click=${()=>{n(),t.focus(e.pointer,o),t.focusNext.unshift(`[data-add="${CSS.escape(o)}"]`)}}>${b("remove")}</button>`}var J={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},ee=t=>(...e)=>({_$litDirective$:t,values:e}),V=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,n,r){this._$Ct=e,this._$AM=n,this._$Ci=r}_$AS(e,n){return this.update(e,n)}update(e,n){return this.render(...n)}};var{I:Xt}=at,dt=t=>t;var ut=t=>t.strings===void 0,ct=()=>document.createComment(""),te=(t,e,n)=>{let r=t._$AA.parentNode,o=e===void 0?t._$AB:e._$AA;if(n===void 0){let i=r.insertBefore(ct(),o),s=r.insertBefore(ct(),o);n=new Xt(i,s,t,t.options)}else{let i=n._$AB.nextSibling,s=n._$AM,a=s!==t;if(a){let l;n._$AQ?.(t),n._$AM=t,n._$AP!==void 0&&(l=t._$AU)!==s._$AU&&n._$AP(l)}if(i!==o||a){let l=n._$AA;for(;l!==i;){let u=dt(l).nextSibling;dt(r).insertBefore(l,o),l=u}}}return n},U=(t,e,n=t)=>(t._$AI(e,n),t),Qt={},$e=(t,e=Qt)=>t._$AH=e,mt=t=>t._$AH,ke=t=>{t._$AR(),t._$AA.remove()};var P=ee(class extends V{constructor(t){if(super(t),t.type!==J.PROPERTY&&t.type!==J.ATTRIBUTE&&t.type!==J.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!ut(t))throw Error("`live` bindings can only contain a single expression")}render(t){return t}update(t,[e]){if(e===D||e===d)return e;let n=t.element,r=t.name;if(t.type===J.PROPERTY){if(e===n[r])return D}else if(t.type===J.BOOLEAN_ATTRIBUTE){if(!!e===n.hasAttribute(r))return D}else if(t.type===J.ATTRIBUTE&&n.getAttribute(r)===e+"")return D;return $e(t),e}});var en={},z=ee(class extends V{constructor(){super(...arguments),this.ot=en}render(t,e){return e()}update(t,[e,n]){if(Array.isArray(e)){if(Array.isArray(this.ot)&&this.ot.length===e.length&&e.every((r,o)=>r===this.ot[o]))return D}else if(this.ot===e)return D;return this.ot=Array.isArray(e)?Array.from(e):e,this.render(e,n)}});var he="help";function ft(t){return p`<div class="help-bar" id=${he} role="note" tabindex="0">${z([{}],()=>tn(t))}</div>`}function tn(t){let e=t.focused===void 0?void 0:t.slots.get(t.focused),n=e&&ue(e),o=(e?.type.kind==="enum"&&!e.secret?e.type.choices:[]).find(({value:i})=>i===e?.value);return n?p`
        <code>${n.name}</code> <span class="muted">${nn(t,n)}</span>
        <p>${n.help} ${o?.help?`${o.value}: ${o.help}`:d}</p>`:p`<span class="muted">${t.shape(0).help||"Help for a field appears here."}</span>`}function fe(t,e){switch(e.kind){case"object":return t.shape(e.shape).name;case"list":case"map":return e.item.kind==="any"?e.kind:`${e.kind} of ${fe(t,e.item)}`;case"union":return e.members.map(n=>fe(t,n)).join(" or ");case"enum":return"choice";default:return e.kind}}function nn(t,{type:e,required:n,readOnly:r,unit:o,min:i,max:s,deprecated:a}){return[fe(t,e),o,i!==void 0&&`at least ${i}`,s!==void 0&&`at most ${s}`,n&&"required",r&&"set by the system",a!==void 0&&"deprecated"].filter(Boolean).join(" \xB7 ")}var Ge="[secret]";function ge(t){let e=[],n=(r,o,i,s)=>{if(typeof r!="object"||r===null||F(r)){e.push(i+rn(r)+s);return}let a=Array.isArray(r),[l,u]=a?"[]":"{}",h=Object.entries(r);if(h.length===0){e.push(i+l+u+s);return}e.push(i+l);let m=`${o}  `;h.forEach(([g,c],y)=>{n(c,m,a?m:`${m}${JSON.stringify(g)}: `,y<h.length-1?",":"")}),e.push(o+u+s)};return n(t,"","",""),e}function Se(t){return ge(t).map(e=>e.trimStart()).join("")}function rn(t){return typeof t=="bigint"?String(t):JSON.stringify(F(t)?Ge:t)}function ye(t){return`notes${t.replace(/\s/g,"_")}`}function I(t,e=!1){return e?Ge:typeof t=="string"?t:Se(t)}function ne(t,e){let n=v(e.value)?t.defaultAt(e.pointer):void 0;return n&&(typeof n.value=="boolean"||!S(n.value))?n:void 0}function R(t,e,n=t.problemsWithin(e.pointer)){let r=ne(t,e);return n.length===0&&!r&&!$(e.value)?d:p`
    <div class="notes" id=${ye(e.pointer)}>
      ${n.map(o=>on(t,e,o))}
      ${r?sn(t,e,r):d}
      ${$(e.value)?p`<p class="muted">Not yet known, so it is not checked.</p>`:d}
    </div>`}function H(t,e){let n=t.problemsWithin(e.pointer).filter(r=>r.pointer===e.pointer);return R(t,e,n)}function on(t,e,n){let r=()=>{t.session.fix(n),t.focus(e.pointer,e.parent?.pointer??"")};return W(n,t.session.readonly?d:Q(n,r))}function sn(t,e,{value:n,reason:r}){let o=()=>{t.set(e,n),t.focus(e.pointer)},i=p`<button type="button" class="link" aria-label="Write default for ${T(e)}" @click=${o}>Write default</button>`;return p`
    <p class="default muted">
      ${A(e)?p`<code>${I(n,e.secret)}</code>`:d} ${r} ${e.locked?d:i}
    </p>`}function O(t,e,n,r){t.slots.set(e.pointer,e);let o=ht(e.type);return o&&!e.secret&&Te(e)?an(t,e,n,o,r):ln(t,e,n,r)}function Te({type:t,value:e}){return!B(t)&&(v(e)||typeof e!="object")}function ht(t){return t.kind==="boolean"?[!0,!1]:t.kind==="enum"?t.choices.map(({value:e})=>e).filter(e=>e!==""):void 0}function an(t,e,n,r,o){let{value:i,pointer:s}=e,a=v(i)||i==="",l=a||r.includes(i)?r:[i,...r],u=ne(t,e),h=g=>{let c=l[g.target.selectedIndex-1];c!==void 0?t.set(e,c):e.field?t.unset(e):t.set(e,null)},m=g=>p`
    <option value=${I(g)} .selected=${P(g===i)}>${$(g)?"Not yet known":I(g)}</option>`;return p`
    <select name=${s} id="control${s}" class=${a?"unset":d} ?disabled=${e.locked}
      aria-label=${n} aria-describedby=${Ye(e)} aria-required=${e.field?.required?"true":d}
      data-severity=${j(t.problemsWithin(s))??d} @change=${h}>
      <option value="" .selected=${P(a)}>${u?`${I(u.value)} (default)`:o?`no ${o}`:"not set"}</option>
      ${l.map(m)}
    </select>`}function ln(t,e,n,r){let{pointer:o,secret:i}=e,s=pn(t,e),a=ne(t,e),l=$(e.value)?"Not yet known":a?I(a.value,i):r??d,u=j(t.problemsWithin(o))??d,h=e.field?.required?"true":d,m=f=>dn(t,e,f.target.value),g=()=>cn(t,e),c=/[\r\n]/.test(s);(c||ue(e)?.multiline)&&t.layout.multiline.add(o);let y=e.locked||!Te(e)||i&&c||s.includes("\r");return t.layout.multiline.has(o)&&!i?p`
      <textarea name=${o} id="control${o}" rows=${Math.min(8,s.split(`
`).length)} ?readonly=${y}
        aria-label=${n} aria-describedby=${Ye(e)} aria-required=${h} data-severity=${u}
        placeholder=${l} .value=${P(s)} @input=${m} @blur=${g}></textarea>`:p`
    <input name=${o} id="control${o}" type=${i?"password":"text"} ?readonly=${y}
      autocomplete=${i?"new-password":d}
      aria-label=${n} aria-describedby=${Ye(e)} aria-required=${h} data-severity=${u}
      placeholder=${l} .value=${P(s)} @input=${m} @blur=${g} />`}function Ye({pointer:t}){return`${ye(t)} ${he}`}function pn(t,{pointer:e,value:n,secret:r}){return t.typing?.pointer===e?t.typing.text:v(n)||$(n)?"":t.spellingAt(e)??I(n,r&&typeof n=="object")}function dn(t,e,n){t.typing={pointer:e.pointer,text:n},t.session.pace(()=>t.set(e,G(e.type,n),e.pointer))}function cn(t,e){if(t.session.pacer.flush(),t.typing?.pointer!==e.pointer)return;let n=t.typing.text==="";t.typing=void 0,n&&e.field&&t.unset(e,e.pointer),t.listener.redraw()}function G(t,e){let n=ht(t)?.find(o=>String(o)===e);if(n!==void 0)return n;if(t.kind!=="integer"&&t.kind!=="number")return e;if(e.trim()==="")return null;let r=e.trim().replace(/^(-?)\./,"$10.").replace(/^(-?\d+)\.$/,"$1");return/^-?(0|[1-9]\d*)(\.\d+)?(e[-+]?\d+)?$/i.test(r)?{$number:r}:e}var gt=(t,e,n)=>{let r=new Map;for(let o=e;o<=n;o++)r.set(t[o],o);return r},re=ee(class extends V{constructor(t){if(super(t),t.type!==J.CHILD)throw Error("repeat() can only be used in text expressions")}dt(t,e,n){let r;n===void 0?n=e:e!==void 0&&(r=e);let o=[],i=[],s=0;for(let a of t)o[s]=r?r(a,s):s,i[s]=n(a,s),s++;return{values:i,keys:o}}render(t,e,n){return this.dt(t,e,n).values}update(t,[e,n,r]){let o=mt(t),{values:i,keys:s}=this.dt(e,n,r);if(!Array.isArray(o))return this.ut=s,i;let a=this.ut??=[],l=[],u,h,m=0,g=o.length-1,c=0,y=i.length-1;for(;m<=g&&c<=y;)if(o[m]===null)m++;else if(o[g]===null)g--;else if(a[m]===s[c])l[c]=U(o[m],i[c]),m++,c++;else if(a[g]===s[y])l[y]=U(o[g],i[y]),g--,y--;else if(a[m]===s[y])l[y]=U(o[m],i[y]),te(t,l[y+1],o[m]),m++,y--;else if(a[g]===s[c])l[c]=U(o[g],i[c]),te(t,o[m],o[g]),g--,c++;else if(u===void 0&&(u=gt(s,c,y),h=gt(a,m,g)),u.has(a[m]))if(u.has(a[g])){let f=h.get(s[c]),x=f!==void 0?o[f]:null;if(x===null){let M=te(t,o[m]);U(M,i[c]),l[c]=M}else l[c]=U(x,i[c]),te(t,o[m],x),o[f]=null;c++}else ke(o[g]),g--;else ke(o[m]),m++;for(;c<=y;){let f=te(t,l[y+1]);U(f,i[c]),l[c++]=f}for(;m<=g;){let f=o[m++];f!==null&&ke(f)}return this.ut=s,$e(t,l),D}});var oe=10,un=8,mn=30;function Re(t,e,n,r){let{expanded:o,pinned:i}=t.layout;if(o.has(e.pointer))return n;let s=0;return n.filter((a,l)=>{let u=r(a);return u===void 0?!0:((l<un||n.length<=oe||t.problemsWithin(u).length>0&&s++<mn)&&i.add(u),i.has(u))})}function Me(t,e,n,r){let o=()=>{t.layout.expanded.add(e.pointer),t.focus(e.pointer)};return p`
    <div class="collection-foot">
      ${n}
      ${r>0?p`<button type="button" class="link" @click=${o}>Show ${r} more</button>`:d}
    </div>`}function Ee(t){return e=>{let{target:n}=e;e.key!=="Enter"||e.isComposing||e.defaultPrevented||!(n instanceof HTMLInputElement)||n.readOnly||!n.closest(".row")||(e.preventDefault(),t())}}function yt(t){return t.flatMap((e,n)=>{let r=e.field?.alternative&&t.find(({key:o})=>o===e.field?.alternative);return r?t.indexOf(r)>n?[[e,r]]:[]:[[e]]})}function bt(t,e,n){let r=[e,n];if(r.every(({value:c})=>!S(c)))return r.map(c=>K(t,c));let{chosen:o}=t.layout,i=r.find(({value:c})=>!S(c))??r.find(({pointer:c})=>o.has(c))??r.find(({value:c})=>!v(c))??e,s=i===e?n:e;o.add(i.pointer),o.delete(s.pointer);let a=()=>{o.add(s.pointer),o.delete(i.pointer);let c=[];t.current(i)!==void 0&&(t.current(s)!==void 0&&c.push({op:"remove",path:s.pointer}),c.push({op:"move",from:i.pointer,path:s.pointer})),t.patch(c)},l=fn(T(e),T(n)),u=l||"amount",h=c=>p`<option .selected=${P(c===i)}>${T(c).slice(l.length).toLowerCase()}</option>`,m=p`<select class="picker" aria-label="Kind of ${u}" ?disabled=${i.locked} @change=${a}>${r.map(h)}</select>`,g=r.flatMap(({pointer:c})=>t.problemsWithin(c));return ie(i,u,[O(t,i,u),m],R(t,i,g))}function fn(t,e){let n=t.replace(/[A-Z]?[a-z]*$/,"");return e.startsWith(n)?n:""}var vt=4,hn=2,gn=50;function Ae(t,e,n){let{layout:r}=t,o=yt(n.fields.map(f=>L(e,f.name,f.type,f))),i=r.expanded.has(e.pointer),s=o.length<=vt,a=f=>r.pinned.has(f.pointer)||!r.underMore.has(f.pointer)&&(s||yn(t,f)),l=o.filter(f=>f.some(a));l.length===0&&!i&&(l=o.slice(0,vt));let u=o.filter(f=>!l.includes(f));for(let{pointer:f}of l.flat())r.pinned.add(f);for(let{pointer:f}of i?u.flat():[])r.underMore.add(f);let h=n.fields.some(f=>f.primary),m=([f,x])=>{let M=h&&!f.field?.primary&&f.type.kind==="map"&&Object.keys(f.value??{}).length>hn;return x?bt(t,f,x):K(t,f,void 0,{folded:M})},g=f=>re(f,([x])=>x.pointer,m),y=p`
    <button type="button" class="fold more" aria-expanded=${i} @click=${()=>{r.expanded.delete(e.pointer)||r.expanded.add(e.pointer);for(let{pointer:f}of u.flat())r.underMore.delete(f);t.listener.redraw()}}>
      ${b("chevron")}${q(u.length,"more field")}
    </button>`;return p`
    ${Ze(t,e,n)}
    ${g(l.sort(([f],[x])=>xt(f)-xt(x)))}
    ${u.length>0?y:d}
    ${i?g(u):d}`}function Ze(t,e,n){return(k(e.value)?Object.keys(e.value):[]).filter(o=>!n.fields.some(i=>i.name===o)).slice(0,gn).map(o=>{let i=L(e,o,{kind:"string"});return ie(i,o,[O(t,{...i,locked:!0},o),_(t,i)],R(t,i))})}function yn(t,e){let{field:n,value:r,pointer:o,parent:i}=e;return n?.primary||n?.required||t.problemsWithin(o).length>0?!0:n?.readOnly&&!i?.locked?!i?.parent&&typeof r=="object"&&!S(r):r===!1||!S(r)||!S(ne(t,e)?.value)}function xt({field:t}){return t?.primary?0:t?.readOnly?2:1}function Pe(t){return(t.clipboardData?.getData("text/plain")??"").split(/[\r\n]+/).map(n=>n.trim()).filter(Boolean)}function Fe(t){let[,e=t,n,r]=/^(.+?)(=|: +)(.*)$/.exec(t)??[],o=i=>i.trim().replace(/^(["'])([^\\]*)\1$/,"$2");return n==="="?[e,r]:[o(e),r&&o(r)]}function wt(t){return t.match(/\w+/g)??[]}function Xe(t,e){let n=Array.from(t.matchAll(/(\W*)(\w+)/g),([,i="",s=""])=>({separator:i,field:s})),r=[],o=e;return n.forEach(({separator:i,field:s},a)=>{if(!o.startsWith(i))return;o=o.slice(i.length);let l=n.slice(a+1).map(h=>o.indexOf(h.separator)),u=Math.min(o.length,...l.filter(h=>h>=0));u>0&&r.push([s,o.slice(0,u)]),o=o.slice(u)}),r}var $t={kind:"any"},bn=[{kind:"string"},{kind:"number"},{kind:"boolean"},{kind:"list",item:$t},{kind:"map",item:$t}];function se(t,e){let n=kt(e.type),r=n.length>1?vn(t,e,n):n[0];if(!r||r===e.type)return{slot:e,picker:d};let o=s=>{let a=n[s.target.selectedIndex]??r;t.layout.members.set(e.pointer,a),t.layout.open.set(e.pointer,!0);let l=t.current(e);v(l)||t.set(e,xn(t,l,a)),t.focusNext=[`[data-type-of="${CSS.escape(e.pointer)}"]`],t.listener.redraw()},i=p`
    <select class="picker" data-type-of=${e.pointer} aria-label="Type of ${T(e)}" ?disabled=${e.locked} @change=${o}>
      ${n.map(s=>p`<option .selected=${P(s===r)}>${fe(t,s)}</option>`)}
    </select>`;return{slot:{...e,type:r},picker:i}}function kt(t){return t.kind==="any"||t.kind==="unchecked"?bn:t.kind==="union"?t.members.flatMap(kt):[t]}function vn(t,{pointer:e,value:n},r){let o=r.find(a=>a===t.layout.members.get(e)),i=v(n)||$(n)||t.typing?.pointer===e,s=o??r[0];if(s){if(!i&&!(o&&!B(o)&&Oe(t,o,n)>0))for(let a of r)Oe(t,a,n)>Oe(t,s,n)&&(s=a);return t.layout.members.set(e,s),s}}function Oe(t,e,n){switch(e.kind){case"enum":return e.choices.some(r=>r.value===n)?2:0;case"integer":case"number":return+(typeof n=="number"||typeof n=="bigint");case"quantity":return+(typeof n=="number"||typeof n=="string");case"list":return Number(Array.isArray(n));case"map":return Number(k(n));case"object":{if(!k(n))return 0;let{fields:r}=t.shape(e.shape),o=Object.keys(n),i=o.filter(a=>r.some(l=>l.name===a));return St(t,e).some(([a,l])=>(E(n,a)??l)!==l)?.1:(i.length+1)/(o.length+1)}default:return+(typeof n===e.kind)}}function St(t,e){return(e.kind==="object"?t.shape(e.shape).fields:[]).flatMap(({name:r,type:o})=>{let[i,s]=o.kind==="enum"?o.choices:[];return i&&!s?[[r,i.value]]:[]})}function xn(t,e,n){let r=typeof e!="object";switch(n.kind){case"object":{let o=t.shape(n.shape).fields.map(({name:i})=>[i,E(e,i)]);return Object.fromEntries([...o.filter(([,i])=>i!==void 0),...St(t,n)])}case"map":return k(e)?e:{};case"list":return Array.isArray(e)?e:e===""?[]:[e];case"boolean":return String(e)==="true";case"integer":case"number":return r&&/^-?(0|[1-9]\d*)(\.\d+)?$/.test(String(e))?{$number:String(e)}:0;case"enum":return Oe(t,n,e)>0?e:n.choices[0]?.value??"";default:return r?String(e):""}}var wn=4,$n=["string","quantity","integer","number","boolean","enum"];function Tt(t,e,n){let r=Array.isArray(e.value)?e.value:[],{blankItem:o}=t.layout;o.get(e.pointer)!==r.length&&o.delete(e.pointer);let i=Array.from({length:r.length+Number(o.has(e.pointer))},(m,g)=>g),s=Re(t,e,i,m=>w(e.pointer,m)),a=n.kind==="object"?Sn(t.shape(n.shape),r):void 0,l=i.length>=(e.field?.maxItems??Number.POSITIVE_INFINITY),u=m=>Tn(t,e,L(e,m,n),a,r.length>oe),h=a?.columns.map(({name:m,unit:g})=>p`<span title=${m}>${m}${g&&` (${g})`}</span>`);return p`
    <div class="rows" @keydown=${Ee(()=>l||Rt(t,e))}>
      ${h?p`<div class="row-head ${e.locked?"":"removable"}" aria-hidden="true">${h}</div>`:d}
      ${re(s,m=>m,u)}
    </div>
    ${Me(t,e,l?d:Qe(t,e),i.length-s.length)}`}function Qe(t,e){return we(e,()=>Rt(t,e))}function Rt(t,e){t.session.pacer.flush();let n=kn(t,e).length,r=w(e.pointer,n);t.layout.blankItem.set(e.pointer,n),t.layout.reveal(r),t.focus(r)}function kn(t,e){let n=t.current(e);return Array.isArray(n)?n:[]}function Sn(t,e){let{fields:n,shorthand:r}=t,o=({type:a,multiline:l,alternative:u})=>$n.includes(a.kind)&&!l&&!u;if(n.length===0||n.length>wn||!n.every(o))return;if(!r)return{shape:t,columns:n};let i=wt(r),s=({name:a,type:l})=>!i.includes(a)&&l.kind!=="enum"&&e.every(u=>E(u,a)===void 0);return{shape:t,columns:n.filter(a=>a.required||!s(a))}}function Tn(t,e,n,r,o){let i=`${me(e)} ${Number(n.key)+1}`,a=_(t,n,()=>{t.layout.blankItem.delete(e.pointer),t.unset(n)},i),{slot:l,picker:u}=se(t,n);if(A(l)&&!r)return K(t,n,i,{actions:a,folded:o});let h=c=>Rn(t,e,l,r,c),m=(c,y)=>p`
    <div class="row" data-pointer=${n.pointer} @paste=${h}><div class="controls">${c}${a}</div>${y}</div>`;if(!r||!A(l))return m([u,O(t,l,i)],R(t,l));let g=r.columns.map(c=>L(l,c.name,c.type,c));return m(g.map(c=>O(t,c,`${i} ${c.key}`,String(c.key))),[H(t,l),r.shape.fields.map(c=>R(t,L(l,c.name,c.type,c))),Ze(t,l,r.shape)])}function Rn(t,e,n,r,o){let i=Pe(o),s=o.target;if(!(s instanceof HTMLInputElement)||s.readOnly||n.secret||s.previousElementSibling?.matches("[name]"))return;let a=r&&(r.shape.shorthand??r.columns[0]?.name),l=f=>{if(!a)return G(n.type,f);let x=M=>r.shape.fields.find(Ke=>Ke.name===M)?.type??n.type;return Object.fromEntries(Xe(a,f).map(([M,Ke])=>[M,G(x(M),Ke)]))},u=f=>a!==void 0&&Xe(a,f).length>1;if(i.length<2&&!i.some(u))return;o.preventDefault();let h=i.map(l),m=t.current(n),g=S(m)||s.selectionStart===0&&s.selectionEnd===s.value.length,c=Number(n.key)+(g?0:1),y=h.map((f,x)=>w(e.pointer,c+x));t.typing=void 0;for(let f of y.slice(0,oe))t.layout.pinned.add(f);if(v(t.current(e)))t.set(e,h);else{let f=x=>x===0&&g&&m!==void 0?"replace":"add";t.patch(h.map((x,M)=>({op:f(M),path:w(e.pointer,c+M),value:x})))}}var Mt=0,De=class{constructor(e){this.rows=[];this.#t=!1;this.#e=e}#e;#t;get hasUnwritten(){return this.rows.some(e=>e.key===void 0)}append(){let e={id:Mt++};return this.rows.push(e),e}delete(e){this.rows=this.rows.filter(n=>n!==e)}followText(){this.rows=this.rows.filter(e=>e.key!==void 0);for(let e of this.rows)e.takenKey=void 0;this.#t=!1}match(e){let n=new Map(this.rows.map(s=>[s.key,s])),r=new Set(e),o=s=>n.get(s)??{id:Mt++,key:s,settledKey:s},i=this.rows.filter(({key:s})=>s===void 0||this.#t&&r.has(s));this.rows=this.#t?[...i,...e.filter(s=>!n.has(s)).map(o)]:[...e.map(o),...i],this.#t=!0}problemOf({key:e,takenKey:n,held:r}){if(n!==void 0)return{code:"editor/duplicate-key",severity:"error",message:`duplicate key: another row already has ${JSON.stringify(n)}`,help:"Choose another key, or remove one of the two rows. This key is not written until then.",pointer:w(this.#e,n)};if(!(e!==void 0||!r))return{code:"editor/missing-key",severity:"error",message:"a new row has a value but no key",pointer:this.#e}}problems(){return this.rows.flatMap(e=>this.problemOf(e)??[])}};var be=class{#e;#t;constructor(e,n){this.#e=e,this.#t=n,this.itemType="item"in n.type?n.type.item:n.type,this.rows=e.layout.maps.get(n.pointer)??new De(n.pointer),e.layout.maps.set(n.pointer,this.rows)}slot(e){return L(this.#t,e,this.itemType)}add(){let e=this.#e,n=this.rows.rows.find(r=>r.key===void 0&&!this.rows.problemOf(r))??this.rows.append();e.layout.open.set(this.#t.pointer,!0),e.focusNext=[`[data-row="${n.id}"]`],e.listener.redraw()}rename(e,n){let r=e.takenKey!==void 0,o=n!==e.key&&this.#n(n);e.takenKey=o?n:void 0;let i=e.settledKey!==void 0&&e.settledKey!==e.key&&this.#n(e.settledKey)?e.key:e.settledKey;this.#r(e,o||n===""&&e.settledKey===void 0?i:n),(o||r)&&this.#e.listener.changed(),this.#e.listener.redraw()}settle(e){e.settledKey=e.key;for(let n of this.rows.rows)n.takenKey!==void 0&&!this.#n(n.takenKey)&&this.rename(n,n.takenKey)}hold(e,n){e.held=n,this.#e.listener.changed(),this.#e.listener.redraw()}remove(e){e.key!==void 0&&!this.#e.unset(this.slot(e.key))||(this.rows.delete(e),this.rows.problemOf(e)&&this.#e.listener.changed(),this.settle(e))}paste(e,n){let r=this.#e,o=new Map;n.map(Fe).forEach(([i,s=""],a)=>{let l=a===0&&e.key===void 0?e:this.rows.append(),u=this.#n(i)||o.has(i);Object.assign(l,u?{takenKey:i,held:s}:{key:i,settledKey:i,takenKey:void 0}),u||o.set(i,G(this.itemType,s)),a<oe&&r.layout.pinned.add(w(this.#t.pointer,i))}),r.current(this.#t)?r.patch(Array.from(o,([i,s])=>({op:"add",path:this.slot(i).pointer,value:s}))):r.set(this.#t,Object.fromEntries(o)),o.size===0&&r.listener.changed()}#n(e){return E(this.#e.current(this.#t),e)!==void 0}#r(e,n){if(n===e.key)return;let r=this.#e,o=`row ${e.id}`,[i,s]=[e.key,n].map(l=>l===void 0?void 0:this.slot(l));i&&!s&&(e.held=r.current(i)),(i&&s?r.patch([{op:"move",from:i.pointer,path:s.pointer}],o):s?r.set(s,this.#o(e),o):i&&r.unset(i,o))&&(e.key=n,s&&(r.layout.pinned.add(s.pointer),r.focused=s.pointer))}#o({held:e=""}){if(typeof e!="string")return e;let{kind:n}=this.itemType;return n==="list"?[]:n==="object"||n==="map"?{}:G(this.itemType,e)}};function Et(t,e,n){let r=new be(t,e);r.rows.match(Object.keys(e.value??{}));let{rows:o}=r.rows,i=Re(t,e,o,({key:a})=>a===void 0?void 0:w(e.pointer,a)),s=a=>{let l=r.slot(a.key??"");t.slots.set(l.pointer,l);let u=n.kind==="string"&&typeof l.value=="string"&&a.key!==void 0&&a.takenKey===void 0&&t.focused!==l.pointer&&t.problemsWithin(l.pointer).length===0;return z(u?[l.pointer,l.value,l.secret,l.locked]:[{}],()=>Mn(t,e,r,a))};return p`
    <div class="rows" @keydown=${Ee(()=>r.add())}>${re(i,a=>a.id,s)}</div>
    ${Me(t,e,et(t,e),o.length-i.length)}`}function et(t,e){return we(e,()=>new be(t,e).add())}function Mn(t,e,n,r){let o=me(e),i=n.slot(r.key??""),s=_(t,i,()=>n.remove(r),`${o} ${r.takenKey??r.key??""}`.trim()),a=n.rows.problemOf(r),{value:l,below:u}=r.key===void 0?An(n,r,o):En(t,i,o);return p`
    <div class="row entry" data-pointer=${r.key===void 0?d:i.pointer}>
      <div class="controls">${Pn(t,i,n,r,o)}${l}${s}</div>
      ${a?p`<div class="notes" id="row${r.id}">${W(a)}</div>`:d}
      ${u}
    </div>`}function En(t,e,n){let{slot:r,picker:o}=se(t,e);return A(r)?{value:o,below:p`<div class="group-body">${H(t,r)}${tt(t,r)}</div>`}:{value:[o,O(t,r,`${n} ${r.key} value`)],below:R(t,r)}}function An(t,e,n){let{secret:r,type:o}=t.slot(""),i=a=>t.hold(e,a.target.value),s=p`
    <input type=${r?"password":"text"} aria-label="New ${n} value" placeholder="value"
      .value=${P(I(e.held??""))} @input=${i} />`;return{value:B(o)?d:s,below:d}}function Pn(t,e,n,r,o){let i=r.key===void 0?[]:t.problemsWithin(e.pointer).filter(h=>Fn(t,h)),s=r.takenKey===void 0?j(i):"error",a=h=>{let{value:m}=h.target;r.key===void 0?n.rename(r,m):t.session.pace(()=>n.rename(r,m))},l=()=>{t.session.pacer.flush(),n.settle(r)},u=h=>{let m=Pe(h);!(m.length>1||m.some(c=>Fe(c)[1]!==void 0))||e.locked||B(e.type)||(h.preventDefault(),n.paste(r,m))};return p`
    <input class="key" data-row=${r.id} aria-label="${o} key" placeholder="key" title=${r.key??d} ?readonly=${e.locked}
      aria-describedby="row${r.id} ${ye(e.pointer)} ${he}" aria-invalid=${s==="error"?"true":d}
      data-severity=${s??d} .value=${P(r.takenKey??r.key??"")}
      @input=${a} @blur=${l} @paste=${u} />`}function Fn({session:t},{range:e}){return e!==void 0&&t.text[e.end.offset]===":"}function K(t,e,n=T(e),r={}){let{slot:o,picker:i}=se(t,e);if(t.slots.set(o.pointer,o),!A(o)){let s=r.actions??(Te(o)?d:_(t,o));return ie(o,n,[i,O(t,o,n),On(o),s],R(t,o))}if(Ln(t,o)){let s=o.type.kind==="list"?Qe(t,o):et(t,o),a=o.locked?p`<span class="muted">none</span>`:s;return ie(o,n,[i,a,r.actions],R(t,o))}return Dn(t,o,n,{...r,actions:[i,r.actions]})}function ie(t,e,n,r){return p`
    <div class="field" data-pointer=${t.pointer}>
      <label for=${A(t)?d:`control${t.pointer}`} title=${e}>${Pt(e)}${At(t)}</label>
      <div class="controls">${n}</div>
      ${r}
    </div>`}function On({field:t}){return t?.unit?p`<span class="unit muted">${t.unit}</span>`:d}function tt(t,e){let{type:n}=e;return n.kind==="object"?Ae(t,e,t.shape(n.shape)):n.kind==="list"?Tt(t,e,n.item):n.kind==="map"?Et(t,e,n.item):d}function Dn(t,e,n,{actions:r,folded:o=!1}){let{pointer:i,field:s,value:a}=e,l=t.problemsWithin(i),{open:u}=t.layout;!u.has(i)&&Cn(e,o,l.length>0)&&u.set(i,!0);let h=u.get(i)??!1,m=()=>{u.set(i,!h),t.listener.redraw()},g=e.type.kind==="object"?d:p`<span class="count">${Object.keys(a??[]).length}</span>`,c=s&&!s.required&&!s.primary&&e.type.kind==="object"&&a!==void 0;return p`
    <div class="group" role="group" aria-label=${n} data-pointer=${i}>
      <div class="group-head">
        <button type="button" class="fold" aria-expanded=${h} @click=${m}>
          ${b("chevron")}<span>${Pt(n)}${At(e)}</span>${g}
          ${s?.readOnly?p`<span class="count">read-only</span>`:d}
          ${!h&&l.length>0?p`<span class="count ${j(l)}">${xe(l)}</span>`:d}
        </button>
        ${r}${c?_(t,e):d}
      </div>
      ${h?p`<div class="group-body">${H(t,e)}${tt(t,e)}</div>`:d}
    </div>`}function Cn({field:t,value:e,parent:n},r,o){return t?.readOnly?!1:o?!0:v(e)?(!v(n?.value)||!n?.parent)&&(!t||t.primary||t.required):!r}function Ln({layout:t},{type:e,value:n,pointer:r}){return e.kind!=="object"&&S(n)&&!t.blankItem.has(r)&&!t.maps.get(r)?.hasUnwritten}function At({field:t}){return t?.required?p`<span class="required" aria-hidden="true">*</span>`:d}function Pt(t){return t.length<20?t:t.split(/(?<=[a-z])(?=[A-Z])/).map(e=>p`${e}<wbr />`)}function Ft(t){let{session:e}=t,n=pt(e.base,e.subject,e.readonly),r={handleEvent:()=>e.pacer.flush(),capture:!0},o=A(n)?[H(t,n),Ae(t,n,t.shape(0))]:K(t,n,"document");return p`
    <div class="pane form" part="form">
      <div class="pane-head">
        <span class="title">Form</span><span class="muted name">${e.model.name}</span>
      </div>
      ${e.inspection.readable?d:In(t)}
      <form class="scroller" aria-label="${e.model.name} form" novalidate autocomplete="off" spellcheck="false" autocapitalize="off"
        tabindex=${e.inspection.readable?d:0}
        @submit=${i=>i.preventDefault()}
        @focusin=${i=>Jn(t,i.target)}
        @focusout=${r} @paste=${r}>
        <fieldset ?disabled=${!e.inspection.readable}>${o}</fieldset>
      </form>
      ${ft(t)}
    </div>`}function Ot(t,e){let n=e.querySelector(".form form");if(!n)return;(t.problems.length>0||n.querySelector('[aria-invalid="true"]'))&&jn(n,t.problems);let o=t.focusNext.splice(0).map(i=>n.querySelector(i)).find(Boolean);o&&queueMicrotask(()=>_n(o).focus())}function _n(t){return t.querySelector("input, select:enabled, textarea")??t.querySelector("button")??t}function Jn(t,e){let n=e.getAttribute("name")??e.closest("[data-pointer]")?.getAttribute("data-pointer");typeof n!="string"||n===t.focused||(t.focused=n,t.listener.focused(n),t.listener.redraw())}function In({session:t}){let e=t.inspection.problems.find(n=>n.code.startsWith("syntax/"));return p`
    <p class="notice warning" role="status">
      ${b("warning")}
      <span>
        The text cannot be read${e?.range?` at line ${e.range.start.line}`:""}.
        The form holds its last good state and waits until the text is mended.
        ${e&&!t.readonly?Q(e,()=>t.fix(e)):d}
      </span>
    </p>`}function ae(t,e,n,r,o=!1){let i=s=>p`
    <button type="button" aria-pressed=${s===n} ?disabled=${o} @click=${()=>r(s)}>
      ${e[s]}
    </button>`;return p`<div class="segmented" role="group" aria-label=${t}>${Object.keys(e).map(i)}</div>`}var Nn=2500;function Ce(t,e,n=""){return p`
    <button type="button" class="button ${n}" ?disabled=${!e} @click=${async o=>{let i=o.currentTarget.nextElementSibling;if(i)try{await navigator.clipboard.writeText(e),i.textContent="Copied",setTimeout(()=>i.replaceChildren(),Nn)}catch{i.textContent="This browser refused to copy. Select the text and copy it yourself."}}}>${b("copy")}${t}</button>
    <span class="copy-status" role="status"></span>`}function Le(t,e,n=""){return pe(t,e)?[]:Array.isArray(t)&&Array.isArray(e)?Bn(t,e,n):!k(t)||!k(e)||F(t)||F(e)?[{pointer:n,before:t,after:e}]:Object.keys({...t,...e}).flatMap(r=>Le(E(t,r),E(e,r),w(n,r)))}function Bn(t,e,n){let r=0;for(;r<Math.min(t.length,e.length)&&pe(t.at(-1-r),e.at(-1-r));)r++;let[o,i]=[t.slice(0,t.length-r),e.slice(0,e.length-r)],s=Math.max(o.length,i.length);return Array.from({length:s},(a,l)=>Le(o[l],i[l],w(n,l))).flat()}function Ct(t,e){let n=C(t,"/metadata/name");if(typeof n!="string"||!/^\w/.test(n)||$(n))return{obstacle:"A kubectl command needs the name of the Node that was loaded."};if(!k(e)||Lt(e))return{obstacle:"A kubectl command cannot carry a secret or a value that is not yet known."};let r=(a,l="")=>`kubectl patch node ${Dt(n)}${l} --type merge -p ${Dt(Se(a))}`,{status:o,...i}=e,s=[];return Object.keys(i).length>0&&s.push(r(i)),o!==void 0&&s.push(r({status:o}," --subresource status")),s.length>0?{command:s.join(`
`)}:{obstacle:"There is nothing for kubectl to patch."}}function Dt(t){return/^[\w.-]+$/.test(t)?t:`'${t.replaceAll("'",String.raw`'\''`)}'`}function Lt(t){return F(t)||$(t)?!0:typeof t=="object"&&t!==null&&Object.values(t).some(Lt)}var nt=200;function je(t){let[e,n]=[t.loadedSubject,t.subject??{}],r=Le(e??{},n);return r.length===0?p`<p class="empty">No value has changed since this document was loaded.</p>`:p`
    <div class="changes">
      ${r.slice(0,nt).map(Vn)}
      ${r.length>nt?p`<p class="muted">And ${q(r.length-nt,"more change")}.</p>`:d}
      ${e===void 0?d:Un(t.model,e,n)}
    </div>`}function Vn({pointer:t,before:e,after:n}){let r=(o,i)=>ge(i).map(s=>`${o} ${s}`).join(`
`);return p`
    <div class="change">
      <code>${Z(t)||"The whole document"}</code>
      ${e===void 0?d:p`<del>${r("-",e)}</del>`}
      ${n===void 0?d:p`<ins>${r("+",n)}</ins>`}
    </div>`}function Un(t,e,n){let r=a=>t.withDefaults?.(a).value??a,o=t.validateUpdate?.(r(e),r(n));if(!o)return d;let[i,s]=o.valid?["valid","accepted"]:["error","refused"];return p`
    <p class="verdict ${i}">${b(i)}This update would be ${s}</p>
    ${X(o.problems)}
    ${o.valid&&t.patch?Hn(e,t.patch(e,n)):d}`}function Hn(t,e){let n=Ct(t,e);return"obstacle"in n?p`<p class="muted">${n.obstacle}</p>`:p`<pre class="command">${n.command}</pre><div>${Ce("Copy command",n.command)}</div>`}var Y=19,rt=300,jt=rt/3,_e=class{#e;#t;#n="written";#r=[];#o=0;#i={top:0,height:0};#s;#a=-1;constructor(e,n){this.#e=e,this.#t=n}render(){let{model:e,shown:n,inspection:r,baseline:o,base:i}=this.#e,s={written:"As written",...e.withDefaults&&{defaults:"With defaults"},...e.dryRun&&{stored:"As stored"},diff:"Diff"};this.#n in s||(this.#n="written");let a=l=>{this.#n=l,this.#r=[],this.#t()};return p`
      <div class="pane preview" part="preview" role="group" aria-label="JSON preview">
        <div class="pane-head"><span class="title">JSON</span>${ae("Preview",s,this.#n,a)}</div>
        <div class="scroller ${r.readable?"":"stale"}" tabindex="0" @scroll=${l=>this.#c(l.target)}>
          ${z([n,i,o,this.#n,this.#o],()=>this.#d())}
        </div>
      </div>`}afterDrawn(e){let n=e.querySelector(".preview .scroller");if(!n||this.#s===void 0)return;let r=this.#s*Y;this.#s=void 0;let o=()=>r>=this.#i.top&&r+2*Y<=this.#i.top+this.#i.height;o()||(this.#i={top:n.scrollTop,height:n.clientHeight},o()||(n.scrollTop=r-this.#i.height/3))}#d(){let{model:e,subject:n}=this.#e;if(this.#n==="diff")return je(this.#e);if(this.#n==="written")return n===void 0?p`<p class="empty">Nothing is written yet.</p>`:this.#l(n);let r=e.withDefaults?.(n??{}).value,o=this.#n==="stored"?e.dryRun?.(r):void 0;return o&&!o.valid?p`<p class="empty">The server would refuse this, and store nothing.</p>${X(o.problems)}`:this.#l(o?o.value:r)}#l(e){let n=this.#r,r=ge(e),o=r.findIndex((l,u)=>l!==n[u]);o>=0&&(this.#s=this.#a===this.#e.loads?o:0),this.#a=this.#e.loads,this.#r=r;let i=Math.max(0,Math.min(this.#o,r.length-rt)),s=`height: ${r.length*Y}px; padding-top: ${i*Y}px`,a=r.slice(i,i+rt).map(l=>z([l],()=>Kn(l)));return p`<pre class="json" .style=${s}>${a}</pre>`}#c({scrollTop:e,clientHeight:n}){this.#i={top:e,height:n};let r=Math.max(0,Math.floor(e/Y/jt)-1)*jt;r!==this.#o&&(this.#o=r,this.#t())}};function Kn(t){let[,e,n,r="",o]=/^( *)("(?:[^"\\]|\\.)*": )?(.*?)(,?)$/s.exec(t)??[],i=r.startsWith('"')?"token-string":/^[-\w]/.test(r)?"token-literal":d;return p`<div>${e}<span class="token-key">${n}</span><span class=${i}>${r}</span>${o}</div>`}var le=class{#e=[];#t=[];#n;get canUndo(){return this.#e.length>0}get canRedo(){return this.#t.length>0}record(e,n){let r=performance.now(),o=n!==void 0&&this.#n?.group===n&&r-this.#n.time<1e3;if(this.#n=n===void 0?void 0:{group:n,time:r},this.#t=[],o)return;this.#e.push(e);let i=this.#e.reduce((s,a)=>s+a.text.length,0);for(;i>32e6&&this.#e.length>1;)i-=this.#e.shift()?.text.length??0}travel(e,n){let[r,o]=e==="undo"?[this.#e,this.#t]:[this.#t,this.#e],i=r.pop();return i&&o.push(i.baseline===void 0?{text:n.text}:n),this.#n=void 0,i}};import{edit as Wn}from"./slim.js";import{models as _t}from"./slim.js";function Jt(t){if(typeof t!="string")return t;let e=Object.values(_t).find(({name:n})=>n===t);if(e)return e;throw new Error(`There is no model named "${t}". The models are ${Object.keys(_t).join(", ")}.`)}var Je=class{#e;#t;#n=0;run(e){clearTimeout(this.#t),this.#e=e,this.#n<2?this.flush():this.#t=setTimeout(()=>this.flush(),150)}flush(){let e=this.#e;if(!e)return;this.#e=void 0;let n=performance.now();e(),this.#n=performance.now()-n>40?this.#n+1:0}};var It={valid:!1,problems:[],unchecked:[],syntax:"yaml",readable:!1,documents:0,list:!1,defaults:[],spellings:[],secrets:[]},Ie=class{constructor(e){this.pacer=new Je;this.history=new le;this.readonly=!1;this.baseline="";this.document=0;this.item=0;this.loads=0;this.outsideChanges=0;this.notice="";this.#t="Node";this.#n="";this.#e=e}#e;#t;#n;#r;#o;#i;get text(){return this.#n}get model(){return Jt(this.#t)}get inspection(){return this.#r||(this.#r=this.#p(this.#n),this.document>0&&this.document>=this.#r.documents&&this.#r.readable&&(this.document=0,this.#r=this.#p(this.#n)),this.#r.readable&&(this.#o=this.#r)),this.#r}get shown(){return this.inspection.readable?this.inspection:this.#o??It}get itemCount(){let e=this.shown.list?C(this.shown.value,"/items"):void 0;return Array.isArray(e)?e.length:0}get base(){return this.itemCount>0?`/items/${Math.min(this.item,this.itemCount-1)}`:""}get subject(){return this.#c(this.shown)}get loadedSubject(){return(this.#i?.text!==this.baseline||this.#i.document!==this.document)&&(this.#i={text:this.baseline,document:this.document,inspection:this.#p(this.baseline)}),this.#c(this.#i.inspection)}useModel(e){this.#t=e,this.#i=void 0,this.#l()}show(e,n){this.document=e,this.item=n,this.#l()}load(e){this.history.record({text:this.#n,baseline:this.baseline}),this.#n=this.baseline=e,this.show(0,0)}type(e,n){n&&this.loads++,this.outsideChanges++,this.#a(e,"text pane"),this.pace(()=>{})}pace(e){this.pacer.run(()=>{e(),this.inspection,this.#e.redraw()})}patch(e,n,r=this.document){let{text:o,problems:i}=Wn(this.#n,e,{document:r}),s=i.find(a=>a.severity==="error");return s?this.notice=[s.message,s.help].join(" "):this.#a(o.trim()==="{}"&&!this.#n.trimStart().startsWith("{")?"":o,n),this.#e.redraw(),!s}fix({fix:e,document:n}){e&&(this.outsideChanges++,e.patches.length>0?this.patch(e.patches,void 0,n??0):this.#s(qn(this.#n,e.edits??[])))}convert(e){let{value:n,syntax:r}=this.inspection;if(e===r)return;let o=/(^|\s)(#|\/\/)/.test(this.#n);this.#s(this.model.stringify(n??{},e)),o&&(this.notice="Converting leaves comments behind. Undo brings them back.")}travel(e){this.pacer.flush();let n=this.history.travel(e,{text:this.#n,baseline:this.baseline});n&&(this.baseline=n.baseline??this.baseline,this.outsideChanges++,this.#d(n.text),this.#e.redraw())}#s(e){this.outsideChanges++,this.#a(e),this.#e.redraw()}#a(e,n){e!==this.#n&&(this.history.record({text:this.#n},n),this.#d(e))}#d(e){this.#n=e,this.#r=void 0,this.notice="",this.#e.edited()}#l(){this.#r=this.#o=void 0,this.notice="",this.loads++,this.outsideChanges++,this.#e.redraw()}#c({value:e}){return this.base===""?e:C(e,this.base)}#p(e){let n=this.model;try{return n.inspect(e,{document:this.document})}catch(r){let o=r instanceof Error?r.message:String(r);return{...It,problems:[{code:"editor/not-checked",severity:"error",message:o,pointer:""}]}}}};function qn(t,e){return[...e].sort((n,r)=>n.range.start.offset-r.range.start.offset).reduceRight((n,{range:r,text:o})=>n.slice(0,r.start.offset)+o+n.slice(r.end.offset),t)}var Nt=N`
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
    --code-font: 12px / ${st(Y)}px var(--plumbline-code-font, ui-monospace, "SF Mono", Menlo, Consolas, monospace);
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
`;var Bt=N`
  .form .scroller { margin: 0; padding: 8px 12px 12px; }
  fieldset { min-width: 0; margin: 0; padding: 0; border: 0; }
  fieldset:disabled { opacity: 0.6; }

  .field { display: grid; grid-template-columns: var(--label-width, 10.5rem) minmax(0, 1fr); gap: 0 8px; padding: 2px 0; }
  .field > label { padding-top: 5px; overflow-wrap: anywhere; }
  .field > .notes { grid-column: 2; }
  .group-body .field { --label-width: calc(10.5rem - 16px); }
  .group-body .group-body .field { --label-width: calc(10.5rem - 32px); }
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
`;var Ut=N`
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
`;var Ht=[Nt,Vt,Bt,Ut];var ot={yaml:"YAML",json:"JSON"},zn={typescript:"TypeScript",kotlin:"Kotlin","pulumi-yaml":"Pulumi YAML",terraform:"Terraform"},Gn={typescript:"index.ts",kotlin:"Main.kt","pulumi-yaml":"Pulumi.yaml",terraform:"main.tf"},Be=class{constructor(e,n){this.isOpen=!1;this.#n="yaml";this.#r="";this.#o=!1;this.#e=e,this.#t=n}#e;#t;#n;#r;#o;open(){this.isOpen=!0,(Ne(this.#n)||!this.#e.model.emit)&&(this.#n=this.#e.inspection.syntax),this.#t()}render(){if(!this.isOpen)return d;let e=this.#e.model.emit?{...ot,...zn}:ot,{code:n,problems:r}=this.#s(),o=s=>{this.#n=s,this.#t()};return p`
      <dialog aria-labelledby="copy-title" @close=${()=>{this.isOpen=!1,this.#t()}}>
        <form method="dialog" class="dialog-head">
          <h2 id="copy-title">Review and copy</h2>
          <button class="icon-button" aria-label="Close">${b("remove")}</button>
        </form>
        <div class="review" role="group" aria-label="Changes" tabindex="0">${je(this.#e)}</div>
        <div class="dialog-row">
          ${ae("Format",e,this.#n,o)}
          ${Ne(this.#n)?d:this.#i()}
        </div>
        <div class="output" role="group" aria-label="Output" tabindex="0">
          ${X(r)}
          <pre>${n}</pre>
        </div>
        <div class="dialog-row end">
          <button type="button" class="button" ?disabled=${!n} @click=${()=>Yn(this.#a(),n)}>
            ${b("download")}Download
          </button>
          ${Ce("Copy",n,"primary")}
        </div>
      </dialog>`}afterDrawn(e){let n=e.querySelector("dialog");n?.isConnected&&!n.open&&n.showModal()}#i(){let e=o=>{this.#r=o.target.value,this.#t()},n=()=>{this.#o=!this.#o,this.#t()},r=p`<label><input type="checkbox" .checked=${this.#o} @change=${n} />Patch an existing one</label>`;return p`
      <div class="dialog-row">
        ${this.#e.model.patch?r:d}
        <input aria-label="Resource name" placeholder="Resource name" .value=${this.#r} @input=${e} />
      </div>`}#s(){let{model:e,text:n,inspection:r,subject:o}=this.#e,i=this.#n;if(i===r.syntax)return{code:n,problems:[]};if(!r.readable)return{code:"",problems:r.problems};if(Ne(i))return{code:e.stringify(r.value??{},i),problems:[]};let s={name:this.#r||void 0,patch:this.#o&&e.patch!==void 0};return e.emit?.(o??{},i,s)??{code:"",problems:[]}}#a(){let e=this.#n;return Ne(e)?`${this.#e.model.name.replace(/^.*:|\.yaml$/g,"")}.${e}`:Gn[e]}};function Ne(t){return t in ot}function Yn(t,e){let n=document.createElement("a");n.href=URL.createObjectURL(new Blob([e],{type:"application/octet-stream"})),n.download=t,n.click(),URL.revokeObjectURL(n.href)}var Kt=50,Ve=class{#e;#t;#n=Kt;constructor(e,n){this.#e=e,this.#t=n}render({problems:e,unchecked:n},r){let o=e.length-this.#n,i=()=>{this.#n+=Kt,this.#t()};return p`
      <div class="pane problems" part="problems" role="group" aria-label="Problems">
        <div class="pane-head">
          <span class="title">Problems</span>
          ${n.length>0?p`<span class="muted">${q(n.length,"value")} could not be checked</span>`:d}
        </div>
        <div class="scroller" tabindex="0">
          ${e.length===0?p`<p class="empty">No problems found.</p>`:d}
          <ul>${e.slice(0,this.#n).map(s=>this.#r(s,r))}</ul>
          ${o>0?p`<button type="button" class="link" @click=${i}>Show more (${o} left)</button>`:d}
        </div>
      </div>`}#r(e,{field:n,line:r}){let o=(a,l="")=>a&&Wt(`${l}line ${a.start.line}`,r&&(()=>r(a))),i=a=>{a?.target?.closest(".scroller")?.focus(),this.#e.fix(e)},s=p`
      <div class="places">
        ${e.pointer&&Wt(Z(e.pointer),n&&(()=>n(e)))}
        ${o(e.range)}
        ${e.related?.map(a=>o(a.range,`${a.message}: `))}
        ${this.#e.readonly?d:Q(e,i)}
      </div>`;return p`<li>${W(e,s)}</li>`}};function Wt(t,e){return e?p`<button type="button" class="link place" @click=${e}>${t}</button>`:p`<span class="place">${t}</span>`}function Gt(t,e,n){let{document:r,item:o,itemCount:i,history:s,shown:a}=t,l=j(e.problems)??"valid",u=[e.valid?"Valid":"",xe(e.problems)].filter(Boolean).join(", ");return p`
    <div class="toolbar" part="toolbar">
      <span class="verdict ${l}" role="status">${b(l)}${u}</span>
      ${zt("Document",r,a.documents,h=>t.show(h,0))}
      ${zt("Item",o,i,h=>t.show(r,h))}
      <span class="spacer"></span>
      ${qt(t,"undo","Undo",s.canUndo)}
      ${qt(t,"redo","Redo",s.canRedo)}
      <button type="button" class="button primary" @click=${n}>${b("copy")}Copy as…</button>
    </div>`}function Yt(t){let{syntax:e,readable:n,documents:r}=t.inspection,o=t.readonly||!n||r>1;return ae("Syntax",{yaml:"YAML",json:"JSON"},e,i=>t.convert(i),o)}function qt(t,e,n,r){return t.readonly?d:p`
    <button type="button" class="icon-button" title=${n} aria-label=${n} aria-disabled=${!r}
      @click=${()=>t.travel(e)}>${b(e)}</button>`}function zt(t,e,n,r){return n<2?d:p`
    <select aria-label="${t} to show" @change=${i=>r(i.target.selectedIndex)}>
      ${Array.from({length:n},(i,s)=>p`<option .selected=${s===e}>${t} ${s+1} of ${n}</option>`)}
    </select>`}var it="form text preview problems",Ue=!1,Xn=Zn.then(()=>{Ue=!0}),He=class extends lt{static{this.styles=Ht}static{this.properties={model:{},text:{noAccessor:!0},panes:{},readonly:{type:Boolean,reflect:!0}}}#e=()=>this.requestUpdate();#t=new Ie({edited:()=>this.#u(),redraw:this.#e});#n=new ve(this.#t,{redraw:this.#e,changed:()=>this.#u(),focused:e=>this.#s?.follow(e)});#r=new _e(this.#t,this.#e);#o=new Be(this.#t,this.#e);#i=new Ve(this.#t,this.#e);#s;#a=!1;#d="Node";#l;constructor(){super(),this.panes=it,this.readonly=!1,this.addEventListener("keydown",e=>this.#h(e))}get model(){return this.#d}set model(e){e!==this.#d&&(this.#d=e??"Node",this.#t.useModel(this.#d))}get text(){return this.#c.text}set text(e){this.#l=void 0;let n=e??"";n!==this.text&&this.#t.load(n)}get value(){if(!Ue)return this.#l?.value;let{readable:e,value:n}=this.#c.inspection;return e?n:void 0}set value(e){if(!Ue)this.#l={value:e};else if(!pe(this.value,e)){let{model:n,inspection:r}=this.#t;this.text=e===void 0?"":n.stringify(e,r.syntax)}}get report(){let{valid:e,problems:n,unchecked:r}=this.#c.inspection,o=this.#n.unwrittenProblems();return{valid:e&&o.length===0,problems:[...n,...o],unchecked:r}}get baseline(){return this.#t.baseline}set baseline(e){this.#t.baseline=e,this.requestUpdate()}get dirty(){return this.text!==this.baseline}get#c(){return this.#t.pacer.flush(),this.#t}async scheduleUpdate(){Ue||await Xn,super.scheduleUpdate()}willUpdate(){this.#l&&(this.value=this.#l.value),this.#l=void 0,this.hasUpdated||(this.#t.history=new le),this.#t.readonly=this.readonly}render(){try{this.#n.prepare()}catch(i){return p`<p class="notice error" role="alert">${i instanceof Error?i.message:i}</p>`}let e=this.#t,n=this.report,r=it.split(" ").filter(i=>this.#p(i)),o={field:this.#p("form")?i=>this.#n.reveal(i):void 0,line:this.#p("text")?i=>this.#s?.select(i):void 0};return p`
      <div class="frame" part="frame" data-panes=${r.join(" ")}>
        ${Gt(e,n,()=>this.#o.open())}
        <div role="alert">${e.notice?p`<p class="notice warning">${e.notice}</p>`:d}</div>
        <div class="panes">
          ${this.#p("form")?Ft(this.#n):d}
          ${this.#p("problems")?this.#i.render(n,o):d}
          ${this.#p("text")?this.#m():d}
          ${this.#p("preview")?this.#r.render():d}
        </div>
        ${this.#o.render()}
      </div>`}updated(e){Ot(this.#n,this.renderRoot),this.#r.afterDrawn(this.renderRoot),this.#o.afterDrawn(this.renderRoot),this.#f()}#p(e){return(this.panes??it).split(/[\s,]+/).includes(e)}#m(){return p`
      <div class="pane text" part="text" role="group" aria-label="Text">
        <div class="pane-head"><span class="title">Text</span>${Yt(this.#t)}</div>
        ${this.#a?p`<p class="notice error" role="alert">The text pane could not be downloaded. Reload the page to try again.</p>`:d}
        <div class="code-mirror"></div>
      </div>`}async#f(){let e=this.renderRoot.querySelector(".code-mirror");if(this.#s&&this.#s.parent!==e&&(this.#s.destroy(),this.#s=void 0),e&&!this.#s&&!this.#a){let n=await import("./editor-slim.pane-BUX73T3C.js").catch(()=>{});n?this.#s??=new n.TextPane(e,this.#t):(this.#a=!0,this.requestUpdate())}this.#s?.sync()}#u(){this.dispatchEvent(new Event("change",{bubbles:!0}))}#h(e){let n=e.key?.toLowerCase();!((e.ctrlKey||e.metaKey)&&!e.altKey&&(n==="z"||n==="y"))||this.readonly||this.#o.isOpen||(e.preventDefault(),this.#t.travel(n==="y"||e.shiftKey?"redo":"undo"))}};customElements.get("plumbline-editor")||customElements.define("plumbline-editor",He);export{He as PlumblineEditor};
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
