//! What a session asks to have stored.
//!
//! Other windows share the store, so a change is checked against it at the moment of writing.

use super::{Attempt, DealId, Record, SavedGame, WindowId};

#[derive(Clone, Debug)]
pub enum Change {
    /// This window's game, with its clock stopped, in place of the games of `replaced`.
    Save {
        game: Attempt,
        replaced: Vec<WindowId>,
    },
    /// A win, in place of this window's game and those of `replaced`.
    Finish {
        record: Record,
        replaced: Vec<WindowId>,
    },
    /// A DNF for the game that this window saved.
    GiveUp(WindowId, Record),
    MarkHelped(DealId),
}

/// One window's way to the store.
pub trait Store {
    type Error;

    fn window(&self) -> WindowId;
    fn saved_games(&self) -> Vec<SavedGame>;
    fn is_helped(&mut self, deal: DealId) -> bool;
    fn save(&mut self, game: &Attempt) -> Result<(), Self::Error>;
    fn forget(&mut self, window: WindowId) -> Result<(), Self::Error>;
    fn add_record(&mut self, record: &Record) -> Result<(), Self::Error>;
    fn mark_helped(&mut self, deal: DealId) -> Result<(), Self::Error>;
}

impl Change {
    /// Returns the game's deal, if that turns out to have been helped in another window.
    pub fn apply<S: Store>(self, store: &mut S) -> Result<Option<DealId>, S::Error> {
        match self {
            Self::Save { mut game, replaced } => {
                let help = find_help(&mut game, store);
                store.save(&game)?;
                forget_all(&replaced, store)?;
                Ok(help)
            }
            Self::Finish { mut record, replaced } => {
                let help = find_help(&mut record.attempt, store);
                store.add_record(&record)?;
                store.forget(store.window())?;
                forget_all(&replaced, store)?;
                Ok(help)
            }
            Self::GiveUp(window, record) => {
                if is_last_to_leave(window, &record.attempt, store) {
                    store.add_record(&record)?;
                }
                Ok(None)
            }
            Self::MarkHelped(deal) => {
                store.mark_helped(deal)?;
                Ok(None)
            }
        }
    }

    /// Whether there is no need to store it, if `next` is waiting behind it.
    pub fn is_outdated_by(&self, next: &Self) -> bool {
        let is_plain_save = matches!(self, Self::Save { replaced, .. } if replaced.is_empty());
        is_plain_save && matches!(next, Self::Save { .. })
    }
}

fn find_help(game: &mut Attempt, store: &mut impl Store) -> Option<DealId> {
    let deal = game.deal_id().filter(|&deal| !game.marks().assisted && store.is_helped(deal))?;
    game.mark_assisted();
    Some(deal)
}

fn forget_all<S: Store>(windows: &[WindowId], store: &mut S) -> Result<(), S::Error> {
    windows.iter().try_for_each(|&window| store.forget(window))
}

/// A DNF spends its deal, so there is none for a game that another window has taken over since, or
/// while another window could still rank on that deal.
fn is_last_to_leave(window: WindowId, game: &Attempt, store: &impl Store) -> bool {
    let games = store.saved_games();
    let is_still_there = window == store.window() || games.iter().any(|game| game.window == window);
    let is_rival = |other: &SavedGame| {
        other.window != window && other.attempt.is_same_deal(game) && other.attempt.is_at_stake()
    };
    is_still_there && !games.iter().any(is_rival)
}
