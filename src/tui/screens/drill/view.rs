//! The board, and beside it the drill's words, its score and where its tiles belong.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Style, Stylize},
    text::{Line, Span},
};

use super::{DrillScreen, Drills};
use crate::{
    game::{Drill, DrillTry},
    puzzle::Tile,
    text::{align_right, stages::par_figure},
    tui::{
        context::View,
        keys::Action,
        layout::{GameLayout, Panel},
        widgets::{
            board::{BoardView, CellMark, TileMark},
            page::{self, below, boxed, top, wrapped},
        },
    },
};

const SCORE_HEIGHT: u16 = 5;

/// Returns the place for the footer.
pub fn draw_waiting(header: &str, view: &View, buffer: &mut Buffer) -> Rect {
    let page = page::draw(&view.theme, header, (60, 20), buffer);
    let mut lines = vec![view.theme.muted(view.say.choosing_a_drill()).into()];
    lines.extend(view.notice_lines(page.body.width));
    page::lines(lines, page.body, buffer);
    page.footer
}

pub fn draw<D: Drills>(
    screen: &DrillScreen<D>,
    current: &DrillTry,
    view: &View,
    layout: &GameLayout,
    buffer: &mut Buffer,
) {
    let View { theme, say, .. } = view;
    let drill = current.drill();
    page::header(theme, &screen.drills.header(*say), layout.header, buffer);
    let mut board = screen.pane.board(current.board(), drill.placing.goal(), view);
    // Here green means home.
    board.is_by_fringe = false;
    mark(&mut board, current);
    if let Some(&direction) = screen.hint.get().and_then(|hint| hint.route.first()) {
        board.suggest(direction, view.settings.arrows);
    }
    board.draw(&layout.board, buffer);

    let area = match layout.panel {
        Panel::Beside(area) => area,
        Panel::Compact { status, .. } => {
            let mut lines = vec![score(current, view)];
            lines.extend(news(screen, current, view, status.width));
            if lines.len() == 1 || status.height > 4 {
                lines.extend(wrapped(&say.task(drill), status.width).map(Stylize::bold));
            }
            let (_, words) = screen.drills.words(drill, *say);
            lines.extend(page::paragraphs_within(
                &words,
                status.width,
                status.height.saturating_sub(lines.len() as u16),
            ));
            return page::lines(lines, status, buffer);
        }
    };
    let width = area.width - 4;
    let (title, words) = screen.drills.words(drill, *say);
    let mut lines: Vec<_> = wrapped(&say.task(drill), width).map(Stylize::bold).collect();
    if !view.notices.is_empty() {
        lines.extend(view.notice_lines(width));
    } else {
        let room = area.height.saturating_sub(SCORE_HEIGHT + 2 + lines.len() as u16);
        lines.extend(page::paragraphs_within(&words, width, room));
    }
    let words_box = top(area, (lines.len() as u16 + 2).min(area.height - SCORE_HEIGHT));
    page::lines(lines, boxed(theme, &title, words_box, buffer), buffer);

    let rest = below(area, words_box.height);
    let title = if screen.drills.is_demonstration() { say.demonstration() } else { say.your_try() };
    let inner = boxed(theme, title, top(rest, SCORE_HEIGHT), buffer);
    let lines = [score(current, view)].into_iter().chain(news(screen, current, view, width));
    page::lines(lines, inner, buffer);
    draw_goal(drill, view, below(rest, SCORE_HEIGHT), buffer);
}

/// Brightens the tiles to place, and dims those that are done with.
fn mark(board: &mut BoardView, current: &DrillTry) {
    let drill = current.drill();
    if drill.placing.is_whole_puzzle() || current.is_done() {
        return;
    }
    board.tiles.extend(drill.placing.keep().iter().map(|&tile| (tile, TileMark::Finished)));
    board.tiles.extend(wanted(drill).map(|tile| (tile, TileMark::Focus)));
    if let &[tile] = drill.placing.place() {
        board.cells.push((drill.placing.goal().cell_of(tile), CellMark::Target));
    }
}

fn wanted(drill: &Drill) -> impl Iterator<Item = Tile> {
    let other = drill.other_choice.iter().flat_map(|other| other.place());
    drill.placing.place().iter().chain(other).copied()
}

fn score(current: &DrillTry, View { theme, say, .. }: &View) -> Line<'static> {
    let par = &current.drill().par;
    let [label, mut moves] = page::figure(theme, say.moves_label(), current.moves().to_string());
    if current.moves() > par.moves() {
        moves = moves.patch_style(theme.bad);
    }
    let mut line = Line::from_iter(page::figure(theme, say.par_label(), par_figure(par)));
    line.extend(["   ".into(), label, moves]);
    line
}

/// What has just happened, or the hint.
fn news<D: Drills>(
    screen: &DrillScreen<D>,
    current: &DrillTry,
    view: &View,
    width: u16,
) -> Vec<Line<'static>> {
    let View { theme, say, .. } = view;
    let try_again = view.offer(Action::Restart, say.try_again());
    let par = &current.drill().par;
    let is_demonstration = screen.drills.is_demonstration();
    if is_demonstration && current.is_at_par() {
        vec![
            theme.highlighted(say.that_is_how()).into(),
            view.offer(Action::Confirm, say.now_you_try()),
        ]
    } else if current.is_done() && !par.is_proven() {
        vec![say.against_best_found(current.moves(), par.moves()).into(), try_again]
    } else if current.is_at_par() && current.is_helped() {
        vec![say.at_par_with_help().into(), try_again]
    } else if current.is_at_par() {
        let way_on = view.offer(Action::Confirm, screen.drills.way_on(*say));
        vec![theme.highlighted(say.at_par()).into(), way_on]
    } else if current.is_done() {
        let over = current.moves() - par.moves();
        vec![Line::styled(say.done_over_par(over), theme.bad), try_again]
    } else if screen.was_barred {
        wrapped(say.finished_tiles_stay(), width).map(|line| line.style(theme.accent)).collect()
    } else if screen.playback.is_playing() {
        vec![
            theme
                .muted(if par.is_proven() {
                    say.this_is_par()
                } else {
                    say.this_is_the_best_found()
                })
                .into(),
        ]
    } else if let Some(hint) = screen.hint.get()
        && let Some(&direction) = hint.route.first()
    {
        let left = say.left_in_stage(&par_figure(hint));
        vec![view.suggestion(current.board(), direction), theme.muted(left).into()]
    } else if is_demonstration {
        vec![view.offer(Action::Confirm, say.show_me())]
    } else {
        Vec::new()
    }
}

/// The goal, with a dot for each tile that may end anywhere. It is left out if it does not fit.
fn draw_goal(drill: &Drill, View { theme, say, .. }: &View, area: Rect, buffer: &mut Buffer) {
    let goal = drill.placing.goal();
    let cell_width = (goal.size().cells() - 1).to_string().len() + 1;
    let height = goal.size().rows() as u16 + 2;
    if area.height < height || usize::from(area.width - 4) < cell_width * goal.size().cols() {
        return;
    }
    let cell = |&tile: &Tile| {
        let (text, style) = if wanted(drill).any(|wanted| wanted == tile) {
            (tile.to_string(), Style::new().bold())
        } else if drill.placing.keep().contains(&tile) {
            (tile.to_string(), theme.muted)
        } else {
            ("·".into(), theme.muted)
        };
        Span::styled(align_right(&text, cell_width), style)
    };
    let rows = goal.rows().map(|row| Line::from_iter(row.iter().map(cell)).centered());
    page::lines(rows, boxed(theme, say.goal(), top(area, height), buffer), buffer);
}
