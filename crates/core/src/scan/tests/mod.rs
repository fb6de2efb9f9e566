mod painter;

use itertools::iproduct;
use painter::{Canvas, Skin};

use super::frame::ROWS;
use super::{Frame, Picture, ScanError, board_in, boards};
use crate::{Grid, Point, Random};

/// Columns of about `height` pieces, of which no four touch.
fn stacked(height: usize, random: &mut Random) -> Vec<String> {
    let mut letters = Grid::filled(6, 12, '.');
    for x in 0..6 {
        let height = (height + random.below(3)).min(if x == 2 { 11 } else { 12 });
        for cell in (12 - height..12).map(|y| Point::new(x, y)) {
            while letters[cell] == '.'
                || letters.areas(|other| letters[other] != '.').iter().any(|area| area.len() > 3)
            {
                letters[cell] = char::from(b"RGBYPRGBYPO"[random.below(11)]);
            }
        }
    }
    letters.rows().map(|row| row.iter().collect()).collect()
}

fn frame(x: f32, y: f32, cell: f32) -> Frame {
    Frame { x, y, width: 6.0 * cell, height: 11.4 * cell }
}

fn one_field(skin: Skin, rows: &[String]) -> (Canvas, Frame) {
    let (mut canvas, frame) =
        (Canvas::busy(260, 280, &mut Random::new(1)), frame(70.0, 25.0, 20.0));
    canvas.field(frame, skin, rows);
    (canvas, frame)
}

#[test]
fn both_fields_are_read_in_any_skin_place_and_size() {
    let mut random = Random::new(7);
    for (skin, (cell, height)) in iproduct!(Skin::ALL, [(11, 5), (17, 10), (23, 2)]) {
        let mut canvas = Canvas::busy(cell * 26, cell * 16, &mut random);
        let (x, y) = (cell + random.below(4 * cell), cell + random.below(2 * cell));
        let frames = [x, x + 13 * cell].map(|x| frame(x as f32, y as f32, cell as f32));
        let painted = [height, 6].map(|height| stacked(height, &mut random));
        canvas.field(frames[0], skin, &painted[0]);
        canvas.field(frames[1], skin, &painted[1]);
        canvas.compress(&mut random);

        let readings = boards(canvas.picture()).unwrap();
        let read: Vec<_> = readings.iter().map(|reading| reading.board.clone()).collect();
        assert_eq!(read, painted, "{skin:?} at {cell} pixels");
        assert!(readings[1].frame.distance(frames[1]) < 0.3);
    }
}

#[test]
fn a_picture_cropped_to_its_field_is_read() {
    let mut random = Random::new(2);
    for skin in Skin::ALL {
        let (mut canvas, rows) = (Canvas::busy(120, 228, &mut random), stacked(6, &mut random));
        canvas.field(frame(0.0, 0.0, 20.0), skin, &rows);
        assert_eq!(boards(canvas.picture()).unwrap()[0].board, rows, "{skin:?}");
    }
}

/// Two fields with a score of white rings under each, and their top `rows` cropped away.
fn topless(skin: Skin, painted: &[Vec<String>; 2], rows: f32) -> Canvas {
    let mut canvas = Canvas::busy(400, 270, &mut Random::new(1));
    let frames = [30.0, 250.0].map(|x| frame(x, 20.0, 18.0));
    for (frame, board) in frames.into_iter().zip(painted) {
        canvas.paint(frame.nudged([-0.4, 0.0, 0.4, 1.3]), |_, _| Some([120.0, 190.0, 240.0]));
        canvas.field(frame, skin, board);
        canvas.paint(frame.nudged([0.8, 12.1, 0.0, 1.0]), |x, y| {
            (0.2..0.45).contains(&((x * 7.0).fract() - 0.5).hypot(y - 0.5)).then_some([255.0; 3])
        });
    }
    canvas.crop_top(frames[0].moved(0.0, rows).y);
    canvas
}

#[test]
fn fields_whose_empty_top_is_cropped_away_keep_their_floor() {
    let mut random = Random::new(10);
    for (skin, rows) in iproduct!(Skin::ALL, [1.0, 2.5, 5.7]) {
        let mut painted = [4, 3].map(|height| stacked(height, &mut random));
        // A row that is nearly of one colour looks like a floor.
        painted[0][ROWS - 1] = "BBBPBB".into();
        let readings = boards(topless(skin, &painted, rows).picture()).unwrap();
        let read: Vec<_> = readings.iter().map(|reading| reading.board.clone()).collect();
        assert_eq!(read, painted, "{skin:?} without {rows} rows");
    }
}

