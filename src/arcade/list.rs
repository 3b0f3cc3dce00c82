//! A list of games as a type: one game, or either of two lists.
//!
//! A value of that type is whichever of the games is being played, with no room for any other. Each call
//! is resolved as it is compiled, so a build links only what it uses of the games that it names.

use super::{
    catalog::Catalog,
    services::{Call, Services},
};
use crate::{
    engine::{
        canvas::Canvas,
        platform::{Extras, Platform},
        rect::Rect,
        scheduler::Wake,
        search::SearchBudget,
        text::Label,
        widgets::Item,
    },
    game::{
        Context, Demo, Edition, Effects, Encoder, Event, Game, Kept, Leaderboard, Status, Stored,
        TooLarge,
    },
};
use bytemuck::{Pod, Zeroable};
use core::any::{Any, TypeId};
use serde::ser::SerializeMap;

/// Does something for each game of a list, by its type.
pub trait Visitor {
    fn visit<G: Game>(&mut self) -> Result<(), TooLarge>;
}

/// An `index` counts the list's games from 0.
pub trait GameList: Sized + 'static {
    const CATALOG: Catalog;

    /// What is kept for all of them.
    type Kept;
    /// Any one of their demos.
    type Demo;
    /// As many bytes as all their saves can need.
    type Room: Pod;

    fn for_each(visitor: &mut impl Visitor) -> Result<(), TooLarge>;

    fn new_kept(platform: &Platform, seed: u64, edition: Edition, extras: Extras) -> Self::Kept;
    fn kept<G: Game>(kept: &Self::Kept) -> Option<&G::Kept>;
    fn kept_mut<G: Game>(kept: &mut Self::Kept) -> Option<&mut G::Kept>;
    fn best(index: usize, kept: &Self::Kept, services: &Services, is_short: bool) -> Option<Label>;

    /// Makes a game, from the bytes that `call` has for it unless it `is_new`, and hands it on.
    /// Returning it would copy it once for each list that it is in.
    fn make<R>(
        index: usize,
        kept: &mut Self::Kept,
        call: Call,
        is_new: bool,
        take: impl FnOnce(Self) -> R,
    ) -> R;
    fn as_any(&self) -> &dyn Any;
    fn as_any_mut(&mut self) -> &mut dyn Any;
    fn update(&mut self, kept: &mut Self::Kept, event: Event, call: Call) -> Wake;
    fn draw(&self, kept: &Self::Kept, canvas: &mut Canvas, services: &Services);
    fn status(&self, status: &mut Status);
    fn menu_item(&self, id: u8) -> Option<Item>;
    fn top_ten<'a>(&self, kept: &'a Self::Kept) -> Option<&'a Leaderboard<u32>>;
    fn encode(&self, encoder: &mut Encoder) -> Result<(), TooLarge>;
    fn put_away(&mut self, kept: &mut Self::Kept);
    fn report<M: SerializeMap>(
        &self,
        kept: &Self::Kept,
        services: &Services,
        fields: &mut M,
    ) -> Result<(), M::Error>;

    fn make_demo<R>(
        index: usize,
        platform: &Platform,
        seed: u64,
        take: impl FnOnce(Self::Demo) -> R,
    ) -> R;
    fn tick_demo(demo: &mut Self::Demo, budget: SearchBudget, effects: &mut Effects) -> bool;
    fn draw_demo(demo: &Self::Demo, canvas: &mut Canvas) -> Rect;
}

pub struct One<G>(G);

impl<G: Game> GameList for One<G> {
    const CATALOG: Catalog = Catalog::of::<G>();

    type Kept = G::Kept;
    type Demo = <G::Kept as Kept>::Demo;
    type Room = <G::Saved as Stored>::Room;

    fn for_each(visitor: &mut impl Visitor) -> Result<(), TooLarge> {
        visitor.visit::<G>()
    }

    #[inline(always)]
    fn new_kept(platform: &Platform, seed: u64, edition: Edition, extras: Extras) -> G::Kept {
        Kept::new(platform, seed, edition, extras)
    }

    fn kept<H: Game>(kept: &G::Kept) -> Option<&H::Kept> {
        (kept as &dyn Any).downcast_ref().filter(|_| is::<G, H>())
    }

