//! Reads the answer on one line, which has no others to be compared with.

use crate::{
    marking::{
        Claim, Expect, Rules, figures,
        printout::opening,
        words::{Says, names_the_blank, says, says_at_the_goal},
    },
    puzzle::Puzzle,
    reading::routes::{RouteError, Sense, Senses, Source, Style, cleaned, read_route},
};

const MOST_NUMBERS: usize = 100;

/// `sense` is that of all the file's directions.
pub fn claim(answer: &str, puzzle: &Puzzle, sense: Sense, rules: &Rules) -> Claim {
    let text = match cleaned(answer) {
        Ok(text) => text,
        Err(error) => return Claim::Nothing(Some(error)),
    };
    let text = text.trim();
    let is_at_goal = puzzle.start() == puzzle.goal();
    let says = says(text, &rules.unsolvable);
    let needs_no_moves = !text.contains(char::is_alphanumeric)
        || says != Some(Says::NoSolution) && says_at_the_goal(text);
    let claim = match (says, route_or_length(text, puzzle, sense, rules)) {
        (_, Claim::Nothing(None)) if is_at_goal && needs_no_moves => Claim::Length(0),
        (Some(Says::NoSolution | Says::No), _) => Claim::Unsolvable,
        (Some(Says::Yes), _) if rules.expect == Expect::Solvability => Claim::Solvable,
        (_, claim) => claim,
    };
    match (rules.expect, claim) {
        (Expect::Length, Claim::Route(_, Some(count))) => Claim::Length(count),
        (Expect::Route, Claim::Length(1..)) => Claim::Nothing(None),
        (_, claim) => claim.into_expected(puzzle, rules),
    }
}

/// The length is the only number, or the only one that is called a count of moves.
fn route_or_length(text: &str, puzzle: &Puzzle, sense: Sense, rules: &Rules) -> Claim {
    let mut numbers = Vec::new();
    figures::on_line(text, "", |_, figure| {
        let value = figure.value.and_then(|value| usize::try_from(value).ok());
        if numbers.len() < MOST_NUMBERS {
            numbers.push((value, figure.is_count()));
        }
    });
    let counts: Vec<_> = numbers.iter().filter(|(_, is_count)| *is_count).collect();
    let count = if let [(count, _)] = counts[..] { *count } else { None };
    let only = if let [(only, _)] = numbers[..] { only } else { None };

    let sense = if names_the_blank(opening(text, true)) { Sense::Blank } else { sense };
    let style = Style { senses: Senses::Fixed(sense), blank: rules.blank.as_deref() };
    // A number with no word is a length, unless it is the tile whose slide solves the board.
    let is_bare = !text.contains(char::is_alphabetic);
    match read_route(text, puzzle, style) {
        Ok(route) if route.source == Source::Nothing => Claim::Nothing(None),
        Ok(route) if route.has_directions() => Claim::Route(route.into(), count),
        Ok(route) if numbers.len() > 1 || is_bare && route.solves(puzzle) => {
            // In "Moves: 8 5 6" the first tile only looks like a count.
            Claim::Route(route.into(), None)
        }
        Ok(_) | Err(RouteError::NoRoute) => {
            count.or(only).map_or(Claim::Nothing(None), Claim::Length)
        }
        Err(error) => Claim::Nothing(Some(error)),
    }
}
