//! `popomino render`

use gif::{ColorOutput, DecodeOptions};

use crate::{answer, popomino, refusal};

/// Two pops, after which only the last column is left.
const BOARD: &str = "G.....\nRG....\nRRG..B\nGRG..Y\n";
const RED: [u8; 3] = [0xf2, 0x55, 0x5a];
const BLUE: [u8; 3] = [0x4c, 0x8d, 0xf6];

fn arguments<'a>(format: &'a str, flags: &[&'a str]) -> Vec<&'a str> {
    [&["render", "-o", "-", "--format", format], flags].concat()
}

fn svg(flags: &[&str], input: &str) -> String {
    answer(&arguments("svg", flags), input)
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
fn a_picture_has_its_headline_and_its_caption_as_text() {
    let svg = svg(&["--caption", "<b>階段</b> & more"], BOARD);
    assert!(svg.contains(">2-chain</text>"));
    assert!(svg.contains(">&lt;b&gt;階段&lt;/b&gt; &amp; more</text>"));
}

#[test]
fn cropping_leaves_out_the_empty_rows() {
    assert!(height(&svg(&["--crop"], BOARD)) < height(&svg(&[], BOARD)) / 2.0);
}

#[test]
fn the_theme_sets_the_background() {
    let background = |theme| {
        svg(&["--theme", theme], BOARD)
            .lines()
            .find(|line| line.starts_with("<rect"))
            .unwrap()
            .to_owned()
    };
    assert!(background("light").contains("#ffffff"));
    assert!(background("dark").contains("#1f2230"));
}

#[test]
fn text_may_stand_for_a_shape_or_a_region() {
    assert!(svg(&["--as", "shape"], "###\n.#.\n").contains("T4"));
    let region = "####################\n".repeat(3);
    assert!(svg(&["--as", "tiling"], &region).contains("#f2555a"));
}

#[test]
fn a_link_is_drawn_as_its_text_is() {
    assert_eq!(svg(&[&answer(&["link"], BOARD)], ""), svg(&[], BOARD));
}

#[test]
fn a_png_is_twice_as_fine_as_the_svg() {
    let png = popomino(&arguments("png", &["--crop"]), BOARD).stdout;
    assert_eq!(&png[1..4], b"PNG");
    let pixels = u32::from_be_bytes(png[20..24].try_into().unwrap());
    assert_eq!(pixels as f32, 2.0 * height(&svg(&["--crop"], BOARD)));
}

#[test]
fn a_gif_plays_the_chain_to_its_last_board() {
    let screens = screens(&popomino(&arguments("gif", &["--crop"]), BOARD).stdout);
    let colors = |screen: &[[u8; 3]]| [RED, BLUE].map(|color| screen.contains(&color));
    assert!(screens.len() > 4);
    assert_eq!(colors(&screens[0]), [true, true]);
    assert_eq!(colors(screens.last().unwrap()), [false, true]);
}

#[test]
fn text_that_no_font_has_is_noted() {
    let unassigned = "\u{378}";
    let output = popomino(&arguments("png", &["--crop", "--caption", unassigned]), BOARD);
    assert!(output.status.success());
    assert!(String::from_utf8(output.stderr).unwrap().contains("No font was found"));
}

#[test]
fn bad_input_is_refused_and_leaves_no_file() {
    let path = std::env::temp_dir().join(format!("popomino-render-{}.png", std::process::id()));
    assert!(refusal(&["render", "1cCutShort", "-o", path.to_str().unwrap()], "").contains("link"));
    assert!(!path.exists());
    assert!(refusal(&["render", "-o", "board.jpg"], BOARD).contains(".svg, .png or .gif"));
    assert!(refusal(&arguments("svg", &["--caption", &"x".repeat(501)]), BOARD).contains("500"));
}
