use serde::Deserialize;
use strum::{Display, VariantArray};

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub theme: ThemeName,
    pub arrows: Arrows,
    pub animation: Animation,
    pub colours: Colouring,
}
