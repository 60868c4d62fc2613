//! When the game is saved and recorded, and what the player hears back.

use jiff::Timestamp;

use super::{App, Effect, app::Screen, keys::Keymap};
use crate::{
    game::{Clock, Game, Record},
    puzzle::Board,
    store::{Binding, Reply, Request, StoreError},
    text::{Language::En, printable},
};

/// Enough of a game to tell that it has changed since it was last saved.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Snapshot {
    board: Board,
    moves: (usize, usize),
    assisted: bool,
    seconds: u64,
    is_running: bool,
}

impl App {
    /// Takes the keys of the settings file, or reports its mistake.
    pub fn bind_keys(&mut self, bindings: Result<Vec<Binding>, StoreError>) {
        match bindings.and_then(|bindings| Keymap::with(&bindings)) {
            Ok(keymap) => self.keymap = keymap,
            Err(error) => {
                self.has_faulty_settings = true;
                self.notify(&format!("settings.toml: {error}."));
            }
        }
    }

    /// Tells the player something, beside the game.
    pub fn notify(&mut self, notice: &str) {
        let notice = printable(notice);
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
        self.noticed_at = self.now;
    }

    /// Saves at each change and each second, but not before the first move of a new deal.
    pub(super) fn save_if_changed(&mut self) {
        let game = &self.game;
        if game.is_solved() || !game.has_begun() && self.saved.is_none() {
            return;
        }
        let snapshot = Snapshot {
            board: *game.board(),
            moves: (game.moves().len(), game.undone().len()),
            assisted: game.assisted,
            seconds: game.clock.elapsed(self.now).as_secs(),
            is_running: game.clock.next_second(self.now).is_some(),
        };
        if self.saved.replace(snapshot) != Some(snapshot) {
            self.effects.push(Effect::Store(Request::SaveGame(Box::new(self.stopped_game()))));
        }
    }

    pub(super) fn record_win(&mut self) {
        let record = Record {
            game: self.stopped_game(),
            finished: Timestamp::now(),
            par: self.coach.par(&self.game),
        };
        self.saved = None;
        self.effects.push(Effect::Store(Request::Finish(Box::new(record))));
        self.load_statistics();
    }

    pub(super) fn open_statistics(&mut self) {
        self.screen = Screen::Statistics { selected: None };
        self.load_statistics();
    }

    /// The row of statistics picked, or else the one for this game.
    pub(super) fn selected_group(&self, picked: Option<usize>) -> usize {
        let this_game = (self.game.puzzle().size(), self.game.deal.map(|deal| deal.difficulty));
        picked
            .or_else(|| self.statistics.as_ref()?.groups.keys().position(|key| *key == this_game))
            .unwrap_or(0)
    }

    pub(super) fn hear_from_store(&mut self, reply: Reply) {
        match reply {
            Reply::Saved => self.save_error = None,
            // A disk that stays full is announced once, not every second.
            Reply::NotSaved(error) if self.save_error == Some(error.in_words(En)) => {}
            Reply::NotSaved(error) => {
                let error = error.in_words(En);
                self.notify(&error);
                self.save_error = Some(error);
            }
            Reply::Statistics(loaded) => {
                self.statistics = Some(loaded.value);
                loaded.notice.iter().for_each(|notice| self.notify(&notice.in_words(En)));
            }
        }
    }

    fn load_statistics(&mut self) {
        self.statistics = None;
        self.effects.push(Effect::Store(Request::LoadStatistics));
    }

    fn stopped_game(&self) -> Game {
        let mut game = self.game.clone();
        game.clock = Clock::stopped_at(game.clock.elapsed(self.now));
        game
    }
}
