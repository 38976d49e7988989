// src/js/errors.ts
var ValidationError = class extends Error {
  constructor(message, problems) {
    super(message);
    this.name = "ValidationError";
    this.problems = problems;
  }
};
var InternalError = class extends Error {
  constructor(cause) {
    super(`Plumbline failed inside its WebAssembly (${messageOf(cause)}). The next call starts afresh.`, { cause });
    this.name = "InternalError";
  }
};
function messageOf(error) {
  return String(error?.message ?? error);
}

// src/js/compile.ts
async function compile(source2) {
  const kind = Object.prototype.toString.call(source2).slice("[object ".length, -1);
  if (kind === "WebAssembly.Module") return source2;
  if (kind === "ArrayBuffer" || ArrayBuffer.isView(source2)) return WebAssembly.compile(source2);
  if (kind === "Response") return compileResponse(source2);
  if (kind === "String" || kind === "URL" || kind === "Request") return compileResponse(await download(source2));
  throw new TypeError(`init() takes the URL, response, bytes or module of plumbline.wasm, but got ${kind}.`);
}
async function download(address) {
  try {
    return await fetch(address);
  } catch (cause) {
    throw new Error(`Cannot fetch ${address} (${messageOf(cause)}). For a local file, give init() its bytes.`, {
      cause
    });
  }
}
async function compileResponse(response) {
  const type = response.headers.get("content-type");
  if (!response.ok || type?.startsWith("text/html")) {
    const answer = response.ok ? "a web page" : `status ${response.status}`;
    throw new Error(`Expected plumbline.wasm at ${response.url}, but the server answered with ${answer}.`);
  }
  const streams = type === "application/wasm" && "compileStreaming" in WebAssembly;
  return streams ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}
function explainCompileError(cause) {
  if (!/Content.Security.Policy|\bCSP\b|unsafe-eval|disallowed by embedder/i.test(messageOf(cause))) return cause;
  return new Error(
    "Plumbline may not compile its WebAssembly here. Add 'wasm-unsafe-eval' to script-src in the page's Content Security Policy. On a host that takes only compiled modules, use plumbline-iac/slim.",
    { cause }
  );
}

