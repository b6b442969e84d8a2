//! Challenges on paper, and their key.

use vivarium_analysis::named_world;
use vivarium_core::{Cell, Edges, Grid, Rule, Size, text::counted};

use super::drawing::{Drawing, sequence};
use super::{escaped, page, rule_list, rule_title};
use crate::{
    Answer, AnswerKind, Challenge, Fate, Pack, Port, Skill, Task, every_cell, explain::AROUND, next_generation,
};

const QUESTION_CELL: f64 = 5.2;
/// Small enough for two wide boards to share a page.
const WIDE_BOARD_CELL: f64 = 3.6;
const KEY_CELL: f64 = 3.2;
/// A board wider than this goes under its text, and not beside it.
const MOST_COLUMNS_BESIDE_TEXT: u32 = 16;
const LARGEST_STAMP: u64 = 16;

pub fn challenges_page(pack: &Pack, challenges: &[&Challenge]) -> String {
    let title = escaped(&pack.title);
    let each = |write: fn(&Challenge) -> (String, String)| -> String {
        let article = |(challenge, number): (&&Challenge, u32)| {
            let (words, pictures) = write(challenge);
            let class = if is_wide(challenge) { " class=\"wide\"" } else { "" };
            let title = escaped(&challenge.title);
            format!("<article{class}><div><h2>{number}. {title}</h2>{words}</div>{pictures}</article>\n")
        };
        challenges.iter().zip(1..).map(article).collect()
    };
    let uses_life = challenges.iter().any(|it| it.simple_rule() == Some(Rule::LIFE) && it.task != Task::Rule);
    let life = format!("<p>Unless a challenge names another rule, it follows these.</p>\n{}", rule_list(Rule::LIFE));
    let body = format!(
        "<section class=\"sheet\">\n<header><h1>{title}</h1><p class=\"blank\">Name</p></header>\n\
         <p>Shaded cells are alive. Every cell has eight neighbours, and all cells change at the same moment.</p>\n\
         {}{}</section>\n\
         <section class=\"sheet key\">\n<header><h1>Answer key</h1><p>{title}</p></header>\n{}</section>",
        if uses_life { &life } else { "" },
        each(question),
        each(answer),
    );
    page(&pack.title, &body)
}

fn question(challenge: &Challenge) -> (String, String) {
    let mut words = paragraph(&challenge.lesson) + &format!("<p><b>{}</b></p>", escaped(&challenge.goal));
    words += &format!("<p class=\"how\">{}</p>", how_to_answer(challenge));
    words += &rule_notes(challenge);
    words += &truth_table(challenge);
    words += &format!("<div class=\"problems\">{}</div>", side_pictures(challenge));
    if let (Task::Rule, Some(rule)) = (&challenge.task, challenge.simple_rule()) {
        return (words + &experiments(rule), String::new());
    }
    (
        words,
        board(challenge).labelled().with_far_side().svg(if is_wide(challenge) {
            WIDE_BOARD_CELL
        } else {
            QUESTION_CELL
        }),
    )
}

fn is_wide(challenge: &Challenge) -> bool {
    challenge.board.size().width() > MOST_COLUMNS_BESIDE_TEXT
}

fn answer(challenge: &Challenge) -> (String, String) {
    let cells = challenge.clicked_in(&challenge.solution);
    let (short, drawing) = match &challenge.solution {
        Answer::Number(number) => (number.to_string(), None),
        Answer::Fate(fate) => (fate.name().into(), None),
        Answer::Rule(rule) => (escaped(rule), None),
        Answer::Cells(_) if matches!(challenge.task, Task::Land { .. }) => {
            ("The circled cells".into(), Some(board(challenge).circled(cells.live_cells())))
        }
        Answer::Cells(_) if challenge.task == Task::Predict => {
            ("These marks".into(), Some(board(challenge).marked(&cells)))
        }
        Answer::Cells(_) => (
            format!("One answer, with {}", counted(cells.population(), "change")),
            Some(board(challenge).marked(&cells)),
        ),
    };
    let verdict = escaped(&challenge.grade(&challenge.solution).words);
    let hints =
        String::from_iter(challenge.hints.iter().map(|hint| format!("<p class=\"how\">Hint: {}</p>", escaped(hint))));
    (format!("<p><b>{short}.</b> {verdict}</p>{hints}"), drawing.map(|it| it.svg(KEY_CELL)).unwrap_or_default())
}

