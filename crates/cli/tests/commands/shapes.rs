//! `popomino shapes`

use std::io::Read;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::{answer, popomino, refusal};

fn shapes(args: &str) -> String {
    answer(&["shapes"].into_iter().chain(args.split(' ')).collect::<Vec<_>>(), "")
}

fn length(args: &str) -> usize {
    shapes(args).split_terminator("\n\n").count()
}

#[test]
fn text_is_grids_with_a_blank_line_between() {
    assert_eq!(popomino(&["shapes", "3"], "").stdout, b"###\n\n##\n#.\n");
    assert_eq!(["5", "5 --kind free", "5 --kind fixed"].map(length), [18, 12, 63]);
}

#[test]
fn json_has_what_a_game_needs() {
    let list: Vec<Value> = serde_json::from_str(&shapes("4 --format json")).unwrap();
    let rotations = json!([
        [[1, 1, 1], [0, 1, 0]],
        [[0, 1], [1, 1], [0, 1]],
        [[0, 1, 0], [1, 1, 1]],
        [[1, 0], [1, 1], [1, 0]]
    ]);
    let cells = json!([[0, 0], [1, 0], [2, 0], [1, 1]]);
    assert_eq!(list.len(), 7);
    assert_eq!(list[3], json!({"name": "T4", "cells": cells, "rotations": rotations}));
}

#[test]
fn filters_combine_and_may_leave_nothing() {
    assert_eq!(shapes("7 --holes some"), "###\n#.#\n##.");
    assert_eq!(length("8 --kind free --holes 0"), 363);
    assert_eq!(length("6 --kind free --symmetry mirror,half-turn"), 11);
    assert_eq!(shapes("4 --kind fixed --box 1x4"), "####\n\n#\n#\n#\n#");
    assert_eq!(shapes("4 --box 9x9"), "");
    let none = shapes("6 --holes 1 --format json");
    assert_eq!(serde_json::from_str::<Value>(&none).unwrap(), json!([]));
}

#[test]
fn facets_combine_with_each_other_and_with_the_rest() {
    assert_eq!(length("6 --kind free --only cube-net"), 11);
    assert_eq!(length("6 --kind free --only tree,tiles-plane --not cube-net"), 16);
    assert_eq!(shapes("7 --not tiles-plane --holes 1"), "###\n#.#\n##.");
    assert_eq!(shapes("20 --only cube-net"), "");
}

#[test]
fn square_rotations_are_four_and_of_one_size() {
    let list: Vec<Value> = serde_json::from_str(&shapes("2 --format json --square")).unwrap();
    let rotations = json!([[[1, 1], [0, 0]], [[0, 1], [0, 1]], [[0, 0], [1, 1]], [[1, 0], [1, 0]]]);
    assert_eq!(list[0]["rotations"], rotations);
}

#[test]
fn the_output_does_not_depend_on_the_threads() {
    let alone = shapes("12 --kind free --threads 1");
    assert_eq!(alone.split("\n\n").count(), 63_600);
    assert!(alone == shapes("12 --kind free --threads 3"));
}

#[test]
fn a_sheet_is_written_to_a_file_as_valid_svg() {
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/pentominoes.svg");
    assert_eq!(answer(&["shapes", "5", "--format", "svg", "-o", path], ""), "");
    let svg = std::fs::read_to_string(path).unwrap();
    assert!(resvg::usvg::Tree::from_str(&svg, &Default::default(), &Default::default()).is_ok());
    assert!(svg.contains("18 one-sided pentominoes") && svg.contains("X5"));
    assert_eq!(svg.matches("<path").count(), 18);
}

#[test]
fn the_longest_list_streams_until_its_reader_leaves() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_popomino"));
    let mut child = command.args(["shapes", "20"]).stdout(Stdio::piped()).spawn().unwrap();
    let mut first = [0; 21];
    child.stdout.take().unwrap().read_exact(&mut first).unwrap();
    assert_eq!(&first, b"####################\n");
    assert!(child.wait().unwrap().success());
}

#[test]
fn bad_arguments_are_refused_by_name() {
    for (args, naming) in [
        (&["0"][..], "1 to 20"),
        (&["21"], "1 to 20"),
        (&["5", "--kind", "loose"], "one-sided, free or fixed"),
        (&["5", "--format", "pdf"], "text, json or svg"),
        (&["5", "--symmetry", "round"], "half-turn"),
        (&["5", "--holes", "many"], "some"),
        (&["5", "--box", "4"], "4x3"),
        (&["5", "--only", "round"], "cube-net"),
        (&["5", "--only", "tree", "--not", "tree"], "both"),
        (&["11", "--not", "tiles-plane"], "up to 10"),
        (&["5", "--square"], "--format json"),
    ] {
        assert!(refusal(&[&["shapes"], args].concat(), "").contains(naming), "{args:?}");
    }
}
