//! A goal as JSON.

use serde::{Deserialize, Serialize, Serializer};

use super::{Comparison, Goal, Measure, Pieces, Target};

impl Serialize for Goal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        GoalFields::from(*self).serialize(serializer)
    }
}

/// A goal as JSON and the page's form have it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Goal"))]
pub struct GoalFields {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional, as = "Option<Measure>"))]
    pub kind: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional, as = "Option<Comparison>"))]
    pub op: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub n: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional, as = "Option<Pieces>"))]
    pub color: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional, as = "Option<Pieces>"))]
    pub clear: Option<String>,
}

impl From<Goal> for GoalFields {
    fn from(Goal { target, clear }: Goal) -> Self {
        let counted = target.filter(|target| target.measure.takes_pieces());
        Self {
            kind: target.map(|target| target.measure.name().into()),
            op: target.map(|target| target.comparison.name().into()),
            n: target.map(|target| target.n),
            color: counted.map(|target| target.pieces.name().into()),
            clear: clear.map(|pieces| pieces.name().into()),
        }
    }
}

impl GoalFields {
    /// `None` if the fields ask for nothing.
    pub fn to_goal(&self) -> Option<Goal> {
        let pieces = |name: &Option<String>| Pieces::from_name(name.as_deref()?);
        let target = self.kind.as_deref().and_then(Measure::from_name).map(|measure| {
            let comparison = self.op.as_deref().and_then(Comparison::from_name);
            let counted = pieces(&self.color).unwrap_or(Pieces::All);
            let n = self.n.unwrap_or(0);
            Target::new(measure, comparison.unwrap_or(Comparison::Exact), n, counted)
        });
        Goal::new(target, pieces(&self.clear))
    }
}
