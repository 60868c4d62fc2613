//! `check` on real programs, most of which misbehave.

use std::{fs, path::Path};

use serde_json::{Value, json};

use crate::support::{Run, objects, run_in};

const NINEFOLD: &str = env!("CARGO_BIN_EXE_ninefold");

/// Checks a shell script, in which `solve` is ours and `$HOME` a new folder.
fn check(home: &Path, flags: &str, script: &str) -> Run {
    let script =
        format!("HOME='{}'; solve() {{ '{NINEFOLD}' solve \"$@\"; }}; {script}", home.display());
    let flags = flags.split_whitespace().map(|flag| flag.replace('~', &home.to_string_lossy()));
    let flags = Vec::from_iter(flags);
    let mut arguments = vec!["check", "--size", "2x3"];
    arguments.extend(flags.iter().map(String::as_str));
    arguments.extend(["--", "sh", "-c", &script]);
    run_in(home, &arguments, "")
}

fn marks(flags: &str, script: &str) -> Value {
    let run = check(tempfile::tempdir().unwrap().path(), &format!("--format json {flags}"), script);
    let marks = objects(&run.stdout).pop().unwrap_or_else(|| panic!("{}", run.stderr));
    assert_eq!(run.status, i32::from(marks["right"] != marks["boards"]));
    marks
}

#[test]
fn a_right_program_passes_however_it_takes_its_board_and_gives_its_answer() {
    for (flags, script) in [
        ("", "solve --size 2x3 --format moves 2>&1"),
        (
            r"--input {rows}\n{cols}\n{grid} --blank x",
            "read rows; read cols; solve --format length 2>&1",
        ),
        ("--goal first", "solve --size {rows}x{cols} {commas} '{goal}' --format steps 2>&1"),
        ("--input {digits}", "solve --size 2x3 --file {file} --format moves > {out} 2>&1; echo 99"),
        ("--output ~/answer", "solve --size 2x3 --format length > $HOME/answer 2>&1; echo 99"),
        ("--after Route", "echo 'up down'; echo Route; solve --size 2x3 --format moves 2>&1"),
        ("--metric tile", "solve --size 2x3 --metric tile --format moves 2>&1"),
        ("--depths 7", "echo 'Give 6 numbers'; echo depth $(solve --size 2x3 --format length)"),
        ("", "cd $HOME; mkdir lock || exit 1; solve --size 2x3 --format moves 2>&1; rmdir lock"),
        ("--batch --depths 0-9", "solve --size 2x3 --batch --format moves"),
        ("--expect solvability", "solve --size 2x3 >/dev/null 2>&1 && echo yes || echo no"),
        (
            "--unsolvable nope",
            "solve --size 2x3 --format length 2>/dev/null | grep '^[0-9]' || echo nope",
        ),
    ] {
        let marks = marks(&format!("--count 6 {flags}"), script);
        assert_eq!(
            (&marks["boards"], &marks["right"]),
            (&json!(6), &json!(6)),
            "{script}: {marks}"
        );
    }
}

#[test]
fn the_report_leads_with_the_smallest_board_that_fails() {
    let home = tempfile::tempdir().unwrap();
    let arguments =
        ["check", "--size", "2x3", "--depths", "2-6", "--", "sh", "-c", "echo oops >&2; echo 1"];
    insta::assert_snapshot!(run_in(home.path(), &arguments, "").stdout);
}

#[test]
fn a_program_that_misbehaves_gets_its_verdict_and_is_soon_given_up() {
    for (script, verdict, boards) in [
        ("sleep 60", "timeout", 3),
        ("yes >&2", "timeout", 3),
        ("kill -TERM $$", "crashed", 10),
        ("exit 3", "crashed", 10),
        (r"printf '\377\376\0'", "unreadable", 10),
    ] {
        let limit = if verdict == "timeout" { 0.1 } else { 60.0 };
        assert_eq!(
            marks(&format!("--depths 2-9 --time-limit {limit}"), script)["counts"],
            json!({ verdict: boards })
        );
    }
    assert_eq!(marks("--count 1", "yes")["counts"], json!({"unreadable": 1}));
    let unread = marks("--expect estimate", "echo 0");
    assert!(
        unread["right"] == 0 && unread["causes"][0].as_str().unwrap().contains("printed 1 line,")
    );
    assert_eq!(
        run_in(tempfile::tempdir().unwrap().path(), &["check", "--", "./no such program"], "")
            .status,
        2
    );
}

#[test]
fn its_output_stays_text() {
    let home = tempfile::tempdir().unwrap();
    let script = r"printf '=SUM(1)\033[2J\302\233\a'; printf '\033]0;x' >&2";
    for format in ["text", "json", "csv"] {
        let stdout = check(home.path(), &format!("--count 1 --format {format}"), script).stdout;
        assert!(
            stdout.contains("=SUM(1)") && !stdout.contains(|c: char| c.is_control() && c != '\n'),
            "{stdout:?}"
        );
        assert_eq!(stdout.contains(",'=SUM"), format == "csv");
    }
}

