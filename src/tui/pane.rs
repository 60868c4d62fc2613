//! A board that moves on screen: its tiles glide, and follow the mouse.

use std::time::{Duration, Instant};

use super::{
    Input,
    context::View,
    motion::Span,
    pointer::Pointer,
    widgets::{board::BoardView, grid::Grid},
};
use crate::{
    puzzle::{Board, Direction},
    settings::Pointing,
};

#[derive(Default)]
pub struct BoardPane {
    /// The board that the tiles are coming from, and the time that they have.
    glide: Option<(Board, Span)>,
    pointer: Pointer,
}

impl BoardPane {
    pub fn glide_from(&mut self, before: Board, view: &View) {
        self.glide = Some((before, Span::slide(view.now, view.settings.animation)));
    }

    /// Glides if `after` is one move from `before`. Any longer way is jumped.
    pub fn follow(&mut self, before: Board, after: &Board, view: &View) {
        if before.successors().any(|(_, next)| next == *after) {
            self.glide_from(before, view);
        } else {
            self.settle();
        }
    }

    /// For a move that is watched rather than made, with the next one due after `interval`.
    pub fn slow_down(&mut self, interval: Duration) {
        if let Some((_, span)) = &mut self.glide {
            *span = span.leisurely(interval);
        }
    }

    /// Puts the tiles where they are going.
    pub fn settle(&mut self) {
        self.glide = None;
    }

    /// Nothing slides until the pointer has met the gap again.
    pub fn lift_pointer(&mut self) {
        self.pointer = Pointer::default();
    }

    /// The moves that the mouse makes.
    pub fn moves(
        &mut self,
        input: &Input,
        pointing: Pointing,
        grid: &Grid,
        board: &Board,
    ) -> Vec<Direction> {
        self.pointer.moves(input, pointing, grid, board)
    }

    /// The next frame of a glide, or else `next_step`, whichever is sooner.
    pub fn next_change(&self, now: Instant, next_step: Option<Instant>) -> Option<Instant> {
        let frame = self.glide.and_then(|(_, span)| span.next_frame(now));
        frame.into_iter().chain(next_step).min()
    }

    /// The board, with its tiles where they are now.
    pub fn board<'a>(&self, board: &'a Board, goal: &'a Board, view: &'a View) -> BoardView<'a> {
        // Quick at first, so that a key is seen to act at once.
        let covered = |time: f32| 1.0 - (1.0 - time).powi(2);
        let glide =
            self.glide.and_then(|(from, span)| Some((from, covered(span.progress(view.now)?))));
        BoardView { glide, ..view.board(board, goal) }
    }
}
