//! Reads a picture's file into an image that is upright, and no larger than a window can show.

use std::{fs, io, path::Path};

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};

use super::{error::PictureError, memory};

/// The largest phone cameras give 200.
pub const MOST_MEGAPIXELS: u64 = 250;
/// That many pixels, at eight bytes each.
pub const MOST_GIGABYTES: u64 = 2;
/// No window shows more pixels a side.
const KEPT_SIDE: u32 = 480;
/// No board is this many times as long as it is wide, so the rest would never be shown.
const KEPT_RATIO: u32 = 7;

pub fn read(path: &Path) -> Result<DynamicImage, PictureError> {
    let mut reader = ImageReader::open(path)?.with_guessed_format()?;
    let format = reader.format();
    if format.is_some() && fs::metadata(path)?.len() > 1_000_000_000 * MOST_GIGABYTES {
        return Err(PictureError::TooManyBytes);
    }
    if format == Some(ImageFormat::Jpeg) && ends_in_mid_scan(&fs::read(path)?) {
        return Err(io::Error::from(io::ErrorKind::UnexpectedEof).into());
    }
    reader.limits(memory::header_limits());
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > 1_000_000 * MOST_MEGAPIXELS {
        return Err(PictureError::TooManyPixels { width, height });
    }
    if format == Some(ImageFormat::WebP) && !memory::has_room_for(memory::webp_exif_bytes(path)?) {
        return Err(PictureError::OutOfMemory);
    }
    let orientation = decoder.orientation()?;
    let reduction = Reduction::of(width, height);
    let copies = reduction.copied_pixels() * u64::from(decoder.color_type().bytes_per_pixel());
    if !memory::has_room_for(decoder.total_bytes() + copies) {
        return Err(PictureError::OutOfMemory);
    }
    let mut image = reduction.apply(decode(format, decoder)?);
    image.apply_orientation(orientation);
    Ok(image)
}

fn decode(
    format: Option<ImageFormat>,
    mut decoder: impl ImageDecoder,
) -> Result<DynamicImage, PictureError> {
    let is_sure_to_fit =
        memory::has_room_for(decoder.total_bytes() + memory::scratch_bytes(format, &decoder));
    // Most JPEGs need no scratch, and their decoder alone survives a refusal, so it may try.
    if !is_sure_to_fit && format != Some(ImageFormat::Jpeg) {
        return Err(PictureError::OutOfMemory);
    }
    decoder.set_limits(memory::pixel_limits(&decoder))?;
    match DynamicImage::from_decoder(decoder) {
        Ok(image) => Ok(image),
        Err(error) if is_sure_to_fit => Err(error.into()),
        // It reports the refusal as damage.
        Err(_) => Err(PictureError::OutOfMemory),
    }
}

/// The decoder fills the rest of a JPEG that was cut short with grey, and says nothing. The last
/// marker of such a file is the one that starts a scan.
fn ends_in_mid_scan(jpeg: &[u8]) -> bool {
    let is_marker = |bytes: &&[u8]| bytes[0] == 0xff && !matches!(bytes[1], 0 | 0xd0..=0xd7 | 0xff);
    jpeg.windows(3).rfind(is_marker).is_some_and(|bytes| bytes[1..] == [0xda, 0])
        && !jpeg.ends_with(&[0xff, 0xd9])
}

/// The middle of an image that is kept, and how many times it is then shrunk.
struct Reduction {
    width: u32,
    height: u32,
    is_cropped: bool,
    shrink: u32,
}

impl Reduction {
    fn of(width: u32, height: u32) -> Self {
        let short_side = width.min(height);
        let longest = short_side.saturating_mul(KEPT_RATIO);
        Self {
            width: width.min(longest),
            height: height.min(longest),
            is_cropped: width.max(height) > longest,
            shrink: (short_side / KEPT_SIDE).max(1),
        }
    }

    /// The size of the first copy that [`Self::apply`] makes, which is the largest.
    fn copied_pixels(&self) -> u64 {
        let kept = u64::from(self.width) * u64::from(self.height);
        if self.is_cropped { kept } else { kept / u64::from(self.shrink).pow(2) }
    }

    fn apply(&self, mut image: DynamicImage) -> DynamicImage {
        if self.is_cropped {
            let left = (image.width() - self.width) / 2;
            let top = (image.height() - self.height) / 2;
            image = image.crop_imm(left, top, self.width, self.height);
        }
        image.thumbnail_exact(self.width / self.shrink, self.height / self.shrink)
    }
}
