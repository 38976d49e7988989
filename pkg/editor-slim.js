import{a as dt,b as I,c as p,d as A,e as d,f as ct,h as ut,i as mt,j as T,k as w,l as k,m as O,n as Ye,o as R,p as S,q as ce,r as $,s as ue,t as C,u as Ze,v as Y}from"./editor-slim.chunk-2NGBJJCW.js";import{ready as lr}from"./slim.js";var me=class{constructor(){this.open=new Map;this.expanded=new Set;this.pinned=new Set;this.underMore=new Set;this.multiline=new Set;this.blankItem=new Map;this.members=new Map;this.chosen=new Set;this.maps=new Map}reveal(e){for(let n of ue(e))this.open.set(n,!0),this.pinned.add(n)}followText(){this.blankItem.clear();for(let e of this.maps.values())e.followText()}};function ht(t,e,n){return{parent:void 0,key:"",pointer:t,type:{kind:"object",shape:0},value:Ye(e),field:void 0,secret:O(e),locked:n}}function L(t,e,n,r){let i=S(t.value,e);return{parent:t,key:e,pointer:$(t.pointer,e),type:n,value:Ye(i),field:r,secret:t.secret||O(i)||r?.secret===!0,locked:t.locked||r?.readOnly===!0}}function M(t){return typeof t.key=="number"&&t.parent?`${M(t.parent)} ${t.key+1}`:String(t.key)}function he(t){return t.field??(t.parent&&he(t.parent))}function B({kind:t}){return t==="object"||t==="list"||t==="map"}function P({type:t,value:e}){return!B(t)||k(e)?!1:w(e)||(t.kind==="list"?Array.isArray(e):T(e))}function Z(t,{parent:e,key:n,pointer:r},i){let o=e&&C(t,e.pointer),s=t===void 0&&e?.pointer==="";return e&&w(o)&&!s?Z(t,e,typeof n=="number"?[i]:{[n]:i}):{op:C(t,r)===void 0?"add":"replace",path:r,value:i}}var ke=class{constructor(e,n){this.layout=new me;this.slots=new Map;this.focusNext=[];this.problems=[];this.#n={loads:-1,outsideChanges:-1};this.#t=new Map;this.#r=new Map;this.#i=new Map;this.session=e,this.listener=n}#e;#n;#t;#r;#i;prepare(){let{model:e,shown:n,document:r}=this.session;this.#e?.model!==e&&(this.#e={model:e,description:e.describe()}),this.#o(),this.slots.clear(),this.problems=n.problems.filter(i=>(i.document??0)===r),this.#r=new Map(n.defaults.map(i=>[i.pointer,i])),this.#i=new Map(n.spellings.map(({pointer:i,text:o})=>[i,o])),this.#t.clear();for(let i of this.problems)for(let o of ue(i.pointer)){let s=this.#t.get(o);s?s.push(i):this.#t.set(o,[i])}}shape(e){let n=this.#e?.description.shapes[e];if(!n)throw new Error(`The model's description has no shape ${e}.`);return n}problemsWithin(e){return this.#t.get(e)??[]}defaultAt(e){return this.#r.get(e)}spellingAt(e){return this.#i.get(e)}current(e){return C(this.session.inspection.value,e.pointer)}set(e,n){return this.patch([Z(this.session.inspection.value,e,n)])}retype(e,n){let r=this.current(e)===""?[{op:"replace",path:e.pointer,value:null}]:[],i=o=>[Z(o,e,n)];this.session.retype({place:e.pointer,patchesFor:i,atStart:r,value:n})||(this.typing=void 0)}unset(e,n){return this.current(e)===void 0||this.patch([{op:"remove",path:e.pointer}],n)}patch(e,n){return this.session.patch(e,n)}unwrittenProblems(){return this.#o(),[...this.layout.maps.values()].flatMap(e=>e.problems())}reveal({pointer:e,document:n=0}){let{session:r}=this,i=Number(/^\/items\/(\d+)/.exec(e)?.[1]??0);(n!==r.document||r.shown.list&&i!==r.item)&&r.show(n,i),this.#o(),this.layout.reveal(e),this.focus(...ue(e))}focus(...e){let n=r=>[`[name="${r}"]`,`[data-pointer="${r}"]`];this.focusNext=e.map(r=>CSS.escape(r)).flatMap(n),this.listener.redraw()}#o(){let{loads:e,outsideChanges:n}=this.session;e!==this.#n.loads&&(this.layout=new me,this.focused=void 0),n!==this.#n.outsideChanges&&(this.typing=void 0,this.layout.followText()),this.#n={loads:e,outsideChanges:n}}};import{reportToForm as Vn}from"./slim.js";var Qe="M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5Z",rn={valid:`${Qe}M5.4 8.2l1.8 1.8 3.4-3.8`,error:`${Qe}M5.9 5.9l4.2 4.2m0-4.2-4.2 4.2`,warning:"M8 2 1.6 13.5h12.8ZM8 6.5v3m0 2v.01",add:"M8 3.5v9M3.5 8h9",remove:"m4.5 4.5 7 7m0-7-7 7",chevron:"m6 4 4 4-4 4",undo:"M5.5 3 2.5 6l3 3M2.5 6h7a3.5 3.5 0 0 1 0 7H7",redo:"m10.5 3 3 3-3 3m3-3h-7a3.5 3.5 0 0 0 0 7H9",copy:"M5.5 5.5h8v8h-8ZM10.5 3.5v-1h-8v8h1",open:"M8 10.5v-8M4.75 5.5 8 2.25l3.25 3.25M2.5 10.5v3h11v-3",link:"m6.5 9.5 3-3M7 4.5l1-1a3.2 3.2 0 0 1 4.5 4.5l-1 1M9 11.5l-1 1A3.2 3.2 0 0 1 3.5 8l1-1",theme:`${Qe}v12.5M8 5l2.3-2.3M8 8.5l4.2-4.2M8 12l5.8-5.8`,download:"M8 2.5v8M4.75 7.5 8 10.75l3.25-3.25M2.5 13.5h11"};function v(t){return p`<svg class="icon ${t}" viewBox="0 0 16 16" aria-hidden="true"><path d=${rn[t]} /></svg>`}function q(t,e=d){return p`
    <div class="problem ${t.severity}">
      ${v(t.severity)}
      <div>
        <span class="unseen">${t.severity}: </span><span class="message">${t.message}</span>
        <span class="help">${t.help}</span>
        ${e}
      </div>
    </div>`}function Q(t){return t.map(e=>q(e,p`<code>${Y(e.pointer)}</code>`))}function ee(t,e){return t.fix?p`<button type="button" class="fix" @click=${e}>${t.fix.title}</button>`:d}function W(t,e){return`${t.toLocaleString("en")} ${e}${t===1?"":"s"}`}function _(t){return t.some(e=>e.severity==="error")?"error":t[0]?.severity}function Se(t){return["error","warning"].map(e=>({severity:e,amount:t.filter(n=>n.severity===e).length})).filter(({amount:e})=>e>0).map(({severity:e,amount:n})=>W(n,e)).join(", ")}function fe(t){let e=t.field?.name??"";return/[^s]s$/.test(e)?e.replace(/ies$/,"ys").replace(/(?<=ss|tus|ias|x|ch)es$|s$/,""):t.type.kind==="map"?"entry":"item"}function Te(t,e){return t.locked?d:p`<button type="button" class="link" data-add=${t.pointer} @click=${e}>${v("add")}Add ${fe(t)}</button>`}function J(t,e,n=()=>t.unset(e),r=M(e)){if(e.locked||!e.parent)return d;let{pointer:i}=e.parent;return p`<button type="button" class="icon-button" title="Remove" aria-label="Remove ${r}" @click=${()=>{n(),t.focus(e.pointer,i),t.focusNext.unshift(`[data-add="${CSS.escape(i)}"]`)}}>${v("remove")}</button>`}var j={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},te=t=>(...e)=>({_$litDirective$:t,values:e}),U=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,n,r){this._$Ct=e,this._$AM=n,this._$Ci=r}_$AS(e,n){return this.update(e,n)}update(e,n){return this.render(...n)}};var{I:on}=ct,ft=t=>t;var yt=t=>t.strings===void 0,gt=()=>document.createComment(""),ne=(t,e,n)=>{let r=t._$AA.parentNode,i=e===void 0?t._$AB:e._$AA;if(n===void 0){let o=r.insertBefore(gt(),i),s=r.insertBefore(gt(),i);n=new on(o,s,t,t.options)}else{let o=n._$AB.nextSibling,s=n._$AM,a=s!==t;if(a){let l;n._$AQ?.(t),n._$AM=t,n._$AP!==void 0&&(l=t._$AU)!==s._$AU&&n._$AP(l)}if(o!==i||a){let l=n._$AA;for(;l!==o;){let u=ft(l).nextSibling;ft(r).insertBefore(l,i),l=u}}}return n},H=(t,e,n=t)=>(t._$AI(e,n),t),sn={},Re=(t,e=sn)=>t._$AH=e,bt=t=>t._$AH,Me=t=>{t._$AR(),t._$AA.remove()};var F=te(class extends U{constructor(t){if(super(t),t.type!==j.PROPERTY&&t.type!==j.ATTRIBUTE&&t.type!==j.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!yt(t))throw Error("`live` bindings can only contain a single expression")}render(t){return t}update(t,[e]){if(e===A||e===d)return e;let n=t.element,r=t.name;if(t.type===j.PROPERTY){if(e===n[r])return A}else if(t.type===j.BOOLEAN_ATTRIBUTE){if(!!e===n.hasAttribute(r))return A}else if(t.type===j.ATTRIBUTE&&n.getAttribute(r)===e+"")return A;return Re(t),e}});var an={},z=te(class extends U{constructor(){super(...arguments),this.ot=an}render(t,e){return e()}update(t,[e,n]){if(Array.isArray(e)){if(Array.isArray(this.ot)&&this.ot.length===e.length&&e.every((r,i)=>r===this.ot[i]))return A}else if(this.ot===e)return A;return this.ot=Array.isArray(e)?Array.from(e):e,this.render(e,n)}});var ye="help";function vt(t){return p`<div class="help-bar" id=${ye} role="note" tabindex="0">${z([{}],()=>ln(t))}</div>`}function ln(t){let e=t.focused===void 0?void 0:t.slots.get(t.focused),n=e&&he(e),i=(e?.type.kind==="enum"&&!e.secret?e.type.choices:[]).find(({value:o})=>o===e?.value);return n?p`
        <code>${n.name}</code> <span class="muted">${pn(t,n)}</span>
        <p>${n.help} ${i?.help?`${i.value}: ${i.help}`:d}</p>`:p`<span class="muted">${t.shape(0).help||"Help for a field appears here."}</span>`}function ge(t,e){switch(e.kind){case"object":return t.shape(e.shape).name;case"list":case"map":return e.item.kind==="any"?e.kind:`${e.kind} of ${ge(t,e.item)}`;case"union":return e.members.map(n=>ge(t,n)).join(" or ");case"enum":return"choice";default:return e.kind}}function pn(t,{type:e,required:n,readOnly:r,unit:i,min:o,max:s,deprecated:a}){return[ge(t,e),i,o!==void 0&&`at least ${o}`,s!==void 0&&`at most ${s}`,n&&"required",r&&"set by the system",a!==void 0&&"deprecated"].filter(Boolean).join(" \xB7 ")}var et="[secret]";function be(t){try{let e=JSON.stringify(t,null,2);return e.includes(mt)?xt(t):e.split(`
`)}catch{return xt(t)}}function xt(t){let e=[],n=(r,i,o,s)=>{if(typeof r!="object"||r===null||O(r)){e.push(o+dn(r)+s);return}let a=Array.isArray(r),[l,u]=a?"[]":"{}",h=Object.entries(r);if(h.length===0){e.push(o+l+u+s);return}e.push(o+l);let m=`${i}  `;h.forEach(([f,c],y)=>{n(c,m,a?m:`${m}${JSON.stringify(f)}: `,y<h.length-1?",":"")}),e.push(i+u+s)};return n(t,"","",""),e}function Ee(t){return be(t).map(e=>e.trimStart()).join("")}function dn(t){return typeof t=="bigint"?String(t):JSON.stringify(O(t)?et:t)}function ve(t){return`notes${t.replace(/\s/g,"_")}`}function G(t,e=!1){return e?et:typeof t=="string"?t:Ee(t)}function re(t,e){let n=w(e.value)?t.defaultAt(e.pointer):void 0;return n&&(typeof n.value=="boolean"||!R(n.value))?n:void 0}function E(t,e,n=t.problemsWithin(e.pointer)){let r=re(t,e);return n.length===0&&!r&&!k(e.value)?d:p`
    <div class="notes" id=${ve(e.pointer)}>
      ${n.map(i=>cn(t,e,i))}
      ${r?un(t,e,r):d}
      ${k(e.value)?p`<p class="muted">Not yet known, so it is not checked.</p>`:d}
    </div>`}function N(t,e){let n=t.problemsWithin(e.pointer).filter(r=>r.pointer===e.pointer);return E(t,e,n)}function cn(t,e,n){let r=()=>{t.session.fix(n),t.focus(e.pointer,e.parent?.pointer??"")};return q(n,t.session.readonly?d:ee(n,r))}function un(t,e,{value:n,reason:r}){let i=()=>{t.set(e,n),t.focus(e.pointer)},o=p`<button type="button" class="link" aria-label="Write default for ${M(e)}" @click=${i}>Write default</button>`;return p`
    <p class="default muted">
      ${P(e)?p`Default <code>${G(n,e.secret)}</code>:`:d} ${r} ${e.locked?d:o}
    </p>`}function D(t,e,n,r){t.slots.set(e.pointer,e);let i=wt(e.type);return i&&!e.secret&&Ae(e)?mn(t,e,n,i,r):hn(t,e,n,r)}function Ae({type:t,value:e}){return!B(t)&&(w(e)||typeof e!="object")}function wt(t){return t.kind==="boolean"?[!0,!1]:t.kind==="enum"?t.choices.map(({value:e})=>e).filter(e=>e!==""):void 0}function mn(t,e,n,r,i){let{value:o,pointer:s}=e,a=w(o)||o==="",l=a||r.includes(o)?r:[o,...r],u=re(t,e),h=f=>{let c=l[f.target.selectedIndex-1];c!==void 0?t.set(e,c):e.field?t.unset(e):t.set(e,null)},m=f=>p`
    <option value=${G(f)} .selected=${F(f===o)}>${k(f)?"Not yet known":G(f)}</option>`;return p`
    <select name=${s} id="control${s}" class=${a?"unset":d} ?disabled=${e.locked}
      aria-label=${n} aria-describedby=${tt(e)} aria-required=${e.field?.required?"true":d}
      data-severity=${_(t.problemsWithin(s))??d} @change=${h}>
      <option value="" .selected=${F(a)}>${u?`${G(u.value)} (default)`:i?`${i}: not set`:"not set"}</option>
      ${l.map(m)}
    </select>`}function hn(t,e,n,r){let{pointer:i,secret:o}=e,s=fn(t,e),a=re(t,e),l=k(e.value)?"Not yet known":a?G(a.value,o):r??d,u=_(t.problemsWithin(i))??d,h=e.field?.required?"true":d,m=b=>gn(t,e,b.target.value),f=()=>yn(t,e),c=/[\r\n]/.test(s);(c||he(e)?.multiline)&&t.layout.multiline.add(i);let y=e.locked||!Ae(e)||o&&c||s.includes("\r");return t.layout.multiline.has(i)&&!o?p`
      <textarea name=${i} id="control${i}" rows=${Math.min(8,s.split(`
`).length)} ?readonly=${y}
        aria-label=${n} aria-describedby=${tt(e)} aria-required=${h} data-severity=${u}
        placeholder=${l} .value=${F(s)} @input=${m} @blur=${f}></textarea>`:p`
    <input name=${i} id="control${i}" type=${o?"password":"text"} ?readonly=${y}
      autocomplete=${o?"new-password":d}
      aria-label=${n} aria-describedby=${tt(e)} aria-required=${h} data-severity=${u}
      placeholder=${l} .value=${F(s)} @input=${m} @blur=${f} />`}function tt({pointer:t}){return`${ve(t)} ${ye}`}function fn(t,{pointer:e,value:n,secret:r}){return t.typing?.pointer===e?t.typing.text:w(n)||k(n)?"":t.spellingAt(e)??G(n,r&&typeof n=="object")}function gn(t,e,n){t.typing={pointer:e.pointer,text:n},t.session.pace(()=>t.retype(e,X(e.type,n)))}function yn(t,e){if(t.session.pacer.flush(),t.typing?.pointer!==e.pointer)return;let n=t.typing.text==="";t.typing=void 0,n&&e.field&&t.unset(e,e.pointer),t.listener.redraw()}function X(t,e){let n=wt(t)?.find(i=>String(i)===e);if(n!==void 0)return n;if(t.kind!=="integer"&&t.kind!=="number")return e;if(e.trim()==="")return null;let r=e.trim().replace(/^(-?)\./,"$10.").replace(/^(-?\d+)\.$/,"$1");return/^-?(0|[1-9]\d*)(\.\d+)?(e[-+]?\d+)?$/i.test(r)?{$number:r}:e}var $t=(t,e,n)=>{let r=new Map;for(let i=e;i<=n;i++)r.set(t[i],i);return r},ie=te(class extends U{constructor(t){if(super(t),t.type!==j.CHILD)throw Error("repeat() can only be used in text expressions")}dt(t,e,n){let r;n===void 0?n=e:e!==void 0&&(r=e);let i=[],o=[],s=0;for(let a of t)i[s]=r?r(a,s):s,o[s]=n(a,s),s++;return{values:o,keys:i}}render(t,e,n){return this.dt(t,e,n).values}update(t,[e,n,r]){let i=bt(t),{values:o,keys:s}=this.dt(e,n,r);if(!Array.isArray(i))return this.ut=s,o;let a=this.ut??=[],l=[],u,h,m=0,f=i.length-1,c=0,y=o.length-1;for(;m<=f&&c<=y;)if(i[m]===null)m++;else if(i[f]===null)f--;else if(a[m]===s[c])l[c]=H(i[m],o[c]),m++,c++;else if(a[f]===s[y])l[y]=H(i[f],o[y]),f--,y--;else if(a[m]===s[y])l[y]=H(i[m],o[y]),ne(t,l[y+1],i[m]),m++,y--;else if(a[f]===s[c])l[c]=H(i[f],o[c]),ne(t,i[m],i[f]),f--,c++;else if(u===void 0&&(u=$t(s,c,y),h=$t(a,m,f)),u.has(a[m]))if(u.has(a[f])){let b=h.get(s[c]),g=b!==void 0?i[b]:null;if(g===null){let x=ne(t,i[m]);H(x,o[c]),l[c]=x}else l[c]=H(g,o[c]),ne(t,i[m],g),i[b]=null;c++}else Me(i[f]),f--;else Me(i[m]),m++;for(;c<=y;){let b=ne(t,l[y+1]);H(b,o[c]),l[c++]=b}for(;m<=f;){let b=i[m++];b!==null&&Me(b)}return this.ut=s,Re(t,l),A}});var oe=10,bn=6,vn=30;function Pe(t,e,n,r){let{expanded:i,pinned:o}=t.layout;if(i.has(e.pointer))return n;let s=0;return n.filter((a,l)=>{let u=r(a);return u===void 0?!0:((l<bn||n.length<=oe||t.problemsWithin(u).length>0&&s++<vn)&&o.add(u),o.has(u))})}function Fe(t,e,n,r){let i=()=>{t.layout.expanded.add(e.pointer),t.focus(e.pointer)};return p`
    <div class="collection-foot">
      ${n}
      ${r>0?p`<button type="button" class="link" @click=${i}>Show ${r} more</button>`:d}
    </div>`}function Oe(t){return e=>{let{target:n}=e;e.key!=="Enter"||e.isComposing||e.defaultPrevented||!(n instanceof HTMLInputElement)||n.readOnly||!n.closest(".row")||(e.preventDefault(),t())}}function kt(t){return t.flatMap((e,n)=>{let r=e.field?.alternative&&t.find(({key:i})=>i===e.field?.alternative);return r?t.indexOf(r)>n?[[e,r]]:[]:[[e]]})}function St(t,e,n){let r=[e,n];if(r.every(({value:c})=>!R(c)))return r.map(c=>K(t,c));let{chosen:i}=t.layout,o=r.find(({value:c})=>!R(c))??r.find(({pointer:c})=>i.has(c))??r.find(({value:c})=>!w(c))??e,s=o===e?n:e;i.add(o.pointer),i.delete(s.pointer);let a=()=>{i.add(s.pointer),i.delete(o.pointer);let c=[];t.current(o)!==void 0&&(t.current(s)!==void 0&&c.push({op:"remove",path:s.pointer}),c.push({op:"move",from:o.pointer,path:s.pointer})),t.patch(c)},l=xn(M(e),M(n)),u=l||"amount",h=c=>p`<option .selected=${F(c===o)}>${M(c).slice(l.length).toLowerCase()}</option>`,m=p`<select class="picker" aria-label="Kind of ${u}" ?disabled=${o.locked} @change=${a}>${r.map(h)}</select>`,f=r.flatMap(({pointer:c})=>t.problemsWithin(c));return se(o,u,[D(t,o,u),m],E(t,o,f))}function xn(t,e){let n=t.replace(/[A-Z]?[a-z]*$/,"");return e.startsWith(n)?n:""}var wn=4,$n=8,kn=50;function De(t,e,n){let{layout:r}=t,i=kt(n.fields.map(g=>L(e,g.name,g.type,g))),o=r.expanded.has(e.pointer),s=i.length<=wn,a=g=>r.pinned.has(g.pointer)||!r.underMore.has(g.pointer)&&(s||Sn(t,g)),l=i.filter(g=>g.some(a));l.length===0&&!o&&(l=i);let u=i.filter(g=>!l.includes(g));for(let{pointer:g}of l.flat())r.pinned.add(g);for(let{pointer:g}of o?u.flat():[])r.underMore.add(g);let h=n.fields.some(g=>g.primary),m=i.flatMap(([{type:g,value:x}])=>g.kind==="map"?Object.keys(x??{}):[]),f=([g,x])=>{let de=h&&!g.field?.primary&&g.type.kind==="map"&&m.length>$n;return x?St(t,g,x):K(t,g,void 0,{folded:de})},c=g=>ie(g,([x])=>x.pointer,f),b=p`
    <button type="button" class="fold more" aria-expanded=${o} @click=${()=>{r.expanded.delete(e.pointer)||r.expanded.add(e.pointer);for(let{pointer:g}of u.flat())r.underMore.delete(g);t.listener.redraw()}}>
      ${v("chevron")}${W(u.length,"more field")}
    </button>`;return p`
    ${nt(t,e,n)}
    ${c(l.sort(([g],[x])=>Tt(g)-Tt(x)))}
    ${u.length>0?b:d}
    ${o?c(u):d}`}function nt(t,e,n){return(T(e.value)?Object.keys(e.value):[]).filter(i=>!n.fields.some(o=>o.name===i)).slice(0,kn).map(i=>{let o=L(e,i,{kind:"string"});return se(o,i,[D(t,{...o,locked:!0},i),J(t,o)],E(t,o))})}function Sn(t,e){let{field:n,value:r,pointer:i,parent:o}=e;if(n?.primary||n?.required||t.problemsWithin(i).length>0)return!0;if(n?.readOnly&&!o?.locked)return!o?.parent&&typeof r=="object"&&!R(r);let s=re(t,e)?.value;return r===!1||!R(r)||typeof s!="object"&&!R(s)}function Tt({field:t}){return t?.primary||t?.required?0:t?.readOnly?2:1}function Ce(t){return(t.clipboardData?.getData("text/plain")??"").split(/[\r\n]+/).map(n=>n.trim()).filter(Boolean)}function Le(t){let[,e=t,n,r]=/^(.+?)(=|: +)(.*)$/.exec(t)??[],i=o=>o.trim().replace(/^(["'])([^\\]*)\1$/,"$2");return n==="="?[e,r]:[i(e),r&&i(r)]}function Rt(t){return t.match(/\w+/g)??[]}function rt(t,e){let n=Array.from(t.matchAll(/(\W*)(\w+)/g),([,o="",s=""])=>({separator:o,field:s})),r=[],i=e;return n.forEach(({separator:o,field:s},a)=>{if(!i.startsWith(o))return;i=i.slice(o.length);let l=n.slice(a+1).map(h=>i.indexOf(h.separator)),u=Math.min(i.length,...l.filter(h=>h>=0));u>0&&r.push([s,i.slice(0,u)]),i=i.slice(u)}),r}var Mt={kind:"any"},Tn=[{kind:"string"},{kind:"number"},{kind:"boolean"},{kind:"list",item:Mt},{kind:"map",item:Mt}];function ae(t,e){let n=Et(e.type),r=n.length>1?Rn(t,e,n):n[0];if(!r||r===e.type)return{slot:e,picker:d};let i=s=>{let a=n[s.target.selectedIndex]??r;t.layout.members.set(e.pointer,a),t.layout.open.set(e.pointer,!0);let l=t.current(e);w(l)||t.set(e,Mn(t,l,a)),t.focusNext=[`[data-type-of="${CSS.escape(e.pointer)}"]`],t.listener.redraw()},o=p`
    <select class="picker" data-type-of=${e.pointer} aria-label="Type of ${M(e)}" ?disabled=${e.locked} @change=${i}>
      ${n.map(s=>p`<option .selected=${F(s===r)}>${ge(t,s)}</option>`)}
    </select>`;return{slot:{...e,type:r},picker:o}}function Et(t){return t.kind==="any"||t.kind==="unchecked"?Tn:t.kind==="union"?t.members.flatMap(Et):[t]}function Rn(t,{pointer:e,value:n},r){let i=r.find(a=>a===t.layout.members.get(e)),o=w(n)||k(n)||t.typing?.pointer===e,s=i??r[0];if(s){if(!o&&!(i&&!B(i)&&_e(t,i,n)>0))for(let a of r)_e(t,a,n)>_e(t,s,n)&&(s=a);return t.layout.members.set(e,s),s}}function _e(t,e,n){switch(e.kind){case"enum":return e.choices.some(r=>r.value===n)?2:0;case"integer":case"number":return+(typeof n=="number"||typeof n=="bigint");case"quantity":return+(typeof n=="number"||typeof n=="string");case"list":return Number(Array.isArray(n));case"map":return Number(T(n));case"object":{if(!T(n))return 0;let{fields:r}=t.shape(e.shape),i=Object.keys(n),o=i.filter(a=>r.some(l=>l.name===a));return At(t,e).some(([a,l])=>(S(n,a)??l)!==l)?.1:(o.length+1)/(i.length+1)}default:return+(typeof n===e.kind)}}function At(t,e){return(e.kind==="object"?t.shape(e.shape).fields:[]).flatMap(({name:r,type:i})=>{let[o,s]=i.kind==="enum"?i.choices:[];return o&&!s?[[r,o.value]]:[]})}function Mn(t,e,n){let r=typeof e!="object";switch(n.kind){case"object":{let i=t.shape(n.shape).fields.map(({name:o})=>[o,S(e,o)]);return Object.fromEntries([...i.filter(([,o])=>o!==void 0),...At(t,n)])}case"map":return T(e)?e:{};case"list":return Array.isArray(e)?e:e===""?[]:[e];case"boolean":return String(e)==="true";case"integer":case"number":return r&&/^-?(0|[1-9]\d*)(\.\d+)?$/.test(String(e))?{$number:String(e)}:0;case"enum":return _e(t,n,e)>0?e:n.choices[0]?.value??"";default:return r?String(e):""}}var En=4,An=["string","quantity","integer","number","boolean","enum"];function Pt(t,e,n){let r=Array.isArray(e.value)?e.value:[],{blankItem:i}=t.layout;i.get(e.pointer)!==r.length&&i.delete(e.pointer);let o=Array.from({length:r.length+Number(i.has(e.pointer))},(m,f)=>f),s=Pe(t,e,o,m=>$(e.pointer,m)),a=n.kind==="object"?Fn(t.shape(n.shape),r):void 0,l=o.length>=(e.field?.maxItems??Number.POSITIVE_INFINITY),u=m=>Dn(t,e,L(e,m,n),a,r.length>oe),h=a?.columns.map(On);return p`
    <div class="rows ${a?.shape.shorthand?"keyed":""}" @keydown=${Oe(()=>l||Ft(t,e))}>
      ${h?p`<div class="row-head ${e.locked?"":"removable"}" aria-hidden="true">${h}</div>`:d}
      ${ie(s,m=>m,u)}
    </div>
    ${Fe(t,e,l?d:it(t,e),o.length-s.length)}`}function it(t,e){return Te(e,()=>Ft(t,e))}function Ft(t,e){t.session.pacer.flush();let n=Pn(t,e).length,r=$(e.pointer,n);t.layout.blankItem.set(e.pointer,n),t.layout.reveal(r),t.focus(r)}function Pn(t,e){let n=t.current(e);return Array.isArray(n)?n:[]}function Fn(t,e){let{fields:n,shorthand:r}=t,i=({type:a,multiline:l,alternative:u})=>An.includes(a.kind)&&!l&&!u;if(n.length===0||n.length>En||!n.every(i))return;if(!r)return{shape:t,columns:n};let o=Rt(r),s=({name:a,type:l})=>!o.includes(a)&&l.kind!=="enum"&&e.every(u=>S(u,a)===void 0);return{shape:t,columns:n.filter(a=>a.required||!s(a))}}function On({name:t,unit:e,type:n}){let r=e&&!e.startsWith(t)?`${t} (${e})`:t;return p`<span class=${n.kind==="enum"?"menu":d} title=${r}>${r}</span>`}function Dn(t,e,n,r,i){let o=`${fe(e)} ${Number(n.key)+1}`,a=J(t,n,()=>{t.layout.blankItem.delete(e.pointer),t.unset(n)},o),{slot:l,picker:u}=ae(t,n);if(P(l)&&!r)return e.field?.maxItems!==1||n.key!==0||u!==d?K(t,n,o,{actions:a,folded:i}):p`<div class="controls only" data-pointer=${n.pointer}><div>${N(t,l)}${xe(t,l)}</div>${a}</div>`;let h=c=>Cn(t,e,l,r,c),m=(c,y)=>p`
    <div class="row" data-pointer=${n.pointer} @paste=${h}><div class="controls">${c}${a}</div>${y}</div>`;if(!r||!P(l))return m([u,D(t,l,o)],E(t,l));let f=r.columns.map(c=>L(l,c.name,c.type,c));return m(f.map(c=>D(t,c,`${o} ${c.key}`,String(c.key))),[N(t,l),r.shape.fields.map(c=>E(t,L(l,c.name,c.type,c))),nt(t,l,r.shape)])}function Cn(t,e,n,r,i){let o=Ce(i),s=i.target;if(!(s instanceof HTMLInputElement)||s.readOnly||n.secret||s.previousElementSibling?.matches("[name]"))return;let a=r&&(r.shape.shorthand??r.columns[0]?.name),l=b=>{if(!a)return X(n.type,b);let g=x=>r.shape.fields.find(de=>de.name===x)?.type??n.type;return Object.fromEntries(rt(a,b).map(([x,de])=>[x,X(g(x),de)]))},u=b=>a!==void 0&&rt(a,b).length>1;if(o.length<2&&!o.some(u))return;i.preventDefault();let h=o.map(l),m=t.current(n),f=R(m)||s.selectionStart===0&&s.selectionEnd===s.value.length,c=Number(n.key)+(f?0:1),y=h.map((b,g)=>$(e.pointer,c+g));t.typing=void 0;for(let b of y.slice(0,oe))t.layout.pinned.add(b);if(w(t.current(e)))t.set(e,h);else{let b=g=>g===0&&f&&m!==void 0?"replace":"add";t.patch(h.map((g,x)=>({op:b(x),path:$(e.pointer,c+x),value:g})))}}var Ot=0,Je=class{constructor(e){this.rows=[];this.#n=!1;this.#e=e}#e;#n;get hasUnwritten(){return this.rows.some(e=>e.key===void 0)}pointerOf(e){if(e.key!==void 0)return e.place?.key!==e.key&&(e.place={key:e.key,pointer:$(this.#e,e.key)}),e.place.pointer}append(){let e={id:Ot++};return this.rows.push(e),e}delete(e){this.rows=this.rows.filter(n=>n!==e)}followText(){this.rows=this.rows.filter(e=>e.key!==void 0);for(let e of this.rows)Object.assign(e,{settledKey:e.key,takenKey:void 0});this.#n=!1}match(e){if(e.length===this.rows.length&&e.every((s,a)=>this.rows[a]?.key===s)){this.#n=!0;return}let n=new Map(this.rows.map(s=>[s.key,s])),r=new Set(e),i=s=>n.get(s)??{id:Ot++,key:s,settledKey:s},o=this.rows.filter(({key:s})=>s===void 0||this.#n&&r.has(s));this.rows=this.#n?[...o,...e.filter(s=>!n.has(s)).map(i)]:[...e.map(i),...o],this.#n=!0}problemOf({key:e,takenKey:n,held:r}){if(n!==void 0)return{code:"editor/duplicate-key",severity:"error",message:`duplicate key: another row already has ${JSON.stringify(n)}`,help:"Choose another key, or remove one of the two rows. This key is not written until then.",pointer:$(this.#e,n)};if(!(e!==void 0||!r))return{code:"editor/missing-key",severity:"error",message:"a new row has a value but no key",pointer:this.#e}}problems(){return this.rows.flatMap(e=>this.problemOf(e)??[])}};var we=class{#e;#n;constructor(e,n){this.#e=e,this.#n=n,this.itemType="item"in n.type?n.type.item:n.type,this.rows=e.layout.maps.get(n.pointer)??new Je(n.pointer),e.layout.maps.set(n.pointer,this.rows)}slot(e){return L(this.#n,e,this.itemType)}add(){let e=this.#e,n=this.rows.rows.find(r=>r.key===void 0&&!this.rows.problemOf(r))??this.rows.append();e.layout.open.set(this.#n.pointer,!0),e.focusNext=[`[data-row="${n.id}"]`],e.listener.redraw()}rename(e,n){let r=e.takenKey!==void 0,i=n!==e.key&&this.#t(n);e.takenKey=i?n:void 0,this.#r(e,i||n===""&&e.settledKey===void 0?e.settledKey:n),(i||r)&&this.#e.listener.changed(),this.#e.listener.redraw()}settle(e){e.settledKey=e.key;for(let n of this.rows.rows)n.takenKey!==void 0&&!this.#t(n.takenKey)&&(this.rename(n,n.takenKey),n.settledKey=n.key)}hold(e,n){e.held=n,this.#e.listener.changed(),this.#e.listener.redraw()}remove(e){e.key!==void 0&&!this.#e.unset(this.slot(e.key))||(this.rows.delete(e),this.rows.problemOf(e)&&this.#e.listener.changed(),this.settle(e))}paste(e,n){let r=this.#e;this.settle(e);let i=new Map;n.map(Le).forEach(([o,s=""],a)=>{let l=a===0&&e.key===void 0?e:this.rows.append(),u=this.#t(o)||i.has(o);Object.assign(l,u?{takenKey:o,held:s}:{key:o,settledKey:o,takenKey:void 0}),u||i.set(o,X(this.itemType,s)),a<oe&&r.layout.pinned.add($(this.#n.pointer,o))}),r.current(this.#n)?r.patch(Array.from(i,([o,s])=>({op:"add",path:this.slot(o).pointer,value:s}))):r.set(this.#n,Object.fromEntries(i)),i.size===0&&r.listener.changed()}#t(e){return S(this.#e.current(this.#n),e)!==void 0}#r(e,n){if(n===e.key)return;let r=this.#e,{id:i,settledKey:o}=e,s=this.slot(n??""),a=l=>n===o?[]:o===void 0?[Z(l,s,this.#i(e))]:[{op:"move",from:this.slot(o).pointer,path:s.pointer}];r.session.retype({place:`row ${i} ${o}`,patchesFor:a})&&(e.key=n,n!==void 0&&(r.layout.pinned.add(s.pointer),r.focused=s.pointer))}#i({held:e=""}){let{kind:n}=this.itemType;return n==="list"?[]:n==="object"||n==="map"?{}:X(this.itemType,e)}};var Ln=30;function Dt(t,e,n){let r=new we(t,e);r.rows.match(Object.keys(e.value??{}));let{rows:i}=r.rows,o=Pe(t,e,i,a=>r.rows.pointerOf(a)),s=a=>{let l=r.rows.pointerOf(a),u=S(e.value,a.key??""),h=n.kind==="string"&&typeof u=="string"&&l!==void 0&&l!==t.focused&&a.takenKey===void 0&&t.problemsWithin(l).length===0;return z(h?[l,u,e.secret,e.locked]:[{}],()=>_n(t,e,r,a))};return p`
    <div class="rows ${o.length>Ln?"many":""}" @keydown=${Oe(()=>r.add())}>${ie(o,a=>a.id,s)}</div>
    ${Fe(t,e,ot(t,e),i.length-o.length)}`}function ot(t,e){return Te(e,()=>new we(t,e).add())}function _n(t,e,n,r){let i=fe(e),o=n.slot(r.key??"");t.slots.set(o.pointer,o);let s=J(t,o,()=>n.remove(r),`${i} ${r.takenKey??r.key??""}`.trim()),a=n.rows.problemOf(r),{value:l,below:u}=r.key===void 0?jn(n,r,i):Jn(t,o,i);return p`
    <div class="row entry" data-pointer=${r.key===void 0?d:o.pointer}>
      <div class="controls">${Nn(t,o,n,r,i)}${l}${s}</div>
      ${a?p`<div class="notes" id="row${r.id}">${q(a)}</div>`:d}
      ${u}
    </div>`}function Jn(t,e,n){let{slot:r,picker:i}=ae(t,e);return P(r)?{value:i,below:p`<div class="group-body">${N(t,r)}${xe(t,r)}</div>`}:{value:[i,D(t,r,`${n} ${r.key} value`)],below:E(t,r)}}function jn(t,e,n){let{secret:r,type:i}=t.slot(""),o=a=>t.hold(e,a.target.value),s=p`
    <input type=${r?"password":"text"} aria-label="New ${n} value" placeholder="value"
      .value=${F(e.held??"")} @input=${o} />`;return{value:B(i)?d:s,below:d}}function Nn(t,e,n,r,i){let o=r.key===void 0?[]:t.problemsWithin(e.pointer).filter(h=>In(t,h)),s=r.takenKey===void 0?_(o):"error",a=h=>{let{value:m}=h.target;r.key===void 0?n.rename(r,m):t.session.pace(()=>n.rename(r,m))},l=()=>{t.session.pacer.flush(),n.settle(r)},u=h=>{let m=Ce(h);!(m.length>1||m.some(c=>Le(c)[1]!==void 0))||e.locked||B(e.type)||(h.preventDefault(),n.paste(r,m))};return p`
    <input class="key" data-row=${r.id} aria-label="${i} key" placeholder="key" title=${r.key??d} ?readonly=${e.locked}
      aria-describedby="row${r.id} ${ve(e.pointer)} ${ye}" aria-invalid=${s==="error"?"true":d}
      data-severity=${s??d} .value=${F(r.takenKey??r.key??"")}
      @input=${a} @blur=${l} @paste=${u} />`}function In({session:t},{range:e}){return e!==void 0&&t.text[e.end.offset]===":"}function K(t,e,n=M(e),r={}){let{slot:i,picker:o}=ae(t,e);if(t.slots.set(i.pointer,i),!P(i)){let s=r.actions??(Ae(i)?d:J(t,i));return se(i,n,[o,D(t,i,n),Bn(i),s],E(t,i))}if(Kn(t,i)){let s=i.type.kind==="list"?it(t,i):ot(t,i),a=i.locked?p`<span class="muted">none</span>`:s;return se(i,n,[o,a,r.actions],E(t,i))}return Un(t,i,n,{...r,actions:[o,r.actions]})}function se(t,e,n,r){return p`
    <div class="field" data-pointer=${t.pointer}>
      <label for=${P(t)?d:`control${t.pointer}`} title=${e}>${Lt(e)}${Ct(t)}</label>
      <div class="controls">${n}</div>
      ${r}
    </div>`}function Bn({field:t}){return t?.unit?p`<span class="unit muted">${t.unit}</span>`:d}function xe(t,e){let{type:n}=e;return n.kind==="object"?De(t,e,t.shape(n.shape)):n.kind==="list"?Pt(t,e,n.item):n.kind==="map"?Dt(t,e,n.item):d}function Un(t,e,n,{actions:r,folded:i=!1}){let{pointer:o,field:s,value:a}=e,l=t.problemsWithin(o),{open:u}=t.layout;!u.has(o)&&Hn(e,i,l.length>0)&&u.set(o,!0);let h=u.get(o)??!1,m=()=>{u.set(o,!h),t.listener.redraw()},f=e.type.kind==="object"?d:p`<span class="count">${Object.keys(a??[]).length}</span>`,c=s&&!s.required&&!s.primary&&e.type.kind==="object"&&a!==void 0;return p`
    <div class="group" role="group" aria-label=${n} data-pointer=${o}>
      <div class="group-head">
        <button type="button" class="fold" aria-expanded=${h} @click=${m}>
          ${v("chevron")}<span>${Lt(n)}${Ct(e)}</span>${f}
          ${s?.readOnly?p`<span class="count">read-only</span>`:d}
          ${!h&&l.length>0?p`<span class="count ${_(l)}">${Se(l)}</span>`:d}
        </button>
        ${r}${c?J(t,e):d}
      </div>
      ${h?p`<div class="group-body">${N(t,e)}${xe(t,e)}</div>`:d}
    </div>`}function Hn({field:t,value:e,parent:n},r,i){return t?.readOnly?!1:i?!0:w(e)?(!w(n?.value)||!n?.parent)&&(!t||t.primary||t.required):!r}function Kn({layout:t},{type:e,value:n,pointer:r}){return e.kind!=="object"&&R(n)&&!t.blankItem.has(r)&&!t.maps.get(r)?.hasUnwritten}function Ct({field:t}){return t?.required?p`<span class="required" aria-hidden="true">*</span>`:d}function Lt(t){return t.length<20?t:t.split(/(?<=[a-z])(?=[A-Z])/).map(e=>p`${e}<wbr />`)}function _t(t){let{session:e}=t,n=ht(e.base,e.subject,e.readonly),i={handleEvent:()=>{e.pacer.flush(),e.burst.end()},capture:!0},o=P(n)?[N(t,n),De(t,n,t.shape(0))]:K(t,n,"document");return p`
    <div class="pane form" part="form">
      <div class="pane-head">
        <span class="title">Form</span><span class="muted name">${e.model.name}</span>
      </div>
      ${e.inspection.readable?d:zn(t)}
      <form class="scroller" aria-label="${e.model.name} form" novalidate autocomplete="off" spellcheck="false" autocapitalize="off"
        tabindex=${e.inspection.readable?d:0}
        @submit=${s=>s.preventDefault()}
        @focusin=${s=>Wn(t,s.target)}
        @focusout=${i} @paste=${i}>
        <fieldset ?disabled=${!e.inspection.readable}>${o}</fieldset>
      </form>
      ${vt(t)}
    </div>`}function Jt(t,e){let n=e.querySelector(".form form");if(!n)return;(t.problems.length>0||n.querySelector('[aria-invalid="true"]'))&&Vn(n,t.problems);let i=t.focusNext.splice(0).map(o=>n.querySelector(o)).find(Boolean);i&&queueMicrotask(()=>qn(i).focus())}function qn(t){return t.querySelector("input, select:enabled, textarea")??t.querySelector("button")??t}function Wn(t,e){let n=e.getAttribute("name")??e.closest("[data-pointer]")?.getAttribute("data-pointer");typeof n!="string"||n===t.focused||(t.focused=n,t.listener.focused(n),t.listener.redraw())}function zn({session:t}){let e=t.inspection.problems.find(n=>n.code.startsWith("syntax/"));return p`
    <p class="notice warning" role="status">
      ${v("warning")}
      <span>
        The text cannot be read${e?.range?` at line ${e.range.start.line}`:""}.
        The form holds its last good state and waits until the text is mended.
        ${e&&!t.readonly?ee(e,()=>t.fix(e)):d}
      </span>
    </p>`}function $e(t){try{return t()}catch(e){return p`<p class="notice error" role="alert">${e instanceof Error?e.message:e}</p>`}}function le(t,e,n,r,i=!1){let o=s=>p`
    <button type="button" aria-pressed=${s===n} ?disabled=${i} @click=${()=>r(s)}>
      ${e[s]}
    </button>`;return p`<div class="segmented" role="group" aria-label=${t}>${Object.keys(e).map(o)}</div>`}var Gn=2500;function je(t,e,n=""){return p`
    <button type="button" class="button ${n}" ?disabled=${!e} @click=${async i=>{let o=i.currentTarget.nextElementSibling;if(o)try{await navigator.clipboard.writeText(e),o.textContent="Copied",setTimeout(()=>o.replaceChildren(),Gn)}catch{o.textContent="This browser refused to copy. Select the text and copy it yourself."}}}>${v("copy")}${t}</button>
    <span class="copy-status" role="status"></span>`}function Ne(t,e,n=""){return ce(t,e)?[]:Array.isArray(t)&&Array.isArray(e)?Xn(t,e,n):!T(t)||!T(e)||O(t)||O(e)?[{pointer:n,before:t,after:e}]:Object.keys({...t,...e}).flatMap(r=>Ne(S(t,r),S(e,r),$(n,r)))}function Xn(t,e,n){let r=0;for(;r<Math.min(t.length,e.length)&&ce(t.at(-1-r),e.at(-1-r));)r++;let[i,o]=[t.slice(0,t.length-r),e.slice(0,e.length-r)],s=Math.max(i.length,o.length);return Array.from({length:s},(a,l)=>Ne(i[l],o[l],$(n,l))).flat()}function Nt(t,e){let n=C(t,"/metadata/name");if(typeof n!="string"||!/^\w/.test(n)||k(n))return{obstacle:"A kubectl command needs the name of the Node that was loaded."};if(!T(e)||It(e))return{obstacle:"A kubectl command cannot carry a secret or a value that is not yet known."};let r=(a,l="")=>`kubectl patch node ${jt(n)}${l} --type merge -p ${jt(Ee(a))}`,{status:i,...o}=e,s=[];return Object.keys(o).length>0&&s.push(r(o)),i!==void 0&&s.push(r({status:i}," --subresource status")),s.length>0?{command:s.join(`
`)}:{obstacle:"There is nothing for kubectl to patch."}}function jt(t){return/^[\w.-]+$/.test(t)?t:`'${t.replaceAll("'",String.raw`'\''`)}'`}function It(t){return O(t)||k(t)?!0:typeof t=="object"&&t!==null&&Object.values(t).some(It)}var st=200;function Ie(t){let[e,n]=[t.loadedSubject,t.maskedSubject??{}],r=Ne(e??{},n);return r.length===0?p`<p class="empty">No value has changed since this document was loaded.</p>`:p`
    <div class="changes">
      ${r.slice(0,st).map(Yn)}
      ${r.length>st?p`<p class="muted">And ${W(r.length-st,"more change")}.</p>`:d}
      ${e===void 0?d:Zn(t.model,e,n)}
    </div>`}function Yn({pointer:t,before:e,after:n}){let r=(i,o)=>be(o).map(s=>`${i} ${s}`).join(`
`);return p`
    <div class="change">
      <code>${Y(t)||"The whole document"}</code>
      ${e===void 0?d:p`<del>${r("-",e)}</del>`}
      ${n===void 0?d:p`<ins>${r("+",n)}</ins>`}
    </div>`}function Zn(t,e,n){let r=a=>t.withDefaults?.(a).value??a,i=t.validateUpdate?.(r(e),r(n));if(!i)return d;let[o,s]=i.valid?["valid","accepted"]:["error","refused"];return p`
    <p class="verdict ${o}">${v(o)}This update would be ${s}</p>
    ${Q(i.problems)}
    ${i.valid&&t.patch?Qn(e,t.patch(e,n)):d}`}function Qn(t,e){let n=Nt(t,e);return"obstacle"in n?p`<p class="muted">${n.obstacle}</p>`:p`<pre class="command">${n.command}</pre><div>${je("Copy command",n.command)}</div>`}var V=19,Bt=150,at=10,Be=class{#e;#n;#t="written";#r=[];#i=0;#o={top:0,height:0};#s;#l=-1;constructor(e,n){this.#e=e,this.#n=n}render(){let{model:e,shown:n,inspection:r,baseline:i,base:o,burst:s,text:a}=this.#e,l={written:"As written",...e.withDefaults&&{defaults:"With defaults"},...e.dryRun&&{stored:"As stored"},diff:"Diff"};this.#t in l||(this.#t="written");let u=h=>{this.#t=h,this.#r=[],this.#n()};return p`
      <div class="pane preview" part="preview" role="group" aria-label="JSON preview">
        <div class="pane-head"><span class="title">JSON</span>${le("Preview",l,this.#t,u)}</div>
        <div class="scroller ${r.readable?"":"stale"}" tabindex="0" @scroll=${h=>this.#c(h.target)}>
          ${s.explains(a)?A:z([n,o,i,this.#t,this.#i],()=>$e(()=>this.#p()))}
        </div>
      </div>`}afterDrawn(e){let n=e.querySelector(".preview .scroller");if(!n||this.#s===void 0)return;let r=this.#s*V;this.#s=void 0;let i=()=>r>=this.#o.top&&r+2*V<=this.#o.top+this.#o.height;i()||(this.#o={top:n.scrollTop,height:n.clientHeight},i()||(n.scrollTop=r-this.#o.height/3))}#p(){let{model:e,maskedSubject:n}=this.#e;if(this.#t==="diff")return Ie(this.#e);if(this.#t==="written")return n===void 0?p`<p class="empty">Nothing is written yet.</p>`:this.#a(n);let r=e.withDefaults?.(n??{}).value,i=this.#t==="stored"?e.dryRun?.(r):void 0;return i&&!i.valid?p`<p class="empty">The server would refuse this, and store nothing.</p>${Q(i.problems)}`:this.#a(i?i.value:r)}#a(e){let n=this.#r,r=be(e),i=r.findIndex((m,f)=>m!==n[f]);i>=0&&(this.#s=this.#l===this.#e.loads?i:0),this.#l=this.#e.loads,this.#r=r;let o=r.length<=Bt?Bt:Math.ceil(innerHeight/V)+2*at,s=Math.max(0,Math.min(this.#i,r.length-o)),a=r.slice(s,s+o),u=`width: ${Math.max(...a.map(m=>m.replace(/[^ -~]/g,"  ").length))+4}ch; height: ${r.length*V}px; padding-top: ${s*V}px`,h=a.map(m=>z([m],()=>er(m)));return p`<pre class="json" .style=${u}>${h}</pre>`}#c({scrollTop:e,clientHeight:n}){this.#o={top:e,height:n};let r=Math.max(0,Math.floor(e/V/at)-1)*at;r!==this.#i&&(this.#i=r,this.#n())}};function er(t){let[,e,n,r="",i]=/^( *)("(?:[^"\\]|\\.)*": )?(.*?)(,?)$/s.exec(t)??[],o=r.startsWith('"')?"token-string":/^[-\w]/.test(r)?"token-literal":d;return p`<div>${e}<span class="token-key">${n}</span><span class=${o}>${r}</span>${i}</div>`}var pe=class{#e=[];#n=[];#t;get canUndo(){return this.#e.length>0}get canRedo(){return this.#n.length>0}record(e,n){let r=performance.now(),i=n!==void 0&&this.#t?.group===n&&r-this.#t.time<1e3;if(this.#t=n===void 0?void 0:{group:n,time:r},this.#n=[],i)return;this.#e.push(e);let o=this.#e.reduce((s,a)=>s+a.text.length,0);for(;o>32e6&&this.#e.length>1;)o-=this.#e.shift()?.text.length??0}travel(e,n){let[r,i]=e==="undo"?[this.#e,this.#n]:[this.#n,this.#e],o=r.pop();return o&&i.push(o.baseline===void 0?{text:n.text}:n),this.#t=void 0,o}};import{edit as rr}from"./slim.js";var Ue=class{#e;#n;#t;constructor(e){this.#e=e}extend(e){e.length<5e4||(this.#n=e,clearTimeout(this.#t),this.#t=setTimeout(()=>this.end(),200))}explains(e){return e===this.#n}end(){this.#n!==void 0&&(this.#n=void 0,this.#e())}};import{models as Ut}from"./slim.js";function Ht(t){if(typeof t!="string")return t;let e=Object.values(Ut).find(({name:n})=>n===t);if(e)return e;throw new Error(`There is no model named "${t}". The models are ${Object.keys(Ut).join(", ")}.`)}var He=class{#e;#n;#t=0;run(e,n=!1){clearTimeout(this.#n),this.#e=e,this.#t<2&&!n?this.flush():this.#n=setTimeout(()=>this.flush(),150)}flush(){let e=this.#e;if(!e)return;this.#e=void 0;let n=performance.now();e(),this.#t=performance.now()-n>40?this.#t+1:0}};import{edit as Kt}from"./slim.js";var Ke=class{#e;#n;#t="";#r;constructor({text:e,inspection:n,document:r},{place:i,atStart:o=[]}){this.#e=i,this.#n={text:o.length>0?Kt(e,o,{document:r}).text:e,value:n.value}}continues(e,{place:n}){return n===this.#e&&e===this.#t}next({model:e,document:n},{place:r,patchesFor:i,value:o}){let s=tr(e,o)?o:void 0;if(s&&this.#r){let{from:f,to:c}=this.#r;return this.#t=this.#t.slice(0,f)+s+this.#t.slice(c),this.#r={from:f,to:f+s.length},{text:this.#t,problems:[]}}let a=Kt(this.#n.text,i(this.#n.value),{document:n}),l=s&&a.problems.length===0?e.locate(a.text,r,{document:n}):void 0,u=l?a.text.slice(l.start.offset,l.end.offset):"",h=[s,`"${s}"`,`'${s}'`].indexOf(u),m=Math.min(h,1);return this.#r=l&&h>=0?{from:l.start.offset+m,to:l.end.offset-m}:void 0,this.#t=a.text,a}};function tr(t,e){return typeof e=="string"&&/^\w[\w./-]*$/.test(e)&&t.stringify([e],"yaml")===`- ${e}
`}var Vt={valid:!1,problems:[],unchecked:[],syntax:"yaml",readable:!1,documents:0,list:!1,defaults:[],spellings:[],secrets:[]},Ve=class{constructor(e){this.pacer=new He;this.burst=new Ue(()=>this.#e.redraw());this.history=new pe;this.readonly=!1;this.baseline="";this.document=0;this.item=0;this.loads=0;this.outsideChanges=0;this.notice="";this.#n="Node";this.#t="";this.#e=e}#e;#n;#t;#r;#i;#o;#s;get text(){return this.#t}get model(){return Ht(this.#n)}get inspection(){return this.#r||(this.#r=this.#u(this.#t),this.document>0&&this.document>=this.#r.documents&&this.#r.readable&&(this.document=0,this.#r=this.#u(this.#t)),this.#r.readable&&(this.#i=this.#r)),this.#r}get shown(){return this.inspection.readable?this.inspection:this.#i??Vt}get itemCount(){let e=this.shown.list?C(this.shown.value,"/items"):void 0;return Array.isArray(e)?e.length:0}get base(){return this.itemCount>0?`/items/${Math.min(this.item,this.itemCount-1)}`:""}get subject(){return this.#d(this.shown.value)}get maskedSubject(){return this.#d(Ze(this.shown.value,this.shown.secrets))}get loadedSubject(){(this.#o?.text!==this.baseline||this.#o.document!==this.document)&&(this.#o={text:this.baseline,document:this.document,inspection:this.#u(this.baseline)});let{value:e,secrets:n}=this.#o.inspection;return this.#d(Ze(e,n))}useModel(e){this.#n=e,this.#o=void 0,this.#m()}show(e,n){this.document=e,this.item=n,this.#m()}load(e){this.history.record({text:this.#t,baseline:this.baseline}),this.#t=this.baseline=e,this.show(0,0)}type(e,n){n&&this.loads++,this.outsideChanges++,this.#a(e,"text pane"),this.pace(()=>{},e.length>=5e4&&!n)}pace(e,n=!1){this.pacer.run(()=>{e(),this.inspection,this.burst.extend(this.#t),this.#e.redraw()},n)}patch(e,n,r=this.document){return this.#l(rr(this.#t,e,{document:r}),n)}retype(e){return this.#s?.continues(this.#t,e)||(this.#s=new Ke(this,e)),this.#l(this.#s.next(this,e),e.place)}fix({fix:e,document:n}){e&&(this.outsideChanges++,e.patches.length>0?this.patch(e.patches,void 0,n??0):this.#p(ir(this.#t,e.edits??[])))}convert(e){let{value:n,syntax:r}=this.inspection;if(e===r)return;let i=/(^|\s)(#|\/\/)/.test(this.#t);this.#p(this.model.stringify(n??{},e)),i&&(this.notice="Converting leaves comments behind. Undo brings them back.")}travel(e){this.pacer.flush();let n=this.history.travel(e,{text:this.#t,baseline:this.baseline});n&&(this.baseline=n.baseline??this.baseline,this.outsideChanges++,this.#c(n.text),this.#e.redraw())}#l({text:e,problems:n},r){let i=n.find(s=>s.severity==="error"),o=e.trim()==="{}"&&!this.#t.trimStart().startsWith("{");return i?this.notice=`That edit was not made: ${i.message}. ${i.help??""}`:this.#a(o?"":e,r),this.#e.redraw(),!i}#p(e){this.outsideChanges++,this.#a(e),this.#e.redraw()}#a(e,n){e!==this.#t&&(this.history.record({text:this.#t},n),this.#c(e))}#c(e){this.#t=e,this.#r=void 0,this.notice="",this.#e.edited()}#m(){this.#r=this.#i=this.#s=void 0,this.notice="",this.loads++,this.outsideChanges++,this.#e.redraw()}#d(e){return this.base===""?e:C(e,this.base)}#u(e){let n=this.model;try{return n.inspect(e,{document:this.document})}catch(r){let i=r instanceof Error?r.message:String(r);return{...Vt,problems:[{code:"editor/not-checked",severity:"error",message:i,pointer:""}]}}}};function ir(t,e){return[...e].sort((n,r)=>n.range.start.offset-r.range.start.offset).reduceRight((n,{range:r,text:i})=>n.slice(0,r.start.offset)+i+n.slice(r.end.offset),t)}var qt=I`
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
    --code-font: 12px / ${dt(V)}px var(--plumbline-code-font, ui-monospace, "SF Mono", Menlo, Consolas, monospace);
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
`;var Wt=I`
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
`;var zt=I`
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
    .toolbar { position: sticky; top: 0; z-index: 300; margin-bottom: -1px; border-bottom: 1px solid var(--border); background: var(--background); }
    .toolbar .verdict { flex: 1 1 6rem; margin: 0; line-height: 1.2; }
    .spacer { display: none; }
    .pane { flex: none; }
    .text, .preview { height: 22rem; }
    .problems { max-height: 22rem; }
    .form .scroller { overflow: visible; }
    .form:not(:focus-within) .help-bar { position: static; }
    .form :is(input, select, textarea, button) { scroll-margin-block: 5.5rem; }
  }
`;var Gt=I`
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
`;var Xt=[qt,zt,Wt,Gt];var lt={yaml:"YAML",json:"JSON"},or={typescript:"TypeScript",kotlin:"Kotlin","pulumi-yaml":"Pulumi YAML",terraform:"Terraform"},sr={typescript:"index.ts",kotlin:"Main.kt","pulumi-yaml":"Pulumi.yaml",terraform:"main.tf"},We=class{constructor(e,n){this.isOpen=!1;this.#t="yaml";this.#r="";this.#i=!1;this.#e=e,this.#n=n}#e;#n;#t;#r;#i;open(){this.isOpen=!0,(qe(this.#t)||!this.#e.model.emit)&&(this.#t=this.#e.inspection.syntax),this.#n()}render(){if(!this.isOpen)return d;let e=this.#e.model.emit?{...lt,...or}:lt,{code:n,problems:r}=this.#l(),i=s=>{this.#t=s,this.#n()};return p`
      <dialog aria-labelledby="copy-title" @close=${()=>{this.isOpen=!1,this.#n()}}>
        <form method="dialog" class="dialog-head">
          <h2 id="copy-title">Review and copy</h2>
          <button class="icon-button" aria-label="Close">${v("remove")}</button>
        </form>
        <div class="review" role="group" aria-label="Changes" tabindex="0">${Ie(this.#e)}</div>
        <div class="dialog-row">
          ${le("Format",e,this.#t,i)}
          ${qe(this.#t)?d:this.#s()}
        </div>
        <div class="output" role="group" aria-label="Output" tabindex="0">
          ${Q(r)}
          <pre>${n}</pre>
        </div>
        <div class="dialog-row end">
          <button type="button" class="button" ?disabled=${!n} @click=${()=>ar(this.#p(),n)}>
            ${v("download")}Download
          </button>
          ${je("Copy",n,"primary")}
        </div>
      </dialog>`}afterDrawn(e){let n=e.querySelector("dialog");n?.isConnected&&!n.open&&n.showModal()}get#o(){return this.#e.model.describe().shapes[0]?.token==="kubernetes:core/v1:Node"}#s(){let e=i=>{this.#r=i.target.value,this.#n()},n=()=>{this.#i=!this.#i,this.#n()},r=p`<label><input type="checkbox" .checked=${this.#i} @change=${n} />As a NodePatch, for a machine that exists</label>`;return p`
      <div class="dialog-row">
        ${this.#o?r:d}
        <input aria-label="Resource name" placeholder="Resource name" .value=${this.#r} @input=${e} />
      </div>`}#l(){let{model:e,text:n,inspection:r,subject:i}=this.#e,o=this.#t;if(o===r.syntax)return{code:n,problems:[]};if(!r.readable)return{code:"",problems:r.problems};if(qe(o))return{code:e.stringify(r.value??{},o),problems:[]};let s={name:this.#r||void 0,patch:this.#i&&this.#o};return e.emit?.(i??{},o,s)??{code:"",problems:[]}}#p(){let e=this.#t;return qe(e)?`${this.#e.model.name.replace(/^.*:|\.yaml$/g,"")}.${e}`:sr[e]}};function qe(t){return t in lt}function ar(t,e){let n=document.createElement("a");n.href=URL.createObjectURL(new Blob([e],{type:"application/octet-stream"})),n.download=t,n.click(),URL.revokeObjectURL(n.href)}var Yt=50,ze=class{#e;#n;#t=Yt;constructor(e,n){this.#e=e,this.#n=n}render({problems:e,unchecked:n},r){let i=e.length-this.#t,o=()=>{this.#t+=Yt,this.#n()};return p`
      <div class="pane problems" part="problems" role="group" aria-label="Problems">
        <div class="pane-head">
          <span class="title">Problems</span>
          ${n.length>0?p`<span class="muted">${W(n.length,"value")} could not be checked</span>`:d}
        </div>
        <div class="scroller" tabindex="0">
          ${e.length===0?p`<p class="empty">No problems found.</p>`:d}
          <ul>${e.slice(0,this.#t).map(s=>this.#r(s,r))}</ul>
          ${i>0?p`<button type="button" class="link" @click=${o}>Show more (${i} left)</button>`:d}
        </div>
      </div>`}#r(e,{field:n,line:r}){let i=(a,l="")=>a&&Zt(`${l}line ${a.start.line}`,r&&(()=>r(a))),o=a=>{a?.target?.closest(".scroller")?.focus(),this.#e.fix(e)},s=p`
      <div class="places">
        ${e.pointer&&Zt(Y(e.pointer),n&&(()=>n(e)))}
        ${i(e.range)}
        ${e.related?.map(a=>i(a.range,`${a.message}: `))}
        ${this.#e.readonly?d:ee(e,o)}
      </div>`;return p`<li>${q(e,s)}</li>`}};function Zt(t,e){return e?p`<button type="button" class="link place" @click=${e}>${t}</button>`:p`<span class="place">${t}</span>`}function tn(t,e,n){let{document:r,item:i,itemCount:o,history:s,shown:a}=t,l=_(e.problems)??"valid",u=[e.valid?"Valid":"",Se(e.problems)].filter(Boolean).join(", ");return p`
    <div class="toolbar" part="toolbar">
      <span class="verdict ${l}" role="status">${v(l)}${u}</span>
      ${en("Document",r,a.documents,h=>t.show(h,0))}
      ${en("Item",i,o,h=>t.show(r,h))}
      <span class="spacer"></span>
      ${Qt(t,"undo","Undo",s.canUndo)}
      ${Qt(t,"redo","Redo",s.canRedo)}
      <button type="button" class="button primary" @click=${n}>${v("copy")}Copy as…</button>
    </div>`}function nn(t){let{syntax:e,readable:n,documents:r}=t.inspection,i=t.readonly||!n||r>1;return le("Syntax",{yaml:"YAML",json:"JSON"},e,o=>t.convert(o),i)}function Qt(t,e,n,r){return t.readonly?d:p`
    <button type="button" class="icon-button" title=${n} aria-label=${n} aria-disabled=${!r}
      @click=${()=>t.travel(e)}>${v(e)}</button>`}function en(t,e,n,r){return n<2?d:p`
    <select aria-label="${t} to show" @change=${o=>r(o.target.selectedIndex)}>
      ${Array.from({length:n},(o,s)=>p`<option .selected=${s===e}>${t} ${s+1} of ${n}</option>`)}
    </select>`}var pt="form text preview problems",Ge=!1,pr=lr.then(()=>{Ge=!0}),Xe=class extends ut{static{this.styles=Xt}static{this.properties={model:{},text:{noAccessor:!0},panes:{},readonly:{type:Boolean,reflect:!0}}}#e=()=>this.requestUpdate();#n=new Ve({edited:()=>this.#h(),redraw:this.#e});#t=new ke(this.#n,{redraw:this.#e,changed:()=>this.#h(),focused:e=>this.#s?.follow(e)});#r=new Be(this.#n,this.#e);#i=new We(this.#n,this.#e);#o=new ze(this.#n,this.#e);#s;#l=!1;#p="Node";#a;constructor(){super(),this.panes=pt,this.readonly=!1,this.addEventListener("keydown",e=>this.#g(e))}get model(){return this.#p}set model(e){e!==this.#p&&(this.#p=e??"Node",this.#n.useModel(this.#p))}get text(){return this.#c.text}set text(e){this.#a=void 0;let n=e??"";n!==this.text&&this.#n.load(n)}get value(){if(!Ge)return this.#a?.value;let{readable:e,value:n}=this.#c.inspection;return e?n:void 0}set value(e){if(!Ge)this.#a={value:e};else if(!ce(this.value,e)){let{model:n,inspection:r}=this.#n;this.text=e===void 0?"":n.stringify(e,r.syntax)}}get report(){let{valid:e,problems:n,unchecked:r}=this.#c.inspection,i=this.#t.unwrittenProblems();return{valid:e&&i.length===0,problems:[...n,...i],unchecked:r}}get baseline(){return this.#n.baseline}set baseline(e){this.#n.baseline=e,this.requestUpdate()}get dirty(){return this.text!==this.baseline}get#c(){return this.#n.pacer.flush(),this.#n}async scheduleUpdate(){Ge||await pr,super.scheduleUpdate()}willUpdate(){this.#a&&(this.value=this.#a.value),this.#a=void 0,this.hasUpdated||(this.#n.history=new pe),this.#n.readonly=this.readonly}render(){return $e(()=>this.#m())}#m(){let e=this.#c;this.#t.prepare();let n=this.report,r=pt.split(" ").filter(o=>this.#d(o)),i={field:this.#d("form")?o=>this.#t.reveal(o):void 0,line:this.#d("text")?o=>this.#s?.select(o):void 0};return p`
      <div class="frame" part="frame" data-panes=${r.join(" ")}>
        ${tn(e,n,()=>this.#i.open())}
        <div role="alert">${e.notice?p`<p class="notice warning">${e.notice}</p>`:d}</div>
        <div class="panes">
          ${this.#d("form")?_t(this.#t):d}
          ${this.#d("problems")?this.#o.render(n,i):d}
          ${this.#d("text")?this.#u():d}
          ${this.#d("preview")?this.#r.render():d}
        </div>
        ${$e(()=>this.#i.render())}
      </div>`}updated(){Jt(this.#t,this.renderRoot),this.#r.afterDrawn(this.renderRoot),this.#i.afterDrawn(this.renderRoot),this.#f()}#d(e){return(this.panes??pt).split(/[\s,]+/).includes(e)}#u(){return p`
      <div class="pane text" part="text" role="group" aria-label="Text">
        <div class="pane-head"><span class="title">Text</span>${nn(this.#n)}</div>
        ${this.#l?p`<p class="notice error" role="alert">The text pane could not be downloaded. Reload the page to try again.</p>`:d}
        <div class="code-mirror"></div>
      </div>`}async#f(){let e=this.renderRoot.querySelector(".code-mirror");if(this.#s&&this.#s.parent!==e&&(this.#s.destroy(),this.#s=void 0),e&&!this.#s&&!this.#l){let n=await import("./editor-slim.pane-RRXXUB52.js").catch(()=>{});n?this.#s??=new n.TextPane(e,this.#n):(this.#l=!0,this.requestUpdate())}this.#s?.sync()}#h(){this.dispatchEvent(new Event("change",{bubbles:!0}))}#g(e){let n=e.key?.toLowerCase();!((e.ctrlKey||e.metaKey)&&!e.altKey&&(n==="z"||n==="y"))||this.readonly||this.#i.isOpen||(e.preventDefault(),this.#n.travel(n==="y"||e.shiftKey?"redo":"undo"))}};customElements.get("plumbline-editor")||customElements.define("plumbline-editor",Xe);export{Xe as PlumblineEditor};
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
