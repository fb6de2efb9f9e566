//! The editor of a lesson, which also serves its readers.

use popomino_core::lesson::Lesson;
use popomino_view::lesson::{self, Lessons};
use popomino_wasm::Outcome;
use wasm_bindgen::prelude::*;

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

#[wasm_bindgen(js_name = newPage)]
pub fn new_page(code: &str) -> String {
    lesson::new_page(code)
}

/// The CODE of a lesson that has only this page.
#[wasm_bindgen(js_name = lessonAround)]
pub fn lesson_around(page: &str) -> Outcome<String> {
    Ok(Lesson::around(page)?.to_code())
}
