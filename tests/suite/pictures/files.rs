//! Pictures that are too large for the memory at hand, and pictures at awkward paths. These need
//! Linux, which enforces `ulimit -v` and allows any bytes in a file's name.

use std::{
    fs::{self, File},
    io::Cursor,
    path::Path,
    process::Command,
};

use image::{ImageFormat, Rgb, RgbImage};
use ninefold::internals::{
    settings::{Settings, ThemeName},
    store::{Folders, settings},
};

use crate::support::pty::Pty;

const LITTLE_MEMORY: &str = "export MALLOC_ARENA_MAX=1; ulimit -v 300000";
/// The goal's top row, which a picture replaces.
const SIGN_OF_NUMBERS: &str = "1  2  3";

/// Runs a line of bash in `home`, with the program as `$0`.
fn shell(home: &Path, line: &str) -> Pty {
    let script = format!("export HOME=\"$NINEFOLD_HOME\"; cd; {line}");
    Pty::spawn("bash", &["-c", &script, env!("CARGO_BIN_EXE_ninefold")], home)
}

#[track_caller]
fn assert_refused(home: &Path, line: &str, cause: &str) {
    let mut run = shell(home, line);
    let status = run.ends().exit_code();
    let said = String::from_utf8_lossy(&run.output);
    assert!(status == 2 && said.contains(cause), "{line}: {status}, {said}");
}

fn write_settings(home: &Path, text: &str) {
    fs::create_dir_all(home.join("config")).unwrap();
    fs::write(home.join("config/settings.toml"), text).unwrap();
}

fn small(format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    RgbImage::from_pixel(16, 16, Rgb([200, 30, 30])).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

// Decoders allocate by what the header says, so a small file can stand for a large one.

const BASELINE: u8 = 0xc0;
const PROGRESSIVE: u8 = 0xc2;

fn jpeg(kind: u8, width: u16, height: u16) -> Vec<u8> {
    let mut bytes = small(ImageFormat::Jpeg);
    let frame = bytes.windows(2).position(|marker| marker == [0xff, BASELINE]).unwrap();
    bytes[frame + 1] = kind;
    bytes[frame + 5..frame + 7].copy_from_slice(&height.to_be_bytes());
    bytes[frame + 7..frame + 9].copy_from_slice(&width.to_be_bytes());
    bytes
}

fn png(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = small(ImageFormat::Png);
    bytes[16..20].copy_from_slice(&width.to_be_bytes());
    bytes[20..24].copy_from_slice(&height.to_be_bytes());
    let checksum = crc32fast::hash(&bytes[12..29]);
    bytes[29..33].copy_from_slice(&checksum.to_be_bytes());
    bytes
}

fn gif(screen_side: u16, frame_side: u16) -> Vec<u8> {
    let screen = screen_side.to_le_bytes().repeat(2);
    let frame = frame_side.to_le_bytes().repeat(2);
    let palette = b"\x80\0\0\0\0\0\xff\xff\xff";
    [&b"GIF89a"[..], &screen, palette, b",\0\0\0\0", &frame, b"\0\x02\x02\x44\x01\0;"].concat()
}

fn webp(side: u32) -> Vec<u8> {
    let mut bytes = small(ImageFormat::WebP);
    bytes[21..25].copy_from_slice(&((side - 1) << 14 | (side - 1)).to_le_bytes());
    bytes
}

#[test]
fn a_picture_that_memory_cannot_hold_is_refused() {
    let home = tempfile::tempdir().unwrap();
    for (name, bytes) in [
        ("large.jpg", jpeg(BASELINE, 16_000, 12_500)),
        ("large.png", png(16_000, 12_500)),
        ("large.gif", gif(14_000, 14_000)),
        ("large.webp", webp(14_000)),
        // The pixels of these fit, but not with what is needed beside them.
        ("progressive.jpg", jpeg(PROGRESSIVE, 7000, 7000)),
        ("one-row.png", png(60_000_000, 1)),
        ("inset-frame.gif", gif(7000, 6999)),
        ("outsize-frame.gif", gif(16, 14_000)),
        ("opaque.webp", webp(8000)),
    ] {
        fs::write(home.path().join(name), bytes).unwrap();
        let line = format!("{LITTLE_MEMORY}; exec \"$0\" --picture {name}");
        assert_refused(home.path(), &line, "not enough memory");
    }
}

#[test]
fn a_huge_file_is_refused() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("huge.jpg");
    fs::write(&path, small(ImageFormat::Jpeg)).unwrap();
    for (length, cause) in [(1 << 30, "not enough memory"), (1 << 32, "the limit is 2 GB")] {
        File::options().write(true).open(&path).unwrap().set_len(length).unwrap();
        let line = format!("{LITTLE_MEMORY}; exec \"$0\" --picture huge.jpg");
        assert_refused(home.path(), &line, cause);
    }
}

