//! Batches as judges and spreadsheets write them.

use ninefold::{
    Board, InputError,
    internals::reading::boards::{Batch, Context},
};
use proptest::prelude::*;

use crate::support::{random_board, rng, run, seeded, size};

/// Each puzzle's start, with a `>` and its goal if that is not in order, or `!` and its line.
fn read(text: &str, takes_pairs: bool) -> (String, Option<InputError>) {
    let mut stream = Batch::new(Context::default(), takes_pairs);
    for (number, line) in (1..).zip(text.lines()) {
        stream.push(number, Some(line));
    }
    let miscount = stream.finish().err();
    let entries = stream.entries().into_iter().map(|(line, read)| match read {
        Ok(puzzle) if puzzle.goal().tiles().split_last().unwrap().1.is_sorted() => {
            packed(puzzle.start())
        }
        Ok(puzzle) => format!("{}>{}", packed(puzzle.start()), packed(puzzle.goal())),
        Err(_) => format!("!{line}"),
    });
    (Vec::from_iter(entries).join(" "), miscount)
}

fn packed(board: &Board) -> String {
    board.tiles().iter().map(|tile| format!("{tile:x}")).collect()
}

#[test]
fn two_boards_are_read_in_many_layouts() {
    for text in [
        "2\n4 1 3\n0 2 5\n7 8 6\n1 2 3\n4 0 5\n6 7 8",
        "413\n025\n786\n\n123\n405\n678\n",
        "2\n\n4 1 3\n\n0 2 5\n\n7 8 6\n\n1 2 3\n\n4 0 5\n\n6 7 8",
        "3 3\n4 1 3\n0 2 5\n7 8 6\n3 3\n1 2 3\n4 0 5\n6 7 8\n0 0",
        "3\n4 1 3\n0 2 5\n7 8 6\n3\n1 2 3\n4 0 5\n6 7 8\n0",
        "2\n3\n413025786\n3\n123405678",
        "Case 1:\n4,1,3\n,2,5\n7,8,6\nAnswer: 5\nCase 2:\n1,2,3\n4,,5\n6,7,8\nEND",
        "1, easy\n413\n025\n786\n2, hard\n123\n405\n678",
        "Tests, set one\n1, easy\n413\n025\n786\n2, hard\n123\n405\n678",
        "Boards, easy\nid,board\n1,413025786\n2,123405678",
        "413\n025\n786 easy\n\n123\n405\n678 bottom",
        "Seed: 1234\n413025786\n123405678",
        "4 1 3\n0 2 5\n7 8 6\nEND\n1 2 3\n4 0 5\n6 7 8\nEND",
        "1\n4 1 3\n0 2 5\n7 8 6\n2\n1 2 3\n4 0 5\n6 7 8",
        r#"[{"board": [4,1,3,0,2,5,7,8,6]}, {"board": [1,2,3,4,0,5,6,7,8]}]"#,
        "Count: 250\n4 1 3\n0 2 5\n7 8 6\n\n1 2 3\n4 0 5\n6 7 8",
        "one = 413\n025\n786\ntwo = 123\n405\n678",
        "Case 1\n413025786\nCase 2\n123405678\nEND OF FILE",
        "id,board,length\n1,413025786,5\n2,123405678,14",
        "c0,c1,c2,c3,c4,c5,c6,c7,c8\n4,1,3,0,2,5,7,8,6\n1,2,3,4,0,5,6,7,8",
        "6 4 1 3 0 2 5 7 8 6\n7 1 2 3 4 0 5 6 7 8",
        "4 1 3 0 2 5 7 8 6 4\n1 2 3 4 0 5 6 7 8 14",
        "413025786 // 5\n/*\n123456780\n*/\n123405678\n-1",
        ",0,1,2,3,4,5,6,7,8\n0,4,1,3,0,2,5,7,8,6\n1,1,2,3,4,0,5,6,7,8",
        "[,1] [,2] [,3] [,4] [,5] [,6] [,7] [,8] [,9]\n[1,] 4 1 3 0 2 5 7 8 6\n[2,] 1 2 3 4 0 5 6 7 8",
        "0,1,2,3,4,5,6,7,8,moves\n4,1,3,0,2,5,7,8,6,5\n1,2,3,4,0,5,6,7,8,14",
        "id,0,1,2,3,4,5,6,7,8\n0,4,1,3,0,2,5,7,8,6\n1,1,2,3,4,0,5,6,7,8",
        "   0  1  2  3  4  5  6  7  8\n0  4  1  3  0  2  5  7  8  6\n1  1  2  3  4  0  5  6  7  8",
        "413025786 # 5\n123405678 # 14",
        "(4, 1, 3, 0, 2, 5, 7, 8, 6)\n(1, 2, 3, 4, 0, 5, 6, 7, 8)",
        "4, 1, 3, 0, 2, 5, 7, 8, 6, 5\n1, 2, 3, 4, 0, 5, 6, 7, 8, \"\"",
        "Case #1: 413025786\nCase #2: 123405678",
        "4 1 3 0 2 5 7 8 6 9\n1 2 3 4 0 5 6 7 8 14",
        "[\n[4,1,3,0,2,5,7,8,6],\n[1,2,3,4,0,5,6,7,8]\n]",
    ] {
        assert_eq!(read(text, false), ("413025786 123405678".into(), None), "{text}");
    }
}

