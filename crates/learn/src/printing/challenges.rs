//! Challenges on paper, and their key.

use vivarium_analysis::named_world;
use vivarium_core::{Automaton, Cell, Edges, Grid, Rule, Size};
use vivarium_i18n::tr;

use super::drawing::{Drawing, sequence};
use super::{escaped, key_sheet, name_blank, page, rule_list, rule_title, sheet};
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
    let mut introduction = format!("<p>{}</p>\n", tr!("paper-challenge-cells"));
    if uses_life {
        introduction += &format!("<p>{}</p>\n{}", tr!("paper-usual-rule"), rule_list(Rule::LIFE));
    }
    let questions = sheet("sheet", &title, &name_blank(), &(introduction + &each(question)));
    page(&pack.title, &(questions + &key_sheet(&title, &each(answer))))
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
    let cell_size = if is_wide(challenge) { WIDE_BOARD_CELL } else { QUESTION_CELL };
    (words, board(challenge).labelled().with_far_side().svg(cell_size))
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
            (tr!("paper-key-circled").into(), Some(board(challenge).circled(cells.live_cells())))
        }
        Answer::Cells(_) if challenge.task == Task::Predict => {
            (tr!("paper-key-marks").into(), Some(board(challenge).marked(&cells)))
        }
        Answer::Cells(_) => {
            (tr!("paper-key-changes", count = cells.population()), Some(board(challenge).marked(&cells)))
        }
    };
    let verdict = escaped(&challenge.grade(&challenge.solution).words);
    let hint = |hint: &String| format!("<p class=\"how\">{}</p>", tr!("paper-key-hint", hint = escaped(hint)));
    let hints = String::from_iter(challenge.hints.iter().map(hint));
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
        (_, AnswerKind::Neighbours | AnswerKind::Number) => tr!("paper-how-number", blank),
        (_, AnswerKind::Fate) => {
            let can_be = |fate: &Fate| *fate != Fate::Travels || challenge.board.edges() == Edges::Wrapped;
            let fates = Vec::from_iter(Fate::ALL.into_iter().filter(can_be).map(Fate::name)).join(" / ");
            tr!("paper-how-fate", fates)
        }
        (_, AnswerKind::Rule) => tr!("paper-how-rule", blank),
        (Task::Predict, _) => tr!("paper-how-predict").into(),
        (_, AnswerKind::Marks) => tr!("paper-how-marks").into(),
        _ if challenge.fire => tr!("paper-how-fire").into(),
        (_, AnswerKind::Build) => match challenge.budget {
            Some(most) => tr!("paper-how-build-at-most", most),
            None => tr!("paper-how-build").into(),
        },
    };
    match challenge.task {
        Task::Hit { .. } | Task::Parent { .. } => how = format!("{how} {}", tr!("paper-how-target")),
        Task::Circuit { .. } => how = format!("{how} {}", tr!("paper-how-circuit")),
        _ => {}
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
            format!("<p class=\"how\">{} {birth} {survival}</p>", tr!("paper-rule-is", rule = rule_title(rule)))
        }
        None => {
            let rule = &challenge.rule;
            let mut words = format!("{} {}.", tr!("paper-rule-is", rule = rule.to_string()), legend(challenge));
            if "WireWorld".parse::<Automaton>().is_ok_and(|wires| wires == *rule) {
                words = format!("{words} {}", tr!("paper-wireworld"));
            }
            format!("<p class=\"how\">{}</p>", escaped(&words))
        }
    }
}

/// Says which states the shading and the numbers stand for.
fn legend(challenge: &Challenge) -> String {
    let (rule, grids) = (&challenge.rule, [challenge.board.clone(), challenge.target()]);
    let grids = Vec::from_iter(grids.into_iter().chain(input_pictures(challenge).into_iter().map(|(_, grid)| grid)));
    let is_shown = |state| grids.iter().any(|grid| every_cell(grid.size()).any(|it| grid.state(it) == state));
    let numbered = (1..=(rule.states() - 1) as u8).filter(|&state| state != challenge.draws && is_shown(state));
    let numbered = numbered.map(|state| tr!("paper-legend-number", state, label = rule.state_label(state)));
    let plain = tr!("paper-legend-plain", label = rule.state_label(challenge.draws));
    Vec::from_iter([plain].into_iter().chain(numbered)).join(", ")
}

/// Returns what is in the frame of each of a circuit's inputs when it is on and when it is off, with captions.
fn input_pictures(challenge: &Challenge) -> Vec<(String, Grid)> {
    let untouched = Grid::new(challenge.board.size(), challenge.board.edges());
    let [on, off] = [challenge.cases().len().saturating_sub(1), 0].map(|case| challenge.built(&untouched, case));
    let pictures = |Port { name, region }| {
        let framed = |board: &Grid| {
            let mut grid = Grid::new(Size::clamped(region.width(), region.height()), Edges::Finite);
            every_cell(grid.size()).for_each(|cell| grid.set_state(cell, board.state(region.first + cell)));
            grid
        };
        [(tr!("paper-input-on", name), framed(&on)), (tr!("paper-input-off", name), framed(&off))]
    };
    challenge.inputs().into_iter().flat_map(pictures).collect()
}

fn truth_table(challenge: &Challenge) -> String {
    let ports = [challenge.inputs(), challenge.outputs()].concat();
    let cases = challenge.cases();
    let row = |(index, port): (usize, &Port)| {
        let signals = cases.iter().map(|case| [&case.inputs[..], &case.wanted].concat()[index]);
        let words = signals.map(|is_on| if is_on { tr!("paper-on") } else { tr!("paper-off") });
        let cells = String::from_iter(words.map(|word| format!("<td>{word}</td>")));
        format!("<tr><th>{}</th>{cells}</tr>", escaped(&port.name))
    };
    match String::from_iter(ports.iter().enumerate().map(row)) {
        rows if rows.is_empty() => rows,
        rows => format!("<table class=\"cases\">{rows}</table>"),
    }
}

/// Draws what the board must become or its inputs can be, and the stamps that are on offer.
fn side_pictures(challenge: &Challenge) -> String {
    let figure = |name: &str, grid: &Grid| {
        // The numbers of states need larger cells.
        let cell_size =
            if grid.live_cells().all(|cell| grid.state(cell) == challenge.draws) { KEY_CELL } else { QUESTION_CELL };
        let drawing = with_states(grid, challenge).svg(cell_size);
        format!("<figure><figcaption><small>{}</small></figcaption>{drawing}</figure>", escaped(name))
    };
    let mut figures = match (&challenge.task, challenge.goal_picture()) {
        (Task::Parent { .. }, _) => figure(tr!("paper-target"), &challenge.target()),
        (_, Some(picture)) => figure(tr!("paper-shape"), &picture),
        (_, None) => String::new(),
    };
    figures.extend(input_pictures(challenge).iter().map(|(name, grid)| figure(name, grid)));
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
