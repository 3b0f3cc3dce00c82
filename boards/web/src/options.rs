//! The options in the page's address. None of them can replace a stored game, so any link is safe to follow.

use anyhow::{Context, Error, Result, bail};
use tricade::{
    GameId,
    host::Config,
    script::{parse_colors, parse_device, parse_screen},
};

/// `option` is a name, `=` and a value.
pub fn apply(option: &str, config: &mut Config) -> Result<()> {
    let (name, value) = option.split_once('=').unwrap_or((option, ""));
    let screen = config.screen;
    match name {
        "seed" => config.seed = value.parse().context("the seed must be a whole number")?,
        "screen" => {
            let sized = parse_screen(value).map_err(Error::msg)?;
            config.screen = sized.with_colors(screen.colors());
        }
        "colors" => config.screen = screen.with_colors(parse_colors(value).map_err(Error::msg)?),
        "device" => config.device = parse_device(value).map_err(Error::msg)?,
        "game" => {
            let game = GameId::ALL.iter().find(|game| game.name() == value);
            config.game = Some(*game.context("the game must be connect4, 2048 or bricks")?);
        }
        _ => {
            bail!("`{name:.40}` is not an option; there are game, seed, screen, colors and device")
        }
    }
    Ok(())
}