#[test]
fn a_title_may_have_a_count_a_year_or_a_date() {
    #[rustfmt::skip]
    let titles = [
        "100 boards", "250 random boards", "Boards (1000)", "Year: 2026", "2026, spring",
        "2301 张三", "3x3 boards, 2026", "6.034 Lab 2", "Week 3, 2026-01-05", "2026-01-05, Monday",
        "Input: 100 boards", "2013 fall",
    ];
    for title in titles {
        for text in [
            format!("{title}\n413025786\n123405678"),
            format!("{title}\n4,1,3,0,2,5,7,8,6\n{title}\n1,2,3,4,0,5,6,7,8"),
            format!("{title}\n4 1 3\n0 2 5\n7 8 6\n{title}\n1 2 3\n4 0 5\n6 7 8"),
            format!("{title}\n413\n025\n786\n\n123\n405\n678"),
        ] {
            assert_eq!(read(&text, false), ("413025786 123405678".into(), None), "{text}");
        }
    }
}

#[test]
fn an_index_or_an_answer_of_any_length_may_stand_beside_a_packed_board() {
    let numbers = Vec::from_iter((1..=181_440).step_by(97));
    for form in ["N,B", "N B", "B,N", "N,B,5", "B nodes: N", "B, N nodes"] {
        let line = |number: &u32| form.replace('N', &number.to_string()).replace('B', "413025786");
        let text = Vec::from_iter(numbers.iter().map(line)).join("\n");
        assert_eq!(read(&text, false).0, vec!["413025786"; numbers.len()].join(" "), "{form}");
    }
}

#[test]
fn the_first_line_shows_the_columns_of_the_rest() {
    for text in [
        "9. 4 1 3 0 2 5 7 8 6\n10. 1 2 3 4 0 5 6 7 8",
        "9. 4 1 3 0 2 5 7 8 6 5\n10. 1 2 3 4 0 5 6 7 8 14",
        "p9,413/025/786\np10,123/405/678",
        "1,413025786,5,12,0.01\n2,123405678,8,3925,0.701",
    ] {
        assert_eq!(read(text, false), ("413025786 123405678".into(), None), "{text}");
    }
    assert_eq!(read("1. 410/532\n2. 423/051", false).0, "410532 423051");
    let numbered = run("solve --batch --format length", "1,413025786\n12345,413025786\n");
    assert_eq!([numbered.stdout, numbered.stderr], ["5\n5\n", ""]);
    for damaged in [
        "9. 1 2 3 4 5 6 7 8 0\n10. 1 2 3 4 0 5 6 7",
        "1,2,3,4,5,6,7,8,0\n1,2,3,4,5,6,7,8,8",
        "1,[[1,2,3],[4,5,6],[7,8,0]]\n2,[[1,2,3],[4,5,6],[7,8,8]]",
        "1,[[1,2,3],[4,5,6],[7,8,0]],0,1\n33,[[1,2,3],[4,5,6],[7,8,1]],2,172",
    ] {
        assert_eq!(read(damaged, false).0, "123456780 !2", "{damaged}");
    }
}

