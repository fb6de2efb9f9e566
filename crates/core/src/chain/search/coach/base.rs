//! A form on a board, as it is shown to the player.

use itertools::izip;
use serde::Serialize;

use super::form::Form;
use super::guide::{Guide, Style};
use super::template::Sorted;
use crate::Point;
use crate::chain::search::simd::Field;
use crate::chain::{Board, Color, Rules};

/// How far a board has come toward a form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "FormBase"))]
#[non_exhaustive]
pub struct Base {
    /// The form that is being built.
    pub form: Form,
    /// How many steps of a chain it makes.
    pub steps: usize,
    /// How many of its cells are filled.
    pub filled: usize,
    /// The cells that it lacks, which is none once it stands.
    pub missing: Vec<Gap>,
}

/// A cell that a form lacks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "FormGap"))]
#[non_exhaustive]
pub struct Gap {
    /// Where it is. The hidden row is row 0.
    pub at: Point,
    /// The step that it belongs to, from 1.
    pub step: usize,
    /// The letter of its colour, if the board has settled that.
    pub color: Option<char>,
}

impl Base {
    /// `None` unless `board` is a standard one on which a form can still be built.
    pub fn on(board: &Board, style: Style) -> Option<Self> {
        let field = Field::new(board, &Rules::default())?;
        Self::new(&field, &Guide::new(style, &field))
    }

    pub(super) fn new(field: &Field, guide: &Guide) -> Option<Self> {
        let progress = guide.progress(field)?;
        let (template, filled) = (progress.template, progress.filled());
        let colors = template.colors(&Sorted::new(field))?;
        let mut missing = Vec::new();
        for (step, cells, color) in izip!(1.., template.groups(), colors) {
            let gap = |at| Gap { at, step, color: color.map(Color::letter) };
            missing.extend((cells & progress.missing).points().map(gap));
        }
        Some(Self { form: guide.style.form?, steps: template.steps(), filled, missing })
    }
}
