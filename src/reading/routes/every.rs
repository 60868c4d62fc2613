//! Hands over every piece of a text that could be a route, for a caller that has many texts to
//! choose among them by.

use super::{
    Route, RouteError, Sense, Style,
    boards::Printed,
    outcome::Rank,
    passages::Gatherer,
    spelled::{Spelled, play},
    terms::{Form, Meaning, Term},
    text::{find_boards, read_lines, read_lists},
    tiles,
};
use crate::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// One line alone is a candidate too, since the next may be another method's route.
    Directions {
        form: Form,
        sense: Sense,
        is_one_line: bool,
    },
    Boards,
    Tiles,
}

#[derive(Clone, Debug)]
pub struct Candidate {
    pub kind: Kind,
    /// Its first, from 1.
    pub line: usize,
    /// Whether it is as likely to be prose, a legend or an echo.
    pub is_doubtful: bool,
    /// Its moves, legal or not.
    pub written: usize,
    pub route: Result<Route, RouteError>,
}

/// Those of one kind come in their order. The text is [cleaned](super::cleaned).
pub fn candidates(
    text: &str,
    puzzle: &Puzzle,
    blank: Option<&str>,
    take: &mut dyn FnMut(Candidate),
) -> Result<(), RouteError> {
    read_lines(text, |spelled| in_each_sense(&spelled, false, puzzle, take), |_, _| {})?;
    let take_line = |line: usize, terms: &[Term]| {
        for form in Form::ALL {
            let mut gatherer = Gatherer::new(form);
            gatherer.take(line, terms);
            if let Some(spelled) = gatherer.finish() {
                in_each_sense(&spelled, true, puzzle, take);
            }
        }
        // A route of one tile looks like any other figure.
        if let [.., Term { meaning: Meaning::Colon, .. }, last] = terms
            && let Some(tile) = last.number()
        {
            let route = Ok(tiles::play(&[tile], puzzle));
            take(Candidate { kind: Kind::Tiles, line, is_doubtful: true, written: 1, route });
        }
    };
    read_lines(text, |_| {}, take_line)?;
    if !text.contains(char::is_numeric) {
        return Ok(());
    }

    let mut printed = Printed::default();
    let style = Style { blank, ..Style::default() };
    let lines_of_boards = find_boards(text, puzzle, style, &mut printed)?;
    for (written, reading) in printed.attempts(puzzle) {
        take(Candidate {
            kind: Kind::Boards,
            line: reading.line,
            is_doubtful: reading.rank == Rank::Doubtful,
            written,
            route: reading.routes.map(|mut routes| routes.remove(0)),
        });
    }
    read_lists(text, puzzle, &lines_of_boards, |list| {
        take(Candidate {
            kind: Kind::Tiles,
            line: list.line,
            is_doubtful: list.len() == 1,
            written: list.len(),
            route: list.played(puzzle),
        });
    })
}

fn in_each_sense(
    spelled: &Spelled,
    is_one_line: bool,
    puzzle: &Puzzle,
    take: &mut dyn FnMut(Candidate),
) {
    let steps = spelled.steps(Some(puzzle.size()));
    for sense in [Sense::Blank, Sense::Tile] {
        take(Candidate {
            kind: Kind::Directions { form: spelled.form, sense, is_one_line },
            line: spelled.line,
            is_doubtful: spelled.rank <= Rank::Doubtful,
            written: steps.as_ref().map_or(spelled.items.len(), Vec::len),
            route: steps
                .as_ref()
                .map(|steps| play(steps, Some(sense), puzzle))
                .map_err(Clone::clone),
        });
    }
}
