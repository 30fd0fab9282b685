//! The few shapes that the pictures are made of.

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

/// As `0xRRGGBB`.
pub type Rgb = u32;
pub type Point = (f32, f32);

pub struct Canvas {
    pixels: Pixmap,
    transform: Transform,
}

impl Canvas {
    pub fn new(width: u32, height: u32, background: Rgb) -> Self {
        let mut pixels = Pixmap::new(width, height).expect("a size above zero");
        pixels.fill(colour(background));
        Self { pixels, transform: Transform::identity() }
    }

    /// From now on, (0, 0) is at this pixel, and 1 is `unit` pixels.
    pub fn place(&mut self, (x, y): Point, unit: f32) {
        self.transform = Transform::from_scale(unit, unit).post_translate(x, y);
    }

    pub fn line(&mut self, from: Point, to: Point, width: f32, rgb: Rgb) {
        let mut path = PathBuilder::new();
        path.move_to(from.0, from.1);
        path.line_to(to.0, to.1);
        self.stroke(path, width, rgb);
    }

    pub fn ring(&mut self, (x, y): Point, radius: f32, width: f32, rgb: Rgb) {
        let mut path = PathBuilder::new();
        path.push_circle(x, y, radius);
        self.stroke(path, width, rgb);
    }

    pub fn disc(&mut self, (x, y): Point, radius: f32, rgb: Rgb) {
        if let Some(path) = PathBuilder::from_circle(x, y, radius) {
            self.pixels.fill_path(&path, &paint(rgb), FillRule::Winding, self.transform, None);
        }
    }

    /// It is a smaller square with a thick outline, whose joins are the round corners.
    pub fn rounded_square(&mut self, (x, y): Point, side: f32, radius: f32, rgb: Rgb) {
        let inner = side - 2.0 * radius;
        let Some(rect) = Rect::from_xywh(x - inner / 2.0, y - inner / 2.0, inner, inner) else {
            return;
        };
        // The fill reaches under the outline, or a hairline would show between them.
        let filled = rect.outset(radius / 2.0, radius / 2.0).unwrap_or(rect);
        self.pixels.fill_rect(filled, &paint(rgb), self.transform, None);
        let mut path = PathBuilder::new();
        path.push_rect(rect);
        self.stroke(path, 2.0 * radius, rgb);
    }

    pub fn into_png(self) -> Vec<u8> {
        self.pixels.encode_png().expect("it is written to memory")
    }

    fn stroke(&mut self, path: PathBuilder, width: f32, rgb: Rgb) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = path.finish() {
            self.pixels.stroke_path(&path, &paint(rgb), &stroke, self.transform, None);
        }
    }
}

fn colour(rgb: Rgb) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color::from_rgba8(red, green, blue, u8::MAX)
}

fn paint(rgb: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour(rgb));
    paint
}
