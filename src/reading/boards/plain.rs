//! The strict form, which stored files use. It is also a short cut that changes no reading.

use crate::puzzle::{Board, Size};

/// `413025786`, `4 1 3 0 2 5 7 8 6`, the same with commas, or `4 1 3/0 2 5/7 8 6`, if it is a sound board.
pub fn read_plain_board(text: &str, given: Option<Size>) -> Option<Board> {
    let text = text.trim_ascii_end().as_bytes();
    let mut tiles = [0_u8; Size::MAX_CELLS];
    let mut count = 0;
    let mut rows = 1;
    let mut cols = 0;
    if matches!(text.len(), 4 | 9) && text.iter().all(u8::is_ascii_digit) {
        for (tile, digit) in tiles.iter_mut().zip(text) {
            *tile = digit - b'0';
        }
        count = text.len();
    } else {
        let mut rest = text;
        while !rest.is_empty() {
            (*tiles.get_mut(count)?, rest) = match rest {
                [tens @ b'1'..=b'9', units @ b'0'..=b'9', rest @ ..] => {
                    (10 * (tens - b'0') + (units - b'0'), rest)
                }
                [digit @ b'0'..=b'9', rest @ ..] => (digit - b'0', rest),
                _ => return None,
            };
            count += 1;
            match rest.split_off_first() {
                None | Some(b' ') => {}
                Some(b',') => rest = rest.strip_prefix(b" ").unwrap_or(rest),
                Some(b'/') if cols == 0 || count == rows * cols => {
                    cols = count / rows;
                    rows += 1;
                }
                _ => return None,
            }
        }
    }
    let size =
        if cols == 0 { Size::new(count.isqrt(), count.isqrt()) } else { Size::new(rows, cols) };
    Board::new(size.ok().filter(|&size| given.is_none_or(|given| given == size))?, &tiles[..count])
        .ok()
}
