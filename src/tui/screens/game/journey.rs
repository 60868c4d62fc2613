//! What a win leads to, and the piece that a win on the journey turns over.

use ratatui::buffer::Buffer;

use super::Game;
use crate::{
    game::{JourneyBoard, Pack, WayOn},
    puzzle::Size,
    tui::{
        artwork::Artwork,
        context::{Context, View},
        widgets::{grid::Grid, pack_map::PackMap},
    },
};

/// The shares of a celebration at which the map takes the board's place, and its piece turns.
const MAP_COMES: f32 = 0.45;
const TURN_BEGINS: f32 = 0.6;

pub struct Reveal {
    board: JourneyBoard,
    /// Whether its piece was covered until this win.
    is_new: bool,
    artwork: Artwork,
}

impl Reveal {
    /// Made before the win is noted.
    pub fn of(board: JourneyBoard, cx: &Context) -> Self {
        let is_new = !cx.view.journey.is_solved(board);
        Self { board, is_new, artwork: cx.artwork_of(board.pack().scene()) }
    }

    pub fn is_on_show(&self, celebration: Option<f32>) -> bool {
        celebration.is_none_or(|time| time >= MAP_COMES)
    }

    pub fn draw(&self, celebration: Option<f32>, board: &Grid, view: &View, buffer: &mut Buffer) {
        let turned = |time: f32| ((time - TURN_BEGINS) / (1.0 - TURN_BEGINS)).max(0.0);
        let turning = celebration.filter(|_| self.is_new).map(|time| (self.board, turned(time)));
        let map =
            PackMap { pack: self.board.pack(), artwork: &self.artwork, selected: None, turning };
        if let Some(grid) = Grid::fitting(board.area, Size::CLASSIC) {
            map.draw(&grid, view, buffer);
        }
    }
}

impl Game {
    pub(super) fn way_on(&self, view: &View) -> WayOn {
        let statistics = self.stored.statistics.as_ref().filter(|_| !view.settings.is_for_speed());
        WayOn::after(self.attempt(), &view.journey, statistics)
    }

    /// The pack of a game that is won, if its picture is on offer.
    pub(super) fn pack_on_offer(&self, view: &View) -> Option<Pack> {
        let pack = self.result.reveal.as_ref()?.board.pack();
        view.offers_picture_of(pack).then_some(pack)
    }
}
