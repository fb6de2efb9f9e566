//! Pictures of a lesson: all its pages at once, one after another, or on paper.

mod answers;
mod figures;
mod slides;

use popomino_core::Error;
use popomino_core::lesson::Lesson;

use super::{Picture, Poster};
use crate::{Position, Scene};

/// Three standard games side by side, rulers and all. With the height, this has the proportions of
/// a page of A4 or Letter that has a heading.
const PAPER_WIDTH: f32 = 1040.0;
const PAPER_HEIGHT: f32 = 1280.0;

/// One picture of every page, whose animation shows them in turn. `goals` has each puzzle's goal in
/// the reader's language, by page, and may be empty for English.
pub fn poster(lesson: &Lesson, goals: &[String]) -> Result<Poster, Error> {
    let figures = figures::of_lesson(lesson, goals)?;
    let scenes: Vec<Scene> = figures.iter().map(|figure| figure.scene(None)).collect();
    let area: f32 = scenes.iter().map(|scene| scene.width * scene.height).sum();
    let words: Vec<String> = figures.iter().map(Poster::words).collect();
    let picture = Picture {
        headline: lesson.title.to_string(),
        still: sheets(scenes, area.sqrt().max(PAPER_WIDTH), f32::MAX).remove(0),
        alt: words.join(" — "),
        animation: Some(Box::new(slides::Slides::new(lesson, goals)?)),
        ..Picture::default()
    };
    Ok(Poster::new(picture, ""))
}

/// A lesson on sheets of paper.
#[derive(Debug)]
pub struct Handout {
    pub sheets: Vec<Scene>,
    /// The sheets that solve its puzzles.
    pub answers: Vec<Scene>,
    /// The numbers of the pages whose puzzles have no answer, or none that was found in time.
    pub unanswered: Vec<usize>,
}

impl Handout {
    /// `goals` are as for [`poster`].
    pub fn new(lesson: &Lesson, goals: &[String]) -> Result<Self, Error> {
        let (mut answers, mut unanswered) = (Vec::new(), Vec::new());
        for (number, page) in (1..).zip(&lesson.pages).filter(|(_, page)| answers::is_puzzle(page))
        {
            let english = Picture::of(page)?.headline;
            let figures =
                answers::figures(number, page, goals.get(number - 1).unwrap_or(&english))?;
            if figures.is_empty() {
                unanswered.push(number);
            }
            answers.extend(figures);
        }
        let on_paper = |figures: Vec<Poster>| {
            let scenes = figures.iter().map(|figure| figure.scene(None)).collect();
            let mut sheets = sheets(scenes, PAPER_WIDTH, PAPER_HEIGHT);
            // Sheets of one width are printed at one scale.
            sheets.iter_mut().for_each(|sheet| sheet.width = sheet.width.max(PAPER_WIDTH));
            sheets
        };
        let sheets = on_paper(figures::of_lesson(lesson, goals)?);
        Ok(Self { sheets, answers: on_paper(answers), unanswered })
    }
}

/// Sets `figures` in rows, as words are set in lines. One that is too large gets the room it needs.
fn sheets(figures: Vec<Scene>, width: f32, height: f32) -> Vec<Scene> {
    let rows = gather(figures, |row, figure| {
        (row.width + figure.width <= width).then_some(Position::new(row.width, 0.0))
    });
    gather(rows, |sheet, row| {
        (sheet.height + row.height <= height).then_some(Position::new(0.0, sheet.height))
    })
}

/// Adds each of `parts` to the last group, where `place_in` says, or else starts a group with it.
fn gather(parts: Vec<Scene>, place_in: impl Fn(&Scene, &Scene) -> Option<Position>) -> Vec<Scene> {
    let mut groups: Vec<Scene> = Vec::new();
    for part in parts {
        match groups.last_mut().and_then(|group| Some((place_in(group, &part)?, group))) {
            Some((at, group)) => {
                group.width = group.width.max(at.x + part.width);
                group.height = group.height.max(at.y + part.height);
                group.place(part, at);
            }
            None => groups.push(part),
        }
    }
    groups
}

