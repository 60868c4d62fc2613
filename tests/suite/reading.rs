//! Boards as people write them.

use ninefold::{
    Board, Puzzle,
    internals::reading::boards::{Context, read_puzzle},
};
use proptest::prelude::*;

use crate::support::{random_board, rng, run, seeded, size};

const BOARD: &str = "4 1 3/0 2 5/7 8 6";
const SNAIL: &str = "1 2 3/8 0 4/7 6 5";

#[track_caller]
fn assert_reads(text: &str, start: &str, goal: Option<&str>) {
    let puzzle: Puzzle = text.parse().unwrap_or_else(|error| panic!("{text:?}: {error}"));
    assert_eq!(puzzle.start().to_string(), start, "{text:?}");
    match goal {
        Some(goal) => assert_eq!(puzzle.goal().to_string(), goal, "{text:?}"),
        None => assert!(puzzle.goal().tiles().split_last().unwrap().1.is_sorted(), "{text:?}"),
    }
}

#[test]
fn other_words_for_the_goal_put_it_first() {
    for (goal, start) in
        [("goals", "board"), ("finish", "a"), ("终态", "初态"), ("结束状态", "开始状态")]
    {
        assert_reads(&format!("{goal} = {SNAIL}\n{start} = {BOARD}"), BOARD, Some(SNAIL));
    }
}

#[test]
fn a_title_or_a_remark_is_no_label() {
    for title in
        ["# no solution", "Homework 2 Solution", "CS 101 Final", "# 5 moves to goal", "Due 3/4/25"]
    {
        assert_reads(&format!("{title}\n4 1 3\n0 2 5\n7 8 6"), BOARD, None);
    }
}

