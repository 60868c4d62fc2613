//! Batches as judges and spreadsheets write them.

use ninefold::{
    Board,
    puzzle::notation::{Context, Miscount, Stream},
};
use proptest::prelude::*;

use crate::support::{random_board, rng, run, seeded, size};

/// Each puzzle's start, with a `>` and its goal if that is not in order, or `!` and its line.
fn read(text: &str, takes_pairs: bool) -> (String, Option<Miscount>) {
    let mut stream = Stream::new(Context::default(), takes_pairs);
    for (number, line) in (1..).zip(text.lines()) {
        stream.push(number, Some(line));
    }
    let miscount = stream.finish();
    let entries =
        stream.take().into_iter().map(|(line, read)| match read.map(|read| read.puzzle) {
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
        "413\n025\n786 (5 moves)\n\n123 top\n405 middle\n678 bottom",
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
        ("1 2 3\n413025786\nhello\n7\n1 4 1 3 0 2 5 7 8 6\n1 2 3 0", "!1 413025786 !3 !4 !5 1230"),
        ("1 2 3 4 5 6 7 8 8\n4 1 3 0 2 5 7 8 6", "!1 413025786"),
        ("hello\nworld", "!1 !2"),
        ("4 1,2][3,", "!1"),
        ("id,board,length\n1,inf,5\n2,413025786,5", "!2 413025786"),
        ("id,board\n1,inf\n2,413025786\n3,to do", "!2 413025786 !4"),
        ("Start: 413, goal: 123804765\n413025786", "!1 413025786"),
        ("Case 1: 12305\nCase 2: 413025786\nCase 3: 41302", "!1 413025786 !3"),
        ("one = 113\n025\n786\n\ntwo = 413\n025\n786", "!1 413025786"),
        (
            "413025786 -> 123456708\n413025786 -> 1238\n4130 -> 123456708",
            "413025786>123456708 !2 !3",
        ),
        ("1,413025786,123456708\n100,13042675,123805476", "413025786>123456708 !2"),
        ("start,goal\n413025786,default\n413025786,12345708", "413025786 !3"),
        ("413025 easy\n413025786", "!1 413025786"),
        ("413025786\n413 easy\n123405678", "413025786 !2 123405678"),
        ("Start\n413025786\nGoal\n123804765", "413025786 !4"),
        ("1 2 3 4 5 6 7 8 9 10 0 11", "!1"),
        ("413025786 12380476", "!1"),
        ("Goal  0 1 2 3 4 5 6 7 8\n1  4 1 3 0 2 5 7 8 6", "!1 !2"),
        ("  0  1  2  3  4  5  6  7  8\n  4  1  3  0  2  5  7  8  6  6", "012345678 !2"),
        ("Test boards, easy\n4 1 3 0 2 5 7 8 8\n\n4 1 3\n0 2 5\n7 8 6", "!2 413025786"),
        ("board,moves\n413025786,5\n,3\n123456708,1", "413025786 !3 123456708"),
        ("id,board\n1,\n2,413025786\n3,", "!2 413025786 !4"),
        ("3 4 1 3 0 2 5 7 8 6\n7 1 2 3 4 0 5 6 8", "413025786 !2"),
        ("4,1,3,0,2,5,7,8,6,5\n1,2,3,4,0,5,6,8,7\n2,1,3,4,0,5,6,7,8,", "413025786 !2 213405678"),
        ("123\n405\n78\n\n413\n025\n786", "!1 413025786"),
        ("1 2 3 0\n1 2 0 3\n3 1 2 0", "1230 1203 3120"),
        ("1 2 3 0\n5 6 7 4\n9 10 11 8\n13 14 15 12", "123056749ab8defc"),
        ("4 1 3\n0 4 5\n7 8 6\n1 2 3\n4 0 5\n6 7 8", "!1 123405678"),
        ("4 1 3\n0 2 5\n7 8 6\n\n1 2 3\n7 8 0\n\n4 5 6\n1 2 3\n7 0 8", "413025786 !5 456123708"),
        ("3 3\n4 1 3\n0 2 5\n3 3\n1 2 3\n4 0 5\n6 7 8", "!2 123405678"),
    ] {
        assert_eq!(read(text, false).0, expected, "{text}");
    }
}

#[test]
fn a_first_board_that_could_name_the_columns_gets_a_note() {
    for (first, length, has_note) in [
        ("0,1,2,3,4,5,6,7,8", 22, true),
        ("0\t1\t2\t3\t4\t5\t6\t7\t8", 22, true),
        ("id;1;2;3;4;5;6;7;8;9", 0, true),
        ("0 1 2 3 4 5 6 7 8", 22, false),
        ("[0,1,2,3,4,5,6,7,8]", 22, false),
    ] {
        let run = run("solve --batch --format length", format!("{first}\n413025786\n"));
        assert_eq!(run.stdout, format!("{length}\n5\n"), "{first}");
        assert_eq!(run.stderr.contains("names the columns"), has_note, "{first}");
    }
}

#[test]
fn a_goal_in_a_comment_and_a_grid_that_may_have_lost_a_row_get_a_note() {
    let note = |flags: &str, text: &str| run(&format!("solve --batch{flags}"), text).stderr;
    let commented = "# goal: 1 2 3 4 5 6 0 7 8\n413025786\n";
    assert!(note("", commented).contains("comment on line 1"));
    assert_eq!(note(" --goal 123456078", commented), "");
    assert!(
        note("", "# goal:\n# 1 2 3\n# 4 5 6\n# 0 7 8\n413025786").contains("comment on line 2")
    );
    assert_eq!(note("", "# Final 2024\n# Goal: 3x3\n413025786"), "");
    let short = "1 2 3\n4 0 5\n\n";
    assert!(note("", &format!("{short}413\n025\n786")).contains("line 1 was solved as a 2×3"));
    assert_eq!(note("", &short.repeat(2)), "");
}

#[test]
fn what_is_missing_is_named() {
    for (text, cause) in [
        ("", "no board found"),
        ("4 1 3 0 2 5 7 8 6 5\n1 2 3 4 5 6 7 0 8", "line 2: this has fewer numbers"),
        ("id,board,length\n1,,5\n2,413025786,5", "line 2: no board found"),
        ("id,board,length\n1,n/a,5\n2,413025786,5", "line 2: \"n/a\" is not a tile"),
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
    assert!(other.status == 0 && other.stdout == "5\n1\n" && other.stderr.contains("says 100"));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn grids_of_any_sizes_are_read_back(sides in prop::collection::vec((3..=10_usize, 3..=10_usize), 1..5), seed: u64, form in 0..3_usize) {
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
