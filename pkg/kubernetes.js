// js/api/errors.ts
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

// js/api/compile.ts
function compileBase64(pieces) {
  const decoded = pieces.map(decodeBase64);
  const bytes = new Uint8Array(decoded.reduce((length, piece) => length + piece.length, 0));
  let filled = 0;
  for (const piece of decoded) {
    bytes.set(piece, filled);
    filled += piece.length;
  }
  return new WebAssembly.Module(bytes);
}
function decodeBase64(base642) {
  const host = globalThis;
  return host.Uint8Array.fromBase64?.(base642) ?? host.Buffer?.from(base642, "base64") ?? decodeWithAtob(base642);
}
function decodeWithAtob(base642) {
  const text2 = atob(base642);
  const bytes = new Uint8Array(text2.length);
  for (let index = 0; index < text2.length; index++) bytes[index] = text2.charCodeAt(index);
  return bytes;
}
function explainCompileError(cause) {
  if (!/Content.Security.Policy|\bCSP\b|unsafe-eval|disallowed by embedder/i.test(messageOf(cause))) return cause;
  return new Error(
    "Plumbline may not compile its WebAssembly here. Add 'wasm-unsafe-eval' to script-src in the page's Content Security Policy. On a host that takes only compiled modules, use plumbline-iac/slim.",
    { cause }
  );
}

// inlined:base64
import "./inlined/kubernetes.js";
var base64 = globalThis[/* @__PURE__ */ Symbol.for("plumbline.wasm.d3120b2701567ab8")];

