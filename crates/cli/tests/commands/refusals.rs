//! Bad input is refused with its cause.

use crate::refusal;

/// Each command line, its standard input, and words of its message.
const CASES: &[(&str, &str, &str)] = &[
    ("chain", "RRGG..\nRRGG.\nRRGG..", "ine 2"),
    ("chain", "crop: yes\nqeueu: RR", "Line 2"),
    ("chain", "n: 4", "a list of shapes"),
    ("chain --pop 9", "RR....", "2 to 8"),
    ("chain --size 6", "RR....", "6x12"),
    ("chain 1cCutShort", "", "damaged"),
    // A name that is no file is not taken for a link or a board.
    ("chain 1board.txt", "", "Cannot read 1board.txt"),
    ("chain board.html", "", "no such file"),
    ("chain 6x12", "", "no such file"),
    ("chain RRRR..", "", "no such file"),
    ("coach", "RR....", "no pair left"),
    ("coach", "RR....", "queue: RG BY"),
    ("coach", "RR.......", "standard board"),
    ("coach", "qeueu: RR\nRR....", "Did you mean"),
    ("coach", "n: 4\n---\nn: 5", "a lesson"),
    ("coach --review", "queue: RG", "nothing to review"),
    ("coach --target 20", "queue: RG", "1 to 19"),
    ("coach --form tower", "queue: RG", "gtr, stairs, sandwich"),
    ("compose T4 I3", "", "I3 cannot pop"),
    ("compose 1111111111111", "", "does not fit"),
    ("compose K9", "", "“K9” is not a shape"),
    ("count 0", "", "1 to 34"),
    ("count 35", "", "1 to 34"),
    ("count 5 --kind loose", "", "one-sided"),
    ("count 5 --threads 257", "", "256"),
    ("cut 4x2 --pieces L4:2 -o tray.dxf", "", ".svg"),
    ("cut 4x2 --pieces L4:2 -o - --cell 1in", "", "in millimetres"),
    ("deal 0", "", "65536"),
    ("deal --colors 6", "", "3..=5"),
    ("deal --start ABCD", "", "three kinds"),
    ("deal 1 --start AABB", "", "cannot be used with"),
    ("link --to pon2", "R......G", "6 columns"),
    ("link --to pon2", "n: 4", "only Puyo Puyo"),
    ("link https://example.org/board", "", "not a board"),
    ("link 1cCutShort", "", "damaged"),
    ("make chain --theme gtr --level 6", "", "1 to 5"),
    ("make chain --theme gtr --level 3-1", "", "rising"),
    ("make chain --theme gtr --count 0", "", "1 to 100"),
    ("make chain --theme gtr --count 101", "", "1 to 100"),
    ("make chain --theme fron", "", "all-clear"),
    ("make tiling 3x3 --pieces I2:any", "", "cannot tile"),
    ("render -o board.jpg", "RR....", ".svg, .png or .gif"),
    ("scan -", "RR....", "damaged"),
    ("scan no-such.png", "", "Cannot read no-such.png"),
    ("shapes 0", "", "1 to 20"),
    ("shapes 21", "", "1 to 20"),
    ("shapes 5 --kind loose", "", "one-sided, free or fixed"),
    ("shapes 5 --format pdf", "", "text, json or svg"),
    ("shapes 5 --symmetry round", "", "half-turn"),
    ("shapes 5 --holes many", "", "some"),
    ("shapes 5 --box 4", "", "4x3"),
    ("shapes 5 --only round", "", "cube-net"),
    ("shapes 5 --only tree --not tree", "", "both"),
    ("shapes 11 --not tiles-plane", "", "up to 10"),
    ("shapes 5 --square", "", "--format json"),
    ("solve", "RR....", "no goal"),
    ("solve", "goal: chain 3\nqueue: RR\nRR....", "Line 1, goal"),
    ("solve", "goal: clear all\nqueue: RG RG RG RG RG RG RG RG RG RG RG RG RG", "at most 12"),
    ("solve", "pieces: I2:any", "popomino tile"),
    ("stress -- 'echo 0'", "", "Cannot run “echo 0”"),
    ("stress", "", "COMMAND"),
    ("stress --boards 0 -- true", "", "--boards"),
    ("stress --prints often -- true", "", "fall"),
    ("stress --digits RGB -- true", "", ".RGBYP"),
    ("tile", "##", "--pieces"),
    ("tile --pieces Q7", "##", "Q7"),
    ("tile --pieces I2:lots", "##", "lots"),
    ("tile --pieces missing.txt", "##", "Cannot read"),
    ("tile 5x4 --pieces T:any", "", "T4, T5"),
    ("tile 65x1 --pieces I1:any", "", "64"),
    ("tile 4x2 --pieces L4:2 --dates", "", "calendar"),
];

#[test]
fn each_refusal_names_its_cause() {
    for (line, stdin, words) in CASES {
        let message = refusal(line, stdin);
        assert!(message.contains(words), "{line} on {stdin:?}: {message}");
    }
}

#[test]
fn text_past_a_limit_is_refused_with_that_limit() {
    assert!(refusal("tile --pieces I2", "#".repeat(65)).contains("64"));
    let render = format!("render -o - --format svg --caption {}", "x".repeat(501));
    assert!(refusal(&render, "RR....").contains("500"));
}
