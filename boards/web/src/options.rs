//! The options in the page's address. None of them can replace a stored game, so any link is safe to follow.

use anyhow::{Context, Error, Result, bail};
use tricade::{
    GameId,
    script::{Header, parse_colors, parse_device, parse_screen},
};

/// `option` is a name, `=` and a value.
pub fn apply(option: &str, header: &mut Header) -> Result<()> {
    let (name, value) = option.split_once('=').unwrap_or((option, ""));
    let screen = header.screen;
    match name {
        "seed" => header.seed = value.parse().context("the seed must be a whole number")?,
        "screen" => {
            let sized = parse_screen(value).map_err(Error::msg)?;
            header.screen = sized.with_colors(screen.colors());
        }
        "colors" => header.screen = screen.with_colors(parse_colors(value).map_err(Error::msg)?),
        "device" => header.device = parse_device(value).map_err(Error::msg)?,
        "game" => {
            let game = GameId::ALL.iter().find(|game| game.name() == value);
            header.game = Some(*game.context("the game must be connect4, 2048 or bricks")?);
        }
        _ => {
            bail!("`{name:.40}` is not an option; there are game, seed, screen, colors and device")
        }
    }
    Ok(())
}
