//! Takes the workshop's place in a build that has no session to serve it, such as firmware.

use crate::{
    engine::platform::Platform,
    games::common::{Game, Records, Request},
};
use serde::ser::SerializeMap;

pub struct Workshop;

impl Workshop {
    pub const fn new(_: Platform) -> Self {
        Workshop
    }

    pub const fn shown(&self) -> Option<&dyn Game> {
        None
    }

    pub const fn shown_mut(&mut self) -> Option<&mut dyn Game> {
        None
    }

    pub const fn open(&mut self, _: Request) {}

    pub const fn close(&mut self) {}

    pub const fn report<M: SerializeMap>(
        &self,
        _: &dyn Game,
        _: &Records,
        _: &mut M,
    ) -> Option<Result<(), M::Error>> {
        None
    }
}
