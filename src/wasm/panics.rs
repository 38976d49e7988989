//! Turns a panic into an exception that says what failed, and where. The package wraps it in an `InternalError`.

use crate::panic_message::without_values;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start, skip_typescript)]
fn throw_on_panic() {
    std::panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(|place| format!(" at {place}")).unwrap_or_default();
        wasm_bindgen::throw_str(&format!("panicked{place}: {}", without_values(panic.payload())))
    }));
}
