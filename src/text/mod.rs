//! Every sentence that a person reads, with number formats and display widths.
//!
//! A sentence is a method of [`Language`], whose parameters are typed. Its body matches on the
//! language, so one that lacks a language does not compile.

/// Each entry is `name(parameters) { En: "format", values…; Zh: …; }`, or with no parameters a `&str`.
/// One that has a `&str` for each case of an enum is `name(parameter) { Case => { En: …; Zh: …; } … }`.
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
    ($name:ident($parameter:ident: $type:ty) { $($case:pat => { $($language:ident: $words:literal;)+ })+ }) => {
        pub fn $name(self, $parameter: $type) -> &'static str {
            match $parameter { $($case => match self { $(Self::$language => $words,)+ },)+ }
        }
    };
}

mod checking;
mod commands;
pub mod comparison;
mod daily;
mod drill_lessons;
mod drills;
mod errors;
mod files;
mod game;
mod guide;
mod journey;
mod lessons;
mod locale;
mod methods;
mod modes;
mod numbers;
mod pictures;
mod plain;
mod recent;
mod remarks;
mod replays;
mod routes;
mod screens;
mod settings;
pub mod stages;
pub mod statistics;
mod survey;
pub mod trace;
mod unfinished;
mod usage;
mod watch;
mod width;

pub use crate::settings::Language;
pub use locale::is_locale_utf8;
pub use numbers::{
    bar_cell, clock_time, cost, fine_time, grouped, hundredths, moves_and_pace, short_bytes,
    short_count, short_time, star_row, tenths, thousandths,
};
pub use width::{align_left, align_right, printable, shortened, width_of, wrap};

/// A sentence with no parameters, in a language yet to be chosen.
pub type Sentence = fn(Language) -> &'static str;

/// English plurals: `1 move`, `2 moves`.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
