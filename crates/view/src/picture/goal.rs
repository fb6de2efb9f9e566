//! A chain puzzle's goal as an English headline. The page passes in its own translation.

use popomino_core::chain::{Color, Comparison, Goal, Measure, Pieces, Target};

pub fn headline(goal: Goal) -> String {
    match (goal.target, goal.clear) {
        (Some(target), Some(clear)) => {
            format!("{}, and on that move leave no {}", task(target), noun(clear))
        }
        (Some(target), None) => task(target),
        (None, clear) => format!("Clear all {}", noun(clear.unwrap_or(Pieces::All))),
    }
}

fn task(Target { measure, comparison, n, pieces, .. }: Target) -> String {
    let is_exact = comparison == Comparison::Exact;
    let number = if is_exact { format!("exactly {n}") } else { format!("{n} or more") };
    let plural = if is_exact && n == 1 { "" } else { "s" };
    let of_the = if is_exact { " of the" } else { "" };
    let pieces = noun(pieces);
    match measure {
        Measure::Color => format!("Pop {number} colour{plural} at once"),
        Measure::Count => format!("Remove {number}{of_the} {pieces} at once"),
        Measure::Place => format!("Pop {pieces} in {number} place{plural} at once"),
        Measure::Connection => format!("Pop a group of {number} {pieces}"),
        Measure::AccumColor => format!("Pop {number} colour{plural} over all moves"),
        Measure::AccumCount => format!("Remove {number}{of_the} {pieces} over all moves"),
        _ => format!("Make a chain of {number}"),
    }
}

fn noun(pieces: Pieces) -> &'static str {
    match pieces {
        Pieces::Colored => "coloured pieces",
        Pieces::Nuisance => "nuisance pieces",
        Pieces::Only(Color::Red) => "red pieces",
        Pieces::Only(Color::Green) => "green pieces",
        Pieces::Only(Color::Blue) => "blue pieces",
        Pieces::Only(Color::Yellow) => "yellow pieces",
        Pieces::Only(Color::Purple) => "purple pieces",
        _ => "pieces",
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use popomino_core::chain::Document;

    use super::*;
    use crate::picture::Picture;

    #[test]
    fn a_puzzle_is_headed_by_its_goal() {
        let six_chain = Target::new(Measure::Chain, Comparison::Exact, 6, Pieces::All);
        let mut puzzle = Document::default();
        puzzle.goal = Goal::new(Some(six_chain), Some(Pieces::Nuisance));
        assert_eq!(
            Picture::of(&puzzle.to_code()).unwrap().headline,
            "Make a chain of exactly 6, and on that move leave no nuisance pieces"
        );
    }

    #[test]
    fn every_measure_and_every_choice_of_pieces_has_its_own_words() {
        let task_of = |&measure| task(Target::new(measure, Comparison::AtLeast, 2, Pieces::All));
        let tasks: HashSet<String> = Measure::ALL.iter().map(task_of).collect();
        let nouns: HashSet<&str> = Pieces::ALL.iter().copied().map(noun).collect();
        assert_eq!((tasks.len(), nouns.len()), (Measure::ALL.len(), Pieces::ALL.len()));
    }
}
