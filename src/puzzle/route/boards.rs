//! Reading a route from the boards on its way.

use super::{
    Attempted, Route, RouteError, Source,
    grids::Printed,
    outcome::{Rank, Reading},
};
use crate::puzzle::{Board, Direction, Puzzle};

/// A route that is printed again, from the start after the goal, is another reading.
pub fn readings(printed: &[Printed], puzzle: &Puzzle) -> Vec<Reading> {
    let begins_again = |a: &Printed, b: &Printed| {
        a.board == Some(*puzzle.goal()) && b.board == Some(*puzzle.start())
    };
    printed.chunk_by(|a, b| !begins_again(a, b)).map(|printed| reading(printed, puzzle)).collect()
}

fn reading(printed: &[Printed], puzzle: &Puzzle) -> Reading {
    let line = printed[0].line;
    let mut boards = Vec::from_iter(printed.iter().filter_map(|printed| printed.board));
    boards.dedup();
    let is_on_the_way = |board: &Board| board != puzzle.start() && board != puzzle.goal();
    let on_the_way = boards.iter().filter(|board| is_on_the_way(board)).count();
    if let Some(damaged) = printed.iter().find(|printed| printed.board.is_none()) {
        let rank = if on_the_way > 0 { Rank::Sure } else { Rank::Scrap };
        return Reading { line, rank, routes: Err(RouteError::NotABoard { line: damaged.line }) };
    }
    let Some(mut first) = boards.iter().position(is_on_the_way) else {
        let goal = boards.iter().filter(|&board| board == puzzle.goal());
        return Reading { line, rank: Rank::Scrap, routes: Ok(vec![walk(goal, puzzle)]) };
    };
    let mut last = boards.iter().rposition(is_on_the_way).unwrap_or(first);
    if runs_backward(&boards, first, last, puzzle) {
        boards.reverse();
        let old_first = first;
        first = boards.len() - 1 - last;
        last = boards.len() - 1 - old_first;
    }
    // What follows is an echo, unless it is the goal or a step back to the start.
    if let Some(next) = boards.get(last + 1)
        && (next == puzzle.goal() || step(&boards[last], next).is_some())
    {
        last += 1;
    }
    let route = walk(&boards[first..=last], puzzle);
    let is_example = on_the_way == 1 && !route.solves(puzzle);
    Reading {
        line,
        rank: if is_example { Rank::Doubtful } else { Rank::Sure },
        routes: Ok(vec![route]),
    }
}

/// Whether the boards from `first` to `last` are printed from the goal to the start.
fn runs_backward(boards: &[Board], first: usize, last: usize, puzzle: &Puzzle) -> bool {
    let leaves_start = |at: usize| step(puzzle.start(), &boards[at]).is_some();
    let follows_goal = boards[..first].last() == Some(puzzle.goal());
    let ends_at_start = boards.get(last + 1) == Some(puzzle.start());
    let ends_at_goal = boards.get(last + 1) == Some(puzzle.goal());
    !leaves_start(first) && (leaves_start(last) && !ends_at_goal || follows_goal && ends_at_start)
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
