//! All the tilings as paths through one graph, so that each has a number.

use std::sync::Arc;

use super::dealer::Dealer;
use super::forms::{Forms, Spot, Tiling};
use super::problem::Problem;
use super::symmetry::{Motion, Symmetry};
use super::{Document, Natural, Placement};
use crate::Error;

/// A set of ways to finish a tiling: none, the one that adds nothing, or those of an [`Edge`].
pub(super) type Node = u32;

pub(super) const DEAD: Node = 0;
pub(super) const TILED: Node = 1;
const FIRST_EDGE: Node = 2;

/// What stands for a gap among the words of a [`Chart`].
const GAP: Spot = Spot(u32::MAX);

/// The ways that lay `spot` and go on as `rest`, and then the `others`. Both are earlier nodes.
#[derive(Debug)]
pub(super) struct Edge {
    /// A gap has none.
    pub spot: Option<Spot>,
    pub rest: Node,
    pub others: Node,
}

/// The graph of one document. It passes between modules of one release as words.
#[derive(Debug, Default)]
pub struct Chart {
    edges: Vec<Edge>,
    /// Each with the index of a symmetry that its tilings are to be seen through.
    roots: Vec<(usize, Node)>,
}

impl Chart {
    pub(super) fn len(&self) -> usize {
        self.edges.len()
    }

    pub(super) fn add(&mut self, edge: Edge) -> Node {
        self.edges.push(edge);
        FIRST_EDGE + self.edges.len() as Node - 1
    }

    /// Takes in the tilings of `node`, which all have `pinned` too, once for each of `copies`.
    pub(super) fn add_root(&mut self, node: Node, pinned: Option<Spot>, copies: &[usize]) {
        let root = self.add(Edge { spot: pinned, rest: node, others: DEAD });
        self.roots.extend(copies.iter().map(|&symmetry| (symmetry, root)));
        // So that a tiling's images do not come straight after it.
        self.roots.sort_unstable();
    }

    /// The roots, then the edges.
    pub fn to_words(&self) -> Vec<u32> {
        let mut words = vec![self.roots.len() as u32];
        words.extend(self.roots.iter().flat_map(|&(symmetry, root)| [symmetry as u32, root]));
        for edge in &self.edges {
            words.extend([edge.spot.unwrap_or(GAP).0, edge.rest, edge.others]);
        }
        words
    }

    /// `words` must be those of [`to_words`](Self::to_words).
    pub fn from_words(words: &[u32]) -> Self {
        let (roots, edges) = words[1..].split_at(2 * words[0] as usize);
        let root = |&[symmetry, root]: &[u32; 2]| (symmetry as usize, root);
        let spot = |word| Some(Spot(word)).filter(|&spot| spot != GAP);
        let edge = |&[word, rest, others]: &[u32; 3]| Edge { spot: spot(word), rest, others };
        Self {
            roots: roots.as_chunks().0.iter().map(root).collect(),
            edges: edges.as_chunks().0.iter().map(edge).collect(),
        }
    }

    /// The edges that leave `node`.
    fn choices(&self, node: Node) -> impl Iterator<Item = &Edge> {
        let edge = |node: Node| self.edges.get(node.checked_sub(FIRST_EDGE)? as usize);
        std::iter::successors(edge(node), move |last| edge(last.others))
    }
}

/// Gives the tiling of a number, and the number of a tiling, with no search. Numbers start at 0.
#[derive(Debug)]
pub struct Catalog {
    chart: Chart,
    /// How many ways each node has.
    ways: Vec<Natural>,
    forms: Arc<Forms>,
    motions: Vec<Motion>,
    dealer: Dealer,
}

impl Catalog {
    /// `chart` must be that of `document`.
    pub fn new(document: &Document, chart: Chart) -> Result<Self, Error> {
        document.validate()?;
        let mut ways = Vec::with_capacity(chart.len() + FIRST_EDGE as usize);
        ways.extend([Natural::default(), Natural::ONE]);
        for edge in &chart.edges {
            let mut sum = ways[edge.rest as usize].clone();
            sum += &ways[edge.others as usize];
            ways.push(sum);
        }
        let problem = Problem::new(document);
        let (dealer, forms) = (Dealer::new(document, &problem), problem.forms);
        let symmetries = Symmetry::all_of(document).into_iter();
        let motions = symmetries.map(|symmetry| Motion::new(symmetry, &forms)).collect();
        Ok(Self { chart, ways, forms, motions, dealer })
    }

    /// `None` if there are not so many.
    pub fn tiling(&self, mut number: Natural) -> Option<Vec<Placement>> {
        let mut holds_number = |node: Node| {
            let ways = &self.ways[node as usize];
            let holds = number.is_less_than(ways);
            if !holds {
                number.subtract(ways);
            }
            holds
        };
        let &(symmetry, mut node) =
            self.chart.roots.iter().find(|(_, root)| holds_number(*root))?;
        let mut tiling = Tiling::new();
        while let Some(edge) = self.chart.choices(node).find(|edge| holds_number(edge.rest)) {
            tiling.extend(edge.spot);
            node = edge.rest;
        }
        Some(self.dealer.deal(&self.motions[symmetry].tiling(&tiling)?))
    }

    /// The number of the tiling that `tiled` has, unless its placed pieces make none.
    pub fn number_of(&self, tiled: &Document) -> Option<Natural> {
        let spot = |placed: &Placement| self.forms.spot_over(&placed.cells(&tiled.pieces));
        let mut tiling: Tiling = tiled.placed.iter().map(spot).collect::<Option<_>>()?;
        tiling.sort_unstable();
        let mut before = Natural::default();
        for &(symmetry, root) in &self.chart.roots {
            if let Some(number) = self.number_within(root, &self.motions[symmetry], &tiling) {
                before += &number;
                return Some(before);
            }
            before += &self.ways[root as usize];
        }
        None
    }

    fn number_within(&self, mut node: Node, motion: &Motion, tiling: &Tiling) -> Option<Natural> {
        let is_laid = |spot| motion.spot(spot).is_some_and(|it| tiling.binary_search(&it).is_ok());
        let mut number = Natural::default();
        while node != TILED {
            let choices = || self.chart.choices(node);
            let piece = choices().position(|edge| edge.spot.is_some_and(is_laid));
            let taken = piece.or_else(|| choices().position(|edge| edge.spot.is_none()))?;
            choices().take(taken).for_each(|edge| number += &self.ways[edge.rest as usize]);
            node = choices().nth(taken)?.rest;
        }
        Some(number)
    }
}
