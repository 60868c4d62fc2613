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
    game::{Opening, Past, Session, WindowId},
    puzzle::Puzzle,
    store::{Binding, Folders, Settings, StoreError, lessons, settings, windows},
    text::Language,
    tui::{self, App, ColourDepth, Now, Quirk, Setup},
};

pub struct Launch {
    pub folders: Option<Folders>,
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
        Self { folders, settings, bindings }
    }

    pub fn past(&self) -> Past {
        self.folders.as_ref().map(windows::past).unwrap_or_default()
    }

    /// Shows one screen about a puzzle, with no game under it.
    pub fn visit(self, puzzle: Puzzle, open: impl FnOnce(&mut App)) -> anyhow::Result<Status> {
        if is_refused(&puzzle) {
            return Ok(Status::Unsolvable);
        }
        check_terminal()?;
        let past = self.past();
        self.run(past, &Opening::Board(puzzle), open)
    }

    pub fn run(
        self,
        past: Past,
        opening: &Opening,
        prepare: impl FnOnce(&mut App),
    ) -> anyhow::Result<Status> {
        let depth = ColourDepth::from_environment();
        let setup = Setup {
            settings: self.settings.clone(),
            language: say(),
            locale: Language::of_locale(),
            lessons: self.folders.as_ref().map(lessons::load).unwrap_or_default(),
            depth,
            table_folder: Folders::for_tables(),
            threads: thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
            seed: rand::random(),
        };
        let now = Now::read();
        let session = Session::new(WindowId(rand::random()), past, opening, now);
        let mut app = App::new(session, setup, now);
        app.bind_keys(self.bindings);
        if let Some(quirk) = Quirk::from_environment() {
            app.allow_for(quirk);
        }
        prepare(&mut app);
        if let Some(notice) = tui::run(app, self.folders, depth)? {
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
