//! The framebuffer's size and colours.

use super::rect::Rect;
use embedded_graphics::geometry::Size;

/// The size and the colours of the framebuffer.
///
/// Every screen is laid out for its size, and the games are the same on all of them.
///
/// ```
/// use tricade::{Colors, Screen};
///
/// const OLED: Screen = Screen::sized::<128, 64>().with_colors(Colors::Mono);
/// assert_eq!(Screen::new(128, 64)?.size(), OLED.size());
/// assert_eq!(Screen::new(320, 240), Ok(Screen::Wide));
/// assert!(Screen::new(96, 64).is_err());
/// # Ok::<(), tricade::ScreenError>(())
/// ```
///
/// Where the screen is a constant, a firmware links only the typefaces and the theme that it uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Screen {
    /// 320x240 pixels in full colour.
    #[default]
    Wide,
    /// 240x240 pixels in full colour.
    Square,
    /// Any other, as [`new`](Self::new) and [`with_colors`](Self::with_colors) make it.
    Other(ScreenFormat),
}

/// A size that is within the limits, and its colours. Read them through the [`Screen`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScreenFormat {
    width: u16,
    height: u16,
    colors: Colors,
}

/// Which colours a [`Screen`] has. Either way, its pixels are RGB565.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Colors {
    /// All of RGB565.
    #[default]
    Full,
    /// One bit: each pixel is black or white.
    Mono,
}

/// A screen that the games cannot be played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScreenError {
    /// Its size is out of range.
    #[error("the screen must be from 128x64 to 480x480, not {}x{}{}", .0.width, .0.height, advice(Screen::new(.0.height, .0.width).is_ok()))]
    Size(Size),
    /// It has no room for controls that a finger can hit.
    #[error("touch needs a screen of 240x240 or more, not {}x{}", .0.width, .0.height)]
    TooSmallForTouch(Size),
    /// It has too little room for every page to be laid out anew.
    #[error("only a screen of 240x240 or more can be resized, and not {}x{}", .0.width, .0.height)]
    TooSmallToResize(Size),
    /// The display that is to show it is narrower or lower.
    #[error("the display is {}x{}, and needs to be {}x{} or more{}", display.width, display.height, screen.width, screen.height,
        advice(display.height >= screen.width && display.width >= screen.height))]
    DisplayTooSmall {
        /// The display's size.
        display: Size,
        /// The screen's size.
        screen: Size,
    },
}

const fn advice(would_do_if_turned: bool) -> &'static str {
    match would_do_if_turned {
        true => "; it would do if its driver turned it by 90 degrees",
        false => "",
    }
}

impl Screen {
    /// The least width, and the least height.
    pub const SMALLEST: Size = Size::new(128, 64);
    /// The greatest width, and the greatest height.
    pub const LARGEST: Size = Size::new(480, 480);

    /// A [phone](crate::Device::Phone)'s may be this long, if its other side is 240.
    #[cfg(feature = "script")]
    pub const LONGEST: u32 = 720;

    /// In full colour.
    pub const fn new(width: u32, height: u32) -> Result<Self, ScreenError> {
        let is_in_range = width >= Self::SMALLEST.width
            && width <= Self::LARGEST.width
            && height >= Self::SMALLEST.height
            && height <= Self::LARGEST.height;
        match is_in_range {
            true => Ok(Screen::of(Size::new(width, height), Colors::Full)),
            false => Err(ScreenError::Size(Size::new(width, height))),
        }
    }

    /// As [`new`](Self::new), and it also takes the [long](Self::LONGEST) sizes that only a phone may have.
    #[cfg(feature = "script")]
    pub const fn for_a_phone(width: u32, height: u32) -> Result<Self, ScreenError> {
        match (width, height) {
            (240, 240..=Self::LONGEST) | (240..=Self::LONGEST, 240) => {
                Ok(Screen::of(Size::new(width, height), Colors::Full))
            }
            _ => Screen::new(width, height),
        }
    }

