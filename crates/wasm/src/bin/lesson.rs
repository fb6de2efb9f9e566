//! The editor of a lesson, which also serves its readers.

#![cfg_attr(target_family = "wasm", no_main)]

use popomino_core::lesson::Lesson;
use popomino_view::lesson::Lessons;
use popomino_wasm::Outcome;
use wasm_bindgen::prelude::*;

popomino_wasm::module!(small);

popomino_wasm::export_editor!(LessonEditor(Lessons) {
    command: "Types.LessonCommand",
    status: "Types.LessonStatus",
    view: "Types.LessonView",
    glance: "unknown",
});

#[wasm_bindgen]
impl LessonEditor {
    /// Any other tool's CODE becomes the one page.
    #[wasm_bindgen(constructor)]
    pub fn new(code: &str) -> Outcome<Self> {
        Ok(Self::opening(Lessons, Lesson::around(code)?))
    }
}
