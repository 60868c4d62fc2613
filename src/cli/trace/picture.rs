//! The tree as SVG. A frame's line tells a board's outcome, so the picture also prints in black.

use std::io::{self, Write};

use super::{Figure, layout};
use crate::{
    cli::{
        say,
        svg::{GREY, INK, Point, Svg},
    },
    puzzle::{BLANK, Board},
    search::trace::{Outcome, TreeNode},
    text::trace::figures,
};

pub const ROUTE: &str = "#c25a00";
const MARGIN: f64 = 24.0;
const LINE: f64 = 13.0;
const PADDING: f64 = 5.0;
/// Between boards side by side, and between levels.
const GAP: Point = (14.0, 34.0);

pub fn write(figure: &Figure, out: &mut impl Write) -> io::Result<()> {
    let Figure { tree, title, summary, .. } = figure;
    let mut svg = Svg::default();
    let mut right = svg.label((MARGIN, MARGIN), 16.0, r#"font-weight="bold""#, title);
    right = right.max(svg.label((MARGIN, MARGIN + 22.0), 12.0, "", summary));
    right = right.max(legend(figure, MARGIN + 48.0, &mut svg));

    let card = Card::of(figure);
    let pitch = (card.size.0 + GAP.0, card.size.1 + GAP.1);
    let columns = layout::columns(tree);
    let mut roots = Vec::new();
    for (at, node) in tree.nodes.iter().enumerate() {
        roots.push(node.parent.map_or(at, |parent| roots[parent]));
    }
    let width = |root| {
        (0..roots.len())
            .filter(|&at| roots[at] == root)
            .map(|at| columns[at] * pitch.0 + card.size.0)
            .fold(0.0, f64::max)
    };
    right = tree.roots().map(|root| MARGIN + width(root)).fold(right, f64::max);

    let mut top = MARGIN + 84.0;
    for root in tree.roots() {
        if let Some(phase) = figure.phase(root) {
            svg.line((MARGIN, top - 12.0), (right, top - 12.0), r##"stroke="#d5d9e2""##);
            svg.label((MARGIN, top + 2.0), 13.0, r#"font-weight="bold""#, &phase);
            top += 28.0;
        }
        let left = (MARGIN + right - width(root)) / 2.0;
        let corner = |at: usize| {
            (left + columns[at] * pitch.0, top + f64::from(tree.nodes[at].scored.g) * pitch.1)
        };
        let members = || (0..roots.len()).filter(|&at| roots[at] == root);
        for (at, parent) in members().filter_map(|at| Some((at, tree.nodes[at].parent?))) {
            let [from, to] = [(corner(parent), card.size.1), (corner(at), 0.0)]
                .map(|((x, y), down)| (x + card.size.0 / 2.0, y + down));
            edge(&tree.nodes[at], from, to, &mut svg);
        }
        for at in members() {
            card.draw(figure, &tree.nodes[at], corner(at), &mut svg);
        }
        top = members().map(|at| corner(at).1).fold(top, f64::max) + pitch.1;
    }
    svg.write((right + MARGIN, top), title, out)
}

fn edge(child: &TreeNode, from: Point, to: Point, svg: &mut Svg) {
    let (colour, width) = if child.is_on_route { (ROUTE, 4) } else { (GREY, 1) };
    svg.line(from, to, &format!(r#"stroke="{colour}" stroke-width="{width}""#));
    let middle = ((from.0 + to.0) / 2.0, (from.1 + to.1) / 2.0);
    svg.circle(middle, 6.5, r#"fill="white""#);
    svg.text(middle, 11.0, "", &String::from_iter(child.scored.came_by().map(|way| way.letter())));
}

/// Returns where it ends.
fn legend(figure: &Figure, y: f64, svg: &mut Svg) -> f64 {
    let mut x = MARGIN;
    for outcome in figure.kinds() {
        frame(outcome, false, (x + 8.0, y - 7.0), (20.0, 16.0), svg);
        x = 10.0 + svg.label((x + 34.0, y), 11.0, "", say().outcome(outcome));
    }
    svg.line((x, y), (x + 24.0, y), &format!(r#"stroke="{ROUTE}" stroke-width="4""#));
    x = svg.label((x + 30.0, y), 11.0, "", say().legend_route());
    svg.label((x + 12.0, y), 11.0, "", say().legend_letters())
}

fn frame(outcome: Outcome, is_on_route: bool, (x, y): Point, size: Point, svg: &mut Svg) {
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
        svg.rect((x + 2.0 - width / 2.0, y - 9.0), (width, 14.0), r#"rx="7""#);
        svg.text((x + 2.0, y - 2.0), 10.0, r#"fill="white" font-weight="bold""#, text);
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

/// A board with its figures under it. All are one size.
struct Card {
    size: Point,
    cell: f64,
}

impl Card {
    fn of(figure: &Figure) -> Self {
        let Some(root) = figure.tree.nodes.first() else {
            return Self { size: (0.0, 0.0), cell: 0.0 };
        };
        let size = root.scored.board.size();
        let all = figure.tree.nodes.iter();
        let cell = if size.cells() > 10 { 18.0 } else { 15.0 };
        let longest =
            all.flat_map(|node| caption(figure, node)).map(|line| line.len()).max().unwrap_or(0);
        let width = (cell * size.cols() as f64).max(5.8 * longest as f64);
        let height = cell * size.rows() as f64 + LINE * caption(figure, root).len() as f64;
        Self { size: (width + 2.0 * PADDING, height + 2.0 * PADDING + 2.0), cell }
    }

    fn draw(&self, figure: &Figure, node: &TreeNode, (x, y): Point, svg: &mut Svg) {
        let is_dropped =
            matches!(node.outcome, Outcome::Repeated | Outcome::OverBound | Outcome::Rejected);
        frame(node.outcome, node.is_on_route, (x, y), self.size, svg);
        svg.add(format!(r#"<g fill="{}">"#, if is_dropped { GREY } else { INK }));
        let bottom = self.tiles(&node.scored.board, (x, y + PADDING + 1.0), svg);
        for (line, text) in (0..).zip(caption(figure, node)) {
            svg.text(
                (x + self.size.0 / 2.0, bottom + 2.0 + LINE * (0.5 + f64::from(line))),
                10.0,
                "",
                &text,
            );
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

/// `g=1 h=4`, and then `f=5`.
pub fn caption(figure: &Figure, node: &TreeNode) -> Vec<String> {
    let figures = figures(figure.method, &node.scored);
    let line = |pair: &[(char, String)]| {
        Vec::from_iter(pair.iter().map(|(name, value)| format!("{name}={value}"))).join(" ")
    };
    figures.chunks(2).map(line).collect()
}
