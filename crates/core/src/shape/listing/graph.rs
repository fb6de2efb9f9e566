//! Every way to fill one bounding box, as the paths of a graph.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::canonical::{Columns, symmetry_if_greatest};
use super::frontier::{Column, Frontier, flipped};
use super::growth::symmetric_paths;
use super::{Entry, MAX_N};
use crate::shape::{Bounds, Symmetry};

/// Few enough to walk between two frames, and for a count of them to fit in 16 bits.
const PATHS_PER_BLOCK: u32 = 4096;

/// The bounding boxes that shapes of `n` cells have: the widest first, and of those the flattest.
pub fn boxes(n: usize) -> impl Iterator<Item = Bounds> {
    (1..=n).rev().flat_map(move |width| {
        let heights = n.div_ceil(width)..=width.min(n + 1 - width);
        heights.map(move |height| Bounds { width, height })
    })
}

/// The shapes of one size and bounding box, in descending order of their columns.
///
/// A node is a frontier with so many columns and cells to go, and an edge is a choice of the next
/// column. Dead ends are left out, so a walk tests neither connection nor size.
#[derive(Debug)]
pub struct Graph {
    bounds: Bounds,
    edges: Vec<Edge>,
    root: Node,
    /// Each column upside down.
    flips: Vec<Column>,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    first_edge: u32,
    end_edge: u32,
    /// The number of ways to finish from here.
    paths: u32,
}

impl Node {
    const FINISHED: Self = Self { first_edge: 0, end_edge: 0, paths: 1 };
    const DEAD_END: Self = Self { paths: 0, ..Self::FINISHED };

    /// A node with these `edges`, which join `all` those of its graph.
    fn new(edges: Vec<Edge>, all: &mut Vec<Edge>) -> Self {
        let (first_edge, paths) =
            (all.len() as u32, edges.iter().map(|edge| edge.next.paths).sum());
        all.extend(edges);
        Self { first_edge, end_edge: all.len() as u32, paths }
    }

    /// The root of a tree of `paths`, which are in order and alike before column `x`.
    fn of_paths(paths: &[Columns], x: usize, width: usize, all: &mut Vec<Edge>) -> Self {
        if x == width {
            return Self::FINISHED;
        }
        let edge = |alike: &[Columns]| {
            let (previous, column) = (alike[0][..x].last().copied().unwrap_or(0), alike[0][x]);
            let next = Self::of_paths(alike, x + 1, width, all);
            Edge::new(previous, column, next, all)
        };
        let edges = paths.chunk_by(|one, other| one[x] == other[x]).map(edge).collect();
        Self::new(edges, all)
    }

    fn edges(self, all: &[Edge]) -> &[Edge] {
        &all[self.first_edge as usize..self.end_edge as usize]
    }
}

#[derive(Clone, Copy, Debug)]
struct Edge {
    column: Column,
    /// What the column adds to the number of parts less the number of holes.
    euler: i8,
    /// The least that it and the columns after it can add.
    least_euler: i8,
    next: Node,
}

impl Edge {
    fn new(previous: Column, column: Column, next: Node, all: &[Self]) -> Self {
        let euler = euler_step(previous, column);
        let after = next.edges(all).iter().map(|edge| edge.least_euler).min();
        Self { column, euler, least_euler: euler + after.unwrap_or(0), next }
    }
}

impl Graph {
    /// `bounds` must be one of the [`boxes`] of `n`.
    pub(super) fn new(n: usize, bounds: Bounds) -> Self {
        Builder::graph(n, bounds, false)
    }

    /// The graph of only the convex shapes.
    pub(super) fn convex(n: usize, bounds: Bounds) -> Self {
        Builder::graph(n, bounds, true)
    }

    /// A far smaller graph that still has every shape of `classes`, which are all symmetric.
    pub(super) fn symmetric(n: usize, bounds: Bounds, classes: &[Symmetry]) -> Self {
        let mut edges = Vec::new();
        let root =
            Node::of_paths(&symmetric_paths(n, bounds, classes), 0, bounds.width, &mut edges);
        Self::from_root(bounds, root, edges)
    }

    fn from_root(bounds: Bounds, root: Node, edges: Vec<Edge>) -> Self {
        let flips = (0..1 << bounds.height).map(|column| flipped(column, bounds.height)).collect();
        Self { bounds, edges, root, flips }
    }

    /// The number of blocks that the paths divide into.
    pub fn blocks(&self) -> usize {
        self.root.paths.div_ceil(PATHS_PER_BLOCK) as usize
    }

    /// About how many fixed shapes have this box. A path also stands for its shape upside down, and
    /// for both standing up.
    pub fn fixed_shapes(&self) -> u64 {
        let poses = if self.bounds.width == self.bounds.height { 2 } else { 4 };
        poses * u64::from(self.root.paths)
    }

