//! The built-in pictures. Each changes in colour both across and down, and has lines that run
//! from tile to tile, so that no two tiles look alike even at a few pixels each.

use std::f32::consts::TAU;

use image::{Rgb, RgbImage};
use strum::{IntoStaticStr, VariantArray};

const SIDE: u32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Scene {
    Balloon,
    Sunset,
    Planet,
    Spiral,
    Lighthouse,
}

type Colour = [f32; 3];

impl Scene {
    pub(super) fn paint(self) -> RgbImage {
        let colour_at = [balloon, sunset, planet, spiral, lighthouse][self as usize];
        RgbImage::from_fn(SIDE, SIDE, |x, y| {
            let x = x as f32 / SIDE as f32;
            let y = y as f32 / SIDE as f32;
            // A tint that is different everywhere parts the tiles within one flat shape.
            let tint = wash([0x000000, 0xff0080, 0x00ff80, 0xffffff], x, y);
            Rgb(mix(colour_at(x, y), tint, 0.13).map(|channel| channel as u8))
        })
    }
}

fn rgb(code: u32) -> Colour {
    [16, 8, 0].map(|shift| f32::from((code >> shift) as u8))
}

fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    std::array::from_fn(|at| from[at] + (to[at] - from[at]) * share.clamp(0.0, 1.0))
}

fn gradient(stops: &[u32], share: f32) -> Colour {
    let place = share.clamp(0.0, 0.999) * (stops.len() - 1) as f32;
    mix(rgb(stops[place as usize]), rgb(stops[place as usize + 1]), place.fract())
}

/// A blend of the colours at the top left, top right, bottom left and bottom right.
fn wash([a, b, c, d]: [u32; 4], x: f32, y: f32) -> Colour {
    mix(mix(rgb(a), rgb(b), x), mix(rgb(c), rgb(d), x), y)
}

fn balloon(x: f32, y: f32) -> Colour {
    const STRIPES: [u32; 6] = [0xe63946, 0xf77f00, 0xffd23f, 0x3bb273, 0x00a6d6, 0x8338ec];
    let across = x - 0.52;
    let down = y - 0.36;
    let half_width = if down < 0.17 {
        (0.09 - down * down).max(0.0).sqrt()
    } else {
        0.247 - (down - 0.17) * 1.05
    };
    let is_cloud = |(cx, cy): (f32, f32)| {
        (x - cx).hypot(2.0 * (y - cy)) < 0.13 || (x - cx + 0.02).hypot(y - cy + 0.05) < 0.06
    };
    if down < 0.34 && across.abs() < half_width {
        let stripe = ((across / half_width).asin() / TAU * 12.0 + 3.0) as usize;
        mix(
            rgb(STRIPES[stripe.min(5)]),
            rgb(if down < 0.0 { 0xffffff } else { 0x30104a }),
            down.abs() * 1.4,
        )
    } else if (0.41..0.50).contains(&down) && across.abs() < 0.06
        || (0.34..0.41).contains(&down) && (across.abs() - 0.055).abs() < 0.01
    {
        rgb(0x6b3e1a)
    } else if y > 0.9 - 0.22 * x * x {
        mix(
            gradient(&[0x0b5230, 0x2d9a3c, 0x9ccc3c, 0xf2d64b, 0xe08a2b], x),
            rgb(0x103018),
            (y - 0.8) * 2.0,
        )
    } else if y > 0.66 + 0.75 * (x - 0.14).abs() {
        gradient(&[0xffffff, 0x6a6fa8, 0x343a6b], (y - 0.66) * 4.0)
    } else if x.hypot(y) < 0.19 {
        rgb(0xffe45c)
    } else if [(0.1, 0.48), (0.92, 0.16)].into_iter().any(is_cloud) {
        rgb(0xfafcff)
    } else {
        wash([0x6fc3ff, 0x123fa8, 0xe4f8e8, 0xffb4c8], x, y * 1.2)
    }
}

fn sunset(x: f32, y: f32) -> Colour {
    const HORIZON: f32 = 0.64;
    let above_water = |y: f32| {
        let from_sun = (x - 0.64).hypot(y - 0.42);
        let sky = mix(
            gradient(&[0x2a1668, 0xb0338a, 0xff7a3d, 0xffd166], y / HORIZON),
            rgb(0x0a4a9c),
            (0.75 - x) * (1.0 - y),
        );
        if y > 0.2 + 1.25 * (x - 0.17).abs() + 0.02 * (x * 40.0).sin() {
            gradient(&[0xf4eaff, 0x5d4a94, 0x241a4a], (y - 0.2) * 3.2 + (0.17 - x))
        } else if y > 0.46 + 0.9 * (1.0 - x) {
            rgb(0x5c1f3d)
        } else if from_sun < 0.16 {
            gradient(&[0xfffbd0, 0xffc93c], (y - 0.26) * 3.0)
        } else if (x - 0.88).hypot(y - 0.12) < 0.07 && (x - 0.84).hypot(y - 0.09) > 0.06 {
            rgb(0xfff6e0)
        } else {
            mix(sky, rgb(0xffc070), 0.7 - from_sun * 1.9)
        }
    };
    let from_mast = x - 0.3;
    if (0.62..0.84).contains(&y) && (-0.4 * (y - 0.66)..0.65 * (y - 0.62)).contains(&from_mast) {
        rgb(if from_mast > 0.0 { 0xffffff } else { 0xffd9c2 })
    } else if (0.86..0.93).contains(&y) && (from_mast - 0.03).abs() < 0.16 - (y - 0.86) {
        rgb(0xd62839)
    } else if y < HORIZON {
        above_water(y)
    } else if (x - 0.64).abs() < 0.07 + 0.05 * (y * 70.0).sin() {
        gradient(&[0xffe08a, 0xff8a4c], (y - HORIZON) * 3.0)
    } else {
        wash([0x1c5fa0, 0xe0628c, 0x061e48, 0x0b9c9c], x, (y - HORIZON) / (1.0 - HORIZON))
    }
}

