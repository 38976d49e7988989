//! One field of a `#[model]` struct.

use crate::attributes::{self, Arguments, string_literal, text};
use crate::types;
use heck::ToLowerCamelCase;
use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::ext::IdentExt;
use syn::{Error, Expr, Ident, Result, Type};

/// A struct of `shape/facts.rs`, and its members.
type Group = (&'static str, &'static [&'static str]);

const CONSTRAINTS: Group =
    ("Constraints", &["format", "keys", "not_empty", "min", "max", "unit", "min_items", "max_items"]);
const FORM_HINTS: Group = ("FormHints", &["primary", "multiline", "inline", "late", "one_of", "when", "usual_keys"]);
const STORAGE: Group = ("Storage", &["read_only", "always_stored", "keeps_zero", "may_go_unjudged", "alternative"]);
const IN_TOOLS: Group = (
    "InTools",
    &[
        "input",
        "input_required",
        "provider_default",
        "refuses_empty",
        "terraform",
        "terraform_required",
        "terraform_beta",
        "newer_than_kotlin",
    ],
);

pub struct Field<'a> {
    source: &'a syn::Field,
    name: String,
    /// Without the `Option`.
    ty: &'a Type,
    required: bool,
    zero: bool,
    secret: bool,
    default: Option<TokenStream>,
    /// What the field's TypeScript comment says beyond its help.
    remarks: Vec<String>,
    deprecated: Option<String>,
    typescript: Option<String>,
    choices: Option<Expr>,
    facts: Arguments,
}

impl<'a> Field<'a> {
    pub fn new(source: &'a syn::Field, lookup: bool) -> Result<Self> {
        let ident = source.ident.as_ref().ok_or(Error::new_spanned(source, "a model's fields have names"))?;
        let mut facts = Arguments::of_field(&source.attrs)?;
        let optional = types::argument_of("Option", &source.ty);
        let ty = optional.unwrap_or(&source.ty);
        let refuses_zero = facts.peek("not_empty").is_some()
            || facts.peek("min_items").is_some()
            || facts.peek("min").is_some_and(|min| min.to_token_stream().to_string() != "0");
        let field = Self {
            source,
            name: facts.string("name")?.unwrap_or(ident.unraw().to_string().to_lower_camel_case()),
            ty,
            required: optional.is_none(),
            zero: lookup && optional.is_none() && !refuses_zero,
            secret: facts.flag("secret"),
            remarks: remarks(&mut facts)?,
            default: default(&mut facts)?,
            deprecated: facts.string("deprecated")?,
            typescript: facts.string("ts")?.or(types::typescript(ty)),
            choices: facts.value("choices")?,
            facts,
        };
        let is_fact =
            |key: &Ident| [CONSTRAINTS, FORM_HINTS, STORAGE, IN_TOOLS].iter().any(|(_, names)| is_among(key, names));
        match field.facts.0.iter().find(|(key, _)| !is_fact(key)) {
            Some((key, _)) => Err(Error::new_spanned(key, "unknown argument")),
            None => Ok(field),
        }
    }

    /// Whether the field is required of a value, but not of what `create` is given.
    pub fn is_filled_in(&self) -> bool {
        self.required && (self.zero || self.default.is_some())
    }

    pub fn declaration(&self) -> TokenStream {
        self.declare(&self.name, self.ty.to_token_stream(), !self.required)
    }

    pub fn init_declaration(&self, lookup: bool) -> TokenStream {
        let nested = types::argument_of("Vec", self.ty).map(types::name).filter(|name| lookup && name != "String");
        let ty =
            nested.map(|name| format_ident!("{name}Init")).map_or(self.ty.to_token_stream(), |init| quote!(Vec<#init>));
        self.declare(&self.name, ty, !self.required || self.is_filled_in())
    }

    /// `None` for a field that is no input.
    pub fn args_declaration(&self) -> Option<TokenStream> {
        let fact = |name| self.facts.peek(name);
        let nested = types::argument_of("Vec", self.ty).map(types::name).filter(|name| name != "String");
        let ty = match nested.map(|name| format_ident!("{name}Args")) {
            Some(args) if fact("max_items").to_token_stream().to_string() == "1" => quote!(#args),
            Some(args) => quote!(Vec<#args>),
            None => self.ty.to_token_stream(),
        };
        let name = fact("input").flatten().and_then(string_literal).unwrap_or(self.name.clone());
        fact("read_only").is_none().then(|| self.declare(&name, ty, fact("input_required").is_none()))
    }

    fn declare(&self, name: &str, ty: TokenStream, optional: bool) -> TokenStream {
        let (ident, docs) = (&self.source.ident, attributes::docs(&self.source.attrs));
        let skip = optional.then(|| quote!(, skip_serializing_if = "Option::is_none"));
        let serde = attributes::serde(quote!(rename = #name #skip));
        let typescript = self.typescript.iter();
        let ty = if optional { quote!(Option<#ty>) } else { ty };
        let remarks = &self.remarks;
        quote!(#(#docs)* #(#[doc = #remarks])* #serde #(#[cfg_attr(target_arch = "wasm32", tsify(type = #typescript))])* pub #ident: #ty)
    }

    /// Whether the field holds its own struct. No constant may depend on itself, so its type is put together in statics.
    fn is_recursive(&self) -> bool {
        let item = ["Vec", "Map"].iter().find_map(|container| types::argument_of(container, self.ty));
        types::name(item.unwrap_or(self.ty)) == "Self"
    }

    pub fn accessor(&self) -> TokenStream {
        if self.is_recursive() {
            return quote!();
        }
        let (ident, name, ty) = (&self.source.ident, &self.name, self.ty);
        let keeping_zero = self.facts.peek("keeps_zero").map(|_| quote!(.keeping_zero()));
        quote! {
            pub fn #ident(self) -> ::plumbline_schema::shape::At<'a, #ty> {
                self.0.field(#name) #keeping_zero .typed()
            }
        }
    }

    /// The passes that have work to do at this field.
    pub fn needs(&self) -> TokenStream {
        if self.is_recursive() {
            return quote!(::plumbline_schema::shape::Needs::NOTHING);
        }
        let (ty, defaults, secrets) = (self.ty, self.zero || self.default.is_some(), self.secret);
        let constraints =
            self.choices.is_some() || self.facts.0.iter().any(|(key, _)| key != "unit" && is_among(key, CONSTRAINTS.1));
        quote! {
            <#ty as ::plumbline_schema::shape::Typed>::NEEDS
                .and(::plumbline_schema::shape::Needs { defaults: #defaults, constraints: #constraints, secrets: #secrets })
        }
    }

    fn facts_of(&self, (name, members): Group) -> TokenStream {
        let name = format_ident!("{name}");
        let given = self.facts.0.iter().filter(|(key, _)| is_among(key, members)).map(|(key, value)| match value {
            Some(value) => quote!(#key: Some(#value)),
            None => quote!(#key: true),
        });
        let given: Vec<_> = given.collect();
        let rest = (given.len() < members.len()).then(|| quote!(..::plumbline_schema::shape::#name::NONE));
        quote!(::plumbline_schema::shape::#name { #(#given,)* #rest })
    }

    /// A `&'static Type`.
    fn table_type(&self) -> TokenStream {
        let ty = self.ty;
        if self.is_recursive() {
            let one = quote!(Type::Object(ShapeRef::Static(&SHAPE)));
            let whole = match types::name(ty).as_str() {
                "Vec" => quote!(Type::List(Link::Static(&#one))),
                "Map" => quote!(Type::Map(Link::Static(&#one))),
                _ => one,
            };
            return quote! {{
                use ::plumbline_schema::shape::*;
                static WHOLE: Type = #whole;
                &WHOLE
            }};
        }
        let Some(values) = &self.choices else { return quote!(<#ty as ::plumbline_schema::shape::Typed>::TYPE) };
        let outer = if types::name(ty) == "Vec" { quote!(&LIST) } else { quote!(&ONE) };
        quote! {{
            use ::plumbline_schema::shape::{Choice, Choices, Link, Type};
            static VALUES: [Choice; #values.len()] = Choice::all(#values);
            static CHOICES: Choices = Choices::exactly(&VALUES);
            static ONE: Type = Type::Enum(Link::Static(&CHOICES));
            #[allow(dead_code, reason = "only a list uses it")]
            static LIST: Type = Type::List(Link::Static(&ONE));
            #outer
        }}
    }

    pub fn table_entry(&self) -> TokenStream {
        let (Self { required, zero, secret, .. }, ty) = (self, self.table_type());
        let (name, help) = (text(&self.name), text(&attributes::help(&self.source.attrs)));
        let default = self.default.clone().unwrap_or(quote!(None));
        let deprecated = self.deprecated.as_deref().map(text).map_or(quote!(None), |help| quote!(Some(#help)));
        let [constraints, form, storage, tools] =
            [CONSTRAINTS, FORM_HINTS, STORAGE, IN_TOOLS].map(|group| self.facts_of(group));
        quote! {
            ::plumbline_schema::shape::Field {
                name: #name,
                help: #help,
                ty: ::plumbline_schema::shape::Link::Static(#ty),
                required: #required,
                zero: #zero,
                secret: #secret,
                replaces: false,
                deprecated: #deprecated,
                default: ::plumbline_schema::shape::Fallback::#default,
                constraints: ::plumbline_schema::shape::Link::Static(&#constraints),
                form: &#form,
                storage: &#storage,
                tools: &#tools,
            }
        }
    }
}

/// The unit and the default, which an editor shows beside the field's name.
fn remarks(facts: &mut Arguments) -> Result<Vec<String>> {
    let unit = facts.peek("unit").flatten().and_then(string_literal).map(|unit| format!(" Unit: {unit}."));
    let literal = facts.peek("default").flatten().map(|value| format!(" Default: `{}`.", value.to_token_stream()));
    let computed = facts.string("default_is")?.map(|words| format!(" Default: {words}."));
    Ok([unit, literal, computed].into_iter().flatten().collect())
}

/// A variant of `shape::Fallback`.
fn default(arguments: &mut Arguments) -> Result<Option<TokenStream>> {
    if let Some(function) = arguments.value("default_with")? {
        return Ok(Some(quote!(Computed(|object| #function(object.typed())))));
    }
    let Some(literal) = arguments.value("default")? else { return Ok(None) };
    let json =
        text(&string_literal(&literal).map_or(literal.to_token_stream().to_string(), |text| format!("{text:?}")));
    let reason =
        arguments.string("reason")?.map_or(quote!(::plumbline_schema::shape::DOCUMENTED), |reason| quote!(#reason));
    Ok(Some(quote!(Literal { json: #json, reason: #reason })))
}

fn is_among(key: &Ident, names: &[&str]) -> bool {
    names.iter().any(|name| key == name)
}
