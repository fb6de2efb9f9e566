//! The pages to print.

use super::*;
use crate::tiling::cards::{Card, CardSize, CardWords, Deck};
use crate::tiling::{Printout, printout};

#[test]
fn every_printed_cell_has_one_size_and_lies_on_its_page() {
    let Printout { pages, answer } = printout(&solved(Document::default())).unwrap();
    let cells_of = |page: &Scene| -> Vec<f32> {
        let sides = page.items.iter().filter_map(|item| match item.figure {
            Figure::Rect { rect, .. } => Some(rect),
            _ => None,
        });
        let on_page =
            |rect: &crate::Rect| rect.corners()[2].x < 680.0 && rect.corners()[2].y < 830.0;
        sides.filter(on_page).map(|rect| rect.width).collect()
    };
    let side = cells_of(&pages[0])[0];
    assert!(side > 56.0);
    assert_eq!(pages.iter().map(cells_of).collect::<Vec<_>>(), [[side; 60]; 2]);
    assert_eq!(cells_of(&answer.unwrap()), [side; 60]);
}

#[test]
fn pieces_share_the_page_of_the_region_only_if_they_all_fit_there() {
    let pages = |width, height| printout(&rectangle(width, height, "O4:any")).unwrap().pages.len();
    assert_eq!([pages(4, 4), pages(8, 8), pages(10, 12)], [1, 2, 2]);
}

#[test]
fn a_print_made_without_the_answer_has_the_pieces_for_any() {
    let puzzle = drawn("##... ###.. .###. ..### ...#.", "free4:any");
    let pages = printout(&puzzle).unwrap().pages;
    for ink in &Ink::PIECES[..5] {
        let items = pages.iter().flat_map(|page| &page.items);
        assert_eq!(items.filter(|item| item.paint.ink == *ink).count(), 12 / 4, "{ink:?}");
    }
}

#[test]
fn a_hole_is_crossed_out_and_a_notch_is_not() {
    let crosses = |rows| lines_in(&printout(&drawn(rows, "I2:any")).unwrap().pages[0]) / 2;
    assert_eq!(["### #.# ###", "#.# #.# ###", "##### #.#.# ####."].map(crosses), [1, 0, 2]);
}

#[test]
fn a_calendar_is_printed_with_one_tray_whatever_its_date() {
    let lines_on = |month, day| {
        let mut page = printout(&calendar(month, day)).unwrap().pages.remove(0);
        page.items.retain(|item| item.paint.stroke.is_some());
        page.items
    };
    assert!(lines_on(1, 31).len() > 12 + 31);
    assert_eq!(lines_on(1, 31), lines_on(9, 18));
}

#[test]
fn a_card_has_its_words_above_its_board_and_a_lone_one_the_width_of_the_page() {
    let card = |number| Card::new(number, rectangle(8, 6, "O4:any"), &CardWords::default());
    for (count, width) in [(1, 700.0), (6, 350.0)] {
        let cards = Vec::from_iter((1..=count).map(card));
        let deck = Deck::new(&cards, CardSize::PerPage(6), Position::new(700.0, 940.0)).unwrap();
        let scene = deck.scene(&cards[0]);
        let Figure::Text { at: heading, .. } = scene.items[0].figure else { panic!("{scene:?}") };
        assert_eq!((scene.width, heading.x), (width, 0.0));
    }
}
