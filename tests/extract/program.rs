//! A Pulumi YAML program as a program. What needs a loaded package is in `tests/packages/program.test.js`.

use crate::*;
use plumbline::file::Tokens;

const HEAD: &str = "name: demo\nruntime: yaml\n";

/// A program with a Node named `node`, the given lines of that resource, and whatever follows them.
fn program(rest: &str) -> String {
    format!(
        "{HEAD}resources:\n  other: {{ type: random:RandomPet }}\n  node:\n    type: kubernetes:core/v1:Node\n{rest}\n"
    )
}

fn output(expression: &str) -> String {
    program(&format!("outputs:\n  out: {expression}"))
}

/// Each problem as `!` for an error or `?` for a warning, its code, and the text that it points at.
fn verdicts(text: &str) -> Vec<String> {
    let show = |problem: &Problem| {
        let mark = if problem.is_error() { '!' } else { '?' };
        format!("{mark}{} {}", problem.code, covered(text, problem.range.unwrap()))
    };
    let extraction = extract(text);
    all_problems(&extraction).into_iter().filter(|problem| problem.code != "extract/nothing-found").map(show).collect()
}

#[track_caller]
fn assert_each(make: fn(&str) -> String, cases: &[(&str, &str)]) {
    for (part, expected) in cases {
        for text in [make(part), format!("\u{feff}{}", make(part).replace('\n', "\r\n"))] {
            assert_eq!(verdicts(&text).join(", "), *expected, "{text}");
        }
    }
}

#[test]
fn a_program_with_every_feature_is_clean() {
    let text = include_str!("fixtures/every-feature.yaml");
    assert_eq!(faults(text), [""; 0]);
}

#[test]
fn the_keys_of_a_program_and_of_its_resources_are_checked() {
    assert_each(
        program,
        &[
            ("output: {}", "?pulumi/ignored-key output"),
            ("outputs: [a]", "!value/wrong-type [a]"),
            ("outputs:", "!value/wrong-type outputs"),
            ("config: { a: { typ: string }, b: 1, c: [1] }", "?pulumi/ignored-key typ"),
            ("    protect: true", "!value/unknown-field protect"),
            ("    spec: {}", "!value/unknown-field spec"),
            ("    metadata: {}", "?pulumi/ignored-key metadata"),
            ("    properties: [a]", "!value/wrong-type [a]"),
            ("    propertes: { spce: {} }", "!value/unknown-field propertes, !value/unknown-field spce"),
            ("    name: ${other.id}", "!value/wrong-type ${other.id}"),
            ("    get: { id: a }\n    properties: { spec: {} }", "!pulumi/get-with-properties get"),
            ("    get: { id: a }\n    properties: {}", ""),
            ("    get: { name: a }", "?pulumi/ignored-key name"),
            ("  options:\n    protect: true", "!value/missing-field options"),
            ("  more: { properties: {} }", "!value/missing-field more"),
            ("  more: { tpye: a:B }", "!value/unknown-field tpye"),
            ("  more: a:B", "!value/wrong-type a:B"),
            ("  more: { type: aws.s3.Bucket }", "!pulumi/malformed-token aws.s3.Bucket"),
            ("  more: { type: 'aws:s3:bucket:Bucket' }", "!pulumi/malformed-token 'aws:s3:bucket:Bucket'"),
        ],
    );
}

#[test]
fn keys_match_in_any_letter_case_with_a_warning() {
    let text = format!(
        "{HEAD}Resources:\n  a:\n    Type: kubernetes:core/v1:Node\n    PROPERTIES:\n      spce: {{}}\n\
         outputs:\n  a: {{ Fn::ToJSON: '${{a}}' }}\n"
    );
    let cased = ["Resources", "Type", "PROPERTIES", "Fn::ToJSON"].map(|key| format!("?value/letter-case {key}"));
    assert_eq!(verdicts(&text), [&cased[..], &["!value/unknown-field spce".to_owned()]].concat());
    assert_eq!(extract(&text).found[0].origin.pointer, "/Resources/a/PROPERTIES");
}

#[test]
fn options_are_checked() {
    assert_each(
        |option| program(&format!("    options:\n      {option}")),
        &[
            ("protcet: true", "!value/unknown-field protcet"),
            ("protect: yes", "!value/wrong-type yes"),
            ("protect: ${other.flag}", ""),
            ("aliases: ${other.names}", ""),
            ("aliases: old", "!value/wrong-type old"),
            ("retainOnDelete: ${other.flag}", "!value/wrong-type ${other.flag}"),
            ("version: 1.10", "!value/wrong-type 1.10"),
            ("ignoreChanges: spec", "!value/wrong-type spec"),
            ("customTimeouts: { creat: 5m }", "?pulumi/ignored-key creat"),
            ("dependsOn: ${other}", "!value/wrong-type ${other}"),
            ("dependsOn: [other]", "!value/wrong-type other"),
            ("dependsOn: ['${other.id}']", "!value/wrong-type '${other.id}'"),
            ("dependsOn: ['${othr}']", "!pulumi/undefined-name othr"),
            ("parent: other", "!value/wrong-type other"),
            ("provider: ${other", "!pulumi/interpolation ${"),
        ],
    );
}

