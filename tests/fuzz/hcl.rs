//! The HCL reader, against hcl-edit. Ours does not look into expressions, so it takes some that hcl-edit refuses.

use crate::ranges;
use crate::support::for_seeds;
use hcl_edit::expr::{Expression, ObjectKey};
use hcl_edit::structure::{Body, Structure};
use plumbline::problem::Findings;
use plumbline::syntax::{Progress, hcl};
use plumbline::tree::{Data, Value};

const SEEDS: &[&str] = &[
    "resource \"google_compute_instance\" \"a\" {\n  name = \"w-${var.n}\" # why\n  scheduling {\n    preemptible = true\n    seconds = 3600\n  }\n}\n",
    "locals {\n  list = [1, -2.5e3, \"a\\n\\u00e9\", null, [], f(x, 1)]\n  map = { a = 1, \"b c\" : false\n    d = { e = \"$${x}\" } }\n}\n",
    "a = <<-EOT\n  one\n    two\n  EOT\nb = <<X\n${y} %{ if z }w%{ endif }\nX\n/* c */ c = p ? q[0].r : [for k in s : k if !k]\n",
    "b l { x = 1 }\ndynamic \"d\" {\n  for_each = var.all\n  content {}\n}\n// end\nn = (1 +\n 2) * m.*.id\n",
];
const TOKENS: &[&str] = &[
    "{",
    "}",
    "[",
    "]",
    "(",
    ")",
    "\"",
    "${",
    "%{",
    "$",
    "=",
    " = ",
    ",",
    ":",
    "?",
    ".",
    "-",
    "1",
    "e",
    "#",
    "/*",
    "*/",
    "<<EOT\n",
    "\nEOT\n",
    "for ",
    "x",
    "\nk = 1\n",
];

fn same_body(ours: &Value, theirs: &Body) -> bool {
    let same = |(ours, theirs): (&plumbline::tree::Entry, &Structure)| match theirs {
        Structure::Attribute(attribute) => {
            ours.key == attribute.key.as_str() && same_value(&ours.value, &attribute.value)
        }
        Structure::Block(block) if block.ident.as_str() == "dynamic" => hcl::is_block(&ours.value),
        Structure::Block(block) => {
            let inner = block.labels.iter().try_fold(&ours.value, |value, label| value.get(label.as_str()));
            ours.key == block.ident.as_str() && inner.is_some_and(|inner| same_body(inner, &block.body))
        }
    };
    ours.entries().len() == theirs.len() && ours.entries().iter().zip(theirs.iter()).all(same)
}

/// A literal must be read as that literal, and nothing else as one.
fn same_value(ours: &Value, theirs: &Expression) -> bool {
    match (&ours.data, theirs) {
        (Data::Null, Expression::Null(_)) => true,
        (Data::Bool(ours), Expression::Bool(theirs)) => *ours == **theirs,
        (Data::Number(ours), Expression::Number(theirs)) => ours.parse().ok() == theirs.as_f64(),
        (Data::String(ours), Expression::String(theirs)) => ours == theirs.as_str(),
        (Data::String(_) | Data::Unknown(_), Expression::HeredocTemplate(_) | Expression::StringTemplate(_)) => true,
        (Data::List(ours), Expression::Array(theirs)) => {
            ours.len() == theirs.len() && ours.iter().zip(theirs.iter()).all(|(ours, theirs)| same_value(ours, theirs))
        }
        (Data::Map(_), Expression::Object(theirs)) => theirs.iter().all(|(key, value)| match key {
            ObjectKey::Ident(name) => {
                ours.entries().iter().any(|ours| ours.key == name.as_str() && same_value(&ours.value, value.expr()))
            }
            ObjectKey::Expression(_) => true,
        }),
        (
            Data::Unknown(_),
            Expression::Null(_)
            | Expression::Bool(_)
            | Expression::String(_)
            | Expression::Array(_)
            | Expression::Object(_),
        ) => false,
        (Data::Unknown(written), Expression::Number(_)) => written.as_str().is_some_and(|text| text.starts_with('-')),
        (Data::Unknown(_), _) => true,
        _ => false,
    }
}

#[test]
fn what_hcl_edit_takes_is_read_alike() {
    let (mut taken, mut refused) = (0, 0);
    for_seeds("HCL", 10_000, |random| {
        let seed = random.pick(SEEDS);
        let (text, mut findings) = (random.mutate(seed, TOKENS), Findings::default());
        let ours = hcl::parse(&text, Progress::default(), &mut findings);
        ranges::spans_fit(&ours, &text);
        ranges::problems_fit(&findings.problems, &text);
        // hcl-edit has no limit on nesting, and would overflow its stack.
        if text.len() < 300
            && let Ok(theirs) = text.parse::<Body>()
        {
            taken += 1;
            refused += usize::from(findings.errors() > 0);
            assert!(findings.errors() > 0 || same_body(&ours, &theirs), "{text:?}");
        }
    });
    // hcl-edit also lets strings and expressions span lines, which HCL's grammar forbids.
    println!("HCL: we refuse {refused} of the {taken} texts that hcl-edit takes");
    assert!(refused * 10 <= taken);
}

#[test]
fn a_space_may_follow_the_dot_of_a_reference() {
    let mut findings = Findings::default();
    let body = hcl::parse("a = var. all\n", Progress::default(), &mut findings);
    assert_eq!(findings.problems, []);
    assert!(matches!(body.get("a").map(|value| &value.data), Some(Data::Unknown(_))));
}
