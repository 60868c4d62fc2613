//! The boxes under the boards: the tree, the frontier, the estimate and the counts.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::*, Layout, Rect},
    style::Stylize,
    text::Line,
};

use super::Watch;
use crate::{
    puzzle::{BLANK, Board, Tile},
    search::{
        Algorithm, Cause, Term,
        trace::{Log, Scored, TraceStep},
    },
    text::{align_left, align_right, cost, grouped, trace::figures, width_of},
    tui::{
        context::View,
        widgets::{
            page::{self, below, boxed, top},
            tree,
        },
    },
};

pub fn draw(
    watch: &Watch,
    (log, step): (&Log, &TraceStep),
    selected: Option<usize>,
    view: &View,
    area: Rect,
    buffer: &mut Buffer,
) {
    if area.height < 3 {
        return;
    }
    let View { theme, say, .. } = view;
    let is_roomy = area.height >= 20;
    let (lists, counters) = match area.width {
        _ if is_roomy => (area.width.min(if area.width < 120 { 34 } else { 52 }), 0),
        ..70 => (0, 23),
        width => (30 + width.saturating_sub(80) / 4, 21 + 2 * u16::from(log.steps() >= 500_000)),
    };
    let [tree, mut lists, mut counters] =
        Layout::horizontal([Fill(1), Length(lists), Length(counters)]).areas(area);
    let mut estimate = if lists.is_empty() { area } else { lists };
    if is_roomy {
        counters = top(lists, 7);
        lists = below(lists, 7);
        estimate = lists;
        if lists.height >= 16 && watch.method.heuristic().is_some() {
            estimate = below(lists, 8);
            lists = top(lists, 8);
        }
    }
    // With room for both, the board taken is explained until another is selected.
    let explained = selected.or((estimate.y > lists.y).then_some(0));

    if estimate != area || explained.is_none() {
        let remembers = !matches!(
            watch.method.algorithm(),
            Algorithm::Iddfs | Algorithm::IdaStar | Algorithm::HillClimbing | Algorithm::Annealing
        );
        let sketch = log.sketch(watch.at(), u32::from(tree.width) * 2);
        let title = say.tree_title(sketch.depths.0, sketch.depths.1);
        tree::draw(theme, &sketch, remembers, boxed(theme, &title, tree, buffer), buffer);
        let room = boxed(theme, say.counts_box(), counters, buffer);
        let mut lines = counts(watch, log, step, view, room.width);
        let goal = goal_lines(watch.puzzle.goal(), view);
        let is_narrow_enough = goal.iter().all(|line| line.width() <= room.width.into());
        if is_narrow_enough && lines.len() + goal.len() <= room.height.into() {
            lines.extend(goal);
        }
        page::lines(lines, room, buffer);
    }
    if let Some(at) = explained {
        let node = at.checked_sub(1).map_or(&step.taken, |child| &step.children[child].0);
        let room = boxed(theme, &say.h_title(&cost(node.h)), estimate, buffer);
        page::lines(terms(watch, node, log, view, room), room, buffer);
    }
    if explained.is_none() || estimate.y > lists.y {
        let room = boxed(theme, say.next_in_line(), lists, buffer);
        page::lines(head(watch, &log.head(watch.at()), step.frontier, view, room), room, buffer);
    }
}

fn counts(
    watch: &Watch,
    log: &Log,
    step: &TraceStep,
    View { theme, say, .. }: &View,
    width: u16,
) -> Vec<Line<'static>> {
    let counts = log.counts(watch.at());
    let all = [
        (say.expanded(), counts.expanded),
        (say.generated(), counts.generated),
        (say.frontier(), counts.frontier),
        (say.depth(), step.taken.depth),
    ];
    let all = all.into_iter().chain(step.bound.map(|bound| (say.bound(), bound as u32)));
    let line = |(name, count): (&str, u32)| {
        let room = usize::from(width).saturating_sub(width_of(name));
        Line::from(vec![theme.muted(name), align_right(&grouped(count.into()), room).bold()])
    };
    all.map(line).collect()
}

