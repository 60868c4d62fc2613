//! Why half of all boards cannot be solved: one to try, and a count that never turns even.

use std::time::Instant;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Stylize,
    text::{Line, Span},
};

use super::{draw_panel, header, note_progress};
use crate::{
    game::Lesson,
    puzzle::{BLANK, Board, Goal, Size, Tile, inversions},
    text::{Language, Sentence},
    tui::{
        Input,
        context::{Context, View},
        keys::{
            Action,
            Action::{Close, Confirm, Pause, Restart},
        },
        layout::GameLayout,
        pane::BoardPane,
        screens::{KeyHint, Next, Screen},
        widgets::page,
    },
};

const PAGES: [Sentence; 4] =
    [Language::teach_parity, Language::parity_pairs, Language::parity_jumps, Language::parity_half];
const COUNTS_SHOWN: usize = 4;

pub struct Parity {
    page: usize,
    /// The last few, the one on show last.
    boards: Vec<Board>,
    pane: BoardPane,
}

impl Parity {
    pub fn new() -> Self {
        let swapped = Board::from_fn(Size::CLASSIC, |cell| [1, 2, 3, 4, 5, 6, 8, 7, BLANK][cell]);
        Self { page: 0, boards: vec![swapped], pane: BoardPane::default() }
    }

    fn board(&self) -> Board {
        self.boards[self.boards.len() - 1]
    }

    fn show(&mut self, next: Option<Board>, view: &View) {
        let Some(next) = next else { return };
        self.pane.glide_from(self.board(), view);
        self.boards.push(next);
        self.boards.drain(..self.boards.len().saturating_sub(COUNTS_SHOWN));
    }

    fn count(&self, View { say, theme, .. }: &View) -> Vec<Line<'static>> {
        let board = self.board();
        let before = self.boards.iter().nth_back(1);
        let moved = before.map(|before| board.tile(before.blank()));
        let reading = board.tiles().iter().filter(|&&tile| tile != BLANK).map(|&tile| {
            let is_moved = Some(tile) == moved;
            if is_moved {
                theme.highlighted(&tile.to_string())
            } else {
                Span::raw(format!(" {tile} "))
            }
        });
        let mut lines = vec![Line::from_iter(reading)];
        if self.page == 0 {
            return lines;
        }
        lines.push(say.pairs_out_of_order(inversions(&board)).bold().into());
        if let Some((before, tile)) = before.zip(moved) {
            let between = before.blank().min(board.blank()) + 1..before.blank().max(board.blank());
            let passed: &[Tile] = &board.tiles()[between];
            lines.push(match *passed {
                [first, second] => say.jumped(tile, first, second).into(),
                _ => say.order_kept().into(),
            });
            let counts: Vec<_> =
                self.boards.iter().map(|board| inversions(board).to_string()).collect();
            lines.push(theme.muted(say.counts_so_far(&counts.join(", "))).into());
        }
        lines
    }
}

impl Screen for Parity {
    fn keys(&self, View { say, .. }: &View) -> Vec<KeyHint> {
        vec![
            KeyHint::Bound(&Action::ARROWS, say.slide()),
            KeyHint::Bound(&[Restart], say.again()),
            KeyHint::Bound(&[Confirm], say.go_on()),
            KeyHint::Bound(&[Close], say.lessons()),
        ]
    }

    fn take(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        let Input::Click(position) = input else { return None };
        let cell = GameLayout::for_reading(cx.view.area, Size::CLASSIC, cx.view.settings.scale)?
            .board
            .cell_at(*position)?;
        for direction in self.board().run_to(cell) {
            self.show(self.board().moved(direction), &cx.view);
        }
        Some(Next::Stay)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Confirm | Pause if self.page + 1 == PAGES.len() => return Next::Close,
            Confirm | Pause => self.page += 1,
            Restart => *self = Self::new(),
            _ => {
                let direction = action.direction(cx.view.settings.arrows);
                self.show(direction.and_then(|way| self.board().moved(way)), &cx.view);
            }
        }
        if self.page + 1 == PAGES.len() {
            note_progress(Lesson::Parity, Lesson::BOARDS, cx);
        }
        Next::Stay
    }

    fn next_change(&self, now: Instant) -> Option<Instant> {
        self.pane.next_change(now, None)
    }

    fn draw(&self, view: &View, buffer: &mut Buffer) -> Option<Rect> {
        let say = view.say;
        let layout = GameLayout::for_reading(buffer.area, Size::CLASSIC, view.settings.scale)?;
        page::header(
            &view.theme,
            &header(view.say, Lesson::Parity, Size::CLASSIC),
            layout.header,
            buffer,
        );
        self.pane
            .board(&self.board(), &Goal::Last.board(Size::CLASSIC), view)
            .draw(&layout.board, buffer);
        let words = (&*say.page_of(self.page + 1, PAGES.len()), PAGES[self.page](say));
        draw_panel(view, &layout, words, say.reading_box(), |_| self.count(view), None, buffer);
        Some(layout.footer)
    }
}
