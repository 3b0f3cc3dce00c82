//! The ways into the campaign's levels, pages and pictures. A lineup that has no campaign holds none of these
//! pointers, and so links nothing that they lead to.

use super::{
    levels::campaign::{WORLDS, Worlds},
    pages::MapPage,
    view::CampaignView,
};

pub struct Journey {
    pub worlds: &'static Worlds,
    pub map: MapPage,
    pub view: CampaignView,
}

pub static JOURNEY: Journey = Journey {
    worlds: &WORLDS,
    map: MapPage::LINKED,
    view: CampaignView::LINKED,
};
