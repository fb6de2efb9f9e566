//! What must hold for any document that a reader accepts.

use popomino_core::chain::sites::{self, Site};
use popomino_core::chain::{self, Game, Report};
use popomino_core::internal::input::{self, AllTools, Entrance, Expected, InputError, Readers};
use popomino_core::link::Tool;
use popomino_core::shape::{self, Shape};
use popomino_core::tiling::{self, Search};
use popomino_core::{Job, source};

/// Enough to set a search up and take its first steps.
const SEARCH_BUDGET: u64 = 100;

/// It has a link that opens, it plays to its end, and what is exported in full comes back.
pub fn exercise_chain(document: &chain::Document) {
    assert_eq!(chain::Document::from_code(&document.to_code()).as_ref(), Ok(document));
    Report::new(document, &Game::new(document));
    for &site in Site::ALL {
        let Ok(export) = sites::export(document, site) else { continue };
        let back = sites::import(&export.url).unwrap().document;
        if export.losses.is_empty() {
            let mut expected = document.clone();
            // Moves that solve a puzzle come back as its answer.
            if !back.answer.is_empty() {
                assert!(back.answer.iter().copied().eq(document.moves().map_while(|each| each)));
                expected.set_moves(&[]);
            }
            assert_eq!((&back.board, &back.queue), (&expected.board, &expected.queue));
            assert_eq!(back.goal, document.goal);
        }
    }
}

/// It has a link that opens, and its shapes have names.
pub fn exercise_shapes(document: &shape::Document) {
    assert_eq!(shape::Document::from_code(&document.to_code()).as_ref(), Ok(document));
    document.shape().iter().chain(&document.picked).for_each(exercise_shape);
}

/// Its name stands for a turn of it.
pub fn exercise_shape(shape: &Shape) {
    assert!(Shape::from_name(&shape.name()).unwrap().turns().contains(shape));
}

/// It has a link that opens, and a search starts or is refused.
pub fn exercise_tiling(document: &tiling::Document) {
    assert_eq!(tiling::Document::from_code(&document.to_code()).as_ref(), Ok(document));
    if let Ok(mut search) = Search::new(document, 0..1) {
        search.step(SEARCH_BUDGET);
    }
    if document.goal() == tiling::Goal::Fit {
        let mut packer = tiling::Packer::new(document).unwrap();
        packer.step(SEARCH_BUDGET);
        let mut packed = document.clone();
        packed.placed = packer.finish().placed;
        packed.validate().unwrap();
    }
}

/// Its source text reads back as the same CODE, unless a goal of 0 is left out.
pub fn exercise_source(code: &str) {
    let text = source::write(code).unwrap();
    let expected = Expected { is_file: true, ..Expected::new(Tool::Lesson) };
    let found = input::read_one::<AllTools>(&text, &expected).expect(&text);
    if found.notes.iter().all(|note| popomino_core::Message::code(note) != "source-goal-zero") {
        assert_eq!(found.code, code, "{text}");
    }
}

/// The CODE of the one document in `text`. The readers of `Own` agree on it, or pass it on.
pub fn read<Own: Readers>(
    text: &str,
    tool: Tool,
    entrance: Entrance,
    cells: Option<char>,
) -> Option<String> {
    let expected = Expected { entrance, cells, ..Expected::new(tool) };
    let whole = input::read_one::<AllTools>(text, &expected);
    let own = input::read_one::<Own>(text, &expected);
    assert!(own == whole || own == Err(InputError::ReaderMissing.into()), "{own:?} {whole:?}");
    whole.ok().map(|found| found.code)
}
