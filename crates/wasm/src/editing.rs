//! The chain editor: changes to its whole document. Each is one undo step.

use popomino_bridge::{Thrown, message_to_js};
use popomino_core::Point;
use popomino_core::chain::text::Size;
use popomino_core::chain::{Board, Color, Document, Rules, Scoring, queue};
use popomino_view::chain::Edit;
use wasm_bindgen::prelude::*;

use crate::chain::one_board;
use crate::editor::ChainEditor;

type Outcome = Result<(), Thrown>;

#[wasm_bindgen]
impl ChainEditor {
    pub fn undo(&mut self) {
        self.editor.undo();
    }

    pub fn redo(&mut self) {
        self.editor.redo();
    }

    pub fn replace(&mut self, code: &str) -> Outcome {
        self.edit(Edit::Replace(Box::new(Document::from_code(code)?)))
    }

    /// Shows another CODE, such as a solution, until the next edit. The document stays as it is.
    pub fn preview(&mut self, code: &str) -> Outcome {
        self.editor.preview(Document::from_code(code)?);
        Ok(())
    }

    /// Replaces the board with the one in `input`, keeping the rules and the queue. Gives the
    /// reader's notes.
    #[wasm_bindgen(js_name = setBoardText)]
    pub fn set_board_text(&mut self, input: &str) -> Result<Vec<JsValue>, Thrown> {
        // Text does not say which rows are hidden, so an unusual board keeps its size if it can.
        let (width, visible, hidden) = self.editor.document().board.size();
        let own_size = Size { visible: Some((width, visible)), hidden: Some(hidden) };
        let is_unusual = (width, visible, hidden) != Board::STANDARD_SIZE;
        let (board, notes) = match one_board(input, own_size) {
            Ok(reading) if is_unusual => reading,
            _ => one_board(input, Size::default())?,
        };
        self.edit(Edit::Board(board))?;
        Ok(notes.iter().map(|note| message_to_js(note)).collect())
    }

    pub fn clear(&mut self) -> Outcome {
        self.edit(Edit::Clear)
    }

    pub fn deal(&mut self, seed: u32) -> Outcome {
        self.edit(Edit::Deal(seed.into()))
    }

    pub fn settle(&mut self) -> Outcome {
        self.edit(Edit::Settle)
    }

    pub fn mirror(&mut self) -> Outcome {
        self.edit(Edit::Mirror)
    }

    pub fn shift(&mut self, right: isize, down: isize) -> Outcome {
        self.edit(Edit::Shift { right, down })
    }

    /// Colours are places in `RGBYP`.
    #[wasm_bindgen(js_name = swapColors)]
    pub fn swap_colors(&mut self, first: usize, second: usize) -> Outcome {
        self.edit(Edit::SwapColors(color(first), color(second)))
    }

    #[wasm_bindgen(js_name = continueFromHere)]
    pub fn continue_from_here(&mut self) {
        self.editor.continue_from_here();
    }

    /// Shows pieces as ghosts. Each takes three numbers: x, y and its place in `RGBYP`.
    pub fn suggest(&mut self, pieces: &[u32]) {
        let (pieces, _) = pieces.as_chunks();
        let piece =
            |&[x, y, index]: &[u32; 3]| (Point::new(x as usize, y as usize), color(index as usize));
        self.editor.ghosts = pieces.iter().map(piece).collect();
    }

    #[wasm_bindgen(js_name = addSuggested)]
    pub fn add_suggested(&mut self) -> Outcome {
        self.edit(Edit::Add(self.editor.ghosts.clone()))
    }

    #[wasm_bindgen(js_name = setSize)]
    pub fn set_size(&mut self, width: usize, visible: usize, hidden: usize) -> Outcome {
        self.edit(Edit::Resize { width, visible, hidden })
    }

    #[wasm_bindgen(js_name = setScoring)]
    pub fn set_scoring(&mut self, name: &str) -> Outcome {
        let scoring = Scoring::from_name(name).unwrap_or_default();
        self.edit(Edit::Rules(self.current_rules().with_scoring(scoring)))
    }

    #[wasm_bindgen(js_name = setPop)]
    pub fn set_pop(&mut self, pop: usize) -> Outcome {
        self.edit(Edit::Rules(self.current_rules().with_pop(pop)?))
    }

    #[wasm_bindgen(js_name = setTarget)]
    pub fn set_target(&mut self, target: usize) -> Outcome {
        self.edit(Edit::Rules(self.current_rules().with_target(target)?))
    }

    #[wasm_bindgen(js_name = setPowers)]
    pub fn set_powers(&mut self, powers: Vec<u32>) -> Outcome {
        self.edit(Edit::Rules(self.current_rules().with_powers(powers)?))
    }

    #[wasm_bindgen(js_name = setClearsHiddenNuisance)]
    pub fn set_clears_hidden_nuisance(&mut self, clears: bool) -> Outcome {
        self.edit(Edit::Rules(self.current_rules().with_hidden_nuisance_cleared(clears)))
    }

    #[wasm_bindgen(js_name = setQueue)]
    pub fn set_queue(&mut self, text: &str) -> Outcome {
        self.edit(Edit::Queue(queue::parse(text, self.editor.document().board.width())?))
    }

    #[wasm_bindgen(js_name = dealQueue)]
    pub fn deal_queue(&mut self, seed: u32, colors: usize) -> Outcome {
        let mut document = self.editor.document().clone();
        document.queue = queue::esports(seed, colors);
        self.edit(Edit::Replace(Box::new(document)))
    }

    #[wasm_bindgen(js_name = keepMoves)]
    pub fn keep_moves(&mut self, count: usize) -> Outcome {
        self.edit(Edit::KeepMoves(count))
    }

    #[wasm_bindgen(js_name = showNumbers)]
    pub fn show_numbers(&mut self, show: bool) -> Outcome {
        self.edit(Edit::ShowNumbers(show))
    }

    #[wasm_bindgen(js_name = showMarks)]
    pub fn show_marks(&mut self, show: bool) -> Outcome {
        self.edit(Edit::ShowMarks(show))
    }

    fn edit(&mut self, edit: Edit) -> Outcome {
        Ok(self.editor.edit(edit)?)
    }

    fn current_rules(&self) -> Rules {
        self.editor.document().rules.clone()
    }
}

fn color(index: usize) -> Color {
    Color::ALL[index % Color::ALL.len()]
}
