//! Fails to compile if go-core, or anything that it uses, links `std`: there would be two panic
//! handlers.

#![no_std]

pub use go_core::Game;

#[panic_handler]
fn halt(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
