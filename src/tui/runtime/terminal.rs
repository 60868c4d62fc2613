//! Takes the terminal over, and gives it back however the program ends.

use std::{
    io::{self, Write, stdout},
    panic,
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
    thread,
};

use crossterm::{
    cursor::{Hide, Show},
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute,
    style::{Attribute, Print, SetAttribute},
    terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode},
};

use crate::text::printable;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);
static HELD_MESSAGES: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// Mouse capture also reports every movement, which would wake the game for nothing. This goes
/// back to presses alone.
const CLICKS_ONLY: &str = "\x1b[?1003l\x1b[?1002l\x1b[?1000h";

pub struct TerminalGuard(());

impl TerminalGuard {
    pub fn take() -> io::Result<Self> {
        let (owner, report) = (thread::current().id(), panic::take_hook());
        // The game goes on after a worker's panic, so its message waits until the screen is free.
        panic::set_hook(Box::new(move |panic| {
            if thread::current().id() == owner {
                give_back();
                report(panic);
            } else if let Ok(mut held) = HELD_MESSAGES.lock() {
                held.push(printable(&panic.to_string()));
            }
        }));
        let guard = Self(());
        take_over()?;
        Ok(guard)
    }

    /// Gives the terminal back for as long as `away` takes.
    pub fn lend(&self, away: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        give_back();
        away()?;
        take_over()
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        give_back();
    }
}

fn take_over() -> io::Result<()> {
    IS_TAKEN.store(true, SeqCst);
    enable_raw_mode()?;
    execute!(
        stdout(),
        EnterAlternateScreen,
        Hide,
        EnableBracketedPaste,
        EnableMouseCapture,
        Print(CLICKS_ONLY)
    )
}

fn give_back() {
    if IS_TAKEN.swap(false, SeqCst) {
        // After a hang-up these fail, and there is nobody left to tell.
        let _ = execute!(
            stdout(),
            DisableMouseCapture,
            DisableBracketedPaste,
            SetAttribute(Attribute::Reset),
            LeaveAlternateScreen,
            Show
        );
        let _ = disable_raw_mode();
        for message in HELD_MESSAGES.lock().iter_mut().flat_map(|held| held.drain(..)) {
            let _ = writeln!(io::stderr(), "{message}");
        }
    }
}
