//! Chinese, and the choice of language.

use ninefold::internals::{settings::Settings, text::Language, tui::ColourDepth};

use crate::{
    screens::SCREENS,
    support::{driver::Driver, run},
};

/// The words of four or more small letters in `text`, but for names that are typed.
fn english_in(text: &str) -> Vec<&str> {
    const NAMES: &str = "ninefold settings toml last first snail none shell json compare auto \
        idastar astar linear conflict pattern manhattan misplaced hash cantor bidirectional iddfs \
        greedy human euclidean";
    let is_word = |word: &&str| word.len() >= 4 && word[1..].chars().all(char::is_lowercase);
    let is_name = |word: &&str| NAMES.contains(word) || ["Enter", "Space", "Ctrl"].contains(word);
    let words = text.split(|c: char| !c.is_ascii_alphabetic());
    words.filter(|word| is_word(word) && !is_name(word)).collect()
}

#[test]
fn no_screen_is_left_in_english() {
    let settings = Settings { language: Some(Language::Zh), ..Settings::default() };
    for keys in SCREENS.map(|(_, keys)| keys).into_iter().chain(["s", "c"]) {
        let mut game =
            Driver::with("123405786".parse().unwrap(), settings.clone(), ColourDepth::None);
        let screen = game.work().press(keys).screen();
        assert_eq!(english_in(&screen), [""; 0], "{screen}");
    }
}

#[test]
fn help_and_usage_errors_are_in_chinese() {
    for command in [
        "",
        "play",
        "learn",
        "solve",
        "trace",
        "survey",
        "replay",
        "compare",
        "shuffle",
        "stats",
        "completions",
    ] {
        let help = run(&format!("{command} --help --language zh"), "").stdout;
        let is_prose = |line: &&str| english_in(line).len() > 1 && line.is_ascii();
        let is_flag = |line: &&str| line.trim_start().starts_with('-');
        assert!(help.contains("用法：") && !help.contains("Print") && !help.contains("values"));
        assert_eq!(help.lines().filter(is_prose).find(|line| !is_flag(line)), None);
    }
    for (arguments, cause) in [
        ("solve --sizes 3", "是想写 --size 吗"),
        ("solve --size 11", "每边须在 2 到 10 之间"),
        ("solve --format", "需要一个值"),
        ("solve --format xml", "可选值"),
        ("shuffle --seed x", "整数"),
        ("shuffle --seed 1 --daily", "同时使用"),
        ("shuffle --seed 1 --seed 2", "不止一次"),
        ("completions", "缺少"),
        ("solve 123456788", "出现了两次"),
    ] {
        let run = run(&format!("--language=zh {arguments}"), "");
        assert!(run.status == 2 && run.stderr.contains(cause), "{arguments}: {}", run.stderr);
    }
    assert!(run("solve --language fr", "").stderr.contains("en, zh"));
}

#[test]
fn output_for_programs_is_the_same_in_both_languages() {
    for format in ["length", "moves", "json"] {
        let [english, chinese] = ["en", "zh"].map(|language| {
            let command = format!("solve --batch --format {format} --language {language}");
            let output = run(&command, "123456870\n12345\n123456708\n").stdout;
            Vec::from_iter(output.split(',').filter(|field| !field.contains("seconds"))).concat()
        });
        assert_eq!(english, chinese);
    }
}

/// Elsewhere the locale is the system's, and no variable sets it.
#[cfg(target_os = "linux")]
#[test]
fn the_flag_overrides_the_setting_which_overrides_the_locale() {
    let home = tempfile::tempdir().unwrap();
    let in_chinese_locale = || {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_ninefold"));
        command.env_clear().env("NINEFOLD_HOME", home.path()).env("LANG", "zh_CN.UTF-8");
        String::from_utf8(command.arg("stats").output().unwrap().stdout).unwrap()
    };
    use std::fs;
    assert!(in_chinese_locale().contains("对局"));
    fs::create_dir(home.path().join("config")).unwrap();
    fs::write(home.path().join("config/settings.toml"), "language = \"en\"").unwrap();
    assert!(in_chinese_locale().contains("games"));
    assert!(
        crate::support::run_in(home.path(), &["stats", "--language", "zh"], "")
            .stdout
            .contains("对局")
    );
}

#[test]
fn the_language_changes_at_once_in_the_settings() {
    Driver::new("123405786").press("o↑↑←").shows("设置").press("⎋").shows("步数 0");
}

#[test]
fn full_width_keys_and_unbound_capitals_act_as_the_plain_ones() {
    Driver::new("123405786").press("？").shows("restart this board");
    Driver::new("123405786").press("ｈ").work().shows("Slide 5");
    Driver::new("123405786").press("O").shows("Theme");
    Driver::new("123405786").press("Ｎ").shows("New deal");
    Driver::new("123405786").press("a\u{3000}").work().press("。").shows("Moves 1");
}

#[test]
fn pictures_are_ascii_in_any_language() {
    for command in ["trace 123405786", "survey --depths 2 --count 1"] {
        let svg = run(&format!("{command} --format svg --language zh"), "").stdout;
        assert!(svg.is_ascii() && svg.contains("&#"), "{svg}");
    }
}

#[cfg(unix)]
#[test]
fn a_locale_that_cannot_show_chinese_gets_english() {
    let home = tempfile::tempdir().unwrap();
    for (locale, is_english) in
        [("C", true), ("POSIX", true), ("zh_CN.GBK", true), ("en_US.UTF-8", false)]
    {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_ninefold"));
        command.env("NINEFOLD_HOME", home.path()).env("LANGUAGE", "zh_CN").env("LC_ALL", locale);
        let answer = command.args(["solve", "123456708"]).output().unwrap().stdout;
        assert_eq!(String::from_utf8_lossy(&answer).contains("1 move"), is_english, "{locale}");
    }
}
