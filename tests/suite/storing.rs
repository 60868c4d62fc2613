//! What is kept on disk. The fixtures are what released versions wrote: none may ever change.

use std::{fs, path::Path, time::Duration};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ninefold::internals::{
    deal::{Difficulty, Level},
    game::{Attempt, DealId, GameId, Record, Wanted},
    settings::{Animation, Arrows, Colouring, Settings, ThemeName},
    store,
    store::{Folders, Games, Notice, StoreError, game_file, helped, migration, records, settings},
    text::Language::En,
    tui::Input,
};
use tempfile::{TempDir, tempdir};

use crate::support::{driver::Driver, record, run_in, saved_games, size, statistics_of};

const GAME: &str = include_str!("../fixtures/game-v1.txt");
const RECORDS: &str = include_str!("../fixtures/records-v1.jsonl");
const GAME_2: &str = include_str!("../fixtures/game-v2.txt");
const RECORDS_2: &str = include_str!("../fixtures/records-v2.jsonl");
const GAME_3: &str = include_str!("../fixtures/game-v3.txt");
const RECORDS_3: &str = include_str!("../fixtures/records-v3.jsonl");
const MARATHON_4: &str = include_str!("../fixtures/game-v4.txt");
const FEWEST_4: &str = include_str!("../fixtures/game-v4-fewest.txt");
const RECORDS_4: &str = include_str!("../fixtures/records-v4.jsonl");
const GAME_5: &str = include_str!("../fixtures/game-v5.txt");
const RECORDS_5: &str = include_str!("../fixtures/records-v5.jsonl");
const LAST_PLAYED: &str = include_str!("../fixtures/last-played-v1.json");
const ID: GameId = GameId(0x1f2e_3d4c_5b6a_7988);
const HELPED: &str = include_str!("../fixtures/helped-v1.jsonl");
const SETTINGS: &str = include_str!("../fixtures/settings-v1.toml");

fn home_with(path: fn(&Folders) -> std::path::PathBuf, content: &str) -> (TempDir, Folders) {
    let home = tempdir().unwrap();
    let folders = Folders::under(home.path());
    fs::create_dir_all(path(&folders).parent().unwrap()).unwrap();
    fs::write(path(&folders), content).unwrap();
    (home, folders)
}

struct Salvaged {
    value: Vec<Record>,
    notice: Option<Notice>,
}

fn all_records(folders: &Folders) -> Salvaged {
    let mut value = Vec::new();
    let notice = records::Reader::default().read_on(folders, |record| {
        value.push(record);
        Ok(())
    });
    Salvaged { value, notice: notice.unwrap() }
}

fn set_aside(path: &Path) -> Option<String> {
    fs::read_to_string(path.with_added_extension("damaged-1")).ok()
}

fn game_in(text: &str) -> Attempt {
    let (_home, folders) = home_with(migration::old_game, text);
    assert!(migration::carry_games_over(&folders).is_empty());
    Games::new(folders).take_up(Wanted::LastPlayed).unwrap().attempt
}

/// A line of this version, without the fields that an older one lacks.
fn as_version(version: u8, text: &str) -> String {
    let older = format!("{{\"version\":{version}");
    let mut text = text.replace("{\"version\":3", &older).replace("{\"version\":5", &older);
    if version >= 3 {
        return text;
    }
    text = text.replace(",\"began_ranked\":true", "").replace(",\"began_ranked\":false", "");
    if version == 1 {
        text = text.replace(",\"times\":null,\"dnf\":false", "");
    }
    text
}

/// With that field of its first line left out.
fn without(field: &str, text: &str) -> String {
    let (before, rest) = text.split_once(&format!(",\"{field}\":")).unwrap();
    before.to_owned() + &rest[rest.find([',', '}']).unwrap()..]
}

/// The saved game's file, once it has been read and written again, but for the time of that.
fn rewritten(text: &str) -> String {
    let (_home, folders) = home_with(migration::old_game, text);
    let path = migration::old_game(&folders);
    game_file::write(&path, ID, &game_file::load(&path, ID).unwrap()).unwrap();
    without("saved", &fs::read_to_string(path).unwrap())
}

fn lines_of(records: &[Record]) -> String {
    records.iter().map(|record| records::line_of(None, record).unwrap()).collect()
}

