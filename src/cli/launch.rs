//! Starting the screens, for every command that has some.

use std::{
    env,
    io::{self, IsTerminal},
    num::NonZeroUsize,
    thread,
};

use anyhow::ensure;

use super::{Status, complain, say};
use crate::{
    game::{GameId, Opening, SavedGame, Session, Wanted},
    puzzle::Puzzle,
    settings::Settings,
    store::{Binding, Folders, Games, Notice, StoreError, journey, lessons, migration, settings},
    text::Language,
    tui,
    tui::{App, ColourDepth, Now, Setup, TerminalTrait},
};

pub struct Launch {
    /// `None` where there is no home folder.
    pub games: Option<Games>,
    pub settings: Settings,
    /// An error means that the settings are the defaults too.
    pub bindings: Result<Vec<Binding>, StoreError>,
}

impl Launch {
    pub fn load() -> Self {
        let folders = Folders::find().ok();
        let (settings, bindings) = match folders.as_ref().map(settings::load) {
            Some(Ok((settings, keys))) => (settings, Ok(keys)),
            Some(Err(mistake)) => (Settings::default(), Err(mistake)),
            None => (Settings::default(), Ok(Vec::new())),
        };
        Self { games: folders.map(Games::new), settings, bindings }
    }

    pub fn folders(&self) -> Option<&Folders> {
        self.games.as_ref().map(|games| &games.folders)
    }

    /// Returns what the player should be told.
    pub fn carry_games_over(&self) -> Vec<Notice> {
        self.folders().map(migration::carry_games_over).unwrap_or_default()
    }

    pub fn take_up(&mut self, wanted: Wanted) -> Option<SavedGame> {
        self.games.as_mut()?.take_up(wanted)
    }

    pub fn session(&self, opening: &Opening) -> Session {
        let past = self.games.as_ref().map(Games::past).unwrap_or_default();
        Session::new(opening, &past, GameId(rand::random()))
    }

    /// Shows one screen about a puzzle, with no game under it.
    pub fn visit(self, puzzle: Puzzle, open: impl FnOnce(&mut App)) -> anyhow::Result<Status> {
        if is_refused(&puzzle) {
            return Ok(Status::Unsolvable);
        }
        check_terminal()?;
        let notices = self.carry_games_over();
        self.run(&Opening::Board(puzzle), notices, open)
    }

    pub fn run(
        self,
        opening: &Opening,
        notices: Vec<Notice>,
        prepare: impl FnOnce(&mut App),
    ) -> anyhow::Result<Status> {
        let depth = ColourDepth::from_environment();
        let lessons = self.folders().map(lessons::load).unwrap_or_default();
        let journey =
            self.folders().map(|folders| journey::load(folders, &lessons)).unwrap_or_default();
        let setup = Setup {
            settings: self.settings.clone(),
            language: say(),
            locale: Language::of_locale(),
            lessons,
            journey,
            depth,
            table_folder: Folders::for_tables(),
            threads: thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
            seed: rand::random(),
        };
        let mut app = App::new(self.session(opening), setup, Now::read());
        app.bind_keys(self.bindings);
        if let Some(terminal_trait) = TerminalTrait::from_environment() {
            app.allow_for(terminal_trait);
        }
        for notice in notices {
            app.notify(&notice.in_words(say()));
        }
        prepare(&mut app);
        if let Some(notice) = tui::run(app, self.games, depth)? {
            complain(notice.in_words(say()));
        }
        Ok(Status::Success)
    }
}

/// Says so if the puzzle has no solution.
pub fn is_refused(puzzle: &Puzzle) -> bool {
    puzzle.check_parity().inspect_err(|reason| complain(say().unsolvable(reason))).is_err()
}

pub fn check_terminal() -> anyhow::Result<()> {
    ensure!(io::stdin().is_terminal() && io::stdout().is_terminal(), say().needs_a_terminal());
    ensure!(env::var_os("TERM").is_none_or(|name| name != "dumb"), say().terminal_is_dumb());
    Ok(())
}
