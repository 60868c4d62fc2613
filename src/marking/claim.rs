//! Reads what a program's output claims about a board.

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

#[rustfmt::skip]
const UNSOLVABLE: &[&str] = &[
    "unsolvable", "unsolveable", "insolvable", "not solvable", "isn't solvable", "solvable: no", "solvable: false",
    "no solution", "no path", "no route", "not found", "impossible", "not possible", "be solved", "unreachable",
    "not reachable", "failure", "无解", "不可解", "没有解", "不可达",
];
/// These say so only on a line of their own.
const NO: &[&str] = &["-1", "no", "false", "none", "null", "nil", "inf", "infinity"];
const YES: &[&str] = &["1", "yes", "true"];
const SOLVABLE: &[&str] = &["solvable", "有解", "可解"];
const LENGTHS: &[&str] =
    &["moves", "steps", "slides", "length", "cost", "distance", "depth", "步", "长度", "深度"];
const STATISTICS: &[&str] =
    &["node", "states", "boards", "expand", "explor", "visit", "generat", "max", "limit", "time"];

impl Rules {
    /// `sense` is that of all the program's letters, words and arrows.
    pub fn claim(&self, output: &str, puzzle: &Puzzle, sense: Sense) -> Claim {
        let style = Style { senses: Senses::Fixed(sense), blank: self.blank.as_deref() };
        let text = output.to_lowercase();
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
        let is_solved = puzzle.start() == puzzle.goal();
        let solution = route.as_ref().ok().filter(|route| route.solves(puzzle));
        let has_solution = solution.is_some_and(|route| !route.moves.is_empty());
        let length = stated_length(&text);
        if says_unsolvable && !has_solution {
            return Claim::Unsolvable;
        }
        match (self.expect, length) {
            (Expect::Solvability, Some(0)) if !is_solved && text.trim() == "0" => Claim::Unsolvable,
            (Expect::Solvability, _) if has_line(&text, YES) || has_any(&text, SOLVABLE) => {
                Claim::Solvable
            }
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
        let is_own = |words: &String| {
            !words.trim().is_empty() && text.contains(&words.trim().to_lowercase())
        };
        let has_no_length =
            |line: &str| has_any(line, LENGTHS) && matches!(numbers(line)[..], ["-1"]);
        // "Can be solved in 5 moves" has the words of "cannot be solved".
        let text_without_yes = text.replace("can be solved", "");
        has_any(&text_without_yes, UNSOLVABLE)
            || has_line(text, NO)
            || text.lines().any(has_no_length)
            || self.unsolvable.iter().any(is_own)
    }
}

fn has_any(text: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| text.contains(phrase))
}

/// What follows a prompt counts as a line.
fn has_line(text: &str, words: &[&str]) -> bool {
    let last_part = text.trim_end().rsplit(':').next().filter(|_| text.trim().lines().count() == 1);
    text.lines()
        .chain(last_part)
        .any(|line| words.contains(&line.trim().trim_end_matches(['.', '!'])))
}

pub fn numbers(text: &str) -> Vec<&str> {
    let parts = text.split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '.' | '-' | '+'));
    parts
        .map(|part| part.trim_end_matches('.'))
        .filter(|part| part.parse::<f64>().is_ok())
        .collect()
}

/// The number that words such as "moves" name, or else the one that stands alone. If several differ, none.
fn stated_length(text: &str) -> Option<usize> {
    let only_number = |text: &str| match numbers(text)[..] {
        [number] => number.trim_end_matches(".0").parse::<usize>().ok(),
        _ => None,
    };
    let clauses = text.split(['\n', ',', ';', '(']);
    let named = clauses.filter(|clause| has_any(clause, LENGTHS) && !has_any(clause, STATISTICS));
    let mut lengths = Vec::from_iter(named.filter_map(only_number));
    if lengths.is_empty() {
        lengths.extend(text.lines().filter_map(|line| line.trim().parse::<usize>().ok()));
    }
    if lengths.is_empty() && !has_any(text, STATISTICS) {
        lengths.extend(only_number(text));
    }
    lengths.dedup();
    lengths.first().copied().filter(|_| lengths.len() == 1)
}
