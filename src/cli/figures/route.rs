//! A search whose tree is too large for a page, as SVG: its route in rows, and under each board a
//! triangle for the branches that leave the route there.

use std::ops::Range;

use super::{
    Captions,
    card::{Card, edge},
    drawing::{Drawing, MARGIN, PAGE},
    svg::{GREY, Point, Svg},
};
use crate::{
    cli::say,
    puzzle::Direction,
    search::{
        Method,
        trace::{Outcome, Outline},
    },
    text::{grouped, short_count},
};

/// Room for a move after each board, and for a triangle under it.
const GAP: Point = (26.0, 62.0);

pub fn draw(
    outline: &Outline,
    route: &[Direction],
    method: Method,
    captions: &Captions,
) -> Drawing {
    let mut kinds = vec![Outcome::Taken(1)];
    if outline.stops.values().any(|&(_, outcome)| outcome == Outcome::Found) {
        kinds.push(Outcome::Found);
    }
    let mut drawing = Drawing::headed(captions, &kinds, true);
    drawing.paragraph(11.0, "", say().legend_asides());
    if outline.in_earlier_rounds > 0 {
        drawing.paragraph(11.0, "", &say().earlier_rounds(&grouped(outline.in_earlier_rounds)));
    }

    let card =
        Card::fitting(method, &outline.stops.values().map(|(node, _)| node).collect::<Vec<_>>());
    let pitch = (card.size.0 + GAP.0, card.size.1 + GAP.1);
    let top = drawing.bottom + 14.0;
    let columns = ((PAGE.0 - 2.0 * MARGIN) / pitch.0) as usize;
    let rows = ((PAGE.1 - MARGIN - top) / pitch.1) as usize;
    for (place, boards) in places(route.len() + 1, columns * rows).into_iter().enumerate() {
        let x = MARGIN + (place % columns) as f64 * pitch.0;
        let y = top + (place / columns) as f64 * pitch.1;
        let middle = (x + card.size.0 / 2.0, y + card.size.1 / 2.0);
        let svg = &mut drawing.svg;
        if let Some(&way) = route.get(boards.end - 1) {
            edge(way, true, (x + card.size.0, middle.1), (x + pitch.0, middle.1), svg);
        }
        triangle(outline.asides[boards.clone()].iter().sum(), (middle.0, y + card.size.1), svg);
        match outline.stops.get(&boards.start) {
            Some((node, outcome)) if boards.len() == 1 => {
                card.draw(node, *outcome, true, (x, y), svg)
            }
            _ => {
                let count = short_count(boards.len() as u64);
                svg.text((middle.0, middle.1 - 7.0), 12.0, r#"font-weight="bold""#, &count);
                svg.text((middle.0, middle.1 + 8.0), 10.0, "", say().boards_left_out());
            }
        }
        drawing.right = drawing.right.max(x + pitch.0);
        drawing.bottom = y + pitch.1 - 12.0;
    }
    drawing
}

/// The boards that each place stands for: one each, but for the middle of a route that is too long.
fn places(boards: usize, room: usize) -> Vec<Range<usize>> {
    let alone = |at| at..at + 1;
    if boards <= room {
        return (0..boards).map(alone).collect();
    }
    let at_each_end = (room - 1) / 2;
    let middle = at_each_end..boards - at_each_end;
    let mut places: Vec<_> = (0..middle.start).map(alone).collect();
    places.push(middle.clone());
    places.extend((middle.end..boards).map(alone));
    places
}

/// Hangs from the point. Its width grows with the logarithm of the count.
fn triangle(count: u64, (x, y): Point, svg: &mut Svg) {
    if count == 0 {
        return;
    }
    let half = (5.0 + 5.0 * (count as f64).log10()).min(38.0);
    let base = y + 26.0;
    let corners = format!("{x:.1},{y:.1} {:.1},{base:.1} {:.1},{base:.1}", x - half, x + half);
    svg.add(format!(r##"<polygon points="{corners}" fill="#e9ebf0" stroke="{GREY}"/>"##));
    svg.text((x, base + 10.0), 11.0, "", &grouped(count));
}
