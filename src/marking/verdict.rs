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
}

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
    /// The part of it to read, if it has that part.
    pub answer: Option<&'a str>,
    pub errors: &'a str,
    pub ending: Ending,
}

impl<'a> Reply<'a> {
    pub fn of(answer: &'a str) -> Self {
        Self { output: answer, answer: Some(answer), ..Self::default() }
    }

    /// A verdict that no answer can change, or the one for having none.
    pub(super) fn verdict_on_run(&self, has_answer: bool) -> Option<Verdict> {
        let has_answer = has_answer && self.answer.is_some();
        let is_silent = self.output.trim().is_empty();
        match self.ending {
            Ending::Timeout => Some(Verdict::Timeout),
            Ending::TooMuchOutput => Some(Verdict::Unreadable),
            Ending::Signal(_) => Some(Verdict::Crashed),
            Ending::Status(_) if !has_answer || is_silent => Some(Verdict::Crashed),
            Ending::Normal if !has_answer => Some(Verdict::Unreadable),
            Ending::Status(_) | Ending::Normal => None,
        }
    }
}

/// `None` if it is right.
pub fn verdict(claim: &Claim, question: &Question, goal: &Board, rules: &Rules) -> Option<Verdict> {
    match (claim, question.distance) {
        (Claim::Nothing(None), Some(0)) => None,
        (Claim::Nothing(_) | Claim::Estimate(_), _) => Some(Verdict::Unreadable),
        (Claim::Unsolvable, None) | (Claim::Solvable, Some(_)) => None,
        (Claim::Unsolvable, Some(_)) | (Claim::Solvable | Claim::Length(_), None) => {
            Some(Verdict::WrongSolvability)
        }
        (&Claim::Length(length), Some(distance)) => {
            (length != distance).then_some(Verdict::WrongLength)
        }
        (Claim::Route(route), _) if route.stopped_by.is_some() => Some(Verdict::Illegal),
        (Claim::Route(route), _) if route.end != *goal => Some(Verdict::MissesGoal),
        (Claim::Route(route), distance) => {
            let is_longer = Some(route.moves.len()) > distance;
            (is_longer && !rules.allows_any_length).then_some(Verdict::NotShortest)
        }
    }
}
