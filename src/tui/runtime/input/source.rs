//! Reads a Unix terminal's bytes, and tells the decoder when they have stopped coming.

use std::{
    io,
    os::fd::AsFd,
    time::{Duration, Instant},
};

use nix::{
    errno::Errno,
    sys::{
        select::{FdSet, select},
        time::{TimeVal, TimeValLike},
    },
    unistd::read,
};

use super::{Received, decoder::Decoder};

#[derive(Default)]
pub struct Source {
    decoder: Decoder,
}

impl Source {
    /// `None` if nothing whole comes within the limit.
    pub fn next(&mut self, limit: Option<Duration>) -> io::Result<Option<Received>> {
        let deadline = limit.map(|limit| Instant::now() + limit);
        loop {
            if let Some(received) = self.decoder.pop() {
                return Ok(Some(received));
            }
            let wake_at = [deadline, self.decoder.deadline()].into_iter().flatten().min();
            if has_input_by(wake_at)? {
                let mut bytes = [0; 4096];
                match read(io::stdin(), &mut bytes)? {
                    0 => return Err(io::ErrorKind::UnexpectedEof.into()),
                    count => self.decoder.feed(&bytes[..count], Instant::now()),
                }
            } else if wake_at == deadline {
                return Ok(None);
            } else {
                self.decoder.stop_waiting();
            }
        }
    }
}

/// It looks even when the deadline has passed, so a thread that was held up cuts no sequence short.
fn has_input_by(deadline: Option<Instant>) -> io::Result<bool> {
    let stdin = io::stdin();
    loop {
        let time_left = deadline.map(|at| at.saturating_duration_since(Instant::now()));
        let mut limit = time_left.map(|left| TimeVal::microseconds(left.as_micros() as i64));
        // macOS cannot `poll` a terminal.
        let mut readable = FdSet::new();
        readable.insert(stdin.as_fd());
        match select(None, &mut readable, None, None, limit.as_mut()) {
            Ok(ready) => return Ok(ready > 0),
            Err(Errno::EINTR) => {}
            Err(error) => return Err(error.into()),
        }
    }
}
