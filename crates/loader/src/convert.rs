//! From Pulumi's schema language to the shape table.

use plumbline_schema::shape::{
    Case, Choice, Choices, Constraints, DOCUMENTED, Discriminator, Fallback, Field, FieldIndex, FormHints, InTools,
    Link, Needs, Shape, ShapeRef, Storage, Text, Type, Union, Width,
};
use plumbline_syntax::json;
use plumbline_syntax::tree::Value;

/// Converts the definitions of one linked schema.
pub(super) struct Converter {
    /// How many definitions there are, and so what a reference may be.
    pub count: usize,
}

impl Converter {
    /// The error is the name of a property whose type is none that Pulumi has.
    pub fn shape(&self, definition: &Value) -> Result<Shape, Text> {
        let required = definition.get("required").map_or(&[][..], Value::items);
        let mut fields = Vec::new();
        for entry in definition.get("properties").map_or(&[][..], Value::entries) {
            let required = required.iter().any(|name| name.as_str() == Some(&entry.key));
            fields.push(self.field(&entry.key, &entry.value, required).ok_or_else(|| owned(&entry.key))?);
        }
        Ok(Shape {
            name: text_at(definition, "name"),
            token: text_at(definition, "token"),
            help: text_at(definition, "description"),
            shorthand: None,
            deprecated: deprecation(definition),
            fields: fields.into(),
            index: FieldIndex::NONE,
            is_open: false,
            // Loaded types may be recursive, so only `secrets` is worked out, once all are there.
            needs: Needs { secrets: false, ..Needs::ALL },
        })
    }

    fn field(&self, name: &str, property: &Value, required: bool) -> Option<Field> {
        let constant = property.get("const");
        let ty = match constant {
            Some(only) => Type::Enum(Link::Owned(Box::new(choices(vec![choice(only, property)], only)))),
            None => self.ty(property)?,
        };
        // A variable that is set beats the stated default, so filling that in could change what is deployed.
        let from_environment = property.at("/defaultInfo/environment/0").is_some();
        let stated = property.get("default").filter(|default| fits(&ty, default));
        Some(Field {
            name: owned(name),
            help: text_at(property, "description"),
            ty: Link::Owned(Box::new(ty)),
            required: required && stated.is_none() && !from_environment,
            zero: false,
            secret: is_set(property, "secret"),
            replaces: is_set(property, "replaceOnChanges") || is_set(property, "willReplaceOnChanges"),
            deprecated: deprecation(property),
            default: match constant.or(stated.filter(|_| !from_environment)) {
                Some(value) => Fallback::Literal { json: json::compact(value).into(), reason: DOCUMENTED },
                None => Fallback::None,
            },
            constraints: Link::Static(&Constraints::NONE),
            form: &FormHints::NONE,
            storage: &Storage::NONE,
            tools: &InTools::NONE,
        })
    }

    fn ty(&self, spec: &Value) -> Option<Type> {
        if let Some(reference) = spec.get("$ref") {
            return match reference.as_str() {
                None => self.reference(reference).map(Type::Object),
                Some("pulumi.json#/Any" | "pulumi.json#/Json") => Some(Type::Any),
                Some(_) => Some(Type::Unchecked),
            };
        }
        if let Some(members) = spec.get("oneOf") {
            return self.union(members.items(), spec.get("discriminator"));
        }
        if let Some(values) = spec.get("enum") {
            let mut list = Vec::new();
            for spec in values.items() {
                list.push(Choice { deprecated: deprecation(spec), ..choice(spec.get("value")?, spec) });
            }
            return Some(Type::Enum(Link::Owned(Box::new(choices(list, values.at("/0/value")?)))));
        }
        let inner = |spec| Some(Link::Owned(Box::new(self.ty(spec)?)));
        Some(match spec.str_at("type") {
            "boolean" => Type::Boolean,
            "integer" => Type::Integer(Width::I64),
            "number" => Type::Number,
            "string" => Type::String,
            "array" => Type::List(inner(spec.get("items")?)?),
            "object" => Type::Map(spec.get("additionalProperties").map_or(Some(Link::Static(&Type::String)), inner)?),
            _ => return None,
        })
    }

    fn reference(&self, index: &Value) -> Option<ShapeRef> {
        let index = usize::try_from(index.as_number()?.whole()?).ok()?;
        (index < self.count).then_some(ShapeRef::Loaded(index))
    }

    fn union(&self, specs: &[Value], discriminator: Option<&Value>) -> Option<Type> {
        let mut union = Union { members: Vec::new().into(), discriminator: None };
        for spec in specs {
            match self.ty(spec)? {
                // Flat, a union can name every kind of value that it takes.
                Type::Union(Link::Owned(inner)) if inner.discriminator.is_none() => {
                    union.members.to_mut().extend(inner.members.into_owned())
                }
                member => union.members.to_mut().push(member),
            }
        }
        if let Some(spec) = discriminator {
            let (mut tags, mut shapes) = (Vec::new(), Vec::new());
            for entry in spec.get("mapping")?.entries() {
                tags.push(Choice { value: owned(&entry.key), help: Text::Borrowed(""), deprecated: None });
                shapes.push(self.reference(&entry.value)?);
            }
            let tags = Choices { list: tags.into(), case: Case::Exact, textual: true };
            union.discriminator = Some(Discriminator { field: text_at(spec, "propertyName"), tags, shapes });
        }
        (!specs.is_empty()).then(|| Type::Union(Link::Owned(Box::new(union))))
    }
}

/// Published schemas have defaults that their own types refuse.
fn fits(ty: &Type, default: &Value) -> bool {
    match ty {
        Type::Enum(choices) => choices.position(default).is_some(),
        Type::Union(union) => union.members.iter().any(|member| fits(member, default)),
        Type::Integer(_) => default.as_number().is_some_and(|number| number.is_whole()),
        _ => ty.fits_kind(default),
    }
}

fn choices(list: Vec<Choice>, sample: &Value) -> Choices {
    Choices { list: list.into(), case: Case::Exact, textual: sample.as_str().is_some() }
}

fn choice(value: &Value, spec: &Value) -> Choice {
    let value = value.as_str().map_or_else(|| json::compact(value).into(), owned);
    Choice { value, help: text_at(spec, "description"), deprecated: None }
}

fn deprecation(spec: &Value) -> Option<Text> {
    Some(text_at(spec, "deprecationMessage")).filter(|message| !message.is_empty())
}

fn is_set(spec: &Value, flag: &str) -> bool {
    spec.get(flag).and_then(Value::as_bool) == Some(true)
}

fn text_at(spec: &Value, key: &str) -> Text {
    owned(spec.str_at(key))
}

fn owned(text: &str) -> Text {
    Text::Owned(text.to_owned())
}
