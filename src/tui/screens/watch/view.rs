//! The layout, the header, and the sentence on why this board was next.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint::*, Layout, Rect},
    text::Line,
};

use super::{Watch, boards, panels};
use crate::{
    search::{
        Algorithm,
        trace::{Log, TraceStep},
    },
    text::{Language, grouped},
    tui::{
        context::View,
        widgets::{page, page::Page},
    },
};

pub fn draw(watch: &Watch, view: &View, buffer: &mut Buffer) -> Option<Rect> {
    let frame = Page::frame(buffer.area);
    let screen = frame.header.union(frame.footer);
    let boards_height = boards::height(watch.puzzle.size(), screen)?;
    let margin = u16::from(screen.height >= boards_height + 16);
    let [header, _, above, words, below, footer] = Layout::vertical([
        Length(1),
        Length(margin),
        Length(boards_height),
        Length(2 + margin),
        Fill(1),
        Length(1),
    ])
    .areas(screen);
    page::header(&view.theme, &title(watch, view.say), header, buffer);
    let step = watch.log.as_ref().filter(|_| watch.at() > 0).map(|log| (log, log.step(watch.at())));
    let mut lines = view.notice_lines(words.width);
    if lines.is_empty() {
        let why = || {
            step.as_ref().map_or(view.say.getting_ready().into(), |(log, step)| {
                why(watch, log, step, view.say)
            })
        };
        let style = if watch.is_at_the_end() { view.theme.accent } else { Default::default() };
        let sentence = ending(watch, view.say).unwrap_or_else(why);
        lines.extend(page::wrapped(&sentence, words.width).map(|line: Line| line.style(style)));
        if lines.len() == 1 {
            lines.push(view.theme.muted(view.say.glossary(watch.method, watch.metric)).into());
        }
    }
    page::lines(lines, page::below(words, margin), buffer);
    if let Some((log, step)) = &step {
        let selected = watch.selected.map(|at| at.min(step.children.len()));
        boards::draw(watch, step, selected, view, above, buffer);
        panels::draw(watch, (log, step), selected, view, below, buffer);
    }
    Some(footer)
}

fn title(watch: &Watch, say: Language) -> String {
    let all = watch.ending.as_ref().map_or("…".into(), |&(_, steps)| grouped(steps));
    let speed = grouped(watch.playback.speed() as u64);
    let pace =
        if watch.playback.is_playing() { say.running_at(&speed) } else { say.paused_at(&speed) };
    say.watch_title(&watch.method.to_string(), &grouped(watch.at().into()), &all, &pace)
}

fn ending(watch: &Watch, say: Language) -> Option<String> {
    let (outcome, steps) = watch.ending.as_ref().filter(|_| watch.is_at_the_end())?;
    let result = match outcome {
        Ok(found) => say.search_found(&say.route_cost(found)),
        Err(error) => say.search_stopped(&say.failure(error, watch.method, watch.puzzle.size())),
    };
    // A limit can end a step before it is written down.
    Some(if *steps > u64::from(watch.last()) + 1 { say.log_is_full(&result) } else { result })
}

fn why(watch: &Watch, log: &Log, step: &TraceStep, say: Language) -> String {
    let taken = &step.taken;
    let number = watch.at();
    if number > 1 && log.step(number - 1).taken.board == taken.board && watch.method.is_local() {
        return say.why_stayed().into();
    }
    let Some((parent, _)) = taken.link else {
        return say.why_root(watch.method, step);
    };
    match watch.method.algorithm() {
        Algorithm::Dfs | Algorithm::Iddfs | Algorithm::IdaStar if parent + 1 == number => {
            say.why_deeper().into()
        }
        Algorithm::Dfs | Algorithm::Iddfs | Algorithm::IdaStar => say.why_back_up(parent),
        Algorithm::Ucs | Algorithm::Greedy | Algorithm::AStar => {
            say.why_best(watch.method, taken, log.head(number - 1).get(1))
        }
        Algorithm::Bidirectional => say.why_oldest_on_side().into(),
        Algorithm::Bfs | Algorithm::BfsSet | Algorithm::BfsHash | Algorithm::BfsCantor => {
            say.why_oldest(taken.depth)
        }
        Algorithm::Beam => say.why_in_the_beam(taken.depth),
        Algorithm::HillClimbing => say.why_climbed().into(),
        Algorithm::Annealing if taken.h > log.step(parent).taken.h => say.why_by_chance().into(),
        Algorithm::Annealing => say.why_no_worse().into(),
        // They show no steps.
        Algorithm::Auto | Algorithm::Human => String::new(),
    }
}
