//! A chain document as a still picture and an animation.

use popomino_core::chain::{Cell, Study};
use serde::Serialize;
use ts_rs::TS;

use super::layout::{Layout, filled_rows};
use super::reader::Reader;
use super::spark::Spark;
use super::timeline::{Action, Timeline};
use crate::Scene;
use crate::picture::{Animation, Picture, film};

const LARGEST_CELL: f32 = 40.0;
const LONGEST_SIDE: f32 = 900.0;

const FRAME_TIME: u32 = 50;
/// A long game gets fewer frames a second, and at worst only one for each stop.
const MOST_FRAMES: u32 = 400;
const FIRST_FRAME_TIME: u32 = 1200;
const LAST_FRAME_TIME: u32 = 1800;

/// Nobody would listen to a longer list. The page has the same limit.
const MOST_PIECES_NAMED: usize = 100;

/// What a picture shows, for the page to put into its reader's language.
#[derive(Debug, Serialize, TS)]
#[ts(rename = "ChainSubject")]
pub struct Subject {
    /// The board in the still picture, as letters.
    pub rows: Vec<String>,
    pub spark: Option<Spark>,
    /// The length of the chain that the picture is about, or 0.
    pub chains: usize,
    pub moves: usize,
}

impl Subject {
    pub fn of(reader: &Reader) -> Self {
        let (timeline, time) = (&reader.player.timeline, still_time(reader));
        let is_about_chain = reader.study().at == 0 && reader.spark().is_none();
        Self {
            rows: reader.shown_at(time).timeline.moment(time).board.rows(),
            spark: reader.spark(),
            chains: if is_about_chain { timeline.game.last_chain().steps.len() } else { 0 },
            moves: timeline.moves(),
        }
    }

    /// A board on which nothing happens has none.
    fn headline(&self) -> String {
        match *self {
            Self { spark: Some(spark), .. } => {
                format!("{}-chain with one {}", spark.chains, name(spark.cell()))
            }
            Self { chains: 0, moves: 0, .. } => String::new(),
            Self { chains: 0, moves: 1, .. } => "A game of 1 move".to_owned(),
            Self { chains: 0, moves, .. } => format!("A game of {moves} moves"),
            Self { chains, .. } => format!("{chains}-chain"),
        }
    }

    fn alt(&self) -> String {
        let count = self.rows.concat().bytes().filter(|&letter| letter != b'.').count();
        if count == 0 {
            return "An empty board".to_owned();
        }
        if count > MOST_PIECES_NAMED {
            return format!("A board of {count} pieces");
        }
        let rows = self.rows.iter().rev().map(|row| row.trim_end_matches('.'));
        let rows = (1..).zip(rows).filter(|(_, row)| !row.is_empty()).map(|(number, row)| {
            let names: Vec<_> = row.chars().filter_map(Cell::from_letter).map(name).collect();
            format!("Row {number}: {}", names.join(", "))
        });
        format!("A board, from the bottom up. {}", rows.collect::<Vec<_>>().join(". "))
    }
}

fn name(cell: Cell) -> &'static str {
    match cell.letter() {
        'R' => "red",
        'G' => "green",
        'B' => "blue",
        'Y' => "yellow",
        'P' => "purple",
        'O' => "nuisance",
        'H' => "hard",
        'Q' => "point",
        'S' => "sun",
        'I' => "iron",
        '#' => "block",
        _ => "empty",
    }
}

pub fn picture(study: Study) -> Picture {
    picture_with_room(study, 0)
}

/// A crop keeps so many `empty_rows` above the board's pieces.
pub fn picture_with_room(study: Study, empty_rows: usize) -> Picture {
    let reader = Reader::new(study);
    let (timeline, mut framing) = (&reader.player.timeline, reader.player.framing);
    if empty_rows > 0 {
        let rows = filled_rows(&reader.study().start.board) + empty_rows;
        framing.fewest_rows = framing.fewest_rows.max(rows);
    }
    let in_cells = Layout::with_cell(timeline, framing, 1.0).size;
    let cell = (LONGEST_SIDE / in_cells.x.max(in_cells.y)).floor().min(LARGEST_CELL);
    let layout = Layout::with_cell(timeline, framing, cell);
    let subject = Subject::of(&reader);
    let time = still_time(&reader);
    let times = frame_times(timeline);
    Picture {
        headline: subject.headline(),
        alt: subject.alt(),
        note: reader.note_at(time).to_owned(),
        still: reader.scene_at(time, &layout),
        animation: (times.len() > 1).then(|| Box::new(Film { reader, layout, times }) as _),
    }
}

