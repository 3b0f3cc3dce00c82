//! The controls that screens share. Each keeps its state apart from its look, and none allocates.

mod banner;
mod button;
mod chooser;
mod confetti;
mod dialog;
mod field;
mod hints;
mod menu;
mod names;
mod notice;
mod page;
mod pager;
mod picker;
mod places;
mod rows;

pub use banner::Banner;
pub use button::PushButton;
pub use chooser::Chooser;
pub use confetti::Confetti;
pub use dialog::Dialog;
pub use field::{Field, TextInput};
pub use hints::{Hint, HintBar};
pub use menu::{Item, Menu, Pick, menu_sound, wrapped};
pub use names::{Names, Pad};
pub use notice::{Notice, NoticePlace, draw_warning};
pub use page::{draw_page, header_control, page_body};
pub use pager::{Entry, Pager, Topic};
pub use picker::{Picked, Picker};
pub use places::{draw_place, place_rows};
pub use rows::{Rows, Scroll};
