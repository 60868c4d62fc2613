use std::io;

/// Why a file could not be read or written. Whoever reports it says which file.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0}")]
    Io(#[from] io::Error),
    #[error("the file is from a newer ninefold, and is left as it is")]
    Newer,
    #[error("line {line}: {message}")]
    Mistake { line: usize, message: String },
    #[error("there is no home folder")]
    Homeless,
}
