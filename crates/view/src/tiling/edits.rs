//! Changes to the region, the pieces and the puzzle. Each is one step of undo.

use popomino_core::shape::Shape;
use popomino_core::tiling::{Document, Piece, Supply, TilingError, add_piece};
use popomino_core::{Error, Grid};

use super::Editor;

popomino_core::messages! {
    pub enum EditError {
        NotOneShape = "piece-apart": "A piece is one or more cells, all joined edge to edge.",
    }
}

impl Editor {
    /// For a change that cannot pass a limit.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Document)) {
        let next = self.changed(change);
        self.travel(|history| history.push(next));
    }

    fn try_edit(&mut self, change: impl FnOnce(&mut Document)) -> Result<(), Error> {
        let next = self.changed(change);
        next.validate()?;
        self.travel(|history| history.push(next));
        Ok(())
    }

    fn changed(&self, change: impl FnOnce(&mut Document)) -> Document {
        let mut next = self.present().clone();
        change(&mut next);
        next.drop_misplaced();
        next
    }

    pub fn set_region(&mut self, region: Grid<bool>) -> Result<(), Error> {
        self.try_edit(|document| {
            document.region = region;
            clear_board(document);
        })
    }

    /// A rectangle stays a rectangle. Any other region gains empty room.
    pub fn resize(&mut self, width: usize, height: usize) -> Result<(), Error> {
        let limit = Document::MAX_SIDE;
        if width.max(height) > limit {
            return Err(TilingError::RegionSize { width, height, limit }.into());
        }
        self.try_edit(|document| {
            let old = &document.region;
            let is_full = document.area() == old.width() * old.height();
            document.region = Grid::from_fn(width, height, |cell| old.get(cell).unwrap_or(is_full));
        })
    }

    pub fn fill(&mut self, inside: bool) {
        self.edit(|Document { region, .. }| {
            *region = Grid::filled(region.width(), region.height(), inside);
        });
    }

    pub fn set_pieces(&mut self, pieces: Vec<Piece>, flip: bool) -> Result<(), Error> {
        self.try_edit(|document| {
            (document.pieces, document.flip) = (pieces, flip);
            clear_board(document);
        })
    }

    /// Adds a piece, or one more copy of it.
    pub fn add_piece(&mut self, shape: Shape) -> Result<(), Error> {
        let piece = Piece::new(shape, Supply::Count(1));
        self.try_edit(|document| add_piece(&mut document.pieces, piece))
    }

    /// The region as one shape, for an editor in which a piece is being painted.
    pub fn painted_shape(&self) -> Result<Shape, EditError> {
        Shape::from_grid(&self.present().region).ok_or(EditError::NotOneShape)
    }

    /// Of one piece, or with `None` of them all.
    pub fn set_supply(&mut self, which: Option<usize>, supply: Supply) -> Result<(), Error> {
        self.try_edit(|document| {
            for (index, piece) in document.pieces.iter_mut().enumerate() {
                if which.is_none_or(|which| which == index) {
                    piece.supply = supply;
                }
            }
        })
    }

    /// One piece, or with `None` them all.
    pub fn remove_piece(&mut self, which: Option<usize>) {
        self.edit(|document| match which {
            None => document.pieces.clear(),
            Some(index) if index < document.pieces.len() => {
                document.pieces.remove(index);
                for placements in [&mut document.clues, &mut document.placed] {
                    placements.retain(|placement| placement.piece != index);
                    for placement in placements {
                        placement.piece -= usize::from(placement.piece > index);
                    }
                }
            }
            Some(_) => {}
        });
    }

    pub fn set_flip(&mut self, flip: bool) {
        self.edit(|document| document.flip = flip);
    }

    pub fn set_gaps(&mut self, gaps: bool) {
        self.edit(|document| document.gaps = gaps);
    }

    pub fn set_hints(&mut self, hints: bool) {
        self.edit(|document| document.no_hints = !hints);
    }

    /// Makes the player's pieces clues.
    pub fn fix_placed(&mut self) {
        self.edit(|document| document.clues.append(&mut document.placed));
    }

    pub fn clear_clues(&mut self) {
        self.edit(|document| document.clues.clear());
    }

    /// Sends the player's pieces back to the tray.
    pub fn start_over(&mut self) {
        self.edit(|document| document.placed.clear());
    }
}

fn clear_board(document: &mut Document) {
    document.clues.clear();
    document.placed.clear();
}