#[test]
fn a_version_1_game_opens_whole() {
    let game = game_in(GAME);
    assert_eq!(
        (game.board().to_string(), game.moves().len(), game.timeline().undone().len()),
        ("8 7 0/2 6 4/3 5 1".to_owned(), 3, 2)
    );
    assert_eq!(
        (game.clock().banked(), game.marks().used_undo, game.marks().assisted),
        (Duration::from_millis(12_345), true, false)
    );
    assert_eq!(
        game.deal().map(|deal| (deal.difficulty, deal.seed)),
        Some((Difficulty::Level(Level::Expert), 7))
    );
    assert!(game.counts_as_dnf());
    assert_eq!(as_version(1, &rewritten(GAME)), format!("{GAME}- - -\n"));
}

#[test]
fn version_3_files_open_whole() {
    assert!(game_in(GAME_3).counts_as_dnf() && game_in(GAME_3).marks().assisted);
    assert_eq!(as_version(3, &rewritten(GAME_3)), without("window", GAME_3));
    let all = all_records(&home_with(records::path, RECORDS_3).1).value;
    assert_eq!(as_version(3, &lines_of(&all)), RECORDS_3);
    let dnfs = |records: &[Record]| statistics_of(records).groups.values().next().unwrap().dnfs;
    assert_eq!(dnfs(&all), 1);
    // Before version 3, a game with help was never a DNF.
    let older = all_records(&home_with(records::path, &as_version(2, RECORDS_3)).1).value;
    assert_eq!((older.len(), dnfs(&older)), (2, 0));
}

#[test]
fn version_4_files_open_whole() {
    let marathon = game_in(MARATHON_4);
    assert_eq!(
        (marathon.board_number(), marathon.length(), marathon.timeline().undone().len()),
        (1, 3, 1)
    );
    assert_eq!(marathon.timeline().times(), [Some(Duration::from_millis(1200))]);
    assert_eq!(game_in(FEWEST_4).best_try().unwrap().moves().len(), 4);
    for game in [MARATHON_4, FEWEST_4] {
        assert_eq!(as_version(4, &rewritten(game)), without("window", game));
    }
    let all = all_records(&home_with(records::path, RECORDS_4).1).value;
    assert_eq!(as_version(4, &lines_of(&all)), RECORDS_4);
    // The blind game was given up on the goal.
    assert_eq!(
        Vec::from_iter(all.iter().map(|record| record.attempt.is_solved())),
        [true, false, true]
    );
}

#[test]
fn version_5_files_open_whole_and_are_written_the_same() {
    let (_home, folders) = home_with(|folders| game_file::path(folders, ID), GAME_5);
    fs::write(game_file::folder(&folders).join("last-played.json"), LAST_PLAYED).unwrap();
    let game = Games::new(folders.clone()).take_up(Wanted::LastPlayed).unwrap();
    assert_eq!((game.attempt.length(), game.saved_at.as_second()), (3, 1_798_718_400));
    assert_eq!(rewritten(GAME_5), without("saved", GAME_5));

    // A game that has ended, as a kill can leave it, before and after its record is written.
    for _ in 0..2 {
        fs::write(game_file::path(&folders, ID), RECORDS_5).unwrap();
        let mut games = Games::new(folders.clone());
        games.note_leftovers();
        games.close().unwrap();
        assert_eq!(fs::read_to_string(records::path(&folders)).unwrap(), RECORDS_5);
        assert!(!game_file::path(&folders, ID).exists());
    }
}

