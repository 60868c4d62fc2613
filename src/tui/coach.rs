//! Decides which position to search next, and gives advice from what has been found.

use std::{num::NonZeroUsize, sync::LazyLock, thread};

use rustc_hash::FxHashSet;

use super::worker::{Job, JobId, Report, Task, Ticket};
use crate::{
    game::{Difficulty, Game, KnownDistances},
    puzzle::{Board, Direction},
    search::{Algorithm, Heuristic, Options, Progress, Tier},
};

/// What the screen has a use for, beyond par.
#[derive(Clone, Copy)]
pub struct Needs {
    pub hint: bool,
    pub history: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub next: Direction,
    pub moves_left: usize,
    pub is_proven: bool,
}

pub struct Coach {
    pub known: KnownDistances,
    search: Option<Search>,
    /// Boards whose search has ended, with a proof or without.
    searched: FxHashSet<Board>,
    pub has_failed: bool,
}

struct Search {
    ticket: Ticket,
    board: Board,
    /// How many hints have been followed from `board`; `None` once the player strays.
    followed: Option<usize>,
    /// The percentage built of the tables that it waits for.
    tables: Option<u8>,
}

/// A search outlives this many followed hints. Restarting at each would starve a quick player of
/// better routes; never restarting would miss the proof that a nearer position allows.
const PATIENCE: usize = 8;

/// Asking reads files on Linux, which is too slow to do at every key.
static CORES: LazyLock<NonZeroUsize> =
    LazyLock::new(|| thread::available_parallelism().unwrap_or(NonZeroUsize::MIN));

/// Whether IDA* proves any board of this size within a frame, so that no guess need be shown.
fn is_instant(board: &Board) -> bool {
    Tier::of(board.size()) == Tier::Instant
}

impl Coach {
    pub fn new(goal: &Board) -> Self {
        Self {
            known: KnownDistances::new(goal),
            search: None,
            searched: FxHashSet::default(),
            has_failed: false,
        }
    }

    pub fn advice(&self, board: &Board) -> Option<Advice> {
        let bounds = self.known.bounds(board);
        let is_proven = bounds.exact().is_some();
        let advice =
            Advice { next: self.known.route(board).next()?, moves_left: bounds.upper?, is_proven };
        (is_proven || !is_instant(board)).then_some(advice)
    }

    pub fn note_move(&mut self, from: &Board, direction: Direction) {
        let is_following = self.known.route(from).next() == Some(direction);
        if let Some(search) = &mut self.search {
            search.followed = search.followed.filter(|_| is_following).map(|count| count + 1);
        }
        self.known.link(from, direction);
    }

    /// Lets a failed search be tried again.
    pub fn forgive(&mut self) {
        if std::mem::take(&mut self.has_failed) {
            self.searched.clear();
        }
    }

    /// Cancels a search that nobody needs, and returns the one to start.
    pub fn plan(&mut self, game: &Game, needs: Needs, limits: &Options) -> Option<Job> {
        let wanted = self.most_wanted(game, needs);
        if let Some(search) = &self.search {
            let leads_here = wanted == Some(*game.board())
                && search.followed.is_some_and(|count| (1..PATIENCE).contains(&count));
            if wanted == Some(search.board) || leads_here {
                return None;
            }
        }
        self.search = None;
        let board = wanted?;
        let (job, ticket) =
            Job::new(Task::Search(game.puzzle().starting_at(board), options_for(&board, limits)));
        self.search = Some(Search { ticket, board, followed: Some(0), tables: None });
        Some(job)
    }

    fn most_wanted(&self, game: &Game, needs: Needs) -> Option<Board> {
        let is_unproven = |board: &Board| self.known.bounds(board).exact().is_none();
        let is_open = |board: &Board| is_unproven(board) && !self.searched.contains(board);
        // Backwards, since nearer boards are easier, and no further than the first that is too hard.
        let in_history = || game.positions().filter(is_unproven).last().filter(is_open);
        (needs.hint.then_some(*game.board()).filter(is_open))
            .or(Some(*game.puzzle().start()).filter(is_open))
            .or_else(|| needs.history.then(in_history)?)
    }

    /// The shortest length from the start, if it is proven.
    pub fn par(&self, game: &Game) -> Option<usize> {
        match game.deal.map(|deal| deal.difficulty) {
            Some(Difficulty::Moves(moves)) => Some(moves),
            _ => self.known.bounds(game.puzzle().start()).exact(),
        }
    }

    /// The percentage built, while tables are being built.
    pub fn tables(&self) -> Option<u8> {
        self.search.as_ref()?.tables.filter(|&percent| percent < 100)
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    pub fn is_searching_for(&self, board: &Board) -> bool {
        self.search.as_ref().is_some_and(|search| search.board == *board)
    }

    pub fn receive(&mut self, id: JobId, report: Report, game: &Game) {
        let Some(Search { board, tables, .. }) =
            self.search.as_mut().filter(|search| search.ticket.id == id)
        else {
            return;
        };
        match report {
            Report::Progress(Progress::Tables(percent)) => *tables = Some(percent),
            Report::Progress(Progress::Route(solution)) => {
                self.known.trim([game.puzzle().start(), game.board()]);
                self.known.learn(board, solution.moves(), solution.lower_bound());
                self.known.link_all(game.puzzle().start(), game.moves());
            }
            ending => {
                self.has_failed = matches!(ending, Report::Failed);
                self.searched.insert(*board);
                self.search = None;
            }
        }
    }
}

fn options_for(board: &Board, limits: &Options) -> Options {
    Options {
        algorithm: if is_instant(board) { Algorithm::IdaStar } else { Algorithm::Auto },
        heuristic: Heuristic::Pattern,
        time_limit: Some(Tier::of(board.size()).hint_time_limit()),
        threads: *CORES,
        ..limits.clone()
    }
}
