//! The words of a hint.

use ratatui::{
    style::Stylize,
    text::{Line, Span},
};

use super::{Game, daily, modes, result};
use crate::{
    game::{Advice, Guidance, ShortCut},
    tui::{context::View, guide, hint::Asked, keys::Action, widgets::page::wrapped},
};

/// The guide's title, its words, and last the next move or how to ask for it.
pub fn guide_lines(
    game: &Game,
    view: &View,
    guidance: &Guidance,
    width: u16,
) -> (Line<'static>, Vec<Line<'static>>, Line<'static>) {
    let mut last = match game.next_move() {
        Some(direction) => view.suggestion(game.attempt().board(), direction),
        None => view.offer(Action::Hint, view.say.next_move()),
    };
    last.push_span("  ");
    if game.auto.is_paused() {
        last.push_span(view.say.paused().bold());
    } else if !game.wants_hint() {
        last.extend(view.offer(Action::Auto, view.say.show_me()));
    }
    (guide::title(view, guidance), guide::words(view, guidance, width), last)
}

/// The top box's title and lines. A small screen shows the first two.
pub fn hint(game: &Game, view: &View, width: u16) -> (&'static str, Vec<Line<'static>>) {
    let View { theme, say, .. } = view;
    if game.attempt().is_over() {
        return (say.result_box(), vec![result::title(game, view), result::verdict(game, view)]);
    }
    if let Some(mode) = modes::on_show(game) {
        return (say.mode_label(), modes::lines(game, mode, view, width));
    }
    let mut lines = match game.advice() {
        Some(advice) => advice_lines(game, view, advice, width),
        None if game.is_paused => {
            vec![theme.highlighted(say.paused()).into(), view.offer(Action::Pause, say.to_go_on())]
        }
        None if !game.wants_hint()
            && let Some(lines) = daily::done_lines(game, view) =>
        {
            lines
        }
        None if !game.wants_hint() => {
            let mut offers = vec![
                view.offer(Action::Hint, say.best_move()),
                view.offer(Action::Guide, say.guide_me()),
                view.offer(Action::Auto, say.watch_it_solve()),
            ];
            if game.attempt().lesson_to_offer().is_some() {
                offers.insert(1, view.offer(Action::Lessons, say.lesson_for_this()));
            }
            offers
        }
        None if game.hints.has_failed => {
            vec![
                Line::styled(say.solver_failed(), theme.bad),
                view.offer(Action::Hint, say.try_again()),
            ]
        }
        None if game.hints.searched_board().is_some() => vec![theme.muted(say.thinking()).into()],
        None => vec![theme.muted(say.no_route_in_time()).into()],
    };
    if !game.auto.is_on() {
        let title = match game.hints.asked {
            Asked::Always => say.hints_are_on(),
            _ if game.attempt().has_stars_at_stake() && !game.is_paused => {
                say.help_costs_the_stars()
            }
            _ => say.hint_box(),
        };
        return (title, lines);
    }
    if game.auto.is_paused() {
        lines[0].spans.extend([" ".into(), say.paused().bold()]);
    }
    lines.push(theme.muted(say.speed_a_second(game.auto.moves_a_second())).into());
    (say.auto_box(), lines)
}

fn advice_lines(game: &Game, view: &View, advice: Advice, width: u16) -> Vec<Line<'static>> {
    let board = game.attempt().board();
    let say = view.say;
    if game.attempt().hides_par() {
        return vec![view.suggestion(board, advice.next)];
    }
    let left = if advice.is_proven {
        say.moves_left(advice.moves_left)
    } else {
        say.at_most_left(advice.moves_left)
    };
    let mut lines = vec![view.suggestion(board, advice.next), left.into()];
    if let Some(short_cut) = short_cut(game) {
        let words = wrapped(say.short_cut_breaks_a_line(), width);
        lines.extend(words.map(|line| line.style(view.theme.accent)));
        lines.extend(way_to_keep_the_line(view, short_cut));
        return lines;
    }
    match game.hints.asked {
        _ if game.auto.is_on() => {}
        Asked::Always => lines.push(view.offer(Action::KeepHints, say.turn_hints_off())),
        _ if advice.moves_left == 1 => {}
        Asked::Twice => {
            let upcoming = game
                .hints
                .coach
                .known
                .route(board)
                .skip(1)
                .take(usize::from(width - 4) / 2)
                .take(8);
            let arrows: Vec<String> = upcoming.map(|next| view.arrow(next).into()).collect();
            lines.push(view.theme.muted(say.then_moves(&arrows.join(" "))).into());
        }
        Asked::Once | Asked::No => lines.push(view.offer(Action::Hint, say.the_moves_after())),
    }
    lines
}

/// The note on a short cut, for a screen that has one line for it.
pub fn short_cut_line(game: &Game, view: &View) -> Option<Line<'static>> {
    let short_cut = short_cut(game)?;
    let mut line = Line::from(Span::styled(view.say.short_cut(), view.theme.accent));
    if let Some(offer) = way_to_keep_the_line(view, short_cut) {
        line.push_span(" ");
        line.extend(offer);
    }
    Some(line)
}

/// Auto-solve goes by too fast for the words to be read.
fn short_cut(game: &Game) -> Option<ShortCut> {
    let advice = game.advice().filter(|_| !game.auto.is_on())?;
    ShortCut::of(game.attempt().board(), game.attempt().puzzle().goal(), advice.next)
}

fn way_to_keep_the_line(view: &View, short_cut: ShortCut) -> Option<Line<'static>> {
    let has_key = view.keymap.first_key(Action::Guide).is_some();
    (short_cut.is_line_kept_by_guide && has_key)
        .then(|| view.offer(Action::Guide, view.say.keeps_the_line()))
}
