//! The keys of the screen beneath.

use ratatui::{buffer::Buffer, layout::Rect, style::Stylize, text::Line};

use super::{KeyHint, Next, Screen, Section};
use crate::{
    text::{align_left, width_of},
    tui::{
        context::{Context, View},
        keys::Action::{self, Close, Down, Quit, Up},
        widgets::page::{self, Page},
    },
};

const COLUMN_WIDTH: u16 = 37;
const SIZE: (u16, u16) = (2 * COLUMN_WIDTH, 20);
/// Lines that one key scrolls.
const SCROLL: isize = 4;

pub struct Help {
    about: Vec<&'static str>,
    sections: Vec<Section>,
    scroll: usize,
}

impl Help {
    pub fn on(screen: &dyn Screen, view: &View) -> Self {
        Self { about: screen.about(view), sections: screen.sections(view), scroll: 0 }
    }

    /// The words and then two columns of keys where all fits; else one column, with the words last.
    fn lines(&self, view: &View) -> Vec<Line<'static>> {
        let body = Page::within(view.area, SIZE).body;
        let paragraph = |text: &&str| page::wrapped(text, body.width).chain([Line::default()]);
        let about: Vec<Line> = self.about.iter().flat_map(paragraph).collect();
        let sections: Vec<_> =
            self.sections.iter().map(|section| section_lines(view, section)).collect();
        let (left, right) = sections.split_at(sections.len().div_ceil(2));
        let left = left.concat();
        let right = right.concat();
        let rows = left.len().max(right.len());
        let mut lines =
            if body.width == SIZE.0 && about.len() + rows <= usize::from(body.height) + 1 {
                let row = |at| {
                    let mut line: Line = left.get(at).cloned().unwrap_or_default();
                    line.push_span(
                        " ".repeat(usize::from(COLUMN_WIDTH + 2).saturating_sub(line.width())),
                    );
                    line.extend(right.get(at).cloned().unwrap_or_default());
                    line
                };
                about.into_iter().chain((0..rows).map(row)).collect()
            } else {
                [sections.concat(), about].concat()
            };
        lines.pop();
        lines
    }

    fn furthest_scroll(&self, view: &View) -> usize {
        self.lines(view).len().saturating_sub(Page::within(view.area, SIZE).body.height.into())
    }
}

impl Screen for Help {
    fn keys(&self, view: &View) -> Vec<KeyHint> {
        let close = KeyHint::Bound(&[Close], view.say.close());
        match self.furthest_scroll(view) {
            0 => vec![close, KeyHint::Bound(&[Quit], view.say.quit())],
            _ => vec![KeyHint::Bound(&[Up, Down], view.say.scroll()), close],
        }
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Next {
        self.scroll = self.scroll.saturating_add_signed(SCROLL * action.rows_down().unwrap_or(0));
        Next::Stay
    }

    fn update(&mut self, _: bool, cx: &mut Context) {
        self.scroll = self.scroll.min(self.furthest_scroll(&cx.view));
    }

    fn draw(&self, view: &View, buffer: &mut Buffer) -> Option<Rect> {
        let page = page::draw(&view.theme, view.say.help(), SIZE, buffer);
        page::lines(self.lines(view).into_iter().skip(self.scroll), page.body, buffer);
        Some(page.footer)
    }
}

fn section_lines(view: &View, Section { title, keys }: &Section) -> Vec<Line<'static>> {
    let row = |(keys, does): (String, &'static str)| {
        let keys = align_left(&keys, width_of(&keys).max(6) + 1);
        Line::from(vec![keys.bold(), does.into()])
    };
    let title = Line::from(view.theme.muted(*title));
    let bound = keys.iter().map(|offer| offer.labelled(&view.keymap));
    let rows = bound.filter(|(keys, _)| !keys.is_empty()).map(row);
    [title].into_iter().chain(rows).chain([Line::default()]).collect()
}
