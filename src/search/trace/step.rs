//! One step of a search, and the observer that hands over each as it ends.

use std::ops::ControlFlow;

use crate::{
    puzzle::{Board, Direction},
    search::classic::{Fate, Link, Observer, Side, Visit},
};

/// A board of the search, with its figures.
#[derive(Clone, Copy, Debug)]
pub struct Scored {
    pub board: Board,
    pub link: Link,
    pub depth: u32,
    pub g: u32,
    pub h: f64,
    pub f: f64,
}

impl Scored {
    pub fn came_by(&self) -> Option<Direction> {
        self.link.map(|(_, direction)| direction)
    }
}

impl From<Visit<'_>> for Scored {
    fn from(Visit { board, came_from, depth, g, h, f, .. }: Visit) -> Self {
        Self { board: *board, link: came_from, depth, g, h, f }
    }
}

/// One board taken from the frontier, and all that came of it.
#[derive(Clone, Debug)]
pub struct TraceStep {
    /// From 1.
    pub number: u64,
    pub taken: Scored,
    pub side: Side,
    /// The limit of a search that deepens.
    pub bound: Option<f64>,
    pub children: Vec<(Scored, Fate)>,
    /// Its size after the step.
    pub frontier: usize,
    /// The frontier after the step, with the next to be taken first, if that was asked for.
    pub open: Option<Vec<Board>>,
}

/// Hands each whole step to a sink, until that has had enough. It keeps only the step in hand.
pub struct Stepper<F> {
    sink: Option<F>,
    step: Option<TraceStep>,
    bound: Option<f64>,
    lists_open: bool,
    /// All the steps, those after the sink's last among them.
    pub count: u64,
}

impl<F: FnMut(&TraceStep) -> ControlFlow<()>> Stepper<F> {
    pub fn new(sink: F) -> Self {
        Self { sink: Some(sink), step: None, bound: None, lists_open: false, count: 0 }
    }

    /// Gives each step its whole frontier, or not.
    pub fn listing_open(self, lists_open: bool) -> Self {
        Self { lists_open, ..self }
    }
}

impl<F: FnMut(&TraceStep) -> ControlFlow<()>> Observer for Stepper<F> {
    fn round(&mut self, bound: f64) {
        self.bound = Some(bound);
    }

    fn take(&mut self, node: Visit) {
        self.count += 1;
        if self.sink.is_some() {
            let number = self.count;
            let bound = self.bound;
            let children = Vec::with_capacity(4);
            self.step = Some(TraceStep {
                number,
                taken: node.into(),
                side: node.side,
                bound,
                children,
                frontier: 0,
                open: None,
            });
        }
    }

    fn make(&mut self, child: Visit, fate: Fate) {
        if let Some(step) = &mut self.step {
            step.children.push((child.into(), fate));
        }
    }

    fn wants_open(&self) -> bool {
        self.lists_open && self.step.is_some()
    }

    fn open(&mut self, boards: Vec<Board>) {
        if let Some(step) = &mut self.step {
            step.open = Some(boards);
        }
    }

    fn settle(&mut self, frontier: usize, _: &[Link]) {
        if let Some(sink) = &mut self.sink
            && let Some(step) = self.step.take()
            && sink(&TraceStep { frontier, ..step }).is_break()
        {
            self.sink = None;
        }
    }
}
