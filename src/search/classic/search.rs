//! What the methods share: making children, counting, obeying limits and telling the observer.

use super::{Fate, Observer, Side, Visit, node::Node};
use crate::{
    puzzle::{Board, Direction, Puzzle},
    search::{Budget, Estimator, Limit, Slide},
};

/// One run of a method on a puzzle.
pub struct Search<'a, 'b, E, O> {
    puzzle: &'a Puzzle,
    estimator: &'a E,
    budget: &'a mut Budget<'b>,
    observer: &'a mut O,
    /// Only a bidirectional search changes it.
    pub(super) side: Side,
    /// The number of nodes taken. Only searches that keep no tree get far enough to wrap it.
    step: u32,
}

impl<'a, 'b, E: Estimator, O: Observer> Search<'a, 'b, E, O> {
    pub fn new(
        puzzle: &'a Puzzle,
        estimator: &'a E,
        budget: &'a mut Budget<'b>,
        observer: &'a mut O,
    ) -> Self {
        Self { puzzle, estimator, budget, observer, side: Side::Start, step: 0 }
    }

    pub(super) fn start(&self) -> Node<E::State> {
        self.root(self.puzzle.start())
    }

    pub(super) fn goal(&self) -> Node<E::State> {
        self.root(self.puzzle.goal())
    }

    fn root(&self, board: &Board) -> Node<E::State> {
        Node { board: *board, g: 0, estimate: self.estimator.assess(board), link: None }
    }

    pub(super) fn is_goal(&self, node: &Node<E::State>) -> bool {
        node.board.blank() == self.puzzle.goal().blank() && node.board == *self.puzzle.goal()
    }

    /// The estimate of the moves left.
    pub(super) fn h(&self, node: &Node<E::State>) -> f64 {
        E::value(&node.estimate)
    }

    /// f = g + h: the estimated length of the best route through the node.
    pub(super) fn f(&self, node: &Node<E::State>) -> f64 {
        f64::from(node.g) + self.h(node)
    }

    pub(super) fn begin_round(&mut self, bound: f64) {
        self.observer.round(bound);
    }

    /// Begins a step.
    pub(super) fn take(&mut self, node: &Node<E::State>) {
        self.step = self.step.wrapping_add(1);
        self.observer.take(self.visit(node));
    }

    /// The children of the node taken. Fails if the time is up.
    pub(super) fn expand<'n>(
        &mut self,
        node: &'n Node<E::State>,
    ) -> Result<impl Iterator<Item = Node<E::State>> + use<'a, 'n, E, O>, Limit> {
        self.expand_but(node, None)
    }

    /// The same, but for the child that only undoes the last move.
    pub(super) fn expand_onward<'n>(
        &mut self,
        node: &'n Node<E::State>,
    ) -> Result<impl Iterator<Item = Node<E::State>> + use<'a, 'n, E, O>, Limit> {
        self.expand_but(node, node.came_by().map(Direction::opposite))
    }

    #[inline(always)]
    fn expand_but<'n>(
        &mut self,
        node: &'n Node<E::State>,
        skipped: Option<Direction>,
    ) -> Result<impl Iterator<Item = Node<E::State>> + use<'a, 'n, E, O>, Limit> {
        self.budget.expand()?;
        let (estimator, step) = (self.estimator, self.step);
        let directions = Direction::ALL.into_iter().filter(move |&way| Some(way) != skipped);
        Ok(directions.filter_map(move |direction| {
            let board = node.board.moved(direction)?;
            let slide = Slide::on(&node.board, direction, board.blank());
            let estimate = estimator.after(&node.estimate, &node.board, slide);
            Some(Node { board, g: node.g + 1, estimate, link: Some((step, direction)) })
        }))
    }

    /// Tells what becomes of a child.
    pub(super) fn note(&mut self, child: &Node<E::State>, fate: Fate) {
        self.observer.make(self.visit(child), fate);
    }

    /// Ends a step. Fails if the next could take the bytes held past the memory limit.
    pub(super) fn settle(&mut self, frontier: usize, bytes: usize) -> Result<(), Limit> {
        self.observer.settle(frontier);
        self.budget.hold(bytes)
    }

    /// Ends the last step.
    pub(super) fn finish(&mut self, frontier: usize) {
        self.observer.settle(frontier);
    }

    fn visit<'n>(&self, node: &'n Node<E::State>) -> Visit<'n> {
        let (g, h, f) = (node.g, self.h(node), self.f(node));
        Visit { board: &node.board, came_from: node.link, g, h, f, side: self.side }
    }
}
