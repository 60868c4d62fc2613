//! Putting the error that ends a command into words.

use std::{error::Error, io};

use super::{Status, say, warn};
use crate::{deal::DealError, puzzle::InputError, reading::routes::RouteError, store::StoreError};

pub fn report(error: &anyhow::Error) -> Status {
    if error.downcast_ref().is_some_and(|e: &io::Error| e.kind() == io::ErrorKind::BrokenPipe) {
        return Status::Success;
    }
    let causes = error.chain().map(in_words);
    warn(causes.reduce(|place, cause| say().within(&place, &cause)).unwrap_or_default());
    Status::BadInput
}

pub fn in_words(error: &(dyn Error + 'static)) -> String {
    (error.downcast_ref::<InputError>().map(|error| say().input_error_with_flag(error)))
        .or_else(|| error.downcast_ref::<RouteError>().map(|error| say().route_error(error)))
        .or_else(|| error.downcast_ref::<DealError>().map(|error| say().deal_error(error)))
        .or_else(|| error.downcast_ref::<StoreError>().map(|error| error.in_words(say())))
        .unwrap_or_else(|| error.to_string())
}