// src/js/generated/glue.ts
function createGlue({ TextEncoder, TextDecoder: TextDecoder2 }) {
  var glue = (() => {
    var __defProp = Object.defineProperty;
    var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
    var __getOwnPropNames = Object.getOwnPropertyNames;
    var __hasOwnProp = Object.prototype.hasOwnProperty;
    var __export = (target, all) => {
      for (var name in all)
        __defProp(target, name, { get: all[name], enumerable: true });
    };
    var __copyProps = (to, from, except, desc) => {
      if (from && typeof from === "object" || typeof from === "function") {
        for (let key of __getOwnPropNames(from))
          if (!__hasOwnProp.call(to, key) && key !== except)
            __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
      }
      return to;
    };
    var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
    var stdin_exports = {};
    __export(stdin_exports, {
      check: () => check,
      complete: () => complete,
      completeProgram: () => completeProgram2,
      create: () => create,
      describe: () => describe,
      dryRun: () => dryRun,
      edit: () => edit2,
      emit: () => emit,
      extract: () => extract2,
      forgetModel: () => forgetModel,
      hover: () => hover,
      hoverProgram: () => hoverProgram2,
      initSync: () => initSync,
      inspect: () => inspect,
      jsonSchema: () => jsonSchema,
      loadModel: () => loadModel2,
      locate: () => locate,
      nearest: () => nearest,
      parse: () => parse,
      patch: () => patch,
      readForm: () => readForm2,
      removeSecrets: () => removeSecrets2,
      reportToForm: () => reportToForm2,
      secret: () => secret2,
      stringify: () => stringify,
      toArgs: () => toArgs,
      unknown: () => unknown2,
      validate: () => validate,
      validateUpdate: () => validateUpdate,
      withDefaults: () => withDefaults
    });
    function check(model, text4, options) {
      const ret = wasm.check(model, text4, isLikeNone(options) ? 0 : addToExternrefTable0(options));
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function complete(model, text4, offset) {
      const ret = wasm.complete(model, text4, offset);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function completeProgram2(outline2, lookup, text4, offset) {
      const ret = wasm.completeProgram(outline2, lookup, text4, offset);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function create(model, init2) {
      const ret = wasm.create(model, init2);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function describe(model) {
      const ret = wasm.describe(model);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function dryRun(node) {
      const ret = wasm.dryRun(node);
      return ret;
    }
    function edit2(text4, patches, options) {
      const ret = wasm.edit(text4, patches, isLikeNone(options) ? 0 : addToExternrefTable0(options));
      return ret;
    }
    function emit(model, value, target, options) {
      const ret = wasm.emit(model, value, target, isLikeNone(options) ? 0 : addToExternrefTable0(options));
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function extract2(text4, options, lookup) {
      const ret = wasm.extract(text4, isLikeNone(options) ? 0 : addToExternrefTable0(options), isLikeNone(lookup) ? 0 : addToExternrefTable0(lookup));
      return ret;
    }
    function forgetModel(id) {
      wasm.forgetModel(id);
    }
    function hover(model, text4, offset) {
      const ret = wasm.hover(model, text4, offset);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function hoverProgram2(outline2, lookup, text4, offset) {
      const ret = wasm.hoverProgram(outline2, lookup, text4, offset);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function inspect(model, text4, options) {
      const ret = wasm.inspect(model, text4, isLikeNone(options) ? 0 : addToExternrefTable0(options));
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function jsonSchema(model) {
      const ret = wasm.jsonSchema(model);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function loadModel2(model) {
      const ret = wasm.loadModel(model);
      if (ret[1]) {
        throw takeFromExternrefTable0(ret[0]);
      }
    }
    function locate(model, text4, pointer, options) {
      const ret = wasm.locate(model, text4, pointer, isLikeNone(options) ? 0 : addToExternrefTable0(options));
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function nearest(typed, candidates) {
      const ret = wasm.nearest(typed, candidates);
      return ret;
    }
    function parse(model, text4, given) {
      const ret = wasm.parse(model, text4, isLikeNone(given) ? 0 : addToExternrefTable0(given));
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function patch(before, after) {
      const ret = wasm.patch(before, after);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function readForm2(model, form) {
      const ret = wasm.readForm(model, form);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function removeSecrets2(text4) {
      const ret = wasm.removeSecrets(text4);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function reportToForm2(form, problems) {
      const ret = wasm.reportToForm(form, problems);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function secret2(value) {
      const ret = wasm.secret(value);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function stringify(value, format) {
      let deferred2_0;
      let deferred2_1;
      try {
        const ret = wasm.stringify(value, format);
        var ptr1 = ret[0];
        var len1 = ret[1];
        if (ret[3]) {
          ptr1 = 0;
          len1 = 0;
          throw takeFromExternrefTable0(ret[2]);
        }
        deferred2_0 = ptr1;
        deferred2_1 = len1;
        return getStringFromWasm0(ptr1, len1);
      } finally {
        wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
      }
    }
    function toArgs(model, value) {
      const ret = wasm.toArgs(model, value);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function unknown2() {
      const ret = wasm.unknown();
      return ret;
    }
    function validate(model, value, options) {
      const ret = wasm.validate(model, value, isLikeNone(options) ? 0 : addToExternrefTable0(options));
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function validateUpdate(model, before, after) {
      const ret = wasm.validateUpdate(model, before, after);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function withDefaults(model, value) {
      const ret = wasm.withDefaults(model, value);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function __wbg_get_imports() {
      const import0 = {
        __proto__: null,
        __wbg_BigInt_3e93c219586a8b84: function(arg0, arg1) {
          const ret = BigInt(getStringFromWasm0(arg0, arg1));
          return ret;
        },
        __wbg_Error_208446807d0d1e30: function(arg0, arg1) {
          const ret = Error(getStringFromWasm0(arg0, arg1));
          return ret;
        },
        __wbg_Number_ff192a72a0dcdf6d: function(arg0) {
          const ret = Number(arg0);
          return ret;
        },
        __wbg_String_9d453991bea4c07b: function() {
          return handleError(function(arg0, arg1) {
            const ret = String(arg1);
            const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            const len1 = WASM_VECTOR_LEN;
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
          }, arguments);
        },
        __wbg___wbindgen_boolean_get_4f1baf9a00be3c74: function(arg0) {
          const v = arg0;
          const ret = typeof v === "boolean" ? v : void 0;
          return isLikeNone(ret) ? 16777215 : ret ? 1 : 0;
        },
        __wbg___wbindgen_is_bigint_5fa10641e039d3ef: function(arg0) {
          const ret = typeof arg0 === "bigint";
          return ret;
        },
        __wbg___wbindgen_is_function_741ff2bb612836f5: function(arg0) {
          const ret = typeof arg0 === "function";
          return ret;
        },
        __wbg___wbindgen_is_null_c22311b1cc228e3a: function(arg0) {
          const ret = arg0 === null;
          return ret;
        },
        __wbg___wbindgen_is_null_or_undefined_fb96af93c75460ae: function(arg0) {
          const ret = arg0 == null;
          return ret;
        },
        __wbg___wbindgen_is_object_8b968c3ab8e96595: function(arg0) {
          const val = arg0;
          const ret = typeof val === "object" && val !== null;
          return ret;
        },
        __wbg___wbindgen_is_string_fc456fee5d3317de: function(arg0) {
          const ret = typeof arg0 === "string";
          return ret;
        },
        __wbg___wbindgen_is_undefined_be5b34249ff1fc15: function(arg0) {
          const ret = arg0 === void 0;
          return ret;
        },
        __wbg___wbindgen_jsval_eq_38d7bfbe4cc84039: function(arg0, arg1) {
          const ret = arg0 === arg1;
          return ret;
        },
        __wbg___wbindgen_number_get_934b640d0889af78: function(arg0, arg1) {
          const obj = arg1;
          const ret = typeof obj === "number" ? obj : void 0;
          getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
        },
        __wbg___wbindgen_string_get_7ce8eee7fd327545: function(arg0, arg1) {
          const obj = arg1;
          const ret = typeof obj === "string" ? obj : void 0;
          var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          var len1 = WASM_VECTOR_LEN;
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg___wbindgen_throw_4c88d8bf264fd984: function(arg0, arg1) {
          throw new Error(getStringFromWasm0(arg0, arg1));
        },
        __wbg___wbindgen_typeof_ee4990276e02f607: function(arg0) {
          const ret = typeof arg0;
          return ret;
        },
        __wbg_call_40b008ba32f73991: function() {
          return handleError(function(arg0, arg1) {
            const ret = arg0.call(arg1);
            return ret;
          }, arguments);
        },
        __wbg_call_a410eb4b59ed5965: function() {
          return handleError(function(arg0, arg1, arg2) {
            const ret = arg0.call(arg1, arg2);
            return ret;
          }, arguments);
        },
        __wbg_call_fc92fee6137d452d: function() {
          return handleError(function(arg0, arg1, arg2, arg3) {
            const ret = arg0.call(arg1, arg2, arg3);
            return ret;
          }, arguments);
        },
        __wbg_checked_3f95ede4ece3a2c2: function(arg0) {
          const ret = arg0.checked;
          return ret;
        },
        __wbg_encodeInto_cb5f94df83ac2bff: function(arg0, arg1, arg2, arg3) {
          const ret = arg0.encodeInto(arg1, getArrayU8FromWasm0(arg2, arg3));
          return ret;
        },
        __wbg_for_e12451d86fef973f: function(arg0, arg1) {
          const ret = Symbol.for(getStringFromWasm0(arg0, arg1));
          return ret;
        },
        __wbg_get_2080c49015e35254: function() {
          return handleError(function(arg0, arg1) {
            const ret = Reflect.get(arg0, arg1);
            return ret;
          }, arguments);
        },
        __wbg_get_bb8b6b35041e00c9: function() {
          return handleError(function(arg0, arg1) {
            const ret = Reflect.get(arg0, arg1 >>> 0);
            return ret;
          }, arguments);
        },
        __wbg_get_d7176cfb76d71114: function(arg0, arg1) {
          const ret = arg0[arg1 >>> 0];
          return ret;
        },
        __wbg_get_unchecked_e6325ad374eff861: function(arg0, arg1) {
          const ret = arg0[arg1 >>> 0];
          return ret;
        },
        __wbg_instanceof_HtmlCollection_791c1c6463368f2d: function(arg0) {
          let result;
          try {
            result = arg0 instanceof HTMLCollection;
          } catch (_) {
            result = false;
          }
          const ret = result;
          return ret;
        },
        __wbg_isArray_bcf1376d0d732d08: function(arg0) {
          const ret = Array.isArray(arg0);
          return ret;
        },
        __wbg_isView_56f20ea4cfc5edf8: function(arg0) {
          const ret = ArrayBuffer.isView(arg0);
          return ret;
        },
        __wbg_item_5b70fe58b24cf84b: function(arg0, arg1) {
          const ret = arg0.item(arg1 >>> 0);
          return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
        },
        __wbg_keys_7490d60e2f85ee3c: function() {
          return handleError(function(arg0) {
            const ret = Object.keys(arg0);
            return ret;
          }, arguments);
        },
        __wbg_length_186163212ffe79c3: function(arg0) {
          const ret = arg0.length;
          return ret;
        },
        __wbg_length_9aab85334c5daf3f: function(arg0) {
          const ret = arg0.length;
          return ret;
        },
        __wbg_length_b03a0fabb109b1e9: function(arg0) {
          const ret = arg0.length;
          return ret;
        },
        __wbg_length_c702d06d28b96b72: function(arg0) {
          const ret = arg0.length;
          return ret;
        },
        __wbg_length_e83e819f48c774e4: function(arg0) {
          const ret = arg0.length;
          return ret;
        },
        __wbg_matches_f3a9298a593d4ea9: function() {
          return handleError(function(arg0, arg1, arg2) {
            const ret = arg0.matches(getStringFromWasm0(arg1, arg2));
            return ret;
          }, arguments);
        },
        __wbg_name_023f3c3306783fca: function(arg0, arg1) {
          const ret = arg1.name;
          const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          const len1 = WASM_VECTOR_LEN;
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg_new_37eb45aaf5eeb820: function() {
          const ret = new Array();
          return ret;
        },
        __wbg_new_7075786089b89c5e: function() {
          const ret = /* @__PURE__ */ new Map();
          return ret;
        },
        __wbg_new_787b9fb330d55d78: function(arg0, arg1) {
          const ret = new Error(getStringFromWasm0(arg0, arg1));
          return ret;
        },
        __wbg_new_a2eeb1f991f36b47: function(arg0) {
          const ret = new Uint32Array(arg0);
          return ret;
        },
        __wbg_new_cd4348290afae586: function() {
          const ret = new Object();
          return ret;
        },
        __wbg_new_d5be3e7027b6cbe1: function() {
          const ret = new TextEncoder();
          return ret;
        },
        __wbg_parseFloat_7c60ddeefae8d8f6: function(arg0, arg1) {
          const ret = parseFloat(getStringFromWasm0(arg0, arg1));
          return ret;
        },
        __wbg_parse_c3f72b5a24f83c01: function() {
          return handleError(function(arg0, arg1) {
            const ret = JSON.parse(getStringFromWasm0(arg0, arg1));
            return ret;
          }, arguments);
        },
        __wbg_prototypesetcall_13162965d1fe7aa3: function(arg0, arg1, arg2) {
          Uint8Array.prototype.set.call(getArrayU8FromWasm0(arg0, arg1), arg2);
        },
        __wbg_prototypesetcall_4aea6470234c8414: function(arg0, arg1, arg2) {
          Uint32Array.prototype.set.call(getArrayU32FromWasm0(arg0, arg1), arg2);
        },
        __wbg_push_c9f4893fc209f768: function(arg0, arg1) {
          const ret = arg0.push(arg1);
          return ret;
        },
        __wbg_querySelectorAll_bd785907acdf7800: function() {
          return handleError(function(arg0, arg1, arg2) {
            const ret = arg0.querySelectorAll(getStringFromWasm0(arg1, arg2));
            return ret;
          }, arguments);
        },
        __wbg_read_3401aec5f4c4aa5a: function(arg0) {
          const ret = arg0.read;
          return ret;
        },
        __wbg_removeAttribute_735f25a801a701e1: function() {
          return handleError(function(arg0, arg1, arg2) {
            arg0.removeAttribute(getStringFromWasm0(arg1, arg2));
          }, arguments);
        },
        __wbg_setAttribute_f75317b2b5cabfb4: function() {
          return handleError(function(arg0, arg1, arg2, arg3, arg4) {
            arg0.setAttribute(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
          }, arguments);
        },
        __wbg_setCustomValidity_7341ac1fa64e6975: function(arg0, arg1, arg2) {
          arg0.setCustomValidity(getStringFromWasm0(arg1, arg2));
        },
        __wbg_set_2793479888329cb6: function() {
          return handleError(function(arg0, arg1, arg2) {
            const ret = Reflect.set(arg0, arg1, arg2);
            return ret;
          }, arguments);
        },
        __wbg_set_8282f7e0d2d01336: function(arg0, arg1, arg2) {
          const ret = arg0.set(arg1, arg2);
          return ret;
        },
        __wbg_set_d2d33b52458e984a: function(arg0, arg1, arg2) {
          arg0[arg1 >>> 0] = arg2;
        },
        __wbg_set_e4b9a833d288759a: function(arg0, arg1, arg2) {
          arg0[arg1] = arg2;
        },
        __wbg_set_name_822e3903f3184979: function(arg0, arg1, arg2) {
          arg0.name = getStringFromWasm0(arg1, arg2);
        },
        __wbg_slice_8c7f01d7eb703b4e: function(arg0, arg1, arg2) {
          const ret = arg0.slice(arg1 >>> 0, arg2 >>> 0);
          return ret;
        },
        __wbg_stringify_0a0fbf2ef722380a: function() {
          return handleError(function(arg0) {
            const ret = JSON.stringify(arg0);
            return ret;
          }, arguments);
        },
        __wbg_value_df0a0e29a4d182fe: function(arg0, arg1) {
          const ret = arg1.value;
          const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          const len1 = WASM_VECTOR_LEN;
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg_written_aeba86868f623b3e: function(arg0) {
          const ret = arg0.written;
          return ret;
        },
        __wbindgen_generic_0000000000000001: function(arg0) {
          const ret = arg0;
          return ret;
        },
        __wbindgen_generic_0000000000000002: function(arg0, arg1) {
          const ret = getStringFromWasm0(arg0, arg1);
          return ret;
        },
        __wbindgen_init_externref_table: function() {
          const table = wasm.__wbindgen_externrefs;
          table.set(0, void 0);
          table.set(1024, void 0);
          table.set(1025, null);
          table.set(1026, true);
          table.set(1027, false);
        }
      };
      return {
        __proto__: null,
        "./plumbline_bg.js": import0
      };
    }
    function addToExternrefTable0(obj) {
      const idx = wasm.__externref_table_alloc();
      wasm.__wbindgen_externrefs.set(idx, obj);
      return idx;
    }
    function getArrayU32FromWasm0(ptr, len) {
      ptr = ptr >>> 0;
      return getUint32ArrayMemory0().subarray(ptr / 4, ptr / 4 + len);
    }
    function getArrayU8FromWasm0(ptr, len) {
      ptr = ptr >>> 0;
      return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
    }
    var cachedDataViewMemory0 = null;
    function getDataViewMemory0() {
      if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || cachedDataViewMemory0.buffer.detached === void 0 && cachedDataViewMemory0.buffer !== wasm.memory.buffer) {
        cachedDataViewMemory0 = new DataView(wasm.memory.buffer);
      }
      return cachedDataViewMemory0;
    }
    function getStringFromWasm0(ptr, len) {
      ptr = ptr >>> 0;
      return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
    }
    var cachedUint32ArrayMemory0 = null;
    function getUint32ArrayMemory0() {
      if (cachedUint32ArrayMemory0 === null || cachedUint32ArrayMemory0.byteLength === 0) {
        cachedUint32ArrayMemory0 = new Uint32Array(wasm.memory.buffer);
      }
      return cachedUint32ArrayMemory0;
    }
    var cachedUint8ArrayMemory0 = null;
    function getUint8ArrayMemory0() {
      if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
        cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
      }
      return cachedUint8ArrayMemory0;
    }
    function handleError(f, args) {
      try {
        return f.apply(this, args);
      } catch (e) {
        const idx = addToExternrefTable0(e);
        wasm.__wbindgen_exn_store(idx);
      }
    }
    function isLikeNone(x) {
      return x === void 0 || x === null;
    }
    function passStringToWasm0(arg, malloc, realloc) {
      if (realloc === void 0) {
        const buf = cachedTextEncoder.encode(arg);
        const ptr2 = malloc(buf.length, 1) >>> 0;
        getUint8ArrayMemory0().subarray(ptr2, ptr2 + buf.length).set(buf);
        WASM_VECTOR_LEN = buf.length;
        return ptr2;
      }
      let len = arg.length;
      let ptr = malloc(len, 1) >>> 0;
      const mem = getUint8ArrayMemory0();
      let offset = 0;
      for (; offset < len; offset++) {
        const code = arg.charCodeAt(offset);
        if (code > 127) break;
        mem[ptr + offset] = code;
      }
      if (offset !== len) {
        if (offset !== 0) {
          arg = arg.slice(offset);
        }
        ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
        const view2 = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
        const ret = cachedTextEncoder.encodeInto(arg, view2);
        offset += ret.written;
        ptr = realloc(ptr, len, offset, 1) >>> 0;
      }
      WASM_VECTOR_LEN = offset;
      return ptr;
    }
    function takeFromExternrefTable0(idx) {
      const value = wasm.__wbindgen_externrefs.get(idx);
      wasm.__externref_table_dealloc(idx);
      return value;
    }
    var cachedTextDecoder = new TextDecoder2("utf-8", { ignoreBOM: true });
    cachedTextDecoder.decode();
    var MAX_SAFARI_DECODE_BYTES = 2146435072;
    var numBytesDecoded = 0;
    function decodeText(bytes) {
      numBytesDecoded += bytes.length;
      if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
        cachedTextDecoder = new TextDecoder2("utf-8", { ignoreBOM: true });
        cachedTextDecoder.decode();
        numBytesDecoded = bytes.length;
      }
      return cachedTextDecoder.decode(bytes);
    }
    var cachedTextEncoder = new TextEncoder();
    if (!("encodeInto" in cachedTextEncoder)) {
      cachedTextEncoder.encodeInto = function(arg, view2) {
        const buf = cachedTextEncoder.encode(arg);
        view2.set(buf);
        return {
          read: arg.length,
          written: buf.length
        };
      };
    }
    var WASM_VECTOR_LEN = 0;
    var wasmModule;
    var wasmInstance;
    var wasm;
    function __wbg_finalize_init(instance, module2) {
      wasmInstance = instance;
      wasm = instance.exports;
      wasmModule = module2;
      cachedDataViewMemory0 = null;
      cachedUint32ArrayMemory0 = null;
      cachedUint8ArrayMemory0 = null;
      wasm.__wbindgen_start();
      return wasm;
    }
    function initSync(module2) {
      if (wasm !== void 0) return wasm;
      if (module2 !== void 0) {
        if (Object.getPrototypeOf(module2) === Object.prototype) {
          ({ module: module2 } = module2);
        } else {
          console.warn("using deprecated parameters for `initSync()`; pass a single object instead");
        }
      }
      const imports = __wbg_get_imports();
      if (!(module2 instanceof WebAssembly.Module)) {
        module2 = new WebAssembly.Module(module2);
      }
      const instance = new WebAssembly.Instance(module2, imports);
      return __wbg_finalize_init(instance, module2);
    }
    return __toCommonJS(stdin_exports);
  })();
  return glue;
}

// src/js/text-codecs.ts
var view = (bytes) => globalThis.Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
var BufferEncoder = class {
  encode(text4) {
    return globalThis.Buffer.from(text4);
  }
  encodeInto(text4, target) {
    const buffer = view(target);
    const written2 = buffer.write(text4);
    return { read: buffer.toString("utf8", 0, written2).length, written: written2 };
  }
};
var BufferDecoder = class {
  decode(bytes) {
    return bytes ? view(bytes).toString() : "";
  }
};
function textCodecs() {
  return {
    TextEncoder: globalThis.TextEncoder ?? BufferEncoder,
    TextDecoder: globalThis.TextDecoder ?? BufferDecoder
  };
}

// src/js/instance.ts
var KEPT_MEMORY_BYTES = 64 << 20;
var reservedBytes = /* @__PURE__ */ new Map();
var provide = () => {
  throw new Error('plumbline-iac/slim is not ready. Call "await init(source)" first, or import "plumbline-iac".');
};
var module;
var current;
function provideModule(provider) {
  provide = provider;
}
function instantiate(compiled) {
  const crate = createGlue(textCodecs());
  return { crate, memory: crate.initSync({ module: compiled }).memory };
}
function call(work) {
  const { crate, memory } = current ?? start();
  try {
    return work(crate);
  } catch (error) {
    if (isRefusal(error)) throw new ValidationError(error.message, error.problems);
    current = void 0;
    throw new InternalError(error);
  } finally {
    if (memory.buffer.byteLength > KEPT_MEMORY_BYTES + Math.max(0, ...reservedBytes.values())) current = void 0;
  }
}
function start() {
  try {
    module ??= provide();
    current = instantiate(module);
    return current;
  } catch (error) {
    throw explainCompileError(error);
  }
}
function isRefusal(error) {
  return error?.name === "ValidationError";
}

// src/js/fast-lane.ts
var TAPE = /* @__PURE__ */ Symbol.for("plumbline.tape");
var [NULL, FALSE, TRUE, DOUBLE, BIGINT, STRING, LIST, MAP] = [0, 1, 2, 3, 4, 5, 6, 7];
var KIND_BITS = 3;
var MAX_DEPTH = 100;
var MAX_WORDS = 8e6;
var UNMEASURED_WORDS = 2e5;
var MAX_TEXT = 64 << 20;
function pack(value) {
  if (typeof value !== "object" || value === null) return value;
  try {
    let tape = new Tape(UNMEASURED_WORDS);
    if (!tape.record(value, MAX_DEPTH)) {
      if (wordsOf(value, /* @__PURE__ */ new Map(), MAX_DEPTH) > MAX_WORDS) return value;
      tape = new Tape(MAX_WORDS);
      if (!tape.record(value, MAX_DEPTH)) return value;
    }
    return { [TAPE]: [tape.words, tape.text, value] };
  } catch {
    return value;
  }
}
function wordsOf(value, known, depth) {
  if (typeof value !== "object" || value === null) return 1;
  const isList = Array.isArray(value);
  let words = known.get(value);
  if (words !== void 0) return words;
  if (depth === 0 || !(isList || isPlain(value))) return Number.POSITIVE_INFINITY;
  words = 1;
  for (const member of Object.values(value)) {
    words += wordsOf(member, known, depth - 1) + (isList ? 0 : 1);
    if (words > MAX_WORDS) break;
  }
  known.set(value, words);
  return words;
}
function isPlain(object) {
  const prototype = Object.getPrototypeOf(object);
  return prototype === Object.prototype || prototype === null;
}
var Tape = class {
  constructor(room) {
    this.words = [];
    this.text = "";
    this.room = room;
  }
  /** False if the value is not plain data. */
  record(value, depth) {
    if (typeof value === "string") return this.add(STRING, value);
    if (typeof value === "number") return Number.isFinite(value) && this.add(DOUBLE, `${value}`);
    if (typeof value === "bigint") return this.add(BIGINT, `${value}`);
    if (typeof value === "boolean") return this.add(value ? TRUE : FALSE, "");
    if (value === null) return this.add(NULL, "");
    if (typeof value !== "object" || depth === 0 || this.words.length > this.room) return false;
    return Array.isArray(value) ? this.list(value, depth) : this.map(value, depth);
  }
  add(kind, text4) {
    this.words.push(text4.length << KIND_BITS | kind);
    this.text += text4;
    return this.text.length <= MAX_TEXT;
  }
  list(items, depth) {
    const { length } = items;
    if (length > this.room) return false;
    this.words.push(length << KIND_BITS | LIST);
    for (let index = 0; index < length; index++) if (!this.record(items[index], depth - 1)) return false;
    return true;
  }
  map(members, depth) {
    if (!isPlain(members)) return false;
    const head = this.words.push(MAP) - 1;
    let count = 0;
    for (const key of Object.keys(members)) {
      const member = members[key];
      if (member === void 0) continue;
      if (!(this.add(STRING, key) && this.record(member, depth - 1))) return false;
      count++;
    }
    this.words[head] = count << KIND_BITS | MAP;
    return true;
  }
};

// src/js/standard-schema.ts
var DIALECTS = /* @__PURE__ */ new Map([
  ["draft-2020-12", "https://json-schema.org/draft/2020-12/schema"],
  ["draft-07", "http://json-schema.org/draft-07/schema#"]
]);
function standardProps(validate, jsonSchema) {
  function convert({ target }) {
    const $schema = DIALECTS.get(target);
    if ($schema) return { ...jsonSchema(), $schema };
    throw new RangeError(`The JSON Schema target "${target}" is not one of ${[...DIALECTS.keys()].join(", ")}.`);
  }
  return {
    version: 1,
    vendor: "plumbline",
    validate(value) {
      const { valid, problems } = validate(value);
      if (valid) return { value };
      const errors = problems.filter(({ severity }) => severity === "error");
      return { issues: errors.map(({ message, pointer }) => ({ message, path: pathTo(value, pointer) })) };
    },
    jsonSchema: { input: convert, output: convert }
  };
}
function pathTo(root, pointer) {
  let value = root;
  return pointer.split("/").slice(1).map((step) => {
    const key = step.replaceAll("~1", "/").replaceAll("~0", "~");
    try {
      const isIndex = Array.isArray(value);
      value = value?.[key];
      return isIndex ? Number(key) : key;
    } catch {
      value = void 0;
      return key;
    }
  });
}

// src/js/model.ts
var crateArguments = /* @__PURE__ */ new WeakMap();
function makeModel(name, argument) {
  const id = argument;
  const validate = (value, options) => call((crate) => crate.validate(id, pack(value), options));
  const jsonSchema = () => call((crate) => crate.jsonSchema(id));
  const model = {
    name,
    create: (init2) => call((crate) => crate.create(id, pack(init2))),
    validate,
    check: (text4, options) => call((crate) => crate.check(id, text4, options)),
    parse: (text4, options) => call((crate) => crate.parse(id, text4, options)),
    withDefaults: (value) => call((crate) => crate.withDefaults(id, pack(value))),
    stringify: (value, format) => call((crate) => crate.stringify(pack(value), format)),
    jsonSchema,
    emit: (value, target, options) => call((crate) => crate.emit(id, pack(value), target, options)),
    complete: (text4, offset) => call((crate) => crate.complete(id, text4, offset)),
    hover: (text4, offset) => call((crate) => crate.hover(id, text4, offset)),
    describe: () => call((crate) => crate.describe(id)),
    inspect: (text4, options) => call((crate) => crate.inspect(id, text4, options)),
    locate: (text4, pointer, options) => call((crate) => crate.locate(id, text4, pointer, options)),
    "~standard": standardProps(validate, jsonSchema)
  };
  crateArguments.set(model, id);
  return model;
}
function crateArgument(model) {
  return crateArguments.get(model) ?? model;
}

// src/js/functions.ts
var unknown = () => call((crate) => crate.unknown());
var secret = (value) => call((crate) => crate.secret(value));
var edit = (text4, patches, options) => call((crate) => crate.edit(text4, pack(patches), options));
var removeSecrets = (text4) => call((crate) => crate.removeSecrets(text4));
function readForm(model, form) {
  return call((crate) => crate.readForm(crateArgument(model), form));
}
var reportToForm = (form, problems) => call((crate) => crate.reportToForm(form, problems));

// src/js/models.ts
function builtIn(name) {
  return makeModel(name, name);
}
function deployable(name) {
  return Object.assign(builtIn(name), {
    toArgs: (value) => call((crate) => crate.toArgs(name, pack(value)))
  });
}
var Node = Object.assign(deployable("Node"), {
  dryRun: (value) => call((crate) => crate.dryRun(pack(value))),
  validateUpdate: (before, after) => call((crate) => crate.validateUpdate("Node", pack(before), pack(after))),
  patch: (before, after) => call((crate) => crate.patch(pack(before), pack(after)))
});
var NodeArgs = deployable("NodeArgs");
var AckConfig = deployable("AckConfig");
var InstanceScheduling = deployable("InstanceScheduling");
var InstanceGroupManager = deployable("InstanceGroupManager");
var Allocation = builtIn("Allocation");
var models = { Node, NodeArgs, AckConfig, InstanceScheduling, InstanceGroupManager, Allocation };

// src/js/text-source.ts
var TEXT_BYTES = 128 << 20;
function encodingOf(bytes) {
  return bytes[0] === 255 ? "utf-16le" : bytes[0] === 254 ? "utf-16be" : "utf-8";
}

// src/js/package/errors.ts
function quoted(text4) {
  const shown = JSON.stringify(text4.length > 200 ? `${text4.slice(0, 200)}\u2026` : text4);
  return shown.replace(/[\p{Cc}\p{Cf}]/gu, (hidden) => `\\u${hidden.codePointAt(0)?.toString(16).padStart(4, "0")}`);
}
function refusal(code, message, help) {
  return new ValidationError(message, [{ code, severity: "error", message, help, pointer: "" }]);
}
function badArgument(message, help) {
  return refusal("input/argument", message, help);
}
function notASchema(reason) {
  const help = "Give the JSON that `pulumi package get-schema NAME` prints.";
  return refusal("package/not-a-schema", `this is not a Pulumi package schema: ${reason}`, help);
}
function danglingReference(owner, reference, nearest) {
  const message = `${owner} refers to ${quoted(reference)}, which the schema does not define${hint(nearest)}`;
  return refusal("package/dangling-reference", message, "Mend the reference, or get the schema again.");
}
function unknownToken(name, kind, typed, nearest) {
  const message = `the package ${name} has no ${kind} ${quoted(typed)}${hint(nearest)}`;
  return refusal("package/unknown-token", message, "Check the spelling, and the version of the schema.");
}
function hint(nearest) {
  return nearest === void 0 ? "" : `; did you mean ${nearest}?`;
}

// src/js/package/descriptions.ts
var MAY_HAVE_MARKUP = /[<{[#*~\r]|```/;
var EXAMPLES_START = /\{\{% examples? %\}\}|<!--\s*Start PulumiCodeChooser/;
var EXAMPLES_END = /\{\{% \/examples? %\}\}|<!--\s*End PulumiCodeChooser/;
var FENCE = /^\s*(?:```|~~~)[^`]*$/;
var HEADING = /^(#{1,6}) +(.*)/;
var EXAMPLE_TITLE = /^(?:Examples?|Import(?:ing)?)\b/i;
var LANGUAGE_SPAN = /<span pulumi-lang-.{0,4000}?">(.{0,500}?)<\/span>/gs;
var CROSS_REFERENCE = /\{\{% ref [^%]{0,300}?(\w{1,100}) %\}\}/g;
var LINK = /!?\[([^[\]]{1,300})\]\(((?:[^\s()]|\([^\s()]{0,100}\)){1,500})\)/g;
var MARKUP = /\{\{[%<][^{}]{0,200}\}\}|<!--.{0,500}?-->|<\/?span\b[^<>]{0,200}>/gs;
var BOLD = /(?<![\w*/])\*\*(\w[^*\n]{0,200})\*\*/g;
function plainText(markdown) {
  if (!MAY_HAVE_MARKUP.test(markdown)) return markdown.trim();
  return withoutExamples(markdown).replace(LANGUAGE_SPAN, "$1").replace(CROSS_REFERENCE, "$1").replace(MARKUP, "").replace(LINK, (_, label, target) => /^https?:/.test(target) ? `${label} (${target})` : label).replace(BOLD, "$1").replace(/\n{3,}/g, "\n\n").trim();
}
function withoutExamples(markdown) {
  const kept = [];
  let inCode = false;
  let inExamples = false;
  let skippedLevel = 0;
  for (const line of markdown.split(/\r?\n/)) {
    if (FENCE.test(line)) {
      inCode = !inCode;
      continue;
    }
    const [start2, end] = [EXAMPLES_START.exec(line), EXAMPLES_END.exec(line)];
    if (start2 || end) {
      const before = inExamples || !start2 ? "" : line.slice(0, start2.index);
      const after = end ? line.slice(end.index).split(/%\}\}|-->/).at(-1) : "";
      if (!skippedLevel) kept.push(before + after);
      inCode = false;
      inExamples = !end;
      continue;
    }
    if (inCode || inExamples) continue;
    const [, marks, title] = HEADING.exec(line) ?? [];
    if (marks && (!skippedLevel || marks.length <= skippedLevel)) {
      skippedLevel = EXAMPLE_TITLE.test(title ?? "") ? marks.length : 0;
    }
    if (!skippedLevel) kept.push(title ?? line);
  }
  return kept.join("\n");
}

// src/js/package/pulumi-types.ts
var SIGNATURE = "4dabf18193072939515e22adb298388d";
var text = (description) => ({ type: "string", description });
var contents = {
  type: "object",
  additionalProperties: { $ref: "pulumi.json#/Asset" },
  description: "The assets and archives inside, by file name."
};
var written = (call2, argument) => ({ properties: { [call2]: argument }, required: [call2] });
var stored = (signature, properties) => ({
  properties: {
    [SIGNATURE]: { enum: [{ value: signature }], description: "Tells Pulumi what kind of value this is." },
    ...properties
  },
  required: [SIGNATURE]
});
var source = { path: text("A local path."), uri: text("A URL."), hash: text("The SHA-256 of the contents.") };
var ASSETS = {
  FileAsset: written("fn::fileAsset", text("The path of a file.")),
  StringAsset: written("fn::stringAsset", text("The contents of the file.")),
  RemoteAsset: written("fn::remoteAsset", text("The URL of a file.")),
  StoredAsset: stored("c44067f5952c0a294b673a41bacd8c17", { text: text("The contents."), ...source })
};
var ARCHIVES = {
  FileArchive: written("fn::fileArchive", text("The path of a folder, or of a .tar, .tgz, .zip or .jar file.")),
  RemoteArchive: written("fn::remoteArchive", text("The URL of an archive.")),
  AssetArchive: written("fn::assetArchive", contents),
  StoredArchive: stored("0def7320c3a5731c473e5ecbe6d01bc7", { assets: contents, ...source })
};
var ResourceReference = stored("5cf8f73096256a8f31e491e813e4eb8e", {
  urn: text("The URN of the resource."),
  id: text("The ID of the resource."),
  name: text("The name of the resource."),
  type: text("The type of the resource."),
  packageVersion: text("The version of its package.")
});
var referencesTo = (types) => Object.keys(types).map((name) => ({ $ref: `pulumi.json#/${name}` }));
var PULUMI_TYPES = new Map(
  Object.entries({
    ...ASSETS,
    ...ARCHIVES,
    ResourceReference,
    // As in the SDKs, an archive may stand where an asset is asked for.
    Asset: { oneOf: referencesTo({ ...ASSETS, ...ARCHIVES }) },
    Archive: { oneOf: referencesTo(ARCHIVES) }
  })
);
var RESOURCE = { oneOf: [{ type: "string" }, ...referencesTo({ ResourceReference })] };

// src/js/package/tokens.ts
function lastPart(token) {
  return token.slice(token.lastIndexOf(":") + 1);
}
function packageOf(token) {
  return (/^pulumi:providers:([^/]*)/.exec(token) ?? /^([^:]*)/.exec(token))?.[1] ?? "";
}
function shorten(token) {
  const [name, module2, member] = token.split(":");
  if (module2 === void 0 || member === void 0) return token;
  const slash = module2.lastIndexOf("/");
  const repeatsMember = slash > 0 && module2.slice(slash + 1).toLowerCase() === member.toLowerCase();
  const short = repeatsMember ? module2.slice(0, slash) : module2;
  return short === "index" ? `${name}:${member}` : `${name}:${short}:${member}`;
}
function find(schema, typed, tables) {
  const exact = tables.find((table) => schema.has(table, typed) && !schema.isEnum(table, typed));
  if (exact) return { schema, table: exact, token: typed };
  const short = shorten(typed);
  const ending = `:${lastPart(typed)}`;
  for (const table of tables) {
    for (const token of schema.tables[table].keys()) {
      if (token.endsWith(ending) && shorten(token) === short && !schema.isEnum(table, token))
        return { schema, table, token };
    }
  }
  return void 0;
}
function nearestToken(typed, tokens) {
  const inPackage = (token) => shorten(token).replace(/^[^:]*:/, "");
  for (const spell of [inPackage, lastPart, shorten]) {
    const spellings = tokens.map(spell);
    const nearest = call((crate) => crate.nearest(spell(typed), spellings.join("\n")));
    if (nearest !== void 0) return tokens[spellings.indexOf(nearest)];
  }
  return void 0;
}

// src/js/package/references.ts
var REFERENCE = /^([^#]*)#\/(?:(types|resources)\/(.*)|provider)$/s;
var DOCUMENT = /([^/]+)\/v?\d[^/]*\/schema\.json$/;
function follow(reference, home, others) {
  const [, document, table, escaped] = REFERENCE.exec(reference) ?? [];
  if (document === void 0) return /^(?!pulumi\.json#)[^#]+#/.test(reference) ? void 0 : null;
  const token = escaped === void 0 ? void 0 : unescaped(escaped);
  const owner = document === "" ? home.name : DOCUMENT.exec(document)?.[1] ?? packageOf(token ?? "");
  const schema = [home, ...others].find(({ name }) => name === owner);
  return schema && { schema, table: table === "types" ? table : "resources", token: token ?? schema.providerToken };
}
function unescaped(token) {
  try {
    return decodeURIComponent(token);
  } catch {
    return token;
  }
}

// src/js/package/scan.ts
var Malformed = class extends Error {
  constructor(offset) {
    super("malformed JSON");
    this.offset = offset;
  }
};
var QUOTE = 34;
var COMMA = 44;
var COLON = 58;
var BACKSLASH = 92;
var OPEN_LIST = 91;
var CLOSE_LIST = 93;
var OPEN_OBJECT = 123;
var CLOSE_OBJECT = 125;
var WORD = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
var DEEPEST = 64;
function skipSpace(text4, start2) {
  let at = start2;
  while (at < text4.length && text4.charCodeAt(at) <= 32) at++;
  return at;
}
function skipValue(text4, start2, depth = 0) {
  const first = text4.charCodeAt(start2);
  if (first === QUOTE) return skipString(text4, start2);
  if (first === OPEN_OBJECT) return skipContainer(text4, start2, CLOSE_OBJECT, depth);
  if (first === OPEN_LIST) return skipContainer(text4, start2, CLOSE_LIST, depth);
  WORD.lastIndex = start2;
  if (!WORD.test(text4)) throw new Malformed(start2);
  return WORD.lastIndex;
}
function eachMember(text4, start2, visit) {
  return skipContainer(text4, start2, CLOSE_OBJECT, 0, visit);
}
function parsePart(text4, start2, end) {
  try {
    return JSON.parse(text4.slice(start2, end));
  } catch {
    throw new Malformed(start2);
  }
}
function skipContainer(text4, start2, close, depth, visit) {
  if (depth > DEEPEST) throw new Malformed(start2);
  let at = skipSpace(text4, start2 + 1);
  if (text4.charCodeAt(at) === close) return at + 1;
  for (; ; ) {
    const keyStart = at;
    let keyEnd = at;
    if (close === CLOSE_OBJECT) {
      if (text4.charCodeAt(at) !== QUOTE) throw new Malformed(at);
      keyEnd = skipString(text4, at);
      at = skipSpace(text4, keyEnd);
      if (text4.charCodeAt(at) !== COLON) throw new Malformed(at);
      at = skipSpace(text4, at + 1);
    }
    at = skipSpace(text4, visit ? visit(String(parsePart(text4, keyStart, keyEnd)), at) : skipValue(text4, at, depth + 1));
    const next = text4.charCodeAt(at);
    if (next === close) return at + 1;
    if (next !== COMMA) throw new Malformed(at);
    at = skipSpace(text4, at + 1);
  }
}
function skipString(text4, start2) {
  for (let quote = text4.indexOf('"', start2 + 1); quote >= 0; quote = text4.indexOf('"', quote + 1)) {
    let before = quote - 1;
    while (text4.charCodeAt(before) === BACKSLASH) before--;
    if ((quote - before) % 2 === 1) return quote + 1;
  }
  throw new Malformed(text4.length);
}

// src/js/package/schema.ts
var TABLES = ["resources", "functions", "types"];
var NAME = /^[a-zA-Z][-\w]*$/;
var TOKEN = /^[\w-]+:[^:\s\p{C}]*:[^:\s\p{C}]+$/u;
var UNREAD_KEYS = /^(displayName|description|keywords|homepage|license|attribution|repository|logoUrl|pluginDownloadURL|publisher|namespace|meta|config|dependencies|language|parameterization|allowedPackageNames)$/;
function isSpec(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
var Schema = class {
  constructor(text4) {
    this.name = "";
    this.tables = {
      resources: /* @__PURE__ */ new Map(),
      functions: /* @__PURE__ */ new Map(),
      types: /* @__PURE__ */ new Map()
    };
    this.#text = text4;
    const start2 = skipSpace(text4, text4.startsWith("\uFEFF") ? 1 : 0);
    if (text4[start2] !== "{") throw notASchema(start2 < text4.length ? "it is not a JSON object" : "it is empty");
    this.#reading(() => {
      const end = skipSpace(
        text4,
        eachMember(text4, start2, (key, at) => this.#member(key, at))
      );
      if (end < text4.length) throw new Malformed(end);
    });
    if (!NAME.test(this.name)) throw notASchema('it has no "name" that a package can have');
    if (this.#foreignKey !== void 0 && TABLES.every((table) => this.tables[table].size === 0)) {
      throw notASchema(`it has ${quoted(this.#foreignKey)}, and no resources, functions or types`);
    }
  }
  #provider;
  #foreignKey;
  #text;
  get providerToken() {
    return `pulumi:providers:${this.name}`;
  }
  /** The tokens of resources, functions and object types. */
  tokens(tables = TABLES) {
    const tokens = /* @__PURE__ */ new Set();
    for (const table of tables) {
      for (const [token, { isEnum }] of this.tables[table]) if (!isEnum) tokens.add(token);
    }
    return [...tokens];
  }
  has(table, token) {
    return this.tables[table].has(token) || table === "resources" && token === this.providerToken;
  }
  isEnum(table, token) {
    return this.tables[table].get(token)?.isEnum === true;
  }
  /** A schema need not describe its provider, which then has no properties. */
  definition(table, token) {
    const extent = token === this.providerToken ? this.#provider : this.tables[table].get(token);
    return extent ? this.#reading(() => parsePart(this.#text, extent.start, extent.end)) : {};
  }
  #member(key, start2) {
    const table = TABLES.find((name) => name === key);
    if (table && !this.#text.startsWith("null", start2)) return this.#table(table, start2);
    const end = skipValue(this.#text, start2);
    if (key === "name" || key === "version") {
      const value = parsePart(this.#text, start2, end);
      if (typeof value === "string") this[key] = value;
    } else if (key === "provider" && this.#text[start2] === "{") {
      this.#provider = { start: start2, end, isEnum: false };
    } else if (!table && !UNREAD_KEYS.test(key)) {
      this.#foreignKey ??= key;
    }
    return end;
  }
  #table(table, tableStart) {
    const text4 = this.#text;
    if (text4[tableStart] !== "{") throw notASchema(`its "${table}" is not an object`);
    return eachMember(text4, tableStart, (token, start2) => {
      if (!TOKEN.test(token) || text4[start2] !== "{") {
        throw notASchema(`${quoted(token)} in its "${table}" is not a token with a definition`);
      }
      let isEnum = false;
      const end = eachMember(text4, start2, (key, at) => {
        isEnum ||= key === "enum";
        return skipValue(text4, at);
      });
      this.tables[table].set(token, { start: start2, end, isEnum });
      return end;
    });
  }
  #reading(read) {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Malformed)) throw error;
      if (error.offset >= this.#text.length) throw notASchema("its JSON is cut off");
      let line = 1;
      for (let at = 0; at < error.offset; at++) if (this.#text.charCodeAt(at) === 10) line++;
      throw notASchema(`its JSON is malformed or too deeply nested at line ${line}`);
    }
  }
};

// src/js/package/link.ts
var PULUMI = "pulumi.json#/";
var FACTS = ["const", "default", "defaultInfo", "secret", "replaceOnChanges", "willReplaceOnChanges"];
var UNCHECKED = { $ref: "unchecked" };
var specOf = (value) => isSpec(value) ? value : {};
var prose = (value) => typeof value === "string" ? plainText(value) : void 0;
var notes = (spec) => ({
  description: prose(spec.description),
  deprecationMessage: prose(spec.deprecationMessage)
});
var isObjectType = (spec) => !(spec.enum || spec.$ref || spec.oneOf || spec.additionalProperties) && (spec.type ?? "object") === "object";
var mapValues = (spec, change) => Object.fromEntries(Object.entries(spec).map(([key, value]) => [key, change(value)]));
function namedType(spec) {
  const { type, enum: choices, properties, required, description } = spec;
  return { type, enum: choices, properties, required, description };
}
function link(target, side, others) {
  return new Linker(others).link(target, side);
}
var Linker = class {
  constructor(others) {
    this.others = others;
  }
  /** The object types, each at its line. */
  #objects = [];
  /** What stands in place of a reference, by the token that it names. */
  #linked = /* @__PURE__ */ new Map();
  link(target, side) {
    const { schema, table, token } = target;
    const isCalled = table !== "types" && side === "inputs";
    const kind = isCalled ? { resources: "resource", functions: "function" }[table] : "data";
    this.#objects.push({ schema, token, spec: this.#root(target, side) });
    if (table === "types") this.#linked.set(token, { $ref: 0 });
    const lines = [];
    for (const object of this.#objects) {
      lines.push(JSON.stringify({ kind: lines.length === 0 ? kind : void 0, ...this.#object(object) }));
    }
    return lines.join("\n");
  }
  #root({ schema, table, token }, side) {
    const spec = schema.definition(table, token);
    const { description, deprecationMessage } = spec;
    if (table === "types") return namedType(spec);
    if (side === "outputs") {
      return { ...table === "resources" ? spec : this.#result(spec, schema), description, deprecationMessage: "" };
    }
    const inputs = table === "resources" ? { properties: spec.inputProperties, required: spec.requiredInputs } : spec.inputs;
    const { properties, required } = specOf(inputs);
    const mustBeGiven = (name) => specOf(specOf(properties)[name]).const === void 0;
    return {
      description,
      deprecationMessage,
      properties,
      required: Array.isArray(required) && required.filter(mustBeGiven)
    };
  }
  /** A function that returns something else than an object sends it as the one property of an object. */
  #result(called, schema) {
    const result = specOf(called.outputs ?? called.returnType);
    const target = typeof result.$ref === "string" ? follow(result.$ref, schema, []) : void 0;
    const named = target?.table === "types" ? schema.definition("types", target.token) : void 0;
    if (named?.properties) return named;
    const isMap = result.type === "object" && !result.properties && called.returnType;
    return isObjectType(result) && !isMap ? result : { properties: { result }, required: ["result"] };
  }
  #object(owner) {
    const { token, spec } = owner;
    if (!isSpec(spec.properties ?? {})) throw notASchema(`the properties of ${token} are not an object`);
    const properties = mapValues(specOf(spec.properties), (value) => {
      const property = specOf(value);
      const linked = Object.assign({}, this.#type(property, owner), notes(property));
      for (const fact of FACTS) if (fact in property) linked[fact] = property[fact];
      return linked;
    });
    const name = token.startsWith("pulumi:providers:") && !token.includes("/") ? "Provider" : lastPart(token);
    return { token, name, ...notes(spec), properties, required: spec.required };
  }
  #type(spec, owner) {
    const inner = (value) => isSpec(value) ? this.#type(value, owner) : void 0;
    if (typeof spec.$ref === "string") return this.#reference(spec.$ref, owner);
    if (Array.isArray(spec.oneOf)) {
      const oneOf2 = spec.oneOf.map((member) => inner(member) ?? {});
      return { oneOf: oneOf2, discriminator: this.#discriminator(specOf(spec.discriminator), oneOf2, owner) };
    }
    if (Array.isArray(spec.enum)) {
      return { enum: spec.enum.map(specOf).map((choice) => ({ value: choice.value, ...notes(choice) })) };
    }
    return { type: spec.type, items: inner(spec.items), additionalProperties: inner(spec.additionalProperties) };
  }
  #reference(reference, owner) {
    if (reference === `${PULUMI}Any` || reference === `${PULUMI}Json`) return { $ref: reference };
    const name = reference.startsWith(PULUMI) ? reference.slice(PULUMI.length) : "";
    const builtIn2 = PULUMI_TYPES.get(name);
    if (builtIn2) return this.#named(owner.schema, `pulumi:pulumi:${name}`, () => builtIn2);
    const target = follow(reference, owner.schema, this.others);
    if (target?.schema.has(target.table, target.token)) {
      const { schema, table, token } = target;
      if (table === "resources") return this.#type(RESOURCE, owner);
      return this.#named(schema, token, () => namedType(schema.definition(table, token)));
    }
    if (target === void 0 || target && target.schema !== owner.schema) return UNCHECKED;
    const nearest = target ? nearestToken(target.token, [...target.schema.tables[target.table].keys()]) : void 0;
    throw danglingReference(owner.token, reference, nearest);
  }
  #named(schema, token, read) {
    let linked = this.#linked.get(token);
    if (!linked) {
      const definition = { schema, token, spec: read() };
      linked = isObjectType(definition.spec) ? { $ref: this.#objects.push(definition) - 1 } : this.#type(definition.spec, definition);
      this.#linked.set(token, linked);
    }
    return linked;
  }
  /**
   * Maps each tag to its member's line. A member that the schema's mapping leaves out has the tag that is its own
   * constant. Unless every member then has one, no tag can be called wrong, and the union goes by best fit.
   */
  #discriminator({ propertyName, mapping }, members, owner) {
    if (typeof propertyName !== "string") return void 0;
    const tags = /* @__PURE__ */ new Map();
    for (const member of members) {
      const object = typeof member.$ref === "number" ? this.#objects[member.$ref] : void 0;
      if (member === UNCHECKED) return void 0;
      if (!object) continue;
      const isNamedBy = (name) => typeof name === "string" && [object.token, lastPart(object.token)].includes(follow(name, owner.schema, this.others)?.token ?? name);
      const mapped = Object.entries(specOf(mapping)).flatMap(([tag, name]) => isNamedBy(name) ? [tag] : []);
      const constant = specOf(specOf(object.spec.properties)[propertyName]).const;
      if (mapped.length === 0 && typeof constant === "string") mapped.push(constant);
      if (mapped.length === 0 || mapped.some((tag) => tags.has(tag))) return void 0;
      for (const tag of mapped) tags.set(tag, member.$ref);
    }
    return tags.size > 0 ? { propertyName, mapping: Object.fromEntries(tags) } : void 0;
  }
};

// src/js/package/loaded-model.ts
var VERY_LARGE = 4 << 20;
var BYTES_PER_CHARACTER = 6;
var lastId = 0;
var dropped;
function forget(id) {
  reservedBytes.delete(id);
  call((crate) => crate.forgetModel(id));
}
function loadModel(token, linked) {
  const argument = { id: ++lastId, linked };
  if (linked.length > VERY_LARGE) reservedBytes.set(argument.id, linked.length * BYTES_PER_CHARACTER);
  if (typeof FinalizationRegistry === "function") dropped ??= new FinalizationRegistry(forget);
  dropped?.register(argument, argument.id);
  call((crate) => crate.loadModel(argument));
  const model = Object.assign(makeModel(token, argument), {
    validateUpdate: (before, after) => call((crate) => crate.validateUpdate(argument, pack(before), pack(after)))
  });
  return { model, argument };
}

// src/js/package/contents.ts
var KINDS = { resources: "resource", functions: "function", types: "type" };
var lastId2 = 0;
var Contents = class {
  constructor(schema) {
    this.id = ++lastId2;
    this.#models = /* @__PURE__ */ new Map();
    this.#schema = schema;
  }
  #schema;
  #models;
  get schema() {
    if (this.#schema) return this.#schema;
    throw badArgument("the package has been disposed of", "Load it again.");
  }
  load(typed, tables, side, others) {
    const { schema } = this;
    const target = find(schema, typed, tables);
    if (!target) {
      const kind = tables.length === 1 && tables[0] ? KINDS[tables[0]] : "token";
      throw unknownToken(schema.name, kind, typed, nearestToken(typed, schema.tokens(tables)));
    }
    const neighbours = others.filter((other) => other !== this);
    const key = [target.table, target.token, side, ...neighbours.map(({ id }) => id)].join(" ");
    let loaded = this.#models.get(key);
    if (!loaded) {
      const schemas = neighbours.map((other) => other.schema);
      loaded = loadModel(target.token, link(target, side, schemas));
      this.#models.set(key, loaded);
    }
    return loaded;
  }
  dispose() {
    for (const { argument } of this.#models.values()) forget(argument.id);
    this.#models.clear();
    this.#schema = void 0;
  }
};

// src/js/package/excerpt.ts
function excerpt(schema, tokens) {
  const kept = { resources: {}, functions: {}, types: {} };
  const pending = [];
  const keep = (table, token) => {
    if (Object.hasOwn(kept[table], token) || !schema.has(table, token)) return;
    const definition = schema.definition(table, token);
    kept[table][token] = definition;
    pending.push(definition);
  };
  const keepReached = (value) => {
    const target = isSpec(value) && typeof value.$ref === "string" && follow(value.$ref, schema, []);
    if (target) keep(target.table, target.token);
    if (typeof value === "object" && value !== null) Object.values(value).forEach(keepReached);
  };
  for (const typed of tokens) {
    const meant = () => packageOf(typed) === schema.name && nearestToken(typed, schema.tokens()) || typed;
    const target = find(schema, typed, TABLES) ?? find(schema, meant(), TABLES);
    if (target) keep(target.table, target.token);
  }
  for (const definition of pending) keepReached(definition);
  const { [schema.providerToken]: provider, ...resources } = kept.resources;
  return JSON.stringify({ name: schema.name, version: schema.version, provider, ...kept, resources });
}

// src/js/package/package.ts
var allContents = /* @__PURE__ */ new WeakMap();
function loadPackage(schemaText) {
  return packageOver(new Contents(new Schema(decode(schemaText))));
}
function packageOver(contents2) {
  const loaded = {
    name: contents2.schema.name,
    version: contents2.schema.version,
    tokens: contents2.schema.tokens(),
    model(token, side, options) {
      if (typeof side === "string" && side !== "inputs" && side !== "outputs") {
        throw badArgument('the side must be "inputs" or "outputs"', "Leave it out for the inputs.");
      }
      return contents2.load(text2(token), TABLES, side === "outputs" ? side : "inputs", contentsOf(options)).model;
    },
    kind(token) {
      const target = find(contents2.schema, text2(token), TABLES);
      return target && KINDS[target.table];
    },
    excerpt(tokens) {
      if (!Array.isArray(tokens)) throw badArgument("the tokens must be an array", "Put them in one.");
      return excerpt(contents2.schema, tokens.map(text2));
    },
    dispose: () => contents2.dispose()
  };
  allContents.set(loaded, contents2);
  return loaded;
}
function contentsOf(options) {
  const packages = options?.packages ?? [];
  const contents2 = Array.isArray(packages) ? packages.map((loaded) => allContents.get(loaded)) : [void 0];
  if (contents2.every((one) => one !== void 0)) return contents2;
  throw badArgument("packages must be an array of loaded packages", "Give what loadPackage returned.");
}
function text2(token) {
  if (typeof token === "string") return token;
  throw badArgument(`a token must be a string, but is ${typeof token}`, "Use one of the package's tokens.");
}
function decode(source2) {
  if (typeof source2 !== "string" && !ArrayBuffer.isView(source2)) {
    const kind = source2 === null ? "null" : typeof source2;
    throw badArgument(`the schema must be text, but is ${kind}`, "Give the file's text or bytes, not parsed JSON.");
  }
  if (source2.length > TEXT_BYTES) {
    throw refusal("limit/size", `the schema is over the limit of ${TEXT_BYTES >> 20} MiB of text`, "Cut it down.");
  }
  if (typeof source2 === "string") return source2;
  try {
    return new TextDecoder(encodingOf(source2), { fatal: true }).decode(source2);
  } catch {
    throw notASchema("it is not UTF-8 text");
  }
}

// src/js/package/outline.ts
var LINES = { program: 0, resource: 1, options: 2, variable: 3, invocation: 4 };
var of = (type) => (description) => ({ type, description });
var [text3, flag, map] = [of("string"), of("boolean"), of("object")];
var list = (description) => ({ type: "array", items: { type: "string" }, description });
var mapOf = ($ref, description) => ({ ...map(description), additionalProperties: { $ref } });
var anyMap = (description) => ({ ...map(description), additionalProperties: { $ref: "pulumi.json#/Any" } });
var oneOf = (values, description) => values.length > 0 ? { enum: values.map((value) => ({ value })), description } : text3(description);
function outline(resourceTypes, functions) {
  const types = {
    program: {
      name: text3("The name of the project."),
      runtime: oneOf(["yaml"], "The language of the program."),
      description: text3("What the project is for."),
      config: anyMap("The settings that each stack gives."),
      variables: mapOf(LINES.variable, "Values that are computed once and used by name."),
      resources: mapOf(LINES.resource, "What to deploy, by name."),
      outputs: anyMap("What the stack exports.")
    },
    resource: {
      type: oneOf(resourceTypes, "The token of the resource."),
      properties: anyMap("The inputs of the resource."),
      options: { $ref: LINES.options, description: "How Pulumi manages the resource." },
      get: anyMap("Reads a resource that exists already, by its id."),
      name: text3("The name in the stack, if it is not the key."),
      defaultProvider: flag("Makes this provider the default for its package.")
    },
    options: {
      additionalSecretOutputs: list("Outputs to encrypt as well."),
      aliases: list("Earlier URNs of this resource."),
      customTimeouts: map("How long create, update and delete may take."),
      deleteBeforeReplace: flag("Deletes the old resource before creating its replacement."),
      deletedWith: text3("A resource whose deletion takes this one with it."),
      dependsOn: list("Resources that must exist first."),
      ignoreChanges: list("Properties whose changes are not deployed."),
      import: text3("The id of an existing resource to adopt."),
      parent: text3("The resource that holds this one."),
      protect: flag("Refuses to delete the resource."),
      provider: text3("The provider to use in place of the default."),
      providers: list("The providers for a component's children."),
      replaceOnChanges: list("Properties whose changes replace the resource."),
      retainOnDelete: flag("Leaves the real resource in place when Pulumi deletes it."),
      version: text3("The version of the provider.")
    },
    variable: { "fn::invoke": { $ref: LINES.invocation, description: "Calls a function of a package." } },
    invocation: {
      function: oneOf(functions, "The token of the function."),
      arguments: anyMap("The inputs of the function."),
      return: text3("The one output to keep.")
    }
  };
  return Object.entries(types).map(([name, properties]) => JSON.stringify({ name, properties })).join("\n");
}

// src/js/package/program.ts
var NODE = "kubernetes:core/v1:Node";
var lastOutline;
function extract(text4, options) {
  let lookup;
  try {
    lookup = lookupIn(contentsOf(options));
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    return { found: [], skipped: [], unchecked: [], secrets: [], problems: error.problems };
  }
  return call((crate) => crate.extract(text4, options, lookup));
}
function completeProgram(text4, offset, options) {
  const packages = contentsOf(options);
  const [argument, lookup] = [outlineFor(packages), lookupIn(packages)];
  return call((crate) => crate.completeProgram(argument, lookup, text4, offset));
}
function hoverProgram(text4, offset, options) {
  const packages = contentsOf(options);
  const [argument, lookup] = [outlineFor(packages), lookupIn(packages)];
  return call((crate) => crate.hoverProgram(argument, lookup, text4, offset));
}
function lookupIn(packages) {
  const names = packages.map(({ schema }) => schema.name);
  return (token, isFunction) => {
    const owner = packages[names.indexOf(packageOf(token))];
    if (!owner) return token === NODE && !isFunction ? "NodeArgs" : void 0;
    try {
      return owner.load(token, [isFunction ? "functions" : "resources"], "inputs", packages).argument;
    } catch (error) {
      if (error instanceof ValidationError) return error.problems[0];
      throw error;
    }
  };
}
function outlineFor(packages) {
  const key = packages.map(({ id }) => id).join();
  if (lastOutline?.key !== key) {
    const tokens = (table) => packages.flatMap(({ schema }) => schema.tokens([table]).map(shorten));
    const providers = packages.map(({ schema }) => schema.providerToken);
    const linked = outline([...tokens("resources"), ...providers, NODE], tokens("functions"));
    lastOutline = { key, argument: loadModel("", linked).argument };
  }
  return lastOutline.argument;
}

// src/js/slim.ts
var announce;
var ready = new Promise((resolve) => {
  announce = resolve;
});
async function init(source2) {
  try {
    const module2 = await compile(await source2);
    instantiate(module2);
    provideModule(() => module2);
    announce();
  } catch (error) {
    throw explainCompileError(error);
  }
}
export {
  AckConfig,
  Allocation,
  AckConfig as ClusterNodeGroupAckConfig,
  Allocation as GetAllocationsAllocation,
  InstanceGroupManager as GetInstanceGroupManagerResult,
  InstanceScheduling as GetInstanceScheduling,
  InstanceGroupManager,
  InstanceScheduling,
  InternalError,
  Node,
  NodeArgs,
  ValidationError,
  completeProgram,
  edit,
  extract,
  hoverProgram,
  init,
  loadPackage,
  models,
  readForm,
  ready,
  removeSecrets,
  reportToForm,
  secret,
  unknown
};
