//! Finding a route in whatever a person or a program writes.

use ninefold::{
    Board, Direction, Puzzle, blank_letters,
    internals::{
        puzzle::grid_lines,
        reading::routes::{
            MAX_BYTES, MAX_MOVES, Route, RouteError, Sense, Senses, Source, Style, read_route,
        },
    },
    tile_letters,
};
use rand::{RngExt, seq::IndexedRandom};

use crate::support::{Rng, driver::Driver, objects, random_board, rng, run_in, size};

/// It is solved by `urdrd`, which slides 4 1 2 5 6.
const START: &str = "413025786";
const BOARDS: [&str; 6] = [START, "013425786", "103425786", "123405786", "123450786", "123456780"];

fn read_as(text: &str, senses: Senses) -> Result<Route, RouteError> {
    read_route(text, &START.parse().unwrap(), Style { senses, blank: None })
}

/// The moves in letters, or the refusal.
fn read(text: &str) -> String {
    let route = read_as(text, Senses::Usual).and_then(Route::legal);
    route.map_or_else(|error| error.to_string(), |route| blank_letters(&route.moves))
}

fn assert_all_read<'a>(cases: impl IntoIterator<Item = (&'a str, &'a str)>) {
    let is_right = |found: &str, wanted: &str| {
        found == wanted || wanted.contains(' ') && found.contains(wanted)
    };
    let outcomes = cases.into_iter().map(|(text, wanted)| (text, read(text), wanted));
    let faults = Vec::from_iter(outcomes.filter(|(_, found, wanted)| !is_right(found, wanted)));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn directions_and_tiles_are_read_in_every_form() {
    let texts = [
        "u\nrd\n\nr,U1\n",
        "Moves: u -> r -> d -> r -> d",
        "u → r → d → r → d",
        "5\nDLULU\n47\n5 5 5 5 5 5\n0.031 s",
        "5 urdrd",
        "Enter the tiles from left to right\nI'd say the answer is urdrd (5 moves)",
        "Keys: up, down, left, right\npath: ['Up', 'Right', 'Down', 'Right', 'Down']\nleft: 3",
        "[<Way.UP: 0>, <Way.RIGHT: 3>, <Way.DOWN: 1>, <Way.RIGHT: 3>, <Way.DOWN: 1>]",
        "[None, MOVE_DOWN, MOVE_LEFT, MOVE_UP, MOVE_LEFT, MOVE_UP]",
        "UpRightDownRightDown",
        "1. Up\n2. Right\n3. Down\n4. Right\n5. Down (goal)",
        "1 up d=1\n2 right d=2\n3 down d=3\n4 right d=4\n5 down d=5",
        "\x1b[1;32m↑ Up\x1b[0m\r\n→ Right\r\n↓ Down\r\n→ Right\r\n↓ Down\r\n",
        "BFS: urdrd\nA*: urdrd",
        "移动步骤如下：\n空格上移，空格右移，空格下移，空格右移，空格下移\n共 5 步",
        "第1步：把4向下移\n第2步：把1向左移\n第3步：把2向上移\n第4步：把5向左移\n第5步：把6向上移",
        "￬ ￩ ￪ ￩ ￪",
        "4D1L2U5L6U",
        "4d-1l-2u-5l-6u\nNodes: 286",
        "[(4, 'down'), (1, 'left'), (2, 'up'), (5, 'left'), (6, 'up')]",
        "3 3\n4 1 3\n0 2 5\n7 8 6\nTiles: 4 → 1 → 2 → 5 → 6 (5 moves)\nf: 5 5 5 5 5 5",
        "5\n4\n1\n2\n5\n6\n",
        "Step 1: move tile 4\nStep 2: move tile 1\nStep 3: move tile 2\nStep 4: move tile 5\nStep 5: move tile 6",
    ];
    assert_all_read(texts.map(|text| (text, "urdrd")));
}

