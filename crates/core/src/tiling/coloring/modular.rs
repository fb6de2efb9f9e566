//! Finds numbers whose sum under a piece leaves one remainder wherever it lies, by elimination.
//!
//! The unknowns are a number for each class, and a remainder for each group of kinds of which a
//! tiling has a known number of pieces. Each footprint is an equation between them.

use super::claim::common_size;
use super::pattern::Census;
use crate::tiling::method::Effort;
use crate::tiling::problem::{Problem, common_divisor};

/// Any other modulus of one digit is a product of these, and proves no more than they do.
pub(super) const MODULI: [usize; 7] = [2, 3, 4, 5, 7, 8, 9];

pub(super) struct Elimination {
    pub modulus: usize,
    /// For each kind, the unknown that is its remainder. Without one, that must be 0.
    groups: Vec<Option<usize>>,
    /// What each unknown adds to the difference between the cells' sum and the pieces'.
    goal: Vec<usize>,
    /// Every solution of the equations so far is a sum of these.
    solutions: Vec<Vec<u8>>,
    equations_done: usize,
}

impl Elimination {
    /// `modulus` must be the power of a prime.
    pub fn new(problem: &Problem, census: &Census, modulus: usize) -> Self {
        let (classes, kinds) = (census.sizes.len(), problem.kinds.len());
        let (groups, counts) = match common_size(problem.kinds.iter()) {
            _ if problem.surplus() == Some(0) => {
                let counts = problem.kinds.iter().map(|kind| kind.count);
                ((classes..classes + kinds).map(Some).collect(), counts.collect())
            }
            Some(size) => (vec![Some(classes); kinds], vec![problem.cells.len() / size]),
            None => (vec![None; kinds], Vec::new()),
        };
        let goal = [census.sizes.clone(), counts].concat();
        let unit = |one| (0..goal.len()).map(|unknown| u8::from(unknown == one)).collect();
        let solutions = (0..goal.len()).map(unit).collect();
        Self { modulus, groups, goal, solutions, equations_done: 0 }
    }

    /// Takes in one more equation, and says whether that was the last.
    pub fn advance(&mut self, census: &Census, effort: &mut Effort) -> bool {
        let Some(footprint) = census.footprints.get(self.equations_done) else { return true };
        self.equations_done += 1;
        let unknowns = footprint.classes.iter().copied().chain(self.groups[footprint.kind]);
        let error_of = |solution: &Vec<u8>| {
            let sum: usize = unknowns.clone().map(|unknown| usize::from(solution[unknown])).sum();
            sum % self.modulus
        };
        let errors: Vec<usize> = self.solutions.iter().map(error_of).collect();
        *effort += (50 + 2 * errors.len() * footprint.classes.len()) as Effort;
        self.cancel(&errors, effort);
        false
    }

    /// Mends each solution that has an error, with the one whose error divides all the others.
    fn cancel(&mut self, errors: &[usize], effort: &mut Effort) {
        let modulus = self.modulus;
        let share = |index: usize| common_divisor([errors[index], modulus].into_iter());
        let wrong = || (0..errors.len()).filter(|&index| errors[index] != 0);
        let Some(best) = wrong().min_by_key(|&index| share(index)) else { return };
        let pivot = self.solutions[best].clone();
        for index in wrong() {
            let cancels =
                |times: &usize| (errors[index] + times * errors[best]).is_multiple_of(modulus);
            let times = match index == best {
                // The pivot itself becomes its least multiple that has no error.
                true => modulus / share(best) - 1,
                false => (1..modulus).find(cancels).unwrap_or(0),
            } as u8;
            for (value, step) in self.solutions[index].iter_mut().zip(&pivot) {
                *value = (*value + times * step) % modulus as u8;
            }
            *effort += 2 * pivot.len() as Effort;
        }
        if self.solutions[best].iter().all(|&value| value == 0) {
            self.solutions.swap_remove(best);
        }
    }

    /// Of the solutions that the whole region breaks, the one with the smallest numbers.
    pub fn numbers(&self, census: &Census) -> Option<Vec<u8>> {
        let weigh = |values: &[u8], by: &[usize]| -> usize {
            values.iter().zip(by).map(|(&value, times)| usize::from(value) * times).sum()
        };
        let is_broken =
            |solution: &&Vec<u8>| !weigh(solution, &self.goal).is_multiple_of(self.modulus);
        let broken = self.solutions.iter().filter(is_broken);
        let smallest = broken.min_by_key(|solution| weigh(solution, &census.sizes))?;
        Some(smallest[..census.sizes.len()].to_vec())
    }
}
