//! Plays a passage of letters, words or arrows, in each sense that it may have.

use super::{
    Attempted, Route, RouteError, Sense, Senses, Source,
    outcome::{Rank, Reading, check_length},
    terms::{Form, Meaning, Term},
};
use crate::puzzle::{Direction, Puzzle, Size};

pub struct Spelled<'a> {
    pub line: usize,
    pub form: Form,
    pub rank: Rank,
    pub items: Vec<Item<'a>>,
    /// The items at which another route could begin.
    pub seams: Vec<usize>,
}

/// A move, or something else in their midst.
pub struct Item<'a> {
    pub term: Term<'a>,
    /// The numbers next to it.
    pub before: Option<usize>,
    pub after: Option<usize>,
    /// Whether it stands on a line of its own, where a move should.
    pub is_stray: bool,
}

/// One move as it is written.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    written: &'a str,
    way: Direction,
    usual_sense: Sense,
    tile: Option<usize>,
    begins_a_part: bool,
}

impl<'a> Item<'a> {
    pub fn new(term: Term<'a>) -> Self {
        Self { term, before: None, after: None, is_stray: false }
    }
}

impl Step<'_> {
    /// The blank's way, in this sense or else the usual one.
    pub fn direction(&self, sense: Option<Sense>) -> Direction {
        match sense.unwrap_or(self.usual_sense) {
            Sense::Blank => self.way,
            Sense::Tile => self.way.opposite(),
        }
    }
}

impl<'a> Spelled<'a> {
    pub fn ways(&self) -> impl Iterator<Item = Direction> {
        self.items.iter().filter_map(|item| match item.term.meaning {
            Meaning::Move(_, way, _) => Some(way),
            _ => None,
        })
    }

    pub fn goes_one_way(&self) -> bool {
        self.ways().zip(self.ways().skip(1)).all(|(a, b)| a == b)
    }

    /// The four ways in pairs, as a menu lists them.
    pub fn is_legend(&self) -> bool {
        matches!(self.ways().take(5).collect::<Vec<_>>()[..], [a, b, c, d]
            if a == b.opposite() && c == d.opposite() && a.is_vertical() != c.is_vertical())
    }

    /// Arrows that only point to what comes next: along a line, or down the page.
    pub fn is_pointer(&self, is_a_list: bool) -> bool {
        let all_go = |way| self.ways().all(|other| other == way);
        self.form == Form::Arrows
            && (all_go(Direction::Right) || !is_a_list && all_go(Direction::Down))
    }

    /// `size` is the board's, if that is known.
    pub fn steps(&self, size: Option<Size>) -> Result<Vec<Step<'a>>, RouteError> {
        let has_counts = self.has_counts(size);
        let names_tiles = !has_counts && self.names_tiles();
        let mut steps = Vec::new();
        for (at, item) in self.items.iter().enumerate() {
            let written = item.term.text;
            let Meaning::Move(_, way, count) = item.term.meaning else {
                return Err(RouteError::NotAMove { number: steps.len() + 1, text: written.into() });
            };
            let is_capital = self.form == Form::Letters && written.starts_with(char::is_uppercase);
            let is_tiles_way = names_tiles || is_capital || self.form == Form::Arrows;
            let usual_sense = if is_tiles_way { Sense::Tile } else { Sense::Blank };
            let step = Step { written, way, usual_sense, tile: None, begins_a_part: false };
            let tile = item.before.filter(|_| names_tiles);
            steps.push(Step { tile, begins_a_part: self.seams.binary_search(&at).is_ok(), ..step });
            let count = item.after.filter(|_| has_counts).unwrap_or(count.into());
            steps.extend(std::iter::repeat_n(step, count - 1));
            check_length(steps.len())?;
        }
        Ok(steps)
    }

    /// The senses to try, in order. None is each step's usual one.
    pub fn senses(&self, senses: Senses) -> Vec<Option<Sense>> {
        match senses {
            Senses::Fixed(sense) => vec![Some(sense)],
            Senses::Letters(sense) if self.form == Form::Letters => vec![Some(sense)],
            Senses::Usual if self.form == Form::Letters && !self.names_tiles() => vec![None],
            _ => vec![None, Some(Sense::Blank), Some(Sense::Tile)],
        }
    }

    pub fn reading(&self, puzzle: &Puzzle, senses: Senses) -> Reading {
        let routes = self.steps(Some(puzzle.size())).and_then(|steps| {
            let senses = self.senses(senses);
            let mut routes: Vec<Route> =
                senses.iter().map(|&sense| play(&steps, sense, puzzle)).collect();
            if self.names_tiles() {
                // The first tile shows the sense, even of a route that goes wrong.
                routes.sort_by_cached_key(|route| route.moves.is_empty());
            }
            let is_whole = |steps: &[Step]| {
                senses.iter().any(|&sense| play(steps, sense, puzzle).solves(puzzle))
            };
            let first_seam = steps.iter().position(|step| step.begins_a_part);
            let has_whole_part = || steps.chunk_by(|_, step| !step.begins_a_part).any(is_whole);
            let is_illegal = routes.iter().all(|route| route.stopped_by.is_some());
            if first_seam.is_some()
                && !is_whole(&steps)
                && (is_illegal || first_seam > Some(2))
                && has_whole_part()
            {
                return Err(RouteError::Several { line: self.line });
            }
            Ok(routes)
        });
        Reading { line: self.line, rank: self.rank, routes }
    }

    /// As in `right 2, down 1`: each fits on the board, and no way comes twice running.
    fn has_counts(&self, size: Option<Size>) -> bool {
        let side = size.map_or(*Size::SIDES.end(), |size| size.rows().max(size.cols()));
        let numbers: Vec<usize> = self.items.iter().filter_map(|item| item.after).collect();
        let has_repeats = self.ways().zip(self.ways().skip(1)).any(|(a, b)| a == b);
        !numbers.is_empty()
            && numbers.iter().all(|number| (1..side).contains(number))
            && self.items[0].before.is_none()
            && !has_repeats
            && !self.are_numbered_by(&numbers)
    }

    /// Numbers before the moves are tiles, unless they number the moves or one counts them.
    fn names_tiles(&self) -> bool {
        let numbers: Vec<usize> = self.items.iter().filter_map(|item| item.before).collect();
        let is_count = numbers.len() == 1 && self.items.len() > 1;
        self.items[0].before.is_some() && !is_count && !self.are_numbered_by(&numbers)
    }

    fn are_numbered_by(&self, numbers: &[usize]) -> bool {
        (0..=1).any(|first| numbers.iter().copied().eq(first..first + self.items.len()))
    }
}

pub fn play(steps: &[Step], sense: Option<Sense>, puzzle: &Puzzle) -> Route {
    let first_sense = steps.first().map(|step| step.usual_sense);
    let usual = first_sense.filter(|&first| steps.iter().all(|step| step.usual_sense == first));
    let mut route = Route::new(puzzle, Source::Directions(sense.or(usual)));
    for step in steps {
        let direction = step.direction(sense);
        route.stopped_by = match (route.end.tile_moved_by(direction), step.tile) {
            (None, _) => Some(Attempted::OffBoard { direction, written: step.written.into() }),
            (Some(moved), Some(tile)) if usize::from(moved) != tile => Some(Attempted::Tile(tile)),
            _ => None,
        };
        if route.stopped_by.is_some() {
            break;
        }
        route.push(direction);
    }
    route
}
