use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use ratatui::layout::Position;

use super::*;
use crate::tui::{Input, runtime::questions::Answer};

fn held(modifiers: KeyModifiers, code: KeyCode) -> Received {
    Received::Input(Input::Key(KeyEvent::new(code, modifiers)))
}

fn key(code: KeyCode) -> Received {
    held(KeyModifiers::NONE, code)
}

fn ctrl_c() -> Received {
    held(KeyModifiers::CONTROL, KeyCode::Char('c'))
}

/// What terminals send, with its meaning by xterm's manual. Some mean nothing to the game.
fn sample(number: usize) -> (&'static [u8], Option<Received>) {
    let input = |input| Some(Received::Input(input));
    let answer = |answer| Some(Received::Answer(answer));
    let position = Position::new(23, 4);
    match number {
        0 => (b"\x1b[A", Some(key(KeyCode::Up))),
        1 => (b"\x1bOD", Some(key(KeyCode::Left))),
        2 => (b"\x1b[1;5C", Some(held(KeyModifiers::CONTROL, KeyCode::Right))),
        3 => (b"\x1b\x1b[B", Some(held(KeyModifiers::ALT, KeyCode::Down))),
        4 => (b"\x1b[5~", Some(key(KeyCode::PageUp))),
        5 => (b"\x1b[[A", Some(key(KeyCode::F(1)))),
        6 => (b"\x1bP", Some(held(KeyModifiers::ALT, KeyCode::Char('P')))),
        7 => ("\x1bй".as_bytes(), Some(held(KeyModifiers::ALT, KeyCode::Char('й')))),
        8 => (b"r", Some(key(KeyCode::Char('r')))),
        9 => ("？".as_bytes(), Some(key(KeyCode::Char('？')))),
        10 => (b"\r", Some(key(KeyCode::Enter))),
        11 => (b"\x1b[<0;24;5M", input(Input::Click(position))),
        12 => (b"\x1b[M 8%", input(Input::Click(position))),
        13 => (
            b"\x1b[<35;24;5M",
            input(Input::Point { position, is_pressed: false, has_ctrl: false }),
        ),
        14 => (b"\x1b[200~n\x03\x1b[Aq\x1b[201~", input(Input::Paste("n\x03\x1b[Aq".into()))),
        15 => (b"\x1b[1;3R", answer(Answer::Cursor { column: 2 })),
        16 => (b"\x1b]11;rgb:ffff/ffff/dddd\x1b\\", answer(Answer::Background { is_light: true })),
        17 => (b"\x1b]11;rgba:1e/1a/2d/ff\x07", answer(Answer::Background { is_light: false })),
        18 => (b"\x1b[?62;22c", answer(Answer::Last)),
        19 => (b"\x1b[<0;24;5m", None),
        20 => (b"\x1b[=1;2r", None),
        21 => (b"\x1b[>0;276;0c", None),
        22 => (b"\x1b]4;1;rgb:cd/00/00\x07", None),
        23 => (b"\x1bO2a", None),
        _ => (b"\x03", Some(ctrl_c())),
    }
}

const SAMPLES: usize = 25;

/// Feeds each piece after its gap in milliseconds, as `Source` would, and then waits.
fn decoded<'a>(pieces: impl IntoIterator<Item = (u64, &'a [u8])>) -> Vec<Received> {
    let mut decoder = Decoder::default();
    let mut now = Instant::now();
    for (gap, bytes) in pieces {
        now += Duration::from_millis(gap);
        if decoder.deadline().is_some_and(|deadline| deadline <= now) {
            decoder.stop_waiting();
        }
        decoder.feed(bytes, now);
    }
    decoder.stop_waiting();
    decoder.ready.into()
}

#[test]
fn each_means_the_same_however_it_is_cut() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..500 {
        let (sent, meant): (Vec<_>, Vec<_>) =
            (0..12).map(|_| sample(rng.random_range(0..SAMPLES))).unzip();
        let bytes = sent.concat();
        let meant: Vec<_> = meant.into_iter().flatten().collect();
        assert_eq!(decoded([(0, &bytes[..])]), meant);
        assert_eq!(decoded(bytes.chunks(1).map(|byte| (rng.random_range(0..=20), byte))), meant);
    }
}

