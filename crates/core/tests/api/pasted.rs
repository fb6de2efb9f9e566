//! Grids pasted out of programs and spreadsheets: the grid that was meant, or a refusal.

use popomino_core::chain::{Board, Cell};
use popomino_core::internal::Random;
use popomino_core::internal::boards::{Size, read, read_digits};
use popomino_core::internal::text::read_cells;
use popomino_core::{Fact, Grid, Message};

const CASES: usize = 3000;

/// What stands before and after a literal.
const STATEMENTS: &[(&str, &str)] = &[
    ("", ""),
    ("grid = ", ";"),
    ("area = np.array(", ", dtype=np.int8)"),
    ("static const uint8_t G[12][6] = ", ";"),
    ("let g: [[u8; 10]; 16] = ", ";"),
    ("const ROWS: &'static [&'static str] = &", ";"),
    ("std::vector<std::vector<int>> v", ";"),
    ("val g = Grid.of(", ").also(::println)"),
    ("import sys\n\ndef main():\n    print(solve(", "))\n\nmain()"),
    ("{\"name\": \"level\", \"id\": 1, \"grid\": ", ", \"seed\": 10}"),
    ("x <- ", "; print(x)"),
    ("(def board '", ")"),
    ("#define LEVEL ", ""),
    ("/* It's level 1. */ auto b = make(", ", true);"),
    ("assert run(", ".split(\"\\n\"))"),
];
/// A list's opening, separator and closing.
const LISTS: &[[&str; 3]] = &[
    ["[", ", ", "]"],
    ["[", ",", "]"],
    ["{", ", ", "}"],
    ["(", ", ", ")"],
    ["(", " ", ")"],
    ["[", "; ", "]"],
    ["[|", "; ", "|]"],
    ["vec![", ", ", "]"],
    ["listOf(", ", ", ")"],
    ["new int[] { ", ", ", " }"],
    ["@(", ", ", ")"],
];
const STRINGS: &[(&str, &str)] = &[
    ("\"", "\""),
    ("'", "'"),
    ("`", "`"),
    ("b\"", "\""),
    ("r#\"", "\"#"),
    ("\"", "\\n\""),
    ("\"", "\".toCharArray()"),
    ("list('", "')"),
    ("[]byte(\"", "\")"),
];
const LONG_STRINGS: &[(&str, &str)] = &[
    ("\"\"\"", "\"\"\""),
    ("'''\\\n", "\n'''"),
    ("`\n", "`"),
    ("R\"(", ")\""),
    ("r#\"\n", "\n\"#"),
    ("\"", "\""),
    ("[[", "]]"),
    ("<<EOS\n", "\nEOS\n"),
];
/// A comment's opening and closing. The last two are in no table of the reader's.
const COMMENTS: &[(&str, &str)] = &[
    ("// ", ""),
    ("# ", ""),
    ("#", ""),
    ("-- ", ""),
    ("% ", ""),
    (";; ", ""),
    ("/* ", " */"),
    ("(* ", " *)"),
    ("' ", ""),
    ("REM ", ""),
    ("<# ", " #>"),
];
const REMARKS: &[&str] =
    &["top", "row 1", "don't touch", "see \"notes\"", "(0, 1) is free", "and so on..."];
/// How a digit is spelled, with `@` in its place.
const NUMBERS: &[&str] = &[
    "@",
    "@",
    "@.0",
    "@.",
    "@f",
    "@.0f",
    "@L",
    "@u8",
    "0x@",
    "0x0@",
    "@.000e+00",
    "(byte)@",
    "'@'",
];

struct Writer(Random);

