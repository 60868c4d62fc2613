//! Runs a program that is not to be trusted, in bounded time and memory, and leaves nothing running.

mod group;
#[cfg(target_os = "linux")]
mod strays;

use std::{
    io::{self, PipeWriter, Read, Write},
    process::{Command, ExitStatus},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, SyncSender},
    },
    thread,
    time::{Duration, Instant},
};

use crate::{marking::Ending, search::threads};
use group::Leader;

const ERROR_BYTES_KEPT: usize = 2000;
const SHORTEST_WAIT: Duration = Duration::from_micros(100);
const LONGEST_WAIT: Duration = Duration::from_millis(5);
/// For the last of the output, where a child that left the program's group holds the pipe open.
const GRACE: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Finished {
    pub output: Vec<u8>,
    /// The end of what it wrote to stderr.
    pub errors: Vec<u8>,
    pub ending: Ending,
}

enum Piece {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

pub struct Runner {
    is_interrupted: Arc<AtomicBool>,
    #[cfg(target_os = "linux")]
    strays: strays::Strays,
}

impl Runner {
    /// From now on, Ctrl-C and its like end the runs rather than this process.
    pub fn new() -> io::Result<Self> {
        let is_interrupted = Arc::new(AtomicBool::new(false));
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register(signal, is_interrupted.clone())?;
        }
        #[cfg(unix)]
        if !is_under_nohup()? {
            signal_hook::flag::register(signal_hook::consts::SIGHUP, is_interrupted.clone())?;
        }
        Ok(Self {
            is_interrupted,
            #[cfg(target_os = "linux")]
            strays: strays::Strays::adopt()?,
        })
    }

    pub fn is_interrupted(&self) -> bool {
        self.is_interrupted.load(Relaxed)
    }

    pub fn run(
        &self,
        mut command: Command,
        input: String,
        time_limit: Duration,
        most_bytes: usize,
    ) -> io::Result<Finished> {
        let pieces = connect(&mut command, input)?;
        // This drops the command, and with it our copies of the program's ends of the pipes.
        let mut child = group::spawn(command)?;
        let mut finished = Finished::default();
        let ending = self.watch(&mut child, &pieces, time_limit, most_bytes, &mut finished);
        group::end(&mut child);
        finished.ending = ending?;
        let ended = Instant::now();
        while finished.output.len() <= most_bytes
            && let Some(left) = GRACE.checked_sub(ended.elapsed())
            && let Ok(piece) = pieces.recv_timeout(left)
        {
            finished.take(piece);
        }
        if finished.output.len() > most_bytes {
            finished.ending = Ending::TooMuchOutput;
        }
        Ok(finished)
    }

    fn watch(
        &self,
        child: &mut Leader,
        pieces: &Receiver<Piece>,
        time_limit: Duration,
        most_bytes: usize,
        finished: &mut Finished,
    ) -> io::Result<Ending> {
        let started = Instant::now();
        let mut wait_when_closed = SHORTEST_WAIT;
        loop {
            if let Some(status) = child.try_wait()? {
                return Ok(ending_of(status));
            }
            if started.elapsed() > time_limit
                || self.is_interrupted()
                || finished.output.len() > most_bytes
            {
                return Ok(Ending::Timeout);
            }
            match pieces.recv_timeout(LONGEST_WAIT) {
                Ok(piece) => finished.take(piece),
                Err(mpsc::RecvTimeoutError::Timeout) => {}
                // Both pipes have closed, so it has most likely just ended.
                Err(mpsc::RecvTimeoutError::Disconnected) => {
                    thread::sleep(wait_when_closed);
                    wait_when_closed = LONGEST_WAIT.min(2 * wait_when_closed);
                }
            }
        }
    }

    /// Ends whatever left its run's group, as a daemon does. No run may be under way.
    pub fn end_strays(&self) {
        #[cfg(target_os = "linux")]
        self.strays.end();
    }
}

/// Whether hang-ups were ignored when we began. They are left ignored.
#[cfg(unix)]
fn is_under_nohup() -> io::Result<bool> {
    use nix::sys::signal::{SIGHUP, SigHandler, signal};
    // SAFETY: it installs no handler, and replaces none. There is no safe way to ask.
    let before = unsafe { signal(SIGHUP, SigHandler::SigIgn) }?;
    Ok(matches!(before, SigHandler::SigIgn))
}

impl Finished {
    fn take(&mut self, piece: Piece) {
        match piece {
            Piece::Output(bytes) => self.output.extend(bytes),
            Piece::Errors(bytes) => {
                self.errors.extend(bytes);
                self.errors.drain(..self.errors.len().saturating_sub(ERROR_BYTES_KEPT));
            }
        }
    }
}

/// Each pipe has a thread, so that a program that never reads or never closes one holds up nothing.
fn connect(command: &mut Command, input: String) -> io::Result<Receiver<Piece>> {
    let (sender, pieces) = mpsc::sync_channel(4);
    let (stdin, mut feed) = io::pipe()?;
    threads::start(move || _ = feed.write_all(input.as_bytes()))?;
    command.stdin(stdin);
    command.stdout(forward(Piece::Output, sender.clone())?);
    command.stderr(forward(Piece::Errors, sender)?);
    Ok(pieces)
}

/// A pipe whose bytes are sent on as pieces.
fn forward(piece: fn(Vec<u8>) -> Piece, sender: SyncSender<Piece>) -> io::Result<PipeWriter> {
    let (mut pipe, writer) = io::pipe()?;
    threads::start(move || {
        let mut buffer = [0; 16 << 10];
        while let Ok(count @ 1..) = pipe.read(&mut buffer) {
            if sender.send(piece(buffer[..count].to_vec())).is_err() {
                break;
            }
        }
    })?;
    Ok(writer)
}

fn ending_of(status: ExitStatus) -> Ending {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return Ending::Signal(signal);
    }
    status.code().filter(|&code| code != 0).map_or(Ending::Normal, Ending::Status)
}