#[test]
fn the_games_of_closed_windows_are_carried_over_whole_and_once() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    for version in ["windows-v3", "windows-v4"] {
        let latest = fs::read_to_string(fixtures.join(version).join("game.txt")).unwrap();
        let (home, folders) = home_with(migration::old_game, &latest);
        let windows = folders.data.join("windows");
        fs::create_dir(&windows).unwrap();
        let mut texts = vec![latest.clone()];
        for file in fs::read_dir(fixtures.join(version).join("windows")).unwrap().flatten() {
            let text = fs::read_to_string(file.path()).unwrap();
            fs::write(windows.join(file.file_name()), &text).unwrap();
            texts.extend(Some(text).filter(|text| !text.is_empty()));
        }
        // What a kill could leave: the latest game a second time.
        let header: serde_json::Value =
            serde_json::from_str(latest.lines().next().unwrap()).unwrap();
        fs::write(windows.join(format!("{}.txt", header["window"])), &latest).unwrap();

        assert!(migration::carry_games_over(&folders).is_empty());
        let text_of = |id| fs::read_to_string(game_file::path(&folders, id)).unwrap();
        let mut carried: Vec<_> =
            saved_games(home.path()).iter().map(|game| text_of(game.id)).collect();
        carried.sort();
        texts.sort();
        assert_eq!((carried.len(), carried), (3, texts));
        assert!(!windows.exists() && !migration::old_game(&folders).exists());
        assert_eq!(
            text_of(Games::new(folders.clone()).take_up(Wanted::LastPlayed).unwrap().id),
            latest
        );
    }
}

#[test]
fn where_locks_fail_a_game_is_resumed_only_if_it_is_chosen() {
    let (_home, folders) = home_with(|folders| game_file::path(folders, ID), GAME_5);
    fs::write(game_file::folder(&folders).join("last-played.json"), LAST_PLAYED).unwrap();
    fs::create_dir(game_file::lock_path(&folders, ID)).unwrap();
    let mut games = Games::new(folders);
    assert!(games.take_up(Wanted::LastPlayed).is_none());
    assert!(games.take_up(Wanted::Chosen(ID)).is_some());
}

#[test]
fn version_2_files_open_whole() {
    assert_eq!(game_in(GAME_2).millis(), Some(vec![0, 250, 1900]));
    assert_eq!(as_version(2, &rewritten(GAME_2)), GAME_2);

    let (home, folders) = home_with(records::path, &format!("{RECORDS}{RECORDS_2}"));
    let all = all_records(&folders);
    assert!(all.notice.is_none() && all.value.len() == 5);
    assert_eq!(as_version(2, &lines_of(&all.value[3..])), RECORDS_2);
    let printed = ["text", "json", "csv"]
        .map(|format| run_in(home.path(), &["stats", "--format", format], "").stdout);
    insta::assert_snapshot!(printed.join("\n"));
}

#[test]
fn a_saved_game_cut_at_any_length_keeps_what_is_left_and_is_set_aside() {
    let header = GAME.find('\n').unwrap();
    for length in 0..GAME.len() - 1 {
        let (_home, folders) = home_with(migration::old_game, &GAME[..length]);
        let path = migration::old_game(&folders);
        let notice = game_file::mend(&path);
        let game = game_file::load(&path, ID).map(|file| file.unfinished().unwrap().attempt);
        let moves = game.map(|game| game.moves().len() + game.timeline().undone().len());
        assert_eq!(moves, length.checked_sub(header).map(|rest| rest.saturating_sub(1)));
        assert!(notice.unwrap().in_words(En).contains("set aside"));
        assert_eq!(set_aside(&migration::old_game(&folders)).unwrap(), GAME[..length]);
        assert!(game_file::mend(&path).is_none());
    }
}

#[test]
fn version_1_records_open_whole() {
    let loaded = all_records(&home_with(records::path, RECORDS).1);
    assert_eq!(as_version(1, &lines_of(&loaded.value)), RECORDS);
}

#[test]
fn version_1_helped_deals_open_whole_and_are_written_the_same() {
    let deal = DealId::of(7, &"867254301".parse().unwrap());
    let (_home, folders) = home_with(helped::path, &format!("{HELPED}{{\"vers"));
    assert_eq!(Vec::from_iter(helped::load(&folders)), [deal]);
    helped::append(&folders, deal).unwrap();
    assert!(
        fs::read_to_string(helped::path(&folders)).unwrap().ends_with(&format!("vers\n{HELPED}"))
    );
}

