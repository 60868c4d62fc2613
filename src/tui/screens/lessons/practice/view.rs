//! The board, the lesson's words, and what to do now.

use ratatui::{buffer::Buffer, style::Stylize, text::Line};

use super::Practice;
use crate::{
    game::{Exercise, Guidance, Lesson, LessonRun, Support, Turn},
    puzzle::Direction,
    search::{Pattern, Step},
    text::Language,
    tui::{
        context::View,
        guide,
        keys::Action,
        layout::GameLayout,
        screens::lessons::{draw_panel, header},
        widgets::page::{self, wrapped},
    },
};

pub fn draw(practice: &Practice, view: &View, layout: &GameLayout, buffer: &mut Buffer) {
    let run = &practice.run;
    let say = view.say;
    let lesson = run.lesson();
    let Exercise { topic, puzzle, .. } = run.exercise();
    page::header(&view.theme, &header(view.say, lesson, puzzle.size()), layout.header, buffer);
    let guidance = run.guidance();
    let mut board = practice.pane.board(run.timeline().board(), puzzle.goal(), view);
    // Here green means home.
    board.is_by_fringe = false;
    if let Some(guidance) = &guidance {
        if lesson != Lesson::Moving && run.support() != Support::None {
            guide::mark(&mut board, guidance);
        }
        if let Some(direction) = shown_move(practice, guidance) {
            board.suggest(direction, view.settings.arrows);
        }
    }
    board.draw(&layout.board, buffer);

    let task = |width| match &guidance {
        Some(guidance) => task(practice, view, guidance, width),
        None => outcome(practice, view, width),
    };
    let lesson_title = say.lesson_title(lesson, puzzle.size());
    let title = say.topic_title(*topic).unwrap_or(&lesson_title);
    let words = (title, say.topic_words(*topic));
    let waits = guidance.is_some()
        && run.is_demonstration()
        && !practice.playback.is_playing()
        && !practice.shows_move;
    let prompt = waits.then(|| view.offer(Action::Confirm, say.watch_this_step()));
    draw_panel(view, layout, words, &task_title(run, say), task, prompt, buffer);
}

fn task_title(run: &LessonRun, say: Language) -> String {
    let board = run.solved().saturating_add(u8::from(!run.has_counted()));
    match run.turn() {
        Turn::Demonstration => say.demonstration().into(),
        Turn::Shown if run.is_lesson_done() => say.more_practice().into(),
        Turn::Shown => say.shown_board().into(),
        _ if board > Lesson::BOARDS => say.more_practice().into(),
        _ => say.your_turn(board, Lesson::BOARDS),
    }
}

/// In the first lesson, the moves themselves are the guide.
fn shown_move(practice: &Practice, guidance: &Guidance) -> Option<Direction> {
    let run = &practice.run;
    let is_taught = run.lesson() == Lesson::Moving && run.support() == Support::Words;
    (practice.shows_move || is_taught).then(|| guidance.step.direction())
}

fn task(practice: &Practice, view: &View, guidance: &Guidance, width: u16) -> Vec<Line<'static>> {
    let View { say, theme, .. } = view;
    let run = &practice.run;
    let aside = |text| wrapped(text, width).map(|line| line.style(theme.muted));
    let is_first_lesson = run.lesson() == Lesson::Moving;
    let hides_stages = run.exercise().topic.is_whole_board() && run.support() == Support::None;
    let mut lines = if is_first_lesson || hides_stages {
        vec![Line::from(say.match_the_goal().bold())]
    } else {
        vec![guide::title(view, guidance)]
    };
    if let Some(direction) = shown_move(practice, guidance) {
        lines.push(view.suggestion(run.timeline().board(), direction));
    }
    match run.support() {
        _ if is_first_lesson => {}
        Support::Words => lines.extend(guide::words(view, guidance, width)),
        _ if guidance.is_setback => lines.extend(aside(say.setback())),
        Support::Marks => {
            lines.extend(key_to_marks(say, guidance.step).into_iter().flat_map(aside))
        }
        Support::None => lines.extend(aside(say.on_your_own())),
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

fn outcome(practice: &Practice, view: &View, width: u16) -> Vec<Line<'static>> {
    let run = &practice.run;
    let say = view.say;
    let verdict = |verdict, next| {
        vec![view.theme.highlighted(verdict).into(), view.offer(Action::Confirm, next)]
    };
    match run.turn() {
        Turn::Demonstration => verdict(say.that_is_how(), say.now_you_try()),
        _ if run.is_lesson_done() => verdict(say.lesson_done(), practice.after_the_lesson(say)),
        Turn::Shown => {
            let mut lines = verdict(say.does_not_count(), say.another_board());
            lines.extend(wrapped(say.make_every_move(), width));
            lines
        }
        Turn::Unaided | Turn::Hinted => verdict(say.well_done(), say.next_board()),
    }
}
