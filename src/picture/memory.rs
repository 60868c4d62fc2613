//! Asks for memory ahead of the decoders, which abort the program if they are refused it.

use std::{
    fs::File,
    hint::black_box,
    io::{self, BufReader, Read},
    path::Path,
};

use image::{ImageDecoder, ImageFormat, Limits};

/// For the small allocations that no estimate counts.
const HEADROOM: u64 = 8 << 20;
/// For a colour profile and text, which may be compressed and so of any size.
const MOST_FOR_METADATA: u64 = 256 << 20;

pub fn has_room_for(bytes: u64) -> bool {
    let mut block = Vec::<u8>::new();
    let is_granted =
        usize::try_from(bytes + HEADROOM).is_ok_and(|bytes| block.try_reserve_exact(bytes).is_ok());
    // An allocation that is never used could be optimised away, and so always succeed.
    black_box(&block);
    is_granted
}

/// What a decoder may take while it reads the header.
pub fn header_limits() -> Limits {
    let mut bytes = MOST_FOR_METADATA;
    // What it counts once, it may hold in a few copies.
    while bytes > 0 && !has_room_for(4 * bytes) {
        bytes /= 2;
    }
    limited_to(bytes)
}

/// What a decoder may take while it reads the pixels. A GIF's frame can be larger than its header says.
pub fn pixel_limits(decoder: &impl ImageDecoder) -> Limits {
    limited_to(decoder.total_bytes() + HEADROOM / 2)
}

fn limited_to(bytes: u64) -> Limits {
    let mut limits = Limits::default();
    limits.max_alloc = Some(bytes);
    limits
}

/// The most that a decoder holds beside its output.
pub fn scratch_bytes(format: Option<ImageFormat>, decoder: &impl ImageDecoder) -> u64 {
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    match format {
        // A progressive one's coefficients: two bytes for each of four inks.
        Some(ImageFormat::Jpeg) => 8 * pixels,
        // A frame, as colours and as places in the palette.
        Some(ImageFormat::Gif) => 5 * pixels,
        // An animation's canvas, and a frame with its planes.
        Some(ImageFormat::WebP) => 12 * pixels,
        // A few rows of a PNG.
        _ => 8 * decoder.total_bytes() / u64::from(height.max(1)),
    }
}

/// The size that a WebP's EXIF chunk claims. Its decoder heeds no limit, and takes that on trust.
pub fn webp_exif_bytes(path: &Path) -> io::Result<u64> {
    const FIRST_CHUNK: i64 = 12;
    let mut file = BufReader::new(File::open(path)?);
    file.seek_relative(FIRST_CHUNK)?;
    let mut header = [0; 8];
    while file.read_exact(&mut header).is_ok() {
        let [name @ .., a, b, c, d] = header;
        let length = u32::from_le_bytes([a, b, c, d]);
        if name == *b"EXIF" {
            return Ok(length.into());
        }
        let padding = length % 2;
        file.seek_relative(i64::from(length) + i64::from(padding))?;
    }
    Ok(0)
}
