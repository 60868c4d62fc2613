//! What the pattern of a program's verdicts says about its fault.

use super::{Claim, Question, Verdict};
use crate::{
    puzzle::{Board, Goal, Puzzle, route::Source},
    search::{DistanceTable, Tier},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// It fails on boards with no solution.
    NoParityCheck,
    /// It calls boards with a solution unsolvable.
    WrongParity,
    WrapsRoundAnEdge,
    OtherGoal(Board),
    /// Every length is out by so many.
    OffBy(isize),
    StopsOneShort,
    FailsOnTheGoal,
    TooLong,
    TooShort,
    TooSlow,
    OtherInput,
    OtherOutput,
    CountsTheBlank,
    CountsEveryConflict,
    /// A batch was answered with so many lines.
    LineCount(usize),
}

/// What is kept of every answer.
pub struct Outcome {
    pub question: Question,
    pub verdict: Option<Verdict>,
    pub has_directions: bool,
    says_unsolvable: bool,
    length: Option<usize>,
    /// Where a legal route ends.
    end: Option<Board>,
    wraps: bool,
}

/// A pattern needs so many boards to be more than chance.
const ENOUGH: usize = 3;

impl Outcome {
    pub fn new(question: Question, verdict: Option<Verdict>, claim: &Claim) -> Self {
        let route = if let Claim::Route(route) = claim { Some(route) } else { None };
        let legal = route.filter(|route| route.stopped_by.is_none());
        let over_the_edge = route.and_then(|route| route.illegal()?.way_over_the_edge());
        Self {
            question,
            verdict,
            has_directions: route
                .is_some_and(|route| matches!(route.source, Source::Directions(_))),
            says_unsolvable: *claim == Claim::Unsolvable,
            length: if let &Claim::Length(length) = claim {
                Some(length)
            } else {
                legal.map(|route| route.moves.len())
            },
            end: legal.map(|route| route.end),
            wraps: over_the_edge.is_some_and(|way| !way.is_vertical()),
        }
    }

    fn excess(&self) -> Option<isize> {
        Some(self.length? as isize - self.question.distance? as isize)
    }
}

pub fn causes(outcomes: &[Outcome], goal: &Board) -> Vec<Cause> {
    let (solvable, unsolvable): (Vec<&Outcome>, Vec<&Outcome>) =
        outcomes.iter().partition(|outcome| outcome.question.distance.is_some());
    let on_solvable = cause_on_solvable(&solvable, goal);
    let fails_on_unsolvable = unsolvable.iter().any(|outcome| outcome.verdict.is_some());
    let is_otherwise_right = solvable.iter().all(|outcome| outcome.verdict.is_none());
    match on_solvable {
        None if fails_on_unsolvable && is_otherwise_right => vec![Cause::NoParityCheck],
        Some(cause @ (Cause::TooLong | Cause::TooSlow | Cause::FailsOnTheGoal))
            if fails_on_unsolvable =>
        {
            vec![cause, Cause::NoParityCheck]
        }
        cause => Vec::from_iter(cause),
    }
}

fn cause_on_solvable(outcomes: &[&Outcome], goal: &Board) -> Option<Cause> {
    let wrong =
        Vec::from_iter(outcomes.iter().copied().filter(|outcome| outcome.verdict.is_some()));
    let first = wrong.first()?;
    let all = |is_so: &dyn Fn(&Outcome) -> bool| wrong.iter().all(|outcome| is_so(outcome));
    let all_are = |verdict| all(&|outcome| outcome.verdict == Some(verdict));
    // The goal itself is often a case apart.
    let is_everywhere = wrong.len() + 1 >= outcomes.len() && wrong.len() >= ENOUGH;
    let is_next_to_goal = |end: Board| end.successors().any(|(_, next)| next == *goal);
    Some(match first.excess() {
        _ if wrong.len() >= ENOUGH
            && let Some(other) = other_goal(outcomes, goal) =>
        {
            Cause::OtherGoal(other)
        }
        _ if is_everywhere && all_are(Verdict::Crashed) => Cause::OtherInput,
        _ if is_everywhere && all_are(Verdict::Timeout) => Cause::OtherInput,
        _ if is_everywhere && all_are(Verdict::Unreadable) => Cause::OtherOutput,
        _ if outcomes.len() > 1 && all(&|outcome| outcome.question.distance == Some(0)) => {
            Cause::FailsOnTheGoal
        }
        _ if all(&|outcome| outcome.wraps) => Cause::WrapsRoundAnEdge,
        _ if is_everywhere && all(&|outcome| outcome.end.is_some_and(is_next_to_goal)) => {
            Cause::StopsOneShort
        }
        Some(excess)
            if is_everywhere
                && all(&|outcome| outcome.excess() == Some(excess))
                && all_are(Verdict::WrongLength) =>
        {
            Cause::OffBy(excess)
        }
        _ if all_are(Verdict::NotShortest) => Cause::TooLong,
        _ if all_are(Verdict::WrongLength) && all(&|outcome| outcome.excess() > Some(0)) => {
            Cause::TooLong
        }
        _ if all_are(Verdict::WrongLength) && all(&|outcome| outcome.excess() < Some(0)) => {
            Cause::TooShort
        }
        _ if all_are(Verdict::WrongSolvability) => Cause::WrongParity,
        _ if all_are(Verdict::Timeout) => Cause::TooSlow,
        _ => return None,
    })
}

/// A goal toward which every answer would be right.
fn other_goal(outcomes: &[&Outcome], goal: &Board) -> Option<Board> {
    let size = goal.size();
    let ends = outcomes.last().and_then(|outcome| outcome.end);
    let named = Goal::NAMED.iter().map(|named| named.board(size));
    let fits = |other: &Board, outcome: &Outcome| {
        let start = &outcome.question.start;
        let can_reach = Puzzle::solved(*other).starting_at(*start).is_solvable();
        match (outcome.end, outcome.length) {
            _ if outcome.says_unsolvable => !can_reach,
            (Some(end), _) => end == *other,
            (None, Some(length)) if can_reach && Tier::of(size) == Tier::Instant => {
                DistanceTable::toward(other).distance(start) == length
            }
            _ => false,
        }
    };
    let mut others = ends.into_iter().chain(named).filter(|other| other != goal);
    others.find(|other| outcomes.iter().all(|outcome| fits(other, outcome)))
}
