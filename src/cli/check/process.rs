//! Runs a program that is not to be trusted, in bounded time and memory, and leaves nothing running.

use std::{
    io::{self, Read, Write},
    process::{Child, Command, ExitStatus, Stdio},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, SyncSender},
    },
    thread,
    time::{Duration, Instant},
};

use crate::marking::Ending;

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

pub struct Keeper {
    is_interrupted: Arc<AtomicBool>,
}

impl Keeper {
    /// From now on, Ctrl-C and its like end the runs rather than this process.
    pub fn new() -> io::Result<Self> {
        let is_interrupted = Arc::new(AtomicBool::new(false));
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register(signal, is_interrupted.clone())?;
        }
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGHUP, is_interrupted.clone())?;
        // Orphans then become our children, where `end_strays` finds them.
        #[cfg(target_os = "linux")]
        nix::sys::prctl::set_child_subreaper(true)?;
        Ok(Self { is_interrupted })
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
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let mut finished = Finished::default();
        let watched = connect(&mut child, input).and_then(|pieces| {
            finished.ending =
                self.watch(&mut child, &pieces, time_limit, most_bytes, &mut finished)?;
            Ok(pieces)
        });
        end_group(&mut child);
        let pieces = watched?;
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
        child: &mut Child,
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
        loop {
            use nix::{sys, unistd::Pid};
            let threads = std::fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
            let lists = threads
                .filter_map(|thread| std::fs::read_to_string(thread.path().join("children")).ok());
            let children = Vec::from_iter(lists).join(" ");
            let strays =
                children.split_whitespace().filter_map(|id| id.parse().ok()).map(Pid::from_raw);
            let killed = Vec::from_iter(
                strays.filter(|&stray| sys::signal::kill(stray, sys::signal::SIGKILL).is_ok()),
            );
            if killed.is_empty() {
                return;
            }
            for stray in killed {
                let _ = sys::wait::waitpid(stray, None);
            }
        }
    }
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
fn connect(child: &mut Child, input: String) -> io::Result<Receiver<Piece>> {
    let (sender, pieces) = mpsc::sync_channel(4);
    let mut stdin = child.stdin.take().expect("it is piped");
    thread::Builder::new().spawn(move || stdin.write_all(input.as_bytes()))?;
    forward(child.stdout.take().expect("it is piped"), Piece::Output, sender.clone())?;
    forward(child.stderr.take().expect("it is piped"), Piece::Errors, sender)?;
    Ok(pieces)
}

fn forward(
    mut pipe: impl Read + Send + 'static,
    piece: fn(Vec<u8>) -> Piece,
    sender: SyncSender<Piece>,
) -> io::Result<()> {
    let copy = move || {
        let mut buffer = [0; 16 << 10];
        while let Ok(count @ 1..) = pipe.read(&mut buffer) {
            if sender.send(piece(buffer[..count].to_vec())).is_err() {
                break;
            }
        }
    };
    thread::Builder::new().spawn(copy).map(drop)
}

fn end_group(child: &mut Child) {
    #[cfg(unix)]
    let _ = nix::sys::signal::killpg(
        nix::unistd::Pid::from_raw(child.id() as i32),
        nix::sys::signal::SIGKILL,
    );
    let _ = child.kill();
    let _ = child.wait();
}

fn ending_of(status: ExitStatus) -> Ending {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return Ending::Signal(signal);
    }
    status.code().filter(|&code| code != 0).map_or(Ending::Normal, Ending::Status)
}
