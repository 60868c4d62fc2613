use std::{
    fmt::Display,
    io::{self, Write},
};

use crate::text::printable;

/// The exit status. A batch takes the highest among its boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Success = 0,
    Unsolvable = 1,
    BadInput = 2,
    Limit = 3,
}

impl Status {
    /// As JSON and CSV have it.
    pub fn name(self) -> &'static str {
        ["solved", "unsolvable", "error", "limit"][self as usize]
    }
}

/// Writes a line to stderr. Unlike `eprintln!`, it does not panic if stderr is closed.
pub fn complain(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

/// The same, after the program's name.
pub fn warn(message: impl Display) {
    complain(format_args!("ninefold: {message}"));
}
