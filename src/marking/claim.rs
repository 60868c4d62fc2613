//! Reads what a program's output claims about a board.

use super::{
    lengths::stated_length,
    solvability::{says_solvable, says_unsolvable},
    wording::plain,
};
use crate::puzzle::{
    Puzzle,
    route::{Route, RouteError, Sense, Senses, Source, Style, read_route},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Expect {
    #[default]
    RouteOrLength,
    Route,
    Length,
    Solvability,
    Estimate,
}

/// How answers are read and marked.
#[derive(Clone, Debug, Default)]
pub struct Rules {
    pub expect: Expect,
    pub allows_any_length: bool,
    pub blank: Option<String>,
    /// What this program prints for a board with no solution, besides the usual words.
    pub unsolvable: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    Route(Box<Route>),
    Length(usize),
    Solvable,
    Unsolvable,
    Estimate(f64),
    /// With the route reader's cause, if it found something like a route.
    Nothing(Option<RouteError>),
}

impl Rules {
    /// `sense` is that of all the program's letters, words and arrows.
    pub fn claim(&self, output: &str, puzzle: &Puzzle, sense: Sense) -> Claim {
        let style = Style { senses: Senses::Fixed(sense), blank: self.blank.as_deref() };
        let text = plain(output);
        let says_unsolvable = self.says_unsolvable(&text);
        // A program that has searched in vain may have printed boards on the way.
        if says_unsolvable && !puzzle.is_solvable() {
            return Claim::Unsolvable;
        }
        let mut route = read_route(output, puzzle, style);
        // A route that is told twice may be told once in each sense.
        if let Err(RouteError::Disagree { .. }) = route {
            route = read_route(output, puzzle, Style { senses: Senses::Open, ..style });
        }
        if text.trim().parse::<usize>().is_ok()
            && !route.as_ref().is_ok_and(|route| route.solves(puzzle))
        {
            route = Err(RouteError::NoRoute);
        }
        let is_solved = puzzle.start() == puzzle.goal();
        let solution = route.as_ref().ok().filter(|route| route.solves(puzzle));
        let has_solution = solution.is_some_and(|route| !route.moves.is_empty());
        let length = stated_length(&text).and_then(|length| usize::try_from(length).ok());
        if says_unsolvable && !has_solution {
            return Claim::Unsolvable;
        }
        match (self.expect, length) {
            (Expect::Solvability, Some(0)) if !is_solved && text.trim() == "0" => Claim::Unsolvable,
            (Expect::Solvability, _) if says_solvable(&text) => Claim::Solvable,
            (Expect::Solvability, _) if length.is_some() || solution.is_some() => Claim::Solvable,
            (Expect::Solvability, _) => Claim::Nothing(None),
            (Expect::Length, Some(length)) => Claim::Length(length),
            (Expect::Length, None) => {
                solution.map_or(Claim::Nothing(None), |route| Claim::Length(route.moves.len()))
            }
            (expect, length) => match route {
                // A program that prints nothing has not answered, though an empty line would be the route of no moves.
                Ok(route) if route.source == Source::Nothing && output.is_empty() => {
                    Claim::Nothing(None)
                }
                Ok(route) if !route.moves.is_empty() || route.stopped_by.is_some() => {
                    Claim::Route(route.into())
                }
                Ok(_) | Err(RouteError::NoRoute)
                    if let Some(length) =
                        length.filter(|&length| expect == Expect::RouteOrLength || length == 0) =>
                {
                    Claim::Length(length)
                }
                Ok(route) => Claim::Route(route.into()),
                Err(RouteError::NoRoute) => Claim::Nothing(None),
                Err(error) => Claim::Nothing(Some(error)),
            },
        }
    }

    fn says_unsolvable(&self, text: &str) -> bool {
        let is_own =
            |words: &String| !words.trim().is_empty() && text.contains(&plain(words.trim()));
        says_unsolvable(text) || self.unsolvable.iter().any(is_own)
    }
}

pub fn numbers(text: &str) -> Vec<&str> {
    let parts = text.split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '.' | '-' | '+'));
    parts
        .map(|part| part.trim_end_matches('.'))
        .filter(|part| part.parse::<f64>().is_ok())
        .collect()
}
