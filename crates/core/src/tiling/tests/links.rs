//! Links open forever.

use super::{drawn, ruled};
use crate::link::Caption;
use crate::tiling::{Date, Document, Freedom, Goal, Labels, Placement, Pose};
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
        ("1t322FP42131T03ADQYv", ruled(plain(), (Freedom::AsGiven, Goal::Cover))),
        ("1t322FP42131U03KPf9A", plain().with_goal(Goal::UseAll)),
        ("1t322FP42131M011N3l7", plain().with_goal(Goal::Fit)),
        ("1t322FP42131WB1011014SorQ0RBD2O", Document { labels, ..plain() }),
        (
            "1tC77TTNVVVVVR0Pe32V1142V014237123V0132T11339E142F1133JC1D031IaDK",
            Date::new(2, 29).unwrap().calendar(),
        ),
    ];
    for (code, document) in frozen {
        assert_eq!(document.to_code(), code);
        assert_eq!(Document::from_code(code), Ok(document));
    }
}

#[test]
fn a_frozen_link_of_names_and_values_opens_as_it_did() {
    const FROZEN: &str = "1t322FPC213221311111NG06i1K9E716oatrX8VA0v15ftgG20M033J5Mt";
    let document =
        drawn("## ##", r#"I2:2=1000000000 "Ring", I2 "指輪", I1=0"#).with_goal(Goal::Fit);
    assert_eq!(document.to_code(), FROZEN);
    assert_eq!(Document::from_code(FROZEN), Ok(document));
}
