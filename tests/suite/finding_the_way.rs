//! Help at the moment of need.

use ninefold::{
    game::Score,
    tui::{ColourDepth, Event},
};

use crate::support::driver::Driver;

fn under_way() -> Driver {
    let mut game = Driver::dealt("123405786", ColourDepth::None);
    game.press("←").wait(2000);
    game
}

#[test]
fn undo_straight_after_a_new_deal_brings_the_game_back_as_it_was() {
    for keys in ["n", "nn", "d", "N\n", "\tn"] {
        let mut game = under_way();
        game.press(keys).shows("Moves 0").wait(5000).press("u").shows("Moves 1").shows("seed 7");
        game.wait(1000).press("↑").shows("Solved");
        let [record] = &game.records()[..] else { panic!("{keys:?}: {:?}", game.records()) };
        assert!(record.is_ranked(false));
        assert_eq!(record.score(), Score::Time(std::time::Duration::from_secs(3)));
    }
}

#[test]
fn going_back_forgets_no_help() {
    let mut game = under_way();
    game.press("hnu↑").shows("with help");
}

#[test]
fn anything_else_after_a_new_deal_makes_the_dnf() {
    let then: [fn(&mut Driver) -> &mut Driver; 5] = [
        |game| game.press("←→"),
        |game| game.press("  "),
        |game| game.press("s⎋"),
        |game| game.press("r"),
        |game| game.send(Event::Away),
    ];
    for then in then {
        let mut game = under_way();
        then(game.press("n")).press("uuu").hides("seed 7");
        assert!(game.records().iter().map(|record| record.score()).eq([Score::Dnf]));
    }
}
