//! `popomino shapes`

use std::io::Read;

use serde_json::json;

use crate::{answer, command, folder_with, json, run};

fn shapes(flags: &str) -> String {
    answer(&format!("shapes {flags}"), "")
}

#[test]
fn text_is_grids_with_a_blank_line_between() {
    assert_eq!(run(0, "shapes 3", "").stdout, b"###\n\n##\n#.\n");
    assert_eq!(shapes("7 --holes some"), "###\n#.#\n##.");
    assert_eq!(shapes("7 --not tiles-plane --holes 1"), "###\n#.#\n##.");
    assert_eq!(shapes("4 --kind fixed --box 1x4"), "####\n\n#\n#\n#\n#");
}

#[test]
fn kinds_filters_and_facets_combine_and_may_leave_nothing() {
    for (flags, count) in [
        ("5", 18),
        ("5 --kind free", 12),
        ("5 --kind fixed", 63),
        ("8 --kind free --holes 0", 363),
        ("6 --kind free --symmetry mirror,half-turn", 11),
        ("6 --kind free --only cube-net", 11),
        ("6 --kind free --only tree,tiles-plane --not cube-net", 16),
        ("4 --box 9x9", 0),
        ("20 --only cube-net", 0),
    ] {
        assert_eq!(shapes(flags).split_terminator("\n\n").count(), count, "{flags}");
    }
    assert_eq!(json("shapes 6 --holes 1 --format json", ""), json!([]));
}

#[test]
fn json_has_what_a_game_needs() {
    let list = json("shapes 4 --format json", "");
    let rotations = json!([
        [[1, 1, 1], [0, 1, 0]],
        [[0, 1], [1, 1], [0, 1]],
        [[0, 1, 0], [1, 1, 1]],
        [[1, 0], [1, 1], [1, 0]]
    ]);
    let cells = json!([[0, 0], [1, 0], [2, 0], [1, 1]]);
    assert_eq!(list.as_array().unwrap().len(), 7);
    assert_eq!(list[3], json!({"name": "T4", "cells": cells, "rotations": rotations}));
}

#[test]
fn square_rotations_are_four_and_of_one_size() {
    let rotations = json!([[[1, 1], [0, 0]], [[0, 1], [0, 1]], [[0, 0], [1, 1]], [[1, 0], [1, 0]]]);
    assert_eq!(json("shapes 2 --format json --square", "")[0]["rotations"], rotations);
}

#[test]
fn the_output_does_not_depend_on_the_threads() {
    let alone = shapes("12 --kind free --threads 1");
    assert_eq!(alone.split("\n\n").count(), 63_600);
    assert!(alone == shapes("12 --kind free --threads 3"));
}

#[test]
fn a_sheet_is_written_to_a_file_as_valid_svg() {
    let (_folder, path) = folder_with("pentominoes.svg", "");
    assert_eq!(shapes(&format!("5 --format svg -o '{path}'")), "");
    let svg = std::fs::read_to_string(path).unwrap();
    assert!(resvg::usvg::Tree::from_str(&svg, &Default::default(), &Default::default()).is_ok());
    assert!(svg.contains("18 one-sided pentominoes") && svg.contains("X5"));
    assert_eq!(svg.matches("<path").count(), 18);
}

#[test]
fn the_longest_list_streams_until_its_reader_leaves() {
    let mut child = command("shapes 20").spawn().unwrap();
    let mut first = [0; 21];
    child.stdout.take().unwrap().read_exact(&mut first).unwrap();
    assert_eq!(&first, b"####################\n");
    assert!(child.wait().unwrap().success());
}
