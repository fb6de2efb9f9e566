//! The read-only player: all that it takes to watch a chain or a game in a post.

#![cfg_attr(target_family = "wasm", no_main)]

use popomino_core::chain::Document;
use popomino_view::chain::{self, example};
use popomino_wasm::data::{Frame, PlayerCommand, PlayerGlance, PlayerStatus, PlayerView, Reply};
use popomino_wasm::{Canvas, Outcome, from_js, to_js};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

popomino_wasm::module!(small);

/// To a session it is a chain editor that can only seek.
#[wasm_bindgen]
#[derive(Debug)]
pub struct ChainPlayer {
    player: chain::Player,
    /// As it was given, since the player reads only its main line.
    code: String,
    canvas: Canvas,
}

#[wasm_bindgen]
impl ChainPlayer {
    /// Without a CODE, the example.
    #[wasm_bindgen(constructor)]
    pub fn new(code: Option<String>) -> Outcome<Self> {
        let code = code.unwrap_or_else(|| example::CODE.to_owned());
        let player = chain::Player::watching(Document::from_code(&code)?);
        Ok(Self { player, code, canvas: Canvas::default() })
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Reply")]
    pub fn run(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Types.PlayerCommand")] command: JsValue,
    ) -> Outcome {
        let PlayerCommand { look } = from_js(command)?;
        to_js(&Reply::from(self.player.seek(look.seek)))
    }

    #[wasm_bindgen(unchecked_return_type = "Types.PlayerStatus")]
    pub fn status(&self) -> Outcome {
        to_js(&PlayerStatus { caption: String::from(&*self.player.document().caption) })
    }

    #[wasm_bindgen(unchecked_return_type = "Types.PlayerView")]
    pub fn view(&self) -> Outcome {
        to_js(&PlayerView { playback: self.player.playback() })
    }

    #[wasm_bindgen(unchecked_return_type = "Types.PlayerGlance")]
    pub fn glance(&self) -> Outcome {
        to_js(&PlayerGlance { progress: self.player.progress() })
    }

    pub fn code(&self) -> String {
        self.code.clone()
    }

    #[wasm_bindgen(unchecked_return_type = "Types.Report")]
    pub fn report(&self) -> Outcome {
        to_js(&self.player.report())
    }

    pub fn draw(
        &mut self,
        context: &CanvasRenderingContext2d,
        #[wasm_bindgen(unchecked_param_type = "Types.Frame")] frame: JsValue,
    ) -> Outcome<()> {
        let frame: Frame = from_js(frame)?;
        self.canvas.draw(context, &frame, self.player.scene(frame.size()));
        Ok(())
    }
}