// js/api/kubernetes/generated/glue.ts
function createGlue({ TextEncoder, TextDecoder }) {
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
      builtInKinds: () => builtInKinds,
      builtInModels: () => builtInModels,
      check: () => check,
      checkFile: () => checkFile,
      commentsInFile: () => commentsInFile,
      complete: () => complete,
      completeFile: () => completeFile,
      completeProgram: () => completeProgram2,
      constants: () => constants,
      conversionOfFile: () => conversionOfFile,
      create: () => create,
      decode: () => decode2,
      describe: () => describe2,
      dryRun: () => dryRun,
      edit: () => edit2,
      editResource: () => editResource,
      emit: () => emit,
      emitAll: () => emitAll2,
      enforceRules: () => enforceRules,
      excerptSchema: () => excerptSchema,
      extract: () => extract3,
      forgetModel: () => forgetModel,
      hover: () => hover,
      hoverFile: () => hoverFile,
      hoverProgram: () => hoverProgram2,
      initSync: () => initSync,
      inputJsonSchema: () => inputJsonSchema,
      inspect: () => inspect,
      inspectFile: () => inspectFile,
      inspectResource: () => inspectResource,
      jsonSchema: () => jsonSchema,
      kindOfToken: () => kindOfToken,
      linkToken: () => linkToken,
      loadModel: () => loadModel2,
      locate: () => locate,
      locateInFile: () => locateInFile,
      locateInResource: () => locateInResource,
      outlineFile: () => outlineFile,
      parse: () => parse,
      patch: () => patch,
      readDefinitions: () => readDefinitions,
      readForm: () => readForm2,
      redactFile: () => redactFile,
      removeSecrets: () => removeSecrets2,
      reportToForm: () => reportToForm2,
      resolveToken: () => resolveToken,
      secret: () => secret2,
      stringify: () => stringify2,
      throw_on_panic: () => throw_on_panic,
      toArgs: () => toArgs,
      unknown: () => unknown2,
      validate: () => validate,
      validateUpdate: () => validateUpdate,
      withDefaults: () => withDefaults
    });
    function builtInKinds() {
      const ret = wasm.builtInKinds();
      return ret;
    }
    function builtInModels() {
      const ret = wasm.builtInModels();
      return ret;
    }
    function check(model, text2, options) {
      const ret = wasm.check(model, text2, isLikeNone(options) ? 0 : addToExternrefTable0(options));
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function checkFile(file, lookup, sink, options) {
      const ret = wasm.checkFile(file, lookup, sink, isLikeNone(options) ? 0 : addToExternrefTable0(options));
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function commentsInFile(file, word) {
      const ret = wasm.commentsInFile(file, word);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function complete(model, text2, offset) {
      const ret = wasm.complete(model, text2, offset);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function completeFile(file, lookup, resources, functions, offset) {
      const ret = wasm.completeFile(file, lookup, resources, functions, offset);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function completeProgram2(lookup, resources, functions, text2, offset) {
      const ret = wasm.completeProgram(lookup, resources, functions, text2, offset);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function constants() {
      const ret = wasm.constants();
      return ret;
    }
    function conversionOfFile(file, lookup, options) {
      const ret = wasm.conversionOfFile(file, lookup, isLikeNone(options) ? 0 : addToExternrefTable0(options));
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function create(model, init) {
      const ret = wasm.create(model, init);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function decode2(bytes) {
      let deferred2_0;
      let deferred2_1;
      try {
        const ret = wasm.decode(bytes);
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
    function describe2(model) {
      const ret = wasm.describe(model);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function dryRun(model, value) {
      const ret = wasm.dryRun(model, value);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function edit2(text2, patches, options) {
      const ret = wasm.edit(text2, patches, isLikeNone(options) ? 0 : addToExternrefTable0(options));
      return ret;
    }
    function editResource(file, lookup, id, patches) {
      const ret = wasm.editResource(file, lookup, isLikeNone(id) ? 0 : addToExternrefTable0(id), patches);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function emit(model, value, target, options) {
      const ret = wasm.emit(model, value, target, isLikeNone(options) ? 0 : addToExternrefTable0(options));
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function emitAll2(resources, target) {
      const ret = wasm.emitAll(resources, target);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function enforceRules(host) {
      wasm.enforceRules(isLikeNone(host) ? 0 : addToExternrefTable0(host));
    }
    function excerptSchema(schema, tokens) {
      let deferred3_0;
      let deferred3_1;
      try {
        const ptr0 = passArrayJsValueToWasm0(tokens, wasm.__wbindgen_malloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.excerptSchema(schema, ptr0, len0);
        var ptr2 = ret[0];
        var len2 = ret[1];
        if (ret[3]) {
          ptr2 = 0;
          len2 = 0;
          throw takeFromExternrefTable0(ret[2]);
        }
        deferred3_0 = ptr2;
        deferred3_1 = len2;
        return getStringFromWasm0(ptr2, len2);
      } finally {
        wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
      }
    }
    function extract3(text2, options, lookup, definitions) {
      const ret = wasm.extract(text2, isLikeNone(options) ? 0 : addToExternrefTable0(options), isLikeNone(lookup) ? 0 : addToExternrefTable0(lookup), isLikeNone(definitions) ? 0 : addToExternrefTable0(definitions));
      return ret;
    }
    function forgetModel(id) {
      wasm.forgetModel(id);
    }
    function hover(model, text2, offset) {
      const ret = wasm.hover(model, text2, offset);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function hoverFile(file, lookup, resources, functions, offset) {
      const ret = wasm.hoverFile(file, lookup, resources, functions, offset);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function hoverProgram2(lookup, resources, functions, text2, offset) {
      const ret = wasm.hoverProgram(lookup, resources, functions, text2, offset);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function inputJsonSchema(model) {
      const ret = wasm.inputJsonSchema(model);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function inspect(model, text2, options) {
      const ret = wasm.inspect(model, text2, isLikeNone(options) ? 0 : addToExternrefTable0(options));
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function inspectFile(file, lookup, options) {
      const ret = wasm.inspectFile(file, lookup, isLikeNone(options) ? 0 : addToExternrefTable0(options));
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function inspectResource(file, lookup, id) {
      const ret = wasm.inspectResource(file, lookup, isLikeNone(id) ? 0 : addToExternrefTable0(id));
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
    function kindOfToken(schema, typed) {
      const ptr0 = passStringToWasm0(typed, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.kindOfToken(schema, ptr0, len0);
      let v2;
      if (ret[0] !== 0) {
        v2 = getStringFromWasm0(ret[0], ret[1]);
        wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
      }
      return v2;
    }
    function linkToken(schema, table, token, side, others) {
      let deferred6_0;
      let deferred6_1;
      try {
        let ptr0, len0, ptr1, len1, ptr2, len2, ptr3, len3;
        try {
          ptr0 = passStringToWasm0(table, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          len0 = WASM_VECTOR_LEN;
          ptr1 = passStringToWasm0(token, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          len1 = WASM_VECTOR_LEN;
          ptr2 = passStringToWasm0(side, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          len2 = WASM_VECTOR_LEN;
          ptr3 = passArrayJsValueToWasm0(others, wasm.__wbindgen_malloc);
          len3 = WASM_VECTOR_LEN;
        } catch (e) {
          if (ptr3) {
            wasm.__externref_drop_slice(ptr3, len3);
            wasm.__wbindgen_free(ptr3, len3 * 4, 4);
          }
          if (ptr2) {
            wasm.__wbindgen_free(ptr2, len2 * 1, 1);
          }
          if (ptr1) {
            wasm.__wbindgen_free(ptr1, len1 * 1, 1);
          }
          if (ptr0) {
            wasm.__wbindgen_free(ptr0, len0 * 1, 1);
          }
          throw e;
        }
        const ret = wasm.linkToken(schema, ptr0, len0, ptr1, len1, ptr2, len2, ptr3, len3);
        var ptr5 = ret[0];
        var len5 = ret[1];
        if (ret[3]) {
          ptr5 = 0;
          len5 = 0;
          throw takeFromExternrefTable0(ret[2]);
        }
        deferred6_0 = ptr5;
        deferred6_1 = len5;
        return getStringFromWasm0(ptr5, len5);
      } finally {
        wasm.__wbindgen_free(deferred6_0, deferred6_1, 1);
      }
    }
    function loadModel2(model) {
      const ret = wasm.loadModel(model);
      if (ret[1]) {
        throw takeFromExternrefTable0(ret[0]);
      }
    }
    function locate(model, text2, pointer, options) {
      const ret = wasm.locate(model, text2, pointer, isLikeNone(options) ? 0 : addToExternrefTable0(options));
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function locateInFile(file, pointer, options) {
      const ret = wasm.locateInFile(file, pointer, isLikeNone(options) ? 0 : addToExternrefTable0(options));
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function locateInResource(file, lookup, id, pointer) {
      const ret = wasm.locateInResource(file, lookup, isLikeNone(id) ? 0 : addToExternrefTable0(id), pointer);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function outlineFile(file, lookup) {
      const ret = wasm.outlineFile(file, lookup);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function parse(model, text2, given) {
      const ret = wasm.parse(model, text2, isLikeNone(given) ? 0 : addToExternrefTable0(given));
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function patch(model, before, after) {
      const ret = wasm.patch(model, before, after);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function readDefinitions(text2) {
      const ret = wasm.readDefinitions(text2);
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
    function redactFile(file, lookup, options) {
      const ret = wasm.redactFile(file, lookup, isLikeNone(options) ? 0 : addToExternrefTable0(options));
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function removeSecrets2(text2) {
      const ret = wasm.removeSecrets(text2);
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
    function resolveToken(schema, typed, table, suggests) {
      const val3 = +suggests;
      let ptr0, len0, ptr1, len1;
      try {
        ptr0 = passStringToWasm0(typed, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        len0 = WASM_VECTOR_LEN;
        ptr1 = isLikeNone(table) ? 0 : passStringToWasm0(table, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        len1 = WASM_VECTOR_LEN;
      } catch (e) {
        if (ptr1) {
          wasm.__wbindgen_free(ptr1, len1 * 1, 1);
        }
        if (ptr0) {
          wasm.__wbindgen_free(ptr0, len0 * 1, 1);
        }
        throw e;
      }
      const ret = wasm.resolveToken(schema, ptr0, len0, ptr1, len1, val3);
      if (ret[3]) {
        throw takeFromExternrefTable0(ret[2]);
      }
      var v4 = getArrayJsValueFromWasm0(ret[0], ret[1]);
      wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
      return v4;
    }
    function secret2(value) {
      const ret = wasm.secret(value);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function stringify2(value, format) {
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
    function throw_on_panic() {
      wasm.throw_on_panic();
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
        __wbg_String_8564e559799eccda: function(arg0, arg1) {
          const ret = String(arg1);
          const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          const len1 = WASM_VECTOR_LEN;
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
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
        __wbg___wbindgen_bigint_get_as_i64_11da4b52cd0aedef: function(arg0, arg1) {
          const v = arg1;
          const ret = typeof v === "bigint" ? v : void 0;
          getDataViewMemory0().setBigInt64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? BigInt(0) : ret, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
        },
        __wbg___wbindgen_boolean_get_4f1baf9a00be3c74: function(arg0) {
          const v = arg0;
          const ret = typeof v === "boolean" ? v : void 0;
          return isLikeNone(ret) ? 16777215 : ret ? 1 : 0;
        },
        __wbg___wbindgen_debug_string_f249a2a76caa9a55: function(arg0, arg1) {
          const ret = debugString(arg1);
          const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          const len1 = WASM_VECTOR_LEN;
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg___wbindgen_in_3f58a9d3b3a7eed2: function(arg0, arg1) {
          const ret = arg0 in arg1;
          return ret;
        },
        __wbg___wbindgen_is_bigint_5fa10641e039d3ef: function(arg0) {
          const ret = typeof arg0 === "bigint";
          return ret;
        },
        __wbg___wbindgen_is_falsy_d864b623500ae65d: function(arg0) {
          const ret = !arg0;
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
        __wbg___wbindgen_jsval_loose_eq_b2f214e2e4b30e36: function(arg0, arg1) {
          const ret = arg0 == arg1;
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
        __wbg_addManifest_64fccd8829e3ce4d: function(arg0, arg1, arg2, arg3, arg4, arg5, arg6, arg7, arg8, arg9, arg10, arg11, arg12, arg13, arg14) {
          arg0.addManifest(arg1, arg2 !== 0, arg3 !== 0, getStringFromWasm0(arg4, arg5), arg6 === 0 ? void 0 : getStringFromWasm0(arg6, arg7), arg8 === Number.MAX_SAFE_INTEGER ? void 0 : arg8, arg9 >>> 0, arg10 >>> 0, arg11 >>> 0, arg12 >>> 0, arg13 >>> 0, arg14 >>> 0);
        },
        __wbg_add_ee523c0c5747f429: function(arg0, arg1) {
          arg0.add(arg1);
        },
        __wbg_appliesTo_ae399009aed86ffa: function(arg0, arg1, arg2, arg3, arg4, arg5, arg6) {
          const ret = arg0.appliesTo(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4), getStringFromWasm0(arg5, arg6));
          return ret;
        },
        __wbg_call_23089ef18de8d8c3: function() {
          return handleError(function(arg0, arg1, arg2, arg3, arg4, arg5) {
            const ret = arg0.call(arg1, arg2, arg3, arg4, arg5);
            return ret;
          }, arguments);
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
        __wbg_checked_3f95ede4ece3a2c2: function(arg0) {
          const ret = arg0.checked;
          return ret;
        },
        __wbg_cleanReport_aa9072207c4e28de: function(arg0, arg1) {
          const ret = arg0.cleanReport(arg1 >>> 0);
          return ret;
        },
        __wbg_definition_fff19d6dce087a02: function(arg0, arg1, arg2, arg3, arg4) {
          const ret = arg0.definition(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
          return ret;
        },
        __wbg_definitions_8d14924a088af969: function(arg0) {
          const ret = arg0.definitions;
          return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
        },
        __wbg_done_57e08d0be6e30c02: function(arg0) {
          const ret = arg0.done;
          return ret;
        },
        __wbg_encodeInto_cb5f94df83ac2bff: function(arg0, arg1, arg2, arg3) {
          const ret = arg0.encodeInto(arg1, getArrayU8FromWasm0(arg2, arg3));
          return ret;
        },
        __wbg_entries_7bb1459bd9b5c2b9: function(arg0) {
          const ret = Object.entries(arg0);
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
        __wbg_get_51a7e34c1db9931c: function() {
          return handleError(function(arg0, arg1) {
            const ret = Reflect.get(arg0, arg1);
            return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
          }, arguments);
        },
        __wbg_get_635eea311fa1a291: function() {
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
        __wbg_get_with_ref_key_fc601247060b7204: function(arg0, arg1) {
          const ret = arg0[arg1];
          return ret;
        },
        __wbg_has_891c0bc400768c2a: function(arg0, arg1, arg2, arg3, arg4) {
          const ret = arg0.has(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
          return ret;
        },
        __wbg_id_30ee3820b182b225: function(arg0) {
          const ret = arg0.id;
          return ret;
        },
        __wbg_instanceof_ArrayBuffer_12cdaa4161423e6b: function(arg0) {
          let result;
          try {
            result = arg0 instanceof ArrayBuffer;
          } catch (_) {
            result = false;
          }
          const ret = result;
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
        __wbg_instanceof_Map_0b4fc8b62e73f163: function(arg0) {
          let result;
          try {
            result = arg0 instanceof Map;
          } catch (_) {
            result = false;
          }
          const ret = result;
          return ret;
        },
        __wbg_instanceof_Uint32Array_ba721c3060d01f9a: function(arg0) {
          let result;
          try {
            result = arg0 instanceof Uint32Array;
          } catch (_) {
            result = false;
          }
          const ret = result;
          return ret;
        },
        __wbg_instanceof_Uint8Array_d7aeb0dcb3108fea: function(arg0) {
          let result;
          try {
            result = arg0 instanceof Uint8Array;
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
        __wbg_isEnum_9d7455c86dd452dc: function(arg0, arg1, arg2, arg3, arg4) {
          const ret = arg0.isEnum(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
          return ret;
        },
        __wbg_isSafeInteger_1a35ba4d31e71d38: function(arg0) {
          const ret = Number.isSafeInteger(arg0);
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
        __wbg_iterator_e4c5e8f68ada7b58: function() {
          const ret = Symbol.iterator;
          return ret;
        },
        __wbg_judge_61c5db0e9ca40766: function(arg0, arg1, arg2, arg3, arg4, arg5, arg6, arg7) {
          const ret = arg0.judge(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4), getStringFromWasm0(arg5, arg6), arg7);
          return ret;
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
        __wbg_model_bd329eaad695f209: function(arg0) {
          const ret = arg0.model;
          return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
        },
        __wbg_name_023f3c3306783fca: function(arg0, arg1) {
          const ret = arg1.name;
          const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          const len1 = WASM_VECTOR_LEN;
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg_name_2caa79daf0025070: function(arg0, arg1) {
          const ret = arg1.name;
          const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          const len1 = WASM_VECTOR_LEN;
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg_name_a2dab90a50f93244: function(arg0) {
          const ret = arg0.name;
          return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
        },
        __wbg_new_13de428334042d26: function(arg0) {
          const ret = new Uint8Array(arg0);
          return ret;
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
        __wbg_new_cd4348290afae586: function() {
          const ret = new Object();
          return ret;
        },
        __wbg_new_d5be3e7027b6cbe1: function() {
          const ret = new TextEncoder();
          return ret;
        },
        __wbg_next_178c1651c11432b3: function(arg0) {
          const ret = arg0.next;
          return ret;
        },
        __wbg_next_af5ac6a08bb0a717: function() {
          return handleError(function(arg0) {
            const ret = arg0.next();
            return ret;
          }, arguments);
        },
        __wbg_ownKeys_c9890d5405932253: function() {
          return handleError(function(arg0) {
            const ret = Reflect.ownKeys(arg0);
            return ret;
          }, arguments);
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
        __wbg_provider_a6857e10ed87cfbd: function(arg0) {
          const ret = arg0.provider();
          return ret;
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
        __wbg_text_b095566c0335ef82: function(arg0) {
          const ret = arg0.text;
          return ret;
        },
        __wbg_tokensEndingIn_11a5dbccb4a044fa: function(arg0, arg1, arg2, arg3, arg4) {
          const ret = arg0.tokensEndingIn(getStringFromWasm0(arg1, arg2), getStringFromWasm0(arg3, arg4));
          return ret;
        },
        __wbg_unfinished_a8466e6976dba96a: function(arg0) {
          const ret = arg0.unfinished;
          return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
        },
        __wbg_value_df0a0e29a4d182fe: function(arg0, arg1) {
          const ret = arg1.value;
          const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          const len1 = WASM_VECTOR_LEN;
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg_value_e0f328965e184931: function(arg0) {
          const ret = arg0.value;
          return ret;
        },
        __wbg_version_8aecbe01f28d5bc2: function(arg0, arg1) {
          const ret = arg1.version;
          var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          var len1 = WASM_VECTOR_LEN;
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
        __wbindgen_generic_0000000000000003: function(arg0) {
          const ret = BigInt.asUintN(64, arg0);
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
    function debugString(val) {
      switch (typeof val) {
        // primitive types
        case "number":
        case "boolean":
        case "undefined":
          return `${val}`;
        case "string":
          return JSON.stringify(val);
        case "bigint":
          return `${val}n`;
        case "symbol":
          return val.description !== void 0 ? `Symbol(${val.description})` : "Symbol";
        case "function":
          return typeof val.name === "string" && val.name !== "" ? `Function(${val.name})` : "Function";
        case "object": {
          if (val === null) {
            return "null";
          }
          if (Array.isArray(val)) {
            return "[" + Array.from(val, debugString).join(", ") + "]";
          }
          if (val instanceof Error) {
            return `${val.name}: ${val.message}
${val.stack}`;
          }
          const toStringOutput = toString.call(val);
          const className = /\[object ([^\]]+)\]/.exec(toStringOutput)?.[1];
          if (className === void 0) {
            return toStringOutput;
          }
          if (className === "Object") {
            try {
              return "Object(" + JSON.stringify(val) + ")";
            } catch (_) {
              return "Object";
            }
          }
          return className;
        }
      }
    }
    function getArrayJsValueFromWasm0(ptr, len) {
      ptr = ptr >>> 0;
      const mem = getDataViewMemory0();
      const result = [];
      for (let i = ptr; i < ptr + 4 * len; i += 4) {
        result.push(wasm.__wbindgen_externrefs.get(mem.getUint32(i, true)));
      }
      wasm.__externref_drop_slice(ptr, len);
      return result;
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
      return decodeText2(getUint8ArrayMemory0().subarray(ptr, ptr + len));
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
    function passArrayJsValueToWasm0(array, malloc) {
      const ptr = malloc(array.length * 4, 4) >>> 0;
      for (let i = 0; i < array.length; i++) {
        const add = addToExternrefTable0(array[i]);
        getDataViewMemory0().setUint32(ptr + 4 * i, add, true);
      }
      WASM_VECTOR_LEN = array.length;
      return ptr;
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
    var cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
    cachedTextDecoder.decode();
    var MAX_SAFARI_DECODE_BYTES = 2146435072;
    var numBytesDecoded = 0;
    function decodeText2(bytes) {
      numBytesDecoded += bytes.length;
      if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
        cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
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

// js/api/text-codecs.ts
var view = (bytes) => globalThis.Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
var BufferEncoder = class {
  encode(text2) {
    return globalThis.Buffer.from(text2);
  }
  encodeInto(text2, target) {
    const buffer = view(target);
    const written = buffer.write(text2);
    return { read: buffer.toString("utf8", 0, written).length, written };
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

// js/api/instance.ts
var KEPT_MEMORY_BYTES = 64 << 20;
var reservedBytes = /* @__PURE__ */ new Map();
var provide = () => {
  throw new Error('plumbline-iac/slim is not ready. Call "await init(source)" first, or import "plumbline-iac".');
};
var module;
var current;
function provideModule(provider) {
  provide = provider;
  module = current = void 0;
}
function instantiate(compiled) {
  const crate = createGlue(textCodecs());
  return { crate, memory: crate.initSync({ module: compiled }).memory };
}
function call(work) {
  const instance = current ?? start();
  const { crate, memory, rules: outerRules } = instance;
  try {
    enforce(instance, wantedRules);
    return withRules(void 0, () => work(crate));
  } catch (error) {
    if (isRefusal(error)) throw new ValidationError(error.message, error.problems);
    current = void 0;
    throw new InternalError(error);
  } finally {
    enforce(instance, outerRules);
    const excess = memory.buffer.byteLength - KEPT_MEMORY_BYTES;
    if (excess > 0 && excess > Math.max(0, ...reservedBytes.values())) current = void 0;
  }
}
var wantedRules;
function withRules(rules3, work) {
  const outer = wantedRules;
  wantedRules = rules3;
  try {
    return work();
  } finally {
    wantedRules = outer;
  }
}
function enforce(instance, rules3) {
  if (instance.rules === rules3) return;
  instance.rules = rules3;
  instance.crate.enforceRules(rules3);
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

// js/api/pointers.ts
function childPointer(pointer, key) {
  return `${pointer}/${String(key).replaceAll("~", "~0").replaceAll("/", "~1")}`;
}
function pointerKeys(pointer) {
  return pointer.split("/").slice(1).map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}

// js/api/generated/constants.ts
var TEXT_BYTES = 134217728;
var PROBLEMS = 1e3;
var TOKEN_SUGGESTIONS = 50;
var SECRET_GAP = "SecretWasRemoved";
var SIGNATURE = "4dabf18193072939515e22adb298388d";
var SECRET = "1b47061264138c4ac30d75fd1eb44270";
var UNKNOWN = "04da6b54-80e4-46f7-96ec-b56ff0331ba9";
var TYPED_UNKNOWNS = ["1c4a061d-8072-4f0a-a4cb-0ff528b18fe7", "3eeb2bf0-c639-47a8-9e75-3b44932eb421", "6a19a0b0-7e62-4c92-b797-7f8e31da9cc2", "dd056dcd-154b-4c76-9bd3-c8f88648b5ff", "030794c1-ac77-496b-92df-f27374a8bd58", "e48ece36-62e2-4504-bad9-02848725956a"];
var PROBLEM_CODES = ["alicloud/affinity", "alicloud/blank-storage", "alicloud/cluster-id", "alicloud/exists-with-value", "alicloud/gated-operator", "alicloud/relative-path", "alicloud/repeated-entry", "alicloud/request-above-limit", "alicloud/toleration-without-key", "alicloud/unknown-volume", "alicloud/volume-name", "alicloud/volume-type", "alicloud/wrong-unit", "alicloud/zero-amount", "convert/left-out", "crd/definition", "crd/rule", "crd/rule-error", "crd/schema", "crd/unchanged-fault", "edit/no-target", "edit/shared", "edit/unwritable", "editor/duplicate-key", "editor/missing-key", "editor/not-checked", "editor/removed-secret", "editor/unwritten-key", "export/cannot-hold", "export/check-by-hand", "export/no-resource", "export/required", "extend/rule-failed", "extract/both-set", "extract/misspelt-field", "extract/misspelt-type", "extract/nothing-found", "extract/template", "extract/unrecognised", "format/annotation-key", "format/cidr", "format/dns-label", "format/dns-subdomain", "format/key", "format/label-value", "format/quantity", "format/time", "gcp/action-order", "gcp/all-versions-sized", "gcp/api-only-value", "gcp/base-instance-name", "gcp/creation-timestamp", "gcp/deletion-policy", "gcp/duplicate-disk", "gcp/duplicate-version", "gcp/e2-terminate", "gcp/empty-affinity", "gcp/fixed-and-percent", "gcp/flex-start", "gcp/gpu-migrate", "gcp/graceful-shutdown-off", "gcp/host-error-timeout", "gcp/label-case", "gcp/limit-below-zones", "gcp/link-mismatch", "gcp/maintenance-interval", "gcp/migrate-conflict", "gcp/name", "gcp/needless-termination-action", "gcp/no-health-check", "gcp/no-initial-delay", "gcp/percent-of-small-group", "gcp/preemptible-mismatch", "gcp/recovery-hours", "gcp/recreate-with-surge", "gcp/redistribution", "gcp/region-as-zone", "gcp/restart-conflict", "gcp/stateful-update", "gcp/stuck-update", "gcp/time-limit-on-preemptible", "gcp/time-limit-without-action", "gcp/too-many-versions", "gcp/two-time-limits", "gcp/unnamed-group", "gcp/unset-argument", "gcp/unsized-versions", "gcp/unused-setting", "gcp/version-size-twice", "gcp/zone-outside-region", "ignore/unused", "input/argument", "input/empty", "input/encoding", "input/several-documents", "input/unreadable", "kubernetes/annotations-size", "kubernetes/api-version", "kubernetes/avoid-pods-annotation", "kubernetes/cidr-families", "kubernetes/cidr-spelling", "kubernetes/cidrs-replaced", "kubernetes/doubtful-value", "kubernetes/dropped-field", "kubernetes/duplicate", "kubernetes/duplicate-address", "kubernetes/duplicate-owner", "kubernetes/duplicate-taint", "kubernetes/event-owner", "kubernetes/fails-on-node", "kubernetes/field-manager", "kubernetes/finalizer-conflict", "kubernetes/finalizer-name", "kubernetes/forbidden", "kubernetes/fractional-quantity", "kubernetes/generate-name", "kubernetes/immutable", "kubernetes/invalid", "kubernetes/misread-quantity", "kubernetes/misspelt-group", "kubernetes/name-required", "kubernetes/negative-generation", "kubernetes/negative-quantity", "kubernetes/no-effect", "kubernetes/node-port-range", "kubernetes/not-found", "kubernetes/not-in-version", "kubernetes/overlap", "kubernetes/pods-refused", "kubernetes/removed-api", "kubernetes/required", "kubernetes/several-controllers", "kubernetes/status-read-only", "kubernetes/swap-capacity", "kubernetes/taints-annotation", "kubernetes/too-long", "kubernetes/update-conflict", "kubernetes/wrong-kind", "limit/aliases", "limit/depth", "limit/number", "limit/problems", "limit/size", "link/duplicate-object", "link/ingress-port", "link/missing-key", "link/scale-target", "link/selector", "link/target-port", "nomad/allocation-name", "nomad/id", "nomad/job-id", "nomad/modified-before-created", "nomad/namespace", "nomad/preempted-but-running", "nomad/self-reference", "nomad/task-group", "nomad/time-unit", "package/dangling-reference", "package/not-a-schema", "package/replaces-resource", "package/unknown-token", "paste/curly-quotes", "paste/fence", "paste/indented", "paste/non-breaking-space", "pulumi/cycle", "pulumi/get-with-properties", "pulumi/ignored-key", "pulumi/interpolation", "pulumi/malformed-token", "pulumi/name-taken", "pulumi/not-a-call", "pulumi/undefined-name", "pulumi/unknown-output", "pulumi/unsupported-yaml", "settings/invalid", "syntax/ambiguous", "syntax/hcl", "syntax/ignored-text", "syntax/json", "syntax/repeated-key", "syntax/yaml", "terraform/beta-argument", "value/deprecated", "value/empty", "value/foreign-document", "value/letter-case", "value/maybe-rounded", "value/missing-field", "value/not-a-choice", "value/not-text", "value/out-of-range", "value/too-many-items", "value/unknown-field", "value/wrong-type"];

// js/api/package/errors.ts
function quoted(text2) {
  const shown = JSON.stringify(text2.length > 200 ? `${text2.slice(0, 200)}\u2026` : text2);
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

// js/api/extend/arguments.ts
var SETTING_TYPES = { hidden: "boolean", readOnly: "boolean", label: "string", help: "string" };
var RULE_EXAMPLE = "Give an object with a code, such as acme/name, and a function check.";
var NAMES_SHOWN = 40;
function isRecord(value) {
  return Object.prototype.toString.call(value) === "[object Object]";
}
function isPointer(text2) {
  return typeof text2 === "string" && /^(\/([^~/]|~[01])*)*$/.test(text2);
}
function readExtension(extension, description, earlier) {
  requireObject(extension, "the argument of extend", ["rules", "fields"]);
  const { rules: rules3 = [], fields = {} } = extension;
  if (!Array.isArray(rules3)) throw badArgument("rules must be an array", "Put the rule in one.");
  if (!isRecord(fields)) throw badArgument("fields must be an object", 'Give { "/pointer": { hidden: true } }.');
  const codes = new Set(earlier.map(({ code }) => code));
  const ownRules = Array.from(rules3, (rule, index) => readRule(rule, index, codes));
  const settings = Object.entries(fields).map(([pointer, given]) => {
    requirePlace(description, pointer);
    return [pointer, readSettings(given, pointer)];
  });
  return { rules: ownRules, fields: Object.fromEntries(settings) };
}
function readRule(rule, index, codes) {
  if (!isRecord(rule)) throw badArgument(`rules[${index}] must be an object`, RULE_EXAMPLE);
  const { code, severity = "error", summary, check } = rule;
  if (typeof code !== "string" || !/^[^\s,\p{C}]+$/u.test(code)) {
    throw badArgument(`rules[${index}] needs a code, as text without spaces or commas`, RULE_EXAMPLE);
  }
  const name = `the rule ${quoted(code)}`;
  requireObject(rule, name, ["code", "severity", "summary", "check"]);
  if (typeof check !== "function") throw badArgument(`${name} needs a function as its check`, RULE_EXAMPLE);
  if (Object.prototype.toString.call(check).includes("Async")) {
    throw badArgument(`the check of ${name} is async`, "Checks are synchronous. Fetch what it needs beforehand.");
  }
  if (severity !== "error" && severity !== "warning") {
    throw badArgument(`the severity of ${name} must be "error" or "warning"`, "Leave it out for an error.");
  }
  if (summary !== void 0 && typeof summary !== "string") {
    throw badArgument(`the summary of ${name} must be text`, "Say in one line what the rule asks.");
  }
  if (codes.has(code) || PROBLEM_CODES.includes(code)) {
    throw badArgument(`another rule has the code ${quoted(code)}`, "Give each rule a code of its own.");
  }
  codes.add(code);
  return { code, severity, summary, check };
}
function readSettings(settings, pointer) {
  requireObject(settings, `fields[${quoted(pointer)}]`, Object.keys(SETTING_TYPES));
  const given = Object.entries(settings).filter(([, value]) => value !== void 0);
  for (const [key, value] of given) {
    const type = SETTING_TYPES[key];
    if (typeof value !== type || value === "") {
      const wanted = type === "boolean" ? "true or false" : "text that is not empty";
      throw badArgument(`${key} of the field ${quoted(pointer)} must be ${wanted}`, "Correct it, or leave it out.");
    }
  }
  return Object.fromEntries(given);
}
function requireObject(value, name, keys) {
  const help = `Its keys are ${keys.join(", ")}.`;
  if (!isRecord(value)) throw badArgument(`${name} must be an object`, help);
  const stray = Object.keys(value).find((key) => !keys.includes(key));
  if (stray !== void 0) throw badArgument(`${name} has the unknown key ${quoted(stray)}`, help);
}
function requirePlace({ name, shapes }, pointer) {
  if (pointer === "" || !isPointer(pointer)) {
    const help = 'Start each step with "/", as in "/metadata/name". Within a key, write "~1" for "/" and "~0" for "~".';
    throw badArgument(`${quoted(pointer)} in fields is not the JSON pointer of a field`, help);
  }
  const fieldsOf = (type) => type.kind === "object" ? shapes[type.shape]?.fields ?? [] : [];
  const inside = (type, key) => {
    if (type.kind === "any" || type.kind === "unchecked") return [type];
    if (type.kind === "map" || type.kind === "list" && /^(\*|0|[1-9]\d*)$/.test(key)) return [type.item];
    return fieldsOf(type).flatMap((field) => field.name === key ? [field.type] : []);
  };
  let types = [{ kind: "object", shape: 0 }];
  let reached = "";
  for (const key of pointerKeys(pointer)) {
    const next = types.flatMap((type) => inside(type, key)).flatMap(membersOf);
    if (next.length === 0) {
      const names = types.flatMap(fieldsOf).map((field) => field.name);
      const help = types.some(({ kind: kind2 }) => kind2 === "list") ? `${reached} is a list. Write ${reached}/* for each of its items.` : fieldsHelp(reached || name, names);
      throw badArgument(`${name} has no field ${quoted(pointer)}`, help);
    }
    types = next;
    reached = childPointer(reached, key);
  }
}
function membersOf(type) {
  return type.kind === "union" ? type.members.flatMap(membersOf) : [type];
}
function fieldsHelp(owner, names) {
  if (names.length === 0) return `${owner} has no fields inside it.`;
  return `${owner} has ${names.slice(0, NAMES_SHOWN).join(", ")}${names.length > NAMES_SHOWN ? " and more" : ""}.`;
}

// js/api/extend/reading.ts
var Reading = class {
  constructor(subject) {
    /** The secrets that it has read. */
    this.secrets = /* @__PURE__ */ new Set();
    this.#secret = new Set(subject.secrets);
    this.#opaque = new Set(subject.opaque);
    this.#incomplete = new Set(subject.incomplete);
    if (this.#secret.has("")) this.secrets.add(subject.value);
    if (this.#opaque.has("")) this.stoppedAt = "";
    this.value = this.#copy(subject.value, "");
  }
  #secret;
  #opaque;
  #incomplete;
  #copy(value, pointer) {
    if (typeof value !== "object" || value === null) return value;
    const copy = Array.isArray(value) ? [] : {};
    for (const [key, member] of Object.entries(value)) {
      const property = this.#property(member, childPointer(pointer, key));
      Object.defineProperty(copy, key, { enumerable: true, configurable: true, ...property });
    }
    return this.#incomplete.has(pointer) ? this.#withUnseenKeys(copy, pointer) : copy;
  }
  #property(member, pointer) {
    if (this.#opaque.has(pointer)) return { get: () => this.#stop(pointer), set: () => this.#stop(pointer) };
    let value = this.#copy(member, pointer);
    if (!this.#secret.has(pointer)) return { value, writable: true };
    return {
      get: () => {
        this.secrets.add(member);
        return value;
      },
      set: (other) => {
        value = other;
      }
    };
  }
  /** An object of which a file gives only a part. No key is known to be absent from it. */
  #withUnseenKeys(object, pointer) {
    const requireSeen = (key) => {
      if (typeof key === "string" && !(key in object)) this.#stop(pointer);
    };
    return new Proxy(object, {
      get(target, key) {
        requireSeen(key);
        return Reflect.get(target, key);
      },
      has(target, key) {
        requireSeen(key);
        return Reflect.has(target, key);
      },
      getOwnPropertyDescriptor(target, key) {
        requireSeen(key);
        return Reflect.getOwnPropertyDescriptor(target, key);
      },
      ownKeys: () => this.#stop(pointer)
    });
  }
  #stop(pointer) {
    this.stoppedAt ??= pointer;
    throw new Error("This part of the value is not known, so Plumbline stops the rule here.");
  }
};

// js/api/extend/secrecy.ts
var MASK = "[secret]";
var WORD = /[\p{L}\p{N}]+/gu;
var MARK = "\0";
var MARKS = /\0(?:[^\s\p{L}\p{N}]*\0)*/gu;
var Secrecy = class {
  #code;
  #ownWords;
  #secrets;
  constructor({ code, check }, secrets) {
    this.#code = code;
    this.#ownWords = new Set(Function.prototype.toString.call(check).match(WORD));
    this.#secrets = [...secrets].flatMap(textsIn).filter(Boolean).sort((a, b) => b.length - a.length);
  }
  /** A fix is made from the value, so none is offered. */
  screen({ pointer, message, help }, value) {
    return {
      pointer: this.#pointer(pointer, value),
      message: this.masked(message) ?? `this breaks the rule ${this.#code}, whose message could show a secret`,
      help: help === void 0 ? void 0 : this.masked(help)
    };
  }
  /** `undefined` where too little is left to make sense of. */
  masked(text2) {
    const marked = this.#marked(text2).replace(MARKS, MARK);
    const [kept, lost] = [marked.match(WORD)?.length ?? 0, marked.split(MARK).length - 1];
    return kept >= lost ? marked.replaceAll(MARK, MASK) : void 0;
  }
  #marked(text2) {
    let marked = text2;
    for (const secret2 of this.#secrets) marked = markWhole(marked, secret2);
    return marked.replace(WORD, (word) => this.#ownWords.has(word) ? word : MARK);
  }
  /** Ends before a key that is not in the value and that the rule may have made from a secret. */
  #pointer(pointer, root) {
    let [kept, value] = ["", root];
    for (const key of pointerKeys(pointer)) {
      const isThere = typeof value === "object" && value !== null && Object.hasOwn(value, key);
      if (!isThere && this.#marked(key) !== key) break;
      value = isThere ? value[key] : void 0;
      kept = childPointer(kept, key);
    }
    return kept;
  }
};
function textsIn(secret2) {
  if (secret2 === null) return [];
  if (typeof secret2 !== "object") return [String(secret2), JSON.stringify(String(secret2)).slice(1, -1)];
  return [...Array.isArray(secret2) ? [] : Object.keys(secret2), ...Object.values(secret2).flatMap(textsIn)];
}
function markWhole(text2, secret2) {
  const joins = (left = "", right = "") => /^[\p{L}\p{N}]{2}$/u.test(left + right);
  return text2.replaceAll(
    secret2,
    (_, at) => joins(text2[at - 1], secret2[0]) || joins(secret2.at(-1), text2[at + secret2.length]) ? secret2 : MARK
  );
}

// js/api/extend/run.ts
var RULE_FAILED = "extend/rule-failed";
function hostFor(sets) {
  if (sets.every(({ rules: rules3 }) => rules3.length === 0)) return void 0;
  const rulesFor = (name, apiVersion, kind2) => {
    const fits = (set) => set.kind === set.name ? set.apiVersion === apiVersion && set.kind === kind2 : set.name === name;
    return [...new Set(sets.filter(fits).flatMap(({ rules: rules3 }) => rules3))];
  };
  return {
    appliesTo: (...model) => rulesFor(...model).length > 0,
    judge: (name, apiVersion, kind2, subject) => rulesFor(name, apiVersion, kind2).flatMap((rule) => run(rule, subject))
  };
}
function run(rule, subject) {
  const { code, severity } = rule;
  const reading = new Reading(subject);
  let findings = [];
  let failure;
  try {
    if (reading.stoppedAt === void 0) findings = readFindings(rule.check(reading.value));
  } catch (error2) {
    failure = { error: error2 };
  }
  if (reading.stoppedAt !== void 0) {
    return [{ pointer: reading.stoppedAt, reason: `The rule ${code} needs this value, which is not known.` }];
  }
  const secrecy = reading.secrets.size > 0 ? new Secrecy(rule, reading.secrets) : void 0;
  if (!failure) return findings.map((one) => ({ ...secrecy?.screen(one, subject.value) ?? one, code, severity }));
  const { error } = failure;
  if (subject.hasErrors && error instanceof Object && "name" in error && error.name === "TypeError") {
    return [{ pointer: "", reason: `The rule ${code} cannot run until the errors are mended.` }];
  }
  const cause = secrecy && !(error instanceof BadResult) ? secrecy.masked(describe(error)) : describe(error);
  const message = `the rule ${code} failed${cause ? `: ${cause}` : ""}`;
  return [
    { code: RULE_FAILED, pointer: "", message, help: "Mend the rule. Until then, no value is known to obey it." }
  ];
}
function describe(error) {
  try {
    return messageOf(error);
  } catch {
    return "";
  }
}
var BadResult = class extends Error {
};
function readFindings(result) {
  if (!Array.isArray(result)) throw new BadResult("its check must return an array, which is empty for a good value");
  return Array.from(result, (finding) => {
    const { pointer, message, help, fix } = isRecord(finding) ? finding : {};
    if (typeof message !== "string" || message === "") throw new BadResult("each finding needs a message");
    if (!isPointer(pointer)) throw new BadResult('each finding needs a pointer, such as "/name", or "" for the whole');
    if (help !== void 0 && typeof help !== "string") throw new BadResult("the help of a finding must be text");
    return { pointer, message, help, fix: fix === void 0 ? void 0 : readFix(fix) };
  });
}
function readFix(fix) {
  if (!isRecord(fix) || typeof fix.title !== "string" || !Array.isArray(fix.patches) || fix.patches.length === 0) {
    throw new BadResult("a fix needs a title and patches");
  }
  if (!fix.patches.every(isPatch))
    throw new BadResult("each patch must be an add, remove, replace or move of RFC 6902");
  return { title: fix.title, safe: fix.safe === true, patches: plainCopy(fix.patches) };
}
function isPatch(patch) {
  if (!isRecord(patch) || !isPointer(patch.path)) return false;
  if (patch.op === "add" || patch.op === "replace") return patch.value !== void 0;
  return patch.op === "remove" || patch.op === "move" && isPointer(patch.from);
}
function plainCopy(value) {
  if (Array.isArray(value)) return value.map(plainCopy);
  if (isRecord(value)) return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, plainCopy(inner)]));
  const isJson = typeof value === "number" ? Number.isFinite(value) : value === null || !(value instanceof Object);
  if (!isJson) throw new BadResult("the value of a patch must be plain data");
  return value;
}

// js/api/extend/extended.ts
var EXTENDED = /* @__PURE__ */ Symbol.for("plumbline.extended");
function extensionOf(model) {
  return model?.[EXTENDED];
}
function extendedMembers(model, extension) {
  const earlier = extensionOf(model);
  const original = earlier?.original ?? model;
  const added = readExtension(extension, original.describe(), earlier?.rules ?? []);
  const rules3 = [...earlier?.rules ?? [], ...added.rules];
  const fields = { ...earlier?.fields };
  for (const [pointer, settings] of Object.entries(added.fields)) fields[pointer] = { ...fields[pointer], ...settings };
  const { name, apiVersion, kind: kind2 } = original;
  const extended = { name, apiVersion, kind: kind2, rules: rules3, original, fields };
  const host = hostFor([extended]);
  const obeying = Object.entries(original).flatMap(
    ([key, member]) => typeof member === "function" ? [[key, (...given) => withRules(host, () => member(...given))]] : []
  );
  return {
    ...original,
    ...Object.fromEntries(obeying),
    [EXTENDED]: extended,
    ownRules: rules3.map(({ code, severity, summary }) => ({ code, severity, ...summary && { summary } })),
    describe: () => ({ ...original.describe(), fields: copyOf(fields) }),
    hover: (text2, offset) => withOwnHelp(original.hover(text2, offset), fields)
  };
}
function copyOf(fields) {
  return Object.fromEntries(Object.entries(fields).map(([pointer, settings]) => [pointer, { ...settings }]));
}
function withOwnHelp(hover, fields) {
  if (!hover) return void 0;
  const keys = pointerKeys(hover.pointer);
  const isHere = (steps) => steps.length === keys.length && steps.every((step, index) => step === "*" || step === keys[index]);
  const helps = Object.entries(fields).flatMap(
    ([pointer, { help }]) => help && isHere(pointerKeys(pointer)) ? [help] : []
  );
  return { ...hover, help: helps.at(-1) ?? hover.help };
}

// js/api/extend/in-programs.ts
function withOwnProblems(emitted, resources, target) {
  const own = (Array.isArray(resources) ? resources : []).flatMap((resource, document) => {
    const rules3 = extensionOf(resource?.model)?.rules ?? [];
    if (rules3.length === 0) return [];
    const codes = [RULE_FAILED, ...rules3.map(({ code }) => code)];
    const patch = resource.patch ?? (resource.origin?.type?.endsWith("Patch") || void 0);
    const { problems: problems2 } = resource.model.emit(resource.value, target, { ...resource, patch });
    return problems2.filter(({ code }) => codes.includes(code)).map((problem) => ({ ...problem, document }));
  });
  if (own.length === 0) return emitted;
  const problems = [...emitted.problems, ...own].sort((a, b) => (a.document ?? 0) - (b.document ?? 0));
  return { ...emitted, code: own.some(({ severity }) => severity === "error") ? "" : emitted.code, problems };
}

// js/api/fast-lane.ts
var TAPE = /* @__PURE__ */ Symbol.for("plumbline.tape");
var NULL = 0;
var FALSE = 1;
var TRUE = 2;
var DOUBLE = 3;
var BIGINT = 4;
var STRING = 5;
var LIST = 6;
var MAP = 7;
var KIND_BITS = 3;
var MAX_DEPTH = 100;
var MAX_WORDS = 8e6;
var UNMEASURED_WORDS = 2e5;
var MAX_TEXT = 64 << 20;
var POOL_WORDS = 16384;
function pack(value) {
  if (typeof value !== "object" || value === null) return value;
  try {
    let tape = new Tape(UNMEASURED_WORDS);
    if (!tape.record(value, MAX_DEPTH)) {
      if (wordsOf(value, /* @__PURE__ */ new Map(), MAX_DEPTH) > MAX_WORDS) return value;
      tape = new Tape(MAX_WORDS);
      if (!tape.record(value, MAX_DEPTH)) return value;
    }
    return tape.text.length > MAX_TEXT ? value : { [TAPE]: [tape.finish(), tape.text, value] };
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
var pool;
var Tape = class {
  constructor(room) {
    this.text = "";
    this.length = 0;
    this.room = room;
    this.words = pool ?? new Uint32Array(POOL_WORDS);
    pool = void 0;
  }
  /** The words that were recorded. */
  finish() {
    if (this.words.length <= POOL_WORDS) pool = this.words.subarray(this.length);
    return this.words.subarray(0, this.length);
  }
  /** False if the value is not plain data. */
  record(value, depth) {
    return typeof value === "string" ? this.add(STRING, value) : this.other(value, depth);
  }
  other(value, depth) {
    if (typeof value === "number") return Number.isFinite(value) && this.add(DOUBLE, value.toString());
    if (typeof value === "bigint") return this.add(BIGINT, `${value}`);
    if (typeof value === "boolean") return this.add(value ? TRUE : FALSE, "");
    if (value === null) return this.add(NULL, "");
    if (typeof value !== "object" || depth === 0 || this.length > this.room) return false;
    return Array.isArray(value) ? this.list(value, depth) : this.map(value, depth);
  }
  add(kind2, text2) {
    this.push(kind2, text2.length);
    this.text += text2;
    return true;
  }
  push(kind2, size) {
    if (this.length === this.words.length) this.grow();
    this.words[this.length++] = size << KIND_BITS | kind2;
  }
  grow() {
    const larger = new Uint32Array(Math.max(this.length * 2, POOL_WORDS));
    larger.set(this.words);
    this.words = larger;
  }
  list(items, depth) {
    const { length } = items;
    if (length > this.room) return false;
    this.push(LIST, length);
    for (let index = 0; index < length; index++) if (!this.record(items[index], depth - 1)) return false;
    return true;
  }
  map(members, depth) {
    if (!isPlain(members)) return false;
    const head = this.length;
    this.push(MAP, 0);
    let count = 0;
    for (const key in members) {
      if (!Object.prototype.hasOwnProperty.call(members, key)) continue;
      const member = members[key];
      if (member === void 0) continue;
      this.add(STRING, key);
      if (!this.record(member, depth - 1)) return false;
      count++;
    }
    this.words[head] = count << KIND_BITS | MAP;
    return true;
  }
};

// js/api/standard-schema.ts
var DIALECTS = /* @__PURE__ */ new Map([
  ["draft-2020-12", "https://json-schema.org/draft/2020-12/schema"],
  ["draft-07", "http://json-schema.org/draft-07/schema#"]
]);
function standardProps(validate, jsonSchema) {
  return {
    version: 1,
    vendor: "plumbline",
    validate(value) {
      const { valid, problems } = validate(value);
      return valid ? { value } : { issues: issuesOf(problems, value) };
    },
    jsonSchema: { input: inDialect(jsonSchema), output: inDialect(jsonSchema) }
  };
}
function inputSchema(create, input, output) {
  return {
    jsonSchema: input,
    "~standard": {
      version: 1,
      vendor: "plumbline",
      validate(init) {
        try {
          return { value: create(init) };
        } catch (error) {
          if (error instanceof ValidationError) return { issues: issuesOf(error.problems, init) };
          throw error;
        }
      },
      jsonSchema: { input: inDialect(input), output: inDialect(output) }
    }
  };
}
function inDialect(jsonSchema) {
  return ({ target }) => {
    const $schema = DIALECTS.get(target);
    if ($schema) return { ...jsonSchema(), $schema };
    throw new RangeError(`The JSON Schema target "${target}" is not one of ${[...DIALECTS.keys()].join(", ")}.`);
  };
}
function issuesOf(problems, value) {
  const errors = problems.filter(({ severity }) => severity === "error");
  return errors.map(({ message, pointer }) => ({ message, path: pathTo(value, pointer) }));
}
function pathTo(root, pointer) {
  let value = root;
  return pointerKeys(pointer).map((key) => {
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

// js/api/model.ts
var crateArguments = /* @__PURE__ */ new WeakMap();
function makeModel(name, argument) {
  const id = argument;
  const members = {
    name,
    ownRules: [],
    create: (init) => call((crate) => crate.create(id, pack(init))),
    validate: (value, options) => call((crate) => crate.validate(id, pack(value), options)),
    check: (text2, options) => call((crate) => crate.check(id, text2, options)),
    parse: (text2, options) => call((crate) => crate.parse(id, text2, options)),
    withDefaults: (value) => call((crate) => crate.withDefaults(id, pack(value))),
    stringify: (value, format) => call((crate) => crate.stringify(pack(value), format)),
    jsonSchema: () => call((crate) => crate.jsonSchema(id)),
    emit: (value, target, options) => call((crate) => crate.emit(id, pack(value), target, options)),
    complete: (text2, offset) => call((crate) => crate.complete(id, text2, offset)),
    hover: (text2, offset) => call((crate) => crate.hover(id, text2, offset)),
    describe: () => call((crate) => crate.describe(id)),
    inspect: (text2, options) => call((crate) => crate.inspect(id, text2, options)),
    locate: (text2, pointer, options) => call((crate) => crate.locate(id, text2, pointer, options))
  };
  return withDerivedMembers(members, id);
}
function withDerivedMembers(members, id) {
  const model = {
    ...members,
    extend: (extension) => withDerivedMembers(extendedMembers(model, extension), id),
    input: inputSchema(members.create, () => call((crate) => crate.inputJsonSchema(id)), members.jsonSchema),
    "~standard": standardProps(members.validate, members.jsonSchema)
  };
  crateArguments.set(model, id);
  return model;
}
function crateArgument(model) {
  if (typeof model !== "object" || model === null) return model;
  return crateArguments.get(model) ?? (model.name ?? model);
}

// js/api/emit.ts
function emitAll(resources, target) {
  const list = Array.isArray(resources) ? resources.map(forCrate) : resources;
  const emitted = call((crate) => crate.emitAll(list, target));
  return withOwnProblems(emitted, resources, target);
}
function forCrate(resource) {
  return { ...resource, model: crateArgument(resource?.model), value: pack(resource?.value) };
}

// js/api/definitions.ts
var versionsOf = /* @__PURE__ */ new WeakMap();
function definitionLookup(options) {
  const crds = options?.crds ?? [];
  if (!Array.isArray(crds) || !crds.every((set) => versionsOf.has(set))) {
    throw badArgument("crds must be an array of loaded definitions", "Give what loadCrds of this entry returned.");
  }
  const sets = crds.map((set) => versionsOf.get(set));
  return sets.length > 0 ? (group) => sets.flatMap((groups) => groups?.get(group) ?? []) : void 0;
}

// js/api/package/loaded-model.ts
var SOURCE = /* @__PURE__ */ Symbol.for("plumbline.source");
function withSource(model, source) {
  return Object.assign(model, { [SOURCE]: source });
}
function sourceOf(model) {
  return model[SOURCE];
}
var VERY_LARGE = 4 << 20;
var BYTES_PER_CHARACTER = 6;
var lastId = 0;
var dropped;
function forget(id) {
  reservedBytes.delete(id);
  call((crate) => crate.forgetModel(id));
}
function link(linked, isCustom = false) {
  const argument = { id: ++lastId, linked, isCustom };
  if (linked.length > VERY_LARGE) reservedBytes.set(argument.id, linked.length * BYTES_PER_CHARACTER);
  if (typeof FinalizationRegistry === "function") dropped ??= new FinalizationRegistry(forget);
  dropped?.register(argument, argument.id);
  return argument;
}
function loadModel(token, linked, isResource) {
  const argument = link(linked);
  call((crate) => crate.loadModel(argument));
  const model = Object.assign(makeModel(token, argument), {
    validateUpdate: (before, after) => call((crate) => crate.validateUpdate(argument, pack(before), pack(after)))
  });
  return { model: withSource(model, isResource ? { resource: argument } : {}), argument };
}

// js/api/extend/in-files.ts
var OwnModels = class {
  #models;
  /** `model` is the one model that a whole file may be read as. */
  constructor(options) {
    const models3 = options?.models ?? [];
    if (!Array.isArray(models3) || !models3.every((model) => typeof model?.describe === "function")) {
      throw badArgument("models must be an array of models", "Give what extend returned.");
    }
    this.#models = models3;
    const all = options?.model ? [...models3, options.model] : models3;
    this.rules = hostFor(all.flatMap((model) => extensionOf(model) ?? []));
  }
  /** Adds the models of resources whose package was not given. */
  lookup(inPackages) {
    return (token, isFunction, packageName, wantsOutputs) => {
      const answer = inPackages(token, isFunction, packageName, wantsOutputs);
      if (answer || isFunction || wantsOutputs) return answer;
      const sources = this.#models.filter(({ name }) => shortToken(name) === shortToken(token)).map(sourceOf);
      const resource = sources.find((source) => source?.resource)?.resource;
      return resource && relinked(resource);
    };
  }
  /** Adds the definitions of custom models, after those that were given. */
  definitions(given) {
    if (this.#models.length === 0) return given;
    const groups = new Set(this.#models.map((model) => sourceOf(model)?.group));
    const versions = [...groups].flatMap((group) => group ?? []);
    if (versions.length === 0) return given;
    const ofThisEntry = (version) => ({ ...version, model: version.model && relinked(version.model) });
    return (group) => [
      ...given?.(group) ?? [],
      ...versions.filter(({ apiVersion }) => apiVersion.startsWith(`${group}/`)).map(ofThisEntry)
    ];
  }
};
function shortToken(token) {
  return token.replace(
    /\/([^/:]+):([^:]+)$/,
    (whole, file, name) => file.toLowerCase() === name.toLowerCase() ? `:${name}` : whole
  ).replace(":index:", ":");
}
var links = /* @__PURE__ */ new WeakMap();
function relinked(model) {
  const own = links.get(model) ?? link(model.linked, model.isCustom);
  links.set(model, own);
  return own;
}

// js/api/found-list.ts
var FoundList = class {
  constructor() {
    this.items = [];
  }
  add(found) {
    this.items.push(found);
  }
  addManifest(model, hasRules, valid, name, inList, document, offset, line, column, endOffset, endLine, endColumn) {
    const [format, pointer] = ["kubectl", inList ?? ""];
    const range = { start: { offset, line, column }, end: { offset: endOffset, line: endLine, column: endColumn } };
    const origin = document === void 0 ? { format, name, pointer, range } : { format, name, pointer, document, range };
    this.add({ model, checks: hasRules ? "rules" : "shape", origin, valid, dropped: [] });
  }
  /** The report on YAML manifests of which there is nothing to say. */
  cleanReport(documents) {
    return {
      valid: true,
      checked: true,
      problems: [],
      unchecked: [],
      format: "kubectl",
      syntax: "yaml",
      readable: true,
      documents,
      found: [],
      skipped: [],
      secrets: [],
      secretFields: []
    };
  }
};

// js/api/functions.ts
var unknown = () => call((crate) => crate.unknown());
var secret = (value) => call((crate) => crate.secret(value));
var edit = (text2, patches, options) => call((crate) => crate.edit(text2, pack(patches), options));
var stringify = (value, format) => call((crate) => crate.stringify(pack(value), format));
var removeSecrets = (text2) => call((crate) => crate.removeSecrets(text2));
var decodeText = (bytes) => call((crate) => crate.decode(bytes));
function readForm(model, form) {
  return call((crate) => crate.readForm(crateArgument(model), form));
}
var reportToForm = (form, problems) => call((crate) => crate.reportToForm(form, problems));

// js/api/package/contents.ts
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
  /** The model of a full or short token, from `only` or else from any table. */
  load(typed, only, side, others, { suggests = true } = {}) {
    const { schema } = this;
    const [table, token] = call((crate) => crate.resolveToken(schema, typed, only, suggests));
    const neighbours = others.filter((other) => other !== this);
    const key = [table, token, side, ...neighbours.map(({ id }) => id)].join(" ");
    let loaded = this.#models.get(key);
    if (!loaded) {
      const schemas = neighbours.map((other) => other.schema);
      const linked = call((crate) => crate.linkToken(schema, table, token, side, schemas));
      loaded = loadModel(token, linked, table === "resources" && side === "inputs");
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

// js/api/package/scan.ts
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
var WORD2 = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
var DEEPEST = 64;
function skipSpace(text2, start2) {
  let at = start2;
  while (at < text2.length && text2.charCodeAt(at) <= 32) at++;
  return at;
}
function skipValue(text2, start2, depth = 0) {
  const first = text2.charCodeAt(start2);
  if (first === QUOTE) return skipString(text2, start2);
  if (first === OPEN_OBJECT) return skipContainer(text2, start2, CLOSE_OBJECT, depth);
  if (first === OPEN_LIST) return skipContainer(text2, start2, CLOSE_LIST, depth);
  WORD2.lastIndex = start2;
  if (!WORD2.test(text2)) throw new Malformed(start2);
  return WORD2.lastIndex;
}
function eachMember(text2, start2, visit) {
  return skipContainer(text2, start2, CLOSE_OBJECT, 0, visit);
}
function parsePart(text2, start2, end) {
  try {
    return JSON.parse(text2.slice(start2, end));
  } catch {
    throw new Malformed(start2);
  }
}
function skipContainer(text2, start2, close, depth, visit) {
  if (depth > DEEPEST) throw new Malformed(start2);
  let at = skipSpace(text2, start2 + 1);
  if (text2.charCodeAt(at) === close) return at + 1;
  for (; ; ) {
    const keyStart = at;
    let keyEnd = at;
    if (close === CLOSE_OBJECT) {
      if (text2.charCodeAt(at) !== QUOTE) throw new Malformed(at);
      keyEnd = skipString(text2, at);
      at = skipSpace(text2, keyEnd);
      if (text2.charCodeAt(at) !== COLON) throw new Malformed(at);
      at = skipSpace(text2, at + 1);
    }
    at = skipSpace(text2, visit ? visit(String(parsePart(text2, keyStart, keyEnd)), at) : skipValue(text2, at, depth + 1));
    const next = text2.charCodeAt(at);
    if (next === close) return at + 1;
    if (next !== COMMA) throw new Malformed(at);
    at = skipSpace(text2, at + 1);
  }
}
function skipString(text2, start2) {
  for (let quote = text2.indexOf('"', start2 + 1); quote >= 0; quote = text2.indexOf('"', quote + 1)) {
    let before = quote - 1;
    while (text2.charCodeAt(before) === BACKSLASH) before--;
    if ((quote - before) % 2 === 1) return quote + 1;
  }
  throw new Malformed(text2.length);
}

// js/api/package/schema.ts
var TABLES = ["resources", "functions", "types"];
var NAME = /^[a-zA-Z][-\w]*$/;
var TOKEN = /^[\w-]+:[^:\s\p{C}]*:[^:\s\p{C}]+$/u;
var UNREAD_KEYS = /^(displayName|description|keywords|homepage|license|attribution|repository|logoUrl|pluginDownloadURL|publisher|namespace|meta|config|dependencies|language|parameterization|allowedPackageNames)$/;
var Schema = class {
  constructor(text2) {
    this.name = "";
    this.#tables = {
      resources: /* @__PURE__ */ new Map(),
      functions: /* @__PURE__ */ new Map(),
      types: /* @__PURE__ */ new Map()
    };
    /** The tokens of each table by their last colon and what follows it. It is made when first needed. */
    this.#byEnding = {};
    this.#text = text2;
    const start2 = skipSpace(text2, text2.startsWith("\uFEFF") ? 1 : 0);
    if (text2[start2] !== "{") throw notASchema(start2 < text2.length ? "it is not a JSON object" : "it is empty");
    try {
      const end = eachMember(text2, start2, (key, at) => this.#member(key, at));
      if (skipSpace(text2, end) < text2.length) throw new Malformed(skipSpace(text2, end));
    } catch (error) {
      if (!(error instanceof Malformed)) throw error;
      if (error.offset >= text2.length) throw notASchema("its JSON is cut off");
      throw notASchema(`its JSON is malformed or too deeply nested at line ${this.#lineAt(error.offset)}`);
    }
    if (!NAME.test(this.name)) throw notASchema('it has no "name" that a package can have');
    if (this.#foreignKey !== void 0 && TABLES.every((table) => this.#tables[table].size === 0)) {
      throw notASchema(`it has ${quoted(this.#foreignKey)}, and no resources, functions or types`);
    }
  }
  #tables;
  #byEnding;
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
      for (const [token, { isEnum }] of this.#tables[table]) if (!isEnum) tokens.add(token);
    }
    return [...tokens];
  }
  tokensEndingIn(table, ending) {
    const tokens = this.#tables[table].keys();
    if (ending === "") return [...tokens].join("\n");
    this.#byEnding[table] ??= groupByEnding(tokens);
    return this.#byEnding[table].get(ending)?.join("\n") ?? "";
  }
  has(table, token) {
    return this.#tables[table].has(token);
  }
  isEnum(table, token) {
    return this.#tables[table].get(token)?.isEnum === true;
  }
  definition(table, token) {
    return this.#read(this.#tables[table].get(token));
  }
  provider() {
    return this.#read(this.#provider);
  }
  /** The scan does not look inside strings, so it is only here that a bad escape is found. */
  #read(extent) {
    if (!extent) return void 0;
    try {
      return JSON.stringify(parsePart(this.#text, extent.start, extent.end));
    } catch {
      return this.#lineAt(extent.start);
    }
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
    const text2 = this.#text;
    if (text2[tableStart] !== "{") throw notASchema(`its "${table}" is not an object`);
    return eachMember(text2, tableStart, (token, start2) => {
      if (!TOKEN.test(token) || text2[start2] !== "{") {
        throw notASchema(`${quoted(token)} in its "${table}" is not a token with a definition`);
      }
      let isEnum = false;
      const end = eachMember(text2, start2, (key, at) => {
        isEnum ||= key === "enum";
        return skipValue(text2, at);
      });
      this.#tables[table].set(token, { start: start2, end, isEnum });
      return end;
    });
  }
  #lineAt(offset) {
    let line = 1;
    for (let at = 0; at < offset; at++) if (this.#text.charCodeAt(at) === 10) line++;
    return line;
  }
};
function groupByEnding(tokens) {
  const groups = /* @__PURE__ */ new Map();
  for (const token of tokens) {
    const ending = token.slice(token.lastIndexOf(":"));
    const group = groups.get(ending) ?? [];
    group.push(token);
    groups.set(ending, group);
  }
  return groups;
}

// js/api/package/package.ts
var allContents = /* @__PURE__ */ new WeakMap();
function loadPackage(schemaText) {
  return packageOver(new Contents(new Schema(decode(schemaText))));
}
function packageOver(contents) {
  const loaded = {
    name: contents.schema.name,
    version: contents.schema.version,
    tokens: contents.schema.tokens(),
    model(token, side, options) {
      if (typeof side === "string" && side !== "inputs" && side !== "outputs") {
        throw badArgument('the side must be "inputs" or "outputs"', "Leave it out for the inputs.");
      }
      return contents.load(text(token), void 0, side === "outputs" ? side : "inputs", contentsOf(options)).model;
    },
    kind(token) {
      return call((crate) => crate.kindOfToken(contents.schema, text(token)));
    },
    excerpt(tokens) {
      if (!Array.isArray(tokens)) throw badArgument("the tokens must be an array", "Put them in one.");
      return call((crate) => crate.excerptSchema(contents.schema, tokens.map(text)));
    },
    dispose: () => contents.dispose()
  };
  allContents.set(loaded, contents);
  return loaded;
}
function contentsOf(options) {
  const packages = options?.packages ?? [];
  const contents = Array.isArray(packages) ? packages.map((loaded) => allContents.get(loaded)) : [void 0];
  if (contents.every((one) => one !== void 0)) return contents;
  throw badArgument("packages must be an array of loaded packages", "Give what loadPackage returned.");
}
function text(token) {
  if (typeof token === "string") return token;
  throw badArgument(`a token must be a string, but is ${typeof token}`, "Use one of the package's tokens.");
}
function decode(source) {
  if (typeof source !== "string" && !ArrayBuffer.isView(source)) {
    const kind2 = source === null ? "null" : typeof source;
    throw badArgument(`the schema must be text, but is ${kind2}`, "Give the file's text or bytes, not parsed JSON.");
  }
  if (source.length > TEXT_BYTES) {
    throw refusal("limit/size", `the schema is over the limit of ${TEXT_BYTES >> 20} MiB of text`, "Cut it down.");
  }
  if (typeof source === "string") return source;
  try {
    return decodeText(source).replace(/^\ufeff/, "");
  } catch (error) {
    throw error instanceof ValidationError ? notASchema(error.problems[0]?.message ?? error.message) : error;
  }
}

// js/api/package/program.ts
var extract = ((text2, options) => {
  let own;
  let lookup;
  let definitions;
  try {
    own = new OwnModels(options);
    lookup = own.lookup(lookupIn(contentsOf(options)));
    definitions = own.definitions(definitionLookup(options));
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    return { found: [], skipped: [], unchecked: [], secrets: [], problems: error.problems };
  }
  return withRules(own.rules, () => call((crate) => crate.extract(text2, options, lookup, definitions)));
});
function completeProgram(text2, offset, options) {
  const packages = contentsOf(options);
  const [lookup, tokens] = [lookupIn(packages), tokensIn(packages)];
  return call((crate) => crate.completeProgram(lookup, ...tokens, text2, offset));
}
function hoverProgram(text2, offset, options) {
  const packages = contentsOf(options);
  const [lookup, tokens] = [lookupIn(packages), tokensIn(packages)];
  return call((crate) => crate.hoverProgram(lookup, ...tokens, text2, offset));
}
function lookupIn(packages) {
  const names = packages.map(({ schema }) => schema.name);
  const answers = /* @__PURE__ */ new Map();
  let slips = 0;
  const find = (token, isFunction, packageName, wantsOutputs) => {
    const owner = packages[names.indexOf(packageName)];
    if (!owner) return void 0;
    try {
      if (wantsOutputs) return owner.load(token, void 0, "outputs", packages).argument;
      const suggests = slips < TOKEN_SUGGESTIONS;
      return owner.load(token, isFunction ? "functions" : "resources", "inputs", packages, { suggests }).argument;
    } catch (error) {
      if (!(error instanceof ValidationError)) throw error;
      slips++;
      return error.problems[0];
    }
  };
  return (token, isFunction, packageName, wantsOutputs) => {
    const key = `${isFunction} ${wantsOutputs} ${token}`;
    if (!answers.has(key)) answers.set(key, find(token, isFunction, packageName, wantsOutputs));
    return answers.get(key);
  };
}
function tokensIn(packages) {
  const tokens = (table) => packages.flatMap(({ schema }) => schema.tokens([table]));
  const providers = packages.map(({ schema }) => schema.providerToken);
  return [[...tokens("resources"), ...providers].join("\n"), tokens("functions").join("\n")];
}

// js/api/file.ts
var lastId3 = 0;
function openFile(text2, options) {
  const packages = contentsOf(options);
  const own = new OwnModels(options);
  const lookup = own.lookup(lookupIn(packages));
  const judge = (work) => withRules(own.rules, () => call(work));
  const file = {
    id: ++lastId3,
    text: text2,
    name: options?.fileName,
    model: options?.model ? crateArgument(options.model) : void 0,
    definitions: own.definitions(definitionLookup(options)),
    unfinished: options && { placeholders: options.placeholders, partial: options.partial }
  };
  const asWritten = options?.placeholders ? { ...file, id: ++lastId3, unfinished: {} } : file;
  return {
    check(options2) {
      const found = new FoundList();
      const report = judge((crate) => crate.checkFile(file, lookup, found, options2));
      report.found = found.items;
      return report;
    },
    inspect: (options2) => judge((crate) => crate.inspectFile(file, lookup, options2)),
    outline: () => judge((crate) => crate.outlineFile(file, lookup)),
    inspectResource: (id) => call((crate) => crate.inspectResource(asWritten, lookup, id)),
    editResource: (id, patches) => call((crate) => crate.editResource(asWritten, lookup, id, pack(patches))),
    locateInResource: (id, pointer) => call((crate) => crate.locateInResource(asWritten, lookup, id, pointer)),
    complete(offset) {
      const tokens = tokensIn(packages);
      return call((crate) => crate.completeFile(file, lookup, ...tokens, offset));
    },
    hover(offset) {
      const tokens = tokensIn(packages);
      return call((crate) => crate.hoverFile(file, lookup, ...tokens, offset));
    },
    locate: (pointer, options2) => call((crate) => crate.locateInFile(file, pointer, options2)),
    comments: (word) => call((crate) => crate.commentsInFile(file, word)),
    redact: (options2) => call((crate) => crate.redactFile(file, lookup, options2)),
    conversion: (options2) => call((crate) => crate.conversionOfFile(file, lookup, options2)),
    fix({ fix, document }) {
      if (!fix) return void 0;
      if (!fix.edits) return edit(text2, fix.patches, { document });
      return applyEdits(typeof text2 === "string" ? text2 : decodeText(text2), fix.edits);
    }
  };
}
function applyEdits(text2, edits) {
  const inOrder = [...edits].sort((a, b) => a.range.start.offset - b.range.start.offset);
  let [fixed, done] = ["", 0];
  for (const { range, text: inserted } of inOrder) {
    fixed += text2.slice(done, range.start.offset) + inserted;
    done = range.end.offset;
  }
  return { text: fixed + text2.slice(done), edits: inOrder, problems: [] };
}

// js/api/sentinels.ts
var sentinels = Object.freeze({ signatureKey: SIGNATURE, secret: SECRET, unknown: UNKNOWN });
function isSecret(value) {
  return typeof value === "object" && value !== null && SIGNATURE in value && value[SIGNATURE] === SECRET;
}
function isUnknown(value) {
  return typeof value === "string" && (value === UNKNOWN || TYPED_UNKNOWNS.includes(value));
}

// js/api/gaps.ts
var secretGap = SECRET_GAP;
function findGaps(text2, options) {
  const words = options?.unknowns ? [secretGap, sentinels.unknown] : [secretGap];
  if (!words.some((word) => text2.includes(word))) return [];
  return Array.from(rangesOf(words, text2), (range) => ({
    code: "editor/removed-secret",
    severity: "error",
    message: "a value that may be secret was taken out here",
    help: "Saved drafts and share links hold no secrets. Type the value again.",
    pointer: "",
    range
  }));
}
function* rangesOf(words, text2) {
  let [line, lineStart] = [1, 0];
  const at = (offset) => ({ offset, line, column: offset - lineStart + 1 });
  for (const { index, 0: match } of text2.matchAll(new RegExp(`${words.join("|")}|\\r\\n?|\\n`, "g"))) {
    if (words.includes(match)) yield { start: at(index), end: at(index + match.length) };
    else [line, lineStart] = [line + 1, index + match.length];
  }
}

// js/api/built-in.ts
function builtIn(name, aliases) {
  const model = makeModel(name, name);
  return Object.assign(model, { aliases });
}
function deployable(name, aliases) {
  return Object.assign(builtIn(name, aliases), {
    toArgs: (value) => call((crate) => crate.toArgs(name, pack(value)))
  });
}
function kindModel(name, aliases, facts) {
  return Object.assign(deployable(name, aliases), serverMembers(name, facts));
}
function serverMembers(name, facts) {
  return {
    ...facts,
    dryRun: (value) => call((crate) => crate.dryRun(name, pack(value))),
    validateUpdate: (before, after) => call((crate) => crate.validateUpdate(name, pack(before), pack(after))),
    patch: (before, after) => call((crate) => crate.patch(name, pack(before), pack(after)))
  };
}

// js/api/generated/models.ts
var Node = kindModel("Node", [], { "apiVersion": "v1", "kind": "Node", "checks": "rules" });
var NodeArgs = deployable("NodeArgs", []);
var AckConfig = deployable("AckConfig", ["ClusterNodeGroupAckConfig"]);
var InstanceScheduling = deployable("InstanceScheduling", ["GetInstanceScheduling"]);
var InstanceGroupManager = deployable("InstanceGroupManager", ["GetInstanceGroupManagerResult"]);
var RegionInstanceGroupManager = deployable("RegionInstanceGroupManager", ["GetRegionInstanceGroupManagerResult"]);
var Allocation = builtIn("Allocation", ["GetAllocationsAllocation"]);
var models = { Node, NodeArgs, AckConfig, InstanceScheduling, InstanceGroupManager, RegionInstanceGroupManager, Allocation };

// js/api/limits.ts
var limits = Object.freeze({ textBytes: TEXT_BYTES, problems: PROBLEMS });

// js/api/rules.json
var rules_default = [
  {
    code: "alicloud/affinity",
    severity: "warning",
    sometimesWarning: false,
    summary: "An affinity is not a YAML or JSON mapping with only the two keys that a Kubernetes affinity has.",
    manual: 'An affinity is not a YAML or JSON mapping with only the two keys that a Kubernetes affinity has.\n\nEMR takes the affinity as text, so nothing else checks it before a pod is made. Source: Kubernetes\' validation\nof pods. That EMR hands the value on unchanged is inferred.\n\n`AckConfig` reports this:\n\n```yaml\nackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9\nnamespace: spark\nlimitCpu: 2\nlimitMemory: 4\nnodeAffinity: "nodeAffinity: { preferredDuringSchedulingIgnoredDuringExecution: [] }"\n```\n\nThis has no problem:\n\n```yaml\nackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9\nnamespace: spark\nlimitCpu: 2\nlimitMemory: 4\nnodeAffinity: "preferredDuringSchedulingIgnoredDuringExecution: []"\n```'
  },
  {
    code: "alicloud/blank-storage",
    severity: "warning",
    sometimesWarning: false,
    summary: "A volume, claim or mount has an empty name or path.",
    manual: 'A volume, claim or mount has an empty name or path.\n\nThe provider requires both fields, but lets them be empty, and no pod can use the result. Source: its schema.\n\n`AckConfig` reports this:\n\n```yaml\nackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9\nnamespace: spark\nlimitCpu: 2\nlimitMemory: 4\nvolumes: [{ name: logs, path: "", type: Directory }]\n```\n\nThis has no problem:\n\n```yaml\nackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9\nnamespace: spark\nlimitCpu: 2\nlimitMemory: 4\nvolumes: [{ name: logs, path: /var/log, type: Directory }]\n```'
  },
  {
    code: "alicloud/cluster-id",
    severity: "warning",
    sometimesWarning: false,
    summary: "An `ackInstanceId` is not `c` and 32 hexadecimal digits, as the IDs of ACK clusters are.",
    manual: "An `ackInstanceId` is not `c` and 32 hexadecimal digits, as the IDs of ACK clusters are.\n\nA cluster's name is easily given for its ID. Alibaba does not state the form, so this is inferred from the IDs\nthat it shows.\n\n`AckConfig` reports this:\n\n```yaml\nackInstanceId: analytics\nnamespace: spark\nlimitCpu: 2\nlimitMemory: 4\n```\n\nThis has no problem:\n\n```yaml\nackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9\nnamespace: spark\nlimitCpu: 2\nlimitMemory: 4\n```"
  },
  {
    code: "alicloud/exists-with-value",
    severity: "error",
    sometimesWarning: false,
    summary: "A toleration's operator is `Exists`, and it has a value.",
    manual: 'A toleration\'s operator is `Exists`, and it has a value.\n\nKubernetes refuses such a pod. Source: Kubernetes\' validation of pods. That EMR hands the value on unchanged is\ninferred.\n\n`AckConfig` reports this:\n\n```yaml\nackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9\nnamespace: spark\nlimitCpu: 2\nlimitMemory: 4\ntolerations: [{ key: gpu, operator: Exists, value: "true" }]\n```\n\nThis has no problem:\n\n```yaml\nackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9\nnamespace: spark\nlimitCpu: 2\nlimitMemory: 4\ntolerations: [{ key: gpu, operator: Equal, value: "true" }]\n```'
  },
  {
    code: "alicloud/gated-operator",
    severity: "warning",
    sometimesWarning: false,
    summary: "A toleration's operator is `Lt` or `Gt`.",
    manual: 'A toleration\'s operator is `Lt` or `Gt`.\n\nOnly recent Kubernetes takes these, behind a feature gate. Source: Kubernetes\' validation of pods. That EMR\nhands the value on unchanged is inferred.\n\n`AckConfig` reports this:\n\n```yaml\nackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9\nnamespace: spark\nlimitCpu: 2\nlimitMemory: 4\ntolerations: [{ key: priority, operator: Gt, value: "5" }]\n```\n\nThis has no problem:\n\n```yaml\nackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9\nnamespace: spark\nlimitCpu: 2\nlimitMemory: 4\ntolerations: [{ key: priority, operator: Equal, value: "5" }]\n```'
  },
  {
    code: "alicloud/relative-path",
    severity: "warning",
    sometimesWarning: false,
    summary: "The path of a volume, claim or mount is not absolute.",
    manual: "The path of a volume, claim or mount is not absolute.\n\nA relative path depends on a working directory that the configuration does not name.\n\n`AckConfig` reports this:\n\n```yaml\nackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9\nnamespace: spark\nlimitCpu: 2\nlimitMemory: 4\nvolumes: [{ name: logs, path: var/log, type: Directory }]\n```\n\nThis has no problem:\n\n```yaml\nackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9\nnamespace: spark\nlimitCpu: 2\nlimitMemory: 4\nvolumes: [{ name: logs, path: /var/log, type: Directory }]\n```"
  },
  {
    code: "alicloud/repeated-entry",
    severity: "warning",
    sometimesWarning: false,
    summary: "One list has a key, name or mount path twice.",
    manual: "One list has a key, name or mount path twice.\n\nOne of the two is lost, or Kubernetes refuses the pod. A toleration counts only if its value and effect are\nrepeated too. Source: Kubernetes' validation of pods. That EMR hands the value on unchanged is inferred.\n\n`AckConfig` reports this:\n\n```yaml\nackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9\nnamespace: spark\nlimitCpu: 2\nlimitMemory: 4\ncustomLabels: [{ key: team, value: data }, { key: team, value: ml }]\n```\n\nThis has no problem:\n\n```yaml\nackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9\nnamespace: spark\nlimitCpu: 2\nlimitMemory: 4\ncustomLabels: [{ key: team, value: data }, { key: tier, value: batch }]\n```"
  },
  {
    code: "alicloud/request-above-limit",
    severity: "error",
    sometimesWarning: false,
    summary: "A request for CPU or memory is above its limit.",
    manual: "A request for CPU or memory is above its limit.\n\nKubernetes refuses such a pod. Source: Kubernetes' validation of pods. That EMR hands the value on unchanged is\ninferred.\n\n`AckConfig` reports this:\n\n```yaml\nackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9\nnamespace: spark\nlimitCpu: 2\nlimitMemory: 4\nrequestCpu: 4\n```\n\nThis has no problem:\n\n```yaml\nackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9\nnamespace: spark\nlimitCpu: 2\nlimitMemory: 4\nrequestCpu: 1\n```"
  },
  {
    code: "alicloud/toleration-without-key",
    severity: "error",
    sometimesWarning: false,
    summary: "A toleration has no key, and its operator is not `Exists`.",
    manual: "A toleration has no key, and its operator is not `Exists`.\n\nKubernetes refuses such a pod. Source: Kubernetes' validation of pods. That EMR hands the value on unchanged is\ninferred.\n\n`AckConfig` reports this:\n\n```yaml\nackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9\nnamespace: spark\nlimitCpu: 2\nlimitMemory: 4\ntolerations: [{ effect: NoSchedule }]\n```\n\nThis has no problem:\n\n```yaml\nackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9\nnamespace: spark\nlimitCpu: 2\nlimitMemory: 4\ntolerations: [{ operator: Exists, effect: NoSchedule }]\n```"
  },
  {
    code: "alicloud/unknown-volume",
    severity: "warning",
    sometimesWarning: false,
    summary: "A mount names neither a volume nor a claim.",
    manual: "A mount names neither a volume nor a claim.\n\nThe pod cannot start without it, unless EMR adds a volume of that name itself. Source: Kubernetes' validation of\npods. That EMR hands the value on unchanged is inferred.\n\n`AckConfig` reports this:\n\n```yaml\nackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9\nnamespace: spark\nlimitCpu: 2\nlimitMemory: 4\nvolumes: [{ name: logs, path: /var/log, type: Directory }]\nvolumeMounts: [{ name: lgos, path: /logs }]\n```\n\nThis has no problem:\n\n```yaml\nackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9\nnamespace: spark\nlimitCpu: 2\nlimitMemory: 4\nvolumes: [{ name: logs, path: /var/log, type: Directory }]\nvolumeMounts: [{ name: logs, path: /logs }]\n```"
  },
  {
    code: "alicloud/volume-name",
    severity: "warning",
    sometimesWarning: false,
    summary: "The name of a volume or claim is not a DNS label, as Kubernetes requires of a pod's volumes.",
    manual: "The name of a volume or claim is not a DNS label, as Kubernetes requires of a pod's volumes.\n\nSource: Kubernetes' validation of pods. That EMR hands the value on unchanged is inferred.\n\n`AckConfig` reports this:\n\n```yaml\nackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9\nnamespace: spark\nlimitCpu: 2\nlimitMemory: 4\nvolumes: [{ name: Spark_Logs, path: /var/log, type: Directory }]\n```\n\nThis has no problem:\n\n```yaml\nackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9\nnamespace: spark\nlimitCpu: 2\nlimitMemory: 4\nvolumes: [{ name: logs, path: /var/log, type: Directory }]\n```"
  },
  {
    code: "alicloud/volume-type",
    severity: "warning",
    sometimesWarning: false,
    summary: "A volume's type is none of Kubernetes' `hostPath` types.",
    manual: "A volume's type is none of Kubernetes' `hostPath` types.\n\nSource: Kubernetes' validation of pods. That EMR hands the value on unchanged is inferred.\n\n`AckConfig` reports this:\n\n```yaml\nackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9\nnamespace: spark\nlimitCpu: 2\nlimitMemory: 4\nvolumes: [{ name: logs, path: /var/log, type: Folder }]\n```\n\nThis has no problem:\n\n```yaml\nackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9\nnamespace: spark\nlimitCpu: 2\nlimitMemory: 4\nvolumes: [{ name: logs, path: /var/log, type: Directory }]\n```"
  },
  {
    code: "alicloud/wrong-unit",
    severity: "warning",
    sometimesWarning: false,
    summary: "CPU is 500 or more, or memory 1024 or more.",
    manual: "CPU is 500 or more, or memory 1024 or more.\n\nEMR counts cores and GiB, where Kubernetes manifests often have `500m` and `2048Mi`. Source: the units are\ninferred from the provider's acceptance test.\n\n`AckConfig` reports this:\n\n```yaml\nackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9\nnamespace: spark\nlimitCpu: 2\nlimitMemory: 4096\n```\n\nThis has no problem:\n\n```yaml\nackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9\nnamespace: spark\nlimitCpu: 2\nlimitMemory: 4\n```"
  },
  {
    code: "alicloud/zero-amount",
    severity: "warning",
    sometimesWarning: false,
    summary: "A request or limit for CPU or memory is 0.",
    manual: "A request or limit for CPU or memory is 0.\n\nEMR counts cores and GiB, and 0 is more often a forgotten value than a wish. Source: the units are inferred from\nthe provider's acceptance test.\n\n`AckConfig` reports this:\n\n```yaml\nackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9\nnamespace: spark\nlimitCpu: 0\nlimitMemory: 4\n```\n\nThis has no problem:\n\n```yaml\nackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9\nnamespace: spark\nlimitCpu: 2\nlimitMemory: 4\n```"
  },
  {
    code: "convert/left-out",
    severity: "warning",
    sometimesWarning: false,
    summary: "Something in the file is not in the code that `plumbline convert` writes from it.",
    manual: "Something in the file is not in the code that `plumbline convert` writes from it.\n\nSuch are the other arguments and the options of a resource, the resources that have no model, outputs, the\ndefaults of variables, expressions and secrets. Add to the code by hand what you need of it.\n\n`convert` reports this:\n\n```yaml\nname: shop\nruntime: yaml\nresources:\n  batch:\n    type: gcp:compute:Instance\n    properties:\n      scheduling: { automaticRestart: false }\n    options: { protect: true }\n```\n\nThis has no problem:\n\n```yaml\nname: shop\nruntime: yaml\nresources:\n  batch:\n    type: gcp:compute:Instance\n    properties:\n      scheduling: { automaticRestart: false }\n```"
  },
  {
    code: "edit/no-target",
    severity: "error",
    sometimesWarning: false,
    summary: "A patch names a place that the document does not have.",
    manual: "A patch names a place that the document does not have."
  },
  {
    code: "edit/shared",
    severity: "error",
    sometimesWarning: false,
    summary: "A patch would change other places too, through a YAML anchor, alias or merge.",
    manual: "A patch would change other places too, through a YAML anchor, alias or merge."
  },
  {
    code: "edit/unwritable",
    severity: "error",
    sometimesWarning: false,
    summary: "A patch cannot be written into this text without changing something else.",
    manual: "A patch cannot be written into this text without changing something else."
  },
  {
    code: "editor/duplicate-key",
    severity: "error",
    sometimesWarning: false,
    summary: "Two rows of a map in the form have the same key, so the second is not written to the text.",
    manual: "Two rows of a map in the form have the same key, so the second is not written to the text."
  },
  {
    code: "editor/missing-key",
    severity: "error",
    sometimesWarning: false,
    summary: "A new row of a map in the form has a value and no key, so it is not written to the text.",
    manual: "A new row of a map in the form has a value and no key, so it is not written to the text."
  },
  {
    code: "editor/not-checked",
    severity: "error",
    sometimesWarning: false,
    summary: "The check itself failed, so nothing is known about the text. The text is kept.",
    manual: "The check itself failed, so nothing is known about the text. The text is kept."
  },
  {
    code: "editor/removed-secret",
    severity: "error",
    sometimesWarning: false,
    summary: "A draft or a share link of the playground had a secret here, which was taken out and must be typed again.",
    manual: "A draft or a share link of the playground had a secret here, which was taken out and must be typed again."
  },
  {
    code: "editor/unwritten-key",
    severity: "error",
    sometimesWarning: false,
    summary: "A row of a map in the form waited for a key that is free now, and is not yet written to the text.",
    manual: "A row of a map in the form waited for a key that is free now, and is not yet written to the text."
  },
  {
    code: "export/cannot-hold",
    severity: "error",
    sometimesWarning: false,
    summary: "The target cannot hold a value, such as a 19-digit time in a Kotlin `Int`.",
    manual: "The target cannot hold a value, such as a 19-digit time in a Kotlin `Int`.\n\n`Allocation.emit` reports this for `kotlin`:\n\n```yaml\nid: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4\njobId: shop\ntaskGroup: web\ncreateTime: 1718000000000000000\n```\n\nThis has no problem:\n\n```yaml\nid: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4\njobId: shop\ntaskGroup: web\n```"
  },
  {
    code: "export/check-by-hand",
    severity: "warning",
    sometimesWarning: false,
    summary: "The code is written, but one value in it needs a look.",
    manual: 'The code is written, but one value in it needs a look.\n\n`InstanceScheduling.emit` reports this for `terraform`:\n\n```yaml\nnodeAffinities: [{ key: team, operator: IN, values: ["Zoe\\u0308"] }]\n```\n\nThis has no problem:\n\n```yaml\nnodeAffinities: [{ key: team, operator: IN, values: ["Zo\\u00eb"] }]\n```'
  },
  {
    code: "export/no-resource",
    severity: "error",
    sometimesWarning: false,
    summary: "The target has no resource for this model.",
    manual: "The target has no resource for this model."
  },
  {
    code: "export/required",
    severity: "error",
    sometimesWarning: false,
    summary: "The resource requires a field that the model lets stay unset.",
    manual: "The resource requires a field that the model lets stay unset.\n\n`InstanceGroupManager.emit` reports this for `terraform`:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\nupdatePolicies: [{ type: PROACTIVE }]\n```\n\nThis has no problem:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\nupdatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE }]\n```"
  },
  {
    code: "extend/rule-failed",
    severity: "error",
    sometimesWarning: false,
    summary: "A rule that was added with `extend` threw, or returned something other than a list of findings.",
    manual: "A rule that was added with `extend` threw, or returned something other than a list of findings.\n\nThe message names the rule. The value is not known to obey it, so this is an error even for a rule that warns."
  },
  {
    code: "extract/both-set",
    severity: "error",
    sometimesWarning: false,
    summary: "Terraform source or a Pulumi program sets two arguments that exclude each other, one of them to 0.",
    manual: 'Terraform source or a Pulumi program sets two arguments that exclude each other, one of them to 0.\n\nThe provider sees a conflict even so.\n\n`extract` reports this:\n\n```hcl\nresource "google_compute_instance_group_manager" "web" {\n  name               = "web"\n  base_instance_name = "web"\n\n  version {\n    instance_template = "web-v1"\n  }\n\n  update_policy {\n    type              = "PROACTIVE"\n    minimal_action    = "REPLACE"\n    max_surge_fixed   = 2\n    max_surge_percent = 0\n  }\n}\n```\n\nThis has no problem:\n\n```hcl\nresource "google_compute_instance_group_manager" "web" {\n  name               = "web"\n  base_instance_name = "web"\n\n  version {\n    instance_template = "web-v1"\n  }\n\n  update_policy {\n    type              = "PROACTIVE"\n    minimal_action    = "REPLACE"\n    max_surge_fixed   = 2\n  }\n}\n```'
  },
  {
    code: "extract/misspelt-field",
    severity: "warning",
    sometimesWarning: false,
    summary: "A record has a key that is one slip away from a field which it lacks.",
    manual: "A record has a key that is one slip away from a field which it lacks.\n\nA key that the type does not know is dropped from a record, since a newer API may have written it. One this\nclose to a known field was more likely typed, and its value is not checked.\n\n`extract` reports this:\n\n```yaml\nkind: compute#instance\nname: job\nscheduling: { provisoningModel: STANDARD }\n```\n\nThis has no problem:\n\n```yaml\nkind: compute#instance\nname: job\nscheduling: { provisioningModel: STANDARD }\n```"
  },
  {
    code: "extract/misspelt-type",
    severity: "warning",
    sometimesWarning: false,
    summary: "A Terraform or Pulumi resource's type is one slip away from one that Plumbline checks.",
    manual: 'A Terraform or Pulumi resource\'s type is one slip away from one that Plumbline checks.\n\nThe resource is not checked, unless only the letter case of a Pulumi token differs. It is a warning because the\nprovider may have a type of that name too.\n\n`extract` reports this:\n\n```hcl\nresource "google_compute_instnace" "batch" {\n  scheduling { automatic_restart = false }\n}\n```\n\nThis has no problem:\n\n```hcl\nresource "google_compute_instance" "batch" {\n  scheduling { automatic_restart = false }\n}\n```'
  },
  {
    code: "extract/nothing-found",
    severity: "warning",
    sometimesWarning: false,
    summary: "The file is another tool's, but holds none of the types that `extract` knows.",
    manual: 'The file is another tool\'s, but holds none of the types that `extract` knows.\n\nNothing in it was checked.\n\n`extract` reports this:\n\n```hcl\nresource "random_pet" "name" {\n  length = 2\n}\n```\n\nThis has no problem:\n\n```hcl\nresource "google_compute_instance" "batch" {\n  scheduling {\n    provisioning_model = "STANDARD"\n  }\n}\n```'
  },
  {
    code: "extract/template",
    severity: "warning",
    sometimesWarning: false,
    summary: "The file is a Helm template, which is not YAML until Helm has rendered it.",
    manual: "The file is a Helm template, which is not YAML until Helm has rendered it.\n\nNothing in it is checked. To check what it renders, run `helm template CHART | plumbline check -`.\n\n`extract` reports this:\n\n```yaml\napiVersion: v1\nkind: Node\nmetadata:\n  name: {{ .Values.name }}\n```\n\nThis has no problem:\n\n```yaml\napiVersion: v1\nkind: Node\nmetadata:\n  name: worker-1\n```"
  },
  {
    code: "extract/unrecognised",
    severity: "error",
    sometimesWarning: false,
    summary: "The file is in none of the formats that `extract` reads.",
    manual: "The file is in none of the formats that `extract` reads.\n\nA bare value does not say what it is, so check it with its model.\n\n`extract` reports this:\n\n```yaml\ncolour: blue\n```\n\nThis has no problem:\n\n```yaml\napiVersion: v1\nkind: Node\nmetadata: { name: worker-1 }\n```"
  },
  {
    code: "format/annotation-key",
    severity: "error",
    sometimesWarning: false,
    summary: "A key of a Kubernetes annotation is malformed.",
    manual: "A key of a Kubernetes annotation is malformed.\n\nKubernetes refuses it. Unlike a label's, its prefix may have capitals. Source: `ValidateAnnotations` in\napimachinery.\n\n`Node` reports this:\n\n```yaml\nmetadata:\n  name: worker-1\n  annotations: { example.com/team/owner: Ada }\n```\n\nThis has no problem:\n\n```yaml\nmetadata:\n  name: worker-1\n  annotations: { team.example.com/owner: Ada }\n```"
  },
  {
    code: "format/cidr",
    severity: "error",
    sometimesWarning: false,
    summary: "An address range is not an IPv4 or IPv6 address, a slash and a prefix length.",
    manual: "An address range is not an IPv4 or IPv6 address, a slash and a prefix length.\n\nKubernetes refuses it. Source: `ParseCIDRSloppy` in k8s.io/utils.\n\n`Node` reports this:\n\n```yaml\nmetadata: { name: worker-1 }\nspec: { podCIDRs: [10.244.1.0] }\n```\n\nThis has no problem:\n\n```yaml\nmetadata: { name: worker-1 }\nspec: { podCIDRs: [10.244.1.0/24] }\n```"
  },
  {
    code: "format/dns-label",
    severity: "error",
    sometimesWarning: false,
    summary: "A name that must be one lower-case DNS label, such as a Kubernetes namespace, is not.",
    manual: "A name that must be one lower-case DNS label, such as a Kubernetes namespace, is not.\n\nKubernetes refuses it. Source: `IsDNS1123Label` in apimachinery.\n\n`AckConfig` reports this:\n\n```yaml\nackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9\nnamespace: spark_jobs\nlimitCpu: 2\nlimitMemory: 4\n```\n\nThis has no problem:\n\n```yaml\nackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9\nnamespace: spark-jobs\nlimitCpu: 2\nlimitMemory: 4\n```"
  },
  {
    code: "format/dns-subdomain",
    severity: "error",
    sometimesWarning: false,
    summary: "A name that must be a lower-case DNS subdomain, as most Kubernetes objects' names must, is not.",
    manual: "A name that must be a lower-case DNS subdomain, as most Kubernetes objects' names must, is not.\n\nKubernetes refuses it. Source: `IsDNS1123Subdomain` in apimachinery.\n\n`Node` reports this:\n\n```yaml\nmetadata: { name: Worker_1 }\n```\n\nThis has no problem:\n\n```yaml\nmetadata: { name: worker-1 }\n```"
  },
  {
    code: "format/key",
    severity: "error",
    sometimesWarning: false,
    summary: "A key of a Kubernetes label, taint, toleration or finalizer is malformed.",
    manual: "A key of a Kubernetes label, taint, toleration or finalizer is malformed.\n\nKubernetes refuses it. Source: `IsQualifiedName` in apimachinery.\n\n`Node` reports this:\n\n```yaml\nmetadata:\n  name: worker-1\n  labels: { cost centre: data }\n```\n\nThis has no problem:\n\n```yaml\nmetadata:\n  name: worker-1\n  labels: { example.com/cost-centre: data }\n```"
  },
  {
    code: "format/label-value",
    severity: "error",
    sometimesWarning: false,
    summary: "A value of a Kubernetes label, taint or toleration is malformed.",
    manual: "A value of a Kubernetes label, taint or toleration is malformed.\n\nKubernetes refuses it. Free text belongs in an annotation. Source: `IsValidLabelValue` in apimachinery.\n\n`Node` reports this:\n\n```yaml\nmetadata:\n  name: worker-1\n  labels: { team: data platform }\n```\n\nThis has no problem:\n\n```yaml\nmetadata:\n  name: worker-1\n  labels: { team: data-platform }\n```"
  },
  {
    code: "format/quantity",
    severity: "error",
    sometimesWarning: false,
    summary: "A quantity is not a number with one of Kubernetes' suffixes.",
    manual: "A quantity is not a number with one of Kubernetes' suffixes.\n\nThe API server cannot decode it. Source: `ParseQuantity` in apimachinery.\n\n`Node` reports this:\n\n```yaml\nmetadata: { name: worker-1 }\nstatus: { capacity: { memory: 32GB } }\n```\n\nThis has no problem:\n\n```yaml\nmetadata: { name: worker-1 }\nstatus: { capacity: { memory: 32Gi } }\n```"
  },
  {
    code: "format/time",
    severity: "error",
    sometimesWarning: false,
    summary: "A timestamp is not in RFC 3339's form, or names a day or time that does not exist.",
    manual: 'A timestamp is not in RFC 3339\'s form, or names a day or time that does not exist.\n\nThe real system cannot decode it. Source: RFC 3339, and for Kubernetes Go\'s `time.Parse`.\n\n`Node` reports this:\n\n```yaml\nmetadata: { name: worker-1 }\nspec:\n  taints: [{ key: draining, effect: NoExecute, timeAdded: "2026-01-15 09:30" }]\n```\n\nThis has no problem:\n\n```yaml\nmetadata: { name: worker-1 }\nspec:\n  taints: [{ key: draining, effect: NoExecute, timeAdded: "2026-01-15T09:30:00Z" }]\n```'
  },
  {
    code: "gcp/action-order",
    severity: "warning",
    sometimesWarning: false,
    summary: "An update's least action is more disruptive than its most.",
    manual: "An update's least action is more disruptive than its most.\n\nNo update can then be applied. The order is `NONE`, `REFRESH`, `RESTART`, `REPLACE`. Source: Compute Engine's\ndiscovery document.\n\n`InstanceGroupManager` reports this:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\nupdatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE, mostDisruptiveAllowedAction: RESTART }]\n```\n\nThis has no problem:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\nupdatePolicies: [{ type: PROACTIVE, minimalAction: RESTART, mostDisruptiveAllowedAction: REPLACE }]\n```"
  },
  {
    code: "gcp/all-versions-sized",
    severity: "error",
    sometimesWarning: false,
    summary: "Every version of a group has a size.",
    manual: "Every version of a group has a size.\n\nOne version must have none, so that it can take the remaining VMs. Source: Compute Engine's discovery document.\n\n`InstanceGroupManager` reports this:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1, targetSizes: [{ fixed: 3 }] }]\n```\n\nThis has no problem:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\ntargetSize: 3\n```"
  },
  {
    code: "gcp/api-only-value",
    severity: "error",
    sometimesWarning: true,
    summary: "A value is one that the API can return, but that the provider refuses as input.",
    manual: 'A value is one that the API can return, but that the provider refuses as input.\n\nThese are the action `RESTART_IN_PLACE`, `DELETE` as the action on failure, and the mode `UNSPECIFIED_MODE`.\nSource: the provider\'s schema.\n\n`InstanceGroupManager` reports this:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\nupdatePolicies: [{ type: PROACTIVE, minimalAction: RESTART_IN_PLACE }]\n```\n\nThis has no problem:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\nupdatePolicies: [{ type: PROACTIVE, minimalAction: RESTART }]\n```\n\nA request has a value that only the API takes.\n\nThe provider refuses it. Source: its schema, confirmed with `terraform validate`.\n\n`extract` reports this:\n\n```hcl\nresource "google_compute_instance_group_manager" "web" {\n  name               = "web"\n  base_instance_name = "web"\n  version { instance_template = "web-v1" }\n  target_size_policy { mode = "UNSPECIFIED_MODE" }\n}\n```\n\nThis has no problem:\n\n```hcl\nresource "google_compute_instance_group_manager" "web" {\n  name               = "web"\n  base_instance_name = "web"\n  version { instance_template = "web-v1" }\n  target_size_policy { mode = "INDIVIDUAL" }\n}\n```'
  },
  {
    code: "gcp/base-instance-name",
    severity: "error",
    sometimesWarning: false,
    summary: "A `baseInstanceName` is neither a name of up to 58 characters nor a pattern such as `web-###[7]`.",
    manual: "A `baseInstanceName` is neither a name of up to 58 characters nor a pattern such as `web-###[7]`.\n\nThe API refuses it. Source: Compute Engine's discovery document.\n\n`InstanceGroupManager` reports this:\n\n```yaml\nname: web\nbaseInstanceName: web_\nversions: [{ instanceTemplate: web-v1 }]\n```\n\nThis has no problem:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\n```"
  },
  {
    code: "gcp/creation-timestamp",
    severity: "warning",
    sometimesWarning: false,
    summary: "A `creationTimestamp` is not in RFC 3339's form, so the API did not write it.",
    manual: 'A `creationTimestamp` is not in RFC 3339\'s form, so the API did not write it.\n\nSource: Compute Engine\'s discovery document.\n\n`InstanceGroupManager` reports this:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\ncreationTimestamp: "2026-01-15 09:30"\n```\n\nThis has no problem:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\ncreationTimestamp: "2026-01-15T09:30:00.000-08:00"\n```'
  },
  {
    code: "gcp/deletion-policy",
    severity: "warning",
    sometimesWarning: false,
    summary: "A `deletionPolicy` is none of the three that the provider documents.",
    manual: "A `deletionPolicy` is none of the three that the provider documents.\n\nThese are `DELETE`, `PREVENT` and `ABANDON`. Source: the provider's documentation.\n\n`InstanceGroupManager` reports this:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\ndeletionPolicy: KEEP\n```\n\nThis has no problem:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\ndeletionPolicy: ABANDON\n```"
  },
  {
    code: "gcp/duplicate-disk",
    severity: "warning",
    sometimesWarning: false,
    summary: "Two stateful disks share a device name.",
    manual: "Two stateful disks share a device name.\n\nThe API keeps one entry for each name, so one delete rule is lost. Source: Compute Engine's discovery document.\n\n`InstanceGroupManager` reports this:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\nstatefulDisks: [{ deviceName: data }, { deviceName: data }]\n```\n\nThis has no problem:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\nstatefulDisks: [{ deviceName: data }, { deviceName: logs }]\n```"
  },
  {
    code: "gcp/duplicate-version",
    severity: "error",
    sometimesWarning: false,
    summary: "Two versions of a group share a name.",
    manual: "Two versions of a group share a name.\n\nThe API requires the names to differ. Source: Compute Engine's discovery document.\n\n`InstanceGroupManager` reports this:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions:\n  - { name: main, instanceTemplate: web-v1 }\n  - { name: main, instanceTemplate: web-v2, targetSizes: [{ fixed: 1 }] }\n```\n\nThis has no problem:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions:\n  - { name: main, instanceTemplate: web-v1 }\n  - { name: canary, instanceTemplate: web-v2, targetSizes: [{ fixed: 1 }] }\n```"
  },
  {
    code: "gcp/e2-terminate",
    severity: "error",
    sometimesWarning: false,
    summary: "An E2 VM that cannot be preempted is set to stop during maintenance.",
    manual: 'An E2 VM that cannot be preempted is set to stop during maintenance.\n\nThe API refuses it. Source: its replies in public bug reports.\n\n`extract` reports this:\n\n```hcl\nresource "google_compute_instance" "job" {\n  machine_type = "e2-medium"\n  scheduling {\n    on_host_maintenance = "TERMINATE"\n  }\n}\n```\n\nThis has no problem:\n\n```hcl\nresource "google_compute_instance" "job" {\n  machine_type = "e2-medium"\n  scheduling {\n    on_host_maintenance = "MIGRATE"\n  }\n}\n```'
  },
  {
    code: "gcp/empty-affinity",
    severity: "warning",
    sometimesWarning: false,
    summary: "A node affinity has an empty key or no values.",
    manual: "A node affinity has an empty key or no values.\n\nIt then says nothing about which node may host the VM. Source: Compute Engine's discovery document.\n\n`InstanceScheduling` reports this:\n\n```yaml\nnodeAffinities: [{ key: workload, operator: IN }]\n```\n\nThis has no problem:\n\n```yaml\nnodeAffinities: [{ key: workload, operator: IN, values: [batch] }]\n```"
  },
  {
    code: "gcp/fixed-and-percent",
    severity: "error",
    sometimesWarning: false,
    summary: "An update's surge or unavailability is given both as a number and as a percentage.",
    manual: "An update's surge or unavailability is given both as a number and as a percentage.\n\nThe provider refuses the pair. Source: its schema, confirmed with `terraform validate`.\n\n`InstanceGroupManager` reports this:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\ntargetSize: 20\nupdatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE, maxSurgeFixed: 2, maxSurgePercent: 25 }]\n```\n\nThis has no problem:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\ntargetSize: 20\nupdatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE, maxSurgePercent: 25 }]\n```"
  },
  {
    code: "gcp/flex-start",
    severity: "warning",
    sometimesWarning: false,
    summary: "A flex-start VM has no run limit, or is set to restart by itself.",
    manual: "A flex-start VM has no run limit, or is set to restart by itself.\n\nSuch a VM gets its capacity once, for a stated time. Source: Compute Engine's discovery document.\n\n`InstanceScheduling` reports this:\n\n```yaml\nprovisioningModel: FLEX_START\nautomaticRestart: true\n```\n\nThis has no problem:\n\n```yaml\nprovisioningModel: FLEX_START\nautomaticRestart: false\nmaxRunDurations: [{ seconds: 3600 }]\ninstanceTerminationAction: DELETE\n```"
  },
  {
    code: "gcp/gpu-migrate",
    severity: "error",
    sometimesWarning: false,
    summary: "A VM with a GPU is set to migrate during maintenance, or is left to that default.",
    manual: 'A VM with a GPU is set to migrate during maintenance, or is left to that default.\n\nThe API refuses it. A VM has a GPU by its machine type, as in the A and G series, or by a `guest_accelerator`\nwith a count above 0. Source: the API\'s replies in public bug reports.\n\n`extract` reports this:\n\n```hcl\nresource "google_compute_instance" "job" {\n  machine_type = "g2-standard-8"\n  scheduling {\n    on_host_maintenance = "MIGRATE"\n  }\n}\n```\n\nThis has no problem:\n\n```hcl\nresource "google_compute_instance" "job" {\n  machine_type = "g2-standard-8"\n  scheduling {\n    on_host_maintenance = "TERMINATE"\n  }\n}\n```'
  },
  {
    code: "gcp/graceful-shutdown-off",
    severity: "warning",
    sometimesWarning: false,
    summary: "A graceful shutdown leaves out `enabled`, which then is false.",
    manual: "A graceful shutdown leaves out `enabled`, which then is false.\n\nGenerated code would turn off what the block seems to ask for. Source: the provider's schema.\n\n`InstanceScheduling` reports this:\n\n```yaml\ngracefulShutdowns: [{ maxDurations: [{ seconds: 60 }] }]\n```\n\nThis has no problem:\n\n```yaml\ngracefulShutdowns: [{ enabled: true, maxDurations: [{ seconds: 60 }] }]\n```"
  },
  {
    code: "gcp/host-error-timeout",
    severity: "error",
    sometimesWarning: false,
    summary: "`hostErrorTimeoutSeconds` is neither 0 nor 90 to 330 in steps of 30.",
    manual: "`hostErrorTimeoutSeconds` is neither 0 nor 90 to 330 in steps of 30.\n\nThe API takes no other value. Source: Compute Engine's discovery document.\n\n`InstanceScheduling` reports this:\n\n```yaml\nhostErrorTimeoutSeconds: 100\n```\n\nThis has no problem:\n\n```yaml\nhostErrorTimeoutSeconds: 120\n```"
  },
  {
    code: "gcp/label-case",
    severity: "error",
    sometimesWarning: true,
    summary: "A label's key or value has capitals, which Compute Engine does not allow in labels.",
    manual: 'A label\'s key or value has capitals, which Compute Engine does not allow in labels.\n\nThe VMs that the group makes could not carry it.\n\n`InstanceGroupManager` reports this:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\nallInstancesConfigs: [{ labels: { team: Data } }]\n```\n\nThis has no problem:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\nallInstancesConfigs: [{ labels: { team: data } }]\n```\n\nA request has a label with capitals.\n\nNo VM can be made with it. Source: Compute Engine\'s documentation.\n\n`extract` reports this:\n\n```hcl\nresource "google_compute_instance_group_manager" "web" {\n  name               = "web"\n  base_instance_name = "web"\n  version { instance_template = "web-v1" }\n  all_instances_config { labels = { team = "Data" } }\n}\n```\n\nThis has no problem:\n\n```hcl\nresource "google_compute_instance_group_manager" "web" {\n  name               = "web"\n  base_instance_name = "web"\n  version { instance_template = "web-v1" }\n  all_instances_config { labels = { team = "data" } }\n}\n```'
  },
  {
    code: "gcp/limit-below-zones",
    severity: "error",
    sometimesWarning: true,
    summary: "A regional group's fixed surge or unavailability is above 0, but below its number of zones.",
    manual: 'A regional group\'s fixed surge or unavailability is above 0, but below its number of zones.\n\nA group that names no zones has three. Source: the provider\'s documentation.\n\n`RegionInstanceGroupManager` reports this:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\nupdatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE, maxSurgeFixed: 1 }]\n```\n\nThis has no problem:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\nupdatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE, maxSurgeFixed: 3 }]\n```\n\nA request for a regional group has a fixed update limit above 0, but below its number of zones.\n\nThe API refuses it. Source: its replies in public bug reports.\n\n`extract` reports this:\n\n```hcl\nresource "google_compute_region_instance_group_manager" "web" {\n  name               = "web"\n  base_instance_name = "web"\n  version { instance_template = "web-v1" }\n  update_policy {\n    type            = "PROACTIVE"\n    minimal_action  = "REPLACE"\n    max_surge_fixed = 1\n  }\n}\n```\n\nThis has no problem:\n\n```hcl\nresource "google_compute_region_instance_group_manager" "web" {\n  name               = "web"\n  base_instance_name = "web"\n  version { instance_template = "web-v1" }\n  update_policy {\n    type            = "PROACTIVE"\n    minimal_action  = "REPLACE"\n    max_surge_fixed = 3\n  }\n}\n```'
  },
  {
    code: "gcp/link-mismatch",
    severity: "warning",
    sometimesWarning: false,
    summary: "A group's `id` or `selfLink` disagrees with its name, zone, region or project.",
    manual: "A group's `id` or `selfLink` disagrees with its name, zone, region or project.\n\nThey then describe two different groups, as happens when a copy is edited. Source: the form of Compute Engine's\nURLs.\n\n`InstanceGroupManager` reports this:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\nid: projects/demo/zones/europe-west4-a/instanceGroupManagers/api\n```\n\nThis has no problem:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\nid: projects/demo/zones/europe-west4-a/instanceGroupManagers/web\n```"
  },
  {
    code: "gcp/maintenance-interval",
    severity: "warning",
    sometimesWarning: false,
    summary: "`maintenanceInterval` is a value that the API knows, but not `PERIODIC`.",
    manual: "`maintenanceInterval` is a value that the API knows, but not `PERIODIC`.\n\nOnly `PERIODIC` is documented for use. Source: the provider's documentation.\n\n`InstanceScheduling` reports this:\n\n```yaml\nmaintenanceInterval: RECURRENT\n```\n\nThis has no problem:\n\n```yaml\nmaintenanceInterval: PERIODIC\n```"
  },
  {
    code: "gcp/migrate-conflict",
    severity: "error",
    sometimesWarning: false,
    summary: "A preemptible or Spot VM is set to migrate during maintenance.",
    manual: "A preemptible or Spot VM is set to migrate during maintenance.\n\nThe API refuses such a VM. Source: Compute Engine's discovery document.\n\n`InstanceScheduling` reports this:\n\n```yaml\npreemptible: true\nonHostMaintenance: MIGRATE\n```\n\nThis has no problem:\n\n```yaml\npreemptible: true\nonHostMaintenance: TERMINATE\n```"
  },
  {
    code: "gcp/name",
    severity: "error",
    sometimesWarning: false,
    summary: "The name of a group or a port is not an RFC 1035 label.",
    manual: "The name of a group or a port is not an RFC 1035 label.\n\nThe API refuses it. Source: Compute Engine's discovery document.\n\n`InstanceGroupManager` reports this:\n\n```yaml\nname: Web_Servers\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\n```\n\nThis has no problem:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\n```"
  },
  {
    code: "gcp/needless-termination-action",
    severity: "error",
    sometimesWarning: false,
    summary: "A termination action is set on a VM that nothing ever terminates.",
    manual: "A termination action is set on a VM that nothing ever terminates.\n\nThe API refuses the action unless the VM can be preempted or has a time limit. Source: its replies in public bug\nreports.\n\n`InstanceScheduling` reports this:\n\n```yaml\ninstanceTerminationAction: DELETE\n```\n\nThis has no problem:\n\n```yaml\nprovisioningModel: SPOT\ninstanceTerminationAction: DELETE\n```"
  },
  {
    code: "gcp/no-health-check",
    severity: "warning",
    sometimesWarning: false,
    summary: "An auto-healing policy has no health check.",
    manual: "An auto-healing policy has no health check.\n\nNothing then tells the group that a VM is unhealthy. Source: Compute Engine's discovery document.\n\n`InstanceGroupManager` reports this:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\nautoHealingPolicies: [{ initialDelaySec: 300 }]\n```\n\nThis has no problem:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\nautoHealingPolicies: [{ healthCheck: web-alive, initialDelaySec: 300 }]\n```"
  },
  {
    code: "gcp/no-initial-delay",
    severity: "warning",
    sometimesWarning: false,
    summary: "An auto-healing policy leaves out `initialDelaySec`, which then is 0.",
    manual: "An auto-healing policy leaves out `initialDelaySec`, which then is 0.\n\nA VM is judged as soon as it starts, so one that needs time to boot is recreated again and again. A stated 0 is\ntaken as meant. Source: Compute Engine's discovery document.\n\n`InstanceGroupManager` reports this:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\nautoHealingPolicies: [{ healthCheck: web-alive }]\n```\n\nThis has no problem:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\nautoHealingPolicies: [{ healthCheck: web-alive, initialDelaySec: 300 }]\n```"
  },
  {
    code: "gcp/percent-of-small-group",
    severity: "error",
    sometimesWarning: true,
    summary: "An update limit is a percentage while the group has fewer than 10 VMs.",
    manual: 'An update limit is a percentage while the group has fewer than 10 VMs.\n\nPercentages are documented for groups of 10 or more, though an autoscaler can move the size. Source: Compute\nEngine\'s discovery document.\n\n`InstanceGroupManager` reports this:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\ntargetSize: 3\nupdatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE, maxSurgePercent: 25 }]\n```\n\nThis has no problem:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\ntargetSize: 3\nupdatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE, maxSurgeFixed: 1 }]\n```\n\nA request for a regional group of fewer than 10 VMs has a percentage as an update limit.\n\nThe API refuses it. Source: its replies in public code.\n\n`extract` reports this:\n\n```hcl\nresource "google_compute_region_instance_group_manager" "web" {\n  name               = "web"\n  base_instance_name = "web"\n  version { instance_template = "web-v1" }\n  target_size = 3\n  update_policy {\n    type              = "PROACTIVE"\n    minimal_action    = "REPLACE"\n    max_surge_percent = 25\n  }\n}\n```\n\nThis has no problem:\n\n```hcl\nresource "google_compute_region_instance_group_manager" "web" {\n  name               = "web"\n  base_instance_name = "web"\n  version { instance_template = "web-v1" }\n  target_size = 3\n  update_policy {\n    type            = "PROACTIVE"\n    minimal_action  = "REPLACE"\n    max_surge_fixed = 3\n  }\n}\n```'
  },
  {
    code: "gcp/preemptible-mismatch",
    severity: "error",
    sometimesWarning: true,
    summary: "`preemptible` is true with the model `STANDARD`, or false with `SPOT`.",
    manual: '`preemptible` is true with the model `STANDARD`, or false with `SPOT`.\n\nThe API refuses both as requests, yet either can be in what it returns. `toArgs` and `emit` leave out `STANDARD`\nin the first case, and write `preemptible: true` in the second. Source: the API\'s replies in public bug reports.\n\n`InstanceScheduling` reports this:\n\n```yaml\nprovisioningModel: SPOT\npreemptible: false\n```\n\nThis has no problem:\n\n```yaml\nprovisioningModel: SPOT\npreemptible: true\n```\n\nA request has `preemptible` true with the model `STANDARD`, or false with `SPOT`.\n\nThe provider sends false unless it is told otherwise, and the API refuses both pairs.\n\n`extract` reports this:\n\n```hcl\nscheduling {\n  provisioning_model = "SPOT"\n  automatic_restart  = false\n}\n```\n\nThis has no problem:\n\n```hcl\nscheduling {\n  provisioning_model = "SPOT"\n  automatic_restart  = false\n  preemptible        = true\n}\n```'
  },
  {
    code: "gcp/recovery-hours",
    severity: "warning",
    sometimesWarning: false,
    summary: "A local SSD recovery timeout is not a whole number of hours.",
    manual: "A local SSD recovery timeout is not a whole number of hours.\n\nCompute Engine counts this timeout in hours. Source: Compute Engine's discovery document.\n\n`InstanceScheduling` reports this:\n\n```yaml\nlocalSsdRecoveryTimeouts: [{ seconds: 5400 }]\n```\n\nThis has no problem:\n\n```yaml\nlocalSsdRecoveryTimeouts: [{ seconds: 7200 }]\n```"
  },
  {
    code: "gcp/recreate-with-surge",
    severity: "error",
    sometimesWarning: false,
    summary: "An update with `RECREATE` may add extra VMs.",
    manual: "An update with `RECREATE` may add extra VMs.\n\nA recreated VM takes the old one's name, so the two cannot exist at once, and the API refuses the policy.\nSource: its replies in public bug reports.\n\n`InstanceGroupManager` reports this:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\nupdatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE, replacementMethod: RECREATE, maxSurgeFixed: 2 }]\n```\n\nThis has no problem:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\nupdatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE, replacementMethod: SUBSTITUTE, maxSurgeFixed: 2 }]\n```"
  },
  {
    code: "gcp/redistribution",
    severity: "error",
    sometimesWarning: true,
    summary: "A regional group moves VMs between zones, though it is stateful, `BALANCED` or `ANY_SINGLE_ZONE`.",
    manual: 'A regional group moves VMs between zones, though it is stateful, `BALANCED` or `ANY_SINGLE_ZONE`.\n\nSuch a group must have the redistribution type `NONE`, and the default is `PROACTIVE`. Source: Compute Engine\'s\ndocumentation.\n\n`RegionInstanceGroupManager` reports this:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\ndistributionPolicyTargetShape: BALANCED\n```\n\nThis has no problem:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\ndistributionPolicyTargetShape: BALANCED\nupdatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE, instanceRedistributionType: NONE }]\n```\n\nA request has a regional group move VMs between zones, though the group does not allow that.\n\nIt is an error where `PROACTIVE` is stated, or where an evenly spread, stateful group is left to that default.\n\n`extract` reports this:\n\n```hcl\nresource "google_compute_region_instance_group_manager" "web" {\n  name               = "web"\n  base_instance_name = "web"\n  version { instance_template = "web-v1" }\n  stateful_disk { device_name = "data" }\n  update_policy {\n    type                  = "OPPORTUNISTIC"\n    minimal_action        = "REPLACE"\n    max_unavailable_fixed = 3\n  }\n}\n```\n\nThis has no problem:\n\n```hcl\nresource "google_compute_region_instance_group_manager" "web" {\n  name               = "web"\n  base_instance_name = "web"\n  version { instance_template = "web-v1" }\n  stateful_disk { device_name = "data" }\n  update_policy {\n    type                         = "OPPORTUNISTIC"\n    minimal_action               = "REPLACE"\n    max_unavailable_fixed        = 3\n    instance_redistribution_type = "NONE"\n  }\n}\n```'
  },
  {
    code: "gcp/region-as-zone",
    severity: "error",
    sometimesWarning: true,
    summary: "A zone ends in a digit, as a region does.",
    manual: 'A zone ends in a digit, as a region does.\n\nThis group lives in one zone, whose name ends in a letter. A regional group is another resource.\n\n`InstanceGroupManager` reports this:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\nzone: europe-west4\n```\n\nThis has no problem:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\nzone: europe-west4-a\n```\n\nA request names a region as its zone.\n\nThe API knows no such zone.\n\n`extract` reports this:\n\n```hcl\nresource "google_compute_instance_group_manager" "web" {\n  name               = "web"\n  base_instance_name = "web"\n  version { instance_template = "web-v1" }\n  zone = "europe-west4"\n}\n```\n\nThis has no problem:\n\n```hcl\nresource "google_compute_instance_group_manager" "web" {\n  name               = "web"\n  base_instance_name = "web"\n  version { instance_template = "web-v1" }\n  zone = "europe-west4-a"\n}\n```'
  },
  {
    code: "gcp/restart-conflict",
    severity: "error",
    sometimesWarning: false,
    summary: "A preemptible or Spot VM is set to restart by itself.",
    manual: "A preemptible or Spot VM is set to restart by itself.\n\nThe API refuses such a VM. Source: Compute Engine's discovery document.\n\n`InstanceScheduling` reports this:\n\n```yaml\nprovisioningModel: SPOT\nautomaticRestart: true\n```\n\nThis has no problem:\n\n```yaml\nprovisioningModel: SPOT\nautomaticRestart: false\n```"
  },
  {
    code: "gcp/stateful-update",
    severity: "error",
    sometimesWarning: true,
    summary: "A group that preserves disks or addresses rolls out updates without `RECREATE`.",
    manual: 'A group that preserves disks or addresses rolls out updates without `RECREATE`.\n\nPreserved state belongs to a VM\'s name, and only `RECREATE` keeps that. Source: Compute Engine\'s discovery\ndocument.\n\n`InstanceGroupManager` reports this:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\nstatefulDisks: [{ deviceName: data }]\nupdatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE }]\n```\n\nThis has no problem:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\nstatefulDisks: [{ deviceName: data }]\nupdatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE, replacementMethod: RECREATE }]\n```\n\nA request preserves disks or addresses, and rolls out updates without `RECREATE`.\n\nCompute Engine does not allow it. Source: its documentation, and the checks of `gcloud`.\n\n`extract` reports this:\n\n```hcl\nresource "google_compute_instance_group_manager" "web" {\n  name               = "web"\n  base_instance_name = "web"\n  version { instance_template = "web-v1" }\n  stateful_disk { device_name = "data" }\n  update_policy {\n    type                  = "PROACTIVE"\n    minimal_action        = "REPLACE"\n    max_unavailable_fixed = 1\n  }\n}\n```\n\nThis has no problem:\n\n```hcl\nresource "google_compute_instance_group_manager" "web" {\n  name               = "web"\n  base_instance_name = "web"\n  version { instance_template = "web-v1" }\n  stateful_disk { device_name = "data" }\n  update_policy {\n    type                  = "PROACTIVE"\n    minimal_action        = "REPLACE"\n    max_unavailable_fixed = 1\n    replacement_method    = "RECREATE"\n  }\n}\n```'
  },
  {
    code: "gcp/stuck-update",
    severity: "error",
    sometimesWarning: false,
    summary: "An update may neither add a VM nor take one down.",
    manual: "An update may neither add a VM nor take one down.\n\nIt could then never start, and the API refuses the policy. Source: Compute Engine's discovery document.\n\n`InstanceGroupManager` reports this:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\nupdatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE, maxSurgeFixed: 0, maxUnavailableFixed: 0 }]\n```\n\nThis has no problem:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\nupdatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE, maxSurgeFixed: 1, maxUnavailableFixed: 0 }]\n```"
  },
  {
    code: "gcp/time-limit-on-preemptible",
    severity: "warning",
    sometimesWarning: false,
    summary: "A preemptible VM that is not Spot has a time limit.",
    manual: "A preemptible VM that is not Spot has a time limit.\n\nTime limits are documented for standard and Spot VMs only. Source: Compute Engine's discovery document.\n\n`InstanceScheduling` reports this:\n\n```yaml\npreemptible: true\ninstanceTerminationAction: STOP\nmaxRunDurations: [{ seconds: 3600 }]\n```\n\nThis has no problem:\n\n```yaml\nprovisioningModel: SPOT\ninstanceTerminationAction: STOP\nmaxRunDurations: [{ seconds: 3600 }]\n```"
  },
  {
    code: "gcp/time-limit-without-action",
    severity: "error",
    sometimesWarning: true,
    summary: "`maxRunDurations` or `terminationTime` is set, and `instanceTerminationAction` is not.",
    manual: "`maxRunDurations` or `terminationTime` is set, and `instanceTerminationAction` is not.\n\nA time limit is documented together with what happens when it is up. Source: Compute Engine's discovery\ndocument.\n\n`InstanceScheduling` reports this:\n\n```yaml\nmaxRunDurations: [{ seconds: 3600 }]\n```\n\nThis has no problem:\n\n```yaml\nmaxRunDurations: [{ seconds: 3600 }]\ninstanceTerminationAction: STOP\n```\n\nA request gives a VM a time limit and no termination action.\n\nThe API refuses it, unless the VM is Spot and so stops by default. Source: Compute Engine's documentation.\n\n`extract` reports this:\n\n```hcl\nscheduling {\n  max_run_duration { seconds = 3600 }\n}\n```\n\nThis has no problem:\n\n```hcl\nscheduling {\n  instance_termination_action = \"STOP\"\n  max_run_duration { seconds = 3600 }\n}\n```"
  },
  {
    code: "gcp/too-many-versions",
    severity: "error",
    sometimesWarning: true,
    summary: "A group has more than two versions.",
    manual: 'A group has more than two versions.\n\nA request may have a main version and one canary. Source: Compute Engine\'s discovery document.\n\n`InstanceGroupManager` reports this:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions:\n  - { instanceTemplate: web-v1 }\n  - { instanceTemplate: web-v2, targetSizes: [{ fixed: 1 }] }\n  - { instanceTemplate: web-v3, targetSizes: [{ fixed: 1 }] }\n```\n\nThis has no problem:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions:\n  - { instanceTemplate: web-v1 }\n  - { instanceTemplate: web-v2, targetSizes: [{ fixed: 1 }] }\n```\n\nA request has more than two versions.\n\nThe API takes a main version and one canary.\n\n`extract` reports this:\n\n```hcl\nresource "google_compute_instance_group_manager" "web" {\n  name               = "web"\n  base_instance_name = "web"\n  version { instance_template = "web-v1" }\n  version {\n    instance_template = "web-v2"\n    target_size { fixed = 1 }\n  }\n  version {\n    instance_template = "web-v3"\n    target_size { fixed = 1 }\n  }\n}\n```\n\nThis has no problem:\n\n```hcl\nresource "google_compute_instance_group_manager" "web" {\n  name               = "web"\n  base_instance_name = "web"\n  version { instance_template = "web-v1" }\n  version {\n    instance_template = "web-v2"\n    target_size { fixed = 1 }\n  }\n}\n```'
  },
  {
    code: "gcp/two-time-limits",
    severity: "warning",
    sometimesWarning: false,
    summary: "Both `maxRunDurations` and `terminationTime` are set.",
    manual: 'Both `maxRunDurations` and `terminationTime` are set.\n\nA VM is documented to have one limit. Source: Compute Engine\'s discovery document.\n\n`InstanceScheduling` reports this:\n\n```yaml\ninstanceTerminationAction: STOP\nmaxRunDurations: [{ seconds: 3600 }]\nterminationTime: "2030-01-31T18:00:00Z"\n```\n\nThis has no problem:\n\n```yaml\ninstanceTerminationAction: STOP\nmaxRunDurations: [{ seconds: 3600 }]\n```'
  },
  {
    code: "gcp/unnamed-group",
    severity: "warning",
    sometimesWarning: false,
    summary: "A group has neither a name nor a `selfLink`.",
    manual: "A group has neither a name nor a `selfLink`.\n\nA lookup needs one of the two, and Terraform needs the name. Source: the provider's documentation.\n\n`InstanceGroupManager` reports this:\n\n```yaml\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\n```\n\nThis has no problem:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\n```"
  },
  {
    code: "gcp/unset-argument",
    severity: "warning",
    sometimesWarning: false,
    summary: "A group leaves unset what its resource requires, such as an update policy's `minimalAction`.",
    manual: "A group leaves unset what its resource requires, such as an update policy's `minimalAction`.\n\nA lookup result may be like that, but no working code can be written from it. Source: the provider's schema.\n\n`InstanceGroupManager` reports this:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\nupdatePolicies: [{ type: PROACTIVE }]\n```\n\nThis has no problem:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\nupdatePolicies: [{ type: PROACTIVE, minimalAction: REPLACE }]\n```"
  },
  {
    code: "gcp/unsized-versions",
    severity: "error",
    sometimesWarning: true,
    summary: "More than one version of a group has no size.",
    manual: 'More than one version of a group has no size.\n\nIn a request, exactly one version has none. What the API returns can differ, as `fixed: 0` reads back as no\nsize. Source: Compute Engine\'s discovery document.\n\n`InstanceGroupManager` reports this:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions:\n  - { instanceTemplate: web-v1 }\n  - { instanceTemplate: web-v2 }\n```\n\nThis has no problem:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions:\n  - { instanceTemplate: web-v1 }\n  - { instanceTemplate: web-v2, targetSizes: [{ fixed: 1 }] }\n```\n\nMore than one version in a request has no size.\n\nThe API wants exactly one such version. A size of 0 counts as a size.\n\n`extract` reports this:\n\n```hcl\nresource "google_compute_instance_group_manager" "web" {\n  name               = "web"\n  base_instance_name = "web"\n  version { instance_template = "web-v1" }\n  version {\n    instance_template = "web-v2"\n  }\n}\n```\n\nThis has no problem:\n\n```hcl\nresource "google_compute_instance_group_manager" "web" {\n  name               = "web"\n  base_instance_name = "web"\n  version { instance_template = "web-v1" }\n  version {\n    instance_template = "web-v2"\n    target_size { fixed = 1 }\n  }\n}\n```'
  },
  {
    code: "gcp/unused-setting",
    severity: "warning",
    sometimesWarning: false,
    summary: "A scheduling field is set, and what it depends on is not.",
    manual: "A scheduling field is set, and what it depends on is not.\n\nIt then has no effect, or the API refuses it. Source: Compute Engine's discovery document.\n\n`InstanceScheduling` reports this:\n\n```yaml\nminNodeCpus: 2\nonInstanceStopActions: [{ discardLocalSsd: true }]\npreemptionNoticeDurations: [{ seconds: 120 }]\n```\n\nThis has no problem:\n\n```yaml\nprovisioningModel: SPOT\ninstanceTerminationAction: STOP\nnodeAffinities: [{ key: workload, operator: IN, values: [batch] }]\nminNodeCpus: 2\nonInstanceStopActions: [{ discardLocalSsd: true }]\npreemptionNoticeDurations: [{ seconds: 120 }]\n```"
  },
  {
    code: "gcp/version-size-twice",
    severity: "warning",
    sometimesWarning: false,
    summary: "A version's size is given both as a number and as a percentage.",
    manual: "A version's size is given both as a number and as a percentage.\n\nThe provider lets it pass, and sends only the percentage. Source: terraform-provider-google.\n\n`InstanceGroupManager` reports this:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions:\n  - { instanceTemplate: web-v1 }\n  - { instanceTemplate: web-v2, targetSizes: [{ fixed: 1, percent: 10 }] }\n```\n\nThis has no problem:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions:\n  - { instanceTemplate: web-v1 }\n  - { instanceTemplate: web-v2, targetSizes: [{ percent: 10 }] }\n```"
  },
  {
    code: "gcp/zone-outside-region",
    severity: "error",
    sometimesWarning: false,
    summary: "A regional group names a zone of another region.",
    manual: "A regional group names a zone of another region.\n\nA group's VMs all run in its own region, and a zone's name starts with that of its region. Source: Compute\nEngine's documentation.\n\n`RegionInstanceGroupManager` reports this:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\nregion: europe-west4\ndistributionPolicyZones: [europe-west4-a, europe-west1-b]\n```\n\nThis has no problem:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\nregion: europe-west4\ndistributionPolicyZones: [europe-west4-a, europe-west4-b]\n```"
  },
  {
    code: "ignore/unused",
    severity: "warning",
    sometimesWarning: false,
    summary: "A `plumbline-ignore` comment hides nothing.",
    manual: "A `plumbline-ignore` comment hides nothing.\n\nThe problem was mended, has another code, or is on another line. After a value, the comment holds for its own\nline. On a line of its own, it holds for the next line that is not a comment."
  },
  {
    code: "input/argument",
    severity: "error",
    sometimesWarning: false,
    summary: "An argument of the call is not what the call takes.",
    manual: "An argument of the call is not what the call takes."
  },
  {
    code: "input/empty",
    severity: "error",
    sometimesWarning: false,
    summary: "The text holds no document.",
    manual: "The text holds no document.\n\n`Node` reports this:\n\n```yaml\n# Nodes go here.\n```\n\nThis has no problem:\n\n```yaml\nmetadata:\n  name: worker-1\n```"
  },
  {
    code: "input/encoding",
    severity: "error",
    sometimesWarning: false,
    summary: "The bytes are neither UTF-8 nor UTF-16 with a byte order mark.",
    manual: "The bytes are neither UTF-8 nor UTF-16 with a byte order mark."
  },
  {
    code: "input/several-documents",
    severity: "error",
    sometimesWarning: false,
    summary: "The call needs one document, and the text holds several.",
    manual: "The call needs one document, and the text holds several."
  },
  {
    code: "input/unreadable",
    severity: "error",
    sometimesWarning: false,
    summary: "A value that JSON cannot hold: a cycle, a function, NaN, a getter that throws.",
    manual: "A value that JSON cannot hold: a cycle, a function, NaN, a getter that throws."
  },
  {
    code: "kubernetes/annotations-size",
    severity: "error",
    sometimesWarning: false,
    summary: "The annotations hold more than 256 KiB of UTF-8, keys and values together.",
    manual: "The annotations hold more than 256 KiB of UTF-8, keys and values together.\n\nThe API server refuses such an object. Source: `ValidateAnnotationsSize` in Kubernetes."
  },
  {
    code: "kubernetes/api-version",
    severity: "error",
    sometimesWarning: false,
    summary: "An owner's `apiVersion` is not a version, or a group, a slash and a version.",
    manual: 'An owner\'s `apiVersion` is not a version, or a group, a slash and a version.\n\nSource: `ParseGroupVersion` in apimachinery.\n\n`Node` reports this:\n\n```yaml\nmetadata:\n  name: worker-1\n  ownerReferences: [{ apiVersion: apps/, kind: Deployment, name: web, uid: "1" }]\n```\n\nThis has no problem:\n\n```yaml\nmetadata:\n  name: worker-1\n  ownerReferences: [{ apiVersion: apps/v1, kind: Deployment, name: web, uid: "1" }]\n```'
  },
  {
    code: "kubernetes/avoid-pods-annotation",
    severity: "error",
    sometimesWarning: false,
    summary: "The annotation `scheduler.alpha.kubernetes.io/preferAvoidPods` does not hold JSON that names pods' controllers.",
    manual: 'The annotation `scheduler.alpha.kubernetes.io/preferAvoidPods` does not hold JSON that names pods\' controllers.\n\nEach entry needs a `podSignature.podController` whose `controller` is true. Source:\n`ValidateAvoidPodsInNodeAnnotations` in Kubernetes.\n\n`Node` reports this:\n\n```yaml\nmetadata:\n  name: worker-1\n  annotations:\n    scheduler.alpha.kubernetes.io/preferAvoidPods: \'{"preferAvoidPods": [{}]}\'\n```\n\nThis has no problem:\n\n```yaml\nmetadata:\n  name: worker-1\n  annotations:\n    scheduler.alpha.kubernetes.io/preferAvoidPods: \'{"preferAvoidPods":\n      [{"podSignature": {"podController": {"controller": true}}}]}\'\n```'
  },
  {
    code: "kubernetes/cidr-families",
    severity: "error",
    sometimesWarning: false,
    summary: "A node has more than one pod range of an address family.",
    manual: 'A node has more than one pod range of an address family.\n\nSource: `ValidateNode` in Kubernetes.\n\n`Node` reports this:\n\n```yaml\nmetadata: { name: worker-1 }\nspec: { podCIDRs: [10.244.1.0/24, 10.244.2.0/24] }\n```\n\nThis has no problem:\n\n```yaml\nmetadata: { name: worker-1 }\nspec: { podCIDRs: [10.244.1.0/24, "fd00:10:244:1::/64"] }\n```'
  },
  {
    code: "kubernetes/cidr-spelling",
    severity: "warning",
    sometimesWarning: false,
    summary: "A range has host bits or leading zeros, or is not in the standard spelling of IPv6.",
    manual: "A range has host bits or leading zeros, or is not in the standard spelling of IPv6.\n\nThe server takes it, but tools read such spellings differently. Source: `GetWarningsForCIDR` in apimachinery.\n\n`Node` reports this:\n\n```yaml\nmetadata: { name: worker-1 }\nspec: { podCIDRs: [10.244.1.7/24] }\n```\n\nThis has no problem:\n\n```yaml\nmetadata: { name: worker-1 }\nspec: { podCIDRs: [10.244.1.0/24] }\n```"
  },
  {
    code: "kubernetes/cidrs-replaced",
    severity: "warning",
    sometimesWarning: false,
    summary: "`podCIDR` differs from the first of `podCIDRs`, so the server drops the list.",
    manual: "`podCIDR` differs from the first of `podCIDRs`, so the server drops the list.\n\nSource: the conversion of `NodeSpec` in Kubernetes.\n\n`Node` reports this:\n\n```yaml\nmetadata: { name: worker-1 }\nspec: { podCIDR: 10.244.1.0/24, podCIDRs: [10.244.2.0/24] }\n```\n\nThis has no problem:\n\n```yaml\nmetadata: { name: worker-1 }\nspec: { podCIDR: 10.244.1.0/24, podCIDRs: [10.244.1.0/24] }\n```"
  },
  {
    code: "kubernetes/dropped-field",
    severity: "warning",
    sometimesWarning: false,
    summary: "A field is set that the API server drops without a word.",
    manual: "A field is set that the API server drops without a word.\n\nSuch are the `namespace` of an object that belongs to the whole cluster, and the fields of features that are off\nby default. Source: the strategy of each kind in Kubernetes.\n\n`Node` reports this:\n\n```yaml\nmetadata: { name: worker-1, namespace: default }\n```\n\nThis has no problem:\n\n```yaml\nmetadata: { name: worker-1 }\n```"
  },
  {
    code: "kubernetes/duplicate-address",
    severity: "error",
    sometimesWarning: false,
    summary: "The stored Node lists an address twice, which a create allows and which makes every update fail.",
    manual: "The stored Node lists an address twice, which a create allows and which makes every update fail.\n\nOnly `validateUpdate` reports it. Source: `ValidateNodeUpdate` in Kubernetes."
  },
  {
    code: "kubernetes/duplicate-owner",
    severity: "warning",
    sometimesWarning: false,
    summary: "An owner is listed twice.",
    manual: 'An owner is listed twice.\n\nThe server drops the repeat. Source: `dedupOwnerReferences` in Kubernetes.\n\n`Node` reports this:\n\n```yaml\nmetadata:\n  name: worker-1\n  ownerReferences:\n    - { apiVersion: apps/v1, kind: Deployment, name: web, uid: "1" }\n    - { apiVersion: apps/v1, kind: Deployment, name: web, uid: "1" }\n```\n\nThis has no problem:\n\n```yaml\nmetadata:\n  name: worker-1\n  ownerReferences:\n    - { apiVersion: apps/v1, kind: Deployment, name: web, uid: "1" }\n```'
  },
  {
    code: "kubernetes/duplicate-taint",
    severity: "error",
    sometimesWarning: false,
    summary: "Two taints on one node share both key and effect.",
    manual: "Two taints on one node share both key and effect.\n\nThe API server refuses such a node, even when the values differ. Source: `validateNodeTaints` in Kubernetes.\n\n`Node` reports this:\n\n```yaml\nmetadata: { name: worker-1 }\nspec:\n  taints:\n    - { key: dedicated, value: gpu, effect: NoSchedule }\n    - { key: dedicated, value: batch, effect: NoSchedule }\n```\n\nThis has no problem:\n\n```yaml\nmetadata: { name: worker-1 }\nspec:\n  taints:\n    - { key: dedicated, value: gpu, effect: NoSchedule }\n    - { key: dedicated, value: batch, effect: NoExecute }\n```"
  },
  {
    code: "kubernetes/event-owner",
    severity: "error",
    sometimesWarning: false,
    summary: "A core Event is named as an owner.",
    manual: 'A core Event is named as an owner.\n\nSource: `ValidateOwnerReferences` in Kubernetes.\n\n`Node` reports this:\n\n```yaml\nmetadata:\n  name: worker-1\n  ownerReferences:\n    - { apiVersion: v1, kind: Event, name: boot, uid: "1" }\n```\n\nThis has no problem:\n\n```yaml\nmetadata:\n  name: worker-1\n  ownerReferences:\n    - { apiVersion: apps/v1, kind: Deployment, name: web, uid: "1" }\n```'
  },
  {
    code: "kubernetes/field-manager",
    severity: "error",
    sometimesWarning: false,
    summary: "An entry of `managedFields` has a manager or subresource that is too long, or a manager that cannot be printed.",
    manual: 'An entry of `managedFields` has a manager or subresource that is too long, or a manager that cannot be printed.\n\nThe server first discards a list that it cannot read, and each entry whose fields this request writes anew, and\nchecks only what is left. Source: `ValidateManagedFields` and the field manager in Kubernetes.\n\n`Node` reports this:\n\n```yaml\nmetadata:\n  name: worker-1\n  managedFields:\n    - manager: "kube\\tlet"\n      operation: Update\n      apiVersion: v1\n      fieldsType: FieldsV1\n      fieldsV1: { "f:spec": { "f:podCIDR": {} } }\n```\n\nThis has no problem:\n\n```yaml\nmetadata:\n  name: worker-1\n  managedFields:\n    - manager: kubelet\n      operation: Update\n      apiVersion: v1\n      fieldsType: FieldsV1\n      fieldsV1: { "f:spec": { "f:podCIDR": {} } }\n```'
  },
  {
    code: "kubernetes/finalizer-conflict",
    severity: "error",
    sometimesWarning: false,
    summary: "The finalizers ask both to delete an object's dependents and to leave them behind.",
    manual: "The finalizers ask both to delete an object's dependents and to leave them behind.\n\nSource: `ValidateFinalizers` in Kubernetes.\n\n`Node` reports this:\n\n```yaml\nmetadata:\n  name: worker-1\n  finalizers: [orphan, foregroundDeletion]\n```\n\nThis has no problem:\n\n```yaml\nmetadata:\n  name: worker-1\n  finalizers: [orphan]\n```"
  },
  {
    code: "kubernetes/finalizer-name",
    severity: "error",
    sometimesWarning: false,
    summary: "A finalizer has no domain, and is none of the three that Kubernetes defines.",
    manual: "A finalizer has no domain, and is none of the three that Kubernetes defines.\n\nSource: `validateKubeFinalizerName` in Kubernetes.\n\n`Node` reports this:\n\n```yaml\nmetadata:\n  name: worker-1\n  finalizers: [cleanup]\n```\n\nThis has no problem:\n\n```yaml\nmetadata:\n  name: worker-1\n  finalizers: [example.com/cleanup]\n```"
  },
  {
    code: "kubernetes/fractional-quantity",
    severity: "error",
    sometimesWarning: false,
    summary: "A count of objects, or an extended resource such as a GPU, is not whole.",
    manual: "A count of objects, or an extended resource such as a GPU, is not whole.\n\nSource: `ValidateResourceQuantityValue` in Kubernetes.\n\n`Node` reports this:\n\n```yaml\nmetadata: { name: worker-1 }\nstatus: { capacity: { nvidia.com/gpu: 500m } }\n```\n\nThis has no problem:\n\n```yaml\nmetadata: { name: worker-1 }\nstatus: { capacity: { nvidia.com/gpu: 1 } }\n```"
  },
  {
    code: "kubernetes/generate-name",
    severity: "error",
    sometimesWarning: false,
    summary: "`generateName` cannot begin a valid name.",
    manual: "`generateName` cannot begin a valid name.\n\nIt follows the rules for names of its kind, except that it may end in a hyphen. Source: `ValidateObjectMeta` in\nKubernetes.\n\n`Node` reports this:\n\n```yaml\nmetadata: { generateName: Worker- }\n```\n\nThis has no problem:\n\n```yaml\nmetadata: { generateName: worker- }\n```"
  },
  {
    code: "kubernetes/immutable",
    severity: "error",
    sometimesWarning: false,
    summary: "An update changes a field that cannot change, or that can be set only once.",
    manual: "An update changes a field that cannot change, or that can be set only once.\n\nOnly `validateUpdate` reports it. Source: the update validation of each kind in Kubernetes."
  },
  {
    code: "kubernetes/misread-quantity",
    severity: "warning",
    sometimesWarning: false,
    summary: "An amount has no digits, or is too large to be stored.",
    manual: "An amount has no digits, or is too large to be stored.\n\nThe server takes it, and stores another amount. Source: `ParseQuantity` in apimachinery.\n\n`Node` reports this:\n\n```yaml\nmetadata: { name: worker-1 }\nstatus: { capacity: { memory: Gi } }\n```\n\nThis has no problem:\n\n```yaml\nmetadata: { name: worker-1 }\nstatus: { capacity: { memory: 32Gi } }\n```"
  },
  {
    code: "kubernetes/name-required",
    severity: "error",
    sometimesWarning: false,
    summary: "An object has neither `name` nor `generateName`.",
    manual: "An object has neither `name` nor `generateName`.\n\nPulumi makes up a name, so its arguments need none. Source: `ValidateObjectMeta` in Kubernetes.\n\n`Node` reports this:\n\n```yaml\nmetadata: { labels: { team: data } }\n```\n\nThis has no problem:\n\n```yaml\nmetadata: { name: worker-1, labels: { team: data } }\n```"
  },
  {
    code: "kubernetes/negative-generation",
    severity: "error",
    sometimesWarning: false,
    summary: "`generation` is below zero.",
    manual: "`generation` is below zero.\n\nSource: `ValidateObjectMeta` in Kubernetes.\n\n`Node` reports this:\n\n```yaml\nmetadata: { name: worker-1, generation: -1 }\n```\n\nThis has no problem:\n\n```yaml\nmetadata: { name: worker-1 }\n```"
  },
  {
    code: "kubernetes/negative-quantity",
    severity: "error",
    sometimesWarning: false,
    summary: "An amount in `capacity` or `allocatable` is below zero.",
    manual: "An amount in `capacity` or `allocatable` is below zero.\n\nSource: `ValidateResourceQuantityValue` in Kubernetes.\n\n`Node` reports this:\n\n```yaml\nmetadata: { name: worker-1 }\nstatus: { capacity: { cpu: -1 } }\n```\n\nThis has no problem:\n\n```yaml\nmetadata: { name: worker-1 }\nstatus: { capacity: { cpu: 1 } }\n```"
  },
  {
    code: "kubernetes/not-in-version",
    severity: "warning",
    sometimesWarning: false,
    summary: "A field is set that Pulumi declares and Kubernetes 1.34 lacks.",
    manual: "A field is set that Pulumi declares and Kubernetes 1.34 lacks.\n\nA server of another version may know it, so this is no error. Source: `@pulumi/kubernetes` 4.34.\n\n`Node` reports this:\n\n```yaml\nmetadata: { name: worker-1, clusterName: prod }\n```\n\nThis has no problem:\n\n```yaml\nmetadata: { name: worker-1 }\n```"
  },
  {
    code: "kubernetes/several-controllers",
    severity: "error",
    sometimesWarning: false,
    summary: "Two different owners are marked as the controller.",
    manual: 'Two different owners are marked as the controller.\n\nSource: `ValidateOwnerReferences` in Kubernetes.\n\n`Node` reports this:\n\n```yaml\nmetadata:\n  name: worker-1\n  ownerReferences:\n    - { apiVersion: apps/v1, kind: Deployment, name: web, uid: "1", controller: true }\n    - { apiVersion: apps/v1, kind: Deployment, name: api, uid: "2", controller: true }\n```\n\nThis has no problem:\n\n```yaml\nmetadata:\n  name: worker-1\n  ownerReferences:\n    - { apiVersion: apps/v1, kind: Deployment, name: web, uid: "1", controller: true }\n    - { apiVersion: apps/v1, kind: Deployment, name: api, uid: "2" }\n```'
  },
  {
    code: "kubernetes/status-read-only",
    severity: "warning",
    sometimesWarning: false,
    summary: "`status` is set on an object that goes through Pulumi, which never sends it.",
    manual: '`status` is set on an object that goes through Pulumi, which never sends it.\n\nSource: the constructors of `@pulumi/kubernetes`.\n\n`NodeArgs` reports this:\n\n```yaml\nstatus: { capacity: { cpu: "4" } }\n```\n\nThis has no problem:\n\n```yaml\nspec: { unschedulable: true }\n```'
  },
  {
    code: "kubernetes/swap-capacity",
    severity: "error",
    sometimesWarning: false,
    summary: "The swap capacity is given, and is not above zero.",
    manual: "The swap capacity is given, and is not above zero.\n\nSource: `validateNodeSwapStatus` in Kubernetes.\n\n`Node` reports this:\n\n```yaml\nmetadata: { name: worker-1 }\nstatus: { nodeInfo: { swap: { capacity: 0 } } }\n```\n\nThis has no problem:\n\n```yaml\nmetadata: { name: worker-1 }\nstatus: { nodeInfo: { swap: { capacity: 1073741824 } } }\n```"
  },
  {
    code: "kubernetes/taints-annotation",
    severity: "error",
    sometimesWarning: false,
    summary: "The annotation `scheduler.alpha.kubernetes.io/taints` does not hold JSON for a valid list of taints.",
    manual: "The annotation `scheduler.alpha.kubernetes.io/taints` does not hold JSON for a valid list of taints.\n\nNothing acts on it any more, but the server still checks it. Source: `ValidateTaintsInNodeAnnotations` in\nKubernetes.\n\n`Node` reports this:\n\n```yaml\nmetadata:\n  name: worker-1\n  annotations:\n    scheduler.alpha.kubernetes.io/taints: 'dedicated=gpu:NoSchedule'\n```\n\nThis has no problem:\n\n```yaml\nmetadata: { name: worker-1 }\nspec: { taints: [{ key: dedicated, value: gpu, effect: NoSchedule }] }\n```"
  },
  {
    code: "kubernetes/update-conflict",
    severity: "error",
    sometimesWarning: false,
    summary: "An update names another `uid` or `resourceVersion` than the stored object has.",
    manual: "An update names another `uid` or `resourceVersion` than the stored object has.\n\nOnly `validateUpdate` reports it. Somebody else has changed or replaced the object since it was fetched."
  },
  {
    code: "kubernetes/wrong-kind",
    severity: "error",
    sometimesWarning: false,
    summary: "`kind` or `apiVersion` is not that of the model that checks the object.",
    manual: "`kind` or `apiVersion` is not that of the model that checks the object.\n\nThe API server refuses an object that is sent to the address of another kind.\n\n`Node` reports this:\n\n```yaml\nkind: node\nmetadata: { name: worker-1 }\n```\n\nThis has no problem:\n\n```yaml\nkind: Node\nmetadata: { name: worker-1 }\n```"
  },
  {
    code: "limit/aliases",
    severity: "error",
    sometimesWarning: false,
    summary: "YAML aliases copy too many values.",
    manual: "YAML aliases copy too many values."
  },
  {
    code: "limit/depth",
    severity: "error",
    sometimesWarning: false,
    summary: "Lists and maps are nested too deeply.",
    manual: "Lists and maps are nested too deeply."
  },
  {
    code: "limit/number",
    severity: "error",
    sometimesWarning: false,
    summary: "A number has too many characters.",
    manual: "A number has too many characters."
  },
  {
    code: "limit/problems",
    severity: "warning",
    sometimesWarning: false,
    summary: "There are more problems than one report shows.",
    manual: "There are more problems than one report shows."
  },
  {
    code: "limit/size",
    severity: "error",
    sometimesWarning: false,
    summary: "The input is past a limit on its size.",
    manual: "The input is past a limit on its size."
  },
  {
    code: "link/duplicate-object",
    severity: "warning",
    sometimesWarning: false,
    summary: "Two objects in one folder have the same kind, namespace and name, so the one applied later replaces the other.",
    manual: "Two objects in one folder have the same kind, namespace and name, so the one applied later replaces the other.\n\nRemove one, or rename it. Where a kustomization chooses among the files, only those that it lists are compared."
  },
  {
    code: "link/ingress-port",
    severity: "warning",
    sometimesWarning: false,
    summary: "An Ingress names a port that its Service, in the same folder, does not have.",
    manual: "An Ingress names a port that its Service, in the same folder, does not have.\n\nA backend takes the Service's `port` or its name, and not its `targetPort`."
  },
  {
    code: "link/missing-key",
    severity: "warning",
    sometimesWarning: false,
    summary: "A pod asks for a key that its ConfigMap or Secret, in the same folder, does not have.",
    manual: "A pod asks for a key that its ConfigMap or Secret, in the same folder, does not have.\n\nThe container would not start. A reference that is `optional` is not reported, and nor is one to an object with\nno keys at all, which something else is likely to fill."
  },
  {
    code: "link/scale-target",
    severity: "warning",
    sometimesWarning: false,
    summary: "An autoscaler's target is not in its folder, and a workload there differs only by a slip in the name or by its kind.",
    manual: "An autoscaler's target is not in its folder, and a workload there differs only by a slip in the name or by its kind.\n\nNothing would be scaled. With no such workload, the target is taken to be elsewhere."
  },
  {
    code: "link/selector",
    severity: "warning",
    sometimesWarning: false,
    summary: "A Service's selector matches no workload in its folder, and nearly matches one.",
    manual: "A Service's selector matches no workload in its folder, and nearly matches one.\n\nThe Service would have no endpoints. A workload is near if one label differs by a slip, or if it has the\nService's name and another value for a selected label. With no such workload, the pods are taken to be elsewhere."
  },
  {
    code: "link/target-port",
    severity: "warning",
    sometimesWarning: false,
    summary: "A Service's `targetPort` is a name that no container of the selected workloads gives to a port.",
    manual: "A Service's `targetPort` is a name that no container of the selected workloads gives to a port.\n\nThat port of the Service would have no endpoints. Name the container's port, or give its number."
  },
  {
    code: "nomad/allocation-name",
    severity: "warning",
    sometimesWarning: false,
    summary: "An allocation's name is not its job, its group and an index.",
    manual: "An allocation's name is not its job, its group and an index.\n\nNomad builds the name from those three, so one of the fields was changed by hand. Source: Nomad's scheduler.\n\n`Allocation` reports this:\n\n```yaml\nid: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4\njobId: shop\ntaskGroup: web\nname: web-1\n```\n\nThis has no problem:\n\n```yaml\nid: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4\njobId: shop\ntaskGroup: web\nname: shop.web[1]\n```"
  },
  {
    code: "nomad/id",
    severity: "error",
    sometimesWarning: false,
    summary: "An ID is not 32 hexadecimal digits in a UUID's five groups.",
    manual: "An ID is not 32 hexadecimal digits in a UUID's five groups.\n\nThe `nomad` command shows only the first eight digits unless it is given `-verbose`. Nomad's IDs are random\nbytes, so any UUID version is fine.\n\n`Allocation` reports this:\n\n```yaml\nid: 3f9a6d10\njobId: shop\ntaskGroup: web\n```\n\nThis has no problem:\n\n```yaml\nid: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4\njobId: shop\ntaskGroup: web\n```"
  },
  {
    code: "nomad/job-id",
    severity: "error",
    sometimesWarning: false,
    summary: "A job's ID has a space or a null character.",
    manual: "A job's ID has a space or a null character.\n\nA Nomad server refuses to register such a job.\n\n`Allocation` reports this:\n\n```yaml\nid: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4\njobId: web shop\ntaskGroup: web\n```\n\nThis has no problem:\n\n```yaml\nid: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4\njobId: shop\ntaskGroup: web\n```"
  },
  {
    code: "nomad/modified-before-created",
    severity: "warning",
    sometimesWarning: false,
    summary: "An allocation's last change is earlier than its creation.",
    manual: "An allocation's last change is earlier than its creation.\n\nRaft indexes only grow. Times can be out of order when the servers' clocks differ. Source: Nomad's state store.\n\n`Allocation` reports this:\n\n```yaml\nid: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4\njobId: shop\ntaskGroup: web\ncreateIndex: 412\nmodifyIndex: 400\n```\n\nThis has no problem:\n\n```yaml\nid: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4\njobId: shop\ntaskGroup: web\ncreateIndex: 412\nmodifyIndex: 420\n```"
  },
  {
    code: "nomad/namespace",
    severity: "error",
    sometimesWarning: false,
    summary: "A namespace is not 1 to 128 letters, digits and hyphens.",
    manual: "A namespace is not 1 to 128 letters, digits and hyphens.\n\nA Nomad server refuses to create such a namespace.\n\n`Allocation` reports this:\n\n```yaml\nid: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4\njobId: shop\ntaskGroup: web\nnamespace: web_shop\n```\n\nThis has no problem:\n\n```yaml\nid: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4\njobId: shop\ntaskGroup: web\nnamespace: web-shop\n```"
  },
  {
    code: "nomad/preempted-but-running",
    severity: "warning",
    sometimesWarning: false,
    summary: "An allocation was preempted, and is still meant to run.",
    manual: "An allocation was preempted, and is still meant to run.\n\nThe scheduler evicts what it preempts. Source: Nomad's scheduler.\n\n`Allocation` reports this:\n\n```yaml\nid: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4\njobId: shop\ntaskGroup: web\ndesiredStatus: run\npreemptedByAllocation: 7c1e02aa-93b4-0f6d-1c55-e2a4d8b07f31\n```\n\nThis has no problem:\n\n```yaml\nid: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4\njobId: shop\ntaskGroup: web\ndesiredStatus: evict\npreemptedByAllocation: 7c1e02aa-93b4-0f6d-1c55-e2a4d8b07f31\n```"
  },
  {
    code: "nomad/self-reference",
    severity: "warning",
    sometimesWarning: false,
    summary: "An allocation is replaced or preempted by itself.",
    manual: "An allocation is replaced or preempted by itself.\n\nBoth fields name another allocation. Source: `Allocation` in Nomad.\n\n`Allocation` reports this:\n\n```yaml\nid: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4\njobId: shop\ntaskGroup: web\nnextAllocation: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4\n```\n\nThis has no problem:\n\n```yaml\nid: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4\njobId: shop\ntaskGroup: web\nnextAllocation: 7c1e02aa-93b4-0f6d-1c55-e2a4d8b07f31\n```"
  },
  {
    code: "nomad/task-group",
    severity: "error",
    sometimesWarning: false,
    summary: "A task group's name has a null character.",
    manual: 'A task group\'s name has a null character.\n\nA Nomad server refuses to register a job with such a group.\n\n`Allocation` reports this:\n\n```yaml\nid: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4\njobId: shop\ntaskGroup: "web\\0"\n```\n\nThis has no problem:\n\n```yaml\nid: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4\njobId: shop\ntaskGroup: web\n```'
  },
  {
    code: "nomad/time-unit",
    severity: "warning",
    sometimesWarning: false,
    summary: "An allocation's time is negative, or too small to be in nanoseconds.",
    manual: "An allocation's time is negative, or too small to be in nanoseconds.\n\nNomad counts nanoseconds since 1970, which takes 19 digits. A shorter number is usually seconds or milliseconds.\nSource: `Allocation` in Nomad.\n\n`Allocation` reports this:\n\n```yaml\nid: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4\njobId: shop\ntaskGroup: web\ncreateTime: 1718000000\n```\n\nThis has no problem:\n\n```yaml\nid: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4\njobId: shop\ntaskGroup: web\ncreateTime: 1718000000000000000\n```"
  },
  {
    code: "package/dangling-reference",
    severity: "error",
    sometimesWarning: false,
    summary: "A schema refers to a type or resource that it does not define.",
    manual: "A schema refers to a type or resource that it does not define."
  },
  {
    code: "package/not-a-schema",
    severity: "error",
    sometimesWarning: false,
    summary: "The file is not JSON, or not in Pulumi's schema language.",
    manual: "The file is not JSON, or not in Pulumi's schema language."
  },
  {
    code: "package/replaces-resource",
    severity: "warning",
    sometimesWarning: false,
    summary: "The field is marked `replaceOnChanges` or `willReplaceOnChanges`, and its value changes.",
    manual: "The field is marked `replaceOnChanges` or `willReplaceOnChanges`, and its value changes."
  },
  {
    code: "package/unknown-token",
    severity: "error",
    sometimesWarning: false,
    summary: "A loaded package has no such resource, function or type.",
    manual: "A loaded package has no such resource, function or type."
  },
  {
    code: "paste/curly-quotes",
    severity: "error",
    sometimesWarning: true,
    summary: "Curly quotes stand around a string.",
    manual: 'Curly quotes stand around a string.\n\n`Node` reports this:\n\n```json\n{ "metadata": { "name": \u201Cworker-1\u201D } }\n```\n\nThis has no problem:\n\n```json\n{ "metadata": { "name": "worker-1" } }\n```\n\nIt is only a warning where YAML takes them for part of the string.\n\n`Node` reports this:\n\n```yaml\nmetadata:\n  name: worker-1\n  annotations:\n    owner: \u201CAda\u201D\n```\n\nThis has no problem:\n\n```yaml\nmetadata:\n  name: worker-1\n  annotations:\n    owner: "Ada"\n```'
  },
  {
    code: "paste/fence",
    severity: "error",
    sometimesWarning: false,
    summary: "The code is in a Markdown fence.",
    manual: "The code is in a Markdown fence.\n\nIt is checked all the same.\n\n`Node` reports this:\n\n````text\n```yaml\nmetadata:\n  name: worker-1\n```\n````\n\nThis has no problem:\n\n```text\nmetadata:\n  name: worker-1\n```"
  },
  {
    code: "paste/indented",
    severity: "error",
    sometimesWarning: false,
    summary: "YAML is indented as a whole, with tabs, with a `---` among its lines, or but for its first line.",
    manual: "YAML is indented as a whole, with tabs, with a `---` among its lines, or but for its first line.\n\nIt is checked all the same.\n\n`Node` reports this:\n\n```yaml\nkind: Node\n    metadata:\n      name: worker-1\n```\n\nThis has no problem:\n\n```yaml\nkind: Node\nmetadata:\n  name: worker-1\n```"
  },
  {
    code: "paste/non-breaking-space",
    severity: "error",
    sometimesWarning: true,
    summary: "Non-breaking spaces stand outside strings.",
    manual: "Non-breaking spaces stand outside strings.\n\nIt is only a warning where YAML takes them for the end of a value."
  },
  {
    code: "pulumi/cycle",
    severity: "error",
    sometimesWarning: false,
    summary: "A resource or a variable depends on itself, directly or through others.",
    manual: 'A resource or a variable depends on itself, directly or through others.\n\nSource: `topologicallySortedResources` in Pulumi YAML.\n\n`extract` reports this:\n\n```yaml\nvariables:\n  name: ${node.id}\nresources:\n  node:\n    type: kubernetes:core/v1:Node\n    properties: { metadata: { name: "${name}" } }\n```\n\nThis has no problem:\n\n```yaml\nvariables:\n  name: worker-1\nresources:\n  node:\n    type: kubernetes:core/v1:Node\n    properties: { metadata: { name: "${name}" } }\n```'
  },
  {
    code: "pulumi/get-with-properties",
    severity: "error",
    sometimesWarning: false,
    summary: "A resource has both `get`, which looks up what exists, and `properties`, which describe what to manage.",
    manual: "A resource has both `get`, which looks up what exists, and `properties`, which describe what to manage.\n\nSource: `typeResource` in Pulumi YAML.\n\n`extract` reports this:\n\n```yaml\nresources:\n  node:\n    type: kubernetes:core/v1:Node\n    get: { id: worker-1 }\n    properties: { spec: { unschedulable: true } }\n```\n\nThis has no problem:\n\n```yaml\nresources:\n  node:\n    type: kubernetes:core/v1:Node\n    options: { import: worker-1 }\n    properties: { spec: { unschedulable: true } }\n```"
  },
  {
    code: "pulumi/ignored-key",
    severity: "warning",
    sometimesWarning: false,
    summary: "Pulumi ignores this key of a program, so what stands under it has no effect.",
    manual: "Pulumi ignores this key of a program, so what stands under it has no effect.\n\nOn a resource or among its options, Pulumi refuses an unknown key. That is `value/unknown-field`.\n\n`extract` reports this:\n\n```yaml\nresources:\n  node: { type: kubernetes:core/v1:Node }\noutput:\n  id: ${node.id}\n```\n\nThis has no problem:\n\n```yaml\nresources:\n  node: { type: kubernetes:core/v1:Node }\noutputs:\n  id: ${node.id}\n```"
  },
  {
    code: "pulumi/interpolation",
    severity: "error",
    sometimesWarning: false,
    summary: "A `${` is not closed, or what it holds is not a name followed by properties and indices.",
    manual: "A `${` is not closed, or what it holds is not a name followed by properties and indices.\n\nWrite `$${` for the text `${`, as in a shell script.\n\nSource: `parsePropertyAccess` in Pulumi YAML.\n\n`extract` reports this:\n\n```yaml\nresources:\n  node: { type: kubernetes:core/v1:Node }\noutputs:\n  id: ${node.id\n```\n\nThis has no problem:\n\n```yaml\nresources:\n  node: { type: kubernetes:core/v1:Node }\noutputs:\n  id: ${node.id}\n```"
  },
  {
    code: "pulumi/malformed-token",
    severity: "error",
    sometimesWarning: false,
    summary: "A resource's type, or a function's name, does not have the form of a token.",
    manual: "A resource's type, or a function's name, does not have the form of a token.\n\nA token is `package:Name` or `package:module:Name`.\n\n`extract` reports this:\n\n```yaml\nname: cluster\nruntime: yaml\nresources:\n  node: { type: kubernetes.core.v1.Node }\n```\n\nThis has no problem:\n\n```yaml\nresources:\n  node: { type: kubernetes:core/v1:Node }\n```"
  },
  {
    code: "pulumi/name-taken",
    severity: "error",
    sometimesWarning: false,
    summary: "A resource and a variable have the same name, or something is named `pulumi`.",
    manual: "A resource and a variable have the same name, or something is named `pulumi`.\n\nSource: `checkUniqueNode` in Pulumi YAML.\n\n`extract` reports this:\n\n```yaml\nvariables:\n  node: worker-1\nresources:\n  node: { type: kubernetes:core/v1:Node }\n```\n\nThis has no problem:\n\n```yaml\nvariables:\n  nodeName: worker-1\nresources:\n  node: { type: kubernetes:core/v1:Node }\n```"
  },
  {
    code: "pulumi/not-a-call",
    severity: "warning",
    sometimesWarning: false,
    summary: "A key starts with `fn::` and calls nothing: there is no such function, or other keys stand beside it.",
    manual: 'A key starts with `fn::` and calls nothing: there is no such function, or other keys stand beside it.\n\nIt is a warning because Pulumi goes on, and passes the object along as data.\n\nSource: `tryParseFunction` in Pulumi YAML.\n\n`extract` reports this:\n\n```yaml\nresources:\n  node: { type: kubernetes:core/v1:Node }\noutputs:\n  name: { fn::jion: ["-", [worker, "1"]] }\n```\n\nThis has no problem:\n\n```yaml\nresources:\n  node: { type: kubernetes:core/v1:Node }\noutputs:\n  name: { fn::join: ["-", [worker, "1"]] }\n```'
  },
  {
    code: "pulumi/undefined-name",
    severity: "error",
    sometimesWarning: true,
    summary: "An option refers to a resource that the program does not have.",
    manual: 'An option refers to a resource that the program does not have.\n\n`extract` reports this:\n\n```yaml\nresources:\n  node:\n    type: kubernetes:core/v1:Node\n    options: { provider: "${cluster}" }\n```\n\nThis has no problem:\n\n```yaml\nresources:\n  cluster: { type: pulumi:providers:kubernetes }\n  node:\n    type: kubernetes:core/v1:Node\n    options: { provider: "${cluster}" }\n```\n\nAnywhere else, a name that the program does not define is a warning, because a stack\'s settings may define it.\n\nDeclaring it under `config` says so. A name with a namespace, such as `${aws:region}`, needs no declaration.\n\n`extract` reports this:\n\n```yaml\nresources:\n  node: { type: kubernetes:core/v1:Node }\noutputs:\n  id: ${ndoe.id}\n```\n\nThis has no problem:\n\n```yaml\nresources:\n  node: { type: kubernetes:core/v1:Node }\noutputs:\n  id: ${node.id}\n```'
  },
  {
    code: "pulumi/unknown-output",
    severity: "error",
    sometimesWarning: true,
    summary: "A reference, or a call's `return`, asks for an output that the schema does not have.",
    manual: "A reference, or a call's `return`, asks for an output that the schema does not have.\n\nThose of a resource or a function are known when its package is loaded.\n\nSource: `typePropertyAccess` in Pulumi YAML.\n\n`extract` reports this:\n\n```yaml\nresources:\n  node: { type: kubernetes:core/v1:Node }\noutputs:\n  stack: ${pulumi.stakc}\n```\n\nThis has no problem:\n\n```yaml\nresources:\n  node: { type: kubernetes:core/v1:Node }\noutputs:\n  stack: ${pulumi.stack}\n```\n\nInside a longer text it is a warning. Pulumi does not hold such a reference to the schema, and a provider may\nreturn more than it declares.\n\n`extract` reports this:\n\n```yaml\nresources:\n  node: { type: kubernetes:core/v1:Node }\noutputs:\n  name: shop-${pulumi.stakc}\n```\n\nThis has no problem:\n\n```yaml\nresources:\n  node: { type: kubernetes:core/v1:Node }\noutputs:\n  name: shop-${pulumi.stack}\n```"
  },
  {
    code: "pulumi/unsupported-yaml",
    severity: "error",
    sometimesWarning: false,
    summary: "A program uses YAML that Pulumi cannot read: an alias, a `<<`, or a key that is not text.",
    manual: "A program uses YAML that Pulumi cannot read: an alias, a `<<`, or a key that is not text.\n\nTo use a value twice, make it a variable.\n\nSource: `UnmarshalYAMLNode` in Pulumi YAML.\n\n`extract` reports this:\n\n```yaml\nresources:\n  first: &node { type: kubernetes:core/v1:Node }\n  second: *node\n```\n\nThis has no problem:\n\n```yaml\nresources:\n  first: { type: kubernetes:core/v1:Node }\n  second: { type: kubernetes:core/v1:Node }\n```"
  },
  {
    code: "settings/invalid",
    severity: "error",
    sometimesWarning: false,
    summary: "A setting in `plumbline.yaml` cannot be used, such as an unknown code or a path that leads nowhere.",
    manual: "A setting in `plumbline.yaml` cannot be used, such as an unknown code or a path that leads nowhere.\n\nThe other settings still hold, and the command exits with 2."
  },
  {
    code: "syntax/ambiguous",
    severity: "warning",
    sometimesWarning: false,
    summary: "Unquoted YAML that readers take in different ways, such as `010`, or `on` as a key.",
    manual: 'Unquoted YAML that readers take in different ways, such as `010`, or `on` as a key.\n\nYAML 1.1, which kubectl reads, has more spellings of numbers and booleans than YAML 1.2. Quotes settle it.\n\n`Node` reports this:\n\n```yaml\nmetadata:\n  name: worker-1\n  labels: { on: call }\n```\n\nThis has no problem:\n\n```yaml\nmetadata:\n  name: worker-1\n  labels: { "on": call }\n```'
  },
  {
    code: "syntax/hcl",
    severity: "error",
    sometimesWarning: false,
    summary: "The text is not well-formed HCL, the language of `.tf` files.",
    manual: 'The text is not well-formed HCL, the language of `.tf` files.\n\nWhat can still be read is checked too.\n\n`extract` reports this:\n\n```hcl\nresource "google_compute_instance" "batch" {\n  scheduling {\n    provisioning_model = "STANDARD\n  }\n}\n```\n\nThis has no problem:\n\n```hcl\nresource "google_compute_instance" "batch" {\n  scheduling {\n    provisioning_model = "STANDARD"\n  }\n}\n```'
  },
  {
    code: "syntax/ignored-text",
    severity: "warning",
    sometimesWarning: false,
    summary: "Text follows a YAML `...`, and kubectl does not read it.",
    manual: "Text follows a YAML `...`, and kubectl does not read it.\n\n`Node` reports this:\n\n```yaml\nmetadata:\n  name: worker-1\n...\nmetadata:\n  name: worker-2\n```\n\nThis has no problem:\n\n```yaml\nmetadata:\n  name: worker-1\n---\nmetadata:\n  name: worker-2\n```"
  },
  {
    code: "syntax/json",
    severity: "error",
    sometimesWarning: false,
    summary: "The text is not well-formed JSON.",
    manual: 'The text is not well-formed JSON.\n\nWhat can still be read is checked too.\n\n`Node` reports this:\n\n```json\n{ "metadata": { "name": "worker-1", } }\n```\n\nThis has no problem:\n\n```json\n{ "metadata": { "name": "worker-1" } }\n```'
  },
  {
    code: "syntax/repeated-key",
    severity: "error",
    sometimesWarning: true,
    summary: "A key is repeated in one map.",
    manual: 'A key is repeated in one map.\n\nIt is an error in JSON that goes to a reader which refuses that.\n\n`Node` reports this:\n\n```json\n{ "metadata": { "name": "worker-1", "name": "worker-2" } }\n```\n\nThis has no problem:\n\n```json\n{ "metadata": { "name": "worker-1" } }\n```\n\nElsewhere it is a warning, since all but the last value are silently lost.\n\n`Node` reports this:\n\n```yaml\nmetadata:\n  name: worker-1\n  labels: { team: data }\n  labels: { tier: batch }\n```\n\nThis has no problem:\n\n```yaml\nmetadata:\n  name: worker-1\n  labels: { team: data, tier: batch }\n```'
  },
  {
    code: "syntax/yaml",
    severity: "error",
    sometimesWarning: false,
    summary: "The text is not well-formed YAML.",
    manual: 'The text is not well-formed YAML.\n\nWhat can still be read is checked too.\n\n`Node` reports this:\n\n```yaml\nmetadata:\n  name: "worker-1\n```\n\nThis has no problem:\n\n```yaml\nmetadata:\n  name: "worker-1"\n```'
  },
  {
    code: "terraform/beta-argument",
    severity: "warning",
    sometimesWarning: false,
    summary: "A Terraform resource has an argument that only the beta provider knows, and does not use that provider.",
    manual: 'A Terraform resource has an argument that only the beta provider knows, and does not use that provider.\n\n`terraform validate` refuses it. This is a warning because a calling module may pass the beta provider in, and\nbecause later releases take over beta arguments. Source: the schema of the Google provider 7.33.0.\n\n`extract` reports this:\n\n```hcl\nresource "google_compute_instance" "job" {\n  scheduling {\n    maintenance_interval = "PERIODIC"\n  }\n}\n```\n\nThis has no problem:\n\n```hcl\nresource "google_compute_instance" "job" {\n  provider = google-beta\n  scheduling {\n    maintenance_interval = "PERIODIC"\n  }\n}\n```'
  },
  {
    code: "value/deprecated",
    severity: "warning",
    sometimesWarning: false,
    summary: "A field, choice or resource that should no longer be used.",
    manual: 'A field, choice or resource that should no longer be used.\n\n`Node` reports this:\n\n```yaml\nmetadata:\n  name: worker-1\nspec: { externalID: i-0abc }\n```\n\nThis has no problem:\n\n```yaml\nmetadata:\n  name: worker-1\nspec: { providerID: "aws:///eu-west-1a/i-0abc" }\n```'
  },
  {
    code: "value/empty",
    severity: "error",
    sometimesWarning: false,
    summary: "A string or list that must hold something is empty.",
    manual: 'A string or list that must hold something is empty.\n\n`Allocation` reports this:\n\n```yaml\nid: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4\njobId: ""\ntaskGroup: web\n```\n\nThis has no problem:\n\n```yaml\nid: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4\njobId: shop\ntaskGroup: web\n```'
  },
  {
    code: "value/foreign-document",
    severity: "error",
    sometimesWarning: false,
    summary: "Most keys are another tool's, so the document is a case for `extract`.",
    manual: "Most keys are another tool's, so the document is a case for `extract`.\n\n`InstanceScheduling` reports this:\n\n```yaml\non_host_maintenance: TERMINATE\nprovisioning_model: SPOT\nautomatic_restart: false\n```\n\nThis has no problem:\n\n```yaml\nonHostMaintenance: TERMINATE\nprovisioningModel: SPOT\nautomaticRestart: false\n```"
  },
  {
    code: "value/letter-case",
    severity: "warning",
    sometimesWarning: false,
    summary: "A value is an allowed one in another letter case, where the real system's answer is not established.",
    manual: "A value is an allowed one in another letter case, where the real system's answer is not established.\n\n`InstanceScheduling` reports this:\n\n```yaml\nonHostMaintenance: terminate\n```\n\nThis has no problem:\n\n```yaml\nonHostMaintenance: TERMINATE\n```"
  },
  {
    code: "value/maybe-rounded",
    severity: "warning",
    sometimesWarning: false,
    summary: "A JavaScript `number` above 2^53 may have been rounded before it arrived.",
    manual: "A JavaScript `number` above 2^53 may have been rounded before it arrived."
  },
  {
    code: "value/missing-field",
    severity: "error",
    sometimesWarning: false,
    summary: "A required field is absent or null.",
    manual: "A required field is absent or null.\n\n`Allocation` reports this:\n\n```yaml\nid: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4\ntaskGroup: web\n```\n\nThis has no problem:\n\n```yaml\nid: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4\njobId: shop\ntaskGroup: web\n```"
  },
  {
    code: "value/not-a-choice",
    severity: "error",
    sometimesWarning: false,
    summary: "A value is none of those that its field allows.",
    manual: "A value is none of those that its field allows.\n\n`InstanceScheduling` reports this:\n\n```yaml\nonHostMaintenance: STOP\n```\n\nThis has no problem:\n\n```yaml\nonHostMaintenance: TERMINATE\n```"
  },
  {
    code: "value/not-text",
    severity: "warning",
    sometimesWarning: false,
    summary: "A Pulumi program gives a number or a boolean for a loaded resource's text.",
    manual: "A Pulumi program gives a number or a boolean for a loaded resource's text.\n\nPulumi YAML lets it pass, but a provider may not."
  },
  {
    code: "value/out-of-range",
    severity: "error",
    sometimesWarning: false,
    summary: "A number lies outside its field's range.",
    manual: "A number lies outside its field's range.\n\n`InstanceGroupManager` reports this:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\ntargetSize: -1\n```\n\nThis has no problem:\n\n```yaml\nname: web\nbaseInstanceName: web\nversions: [{ instanceTemplate: web-v1 }]\ntargetSize: 1\n```"
  },
  {
    code: "value/too-many-items",
    severity: "error",
    sometimesWarning: false,
    summary: "A list has more items than its field takes.",
    manual: "A list has more items than its field takes.\n\n`InstanceScheduling` reports this:\n\n```yaml\nlocalSsdRecoveryTimeouts: [{ seconds: 3600 }, { seconds: 7200 }]\n```\n\nThis has no problem:\n\n```yaml\nlocalSsdRecoveryTimeouts: [{ seconds: 3600 }]\n```"
  },
  {
    code: "value/unknown-field",
    severity: "error",
    sometimesWarning: false,
    summary: "The type has no field of this name.",
    manual: "The type has no field of this name.\n\nWhere a field's name is one slip away, the fix renames the key.\n\n`Node` reports this:\n\n```yaml\nmetadata:\n  name: worker-1\n  lables: { team: data }\n```\n\nThis has no problem:\n\n```yaml\nmetadata:\n  name: worker-1\n  labels: { team: data }\n```"
  },
  {
    code: "value/wrong-type",
    severity: "error",
    sometimesWarning: false,
    summary: "A value has another type than its field.",
    manual: 'A value has another type than its field.\n\nNothing is coerced.\n\n`Node` reports this:\n\n```yaml\nmetadata:\n  name: worker-1\n  labels: { rack: 7 }\n```\n\nThis has no problem:\n\n```yaml\nmetadata:\n  name: worker-1\n  labels: { rack: "7" }\n```'
  }
];

// js/api/rules.ts
var rules = rules_default;

// js/api/index.ts
provideModule(() => compileBase64(base64));
var ready = Promise.resolve();

// js/api/kubernetes/object-model.ts
function objectModel(name, facts, linked) {
  const id = linked ?? name;
  const toArgs = (value) => call((crate) => crate.toArgs(id, pack(value)));
  const members = { aliases: [], toArgs, ...serverMembers(id, facts) };
  return Object.assign(makeModel(name, id), members);
}
function findAmong(kinds2) {
  return ((apiVersion, name) => kinds2.find((model) => model.apiVersion === apiVersion && model.kind === name));
}

// js/api/kubernetes/crds.ts
function loadCrds(source) {
  const text2 = ArrayBuffer.isView(source) ? new Uint8Array(source) : source;
  const versions = versionsIn(text2);
  const models3 = versions.flatMap(
    ({ apiVersion, kind: kind2, isServed, model }) => isServed && model ? [objectModel(kind2, { apiVersion, kind: kind2, checks: "rules" }, model)] : []
  );
  let problems;
  const crds = {
    models: models3,
    get problems() {
      problems ??= problemsIn(text2);
      return problems;
    },
    kind: (apiVersion, kind2) => models3.find((model) => model.apiVersion === apiVersion && model.kind === kind2),
    dispose() {
      for (const { model } of versions) if (model) forget(model.id);
    }
  };
  const groups = /* @__PURE__ */ new Map();
  for (const version of versions) {
    const [group = ""] = version.apiVersion.split("/");
    groups.set(group, [...groups.get(group) ?? [], version]);
  }
  for (const model of models3) withSource(model, { group: groups.get(model.apiVersion.split("/")[0] ?? "") });
  versionsOf.set(crds, groups);
  return crds;
}
function versionsIn(text2) {
  try {
    const rows = call((crate) => crate.readDefinitions(text2));
    return rows.map(({ linked, ...version }) => ({ ...version, model: linked ? link(linked, true) : void 0 }));
  } catch (error) {
    if (error instanceof ValidationError) return [];
    throw error;
  }
}
function problemsIn(text2) {
  const { problems, found } = openFile(text2).check({ values: false });
  return problems.flatMap(({ found: index, ...problem }) => {
    const owner = index === void 0 ? void 0 : found[index];
    if (owner && owner.model !== "CustomResourceDefinition") return [];
    return [{ ...problem, pointer: (owner?.origin.pointer ?? "") + problem.pointer }];
  });
}

// js/api/kubernetes/rules.json
var rules_default2 = [
  {
    code: "crd/definition",
    severity: "error",
    sometimesWarning: false,
    summary: "The API server refuses a CustomResourceDefinition: its versions disagree, its schema is not structural, or a pattern does not parse.",
    manual: "The API server refuses a CustomResourceDefinition: its versions disagree, its schema is not structural, or a pattern\ndoes not parse.\n\nA structural schema gives each field a type, and keeps types and defaults out of `allOf`, `anyOf`, `oneOf` and `not`.\n\n`extract` reports this:\n\n```yaml\napiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata: { name: queues.example.com }\nspec:\n  group: example.com\n  scope: Namespaced\n  names: { kind: Queue, plural: queues }\n  versions:\n    - name: v1\n      served: true\n      storage: true\n      schema: { openAPIV3Schema: { type: object, properties: { topic: { maxLength: 20 } } } }\n```\n\nThis has no problem:\n\n```yaml\napiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata: { name: queues.example.com }\nspec:\n  group: example.com\n  scope: Namespaced\n  names: { kind: Queue, plural: queues }\n  versions:\n    - name: v1\n      served: true\n      storage: true\n      schema: { openAPIV3Schema: { type: object, properties: { topic: { type: string, maxLength: 20 } } } }\n```"
  },
  {
    code: "crd/rule",
    severity: "error",
    sometimesWarning: false,
    summary: "A custom resource breaks a rule in the `x-kubernetes-validations` of its definition.",
    manual: "A custom resource breaks a rule in the `x-kubernetes-validations` of its definition.\n\nThe message is the definition's own.\n\n`extract` reports this:\n\n```yaml\napiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata: { name: pools.example.com }\nspec:\n  group: example.com\n  scope: Namespaced\n  names: { kind: Pool, plural: pools }\n  versions:\n    - name: v1\n      served: true\n      storage: true\n      schema:\n        openAPIV3Schema:\n          type: object\n          properties: { min: { type: integer }, max: { type: integer } }\n          x-kubernetes-validations: [{ rule: self.min <= self.max, message: min must not exceed max }]\n---\n{ apiVersion: example.com/v1, kind: Pool, metadata: { name: web }, min: 3, max: 2 }\n```\n\nThis has no problem:\n\n```yaml\napiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata: { name: pools.example.com }\nspec:\n  group: example.com\n  scope: Namespaced\n  names: { kind: Pool, plural: pools }\n  versions:\n    - name: v1\n      served: true\n      storage: true\n      schema:\n        openAPIV3Schema:\n          type: object\n          properties: { min: { type: integer }, max: { type: integer } }\n          x-kubernetes-validations: [{ rule: self.min <= self.max, message: min must not exceed max }]\n---\n{ apiVersion: example.com/v1, kind: Pool, metadata: { name: web }, min: 2, max: 3 }\n```"
  },
  {
    code: "crd/rule-error",
    severity: "error",
    sometimesWarning: false,
    summary: "A rule of the definition ends in an error on this value, as when it reads a field that is left out.",
    manual: "A rule of the definition ends in an error on this value, as when it reads a field that is left out.\n\nThe API server refuses the resource, just as if the rule were false.\n\n`extract` reports this:\n\n```yaml\napiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata: { name: pools.example.com }\nspec:\n  group: example.com\n  scope: Namespaced\n  names: { kind: Pool, plural: pools }\n  versions:\n    - name: v1\n      served: true\n      storage: true\n      schema:\n        openAPIV3Schema:\n          type: object\n          properties: { min: { type: integer }, max: { type: integer } }\n          x-kubernetes-validations: [{ rule: self.min <= self.max, message: min must not exceed max }]\n---\n{ apiVersion: example.com/v1, kind: Pool, metadata: { name: web }, min: 2 }\n```\n\nThis has no problem:\n\n```yaml\napiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata: { name: pools.example.com }\nspec:\n  group: example.com\n  scope: Namespaced\n  names: { kind: Pool, plural: pools }\n  versions:\n    - name: v1\n      served: true\n      storage: true\n      schema:\n        openAPIV3Schema:\n          type: object\n          properties: { min: { type: integer }, max: { type: integer } }\n          x-kubernetes-validations: [{ rule: self.min <= self.max, message: min must not exceed max }]\n---\n{ apiVersion: example.com/v1, kind: Pool, metadata: { name: web }, min: 2, max: 3 }\n```"
  },
  {
    code: "crd/schema",
    severity: "error",
    sometimesWarning: false,
    summary: "A value of a custom resource breaks a limit that its definition sets, such as a pattern, a format or a length.",
    manual: 'A value of a custom resource breaks a limit that its definition sets, such as a pattern, a format or a length.\n\n`extract` reports this:\n\n```yaml\napiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata: { name: queues.example.com }\nspec:\n  group: example.com\n  scope: Namespaced\n  names: { kind: Queue, plural: queues }\n  versions:\n    - name: v1\n      served: true\n      storage: true\n      schema: { openAPIV3Schema: { type: object, properties: { topic: { type: string, pattern: "^[a-z]+$" } } } }\n---\n{ apiVersion: example.com/v1, kind: Queue, metadata: { name: orders }, topic: Orders }\n```\n\nThis has no problem:\n\n```yaml\napiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata: { name: queues.example.com }\nspec:\n  group: example.com\n  scope: Namespaced\n  names: { kind: Queue, plural: queues }\n  versions:\n    - name: v1\n      served: true\n      storage: true\n      schema: { openAPIV3Schema: { type: object, properties: { topic: { type: string, pattern: "^[a-z]+$" } } } }\n---\n{ apiVersion: example.com/v1, kind: Queue, metadata: { name: orders }, topic: orders }\n```'
  },
  {
    code: "crd/unchanged-fault",
    severity: "warning",
    sometimesWarning: false,
    summary: "An update leaves a value as it was, and the definition no longer allows that value.",
    manual: "An update leaves a value as it was, and the definition no longer allows that value.\n\nThe API server lets it pass until it is changed, so that a stricter definition does not lock old objects."
  },
  {
    code: "kubernetes/doubtful-value",
    severity: "warning",
    sometimesWarning: false,
    summary: "A value is accepted, but is likely to be read otherwise than it was meant.",
    manual: 'A value is accepted, but is likely to be read otherwise than it was meant.\n\n`Pod` reports this:\n\n```yaml\nmetadata: { name: web }\nspec:\n  containers: [{ name: web, image: "web:1", resources: { limits: { memory: 512m } } }]\n```\n\nThis has no problem:\n\n```yaml\nmetadata: { name: web }\nspec:\n  containers: [{ name: web, image: "web:1", resources: { limits: { memory: 512Mi } } }]\n```'
  },
  {
    code: "kubernetes/duplicate",
    severity: "error",
    sometimesWarning: false,
    summary: "A name or another value occurs twice where the API server needs each to be unique.",
    manual: 'A name or another value occurs twice where the API server needs each to be unique.\n\n`Pod` reports this:\n\n```yaml\nmetadata: { name: web }\nspec:\n  containers:\n    - { name: web, image: "web:1" }\n    - { name: web, image: "proxy:1" }\n```\n\nThis has no problem:\n\n```yaml\nmetadata: { name: web }\nspec:\n  containers:\n    - { name: web, image: "web:1" }\n    - { name: proxy, image: "proxy:1" }\n```'
  },
  {
    code: "kubernetes/fails-on-node",
    severity: "warning",
    sometimesWarning: false,
    summary: "The API server accepts a setting with which a node cannot start the container, or keep it running.",
    manual: 'The API server accepts a setting with which a node cannot start the container, or keep it running.\n\nIt is no error, because a tool or a webhook may still change the Pod on its way.\n\n`Pod` reports this:\n\n```yaml\nmetadata: { name: web }\nspec:\n  containers:\n    - { name: web, image: "web:1", readinessProbe: { tcpSocket: { port: http } } }\n```\n\nThis has no problem:\n\n```yaml\nmetadata: { name: web }\nspec:\n  containers:\n    - { name: web, image: "web:1", readinessProbe: { tcpSocket: { port: 8080 } } }\n```'
  },
  {
    code: "kubernetes/forbidden",
    severity: "error",
    sometimesWarning: false,
    summary: "A field is set that the API server does not allow here, or beside another.",
    manual: 'A field is set that the API server does not allow here, or beside another.\n\n`Deployment` reports this:\n\n```yaml\nmetadata: { name: web }\nspec:\n  strategy: { type: Recreate, rollingUpdate: { maxSurge: 1 } }\n  selector: { matchLabels: { app: web } }\n  template:\n    metadata: { labels: { app: web } }\n    spec: { containers: [{ name: web, image: "web:1" }] }\n```\n\nThis has no problem:\n\n```yaml\nmetadata: { name: web }\nspec:\n  strategy: { type: Recreate }\n  selector: { matchLabels: { app: web } }\n  template:\n    metadata: { labels: { app: web } }\n    spec: { containers: [{ name: web, image: "web:1" }] }\n```'
  },
  {
    code: "kubernetes/invalid",
    severity: "error",
    sometimesWarning: false,
    summary: "The API server refuses a value, for its form or because it disagrees with another.",
    manual: 'The API server refuses a value, for its form or because it disagrees with another.\n\n`Deployment` reports this:\n\n```yaml\nmetadata: { name: web }\nspec:\n  selector: { matchLabels: { app: web } }\n  template:\n    metadata: { labels: { app: api } }\n    spec: { containers: [{ name: web, image: "web:1" }] }\n```\n\nThis has no problem:\n\n```yaml\nmetadata: { name: web }\nspec:\n  selector: { matchLabels: { app: web } }\n  template:\n    metadata: { labels: { app: web } }\n    spec: { containers: [{ name: web, image: "web:1" }] }\n```'
  },
  {
    code: "kubernetes/misspelt-group",
    severity: "warning",
    sometimesWarning: false,
    summary: "The API group is one slip away from that of the built-in kind of the same name.",
    manual: "The API group is one slip away from that of the built-in kind of the same name.\n\nA custom resource may have any group, so this is no error. The object is not checked.\n\n`extract` reports this:\n\n```yaml\napiVersion: networking.k8.io/v1\nkind: NetworkPolicy\nmetadata: { name: deny-all }\nspec: { podSelector: {} }\n```\n\nThis has no problem:\n\n```yaml\napiVersion: networking.k8s.io/v1\nkind: NetworkPolicy\nmetadata: { name: deny-all }\nspec: { podSelector: {} }\n```"
  },
  {
    code: "kubernetes/no-effect",
    severity: "warning",
    sometimesWarning: false,
    summary: "A setting is stored, and does nothing as it stands.",
    manual: 'A setting is stored, and does nothing as it stands.\n\n`Pod` reports this:\n\n```yaml\nmetadata: { name: web }\nspec:\n  containers: [{ name: web, image: "web:1" }]\n  topologySpreadConstraints:\n    - { maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule }\n```\n\nThis has no problem:\n\n```yaml\nmetadata: { name: web }\nspec:\n  containers: [{ name: web, image: "web:1" }]\n  topologySpreadConstraints:\n    - { maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: { matchLabels: { app: web } } }\n```'
  },
  {
    code: "kubernetes/node-port-range",
    severity: "warning",
    sometimesWarning: false,
    summary: "A node port is outside 30000 to 32767, the range that a cluster has unless it was given another.",
    manual: "A node port is outside 30000 to 32767, the range that a cluster has unless it was given another.\n\nSuch a cluster refuses the Service, though a dry run passes. The API server's flag `--service-node-port-range`\nsets the range.\n\n`Service` reports this:\n\n```yaml\nmetadata: { name: web }\nspec:\n  type: NodePort\n  ports: [{ port: 80, nodePort: 8080 }]\n```\n\nThis has no problem:\n\n```yaml\nmetadata: { name: web }\nspec:\n  type: NodePort\n  ports: [{ port: 80, nodePort: 30080 }]\n```"
  },
  {
    code: "kubernetes/not-found",
    severity: "error",
    sometimesWarning: false,
    summary: "A name refers to something that the object does not have.",
    manual: 'A name refers to something that the object does not have.\n\n`Pod` reports this:\n\n```yaml\nmetadata: { name: web }\nspec:\n  containers:\n    - { name: web, image: "web:1", volumeMounts: [{ name: chache, mountPath: /cache }] }\n  volumes: [{ name: cache, emptyDir: {} }]\n```\n\nThis has no problem:\n\n```yaml\nmetadata: { name: web }\nspec:\n  containers:\n    - { name: web, image: "web:1", volumeMounts: [{ name: cache, mountPath: /cache }] }\n  volumes: [{ name: cache, emptyDir: {} }]\n```'
  },
  {
    code: "kubernetes/overlap",
    severity: "warning",
    sometimesWarning: false,
    summary: "Two items claim the same name, port or path. The API server takes both, and one of them is lost.",
    manual: 'Two items claim the same name, port or path. The API server takes both, and one of them is lost.\n\n`Pod` reports this:\n\n```yaml\nmetadata: { name: web }\nspec:\n  containers:\n    - { name: web, image: "web:1", env: [{ name: MODE, value: test }, { name: MODE, value: live }] }\n```\n\nThis has no problem:\n\n```yaml\nmetadata: { name: web }\nspec:\n  containers:\n    - { name: web, image: "web:1", env: [{ name: MODE, value: live }] }\n```'
  },
  {
    code: "kubernetes/pods-refused",
    severity: "warning",
    sometimesWarning: false,
    summary: "The API server accepts the workload, and would refuse the Pods that are made from it.",
    manual: 'The API server accepts the workload, and would refuse the Pods that are made from it.\n\nApplying it succeeds, and then no Pod appears. Only the workload\'s events say why.\n\n`Deployment` reports this:\n\n```yaml\nmetadata: { name: web }\nspec:\n  selector: { matchLabels: { app: web } }\n  template:\n    metadata: { labels: { app: web } }\n    spec: { containers: [{ name: web, image: "web:1 " }] }\n```\n\nThis has no problem:\n\n```yaml\nmetadata: { name: web }\nspec:\n  selector: { matchLabels: { app: web } }\n  template:\n    metadata: { labels: { app: web } }\n    spec: { containers: [{ name: web, image: "web:1" }] }\n```'
  },
  {
    code: "kubernetes/removed-api",
    severity: "error",
    sometimesWarning: false,
    summary: "The `apiVersion` is one that Kubernetes has removed.",
    manual: 'The `apiVersion` is one that Kubernetes has removed.\n\nThe object is judged as the version that took its place, so the other problems say what else must change. The\nfix is offered where nothing else must. Source: Kubernetes\' guide to migrating from deprecated APIs.\n\n`extract` reports this:\n\n```yaml\napiVersion: batch/v1beta1\nkind: CronJob\nmetadata: { name: report }\nspec:\n  schedule: "@daily"\n  jobTemplate:\n    spec:\n      template:\n        spec: { restartPolicy: Never, containers: [{ name: report, image: "report:1" }] }\n```\n\nThis has no problem:\n\n```yaml\napiVersion: batch/v1\nkind: CronJob\nmetadata: { name: report }\nspec:\n  schedule: "@daily"\n  jobTemplate:\n    spec:\n      template:\n        spec: { restartPolicy: Never, containers: [{ name: report, image: "report:1" }] }\n```'
  },
  {
    code: "kubernetes/required",
    severity: "error",
    sometimesWarning: false,
    summary: "A field is absent or empty that the API server needs, given the object's other fields.",
    manual: 'A field is absent or empty that the API server needs, given the object\'s other fields.\n\n`Pod` reports this:\n\n```yaml\nmetadata: { name: web }\nspec:\n  dnsPolicy: None\n  containers: [{ name: web, image: "web:1" }]\n```\n\nThis has no problem:\n\n```yaml\nmetadata: { name: web }\nspec:\n  dnsPolicy: None\n  dnsConfig: { nameservers: [10.0.0.10] }\n  containers: [{ name: web, image: "web:1" }]\n```'
  },
  {
    code: "kubernetes/too-long",
    severity: "error",
    sometimesWarning: false,
    summary: "A text or a list is longer than the API server allows.",
    manual: 'A text or a list is longer than the API server allows.\n\n`Pod` reports this:\n\n```yaml\nmetadata: { name: web }\nspec:\n  dnsConfig: { nameservers: [10.0.0.1, 10.0.0.2, 10.0.0.3, 10.0.0.4] }\n  containers: [{ name: web, image: "web:1" }]\n```\n\nThis has no problem:\n\n```yaml\nmetadata: { name: web }\nspec:\n  dnsConfig: { nameservers: [10.0.0.1, 10.0.0.2, 10.0.0.3] }\n  containers: [{ name: web, image: "web:1" }]\n```'
  }
];

// js/api/kubernetes/rules.ts
var rules2 = [...rules, ...rules_default2].sort(
  (left, right) => left.code < right.code ? -1 : 1
);

// js/api/kubernetes/generated/api.ts
var ClusterRole = objectModel("ClusterRole", { "apiVersion": "rbac.authorization.k8s.io/v1", "kind": "ClusterRole", "checks": "rules" });
var ClusterRoleBinding = objectModel("ClusterRoleBinding", { "apiVersion": "rbac.authorization.k8s.io/v1", "kind": "ClusterRoleBinding", "checks": "rules" });
var ConfigMap = objectModel("ConfigMap", { "apiVersion": "v1", "kind": "ConfigMap", "checks": "rules" });
var CronJob = objectModel("CronJob", { "apiVersion": "batch/v1", "kind": "CronJob", "checks": "rules" });
var DaemonSet = objectModel("DaemonSet", { "apiVersion": "apps/v1", "kind": "DaemonSet", "checks": "rules" });
var Deployment = objectModel("Deployment", { "apiVersion": "apps/v1", "kind": "Deployment", "checks": "rules" });
var HorizontalPodAutoscaler = objectModel("HorizontalPodAutoscaler", { "apiVersion": "autoscaling/v2", "kind": "HorizontalPodAutoscaler", "checks": "rules" });
var HorizontalPodAutoscalerV1 = objectModel("HorizontalPodAutoscalerV1", { "apiVersion": "autoscaling/v1", "kind": "HorizontalPodAutoscaler", "checks": "rules" });
var Ingress = objectModel("Ingress", { "apiVersion": "networking.k8s.io/v1", "kind": "Ingress", "checks": "rules" });
var IngressClass = objectModel("IngressClass", { "apiVersion": "networking.k8s.io/v1", "kind": "IngressClass", "checks": "rules" });
var Job = objectModel("Job", { "apiVersion": "batch/v1", "kind": "Job", "checks": "rules" });
var LimitRange = objectModel("LimitRange", { "apiVersion": "v1", "kind": "LimitRange", "checks": "rules" });
var Namespace = objectModel("Namespace", { "apiVersion": "v1", "kind": "Namespace", "checks": "rules" });
var NetworkPolicy = objectModel("NetworkPolicy", { "apiVersion": "networking.k8s.io/v1", "kind": "NetworkPolicy", "checks": "rules" });
var PersistentVolume = objectModel("PersistentVolume", { "apiVersion": "v1", "kind": "PersistentVolume", "checks": "rules" });
var PersistentVolumeClaim = objectModel("PersistentVolumeClaim", { "apiVersion": "v1", "kind": "PersistentVolumeClaim", "checks": "rules" });
var Pod = objectModel("Pod", { "apiVersion": "v1", "kind": "Pod", "checks": "rules" });
var PodDisruptionBudget = objectModel("PodDisruptionBudget", { "apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "checks": "rules" });
var PriorityClass = objectModel("PriorityClass", { "apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "checks": "rules" });
var ReplicaSet = objectModel("ReplicaSet", { "apiVersion": "apps/v1", "kind": "ReplicaSet", "checks": "rules" });
var ReplicationController = objectModel("ReplicationController", { "apiVersion": "v1", "kind": "ReplicationController", "checks": "rules" });
var ResourceQuota = objectModel("ResourceQuota", { "apiVersion": "v1", "kind": "ResourceQuota", "checks": "rules" });
var Role = objectModel("Role", { "apiVersion": "rbac.authorization.k8s.io/v1", "kind": "Role", "checks": "rules" });
var RoleBinding = objectModel("RoleBinding", { "apiVersion": "rbac.authorization.k8s.io/v1", "kind": "RoleBinding", "checks": "rules" });
var Secret = objectModel("Secret", { "apiVersion": "v1", "kind": "Secret", "checks": "rules" });
var Service = objectModel("Service", { "apiVersion": "v1", "kind": "Service", "checks": "rules" });
var ServiceAccount = objectModel("ServiceAccount", { "apiVersion": "v1", "kind": "ServiceAccount", "checks": "rules" });
var StatefulSet = objectModel("StatefulSet", { "apiVersion": "apps/v1", "kind": "StatefulSet", "checks": "rules" });
var StorageClass = objectModel("StorageClass", { "apiVersion": "storage.k8s.io/v1", "kind": "StorageClass", "checks": "rules" });
var ruled = { ClusterRole, ClusterRoleBinding, ConfigMap, CronJob, DaemonSet, Deployment, HorizontalPodAutoscaler, HorizontalPodAutoscalerV1, Ingress, IngressClass, Job, LimitRange, Namespace, NetworkPolicy, PersistentVolume, PersistentVolumeClaim, Pod, PodDisruptionBudget, PriorityClass, ReplicaSet, ReplicationController, ResourceQuota, Role, RoleBinding, Secret, Service, ServiceAccount, StatefulSet, StorageClass };
var models2 = { ...models, ...ruled };
var kinds = [Node, objectModel("APIService", { "apiVersion": "apiregistration.k8s.io/v1", "kind": "APIService", "checks": "shape" }), objectModel("Binding", { "apiVersion": "v1", "kind": "Binding", "checks": "shape" }), objectModel("CSIDriver", { "apiVersion": "storage.k8s.io/v1", "kind": "CSIDriver", "checks": "shape" }), objectModel("CSINode", { "apiVersion": "storage.k8s.io/v1", "kind": "CSINode", "checks": "shape" }), objectModel("CSIStorageCapacity", { "apiVersion": "storage.k8s.io/v1", "kind": "CSIStorageCapacity", "checks": "shape" }), objectModel("CertificateSigningRequest", { "apiVersion": "certificates.k8s.io/v1", "kind": "CertificateSigningRequest", "checks": "shape" }), ClusterRole, ClusterRoleBinding, objectModel("ComponentStatus", { "apiVersion": "v1", "kind": "ComponentStatus", "checks": "shape" }), ConfigMap, objectModel("ControllerRevision", { "apiVersion": "apps/v1", "kind": "ControllerRevision", "checks": "shape" }), objectModel("CoreEvent", { "apiVersion": "v1", "kind": "Event", "checks": "shape" }), CronJob, objectModel("CustomResourceDefinition", { "apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition", "checks": "shape" }), DaemonSet, Deployment, objectModel("DeviceClass", { "apiVersion": "resource.k8s.io/v1", "kind": "DeviceClass", "checks": "shape" }), objectModel("EndpointSlice", { "apiVersion": "discovery.k8s.io/v1", "kind": "EndpointSlice", "checks": "shape" }), objectModel("Endpoints", { "apiVersion": "v1", "kind": "Endpoints", "checks": "shape" }), objectModel("Event", { "apiVersion": "events.k8s.io/v1", "kind": "Event", "checks": "shape" }), objectModel("FlowSchema", { "apiVersion": "flowcontrol.apiserver.k8s.io/v1", "kind": "FlowSchema", "checks": "shape" }), HorizontalPodAutoscaler, HorizontalPodAutoscalerV1, objectModel("IPAddress", { "apiVersion": "networking.k8s.io/v1", "kind": "IPAddress", "checks": "shape" }), Ingress, IngressClass, Job, objectModel("Lease", { "apiVersion": "coordination.k8s.io/v1", "kind": "Lease", "checks": "shape" }), LimitRange, objectModel("LocalSubjectAccessReview", { "apiVersion": "authorization.k8s.io/v1", "kind": "LocalSubjectAccessReview", "checks": "shape" }), objectModel("MutatingWebhookConfiguration", { "apiVersion": "admissionregistration.k8s.io/v1", "kind": "MutatingWebhookConfiguration", "checks": "shape" }), Namespace, NetworkPolicy, PersistentVolume, PersistentVolumeClaim, Pod, PodDisruptionBudget, objectModel("PodTemplate", { "apiVersion": "v1", "kind": "PodTemplate", "checks": "shape" }), PriorityClass, objectModel("PriorityLevelConfiguration", { "apiVersion": "flowcontrol.apiserver.k8s.io/v1", "kind": "PriorityLevelConfiguration", "checks": "shape" }), ReplicaSet, ReplicationController, objectModel("ResourceClaim", { "apiVersion": "resource.k8s.io/v1", "kind": "ResourceClaim", "checks": "shape" }), objectModel("ResourceClaimTemplate", { "apiVersion": "resource.k8s.io/v1", "kind": "ResourceClaimTemplate", "checks": "shape" }), ResourceQuota, objectModel("ResourceSlice", { "apiVersion": "resource.k8s.io/v1", "kind": "ResourceSlice", "checks": "shape" }), Role, RoleBinding, objectModel("RuntimeClass", { "apiVersion": "node.k8s.io/v1", "kind": "RuntimeClass", "checks": "shape" }), Secret, objectModel("SelfSubjectAccessReview", { "apiVersion": "authorization.k8s.io/v1", "kind": "SelfSubjectAccessReview", "checks": "shape" }), objectModel("SelfSubjectReview", { "apiVersion": "authentication.k8s.io/v1", "kind": "SelfSubjectReview", "checks": "shape" }), objectModel("SelfSubjectRulesReview", { "apiVersion": "authorization.k8s.io/v1", "kind": "SelfSubjectRulesReview", "checks": "shape" }), Service, ServiceAccount, objectModel("ServiceCIDR", { "apiVersion": "networking.k8s.io/v1", "kind": "ServiceCIDR", "checks": "shape" }), StatefulSet, StorageClass, objectModel("SubjectAccessReview", { "apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview", "checks": "shape" }), objectModel("TokenReview", { "apiVersion": "authentication.k8s.io/v1", "kind": "TokenReview", "checks": "shape" }), objectModel("ValidatingAdmissionPolicy", { "apiVersion": "admissionregistration.k8s.io/v1", "kind": "ValidatingAdmissionPolicy", "checks": "shape" }), objectModel("ValidatingAdmissionPolicyBinding", { "apiVersion": "admissionregistration.k8s.io/v1", "kind": "ValidatingAdmissionPolicyBinding", "checks": "shape" }), objectModel("ValidatingWebhookConfiguration", { "apiVersion": "admissionregistration.k8s.io/v1", "kind": "ValidatingWebhookConfiguration", "checks": "shape" }), objectModel("VolumeAttachment", { "apiVersion": "storage.k8s.io/v1", "kind": "VolumeAttachment", "checks": "shape" }), objectModel("VolumeAttributesClass", { "apiVersion": "storage.k8s.io/v1", "kind": "VolumeAttributesClass", "checks": "shape" })];
var kind = findAmong(kinds);
var extract2 = extract;
var openFile2 = openFile;
export {
  AckConfig,
  Allocation,
  AckConfig as ClusterNodeGroupAckConfig,
  ClusterRole,
  ClusterRoleBinding,
  ConfigMap,
  CronJob,
  DaemonSet,
  Deployment,
  Allocation as GetAllocationsAllocation,
  InstanceGroupManager as GetInstanceGroupManagerResult,
  InstanceScheduling as GetInstanceScheduling,
  RegionInstanceGroupManager as GetRegionInstanceGroupManagerResult,
  HorizontalPodAutoscaler,
  HorizontalPodAutoscalerV1,
  Ingress,
  IngressClass,
  InstanceGroupManager,
  InstanceScheduling,
  InternalError,
  Job,
  LimitRange,
  Namespace,
  NetworkPolicy,
  Node,
  NodeArgs,
  PersistentVolume,
  PersistentVolumeClaim,
  Pod,
  PodDisruptionBudget,
  PriorityClass,
  RegionInstanceGroupManager,
  ReplicaSet,
  ReplicationController,
  ResourceQuota,
  Role,
  RoleBinding,
  Secret,
  Service,
  ServiceAccount,
  StatefulSet,
  StorageClass,
  ValidationError,
  childPointer,
  completeProgram,
  decodeText,
  edit,
  emitAll,
  extract2 as extract,
  findGaps,
  hoverProgram,
  isSecret,
  isUnknown,
  kind,
  kinds,
  limits,
  loadCrds,
  loadPackage,
  models2 as models,
  openFile2 as openFile,
  pointerKeys,
  readForm,
  ready,
  removeSecrets,
  reportToForm,
  rules2 as rules,
  secret,
  secretGap,
  sentinels,
  stringify,
  unknown
};
