"use strict";var lo=Object.create;var wt=Object.defineProperty;var co=Object.getOwnPropertyDescriptor;var po=Object.getOwnPropertyNames;var uo=Object.getPrototypeOf,ho=Object.prototype.hasOwnProperty;var E=(n,e,t)=>()=>{if(t)throw t[0];try{return n&&(e=n(n=0)),e}catch(i){throw t=[i],i}};var ai=(n,e)=>{for(var t in e)wt(n,t,{get:e[t],enumerable:!0})},li=(n,e,t,i)=>{if(e&&typeof e=="object"||typeof e=="function")for(let r of po(e))!ho.call(n,r)&&r!==t&&wt(n,r,{get:()=>e[r],enumerable:!(i=co(e,r))||i.enumerable});return n};var mo=(n,e,t)=>(t=n!=null?lo(uo(n)):{},li(e||!n||!n.__esModule?wt(t,"default",{value:n,enumerable:!0}):t,n)),fo=n=>li(wt({},"__esModule",{value:!0}),n);var di,wn=E(()=>{di=class{get shadowRoot(){return this.__host.__shadowRoot}constructor(e){this.ariaActiveDescendantElement=null,this.ariaAtomic="",this.ariaAutoComplete="",this.ariaBrailleLabel="",this.ariaBrailleRoleDescription="",this.ariaBusy="",this.ariaChecked="",this.ariaColCount="",this.ariaColIndex="",this.ariaColIndexText="",this.ariaColSpan="",this.ariaControlsElements=null,this.ariaCurrent="",this.ariaDescribedByElements=null,this.ariaDescription="",this.ariaDetailsElements=null,this.ariaDisabled="",this.ariaErrorMessageElements=null,this.ariaExpanded="",this.ariaFlowToElements=null,this.ariaHasPopup="",this.ariaHidden="",this.ariaInvalid="",this.ariaKeyShortcuts="",this.ariaLabel="",this.ariaLabelledByElements=null,this.ariaLevel="",this.ariaLive="",this.ariaModal="",this.ariaMultiLine="",this.ariaMultiSelectable="",this.ariaOrientation="",this.ariaOwnsElements=null,this.ariaPlaceholder="",this.ariaPosInSet="",this.ariaPressed="",this.ariaReadOnly="",this.ariaRelevant="",this.ariaRequired="",this.ariaRoleDescription="",this.ariaRowCount="",this.ariaRowIndex="",this.ariaRowIndexText="",this.ariaRowSpan="",this.ariaSelected="",this.ariaSetSize="",this.ariaSort="",this.ariaValueMax="",this.ariaValueMin="",this.ariaValueNow="",this.ariaValueText="",this.role="",this.form=null,this.labels=[],this.states=new Set,this.validationMessage="",this.validity={},this.willValidate=!0,this.__host=e}checkValidity(){return console.warn("`ElementInternals.checkValidity()` was called on the server.This method always returns true."),!0}reportValidity(){return!0}setFormValue(){}setValidity(){}}});var z,C,Ae,$t,St,Ve,$n,We,_t,fe,Ke,re,Et,ci,k,Sn,pi,q,_n,En=E(()=>{z=function(n,e,t,i,r){if(i==="m")throw new TypeError("Private method is not writable");if(i==="a"&&!r)throw new TypeError("Private accessor was defined without a setter");if(typeof e=="function"?n!==e||!r:!e.has(n))throw new TypeError("Cannot write private member to an object whose class did not declare it");return i==="a"?r.call(n,t):r?r.value=t:e.set(n,t),t},C=function(n,e,t,i){if(t==="a"&&!i)throw new TypeError("Private accessor was defined without a getter");if(typeof e=="function"?n!==e||!i:!e.has(n))throw new TypeError("Cannot read private member from an object whose class did not declare it");return t==="m"?i:t==="a"?i.call(n):i?i.value:e.get(n)},k={__proto__:null};k.enumerable=!0;Object.freeze(k);Sn=(re=class{constructor(e,t={}){if(Ae.set(this,!1),$t.set(this,!1),St.set(this,!1),Ve.set(this,!1),$n.set(this,Date.now()),We.set(this,!1),_t.set(this,void 0),fe.set(this,void 0),Ke.set(this,void 0),this.NONE=0,this.CAPTURING_PHASE=1,this.AT_TARGET=2,this.BUBBLING_PHASE=3,arguments.length===0)throw new Error("The type argument must be specified");if(typeof t!="object"||!t)throw new Error('The "options" argument must be an object');let{bubbles:i,cancelable:r,composed:o}=t;z(this,Ae,!!r,"f"),z(this,$t,!!i,"f"),z(this,St,!!o,"f"),z(this,_t,`${e}`,"f"),z(this,fe,null,"f"),z(this,Ke,!1,"f")}initEvent(e,t,i){throw new Error("Method not implemented.")}stopImmediatePropagation(){this.stopPropagation()}preventDefault(){z(this,Ve,!0,"f")}get target(){return C(this,fe,"f")}get currentTarget(){return C(this,fe,"f")}get srcElement(){return C(this,fe,"f")}get type(){return C(this,_t,"f")}get cancelable(){return C(this,Ae,"f")}get defaultPrevented(){return C(this,Ae,"f")&&C(this,Ve,"f")}get timeStamp(){return C(this,$n,"f")}composedPath(){return C(this,Ke,"f")?[C(this,fe,"f")]:[]}get returnValue(){return!C(this,Ae,"f")||!C(this,Ve,"f")}get bubbles(){return C(this,$t,"f")}get composed(){return C(this,St,"f")}get eventPhase(){return C(this,Ke,"f")?re.AT_TARGET:re.NONE}get cancelBubble(){return C(this,We,"f")}set cancelBubble(e){e&&z(this,We,!0,"f")}stopPropagation(){z(this,We,!0,"f")}get isTrusted(){return!1}},Ae=new WeakMap,$t=new WeakMap,St=new WeakMap,Ve=new WeakMap,$n=new WeakMap,We=new WeakMap,_t=new WeakMap,fe=new WeakMap,Ke=new WeakMap,re.NONE=0,re.CAPTURING_PHASE=1,re.AT_TARGET=2,re.BUBBLING_PHASE=3,re);Object.defineProperties(Sn.prototype,{initEvent:k,stopImmediatePropagation:k,preventDefault:k,target:k,currentTarget:k,srcElement:k,type:k,cancelable:k,defaultPrevented:k,timeStamp:k,composedPath:k,returnValue:k,bubbles:k,composed:k,eventPhase:k,cancelBubble:k,stopPropagation:k,isTrusted:k});pi=(ci=class extends Sn{constructor(e,t={}){super(e,t),Et.set(this,void 0),z(this,Et,t?.detail??null,"f")}initCustomEvent(e,t,i,r){throw new Error("Method not implemented.")}get detail(){return C(this,Et,"f")}},Et=new WeakMap,ci);Object.defineProperties(pi.prototype,{detail:k});q=Sn,_n=pi});var N,oa,ui=E(()=>{oa=(N=class{constructor(){this.STYLE_RULE=1,this.CHARSET_RULE=2,this.IMPORT_RULE=3,this.MEDIA_RULE=4,this.FONT_FACE_RULE=5,this.PAGE_RULE=6,this.NAMESPACE_RULE=10,this.KEYFRAMES_RULE=7,this.KEYFRAME_RULE=8,this.SUPPORTS_RULE=12,this.COUNTER_STYLE_RULE=11,this.FONT_FEATURE_VALUES_RULE=14,this.MARGIN_RULE=9,this.__parentStyleSheet=null,this.cssText=""}get parentRule(){return null}get parentStyleSheet(){return this.__parentStyleSheet}get type(){return 0}},N.STYLE_RULE=1,N.CHARSET_RULE=2,N.IMPORT_RULE=3,N.MEDIA_RULE=4,N.FONT_FACE_RULE=5,N.PAGE_RULE=6,N.NAMESPACE_RULE=10,N.KEYFRAMES_RULE=7,N.KEYFRAME_RULE=8,N.SUPPORTS_RULE=12,N.COUNTER_STYLE_RULE=11,N.FONT_FEATURE_VALUES_RULE=14,N.MARGIN_RULE=9,N)});var hi=E(()=>{});function go(){let n,e;return{promise:new Promise((i,r)=>{n=i,e=r}),resolve:n,reject:e}}var kn,mi,G,Tt,fi,ze,qe,gi,yi,Tn,bi,vi,xi,An,wi,kt,yo,Rn,bo,$i=E(()=>{wn();En();wn();ui();En();hi();globalThis.Event??=q;globalThis.CustomEvent??=_n;kn=Symbol(),mi=n=>typeof n=="boolean"?n:n?.capture??!1,G={__proto__:null};G.enumerable=!0;Object.freeze(G);Tt=class{constructor(){this.__eventListeners=new Map,this.__captureEventListeners=new Map}addEventListener(e,t,i){if(t==null)return;let r=mi(i)?this.__captureEventListeners:this.__eventListeners,o=r.get(e);if(o===void 0)o=new Map,r.set(e,o);else if(o.has(t))return;let s=typeof i=="object"&&i?i:{};s.signal?.addEventListener("abort",()=>this.removeEventListener(e,t,i)),o.set(t,s??{})}removeEventListener(e,t,i){if(t==null)return;let r=mi(i)?this.__captureEventListeners:this.__eventListeners,o=r.get(e);o!==void 0&&(o.delete(t),o.size||r.delete(e))}dispatchEvent(e){let t=this.__resolveFullEventPath();!e.composed&&this.__host&&(t=t.slice(0,t.indexOf(this.__host)));let i=!1,r=!1,o=q.NONE,s=null,a=null,l=null,d=e.stopPropagation,h=e.stopImmediatePropagation;Object.defineProperties(e,{target:{get(){return s??a},...G},srcElement:{get(){return e.target},...G},currentTarget:{get(){return l},...G},eventPhase:{get(){return o},...G},composedPath:{value:()=>t,...G},stopPropagation:{value:()=>{i=!0,d.call(e)},...G},stopImmediatePropagation:{value:()=>{r=!0,h.call(e)},...G}});let u=(f,x,L)=>{typeof f=="function"?f(e):typeof f?.handleEvent=="function"&&f.handleEvent(e),x.once&&L.delete(f)},m=()=>(l=null,o=q.NONE,!e.defaultPrevented),g=t.slice().reverse();s=!this.__host||!e.composed?this:null;let y=f=>{for(a=this;a.__host&&f.includes(a.__host);)a=a.__host};for(let f of g){!s&&(!a||a===f.__host)&&y(g.slice(g.indexOf(f))),l=f,o=f===e.target?q.AT_TARGET:q.CAPTURING_PHASE;let x=f.__captureEventListeners.get(e.type);if(x){for(let[L,ke]of x)if(u(L,ke,x),r)return m()}if(i)return m()}let $=e.bubbles?t:[this];a=null;for(let f of $){!s&&(!a||f===a.__host)&&y($.slice(0,$.indexOf(f)+1)),l=f,o=f===e.target?q.AT_TARGET:q.BUBBLING_PHASE;let x=f.__eventListeners.get(e.type);if(x){for(let[L,ke]of x)if(u(L,ke,x),r)return m()}if(i)return m()}return m()}__resolveFullEventPath(){return this.__eventPathCache?this.__eventPathCache:this.__eventTargetParent?this.__eventPathCache=[this,...this.__eventTargetParent.__resolveFullEventPath()]:this.__eventPathCache=[this,yi,bo]}},fi=new WeakMap,ze=n=>{let e=fi.get(n);return e===void 0&&fi.set(n,e=new Map),e},qe=class extends Tt{getRootNode(e){return e?.composed?Tn:this.__host?.__shadowRoot??Tn}},gi=class extends qe{get adoptedStyleSheets(){return[]}createTreeWalker(){return{}}createTextNode(){return{}}createElement(){return{}}},yi=new gi,Tn=yi,bi=class extends qe{constructor(e){if(super(),e!==kn)throw new TypeError("Illegal constructor");Object.assign(this,globalThis,{CustomElementRegistry:kt,customElements:Rn,document:Tn,Document:gi,Element:vi,EventTarget:Tt,HTMLElement:xi,Node:qe,ShadowRoot:wi,window:this,Window:bi})}},vi=class extends qe{constructor(){super(...arguments),this.__shadowRootMode=null,this.__shadowRoot=null,this.__internals=null}get attributes(){return Array.from(ze(this)).map(([e,t])=>({name:e,value:t}))}get shadowRoot(){return this.__shadowRootMode==="closed"?null:this.__shadowRoot}get localName(){return this.constructor.__localName}get tagName(){return this.localName?.toUpperCase()}setAttribute(e,t){ze(this).set(e,String(t))}removeAttribute(e){ze(this).delete(e)}toggleAttribute(e,t){if(this.hasAttribute(e)){if(t===void 0||!t)return this.removeAttribute(e),!1}else return t===void 0||t?(this.setAttribute(e,""),!0):!1;return!0}hasAttribute(e){return ze(this).has(e)}attachShadow(e){this.__shadowRootMode=e.mode;let t=new wi(kn,e);return t.__eventTargetParent=this,t.__host=this,this.__shadowRoot=t}attachInternals(){if(this.__internals!==null)throw new Error("Failed to execute 'attachInternals' on 'HTMLElement': ElementInternals for the specified element was already attached.");let e=new di(this);return this.__internals=e,e}getAttribute(e){return ze(this).get(e)??null}},xi=class extends vi{},An=xi,wi=class extends qe{get host(){return this.__host}constructor(e,t){if(super(),e!==e)throw new TypeError("Illegal constructor");this.mode=t.mode}};globalThis.litServerRoot??=Object.defineProperty(new An,"localName",{get(){return"lit-server-root"}});kt=class{constructor(){this.__definitions=new Map,this.__reverseDefinitions=new Map,this.__pendingWhenDefineds=new Map}define(e,t){if(this.__definitions.has(e))if(process.env.NODE_ENV==="development")console.warn(`'CustomElementRegistry' already has "${e}" defined. This may have been caused by live reload or hot module replacement in which case it can be safely ignored.
Make sure to test your application with a production build as repeat registrations will throw in production.`);else throw new Error(`Failed to execute 'define' on 'CustomElementRegistry': the name "${e}" has already been used with this registry`);if(this.__reverseDefinitions.has(t))throw new Error(`Failed to execute 'define' on 'CustomElementRegistry': the constructor has already been used with this registry for the tag name ${this.__reverseDefinitions.get(t)}`);t.__localName=e,this.__definitions.set(e,{ctor:t,observedAttributes:t.observedAttributes??[]}),this.__reverseDefinitions.set(t,e),this.__pendingWhenDefineds.get(e)?.resolve(t),this.__pendingWhenDefineds.delete(e)}get(e){return this.__definitions.get(e)?.ctor}getName(e){return this.__reverseDefinitions.get(e)??null}initialize(e){throw new Error("customElements.initialize is not currently supported in SSR. Please file a bug if you need it.")}upgrade(e){throw new Error("customElements.upgrade is not currently supported in SSR. Please file a bug if you need it.")}async whenDefined(e){let t=this.__definitions.get(e);if(t)return t.ctor;let i=this.__pendingWhenDefineds.get(e);return i||(i=go(),this.__pendingWhenDefineds.set(e,i)),i.promise}},yo=kt,Rn=new yo,bo=new bi(kn)});var Ge,At,Mn,Si,Ye,Rt,Y,_i,Pn,Cn=E(()=>{Ge=globalThis,At=Ge.ShadowRoot&&(Ge.ShadyCSS===void 0||Ge.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,Mn=Symbol(),Si=new WeakMap,Ye=class{constructor(e,t,i){if(this._$cssResult$=!0,i!==Mn)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=e,this.t=t}get styleSheet(){let e=this.o,t=this.t;if(At&&e===void 0){let i=t!==void 0&&t.length===1;i&&(e=Si.get(t)),e===void 0&&((this.o=e=new CSSStyleSheet).replaceSync(this.cssText),i&&Si.set(t,e))}return e}toString(){return this.cssText}},Rt=n=>new Ye(typeof n=="string"?n:n+"",void 0,Mn),Y=(n,...e)=>{let t=n.length===1?n[0]:e.reduce((i,r,o)=>i+(s=>{if(s._$cssResult$===!0)return s.cssText;if(typeof s=="number")return s;throw Error("Value passed to 'css' function must be a 'css' function result: "+s+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(r)+n[o+1],n[0]);return new Ye(t,n,Mn)},_i=(n,e)=>{if(At)n.adoptedStyleSheets=e.map(t=>t instanceof CSSStyleSheet?t:t.styleSheet);else for(let t of e){let i=document.createElement("style"),r=Ge.litNonce;r!==void 0&&i.setAttribute("nonce",r),i.textContent=t.cssText,n.appendChild(i)}},Pn=At||Ge.CSSStyleSheet===void 0?n=>n:n=>n instanceof CSSStyleSheet?(e=>{let t="";for(let i of e.cssRules)t+=i.cssText;return Rt(t)})(n):n});var vo,xo,wo,$o,So,_o,Ze,Ei,Eo,To,Xe,On,ki,Ti,X,Mt=E(()=>{$i();Cn();Cn();({is:vo,defineProperty:xo,getOwnPropertyDescriptor:wo,getOwnPropertyNames:$o,getOwnPropertySymbols:So,getPrototypeOf:_o}=Object),Ze=globalThis;Ze.customElements??=Rn;Ei=Ze.trustedTypes,Eo=Ei?Ei.emptyScript:"",To=Ze.reactiveElementPolyfillSupport,Xe=(n,e)=>n,On={toAttribute(n,e){switch(e){case Boolean:n=n?Eo:null;break;case Object:case Array:n=n==null?n:JSON.stringify(n)}return n},fromAttribute(n,e){let t=n;switch(e){case Boolean:t=n!==null;break;case Number:t=n===null?null:Number(n);break;case Object:case Array:try{t=JSON.parse(n)}catch{t=null}}return t}},ki=(n,e)=>!vo(n,e),Ti={attribute:!0,type:String,converter:On,reflect:!1,useDefault:!1,hasChanged:ki};Symbol.metadata??=Symbol("metadata"),Ze.litPropertyMetadata??=new WeakMap;X=class extends(globalThis.HTMLElement??An){static addInitializer(e){this._$Ei(),(this.l??=[]).push(e)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(e,t=Ti){if(t.state&&(t.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(e)&&((t=Object.create(t)).wrapped=!0),this.elementProperties.set(e,t),!t.noAccessor){let i=Symbol(),r=this.getPropertyDescriptor(e,i,t);r!==void 0&&xo(this.prototype,e,r)}}static getPropertyDescriptor(e,t,i){let{get:r,set:o}=wo(this.prototype,e)??{get(){return this[t]},set(s){this[t]=s}};return{get:r,set(s){let a=r?.call(this);o?.call(this,s),this.requestUpdate(e,a,i)},configurable:!0,enumerable:!0}}static getPropertyOptions(e){return this.elementProperties.get(e)??Ti}static _$Ei(){if(this.hasOwnProperty(Xe("elementProperties")))return;let e=_o(this);e.finalize(),e.l!==void 0&&(this.l=[...e.l]),this.elementProperties=new Map(e.elementProperties)}static finalize(){if(this.hasOwnProperty(Xe("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(Xe("properties"))){let t=this.properties,i=[...$o(t),...So(t)];for(let r of i)this.createProperty(r,t[r])}let e=this[Symbol.metadata];if(e!==null){let t=litPropertyMetadata.get(e);if(t!==void 0)for(let[i,r]of t)this.elementProperties.set(i,r)}this._$Eh=new Map;for(let[t,i]of this.elementProperties){let r=this._$Eu(t,i);r!==void 0&&this._$Eh.set(r,t)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(e){let t=[];if(Array.isArray(e)){let i=new Set(e.flat(1/0).reverse());for(let r of i)t.unshift(Pn(r))}else e!==void 0&&t.push(Pn(e));return t}static _$Eu(e,t){let i=t.attribute;return i===!1?void 0:typeof i=="string"?i:typeof e=="string"?e.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(e=>this.enableUpdating=e),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(e=>e(this))}addController(e){(this._$EO??=new Set).add(e),this.renderRoot!==void 0&&this.isConnected&&e.hostConnected?.()}removeController(e){this._$EO?.delete(e)}_$E_(){let e=new Map,t=this.constructor.elementProperties;for(let i of t.keys())this.hasOwnProperty(i)&&(e.set(i,this[i]),delete this[i]);e.size>0&&(this._$Ep=e)}createRenderRoot(){let e=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return _i(e,this.constructor.elementStyles),e}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(e=>e.hostConnected?.())}enableUpdating(e){}disconnectedCallback(){this._$EO?.forEach(e=>e.hostDisconnected?.())}attributeChangedCallback(e,t,i){this._$AK(e,i)}_$ET(e,t){let i=this.constructor.elementProperties.get(e),r=this.constructor._$Eu(e,i);if(r!==void 0&&i.reflect===!0){let o=(i.converter?.toAttribute!==void 0?i.converter:On).toAttribute(t,i.type);this._$Em=e,o==null?this.removeAttribute(r):this.setAttribute(r,o),this._$Em=null}}_$AK(e,t){let i=this.constructor,r=i._$Eh.get(e);if(r!==void 0&&this._$Em!==r){let o=i.getPropertyOptions(r),s=typeof o.converter=="function"?{fromAttribute:o.converter}:o.converter?.fromAttribute!==void 0?o.converter:On;this._$Em=r;let a=s.fromAttribute(t,o.type);this[r]=a??this._$Ej?.get(r)??a,this._$Em=null}}requestUpdate(e,t,i,r=!1,o){if(e!==void 0){let s=this.constructor;if(r===!1&&(o=this[e]),i??=s.getPropertyOptions(e),!((i.hasChanged??ki)(o,t)||i.useDefault&&i.reflect&&o===this._$Ej?.get(e)&&!this.hasAttribute(s._$Eu(e,i))))return;this.C(e,t,i)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(e,t,{useDefault:i,reflect:r,wrapped:o},s){i&&!(this._$Ej??=new Map).has(e)&&(this._$Ej.set(e,s??t??this[e]),o!==!0||s!==void 0)||(this._$AL.has(e)||(this.hasUpdated||i||(t=void 0),this._$AL.set(e,t)),r===!0&&this._$Em!==e&&(this._$Eq??=new Set).add(e))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(t){Promise.reject(t)}let e=this.scheduleUpdate();return e!=null&&await e,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[r,o]of this._$Ep)this[r]=o;this._$Ep=void 0}let i=this.constructor.elementProperties;if(i.size>0)for(let[r,o]of i){let{wrapped:s}=o,a=this[r];s!==!0||this._$AL.has(r)||a===void 0||this.C(r,void 0,o,a)}}let e=!1,t=this._$AL;try{e=this.shouldUpdate(t),e?(this.willUpdate(t),this._$EO?.forEach(i=>i.hostUpdate?.()),this.update(t)):this._$EM()}catch(i){throw e=!1,this._$EM(),i}e&&this._$AE(t)}willUpdate(e){}_$AE(e){this._$EO?.forEach(t=>t.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(e)),this.updated(e)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(e){return!0}update(e){this._$Eq&&=this._$Eq.forEach(t=>this._$ET(t,this[t])),this._$EM()}updated(e){}firstUpdated(e){}};X.elementStyles=[],X.shadowRootOptions={mode:"open"},X[Xe("elementProperties")]=new Map,X[Xe("finalized")]=new Map,To?.({ReactiveElement:X}),(Ze.reactiveElementVersions??=[]).push("2.1.2")});function Fi(n,e){if(!Fn(n)||!n.hasOwnProperty("raw"))throw Error("invalid template strings array");return Ri!==void 0?Ri.createHTML(e):e}function ve(n,e,t=n,i){if(e===R)return e;let r=i!==void 0?t._$Co?.[i]:t._$Cl,o=tt(e)?void 0:e._$litDirective$;return r?.constructor!==o&&(r?._$AO?.(!1),o===void 0?r=void 0:(r=new o(n),r._$AT(n,t,i)),i!==void 0?(t._$Co??=[])[i]=r:t._$Cl=r),r!==void 0&&(e=ve(n,r._$AS(n,e.values),r,i)),e}var Ft,Ai,Pt,Ri,Nn,Z,Dn,ko,be,et,tt,Fn,Ni,Ln,Qe,Mi,Pi,ge,Ci,Oi,Di,In,c,Ia,Ua,R,p,Li,ye,Ii,nt,Ct,Re,xe,Ot,Lt,Nt,Dt,Ui,Ao,It,oe=E(()=>{Ft=globalThis,Ai=n=>n,Pt=Ft.trustedTypes,Ri=Pt?Pt.createPolicy("lit-html",{createHTML:n=>n}):void 0,Nn="$lit$",Z=`lit$${Math.random().toFixed(9).slice(2)}$`,Dn="?"+Z,ko=`<${Dn}>`,be=Ft.document===void 0?{createTreeWalker:()=>({})}:document,et=()=>be.createComment(""),tt=n=>n===null||typeof n!="object"&&typeof n!="function",Fn=Array.isArray,Ni=n=>Fn(n)||typeof n?.[Symbol.iterator]=="function",Ln=`[ 	
\f\r]`,Qe=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Mi=/-->/g,Pi=/>/g,ge=RegExp(`>|${Ln}(?:([^\\s"'>=/]+)(${Ln}*=${Ln}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Ci=/'/g,Oi=/"/g,Di=/^(?:script|style|textarea|title)$/i,In=n=>(e,...t)=>({_$litType$:n,strings:e,values:t}),c=In(1),Ia=In(2),Ua=In(3),R=Symbol.for("lit-noChange"),p=Symbol.for("lit-nothing"),Li=new WeakMap,ye=be.createTreeWalker(be,129);Ii=(n,e)=>{let t=n.length-1,i=[],r,o=e===2?"<svg>":e===3?"<math>":"",s=Qe;for(let a=0;a<t;a++){let l=n[a],d,h,u=-1,m=0;for(;m<l.length&&(s.lastIndex=m,h=s.exec(l),h!==null);)m=s.lastIndex,s===Qe?h[1]==="!--"?s=Mi:h[1]!==void 0?s=Pi:h[2]!==void 0?(Di.test(h[2])&&(r=RegExp("</"+h[2],"g")),s=ge):h[3]!==void 0&&(s=ge):s===ge?h[0]===">"?(s=r??Qe,u=-1):h[1]===void 0?u=-2:(u=s.lastIndex-h[2].length,d=h[1],s=h[3]===void 0?ge:h[3]==='"'?Oi:Ci):s===Oi||s===Ci?s=ge:s===Mi||s===Pi?s=Qe:(s=ge,r=void 0);let g=s===ge&&n[a+1].startsWith("/>")?" ":"";o+=s===Qe?l+ko:u>=0?(i.push(d),l.slice(0,u)+Nn+l.slice(u)+Z+g):l+Z+(u===-2?a:g)}return[Fi(n,o+(n[t]||"<?>")+(e===2?"</svg>":e===3?"</math>":"")),i]},nt=class n{constructor({strings:e,_$litType$:t},i){let r;this.parts=[];let o=0,s=0,a=e.length-1,l=this.parts,[d,h]=Ii(e,t);if(this.el=n.createElement(d,i),ye.currentNode=this.el.content,t===2||t===3){let u=this.el.content.firstChild;u.replaceWith(...u.childNodes)}for(;(r=ye.nextNode())!==null&&l.length<a;){if(r.nodeType===1){if(r.hasAttributes())for(let u of r.getAttributeNames())if(u.endsWith(Nn)){let m=h[s++],g=r.getAttribute(u).split(Z),y=/([.?@])?(.*)/.exec(m);l.push({type:1,index:o,name:y[2],strings:g,ctor:y[1]==="."?Ot:y[1]==="?"?Lt:y[1]==="@"?Nt:xe}),r.removeAttribute(u)}else u.startsWith(Z)&&(l.push({type:6,index:o}),r.removeAttribute(u));if(Di.test(r.tagName)){let u=r.textContent.split(Z),m=u.length-1;if(m>0){r.textContent=Pt?Pt.emptyScript:"";for(let g=0;g<m;g++)r.append(u[g],et()),ye.nextNode(),l.push({type:2,index:++o});r.append(u[m],et())}}}else if(r.nodeType===8)if(r.data===Dn)l.push({type:2,index:o});else{let u=-1;for(;(u=r.data.indexOf(Z,u+1))!==-1;)l.push({type:7,index:o}),u+=Z.length-1}o++}}static createElement(e,t){let i=be.createElement("template");return i.innerHTML=e,i}};Ct=class{constructor(e,t){this._$AV=[],this._$AN=void 0,this._$AD=e,this._$AM=t}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(e){let{el:{content:t},parts:i}=this._$AD,r=(e?.creationScope??be).importNode(t,!0);ye.currentNode=r;let o=ye.nextNode(),s=0,a=0,l=i[0];for(;l!==void 0;){if(s===l.index){let d;l.type===2?d=new Re(o,o.nextSibling,this,e):l.type===1?d=new l.ctor(o,l.name,l.strings,this,e):l.type===6&&(d=new Dt(o,this,e)),this._$AV.push(d),l=i[++a]}s!==l?.index&&(o=ye.nextNode(),s++)}return ye.currentNode=be,r}p(e){let t=0;for(let i of this._$AV)i!==void 0&&(i.strings!==void 0?(i._$AI(e,i,t),t+=i.strings.length-2):i._$AI(e[t])),t++}},Re=class n{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(e,t,i,r){this.type=2,this._$AH=p,this._$AN=void 0,this._$AA=e,this._$AB=t,this._$AM=i,this.options=r,this._$Cv=r?.isConnected??!0}get parentNode(){let e=this._$AA.parentNode,t=this._$AM;return t!==void 0&&e?.nodeType===11&&(e=t.parentNode),e}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(e,t=this){e=ve(this,e,t),tt(e)?e===p||e==null||e===""?(this._$AH!==p&&this._$AR(),this._$AH=p):e!==this._$AH&&e!==R&&this._(e):e._$litType$!==void 0?this.$(e):e.nodeType!==void 0?this.T(e):Ni(e)?this.k(e):this._(e)}O(e){return this._$AA.parentNode.insertBefore(e,this._$AB)}T(e){this._$AH!==e&&(this._$AR(),this._$AH=this.O(e))}_(e){this._$AH!==p&&tt(this._$AH)?this._$AA.nextSibling.data=e:this.T(be.createTextNode(e)),this._$AH=e}$(e){let{values:t,_$litType$:i}=e,r=typeof i=="number"?this._$AC(e):(i.el===void 0&&(i.el=nt.createElement(Fi(i.h,i.h[0]),this.options)),i);if(this._$AH?._$AD===r)this._$AH.p(t);else{let o=new Ct(r,this),s=o.u(this.options);o.p(t),this.T(s),this._$AH=o}}_$AC(e){let t=Li.get(e.strings);return t===void 0&&Li.set(e.strings,t=new nt(e)),t}k(e){Fn(this._$AH)||(this._$AH=[],this._$AR());let t=this._$AH,i,r=0;for(let o of e)r===t.length?t.push(i=new n(this.O(et()),this.O(et()),this,this.options)):i=t[r],i._$AI(o),r++;r<t.length&&(this._$AR(i&&i._$AB.nextSibling,r),t.length=r)}_$AR(e=this._$AA.nextSibling,t){for(this._$AP?.(!1,!0,t);e!==this._$AB;){let i=Ai(e).nextSibling;Ai(e).remove(),e=i}}setConnected(e){this._$AM===void 0&&(this._$Cv=e,this._$AP?.(e))}},xe=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(e,t,i,r,o){this.type=1,this._$AH=p,this._$AN=void 0,this.element=e,this.name=t,this._$AM=r,this.options=o,i.length>2||i[0]!==""||i[1]!==""?(this._$AH=Array(i.length-1).fill(new String),this.strings=i):this._$AH=p}_$AI(e,t=this,i,r){let o=this.strings,s=!1;if(o===void 0)e=ve(this,e,t,0),s=!tt(e)||e!==this._$AH&&e!==R,s&&(this._$AH=e);else{let a=e,l,d;for(e=o[0],l=0;l<o.length-1;l++)d=ve(this,a[i+l],t,l),d===R&&(d=this._$AH[l]),s||=!tt(d)||d!==this._$AH[l],d===p?e=p:e!==p&&(e+=(d??"")+o[l+1]),this._$AH[l]=d}s&&!r&&this.j(e)}j(e){e===p?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,e??"")}},Ot=class extends xe{constructor(){super(...arguments),this.type=3}j(e){this.element[this.name]=e===p?void 0:e}},Lt=class extends xe{constructor(){super(...arguments),this.type=4}j(e){this.element.toggleAttribute(this.name,!!e&&e!==p)}},Nt=class extends xe{constructor(e,t,i,r,o){super(e,t,i,r,o),this.type=5}_$AI(e,t=this){if((e=ve(this,e,t,0)??p)===R)return;let i=this._$AH,r=e===p&&i!==p||e.capture!==i.capture||e.once!==i.once||e.passive!==i.passive,o=e!==p&&(i===p||r);r&&this.element.removeEventListener(this.name,this,i),o&&this.element.addEventListener(this.name,this,e),this._$AH=e}handleEvent(e){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,e):this._$AH.handleEvent(e)}},Dt=class{constructor(e,t,i){this.element=e,this.type=6,this._$AN=void 0,this._$AM=t,this.options=i}get _$AU(){return this._$AM._$AU}_$AI(e){ve(this,e)}},Ui={M:Nn,P:Z,A:Dn,C:1,L:Ii,R:Ct,D:Ni,V:ve,I:Re,H:xe,N:Lt,U:Nt,B:Ot,F:Dt},Ao=Ft.litHtmlPolyfillSupport;Ao?.(nt,Re),(Ft.litHtmlVersions??=[]).push("3.3.3");It=(n,e,t)=>{let i=t?.renderBefore??e,r=i._$litPart$;if(r===void 0){let o=t?.renderBefore??null;i._$litPart$=r=new Re(e.insertBefore(et(),o),o,void 0,t??{})}return r._$AI(n),r}});var Un,se,Ro,Bi=E(()=>{Mt();Mt();oe();oe();Un=globalThis,se=class extends X{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let e=super.createRenderRoot();return this.renderOptions.renderBefore??=e.firstChild,e}update(e){let t=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(e),this._$Do=It(t,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return R}};se._$litElement$=!0,se.finalized=!0,Un.litElementHydrateSupport?.({LitElement:se});Ro=Un.litElementPolyfillSupport;Ro?.({LitElement:se});(Un.litElementVersions??=[]).push("4.2.2")});var ji=E(()=>{});var w=E(()=>{Mt();oe();Bi();ji()});function M(n){return typeof n=="object"&&n!==null&&!Array.isArray(n)}function A(n){return n==null}function we(n){return!M(n)||!(0,Me.isSecret)(n)?n:"value"in n?we(n.value):Me.sentinels.unknown}function H(n){return!n||typeof n=="object"&&Object.keys(n).length===0}function Ut({value:n}){return typeof n=="boolean"||!H(n)}function T(n,e){return Array.isArray(n)?n[Number(e)]:M(n)&&Object.hasOwn(n,e)?n[e]:void 0}function Pe(n,e){if(typeof n!="object"||typeof e!="object"||n===null||e===null)return n===e;let t=Object.keys(n);return Array.isArray(n)===Array.isArray(e)&&t.length===Object.keys(e).length&&t.every(i=>Pe(T(n,i),T(e,i)))}function Hi(n){return{[Me.sentinels.signatureKey]:Me.sentinels.secret,value:n}}var Me,_,O=E(()=>{"use strict";Me=require("./index.cjs"),_=require("./index.cjs")});function ae(n){return n===""?[""]:[n,...ae(n.slice(0,Math.max(0,n.lastIndexOf("/"))))]}function D(n,e){return(0,Bt.pointerKeys)(e).reduce((t,i)=>we(T(t,i)),we(n))}function Bn(n,e){let t=(i,[r,...o])=>{if(r===void 0)return Hi(i);let s=T(i,r);return s===void 0?i:Array.isArray(i)?i.map((a,l)=>String(l)===r?t(a,o):a):{...i,[r]:t(s,o)}};return n===void 0?n:e.map(Bt.pointerKeys).reduce(t,n)}function Q(n){let e=t=>/^\d+$/.test(t)?`[${t}]`:/^[\w-]+$/.test(t)?`.${t}`:`[${JSON.stringify(t)}]`;return(0,Bt.pointerKeys)(n).map(e).join("").replace(/^\./,"")}var Bt,P,F=E(()=>{"use strict";Bt=require("./index.cjs");O();P=require("./index.cjs")});function Te(n,e){let t=Math.min(n.length,e.length),i=xr(t,(s,a)=>n.slice(s,a)===e.slice(s,a)),r=(s,a,l)=>s.slice(s.length-l,s.length-a),o=xr(t-i,(s,a)=>r(n,s,a)===r(e,s,a));return{from:i,to:n.length-o,insert:e.slice(i,e.length-o)}}function xr(n,e){let[t,i]=[0,n];for(;t<i;){let r=Math.ceil((t+i)/2);e(t,r)?t=r:i=r-1}return t}var pn=E(()=>{"use strict"});function Ir(n,e){let t=-1;function i(o){let s=o.matchBefore(/\$\{[^\s}]*/)!==null,a=o.matchBefore(s?/\w[\w:/-]*/:/\w[\w:/.-]*/)?.from??o.pos,l=a<o.pos||s||o.matchBefore(/: $/),d=s?/^[\w:/-]*$/:/^(?!fn::$)[\w:/.-]*$/,h=a===t&&o.pos>a+1&&!o.matchBefore(/fn::\w*/);if(!o.explicit&&(!l||h))return null;let u=e(),m=n.model.complete(u.text,u.toText(o.pos));t=m.length===0?a:-1;let g=m.map(({label:y,kind:$,type:f,help:x,insert:L,range:ke},oo)=>({label:y,type:$,detail:f,info:x,sortText:String(oo).padStart(6),apply(si,Xs,Zs,so){let ao=so+u.toView(ke.end.offset)-o.pos;si.dispatch((0,U.insertCompletionText)(si.state,L,u.toView(ke.start.offset),ao))}}));return g.length>0?{from:a,options:g,validFor:d}:null}function r(o,s){let a=e(),l=n.model.hover(a.text,a.toText(s));if(!l)return null;let d=document.createElement("div");return d.className="hover-help",It(c`<code>${Q(l.pointer)}</code> <span class="muted">${l.type}</span><p>${l.help}</p>`,d),{pos:a.toView(l.range.start.offset),end:a.toView(l.range.end.offset),create:()=>({dom:d})}}return[U.Prec.highest(U.keymap.of([{key:"Enter",run:Js}])),(0,U.autocompletion)({override:[i],icons:!1}),(0,U.hoverTooltip)(r,{hideOnChange:!0})]}function Js(n){let e=(0,U.selectedCompletion)(n.state);if(e?.type!=="value")return!1;let{head:t}=n.state.selection.main;return n.state.sliceDoc(Math.max(0,t-e.label.length),t)===e.label&&(0,U.closeCompletion)(n),!1}var U,Ur=E(()=>{"use strict";w();F();U=require("./codemirror.cjs")});function jr(n,e){let t=[];return(0,He.foldedRanges)(n).between(e,e,(i,r)=>{t.push(He.unfoldEffect.of({from:i,to:r}))}),t}var He,Br,Hr=E(()=>{"use strict";He=require("./codemirror.cjs"),Br=(0,He.foldGutter)({markerDOM(n){let e=document.createElement("span");return e.className=n?"fold-marker open":"fold-marker",e.title=n?"Fold":"Unfold",e}})});function Vs(n){let e=n.state.doc.lineAt(n.state.selection.main.head),t=[];return(0,B.forEachDiagnostic)(n.state,({actions:[i]=[]},r,o)=>{i&&r<=e.to&&o>=e.from&&t.push(()=>i.apply(n,r,o))}),t[0]?.(),t.length>0}var B,Jr,Vr=E(()=>{"use strict";B=require("./codemirror.cjs"),Jr=B.keymap.of([{key:"Mod-]",run:B.indentMore},{key:"Mod-[",run:B.indentLess},{key:"Mod-.",run:Vs},{key:"F8",run:B.nextDiagnostic},...B.foldKeymap,...B.standardKeymap])});function Ks(n,e){if(n.simulatedBreak===null)return;let{state:t}=n,{text:i,from:r}=n.lineAt(e,-1),o=u=>(0,v.syntaxTree)(t).resolveInner(u,-1),s=o(e),a=(s.name==="Comment"?i.slice(0,s.from-r):i).trimEnd();if(a==="")return null;let l=r+a.length,{name:d,parent:h}=o(l);return d===":"&&h?.parent?.name==="BlockMapping"?n.column(h.from)+n.unit:l<e?(0,v.getIndentation)(new v.IndentContext(t,{simulateBreak:l}),l):void 0}var v,Wr,Ws,ii,Kr=E(()=>{"use strict";v=require("./codemirror.cjs"),Wr=(0,v.syntaxHighlighting)((0,v.tagHighlighter)([{tag:v.tags.propertyName,class:"token-key"},{tag:v.tags.string,class:"token-string"},{tag:[v.tags.number,v.tags.bool,v.tags.null,v.tags.labelName,v.tags.typeName],class:"token-literal"},{tag:[v.tags.comment,v.tags.meta],class:"token-comment"}])),Ws=v.yamlLanguage.configure({props:[(0,v.styleTags)({"BlockLiteral/BlockLiteralContent":v.tags.string})]});ii={json:[v.jsonLanguage,Wr,(0,v.indentOnInput)()],yaml:[Ws,Wr,(0,v.indentOnInput)(),v.indentService.of(Ks)]}});var Je,zr=E(()=>{"use strict";Je=class{#t=[];constructor(e){this.text=this.normalised=e,e.includes("\r")&&(this.normalised=e.replace(/\r\n?/g,`
`),this.#t=Array.from(e.matchAll(/\r\n/g),t=>t.index))}toView(e){return Math.min(e-this.#n(t=>t<e),this.normalised.length)}toText(e){return e+this.#n((t,i)=>t-i<e)}adapt(e){return this.#t.length>0?e.replaceAll(`
`,`\r
`):e}#n(e){let t=this.#t.findIndex((i,r)=>!e(i,r));return t<0?this.#t.length:t}}});var qr,Gr,Yr=E(()=>{"use strict";qr=require("./codemirror.cjs"),Gr=qr.EditorView.domEventHandlers({beforeinput({inputType:n,data:e,cancelable:t},i){let{state:r}=i;return n!=="insertText"||e===null||!t||r.readOnly||r.selection.main.empty?!1:(i.dispatch(r.replaceSelection(e),{userEvent:"input.type",scrollIntoView:!0}),!0)}})});var Zr,Xr,Qr,eo=E(()=>{"use strict";Zr=require("./codemirror.cjs"),Xr=n=>({backgroundImage:"none",paddingBottom:"0",textDecoration:`underline wavy var(${n}) 1px`,textDecorationSkipInk:"none",textUnderlineOffset:"3px"}),Qr=Zr.EditorView.theme({"&.cm-editor":{position:"absolute !important",inset:"0",contain:"size layout",font:"var(--code-font)"},"&.cm-editor.cm-focused":{outline:"none"},".cm-scroller":{font:"inherit"},".cm-content":{padding:"8px 0",caretColor:"var(--text)"},".cm-gutters":{background:"var(--background)",color:"var(--muted)",border:"none"},".cm-lineNumbers .cm-gutterElement":{minWidth:"36px",padding:"0 2px 0 8px"},".fold-marker":{display:"inline-block",width:"14px",height:"100%",padding:"0 !important",background:"var(--muted)",clipPath:"polygon(5px calc(50% - 4px), 10px 50%, 5px calc(50% + 4px))"},".fold-marker.open":{clipPath:"polygon(3px calc(50% - 2px), 11px calc(50% - 2px), 7px calc(50% + 3px))"},"@media (hover: hover)":{".cm-gutters:not(:hover) .fold-marker.open":{opacity:"0"}},".cm-foldPlaceholder":{padding:"0 4px",border:"none",background:"var(--accent-tint)",color:"var(--accent)"},".cm-placeholder":{color:"var(--muted)"},".followed":{background:"var(--accent-tint)",boxShadow:"inset 2px 0 var(--accent)"},".cm-lintRange-error":Xr("--error"),".cm-lintRange-warning":Xr("--warning"),".cm-tooltip":{maxWidth:"min(26rem, 90vw)",border:"1px solid var(--border)",borderRadius:"var(--radius)",background:"var(--background)",boxShadow:"var(--shadow)",font:"var(--font)"},".cm-tooltip-section:not(:first-child)":{borderTop:"1px solid var(--border)"},".cm-diagnostic, .hover-help, .cm-tooltip.cm-completionInfo":{padding:"8px 10px"},".cm-diagnostic-error":{borderLeft:"3px solid var(--error)"},".cm-diagnostic-warning":{borderLeft:"3px solid var(--warning)"},".cm-diagnosticAction":{display:"block",margin:"6px 0 0",padding:"3px 8px",background:"var(--accent-tint)",color:"var(--accent)",fontWeight:"600"},".hover-help p":{maxHeight:"12rem",overflow:"auto",whiteSpace:"pre-line"},".cm-tooltip.cm-tooltip-autocomplete > ul":{font:"var(--code-font)",padding:"3px"},".cm-tooltip.cm-tooltip-autocomplete > ul > li":{padding:"3px 8px",borderRadius:"4px"},".cm-tooltip-autocomplete ul li[aria-selected]":{background:"var(--accent-tint)",color:"var(--text)"},".cm-completionMatchedText":{textDecoration:"none",fontWeight:"700",color:"var(--accent)"},".cm-completionDetail":{marginLeft:"1.5ch",color:"var(--muted)",fontStyle:"normal"}})});var no={};ai(no,{TextPane:()=>ri});var b,to,vn,zs,qs,ri,io=E(()=>{"use strict";pn();Ur();b=require("./codemirror.cjs");Hr();Vr();Kr();zr();Yr();eo();to=b.Annotation.define(),vn=b.StateEffect.define(),zs=b.Decoration.line({class:"followed"}),qs=b.StateField.define({create:()=>b.Decoration.none,update(n,{effects:e,changes:t}){let i=e.find(r=>r.is(vn));return i?i.value===void 0?b.Decoration.none:b.Decoration.set(zs.range(i.value)):n.map(t)},provide:n=>b.EditorView.decorations.from(n)}),ri=class{#t;#n;#e;#i=[];#s=new b.Compartment;#o=new b.Compartment;#r;constructor(e,t){this.parent=e,this.#t=t,this.#r=t.baseline,this.#e=new Je(t.text),this.#n=new b.EditorView({parent:e,doc:this.#e.normalised,extensions:[(0,b.lineNumbers)(),(0,b.highlightSpecialChars)(),(0,b.placeholder)("Paste or type YAML or JSON"),Br,this.#o.of(ii[t.inspection.syntax]),qs,Ir(t,()=>this.#e),(0,b.tooltips)({parent:e}),Jr,Gr,Qr,this.#s.of([]),b.EditorView.contentAttributes.of({"aria-label":"Document text",tabindex:"0"}),b.EditorView.updateListener.of(i=>this.#a(i)),b.EditorView.domEventHandlers({focus:(i,r)=>r.dispatch({effects:vn.of(void 0)})})]})}sync(){let{text:e,readonly:t,inspection:i,baseline:r,burst:o}=this.#t;if(e!==this.#e.text&&o.explains(e))return;let s=this.#n,a=t!==s.state.readOnly;if(a&&s.dispatch({effects:this.#s.reconfigure(b.EditorState.readOnly.of(t))}),e!==this.#e.text){let h=new Je(e),u=Te(this.#e.normalised,h.normalised),m=s.hasFocus&&{selection:{anchor:u.from+u.insert.length},scrollIntoView:!0};this.#e=h;let g=r!==this.#r;s.dispatch({changes:u,annotations:to.of(!0),...g?{effects:vn.of(void 0)}:m}),g&&(s.scrollDOM.scrollTop=0)}this.#r=r;let l=ii[i.syntax];l!==this.#o.get(s.state)&&s.dispatch({effects:this.#o.reconfigure(l)});let{problems:d}=i;(a||d!==this.#i&&d.length+this.#i.length>0)&&(this.#i=d,s.dispatch((0,b.setDiagnostics)(s.state,d.flatMap(h=>this.#l(h)))))}follow(e){let{model:t,text:i,document:r}=this.#t;this.sync();let o=t.locate(i,e,{document:r});if(!o)return;let s=this.#n,{from:a}=s.state.doc.lineAt(this.#e.toView(o.start.offset));s.dispatch({effects:[vn.of(a),...jr(s.state,a)]});let{top:l,bottom:d}=s.lineBlockAt(a),{scrollTop:h,clientHeight:u}=s.scrollDOM;(l<h||d>h+u*.9)&&(s.scrollDOM.scrollTop=l-u/3)}select({start:e,end:t}){let i=this.#e.toView(e.offset);this.#n.focus(),this.#n.dispatch({selection:{anchor:i,head:this.#e.toView(t.offset)},effects:b.EditorView.scrollIntoView(i,{yMargin:80})})}destroy(){this.#n.destroy()}#a({docChanged:e,transactions:t,changes:i}){if(!e||t.some(l=>l.annotation(to)))return;let r=this.#e,o="",s=0,a=!1;i.iterChanges((l,d,h,u,m)=>{o+=r.text.slice(s,r.toText(l))+r.adapt(m.toString()),s=r.toText(d),a=l===0&&d===i.length}),this.#e=new Je(o+r.text.slice(s)),this.#t.type(this.#e.text,a)}#l(e){let{range:t,severity:i,message:r,help:o,fix:s}=e;if(!t)return[];let a=this.#t,l=a.text,d=()=>a.text===l&&a.fix(e);return[{from:this.#e.toView(t.start.offset),to:this.#e.toView(t.end.offset),severity:i,message:o?`${r}
${o}`:r,actions:s&&!a.readonly?[{name:s.title,apply:d}]:[]}]}}});var Ys={};ai(Ys,{PlumblineEditor:()=>xt});module.exports=fo(Ys);w();var ro=require("./index.cjs");F();O();F();var it=class{constructor(){this.open=new Map;this.expanded=new Set;this.pinned=new Set;this.underMore=new Set;this.multiline=new Set;this.blankItem=new Map;this.members=new Map;this.chosen=new Set;this.unpaired=new Set;this.maps=new Map}reveal(e){for(let t of ae(e))this.open.set(t,!0),this.pinned.add(t)}followText(e){let t=i=>/\/\d+$/.test(i)&&D(e,i)===void 0;for(let[i,r]of this.maps)ae(i).some(t)?this.maps.delete(i):r.followText(D(e,i))}};F();O();function Ji(n,e,t){return{parent:void 0,key:"",pointer:n,type:{kind:"object",shape:0},value:we(e),field:void 0,secret:(0,_.isSecret)(e),locked:t}}function ee(n,e,t,i){let r=T(n.value,e);return{parent:n,key:e,pointer:(0,P.childPointer)(n.pointer,e),type:t,value:we(r),field:i,secret:n.secret||(0,_.isSecret)(r)||i?.secret===!0,locked:n.locked||i?.readOnly===!0}}function I(n){return typeof n.key=="number"&&n.parent?`${I(n.parent)} ${n.key+1}`:String(n.key)}function rt(n){return n.field??(n.parent&&rt(n.parent))}function le({kind:n}){return n==="object"||n==="list"||n==="map"}function jt(n){return n.kind==="union"&&n.members.map(({kind:e})=>e).join()==="integer,string"}function J({type:n,value:e}){return!le(n)||(0,_.isUnknown)(e)?!1:A(e)||(n.kind==="list"?Array.isArray(e):M(e))}function de(n,{parent:e,key:t,pointer:i},r){let o=e&&D(n,e.pointer),s=n===void 0&&e?.pointer==="";return e&&A(o)&&!s?de(n,e,typeof t=="number"?[r]:{[t]:r}):{op:D(n,i)===void 0?"add":"replace",path:i,value:r}}var Ht=class{constructor(e,t){this.layout=new it;this.slots=new Map;this.focusNext=[];this.problems=[];this.#n={loads:-1,outsideChanges:-1};this.#e=new Map;this.#i=new Map;this.#s=new Set;this.#o=new Map;this.session=e,this.listener=t}#t;#n;#e;#i;#s;#o;prepare(){let{model:e,shown:t,document:i}=this.session;this.#t?.model!==e&&(this.#t={model:e,description:e.describe()}),this.#r(),this.slots.clear(),this.problems=t.problems.filter(r=>(r.document??0)===i),this.#i=new Map(t.defaults.map(r=>[r.pointer,r])),this.#s=new Set(t.defaults.filter(Ut).flatMap(({pointer:r})=>ae(r))),this.#o=new Map(t.spellings.map(({pointer:r,text:o})=>[r,o])),this.#e.clear();for(let r of this.problems)for(let o of ae(r.pointer)){let s=this.#e.get(o);s?s.push(r):this.#e.set(o,[r])}}get isKind(){return this.#t?.description.kind!==void 0}shape(e){let t=this.#t?.description.shapes[e];if(!t)throw new Error(`The model's description has no shape ${e}.`);return t}problemsWithin(e){return this.#e.get(e)??[]}defaultAt(e){return this.#i.get(e)}hasDefaultWithin(e){return this.#s.has(e)}spellingAt(e){return this.#o.get(e)}current(e){return D(this.session.inspection.value,e.pointer)}set(e,t){return this.session.set(e.pointer,i=>de(i,e,t))}retype(e,t){let i=this.current(e)===""?[{op:"replace",path:e.pointer,value:null}]:[],r=o=>[de(o,e,t)];this.session.retype({place:e.pointer,patchesFor:r,atStart:i,value:t})||(this.typing=void 0)}clear(e,t){this.current(e)!==void 0&&this.session.clear(e.pointer,t)}unset(e){return this.current(e)===void 0||this.patch([{op:"remove",path:e.pointer}])}patch(e,t){return this.session.patch(e,t)}unwrittenProblems(){return this.#r(),[...this.layout.maps.values()].flatMap(e=>e.problems())}reveal({pointer:e,document:t=0}){let{session:i}=this,r=Number(/^\/items\/(\d+)/.exec(e)?.[1]??0);(t!==i.document||i.shown.list&&r!==i.item)&&i.show(t,r),this.#r(),this.layout.reveal(e),this.focus(...ae(e))}focus(...e){let t=i=>[`[name="${i}"]`,`[data-pointer="${i}"]`];this.focusNext=e.map(i=>CSS.escape(i)).flatMap(t),this.listener.redraw()}#r(){let{loads:e,outsideChanges:t}=this.session;e!==this.#n.loads&&(this.layout=new it,this.focused=void 0),t!==this.#n.outsideChanges&&(this.typing=void 0,this.layout.followText(this.session.shown.value)),this.#n={loads:e,outsideChanges:t}}};w();var fr=require("./index.cjs");w();var jn="M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5Z",Mo={valid:`${jn}M5.4 8.2l1.8 1.8 3.4-3.8`,error:`${jn}M5.9 5.9l4.2 4.2m0-4.2-4.2 4.2`,warning:"M8 2 1.6 13.5h12.8ZM8 6.5v3m0 2v.01",add:"M8 3.5v9M3.5 8h9",remove:"m4.5 4.5 7 7m0-7-7 7",chevron:"m6 4 4 4-4 4",undo:"M5.5 3 2.5 6l3 3M2.5 6h7a3.5 3.5 0 0 1 0 7H7",redo:"m10.5 3 3 3-3 3m3-3h-7a3.5 3.5 0 0 0 0 7H9",copy:"M5.5 5.5h8v8h-8ZM10.5 3.5v-1h-8v8h1",open:"M8 10.5v-8M4.75 5.5 8 2.25l3.25 3.25M2.5 10.5v3h11v-3",link:"m6.5 9.5 3-3M7 4.5l1-1a3.2 3.2 0 0 1 4.5 4.5l-1 1M9 11.5l-1 1A3.2 3.2 0 0 1 3.5 8l1-1",theme:`${jn}v12.5M8 5l2.3-2.3M8 8.5l4.2-4.2M8 12l5.8-5.8`,download:"M8 2.5v8M4.75 7.5 8 10.75l3.25-3.25M2.5 13.5h11"};function S(n){return c`<svg class="icon ${n}" viewBox="0 0 16 16" aria-hidden="true"><path d=${Mo[n]} /></svg>`}w();F();function Jt(n){return e=>{e.detail<2&&n(e)}}function $e(n,e=p){return c`
    <div class="problem ${n.severity}">
      ${S(n.severity)}
      <div>
        <span class="unseen">${n.severity}: </span><span class="message">${n.message}</span>
        <span class="help">${n.help}</span>
        ${e}
      </div>
    </div>`}function Ce(n){return n.map(e=>$e(e,c`<code>${Q(e.pointer)}</code>`))}function Oe(n,e){return n.fix?c`<button type="button" class="fix" @click=${Jt(e)}>${n.fix.title}</button>`:p}w();O();function W(n,e){return`${n.toLocaleString("en")} ${e}${n===1?"":"s"}`}function ce(n){return n.some(e=>e.severity==="error")?"error":n[0]?.severity}function Vi(n,e){let t=ce(n),i=t==="error"?"":e>0?"No errors":"Valid",r=e>0?`${W(e,"value")} not checked`:"";return{tone:t??(e>0?"warning":"valid"),words:[i,Hn(n),r].filter(Boolean).join(", ")}}function Hn(n){return["error","warning"].map(e=>({severity:e,amount:n.filter(t=>t.severity===e).length})).filter(({amount:e})=>e>0).map(({severity:e,amount:t})=>W(t,e)).join(", ")}w();function ot(n){let e=n.field?.name??"";return/[^s]s$/.test(e)?e.replace(/ies$/,"ys").replace(/(?<=ss|tus|ias|x|ch)es$|s$/,""):n.type.kind==="map"?"entry":"item"}function Vt(n,e){return n.locked?p:c`<button type="button" class="link" data-add=${n.pointer} @click=${e}>${S("add")}Add ${ot(n)}</button>`}function te(n,e,t=()=>n.unset(e),i=I(e)){if(e.locked||!e.parent)return p;let{pointer:r}=e.parent;return c`<button type="button" class="icon-button" title="Remove" aria-label="Remove ${i}" @click=${Jt(()=>{t(),n.focus(e.pointer,r),n.focusNext.unshift(`[data-add="${CSS.escape(r)}"]`)})}>${S("remove")}</button>`}w();oe();var ne={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},Le=n=>(...e)=>({_$litDirective$:n,values:e}),pe=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,t,i){this._$Ct=e,this._$AM=t,this._$Ci=i}_$AS(e,t){return this.update(e,t)}update(e,t){return this.render(...t)}};oe();var{I:Po}=Ui,Wi=n=>n;var zi=n=>n.strings===void 0,Ki=()=>document.createComment(""),Ne=(n,e,t)=>{let i=n._$AA.parentNode,r=e===void 0?n._$AB:e._$AA;if(t===void 0){let o=i.insertBefore(Ki(),r),s=i.insertBefore(Ki(),r);t=new Po(o,s,n,n.options)}else{let o=t._$AB.nextSibling,s=t._$AM,a=s!==n;if(a){let l;t._$AQ?.(n),t._$AM=n,t._$AP!==void 0&&(l=n._$AU)!==s._$AU&&t._$AP(l)}if(o!==r||a){let l=t._$AA;for(;l!==o;){let d=Wi(l).nextSibling;Wi(i).insertBefore(l,r),l=d}}}return t},ue=(n,e,t=n)=>(n._$AI(e,t),n),Co={},Wt=(n,e=Co)=>n._$AH=e,qi=n=>n._$AH,Kt=n=>{n._$AR(),n._$AA.remove()};var V=Le(class extends pe{constructor(n){if(super(n),n.type!==ne.PROPERTY&&n.type!==ne.ATTRIBUTE&&n.type!==ne.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!zi(n))throw Error("`live` bindings can only contain a single expression")}render(n){return n}update(n,[e]){if(e===R||e===p)return e;let t=n.element,i=n.name;if(n.type===ne.PROPERTY){if(e===t[i])return R}else if(n.type===ne.BOOLEAN_ATTRIBUTE){if(!!e===t.hasAttribute(i))return R}else if(n.type===ne.ATTRIBUTE&&t.getAttribute(i)===e+"")return R;return Wt(n),e}});O();var Gi=require("./index.cjs");var Jn=new WeakMap;function zt({session:n},e){let{field:t,type:i}=e,{model:r,text:o,document:s,inspection:a}=n;if(!t?.required||i.kind!=="string"||e.locked||!a.readable)return!1;if(!Jn.has(t)){let l=(0,Gi.edit)(o,[de(a.value,e,"")],{document:s}).text,d=r.inspect(l,{document:s}).problems.some(h=>h.severity==="error"&&h.pointer===e.pointer&&(h.document??0)===s);Jn.set(t,!d)}return Jn.get(t)===!0}w();oe();var Oo={},Se=Le(class extends pe{constructor(){super(...arguments),this.ot=Oo}render(n,e){return e()}update(n,[e,t]){if(Array.isArray(e)){if(Array.isArray(this.ot)&&this.ot.length===e.length&&e.every((i,r)=>i===this.ot[r]))return R}else if(this.ot===e)return R;return this.ot=Array.isArray(e)?Array.from(e):e,this.render(e,t)}});var at="help";function Yi(n){return c`<div class="help-bar" id=${at} role="note" tabindex="0">${Se([{}],()=>Lo(n))}</div>`}function Lo(n){let e=n.focused===void 0?void 0:n.slots.get(n.focused),t=e&&rt(e),r=(e?.type.kind==="enum"&&!e.secret?e.type.choices:[]).find(({value:o})=>o===e?.value);return t?c`
        <code>${t.name}</code> <span class="muted">${No(n,t)}</span>
        <p>${t.help} ${r?.help?`${r.value}: ${r.help}`:p}</p>`:c`<span class="muted">${n.shape(0).help||"Help for a field appears here."}</span>`}function st(n,e){switch(e.kind){case"object":return n.shape(e.shape).name;case"list":case"map":return e.item.kind==="any"?e.kind:`${e.kind} of ${st(n,e.item)}`;case"union":return e.members.map(t=>st(n,t)).join(" or ");case"enum":return"choice";default:return e.kind}}function No(n,{type:e,required:t,readOnly:i,unit:r,min:o,max:s,deprecated:a}){return[st(n,e),r,o!==void 0&&`at least ${o}`,s!==void 0&&`at most ${s}`,t&&"required",i&&"set by the system",a!==void 0&&"deprecated"].filter(Boolean).join(" \xB7 ")}w();var lt=require("./index.cjs"),Vn="[secret]";function dt(n){try{let e=JSON.stringify(n,null,2);return e.includes(lt.sentinels.secret)?Xi(n):e.split(`
`)}catch{return Xi(n)}}function Xi(n){let e=[],t=(i,r,o,s)=>{if(typeof i!="object"||i===null||(0,lt.isSecret)(i)){e.push(o+Do(i)+s);return}let a=Array.isArray(i),[l,d]=a?"[]":"{}",h=Object.entries(i);if(h.length===0){e.push(o+l+d+s);return}e.push(o+l);let u=`${r}  `;h.forEach(([m,g],y)=>{t(g,u,a?u:`${u}${JSON.stringify(m)}: `,y<h.length-1?",":"")}),e.push(r+d+s)};return t(n,"","",""),e}function qt(n){return dt(n).map(e=>e.trimStart()).join("")}function Do(n){return typeof n=="bigint"?String(n):JSON.stringify((0,lt.isSecret)(n)?Vn:n)}O();function ct(n){return`notes${n.replace(/\s/g,"_")}`}function _e(n,e=!1){return e?Vn:typeof n=="string"?n:qt(n)}function Gt(n,e){let t=A(e.value)?n.defaultAt(e.pointer):void 0;return t&&Ut(t)?t:void 0}function j(n,e,t=n.problemsWithin(e.pointer)){let i=Gt(n,e);return t.length===0&&!i&&!(0,_.isUnknown)(e.value)?p:c`
    <div class="notes" id=${ct(e.pointer)}>
      ${t.map(r=>Fo(n,e,r))}
      ${i?Uo(n,e,i):p}
      ${(0,_.isUnknown)(e.value)?c`<p class="muted">Not yet known, so it is not checked.</p>`:p}
    </div>`}function ie(n,e){let t=n.problemsWithin(e.pointer).filter(i=>i.pointer===e.pointer);return j(n,e,t)}function Fo(n,e,t){let i=()=>{n.session.fix(t),n.focus(e.pointer,e.parent?.pointer??"")};return $e(t,n.session.readonly?p:[Oe(t,i),Io(n,e)])}function Io(n,e){if(!A(e.value)||!zt(n,e))return p;let t=()=>{n.set(e,""),n.focus(e.pointer)};return c`<button type="button" class="fix" aria-label="Leave ${I(e)} empty" @click=${t}>Leave empty</button>`}function Uo(n,e,{value:t,reason:i}){let r=()=>{n.set(e,t),n.focus(e.pointer)},o=c`<button type="button" class="link" aria-label="Write default for ${I(e)}" @click=${r}>Write default</button>`;return c`
    <p class="default muted">
      ${J(e)?c`Default <code>${_e(t,e.secret)}</code>:`:p} ${i} ${e.locked?p:o}
    </p>`}function K(n,e,t,i){n.slots.set(e.pointer,e);let r=Zi(e.type);return r&&!e.secret&&Yt(e)?Bo(n,e,t,r,i):jo(n,e,t,i)}function Yt({type:n,value:e}){return!le(n)&&(A(e)||typeof e!="object")}function Zi(n){return n.kind==="boolean"?[!0,!1]:n.kind==="enum"?n.choices.map(({value:e})=>e).filter(e=>e!==""):void 0}function Bo(n,e,t,i,r){let{value:o,pointer:s}=e,a=A(o)||o==="",l=a||i.includes(o)?i:[o,...i],d=Gt(n,e),h=m=>{let g=l[m.target.selectedIndex-1];g!==void 0?n.set(e,g):e.field?n.clear(e):n.set(e,null)},u=m=>c`
    <option value=${_e(m)} .selected=${V(m===o)}>${(0,_.isUnknown)(m)?"Not yet known":_e(m)}</option>`;return c`
    <select name=${s} id="control${s}" class=${a?"unset":p} ?disabled=${e.locked}
      aria-label=${t} aria-describedby=${Wn(e)} aria-required=${e.field?.required?"true":p}
      data-severity=${ce(n.problemsWithin(s))??p} @change=${h}>
      <option value="" .selected=${V(a)}>${d?`${_e(d.value)} (default)`:r?`${r}: not set`:"not set"}</option>
      ${l.map(u)}
    </select>`}function jo(n,e,t,i){let{pointer:r,secret:o}=e,s=Ho(n,e),a=Gt(n,e),l=(0,_.isUnknown)(e.value)?"Not yet known":a?_e(a.value,o):i??p,d=ce(n.problemsWithin(r))??p,h=e.field?.required?"true":p,u=$=>Jo(n,e,$.target.value),m=()=>Vo(n,e),g=/[\r\n]/.test(s);(g||rt(e)?.multiline)&&n.layout.multiline.add(r);let y=e.locked||!Yt(e)||o&&g||s.includes("\r");return n.layout.multiline.has(r)&&!o?c`
      <textarea name=${r} id="control${r}" rows=${Math.min(8,s.split(`
`).length)} ?readonly=${y}
        aria-label=${t} aria-describedby=${Wn(e)} aria-required=${h} data-severity=${d}
        placeholder=${l} .value=${V(s)} @input=${u} @blur=${m}></textarea>`:c`
    <input name=${r} id="control${r}" type=${o?"password":"text"} ?readonly=${y}
      autocomplete=${o?"new-password":p}
      aria-label=${t} aria-describedby=${Wn(e)} aria-required=${h} data-severity=${d}
      placeholder=${l} .value=${V(s)} @input=${u} @blur=${m} />`}function Wn({pointer:n}){return`${ct(n)} ${at}`}function Ho(n,{pointer:e,value:t,secret:i}){return n.typing?.pointer===e?n.typing.text:A(t)||(0,_.isUnknown)(t)?"":n.spellingAt(e)??_e(t,i&&typeof t=="object")}function Jo(n,e,t){n.typing={pointer:e.pointer,text:t},n.session.pace(()=>n.retype(e,Ee(e.type,t)))}function Vo(n,e){if(n.session.pacer.flush(),n.typing?.pointer!==e.pointer)return;let t=n.typing.text==="";n.typing=void 0,t&&e.field&&!zt(n,e)&&n.clear(e,e.pointer),n.listener.redraw()}function Ee(n,e){let t=Zi(n)?.find(r=>String(r)===e);if(t!==void 0)return t;if(jt(n))return/^-?(0|[1-9]\d*)$/.test(e)?{$number:e}:e;if(n.kind!=="integer"&&n.kind!=="number")return e;if(e.trim()==="")return null;let i=e.trim().replace(/^(-?)\./,"$10.").replace(/^(-?\d+)\.$/,"$1");return/^-?(0|[1-9]\d*)(\.\d+)?(e[-+]?\d+)?$/i.test(i)?{$number:i}:e}w();oe();var Qi=(n,e,t)=>{let i=new Map;for(let r=e;r<=t;r++)i.set(n[r],r);return i},De=Le(class extends pe{constructor(n){if(super(n),n.type!==ne.CHILD)throw Error("repeat() can only be used in text expressions")}dt(n,e,t){let i;t===void 0?t=e:e!==void 0&&(i=e);let r=[],o=[],s=0;for(let a of n)r[s]=i?i(a,s):s,o[s]=t(a,s),s++;return{values:o,keys:r}}render(n,e,t){return this.dt(n,e,t).values}update(n,[e,t,i]){let r=qi(n),{values:o,keys:s}=this.dt(e,t,i);if(!Array.isArray(r))return this.ut=s,o;let a=this.ut??=[],l=[],d,h,u=0,m=r.length-1,g=0,y=o.length-1;for(;u<=m&&g<=y;)if(r[u]===null)u++;else if(r[m]===null)m--;else if(a[u]===s[g])l[g]=ue(r[u],o[g]),u++,g++;else if(a[m]===s[y])l[y]=ue(r[m],o[y]),m--,y--;else if(a[u]===s[y])l[y]=ue(r[u],o[y]),Ne(n,l[y+1],r[u]),u++,y--;else if(a[m]===s[g])l[g]=ue(r[m],o[g]),Ne(n,r[u],r[m]),m--,g++;else if(d===void 0&&(d=Qi(s,g,y),h=Qi(a,u,m)),d.has(a[u]))if(d.has(a[m])){let $=h.get(s[g]),f=$!==void 0?r[$]:null;if(f===null){let x=Ne(n,r[u]);ue(x,o[g]),l[g]=x}else l[g]=ue(f,o[g]),Ne(n,r[u],f),r[$]=null;g++}else Kt(r[m]),m--;else Kt(r[u]),u++;for(;g<=y;){let $=Ne(n,l[y+1]);ue($,o[g]),l[g++]=$}for(;u<=m;){let $=r[u++];$!==null&&Kt($)}return this.ut=s,Wt(n,l),R}});F();O();w();var Fe=10,Wo=6,Ko=30;function Xt(n,e,t,i){let{expanded:r,pinned:o}=n.layout;if(r.has(e.pointer))return t;let s=0;return t.filter((a,l)=>{let d=i(a);return d===void 0?!0:((l<Wo||t.length<=Fe||n.problemsWithin(d).length>0&&s++<Ko)&&o.add(d),o.has(d))})}function Zt(n,e,t,i){let r=()=>{n.layout.expanded.add(e.pointer),n.focus(e.pointer)};return c`
    <div class="collection-foot">
      ${t}
      ${i>0?c`<button type="button" class="link" @click=${r}>Show ${i} more</button>`:p}
    </div>`}function Qt(n){return e=>{let{target:t}=e;e.key!=="Enter"||e.isComposing||e.defaultPrevented||!(t instanceof HTMLInputElement)||t.readOnly||!t.closest(".row")||(e.preventDefault(),n())}}w();O();w();O();function er(n){return n.flatMap((e,t)=>{let i=e.field?.alternative&&n.find(({key:r})=>r===e.field?.alternative);return i?n.indexOf(i)>t?[[e,i]]:[]:[[e]]})}function tr(n,e,t){let i=[e,t],{chosen:r,unpaired:o}=n.layout;if(i.every(({value:y})=>!H(y))?o.add(e.pointer):i.some(({pointer:y})=>y===n.focused)||o.delete(e.pointer),o.has(e.pointer))return i.map(y=>he(n,y));let s=i.find(({value:y})=>!H(y))??i.find(({pointer:y})=>r.has(y))??i.find(({value:y})=>!A(y))??e,a=s===e?t:e;r.add(s.pointer),r.delete(a.pointer);let l=()=>{r.add(a.pointer),r.delete(s.pointer);let y=[];n.current(s)!==void 0&&(n.current(a)!==void 0&&y.push({op:"remove",path:a.pointer}),y.push({op:"move",from:s.pointer,path:a.pointer})),n.patch(y)},d=zo(I(e),I(t)),h=d||"amount",u=y=>c`<option .selected=${V(y===s)}>${I(y).slice(d.length).toLowerCase()}</option>`,m=c`<select class="picker" aria-label="Kind of ${h}" ?disabled=${s.locked} @change=${l}>${i.map(u)}</select>`,g=i.flatMap(({pointer:y})=>n.problemsWithin(y));return Ie(s,h,[K(n,s,h),m],j(n,s,g))}function zo(n,e){let t=n.replace(/[A-Z]?[a-z]*$/,"");return e.startsWith(t)?t:""}var qo=4,Go=8,Yo=50;function en(n,e,t){let{layout:i}=n,r=er(t.fields.map(f=>ee(e,f.name,f.type,f))),o=i.expanded.has(e.pointer),s=r.length<=qo,a=f=>i.pinned.has(f.pointer)||!i.underMore.has(f.pointer)&&(s||Xo(n,f)),l=r.filter(f=>f.some(a));l.length===0&&!o&&(l=r);let d=r.filter(f=>!l.includes(f));for(let{pointer:f}of l.flat())i.pinned.add(f);for(let{pointer:f}of o?d.flat():[])i.underMore.add(f);let h=t.fields.some(f=>f.primary),u=r.flatMap(([{type:f,value:x}])=>f.kind==="map"?Object.keys(x??{}):[]),m=([f,x])=>{let L=h&&!f.field?.primary&&f.type.kind==="map"&&u.length>Go;return x?tr(n,f,x):he(n,f,void 0,{folded:L})},g=f=>De(f,([x])=>x.pointer,m),$=c`
    <button type="button" class="fold more" aria-expanded=${o} @click=${()=>{i.expanded.delete(e.pointer)||i.expanded.add(e.pointer);for(let{pointer:f}of d.flat())i.underMore.delete(f);n.listener.redraw()}}>
      ${S("chevron")}${W(d.length,"more field")}
    </button>`;return c`
    ${Kn(n,e,t)}
    ${g(l.sort(([f],[x])=>nr(f)-nr(x)))}
    ${d.length>0?$:p}
    ${o?g(d):p}`}function Kn(n,e,t){return(M(e.value)?Object.keys(e.value):[]).filter(r=>!t.fields.some(o=>o.name===r)).slice(0,Yo).map(r=>{let o=ee(e,r,{kind:"string"});return Ie(o,r,[K(n,{...o,locked:!0},r),te(n,o)],j(n,o))})}function Xo(n,e){let{field:t,value:i,pointer:r,parent:o}=e;return t?.primary||t?.required||n.problemsWithin(r).length>0?!0:t?.readOnly&&!o?.locked?!o?.parent&&typeof i=="object"&&!H(i):i===!1||i===0||!H(i)||n.hasDefaultWithin(r)}function nr({field:n}){return n?.primary||n?.required?0:n?.readOnly?2:1}var Zo=/((?<=^|[\s=])(?:"(?:[^"\\]|\\.)*"|'[^']*'))|(?:^|\s)#.*/g,Qo=/^[\w./-]+[=:][^\s=]*$/;function pt(n){return(n.clipboardData?.getData("text/plain")??"").split(/[\r\n]+/).map(t=>t.replace(Zo,"$1").trim().replace(/^- +/,"")).filter(Boolean)}function tn(n){let e=n.split(/, */);return e.every(i=>Qo.test(i)&&(i.includes("=")||/:[A-Z]/.test(i)))?e:[n]}function nn(n){let[,e=n,t,i]=/^(.+?)(=|: +|:$)(.*)$/.exec(n)??[],r=o=>o.trim().replace(/^(["'])([^\\]*)\1$/,"$2");return t==="="?[e,i]:[r(e),i&&r(i)]}function ir(n){return n.match(/\w+/g)??[]}function zn(n,e){let t=Array.from(n.matchAll(/(\W*)(\w+)/g),([,o="",s=""])=>({separator:o,field:s})),i=[],r=e;return t.forEach(({separator:o,field:s},a)=>{if(!r.startsWith(o))return;r=r.slice(o.length);let l=t.slice(a+1).map(h=>r.indexOf(h.separator)),d=Math.min(r.length,...l.filter(h=>h>=0));d>0&&i.push([s,r.slice(0,d)]),r=r.slice(d)}),i}w();O();var rr={kind:"any"},es=[{kind:"string"},{kind:"number"},{kind:"boolean"},{kind:"list",item:rr},{kind:"map",item:rr}];function Ue(n,e){if(n.isKind&&jt(e.type))return{slot:e,picker:p};let t=or(e.type),i=t.length>1?ts(n,e,t):t[0];if(!i||i===e.type)return{slot:e,picker:p};let r=s=>{let a=t[s.target.selectedIndex]??i;n.layout.members.set(e.pointer,a),n.layout.open.set(e.pointer,!0);let l=n.current(e);A(l)||n.set(e,ns(n,l,a)),n.focusNext=[`[data-type-of="${CSS.escape(e.pointer)}"]`],n.listener.redraw()},o=c`
    <select class="picker" data-type-of=${e.pointer} aria-label="Type of ${I(e)}" ?disabled=${e.locked} @change=${r}>
      ${t.map(s=>c`<option .selected=${V(s===i)}>${st(n,s)}</option>`)}
    </select>`;return{slot:{...e,type:i},picker:o}}function or(n){return n.kind==="any"||n.kind==="unchecked"?es:n.kind==="union"?n.members.flatMap(or):[n]}function ts(n,{pointer:e,value:t},i){let r=i.find(a=>a===n.layout.members.get(e)),o=A(t)||(0,_.isUnknown)(t)||n.typing?.pointer===e,s=r??i[0];if(s){if(!o&&!(r&&!le(r)&&rn(n,r,t)>0))for(let a of i)rn(n,a,t)>rn(n,s,t)&&(s=a);return n.layout.members.set(e,s),s}}function rn(n,e,t){switch(e.kind){case"enum":return e.choices.some(i=>i.value===t)?2:0;case"integer":case"number":return+(typeof t=="number"||typeof t=="bigint");case"quantity":return+(typeof t=="number"||typeof t=="string");case"list":return Number(Array.isArray(t));case"map":return Number(M(t));case"object":{if(!M(t))return 0;let{fields:i}=n.shape(e.shape),r=Object.keys(t),o=r.filter(a=>i.some(l=>l.name===a));return sr(n,e).some(([a,l])=>(T(t,a)??l)!==l)?.1:(o.length+1)/(r.length+1)}default:return+(typeof t===e.kind)}}function sr(n,e){return(e.kind==="object"?n.shape(e.shape).fields:[]).flatMap(({name:i,type:r})=>{let[o,s]=r.kind==="enum"?r.choices:[];return o&&!s?[[i,o.value]]:[]})}function ns(n,e,t){let i=typeof e!="object";switch(t.kind){case"object":{let r=n.shape(t.shape).fields.map(({name:o})=>[o,T(e,o)]);return Object.fromEntries([...r.filter(([,o])=>o!==void 0),...sr(n,t)])}case"map":return M(e)?e:{};case"list":return Array.isArray(e)?e:e===""?[]:[e];case"boolean":return String(e)==="true";case"integer":case"number":return i&&/^-?(0|[1-9]\d*)(\.\d+)?$/.test(String(e))?{$number:String(e)}:0;case"enum":return rn(n,t,e)>0?e:t.choices[0]?.value??"";default:return i?String(e):""}}var is=4,rs=["string","quantity","integer","number","boolean","enum"];function ar(n,e,t){let i=Array.isArray(e.value)?e.value:[],{blankItem:r}=n.layout;r.get(e.pointer)!==i.length&&r.delete(e.pointer);let o=Array.from({length:i.length+Number(r.has(e.pointer))},(u,m)=>m),s=Xt(n,e,o,u=>(0,P.childPointer)(e.pointer,u)),a=t.kind==="object"?ss(n.shape(t.shape),i):void 0,l=o.length>=(e.field?.maxItems??Number.POSITIVE_INFINITY),d=u=>ds(n,e,ee(e,u,t),a,i.length>Fe),h=a?.columns.map(as);return c`
    <div class="rows ${a?.shape.shorthand?"keyed":""}" @keydown=${Qt(()=>l||lr(n,e))}>
      ${h?c`<div class="row-head ${e.locked?"":"removable"}" aria-hidden="true">${h}</div>`:p}
      ${De(s,u=>u,d)}
    </div>
    ${Zt(n,e,l?p:qn(n,e),o.length-s.length)}`}function qn(n,e){return Vt(e,()=>lr(n,e))}function lr(n,e){n.session.pacer.flush();let t=os(n,e).length,i=(0,P.childPointer)(e.pointer,t);n.layout.blankItem.set(e.pointer,t),n.layout.reveal(i),n.focus(i)}function os(n,e){let t=n.current(e);return Array.isArray(t)?t:[]}function ss(n,e){let{fields:t,shorthand:i}=n,r=({type:a,multiline:l,alternative:d})=>rs.includes(a.kind)&&!l&&!d;if(t.length===0||t.length>is||!t.every(r))return;if(!i)return{shape:n,columns:t};let o=ir(i),s=({name:a,type:l})=>!o.includes(a)&&l.kind!=="enum"&&e.every(d=>T(d,a)===void 0);return{shape:n,columns:t.filter(a=>a.required||!s(a))}}function dr({name:n,unit:e}){return e&&!e.startsWith(n)?`${n} (${e})`:n}function as(n){let e=dr(n);return c`<span class=${n.type.kind==="enum"?"menu":p} title=${e}>${e}</span>`}function ls(n,e,t,i){let r=ee(e,t.name,t.type,t);return c`
    <div class="cell ${t.type.kind==="enum"?"menu":""}">
      <span class="cell-head" aria-hidden="true">${dr(t)}</span>
      ${K(n,r,`${i} ${t.name}`,t.name)}
    </div>`}function ds(n,e,t,i,r){let o=`${ot(e)} ${Number(t.key)+1}`,a=te(n,t,()=>{n.layout.blankItem.delete(e.pointer),n.unset(t)},o),{slot:l,picker:d}=Ue(n,t);if(J(l)&&!i)return e.field?.maxItems!==1||t.key!==0||d!==p?he(n,t,o,{actions:a,folded:r}):c`<div class="controls only" data-pointer=${t.pointer}><div>${ie(n,l)}${ut(n,l)}</div>${a}</div>`;let h=m=>cs(n,e,l,i,m),u=(m,g)=>c`
    <div class="row" data-pointer=${t.pointer} @paste=${h}><div class="controls">${m}${a}</div>${g}</div>`;return!i||!J(l)?u([d,K(n,l,o)],j(n,l)):u(i.columns.map(m=>ls(n,l,m,o)),[ie(n,l),i.shape.fields.map(m=>j(n,ee(l,m.name,m.type,m))),Kn(n,l,i.shape)])}function cs(n,e,t,i,r){let o=i?.shape.shorthand?pt(r).flatMap(tn):pt(r),s=r.target;if(!(s instanceof HTMLInputElement)||s.readOnly||t.secret||s.matches(".cell + .cell > *"))return;let a=i&&(i.shape.shorthand??i.columns[0]?.name),l=$=>{if(!a)return Ee(t.type,$);let f=x=>i.shape.fields.find(L=>L.name===x)?.type??t.type;return Object.fromEntries(zn(a,$).map(([x,L])=>[x,Ee(f(x),L)]))},d=$=>a!==void 0&&zn(a,$).length>1;if(o.length<2&&!o.some(d))return;r.preventDefault();let h=o.map(l),u=n.current(t),m=H(u)||s.selectionStart===0&&s.selectionEnd===s.value.length,g=Number(t.key)+(m?0:1),y=h.map(($,f)=>(0,P.childPointer)(e.pointer,g+f));n.typing=void 0;for(let $ of y.slice(0,Fe))n.layout.pinned.add($);if(A(n.current(e)))n.set(e,h);else{let $=(f,x)=>{let L=(0,P.childPointer)(e.pointer,g+x);return x===0&&m?cr(L,u,f):[{op:"add",path:L,value:f}]};n.patch(h.flatMap($))}}function cr(n,e,t){return!M(e)||H(e)||!M(t)?[{op:e===void 0?"add":"replace",path:n,value:t}]:Object.entries(t).flatMap(([i,r])=>cr((0,P.childPointer)(n,i),T(e,i),r))}w();O();F();O();F();O();var pr=0,on=class{constructor(e){this.rows=[];this.#n=!1;this.#t=e}#t;#n;get hasUnwritten(){return this.rows.some(e=>e.key===void 0)}pointerOf(e){if(e.key!==void 0)return e.place?.key!==e.key&&(e.place={key:e.key,pointer:(0,P.childPointer)(this.#t,e.key)}),e.place.pointer}append(){let e={id:pr++};return this.rows.push(e),e}delete(e){this.rows=this.rows.filter(t=>t!==e)}followText(e){let t=i=>T(e,i)!==void 0;this.rows=this.rows.filter(({key:i})=>i===void 0||t(i));for(let i of this.rows)i.settledKey=i.key,i.isFreed=i.takenKey!==void 0&&!t(i.takenKey);this.#n=!1}match(e){if(e.length===this.rows.length&&e.every((s,a)=>this.rows[a]?.key===s)){this.#n=!0;return}let t=new Map(this.rows.map(s=>[s.key,s])),i=new Set(e),r=s=>t.get(s)??{id:pr++,key:s,settledKey:s},o=this.rows.filter(({key:s})=>s===void 0||this.#n&&i.has(s));this.rows=this.#n?[...o,...e.filter(s=>!t.has(s)).map(r)]:[...e.map(r),...o],this.#n=!0}problemOf({key:e,takenKey:t,isFreed:i,held:r}){if(t!==void 0&&i)return{code:"editor/unwritten-key",severity:"error",message:`the key ${JSON.stringify(t)} is free now, but its row is not written yet`,help:"Write the row, or remove it.",pointer:(0,P.childPointer)(this.#t,t)};if(t!==void 0)return{code:"editor/duplicate-key",severity:"error",message:`duplicate key: another row already has ${JSON.stringify(t)}`,help:"Choose another key, or remove one of the two rows. This key is not written until then.",pointer:(0,P.childPointer)(this.#t,t)};if(!(e!==void 0||!r))return{code:"editor/missing-key",severity:"error",message:"a new row has a value but no key",pointer:this.#t}}problems(){return this.rows.flatMap(e=>this.problemOf(e)??[])}};var ht=class{#t;#n;constructor(e,t){this.#t=e,this.#n=t,this.itemType="item"in t.type?t.type.item:t.type,this.rows=e.layout.maps.get(t.pointer)??new on(t.pointer),e.layout.maps.set(t.pointer,this.rows)}slot(e){return ee(this.#n,e,this.itemType)}add(){let e=this.#t,t=this.rows.rows.find(i=>i.key===void 0&&!this.rows.problemOf(i))??this.rows.append();e.layout.open.set(this.#n.pointer,!0),e.focusNext=[`[data-row="${t.id}"]`],e.listener.redraw()}rename(e,t){let i=e.takenKey!==void 0,r=t!==e.key&&this.#e(t);e.takenKey=r?t:void 0,e.isFreed=!1,this.#i(e,r||t===""&&e.settledKey===void 0?e.settledKey:t),(r||i)&&this.#t.listener.changed(),this.#t.listener.redraw()}settle(e){e.settledKey=e.key;for(let t of this.rows.rows)t.takenKey!==void 0&&!this.#e(t.takenKey)&&(this.rename(t,t.takenKey),t.settledKey=t.key)}hold(e,t){e.held=t,this.#t.listener.changed(),this.#t.listener.redraw()}remove(e){e.key!==void 0&&!this.#t.unset(this.slot(e.key))||(this.rows.delete(e),this.rows.problemOf(e)&&this.#t.listener.changed(),this.settle(e))}paste(e,t){let i=this.#t;this.settle(e);let r=new Map;t.map(nn).forEach(([o,s],a)=>{let l=a===0&&e.key===void 0?e:this.rows.append(),d=s??l.held??"",h=this.#e(o)||r.has(o);Object.assign(l,h?{takenKey:o,isFreed:!1,held:d}:{key:o,settledKey:o,takenKey:void 0}),h||r.set(o,Ee(this.itemType,d)),a<Fe&&i.layout.pinned.add((0,P.childPointer)(this.#n.pointer,o))}),i.current(this.#n)?i.patch(Array.from(r,([o,s])=>({op:"add",path:this.slot(o).pointer,value:s}))):i.set(this.#n,Object.fromEntries(r)),r.size===0&&i.listener.changed()}#e(e){return T(this.#t.current(this.#n),e)!==void 0}#i(e,t){if(t===e.key)return;let i=this.#t,{id:r,settledKey:o}=e,s=this.slot(t??""),a=l=>t===o?[]:o===void 0?[de(l,s,this.#s(e))]:[{op:"move",from:this.slot(o).pointer,path:s.pointer}];i.session.retype({place:`row ${r} ${o}`,patchesFor:a})&&(e.key=t,t!==void 0&&(i.layout.pinned.add(s.pointer),i.focused=s.pointer))}#s({held:e=""}){let{kind:t}=this.itemType;return t==="list"?[]:t==="object"||t==="map"?{}:Ee(this.itemType,e)}};var ps=30;function ur(n,e,t){let i=new ht(n,e);i.rows.match(Object.keys(e.value??{}));let{rows:r}=i.rows,o=Xt(n,e,r,a=>i.rows.pointerOf(a)),s=a=>{let l=i.rows.pointerOf(a),d=T(e.value,a.key??""),h=t.kind==="string"&&typeof d=="string"&&l!==void 0&&l!==n.focused&&a.takenKey===void 0&&n.problemsWithin(l).length===0;return Se(h?[l,d,e.secret,e.locked]:[{}],()=>us(n,e,i,a))};return c`
    <div class="rows ${o.length>ps?"many":""}" @keydown=${Qt(()=>i.add())}>${De(o,a=>a.id,s)}</div>
    ${Zt(n,e,Gn(n,e),r.length-o.length)}`}function Gn(n,e){return Vt(e,()=>new ht(n,e).add())}function us(n,e,t,i){let r=ot(e),o=t.slot(i.key??"");n.slots.set(o.pointer,o);let s=te(n,o,()=>t.remove(i),`${r} ${i.takenKey??i.key??""}`.trim()),a=t.rows.problemOf(i),l=c`<button type="button" class="fix" @click=${()=>t.settle(i)}>Write the row</button>`,{value:d,below:h}=i.key===void 0?ms(t,i,r):hs(n,o,r);return c`
    <div class="row entry" data-pointer=${i.key===void 0?p:o.pointer}>
      <div class="controls">${fs(n,o,t,i,r)}${d}${s}</div>
      ${a?c`<div class="notes" id="row${i.id}">${$e(a,i.isFreed?l:p)}</div>`:p}
      ${h}
    </div>`}function hs(n,e,t){let{slot:i,picker:r}=Ue(n,e);return J(i)?{value:r,below:c`<div class="group-body">${ie(n,i)}${ut(n,i)}</div>`}:{value:[r,K(n,i,`${t} ${i.key} value`)],below:j(n,i)}}function ms(n,e,t){let{secret:i,type:r}=n.slot(""),o=a=>n.hold(e,a.target.value),s=c`
    <input type=${i?"password":"text"} aria-label="New ${t} value" placeholder="value"
      .value=${V(e.held??"")} @input=${o} />`;return{value:le(r)?p:s,below:p}}function fs(n,e,t,i,r){let o=i.key===void 0?[]:n.problemsWithin(e.pointer).filter(h=>gs(n,h)),s=i.takenKey===void 0?ce(o):"error",a=h=>{let{value:u}=h.target;i.key===void 0?t.rename(i,u):n.session.pace(()=>t.rename(i,u))},l=()=>{n.session.pacer.flush(),t.settle(i)},d=h=>{let u=pt(h).flatMap(tn);!(u.length>1||u.some(g=>nn(g)[1]!==void 0))||e.locked||le(e.type)||(h.preventDefault(),t.paste(i,u))};return c`
    <input class="key" data-row=${i.id} aria-label="${r} key" placeholder="key" title=${i.key??p} ?readonly=${e.locked}
      aria-describedby="row${i.id} ${ct(e.pointer)} ${at}" aria-invalid=${s==="error"?"true":p}
      data-severity=${s??p} .value=${V(i.takenKey??i.key??"")}
      @input=${a} @blur=${l} @paste=${d} />`}function gs({session:n},{range:e}){return e!==void 0&&n.text[e.end.offset]===":"}function he(n,e,t=I(e),i={}){let{slot:r,picker:o}=Ue(n,e);if(n.slots.set(r.pointer,r),!J(r)){let s=i.actions??(Yt(r)?p:te(n,r));return Ie(r,t,[o,K(n,r,t),ys(r),s],j(n,r))}if(xs(n,r)){let s=r.type.kind==="list"?qn(n,r):Gn(n,r),a=r.locked?c`<span class="muted">none</span>`:s;return Ie(r,t,[o,a,i.actions],j(n,r))}return bs(n,r,t,{...i,actions:[o,i.actions]})}function Ie(n,e,t,i){return c`
    <div class="field" data-pointer=${n.pointer}>
      <label for=${J(n)?p:`control${n.pointer}`} title=${e}>${mr(e)}${hr(n)}</label>
      <div class="controls">${t}</div>
      ${i}
    </div>`}function ys({field:n}){return n?.unit?c`<span class="unit muted">${n.unit}</span>`:p}function ut(n,e){let{type:t}=e;return t.kind==="object"?en(n,e,n.shape(t.shape)):t.kind==="list"?ar(n,e,t.item):t.kind==="map"?ur(n,e,t.item):p}function bs(n,e,t,{actions:i,folded:r=!1}){let{pointer:o,field:s,value:a}=e,l=n.problemsWithin(o),{open:d}=n.layout;!d.has(o)&&vs(e,r,l.length>0)&&d.set(o,!0);let h=d.get(o)??!1,u=()=>{d.set(o,!h),n.listener.redraw()},m=e.type.kind==="object"?p:c`<span class="count">${Object.keys(a??[]).length}</span>`,g=s&&!s.required&&!s.primary&&e.type.kind==="object"&&a!==void 0;return c`
    <div class="group" role="group" aria-label=${t} data-pointer=${o}>
      <div class="group-head">
        <button type="button" class="fold" aria-expanded=${h} @click=${u}>
          ${S("chevron")}<span>${mr(t)}${hr(e)}</span>${m}
          ${s?.readOnly?c`<span class="count">read-only</span>`:p}
          ${!h&&l.length>0?c`<span class="count ${ce(l)}">${Hn(l)}</span>`:p}
        </button>
        ${i}${g?te(n,e):p}
      </div>
      ${h?c`<div class="group-body">${ie(n,e)}${ut(n,e)}</div>`:p}
    </div>`}function vs({field:n,value:e,parent:t},i,r){return n?.readOnly?!1:r?!0:A(e)?(!A(t?.value)||!t?.parent)&&(!n||n.primary||n.required):!i}function xs({layout:n},{type:e,value:t,pointer:i}){return e.kind!=="object"&&H(t)&&!n.blankItem.has(i)&&!n.maps.get(i)?.hasUnwritten}function hr({field:n}){return n?.required?c`<span class="required" aria-hidden="true">*</span>`:p}function mr(n){return n.length<20?n:n.split(/(?<=[a-z])(?=[A-Z])/).map(e=>c`${e}<wbr />`)}function gr(n){let{session:e}=n,t=Ji(e.base,e.subject,e.readonly),r={handleEvent:()=>{e.pacer.flush(),e.burst.end()},capture:!0},o=J(t)?[ie(n,t),en(n,t,n.shape(0))]:he(n,t,"document");return c`
    <div class="pane form" part="form">
      <div class="pane-head">
        <span class="title">Form</span><span class="muted name">${e.model.name}</span>
      </div>
      ${e.inspection.readable?p:_s(n)}
      <form class="scroller" aria-label="${e.model.name} form" novalidate autocomplete="off" spellcheck="false" autocapitalize="off"
        tabindex=${e.inspection.readable?p:0}
        @submit=${s=>s.preventDefault()}
        @focusin=${s=>Ss(n,s.target)}
        @focusout=${r} @paste=${r}>
        <fieldset ?disabled=${!e.inspection.readable}>${o}</fieldset>
      </form>
      ${Yi(n)}
    </div>`}function yr(n,e){let t=e.querySelector(".form form");if(!t)return;(n.problems.length>0||t.querySelector('[aria-invalid="true"]'))&&(0,fr.reportToForm)(t,n.problems);let r=n.focusNext.splice(0).map(o=>t.querySelector(o)).find(Boolean);r&&queueMicrotask(()=>ws(r).focus())}function ws(n){return n.querySelector("input, select:enabled, textarea")??n.querySelector("button")??n}function $s(n){let e=n.closest(".form")?.querySelector(".help-bar");if(!e||!n.matches("input, select, textarea"))return;n.getBoundingClientRect().bottom>e.getBoundingClientRect().top&&n.scrollIntoView({block:"end"})}function Ss(n,e){requestAnimationFrame(()=>$s(e));let t=e.getAttribute("name")??e.closest("[data-pointer]")?.getAttribute("data-pointer");typeof t!="string"||t===n.focused||(n.focused=t,n.listener.focused(t),n.listener.redraw())}function _s({session:n}){let e=n.inspection.problems.find(t=>t.code.startsWith("syntax/"));return c`
    <p class="notice warning" role="status">
      ${S("warning")}
      <span>
        The text cannot be read${e?.range?` at line ${e.range.start.line}`:""}.
        The form holds its last good state and waits until the text is mended.
        ${e&&!n.readonly?Oe(e,()=>n.fix(e)):p}
      </span>
    </p>`}w();w();function mt(n){try{return n()}catch(e){return c`<p class="notice error" role="alert">${e instanceof Error?e.message:e}</p>`}}w();function Be(n,e,t,i,r=!1){let o=s=>c`
    <button type="button" aria-pressed=${s===t} ?disabled=${r} @click=${()=>i(s)}>
      ${e[s]}
    </button>`;return c`<div class="segmented" role="group" aria-label=${n}>${Object.keys(e).map(o)}</div>`}w();F();w();var Es=2500;function sn(n,e,t="",i="Copied"){return c`
    <button type="button" class="button ${t}" ?disabled=${!e} @click=${async o=>{let s=o.currentTarget.nextElementSibling;if(s)try{await navigator.clipboard.writeText(e),s.textContent=i,setTimeout(()=>s.replaceChildren(),Es)}catch{s.textContent="This browser refused to copy. Select the text and copy it yourself."}}}>${S("copy")}${n}</button>
    <span class="copy-status" role="status"></span>`}F();O();function an(n,e,t=""){return Pe(n,e)?[]:Array.isArray(n)&&Array.isArray(e)?Ts(n,e,t):!M(n)||!M(e)||(0,_.isSecret)(n)||(0,_.isSecret)(e)?[{pointer:t,before:n,after:e}]:Object.keys({...n,...e}).flatMap(i=>an(T(n,i),T(e,i),(0,P.childPointer)(t,i)))}function Ts(n,e,t){let i=0;for(;i<Math.min(n.length,e.length)&&Pe(n.at(-1-i),e.at(-1-i));)i++;let[r,o]=[n.slice(0,n.length-i),e.slice(0,e.length-i)],s=Math.max(r.length,o.length);return Array.from({length:s},(a,l)=>an(r[l],o[l],(0,P.childPointer)(t,l))).flat()}F();O();function br(n,e,t){let i=D(e,"/metadata/name");if(typeof i!="string"||!/^\w/.test(i)||(0,_.isUnknown)(i))return{obstacle:`A kubectl command needs the name of the ${n} that was loaded.`};if(!M(t)||Yn(t))return{obstacle:"A kubectl command cannot carry a secret or a value that is not yet known."};let r=D(e,"/metadata/namespace");if(r!==void 0&&Yn(r))return{obstacle:`A kubectl command needs the namespace of the ${n} that was loaded.`};let o=r&&n!=="Node"?` --namespace=${ln(String(r))}`:"",s=(h,u="")=>`kubectl patch ${ln(n.toLowerCase())} ${ln(i)}${o}${u} --type merge -p ${ln(qt(h))}`,{status:a,...l}=t,d=[];return Object.keys(l).length>0&&d.push(s(l)),a!==void 0&&d.push(s({status:a}," --subresource status")),d.length>0?{command:d.join(`
`)}:{obstacle:"There is nothing for kubectl to patch."}}function ln(n){return/^[\w.-]+$/.test(n)?n:`'${n.replaceAll("'",String.raw`'\''`)}'`}function Yn(n){return(0,_.isSecret)(n)||(0,_.isUnknown)(n)?!0:typeof n=="object"&&n!==null&&Object.values(n).some(Yn)}var Xn=200;function dn(n){if(!n.inspection.readable)return c`<p class="empty">The text cannot be read, so there is nothing to compare until it is mended.</p>`;let[e,t]=[n.loadedSubject,n.maskedSubject??{}],i=an(e??{},t);return i.length===0?c`<p class="empty">No value has changed since this document was loaded.</p>`:c`
    <div class="changes">
      ${i.slice(0,Xn).map(ks)}
      ${i.length>Xn?c`<p class="muted">And ${W(i.length-Xn,"more change")}.</p>`:p}
      ${e===void 0?p:As(n,e,t)}
    </div>`}function ks({pointer:n,before:e,after:t}){let i=(r,o)=>dt(o).map(s=>`${r} ${s}`).join(`
`);return c`
    <div class="change">
      <code>${Q(n)||"The whole document"}</code>
      ${e===void 0?p:c`<del>${i("-",e)}</del>`}
      ${t===void 0?p:c`<ins>${i("+",t)}</ins>`}
    </div>`}function As(n,e,t){let{model:i}=n,r=l=>i.withDefaults?.(l).value??l,o=i.validateUpdate?.(r(e),r(t));if(!o)return p;if(!n.loadedIsReadable)return c`<p class="muted">The text that was loaded could not be read, so no update can be judged.</p>`;let{tone:s,words:a}=Rs(o);return c`
    <p class="verdict ${s}">${S(s)}${a}</p>
    ${Ce(o.problems)}
    ${o.valid&&i.patch?Ms(i,e,t):p}`}function Rs({valid:n,unchecked:e}){return n?e.length===0?{tone:"valid",words:"This update would be accepted"}:{tone:"warning",words:`No errors in this update, but ${W(e.length,"value")} not checked`}:{tone:"error",words:"This update would be refused"}}function Ms(n,e,t){let i;try{i=n.patch?.(e,t)??{}}catch(o){if(!(o instanceof Error))throw o;return c`<p class="muted">There is no kubectl command: ${o.message}.</p>`}let r=br(n.describe().kind??n.name,e,i);return"obstacle"in r?c`<p class="muted">${r.obstacle}</p>`:c`<pre class="command">${r.command}</pre><div>${sn("Copy command",r.command)}</div>`}var me=19,vr=150,Zn=10,cn=class{#t;#n;#e="written";#i=[];#s=0;#o={top:0,height:0};#r;#a=-1;constructor(e,t){this.#t=e,this.#n=t}render(){let{model:e,shown:t,inspection:i,baseline:r,base:o,burst:s,text:a}=this.#t,l={written:"As written",...e.withDefaults&&{defaults:"With defaults"},...e.dryRun&&{stored:"As stored"},diff:"Diff"};this.#e in l||(this.#e="written");let d=h=>{this.#e=h,this.#i=[],this.#n()};return c`
      <div class="pane preview" part="preview" role="group" aria-label="JSON preview">
        <div class="pane-head"><span class="title">JSON</span>${Be("Preview",l,this.#e,d)}</div>
        <div class="scroller ${i.readable?"":"stale"}" tabindex="0" @scroll=${h=>this.#p(h.target)}>
          ${s.explains(a)?R:Se([t,i.readable,o,r,this.#e,this.#s],()=>mt(()=>this.#l()))}
        </div>
      </div>`}afterDrawn(e){let t=e.querySelector(".preview .scroller");if(!t||this.#r===void 0)return;let i=this.#r*me;this.#r=void 0;let r=()=>i>=this.#o.top&&i+2*me<=this.#o.top+this.#o.height;r()||(this.#o={top:t.scrollTop,height:t.clientHeight},r()||(t.scrollTop=i-this.#o.height/3))}#l(){let{model:e,maskedSubject:t}=this.#t;if(this.#e==="diff")return dn(this.#t);if(this.#e==="written")return t===void 0?c`<p class="empty">Nothing is written yet.</p>`:this.#d(t);if(this.#e==="stored"&&!this.#t.inspection.readable)return c`<p class="empty">The text cannot be read, so the server would store nothing.</p>`;let i=e.withDefaults?.(t??{}).value,r=this.#e==="stored"?e.dryRun?.(i):void 0;return r&&!r.valid?c`<p class="empty">The server would refuse this, and store nothing.</p>${Ce(r.problems)}`:this.#d(r?r.value:i)}#d(e){let t=this.#i,i=dt(e),r=i.findIndex((u,m)=>u!==t[m]);r>=0&&(this.#r=this.#a===this.#t.loads?r:0),this.#a=this.#t.loads,this.#i=i;let o=i.length<=vr?vr:Math.ceil(innerHeight/me)+2*Zn,s=Math.max(0,Math.min(this.#s,i.length-o)),a=i.slice(s,s+o),d=`width: ${Math.max(...a.map(u=>u.replace(/[^ -~]/g,"  ").length))+4}ch; height: ${i.length*me}px; padding-top: ${s*me}px`,h=a.map(u=>Se([u],()=>Ps(u)));return c`<pre class="json" .style=${d}>${h}</pre>`}#p({scrollTop:e,clientHeight:t}){this.#o={top:e,height:t};let i=Math.max(0,Math.floor(e/me/Zn)-1)*Zn;i!==this.#s&&(this.#s=i,this.#n())}};function Ps(n){let[,e,t,i="",r]=/^( *)("(?:[^"\\]|\\.)*": )?(.*?)(,?)$/s.exec(n)??[],o=i.startsWith('"')?"token-string":/^[-\w]/.test(i)?"token-literal":p;return c`<div>${e}<span class="token-key">${t}</span><span class=${o}>${i}</span>${r}</div>`}pn();var Cs=1e3,Os=32e6,je=class{#t=[];#n=[];#e;get canUndo(){return this.#t.length>0}get canRedo(){return this.#n.length>0}recordKey(e,t,i){let r=performance.now(),{adds:o,removes:s,breaksLine:a}=Ls(e,t),l=this.#e?.group===i&&r-this.#e.time<Cs?this.#e:void 0,d=l!==void 0&&!(s&&l.hasAdded)&&!a;d||this.record({text:e}),this.#e={group:i,time:r,hasAdded:o||d&&l.hasAdded}}record(e){this.#e=void 0,this.#n=[],this.#t.push(e);let t=this.#t.reduce((i,r)=>i+r.text.length,0);for(;t>Os&&this.#t.length>1;)t-=this.#t.shift()?.text.length??0}textsSinceLoad(){let e=this.#t.findLastIndex(t=>t.baseline!==void 0);return this.#t.slice(e+1).map(t=>t.text)}markAsLoad(e){let t=this.#t.at(-1);t&&(t.baseline??=e),this.#e=void 0}travel(e,t){let[i,r]=e==="undo"?[this.#t,this.#n]:[this.#n,this.#t],o=i.pop();return o&&r.push(o.baseline===void 0?{text:t.text}:t),this.#e=void 0,o}};function Ls(n,e){let{from:t,to:i,insert:r}=Te(n,e),o=l=>l.replace(/^null$|^["']|["']$/g,""),[s,a]=[o(n.slice(t,i)),o(r)];return{adds:a!=="",removes:!a.includes(s),breaksLine:/^\r?\n/.test(r)}}var Ns=mo(require("./index.cjs"),1),un=require("./index.cjs"),[ft=""]=Object.keys(un.models),wr=Reflect.get(Ns,"kinds")??[];function $r(n){if(typeof n!="string")return n;let e=[...Object.values(un.models),...wr].find(({name:i})=>i===n);if(e)return e;let t=wr.length>0?"":" The kinds of Kubernetes are in plumbline-iac/kubernetes/editor.";throw new Error(`There is no model named "${n}". The models are ${Object.keys(un.models).join(", ")}.${t}`)}var bt=require("./index.cjs");var hn=class{#t;#n;#e;constructor(e){this.#t=e}extend(e){e.length<5e4||(this.#n=e,clearTimeout(this.#e),this.#e=setTimeout(()=>this.end(),200))}explains(e){return e===this.#n}end(){this.#n!==void 0&&(this.#n=void 0,this.#t())}};var Qn=require("./index.cjs");pn();var gt=class{#t=new Map;remember(e,t,i){let{from:r,to:o,insert:s}=Te(t,i);this.#t.set(e,{from:r,to:r+s.length,taken:t.slice(r,o)})}follow(e,t){if(this.#t.size===0)return;let{from:i,to:r,insert:o}=Te(e,t),s=o.length-(r-i);for(let a of this.#t.values())i<a.from&&Object.assign(a,{from:a.from+s,to:a.to+s})}reopen(e,t,i){let r=this.#t.get(e);if(!r)return;let o=t.slice(0,r.from)+r.taken+t.slice(r.to),s=(0,Qn.edit)(o,[{op:"remove",path:e}],{document:i});if(!(s.problems.length>0||ei(s.text,o)!==t))return(0,Qn.edit)(o,[{op:"replace",path:e,value:null}],{document:i}).text}};function ei(n,e){return n.trim()==="{}"&&!e.trimStart().startsWith("{")?"":n}var yt={yaml:"YAML",json:"JSON"};function Sr(n,e,t,i){let r=a=>{let l=n.stringify(t.value??{},a);return a==="yaml"&&l.trim()==="{}"?"":l},o=t.syntax,s=a=>a.replace(/\s/g,"");return{from:o,original:e,result:r(i),isLossy:s(e)!==s(r(o))}}var mn=class{#t;#n;#e=0;run(e,t=!1){clearTimeout(this.#n),this.#t=e,this.#e<2&&!t?this.flush():this.#n=setTimeout(()=>this.flush(),150)}flush(){let e=this.#t;if(!e)return;this.#t=void 0;let t=performance.now();e(),this.#e=performance.now()-t>40?this.#e+1:0}};F();var ti=require("./index.cjs"),fn=class{#t;#n;#e="";#i;constructor({text:e,inspection:t,document:i},{place:r,atStart:o=[]}){this.#t=r,this.#n={text:o.length>0?(0,ti.edit)(e,o,{document:i}).text:e,value:t.value}}continues(e,{place:t}){return t===this.#t&&e===this.#e}next({model:e,document:t},{place:i,patchesFor:r,value:o}){let s=Ds(e,o)?o:void 0;if(s&&this.#i){let{from:m,to:g}=this.#i;return this.#e=this.#e.slice(0,m)+s+this.#e.slice(g),this.#i={from:m,to:m+s.length},{text:this.#e,problems:[]}}let a=(0,ti.edit)(this.#n.text,r(this.#n.value),{document:t}),l=s&&a.problems.length===0?e.locate(a.text,i,{document:t}):void 0,d=l?a.text.slice(l.start.offset,l.end.offset):"",h=[s,`"${s}"`,`'${s}'`].indexOf(d),u=Math.min(h,1);return this.#i=l&&h>=0?{from:l.start.offset+u,to:l.end.offset-u}:void 0,this.#e=a.text,a}};function Ds(n,e){return typeof e=="string"&&/^\w[\w./-]*$/.test(e)&&n.stringify([e],"yaml")===`- ${e}
`}var _r={valid:!1,problems:[],unchecked:[],syntax:"yaml",readable:!1,documents:0,list:!1,defaults:[],spellings:[],secrets:[]},gn=class{constructor(e){this.pacer=new mn;this.burst=new hn(()=>this.#t.redraw());this.history=new je;this.readonly=!1;this.baseline="";this.document=0;this.item=0;this.loads=0;this.outsideChanges=0;this.#n=ft;this.#e="";this.#l=new gt;this.#t=e}#t;#n;#e;#i;#s;#o;#r;#a;#l;get text(){return this.#e}get model(){return $r(this.#n)}get inspection(){return this.#i||(this.#i=this.#y(this.#e),this.document>0&&this.document>=this.#i.documents&&this.#i.readable&&(this.document=0,this.#i=this.#y(this.#e)),this.#i.readable&&(this.#s=this.#i)),this.#i}get shown(){return this.inspection.readable?this.inspection:this.#s??_r}get itemCount(){let e=this.shown.list?D(this.shown.value,"/items"):void 0;return Array.isArray(e)?e.length:0}get base(){return this.itemCount>0?`/items/${Math.min(this.item,this.itemCount-1)}`:""}get subject(){return this.#f(this.shown.value)}get maskedSubject(){return this.#f(Bn(this.shown.value,this.shown.secrets))}get loadedSubject(){let{value:e,secrets:t}=this.#d;return this.#f(Bn(e,t))}get loadedIsReadable(){return this.#d.readable}get#d(){return(this.#o?.text!==this.baseline||this.#o.document!==this.document)&&(this.#o={text:this.baseline,document:this.document,inspection:this.#y(this.baseline)}),this.#o.inspection}useModel(e){this.#n=e,this.#o=void 0,this.#m()}show(e,t){this.document=e,this.item=t,this.#m()}load(e){this.history.record({text:this.#e,baseline:this.baseline}),this.#e=this.baseline=e,this.#a=void 0,this.show(0,0)}treatAsLoaded(){let e=i=>i.replaceAll("\r","").trim(),t=e(this.#e);return this.history.textsSinceLoad().some(i=>e(i)===t)?!1:(this.history.markAsLoad(this.baseline),this.baseline=this.#e,this.#t.redraw(),!0)}type(e,t){t&&this.loads++,this.outsideChanges++,this.#h(e,"text pane"),this.pace(()=>{},e.length>=5e4&&!t)}pace(e,t=!1){this.pacer.run(()=>{e(),this.inspection,this.burst.extend(this.#e),this.#t.redraw()},t)}patch(e,t,i=this.document){return this.#u((0,bt.edit)(this.#e,e,{document:i}),t)}set(e,t){let{text:i,inspection:r,document:o}=this.#p(e);return this.#u((0,bt.edit)(i,[t(r.value)],{document:o}),void 0)}clear(e,t){let i=this.#e;this.patch([{op:"remove",path:e}],t)&&this.#l.remember(e,i,this.#e)}retype(e){return this.#r?.continues(this.#e,e)||(this.#r=new fn(this.#p(e.place),e)),this.#u(this.#r.next(this,e),e.place)}fix(e){let{fix:t,document:i}=e;t&&(this.outsideChanges++,t.patches.length>0?this.patch(t.patches,void 0,i??0):this.#c((0,bt.openFile)(this.#e).fix(e)?.text??this.#e))}convert(e,t=!1){if(e===this.inspection.syntax)return;let i=this.#a?.from===e?this.#a:void 0,[r,o]=[yt[this.inspection.syntax],yt[e]];if(i?.result===this.#e)this.#c(i.original);else if(i?.isLossy&&!t)this.notice={text:`The ${r} has been edited, so the ${o} would be written afresh, without the comments and spellings that it had.`,action:{label:"Convert anyway",run:()=>this.convert(e,!0)}},this.#t.redraw();else{if(this.#a=Sr(this.model,this.#e,this.inspection,e),this.#c(this.#a.result),!this.#a.isLossy)return;this.notice={text:`Converting leaves comments and spellings such as 1.10 behind. To keep them, switch back to ${r} before you edit.`}}}dismissNotice(){this.notice=void 0,this.#t.redraw()}travel(e){this.pacer.flush();let t=this.history.travel(e,{text:this.#e,baseline:this.baseline});t&&(this.baseline=t.baseline??this.baseline,this.outsideChanges++,this.#g(t.text),this.#t.redraw())}#p(e){let{model:t,document:i}=this,r=this.#l.reopen(e,this.#e,i);return r===void 0?this:{model:t,document:i,text:r,inspection:this.#y(r)}}#u({text:e,problems:t},i){let r=t.find(o=>o.severity==="error");return r?this.notice={text:`That edit was not made: ${r.message}. ${r.help??""}`}:this.#h(ei(e,this.#e),i),this.#t.redraw(),!r}#c(e){this.outsideChanges++,this.#h(e),this.#t.redraw()}#h(e,t){e!==this.#e&&(t===void 0?this.history.record({text:this.#e}):this.history.recordKey(this.#e,e,t),this.#g(e))}#g(e){this.#l.follow(this.#e,e),this.#e=e,this.#i=void 0,this.notice=void 0,this.#t.edited()}#m(){this.#i=this.#s=this.#r=void 0,this.#l=new gt,this.notice=void 0,this.loads++,this.outsideChanges++,this.#t.redraw()}#f(e){return this.base===""?e:D(e,this.base)}#y(e){let t=this.model;try{return t.inspect(e,{document:this.document})}catch(i){let r=i instanceof Error?i.message:String(i);return{..._r,problems:[{code:"editor/not-checked",severity:"error",message:r,pointer:""}]}}}};O();w();var Er=Y`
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
    --code-font: 12px / ${Rt(me)}px var(--plumbline-code-font, ui-monospace, "SF Mono", Menlo, Consolas, monospace);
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
`;w();var Tr=Y`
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
`;w();var kr=Y`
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
`;w();var Ar=Y`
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
`;var Rr=[Er,kr,Tr,Ar];w();var Mr=require("./index.cjs");var Pr={yaml:"YAML",json:"JSON"},Is={typescript:"TypeScript",kotlin:"Kotlin","pulumi-yaml":"Pulumi YAML",terraform:"Terraform"},Us={typescript:"index.ts",kotlin:"Main.kt","pulumi-yaml":"Pulumi.yaml",terraform:"main.tf"},yn=class{constructor(e,t){this.isOpen=!1;this.#e="yaml";this.#i={};this.#s="";this.#o=!1;this.#t=e,this.#n=t}#t;#n;#e;#i;#s;#o;open(){this.isOpen=!0,this.#i=Bs(this.#t.model),this.#e in this.#i||(this.#e=this.#t.inspection.syntax),this.#n()}render(e){if(!this.isOpen)return p;let t={...Pr,...this.#i},{code:i,problems:r}=this.#l(),o=e.problems.filter(({severity:d})=>d==="error").length,s=i&&o>0?W(o,"error"):"",a=d=>{this.#e=d,this.#n()};return c`
      <dialog aria-labelledby="copy-title" @close=${()=>{this.isOpen=!1,this.#n()}}>
        <form method="dialog" class="dialog-head">
          <h2 id="copy-title">Review and copy</h2>
          <button class="icon-button" aria-label="Close">${S("remove")}</button>
        </form>
        <div class="review" role="group" aria-label="Changes" tabindex="0">${dn(this.#t)}</div>
        <div class="dialog-row">
          ${Be("Format",t,this.#e,a)}
          ${ni(this.#e)?p:this.#a()}
        </div>
        <div class="output" role="group" aria-label="Output" tabindex="0">
          ${Ce(r)}
          <pre>${i}</pre>
        </div>
        ${s?c`<p class="notice error">${S("error")}This document is not valid: it has ${s}.</p>`:p}
        <div class="dialog-row end">
          <button type="button" class="button" ?disabled=${!i} @click=${()=>js(this.#d(),i)}>
            ${S("download")}Download
          </button>
          ${sn("Copy",i,"primary",s?`Copied, with ${s}`:void 0)}
        </div>
      </dialog>`}afterDrawn(e){let t=e.querySelector("dialog");t?.isConnected&&!t.open&&t.showModal()}get#r(){return this.#t.model.describe().patchResource}#a(){let e=r=>{this.#s=r.target.value,this.#n()},t=()=>{this.#o=!this.#o,this.#n()},i=c`<label><input type="checkbox" .checked=${this.#o} @change=${t} />As a ${this.#r}, for an object that exists</label>`;return c`
      <div class="dialog-row">
        ${this.#r?i:p}
        <input aria-label="Resource name" placeholder="Resource name" .value=${this.#s} @input=${e} />
      </div>`}#l(){let{model:e,text:t,inspection:i,subject:r}=this.#t,o=this.#e;if(o===i.syntax)return{code:t,problems:[]};if(!i.readable)return{code:"",problems:i.problems};if(ni(o))return{code:e.stringify(i.value??{},o),problems:[]};let s={name:this.#s||void 0,patch:this.#o&&this.#r!==void 0};return e.emit?.(r??{},o,s)??{code:"",problems:[]}}#d(){let e=this.#e;return ni(e)?`${this.#t.model.name.replace(/^.*:|\.yaml$/g,"")}.${e}`:Us[e]}};function Bs(n){let e=t=>n.emit?.(Mr.sentinels.unknown,t).problems.every(({code:i})=>i!=="export/no-resource");return Object.fromEntries(Object.entries(Is).filter(([t])=>e(t)))}function ni(n){return n in Pr}function js(n,e){let t=document.createElement("a");t.href=URL.createObjectURL(new Blob([e],{type:"application/octet-stream"})),t.download=n,t.click(),URL.revokeObjectURL(t.href)}w();function Cr(n){if(!n.notice)return p;let{text:e,action:t}=n.notice;return c`
    <div class="notice warning">
      <p>${e}</p>
      ${t?c`<button type="button" class="button" @click=${t.run}>${t.label}</button>`:p}
      <button type="button" class="icon-button" aria-label="Close notice" @click=${()=>n.dismissNotice()}>${S("remove")}</button>
    </div>`}w();F();var vt=50,bn=class{#t;#n;#e=vt;constructor(e,t){this.#t=e,this.#n=t}render({problems:e,unchecked:t},i){let r=e.length-this.#e,o=()=>{this.#e+=vt,this.#n()};return c`
      <div class="pane problems" part="problems" role="group" aria-label="Problems">
        <div class="pane-head">
          <span class="title">Problems</span>
          ${t.length>0?c`<span class="muted">${W(t.length,"value")} could not be checked</span>`:p}
        </div>
        <div class="scroller" tabindex="0">
          ${e.length+t.length===0?c`<p class="empty">No problems found.</p>`:p}
          <ul>${e.slice(0,this.#e).map(s=>this.#i(s,i))}</ul>
          ${r>0?c`<button type="button" class="link" @click=${o}>Show more (${r} left)</button>`:p}
          ${Hs(t)}
        </div>
      </div>`}#i(e,{field:t,line:i}){let r=(a,l="")=>a&&Or(`${l}line ${a.start.line}`,i&&(()=>i(a))),o=a=>{a?.target?.closest(".scroller")?.focus(),this.#t.fix(e)},s=c`
      <div class="places">
        ${e.pointer&&Or(Q(e.pointer),t&&(()=>t(e)))}
        ${r(e.range)}
        ${e.related?.map(a=>r(a.range,`${a.message}: `))}
        ${this.#t.readonly?p:Oe(e,o)}
      </div>`;return c`<li>${$e(e,s)}</li>`}};function Hs(n){if(n.length===0)return p;let e=n.slice(0,vt).map(({pointer:i})=>Q(i)||"the whole document"),t=n.length>vt?`, and ${n.length-vt} more`:"";return c`<p class="empty">Not checked: <code>${e.join(", ")}</code>${t}</p>`}function Or(n,e){return e?c`<button type="button" class="link place" @click=${e}>${n}</button>`:c`<span class="place">${n}</span>`}w();function Dr(n,e,t){let{document:i,item:r,itemCount:o,history:s,shown:a}=n,{tone:l,words:d}=Vi(e.problems,e.unchecked.length);return c`
    <div class="toolbar" part="toolbar">
      <span class="verdict ${l}" role="status">${S(l)}${d}</span>
      ${Nr("Document",i,a.documents,h=>n.show(h,0))}
      ${Nr("Item",r,o,h=>n.show(i,h))}
      <span class="spacer"></span>
      ${Lr(n,"undo","Undo",s.canUndo)}
      ${Lr(n,"redo","Redo",s.canRedo)}
      <button type="button" class="button primary" @click=${t}>${S("copy")}Copy as…</button>
    </div>`}function Fr(n){let{syntax:e,readable:t,documents:i}=n.inspection,r=n.readonly||!t||i>1;return Be("Syntax",yt,e,o=>n.convert(o),r)}function Lr(n,e,t,i){return n.readonly?p:c`
    <button type="button" class="icon-button" title=${t} aria-label=${t} aria-disabled=${!i}
      @click=${()=>n.travel(e)}>${S(e)}</button>`}function Nr(n,e,t,i){return t<2?p:c`
    <select aria-label="${n} to show" @change=${o=>i(o.target.selectedIndex)}>
      ${Array.from({length:t},(o,s)=>c`<option .selected=${s===e}>${n} ${s+1} of ${t}</option>`)}
    </select>`}var oi="form text preview problems",xn=!1,Gs=ro.ready.then(()=>{xn=!0}),xt=class extends se{static{this.styles=Rr}static{this.properties={model:{},text:{noAccessor:!0},panes:{},readonly:{type:Boolean,reflect:!0}}}#t=()=>this.requestUpdate();#n=new gn({edited:()=>this.#m(),redraw:this.#t});#e=new Ht(this.#n,{redraw:this.#t,changed:()=>this.#m(),focused:e=>this.#r?.follow(e)});#i=new cn(this.#n,this.#t);#s=new yn(this.#n,this.#t);#o=new bn(this.#n,this.#t);#r;#a=!1;#l=ft;#d;constructor(){super(),this.panes=oi,this.readonly=!1,this.addEventListener("keydown",e=>this.#f(e))}get model(){return this.#l}set model(e){e!==this.#l&&(this.#l=e??ft,this.#n.useModel(this.#l))}get text(){return this.#p.text}set text(e){this.#d=void 0;let t=e??"";t!==this.text&&this.#n.load(t)}get value(){if(!xn)return this.#d?.value;let{readable:e,value:t}=this.#p.inspection;return e?t:void 0}set value(e){if(!xn)this.#d={value:e};else if(!Pe(this.value,e)){let{model:t,inspection:i}=this.#n;this.text=e===void 0?"":t.stringify(e,i.syntax)}}get report(){let{valid:e,problems:t,unchecked:i}=this.#p.inspection,r=this.#e.unwrittenProblems();return{valid:e&&r.length===0,problems:[...t,...r],unchecked:i}}get baseline(){return this.#n.baseline}set baseline(e){this.#n.baseline=e,this.requestUpdate()}get dirty(){return this.text!==this.baseline}treatAsLoaded(){return this.#p.treatAsLoaded()}get#p(){return this.#n.pacer.flush(),this.#n}async scheduleUpdate(){xn||await Gs,super.scheduleUpdate()}willUpdate(){this.#d&&(this.value=this.#d.value),this.#d=void 0,this.hasUpdated||(this.#n.history=new je),this.#n.readonly=this.readonly}render(){return mt(()=>this.#u())}#u(){let e=this.#p;this.#e.prepare();let t=this.report,i=oi.split(" ").filter(o=>this.#c(o)),r={field:this.#c("form")?o=>this.#e.reveal(o):void 0,line:this.#c("text")?o=>this.#r?.select(o):void 0};return c`
      <div class="frame" part="frame" data-panes=${i.join(" ")}>
        <div class="top">
          ${Dr(e,t,()=>this.#s.open())}
          <div role="alert">${Cr(e)}</div>
        </div>
        <div class="panes">
          ${this.#c("form")?gr(this.#e):p}
          ${this.#c("problems")?this.#o.render(t,r):p}
          ${this.#c("text")?this.#h():p}
          ${this.#c("preview")?this.#i.render():p}
        </div>
        ${mt(()=>this.#s.render(t))}
      </div>`}updated(){yr(this.#e,this.renderRoot),this.#i.afterDrawn(this.renderRoot),this.#s.afterDrawn(this.renderRoot),this.#g()}#c(e){return(this.panes??oi).split(/[\s,]+/).includes(e)}#h(){return c`
      <div class="pane text" part="text" role="group" aria-label="Text">
        <div class="pane-head"><span class="title">Text</span>${Fr(this.#n)}</div>
        ${this.#a?c`<p class="notice error" role="alert">The text pane could not be downloaded. Reload the page to try again.</p>`:p}
        <div class="code-mirror"></div>
      </div>`}async#g(){let e=this.renderRoot.querySelector(".code-mirror");if(this.#r&&this.#r.parent!==e&&(this.#r.destroy(),this.#r=void 0),e&&!this.#r&&!this.#a){let t=await Promise.resolve().then(()=>(io(),no)).catch(()=>{});t?this.#r??=new t.TextPane(e,this.#n):(this.#a=!0,this.requestUpdate())}this.#r?.sync()}#m(){this.dispatchEvent(new Event("change",{bubbles:!0}))}#f(e){let t=e.key?.toLowerCase();!((e.ctrlKey||e.metaKey)&&!e.altKey&&(t==="z"||t==="y"))||this.readonly||this.#s.isOpen||(e.preventDefault(),this.#n.travel(t==="y"||e.shiftKey?"redo":"undo"))}};customElements.get("plumbline-editor")||customElements.define("plumbline-editor",xt);0&&(module.exports={PlumblineEditor});
/*! Bundled license information:

@lit-labs/ssr-dom-shim/lib/element-internals.js:
@lit-labs/ssr-dom-shim/lib/events.js:
  (**
   * @license
   * Copyright 2023 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit-labs/ssr-dom-shim/lib/css.js:
@lit-labs/ssr-dom-shim/lib/observers.js:
  (**
   * @license
   * Copyright 2024 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit-labs/ssr-dom-shim/index.js:
@lit/reactive-element/node/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/node/lit-html.js:
lit-element/lit-element.js:
lit-html/node/directive.js:
lit-html/node/directives/repeat.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/node/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/node/directive-helpers.js:
lit-html/node/directives/live.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/node/directives/guard.js:
  (**
   * @license
   * Copyright 2018 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
