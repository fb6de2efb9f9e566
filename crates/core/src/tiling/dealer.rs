//! Says which of the document's pieces each laid form is, now that kinds have merged them.

use super::forms::Spot;
use super::problem::{Problem, copies_left, copies_needed};
use super::{Document, Placement, Pose};

#[derive(Debug)]
pub(super) struct Dealer {
    /// For each form, the pieces that can take it: the most valuable first, then the unflipped.
    takers: Vec<Vec<(usize, Pose)>>,
    copies: Vec<usize>,
    needed: Vec<usize>,
}

impl Dealer {
    pub fn new(document: &Document, Problem { forms, .. }: &Problem) -> Self {
        let mut takers = vec![Vec::<(usize, Pose)>::new(); forms.list.len()];
        for pose in document.poses() {
            for (index, piece) in document.pieces.iter().enumerate() {
                let Some(form) = forms.number(&pose.of(&piece.shape)) else { continue };
                let rank = takers[form]
                    .partition_point(|&(other, _)| document.pieces[other].worth() >= piece.worth());
                takers[form].insert(rank, (index, pose));
            }
        }
        Self { takers, copies: copies_left(document), needed: copies_needed(document) }
    }

    pub fn deal(&self, tiling: &[Spot]) -> Vec<Placement> {
        let (mut copies, mut needed) = (self.copies.clone(), self.needed.clone());
        let place = |spot: &Spot| {
            let takers = &self.takers[spot.form()];
            let first_of = |copies: &[usize]| takers.iter().find(|&&(piece, _)| copies[piece] > 0);
            let &(piece, pose) = first_of(&needed).or_else(|| first_of(&copies))?;
            copies[piece] -= 1;
            needed[piece] = needed[piece].saturating_sub(1);
            Some(Placement { piece, pose, at: spot.at() })
        };
        let mut placements: Vec<Placement> = tiling.iter().filter_map(place).collect();
        placements.sort_by_key(|placement| (placement.at, placement.piece));
        placements
    }
}
