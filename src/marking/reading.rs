//! Reads each output in the answer's place, and nowhere else.

use super::{
    Claim, Ending, Expect, Rules, Source,
    place::Place,
    printout::{Printout, Statement, Told},
    words::Says,
};
use crate::{
    puzzle::{Board, Puzzle},
    reading::{
        routes,
        routes::{Attempted, Kind, Route, Sense},
    },
};

#[derive(Clone, Copy)]
pub enum Answer {
    /// With the place of the number that it calls its moves.
    Route {
        place: Place,
        count: Option<Place>,
    },
    Length(Place),
}

#[derive(Clone, Default)]
pub struct Reading {
    pub answer: Option<Answer>,
    /// If not, the place is only all that there is.
    pub follows: bool,
    /// Whether deeper boards might show a wrong length to be some other number.
    pub is_contested: bool,
    /// Its directions are said to be the blank's, and would be right as the tile's.
    pub is_backward: bool,
    /// Whether a dash comes before its number, as in `Moves:-4`.
    pub has_dash: bool,
    /// Statements that are no answer.
    pub remarks: Vec<Statement>,
}

impl Reading {
    pub fn claim(&self, printout: &Printout, goal: &Board, rules: &Rules) -> Claim {
        let stated = self.stated(printout);
        if stated == Some(Claim::Unsolvable) {
            return Claim::Unsolvable;
        }
        let puzzle = Puzzle::solved(*goal).starting_at(printout.question.start);
        match (rules.expect, self.in_place(printout, goal)) {
            (Expect::Solvability, Claim::Nothing(_)) if let Some(stated) = stated => stated,
            (_, Claim::Nothing(None)) => self.by_silence(printout, rules),
            (_, claim) => claim.into_expected(&puzzle, rules),
        }
    }

    /// No answer in its place is right for the goal and for a board with no solution, if the run ended well.
    fn by_silence(&self, printout: &Printout, rules: &Rules) -> Claim {
        let has_ended_well = printout.is_answered && printout.ending == Ending::Normal;
        match printout.question.distance {
            _ if self.answer.is_none() || !has_ended_well => Claim::Nothing(None),
            None if printout.statements.iter().any(|it| it.says == Says::Solved) => Claim::Solvable,
            None => Claim::Unsolvable,
            Some(0) if rules.expect == Expect::Solvability => Claim::Solvable,
            Some(0) => Claim::Length(0),
            Some(_) => Claim::Nothing(None),
        }
    }

    /// What it says in words. A run that failed must say it plainly.
    fn stated(&self, printout: &Printout) -> Option<Claim> {
        let counts = |statement: &&Statement| {
            let is_remark = self.remarks.iter().any(|remark| remark.is_like(statement));
            let is_plain = statement.says == Says::NoSolution || printout.is_one_line;
            // "Path: None" is as true at the goal.
            let is_at_goal = printout.question.distance == Some(0) && self.answer.is_some();
            !is_remark
                && (is_plain || printout.ending == Ending::Normal)
                && (statement.says != Says::No || !is_at_goal)
                && (statement.is_closing || self.answer.is_some())
        };
        let mut statements = printout.statements.iter().filter(counts).peekable();
        statements.peek()?;
        let denies =
            statements.any(|statement| matches!(statement.says, Says::NoSolution | Says::No));
        Some(if denies { Claim::Unsolvable } else { Claim::Solvable })
    }

    /// What stands in the answer's place, whatever else is said.
    pub fn in_place(&self, printout: &Printout, goal: &Board) -> Claim {
        let number = self.number(printout);
        let count = number.and_then(|number| usize::try_from(number).ok());
        if let Some(Answer::Route { place, .. }) = self.answer {
            match route_at(place, printout, goal) {
                Claim::Route(route, _) => return Claim::Route(route, count),
                // A count is no route, but it can be wrong where none is due.
                Claim::Nothing(None) if !printout.question.needs_moves() => {}
                claim => return claim,
            }
        }
        match (number, count) {
            (_, Some(length)) => Claim::Length(length),
            (Some(_), None) => Claim::Unsolvable,
            (None, None) => Claim::Nothing(None),
        }
    }

    fn number_place(&self) -> Option<Place> {
        match self.answer? {
            Answer::Route { count, .. } => count,
            Answer::Length(place) => Some(place),
        }
    }

    pub fn number(&self, printout: &Printout) -> Option<i64> {
        let place = self.number_place()?;
        // A run that failed may have got no further than its log.
        if printout.ending != Ending::Normal && place.is_last() {
            return None;
        }
        let value = printout.numbers.at(place)?.value;
        let is_dashed = self.has_dash && (value < -1 || printout.question.distance.is_some());
        Some(if is_dashed { value.saturating_abs() } else { value })
    }

    /// Whether it has a route or a length that is not empty.
    pub fn has_moves(&self, printout: &Printout) -> bool {
        self.told(printout).is_some_and(|told| !told.candidate.is_doubtful)
            || self.number(printout) > Some(0)
    }

    fn told<'a>(&self, printout: &'a Printout) -> Option<&'a Told> {
        let Answer::Route { place, .. } = self.answer? else { return None };
        printout.routes.at(place).map(|told| &**told)
    }

    /// How the place looks in this output, if it has it.
    pub fn source(&self, printout: &Printout) -> Option<Source> {
        match self.answer? {
            Answer::Length(place) => {
                Some(Source::Length(printout.numbers.at(place)?.masked.clone()))
            }
            Answer::Route { .. } => {
                let told = self.told(printout)?;
                Some(match told.candidate.kind {
                    Kind::Boards => Source::Boards,
                    _ => Source::Route(told.sample.clone()),
                })
            }
        }
    }

    pub fn sense(&self, printout: &Printout) -> Option<Sense> {
        match self.told(printout)?.candidate.kind {
            Kind::Directions { sense, .. } => Some(sense),
            Kind::Boards | Kind::Tiles => None,
        }
    }
}

fn route_at(place: Place, printout: &Printout, goal: &Board) -> Claim {
    let question = printout.question;
    let puzzle = Puzzle::solved(*goal).starting_at(question.start);
    let Some(candidate) = printout.routes.at(place).map(|told| &told.candidate) else {
        // An empty line is the route of no moves.
        if question.needs_moves() && matches!(printout.reply().output, "\n" | "\r\n") {
            return Claim::Route(Route::new(&puzzle, routes::Source::Nothing).into(), None);
        }
        return Claim::Nothing(None);
    };
    let route = match &candidate.route {
        Ok(route) => route,
        Err(_) if candidate.is_doubtful => return Claim::Nothing(None),
        Err(error) => return Claim::Nothing(Some(error.clone())),
    };
    let has_jump = matches!(route.stopped_by, Some(Attempted::Jump(_)))
        && route.illegal().is_some_and(|illegal| illegal.way_over_the_edge().is_none());
    let is_log = has_jump && Some(candidate.written) > question.distance;
    let is_other_text = candidate.is_doubtful && !question.needs_moves();
    if is_log || is_other_text {
        return Claim::Nothing(None);
    }
    Claim::Route(route.clone().into(), None)
}
