//! What the methods share: making children, counting, obeying limits and telling the observer.

use super::{ByRank, Fate, Formula, Observer, Side, Visit, frontier::Frontier, node::Node};
use crate::{
    puzzle::{Board, Direction, Puzzle},
    search::{Budget, Estimator, Limit, Metric, Options, Order, Progress, Slide, Weight},
};

/// Boards expanded from one report to the next: some hundredths of a second.
const REPORT_EVERY: u64 = 1 << 16;

/// One run of a method on a puzzle.
pub struct Search<'a, 'b, E> {
    puzzle: &'a Puzzle,
    estimator: &'a E,
    budget: &'a mut Budget<'b>,
    observer: &'a mut dyn Observer,
    /// If not, the observer is spared the steps.
    pub(super) is_watched: bool,
    order: Order,
    pub(super) metric: Metric,
    /// A method whose f is not g + h sets it.
    pub(super) formula: Formula,
    /// Only a bidirectional search changes it.
    pub(super) side: Side,
    /// The number of nodes taken. Only searches that keep no tree get far enough to wrap it.
    step: u32,
}

impl<'a, 'b, E: Estimator> Search<'a, 'b, E> {
    pub fn new(
        puzzle: &'a Puzzle,
        estimator: &'a E,
        budget: &'a mut Budget<'b>,
        observer: &'a mut dyn Observer,
    ) -> Self {
        budget.note_frontier(1);
        Self {
            puzzle,
            estimator,
            budget,
            is_watched: observer.is_watching(),
            observer,
            order: Order::default(),
            metric: Metric::default(),
            formula: Formula::default(),
            side: Side::Start,
            step: 0,
        }
    }

    /// Makes each board's children in their order, and counts g in their metric.
    pub fn with(self, options: &Options) -> Self {
        Self { order: options.order, metric: options.metric, ..self }
    }

    /// Fails if the memory limit has no room for it.
    pub fn array_by_rank(&mut self) -> Result<ByRank, Limit> {
        ByRank::new(self.puzzle.size(), self.budget)
    }

    pub(super) fn start(&self) -> Node<E::State> {
        self.root(self.puzzle.start())
    }

    pub(super) fn goal(&self) -> Node<E::State> {
        self.root(self.puzzle.goal())
    }

    fn root(&self, board: &Board) -> Node<E::State> {
        Node { board: *board, depth: 0, g: 0, estimate: self.estimator.assess(board), link: None }
    }

    pub(super) fn is_goal(&self, node: &Node<E::State>) -> bool {
        node.board.blank() == self.puzzle.goal().blank() && node.board == *self.puzzle.goal()
    }

    /// The estimate of the cost left.
    pub(super) fn h(&self, node: &Node<E::State>) -> f64 {
        let metric = self.formula.metric_of_h(self.metric);
        metric.least_cost(E::value(&node.estimate), self.puzzle.size())
    }

    /// f = g + h, unless it is weighted: the estimated cost of the best route through the node.
    pub(super) fn f(&self, node: &Node<E::State>) -> f64 {
        self.formula.f(node.g, self.h(node))
    }

    /// Whether W·h is never above the cost left, so that f is never above a route's cost.
    pub(super) fn never_overestimates(&self, weight: Weight) -> bool {
        weight <= Weight::ONE && self.estimator.is_admissible()
    }

    pub(super) fn begin_round(&mut self, bound: f64) {
        self.observer.round(bound);
    }

    /// Begins a step.
    pub(super) fn take(&mut self, node: &Node<E::State>) {
        self.step = self.step.wrapping_add(1);
        if self.is_watched {
            self.observer.take(self.visit(node));
        }
    }

    /// The children of the node taken. Fails if the time is up.
    pub(super) fn expand<'n>(
        &mut self,
        node: &'n Node<E::State>,
    ) -> Result<impl Iterator<Item = Node<E::State>> + use<'a, 'n, E>, Limit> {
        self.expand_but(node, None)
    }

    /// The same, but for the child that only undoes the last move.
    pub(super) fn expand_onward<'n>(
        &mut self,
        node: &'n Node<E::State>,
    ) -> Result<impl Iterator<Item = Node<E::State>> + use<'a, 'n, E>, Limit> {
        self.expand_but(node, node.came_by().map(Direction::opposite))
    }

    #[inline(always)]
    fn expand_but<'n>(
        &mut self,
        node: &'n Node<E::State>,
        skipped: Option<Direction>,
    ) -> Result<impl Iterator<Item = Node<E::State>> + use<'a, 'n, E>, Limit> {
        self.budget.expand()?;
        if self.budget.expanded().is_multiple_of(REPORT_EVERY) {
            self.observer.report(Progress::Effort(self.budget.effort()));
        }
        let estimator = self.estimator;
        let metric = self.metric;
        let step = self.step;
        let mut directions = self.order.0.into_iter();
        Ok(std::iter::from_fn(
            #[inline(always)]
            move || {
                let (direction, board) = loop {
                    let direction = directions.next()?;
                    if Some(direction) != skipped
                        && let Some(board) = node.board.moved(direction)
                    {
                        break (direction, board);
                    }
                };
                let slide = Slide::on(&node.board, direction, board.blank());
                let estimate = estimator.after(&node.estimate, &node.board, slide);
                let g = node.g + metric.price(slide.tile, node.came_by() != Some(direction)) as u32;
                Some(Node {
                    board,
                    depth: node.depth + 1,
                    g,
                    estimate,
                    link: Some((step, direction)),
                })
            },
        ))
    }

    /// Tells what becomes of a child.
    pub(super) fn note(&mut self, child: &Node<E::State>, fate: Fate) {
        self.budget.generate();
        if fate != Fate::Repeated {
            self.budget.note_depth(child.depth as usize);
        }
        if self.is_watched {
            self.observer.make(self.visit(child), fate);
        }
    }

    /// Ends a step. Fails if the next could take the frontier and `other_bytes` past the memory limit.
    #[inline(always)]
    pub(super) fn settle(
        &mut self,
        frontier: &mut impl Frontier,
        other_bytes: usize,
    ) -> Result<(), Limit> {
        self.finish(frontier);
        let observers_bytes = if self.is_watched { self.observer.bytes() } else { 0 };
        self.budget.hold(frontier.bytes() + other_bytes + observers_bytes)
    }

    /// Ends the last step.
    pub(super) fn finish(&mut self, frontier: &mut impl Frontier) {
        self.budget.note_frontier(frontier.count());
        if self.is_watched {
            self.show(frontier);
        }
    }

    fn show(&mut self, frontier: &mut dyn Frontier) {
        let head = frontier.head(self.observer.head_length());
        if self.observer.wants_open() {
            self.observer.open(frontier.boards());
        }
        self.observer.settle(frontier.count(), &head);
    }

    fn visit<'n>(&self, node: &'n Node<E::State>) -> Visit<'n> {
        let g = node.g;
        let h = self.h(node);
        let f = self.f(node);
        Visit {
            board: &node.board,
            came_from: node.link,
            depth: node.depth,
            g,
            h,
            f,
            side: self.side,
        }
    }
}
