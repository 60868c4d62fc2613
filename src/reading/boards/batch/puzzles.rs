//! Makes a batch's puzzles of its boards, and accounts for the numbers between them.

use std::{collections::VecDeque, mem::take};

use super::Entry;
use crate::{
    puzzle::{Board, Fault, InputError, Puzzle, Size},
    reading::boards::{
        Context,
        cells::Row,
        grids::Piece,
        labels::Label,
        shapes::Found,
        single::{alone, pair},
    },
};

/// A count, a size, and the answer before them.
const MOST_LONE_NUMBERS: usize = 4;

#[derive(Default)]
pub struct Puzzles {
    pub context: Context,
    pub goal_named_on: Option<u64>,
    pub entries: Vec<Entry>,
    takes_pairs: bool,
    /// They wait for what follows, which may be a goal or cast doubt on them.
    waiting: VecDeque<Found>,
    /// Since the last board.
    numbers: Vec<Row>,
    last_line: u64,
    last_size: Option<Size>,
    /// That of the last plain board, so that the next need not lay it out again.
    plain_goal: Option<Board>,
    has_highest_as_blank: Option<bool>,
    /// Whether a number came after the first grid or pair, as one may then after each.
    has_answers: bool,
    count: Option<Count>,
    boards: usize,
    puzzles: usize,
}

/// A number before the first board.
struct Count {
    stated: usize,
    may_be_size: bool,
}

impl Puzzles {
    pub fn new(context: Context, takes_pairs: bool) -> Self {
        Self { context, takes_pairs, ..Self::default() }
    }

    pub fn take(&mut self, piece: Piece) {
        match piece {
            Piece::Numbers(row) => {
                self.numbers.push(row);
                if self.numbers.len() > MOST_LONE_NUMBERS {
                    let oldest = self.numbers.remove(0);
                    self.hold(Found::stray(&oldest));
                }
            }
            Piece::Board(mut found) => {
                self.account_for_numbers(&mut found);
                self.boards += 1;
                self.hold(found);
            }
        }
    }

    /// A board with a line to itself. Returns false, and does nothing, if anything is unsettled.
    pub fn take_plain(&mut self, line: u64, board: Board) -> bool {
        let is_settled =
            self.waiting.is_empty() && self.numbers.is_empty() && self.goal_named_on.is_none();
        let is_like_last =
            self.last_size == Some(board.size()) && self.has_highest_as_blank == Some(false);
        if !is_settled || !is_like_last || self.takes_pairs {
            return false;
        }
        match self.plain_goal.filter(|goal| goal.size() == board.size()) {
            Some(goal) => self.entries.push((line, Puzzle::new(board, goal))),
            None => {
                let puzzle = self.context.toward_goal(board);
                self.plain_goal = puzzle.as_ref().ok().map(|puzzle| *puzzle.goal());
                self.entries.push((line, puzzle));
            }
        }
        self.boards += 1;
        self.puzzles += 1;
        true
    }

    /// A line with no words waits for no other, so that a program can read each answer in turn.
    pub fn settle_line(&mut self) {
        let is_pair = self.waiting.len() == 2;
        let is_sure =
            |found: &Found| !found.has_highest_as_blank && (is_pair || !found.label.is_known());
        if self.waiting.iter().all(is_sure) && (is_pair || !self.takes_pairs) {
            self.settle_down_to(0);
        }
    }

    pub fn finish(&mut self) -> Result<(), InputError> {
        for row in take(&mut self.numbers) {
            if !row.is_ending() && (!row.is_no_tile() || self.boards == 0) {
                self.hold(Found::stray(&row));
            }
        }
        self.settle_down_to(0);
        let found = self.puzzles;
        let fault = match self.count {
            _ if found == 0 => Fault::Empty,
            // It was only the first puzzle's number.
            Some(Count { stated: 1, .. }) if self.has_answers => return Ok(()),
            Some(Count { stated, .. }) if 2 * stated == found && !self.takes_pairs => {
                Fault::CountIsHalf { stated, found }
            }
            Some(Count { stated, may_be_size: false })
                if stated != found && stated != self.boards =>
            {
                Fault::Miscount { stated, found }
            }
            // It may be the size, but then a batch that was cut short would pass.
            Some(Count { stated, .. }) if (2..stated).contains(&found) && stated != self.boards => {
                Fault::Miscount { stated, found }
            }
            _ => return Ok(()),
        };
        Err(fault.into())
    }

