//! Copying a result, a board or its moves to the clipboard.

use ratatui::{buffer::Buffer, layout::Rect, style::Style, text::Line};

use super::{KeyHint, Next, Screen};
use crate::{
    game::{Attempt, Visible},
    puzzle::{Board, Puzzle, puzzle_line, tile_letters},
    text::Language,
    tui::{
        Effect,
        context::{Context, View},
        keys::{
            Action,
            Action::{Close, Confirm, Down, Up},
        },
        widgets::{
            menu::{in_ring, in_view},
            page,
            page::{below, boxed, top},
        },
    },
};

pub struct CopyScreen {
    puzzle: Puzzle,
    /// Each text with its name.
    items: Vec<(&'static str, String)>,
    selected: usize,
    /// The screen then stays, in case no clipboard took the text.
    has_copied: bool,
}

impl CopyScreen {
    /// A daily's result is the one `to_share`. In place of the goal, the board is the start.
    pub fn new(attempt: &Attempt, board: &Board, to_share: Option<String>, say: Language) -> Self {
        let puzzle = attempt.puzzle();
        let mut items = Vec::new();
        if let Some(text) = to_share {
            items.push((say.copy_share(), text));
        } else if is_win(attempt) {
            items.push((say.copy_result(), say.result_to_copy(attempt)));
        }
        items.push(if board == puzzle.start() || board == puzzle.goal() {
            (say.copy_start(), puzzle_line(puzzle))
        } else {
            (say.copy_board(), puzzle_line(&puzzle.starting_at(*board)))
        });
        if !attempt.moves().is_empty() {
            items.push((say.copy_moves(), tile_letters(attempt.moves())));
        }
        Self { puzzle: *puzzle, items, selected: 0, has_copied: false }
    }

    /// Copies the first text at once if the game is won, so that a result takes one key.
    pub fn copying_a_win(mut self, attempt: &Attempt, cx: &mut Context) -> Self {
        if is_win(attempt) {
            self.copy(cx);
        }
        self
    }

    fn copy(&mut self, cx: &mut Context) {
        self.has_copied = true;
        cx.view.on_clipboard = None;
        cx.emit(Effect::Copy(self.items[self.selected].1.clone()));
    }
}

/// A board that was brought already solved is none.
fn is_win(attempt: &Attempt) -> bool {
    attempt.is_solved() && !attempt.moves().is_empty()
}

impl Screen for CopyScreen {
    fn visible(&self, _: &View) -> Visible<'_> {
        Visible::BoardOf(&self.puzzle)
    }

    fn keys(&self, View { say, .. }: &View) -> Vec<KeyHint> {
        vec![
            KeyHint::Bound(&[Up, Down], say.select()),
            KeyHint::Bound(&[Confirm], say.copy()),
            KeyHint::Bound(&[Close], say.close()),
        ]
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        self.selected = in_ring(self.selected, action.rows_down().unwrap_or(0), self.items.len());
        self.has_copied = false;
        if action == Confirm {
            self.copy(cx);
        }
        Next::Stay
    }

    fn has_text_to_select(&self) -> bool {
        self.has_copied
    }

    fn draw(&self, view: &View, buffer: &mut Buffer) -> Option<Rect> {
        let View { theme, say, .. } = view;
        let page = page::draw(theme, say.does_copy(), (72, 19), buffer);
        let list = top(page.body, self.items.len() as u16 + 2);
        let room = boxed(theme, say.copy_box(), list, buffer);
        let style = |at| if at == self.selected { theme.highlight } else { Style::new() };
        let names = self
            .items
            .iter()
            .enumerate()
            .map(|(at, (name, _))| Line::styled(format!(" {name} "), style(at)));
        page::lines(in_view(names, self.selected, room.height.into()), room, buffer);
        // With no box around it, it can also be selected by hand.
        let (_, text) = &self.items[self.selected];
        let shown: String = text.chars().take(page.body.area() as usize).collect();
        let mut lines: Vec<_> = page::wrapped(&shown, page.body.width).collect();
        if self.has_copied {
            lines.push(Line::default());
            let (note, style) = if view.on_clipboard.as_ref() == Some(text) {
                (say.copied(), theme.good)
            } else {
                (say.sent_to_terminal(), theme.muted)
            };
            lines.extend(page::wrapped(note, page.body.width).map(|line| line.style(style)));
        }
        page::lines(lines, below(page.body, list.height + 1), buffer);
        Some(page.footer)
    }
}