#[cfg(test)]
mod tests {
    use popomino_core::input::{AllTools, Expected, read_one};
    use popomino_core::link::Tool;

    use super::*;
    use crate::Figure;

    const LESSON: &str = "title: Fours
caption: Watch.
queue: RR GG RR
moves: 1N {One.} 3N (6N {Aside.}) 2N
---
caption: Your turn.
queue: RR
goal: clear all
R..R..
---
queue: GG
goal: clear all
R..R..
---
pieces: I2:2
puzzle: yes
####";

    fn lesson(text: &str) -> Lesson {
        let code = read_one::<AllTools>(text, &Expected::new(Tool::Lesson)).unwrap().code;
        Lesson::from_code(&code).unwrap()
    }

    fn words(scenes: &[Scene]) -> String {
        let items = scenes.iter().flat_map(|scene| &scene.items);
        let texts = items.filter_map(|item| match &item.figure {
            Figure::Text { text, .. } => Some(text.as_str()),
            _ => None,
        });
        texts.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_picture_and_the_film_have_every_note() {
        let poster = poster(&lesson(LESSON), &[]).unwrap();
        let frames: Vec<_> =
            poster.shots().iter().map(|shot| poster.scene(Some(shot.frame))).collect();
        assert!(
            frames.iter().all(|it| (it.width, it.height) == (frames[0].width, frames[0].height))
        );
        for all in [words(&[poster.scene(None)]), words(&frames), poster.description()] {
            for part in ["Fours", "Watch.", "One.", "Aside.", "1.2b", "Your turn.", "Clear"] {
                assert!(all.contains(part), "{part} is not in: {all}");
            }
        }
    }

    #[test]
    fn three_games_stand_side_by_side_on_paper() {
        let games = lesson(&["queue: RR\nmoves: 1N\nrulers: yes"; 6].join("\n---\n"));
        assert_eq!(Handout::new(&games, &[]).unwrap().sheets.len(), 1);
    }

    #[test]
    fn a_stored_answer_is_printed_only_if_it_meets_the_goal() {
        let handout = |queue: &str, answer: &str| {
            let puzzle = format!("queue: {queue}\ngoal: clear all\n{answer}\nRR....\n---\nR.....");
            let Handout { answers, unanswered, .. } = Handout::new(&lesson(&puzzle), &[]).unwrap();
            (format!("{answers:?}"), unanswered)
        };
        assert_eq!(handout("RR", "answer: 6N"), handout("RR", ""));
        assert_ne!(handout("RR", "answer: 34"), handout("RR", ""));
        assert_eq!(handout("GG", "answer: 34").1, [1]);
    }

    #[test]
    fn a_packing_is_printed_as_the_answer_once_it_is_proved_the_best() {
        let bag = "pieces: O4:2\nfit: yes\npuzzle: yes\n###\n###\n###\n---\nR.....";
        let Handout { answers, unanswered, .. } = Handout::new(&lesson(bag), &[]).unwrap();
        assert_eq!((answers.len(), unanswered), (1, vec![]));
    }

    #[test]
    fn a_handout_keeps_its_answers_apart_and_owns_up_to_a_missing_one() {
        let goals = ["", "全消し", "全消し", "敷き詰め"].map(String::from);
        let Handout { sheets, answers, unanswered } =
            Handout::new(&lesson(LESSON), &goals).unwrap();
        assert!(words(&sheets).contains("2. 全消し") && !words(&sheets).contains("Clear"));
        assert!(words(&answers).starts_with("2.1"));
        assert!(words(&answers).contains("全消し") && words(&answers).contains("敷き詰め"));
        assert_eq!(unanswered, [3]);
        assert!(sheets.iter().all(|sheet| sheet.height <= PAPER_HEIGHT));
    }
}
