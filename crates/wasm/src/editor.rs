//! The chain editor: looking at it, and pointing at its board. Positions are in device pixels.

use popomino_bridge::Thrown;
use popomino_core::chain::{Cell, Direction, Document, Mark, Placement};
use popomino_view::chain::{Brush, Editor, Layout, Mode, Steer};
use popomino_view::{Position, Scene, Theme};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::plain::to_js;

#[wasm_bindgen]
#[derive(Debug)]
pub struct ChainEditor {
    pub(crate) editor: Editor,
    canvas: Position,
    /// What the canvas was last given to draw.
    drawn: Scene,
}

#[wasm_bindgen]
impl ChainEditor {
    #[wasm_bindgen(constructor)]
    pub fn new(code: &str, rulers: bool) -> Result<Self, Thrown> {
        let mut editor = Editor::new(Document::from_code(code)?);
        editor.shows_rulers = rulers;
        Ok(Self { editor, canvas: Position::default(), drawn: Scene::default() })
    }

    pub fn code(&self) -> String {
        self.editor.document().to_code()
    }

    pub fn text(&self) -> String {
        self.editor.document().board.to_string()
    }

    #[wasm_bindgen(js_name = traceText)]
    pub fn trace_text(&self) -> String {
        self.editor.trace_text()
    }

    #[wasm_bindgen(js_name = queueText)]
    pub fn queue_text(&self) -> String {
        self.editor.queue_text()
    }

    #[wasm_bindgen(js_name = rowsInView, unchecked_return_type = "string[]")]
    pub fn rows_in_view(&self) -> JsValue {
        to_js(&self.editor.rows_in_view())
    }

    pub fn outcome(&self) -> JsValue {
        to_js(&self.editor.outcome())
    }

    pub fn summary(&self) -> JsValue {
        to_js(&self.editor.summary())
    }

    pub fn progress(&self) -> JsValue {
        to_js(&self.editor.progress())
    }

    pub fn rules(&self) -> JsValue {
        to_js(&self.editor.rules())
    }

    pub fn report(&self) -> JsValue {
        to_js(&self.editor.report())
    }

    pub fn verdict(&self) -> JsValue {
        to_js(&self.editor.verdict())
    }

    #[wasm_bindgen(js_name = widthInCells)]
    pub fn width_in_cells(&self) -> f32 {
        self.editor.extent().x
    }

    #[wasm_bindgen(js_name = heightInCells)]
    pub fn height_in_cells(&self) -> f32 {
        self.editor.extent().y
    }

    #[wasm_bindgen(js_name = setMode)]
    pub fn set_mode(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "'watch' | 'paint' | 'play'")] mode: &str,
    ) {
        self.editor.mode = match mode {
            "paint" => Mode::Paint,
            "play" => Mode::Play,
            _ => Mode::Watch,
        };
        self.editor.show_document();
    }

    pub fn seek(&mut self, time: u32) {
        self.editor.seek(time);
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.canvas = Position::new(width, height);
    }

    /// Unless the canvas `is_blank`, it must still show what was last drawn, in the same theme.
    pub fn draw(&mut self, context: &CanvasRenderingContext2d, dark: bool, is_blank: bool) {
        if is_blank {
            self.drawn.items.clear();
        }
        let scene = self.editor.scene(&self.layout());
        popomino_bridge::repaint(context, &self.drawn, &scene, Theme::dark_if(dark));
        self.drawn = scene;
    }

    fn layout(&self) -> Layout {
        self.editor.layout(self.canvas)
    }
}

/// Painting. A brush is a cell's letter, `ring` or `dim`; `inserts` makes a cell push its column.
#[wasm_bindgen]
impl ChainEditor {
    #[wasm_bindgen(js_name = beginStroke)]
    pub fn begin_stroke(&mut self, brush: &str, inserts: bool, x: f32, y: f32) -> bool {
        let start = self.layout().hit(Position::new(x, y));
        start.map(|start| self.editor.begin_stroke(brush_named(brush, inserts), start)).is_some()
    }

    #[wasm_bindgen(js_name = extendStroke)]
    pub fn extend_stroke(&mut self, x: f32, y: f32) -> bool {
        self.editor.extend_stroke(self.layout().hit(Position::new(x, y)))
    }

    #[wasm_bindgen(js_name = endStroke)]
    pub fn end_stroke(&mut self) {
        self.editor.end_stroke();
    }

    #[wasm_bindgen(js_name = cancelStroke)]
    pub fn cancel_stroke(&mut self) {
        self.editor.cancel_stroke();
    }

    #[wasm_bindgen(js_name = paintAtCursor)]
    pub fn paint_at_cursor(&mut self, brush: &str, inserts: bool) {
        self.editor.begin_stroke(brush_named(brush, inserts), self.editor.cursor());
        self.editor.end_stroke();
    }

    #[wasm_bindgen(unchecked_return_type = "[number, number]")]
    pub fn cursor(&self) -> JsValue {
        to_js(&self.editor.cursor())
    }

    #[wasm_bindgen(js_name = moveCursor)]
    pub fn move_cursor(&mut self, right: isize, down: isize) {
        self.editor.move_cursor(right, down);
    }

    #[wasm_bindgen(js_name = showCursor)]
    pub fn show_cursor(&mut self, show: bool) {
        self.editor.shows_cursor = show;
    }
}

/// Playing.
#[wasm_bindgen]
impl ChainEditor {
    pub fn slide(&mut self, right: bool) {
        self.editor.steer(if right { Steer::Right } else { Steer::Left });
    }

    pub fn turn(&mut self, clockwise: bool) {
        self.editor.steer(if clockwise { Steer::Clockwise } else { Steer::Anticlockwise });
    }

    /// `direction` is where the child is: 0 above, then clockwise.
    #[wasm_bindgen(js_name = aimAt)]
    pub fn aim_at(&mut self, column: usize, direction: usize) {
        self.editor.aim_at(Placement { column, direction: Direction::ALL[direction % 4] });
    }

    #[wasm_bindgen(js_name = aimByGesture)]
    pub fn aim_by_gesture(&mut self, from_x: f32, from_y: f32, to_x: f32, to_y: f32) -> bool {
        let (from, to) = (Position::new(from_x, from_y), Position::new(to_x, to_y));
        self.editor.aim_by_gesture(from, to, &self.layout())
    }

    #[wasm_bindgen(js_name = dropPair)]
    pub fn drop_pair(&mut self) -> bool {
        self.editor.drop_pair()
    }
}

fn brush_named(name: &str, inserts: bool) -> Brush {
    let cell = name.chars().next().and_then(Cell::from_letter).unwrap_or_default();
    match name {
        "ring" => Brush::Mark(Mark::Ring),
        "dim" => Brush::Mark(Mark::Dim),
        _ if inserts => Brush::Insert(cell),
        _ => Brush::Paint(cell),
    }
}
