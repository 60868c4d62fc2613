//! Signals, job control and hanging up, which only Unix has.
//!
//! The signals are blocked and waited for rather than handled, so SIGTSTP keeps its default action.
//! The system drops that where no shell could resume the game, which SIGSTOP would freeze for good.

use std::{
    io::{self, IsTerminal},
    sync::mpsc::Sender,
    thread,
    time::Duration,
};

use nix::{
    sys::signal::{SigSet, Signal::*, kill, raise},
    unistd::{Pid, getpgrp, tcgetpgrp},
};

use super::Message;
use crate::search::threads;

/// Makes a write past the file-size limit fail, as on a full disk, instead of ending the program.
/// Threads that are started later inherit this.
pub fn survive_file_size_limit() {
    let _ = SigSet::from(SIGXFSZ).thread_block();
}

/// Call it before starting the game's threads.
pub fn listen(sender: &Sender<Message>) -> io::Result<()> {
    let heard = SigSet::from_iter([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH]);
    // In the background, these two would stop the game before it could end.
    (heard | SIGTTIN | SIGTTOU).thread_block()?;
    let on_signal = sender.clone();
    let on_hang_up = sender.clone();
    threads::start(move || {
        while let Ok(signal) = heard.wait() {
            let _ = on_signal.send(match signal {
                SIGTSTP => Message::Stop,
                SIGCONT => Message::Continued,
                SIGWINCH => Message::Resized,
                _ => Message::End,
            });
        }
    })?;
    // SIGHUP goes to the shell, which need not pass it on, and macOS cannot poll for a hang-up.
    threads::start(move || {
        while io::stdin().is_terminal() {
            thread::sleep(Duration::from_millis(500));
        }
        let _ = on_hang_up.send(Message::End);
    })?;
    Ok(())
}

/// Does what Ctrl-Z does outside the game, so that a script around it stops too. Returns whether a
/// [`Message::Stop`] is on its way.
pub fn stop_job() -> bool {
    kill(Pid::from_raw(0), SIGTSTP).is_ok()
}

/// Returns on `fg`, or at once if there is no shell to give that.
pub fn stop_self() -> io::Result<()> {
    let stop = SigSet::from(SIGTSTP);
    stop.thread_unblock()?;
    raise(SIGTSTP)?;
    Ok(stop.thread_block()?)
}

pub fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp())
}
