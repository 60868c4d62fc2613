//! Pictures to cut into tiles: the player's own, or one that we draw.

mod decode;
mod error;
mod memory;
mod path;
mod scenes;
mod source;

pub use decode::{MOST_GIGABYTES, MOST_MEGAPIXELS};
pub use error::PictureError;
use image::{DynamicImage, Rgb, RgbImage, imageops::FilterType};
pub use scenes::Scene;
pub use source::Source;

/// What shows through where a picture is transparent.
const BACKDROP: u32 = 200;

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
            Source::File(written) => path::resolve(written)?,
        };
        let image = decode::read(&path)?;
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
