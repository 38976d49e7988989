const require = (await import("node:module")).createRequire(import.meta.url);
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __require = /* @__PURE__ */ ((x) => typeof require !== "undefined" ? require : typeof Proxy !== "undefined" ? new Proxy(x, {
  get: (a, b) => (typeof require !== "undefined" ? require : a)[b]
}) : x)(function(x) {
  if (typeof require !== "undefined") return require.apply(this, arguments);
  throw Error('Dynamic require of "' + x + '" is not supported');
});
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
var __commonJS = (cb, mod) => function __require2() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// node_modules/fastest-levenshtein/mod.js
var require_mod = __commonJS({
  "node_modules/fastest-levenshtein/mod.js"(exports) {
    "use strict";
    exports.__esModule = true;
    exports.distance = exports.closest = void 0;
    var peq = new Uint32Array(65536);
    var myers_32 = function(a, b) {
      var n = a.length;
      var m = b.length;
      var lst = 1 << n - 1;
      var pv = -1;
      var mv = 0;
      var sc = n;
      var i = n;
      while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
      }
      for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= (eq & pv) + pv ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
          sc++;
        }
        if (pv & lst) {
          sc--;
        }
        mv = mv << 1 | 1;
        pv = pv << 1 | ~(xv | mv);
        mv &= xv;
      }
      i = n;
      while (i--) {
        peq[a.charCodeAt(i)] = 0;
      }
      return sc;
    };
    var myers_x = function(b, a) {
      var n = a.length;
      var m = b.length;
      var mhc = [];
      var phc = [];
      var hsize = Math.ceil(n / 32);
      var vsize = Math.ceil(m / 32);
      for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
      }
      var j = 0;
      for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
          var eq = peq[a.charCodeAt(i)];
          var pb = phc[i / 32 | 0] >>> i & 1;
          var mb = mhc[i / 32 | 0] >>> i & 1;
          var xv = eq | mv_1;
          var xh = ((eq | mb) & pv_1) + pv_1 ^ pv_1 | eq | mb;
          var ph = mv_1 | ~(xh | pv_1);
          var mh = pv_1 & xh;
          if (ph >>> 31 ^ pb) {
            phc[i / 32 | 0] ^= 1 << i;
          }
          if (mh >>> 31 ^ mb) {
            mhc[i / 32 | 0] ^= 1 << i;
          }
          ph = ph << 1 | pb;
          mh = mh << 1 | mb;
          pv_1 = mh | ~(xv | ph);
          mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] = 0;
        }
      }
      var mv = 0;
      var pv = -1;
      var start = j * 32;
      var vlen = Math.min(32, m - start) + start;
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
      }
      var score = m;
      for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = phc[i / 32 | 0] >>> i & 1;
        var mb = mhc[i / 32 | 0] >>> i & 1;
        var xv = eq | mv;
        var xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += ph >>> m - 1 & 1;
        score -= mh >>> m - 1 & 1;
        if (ph >>> 31 ^ pb) {
          phc[i / 32 | 0] ^= 1 << i;
        }
        if (mh >>> 31 ^ mb) {
          mhc[i / 32 | 0] ^= 1 << i;
        }
        ph = ph << 1 | pb;
        mh = mh << 1 | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
      }
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
      }
      return score;
    };
    var distance2 = function(a, b) {
      if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
      }
      if (b.length === 0) {
        return a.length;
      }
      if (a.length <= 32) {
        return myers_32(a, b);
      }
      return myers_x(a, b);
    };
    exports.distance = distance2;
    var closest2 = function(str, arr) {
      var min_distance = Infinity;
      var min_index = 0;
      for (var i = 0; i < arr.length; i++) {
        var dist = distance2(str, arr[i]);
        if (dist < min_distance) {
          min_distance = dist;
          min_index = i;
        }
      }
      return arr[min_index];
    };
    exports.closest = closest2;
  }
});

