//! Why a picture cannot be shown.

use std::io;

use image::ImageError;

#[derive(Debug)]
pub enum PictureError {
    /// A folder, a pipe or a device.
    NotAFile,
    TooManyBytes,
    TooManyPixels {
        width: u32,
        height: u32,
    },
    OutOfMemory,
    Unreadable(ImageError),
}

impl From<ImageError> for PictureError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Limits(_) => Self::OutOfMemory,
            ImageError::IoError(error) if error.kind() == io::ErrorKind::OutOfMemory => {
                Self::OutOfMemory
            }
            error => Self::Unreadable(error),
        }
    }
}

impl From<io::Error> for PictureError {
    fn from(error: io::Error) -> Self {
        ImageError::from(error).into()
    }
}
