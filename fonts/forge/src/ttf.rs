//! Writes a face as TrueType, each run of squares as one rectangle.

use crate::{face::Face, glyph::Glyph};
use anyhow::{Result, anyhow};
use kurbo::BezPath;
use write_fonts::{
    FontBuilder,
    tables::{
        cmap::Cmap,
        glyf::{GlyfLocaBuilder, SimpleGlyph},
        head::Head,
        hhea::Hhea,
        hmtx::{Hmtx, LongMetric},
        maxp::Maxp,
        name::{Name, NameRecord},
        os2::Os2,
        post::Post,
    },
    types::{GlyphId, NameId},
};

/// The grid is 16 squares to the em, so the face is sharp at 16, 32, 48... pixels.
const SQUARES_PER_EM: i32 = 16;
const UNITS_PER_SQUARE: i32 = 64;
const LETTER_GAP: i32 = 1;

fn units(squares: i32) -> i16 {
    (squares * UNITS_PER_SQUARE) as i16
}

pub fn compile(face: &Face) -> Result<Vec<u8>> {
    let characters = face.characters().into_iter();
    let mut glyphs = vec![face.drawn("missing")?.clone()];
    for character in characters.clone() {
        glyphs.push(face.glyph(character)?);
    }
    let most = |measure: fn(&Glyph) -> i32| glyphs.iter().map(measure).max().unwrap_or(0);
    let (ascent, descent) = (units(most(Glyph::top)), units(most(|g| -g.bottom())));
    let widest = units(most(|g| g.width + LETTER_GAP));
    let contours = most(|g| g.runs().count() as i32) as u16;

    let mut outlines = GlyfLocaBuilder::new();
    for glyph in &glyphs {
        outlines.add_glyph(&outline(glyph)?)?;
    }
    let (glyf, loca, loca_format) = outlines.build();
    let head = Head {
        units_per_em: units(SQUARES_PER_EM) as u16,
        y_min: -descent,
        x_max: widest,
        y_max: ascent,
        index_to_loc_format: loca_format as i16,
        ..Head::default()
    };
    let hhea = Hhea {
        ascender: ascent.into(),
        descender: (-descent).into(),
        advance_width_max: (widest as u16).into(),
        x_max_extent: widest.into(),
        caret_slope_rise: 1,
        number_of_h_metrics: glyphs.len() as _,
        ..Hhea::default()
    };
    let os2 = Os2 {
        us_weight_class: face.weight,
        s_typo_ascender: ascent,
        s_typo_descender: -descent,
        us_win_ascent: ascent as u16,
        us_win_descent: descent as u16,
        ..Os2::default()
    };
    let cmap = Cmap::from_mappings(characters.zip((1..).map(GlyphId::new)))?;
    let hmtx = Hmtx::new(glyphs.iter().map(metric).collect(), Vec::new());

    Ok(FontBuilder::new()
        .add_table(&head)?
        .add_table(&hhea)?
        .add_table(&limits(glyphs.len() as u16, contours))?
        .add_table(&os2)?
        .add_table(&hmtx)?
        .add_table(&cmap)?
        .add_table(&loca)?
        .add_table(&glyf)?
        .add_table(&names(&face.family))?
        .add_table(&Post::default())?
        .build())
}

fn outline(glyph: &Glyph) -> Result<SimpleGlyph> {
    let corner = |x, y| (f64::from(units(x)), f64::from(units(y)));
    let mut path = BezPath::new();
    for (left, right, y) in glyph.runs() {
        // TrueType fills what a clockwise contour encloses.
        path.move_to(corner(left, y));
        path.line_to(corner(left, y + 1));
        path.line_to(corner(right, y + 1));
        path.line_to(corner(right, y));
        path.close_path();
    }
    SimpleGlyph::from_bezpath(&path).map_err(|error| anyhow!("bad outline: {error:?}"))
}

fn metric(glyph: &Glyph) -> LongMetric {
    let left = glyph.ink.iter().map(|&(x, _)| x).min().unwrap_or(0);
    LongMetric::new(units(glyph.width + LETTER_GAP) as u16, units(left))
}

fn limits(glyphs: u16, contours: u16) -> Maxp {
    Maxp {
        num_glyphs: glyphs as _,
        max_points: Some(4 * contours),
        max_contours: Some(contours),
        max_composite_points: Some(0),
        max_composite_contours: Some(0),
        max_zones: Some(1),
        max_twilight_points: Some(0),
        max_storage: Some(0),
        max_function_defs: Some(0),
        max_instruction_defs: Some(0),
        max_stack_elements: Some(0),
        max_size_of_instructions: Some(0),
        max_component_elements: Some(0),
        max_component_depth: Some(0),
    }
}

fn names(family: &str) -> Name {
    const WINDOWS: u16 = 3;
    const UNICODE: u16 = 1;
    const ENGLISH: u16 = 0x409;
    let record = |id, text: String| NameRecord::new(WINDOWS, UNICODE, ENGLISH, id, text.into());
    Name::new(vec![
        record(NameId::FAMILY_NAME, family.to_owned()),
        record(NameId::SUBFAMILY_NAME, "Regular".to_owned()),
        record(NameId::FULL_NAME, family.to_owned()),
        record(NameId::POSTSCRIPT_NAME, family.replace(' ', "")),
    ])
}
