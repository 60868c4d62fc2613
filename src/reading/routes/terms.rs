//! What the tokens of a line mean to a route: moves, numbers, and words that are neither.

use super::vocabulary::*;
use crate::{
    puzzle::Direction,
    reading::boards::{
        bullet,
        tokens::{Kind, Token, is_chinese, leading},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    Letters,
    Words,
    Arrows,
}

impl Form {
    pub const ALL: [Self; 3] = [Self::Letters, Self::Words, Self::Arrows];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// With how often it is made.
    Move(Form, Direction, u8),
    /// Nearly a move, as `Rihgt` is.
    Slip(Form),
    /// It may be a tile.
    Number(usize),
    /// A number that is no tile: that of a step, or a measure.
    Figure,
    /// A word that sentences of moves are built from.
    Filler,
    Foreign,
    /// The `:` or `=` that ends a label.
    Colon,
}

#[derive(Clone, Copy, Debug)]
pub struct Term<'a> {
    pub meaning: Meaning,
    pub text: &'a str,
}

impl Term<'_> {
    pub fn number(&self) -> Option<usize> {
        if let Meaning::Number(number) = self.meaning { Some(number) } else { None }
    }

    /// Whether it is a move of this form, or was meant for one.
    pub fn is_of(&self, form: Form) -> bool {
        matches!(self.meaning, Meaning::Move(own, ..) | Meaning::Slip(own) if own == form)
    }

    /// Whether it has no place in a list of moves.
    pub fn is_foreign(&self) -> bool {
        matches!(self.meaning, Meaning::Foreign | Meaning::Slip(_))
    }
}

/// It stops soon after `most` terms.
pub fn terms<'a>(line: &'a str, tokens: &[Token<'a>], most: usize) -> Vec<Term<'a>> {
    let mut terms = Terms { list: Vec::new(), most };
    let mut read = tokens[..bullet(tokens)].last().map_or(0, |token| token.at + token.text.len());
    if read > 0 {
        terms.push(Meaning::Figure, &line[..read]);
    }
    for token in tokens {
        if token.at >= read && terms.list.len() <= most {
            read = token.at + terms.take(token, &line[..token.at], &line[token.at..]);
        }
    }
    terms.list
}

struct Terms<'a> {
    list: Vec<Term<'a>>,
    most: usize,
}

impl<'a> Terms<'a> {
    fn push(&mut self, meaning: Meaning, text: &'a str) {
        if self.list.len() <= self.most {
            self.list.push(Term { meaning, text });
        }
    }

    fn last(&self) -> Option<Meaning> {
        self.list.last().map(|term| term.meaning)
    }

    fn follows_a_move(&self) -> bool {
        matches!(self.last(), Some(Meaning::Move(..)))
    }

    /// Returns how much of the rest of the line it has read.
    fn take(&mut self, token: &Token<'a>, before: &str, rest: &'a str) -> usize {
        if let Some(length) = self.take_count(before, rest) {
            return length;
        }
        let after = &rest[token.text.len()..];
        match token.kind {
            _ if let Some(idiom) = idiom_at(rest).filter(|idiom| idiom.is_ascii()) => {
                self.push(Meaning::Foreign, idiom);
                return idiom.len();
            }
            Kind::Word if token.text.contains([':', '/', '-']) => {
                self.push(Meaning::Figure, token.text)
            }
            Kind::Word if token.text == "left" && counts_what_is_left(before) => {
                self.push(Meaning::Foreign, token.text)
            }
            Kind::Colon => self.push(Meaning::Colon, token.text),
            Kind::Number(number) if !self.is_figure(before, after) => {
                self.push(Meaning::Number(number as usize), token.text)
            }
            Kind::Number(_) | Kind::NoTile => self.push(Meaning::Figure, token.text),
            _ if !token.text.starts_with(char::is_alphanumeric) => {
                for (at, arrow) in token.text.match_indices(|c| way_of_arrow(c).is_some()) {
                    let way = token.text[at..].chars().find_map(way_of_arrow);
                    way.into_iter()
                        .for_each(|way| self.push(Meaning::Move(Form::Arrows, way, 1), arrow));
                }
            }
            _ if is_name(before, after) && !token.text.starts_with(is_chinese)
                || ends_contraction(before, token.text, after) && !self.follows_a_move() =>
            {
                self.push(kind_of_other(token.text), token.text);
            }
            _ => self.take_word(token.text),
        }
        token.text.len()
    }

    /// As in `r*2`, `up x2` and `←2`, but not `8→5↓`. One for a whole bracket of moves is a slip.
    fn take_count(&mut self, before: &str, rest: &'a str) -> Option<usize> {
        let Meaning::Move(form, way, 1) = self.last()? else { return None };
        let follows_tile = matches!(self.list[..], [.., tile, _] if tile.number().is_some());
        let digits = match rest.strip_prefix(['*', '×', 'x', '^']) {
            // With a space on one side only, the sign closes Markdown's emphasis.
            Some(digits) if before.ends_with(' ') => digits.trim_start(),
            Some(digits) => digits,
            None if before.ends_with(self.list.last()?.text) && !follows_tile => rest,
            None => return None,
        };
        let count @ 1..=9 = leading(digits, |c| c.is_ascii_digit()).parse().ok()? else {
            return None;
        };
        let length = rest.len() - digits.len() + 1;
        if before.trim_end().ends_with([')', ']']) {
            self.push(Meaning::Slip(form), &rest[..length]);
        } else {
            self.list.last_mut()?.meaning = Meaning::Move(form, way, count);
        }
        Some(length)
    }

