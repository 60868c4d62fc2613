//! One test program, so that the library is linked once.

mod coaching;
mod commands;
mod dealing;
mod large_boards;
mod playing;
mod reading;
mod screens;
mod searching;
mod storing;
mod support;
#[cfg(unix)]
mod terminal;
