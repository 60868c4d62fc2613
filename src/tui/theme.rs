//! Colours, from `assets/themes.toml`, reduced to what the terminal can show.

use std::env;

use ratatui::{
    style::{Color, Style},
    text::Span,
};
use toml_edit::{Document, Item};

use super::TerminalTrait;
use crate::settings::ThemeName;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourDepth {
    None,
    /// Eight.
    Basic,
    Indexed,
    True,
}

impl ColourDepth {
    /// Some terminals garble RGB, so it is used only where it is offered.
    pub fn from_environment() -> Self {
        let [terminal, offered] =
            ["TERM", "COLORTERM"].map(|name| env::var(name).unwrap_or_default());
        // Windows Terminal has it, but does not set `COLORTERM`.
        let is_windows_terminal = env::var_os("WT_SESSION").is_some();
        let is = |names: &[&str]| names.iter().any(|name| terminal.starts_with(name));
        if is(&["vt1", "vt2", "vt3", "vt4", "vt5"]) || terminal.ends_with("-mono") {
            Self::None
        } else if is(&["linux", "ansi", "cons", "xterm-color"]) || terminal.ends_with("-16color") {
            Self::Basic
        } else if ["truecolor", "24bit"].contains(&offered.as_str()) || is_windows_terminal {
            Self::True
        } else {
            Self::Indexed
        }
    }

    pub fn nearest(self, [r, g, b]: [u8; 3]) -> Color {
        match self {
            Self::True => Color::Rgb(r, g, b),
            Self::Basic => Color::Indexed(r >> 7 | g >> 7 << 1 | b >> 7 << 2),
            _ => Color::Indexed(anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(r, g, b)).0),
        }
    }
}

/// A darker colour of the same hue.
fn shaded(colour: Color) -> Color {
    match colour {
        Color::Rgb(r, g, b) => Color::Rgb(r / 4 * 3, g / 4 * 3, b / 4 * 3),
        // The nearest to a darker RGB is often a grey, so step down the 6×6×6 cube instead.
        Color::Indexed(index @ 16..232) => {
            let lowered = [36, 6, 1].into_iter().filter(|place| (index - 16) / place % 6 > 1);
            Color::Indexed(index - lowered.sum::<u8>())
        }
        other => other,
    }
}

/// How to paint a tile. `None` lets the terminal's background show, and `Reset` is its text colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    pub face: Option<Color>,
    pub edge: Color,
    pub digits: Option<Color>,
}

impl Paint {
    const OUTLINED: Self = Self { face: None, edge: Color::Reset, digits: Some(Color::Reset) };
    const SOLID: Self = Self { face: Some(Color::Reset), edge: Color::Reset, digits: None };

    /// For text that should look like the tile.
    pub fn style(self) -> Style {
        match (self.face, self.digits) {
            (Some(face), Some(digits)) => Style::new().fg(digits).bg(face),
            (Some(_), None) => Style::new().reversed(),
            (None, _) => Style::new(),
        }
    }
}

pub struct Theme {
    pub muted: Style,
    pub accent: Style,
    pub good: Style,
    pub bad: Style,
    /// For the one thing on screen to look at first.
    pub highlight: Style,
    pub away: Paint,
    pub home: Paint,
    /// While a tile is lit. Without colour, the lit one must be the only solid one.
    pub home_beside_lit: Paint,
    pub lit: Paint,
    /// Among fringe colours, where `lit` would pass for one of them.
    pub lit_in_rainbow: Paint,
    pub wrong: Paint,
    pub focus: Paint,
    pub finished: Paint,
    pub target: Color,
    /// Empty where there is no colour.
    pub rainbow: Vec<Paint>,
    pub can_show_pictures: bool,
    /// Whether to do without blocks, lines and arrows.
    pub is_ascii: bool,
}

impl Theme {
    pub fn muted(&self, text: impl Into<String>) -> Span<'static> {
        Span::styled(text.into(), self.muted)
    }

    pub fn highlighted(&self, text: &str) -> Span<'static> {
        Span::styled(format!(" {text} "), self.highlight)
    }

    pub fn new(name: ThemeName, depth: ColourDepth, terminal_traits: &[TerminalTrait]) -> Self {
        let palettes =
            Document::parse(include_str!("../../assets/themes.toml")).expect("the themes parse");
        let name = match name {
            ThemeName::None => "none",
            ThemeName::Auto if terminal_traits.contains(&TerminalTrait::NoColourWanted) => "none",
            _ if depth == ColourDepth::Basic => "basic",
            ThemeName::Auto if terminal_traits.contains(&TerminalTrait::LightBackground) => "light",
            ThemeName::Auto => "dark",
            _ => name.into(),
        };
        let theme = match palettes.get(name) {
            Some(palette) if depth != ColourDepth::None => Self::coloured(palette, depth),
            _ => Self::plain(),
        };
        Self { is_ascii: terminal_traits.contains(&TerminalTrait::NeedsAscii), ..theme }
    }

    /// Names no colour at all.
    fn plain() -> Self {
        Self {
            muted: Style::new(),
            accent: Style::new().bold(),
            good: Style::new(),
            bad: Style::new().bold(),
            highlight: Style::new().reversed().bold(),
            away: Paint::OUTLINED,
            home: Paint::SOLID,
            home_beside_lit: Paint::OUTLINED,
            lit: Paint::SOLID,
            lit_in_rainbow: Paint::SOLID,
            wrong: Paint::OUTLINED,
            focus: Paint::SOLID,
            finished: Paint::OUTLINED,
            target: Color::Reset,
            rainbow: Vec::new(),
            can_show_pictures: false,
            is_ascii: false,
        }
    }

    fn coloured(palette: &Item, depth: ColourDepth) -> Self {
        let colour = |item: &Item| {
            let code = item.as_integer().expect("a colour is a number");
            depth.nearest([16, 8, 0].map(|shift| (code >> shift) as u8))
        };
        let text = |name: &str| Style::new().fg(colour(&palette[name]));
        let painted = |face: &Item, digits: &Item| Paint {
            face: Some(colour(face)),
            edge: shaded(colour(face)),
            digits: Some(colour(digits)),
        };
        let paint = |name: &str| painted(&palette[name][0], &palette[name][1]);
        let rainbow = (0_usize..).map_while(|at| palette["rainbow"].get(at));
        Self {
            muted: if palette.get("muted").is_some() { text("muted") } else { Style::new() },
            accent: text("accent"),
            good: text("good"),
            bad: text("bad").bold(),
            highlight: paint("lit").style().bold(),
            away: paint("away"),
            home: paint("home"),
            home_beside_lit: paint("home"),
            lit: paint("lit"),
            lit_in_rainbow: paint("lit_in_rainbow"),
            wrong: paint("wrong"),
            focus: paint("focus"),
            finished: paint("finished"),
            target: colour(&palette["target"]),
            can_show_pictures: depth != ColourDepth::Basic,
            is_ascii: false,
            rainbow: rainbow.map(|face| painted(face, &palette["rainbow_digits"])).collect(),
        }
    }
}
