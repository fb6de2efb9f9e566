//! Pictures of a link. The browser turns scenes into pixels, because it has the fonts.

#![cfg_attr(target_family = "wasm", no_main)]

use js_sys::Reflect;
use popomino_core::chain::Study;
use popomino_core::lesson::Lesson;
use popomino_view::chain::{Subject, reader::Reader};
use popomino_view::picture::lesson::{self, Handout};
use popomino_view::picture::{self, GifWriter, Picture, Raster, Shot};
use popomino_view::tiling::printout;
use popomino_view::{Scene, Theme};
use popomino_wasm::{Outcome, from_js, paint, to_js};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

popomino_wasm::module!();

/// Makes the canvas of `context` as large as `raster`, which clears it, and draws `scene` on it.
fn draw(context: &Context, scene: &Scene, raster: Raster, theme: Theme) {
    // None of these calls can throw: the bindings only say so for want of knowing better.
    let canvas = Reflect::get(context, &"canvas".into()).unwrap_or_default();
    for (side, pixels) in [("width", raster.width), ("height", raster.height)] {
        let _ = Reflect::set(&canvas, &side.into(), &pixels.into());
    }
    let _ = context.scale(raster.scale.into(), raster.scale.into());
    paint(context, scene, theme);
}

/// Draws the bare still picture of any tool's CODE, with its longer side `longest` pixels long.
#[wasm_bindgen(js_name = drawThumbnail)]
pub fn draw_thumbnail(
    context: &Context,
    code: &str,
    longest: f32,
    dark: bool,
    is_close_up: bool,
) -> Outcome<()> {
    let still = if is_close_up { Picture::close_up(code) } else { Picture::of(code) }?.still;
    draw(context, &still, Raster::fitting(&still, f32::MAX, longest), Theme::dark_if(dark));
    Ok(())
}

/// Any tool's CODE with its daily calendars at today, and with the reader's `months`.
#[wasm_bindgen]
pub fn localized(code: &str, months: Vec<String>) -> String {
    popomino_core::internal::tiling::localized(code, popomino_wasm::today(), &months)
}

/// What the picture of a chain CODE shows.
#[wasm_bindgen(js_name = chainSubject, unchecked_return_type = "Types.ChainSubject")]
pub fn chain_subject(code: &str) -> Outcome {
    to_js(&Subject::of(&Reader::new(Study::from_code(code)?)))
}

#[wasm_bindgen(unchecked_return_type = "Types.Handout")]
pub fn handout(
    code: &str,
    #[wasm_bindgen(unchecked_param_type = "Types.HandoutOptions")] options: JsValue,
) -> Outcome {
    to_js(&Handout::new(&Lesson::from_code(code)?, &from_js(options)?)?)
}

/// The pages of a tiling CODE, whose placed pieces are the answer.
#[wasm_bindgen(js_name = tilingPrintout, unchecked_return_type = "Types.Printout")]
pub fn tiling_printout(code: &str, months: Vec<String>) -> Outcome {
    let mut solved = popomino_core::tiling::Document::from_code(code)?;
    solved.labels = solved.labels_with(&months);
    to_js(&printout(&solved)?)
}

/// A picture under its headline and caption.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Poster {
    poster: picture::Poster,
    theme: Theme,
}

#[wasm_bindgen]
impl Poster {
    #[wasm_bindgen(constructor)]
    pub fn new(code: &str, headline: Option<String>, dark: bool) -> Outcome<Self> {
        Ok(Self { poster: picture::Poster::of(code, headline)?, theme: Theme::dark_if(dark) })
    }

    /// `goals` has each puzzle's goal by page, or is empty for English.
    #[wasm_bindgen(js_name = ofLesson)]
    pub fn of_lesson(code: &str, goals: Vec<String>, dark: bool) -> Outcome<Self> {
        let poster = lesson::poster(&Lesson::from_code(code)?, &goals)?;
        Ok(Self { poster, theme: Theme::dark_if(dark) })
    }

    pub fn description(&self) -> String {
        self.poster.description()
    }

    #[wasm_bindgen(js_name = setAlt)]
    pub fn set_alt(&mut self, alt: String) {
        self.poster.set_alt(alt);
    }

    #[wasm_bindgen(js_name = isAnimated)]
    pub fn is_animated(&self) -> bool {
        self.poster.is_animated()
    }

    pub fn svg(&self) -> String {
        self.poster.svg(None, self.theme)
    }

    /// Draws the still picture, and sizes the canvas to it.
    pub fn draw(&self, context: &Context) {
        draw(context, &self.poster.scene(None), self.poster.png_raster(), self.theme);
    }
}

/// A poster's GIF in the making: `draw`, then `add` the pixels, until `progress` is 1.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Recording {
    shots: Vec<Shot>,
    taken: usize,
    writer: GifWriter,
}

#[wasm_bindgen]
impl Recording {
    #[wasm_bindgen(constructor)]
    pub fn new(Poster { poster, theme }: &Poster) -> Self {
        Self {
            shots: poster.shots(),
            taken: 0,
            writer: GifWriter::new(poster.gif_raster(), *theme),
        }
    }

    /// Draws the next frame, and sizes the canvas to it.
    pub fn draw(&self, Poster { poster, theme }: &Poster, context: &Context) {
        let frame = self.shots[self.taken].frame;
        draw(context, &poster.scene(Some(frame)), poster.gif_raster(), *theme);
    }

    pub fn add(&mut self, rgba: &[u8]) -> Outcome<()> {
        self.writer.add(rgba, self.shots[self.taken].milliseconds)?;
        self.taken += 1;
        Ok(())
    }

    pub fn progress(&self) -> f64 {
        self.taken as f64 / self.shots.len() as f64
    }

    #[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn file(&self) -> Outcome<Vec<u8>> {
        Ok(self.writer.finish()?)
    }
}
