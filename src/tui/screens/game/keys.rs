//! The game's keys: what each does, and which the footer shows. `tui/keys/mod.rs` binds them.

use super::{Game, NewGame, commands, modes};
use crate::{
    deal::Difficulty,
    game::{Opening, SessionEvent, WayOn},
    puzzle,
    search::HumanMethod,
    tui::{
        context::{Context, View},
        hint::Asked,
        keys::Action::{self, *},
        screens::{JourneyMap, KeyHint, Next},
    },
};

pub fn act(game: &mut Game, action: Action, cx: &mut Context) -> Next {
    if let Some(next) = commands::open(game, action, cx) {
        return next;
    }
    // The order matters: each `_ if` holds back the keys after it, once the game is over or paused.
    match action {
        New if game.dealing.is_none() => deal_again(game, cx),
        Pause if game.auto.has_just_won(cx.now()) => {}
        Pause | Confirm if game.dealing.is_none() && game.attempt().is_over() => {
            match game.way_on(&cx.view) {
                WayOn::NewDeal => deal_again(game, cx),
                WayOn::Map => return Next::open(JourneyMap::new(cx)),
                WayOn::Board(board) => game.open_ready(&Opening::Journey(board), cx),
            }
        }
        StepBack if game.attempt().is_over() => game.step_back_from_the_end(cx),
        Picture if let Some(pack) = game.pack_on_offer(&cx.view) => {
            cx.put_on_the_tiles(pack.scene())
        }
        Picture => cx.turn_picture(),
        Daily => {
            let size = game.attempt().first_puzzle().size();
            let deal = cx.daily_deal(Difficulty::Random);
            game.open(NewGame::Deal { size, goal: puzzle::Goal::Last, deal }, cx);
        }
        Restart => game.begin(SessionEvent::Restart, cx),
        Guide if game.guide.is_some() => game.guide = None,
        _ if game.attempt().is_over() => {}
        Pause if game.auto.is_on() => game.steer_auto(action, cx),
        Pause => game.is_paused = !game.is_paused,
        Close if game.is_paused => game.is_paused = false,
        _ if game.is_paused => {}
        Close if game.auto.is_on() => game.auto.stop(),
        Close if game.hints.asked == Asked::No => game.guide = None,
        Close => game.hints.asked = Asked::No,
        Confirm if game.attempt().can_be_handed_in() => game.hand_in(cx),
        Confirm if game.attempt().hides_par() => cx.notify(cx.view.say.nothing_to_hand_in()),
        KeepHints if game.hints.asked == Asked::Always => game.hints.asked = Asked::No,
        Hint => game.hints.ask(Asked::Once),
        KeepHints => game.hints.ask(Asked::Always),
        Guide => {
            game.guide = Some(HumanMethod::new(game.attempt().puzzle().goal()));
            game.remarks = Default::default();
        }
        Auto if game.auto.is_on() => game.auto.stop(),
        Auto => game.start_auto(cx),
        Undo if game.session.left_game().is_some() => game.begin(SessionEvent::Undo, cx),
        Undo => game.take_over(SessionEvent::Undo, cx),
        Redo => game.take_over(SessionEvent::Redo, cx),
        // The arrows. A move takes the game over from auto-solve.
        _ => match action.direction(cx.view.settings.arrows) {
            Some(direction) => {
                game.remarks
                    .note_arrow(game.attempt().board().moved(direction).is_some(), cx.now());
                game.take_over(SessionEvent::Move(direction), cx);
            }
            None if game.auto.is_on() => game.steer_auto(action, cx),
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

pub fn footer(game: &Game, view: &View) -> Vec<KeyHint> {
    use KeyHint::Bound;
    let say = view.say;
    let is_on_journey = game.attempt().journey_board().is_some();
    let map = Bound(&[Journey], say.map());
    let is_held = game.is_paused || game.auto.is_paused();
    let pause = Bound(&[Pause], if is_held { say.resume() } else { say.pause() });
    let mut keys = if game.attempt().is_over() {
        vec![
            Bound(&[Confirm], say.way_on(game.way_on(view))),
            Bound(&[Review], say.review()),
            Bound(&[Restart], say.again()),
            if is_on_journey { map } else { Bound(&[Copy], say.copy()) },
        ]
    } else if game.is_paused {
        vec![pause, Bound(&[New], say.new_deal())]
    } else if game.auto.is_on() {
        vec![
            pause,
            Bound(&[Auto], say.stop()),
            Bound(&[StepBack, StepForward], say.step()),
            Bound(&[Faster, Slower], say.speed()),
            Bound(&Action::ARROWS, say.take_over()),
        ]
    } else {
        let mut keys = modes::footer_keys(game, say);
        if keys.is_empty() {
            let help = if game.guide.is_some() {
                Bound(&[Guide], say.guide_off())
            } else {
                Bound(&[Hint], say.hint())
            };
            keys = vec![Bound(&Action::ARROWS, say.slide()), help];
        }
        keys.push(Bound(&[Undo], say.undo()));
        if is_on_journey {
            keys.extend([Bound(&[Restart], say.again()), map]);
        } else {
            keys.push(Bound(&[New], say.new_deal()));
        }
        keys
    };

    keys.extend([Bound(&[Menu], say.menu_and_help()), Bound(&[Quit], say.quit())]);
    keys
}
