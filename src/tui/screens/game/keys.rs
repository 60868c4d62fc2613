//! The game's keys: what each does, and how the footer and help show it.

use super::{Game, Hints, Mode, NewGame, result};
use crate::{
    deal::Difficulty,
    game::Happening,
    puzzle,
    search::HumanMethod,
    store::Arrows,
    text::{Language, Sentence},
    tui::{
        context::{Context, Look},
        keys::Action::{self, *},
        screens::{
            Manual, Next, Offer, chooser::Chooser, copy::CopyScreen, editor::Editor,
            goal::GoalScreen, lessons, race::Race, review, settings::SettingsScreen,
            statistics::StatisticsScreen, training,
        },
    },
};

/// A line of help: some keys, what they do, and the screen that they open if they do.
struct Entry(&'static [Action], Sentence, Option<fn(&mut Game, &mut Context) -> Next>);

#[rustfmt::skip]
const SECTIONS: [(Sentence, &[Entry]); 4] = [
    (Language::section_play, &[
        Entry(&Action::ARROWS, Language::does_slide, None),
        Entry(&[Undo, Redo], Language::does_undo, None),
        Entry(&[Restart], Language::does_restart, None),
        Entry(&[New], Language::does_new, None),
        Entry(&[Daily], Language::deal_daily, None),
        Entry(&[Choose], Language::does_choose, Some(|game, cx| Next::open(Chooser::new(game.attempt(), &cx.look)))),
        Entry(&[Edit], Language::type_or_paste, Some(|_, _| Next::open(Editor::default()))),
        Entry(&[Goal], Language::does_goal, Some(|game, _| Next::open(GoalScreen(*game.attempt().puzzle().goal())))),
        Entry(&[Pause], Language::pause, None),
    ]),
    (Language::section_learn, &[
        Entry(&[Lessons], Language::does_lessons, Some(|_, cx| Next::open(lessons::Lessons::from_the_game(cx)))),
        Entry(&[Guide], Language::does_guide, None),
        Entry(&[Hint], Language::does_hint, None),
        Entry(&[KeepHints], Language::keep_hints_on, None),
        Entry(&[Review], Language::does_review, Some(open_review)),
        Entry(&[Train], Language::does_train, Some(open_training)),
        Entry(&[Compare], Language::does_compare, Some(open_race)),
        Entry(&[Auto], Language::does_auto, None),
    ]),
    (Language::section_auto, &[
        Entry(&[Pause], Language::pause, None),
        Entry(&[StepBack, StepForward], Language::does_step, None),
        Entry(&[Faster, Slower], Language::does_speed, None),
        Entry(&Action::ARROWS, Language::take_over, None),
    ]),
    (Language::section_more, &[
        Entry(&[Picture], Language::does_picture, None),
        Entry(&[Copy], Language::does_copy, Some(open_copy)),
        Entry(&[Stats], Language::statistics, Some(|game, cx| Next::open(StatisticsScreen::new(game.attempt(), cx)))),
        Entry(&[Settings], Language::settings, Some(|_, cx| Next::open(SettingsScreen::new(cx)))),
        Entry(&[Quit], Language::quit, None),
    ]),
];

pub fn manual(look: &Look) -> Manual {
    let mut sections = Vec::from(SECTIONS.map(|(title, entries)| {
        let offers =
            entries.iter().map(|Entry(actions, does, _)| Offer::Bound(actions, does(look.say)));
        (title(look.say), Vec::from_iter(offers))
    }));
    if look.settings.arrows == Arrows::Blank {
        sections[0].1[0] = Offer::Bound(&Action::ARROWS, look.say.does_move_gap());
    }
    Manual { about: vec![look.say.how_to_play()], sections }
}

pub fn footer(game: &Game, say: Language) -> Vec<Offer> {
    use Offer::Bound;
    let pause = Bound(&[Pause], if game.mode == Mode::Auto { say.pause() } else { say.resume() });
    let mut offers = match game.mode {
        _ if game.attempt().is_solved() => vec![
            Bound(&[Pause], say.new_deal()),
            Bound(&[Review], say.review()),
            Bound(&[Train], say.train()),
            Bound(&[Daily], say.daily()),
            Bound(&[Restart], say.again()),
            Bound(&[Stats], say.statistics()),
        ],
        Mode::Paused => vec![pause, Bound(&[New], say.new_deal())],
        Mode::Auto | Mode::AutoPaused => vec![
            pause,
            Bound(&[Auto], say.stop()),
            Bound(&[StepBack, StepForward], say.step()),
            Bound(&[Faster, Slower], say.speed()),
            Bound(&Action::ARROWS, say.take_over()),
        ],
        Mode::Playing if game.guide.is_some() => vec![
            Bound(&Action::ARROWS, say.slide()),
            Bound(&[Guide], say.guide_off()),
            Bound(&[Undo], say.undo()),
            Bound(&[New], say.new_deal()),
        ],
        Mode::Playing => vec![
            Bound(&Action::ARROWS, say.slide()),
            Bound(&[Hint], say.hint()),
            Bound(&[Auto], say.auto_solve()),
            Bound(&[Undo], say.undo()),
            Bound(&[New], say.new_deal()),
            Bound(&[Daily], say.daily()),
        ],
    };
    offers.extend([Bound(&[Help], say.help()), Bound(&[Quit], say.quit())]);
    offers
}

pub fn act(game: &mut Game, action: Action, cx: &mut Context) -> Next {
    let mut entries = SECTIONS.iter().flat_map(|(_, entries)| *entries);
    if let Some(Entry(.., Some(open))) = entries.find(|entry| entry.0 == [action]) {
        return open(game, cx);
    }
    match action {
        New if game.dealing.is_none() => deal_again(game, cx),
        Pause if game.dealing.is_none() && game.attempt().is_solved() => deal_again(game, cx),
        Picture => cx.turn_picture(),
        Daily => {
            let goal = puzzle::Goal::Last.board(game.attempt().puzzle().size());
            game.open(NewGame::Deal { goal, deal: cx.daily_deal(Difficulty::Random) }, cx);
        }
        Restart => game.begin(Happening::Restart, cx),
        Guide if game.guide.is_some() => game.guide = None,
        _ if game.attempt().is_solved() => {}
        Pause => {
            game.mode = game.mode.toggled();
            game.playback.step_at(cx.now());
        }
        Close if game.mode == Mode::Playing && game.hints == Hints::Off => game.guide = None,
        Close if game.mode == Mode::Playing => game.hints = Hints::Off,
        Close => game.mode = Mode::Playing,
        _ if game.mode == Mode::Paused => {}
        KeepHints if game.hints == Hints::Always => game.hints = Hints::Off,
        Hint | KeepHints => {
            game.analysis.forgive();
            game.hints = game.hints.max(if action == Hint { Hints::Once } else { Hints::Always });
        }
        Guide => game.guide = Some(HumanMethod::new(game.attempt().puzzle().goal())),
        Auto if game.mode.is_auto() => game.mode = Mode::Playing,
        Auto => game.start_auto(cx),
        Undo => game.take_over(Happening::Undo, cx),
        Redo => game.take_over(Happening::Redo, cx),
        _ => match action.direction(cx.look.settings.arrows) {
            Some(direction) => game.take_over(Happening::Move(direction), cx),
            None if game.mode.is_auto() => steer_auto(game, action, cx),
            None => {}
        },
    }
    Next::Stay
}

fn steer_auto(game: &mut Game, action: Action, cx: &mut Context) {
    match action {
        Faster => game.playback.faster(),
        Slower => game.playback.slower(),
        StepBack => {
            game.mode = Mode::AutoPaused;
            game.step(Happening::Undo, cx);
        }
        StepForward => {
            game.mode = Mode::AutoPaused;
            game.follow_advice(cx);
        }
        _ => {}
    }
}

fn deal_again(game: &mut Game, cx: &mut Context) {
    let difficulty = game.attempt().deal().map_or(cx.look.settings.level, |deal| deal.difficulty);
    let goal = *game.attempt().puzzle().goal();
    let deal = cx.fresh_deal(difficulty);
    game.open(NewGame::Deal { goal, deal }, cx);
}

fn open_copy(game: &mut Game, cx: &mut Context) -> Next {
    let attempt = game.attempt();
    let say = cx.look.say;
    let best = game
        .analysis
        .coach
        .known
        .route(attempt.puzzle().start())
        .filter(|_| attempt.may_show_solution());
    Next::open(CopyScreen::new(
        attempt,
        attempt.board(),
        best.collect(),
        result::line_to_share(game, say),
        say,
    ))
}

fn open_review(game: &mut Game, cx: &mut Context) -> Next {
    if game.attempt().moves().is_empty() {
        cx.notify(cx.look.say.nothing_to_review());
        return Next::Stay;
    }
    game.analysis.forgive();
    Next::open(review::Review::new(
        game.attempt().stopped(cx.now()),
        game.analysis.coach.clone(),
        cx,
    ))
}

fn open_training(game: &mut Game, cx: &mut Context) -> Next {
    let seed = cx.rng.short_seed();
    Next::open(training::screen(Some(game.attempt().puzzle().size()), seed, cx))
}

/// After a win there is nothing left to solve, so the race is on the board that was dealt.
fn open_race(game: &mut Game, cx: &mut Context) -> Next {
    let puzzle = game.attempt().puzzle();
    let board = game.attempt().board();
    Next::open(Race::new(
        if game.attempt().is_solved() { *puzzle } else { puzzle.starting_at(*board) },
        cx,
    ))
}
