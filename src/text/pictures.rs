//! Pictures.

use std::io::ErrorKind;

use image::ImageError;
use strum::VariantArray;

use super::{Language, printable};
use crate::picture::{MOST_GIGABYTES, MOST_MEGAPIXELS, PictureError, Scene, Source};

impl Language {
    pub fn picture_name(self, source: Option<&Source>) -> String {
        String::from(match source {
            None => self.none(),
            Some(Source::BuiltIn(Scene::Balloon)) => self.scene_balloon(),
            Some(Source::BuiltIn(Scene::Sunset)) => self.scene_sunset(),
            Some(Source::BuiltIn(Scene::Planet)) => self.scene_planet(),
            Some(Source::BuiltIn(Scene::Spiral)) => self.scene_spiral(),
            Some(Source::BuiltIn(Scene::Lighthouse)) => self.scene_lighthouse(),
            Some(Source::File(path)) => {
                return printable(&path.file_name().unwrap_or_default().to_string_lossy());
            }
        })
    }

    pub fn picture_error(self, source: &Source, error: &PictureError) -> String {
        let cause = match error {
            PictureError::NotAFile => self.picture_is_not_a_file().into(),
            PictureError::OutOfMemory => self.no_memory_for_picture().into(),
            PictureError::TooManyBytes => self.picture_file_too_large(MOST_GIGABYTES),
            &PictureError::TooManyPixels { width, height } => {
                self.too_many_pixels(width, height, MOST_MEGAPIXELS)
            }
            PictureError::Unreadable(ImageError::IoError(error))
                if error.kind() == ErrorKind::NotFound =>
            {
                self.no_such_picture(
                    &Scene::VARIANTS.iter().map(<&str>::from).collect::<Vec<_>>().join(", "),
                )
            }
            PictureError::Unreadable(ImageError::IoError(error))
                if error.raw_os_error().is_some() =>
            {
                error.to_string()
            }
            PictureError::Unreadable(ImageError::Unsupported(_)) => self.not_a_picture().into(),
            PictureError::Unreadable(error) => self.damaged_picture(error.to_string().trim()),
        };
        self.cannot_show(&source.to_string(), &cause)
    }
}

sentences! {
    picture {
        En: "Picture";
        Zh: "图片";
    }
    does_picture {
        En: "a picture on the tiles";
        Zh: "方块显示图片或数字";
    }
    scene_balloon {
        En: "balloon";
        Zh: "热气球";
    }
    scene_sunset {
        En: "sunset";
        Zh: "日落";
    }
    scene_planet {
        En: "planet";
        Zh: "行星";
    }
    scene_spiral {
        En: "spiral";
        Zh: "漩涡";
    }
    pictures_need_colour {
        En: "Pictures need 256 colours, so the tiles show numbers.";
        Zh: "终端不支持 256 色，方块只显示数字。";
    }
    cannot_show(name: &str, cause: &str) {
        En: "cannot show the picture {name}: {cause}";
        Zh: "无法显示图片 {name}：{cause}";
    }
    no_such_picture(names: &str) {
        En: "there is no such file, and the built-in ones are {names}";
        Zh: "没有这个文件；内置的图片有 {names}";
    }
    not_a_picture {
        En: "it is not a PNG, JPEG, GIF or WebP file";
        Zh: "它不是 PNG、JPEG、GIF 或 WebP 文件";
    }
    picture_is_not_a_file {
        En: "it is a folder, a pipe or a device, not a file";
        Zh: "它是文件夹、管道或设备，不是文件";
    }
    no_memory_for_picture {
        En: "there is not enough memory for it; try a smaller copy";
        Zh: "内存不足，请换一张小一些的";
    }
    picture_file_too_large(most: u64) {
        En: "the file is too large, and the limit is {most} GB";
        Zh: "文件太大，上限是 {most} GB";
    }
    damaged_picture(cause: &str) {
        En: "it is damaged ({cause})";
        Zh: "文件已损坏（{cause}）";
    }
    too_many_pixels(width: u32, height: u32, most: u64) {
        En: "it is {width}×{height}, and the limit is {most} megapixels";
        Zh: "它有 {width}×{height} 像素，上限是 {most} 百万像素";
    }
    scene_lighthouse {
        En: "lighthouse";
        Zh: "灯塔";
    }
}
