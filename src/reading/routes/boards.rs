//! Reads a route from the boards on its way.

use super::{
    Attempted, MAX_MOVES, Route, RouteError, Source,
    outcome::{Rank, Reading, check_length},
};
use crate::puzzle::{Board, Direction, Puzzle};

/// The boards of a text in turn, each once however often it is printed running.
#[derive(Default)]
pub struct Printed {
    boards: Vec<Board>,
    /// Where each begins.
    lines: Vec<usize>,
    /// Of any, even one that has a tile wrong.
    first_line: usize,
    /// The first line of one that has a tile wrong.
    damaged: Option<usize>,
}

impl Printed {
    pub fn push(&mut self, line: usize, board: Option<Board>) {
        match board {
            None => self.damaged = self.damaged.or(Some(line)),
            Some(board)
                if self.boards.last() == Some(&board) || self.boards.len() > MAX_MOVES + 4 => {}
            Some(board) => {
                self.boards.push(board);
                self.lines.push(line);
            }
        }
        if self.first_line == 0 {
            self.first_line = line;
        }
    }

    /// A route that is printed again, from the start after the goal, is another reading.
    pub fn readings(&self, puzzle: &Puzzle) -> impl Iterator<Item = Reading> {
        let begins_again = |a: &Board, b: &Board| a == puzzle.goal() && b == puzzle.start();
        let parts = self.boards.chunk_by(move |a, b| !begins_again(a, b));
        let mut first = 0;
        parts.filter_map(move |boards| {
            let line = self.lines[first];
            first += boards.len();
            self.reading(boards, line, puzzle)
        })
    }

    /// Each stretch from a return to the start, as a route after a log is, with its number of moves.
    /// All get the first board's line, since `check` knows them by the heading over that.
    pub fn attempts(&self, puzzle: &Puzzle) -> impl Iterator<Item = (usize, Reading)> {
        // A route that is printed backward ends at the start.
        let last = self.boards.last().map(std::ptr::from_ref);
        let begins_again =
            move |board: &Board| board == puzzle.start() && Some(std::ptr::from_ref(board)) != last;
        let parts = self.boards.chunk_by(move |_, next| !begins_again(next));
        let moves = |boards: &[Board]| {
            1 + boards.iter().filter(|board| is_on_the_way(board, puzzle)).count()
        };
        parts.filter_map(move |boards| {
            Some((moves(boards), self.reading(boards, self.first_line, puzzle)?))
        })
    }

    fn reading(&self, boards: &[Board], line: usize, puzzle: &Puzzle) -> Option<Reading> {
        let is_on_the_way = |board: &Board| is_on_the_way(board, puzzle);
        let count = boards.iter().filter(|board| is_on_the_way(board)).count();
        if count == 0 {
            // The start and the goal are an echo, unless one move leads from one to the other.
            let route = walk(boards.iter().filter(|&board| board == puzzle.goal()), puzzle);
            return (route.moves.len() == 1).then(|| Reading {
                line,
                rank: Rank::Doubtful,
                routes: Ok(vec![route]),
            });
        }
        let first = boards.iter().position(is_on_the_way)?;
        let last = boards.iter().rposition(is_on_the_way)?;
        let route = if runs_backward(boards, first, last, puzzle) {
            walk(with_ending(boards[..=last].iter().rev(), last - first + 1, puzzle), puzzle)
        } else {
            walk(with_ending(boards[first..].iter(), last - first + 1, puzzle), puzzle)
        };
        let rank = match route.stopped_by {
            _ if count == 1 && !route.solves(puzzle) => Rank::Doubtful,
            Some(_) => Rank::Broken,
            None => Rank::Sure,
        };
        let is_of_another_puzzle = route.stopped_by.is_some()
            && count > 1
            && (route.end == *puzzle.goal()
                || route.moves.is_empty() && boards[first..].contains(puzzle.start()));
        let routes = match self.damaged {
            Some(line) => Err(RouteError::NotABoard { line }),
            None if is_of_another_puzzle => Err(RouteError::Several { line }),
            None => check_length(count).map(|()| vec![route]),
        };
        Some(Reading { line, rank, routes })
    }
}

fn is_on_the_way(board: &Board, puzzle: &Puzzle) -> bool {
    board != puzzle.start() && board != puzzle.goal()
}

/// So many boards. What follows is an echo, unless it is the goal or a step back to the start.
fn with_ending<'a>(
    mut boards: impl Iterator<Item = &'a Board>,
    count: usize,
    puzzle: &Puzzle,
) -> Vec<&'a Board> {
    let mut way: Vec<&Board> = boards.by_ref().take(count).collect();
    let ending =
        boards.next().filter(|&next| next == puzzle.goal() || step(way[count - 1], next).is_some());
    way.extend(ending);
    way
}

/// Whether the boards from `first` to `last` are printed from the goal to the start.
fn runs_backward(boards: &[Board], first: usize, last: usize, puzzle: &Puzzle) -> bool {
    let leaves_start = |at: usize| step(puzzle.start(), &boards[at]).is_some();
    let follows_goal = boards[..first].last() == Some(puzzle.goal());
    let ends_at_start = boards.get(last + 1) == Some(puzzle.start());
    let ends_at_goal = boards.get(last + 1) == Some(puzzle.goal());
    let has_no_other_start = !boards[..first].contains(puzzle.start());
    follows_goal && ends_at_start && has_no_other_start
        || !leaves_start(first)
            && (leaves_start(last) && !ends_at_goal || follows_goal && ends_at_start)
}

fn walk<'a>(boards: impl IntoIterator<Item = &'a Board>, puzzle: &Puzzle) -> Route {
    let mut route = Route::new(puzzle, Source::Boards);
    for board in boards {
        if let Some(direction) = step(&route.end, board) {
            route.push(direction);
        } else if *board != route.end {
            route.stopped_by = Some(Attempted::Jump(*board));
            break;
        }
    }
    route
}

fn step(from: &Board, to: &Board) -> Option<Direction> {
    from.successors().find(|(_, next)| next == to).map(|(direction, _)| direction)
}
