// A throw-away kube-apiserver on loopback, and its verdicts in the form of the cases in tests/cases.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { Agent, request } from "node:https";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { condaTools } from "../../../scripts/lib/toolchain.ts";
import { errorsOf } from "./places.js";

const NODES = "/api/v1/nodes";
const DRY = "?dryRun=All&fieldValidation=Strict";
const SCRIPT = fileURLToPath(new URL("apiserver.sh", import.meta.url));

const rootOf = (apiVersion) => (apiVersion === "v1" ? "/api/v1" : `/apis/${apiVersion}`);

/** The path of the collection of one of `Server.kinds()`. */
export function collectionOf({ apiVersion, plural, namespaced }, namespace = "default") {
  return `${rootOf(apiVersion)}${namespaced ? `/namespaces/${encodeURIComponent(namespace)}` : ""}/${plural}`;
}

export class Server {
  /** `flags` go to kube-apiserver. */
  static start(flags = []) {
    const tools = condaTools("kube", ["kubernetes-server=1.34.3", "kubernetes-client=1.34.3", "etcd"]);
    const env = { ...process.env, PATH: `${tools}${delimiter}${process.env.PATH}` };
    const folder = mkdtempSync(join(tmpdir(), "plumbline-apiserver-"));
    execFileSync("bash", [SCRIPT, "start", folder, ...flags], { env, stdio: ["ignore", "ignore", "inherit"] });
    return new Server(folder, env);
  }

  constructor(folder, env) {
    const { clusters, users } = JSON.parse(readFileSync(join(folder, "kubeconfig"), "utf8"));
    const agent = new Agent({ keepAlive: true, ca: readFileSync(clusters[0].cluster["certificate-authority"]) });
    Object.assign(this, { folder, env, agent, url: clusters[0].cluster.server, token: users[0].user.token });
  }

  stop() {
    this.agent.destroy();
    execFileSync("bash", [SCRIPT, "stop", this.folder], { env: this.env });
    rmSync(this.folder, { recursive: true });
  }

  call(method, path, body, type = "application/json") {
    const text = body === undefined ? "" : JSON.stringify(body);
    const headers = {
      authorization: `Bearer ${this.token}`,
      "content-type": type,
      "content-length": Buffer.byteLength(text),
    };
    return new Promise((resolve, reject) => {
      const sent = request(this.url + path, { method, headers, agent: this.agent }, async (reply) => {
        const said = Buffer.concat(await reply.toArray()).toString();
        const answer = said.startsWith("{") ? JSON.parse(said) : { message: said };
        resolve({ status: reply.statusCode, answer, warns: "warning" in reply.headers });
      });
      sent.on("error", reject).end(text);
    });
  }

  /** Each kind that is served, with its scope and the name of its collection. */
  async kinds() {
    const { groups } = (await this.call("GET", "/apis")).answer;
    const versions = ["v1", ...groups.flatMap((group) => group.versions.map((version) => version.groupVersion))];
    const kinds = [];
    for (const apiVersion of versions) {
      const { resources } = (await this.call("GET", rootOf(apiVersion))).answer;
      for (const { name, kind, namespaced } of resources) {
        if (!name.includes("/")) kinds.push({ apiVersion, kind, plural: name, namespaced });
      }
    }
    return kinds;
  }

  tryCreate(node) {
    return this.call("POST", NODES + DRY, node);
  }

  async create(input) {
    return { input, ...(await this.verdict(input, await this.tryCreate(input))) };
  }

  /** Undefined if `before` cannot be stored. */
  async update(before, after) {
    const created = await this.call("POST", `${NODES}?fieldValidation=Strict`, before);
    if (created.status !== 201) return undefined;
    const path = `${NODES}/${created.answer.metadata.name}`;
    try {
      const { stored: _, ...verdict } = await this.verdict(after, await this.call("PUT", path + DRY, after));
      return { before, after, ...verdict };
    } finally {
      await this.call("DELETE", path, {});
    }
  }

  async verdict(node, { status, answer, warns }) {
    if (status < 300) return { accepted: true, errors: [], warns, stored: withoutInventions(answer, node) };
    if (status !== 400 && status !== 422) throw new Error(`${answer.message}, for ${JSON.stringify(node)}`);
    const stage = status === 400 ? "decode" : "validate";
    return { accepted: false, stage, errors: await errorsOf(this, node, answer), warns };
  }

  /** The verdict on one Node in YAML, sent through kubectl. */
  kubectl(text) {
    const settings = [`--kubeconfig=${this.folder}/kubeconfig`, `--cache-dir=${this.folder}/cache`];
    const command = ["create", "--dry-run=server", "--validate=strict", "-o", "json", "-f", "-"];
    const run = spawnSync("kubectl", [...settings, ...command], { env: this.env, input: text, encoding: "utf8" });
    if (run.error || /connection.*refused/.test(run.stderr)) throw run.error ?? new Error(run.stderr);
    if (run.status !== 0) return { text, accepted: false, errors: [], says: run.stderr };
    const nodes = run.stdout.match(/^\{$.*?^\}$/gms).map((json) => JSON.parse(json));
    return {
      text,
      accepted: true,
      errors: [],
      stored: nodes.length === 1 ? withoutInventions(nodes[0], nodes[0]) : undefined,
    };
  }
}

function withoutInventions(stored, sent) {
  const invented = ["uid", "creationTimestamp", "managedFields", "resourceVersion", !sent.metadata?.name && "name"];
  const metadata = Object.entries(stored.metadata).filter(([key]) => !invented.includes(key));
  return { ...stored, metadata: Object.fromEntries(metadata) };
}
