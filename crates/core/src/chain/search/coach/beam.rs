//! Beam search along one queue: at each pair, only the most promising boards go on.

use super::deal::Deal;
use super::evaluation::Evaluator;
use super::guide::Guide;
use super::weights::{Feature, Scale};
use crate::chain::search::engine::{Engine, Pop};
use crate::chain::search::placements::Placements;
use crate::chain::search::simd::{Bits, Field, Simd};
use crate::chain::{Color, Pieces, Placement, Rules};

/// A chain, as far as the coach cares.
#[derive(Clone, Copy, Debug, Default)]
pub struct Chain {
    pub score: u32,
    pub steps: usize,
    /// Its score, or with a target how well it meets that.
    pub worth: f64,
}

/// What a move leaves.
#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    pub field: Field,
    pub chain: Chain,
    pub is_dead: bool,
    /// Whether the search may build on it.
    pub is_open: bool,
}

/// Whether a pair would lie flat across two columns of different heights.
#[inline]
pub fn splits(field: &Field, placement: Placement) -> bool {
    let (landings, left) =
        (field.occupied().landings(), placement.column.min(placement.child_column()));
    placement.column != placement.child_column()
        && (landings & landings.left() & Bits::column(left)).is_empty()
}

/// A board in the beam.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    field: Field,
    /// A bit for each first move that leads here.
    origins: u32,
    /// What the moves that led here add to its worth, or take from it.
    manner: i32,
}

impl Node {
    /// A board to start from, with the number of the first move that made it.
    pub fn new(field: Field, origin: usize) -> Self {
        Self { field, origins: 1 << origin, manner: 0 }
    }
}

/// A search that advances a pair at a time.
#[derive(Debug)]
pub struct Beam {
    engine: Simd,
    rules: Rules,
    guide: Guide,
    evaluator: Evaluator,
    /// The most promising first.
    pub nodes: Vec<Node>,
    children: Vec<Node>,
    /// For each child, how far it falls short of the greatest value, and its index.
    ranks: Vec<u64>,
}

impl Beam {
    /// From `field`, in a game that is dealt from `colors`.
    pub fn new(field: Field, guide: Guide, rules: &Rules, colors: &[Color]) -> Self {
        Self {
            engine: Simd::new(rules),
            rules: rules.clone(),
            guide,
            evaluator: Evaluator::new(colors),
            nodes: vec![Node::new(field, 0)],
            children: Vec::new(),
            ranks: Vec::new(),
        }
    }

    /// The placements that can be reached, without those that only swap two equal pieces.
    pub fn placements(&mut self, field: &Field, deal: &Deal) -> Placements {
        self.engine.reachable(field).distinct_for(deal.pair)
    }

    /// A bit for each column that a pair can be steered to.
    #[inline]
    pub fn open_columns(&mut self, field: &Field) -> u32 {
        self.engine.reachable(field).upright_columns()
    }

    #[inline]
    pub fn play(&self, mut field: Field, deal: &Deal, placement: Placement) -> Outcome {
        self.engine.place(&mut field, deal.pair, placement);
        let mut chain = Chain::default();
        if !field.popping().is_empty() {
            let lit = field;
            field.run(|step| {
                let sizes = step.group_sizes(Pieces::Colored);
                chain.score += self.rules.score_sizes(chain.steps, step.colors(), sizes, 0).total;
                chain.steps += 1;
            });
            chain.worth = self.guide.worth(&lit, &field, chain.steps, chain.score);
        }
        for &(column, cell) in &deal.nuisance {
            field.stack(column, cell);
        }
        let is_dead = self.engine.is_dead(&field);
        Outcome { field, chain, is_dead, is_open: !is_dead && !self.guide.ends_with(chain.steps) }
    }

    /// How many of `deals` can be played without dying, if the first goes to `placement`.
    pub fn pairs_survived(&mut self, field: Field, deals: &[Deal], placement: Placement) -> usize {
        let Outcome { field, is_dead, .. } = self.play(field, &deals[0], placement);
        let rest = &deals[1..];
        if is_dead || rest.is_empty() {
            return usize::from(!is_dead);
        }
        let mut most = 0;
        for next in self.placements(&field, &rest[0]) {
            if most < rest.len() {
                most = most.max(self.pairs_survived(field, rest, next));
            }
        }
        1 + most
    }

    /// The most promising first.
    pub fn fields(&self) -> impl Iterator<Item = Field> {
        self.nodes.iter().map(|node| node.field)
    }

    /// A bit for each first move that still has a board in the beam.
    pub fn origins(&self) -> u32 {
        self.nodes.iter().fold(0, |all, node| all | node.origins)
    }

    /// Plays any one of `deals` in every way on every board, and keeps the best `width`. Each chain
    /// is shown to `fired`, with the first moves that lead to it. Says how many boards were weighed.
    pub fn advance(
        &mut self,
        deals: &[Deal],
        width: usize,
        mut fired: impl FnMut(u32, Chain),
    ) -> usize {
        let Some(leader) = self.nodes.first() else { return 0 };
        let scale = self.guide.scale(leader.field.occupied().len());
        self.children.clear();
        self.ranks.clear();
        for index in 0..self.nodes.len() {
            for deal in deals {
                self.branch(self.nodes[index], deal, (width > 0).then_some(&scale), &mut fired);
            }
            self.evaluator.weigh(&self.guide, &scale, |worth| {
                let shortfall = i32::MAX.abs_diff(worth + self.children[self.ranks.len()].manner);
                self.ranks.push(u64::from(shortfall) << 32 | self.ranks.len() as u64);
            });
        }
        self.keep_best(width);
        self.children.len()
    }

    /// Plays `deal` on `node` in every way. With a `scale`, the boards wait to be weighed.
    #[inline]
    fn branch(
        &mut self,
        node: Node,
        deal: &Deal,
        scale: Option<&Scale>,
        fired: &mut impl FnMut(u32, Chain),
    ) {
        for placement in self.placements(&node.field, deal) {
            let Outcome { field, chain, is_dead, is_open } = self.play(node.field, deal, placement);
            if chain.steps > 0 && !is_dead {
                fired(node.origins, chain);
            }
            if let Some(scale) = scale.filter(|_| is_open) {
                let manner = node.manner
                    + scale.of(Feature::Splits, splits(&node.field, placement).into())
                    + scale.of(Feature::Pops, chain.steps as i16);
                let open = self.open_columns(&field);
                self.evaluator.add(field, open);
                self.children.push(Node { field, manner, ..node });
            }
        }
    }

    /// A board that was reached twice is kept once, with the first moves of both.
    fn keep_best(&mut self, width: usize) {
        let with_repeats = 2 * width;
        if self.ranks.len() > with_repeats {
            self.ranks.select_nth_unstable(with_repeats);
            self.ranks.truncate(with_repeats);
        }
        self.ranks.sort_unstable();
        self.nodes.clear();
        for equals in self.ranks.chunk_by(|a, b| a >> 32 == b >> 32) {
            let start = self.nodes.len();
            for &rank in equals {
                let child = self.children[rank as u32 as usize];
                let has_room = self.nodes.len() < width;
                match self.nodes[start..].iter_mut().find(|node| node.field == child.field) {
                    Some(twin) => twin.origins |= child.origins,
                    None if has_room => self.nodes.push(child),
                    None => {}
                }
            }
        }
    }
}
