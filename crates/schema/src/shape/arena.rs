//! Memory for the cursors of one scope. A check opens several scopes for each value, so one arena is handed on.

use bumpalo::Bump;
use std::cell::Cell;

/// An arena that a huge value has grown past this is freed.
const LARGEST_KEPT: usize = 64 << 10;

thread_local! {
    static SPARE: Cell<Option<Bump>> = const { Cell::new(None) };
}

pub(super) struct Arena(Bump);

impl Arena {
    pub fn new() -> Self {
        Self(SPARE.take().unwrap_or_default())
    }

    #[inline(always)]
    pub fn alloc<T>(&self, value: T) -> &T {
        self.0.alloc(value)
    }
}

impl Drop for Arena {
    fn drop(&mut self) {
        if self.0.allocated_bytes() <= LARGEST_KEPT {
            self.0.reset();
            SPARE.set(Some(std::mem::take(&mut self.0)));
        }
    }
}
