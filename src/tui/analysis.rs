//! Keeps one search running for whatever the coach most wants to know.

use std::time::{Duration, Instant};

use super::{awaited::Awaited, context::Context, job::Ticket};
use crate::{
    game::{Attempt, Coach, Needs, StagePar, Timeline},
    puzzle::{Board, Puzzle},
    search::{Options, Progress, Tier, fewest_runs, placing::Reach, solve_for_hint},
};

pub struct Analysis {
    pub coach: Coach,
    search: Option<SearchJob>,
    pub has_failed: bool,
}

struct SearchJob {
    ticket: Ticket<Progress>,
    board: Board,
    /// How many hints have been followed from `board`; `None` once the player strays.
    followed: Option<usize>,
    /// The percentage built of the tables that it waits for.
    tables: Option<u8>,
}

/// A search outlives this many followed hints. Restarting at each would starve a quick player of
/// better routes; never restarting would miss the proof that a nearer position allows.
const PATIENCE: usize = 8;

/// The time within a frame that a win may wait for its par.
const LAST_CHANCE: Duration = Duration::from_millis(15);

fn within(time: Duration, limits: &Options) -> Options {
    Options { time_limit: Some(time), ..limits.clone() }
}

impl Analysis {
    pub fn new(coach: Coach) -> Self {
        Self { coach, search: None, has_failed: false }
    }

    pub fn note_move(&mut self, from: &Board, to: &Board) {
        let direction = from.successors().find(|(_, next)| next == to).map(|(way, _)| way);
        let is_following = direction.is_some() && self.coach.known.route(from).next() == direction;
        if let Some(search) = &mut self.search {
            search.followed = search.followed.filter(|_| is_following).map(|count| count + 1);
        }
        if let Some(direction) = direction {
            self.coach.known.link(from, direction);
        }
    }

    /// Lets a failed search be tried again.
    pub fn forgive(&mut self) {
        if std::mem::take(&mut self.has_failed) {
            self.coach.searched.clear();
        }
    }

    /// Takes in what the search has found.
    pub fn receive(&mut self, timeline: &Timeline, cx: &mut Context) {
        let Some(search) = &mut self.search else { return };
        while let Some(progress) = cx.receive(&mut search.ticket) {
            match progress {
                Progress::Tables(percent) => search.tables = Some(percent),
                Progress::Route(found) => self.coach.learn(&search.board, &found, timeline),
                Progress::Effort(_) => {}
            }
        }
        if search.ticket.is_over {
            self.coach.searched.insert(search.board);
            self.has_failed = search.ticket.has_failed;
            self.search = None;
        }
    }

    /// Cancels a search that nobody needs, and starts the one most wanted.
    pub fn plan(&mut self, timeline: &Timeline, needs: Needs, cx: &mut Context) {
        let wanted = self.coach.most_wanted(timeline, needs);
        let is_useful = |search: &SearchJob| {
            let leads_here = wanted == Some(*timeline.board())
                && search.followed.is_some_and(|count| (1..PATIENCE).contains(&count));
            wanted == Some(search.board) || leads_here
        };
        self.search = self.search.take().filter(is_useful);
        let Some(board) = wanted.filter(|_| self.search.is_none()) else { return };
        let puzzle = timeline.puzzle().starting_at(board);
        let ticket = cx.start(move |limits, report| {
            let options = within(Tier::of(puzzle.size()).hint_time_limit(), &limits);
            if let Ok(solution) = solve_for_hint(&puzzle, &options, report) {
                report(Progress::Route(solution));
            }
        });
        self.search = Some(SearchJob { ticket, board, followed: Some(0), tables: None });
    }

    /// Par for the record of a win, which can come before the search for its par has reported.
    pub fn par_at_once(&mut self, attempt: &Attempt, cx: &Context) -> Option<usize> {
        if attempt.board_count() > 1 {
            return total_par_at_once(attempt, cx);
        }
        let puzzle = attempt.puzzle();
        if self.coach.par(attempt).is_none() && Tier::of(puzzle.size()) < Tier::Large {
            let solution =
                solve_for_hint(puzzle, &within(LAST_CHANCE, &cx.limits), &mut |_| {}).ok()?;
            self.coach.learn(puzzle.start(), &solution, attempt.timeline());
        }
        self.coach.par(attempt)
    }

    /// The percentage built, while tables are being built.
    pub fn tables(&self) -> Option<u8> {
        self.search.as_ref()?.tables.filter(|&percent| percent < 100)
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// `31`, or `≤112` once the search for a proof has ended, or `…` until then.
    pub fn par_in_figures(&self, attempt: &Attempt) -> String {
        let start = attempt.puzzle().start();
        let is_awaited = Tier::of(start.size()) == Tier::Instant
            || self.search.as_ref().is_some_and(|search| search.board == *start);
        match (self.coach.par(attempt), self.coach.known.bounds(start).upper) {
            (Some(par), _) => par.to_string(),
            (None, Some(upper)) if !is_awaited => format!("≤{upper}"),
            _ => "…".to_owned(),
        }
    }
}

/// `None` unless every board is proven within a few frames.
fn total_par_at_once(attempt: &Attempt, cx: &Context) -> Option<usize> {
    let deadline = Instant::now() + 4 * LAST_CHANCE;
    let par = |puzzle: &Puzzle| {
        let time_left = deadline.checked_duration_since(Instant::now());
        let time_left = time_left.filter(|_| Tier::of(puzzle.size()) < Tier::Large)?;
        let solution = solve_for_hint(puzzle, &within(time_left, &cx.limits), &mut |_| {}).ok()?;
        solution.is_optimal().then(|| solution.moves().len())
    };
    attempt.timelines().map(Timeline::puzzle).map(par).sum()
}

/// Measures each stage of a game.
pub fn stage_pars(timeline: &Timeline, cx: &mut Context) -> Awaited<Vec<StagePar>> {
    let timeline = timeline.clone();
    Awaited::start(cx, move |placer, budget| {
        StagePar::of_game(&timeline, placer, Reach::CAREFUL, budget)
    })
}

/// The fewest runs that solve a game of one board. Nothing comes if they cannot be proven.
pub fn runs_par(attempt: &Attempt, cx: &mut Context) -> Awaited<usize> {
    if attempt.board_count() > 1 {
        return Awaited::Nothing;
    }
    let puzzle = *attempt.puzzle();
    Awaited::UnderWay(cx.start(move |limits, report| {
        if let Some(runs) =
            fewest_runs(&puzzle, &within(Tier::of(puzzle.size()).hint_time_limit(), &limits))
        {
            report(runs);
        }
    }))
}
