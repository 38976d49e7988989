// Seeded Nodes and updates. Most parts are sound, and the rest sit on or just past the edge of a rule.

const TAINTS = "scheduler.alpha.kubernetes.io/taints";
const AVOID = "scheduler.alpha.kubernetes.io/preferAvoidPods";

export class Nodes {
  constructor(random) {
    this.random = random;
  }

  /** Mostly `usual`; one time in `rarity`, one of the others. */
  mostly(rarity, usual, ...others) {
    return this.random.oneIn(rarity) ? this.random.pick(...others) : usual;
  }

  maybe(rarity, make) {
    return this.random.oneIn(rarity) ? make() : undefined;
  }

  text(usual, rarity = 25) {
    const { random } = this;
    const slipped = () => random.slip(usual, [..."-._/A9 %:é\u212a\u0130\n"]);
    const padded = usual.padEnd(random.pick(58, 59, 63, 64, 253, 254), "x");
    return this.mostly(rarity, usual, slipped(), slipped(), slipped(), padded, `${padded}.-`.slice(1), "");
  }

  key() {
    const prefix = this.random.pick("", "example.com/", "node.kubernetes.io/", "a.b-c/");
    return this.text(prefix + this.random.pick("team", "Zone_1", "a.b", "x"), 40);
  }

  time() {
    const { random } = this;
    const day = this.mostly(
      6,
      "2026-03-14",
      "2024-02-29",
      "2100-02-29",
      "0001-01-01",
      "9999-12-30",
      "2026-12-31",
      "2026-01-01",
    );
    const clock = this.mostly(
      6,
      "09:30:00",
      "00:00:00",
      "23:59:59",
      "9:30:00",
      "23:59:60",
      "12:00:00.5",
      "12:00:00,25",
    );
    const time = `${day}T${clock}${this.mostly(3, "Z", "+02:00", "-11:30", "+24:60", "-24:00", "-00:00")}`;
    return this.mostly(30, time, random.slip(time, [..."0-:Tz. "]), null);
  }

  quantity() {
    const { random } = this;
    const digits = (most) => random.some(most, () => random.pick(..."00001125789")).join("");
    const suffix = random.pick(
      "",
      "",
      "m",
      "k",
      "M",
      "G",
      "Ki",
      "Mi",
      "Gi",
      "Ti",
      "Pi",
      "Ei",
      "n",
      "u",
      "P",
      "e3",
      "E-2",
      "e+4",
      "e-10",
    );
    const odd = `${this.mostly(5, "", "+", "-", " ")}${digits(random.pick(2, 4, 12))}${this.maybe(3, () => `.${digits(5)}`) ?? ""}${suffix}`;
    return this.mostly(
      2,
      odd,
      "4",
      "3920m",
      "16Gi",
      110,
      0.5,
      "2",
      "1",
      "64",
      null,
      this.mostly(4, "8", random.slip("32Gi", [..."B e.-K\t"])),
    );
  }

  resources() {
    // Past 9223372036854775 the server's test for a whole number overflows, so counted resources stay small.
    const count = () => this.mostly(8, "2", "500m", "0.9999", 1.5, "1e3", "1Ki", "2000m", "1.0001", "-1");
    const counted = () =>
      this.text(this.random.pick("pods", "nvidia.com/gpu", "requests.a/b", "x.kubernetes.io/y", "secrets"), 6);
    const entry = () =>
      this.random.oneIn(3)
        ? [counted(), count()]
        : [this.random.pick("cpu", "memory", "hugepages-2Mi"), this.quantity()];
    return Object.fromEntries(this.random.some(3, entry));
  }

  cidr(family = this.random.pick(4, 6)) {
    const usual = family === 4 ? "10.244.1.0/24" : "fd00:10:244::/64";
    const odd = [
      "010.0.0.0/08",
      "10.1.2.3/8",
      "0.0.0.0/0",
      "::/0",
      "::ffff:10.0.0.0/104",
      "::ffff:1.2.3.4/64",
      "1:2:3:4:5:6:7::/128",
    ];
    const odder = [
      "FD00::/8",
      "fd00:0:0:1::/64",
      "1:2:3:4:5:6:1.2.3.4/128",
      "1::2:3:4:5:6:7:8/128",
      "64:ff9b::1.2.3.0/120",
      "00fd:00000::/16",
    ];
    const base = this.mostly(4, usual, ...odd, ...odder);
    return this.mostly(8, base, this.random.slip(base, [..."0:.9f/ %"]));
  }

