//! Panics of the graphics stack, as errors.

use anyhow::{Result, anyhow};
use std::panic::{self, AssertUnwindSafe};

/// winit and wgpu panic where a system library or a driver is missing or faulty. That is no bug of
/// ours, so it becomes an error.
pub fn contain_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(usual);
    result.unwrap_or_else(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        Err(anyhow!(
            "{}",
            text.or(payload.downcast_ref::<&str>().copied())
                .unwrap_or("it failed")
        ))
    })
}
