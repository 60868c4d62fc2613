//! Keeps the store up to date with the game, and hears back from it.

use std::time::Instant;

use crate::{
    game::{Attempt, Marks, Past, Record, Statistics},
    puzzle::{Board, Puzzle},
    store::{Reply, Request},
    tui::{artwork::Artwork, context::Context},
};

pub struct Autosave {
    pub past: Past,
    last_saved: Option<Snapshot>,
    /// Why the last save failed, if it did.
    pub error: Option<String>,
    /// As of the last win or daily deal, once they are read.
    pub statistics: Option<Statistics>,
    has_asked: bool,
}

/// Enough of a game to tell that it has changed since it was last saved.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Snapshot {
    puzzle: Puzzle,
    board: Board,
    moves: (usize, usize),
    marks: Marks,
    seconds: u64,
    is_running: bool,
}

impl Snapshot {
    fn of(attempt: &Attempt, now: Instant) -> Self {
        Self {
            puzzle: *attempt.puzzle(),
            board: *attempt.board(),
            moves: (attempt.moves().len(), attempt.timeline().undone().len()),
            marks: attempt.marks(),
            seconds: attempt.clock().elapsed(now).as_secs(),
            is_running: attempt.clock().next_second(now).is_some(),
        }
    }
}

fn save(attempt: &Attempt, cx: &mut Context) {
    let picture = cx.look.artwork.as_ref().and_then(Artwork::source).cloned();
    cx.store(Request::SaveGame(Box::new(attempt.clone()), picture));
}

impl Autosave {
    /// A game that is under way at the start came from the store, and need not go back unchanged.
    pub fn new(past: Past, first: &Attempt, now: Instant) -> Self {
        Self {
            past,
            last_saved: Some(Snapshot::of(first, now)),
            error: None,
            statistics: None,
            has_asked: false,
        }
    }

    /// Saves at each change and each second.
    pub fn keep_up(&mut self, attempt: &Attempt, cx: &mut Context) {
        let studied = cx.studied.take().filter(|&deal| self.past.helped.insert(deal));
        for deal in studied.into_iter().chain(self.past.note_help(attempt)) {
            cx.store(Request::MarkHelped(deal));
        }
        let is_daily = attempt.deal().is_some_and(|deal| deal.daily.is_some());
        if is_daily && !std::mem::replace(&mut self.has_asked, true) {
            cx.store(Request::LoadStatistics);
        }
        let snapshot = Snapshot::of(attempt, cx.now());
        if attempt.is_under_way() && self.last_saved.replace(snapshot) != Some(snapshot) {
            self.give_up_for(attempt, cx);
            let stopped = attempt.stopped(cx.now());
            save(&stopped, cx);
            self.past.saved = Some(stopped);
        }
    }

    /// Records a DNF if `next` takes the place of a ranked game.
    pub fn give_up_for(&mut self, next: &Attempt, cx: &mut Context) {
        if let Some(attempt) = self.past.give_up_for(next) {
            cx.store(Request::GiveUp(Box::new(Record {
                attempt,
                finished: cx.look.wall,
                par: None,
            })));
            self.past.saved.iter().for_each(|saved| save(saved, cx));
        }
    }

    pub fn record(&mut self, attempt: &Attempt, par: Option<usize>, cx: &mut Context) {
        self.give_up_for(attempt, cx);
        self.past.saved.take_if(|saved| saved.puzzle() == attempt.puzzle());
        (self.last_saved, self.statistics) = (None, None);
        let record = Record { attempt: attempt.stopped(cx.now()), finished: cx.look.wall, par };
        cx.store(Request::Finish(Box::new(record)));
        cx.store(Request::LoadStatistics);
    }

    pub fn on_store_reply(&mut self, reply: &Reply, cx: &mut Context) {
        match reply {
            Reply::Saved => self.error = None,
            Reply::NotSaved(notice) => {
                // A disk that stays full is announced once, not every second.
                let error = notice.in_words(cx.look.say);
                if self.error.replace(error.clone()).as_ref() != Some(&error) {
                    cx.notify(&error);
                }
            }
            Reply::Statistics(loaded) => {
                self.statistics = Some(loaded.value.clone());
                loaded.notice.iter().for_each(|notice| cx.tell(notice));
            }
        }
    }
}
