//! The words of a hint.

use ratatui::{style::Stylize, text::Line};

use super::{Game, Mode, result};
use crate::{
    game::{Advice, Guidance},
    tui::{context::Look, guide, keys::Action},
};

/// The guide's title, its words, and last the next move or how to ask for it.
pub fn guide_lines(
    game: &Game,
    look: &Look,
    guidance: &Guidance,
    width: u16,
) -> (Line<'static>, Vec<Line<'static>>, Line<'static>) {
    let mut last = match game.next_move() {
        Some(direction) => look.suggestion(game.attempt().board(), direction),
        None => look.offer(Action::Hint, look.say.next_move()),
    };
    last.push_span("  ");
    match game.mode {
        Mode::AutoPaused => last.push_span(look.say.paused().bold()),
        Mode::Playing if !game.wants_hint() => {
            last.extend(look.offer(Action::Auto, look.say.show_me()))
        }
        _ => {}
    }
    (guide::title(look, guidance), guide::words(look, guidance, width), last)
}

/// The top box's title and lines. A small screen shows the first two.
pub fn hint(game: &Game, look: &Look, width: u16) -> (&'static str, Vec<Line<'static>>) {
    let Look { theme, say, .. } = look;
    if game.attempt().is_solved() {
        return (say.result_box(), result::headline(game, look));
    }
    let mut lines = match game.advice() {
        Some(advice) => advice_lines(game, look, advice, width),
        None if game.mode == Mode::Paused => {
            vec![theme.highlighted(say.paused()).into(), look.offer(Action::Pause, say.to_go_on())]
        }
        None if !game.wants_hint()
            && let Some(lines) = result::daily_done(game, look) =>
        {
            lines
        }
        None if !game.wants_hint() => vec![
            look.offer(Action::Hint, say.best_move()),
            look.offer(Action::KeepHints, say.keep_hints_on()),
            look.offer(Action::Auto, say.watch_it_solve()),
        ],
        None if game.analysis.has_failed => {
            vec![
                Line::styled(say.solver_failed(), theme.bad),
                look.offer(Action::Hint, say.try_again()),
            ]
        }
        None if game.analysis.is_searching() => vec![theme.muted(say.thinking()).into()],
        None => vec![theme.muted(say.no_route_in_time()).into()],
    };
    if !game.mode.is_auto() {
        return (say.hint_box(), lines);
    }
    if game.mode == Mode::AutoPaused {
        lines[0].spans.extend([" ".into(), say.paused().bold()]);
    }
    lines.push(theme.muted(say.speed_a_second(game.playback.speed() as u32)).into());
    (say.auto_box(), lines)
}

fn advice_lines(game: &Game, look: &Look, advice: Advice, width: u16) -> Vec<Line<'static>> {
    let board = game.attempt().board();
    let say = look.say;
    let left = if advice.is_proven {
        say.moves_left(advice.moves_left)
    } else {
        say.at_most_left(advice.moves_left)
    };
    let upcoming =
        game.analysis.coach.known.route(board).skip(1).take(usize::from(width - 4) / 2).take(8);
    let arrows: Vec<String> = upcoming.map(|next| look.arrow(next).into()).collect();
    let then = if arrows.is_empty() { String::new() } else { say.then_moves(&arrows.join(" ")) };
    vec![look.suggestion(board, advice.next), left.into(), look.theme.muted(then).into()]
}