#[test]
fn an_old_answer_file_is_neither_read_nor_harmed() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("notes");
    fs::write(&path, "1").unwrap();
    let modified = fs::metadata(&path).unwrap().modified().unwrap();
    assert!(
        check(home.path(), "--depths 1 --output ~/notes", "true").stdout.contains("2 unreadable")
    );
    assert_eq!(fs::read_to_string(&path).unwrap(), "1");
    assert_eq!(fs::metadata(&path).unwrap().modified().unwrap(), modified);
}

#[test]
#[cfg(target_os = "linux")]
fn nothing_is_left_running_after_a_run_or_ctrl_c() {
    use std::{process::Command, thread, time::Duration};

    use nix::{sys::signal, unistd::Pid};

    fn is_running(home: &Path) -> bool {
        let ids = fs::read_to_string(home.join("ids")).unwrap();
        ids.lines().any(|id| signal::kill(Pid::from_raw(id.parse().unwrap()), None).is_ok())
    }

    let leave = "sleep 60 & echo $! >> ids; setsid sleep 60 & echo $! >> ids";
    let home = tempfile::tempdir().unwrap();
    assert_eq!(check(home.path(), "--depths 1", &format!("cd $HOME; {leave}; echo 1")).status, 0);
    assert!(!is_running(home.path()));

    let home = tempfile::tempdir().unwrap();
    let script = format!("trap '' INT TERM; {leave}; echo $$ >> ids; touch ready; wait");
    let mut command = Command::new(NINEFOLD);
    command.args([
        "check",
        "--size",
        "2",
        "--count",
        "1",
        "--time-limit",
        "60",
        "--",
        "sh",
        "-c",
        &script,
    ]);
    let mut checker =
        command.current_dir(home.path()).env("NINEFOLD_HOME", home.path()).spawn().unwrap();
    while !home.path().join("ready").exists() {
        thread::sleep(Duration::from_millis(5));
    }
    signal::kill(Pid::from_raw(checker.id() as i32), signal::SIGINT).unwrap();
    assert_eq!(checker.wait().unwrap().code(), Some(130));
    assert!(!is_running(home.path()));
}

#[test]
fn a_class_s_files_get_a_row_each() {
    let home = tempfile::tempdir().unwrap();
    let files = [
        ("ann.txt", "# week 4\n123456078 rr\n1 2 3 4 5 6 7 0 8: 8\n123456870 -1\n123456780\n"),
        (
            "bo.csv",
            "board,answer\r\n\"1,2,3,4,5,6,0,7,8\",\"Left, Left\"\r\n\"1,2,3,4,0,5,7,8,6\",\"Left, Up\"\r\n",
        ),
        ("=cy.txt", "[[1,2,3],[4,0,5],[7,8,6]] -> 4\n123456078 rrr\n123456078 rr\n12345607 rr\n"),
    ];
    let mut command = assert_cmd::Command::new(NINEFOLD);
    command.current_dir(home.path()).env("NINEFOLD_HOME", home.path()).args([
        "check",
        "--format",
        "csv",
        "--answers",
        "gone",
    ]);
    for (name, text) in files {
        fs::write(home.path().join(name), text).unwrap();
        command.arg(name);
    }
    let output = command.assert().code(2).get_output().clone();
    assert!(String::from_utf8_lossy(&output.stderr).contains("gone"));
    let rows = Vec::from_iter(str::from_utf8(&output.stdout).unwrap().lines().skip(1));
    let expected = [
        "ann.txt,4,4,0,0,0,0,0,0,0,0,0,0,,,,,0",
        "bo.csv,2,2,0,0,0,0,0,0,0,0,0,0,,,,,0",
        "'=cy.txt,3,0,1,0,0,1,0,0,0,1,0,0,wrong-length,1 2 3/4 0 5/7 8 6,2,4,0",
    ];
    assert_eq!(rows, expected);
}

#[test]
fn a_file_of_answers_may_have_a_heading_numbered_lines_and_gbk() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("answers.txt");
    let text = "Student ID: 20230145\nHomework 3, 2024-10-01\n1. 123456708: right\n\
                2) [1,2,3,4,0,6,7,5,8] -> 2 moves\n3、213456780 无解\n4. 12345677 right\n";
    fs::write(&path, encoding_rs::GBK.encode(text).0).unwrap();
    let arguments =
        ["check", "--format", "json", "--encoding", "gbk", "--answers", path.to_str().unwrap()];
    let marks = objects(&run_in(home.path(), &arguments, "").stdout).remove(0);
    assert_eq!((&marks["right"], &marks["counts"]), (&json!(3), &json!({"unreadable": 1})));
}

