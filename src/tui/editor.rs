//! Typing or pasting a start and a goal.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::{App, app::Screen};
use crate::{
    game::Game,
    puzzle::{
        Goal, InputError, Puzzle,
        notation::{Context, read_puzzle},
    },
};

/// Ample for two ruled 10×10 grids, and little enough to read again at every key.
const MOST_CHARS: usize = 8000;

#[derive(Default)]
pub struct Field {
    pub text: Vec<char>,
    pub cursor: usize,
}

#[derive(Default)]
pub struct Editor {
    /// The start, then the goal.
    pub fields: [Field; 2],
    pub focus: usize,
}

impl Editor {
    /// What the text says, or `None` before there is any.
    pub fn reading(&self) -> Option<Result<Puzzle, InputError>> {
        let [start, goal] = self.fields.each_ref().map(|field| {
            Some(String::from_iter(&field.text)).filter(|text| !text.trim().is_empty())
        });
        let goal = goal.map(|text| Goal::read(&text, None)).transpose();
        start.map(|start| read_puzzle(&start, &Context { size: None, goal: goal? }))
    }

    /// Returns whether there was room.
    fn insert(&mut self, text: &str) -> bool {
        let Field { text: old, cursor } = &mut self.fields[self.focus];
        let new: Vec<char> =
            text.replace("\r\n", "\n").replace('\r', "\n").chars().take(MOST_CHARS + 1).collect();
        let fits = old.len() + new.len() <= MOST_CHARS;
        if fits {
            old.splice(*cursor..*cursor, new.iter().copied());
            *cursor += new.len();
        }
        fits
    }

    fn edit(&mut self, code: KeyCode) {
        let Field { text, cursor } = &mut self.fields[self.focus];
        match code {
            KeyCode::Tab | KeyCode::BackTab | KeyCode::Up | KeyCode::Down => {
                self.focus = 1 - self.focus
            }
            KeyCode::Left => *cursor = cursor.saturating_sub(1),
            KeyCode::Right => *cursor = text.len().min(*cursor + 1),
            KeyCode::Home => *cursor = 0,
            KeyCode::End => *cursor = text.len(),
            KeyCode::Delete if *cursor < text.len() => _ = text.remove(*cursor),
            KeyCode::Backspace if *cursor > 0 => {
                *cursor -= 1;
                text.remove(*cursor);
            }
            _ => {}
        }
    }
}

impl App {
    pub(super) fn open_editor(&mut self) {
        self.notices.clear();
        self.screen = Screen::Editor(Box::default());
    }

    /// Pasting into the game opens the editor.
    pub(super) fn paste(&mut self, text: &str) {
        if matches!(self.screen, Screen::Game) {
            self.open_editor();
        }
        if let Screen::Editor(editor) = &mut self.screen
            && !editor.insert(text)
        {
            self.notify(&format!("That is too long: a field takes {MOST_CHARS} characters."));
        }
    }

    /// Letters are text here, so the editor has fixed keys of its own.
    pub(super) fn press_in_editor(&mut self, key: KeyEvent) {
        let Screen::Editor(editor) = &mut self.screen else { return };
        match (key.code, key.modifiers == KeyModifiers::CONTROL) {
            (KeyCode::Esc, _) => self.screen = Screen::Game,
            (KeyCode::Enter, _) => match editor.reading() {
                Some(Ok(puzzle)) if puzzle.is_solvable() => self.begin(Game::new(puzzle, None)),
                // It may be the end of a row.
                Some(Err(_)) => self.paste("\n"),
                _ => {}
            },
            (KeyCode::Char('u'), true) => editor.fields[editor.focus] = Field::default(),
            (KeyCode::Char('j'), true) => self.paste("\n"),
            (KeyCode::Char('h'), true) => editor.edit(KeyCode::Backspace),
            (KeyCode::Char(c), false) => self.paste(&c.to_string()),
            (code, _) => editor.edit(code),
        }
    }
}
