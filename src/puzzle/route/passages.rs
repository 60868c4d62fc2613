//! Gathering the lines that name directions into passages, each of which may be the route.
//!
//! Letters, words and arrows are gathered apart, so `↑ Up` is one move that is written twice.

use std::collections::HashMap;

use super::{
    outcome::Rank,
    spelled::{Item, Spelled},
    tokens::{Form, Kind, Line, Token},
};

pub fn find<'a>(lines: &[Line<'a>]) -> Vec<Spelled<'a>> {
    let is_one_word = lines.iter().map(Vec::len).sum::<usize>() == 1;
    let mut found = Vec::new();
    for form in [Form::Letters, Form::Words, Form::Arrows] {
        found.extend(gather(lines, form).iter().map(|it| spelled(it, form, is_one_word)));
    }
    found
}

/// A line with moves of one form.
struct Sentence<'a, 'b> {
    number: usize,
    /// What comes before the colon before the first move.
    label: &'b [Token<'a>],
    body: &'b [Token<'a>],
    items: usize,
    /// A word on the line before, which stands where a move should.
    stray: Option<Token<'a>>,
}

impl<'a, 'b> Sentence<'a, 'b> {
    fn new(number: usize, line: &'b [Token<'a>], form: Form) -> Option<Self> {
        let first = line.iter().position(|token| is_item(token, form))?;
        let colon = line[..first].iter().rposition(|token| token.kind == Kind::Colon);
        let (label, body) = line.split_at(colon.map_or(0, |colon| colon + 1));
        let items = body.iter().filter(|token| is_item(token, form)).count();
        Some(Self { number, label, body, items, stray: None })
    }

    fn words(&self, form: Form) -> impl Iterator<Item = &Token<'a>> {
        let tokens = self.label.iter().chain(self.body);
        tokens.filter(move |token| is_word(token) && !is_item(token, form))
    }

    /// The first word, if it comes before the first move.
    fn opening(&self, form: Form) -> Option<String> {
        let mut tokens = self.label.iter().chain(self.body).take_while(|it| !is_item(it, form));
        tokens.find(|token| is_word(token)).map(|token| token.text.to_lowercase())
    }

    fn is_plain(&self, form: Form) -> bool {
        self.label.is_empty() && !self.words(form).any(Token::is_foreign)
    }

    /// One direction word among others, as in `Setting up the tables`.
    fn is_prose(&self, form: Form) -> bool {
        let is_foreign = |token: &Token| token.kind == Kind::Foreign;
        form == Form::Words && self.items == 1 && self.body.iter().any(is_foreign)
    }

    /// A list goes on over the next line. Single moves go on in sentences that begin alike.
    fn goes_on_from(&self, last: &Self, is_adjacent: bool, form: Form) -> bool {
        let opening = self.opening(form);
        let is_wrapped =
            is_adjacent && opening.is_none() && self.label.is_empty() && !last.is_prose(form);
        let are_alike = opening == last.opening(form) || self.is_plain(form) && last.is_plain(form);
        is_wrapped || self.items == 1 && last.items == 1 && are_alike && !self.sums_up(last)
    }

    /// Whether one of the two is a whole run of letters under a label of its own.
    fn sums_up(&self, last: &Self) -> bool {
        let is_run = |it: &Token| it.kind == Kind::Moves(Form::Letters) && it.text.len() > 2;
        let is_numbered = |it: &Self| it.label.iter().any(|token| token.kind == Kind::Figure);
        [self, last].iter().any(|it| it.body.iter().any(is_run) && !is_numbered(it))
    }
}

fn is_item(token: &Token, form: Form) -> bool {
    token.kind == Kind::Moves(form) || token.kind == Kind::Garbled(form)
}

fn is_word(token: &Token) -> bool {
    token.kind == Kind::Filler || token.is_foreign()
}

/// The word that ends a line which is otherwise worded as the last move was.
fn in_place_of_move<'a>(line: &[Token<'a>], wording: &[&str]) -> Option<Token<'a>> {
    let (last, before) = line.split_last()?;
    let words = before.iter().filter(|token| is_word(token)).map(|word| word.text);
    (last.is_foreign() && words.eq(wording.iter().copied())).then_some(*last)
}

fn gather<'a, 'b>(lines: &'b [Line<'a>], form: Form) -> Vec<Vec<Sentence<'a, 'b>>> {
    let mut passages: Vec<Vec<Sentence>> = Vec::new();
    let mut is_adjacent = false;
    let mut stray = None;
    let mut last_words = Vec::new();
    for (number, line) in (1..).zip(lines).filter(|(_, line)| !line.is_empty()) {
        let Some(mut sentence) = Sentence::new(number, line, form) else {
            stray = stray.or(in_place_of_move(line, &last_words));
            is_adjacent = false;
            continue;
        };
        last_words = sentence.words(form).map(|word| word.text).collect();
        let last = passages.last().and_then(|passage| passage.last());
        let goes_on = last.is_some_and(|last| sentence.goes_on_from(last, is_adjacent, form));
        match passages.last_mut() {
            Some(passage) if goes_on => {
                sentence.stray = stray;
                passage.push(sentence);
            }
            _ => passages.push(vec![sentence]),
        }
        is_adjacent = true;
        stray = None;
    }
    passages
}

fn spelled<'a>(passage: &[Sentence<'a, '_>], form: Form, is_all_the_text: bool) -> Spelled<'a> {
    let is_foreign = |token: &Token| token.is_foreign() && !is_item(token, form);
    let mut uses = HashMap::<&str, usize>::new();
    for token in passage.iter().flat_map(|it| it.body).filter(|token| is_foreign(token)) {
        *uses.entry(token.text).or_default() += 1;
    }
    let is_in_prose = !uses.is_empty();
    // A word that comes with every move, or between every two, is part of how they are written.
    let count: usize = passage.iter().map(|sentence| sentence.items).sum();
    uses.retain(|_, &mut uses| uses < 2 || uses + 1 < count);

    let mut items = Vec::new();
    for sentence in passage {
        items.extend(sentence.stray.map(|token| Item::new(token, None)));
        let mut to_come = sentence.items;
        let mut number = None;
        let mut is_named = false;
        for (at, &token) in sentence.body.iter().enumerate() {
            let is_in_the_midst = 0 < to_come && to_come < sentence.items;
            if is_item(&token, form) {
                let next = sentence.body.get(at + 1).copied();
                let suffix = next.filter(|next| matches!(next.kind, Kind::Number | Kind::Count));
                items.push(Item { token, number: number.take(), suffix });
                to_come -= 1;
            } else if is_in_the_midst && uses.contains_key(token.text) {
                items.push(Item::new(token, None));
            } else if token.kind == Kind::Number && !is_named {
                number = token.number();
            }
            is_named = matches!(token.kind, Kind::Foreign | Kind::Colon);
        }
    }

    let mut spelled = Spelled { line: passage[0].number, rank: Rank::Sure, form, items };
    // A line of prose that is printed twice is no surer for it.
    let is_wordy = spelled.length() <= uses.len() || is_in_prose && spelled.goes_one_way();
    let is_listed = passage.iter().any(|sentence| sentence.items > 1 || form != Form::Arrows);
    if is_wordy && !is_all_the_text {
        spelled.rank = Rank::Scrap;
    } else if spelled.is_legend() || spelled.is_pointer(is_listed) {
        spelled.rank = Rank::Doubtful;
    }
    spelled
}
