//! The shapes editor: every change to a list, and the pad that the inspector's shape is painted on.

use popomino_core::internal::facet::{Conditions, Facet};
use popomino_core::internal::input::{Expected, OnlyShapes, read_one};
use popomino_core::internal::shape::{Filter, ShapeError};
use popomino_core::link::{self, Caption};
use popomino_core::shape::{Document, Kind, Shape};
use popomino_core::{Error, Point};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::cube::mark_faces;
use super::look::pad_scene;
use super::pad::Pad;
use super::picks;
use super::view::{Glance, View};
use crate::editor::{self, Change, Losses, Notes, Phase, Possession, Spot, Tool, Touch};
use crate::{Ink, Paint, Position, Rect, Scene};

pub type Editor = editor::Editor<Shapes>;

/// What a press on a shape of the list does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "ShapesMode")]
pub enum Mode {
    #[default]
    Inspect,
    Pick,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ShapesSettings")]
pub struct Settings {
    /// Whether the Counts card is open.
    pub shows_counts: bool,
    /// The size that it is to count up to, once one has been chosen.
    pub count_target: Option<usize>,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ShapesEdit")]
pub enum Edit {
    /// To the list for so many cells.
    Resize(usize),
    Kind(#[ts(as = "Kind")] String),
    /// The symmetry classes, the holes and the box, as the command line has them.
    Filter(String, String, String),
    /// Keeps only the shapes that have a facet, only those that lack it, or both.
    Facet(#[ts(as = "Facet")] String, Option<bool>),
    ClearFilter,
    Plain(bool),
    /// Puts a name, rows or coordinates in the inspector.
    Draw(String),
    ClearDrawing,
    /// A press on a shape of the list, given by its rows.
    Choose(String),
    /// Adds those of these shapes that are not picked yet.
    Pick(Vec<String>),
    Unpick(String),
    ClearPicks,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ShapesLook")]
pub enum Look {
    /// Makes room beside the cells that lie on the pad's edge.
    GrowPad,
}

#[derive(Debug, Default)]
pub struct Shapes {
    pub(super) pad: Pad,
    /// During a stroke, whether it paints or erases. The pad is then ahead of the document.
    brush: Option<bool>,
    /// The filter's facets as painting began. A drawing passes through sizes that let them go.
    facets_before_painting: Option<Conditions>,
}

impl Tool for Shapes {
    type Document = Document;
    type Mode = Mode;
    type Place = ();
    type Settings = Settings;
    type Edit = Edit;
    type Look = Look;
    type View = View;
    type Glance = Glance;

    fn from_code(code: &str) -> Result<Document, Error> {
        Document::from_code(code)
    }

    fn to_code(document: &Document) -> String {
        document.to_code()
    }

    fn validate(draft: &Document) -> Result<(), Error> {
        draft.validate()
    }

    fn caption(document: &Document) -> &Caption {
        &document.caption
    }

    fn set_caption(draft: &mut Document, caption: Caption) {
        draft.caption = caption;
    }

    fn losses(before: &Document, after: &Document) -> Losses {
        let cleared = before.drawing.iter().filter(|_| after.drawing.is_none());
        let cells = cleared.flat_map(|drawing| drawing.rows().flatten()).filter(|&&cell| cell);
        let picks = before.picked.iter().filter(|shape| !after.picked.contains(shape));
        vec![(Possession::Cells, cells.count()), (Possession::Picks, picks.count())]
    }

    fn open(editor: &mut Editor, document: &Document) {
        editor.mode = Mode::Inspect;
        editor.tool.facets_before_painting = None;
        editor.tool.pad = Pad::around(document.drawing.clone());
        let (width, height) = Self::grid_size(editor);
        editor.cursor.cell = Some(Point::new(width / 2, height / 2));
    }

    fn refresh(editor: &mut Editor) {
        let (n, facets) = (editor.document().n, editor.document().filter.facets);
        // Any other change to the facets, or its Undo, is meant to stay.
        editor.tool.facets_before_painting.take_if(|before| before.applying_to(n) != facets);
        let drawing = &editor.document().drawing;
        if *drawing != editor.tool.pad.drawing {
            editor.tool.pad = Pad::around(drawing.clone());
        }
    }

    fn interrupt(&mut self) {
        if self.brush.take().is_some() {
            self.pad = Pad::around(self.pad.drawing.take());
        }
    }

    fn edit(
        editor: &mut Editor,
        draft: &mut Document,
        edit: Edit,
        notes: &mut Notes,
    ) -> Result<(), Error> {
        let conditions = draft.filter.facets;
        match edit {
            Edit::Resize(n) => draft.resize(n),
            Edit::Kind(name) => draft.kind = name.parse()?,
            Edit::Filter(symmetries, holes, bounds) => {
                let filter = Filter::parse(&symmetries, &holes, &bounds)?;
                draft.filter = Filter { facets: conditions, ..filter };
            }
            Edit::Facet(name, wanted) => {
                draft.filter.facets = conditions.with(name.parse()?, wanted);
            }
            Edit::ClearFilter => draft.filter = Filter::default(),
            Edit::Plain(plain) => draft.plain = plain,
            Edit::Choose(rows) if editor.mode == Mode::Pick => {
                editor.erase_by_hand(Possession::Picks);
                if let Some(shape) = Shape::from_name(&rows) {
                    picks::toggle(draft, shape);
                }
            }
            Edit::Draw(text) | Edit::Choose(text) => {
                let mut found = read_one::<OnlyShapes>(&text, &Expected::new(link::Tool::Shapes))?;
                let read = Document::from_code(&found.code)?;
                match &read.drawing {
                    Some(cells) => draft.draw(cells),
                    None => *draft = read,
                }
                notes.append(&mut found.notes);
            }
            Edit::ClearDrawing => draft.drawing = None,
            Edit::Pick(shapes) => {
                for shape in shapes.iter().filter_map(|rows| Shape::from_name(rows)) {
                    picks::add(draft, shape);
                }
            }
            Edit::Unpick(rows) => {
                editor.erase_by_hand(Possession::Picks);
                draft.picked.retain(|picked| picked.rows() != rows);
            }
            Edit::ClearPicks => draft.picked.clear(),
        }
        if draft.n != editor.document().n {
            editor.tool.facets_before_painting = None;
        }
        notes.extend(dropped_facet(editor.document(), draft));
        Ok(())
    }

    fn look(editor: &mut Editor, Look::GrowPad: Look) -> Change {
        grow_pad(editor);
        Change::View
    }

    fn grid_size(editor: &Editor) -> (usize, usize) {
        let cells = &editor.tool.pad.cells;
        (cells.width(), cells.height())
    }

    /// A stroke that leaves the pad runs along its edge.
    fn locate(editor: &Editor, at: Position, canvas: Position) -> Spot {
        let (width, height) = Self::grid_size(editor);
        let side = canvas.x / width as f32;
        let exact = Position::new(at.x / side, at.y / side);
        let cell =
            Point::new((exact.x as usize).min(width - 1), (exact.y as usize).min(height - 1));
        Spot { cell: Some(cell), exact }
    }

    /// A stroke that starts on a painted cell erases.
    fn touch(editor: &mut Editor, draft: &mut Document, touch: &Touch, _: &mut Notes) -> Change {
        let Some(cell) = touch.spot.cell else { return Change::Nothing };
        editor.erase_by_hand(Possession::Cells);
        let Shapes { pad, brush, facets_before_painting } = &mut editor.tool;
        let paints = *brush.get_or_insert(!touch.modifiers.erases && !pad.cells[cell]);
        touch.trail.iter().for_each(|&reached| pad.cells[reached] = paints);
        editor.cursor.cell = Some(cell);
        if touch.phase != Phase::Release {
            return Change::Glance;
        }
        *brush = None;
        let facets = *facets_before_painting.get_or_insert(draft.filter.facets);
        draft.draw(&pad.cells);
        draft.filter.facets = facets.applying_to(draft.n);
        pad.drawing.clone_from(&draft.drawing);
        // Growing shifts the cells. The keyboard's cursor goes with them, but a finger would not.
        if editor.cursor.is_shown {
            grow_pad(editor);
        }
        Change::Glance
    }

    fn view(editor: &Editor) -> View {
        View::of(editor.document())
    }

    fn glance(editor: &Editor) -> Glance {
        Glance::of(&editor.tool.pad, editor.cursor.cell.unwrap_or_default())
    }

    fn scene(editor: &Editor, canvas: Position) -> Scene {
        let cells = &editor.tool.pad.cells;
        let side = canvas.x / cells.width() as f32;
        let mut scene = pad_scene(editor.document(), cells, side);
        if let Some((shape, corner)) = editor.tool.pad.shape() {
            let origin = Position::new(corner.x as f32 * side, corner.y as f32 * side);
            mark_faces(&mut scene, &shape, origin, side);
        }
        if let Some(cursor) = editor.cursor.cell.filter(|_| editor.cursor.is_shown) {
            let cell = Rect::new(cursor.x as f32 * side, cursor.y as f32 * side, side, side);
            let line = (side * 0.08).max(1.0);
            scene.rect(cell.inset(line / 2.0), side * 0.17, Paint::stroke(Ink::Text, line));
        }
        scene
    }
}

/// The note for a change of size that has let a facet of the filter go.
fn dropped_facet(before: &Document, after: &Document) -> Option<Error> {
    let is_dropped = before.n != after.n && before.filter.facets != after.filter.facets;
    is_dropped.then(|| ShapeError::FacetDropped { n: after.n }.into())
}

fn grow_pad(editor: &mut Editor) {
    let corner = editor.tool.pad.grow();
    if let Some(cell) = &mut editor.cursor.cell {
        *cell = Point::new(cell.x + corner.x, cell.y + corner.y);
    }
}
