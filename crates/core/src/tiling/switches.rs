//! The rules as links, source text and options spell them.

use super::{Document, Freedom, Goal, TilingError};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Switches {
    pub flip: bool,
    pub turn: bool,
    pub gaps: bool,
    pub use_all: bool,
    pub fit: bool,
}

impl Document {
    pub(crate) fn switches(&self) -> Switches {
        let (freedom, goal) = (self.freedom(), self.goal());
        Switches {
            flip: freedom != Freedom::TurnOnly,
            turn: freedom.turns(),
            gaps: goal == Goal::LeaveGaps,
            use_all: goal == Goal::UseAll,
            fit: goal == Goal::Fit,
        }
    }

    pub(crate) fn set_switches(&mut self, switches: Switches) -> Result<(), TilingError> {
        self.set_goal(match switches {
            Switches { fit: true, use_all: true, .. } => return Err(TilingError::FitAndUseAll),
            Switches { fit: true, .. } => Goal::Fit,
            Switches { gaps: true, .. } => Goal::LeaveGaps,
            Switches { use_all: true, .. } => Goal::UseAll,
            _ => Goal::Cover,
        });
        self.set_freedom(match switches {
            Switches { turn: false, .. } => Freedom::AsGiven,
            Switches { flip: false, .. } => Freedom::TurnOnly,
            _ => Freedom::TurnAndFlip,
        });
        Ok(())
    }
}