fn planet(x: f32, y: f32) -> Colour {
    let across = x - 0.5;
    let down = y - 0.5;
    let along = 0.87 * across - 0.5 * down;
    let off = 0.5 * across + 0.87 * down;
    let ring = along.hypot(off * 3.4);
    let is_globe = across.hypot(down) < 0.29;
    let is_star = |(sx, sy): (f32, f32)| (x - sx).abs().sqrt() + (y - sy).abs().sqrt() < 0.26;
    if (0.38..0.6).contains(&ring) && (off > 0.0 || !is_globe) {
        mix(
            gradient(&[0x7df9ff, 0xfff6d6, 0xff8fd0], along + 0.5),
            rgb(0x302050),
            0.6 - (ring - 0.5).abs() * 14.0,
        )
    } else if is_globe {
        let bands = gradient(
            &[0xfff0b3, 0xf9a03f, 0xffe08a, 0xd1495b, 0xf9a03f, 0x7a2a68],
            off / 0.58 + 0.5,
        );
        mix(bands, rgb(0x2a1040), (across + down) * 1.3)
    } else if (x - 0.15).hypot(y - 0.16) < 0.1 {
        mix(rgb(0xe8fff4), rgb(0x3c8f7a), (x + y - 0.2) * 4.0)
    } else if (x - 1.0).hypot(y - 1.03) < 0.27 {
        mix(rgb(0x3fa9f5), rgb(0x4fd16a), 0.5 + (x * 24.0).sin() * (y * 19.0).cos() * 3.0)
    } else if [(0.5, 0.08), (0.07, 0.45), (0.44, 0.92), (0.92, 0.6)].into_iter().any(is_star) {
        rgb(0xffffff)
    } else {
        wash([0x05061c, 0x9c1a7a, 0x0a6a7c, 0x241a9c], x, y)
    }
}

fn spiral(x: f32, y: f32) -> Colour {
    const WHEEL: [u32; 7] = [0xff3b4e, 0xffa62b, 0xf2e93c, 0x2fd06c, 0x21b4f0, 0x8a4df0, 0xff3b4e];
    let radius = (x - 0.5).hypot(y - 0.5);
    let turn = (y - 0.5).atan2(x - 0.5) / TAU + 0.5;
    let lit = mix(gradient(&WHEEL, turn), rgb(0xffffff), 0.9 - radius * 2.6);
    mix(
        lit,
        rgb(0x14102e),
        if (radius * 4.5 - turn).rem_euclid(1.0) < 0.28 { 0.8 } else { radius - 0.4 },
    )
}

fn lighthouse(x: f32, y: f32) -> Colour {
    const LAMP: (f32, f32) = (0.4, 0.25);
    const HORIZON: f32 = 0.7;
    let across = x - LAMP.0;
    let down = y - LAMP.1;
    let shade = |colour| mix(rgb(colour), rgb(0x1a1440), -across * 4.0);
    if y > 0.8 + 1.6 * (x - 0.36).powi(2) + 0.012 * (x * 45.0).sin() {
        gradient(&[0x4fa84a, 0x7a6248, 0x2e2430], (y - 0.8) * 5.0)
    } else if (-0.17..-0.06).contains(&down) && across.abs() < down + 0.17 {
        shade(0xd62839)
    } else if down.abs() < 0.06 && across.abs() < 0.07 {
        rgb(0xfff7b0)
    } else if (0.06..0.09).contains(&down) && across.abs() < 0.11 {
        rgb(0x20203a)
    } else if down > 0.06 && across.abs() < 0.06 + 0.12 * down {
        let is_red = ((down - 0.09) * 4.2).fract() > 0.5;
        shade(if is_red { 0xe63946 } else { 0xfff8f0 })
    } else if y > HORIZON {
        let sea =
            wash([0x0b2c6b, 0x17a2b8, 0x04122e, 0x0a5a7c], x, (y - HORIZON) / (1.0 - HORIZON));
        mix(sea, rgb(0xe0fbff), (y * 60.0 + (x * 22.0).sin() * 1.5).sin() - 0.55)
    } else if (x - 0.84).hypot(y - 0.54) < 0.09 {
        rgb(0xfff0d8)
    } else {
        let sky = wash([0x0a0c3c, 0x3a1c8c, 0x2c6cb0, 0xff8fa8], x, y / HORIZON);
        let is_in_beam = (down + 0.12 * across).abs() < 0.03 + 0.2 * across.abs();
        mix(sky, rgb(0xffe45c), if is_in_beam { 0.95 - across.abs() * 0.8 } else { 0.0 })
    }
}
