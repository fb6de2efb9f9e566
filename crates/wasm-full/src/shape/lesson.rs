//! "How they are found".

use popomino_bridge::{Thrown, paint, to_js};
use popomino_view::Theme;
use popomino_view::shape::Lesson;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::editor::ShapesEditor;

#[wasm_bindgen]
#[derive(Debug)]
pub struct ShapesLesson(Lesson);

#[wasm_bindgen]
impl ShapesLesson {
    #[wasm_bindgen(constructor)]
    pub fn new(editor: &ShapesEditor) -> Result<Self, Thrown> {
        Ok(Self(Lesson::new(editor.document())?))
    }

    pub fn candidates(&self) -> usize {
        self.0.candidates()
    }

    pub fn moment(&self, number: usize) -> JsValue {
        to_js(&self.0.moment(number))
    }

    pub fn paint(&self, context: &CanvasRenderingContext2d, number: usize, width: f32, dark: bool) {
        paint(context, &self.0.scene(number, width), Theme::dark_if(dark));
    }
}
