//! The lengths that a maker chooses, and those that follow from them.

use serde::Deserialize;
use ts_rs::TS;

const CELL: f64 = 20.0;
const SMALLEST_CELL: usize = 3;
const LARGEST_CELL: usize = 200;
const LASER_KERF: f64 = 0.15;
const CLEARANCE: f64 = 0.2;
/// A wider cut would leave inner corners too round for the piece that goes into them.
const WIDEST_GAP: f64 = 1.0;
const NARROWEST_RIM: f32 = 5.0;

popomino_core::messages! {
    pub(super) enum SizeError {
        Cell { least: usize, most: usize } = "cut-cell": "A cell must be from {least} to {most} mm wide.",
        Kerf { most: String } = "cut-kerf": "With cells of this size, the kerf must be from 0 to {most} mm.",
        Clearance { most: String } = "cut-clearance": "With cells of this size, the clearance must be from 0 to {most} mm.",
    }
}

/// Lengths are in millimetres.
#[derive(Clone, Copy, Debug, Default, Deserialize, TS)]
#[ts(optional_fields)]
pub struct CutOptions {
    pub cell: Option<f64>,
    /// The width that a cut takes away.
    pub kerf: Option<f64>,
    /// The room between two finished parts.
    pub clearance: Option<f64>,
    /// Whether the parts are filled, for a slicer. There is then no kerf unless one is given.
    pub solid: Option<bool>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Sizes {
    pub cell: f32,
    pub kerf: f32,
    pub clearance: f32,
}

impl Sizes {
    pub fn new(options: &CutOptions) -> Result<Self, SizeError> {
        let cell = options.cell.unwrap_or(CELL);
        if !(SMALLEST_CELL as f64..=LARGEST_CELL as f64).contains(&cell) {
            return Err(SizeError::Cell { least: SMALLEST_CELL, most: LARGEST_CELL });
        }
        // A tenth of a cell, to two decimals.
        let most = ((cell * 10.0).round() / 100.0).min(WIDEST_GAP);
        let usual_kerf = if options.solid == Some(true) { 0.0 } else { LASER_KERF };
        let kerf = options.kerf.unwrap_or(usual_kerf);
        if !(0.0..=most).contains(&kerf) {
            return Err(SizeError::Kerf { most: most.to_string() });
        }
        let clearance = options.clearance.unwrap_or(CLEARANCE);
        if !(0.0..=most).contains(&clearance) {
            return Err(SizeError::Clearance { most: most.to_string() });
        }
        Ok(Self { cell: cell as f32, kerf: kerf as f32, clearance: clearance as f32 })
    }

    /// How far outside its cells a part is cut. The beam takes half its width from each side.
    pub fn outset(self) -> f32 {
        (self.kerf - self.clearance) / 2.0
    }

    /// The frame's width around the cells.
    pub fn rim(self) -> f32 {
        (self.cell / 2.0).max(NARROWEST_RIM)
    }
}
