//! What the evaluation counts, and what each count is worth.

use crate::chain::search::simd::CELLS;

/// Declares each feature with its weights in each of the three ways of playing.
macro_rules! features {
    ($($(#[$doc:meta])* $name:ident = $strongest:expr, $tidy:expr, $plain:expr;)+) => {
        #[derive(Clone, Copy, Debug)]
        pub enum Feature {
            $($(#[$doc])* $name,)+
        }

        impl Feature {
            pub const ALL: &[Self] = &[$(Self::$name,)+];
        }

        impl Weights {
            /// For the highest score, by any means.
            pub const STRONGEST: Self = Self([$($strongest,)+]);
            /// For a long chain, built as people do.
            pub const TIDY: Self = Self([$($tidy,)+]);
            /// For a short target, reached soon.
            pub const PLAIN: Self = Self([$($plain,)+]);
        }
    };
}

// Up to `Splits`, the strongest and the plain weights are from the `tune` example of popomino-bench.
// The tidy ones are the strongest, with a low trigger and an even surface preferred.
features! {
    /// Each step of the best fuse's chain.
    Links = [1000, 5064], [1000, 5064], [1000, 2000];
    /// That fuse needs a second piece.
    SecondKey = [-54, 80], [-54, 80], [-504, -240];
    /// It needs a third.
    ThirdKey = [-194, -188], [-194, -188], [-528, -174];
    /// The height of its column.
    FuseHeight = [375, 2600], [100, 2600], [-18, 6];
    /// Each of its rows above the tenth.
    FuseAtTop = [-403, -220], [-403, -220], [-766, -348];
    /// Each column beside it that is no higher.
    FuseRoom = [48, -15], [48, -15], [89, 8];
    /// Its distance from the column where pairs enter.
    FuseOffEntry = [29, -39], [29, -39], [74, 59];
    /// Each step of the second longest chain.
    RunnerUp = [-20, 52], [-20, 52], [-5, -4];
    /// Each piece that the best chain leaves.
    Rest = [-68, -1029], [-68, -1029], [25, -36];
    /// Each of those that touches its own colour.
    RestJoined = [209, 843], [209, 843], [141, 43];
    /// Each group of three among them.
    RestThrees = [267, 45], [267, 45], [64, 9];
    /// Each of them with its own colour a short fall away.
    RestNear = [-38, 0], [-38, 0], [-40, 32];
    /// Each piece on the board.
    Pieces = [143, -106], [143, -106], [20, 11];
    /// Each row by which column 1 is above the mean.
    Column1 = [394, 184], [100, 184], [-81, -2];
    /// Each row by which column 2 is above the mean.
    Column2 = [63, -20], [30, -20], [-51, -6];
    /// Each row by which column 3 is above the mean.
    Column3 = [12, 40], [-50, 40], [23, 31];
    /// Each row by which column 4 is above the mean.
    Column4 = [-673, -8], [-100, -8], [44, -9];
    /// Each row by which column 5 is above the mean.
    Column5 = [35, 70], [0, 70], [27, -6];
    /// Each row by which column 6 is above the mean.
    Column6 = [-263, 23], [30, 23], [-3, 19];
    /// The squares of those differences.
    Spread = [-57, -136], [-120, -136], [-47, -33];
    /// Each row by which a column is below both its neighbours.
    Wells = [-284, -660], [-284, -660], [-8, -16];
    /// Each such row after the second.
    DeepWells = [-154, 293], [-154, 293], [-20, -47];
    /// Each row by which a column is above both.
    Peaks = [-150, -3], [-150, -3], [-84, -9];
    /// Each row of difference between neighbours.
    Steps = [-129, -112], [-129, -112], [-35, -44];
    /// Each such row after the second.
    Cliffs = [0, 0], [-300, 0], [-83, 0];
    /// Each empty cell that no pair can be steered to.
    ShutCells = [-23, -119], [-23, -119], [9, -110];
    /// Each row of the entry column above the ninth.
    Danger = [-272, -93], [-272, -93], [-244, -80];
    /// Each piece on one of its own colour.
    Upright = [15, 39], [15, 39], [82, 57];
    /// Each piece beside one.
    Flat = [293, -34], [293, -34], [47, 94];
    /// Each group of three.
    Threes = [238, 24], [238, 24], [166, -14];
    /// Each piece with its own colour a column across and a row down.
    Diagonal = [-186, 150], [-186, 150], [29, 14];
    /// The same, two rows down.
    Knight = [-37, 155], [-37, 155], [-58, 70];
    /// Each piece with its own colour two rows below.
    OneApart = [84, -8], [84, -8], [90, -31];
    /// Each pair that was split on the way.
    Splits = [0, 0], [-700, -100], [-80, -80];
    /// Each step that was popped on the way.
    Pops = [0, 0], [-800, 0], [-100, -100];
    /// The form stands, and the best chain leaves it standing.
    FormBypassed = [0, 0], [-1000, -1000], [-1000, -1000];
    /// The form can still be built.
    FormAlive = [0, 0], [10000, 10000], [10000, 10000];
    /// Each of its cells that is filled.
    FormCells = [0, 0], [900, 900], [1000, 700];
    /// It stands.
    FormStands = [0, 0], [1500, 1500], [1000, 1000];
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
