//! Writes a day's puzzle as a challenge pack.

use vivarium_core::text::counted;

use super::{Date, Puzzle, Theme, bits, objects};
use crate::Pack;

pub(super) fn pack_text(date: Date, puzzle: &Puzzle) -> String {
    let (board, by) = (objects::board_of(&puzzle.layout), puzzle.plan.generations);
    let (title, idea, aim, task, drawn): (String, String, _, _, _) = match puzzle.plan.theme {
        Theme::Vanish => (
            "Clean sweep".into(),
            "Too many neighbours kill a cell, just as too few do, so adding can work as well as taking away.".into(),
            format!("everything dies within {by} generations"),
            format!("Vanish(by: {by})"),
            1,
        ),
        Theme::StillLife => (
            "Hold still".into(),
            "A still life never changes: no cell dies, and none is born.".into(),
            format!("the board is still, but not empty, within {by} generations"),
            format!("StillLife(by: {by})"),
            4,
        ),
        Theme::Oscillator => (
            "Wake it up".into(),
            "Neither moves. To blink, a board must flip between two pictures for ever, like three cells in a row."
                .into(),
            format!("the board is blinking within {by} generations"),
            format!("Oscillator(period: 2, by: {by})"),
            3,
        ),
        Theme::Target => (
            "Shape shifter".into(),
            "You could draw the whole target, but the rules will do most of the work for you.".into(),
            format!("the board matches the target after {by} generations"),
            format!("Parent(generations: {by}, target: {:?})", bits::picture(puzzle.target, ['.', 'O'])),
            puzzle.target.count_ones(),
        ),
        Theme::Make(shape) => (
            format!("Hidden {}", shape.name),
            format!("A {} is {}. It can be anywhere, and face any way.", shape.name, looks(shape.name)),
            format!("only a {} is left within {by} generations", shape.name),
            format!("Make(shape: {:?}, by: {by})", Vec::from_iter(shape.picture.split(' '))),
            shape.picture.matches('O').count() as u32,
        ),
    };
    let names = Vec::from_iter(puzzle.layout.iter().map(|piece| format!("a {}", piece.name)));
    let (last, others) = (&names[names.len() - 1], names[..names.len() - 1].join(", "));
    // Enough to rub everything out and draw an answer, so that anyone can solve it.
    let budget = board.count_ones() + drawn;
    format!(
        "(version: 1, id: {:?}, title: \"Daily puzzle\", chapters: [(title: \"Daily puzzle\", challenges: [(\n\
         id: \"{date}\",\n\
         title: \"{title}\",\n\
         lesson: \"Here are {others} and {last}. {idea}\",\n\
         goal: \"Change as few cells as you can so that {aim}.\",\n\
         hints: {:?},\n\
         task: {task},\n\
         board: {:?},\n\
         margin: {},\n\
         budget: {budget},\n\
         solution: Cells({:?}),\n\
         )])])\n",
        Pack::DAILY_ID,
        hints(puzzle),
        bits::picture(board, ['_', 'o']),
        bits::MARGIN,
        Vec::from_iter(bits::cells(puzzle.solution).map(bits::place)),
    )
}

fn looks(name: &str) -> &'static str {
    match name {
        "beehive" => "a ring of six cells with two pointed ends",
        "boat" => "four cells in a diamond, with a fifth in one corner",
        "tub" => "four cells in a diamond",
        "loaf" => "a lopsided ring of seven cells",
        "pond" => "a round ring of eight cells",
        _ => "the shape of five cells that flies across the board",
    }
}

/// Returns how many cells it takes, then roughly where one is, and then exactly.
fn hints(puzzle: &Puzzle) -> [String; 3] {
    let (board, solution) = (objects::board_of(&puzzle.layout), puzzle.solution);
    let how = match ((solution & !board).count_ones(), (solution & board).count_ones()) {
        (added, 0) => format!("add {added}, and take none away"),
        (0, removed) => format!("take {removed} away, and add none"),
        (added, removed) => format!("add {added} and take {removed} away"),
    };
    let first = solution & solution.wrapping_neg();
    let piece_at = |cells| puzzle.layout.iter().find(|piece| piece.cells & cells != 0);
    let roughly = match (piece_at(first), piece_at(bits::grown(first))) {
        (Some(piece), _) => format!("Take a cell away from the {}.", piece.name),
        (None, Some(piece)) => format!("Add a cell that touches the {}, at a side or a corner.", piece.name),
        (None, None) => "Add a cell that touches none of the shapes.".into(),
    };
    let (column, row) = bits::place(first);
    [
        format!("The best answer changes {}. You can {how}.", counted(solution.count_ones().into(), "cell")),
        roughly,
        format!("Inside the dotted outline, that cell is in column {column} from the left and row {row} from the top."),
    ]
}
