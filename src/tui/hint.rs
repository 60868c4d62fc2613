//! The hint: the next move of the best route known, and how many moves are left. On a 3×3 that
//! route is always a shortest one.
//!
//! A key only [asks](Hints::ask) for a hint. After every event, `Game::update` (`screens/game/mod.rs`)
//! calls two methods. [`Hints::plan`] starts a search on a worker thread, unless the answer is known.
//! [`Hints::receive`] hands what that finds to the `Coach` (`game/coach/advice.rs`), which remembers it.
//!
//! At each frame, `screens/game/help_on_show.rs` reads the `Coach`'s advice, or the guide's while that
//! is on. Beside it, `view.rs` lights the tile and `hint_box.rs` writes the words.

use super::{context::Context, job::Ticket};
use crate::{
    game::{Coach, Needs, Timeline},
    puzzle::Board,
    search::{Options, Progress, Tier, solve_for_hint},
};

/// Whether a hint is wanted, what is known, and the search under way. The same searches find par,
/// which is the moves left at the start.
pub struct Hints {
    pub asked: Asked,
    pub coach: Coach,
    pub has_failed: bool,
    search: Option<Search>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Asked {
    No,
    /// Until the next move.
    Once,
    /// The same, with the moves after the next.
    Twice,
    Always,
}

/// A search that is under way. Dropping it cancels the work.
struct Search {
    ticket: Ticket<Progress>,
    board: Board,
    /// How many hints have been followed from `board`; `None` once the player strays.
    followed: Option<usize>,
    /// The percentage built of the tables that it waits for.
    tables: Option<u8>,
}

/// A search restarts once this many hints have been followed. Restarting at each would starve a quick
/// player of better routes; never restarting would miss the proof that a nearer position allows.
const PATIENCE: usize = 8;

impl Hints {
    /// It starts from what `coach` knows already.
    pub fn new(coach: Coach) -> Self {
        Self { asked: Asked::No, coach, has_failed: false, search: None }
    }

    pub fn ask(&mut self, asked: Asked) {
        let is_again = self.asked == Asked::Once && asked == Asked::Once;
        self.asked = if is_again { Asked::Twice } else { self.asked.max(asked) };
        self.try_again();
    }

    /// Lets a search that has failed be tried again.
    pub fn try_again(&mut self) {
        if std::mem::take(&mut self.has_failed) {
            self.coach.searched.clear();
        }
    }

    /// Cancels a search that nobody needs, and starts the one most wanted.
    pub fn plan(&mut self, timeline: &Timeline, needs: Needs, cx: &mut Context) {
        let wanted = self.coach.most_wanted(timeline, needs);
        let is_useful = |search: &Search| {
            let is_followed = search.followed.is_some_and(|count| (1..PATIENCE).contains(&count));
            wanted == Some(search.board) || wanted == Some(*timeline.board()) && is_followed
        };
        self.search = self.search.take().filter(is_useful);

        let Some(board) = wanted.filter(|_| self.search.is_none()) else { return };
        let puzzle = timeline.puzzle().starting_at(board);
        let time_limit = Some(Tier::of(puzzle.size()).hint_time_limit());
        let ticket = cx.start(move |limits, report| {
            // On a 3×3 this is the IDA* of `search/optimal/idastar.rs`.
            if let Ok(solution) = solve_for_hint(&puzzle, &Options { time_limit, ..limits }, report)
            {
                report(Progress::Route(solution));
            }
        });
        self.search = Some(Search { ticket, board, followed: Some(0), tables: None });
    }

    /// Takes in what the search has found.
    pub fn receive(&mut self, timeline: &Timeline, cx: &mut Context) {
        let Some(search) = &mut self.search else { return };
        while let Some(progress) = cx.receive(&mut search.ticket) {
            match progress {
                Progress::Route(found) => self.coach.learn(&search.board, &found, timeline),
                Progress::Tables(percent) => search.tables = Some(percent),
                Progress::Effort(_) => {}
            }
        }
        if search.ticket.is_over {
            self.coach.searched.insert(search.board);
            self.has_failed = search.ticket.has_failed;
            self.search = None;
        }
    }

    /// Neighbours' distances differ by one, so what is known passes along a move. A proven hint
    /// that is followed needs no new search.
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

    /// Ends a hint that was for one position.
    pub fn spend(&mut self) {
        if self.asked != Asked::Always {
            self.asked = Asked::No;
        }
    }

    /// The board that is being searched from.
    pub fn searched_board(&self) -> Option<&Board> {
        self.search.as_ref().map(|search| &search.board)
    }

    /// The percentage built, while tables are being built.
    pub fn tables(&self) -> Option<u8> {
        self.search.as_ref()?.tables.filter(|&percent| percent < 100)
    }
}
