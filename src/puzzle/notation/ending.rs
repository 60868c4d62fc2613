//! Leaves out what follows the boards: an expected answer, or a line that closes the input.

use super::{
    Labelled,
    labels::{LONGEST_LABEL, announces_answer, may_close, role_of},
    marks::{marks, values},
    tokens::{Kind, Token, lines},
};
use crate::puzzle::{BLANK, InputError};

const MOST_CLOSING_LINES: usize = 3;

pub fn read_without(
    tokens: &[Token],
    read: impl Fn(&[Token]) -> Result<Vec<Labelled>, InputError>,
) -> Result<Vec<Labelled>, InputError> {
    let mut rest = answer_start(tokens)
        .map(|at| &tokens[..at])
        .filter(|before| read(before).is_ok())
        .unwrap_or(tokens);
    let whole = read(rest);
    for line in lines(rest)
        .rev()
        .take(MOST_CLOSING_LINES)
        .take_while(|line| whole.is_err() && is_closing(line))
    {
        rest = &rest[..rest.len() - line.len()];
        if let Ok(boards) = read(rest) {
            // Under two rows of three, a 7 is likelier what is left of a third.
            let size = boards[0].1.size();
            let is_tile = |number| (size.cells()..size.cols().pow(2)).contains(&number);
            return if line[0].text.parse().is_ok_and(is_tile) { whole } else { Ok(boards) };
        }
    }
    whole
}

/// Where a line such as `Output:` begins, unless all that follows is a board, which is then the goal.
fn answer_start(tokens: &[Token]) -> Option<usize> {
    let first_tile = tokens.iter().position(|token| token.kind == Kind::Tiles)?;
    let line = lines(&tokens[first_tile..]).skip(1).find(|line| announces_answer(line))?[0].line;
    let at = tokens.partition_point(|token| token.line < line);
    let (tiles, others): (Vec<Token>, Vec<Token>) =
        tokens[at..].iter().partition(|token| token.kind == Kind::Tiles);
    let words = others.iter().filter(|token| token.kind == Kind::Word).count();
    let tiles = marks(&tiles);
    let is_board = words <= LONGEST_LABEL && tiles.len() >= 4 && values(&tiles) & 1 << BLANK != 0;
    (!is_board).then_some(at)
}

/// `22`, `22 moves`, `0 0`, `END`; but no label.
pub fn is_closing(line: &[Token]) -> bool {
    let mut numbers = line.iter().filter(|token| token.kind == Kind::Tiles);
    let is_label = line.chunks(1).any(|word| role_of(word).is_some() && !may_close(word));
    let is_one_number = |text: &str| text.len() <= 2 || line.len() > 1 && text.len() <= 3;
    !is_label
        && (line.iter().all(|token| token.text == "0")
            || numbers
                .next()
                .is_none_or(|first| is_one_number(first.text) && numbers.next().is_none()))
}
