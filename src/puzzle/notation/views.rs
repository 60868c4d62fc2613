//! The ways in which a text's strips may be laid out. Each view has them as rows, one under another.

use super::{
    cells::{cells, value},
    strips::Strip,
    tokens::{Kind, Token},
};

/// Where two views both read, the earlier of these is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layout {
    /// Two boards with a wider gap between them.
    Parted,
    AsWritten,
    /// Each row after its number, letter or bullet.
    NamedRows,
    /// Two boards with nothing to show where the first ends.
    Adjoining,
}

impl Layout {
    pub fn is_side_by_side(self) -> bool {
        matches!(self, Self::Parted | Self::Adjoining)
    }
}

pub struct View<'a> {
    pub layout: Layout,
    pub strips: Vec<Strip<'a>>,
}

/// The first is the strips as they were written.
pub fn views(strips: Vec<Strip>) -> Vec<View> {
    let others = [without_row_names(&strips), side_by_side(&strips)];
    let mut views = vec![View { layout: Layout::AsWritten, strips }];
    views.extend(others.into_iter().flatten());
    views
}

fn without_row_names<'a>(strips: &[Strip<'a>]) -> Option<View<'a>> {
    let name = |strip: &Strip<'a>| {
        strip.tokens.get(1).map(|_| strip.tokens[0]).filter(|name| name.kind == Kind::Tile)
    };
    let is_bullet = |name: Token| !name.text.contains(char::is_alphanumeric);
    let are_in_one_table = |a: &Strip<'a>, b: &Strip<'a>| {
        let is_header = a.counts_up() && a.tokens.len() < b.tokens.len();
        let is_next_line = a.line() < b.line();
        name(a).zip(name(b)).is_some_and(|(a, b)| match is_bullet(a) {
            true => a.text == b.text,
            false => value(a.text) + 1 == value(b.text) && is_next_line && !is_header,
        })
    };
    let mut view = View { layout: Layout::NamedRows, strips: Vec::new() };
    let mut has_names = false;
    for table in strips.chunk_by(are_in_one_table) {
        let is_named = name(&table[0]).is_some_and(|first| {
            let is_numbered = table.len() > 1 && ["0", "1", "a", "A"].contains(&first.text);
            let is_listed = is_bullet(first) || first.text.ends_with('.');
            let is_long = table[0].cells().len() > 9 || table[0].tokens[1].kind == Kind::Packed;
            is_numbered || is_listed && (table.len() > 1 || is_long)
        });
        has_names |= is_named;
        for strip in table {
            let mut row = strip.clone();
            if is_named {
                let name = row.tokens.remove(0);
                row.tokens[0].gap = row.tokens[0].gap.with(name.gap.without_hole());
            }
            view.strips.push(row);
        }
    }
    has_names.then_some(view)
}

/// The left halves of the longest lines, and then their right halves.
fn side_by_side<'a>(strips: &[Strip<'a>]) -> Option<View<'a>> {
    let lines = Vec::from_iter(strips.chunk_by(|a, b| a.line() == b.line()));
    let tokens_of =
        |line: &[Strip<'a>]| Vec::from_iter(line.iter().flat_map(|strip| &strip.tokens).copied());
    let full = lines.iter().map(|line| tokens_of(line)).max_by_key(Vec::len)?;
    if !full.len().is_multiple_of(2) || cells(&full).len() < 4 {
        return None;
    }
    let half = full.len() / 2;
    let measure = usize::from(full[0].field == full[1].field);
    let between = |at: usize| (full[at - 1].spans()[measure].1, full[at].spans()[measure].0);
    let room = |at: usize| between(at).1.saturating_sub(between(at).0);
    let middle = between(half).0 + room(half) / 2;
    let is_parted = half > 1
        && !full[half].gap.may_end_row()
        && (1..full.len()).all(|at| at == half || room(at) < room(half));

    let mut left = Vec::new();
    let mut right = Vec::new();
    for line in lines {
        let mut tokens = tokens_of(line);
        // A line that is short by its blanks is cut where the full ones are.
        let cut = match full.len() - tokens.len() {
            0 => half,
            _ => tokens.partition_point(|token| token.spans()[measure].0 < middle),
        };
        if tokens.len() + 2 < full.len() || tokens.len() <= half || cut == 0 || cut == tokens.len()
        {
            let side = if right.is_empty() { &mut left } else { &mut right };
            side.extend_from_slice(line);
            continue;
        }
        tokens[cut].gap = tokens[0].gap;
        let setting = line[0].setting;
        right.push(Strip { tokens: tokens.split_off(cut), setting });
        left.push(Strip { tokens, setting });
    }
    left.append(&mut right);
    Some(View { layout: if is_parted { Layout::Parted } else { Layout::Adjoining }, strips: left })
}
