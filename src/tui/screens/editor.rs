//! Typing or pasting a start and a goal.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::{buffer::Buffer, layout::Rect, style::Style, text::Line};

use super::{KeyHint, Next, Screen};
use crate::{
    game::{Opening, Visible},
    puzzle::{Goal, InputError, Puzzle, grid_lines},
    reading::{boards, boards::read_puzzle},
    tui::{
        Input,
        context::{Context, View},
        widgets::{
            field::Field,
            page,
            page::{below, boxed, top},
        },
    },
};

#[derive(Default)]
pub struct Editor {
    /// The start, then the goal.
    fields: [Field; 2],
    focus: usize,
    was_too_long: bool,
}

impl Editor {
    pub fn with(text: &str) -> Self {
        let mut editor = Self::default();
        editor.insert(text);
        editor
    }

    /// What the text says, or `None` before there is any.
    fn reading(&self) -> Option<Result<Puzzle, InputError>> {
        let [start, goal] = self.fields.each_ref().map(Field::text);
        let goal = goal.map(|text| Goal::read(&text, None)).transpose();
        start.map(|start| read_puzzle(&start, &boards::Context { size: None, goal: goal? }))
    }

    /// `1 2 3 0` may be a 2×2 or a first row, and two rows of three may get a third.
    fn may_go_on(&self, puzzle: &Puzzle) -> bool {
        let text = self.fields[0].text().unwrap_or_default();
        let size = puzzle.size();
        let is_short = match text.lines().count() {
            1 => {
                size.cells() == 4
                    && text.split([' ', ',']).count() >= 4
                    && !text.contains(['/', '[', ';'])
            }
            lines => lines == size.rows() && lines < size.cols(),
        };
        is_short && self.focus == 0 && !text.ends_with('\n')
    }

    fn insert(&mut self, text: &str) {
        self.was_too_long = !self.fields[self.focus].insert(text);
    }

    fn press(&mut self, key: KeyEvent) -> Next {
        self.was_too_long = false;
        match (key.code, key.modifiers == KeyModifiers::CONTROL) {
            (KeyCode::Esc, _) => return Next::Close,
            (KeyCode::Enter, _) => match self.reading() {
                Some(Ok(puzzle)) if self.may_go_on(&puzzle) => self.insert("\n"),
                Some(Ok(puzzle)) if puzzle.is_solvable() => {
                    return Next::play(Opening::Board(puzzle));
                }
                // It may be the end of a row.
                Some(Err(_)) => self.insert("\n"),
                _ => {}
            },
            (KeyCode::Tab | KeyCode::BackTab | KeyCode::Up | KeyCode::Down, _) => self.focus ^= 1,
            (KeyCode::Char('u'), true) => self.fields[self.focus] = Field::default(),
            (KeyCode::Char('j'), true) => self.insert("\n"),
            (KeyCode::Char('h'), true) => self.fields[self.focus].edit(KeyCode::Backspace),
            (KeyCode::Char(c), false) => self.insert(&c.to_string()),
            (code, _) => self.fields[self.focus].edit(code),
        }
        Next::Stay
    }

    fn verdict(&self, View { say, theme, .. }: &View) -> (String, Style) {
        match self.reading() {
            _ if self.was_too_long => (say.too_long_for_field(Field::MOST_CHARS), theme.bad),
            None => (say.how_to_write().into(), theme.muted),
            Some(Err(error)) => (say.input_error(&error), theme.bad),
            Some(Ok(puzzle)) => match puzzle.check_parity() {
                Ok(()) if self.may_go_on(&puzzle) => (say.may_be_rows(puzzle.size()), theme.good),
                Ok(()) => (say.can_be_solved(puzzle.size()), theme.good),
                Err(reason) => (say.unsolvable(&reason), theme.bad),
            },
        }
    }
}

impl Screen for Editor {
    /// The board in play can be pasted here.
    fn visible(&self, _: &View) -> Visible<'_> {
        Visible::Board
    }

    /// Letters are text here, so the keys are fixed.
    fn keys(&self, View { say, .. }: &View) -> Vec<KeyHint> {
        vec![
            KeyHint::Fixed("Tab", say.start_or_goal()),
            KeyHint::Fixed("Ctrl-U", say.clear()),
            KeyHint::Fixed("Enter", say.play()),
            KeyHint::Fixed("Esc", say.cancel()),
        ]
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn take(&mut self, input: &Input, _: &mut Context) -> Option<Next> {
        match input {
            Input::Key(key) => return Some(self.press(*key)),
            Input::Paste(text) => self.insert(text),
            _ => {}
        }
        Some(Next::Stay)
    }

    fn draw(&self, view: &View, buffer: &mut Buffer) -> Option<Rect> {
        let View { theme, say, .. } = view;
        let page = page::draw(theme, say.type_or_paste(), (72, 20), buffer);
        let mut rest = page.body;
        let labels = [(say.start(), say.start_example()), (say.goal(), say.goal_example())];
        for (at, (field, (title, example))) in self.fields.iter().zip(labels).enumerate() {
            let inner = boxed(theme, title, top(rest, 3), buffer);
            let mut line = field.line(at == self.focus, inner.width);
            line.extend(field.is_empty().then(|| theme.muted(example)));
            page::lines([line], inner, buffer);
            rest = below(rest, 3);
        }

        let (verdict, style) = self.verdict(view);
        let rest = Rect { x: rest.x + 2, width: rest.width - 4, ..rest };
        let mut lines: Vec<Line> =
            page::wrapped(&verdict, rest.width).map(|line| line.style(style)).collect();
        if let Some(Ok(puzzle)) = self.reading() {
            let rows =
                grid_lines(puzzle.start()).into_iter().zip(grid_lines(puzzle.goal())).enumerate();
            let arrow = |row| if row == (puzzle.size().rows() - 1) / 2 { "→" } else { " " };
            lines.push(Line::default());
            lines.extend(
                rows.map(|(row, (start, goal))| {
                    format!("{start}   {}   {goal}", arrow(row)).into()
                }),
            );
        }
        page::lines(lines, rest, buffer);
        Some(page.footer)
    }
}
