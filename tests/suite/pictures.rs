//! Pictures on the tiles.

#[cfg(target_os = "linux")]
mod files;

use std::fs;

use image::{DynamicImage, Rgb, RgbImage, Rgba, RgbaImage};
use ninefold::internals::{
    picture::{Picture, Scene, Source},
    settings::Settings,
    tui::ColourDepth,
};
use ratatui::style::Color;
use strum::VariantArray;

use crate::support::{driver::Driver, run_in};

/// Red on the left and blue on the right, above a green band.
fn flag() -> RgbImage {
    RgbImage::from_fn(300, 200, |x, y| {
        Rgb(if y > 150 {
            [0, 255, 0]
        } else if x < 150 {
            [255, 0, 0]
        } else {
            [0, 0, 255]
        })
    })
}

#[test]
fn every_tile_of_a_built_in_picture_is_distinct() {
    for (&scene, side) in
        Scene::VARIANTS.iter().flat_map(|scene| (2..=10).map(move |side| (scene, side)))
    {
        let image = Picture::of(scene).fitted(40, 40);
        let tile = 40 / side;
        let pixels = |cell: u32| {
            let image = &image;
            let left = cell % side * tile;
            let top = cell / side * tile;
            (0..tile * tile)
                .flat_map(move |at| image.get_pixel(left + at % tile, top + at / tile).0)
        };
        for (a, b) in (0..side * side).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let difference =
                pixels(a).zip(pixels(b)).map(|(a, b)| u32::from(a.abs_diff(b))).sum::<u32>()
                    / (tile * tile);
            assert!(
                difference >= if side <= 5 { 25 } else { 2 },
                "{scene:?} on {side}: {a} and {b} differ by {difference}"
            );
        }
    }
}

#[test]
fn a_file_of_each_format_is_cropped_to_its_middle_and_stood_upright() {
    let folder = tempfile::tempdir().unwrap();
    let corners = |path| {
        let image = Picture::load(&Source::File(path)).unwrap().fitted(20, 20);
        [(1, 1), (18, 1), (1, 18)]
            .map(|(x, y)| (0..3).max_by_key(|&at| image.get_pixel(x, y)[at]).unwrap())
    };
    for name in ["a.png", "a.gif", "a.webp", "a.jpg"] {
        flag().save(folder.path().join(name)).unwrap();
        assert_eq!(corners(folder.path().join(name)), [0, 2, 1], "{name}");
    }
    // Orientation 6: turn it clockwise.
    let exif =
        b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let jpeg = fs::read(folder.path().join("a.jpg")).unwrap();
    fs::write(folder.path().join("turned"), [&jpeg[..2], exif, &jpeg[2..]].concat()).unwrap();
    assert_eq!(corners(folder.path().join("turned")), [1, 0, 1]);
}

#[test]
fn every_kind_of_pixel_keeps_its_shade_and_a_clear_one_shows_the_backdrop() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("grey.png");
    let half_clear = |x, _| Rgba([90, 90, 90, if x < 10 { 255 } else { 0 }]);
    let grey = DynamicImage::from(RgbaImage::from_fn(20, 20, half_clear));
    let kinds: [DynamicImage; 8] = [
        grey.to_luma8().into(),
        grey.to_luma16().into(),
        grey.to_luma_alpha8().into(),
        grey.to_luma_alpha16().into(),
        grey.to_rgb8().into(),
        grey.to_rgb16().into(),
        grey.to_rgba8().into(),
        grey.to_rgba16().into(),
    ];
    for kind in kinds {
        kind.save(&path).unwrap();
        let image = Picture::load(&Source::File(path.clone())).unwrap().fitted(10, 10);
        let right = if kind.has_alpha() { 200 } else { 90 };
        assert_eq!([image[(0, 5)].0, image[(9, 5)].0], [[90; 3], [right; 3]], "{:?}", kind.color());
    }
}

#[test]
fn the_colour_of_a_clear_pixel_does_not_show_when_it_is_shrunk() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("stripes.png");
    let stripes = |x: u32, _| Rgba(if x.is_multiple_of(2) { [250, 250, 250, 255] } else { [0; 4] });
    RgbaImage::from_fn(960, 960, stripes).save(&path).unwrap();
    let image = Picture::load(&Source::File(path)).unwrap().fitted(10, 10);
    assert_eq!(image[(5, 5)].0, [225; 3], "half way to the backdrop's 200");
}