#[test]
fn a_stack_that_reaches_the_edge_of_the_picture_may_go_on() {
    let mut random = Random::new(11);
    let painted = [6, 3].map(|height| stacked(height, &mut random));
    let reading = &boards(topless(Skin::Eyes, &painted, 5.0).picture()).unwrap()[0];
    assert_eq!(reading.board[5..], painted[0][5..]);
    let reaching = painted[0][5].match_indices(|letter| letter != '.');
    let beyond: Vec<_> = reaching.map(|(x, _)| Point::new(x, 4)).collect();
    assert!(!beyond.is_empty());
    assert_eq!(reading.unsure, beyond);
}

#[test]
fn faint_walls_cut_no_column_off() {
    let mut rows = stacked(1, &mut Random::new(9));
    for (row, letter) in rows.iter_mut().rev().zip("RGBYRGBYRG".chars()) {
        row.replace_range(4..5, &letter.to_string());
    }
    let (mut canvas, frame) = one_field(Skin::Eyes, &rows);
    canvas.paint(canvas.picture().bounds(), |_, _| Some([20.0, 22.0, 30.0]));
    canvas.paint(frame.grown(0.15), |_, _| Some([36.0, 41.0, 66.0]));
    canvas.pieces(frame, Skin::Eyes, &rows);
    assert_eq!(boards(canvas.picture()).unwrap()[0].board, rows);
}

#[test]
fn the_falling_pair_its_ghost_and_a_banner_are_left_out() {
    let rows = stacked(3, &mut Random::new(3));
    let free = rows.iter().filter(|row| row.as_bytes()[4] == b'.').count() as f32;
    for skin in Skin::ALL {
        let (mut canvas, frame) = one_field(skin, &rows);
        canvas.paint(frame.nudged([0.3, 2.2, -2.2, -8.1]), |x, _| {
            Some([255.0, 150.0 + 100.0 * (x * 30.0).sin(), 40.0])
        });
        for (letter, above) in [(b'R', 1.0), (b'B', 2.0)] {
            canvas.piece(frame, skin, letter, (4.0, free - above), 0.45);
            canvas.piece(frame, skin, letter, (4.0, free - above - 3.0), 1.0);
        }
        assert_eq!(boards(canvas.picture()).unwrap()[0].board, rows, "{skin:?}");
    }
}

#[test]
fn a_hidden_piece_is_marked_unsure() {
    let (mut canvas, frame) = one_field(Skin::Eyes, &stacked(5, &mut Random::new(4)));
    assert_eq!(boards(canvas.picture()).unwrap()[0].unsure, []);
    canvas.paint(frame.nudged([1.0, 9.0, -4.0, -2.0]), |_, _| Some([120.0, 255.0, 235.0]));
    assert_eq!(boards(canvas.picture()).unwrap()[0].unsure, [Point::new(1, 9)]);
}

#[test]
fn a_faint_cell_on_a_stack_is_unsure_if_one_like_it_bears_pieces() {
    let rows = ["GB.R.Y", "R.YBGR", "BYGRYB"];
    let rows =
        Vec::from_iter([["......"; 9].as_slice(), &rows].concat().into_iter().map(String::from));
    let (mut canvas, frame) = one_field(Skin::Eyes, &rows);
    for (x, y) in [(1.0, 10.0), (4.0, 9.0)] {
        canvas.paint(frame.nudged([x, y, x - 5.0, y - 11.0]), |_, _| Some([84.0, 59.0, 79.0]));
    }
    let reading = &boards(canvas.picture()).unwrap()[0];
    assert_eq!(reading.board[9..], ["GB.R.Y", "ROYBGR", "BYGRYB"]);
    assert!(reading.unsure.contains(&Point::new(4, 9)), "{:?}", reading.unsure);
}

/// Room for rulers and the next pairs.
const WITH_NEXT: [f32; 4] = [-0.55, -2.2, 1.3, 0.55];
const CROPPED: [f32; 4] = [-0.5, 6.0, 0.2, 0.55];

