//! What the panel shows of a finished game.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
};

use super::{Game, modes};
use crate::{
    game::{AVERAGES, Attempt, Bests, NextStep, Score, Split, Statistics, splits},
    text::{Language, align_left, align_right, hundredths, statistics::score},
    tui::{
        context::View,
        keys::Action,
        widgets::{
            page,
            page::{Figure, below, boxed, top},
        },
    },
};

/// The statistics, once they have the game that was just won.
fn statistics(game: &Game) -> Option<&Statistics> {
    game.stored
        .statistics
        .as_ref()
        .filter(|_| !game.attempt().moves().is_empty() && game.stored.error.is_none())
}

pub fn headline(game: &Game, view: &View) -> Vec<Line<'static>> {
    let View { theme, say, .. } = view;
    let played = game.attempt().length();
    if !game.attempt().is_solved() {
        return vec![Line::styled(say.not_solved(), theme.bad), score(Score::Dnf).into()];
    }
    let par = game.par();
    let mut title = Line::from(theme.highlighted(say.solved()));
    let verdict = match par {
        Some(par) if par == played => say.on_par(played),
        Some(par) => say.over_par(played, played.saturating_sub(par)),
        None => say.moves(played),
    };
    let mut next_star = None;
    if game.attempt().marks().assisted {
        title.push_span(theme.muted(format!(" {}", say.with_help())));
    } else {
        let stars = game.attempt().stars(par);
        // With no par, there is no telling which stars were missed.
        let missed = "☆ ".repeat(if par.is_some() { 3 - stars } else { 0 });
        title.push_span(Span::styled(format!(" {}{missed}", "★ ".repeat(stars)), theme.good));
        let most = par.and_then(|par| Attempt::most_moves_for_stars(par).get(stars).copied());
        next_star = most.map(|most| say.stars_take(&"★".repeat(stars + 1), most));
    }
    let mut lines = vec![title, verdict.into()];
    lines.extend(next_star.map(|words| theme.muted(words).into()));
    let news = statistics(game).into_iter().flat_map(|all| news(all.latest, *say));
    lines.extend(news.map(|news| Line::styled(news, theme.good)));
    lines
}

fn news(Bests { time, moves, averages }: Bests, say: Language) -> impl Iterator<Item = String> {
    let single = match (time, moves) {
        (true, true) => Some(say.both_bests()),
        (true, false) => Some(say.best_time_yet()),
        (false, true) => Some(say.fewest_moves_yet()),
        (false, false) => None,
    };
    let beaten = Vec::from_iter(
        AVERAGES
            .iter()
            .zip(averages)
            .filter(|&(_, fell)| fell)
            .map(|(count, _)| format!("Ao{count}")),
    );
    single
        .map(String::from)
        .into_iter()
        .chain((!beaten.is_empty()).then(|| say.best_average_yet(&beaten.join(" "))))
}

/// What stands in for the keys on a daily deal that has been won before.
pub fn daily_done(game: &Game, view: &View) -> Option<Vec<Line<'static>>> {
    let all = game.stored.statistics.as_ref().filter(|_| !game.attempt().is_under_way())?;
    all.daily_like(game.attempt())?;
    Some(vec![
        Line::styled(view.say.daily_is_done(), view.theme.good),
        view.say.streak(all.streak(view.today())).into(),
    ])
}

/// The result of this daily deal's first win.
pub fn line_to_share(game: &Game, say: Language) -> Option<String> {
    let first = game.stored.statistics.as_ref()?.daily_like(game.attempt())?;
    Some(say.line_to_share(first)).filter(|_| !game.attempt().is_under_way())
}

/// The title and the lines of a box on a daily deal that is done.
pub fn share_box(
    game: &Game,
    view: &View,
    width: u16,
) -> Option<(&'static str, Vec<Line<'static>>)> {
    let mut lines =
        daily_done(game, view).filter(|_| game.attempt().is_solved()).unwrap_or_default();
    lines.extend(
        page::wrapped(&line_to_share(game, view.say)?, width)
            .map(|line| line.style(view.theme.muted)),
    );
    lines.push(view.offer(Action::Copy, view.say.copy_to_share()));
    Some((view.say.daily_box(), lines))
}

