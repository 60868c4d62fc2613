//! The list of lessons. Lessons have no `Attempt`, so they cannot reach the saved game or the records.

mod lesson_drills;
mod parity;
mod practice;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::{Line, Span},
};
use strum::VariantArray;

use super::{KeyHint, Next, Screen, drill::DrillScreen};
use crate::{
    game::{Bookmark, Entrance, Lesson, LessonProgress},
    puzzle::Size,
    store::Update,
    text::{Language, align_left, shortened},
    tui::{
        Input,
        context::{Context, View},
        keys::Action::{self, Close, Confirm, Down, Up},
        layout::{GameLayout, Panel},
        widgets::{
            menu::{in_ring, in_view},
            page::{self, below, boxed, top},
        },
    },
};
use lesson_drills::LessonDrills;
use parity::Parity;
use practice::Practice;

/// Where there is room, so that the box keeps its size from move to move.
const TASK_HEIGHT: u16 = 11;

pub struct Lessons {
    entrance: Entrance,
    progress: LessonProgress,
    selected: usize,
    /// Whether a lesson is open over the list, and so bookmarked.
    is_in_lesson: bool,
}

impl Lessons {
    pub fn new(entrance: Entrance, cx: &Context) -> Self {
        let progress = cx.lessons.clone();
        let selected = first_unfinished(&progress).unwrap_or(0);
        Self { entrance, progress, selected, is_in_lesson: false }
    }

    pub fn from_the_game(cx: &Context) -> Self {
        Self::new(Entrance::Game, cx)
    }

    pub fn open(&mut self, bookmark: Bookmark, cx: &mut Context) -> Next {
        self.selected = bookmark.lesson.index();
        self.is_in_lesson = true;
        Next::Open(begin(bookmark, cx))
    }

    /// Returns the room left under it.
    fn draw_course(
        &self,
        (title, lessons): (&str, &[Lesson]),
        View { theme, say, .. }: &View,
        area: Rect,
        buffer: &mut Buffer,
    ) -> Rect {
        let height = lessons.len() as u16 + 2;
        let inner = boxed(theme, title, top(area, height), buffer);
        let row = |&lesson: &Lesson| {
            let number = lesson.index() + 1;
            let title = format!("{number:>2}  {}", say.lesson_title(lesson, lesson.usual_size()));
            let style =
                if lesson.index() == self.selected { theme.highlight } else { Style::new() };
            let boards = usize::from(Lesson::BOARDS);
            let solved = usize::from(self.progress.solved(lesson));
            let width = usize::from(inner.width).saturating_sub(boards + 2);
            Line::from(vec![
                Span::styled(align_left(&shortened(&title, width), width), style),
                Span::styled(format!("  {}", "●".repeat(solved)), theme.good),
                theme.muted("○".repeat(boards - solved)),
            ])
        };
        let selected = lessons.iter().position(|lesson| lesson.index() == self.selected);
        let rows = in_view(lessons.iter().map(row), selected.unwrap_or(0), inner.height.into());
        page::lines(rows, inner, buffer);
        below(area, height)
    }
}

fn first_unfinished(progress: &LessonProgress) -> Option<usize> {
    Lesson::VARIANTS.iter().position(|&lesson| !progress.is_done(lesson))
}

/// A lesson's screen. The next launch may return to it.
pub fn begin(bookmark: Bookmark, cx: &mut Context) -> Box<dyn Screen> {
    if bookmark.entrance != Entrance::Board {
        cx.save(Update::Bookmark(Some(bookmark)));
    }
    match bookmark.lesson {
        Lesson::Parity => Box::new(Parity::new()),
        Lesson::Fewer(drill_lesson) => {
            Box::new(DrillScreen::new(LessonDrills::new(drill_lesson, bookmark.entrance, cx), cx))
        }
        _ => Box::new(Practice::new(bookmark, cx)),
    }
}

fn note_progress(lesson: Lesson, solved: u8, cx: &mut Context) {
    if solved > cx.lessons.solved(lesson) {
        cx.lessons.reach(lesson, solved);
        cx.save(Update::Lesson(lesson, solved));
    }
}

fn header(say: Language, lesson: Lesson, size: Size) -> String {
    format!("{} · {}", say.lesson_number(lesson.index() + 1), say.lesson_title(lesson, size))
}