/// The bottom `rows` of a field with no walls, on a card that reaches `margins` past its cells.
/// Pieces of one colour run into one another.
fn diagram(rows: &str, margins: [f32; 4]) -> (Canvas, Vec<String>) {
    let mut board = vec!["......".to_owned(); ROWS - rows.split(' ').count()];
    board.extend(rows.split(' ').map(String::from));
    let mut canvas = Canvas::busy(300, 420, &mut Random::new(1));
    let frame = Frame { x: 50.0, y: 80.0, width: 6.0 * 24.0, height: 12.0 * 24.0 };
    canvas.paint(canvas.picture().bounds(), |_, _| Some([244.0, 243.0, 238.0]));
    canvas.paint(frame.nudged(margins), |_, _| Some([28.0, 32.0, 50.0]));
    canvas.pieces(frame, Skin::Flat, &board);
    for (x, y) in iproduct!(0..6, 1..ROWS) {
        let letter = board[y].as_bytes()[x];
        if letter != b'.' && letter == board[y - 1].as_bytes()[x] {
            canvas.piece(frame, Skin::Flat, letter, (x as f32, y as f32 - 0.5), 1.0);
        }
    }
    if margins == WITH_NEXT {
        for (letter, y) in [(b'R', -1.0), (b'Y', 0.0), (b'G', 1.0)] {
            canvas.piece(frame, Skin::Flat, letter, (6.1, y), 0.75);
        }
    }
    (canvas, board)
}

#[test]
fn the_edges_of_a_card_do_not_outweigh_the_pieces_on_it() {
    for (rows, margins) in [
        ("R....B R....G YR...G RR...R", WITH_NEXT),
        ("G....B R....R RG...Y RG...B", WITH_NEXT),
        ("..BY.. ..RBY. ..RBY. .GRBY.", CROPPED),
    ] {
        let (canvas, board) = diagram(rows, margins);
        assert_eq!(boards(canvas.picture()).unwrap()[0].board, board);
    }
}

#[test]
fn pieces_that_may_as_well_be_a_column_along_are_unsure() {
    let (canvas, board) = diagram("...B.. ..GB.Y .RGYRY .RBYGB", WITH_NEXT);
    let reading = &boards(canvas.picture()).unwrap()[0];
    let letter = |rows: &[String], cell: Point| rows[cell.y].as_bytes()[cell.x];
    let cells = iproduct!(0..6, 0..ROWS).map(|(x, y)| Point::new(x, y));
    let mut wrong = cells.filter(|&cell| letter(&reading.board, cell) != letter(&board, cell));
    assert!(wrong.all(|cell| reading.unsure.contains(&cell)), "{reading:?}");
    assert!(reading.unsure.contains(&Point::new(2, ROWS - 1)), "{reading:?}");
}

#[test]
fn a_rough_frame_settles_on_the_pieces() {
    let rows = stacked(5, &mut Random::new(5));
    let (canvas, frame) = one_field(Skin::Eyes, &rows);
    for nudge in [[0.4, 0.4, 0.4, 0.4], [-0.4, -0.3, 0.4, 0.3], [0.3, -0.4, -0.3, -0.4]] {
        let reading = board_in(canvas.picture(), frame.nudged(nudge)).unwrap();
        assert_eq!(reading.board, rows, "{nudge:?}");
    }
}

#[test]
fn no_board_is_invented() {
    let mut random = Random::new(6);
    for _ in 0..6 {
        assert_eq!(boards(Canvas::busy(400, 300, &mut random).picture()), Err(ScanError::NoBoard));
    }
    let mut chequered = Canvas::busy(300, 300, &mut random);
    chequered.paint(Frame { x: 20.0, y: 20.0, width: 260.0, height: 260.0 }, |x, y| {
        let is_red = ((x * 13.0) as usize + (y * 13.0) as usize).is_multiple_of(2);
        Some(if is_red { [220.0, 40.0, 40.0] } else { [40.0, 60.0, 220.0] })
    });
    assert_eq!(boards(chequered.picture()), Err(ScanError::NoBoard));
}

#[test]
fn any_size_and_any_frame_get_an_answer_or_a_refusal() {
    let mut random = Random::new(8);
    for (width, height) in
        [(1, 1), (1, 900), (900, 1), (43, 43), (2000, 45), (45, 2000), (700_000, 1)]
    {
        let rgba: Vec<u8> = (0..width * height * 4).map(|_| random.below(256) as u8).collect();
        let picture = Picture::new(width, height, &rgba).unwrap();
        assert_eq!(boards(picture), Err(ScanError::NoBoard));
        for cell in [2.5, 300.0, 1e9, 1e30] {
            assert_eq!(board_in(picture, frame(-5.0, -5.0, cell)).unwrap().board.len(), 12);
        }
        for wrong in [frame(0.0, 0.0, 0.0), frame(0.0, -500.0, 9.0), frame(f32::NAN, 0.0, 9.0)] {
            assert_eq!(board_in(picture, wrong), Err(ScanError::Frame));
        }
    }
    assert!(matches!(Picture::check_size(usize::MAX, 2), Err(ScanError::TooLarge { .. })));
    assert_eq!(Picture::new(2, 2, &[0; 15]).unwrap_err(), ScanError::Broken);
}