#[test]
fn calls_are_checked() {
    assert_each(
        output,
        &[
            ("{ fn::jion: [a, [b]] }", "?pulumi/not-a-call fn::jion"),
            ("{ fn::join: [a, b, c] }", "!value/wrong-type [a, b, c]"),
            ("{ fn::join: [a, [b]], c: d }", "?pulumi/not-a-call fn::join"),
            ("{ fn::aws:getRegion: {} }", ""),
            ("{ fn::invoke: { arguments: {} } }", "!value/missing-field fn::invoke"),
            ("{ fn::invoke: { function: a:b, argument: {} } }", "?pulumi/ignored-key argument"),
            ("{ fn::invoke: { function: getRegion } }", "!pulumi/malformed-token getRegion"),
            ("{ fn::invoke: { function: a:b, options: { provider: other } } }", "!value/wrong-type other"),
            ("{ fn::stackReference: [a, b] }", "?value/deprecated fn::stackReference"),
            ("{ fn::toJSON: { a: ['${nothing}'] } }", "?pulumi/undefined-name nothing"),
        ],
    );
}

#[test]
fn references_are_checked_where_they_stand() {
    assert_each(
        output,
        &[
            ("${node.id", "!pulumi/interpolation ${"),
            ("${node.id-${other.id}", "!pulumi/interpolation ${"),
            ("${}", "!pulumi/interpolation ${"),
            ("${[0]}", "!pulumi/interpolation ${"),
            ("${node.a[b]}", "!pulumi/interpolation ${"),
            ("${node[\"a}", "!pulumi/interpolation ${"),
            ("$${HOME} $$ $ $$${node.a[0][\"b.}\\\"\"]} $", ""),
            ("é $${a} ${node.id} ${a}", "?pulumi/undefined-name a"),
            ("|\n    #!/bin/sh\n    echo $1 ${HOME:-/}", "?pulumi/undefined-name HOME:-/"),
            ("\"\\x24{a}\"", "?pulumi/undefined-name \"\\x24{a}\""),
            ("{ '${a}': b }", "?pulumi/undefined-name a"),
            ("${aws:region}", ""),
            ("${pulumi.stak}", "!pulumi/unknown-output stak"),
            ("a-${pulumi.stak}", "?pulumi/unknown-output stak"),
            ("${pulumi.stack[0]}", "!pulumi/unknown-output [0]"),
        ],
    );
}

#[test]
fn names_are_unique_free_of_cycles_and_local_to_a_component() {
    assert_each(
        program,
        &[
            ("variables: { node: 1 }", "!pulumi/name-taken node"),
            ("variables: { pulumi: 1 }", "!pulumi/name-taken pulumi"),
            ("outputs: { node: '${node.id}', pulumi: 1 }", ""),
            ("variables: { a: '${a}' }", "!pulumi/cycle a"),
            ("    options: { dependsOn: '${a}' }\nvariables: { a: ['${node}'] }", "!pulumi/cycle a"),
            ("variables: { a: '${b}${c}', b: '${d}', c: '${d}', d: 1 }", ""),
            ("varaibles: { a: 1 }\noutputs: { a: '${a}' }", "?pulumi/ignored-key varaibles"),
            ("components: { A: { inputs: { a: {} }, outputs: { b: '${a}${node}' } } }", "?pulumi/undefined-name node"),
        ],
    );
}

#[test]
fn a_cycle_of_any_length_is_one_short_problem() {
    let count = 50_000;
    let chain: String = (0..count).map(|index| format!("  v{index}: ${{v{}}}\n", (index + 1) % count)).collect();
    let text = program(&format!("variables:\n{chain}"));
    let problems = extract(&text).problems;
    assert_eq!(problems.len(), 1);
    assert!(problems[0].message.ends_with("\"v4\", \"v5\" and 49993 more"), "{}", problems[0].message);
}

#[test]
fn yaml_is_read_as_pulumi_reads_it() {
    assert_each(
        program,
        &[
            ("variables: { a: &a [1], b: *a }", "!pulumi/unsupported-yaml *a"),
            ("variables:\n  a: &a { b: 1 }\n  c:\n    <<: *a", "!pulumi/unsupported-yaml c"),
            ("variables: { a: { 80: b, '81': c, on: d, !!str 82: e } }", "!pulumi/unsupported-yaml 80"),
            ("    properties: { spec: { unschedulable: yes } }", "!value/wrong-type yes"),
            ("    properties: { metadata: { labels: { a: yes } } }", ""),
        ],
    );
}

