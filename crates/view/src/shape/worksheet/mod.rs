//! Shapes on paper under a question, with an answer key on pages of its own.

mod drawing;
mod layout;
mod marking;
#[cfg(test)]
mod tests;

use popomino_core::Error;
use popomino_core::internal::facet::Facet;
use popomino_core::shape::Shape;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::drawing::{draw_label, draw_pages, draw_shape, header};
use self::layout::{Layout, WorksheetError};
pub use self::marking::Marking;
use self::marking::read_shapes;
use super::cube::mark_faces;
use crate::Scene;

const MOST_PAGES: usize = 60;
/// How dark a shape is shaded, from 0 to 1: among the questions, and where the key ticks it.
const QUESTION_SHADE: f32 = 0.08;
const TICKED_SHADE: f32 = 0.27;

/// All its words are in the reader's language already.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Worksheet {
    pub question: String,
    /// In small type under the question.
    pub note: String,
    /// The rows of each, such as `011_110`.
    pub shapes: Vec<String>,
    pub has_boxes: bool,
    /// The side of a cell. Without it, cells are as large as one page allows.
    pub millimetres: Option<f32>,
    pub key: Option<AnswerKey>,
}

#[derive(Debug, Deserialize, TS)]
pub struct AnswerKey {
    pub facet: Facet,
    pub heading: String,
    pub note: String,
    /// For each shape, as a [`Marking`] found.
    pub answers: Vec<bool>,
}

#[derive(Debug, Serialize, TS)]
pub struct WorksheetPages {
    pub questions: Vec<Scene>,
    pub key: Vec<Scene>,
}

impl Worksheet {
    pub fn pages(&self) -> Result<WorksheetPages, Error> {
        let shapes = read_shapes(&self.shapes)?;
        let heading = header(&self.question, &self.note);
        let questions = match self.millimetres {
            Some(millimetres) => Layout::to_scale(&shapes, heading.height, millimetres)?,
            None => Layout::fitting(&shapes, heading.height),
        };
        let key = self.key.as_ref().map(|key| {
            let heading = header(&key.heading, &key.note);
            (key, Layout::fitting(&shapes, heading.height), heading)
        });
        let count = questions.pages + key.as_ref().map_or(0, |(_, layout, _)| layout.pages);
        if count > MOST_PAGES {
            return Err(WorksheetError::TooLong { count, limit: MOST_PAGES }.into());
        }
        let key = key.map(|(key, layout, heading)| key.pages(&shapes, &layout, heading));
        let questions = draw_pages(&questions, heading, |page, index, place| {
            draw_shape(page, &shapes[index], place, QUESTION_SHADE);
            draw_label(page, index, place, self.has_boxes.then_some(false));
        });
        Ok(WorksheetPages { questions, key: key.unwrap_or_default() })
    }
}

impl AnswerKey {
    fn pages(&self, shapes: &[Shape], layout: &Layout, heading: Scene) -> Vec<Scene> {
        draw_pages(layout, heading, |page, index, place| {
            let is_yes = self.answers.get(index) == Some(&true);
            let shade = if is_yes { TICKED_SHADE } else { 0.0 };
            draw_shape(page, &shapes[index], place, shade);
            if self.facet == Facet::CubeNet {
                mark_faces(page, &shapes[index], place.origin, place.side);
            }
            draw_label(page, index, place, Some(is_yes));
        })
    }
}