impl Writer {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.below(choices.len())]
    }

    fn one_in(&mut self, times: usize) -> bool {
        self.0.below(times) == 0
    }

    /// The bottom row has a piece and a gap, so that the grid's width is never in doubt.
    fn rows(&mut self, signs: &[char], width: usize) -> Vec<String> {
        let height = 2 + self.0.below(5);
        let mut rows = vec![String::new(); height];
        for row in &mut rows {
            row.extend((0..width).map(|_| self.pick(signs)));
        }
        rows[height - 1].replace_range(..2, &String::from_iter([signs[1], signs[0]]));
        rows
    }

    fn comment(&mut self) -> String {
        let (opening, closing) = self.pick(COMMENTS);
        format!("{opening}{}{closing}", self.pick(REMARKS))
    }

    /// Each row as its cells, with the digits in one of their spellings.
    fn cells(&mut self, rows: &[String]) -> Vec<Vec<String>> {
        let is_bits = rows.concat().chars().all(|sign| "01".contains(sign));
        let truths = self.pick(&[["false", "true"], ["False", "True"], ["FALSE", "TRUE"]]);
        let (is_truth, number) = (is_bits && self.one_in(5), self.pick(NUMBERS));
        let spell = |sign: char| match sign.to_digit(10) {
            Some(digit) if is_truth => truths[digit as usize].to_owned(),
            Some(_) => number.replace('@', &sign.to_string()),
            None => format!("'{sign}'"),
        };
        rows.iter().map(|row| row.chars().map(spell).collect()).collect()
    }

    /// Joins `items` on one line, or on a line each with comments here and there.
    fn join(&mut self, items: &[String], separator: &str) -> String {
        if self.one_in(4) {
            return items.join(separator);
        }
        let mut text = String::from(self.pick(&["", "\n"]));
        for item in &items[..items.len() - 1] {
            let comment = if self.one_in(8) { self.comment() } else { String::new() };
            text += &format!("{item}{separator} {comment}\n    ");
        }
        text + &items[items.len() - 1] + self.pick(&["", "\n"])
    }

    fn literal(&mut self, rows: &[String]) -> String {
        let [opening, separator, closing] = self.pick(LISTS);
        let cells = self.cells(rows);
        let lists = cells.iter().map(|row| row.join(separator));
        let (before, after) = self.pick(STRINGS);
        let strings: Vec<String> = rows.iter().map(|row| format!("{before}{row}{after}")).collect();
        match self.0.below(6) {
            0 | 1 => {
                let lists: Vec<_> = lists.map(|row| format!("{opening}{row}{closing}")).collect();
                format!("{opening}{}{closing}", self.join(&lists, separator))
            }
            2 => {
                let row_end = self.pick(&["; ", "; ...\n", "\n", ",\n"]);
                let rows: Vec<String> = cells.iter().map(|row| row.join(" ")).collect();
                format!("[{}]", rows.join(row_end))
            }
            3 => format!("{opening}{}{closing}", self.join(&strings, separator)),
            4 => {
                let plus = self.pick(&[" ", " + ", " & ", " .. "]);
                self.join(&strings, plus)
            }
            _ => {
                let (opening, closing) = self.pick(LONG_STRINGS);
                format!("{opening}{}{closing}", rows.join(self.pick(&["\n", "\n  ", "\\n"])))
            }
        }
    }

    fn text(&mut self, rows: &[String]) -> String {
        let (before, after) = self.pick(STATEMENTS);
        let body = match self.0.below(10) {
            0 => {
                let separator = self.pick(&[",", ";", "\t", " "]);
                let lines: Vec<_> =
                    self.cells(rows).iter().map(|row| row.join(separator)).collect();
                lines.join("\n")
            }
            1 => {
                let mark = self.pick(&["// ", "# ", "-- ", " * ", "/// "]);
                format!("{mark}{}", rows.join(&format!("\n{mark}")))
            }
            _ => format!("{before}{}{after}", self.literal(rows)),
        };
        if self.one_in(4) { format!("{}\n{body}", self.comment()) } else { body }
    }
}

/// Holds that `reads` gives the grid or a refusal for every text, and the grid for most.
fn assert_never_another_grid(
    alphabets: &[&[char]],
    widths: &[usize],
    reads: impl Fn(&str, &[String]) -> Option<bool>,
) {
    let mut writer = Writer(Random::new(13));
    let mut refusals = 0;
    for _ in 0..CASES {
        let (signs, width) = (writer.pick(alphabets), writer.pick(widths));
        let rows = writer.rows(signs, width);
        let text = writer.text(&rows);
        match reads(&text, &rows) {
            Some(is_same) => assert!(is_same, "{rows:?} was misread in\n{text}"),
            None => refusals += 1,
        }
    }
    assert!(refusals < CASES / 10, "{refusals} of {CASES} were refused");
}

fn board(rows: &[String]) -> Board {
    let letter =
        |sign: u8| if sign.is_ascii_digit() { b".RGB"[usize::from(sign - b'0')] } else { sign };
    let cell =
        |x: usize, y: usize| Cell::from_letter(letter(rows[y].as_bytes()[x]).into()).unwrap();
    Board::standard().holding(&Grid::from_fn(6, rows.len(), |at| cell(at.x, at.y))).unwrap()
}

fn region(rows: &[String]) -> Grid<bool> {
    Grid::from_fn(rows[0].len(), rows.len(), |at| !b".0".contains(&rows[at.y].as_bytes()[at.x]))
}

