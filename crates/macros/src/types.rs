//! Reads a field's type by its spelling, which is all that a macro has.

use syn::{GenericArgument, PathArguments, Type};

/// The last part of the type's path, such as `Vec`.
pub fn name(ty: &Type) -> String {
    let Type::Path(path) = ty else { return String::new() };
    path.path.segments.last().map(|segment| segment.ident.to_string()).unwrap_or_default()
}

/// The `T` of `wrapper<T>` or `wrapper<_, T>`.
pub fn argument_of<'a>(wrapper: &str, ty: &'a Type) -> Option<&'a Type> {
    let Type::Path(path) = ty else { return None };
    let segment = path.path.segments.last().filter(|segment| segment.ident == wrapper)?;
    let PathArguments::AngleBracketed(arguments) = &segment.arguments else { return None };
    if let GenericArgument::Type(inner) = arguments.args.last()? { Some(inner) } else { None }
}

/// The TypeScript for a type whose spelling tsify would misread.
pub fn typescript(ty: &Type) -> Option<String> {
    match name(ty).as_str() {
        "i64" | "u64" => Some("Int64".to_owned()),
        "Map" => {
            let item = name(argument_of("Map", ty)?);
            Some(format!("Record<string, {}>", if item == "String" { "string" } else { &item }))
        }
        _ => None,
    }
}