fn paragraph(text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("<p>{}</p>", escaped(text)) }
}

/// Draws the board with what the task points at.
fn board(challenge: &Challenge) -> Drawing<'_> {
    let mut drawing = with_states(&challenge.board, challenge);
    if challenge.task.answer_kind() == AnswerKind::Build {
        drawing = drawing.outlined(&challenge.open, "open");
    }
    drawing = match challenge.task {
        Task::Hit { .. } => drawing.outlined(&challenge.target(), "frame"),
        _ => drawing.framed(challenge.target().live_cells()),
    };
    // An input often has an output right beside it, so their names go on opposite sides.
    drawing = challenge.inputs().iter().fold(drawing, |it, port| it.named(port.region, &port.name, true));
    challenge.outputs().iter().fold(drawing, |it, port| it.named(port.region, &port.name, false))
}

/// Numbers the cells whose state is not the one that the player draws, since a print has no colours.
fn with_states<'a>(grid: &'a Grid, challenge: &Challenge) -> Drawing<'a> {
    let others = grid.live_cells().filter(|&cell| grid.state(cell) != challenge.draws);
    Drawing::of(grid).numbered(others.map(|cell| (cell, grid.state(cell).into())))
}

fn how_to_answer(challenge: &Challenge) -> String {
    let blank = "<span class=\"blank\"></span>";
    let mut how = match (&challenge.task, challenge.task.answer_kind()) {
        (_, AnswerKind::Neighbours | AnswerKind::Number) => format!("Answer: {blank}"),
        (_, AnswerKind::Fate) => {
            let can_be = |fate: &Fate| *fate != Fate::Travels || challenge.board.edges() == Edges::Wrapped;
            format!("Circle one: {}.", Vec::from_iter(Fate::ALL.into_iter().filter(can_be).map(Fate::name)).join(" / "))
        }
        (_, AnswerKind::Rule) => format!(
            "Each picture shows what the middle cell becomes. A dead cell is born with {blank} live neighbours, and a \
             live cell lives on with {blank}."
        ),
        (Task::Predict, _) => "Draw a circle in each cell that will be born, and an X on each that will die.".into(),
        (_, AnswerKind::Marks) => "Draw a circle in each cell of your answer.".into(),
        _ if challenge.fire => "Copy the spaceship, the same way up, inside the dotted outline.".into(),
        (_, AnswerKind::Build) => {
            let budget = challenge.budget.map(|most| format!(" Change at most {}.", counted(most.into(), "cell")));
            format!(
                "Inside the dotted outline, draw a circle to add a cell, or an X to take one away.{}",
                budget.unwrap_or_default()
            )
        }
    };
    if matches!(challenge.task, Task::Hit { .. } | Task::Parent { .. }) {
        how += " The target has a heavy frame.";
    }
    if challenge.board.edges() == Edges::Wrapped && challenge.task != Task::Rule {
        how = format!("{} {how}", Skill::Wrapping.statement(Rule::LIFE));
    }
    how
}

