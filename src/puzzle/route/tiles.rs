//! Reading a route from the numbers of the tiles that move.

use super::{
    Attempted, Route, RouteError, Source,
    outcome::{Rank, Reading, check_length},
    tokens::{Form, Kind, Line, Token},
};
use crate::puzzle::{Direction, Puzzle};

/// The numbers of one line.
struct Row<'a> {
    line: usize,
    /// From the first number to the last, with any word in their midst.
    items: Vec<Token<'a>>,
    is_bare: bool,
    /// No word of it, label and all, speaks of anything but moves.
    is_plain: bool,
}

pub fn readings(lines: &[Line], puzzle: &Puzzle) -> Vec<Reading> {
    let rows = Vec::from_iter((1..).zip(lines).filter_map(|(number, line)| Row::new(number, line)));
    let lists = rows.chunk_by(|last, row| row.goes_on_from(last, puzzle));
    lists.map(|rows| reading(rows, puzzle)).collect()
}

impl<'a> Row<'a> {
    fn new(line: usize, tokens: &[Token<'a>]) -> Option<Self> {
        let is_number = |token: &Token| token.kind == Kind::Number;
        let is_direction = |it: &Token| matches!(it.kind, Kind::Moves(Form::Letters | Form::Words));
        let parts = tokens.split(|token| token.kind == Kind::Colon);
        let body = parts.max_by_key(|part| part.iter().filter(|it| is_number(it)).count())?;
        let list = &body[body.iter().position(is_number)?..=body.iter().rposition(is_number)?];
        let is_item =
            |token: &&Token| is_number(token) || token.is_foreign() || is_direction(token);
        let items = Vec::from_iter(list.iter().filter(is_item).copied());
        let numbers = items.iter().filter(|token| is_number(token)).count();
        let is_plain = !tokens.iter().any(|token| token.is_foreign() || is_direction(token));
        let is_list = numbers > 1 && 3 * numbers >= 2 * body.iter().filter(is_item).count();
        let is_bare = tokens.first().is_some_and(is_number) && body.len() == tokens.len();
        (is_plain || is_list).then_some(Self { line, items, is_bare, is_plain })
    }

    /// A list is wrapped onto a line that is no longer. Single tiles go on in lines alike.
    fn goes_on_from(&self, last: &Self, puzzle: &Puzzle) -> bool {
        if last.items.len() == 1 {
            return self.items.len() == 1 && self.is_bare == last.is_bare;
        }
        let has_tile = self.items.iter().filter_map(Token::number).any(|it| is_tile(it, puzzle));
        self.is_bare
            && has_tile
            && self.line == last.line + 1
            && self.items.len() <= last.items.len()
    }
}

fn is_tile(number: usize, puzzle: &Puzzle) -> bool {
    (1..puzzle.size().cells()).contains(&number)
}

fn reading(rows: &[Row], puzzle: &Puzzle) -> Reading {
    let items = Vec::from_iter(rows.iter().flat_map(|row| &row.items));
    let numbers = Vec::from_iter(items.iter().filter_map(|token| token.number()));
    let routes = match items.iter().position(|token| token.kind != Kind::Number) {
        Some(at) => Err(RouteError::NotAMove { number: at + 1, text: items[at].text.into() }),
        None => check_length(numbers.len()).map(|()| vec![without_count(&numbers, rows, puzzle)]),
    };
    Reading { line: rows[0].line, rank: rank(&numbers, rows[0].is_plain, puzzle), routes }
}

/// Sizes and f values are lists of numbers too.
fn rank(numbers: &[usize], is_plain: bool, puzzle: &Puzzle) -> Rank {
    let tiles = numbers.iter().filter(|&&number| is_tile(number, puzzle)).count();
    let is_sorted = numbers.is_sorted() || numbers.iter().rev().is_sorted();
    let repeats = numbers.windows(2).any(|pair| pair[0] == pair[1]);
    let is_series = is_sorted && (repeats || !is_plain);
    let is_size = numbers == [puzzle.size().rows(), puzzle.size().cols()];
    let is_list = tiles >= 2 && 2 * tiles > numbers.len();
    if is_list && !is_series && !is_size { Rank::Likely } else { Rank::Scrap }
}

/// A first or last line that is the number of the others counts them, if it makes no sense as a tile.
fn without_count(numbers: &[usize], rows: &[Row], puzzle: &Puzzle) -> Route {
    let whole = play(numbers, puzzle);
    let others = numbers.len() - 1;
    let counts = |row: &Row| matches!(row.items[..], [only] if only.number() == Some(others));
    if others > 0 && counts(&rows[0]) && !whole.solves(puzzle) {
        let rest = play(&numbers[1..], puzzle);
        if rest.solves(puzzle) || whole.moves.is_empty() {
            return rest;
        }
    }
    if others > 0 && rows.last().is_some_and(counts) {
        let rest = play(&numbers[..others], puzzle);
        if rest.solves(puzzle) {
            return rest;
        }
    }
    whole
}

fn play(tiles: &[usize], puzzle: &Puzzle) -> Route {
    let mut route = Route::new(puzzle, Source::Tiles);
    for &tile in tiles {
        let slides_it =
            |&way: &Direction| route.end.tile_moved_by(way).map(usize::from) == Some(tile);
        let Some(direction) = Direction::ALL.into_iter().find(slides_it) else {
            route.stopped_by = Some(Attempted::Tile(tile));
            break;
        };
        route.push(direction);
    }
    route
}
