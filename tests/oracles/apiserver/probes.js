// CEL expressions that use each function of Kubernetes' environment, and the fields that they read.

const among = (schema, values) => ({ schema, draw: (chance) => chance.pick(values) });
const text = (values, more) => among({ type: "string", maxLength: 80, ...more }, values);
const words = (list, more) => text(list.trim().split(/\s+/), more);
const seldom = (field) => ({ ...field, absence: 0.35 });
const nullable = ({ schema, draw }) => ({
  schema: { ...schema, nullable: true },
  draw: (chance) => (chance.is(0.3) ? null : draw(chance)),
});

/** Items with the same `identity` are not repeated. */
function listOf(item, more = {}, identity = (_, index) => index) {
  const draw = (chance) => {
    const items = Array.from({ length: chance.below(4) }, () => item.draw(chance));
    return [...new Map(items.map((one, index) => [identity(one, index), one])).values()];
  };
  return { schema: { type: "array", maxItems: 4, items: item.schema, ...more }, draw };
}

const mapOf = (value) => ({
  schema: { type: "object", maxProperties: 4, additionalProperties: value.schema },
  draw: (chance) =>
    Object.fromEntries(["a", "b", "x-y"].filter(() => chance.is(0.5)).map((key) => [key, value.draw(chance)])),
});

function objectOf(fields, more) {
  const entries = Object.entries(fields);
  const properties = Object.fromEntries(entries.map(([name, field]) => [name, field.schema]));
  const draw = (chance) => {
    const given = entries.filter(([, field]) => !chance.is(field.absence ?? 0));
    return Object.fromEntries(given.map(([name, field]) => [name, field.draw(chance)]));
  };
  return { schema: { type: "object", properties, ...more }, draw };
}

// A rule can only be true or false, so other results are asked about from several sides.
const ofInt = (expression) => [`${expression} % 2 == 0`, `${expression} > 1`];
const ofText = (expression) => [`size(${expression}) % 2 == 0`, `size(${expression}) % 3 == 0`, `${expression} < 'b'`];
const each = (names, rules) => names.split(" ").flatMap(rules);

const letter = words("a b c");
const small = among({ type: "integer" }, [-1, 0, 1, 2, 3, 5]);
const bit = among({ type: "integer" }, [0, 1]);
const integer = among({ type: "integer" }, [-7, -1, 0, 1, 2, 3, 10, 1000000, 2 ** 53 - 1, -(2 ** 53) + 1]);
const number = among({ type: "number" }, [-2.5, -1, 0, 0.00001, 0.1, 1, 2, 2.5, 3, 123456, 1234567.5, 1e19, 1e300]);
const phrase = text([
  "",
  "a",
  "b",
  "ab",
  "a,b,,c",
  " a b\t",
  "AbC",
  "banana",
  "é😀a",
  "\u00a0a\u2003",
  'a"\\\n',
  "12",
  "a1b22",
]);
const part = text(["", "a", "b", "an", ",", "😀", "banana"]);
const numeral = text([
  "",
  "1",
  "-1",
  "+1",
  "1.5",
  "1e3",
  " 1",
  "0x1",
  "1_0",
  "true",
  "T",
  "False",
  "tRue",
  "Inf",
  "nan",
  "1e999",
  ".5",
  "9223372036854775808",
]);
const intOrString = among({ "x-kubernetes-int-or-string": true, maxLength: 8 }, [0, 1, 80, "1", "50%", "http"]);

const MOMENTS = `2026-01-15T09:30:00Z 2026-01-15T10:30:00+01:00 2024-12-31T23:59:59.250-05:30 2024-02-29T00:00:00.000001Z
  1969-07-20T20:17:40Z 9999-12-31T23:59:59Z 0001-01-01T00:00:00Z 2026-01-15t09:30:00z 2026-07-01T01:00:00,5Z`;
