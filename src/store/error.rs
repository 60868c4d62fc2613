//! What can go wrong with the files, as values that any language can word.

use std::{error::Error, fmt, io};

use crate::{puzzle::InputError, text::Language};

/// Why a file could not be read or written. Whoever reports it says which file.
#[derive(Debug)]
pub enum StoreError {
    Io(io::Error),
    Newer,
    Damaged,
    Mistake { line: usize, mistake: Mistake },
    Homeless,
}

/// A mistake in the settings.
#[derive(Debug)]
pub enum Mistake {
    /// With the parser's own words.
    Syntax(String),
    NoSuchSetting {
        name: String,
        names: Vec<&'static str>,
    },
    Value(InputError),
    NotKeys,
    NoSuchAction(String),
    NoSuchKey(String),
    FixedKey(String),
    UnsendableKey(String),
    Clash {
        key: String,
        actions: [&'static str; 2],
    },
}

/// Something that the player should be told.
#[derive(Debug)]
pub enum Notice {
    NothingSaved(StoreError),
    GameNotSaved(StoreError),
    RecordNotSaved(StoreError),
    HelpNotSaved(StoreError),
    SettingsNotSaved(StoreError),
    LessonNotSaved(StoreError),
    DrillNotSaved(StoreError),
    GameUnreadable(StoreError),
    /// Another window has the game that was chosen, or has ended it.
    GameTakenUp,
    RecordsUnreadable(StoreError),
    SettingsUnreadable(StoreError),
    NewerRecords(usize),
    DamagedRecords {
        lines: usize,
        copy: SetAside,
    },
    DamagedProgress {
        file: String,
        copy: SetAside,
    },
    DamagedGame {
        is_partly_kept: bool,
        copy: SetAside,
    },
}

/// The name of a damaged file's copy, or why there is none.
pub type SetAside = Result<String, StoreError>;

impl StoreError {
    pub fn in_words(&self, say: Language) -> String {
        match self {
            Self::Io(error) => error.to_string(),
            Self::Damaged => say.damaged_file().into(),
            Self::Newer => say.newer_file().into(),
            Self::Mistake { line, mistake } => {
                say.within(&say.line_number(*line as u64), &mistake.in_words(say))
            }
            Self::Homeless => say.no_home_folder().into(),
        }
    }
}

impl Mistake {
    fn in_words(&self, say: Language) -> String {
        match self {
            Self::Syntax(cause) => say.not_toml(cause),
            Self::NoSuchSetting { name, names } => say.no_such_setting(name, names),
            Self::Value(error) => say.input_error(error),
            Self::NotKeys => say.not_keys().into(),
            Self::NoSuchAction(name) => say.no_such_action(name),
            Self::NoSuchKey(name) => say.no_such_key(name),
            Self::FixedKey(key) => say.fixed_key(key),
            Self::UnsendableKey(key) => say.unsendable_key(key),
            Self::Clash { key, actions: [action, other] } => say.key_clash(key, action, other),
        }
    }
}

impl Notice {
    pub fn in_words(&self, say: Language) -> String {
        let fate = |copy: &SetAside| match copy {
            Ok(name) => say.set_aside_as(name),
            Err(error) => say.not_set_aside(&error.in_words(say)),
        };
        match self {
            Self::NothingSaved(error) => say.cannot_save_anything(&error.in_words(say)),
            Self::GameTakenUp => say.game_taken_up().into(),
            Self::GameNotSaved(error) => say.cannot_save_game(&error.in_words(say)),
            Self::RecordNotSaved(error) => say.cannot_save_record(&error.in_words(say)),
            Self::HelpNotSaved(error) => say.cannot_save_help(&error.in_words(say)),
            Self::SettingsNotSaved(error) => say.cannot_save_settings(&error.in_words(say)),
            Self::LessonNotSaved(error) => say.cannot_save_lesson(&error.in_words(say)),
            Self::DrillNotSaved(error) => say.cannot_save_drill(&error.in_words(say)),
            Self::GameUnreadable(error) => say.cannot_open_game(&error.in_words(say)),
            Self::RecordsUnreadable(error) => say.cannot_read_records(&error.in_words(say)),
            Self::SettingsUnreadable(error) => say.in_settings(&error.in_words(say)),
            Self::NewerRecords(count) => say.newer_records(*count),
            Self::DamagedRecords { lines, copy } => say.damaged_records(*lines, &fate(copy)),
            Self::DamagedProgress { file, copy } => say.damaged_progress(file, &fate(copy)),
            Self::DamagedGame { is_partly_kept, copy } => {
                let kept =
                    if *is_partly_kept { say.rest_of_game_kept() } else { say.none_of_game_kept() };
                say.damaged_game(&fate(copy), kept)
            }
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.in_words(Language::En))
    }
}

impl Error for StoreError {}