#[test]
fn a_move_may_have_its_count_after_it() {
    let puzzle = "013425786 -> 135426780".parse().unwrap();
    for text in [
        "r*2 d*2",
        "right x2, down ×2",
        "right 2\ndown 2",
        "right 2 down 2",
        "1. right x2 2. down x2, 4 moves",
        "*right* 1\n*right* 2\n*down* 3\n*down* 4",
        "→^2 ↓^2",
        "right 1\nright 3\ndown 5\ndown 6",
    ] {
        let route = read_route(text, &puzzle, Style::default()).unwrap();
        assert_eq!(blank_letters(&route.moves), "rrdd", "{text}");
    }
    assert_all_read([("u r*2", "urr"), ("(urd)*2", "move 4: \"*2\"")]);
    let short = "123056478 -> 123456780".parse().unwrap();
    assert_eq!(read_route("down,1\nright,2", &short, Style::default()).unwrap().moves.len(), 2);
}

#[test]
fn boards_are_read_in_every_layout() {
    let grids = |blank: &str, side: &str| {
        let cell = |c| if c == '0' { blank.to_owned() } else { String::from(c) } + side;
        let row = |row: &str| side.to_owned() + &String::from_iter(row.chars().map(cell));
        BOARDS.map(|board| [&board[..3], &board[3..6], &board[6..]].map(row).join("\n"))
    };
    let texts = [
        BOARDS.join(" -> "),
        BOARDS[1..].join("\n"),
        Vec::from_iter(BOARDS.into_iter().rev()).join("\n"),
        format!("Start: {START}\nGoal: 123456780\n{}\nGoal: 123456780", BOARDS.join("\nh=3 ")),
        grids("_", "").join("\n\n"),
        grids("x", " ").join("\n  ↓\n"),
        grids("9", " ").join("\nStep: 123\n"),
        grids("-1", ",").join("\n3\n"),
        grids(" ", " | ").join("\n+---+---+---+\n"),
        grids(" ", " ").join("\n\n"),
        grids("", "\t").join("\n\n"),
    ];
    assert_all_read(texts.iter().map(|text| (&**text, "urdrd")));
    let style = Style { blank: Some("@"), ..Style::default() };
    let route = read_route(&grids("@", " ").join("\n"), &START.parse().unwrap(), style);
    assert_eq!(blank_letters(&route.unwrap().moves), "urdrd");
}

#[test]
fn a_faulty_route_is_never_mended() {
    assert_all_read([
        ("urdr\nStart: 413025786\nGoal: 123456780", "urdr"),
        ("up right banana down right down", "move 3: \"banana\""),
        ("Up\nRight\nDown\nRight\nDwon", "move 5: \"Dwon\""),
        ("Go up\nGo right\nGo home\nGo down\nGo right\nGo down", "move 3: \"home\""),
        ("Moves: urdxrd\n4 1 2 5 6", "move 4: \"xrd\""),
        ("4 1 two 2 5 6", "move 3: \"two\""),
        ("4 1 5 2 6", "move 3 is impossible: tile 5 cannot slide so at 1 0 3/4 2 5/7 8 6"),
        ("4D 1L 8U 5L 6U", "move 3 is impossible: tile 8"),
        ("uru", "move 3 (u) is impossible: the blank would leave the board at 1 0 3/4 2 5/7 8 6"),
        ("013425786\n103425786\n123450786\n123456780", "move 3 is impossible: no slide"),
        ("013425786\n103425786\n123405786\n123450786\n123456770", "the board on line 5"),
        ("BFS: urdrd\nDFS: urdrdud", "lines 1 and 2"),
        ("Setting up\nNodes: 4", "no route was found"),
        ("path: []", ""),
        ("\n", ""),
    ]);
}

#[test]
fn nothing_is_a_route_for_solving_the_board_and_no_move_of_another_puzzle_is_blamed() {
    let one_move = "123456708".parse().unwrap();
    for text in ["That was right of you", "Nodes expanded: 8\nDepth: 1"] {
        assert_eq!(read_route(text, &one_move, Style::default()), Err(RouteError::NoRoute));
    }
    let other = "123456078\n123456708\n123456780";
    let steps = "1. up\n2. right\n3. down\n4. right\n5. down";
    assert_all_read([
        ("Puzzle 1\nUp\nRight\nPuzzle 2\nDown\nRight\nDown", "more than one route"),
        ("Moves: 4", "no route was found"),
        ("Up (1 move left)\nRight (0 moves left)", "ur"),
        ("10:30:01 Up\n10:30:02 Right", "ur"),
        ("DL\n2U", "urrd"),
        ("urdrd\nrr", "more than one route"),
        ("lldrr\nurdrd", "more than one route"),
        (&format!("{steps}\nNext puzzle, of 2\n1. right\n2. right"), "more than one route"),
        (&format!("{}\n{other}", BOARDS.join("\n")), "more than one route"),
        (&format!("{other}\n{}", BOARDS.join("\n")), "urdrd"),
    ]);
}

