//! Shortens a route by searching again between two of its boards.

use std::{
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    time::{Duration, Instant},
};

use super::{
    beam::{self, Shape, beam},
    human::human_route,
    score::weights::LEARNED,
};
use crate::{
    puzzle::{Board, Puzzle},
    search::{
        Limit, Metric, Options, Route,
        budget::Budget,
        route::{reversed, without_loops},
        threads,
    },
};

/// A stretch of the route, by the shares of it at which a beam starts and ends. The end may come first.
pub type Stretch = (f64, f64);

/// Both ways, for one is often much luckier than the other.
pub const WHOLE: [Stretch; 2] = [(1.0, 0.0), (0.0, 1.0)];

pub struct Shortener<'a> {
    pub route: Route,
    start: Board,
    options: &'a Options,
    /// Each beam differs a little from the last, so that trying again is of some use.
    beams: usize,
}

/// What one beam may spend.
#[derive(Clone, Copy)]
struct Allowance {
    time: Duration,
    bytes: usize,
}

/// Moves from one board of the route to a later one.
struct Piece {
    ends: [Board; 2],
    moves: Route,
}

impl<'a> Shortener<'a> {
    /// It begins with the human method's route, which comes at once.
    pub fn new(puzzle: &Puzzle, options: &'a Options) -> Self {
        Self { route: human_route(puzzle), start: *puzzle.start(), options, beams: 0 }
    }

    pub fn cost(&self) -> usize {
        self.options.metric.cost(&self.start, &self.route)
    }

    /// Runs a beam over each stretch, or one on each thread if there are more threads, within `time`.
    pub fn search(
        &mut self,
        stretches: [Stretch; 2],
        time: Duration,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        let threads = self.options.threads;
        let turns = if threads.get() == 1 { 2 } else { 1 };

        let allowance =
            Allowance { time: time / turns, bytes: self.options.memory_limit / threads };
        let begun = AtomicUsize::new(0);
        let first_number = self.beams;
        for _ in 0..turns {
            let is_done = AtomicBool::new(false);
            let results = threads::share(threads, &|| {
                let at = begun.fetch_add(1, Relaxed);
                let mut budget = budget.fork(&is_done);
                let piece =
                    self.piece(stretches[at % 2], first_number + at, allowance, &mut budget);
                (piece, budget.effort())
            });
            self.beams += results.len();
            let bytes = results.iter().map(|(_, effort)| effort.peak_bytes).sum();
            if bytes <= self.options.memory_limit {
                budget.note_bytes(bytes);
            }
            for (piece, effort) in results {
                budget.add(effort.expanded);
                if let Ok(piece) = piece {
                    self.splice(piece);
                }
            }
            budget.check()?;
        }
        Ok(())
    }

    fn piece(
        &self,
        (from, to): Stretch,
        number: usize,
        allowance: Allowance,
        budget: &mut Budget,
    ) -> Result<Piece, Limit> {
        let [from, to] = [from, to].map(|share| (share * self.route.len() as f64) as usize);
        let [start, goal] = [from, to].map(|moves| self.start.after(&self.route[..moves]));
        let puzzle = Puzzle::solved(goal).starting_at(start);
        let metric = self.options.metric;
        // In another metric, a cheaper route may well be longer.
        let slack = if metric == Metric::Moves { 0 } else { from.abs_diff(to) / 4 + 2 };
        let to_beat = from.abs_diff(to) + slack;
        let widest = allowance.bytes / beam::bytes_a_board(start.size(), to_beat);
        let mut pace = Pace {
            began: Instant::now(),
            time: allowance.time.as_secs_f64(),
            depth: to_beat,
            boards: 0,
        };
        let width = &mut |depth, boards| pace.width(depth, boards).min(widest).max(1);
        let leniency = beam::LENIENCY + 0.4 * (((number / 2) as f32 * 0.618 + 0.5).fract() - 0.5);
        let mut moves =
            beam(&puzzle, &LEARNED, Shape { width, to_beat, leniency, metric }, budget)?.route();
        // A beam that stalls has still done most of the work.
        moves.extend(human_route(&puzzle.starting_at(start.after(&moves))));
        Ok(if from < to {
            Piece { ends: [start, goal], moves }
        } else {
            Piece { ends: [goal, start], moves: reversed(&moves).collect() }
        })
    }

    /// Takes the piece if it is no dearer, and the route still passes through both its ends.
    fn splice(&mut self, Piece { ends, moves }: Piece) {
        if let [Some(from), Some(to)] =
            ends.map(|end| self.start.along(&self.route).position(|board| board == end))
            && from <= to
        {
            let spliced = [&self.route[..from], &moves, &self.route[to..]].concat();
            if self.options.metric.cost(&self.start, &spliced) <= self.cost() {
                self.route = without_loops(&self.start, &spliced);
            }
        }
    }
}

/// Sets a beam's width as it goes, so that it ends on time however fast the machine is.
struct Pace {
    began: Instant,
    time: f64,
    /// It will go no deeper.
    depth: usize,
    boards: usize,
}

impl Pace {
    /// What a board is taken to cost, and on how many boards' evidence, until there is some.
    const GUESS: (f64, f64) = (2e-7, 2000.0);

    fn width(&mut self, depth: usize, boards: usize) -> usize {
        let spent = self.began.elapsed().as_secs_f64();
        let (cost, evidence) = Self::GUESS;
        let seconds_a_board = (spent + cost * evidence) / (self.boards as f64 + evidence);
        self.boards += boards;
        ((self.time - spent) / (self.depth.saturating_sub(depth) + 2) as f64 / seconds_a_board)
            .max(16.0) as usize
    }
}
