//! The whole project's messages: that the code, the English and each translation agree.

#![allow(clippy::unwrap_used)]

mod calls;
mod checks;
mod messages;

use std::{fs, path::Path};

use checks::faults_in;
use vivarium_i18n::Language;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

struct File {
    path: String,
    text: String,
}

struct Crate {
    english: Vec<File>,
    sources: Vec<File>,
}

struct Project {
    crates: Vec<Crate>,
    /// The site's pages and scripts, which use the messages whose ids start with `page-`.
    pages: Vec<File>,
    /// Each language's code, and its files.
    translations: Vec<(&'static str, Vec<File>)>,
}

fn files(pattern: &str) -> Vec<File> {
    let paths = glob::glob(&format!("{}/{pattern}", glob::Pattern::escape(ROOT))).unwrap().map(Result::unwrap);
    let read = |path: &Path| File {
        path: path.strip_prefix(ROOT).unwrap().display().to_string(),
        text: fs::read_to_string(path).unwrap(),
    };
    paths.map(|path| read(&path)).collect()
}

#[test]
fn the_code_the_english_and_the_translations_agree() {
    let libraries = files("crates/*/Cargo.toml").into_iter().map(|manifest| {
        let inside = |pattern| files(&manifest.path.replace("Cargo.toml", pattern));
        Crate { english: inside("**/*.ftl"), sources: inside("src/**/*.rs") }
    });
    let game = Crate { english: files("locales/en/*.ftl"), sources: files("src/**/*.rs") };
    let codes = Language::ALL.into_iter().filter(|&language| language != Language::English).map(Language::code);
    let codes = codes.filter(|code| Path::new(ROOT).join("locales").join(code).exists());
    let project = Project {
        crates: libraries.chain([game]).collect(),
        pages: ["web/src/**/*.*", "web/site/*.html", "web/site/*.js"].into_iter().flat_map(files).collect(),
        translations: codes.map(|code| (code, files(&format!("locales/{code}/*.ftl")))).collect(),
    };
    assert!(project.crates.iter().any(|it| !it.english.is_empty()) && !project.pages.is_empty(), "files have moved");
    let faults = faults_in(&project);
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// A sound project, as each file's path and text.
const SAMPLE: [(&str, &str); 7] = [
    (
        "a.ftl",
        "stop = Stop\n\
         fate = { $fate ->\n [born] Born\n *[dies] Dies\n}\n\
         hint = { fate } in { $count ->\n [one] a step\n *[other] { $count } steps\n}\n",
    ),
    (
        "a.rs",
        r##"const STOP: Message = message!("stop"); // tr!("in-a-comment")
        fn hint<'a>(fate: &'a str) { ('"', r#"tr!("raw")"#, "tr!(\"quoted\")"); tr!("hint", count = f(a, b), fate,) }"##,
    ),
    ("b.ftl", "page-title = Life\nplay = Play\n"),
    ("b.rs", r#"#[error("{}", tr!("play"))]"#),
    ("index.html", r#"<title data-message="page-title">"#),
    (
        "de/all.ftl",
        "number-group-separator = .\nstop = Halt\npage-title = Leben\nplay = Los\n\
         fate = { $fate ->\n [born] Geboren\n *[dies] Stirbt\n}\n\
         hint = Nach { $count }: { fate }\n",
    ),
    ("de/content.ftl", "world-block = Klotz\n"),
];

/// Returns the faults in the sample once some text in one of its files is replaced.
fn faults_after(changed: &str, old: &str, new: &str) -> Vec<String> {
    let [a, a_source, b, b_source, page, german, content] = SAMPLE.map(|(path, text)| File {
        path: path.into(),
        text: if path == changed { text.replacen(old, new, 1) } else { text.into() },
    });
    let crates =
        [(a, a_source), (b, b_source)].map(|(english, source)| Crate { english: vec![english], sources: vec![source] });
    faults_in(&Project { crates: crates.into(), pages: vec![page], translations: vec![("de", vec![german, content])] })
}

#[test]
fn each_kind_of_fault_is_noticed() {
    assert_eq!(faults_after("", "", ""), [""; 0]);
    for (file, old, new, fault) in [
        ("a.ftl", "*[dies]", "[dies]", "a.ftl:5: syntax error"),
        ("de/content.ftl", "Klotz", "{ Klotz", "syntax error"),
        ("b.ftl", "play =", "stop = Stop\nplay =", "b.ftl: stop is repeated"),
        ("de/content.ftl", "world-block", "stop", "de/content.ftl: stop is repeated"),
        ("b.ftl", "Play", "Play\n .tip = Go", "b.ftl: play has an attribute"),
        ("de/all.ftl", "{ $count }", "{ NUMBER($count) }", "hint has an attribute, a term or a function"),
        ("b.ftl", "play =", "-game = Life\nplay =", "b.ftl: -game is a term"),
        ("a.rs", "\"stop\"", "\"halt\"", "a.rs: halt is not in this crate's English"),
        ("b.rs", "play", "stop", "b.rs: stop is not in this crate's English"),
        ("b.ftl", "Play", "{ stop }", "en: play refers to stop, which is not in this crate's English"),
        ("a.rs", "fate,)", ")", r#"a.rs: hint is given {"count"}, but uses {"count", "fate"}"#),
        ("b.rs", "\"play\"", "\"play\", speed = 1", r#"b.rs: play is given {"speed"}, but uses {}"#),
        ("a.ftl", "Stop", "Stop { $what }", r#"a.rs: stop is given {}, but uses {"what"}"#),
        ("a.rs", "const", "// const", "en: stop is unused"),
        ("a.rs", "tr!(\"hint\"", "format!(\"hint\"", "en: fate is unused"),
        ("index.html", "page-title", "page-titles", "en: page-title is unused"),
        ("b.ftl", "play =", "number-decimal-separator = .\nplay =", "belongs only in translations"),
        ("de/all.ftl", "play = Los\n", "", "de: play is missing"),
        ("de/all.ftl", "play =", "pause = Pause\nplay =", "de: pause is not in the English"),
        ("de/all.ftl", "Halt", "{ $count }", "de: stop uses $count, which the English does not"),
        ("de/all.ftl", "Halt", "{ play }", "de: stop refers to play, which the English does not"),
        ("de/all.ftl", "{ $count }", "Schritten", "de: hint drops $count"),
        ("de/all.ftl", "[born]", "[geboren]", "de: fate chooses by"),
        ("de/all.ftl", "{ fate }", "{ $fate }", "de: hint chooses by"),
    ] {
        let faults = faults_after(file, old, new);
        assert!(faults.iter().any(|found| found.contains(fault)), "{fault} is not among {faults:?}");
    }
}
