//! `solve --batch`: workers take chunks of lines in turn, and their answers are written in order.
//!
//! A worker that takes a chunk queues a channel for its answers, and the writer empties those
//! channels one after another. The queue is bounded, so memory does not grow with the input.

use std::{
    fs::File,
    io::{self, IsTerminal, Write},
    num::NonZeroUsize,
    path::Path,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, SyncSender},
    },
    thread,
    time::{Duration, Instant},
};

use anyhow::Context as _;
use indicatif::{ProgressBar, ProgressStyle};

use super::{Status, input::InputFlags, lines::Lines, progress, say, solver::Solver, warn};
use crate::{
    puzzle::{InputError, Puzzle},
    reading::boards::{Batch, Entry},
    text::Language,
};

/// Chunks grow while they take less than this, so quick boards cost little to hand out and slow
/// ones are shared evenly. No finished board is held back much longer than this either.
const MOMENT: Duration = Duration::from_millis(2);
const LARGEST_CHUNK: usize = 4096;
const PIECES_AHEAD: usize = 16;
const LARGEST_PIECE: usize = 256 << 10;
const CHUNKS_AHEAD_A_THREAD: usize = 8;

/// The answers to some consecutive lines.
#[derive(Default)]
struct Piece {
    stdout: Vec<u8>,
    notes: Vec<String>,
    status: Status,
    lines: u64,
}

/// A piece in the making. One board may have any number of routes, so it is sent once it is large.
struct Outlet<'a> {
    piece: Piece,
    answers: &'a SyncSender<Piece>,
}

impl Write for Outlet<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.piece.stdout.len() > LARGEST_PIECE {
            self.flush()?;
        }
        self.piece.stdout.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        // If the writer has gone, the next chunk finds that out.
        let _ = self.answers.send(std::mem::take(&mut self.piece));
        Ok(())
    }
}

struct Feed {
    lines: Lines,
    /// Dropped at the end, which lets the writer finish.
    queue: Option<SyncSender<Receiver<Piece>>>,
    batch: Batch,
    /// Set at the end of the input.
    ending: Option<Result<(), InputError>>,
}

impl Feed {
    /// The puzzles of the next lines, and how many lines those were. `None` after the end.
    fn next(&mut self, most_lines: usize) -> io::Result<Option<(Vec<Entry>, u64)>> {
        if self.ending.is_some() {
            return Ok(None);
        }
        let chunk = self.lines.chunk(most_lines)?;
        for (number, text) in chunk.lines() {
            self.batch.push(number, text.as_deref());
        }
        if chunk.len() == 0 {
            self.ending = Some(self.batch.finish());
        }
        Ok(Some((self.batch.entries(), chunk.len() as u64)))
    }
}

struct Shared {
    feed: Mutex<Feed>,
    solver: Solver,
    bar: ProgressBar,
}

pub fn run(
    input: &InputFlags,
    takes_pairs: bool,
    solver: Solver,
    threads: NonZeroUsize,
) -> anyhow::Result<Status> {
    let batch = Batch::new(input.shape.context()?, takes_pairs);
    let lines = Lines::new(input.open(Language::type_boards)?);
    let (queue, channels) = mpsc::sync_channel(CHUNKS_AHEAD_A_THREAD * threads.get());
    let bar = progress_bar(input.file.as_deref());
    let feed = Mutex::new(Feed { lines, queue: Some(queue), batch, ending: None });
    let shared = Arc::new(Shared { feed, solver, bar: bar.clone() });
    // Not scoped: if the pipe closes, the program ends without waiting for a search or for input.
    let start = |shared: Arc<Shared>| {
        let work = move || {
            let outcome = shared.work();
            shared.feed().queue = None;
            outcome
        };
        thread::Builder::new().spawn(work).ok()
    };

    let workers: Vec<_> =
        std::iter::repeat_n(shared.clone(), threads.get()).map_while(start).collect();
    if workers.is_empty() {
        bar.finish_and_clear();
        warn(say().no_thread());
        return Ok(Status::Limit);
    }

    let mut status = Status::Success;
    for piece in channels.into_iter().flatten() {
        bar.suspend(|| {
            let written = io::stdout().write_all(&piece.stdout);
            for note in &piece.notes {
                warn(note);
            }
            written
        })?;
        bar.inc(piece.lines);
        status = status.max(piece.status);
    }
    bar.finish_and_clear();
    for worker in workers {
        worker.join().expect("a worker does not panic").with_context(|| input.unreadable())?;
    }
    shared.feed().ending.clone().unwrap_or(Ok(()))?;
    Ok(status)
}

