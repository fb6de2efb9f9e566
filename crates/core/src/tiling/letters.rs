//! Settles which pieces bare letters stand for: `T` is T4 or T5.

use super::Supply;
use super::obstacle::subset_sums;
use crate::shape::{NameError, Shape, ambiguous};

/// One piece of a list, with the shapes that it may be.
pub(super) struct Wish {
    pub name: String,
    /// Several only for a bare letter.
    pub shapes: Vec<Shape>,
    pub is_letter: bool,
    pub supply: Supply,
}

/// The number of cells for each letter that has a choice.
type Sizes = Vec<(char, usize)>;

/// The shape of each wish. People take their letters from one family, such as the pentominoes, so a
/// family that fills `area` comes first, then a mixture that does, and then the only family that
/// has all the letters.
pub(super) fn settle(wishes: &[Wish], area: Option<usize>) -> Result<Vec<Shape>, NameError> {
    let choices = choices(wishes);
    let is_family = |sizes: &&Sizes| {
        let letters = wishes.iter().filter(|wish| wish.is_letter);
        letters.map(|wish| wish.shape(sizes).size()).is_sorted_by(|one, next| one == next)
    };
    let fills_area = |sizes: &&Sizes| area.is_some_and(|area| fills(wishes, sizes, area));
    let filling: Vec<&Sizes> = choices.iter().filter(fills_area).collect();
    let preferences = [
        filling.iter().copied().filter(is_family).collect(),
        if filling.len() == 1 { filling } else { Vec::new() },
        choices.iter().filter(is_family).collect(),
    ];
    let best = preferences.iter().find(|sizes| !sizes.is_empty()).map(Vec::as_slice);
    let sizes = match (best, wishes.iter().find(|wish| wish.shapes.len() > 1)) {
        (Some([only]), _) => only,
        (_, Some(open)) => return Err(ambiguous(&open.name, &open.shapes)),
        (_, None) => &choices[0],
    };
    Ok(wishes.iter().map(|wish| wish.shape(sizes).clone()).collect())
}

impl Wish {
    fn letter(&self) -> char {
        self.name.chars().next().unwrap_or_default().to_ascii_uppercase()
    }

    fn shape(&self, sizes: &Sizes) -> &Shape {
        let is_chosen = |shape: &&Shape| sizes.contains(&(self.letter(), shape.size()));
        self.shapes.iter().find(is_chosen).unwrap_or(&self.shapes[0])
    }
}

/// Every way to choose. Only I, L, T and Z have a choice, so there are at most 60.
fn choices(wishes: &[Wish]) -> Vec<Sizes> {
    let mut choices = vec![Sizes::new()];
    for wish in wishes.iter().filter(|wish| wish.shapes.len() > 1) {
        if choices[0].iter().any(|&(letter, _)| letter == wish.letter()) {
            continue;
        }
        let with =
            |sizes: &Sizes, shape: &Shape| [&sizes[..], &[(wish.letter(), shape.size())]].concat();
        let extended = wish
            .shapes
            .iter()
            .flat_map(|shape| choices.iter().map(move |sizes| with(sizes, shape)));
        choices = extended.collect();
    }
    choices
}

/// Whether all the counted pieces, with some of the others, have exactly `area` cells.
fn fills(wishes: &[Wish], sizes: &Sizes, area: usize) -> bool {
    let (mut counted, mut endless) = (0, Vec::new());
    for wish in wishes {
        let size = wish.shape(sizes).size();
        match wish.supply.limit() {
            Some(count) => counted = size.saturating_mul(count).saturating_add(counted),
            None if endless.contains(&size) => {}
            None => endless.push(size),
        }
    }
    let Some(left) = area.checked_sub(counted) else { return false };
    subset_sums(endless.into_iter().map(|size| (size, left)), left)[left]
}
