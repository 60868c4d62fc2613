//! Marking programs that have the faults of real ones. They share no code with the solver.

use std::{
    cell::RefCell,
    cmp::Reverse,
    collections::{BinaryHeap, HashMap, HashSet},
};

use ninefold::{
    Board, Goal, Options, Puzzle, blank_letters,
    internals::marking::{
        Cause, Expect, Marks, Reply, Rules, Source, TestPlan, TestSet, Verdict, mark_all,
    },
    solve,
};
use rand::RngExt;

use crate::support::{Rng, oracle, random_board, rng, size};

type Program<'a> = &'a dyn Fn(&[u8]) -> String;

const GOAL: [u8; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 0];

fn paper(expect: Expect, depths: Option<Vec<usize>>) -> TestSet {
    let goal = Goal::Last.board(size(3, 3));
    TestPlan { goal, expect, count: 200, depths, seed: 1, table_folder: None }.test_set().unwrap()
}

fn marks(paper: &TestSet, expect: Expect, program: impl Fn(&[u8]) -> String) -> Marks {
    let outputs = Vec::from_iter(
        paper.questions.iter().map(|question| program(question.start.tiles()) + "\n"),
    );
    let replies = Vec::from_iter(outputs.iter().map(|output| Reply::of(output)));
    mark_all(paper, &replies, &Rules { expect, ..Rules::default() })
}

#[derive(Clone, Copy, Default)]
struct Student {
    counts_blank: bool,
    wraps_left: bool,
    never_improves: bool,
}

impl Student {
    fn manhattan(self, tiles: &[u8]) -> usize {
        let counted = tiles.iter().enumerate().filter(|&(_, &tile)| tile != 0 || self.counts_blank);
        let distance = |(cell, &tile): (usize, &u8)| {
            let home = (usize::from(tile) + 8) % 9;
            (cell / 3).abs_diff(home / 3) + (cell % 3).abs_diff(home % 3)
        };
        counted.map(distance).sum()
    }

    fn step(self, tiles: &[u8], letter: char) -> Option<Vec<u8>> {
        let blank = tiles.iter().position(|&tile| tile == 0)?;
        if self.wraps_left && letter == 'l' && blank > 0 {
            let mut next = tiles.to_vec();
            next.swap(blank, blank - 1);
            return Some(next);
        }
        oracle::step(tiles, 3, letter)
    }

    /// A*, in the blank's letters.
    fn route(self, start: &[u8]) -> String {
        let mut routes = HashMap::from([(start.to_vec(), String::new())]);
        let mut open = BinaryHeap::from([Reverse((0, 0, start.to_vec()))]);
        let mut closed = HashSet::new();
        let mut queued = 0;
        loop {
            let Reverse((_, _, tiles)) = open.pop().unwrap();
            let route = routes[&tiles].clone();
            if tiles == GOAL {
                return route;
            }
            if !closed.insert(tiles.clone()) {
                continue;
            }
            for letter in "rlud".chars() {
                let Some(next) = self.step(&tiles, letter) else { continue };
                if routes
                    .get(&next)
                    .is_none_or(|known| !self.never_improves && known.len() > route.len() + 1)
                {
                    queued += 1;
                    open.push(Reverse((
                        route.len() + 1 + self.manhattan(&next),
                        queued,
                        next.clone(),
                    )));
                    routes.insert(next, format!("{route}{letter}"));
                }
            }
        }
    }
}

fn right_route(start: &[u8]) -> String {
    Student::default().route(start)
}

fn boards_along(start: &[u8]) -> Vec<Vec<u8>> {
    let mut boards = vec![start.to_vec()];
    for letter in right_route(start).chars() {
        boards.push(oracle::step(boards.last().unwrap(), 3, letter).unwrap());
    }
    boards
}

#[track_caller]
fn assert_caught(marks: &Marks, verdict: Verdict, within: usize, cause: Cause) {
    let first = &marks.faults[0];
    assert_eq!((first.verdict, &marks.causes[..]), (verdict, &[cause][..]), "{marks:?}");
    assert!(first.question.unwrap().distance.unwrap() <= within, "{first:?}");
}

#[test]
fn the_boards_cover_every_depth_and_blank_and_their_distances_are_the_oracles() {
    let paper = paper(Expect::RouteOrLength, None);
    let distances = oracle::distances(&paper.goal, usize::MAX);
    for question in &paper.questions {
        assert_eq!(question.distance, distances.get(question.start.tiles()).copied());
    }
    let mut depths = Vec::from_iter(paper.questions.iter().map(|question| question.distance));
    depths.dedup();
    assert_eq!(depths, Vec::from_iter((0..=31).map(Some).chain([None])));
    let starts: HashSet<Board> = paper.questions.iter().map(|it| it.start).collect();
    assert_eq!(starts.len(), 200);
    assert!((0..9).all(|cell| starts.iter().any(|start| start.blank() == cell)));
}

