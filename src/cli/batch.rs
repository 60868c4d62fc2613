//! `solve --batch`: workers take chunks of lines in turn, and their answers are written in order.
//!
//! A worker that takes a chunk queues a channel for its answers, and the writer empties those
//! channels one after another. The queue is bounded, so memory does not grow with the input.

use std::{
    borrow::Cow,
    fs::File,
    io::{self, IsTerminal, Write},
    num::NonZeroUsize,
    path::Path,
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, Receiver, Sender, SyncSender},
    },
    thread,
    time::{Duration, Instant},
};

use anyhow::Context as _;
use indicatif::{ProgressBar, ProgressStyle};

use super::{
    Status,
    input::InputFlags,
    lines::{Chunk, Lines},
    say,
    solve::Solver,
    warn,
};
use crate::{
    puzzle::notation::{self, Context},
    text::Language,
};

/// Chunks grow while they take less than this, so quick boards cost little to hand out and slow
/// ones are shared evenly. No answer is held back much longer than this either.
const MOMENT: Duration = Duration::from_millis(2);
const LARGEST_CHUNK: usize = 1024;
const CHUNKS_AHEAD_A_THREAD: usize = 8;

/// The answers to some consecutive lines.
#[derive(Default)]
struct Piece {
    stdout: Vec<u8>,
    notes: Vec<String>,
    status: Status,
    lines: u64,
}

struct Feed {
    lines: Lines,
    queue: SyncSender<Receiver<Piece>>,
    /// The number of the first line that holds anything, which may be a count.
    opening: Option<u64>,
}

struct Shared {
    feed: Mutex<Feed>,
    solver: Solver,
    context: Context,
    bar: ProgressBar,
}

pub fn run(input: &InputFlags, solver: Solver, threads: NonZeroUsize) -> anyhow::Result<Status> {
    let context = input.shape.context()?;
    let lines = Lines::new(input.open(Language::type_boards)?);
    let (queue, channels) = mpsc::sync_channel(CHUNKS_AHEAD_A_THREAD * threads.get());
    let bar = progress_bar(input.file.as_deref());
    let feed = Mutex::new(Feed { lines, queue, opening: None });
    let shared = Arc::new(Shared { feed, solver, context, bar: bar.clone() });
    // Not scoped: if the pipe closes, the program ends without waiting for a search or for input.
    let workers: Vec<_> = std::iter::repeat_n(shared, threads.get())
        .map(|shared| thread::spawn(move || shared.work()))
        .collect();

    let mut status = Status::Success;
    for piece in channels.into_iter().flatten() {
        bar.suspend(|| {
            let written = io::stdout().write_all(&piece.stdout);
            piece.notes.iter().for_each(warn);
            written
        })?;
        bar.inc(piece.lines);
        status = status.max(piece.status);
    }
    bar.finish_and_clear();
    for worker in workers {
        worker.join().expect("a worker does not panic").with_context(|| input.unreadable())?;
    }
    Ok(status)
}

impl Shared {
    fn work(&self) -> io::Result<()> {
        let mut most = 1;
        loop {
            let (answers, channel) = mpsc::channel();
            let (chunk, opening) = {
                let mut feed = self.feed.lock().unwrap_or_else(PoisonError::into_inner);
                let chunk = feed.lines.chunk(most)?;
                if chunk.len() == 0 || feed.queue.send(channel).is_err() {
                    return Ok(());
                }
                let holds_anything = |(_, line): &(_, Option<Cow<str>>)| {
                    !line.as_deref().is_some_and(notation::is_empty)
                };
                feed.opening = feed.opening.or_else(|| Some(chunk.lines().find(holds_anything)?.0));
                (chunk, feed.opening)
            };
            let started = Instant::now();
            self.answer_chunk(&chunk, opening, &answers)?;
            most = if started.elapsed() < MOMENT {
                (2 * most).min(LARGEST_CHUNK)
            } else {
                most.div_ceil(4)
            };
        }
    }

    fn answer_chunk(
        &self,
        chunk: &Chunk,
        opening: Option<u64>,
        answers: &Sender<Piece>,
    ) -> io::Result<()> {
        let (printer, mut piece, mut held) =
            (self.solver.printer, Piece::default(), Duration::ZERO);
        for (number, line) in chunk.lines() {
            piece.lines += 1;
            let read = match line {
                Some(line)
                    if notation::is_empty(&line)
                        || opening == Some(number) && notation::is_count(&line) =>
                {
                    continue;
                }
                Some(line) => notation::read_puzzle(&line, &self.context).map_err(Some),
                None => Err(None),
            };
            let on_this_line = |language: Language, message: &str| {
                language.within(&language.line_number(number), message)
            };
            let (status, note) = match &read {
                Ok(puzzle) => {
                    let answer = self.solver.answer(puzzle, &self.bar);
                    printer.write(&answer, &mut piece.stdout)?;
                    held += answer.effort().elapsed;
                    (answer.status(), printer.note(&answer).map(|note| on_this_line(say(), &note)))
                }
                Err(error) => {
                    let message = |language: Language| match error {
                        Some(error) => {
                            on_this_line(language, &language.input_error_with_flag(error))
                        }
                        None => on_this_line(language, language.line_too_long()),
                    };
                    printer.write_error(message, &mut piece.stdout)?;
                    (Status::BadInput, Some(message(say())))
                }
            };
            piece.status = piece.status.max(status);
            piece.notes.extend(note);
            if held > MOMENT {
                // If the writer has gone, the next chunk finds that out.
                let _ = answers.send(std::mem::take(&mut piece));
                held = Duration::ZERO;
            }
        }
        let _ = answers.send(piece);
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
    bar.enable_steady_tick(Duration::from_millis(100));
    bar
}
