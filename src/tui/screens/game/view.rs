//! The header and the board.

use ratatui::{buffer::Buffer, text::Line, widgets::Widget};

use super::{Game, Remark, daily, panel};
use crate::{
    text::width_of,
    tui::{
        context::View,
        guide,
        layout::GameLayout,
        widgets::{board::CellMark, confetti, page, page::centred},
    },
};

pub fn draw(game: &Game, view: &View, layout: &GameLayout, buffer: &mut Buffer) {
    let attempt = game.attempt();
    let theme = &view.theme;
    draw_header(game, view, layout, buffer);
    let celebration = game.result.celebration.and_then(|span| span.progress(view.now));
    let mut board = game.pane.board(attempt.board(), attempt.puzzle().goal(), view);
    board.artwork = view.picture();
    board.hides_numbers = game.is_paused || attempt.hides_tiles();
    board.hides_gap = game.is_paused;
    // A wave runs from corner to corner, and leaves a rainbow behind it.
    board.rainbow = attempt.is_solved().then(|| 3.0 * celebration.unwrap_or(1.0));
    if let Some(guidance) = game.guidance().filter(|_| !attempt.hides_tiles()) {
        guide::mark(&mut board, &guidance);
    }
    if let Some(direction) = game.next_move() {
        board.suggest(direction, view.settings.arrows);
    }
    if game.remarks.bump_end(view.now).is_some() {
        board.cells = vec![(attempt.board().blank(), CellMark::Barred)];
    }
    match game.result.reveal.as_ref().filter(|reveal| reveal.is_on_show(celebration)) {
        Some(reveal) => reveal.draw(celebration, &layout.board, view, buffer),
        None => board.draw(&layout.board, buffer),
    }
    if game.is_paused {
        let sign = Line::from(theme.highlighted(view.say.paused()));
        let area = centred(layout.board.area, sign.width() as u16, 1);
        sign.render(area, buffer);
    }
    if let Some(time) = celebration {
        confetti::draw(theme, time, &layout.board, buffer);
    }
    panel::draw(game, view, layout, buffer);
}

/// A remark stands on the right, and the title gives up its last parts to make room.
fn draw_header(game: &Game, view: &View, layout: &GameLayout, buffer: &mut Buffer) {
    let area = layout.header;
    let parts = title(game, view);
    let Some(mut remark) = game.remarks.current().and_then(|remark| remark.in_words(view)) else {
        return page::header(&view.theme, &parts.join(" · "), layout.header, buffer);
    };
    if let Some(mention) = daily::mention(game, view)
        && width_of(&remark) + width_of(&mention) < area.width.into()
    {
        remark = format!("{remark} {mention}");
    }
    let room = usize::from(area.width).saturating_sub(width_of(&remark) + 2);
    let mut titles = (0..=parts.len()).rev().map(|kept| parts[..kept].join(" · "));
    if let Some(title) = titles.find(|title| page::header_width(title) <= room) {
        page::header(&view.theme, &title, area, buffer);
    }
    let is_offer = !matches!(game.remarks.current(), Some(Remark::Resumed | Remark::Dealt));
    let style = if is_offer { view.theme.accent } else { view.theme.muted };
    page::lines([Line::styled(remark, style).right_aligned()], area, buffer);
}

fn title(game: &Game, View { say, settings, .. }: &View) -> Vec<String> {
    let mut parts =
        Vec::from_iter(game.stored.error.as_ref().map(|_| say.cannot_save().to_owned()));
    if game.dealing.is_some() {
        parts.push(say.dealing().into());
    } else {
        let has_seed = game.attempt().is_over() && settings.is_for_speed();
        parts.extend(say.game_name(game.attempt(), has_seed));
    }
    parts
}
