//! Shrinks a decoded image to the opaque middle that a window can show.
//!
//! `image::imageops::thumbnail` would do, but takes as long as decoding a photograph does.

use image::{DynamicImage, Rgb, RgbImage};

/// No window shows more pixels a side.
const KEPT_SIDE: usize = 480;
/// No board is this many times as long as it is wide, so the rest would never be shown.
const KEPT_RATIO: usize = 7;
/// What shows through where a picture is transparent.
const BACKDROP: u32 = 200;

pub fn reduced(image: &DynamicImage) -> RgbImage {
    match (image.as_flat_samples_u8(), image.as_flat_samples_u16()) {
        (Some(flat), _) => averaged(image, flat.samples, 1),
        (_, Some(flat)) => averaged(image, flat.samples, u32::from(u16::MAX) / 255),
        _ => reduced(&image.to_rgba8().into()),
    }
}

/// Each pixel is the mean of a square of the image's. `step` is what a sample has for each 255th.
fn averaged<S: Copy + Into<u32>>(image: &DynamicImage, samples: &[S], step: u32) -> RgbImage {
    let channels = usize::from(image.color().channel_count());
    let has_alpha = image.color().has_alpha();
    let colours = if image.color().has_color() { [0, 1, 2] } else { [0, 0, 0] };
    let width = image.width() as usize;
    let height = image.height() as usize;
    let short_side = width.min(height);
    let shrink = (short_side / KEPT_SIDE).max(1);
    let cols = width.min(short_side * KEPT_RATIO) / shrink;
    let rows = height.min(short_side * KEPT_RATIO) / shrink;
    let left = (width - cols * shrink) / 2;
    let top = (height - rows * shrink) / 2;
    let divisor = (shrink * shrink) as u32 * step;

    let mut small = RgbImage::new(cols as u32, rows as u32);
    // Down each column of a band of lines, for each channel.
    let mut sums = vec![0; cols * shrink * channels];
    for row in 0..rows {
        sums.fill(0);
        for line in top + row * shrink..top + (row + 1) * shrink {
            let samples = &samples[(line * width + left) * channels..][..sums.len()];
            if has_alpha {
                add_over_backdrop(samples, channels, step, &mut sums);
                continue;
            }
            for (at, sum) in sums.iter_mut().enumerate() {
                *sum += samples[at].into();
            }
        }
        for (col, square) in sums.chunks(shrink * channels).enumerate() {
            let mean = |channel: usize| {
                let total: u32 = (0..shrink).map(|at| square[at * channels + channel]).sum();
                ((total + divisor / 2) / divisor) as u8
            };
            small.put_pixel(col as u32, row as u32, Rgb(colours.map(mean)));
        }
    }
    small
}

/// A clear pixel has a colour too, often black, which must not show in the mean. Alpha is the last channel.
fn add_over_backdrop<S: Copy + Into<u32>>(
    samples: &[S],
    channels: usize,
    step: u32,
    sums: &mut [u32],
) {
    for (pixel, sums) in samples.chunks(channels).zip(sums.chunks_mut(channels)) {
        let alpha = pixel[channels - 1].into() / step;
        for (sum, &level) in sums.iter_mut().zip(pixel) {
            *sum += (level.into() * alpha + BACKDROP * step * (255 - alpha)) / 255;
        }
    }
}
