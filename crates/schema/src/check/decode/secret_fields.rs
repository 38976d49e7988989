//! Marks what stands in the table's secret fields, before any pass can speak of it. A secret stays one in a value
//! that does not fit its type, so this walk follows slips that the other passes stop at.

use super::SecretField;
use crate::shape::{Decoding, Schema, Shape, Type, Union};
use plumbline_syntax::text::nearest;
use plumbline_syntax::tree::{Data, Entry, Path, Style, Value, pulumi};

impl Schema {
    pub fn holds_secrets(&self) -> bool {
        self.root_shape().needs.secrets
    }

    /// Whether a value of this type can have a secret field.
    pub fn has_secrets_in(&self, ty: &Type) -> bool {
        match ty {
            Type::Object(shape) => self.shape(*shape).needs.secrets,
            Type::List(item) | Type::Map(item) => self.has_secrets_in(item),
            Type::Union(union) => union.members.iter().any(|member| self.has_secrets_in(member)),
            _ => false,
        }
    }

    /// Marks the secrets in a value of the root type, normalised or not, and lists those that are not wrapped.
    pub fn conceal(&self, value: &mut Value, path: &Path) -> Vec<SecretField> {
        let mut concealer = Concealer::new(self);
        if !path.secret {
            concealer.value(value, &Type::Object(self.root), path);
        }
        concealer.found
    }

    /// Marks what stands under the name of any secret field in an object of no known type, outside the keys `typed`.
    pub fn conceal_strays(&self, object: &mut Value, typed: &[&str]) {
        let mut concealer = Concealer::new(self);
        for entry in object.entries_mut().iter_mut().filter(|entry| !typed.contains(&&*entry.key)) {
            concealer.entry_by_name(entry, &Path::ROOT);
        }
    }
}

struct Concealer<'s> {
    schema: &'s Schema,
    /// Those of all secret fields. A sound value has no use for them, so they are gathered late.
    names: Vec<&'s str>,
    found: Vec<SecretField>,
}

impl<'s> Concealer<'s> {
    fn new(schema: &'s Schema) -> Self {
        Self { schema, names: Vec::new(), found: Vec::new() }
    }

    fn value(&mut self, value: &mut Value, ty: &Type, path: &Path) {
        if value.is_wrapped() || value.get(pulumi::SIGNATURE).is_some() {
            return;
        }
        match (ty, &value.data) {
            (Type::Any | Type::Unchecked, _) | (_, Data::Null) => {}
            (Type::Union(union), _) if ty.fits_kind(value) => self.value(value, &self.member(union, value), path),
            (Type::Object(shape), Data::Map(_)) => self.object(value, self.schema.shape(*shape), path),
            (Type::List(item), Data::List(_)) | (Type::Map(item), Data::Map(_)) => self.members(value, item, path),
            // An item that lacks its list, or a list where none belongs.
            (Type::List(item), Data::Map(_)) => self.value(value, item, path),
            (Type::Object(_) | Type::Map(_), Data::List(_)) => self.members(value, ty, path),
            _ if self.schema.has_secrets_in(ty) => self.conceal(value, path),
            _ => self.by_name(value, path),
        }
    }

    fn members(&mut self, container: &mut Value, ty: &Type, path: &Path) {
        container.for_each_member_at(path, |member, path| self.value(member, ty, path));
    }

    /// The member that the value is meant as. If it has the keys of none, one with secrets is the safe guess.
    fn member(&self, union: &Union, value: &Value) -> Type {
        if let Some(shape) = union.tagged(value) {
            return Type::Object(shape);
        }
        let has_its_keys = |member: &&Type| match member {
            Type::Object(shape) => {
                value.entries().iter().all(|entry| self.schema.shape(*shape).field(&entry.key).is_some())
            }
            _ => true,
        };
        let fitting = || union.members.iter().filter(|member| member.fits_kind(value));
        let guess = || fitting().find(|member| self.schema.has_secrets_in(member)).or(fitting().next());
        fitting().find(has_its_keys).or_else(guess).cloned().unwrap_or(Type::Any)
    }

    fn object(&mut self, object: &mut Value, shape: &Shape, path: &Path) {
        let has_secret_field = shape.fields.iter().any(|field| field.secret);
        let is_flow = object.style == Style::Flow;
        let (found_before, mut has_secret_key, mut follows_open_secret) = (self.found.len(), false, false);
        for Entry { key, key_span, value, .. } in object.entries_mut() {
            let is_lone_key = is_flow && value.is_null();
            let path = &path.key(key, *key_span);
            let exact = shape.field(key);
            let meant =
                exact.or_else(|| shape.field(nearest(key, &mut shape.fields.iter().map(|field| &*field.name))?));
            match meant {
                Some(field) if field.secret => self.secret_field(value, &field.ty, path),
                _ if exact.is_none() && self.is_secret_name(key) => self.conceal(value, path),
                Some(field) => self.value(value, &field.ty, path),
                None if has_secret_field => self.conceal(value, path),
                None => self.by_name(value, path),
            }
            // In `password:x: y` and `{ password: x,y }`, a part of the secret is read as a key.
            has_secret_key |= exact.is_none()
                && ((has_secret_field && is_lone_key)
                    || key.split_once([':', '=', ' ']).is_some_and(|(name, _)| self.is_secret_name(name)));
            // So is what lost its indentation under a secret field.
            has_secret_key |= follows_open_secret && meant.is_none();
            follows_open_secret =
                meant.is_some_and(|field| field.secret && (value.is_null() || matches!(*field.ty, Type::Map(_))));
        }
        if has_secret_key {
            // Their pointers may have that key.
            self.found.truncate(found_before);
            self.conceal(object, path);
        }
    }

    fn secret_field(&mut self, value: &mut Value, ty: &Type, path: &Path) {
        // A Kubernetes server names the keys of a Secret in its own messages.
        let has_public_keys = self.schema.decoding == Decoding::Go
            && matches!((ty, &value.data), (Type::Map(_), Data::Map(_)))
            && !value.is_wrapped()
            && !value.entries().iter().any(Entry::key_may_hold_value);
        if has_public_keys {
            value.for_each_member_at(path, |member, path| self.conceal(member, path));
        } else {
            self.conceal(value, path);
        }
    }

    fn by_name(&mut self, value: &mut Value, path: &Path) {
        if value.is_wrapped() {
            return;
        }
        for (index, item) in value.items_mut().iter_mut().enumerate() {
            self.by_name(item, &path.index(index));
        }
        for entry in value.entries_mut() {
            self.entry_by_name(entry, path);
        }
    }

    fn entry_by_name(&mut self, Entry { key, key_span, value, .. }: &mut Entry, path: &Path) {
        let path = &path.key(key, *key_span);
        if self.is_secret_name(key) { self.conceal(value, path) } else { self.by_name(value, path) }
    }

    fn is_secret_name(&mut self, key: &str) -> bool {
        if self.names.is_empty() {
            let fields = self.schema.shapes().into_iter().flat_map(|shape| shape.fields.iter());
            self.names.extend(fields.filter(|field| field.secret).map(|field| &*field.name));
        }
        nearest(key, &mut self.names.iter().copied()).is_some()
    }

    fn conceal(&mut self, value: &mut Value, path: &Path) {
        if value.is_wrapped() || pulumi::stands_for_another(value) {
            return;
        }
        value.conceal();
        if !value.is_null() {
            self.found.push(SecretField { pointer: path.pointer(), span: value.span });
        }
    }
}
