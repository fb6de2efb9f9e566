//! A lesson on sheets of paper: its pages, the pieces to cut out, and last the answers.

use popomino_core::chain::Study;
use popomino_core::lesson::Lesson;
use popomino_core::{Error, tiling};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::figures::{self, Numbered};
use super::{answers, rows};
use crate::lesson::new_page;
use crate::picture::Picture;
use crate::picture::wrap::{Font, write};
use crate::tiling::cards::{Card, CardSize, CardWords, Deck};
use crate::{Ink, Position, Scene, chain};

/// In CSS pixels. A4 is the narrower paper and Letter the shorter, and a heading takes the rest.
const WIDTH: f32 = 700.0;
const HEIGHT: f32 = 940.0;
/// As the page sets it.
const TITLE: Font = Font { size: 18.0, bold: true };
const TITLE_LINE: f32 = 28.0;
const MOST_TITLE_LINES: usize = 12;
const GAP: f32 = 12.0;
/// Words of more lines get twice the width.
const COMFORTABLE_LINES: usize = 8;
/// The empty rows that a puzzle keeps, to pencil a pair in.
const PENCIL_ROWS: usize = 2;

/// How large a kind of figure is printed.
struct Style {
    /// So many standard games stand side by side, rulers and all.
    columns: f32,
    scale: f32,
    text: f32,
}

const PAGE: Style = Style { columns: 4.0, scale: 0.52, text: 11.0 };
/// A wider picture, such as a list of shapes, has finer detail.
const WIDE_PICTURE: f32 = 600.0;
const WIDE: Style = Style { scale: 0.75, ..PAGE };
const ANSWER: Style = Style { columns: 6.0, scale: 0.335, text: 9.0 };

#[derive(Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct HandoutOptions {
    /// Each puzzle's goal in the reader's language, by page. It may be empty for English.
    pub goals: Vec<String>,
    /// Whether a line under the title says which mark is which colour.
    pub has_key: bool,
    pub size: CardSize,
    pub words: CardWords,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Handout {
    pub sheets: Vec<Scene>,
    /// A board at its true size may need all of the first sheet.
    pub has_room_for_title: bool,
    /// The pieces of its tiling puzzles, at the size of their boards.
    pub pieces: Vec<Scene>,
    /// The sheets that solve its puzzles.
    pub answers: Vec<Scene>,
    /// The numbers of the pages whose puzzles have no answer, or none that was found in time.
    pub unanswered: Vec<usize>,
}

impl Handout {
    pub fn new(lesson: &Lesson, options: &HandoutOptions) -> Result<Self, Error> {
        // Empty rows would be most of a board.
        let pages = lesson.pages.iter().map(|page| new_page(page)).collect();
        let lesson = &Lesson::new(lesson.title.clone(), pages);
        let title_lines = TITLE.wrap(&lesson.title, WIDTH).len().clamp(1, MOST_TITLE_LINES);
        let more_lines = title_lines - 1 + usize::from(options.has_key);
        let height = HEIGHT - more_lines as f32 * TITLE_LINE;
        let card_of = |(number, page): (usize, &String)| {
            let puzzle = tiling::Document::from_code(page).ok().filter(|it| it.puzzle)?;
            Some(Card::new(number, puzzle, &options.words))
        };
        let cards: Vec<Card> = (1..).zip(&lesson.pages).filter_map(card_of).collect();
        let deck = Deck::new(&cards, options.size, Position::new(WIDTH, height))?;

        let (mut shown, mut answers, mut unanswered) = (Vec::new(), Vec::new(), Vec::new());
        for (number, page) in (1..).zip(&lesson.pages) {
            let answers_before = answers.len();
            if let Some(card) = cards.iter().find(|card| card.number == number) {
                shown.push(deck.scene(card));
                answers.extend(card.answer().map(|board| tiling_answer(number, board)));
            } else {
                let mut figures = figures::of_page(lesson, number - 1, &options.goals)?;
                let puzzle = Study::from_code(page).ok().filter(|it| it.start.goal.is_some());
                if let Some(puzzle) = puzzle {
                    let moves = answers::figures(number, &puzzle);
                    answers.extend(moves.into_iter().map(|figure| printed(figure, &ANSWER)));
                    figures[0].picture.still = chain::picture_with_room(puzzle, PENCIL_ROWS).still;
                }
                for figure in figures {
                    let is_wide = figure.picture.still.width > WIDE_PICTURE;
                    shown.push(printed(figure, if is_wide { &WIDE } else { &PAGE }));
                }
            }
            if answers.len() == answers_before && figures::is_puzzle(page) {
                unanswered.push(number);
            }
        }
        let sheets = on_sheets(shown, height);
        Ok(Self {
            has_room_for_title: sheets.first().is_none_or(|sheet| sheet.height <= height),
            sheets,
            pieces: deck.pieces(&cards, HEIGHT)?,
            answers: on_sheets(answers, HEIGHT),
            unanswered,
        })
    }
}

fn on_sheets(figures: Vec<Scene>, height: f32) -> Vec<Scene> {
    let mut sheets = rows::sheets(figures, WIDTH, height);
    // Sheets of one width are printed at one scale.
    sheets.iter_mut().for_each(|sheet| sheet.width = sheet.width.max(WIDTH));
    sheets
}

fn printed(mut figure: Numbered, style: &Style) -> Scene {
    figure.picture.still = figure.picture.still.on_paper().scaled(style.scale);
    set(&figure, style)
}

fn tiling_answer(number: usize, board: Scene) -> Scene {
    let picture = Picture { headline: number.to_string(), still: board, ..Picture::default() };
    set(&Numbered { picture, caption: String::new() }, &ANSWER)
}

/// The picture between its words, with the gap that parts it from the next figure.
fn set(Numbered { picture, caption }: &Numbered, style: &Style) -> Scene {
    let Picture { headline, still, note, .. } = picture;
    let (plain, column) = (Font { size: style.text, bold: false }, (WIDTH / style.columns).floor());
    let snug = still.width.max(column - GAP);
    let lines = plain.wrap(caption, snug).len() + plain.wrap(note, snug).len();
    let width = if lines > COMFORTABLE_LINES { snug.max(2.0 * column - GAP) } else { snug };
    let mut scene = Scene::new(width, 0.0);
    write(&mut scene, headline, Font { bold: true, ..plain }, Ink::Black);
    write(&mut scene, caption, plain, Ink::Black);
    scene.place(still.clone(), Position::new(1.0, scene.height));
    scene.height += still.height + GAP / 3.0;
    write(&mut scene, note, plain, Ink::Black);
    Scene { width: width + GAP, height: scene.height + GAP / 2.0, ..scene }
}
