//! The texts that mutation starts from.

use crate::support::{Random, documents};

const JSON_TOKENS: &[&str] = &[
    "{", "}", "[", "]", ",", ":", "\"", "\\u00e9", "\\ud83d", "\\ude00", "\\n", "-", ".", "e", "E+", "1", "1e400",
    "true", "null", "//", "/*", "*/", "\"a\":",
];
const YAML_TOKENS: &[&str] = &[
    "- ", ": ", ":", "? ", "\n  ", "\n- ", "{", "}", "[", "]", ",", " #", "'", "\"", "|", ">-", "|+", "|2", "&x ",
    "*x", "<<: ", "!!str ", "!!int ", "\n---\n", "\n...\n", "%", "~", "0x1", "on", "\\\n", "k: v",
];

const NODE_YAML: &str = "\
kind: Node # why
metadata:
  name: worker-7
  labels: &x
    zone: 'a'
    on: !!str 1
  annotations:
    <<: *x
    ? note
    : >
      two
      lines
spec:
  podCIDRs: [10.0.0.0/24, \"fd00::/64\"]
  providerID: {4dabf18193072939515e22adb298388d: 1b47061264138c4ac30d75fd1eb44270, value: x}
  taints:
  - key: a
    effect: NoSchedule
  -
status:
  capacity: {cpu: 1.5, memory: 4Gi}
";
const NODE_JSON: &str = r#"{
  "items": [{ "metadata": { "name": "w\u00e9\ud83d\ude00", "generation": -1.5e+3 } }],
  "spec": { "unschedulable": true, "taints": [{ "key": "a", "effect": "NoExecute" }, null] }
}"#;

pub fn json(random: &mut Random) -> String {
    let value = documents::value(random, 3);
    let text = if random.one_in(4) { NODE_JSON.to_owned() } else { documents::json_text(random, &value) };
    random.mutate(&text, JSON_TOKENS)
}

pub fn yaml(random: &mut Random) -> String {
    let value = documents::map(random, 3);
    let text = if random.one_in(4) { NODE_YAML.to_owned() } else { documents::yaml_text(random, &value) };
    random.mutate(&text, YAML_TOKENS)
}

pub fn either(random: &mut Random) -> String {
    if random.one_in(3) { json(random) } else { yaml(random) }
}
