//! A list of shapes as source text.

use super::page::{Page, items, plain};
use super::sheet::{Sheet, rows};
use crate::link::Tool;
use crate::shape::facet::Conditions;
use crate::shape::{Document, Filter, Kind, Shape, Symmetry};
use crate::text::read_cells;
use crate::{Error, Grid};

const FACET_KEYS: [(&str, bool); 2] = [("only", true), ("not", false)];

pub(super) fn read(page: &mut Page) -> Result<Document, Error> {
    let drawn = cells(page)?.map(|cells| Document::inspecting(&cells)).transpose()?;
    let mut document = drawn.unwrap_or_default();
    document.n = page.number("n")?.unwrap_or(document.n);
    page.blame("n", document.validate())?;
    document.kind = page.parsed("kind", |value| plain(value).parse())?.unwrap_or_default();
    document.filter = Filter {
        symmetries: page.parsed("symmetry", symmetries)?.unwrap_or_default(),
        holes: page.parsed("holes", |value| plain(value).parse())?,
        bounds: page.parsed("box", |value| plain(value).parse())?,
        facets: conditions(page, document.n)?,
    };
    let shapes = |value: &str| items(value).map(Shape::from_name).collect();
    document.picked = page.value("picked", shapes)?.unwrap_or_default();
    page.blame("picked", document.validate())?;
    document.plain = page.flag("plain", false)?;
    document.caption = page.words("caption")?.unwrap_or_default();
    Ok(document)
}

fn conditions(page: &Page, n: usize) -> Result<Conditions, Error> {
    let mut conditions = Conditions::default();
    for (key, wanted) in FACET_KEYS {
        let more = page.parsed(key, |value| conditions.and_named(&plain(value), wanted))?;
        conditions = more.unwrap_or(conditions);
        page.blame(key, conditions.check_limits(n))?;
    }
    Ok(conditions)
}

fn symmetries(value: &str) -> Result<Vec<Symmetry>, Error> {
    let mut classes = Vec::new();
    for name in items(&plain(value)) {
        let class = name.parse()?;
        classes.extend(Some(class).filter(|class| !classes.contains(class)));
    }
    Ok(classes)
}

/// The page's grid of cells, if it has one.
fn cells(page: &mut Page) -> Result<Option<Grid<bool>>, Error> {
    let tidy = page.tidy_cells(Document::MAX_SIDE);
    if tidy.is_some() || !page.has_grid() {
        return Ok(tidy);
    }
    let mut reading = read_cells(&page.grid_text())?;
    page.notes.append(&mut reading.notes);
    Ok(Some(reading.cells))
}

pub(super) fn write(sheet: &mut Sheet, document: &Document) {
    sheet.field("tool", Tool::Shapes.name());
    sheet.caption(&document.caption);
    sheet.field("n", document.n);
    sheet.unless("kind", document.kind.name(), Kind::default().name());
    sheet.list("symmetry", document.filter.symmetries.iter().map(|class| class.name()), ", ");
    sheet.optional("holes", document.filter.holes);
    sheet.optional("box", document.filter.bounds);
    for (key, wanted) in FACET_KEYS {
        sheet.list(key, document.filter.facets.names(wanted), ", ");
    }
    sheet.list("picked", document.picked.iter().map(Shape::exact_name), ", ");
    sheet.flag("plain", document.plain, false);
    sheet.grid(document.drawing.iter().flat_map(rows));
}