#[test]
fn right_programs_pass_in_any_notation() {
    let paper = paper(Expect::RouteOrLength, Some((0..=12).collect()));
    let word = |letter| ["Up", "Down", "Left", "Right"]["udlr".find(letter).unwrap()];
    let programs: [Program; 7] = [
        &right_route,
        &|start| right_route(start).to_uppercase(),
        &|start| {
            format!(
                "path: {:?}\nnodes_expanded: 412",
                Vec::from_iter(right_route(start).chars().map(word))
            )
        },
        &|start| {
            Vec::from_iter(boards_along(start).iter().map(|tiles| format!("{tiles:?}"))).join("\n")
        },
        &|start| {
            let slid = |pair: &[Vec<u8>]| {
                pair[0][pair[1].iter().position(|&tile| tile == 0).unwrap()].to_string()
            };
            Vec::from_iter(boards_along(start).windows(2).map(slid)).join(" ")
        },
        &|start| right_route(start).len().to_string(),
        &|start| {
            format!("Enter a board: Solved in {} moves (77 nodes, 0.2 s)", right_route(start).len())
        },
    ];
    for program in programs {
        let marks = marks(&paper, Expect::RouteOrLength, program);
        assert!(marks.faults.is_empty(), "{:?}", marks.faults);
    }
}

/// A paper for programs that differ only in their words.
fn short_paper() -> TestSet {
    let goal = Goal::Last.board(size(3, 3));
    let expect = Expect::RouteOrLength;
    TestPlan { goal, expect, count: 34, depths: None, seed: 1, table_folder: None }
        .test_set()
        .unwrap()
}

/// `answer` is given each board's distance.
fn verdicts(paper: &TestSet, answer: impl Fn(Option<usize>) -> String) -> Vec<Verdict> {
    let distances: HashMap<_, _> =
        paper.questions.iter().map(|it| (it.start.tiles(), it.distance)).collect();
    marks(paper, Expect::RouteOrLength, |start| answer(distances[start]))
        .counts
        .into_keys()
        .collect()
}

#[test]
fn right_lengths_are_read_among_prompts_and_statistics_and_wrong_ones_fail() {
    let paper = short_paper();
    let with = |form: &str, excess: usize| {
        let answer = |distance: usize| form.replace('#', &(distance + excess).to_string());
        verdicts(&paper, |distance| distance.map_or("nothing doing".into(), answer))
    };
    for form in [
        "Minimum number of moves = #",
        "Solved in # moves and 0.03 seconds",
        "Expanded 45 nodes and solved it in # moves",
        "The puzzle could be solved in # moves",
        "Moves: # Nodes: 45 Time: 0.01",
        "Nodes: 45 Moves: # Failures: 0",
        "Moves: # | Nodes: 45 | Time: 3ms",
        "Path length = #. Nodes = 45.",
        "Moves:\n#\nNodes:\n45",
        "8 puzzle solver\nAnswer: #",
        "Result: #\nTime: 12 ms",
        "Enter 9 numbers: #",
        "Enter row 1: Enter row 2: Enter row 3: #",
        "Moves (fewest): #\nNodes (in all): 45",
        "Enter the board (0 for blank): #\nTime: 1",
        "It expanded a total of 123 nodes.\nThe depth of the goal node was #.",
        "Manhattan distance: 2\nSolution depth: #",
        "Search cost: 77\nPath cost: #",
        "cost_of_path: #\nnodes_expanded: 10\nmax_search_depth: 40",
        "No solution at depth 1\nNo solution at depth 2\nSolved in # moves",
        "Unsolvable: False\nParent: None\nMoves: #",
        "{\"moves\": #, \"nodes\": 45, \"error\": null}",
        "\x1b[32mSolved in \x1b[1m#\x1b[0m moves",
        "最少需要#步，扩展了45个节点，用时0.1秒",
        "搜索步数：45\n路径长度：#",
        "Total:-#",
        "Длина пути: # (узлов: 45)",
    ] {
        assert_eq!(with(form, 0), [], "{form}");
        assert_eq!(with(form, 1), [Verdict::WrongLength], "{form}");
        let never_gives_up =
            verdicts(&paper, |distance| form.replace('#', &distance.unwrap_or(14).to_string()));
        assert_eq!(never_gives_up, [Verdict::WrongSolvability], "{form}");
    }
    for answer in ["Nodes: 4", "Enter 4 numbers:", "Max 4 moves"] {
        assert_eq!(verdicts(&paper, |_| answer.into()), [Verdict::Unreadable], "{answer}");
    }
}