impl Shared {
    fn feed(&self) -> MutexGuard<'_, Feed> {
        self.feed.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self) -> io::Result<()> {
        let mut most = 1;
        loop {
            let (answers, channel) = mpsc::sync_channel(PIECES_AHEAD);
            let mut feed = self.feed();
            let Some((entries, lines)) = feed.next(most)? else { return Ok(()) };
            if feed.queue.as_ref().is_none_or(|queue| queue.send(channel).is_err()) {
                return Ok(());
            }
            drop(feed);
            let started = Instant::now();
            let mut out = Outlet { piece: Piece::default(), answers: &answers };
            self.answer(&entries, &mut out)?;
            out.piece.lines = lines;
            out.flush()?;
            most = match started.elapsed() < MOMENT {
                _ if entries.is_empty() => most,
                true => (2 * most).min(LARGEST_CHUNK),
                false => most.div_ceil(4),
            };
        }
    }

    fn answer(&self, entries: &[Entry], out: &mut Outlet) -> io::Result<()> {
        let puzzles: Option<Vec<&Puzzle>> =
            entries.iter().map(|(_, read)| read.as_ref().ok()).collect();
        let puzzles = puzzles.unwrap_or_default();
        let Some(answers) = self.solver.look_up_all(&puzzles) else {
            return self.answer_each(entries, out);
        };
        for answer in answers {
            self.solver.printer.write(&answer, &mut out.piece.stdout)?;
            out.piece.status = out.piece.status.max(answer.status());
        }
        Ok(())
    }

    fn answer_each(&self, entries: &[Entry], out: &mut Outlet) -> io::Result<()> {
        let printer = self.solver.printer;
        let mut held = Duration::ZERO;
        for &(number, ref read) in entries {
            let on_this_line = |language: Language, message: &str| {
                language.within(&language.line_number(number), message)
            };
            let mut refuse = |cause: &dyn Fn(Language) -> String| {
                let message = |language| on_this_line(language, &cause(language));
                printer.write_error(message, &mut out.piece.stdout)?;
                io::Result::Ok((Status::BadInput, Some(message(say()))))
            };
            let (status, note) = match read {
                Err(error) => refuse(&|language| language.input_error_with_flag(error))?,
                Ok(puzzle) if let Some(tile) = self.solver.missing_tile(puzzle) => {
                    refuse(&|language| language.no_tile_to_place(tile, puzzle.size()))?
                }
                Ok(puzzle) => {
                    let answer = self.solver.write(puzzle, &self.bar, out)?;
                    held += answer.effort().elapsed;
                    (answer.status(), printer.note(&answer).map(|note| on_this_line(say(), &note)))
                }
            };
            out.piece.status = out.piece.status.max(status);
            if let Some(note) = note {
                out.piece.notes.push(note);
            }
            if held > MOMENT {
                out.flush()?;
                held = Duration::ZERO;
            }
        }
        Ok(())
    }
}

/// A bar where the lines can be counted beforehand, else a running count.
fn progress_bar(file: Option<&Path>) -> ProgressBar {
    if !io::stderr().is_terminal() || file.is_none() && io::stdin().is_terminal() {
        return ProgressBar::hidden();
    }
    let total = file.filter(|path| path.is_file()).and_then(|path| {
        let mut lines = Lines::new(Box::new(File::open(path).ok()?));
        std::iter::from_fn(|| lines.chunk(LARGEST_CHUNK).ok().map(|chunk| chunk.len() as u64))
            .take_while(|&count| count > 0)
            .reduce(|a, b| a + b)
    });
    let (bar, template) = match total {
        Some(total) => (
            ProgressBar::new(total),
            format!(
                "{{bar:30}} {} {{msg}}",
                say().lines_done("{human_pos}", "{human_len}", "{eta}")
            ),
        ),
        None => (
            ProgressBar::new_spinner(),
            format!("{{spinner}} {} {{msg}}", say().lines_so_far("{human_pos}", "{elapsed}")),
        ),
    };
    bar.set_style(ProgressStyle::with_template(&template).expect("the template is valid"));
    progress::keep_moving(&bar);
    bar
}
