//! The arcade's state as data, for scripts and tests.

use super::{Arcade, lineup::Lineup};
use crate::{engine::music::Music, game::Calendar};
use serde::{
    Serialize, Serializer,
    ser::{SerializeMap, SerializeSeq},
};

impl<L: Lineup> Arcade<L> {
    /// What a script's `state` prints.
    pub fn state(&self) -> impl Serialize + '_ {
        State(self)
    }
}

struct State<'a, L: Lineup>(&'a Arcade<L>);

impl<L: Lineup> Serialize for State<'_, L> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let arcade = self.0;
        let (screens, settings) = (&arcade.screens, arcade.screens.settings);
        let mut fields = serializer.serialize_map(None)?;
        let name = |index| L::listing(index).map(|game| game.about.name);
        fields.serialize_entry(
            "screen",
            screens.games.active().and_then(name).unwrap_or("launcher"),
        )?;
        fields.serialize_entry("tick", &arcade.ticks)?;
        fields.serialize_entry("text", &Texts(arcade))?;
        fields.serialize_entry("menu", &screens.shows_a_menu())?;
        fields.serialize_entry("demo", &screens.games.demo().and_then(name))?;
        fields.serialize_entry("unsaved", &arcade.is_unsaved)?;
        fields.serialize_entry("sound", &settings.has_sound())?;
        fields.serialize_entry("music", &arcade.music().map(Music::name))?;
        fields.serialize_entry("music_on", &settings.has_music())?;
        fields.serialize_entry("volume", &settings.volume())?;
        fields.serialize_entry("wasd", &settings.has_wasd())?;
        fields.serialize_entry("reduced_motion", &settings.has_reduced_motion())?;
        fields.serialize_entry("full_screen", &settings.is_full_screen())?;
        fields.serialize_entry("whole_steps", &settings.scales_by_whole_steps())?;
        let calendar = screens.games.calendar();
        fields.serialize_entry("date", &arcade.date())?;
        fields.serialize_entry("streak", &calendar.map_or(0, Calendar::streak))?;
        // A daily game gives its own date.
        let shown = screens.games.active().and_then(L::listing);
        if !shown.is_some_and(|game| game.about.is_daily()) {
            fields.serialize_entry("daily", &())?;
        }
        screens.games.report(&arcade.services, &mut fields)?;
        fields.end()
    }
}

struct Texts<'a, L: Lineup>(&'a Arcade<L>);

impl<L: Lineup> Serialize for Texts<'_, L> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        let mut result = Ok(());
        self.0.read_text(|text, _| {
            if result.is_ok() {
                result = list.serialize_element(text);
            }
        });
        result.and_then(|()| list.end())
    }
}
