//! What a chain widget can do without: the playground's edits, each from a CODE to a CODE, and
//! `simulate()`.

use popomino_bridge::{Thrown, to_js};
use popomino_core::Error;
use popomino_core::chain::text::{self, Size};
use popomino_core::chain::{
    Board, BoardError, Color, Document, Game, Report, Rules, Scoring, queue,
};
use popomino_view::chain::Edit;
use wasm_bindgen::prelude::*;

use crate::text::notes_to_js;

/// The JSON of `popomino chain --json`, with that command's flags. `input` is a CODE or text.
#[wasm_bindgen]
pub fn simulate(
    input: &str,
    is_code: bool,
    size: Vec<usize>,
    hidden: Option<usize>,
    scoring: &str,
    pop: Option<usize>,
) -> Result<JsValue, Thrown> {
    let size = Size { visible: size.first().copied().zip(size.get(1).copied()), hidden };
    let mut document = if is_code {
        Document::from_code(input)?
    } else {
        Document::new(text::read(input, size)?.only_board()?)
    };
    document.overrule(size, Scoring::from_name(scoring), pop)?;
    Ok(to_js(&Report::new(&document, &Game::new(&document))))
}

/// A chain document on its way from one CODE to the next.
#[wasm_bindgen]
#[derive(Debug)]
pub struct ChainDraft {
    document: Document,
    notes: Vec<JsValue>,
}

type Outcome = Result<(), Thrown>;

#[wasm_bindgen]
impl ChainDraft {
    #[wasm_bindgen(constructor)]
    pub fn new(code: &str) -> Result<Self, Thrown> {
        Ok(Self { document: Document::from_code(code)?, notes: Vec::new() })
    }

    pub fn code(&self) -> String {
        self.document.to_code()
    }

    /// What the reader of a text had to say of it.
    #[wasm_bindgen(unchecked_return_type = "{ code: string, message: string }[]")]
    pub fn notes(&self) -> Vec<JsValue> {
        self.notes.clone()
    }

    /// Replaces the board with the one in `input`, keeping the rules and the queue.
    #[wasm_bindgen(js_name = setBoardText)]
    pub fn set_board_text(&mut self, input: &str) -> Outcome {
        let reading = read_like(input, &self.document.board)?;
        self.notes = notes_to_js(&reading.notes);
        self.edit(Edit::Board(reading.only_board()?))
    }

    pub fn deal(&mut self, seed: u32) -> Outcome {
        self.edit(Edit::Deal(seed.into()))
    }

    pub fn settle(&mut self) {
        self.document.board.settle();
    }

    pub fn mirror(&mut self) -> Outcome {
        self.edit(Edit::Mirror)
    }

    pub fn shift(&mut self, right: isize, down: isize) -> Outcome {
        self.edit(Edit::Shift { right, down })
    }

    #[wasm_bindgen(js_name = swapColors)]
    pub fn swap_colors(&mut self, first: char, second: char) -> Outcome {
        let colors = Color::from_letter(first).zip(Color::from_letter(second));
        colors.map_or(Ok(()), |(first, second)| self.edit(Edit::SwapColors(first, second)))
    }

    #[wasm_bindgen(js_name = setSize)]
    pub fn set_size(&mut self, width: usize, visible: usize, hidden: usize) -> Outcome {
        Ok(self.document.resize(width, visible, hidden)?)
    }

    #[wasm_bindgen(js_name = setScoring)]
    pub fn set_scoring(&mut self, name: &str) -> Outcome {
        self.change_rules(|rules| {
            Ok(rules.with_scoring(Scoring::from_name(name).unwrap_or_default()))
        })
    }

    #[wasm_bindgen(js_name = setPop)]
    pub fn set_pop(&mut self, pop: usize) -> Outcome {
        self.change_rules(|rules| rules.with_pop(pop))
    }

    #[wasm_bindgen(js_name = setTarget)]
    pub fn set_target(&mut self, target: usize) -> Outcome {
        self.change_rules(|rules| rules.with_target(target))
    }

    #[wasm_bindgen(js_name = setPowers)]
    pub fn set_powers(&mut self, powers: Vec<u32>) -> Outcome {
        self.change_rules(|rules| rules.with_powers(powers))
    }

    #[wasm_bindgen(js_name = setClearsHiddenNuisance)]
    pub fn set_clears_hidden_nuisance(&mut self, clears: bool) -> Outcome {
        self.change_rules(|rules| Ok(rules.with_hidden_nuisance_cleared(clears)))
    }

    #[wasm_bindgen(js_name = setQueue)]
    pub fn set_queue(&mut self, text: &str) -> Outcome {
        self.edit(Edit::Queue(queue::parse(text, self.document.board.width())?))
    }

    #[wasm_bindgen(js_name = dealQueue)]
    pub fn deal_queue(&mut self, seed: u32, colors: usize) {
        self.document.queue = queue::esports(seed, colors);
    }

    #[wasm_bindgen(js_name = showNumbers)]
    pub fn show_numbers(&mut self, show: bool) {
        self.document.presentation.hide_numbers = !show;
    }

    #[wasm_bindgen(js_name = showMarks)]
    pub fn show_marks(&mut self, show: bool) {
        self.document.presentation.hide_marks = !show;
    }

    fn edit(&mut self, edit: Edit) -> Outcome {
        Ok(edit.apply(&mut self.document)?)
    }

    fn change_rules(&mut self, change: impl FnOnce(Rules) -> Result<Rules, BoardError>) -> Outcome {
        self.document.rules = change(self.document.rules.clone())?;
        Ok(())
    }
}

/// Text does not say which rows are hidden, so an unusual board keeps its size if it can.
fn read_like(input: &str, board: &Board) -> Result<text::Reading, Error> {
    let (width, visible, hidden) = board.size();
    let own_size = Size { visible: Some((width, visible)), hidden: Some(hidden) };
    match text::read(input, own_size) {
        Ok(reading) if board.size() != Board::STANDARD_SIZE => Ok(reading),
        _ => text::read(input, Size::default()),
    }
}
