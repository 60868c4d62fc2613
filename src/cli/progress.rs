//! Showing on stderr that work is going on.

use std::{io, io::Write, thread, time::Duration};

use indicatif::ProgressBar;

use crate::search::threads;

const TICK: Duration = Duration::from_millis(100);

/// It is seen only if stderr is a terminal.
pub fn spinner() -> ProgressBar {
    let spinner = ProgressBar::new_spinner();
    keep_moving(&spinner);
    spinner
}

/// Redraws the bar until it is finished. With no room for a thread, it moves only when it has news;
/// the bar's own ticker would panic.
pub fn keep_moving(bar: &ProgressBar) {
    if bar.is_hidden() {
        return;
    }
    let bar = bar.downgrade();
    let tick = move || {
        while let Some(bar) = bar.upgrade().filter(|bar| !bar.is_finished()) {
            bar.tick();
            // The bar clears itself when its owner drops it, which this must not put off.
            drop(bar);
            thread::sleep(TICK);
        }
    };
    let _ = threads::start(tick);
}

/// Stdout, which ends the spinner before it takes its first bytes.
pub struct AfterSpinner<'a>(pub &'a ProgressBar);

impl Write for AfterSpinner<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.finish_and_clear();
        io::stdout().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}
