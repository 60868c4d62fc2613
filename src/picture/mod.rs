//! Pictures to cut into tiles: the player's own, or one that we draw.

mod scenes;

use std::{fmt, fs, io, path::PathBuf};

use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, Rgb, RgbImage,
    imageops::FilterType,
};
pub use scenes::Scene;
use strum::VariantArray;

use crate::puzzle::by_name;

/// The largest phone cameras give 200.
pub const MOST_MEGAPIXELS: u64 = 250;
/// No window shows more pixels a side.
const KEPT_SIDE: u32 = 480;
/// What shows through where a picture is transparent.
const BACKDROP: u32 = 200;

/// It displays as, and is made from, a built-in picture's name or a path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    BuiltIn(Scene),
    File(PathBuf),
}

impl Source {
    /// `None` for `none`.
    pub fn named(text: &str) -> Option<Self> {
        let source = by_name(text, Scene::VARIANTS, Into::into)
            .map_or_else(|_| Self::File(text.into()), Self::BuiltIn);
        Some(source).filter(|_| !["", "none"].contains(&text))
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::BuiltIn(scene) => f.write_str(scene.into()),
            Self::File(path) => path.display().fmt(f),
        }
    }
}

#[derive(Debug)]
pub enum PictureError {
    Unreadable(ImageError),
    TooLarge { width: u32, height: u32 },
}

impl<E: Into<ImageError>> From<E> for PictureError {
    fn from(error: E) -> Self {
        Self::Unreadable(error.into())
    }
}

pub struct Picture {
    /// A file's path is absolute.
    pub source: Source,
    image: DynamicImage,
}

impl Picture {
    pub fn of(scene: Scene) -> Self {
        Self { source: Source::BuiltIn(scene), image: scene.paint().into() }
    }

    pub fn load(source: &Source) -> Result<Self, PictureError> {
        let path = match source {
            Source::BuiltIn(scene) => return Ok(Self::of(*scene)),
            Source::File(path) => std::path::absolute(path)?,
        };
        let mut reader = ImageReader::open(&path)?.with_guessed_format()?;
        if reader.format() == Some(ImageFormat::Jpeg) && ends_in_mid_scan(&fs::read(&path)?) {
            return Err(io::Error::from(io::ErrorKind::UnexpectedEof).into());
        }
        let mut limits = Limits::default();
        limits.max_alloc = Some(8_000_000 * MOST_MEGAPIXELS);
        reader.limits(limits);
        let mut decoder = reader.into_decoder()?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > 1_000_000 * MOST_MEGAPIXELS {
            return Err(PictureError::TooLarge { width, height });
        }
        let (orientation, mut image) =
            (decoder.orientation()?, DynamicImage::from_decoder(decoder)?);
        // No board is seven times as long as it is wide, so the rest would never be shown.
        let (kept_width, kept_height) =
            (width.min(height.saturating_mul(7)), height.min(width.saturating_mul(7)));
        if (kept_width, kept_height) != (width, height) {
            image = image.crop_imm(
                (width - kept_width) / 2,
                (height - kept_height) / 2,
                kept_width,
                kept_height,
            );
        }
        let shrink = (width.min(height) / KEPT_SIDE).max(1);
        image = image.thumbnail_exact(kept_width / shrink, kept_height / shrink);
        image.apply_orientation(orientation);
        Ok(Self { source: Source::File(path), image })
    }

    /// Its middle, at this size.
    pub fn fitted(&self, width: u32, height: u32) -> RgbImage {
        let fitted = self.image.resize_to_fill(width, height, FilterType::Triangle).into_rgba8();
        RgbImage::from_fn(width, height, |x, y| {
            let [colour @ .., alpha] =
                fitted.get_pixel_checked(x, y).map_or([0; 4], |pixel| pixel.0.map(u32::from));
            Rgb(colour.map(|channel| ((channel * alpha + BACKDROP * (255 - alpha)) / 255) as u8))
        })
    }
}

/// The decoder fills the rest of a JPEG that was cut short with grey, and says nothing. The last
/// marker of such a file is the one that starts a scan.
fn ends_in_mid_scan(jpeg: &[u8]) -> bool {
    let is_marker = |bytes: &&[u8]| bytes[0] == 0xff && !matches!(bytes[1], 0 | 0xd0..=0xd7 | 0xff);
    jpeg.windows(3).rfind(is_marker).is_some_and(|bytes| bytes[1..] == [0xda, 0])
        && !jpeg.ends_with(&[0xff, 0xd9])
}
