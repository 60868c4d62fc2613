//! Help and mistakes in the arguments, in the user's language.

use std::{
    io::{self, Write},
    num::ParseIntError,
    ops::RangeInclusive,
};

use clap::{
    Command, Error,
    builder::{PossibleValuesParser, TypedValueParser},
    error::{ContextKind as About, ErrorKind},
};
use strum::VariantArray;

use super::{failure::in_words, say};
use crate::{
    puzzle::by_name,
    text::{Language, Sentence},
};

/// Parses one of an enum's names, and lists them in help and completions.
pub fn named<T: VariantArray + Copy + Send + Sync + Into<&'static str>>()
-> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::VARIANTS.iter().map(|&value| value.into()))
        .try_map(|name| by_name(&name, T::VARIANTS, Into::into))
}

pub fn number_in(range: RangeInclusive<u32>) -> impl TypedValueParser<Value = u32> {
    move |text: &str| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| say().not_in_range(*range.start(), *range.end()))
    }
}

const COMMAND_GROUPS: [(Sentence, &[&str]); 4] = [
    (Language::commands_to_play, &["play", "journey", "learn", "train", "stats"]),
    (Language::commands_for_a_course, &["solve", "compare", "trace", "survey", "check"]),
    (Language::commands_for_speed, &["replay", "shuffle"]),
    (Language::commands_to_set_up, &["completions", "man"]),
];

/// The program, whose help lists its commands by who uses them.
pub fn with_grouped_commands(program: Command) -> Command {
    let heading = *program.get_styles().get_header();
    let literal = *program.get_styles().get_literal();
    let mut template = String::from("{about}\n\n{usage-heading} {usage}\n");
    for (title, names) in COMMAND_GROUPS {
        template += &format!("\n{heading}{}{heading:#}\n", title(say()));
        for name in names {
            let about = program.find_subcommand(name).and_then(Command::get_about);
            template +=
                &format!("  {literal}{name:13}{literal:#}{}\n", about.expect("it is a command"));
        }
    }
    template +=
        &format!("\n{heading}{}{heading:#}\n{{options}}{{after-help}}", say().options_of_play());
    program.help_template(template)
}

/// Prints the help or the version that the parser stopped for.
pub fn print(help: &Error) -> io::Result<()> {
    let translate = |text: String, &(theirs, ours)| text.replace(theirs, ours);
    let text = say().parser_words().iter().fold(help.render().ansi().to_string(), translate);
    anstream::stdout().write_all(text.as_bytes())
}

pub fn mistake(error: &Error) -> String {
    let about = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let flag = about(About::InvalidArg).or(about(About::InvalidSubcommand)).unwrap_or_default();
    let what = match (error.kind(), about(About::InvalidValue), about(About::PriorArg)) {
        (_, Some(value), _) => say().invalid_value(&value, &flag),
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, ..) => say().value_needed(&flag),
        (ErrorKind::MissingRequiredArgument, ..) => say().argument_needed(&flag),
        (_, _, Some(other)) if other == flag => say().given_twice(&flag),
        (_, _, Some(other)) => say().flags_conflict(&flag, &other),
        _ if flag.is_empty() => say().arguments_unreadable().into(),
        _ => say().unexpected_argument(&flag),
    };
    let cause = std::error::Error::source(error).map(|cause| {
        if cause.is::<ParseIntError>() {
            say().not_a_whole_number().into()
        } else {
            in_words(cause)
        }
    });
    let choices = about(About::ValidValue).map(|values| say().choose_among(&values));
    let guess = about(About::SuggestedArg).or(about(About::SuggestedSubcommand));
    let why = cause.or(choices).or(guess.map(|guess| say().did_you_mean(&guess)));
    say().usage_error(&why.map_or(what.clone(), |why| say().within(&what, &why)))
}
