//! Playing a passage of letters, words or arrows, in each sense that it may have.

use super::{
    Attempted, Route, RouteError, Sense, Senses, Source,
    outcome::{Rank, Reading, check_length},
    tokens::{Form, Kind, Token},
    vocabulary::{length_of_letters, way_of_arrow, way_of_letter, way_of_word},
};
use crate::puzzle::{Direction, Puzzle};

/// No English word has this many move letters, with hardly another among them.
const LETTERS_OF_NO_WORD: usize = 6;

pub struct Spelled<'a> {
    pub line: usize,
    pub rank: Rank,
    pub form: Form,
    pub items: Vec<Item<'a>>,
}

/// Moves, or something else in their midst.
pub struct Item<'a> {
    pub token: Token<'a>,
    /// The number just before it.
    pub number: Option<usize>,
    /// The count or number just after it.
    pub suffix: Option<Token<'a>>,
}

/// What the bare numbers among the moves are.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Numbers {
    TilesOrNothing,
    /// As in `right 2`.
    Counts,
}

/// One move as it is written.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    written: &'a str,
    way: Direction,
    usual_sense: Sense,
    tile: Option<usize>,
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

impl<'a> Item<'a> {
    pub fn new(token: Token<'a>, number: Option<usize>) -> Self {
        Self { token, number, suffix: None }
    }

    /// How often its last move is made.
    fn count(&self, numbers: Numbers) -> usize {
        let digit = match self.suffix {
            Some(Token { kind: Kind::Count, text, .. }) => &text[text.len() - 1..],
            Some(Token { text, .. }) if numbers == Numbers::Counts && text.len() == 1 => text,
            _ => "1",
        };
        digit.parse().unwrap_or(1)
    }

    /// Each direction with its text and its count.
    fn runs(&self) -> Vec<(Direction, &'a str, usize)> {
        let text = self.token.text;
        let count = |after: &str| after.chars().next().and_then(|c| c.to_digit(10)).unwrap_or(1);
        let run = |way, at: usize, end: usize| (way, &text[at..end], count(&text[end..]) as usize);
        match self.token.kind {
            Kind::Moves(Form::Letters) | Kind::Garbled(Form::Letters) => {
                let letters = text[..length_of_letters(text)].char_indices();
                letters.filter_map(|(at, c)| Some(run(way_of_letter(c)?, at, at + 1))).collect()
            }
            Kind::Moves(_) => {
                let name = text.trim_end_matches(|c: char| c.is_ascii_digit());
                let way = way_of_word(name).or_else(|| name.chars().find_map(way_of_arrow));
                Vec::from_iter(way.map(|way| run(way, 0, name.len())))
            }
            _ => Vec::new(),
        }
    }
}

impl<'a> Spelled<'a> {
    /// About how many moves are written, for weighing them against the words around.
    pub fn length(&self) -> usize {
        let length = |Item { token, .. }: &Item| match token.kind {
            Kind::Moves(Form::Letters) => token.text.len(),
            Kind::Garbled(Form::Letters) if token.text.len() >= LETTERS_OF_NO_WORD => {
                token.text.len()
            }
            Kind::Moves(_) => 1,
            _ => 0,
        };
        self.items.iter().map(length).sum()
    }

    fn ways(&self) -> Vec<Direction> {
        self.items.iter().flat_map(Item::runs).map(|(way, ..)| way).collect()
    }

    pub fn goes_one_way(&self) -> bool {
        self.ways().windows(2).all(|pair| pair[0] == pair[1])
    }

    /// The four ways in pairs, as a menu lists them.
    pub fn is_legend(&self) -> bool {
        matches!(self.ways()[..], [a, b, c, d]
            if a == b.opposite() && c == d.opposite() && a.is_vertical() != c.is_vertical())
    }

    /// Arrows that only point to what comes next: along a line, or down the page.
    pub fn is_pointer(&self, is_listed: bool) -> bool {
        let all_go = |way| self.ways().iter().all(|&other| other == way);
        self.form == Form::Arrows
            && (all_go(Direction::Right) || !is_listed && all_go(Direction::Down))
    }

    /// Numbers before the moves are tiles, unless they number the moves or one counts them.
    fn names_tiles(&self) -> bool {
        let numbers = Vec::from_iter(self.items.iter().filter_map(|item| item.number));
        let count_from = |first| numbers.iter().copied().eq(first..first + self.items.len());
        let is_count = numbers.len() == 1 && self.items[0].number.is_some() && self.length() > 1;
        !numbers.is_empty() && !is_count && !count_from(0) && !count_from(1)
    }

    pub fn steps(&self) -> Result<Vec<Step<'a>>, RouteError> {
        self.steps_with(Numbers::TilesOrNothing)
    }

    fn steps_with(&self, numbers: Numbers) -> Result<Vec<Step<'a>>, RouteError> {
        let names_tiles = numbers == Numbers::TilesOrNothing && self.names_tiles();
        let mut steps = Vec::new();
        for item in &self.items {
            let mut tile = item.number.filter(|_| names_tiles);
            let mut runs = item.runs();
            if let Some((.., count)) = runs.last_mut() {
                *count *= item.count(numbers);
            }
            for (way, written, count) in runs {
                let is_capital =
                    self.form == Form::Letters && written.starts_with(char::is_uppercase);
                let is_tiles_way = names_tiles || is_capital || self.form == Form::Arrows;
                let usual_sense = if is_tiles_way { Sense::Tile } else { Sense::Blank };
                for _ in 0..count {
                    steps.push(Step { written, way, usual_sense, tile: tile.take() });
                }
                check_length(steps.len())?;
            }
            let text = item.token.text;
            let unread = match item.token.kind {
                Kind::Moves(_) => continue,
                Kind::Garbled(Form::Letters) => &text[length_of_letters(text)..],
                _ => text,
            };
            return Err(RouteError::NotAMove { number: steps.len() + 1, text: unread.into() });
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

    /// A number after a move may be anything, so it is a count only if that solves the puzzle.
    fn counted_solution(&self, puzzle: &Puzzle, senses: Senses) -> Option<Route> {
        let numbers = Vec::from_iter(self.items.iter().filter_map(|item| item.suffix?.number()));
        let number_the_steps = |first| numbers.iter().copied().eq(first..first + self.items.len());
        if numbers.is_empty() || number_the_steps(0) || number_the_steps(1) {
            return None;
        }
        let steps = self.steps_with(Numbers::Counts).ok()?;
        let mut routes = self.senses(senses).into_iter().map(|sense| play(&steps, sense, puzzle));
        routes.find(|route| route.solves(puzzle))
    }

    pub fn reading(&self, puzzle: &Puzzle, senses: Senses) -> Reading {
        let routes = self.steps().map(|steps| {
            let each_sense = self.senses(senses).into_iter();
            let mut routes = Vec::from_iter(each_sense.map(|sense| play(&steps, sense, puzzle)));
            if self.names_tiles() {
                // The first tile shows the sense, even of a route that goes wrong.
                routes.sort_by_key(|route| route.moves.is_empty());
            }
            routes.extend(self.counted_solution(puzzle, senses));
            routes
        });
        Reading { line: self.line, rank: self.rank, routes }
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