#[test]
fn a_caller_learns_the_sense_and_sees_a_wrapped_move() {
    let source = |text, senses| read_as(text, senses).unwrap().source;
    assert_eq!(
        source("up right down right down", Senses::Usual),
        Source::Directions(Some(Sense::Blank))
    );
    assert_eq!(
        source("down left up left up", Senses::Usual),
        Source::Directions(Some(Sense::Tile))
    );
    assert!(read_as("up right", Senses::Fixed(Sense::Tile)).unwrap().moves[0] == Direction::Down);
    for (text, way) in
        [("l", Some(Direction::Left)), ("410325786", Some(Direction::Left)), ("413625780", None)]
    {
        let illegal = read_as(text, Senses::Usual).unwrap().illegal().unwrap();
        assert_eq!(illegal.way_over_the_edge(), way, "{text}");
    }
}

#[test]
fn the_limits_hold() {
    assert_eq!(read_as(&" ".repeat(MAX_BYTES + 1), Senses::Usual), Err(RouteError::TooManyBytes));
    assert_eq!(read_as(&"u9".repeat(MAX_MOVES / 8), Senses::Usual), Err(RouteError::TooManyMoves));
}

#[test]
fn replay_finds_the_board_and_the_moves_wherever_they_are() {
    let home = tempfile::tempdir().unwrap();
    let replay = |arguments: &[&str], stdin: &str| {
        run_in(home.path(), &[&["replay", "--format", "json"], arguments].concat(), stdin)
    };
    let shared = "12.345 (5 / 0.4)\nScramble: DRDRU\nSolution: DLULU\n12.345 (5 / 0.4)";
    let cases: [(&[&str], &str); 9] = [
        (&[START], "up right down right down"),
        (&[START, "123456780"], "4 1 2 5 6"),
        (&[START, "4 1 2 5 6"], ""),
        (&[START, "4", "1", "2", "5", "6"], ""),
        (&[START, "URDRD", "--letters", "blank"], ""),
        (&["DLULU"], ""),
        (&["up", "right", "down", "right", "down"], ""),
        (&[shared], ""),
        (&[], "Scramble:\n4 1 3\n0 2 5\n7 8 6\nTime: 3.2\nSolution (5): DLULU"),
    ];
    for (arguments, stdin) in cases {
        let run = replay(arguments, stdin);
        assert_eq!(run.status, 0, "{arguments:?}: {}", run.stderr);
        assert_eq!(objects(&run.stdout)[0]["par"], 5, "{arguments:?}");
    }
    for format in ["text", "steps", "json"] {
        let printed = run_in(home.path(), &["solve", START, "--format", format], "").stdout;
        assert_eq!(objects(&replay(&[START], &printed).stdout)[0]["length"], 5, "{format}");
    }
    assert!(replay(&[START, "URDRD"], "").stderr.contains("--letters blank"));
    assert!(!replay(&[START, "URDR"], "").stderr.contains("--letters"));
}

#[test]
fn a_paste_may_be_words_or_a_whole_solve() {
    Driver::new(START).paste("up, right, down, right, down").press("\n").shows("Solved");
    let mut game = Driver::new("867254301");
    game.paste("Scramble: 4 1 3/0 2 5/7 8 6\nSolution: DLULU").shows("Move 1 of 5");
    game.press("⎋").paste("Scramble: 413025786\nSolution: DD").shows("move 2 (D) is impossible");
}

