//! A picture of a search, with the heading that each has.

use std::io::{self, Write};

use super::{
    Captions,
    card::{ROUTE, frame},
    svg::{Point, Svg},
};
use crate::{cli::say, search::trace::Outcome, text::wrap};

/// A little under A4, at 96 pixels an inch.
pub const PAGE: Point = (740.0, 1060.0);
pub const MARGIN: f64 = 24.0;
const LEGEND_SIZE: f64 = 11.0;

pub struct Drawing {
    pub svg: Svg,
    /// How far it reaches, margins apart.
    pub right: f64,
    pub bottom: f64,
    title: String,
}

impl Drawing {
    /// Begins with the captions, and a legend of these outcomes and of any route.
    pub fn headed(captions: &Captions, kinds: &[Outcome], has_route: bool) -> Self {
        let title = captions.title.clone();
        let mut drawing = Self { svg: Svg::default(), right: 0.0, bottom: MARGIN, title };
        drawing.paragraph(15.0, r#"font-weight="bold""#, &captions.title);
        drawing.paragraph(12.0, "", &captions.summary);
        drawing.legend(kinds, has_route);
        drawing
    }

    pub fn paragraph(&mut self, size: f64, style: &str, text: &str) {
        let columns = (PAGE.0 - 2.0 * MARGIN) / Svg::text_width(size, "0");
        for line in wrap(text, columns as usize) {
            self.right = self.right.max(self.svg.label((MARGIN, self.bottom), size, style, &line));
            self.bottom += 1.4 * size;
        }
    }

    fn legend(&mut self, kinds: &[Outcome], has_route: bool) {
        self.bottom += 10.0;
        let mut x = MARGIN;
        for &outcome in kinds {
            let (left, y) = self.entry(&mut x, say().outcome(outcome));
            frame(outcome, false, (left + 6.0, y - 7.0), (20.0, 16.0), &mut self.svg);
        }
        if has_route {
            let (left, y) = self.entry(&mut x, say().legend_route());
            self.svg.line(
                (left, y),
                (left + 26.0, y),
                &format!(r#"stroke="{ROUTE}" stroke-width="4""#),
            );
        }
        self.bottom += 22.0;
        self.paragraph(LEGEND_SIZE, "", say().legend_letters());
    }

    /// Writes the words at `x`, or on a new line if they need one. Returns the place for their mark.
    fn entry(&mut self, x: &mut f64, words: &str) -> Point {
        const MARK: f64 = 32.0;
        if *x + MARK + Svg::text_width(LEGEND_SIZE, words) > PAGE.0 - MARGIN {
            *x = MARGIN;
            self.bottom += 22.0;
        }
        let mark = (*x, self.bottom);
        let end = self.svg.label((*x + MARK, self.bottom), LEGEND_SIZE, "", words);
        self.right = self.right.max(end);
        *x = end + 8.0;
        mark
    }

    fn size(&self) -> Point {
        (self.right + MARGIN, self.bottom + MARGIN)
    }

    pub fn fits_a_page(&self) -> bool {
        let (width, height) = self.size();
        width <= PAGE.0 && height <= PAGE.1
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        self.svg.write(self.size(), &self.title, out)
    }
}