    fn kept_mut<H: Game>(kept: &mut G::Kept) -> Option<&mut H::Kept> {
        (kept as &mut dyn Any)
            .downcast_mut()
            .filter(|_| is::<G, H>())
    }

    fn best(_: usize, kept: &G::Kept, services: &Services, is_short: bool) -> Option<Label> {
        Kept::best(services.records(kept), is_short)
    }

    #[inline(never)] // So that only this one game passes through the stack.
    fn make<R>(
        _: usize,
        kept: &mut G::Kept,
        call: Call,
        is_new: bool,
        take: impl FnOnce(Self) -> R,
    ) -> R {
        let context = &mut call.context::<G>(kept);
        if is_new {
            return take(One(G::new(None, context)));
        }
        let saved = context.shelf.get().and_then(Stored::decode);
        One::build(saved, context, take)
    }

    fn as_any(&self) -> &dyn Any {
        &self.0
    }

    fn as_any_mut(&mut self) -> &mut dyn Any {
        &mut self.0
    }

    fn update(&mut self, kept: &mut G::Kept, event: Event, call: Call) -> Wake {
        self.0.update(event, &mut call.context::<G>(kept))
    }

    fn draw(&self, kept: &G::Kept, canvas: &mut Canvas, services: &Services) {
        self.0.draw(canvas, services.records(kept));
    }

    fn status(&self, status: &mut Status) {
        self.0.status(status);
    }

    fn menu_item(&self, id: u8) -> Option<Item> {
        self.0.menu_item(id)
    }

    #[inline(always)] // So that the page is linked only for a game that has one.
    fn top_ten<'a>(&self, kept: &'a G::Kept) -> Option<&'a Leaderboard<u32>> {
        kept.top_ten()
    }

    #[inline(never)]
    fn encode(&self, encoder: &mut Encoder) -> Result<(), TooLarge> {
        self.0.save().encode(encoder)
    }

    fn put_away(&mut self, kept: &mut G::Kept) {
        self.0.put_away(kept);
    }

    fn report<M: SerializeMap>(
        &self,
        kept: &G::Kept,
        services: &Services,
        fields: &mut M,
    ) -> Result<(), M::Error> {
        self.0.report(services.records(kept), fields)
    }

    #[inline(never)]
    fn make_demo<R>(
        _: usize,
        platform: &Platform,
        seed: u64,
        take: impl FnOnce(Self::Demo) -> R,
    ) -> R {
        take(Demo::new(platform, seed))
    }

    fn tick_demo(demo: &mut Self::Demo, budget: SearchBudget, effects: &mut Effects) -> bool {
        demo.tick(budget, effects)
    }

    fn draw_demo(demo: &Self::Demo, canvas: &mut Canvas) -> Rect {
        demo.draw(canvas)
    }
}

impl<G: Game> One<G> {
    #[inline(never)] // So that the game is not on the stack while its chunk is read.
    fn build<R>(
        saved: Option<G::Saved>,
        context: &mut Context<G::Kept>,
        take: impl FnOnce(Self) -> R,
    ) -> R {
        take(One(G::new(saved, context)))
    }
}

fn is<G: Game, H: Game>() -> bool {
    TypeId::of::<G>() == TypeId::of::<H>()
}

pub enum Either<A, B> {
    First(A),
    Second(B),
}

/// The bytes of both, with no gap between them.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed)]
pub struct Both<A, B>(pub A, pub B);

/// Makes the same call on whichever side is there, with that side's half of what is kept if it is named.
macro_rules! either {
    ($either:expr, $kept:ident, |$side:ident| $call:expr) => {
        match ($either, $kept) {
            (Either::First($side), ($kept, _)) => $call,
            (Either::Second($side), (_, $kept)) => $call,
        }
    };
    ($either:expr, |$side:ident| $call:expr) => {
        match $either {
            Either::First($side) => $call,
            Either::Second($side) => $call,
        }
    };
}

impl<A: GameList, B: GameList> GameList for Either<A, B> {
    const CATALOG: Catalog = A::CATALOG.joined(B::CATALOG);

    type Kept = (A::Kept, B::Kept);
    type Demo = Either<A::Demo, B::Demo>;
    type Room = Both<A::Room, B::Room>;