#[test]
fn a_fault_takes_one_place_and_the_rest_go_on() {
    for (text, expected) in [
        ("1 2 3\n413025786\nhello\n7\n1 4 1 3 0 2 5 7 8 6\n1 2 3 0", "!1 413025786 !4 !5 1230"),
        ("1 2 3 4 5 6 7 8 8\n4 1 3 0 2 5 7 8 6", "!1 413025786"),
        ("1 2 3 4 5 6 7 8 9\n413025786", "!1 413025786"),
        ("413025786\n1 2 3 4 5 6 7 8 9", "413025786 !2"),
        ("id,board,length\n1,inf,5\n2,413025786,5", "!2 413025786"),
        ("id,board\n1,inf\n2,413025786\n3,to do", "!2 413025786 !4"),
        ("Start: 413, goal: 123804765\n413025786", "!1 !2"),
        ("Case 1: 12305\nCase 2: 413025786\nCase 3: 41302", "!1 413025786 !3"),
        ("one = 113\n025\n786\n\ntwo = 413\n025\n786", "!2 413025786"),
        (
            "413025786 -> 123456708\n413025786 -> 1238\n4130 -> 123456708",
            "413025786>123456708 !2 !3",
        ),
        ("1,413025786,123456708\n100,13042675,123805476", "413025786>123456708 !2"),
        ("start,goal\n413025786,default\n413025786,12345708", "!2 !3"),
        // With a row lost, the next three would make a board of parts of two.
        ("4 1 3\n0 2 5\n7 8 6\n4 5 6\n7 8 0\n1 2 3\n4 0 5\n6 7 8", "!1"),
        ("1 2 3\n4 0 5\n\n413\n025\n786", "!1 413025786"),
        ("0,1,2,3,4,5,6,7,8\n4,1,3,0,2,5,7,8,6", "!1 413025786"),
        ("0 1 2 3 4 5 6 7 8\n4 1 3 0 2 5 7 8 6", "012345678 413025786"),
        ("# goal: 1 2 3 4 5 6 0 7 8\n413025786", "!2"),
        ("Start\n413025786\nGoal\n123804765", "413025786>123804765"),
        ("1 2 3 4 5 6 7 8 9 10 0 11", "!1"),
        ("413025786 12380476", "!1"),
        ("413025786\n41302S786\n123405678q\n123456708", "413025786 !2 !3 123456708"),
        ("easy: 413025786\nmid: 112233445\nhard: 123456708", "413025786 !2 123456708"),
        ("413025786,easy\n213456780,no solution", "413025786 213456780"),
        ("413025786 # one move from goal\n123456708", "413025786 123456708"),
        ("Quiz: 413025786\nFinal: 123456708", "413025786 !2"),
        ("Input: 413025786\nOutput: 123804765", "413025786>123804765"),
        ("413025786 urdrd\n123456708 r", "413025786 123456708"),
        ("Goal  0 1 2 3 4 5 6 7 8\n1  4 1 3 0 2 5 7 8 6", "!1 !2"),
        ("Test boards, easy\n4 1 3 0 2 5 7 8 8\n\n4 1 3\n0 2 5\n7 8 6", "!2 413025786"),
        ("board,moves\n413025786,5\n,3\n123456708,1", "413025786 !3 123456708"),
        ("id,board\n1,\n2,413025786\n3,", "!2 413025786 !4"),
        ("2 4 1 3 0 2 5 7 8 6\n7 1 2 3 4 0 5 6 8", "413025786 !2"),
        ("4,1,3,0,2,5,7,8,6,5\n1,2,3,4,0,5,6,8,7\n2,1,3,4,0,5,6,7,8,", "413025786 !2 213405678"),
        ("123\n405\n78\n\n413\n025\n786", "!1 413025786"),
        ("1 2 3 0\n1 2 0 3\n3 1 2 0", "1230 1203 3120"),
        ("1 2 3 0\n5 6 7 4\n9 10 11 8\n13 14 15 12", "123056749ab8defc"),
        ("4 1 3\n0 4 5\n7 8 6\n1 2 3\n4 0 5\n6 7 8", "!1 123405678"),
        ("4 1 3\n0 2 5\n7 8 6\n\n1 2 3\n7 8 0\n\n4 5 6\n1 2 3\n7 0 8", "413025786 !5 456123708"),
        ("3 3\n4 1 3\n0 2 5\n3 3\n1 2 3\n4 0 5\n6 7 8", "!1 123405678"),
    ] {
        assert_eq!(read(text, false).0, expected, "{text}");
    }
}

#[test]
fn what_is_missing_is_named() {
    for (text, cause) in [
        ("", "no board found"),
        ("3\n413025786\n123456708", "says 3"),
        ("4 1 3 0 2 5 7 8 6 5\n1 2 3 4 5 6 7 0 8", "line 2: 8 tiles"),
        ("id,board,length\n1,,5\n2,413025786,5", "line 2: this is like the other lines"),
        ("id,board,length\n1,n/a,5\n2,413025786,5", "line 2: \"n/a\" is neither"),
    ] {
        let stderr = run("solve --batch", text).stderr;
        assert!(stderr.contains(cause), "{text:?} gave: {stderr}");
    }
}