#[test]
fn ctrl_c_is_heard_after_any_part_of_any_sequence() {
    for (bytes, _) in (0..SAMPLES).map(sample) {
        for length in 1..bytes.len() {
            let mut decoder = Decoder::default();
            let now = Instant::now();
            decoder.feed(&bytes[..length], now);
            decoder.feed(&[CTRL_C], now);
            assert!(decoder.deadline().is_none_or(|deadline| deadline == now + WAIT_AFTER_KEY));
            decoder.stop_waiting();
            assert_eq!(decoder.ready.pop_back(), Some(ctrl_c()), "{:?}", &bytes[..length]);
        }
    }
}

#[test]
fn esc_is_a_key_when_it_begins_nothing() {
    let esc = || key(KeyCode::Esc);
    assert_eq!(decoded([(0, &b"\x1b"[..]), (50, b"a")]), [esc(), key(KeyCode::Char('a'))]);
    assert_eq!(decoded([(0, &b"\x1b\x1b\x1b"[..])]), [esc(), esc(), esc()]);
    assert_eq!(decoded([(0, &b"\x1b\x1b[?1c"[..])]), [esc(), Received::Answer(Answer::Last)]);
}

#[test]
fn what_has_lost_its_end_is_dropped_and_the_next_key_counts() {
    for half in [&b"\x1b[1;"[..], b"\x1b]11;rgb:1e", b"\x1b[200~1 2 3", b"\xe4\xb8"] {
        assert_eq!(decoded([(0, half), (1000, b"q")]), [key(KeyCode::Char('q'))]);
    }
    for half in [&b"\x1b[1;"[..], b"\x1b]11;rgb:1e", b"\xe4\xb8"] {
        assert_eq!(decoded([(0, half), (0, b"\x1b[A")]), [key(KeyCode::Up)]);
    }
}

#[test]
fn a_paste_may_stall_and_go_on_or_give_way_to_another() {
    let pasted = |text: &str| [Received::Input(Input::Paste(text.into()))];
    assert_eq!(
        decoded([(0, &b"\x1b[200~uull"[..]), (1300, b"a"), (20, PASTE_END)]),
        pasted("uulla")
    );
    let long = b"1 2 3 4 5 ";
    let in_parts = [(0, PASTE_START), (2000, &long[..]), (2000, b"r\x1b[201~")];
    assert_eq!(decoded(in_parts), pasted("1 2 3 4 5 r"));
    assert_eq!(decoded([(0, &b"\x1b[200~uu"[..]), (1300, b"\x1b[200~ll\x1b[201~")]), pasted("ll"));
}

#[test]
fn the_late_tail_of_an_arrow_is_not_typed() {
    assert_eq!(decoded([(0, &b"\x1b"[..]), (300, b"[A")]), [key(KeyCode::Esc), key(KeyCode::Up)]);
    assert_eq!(
        decoded([(0, &b"\x1b"[..]), (300, b"[")]),
        [key(KeyCode::Esc), key(KeyCode::Char('['))]
    );
}

#[test]
fn an_endless_paste_is_kept_only_so_far_as_to_be_refused() {
    let text = vec![b'1'; 2 * MAX_INPUT_BYTES];
    let pasted = decoded([(0, PASTE_START), (0, &text), (0, PASTE_END)]);
    assert!(pasted == [Received::Input(Input::Paste("1".repeat(MAX_INPUT_BYTES + 1)))]);
}

#[test]
fn after_any_noise_and_a_pause_a_key_is_itself() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let alphabet = b"\x1b\x1b\x1b[[]O<>?;:0129MmRcu~ \\\x07\xe4\xb8\xff";
    for _ in 0..20_000 {
        let noise: Vec<u8> = (0..10).map(|_| *alphabet.choose(&mut rng).unwrap()).collect();
        let mut heard = decoded([(0, &noise[..]), (1000, b"\x1b[A")]);
        assert_eq!(heard.pop(), Some(key(KeyCode::Up)), "{noise:?}");
    }
}
