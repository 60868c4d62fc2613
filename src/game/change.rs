//! What a session asks to have stored.
//!
//! Other windows share the store, so a change is checked against it at the moment of writing.

use jiff::Timestamp;

use super::{Attempt, DealId, Place, Record, SavedGame, WindowId, past::saved_try_at};
use crate::puzzle::Puzzle;

#[derive(Clone, Debug)]
pub enum Change {
    /// A game has had its first move. Its `Save` or `Finish` follows.
    Begin {
        game: Attempt,
        time: Timestamp,
        /// The window whose game was the last to be saved when this one opened.
        previous: Option<WindowId>,
    },
    /// A closed window's game goes on here. Its `Save` follows.
    TakeOver(SavedGame),
    /// This window's game, with its clock stopped.
    Save(Attempt),
    /// A game that is over, in place of this window's game.
    Finish(Record),
    /// A DNF for this window's game.
    GiveUp(Record),
    MarkHelped(DealId),
    /// Help on a board is help on every saved game that has it.
    MarkBoardHelped(Puzzle),
    /// Writes nothing, but asks whether this deal has a saved game.
    LookUp(DealId),
}

/// What the store knew and the session did not.
#[derive(Clone, Debug)]
pub enum Finding {
    Help(DealId),
    /// The first try at this deal was another window's.
    EarlierTry(DealId),
    SavedGame(Box<SavedGame>),
}

/// One window's way to the store.
pub trait Store {
    type Error;

    fn window(&self) -> WindowId;
    fn saved_games(&self) -> Vec<SavedGame>;
    fn is_helped(&mut self, deal: DealId) -> bool;
    fn save(&mut self, game: &Attempt) -> Result<(), Self::Error>;
    /// Keeps this window's saved game, if it has one, as that of a closed window.
    fn release(&mut self) -> Result<(), Self::Error>;
    fn forget(&mut self, window: WindowId) -> Result<(), Self::Error>;
    fn add_record(&mut self, record: &Record) -> Result<(), Self::Error>;
    fn mark_helped(&mut self, deal: DealId) -> Result<(), Self::Error>;
}

impl Change {
    /// Whether there is no need to store it, if `next` is waiting behind it.
    pub fn is_outdated_by(&self, next: &Self) -> bool {
        matches!((self, next), (Self::Save(_), Self::Save(_)))
    }
}

/// Checks and writes one window's changes. It remembers what it found when the game began, since
/// more changes may be on their way before the session hears of that.
pub struct ChangeWriter<S> {
    pub store: S,
    was_tried_before: bool,
    was_helped_before: bool,
    /// They stay until this window's game is safely written.
    replaced: Vec<Replaced>,
}

struct Replaced {
    window: WindowId,
    dnf: Option<Record>,
}

impl<S: Store> ChangeWriter<S> {
    pub fn new(store: S) -> Self {
        Self { store, was_tried_before: false, was_helped_before: false, replaced: Vec::new() }
    }

    pub fn write(&mut self, change: Change) -> Result<Option<Finding>, S::Error> {
        match change {
            Change::Begin { game, time, previous } => Ok(self.begin(&game, time, previous)),
            Change::TakeOver(game) => self.take_over(&game),
            Change::Save(mut game) => {
                let help = self.correct_marks(&mut game);
                self.store.save(&game)?;
                self.remove_replaced()?;
                Ok(help)
            }
            Change::Finish(mut record) => {
                let help = self.correct_marks(&mut record.attempt);
                // Their DNFs come first in the records, but no trouble with them may cost the win.
                let removal = self.remove_replaced();
                self.store.add_record(&record)?;
                self.store.forget(self.store.window())?;
                removal?;
                Ok(help)
            }
            Change::GiveUp(mut record) => {
                let help = self.correct_marks(&mut record.attempt);
                if record.attempt.is_at_stake() {
                    self.store.add_record(&record)?;
                }
                Ok(help)
            }
            Change::MarkHelped(deal) => {
                self.store.mark_helped(deal)?;
                Ok(None)
            }
            Change::MarkBoardHelped(puzzle) => {
                self.mark_board_helped(&puzzle)?;
                Ok(None)
            }
            Change::LookUp(deal) => {
                let games = self.store.saved_games();
                Ok(saved_try_at(deal, &games).map(|game| Finding::SavedGame(game.clone().into())))
            }
        }
    }

    /// A first move replaces the previous game and other tries at its deal, but none that is open.
    fn begin(
        &mut self,
        game: &Attempt,
        time: Timestamp,
        previous: Option<WindowId>,
    ) -> Option<Finding> {
        self.was_helped_before = game.deal_id().is_some_and(|deal| self.store.is_helped(deal));
        self.was_tried_before = false;
        for SavedGame { window, place, attempt } in self.store.saved_games() {
            let is_same_deal = attempt.is_same_deal(game);
            self.was_tried_before |= is_same_deal;
            let is_closed = place != Place::Open && window != self.store.window();
            if is_closed && (is_same_deal || previous == Some(window)) {
                let dnf = attempt.is_at_stake().then(|| Record::of(attempt, time));
                self.replace(window, dnf);
            }
        }
        self.earlier_try(game)
    }

    fn take_over(&mut self, game: &SavedGame) -> Result<Option<Finding>, S::Error> {
        // If it is gone, another window was quicker to take it over.
        let is_there = self.store.saved_games().iter().any(|saved| saved.window == game.window);
        self.was_tried_before = !is_there;
        self.was_helped_before = false;
        self.replace(game.window, None);
        self.store.release()?;
        Ok(self.earlier_try(&game.attempt))
    }

    fn earlier_try(&self, game: &Attempt) -> Option<Finding> {
        if self.was_tried_before { game.deal_id().map(Finding::EarlierTry) } else { None }
    }

    /// Returns any help that the game did not know of.
    fn correct_marks(&mut self, game: &mut Attempt) -> Option<Finding> {
        if self.was_tried_before {
            game.spend_first_try();
        }
        if self.was_helped_before {
            game.mark_begun_unranked();
        }
        let deal = game.deal_id()?;
        if game.marks().assisted || !self.store.is_helped(deal) {
            return None;
        }
        game.mark_assisted();
        Some(Finding::Help(deal))
    }

    fn mark_board_helped(&mut self, puzzle: &Puzzle) -> Result<(), S::Error> {
        for SavedGame { attempt, .. } in self.store.saved_games() {
            if attempt.has_puzzle(puzzle)
                && let Some(deal) = attempt.deal_id()
                && !self.store.is_helped(deal)
            {
                self.store.mark_helped(deal)?;
            }
        }
        Ok(())
    }

    fn replace(&mut self, window: WindowId, dnf: Option<Record>) {
        if self.replaced.iter().all(|replaced| replaced.window != window) {
            self.replaced.push(Replaced { window, dnf });
        }
    }

    /// What fails is left for the next save.
    fn remove_replaced(&mut self) -> Result<(), S::Error> {
        while let Some(replaced) = self.replaced.last_mut() {
            if let Some(dnf) = &replaced.dnf {
                self.store.add_record(dnf)?;
                replaced.dnf = None;
            }
            self.store.forget(replaced.window)?;
            self.replaced.pop();
        }
        Ok(())
    }
}