#[test]
fn a_board_in_any_code_is_that_board_or_refused() {
    let alphabets: [&[char]; 3] =
        [&['.', 'R', 'G', 'B', 'Y', '.'], &['.', 'r', 'g', 'b', 'o'], &['.', 'R', '#', 'P']];
    assert_never_another_grid(&alphabets, &[6], |text, rows| {
        Some(read(text, Size::default()).ok()?.boards == [board(rows)])
    });
}

#[test]
fn a_board_of_digits_in_any_code_is_that_board_or_refused() {
    assert_never_another_grid(&[&['0', '1', '2', '3']], &[6], |text, rows| {
        Some(read_digits(text, Size::default(), ".RGB").ok()?.boards == [board(rows)])
    });
}

#[test]
fn a_region_in_any_code_is_that_region_or_refused() {
    let alphabets: [&[char]; 5] =
        [&['0', '1'], &['0', '1', '1'], &['.', '#'], &['.', 'X'], &['.', 'o']];
    assert_never_another_grid(&alphabets, &[3, 4, 5, 9], |text, rows| {
        Some(read_cells(text).ok()?.cells == region(rows))
    });
}

#[test]
fn other_code_around_a_grid_gets_a_note() {
    let codes =
        |text: &str| read_cells(text).unwrap().notes.iter().map(Message::code).collect::<Vec<_>>();
    let grid = "[[1, 1, 1], [1, 0, 0]]";
    for code in ["np.flipud(@)", "np.array(@).T", "transpose @", "rows = @\nrows = rows[::-1]"] {
        assert!(codes(&code.replace('@', grid)).contains(&"text-as-written"), "{code}");
    }
    for data in ["@", r#"{"grid": @}"#] {
        assert_eq!(codes(&data.replace('@', grid)), [""; 0], "{data}");
    }
}

#[test]
fn refuses_code_that_only_running_it_would_settle() {
    let cases = [
        ("a = [[1, 1], [1, 0]]\nb = [[1, 1, 1], [0, 1, 0]]", "text-rival", 1),
        ("[[[1, 1, 1], [0, 1, 0]],\n [[0, 1, 0], [1, 1, 1]]]", "text-rival", 2),
        ("[[1, 1, 1, 1, 1],\n ...,\n [1, 0, 1, 1, 1]]", "text-ragged", 2),
        ("np.array([1, 1, 1, 0, 1, 0]).reshape(2, 3)", "text-computed", 1),
        ("[[1, 1, 1] for _ in range(2)]", "text-computed", 1),
        ("[[1, 1, 1],\n [1, 0, 1]] * 2", "text-computed", 2),
        ("[[1, 0]] * 2", "text-unknown-cell", 1),
        ("[wall,\n \"#.#\",\n \"###\"]", "text-computed", 1),
        ("[[1, 0, 1],\n [1, 1, 1],\n [1] * 3]", "text-computed", 3),
        ("[\"ooo\",\n \"#.#\",\n \"###\"]", "text-mixed-signs", 2),
        ("[\"###\",\n \"#\" + \".\" + \"#\"]", "text-rival", 2),
        ("a = 1 - np.array([[1, 1, 1],\n [1, 0, 0]])", "text-computed", 1),
        ("a = ~np.array([\n[1, 1, 1],\n [1, 0, 0]])", "text-computed", 1),
        ("a = 1-[1 1 1; 1 0 0]", "text-computed", 1),
        ("a = [1 1 1; 1 0 0]';", "text-computed", 1),
        ("a = np.array([[1, 1, 1],\n [1, 0, 0]], dtype=int) == 0", "text-computed", 2),
        ("a = np.array([[1, 1, 1], [1, 0, 0]]).T[:, ::-1]", "text-computed", 1),
        ("a = ['###',\n '#..'][::-1]", "text-computed", 2),
        ("a = top + ['###', '#..']", "text-computed", 1),
        ("NaN,1,1\n1,0,1", "text-unknown-cell", 1),
        ("x,y\n#DIV/0!,0\n2,1\n3,1", "text-coordinates", 2),
        ("2 2 2\n1 0 1\n1 1 1", "text-unknown-cell", 1),
        ("###\n---\n###", "text-unknown-cell", 2),
        ("#.#\n###\nand then ### too", "text-unknown-cell", 3),
        ("1,0;1,0\n1,0;0,0", "text-gap", 1),
        ("###\n#X#", "text-mixed-signs", 2),
        ("1 0 1 .", "text-mixed-signs", 1),
    ];
    for (text, code, line) in cases {
        let error = read_cells(text).unwrap_err();
        let expected = (code, &("line", Fact::Number(line)));
        assert_eq!((error.code(), &error.facts()[0]), expected, "{text}");
    }
}
