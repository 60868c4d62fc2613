//! The header and the board.

use ratatui::{buffer::Buffer, layout::Rect, text::Line, widgets::Widget};

use super::{Game, Mode, panel};
use crate::{
    deal::Difficulty,
    game::Deal,
    text::Language,
    tui::{
        context::Look,
        guide,
        keys::Action,
        layout::{GameLayout, Panel},
        widgets::{
            confetti,
            page::{self, centred},
        },
    },
};

pub fn draw(game: &Game, look: &Look, layout: &GameLayout, buffer: &mut Buffer) {
    let attempt = game.attempt();
    let theme = &look.theme;
    page::header(theme, &title(game, look.say).join(" · "), layout.header, buffer);
    if game.offers_lessons {
        let offer = look.say.offer_lessons(&look.keymap.label(&[Action::Lessons]));
        let offer = Line::styled(format!(" {offer}"), theme.accent);
        let right = match layout.panel {
            Panel::Beside(area) => area.right(),
            Panel::Compact { .. } => layout.header.right(),
        };
        let width = (offer.width() as u16).min(right - layout.header.x);
        offer.render(Rect { x: right - width, width, ..layout.header }, buffer);
    }
    let celebration = game.celebration.and_then(|span| span.progress(look.now));
    let mut board = look.board(attempt.board(), attempt.puzzle().goal(), game.glide);
    board.artwork = look.picture();
    board.hides_numbers = game.mode == Mode::Paused;
    // A wave runs from corner to corner, and leaves a rainbow behind it.
    board.rainbow = attempt.is_solved().then(|| 3.0 * celebration.unwrap_or(1.0));
    if let Some(guidance) = game.guidance() {
        guide::mark(&mut board, &guidance);
    }
    if let Some(direction) = game.next_move() {
        board.suggest(direction, look.settings.arrows);
    }
    board.draw(&layout.board, buffer);
    if board.hides_numbers {
        let sign = Line::from(theme.highlighted(look.say.paused()));
        let area = centred(layout.board.area, sign.width() as u16, 1);
        sign.render(area, buffer);
    }
    if let Some(time) = celebration {
        confetti::draw(theme, time, &layout.board, buffer);
    }
    panel::draw(game, look, layout, buffer);
}

fn title(game: &Game, say: Language) -> Vec<String> {
    let mut parts =
        Vec::from_iter(game.stored.error.as_ref().map(|_| say.cannot_save().to_owned()));
    let size = game.attempt().puzzle().size().to_string();
    match game.attempt().deal() {
        _ if game.dealing.is_some() => parts.push(say.dealing().into()),
        None => parts.extend([size, say.your_board().into()]),
        Some(Deal { difficulty, seed, daily }) => {
            parts.push(size);
            parts.extend((difficulty != Difficulty::Random).then(|| say.difficulty(difficulty)));
            parts
                .push(daily.map_or_else(|| say.seed(seed), |date| say.daily_of(&date.to_string())));
        }
    }
    parts
}
