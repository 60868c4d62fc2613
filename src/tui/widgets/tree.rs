//! A search tree in half blocks, with its root at the top.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Color, Style},
};

use super::canvas::Canvas;
use crate::{
    search::{
        classic::Side,
        trace::{Sketch, Spot},
    },
    tui::theme::Theme,
};

/// Few levels are not stretched to fill the room, so that the tree is seen to grow.
const TALLEST_LEVEL: f32 = 4.0;

/// The branches off the path are faint unless the search `remembers` them.
pub fn draw(theme: &Theme, sketch: &Sketch, remembers: bool, area: Rect, buffer: &mut Buffer) {
    let mut canvas = Canvas::new(area, theme.is_ascii);
    let (top, bottom) = sketch.depths;
    let level = (f32::from((2 * area.height).saturating_sub(1)) / (bottom - top).max(1) as f32)
        .min(TALLEST_LEVEL);
    let place = |spot: &Spot| (spot.x * f32::from(area.width), (spot.depth - top) as f32 * level);
    // The path comes last, so that it is on top.
    let (path, others): (Vec<&Spot>, Vec<&Spot>) =
        sketch.spots.iter().partition(|spot| spot.is_on_path);
    for spot in others.into_iter().chain(path) {
        let paint = match spot.side {
            _ if spot.is_on_path => theme.lit,
            _ if !remembers => theme.finished,
            Side::Start => theme.away,
            Side::Goal => theme.home,
        };
        let to = place(spot);
        let from = place(spot.parent.map_or(spot, |at| &sketch.spots[at]));
        let length = (to.0 - from.0).abs().max(to.1 - from.1).ceil().max(1.0);
        for share in (0..=length as u16).map(|along| f32::from(along) / length) {
            let x = (from.0 + (to.0 - from.0) * share) as u16;
            let y = (from.1 + (to.1 - from.1) * share) as u16;
            match paint.face {
                Some(Color::Reset) => canvas.label(x, y, "●".into(), Style::new().bold()),
                None => canvas.label(x, y, if remembers { "░" } else { "·" }.into(), Style::new()),
                colour => canvas.set(x, y, colour),
            }
        }
    }
    canvas.render(buffer);
}