#[test]
fn fixes_mend_the_program() {
    for (wrong, right) in [
        ("outputs: { a: 'x-${ndoe.id}' }", "outputs: { a: 'x-${node.id}' }"),
        ("outputs: { a: '${pulumi.stak}' }", "outputs: { a: '${pulumi.stack}' }"),
        ("outputs:\n  a:\n    fn::tojson: 1", "outputs:\n  a:\n    fn::toJSON: 1"),
        ("    options:\n      protcet: true", "    options:\n      protect: true"),
        ("    options:\n      parent: other", "    options:\n      parent: \"${other}\""),
        ("  b: { type: 'gcp:compute:Instnace' }", "  b: { type: \"gcp:compute:Instance\" }"),
    ] {
        assert_eq!(fixed(&program(wrong)), program(right));
    }
    for wrong in ["dependsOn: ${other}", "dependsOn: [other]", "version: 1.10", "protect: yes"] {
        assert_eq!(verdicts(&fixed(&program(&format!("    options:\n      {wrong}")))), [""; 0], "{wrong}");
    }
}

#[test]
fn nothing_inside_a_secret_is_quoted() {
    for secret in ["a${hunter}", "a${hunter", "${pulumi.hunter}", "{ fn::hunter: 1 }", "{ '${hunter}': 1 }"] {
        let text = output(&format!("\n    fn::secret: {secret}"));
        let problems = extract(&text).problems;
        assert_eq!(problems.len(), 1, "{text}");
        assert!(!format!("{:?}", (&problems[0].message, &problems[0].fix)).contains("hunter"), "{problems:?}");
    }
}

#[test]
fn every_resource_is_judged_or_listed() {
    let text = program(
        "  vm: { type: gcp:compute:Instance }\n  read: { type: kubernetes:core/v1:Node, get: { id: a } }\n  \
         stack: { type: pulumi:pulumi:StackReference }\n  bare: {}\n  list: { type: kubernetes:core/v1:Node, properties: [] }",
    );
    let extraction = extract(&text);
    let skipped: Vec<String> =
        extraction.skipped.iter().map(|one| format!("{}: {}", one.origin.name, one.reason)).collect();
    assert_eq!(names(&extraction), ["node"]);
    assert_eq!(
        skipped,
        [
            "other: the package of \"random:RandomPet\" is not loaded",
            "vm: it has no scheduling, the only part that is checked without its package",
            "read: it is looked up, and has no inputs",
            "stack: there is no model for the type \"pulumi:pulumi:StackReference\"",
            "bare: it has no type",
            "list: its inputs cannot be read",
        ]
    );
}