    /// Shows `visit` the free shapes of `block` that have at least `fewest_holes`, in order. Only
    /// their paths are followed.
    pub(super) fn walk(&self, block: usize, fewest_holes: usize, visit: impl FnMut(&mut Entry)) {
        let most_euler = 1 - fewest_holes.min(MAX_N) as i8;
        let first = block as u32 * PATHS_PER_BLOCK;
        let paths = first..first + PATHS_PER_BLOCK;
        Walk { graph: self, paths, most_euler, columns: [0; MAX_N], visit }
            .descend(self.root, 0, 0, 0);
    }

    /// The block that holds the path with these columns.
    pub(super) fn block_of(&self, columns: &[Column]) -> Option<usize> {
        let mut node = self.root;
        let mut number = 0;
        for &column in columns {
            let edges = node.edges(&self.edges);
            let taken = edges.iter().position(|edge| edge.column == column)?;
            number += edges[..taken].iter().map(|edge| edge.next.paths).sum::<u32>();
            node = edges[taken].next;
        }
        Some((number / PATHS_PER_BLOCK) as usize)
    }
}

#[derive(Default)]
struct Builder {
    height: usize,
    is_convex: bool,
    /// For each number of cells, the columns that have no more, greatest first, with their sizes.
    affordable: Vec<Vec<(Column, usize)>>,
    edges: Vec<Edge>,
    known: FxHashMap<(Frontier, u8, u8), Node>,
}

impl Builder {
    fn graph(n: usize, bounds: Bounds, is_convex: bool) -> Graph {
        let height = bounds.height;
        let sized = |column: Column| (column, column.count_ones() as usize);
        let up_to = |most| (1..1 << height).rev().map(sized).filter(move |&(_, size)| size <= most);
        let affordable = (0..=height).map(|most| up_to(most).collect()).collect();
        let mut builder = Self { height, is_convex, affordable, ..Self::default() };
        let root = builder.node(Frontier::default(), bounds.width, n);
        Graph::from_root(bounds, root, builder.edges)
    }

    fn node(&mut self, frontier: Frontier, columns: usize, cells: usize) -> Node {
        if columns == 0 {
            let finished = cells == 0 && frontier.is_whole(self.height);
            return if finished { Node::FINISHED } else { Node::DEAD_END };
        }
        let key = (frontier, columns as u8, cells as u8);
        if let Some(&node) = self.known.get(&key) {
            return node;
        }
        let node = Node::new(self.edges_from(frontier, columns, cells), &mut self.edges);
        self.known.insert(key, node);
        node
    }

    fn edges_from(&mut self, frontier: Frontier, columns: usize, cells: usize) -> Vec<Edge> {
        let (height, columns_after) = (self.height, columns - 1);
        let most = (cells - columns_after).min(height);
        let fewest = cells.saturating_sub(columns_after * height);
        let mut edges = Vec::new();
        for choice in 0..self.affordable[most].len() {
            let (column, size) = self.affordable[most][choice];
            if size < fewest || (self.is_convex && !frontier.stays_convex(column, height)) {
                continue;
            }
            let Some(after) = frontier.then(column, height) else { continue };
            if size + columns_after + after.crossings_needed(height) > cells {
                continue;
            }
            let next = self.node(after, columns_after, cells - size);
            if next.paths > 0 {
                edges.push(Edge::new(frontier.column(), column, next, &self.edges));
            }
        }
        edges
    }
}

/// Euler's corners − edges + cells for `column`, less that of what it shares with `previous`.
fn euler_step(previous: Column, column: Column) -> i8 {
    let corners = |cells: Column| cells | (cells << 1);
    let count = |bits: Column| bits.count_ones() as i8;
    let own = count(corners(column)) - count(column);
    let shared = count(corners(column) & corners(previous)) - count(column & previous);
    own - shared
}

struct Walk<'a, F> {
    graph: &'a Graph,
    paths: Range<u32>,
    most_euler: i8,
    columns: Columns,
    visit: F,
}

impl<F: FnMut(&mut Entry)> Walk<'_, F> {
    /// Tries each choice for column `x`. `number` is that of the first path through `node`.
    fn descend(&mut self, node: Node, x: usize, mut number: u32, euler: i8) {
        let graph = self.graph;
        for edge in node.edges(&graph.edges) {
            if number >= self.paths.end {
                return;
            }
            let is_in_block = number + edge.next.paths > self.paths.start;
            if is_in_block && euler + edge.least_euler <= self.most_euler {
                self.columns[x] = edge.column;
                if x + 1 < graph.bounds.width {
                    self.descend(edge.next, x + 1, number, euler + edge.euler);
                } else {
                    self.arrive(euler + edge.euler);
                }
            }
            number += edge.next.paths;
        }
    }

    fn arrive(&mut self, euler: i8) {
        let Graph { bounds: Bounds { width, height }, ref flips, .. } = *self.graph;
        if let Some(symmetry) = symmetry_if_greatest(&self.columns[..width], height, flips) {
            let holes = (1 - euler) as u8;
            (self.visit)(&mut Entry::new(self.columns, width as u8, height as u8, symmetry, holes));
        }
    }
}