#[test]
fn a_header_tells_the_goal_from_the_start_among_other_columns() {
    for text in [
        "goal,start,solution\n123804765,413025786,4",
        "goal,board,expected\n123804765,413025786,4",
        "puzzle,goal,start\n1,123804765,413025786",
        "id,goal,case\n1,123804765,413025786",
        "case,goal,moves\n413025786,123804765,4",
        "expected,start,goal\n4,413025786,123804765",
        "goal0,goal1,goal2,start0,start1,start2\n123,804,765,413,025,786",
        "# goal,start\n123804765,413025786",
        "# Puzzles: start, goal\n413025786,123804765",
    ] {
        assert_eq!(read(text, false).0, "413025786>123804765", "{text}");
    }
}

#[test]
fn pairs_are_joined_and_a_count_is_checked() {
    for text in [
        "1\n413025786\n123804765",
        "413025786 123804765",
        "id,goal,start\n1,123804765,413025786",
        "3 3\n4 1 3\n0 2 5\n7 8 6\n1 2 3\n8 0 4\n7 6 5",
        "Goal:\n1 2 3\n8 0 4\n7 6 5\nStart:\n4 1 3\n0 2 5\n7 8 6",
        "10. Goal\n1 2 3\n8 0 4\n7 6 5\n10. Start\n4 1 3\n0 2 5\n7 8 6",
        "# goal\n123804765\n# start\n413025786",
    ] {
        assert_eq!(read(text, true), ("413025786>123804765".into(), None), "{text}");
    }
    assert_eq!(read("413025786\n123804765\n413025786", true).0, "413025786>123804765 !3");
    assert_eq!(read(&"413025786\n123456780\n5\n".repeat(2), true).0, "413025786 413025786");
    let half = run("solve --batch --format length", "1\n413025786\n123456708\n");
    assert!(half.status == 2 && half.stderr.contains("--pairs"));
    let other = run("solve --batch --format length", "100\n413025786\n123456708\n");
    assert!(other.status == 2 && other.stdout == "5\n1\n" && other.stderr.contains("says 100"));
}

#[test]
fn a_long_file_is_read_in_every_layout_with_only_its_damaged_board_refused() {
    let rng = &mut rng(5);
    let boards: Vec<Board> = (0..2500).map(|_| random_board(size(3, 3), rng)).collect();
    let layouts =
        ["G\n", "G\n\n", "3\nG\n", "3 3\nG\n", "Case N:\nG\n", "L\n", "N L\n", "N L 7 N\n"];
    for layout in layouts {
        let written = |(number, board): (usize, &Board)| {
            let text = board.to_string().replace('5', if number == 2100 { "6" } else { "5" });
            let filled =
                layout.replace('N', &number.to_string()).replace('G', &text.replace('/', "\n"));
            filled.replace('L', &text.replace('/', " "))
        };
        let (entries, miscount) =
            read(&boards.iter().enumerate().map(written).collect::<String>(), false);
        let entries: Vec<&str> = entries.split(' ').collect();
        assert_eq!((entries.len(), miscount), (boards.len(), None), "{layout:?}");
        for (number, (entry, board)) in entries.iter().zip(&boards).enumerate() {
            assert!(
                if number == 2100 { entry.starts_with('!') } else { *entry == packed(board) },
                "{layout:?}"
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn grids_of_any_sizes_are_read_back(sides in prop::collection::vec((3..=10_usize, 3..=10_usize).prop_filter("a 4×4 less a row", |&size| size != (3, 4)), 1..5), seed: u64, form in 0..3_usize) {
        let mut rng = rng(seed);
        let boards = Vec::from_iter(sides.iter().map(|&(rows, cols)| random_board(size(rows, cols), &mut rng)));
        let written = |board: &Board| {
            let header = [String::new(), "Next\n".into(), format!("{} {}\n", board.size().rows(), board.size().cols())];
            format!("{}{}\n", header[form], board.to_string().replace('/', "\n"))
        };
        let text = Vec::from_iter(boards.iter().map(written)).join(if form == 0 { "\n" } else { "" });
        prop_assert_eq!(read(&text, false).0, Vec::from_iter(boards.iter().map(packed)).join(" "));
    }
}

#[test]
fn stray_numbers_are_refused_in_the_order_of_their_lines() {
    for text in ["1 2 3 4 5 6 7 0 8\n1\n2\n3\n4\n5\n6\n7", "0!1 \n/3\n2\n, 8 6\n\n5 2; 8"] {
        let mut batch = Batch::new(Context::default(), false);
        (1..).zip(text.lines()).for_each(|(number, line)| batch.push(number, Some(line)));
        let _ = batch.finish();
        assert!(batch.entries().is_sorted_by_key(|(line, _)| *line), "{text}");
    }
}
