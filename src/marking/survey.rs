//! Finds, from many outputs, the place where a program puts its answer: the one that follows the boards.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{
    Ending, Expect, Rules,
    fit::{Fit, Pair},
    place::{Place, Places},
    printout::{Printout, Statement, Told},
    reading::{Answer, Reading},
    words::Says,
};
use crate::{
    puzzle::Board,
    reading::routes::{Kind, Route, Sense},
};

pub struct Survey<'a> {
    pub printouts: Vec<&'a Printout>,
    pub goal: &'a Board,
    pub rules: &'a Rules,
}

/// A place that has numbers.
#[derive(Clone, Copy)]
struct Column {
    place: Place,
    fit: Fit,
    /// No output has several under its label, as a log would.
    is_once: bool,
    is_count: bool,
    is_bound: bool,
}

/// A place that has routes.
struct Trail<'a> {
    place: Place,
    kind: Kind,
    /// On the boards that need moves.
    told: Vec<(&'a Printout, &'a Told)>,
}

impl<'a> Survey<'a> {
    pub fn reading(&self) -> Reading {
        let columns = self.columns(|printout| printout.question.cost);
        let length = self.length(&columns);
        let trails = self.trails();
        let is_allowed =
            |trail: &&Trail| trail.told.iter().all(|(_, told)| !told.is_against_its_words);
        let allowed: Vec<_> = trails.iter().filter(is_allowed).collect();
        let steady = length.filter(|column| column.fit.is_steady).map(|column| column.place);
        let route =
            self.best(allowed.iter().copied().filter(|trail| self.is_a_route(trail, steady)));

        let as_route =
            |trail: &Trail| Answer::Route { place: trail.place, count: self.count_of(trail) };
        let as_length = length.map(|column| Answer::Length(column.place));
        let following = match self.rules.expect {
            Expect::Route => route.map(as_route),
            Expect::Length => as_length.or(route.map(as_route)),
            _ => route.map(as_route).or(as_length),
        };
        let answer = following.or_else(|| self.all_there_is(&allowed));
        let has_exact_rival =
            columns.iter().any(|column| column.fit.keeps_offset && column.fit.offset == 0);
        let mut reading = Reading {
            answer,
            follows: following.is_some(),
            is_contested: has_exact_rival || matches!(answer, Some(Answer::Route { .. })),
            is_backward: trails
                .iter()
                .any(|trail| !is_allowed(&trail) && self.solved(trail) == trail.told.len()),
            has_dash: false,
            remarks: Vec::new(),
        };
        let mut numbers = self.printouts.iter().filter_map(|printout| reading.number(printout));
        reading.has_dash = numbers.any(|number| number < -1);
        reading.remarks = self.remarks(&reading);
        reading
    }

    /// Each place that an answer could have, were it for another goal.
    pub fn answers(&self) -> Vec<Answer> {
        let lengths = self.places(|printout| &printout.numbers).into_iter().map(Answer::Length);
        let routes = self.places(|printout| &printout.routes).into_iter();
        routes.map(|place| Answer::Route { place, count: None }).chain(lengths).collect()
    }

    /// Whether every output is the same, or has the same route or count of moves.
    pub fn is_all_alike(&self) -> bool {
        let Some(first) = self.printouts.first() else { return false };
        let all =
            |is_alike: &dyn Fn(&Printout) -> bool| self.printouts.iter().all(|it| is_alike(it));
        let has_same_count = |place| {
            let count = |printout: &Printout| {
                printout.numbers.at(place).filter(|it| it.is_count).map(|it| it.value)
            };
            count(first).is_some() && all(&|printout| count(printout) == count(first))
        };
        let has_same_route = |place| {
            let route = |printout: &Printout| {
                let told = printout.routes.at(place)?;
                let is_directions = matches!(told.candidate.kind, Kind::Directions { .. });
                (is_directions && !told.candidate.is_doubtful)
                    .then(|| (told.candidate.written, told.sample.clone()))
            };
            route(first).is_some() && all(&|printout| route(printout) == route(first))
        };
        let has_anything = first.numbers.places().next().is_some()
            || first.routes.places().next().is_some()
            || !first.statements.is_empty();
        has_anything && all(&|printout| printout.hash == first.hash)
            || first.numbers.places().any(has_same_count)
            || first.routes.places().any(has_same_route)
    }

