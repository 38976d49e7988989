//! The table as JSON Schema 2020-12. It holds structure, ranges and choices, and is never stricter than `validate`.

use super::{Case, Constraints, Decoding, Fallback, Field, Schema, Shape, Type, Width};
use plumbline_syntax::json;
use plumbline_syntax::tree::{Json, Value, pointer};

impl Schema {
    pub fn json_schema(&self) -> Json {
        self.write_schema(false)
    }

    /// The schema of what `create` takes, in which a field with a default may be left out.
    pub fn input_json_schema(&self) -> Json {
        self.write_schema(true)
    }

    fn write_schema(&self, has_defaults: bool) -> Json {
        let (shapes, unjudged) = (self.shapes(), self.unjudged_shapes());
        let is_judged = |shape: &Shape| !unjudged.iter().any(|&other| std::ptr::eq(other, shape));
        let mut schema = Value::map(Vec::new());
        put_text(&mut schema, "$schema", "https://json-schema.org/draft/2020-12/schema");
        put_text(&mut schema, "title", &self.name);
        self.write_object(&mut schema, shapes[0], true, has_defaults);
        let mut definitions = Value::map(Vec::new());
        for shape in &shapes[1..] {
            let mut definition = Value::map(Vec::new());
            self.write_object(&mut definition, shape, is_judged(shape), has_defaults);
            definitions.set(&definition_name(shape), definition);
        }
        if shapes.len() > 1 {
            schema.set("$defs", definitions);
        }
        schema
    }

    fn write_object(&self, schema: &mut Json, shape: &Shape, is_judged: bool, has_defaults: bool) {
        let (mut properties, mut required) = (Value::map(Vec::new()), Vec::new());
        for field in shape.fields.iter() {
            // A server fills in its default before it misses a field.
            let is_filled = self.decoding == Decoding::Go && field.has_default();
            let is_judged = is_judged && !field.storage.may_go_unjudged;
            let is_required = is_judged && !is_filled && !(has_defaults && field.has_default()) && self.requires(field);
            let mut constraints = is_judged.then(|| Constraints::clone(&field.constraints));
            if let Some(constraints) = constraints.as_mut().filter(|_| is_filled && !field.storage.keeps_zero) {
                // It takes a zero for absence, too.
                (constraints.not_empty, constraints.min_items) = (false, None);
                constraints.min = constraints.min.map(|min| min.min(0));
            }
            properties.set(&field.name, self.field_schema(field, constraints.as_ref(), !is_required));
            if is_required {
                required.push(Value::string(field.name.clone()));
            }
        }
        put_text(schema, "description", &shape.help);
        put_text(schema, "type", "object");
        schema.set("properties", properties);
        schema.set("required", Value::list(required));
        schema.set("additionalProperties", Value::bool(shape.is_open));
    }

    fn field_schema(&self, field: &Field, constraints: Option<&Constraints>, nullable: bool) -> Json {
        let mut schema = self.type_schema(&field.ty, constraints, nullable);
        put_text(&mut schema, "description", &field.help);
        if let Fallback::Literal { json, .. } = &field.default
            && let Some(default) = json::parse_strict(json)
        {
            schema.set("default", default.to_json());
        }
        if field.deprecated.is_some() {
            schema.set("deprecated", Value::bool(true));
        }
        schema
    }

    /// Without `asked`, only the kind of value counts, and choices are mere examples.
    fn type_schema(&self, ty: &Type, asked: Option<&Constraints>, nullable: bool) -> Json {
        let mut schema = Value::map(Vec::new());
        let constraints = asked.unwrap_or(&Constraints::NONE);
        let member = |ty: &Type| self.type_schema(ty, asked, self.decoding == Decoding::Go);
        let any_of = |mut members: Vec<Json>| {
            let (mut union, mut null) = (Value::map(Vec::new()), Value::map(Vec::new()));
            put_text(&mut null, "type", "null");
            members.extend(nullable.then_some(null));
            union.set("anyOf", Value::list(members));
            union
        };
        let types: &[&'static str] = match ty {
            Type::Any | Type::Unchecked => return schema,
            Type::Union(union) => {
                return any_of(union.members.iter().map(|ty| self.type_schema(ty, asked, false)).collect());
            }
            Type::Object(shape) => {
                let shape = self.shape(*shape);
                let is_root = std::ptr::eq(shape, self.root_shape());
                put_text(
                    &mut schema,
                    "$ref",
                    &if is_root { "#".to_owned() } else { pointer::child("#/$defs", &definition_name(shape)) },
                );
                return if nullable { any_of(vec![schema]) } else { schema };
            }
            Type::Enum(choices) => {
                let mut values: Vec<Json> = choices.list.iter().map(|choice| choices.json(choice)).collect();
                let exact = choices.case == Case::Exact && asked.is_some();
                values.extend((nullable && exact).then(|| Type::Any.zero()));
                schema.set(if exact { "enum" } else { "examples" }, Value::list(values));
                if !choices.textual {
                    return schema;
                }
                &["string"]
            }
            Type::Boolean => &["boolean"],
            Type::Integer(_) | Type::Number => {
                put_bound(
                    &mut schema,
                    "minimum",
                    constraints.min.or(matches!(ty, Type::Integer(Width::U64)).then_some(0)),
                );
                put_bound(&mut schema, "maximum", constraints.max);
                if matches!(ty, Type::Number) { &["number"] } else { &["integer"] }
            }
            Type::Parsed(format) if format.takes_numbers => &["string", "number"],
            Type::String | Type::Parsed(_) => {
                put_bound(&mut schema, "minLength", constraints.not_empty.then_some(1));
                &["string"]
            }
            Type::List(item) => {
                schema.set("items", member(item));
                put_bound(&mut schema, "minItems", constraints.min_items.map(|min| min as i64));
                put_bound(&mut schema, "maxItems", constraints.max_items.map(|max| max as i64));
                &["array"]
            }
            Type::Map(item) => {
                schema.set("additionalProperties", member(item));
                &["object"]
            }
        };
        let mut types: Vec<Json> = types.iter().map(|&name| Value::string(name)).collect();
        types.extend(nullable.then(|| Value::string("null")));
        schema.set("type", if types.len() == 1 { types.remove(0) } else { Value::list(types) });
        schema
    }
}

/// Tokens are unique where names are not. Dots keep them usable in a `$ref` without escaping.
fn definition_name(shape: &Shape) -> String {
    shape
        .token
        .chars()
        .map(|letter| if letter.is_ascii_alphanumeric() || letter == '-' { letter } else { '.' })
        .collect()
}

fn put_text(schema: &mut Json, keyword: &str, text: &str) {
    if !text.is_empty() {
        schema.set(keyword, Value::string(text.to_owned()));
    }
}

fn put_bound(schema: &mut Json, keyword: &str, bound: Option<i64>) {
    if let Some(bound) = bound {
        schema.set(keyword, Value::integer(bound));
    }
}
