//! What `popomino tile --fit` and `tile()` say of a packing.

use serde::Serialize;

use crate::tiling::cells::Cells;
use crate::tiling::report::Report;
use crate::tiling::{Document, Piece};

/// The JSON of `popomino tile --fit`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FitAnswer {
    /// The pieces in the region.
    pub tiling: Report,
    /// The cells that they cover.
    pub covered: usize,
    /// What they are worth. A piece with no value counts for its area.
    #[cfg_attr(feature = "typescript", ts(type = "number"))]
    pub value: u64,
    /// Whether it is proved that no packing is worth more.
    pub best: bool,
    /// A name for each copy that is not in the region.
    pub left: Vec<String>,
    /// The pieces that would not go in even alone.
    pub too_large: Vec<String>,
}

impl FitAnswer {
    /// Of the clues and placed pieces of `packed`.
    pub fn new(packed: &Document, best: bool) -> Self {
        let too_large = (0..packed.pieces.len())
            .filter(|&piece| packed.is_too_large(piece) && packed.first_alike(piece) == piece);
        Self {
            tiling: Report::new(packed),
            covered: packed.covered(),
            value: packed.value(),
            best,
            left: packed.left_over(),
            too_large: too_large.map(|piece| packed.name_of(piece)).collect(),
        }
    }
}

impl Document {
    /// A name for each copy that is not in the region, of the pieces that have a count.
    fn left_over(&self) -> Vec<String> {
        let mut names = vec![Vec::new(); self.pieces.len()];
        for (piece, copies) in self.copies_owed(self.placements()).into_iter().enumerate() {
            if copies > 0 && self.pieces[piece].supply.limit().is_some() {
                let first = self.first_alike(piece);
                names[first].extend(vec![self.name_of(first); copies]);
            }
        }
        names.concat()
    }

    /// The first piece that `piece` may be turned into. A report speaks of them as one.
    fn first_alike(&self, piece: usize) -> usize {
        let own = &self.pieces[piece];
        let turns = if self.freedom().turns() { own.shape.turns() } else { Vec::new() };
        let is_alike = |other: &Piece| turns.contains(&other.shape) && other.is_described_as(own);
        self.pieces.iter().position(is_alike).unwrap_or(piece)
    }

    /// Whether a piece fits nowhere in the empty region.
    ///
    /// # Panics
    ///
    /// If no piece has that index.
    pub fn is_too_large(&self, piece: usize) -> bool {
        let (cells, forms) = (Cells::of(&self.region), self.forms_of(&self.pieces[piece].shape));
        forms.iter().all(|form| cells.places_for(form).len() == 0)
    }
}