/// A lesson's words under their title, and then a box of lines that are made to a width. A small
/// screen has those lines and the prompt first, and then what fits of the words.
fn draw_panel(
    view: &View,
    layout: &GameLayout,
    (title, words): (&str, &str),
    task_title: &str,
    task: impl Fn(u16) -> Vec<Line<'static>>,
    prompt: Option<Line<'static>>,
    buffer: &mut Buffer,
) {
    let area = match layout.panel {
        Panel::Beside(area) => area,
        Panel::Compact { status, .. } => {
            let mut lines = task(status.width);
            lines.truncate(usize::from(status.height) - usize::from(prompt.is_some()));
            lines.extend(prompt);
            let room = status.height - lines.len() as u16;
            lines.extend(page::paragraphs_within(words, status.width, room));
            return page::lines(lines, status, buffer);
        }
    };
    let width = area.width - 4;
    let mut task = task(width);
    task.extend(prompt);
    let task_height = task.len() as u16 + 2;
    // What to do now comes first. The words give way to it, a whole paragraph at a time.
    let room = area.height.saturating_sub(task_height + 2);
    let words = if view.notices.is_empty() {
        page::paragraphs_within(words, width, room)
    } else {
        view.notice_lines(width)
    };
    let mut rest = area;
    if !words.is_empty() {
        let height = room.min(words.len() as u16) + 2;
        page::lines(words, boxed(&view.theme, title, top(area, height), buffer), buffer);
        rest = below(area, height);
    }
    let inner = boxed(&view.theme, task_title, top(rest, task_height.max(TASK_HEIGHT)), buffer);
    page::lines(task, inner, buffer);
}

impl Screen for Lessons {
    fn keys(&self, View { say, .. }: &View) -> Vec<KeyHint> {
        vec![
            KeyHint::Bound(&[Up, Down], say.select()),
            KeyHint::Bound(&[Confirm], say.begin()),
            KeyHint::Bound(&[Close], say.back_to_the_game()),
        ]
    }

    fn take(&mut self, input: &Input, cx: &mut Context) -> Option<Next> {
        let Input::Key(key) = input else { return None };
        let at = key.code.as_char()?.to_digit(10)?.checked_sub(1)? as usize;
        // A digit that the player has bound keeps its meaning.
        let is_free = cx.view.keymap.action((*key).into()).is_none();
        self.selected = Some(at).filter(|&at| is_free && at < Lesson::VARIANTS.len())?;
        Some(self.act(Confirm, cx))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        self.selected =
            in_ring(self.selected, action.rows_down().unwrap_or(0), Lesson::VARIANTS.len());
        match action {
            Confirm => self.open(Bookmark::at(Lesson::VARIANTS[self.selected], self.entrance), cx),
            _ => Next::Stay,
        }
    }

    fn update(&mut self, is_on_show: bool, cx: &mut Context) {
        if is_on_show && self.is_in_lesson {
            self.is_in_lesson = false;
            cx.save(Update::Bookmark(None));
        }
        if self.progress != cx.lessons {
            self.progress = cx.lessons.clone();
            let open = (self.selected..Lesson::VARIANTS.len())
                .find(|&at| !self.progress.is_done(Lesson::VARIANTS[at]));
            self.selected = open.unwrap_or(self.selected);
        }
    }

    fn draw(&self, view: &View, buffer: &mut Buffer) -> Option<Rect> {
        let View { theme, say, .. } = view;
        let height = Lesson::VARIANTS.len() as u16 + 4;
        let page = page::draw(theme, say.lessons(), (54, height + 2), buffer);
        let (first, second) = Lesson::VARIANTS.split_at(Lesson::Parity.index() + 1);
        let mut rest = page.body;
        for course in [(say.lessons_box(), first), (say.second_course(), second)] {
            // A low window shows only the course that has the selection.
            if page.body.height >= height || course.1.contains(&Lesson::VARIANTS[self.selected]) {
                rest = self.draw_course(course, view, rest, buffer);
            }
        }
        let mut notes = view.notice_lines(page.body.width);
        if notes.is_empty() {
            notes.push(theme.muted(format!("  {}", say.lessons_are_free())).into());
        }
        let notes_height = notes.len() as u16;
        page::lines(notes, below(rest, u16::from(rest.height > notes_height)), buffer);
        Some(page.footer)
    }
}