const SPANS = "0 1s 90m 1h30m -1.5h 100ms 1.5us .5m 1h1h +2m 2540400h";
const address =
  words(`10.0.0.1 10.1.2.3 127.0.0.1 0.0.0.0 255.255.255.255 224.0.0.5 224.1.0.1 169.254.1.1 010.0.0.1 1.2.3 ::1 :: fe80::1
  ff02::1 ff05::2 2001:db8::1 2001:DB8::1 2001:db8:0:0:0:0:0:1 ::ffff:1.2.3.4 ::ffff:102:304 fe80::1%eth0 ::1.2.3.4 1:0:0:2:0:0:0:3 x`);
const range =
  words(`10.0.0.0/8 10.1.2.3/16 10.0.0.1/32 0.0.0.0/0 10.0.0.0/33 10.0.0.0/08 10.0.0.0 ::/0 2001:db8::/32 2001:db8::1/64
  fe80::/10 ::ffff:1.2.3.0/120 224.0.0.0/4`);
const quantity = text([
  "",
  " 1",
  ...`0 1 -1 +2 1.0 1000m 500m 0.5 1k 1.5k 1Ki 1024 1.5Gi 1Gi 200M 1e3 1E3 1e-3 1n 0.1n 8Ei 9E 10E 100Ti 1K 1GB m . 1.
  0.3 9223372036854775807 123456789012345678`.split(/\s+/),
]);
const version =
  words(`1.0.0 1.2.3 1.10.0 2.0.0 1.0.0-alpha 1.0.0-alpha.1 1.0.0-1 1.0.0-01 1.0.0+b1 1.0.0-rc.1+b2 v1.2.3 1.2 1 v1 01.02.03
  1.2-a 1.0.0- 1.0.0+ 1.2.3.4 1..3 x 1.0.00-a 1.0.0-a_b`);
const url = text([
  "",
  "https://example.com/a b",
  "https://a b/",
  ...`https://example.com HTTP://Example.com:80/ https://ada:pw@example.com:8443/a/b?x=1&x=2&y#top
  https://[::1]:80/p https://[::1] /path /a%2Fb/é //host/p ///p ../rel example.com mailto:ada@example.com https://example.com:x/
  https://example.com:/ https://example.com/%zz https://example.com?a=%zz&b=1;c&d=e+f https://example.com#top https://example.com/#%z
  file:///etc/hosts * https:// a:/b https://é.example/!(x)^`.split(/\s+/),
]);
const name = text([
  "",
  "a".repeat(64),
  ...`a web-1 1web web- - a-- Web a.b a.b- a..b a_b example.com/team /a a/b/c https://example.com /p aGk= aGk
  2026-01-15 2026-02-30 2026-01-15T09:30:00Z 6f1c0b52-3d0e-4f7a-9a41-0c5f8f1d2e77 6F1C0B523D0E4F7A9A410C5F8F1D2E77`.split(
    /\s+/,
  ),
]);
const FORMATS =
  `dns1123Label dns1123Subdomain dns1035Label qualifiedName dns1123LabelPrefix dns1123SubdomainPrefix dns1035LabelPrefix
  labelValue uri uuid byte date datetime`.split(/\s+/);

const set = listOf(letter, { "x-kubernetes-list-type": "set" }, (item) => item);
const keyed = listOf(
  objectOf({ key: words("a b"), n: bit }, { required: ["key"] }),
  { "x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": ["key"] },
  (item) => item.key,
);
const odd = objectOf({ "x-y": seldom(bit), "a.b": bit, "c/d": bit, e__f: bit, namespace: bit, if: bit });
const holey = objectOf({ n: seldom(nullable(bit)) });
const open = among({ type: "object", "x-kubernetes-preserve-unknown-fields": true, properties: { n: bit.schema } }, [
  {},
  { n: 1 },
  { n: 1, z: 1 },
  { n: 1, z: 2 },
  { n: 1, y: 1 },
  { z: { deep: [1] } },
  { z: { deep: [2] } },
]);
const embedded = among(
  { type: "object", "x-kubernetes-embedded-resource": true, "x-kubernetes-preserve-unknown-fields": true },
  [
    { name: "a" },
    { name: "b" },
    { generateName: "a-" },
    { name: "a", labels: { x: "1" } },
    { name: "a", labels: { x: "2" } },
  ].map((metadata) => ({ apiVersion: "v1", kind: "Pod", metadata })),
);