#[test]
fn records_cut_at_any_length_lose_no_complete_one_nor_the_next() {
    let next = record(1, 9, 0);
    for length in 0..=RECORDS.len() {
        let (_home, folders) = home_with(records::path, &RECORDS[..length]);
        let complete = RECORDS.match_indices('\n').filter(|&(end, _)| end <= length).count();
        let is_torn = RECORDS[..length].lines().count() > complete;
        records::append_once(&folders, ID, &next).unwrap();
        let loaded = all_records(&folders);
        assert_eq!(
            (loaded.value.len(), loaded.notice.is_some()),
            (complete + 1, is_torn),
            "cut at {length}"
        );
        assert_eq!(
            set_aside(&records::path(&folders))
                .is_some_and(|copy| copy.starts_with(&RECORDS[..length])),
            is_torn
        );
        assert_eq!(all_records(&folders).value.len(), complete + 1);
    }
}

#[test]
fn files_from_a_newer_version_are_never_written_to() {
    let newer = |text: &str| {
        text.replace("\"version\":1", "\"version\":6")
            .replace("version = 1", "version = 2\nnew = 1")
    };
    let (_home, folders) = home_with(migration::old_game, &newer(GAME));
    assert!(migration::carry_games_over(&folders)[0].in_words(En).contains("newer"));
    assert_eq!(fs::read_to_string(migration::old_game(&folders)).unwrap(), newer(GAME));

    let (_home, folders) = home_with(records::path, &newer(RECORDS));
    assert!(all_records(&folders).notice.unwrap().in_words(En).contains("newer"));
    assert!(matches!(records::append_once(&folders, ID, &record(1, 9, 0)), Err(StoreError::Newer)));
    assert_eq!(fs::read_to_string(records::path(&folders)).unwrap(), newer(RECORDS));

    let (_home, folders) = home_with(settings::path, &newer(SETTINGS));
    let changed = Settings { theme: ThemeName::None, ..Settings::default() };
    assert!(matches!(
        settings::change(&folders, &Settings::default(), &changed),
        Err(StoreError::Newer)
    ));
    assert_eq!(fs::read_to_string(settings::path(&folders)).unwrap(), newer(SETTINGS));
}

#[test]
fn version_1_settings_open_whole_and_a_change_keeps_the_rest_of_the_file() {
    let (_home, folders) = home_with(settings::path, SETTINGS);
    let (before, _) = settings::load(&folders).unwrap();
    let expected = Settings {
        theme: ThemeName::HighContrast,
        colours: Colouring::Fringe,
        arrows: Arrows::Blank,
        animation: Animation::Fast,
        size: size(4, 5),
        level: Difficulty::Level(Level::Hard),
        ..Settings::default()
    };
    assert_eq!(before, expected);
    settings::change(&folders, &before, &Settings { theme: ThemeName::Light, ..before.clone() })
        .unwrap();
    assert_eq!(
        fs::read_to_string(settings::path(&folders)).unwrap(),
        SETTINGS.replace("high-contrast", "light")
    );
}

fn game_with_settings(text: &str) -> Driver {
    let mut game = Driver::new("123456708");
    game.app.bind_keys(settings::load(&home_with(settings::path, text).1).map(|(_, keys)| keys));
    game.resize(160, 48);
    game
}

#[test]
fn the_footer_help_and_hint_follow_rebound_keys() {
    let mut game = game_with_settings(SETTINGS);
    game.shows("hkjl slide")
        .shows("i hint")
        .press("?")
        .shows("i H   a hint")
        .press("⎋i")
        .work()
        .shows("press h");
    game.press("h").shows("Solved");
}

#[test]
fn the_key_examples_in_the_docs_work() {
    let examples: Vec<&str> = include_str!("../../docs/settings.md")
        .split("```toml\n")
        .skip(1)
        .filter_map(|rest| rest.split("```").next())
        .collect();
    assert_eq!(examples.len(), 2);
    for (example, left) in examples.into_iter().zip(["←", "h"]) {
        game_with_settings(example).hides("settings.toml").press(left).shows("Solved");
    }
}

#[test]
fn a_mistake_in_the_settings_is_reported_with_its_line_and_nothing_is_saved() {
    for (text, cause) in [
        ("\ntheme = \"drak\"", "drak"),
        ("\nthem = \"dark\"", "them"),
        ("\ntheme = dark", "quoted"),
        ("\nsize = 11", "range"),
        ("\nlevel = \"silly\"", "expert"),
        ("\nkeys = { left = \"h\", up = \"h\" }", "clash"),
        ("[keys]\nlift = \"z\"", "lift"),
        ("[keys]\nleft = \"Lefty\"", "Lefty"),
        ("[keys]\nleft = \"Ctrl-c\"", "rebound"),
        ("[keys]\nleft = \"\\u001b[2J\"", "\\u{1b}"),
    ] {
        let mut game = game_with_settings(text);
        game.shows("line 2").shows(cause).press("o→⎋←").shows("Solved");
        assert!(!format!("{:?}", game.requests).contains("Update(Settings"));
    }
}

