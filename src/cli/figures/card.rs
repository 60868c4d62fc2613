//! A board in a picture, and the move to it. A frame's line tells the board's outcome, so a picture
//! also prints in black.

use super::svg::{GREY, INK, Point, Svg};
use crate::{
    puzzle::{BLANK, Board, Direction},
    search::{
        Method,
        trace::{Outcome, Scored},
    },
    text::trace::figures,
};

pub const ROUTE: &str = "#c25a00";
const LINE: f64 = 13.0;
const PADDING: f64 = 5.0;

/// A board with its figures under it. All in a picture are one size.
pub struct Card {
    pub size: Point,
    cell: f64,
    method: Method,
}

impl Card {
    pub fn fitting(method: Method, nodes: &[&Scored]) -> Self {
        let Some(first) = nodes.first() else {
            return Self { size: (0.0, 0.0), cell: 0.0, method };
        };
        let size = first.board.size();
        let cell = if size.cells() > 10 { 18.0 } else { 15.0 };
        let lines = nodes.iter().flat_map(|node| caption(method, node));
        let longest = lines.map(|line| line.len()).max().unwrap_or(0);
        let width = (cell * size.cols() as f64).max(5.8 * longest as f64);
        let height = cell * size.rows() as f64 + LINE * caption(method, first).len() as f64;
        Self { size: (width + 2.0 * PADDING, height + 2.0 * PADDING + 2.0), cell, method }
    }

    pub fn draw(
        &self,
        node: &Scored,
        outcome: Outcome,
        is_on_route: bool,
        (x, y): Point,
        svg: &mut Svg,
    ) {
        let is_dropped =
            matches!(outcome, Outcome::Repeated | Outcome::OverBound | Outcome::Rejected);
        frame(outcome, is_on_route, (x, y), self.size, svg);
        svg.add(format!(r#"<g fill="{}">"#, if is_dropped { GREY } else { INK }));
        let bottom = self.tiles(&node.board, (x, y + PADDING + 1.0), svg);
        for (line, text) in (0..).zip(caption(self.method, node)) {
            let middle = bottom + 2.0 + LINE * (0.5 + f64::from(line));
            svg.text((x + self.size.0 / 2.0, middle), 10.0, "", &text);
        }
        svg.add("</g>".into());
    }

    /// Returns where they end.
    fn tiles(&self, board: &Board, (x, top): Point, svg: &mut Svg) -> f64 {
        let size = board.size();
        let cell = self.cell;
        let left = x + (self.size.0 - cell * size.cols() as f64) / 2.0;
        for (at, &tile) in board.tiles().iter().enumerate() {
            let (row, col) = size.row_col(at);
            let x = left + cell * col as f64;
            let y = top + cell * row as f64;
            let fill = if tile == BLANK { "#aab2c2" } else { "none" };
            svg.rect(
                (x, y),
                (cell, cell),
                &format!(r##"fill="{fill}" stroke="#aab2c2" stroke-width="0.6""##),
            );
            if tile != BLANK {
                svg.text((x + cell / 2.0, y + cell / 2.0), 11.0, "", &tile.to_string());
            }
        }
        top + cell * size.rows() as f64
    }
}

pub fn frame(outcome: Outcome, is_on_route: bool, (x, y): Point, size: Point, svg: &mut Svg) {
    let (fill, colour, dashes) = match outcome {
        Outcome::Taken(_) | Outcome::Found => ("#e4ecfb", INK, "none"),
        Outcome::Waiting => ("white", INK, "5 3"),
        Outcome::Repeated => ("white", GREY, "none"),
        Outcome::OverBound | Outcome::Rejected => ("white", GREY, "1 3"),
    };
    let (colour, width) = if is_on_route { (ROUTE, 3.0) } else { (colour, 1.2) };
    let style = format!(
        r#"rx="4" fill="{fill}" stroke="{colour}" stroke-width="{width}" stroke-dasharray="{dashes}""#
    );
    svg.rect((x, y), size, &style);
    let mut badge = |text: &str| {
        let width = 9.0 + 6.0 * text.chars().count() as f64;
        // A long number grows to the right, so that it stays on the page.
        let middle = x + (width / 2.0 - 12.0).max(2.0);
        svg.rect((middle - width / 2.0, y - 9.0), (width, 14.0), r#"rx="7""#);
        svg.text((middle, y - 2.0), 10.0, r#"fill="white" font-weight="bold""#, text);
    };
    match outcome {
        Outcome::Taken(step) => badge(&step.to_string()),
        Outcome::Found => badge("✓"),
        Outcome::Repeated => svg.line(
            (x + 1.0, y + size.1 - 1.0),
            (x + size.0 - 1.0, y + 1.0),
            &format!(r#"stroke="{GREY}""#),
        ),
        Outcome::Waiting | Outcome::OverBound | Outcome::Rejected => {}
    }
}

pub fn edge(way: Direction, is_on_route: bool, from: Point, to: Point, svg: &mut Svg) {
    let (colour, width) = if is_on_route { (ROUTE, 4) } else { (GREY, 1) };
    svg.line(from, to, &format!(r#"stroke="{colour}" stroke-width="{width}""#));
    let middle = ((from.0 + to.0) / 2.0, (from.1 + to.1) / 2.0);
    svg.circle(middle, 6.5, r#"fill="white""#);
    svg.text(middle, 11.0, "", &way.letter().to_string());
}

/// `g=1 h=4`, and then `f=5`.
pub fn caption(method: Method, node: &Scored) -> Vec<String> {
    let figures = figures(method, node);
    let line = |pair: &[(char, String)]| {
        pair.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join(" ")
    };
    figures.chunks(2).map(line).collect()
}
