//! The settings file, which is the player's to edit: only a value changed in the game is rewritten.

use std::{ops::Range, path::PathBuf};

use strum::VariantArray;
use toml_edit::{Document, DocumentMut, Item, Value};

use super::{Folders, Mistake, StoreError, files};
use crate::{
    deal::Difficulty,
    picture::Source,
    puzzle::{InputError, by_name},
    settings::{Panels, Settings, Visibility},
    text::Language,
};

const VERSION: i64 = 1;
/// What `view` took the place of. It is read, and `view` wins over it.
const RECENT: &str = "recent";

fn language_name(language: Option<Language>) -> &'static str {
    language.map_or("auto", Into::into)
}

/// One line of the file.
struct Setting {
    name: &'static str,
    written: fn(&Settings) -> String,
    read: fn(&mut Settings, &str) -> Result<(), InputError>,
}

/// The setting for a field whose values have names.
macro_rules! named {
    ($field:ident) => {
        Setting {
            name: stringify!($field),
            written: |settings| <&str>::from(settings.$field).to_owned(),
            read: |settings, text| variant(text).map(|value| settings.$field = value),
        }
    };
}

fn variant<T: VariantArray + Copy + Into<&'static str>>(text: &str) -> Result<T, InputError> {
    by_name(text, T::VARIANTS, Into::into)
}

const SETTINGS: &[Setting] = &[
    named!(theme),
    named!(colours),
    named!(arrows),
    Setting { name: "move-keys", ..named!(move_keys) },
    named!(pointer),
    named!(animation),
    named!(clock),
    named!(par),
    Setting {
        name: "view",
        written: |settings| settings.view.map_or("", Into::into).to_owned(),
        read: |settings, text| variant(text).map(|view| settings.view = Some(view)),
    },
    named!(scale),
    Setting {
        name: "size",
        written: |settings| format!("{}x{}", settings.size.rows(), settings.size.cols()),
        read: |settings, text| text.parse().map(|size| settings.size = size),
    },
    Setting {
        name: "level",
        written: |settings| settings.level.to_string(),
        read: |settings, text| Difficulty::named(text).map(|level| settings.level = level),
    },
    Setting {
        name: "picture",
        written: |settings| settings.picture.as_ref().map_or("none".into(), Source::to_string),
        read: |settings, text| {
            settings.picture = Source::named(text);
            Ok(())
        },
    },
    Setting {
        name: "language",
        written: |settings| language_name(settings.language).to_owned(),
        read: |settings, text| {
            by_name(text, &Settings::LANGUAGES, language_name)
                .map(|language| settings.language = language)
        },
    },
];

/// A line of `[keys]`. The game knows which actions and keys there are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binding {
    pub line: usize,
    pub action: String,
    pub keys: Vec<String>,
}

pub fn path(folders: &Folders) -> PathBuf {
    folders.config.join("settings.toml")
}

pub fn load(folders: &Folders) -> Result<(Settings, Vec<Binding>), StoreError> {
    parse(&files::read_text(&path(folders))?.unwrap_or_default())
}

/// Writes the values that differ, and keeps the file's other values, order and comments.
pub fn change(folders: &Folders, before: &Settings, after: &Settings) -> Result<(), StoreError> {
    let text =
        files::read_text(&path(folders))?.unwrap_or_else(|| format!("version = {VERSION}\n"));
    parse(&text)?;
    let mut document: DocumentMut = text.parse().map_err(std::io::Error::other)?;
    for Setting { name, written, .. } in
        SETTINGS.iter().filter(|setting| (setting.written)(before) != (setting.written)(after))
    {
        let mut value = Value::from(written(after));
        if let Some(old) = document.get(name).and_then(|item| item.as_value()) {
            *value.decor_mut() = old.decor().clone();
        }
        document[name] = value.into();
    }
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let changed: String = document.to_string().lines().flat_map(|line| [line, line_end]).collect();
    Ok(files::replace_text(&path(folders), &changed)?)
}

fn parse(text: &str) -> Result<(Settings, Vec<Binding>), StoreError> {
    let line_of = |span: Option<Range<usize>>| {
        1 + text
            .bytes()
            .take(span.map_or(0, |span| span.start))
            .filter(|&byte| byte == b'\n')
            .count()
    };
    let at = |span, mistake| StoreError::Mistake { line: line_of(span), mistake };
    let document = Document::parse(text)
        .map_err(|error| at(error.span(), Mistake::Syntax(error.message().to_owned())))?;
    if document.get("version").and_then(Item::as_integer) > Some(VERSION) {
        return Err(StoreError::Newer);
    }
    let mut settings = Settings::default();
    let mut bindings = Vec::new();
    for (name, item) in document.iter().filter(|(name, _)| *name != "version") {
        if let Some(table) = item.as_table_like().filter(|_| name == "keys") {
            for (action, keys) in table.iter() {
                let line = line_of(keys.span());
                let action = action.to_owned();
                let keys = key_names(keys).ok_or_else(|| at(keys.span(), Mistake::NotKeys))?;
                bindings.push(Binding { line, action, keys });
            }
            continue;
        }
        let written = item.as_str().or_else(|| text.get(item.span()?)).unwrap_or_default();
        let bad_value = |error| at(item.span(), Mistake::Value(error));
        if name == RECENT {
            let is_shown = variant::<Visibility>(written).map_err(bad_value)? == Visibility::Shown;
            settings.view = settings.view.or(is_shown.then_some(Panels::Speed));
            continue;
        }
        let Some(setting) = SETTINGS.iter().find(|setting| setting.name == name) else {
            let names = SETTINGS.iter().map(|setting| setting.name).chain(["[keys]"]).collect();
            return Err(at(item.span(), Mistake::NoSuchSetting { name: name.to_owned(), names }));
        };
        (setting.read)(&mut settings, written).map_err(bad_value)?;
    }
    Ok((settings, bindings))
}

/// One key or a list of them.
fn key_names(keys: &Item) -> Option<Vec<String>> {
    match keys.as_array() {
        Some(list) => list.iter().map(|key| key.as_str().map(str::to_owned)).collect(),
        None => Some(vec![keys.as_str()?.to_owned()]),
    }
}
