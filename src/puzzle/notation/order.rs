//! Tells the start from the goal.

use super::{
    grid::Found,
    labels::{Force, Label, Role},
};
use crate::puzzle::{Board, Fault, Goal};

/// With the role that a label gives it.
pub type Labelled = (Option<Role>, Board);

pub fn labelled(boards: &[Found], labels: &[Label]) -> Result<Vec<Labelled>, Fault> {
    let mut own: [Option<&Label>; 2] = [None; 2];
    let mut last_has_caption = false;
    for label in labels {
        let Some(at) = owner(label, boards) else {
            last_has_caption |=
                label.force == Force::Sure && (label.promises_goal || label.role == Role::Start);
            continue;
        };
        // Of two as strong, the nearer before the board counts.
        let is_before = label.position < boards[at].cells[0].token.position();
        if own[at]
            .is_none_or(|old| label.force > old.force || label.force == old.force && is_before)
        {
            own[at] = Some(label);
        }
    }
    let mut roles =
        own.map(|label| label.filter(|label| label.force == Force::Sure).map(|label| label.role));
    if let [only] = boards {
        if roles[0] != Some(Role::Goal) && labels.iter().any(|label| label.promises_goal) {
            return Err(Fault::EmptyGoal);
        }
        return Ok(vec![(roles[0], only.board)]);
    }
    if last_has_caption && roles[0].is_none() {
        return Err(Fault::Labels);
    }
    if roles == [None; 2] && is_goal_first(own, &boards[0].board)? {
        roles = [Some(Role::Goal), None];
    }
    Ok(roles.into_iter().zip(boards).map(|(role, found)| (role, found.board)).collect())
}

/// Words that are no sure labels count where both boards have one. One alone is a doubt, unless it
/// is only a word of a title, over a board that is no usual goal.
fn is_goal_first(own: [Option<&Label>; 2], first: &Board) -> Result<bool, Fault> {
    let is_usual_goal = Goal::NAMED.iter().any(|goal| goal.board(first.size()) == *first);
    let roles = own.map(|label| label.map(|label| label.role));
    match (roles, own[0].or(own[1])) {
        ([Some(Role::Goal), Some(Role::Start)], _) => Ok(true),
        ([Some(Role::Goal), None] | [None, Some(Role::Start)], Some(label))
            if label.force == Force::Name || is_usual_goal =>
        {
            Err(Fault::UnsureLabel(label.word.into()))
        }
        _ => Ok(false),
    }
}

/// The board that has the next tile or, of two side by side, the one that the label stands over.
fn owner(label: &Label, boards: &[Found]) -> Option<usize> {
    if let [left, right] = boards {
        let (line, right_column) = right.cells[0].token.position();
        let top_row = left.cells.iter().map(|cell| cell.token).filter(|token| token.line == line);
        let left_end =
            top_row.map(|token| token.column).filter(|&column| column < right_column).max();
        let is_over_right =
            label.position.0 < line && left_end.is_some_and(|end| label.position.1 > end);
        if label.slot.is_some() || is_over_right {
            return label.slot.or(Some(1));
        }
    }
    // A token of packed tiles has its position in its first cell.
    let next_tile = |found: &Found| {
        found.cells.iter().map(|cell| cell.token.position()).find(|&at| at >= label.position)
    };
    let nearest =
        boards.iter().enumerate().filter_map(|(at, found)| Some((next_tile(found)?, at))).min();
    nearest.map(|(_, at)| at)
}
