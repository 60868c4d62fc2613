//! Goes through a text line by line, and hands over each piece of it that may be the route.

use anstream::adapter::strip_str;

use super::{
    MAX_BYTES, MAX_MOVES, RouteError, Style,
    boards::Printed,
    outcome::{Rank, Reading},
    passages::Gatherer,
    spelled::Spelled,
    terms::{Form, Meaning, Term, terms},
    tiles::List,
    vocabulary::{PUZZLES, is_among, way_of_letter},
};
use crate::{
    puzzle::Puzzle,
    reading::boards::{
        BoardFinder,
        tokens::{Kind, Token, folded, leading, tokens},
    },
};

/// A route may be written in two forms at once, with a number for each move.
const MOST_TERMS: usize = 3 * MAX_MOVES;
/// The copy screen wraps no line at fewer letters than this.
const NARROWEST_WRAP: usize = 16;

/// The text with plain forms for full-width ones, `\n` for each line break, and no colours.
pub fn cleaned(text: &str) -> Result<String, RouteError> {
    if text.len() > MAX_BYTES {
        return Err(RouteError::TooManyBytes);
    }
    let mut cleaned = String::with_capacity(text.len());
    for line in text.lines().flat_map(|line| line.split('\r')) {
        let uncoloured = line.contains('\x1b').then(|| strip_str(line).to_string());
        let line = folded(uncoloured.as_deref().unwrap_or(line));
        if is_wrapped_before_count(&cleaned, line.trim()) {
            cleaned.truncate(cleaned.trim_end().len());
            cleaned += line.trim();
        } else {
            cleaned += &line;
        }
        cleaned.push('\n');
        if cleaned.len() > MAX_BYTES + 1 {
            return Err(RouteError::TooManyBytes);
        }
    }
    Ok(cleaned)
}

/// Whether a long run of tile letters ends one line, and the count of its last begins the next.
fn is_wrapped_before_count(before: &str, line: &str) -> bool {
    let is_of_run = |c: char| "UDLR23456789".contains(c);
    let is_count = leading(line, |c| c.is_ascii_digit()).len() == 1 && line.chars().all(is_of_run);
    let end = || before.trim_end().chars().rev();
    if !is_count || !end().next().is_some_and(char::is_alphabetic) {
        return false;
    }
    let run: Vec<_> = end().take(NARROWEST_WRAP).take_while(|&c| is_of_run(c)).collect();
    // A shorter run may be a tile and its way, and a lone number after it the length.
    run.len() == NARROWEST_WRAP || line.len() > 1 && run.last().is_some_and(|c| c.is_alphabetic())
}

/// The line of the second heading such as `Puzzle 2`.
pub fn second_puzzle(text: &str) -> Option<usize> {
    let number = |line: &str| match tokens(line)
        .filter(|token| token.text != "#")
        .take(2)
        .collect::<Vec<_>>()[..]
    {
        [word, Token { kind: Kind::Number(number), .. }] if is_among(word.text, PUZZLES) => {
            Some(number)
        }
        _ => None,
    };
    let mut headings = (1..).zip(text.lines()).filter_map(|(at, line)| Some((at, number(line)?)));
    let (_, first) = headings.next()?;
    headings.find(|&(_, number)| number != first).map(|(at, _)| at)
}

/// Each passage of letters, words or arrows, and each line's terms.
pub fn read_lines<'a>(
    text: &'a str,
    mut take_passage: impl FnMut(Spelled<'a>),
    mut take_line: impl FnMut(usize, &[Term<'a>]),
) -> Result<(), RouteError> {
    let mut gatherers = Form::ALL.map(Gatherer::new);
    let mut moves = 0;
    for (number, line) in (1..).zip(text.lines()) {
        let terms = terms(line, &tokens_of(line)?, MOST_TERMS);
        moves += terms
            .iter()
            .filter(|term| matches!(term.meaning, Meaning::Move(..) | Meaning::Slip(_)))
            .count();
        if moves.max(terms.len()) > MOST_TERMS {
            return Err(RouteError::TooManyMoves);
        }
        gatherers
            .iter_mut()
            .filter_map(|gatherer| gatherer.take(number, &terms))
            .for_each(&mut take_passage);
        take_line(number, &terms);
    }
    gatherers.iter_mut().filter_map(Gatherer::finish).for_each(take_passage);
    Ok(())
}

/// Each piece that may be the route, in no order.
pub fn readings(
    text: &str,
    puzzle: &Puzzle,
    style: Style,
    take: &mut dyn FnMut(Reading),
) -> Result<(), RouteError> {
    // It comes first, since it refuses the most.
    let take_passage = |passage: Spelled| {
        if passage.rank > Rank::Prose {
            take(passage.reading(puzzle, style.senses));
        }
    };
    read_lines(text, take_passage, |_, _| {})?;
    if !text.contains(char::is_numeric) {
        return Ok(());
    }
    let mut printed = Printed::default();
    let lines_of_boards = find_boards(text, puzzle, style, &mut printed)?;
    printed.readings(puzzle).for_each(&mut *take);

    let is_all_the_text = !text.trim().contains(['\n', ':', '=']);
    read_lists(text, puzzle, &lines_of_boards, |list| {
        if let Some(reading) = list.reading(puzzle, is_all_the_text) {
            take(reading);
        }
    })
}

/// Each list of numbers, but for those on the lines of boards.
pub fn read_lists<'a>(
    text: &'a str,
    puzzle: &Puzzle,
    lines_of_boards: &[bool],
    mut take: impl FnMut(List<'a>),
) -> Result<(), RouteError> {
    let mut list: Option<List> = None;
    let take_line = |number: usize, terms: &[_]| {
        let Some(next) = List::on(number, terms).filter(|_| !lines_of_boards[number]) else {
            return;
        };
        let unjoined = match &mut list {
            Some(list) => list.join(next, puzzle),
            None => Some(next),
        };
        if let Some(ended) = unjoined.and_then(|next| list.replace(next)) {
            take(ended);
        }
    };
    read_lines(text, |_| {}, take_line)?;
    if let Some(last) = list {
        take(last);
    }
    Ok(())
}

/// Returns for each line whether it has part of a board, so that its tiles are read as nothing else.
pub fn find_boards(
    text: &str,
    puzzle: &Puzzle,
    style: Style,
    printed: &mut Printed,
) -> Result<Vec<bool>, RouteError> {
    let blank = style.blank.map(str::trim).filter(|blank| !matches!(*blank, "" | "0"));
    let mut has_board = vec![false; text.lines().count() + 1];
    let mut finder = BoardFinder::new(puzzle.size(), |lines, board| {
        printed.push(*lines.start() as usize, board);
        has_board[*lines.start() as usize..=*lines.end() as usize].fill(true);
    });
    for (number, line) in (1..).zip(text.lines()) {
        let mut tokens = tokens_of(line)?;
        for token in &mut tokens {
            if Some(token.text) == blank {
                token.kind = Kind::Blank;
            } else if token.kind == Kind::Letter
                && token.text.chars().all(|c| way_of_letter(c).is_some())
                && puzzle.size().cells() <= 10
            {
                token.kind = Kind::Word;
            }
        }
        finder.take(number, line, &tokens);
    }
    finder.finish();
    Ok(has_board)
}

fn tokens_of(line: &str) -> Result<Vec<Token<'_>>, RouteError> {
    let tokens: Vec<Token> = tokens(line).take(2 * MOST_TERMS).collect();
    if tokens.len() < 2 * MOST_TERMS { Ok(tokens) } else { Err(RouteError::TooManyMoves) }
}
