//! The refusals of other sites' links.

crate::messages! {
    /// Why another site's link cannot be read or written.
    pub enum SiteError {
        Unknown = "site-unknown": "This address is not a board that Popomino can read. It reads its own links and those of ishikawapuyo, IPS, Pon!通, Puyo Nexus, puyop, rens.im, pndsng and inosendo.",
        NoBoard = "site-no-board": "This address has no board in it. Copy the link that the site gives for sharing.",
        StoredOnServer = "site-stored": "This Puyo Nexus link is only an id for a board on that site's server. Open it there, copy the wiki tag from the Share tab, and paste that instead.",
        OtherRules = "site-rules": "This link uses Pon!通's spinner or water rules, which Popomino does not play. Switch it to the Tsu rule there, and copy the link again.",
        Branches = "site-branches": "This link holds several lines of play. Keep one of them on that site, and copy the link again.",
        BadCell { text: String } = "site-cell": "The board in this link has “{text}”, which is not a cell on that site. Copy the whole link again.",
        TooManyCells { limit: usize } = "site-too-many-cells": "This link has more cells than the {limit} of its board.",
        TooFewCells { count: usize, expected: usize } = "site-too-few-cells": "This link has {count} of its board's {expected} cells. Copy the whole link again.",
        BadStep { number: usize } = "site-step": "Pair or drop {number} of this link cannot be read. Copy the whole link again.",
        BadGoal = "site-goal": "The goal in this link cannot be read. Copy the whole link again.",
        Repeated { name: String } = "site-repeated": "This link gives “{name}” twice.",
        DoesNotFit { site: String, width: usize, height: usize } = "site-does-not-fit": "{site} cannot hold this board: it has room for {width} columns and {height} rows.",
    }
}
