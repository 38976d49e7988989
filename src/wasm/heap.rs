//! The module's memory.

/// Faster than the default allocator, which counts because every list and map of a tree is an allocation.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Grows the heap in one step, ahead of a large tree. The allocator would grow it page by page, and with a call to
/// the host for each, ten times the input took twenty times as long. Pages that stay untouched take no memory.
pub fn reserve(bytes: usize) {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(bytes)));
}
