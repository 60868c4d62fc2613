//! One page that reaches everything: the game's own commands, each with its key.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    style::{Style, Stylize},
    text::Line,
};

use super::{KeyHint, Next, Screen, Section};
use crate::{
    text::{align_left, width_of},
    tui::{
        Input,
        context::{Context, View},
        keys::Action::{self, Close, Confirm, Down, Left, Right, Up},
        widgets::{
            menu::in_ring,
            page::{self, Page, below, boxed, top},
        },
    },
};

const BOX_WIDTH: u16 = 38;
const SIZE: (u16, u16) = (2 * BOX_WIDTH + 1, 16);
const KEY_WIDTH: usize = 7;

pub struct MainMenu {
    sections: Vec<Section>,
    selected: usize,
}

/// Where things go. A window too small for the boxes has a plain list, which scrolls.
struct Places {
    page: Page,
    boxes: Vec<Rect>,
    /// For each command in turn. One that has scrolled out of sight has no height.
    rows: Vec<Rect>,
}

impl MainMenu {
    pub fn new(sections: Vec<Section>) -> Self {
        Self { sections, selected: 0 }
    }

    fn commands(&self) -> impl Iterator<Item = KeyHint> {
        self.sections.iter().flat_map(|section| &section.keys).copied()
    }

    fn choose(&self) -> Next {
        match self.commands().nth(self.selected) {
            Some(KeyHint::Bound(&[action], _)) => Next::Command(action),
            _ => Next::Stay,
        }
    }

    fn places(&self, screen: Rect) -> Places {
        let page = Page::within(screen, SIZE);
        let body = page.body;
        let mut boxes = Vec::new();
        let mut rows = Vec::new();
        if (body.width, body.height) == SIZE {
            let half = self.sections.len().div_ceil(2);
            for (column, sections) in (0..).zip(self.sections.chunks(half)) {
                let mut rest =
                    Rect { x: body.x + column * (BOX_WIDTH + 1), width: BOX_WIDTH, ..body };
                for section in sections {
                    let area = top(rest, section.keys.len() as u16 + 2);
                    rows.extend(area.inner(Margin::new(2, 1)).rows());
                    boxes.push(area);
                    rest = below(rest, area.height);
                }
            }
        } else {
            let hidden = (self.selected + 1).saturating_sub(body.height.into());
            rows.resize(hidden, Rect::ZERO);
            rows.extend(Rect { width: body.width.min(BOX_WIDTH), ..body }.rows());
        }
        Places { page, boxes, rows }
    }

    /// The command in the other column that is most nearly level with the selected one.
    fn across(&self, screen: Rect) -> Option<usize> {
        let rows = self.places(screen).rows;
        let here = *rows.get(self.selected)?;
        let others = rows.iter().enumerate().filter(|(_, row)| !row.is_empty() && row.x != here.x);
        others.min_by_key(|(_, row)| row.y.abs_diff(here.y)).map(|(at, _)| at)
    }
}

impl Screen for MainMenu {
    fn keys(&self, View { say, .. }: &View) -> Vec<KeyHint> {
        vec![
            KeyHint::Bound(&[Left, Up, Down, Right], say.select()),
            KeyHint::Bound(&[Confirm], say.open_game()),
            KeyHint::Bound(&[Close], say.close()),
        ]
    }

    fn take(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        let (&Input::Click(position) | &Input::Point { position, .. }) = input else { return None };
        let rows = self.places(cx.view.area).rows;
        self.selected =
            rows.iter().take(self.commands().count()).position(|row| row.contains(position))?;
        matches!(input, Input::Click(_)).then(|| self.choose())
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        match action {
            Confirm => return self.choose(),
            Left | Right => self.selected = self.across(cx.view.area).unwrap_or(self.selected),
            _ if let Some(step) = action.rows_down() => {
                self.selected = in_ring(self.selected, step, self.commands().count());
            }
            _ if self.commands().any(|offer| offer.is_for(action)) => return Next::Command(action),
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, view: &View, buffer: &mut Buffer) -> Option<Rect> {
        let theme = &view.theme;
        let Places { page, boxes, rows } = self.places(buffer.area);
        page::header(theme, view.say.menu(), page.header, buffer);
        for (section, area) in self.sections.iter().zip(boxes) {
            boxed(theme, section.title, area, buffer);
        }
        for (at, (command, row)) in self.commands().zip(rows).enumerate() {
            let (key, does) = command.labelled(&view.keymap);
            let key = align_left(&format!(" {key}"), KEY_WIDTH.max(width_of(&key) + 2));
            let does = align_left(does, row.width.into());
            let style = if at == self.selected { theme.highlight } else { Style::new() };
            page::lines([Line::from(vec![key.bold(), does.into()]).style(style)], row, buffer);
        }
        Some(page.footer)
    }
}