/// A board or a puzzle is shown as it starts. A game is shown at the move that it opens at, or
/// else at its last chain; a chain is shown as it is about to fire.
fn still_time(reader: &Reader) -> u32 {
    let (timeline, at) = (&reader.player.timeline, reader.study().at);
    if timeline.moves() == 0 || timeline.document.goal.is_some() {
        return 0;
    }
    if at > 0 {
        return timeline.last_firing(at).map_or(timeline.rest_after(at), |phase| phase.start);
    }
    let firing = timeline.phases.iter().rfind(|phase| phase.action == Action::Pop(0));
    firing.map_or(timeline.duration(), |phase| phase.start)
}

/// Even spacing between stops, so that the board is seen at rest at each.
fn frame_times(timeline: &Timeline) -> Vec<u32> {
    let spacing = FRAME_TIME.max(timeline.duration() / MOST_FRAMES);
    let between = |span: &[u32]| (span[0]..span[1]).step_by(spacing as usize);
    timeline.stops.windows(2).flat_map(between).chain([timeline.duration()]).collect()
}

#[derive(Debug)]
struct Film {
    reader: Reader,
    layout: Layout,
    times: Vec<u32>,
}

impl Film {
    /// The time to read a note, once its move has played out.
    fn reading_time(&self, time: u32) -> u32 {
        let (timeline, note) = (&self.reader.player.timeline, self.reader.note_at(time));
        if note.is_empty() || time != timeline.rest_after(timeline.moves_by(time)) {
            return 0;
        }
        film::reading_time(note)
    }
}

impl Animation for Film {
    fn delays(&self) -> Vec<u32> {
        // Viewers treat a very short delay as a long one.
        let gaps = self.times.windows(2).map(|pair| (pair[1] - pair[0]).max(FRAME_TIME / 2));
        let delays = [FIRST_FRAME_TIME].into_iter().chain(gaps.skip(1)).chain([LAST_FRAME_TIME]);
        delays.zip(&self.times).map(|(delay, &time)| delay.max(self.reading_time(time))).collect()
    }

    fn frame(&self, index: usize) -> Scene {
        self.reader.scene_at(self.times[index], &self.layout)
    }

    fn note(&self, index: usize) -> &str {
        self.reader.note_at(self.times[index])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chain::study::tests::study;
    use crate::picture::Poster;

    fn game([first, second, third]: [&str; 3], at: usize) -> Picture {
        let moves = format!("1N {{{first}}} 4N {{{second}}} 1N {{{third}}}");
        picture(study(&format!("queue: RR GG RR\nat: {at}\nmoves: {moves}")))
    }

    #[test]
    fn a_still_board_says_only_what_would_fire_it() {
        assert_eq!(picture(study("GRY...\nGGRY..\nRRYY..")).headline, "3-chain with one green");
        let Picture { headline, alt, animation, .. } = picture(study("O.....\nR.G..."));
        assert_eq!((headline.as_str(), animation.is_none()), ("", true));
        assert_eq!(alt, "A board, from the bottom up. Row 1: red, empty, green. Row 2: nuisance");
    }

    #[test]
    fn a_game_is_shown_at_its_move_with_that_note() {
        let words = |at| {
            let Picture { headline, note, .. } = game(["One", "Two", "Three"], at);
            format!("{headline}: {note}")
        };
        assert_eq!([0, 2].map(words), ["1-chain: Three", "A game of 3 moves: Two"]);
        assert!(game([""; 3], 3).alt.ends_with("Row 4: red"), "its chain is yet to fire");
    }

    #[test]
    fn a_cropped_game_draws_nothing_above_its_board() {
        let Picture { still, .. } = picture(study("queue: RR\ncrop: yes"));
        assert!(still.items.iter().all(|item| item.bounds().y > -LARGEST_CELL / 2.0));
    }

    #[test]
    fn a_film_rests_on_each_note_and_keeps_its_size() {
        let poster = Poster::new(game(["One", &"Long words. ".repeat(30), ""], 1), "");
        let shots = poster.shots();
        let rests = shots.iter().filter(|shot| shot.milliseconds > film::reading_time(""));
        let texts: Vec<_> = rests.map(|shot| poster.scene(Some(shot.frame))).collect();
        let has = |index: usize, word| {
            crate::svg::elements(&texts[index], crate::Theme::Light).contains(word)
        };
        assert!(has(1, "One") && has(2, "Long words.") && !has(3, "Long words."));
        assert!(texts.iter().all(|scene| scene.height == texts[0].height));
        assert!(poster.scene(None).height < texts[0].height);
    }
}
