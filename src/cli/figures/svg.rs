//! The few shapes that our pictures are made of.

use std::io::{self, Write};

pub const INK: &str = "#1c2333";
pub const GREY: &str = "#7b8496";

/// A place on the page.
pub type Point = (f64, f64);

#[derive(Default)]
pub struct Svg(String);

impl Svg {
    /// Adds an element as it is written.
    pub fn add(&mut self, element: String) {
        self.0 += &element;
        self.0.push('\n');
    }

    pub fn line(&mut self, (x1, y1): Point, (x2, y2): Point, style: &str) {
        self.add(format!(r#"<line x1="{x1:.1}" y1="{y1:.1}" x2="{x2:.1}" y2="{y2:.1}" {style}/>"#));
    }

    pub fn rect(&mut self, (x, y): Point, (width, height): Point, style: &str) {
        self.add(format!(
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" {style}/>"#
        ));
    }

    pub fn circle(&mut self, (x, y): Point, radius: f64, style: &str) {
        self.add(format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius}" {style}/>"#));
    }

    /// Centred on the point, unless `style` has another anchor.
    pub fn text(&mut self, (x, y): Point, size: f64, style: &str, text: &str) {
        let text = escaped(text);
        let y = y + 0.35 * size;
        self.add(format!(
            r#"<text x="{x:.1}" y="{y:.1}" font-size="{size}" {style}>{text}</text>"#
        ));
    }

    /// Starting at the point. Returns about where it ends.
    pub fn label(&mut self, (x, y): Point, size: f64, style: &str, text: &str) -> f64 {
        self.text((x, y), size, &format!(r#"text-anchor="start" {style}"#), text);
        x + Self::text_width(size, text)
    }

    /// A generous guess, since the font is the viewer's.
    pub fn text_width(size: f64, text: &str) -> f64 {
        0.58 * size * crate::text::width_of(text) as f64
    }

    pub fn write(
        &self,
        (width, height): Point,
        title: &str,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let width = width.ceil();
        let height = height.ceil();
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif" text-anchor="middle" fill="{INK}">"#
        )?;
        writeln!(out, "<title>{}</title>", escaped(title))?;
        writeln!(out, r#"<rect width="100%" height="100%" fill="white"/>"#)?;
        writeln!(out, "{}</svg>", self.0)
    }
}

/// In ASCII alone, since PowerShell 5.1 spoils anything else that it redirects to a file.
pub fn escaped(text: &str) -> String {
    let mut written = String::new();
    for character in text.chars() {
        match character {
            '&' => written.push_str("&amp;"),
            '<' => written.push_str("&lt;"),
            '>' => written.push_str("&gt;"),
            _ if character.is_ascii() => written.push(character),
            _ => written.push_str(&format!("&#{};", u32::from(character))),
        }
    }
    written
}