// node_modules/ignore/index.js
var require_ignore = __commonJS({
  "node_modules/ignore/index.js"(exports, module) {
    function makeArray(subject) {
      return Array.isArray(subject) ? subject : [subject];
    }
    var UNDEFINED = void 0;
    var EMPTY = "";
    var SPACE = " ";
    var ESCAPE = "\\";
    var REGEX_LITERAL_SPECIAL = /[.*+?()[\]{}^$|\\/]/;
    var BOM = "\uFEFF";
    var REGEX_ANCHORED_GLOBSTAR = /^\/\*{2,}$/;
    var REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION = /^\\!/;
    var REGEX_REPLACE_LEADING_EXCAPED_HASH = /^\\#/;
    var REGEX_SPLITALL_CRLF = /\r?\n/g;
    var DOUBLE_SLASH = "//";
    var SLASH_CODE = 47;
    var DOT_CODE = 46;
    var SLASH = "/";
    var TMP_KEY_IGNORE = "node-ignore";
    if (typeof Symbol !== "undefined") {
      TMP_KEY_IGNORE = /* @__PURE__ */ Symbol.for("node-ignore");
    }
    var KEY_IGNORE = TMP_KEY_IGNORE;
    var define = (object, key, value) => {
      Object.defineProperty(object, key, { value });
      return value;
    };
    var RETURN_FALSE = () => false;
    var POSIX_CLASSES = {
      alnum: "0-9A-Za-z",
      alpha: "A-Za-z",
      blank: " \\t",
      cntrl: "\\x00-\\x1f\\x7f",
      digit: "0-9",
      graph: "!-.0-~",
      lower: "a-z",
      print: " -.0-~",
      punct: "!-.:-@\\[-`{-~",
      // git's `sane-ctype.h` classifies \v and \f as control, not space,
      //   unlike C's `isspace`
      space: " \\t\\n\\r",
      upper: "A-Z",
      xdigit: "0-9A-Fa-f"
    };
    var CLASS_MEMBERS_TO_ESCAPE = "\\]^-[";
    var escapeMember = (char) => CLASS_MEMBERS_TO_ESCAPE.indexOf(char) < 0 ? char : ESCAPE + char;
    var NON_SLASH = "(?!\\/)";
    var classSource = (negated, body) => {
      if (negated) {
        return `[^\\/${body}]`;
      }
      const source = `[${body}]`;
      return new RegExp(source).test("/") ? NON_SLASH + source : source;
    };
    var scanBracket = (pattern, start) => {
      const { length } = pattern;
      let index = start + 1;
      let negated = EMPTY;
      const lead = pattern[index];
      if (lead === "!" || lead === "^") {
        negated = "^";
        index++;
      }
      let body = EMPTY;
      let prev = EMPTY;
      for (; ; ) {
        const char = pattern[index];
        if (char === UNDEFINED) {
          return null;
        }
        if (char === ESCAPE) {
          const escaped = pattern[++index];
          body += escapeMember(escaped);
          prev = escaped;
        } else if (char === "-" && prev && index + 1 < length && pattern[index + 1] !== "]") {
          index++;
          let to = pattern[index];
          if (to === ESCAPE) {
            to = pattern[index += 1];
          }
          if (prev <= to) {
            body += `-${escapeMember(to)}`;
          }
          prev = EMPTY;
        } else if (char === "[" && pattern[index + 1] === ":") {
          const nameStart = index + 2;
          let end = nameStart;
          while (end < length && pattern[end] !== "]") {
            end++;
          }
          if (end === length) {
            return null;
          }
          if (end > nameStart && pattern[end - 1] === ":") {
            const name = pattern.slice(nameStart, end - 1);
            if (!Object.prototype.hasOwnProperty.call(POSIX_CLASSES, name)) {
              return null;
            }
            body += POSIX_CLASSES[name];
            prev = EMPTY;
            index = end;
          } else {
            body += escapeMember("[");
            prev = "[";
            index = nameStart - 2;
          }
        } else {
          body += escapeMember(char);
          prev = char;
        }
        index++;
        if (pattern[index] === "]") {
          return {
            end: index,
            source: classSource(negated, body)
          };
        }
      }
    };
    var NEVER_MATCH = "[]";
    var PLACEHOLDER = "\0";
    var REGEX_RESTORE_PLACEHOLDER = new RegExp(
      `${PLACEHOLDER}(\\d+)${PLACEHOLDER}`,
      "g"
    );
    var TRAILING_WILDCARD = "\uE000";
    var TRAILING_DOUBLESTAR = "\uE001";
    var isReserved = (char) => char === PLACEHOLDER || char === TRAILING_WILDCARD || char === TRAILING_DOUBLESTAR;
    var extractBrackets = (pattern) => {
      const sources = [];
      const hold = (source) => `${PLACEHOLDER}${sources.push(source) - 1}${PLACEHOLDER}`;
      const { length } = pattern;
      let out = EMPTY;
      let index = 0;
      while (index < length) {
        const char = pattern[index];
        if (char === ESCAPE) {
          const escaped = pattern[index + 1];
          if (escaped === SLASH && index + 2 === length) {
            out += hold(NEVER_MATCH);
          } else if (escaped === "*" || escaped === "[" || escaped === SPACE) {
            out += pattern.slice(index, index + 2);
          } else {
            out += hold(
              REGEX_LITERAL_SPECIAL.test(escaped) ? ESCAPE + escaped : isReserved(escaped) ? `[${escaped}]` : escaped
            );
          }
          index += 2;
        } else if (isReserved(char)) {
          out += hold(`[${char}]`);
          index++;
        } else if (char === "[") {
          const scanned = scanBracket(pattern, index);
          if (scanned === null) {
            out += hold(NEVER_MATCH);
            index = length;
          } else {
            out += hold(scanned.source);
            index = scanned.end + 1;
          }
        } else {
          out += char;
          index++;
        }
      }
      return {
        source: out,
        sources
      };
    };
    var DIRECT = null;
    var REGEX_INNER_SLASH = /\/(?!$)/;
    var WILDCARD = "[^\\/]*";
    var REPLACERS = [
      // Replace (\ ) with ' '
      // Only a space: an escaped tab or other whitespace is already a literal by
      //   the time it reaches here, and a bare tab must be left as one, not turned
      //   into a space.
      // (\ ) -> ' '
      // (\\ ) -> '\\ '
      // (\\\ ) -> '\\ '
      [
        // A run of backslashes is taken whole, from its first one, so no match
        //   ever starts again inside it -- `(\\+?) ` did, which made a long run
        //   quadratic.
        /(\\+)( ?)/g,
        (_, run, space) => space ? run.slice(0, run.length - run.length % 2) + SPACE : run,
        ESCAPE + SPACE
      ],
      // git's wildmatch() reads a run of two or more asterisks as one globstar
      //   whenever the run fills a path segment: it starts the pattern or follows
      //   a `/`, and it ends the pattern or comes before a `/`. A run of two is
      //   already `**`; a longer one is folded into `**` here, so the steps
      //   below only ever have to know `**`.
      // `***/foo` -> `**/foo`, `a/***/b` -> `a/**/b`, `a/***` -> `a/**`
      // git also takes a run beside a literal prefix (`a***/b`) or beside an
      //   escaped slash (`***\/b`) as a globstar, and this does not; the README
      //   lists both, under "A run of asterisks".
      [
        /(^|\/)\*{3,}(?=\/|$)/g,
        (_, start) => `${start}**`,
        "*"
      ],
      // Escape metacharacters
      // which is written down by users but means special for regular expressions.
      // > There are 12 characters with special meanings:
      // > - the backslash \,
      // > - the caret ^,
      // > - the dollar sign $,
      // > - the period or dot .,
      // > - the vertical bar or pipe symbol |,
      // > - the question mark ?,
      // > - the asterisk or star *,
      // > - the plus sign +,
      // > - the opening parenthesis (,
      // > - the closing parenthesis ),
      // > - and the opening square bracket [,
      // > - the opening curly brace {,
      // > These special characters are often called "metacharacters".
      [
        /[\\$.|*+(){^]/g,
        (match) => `\\${match}`
      ],
      [
        // > a question mark (?) matches a single character
        /(?!\\)\?/g,
        () => "[^/]",
        "?"
      ],
      // leading slash
      [
        // > A leading slash matches the beginning of the pathname.
        // > For example, "/*.c" matches "cat-file.c" but not "mozilla-sha1/sha1.c".
        // A leading slash matches the beginning of the pathname
        /^\//,
        () => "^",
        SLASH
      ],
      // replace special metacharacter slash after the leading slash
      [
        /\//g,
        () => "\\/",
        SLASH
      ],
      [
        // > A leading "**" followed by a slash means match in all directories.
        // > For example, "**/foo" matches file or directory "foo" anywhere,
        // > the same as pattern "foo".
        // > "**/foo/bar" matches file or directory "bar" anywhere that is directly
        // >   under directory "foo".
        // Notice that the '*'s have been replaced as '\\*'
        /^\^*(?:\\\*\\\*\\\/)+/,
        // '**/foo' <-> 'foo'
        () => "(?:^|\\/)",
        "*"
      ],
      // starting
      [
        // there will be no leading '/'
        //   (which has been replaced by section "leading slash")
        // If starts with '**', adding a '^' to the regular expression also works
        DIRECT,
        (source, pattern) => {
          if (!source || source[0] === "^" || source[0] === "(") {
            return source;
          }
          const anchor = !REGEX_INNER_SLASH.test(pattern) ? "(?:^|\\/)" : "^";
          return anchor + source;
        }
      ],
      // two globstars
      [
        // Use lookahead assertions so that we could match more than one `'/**'`
        /\\\/\\\*\\\*(?=\\\/|$)/g,
        // Zero, one or several directories
        // should not use '*', or it will be replaced by the next replacer
        // Check if it is not the last `'/**'`
        (_, index, str) => index + 6 < str.length ? str.slice(index + 6) === "\\/" ? "(?:\\/[^\\/]+)+" : "(?:\\/[^\\/]+)*" : `\\/${TRAILING_DOUBLESTAR}`,
        "*"
      ],
      // normal intermediate wildcards
      [
        // Never replace escaped '*'
        // ignore rule '\*' will match the path '*'
        // 'abc.*/' -> go
        // 'abc.*'  -> skip this rule,
        //    coz trailing single wildcard will be handed by [trailing wildcard]
        /(^|[^\\])(?:\\\*)+(?!$)/g,
        // '*.js' matches '.js'
        // '*.js' doesn't match 'abc'
        // 1. An asterisk "*" matches anything except a slash.
        // 2. Other consecutive asterisks are considered regular asterisks
        //    and collapse into one non-slash wildcard run.
        (_, p1) => p1 + WILDCARD,
        "*"
      ],
      // trailing wildcard, held apart from a literal star
      [
        // The step above leaves a trailing `*` alone, so a single `\*` is all that
        //   can be left at the end here, and what stands in front of it says which
        //   kind it is. A wildcard arrives as the escaper wrote it, `\*` with
        //   nothing before it; a literal arrives as the user's own escape, which
        //   the escaper doubled, and then the star's own -- `\\` and then `\*`.
        //   There is no third case: every backslash still reaching the chain is
        //   one `\*`, `\[` or `\ ` carries itself, and each is followed by its
        //   own character, so a longer run can never form. This runs while the
        //   two are still distinct, before the unescape steps below collapse the
        //   literal onto the very `\*` a wildcard leaves behind.
        /(^|[^\\])((?:\\\\)*)\\\*$/,
        (match, p1, p2) => p2 === EMPTY ? p1 + TRAILING_WILDCARD : match,
        "*"
      ],
      [
        // unescape, revert step 3 except for back slash
        // For example, if a user escape a '\\*',
        // after step 3, the result will be '\\\\\\*'
        /\\\\\\(?=[$.|*+(){^])/g,
        () => ESCAPE,
        ESCAPE + ESCAPE
      ],
      [
        // '\\\\' -> '\\'
        /\\\\/g,
        () => ESCAPE,
        ESCAPE + ESCAPE
      ],
      [
        // Every real bracket expression -- POSIX classes included -- has already
        //   been held aside by `extractBrackets`, so the only `[` left in the
        //   pattern is an escaped, literal one.
        // A backslash could only stand at the end of the range if it quoted the
        //   `]`, and `\]` is held aside long before this.
        /\\\[([^\]/]*?)($|\])/g,
        // '\\[bar]' -> '\\\\[bar]'
        (match, range, close) => `\\[${range}${close}`,
        "["
      ],
      // ending
      [
        // 'js' will not match 'js.'
        // 'ab' will not match 'abc'
        DIRECT,
        // WTF!
        // https://git-scm.com/docs/gitignore
        // changes in [2.22.1](https://git-scm.com/docs/gitignore/2.22.1)
        // which re-fixes #24, #38
        // > If there is a separator at the end of the pattern then the pattern
        // > will only match directories, otherwise the pattern can match both
        // > files and directories.
        // 'js*' will not match 'a.js'
        // 'js/' will not match 'a.js'
        // 'js' will match 'a.js' and 'a.js/'
        (source) => {
          const last = source[source.length - 1];
          if (!last || last === TRAILING_WILDCARD || last === TRAILING_DOUBLESTAR) {
            return source;
          }
          return last === SLASH ? `${source}$` : `${source}(?=$|\\/$)`;
        }
      ]
    ];
    var REGEX_REPLACE_TRAILING_WILDCARD = /(^|\\\/)?\uE000$/;
    var MODE_IGNORE = "regex";
    var MODE_CHECK_IGNORE = "checkRegex";
    var UNDERSCORE = "_";
    var replaceTrailingWildcard = (_, p1) => {
      const prefix = p1 ? `${p1}[^/]+` : "[^/]*";
      return `${prefix}(?=$|\\/$)`;
    };
    var REGEX_REPLACE_TRAILING_DOUBLESTAR = /\uE001$/;
    var replaceTrailingDoublestar = () => "[\\s\\S]";
    var separatorAfter = (run, at2) => {
      let separator = EMPTY;
      for (let index = at2 + 1; index < run.length && !run[index].wildcard; index++) {
        separator += run[index].single;
      }
      return separator;
    };
    var pinWildcards = (source) => {
      if (source.indexOf(WILDCARD) < 0) {
        return source;
      }
      const tokens = [];
      const { length } = source;
      let index = 0;
      while (index < length) {
        const char = source[index];
        if (source.startsWith(WILDCARD, index)) {
          tokens.push({ wildcard: true });
          index += WILDCARD.length;
        } else if (char === "[") {
          let end = index + 1;
          if (source[end] === "^") {
            end++;
          }
          if (source[end] === "]") {
            end++;
          }
          while (end < length && source[end] !== "]") {
            end += source[end] === ESCAPE ? 2 : 1;
          }
          end++;
          tokens.push({ single: source.slice(index, end) });
          index = end;
        } else if (char === ESCAPE) {
          tokens.push({ single: source.slice(index, index + 2) });
          index += 2;
        } else if (char === "(") {
          let depth = 0;
          let end = index;
          do {
            if (source[end] === ESCAPE) {
              end++;
            } else if (source[end] === "(") {
              depth++;
            } else if (source[end] === ")") {
              depth--;
            }
            end++;
          } while (end < length && depth > 0);
          if ("*+?".indexOf(source[end]) >= 0) {
            end++;
          }
          tokens.push({ boundary: source.slice(index, end) });
          index = end;
        } else if (char === "^" || char === "$") {
          tokens.push({ boundary: char });
          index++;
        } else {
          tokens.push({ single: char });
          index++;
        }
      }
      let out = EMPTY;
      let run = [];
      const flush = () => {
        let lastWildcard;
        run.forEach((token, at2) => {
          if (token.wildcard) {
            lastWildcard = at2;
          }
        });
        run.forEach((token, at2) => {
          if (!token.wildcard) {
            out += token.single;
            return;
          }
          out += at2 === lastWildcard ? WILDCARD : `(?:(?!${separatorAfter(run, at2)})[^\\/])*`;
        });
        run = [];
      };
      tokens.forEach((token) => {
        if (token.boundary === void 0) {
          run.push(token);
          return;
        }
        flush();
        out += token.boundary;
      });
      flush();
      return out;
    };
    var makeRegexPrefix = (pattern) => {
      if (REGEX_ANCHORED_GLOBSTAR.test(pattern)) {
        pattern = "**";
      }
      const { source, sources } = extractBrackets(pattern);
      const replaced = REPLACERS.reduce(
        // A pass whose matcher finds nothing hands back the very string it was
        //   given, so asking first costs a search and saves a rewrite. Ten of the
        //   fifteen passes never fire for a typical .gitignore line, and between
        //   them they were 45% of this chain.
        (prev, [matcher, replacer, required]) => {
          if (matcher === DIRECT) {
            return replacer(prev, pattern);
          }
          if (required !== UNDEFINED && prev.indexOf(required) < 0) {
            return prev;
          }
          return matcher.test(prev) ? prev.replace(matcher, replacer.bind(pattern)) : prev;
        },
        source
      );
      return sources.length ? replaced.replace(
        REGEX_RESTORE_PLACEHOLDER,
        (match, index) => sources[index]
      ) : replaced;
    };
    var checkSourceOf = (body, prefix) => {
      if (body[body.length - 1] === SLASH) {
        prefix = makeRegexPrefix(body.slice(0, -1));
      }
      const head = prefix.slice(0, -1);
      const last = prefix[prefix.length - 1];
      return last === TRAILING_WILDCARD ? `${head}$` : last === TRAILING_DOUBLESTAR ? head : NEVER_MATCH;
    };
    var matchesBasename = (body) => {
      const index = body.indexOf(SLASH);
      return index < 0 || index === body.length - 1;
    };
    var basenameOf = (path) => {
      const end = path.length - 1;
      const index = path.lastIndexOf(
        SLASH,
        path[end] === SLASH ? end - 1 : end
      );
      return index < 0 ? path : path.slice(index + 1);
    };
    var parentOf = (path) => {
      if (path.charCodeAt(0) === SLASH_CODE || path.indexOf(DOUBLE_SLASH) >= 0) {
        const slices = path.split(SLASH).filter(Boolean);
        slices.pop();
        return slices.length ? slices.join(SLASH) + SLASH : EMPTY;
      }
      const end = path.length - 1;
      const cut = path.lastIndexOf(
        SLASH,
        path.charCodeAt(end) === SLASH_CODE ? end - 1 : end
      );
      return cut < 0 ? EMPTY : path.slice(0, cut + 1);
    };
    var isString = (subject) => typeof subject === "string";
    var checkPattern = (pattern) => pattern && isString(pattern);
    var splitPattern = (pattern) => (pattern[pattern.length - 1] === "\r" ? pattern.slice(0, -1) : pattern).split(REGEX_SPLITALL_CRLF).filter(Boolean);
    var IgnoreRule = class {
      constructor(pattern, mark, body, ignoreCase, negative, prefix) {
        this.pattern = pattern;
        this.mark = mark;
        this.negative = negative;
        define(this, "body", body);
        define(this, "ignoreCase", ignoreCase);
        define(this, "regexPrefix", prefix);
      }
      // Worked out on first use and kept behind an own property, the way `regex`
      //   caches itself in `_regex`. Deciding it in the constructor instead would
      //   add a fourth `defineProperty` to every rule ever built, which cost 4% of
      //   every compile -- including the compiles of rules that are never matched
      //   against anything.
      get _basenameOnly() {
        return define(this, "_basenameOnly", matchesBasename(this.body));
      }
      get regex() {
        const key = UNDERSCORE + MODE_IGNORE;
        if (this[key]) {
          return this[key];
        }
        return this._make(MODE_IGNORE, key);
      }
      get checkRegex() {
        const key = UNDERSCORE + MODE_CHECK_IGNORE;
        if (this[key]) {
          return this[key];
        }
        return this._make(MODE_CHECK_IGNORE, key);
      }
      _make(mode, key) {
        const str = pinWildcards(
          mode === MODE_IGNORE ? this.regexPrefix.replace(REGEX_REPLACE_TRAILING_WILDCARD, replaceTrailingWildcard).replace(REGEX_REPLACE_TRAILING_DOUBLESTAR, replaceTrailingDoublestar) : checkSourceOf(this.body, this.regexPrefix)
        );
        const regex = this.ignoreCase ? new RegExp(str, "i") : new RegExp(str);
        return define(this, key, regex);
      }
    };
    var hasTrailingBackslash = (str) => {
      let count = 0;
      while (str[str.length - count - 1] === ESCAPE) {
        count++;
      }
      return count % 2 === 1;
    };
    var trimEnd = (body, stripLineEnd) => {
      let lineEnd = body.length;
      let end;
      for (; ; ) {
        if (stripLineEnd && body[lineEnd - 1] === "\r") {
          lineEnd--;
        }
        end = lineEnd;
        while (body[end - 1] === SPACE) {
          end--;
        }
        if (!stripLineEnd || body[end - 1] !== "\n") {
          break;
        }
        lineEnd = end - 1;
      }
      if (end === lineEnd) {
        return body.slice(0, lineEnd);
      }
      let backslashes = 0;
      while (body[end - backslashes - 1] === ESCAPE) {
        backslashes++;
      }
      return backslashes % 2 ? body.slice(0, end - 1) + SPACE : body.slice(0, end);
    };
    var createRule = (pattern, mark, ignoreCase, stripLineEnd, stripBOM) => {
      let body = stripBOM && pattern[0] === BOM ? pattern.slice(1) : pattern;
      if (body[0] === "#") {
        return;
      }
      let negative = false;
      if (body[0] === "!") {
        negative = true;
        body = body.slice(1);
      }
      const last = body[body.length - 1];
      if (last === SPACE || stripLineEnd && (last === "\r" || last === "\n")) {
        body = trimEnd(body, stripLineEnd);
      }
      if (!body || hasTrailingBackslash(body)) {
        return;
      }
      body = body.replace(REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION, "!").replace(REGEX_REPLACE_LEADING_EXCAPED_HASH, "#");
      const regexPrefix = makeRegexPrefix(body);
      return new IgnoreRule(
        pattern,
        mark,
        body,
        ignoreCase,
        negative,
        regexPrefix
      );
    };
    var RuleManager = class {
      constructor(ignoreCase) {
        this._ignoreCase = ignoreCase;
        this._rules = [];
        this._basenameCount = 0;
      }
      _add(pattern, index) {
        if (pattern && pattern[KEY_IGNORE]) {
          this._rules = this._rules.concat(pattern._rules._rules);
          this._basenameCount += pattern._rules._basenameCount;
          this._added = true;
          return;
        }
        const isStr = isString(pattern);
        const raw = isStr ? pattern : pattern.pattern;
        const rule = checkPattern(raw) && createRule(
          raw,
          isStr ? UNDEFINED : pattern.mark,
          this._ignoreCase,
          !this._split,
          this._stripBOM && !index
        );
        if (rule) {
          this._added = true;
          this._rules.push(rule);
          if (matchesBasename(rule.body)) {
            this._basenameCount++;
          }
        }
      }
      // @param {Array<string> | string | Ignore} pattern
      add(pattern) {
        this._added = false;
        this._split = isString(pattern);
        this._stripBOM = !this._split || pattern[0] === BOM;
        makeArray(
          this._split ? splitPattern(pattern) : pattern
        ).forEach(this._add, this);
        if (this._added) {
          this._literalRules = UNDEFINED;
        }
        return this._added;
      }
      // Match the literal 'abc/' for `checkIgnore`, last rule wins. Only a rule
      //   ending in a wildcard can match it (see `checkSourceOf`), so the rest
      //   are left out once, rather than tested or compiled for every path.
      testLiteral(path) {
        const rules2 = this._literalRules || (this._literalRules = this._rules.filter(
          ({ body }) => body[body.length - (body[body.length - 1] === SLASH ? 2 : 1)] === "*"
        ));
        let ignored = false;
        let unignored = false;
        let matchedRule;
        for (let index = rules2.length - 1; index >= 0; index--) {
          const rule = rules2[index];
          if (rule.checkRegex.test(path)) {
            ignored = !rule.negative;
            unignored = rule.negative;
            matchedRule = rule.negative ? UNDEFINED : rule;
            break;
          }
        }
        const ret = {
          ignored,
          unignored
        };
        if (matchedRule) {
          ret.rule = matchedRule;
        }
        return ret;
      }
      // Test one single path without recursively checking parent directories
      //
      // - mode `string` either `MODE_IGNORE` or `MODE_CHECK_IGNORE`
      // @returns {TestResult}
      test(path, mode) {
        const rules2 = this._rules;
        const { length } = rules2;
        const shortcut = this._basenameCount * 2 >= length;
        const basename5 = shortcut ? basenameOf(path) : path;
        for (let index = length - 1; index >= 0; index--) {
          const rule = rules2[index];
          if (rule[mode].test(
            shortcut && rule._basenameOnly ? basename5 : path
          )) {
            const { negative } = rule;
            const ret = {
              ignored: !negative,
              unignored: negative
            };
            if (!negative) {
              ret.rule = rule;
            }
            return ret;
          }
        }
        return {
          ignored: false,
          unignored: false
        };
      }
    };
    var throwError = (message, Ctor) => {
      throw new Ctor(message);
    };
    var checkPath = (path, originalPath, doThrow) => {
      if (!isString(path)) {
        return doThrow(
          `path must be a string, but got \`${originalPath}\``,
          TypeError
        );
      }
      if (!path) {
        return doThrow(`path must not be empty`, TypeError);
      }
      if (checkPath.isNotRelative(path)) {
        const r = "`path.relative()`d";
        return doThrow(
          `path should be a ${r} string, but got "${originalPath}"`,
          RangeError
        );
      }
      return true;
    };
    var isNotRelative = (path) => {
      const first = path.charCodeAt(0);
      if (first === SLASH_CODE) {
        return true;
      }
      if (first !== DOT_CODE) {
        return false;
      }
      if (path.length === 1) {
        return true;
      }
      const second = path.charCodeAt(1);
      if (second === SLASH_CODE) {
        return true;
      }
      if (second !== DOT_CODE) {
        return false;
      }
      return path.length === 2 || path.charCodeAt(2) === SLASH_CODE;
    };
    checkPath.isNotRelative = isNotRelative;
    checkPath.convert = (p) => p;
    var convertPath = (target) => isString(target) && checkPath.convert(target);
    var Ignore = class {
      constructor({
        ignorecase = true,
        ignoreCase = ignorecase,
        allowRelativePaths = false
      } = {}) {
        define(this, KEY_IGNORE, true);
        this._rules = new RuleManager(ignoreCase);
        this._strictPathCheck = !allowRelativePaths;
        this._initCache();
      }
      _initCache() {
        this._ignoreCache = /* @__PURE__ */ Object.create(null);
        this._testCache = /* @__PURE__ */ Object.create(null);
      }
      add(pattern) {
        if (this._rules.add(pattern)) {
          this._initCache();
        }
        return this;
      }
      // legacy
      addPattern(pattern) {
        return this.add(pattern);
      }
      // @returns {TestResult}
      _test(originalPath, cache, path) {
        checkPath(
          path,
          originalPath,
          this._strictPathCheck ? throwError : RETURN_FALSE
        );
        return path ? this._t(path, cache) : {
          ignored: false,
          unignored: false
        };
      }
      checkIgnore(target) {
        const path = convertPath(target);
        if (!path || path.charCodeAt(path.length - 1) !== SLASH_CODE) {
          return this._test(target, this._testCache, path);
        }
        const dir = this._t(path, this._testCache);
        if (dir.ignored) {
          return dir;
        }
        const literal = this._rules.testLiteral(path);
        return literal.ignored || literal.unignored ? literal : dir;
      }
      _t(path, cache) {
        const cached = cache[path];
        if (cached) {
          return cached;
        }
        const parentPath = parentOf(path);
        const parent = parentPath ? this._t(parentPath, cache) : UNDEFINED;
        return cache[path] = parent && parent.ignored ? parent : this._rules.test(path, MODE_IGNORE);
      }
      ignores(path) {
        return this._test(path, this._ignoreCache, convertPath(path)).ignored;
      }
      createFilter() {
        return (path) => !this.ignores(path);
      }
      filter(paths) {
        return makeArray(paths).filter(this.createFilter());
      }
      // @returns {TestResult}
      test(path) {
        return this._test(path, this._testCache, convertPath(path));
      }
    };
    var factory = (options) => new Ignore(options);
    var isPathValid = (path) => checkPath(convertPath(path), path, RETURN_FALSE);
    var setupWindows = () => {
      const makePosix = (str) => /^\\\\\?\\/.test(str) || /["<>|\u0000-\u001F]+/u.test(str) ? str : str.replace(/\\/g, "/");
      checkPath.convert = makePosix;
      const REGEX_TEST_WINDOWS_PATH_ABSOLUTE = /^[a-z]:\//i;
      checkPath.isNotRelative = (path) => REGEX_TEST_WINDOWS_PATH_ABSOLUTE.test(path) || isNotRelative(path);
    };
    if (
      // Detect `process` so that it can run in browsers.
      typeof process !== "undefined" && process.platform === "win32"
    ) {
      setupWindows();
    }
    module.exports = factory;
    factory.default = factory;
    module.exports.isPathValid = isPathValid;
    define(module.exports, /* @__PURE__ */ Symbol.for("setupWindows"), setupWindows);
  }
});

// package.json
var version = "0.1.0";

// js/project/codes.ts
import { rules } from "./kubernetes-slim.js";

// js/project/near.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
var SHORTEST = 3;
var LONGEST = 320;
var letters = (name) => name.toLowerCase().replace(/[-_.]/g, "");
var series = (name) => name.replace(/\d+|\b[a-z]\b|[-_.]/gi, "");
function isSlip(typed, meant) {
  const [left, right] = [letters(typed), letters(meant)];
  if (left === right) return typed !== meant;
  if (Math.min(left.length, right.length) < SHORTEST || series(typed) === series(meant)) return false;
  const at2 = [...left].findIndex((letter, index) => letter !== right[index]);
  const swapped = left.slice(0, at2) + left.charAt(at2 + 1) + left.charAt(at2) + left.slice(at2 + 2);
  return swapped === right || (0, import_fastest_levenshtein.distance)(left, right) === 1;
}
function suggestion(typed, candidates) {
  const nearest = candidates.length > 0 ? (0, import_fastest_levenshtein.closest)(typed, candidates) : void 0;
  return nearest && (0, import_fastest_levenshtein.distance)(typed, nearest) <= Math.min(3, typed.length / 3) ? nearest : void 0;
}
var SlipIndex = class {
  #byForm = /* @__PURE__ */ new Map();
  constructor(entries) {
    for (const [name, item] of entries) {
      for (const form of formsOf(name)) addTo(this.#byForm, form, { name, item });
    }
  }
  near(typed) {
    const candidates = new Set([...formsOf(typed)].flatMap((form) => this.#byForm.get(form) ?? []));
    return [...candidates].filter(({ name }) => isSlip(typed, name)).map(({ item }) => item);
  }
};
function formsOf(name) {
  const whole = letters(name).slice(0, LONGEST);
  const shorter = [...whole.matchAll(/\D/g)].map(({ index }) => whole.slice(0, index) + whole.slice(index + 1));
  return /* @__PURE__ */ new Set([whole, ...shorter]);
}
function addTo(groups, key, item) {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

// js/project/codes.ts
var groupOf = (code) => code.split("/")[0];
var Codes = class {
  constructor(models = []) {
    this.manuals = new Map(rules.map((rule) => [rule.code, rule]));
    for (const { name, ownRules = [] } of models) {
      for (const { code, severity: severity2, summary = `One of your own rules for ${name}.` } of ownRules) {
        const manual = { code, severity: severity2, sometimesWarning: false, summary, manual: summary };
        this.manuals.set(code, manual);
      }
    }
  }
  has(code) {
    return this.manuals.has(code);
  }
  /** Why a code that a user wrote can never match. One of another group may belong to rules that are not loaded. */
  faultOf(code) {
    if (this.has(code)) return void 0;
    const known2 = [...this.manuals.keys()];
    const meant = suggestion(code, known2) ?? known2.find((one) => one.endsWith(`/${code}`));
    const isOfOthers = code.includes("/") && !rules.some((rule) => groupOf(rule.code) === groupOf(code));
    if (isOfOthers && !meant) return void 0;
    return `there is no problem code "${code}"${meant ? `; did you mean ${meant}?` : ""}`;
  }
};

// js/project/disk.ts
import { readFileSync, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { decodeText, limits, ValidationError } from "./kubernetes-slim.js";
function readFile(path) {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Error("it is no ordinary file");
    return stats.size > limits.textBytes ? new Uint8Array(limits.textBytes + 1) : readFileSync(path);
  } catch (cause) {
    throw failure("read", path, cause);
  }
}
function readIfAble(path) {
  try {
    return readFile(path);
  } catch {
    return void 0;
  }
}
function readTextIfAble(path) {
  const bytes = readIfAble(path);
  return bytes && textOf(bytes);
}
function textOf(source) {
  try {
    return typeof source === "string" ? source : decodeText(source);
  } catch (error) {
    if (error instanceof ValidationError) return void 0;
    throw error;
  }
}
function mentions(source, word) {
  if (typeof source === "string") return source.includes(word);
  const bytes = Buffer.from(source.buffer, source.byteOffset, source.length);
  const mayBeWide = bytes[0] === 255 || bytes[0] === 254 || bytes[0] === 0 || bytes[1] === 0;
  return bytes.includes(mayBeWide ? [...word].join("\0") : word);
}
function failure(verb, path, cause) {
  const [, reason] = getSystemErrorMap().get(cause.errno ?? 0) ?? [];
  return new Error(`cannot ${verb} ${path}: ${reason ?? explain(cause)}`, { cause });
}
function explain(error) {
  const message = error instanceof Error ? error.message : String(error);
  const help = error instanceof ValidationError ? error.problems[0]?.help : void 0;
  return help ? `${message}. ${help}` : message;
}
function isFolder(path) {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
function remembering(work) {
  const answers = /* @__PURE__ */ new Map();
  return (path) => {
    if (!answers.has(path)) answers.set(path, work(path));
    return answers.get(path);
  };
}

// js/project/definitions.ts
import { readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { loadCrds, loadPackage } from "./kubernetes-slim.js";
var mayDefineKinds = (source) => mentions(source, "CustomResourceDefinition");
function crdsAt(path) {
  if (!isFolder(path)) return crdsIn([readFile(path)], path);
  const names = readdirSync(path, { recursive: true, encoding: "utf8" }).filter(
    (name) => /\.(ya?ml|json)$/i.test(name)
  );
  const texts2 = names.sort().flatMap((name) => readTextIfAble(join(path, name)) ?? []);
  return crdsIn(texts2.filter(mayDefineKinds), path);
}
function crdsIn(sources, name) {
  const sets = sources.map((source) => loadCrds(source));
  if (sets.some(({ models }) => models.length > 0)) return sets;
  const error = sets.flatMap(({ problems }) => problems).find(({ severity: severity2 }) => severity2 === "error");
  const line = error?.range ? `line ${error.range.start.line}: ` : "";
  const why = error ? line + error.message : "it holds no CustomResourceDefinition of apiextensions.k8s.io/v1";
  throw new Error(`cannot load ${name}: ${why}`);
}
function packageIn(source, name) {
  try {
    return loadPackage(source);
  } catch (cause) {
    throw failure("load", name, cause);
  }
}
var FoundCrds = class {
  #sets = /* @__PURE__ */ new Map();
  /** The files of one folder are checked one after another. */
  #last;
  /** Tells whether anything changed. */
  update(path, source) {
    const old = this.#sets.get(path);
    if (!old && !source) return false;
    old?.dispose();
    this.#sets.delete(path);
    if (source) this.#sets.set(path, loadCrds(source));
    this.#last = void 0;
    return true;
  }
  /** The nearest come first, since a repository may keep several releases of one definition, each with its examples. */
  seenFrom(folder) {
    if (this.#last?.folder !== folder) {
      const steps = folder.split(sep);
      const sharedSteps = (path) => path.split(sep).findIndex((step, index) => step !== steps[index]);
      const ranked = [...this.#sets].map(([path, set]) => ({ set, nearness: sharedSteps(path) }));
      this.#last = { folder, sets: ranked.sort((left, right) => right.nearness - left.nearness).map(({ set }) => set) };
    }
    return this.#last.sets;
  }
};

// js/project/gaps.ts
import {
  findGaps,
  limits as limits2,
  secretGap
} from "./kubernetes-slim.js";
function gapProblems(source, opened, { found, passedOver: passedOver2 }) {
  const text = !passedOver2 && mentions(source, secretGap) ? textOf(source) : void 0;
  if (text === void 0) return [];
  const commentColumns = new Map(opened.comments("").map(({ start }) => [start.line, start.column]));
  const gaps = findGaps(text).filter(
    ({ range: { start } }) => start.column <= (commentColumns.get(start.line) ?? Infinity)
  );
  return gaps.slice(0, limits2.problems).map((gap) => {
    const { offset } = gap.range.start;
    const owner = found.findIndex(({ origin: { range } }) => range.start.offset <= offset && offset < range.end.offset);
    return owner < 0 ? gap : { ...gap, found: owner, document: found[owner]?.origin.document };
  });
}

// js/project/own-rules.ts
import { accessSync } from "node:fs";
import { pathToFileURL } from "node:url";
async function loadRules(paths) {
  const models = /* @__PURE__ */ new Set();
  for (const path of paths) {
    try {
      accessSync(path);
      const exported = Object.values(await import(pathToFileURL(path).href));
      const own = exported.flatMap((one) => isExtended(one) ? one : Object.values(Object(one)).filter(isExtended));
      if (own.length === 0)
        throw new Error("it exports no model with rules, as Deployment.extend({ rules }) gives one");
      for (const model2 of own) models.add(model2);
    } catch (cause) {
      throw failure("load", path, cause);
    }
  }
  return [...models];
}
function isExtended(value) {
  return (value?.ownRules?.length ?? 0) > 0;
}

// js/project/siblings.ts
import { readdirSync as readdirSync2 } from "node:fs";
import { dirname, join as join2 } from "node:path";
import { limits as limits3 } from "./kubernetes-slim.js";
var SOURCE = /\.tf(\.json)?$/;
var SOURCE_OR_VALUES = /\.tf(vars)?(\.json)?$/;
var Siblings = class {
  /** The files of one folder are usually checked one after another. */
  #last;
  of(path) {
    if (!SOURCE.test(path)) return void 0;
    const folder = dirname(path);
    if (this.#last?.folder !== folder) {
      const names = namesIn(folder).filter((name) => SOURCE_OR_VALUES.test(name));
      this.#last = { folder, files: Object.fromEntries(names.map((name) => [name, bytesOf(join2(folder, name))])) };
    }
    return this.#last.files;
  }
  forget() {
    this.#last = void 0;
  }
};
function namesIn(folder) {
  try {
    return readdirSync2(folder);
  } catch {
    return [];
  }
}
function bytesOf(path) {
  try {
    const bytes = readFile(path);
    return bytes.length <= limits3.textBytes ? bytes : null;
  } catch {
    return null;
  }
}

// js/project/project.ts
import { dirname as dirname6, relative as relative2, resolve as resolve4 } from "node:path";
import { openFile as openFile4 } from "./kubernetes-slim.js";

// js/project/ignores.ts
var IGNORE = "plumbline-ignore";
var COMMENT = /^(?:#|\/\/)\s*plumbline-ignore(\S*?):?(?:\s+(.*?))??(?:\s+(?:--|#|—).*|:\s.*)?$/;
var Ignores = class {
  #all;
  #byLine = /* @__PURE__ */ new Map();
  constructor(file, text, known2) {
    const lines = text.split(/\r\n?|\n/);
    this.#all = file.comments(IGNORE).flatMap((comment) => read(comment, lines, known2));
    for (const ignore2 of this.#all.filter(({ fault }) => !fault)) {
      this.#byLine.set(ignore2.line, [...this.#byLine.get(ignore2.line) ?? [], ignore2]);
    }
  }
  /** Notes that the comments which hide it are of use. */
  hides({ code, range }) {
    const near = [...this.#byLine.get(void 0) ?? [], ...(range && this.#byLine.get(range.start.line)) ?? []];
    const hiding = near.filter((ignore2) => (ignore2.code ?? code) === code);
    for (const ignore2 of hiding) ignore2.isUsed = true;
    return hiding.length > 0;
  }
  /** Call this after `hides`. A comment may be needed where a rule did not run, so `wasRun` says which did. */
  unused({ skipped, readable }, wasRun) {
    const wasJudged = (line) => readable && !skipped.some(
      ({ origin: { range } }) => line === void 0 || range.start.line <= line && line <= range.end.line
    );
    const useless = this.#all.filter(
      ({ isUsed, fault, line, code }) => fault || !isUsed && wasRun(code) && wasJudged(line)
    );
    return useless.map(({ comment, line, code, fault }) => ({
      code: "ignore/unused",
      severity: "warning",
      message: `this comment hides nothing: ${fault ?? `${line ? `line ${line}` : "the file"} has no ${code ?? "problem"}`}`,
      help: fault ? `Write # ${IGNORE} CODE, or # ${IGNORE}-file.` : "Remove it, or correct its code.",
      pointer: "",
      range: comment
    }));
  }
};
function read(comment, lines, known2) {
  const own = lines[comment.start.line - 1] ?? "";
  const [, ending, list = ""] = COMMENT.exec(own.slice(comment.start.column - 1).trimEnd()) ?? [];
  const codes = list.split(/[\s,]+/).filter(Boolean);
  const faulty = (fault) => [{ comment, line: void 0, code: void 0, fault }];
  if (ending !== "" && ending !== "-file") return faulty(`it is neither ${IGNORE} nor ${IGNORE}-file`);
  const isAlone = own.slice(0, comment.start.column - 1).trim() === "";
  const line = ending ? void 0 : isAlone ? nextLineOfData(comment.start.line, lines) : comment.start.line;
  if (codes.length === 0) return ending ? [{ comment, line, code: void 0 }] : faulty("it names no code");
  const end = codes.findIndex((word, index) => index > 0 && !word.includes("/") && !known2.has(word));
  return codes.slice(0, end < 0 ? void 0 : end).map((code) => ({ comment, line, code, fault: known2.faultOf(code) }));
}
function nextLineOfData(line, lines) {
  let index = line;
  while (index < lines.length - 1 && /^\s*(#|\/\/|$|---\s*$)/.test(lines[index] ?? "")) index++;
  return index + 1;
}

// js/project/links/objects.ts
import { childPointer, isUnknown as isUnknown2 } from "./kubernetes-slim.js";

// js/project/values.ts
import { isSecret, isUnknown } from "./kubernetes-slim.js";
function fields(value) {
  return isMap(value) ? value : {};
}
function isMap(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !isSecret(value);
}
function items(value) {
  return Array.isArray(value) ? value : [];
}
function known(value) {
  return typeof value === "string" && value !== "" && !isUnknown(value) ? value : void 0;
}
function at(value, ...keys) {
  return keys.reduce((outer, key) => fields(outer)[key], value);
}
function holdsUnknown(value) {
  if (typeof value !== "object" || value === null) return isUnknown(value);
  return isSecret(value) || Object.values(value).some(holdsUnknown);
}

// js/project/links/objects.ts
var TEMPLATE = ["spec", "template"];
var WORKLOADS = /* @__PURE__ */ new Map([
  ["/Pod", []],
  ["/ReplicationController", TEMPLATE],
  ["apps/Deployment", TEMPLATE],
  ["apps/ReplicaSet", TEMPLATE],
  ["apps/StatefulSet", TEMPLATE],
  ["apps/DaemonSet", TEMPLATE],
  ["batch/Job", TEMPLATE],
  ["batch/CronJob", ["spec", "jobTemplate", ...TEMPLATE]]
]);
function objectOf({ value, origin }, index, file) {
  const { apiVersion, kind: givenKind, metadata, spec } = fields(value);
  const [version2, kind] = [known(apiVersion), known(givenKind)];
  if (origin.format !== "kubectl" || !version2 || !kind) return void 0;
  const group = version2.includes("/") ? version2.slice(0, version2.indexOf("/")) : "";
  const { name, namespace } = fields(metadata);
  const object = {
    file,
    index,
    group,
    kind,
    namespace: typeof namespace === "string" ? namespace : "",
    name: known(name) ?? ""
  };
  const type = `${group}/${kind}`;
  const way = WORKLOADS.get(type);
  if (way) object.pods = podsOf(at(value, ...way), way.reduce(childPointer, ""));
  if (type === "/Service") object.service = serviceOf(fields(spec));
  if (type === "networking.k8s.io/Ingress") object.backends = backendsOf(fields(spec));
  if (type === "/ConfigMap" || type === "/Secret") object.keys = keysOf(fields(value));
  if (type === "autoscaling/HorizontalPodAutoscaler") object.target = targetOf(fields(at(spec, "scaleTargetRef")));
  return object;
}
function eachIn(value, pointer, ...keys) {
  return items(at(value, ...keys)).map((item, index) => [item, `${pointer}/${keys.join("/")}/${index}`]);
}
function podsOf(template, pointer) {
  const { metadata, spec } = fields(template);
  const { labels } = fields(metadata);
  const lists = ["containers", "initContainers"];
  const containers = lists.flatMap((list) => eachIn(spec, `${pointer}/spec`, list));
  const ports = containers.map(([container]) => at(container, "ports"));
  const names = ports.flatMap(items).map((port) => isMap(port) ? port.name : port);
  const parts = [template, spec, ...lists.map((list) => at(spec, list)), ...containers.map(([one]) => one), ...ports];
  return {
    pointer,
    labels: [template, metadata, labels].some(isUnknown2) ? void 0 : fields(labels),
    portNames: [...parts, ...names].some(isUnknown2) ? void 0 : names.flatMap((name) => known(name) ?? []),
    wantedKeys: [
      ...containers.flatMap(keysInEnvironment),
      ...eachIn(spec, `${pointer}/spec`, "volumes").flatMap(keysInVolume)
    ]
  };
}
function keysInEnvironment([container, pointer]) {
  return eachIn(container, pointer, "env").flatMap(([variable, place]) => {
    const { configMapKeyRef, secretKeyRef } = fields(at(variable, "valueFrom"));
    return [
      ...wanted("ConfigMap", configMapKeyRef, configMapKeyRef, `${place}/valueFrom/configMapKeyRef`),
      ...wanted("Secret", secretKeyRef, secretKeyRef, `${place}/valueFrom/secretKeyRef`)
    ];
  });
}
function keysInVolume([volume, pointer]) {
  const sources = [[volume, pointer], ...eachIn(volume, pointer, "projected", "sources")];
  return sources.flatMap(([source, place]) => {
    const inField = (field, kind) => eachIn(source, place, field, "items").flatMap(([item, inner]) => wanted(kind, at(source, field), item, inner));
    return [...inField("configMap", "ConfigMap"), ...inField("secret", "Secret")];
  });
}
function wanted(kind, reference2, holder, pointer) {
  const { name: plainName, secretName, optional } = fields(reference2);
  const [name, key] = [known(plainName ?? secretName), known(at(holder, "key"))];
  return name && key && !optional ? [{ kind, name, key, pointer: `${pointer}/key` }] : [];
}
function serviceOf({ type, selector, ports }) {
  if (type === "ExternalName") return void 0;
  const portOf = ({ name, port, targetPort }) => ({ name, port, targetPort });
  const areKnown = Array.isArray(ports) && ports.every(isMap);
  return { selector: holdsUnknown(selector) ? {} : fields(selector), ports: areKnown ? ports.map(portOf) : void 0 };
}
function backendsOf(spec) {
  const paths = eachIn(spec, "/spec", "rules").flatMap(([rule, pointer]) => eachIn(rule, pointer, "http", "paths"));
  const backends = paths.map(([path, pointer]) => [at(path, "backend"), `${pointer}/backend`]);
  return [[spec.defaultBackend, "/spec/defaultBackend"], ...backends].flatMap(([backend, pointer]) => {
    const service = known(at(backend, "service", "name"));
    const { number, name } = fields(at(backend, "service", "port"));
    const [field, port] = typeof number === "number" ? ["number", number] : ["name", known(name)];
    return service && port && port !== "use-annotation" ? [{ service, port, pointer: `${pointer}/service/port/${field}` }] : [];
  });
}
function keysOf({ type, data, binaryData, stringData }) {
  const maps = [data, binaryData, stringData].filter((map) => map !== void 0 && map !== null);
  if (type === "kubernetes.io/service-account-token" || !maps.every(isMap)) return void 0;
  return maps.flatMap((map) => Object.keys(map));
}
function targetOf(reference2) {
  const [kind, name] = [known(reference2.kind), known(reference2.name)];
  return kind && name && WORKLOADS.has(kind === "ReplicationController" ? `/${kind}` : `apps/${kind}`) ? { kind, name } : void 0;
}

// js/project/file.ts
var LARGEST_SEARCHED = 1 << 20;
var ProjectFile = class {
  constructor(name, source, opened, report, surroundings) {
    this.name = name;
    this.source = source;
    this.opened = opened;
    this.objects = [];
    this.build = surroundings.build;
    this.#surroundings = surroundings;
    if (!this.build.isPatch && report.readable) {
      this.objects = report.found.flatMap((found, index) => objectOf(found, index, this) ?? []);
    }
    for (const found of report.found) delete found.value;
    this.report = report;
  }
  #surroundings;
  #values;
  /** It is seldom wanted, so it is worked out again. */
  valueAt(index) {
    this.#values ??= this.opened.check().found.map(({ value }) => value);
    return this.#values[index];
  }
  /** The range of a pointer into one of the found values. In a very large file, that is where the value starts. */
  locate(index, pointer) {
    const origin = this.report.found[index]?.origin;
    if (!origin) return void 0;
    if (this.source.length > LARGEST_SEARCHED) return { start: origin.range.start, end: origin.range.start };
    return this.opened.locate(origin.pointer + pointer, { document: origin.document });
  }
  /** `further` are problems that others found in it. `wasRun` tells whether a code could have been reported at all. */
  verdict(further, wasRun) {
    const { report } = this;
    const ignores = report.passedOver ? void 0 : this.#ignores();
    const own = { file: this.name, isPatch: this.build.isPatch };
    const all = [...report.problems, ...gapProblems(this.source, this.opened, report), ...further];
    if (!ignores && all.length === 0) return Object.assign(own, report);
    const cut = report.problems.find(({ code }) => code === "limit/problems");
    const shown = all.filter((problem) => !ignores?.hides(problem));
    const problems = [...shown, ...cut ? [] : ignores?.unused(report, wasRun) ?? []].flatMap((problem) => {
      const level = this.#surroundings.levelOf(problem.code) ?? problem.severity;
      return level === "off" ? [] : [this.#screened({ ...problem, severity: level })];
    });
    const isError = ({ severity: severity2 }) => severity2 === "error";
    const offsetOf = ({ code, range }) => code === cut?.code ? Number.MAX_VALUE : range?.start.offset ?? 0;
    problems.sort((left, right) => offsetOf(left) - offsetOf(right));
    const notice = cut && problems.find(({ code }) => code === cut.code);
    const mayHideErrors = notice && report.problems.every((problem) => problem === cut || isError(problem));
    if (mayHideErrors && !problems.some(isError)) notice.severity = "error";
    const faulty = new Set(problems.filter(isError).map(({ found: found2 }) => found2));
    const found = report.found.map((one, index) => cut ? one : { ...one, valid: !faulty.has(index) });
    return { ...report, ...own, valid: faulty.size === 0, problems, found };
  }
  #ignores() {
    const text = mentions(this.source, IGNORE) ? textOf(this.source) : void 0;
    return text === void 0 ? void 0 : new Ignores(this.opened, text, this.#surroundings.codes);
  }
  /** The engine does this for its own problems. */
  #screened(problem) {
    const { range } = problem;
    const sharesLine = ({ start, end }) => range && start.line <= range.end.line && range.start.line <= end.line;
    return !problem.secret && this.report.secrets.some(sharesLine) ? { ...problem, secret: true } : problem;
  }
};

// js/project/fixes.ts
import { edit } from "./kubernetes-slim.js";
var isFixable = ({ fix }) => fix?.safe === true;
function applyFixes(text, file, report, problems) {
  const mends = [];
  const byDocument = /* @__PURE__ */ new Map();
  for (const problem of problems) {
    if (problem.fix?.edits) mends.push({ changes: changesOf(file.fix(problem)), count: 1 });
    else addTo(byDocument, problem.document ?? 0, problem);
  }
  const pieces = report.readable && report.syntax === "yaml" ? piecesOf(text) : [];
  for (const [document, own] of byDocument) {
    const offset = own[0]?.range?.start.offset ?? -1;
    const piece = report.documents > 1 && pieces.find(({ from, to }) => from <= offset && offset < to);
    mends.push(
      ...piece ? patched(text.slice(piece.from, piece.to), 0, own, piece.from) : patched(text, document, own)
    );
  }
  return splice(text, mends);
}
function piecesOf(text) {
  const starts = [0, ...[...text.matchAll(/(?<=[\r\n])---(?=\s)|(?<=[\r\n]\.\.\.\r?\n)/g)].map(({ index }) => index)];
  return starts.map((from, index) => ({ from, to: starts[index + 1] ?? text.length }));
}
function patched(text, document, problems, shift = 0) {
  const mend = (together) => {
    const patches = together.flatMap(({ fix }) => fix?.patches ?? []);
    return { changes: changesOf(edit(text, patches, { document }), shift), count: together.length };
  };
  const movesNothing = ({ fix }) => fix?.patches.every(({ op }) => op === "replace");
  const shared = mend(problems.filter(movesNothing));
  const others = shared.changes.length > 0 ? problems.filter((problem) => !movesNothing(problem)) : problems;
  return [shared, ...others.map((problem) => mend([problem]))];
}
function changesOf(edited, shift = 0) {
  const edits = edited?.edits ?? [];
  return edits.map(({ range, text }) => ({ from: range.start.offset + shift, to: range.end.offset + shift, text }));
}
function splice(text, mends) {
  const startOf = ({ changes }) => changes[0]?.from ?? 0;
  const inOrder = mends.filter(({ changes }) => changes.length > 0).sort((a, b) => startOf(a) - startOf(b));
  let [fixed, done, count] = ["", 0, 0];
  for (const mend of inOrder) {
    if (count > 0 && startOf(mend) <= done) continue;
    for (const change of mend.changes) {
      fixed += text.slice(done, change.from) + change.text;
      done = change.to;
    }
    count += mend.count;
  }
  return { text: fixed + text.slice(done), count };
}

// js/project/folders.ts
import { existsSync } from "node:fs";
import { basename, dirname as dirname2, join as join3 } from "node:path";
var Folders = class {
  constructor() {
    this.#listed = /* @__PURE__ */ new Map();
    /** The folder above, unless this is the top of a git repository or of the file system. */
    this.above = remembering(
      (folder) => dirname2(folder) === folder || this.find(folder, ".git") ? void 0 : dirname2(folder)
    );
    /** Whether it is, or lies in, the `templates` of a Helm chart. */
    this.holdsTemplates = remembering((folder) => {
      const above = this.above(folder);
      if (!above) return false;
      return basename(folder) === "templates" && !!this.find(above, "Chart.yaml") || this.holdsTemplates(above);
    });
  }
  #listed;
  note(folder, names) {
    this.#listed.set(folder, new Set(names));
  }
  /** The path of the first of these names that is there. */
  find(folder, ...names) {
    const listed2 = this.#listed.get(folder);
    const name = names.find((one) => listed2?.has(one) ?? existsSync(join3(folder, one)));
    return name && join3(folder, name);
  }
};

// js/project/kustomize.ts
import { basename as basename2, dirname as dirname3, resolve } from "node:path";
import { openFile } from "./kubernetes-slim.js";
var NAMES = ["kustomization.yaml", "kustomization.yml", "Kustomization"];
var isKustomization = (path) => NAMES.includes(basename2(path));
var Build = class {
  constructor(isPatch, kustomizations) {
    this.isPatch = isPatch;
    this.kustomizations = kustomizations;
  }
  get partial() {
    if (this.isPatch) return "kustomize-patch";
    return this.kustomizations.some(({ labels }) => labels.length > 0) ? "kustomize-labels" : void 0;
  }
  setsLabel(key) {
    return this.kustomizations.some(({ labels }) => labels.includes(key));
  }
  /** Whether a patch or a generator may give an object the key or port that it lacks. */
  mayAdd(word, objectName) {
    return this.kustomizations.some(({ words, generated }) => words.has(word) || generated.includes(objectName));
  }
};
var UNBUILT = new Build(false, []);
var Kustomizations = class {
  constructor(folders) {
    this.folders = folders;
    this.#patches = /* @__PURE__ */ new Set();
    /** By the file or folder that they list. */
    this.#listing = /* @__PURE__ */ new Map();
    /** Reads the kustomization of a folder and those above it. By kustomize's own rule, no other can name a file there. */
    this.readAround = remembering((folder) => {
      const file = this.folders.find(folder, ...NAMES);
      if (file) this.#read(file);
      const above = this.folders.above(folder);
      if (above) this.readAround(above);
    });
  }
  #patches;
  #listing;
  buildOf(path) {
    this.readAround(dirname3(path));
    const builders = new Set(this.#listing.get(path));
    for (const { folder } of builders) for (const outer of this.#listing.get(folder) ?? []) builders.add(outer);
    const isPatch = this.#patches.has(path) && builders.size === 0;
    return isPatch || builders.size > 0 ? new Build(isPatch, [...builders]) : UNBUILT;
  }
  #read(file) {
    const [folder, text = ""] = [dirname3(file), readTextIfAble(file)];
    const value = fields(openFile(text, { fileName: file }).inspect().value);
    const entries = (...keys) => keys.flatMap((key) => items(value[key]));
    const pathOf = (entry) => known(entry) ?? known(at(entry, "path")) ?? [];
    const named = entries("patches", "patchesStrategicMerge", "patchesJson6902").flatMap(pathOf);
    const waiting = [...text.matchAll(/^\s*#[\s#]*(?:- +)?(?:path: +)?(\S*patch\S*\.ya?ml)\s*$/gim)].map(
      ([, path]) => path
    );
    const patches = [...named, ...waiting].map((path = "") => resolve(folder, path));
    for (const patch of patches) this.#patches.add(patch);
    const inSelectors = entries("labels").filter((one) => at(one, "includeSelectors") || at(one, "includeTemplates"));
    const labels = [value.commonLabels, ...inSelectors.map((one) => at(one, "pairs"))];
    const texts2 = [text, ...patches.map((patch) => readTextIfAble(patch) ?? "")];
    const kustomization = {
      folder,
      labels: labels.flatMap((pairs) => Object.keys(fields(pairs))),
      generated: entries("configMapGenerator", "secretGenerator").flatMap((one) => known(at(one, "name")) ?? []),
      words: new Set(texts2.join("\n").split(/[^\w.-]+/))
    };
    for (const path of entries("resources", "bases", "components").flatMap(pathOf)) {
      addTo(this.#listing, resolve(folder, path), kustomization);
    }
  }
};

// js/project/links/duplicates.ts
import { parse } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { isUnknown as isUnknown3 } from "./kubernetes-slim.js";

// js/project/links/finding.ts
var NAME = "/metadata/name";
var LONGEST_QUOTED = 80;
var MOST_LISTED = 8;
function quoted(text) {
  const whole = String(text);
  return JSON.stringify(whole.length > LONGEST_QUOTED ? `${whole.slice(0, LONGEST_QUOTED)}\u2026` : whole);
}
function titleOf({ kind, name }) {
  return name ? `the ${kind} ${quoted(name)}` : `the ${kind}`;
}
function listed(choices) {
  const shown = [...new Set(choices)].map((choice) => typeof choice === "number" ? choice : quoted(choice));
  return shown.slice(0, MOST_LISTED).join(", ") + (shown.length > MOST_LISTED ? ", \u2026" : "");
}
var didYouMean = (meant) => meant ? `; did you mean ${quoted(meant)}?` : "";

// js/project/links/duplicates.ts
var MOST_COMPARED = 8;
function* duplicates({ objects }) {
  const seen = /* @__PURE__ */ new Map();
  for (const object of objects.filter(({ name, namespace }) => name && !isUnknown3(namespace))) {
    const identity = `${object.group}/${object.kind}/${object.name}`;
    const earlier = seen.get(identity)?.slice(-MOST_COMPARED);
    const first = earlier?.find((other) => areAppliedTogether(other, object));
    addTo(seen, identity, object);
    if (!first) continue;
    yield {
      code: "link/duplicate-object",
      object,
      pointer: NAME,
      message: `${titleOf(object)} is defined twice`,
      help: "Remove one, or rename it. The one that is applied later replaces the other.",
      related: { object: first, pointer: NAME, message: "defined here too" }
    };
  }
}
function areAppliedTogether(one, other) {
  if (one.file === other.file) return true;
  const [left, right] = [one.file.build.kustomizations, other.file.build.kustomizations];
  if (left.length > 0 || right.length > 0) return left.some((kustomization) => right.includes(kustomization));
  if ([one, other].some(({ file, index }) => !file.report.found[index]?.valid)) return false;
  const stems = [one, other].map(({ file }) => parse(file.name).name);
  if (stems[0] === stems[1]) return false;
  if (!areNamedAsVariants(stems)) return true;
  return isDeepStrictEqual(one.file.valueAt(one.index), other.file.valueAt(other.index));
}
var ENVIRONMENT = /^(dev|development|local|test|qa|stage|staging|prod|production)$/;
var LEFT_OVER = /^(copy|old|bak|backup|orig)$/;
function areNamedAsVariants(stems) {
  const names = stems.map((stem) => stem.toLowerCase().match(/[a-z]+/g) ?? []);
  if (names.flat().some((word) => LEFT_OVER.test(word))) return false;
  const [left, right] = names.map(([first]) => first);
  return left !== void 0 && left === right || names.every((words) => words.some((word) => ENVIRONMENT.test(word)));
}

// js/project/links/neighbours.ts
var Neighbours = class {
  constructor(objects) {
    this.objects = objects;
    this.#byName = /* @__PURE__ */ new Map();
    this.#byLabel = /* @__PURE__ */ new Map();
    /** The workloads with a label that is not known, which any selector may match. */
    this.uncertain = [];
    for (const object of objects) {
      if (object.name) addTo(this.#byName, object.name, object);
      if (!object.pods) continue;
      const labels = Object.entries(object.pods.labels ?? {});
      for (const [key, value] of labels) addTo(this.#byLabel, labelOf(key, value), object);
      if (!object.pods.labels || labels.some(([, value]) => value !== "" && !known(value))) this.uncertain.push(object);
    }
  }
  #byName;
  #byLabel;
  #nearNames;
  #nearLabels;
  named(name) {
    return this.#byName.get(name) ?? [];
  }
  /** The workloads whose pods have all these labels. */
  selectedBy(selector) {
    const wanted2 = Object.entries(selector);
    const groups = wanted2.map(([key, value]) => this.#byLabel.get(labelOf(key, value)) ?? []);
    const [fewest = []] = groups.sort((left, right) => left.length - right.length);
    return fewest.filter(({ pods }) => wanted2.every(([key, value]) => pods?.labels?.[key] === value));
  }
  workloadsNamedNearly(name) {
    this.#nearNames ??= new SlipIndex(this.objects.filter(({ pods }) => pods).map((one) => [one.name, one]));
    return this.#nearNames.near(name);
  }
  /** The workloads with a label that is one slip from this one, in its key or its value. */
  workloadsLabelledNearly(key, value) {
    this.#nearLabels ??= new SlipIndex(this.#byLabel);
    return this.#nearLabels.near(labelOf(key, value)).flat();
  }
};
var labelOf = (key, value) => `${key}=${value}`;

// js/project/links/references.ts
import { isUnknown as isUnknown4 } from "./kubernetes-slim.js";
function lacking(objects, thing, isWithout) {
  const isSure = (object) => isWithout(object) && !object.file.build.mayAdd(`${thing}`, object.name);
  return objects.every(isSure) ? objects[0] : void 0;
}
function* ingressPorts(neighbours) {
  for (const ingress of neighbours.objects) {
    for (const { service: name, port, pointer } of ingress.backends ?? []) {
      const field = typeof port === "number" ? "port" : "name";
      const namesakes = neighbours.named(name).filter(({ group, kind }) => group === "" && kind === "Service");
      const service = lacking(
        namesakes,
        port,
        ({ service: service2 }) => service2?.ports?.every((own) => own[field] !== port && !isUnknown4(own[field]))
      );
      if (!service) continue;
      const ports = service.service?.ports ?? [];
      const names = ports.flatMap((own) => known(own.name) ?? []);
      const numbers = ports.flatMap((own) => typeof own.port === "number" ? own.port : []);
      const meant = typeof port === "string" ? names.find((own) => isSlip(port, own)) : void 0;
      const hint = ports.some(({ targetPort }) => targetPort === port) ? "; that is its targetPort" : didYouMean(meant);
      yield {
        code: "link/ingress-port",
        object: ingress,
        pointer,
        message: `${titleOf(service)} has no port ${listed([port])}${hint}`,
        help: ports.length > 0 ? `Use one of: ${listed([...numbers, ...names])}.` : "Give the Service this port.",
        related: { object: service, pointer: NAME, message: "the Service" },
        meant
      };
    }
  }
}
function* missingKeys(neighbours) {
  for (const workload of neighbours.objects) {
    for (const { kind, name, key, pointer } of workload.pods?.wantedKeys ?? []) {
      const namesakes = neighbours.named(name).filter((object) => object.group === "" && object.kind === kind);
      const holder = lacking(namesakes, key, ({ keys }) => keys && keys.length > 0 && !keys.includes(key));
      if (!holder?.keys) continue;
      const meant = holder.keys.find((own) => isSlip(key, own));
      yield {
        code: "link/missing-key",
        object: workload,
        pointer,
        message: `${titleOf(holder)} has no key ${quoted(key)}${didYouMean(meant)}`,
        help: `Add the key, make the reference optional, or use one of: ${listed(holder.keys)}.`,
        related: { object: holder, pointer: NAME, message: `the ${kind}` },
        meant
      };
    }
  }
}
var SCALABLE = ["Deployment", "StatefulSet", "ReplicaSet", "ReplicationController"];
function* scaleTargets(neighbours) {
  for (const autoscaler of neighbours.objects) {
    if (!autoscaler.target) continue;
    const { kind, name } = autoscaler.target;
    const namesakes = neighbours.named(name).filter((object) => object.pods && SCALABLE.includes(object.kind));
    if (namesakes.some((object) => object.kind === kind)) continue;
    const near = namesakes[0] ?? neighbours.workloadsNamedNearly(name).find((object) => object.kind === kind);
    if (!near) continue;
    const field = near.kind === kind ? "name" : "kind";
    yield {
      code: "link/scale-target",
      object: autoscaler,
      pointer: `/spec/scaleTargetRef/${field}`,
      message: `there is no ${kind} ${quoted(name)} here; did you mean ${titleOf(near)}?`,
      help: `Correct the ${field}, or nothing is scaled.`,
      related: { object: near, pointer: field === "name" ? NAME : "/kind", message: `the ${near.kind}` },
      meant: near[field]
    };
  }
}

// js/project/links/services.ts
import { childPointer as childPointer2 } from "./kubernetes-slim.js";
function* services(neighbours) {
  for (const service of neighbours.objects) {
    if (!service.service) continue;
    const wanted2 = Object.entries(service.service.selector).filter(([key]) => !service.file.build.setsLabel(key));
    if (wanted2.length === 0) continue;
    const selector = Object.fromEntries(wanted2);
    const selected = neighbours.selectedBy(selector);
    if (neighbours.uncertain.some((workload) => !selected.includes(workload) && mayMatch(selector, workload))) continue;
    yield* selected.length > 0 ? targetPorts(service, selected) : nearMiss(service, selector, neighbours);
  }
}
function mayMatch(selector, { pods }) {
  const labels = pods?.labels;
  const mayHave = ([key, value]) => !labels || Object.hasOwn(labels, key) && (labels[key] === value || !known(labels[key]));
  return Object.entries(selector).every(mayHave);
}
function* nearMiss(service, selector, neighbours) {
  const wanted2 = Object.entries(selector);
  const namesakes = neighbours.named(service.name).filter(({ pods }) => pods);
  const nearlyLabelled = wanted2.flatMap(([key, value]) => neighbours.workloadsLabelledNearly(key, value));
  for (const workload of [...namesakes, ...nearlyLabelled]) {
    const labels = workload.pods?.labels ?? {};
    const [miss, ...further] = wanted2.filter(([key2, value2]) => labels[key2] !== value2);
    if (!miss) continue;
    const [key, value] = miss;
    const ownKey = Object.hasOwn(labels, key) ? key : Object.keys(labels).find((own) => isSlip(key, own));
    if (ownKey === void 0) continue;
    const ownValue = String(labels[ownKey]);
    const isMistyped = further.length === 0 && (ownValue === value || isSlip(String(value), ownValue));
    if (!isMistyped && !namesakes.includes(workload)) continue;
    yield {
      code: "link/selector",
      object: service,
      pointer: childPointer2("/spec/selector", key),
      message: `this selector matches no workload here: ${titleOf(workload)} has the label ${quoted(`${ownKey}: ${ownValue}`)}`,
      help: "Make the selector and the labels of the pods agree, or the Service has no endpoints.",
      related: {
        object: workload,
        pointer: childPointer2(`${workload.pods?.pointer}/metadata/labels`, ownKey),
        message: "the label of its pods"
      },
      meant: ownKey === key ? ownValue : void 0
    };
    return;
  }
}
function* targetPorts(service, selected) {
  for (const [index, { targetPort }] of (service.service?.ports ?? []).entries()) {
    const name = known(targetPort);
    if (!name || /^\d+$/.test(name)) continue;
    const mayHaveIt = ({ pods, file, name: own }) => !pods?.portNames || pods.portNames.includes(name) || file.build.mayAdd(name, own);
    const [workload] = selected;
    if (!workload || selected.some(mayHaveIt)) continue;
    const names = workload.pods?.portNames ?? [];
    const meant = names.find((own) => isSlip(name, own));
    yield {
      code: "link/target-port",
      object: service,
      pointer: `/spec/ports/${index}/targetPort`,
      message: `no container of ${titleOf(workload)} has a port named ${quoted(name)}${didYouMean(meant)}`,
      help: names.length > 0 ? `Use a number, or one of: ${listed(names)}.` : "Use a number, or name the container's port.",
      related: { object: workload, pointer: "/metadata/name", message: "the selected workload" },
      meant
    };
  }
}

// js/project/links/index.ts
var CHECKS = [duplicates, services, ingressPorts, missingKeys, scaleTargets];
var isLinkCode = (code) => code.startsWith("link/");
function linkProblems(files, only) {
  const byNamespace = /* @__PURE__ */ new Map();
  for (const { objects } of files) for (const object of objects) addTo(byNamespace, object.namespace, object);
  const findings = [...byNamespace.values()].map((objects) => new Neighbours(objects)).flatMap((neighbours) => CHECKS.flatMap((check) => [...check(neighbours)])).filter(({ object }) => !only || object.file === only);
  const ranges = rangesOf(findings.flatMap((finding) => [finding, finding.related]));
  const problems = /* @__PURE__ */ new Map();
  for (const finding of findings) addTo(problems, finding.object.file, problemOf(finding, ranges));
  return problems;
}
function rangesOf(places) {
  const byFile = /* @__PURE__ */ new Map();
  for (const place of places) addTo(byFile, place.object.file, place);
  const inOrder = [...byFile.values()].flat();
  return new Map(inOrder.map((place) => [place, place.object.file.locate(place.object.index, place.pointer)]));
}
function problemOf(finding, ranges) {
  const { code, message, help, pointer, related, meant, object } = finding;
  const origin = object.file.report.found[object.index]?.origin;
  const problem = {
    code,
    severity: "warning",
    message,
    help,
    pointer,
    document: origin?.document,
    range: ranges.get(finding),
    related: [
      {
        pointer: related.pointer,
        message: related.message,
        range: ranges.get(related),
        ...related.object.file !== object.file && { file: related.object.file.name }
      }
    ],
    found: object.index
  };
  if (meant !== void 0 && origin) {
    const patch = { op: "replace", path: origin.pointer + pointer, value: meant };
    problem.fix = { title: `Change to ${quoted(meant)}`, safe: false, patches: [patch] };
  }
  return problem;
}

// js/project/report.ts
import { openFile as openFile2 } from "./kubernetes-slim.js";
function passedOver(what) {
  return { ...openFile2("").check({ passOver: true }), passedOver: what };
}
function reportIfOurs(file, name, source, options) {
  const report = file.check({ ...options, passOver: true });
  if (report.readable) return report;
  if (report.documents === 0 && report.format === void 0) {
    if (seemsOurs(name, source) && !mentions(source, "{{")) return file.check(options);
    return report.passedOver ? report : passedOver("too large, or not text");
  }
  const isBrokenKustomization = isKustomization(name) && !mentions(source, "{{");
  return isBrokenKustomization ? openFile2(source).check({ values: false }) : report;
}
function seemsOurs(name, source) {
  return /\.tf(\.json)?$|(^|[/\\])Pulumi\.ya?ml$/.test(name) || mentions(source, "apiVersion");
}

// js/project/settings.ts
import { basename as basename3, dirname as dirname4, relative, resolve as resolve2 } from "node:path";
import {
  childPointer as childPointer3,
  openFile as openFile3,
  pointerKeys
} from "./kubernetes-slim.js";

// js/project/patterns.ts
var import_ignore = __toESM(require_ignore(), 1);
import { sep as sep2 } from "node:path";
var PathPatterns = class {
  /** The folder, with a separator after it. */
  #start;
  #matcher;
  /** The patterns are relative to `folder`. It and the tested paths are absolute and normalised. */
  constructor(folder, patterns) {
    this.#start = folder.endsWith(sep2) ? folder : folder + sep2;
    this.#matcher = (0, import_ignore.default)({ ignorecase: false, allowRelativePaths: true }).add(patterns);
  }
  /** `false` where a pattern with `!` takes the path back, and `undefined` where none speaks of it. */
  test(path, isFolder2 = false) {
    if (!path.startsWith(this.#start)) return void 0;
    const inside = path.slice(this.#start.length).replaceAll(sep2, "/");
    const { ignored, unignored } = this.#matcher.test(isFolder2 ? `${inside}/` : inside);
    return ignored || (unignored ? false : void 0);
  }
};

// js/project/settings-model.ts
import { loadPackage as loadPackage2 } from "./kubernetes-slim.js";
var LEVELS = ["error", "warning", "off"];
var texts = (description) => ({ type: "array", items: { type: "string" }, description });
var reference = (name) => ({ $ref: `#/types/plumbline:index:${name}` });
var severity = {
  type: "object",
  additionalProperties: reference("Severity"),
  description: "For a problem code: error, warning or off."
};
var SCHEMA = {
  name: "plumbline",
  types: {
    "plumbline:index:Settings": {
      type: "object",
      properties: {
        exclude: texts("Files and folders that are not checked, written as in a .gitignore."),
        crds: texts("Files and folders with CustomResourceDefinitions, besides those among the checked files."),
        packages: texts("The schemas of Pulumi packages, as pulumi package get-schema prints them."),
        placeholders: texts("Patterns for text that another tool fills in. In a pattern, * stands for any text."),
        severity,
        overrides: {
          type: "array",
          items: reference("Override"),
          description: "Other severities for some paths. A later entry goes before an earlier one."
        }
      }
    },
    "plumbline:index:Override": {
      type: "object",
      properties: { paths: texts("Files and folders, written as in a .gitignore."), severity },
      required: ["paths", "severity"]
    },
    "plumbline:index:Severity": { type: "string", enum: LEVELS.map((value) => ({ value })) }
  }
};
var model;
function settingsModel() {
  model ??= loadPackage2(JSON.stringify(SCHEMA)).model("plumbline:index:Settings");
  return model;
}

// js/project/settings.ts
var SETTINGS_NAMES = ["plumbline.yaml", "plumbline.yml"];
var isSettingsFile = (path) => SETTINGS_NAMES.includes(basename3(path));
var Settings = class {
  /** `path` is absolute. */
  constructor(path, source, codes) {
    this.path = path;
    this.source = source;
    this.codes = codes;
    this.crds = [];
    this.packages = [];
    this.placeholders = [];
    /** The absolute paths of the files and folders that it names, whether or not they could be loaded. */
    this.named = [];
    /** The strongest first. */
    this.#severities = [];
    this.#problems = [];
    this.opened = openFile3(source, { model: settingsModel(), fileName: path });
    const { value, problems, documents } = this.opened.inspect();
    const isOff = ({ severity: severity3, pointer }) => severity3 === "warning" && valueAt(value, pointer) === "off";
    this.#problems.push(...problems.filter((problem) => !isOff(problem)));
    if (documents > 1) this.#refuse("", "the settings must be one document", "Join the documents.");
    const folder = dirname4(path);
    const patternsIn = (list) => new PathPatterns(
      folder,
      // In a `.gitignore` a path that starts at the folder has a slash, and no dot.
      items(list).flatMap((item) => known(item)?.replace(/^(!?)\.\//, "$1/") ?? [])
    );
    const pathOf = (name) => relative("", resolve2(folder, name)) || ".";
    const { exclude, crds, packages, placeholders, severity: severity2, overrides } = fields(value);
    this.#exclude = exclude ? patternsIn(exclude) : void 0;
    this.named.push(
      ...[...items(crds), ...items(packages)].flatMap((name) => known(name) ?? []).map((name) => resolve2(folder, name))
    );
    this.#each(crds, "/crds", (name) => this.crds.push(...crdsAt(pathOf(name))));
    this.#each(packages, "/packages", (name) => this.packages.push(packageIn(readFile(pathOf(name)), pathOf(name))));
    this.#each(placeholders, "/placeholders", (pattern) => this.placeholders.push(checkedPattern(pattern)));
    this.#severities.unshift({ levels: this.#levels(severity2, "/severity") });
    items(overrides).forEach((override, index) => {
      const levels = this.#levels(at(override, "severity"), `/overrides/${index}/severity`);
      this.#severities.unshift({ paths: patternsIn(at(override, "paths")), levels });
    });
    const inOrder = this.#problems.sort((a, b) => (a.range?.start.offset ?? 0) - (b.range?.start.offset ?? 0));
    const valid = inOrder.every((problem) => problem.severity !== "error");
    this.report = { ...this.opened.check(), checked: true, valid, problems: inOrder };
  }
  #exclude;
  #severities;
  #problems;
  excludes(path, isFolder2 = false) {
    return this.#exclude?.test(path, isFolder2) ?? false;
  }
  /** Standard input has no path, so no override holds for it. */
  levelOf(code, path) {
    const holds = (paths) => !paths || path !== void 0 && paths.test(path);
    return this.#severities.find(({ paths, levels }) => levels.has(code) && holds(paths))?.levels.get(code);
  }
  /** What `use` throws becomes a problem at the item. */
  #each(list, pointer, use) {
    items(list).forEach((item, index) => {
      try {
        if (typeof item === "string") use(item);
      } catch (error) {
        this.#refuse(childPointer3(pointer, index), explain(error), "Correct it, or remove it.");
      }
    });
  }
  #levels(map, pointer) {
    const levels = /* @__PURE__ */ new Map();
    for (const [code, given] of Object.entries(fields(map))) {
      const [fault, level] = [this.codes.faultOf(code), LEVELS.find((one) => one === given)];
      if (fault) this.#refuse(childPointer3(pointer, code), fault, "plumbline explain lists the codes.");
      else if (level) levels.set(code, level);
    }
    return levels;
  }
  #refuse(pointer, message, help) {
    const range = this.opened.locate(pointer);
    this.#problems.push({ code: "settings/invalid", severity: "error", message, help, pointer, range });
  }
};
function valueAt(value, pointer) {
  return pointerKeys(pointer).reduce((outer, key) => Object(outer)[key], value);
}
function checkedPattern(pattern) {
  if (/\\|\[.+\][+*]|\.[+*]/.test(pattern)) {
    throw new Error(`a pattern is no regular expression; write the text as it is, with * for the name, as in \${*}`);
  }
  const general = pattern.replace(/(?<=^\W+|^_+)VAR(?=\W*$|_+$)/, "*");
  if (general.trim() === "" || general.startsWith("*")) throw new Error("a pattern must start with fixed text");
  return general;
}

// js/project/walk.ts
import { readdirSync as readdirSync3, realpathSync } from "node:fs";
import { basename as basename4, dirname as dirname5, join as join4, resolve as resolve3 } from "node:path";
var NEVER_ENTERED = /* @__PURE__ */ new Set([".git", "node_modules", ".terraform", ".terragrunt-cache"]);
var hasOurEnding = (path) => /\.(ya?ml|json|tf)$/i.test(path);
var Walker = class {
  /** `isExcluded` gets absolute paths. */
  constructor(folders, isExcluded) {
    this.folders = folders;
    this.isExcluded = isExcluded;
  }
  /** The patterns that hold in a folder, the strongest first. */
  #gitPatterns = remembering((folder) => {
    const git = this.folders.find(folder, ".git");
    const files = [this.folders.find(folder, ".gitignore"), git && this.folders.find(join4(git, "info"), "exclude")];
    const own = files.flatMap((file) => file ? new PathPatterns(folder, this.#readPatterns(file)) : []);
    const above = this.folders.above(folder);
    return [...own, ...above ? this.#gitPatterns(above) : []];
  });
  /** The files of patterns that could not be read, until a listing has told of them. */
  #unread = [];
  /** To git these are bytes, so a comment in another encoding costs none of the patterns. */
  #readPatterns(path) {
    try {
      return new TextDecoder().decode(readFile(path));
    } catch (error) {
      this.#unread.push({ path, error });
      return "";
    }
  }
  /** Whether git overlooks an absolute path, or it lies in a folder that is never entered. */
  isIgnored(path, isFolder2 = false) {
    const folder = dirname5(path);
    if (this.#isHidden(path, isFolder2, this.#gitPatterns(folder))) return true;
    return this.folders.above(folder) !== void 0 && this.isIgnored(folder, true);
  }
  #isHidden(path, isFolder2, patterns) {
    if (isFolder2 && NEVER_ENTERED.has(basename4(path))) return true;
    for (const level of patterns) {
      const verdict = level.test(path, isFolder2);
      if (verdict !== void 0) return verdict;
    }
    return false;
  }
  /** A link to a folder is not followed, and a link to a file that is listed too is left out. */
  list(root, { deep = true } = {}) {
    const listing = { files: [], failures: [] };
    const links = /* @__PURE__ */ new Set();
    const top = resolve3(root);
    const overruled = this.#gitPatterns(dirname5(top)).filter((level) => level.test(top, true));
    const visit = (folder) => {
      const absolute = resolve3(folder);
      const entries = entriesOf(folder, listing);
      if (entries.length > 0)
        this.folders.note(
          absolute,
          entries.map(({ name }) => name)
        );
      const patterns = this.#gitPatterns(absolute).filter((level) => !overruled.includes(level));
      const folders = [];
      for (const entry of entries) {
        const isInner = entry.isDirectory();
        if (isInner ? !deep : !hasOurEnding(entry.name)) continue;
        const [path, whole] = [join4(folder, entry.name), join4(absolute, entry.name)];
        if (this.#isHidden(whole, isInner, patterns) || this.isExcluded(whole, isInner)) continue;
        const isLink = entry.isSymbolicLink() && !isFolder(path);
        if (isLink) links.add(path);
        if (isInner) folders.push(path);
        else if (entry.isFile() || isLink) listing.files.push(path);
      }
      folders.forEach(visit);
    };
    visit(root);
    listing.failures.push(...this.#unread.splice(0));
    return links.size > 0 ? { ...listing, files: withoutRepeats(listing.files, links) } : listing;
  }
};
function entriesOf(folder, { failures }) {
  try {
    return readdirSync3(folder, { withFileTypes: true }).sort((left, right) => left.name < right.name ? -1 : 1);
  } catch (cause) {
    failures.push({ path: folder, error: failure("read", folder, cause) });
    return [];
  }
}
function withoutRepeats(files, links) {
  const seen = new Set(files.filter((file) => !links.has(file)).map(targetOf2));
  return files.filter((file) => {
    if (!links.has(file)) return true;
    const isNew = !seen.has(targetOf2(file));
    seen.add(targetOf2(file));
    return isNew;
  });
}
function targetOf2(path) {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}

// js/project/project.ts
var MOST_ROUNDS = 200;
var LARGEST_LINKED = 8 << 20;
var Project = class {
  constructor(options = {}) {
    /** The settings files that were needed so far. Each has its own `report`. */
    this.settings = [];
    /** Those that could not be read. Their files are checked with the settings above them. */
    this.failures = [];
    this.#crds = new FoundCrds();
    this.#folders = new Folders();
    this.#kustomizations = new Kustomizations(this.#folders);
    this.#siblings = new Siblings();
    this.#walker = new Walker(this.#folders, (path, isFolder2) => this.#isExcluded(path, isFolder2));
    /** For `check`: the files of each folder, as they were last seen. */
    this.#neighbours = /* @__PURE__ */ new Map();
    /** The nearest settings file holds, and takes nothing from those above it. */
    this.#settingsIn = remembering((folder) => {
      if (this.#config) return this.#settingsAt(this.#config);
      const [path, above] = [this.#folders.find(folder, ...SETTINGS_NAMES), this.#folders.above(folder)];
      return (path ? this.#settingsAt(path) : void 0) ?? (above ? this.#settingsIn(above) : void 0);
    });
    this.#settingsAt = remembering((path) => {
      try {
        const settings = new Settings(path, readFile(relative2("", path)), this.codes);
        this.settings.push(settings);
        return settings;
      } catch (error) {
        this.failures.push({ path: relative2("", path), error });
        return void 0;
      }
    });
    this.#options = options;
    this.codes = new Codes(options.models);
  }
  #options;
  #crds;
  #folders;
  #kustomizations;
  #siblings;
  #walker;
  #neighbours;
  /** The files in and below a folder that may be ours, less those that git or the settings leave out. */
  list(folder, options) {
    return this.#walker.list(folder, options);
  }
  /** Whether `list` would give this path. Only its text can tell whether it is ours: see `passedOver` in its verdict. */
  covers(path) {
    return hasOurEnding(path) && !this.#walker.isIgnored(resolve4(path)) && !this.#isExcluded(resolve4(path));
  }
  /**
   * Notes what a new, changed or removed file means for others. Call it for all files before any is judged. It tells
   * whether the definitions have changed, so that files in other folders may have another verdict.
   */
  learn(name, source) {
    const path = resolve4(name);
    if (isKustomization(path)) this.#kustomizations.readAround(dirname6(path));
    this.#siblings.forget();
    this.#neighbours.delete(dirname6(path));
    const defines = source !== void 0 && mayDefineKinds(source) && this.#isWhole(path, source);
    const hasChanged = this.#crds.update(path, defines ? source : void 0);
    if (hasChanged) this.#neighbours.clear();
    return hasChanged;
  }
  /** Lists a folder, and learns from each of its files that can be read. */
  learnFolder(folder) {
    for (const path of this.list(folder).files) this.learn(path, readIfAble(path));
  }
  /** Judges one file by itself. `verdicts` or `check` finish the job. */
  open(input) {
    const { name, source, isNamed, isPiped, onProgress } = input;
    const { model: model2, models, crds = [], packages = [] } = this.#options;
    const path = isPiped ? void 0 : resolve4(name);
    if (path && !model2 && (isSettingsFile(path) || path === this.#config)) return this.#openSettings(input, path);
    const folder = path ? dirname6(path) : resolve4();
    const settings = this.#settingsIn(folder);
    const build = path ? this.#kustomizations.buildOf(path) : UNBUILT;
    const opened = openFile4(source, {
      fileName: name,
      model: model2,
      models,
      crds: [...this.#crds.seenFrom(folder), ...crds, ...settings?.crds ?? []],
      packages: [...packages, ...settings?.packages ?? []],
      placeholders: settings?.placeholders,
      partial: build.partial
    });
    const surroundings = { build, codes: this.codes, levelOf: (code) => settings?.levelOf(code, path) };
    const foreign = path && this.#foreignByPlace(path, input);
    if (foreign) return new ProjectFile(name, source, opened, passedOver(foreign), surroundings);
    const siblings = path && !model2 ? this.#siblings.of(path) : void 0;
    const values = !model2 && source.length <= LARGEST_LINKED && mentions(source, "apiVersion");
    const options = { onProgress, siblings, values };
    const report = isNamed ? opened.check(options) : reportIfOurs(opened, name, source, options);
    return new ProjectFile(name, source, opened, report, surroundings);
  }
  /** The verdicts on files of one folder, which are also held to one another. */
  verdicts(files, { isWholeFolder }) {
    const links = linkProblems(files);
    return files.map((file) => file.verdict(links.get(file) ?? [], (code) => this.#wasRun(code, isWholeFolder)));
  }
  /** For an editor: the verdict on one text, among the other files of its folder as they were saved or last checked. */
  check(input) {
    const path = resolve4(input.name);
    const neighbours = this.#neighboursIn(dirname6(path));
    const file = this.open(input);
    neighbours.set(path, file);
    const links = linkProblems([...neighbours.values()], file).get(file) ?? [];
    return { file, verdict: file.verdict(links, (code) => this.#wasRun(code, true)) };
  }
  /** The same for a text that lies in no folder. */
  checkAlone(input) {
    const file = this.open(input);
    const links = linkProblems([file]).get(file) ?? [];
    return { file, verdict: file.verdict(links, (code) => this.#wasRun(code, false)) };
  }
  /** The file with every safe fix applied, but for those of problems that are ignored or switched off. */
  fix(input) {
    const original = this.open(input);
    let [file, count] = [original, 0];
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const problems = file.verdict([], () => false).problems.filter(isFixable);
      const text = problems.length > 0 ? textOf(file.source) : void 0;
      const fixed = text === void 0 ? void 0 : applyFixes(text, file.opened, file.report, problems);
      if (!fixed || fixed.text === text) break;
      file = this.open({ ...input, source: fixed.text });
      count += fixed.count;
    }
    return { file, original, count };
  }
  /** Whether the settings that should hold for a file have an error, or cannot be read. They may be meant to exclude it. */
  hasFaultySettings(name) {
    const path = this.#config ?? this.#nearestSettings(dirname6(resolve4(name)));
    return path !== void 0 && !this.#settingsAt(path)?.report.valid;
  }
  #nearestSettings(folder) {
    const above = this.#folders.above(folder);
    return this.#folders.find(folder, ...SETTINGS_NAMES) ?? (above && this.#nearestSettings(above));
  }
  get #config() {
    return this.#options.config === void 0 ? void 0 : resolve4(this.#options.config);
  }
  #settingsIn;
  #settingsAt;
  #openSettings({ name, source }, path) {
    const saved = this.#settingsAt(path);
    const { opened, report } = saved && textOf(saved.source) === textOf(source) ? saved : new Settings(path, source, this.codes);
    return new ProjectFile(name, source, opened, report, {
      build: UNBUILT,
      codes: this.codes,
      levelOf: () => void 0
    });
  }
  #isExcluded(path, isFolder2 = false) {
    return this.#settingsIn(dirname6(path))?.excludes(path, isFolder2) ?? false;
  }
  /** What a file is, where its place tells and its text does not. */
  #foreignByPlace(path, { source, isNamed }) {
    if (this.#isExcluded(path)) return "excluded by the settings";
    return !isNamed && this.#isHelmTemplate(path, source) ? "a Helm template" : void 0;
  }
  #isHelmTemplate(path, source) {
    return mentions(source, "{{") && this.#folders.holdsTemplates(dirname6(path));
  }
  /** A definition that is a patch or a template would refuse sound resources. */
  #isWhole(path, source) {
    return !this.#kustomizations.buildOf(path).isPatch && !this.#isHelmTemplate(path, source);
  }
  /** No code stands for any. */
  #wasRun(code, isWholeFolder) {
    if (code === void 0 || isLinkCode(code)) return isWholeFolder;
    return this.codes.has(code);
  }
  #neighboursIn(folder) {
    let files = this.#neighbours.get(folder);
    if (files) return files;
    files = /* @__PURE__ */ new Map();
    for (const name of this.#walker.list(folder, { deep: false }).files) {
      const source = readIfAble(name);
      if (source && mentions(source, "apiVersion")) files.set(name, this.open({ name, source }));
    }
    this.#neighbours.set(folder, files);
    return files;
  }
};

// node_modules/diff/libesm/util/yield.js
var enqueueTaskCalls = 0;
var lastSetTimeoutTime = 0;
function enqueueTask(callback) {
  if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
    lastSetTimeoutTime = Date.now();
    setTimeout(callback, 0);
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(void 0);
}

// node_modules/diff/libesm/diff/base.js
var Diff = class _Diff {
  diff(oldStr, newStr, options = {}) {
    let callback;
    if (typeof options === "function") {
      callback = options;
      options = {};
    } else if ("callback" in options) {
      callback = options.callback;
    }
    const oldString = this.castInput(oldStr, options);
    const newString = this.castInput(newStr, options);
    const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
    const newTokens = this.removeEmpty(this.tokenize(newString, options));
    return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
  }
  diffWithOptionsObj(oldTokens, newTokens, options, callback) {
    var _a;
    const done = (lastComponent) => {
      let components = [];
      for (let component = lastComponent; component; ) {
        const previous = component.previousComponent;
        delete component.previousComponent;
        components.push(component);
        component = previous;
      }
      components.reverse();
      if (plan) {
        components = this.expandDiscarded(components, plan, options);
      }
      let value = this.buildValues(components, newTokens, oldTokens);
      value = this.postProcess(value, options);
      if (callback) {
        enqueueTask(function() {
          callback(value);
        });
        return void 0;
      } else {
        return value;
      }
    };
    let editLength = 1;
    let maxEditLength = oldTokens.length + newTokens.length;
    if (options.maxEditLength != null) {
      maxEditLength = Math.min(maxEditLength, options.maxEditLength);
    }
    const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
    const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
    const oldNormalized = plan ? plan.discard.oldSkNorm : oldNormalizedAll;
    const newNormalized = plan ? plan.discard.newSkNorm : newNormalizedAll;
    const newLen = newNormalized.length, oldLen = oldNormalized.length;
    if (plan) {
      maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
    }
    if (maxEditLength < 0) {
      if (callback) {
        enqueueTask(function() {
          callback(void 0);
        });
      }
      return void 0;
    }
    const initialPath = { oldPos: -1, lastComponent: void 0 };
    let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
    if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
      return done(initialPath.lastComponent);
    }
    const offset = newLen + 1;
    const bestPath = new Array(oldLen + newLen + 3);
    bestPath[offset] = initialPath;
    let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
    if (initialPath.oldPos + 1 >= oldLen) {
      maxDiagonalToConsider = -1;
    }
    if (newPos + 1 >= newLen) {
      minDiagonalToConsider = 1;
    }
    const execEditLength = () => {
      for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
        let basePath;
        const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
        if (removePath) {
          bestPath[offset + k - 1] = void 0;
        }
        const canAdd = addPath && addPath.oldPos - k < newLen;
        const canRemove = removePath && removePath.oldPos + 1 < oldLen;
        if (!canAdd && !canRemove) {
          bestPath[offset + k] = void 0;
          continue;
        }
        if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
          basePath = this.addToPath(addPath, true, false, 0, options);
        } else {
          basePath = this.addToPath(removePath, false, true, 1, options);
        }
        newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
        if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(basePath.lastComponent) || true;
        } else {
          bestPath[offset + k] = basePath;
          if (basePath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
          }
          if (newPos + 1 >= newLen) {
            minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
          }
        }
      }
      editLength++;
    };
    if (callback) {
      (function exec() {
        enqueueTask(function() {
          if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
            return callback(void 0);
          }
          if (!execEditLength()) {
            exec();
          }
        });
      })();
    } else {
      while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
        const ret = execEditLength();
        if (ret) {
          return ret;
        }
      }
    }
  }
  addToPath(path, added, removed, oldPosInc, options) {
    const last = path.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path.oldPos + oldPosInc,
        lastComponent: { count: 1, added, removed, previousComponent: last }
      };
    }
  }
  extractCommon(basePath, newTokens, oldTokens, k, options) {
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
    while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
      newPos++;
      oldPos++;
      commonCount++;
      if (options.oneChangePerToken) {
        basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
    }
    if (commonCount && !options.oneChangePerToken) {
      basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
    }
    basePath.oldPos = oldPos;
    return newPos;
  }
  // Receives tokens that have already been through normalizeToken().
  equals(left, right, options) {
    if (options.comparator) {
      return options.comparator(left, right);
    } else {
      return left === right;
    }
  }
  // Maps a token to the form it should be compared in (e.g. lowercased). Called once per token up
  // front, rather than on every call to equals(), which the diff loop makes many times per token.
  // Subclasses that override this should build on super.normalizeToken() so that ignoreCase keeps
  // working.
  normalizeToken(token, options) {
    if (options.ignoreCase && typeof token === "string") {
      return token.toLowerCase();
    }
    return token;
  }
  /**
   * Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
   * (normalized) token values on both sides of the rump and dropping every token whose value
   * does not occur on the other side, unless a custom comparator was passed or equals was
   * overridden. NaN is a special case that is dropped.
   *
   * (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
   * relation except when one operand is NaN, in which case it always returns false, and is also
   * identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
   * default notion of token equality, NaN tokens are never equal to anything, including other NaN
   * tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
   * case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
   * an array with NaN in it.)
   *
   * Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
   * custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
   * collect each side's items in a Set to determine which items are unique to one side (as the
   * set's notion of equality may differ from the comparator's).
   */
  buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
    if (options.comparator) {
      return void 0;
    }
    if (this.equals !== _Diff.prototype.equals) {
      return void 0;
    }
    const minLen = Math.min(oldNormalized.length, newNormalized.length);
    let prefixLen = 0;
    while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) {
      prefixLen++;
    }
    const oldValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < oldNormalized.length; i++) {
      oldValues.add(oldNormalized[i]);
    }
    const newValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < newNormalized.length; i++) {
      newValues.add(newNormalized[i]);
    }
    function buildSkeleton(norm, otherValues) {
      const skNorm = [];
      const skToOrig = [];
      for (let i = prefixLen; i < norm.length; i++) {
        if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
          skNorm.push(norm[i]);
          skToOrig.push(i);
        }
      }
      return { skNorm, skToOrig };
    }
    const oldS = buildSkeleton(oldNormalized, newValues);
    const newS = buildSkeleton(newNormalized, oldValues);
    return {
      prefixLen,
      discard: {
        oldSkNorm: oldS.skNorm,
        newSkNorm: newS.skNorm,
        oldSkToOrig: oldS.skToOrig,
        newSkToOrig: newS.skToOrig,
        discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
        discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
      }
    };
  }
  /**
   * Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
   * into the main loop's output. Both `components` and the return value are in output order.
   */
  expandDiscarded(components, plan, options) {
    const { prefixLen, discard } = plan;
    const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
    const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
    const out = [];
    function emit(count, added, removed) {
      if (options.oneChangePerToken) {
        for (let i = 0; i < count; i++) {
          out.push({ added, removed, count: 1 });
        }
      } else if (count) {
        out.push({ added, removed, count });
      }
    }
    emit(prefixLen, false, false);
    let skOld = 0, skNew = 0;
    let oldGapStart = prefixLen, newGapStart = prefixLen;
    for (const component of components) {
      if (component.added) {
        skNew += component.count;
      } else if (component.removed) {
        skOld += component.count;
      } else {
        let equalCount = 0;
        for (let i = 0; i < component.count; i++) {
          const oldGapEnd = discard.oldSkToOrig[skOld++];
          const newGapEnd = discard.newSkToOrig[skNew++];
          if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
            emit(equalCount, false, false);
            equalCount = 0;
            emit(oldGapEnd - oldGapStart, false, true);
            emit(newGapEnd - newGapStart, true, false);
          }
          equalCount++;
          oldGapStart = oldGapEnd + 1;
          newGapStart = newGapEnd + 1;
        }
        emit(equalCount, false, false);
      }
    }
    emit(endOld - oldGapStart, false, true);
    emit(endNew - newGapStart, true, false);
    return out;
  }
  removeEmpty(array) {
    const ret = [];
    for (let i = 0; i < array.length; i++) {
      if (array[i]) {
        ret.push(array[i]);
      }
    }
    return ret;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  castInput(value, options) {
    return value;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tokenize(value, options) {
    return Array.from(value);
  }
  join(chars) {
    return chars.join("");
  }
  postProcess(changeObjects, options) {
    return changeObjects;
  }
  get useLongestToken() {
    return false;
  }
  buildValues(components, newTokens, oldTokens) {
    const componentLen = components.length;
    let componentPos = 0, newPos = 0, oldPos = 0;
    for (; componentPos < componentLen; componentPos++) {
      const component = components[componentPos];
      if (!component.removed) {
        if (!component.added && this.useLongestToken) {
          let value = newTokens.slice(newPos, newPos + component.count);
          value = value.map(function(value2, i) {
            const oldValue = oldTokens[oldPos + i];
            return oldValue.length > value2.length ? oldValue : value2;
          });
          component.value = this.join(value);
        } else {
          component.value = this.join(newTokens.slice(newPos, newPos + component.count));
        }
        newPos += component.count;
        if (!component.added) {
          oldPos += component.count;
        }
      } else {
        component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
        oldPos += component.count;
      }
    }
    return components;
  }
};

// node_modules/diff/libesm/diff/line.js
var LineDiff = class extends Diff {
  constructor() {
    super(...arguments);
    this.tokenize = tokenize;
  }
  normalizeToken(token, options) {
    token = super.normalizeToken(token, options);
    if (options.ignoreWhitespace) {
      if (!options.newlineIsToken || !token.includes("\n")) {
        token = token.trim();
      }
    } else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
      if (token.endsWith("\n")) {
        token = token.slice(0, -1);
      }
    }
    return token;
  }
};
var lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
  return lineDiff.diff(oldStr, newStr, options);
}
function tokenize(value, options) {
  if (options.stripTrailingCr) {
    value = value.replace(/\r\n/g, "\n");
  }
  if (options.newlineIsToken) {
    const tokens = value.split(/(\n|\r\n)/);
    if (!tokens[tokens.length - 1]) {
      tokens.pop();
    }
    return tokens;
  }
  return value.match(/.*?\n|.+$/gs) || [];
}

// node_modules/diff/libesm/patch/create.js
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
  let optionsObj;
  if (!options) {
    optionsObj = {};
  } else if (typeof options === "function") {
    optionsObj = { callback: options };
  } else {
    optionsObj = options;
  }
  const { context = 4 } = optionsObj;
  if (optionsObj.newlineIsToken) {
    throw new Error("newlineIsToken may not be used with patch-generation functions, only with diffing functions");
  }
  if (!optionsObj.callback) {
    return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
  } else {
    const { callback } = optionsObj;
    diffLines(oldStr, newStr, {
      ...optionsObj,
      callback: (diff) => {
        const patch = diffLinesResultToPatch(diff);
        callback(patch);
      }
    });
  }
  function diffLinesResultToPatch(diff) {
    if (!diff) {
      return;
    }
    diff.push({ value: "", lines: [] });
    function contextLines(lines) {
      return lines.map(function(entry) {
        return " " + entry;
      });
    }
    const hunks = [];
    let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
    for (let i = 0; i < diff.length; i++) {
      const current = diff[i], lines = current.lines || splitLines(current.value);
      current.lines = lines;
      if (current.added || current.removed) {
        if (!oldRangeStart) {
          const prev = diff[i - 1];
          oldRangeStart = oldLine;
          newRangeStart = newLine;
          if (prev) {
            curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
            oldRangeStart -= curRange.length;
            newRangeStart -= curRange.length;
          }
        }
        for (const line of lines) {
          curRange.push((current.added ? "+" : "-") + line);
        }
        if (current.added) {
          newLine += lines.length;
        } else {
          oldLine += lines.length;
        }
      } else {
        if (oldRangeStart) {
          if (lines.length <= context * 2 && i < diff.length - 2) {
            for (const line of contextLines(lines)) {
              curRange.push(line);
            }
          } else {
            const contextSize = Math.min(lines.length, context);
            for (const line of contextLines(lines.slice(0, contextSize))) {
              curRange.push(line);
            }
            const hunk = {
              oldStart: oldRangeStart,
              oldLines: oldLine - oldRangeStart + contextSize,
              newStart: newRangeStart,
              newLines: newLine - newRangeStart + contextSize,
              lines: curRange
            };
            hunks.push(hunk);
            oldRangeStart = 0;
            newRangeStart = 0;
            curRange = [];
          }
        }
        oldLine += lines.length;
        newLine += lines.length;
      }
    }
    for (const hunk of hunks) {
      for (let i = 0; i < hunk.lines.length; i++) {
        if (hunk.lines[i].endsWith("\n")) {
          hunk.lines[i] = hunk.lines[i].slice(0, -1);
        } else {
          hunk.lines.splice(i + 1, 0, "\\ No newline at end of file");
          i++;
        }
      }
    }
    return {
      oldFileName,
      newFileName,
      oldHeader,
      newHeader,
      hunks
    };
  }
}
function splitLines(text) {
  const hasTrailingNl = text.endsWith("\n");
  const result = text.split("\n").map((line) => line + "\n");
  if (hasTrailingNl) {
    result.pop();
  } else {
    result.push(result.pop().slice(0, -1));
  }
  return result;
}

export {
  __require,
  __esm,
  __commonJS,
  __export,
  __toESM,
  __toCommonJS,
  version,
  Codes,
  readFile,
  textOf,
  failure,
  explain,
  isFolder,
  mayDefineKinds,
  crdsAt,
  crdsIn,
  packageIn,
  isFixable,
  gapProblems,
  isKustomization,
  loadRules,
  isSettingsFile,
  Siblings,
  Project,
  diffLines,
  structuredPatch
};
