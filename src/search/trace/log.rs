//! A recorded search, in which any step can be looked at at once.

use rustc_hash::FxHashMap;

use super::{
    Scored, TraceStep,
    recorder::{Counts, LoggedStep, PAGE, Page},
};
use crate::{
    puzzle::{Board, Direction},
    search::{
        Blind, Method, Metric, Options, Order, Patterns, Priced, SolveError, Term, Terms,
        classic::{Formula, Link},
    },
};

/// Steps are counted from 1.
pub struct Log {
    pages: Vec<Vec<LoggedStep>>,
    boards: FxHashMap<u32, Board>,
    rounds: Vec<(u32, f64)>,
    estimate: Box<dyn Terms>,
    formula: Formula,
    order: Order,
    metric: Metric,
}

impl Log {
    pub fn new(estimate: Box<dyn Terms>, options: &Options) -> Self {
        Self {
            pages: Vec::new(),
            boards: FxHashMap::default(),
            rounds: Vec::new(),
            estimate,
            formula: Method::of(options).formula().unwrap_or_default(),
            order: options.order,
            metric: options.metric,
        }
    }

    pub fn add(&mut self, page: Page) {
        self.pages.push(page.entries);
        self.boards.extend(page.boards);
        self.rounds.extend(page.rounds);
    }

    pub fn steps(&self) -> u32 {
        self.pages.last().map_or(0, |last| (self.pages.len() - 1) * PAGE + last.len()) as u32
    }

    pub fn step(&self, number: u32) -> TraceStep {
        let entry = self.entry(number);
        let taken = self.taken(number);
        let child = |way: Direction| {
            entry.fates[way as usize].map(|fate| (self.child(&taken, number, way), fate))
        };
        TraceStep {
            number: number.into(),
            taken,
            side: entry.side,
            bound: self.round(number).map(|(_, bound)| bound),
            children: self.order.0.into_iter().filter_map(child).collect(),
            frontier: entry.counts.frontier as usize,
            open: None,
        }
    }

    pub fn counts(&self, number: u32) -> Counts {
        self.entry(number).counts
    }

    /// The boards that are next in line after a step.
    pub fn head(&self, number: u32) -> Vec<Scored> {
        let waiting =
            |(parent, way): (u32, Direction)| self.child(&self.taken(parent), parent, way);
        self.entry(number).head.iter().filter_map(|link| link.get()).map(waiting).collect()
    }

    pub fn metric_of_h(&self) -> Metric {
        self.formula.metric_of_h(self.metric)
    }

    pub fn terms(&self, board: &Board) -> Vec<Term> {
        self.estimate.terms(board)
    }

    /// The first step and the bound of the round that a step is in.
    pub(super) fn round(&self, number: u32) -> Option<(u32, f64)> {
        self.rounds.iter().copied().rfind(|&(first, _)| first <= number)
    }

    pub(super) fn entry(&self, number: u32) -> &LoggedStep {
        let at = number as usize - 1;
        &self.pages[at / PAGE][at % PAGE]
    }

    fn board(&self, mut number: u32) -> Board {
        let mut moves = Vec::new();
        while !self.boards.contains_key(&number) {
            let (parent, way) = self.entry(number).link.get().expect("every root's board is kept");
            moves.push(way);
            number = parent;
        }
        moves.reverse();
        self.boards[&number].after(&moves)
    }

    fn taken(&self, number: u32) -> Scored {
        let entry = self.entry(number);
        self.scored(self.board(number), entry.link.get(), entry.depth, entry.g)
    }

    /// `parent` is the board taken at that step.
    fn child(&self, parent: &Scored, number: u32, way: Direction) -> Scored {
        let board = parent.board.after(&[way]);
        let price =
            self.metric.price(parent.board.tile(board.blank()), parent.came_by() != Some(way));
        self.scored(board, Some((number, way)), parent.depth + 1, parent.g + price as u32)
    }

    fn scored(&self, board: Board, link: Link, depth: u32, g: u32) -> Scored {
        let h = self.metric_of_h().least_cost(self.estimate.sum(&board), board.size());
        Scored { board, link, depth, g, h, f: self.formula.f(g, h) }
    }
}

/// Those of the estimate that a search with these options uses.
pub fn terms_for(goal: &Board, options: &Options) -> Result<Box<dyn Terms>, SolveError> {
    let Some(heuristic) = Method::of(options).heuristic() else { return Ok(Box::new(Blind)) };
    Ok(Box::new(Priced::new(heuristic, goal, options.metric, || Patterns::new(goal, options))?))
}
