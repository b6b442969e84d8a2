//! Writes a pack as RON, laid out as a person would.

use std::fmt::Display;

use super::{Answer, ChallengeText, ChapterText, Input, Output, PackText, Task};

/// A list longer than this has a line for each item.
const LONGEST_LINE: usize = 90;
const CELLS_IN_A_LINE: usize = 9;

/// A field's name and its value, or `None` to leave it at its default.
type Field = (&'static str, Option<String>);

impl PackText {
    pub fn new(id: String, title: String, chapters: Vec<ChapterText>) -> Self {
        Self { version: super::pack::VERSION, id, title, chapters }
    }

    /// Writes the pack in the lowest version that holds it.
    pub fn write(mut self) -> String {
        let mut is_version_1 = true;
        for chapter in &mut self.chapters {
            is_version_1 &= chapter.summary.is_none();
            for challenge in &mut chapter.challenges {
                // Version 1 needs a lesson, but allows an empty one.
                challenge.lesson.get_or_insert_default();
                is_version_1 &= challenge.version_2_field().is_none();
            }
        }
        let chapter = |ChapterText { title, summary, challenges }: &ChapterText| {
            let challenges = lines("[", challenges.iter().map(|it| it.write(is_version_1)), "]");
            let summary = summary.as_deref().map(quoted);
            let fields = written([("title", text(title)), ("summary", summary), ("challenges", Some(challenges))]);
            format!("({})", fields.join(", "))
        };
        let fields = [
            ("version", plain(if is_version_1 { 1 } else { 2 })),
            ("id", text(&self.id)),
            ("title", text(&self.title)),
            ("chapters", Some(lines("[", self.chapters.iter().map(chapter), "]"))),
        ];
        lines("(", written(fields), ")\n")
    }
}

impl ChallengeText {
    fn write(&self, needs_lesson: bool) -> String {
        let texts = |texts: &[String]| (!texts.is_empty()).then(|| list("[", texts.iter().map(|it| quoted(it)), "]"));
        let fields = [
            ("id", text(&self.id)),
            ("title", text(&self.title)),
            ("lesson", self.lesson.as_deref().filter(|lesson| needs_lesson || !lesson.is_empty()).map(quoted)),
            ("goal", text(&self.goal)),
            ("hints", texts(&self.hints)),
            ("task", Some(task(&self.task))),
            ("rule", self.rule.as_deref().map(quoted)),
            ("draws", self.draws.and_then(plain)),
            ("board", picture(&self.board)),
            ("margin", unless(self.margin, 0)),
            ("wrapped", unless(self.wrapped, false)),
            ("budget", self.budget.and_then(plain)),
            ("stamps", texts(&self.stamps)),
            ("experiment", unless(self.experiment, false)),
            ("avoid_edges", unless(self.avoid_edges, false)),
            ("rule_card", unless(self.rule_card, false)),
            ("show_solution", unless(self.show_solution, false)),
            ("fire", unless(self.fire, false)),
            ("part", self.part.as_deref().map(quoted)),
            ("parts", texts(&self.parts)),
            ("solution", Some(answer(&self.solution))),
        ];
        lines("(", written(fields), ")")
    }
}

fn task(task: &Task) -> String {
    match *task {
        Task::Predict | Task::Fate | Task::Period | Task::Lifespan | Task::Rule => format!("{task:?}"),
        Task::Count { column, row } => named("Count", [("column", plain(column)), ("row", plain(row))]),
        Task::Land { generations } => named("Land", [("generations", plain(generations))]),
        Task::Growth { generations } => named("Growth", [("generations", plain(generations))]),
        Task::StillLife { by, least_cells } => {
            named("StillLife", [("by", unless(by, 0)), ("least_cells", unless(least_cells, 0))])
        }
        Task::Oscillator { period, by } => named("Oscillator", [("period", plain(period)), ("by", unless(by, 0))]),
        Task::Spaceship { period, right, down } => {
            named("Spaceship", [("period", plain(period)), ("right", plain(right)), ("down", plain(down))])
        }
        Task::Vanish { from, by } => named("Vanish", [("from", unless(from, 0)), ("by", plain(by))]),
        Task::Parent { generations, ref target } => {
            named("Parent", [("generations", plain(generations)), ("target", picture(target))])
        }
        Task::Make { ref shape, by } => named("Make", [("shape", picture(shape)), ("by", plain(by))]),
        Task::Hit { column, row, width, height, by } => {
            format!("Hit(column: {column}, row: {row}, width: {width}, height: {height}, by: {by})")
        }
        Task::Eater { by, period } => named("Eater", [("by", plain(by)), ("period", unless(period, 0))]),
        Task::Circuit { ref inputs, ref outputs, from, by, every } => {
            let fields = [
                ("inputs", Some(list("[", inputs.iter().map(input), "]"))),
                ("outputs", Some(list("[", outputs.iter().map(output), "]"))),
                ("from", unless(from, 0)),
                ("by", plain(by)),
                ("every", every.and_then(plain)),
            ];
            named("Circuit", fields)
        }
    }
}

fn input(Input { name, column, row, on, off }: &Input) -> String {
    let (on, off) = (picture(on), off.as_deref().and_then(picture));
    named("", [("name", text(name)), ("column", plain(column)), ("row", plain(row)), ("on", on), ("off", off)])
}

fn output(Output { name, column, row, width, height, wanted }: &Output) -> String {
    let fields = [
        ("name", text(name)),
        ("column", plain(column)),
        ("row", plain(row)),
        ("width", unless(*width, 1)),
        ("height", unless(*height, 1)),
        ("wanted", text(wanted)),
    ];
    named("", fields)
}

fn answer(answer: &Answer) -> String {
    match answer {
        Answer::Number(_) | Answer::Fate(_) => format!("{answer:?}"),
        Answer::Rule(rule) => format!("Rule({})", quoted(rule)),
        Answer::Cells(cells) => {
            let line = |cells: &[(i16, i16)]| Vec::from_iter(cells.iter().map(|cell| format!("{cell:?}"))).join(", ");
            list("Cells([", cells.chunks(CELLS_IN_A_LINE).map(line), "])")
        }
    }
}

/// Puts text in quotes. Unlike `{:?}`, it leaves accents and other scripts' marks legible.
pub(crate) fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for letter in text.chars() {
        match letter {
            _ if letter.is_control() || matches!(letter, '"' | '\\') => quoted.extend(letter.escape_default()),
            _ => quoted.push(letter),
        }
    }
    quoted + "\""
}