#[test]
fn a_state_and_a_preview_list_every_resource_that_somebody_declared() {
    let resources = [
        ("pulumi:pulumi:Stack", "shop-dev"),
        ("pulumi:providers:gcp", "default_8_1_0"),
        ("pulumi:providers:gcp", "europe"),
        ("pulumi:pulumi:StackReference", "network"),
        ("shop:index:Component", "site"),
    ]
    .map(|(token, name)| format!(r#""urn": "urn:pulumi:dev::shop::{token}::{name}", "type": "{token}""#));
    let state = resources.each_ref().map(|resource| format!("{{{resource}}}")).join(",");
    let steps = resources.map(|resource| format!(r#"{{{resource}, "newState": {{{resource}}}}}"#)).join(",");
    for text in
        [format!(r#"{{"version": 3, "deployment": {{"resources": [{state}]}}}}"#), format!(r#"{{"steps": [{steps}]}}"#)]
    {
        let listed: Vec<String> = extract(&text).skipped.into_iter().map(|one| one.origin.name).collect();
        assert_eq!(listed, ["europe", "network", "site"], "{text}");
    }
}

#[test]
fn a_project_with_no_checked_inputs_says_what_would_check_them() {
    for (runtime, advice) in [("yaml", "pulumi package get-schema"), ("nodejs", "pulumi preview --json")] {
        let problems = extract(&format!("name: a\nruntime: {runtime}\n")).problems;
        assert_eq!((problems.len(), problems[0].code), (1, "extract/nothing-found"));
        assert!(problems[0].help.as_ref().unwrap().contains(advice), "{problems:?}");
    }
}

#[test]
fn a_near_miss_of_a_known_token_is_reported() {
    assert_each(
        |token| {
            format!(
                "{HEAD}resources:\n  a:\n    type: {token}\n    properties: {{ scheduling: {{ preemptible: 1 }} }}\n"
            )
        },
        &[
            ("gcp:compute:Instnace", "?extract/misspelt-type gcp:compute:Instnace"),
            ("gcp:compute/instnace:Instance", "?extract/misspelt-type gcp:compute/instnace:Instance"),
            (
                "gcp:compute/Instance:Instance",
                "?extract/misspelt-type gcp:compute/Instance:Instance, !value/wrong-type 1",
            ),
            ("gcp:Compute:instance", "?extract/misspelt-type gcp:Compute:instance, !value/wrong-type 1"),
            ("kubernetes:core:Node", "?extract/misspelt-type kubernetes:core:Node"),
            ("kubernetes:v1:Node", "?extract/misspelt-type kubernetes:v1:Node"),
            ("gcp:Instance", "?extract/misspelt-type gcp:Instance"),
            ("kubernetes:longhorn.io/v1:Node", ""),
            ("gcp:spanner:Instance", ""),
            ("alicloud:emr:Cluster", ""),
        ],
    );
}

#[test]
fn only_a_yaml_project_is_held_to_these_rules() {
    let codes = |text: &str| -> Vec<&str> {
        let problems = plumbline::api::open(text, "infra/Pulumi.yaml").check(Default::default()).problems;
        problems.iter().map(|one| one.problem.code).filter(|&code| code != "extract/nothing-found").collect()
    };
    assert_eq!(codes("name: a\nruntime: { name: nodejs }\nmine: &a 1\nyours: *a\n"), [""; 0]);
    assert_eq!(codes("name: a\nruntime: go\nresources: {}\n"), ["pulumi/ignored-key"]);
    assert_eq!(codes("runtime: yaml\n"), ["value/missing-field"]);
    for other in
        ["resources: { a: { type: 'OS::Nova::Server', b: 1 } }", "Resources: { a: { Type: 'AWS::S3::Bucket' } }"]
    {
        assert_eq!(extract(other).format, None);
    }
}

/// The text after each completion at the `|`, by its label.
fn completed(marked: &str) -> Vec<(String, String)> {
    let (text, offset) = (marked.replace('|', ""), marked.find('|').unwrap());
    let offers = plumbline::api::open(&text, "").complete(offset as u32, Tokens::NONE).into_iter();
    let applied = offers.map(|offer| {
        let (start, end) = (offer.range.start.offset as usize, offer.range.end.offset as usize);
        (offer.label, [&text[..start], &offer.insert, &text[end..]].concat())
    });
    applied.collect()
}

#[test]
fn names_and_outputs_are_offered_in_a_reference() {
    let labels = |marked: String| completed(&marked).into_iter().map(|(label, _)| label).collect::<Vec<_>>().join(" ");
    for typed in ["${|", "${|}", "a-${no|", "\"${other.id}-${n|", "{ a: '${|' }", "['${|}']"] {
        assert_eq!(labels(output(typed)), "other node pulumi", "{typed}");
    }
    assert_eq!(labels(program("    options:\n      parent: ${|")), "other pulumi");
    assert_eq!(labels(output("${other.|}")), "id urn");
    assert_eq!(labels(output("${pulumi.s|")), "stack project organization cwd rootDirectory");
    assert_eq!(labels(program("components:\n  A:\n    inputs: { a: {} }\n    outputs:\n      b: ${|")), "a pulumi");
    assert_eq!(labels(output("$${|")) + &labels(output("${node} |")) + &labels("a: ${|".to_owned()), "");
    assert_eq!(completed(&output("a-${n|od.id}"))[1].1, output("a-${node.id}"));
}

#[test]
fn functions_are_offered_after_their_prefix() {
    for (typed, expected) in [
        ("\n    fn::|", "\n    fn::toJSON: "),
        ("\n    fn::t|o: 1", "\n    fn::toJSON: 1"),
        ("\n    fn::to|: 1", "\n    fn::toJSON: 1"),
        ("\n    - fn::to|", "\n    - fn::toJSON: "),
        ("fn::|", "{ fn::toJSON: }"),
        ("{ \"fn::|\": 1 }", "{ \"fn::toJSON\": 1 }"),
    ] {
        let offer = completed(&output(typed)).into_iter().find(|(label, _)| label == "fn::toJSON");
        assert_eq!(offer.map(|(_, text)| text), Some(output(expected)), "{typed}");
    }
}

#[test]
fn completion_takes_any_offset_of_a_damaged_program() {
    support::for_seeds("program", 500, |random| {
        let text =
            random.mutate(include_str!("fixtures/every-feature.yaml"), &["${", "fn::", "é", "[\"", "}", "$", "."]);
        extract(&text);
        let file = plumbline::api::open(&text, "Pulumi.yaml");
        for (at, _) in text.match_indices(['$', ':']).step_by(17) {
            for offer in file.complete(at as u32 + 2, Tokens::NONE) {
                covered(&text, offer.range);
            }
        }
    });
}
