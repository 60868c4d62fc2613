//! The positions that a search has reached, and how.

use rustc_hash::FxHashMap;

use super::floor::{Floor, Position};
use crate::{puzzle::Direction, search::Route};

pub struct Trail(FxHashMap<Position, Visit>);

#[derive(Clone, Copy)]
struct Visit {
    depth: u32,
    last_move: Option<Direction>,
}

impl Trail {
    /// With a search's own list of it, and the moment when the map grows.
    const BYTES_A_POSITION: usize = 112;

    pub fn beginning_at(start: Position) -> Self {
        Self(FxHashMap::from_iter([(start, Visit { depth: 0, last_move: None })]))
    }

    pub fn bytes(&self) -> usize {
        self.0.len() * Self::BYTES_A_POSITION
    }

    pub fn depth(&self, position: &Position) -> Option<usize> {
        self.0.get(position).map(|visit| visit.depth as usize)
    }

    /// Notes a way to a position, and returns whether it is the shortest so far.
    pub fn reach(&mut self, position: Position, depth: usize, last_move: Direction) -> bool {
        let is_shortest = self.depth(&position).is_none_or(|known| depth < known);
        if is_shortest {
            self.0.insert(position, Visit { depth: depth as u32, last_move: Some(last_move) });
        }
        is_shortest
    }

    pub fn route_to(&self, mut position: Position, floor: &Floor) -> Route {
        let mut route = Route::new();
        while let Some(way) = self.0[&position].last_move {
            route.push(way);
            let back = floor.successors(position).find(|&(back, _)| back == way.opposite());
            position = back.expect("a move can be taken back").1;
        }
        route.reverse();
        route
    }
}
