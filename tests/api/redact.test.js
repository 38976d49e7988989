import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as small from "plumbline-iac";
import * as large from "plumbline-iac/kubernetes";

const { secretGap, sentinels } = small;
const SCHEMA = readFileSync(new URL("../packages/fixtures/bakery.json", import.meta.url));
const WRAPPER = `"${sentinels.signatureKey}": "${sentinels.secret}"`;
const PROGRAM = "name: shop\nruntime: yaml\n";
const OVEN = `${PROGRAM}resources:\n  oven:\n    type: bakery:kitchen:Oven\n    properties:\n`;
const SECRET = "apiVersion: v1\nkind: Secret\nmetadata:\n  name: db\n";
const SETTINGS = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: app\ndata:\n";
const POD = "apiVersion: v1\nkind: Pod\nmetadata: {name: a}\nspec:\n  containers:\n  - name: a\n";

/** In each text, what stands between « and » must go, and nothing else may change. */
const CASES = {
  "a wrapper": [`kind: Node\nmetadata: {name: a}\nspec:\n  providerID: {${WRAPPER}, value: «hunter2»} # ours\n`],
  "a wrapper in JSON": [`{"kind": "Node", "spec": {"providerID": {${WRAPPER}, "value": "«hunter2»"}}}`],
  "a secret setting, but no reference to it": [
    `${PROGRAM}config:\n  door:\n    secret: true\n    default: «1234»\n  size:\n    default: 3\nvariables:\n  a:\n    fn::secret: \${door}\n  b:\n    fn::secret: '«x y»'\n`,
  ],
  "a secret map, with its keys": [`${PROGRAM}variables:\n  a:\n    fn::secret:\n      «b: c\n      d: e»\n  f: g\n`],
  "a Secret": [`${SECRET}stringData:\n  a: «hunter2»\n  b: «|\n    one\n    two»\n  c: ""\n  d: \${D}\ntype: Opaque\n`],
  "a Secret with CRLF": [`${SECRET}data:\n  a: «aHVudGVyMg==»\n`.replaceAll("\n", "\r\n")],
  "a Secret with a misspelt key": [`${SECRET}stringDta:\n  «a: hunter2»\n`],
  "a value that YAML takes for a comment": [`${SECRET}stringData:\n  «a: #hunter2»\n`],
  "the anchor of an alias": [`${SECRET}  labels:\n    a: &word «hunter2»\nstringData:\n  b: *word\n`],
  "the anchor of a password": [`${SETTINGS}  a: &word «hunter2»\n  password: *word\n`],
  "a broken Secret between sound documents": [
    `${SETTINGS}  a: b\n---\n«${SECRET}data: [hunter2»\n---\n${SETTINGS}  a: b\n`,
  ],
  "a Secret that is commented out": [`${SETTINGS}  a: b\n# «kind: Secret\n# stringData:\n#   a: hunter2»\n`],
  "a password whose schema is not loaded": [`${OVEN}      size: big\n      adminPassword: «hunter2»\n`],
  "a misspelt password": [`${OVEN}      pasword: «hunter2»\n      db_passwrod: «123456»\n      passwordLength: 12\n`],
  "a secret field and its slip": [
    `${OVEN}      name: a\n      doorCode: «hunter2»\n      doorCod: «hunter3»\n`,
    { loads: true },
  ],
  "the inputs of a misspelt token": [`${OVEN.replace("Oven", "Ovn")}      doorCode: «hunter2»\n`, { loads: true }],
  "a container's password, but no reference to one": [
    `apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  automountServiceAccountToken: false
  containers:
    - name: a
      args: ["--password=«hunter2»", "--token=$(TOKEN)", "postgres://app:«hunter2»@db/app"]
      env:
        - {name: DB_PASSWORD, value: «hunter2»}
        - {name: TOKEN, valueFrom: {secretKeyRef: {name: db, key: password}}}
  volumes:
    - {name: a, secret: {secretName: db}}
`,
  ],
  "passwords in an embedded file and in a comment": [
    `${SETTINGS}  # password: «hunter2»\n  # To get a token: ask the team\n  app.ini: |\n    user = app\n    password = «two words»\n    {"apiKey": "«k»", "a": 1}\n`,
  ],
  "a password on one line of a quoted file": [`${SETTINGS}  a: "user=app\\npassword=«hunter2»\\nport=80"\n`],
  "a variable in kubectl's annotation": [
    `${POD.replace("{name: a}", `\n  name: a\n  annotations:\n    last-applied: |\n      {"env":[{"name":"DB_PASS","value":"«x»"},{"name":"B","value":"c"}]}`)}`,
  ],
  "a variable in JSON that stands in a string": [
    `${SETTINGS}  a: ${JSON.stringify('[{"name":"TOKEN","value":"«x»"},{"name":"TOKEN","value":"$(T)"},{"name":"B","value":"c"}]')}\n`,
  ],
  "a variable whose value has a misspelt key": [`${POD}    env:\n    - name: DB_PASSWORD\n      vaule: «x»\n`],
  "a variable whose value is badly indented": [`${POD}    env:\n    - name: DB_PASSWORD\n     value: «x»\n`],
  "a variable that is commented out": [
    `${POD}    env:\n    # - name: DB_PASSWORD\n    #   value: «x»\n    # - name: B\n    #   value: c\n    - name: D\n`,
  ],
  "the word after a flag": [
    `${POD}    args: [--password, «x», --token, --port, "80", --api-key, $(KEY), --password-file, /a]
    command: [sh, -c, "app --password «y»; redis-server --requirepass '«z z»' --token $T --port 80"]\n`,
  ],
  "passwords in addresses, but no port": [
    `${SETTINGS}  a: postgres://u:«x/y»@h/db\n  b: root:«x»@tcp(db:3306)/app\n  c: https://h:8080/a@b\n  d: https://h/a:b@c\n`,
  ],
  "Rails's key and a header": [
    `${SETTINGS}  SECRET_KEY_BASE: «x»\n  Authorization: «Bearer y»\n  authorizationMode: RBAC\n`,
  ],
  "passwords in embedded YAML, XML and directives": [
    `${SETTINGS}  a: |\n    password: >-\n      «x\n      y»\n    user: |\n      z\n  b: <user>a</user><password>«x»</password>\n  c: |\n    requirepass «x»\n    port 80\n    password rules apply\n`,
  ],
  "the comments among a Secret's data": [
    `# The database\n${SECRET}data: # «base64»\n  a: «eA==» # «x»\n  # «b: eQ==»\n  c: «eg==»\n  # «d: eg==»\n# The type\ntype: Opaque # usual\n`,
  ],
  "a variable's value that is commented out": [
    '# Production\n# door = "«a»"\nzone = "«b»"\n',
    { fileName: "a.tfvars" },
  ],
  "the literals that a program's secrets refer to": [
    `${PROGRAM}config:\n  c: {type: string, default: «z»}\nvariables:\n  v: «x»\n  w: \${v}\n  m: {a: «y», b: c}\n  loop: \${loop}\n  plain: d\n  p: \${plain}\n  s: {fn::secret: "\${w}"}\n  t: {fn::secret: "\${m.a}"}\n  u: {fn::secret: "\${loop}"}\n  token: \${c}\n`,
  ],
  "the literals that Terraform's secrets refer to": [
    `variable "a" {\n  default = "«x»"\n}\nvariable "b" {\n  default = "c"\n}\nlocals {\n  d = "«y»"\n}\nresource "a" "b" {\n  password = var.a\n  user = var.b\n  code = sensitive(local.d)\n}\n`,
    { fileName: "main.tf" },
  ],
  "passwords under short and qualified names": [
    `${SETTINGS}  DB_PASSWORD_PROD: «x»\n  ADMIN_PW: «x»\n  DBPASS: «x»\n  PASSWORD_POLICY: strict\n  USER_PROD: a\n`,
  ],
  "a script's headers and flags, and PHP's passwords": [
    `${SETTINGS}  a: |\n    curl -H "Authorization: Bearer «x»" -H 'X-Api-Key: «y»' a\n    app -password «z»\n    ['password' => '«x»']; $c['token'] = '«y»';\n`,
  ],
  "no switch, path, command or server": [
    `${SETTINGS}  ALLOW_EMPTY_PASSWORD: "yes"\n  CREDENTIALS: /var/key.json\n  SECRET_KEY: «/aB3x»\n  a: |\n    proxy_pass http://a:80;\n    TOKEN=$(cat /a); curl -H "Authorization: Bearer $TOKEN" a\n    use_token="true"\n`,
  ],
  "no key or reference of Terraform's Secret": [
    `resource "kubernetes_secret" "a" {\n  data = {\n    user = "«x»"\n    a = var.a\n    b = data.a.b.data["c"]\n    "tls.crt" = file("tls.crt")\n  }\n}\n`,
    { fileName: "main.tf" },
  ],
  "a private key": [`${SETTINGS}  a: «|\n    -----BEGIN PRIVATE KEY-----\n    abc»\n  b: c\n`],
  "Terraform's sensitive values": [
    `variable "door" {
  default   = "«hunter2»"
  sensitive = true
}
resource "aws_db_instance" "db" {
  engine   = "postgres"
  code     = sensitive("«hunter2»")
  other    = sensitive(var.door)
  password = random_password.db.result
  settings = jsonencode({ password = "«hunter2»", token = var.door })
  dynamic "user" {
    for_each = var.users
    content {
      password = "«hunter2»"
    }
  }
}
`,
    { fileName: "main.tf" },
  ],
  "every variable's value": ['zone = "«a»"\nports = ["«80»"]\n', { fileName: "prod.tfvars" }],
  "every value of a state that marks any": [
    `{"version": 4, "terraform_version": "1.9.0", "outputs": {"a": {"value": "«hunter2»", "sensitive": true}},
      "resources": [{"mode": "managed", "type": "aws_thing", "name": "b", "instances": [{"attributes": {"name": "«hunter2»"}}]}]}`,
  ],
};

