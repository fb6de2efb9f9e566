//! The still picture of a shapes link: either its drawing or its list.

use popomino_core::internal::listing::{Entry, Query};
use popomino_core::internal::shape::Filter;
use popomino_core::shape::Document;
use popomino_core::{Error, Grid};

use super::look::{conditions, counted, draw_cell, ink_in, noun, pad_scene, span};
use super::pad::Pad;
use super::picks;
use crate::picture::Picture;
use crate::{Align, Figure, Ink, Paint, Position, Rect, Scene};

const WIDTH: f32 = 660.0;
const MOST_SHOWN: usize = 70;
/// Counting a longer list would hold up a page.
const LARGEST_COUNTED: usize = 13;
/// The same, where a facet of the filter takes a search.
const LARGEST_SEARCHED: usize = 8;
const DRAWING_SIDE: f32 = 360.0;
const CARD_RADIUS: f32 = 10.0;

pub fn picture(document: &Document) -> Result<Picture, Error> {
    document.validate()?;
    let (headline, still) = match pictured_drawing(document) {
        Some(drawing) => drawing_picture(document, drawing),
        None => list_picture(document),
    };
    Ok(Picture { headline, still, ..Picture::default() })
}

/// The drawing, unless the link is about its list. It is so once the author has filtered the list,
/// or has gone on to another size. A drawing that no list could hold is always meant for itself.
pub(super) fn pictured_drawing(document: &Document) -> Option<&Grid<bool>> {
    let is_filtered = document.filter != Filter::default();
    let listable_size =
        document.shape().map(|shape| shape.size()).filter(|&n| n <= Document::MAX_N);
    let is_about_list = listable_size.is_some_and(|size| is_filtered || size != document.n);
    document.drawing.as_ref().filter(|_| !is_about_list)
}

fn drawing_picture(document: &Document, drawing: &Grid<bool>) -> (String, Scene) {
    let pad = Pad::around(Some(drawing.clone())).cells;
    let side = (DRAWING_SIDE / pad.width() as f32).max(8.0);
    let headline = match document.shape().map(|shape| (shape.familiar_name(), noun(shape.size()))) {
        Some((Some(name), noun)) => format!("The {name} {noun}"),
        Some((None, noun)) => format!("One {noun}"),
        None => "Not connected".to_owned(),
    };
    (headline, pad_scene(document, &pad, side))
}

fn list_picture(document: &Document) -> (String, Scene) {
    let query = Query::of(document);
    let mut entries: Vec<Entry> = query.clone().entries().take(MOST_SHOWN + 1).collect();
    let is_cut = entries.len() > MOST_SHOWN;
    entries.truncate(MOST_SHOWN);
    let shown = counted(&query, entries.len() as u64);
    let is_costly = document.filter.facets.are_costly();
    let largest_counted = if is_costly { LARGEST_SEARCHED } else { LARGEST_COUNTED };
    let mut headline = match (is_cut, document.n <= largest_counted) {
        (false, _) => shown,
        (true, true) => counted(&query, query.clone().entries().count() as u64),
        (true, false) => format!("The first {shown}"),
    };
    headline.extend(conditions(&document.filter).map(|conditions| format!(" ({conditions})")));
    (headline, gallery(document, &entries, is_cut))
}

fn gallery(document: &Document, entries: &[Entry], is_cut: bool) -> Scene {
    let columns = match entries.len() {
        ..=8 => 4,
        9..=24 => 6,
        25..=42 => 7,
        _ => 10,
    };
    let card = WIDTH / columns as f32;
    let height = entries.len().div_ceil(columns).max(1) as f32 * card;
    let mut scene = Scene::new(WIDTH, height + if is_cut { 24.0 } else { 0.0 });
    let inspected = document.shape().map(|shape| shape.orientations(document.kind));
    for (index, entry) in entries.iter().enumerate() {
        let (x, y) = ((index % columns) as f32 * card, (index / columns) as f32 * card);
        let (rect, shape) = (Rect::new(x, y, card, card).inset(3.0), entry.shape());
        draw_card(&mut scene, rect, document, entry);
        draw_number(&mut scene, rect, index);
        if inspected.as_ref().is_some_and(|poses| poses.contains(&shape)) {
            scene.rect(rect, CARD_RADIUS, Paint::stroke(Ink::Accent, 2.5));
        }
        if let Some(place) = picks::place_of(document, &shape) {
            draw_pick(&mut scene, rect, place);
        }
    }
    for dot in [-12.0, 0.0, 12.0].into_iter().filter(|_| is_cut) {
        scene.circle(Position::new(WIDTH / 2.0 + dot, height + 14.0), 2.5, Paint::fill(Ink::Quiet));
    }
    scene
}

