//! Ports for boards with few buttons, a dial, a keyboard, round glass or e-paper. Each needs only its loop besides:
//!
//! ```text
//! while port.step(&mut board, &mut panel).is_ok() {}
//! ```

pub mod e_paper;
pub mod four_buttons;
pub mod hal;
pub mod keyboard;
pub mod round_dial;
pub mod three_buttons;
pub mod two_buttons;
