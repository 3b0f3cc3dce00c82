//! What an arcade has yet to take up of other copies' play.

use crate::{arcade::Save, game::Best, host::reply::OwnedReply};
use base64::prelude::*;
use std::{collections::BTreeMap, prelude::rust_2024::*, vec};

/// The replies that bring an arcade up to what is `stored`, from its `own` save and the stored one that it has
/// last `taken_up`. There are none if it lacks nothing.
pub fn replies(stored: &[u8], own: &[u8], taken_up: &[u8]) -> Vec<OwnedReply> {
    let (save, known) = (Save::salvage(stored), [own, taken_up].map(Save::salvage));
    let mut known_bests = BTreeMap::new();
    for Best {
        table,
        index,
        score,
    } in known.iter().flat_map(Save::bests)
    {
        let best = known_bests.entry((table, index)).or_default();
        *best = score.max(*best);
    }
    let is_new = |&Best {
                      table,
                      index,
                      score,
                  }: &Best| known_bests.get(&(table, index)) < Some(&score);
    let bests = Vec::from_iter(save.bests().filter(is_new));
    let mut space = vec![0; stored.len() + Save::LARGEST];
    let news = save
        .news(&known, &bests, &mut space)
        .expect("it is a part of the save");
    news.map_or_else(Vec::new, |news| {
        OwnedReply::News.after_text(&BASE64_STANDARD.encode(news))
    })
}