fn goal_lines(goal: &Board, View { theme, say, .. }: &View) -> Vec<Line<'static>> {
    let width = (goal.size().cells() - 1).to_string().len() + 1;
    let cell = |&tile: &Tile| {
        align_right(&if tile == BLANK { "_".into() } else { tile.to_string() }, width)
    };
    let rows = goal.rows().map(|row| Line::from(row.iter().map(cell).collect::<String>()));
    [theme.muted(say.goal()).into()].into_iter().chain(rows).collect()
}

fn head(
    watch: &Watch,
    head: &[Scored],
    all: usize,
    View { theme, say, .. }: &View,
    room: Rect,
) -> Vec<Line<'static>> {
    let shown = &head[..head.len().min(usize::from(room.height.saturating_sub(1)))];
    let columns = shown
        .iter()
        .flat_map(|node| figures(watch.method, node))
        .map(|(_, value)| value.len() + 1)
        .fold(3, usize::max);
    let line = |name: &str, figures: &mut dyn Iterator<Item = String>| {
        let figures = String::from_iter(figures.map(|figure| align_right(&figure, columns)));
        align_left(name, usize::from(room.width).saturating_sub(figures.len())) + &figures
    };
    let Some(first) = shown.first() else { return vec![theme.muted(say.none()).into()] };
    let names = figures(watch.method, first);
    let has_room = first.board.to_string().len() + columns * names.len() <= room.width.into();
    let mut lines = vec![Line::styled(
        line("", &mut names.iter().map(|(name, _)| name.to_string())),
        theme.muted,
    )];
    lines.extend(shown.iter().map(|node| {
        let name = match node.link.filter(|_| !has_room) {
            Some((parent, way)) => say.child_of_step(parent, way.arrow()),
            None => node.board.to_string(),
        };
        Line::from(line(
            &name,
            &mut figures(watch.method, node).into_iter().map(|(_, value)| value),
        ))
    }));
    lines.extend(
        (all > shown.len())
            .then(|| theme.muted(say.and_more(&grouped((all - shown.len()) as u64))).into()),
    );
    lines
}

/// Each tile's own term in its place on the board, and then the terms that tiles share.
fn terms(
    watch: &Watch,
    node: &Scored,
    log: &Log,
    View { theme, say, .. }: &View,
    room: Rect,
) -> Vec<Line<'static>> {
    let terms = log.terms(&node.board);
    let own = |tile: Tile| terms.iter().find(|term| term.cause == Cause::Tile(tile));
    let column = (usize::from(room.width) / node.board.size().cols()).min(9);
    let decimals = if column < 8 { 1 } else { 2 };
    let cell = |&tile: &Tile| match own(tile) {
        Some(Term { moves, .. }) => {
            let amount =
                if moves.fract() == 0.0 { cost(*moves) } else { format!("{moves:.decimals$}") };
            let name =
                if column > 2 + amount.len() { format!("{tile:>2}:") } else { String::new() };
            let amount = align_left(&amount, column.saturating_sub(name.len()));
            [theme.muted(name), if *moves > 0.0 { amount.bold() } else { theme.muted(amount) }]
        }
        None => [" ".repeat(column).into(), "".into()],
    };
    let has_own = node.board.tiles().iter().any(|&tile| tile != BLANK && own(tile).is_some());
    let mut lines: Vec<_> = node
        .board
        .rows()
        .filter(|_| has_own)
        .map(|row| Line::from_iter(row.iter().flat_map(cell)))
        .collect();
    let shared = terms.iter().filter_map(|term| say.shared_term(term));
    lines.extend(shared.flat_map(|text| page::wrapped(&text, room.width)));
    let about =
        watch.method.heuristic().map(|it| say.about_h(it, log.metric_of_h(), node.board.size()));
    lines.extend(
        page::wrapped(&about.unwrap_or_default(), room.width).map(|line| line.style(theme.muted)),
    );
    lines
}
