//! The speed view: a large clock, the pace, and the splits, in the room of the hint and the goal.

use ratatui::{buffer::Buffer, layout::Rect, text::Line};

use super::{Game, daily, modes, panel, result};
use crate::{
    game::{Split, splits},
    settings::Visibility,
    text::{align_left, align_right, hundredths, tenths},
    tui::{
        context::View,
        widgets::{
            clock,
            page::{self, Figure, below, top},
        },
    },
};

/// `beside` is a second column, if the window has room for one.
pub fn draw(game: &Game, view: &View, area: Rect, beside: Option<Rect>, buffer: &mut Buffer) {
    let View { theme, say, .. } = view;
    let attempt = game.attempt();
    let width = area.width - 4;
    let mut rest = area;
    if view.settings.clock == Visibility::Shown || attempt.is_over() {
        let time = attempt.clock().elapsed(view.now);
        let written = if attempt.is_over() { hundredths(time) } else { tenths(time) };
        let height = clock::draw(theme, &written, top(area, area.height / 5), buffer);
        rest = below(area, height);
    }

    let mut lines = Vec::new();
    if attempt.is_over() {
        lines.extend([result::title(game, view), result::verdict(game, view)]);
        lines.extend(result::news(game, view));
    } else if game.is_paused
        || game.wants_hint()
        || game.guide.is_some()
        || attempt.mode().is_some()
    {
        rest = panel::draw_top(game, view, rest, buffer);
    }
    lines.extend(figure_lines(game, view));
    let title = if attempt.is_over() { say.result_box() } else { say.game_box() };
    rest = page::stack(theme, title, lines, rest, buffer);
    rest = page::stack(theme, say.note_box(), view.notice_lines(width), rest, buffer);
    if let Some((title, lines)) = daily::share_box(game, view, width) {
        rest = page::stack(theme, &title, lines, rest, buffer);
    }
    if attempt.board_count() > 1 && attempt.is_over() {
        let room = Rect { width, height: rest.height.saturating_sub(2), ..rest };
        rest = page::stack(
            theme,
            say.boards_box(),
            modes::splits_that_fit(game, view, room),
            rest,
            buffer,
        );
    } else if !attempt.hides_tiles() && !game.is_paused {
        rest = page::stack(theme, say.splits_box(), split_lines(game, view, width), rest, buffer);
    }
    if view.settings.is_for_speed() {
        game.recent.draw(attempt, view, beside.unwrap_or(rest), buffer);
    }
}

/// Two figures a line.
fn figure_lines(game: &Game, view: &View) -> Vec<Line<'static>> {
    let View { theme, say, .. } = view;
    let attempt = game.attempt();
    let [moves, par, time] = panel::figures(game, view);
    let seconds = attempt.clock().elapsed(view.now).as_secs_f64();
    let is_timed = seconds > 0.0 && !time[1].content.is_empty();
    let pace =
        if is_timed { format!("{:.1}", attempt.length() as f64 / seconds) } else { "–".into() };
    let mut rows = vec![
        [moves, par],
        [
            page::figure(theme, say.tiles_a_second(), pace),
            page::figure(theme, say.runs_label(), attempt.runs().to_string()),
        ],
    ];
    if attempt.is_over() {
        let fewest = game
            .result
            .fewest_runs
            .get()
            .map(|runs| page::figure(theme, say.fewest_label(), runs.to_string()));
        rows.push([time, fewest.unwrap_or_default()]);
    } else if attempt.marks().assisted {
        rows.push([[theme.muted(say.assisted()), "".into()], Figure::default()]);
    }
    let line = |[left, right]: [Figure; 2]| {
        let mut line = Line::from_iter(left);
        line.push_span(" ".repeat(14_usize.saturating_sub(line.width()).max(1)));
        line.extend(right);
        line
    };
    rows.into_iter().map(line).collect()
}

/// Each stage's time and moves.
fn split_lines(
    game: &Game,
    View { theme, say, settings, .. }: &View,
    width: u16,
) -> Vec<Line<'static>> {
    if game.attempt().moves().is_empty() {
        return Vec::new();
    }
    let line = |split: Split| {
        let moves = split.moves.len().to_string();
        let is_timed = settings.clock == Visibility::Shown || game.attempt().is_over();
        let time = split.time.filter(|_| is_timed).map_or("–".into(), hundredths);
        Line::from(vec![
            align_left(&say.part(split.stage.part), usize::from(width).saturating_sub(15)).into(),
            align_right(&time, 7).into(),
            theme.muted(align_right(&moves, 8)),
        ])
    };
    splits(game.attempt().timeline()).into_iter().map(line).collect()
}
