//! The module's memory.

/// Half the size of the default allocator, and faster.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Grows the heap in one step, ahead of a large tree. The allocator would grow it page by page, and with a call to
/// the host for each, ten times the input took twenty times as long. Pages that stay untouched take no memory.
pub fn reserve(bytes: usize) {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(bytes)));
}
