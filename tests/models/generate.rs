//! Values for any model, made from its table.

use crate::support::Random;
use plumbline::api::Options;
use plumbline::providers::MODELS;
use plumbline::shape::{Constraints, Model, Type};
use plumbline::tree::{Data, Entry, Json, Value, pointer};

const TEXTS: &[&str] = &[
    "",
    "web",
    "web",
    "data-1",
    "yes",
    "1.10",
    "Two Words",
    "example.com/team",
    "/data",
    "é\n\"x\": #",
    "v1",
    "Node",
    "apps/v1",
    "10.244.1.0/24",
    "10.1.2.3/8",
    "fd00::/64",
    "2026-01-15T09:30:00Z",
    "500m",
    "32Gi",
    "Gi",
    "-1",
    "pods",
    "orphan",
    "europe-west4-a",
    "3f9a6d10-5be2-c7a1-04d9-8e61f2b3a7c4",
    "c4f1a9e07b3d24c68a5e0d1f7b2c9e6a3",
];
const WHOLE: &[i64] = &[0, 0, 0, 1, 1, 2, 30, 120, 600, 3600, 5400, -1, 70_000, 1_718_000_000_123_456_789];

/// A model and a value for it. With `sloppy`, many parts break a fact of their field.
pub fn any(random: &mut Random, sloppy: bool) -> (&'static Model, Json) {
    let model = random.pick(MODELS);
    let value = Maker { model, random, sloppy }.value(&Type::Object(model.root), &Constraints::NONE);
    (model, value)
}

/// A model and a value that `create` takes.
pub fn creatable(random: &mut Random) -> (&'static Model, Json) {
    let model = random.pick(MODELS);
    for _ in 0..1000 {
        let value = Maker { model, random, sloppy: false }.value(&Type::Object(model.root), &Constraints::NONE);
        if model.validate(value.clone().into(), Options { defaults: true }).valid {
            return (model, value);
        }
    }
    panic!("no valid value was found for {}", model.name);
}

/// The pointer of every part of a value, its own included.
pub fn pointers(value: &Value, at: &str) -> Vec<String> {
    let items = value.items().iter().enumerate().map(|(index, item)| (index.to_string(), item));
    let members = items.chain(value.entries().iter().map(|entry| (entry.key.to_string(), &entry.value)));
    members.flat_map(|(step, member)| pointers(member, &pointer::child(at, &step))).chain([at.to_owned()]).collect()
}

struct Maker<'m> {
    model: &'m Model,
    random: &'m mut Random,
    sloppy: bool,
}

impl Maker<'_> {
    fn slips(&mut self) -> bool {
        self.sloppy && self.random.one_in(8)
    }

    /// One of `pool`, and one that `fits` unless this is a slip.
    fn fitting<T: Copy>(&mut self, pool: &[T], fits: impl Fn(T) -> bool) -> T {
        let fitting: Vec<T> = pool.iter().copied().filter(|&one| fits(one)).collect();
        let pool = if fitting.is_empty() || self.slips() { pool } else { &fitting };
        self.random.pick(pool)
    }

    fn value(&mut self, ty: &Type, constraints: &Constraints) -> Json {
        if self.slips() && self.random.one_in(2) {
            return self.random.pick(&[Type::Any, Type::Boolean, Type::Number, Type::String]).zero();
        }
        let in_range =
            |number: i64| constraints.min.unwrap_or(0) <= number && number <= constraints.max.unwrap_or(i64::MAX);
        match ty {
            Type::Boolean => Value::bool(self.random.one_in(2)),
            Type::Integer(width) => {
                Value::integer(self.fitting(WHOLE, |number| in_range(number) && number as u64 <= width.bounds().1))
            }
            Type::Number => Value::of(Data::Number(self.random.pick(&["0", "0.5", "2", "4", "2048", "1e-7"]).into())),
            Type::Parsed(format) => Value::string(self.fitting(TEXTS, |text| format.accepts(text))),
            Type::Enum(choices) => choices.json(&self.random.pick(&choices.list)),
            Type::List(item) => {
                let most = constraints.max_items.filter(|_| !self.slips()).unwrap_or(2);
                let count = self.random.below(most + 1).max(constraints.min_items.unwrap_or(0));
                Value::list((0..count).map(|_| self.value(item, constraints)).collect())
            }
            Type::Map(item) => {
                let mut map = Value::map(Vec::new());
                for _ in 0..self.random.below(3) {
                    let key = self.fitting(TEXTS, |key| constraints.keys.is_none_or(|format| format.accepts(key)));
                    map.set(key, self.value(item, constraints));
                }
                map
            }
            Type::Object(shape) => {
                let mut entries = Vec::new();
                for field in self.model.shape(*shape).fields.iter() {
                    let needed = (field.required && !field.has_default()) || field.form.primary;
                    if (needed && !self.slips()) || self.random.one_in(3) {
                        let suffix = if self.slips() && self.random.one_in(4) { "x" } else { "" };
                        entries.push(Entry::new(
                            format!("{}{suffix}", field.name),
                            self.value(&field.ty, &field.constraints),
                        ));
                    }
                }
                Value::map(entries)
            }
            _ => Value::string(self.fitting(TEXTS, |text| match text {
                "" => !constraints.not_empty,
                _ => constraints.format.is_none_or(|format| format.accepts(text)),
            })),
        }
    }
}
