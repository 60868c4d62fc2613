//! One test program, so that the library is linked once.

mod dealing;
mod playing;
mod screens;
mod searching;
mod support;
#[cfg(unix)]
mod terminal;