    fn is_figure(&self, before: &str, after: &str) -> bool {
        let unit = after.trim_start();
        let is_measure =
            is_among(leading(unit, |c| c.is_ascii_alphabetic()), UNITS) || unit.starts_with('步');
        let numbers_a_step = self.list.last().is_some_and(|last| is_among(last.text, COUNTERS));
        // As in `1. right 2. down`.
        let numbers_an_item = before.starts_with("1.") && before.len() > 2;
        is_measure
            || numbers_a_step
            || after.starts_with(':')
            || numbers_an_item
                && after.starts_with(' ')
                && !before.ends_with(|c: char| c.is_ascii_digit())
    }

    fn take_word(&mut self, word: &'a str) {
        let letters = length_of_letters(word);
        if letters == word.len()
            || is_near_letters(word)
                && kind_of_word(word) == Meaning::Foreign
                && word.starts_with(char::is_alphabetic)
        {
            self.take_letters(&word[..letters]);
            if letters < word.len() {
                self.push(Meaning::Slip(Form::Letters), &word[letters..]);
            }
            return;
        }
        let mut rest = word;
        while !rest.is_empty() {
            let part = first_part(rest);
            match part.parse() {
                Ok(number) if !word.starts_with(char::is_alphabetic) && !rest.ends_with("3rd") => {
                    self.push(Meaning::Number(number), part)
                }
                Ok(count @ 1..=9)
                    if let Some(Term { meaning: Meaning::Move(_, _, times), .. }) =
                        self.list.last_mut() =>
                {
                    *times = count as u8
                }
                Ok(_) => self.push(Meaning::Figure, part),
                Err(_)
                    if matches!(self.last(), Some(Meaning::Number(_)))
                        && length_of_letters(part) == part.len() =>
                {
                    self.take_letters(part)
                }
                Err(_) if part != "_" => self.push(kind_of_word(part), part),
                Err(_) => {}
            }
            rest = &rest[part.len()..];
        }
    }

    fn take_letters(&mut self, letters: &'a str) {
        for (at, letter) in letters.char_indices() {
            let count = letters[at + 1..].chars().next().and_then(|digit| digit.to_digit(10));
            if let Some(way) = way_of_letter(letter) {
                self.push(
                    Meaning::Move(Form::Letters, way, count.unwrap_or(1) as u8),
                    &letters[at..=at],
                );
            }
        }
    }
}

/// As in `d = 3` and `left: 12`, but not `<Move.UP: 1>`.
fn is_name(before: &str, after: &str) -> bool {
    let after = after.trim_start();
    let value = after.strip_prefix(':').unwrap_or_default().trim_start();
    let is_assigned = after.starts_with('=') && !after.trim_start_matches('=').starts_with('>');
    is_assigned || value.starts_with(|c: char| c.is_ascii_digit()) && !before.ends_with('.')
}

/// As in `(2 moves left)`.
fn counts_what_is_left(before: &str) -> bool {
    let mut words = before.split_whitespace().rev();
    let has_unit =
        words.next().is_some_and(|unit| is_among(unit, &["move", "moves", "step", "steps"]));
    let count = words.next().and_then(|count| count.strip_prefix('('));
    has_unit && count.is_some_and(|count| count.parse::<usize>().is_ok())
}

/// As in `I'd` and `we'll`.
fn ends_contraction(before: &str, word: &str, after: &str) -> bool {
    let follows_word =
        before.strip_suffix(['\'', '’']).is_some_and(|text| text.ends_with(char::is_alphabetic));
    follows_word && is_among(word, &["d", "ll"]) && !after.starts_with('\'')
}

/// Its digits, a Chinese character or idiom, or its letters up to a hump, as in `moveUp`.
fn first_part(word: &str) -> &str {
    let mut was_small = false;
    let part = if word.starts_with(|c: char| c.is_ascii_digit()) {
        leading(word, |c| c.is_ascii_digit())
    } else {
        leading(word, |c| {
            c.is_alphabetic()
                && !is_chinese(c)
                && !(std::mem::replace(&mut was_small, c.is_lowercase()) && c.is_uppercase())
        })
    };
    if part.is_empty() {
        idiom_at(word).unwrap_or(&word[..word.ceil_char_boundary(1)])
    } else {
        part
    }
}

fn kind_of_word(word: &str) -> Meaning {
    match way_of_word(word) {
        Some(way) => Meaning::Move(Form::Words, way, 1),
        None if is_near_word(word) && !is_among(word, FILLERS) => Meaning::Slip(Form::Words),
        None => kind_of_other(word),
    }
}

fn kind_of_other(word: &str) -> Meaning {
    if is_among(word, FILLERS) { Meaning::Filler } else { Meaning::Foreign }
}
