//! The Google, Alibaba and Nomad models.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../cases/mod.rs"]
mod cases;
mod defaults;
mod labelled;
mod rules;

use plumbline::api::Input;
use plumbline::problem::{Findings, Report};
use plumbline::providers;
use plumbline::shape::Model;
use plumbline::syntax::{self, ReadOptions};
use plumbline::tree::{Json, Value, pointer};

fn model(name: &str) -> &'static Model {
    providers::model(name).unwrap()
}

/// The least that `create` needs, with `fields` (YAML in brackets, less the outer ones) laid over it.
/// `UNKNOWN` stands for an unknown.
#[track_caller]
fn sample(model: &str, fields: &str) -> Json {
    let base = match model {
        "Allocation" => "id: 3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4, jobId: shop, taskGroup: web",
        "InstanceGroupManager" | "RegionInstanceGroupManager" => {
            "name: web, baseInstanceName: web, versions: [{instanceTemplate: v1}]"
        }
        "AckConfig" => {
            "ackInstanceId: c0a1b2c3d4e5f60718293a4b5c6d7e8f9, namespace: spark, limitCpu: 2, limitMemory: 4"
        }
        _ => "",
    };
    let mut value = yaml(base);
    yaml(fields).entries().iter().for_each(|entry| value.set(&entry.key, entry.value.clone()));
    value
}

#[track_caller]
fn yaml(fields: &str) -> Json {
    let text = format!("--- {{{}}}", fields.replace("UNKNOWN", plumbline::tree::pulumi::UNKNOWN));
    let parsed = syntax::parse(&text, ReadOptions::default(), &mut Findings::default());
    assert!(parsed.readable, "{text}");
    parsed.documents[0].to_json()
}

fn input(value: &Json) -> Input<'static> {
    Input::new(value.clone())
}

/// Each problem as its code, less the prefix, and its pointer.
fn summary(report: &Report) -> Vec<String> {
    let brief = |code: &'static str| code.split_once('/').unwrap().1;
    report.problems.iter().map(|problem| format!("{} {}", brief(problem.code), problem.pointer)).collect()
}

/// The pointer of every value inside `value`.
fn pointers(value: &Value, at: &str) -> Vec<String> {
    let items = value.items().iter().enumerate().map(|(index, item)| (index.to_string(), item));
    let entries = value.entries().iter().map(|entry| (entry.key.to_string(), &entry.value));
    let with_own = |(step, member): (String, &Value)| {
        let own = pointer::child(at, &step);
        [pointers(member, &own), vec![own]].concat()
    };
    items.chain(entries).flat_map(with_own).collect()
}

/// A copy with `new` at a pointer.
fn with(value: &Json, at: &str, new: Json) -> Json {
    let mut copy = value.clone();
    let place = pointer::steps(at).fold(&mut copy, |parent, step| {
        if parent.is_list() {
            return &mut parent.items_mut()[step.parse::<usize>().unwrap()];
        }
        if parent.get(&step).is_none() {
            parent.set(&step, Value::bool(false));
        }
        parent.get_mut(&step).unwrap()
    });
    *place = new;
    copy
}
