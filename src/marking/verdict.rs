//! Marks one answer.

use super::{Claim, Question, Rules};
use crate::puzzle::Board;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Illegal,
    MissesGoal,
    NotShortest,
    WrongLength,
    WrongSolvability,
    Inadmissible,
    Inconsistent,
    Unreadable,
    Crashed,
    Timeout,
    Missing,
}

const HEAD_KEPT: usize = 600;
const TAIL_KEPT: usize = 1400;

/// How a run ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    #[default]
    Normal,
    Status(i32),
    Signal(i32),
    Timeout,
    TooMuchOutput,
}

/// What came back for one board.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reply<'a> {
    /// All that was printed.
    pub output: &'a str,
    /// The part of it to read. `None` if a batch has no line for the board.
    pub answer: Option<&'a str>,
    pub errors: &'a str,
    pub ending: Ending,
}

impl<'a> Reply<'a> {
    pub fn of(answer: &'a str) -> Self {
        Self { output: answer, answer: Some(answer), ..Self::default() }
    }

    /// The output, or only both ends of a long one.
    pub fn excerpt(&self) -> String {
        const GAP: &str = "\n…\n";
        let output = self.output;
        if output.len() <= HEAD_KEPT + GAP.len() + TAIL_KEPT {
            return output.into();
        }
        let head = &output[..output.floor_char_boundary(HEAD_KEPT)];
        let tail = &output[output.ceil_char_boundary(output.len() - TAIL_KEPT)..];
        format!("{head}{GAP}{tail}")
    }

    /// Whether stderr has the trace of an exception. One for the end of input is our doing: the
    /// program has answered, and waits for Enter or for another board.
    fn has_thrown(&self) -> bool {
        let has_any = |names: &[&str]| names.iter().any(|name| self.errors.contains(name));
        let is_trace =
            self.errors.trim().contains('\n') && has_any(&["Error", "Exception", "panicked"]);
        is_trace && !has_any(&["EOF", "NoSuchElementException"])
    }

    /// A verdict that no answer can change, or the one for having none.
    pub(super) fn verdict_on_run(&self, has_answer: bool) -> Option<Verdict> {
        let has_answer = has_answer && self.answer.is_some();
        match self.ending {
            Ending::Timeout => Some(Verdict::Timeout),
            Ending::TooMuchOutput => Some(Verdict::Unreadable),
            Ending::Signal(_) => Some(Verdict::Crashed),
            Ending::Status(_) if !has_answer || self.has_thrown() => Some(Verdict::Crashed),
            Ending::Normal if !has_answer => Some(Verdict::Unreadable),
            Ending::Status(_) | Ending::Normal => None,
        }
    }
}

/// `None` if it is right.
pub fn verdict(claim: &Claim, question: &Question, goal: &Board, rules: &Rules) -> Option<Verdict> {
    match (claim, question.cost) {
        (Claim::Nothing(_) | Claim::Estimate(_), _) => Some(Verdict::Unreadable),
        (Claim::Unsolvable, None) | (Claim::Solvable, Some(_)) => None,
        (Claim::Unsolvable, Some(_)) | (Claim::Solvable | Claim::Length(_), None) => {
            Some(Verdict::WrongSolvability)
        }
        (&Claim::Length(length), Some(least)) => (length != least).then_some(Verdict::WrongLength),
        (Claim::Route(route, _), _) if route.stopped_by.is_some() => Some(Verdict::Illegal),
        (Claim::Route(route, _), _) if route.end != *goal => Some(Verdict::MissesGoal),
        (Claim::Route(route, count), least) => {
            let cost = rules.metric.cost(&question.start, &route.moves);
            if Some(cost) > least && !rules.allows_any_length {
                return Some(Verdict::NotShortest);
            }
            let is_miscounted =
                count.is_some_and(|count| count != route.moves.len() && count != cost);
            is_miscounted.then_some(Verdict::WrongLength)
        }
    }
}