/// Says what the rule is, unless it is Life or is to be found.
fn rule_notes(challenge: &Challenge) -> String {
    match challenge.simple_rule() {
        Some(rule) if rule == Rule::LIFE || challenge.task == Task::Rule => String::new(),
        Some(rule) => {
            let (birth, survival) = (Skill::Birth.statement(rule), Skill::Survival.statement(rule));
            format!("<p class=\"how\">The rule is {}. {birth} {survival}</p>", rule_title(rule))
        }
        None => {
            let (rule, grids) = (&challenge.rule, [challenge.board.clone(), challenge.target()]);
            let is_shown = |state| grids.iter().any(|grid| every_cell(grid.size()).any(|it| grid.state(it) == state));
            let numbered = (1..=(rule.states() - 1) as u8).filter(|&state| state != challenge.draws && is_shown(state));
            let legend = String::from_iter(numbered.map(|state| format!(", {state} is {}", rule.state_label(state))));
            let words = format!("The rule is {rule}. Plain shading is {}{legend}.", rule.state_label(challenge.draws));
            format!("<p class=\"how\">{}</p>", escaped(&words))
        }
    }
}

fn truth_table(challenge: &Challenge) -> String {
    let (ports, cases) = ([challenge.inputs(), challenge.outputs()].concat(), challenge.cases());
    let row = |(index, port): (usize, &Port)| {
        let signals = cases.iter().map(|case| [&case.inputs[..], &case.wanted].concat()[index]);
        let cells = String::from_iter(signals.map(|is_on| if is_on { "<td>on</td>" } else { "<td>off</td>" }));
        format!("<tr><th>{}</th>{cells}</tr>", escaped(&port.name))
    };
    match String::from_iter(ports.iter().enumerate().map(row)) {
        rows if rows.is_empty() => rows,
        rows => format!("<table class=\"cases\">{rows}</table>"),
    }
}

/// Draws what the board must become, and the stamps that are on offer.
fn side_pictures(challenge: &Challenge) -> String {
    let figure = |name: &str, grid: &Grid| {
        let drawing = with_states(grid, challenge).svg(KEY_CELL);
        format!("<figure><figcaption><small>{}</small></figcaption>{drawing}</figure>", escaped(name))
    };
    let mut figures = match &challenge.task {
        Task::Parent { .. } => figure("Target", &challenge.target()),
        Task::Make { shape, .. } => {
            let mut grid = Grid::new(Size::clamped(shape[0].len() as u64, shape.len() as u64), Edges::Finite);
            for cell in every_cell(grid.size()) {
                match shape[cell.y as usize].as_bytes()[cell.x as usize] {
                    b'.' => {}
                    b'O' => grid.set_state(cell, challenge.draws),
                    letter => grid.set_state(cell, letter.wrapping_sub(b'A' - 1)),
                }
            }
            figure("The shape", &grid)
        }
        _ => String::new(),
    };
    for world in challenge.stamps.iter().filter_map(|name| named_world(name)) {
        let stamp = world.stamp();
        if !stamp.is_larger_than(Size::clamped(LARGEST_STAMP, LARGEST_STAMP)) {
            let mut grid = Grid::new(stamp.size(), Edges::Finite);
            stamp.cells().iter().for_each(|&cell| grid.set_state(cell, challenge.draws));
            figures += &figure(&world.name, &grid);
        }
    }
    figures
}

/// A hidden rule cannot be run on paper, so this shows what it does with each number of neighbours.
fn experiments(rule: Rule) -> String {
    let middle = Cell::new(1, 1);
    let experiment = |(alive, count): (bool, usize)| {
        let mut block = Grid::new(Size::clamped(3, 3), Edges::Finite);
        block.set(middle, alive);
        // Stepping by three scatters the neighbours, so that they have to be counted.
        (0..count).map(|at| AROUND[(3 * at + count) % 8]).for_each(|(x, y)| block.set(middle + Cell::new(x, y), true));
        let outcome = next_generation(&block, rule).excerpt(middle, Size::clamped(1, 1));
        let drawings = [Drawing::of(&block).framed([middle]).svg(KEY_CELL), Drawing::of(&outcome).svg(KEY_CELL)];
        format!("<figure>{}</figure>", sequence(drawings))
    };
    let cases = [false, true].into_iter().flat_map(|alive| (0..9).map(move |at| (alive, (4 * at + 2) % 9)));
    format!("<div class=\"problems experiments\">{}</div>", String::from_iter(cases.map(experiment)))
}
