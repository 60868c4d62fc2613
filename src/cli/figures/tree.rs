//! The tree as SVG.

use super::{
    Figure,
    card::{Card, edge},
    drawing::{Drawing, MARGIN},
    layout,
    svg::Point,
};

/// Between boards side by side, and between levels.
const GAP: Point = (14.0, 34.0);

pub fn draw(figure: &Figure) -> Drawing {
    let tree = &figure.tree;
    let mut drawing = Drawing::headed(&figure.captions, &figure.kinds(), figure.has_route());
    let card = Card::fitting(
        figure.method,
        &tree.nodes.iter().map(|node| &node.scored).collect::<Vec<_>>(),
    );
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
    let right = tree.roots().map(|root| MARGIN + width(root)).fold(drawing.right, f64::max);
    drawing.right = right;

    let svg = &mut drawing.svg;
    let mut top = drawing.bottom + 14.0;
    for root in tree.roots() {
        if let Some(phase) = figure.phase(root) {
            svg.line((MARGIN, top - 12.0), (right, top - 12.0), r##"stroke="#d5d9e2""##);
            svg.label((MARGIN, top + 2.0), 13.0, r#"font-weight="bold""#, &phase);
            top += 28.0;
        }
        let left = (MARGIN + right - width(root)) / 2.0;
        let corner = |at: usize| {
            (left + columns[at] * pitch.0, top + f64::from(tree.nodes[at].scored.depth) * pitch.1)
        };
        let members = || (0..roots.len()).filter(|&at| roots[at] == root);
        for at in members() {
            let node = &tree.nodes[at];
            let Some((parent, way)) = node.parent.zip(node.scored.came_by()) else { continue };
            let [from, to] = [(corner(parent), card.size.1), (corner(at), 0.0)]
                .map(|((x, y), down)| (x + card.size.0 / 2.0, y + down));
            edge(way, node.is_on_route, from, to, svg);
        }
        for at in members() {
            let node = &tree.nodes[at];
            card.draw(&node.scored, node.outcome, node.is_on_route, corner(at), svg);
        }
        top = members().map(|at| corner(at).1).fold(top, f64::max) + pitch.1;
    }
    drawing.bottom = top - GAP.1;
    drawing
}