    /// The one that fills a phone's or a tablet's `glass`, which is in CSS pixels.
    ///
    /// ```
    /// use tricade::{Screen, embedded_graphics::geometry::Size};
    ///
    /// assert_eq!(Screen::filling(Size::new(390, 844)).size(), Size::new(240, 519));
    /// assert_eq!(Screen::filling(Size::new(1024, 768)).size(), Size::new(427, 320));
    /// ```
    #[cfg(feature = "script")]
    pub fn filling(glass: Size) -> Self {
        let [width, height] = [glass.width, glass.height].map(|side| side.clamp(1, 1 << 16));
        let (short, long) = (width.min(height), width.max(height));
        // A tablet gets more pixels, so that one of ours is about 2.4 of its own.
        let least = (short * 5 / 12).min(Self::LARGEST.width * short / long);
        let least = least.clamp(240, 320);
        let most = ((least * long + short / 2) / short).min(Self::LONGEST);
        let size = match width < height {
            true => Size::new(least, most),
            false => Size::new(most, least),
        };
        Screen::of(size, Colors::Full)
    }

    /// As [`new`](Self::new), for a size that is known. One that is out of range does not compile.
    pub const fn sized<const WIDTH: u32, const HEIGHT: u32>() -> Self {
        const {
            match Screen::new(WIDTH, HEIGHT) {
                Ok(screen) => screen,
                Err(_) => panic!("the screen must be from 128x64 to 480x480"),
            }
        }
    }

    /// The same size, with these colours.
    pub const fn with_colors(self, colors: Colors) -> Self {
        Screen::of(self.size(), colors)
    }

    /// Width and height in pixels.
    #[inline(always)]
    pub const fn size(self) -> Size {
        match self {
            Screen::Wide => Size::new(320, 240),
            Screen::Square => Size::new(240, 240),
            Screen::Other(format) => Size::new(format.width as u32, format.height as u32),
        }
    }

    /// Full colour, or one bit.
    #[inline(always)]
    pub const fn colors(self) -> Colors {
        match self {
            Screen::Wide | Screen::Square => Colors::Full,
            Screen::Other(format) => format.colors,
        }
    }

    #[inline(always)]
    pub(crate) const fn area(self) -> Rect {
        Rect::new(0, 0, self.size().width as i32, self.size().height as i32)
    }

    /// Each screen has one spelling, so that equal ones compare as equal.
    const fn of(size: Size, colors: Colors) -> Self {
        match (size.width as u16, size.height as u16, colors) {
            (320, 240, Colors::Full) => Screen::Wide,
            (240, 240, Colors::Full) => Screen::Square,
            (width, height, _) => Screen::Other(ScreenFormat {
                width,
                height,
                colors,
            }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limits_are_allowed_and_one_past_each_is_refused_with_the_range() {
        assert!(Screen::new(128, 64).is_ok() && Screen::new(480, 480).is_ok());
        for (width, height) in [(127, 64), (128, 63), (481, 480), (480, 481), (65_856, 240)] {
            assert_eq!(
                Screen::new(width, height).unwrap_err().to_string(),
                format!("the screen must be from 128x64 to 480x480, not {width}x{height}")
            );
        }
    }

    #[test]
    fn any_glass_up_to_three_times_as_long_as_wide_is_filled_by_a_screen_that_a_phone_may_have() {
        for short in (280..=1100).step_by(13) {
            for long in (short..=3 * short).step_by(7) {
                let Size { width, height } = Screen::filling(Size::new(short, long)).size();
                let turned = Screen::filling(Size::new(long, short));
                assert_eq!(Screen::for_a_phone(height, width), Ok(turned));
                assert!((width * long).abs_diff(height * short) * 200 < width * long);
            }
        }
        assert_eq!(Screen::filling(Size::zero()), Screen::Square);
    }

    #[test]
    fn a_screen_is_equal_to_itself_however_it_was_made() {
        let mono = Screen::Square.with_colors(Colors::Mono);
        assert_ne!(mono, Screen::Square);
        assert_eq!(mono.with_colors(Colors::Full), Screen::Square);
    }
}
