//! Any text is read or refused, alone and as a batch, and no refusal echoes a control character.

#![no_main]

use ninefold::InputError;
use ninefold::Puzzle;
use ninefold::Size;
use ninefold::internals::reading::boards::Batch;
use ninefold::internals::reading::boards::Context;
use ninefold::internals::reading::boards::read_puzzle;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&flags, text)) = bytes.split_last() else { return };
    let text = String::from_utf8_lossy(text);
    let context = Context { size: Size::new((flags >> 4).into(), (flags >> 1 & 7).into()).ok(), goal: None };
    let read = read_puzzle(&text, &context);
    // A comment keeps a text from the short cut, which alone reads four joined digits as a 2×2.
    if !text.contains(['\n', '\r']) && text.trim().len() != 4 {
        assert_eq!(read.clone().ok(), read_puzzle(&format!("// note\n{text}"), &context).ok());
    }
    check(read);

    let mut batch = Batch::new(context, flags & 1 == 1);
    (1..).zip(text.split(['\n', '\r'])).for_each(|(number, line)| batch.push(number, Some(line)));
    let _ = batch.finish();
    let entries = batch.entries();
    assert!(entries.is_sorted_by_key(|(line, _)| *line));
    entries.into_iter().for_each(|(_, read)| check(read));
});

fn check(read: Result<Puzzle, InputError>) {
    match read {
        Ok(puzzle) => assert_eq!(puzzle.to_string().parse(), Ok(puzzle)),
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
}