const original = (marked) => marked.replace(/[«»]/g, "");
const redacted = (marked) => marked.replace(/«[^»]*»/g, secretGap);

for (const [title, [marked, { fileName, loads } = {}]] of Object.entries(CASES)) {
  test(`redact takes out ${title}`, () => {
    for (const { openFile, loadPackage } of [small, large]) {
      const packages = loads ? [loadPackage(SCHEMA)] : [];
      const redact = (text) => openFile(text, { fileName, packages }).redact({ keepUnchecked: true });
      const { text, gaps } = redact(original(marked));
      assert.equal(text, redacted(marked));
      assert.equal(gaps.length, marked.split("«").length - 1);
      assert.deepEqual([redact(text).text, redact(text).gaps], [text, []]);
    }
  });
}

test("the values that no schema speaks for go too, unless they are to be kept", () => {
  const cases = [
    [`${OVEN}      doorCode: «1234»\n      lit: true\n      after: \${other.id}\n`, ["oven"]],
    [`${SETTINGS}  a: b\n---\napiVersion: a.io/v1\nkind: Safe\nmetadata: {name: s}\nspec: {code: «x»}\n`, [/s/]],
    ['provider "aws" {\n  region = "«a»"\n}\nvariable "b" {\n  default = "c"\n}\n', ['provider "aws"']],
    [`«${OVEN}      doorCode: [1234»\n`, [/syntax error/]],
  ];
  for (const [marked, names] of cases) {
    const file = large.openFile(original(marked));
    const [strict, lenient] = [file.redact(), file.redact({ keepUnchecked: true })];
    assert.equal(strict.text, redacted(marked));
    assert.equal(lenient.text, original(marked));
    assert.deepEqual(strict.unchecked, lenient.unchecked);
    assert.equal(strict.unchecked.length, names.length);
    for (const [index, name] of names.entries()) assert.match(strict.unchecked[index].name, new RegExp(name));
  }
});

