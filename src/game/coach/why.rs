//! What went wrong at a moment, as far as the moves themselves show it.

use crate::{
    puzzle::{Board, Direction, Tile},
    search::placing::Placing,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Why {
    /// The moves end on the board that they began on.
    Circle,
    /// These tiles were all home already.
    BrokeUp(Vec<Tile>),
    /// These came home far apart, where the better way brings them in together.
    OneAtATime(Vec<Tile>),
    /// Both ways only turn these three tiles.
    LongWayRound(Vec<Tile>),
    /// The better way begins with another tile, and spares the one that was slid most beyond need.
    Busiest {
        first: Tile,
        tile: Tile,
        slid: usize,
        enough: usize,
    },
    LedAway {
        slid: Tile,
        better: Tile,
    },
}

/// Tiles that come home over so many more moves than they need came one at a time.
const FAR_APART: usize = 4;

impl Why {
    /// Both routes do the placing, and the better one is shorter.
    pub(super) fn of_detour(
        start: &Board,
        placing: &Placing,
        played: &[Direction],
        better: &[Direction],
    ) -> Self {
        let played = start.tiles_slid(played);
        let better = start.tiles_slid(better);
        let mut moved = [&played[..], &better].concat();
        moved.sort_unstable();
        moved.dedup();
        let tiles = placing.place();
        let is_line = tiles.len() + placing.keep().len() + 1 < start.size().cells();
        let come_together = spread(tiles, &better) <= tiles.len() + 2
            && tiles.iter().all(|tile| better.contains(tile));

        if is_line && come_together && spread(tiles, &played) >= spread(tiles, &better) + FAR_APART
        {
            return Self::OneAtATime(tiles.to_vec());
        }
        if moved.len() == 3 && better.first().is_some_and(|first| *first != played[0]) {
            return Self::LongWayRound(moved);
        }
        let count = |slides: &[Tile], tile| slides.iter().filter(|&&slid| slid == tile).count();
        let excess = |&tile: &Tile| count(&played, tile).saturating_sub(count(&better, tile));
        let tile = moved.into_iter().max_by_key(excess).expect("the longer route has a move");
        Self::Busiest {
            first: *better.first().unwrap_or(&tile),
            tile,
            slid: count(&played, tile),
            enough: count(&better, tile),
        }
    }
}

/// The moves from the first of the tiles coming to rest, to the last.
fn spread(tiles: &[Tile], slides: &[Tile]) -> usize {
    let rests_after =
        |tile: &Tile| slides.iter().rposition(|slid| slid == tile).map_or(0, |at| at + 1);
    slides.len() - tiles.iter().map(rests_after).min().unwrap_or(0)
}
