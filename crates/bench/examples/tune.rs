//! Tunes the coach's weights, starting from those that it has, and prints them for `weights.rs`.
//!
//!     cargo run --profile fast -p popomino-bench --example tune -- ROUNDS [SEED]
//!
//! This is simultaneous perturbation (SPSA). Every weight is nudged up or down at random, a narrow
//! beam builds along one queue with that nudge and with its opposite, and the weights move toward
//! whichever built more.

use popomino_core::Random;
use popomino_core::chain::queue;
use popomino_core::chain::search::coach::{Feature, Trial, Weights};

/// The match is played on seeds below these.
const SEEDS: std::ops::Range<usize> = 1_000_000..1_000_000_000;
const PAIRS: usize = 42;
const WIDTH: usize = 5;
const QUEUES_A_ROUND: usize = 100;
/// A weight that gains this many points for each nudge moves by one whole nudge in the first round.
const POINTS_A_NUDGE: f64 = 20_000.0;

fn main() {
    let numbers: Vec<u64> = std::env::args().skip(1).map_while(|it| it.parse().ok()).collect();
    let Some(&rounds) = numbers.first() else {
        eprintln!("usage: tune ROUNDS [SEED]");
        std::process::exit(2);
    };
    let mut tuner = Tuner {
        trial: Trial::new(WIDTH),
        random: Random::new(numbers.get(1).copied().unwrap_or(0)),
        weights: Weights::TUNED.0.as_flattened().iter().map(|&weight| weight.into()).collect(),
    };
    for round in 0..rounds {
        let cooling = 1.0 - 0.9 * round as f64 / rounds as f64;
        eprintln!("round {}: mean {:.0}", round + 1, tuner.round(cooling / POINTS_A_NUDGE));
    }
    for (feature, [empty, full]) in Feature::ALL.iter().zip(rounded(tuner.weights).0) {
        println!("{feature:?} = [{empty}, {full}],");
    }
}

struct Tuner {
    trial: Trial,
    random: Random,
    weights: Vec<f64>,
}

impl Tuner {
    /// Moves the weights once, and gives the mean score of the round.
    fn round(&mut self, rate: f64) -> f64 {
        let mut moves = vec![0.0; self.weights.len()];
        let mut total = 0.0;
        for _ in 0..QUEUES_A_ROUND {
            let nudges = self.nudges();
            let queue = queue::esports((SEEDS.start + self.random.below(SEEDS.len())) as u32, 4);
            let [with, against] = [1.0, -1.0].map(|sign| {
                let nudged = self.weights.iter().zip(&nudges).map(|(it, nudge)| it + sign * nudge);
                f64::from(self.trial.best_score(&rounded(nudged), &queue[..PAIRS]))
            });
            total += (with + against) / 2.0;
            for (sum, nudge) in moves.iter_mut().zip(nudges) {
                *sum += (with - against) * nudge;
            }
        }
        for (weight, sum) in self.weights.iter_mut().zip(moves) {
            *weight += rate * sum / QUEUES_A_ROUND as f64;
        }
        total / QUEUES_A_ROUND as f64
    }

    /// A large weight gets a large nudge. The first gets none, as only ratios matter.
    fn nudges(&mut self) -> Vec<f64> {
        let nudge = |weight: &f64| (0.15 * weight.abs() + 20.0) * [1.0, -1.0][self.random.below(2)];
        std::iter::once(0.0).chain(self.weights[1..].iter().map(nudge)).collect()
    }
}

fn rounded(values: impl IntoIterator<Item = f64>) -> Weights {
    let mut weights = Weights::TUNED;
    for (weight, value) in weights.0.as_flattened_mut().iter_mut().zip(values) {
        *weight = value.round() as i32;
    }
    weights
}
