//! The options in the page's address. None of them can replace a stored game, so any link is safe to follow.

use tricade::{
    GameId, Screen,
    host::Config,
    script::{parse_colors, parse_device, parse_screen},
};
use wasm_bindgen::JsError;

pub const NAMES: [&str; 7] = [
    "game", "daily", "seed", "screen", "colors", "device", "play",
];

/// Those that a `Config` has no place for.
#[derive(Default)]
pub struct Options {
    pub screen: Option<Screen>,
    /// The level in a link.
    pub play: Option<String>,
}

impl Options {
    /// Each of the `options` is a name, `=` and a value. Of two with one name, the later counts.
    pub fn read(options: &[String], config: &mut Config) -> Result<Self, JsError> {
        let mut own = Options::default();
        for (name, value) in options.iter().filter_map(|it| it.split_once('=')) {
            match name {
                "seed" => {
                    config.seed = value
                        .parse()
                        .map_err(|_| JsError::new("the seed must be a whole number"))?
                }
                "screen" => own.screen = Some(parse_screen(value).map_err(JsError::new)?),
                "colors" => {
                    let colors = parse_colors(value).map_err(JsError::new)?;
                    config.screen = config.screen.with_colors(colors);
                }
                "device" => config.device = parse_device(value).map_err(JsError::new)?,
                "game" => {
                    let game = GameId::ALL.iter().find(|game| game.name() == value);
                    config.game = Some(*game.ok_or_else(|| {
                        JsError::new("the game must be connect4, 2048 or bricks")
                    })?);
                }
                "daily" => {
                    // A message may put a full stop or a bracket after a link.
                    let day = value.trim_end_matches(|it: char| it.is_ascii_punctuation());
                    (config.is_daily, config.daily_date) = (true, Some(day.parse()?));
                }
                "play" => own.play = Some(value.to_owned()),
                _ => {}
            }
        }
        Ok(own)
    }
}
