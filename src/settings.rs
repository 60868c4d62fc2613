//! What a player can choose. `store/settings.rs` keeps it in a file.

use strum::{IntoStaticStr, VariantArray};

use crate::{
    deal::Difficulty,
    picture::Source,
    puzzle::{Direction, Size},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Language {
    #[default]
    En,
    /// Simplified Chinese.
    Zh,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ThemeName {
    /// `Light` if the terminal says that its background is, and otherwise `Dark`.
    #[default]
    Auto,
    Dark,
    Light,
    HighContrast,
    None,
}

/// What an arrow key moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Arrows {
    #[default]
    Tile,
    Blank,
}

impl Arrows {
    /// The way that the arrow for a move points. This is the only place where the two meet.
    pub fn pointing(self, direction: Direction) -> Direction {
        if self == Self::Tile { direction.opposite() } else { direction }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Animation {
    Slow,
    #[default]
    Normal,
    Fast,
    None,
}

/// What a tile's colour tells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Colouring {
    /// `Home` up to 16 cells, and `Fringe` above.
    #[default]
    Auto,
    /// Whether it is at home.
    Home,
    /// The lesser of its goal row and column.
    Fringe,
}

impl Colouring {
    pub fn is_by_fringe(self, size: Size) -> bool {
        self == Self::Fringe || self == Self::Auto && size.cells() > Size::FIFTEEN.cells()
    }
}

/// What the mouse must do to slide a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Pointing {
    #[default]
    Click,
    Hover,
    /// The terminal keeps the mouse.
    Off,
}

/// How large the board is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Scale {
    /// As large as the window allows.
    #[default]
    Fit,
    Small,
    Medium,
    Large,
}

/// Which keys slide tiles, besides the arrows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum MoveKeys {
    #[default]
    Arrows,
    Wasd,
    Vim,
}

/// What stands beside the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Panels {
    #[default]
    Simple,
    Speed,
}

/// Whether something is on screen during play. A result always has its figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Visibility {
    #[default]
    Shown,
    Hidden,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: ThemeName,
    pub colours: Colouring,
    pub arrows: Arrows,
    pub move_keys: MoveKeys,
    pub pointer: Pointing,
    pub animation: Animation,
    pub clock: Visibility,
    pub par: Visibility,
    /// `None` until the player has chosen one, or has been offered the speed view.
    pub view: Option<Panels>,
    pub scale: Scale,
    pub size: Size,
    pub level: Difficulty,
    /// `None` follows the locale.
    pub language: Option<Language>,
    pub picture: Option<Source>,
}

impl Settings {
    pub const LANGUAGES: [Option<Language>; 3] = [None, Some(Language::En), Some(Language::Zh)];

    pub fn is_for_speed(&self) -> bool {
        self.view == Some(Panels::Speed)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeName::default(),
            colours: Colouring::default(),
            arrows: Arrows::default(),
            move_keys: MoveKeys::default(),
            pointer: Pointing::default(),
            animation: Animation::default(),
            clock: Visibility::default(),
            par: Visibility::default(),
            view: None,
            scale: Scale::default(),
            size: Size::CLASSIC,
            level: Difficulty::Random,
            language: None,
            picture: None,
        }
    }
}
