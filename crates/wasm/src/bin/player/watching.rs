//! The read-only player. The chain module has it too, for a post that has loaded that to read its text.

use popomino_core::chain::Study;
use popomino_view::chain::{example, reader::Reader, report};
use popomino_wasm::data::{Frame, PlayerCommand, PlayerGlance, PlayerStatus, Reply};
use popomino_wasm::{Canvas, Outcome, from_js, to_js};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

/// To a session it is a chain editor that can only look.
#[wasm_bindgen]
#[derive(Debug)]
pub struct ChainPlayer {
    reader: Reader,
    /// As it was given, with any parts that only a newer Popomino shows.
    code: String,
    canvas: Canvas,
}

#[wasm_bindgen]
impl ChainPlayer {
    /// Without a CODE, the example.
    #[wasm_bindgen(constructor)]
    pub fn new(code: Option<String>) -> Outcome<Self> {
        let code = code.unwrap_or_else(|| example::CODE.to_owned());
        let reader = Reader::new(Study::from_code(&code)?);
        Ok(Self { reader, code, canvas: Canvas::default() })
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Reply")]
    pub fn run(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Types.PlayerCommand")] command: JsValue,
    ) -> Outcome {
        let PlayerCommand { look } = from_js(command)?;
        to_js(&Reply::from(self.reader.look(look)))
    }

    #[wasm_bindgen(unchecked_return_type = "Types.PlayerStatus")]
    pub fn status(&self) -> Outcome {
        to_js(&PlayerStatus { caption: String::from(&*self.reader.study().start.caption) })
    }

    #[wasm_bindgen(unchecked_return_type = "Types.ReaderView")]
    pub fn view(&self) -> Outcome {
        to_js(&self.reader.view())
    }

    #[wasm_bindgen(unchecked_return_type = "Types.PlayerGlance")]
    pub fn glance(&self) -> Outcome {
        to_js(&PlayerGlance { progress: self.reader.progress() })
    }

    pub fn code(&self) -> String {
        self.code.clone()
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Report")]
    pub fn report(&self) -> Outcome {
        to_js(&report(self.reader.study()))
    }

    pub fn draw(
        &mut self,
        context: &CanvasRenderingContext2d,
        #[wasm_bindgen(unchecked_param_type = "Types.Frame")] frame: JsValue,
    ) -> Outcome<()> {
        let frame: Frame = from_js(frame)?;
        self.canvas.draw(context, &frame, self.reader.scene(frame.size()));
        Ok(())
    }
}
