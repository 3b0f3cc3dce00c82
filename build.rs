//! Bakes the typefaces in `fonts/` into one-bit bitmaps, and Connect Four's solution and puzzles into tables,
//! so that nothing is rasterised or solved at run time. On Windows it also gives the program its icon.

#[path = "src/games/connect4/solver/retrograde.rs"]
mod retrograde;
#[allow(dead_code, reason = "solving needs only some of the rules")]
#[path = "src/games/connect4/rules.rs"]
mod rules;
#[path = "src/games/connect4/puzzles/selection.rs"]
mod selection;

use std::{collections::BTreeMap, env, error::Error, fs, ops::RangeInclusive, path::PathBuf};

/// One face at one size.
struct Bake {
    name: &'static str,
    file: &'static str,
    /// Our faces are drawn on a grid of 16 to the em, and are sharp at its multiples.
    pixels_per_em: f32,
    /// Big sizes hold only what is written in them, to spare flash.
    characters: &'static [RangeInclusive<char>],
}

const LATIN_1: &[RangeInclusive<char>] = &[' '..='~', '\u{a0}'..='ÿ'];
const ASCII: &[RangeInclusive<char>] = &[' '..='~'];
const LETTERS_AND_DIGITS: &[RangeInclusive<char>] = &[' '..='z'];
const DIGITS: &[RangeInclusive<char>] = &['0'..='9'];

const BAKES: [Bake; 16] = [
    bake("TINY_ASCII", "fonts/tiny.ttf", 16.0, ASCII),
    bake("NARROW_ASCII", "fonts/narrow.ttf", 16.0, ASCII),
    bake("BOLD_ASCII", "fonts/bold.ttf", 16.0, ASCII),
    bake("TINY", "fonts/tiny.ttf", 16.0, LATIN_1),
    bake("NARROW", "fonts/narrow.ttf", 16.0, LATIN_1),
    bake("NARROW_2X", "fonts/narrow.ttf", 32.0, LATIN_1),
    bake("BOLD", "fonts/bold.ttf", 16.0, LATIN_1),
    bake("BOLD_2X", "fonts/bold.ttf", 32.0, LETTERS_AND_DIGITS),
    bake("BOLD_2X_DIGITS", "fonts/bold.ttf", 32.0, DIGITS),
    bake("BOLD_3X", "fonts/bold.ttf", 48.0, LETTERS_AND_DIGITS),
    bake("BOLD_3X_DIGITS", "fonts/bold.ttf", 48.0, DIGITS),
    bake("BOLD_4X_DIGITS", "fonts/bold.ttf", 64.0, DIGITS),
    bake("HEAVY_4X9", "fonts/heavy-4x9.ttf", 16.0, DIGITS),
    bake("HEAVY_5X9", "fonts/heavy-5x9.ttf", 16.0, DIGITS),
    bake("HEAVY_7X16", "fonts/heavy-7x16.ttf", 16.0, DIGITS),
    bake("HEAVY_9X18", "fonts/heavy-9x18.ttf", 16.0, DIGITS),
];

const fn bake(
    name: &'static str,
    file: &'static str,
    pixels_per_em: f32,
    characters: &'static [RangeInclusive<char>],
) -> Bake {
    Bake {
        name,
        file,
        pixels_per_em,
        characters,
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut source = String::new();
    for bake in &BAKES {
        println!("cargo::rerun-if-changed={}", bake.file);
        source += &font_source(bake).map_err(|error| format!("{}: {error}", bake.file))?;
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("fonts.rs"), source)?;

    let lost: BTreeMap<u32, u8> = retrograde::lost_positions().into_iter().collect();
    fs::write(out.join("lost_positions.rs"), lost_positions_source(&lost))?;

    let row = |row: rules::Row| format!("Row::from_bits({}, {})", row.green_bits(), row.size());
    let (numbered, daily) = selection::choose(&lost);
    let puzzle = |(it, depth)| format!("({}, {depth}),", row(it));
    let puzzles: String = numbered.into_iter().map(puzzle).collect();
    fs::write(out.join("puzzles.rs"), format!("[{puzzles}]"))?;
    let daily: Vec<String> = daily.into_iter().map(row).collect();
    fs::write(out.join("daily.rs"), format!("[{}]", daily.join(",")))?;

    #[cfg(feature = "desktop")]
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        embed_icon();
    }
    Ok(())
}