#[test]
fn right_words_for_no_solution_pass_only_where_there_is_none() {
    let paper = short_paper();
    for answer in [
        "None",
        "-1",
        "FAIL",
        "Path: None\nNodes: 5",
        "Enter board: None\nTime: 0.1",
        "Result: -1\nTime: 1.5",
        "Moves: -1 Nodes: 4",
        "No solution\nMoves: 0",
        "This puzzle has no valid solution.",
        "Solution does not exist",
        "Could not find a solution",
        "It can't be solved",
        "Goal cannot be reached",
        "Non-solvable",
        "Is solvable? False",
        "Solvable: no, time 3",
        "solvable=0 nodes=0",
        "Unsolvable: no solution exists",
        "Unsolvable, nodes expanded 181440",
        "{\"solvable\": false}",
        "未找到解",
    ] {
        let up_to = |deepest: usize| {
            verdicts(&paper, |distance| match distance {
                Some(0) => "No solution needed, already solved".into(),
                Some(distance) if distance <= deepest => format!("Moves: {distance}"),
                _ => answer.into(),
            })
        };
        assert_eq!(up_to(31), [], "{answer}");
        assert_eq!(up_to(20), [Verdict::WrongSolvability], "{answer}");
    }
}

/// What is wrong with a dressed program.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Flaw {
    None,
    CountsOneMore,
    TakesADetour,
    LosesAMove,
}

/// Lines that may stand around an answer, in no language that marking knows.
fn noise(kind: usize, start: &[u8], rng: &mut Rng) -> String {
    let row = |tiles: &[u8]| Vec::from_iter(tiles.iter().map(u8::to_string)).join(" ");
    let expanded = |rng: &mut Rng| row(random_board(size(3, 3), rng).tiles());
    match kind {
        0 => "Anna 9 lukua (0 = tyhjä), 3 riviä:".into(),
        1 => format!("alku: {}", row(start)),
        2 => format!("h = {}", Student::default().manhattan(start)),
        3 => format!("solmuja {} kpl, {:.3} s", rng.random_range(1..5000), rng.random::<f32>()),
        4 => Vec::from_iter(
            (0..rng.random_range(2..60)).map(|_| format!("avataan {}", expanded(rng))),
        )
        .join("\n"),
        5 => format!("search steps: {}\nfailed expansions: 3", rng.random_range(40..900)),
        6 => "Parent: None\nkeys: up, down, left, right".into(),
        _ => format!("{}", rng.random_range(100..999)),
    }
}

fn dressed_answer(form: usize, flaw: Flaw, start: &[u8], shortest: &str) -> String {
    let mut route = shortest.to_owned();
    match flaw {
        Flaw::TakesADetour if route.len() > 9 => {
            let last = route.chars().next_back().unwrap();
            route.extend(["udlr".chars().nth("durl".find(last).unwrap()).unwrap(), last]);
        }
        Flaw::LosesAMove => drop(route.pop()),
        _ => {}
    }
    let length = route.len() + usize::from(flaw == Flaw::CountsOneMore);
    let word = |letter| ["Up", "Down", "Left", "Right"]["udlr".find(letter).unwrap()];
    let words = Vec::from_iter(route.chars().map(word));
    let mut board = start.to_vec();
    let mut step = |letter| {
        board = oracle::step(&board, 3, letter).unwrap();
        format!("{board:?}\n")
    };
    match form {
        0 => format!("Ratkaisun pituus {length}."),
        1 => format!("tulos=[{length}]"),
        2 => format!("Reitti: {route}\n{length} moves"),
        3 => format!("steps = {length}; polku = {words:?}"),
        _ => format!(
            "Length {length}\n{start:?}\n{}",
            String::from_iter(route.chars().map(&mut step))
        ),
    }
}

