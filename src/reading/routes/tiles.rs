//! Reads a route from the numbers of the tiles that move.

use super::{
    Attempted, Route, RouteError, Source,
    outcome::{Rank, Reading, check_length},
    terms::{Form, Meaning, Term},
};
use crate::puzzle::{Direction, Puzzle};

/// The numbers of one line or more, from the first to the last, with any word in their midst.
pub struct List<'a> {
    pub line: usize,
    items: Vec<Term<'a>>,
    /// No word of its first line, label and all, speaks of anything but moves.
    is_plain: bool,
    /// Of its last line.
    last_line: usize,
    last_length: usize,
    is_bare: bool,
}

impl<'a> List<'a> {
    /// `None` for a line that has no numbers, or has them only among other words.
    pub fn on(line: usize, terms: &[Term<'a>]) -> Option<Self> {
        let is_number = |term: &Term| term.number().is_some();
        let is_other =
            |term: &Term| term.is_foreign() || term.is_of(Form::Letters) || term.is_of(Form::Words);
        let parts = terms.split(|term| term.meaning == Meaning::Colon);
        let body = parts.max_by_key(|part| part.iter().filter(|term| is_number(term)).count())?;
        let list = &body[body.iter().position(is_number)?..=body.iter().rposition(is_number)?];
        let items: Vec<Term> =
            list.iter().copied().filter(|term| is_number(term) || is_other(term)).collect();
        let numbers = items.iter().filter(|term| is_number(term)).count();
        let is_list =
            numbers > 1 && numbers >= 2 * body.iter().filter(|term| is_other(term)).count();
        let is_plain = !terms.iter().any(is_other);
        let is_bare = is_number(&terms[0]) && body.len() == terms.len();
        (is_plain || is_list).then_some(Self {
            line,
            last_line: line,
            last_length: items.len(),
            items,
            is_plain,
            is_bare,
        })
    }

    /// A list is wrapped onto a line that is no longer. Single tiles go on in lines alike.
    /// Returns the next line's list if it is no part of this one.
    pub fn join(&mut self, next: Self, puzzle: &Puzzle) -> Option<Self> {
        let has_tile =
            next.items.iter().filter_map(Term::number).any(|number| is_tile(number, puzzle));
        let goes_on = match self.last_length {
            1 => next.items.len() == 1 && next.is_bare == self.is_bare,
            length => {
                next.is_bare
                    && has_tile
                    && next.line == self.last_line + 1
                    && next.items.len() <= length
            }
        };
        if !goes_on {
            return Some(next);
        }
        self.last_line = next.line;
        self.last_length = next.items.len();
        self.items.extend(next.items);
        None
    }

    /// Sizes and f values are lists of numbers too. One number is a route only if it is all there is.
    pub fn reading(&self, puzzle: &Puzzle, is_all_the_text: bool) -> Option<Reading> {
        let numbers: Vec<usize> = self.items.iter().filter_map(Term::number).collect();
        let tiles = numbers.iter().filter(|&&number| is_tile(number, puzzle)).count();
        let is_sorted = numbers.is_sorted() || numbers.iter().rev().is_sorted();
        let has_repeats = numbers.windows(2).any(|pair| pair[0] == pair[1]);
        let is_series = is_sorted && (has_repeats || !self.is_plain);
        let is_size = numbers == [puzzle.size().rows(), puzzle.size().cols()];
        if tiles < 2 && !is_all_the_text
            || 2 * tiles <= numbers.len()
            || is_series
            || is_size && !is_all_the_text
        {
            return None;
        }
        let routes = self.played(puzzle).map(|route| vec![route]);
        Some(Reading { line: self.line, rank: Rank::Likely, routes })
    }

    pub fn len(&self) -> usize {
        self.items.len()
    }

    pub fn played(&self, puzzle: &Puzzle) -> Result<Route, RouteError> {
        if let Some(at) = self.items.iter().position(|term| term.number().is_none()) {
            return Err(RouteError::NotAMove { number: at + 1, text: self.items[at].text.into() });
        }
        let numbers: Vec<usize> = self.items.iter().filter_map(Term::number).collect();
        check_length(numbers.len())?;
        Ok(self.route(&numbers, puzzle))
    }

    /// On a line of its own, the number of the others counts them, if it cannot be the first move or
    /// comes after the goal.
    fn route(&self, numbers: &[usize], puzzle: &Puzzle) -> Route {
        let others = numbers.len() - 1;
        let whole = play(numbers, puzzle);
        let is_alone = self.last_length == 1 && others > 0;
        if is_alone && numbers[0] == others && whole.moves.is_empty() {
            return play(&numbers[1..], puzzle);
        }
        let without_last = Some(play(&numbers[..others], puzzle));
        without_last
            .filter(|route| is_alone && numbers[others] == others && route.solves(puzzle))
            .unwrap_or(whole)
    }
}

fn is_tile(number: usize, puzzle: &Puzzle) -> bool {
    (1..puzzle.size().cells()).contains(&number)
}

pub fn play(tiles: &[usize], puzzle: &Puzzle) -> Route {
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