/// The game plays without its icon, so a machine that has no resource compiler can still build it.
#[cfg(feature = "desktop")]
fn embed_icon() {
    const FOLDER: &str = "src/bin/tricade";
    let resources = format!("{FOLDER}/tricade.rc");
    println!("cargo::rerun-if-changed={resources}");
    println!("cargo::rerun-if-changed={FOLDER}/icon.ico");
    // LLVM's compiler runs in the resource file's folder. The others run in ours, and are told where to look.
    let folders = embed_resource::ParamsIncludeDirs([FOLDER]);
    let compiled = embed_resource::compile_for(resources, ["tricade"], folders);
    if let Err(why) = compiled.manifest_required() {
        println!("cargo::warning=the program will have no icon: {why}");
    }
}

/// The Rust source of one `engine::text::Font`.
fn font_source(bake: &Bake) -> Result<String, Box<dyn Error>> {
    let font = fontdue::Font::from_bytes(fs::read(bake.file)?, fontdue::FontSettings::default())?;
    let characters = bake.characters.iter().cloned().flatten();
    // Glyph 0 of every TrueType font stands for the characters that it lacks.
    let indexes = characters.map(|c| font.lookup_glyph_index(c)).chain([0]);

    let (mut glyphs, mut bitmap) = (Vec::new(), Vec::new());
    let (mut ascent, mut descent) = (0, 0);
    for index in indexes {
        let (metrics, coverage) = font.rasterize_indexed(index, bake.pixels_per_em);
        let top = metrics.ymin + metrics.height as i32;
        (ascent, descent) = (ascent.max(top), descent.max(-metrics.ymin));
        glyphs.push(format!(
            "Glyph {{ start: {}, width: {}, height: {}, left: {}, top: {top}, advance: {} }},",
            bitmap.len(),
            metrics.width,
            metrics.height,
            metrics.xmin,
            metrics.advance_width.round(),
        ));
        if metrics.width > 32 {
            return Err("a glyph is more than 32 pixels wide".into());
        }
        let rows = coverage.chunks(metrics.width.max(1));
        bitmap.extend(rows.flat_map(|row| row.chunks(8).map(pack)));
    }

    let zero = font.metrics('0', bake.pixels_per_em);
    let gap = zero.advance_width.round() as i32 - zero.xmin - zero.width as i32;
    // A digit is as high as a capital, and every face has digits.
    let capitals = zero.height;
    let (common, rarer_characters) = bake
        .characters
        .split_first()
        .ok_or("it has no characters")?;
    let (common_glyphs, rarer) = glyphs.split_at(common.clone().count());
    Ok(format!(
        "pub static {}: Font = Font {{ ascent: {ascent}, capitals: {capitals}, descent: {descent}, \
         gap: {gap}, first: {:?}, common: &[{}], rarer_characters: &{rarer_characters:?}, \
         rarer: &[{}], bitmap: &{bitmap:?} }};\n",
        bake.name,
        common.start(),
        common_glyphs.concat(),
        rarer.concat(),
    ))
}

/// Up to eight pixels as a byte, the first in the lowest bit.
fn pack(coverage: &[u8]) -> u8 {
    let inked = coverage.iter().map(|&share| u8::from(share >= 128));
    inked.rev().fold(0, |byte, bit| byte << 1 | bit)
}

fn lost_positions_source(lost: &BTreeMap<u32, u8>) -> String {
    let last_high_half = lost.keys().last().map_or(0, |key| key >> 16);
    let starts = (0..=last_high_half + 1).map(|high| lost.range(..high << 16).count());
    format!(
        "LostPositions {{ starts: &{:?}, low_halves: &{:?}, plies: &{:?} }}",
        Vec::from_iter(starts),
        Vec::from_iter(lost.keys().map(|&key| key as u16)),
        Vec::from_iter(lost.values()),
    )
}
