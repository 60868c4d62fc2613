//! A finished game: its stars, its moves against par, its time, and the one thing to do next.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Stylize,
    text::{Line, Span},
};

use super::{Game, daily, journey::Reveal};
use crate::{
    game::{AVERAGES, Attempt, Bests, Pack, Score, Square, Statistics},
    text::{Language, star_row, statistics::score},
    tui::{
        awaited::Awaited,
        context::View,
        keys::Action,
        motion,
        widgets::{
            page,
            page::{Figure, below, boxed, centred, top},
            stars,
        },
    },
};

#[derive(Default)]
pub struct GameResult {
    pub celebration: Option<motion::Span>,
    /// Of all its boards.
    pub total_par: Option<usize>,
    pub fewest_runs: Awaited<usize>,
    /// Of a daily deal's first win.
    pub squares: Awaited<Vec<Square>>,
    pub reveal: Option<Reveal>,
}

/// The statistics, once they have the game that was just won.
fn statistics(game: &Game) -> Option<&Statistics> {
    game.stored
        .statistics
        .as_ref()
        .filter(|_| !game.attempt().moves().is_empty() && game.stored.error.is_none())
}

pub fn title(game: &Game, View { theme, say, .. }: &View) -> Line<'static> {
    let attempt = game.attempt();
    if !attempt.is_solved() {
        return Line::styled(say.not_solved(), theme.bad);
    }
    let note = match attempt.stars(game.par()) {
        0 => theme.muted(say.with_help()),
        // With no par, there is no telling which stars were missed.
        _ if game.par().is_none() => Span::styled("★", theme.accent),
        stars => Span::styled(star_row(stars), theme.accent),
    };
    Line::from(vec![theme.highlighted(say.solved()), " ".into(), note])
}

/// The moves against par.
pub fn verdict(game: &Game, View { say, .. }: &View) -> Line<'static> {
    let played = game.attempt().length();
    Line::from(match game.par() {
        _ if !game.attempt().is_solved() => score(Score::Dnf),
        Some(par) if par == played => say.on_par().into(),
        Some(par) => say.over_par(played.saturating_sub(par)),
        None => say.moves(played),
    })
}

/// What the next star takes, and any best that the game has set.
fn notes(game: &Game, view: &View) -> Vec<Line<'static>> {
    let View { theme, say, .. } = view;
    let stars = game.attempt().stars(game.par());
    let most = game
        .par()
        .filter(|_| stars > 0)
        .and_then(|par| Attempt::most_moves_for_stars(par).get(stars).copied());
    let mut lines = Vec::new();
    lines.extend(most.map(|most| theme.muted(say.stars_take(&"★".repeat(stars + 1), most)).into()));
    lines.extend(news(game, view));
    if let Some(board) = game.attempt().journey_board() {
        if stars == 0 {
            lines.push(view.offer(Action::Restart, say.try_for_stars()));
        }
        lines.push(say.pieces_turned(view.journey.solved_in(board.pack()), Pack::BOARDS).into());
    }
    lines
}

/// The bests that the game has set.
pub fn news(game: &Game, View { theme, say, .. }: &View) -> Vec<Line<'static>> {
    let news = statistics(game).into_iter().flat_map(|all| bests_in_words(all.latest, *say));
    news.map(|news| Line::styled(news, theme.good)).collect()
}

fn bests_in_words(
    Bests { time, moves, averages }: Bests,
    say: Language,
) -> impl Iterator<Item = String> {
    let single = match (time, moves) {
        (true, true) => Some(say.both_bests()),
        (true, false) => Some(say.best_time_yet()),
        (false, true) => Some(say.fewest_moves_yet()),
        (false, false) => None,
    };
    let beaten: Vec<_> = AVERAGES
        .iter()
        .zip(averages)
        .filter(|&(_, fell)| fell)
        .map(|(count, _)| format!("Ao{count}"))
        .collect();
    single
        .map(String::from)
        .into_iter()
        .chain((!beaten.is_empty()).then(|| say.best_average_yet(&beaten.join(" "))))
}

pub fn draw(
    game: &Game,
    view: &View,
    [moves, par, time]: [Figure; 3],
    area: Rect,
    buffer: &mut Buffer,
) {
    let View { theme, say, .. } = view;
    let width = area.width - 4;
    let mut boxes = Vec::new();
    if !view.notices.is_empty() {
        boxes.push((say.note_box().to_owned(), view.notice_lines(width)));
    }
    boxes.extend(daily::share_box(game, view, width));
    let side_by_side = moves.into_iter().chain(["   ".into()]).chain(par).collect();
    let mut lines = vec![
        title(game, view),
        Line::default(),
        verdict(game, view).bold(),
        side_by_side,
        time.into_iter().collect(),
    ];
    lines.extend(notes(game, view));
    if game.pack_on_offer(view).is_some() {
        lines.push(Line::styled(say.picture_is_whole(), theme.good));
        lines.push(view.offer(Action::Picture, say.put_it_on_the_tiles()));
    }
    lines.extend([Line::default(), view.way_on(say.way_on(game.way_on(view)))]);

    let boxes_height: u16 = boxes.iter().map(|(_, lines)| lines.len() as u16 + 2).sum();
    let main = top(area, area.height.saturating_sub(boxes_height).max(lines.len() as u16 + 2));
    let inner = boxed(theme, say.result_box(), main, buffer);
    let earned = game.attempt().stars(game.par());
    let room = inner.height.saturating_sub(lines.len() as u16 + 1);
    let stars_height = if earned > 0 {
        stars::height(main.width - 2, room).map_or(0, |height| height + 1)
    } else {
        0
    };
    let middle = centred(inner, inner.width, stars_height + lines.len() as u16);
    // They light one after another.
    let time = game.result.celebration.and_then(|span| span.progress(view.now));
    let lit = time.map_or(earned, |time| earned.min(1 + (time * 8.0) as usize));
    let from_side_to_side = Rect { x: main.x + 1, width: main.width - 2, ..middle };
    stars::draw(theme, lit, top(from_side_to_side, stars_height.saturating_sub(1)), buffer);
    page::lines(lines.into_iter().map(Line::centered), below(middle, stars_height), buffer);

    let mut rest = below(area, main.height);
    for (title, lines) in boxes {
        rest = page::stack(theme, &title, lines, rest, buffer);
    }
}