#[test]
fn a_reader_goes_on_where_it_stopped_unless_the_file_was_replaced() {
    let (_home, folders) = home_with(records::path, RECORDS);
    let (mut reader, mut lengths) = (records::Reader::default(), Vec::new());
    reader.read_on(&folders, |_| Ok(())).unwrap();
    let next = record(1, 9, 0);
    records::append_once(&folders, ID, &next).unwrap();
    assert!(reader.is_current(&folders));
    let note = |record: Record| {
        lengths.push(record.length());
        Ok(())
    };
    reader.read_on(&folders, note).unwrap();
    assert_eq!(lengths, [next.length()]);
    fs::write(records::path(&folders), RECORDS.repeat(3)).unwrap();
    assert!(!reader.is_current(&folders));
}

#[test]
fn a_change_of_settings_keeps_line_ends_and_links() {
    let light = Settings { theme: ThemeName::Light, ..Settings::default() };
    let (home, folders) = home_with(settings::path, "# mine\r\nsize = 4\r\n");
    let path = settings::path(&folders);
    settings::change(&folders, &Settings::default(), &light).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "# mine\r\nsize = 4\r\ntheme = \"light\"\r\n");
    #[cfg(unix)]
    {
        fs::remove_file(&path).unwrap();
        std::os::unix::fs::symlink("../dotfiles/ninefold.toml", &path).unwrap();
        settings::change(&folders, &Settings::default(), &light).unwrap();
        assert!(path.is_symlink() && home.path().join("dotfiles/ninefold.toml").is_file());
    }
    drop(home);
}

#[test]
fn only_our_own_old_temporary_files_are_swept() {
    let (_home, folders) = home_with(|folders| folders.cache.join("x"), "");
    let cases = [
        (".patterns-v1-4x4-15.aB3xYz", 3600),
        (".game.txt.aB3xYz", 3600),
        (".records.jsonl.old-1.aB3xYz", 3600),
        (".patterns-v1-4x4-0.aB3xYz", 1),
        ("patterns-v1-4x4-15", 3600),
        (".notes.backup", 3600),
    ];
    for (name, age) in cases {
        let file = fs::File::create(folders.cache.join(name)).unwrap();
        file.set_modified(std::time::SystemTime::now() - Duration::from_secs(age)).unwrap();
    }
    store::sweep(&folders);
    assert_eq!(
        cases.map(|(name, _)| folders.cache.join(name).exists()),
        [false, false, false, true, true, true]
    );
}

#[test]
fn a_short_solve_leaves_its_tables_for_the_next() {
    let home = tempdir().unwrap();
    let board = run_in(home.path(), &["shuffle", "--size", "2x7", "--seed", "1"], "").stdout;
    assert_eq!(run_in(home.path(), &["solve", "--time-limit", "0.3"], board).status, 0);
    assert_eq!(fs::read_dir(home.path().join("cache")).unwrap().count(), 1);
}

#[test]
fn a_key_that_no_terminal_sends_is_named_and_the_rest_hold() {
    let mut game = game_with_settings(
        "[keys]\nhint = \"Ctrl-i\"\nundo = [\"Ctrl-Enter\", \"z\"]\nquit = \"Ctrl-Q\"",
    );
    game.shows("Ctrl-i").shows("Ctrl-Enter").shows("h hint").shows("z undo").shows("Ctrl-q quit");
    assert!(format!("{:?}", game.press("o→").requests).contains("Update(Settings"));
}

#[test]
fn a_binding_wins_over_ctrl_l() {
    game_with_settings("[keys]\nleft = \"Ctrl-l\"")
        .input(Input::Key(KeyEvent::new(KeyCode::Char('l'), KeyModifiers::CONTROL)))
        .shows("Solved");
}
