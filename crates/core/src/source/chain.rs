//! A chain page as source text.

use super::page::{Page, items};
use super::sheet::Sheet;
use super::{SourceError, goal, moves};
use crate::chain::text::{self, Size};
use crate::chain::{
    Board, Cell, Document, Goal, Mark, Placement, Presentation, Rules, Scoring, Study, queue,
};
use crate::text::{Note, read_size};
use crate::{Error, Point};

const MARKS: [(&str, Mark); 2] = [("ring", Mark::Ring), ("dim", Mark::Dim)];

pub(super) fn read(page: &mut Page) -> Result<Study, Error> {
    let board = board(page)?;
    let written = page.value("goal", goal::read)?;
    let goal = match written {
        Some(goal) if goal.has_idle_zero() => {
            page.notes.push(Note::ZeroGoal);
            Goal::new(None, goal.clear)
        }
        goal => goal,
    };
    let start = Document {
        rules: rules(page)?,
        waits: page.flag("waits", written.is_some())?,
        queue: page.parsed("queue", |text| queue::parse(text, board.width()))?.unwrap_or_default(),
        goal,
        answer: page.value("answer", placements)?.unwrap_or_default(),
        no_hints: !page.flag("hints", true)?,
        caption: page.words("caption")?.unwrap_or_default(),
        presentation: presentation(page, &board)?,
        board,
    };
    page.blame("answer", start.validate())?;
    let mut study = Study { at: page.number("at")?.unwrap_or(0), ..Study::new(start) };
    if let Some(field) = page.field("moves") {
        moves::read(field, &mut study)?;
    }
    page.blame("at", study.validate())?;
    Ok(study)
}

fn board(page: &mut Page) -> Result<Board, Error> {
    let size = Size { visible: page.value("size", read_size)?, hidden: page.number("hidden")? };
    let culprit = if size.visible.is_some() { "size" } else { "hidden" };
    let empty = page.blame(culprit, size.board(Board::STANDARD_SIZE.0, 0))?;
    match page.tidy_grid(Board::MAX_WIDTH, Cell::from_letter) {
        Some(cells) => page.blame(culprit, size.holding(&cells)),
        None if page.has_grid() => {
            let reading = text::read(&page.grid_text(), size)?;
            // Whoever writes source text knows what its cells do.
            let is_news =
                |note: &&Note| !matches!(note, Note::Floating | Note::Block | Note::FourteenRows);
            page.notes.extend(reading.notes.iter().filter(is_news).cloned());
            Ok(reading.only_board()?)
        }
        None => Ok(empty),
    }
}

fn rules(page: &Page) -> Result<Rules, Error> {
    let mut rules = Rules::new(page.value("rules", Scoring::from_name)?.unwrap_or_default())
        .with_hidden_nuisance_cleared(page.flag("clear-hidden", false)?);
    if let Some(pop) = page.number("pop")? {
        rules = page.blame("pop", rules.with_pop(pop))?;
    }
    if let Some(target) = page.number("target")? {
        rules = page.blame("target", rules.with_target(target))?;
    }
    let numbers = |value: &str| items(value).map(|word| word.parse().ok()).collect();
    page.blame("powers", rules.with_powers(page.value("powers", numbers)?.unwrap_or_default()))
}

fn placements(value: &str) -> Option<Vec<Placement>> {
    items(value).take(Document::MAX_QUEUE + 1).map(Placement::from_name).collect()
}

fn presentation(page: &Page, board: &Board) -> Result<Presentation, Error> {
    let mut marks = Vec::new();
    for (column, row, mark) in page.value("marks", marked_cells)?.unwrap_or_default() {
        let point = Point::new(column.wrapping_sub(1), board.height().wrapping_sub(row));
        let has_room = marks.len() < board.width() * board.height();
        if !has_room || !board.grid().contains(point) {
            let cell = format!("{column},{row}");
            return page.blame("marks", Err(SourceError::CellOutside { cell }));
        }
        marks.push((point, mark));
    }
    Ok(Presentation {
        marks,
        cropped: page.flag("crop", false)?,
        rulers: page.flag("rulers", false)?,
        hide_numbers: !page.flag("numbers", true)?,
        hide_marks: !page.flag("show-marks", true)?,
    })
}

/// Each cell's column and its row from the floor, as the rulers number them.
fn marked_cells(value: &str) -> Option<Vec<(usize, usize, Mark)>> {
    let (mut cells, mut mark) = (Vec::new(), Mark::Ring);
    let mut words = items(value);
    while let Some(word) = words.next() {
        match MARKS.iter().find(|(name, _)| *name == word) {
            Some(&(_, named)) => mark = named,
            None => cells.push((word.parse().ok()?, words.next()?.parse().ok()?, mark)),
        }
    }
    Some(cells)
}

pub(super) fn write(sheet: &mut Sheet, study: &Study) {
    let Document { board, presentation, .. } = &study.start;
    sheet.caption(&study.start.caption);
    let (width, visible, hidden) = board.size();
    if board.size() != Board::STANDARD_SIZE {
        sheet.field("size", format_args!("{width}x{visible}"));
        sheet.field("hidden", hidden);
    }
    write_rules(sheet, &study.start.rules);
    write_game(sheet, study);
    sheet.flag("crop", presentation.cropped, false);
    sheet.flag("rulers", presentation.rulers, false);
    sheet.flag("numbers", !presentation.hide_numbers, true);
    sheet.list("marks", mark_words(&presentation.marks, board), " ");
    sheet.flag("show-marks", !presentation.hide_marks, true);
    let highest = board.pieces().next().map_or(board.height(), |point| point.y);
    sheet.grid(board.rows().into_iter().skip(highest));
}

fn write_rules(sheet: &mut Sheet, rules: &Rules) {
    let usual = Rules::new(rules.scoring());
    sheet.unless("rules", rules.scoring().name(), Scoring::default().name());
    sheet.unless("pop", rules.pop(), usual.pop());
    sheet.unless("target", rules.target(), usual.target());
    sheet.list("powers", rules.powers(), " ");
    sheet.flag("clear-hidden", rules.clears_hidden_nuisance(), false);
}

fn write_game(sheet: &mut Sheet, study: &Study) {
    let start = &study.start;
    sheet.list("queue", &start.queue, " ");
    sheet.unless("moves", moves::write(study), String::new());
    sheet.unless("at", study.at, 0);
    sheet.optional("goal", start.goal.map(goal::write));
    sheet.flag("waits", start.waits, start.goal.is_some());
    sheet.flag("hints", !start.no_hints, true);
    sheet.list("answer", &start.answer, " ");
}

fn mark_words(marks: &[(Point, Mark)], board: &Board) -> Vec<String> {
    let mut words = Vec::new();
    for run in marks.chunk_by(|one, next| one.1 == next.1) {
        words.push(MARKS[run[0].1 as usize].0.to_owned());
        words.extend(run.iter().map(|(at, _)| format!("{},{}", at.x + 1, board.height() - at.y)));
    }
    words
}
