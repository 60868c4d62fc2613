//! The menu, which is also the help: what the screen beneath is, its keys, and every command.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Position, Rect},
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
            page::{self, Page, boxed, centred},
        },
    },
};

const BOX_WIDTH: u16 = 38;
const WIDTH: u16 = 2 * BOX_WIDTH + 1;
const KEY_WIDTH: usize = 7;

pub struct MenuScreen {
    about: Vec<&'static str>,
    /// The keys of the screen beneath, and then the game's commands.
    sections: Vec<Section>,
    /// One of the sheet's stops.
    selected: usize,
}

/// The whole menu, which may be taller than the window.
struct Sheet {
    area: Rect,
    words: Vec<Line<'static>>,
    words_area: Rect,
    boxes: Vec<Rect>,
    /// The row of each key in turn, and then any rows of words that must be scrolled to.
    stops: Vec<Rect>,
}

impl MenuScreen {
    pub fn over(screen: &dyn Screen, commands: Vec<Section>, view: &View) -> Self {
        let mut keys = screen.own_keys(view);
        keys.retain(|key| !key.is_for(Action::Help) && !key.is_for(Close));
        let mut sections = vec![Section { title: view.say.keys_here(), keys }];
        sections.extend(commands);

        Self { about: screen.about(view), sections, selected: 0 }
    }

    fn rows(&self) -> impl Iterator<Item = KeyHint> {
        self.sections.iter().flat_map(|section| &section.keys).copied()
    }

    /// The row that a key stands for. One of the screen beneath comes before a command.
    fn row_of(&self, action: Action) -> Option<usize> {
        self.rows().position(|row| row.is_for(action))
    }

    fn obey(&self, row: usize, action: Action) -> Next {
        if row >= self.sections[0].keys.len() {
            Next::Command(action)
        } else if Action::ARROWS.contains(&action) {
            Next::Close
        } else {
            Next::Pass(action)
        }
    }

    fn choose(&self) -> Next {
        match self.rows().nth(self.selected) {
            Some(KeyHint::Bound(&[action, ..], _)) => self.obey(self.selected, action),
            _ => Next::Stay,
        }
    }

    /// Two columns under the words, or in a small window one column over them.
    fn sheet(&self, room: Rect) -> Sheet {
        let width = room.width.min(WIDTH);
        let words: Vec<Line> =
            self.about.iter().flat_map(|text| page::wrapped(text, width)).collect();
        let words_height = words.len() as u16;
        let is_wide = width == WIDTH && words_height < room.height / 2;
        let per_column = self.sections.len().div_ceil(if is_wide { 2 } else { 1 });
        let mut boxes = Vec::new();
        for (column, sections) in (0..).zip(self.sections.chunks(per_column)) {
            let mut y = if is_wide && words_height > 0 { words_height + 1 } else { 0 };
            for section in sections {
                let height =
                    if section.keys.is_empty() { 0 } else { section.keys.len() as u16 + 2 };
                let width = if is_wide { BOX_WIDTH } else { width };
                boxes.push(Rect::new(column * (BOX_WIDTH + 1), y, width, height));
                y += height;
            }
        }
        let bottom = boxes.iter().map(|area| area.bottom()).max().unwrap_or(0);
        let words_area = Rect::new(0, if is_wide { 0 } else { bottom }, width, words_height);
        let mut stops: Vec<Rect> =
            boxes.iter().flat_map(|area| area.inner(Margin::new(2, 1)).rows()).collect();
        if !is_wide {
            stops.extend(words_area.rows());
        }
        let area = Rect::new(0, 0, width, bottom.max(words_area.bottom()));
        Sheet { area, words, words_area, boxes, stops }
    }

    /// The sheet, the part of the window that shows it, and how far it has scrolled.
    fn window(&self, screen: Rect) -> (Sheet, Rect, u16) {
        let room = Page::frame(screen).body;
        let sheet = self.sheet(room);
        let window = centred(room, sheet.area.width, sheet.area.height);
        let wanted = sheet.stops.get(self.selected).map_or(0, |stop| stop.bottom() + 1);
        let scroll = wanted.min(sheet.area.height).saturating_sub(window.height);
        (sheet, window, scroll)
    }

    /// The stop in the other column that is most nearly level with the selected one.
    fn across(&self, stops: &[Rect]) -> Option<usize> {
        let here = stops.get(self.selected).filter(|here| here.width < BOX_WIDTH)?;
        let others = stops.iter().enumerate().filter(|(_, stop)| stop.x > 0 && stop.x != here.x);
        others.min_by_key(|(_, stop)| stop.y.abs_diff(here.y)).map(|(at, _)| at)
    }

    fn line(&self, at: usize, row: KeyHint, width: u16, view: &View) -> Line<'static> {
        let (mut key, does) = row.labelled(&view.keymap);
        if let KeyHint::Bound(&[action, ..], _) = row
            && self.row_of(action) != Some(at)
        {
            key.clear();
        }
        let key = align_left(&format!(" {key}"), KEY_WIDTH.max(width_of(&key) + 2));
        let does = align_left(does, usize::from(width).saturating_sub(width_of(&key)));
        let style = if at == self.selected { view.theme.highlight } else { Style::new() };
        Line::from(vec![key.bold(), does.into()]).style(style)
    }
}

impl Screen for MenuScreen {
    fn keys(&self, View { say, .. }: &View) -> Vec<KeyHint> {
        vec![
            KeyHint::Bound(&[Left, Up, Down, Right], say.select()),
            KeyHint::Bound(&[Confirm], say.open_game()),
            KeyHint::Bound(&[Close], say.close()),
        ]
    }

    fn is_menu(&self) -> bool {
        true
    }

    fn take(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        let (&Input::Click(position) | &Input::Point { position, .. }) = input else { return None };
        let (sheet, window, scroll) = self.window(cx.view.area);
        let is_click = matches!(input, Input::Click(_));
        // A sheet that scrolled with the pointer would run from under it.
        if !window.contains(position) || !is_click && sheet.area.height > window.height {
            return None;
        }
        let on_sheet = Position::new(position.x - window.x, position.y - window.y + scroll);
        self.selected = sheet.stops.iter().position(|stop| stop.contains(on_sheet))?;
        is_click.then(|| self.choose())
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        let (Sheet { stops, .. }, ..) = self.window(cx.view.area);
        match action {
            Confirm => return self.choose(),
            Left | Right => self.selected = self.across(&stops).unwrap_or(self.selected),
            _ if let Some(step) = action.rows_down() => {
                self.selected = in_ring(self.selected, step, stops.len())
            }
            _ if let Some(row) = self.row_of(action) => return self.obey(row, action),
            _ => {}
        }
        Next::Stay
    }

    fn draw(&self, view: &View, buffer: &mut Buffer) -> Option<Rect> {
        let page = Page::frame(buffer.area);
        page::header(&view.theme, view.say.menu_and_help(), page.header, buffer);
        let (sheet, window, scroll) = self.window(buffer.area);
        let mut whole = Buffer::empty(sheet.area);
        page::lines(sheet.words, sheet.words_area, &mut whole);
        for (section, area) in self.sections.iter().zip(sheet.boxes) {
            boxed(&view.theme, section.title, area, &mut whole);
        }
        for (at, (row, stop)) in self.rows().zip(sheet.stops).enumerate() {
            page::lines([self.line(at, row, stop.width, view)], stop, &mut whole);
        }
        for cell in window.positions() {
            buffer[cell] = whole[(cell.x - window.x, cell.y - window.y + scroll)].clone();
        }
        Some(page.footer)
    }
}
