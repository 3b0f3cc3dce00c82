//! The dialog of what the medals have opened.

use crate::{
    engine::{
        canvas::Canvas,
        input::Action,
        platform::Platform,
        text::{Label, label},
        widgets::{Dialog, Item, Menu, Pick},
    },
    games::bricks::{
        prizes::{PRIZES, Prize},
        records::BrickRecords,
        texts::minutes,
        view::draw_style,
    },
};
use heapless::Vec;

pub enum Choice {
    StepStyle(i32),
    BossRun,
}

pub fn act(
    menu: &mut Menu,
    action: Action,
    records: &BrickRecords,
    platform: &Platform,
) -> Option<Choice> {
    let pick = dialog(&note(records, menu), &items(records)).act(menu, action, platform)?;
    Some(match pick {
        Pick::Step(step) => Choice::StepStyle(step),
        Pick::Choose if menu.cursor() == 0 => Choice::StepStyle(1),
        Pick::Choose => Choice::BossRun,
    })
}

pub fn draw(
    canvas: &mut Canvas,
    menu: &Menu,
    records: &BrickRecords,
    behind: &dyn Fn(&mut Canvas),
) {
    let (note, items) = (note(records, menu), items(records));
    let dialog = dialog(&note, &items);
    dialog.draw(canvas, menu, behind);
    draw_style(
        canvas,
        dialog.beside_the_title(canvas.platform).center(),
        records.prizes.style,
    );
}

fn items(records: &BrickRecords) -> Vec<Item, 2> {
    let has_boss_run = Prize::open(records.campaign.count()).any(|prize| prize == Prize::BossRun);
    let look = Item::choice("Look", records.prizes.style.into());
    [look]
        .into_iter()
        .chain(has_boss_run.then(|| Item::new("Boss run")))
        .collect()
}

fn note(records: &BrickRecords, menu: &Menu) -> Label {
    let medals = records.campaign.count();
    match (
        menu.cursor(),
        records.prizes.best_boss_run,
        PRIZES.iter().find(|prize| prize.0 > medals),
    ) {
        (1, Some(best), _) => label!("Best time {}", minutes(best.get().into())),
        (1, ..) => label!("All five, in a row."),
        (.., Some((needed, Prize::BossRun))) => label!("Boss run at {needed} medals"),
        (.., Some((needed, _))) => label!("New look at {needed} medals"),
        (.., None) => label!("You have won them all."),
    }
}

const fn dialog<'a>(note: &'a str, items: &'a [Item]) -> Dialog<'a> {
    Dialog {
        title: "Prizes",
        note: Some(note),
        items,
    }
}
