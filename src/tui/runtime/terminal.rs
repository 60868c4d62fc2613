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
    terminal::{
        EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
        is_raw_mode_enabled,
    },
};

use super::signals;
use crate::{text::printable, tui::MouseUse};

static IS_TAKEN: AtomicBool = AtomicBool::new(false);
static HELD_MESSAGES: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// Mouse capture reports every movement, which wakes the game for nothing unless tiles follow it.
const DRAGS_ONLY: &str = "\x1b[?1003l\x1b[?1002h";

pub struct TerminalGuard(());

impl TerminalGuard {
    /// It does not take the terminal yet.
    #[allow(clippy::new_without_default, reason = "it sets the panic hook")]
    pub fn new() -> Self {
        let owner = thread::current().id();
        let report = panic::take_hook();
        // The game goes on after a worker's panic, so its message waits until the screen is free.
        panic::set_hook(Box::new(move |panic| {
            if thread::current().id() == owner {
                give_back();
                report(panic);
            } else if let Ok(mut held) = HELD_MESSAGES.lock() {
                held.push(printable(&panic.to_string()));
            }
        }));
        Self(())
    }

    /// Sets every mode but the mouse's, even if it is set already as far as we know.
    pub fn take(&self) -> io::Result<()> {
        IS_TAKEN.store(true, SeqCst);
        // Otherwise crossterm remembers that it is raw, and does nothing.
        if is_raw_mode_enabled()? {
            disable_raw_mode()?;
        }
        enable_raw_mode()?;
        execute!(stdout(), EnterAlternateScreen, Hide)?;
        // Where this is not supported, a paste comes as a burst of keys.
        let _ = execute!(stdout(), EnableBracketedPaste);
        Ok(())
    }

    pub fn report_mouse(&self, wanted: MouseUse) -> io::Result<()> {
        match wanted {
            MouseUse::None => {
                // Windows refuses this if the mouse was never captured.
                let _ = execute!(stdout(), DisableMouseCapture);
                Ok(())
            }
            // On Windows, crossterm would not undo a mode that we had printed.
            MouseUse::ClicksAndDrags if cfg!(unix) => {
                execute!(stdout(), EnableMouseCapture, Print(DRAGS_ONLY))
            }
            _ => execute!(stdout(), EnableMouseCapture),
        }
    }

    pub fn give_back(&self) {
        give_back();
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        give_back();
    }
}

pub fn is_taken() -> bool {
    IS_TAKEN.load(SeqCst)
}

fn give_back() {
    if IS_TAKEN.swap(false, SeqCst) {
        // After a hang-up these fail, and there is nobody left to tell.
        let _ = execute!(stdout(), DisableBracketedPaste);
        let _ = execute!(stdout(), DisableMouseCapture);
        let _ = execute!(stdout(), SetAttribute(Attribute::Reset), LeaveAlternateScreen, Show);
        // In the background, the modes are the shell's.
        if !signals::is_in_background() {
            let _ = disable_raw_mode();
        }
        for message in HELD_MESSAGES.lock().iter_mut().flat_map(|held| held.drain(..)) {
            let _ = writeln!(io::stderr(), "{message}");
        }
    }
}
