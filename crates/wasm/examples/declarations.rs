//! Prints the TypeScript of all the plain data that crosses between Rust and the page.

use std::collections::BTreeMap;

use popomino_core::chain::Report;
use popomino_core::chain::queue::Pattern;
use popomino_core::chain::search::{coach, practice};
use popomino_core::internal::practice::{CoachedGame, Opening, Reading};
use popomino_core::internal::tiling::PuzzleReport;
use popomino_core::internal::{self, input, judge, report};
use popomino_core::tiling::{Count, Tally, puzzle};
use popomino_view::chain::{Chains, MoveRow, Subject, reader};
use popomino_view::editor::{CommandOf, StatusOf, Tool};
use popomino_view::lesson::Lessons;
use popomino_view::picture::lesson::Handout;
use popomino_view::shape::worksheet::{Worksheet, WorksheetPages};
use popomino_view::shape::{Choices, Moment, Shapes};
use popomino_view::tiling::{Printout, Tilings};
use popomino_wasm::data;
use ts_rs::{Config, TS, TypeVisitor};

/// The declarations of some types, and of all the types that those mention.
struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() {
            let declaration =
                format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&self.config));
            match self.by_name.insert(T::ident(&self.config), declaration.clone()) {
                Some(earlier) => assert_eq!(earlier, declaration, "two types have one name"),
                None => T::visit_dependencies(self),
            }
        }
        T::visit_generics(self);
    }
}

impl Declarations {
    /// Adds an editor's types, with `{tool}Command` and `{tool}Status` for the two generic ones.
    fn add_editor<T>(&mut self, tool: &str)
    where
        T: Tool<View: TS, Glance: TS> + 'static,
        CommandOf<T>: TS,
        StatusOf<T>: TS,
    {
        self.visit::<(CommandOf<T>, StatusOf<T>, T::View, T::Glance)>();
        self.alias::<CommandOf<T>>(&format!("{tool}Command"));
        self.alias::<StatusOf<T>>(&format!("{tool}Status"));
    }

    fn alias<T: TS>(&mut self, name: &str) {
        let declaration = format!("export type {name} = {};", T::name(&self.config));
        self.by_name.insert(name.to_owned(), declaration);
    }
}

fn main() {
    // A number too large for JavaScript throws on its way there.
    let config = Config::new().with_large_int("number");
    let mut all = Declarations { config, by_name: BTreeMap::new() };
    all.add_editor::<Chains>("Chain");
    all.add_editor::<Shapes>("Shapes");
    all.add_editor::<Tilings>("Tiling");
    all.add_editor::<Lessons>("Lesson");
    all.visit::<(Report, MoveRow, Subject, Choices, Moment, report::Answer, Count, Tally)>();
    all.visit::<(data::Reply, data::Frame, input::Expected, data::Reading, data::Exported)>();
    all.visit::<(data::PlayerCommand, data::PlayerStatus, reader::View, data::PlayerGlance)>();
    all.visit::<(data::SolveRequest, data::SolvedPart, data::Solutions, data::Trigger)>();
    all.visit::<(data::ComposeRequest, data::Composed, data::ChainFlags)>();
    all.visit::<(data::JudgeCase, judge::Trap, judge::Said, judge::Comparison)>();
    all.visit::<(data::CoachRequest, internal::coach::Tally, coach::Advice, coach::Review)>();
    all.visit::<(data::PuzzlesRequest, practice::Puzzle, data::ReadingRequest, Reading)>();
    all.visit::<(data::OpeningRequest, Opening, CoachedGame)>();
    all.visit::<(data::DealRequest, Pattern)>();
    all.visit::<(data::CheckRequest, internal::coach::Finding)>();
    all.visit::<(data::CountRequest, data::CensusRequest, Printout, Handout)>();
    all.visit::<(data::SortingRequest, data::MarkingRequest, Worksheet, WorksheetPages)>();
    all.visit::<data::Packed>();
    all.visit::<(data::TilingsRequest, data::Tilings, data::TilingCountRequest)>();
    all.visit::<(data::Cutting, popomino_view::tiling::cut::CutOptions)>();
    all.visit::<(data::MakeTilingRequest, data::AnotherTilingRequest, PuzzleReport)>();
    all.visit::<(puzzle::Hint, popomino_view::picture::lesson::HandoutOptions)>();
    all.visit::<popomino_core::scan::Reading>();
    all.visit::<popomino_view::shape::plane::Explanation>();

    println!("// Generated from the Rust types by crates/wasm/examples/declarations.rs.");
    all.by_name.values().for_each(|declaration| println!("\n{declaration}"));
}