    fn account_for_numbers(&mut self, found: &mut Found) {
        let rows = take(&mut self.numbers);
        let size = found.size().or(self.waiting.back().and_then(Found::size)).or(self.last_size);
        let is_sized = rows.iter().any(|row| size.is_some_and(|size| row.states(size)));
        let follows_first_puzzle =
            if self.takes_pairs { self.boards == 2 } else { self.boards == 1 && !found.is_flat };
        for (at, row) in rows.iter().enumerate() {
            let may_be_size = size.is_none_or(|size| row.states(size));
            if let (0, 0, Some(&[stated])) = (self.boards, at, row.numbers().as_deref()) {
                self.count = Some(Count { stated, may_be_size: may_be_size && rows.len() == 1 });
            } else if may_be_size || row.is_ending() {
                // If later boards have a size before them, so had the first.
                self.count.take_if(|count| count.may_be_size);
            } else if row.is_no_tile() && (self.has_answers || follows_first_puzzle) {
                self.has_answers = true;
            } else if found.may_lack_rows() && !is_sized {
                *found = Found::stray(row);
                break;
            } else {
                self.hold(Found::stray(row));
            }
        }
        // With its size stated, it has lost no row, whatever the boards around it are.
        found.is_flat |= is_sized;
    }

    fn hold(&mut self, found: Found) {
        let begins_a_line = self.waiting.back().is_some_and(|last| last.line() < found.line());
        self.waiting.push_back(found);
        if begins_a_line {
            self.settle_down_to(1 + usize::from(self.takes_pairs));
        }
    }

    fn settle_down_to(&mut self, count: usize) {
        while self.waiting.len() > count {
            let is_paired = self.is_next_paired();
            let Some(first) = self.next_board() else { return };
            let puzzle = match is_paired.then(|| self.next_board()).flatten() {
                Some(second) => pair(&first, &second, &self.context),
                None if self.takes_pairs => first.board.clone().and(Err(Fault::StartAlone.into())),
                None if let Label::LikelyGoal(words) = &first.label => {
                    Err(Fault::UnknownLabel(words.as_str().into()).into())
                }
                None => alone(&first, self.goal_named_on, &self.context),
            };
            self.entries.push((first.line(), puzzle));
            self.puzzles += 1;
        }
    }

    /// Two boards are one puzzle if their labels say so, or if they alone share a line.
    fn is_next_paired(&self) -> bool {
        let (Some(first), Some(second)) = (self.waiting.front(), self.waiting.get(1)) else {
            return false;
        };
        let lines = [self.last_line, self.waiting.get(2).map_or(0, Found::line)];
        let share_a_line = first.line() == second.line() && !lines.contains(&first.line());
        match (&first.label, &second.label) {
            _ if self.takes_pairs => true,
            (Label::None | Label::Goal | Label::LikelyGoal(_), Label::None) => share_a_line,
            (one, other) if one == other => false,
            (Label::Goal, _) | (_, Label::Goal) => true,
            (Label::LikelyGoal(_), other) | (other, Label::LikelyGoal(_))
                if other.may_be_start() =>
            {
                true
            }
            _ => share_a_line,
        }
    }

    /// It is refused if the boards around it show that it may have been cut short.
    fn next_board(&mut self) -> Option<Found> {
        let mut found = self.waiting.pop_front()?;
        self.last_line = found.line();
        let Some(size) = found.size() else { return Some(found) };
        let next = self.waiting.front().filter(|next| next.board.is_ok());
        let is_highest = found.has_highest_as_blank;
        let is_usual = is_highest && next.is_none_or(|next| next.has_highest_as_blank);
        let square = found.square_above().filter(|_| !found.is_flat);
        if is_highest != *self.has_highest_as_blank.get_or_insert(is_usual) {
            found.board = Err(Fault::OtherBlank.into());
        } else if let Some(given) =
            square.filter(|_| [self.last_size, next.and_then(Found::size)].contains(&square))
        {
            found.board = Err(Fault::OtherSize { found: size, given }.into());
        } else {
            self.last_size = Some(size);
        }
        Some(found)
    }
}
