//! The game's commands, grouped by what a player wants. Help and the menu are drawn from this list.

use super::{Game, modes, result};
use crate::{
    settings::Arrows,
    text::{Language, Sentence},
    tui::{
        context::{Context, View},
        keys::{Action, Action::*},
        screens::{
            KeyHint, Next, Section, ask_first::AskFirst, chooser::Chooser, compare::CompareScreen,
            copy::CopyScreen, editor::Editor, goal::GoalScreen, lessons, review,
            settings::SettingsScreen, statistics::StatisticsScreen, training, unfinished,
        },
    },
};

/// Some keys, what they do, and where they are listed.
struct Command(&'static [Action], Sentence, Listed);

#[derive(PartialEq)]
enum Listed {
    HelpOnly,
    MenuOnly,
    Both,
}

#[rustfmt::skip]
const SECTIONS: [(Sentence, &[Command]); 4] = [
    (Language::section_play, &[
        Command(&[Pause], Language::back_to_the_game, Listed::MenuOnly),
        Command(&Action::ARROWS, Language::does_slide, Listed::HelpOnly),
        Command(&[Undo, Redo], Language::does_undo, Listed::HelpOnly),
        Command(&[Pause], Language::pause, Listed::HelpOnly),
        Command(&[Restart], Language::does_restart, Listed::Both),
        Command(&[New], Language::does_new, Listed::Both),
        Command(&[Daily], Language::deal_daily, Listed::Both),
        Command(&[Choose], Language::does_choose, Listed::Both),
        Command(&[Edit], Language::type_or_paste, Listed::Both),
        Command(&[Unfinished], Language::unfinished_games, Listed::MenuOnly),
    ]),
    (Language::section_stuck, &[
        Command(&[Hint], Language::does_hint, Listed::Both),
        Command(&[KeepHints], Language::keep_hints_on, Listed::HelpOnly),
        Command(&[Guide], Language::does_guide, Listed::Both),
        Command(&[Auto], Language::does_auto, Listed::Both),
        Command(&[Goal], Language::does_goal, Listed::Both),
    ]),
    (Language::section_better, &[
        Command(&[Lessons], Language::does_lessons, Listed::Both),
        Command(&[Review], Language::does_review, Listed::Both),
        Command(&[Train], Language::does_train, Listed::Both),
        Command(&[Modes], Language::does_modes, Listed::Both),
        Command(&[Stats], Language::statistics, Listed::Both),
        Command(&[Compare], Language::does_compare, Listed::Both),
    ]),
    (Language::section_more, &[
        Command(&[Settings], Language::settings, Listed::Both),
        Command(&[Picture], Language::does_picture, Listed::Both),
        Command(&[Copy], Language::does_copy, Listed::Both),
        Command(&[Menu], Language::menu, Listed::HelpOnly),
        Command(&[Help], Language::help, Listed::MenuOnly),
        Command(&[Quit], Language::quit, Listed::Both),
    ]),
];

pub fn for_menu(say: Language) -> Vec<Section> {
    sections(Listed::MenuOnly, say)
}

pub fn for_help(view: &View) -> Vec<Section> {
    let mut sections = sections(Listed::HelpOnly, view.say);
    if view.settings.arrows == Arrows::Blank {
        sections[0].keys[0] = KeyHint::Bound(&Action::ARROWS, view.say.does_move_gap());
    }
    sections
}

fn sections(place: Listed, say: Language) -> Vec<Section> {
    let section = |&(title, commands): &(Sentence, &[Command])| {
        let listed =
            commands.iter().filter(|command| [&place, &Listed::Both].contains(&&command.2));
        let keys = listed.map(|Command(actions, does, _)| KeyHint::Bound(actions, does(say)));
        Section { title: title(say), keys: keys.collect() }
    };
    SECTIONS.iter().map(section).collect()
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
        Lessons => Next::open(lessons::Lessons::from_the_game(cx)),
        Review if game.attempt().length() == 0 => {
            cx.notify(cx.view.say.nothing_to_review());
            Next::Stay
        }
        Review | Compare if game.attempt().has_stars_at_stake() => Next::open(AskFirst(action)),
        Review | Compare => open_help(game, action, cx),
        Train => open_training(game, cx),
        Stats => Next::open(StatisticsScreen::new(game.attempt(), cx)),

        Settings => Next::open(SettingsScreen::new(cx)),
        Copy => open_copy(game, cx),
        _ => return None,
    })
}

fn open_copy(game: &mut Game, cx: &mut Context) -> Next {
    let attempt = game.attempt();
    let say = cx.view.say;
    let best = game
        .hints
        .coach
        .known
        .route(attempt.puzzle().start())
        .filter(|_| attempt.may_show_solution());
    let to_share = result::line_to_share(game, say);
    let screen = CopyScreen::new(attempt, attempt.board(), best.collect(), to_share, say);
    Next::open(screen.copying_a_win(attempt, cx))
}

/// The review, or else compare. In the middle of a game, either is help.
pub fn open_help(game: &mut Game, action: Action, cx: &mut Context) -> Next {
    if action == Review { open_review(game, cx) } else { open_compare(game, cx) }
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
