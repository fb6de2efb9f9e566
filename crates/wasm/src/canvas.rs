//! Draws a scene on a 2D canvas.

use std::f64::consts::TAU;

use popomino_view::{Align, Figure, Item, Position, Scene, Segment, Theme, rounded_path};
use web_sys::CanvasRenderingContext2d as Context;

use crate::data::Frame;

/// Draws `scene` over whatever is there, under the context's current transform.
pub fn paint(context: &Context, scene: &Scene, theme: Theme) {
    paint_items(context, &scene.items, theme);
}

/// A canvas that shows one scene after another.
#[derive(Debug, Default)]
pub struct Canvas {
    drawn: Scene,
}

impl Canvas {
    /// Draws only where `scene` differs from what is there.
    pub fn draw(&mut self, context: &Context, frame: &Frame, scene: Scene) {
        if frame.is_blank {
            self.drawn.items.clear();
        }
        let changed = scene.changed_since(&self.drawn);
        self.drawn = scene;
        let Some(area) = changed else { return };
        let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(f64::from);
        context.save();
        context.begin_path();
        context.rect(x, y, width, height);
        context.clip();
        context.clear_rect(x, y, width, height);
        let in_area = self.drawn.items.iter().filter(|item| item.bounds().overlaps(area));
        paint_items(context, in_area, Theme::dark_if(frame.dark));
        context.restore();
    }
}

fn paint_items<'a>(context: &Context, items: impl IntoIterator<Item = &'a Item>, theme: Theme) {
    context.set_line_cap("round");
    let mut settings = Settings::default();
    for item in items {
        paint_item(context, item, theme, &mut settings);
    }
    context.set_global_alpha(1.0);
}

/// What the context was last told. It would parse each string anew.
#[derive(Default)]
struct Settings {
    fill: &'static str,
    alpha: Option<f32>,
    /// Its size, and whether it is bold.
    font: Option<(f32, bool)>,
    align: &'static str,
}

/// Says whether `wanted` is new.
fn update<T: Copy + PartialEq>(current: &mut T, wanted: T) -> bool {
    std::mem::replace(current, wanted) != wanted
}

fn paint_item(context: &Context, item: &Item, theme: Theme, settings: &mut Settings) {
    let Item { figure, paint } = item;
    let color = paint.ink.hex(theme);
    if update(&mut settings.fill, color) {
        context.set_fill_style_str(color);
    }
    if update(&mut settings.alpha, Some(paint.alpha)) {
        context.set_global_alpha(paint.alpha.into());
    }
    context.begin_path();
    match *figure {
        Figure::Rect { rect, radius } => trace(context, &rect.corners(), radius),
        Figure::Circle { center, radius } => {
            // This throws only for a negative radius, which leaves nothing to draw.
            let _ = context.arc(center.x.into(), center.y.into(), radius.into(), 0.0, TAU);
        }
        Figure::Polygon { ref loops, radius } => {
            loops.iter().for_each(|corners| trace(context, corners, radius));
        }
        Figure::Line { from, to } => {
            follow(context, Segment::Move(from));
            follow(context, Segment::Line(to));
        }
        Figure::Text { at, ref text, size, align, bold } => {
            choose_font(context, size, bold, align, settings);
            let baseline = at.moved(0.0, size * Figure::BASELINE);
            // This cannot throw: the bindings only say so for want of knowing better.
            let _ = context.fill_text(text, baseline.x.into(), baseline.y.into());
            return;
        }
    }
    if let Some(width) = paint.stroke {
        context.set_stroke_style_str(color);
        context.set_line_width(width.into());
        context.stroke();
    } else {
        context.fill();
    }
}

fn trace(context: &Context, corners: &[Position], radius: f32) {
    rounded_path(corners, radius, |segment| follow(context, segment));
}

fn follow(context: &Context, segment: Segment) {
    match segment {
        Segment::Move(to) => context.move_to(to.x.into(), to.y.into()),
        Segment::Line(to) => context.line_to(to.x.into(), to.y.into()),
        Segment::Curve(points) => {
            let [(x1, y1), (x2, y2), (x, y)] = points.map(|at| (at.x.into(), at.y.into()));
            context.bezier_curve_to(x1, y1, x2, y2, x, y);
        }
        Segment::Close => context.close_path(),
    }
}

fn choose_font(context: &Context, size: f32, bold: bool, align: Align, settings: &mut Settings) {
    if update(&mut settings.font, Some((size, bold))) {
        let weight = if bold { 700 } else { 400 };
        let pixels = size.round() as u32;
        context.set_font(&format!("{weight} {pixels}px system-ui, sans-serif"));
    }
    let align = match align {
        Align::Left => "left",
        Align::Center => "center",
        Align::Right => "right",
    };
    if update(&mut settings.align, align) {
        context.set_text_align(align);
    }
}
