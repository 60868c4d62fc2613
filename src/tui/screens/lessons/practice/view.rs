//! The board, the lesson's words, and what to do now.

use ratatui::{buffer::Buffer, style::Stylize, text::Line};

use super::{Practice, Support};
use crate::{
    game::{Guidance, Lesson},
    puzzle::Direction,
    search::{Pattern, Step},
    text::Language,
    tui::{
        context::Look,
        guide,
        keys::Action,
        layout::GameLayout,
        screens::lessons::{draw_panel, header},
        widgets::page::{self, wrapped},
    },
};

pub fn draw(practice: &Practice, look: &Look, layout: &GameLayout, buffer: &mut Buffer) {
    let Practice { lesson, exercise, timeline, solved, .. } = practice;
    let say = look.say;
    let size = exercise.puzzle.size();
    page::header(&look.theme, &header(look, *lesson, size), layout.header, buffer);
    let guidance = practice.guidance();
    let mut board = look.board(timeline.board(), exercise.puzzle.goal(), practice.glide);
    if let Some(guidance) = &guidance {
        if *lesson != Lesson::Moving && support(practice, guidance) != Support::None {
            guide::mark(&mut board, guidance);
        }
        if let Some(direction) = shown_move(practice, guidance) {
            board.suggest(direction, look.settings.arrows);
        }
    }
    board.draw(&layout.board, buffer);

    let title = match solved.saturating_add(guidance.is_some().into()) {
        _ if practice.is_demonstration() => say.demonstration().into(),
        board @ ..=Lesson::BOARDS => say.your_turn(board, Lesson::BOARDS),
        _ => say.more_practice().into(),
    };
    let task = |width| match &guidance {
        Some(guidance) => task(practice, look, guidance, width),
        None => outcome(practice, look),
    };
    let words = (say.lesson_title(*lesson, size), say.lesson_words(*lesson));
    draw_panel(look, layout, (&words.0, words.1), &title, task, buffer);
}

/// The words come back for trouble that has not been taught yet.
fn support(practice: &Practice, guidance: &Guidance) -> Support {
    let is_stuck = matches!(guidance.step.pattern, Pattern::Free { .. });
    if is_stuck && practice.lesson < Lesson::Stuck { Support::Words } else { practice.support }
}

/// In the first lesson, the moves themselves are the guide.
fn shown_move(practice: &Practice, guidance: &Guidance) -> Option<Direction> {
    let is_taught = practice.lesson == Lesson::Moving && practice.support == Support::Words;
    (practice.shows_move || is_taught).then(|| guidance.step.direction())
}

fn task(practice: &Practice, look: &Look, guidance: &Guidance, width: u16) -> Vec<Line<'static>> {
    let Look { say, theme, .. } = look;
    let aside = |text| wrapped(text, width).map(|line| line.style(theme.muted));
    let whole = || vec![Line::from(say.match_the_goal().bold())];
    let mut lines = match (practice.lesson, support(practice, guidance)) {
        (Lesson::Moving, _) | (Lesson::Whole | Lesson::Larger, Support::None) => whole(),
        _ => vec![guide::title(look, guidance)],
    };
    match support(practice, guidance) {
        _ if practice.lesson == Lesson::Moving => {}
        Support::Words => lines.extend(guide::words(look, guidance, width)),
        _ if guidance.is_setback => lines.extend(aside(say.setback())),
        Support::Marks => {
            lines.extend(key_to_marks(say, guidance.step).into_iter().flat_map(aside))
        }
        Support::None => lines.extend(aside(say.on_your_own())),
    }
    if let Some(direction) = shown_move(practice, guidance) {
        lines.insert(1, look.suggestion(practice.timeline.board(), direction));
    }
    if practice.is_demonstration() && !practice.playback.is_playing() {
        lines.push(look.offer(Action::Confirm, say.watch_this_step()));
    }
    lines
}

/// What the marks on the board mean.
fn key_to_marks(say: &Language, step: Step) -> Vec<&'static str> {
    let mut sentences = match step.pattern {
        Pattern::Turn { .. } => vec![say.turn_the_marked()],
        Pattern::TurnIn { .. } => vec![say.turn_in_the_marked()],
        Pattern::Free { .. } => vec![say.follow_the_marks(), say.cross_is_a_trap()],
        _ => vec![say.follow_the_marks()],
    };
    if !step.parked().is_empty() {
        sentences.push(say.parked_is_right());
    }
    sentences
}

fn outcome(practice: &Practice, look: &Look) -> Vec<Line<'static>> {
    let say = look.say;
    let (verdict, next) = match practice.is_lesson_done() {
        _ if practice.is_demonstration() => (say.that_is_how(), say.now_you_try()),
        true => (say.lesson_done(), say.next_lesson()),
        false => (say.well_done(), say.next_board()),
    };
    vec![look.theme.highlighted(verdict).into(), look.offer(Action::Confirm, next)]
}