fn draw_card(scene: &mut Scene, card: Rect, document: &Document, entry: &Entry) {
    scene.rect(card, CARD_RADIUS, Paint::fill(Ink::Card));
    scene.rect(card, CARD_RADIUS, Paint::stroke(Ink::Line, 1.0));
    let name = entry.shape().familiar_name();
    let (share, lift) = if name.is_some() { (0.66, 4.0) } else { (0.76, 0.0) };
    let side = card.width * share / span(document.n, entry.width(), entry.height()) as f32;
    let (width, height) = (side * entry.width() as f32, side * entry.height() as f32);
    let origin = card.center().moved(-width / 2.0, -height / 2.0 - lift);
    let ink = ink_in(document, entry.symmetry());
    entry.shape().cells().for_each(|cell| draw_cell(scene, origin, side, cell, ink));
    if let Some(name) = name {
        let at = card.center().moved(0.0, card.height / 2.0 - 10.0);
        scene.label(at, name, 11.0, false, Paint::fill(Ink::Quiet));
    }
}

/// Its number in the list, as on screen, so that words can refer to it.
fn draw_number(scene: &mut Scene, card: Rect, index: usize) {
    let at = Position::new(card.x, card.y).moved(6.0, 10.0);
    let text = (index + 1).to_string();
    let number = Figure::Text { at, text, size: 10.0, align: Align::Left, bold: false };
    scene.add(number, Paint::fill(Ink::Quiet));
}

/// A picked shape's number among the picks, at the foot of its card.
fn draw_pick(scene: &mut Scene, card: Rect, place: usize) {
    let center = Position::new(card.x, card.y + card.height).moved(12.0, -12.0);
    scene.circle(center, 9.0, Paint::fill(Ink::Accent));
    scene.label(center, (place + 1).to_string(), 11.0, true, Paint::fill(Ink::Card));
}

#[cfg(test)]
mod tests {
    use popomino_core::internal::facet::Conditions;
    use popomino_core::shape::{Kind, Shape};

    use super::*;

    #[test]
    fn a_list_is_headed_by_its_length_and_its_filter() {
        for (n, kind, holes, only, headline) in [
            (1, Kind::Fixed, "", "", "1 fixed monomino"),
            (5, Kind::OneSided, "", "", "18 one-sided pentominoes"),
            (8, Kind::Free, "", "", "369 free octominoes"),
            (16, Kind::Free, "", "", "The first 70 free 16-ominoes"),
            (8, Kind::Free, "some", "", "6 free octominoes (holes: some)"),
            (8, Kind::Free, "", "convex", "191 free octominoes (only: convex)"),
        ] {
            let mut document = Document::new(n, kind).unwrap();
            document.filter = Filter::parse("", holes, "").unwrap();
            document.filter.facets = Conditions::parse(only, "").unwrap();
            assert_eq!(picture(&document).unwrap().headline, headline);
        }
    }

    #[test]
    fn a_filtered_list_is_shown_whole_with_its_inspected_shape_and_its_picks_marked() {
        let cross = Shape::from_name("0100_1111_0100").unwrap();
        let mut document = Document::inspecting(cross.grid()).unwrap();
        document.kind = Kind::Free;
        document.filter.facets = Conditions::parse("cube-net", "").unwrap();
        document.picked = vec![cross.turned()];
        let Picture { headline, still, .. } = picture(&document).unwrap();
        assert_eq!(headline, "11 free hexominoes (only: cube-net)");
        let count = |paint| still.items.iter().filter(|item| item.paint == paint).count();
        assert_eq!([Paint::stroke(Ink::Accent, 2.5), Paint::fill(Ink::Accent)].map(count), [1, 1]);
    }

    #[test]
    fn a_drawing_is_shown_in_place_of_the_list() {
        let headline =
            |grid: &Grid<bool>| picture(&Document::inspecting(grid).unwrap()).unwrap().headline;
        assert_eq!(headline(Shape::from_name("T4").unwrap().grid()), "The T4 tetromino");
        assert_eq!(headline(&Grid::filled(64, 64, true)), "One 4096-omino");
        assert_eq!(headline(&Grid::from_fn(3, 1, |at| at.x != 1)), "Not connected");
    }
}
