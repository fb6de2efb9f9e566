//! `popomino scan`, on the pictures that `render` draws.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, ImageFormat, RgbImage, imageops};
use serde_json::json;

use crate::{answer, json, refusal, run};

const BOARD: &str = "\
......\n......\n......\n......\n......\n......\nP.....\nR...O.\nGY..OB\nGRYBPB\nRRYYBP\nGGBBPP";

fn png(flags: &str) -> Vec<u8> {
    run(0, &format!("render -o - --format png {flags}"), BOARD).stdout
}

fn small() -> RgbImage {
    let image = image::load_from_memory(&png("")).unwrap().into_rgb8();
    imageops::thumbnail(&image, image.width() / 4, image.height() / 4)
}

fn file(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn reads_what_render_draws() {
    for flags in ["", "--theme dark", "--crop"] {
        assert_eq!(answer("scan -", png(flags)), BOARD, "{flags:?}");
    }
}

#[test]
fn two_boards_come_from_the_left_with_their_boxes() {
    let left = small();
    let mut both = RgbImage::from_pixel(3 * left.width(), left.height(), image::Rgb([255; 3]));
    imageops::replace(&mut both, &left, 0, 0);
    imageops::replace(&mut both, &imageops::flip_horizontal(&left), 2 * i64::from(left.width()), 0);
    let both = file(&both, ImageFormat::Jpeg);
    let mirrored: Vec<String> = BOARD.lines().map(|row| row.chars().rev().collect()).collect();
    assert_eq!(answer("scan -", &both), format!("{BOARD}\n\n{}", mirrored.join("\n")));

    let second = &json("scan - --json", &both)["boards"][1];
    assert_eq!(second["board"], json!(mirrored));
    assert!(second["box"][0].as_u64().unwrap() > 2 * u64::from(left.width()));
    assert!(second["unsure"].is_array());
}

#[test]
fn a_photo_is_turned_as_its_exif_says() {
    const TURN_CLOCKWISE: &[u8] =
        b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, 40);
    encoder.set_exif_metadata(TURN_CLOCKWISE.to_vec()).unwrap();
    encoder.encode_image(&imageops::rotate270(&small())).unwrap();
    assert_eq!(answer("scan -", bytes), BOARD);
}

#[test]
fn a_refusal_names_its_cause() {
    let blank = file(&RgbImage::new(90, 200), ImageFormat::Bmp);
    assert!(refusal("scan -", &blank).contains("No board"));
    assert!(refusal("scan -", &png("")[..2000]).contains("damaged"));

    // Only the header claims this size, so decoding would have called it damaged.
    let mut huge = blank;
    huge[18..26].copy_from_slice(&[9000_u32.to_le_bytes(), 8000_u32.to_le_bytes()].concat());
    assert!(refusal("scan -", huge).contains("9000 × 8000"));
}