test("an expression goes whole if it has any text but a key or a file's name", () => {
  for (const expression of ['a["b"] ? "hunter2" : c', 'join(a, ["hunter2"])', `"\${a["b"]}hunter2"`]) {
    const file = small.openFile(`locals {\n  password = ${expression}\n}\n`, { fileName: "main.tf" });
    assert.doesNotMatch(file.redact({ keepUnchecked: true }).text, /hunter2/);
  }
});

test("a gap has its place, its key and its reason", () => {
  const { gaps } = large.openFile(`# é😀\n${SECRET}stringData:\n  word: a\n---\n${SETTINGS}  token: b\n`).redact();
  assert.deepEqual(
    gaps.map(({ range, name, reason }) => [range.start.line, name, reason]),
    [
      [7, "word", "secret"],
      [14, "token", "likely"],
    ],
  );
});

test("no secret is left in a text that is cut short or has lost a character", () => {
  for (const [marked, { fileName, loads } = {}] of Object.values(CASES).slice(0, 6)) {
    const whole = original(marked);
    const packages = loads ? [large.loadPackage(SCHEMA)] : [];
    for (let at = 0; at < whole.length; at++) {
      for (const text of [whole.slice(0, at), whole.slice(0, at) + whole.slice(at + 1)]) {
        assert.doesNotMatch(large.openFile(text, { fileName, packages }).redact().text, /hunter2|aHVudGVyMg/, text);
      }
    }
  }
});

test("a wide character at any place cuts no character in half", () => {
  for (const [marked, { fileName } = {}] of Object.values(CASES)) {
    const whole = original(marked);
    for (let at = 0; at < whole.length; at++) {
      const text = `${whole.slice(0, at)}😀${whole.slice(at + 1)}`;
      assert.ok(small.openFile(text, { fileName }).redact({ keepUnchecked: true }).text.isWellFormed(), text);
    }
  }
});

test("each gap is found where the engine places its value, whatever ends the lines", () => {
  for (const end of ["\n", "\r\n", "\r"]) {
    const text = ["a: 😀", `b: ${secretGap}`, "", `c: [é, ${sentinels.unknown}]`].join(end);
    const ranges = (options) => small.findGaps(text, options).map(({ range }) => range);
    const [gap, unknown] = ["/b", "/c/1"].map((pointer) => small.openFile(text).locate(pointer));
    assert.deepEqual(ranges(), [gap]);
    assert.deepEqual(ranges({ unknowns: true }), [gap, unknown]);
  }
});

test("the large entry can start on the small wasm, and go on with its own", async () => {
  const { init, openFile, loadPackage } = await import("plumbline-iac/kubernetes/slim");
  const wasm = (name) => readFileSync(new URL(import.meta.resolve(`plumbline-iac/${name}.wasm`)));
  await init(wasm("plumbline"), { kinds: false });
  const file = openFile(`${SETTINGS}  a: 1\n`);
  const oven = loadPackage(SCHEMA).model("bakery:kitchen:Oven");
  const before = oven.check("trais: 3");
  assert.deepEqual([file.check().checked, file.check().skipped.length], [false, 1]);

  await init(wasm("kubernetes"));
  assert.deepEqual([file.check().checked, file.check().valid], [true, false]);
  assert.deepEqual(oven.check("trais: 3"), before);
});