#[test]
fn one_board_is_read_in_many_forms() {
    for text in [
        "413025786",
        "413 x25 786",
        "413025786.0",
        "4.13025786E+08",
        "413.025.786",
        "413\r_25\r786",
        "413b25786",
        "4 1 3 9 2 5 7 8 6",
        "4 1 3 -1 2 5 7 8 6",
        "04 01 03 00 02 05 07 08 06",
        "4.0,1.0,3.0\r\n0.0,2.0,5.0\r\n7.0,8.0,6.0\r\n",
        "sep=;\n\"4\";\"1\";\"3\";\n\"0\";\"2\";\"5\";\n\"7\";\"8\";\"6\";\n",
        "4\n1\n3\n0\n2\n5\n7\n8\n6\n",
        "3 3\n4 1 3\n0 2 5\n7 8 6",
        "8\n4 1 3\n0 2 5\n7 8 6",
        "8 puzzle, week 3\n4 1 3 # first row\n* 2 5\n7 8 6",
        "int a[3][3] = {{4,1,3},{0,2,5},{7,8,6}};",
        "state = np.array([[4, 1, 3],\n  [None, 2, 5],\n  [7, 8, 6]])",
        "| 4 | 1 | 3 |\n|:-:|:-:|:-:|\n| . | 2 | 5 |\n| 7 | 8 | 6 |",
        "┌───┬───┬───┐\n│ 4 │ 1 │ 3 │\n│ □ │ 2 │ 5 │\n│ 7 │ 8 │ 6 │\n└───┴───┴───┘",
        "［４，１，３；０，２，５；７，８，６］",
        "[[4. 1. 3.]\n [0. 2. 5.]\n [7. 8. 6.]]",
        "413025786 # solved in 5",
        "3x3:4,1,3,0,2,5,7,8,6",
        "4 1 3/* 2 5/7 8 6",
        "(* puzzle 4 *)\n413025786",
        "start:\n  - [4, 1, 3]\n  - [0, 2, 5]\n  - [7, 8, 6]",
        "// 1 2 3\n% 4 5 6\n;; 7 8 0\n4 1 3 /* a */\n0 2 5 -- the blank\n<!-- 1\n2 -->7 8 6",
        "/*\n 1 2 3\n 4 5 6\n 7 0 8\n*/\nboard = [4,1,3,0,2,5,7,8,6]",
        "2026, spring\n413025786",
        "413025786\nNodes expanded: 181",
        "2026 spring\n413\n025\n786",
        "Week 3, 2026-01-05\nsize: 3\n4 1 3\n0 2 5\n7 8 6\nheuristic = 2",
        r#"{"id": 7, "board": [4,1,3,0,2,5,7,8,6], "moves": 5}"#,
        "4,1,3\n,2,5\n7,8,6",
        ",,,,\n,4,1,3,\n,,2,5,\n,7,8,6,",
        "4\t1\t3\n\t2\t5\n7\t8\t6",
        "4,1,3,,2,5,7,8,6",
        "4,1,3;,2,5;7,8,6",
        "3\n4 1 3\n  2 5\n7 8 6",
        "[[4, 1, 3], ['', 2, 5], [7, 8, 6]]",
        r#"["4","1","3"," ","2","5","7","8","6"]"#,
        "+-------+\n| 4 1 3 |\n|   2 5 |\n| 7 8 6 |\n+-------+",
        "4-1-3\ne-2-5\n7-8-6",
        "413O25786",
        "A,B,C\n4,1,3\n0,2,5\n7,8,6",
        "8\n-1\n4 1 3\n0 2 5\n7 8 6",
        "1\n3\n4 1 3\n0 2 5\n7 8 6",
        "start([4,1,3,0,2,5,7,8,6]).",
        r"$\begin{array}{|c|c|c|} \hline 4 & 1 & 3 \\ \hline & 2 & 5 \\ 7 & 8 & 6 \end{array}$",
        r#""4 1 3\n0 2 5\n7 8 6""#,
        "Starting positions\n4 1 3\n0 2 5\n7 8 6\nEND OF FILE",
        "4 1 3\n0 2 5\n7 8 6\n\n5 moves\n0 0",
        "Input: 413025786\nExpected: 5",
        "Input\n413025786\nOutput\n5\nU R D R D",
        "413#25786",
        "Goal: solve it in the fewest moves\n4 1 3\nN/A 2 5\n7 8 6",
        "Row 1: 4 1 3\nRow 2: 0 2 5\nRow 3: 7 8 6",
        "4 1 3/0 2\n5/7 8 6",
        "A = [4 1 3 0 2 5 7 8 6]'",
        "board = '[[4,1,3],\n[0,2,5],\n[7,8,6]]'",
        "Homework 1: transpose (optional)\n4 1 3\n0 2 5\n7 8 6",
        "'[4,1,3,0,2,5,7,8,6]'",
        "0: [4,1,3]\n1: [0,2,5]\n2: [7,8,6]",
        "Puzzle #12: 4 1 3 0 2 5 7 8 6",
        "matrix(c(4,1,3,0,2,5,7,8,6), nrow = 3, byrow = TRUE)",
        "pd.DataFrame([[4,1,3],[0,2,5],[7,8,6]])",
        "Matrix C\n4 1 3\n0 2 5\n7 8 6",
        &format!("{}\n413025786", "Fall 2013 ".repeat(20_000)),
        "   0  1  2\n0  4.0  1.0  3.0\n1  NaN  2.0  5.0\n2  7.0  8.0  6.0",
        "\tA\tB\tC\n1\t4\t1\t3\n2\t\t2\t5\n3\t7\t8\t6",
        "     [,1] [,2] [,3]\n[1,]    4    1    3\n[2,]    0    2    5\n[3,]    7    8    6",
        "4.00E+00,1.00E+00,3.00E+00\n0.00E+00,2.00E+00,5.00E+00\n7.00E+00,8.00E+00,6.00E+00",
        "4E+00,1,3\n0E+00,2,5\n7E+00,8,6",
        "4.13025786E+08",
        "4.0e+00 1.0e+00 3.0e+00\n0.0e+00 2.0e+00 5.0e+00\n7.0e+00 8.0e+00 6.0e+00",
        "[np.int64(4), np.int64(1), np.int64(3), 0, 2, 5, 7, 8, np.int64(6)]",
        "np.array([4, 1, 3, 0, 2, 5, 7, 8, 6]).reshape(3, 3)",
        "**Start:**\n- **4** 1 3\n- 0 2 5\n- 7 8 6",
        "1. 4 1 3\n2. 0 2 5\n3. 7 8 6",
        "#2A((4 1 3) (nil 2 5) (7 8 6))",
        "(defvar *b* (make-array '(3 3)\n :initial-contents '((4 1 3) (0 2 5) (7 8 6))))",
        "A*\n3x3\nScore 0.4375\n413025786",
    ] {
        assert_reads(text, BOARD, None);
    }
    assert_reads("1234/5678/9A0C/DEBF", "1 2 3 4/5 6 7 8/9 10 0 12/13 14 11 15", None);
    assert_reads("[\n[\n4,\n1,\n2\n],\n[\n5,\n0,\n3\n]\n]", "4 1 2/5 0 3", None);
    assert_reads("3 2\n1 2\n3 4\n0 5", "1 2/3 4/0 5", None);
}

