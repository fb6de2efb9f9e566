//! The grid as a turn sees it: cells that are carried onto each other are filled together.

/// A turn about a point of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::count) struct Turn {
    pub angle: Angle,
    pub centre: Centre,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::count) enum Angle {
    Half,
    Quarter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::count) enum Centre {
    Cell,
    /// The middle of an upright edge.
    Edge,
    Corner,
}

/// A cell's middle, or a step, in half cells from the centre of the turn. `y` runs down.
pub(super) type Position = (i32, i32);

/// The steps to a cell's neighbours, clockwise.
pub(super) const STEPS: [Position; 4] = [(0, -2), (2, 0), (0, 2), (-2, 0)];

impl Turn {
    pub const ALL: [Self; 5] = [
        Self { angle: Angle::Half, centre: Centre::Cell },
        Self { angle: Angle::Half, centre: Centre::Edge },
        Self { angle: Angle::Half, centre: Centre::Corner },
        Self { angle: Angle::Quarter, centre: Centre::Cell },
        Self { angle: Angle::Quarter, centre: Centre::Corner },
    ];

    /// How many times the turn goes into a full circle.
    pub fn order(self) -> usize {
        match self.angle {
            Angle::Half => 2,
            Angle::Quarter => 4,
        }
    }

    /// Turns clockwise.
    pub(super) fn apply(self, (x, y): Position) -> Position {
        match self.angle {
            Angle::Half => (-x, -y),
            Angle::Quarter => (-y, x),
        }
    }

    /// A cell as near to the centre as any.
    pub(super) fn innermost(self) -> Position {
        match self.centre {
            Centre::Cell => (0, 0),
            Centre::Edge => (1, 0),
            Centre::Corner => (1, 1),
        }
    }
}

/// The number of an orbit: a cell together with its images under the turn.
pub(super) type Orbit = u16;

/// More than the orbits within reach of the largest shape.
pub(super) const MAX_ORBITS: usize = 512;

/// Stands for every cell that is out of reach. It is never filled.
pub(super) const OUTSIDE: Orbit = 0;

/// The orbits that a shape of `n` cells can reach, numbered in reading order of their first cells.
#[derive(Debug)]
pub(super) struct Orbits {
    pub turn: Turn,
    /// No cell is further from the centre than this, or it could not be joined to its image.
    reach: i32,
    by_position: Vec<Orbit>,
    /// The first cell of each orbit.
    pub first_cells: Vec<Position>,
    /// The orbits next to each orbit, each of them once, padded with [`OUTSIDE`].
    pub neighbours: Box<[[Orbit; 4]; MAX_ORBITS]>,
}

impl Orbits {
    pub fn new(turn: Turn, n: usize) -> Self {
        let reach = n as i32 - 1;
        let mut orbits = Self {
            turn,
            reach,
            by_position: vec![OUTSIDE; (2 * n - 1).pow(2)],
            first_cells: vec![(0, 0)],
            neighbours: Box::new([[OUTSIDE; 4]; MAX_ORBITS]),
        };
        let (odd_x, odd_y) = turn.innermost();
        for y in (-reach..=reach).filter(|y| y & 1 == odd_y) {
            for x in (-reach..=reach).filter(|x| x & 1 == odd_x) {
                orbits.add((x, y));
            }
        }
        for orbit in 1..orbits.first_cells.len() {
            orbits.link(orbit);
        }
        orbits
    }

    pub fn at(&self, cell: Position) -> Orbit {
        self.index(cell).map_or(OUTSIDE, |index| self.by_position[index])
    }

    fn index(&self, (x, y): Position) -> Option<usize> {
        let index = (y + self.reach) * (2 * self.reach + 1) + x + self.reach;
        (x.abs() + y.abs() <= self.reach).then_some(index as usize)
    }

    /// Numbers the orbit of `cell`, if it is new and within reach.
    fn add(&mut self, mut cell: Position) {
        let orbit = self.first_cells.len() as Orbit;
        while let Some(index) = self.index(cell).filter(|&i| self.by_position[i] == OUTSIDE) {
            self.by_position[index] = orbit;
            cell = self.turn.apply(cell);
        }
        if self.at(cell) == orbit {
            self.first_cells.push(cell);
        }
    }

    fn link(&mut self, orbit: usize) {
        let (x, y) = self.first_cells[orbit];
        for (side, (dx, dy)) in STEPS.into_iter().enumerate() {
            let neighbour = self.at((x + dx, y + dy));
            if !self.neighbours[orbit].contains(&neighbour) {
                self.neighbours[orbit][side] = neighbour;
            }
        }
    }
}
