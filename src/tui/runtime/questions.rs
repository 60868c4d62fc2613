//! Asks the terminal how wide it draws blocks and what its background is, and heeds the answers.
//!
//! No frame and no key waits for them. They come among the keys, soon, late or never.

use std::{
    io::{self, Write, stdout},
    sync::mpsc::{self, Receiver, Sender},
    time::{Duration, Instant},
};

use crossterm::{
    cursor::{self, MoveTo},
    execute, queue,
    style::Print,
    terminal::{Clear, ClearType},
};

use crate::{
    text::{is_locale_utf8, width_of},
    tui::{ColourDepth, TerminalTrait},
};

/// Wider than two cells where ambiguous characters are wide, and where UTF-8 is read byte by byte.
const SAMPLE: &str = "▀·";
const WHERE_IS_THE_CURSOR: &str = "\x1b[6n";
const WHAT_IS_THE_BACKGROUND: &str = "\x1b]11;?\x1b\\";
/// Nearly every terminal answers this, and in order, so after its answer no other is owed.
const WHAT_ARE_YOU: &str = "\x1b[c";
const LONGEST_WAIT: Duration = Duration::from_secs(1);
/// A terminal that has been silent for this long is not going to answer.
const LATEST_ANSWER: Duration = Duration::from_secs(3);

#[derive(Debug, PartialEq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "Windows is asked nothing"))]
pub enum Answer {
    /// Counted from 0.
    Cursor {
        column: u16,
    },
    Background {
        is_light: bool,
    },
    Last,
}

/// The loop's end.
pub struct Questions {
    depth: ColourDepth,
    asked_at: Option<Instant>,
    /// It closes when no more answers can come.
    owed: Receiver<()>,
}

/// The input thread's end.
pub struct Answers {
    owed: Option<Sender<()>>,
    has_cursor: bool,
}

pub fn prepare(depth: ColourDepth) -> (Questions, Answers) {
    let (sender, owed) = mpsc::channel();
    let answers = Answers { owed: cfg!(unix).then_some(sender), has_cursor: false };
    (Questions { depth, asked_at: None, owed }, answers)
}

impl Questions {
    /// Returns what is known without waiting.
    pub fn ask_once(&mut self) -> io::Result<Option<TerminalTrait>> {
        if self.asked_at.is_some() {
            return Ok(None);
        }
        self.asked_at = Some(Instant::now());
        let mut out = stdout().lock();
        let sample = if is_locale_utf8() { SAMPLE } else { "" };
        queue!(out, MoveTo(0, 0), Print(sample))?;
        if cfg!(windows) {
            // Its console knows at once where the cursor is, and would garble any other answer.
            out.flush()?;
            return Ok(cursor::position().ok().and_then(|(column, _)| trait_of_width(column)));
        }
        queue!(out, Print(WHERE_IS_THE_CURSOR))?;
        if matches!(self.depth, ColourDepth::Indexed | ColourDepth::True) {
            queue!(out, Print(WHAT_IS_THE_BACKGROUND))?;
        }
        execute!(out, Print(WHAT_ARE_YOU), Clear(ClearType::All))?;
        Ok((!is_locale_utf8()).then_some(TerminalTrait::NeedsAscii))
    }

    /// Call it before giving the terminal back, or the answers would land on the shell's prompt.
    pub fn wait_for_answers(&self) {
        if let Some(asked_at) = self.asked_at {
            let worth_waiting = LATEST_ANSWER.saturating_sub(asked_at.elapsed());
            let _ = self.owed.recv_timeout(worth_waiting.min(LONGEST_WAIT));
        }
    }
}

impl Answers {
    pub fn take(&mut self, answer: Answer) -> Option<TerminalTrait> {
        match answer {
            // F3 with Ctrl or Shift is sent just as the cursor's place is.
            Answer::Cursor { .. } if self.has_cursor => None,
            Answer::Cursor { column } => {
                self.has_cursor = true;
                trait_of_width(column)
            }
            Answer::Background { is_light } => is_light.then_some(TerminalTrait::LightBackground),
            Answer::Last => {
                drop(self.owed.take());
                None
            }
        }
    }
}

fn trait_of_width(width: u16) -> Option<TerminalTrait> {
    (usize::from(width) > width_of(SAMPLE)).then_some(TerminalTrait::NeedsAscii)
}
