//! Showing on stderr that work is going on.

use std::time::Duration;

use indicatif::ProgressBar;

/// It is seen only if stderr is a terminal.
pub fn spinner() -> ProgressBar {
    let spinner = ProgressBar::new_spinner();
    spinner.enable_steady_tick(Duration::from_millis(100));
    spinner
}
