//! Texts that bring their own puzzle: a solution alone, or a scramble with its solution.

use super::{
    Route, RouteError, Style,
    outcome::Rank,
    read_route,
    spelled::{Spelled, play},
    terms::Meaning,
    text::{cleaned, read_lines},
};
use crate::{
    puzzle::{Board, Direction, Puzzle, Size},
    reading::boards::{Context, read_puzzle},
};

const SCRAMBLE_LABELS: [&str; 2] = ["scramble", "打乱"];
const SOLUTION_LABELS: [&str; 3] = ["solution", "解法", "还原"];

/// Whether a text has letters, words or arrows that are meant as moves, rightly written or not.
pub fn has_directions(text: &str) -> bool {
    cleaned(text).is_ok_and(|text| directions(&text).is_ok())
}

/// The puzzle that some moves solve, at the size given or else the smallest that holds them.
pub fn read_solution(
    text: &str,
    context: &Context,
    style: Style,
) -> Result<(Puzzle, Route), RouteError> {
    let text = &cleaned(text)?;
    let solution = directions(text)?;
    let steps = solution.steps(context.size)?;
    for sense in solution.senses(style.senses) {
        let back: Vec<_> =
            steps.iter().rev().map(|step| step.direction(sense).opposite()).collect();
        let puzzle = puzzles_scrambled_by(&back, context)
            .find(|puzzle| play(&steps, sense, puzzle).solves(puzzle));
        if let Some(puzzle) = puzzle {
            return Ok((puzzle, read_route(text, &puzzle, style)?));
        }
    }
    Err(RouteError::FitsNoBoard)
}

/// None unless the text has a line that begins `Scramble:` and one that begins `Solution:`.
pub fn read_shared(
    text: &str,
    context: &Context,
    style: Style,
) -> Option<Result<(Puzzle, Route), RouteError>> {
    let text = cleaned(text).ok()?;
    let scramble = section(&text, &SCRAMBLE_LABELS, &SOLUTION_LABELS)?;
    let solution = section(&text, &SOLUTION_LABELS, &SCRAMBLE_LABELS)?;
    let scramble =
        scramble.into_iter().filter(|line| !is_result(line)).collect::<Vec<_>>().join("\n");
    let solution = solution.join("\n");
    let puzzle = scrambled(&scramble, &solution, context, style);
    Some(puzzle.and_then(|puzzle| Ok((puzzle, read_route(&solution, &puzzle, style)?))))
}

/// What follows one of `labels` and its colon, up to a line with one of `others`.
fn section<'a>(text: &'a str, labels: &[&str], others: &[&str]) -> Option<Vec<&'a str>> {
    let after_label = |line: &'a str, labels: &[&str]| {
        let (label, rest) = line.split_once(':')?;
        let label = label.trim_start_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
        let is_it = labels.iter().any(|known| label.starts_with(known));
        is_it.then(|| rest.trim_start_matches('*'))
    };
    let mut lines = text.lines();
    let mut section = vec![lines.find_map(|line| after_label(line, labels))?];
    section.extend(lines.take_while(|line| after_label(line, others).is_none()));
    Some(section)
}

/// Such as `12.345 (73 / 5.9)` or `Moves: 73`.
fn is_result(line: &str) -> bool {
    let mut meanings = Vec::new();
    let _ =
        read_lines(line, |_| {}, |_, terms| meanings.extend(terms.iter().map(|term| term.meaning)));
    let has_moves = meanings.iter().any(|meaning| matches!(meaning, Meaning::Move(..)));
    !has_moves && meanings.iter().any(|meaning| matches!(meaning, Meaning::Figure | Meaning::Colon))
}

fn scrambled(
    scramble: &str,
    solution: &str,
    context: &Context,
    style: Style,
) -> Result<Puzzle, RouteError> {
    let Ok(moves) = directions(scramble) else {
        return read_puzzle(scramble, context).map_err(RouteError::Scramble);
    };
    let steps = moves.steps(context.size)?;
    let mut puzzles = Vec::new();
    for sense in moves.senses(style.senses) {
        let moves: Vec<_> = steps.iter().map(|step| step.direction(sense)).collect();
        puzzles.extend(puzzles_scrambled_by(&moves, context));
    }
    let solution = directions(solution).ok();
    let is_solved = |puzzle: &&Puzzle| {
        let routes = solution.iter().flat_map(|it| it.reading(puzzle, style.senses).routes);
        routes.flatten().any(|route| route.solves(puzzle))
    };
    let puzzle =
        *puzzles.iter().find(is_solved).or(puzzles.first()).ok_or(RouteError::FitsNoBoard)?;
    // A scramble is refused for whatever a route would be, such as a second one that differs.
    read_route(scramble, &Puzzle::solved(*puzzle.goal()), style)?;
    Ok(puzzle)
}

/// The first of the surest passages.
fn directions(text: &str) -> Result<Spelled<'_>, RouteError> {
    let mut surest: Option<Spelled> = None;
    let keep = |passage| surest = Some(surer(surest.take(), passage));
    read_lines(text, keep, |_, _| {})?;
    surest.filter(|passage| passage.rank > Rank::Prose).ok_or(RouteError::NoRoute)
}

fn surer<'a>(first: Option<Spelled<'a>>, next: Spelled<'a>) -> Spelled<'a> {
    first.filter(|first| first.rank >= next.rank).unwrap_or(next)
}

/// One for each size that the context allows and that has room for the moves, the smallest first.
fn puzzles_scrambled_by(moves: &[Direction], context: &Context) -> impl Iterator<Item = Puzzle> {
    let goal = context.goal.unwrap_or_default();
    let mut sizes = match context.size.or(goal.size()) {
        Some(size) => vec![size],
        None => Size::SIDES
            .flat_map(|rows| Size::SIDES.flat_map(move |cols| Size::new(rows, cols)))
            .collect(),
    };
    sizes.sort_by_cached_key(|size| size.cells());
    let scrambled = |goal: Board| Some(Puzzle::solved(goal).starting_at(goal.apply(moves).ok()?));
    sizes.into_iter().map(move |size| goal.board(size)).filter_map(scrambled)
}
