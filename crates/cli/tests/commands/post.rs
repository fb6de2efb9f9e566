//! `popomino render`, on a Markdown post

use std::fs;

use crate::{answer, folder_with, notes, refusal, run};

const POST: &str = r#"<script type="module" src="https://example.org/play/popomino.js"></script>

Before.
```popomino
caption: [Not] a *link*
RR....
```
After.

> - ~~~ {.popomino}
>   n: 3
>   ~~~

````markdown
```popomino
GG....
```
````
"#;

#[test]
fn each_block_becomes_a_linked_picture_and_the_rest_stays() {
    let (folder, post) = folder_with("post.md", POST);
    answer(&format!("render '{post}' --format svg"), "");
    let copy = fs::read_to_string(folder.path().join("post.rendered.md")).unwrap();
    let lines: Vec<&str> = copy.lines().collect();
    assert_eq!([lines[2], lines[3], lines[5], lines[6]], ["Before.", "", "", "After."]);
    assert!(lines[4].starts_with(r"[![\[Not\] a \*link\*") && lines[8].starts_with("> - [!["));
    for (line, source) in [(4, "caption: [Not] a *link*\nRR...."), (8, "n: 3")] {
        let (picture, address) = lines[line].split_once(")](").unwrap();
        let code = answer("link", source);
        assert_eq!(address, format!("https://example.org/play/index.html#{code})"));
        assert!(folder.path().join(picture.rsplit('(').next().unwrap()).exists());
    }
    assert!(copy.ends_with("````markdown\n```popomino\nGG....\n```\n````\n"));
    assert_eq!(fs::read_to_string(post).unwrap(), POST);
}

#[test]
fn a_bad_block_is_named_by_its_line_in_the_post_and_nothing_is_written() {
    let (folder, post) = folder_with("post.md", &POST.replace("n: 3", "n: three"));
    assert!(refusal(&format!("render '{post}'"), "").contains("Line 11, n: “three”"));
    assert!(refusal(&format!("render '{post}' -o '{post}'"), "").contains("would replace"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_post_has_the_pictures_of_its_blocks_and_one_note_of_the_fonts() {
    let sources = ["caption: \u{378}\nRR....", "n: 3", "caption: \u{379}\nGG...."];
    let blocks = sources.map(|source| format!("```popomino\n{source}\n```\n\n"));
    let (folder, post) = folder_with("post.md", &blocks.concat());
    let notes = notes(&format!("render '{post}' --threads 2"), "");
    assert_eq!(notes.matches("No font was found").count(), 1);
    let copy = fs::read_to_string(folder.path().join("post.rendered.md")).unwrap();
    let names: Vec<_> = copy.split(['(', ')']).filter(|word| word.ends_with(".png")).collect();
    assert_eq!(names.len(), sources.len());
    for (name, source) in names.into_iter().zip(sources) {
        let alone = run(0, "render -o - --format png", source).stdout;
        assert!(fs::read(folder.path().join(name)).unwrap() == alone, "{source}");
    }
}