#[test]
fn no_dressed_program_is_accused_when_right_or_passed_when_wrong() {
    let paper = short_paper();
    let solvable = paper.questions.iter().filter(|question| question.distance.is_some());
    let shortest = |start| {
        blank_letters(
            solve(&Puzzle::new(start, paper.goal).unwrap(), &Options::default()).unwrap().moves(),
        )
    };
    let routes: HashMap<_, _> = solvable.map(|it| (it.start.tiles(), shortest(it.start))).collect();
    let mut unread = 0;
    for seed in 0..120 {
        let rng = RefCell::new(rng(seed));
        let pick = |count| rng.borrow_mut().random_range(0..count);
        let form = pick(5);
        let flaws = [Flaw::CountsOneMore, Flaw::TakesADetour, Flaw::LosesAMove];
        let flaw = if seed % 2 == 0 { Flaw::None } else { flaws[pick(3)] };
        let [before, after] = [(); 2].map(|()| Vec::from_iter((0..pick(4)).map(|_| pick(8))));
        let marks = marks(&paper, Expect::RouteOrLength, |start| {
            let lines = |kinds: &[usize]| {
                Vec::from_iter(kinds.iter().map(|&kind| noise(kind, start, &mut rng.borrow_mut())))
            };
            let answer = routes
                .get(start)
                .map_or("ei onnistu".into(), |route| dressed_answer(form, flaw, start, route));
            [lines(&before), vec![answer], lines(&after)].concat().join("\n")
        });
        let is_accused = marks.counts.keys().any(|&verdict| verdict != Verdict::Unreadable);
        let case = format!(
            "{flaw:?} in form {form} between {before:?} and {after:?}: {:?}",
            marks.faults.first()
        );
        assert!(if flaw == Flaw::None { !is_accused } else { !marks.faults.is_empty() }, "{case}");
        unread += usize::from(flaw == Flaw::None && !marks.faults.is_empty());
    }
    assert!(unread <= 2, "{unread}");
}

#[test]
fn a_log_of_boards_is_no_route_and_a_route_after_it_is() {
    let paper = paper(Expect::RouteOrLength, Some((0..=12).collect()));
    let listed =
        |boards: &[Vec<u8>]| String::from_iter(boards.iter().map(|tiles| format!("{tiles:?}\n")));
    let log = |start: &[u8]| {
        let children = "udlr".chars().filter_map(|letter| oracle::step(start, 3, letter));
        listed(&Vec::from_iter(
            [start.to_vec()].into_iter().chain(children.filter(|child| *child != GOAL)),
        ))
    };
    let marked = |program: Program| marks(&paper, Expect::RouteOrLength, program);
    let with_length = marked(&|start| format!("{}syvyys {}", log(start), right_route(start).len()));
    assert_eq!(
        (with_length.faults.len(), with_length.source),
        (0, Some(Source::Length("syvyys N".into())))
    );
    let with_route = marked(&|start| log(start) + &listed(&boards_along(start)));
    assert_eq!((with_route.faults.len(), with_route.source), (0, Some(Source::Boards)));
    let backward = marked(&|start| listed(&Vec::from_iter(boards_along(start).into_iter().rev())));
    assert!(backward.faults.is_empty(), "{:?}", backward.faults);
}

#[test]
fn a_program_that_names_the_blank_is_held_to_it() {
    let paper = paper(Expect::RouteOrLength, Some((0..=8).collect()));
    let in_tiles_way = |subject: &str| {
        let word = |letter| ["down", "up", "right", "left"]["udlr".find(letter).unwrap()];
        marks(&paper, Expect::RouteOrLength, |start| {
            String::from_iter(
                right_route(start).chars().map(|letter| format!("{subject} {}\n", word(letter))),
            )
        })
    };
    assert!(in_tiles_way("move the tile").faults.is_empty());
    assert_eq!(in_tiles_way("move the blank").causes, [Cause::Backward]);
}

#[test]
fn one_answer_for_every_board_is_called_that_and_no_goal_is_blamed() {
    let paper = short_paper();
    let causes = |program: Program| marks(&paper, Expect::RouteOrLength, program).causes;
    assert_eq!(causes(&|_| "ddr".into()), [Cause::SameAnswer]);
    assert_eq!(
        causes(&|start| format!("Solved in 4 moves\n0.00{} s", start[0])),
        [Cause::SameAnswer]
    );
    assert_eq!(causes(&|_| "No solution".into()), [Cause::NeverASolution]);
}

#[test]
fn each_common_fault_is_caught_near_the_goal_and_named() {
    let paper = paper(Expect::RouteOrLength, Some((0..=18).collect()));
    let marked = |program: Program| marks(&paper, Expect::RouteOrLength, program);
    let by = |student: Student| marked(&|start| student.route(start));
    let sound = Student::default();
    assert_caught(
        &by(Student { counts_blank: true, ..sound }),
        Verdict::NotShortest,
        13,
        Cause::TooLong,
    );
    assert_caught(
        &by(Student { never_improves: true, ..sound }),
        Verdict::NotShortest,
        12,
        Cause::TooLong,
    );
    assert_caught(
        &by(Student { wraps_left: true, ..sound }),
        Verdict::Illegal,
        12,
        Cause::WrapsRoundAnEdge,
    );
    assert_caught(
        &marked(&|start| boards_along(start).len().to_string()),
        Verdict::WrongLength,
        0,
        Cause::OffBy(1),
    );
    let cut = |start: &[u8]| {
        String::from_iter(right_route(start).chars().take(right_route(start).len().max(1) - 1))
    };
    assert_caught(&marked(&cut), Verdict::MissesGoal, 1, Cause::StopsOneShort);
}