fn text(text: &str) -> Option<String> {
    Some(quoted(text))
}

fn plain(value: impl Display) -> Option<String> {
    Some(value.to_string())
}

fn unless<T: Display + PartialEq>(value: T, default: T) -> Option<String> {
    (value != default).then(|| value.to_string())
}

fn picture(rows: &[String]) -> Option<String> {
    Some(match rows {
        [row] => format!("[{}]", quoted(row)),
        _ => lines("[", rows.iter().map(|row| quoted(row)), "]"),
    })
}

fn written(fields: impl IntoIterator<Item = Field>) -> Vec<String> {
    fields.into_iter().filter_map(|(name, value)| Some(format!("{name}: {}", value?))).collect()
}

fn named(name: &str, fields: impl IntoIterator<Item = Field>) -> String {
    list(&format!("{name}("), written(fields), ")")
}

/// Writes items on one line if they fit.
fn list(open: &str, items: impl IntoIterator<Item = String>, close: &str) -> String {
    let items = Vec::from_iter(items);
    let line = [open, &items.join(", "), close].concat();
    if line.len() <= LONGEST_LINE && !line.contains('\n') { line } else { lines(open, items, close) }
}

fn lines(open: &str, items: impl IntoIterator<Item = String>, close: &str) -> String {
    let indented = items.into_iter().map(|item| format!("    {},\n", item.replace('\n', "\n    ")));
    format!("{open}\n{}{close}", String::from_iter(indented))
}

/// Takes the layout out of what [`PackText::write`] has written.
pub(super) fn without_layout(ron: &str) -> String {
    let (mut bare, mut is_quoted, mut is_escaped) = (String::new(), false, false);
    for letter in ron.chars() {
        if !is_quoted && matches!(letter, ')' | ']') && bare.ends_with(',') {
            bare.pop();
        }
        if is_quoted || !letter.is_whitespace() {
            bare.push(letter);
        }
        is_quoted ^= letter == '"' && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
    }
    bare
}