    fn for_each(visitor: &mut impl Visitor) -> Result<(), TooLarge> {
        A::for_each(visitor)?;
        B::for_each(visitor)
    }

    #[inline(always)]
    fn new_kept(platform: &Platform, seed: u64, edition: Edition, extras: Extras) -> Self::Kept {
        (
            A::new_kept(platform, seed, edition, extras),
            B::new_kept(platform, seed, edition, extras),
        )
    }

    fn kept<G: Game>((a, b): &Self::Kept) -> Option<&G::Kept> {
        A::kept::<G>(a).or(B::kept::<G>(b))
    }

    fn kept_mut<G: Game>((a, b): &mut Self::Kept) -> Option<&mut G::Kept> {
        A::kept_mut::<G>(a).or(B::kept_mut::<G>(b))
    }

    fn best(
        index: usize,
        (a, b): &Self::Kept,
        services: &Services,
        is_short: bool,
    ) -> Option<Label> {
        match after::<A>(index) {
            None => A::best(index, a, services, is_short),
            Some(index) => B::best(index, b, services, is_short),
        }
    }

    fn make<R>(
        index: usize,
        (a, b): &mut Self::Kept,
        call: Call,
        is_new: bool,
        take: impl FnOnce(Self) -> R,
    ) -> R {
        match after::<A>(index) {
            None => A::make(index, a, call, is_new, |game| take(Either::First(game))),
            Some(index) => B::make(index, b, call, is_new, |game| take(Either::Second(game))),
        }
    }

    fn as_any(&self) -> &dyn Any {
        either!(self, |game| game.as_any())
    }

    fn as_any_mut(&mut self) -> &mut dyn Any {
        either!(self, |game| game.as_any_mut())
    }

    fn update(&mut self, kept: &mut Self::Kept, event: Event, call: Call) -> Wake {
        either!(self, kept, |game| game.update(kept, event, call))
    }

    fn draw(&self, kept: &Self::Kept, canvas: &mut Canvas, services: &Services) {
        either!(self, kept, |game| game.draw(kept, canvas, services))
    }

    fn status(&self, status: &mut Status) {
        either!(self, |game| game.status(status))
    }

    fn menu_item(&self, id: u8) -> Option<Item> {
        either!(self, |game| game.menu_item(id))
    }

    #[inline(always)]
    fn top_ten<'a>(&self, kept: &'a Self::Kept) -> Option<&'a Leaderboard<u32>> {
        either!(self, kept, |game| game.top_ten(kept))
    }

    fn encode(&self, encoder: &mut Encoder) -> Result<(), TooLarge> {
        either!(self, |game| game.encode(encoder))
    }

    fn put_away(&mut self, kept: &mut Self::Kept) {
        either!(self, kept, |game| game.put_away(kept))
    }

    fn report<M: SerializeMap>(
        &self,
        kept: &Self::Kept,
        services: &Services,
        fields: &mut M,
    ) -> Result<(), M::Error> {
        either!(self, kept, |game| game.report(kept, services, fields))
    }

    fn make_demo<R>(
        index: usize,
        platform: &Platform,
        seed: u64,
        take: impl FnOnce(Self::Demo) -> R,
    ) -> R {
        match after::<A>(index) {
            None => A::make_demo(index, platform, seed, |demo| take(Either::First(demo))),
            Some(index) => B::make_demo(index, platform, seed, |demo| take(Either::Second(demo))),
        }
    }

    fn tick_demo(demo: &mut Self::Demo, budget: SearchBudget, effects: &mut Effects) -> bool {
        match demo {
            Either::First(demo) => A::tick_demo(demo, budget, effects),
            Either::Second(demo) => B::tick_demo(demo, budget, effects),
        }
    }

    fn draw_demo(demo: &Self::Demo, canvas: &mut Canvas) -> Rect {
        match demo {
            Either::First(demo) => A::draw_demo(demo, canvas),
            Either::Second(demo) => B::draw_demo(demo, canvas),
        }
    }
}

/// How far `index` is into the games that follow those of `A`.
const fn after<A: GameList>(index: usize) -> Option<usize> {
    index.checked_sub(const { A::CATALOG.count })
}