#[test]
fn a_program_with_no_parity_check_or_another_goal_is_told_so() {
    let paper = paper(Expect::RouteOrLength, None);
    let length_to = |goal: Goal, otherwise: &'static str| {
        let distances = oracle::distances(&goal.board(size(3, 3)), usize::MAX);
        marks(&paper, Expect::RouteOrLength, |start| {
            distances.get(start).map_or(otherwise.into(), usize::to_string)
        })
    };
    assert!(length_to(Goal::Last, "No solution.").faults.is_empty());
    let no_check = length_to(Goal::Last, "0");
    assert_eq!(
        (no_check.counts[&Verdict::WrongSolvability], no_check.causes),
        (8, vec![Cause::NoParityCheck(31)])
    );
    assert_eq!(
        length_to(Goal::First, "-1").causes,
        [Cause::OtherGoal(Goal::First.board(size(3, 3)))]
    );
    let snail = Goal::Snail.board(size(3, 3));
    assert_eq!(length_to(Goal::Snail, "No solution").causes, [Cause::OtherGoal(snail)]);
}

#[test]
fn an_estimate_is_tried_on_every_board() {
    let paper = paper(Expect::Estimate, None);
    let marked = |estimate: &dyn Fn(&[u8]) -> usize| {
        marks(&paper, Expect::Estimate, |tiles| estimate(tiles).to_string())
    };
    let manhattan = |tiles: &[u8]| Student::default().manhattan(tiles);
    let sound = marked(&manhattan);
    assert_eq!(
        (sound.boards, sound.right(), sound.comparisons[1].equal),
        (181_440, 181_440, 181_440)
    );
    assert_eq!((sound.comparisons[0].lower, sound.comparisons[2].higher), (0, 0));

    let with_blank =
        marked(&|tiles| Student { counts_blank: true, ..Student::default() }.manhattan(tiles));
    assert_caught(&with_blank, Verdict::Inadmissible, 1, Cause::CountsTheBlank);

    let pairs = |tiles: &[u8]| {
        let home = |cell: usize| usize::from(tiles[cell]) - 1;
        let in_line = |a: usize, b: usize, line: fn(usize) -> usize| {
            [b, home(a), home(b)].map(line) == [line(a); 3]
        };
        let cells = (0..9)
            .flat_map(|a| (a + 1..9).map(move |b| (a, b)))
            .filter(|&(a, b)| tiles[a] != 0 && tiles[b] != 0);
        cells
            .filter(|&(a, b)| {
                home(a) > home(b)
                    && (in_line(a, b, |cell| cell / 3) || in_line(a, b, |cell| cell % 3))
            })
            .count()
    };
    let every_pair = marked(&|tiles| manhattan(tiles) + 2 * pairs(tiles));
    assert_eq!(every_pair.counts[&Verdict::Inadmissible], 7);
    assert_eq!(every_pair.causes, [Cause::CountsEveryConflict]);
}

#[test]
fn a_legend_a_bound_or_other_letters_do_not_stand_in_for_the_answer() {
    let paper = paper(Expect::RouteOrLength, Some((0..=12).collect()));
    let verdicts = |answer: &dyn Fn(String) -> String| {
        let marks = marks(&paper, Expect::RouteOrLength, |start| answer(right_route(start)));
        Vec::from_iter(marks.counts.into_keys())
    };
    assert_eq!(
        verdicts(&|route| format!("Moves are U D L R\nSolution: {}", route.to_uppercase())),
        []
    );
    let in_german = |route: &str| {
        route.replace('u', "O ").replace('d', "U ").replace('l', "L ").replace('r', "R ")
    };
    assert_eq!(verdicts(&|route| format!("Züge: {}\nWeg: {}", route.len(), in_german(&route))), []);
    let beside_a_bound =
        |route: String| format!("depth: {}\nmax depth: {}", route.len() + 1, route.len());
    assert_eq!(verdicts(&beside_a_bound), [Verdict::WrongLength]);
}

#[test]
fn to_have_solved_a_board_with_no_solution_is_wrong() {
    let answer = |distance: Option<usize>| {
        distance.map_or("Solution found!".into(), |it| format!("Moves: {it}"))
    };
    assert_eq!(verdicts(&short_paper(), answer), [Verdict::WrongSolvability]);
}
