//! The game's keys: what each does, and which the footer shows.

use super::{Game, Hints, Mode, NewGame, commands, modes};
use crate::{
    deal::Difficulty,
    game::SessionEvent,
    puzzle,
    search::HumanMethod,
    text::Language,
    tui::{
        context::Context,
        keys::Action::{self, *},
        screens::{KeyHint, Next},
    },
};

pub fn footer(game: &Game, say: Language) -> Vec<KeyHint> {
    use KeyHint::Bound;
    let pause = Bound(&[Pause], if game.mode == Mode::Auto { say.pause() } else { say.resume() });
    let mut keys = match game.mode {
        _ if game.attempt().is_over() => vec![
            Bound(&[Pause], say.new_deal()),
            Bound(&[Review], say.review()),
            Bound(&[Restart], say.again()),
            Bound(&[Train], say.train()),
        ],
        Mode::Paused => vec![pause, Bound(&[New], say.new_deal())],
        Mode::Auto | Mode::AutoPaused => vec![
            pause,
            Bound(&[Auto], say.stop()),
            Bound(&[StepBack, StepForward], say.step()),
            Bound(&[Faster, Slower], say.speed()),
            Bound(&Action::ARROWS, say.take_over()),
        ],
        Mode::Playing
            if let keys = modes::footer_keys(game, say)
                && !keys.is_empty() =>
        {
            keys.into_iter()
                .chain([Bound(&[Undo], say.undo()), Bound(&[New], say.new_deal())])
                .collect()
        }
        Mode::Playing if game.guide.is_some() => vec![
            Bound(&Action::ARROWS, say.slide()),
            Bound(&[Guide], say.guide_off()),
            Bound(&[Undo], say.undo()),
            Bound(&[New], say.new_deal()),
        ],
        Mode::Playing => vec![
            Bound(&Action::ARROWS, say.slide()),
            Bound(&[Hint], say.hint()),
            Bound(&[Undo], say.undo()),
            Bound(&[New], say.new_deal()),
        ],
    };
    if game.attempt().is_solved() && game.wants_figures_of_speed() {
        keys.insert(3, Bound(&[Copy], say.copy()));
    }
    if !game.mode.is_auto() {
        keys.push(Bound(&[Help], say.help()));
    }
    keys.extend([Bound(&[Menu], say.menu()), Bound(&[Quit], say.quit())]);
    keys
}

pub fn act(game: &mut Game, action: Action, cx: &mut Context) -> Next {
    if let Some(next) = commands::open(game, action, cx) {
        return next;
    }
    match action {
        New if game.dealing.is_none() => deal_again(game, cx),
        Pause if game.dealing.is_none() && game.attempt().is_over() => deal_again(game, cx),
        Picture => cx.turn_picture(),
        Daily => {
            let size = game.attempt().first_puzzle().size();
            let deal = cx.daily_deal(Difficulty::Random);
            game.open(NewGame::Deal { size, goal: puzzle::Goal::Last, deal }, cx);
        }
        Restart => game.begin(SessionEvent::Restart, cx),
        Guide if game.guide.is_some() => game.guide = None,
        _ if game.attempt().is_over() => {}
        Pause => {
            game.mode = game.mode.toggled();
            game.playback.step_at(cx.now());
        }
        Close if game.mode == Mode::Playing && game.hints == Hints::Off => game.guide = None,
        Close if game.mode == Mode::Playing => game.hints = Hints::Off,
        Close => game.mode = Mode::Playing,
        _ if game.mode == Mode::Paused => {}
        Confirm if game.attempt().can_be_handed_in() => game.hand_in(cx),
        Confirm if game.attempt().hides_par() => cx.notify(cx.view.say.nothing_to_hand_in()),
        KeepHints if game.hints == Hints::Always => game.hints = Hints::Off,
        Hint => game.ask_for(Hints::Once),
        KeepHints => game.ask_for(Hints::Always),
        Guide => {
            game.guide = Some(HumanMethod::new(game.attempt().puzzle().goal()));
            game.remarks = Default::default();
        }
        Auto if game.mode.is_auto() => game.mode = Mode::Playing,
        Auto => game.start_auto(cx),
        Undo if game.session.left_game().is_some() => game.begin(SessionEvent::Undo, cx),
        Undo => game.take_over(SessionEvent::Undo, cx),
        Redo => game.take_over(SessionEvent::Redo, cx),
        _ => match action.direction(cx.view.settings.arrows) {
            Some(direction) => {
                game.remarks
                    .note_arrow(game.attempt().board().moved(direction).is_some(), cx.now());
                game.take_over(SessionEvent::Move(direction), cx);
            }
            None if game.mode.is_auto() => game.steer_auto(action, cx),
            None => {}
        },
    }
    Next::Stay
}

fn deal_again(game: &mut Game, cx: &mut Context) {
    let difficulty = game.attempt().deal().map_or(cx.view.settings.level, |deal| deal.difficulty);
    let goal = *game.attempt().first_puzzle().goal();
    let deal = cx.fresh_deal(difficulty).in_mode(game.attempt().mode());
    game.open(NewGame::Deal { size: goal.size(), goal: puzzle::Goal::of(&goal), deal }, cx);
}
