//! The editor. Sizes and places are in device pixels.

use popomino_bridge::{Thrown, paint, to_js};
use popomino_core::shape::Shape;
use popomino_core::text::read_cells;
use popomino_core::tiling::report::Report;
use popomino_core::tiling::{Document, Supply, TilingError, parse_pieces};
use popomino_view::tiling::{Editor, PRESETS, printout};
use popomino_view::{Position, Scene, Theme, svg};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

use crate::text::notes_to_js;

#[wasm_bindgen]
#[derive(Debug)]
pub struct TilingEditor(Editor);

/// Exports methods of the editor that take and give nothing but numbers and booleans.
macro_rules! forward {
    ($($js_name:ident = $name:ident($($argument:ident: $type:ty),*) $(-> $output:ty)?;)+) => {
        #[wasm_bindgen]
        impl TilingEditor {
            $(
                #[wasm_bindgen(js_name = $js_name)]
                pub fn $name(&mut self, $($argument: $type),*) $(-> $output)? {
                    self.0.$name($($argument),*)
                }
            )+
        }
    };
}

forward! {
    hasTiling = has_tiling() -> bool;
    moveCursor = move_cursor(dx: isize, dy: isize);
    press = press(erases: bool) -> bool;
    release = release(was_dragged: bool);
    cancel = cancel();
    undo = undo();
    redo = redo();
    fill = fill(inside: bool);
    removePiece = remove_piece(which: Option<usize>);
    setFlip = set_flip(flip: bool);
    setGaps = set_gaps(gaps: bool);
    setHints = set_hints(hints: bool);
    fixPlaced = fix_placed();
    clearClues = clear_clues();
    startOver = start_over();
    take = take(piece: usize) -> bool;
    takeNext = take_next();
    putAway = put_away();
    turn = turn();
    flip = flip();
}

#[wasm_bindgen]
impl TilingEditor {
    /// Without a CODE, the example.
    #[wasm_bindgen(constructor)]
    pub fn new(code: Option<String>) -> Result<Self, Thrown> {
        let document = code.as_deref().map(Document::from_code).transpose()?;
        Ok(Self(Editor::new(document.unwrap_or_default())))
    }

    pub fn code(&self) -> String {
        self.0.document().to_code()
    }

    #[wasm_bindgen(js_name = sharedCode)]
    pub fn shared_code(&self) -> String {
        self.0.shared().to_code()
    }

    #[wasm_bindgen(js_name = problemCode)]
    pub fn problem_code(&self) -> String {
        self.0.problem().to_code()
    }

    pub fn status(&self) -> JsValue {
        to_js(&self.0.status())
    }

    /// The pieces in view.
    #[wasm_bindgen(unchecked_return_type = "{ grid: string[], pieces: object[] }")]
    pub fn report(&self) -> JsValue {
        to_js(&Report::new(&self.0.on_screen()))
    }

    #[wasm_bindgen(js_name = regionText)]
    pub fn region_text(&self) -> String {
        let mut bare = self.0.problem();
        bare.clues.clear();
        Report::new(&bare).grid.join("\n")
    }

    #[wasm_bindgen(js_name = setMode)]
    pub fn set_mode(&mut self, mode: JsValue) -> Result<(), JsValue> {
        self.0.set_mode(serde_wasm_bindgen::from_value(mode)?);
        Ok(())
    }

    /// Shows the tiling that `code` holds.
    pub fn show(&mut self, code: &str, is_chosen: bool) -> Result<(), Thrown> {
        self.0.show(Document::from_code(code)?, is_chosen);
        Ok(())
    }

    /// Whether the solver's tiling is the one that `code` holds.
    pub fn shows(&self, code: &str) -> Result<bool, Thrown> {
        Ok(Document::from_code(code)?.placed == self.0.solved().placed)
    }

    pub fn resize(&mut self, width: usize, height: usize) -> Result<(), Thrown> {
        Ok(self.0.resize(width, height)?)
    }

    #[wasm_bindgen(js_name = pickRegion)]
    pub fn pick_region(&mut self, preset: usize) -> Result<(), Thrown> {
        Ok(self.0.set_region(PRESETS[preset].region())?)
    }

    /// Gives the reader's notes.
    #[wasm_bindgen(js_name = readRegion)]
    pub fn read_region(&mut self, text: &str) -> Result<Vec<JsValue>, Thrown> {
        let reading = read_cells(text)?;
        self.0.set_region(reading.cells)?;
        Ok(notes_to_js(&reading.notes))
    }

    #[wasm_bindgen(js_name = setPieces)]
    pub fn set_pieces(&mut self, list: &str, flip: bool) -> Result<(), Thrown> {
        Ok(self.0.set_pieces(parse_pieces(list)?, flip)?)
    }

    #[wasm_bindgen(js_name = addPiece)]
    pub fn add_piece(&mut self, name: String) -> Result<(), Thrown> {
        let shape = Shape::from_name(&name).ok_or(TilingError::UnknownPiece { name })?;
        Ok(self.0.add_piece(shape)?)
    }

    /// The name of the region, taken as one shape.
    #[wasm_bindgen(js_name = paintedName)]
    pub fn painted_name(&self) -> Result<String, Thrown> {
        Ok(self.0.painted_shape()?.name())
    }

    /// `count` is a number or "any".
    #[wasm_bindgen(js_name = setSupply)]
    pub fn set_supply(&mut self, which: Option<usize>, count: &str) -> Result<(), Thrown> {
        Ok(self.0.set_supply(which, Supply::parse(count)?)?)
    }

    /// Moves the cursor to a place on a board of the given size. Says whether its cell changed.
    #[wasm_bindgen(js_name = pointAt)]
    pub fn point_at(&mut self, x: f32, y: f32, width: f32, height: f32) -> bool {
        self.0.point_at(self.0.layout(width, height).cell_at(Position::new(x, y)))
    }

    /// As `pointAt`, for the start of a press.
    #[wasm_bindgen(js_name = touchAt)]
    pub fn touch_at(&mut self, x: f32, y: f32, width: f32, height: f32) {
        match self.0.layout(width, height).cell_at(Position::new(x, y)) {
            Some(cell) => self.0.regrip(cell),
            None => _ = self.0.point_at(None),
        }
    }

    /// The board's width and height, in cells.
    pub fn proportions(&self) -> Vec<f32> {
        <[f32; 2]>::from(self.0.proportions()).to_vec()
    }

    pub fn draw(&self, context: &Context, width: f32, height: f32, dark: bool, cursor: bool) {
        let scene = self.0.scene(&self.0.layout(width, height), cursor);
        paint(context, &scene, Theme::dark_if(dark));
    }

    /// Pieces look the same in both themes.
    #[wasm_bindgen(js_name = drawPiece)]
    pub fn draw_piece(&self, context: &Context, piece: usize, size: f32) {
        paint(context, &self.0.piece_scene(piece, size), Theme::Light);
    }

    /// As SVG files: the pages of the puzzle, and the answer if there is one.
    #[wasm_bindgen(unchecked_return_type = "[string[], string | null]")]
    pub fn printout(&self) -> Result<JsValue, Thrown> {
        let printout = printout(&self.0.solved())?;
        let file = |scene: &Scene| svg::document(scene, Theme::Light, "");
        let pages: Vec<String> = printout.pages.iter().map(file).collect();
        Ok(to_js(&(pages, printout.answer.as_ref().map(file))))
    }
}