pub fn draw(game: &Game, view: &View, figures: [Figure; 3], area: Rect, buffer: &mut Buffer) {
    let View { theme, say, .. } = view;
    let mut rest = area;
    let mut next_box = |title: &str, height: usize, buffer: &mut Buffer| {
        let area = top(rest, if rest.height > 2 && height > 0 { height as u16 + 2 } else { 0 });
        rest = below(rest, area.height);
        boxed(theme, title, area, buffer)
    };
    let headline = headline(game, view);
    let room = next_box(say.result_box(), headline.len(), buffer);
    page::lines(headline, room, buffer);

    let next_step = Vec::from_iter(game.next_step.map(|step| offer(step, view)));
    let room = next_box(say.next_step_box(), next_step.len(), buffer);
    page::lines(next_step, room, buffer);

    let rows = figure_rows(game, view, figures);
    let room = next_box(say.game_box(), rows.len(), buffer);
    for (column, x) in [(0, 0), (1, 13)] {
        let lines = rows.iter().map(|row| Line::from_iter(row[column].clone()));
        page::lines(
            lines,
            Rect { x: room.x + x, width: (room.width + 1).saturating_sub(x), ..room },
            buffer,
        );
    }

    let notices = Some((say.note_box(), view.notice_lines(room.width)))
        .filter(|(_, lines)| !lines.is_empty());
    for (title, lines) in notices.into_iter().chain(share_box(game, view, room.width)) {
        let room = next_box(title, lines.len(), buffer);
        page::lines(lines, room, buffer);
    }

    let boards = game.attempt().board_count();
    if boards > 1 {
        let room = next_box(say.boards_box(), boards, buffer);
        page::lines(modes::splits_that_fit(game, view, room), room, buffer);
    } else {
        let splits = split_lines(game, view, room.width);
        let room = next_box(say.splits_box(), splits.len(), buffer);
        page::lines(splits, room, buffer);
    }
}

fn offer(step: NextStep, view: &View) -> Line<'static> {
    let say = view.say;
    match step {
        NextStep::Lessons => view.offer(Action::Lessons, say.step_lessons()),
        NextStep::OneAlone => view.offer(Action::New, say.step_one_alone()),
        NextStep::Review => view.offer(Action::Review, say.step_review()),
        NextStep::HarderDeal => view.offer(Action::Choose, say.step_harder_deal()),
    }
}

/// Two figures a row. A beginner is spared those of speed-solving.
fn figure_rows(game: &Game, view: &View, [moves, par, time]: [Figure; 3]) -> Vec<[Figure; 2]> {
    let View { theme, say, .. } = view;
    let mut assisted = Figure::default();
    if game.attempt().marks().assisted {
        assisted[0] = theme.muted(say.assisted());
    }
    if !game.wants_figures_of_speed() {
        return vec![[moves, par], [time, assisted]];
    }
    let played = game.attempt().length();
    let seconds = game.attempt().clock().banked().as_secs_f64();
    let pace = if seconds > 0.0 { format!("{:.1}", played as f64 / seconds) } else { "–".into() };
    let mut rows = vec![[time, page::figure(theme, say.pace_label(), pace)], [moves, par]];
    let runs = page::figure(theme, say.runs_label(), game.attempt().runs().to_string());
    // The headline says "with help" too, so that word can give way.
    let fewest =
        game.fewest_runs.get().map(|it| page::figure(theme, say.fewest_label(), it.to_string()));
    rows.push([runs, fewest.unwrap_or(assisted)]);
    let group =
        statistics(game).and_then(|all| all.groups.get(&Statistics::group_of(game.attempt())));
    if let Some(group) = group.filter(|group| group.ranked >= AVERAGES[0]) {
        rows.push([AVERAGES[0], AVERAGES[1]].map(|count| {
            page::figure(
                theme,
                &format!("Ao{count}"),
                group.average_of(count).map_or("–".into(), score),
            )
        }));
    }
    rows
}

/// Each stage's time and moves.
fn split_lines(game: &Game, View { theme, say, .. }: &View, width: u16) -> Vec<Line<'static>> {
    if game.attempt().moves().is_empty() || !game.attempt().is_solved() {
        return Vec::new();
    }
    let line = |split: Split| {
        let moves = split.moves.len().to_string();
        let time = split.time.map_or("–".into(), hundredths);
        Line::from(vec![
            align_left(&say.part(split.stage.part), usize::from(width).saturating_sub(15)).into(),
            align_right(&time, 7).into(),
            theme.muted(align_right(&moves, 8)),
        ])
    };
    splits(game.attempt().timeline()).into_iter().map(line).collect()
}