  taint() {
    const effect = this.mostly(
      30,
      this.random.pick("NoSchedule", "NoExecute", "PreferNoSchedule"),
      "noschedule",
      "",
      undefined,
    );
    return {
      key: this.key(),
      value: this.maybe(2, () => this.text("gpu")),
      effect,
      timeAdded: this.maybe(4, () => this.time()),
    };
  }

  owner() {
    const { random } = this;
    const apiVersion = this.mostly(8, random.pick("v1", "apps/v1"), "/v1", "a/b/c", "apps/", "/", "");
    const flag = () => random.pick(true, false, undefined, undefined);
    return {
      apiVersion,
      kind: this.mostly(8, "Machine", "Event"),
      name: "m",
      uid: random.pick("1", "2"),
      controller: flag(),
      blockOwnerDeletion: this.maybe(4, flag),
    };
  }

  embedded(value) {
    const json = JSON.stringify(this.mostly(5, value, this.damaged(value), null));
    return this.mostly(
      4,
      json,
      json.replace(/"[a-z]/g, (start) => start.toUpperCase()),
      this.random.slip(json, [...'", 1']),
      "",
    );
  }

  annotations() {
    const { random } = this;
    // The server crashes on a podController without `controller`, which is no verdict to compare with.
    const avoided = () => ({
      podSignature: this.maybe(8, () => ({})) ?? { podController: { ...this.owner(), controller: !random.oneIn(6) } },
      evictionTime: this.maybe(2, () => this.time()),
    });
    return {
      ...Object.fromEntries(
        random.some(2, () => [this.mostly(4, this.key(), this.key().toUpperCase()), "free text: é\n"]),
      ),
      [TAINTS]: this.maybe(6, () => this.embedded(random.some(2, () => this.taint()))),
      [AVOID]: this.maybe(8, () => JSON.stringify({ preferAvoidPods: random.some(2, avoided) })),
      large: this.maybe(200, () => "é".repeat(131_040 + random.below(60))),
    };
  }

  managedFields() {
    const { random } = this;
    const claims = [
      {},
      undefined,
      { "f:spec": { "f:podCIDR": {} } },
      { "f:metadata": { "f:labels": { "f:team": {} } } },
      { "f:metadata": { "f:annotations": { "f:other": {} } } },
    ];
    return random.some(2, (index) => ({
      manager: this.mostly(
        3,
        `client-${index}`,
        `${index}`.repeat(128),
        `${index}`.repeat(129),
        `a\t${index}`,
        `é${index}`,
      ),
      operation: this.mostly(8, "Update", "Apply", "Patch"),
      apiVersion: this.mostly(10, "v1", undefined),
      fieldsType: this.mostly(10, "FieldsV1", undefined),
      fieldsV1: random.pick(...claims),
      subresource: this.maybe(6, () => "s".repeat(random.pick(256, 257))),
    }));
  }

  metadata(name) {
    const { random } = this;
    const finalizer = () =>
      this.mostly(2, this.text("example.com/hold"), "orphan", "foregroundDeletion", "kubernetes", "hold");
    return {
      name: this.mostly(12, this.text(name, 15), undefined),
      generateName: this.maybe(6, () => this.text(random.pick("worker-", "pool.a-", "w"), 3)),
      namespace: this.maybe(20, () => this.text("default", 2)),
      labels: this.maybe(2, () =>
        Object.fromEntries(random.some(3, () => [this.key(), this.mostly(20, this.text("blue"), null)])),
      ),
      annotations: this.maybe(2, () => this.annotations()),
      finalizers: this.maybe(8, () => random.some(3, finalizer)),
      ownerReferences: this.maybe(6, () => random.some(3, () => this.owner())),
      managedFields: this.maybe(10, () => this.managedFields()),
      generation: this.maybe(15, () => random.pick(0, 3, -1)),
      creationTimestamp: this.maybe(10, () => this.time()),
      deletionTimestamp: this.maybe(40, () => this.time()),
      deletionGracePeriodSeconds: this.maybe(40, () => random.pick(0, 30, -1)),
    };
  }

  spec() {
    const { random } = this;
    const podCIDRs = this.maybe(3, () =>
      this.mostly(
        3,
        [this.cidr(4), this.cidr(6)],
        random.some(3, () => this.cidr()),
      ),
    );
    return {
      podCIDRs,
      podCIDR: this.maybe(3, () => this.mostly(3, podCIDRs?.[0], undefined, "") ?? this.cidr()),
      providerID: this.maybe(3, () => random.pick("aws:///i-1", "kind://a", "")),
      externalID: this.maybe(15, () => random.pick("i-1", "")),
      unschedulable: this.maybe(4, () => random.oneIn(2)),
      taints: this.maybe(2, () => random.some(3, () => this.taint())),
      configSource: this.maybe(30, () => random.pick({}, { configMap: { name: "A B" } })),
    };
  }

  status() {
    const { random } = this;
    const flags = (...names) =>
      this.maybe(2, () => Object.fromEntries(names.map((name) => [name, random.pick(true, false, undefined)])));
    return {
      capacity: this.maybe(2, () => this.resources()),
      allocatable: this.maybe(3, () => this.resources()),
      phase: this.maybe(10, () => random.pick("Running", "Odd", "")),
      conditions: this.maybe(4, () =>
        random.some(2, () => ({
          type: "Ready",
          status: random.pick("True", undefined),
          reason: "",
          lastHeartbeatTime: this.maybe(2, () => this.time()),
        })),
      ),
      addresses: this.maybe(4, () =>
        random.some(2, () => ({
          type: random.pick("InternalIP", "Hostname", undefined),
          address: random.pick("10.0.0.1", ""),
        })),
      ),
      daemonEndpoints: this.maybe(6, () => ({
        kubeletEndpoint: { Port: this.mostly(3, 10250, 0, -1, 2 ** 31 - 1, 2 ** 31, -(2 ** 31), 1.5) },
      })),
      nodeInfo: this.maybe(5, () => ({
        architecture: "arm64",
        swap: this.maybe(2, () => ({ capacity: random.pick(1024, 1, 0, -1, undefined) })),
      })),
      images: this.maybe(5, () =>
        random.some(2, () => ({
          names: this.maybe(2, () => random.some(2, () => "app:1")),
          sizeBytes: random.pick(0, -5, 2 ** 40),
        })),
      ),
      volumesInUse: this.maybe(12, () => random.some(2, () => random.pick("a", ""))),
      volumesAttached: this.maybe(12, () => random.some(2, () => ({ name: "a" }))),
      runtimeHandlers: this.maybe(10, () =>
        random.some(2, () => ({
          name: random.pick("runc", undefined),
          features: flags("userNamespaces", "recursiveReadOnlyMounts"),
        })),
      ),
      features: this.maybe(6, () => flags("supplementalGroupsPolicy")),
      config: this.maybe(30, () => ({ error: "x", active: {} })),
    };
  }

  /** The value with one part, at any depth, of another type or under another name. */
  damaged(value) {
    const { random } = this;
    const keys = value && typeof value === "object" ? Object.keys(value).filter((key) => value[key] !== undefined) : [];
    if (keys.length === 0 || random.oneIn(8))
      return random.pick(null, null, null, {}, [], "", "1", 0, 7, true, [null], [value]);
    const key = random.pick(...keys);
    if (Array.isArray(value)) return value.with(Number(key), this.damaged(value[key]));
    if (random.oneIn(12)) return { ...value, [key]: undefined, [random.slip(key, [..."sA_"])]: value[key] };
    return { ...value, [key]: this.damaged(value[key]) };
  }

  node(name = "worker-1.example") {
    const node = {
      apiVersion: this.mostly(40, "v1", undefined, "", "/v1", "/", "v2", "core/v1"),
      kind: this.mostly(60, "Node", undefined, "", "node"),
      metadata: this.metadata(name),
      spec: this.spec(),
      status: this.status(),
    };
    const section = this.random.pick("metadata", "spec", "status");
    if (this.random.oneIn(5)) node[section] = this.damaged(node[section]);
    return JSON.parse(JSON.stringify(node));
  }

  /** A Node, and the same with a few fields taken from another. */
  update(name) {
    const [before, other] = [this.node(name), this.node(name)];
    // A Node with a finalizer outlives its deletion, so none is stored.
    before.metadata = { ...before.metadata, name, finalizers: undefined };
    const after = structuredClone(before);
    for (const section of this.random.some(4, () => this.random.pick("metadata", "spec", "spec", "status"))) {
      const key = this.random.pick(...Object.keys({ ...before[section], ...other[section] }));
      if (key) after[section] = { ...after[section], [key]: other[section]?.[key] };
    }
    return JSON.parse(JSON.stringify([before, after]));
  }
}