    fn places<T: 'a>(&self, of: impl Fn(&'a Printout) -> &'a Places<T>) -> BTreeSet<Place> {
        self.printouts.iter().flat_map(|&printout| of(printout).places()).collect()
    }

    /// How the numbers in each place fit what is `due` on each board.
    fn columns(&self, due: impl Fn(&Printout) -> Option<usize>) -> Vec<Column> {
        let column = |place| {
            let mut pairs = Vec::new();
            let mut is_count = false;
            let mut is_bound = false;
            for printout in &self.printouts {
                let Some((number, due)) = printout.numbers.at(place).zip(due(printout)) else {
                    continue;
                };
                is_count |= number.is_count;
                is_bound |= number.is_bound;
                // These stand for no solution.
                if due == 0 || !matches!(number.value, -1 | 0) {
                    pairs.push(Pair { said: number.value.saturating_abs(), due: due as i64 });
                }
            }
            let is_once =
                !self.printouts.iter().any(|printout| printout.numbers.is_repeated(place));
            Column { place, fit: Fit::of(&pairs), is_once, is_count: is_count && is_once, is_bound }
        };
        self.places(|printout| &printout.numbers).into_iter().map(column).collect()
    }

    /// What it calls its moves, if that follows the boards at all steadily. Else what follows best.
    fn length(&self, columns: &[Column]) -> Option<Column> {
        let following = columns.iter().filter(|column| column.fit.follows);
        let rank = |column: &&Column| {
            let Column { fit, is_count, is_bound, is_once, .. } = **column;
            let is_steady = fit.is_steady;
            (is_steady && is_count, is_steady && !is_bound, is_steady, fit.exact, is_count, is_once)
        };
        let best = following.clone().max_by_key(rank)?;
        // A log may end on the right number, and the answer after it be wrong. Neither is then read.
        let is_rival = |other: &Column| other.is_once && other.fit.is_steady && !other.is_bound;
        let is_in_doubt = !best.is_once && following.clone().any(is_rival);
        (!is_in_doubt).then_some(*best)
    }

    fn trails(&self) -> Vec<Trail<'a>> {
        let trail = |place| {
            let away = self.printouts.iter().filter(|printout| printout.question.needs_moves());
            let told = away.filter_map(|&printout| Some((printout, &**printout.routes.at(place)?)));
            let told = Vec::from_iter(told);
            Some(Trail { place, kind: told.first()?.1.candidate.kind, told })
        };
        self.places(|printout| &printout.routes).into_iter().filter_map(trail).collect()
    }

    fn solves(&self, told: &Told) -> bool {
        legal(told).is_some_and(|route| route.end == *self.goal)
    }

    fn solved(&self, trail: &Trail) -> usize {
        trail.told.iter().filter(|(_, told)| self.solves(told)).count()
    }

    /// Whether it mostly solves the board, or at least is as long as a route would be. Beside a
    /// `length` that could be the answer instead, only clear directions get the benefit of that doubt.
    fn is_a_route(&self, trail: &Trail, length: Option<Place>) -> bool {
        let boards = trail.sure().count() + self.boards_without(trail, length);
        let solved = trail.sure().filter(|(_, told)| self.solves(told)).count();
        let mostly_solves = solved > 0 && 2 * solved >= boards;
        let is_as_long = trail.fit(|printout| Some(printout.question.distance? as i64)).follows;
        let Some(length) = length else { return mostly_solves || is_as_long };

        let readable = trail.sure().filter(|(_, told)| told.candidate.route.is_ok()).count();
        let is_clear = matches!(trail.kind, Kind::Directions { .. }) && 4 * readable >= 3 * boards;
        !trail.is_log(length) && (mostly_solves || is_clear && is_as_long)
    }

    /// Those that need a route and seem to be answered, with nothing in this place.
    fn boards_without(&self, trail: &Trail, length: Option<Place>) -> usize {
        let lacks_it = |printout: &&&Printout| {
            let has_length = length.is_some_and(|place| printout.numbers.at(place).is_some());
            let has_ended_well =
                printout.ending == Ending::Normal && printout.statements.is_empty();
            let is_due = printout.question.needs_moves() && (has_length || has_ended_well);
            is_due && printout.routes.at(trail.place).is_none()
        };
        self.printouts.iter().filter(lacks_it).count()
    }

    /// The one in which most is right, or else least is illegal. The blank's way wins a tie.
    fn best<'t>(&self, trails: impl Iterator<Item = &'t Trail<'a>>) -> Option<&'t Trail<'a>> {
        trails.max_by_key(|trail| {
            let is_shortest = |(printout, told): &&(&Printout, &Told)| {
                let cost =
                    |route: &Route| self.rules.metric.cost(&printout.question.start, &route.moves);
                self.solves(told) && legal(told).map(cost) == printout.question.cost
            };
            let has_needless = |printout: &&&Printout| {
                let is_sure =
                    printout.routes.at(trail.place).is_some_and(|told| !told.candidate.is_doubtful);
                is_sure && !printout.question.needs_moves()
            };
            let is_whole = !matches!(trail.kind, Kind::Directions { is_one_line: true, .. });
            let is_blanks = matches!(trail.kind, Kind::Directions { sense: Sense::Blank, .. });
            (
                trail.told.iter().filter(is_shortest).count(),
                self.solved(trail),
                Reverse(self.printouts.iter().filter(has_needless).count()),
                is_whole,
                trail.told.iter().filter(|(_, told)| legal(told).is_some()).count(),
                is_blanks,
                Reverse(trail.place),
            )
        })
    }

    /// The number that it calls its moves and that follows this route, best of all exactly.
    fn count_of(&self, trail: &Trail) -> Option<Place> {
        let moves = |printout: &Printout| {
            let told = printout.routes.at(trail.place).filter(|told| self.solves(told))?;
            Some(legal(told)?.moves.len())
        };
        let counts = self
            .columns(moves)
            .into_iter()
            .filter(|column| column.is_count && column.fit.keeps_offset);
        counts.max_by_key(|column| column.fit.exact).map(|column| column.place)
    }

    /// Outputs that are one number or one line of moves, and no more, have no other place.
    fn all_there_is(&self, trails: &[&Trail<'a>]) -> Option<Answer> {
        let is_usual = |is_bare: &dyn Fn(&Printout) -> bool| {
            let has_text = |printout: &&&Printout| {
                printout.statements.is_empty() && !printout.reply().output.trim().is_empty()
            };
            let bare = self
                .printouts
                .iter()
                .filter(|it| it.is_one_line && it.ending == Ending::Normal && is_bare(it))
                .count();
            bare > 0 && 2 * bare >= self.printouts.iter().filter(has_text).count()
        };
        let is_bare_route = |trail: &&Trail| {
            let is_bare =
                |told: &Told| !told.has_label && (self.solves(told) || trail.kind != Kind::Tiles);
            is_usual(&|printout| printout.routes.at(trail.place).is_some_and(|told| is_bare(told)))
        };
        let is_bare_number = |&place: &Place| {
            is_usual(&|printout| printout.numbers.at(place).is_some_and(|number| number.is_alone))
        };
        let route = self.best(trails.iter().copied().filter(is_bare_route));
        let number = self.places(|printout| &printout.numbers).into_iter().find(is_bare_number);
        let length = number.filter(|_| self.rules.expect != Expect::Route).map(Answer::Length);
        route.map(|trail| Answer::Route { place: trail.place, count: None }).or(length)
    }

    /// Lines that seem to say whether there is a solution, but come with an answer or with every board.
    fn remarks(&self, reading: &Reading) -> Vec<Statement> {
        let mut remarks: Vec<Statement> = Vec::new();
        for printout in &self.printouts {
            let is_answered = printout.question.needs_moves() && reading.has_moves(printout);
            for statement in &printout.statements {
                if remarks.iter().any(|remark| remark.is_like(statement)) {
                    continue;
                }
                let has_it =
                    |other: &&Printout| other.statements.iter().any(|it| it.is_like(statement));
                let is_banner = !statement.is_closing
                    || statement.says == Says::Yes
                    || printout.statements.len() > 1;
                if is_answered
                    || is_banner && !printout.is_one_line && self.printouts.iter().all(has_it)
                {
                    remarks.push(*statement);
                }
            }
        }
        remarks
    }
}

impl Trail<'_> {
    fn sure(&self) -> impl Iterator<Item = (&Printout, &Told)> {
        self.told.iter().copied().filter(|(_, told)| !told.candidate.is_doubtful)
    }

    /// How its numbers of moves fit what is `due` on each board.
    fn fit(&self, due: impl Fn(&Printout) -> Option<i64>) -> Fit {
        let pair = |(printout, told): (&Printout, &Told)| {
            Some(Pair { said: told.candidate.written as i64, due: due(printout)? })
        };
        Fit::of(&self.sure().filter_map(pair).collect::<Vec<_>>())
    }

    /// Whether it ever both breaks the rules and runs past the stated length, as a log of the search does.
    fn is_log(&self, length: Place) -> bool {
        let stated = |printout: &Printout| Some(printout.numbers.at(length)?.value);
        let offset = self.fit(stated).offset;
        self.sure().any(|(printout, told)| {
            let most = stated(printout).map(|stated| stated.saturating_add(offset));
            most.is_some_and(|most| told.candidate.written as i64 > most) && legal(told).is_none()
        })
    }
}

fn legal(told: &Told) -> Option<&Route> {
    told.candidate.route.as_ref().ok().filter(|route| route.stopped_by.is_none())
}
