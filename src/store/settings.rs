//! The settings file, which is the player's to edit: only a value changed in the game is rewritten.

use std::{collections::BTreeMap, path::PathBuf};

use serde::Deserialize;
use strum::{Display, VariantArray};
use toml::Spanned;
use toml_edit::DocumentMut;

use super::{Folders, StoreError, files};
use crate::{game::Difficulty, puzzle::Size};

const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum ThemeName {
    #[default]
    Dark,
    Light,
    HighContrast,
    None,
}

/// What an arrow key moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Arrows {
    #[default]
    Tile,
    Blank,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Animation {
    Slow,
    #[default]
    Normal,
    Fast,
    None,
}

/// What a tile's colour tells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Colouring {
    /// Whether it is at home.
    #[default]
    Home,
    /// The lesser of its goal row and column.
    Fringe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: ThemeName,
    pub colours: Colouring,
    pub arrows: Arrows,
    pub animation: Animation,
    pub size: Size,
    pub level: Difficulty,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeName::default(),
            colours: Colouring::default(),
            arrows: Arrows::default(),
            animation: Animation::default(),
            size: Size::CLASSIC,
            level: Difficulty::Random,
        }
    }
}

impl Settings {
    fn entries(&self) -> [(&'static str, String); 6] {
        [
            ("theme", self.theme.to_string()),
            ("colours", self.colours.to_string()),
            ("arrows", self.arrows.to_string()),
            ("animation", self.animation.to_string()),
            ("size", format!("{}x{}", self.size.rows(), self.size.cols())),
            ("level", self.level.to_string()),
        ]
    }
}

/// A line of `[keys]`. The game knows which actions and keys there are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binding {
    pub line: usize,
    pub action: String,
    pub keys: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    #[serde(rename = "version")]
    _version: u32,
    theme: ThemeName,
    colours: Colouring,
    arrows: Arrows,
    animation: Animation,
    size: Option<Spanned<toml::Value>>,
    level: Option<Spanned<String>>,
    keys: BTreeMap<String, Spanned<Keys>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a key in quotes, or a list of them")]
enum Keys {
    One(String),
    Several(Vec<String>),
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
    for (name, value) in
        after.entries().into_iter().filter(|entry| !before.entries().contains(entry))
    {
        let mut value = toml_edit::Value::from(value);
        if let Some(old) = document.get(name).and_then(|item| item.as_value()) {
            *value.decor_mut() = old.decor().clone();
        }
        document[name] = value.into();
    }
    Ok(files::replace(&path(folders), &[document.to_string().as_bytes()])?)
}

fn parse(text: &str) -> Result<(Settings, Vec<Binding>), StoreError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    if toml::from_str(text).is_ok_and(|Versioned { version }| version > VERSION) {
        return Err(StoreError::Newer);
    }
    let line_at =
        |offset: usize| 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    let mistake = |offset, message: &str| StoreError::Mistake {
        line: line_at(offset),
        message: message.to_owned(),
    };
    let file: File = toml::from_str(text).map_err(|error| {
        let message = error.message().replace("variant", "value").replace("field", "setting");
        mistake(error.span().map_or(0, |span| span.start), &message)
    })?;

    let File { theme, colours, arrows, animation, .. } = file;
    let mut settings = Settings { theme, colours, arrows, animation, ..Settings::default() };
    if let Some(size) = file.size {
        let written =
            size.get_ref().as_str().map_or_else(|| size.get_ref().to_string(), str::to_owned);
        settings.size = written
            .parse::<Size>()
            .map_err(|error| mistake(size.span().start, &error.to_string()))?;
    }
    if let Some(level) = file.level.filter(|level| level.get_ref() != "random") {
        let unknown = |_| {
            mistake(level.span().start, "the level must be random, easy, medium, hard or expert")
        };
        settings.level = Difficulty::Level(level.get_ref().parse().map_err(unknown)?);
    }
    let binding = |(action, keys): (String, Spanned<Keys>)| Binding {
        line: line_at(keys.span().start),
        action,
        keys: match keys.into_inner() {
            Keys::One(key) => vec![key],
            Keys::Several(keys) => keys,
        },
    };
    Ok((settings, file.keys.into_iter().map(binding).collect()))
}
