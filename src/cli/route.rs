//! Where `replay` and `play --scramble` get their moves.

use std::io::{self, IsTerminal, Read};

use anyhow::{Context as _, ensure};
use clap::ValueEnum;

use super::{answer::Letters, input::from_arguments, say, warn};
use crate::{
    puzzle::{Board, Puzzle},
    reading::{
        boards::{Context, read_moves},
        routes::{
            MAX_BYTES, Route, RouteError, Sense, Senses, Source, Style, has_directions, read_route,
            read_shared, read_solution,
        },
    },
};

type Replay = (Puzzle, Route);

/// The board that a scramble makes of the goal.
pub fn scrambled(text: &str, goal: &Board, letters: Option<Letters>) -> Result<Board, RouteError> {
    let read = |style| read_route(text, &Puzzle::solved(*goal), style)?.legal();
    Ok(with_hint(letters, read, |_| true)?.end)
}

/// The board and the moves may each be several arguments, and either may be left out.
pub fn replay(
    words: &[String],
    context: &Context,
    letters: Option<Letters>,
) -> anyhow::Result<Replay> {
    let (puzzle, moves) = split(words, context)?;
    let text = if moves.is_empty() { piped()? } else { moves.join(" ") };
    let read = |style| {
        let (puzzle, route) = match puzzle {
            Some(puzzle) => (puzzle, read_route(&text, &puzzle, style)?),
            None => standalone(&text, context, style)?,
        };
        Ok((puzzle, route.legal()?))
    };
    Ok(with_hint(letters, read, |(puzzle, route)| route.solves(puzzle))?)
}

/// The puzzle that the first arguments give, if they do, and the others.
fn split<'a>(
    words: &'a [String],
    context: &Context,
) -> anyhow::Result<(Option<Puzzle>, &'a [String])> {
    let is_moves = |word: &&String| {
        read_moves(word).is_ok()
            || has_directions(word)
            || read_shared(word, context, Style::default()).is_some()
    };
    let board_words = words.len() - words.iter().rev().take_while(is_moves).count();
    if board_words == 0 {
        // A board may have a direction in its title.
        let puzzle = words.get(1).and_then(|_| from_arguments(&words[..1], context).ok());
        return Ok((puzzle, &words[usize::from(puzzle.is_some())..]));
    }
    let at = |count: usize| {
        from_arguments(&words[..count], context).map(|puzzle| (Some(puzzle), &words[count..]))
    };
    match at(board_words) {
        // Tiles or boards as the moves are the last argument, or all but the first.
        Err(error) if board_words == words.len() && board_words > 1 => {
            Ok(at(board_words - 1).or_else(|_| at(1)).map_err(|_| error)?)
        }
        split => Ok(split?),
    }
}

/// A text with no board beside it has a scramble or a start of its own, or else solves one.
fn standalone(text: &str, context: &Context, style: Style) -> Result<Replay, RouteError> {
    if let Some(shared) = read_shared(text, context, style) {
        return shared;
    }
    let Ok(puzzle) = from_arguments(&[text.into()], context) else {
        return read_solution(text, context, style);
    };
    let route = read_route(text, &puzzle, style)?;
    if route.source == Source::Nothing { Err(RouteError::NoRoute) } else { Ok((puzzle, route)) }
}

fn piped() -> anyhow::Result<String> {
    ensure!(!io::stdin().is_terminal(), say().give_moves());
    let mut bytes = Vec::new();
    io::stdin()
        .take(MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .with_context(|| say().cannot_read(say().standard_input()))?;
    ensure!(bytes.len() <= MAX_BYTES, RouteError::TooManyBytes);
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// Reads with the letters in this sense, and says so if they fail but would succeed in another.
fn with_hint<T>(
    letters: Option<Letters>,
    read: impl Fn(Style<'static>) -> Result<T, RouteError>,
    succeeds: impl Fn(&T) -> bool,
) -> Result<T, RouteError> {
    let read_as = |letters| {
        let senses = match letters {
            None => Senses::Usual,
            Some(Letters::Blank) => Senses::Letters(Sense::Blank),
            Some(Letters::Tile) => Senses::Letters(Sense::Tile),
        };
        read(Style { senses, blank: None })
    };
    let outcome = read_as(letters);
    if !outcome.as_ref().is_ok_and(&succeeds) {
        let works = |&&other: &&Letters| read_as(Some(other)).is_ok_and(|it| succeeds(&it));
        if let Some(other) =
            Letters::value_variants().iter().find(works).and_then(Letters::to_possible_value)
        {
            warn(say().other_letters_work(other.get_name()));
        }
    }
    outcome
}
