//! Tunes the coach's weights, starting from those that it has, and prints them for `weights.rs`.
//!
//!     cargo run --profile fast -p popomino-bench --example tune -- strongest|plain ROUNDS [SEED]
//!
//! This is simultaneous perturbation (SPSA). Every weight is nudged up or down at random, a narrow
//! beam builds along one queue with that nudge and with its opposite, and the weights move toward
//! whichever did better.

use popomino_core::chain::queue;
use popomino_core::chain::search::coach::{Form, Style};
use popomino_core::internal::Random;
use popomino_core::internal::coach::{Feature, Trial, Weights};

/// The match is played on seeds below these.
const SEEDS: std::ops::Range<usize> = 1_000_000..1_000_000_000;
const PAIRS: usize = 42;
const WIDTH: usize = 5;
const QUEUES_A_ROUND: usize = 100;
/// A weight that gains this many points for each nudge moves by one whole nudge in the first round.
const POINTS_A_NUDGE: f64 = 20_000.0;

/// What a trial with a target loses for each pair that it takes.
const POINTS_A_PAIR: f64 = 8_000.0;
const MOST_PAIRS_TO_TARGET: usize = 24;

fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let numbers: Vec<u64> = words.iter().skip(1).map_while(|it| it.parse().ok()).collect();
    let (start, styles) = match words.first().filter(|_| !numbers.is_empty()).map(String::as_str) {
        Some("strongest") => (Weights::STRONGEST, vec![Style::default()]),
        Some("plain") => {
            let forms = [Form::Stairs, Form::Stairs, Form::Sandwich, Form::Gtr];
            (Weights::PLAIN, forms.map(|form| Style::new(Some(form), Some(5))).into())
        }
        _ => {
            eprintln!("usage: tune strongest|plain ROUNDS [SEED]");
            std::process::exit(2);
        }
    };
    let mut tuner = Tuner {
        styles,
        random: Random::new(numbers.get(1).copied().unwrap_or(0)),
        weights: start.0.as_flattened().iter().map(|&weight| weight.into()).collect(),
    };
    for round in 0..numbers[0] {
        let cooling = 1.0 - 0.9 * round as f64 / numbers[0] as f64;
        eprintln!("round {}: mean {:.0}", round + 1, tuner.round(cooling / POINTS_A_NUDGE));
    }
    for (feature, [empty, full]) in Feature::ALL.iter().zip(rounded(tuner.weights).0) {
        println!("{feature:?} [{empty}, {full}]");
    }
}

/// How well a trial went, in points.
fn merit(style: Style, trial: &Trial) -> f64 {
    let pairs = trial.pairs_to_target.unwrap_or(PAIRS).min(MOST_PAIRS_TO_TARGET);
    match style.target {
        Some(_) => POINTS_A_PAIR * (MOST_PAIRS_TO_TARGET - pairs) as f64,
        None => trial.score.into(),
    }
}

struct Tuner {
    /// Trials take these in turn.
    styles: Vec<Style>,
    random: Random,
    weights: Vec<f64>,
}

impl Tuner {
    /// Moves the weights once, and gives the mean score of the round.
    fn round(&mut self, rate: f64) -> f64 {
        let mut moves = vec![0.0; self.weights.len()];
        let mut total = 0.0;
        for index in 0..QUEUES_A_ROUND {
            let style = self.styles[index % self.styles.len()];
            let nudges = self.nudges();
            let queue = queue::esports((SEEDS.start + self.random.below(SEEDS.len())) as u32, 4);
            let [with, against] = [1.0, -1.0].map(|sign| {
                let nudged = self.weights.iter().zip(&nudges).map(|(it, nudge)| it + sign * nudge);
                merit(style, &Trial::run(style, rounded(nudged), WIDTH, &queue[..PAIRS]))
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

    /// A large weight gets a large nudge. The first gets none, as only ratios matter. Nor do those
    /// from `Splits` on, which say how much manners matter, and are set by hand.
    fn nudges(&mut self) -> Vec<f64> {
        let tuned = 1..2 * Feature::Splits as usize;
        let nudge = |(index, weight): (usize, &f64)| {
            let size = if tuned.contains(&index) { 0.15 * weight.abs() + 20.0 } else { 0.0 };
            size * [1.0, -1.0][self.random.below(2)]
        };
        self.weights.iter().enumerate().map(nudge).collect()
    }
}

fn rounded(values: impl IntoIterator<Item = f64>) -> Weights {
    let mut weights = Weights::STRONGEST;
    for (weight, value) in weights.0.as_flattened_mut().iter_mut().zip(values) {
        *weight = value.round() as i32;
    }
    weights
}