#[test]
fn with_little_memory_the_game_shows_the_settings_picture_or_a_notice() {
    let home = tempfile::tempdir().unwrap();
    let line = format!("{LITTLE_MEMORY}; exec \"$0\" play 867254301");
    write_settings(home.path(), "picture = 'photo.jpg'");

    fs::write(home.path().join("photo.jpg"), jpeg(BASELINE, 16_000, 12_500)).unwrap();
    shell(home.path(), &line).shows("memory").shows("Par is the fewest").quit();

    fs::write(home.path().join("photo.jpg"), jpeg(BASELINE, 3000, 2000)).unwrap();
    assert!(!shell(home.path(), &line).shows("quit").screen().contains(SIGN_OF_NUMBERS));
}

#[test]
fn a_tilde_is_the_home_folder_and_stays_in_the_settings() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("red.png"), small(ImageFormat::Png)).unwrap();
    write_settings(home.path(), "picture = '~/red.png'\n");
    let mut game = shell(home.path(), "cd /; exec \"$0\" play 867254301");
    assert!(!game.shows("quit").screen().contains(SIGN_OF_NUMBERS), "{}", game.screen());

    let folders = Folders::under(home.path());
    let (before, _) = settings::load(&folders).unwrap();
    let after = Settings { theme: ThemeName::Light, ..before.clone() };
    settings::change(&folders, &before, &after).unwrap();
    let written = fs::read_to_string(settings::path(&folders)).unwrap();
    assert_eq!(written, "picture = '~/red.png'\ntheme = \"light\"\n");
}

/// Makes a move with the picture that `line` gives, and returns the screen of the resumed game.
fn resumed_after(line: &str) -> String {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("red.png"), small(ImageFormat::Png)).unwrap();
    let mut game = shell(home.path(), line);
    assert!(!game.shows("quit").screen().contains(SIGN_OF_NUMBERS));
    game.press("↓").shows("Moves 1").quit();
    shell(home.path(), "exec \"$0\"").shows("Moves 1").shows("quit").screen()
}

#[test]
fn a_path_that_is_not_utf_8_is_shown_and_left_out_of_the_save() {
    for line in [
        r#"mv red.png $'\xff.png'; exec "$0" play 867254301 --picture $'\xff.png'"#,
        r#"mkdir $'\xff'; mv red.png $'\xff'; cd $'\xff'; exec "$0" play 867254301 --picture red.png"#,
    ] {
        let screen = resumed_after(line);
        assert!(screen.contains(SIGN_OF_NUMBERS) && !screen.contains("cannot show"), "{screen}");
    }
}

#[test]
fn a_descriptor_is_saved_as_the_file_behind_it() {
    let screen = resumed_after("exec \"$0\" play 867254301 --picture /dev/fd/7 7<red.png");
    assert!(!screen.contains(SIGN_OF_NUMBERS), "{screen}");
}

#[test]
fn what_is_not_a_file_is_refused_without_waiting() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("red.png"), small(ImageFormat::Png)).unwrap();
    assert!(Command::new("mkfifo").arg(home.path().join("pipe")).status().unwrap().success());
    // In the second, the pipe has a writer that never writes.
    for path in ["pipe", "pipe 7<>pipe", "<(cat red.png)", "/dev/stdin", "/dev/zero", "."] {
        assert_refused(home.path(), &format!("exec \"$0\" --picture {path}"), "not a file");
    }
    assert!(!home.path().join("data").exists());

    write_settings(home.path(), "picture = 'pipe'");
    shell(home.path(), "exec \"$0\" play 867254301").shows("cannot show").quit();
}