export const FAMILIES = {
  NumberProbe: {
    fields: { i: integer, j: integer, x: number, y: number, s: numeral, v: intOrString },
    rules: [
      ...each("+ - * / %", (operator) => ofInt(`(self.i ${operator} self.j)`)),
      ...each("+ - * /", (operator) => `self.x ${operator} self.y > 1.0`),
      ...each("< <= > >=", (operator) => [`self.i ${operator} self.x`, `self.x ${operator} 2u`]),
      ...[
        "dyn(self.i) == self.x",
        "type(self.x) == double",
        "-self.i < 0",
        "self.x / self.x > 0.0",
        "self.x / self.x == self.x / self.x",
        "uint(self.i) - 2u > 0u",
        "uint(self.x) > 1u",
      ],
      ...[
        ...ofInt("int(self.x)"),
        ...ofInt("int(self.s)"),
        "uint(self.s) > 0u",
        "double(self.s) > 1.0",
        "bool(self.s)",
      ],
      ...["double(self.i) == self.x", ...ofText("string(self.x)"), "string(self.i) == self.s"],
      ...["type(self.v) == int ? self.v > 0 : self.v.endsWith('%')", "self.v == 1", "self.v > 0", "self.v.size() > 1"],
      ...["self.v in [1, 80]", "self.v + 1 == 2", "int(self.v) == 1", "self.v.matches('^[0-9]+%$')"],
      ...["1 / self.i > 0 || self.j > 0", "self.j > 0 && 1 / self.i > 0", "(1 / self.i > 0) ? true : true"],
    ],
  },
  TextProbe: {
    fields: {
      s: phrase,
      t: part,
      i: small,
      j: small,
      l: listOf(part),
      p: text(["a+", "", "[", "\\d+", "^.$", "(?i)B", "a|"]),
    },
    rules: [
      ...each("contains startsWith endsWith", (method) => `self.s.${method}(self.t)`),
      ...each("indexOf lastIndexOf", (method) => [
        ...ofInt(`self.s.${method}(self.t)`),
        ...ofInt(`self.s.${method}(self.t, self.i)`),
      ]),
      ...each("lowerAscii upperAscii trim", (method) => `self.s.${method}() == self.s`),
      ...[
        "self.s.charAt(self.i) == 'a'",
        "self.s < self.t",
        ...ofInt("size(self.s + self.t)"),
        ...ofInt("size(bytes(self.s))"),
      ],
      ...[...ofText("self.s.substring(self.i)"), ...ofText("self.s.substring(self.i, self.j)")],
      ...[...ofText("self.s.replace(self.t, 'xy')"), ...ofText("self.s.replace(self.t, 'xy', self.i)")],
      ...[...ofInt("self.s.split(self.t).size()"), ...ofInt("self.s.split(self.t, self.i).size()")],
      ...[...ofText("self.l.join()"), ...ofText("self.l.join(self.t)"), ...ofText("strings.quote(self.s)")],
      ...[...ofText("'%s:%d %x'.format([self.s, self.i, self.t])"), "string(bytes(self.s)) == self.s"],
      ...["self.s.matches(self.p)", "matches(self.s, r'^\\w+$')", ...ofText("self.s.find(self.p)")],
      ...[...ofInt("self.s.findAll(self.p).size()"), ...ofInt("self.s.findAll('[a-z]', self.i).size()")],
    ],
  },
  ListProbe: {
    fields: {
      ...{
        l: listOf(small),
        k: listOf(small),
        i: small,
        w: listOf(letter),
        x: listOf(number),
        m: mapOf(small),
        s: letter,
      },
      ...{
        d: listOf(words(SPANS, { format: "duration" })),
        o: seldom(small),
        q: seldom(holey),
        z: listOf(nullable(bit)),
      },
    },
    rules: [
      ...each("all exists exists_one", (macro) => [`self.l.${macro}(n, 2 / n > 0)`, `self.m.${macro}(key, key < 'b')`]),
      ...each("all exists existsOne", (macro) => [
        `self.l.${macro}(at, n, at / n > 0)`,
        `self.m.${macro}(key, n, key < 'b' || n > 1)`,
      ]),
      ...[
        "self.l.map(n, n * 2).exists(n, n == 2)",
        "self.l.map(n, n > 0, n).size() > 1",
        "self.l.filter(n, n > 0) == self.l",
      ],
      ...["self.l.transformList(at, n, at + n).sum() > 3", "self.l.transformList(at, n, at > 0, n) == [1]"],
      ...["self.m.transformMap(key, n, n * n) == self.m", "self.m.transformMap(key, n, n > 0, n).size() > 0"],
      ...["self.m.transformMapEntry(key, n, {n: key}).size() > 1", "self.l.transformMap(at, n, n)[1] > 0"],
      ...[
        "self.l.isSorted()",
        "self.w.isSorted()",
        "self.d.isSorted()",
        ...ofInt("self.l.sum()"),
        "self.x.sum() > 1.0",
      ],
      ...[
        "self.x.sum() + 1.0 > 1.0",
        "self.d.sum() > duration('1h')",
        "self.l.filter(n, n > 0).sum() + 1 > 1",
        "self.d.sum() == duration('0s')",
      ],
      ...each("min max", (method) => [
        `self.l.${method}() > 0`,
        `self.w.${method}() == 'b'`,
        `self.x.${method}() > 1.0`,
      ]),
      ...[...ofInt("self.l.indexOf(self.i)"), ...ofInt("self.w.lastIndexOf(self.s)")],
      ...each("contains equivalent intersects", (method) => `sets.${method}(self.l, self.k)`),
      ...[
        "self.i in self.l",
        "self.s in self.m",
        "self.l[self.i] > 0",
        "self.m[self.s] > 0",
        "has(self.m.a)",
        "[1] == self.l",
      ],
      ...["size(self.l + self.k) > 3", "[0] + self.l == self.k", "{'a': 1} == self.m", "{'a': 1, 'b': 2}[self.s] == 1"],
      ...[
        "self.?o.hasValue()",
        "self.?o.orValue(1 / self.i) > 0",
        "self.?o.value() > 0",
        "self.?o.or(self.l[?0]).hasValue()",
      ],
      ...[
        "self.?o.optMap(n, n + 1) == optional.of(2)",
        "self.?o.optFlatMap(n, self.l[?n]).hasValue()",
        "self.?q.n.hasValue()",
      ],
      ...["self.m[?self.s].orValue(0) > 0", "optional.ofNonZeroValue(self.l).hasValue()", "[?self.?o].size() == 1"],
      ...["{?'a': self.?o}.size() == 1", "self.?o == optional.none()", "has(self.q.n)", "self.z.all(n, n > 0)"],
      ...["self.l.first().orValue(0) > 0", "self.l.last().hasValue()", "optional.unwrap([self.?o]).size() == 1"],
      ...["[self.?o].unwrapOpt() == [1]", "self.z.exists(n, type(n) == null_type)"],
    ],
  },
  TimeProbe: {
    fields: {
      ...{ t: words(MOMENTS, { format: "date-time" }), u: words(MOMENTS, { format: "date-time" }), i: integer },
      ...{
        s: words(`${MOMENTS} 2026-01-15 2026-01-15T9:30:00Z 2026-01-15T09:30:60Z`),
        e: words(`${SPANS} 1d 1 h 1e3s 3000000h`),
      },
      d: text([...SPANS.split(" "), "3 days", "1w", "2hr", "1 Minute 5 secs", "P1D"], { format: "duration" }),
      day: words("2026-01-15 2024-02-29 1999-12-31", { format: "date" }),
      zone: words("UTC Europe/Paris America/New_York Asia/Kolkata +02:00 -08:30 Mars/Base"),
      b: words("aGk= YQ== /+8= YWJj", { format: "byte" }),
    },
    rules: [
      ...each("FullYear Month DayOfYear DayOfMonth Date DayOfWeek Hours Minutes Seconds Milliseconds", (unit) => [
        `self.t.get${unit}() % 3 == 0`,
        `self.t.get${unit}(self.zone) % 2 == 0`,
      ]),
      ...each("Hours Minutes Seconds Milliseconds", (unit) => ofInt(`self.d.get${unit}()`)),
      ...[
        "self.t < self.u",
        "self.t == self.u",
        "self.t - self.u > self.d",
        "self.t + self.d > self.u",
        "self.t - self.d < self.u",
      ],
      ...[
        "self.d + self.t > self.u",
        "self.d + self.d > duration('2h')",
        "duration(self.e) >= self.d",
        "timestamp(self.s) <= self.t",
      ],
      ...[
        ...ofInt("int(self.t)"),
        ...ofInt("int(self.d)"),
        "timestamp(self.i) < self.t",
        "self.day < self.t",
        "self.day.getDate() > 20",
      ],
      ...[...ofText("string(self.t)"), ...ofText("string(self.d)"), "type(self.d) == google.protobuf.Duration"],
      ...["size(self.b) == 2", "self.b == b'hi'", "string(self.b) < 'b'"],
    ],
  },
  NetworkProbe: {
    fields: { a: address, b: address, c: range, d: range, u: url, v: url },
    rules: [
      ...[
        "isIP(self.a)",
        "ip.isCanonical(self.a)",
        "ip(self.a).family() == 4",
        "ip(self.a) == ip(self.b)",
        "string(ip(self.a)) == self.a",
      ],
      ...each(
        "Unspecified Loopback LinkLocalMulticast LinkLocalUnicast GlobalUnicast",
        (what) => `ip(self.a).is${what}()`,
      ),
      ...[
        "isCIDR(self.c)",
        "cidr(self.c).containsIP(self.a)",
        "cidr(self.c).containsIP(ip(self.a))",
        "cidr(self.c).prefixLength() > 8",
      ],
      ...[
        "cidr(self.c).containsCIDR(self.d)",
        "cidr(self.c).containsCIDR(cidr(self.d))",
        "cidr(self.c).masked() == cidr(self.c)",
      ],
      ...["cidr(self.c).ip().family() == 6", ...ofText("string(cidr(self.c).masked())")],
      ...[
        "isURL(self.u)",
        "url(self.u) == url(self.v)",
        ...ofInt("url(self.u).getQuery().size()"),
        "url(self.u).getQuery()['x'] == ['1', '2']",
      ],
      ...each("Scheme Host Hostname Port EscapedPath", (what) => ofText(`url(self.u).get${what}()`)),
    ],
  },
  AmountProbe: {
    fields: {
      q: quantity,
      r: quantity,
      i: small,
      v: version,
      w: version,
      s: name,
      f: text([...FORMATS, "named", "ipv4"]),
    },
    rules: [
      ...[
        "isQuantity(self.q)",
        "quantity(self.q).isInteger()",
        ...ofInt("quantity(self.q).asInteger()"),
        "sign(quantity(self.q)) > 0",
      ],
      ...[
        "quantity(self.q).asApproximateFloat() > 1000.0",
        "quantity(self.q).asApproximateFloat() in [0.5, 0.3, 0.001, 1610612736.0]",
      ],
      ...each("add sub", (method) => [
        `quantity(self.q).${method}(quantity(self.r)).isInteger()`,
        `quantity(self.q).${method}(quantity(self.r)).isGreaterThan(quantity('1k'))`,
        `quantity(self.q).${method}(self.i).asInteger() > 1`,
      ]),
      ...[
        "quantity(self.q) # quantity(self.r)",
        "semver(self.v) # semver(self.w)",
        "semver(self.v, true) # semver(self.w, true)",
      ].flatMap((pair) => {
        const [left, right] = pair.split(" # ");
        return [
          `${left} == ${right}`,
          `${left}.isLessThan(${right})`,
          `${left}.isGreaterThan(${right})`,
          `${left}.compareTo(${right}) == -1`,
        ];
      }),
      ...["isSemver(self.v)", "isSemver(self.v, true)", "isSemver(self.v, false)"],
      ...each("major minor patch", (what) => `semver(self.v, true).${what}() > 1`),
      ...FORMATS.map((format) => `format.${format}().validate(self.s).hasValue()`),
      ...["format.named(self.f).hasValue()", "format.named(self.f).value().validate(self.s).hasValue()"],
    ],
  },
  ShapeProbe: {
    fields: {
      ...{ s: set, t: set, k: keyed, j: keyed, l: listOf(letter), o: odd, h: holey, p: open, e: embedded },
      ...{
        n: seldom(bit),
        d: listOf(words("1s 2s", { format: "duration" }), { "x-kubernetes-list-type": "set" }, String),
        bare: among({ type: "object" }, [{}]),
        any: among({ "x-kubernetes-preserve-unknown-fields": true }, [1, "a", { n: 1 }]),
        m: mapOf(nullable(bit)),
        f: listOf(among({ type: "number" }, [1, 1.5]), { "x-kubernetes-list-type": "set" }, String),
      },
    },
    rules: [
      ...[
        "self.s == self.t",
        "self.s == self.l",
        "self.l == self.s",
        "self.s == ['b', 'a']",
        "['b', 'a'] == self.s",
        "self.s + self.t == self.s",
      ],
      ...[
        ...ofInt("size(self.s + self.l)"),
        ...ofInt("size(self.l + self.s)"),
        "(self.s + ['c', 'a'])[1] == 'a'",
        "self.k.all(a, self.k.exists_one(b, a.n == b.n))",
      ],
      ...["has(self.o.x__dash__y)", "self.o.a__dot__b == self.o.c__slash__d", "self.o.e__underscores__f == 1"],
      ...[
        "self.o.__namespace__ == self.o.__if__",
        "self.o.namespace == 1",
        "has(self.h.n)",
        "self.h.n == 1",
        "has(self.m.a)",
        "self.m.a == 1",
      ],
      ...[
        "self.e.metadata.name == 'a'",
        "has(self.e.metadata.generateName)",
        "has(dyn(self.e.metadata).labels)",
        "self.e.kind == 'Pod'",
      ],
      ...each("s k l o h p e n m f d bare", (field) => `self.${field} == oldSelf.${field}`),
      ...["size(self.k + oldSelf.k) == size(self.k)", "(oldSelf.k + self.k)[0].n == 1", "oldSelf.k + self.k == self.k"],
      ...[
        "self == oldSelf",
        "has(self.bare)",
        "oldSelf.k.all(item, item in self.k)",
        "!has(oldSelf.n) || has(self.n)",
        "oldSelf.s.all(item, item in self.s)",
      ],
      { rule: "!oldSelf.hasValue() || oldSelf.value().n == self.n", optionalOldSelf: true },
      { rule: "oldSelf.?n.orValue(0) == self.n", optionalOldSelf: true },
      { rule: "self.h.?n.hasValue()", fieldPath: ".h.n", reason: "FieldValueRequired", message: "give n" },
      { rule: "'a' in self.m", fieldPath: ".m['x-y']", messageExpression: "self.m.b > 0 ? 'b is set' : ''" },
    ],
  },
};
