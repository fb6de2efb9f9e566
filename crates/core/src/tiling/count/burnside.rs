//! The number of distinct tilings, as a sum of counts that a sweep can work out.
//!
//! By Burnside's lemma, the classes of a set number the mean, over the symmetries, of the members
//! that each leaves unchanged. The set must hold the images of its members, but the image of a
//! tiling may take pieces that are not there. So the set is that of the tilings by any image of the
//! pieces, which has the same classes. It is a union, and is counted by inclusion and exclusion.

use crate::shape::Shape;
use crate::tiling::forms::Forms;
use crate::tiling::problem::{Kind, Problem};
use crate::tiling::symmetry::Symmetry;

/// The fewest and the most copies of each kind that a tiling may have.
type Limits = Vec<(usize, usize)>;

/// The tilings within `limits` that a symmetry leaves unchanged, counted so many `times`.
pub(super) struct Summand {
    limits: Limits,
    /// By index, as everywhere in this file.
    pub symmetry: usize,
    pub times: isize,
}

pub(super) struct Burnside<'a> {
    symmetries: &'a [Symmetry],
    area: usize,
    /// The problem's kinds, and then their other images.
    kinds: Vec<Kind>,
    /// For each of those, what each symmetry makes of it.
    images: Vec<Vec<usize>>,
    /// The problem's own limits.
    own: Limits,
}

impl<'a> Burnside<'a> {
    /// `problem` must be whole.
    pub fn new(problem: &Problem, symmetries: &'a [Symmetry]) -> Self {
        let (mut kinds, mut images) = (problem.kinds.clone(), Vec::new());
        let mut forms = Forms::clone(&problem.forms);
        while let Some(kind) = kinds.get(images.len()).cloned() {
            let image_under = |Symmetry { pose, .. }: &Symmetry| {
                let known = forms.number(&pose.of(&kind.forms[0])).map(|form| forms.list[form].1);
                (if kind.is_gap { Some(images.len()) } else { known }).unwrap_or_else(|| {
                    let posed: Vec<Shape> = kind.forms.iter().map(|form| pose.of(form)).collect();
                    posed.iter().for_each(|form| forms.add(form, kinds.len()));
                    kinds.push(Kind { forms: posed, count: 0, least: 0, ..kind });
                    kinds.len() - 1
                })
            };
            let of_kind = symmetries.iter().map(image_under).collect();
            images.push(of_kind);
        }
        let own = kinds.iter().map(|kind| (kind.least, kind.count)).collect();
        Self { symmetries, area: problem.cells.len(), kinds, images, own }
    }

    /// Whether `symmetry` carries every tiling onto a tiling, and `kind` onto itself.
    pub fn keeps(&self, symmetry: usize, kind: usize) -> bool {
        self.images[kind][symmetry] == kind && self.image(&self.own, symmetry) == self.own
    }

    /// They add up to the distinct tilings times the symmetries. That of all the tilings is first.
    pub fn summands(&self) -> Vec<Summand> {
        let mut summands = Vec::new();
        for Summand { limits, times, .. } in self.union() {
            for symmetry in 0..self.symmetries.len() {
                // A tiling that it leaves unchanged also keeps to the images of the limits.
                let narrow = |limits, _| self.shared(&self.image(&limits, symmetry), &limits);
                if let Some(limits) = (1..4).try_fold(limits.clone(), narrow) {
                    let new = Summand { limits, symmetry, times };
                    add(&mut summands, new, |old, new| self.are_alike(old, new));
                }
            }
        }
        summands
    }

    /// The kinds that `summand` may use, unless they are the problem's own.
    pub fn kinds_of(&self, summand: &Summand) -> Option<Vec<Kind>> {
        let limited = |(kind, &(least, count)): (&Kind, &(usize, usize))| Kind {
            least,
            count,
            ..kind.clone()
        };
        let kinds = self.kinds.iter().zip(&summand.limits).filter(|(_, (_, most))| *most > 0);
        (summand.limits != self.own).then(|| kinds.map(limited).collect())
    }

    /// Counts once each tiling by any image of the pieces.
    fn union(&self) -> Vec<Summand> {
        let mut union: Vec<Summand> = Vec::new();
        for symmetry in 0..self.symmetries.len() {
            let image = self.image(&self.own, symmetry);
            let overlap = |old: &Summand| Some((self.shared(&old.limits, &image)?, -old.times));
            let mut changes = vec![(image.clone(), 1)];
            changes.extend(union.iter().filter_map(overlap));
            for (limits, times) in changes {
                let new = Summand { limits, symmetry: 0, times };
                add(&mut union, new, |old, new| old.limits == new.limits);
            }
        }
        union
    }

    fn image(&self, limits: &Limits, symmetry: usize) -> Limits {
        let mut image = limits.clone();
        self.images.iter().zip(limits).for_each(|(to, &limit)| image[to[symmetry]] = limit);
        image
    }

    /// The limits of the tilings that keep to both, unless there are plainly none.
    fn shared(&self, one: &Limits, other: &Limits) -> Option<Limits> {
        let (mut both, mut area) = (one.clone(), 0);
        for (((least, most), other), kind) in both.iter_mut().zip(other).zip(&self.kinds) {
            (*least, *most) = (other.0.max(*least), other.1.min(*most));
            if least > most {
                return None;
            }
            area += *most * kind.size;
        }
        (area >= self.area).then_some(both)
    }

    /// Whether one is the other seen through a symmetry, so that they have as many tilings.
    fn are_alike(&self, one: &Summand, other: &Summand) -> bool {
        let pose = |symmetry: usize| self.symmetries[symmetry].pose;
        (0..self.symmetries.len()).any(|view| {
            pose(view).after(pose(one.symmetry)) == pose(other.symmetry).after(pose(view))
                && self.image(&one.limits, view) == other.limits
        })
    }
}

fn add(sum: &mut Vec<Summand>, new: Summand, are_alike: impl Fn(&Summand, &Summand) -> bool) {
    match sum.iter().position(|old| are_alike(old, &new)) {
        Some(index) if sum[index].times == -new.times => _ = sum.remove(index),
        Some(index) => sum[index].times += new.times,
        None => sum.push(new),
    }
}
