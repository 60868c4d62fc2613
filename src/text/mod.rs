//! Every sentence that a person reads, with number formats and display widths.
//!
//! A sentence is a method of [`Language`], whose parameters are typed. Its body matches on the
//! language, so one that lacks a language does not compile.

/// Each entry is `name(parameters) { En: "format", values…; Zh: …; }`, or with no parameters a `&str`.
macro_rules! sentences {
    ($($name:ident $(($($parameters:tt)+))? { $($words:tt)+ })*) => {
        impl $crate::text::Language {
            $(sentence! { $name $(($($parameters)+))? { $($words)+ } })*
        }
    };
}

macro_rules! sentence {
    ($name:ident { $($language:ident: $words:literal;)+ }) => {
        pub fn $name(self) -> &'static str {
            match self { $(Self::$language => $words,)+ }
        }
    };
    ($name:ident($($parameter:ident: $type:ty),+) { $($language:ident: $words:literal $(, $value:expr)*;)+ }) => {
        pub fn $name(self, $($parameter: $type),+) -> String {
            match self { $(Self::$language => format!($words $(, $value)*),)+ }
        }
    };
}

#[cfg(feature = "app")]
mod checking;
#[cfg(feature = "app")]
mod commands;
#[cfg(feature = "app")]
pub mod comparison;
#[cfg(feature = "app")]
mod drills;
mod errors;
#[cfg(feature = "app")]
mod files;
#[cfg(feature = "app")]
mod game;
#[cfg(feature = "app")]
mod guide;
#[cfg(feature = "app")]
mod lessons;
#[cfg(feature = "app")]
mod locale;
#[cfg(feature = "app")]
mod methods;
#[cfg(feature = "app")]
mod modes;
#[cfg(feature = "app")]
mod numbers;
#[cfg(feature = "app")]
mod pictures;
#[cfg(feature = "app")]
mod plain;
#[cfg(feature = "app")]
mod recent;
#[cfg(feature = "app")]
mod remarks;
#[cfg(feature = "app")]
mod replays;
#[cfg(feature = "app")]
mod routes;
#[cfg(feature = "app")]
mod rungs;
#[cfg(feature = "app")]
mod screens;
#[cfg(feature = "app")]
mod settings;
#[cfg(feature = "app")]
pub mod stages;
#[cfg(feature = "app")]
pub mod statistics;
#[cfg(feature = "app")]
mod survey;
#[cfg(feature = "app")]
pub mod trace;
#[cfg(feature = "app")]
mod unfinished;
#[cfg(feature = "app")]
mod usage;
#[cfg(feature = "app")]
mod watch;
#[cfg(feature = "app")]
mod width;

#[cfg(feature = "app")]
pub use locale::is_locale_utf8;
#[cfg(feature = "app")]
pub use numbers::{
    bar_cell, clock_time, cost, fine_time, grouped, hundredths, moves_and_pace, short_bytes,
    short_count, short_time, thousandths,
};
#[cfg(feature = "app")]
pub use width::{align_left, align_right, printable, width_of, wrap};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Language {
    #[default]
    En,
    /// Simplified Chinese.
    Zh,
}

/// A sentence with no parameters, in a language yet to be chosen.
#[cfg(feature = "app")]
pub type Sentence = fn(Language) -> &'static str;

/// English plurals: `1 move`, `2 moves`.
#[cfg(feature = "app")]
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