#[test]
fn a_large_picture_is_shrunk_by_averaging() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("stripes.png");
    let stripe = |x: u32, y: u32| {
        Rgb([200 * (x % 2) as u8, 60 * (y % 2) as u8, if x < 500 { 0 } else { 255 }])
    };
    RgbImage::from_fn(1001, 961, stripe).save(&path).unwrap();
    let image = Picture::load(&Source::File(path)).unwrap().fitted(480, 480);
    assert_eq!([image[(100, 7)].0, image[(400, 470)].0], [[100, 30, 0], [100, 30, 255]]);
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let home = tempfile::tempdir().unwrap();
    let path = |name: &str| home.path().join(name).to_str().unwrap().to_owned();
    for name in ["cut.png", "cut.jpg", "cut.gif", "cut.webp"] {
        flag().save(path(name)).unwrap();
        let bytes = fs::read(path(name)).unwrap();
        fs::write(path(name), &bytes[..bytes.len() * 2 / 3]).unwrap();
    }
    fs::write(path("text"), "hello").unwrap();
    fs::write(path("huge.gif"), b"GIF89a\xff\xff\xff\xff\0\0\0,\0\0\0\0\x01\0\x01\0\0").unwrap();
    for (name, cause) in [
        ("gone.png", "no such file"),
        ("text", "not a PNG"),
        ("huge.gif", "250 megapixels"),
        ("cut.png", "damaged"),
        ("cut.gif", "damaged"),
        ("cut.webp", "damaged"),
        ("cut.jpg", "damaged"),
    ] {
        let run = run_in(home.path(), &["--picture", &path(name)], "");
        assert!(run.status == 2 && run.stderr.contains(cause), "{name}: {}", run.stderr);
    }
    assert!(!home.path().join("data").exists());
}

#[test]
fn p_goes_round_and_the_last_piece_drops_in() {
    let digits = |game: &Driver| {
        game.screen()
            .lines()
            .skip(2)
            .take(20)
            .flat_map(|line| line.chars().take(44))
            .filter(char::is_ascii_digit)
            .count()
    };
    let mut game = Driver::new("123456708");
    let numbers = game.buffer();
    assert!(game.press("p").buffer() != numbers && digits(&game) == 0);
    assert_eq!(digits(game.press("p")), 8);
    assert!(game.press("p").buffer() == numbers);
    assert_eq!(digits(game.press("ph").work()), 1);
    assert_eq!(game.press("←").wait(200).buffer()[(36, 19)].bg, Color::Reset);
    assert_ne!(game.wait(3000).buffer()[(36, 19)].bg, Color::Reset);

    let mut plain =
        Driver::with("123456708".parse().unwrap(), Settings::default(), ColourDepth::None);
    assert!(
        plain
            .press("p")
            .shows("Pictures need")
            .buffer()
            .content
            .iter()
            .all(|cell| cell.bg == Color::Reset)
    );
}

#[cfg(unix)]
#[test]
fn a_resumed_game_has_its_picture_or_says_why_not() {
    use crate::support::pty::Pty;

    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("flag.png");
    flag().save(&path).unwrap();
    Pty::ninefold(home.path(), &format!("play 867254301 --picture {}", path.display()))
        .shows("quit")
        .press("↓")
        .shows("Moves 1")
        .quit();
    let mut game = Pty::ninefold(home.path(), "");
    assert!(!game.shows("Moves 1").shows("quit").screen().contains("at home"));
    game.quit();
    fs::remove_file(&path).unwrap();
    Pty::ninefold(home.path(), "").shows("cannot show").shows("Moves 1");
}

#[test]
fn confetti_leaves_the_digits_alone() {
    let mut game = Driver::new("123456708");
    let ink = |game: &Driver| {
        Vec::from_iter(
            game.buffer()
                .content
                .iter()
                .map(|cell| cell.bg == Color::Rgb(0x15, 0x17, 0x1e) && cell.symbol() == " "),
        )
    };
    game.press("←");
    let during = [900, 300, 300].map(|millis| ink(game.wait(millis)));
    let after = ink(game.wait(3000));
    assert!(after.contains(&true) && during.iter().all(|ink| *ink == after));
}
