//! Pictures to cut into tiles: the player's own, or one that we draw.

mod decode;
mod error;
mod path;
mod reduction;
mod scenes;
mod source;

pub use decode::{MOST_GIGABYTES, MOST_MEGAPIXELS};
pub use error::PictureError;
use image::{
    RgbImage,
    imageops::{self, FilterType},
};
pub use scenes::Scene;
pub use source::Source;

pub struct Picture {
    /// A file's path is absolute.
    pub source: Source,
    image: RgbImage,
}

impl Picture {
    pub fn of(scene: Scene) -> Self {
        Self { source: Source::BuiltIn(scene), image: scene.paint() }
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
        let (whole_width, whole_height) = self.image.dimensions();
        let kept_width = (whole_height * width / height).clamp(1, whole_width);
        let kept_height = (whole_width * height / width).clamp(1, whole_height);
        let left = (whole_width - kept_width) / 2;
        let top = (whole_height - kept_height) / 2;
        let middle = imageops::crop_imm(&self.image, left, top, kept_width, kept_height);
        imageops::resize(&*middle, width, height, FilterType::Triangle)
    }
}
