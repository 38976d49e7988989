// Seeded Nodes in YAML, written in many of its styles and often with a slip.

const SCALARS = [
  ...[
    "blue",
    "yes",
    "No",
    "y",
    "oN",
    "~",
    "null",
    "",
    "010",
    "08",
    "0o17",
    "0x1F",
    "0b11",
    "1_000",
    "1e3",
    "1.10",
    ".5",
    "5.",
    "+1",
    "-0",
  ],
  ...[
    ".inf",
    "-.INF",
    ".nan",
    "1:30",
    "2026-01-15",
    "1.2.3",
    "_1",
    "1e",
    "0x",
    "1e999",
    "=",
    "<<",
    "a#b",
    "a #b",
    "a:b",
    "a, b",
    "-a",
    "?a",
    ":a",
  ],
  ...[
    '"a\\tb"',
    '"\\u00e9\\x41"',
    '"\\/"',
    '"\\q"',
    '"\\\'"',
    "'it''s'",
    '"two\n      lines"',
    '"a\\\n      b"',
    "two\n      lines",
    "a\n\n      b",
  ],
  ...[
    "|\n      a\n       b\n",
    ">-\n      a\n      b\n\n       c",
    "|+\n      a\n",
    "|2\n        a",
    ">\n\n      a",
    "| # note\n      # kept",
    "|",
  ],
  ...[
    "!!str 1",
    "!!int '1'",
    "!!null",
    "!!binary aGk=",
    "!other a",
    "! 1",
    "&a text",
    "*a",
    "[a]",
    "{}",
    "@a",
    "`a",
    "%a",
    "\n      below",
    "a\t",
  ],
];
const PIECES = [..." \t\n:-#'\"[]{},&*!|>?\\", "\r\n", "\n  ", "- ", ": ", "\n---\n", "\n...\n", "\u00a0"];

export function nodeYaml(random) {
  const scalar = () => (random.oneIn(3) ? random.pick(...SCALARS) : random.pick("a", "'b'", '"c"'));
  const number = () =>
    random.pick("4", "4", ...SCALARS.slice(8, 20), "1.5Gi", "12345678901234567890", "0.1234567890123456789");
  const sections = [
    `  annotations:\n    first: &a ${scalar()}\n    ${random.pick("second", "on", "010", "1.50", "'q'", "? k\n    ", "1e3")}: ${scalar()}\n`,
    `  labels: ${random.pick("{a: b, c: d}", "{a: b,\n    c: d, }", "{a, 'b':c}", "{a:b}", "&l {a: b}", `{a: ${scalar()}}`, "\n    <<: {a: b}\n    a: c")}\n`,
    `spec:\n  taints:\n${random.pick("", "  ")}  - ${random.pick("{key: a, effect: NoSchedule}", "key: a\n      effect: NoExecute", "key: a\n    effect: NoExecute")}\n`,
    `status:\n  capacity: &c\n    cpu: ${number()} # cores\n  allocatable:\n    memory: ${number()}\n    <<: ${random.pick("*c", "[*c, {cpu: 1}]")}\n`,
  ];
  let body = sections.filter(() => !random.oneIn(3)).join(random.pick("", "", "\n", "# note\n", "  \n"));
  if (random.oneIn(2)) body = random.slip(body, PIECES);
  const start = random.pick("", "", "", "---\n", "--- # note\n", "\ufeff", "# note\n\n");
  return `${start}apiVersion: v1\nkind: Node\nmetadata:\n  name: worker-1\n${body}`;
}
