//! Writes a day's puzzle as a challenge pack.

use vivarium_i18n::tr;

use super::{Date, Puzzle, Theme, bits, objects};
use crate::{Pack, challenge::quoted};

pub(super) fn pack_text(date: Date, puzzle: &Puzzle) -> String {
    let (board, by) = (objects::board_of(&puzzle.layout), puzzle.plan.generations);
    let (title, idea, goal, task, drawn): (String, String, _, _, _) = match puzzle.plan.theme {
        Theme::Vanish => (
            tr!("puzzle-vanish-title").into(),
            tr!("puzzle-vanish-idea").into(),
            tr!("puzzle-vanish-goal", by),
            format!("Vanish(by: {by})"),
            1,
        ),
        Theme::StillLife => (
            tr!("puzzle-still-title").into(),
            tr!("puzzle-still-idea").into(),
            tr!("puzzle-still-goal", by),
            format!("StillLife(by: {by})"),
            4,
        ),
        Theme::Oscillator => (
            tr!("puzzle-blink-title").into(),
            tr!("puzzle-blink-idea").into(),
            tr!("puzzle-blink-goal", by),
            format!("Oscillator(period: 2, by: {by})"),
            3,
        ),
        Theme::Target => (
            tr!("puzzle-target-title").into(),
            tr!("puzzle-target-idea").into(),
            tr!("puzzle-target-goal", by),
            format!("Parent(generations: {by}, target: {:?})", bits::picture(puzzle.target, ['.', 'O'])),
            puzzle.target.count_ones(),
        ),
        Theme::Make(shape) => (
            tr!("puzzle-make-title", object = shape.name),
            tr!("puzzle-make-idea", object = shape.name),
            tr!("puzzle-make-goal", object = shape.name, by),
            format!("Make(shape: {:?}, by: {by})", Vec::from_iter(shape.picture.split(' '))),
            shape.picture.matches('O').count() as u32,
        ),
    };
    let names = Vec::from_iter(puzzle.layout.iter().map(|piece| tr!("puzzle-object", object = piece.name)));
    let (last, others) = (&names[names.len() - 1], names[..names.len() - 1].join(", "));
    let lesson = tr!("puzzle-lesson", others, last, idea);
    let [name, title, lesson, goal] = [tr!("puzzle-pack"), &title, &lesson, &goal].map(quoted);
    // Enough to rub everything out and draw an answer, so that anyone can solve it.
    let budget = board.count_ones() + drawn;
    format!(
        "(version: 1, id: {:?}, title: {name}, chapters: [(title: {name}, challenges: [(\n\
         id: \"{date}\",\n\
         title: {title},\n\
         lesson: {lesson},\n\
         goal: {goal},\n\
         hints: [{}],\n\
         task: {task},\n\
         board: {:?},\n\
         margin: {},\n\
         budget: {budget},\n\
         solution: Cells({:?}),\n\
         )])])\n",
        Pack::DAILY_ID,
        hints(puzzle).map(|hint| quoted(&hint)).join(", "),
        bits::picture(board, ['_', 'o']),
        bits::MARGIN,
        Vec::from_iter(bits::cells(puzzle.solution).map(bits::place)),
    )
}

/// Returns how many cells it takes, then roughly where one is, and then exactly.
fn hints(puzzle: &Puzzle) -> [String; 3] {
    let (board, solution) = (objects::board_of(&puzzle.layout), puzzle.solution);
    let how = match ((solution & !board).count_ones(), (solution & board).count_ones()) {
        (added, 0) => tr!("puzzle-hint-add", added),
        (0, removed) => tr!("puzzle-hint-take", removed),
        (added, removed) => tr!("puzzle-hint-add-and-take", added, removed),
    };
    let first = solution & solution.wrapping_neg();
    let piece_at = |cells| puzzle.layout.iter().find(|piece| piece.cells & cells != 0);
    let roughly = match (piece_at(first), piece_at(bits::grown(first))) {
        (Some(piece), _) => tr!("puzzle-hint-take-from", object = piece.name),
        (None, Some(piece)) => tr!("puzzle-hint-add-beside", object = piece.name),
        (None, None) => tr!("puzzle-hint-add-apart").into(),
    };
    let (column, row) = bits::place(first);
    [tr!("puzzle-hint-best", cells = solution.count_ones(), how), roughly, tr!("puzzle-hint-place", column, row)]
}
