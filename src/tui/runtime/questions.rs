//! Asks the terminal how wide it draws blocks and what its background is, and reads the answers.
//!
//! Nothing waits for them. They come among the keys, soon, late or never.

use std::{
    io::{self, stdout},
    time::Duration,
};

use crossterm::{
    cursor::{self, MoveTo},
    event::{Event, KeyCode, KeyModifiers},
    execute, queue,
    style::Print,
    terminal::{Clear, ClearType},
};

use crate::{
    text::{is_locale_utf8, width_of},
    tui::{ColourDepth, Quirk},
};

/// Wider than two cells where ambiguous characters are wide, and where UTF-8 is read byte by byte.
const SAMPLE: &str = "▀·";
const WHERE_IS_THE_CURSOR: &str = "\x1b[6n";
const WHAT_IS_THE_BACKGROUND: &str = "\x1b]11;?\x1b\\";
/// A program that ended sooner than this after asking would leave the answers to the shell.
pub const TIME_TO_ANSWER: Duration = Duration::from_millis(100);

/// Returns what is known without waiting.
pub fn ask(depth: ColourDepth) -> io::Result<Option<Quirk>> {
    let mut out = stdout().lock();
    let sample = if is_locale_utf8() { SAMPLE } else { "" };
    queue!(out, MoveTo(0, 0), Print(sample))?;
    if cfg!(windows) {
        // Its console knows at once where the cursor is, and would garble any other answer.
        io::Write::flush(&mut out)?;
        return Ok(read_width());
    }
    queue!(out, Print(WHERE_IS_THE_CURSOR))?;
    if matches!(depth, ColourDepth::Indexed | ColourDepth::True) {
        queue!(out, Print(WHAT_IS_THE_BACKGROUND))?;
    }
    execute!(out, Clear(ClearType::All))?;
    Ok((!is_locale_utf8()).then_some(Quirk::NeedsAscii))
}

/// Call it only once the terminal has answered: until then it holds up the keys. crossterm keeps
/// that answer for this call.
pub fn read_width() -> Option<Quirk> {
    let (column, _) = cursor::position().ok()?;
    (usize::from(column) > width_of(SAMPLE)).then_some(Quirk::NeedsAscii)
}

/// Picks the background out of the keys, since crossterm reads `ESC ] 11;rgb:R/G/B ESC \` as Alt-],
/// some characters and Alt-\.
#[derive(Default)]
pub struct BackgroundReader {
    /// The text so far, while an answer is coming in.
    answer: Option<String>,
}

pub enum Reading {
    NotAnAnswer,
    Unfinished,
    Finished(Option<Quirk>),
}

impl BackgroundReader {
    pub fn read(&mut self, event: &Event) -> Reading {
        let Event::Key(key) = event else { return Reading::NotAnAnswer };
        let Some(mut answer) = self.answer.take() else {
            if key.code != KeyCode::Char(']') || key.modifiers != KeyModifiers::ALT {
                return Reading::NotAnAnswer;
            }
            self.answer = Some(String::new());
            return Reading::Unfinished;
        };
        match (key.code, key.modifiers - KeyModifiers::SHIFT) {
            // Some terminals end it with a bell, which is Ctrl-g.
            (KeyCode::Char('\\'), _) | (KeyCode::Char('g'), KeyModifiers::CONTROL) => {
                return Reading::Finished(is_light(&answer).then_some(Quirk::LightBackground));
            }
            (KeyCode::Char(next), KeyModifiers::NONE) if may_follow(&answer, next) => {
                answer.push(next);
            }
            // The first half of an ending that came in two pieces.
            (KeyCode::Esc, _) if answer.contains('/') => {}
            _ => return Reading::NotAnAnswer,
        }
        self.answer = Some(answer);
        Reading::Unfinished
    }
}

fn may_follow(answer: &str, next: char) -> bool {
    match "11;rgb".strip_prefix(answer) {
        Some("") | None => next.is_ascii_hexdigit() || next == ':' || next == '/',
        Some(rest) => rest.starts_with(next),
    }
}

/// Red, green and blue each have one to four hex digits.
fn is_light(answer: &str) -> bool {
    let Some((_, channels)) = answer.split_once(':') else { return false };
    let mut brightness = 0.0;
    for (digits, weight) in channels.split('/').zip([0.299, 0.587, 0.114]) {
        let Ok(value) = u16::from_str_radix(digits, 16) else { return false };
        let most = 16_f32.powi(digits.len() as i32) - 1.0;
        brightness += weight * f32::from(value) / most;
    }
    brightness > 0.5
}
