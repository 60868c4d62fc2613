//! Gathers the lines that name directions into passages, each of which may be the route.
//!
//! Letters, words and arrows are gathered apart, so `↑ Up` is one move that is written twice.

use std::collections::HashMap;

use super::{
    outcome::Rank,
    spelled::{Item, Spelled},
    terms::{Form, Meaning, Term},
};

pub struct Gatherer<'a> {
    form: Form,
    passage: Option<Passage<'a>>,
}

struct Passage<'a> {
    spelled: Spelled<'a>,
    last: Wording<'a>,
    /// Whether other text has come since its last line.
    is_interrupted: bool,
    /// A word that ended such a line, which was otherwise worded as a move is.
    stray: Option<Term<'a>>,
    /// How often each word that is no filler has come.
    foreign: HashMap<&'a str, usize>,
    has_a_list: bool,
}

/// How a line with moves is written.
struct Wording<'a> {
    /// All but its moves.
    words: Vec<&'a str>,
    /// The first of them, if it comes before the first move.
    opening: Option<String>,
    moves: usize,
    has_label: bool,
    is_numbered: bool,
    has_foreign_words: bool,
}

impl<'a> Gatherer<'a> {
    pub fn new(form: Form) -> Self {
        Self { form, passage: None }
    }

    /// Returns the passage that this line ends, if it ends one.
    pub fn take(&mut self, line: usize, terms: &[Term<'a>]) -> Option<Spelled<'a>> {
        let form = self.form;
        let Some(first) = terms.iter().position(|term| term.is_of(form)) else {
            self.passage.as_mut()?.interrupt(terms);
            return None;
        };
        // A later label begins another field, as in JSON.
        let last = terms.iter().rposition(|term| term.is_of(form))?;
        let next_label = terms[last..].iter().position(|term| term.meaning == Meaning::Colon);
        let terms = &terms[..next_label.map_or(terms.len(), |at| last + at.max(2) - 1)];
        let colon = terms[..first].iter().rposition(|term| term.meaning == Meaning::Colon);
        let body = &terms[colon.map_or(0, |colon| colon + 1)..];
        let wording = Wording::of(terms, body, first, form);
        let goes_on = self.passage.as_ref().is_some_and(|passage| wording.goes_on_from(passage));
        let ended = if goes_on { None } else { self.finish() };
        match &mut self.passage {
            Some(passage) => passage.add(body, wording),
            None => self.passage = Some(Passage::new(line, form, body, wording)),
        }
        ended
    }

    /// The last passage. It may be only prose, as `Setting up the tables` is.
    pub fn finish(&mut self) -> Option<Spelled<'a>> {
        let Passage { mut spelled, mut foreign, has_a_list, .. } = self.passage.take()?;
        let is_in_prose = !foreign.is_empty();
        // A word that comes with every move, or between every two, is part of how they are written.
        let moves = spelled.ways().count();
        foreign.retain(|_, &mut uses| uses < 2 || uses + 1 < moves);
        spelled.items.retain(|item| {
            item.term.is_of(self.form) || item.is_stray || foreign.contains_key(item.term.text)
        });
        let slip =
            spelled.items.iter().find(|item| item.term.meaning == Meaning::Slip(Form::Letters));
        // As `url` is. No longer word is so nearly all letters of moves.
        let may_be_word = slip.map(|item| moves + item.term.text.len() < 6);
        let is_wordy =
            moves <= foreign.len() || is_in_prose && (spelled.goes_one_way() || slip.is_some());
        if is_wordy && may_be_word != Some(false) {
            spelled.rank = Rank::Prose;
        } else if may_be_word == Some(true) || spelled.is_legend() || spelled.is_pointer(has_a_list)
        {
            spelled.rank = Rank::Doubtful;
        }
        Some(spelled)
    }
}

impl<'a> Passage<'a> {
    fn new(line: usize, form: Form, body: &[Term<'a>], wording: Wording<'a>) -> Self {
        let spelled =
            Spelled { line, form, rank: Rank::Sure, items: Vec::new(), seams: Vec::new() };
        let has_a_list = wording.moves > 1;
        let mut passage = Self {
            spelled,
            last: wording,
            is_interrupted: false,
            stray: None,
            foreign: HashMap::new(),
            has_a_list,
        };
        passage.add_items(body);
        passage
    }

    fn add(&mut self, body: &[Term<'a>], wording: Wording<'a>) {
        if self.is_interrupted || wording.moves > 1 {
            self.spelled.seams.push(self.spelled.items.len());
        }
        self.spelled
            .items
            .extend(self.stray.take().map(|term| Item { is_stray: true, ..Item::new(term) }));
        self.is_interrupted = false;
        self.has_a_list |= wording.moves > 1;
        self.last = wording;
        self.add_items(body);
    }

    fn add_items(&mut self, body: &[Term<'a>]) {
        let form = self.spelled.form;
        let mut to_come = self.last.moves;
        let mut number = None;
        for (at, &term) in body.iter().enumerate() {
            let is_named =
                at > 0 && matches!(body[at - 1].meaning, Meaning::Foreign | Meaning::Colon);
            if term.is_of(form) {
                let after = body.get(at + 1).and_then(Term::number);
                self.spelled.items.push(Item { before: number.take(), after, ..Item::new(term) });
                to_come -= 1;
            } else if term.is_foreign() {
                *self.foreign.entry(term.text).or_default() += 1;
                if (1..self.last.moves).contains(&to_come) {
                    self.spelled.items.push(Item::new(term));
                }
            } else if !is_named {
                number = term.number().or(number);
            }
        }
    }

    fn interrupt(&mut self, terms: &[Term<'a>]) {
        let Some((last, before)) = terms.split_last() else { return };
        self.is_interrupted = true;
        let words = before.iter().filter(|term| is_word(term)).map(|term| term.text);
        if last.is_foreign() && words.eq(self.last.words.iter().copied()) {
            self.stray = self.stray.or(Some(*last));
        }
    }
}

impl<'a> Wording<'a> {
    fn of(terms: &[Term<'a>], body: &[Term<'a>], first_move: usize, form: Form) -> Self {
        let others = || terms.iter().filter(|term| is_word(term) && !term.is_of(form));
        let opening = &terms[..first_move];
        Self {
            words: others().map(|term| term.text).collect(),
            opening: opening.iter().find(|term| is_word(term)).map(|term| term.text.to_lowercase()),
            moves: body.iter().filter(|term| term.is_of(form)).count(),
            has_label: body.len() < terms.len(),
            is_numbered: opening.iter().any(|term| term.meaning == Meaning::Figure),
            has_foreign_words: others().any(Term::is_foreign),
        }
    }

    /// A list goes on over the next line. Single moves go on in sentences that begin alike.
    fn goes_on_from(&self, passage: &Passage<'a>) -> bool {
        let last = &passage.last;
        let was_prose = last.moves == 1 && last.has_foreign_words && !last.has_label;
        let is_wrapped =
            !passage.is_interrupted && self.opening.is_none() && !self.has_label && !was_prose;
        let is_step = |line: &Self| line.moves == 1 || line.is_numbered && line.moves <= 2;
        let is_plain = |line: &Self| !line.has_label && !line.has_foreign_words;
        let are_alike = self.opening == last.opening || is_plain(self) && is_plain(last);
        is_wrapped || is_step(self) && is_step(last) && are_alike
    }
}

fn is_word(term: &Term) -> bool {
    term.meaning == Meaning::Filler || term.is_foreign()
}
