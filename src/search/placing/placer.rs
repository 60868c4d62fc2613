//! Finds the par of a placing, and keeps the tables that this took.

use std::{
    ops::Range,
    sync::{Arc, Mutex, PoisonError},
};

use rustc_hash::FxHashMap;

use super::{
    Par, Placing, astar, beam,
    floor::{Floor, Position, Spot},
    table::Table,
};
use crate::{
    puzzle::{Board, Direction},
    search::{Budget, Limit, Route, route::without_loops},
};

/// How hard to try where no one table has the answer. It counts work and not time, so that a
/// result is the same on every machine.
#[derive(Clone, Copy)]
pub struct Reach {
    beam_width: usize,
    table_entries: usize,
    bytes: usize,
}

impl Reach {
    /// Milliseconds, for each stage of many games.
    pub const QUICK: Self = Self { beam_width: 64, table_entries: 1 << 17, bytes: 2 << 20 };
    /// A tenth of a second, for each stage of one game.
    pub const CAREFUL: Self = Self { beam_width: 600, table_entries: 1 << 19, bytes: 48 << 20 };
    pub const UTMOST: Self = Self { beam_width: 10_000, table_entries: 1 << 24, bytes: usize::MAX };
}

/// Enough for any line of a board of up to 16 cells: five tiles of a 3×5 have the most.
const MOST_POSITIONS: usize = 3_603_600;
const MOST_ENTRIES: usize = 1 << 24;
/// Past this, the tables are forgotten and built again as they are needed.
const MOST_BYTES_KEPT: usize = 56 << 20;

/// By the floor, and the homes of the tiles.
type Tables = FxHashMap<(Floor, Vec<Spot>), Arc<Table>>;

/// Its clones share their tables.
#[derive(Clone, Default)]
pub struct Placer(Arc<Mutex<Tables>>);

/// The moves that a placing needs, from any board that has its kept tiles home.
pub struct Distances<'a> {
    placing: &'a Placing,
    floor: Floor,
    table: Arc<Table>,
}

impl Distances<'_> {
    pub fn from(&self, board: &Board) -> Option<usize> {
        let tiles = self.placing.place();
        let position = self.floor.position(board, tiles)?;
        Some(self.table.distance(position.blank(), &position.tiles()[..tiles.len()]))
    }

    pub fn placing(&self) -> &Placing {
        self.placing
    }

    /// The moves that lead nearer. There are none once the tiles are home.
    fn nearer(&self, board: Board) -> impl Iterator<Item = (Direction, Board)> {
        let left = self.from(&board).unwrap_or(0);
        let allowed =
            Direction::ALL.into_iter().filter(move |&way| self.placing.allows(&board, way));
        let next = allowed.map(move |way| (way, board.after(&[way])));
        next.filter(move |(_, next)| self.from(next).is_some_and(|after| after < left))
    }

    pub fn route(&self, start: &Board) -> Route {
        self.shortest_routes(start, 1).remove(0)
    }

    /// At least one, and at most `most`. No two end on the same board.
    pub fn shortest_routes(&self, start: &Board, most: usize) -> Vec<Route> {
        let mut ends = vec![(Route::new(), *start)];
        for _ in 0..self.from(start).unwrap_or(0) {
            for (route, board) in std::mem::take(&mut ends) {
                for (way, next) in self.nearer(board) {
                    if ends.len() < most && ends.iter().all(|(_, end)| *end != next) {
                        ends.push(([&route[..], &[way]].concat(), next));
                    }
                }
            }
        }
        ends.into_iter().map(|(route, _)| route).collect()
    }
}

impl Placer {
    /// It improves on `known`, a route that does the placing, until there is a proof or a limit.
    pub fn par(
        &self,
        start: &Board,
        placing: &Placing,
        known: &[Direction],
        reach: Reach,
        budget: &mut Budget,
    ) -> Par {
        let route = placing.cut(start, &without_loops(start, known));
        let mut par = Par { lower_bound: placing.steps_from_home(start), route };
        // A limit leaves the route and the bound that were found before it.
        let _ = budget.within_bytes(reach.bytes, |budget| {
            self.improve(&mut par, start, placing, reach, budget)
        });
        par
    }

    /// `None` where one table cannot hold them all.
    pub fn distances<'a>(&self, placing: &'a Placing, budget: &Budget) -> Option<Distances<'a>> {
        let floor = Floor::of(placing);
        let homes = homes(placing, &floor).filter(|homes| fits_one_table(&floor, homes.len()))?;
        let table = self.table(&floor, &homes, budget).ok()?;
        Some(Distances { placing, floor, table })
    }

    fn improve(
        &self,
        par: &mut Par,
        start: &Board,
        placing: &Placing,
        reach: Reach,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        let floor = Floor::of(placing);
        let Some(start) = floor.position(start, placing.place()) else { return Ok(()) };
        let Some(homes) = homes(placing, &floor) else { return Ok(()) };
        if par.is_proven() {
            return Ok(());
        }
        let mut together = homes.len();
        if !fits_one_table(&floor, together) {
            beam::shorten(par, start, &homes, &floor, reach.beam_width, budget)?;
            while Table::entries_for(floor.spots(), together) > reach.table_entries {
                together -= 1;
            }
        }
        let mut tables = Vec::new();
        for window in windows(homes.len(), together) {
            tables.push((self.table(&floor, &homes[window.clone()], budget)?, window));
        }
        let estimate = |position: &Position| {
            let distances = tables.iter().map(|(table, window)| {
                table.distance(position.blank(), &position.tiles()[window.clone()])
            });
            distances.max().unwrap_or(0)
        };
        astar::prove(par, start, &floor, estimate, budget)
    }

    fn table(&self, floor: &Floor, homes: &[Spot], budget: &Budget) -> Result<Arc<Table>, Limit> {
        let mut tables = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (floor.clone(), homes.to_vec());
        if let Some(table) = tables.get(&key) {
            return Ok(table.clone());
        }
        if tables.values().map(|table| table.bytes()).sum::<usize>() > MOST_BYTES_KEPT {
            tables.clear();
        }
        let table = Arc::new(Table::build(floor, homes, budget)?);
        tables.insert(key, table.clone());
        Ok(table)
    }
}

fn homes(placing: &Placing, floor: &Floor) -> Option<Vec<Spot>> {
    let position = floor.position(placing.goal(), placing.place())?;
    Some(position.tiles()[..placing.place().len()].to_vec())
}

fn fits_one_table(floor: &Floor, tiles: usize) -> bool {
    let spots = floor.spots();
    Table::entries_for(spots, tiles) <= MOST_ENTRIES
        && (spots - tiles..=spots).product::<usize>() <= MOST_POSITIONS
}

/// Runs of `length` tiles that overlap by about half, and between them hold all `tiles`.
fn windows(tiles: usize, length: usize) -> impl Iterator<Item = Range<usize>> {
    let last = tiles - length;
    let firsts = (0..last).step_by((length / 2).max(1)).chain([last]);
    firsts.map(move |first| first..first + length)
}
