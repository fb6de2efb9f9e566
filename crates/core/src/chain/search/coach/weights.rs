//! What the evaluation counts, and what each count is worth.

use super::situation::CELLS;

/// Declares each feature with its weights.
macro_rules! features {
    ($($(#[$doc:meta])* $name:ident = $weights:expr,)+) => {
        #[derive(Clone, Copy, Debug)]
        pub enum Feature {
            $($(#[$doc])* $name,)+
        }

        impl Feature {
            pub const ALL: &[Self] = &[$(Self::$name,)+];
        }

        impl Weights {
            pub const TUNED: Self = Self([$($weights,)+]);
        }
    };
}

// The numbers are what the `tune` example of popomino-bench printed.
features! {
    /// Each step of the best fuse's chain.
    Links = [1000, 5064],
    /// That fuse needs a second piece.
    SecondKey = [-54, 80],
    /// It needs a third.
    ThirdKey = [-194, -188],
    /// The height of its column.
    FuseHeight = [375, 2600],
    /// Each of its rows above the tenth.
    FuseAtTop = [-403, -220],
    /// Each column beside it that is no higher.
    FuseRoom = [48, -15],
    /// Its distance from the column where pairs enter.
    FuseOffEntry = [29, -39],
    /// Each step of the second longest chain.
    RunnerUp = [-20, 52],
    /// Each piece that the best chain leaves.
    Rest = [-68, -1029],
    /// Each of those that touches its own colour.
    RestJoined = [209, 843],
    /// Each group of three among them.
    RestThrees = [267, 45],
    /// Each of them with its own colour a short fall away.
    RestNear = [-38, 0],
    /// Each piece on the board.
    Pieces = [143, -106],
    /// Each row by which column 1 is above the mean.
    Column1 = [394, 184],
    /// Each row by which column 2 is above the mean.
    Column2 = [63, -20],
    /// Each row by which column 3 is above the mean.
    Column3 = [12, 40],
    /// Each row by which column 4 is above the mean.
    Column4 = [-673, -8],
    /// Each row by which column 5 is above the mean.
    Column5 = [35, 70],
    /// Each row by which column 6 is above the mean.
    Column6 = [-263, 23],
    /// The squares of those differences.
    Spread = [-57, -136],
    /// Each row by which a column is below both its neighbours.
    Wells = [-284, -660],
    /// Each such row after the second.
    DeepWells = [-154, 293],
    /// Each row by which a column is above both.
    Peaks = [-150, -3],
    /// Each row of difference between neighbours.
    Steps = [-129, -112],
    /// Each empty cell that no pair can be steered to.
    ShutCells = [-23, -119],
    /// Each row of the entry column above the ninth.
    Danger = [-272, -93],
    /// Each piece on one of its own colour.
    Upright = [15, 39],
    /// Each piece beside one.
    Flat = [293, -34],
    /// Each group of three.
    Threes = [238, 24],
    /// Each piece with its own colour a column across and a row down.
    Diagonal = [-186, 150],
    /// The same, two rows down.
    Knight = [-37, 155],
    /// Each piece with its own colour two rows below.
    OneApart = [84, -8],
}

const FEATURES: usize = Feature::ALL.len();

/// What each feature is worth on an empty board, and on a full one.
#[derive(Clone, Copy, Debug)]
pub struct Weights(pub [[i32; 2]; FEATURES]);

impl Weights {
    /// The weights for a board of about this many pieces.
    pub(super) fn at(&self, pieces: usize) -> Scale {
        let (pieces, cells) = (pieces.min(CELLS) as i32, CELLS as i32);
        Scale(self.0.map(|[empty, full]| empty + (full - empty) * pieces / cells))
    }
}

/// The weights at one stage of a game.
#[derive(Debug)]
pub struct Scale([i32; FEATURES]);

impl Scale {
    #[inline]
    pub fn of(&self, feature: Feature, count: i16) -> i32 {
        self.0[feature as usize] * i32::from(count)
    }
}
