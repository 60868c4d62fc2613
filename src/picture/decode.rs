//! Reads a picture's file into an image that is upright, opaque, and no larger than a window can show.

use std::{fs, io, path::Path};

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits, RgbImage};

use super::{error::PictureError, reduction};
use crate::search::room;

/// The largest phone cameras give 200.
pub const MOST_MEGAPIXELS: u64 = 250;
/// That many pixels, at eight bytes each.
pub const MOST_GIGABYTES: u64 = 2;
/// The most that any decoder holds beside its output.
const SCRATCH_BYTES_A_PIXEL: u64 = 12;
const SMALL_ALLOCATIONS: u64 = 4 << 20;

pub fn read(path: &Path) -> Result<RgbImage, PictureError> {
    let reader = ImageReader::open(path)?.with_guessed_format()?;
    let format = reader.format();
    if format.is_some() && fs::metadata(path)?.len() > 1_000_000_000 * MOST_GIGABYTES {
        return Err(PictureError::TooManyBytes);
    }
    if format == Some(ImageFormat::Jpeg) && ends_in_mid_scan(&fs::read(path)?) {
        return Err(io::Error::from(io::ErrorKind::UnexpectedEof).into());
    }

    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > 1_000_000 * MOST_MEGAPIXELS {
        return Err(PictureError::TooManyPixels { width, height });
    }
    let orientation = decoder.orientation()?;
    let bytes =
        decoder.total_bytes() + SCRATCH_BYTES_A_PIXEL * u64::from(width) * u64::from(height);
    // The decoders abort the program if the system refuses them.
    room::check(usize::try_from(bytes).unwrap_or(usize::MAX)).or(Err(PictureError::OutOfMemory))?;
    let mut limits = Limits::default();
    limits.max_alloc = Some(bytes + SMALL_ALLOCATIONS);
    decoder.set_limits(limits)?;
    let mut image = DynamicImage::from(reduction::reduced(&DynamicImage::from_decoder(decoder)?));
    image.apply_orientation(orientation);
    Ok(image.into_rgb8())
}

/// The decoder fills the rest of a JPEG that was cut short with grey, and says nothing. The last
/// marker of such a file is the one that starts a scan.
fn ends_in_mid_scan(jpeg: &[u8]) -> bool {
    let is_marker = |bytes: &&[u8]| bytes[0] == 0xff && !matches!(bytes[1], 0 | 0xd0..=0xd7 | 0xff);
    jpeg.windows(3).rfind(is_marker).is_some_and(|bytes| bytes[1..] == [0xda, 0])
        && !jpeg.ends_with(&[0xff, 0xd9])
}
