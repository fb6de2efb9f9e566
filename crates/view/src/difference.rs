//! Where one scene differs from the last, so that a canvas need not be drawn whole for each frame.

use crate::{Figure, Item, Position, Rect, Scene};

/// How far on an item is looked for in the earlier scene. Missing it only makes the area larger.
const LOOK_AHEAD: usize = 128;

impl Scene {
    /// A rectangle of whole pixels, outside which this scene looks just as `before` does.
    pub fn changed_since(&self, before: &Self) -> Option<Rect> {
        let mut changed: Option<Rect> = None;
        let mut add = |item: &Item| {
            let bounds = item.bounds();
            changed = Some(changed.map_or(bounds, |area| area.joined(bounds)));
        };
        // Items are matched in order, since the order decides which is on top.
        let mut unmatched = &before.items[..];
        for item in &self.items {
            let Some(index) = unmatched.iter().take(LOOK_AHEAD).position(|old| old == item) else {
                add(item);
                continue;
            };
            unmatched[..index].iter().for_each(&mut add);
            unmatched = &unmatched[index + 1..];
        }
        unmatched.iter().for_each(add);
        changed.map(on_whole_pixels)
    }
}

impl Item {
    /// A rectangle that holds every pixel that the item touches.
    pub fn bounds(&self) -> Rect {
        let dot = |at: Position| Rect::square(at, 0.0);
        let figure = match self.figure {
            Figure::Rect { rect, .. } => rect,
            Figure::Circle { center, radius } => Rect::square(center, 2.0 * radius),
            Figure::Polygon { ref loops, .. } => {
                loops.iter().flatten().copied().map(dot).reduce(Rect::joined).unwrap_or_default()
            }
            Figure::Line { from, to } => dot(from).joined(dot(to)),
            // Only the browser knows the font, but no byte of text is wider than its size.
            Figure::Text { at, ref text, size, .. } => {
                let reach = size * text.len() as f32;
                Rect::new(at.x - reach, at.y - size, 2.0 * reach, 2.0 * size)
            }
        };
        // Smoothing reaches into the next pixel.
        figure.inset(-1.0 - self.paint.stroke.unwrap_or(0.0))
    }
}

fn on_whole_pixels(area: Rect) -> Rect {
    Rect::new(area.x.floor(), area.y.floor(), area.width.ceil() + 1.0, area.height.ceil() + 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Ink, Paint};

    fn dots(places: &[f32]) -> Scene {
        let mut scene = Scene::new(100.0, 100.0);
        for &x in places {
            scene.circle(Position::new(x, 50.0), 2.0, Paint::fill(Ink::Red));
        }
        scene
    }

    fn changed_columns(before: &[f32], after: &[f32]) -> Option<(f32, f32)> {
        dots(after).changed_since(&dots(before)).map(|area| (area.x, area.x + area.width))
    }

    #[test]
    fn an_equal_scene_needs_no_drawing() {
        assert_eq!(changed_columns(&[10.0, 20.0], &[10.0, 20.0]), None);
    }

    #[test]
    fn the_area_holds_what_came_and_what_went() {
        assert_eq!(changed_columns(&[10.0, 90.0], &[10.0, 50.0, 90.0]), Some((47.0, 54.0)));
        assert_eq!(changed_columns(&[10.0, 90.0], &[10.0]), Some((87.0, 94.0)));
        assert_eq!(changed_columns(&[10.0, 30.0, 90.0], &[10.0, 40.0, 90.0]), Some((27.0, 44.0)));
    }

    #[test]
    fn a_change_of_order_is_a_change() {
        assert_eq!(changed_columns(&[10.0, 11.0], &[11.0, 10.0]), Some((7.0, 14.0)));
    }
}