#[test]
fn a_start_and_a_goal_are_told_apart() {
    for text in [
        "413025786 123804765",
        "413025786 -> 123804765",
        "123804765 <- 413025786",
        "123804765 ← goal\n413025786",
        "123804765 <- goal\n413025786 <- start",
        "4 1 3/0 2 5/7 8 6 -> 1 2 3/8 0 4/7 6 5",
        "1 2 3   4 1 3\n8 0 4 ← 0 2 5\n7 6 5   7 8 6",
        ",goal,case\n0,123804765,413025786",
        "413025786\n1 2 3 8 0 4 7 6 5",
        "4 1 3\n0 2 5\n7 8 6\n1 2 3\n8 0 4\n7 6 5",
        "Goal state\n123\n804\n765\nInitial state\n413\n025\n786",
        "# goal\n123804765\n# Start state:\n413025786",
        "123804765 (goal)\n413025786 # start",
        "413025786 start\n123804765 goal",
        "desired: 123804765\ncurrent: 413025786",
        "goal 123804765 start 413025786",
        "Goal:\n123804765\nPuzzle:\n413025786",
        "123804765\nstart: 413025786\n",
        "Input: 413025786\nOutput: 123804765",
        "413025786 // start\n123804765 // goal\n21",
        "4 1 3    1 2 3\n0 2 5 -> 8 0 4\n7 8 6    7 6 5",
        "Goal state   Initial state\n1 2 3        4 1 3\n8   4          2 5\n7 6 5        7 8 6",
        "Goal:   Puzzle:\n123     413\n804     025\n765     786",
        "Puzzle,,,,Target\n4,1,3,,1,2,3\n,2,5,,8,,4\n7,8,6,,7,6,5",
        "4 1 3\n  2 5\n7 8 6\n\n1 2 3\n8 0 4\n7 6 5",
        "goal,start\n123804765,413025786",
        "// the goal board\n123804765\n// Starting configuration (3x3)\n413025786",
        "# 目标状态\n123804765\n# 初始状态\n413025786",
        "# final exam\n413025786\n123804765",
        "To:\n123804765\nFrom:\n413025786",
        "Solution:\n123804765\nPuzzle:\n413025786",
        "How to solve\n4 1 3  1 2 3\n0 2 5  8 0 4\n7 8 6  7 6 5",
        "G: 123804765\nS: 413025786",
        "result = 123804765\nboard = 413025786",
        "(setf goal '(1 2 3 8 0 4 7 6 5))\n(setf b '(4 1 3 0 2 5 7 8 6))",
        "Final exam\n413025786\n123804765",
        "Grid start = new Grid(413025786);\nGrid solution = new Grid(123804765);",
        "The goal is 123804765. Solve 413025786.",
        "4 1 3       1 2 3\n0 2 5  -->  8 0 4\n7 8 6       7 6 5",
        r#"{"goal": [1,2,3,8,0,4,7,6,5], "start": [4,1,3,0,2,5,7,8,6]}"#,
    ] {
        assert_reads(text, BOARD, Some(SNAIL));
    }
}

