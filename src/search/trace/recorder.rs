//! Writes a search down in a few bytes a step. Boards and estimates are left out: the
//! [`Log`](super::Log) works them out again from the moves.

use std::num::NonZeroU32;

use crate::{
    puzzle::{Board, Direction, Puzzle},
    search::{
        Options, Solution, SolveError,
        classic::{Fate, Link, Observer, Side, Visit},
        solve_observed,
    },
};

/// All pages but the last have this many steps.
pub(super) const PAGE: usize = 1 << 13;
/// Boards are kept at these depths, so that none is far from one that is.
pub(super) const KEPT_EVERY: u32 = 256;
const HEAD: usize = 6;

/// A [`Link`] in half the room.
#[derive(Clone, Copy, Default)]
pub(super) struct ShortLink(Option<NonZeroU32>);

impl ShortLink {
    fn new(link: Link) -> Self {
        Self(link.and_then(|(step, way)| NonZeroU32::new(step << 2 | way as u32)))
    }

    pub fn get(self) -> Link {
        self.0.map(|bits| (bits.get() >> 2, Direction::ALL[bits.get() as usize % 4]))
    }
}

/// The work done by the end of a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub expanded: u32,
    pub generated: u32,
    pub frontier: u32,
}

pub(super) struct LoggedStep {
    pub link: ShortLink,
    pub depth: u32,
    pub g: u32,
    pub side: Side,
    /// By direction.
    pub fates: [Option<Fate>; 4],
    pub counts: Counts,
    pub head: [ShortLink; HEAD],
}

/// Some steps in a row.
#[derive(Default)]
pub struct Page {
    pub(super) entries: Vec<LoggedStep>,
    /// By step.
    pub(super) boards: Vec<(u32, Board)>,
    /// Each round's first step and bound.
    pub(super) rounds: Vec<(u32, f64)>,
}

struct Recorder<F> {
    send: F,
    page: Page,
    entry: Option<LoggedStep>,
    counts: Counts,
    steps: u64,
    bytes: usize,
    most_bytes: usize,
}

/// Solves, and sends the steps on. They count toward the memory limit; once they fill three
/// quarters of it, the search goes on unrecorded. Returns the number of all steps too.
pub fn record(
    puzzle: &Puzzle,
    options: &Options,
    send: impl FnMut(Page),
) -> (Result<Solution, SolveError>, u64) {
    let page = Page::default();
    let counts = Counts::default();
    let most_bytes = options.memory_limit / 4 * 3;
    let mut recorder = Recorder { send, page, entry: None, counts, steps: 0, bytes: 0, most_bytes };
    let outcome = solve_observed(puzzle, options, &mut recorder);
    (recorder.send)(recorder.page);
    (outcome, recorder.steps)
}

impl<F: FnMut(Page)> Observer for Recorder<F> {
    fn head_length(&self) -> usize {
        HEAD
    }

    fn round(&mut self, bound: f64) {
        if self.bytes < self.most_bytes {
            self.page.rounds.push((self.steps as u32 + 1, bound));
        }
    }

    fn take(&mut self, Visit { board, came_from, depth, g, side, .. }: Visit) {
        self.steps += 1;
        if self.bytes < self.most_bytes {
            if depth.is_multiple_of(KEPT_EVERY) {
                self.page.boards.push((self.steps as u32, *board));
                // A hash table may be half empty.
                self.bytes += 2 * size_of::<(u32, Board)>();
            }
            let link = ShortLink::new(came_from);
            let fates = [None; 4];
            let counts = self.counts;
            let head = Default::default();
            self.entry = Some(LoggedStep { link, depth, g, side, fates, counts, head });
        }
    }

    fn make(&mut self, child: Visit, fate: Fate) {
        if let (Some(entry), Some((_, way))) = (&mut self.entry, child.came_from) {
            entry.fates[way as usize] = Some(fate);
        }
    }

    fn settle(&mut self, frontier: usize, head: &[Link]) {
        let Some(mut entry) = self.entry.take() else { return };
        let children = entry.fates.iter().flatten().count() as u32;
        entry.counts.expanded += children.min(1);
        entry.counts.generated += children;
        entry.counts.frontier = frontier as u32;
        for (short, &link) in entry.head.iter_mut().zip(head) {
            *short = ShortLink::new(link);
        }
        self.counts = entry.counts;
        self.bytes += size_of::<LoggedStep>();
        self.page.entries.push(entry);
        if self.page.entries.len() == PAGE {
            (self.send)(std::mem::take(&mut self.page));
        }
    }

    fn bytes(&self) -> usize {
        self.bytes
    }
}
