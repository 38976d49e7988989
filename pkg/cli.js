#!/usr/bin/env node
const require = (await import("node:module")).createRequire(import.meta.url);
import {
  Codes,
  Project,
  Siblings,
  crdsAt,
  crdsIn,
  explain,
  failure,
  gapProblems,
  isFixable,
  isFolder,
  loadRules,
  packageIn,
  readFile,
  structuredPatch,
  textOf,
  version
} from "./cli.chunk-HZNKF2ME.js";

// js/cli/main.ts
import { readFile as readFile2 } from "node:fs/promises";
import { init } from "./kubernetes-slim.js";

// js/cli/arguments.ts
import { parseArgs } from "node:util";
import { models } from "./kubernetes-slim.js";

// js/cli/terminal.ts
import { writeSync } from "node:fs";
var CONTROLS = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
function escaped(character) {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
function printable(text) {
  return text.replace(CONTROLS, escaped);
}
function printableLines(text) {
  return text.replace(CONTROLS, (character) => character === "\n" ? character : escaped(character));
}
var WIDE = /[\p{Emoji_Presentation}\p{sc=Han}\p{sc=Hangul}\u3000-\u30ff\uff01-\uff60]/gu;
function width(text) {
  return [...text.replace(/\p{Mn}|\p{Cf}/gu, "").replace(WIDE, "..")].length;
}
var STYLES = { bold: "1", dim: "2", error: "1;31", warning: "1;33", valid: "1;32" };
function paintFor(stream) {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  const wanted = FORCE_COLOR ? FORCE_COLOR !== "0" : isCapable(stream);
  return wanted && !NO_COLOR ? (style, text) => `\x1B[${STYLES[style]}m${text}\x1B[0m` : (_, text) => text;
}
function isCapable(stream) {
  return stream.isTTY && process.env.TERM !== "dumb";
}
var PROGRESS_FROM_BYTES = 2 << 20;
var CLEAR_LINE = "\r\x1B[K";
function withProgress(name, bytes, work) {
  if (bytes < PROGRESS_FROM_BYTES || !isCapable(process.stderr)) return work();
  const label = printable(name).slice(-Math.max((process.stderr.columns || 80) / 2 - 10, 1));
  let shown = -1;
  const show = (fraction) => {
    const percent = Math.floor(fraction * 100);
    if (percent > shown) writeSync(process.stderr.fd, `${CLEAR_LINE}Checking ${label} ${percent}%`);
    shown = Math.max(shown, percent);
  };
  try {
    show(0);
    return work(show);
  } finally {
    writeSync(process.stderr.fd, CLEAR_LINE);
  }
}
var COUNTER_FROM_MS = 500;
var COUNTER_EVERY_MS = 100;
var FileCounter = class {
  #due = isCapable(process.stderr) ? performance.now() + COUNTER_FROM_MS : Number.POSITIVE_INFINITY;
  #isShown = false;
  show(verb, done, count) {
    if (count < 2 || performance.now() < this.#due) return;
    this.#due = performance.now() + COUNTER_EVERY_MS;
    this.#isShown = true;
    writeSync(process.stderr.fd, `${CLEAR_LINE}${verb} file ${done + 1} of ${count}`);
  }
  /** Call this before anything else is written. */
  clear() {
    if (this.#isShown) writeSync(process.stderr.fd, CLEAR_LINE);
    this.#isShown = false;
  }
};

// js/cli/exit.ts
var EXIT = { valid: 0, invalid: 1, couldNotRun: 2 };
function complain(error) {
  process.stderr.write(`plumbline: ${printable(explain(error))}
`);
  return EXIT.couldNotRun;
}
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

// js/cli/files.ts
import { createReadStream, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { limits } from "./kubernetes-slim.js";
var STANDARD_INPUT = "-";
var MOST_BYTES = limits.textBytes + 1;
function displayName(path3) {
  return path3 === STANDARD_INPUT ? "<stdin>" : path3;
}
var piped = /* @__PURE__ */ new Map();
function isOrdinaryFile(path3) {
  try {
    return statSync(path3).isFile();
  } catch {
    return false;
  }
}
async function readBytes(path3) {
  const known = piped.get(path3);
  if (known) return known;
  if (path3 !== STANDARD_INPUT && isOrdinaryFile(path3)) return readFile(path3);
  try {
    const bytes = Buffer.allocUnsafe(MOST_BYTES);
    let length = 0;
    for await (const chunk of path3 === STANDARD_INPUT ? process.stdin : createReadStream(path3)) {
      length += chunk.copy(bytes, length);
      if (length === bytes.length) break;
    }
    const read = bytes.subarray(0, length);
    piped.set(path3, read);
    return read;
  } catch (cause) {
    const [code, reason] = getSystemErrorMap().get(cause.errno ?? 0) ?? [];
    const why = code === "EISDIR" ? "it is a folder; name the files in it" : reason ?? messageOf(cause);
    throw new Error(`cannot read ${displayName(path3)}: ${why}`, { cause });
  }
}

// js/cli/arguments.ts
var NAMED = Object.values(models).filter((model) => model.name === "Node" || !("checks" in model));
var MODEL_NAMES = `${NAMED.map(({ name }) => name).join(", ")}, a Kubernetes kind such as Deployment or events.k8s.io/v1/Event, or a token of a --package`;
var inSecondColumn = (text) => text.replace(/(.{1,60})(?: |$)/g, `${" ".repeat(19)}$1
`);
var HELP = `Checks infrastructure files, and turns them into code.

Usage:
  plumbline check PATH... [options]   Check files and folders
  plumbline convert FILE --to TARGET  Write a file's values as code
  plumbline explain [CODE]            Say what a problem's code means
  plumbline schema MODEL              Print a model's JSON Schema
  plumbline lsp --stdio               Serve an editor as its language server

A FILE is JSON, YAML or Terraform source: Kubernetes manifests, a file
from gcloud, Nomad, Alibaba EMR, Terraform or Pulumi, or a bare value. "-" is
standard input. In a folder, whatever is none of these is passed over.

Options:
  --model NAME     Read each file as this model, and do not detect its format:
${inSecondColumn(MODEL_NAMES)}  --package FILE   Also know the types of this Pulumi schema; may be repeated
  --crd PATH       Also know the CustomResourceDefinitions in this file or
                   folder; may be repeated
  --rules FILE     Also apply the rules of the extended models that this
                   JavaScript module exports; may be repeated
  -h, --help       Show this help
  -v, --version    Show the version

Options of check:
  --format FORMAT  pretty (the default), json, github, sarif or junit
  --fix            Apply the safe fixes, and report what is left
  --diff           Show the safe fixes as a diff, and change no file
  --max-warnings N Exit with 1 if there are more than N warnings
  --config FILE    Use these settings in place of the nearest plumbline.yaml

Options of convert:
  --to TARGET      typescript, python, kotlin, pulumi-yaml or terraform
  --name NAME      The resource's name in the code
  --patch          Change an object that exists, and create none
  --part           Write only the block, to paste into a resource of your own
  --select N       Convert only the Nth value of the file, from 1

Exit codes: 0 valid, 1 errors in the input, 2 could not run.

Examples:
  plumbline check .
  helm template ./chart | plumbline check -
  plumbline check Pulumi.yaml --package gcp-schema.json --format github
  plumbline convert deployment.yaml --to typescript`;
var FORMATS = ["pretty", "json", "github", "sarif", "junit"];
var TARGETS = ["typescript", "python", "kotlin", "pulumi-yaml", "terraform"];
var OPTIONS = {
  model: { type: "string" },
  package: { type: "string", multiple: true },
  crd: { type: "string", multiple: true },
  rules: { type: "string", multiple: true },
  format: { type: "string" },
  fix: { type: "boolean" },
  diff: { type: "boolean" },
  "max-warnings": { type: "string" },
  config: { type: "string" },
  to: { type: "string" },
  name: { type: "string" },
  patch: { type: "boolean" },
  part: { type: "boolean" },
  select: { type: "string" },
  help: { type: "boolean", short: "h" },
  stdio: { type: "boolean" },
  // Some editors add this. The language server's library reads it, and ends when that process does.
  clientProcessId: { type: "string" },
  version: { type: "boolean", short: "v" }
};
var OWN_OPTIONS = {
  check: ["model", "package", "crd", "rules", "format", "fix", "diff", "max-warnings", "config"],
  convert: ["model", "package", "crd", "rules", "to", "name", "patch", "part", "select"],
  explain: ["rules"],
  schema: ["package", "crd"],
  lsp: ["package", "crd", "rules", "config", "stdio", "clientProcessId"]
};
function parseCommand(args) {
  const { values, positionals } = split(args);
  const [name, ...files] = positionals;
  if (values.help || name === "help") return { name: "help" };
  if (values.version) return { name: "version" };
  const command2 = oneOf("the command", name, Object.keys(OWN_OPTIONS));
  const allowed = OWN_OPTIONS[command2];
  const stray = Object.keys(values).find((option) => !allowed.includes(option));
  if (stray) throw misuse(`${command2} has no option --${stray}`);
  const reading = {
    model: values.model,
    packages: values.package ?? [],
    crds: values.crd ?? [],
    rules: values.rules ?? []
  };
  const [file] = files;
  if ([...files, ...reading.packages, ...reading.crds].filter((path3) => path3 === STANDARD_INPUT).length > 1) {
    throw misuse("standard input can be read only once");
  }
  if (command2 === "lsp") {
    if (file !== void 0) throw misuse("lsp takes no file, since the editor sends them");
    if ([...reading.packages, ...reading.crds].includes(STANDARD_INPUT)) {
      throw misuse("lsp needs standard input for the editor");
    }
    return { name: command2, ...reading, config: values.config };
  }
  if (command2 === "explain") {
    if (files.length > 1) throw misuse("explain takes one code");
    return { name: command2, ...reading, code: file };
  }
  if (command2 === "schema") {
    if (files.length !== 1) throw misuse("schema takes the name of one model, such as Deployment");
    return { name: command2, ...reading, model: file };
  }
  if (file === void 0) {
    throw misuse(
      `${command2} needs a file, ${command2 === "check" ? 'a folder such as ".", ' : ""}or "-" for standard input`
    );
  }
  if (command2 === "check") return { name: command2, ...reading, files, ...checkOptions(values, files) };
  if (files.length > 1) throw misuse(`convert takes one file, but got ${files.length}`);
  if (values.select !== void 0 && !/^[1-9]\d*$/.test(values.select)) {
    throw misuse(`--select must be a number from 1, not "${values.select}"`);
  }
  const target = oneOf("--to", values.to, TARGETS);
  const select = values.select === void 0 ? void 0 : Number(values.select);
  const { name: resourceName, patch, part } = values;
  return { name: command2, ...reading, file, target, resourceName, patch, part, select };
}
function checkOptions(values, files) {
  const format = oneOf("--format", values.format ?? "pretty", FORMATS);
  const fixing = values.diff ? "diff" : values.fix ? "write" : void 0;
  const most = values["max-warnings"];
  if (most !== void 0 && !/^\d+$/.test(most)) throw misuse(`--max-warnings must be a number from 0, not "${most}"`);
  if (fixing === "diff" && format !== "pretty") throw misuse(`--diff prints a diff, so it takes no --format ${format}`);
  if (fixing === "write" && files.includes(STANDARD_INPUT)) {
    throw misuse("--fix cannot write to standard input; --diff shows the fixes");
  }
  return { format, fixing, maxWarnings: most === void 0 ? void 0 : Number(most), config: values.config };
}
function split(args) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw misuse(messageOf(error).replace(/\.\s.*/s, ""));
  }
}
function oneOf(what, given, choices) {
  const choice = choices.find((one) => one === given);
  if (choice) return choice;
  throw misuse(`${what} must be one of ${choices.join(", ")}${given === void 0 ? "" : `, not "${given}"`}`);
}
function misuse(message2) {
  return new Error(`${message2}. See "plumbline --help".`);
}

// js/cli/check.ts
import { relative as relative3, resolve as resolve2 } from "node:path";

// js/cli/fix.ts
import { accessSync, constants, readFileSync } from "node:fs";
import { relative, sep } from "node:path";

// node_modules/atomically/dist/index.js
import path2 from "node:path";

// node_modules/stubborn-fs/dist/index.js
import fs from "node:fs";
import { promisify } from "node:util";

// node_modules/stubborn-utils/dist/attemptify_async.js
var attemptifyAsync = (fn, options) => {
  const { onError } = options;
  return function attemptified(...args) {
    return fn.apply(void 0, args).catch(onError);
  };
};
var attemptify_async_default = attemptifyAsync;

// node_modules/stubborn-utils/dist/attemptify_sync.js
var attemptifySync = (fn, options) => {
  const { onError } = options;
  return function attemptified(...args) {
    try {
      return fn.apply(void 0, args);
    } catch (error) {
      return onError(error);
    }
  };
};
var attemptify_sync_default = attemptifySync;

// node_modules/stubborn-utils/dist/constants.js
var RETRY_INTERVAL = 250;

// node_modules/stubborn-utils/dist/retryify_async.js
var retryifyAsync = (fn, options) => {
  const { isRetriable } = options;
  return function retryified(options2) {
    const { timeout } = options2;
    const interval = options2.interval ?? RETRY_INTERVAL;
    const timestamp = Date.now() + timeout;
    return function attempt(...args) {
      return fn.apply(void 0, args).catch((error) => {
        if (!isRetriable(error))
          throw error;
        if (Date.now() >= timestamp)
          throw error;
        const delay = Math.round(interval * Math.random());
        if (delay > 0) {
          const delayPromise = new Promise((resolve3) => setTimeout(resolve3, delay));
          return delayPromise.then(() => attempt.apply(void 0, args));
        } else {
          return attempt.apply(void 0, args);
        }
      });
    };
  };
};
var retryify_async_default = retryifyAsync;

// node_modules/stubborn-utils/dist/retryify_sync.js
var retryifySync = (fn, options) => {
  const { isRetriable } = options;
  return function retryified(options2) {
    const { timeout } = options2;
    const timestamp = Date.now() + timeout;
    return function attempt(...args) {
      while (true) {
        try {
          return fn.apply(void 0, args);
        } catch (error) {
          if (!isRetriable(error))
            throw error;
          if (Date.now() >= timestamp)
            throw error;
          continue;
        }
      }
    };
  };
};
var retryify_sync_default = retryifySync;

// node_modules/stubborn-fs/dist/constants.js
import process2 from "node:process";

// node_modules/stubborn-fs/dist/handlers.js
var Handlers = {
  /* API */
  isChangeErrorOk: (error) => {
    if (!Handlers.isNodeError(error))
      return false;
    const { code } = error;
    if (code === "ENOSYS")
      return true;
    if (!IS_USER_ROOT && (code === "EINVAL" || code === "EPERM"))
      return true;
    return false;
  },
  isNodeError: (error) => {
    return error instanceof Error;
  },
  isRetriableError: (error) => {
    if (!Handlers.isNodeError(error))
      return false;
    const { code } = error;
    if (code === "EMFILE" || code === "ENFILE" || code === "EAGAIN" || code === "EBUSY" || code === "EACCESS" || code === "EACCES" || code === "EACCS" || code === "EPERM")
      return true;
    return false;
  },
  onChangeError: (error) => {
    if (!Handlers.isNodeError(error))
      throw error;
    if (Handlers.isChangeErrorOk(error))
      return;
    throw error;
  }
};
var handlers_default = Handlers;

// node_modules/stubborn-fs/dist/constants.js
var ATTEMPTIFY_CHANGE_ERROR_OPTIONS = {
  onError: handlers_default.onChangeError
};
var ATTEMPTIFY_NOOP_OPTIONS = {
  onError: () => void 0
};
var IS_USER_ROOT = process2.getuid ? !process2.getuid() : false;
var RETRYIFY_OPTIONS = {
  isRetriable: handlers_default.isRetriableError
};

// node_modules/stubborn-fs/dist/index.js
var FS = {
  attempt: {
    /* ASYNC */
    chmod: attemptify_async_default(promisify(fs.chmod), ATTEMPTIFY_CHANGE_ERROR_OPTIONS),
    chown: attemptify_async_default(promisify(fs.chown), ATTEMPTIFY_CHANGE_ERROR_OPTIONS),
    close: attemptify_async_default(promisify(fs.close), ATTEMPTIFY_NOOP_OPTIONS),
    fsync: attemptify_async_default(promisify(fs.fsync), ATTEMPTIFY_NOOP_OPTIONS),
    mkdir: attemptify_async_default(promisify(fs.mkdir), ATTEMPTIFY_NOOP_OPTIONS),
    realpath: attemptify_async_default(promisify(fs.realpath), ATTEMPTIFY_NOOP_OPTIONS),
    stat: attemptify_async_default(promisify(fs.stat), ATTEMPTIFY_NOOP_OPTIONS),
    unlink: attemptify_async_default(promisify(fs.unlink), ATTEMPTIFY_NOOP_OPTIONS),
    /* SYNC */
    chmodSync: attemptify_sync_default(fs.chmodSync, ATTEMPTIFY_CHANGE_ERROR_OPTIONS),
    chownSync: attemptify_sync_default(fs.chownSync, ATTEMPTIFY_CHANGE_ERROR_OPTIONS),
    closeSync: attemptify_sync_default(fs.closeSync, ATTEMPTIFY_NOOP_OPTIONS),
    existsSync: attemptify_sync_default(fs.existsSync, ATTEMPTIFY_NOOP_OPTIONS),
    fsyncSync: attemptify_sync_default(fs.fsync, ATTEMPTIFY_NOOP_OPTIONS),
    mkdirSync: attemptify_sync_default(fs.mkdirSync, ATTEMPTIFY_NOOP_OPTIONS),
    realpathSync: attemptify_sync_default(fs.realpathSync, ATTEMPTIFY_NOOP_OPTIONS),
    statSync: attemptify_sync_default(fs.statSync, ATTEMPTIFY_NOOP_OPTIONS),
    unlinkSync: attemptify_sync_default(fs.unlinkSync, ATTEMPTIFY_NOOP_OPTIONS)
  },
  retry: {
    /* ASYNC */
    close: retryify_async_default(promisify(fs.close), RETRYIFY_OPTIONS),
    fsync: retryify_async_default(promisify(fs.fsync), RETRYIFY_OPTIONS),
    open: retryify_async_default(promisify(fs.open), RETRYIFY_OPTIONS),
    readFile: retryify_async_default(promisify(fs.readFile), RETRYIFY_OPTIONS),
    rename: retryify_async_default(promisify(fs.rename), RETRYIFY_OPTIONS),
    stat: retryify_async_default(promisify(fs.stat), RETRYIFY_OPTIONS),
    write: retryify_async_default(promisify(fs.write), RETRYIFY_OPTIONS),
    writeFile: retryify_async_default(promisify(fs.writeFile), RETRYIFY_OPTIONS),
    /* SYNC */
    closeSync: retryify_sync_default(fs.closeSync, RETRYIFY_OPTIONS),
    fsyncSync: retryify_sync_default(fs.fsyncSync, RETRYIFY_OPTIONS),
    openSync: retryify_sync_default(fs.openSync, RETRYIFY_OPTIONS),
    readFileSync: retryify_sync_default(fs.readFileSync, RETRYIFY_OPTIONS),
    renameSync: retryify_sync_default(fs.renameSync, RETRYIFY_OPTIONS),
    statSync: retryify_sync_default(fs.statSync, RETRYIFY_OPTIONS),
    writeSync: retryify_sync_default(fs.writeSync, RETRYIFY_OPTIONS),
    writeFileSync: retryify_sync_default(fs.writeFileSync, RETRYIFY_OPTIONS)
  }
};
var dist_default = FS;

// node_modules/atomically/dist/constants.js
import process3 from "node:process";
var DEFAULT_ENCODING = "utf8";
var DEFAULT_FILE_MODE = 438;
var DEFAULT_FOLDER_MODE = 511;
var DEFAULT_WRITE_OPTIONS = {};
var DEFAULT_USER_UID = process3.geteuid ? process3.geteuid() : -1;
var DEFAULT_USER_GID = process3.getegid ? process3.getegid() : -1;
var DEFAULT_TIMEOUT_SYNC = 1e3;
var IS_POSIX = !!process3.getuid;
var IS_USER_ROOT2 = process3.getuid ? !process3.getuid() : false;
var LIMIT_BASENAME_LENGTH = 128;

// node_modules/atomically/dist/utils/lang.js
var isException = (value) => {
  return value instanceof Error && "code" in value;
};
var isString = (value) => {
  return typeof value === "string";
};
var isUndefined = (value) => {
  return value === void 0;
};

// node_modules/atomically/dist/utils/temp.js
import path from "node:path";

// node_modules/when-exit/dist/node/interceptor.js
import process5 from "node:process";

// node_modules/when-exit/dist/node/constants.js
import process4 from "node:process";
var IS_LINUX = process4.platform === "linux";
var IS_WINDOWS = process4.platform === "win32";

// node_modules/when-exit/dist/node/signals.js
var Signals = ["SIGHUP", "SIGINT", "SIGTERM"];
if (!IS_WINDOWS) {
  Signals.push("SIGALRM", "SIGABRT", "SIGVTALRM", "SIGXCPU", "SIGXFSZ", "SIGUSR2", "SIGTRAP", "SIGSYS", "SIGQUIT", "SIGIOT");
}
if (IS_LINUX) {
  Signals.push("SIGIO", "SIGPOLL", "SIGPWR", "SIGSTKFLT");
}
var signals_default = Signals;

// node_modules/when-exit/dist/node/interceptor.js
var Interceptor = class {
  /* CONSTRUCTOR */
  constructor() {
    this.callbacks = /* @__PURE__ */ new Set();
    this.exited = false;
    this.exit = (signal) => {
      if (this.exited)
        return;
      this.exited = true;
      for (const callback of this.callbacks) {
        callback();
      }
      if (signal) {
        if (IS_WINDOWS && (signal !== "SIGINT" && signal !== "SIGTERM" && signal !== "SIGKILL")) {
          process5.kill(process5.pid, "SIGTERM");
        } else {
          process5.kill(process5.pid, signal);
        }
      }
    };
    this.hook = () => {
      process5.once("exit", () => this.exit());
      for (const signal of signals_default) {
        try {
          process5.once(signal, () => this.exit(signal));
        } catch {
        }
      }
    };
    this.register = (callback) => {
      this.callbacks.add(callback);
      return () => {
        this.callbacks.delete(callback);
      };
    };
    this.hook();
  }
};
var interceptor_default = new Interceptor();

// node_modules/when-exit/dist/node/index.js
var whenExit = interceptor_default.register;
var node_default = whenExit;

// node_modules/atomically/dist/utils/temp.js
var Temp = {
  /* VARIABLES */
  store: {},
  // filePath => purge
  /* API */
  create: (filePath) => {
    const randomness = `000000${Math.floor(Math.random() * 16777215).toString(16)}`.slice(-6);
    const timestamp = Date.now().toString().slice(-10);
    const prefix = "tmp-";
    const suffix = `.${prefix}${timestamp}${randomness}`;
    const tempPath = `${filePath}${suffix}`;
    return tempPath;
  },
  get: (filePath, creator, purge = true) => {
    const tempPath = Temp.truncate(creator(filePath));
    if (tempPath in Temp.store)
      return Temp.get(filePath, creator, purge);
    Temp.store[tempPath] = purge;
    const disposer = () => delete Temp.store[tempPath];
    return [tempPath, disposer];
  },
  purge: (filePath) => {
    if (!Temp.store[filePath])
      return;
    delete Temp.store[filePath];
    dist_default.attempt.unlink(filePath);
  },
  purgeSync: (filePath) => {
    if (!Temp.store[filePath])
      return;
    delete Temp.store[filePath];
    dist_default.attempt.unlinkSync(filePath);
  },
  purgeSyncAll: () => {
    for (const filePath in Temp.store) {
      Temp.purgeSync(filePath);
    }
  },
  truncate: (filePath) => {
    const basename = path.basename(filePath);
    if (basename.length <= LIMIT_BASENAME_LENGTH)
      return filePath;
    const truncable = /^(\.?)(.*?)((?:\.[^.]+)?(?:\.tmp-\d{10}[a-f0-9]{6})?)$/.exec(basename);
    if (!truncable)
      return filePath;
    const truncationLength = basename.length - LIMIT_BASENAME_LENGTH;
    return `${filePath.slice(0, -basename.length)}${truncable[1]}${truncable[2].slice(0, -truncationLength)}${truncable[3]}`;
  }
};
node_default(Temp.purgeSyncAll);
var temp_default = Temp;

// node_modules/atomically/dist/index.js
function writeFileSync(filePath, data, options = DEFAULT_WRITE_OPTIONS) {
  if (isString(options))
    return writeFileSync(filePath, data, { encoding: options });
  const timeout = options.timeout ?? DEFAULT_TIMEOUT_SYNC;
  const retryOptions = { timeout };
  let tempDisposer = null;
  let tempPath = null;
  let fd = null;
  try {
    const filePathReal = dist_default.attempt.realpathSync(filePath);
    const filePathExists = !!filePathReal;
    filePath = filePathReal || filePath;
    [tempPath, tempDisposer] = temp_default.get(filePath, options.tmpCreate || temp_default.create, !(options.tmpPurge === false));
    const useStatChown = IS_POSIX && isUndefined(options.chown);
    const useStatMode = isUndefined(options.mode);
    if (filePathExists && (useStatChown || useStatMode)) {
      const stats = dist_default.attempt.statSync(filePath);
      if (stats) {
        options = { ...options };
        if (useStatChown) {
          options.chown = { uid: stats.uid, gid: stats.gid };
        }
        if (useStatMode) {
          options.mode = stats.mode;
        }
      }
    }
    if (!filePathExists) {
      const parentPath = path2.dirname(filePath);
      dist_default.attempt.mkdirSync(parentPath, {
        mode: DEFAULT_FOLDER_MODE,
        recursive: true
      });
    }
    fd = dist_default.retry.openSync(retryOptions)(tempPath, "w", options.mode || DEFAULT_FILE_MODE);
    if (options.tmpCreated) {
      options.tmpCreated(tempPath);
    }
    if (isString(data)) {
      dist_default.retry.writeSync(retryOptions)(fd, data, 0, options.encoding || DEFAULT_ENCODING);
    } else if (!isUndefined(data)) {
      dist_default.retry.writeSync(retryOptions)(fd, data, 0, data.length, 0);
    }
    if (options.fsync !== false) {
      if (options.fsyncWait !== false) {
        dist_default.retry.fsyncSync(retryOptions)(fd);
      } else {
        dist_default.attempt.fsync(fd);
      }
    }
    dist_default.retry.closeSync(retryOptions)(fd);
    fd = null;
    if (options.chown && (options.chown.uid !== DEFAULT_USER_UID || options.chown.gid !== DEFAULT_USER_GID)) {
      dist_default.attempt.chownSync(tempPath, options.chown.uid, options.chown.gid);
    }
    if (options.mode && options.mode !== DEFAULT_FILE_MODE) {
      dist_default.attempt.chmodSync(tempPath, options.mode);
    }
    try {
      dist_default.retry.renameSync(retryOptions)(tempPath, filePath);
    } catch (error) {
      if (!isException(error))
        throw error;
      if (error.code !== "ENAMETOOLONG")
        throw error;
      dist_default.retry.renameSync(retryOptions)(tempPath, temp_default.truncate(filePath));
    }
    tempDisposer();
    tempPath = null;
  } finally {
    if (fd)
      dist_default.attempt.closeSync(fd);
    if (tempPath)
      temp_default.purge(tempPath);
  }
}

// js/cli/fix.ts
function rewrite(path3, before, text) {
  try {
    accessSync(path3, constants.W_OK);
    if (!readFileSync(path3).equals(before)) throw new Error("it has changed since it was read");
    writeFileSync(path3, encodedLike(before, text));
  } catch (cause) {
    throw failure("write", path3, cause);
  }
}
function encodedLike([first], text) {
  if (first === 255) return Buffer.from(text, "utf16le");
  return first === 254 ? Buffer.from(text, "utf16le").swap16() : Buffer.from(text);
}
var HIDDEN = "[this line holds a secret]";
function diffOf(before, after) {
  const name = printable(relative("", before.name).split(sep).join("/"));
  const [old = "", fixed = ""] = [before, after].map(({ source }) => textOf(source));
  const [oldSecrets, newSecrets] = [secretLines(before, old), secretLines(after, fixed)];
  const output = [`--- a/${name}`, `+++ b/${name}`];
  const context = oldSecrets.size > 0 ? 1 : 3;
  for (const hunk of structuredPatch("", "", old, fixed, "", "", { context }).hunks) {
    output.push(`@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`);
    let [oldLine, newLine] = [hunk.oldStart, hunk.newStart];
    for (const line of hunk.lines) {
      const [isOld, isNew] = [" -", " +"].map((marks) => marks.includes(line.charAt(0)));
      const isSecret = isOld && oldSecrets.has(oldLine) || isNew && newSecrets.has(newLine);
      output.push(isSecret ? line.charAt(0) + HIDDEN : harmless(line));
      oldLine += Number(isOld);
      newLine += Number(isNew);
    }
  }
  return `${output.join("\n")}
`;
}
function secretLines({ report }, text) {
  const lines = /* @__PURE__ */ new Set();
  let [line, end] = [1, text.indexOf("\n")];
  const advanceTo = (offset) => {
    for (; end >= 0 && end < offset; line++) end = text.indexOf("\n", end + 1);
    return line;
  };
  for (const secret of report.secrets) {
    for (let one = advanceTo(secret.start.offset), last = advanceTo(secret.end.offset - 1); one <= last; one++)
      lines.add(one);
  }
  return lines;
}
function harmless(line) {
  const ending = line.endsWith("\r") ? "\r" : "";
  return line.slice(0, line.length - ending.length).split("	").map(printable).join("	") + ending;
}

// js/cli/output/output.ts
var MODELS_NAMED = 5;
function summary(verdict, { model }) {
  const { valid, checked, passedOver, problems, unchecked, found, skipped } = verdict;
  if (passedOver) return `not checked: ${passedOver}`;
  const isByShape = (one) => "checks" in one && one.checks === "shape";
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const parts = [
    valid ? checked ? "valid" : "not checked" : counted(errors, "error"),
    counted(problems.length - errors, "warning"),
    model && checked && isByShape(model) ? "checked by shape only" : counted(found.filter(isByShape).length, "value", " checked by shape only"),
    checked ? counted(unchecked.length + skipped.length, "value", " not checked") : ""
  ];
  return parts.filter(Boolean).join(", ") + (found.length > 0 ? ` (${holdings(found)})` : "");
}
function holdings(found) {
  const counts = /* @__PURE__ */ new Map();
  for (const { model } of found) counts.set(model, (counts.get(model) ?? 0) + 1);
  const models3 = [...counts];
  const named = models3.length > MODELS_NAMED ? models3.sort(([, a], [, b]) => b - a).slice(0, MODELS_NAMED - 1) : models3;
  const others = found.length - named.reduce((sum2, [, count]) => sum2 + count, 0);
  const names = named.map(([model, count]) => count > 1 ? `${model} \xD7 ${count}` : model).join(", ");
  return others > 0 ? `${names} and ${others} more` : names;
}
function counted(count, noun, rest = "") {
  return count === 0 ? "" : `${count} ${noun}${count > 1 ? "s" : ""}${rest}`;
}

// js/cli/output/github.ts
function githubOutput(stream, reader) {
  return {
    judged(verdict, _, isNamed) {
      const annotations = verdict.problems.map((problem) => annotate(verdict.file, problem));
      const closing = isNamed ? plainLine(`Checked ${verdict.file}: ${summary(verdict, reader)}`) : "";
      if (closing || annotations.length > 0) stream.write(annotations.join("") + closing);
    },
    failed: (file, reason) => stream.write(command("error", { file }, reason)),
    finish(totals, wantsSummary) {
      if (wantsSummary) stream.write([...totals.gaps(), ...totals.closing()].map(plainLine).join(""));
    }
  };
}
function plainLine(text) {
  return `${printable(text).replaceAll("##[", "## [")}
`;
}
function annotate(file, { severity, code, message: message2, help, range, related = [] }) {
  const elsewhere = related.flatMap(
    (other) => other.file ? `See ${other.file}:${other.range?.start.line ?? 1}.` : []
  );
  const text = [message2, help, ...elsewhere].filter(Boolean).join("\n");
  return command(severity, { file, ...range && place(range), title: code }, text);
}
function place({ start, end }) {
  if (end.line > start.line) return { line: start.line, endLine: end.line };
  return { line: start.line, col: start.column, endColumn: end.column };
}
function command(name, properties, message2) {
  const encode = (text, special) => printableLines(text).replace(special, encodeURIComponent);
  const list2 = Object.entries(properties).map(([key, value]) => `${key}=${encode(String(value), /[%\n:,]/g)}`);
  return `::${name} ${list2.join(",")}::${encode(message2, /[%\n]/g)}
`;
}

// js/cli/output/json.ts
import { stringify } from "./kubernetes-slim.js";
function jsonOutput(stream, { model }) {
  const files = [];
  return {
    // `--model` recognises nothing, so there is nothing to list.
    judged: ({ file, valid, checked, passedOver, problems, unchecked, found, skipped }) => files.push({
      file,
      valid,
      checked,
      passedOver,
      problems: problems.map(({ found: _, ...problem }) => problem),
      unchecked,
      ...model ? "checks" in model && { checks: model.checks } : { found, skipped }
    }),
    failed: (file, error) => files.push({ file, valid: false, checked: false, error, problems: [], unchecked: [] }),
    finish(totals) {
      const text = stringify({ valid: files.every(({ valid }) => valid), files, summary: totals.figures }, "json");
      stream.write(`${printableLines(text.trimEnd())}
`);
    }
  };
}

// js/cli/source.ts
import { decodeText } from "./kubernetes-slim.js";
var BEFORE = 60;
var AFTER = 100;
var SourceText = class {
  #text;
  #secrets;
  /** `secrets` are the file's. They count for the problems of `emit`, which saw values and no lines. */
  constructor(source, secrets) {
    this.#secrets = secrets;
    this.#text = typeof source === "string" ? source : decodeText(source);
  }
  /** The first line of a range, or `undefined` where that would show a secret. */
  excerpt({ start, end }) {
    const lineStart = start.offset - (start.column - 1);
    const from = Math.max(lineStart, start.offset - BEFORE);
    const [rest = ""] = this.#text.slice(start.offset, start.offset + AFTER + 1).split(/[\r\n]/, 1);
    const before = this.#text.slice(from, start.offset);
    const after = rest.slice(0, AFTER);
    const to = start.offset + after.length;
    if (this.#secrets.some((secret) => secret.start.offset < to && from < secret.end.offset)) return void 0;
    const lead = (from > lineStart ? "\u2026" : "") + displayed(before);
    return {
      text: lead + displayed(after) + (rest.length > AFTER ? "\u2026" : ""),
      indent: width(lead),
      length: Math.max(width(displayed(after.slice(0, end.offset - start.offset))), 1)
    };
  }
};
function displayed(text) {
  return printable(text.replace(/^\ufeff/, "").replaceAll("	", "    "));
}

// js/cli/output/pretty.ts
function prettyOutput(stream, reader) {
  const paint = paintFor(stream);
  return {
    judged(verdict, source, isNamed) {
      if (verdict.problems.length > 0) stream.write(prettyProblems(verdict, source, paint));
      if (!isNamed) return;
      const mood = verdict.valid ? verdict.checked ? "valid" : "warning" : "error";
      const closing = `${printable(verdict.file)}: ${paint(mood, printable(summary(verdict, reader)))}
`;
      stream.write(shallowLines(verdict) + skippedLines(verdict) + closing);
    },
    finish(totals, wantsSummary) {
      if (!wantsSummary) return;
      const lines = [...totals.gaps().map(printable), ...totals.closing().map((line) => paint(totals.mood, line))];
      stream.write(`${lines.join("\n")}
`);
    }
  };
}
function shallowLines({ file, found, isPatch }) {
  const shallow = found.filter(({ checks }) => checks === "shape");
  const notes = shallow.map(({ origin, model }) => ({
    origin,
    reason: isPatch ? "it is a patch of a kustomization" : `Plumbline has no rules for the kind ${model}`
  }));
  return noteLines(file, "checked by shape only", notes);
}
function skippedLines({ file, skipped, unchecked }) {
  const rules = unchecked.flatMap(({ pointer, document, reason }) => {
    const name = [document === void 0 ? "" : `document ${document + 1}`, pointer].filter(Boolean).join(", ");
    return reason ? [{ origin: { name }, reason }] : [];
  });
  return noteLines(file, "not checked", [...skipped, ...rules]);
}
var NOTES_SHOWN = 10;
function noteLines(file, label, notes) {
  const lines = notes.slice(0, NOTES_SHOWN).map(({ origin, reason }) => {
    const words = [label, origin.name, reason].filter(Boolean).join(": ");
    return `${place2(file, origin.range)}: ${printable(words)}
`;
  });
  const more = notes.length - lines.length;
  return lines.join("") + (more > 0 ? `${printable(file)}: ${label}: ${more} more, which --format json lists
` : "");
}
function prettyProblems(subject, text, paint) {
  const { problems } = subject;
  const source = problems.some(({ range }) => range) ? new SourceText(text, subject.secrets) : void 0;
  return problems.map((problem) => `${describe(subject, source, problem, paint).join("\n")}

`).join("");
}
function describe({ file, found = [] }, source, problem, paint) {
  const { severity, range, related = [] } = problem;
  const gutter = String(Math.max(...[problem, ...related.filter((one) => !one.file)].map((one) => one.range?.start.line ?? 0))).length + 1;
  const margin = (line) => paint("dim", `${String(line).padStart(gutter)} |`);
  const note = (label, text) => text ? [`${" ".repeat(gutter)} ${paint("dim", "=")} ${paint("bold", `${label}:`)} ${printable(text)}`] : [];
  const snippet = (at, mark) => {
    const excerpt = at && !problem.secret ? source?.excerpt(at) : void 0;
    if (!at || !excerpt) return void 0;
    return [
      `${margin(at.start.line)} ${excerpt.text}`,
      `${margin("")} ${" ".repeat(excerpt.indent)}${mark(excerpt.length)}`
    ];
  };
  const owner = found.length > 1 && problem.found !== void 0 ? found[problem.found] : void 0;
  const heading = `${paint(severity, severity)}: ${paint("bold", printable(problem.message))}`;
  return [
    `${place2(file, range)}: ${heading} ${paint("dim", `[${problem.code}]`)}`,
    ...snippet(range, (length) => paint(severity, "^".repeat(length))) ?? [],
    ...related.flatMap(
      ({ file: other, range: at, message: message2, pointer }) => other ? note("see", `${place2(other, at)}: ${message2}`) : snippet(at, (length) => paint("dim", `${"-".repeat(length)} ${printable(message2)}`)) ?? note("see", pointer ? `${pointer}: ${message2}` : message2)
    ),
    ...note("in", owner?.origin.name),
    ...note("at", problem.pointer),
    ...note("help", problem.help),
    ...note("fix", problem.fix?.title)
  ];
}
function place2(file, range) {
  return printable(range ? `${file}:${range.start.line}:${range.start.column}` : file);
}

// js/cli/output/junit.ts
function junitOutput(stream, reader) {
  const cases = [];
  const counts = { failures: 0, errors: 0, skipped: 0 };
  const addCase = (file, ...content) => cases.push(
    `    <testcase classname="plumbline" name="${xml(file)}" file="${xml(file)}">${content.join("")}</testcase>
`
  );
  return {
    judged(verdict) {
      const { file, valid, checked, passedOver, problems, skipped } = verdict;
      if (passedOver) return;
      const lines = (severity) => problems.filter((problem) => problem.severity === severity).flatMap((problem) => describe2(file, problem));
      const notes = [
        ...lines("warning"),
        ...skipped.map(({ origin, reason }) => `${place2(file, origin.range)}: not checked: ${reason}`)
      ];
      const closing = xml(summary(verdict, reader));
      if (!valid) counts.failures++;
      else if (!checked) counts.skipped++;
      addCase(
        file,
        valid ? "" : `<failure message="${closing}" type="error">${lines("error").map(xml).join("\n")}</failure>`,
        valid && !checked ? `<skipped message="${closing}"/>` : "",
        notes.length > 0 ? `<system-out>${notes.map(xml).join("\n")}</system-out>` : ""
      );
    },
    failed(file, reason) {
      counts.errors++;
      addCase(file, `<error message="${xml(reason)}"/>`);
    },
    finish() {
      const figures = `name="plumbline" tests="${cases.length}" failures="${counts.failures}" errors="${counts.errors}"`;
      const suite = `  <testsuite ${figures} skipped="${counts.skipped}">
${cases.join("")}  </testsuite>
`;
      stream.write(`<?xml version="1.0" encoding="UTF-8"?>
<testsuites ${figures}>
${suite}</testsuites>
`);
    }
  };
}
function describe2(file, { range, severity, message: message2, code, help, related = [] }) {
  return [
    `${place2(file, range)}: ${severity}: ${message2} [${code}]`,
    ...related.map((other) => `  see ${place2(other.file ?? file, other.range)}: ${other.message}`),
    ...help ? [`  help: ${help}`] : []
  ];
}
function xml(text) {
  return printable(text).replace(/[\p{Cs}\ufffe\uffff]/gu, "\uFFFD").replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

// js/cli/output/sarif.ts
import { isAbsolute, relative as relative2, sep as sep2 } from "node:path";
import { pathToFileURL } from "node:url";
var SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
function sarifOutput(stream, { models: models3 }) {
  const { manuals } = new Codes(models3);
  const results = [];
  const faults = [];
  const codes = /* @__PURE__ */ new Map();
  return {
    judged({ file, problems }) {
      for (const problem of problems) {
        if (!codes.has(problem.code)) codes.set(problem.code, codes.size);
        results.push({ ruleId: problem.code, ruleIndex: codes.get(problem.code), ...resultOf(file, problem) });
      }
    },
    complained: (reason) => faults.push(reason),
    finish(totals) {
      const notes = (level, texts) => texts.map((text) => ({ level, message: message(text) }));
      const described = [...codes.keys()].map((id) => ({ id, ...describe3(manuals.get(id)) }));
      const run2 = {
        tool: { driver: { name: "Plumbline", version, rules: described } },
        invocations: [
          {
            executionSuccessful: faults.length === 0,
            toolExecutionNotifications: [...notes("error", faults), ...notes("note", totals.gaps())]
          }
        ],
        columnKind: "utf16CodeUnits",
        results
      };
      stream.write(`${printableLines(JSON.stringify({ $schema: SCHEMA, version: "2.1.0", runs: [run2] }, null, 2))}
`);
    }
  };
}
function describe3(rule) {
  if (!rule) return void 0;
  const { summary: summary2, manual, severity } = rule;
  return {
    shortDescription: { text: summary2 },
    fullDescription: { text: summary2 },
    help: { text: manual, markdown: manual },
    defaultConfiguration: { level: severity }
  };
}
function resultOf(file, problem) {
  const relatedLocations = problem.related?.map((related, index) => ({
    id: index + 1,
    message: message(related.message),
    ...location(related.file ?? file, related.range)
  }));
  return {
    level: problem.severity,
    message: message(problem.help ? `${problem.message}
${problem.help}` : problem.message),
    locations: [location(file, problem.range)],
    relatedLocations
  };
}
function message(text) {
  const escaped2 = text.replace(/\](?=\()/g, "\\]").replace(/\{\d+\}/g, "{$&}");
  return { text: escaped2 };
}
function location(file, range) {
  const region = range ? {
    startLine: range.start.line,
    startColumn: range.start.column,
    endLine: range.end.line,
    endColumn: range.end.column
  } : { startLine: 1 };
  return { physicalLocation: { artifactLocation: { uri: uriOf(file) }, region } };
}
function uriOf(file) {
  const path3 = relative2("", file);
  const steps = path3.split(sep2);
  return steps[0] === ".." || isAbsolute(path3) ? pathToFileURL(file).href : steps.map(encodeURIComponent).join("/");
}

// js/cli/output/formats.ts
var OUTPUTS = {
  pretty: prettyOutput,
  json: jsonOutput,
  github: githubOutput,
  sarif: sarifOutput,
  junit: junitOutput
};
function createOutput({ format, fixing }, reader) {
  if (fixing !== "diff") return OUTPUTS[format](process.stdout, reader);
  const report = prettyOutput(process.stderr, reader);
  return {
    ...report,
    judged(verdict, source) {
      report.judged({ ...verdict, problems: verdict.problems.filter((problem) => !isFixable(problem)) }, source, false);
    }
  };
}

// js/cli/output/totals.ts
var REASONS_NAMED = 3;
var SORTS_NAMED = 5;
var Totals = class {
  constructor() {
    this.errors = 0;
    this.warnings = 0;
    this.fixable = 0;
    this.unreadable = 0;
    this.#fixed = 0;
    this.#fixedFiles = 0;
    this.#checkedFiles = 0;
    /** Ours, but with nothing that could be judged. */
    this.#uncheckedFiles = 0;
    this.#values = 0;
    this.#byShape = 0;
    this.#unknowns = 0;
    /** Files, by what they seem to be. */
    this.#passedOver = /* @__PURE__ */ new Map();
    /** Values, by the reason. */
    this.#skipped = /* @__PURE__ */ new Map();
  }
  #fixed;
  #fixedFiles;
  #checkedFiles;
  #uncheckedFiles;
  #values;
  #byShape;
  #unknowns;
  #passedOver;
  #skipped;
  add({ valid, checked, passedOver, problems, found, skipped, unchecked }) {
    const errors = problems.filter(({ severity }) => severity === "error").length;
    this.errors += errors;
    this.warnings += problems.length - errors;
    this.fixable += problems.filter(isFixable).length;
    if (passedOver) increment(this.#passedOver, passedOver);
    else if (checked || !valid) this.#checkedFiles++;
    else this.#uncheckedFiles++;
    this.#values += found.length;
    this.#byShape += found.filter(({ checks }) => checks === "shape").length;
    for (const { reason } of [...skipped, ...unchecked]) {
      if (reason) increment(this.#skipped, reason);
      else this.#unknowns++;
    }
  }
  addFixed(problems) {
    this.#fixed += problems;
    this.#fixedFiles++;
  }
  /** For `--format json`. */
  get figures() {
    const { errors, warnings, fixable } = this;
    return { checked: this.#checkedFiles, notChecked: this.#notChecked, errors, warnings, fixable, fixed: this.#fixed };
  }
  get #notChecked() {
    return sum(byFrequency(this.#passedOver)) + this.#uncheckedFiles + this.unreadable;
  }
  /** What was not checked, and why. */
  gaps() {
    const [sorts, reasons] = [byFrequency(this.#passedOver), byFrequency(this.#skipped)];
    const named = sorts.slice(0, SORTS_NAMED).map(([what, count]) => count > 1 ? `${what} \xD7 ${count}` : what);
    const others = sum(sorts.slice(SORTS_NAMED));
    const lines = [
      counted(sum(sorts), "file", ` not for Plumbline: ${named.join(", ")}${others > 0 ? ` and ${others} more` : ""}`),
      counted(this.unreadable, "file", " that could not be read"),
      counted(this.#uncheckedFiles, "file", " with nothing that Plumbline has a model for"),
      ...reasons.slice(0, REASONS_NAMED).map(([reason, count]) => counted(count, "value", `: ${reason}`)),
      counted(sum(reasons.slice(REASONS_NAMED)), "value", " for other reasons, which --format json lists"),
      counted(this.#unknowns, "place", " with a placeholder or another unknown")
    ];
    return lines.filter(Boolean).map((line) => `Not checked: ${line}`);
  }
  /** The last lines of a run. */
  closing() {
    const fixed = `Fixed ${counted(this.#fixed, "problem")} in ${counted(this.#fixedFiles, "file")}`;
    const holdings2 = [counted(this.#values, "value"), this.#byShape > 0 ? `${this.#byShape} by shape only` : ""];
    const held = this.#values > 0 ? ` (${holdings2.filter(Boolean).join(", ")})` : "";
    const results = [
      counted(this.errors, "error") || "no errors",
      counted(this.warnings, "warning") || "no warnings",
      this.fixable > 0 ? `${this.fixable} fixable with --fix` : ""
    ];
    const checked = `Checked ${counted(this.#checkedFiles, "file") || "no files"}${held}`;
    return [...this.#fixed > 0 ? [fixed] : [], `${checked}: ${results.filter(Boolean).join(", ")}`];
  }
  get mood() {
    if (this.errors > 0 || this.unreadable > 0) return "error";
    return this.warnings > 0 || this.#checkedFiles === 0 ? "warning" : "valid";
  }
};
function increment(counts, key) {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}
var byFrequency = (counts) => [...counts].sort(([, left], [, right]) => right - left);
var sum = (counts) => counts.reduce((total, [, count]) => total + count, 0);

// js/cli/reader.ts
import * as api from "./kubernetes-slim.js";

// js/cli/crds.ts
async function crdsOfOption(path3) {
  return path3 !== STANDARD_INPUT && isFolder(path3) ? crdsAt(path3) : crdsIn([await readBytes(path3)], displayName(path3));
}
function customModelOf(object, sets) {
  const { apiVersion, kind } = Object(object);
  return sets.map((set) => set.kind(apiVersion, kind)).find(Boolean);
}

// js/cli/reader.ts
async function createReader(reading) {
  const crds = [];
  for (const path3 of reading.crds) crds.push(...await crdsOfOption(path3));
  const packages = [];
  for (const path3 of reading.packages) packages.push(packageIn(await readBytes(path3), displayName(path3)));
  const models3 = await loadRules(reading.rules);
  return {
    packages,
    crds,
    models: models3,
    model: reading.model === void 0 ? void 0 : modelNamed(reading.model, packages, crds)
  };
}
function modelNamed(name, packages, crds = []) {
  const builtIn = [...Object.values(api.models), ...api.kinds].find((model) => model.name === name || model.aliases.includes(name)) ?? api.kinds.find(({ apiVersion, kind }) => name === `${apiVersion}/${kind}`);
  if (builtIn) return builtIn;
  const customs = crds.flatMap(({ models: models3 }) => models3);
  const custom = customs.find(({ apiVersion, kind }) => name === kind || name === `${apiVersion}/${kind}`);
  if (custom) return custom;
  const owner = packages.find((one) => one.kind(name)) ?? packages.find((one) => name.startsWith(`${one.name}:`));
  if (owner) return owner.model(name, "inputs", { packages });
  const meant = api.kinds.find((model) => model.name.toLowerCase() === name.toLowerCase());
  const advice = meant ? `Did you mean ${meant.name}?` : `Use one of ${MODEL_NAMES}.`;
  throw new Error(`there is no model named "${name}". ${advice}`);
}

// js/cli/targets.ts
import { dirname, resolve } from "node:path";
var KEPT_BYTES = 96 << 20;
function findTargets(paths, project) {
  const [targets, groups] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map()];
  const found = { hasFolder: false, failures: [] };
  const add = (path3, isNamed) => {
    const isPiped = path3 === STANDARD_INPUT && isNamed;
    const whole = isPiped ? "" : resolve(path3);
    const folder = whole && dirname(whole);
    const group = groups.get(folder) ?? { targets: [], isWholeFolder: false };
    groups.set(folder, group);
    group.isWholeFolder ||= !isNamed || isPiped;
    const target = targets.get(whole) ?? { path: path3, name: displayName(path3), isNamed, group };
    if (!targets.has(whole)) group.targets.push(target);
    target.isNamed ||= isNamed;
    targets.set(whole, target);
  };
  for (const path3 of paths) {
    if (path3 === STANDARD_INPUT || !isFolder(path3)) {
      add(path3, true);
      continue;
    }
    const { files, failures } = project.list(path3);
    for (const file of files) add(file, false);
    found.hasFolder = true;
    found.failures.push(...failures);
  }
  return { ...found, all: [...targets.values()] };
}
async function survey(targets, project, onFile) {
  let room = KEPT_BYTES;
  for (const [index, target] of targets.entries()) {
    onFile(index);
    const bytes = await takeBytes(target).catch(() => void 0);
    if (!bytes) continue;
    project.learn(target.name, bytes);
    if (bytes.length > room) continue;
    room -= bytes.length;
    target.bytes = bytes;
  }
}
async function takeBytes(target) {
  const { bytes, path: path3, isNamed } = target;
  target.bytes = void 0;
  return bytes ?? (isNamed ? readBytes(path3) : readFile(path3));
}

// js/cli/check.ts
var FEW_FILES = 5;
async function check(command2) {
  const reader = await createReader(command2);
  const project = new Project({ ...reader, config: command2.config });
  return new Run(command2, project, createOutput(command2, reader)).checkAll();
}
var Run = class {
  constructor(command2, project, output) {
    this.command = command2;
    this.project = project;
    this.output = output;
  }
  #totals = new Totals();
  #counter = new FileCounter();
  #couldNotRun = false;
  /** How many files `--fix` has left alone for a fault in their settings. */
  #unfixed = 0;
  /** How many files have been opened, of how many. */
  #done = 0;
  #count = 0;
  async checkAll() {
    const { all, hasFolder, failures } = findTargets(this.command.files, this.project);
    this.#count = all.length;
    if (all.length > 1) await survey(all, this.project, (done) => this.#counter.show("Reading", done, all.length));
    const waiting = /* @__PURE__ */ new Map();
    for (const target of all) {
      if (!waiting.has(target)) await this.#judge(target.group, waiting);
      this.#report(target, waiting.get(target));
      waiting.delete(target);
    }
    this.#counter.clear();
    this.#reportSettings(all);
    for (const { path: path3, error } of [...failures, ...this.project.failures]) this.#fail(path3, error);
    if (this.#unfixed > 0)
      this.#complain(`--fix leaves ${counted(this.#unfixed, "file")} alone until the settings are mended`);
    this.output.finish(this.#totals, hasFolder || all.length > FEW_FILES || this.command.fixing !== void 0);
    return this.#exitCode();
  }
  async #judge({ targets, isWholeFolder }, outcomes) {
    const opened = [];
    for (const target of targets) {
      this.#counter.show("Checking", this.#done++, this.#count);
      try {
        const { name, path: path3, isNamed } = target;
        const source = await takeBytes(target);
        const input = { name, source, isNamed, isPiped: path3 === STANDARD_INPUT };
        opened.push({
          target,
          ...withProgress(name, source.length, (onProgress) => this.#open({ ...input, onProgress }))
        });
      } catch (fault) {
        outcomes.set(target, { fault });
      }
    }
    const files = opened.map(({ file }) => file);
    const verdicts = this.project.verdicts(files, { isWholeFolder });
    for (const [index, { target, file, ...rest }] of opened.entries()) {
      outcomes.set(target, { ...rest, verdict: verdicts[index], source: file.source });
    }
  }
  /** The file as it is on the disk when this returns. */
  #open(input) {
    if (!this.command.fixing) return { file: this.project.open(input) };
    const { file, original, count } = this.project.fix(input);
    if (count === 0) return { file };
    if (this.command.fixing === "diff") return { file: original, diff: diffOf(original, file) };
    if (this.project.hasFaultySettings(input.name)) {
      this.#unfixed++;
      return { file: original };
    }
    try {
      rewrite(input.name, input.source, String(file.source));
      this.#totals.addFixed(count);
      return { file };
    } catch (fault) {
      return { file: original, fault };
    }
  }
  #report({ name, isNamed }, outcome) {
    if (!("verdict" in outcome)) {
      this.#fail(name, outcome.fault);
      return;
    }
    const { verdict, source, diff, fault } = outcome;
    if (isNamed || diff || fault || verdict.problems.length > 0) this.#counter.clear();
    if (diff) process.stdout.write(diff);
    if (fault) this.#complain(fault);
    this.#totals.add(verdict);
    this.output.judged(verdict, source, isNamed);
  }
  /** A settings file may lie outside the checked paths. */
  #reportSettings(targets) {
    for (const { path: path3, source, report } of this.project.settings.filter(({ report: report2 }) => report2.problems.length > 0)) {
      const name = relative3("", path3);
      if (!targets.some((target) => resolve2(target.path) === path3)) {
        const verdict = { ...report, file: name };
        this.#totals.add(verdict);
        this.output.judged(verdict, source, false);
      }
      const error = report.problems.find(({ severity }) => severity === "error");
      if (error) this.#complain(`${name}:${error.range?.start.line ?? 1}: a setting cannot be used: ${error.message}`);
    }
  }
  #fail(name, fault) {
    this.#counter.clear();
    this.#complain(fault);
    this.#totals.unreadable++;
    this.output.failed?.(name, explain(fault));
  }
  #complain(fault) {
    complain(fault);
    this.#couldNotRun = true;
    this.output.complained?.(explain(fault));
  }
  #exitCode() {
    const { maxWarnings = Number.POSITIVE_INFINITY } = this.command;
    const { errors, warnings } = this.#totals;
    if (warnings > maxWarnings) complain(`too many warnings: ${warnings}, and --max-warnings is ${maxWarnings}`);
    if (this.#couldNotRun) return EXIT.couldNotRun;
    return errors > 0 || warnings > maxWarnings ? EXIT.invalid : EXIT.valid;
  }
};

// js/cli/convert.ts
import {
  emitAll,
  loadCrds,
  openFile
} from "./kubernetes-slim.js";
async function convert(command2) {
  const reader = await createReader(command2);
  const file = displayName(command2.file);
  const bytes = await readBytes(command2.file);
  const { patch, part, select } = command2;
  const opened = openFile(bytes, { ...reader, fileName: file, partial: patch ? "patch" : void 0 });
  const siblings = reader.model ? void 0 : new Siblings().of(file);
  const verdict = withProgress(
    file,
    bytes.length,
    (onProgress) => opened.check({ onProgress, values: true, siblings })
  );
  const chosen = selected(verdict.found, select);
  const { secrets } = verdict;
  const gaps = gapProblems(bytes, opened, verdict);
  const problems = problemsOf({ ...verdict, problems: [...verdict.problems, ...gaps] }, command2);
  let emitted;
  if (isValid(problems) && chosen.length > 0) {
    const conversion = opened.conversion({ select: select && select - 1, part, siblings });
    const sources = selected(conversion.sources, select);
    const candidates = candidatesOf(chosen, withOwnDefinitions(reader, verdict, bytes), opened);
    emitted = emit(candidates, sources, command2, problems);
    problems.push(...emitted.problems);
    if (isValid(problems)) problems.push(...conversion.problems);
  }
  process.stderr.write(prettyProblems({ file, problems, secrets }, bytes, paintFor(process.stderr)));
  if (!emitted || !isValid(problems)) {
    process.stderr.write(`${printable(file)}: not converted
`);
    return EXIT.invalid;
  }
  const { code } = emitted;
  process.stdout.write(process.stdout.isTTY ? printableLines(code) : code);
  return EXIT.valid;
}
function emit(candidates, sources, command2, known) {
  const { resourceName, patch, part, target } = command2;
  const resources = candidates.map(({ model, value, origin }, index) => {
    const source = sources[index];
    const hasOwnName = resourceName === void 0 && (source?.resource !== void 0 || "checks" in model);
    const name = candidates.length > 1 && !hasOwnName ? `${resourceName ?? plainName(model)}-${index + 1}` : resourceName;
    return { model, value, origin, name, patch, part, source };
  });
  const { code, problems } = emitAll(resources, target);
  const said = new Set(known.map(identity));
  const located = ({ document = 0, ...problem }) => {
    const candidate = candidates[document];
    const placed = candidate?.place(problem) ?? problem;
    return said.has(identity(placed)) ? [] : [{ ...placed, range: candidate?.locate(placed) }];
  };
  return { code, problems: problems.flatMap(located) };
}
var plainName = (model) => model.name.replace(/.*:|[^a-z]/gi, "").replace(/(?<=[a-z])(?=[A-Z])/g, "-").toLowerCase();
var identity = ({ code, document = 0, pointer }) => `${code} ${document} ${pointer}`;
function withOwnDefinitions(reader, { found }, bytes) {
  if (reader.model || !found.some(({ model }) => model === "CustomResourceDefinition")) return reader;
  return { ...reader, crds: [loadCrds(bytes), ...reader.crds ?? []] };
}
function candidatesOf(found, { model, packages, crds = [] }, opened) {
  if (!model) {
    return found.map(({ model: model2, value, origin }) => ({
      model: customModelOf(value, crds) ?? modelNamed(model2, packages),
      value,
      origin,
      place: (problem) => ({ ...problem, document: origin.document }),
      locate: () => origin.range
    }));
  }
  return found.map(({ value, origin }) => ({
    model,
    value,
    origin,
    place: (problem) => ({ ...problem, document: origin.document, pointer: origin.pointer + problem.pointer }),
    // Finding one place takes a pass over the whole document, which is too much for each item of a long list.
    locate: ({ pointer, document }) => origin.pointer ? origin.range : opened.locate(pointer, { document })
  }));
}
function problemsOf({ valid, readable, found, problems }, { model, select }) {
  const mayLackErrors = !valid && problems.some(({ code }) => code === "limit/problems");
  if (select === void 0 || mayLackErrors) return problems;
  return problems.filter((problem) => {
    const owner = problem.found ?? (model && readable ? found.findIndex((value) => holds(value, problem)) : -1);
    return owner === -1 || owner === select - 1;
  });
}
function holds({ origin }, { document, pointer }) {
  return origin.document === document && `${pointer}/`.startsWith(`${origin.pointer}/`);
}
function isValid(problems) {
  return problems.every(({ severity }) => severity !== "error");
}
function selected(items, select) {
  if (select === void 0 || items.length === 0) return items;
  if (select > items.length) throw new Error(`--select is ${select}, but the file holds only ${items.length}.`);
  return items.slice(select - 1, select);
}

// js/cli/reference.ts
import { stringify as stringify2 } from "./kubernetes-slim.js";
async function explainCode(command2) {
  const { code } = command2;
  const codes = new Codes((await createReader(command2)).models);
  const rule = code === void 0 ? void 0 : codes.manuals.get(code);
  if (code !== void 0 && !rule) {
    throw new Error(codes.faultOf(code) ?? `there is no problem code "${code}"; for one of your own, give --rules`);
  }
  process.stdout.write(printableLines(rule ? page(rule) : list([...codes.manuals.values()])));
  return EXIT.valid;
}
function page({ code, severity, sometimesWarning, manual }) {
  return `${code} (${sometimesWarning ? "error or warning" : severity})

${manual}
`;
}
function list(all) {
  const width2 = Math.max(...all.map(({ code }) => code.length));
  return all.map(({ code, summary: summary2 }) => `${code.padEnd(width2)}  ${summary2}
`).join("");
}
async function printSchema(command2) {
  const { model } = await createReader(command2);
  process.stdout.write(printableLines(`${stringify2(model?.jsonSchema(), "json").trimEnd()}
`));
  return EXIT.valid;
}

// js/cli/main.ts
async function run(args) {
  const command2 = parseCommand(args);
  await init(readFile2(new URL("kubernetes.wasm", import.meta.url)));
  if (command2.name === "check") return check(command2);
  if (command2.name === "convert") return convert(command2);
  if (command2.name === "explain") return explainCode(command2);
  if (command2.name === "schema") return printSchema(command2);
  if (command2.name === "lsp") {
    const { serveOnStdio } = await import("./cli.lsp-UCSVX4NV.js");
    await serveOnStdio(async () => ({ ...await createReader(command2), config: command2.config }));
    return EXIT.valid;
  }
  console.log(command2.name === "help" ? HELP : version);
  return EXIT.valid;
}
process.stdout.on("error", (error) => {
  if (error.code !== "EPIPE") process.exit(complain(error));
});
process.stderr.on("error", () => {
});
process.exitCode = await run(process.argv.slice(2)).catch(complain);
