//! The language of all that is printed for people. It is needed before the arguments are parsed,
//! since help and usage errors are in it.

use std::{ffi::OsString, sync::OnceLock};

use strum::VariantArray;

use crate::{
    puzzle::by_name,
    store::{Folders, settings},
    text::Language,
};

static CHOSEN: OnceLock<Language> = OnceLock::new();

/// That of `--language`, or else of the setting, or else of the locale.
pub fn say() -> Language {
    *CHOSEN.get_or_init(|| {
        let saved = Folders::find().ok().and_then(|folders| settings::load(&folders).ok());
        saved.and_then(|(settings, _)| settings.language).unwrap_or_else(Language::of_locale)
    })
}

/// Obeys `--language` wherever it stands before `--`, and takes it out. A bad one is left for the parser.
pub fn take_flag(arguments: &mut Vec<OsString>) {
    let ours = arguments.iter().take_while(|&word| word != "--");
    let mut words = ours.map(|word| word.to_str().unwrap_or_default()).enumerate();
    let flag = words.find_map(|(at, word)| match word.strip_prefix("--language")? {
        "" => Some((at..at + 2, arguments.get(at + 1)?.to_str()?)),
        rest => Some((at..at + 1, rest.strip_prefix('=')?)),
    });
    if let Some((place, name)) = flag
        && let Ok(language) = by_name(name, Language::VARIANTS, Into::into)
    {
        CHOSEN.get_or_init(|| language);
        arguments.drain(place);
    }
}
