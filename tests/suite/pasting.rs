//! Text that comes as keys, and keys as other platforms send them.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ninefold::internals::tui::{Effect, Event, Input};

use crate::support::driver::Driver;

fn after_burst(text: &str) -> Driver {
    let mut game = Driver::new("867254301");
    game.input(Input::Burst(text.into()));
    game
}

#[test]
fn a_burst_is_keys_unless_it_is_text() {
    after_burst("ha++").shows("stop");
    assert_eq!(after_burst("e123456708\r").board(), "1 2 3/4 5 6/7 0 8");
    assert_eq!(after_burst("e123084765\tsnail\r").board(), "1 2 3/0 8 4/7 6 5");
    let mut game = after_burst("Start:\t413025786\rGoal:\t123456708\r");
    assert!(!game.shows("can be solved").app.attempt().marks().assisted);
    assert_eq!(game.press("\n").app.attempt().puzzle().goal().to_string(), "1 2 3/4 5 6/7 0 8");
}

#[test]
fn enter_waits_while_a_board_may_have_more_rows() {
    let typed = |keys: &str| Driver::new("867254301").press(keys).board();
    assert_eq!(
        typed("e1 2 3 0\n5 6 7 4\n9 10 11 8\n13 14 15 12\n"),
        "1 2 3 0/5 6 7 4/9 10 11 8/13 14 15 12"
    );
    assert_eq!(typed("e1 2 3\n4 0 5\n7 8 6\n"), "1 2 3/4 0 5/7 8 6");
    assert_eq!(typed("e1 2 0 3\n\n"), "1 2/0 3");
}

#[test]
fn alt_gr_and_caps_lock_change_no_key() {
    let key = |c, modifiers| Input::Key(KeyEvent::new(KeyCode::Char(c), modifiers));
    let mut game = Driver::new("867254301");
    game.input(key('?', KeyModifiers::CONTROL | KeyModifiers::ALT)).shows("restart this board");
    let effects = game.app.update(Event::Input(key('C', KeyModifiers::CONTROL)), game.now);
    assert!(matches!(effects[..], [Effect::Quit]));
}

#[test]
fn letter_keys_work_on_russian_and_greek_layouts() {
    for (undo, redo, settings) in [("г", "Г", "щ"), ("θ", "Θ", "ο")] {
        let mut game = Driver::new("867254301");
        game.press("←↓").press(undo).shows("Moves 1").press(redo).shows("Moves 2");
        game.press(settings).shows("Theme");
    }
}

#[test]
fn a_short_paste_fires_no_command() {
    for route in ["dr", "RD\r", "R2", "ldr"] {
        after_burst(route).shows("As a scramble");
    }
    for text in ["hello", "hard", "new", "n=3", "he ran", "привет"] {
        assert_eq!(after_burst(text).screen(), Driver::new("867254301").paste(text).screen());
    }
}

#[test]
fn quick_keys_are_not_a_paste() {
    for (keys, moves) in [("uu", "Moves 1"), ("uuU", "Moves 2"), ("ux", "Moves 2")] {
        Driver::new("867254301").press("←↓→").input(Input::Burst(keys.into())).shows(moves);
    }
}
