//! What the pattern of a program's verdicts shows about its fault. No cause is named without evidence.

use super::{AnswerKey, Claim, Question, Rules, Verdict};
use crate::{
    puzzle::{Board, Goal, Puzzle},
    reading::routes::Route,
    search::{DistanceTable, Metric, Tier},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// It fails on boards with no solution. The deepest of the others is so many moves out.
    NoParityCheck(usize),
    /// It calls boards with a solution unsolvable.
    WrongParity,
    NeverASolution,
    SameAnswer,
    /// It says that the blank goes the way that the tile does.
    Backward,
    WrapsRoundAnEdge,
    OtherGoal(Board),
    OtherMetric(Metric),
    /// Every length is out by so many.
    OffBy(isize),
    StopsOneShort,
    FailsOnTheGoal,
    TooLong,
    TooSlow,
    OtherInput,
    OtherOutput,
    OtherEncoding,
    NoAnswers,
    CountsTheBlank,
    CountsEveryConflict,
    /// A batch was answered with so many lines.
    LineCount(usize),
}

pub struct Outcome {
    pub question: Question,
    pub verdict: Option<Verdict>,
    pub claim: Claim,
}

/// A pattern needs so many boards to be more than chance.
const ENOUGH: usize = 3;

impl Outcome {
    fn legal_route(&self) -> Option<&Route> {
        self.claim.route().filter(|route| route.stopped_by.is_none())
    }

    /// How far its number is over the right one.
    fn excess(&self) -> Option<isize> {
        match &self.claim {
            Claim::Length(length) => length.checked_signed_diff(self.question.cost?),
            Claim::Route(route, count) => (*count)?.checked_signed_diff(route.moves.len()),
            _ => None,
        }
    }

    fn wraps(&self) -> bool {
        let way = self.claim.route().and_then(|route| route.illegal()?.way_over_the_edge());
        way.is_some_and(|way| !way.is_vertical())
    }
}

pub fn causes(outcomes: &[Outcome], goal: &Board, rules: &Rules) -> Vec<Cause> {
    let (solvable, unsolvable): (Vec<&Outcome>, Vec<&Outcome>) =
        outcomes.iter().partition(|outcome| outcome.question.distance.is_some());
    let on_solvable = cause_on_solvable(&solvable, goal, rules);
    let fails_on_unsolvable = unsolvable.iter().any(|outcome| outcome.verdict.is_some());
    let is_otherwise_right = solvable.iter().all(|outcome| outcome.verdict.is_none());
    let deepest = solvable.iter().filter_map(|outcome| outcome.question.distance).max();
    let no_parity_check = deepest.filter(|_| fails_on_unsolvable).map(Cause::NoParityCheck);
    match on_solvable {
        None if is_otherwise_right => Vec::from_iter(no_parity_check),
        Some(cause @ (Cause::TooLong | Cause::TooSlow | Cause::FailsOnTheGoal)) => {
            [cause].into_iter().chain(no_parity_check).collect()
        }
        cause => Vec::from_iter(cause),
    }
}

fn cause_on_solvable(outcomes: &[&Outcome], goal: &Board, rules: &Rules) -> Option<Cause> {
    let wrong: Vec<_> =
        outcomes.iter().copied().filter(|outcome| outcome.verdict.is_some()).collect();
    let first = wrong.first()?;
    let all = |is_so: &dyn Fn(&Outcome) -> bool| wrong.iter().all(|outcome| is_so(outcome));
    let all_are = |verdict| all(&|outcome| outcome.verdict == Some(verdict));
    // The goal itself is often a case apart.
    let is_everywhere = wrong.len() + 1 >= outcomes.len() && wrong.len() >= ENOUGH;
    let ends_next_to_goal = |outcome: &Outcome| {
        let is_next = |route: &Route| route.end.successors().any(|(_, next)| next == *goal);
        outcome.question.distance == Some(1) || outcome.legal_route().is_some_and(is_next)
    };
    let is_a_longer_route = |outcome: &Outcome| {
        let is_detour = |excess: isize| excess > 0 && excess % 2 == 0;
        outcome.verdict == Some(Verdict::NotShortest)
            || outcome.claim.route().is_none() && outcome.excess().is_some_and(is_detour)
    };
    Some(match first.excess() {
        _ if is_everywhere && all_are(Verdict::Crashed) => Cause::OtherInput,
        _ if is_everywhere && all_are(Verdict::Timeout) => Cause::OtherInput,
        _ if is_everywhere && all_are(Verdict::Unreadable) => Cause::OtherOutput,
        _ if outcomes.len() > 1 && all(&|outcome| outcome.question.distance == Some(0)) => {
            Cause::FailsOnTheGoal
        }
        _ if all(&Outcome::wraps) => Cause::WrapsRoundAnEdge,
        _ if is_everywhere && all(&ends_next_to_goal) => Cause::StopsOneShort,
        Some(excess)
            if is_everywhere
                && all(&|outcome| outcome.excess() == Some(excess))
                && all_are(Verdict::WrongLength) =>
        {
            Cause::OffBy(excess)
        }
        _ if all_are(Verdict::NotShortest)
            && let Some(metric) = other_metric(outcomes, goal, rules.metric) =>
        {
            Cause::OtherMetric(metric)
        }
        _ if all(&is_a_longer_route) => Cause::TooLong,
        _ if all_are(Verdict::WrongSolvability) => Cause::WrongParity,
        _ if all_are(Verdict::Timeout) => Cause::TooSlow,
        _ => return None,
    })
}

/// A metric in which every route would be right.
fn other_metric(outcomes: &[&Outcome], goal: &Board, own: Metric) -> Option<Metric> {
    if Tier::of(goal.size()) != Tier::Instant {
        return None;
    }
    let fits = |&metric: &Metric| {
        let key = AnswerKey { goal: *goal, metric, table_folder: None };
        outcomes.iter().all(|outcome| {
            let start = outcome.question.start;
            let cost = outcome.legal_route().map_or(0, |route| metric.cost(&start, &route.moves));
            key.question(start).is_ok_and(|question| question.cost == Some(cost))
        })
    };
    [Metric::Moves, Metric::Runs, Metric::Tiles].into_iter().filter(|&it| it != own).find(fits)
}

/// A goal toward which every claim would be right, with enough of them routes or lengths.
pub fn other_goal(claims: &[(Board, Claim)], goal: &Board, metric: Metric) -> Option<Board> {
    let size = goal.size();
    let has_moves =
        |(_, claim): &&(Board, Claim)| matches!(claim, Claim::Route(..) | Claim::Length(1..));
    if claims.iter().filter(has_moves).count() < ENOUGH {
        return None;
    }
    let fits = |other: &Board, (start, claim): &(Board, Claim)| {
        let can_reach = Puzzle::solved(*other).starting_at(*start).is_solvable();
        match claim {
            Claim::Route(route, _) => route.stopped_by.is_none() && route.end == *other,
            Claim::Length(length)
                if can_reach && metric == Metric::Moves && Tier::of(size) == Tier::Instant =>
            {
                DistanceTable::toward(other).distance(start) == *length
            }
            Claim::Unsolvable | Claim::Nothing(None) => !can_reach || start == other,
            _ => false,
        }
    };
    let end = claims.iter().find_map(|(_, claim)| Some(claim.route()?.end));
    let named = Goal::NAMED.iter().map(|named| named.board(size));
    let mut others = end.into_iter().chain(named).filter(|other| other != goal);
    others.find(|other| claims.iter().all(|claim| fits(other, claim)))
}
