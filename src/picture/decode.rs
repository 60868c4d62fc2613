//! Reads a picture's file into an image that is upright, opaque, and no larger than a window can show.

use std::{fs, io, path::Path};

use image::{
    DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits, Rgb, RgbImage, imageops,
};

use super::error::PictureError;
use crate::search::room;

/// The largest phone cameras give 200.
pub const MOST_MEGAPIXELS: u64 = 250;
/// That many pixels, at eight bytes each.
pub const MOST_GIGABYTES: u64 = 2;
/// The most that any decoder holds beside its output.
const SCRATCH_BYTES_A_PIXEL: u64 = 12;
const SMALL_ALLOCATIONS: u64 = 4 << 20;
/// No window shows more pixels a side.
const KEPT_SIDE: u32 = 480;
/// No board is this many times as long as it is wide, so the rest would never be shown.
const KEPT_RATIO: u32 = 7;
/// What shows through where a picture is transparent.
const BACKDROP: u32 = 200;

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
    let mut image = Reduction::of(width, height).apply(DynamicImage::from_decoder(decoder)?);
    image.apply_orientation(orientation);
    Ok(opaque(image))
}

fn opaque(image: DynamicImage) -> RgbImage {
    if !image.has_alpha() {
        return image.into_rgb8();
    }
    let image = image.into_rgba8();
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let [colour @ .., alpha] = image.get_pixel(x, y).0.map(u32::from);
        Rgb(colour.map(|channel| ((channel * alpha + BACKDROP * (255 - alpha)) / 255) as u8))
    })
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
    shrink: u32,
}

impl Reduction {
    fn of(width: u32, height: u32) -> Self {
        let short_side = width.min(height);
        let longest = short_side.saturating_mul(KEPT_RATIO);
        Self {
            width: width.min(longest),
            height: height.min(longest),
            shrink: (short_side / KEPT_SIDE).max(1),
        }
    }

    /// `DynamicImage`'s own methods are left unoptimised, to shorten the first build. Generic ones
    /// are compiled here instead, for just these kinds of pixel.
    fn apply(&self, image: DynamicImage) -> DynamicImage {
        let left = (image.width() - self.width) / 2;
        let top = (image.height() - self.height) / 2;
        macro_rules! reduced {
            ($image:expr) => {{
                let middle = imageops::crop_imm($image, left, top, self.width, self.height);
                imageops::thumbnail(&*middle, self.width / self.shrink, self.height / self.shrink)
            }};
        }
        match &image {
            DynamicImage::ImageLuma8(image) => reduced!(image).into(),
            DynamicImage::ImageLuma16(image) => reduced!(image).into(),
            DynamicImage::ImageLumaA8(image) => reduced!(image).into(),
            DynamicImage::ImageRgb8(image) => reduced!(image).into(),
            DynamicImage::ImageRgb16(image) => reduced!(image).into(),
            DynamicImage::ImageRgba8(image) => reduced!(image).into(),
            DynamicImage::ImageRgba16(image) => reduced!(image).into(),
            rare => reduced!(rare).into(),
        }
    }
}
