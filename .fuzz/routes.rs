//! Any text is read or refused, what is read can be played, and no refusal echoes a control character.

#![no_main]

use ninefold::Puzzle;
use ninefold::internals::reading::boards::Context;
use ninefold::internals::reading::routes::Route;
use ninefold::internals::reading::routes::RouteError;
use ninefold::internals::reading::routes::Sense;
use ninefold::internals::reading::routes::Senses;
use ninefold::internals::reading::routes::Style;
use ninefold::internals::reading::routes::read_route;
use ninefold::internals::reading::routes::read_shared;
use ninefold::internals::reading::routes::read_solution;
use ninefold::read_moves;

const PUZZLES: [&str; 4] = ["1 2/0 3", "1 2 3/4 0 5/7 8 6", "1 2/3 4/5 0", "1 2 3 4/5 0 7 8/9 6 10 11"];
const SENSES: [Senses; 3] =
    [Senses::Usual,  Senses::Letters(Sense::Blank), Senses::Fixed(Sense::Tile)];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&flags, text)) = bytes.split_last() else { return };
    let text = String::from_utf8_lossy(text);
    let puzzle: Puzzle = PUZZLES[usize::from(flags & 3)].parse().unwrap();
    let style = Style { senses: SENSES[usize::from(flags >> 2 & 3)], blank: (flags & 16 != 0).then_some("e") };
    check(read_route(&text, &puzzle, style).map(|route| (puzzle, route)));
    check(read_solution(&text, &Context::default(), style));
    read_shared(&text, &Context::default(), style).into_iter().for_each(check);

    // Plain letters mean what they do to the library.
    if let Ok(moves) = read_moves(&text) {
        let route = read_route(&text, &puzzle, Style::default()).unwrap();
        assert!(moves.starts_with(&route.moves));
        assert_eq!(route.stopped_by.is_none(), moves == route.moves);
    }
});

fn check(read: Result<(Puzzle, Route), RouteError>) {
    let legal = read.and_then(|(puzzle, route)| {
        assert_eq!(puzzle.start().apply(&route.moves), Ok(route.end));
        route.legal()
    });
    if let Err(error) = legal {
        assert!(!error.to_string().contains(char::is_control));
    }
}
