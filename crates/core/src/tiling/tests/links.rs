//! Links open forever.

use super::drawn;
use crate::link::Caption;
use crate::tiling::{Date, Document, Labels, Placement, Pose};
use crate::{Message, Point};

fn with_every_part() -> Document {
    let laid = |piece, pose, x, y| Placement { piece, pose: Pose(pose), at: Point::new(x, y) };
    Document {
        flip: false,
        gaps: true,
        clues: vec![laid(0, 1, 0, 0)],
        placed: vec![laid(1, 0, 2, 1)],
        puzzle: true,
        no_hints: true,
        caption: Caption::new("パズル 1").unwrap(),
        ..drawn("###. #### ####", "L3:2,I2:any")
    }
}

#[test]
fn a_frozen_link_opens_as_it_did() {
    const FROZEN: &str = "1t543NV3P822D22130F0G0K40100L41021Z0H0cBlFZlFClFz0S32fd9Z";
    assert_eq!(with_every_part().to_code(), FROZEN);
    assert_eq!(Document::from_code(FROZEN), Ok(with_every_part()));
}

#[test]
fn a_link_with_misplaced_pieces_is_refused() {
    let faults: [fn(&mut Document); 5] = [
        |document| document.placed[0].at = Point::new(0, 0),
        |document| document.placed[0].at = Point::new(3, 2),
        |document| document.placed[0].at = Point::new(2, 0),
        |document| document.placed[0].piece = 2,
        |document| document.placed[0].pose = Pose(4),
    ];
    for fault in faults {
        let mut document = with_every_part();
        fault(&mut document);
        assert_eq!(Document::from_code(&document.to_code()).unwrap_err().code(), "piece-misplaced");
    }
}

#[test]
fn frozen_links_of_packing_labels_and_the_calendar_open_as_they_did() {
    let plain = || drawn("## ##", "I2");
    let labels = Labels::read(". a\n1月").unwrap();
    let frozen = [
        ("F1", Document { turn: false, ..plain() }),
        ("F2", Document { use_all: true, ..plain() }),
        ("F3", Document { fit: true, ..plain() }),
        ("F4", Document { labels, ..plain() }),
        ("F5", Date::new(2, 29).unwrap().calendar()),
    ];
    println!("FROZEN {:?}", frozen.iter().map(|it| it.1.to_code()).collect::<Vec<_>>());
    for (code, document) in frozen {
        assert_eq!(document.to_code(), code);
        assert_eq!(Document::from_code(code), Ok(document));
    }
}