#[test]
fn solvable_is_denied_only_by_a_whole_value() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("answers.txt");
    for line in [
        "123456870: Unsolvable: no solution exists",
        "123456870: Unsolvable, nodes expanded 181440",
        "123456870: Solvable: no, time 3",
        "123456870: solvable=0 nodes=7",
        "123456870: Solvable: False  Nodes expanded: 0",
        "123456870: solvable=false elapsed 3ms",
        "123456870: Solvable: no 0.01s",
        "123456870: Solvable: No because inversions are odd",
        "123456870: is_solvable(): 0",
        "123456870: solvable,false,0.01",
        "123456870: solvable,0",
        "123456870: ('solvable', False, 11)",
        "123456870: Solvable → No (odd parity)",
        "123456870: Checking if solvable... solvable: no (odd)",
        "123456870: Unsolvable: 0",
        "123456870: solvable=0 moves=0",
        "123456078: Unsolvable: False Best path: rr",
        "123456078: isUnsolvable() = false, route: rr",
        "123456078: Solvable, now solving: rr",
        "123456078: Solvable (0.01s): rr",
        "123456078: Unsolvable: false, route: rr",
        "123456780: Solvable: 0 moves",
    ] {
        fs::write(&path, line).unwrap();
        let run = run_in(home.path(), &["check", "--answers", path.to_str().unwrap()], "");
        assert_eq!(run.status, 0, "{line}\n{}", run.stdout);
    }
}

#[test]
fn a_class_is_marked_on_the_boards_that_were_set() {
    let home = tempfile::tempdir().unwrap();
    let path = |name: &str| home.path().join(name).to_str().unwrap().to_owned();
    let marked = |flags: &[&str], answers: &str| {
        fs::write(path("answers"), answers).unwrap();
        let run = run_in(
            home.path(),
            &[&["check", "--format", "json", "--answers", &path("answers")], flags].concat(),
            "",
        );
        let marks = objects(&run.stdout).remove(0);
        json!([run.status, marks["boards"], marks["right"], marks["counts"]])
    };
    fs::write(path("set"), "123456708\n123456078\n213456780\n").unwrap();
    let set = ["--boards", &path("set")];
    let one_easy_board = "123456708 r\n".repeat(5);
    assert_eq!(marked(&[], &one_easy_board), json!([0, 1, 1, {}]));
    assert_eq!(marked(&set, &(one_easy_board + "123450786 d")), json!([1, 3, 1, {"missing": 2}]));
    assert_eq!(marked(&set, ""), json!([1, 3, 0, {"missing": 3}]));
    assert_eq!(marked(&[], ""), json!([1, 0, 0, {}]));
    for line in ["1 2 3 4 5 6 0 8: banana", "123456780: banana", "1 2 3 0 5 6 7 8 r"] {
        assert_eq!(marked(&[], line), json!([1, 1, 0, {"unreadable": 1}]), "{line}");
    }

    fs::write(path("set"), "1 2 3/4 0 5\n1 2 3/0 4 5\n").unwrap();
    let run = check(home.path(), "--boards ~/set", "solve --size 2x3 --format moves");
    assert!(run.stdout.contains("Right on all of 2 boards"), "{}{}", run.stdout, run.stderr);
}

#[test]
fn a_crash_is_no_answer_whatever_comes_before_it() {
    assert_eq!(marks("--depths 3", "echo Give 3 numbers; exit 1")["right"], 0);
    assert_eq!(marks("--depths 3", "echo Give 3 numbers")["right"], 0);
    let throws = |error: &str| {
        let script =
            format!(r"solve --size 2x3 --format moves; printf 'Traceback\n{error}' >&2; exit 1");
        marks("--depths 2-4 --count 3", &script)["counts"].clone()
    };
    assert_eq!((throws("IndexError"), throws("EOFError")), (json!({"crashed": 3}), json!({})));
    let gives_up = "solve --size 2x3 --format moves 2>/dev/null | grep -x '[udlr]*' || { echo Search failed; exit 1; }";
    assert_eq!(marks("--count 20", gives_up)["counts"], json!({"crashed": 1}));
}

#[test]
#[cfg(unix)]
fn it_touches_only_what_it_started() {
    let home = tempfile::tempdir().unwrap();
    let in_bash = |script: &str| {
        let mut command = assert_cmd::Command::new("bash");
        command.current_dir(home.path()).env("NINEFOLD_HOME", home.path()).env("LC_ALL", "C");
        let output = command.args(["-c", script, NINEFOLD]).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    for script in [
        r#"exec "$0" check --depths 1 -- echo 1 > >(cat)"#,
        r#"trap '' HUP; "$0" check --depths 1 -- sh -c 'kill -HUP $PPID; echo 1'"#,
        r#""$0" check --depths 1 -- sh -c 'echo $#' sh --language=zh"#,
    ] {
        assert!(in_bash(script).contains("Right on all"), "{script}");
    }
}