#[test]
fn a_faulty_text_is_refused_with_its_place_and_cause() {
    for (text, cause) in [
        ("1 2 3/4 7 7/6 8 0", "row 2: 7 appears twice, and 5 is missing"),
        ("1 2 3/4 5 6/7 12 0", "row 3: there is no tile 12"),
        ("1 2 3/z 5 6/7 8 0", "row 2: \"z\" is not a tile"),
        ("1 2 3\n4 five 6\n7 8 0", "row 2: \"five\" is not a tile"),
        ("1 2 3\n4 5\n7 8 0", "row 2 has 2"),
        ("#DIV/0!,6,7\n2,5,4\n3,0,1", "8 is missing"),
        ("NaN,6,7\n2,5,4\n3,0,1", "row 1: \"NaN\" is not a tile"),
        ("1 2 3\n4 5 6\n# 7 8", "no tile 6 on a 2×3"),
        ("123456708\n123456770", "goal: line 2: row 3: 7 appears twice"),
        ("2\n123456708\n123456078", "--batch"),
        ("goal: 123456708\ngoal: 123456078", "labels"),
        ("123456708\ngoal: snail", "--goal"),
        ("1 2 3 4 5 0", "--size"),
        ("123456780\nGoal\n123405786\nStart", "labels"),
        ("1 2 3   1 2 3\n4 0 5   4 5 6\n7 8 6   7 7 0", "goal: line 1: row 3: 7 appears twice"),
        ("4 1 3\n2 5\n7 8 6", "write the blank as 0"),
        ("4  3\n1 2 5\n7 8 6", "write the blank as 0"),
        ("| 4 | 1 | 3 |\n| 2 | 5 |\n| 7 | 8 | 6 |", "write the blank as 0"),
        ("4 1 3 \n2 5 \n7 8 6 ", "write the blank as 0"),
        ("4,1,3\n,,5\n7,8,6", "row 2"),
        ("4 1 3\n0 2 5\n7", "row 3"),
        ("413025786\n1 2 3", "line 2: \"1 2 3\" is neither"),
        ("413025786\n1238", "line 2: \"1238\" is neither"),
        ("413025786\nOutput: 123456770", "7 appears twice"),
        ("413025786\ngoal: 5", "line 2 speaks of a goal"),
        ("8\n4\n4 1 3\n0 2 5\n7 8 6", "line 2: \"4\" is neither"),
        ("tile positions: 3 1 4 2 0 5 8 6 7", "position"),
        ("matrix(c(4,0,7,1,2,8,3,5,6), nrow = 3)", "column by column"),
        ("cbind(c(4,0,7), c(1,2,8), c(3,5,6))", "column by column"),
        ("reshape([4 0 7 1 2 8 3 5 6], 3, 3)", "column by column"),
        ("np.array([4,0,7,1,2,8,3,5,6]).reshape(3, 3, order='F')", "column by column"),
        ("pd.DataFrame({'a': [4,0,7], 'b': [1,2,8], 'c': [3,5,6]})", "column by column"),
        ("Column 1: 4 0 7\nColumn 2: 1 2 8\nColumn 3: 3 5 6", "column by column"),
        ("[4 0 7; 1 2 8; 3 5 6]'", "column by column"),
        ("np.array([[4,0,7],[1,2,8],[3,5,6]]).T", "column by column"),
        (r#"{"0":[4,0,7],"1":[1,2,8],"2":[3,5,6]}"#, "column by column"),
        ("A = [4 0 7; 1 2 8; 3 5 6].'; disp('x')", "column by column"),
        ("# nothing", "no board"),
        ("413025786 -> 12380476S", "goal: "),
        ("Ziel: 123804765\n413025786", "write start: and goal:"),
        ("8-puzzle\n1 2 3\n4 0 5", "2×3"),
        ("123\n405\n78", "row 3 has 1"),
        ("1 2 3 4 # 5 6 7 8", "\"1 2 3 4\" is neither"),
        ("1 2 3\n4 0 5\n6 seven 8", "\"seven\" is not a tile"),
        ("3x3 puzzle\n1 2 3\n4 0 5", "2×3"),
        ("Final exam:\n413025786\n123804765", "which board is the goal"),
        ("a = 413025786\nb = 12380476", "goal: line 2: 8 tiles"),
        ("   0  1  2\n0  4  1  3\n1  0  2  5\n2  7  8  8", "row 3: 8 appears twice"),
        ("np.array([1,2,3,4,5,6,7,8,9,10,11,12,13,14,0,15]).reshape(2, 8)", "--size"),
        ("want = 123804765\nhave = 413025786", "write start: and goal:"),
        ("Case 1\n413025786\nSolution: 5 moves\n123456708\nSolution: 1 move", "--batch"),
        ("Input: 413025786\nOutput: 5\nAfter move 1: 013425786", "which board is the goal"),
        ("# goal: 0 1 2 3 4 5 6 7 8\n413025786", "line 1 speaks of a goal"),
        ("# Goal: the blank first and the rest in order\n413025786", "--goal"),
        ("413025786\nmoves: 4 1 2 5 6", "line 2"),
        ("413025786 /* 123804765", "never closed"),
        (&"1 2 3\n".repeat(401), "more than 1000"),
    ] {
        let error = run("solve", text).stderr;
        assert!(error.contains(cause), "{text:?} gave: {error}");
    }
}

#[test]
fn byte_order_marks_are_decoded_in_one_board_and_in_a_batch() {
    let utf16: Vec<u8> =
        "\u{feff}413025786\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [utf16, "\u{feff}413025786".into()] {
        for command in ["solve --format length", "solve --format length --batch"] {
            assert_eq!(run(command, bytes.clone()).stdout, "5\n");
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn writing_then_reading_is_the_identity(rows in 2..=10_usize, cols in 2..=10_usize, seed: u64, form in 0..4_usize) {
        let mut rng = rng(seed);
        let [start, goal] = [(); 2].map(|()| random_board(size(rows, cols), &mut rng));
        let (cell, row) = [(" ", "/"), (",", "\r\n"), ("\t", "\n"), (", ", "], [")][form];
        let written = |board: &Board| board.to_string().replace(' ', cell).replace('/', row);
        prop_assert_eq!(written(&start).parse(), Ok(start));
        prop_assert_eq!(format!(" {start}").parse(), Ok(start));
        if form > 0 {
            let emptied = Vec::from_iter(start.tiles().chunks(cols).map(|tiles| Vec::from_iter(tiles.iter().map(|&tile| if tile == 0 { String::new() } else { tile.to_string() })).join(cell))).join(row);
            prop_assert_eq!(format!("[{emptied}]").parse(), Ok(start));
        }
        prop_assert_eq!(format!("{}\n{}", written(&start), written(&goal)).parse(), Puzzle::new(start, goal));
    }

    #[test]
    fn no_text_makes_the_reader_panic_or_echo_a_control_character(
        text in r"(?s)([0-9]|[0-9] |[ ,;/\n\r:=#x_.\[\]-]|goal|start|0x|[a-f]|\x1b|.){0,40}",
        side in prop::option::of(2..=4_usize),
    ) {
        if let Err(error) = read_puzzle(&text, &Context { size: side.map(|side| size(side, side)), goal: None }) {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }

    #[test]
    fn a_board_with_one_tile_mistyped_or_lost_is_refused(side in 3..=5_usize, seed: u64, at: prop::sample::Index, typo in "([1-8]|zz|z|)") {
        let board = random_board(size(side, side), &mut rng(seed));
        let mut tiles: Vec<String> = board.tiles().iter().map(u8::to_string).collect();
        let at = at.index(tiles.len());
        prop_assume!(tiles[at] != typo && (tiles[at] != "0" || typo.parse::<u8>().is_ok()));
        tiles[at] = typo;
        let text = tiles.chunks(side).map(|row| row.join(" ")).collect::<Vec<_>>().join("\n");
        prop_assert!(text.parse::<Puzzle>().is_err(), "{}", text);
    }
}

#[test]
fn a_file_beside_a_board_is_refused() {
    let run = run("solve 413025786 --file boards.txt", "");
    assert!(run.status == 2 && run.stderr.contains("--file"));
}
