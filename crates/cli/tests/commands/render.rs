//! `popomino render`

use gif::{ColorOutput, DecodeOptions};

use crate::{answer, notes, refusal, run};

/// Two pops, after which only the last column is left.
const BOARD: &str = "G.....\nRG....\nRRG..B\nGRG..Y\n";
const RED: [u8; 3] = [0xf2, 0x55, 0x5a];
const BLUE: [u8; 3] = [0x4c, 0x8d, 0xf6];

fn picture(format: &str, flags: &str, input: &str) -> Vec<u8> {
    run(0, &format!("render -o - --format {format} {flags}"), input).stdout
}

fn svg(flags: &str, input: &str) -> String {
    String::from_utf8(picture("svg", flags, input)).unwrap()
}

fn height(svg: &str) -> f32 {
    svg.split("height=\"").nth(1).unwrap().split('"').next().unwrap().parse().unwrap()
}

/// The colours on screen after each frame of a GIF.
fn screens(file: &[u8]) -> Vec<Vec<[u8; 3]>> {
    let mut options = DecodeOptions::new();
    options.set_color_output(ColorOutput::RGBA);
    let decoder = options.read_info(file).unwrap();
    let width = usize::from(decoder.width());
    let mut screen = vec![[0; 3]; width * usize::from(decoder.height())];
    let show = |frame: gif::Frame| {
        let [left, top, columns] = [frame.left, frame.top, frame.width].map(usize::from);
        for (index, &[red, green, blue, alpha]) in frame.buffer.as_chunks().0.iter().enumerate() {
            if alpha > 0 {
                let (x, y) = (left + index % columns, top + index / columns);
                screen[y * width + x] = [red, green, blue];
            }
        }
        screen.clone()
    };
    decoder.into_iter().map(Result::unwrap).map(show).collect()
}

#[test]
fn an_svg_shows_what_its_flags_ask_for() {
    let region = "####################\n".repeat(3);
    for (flags, input, part) in [
        ("--caption Words", BOARD, ">2-chain</text>"),
        ("--caption '<b>階段</b> & more'", BOARD, ">&lt;b&gt;階段&lt;/b&gt; &amp; more</text>"),
        ("--as shape", "###\n.#.\n", "T4"),
        ("--as tiling", &region, "#f2555a"),
    ] {
        assert!(svg(flags, input).contains(part), "{flags}");
    }
}

#[test]
fn cropping_leaves_out_the_empty_rows() {
    assert!(height(&svg("--crop", BOARD)) < height(&svg("", BOARD)) / 2.0);
}

#[test]
fn the_theme_sets_the_background() {
    for (flags, color) in [("--theme light", "#ffffff"), ("--theme dark", "#1f2230")] {
        let svg = svg(flags, BOARD);
        assert!(svg.lines().find(|line| line.starts_with("<rect")).unwrap().contains(color));
    }
}

#[test]
fn a_link_is_drawn_as_its_text_is() {
    assert_eq!(svg(&answer("link", BOARD), ""), svg("", BOARD));
}

#[test]
fn a_png_is_twice_as_fine_as_the_svg() {
    let png = picture("png", "--crop", BOARD);
    assert_eq!(&png[1..4], b"PNG");
    let pixels = u32::from_be_bytes(png[20..24].try_into().unwrap());
    assert_eq!(pixels as f32, 2.0 * height(&svg("--crop", BOARD)));
}

#[test]
fn a_gif_plays_the_chain_to_its_last_board() {
    let screens = screens(&picture("gif", "--crop", BOARD));
    let colors = |screen: &[[u8; 3]]| [RED, BLUE].map(|color| screen.contains(&color));
    assert!(screens.len() > 4);
    assert_eq!(colors(&screens[0]), [true, true]);
    assert_eq!(colors(screens.last().unwrap()), [false, true]);
}

#[test]
fn text_that_no_font_has_is_noted() {
    let unassigned = "render -o - --format png --crop --caption \u{378}";
    assert!(notes(unassigned, BOARD).contains("No font was found"));
}

#[test]
fn bad_input_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.png");
    assert!(refusal(&format!("render 1cCutShort -o '{}'", path.display()), "").contains("link"));
    assert!(!path.exists());
}
