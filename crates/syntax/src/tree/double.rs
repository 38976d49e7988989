//! Rounds a decimal to the nearest double. In wasm the host does it: Rust's own float parsing and printing would
//! take a tenth of the size budget, for numbers of more than 15 digits alone.

/// The shortest spelling of the double nearest to `decimal`, or `None` if that is infinite.
#[cfg(not(target_arch = "wasm32"))]
pub fn round(decimal: &str) -> Option<String> {
    decimal.parse::<f64>().ok().filter(|double| double.is_finite()).map(|double| format!("{double:e}"))
}

/// The shortest spelling of the double nearest to `decimal`, or `None` if that is infinite.
#[cfg(target_arch = "wasm32")]
pub fn round(decimal: &str) -> Option<String> {
    let double = js_sys::parse_float(decimal);
    double.is_finite().then(|| js_sys::JSON::stringify(&double.into()).ok()?.as_string())?
}
