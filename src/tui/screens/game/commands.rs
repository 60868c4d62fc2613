//! The game's commands, grouped by what a player wants. The menu is drawn from this list.

use super::{Game, modes};
use crate::{
    game::{Bookmark, Entrance},
    settings::Arrows,
    text::{Language, Sentence},
    tui::{
        context::{Context, View},
        keys::{Action, Action::*},
        screens::{
            JourneyMap, KeyHint, Next, Section, calendar, chooser::Chooser, compare::CompareScreen,
            copy::CopyScreen, editor::Editor, goal::GoalScreen, lessons, review,
            settings::SettingsScreen, statistics::StatisticsScreen, training, unfinished,
        },
    },
};

/// Some keys, and what they do.
type Command = (&'static [Action], Sentence);

#[rustfmt::skip]
const SECTIONS: [(Sentence, &[Command]); 5] = [
    (Language::section_play, &[
        (&[Journey], Language::does_journey),
        (&[New], Language::does_new),
        (&[Choose], Language::does_choose),
        (&[Daily], Language::deal_daily),
        (&[Restart], Language::does_restart),
        (&[Unfinished], Language::unfinished_games),
    ]),
    (Language::section_stuck, &[
        (&[Hint, KeepHints], Language::does_hint),
        (&[Guide], Language::does_guide),
        (&[Auto], Language::does_auto),
    ]),
    (Language::section_better, &[
        (&[Lessons], Language::does_lessons),
        (&[Review], Language::does_review),
        (&[Train], Language::does_train),
        (&[Stats], Language::statistics),
        (&[Calendar], Language::does_calendar),
    ]),
    (Language::section_students, &[
        (&[Edit], Language::type_or_paste),
        (&[Compare], Language::does_compare),
    ]),
    (Language::section_more, &[
        (&[Settings], Language::settings),
        (&[Picture], Language::does_picture),
        (&[Goal], Language::does_goal),
        (&[Copy], Language::does_copy),
        (&[Quit], Language::quit),
    ]),
];

pub fn own_keys(View { say, settings, .. }: &View) -> Vec<KeyHint> {
    let arrows =
        if settings.arrows == Arrows::Blank { say.does_move_gap() } else { say.does_slide() };
    vec![
        KeyHint::Bound(&Action::ARROWS, arrows),
        KeyHint::Bound(&[Undo, Redo], say.does_undo()),
        KeyHint::Bound(&[Pause], say.pause()),
    ]
}

/// With the way back first, if another screen covers the game.
pub fn sections(is_covered: bool, say: Language) -> Vec<Section> {
    let section = |(title, commands): (Sentence, &[Command])| Section {
        title: title(say),
        keys: commands.iter().map(|(actions, does)| KeyHint::Bound(actions, does(say))).collect(),
    };
    let mut sections = Vec::from(SECTIONS.map(section));
    if is_covered {
        sections[0].keys.insert(0, KeyHint::Bound(&[Pause], say.back_to_the_game()));
    }
    sections
}

/// `None` for a command that opens no screen.
pub fn open(game: &mut Game, action: Action, cx: &mut Context) -> Option<Next> {
    Some(match action {
        _ if modes::refuses(game, action, cx) => Next::Stay,
        Modes => Next::open(Chooser::new(game.attempt(), &cx.view).on_modes()),
        Choose => Next::open(Chooser::new(game.attempt(), &cx.view)),
        Edit => Next::open(Editor::default()),
        Unfinished => Next::open(unfinished::Unfinished::new(game.session.id(), cx)),
        Goal => Next::open(GoalScreen(*game.attempt().puzzle().goal())),
        Calendar => Next::open(calendar::Calendar::new(game.attempt().first_puzzle().size(), cx)),
        Journey => Next::open(JourneyMap::new(cx)),
        Lessons if let Some(lesson) = game.attempt().lesson_to_offer() => {
            Next::Open(lessons::begin(Bookmark::at(lesson, Entrance::Board), cx))
        }
        Lessons => Next::open(lessons::Lessons::from_the_game(cx)),
        Review if game.attempt().length() == 0 => {
            cx.notify(cx.view.say.nothing_to_review());
            Next::Stay
        }
        Review => open_review(game, cx),
        Compare => open_compare(game, cx),
        Train => open_training(game, cx),
        Stats => Next::open(StatisticsScreen::new(game.attempt(), cx)),
        Settings => Next::open(SettingsScreen::new(cx)),
        Copy => open_copy(game, cx),
        _ => return None,
    })
}

fn open_copy(game: &mut Game, cx: &mut Context) -> Next {
    let attempt = game.attempt();
    let to_share = game.result_to_share(cx.view.say);
    let screen = CopyScreen::new(attempt, attempt.board(), to_share, cx.view.say);
    Next::open(screen.copying_a_win(attempt, cx))
}

fn open_review(game: &mut Game, cx: &mut Context) -> Next {
    game.hints.try_again();
    let attempt = game.attempt().stopped(cx.now());
    Next::open(match attempt.mode() {
        Some(_) => review::Review::of_game(attempt, cx),
        None => review::Review::new(attempt, game.hints.coach.clone(), cx),
    })
}

fn open_training(game: &mut Game, cx: &mut Context) -> Next {
    let seed = cx.rng.short_seed();
    Next::open(training::screen(Some(game.attempt().first_puzzle().size()), seed, cx))
}

/// After a win there is nothing left to solve, so it compares on the board that was dealt.
fn open_compare(game: &mut Game, cx: &mut Context) -> Next {
    let puzzle = game.attempt().puzzle();
    let board = game.attempt().board();
    Next::open(CompareScreen::new(
        if game.attempt().is_over() { *puzzle } else { puzzle.starting_at(*board) },
        cx,
    ))
}