/// A move, written in one of the forms, with what goes between two of them.
fn written(form: usize, number: usize, board: &Board, way: Direction) -> (String, &'static str) {
    let next = board.moved(way).unwrap();
    let tile = next.tiles()[board.blank()];
    let tiles_way = way.opposite();
    match form {
        0 => (way.to_string(), ""),
        1 => (tile_letters(&[way]), " "),
        2 => (format!("'{way:?}'"), ", "),
        3 => (format!("Step {number}: move blank {way:?}"), "\n"),
        4 => (format!("Move {tile} {tiles_way:?}"), "\n"),
        5 => (format!("{tile}{}", tile_letters(&[way])), "-"),
        6 => (format!("空格{}移", ["上", "下", "左", "右"][way as usize]), "，"),
        7 => (["↑", "↓", "←", "→"][tiles_way as usize].into(), " "),
        8 => (tile.to_string(), " "),
        9 => (next.to_string(), "\n"),
        10 => (format!("Step {number} (h = {tile})\n{}", grid_lines(&next).join("\n")), "\n\n"),
        _ => (format!("Action.{way:?}\n{}", grid_lines(&next).join("\n")), "\n"),
    }
}

fn noise(puzzle: &Puzzle, rng: &mut Rng) -> String {
    let lines = [
        "Eight puzzle solver\n(1) Deal\n(2) Quit".into(),
        "Enter the rows from left to right:".into(),
        "Setting up the tables".into(),
        format!("Nodes expanded: {}", rng.random_range(0..20)),
        format!("Time: 0.0{} s", rng.random_range(0..999)),
        format!("Start:\n{}\nGoal: {}", grid_lines(puzzle.start()).join("\n"), puzzle.goal()),
        "\x1b[32mDone\x1b[0m".into(),
    ];
    Vec::from_iter(lines.into_iter().filter(|_| rng.random_bool(0.3))).join("\n")
}

#[test]
fn no_dressed_route_is_misread() {
    let rng = &mut rng(19);
    let mut faults = Vec::new();
    for case in 0..1200 {
        let form = case % 12;
        let start = random_board(size(rng.random_range(3..5), rng.random_range(2..5)), rng);
        let mut board = start;
        let mut visited = vec![start];
        let mut moves: Vec<Direction> = Vec::new();
        let mut pieces = Vec::new();
        let mut separator = "";
        for number in 1..rng.random_range(7..20) {
            let back = moves.last().map(|way| way.opposite());
            let onward = Vec::from_iter(board.successors().filter(|&(way, _)| Some(way) != back));
            let &(way, next) = onward.choose(rng).unwrap();
            let (piece, between) = written(form, number, &board, way);
            pieces.push(piece);
            separator = between;
            moves.push(way);
            board = next;
            visited.push(next);
        }
        // An echo of the start or the goal would be a board on the way of a route that loops.
        let is_near_start = |board: &Board| board.successors().any(|(_, next)| next == start);
        if visited[2..].iter().any(is_near_start) || visited[..visited.len() - 1].contains(&board) {
            continue;
        }
        let puzzle = Puzzle::new(start, board).unwrap();
        let damage = rng.random_range(0..4);
        let at = rng.random_range(1..pieces.len() - 1);
        match damage {
            0 => drop(pieces.remove(at)),
            1 if form < 9 && form != 3 && form != 4 => pieces.insert(at, "q".into()),
            2 => {
                pieces.pop();
                moves.pop();
            }
            _ => {}
        }
        let has_stray = pieces[at] == "q";
        let text = [noise(&puzzle, rng), pieces.join(separator), noise(&puzzle, rng)].join("\n");
        let is_right = match read_route(&text, &puzzle, Style::default()) {
            Err(_) => damage == 0 || has_stray,
            Ok(_) if has_stray => false,
            // With a move left out, it is as long as what is written, or stops at an illegal one.
            Ok(route) if damage == 0 => {
                route.stopped_by.is_some() || route.moves.len() == pieces.len()
            }
            Ok(route) => route.moves == moves && route.stopped_by.is_none(),
        };
        if !is_right {
            faults.push(format!("{puzzle}, damage {damage}: {text:?}"));
        }
    }
    assert!(faults.is_empty(), "{}: {:#?}", faults.len(), &faults[..faults.len().min(12)]);
}
