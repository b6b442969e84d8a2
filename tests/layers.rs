//! Imports point one way, down the layers that `docs/architecture.md` shows.

#![allow(clippy::unwrap_used)]

use std::{collections::BTreeSet, fs};

/// From the bottom up. A module may use only those that come before it.
const GAME: &[&str] = &[
    "model",
    "workarounds",
    "action",
    "prelude",
    "controls",
    "platform",
    "saved",
    "settings",
    "language",
    "profiles",
    "sound",
    "ui",
    "simulation",
    "editing",
    "files",
    "study",
    "input",
    "render",
    "scenes",
    "probe",
];
const CORE: &[&str] = &[
    "text",
    "count",
    "blob",
    "geometry",
    "rule",
    "orientation",
    "grid",
    "pattern",
    "stamp",
    "picture",
    "engine",
    "universe",
    "formats",
];
const CRATES: &[&str] = &["i18n", "fs", "core", "analysis", "learn", "session", "worker", "unpack", "cli", "python"];

fn sources(pattern: &str) -> impl Iterator<Item = (String, String)> {
    let paths = glob::glob(pattern).unwrap().map(Result::unwrap);
    paths.map(|path| (path.to_string_lossy().replace('\\', "/"), fs::read_to_string(&path).unwrap()))
}

fn without_comments(source: &str) -> String {
    Vec::from_iter(source.lines().filter(|line| !line.trim_start().starts_with("//"))).join("\n")
}

fn first_word(text: &str) -> &str {
    text.trim_start().split(|it: char| !it.is_alphanumeric() && it != '_').next().unwrap()
}

/// The first names of the paths that `text` begins with: `a::b` has one, and `{a::{b, c}, d}` has two.
fn heads(text: &str) -> Vec<&str> {
    let (mut depth, mut names) = (0, vec![first_word(text)]);
    for (at, symbol) in text.char_indices() {
        depth += i32::from(symbol == '{') - i32::from(symbol == '}');
        match (depth, symbol) {
            (0, _) => break,
            (1, '{' | ',') => names.push(first_word(&text[at + 1..])),
            _ => {}
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

/// The names at the crate's root that a file uses, where the file is a module `depth` levels down.
fn root_names_in(code: &str, depth: usize) -> BTreeSet<&str> {
    let after = |prefix: String| Vec::from_iter(code.match_indices(&prefix).map(|(at, _)| &code[at + prefix.len()..]));
    [after("crate::".into()), after("super::".repeat(depth))].concat().into_iter().flat_map(heads).collect()
}

/// Each use of a higher layer, as "file: name".
fn upward_uses(root: &str, layers: &[&str]) -> Vec<String> {
    let library = without_comments(&fs::read_to_string(format!("{root}/lib.rs")).unwrap());
    let exports = Vec::from_iter(library.split("pub use ").skip(1).map(|it| it.split_once("::").unwrap()));
    let layer_of = |name: &str| {
        let module = exports.iter().find(|(_, names)| heads(names).contains(&name)).map_or(name, |(module, _)| module);
        layers.iter().position(|layer| *layer == module)
    };
    let mut uses = Vec::new();
    for (path, source) in sources(&format!("{root}/**/*.rs")) {
        let modules =
            Vec::from_iter(path[root.len() + 1..].trim_end_matches(".rs").trim_end_matches("/mod").split('/'));
        if matches!(modules[0], "lib" | "main" | "probe") {
            continue;
        }
        let own = layer_of(modules[0]).unwrap_or_else(|| panic!("give {path} a place among the layers"));
        let code = without_comments(&source);
        let upward =
            root_names_in(&code, modules.len()).into_iter().filter(|name| layer_of(name).is_none_or(|it| it > own));
        uses.extend(upward.map(|name| format!("{path}: {name}")));
    }
    uses
}

#[test]
fn the_games_modules_use_only_lower_ones() {
    assert_eq!(upward_uses("src", GAME), [""; 0]);
}

#[test]
fn the_cores_modules_use_only_lower_ones() {
    assert_eq!(upward_uses("crates/core/src", CORE), [""; 0]);
}

#[test]
fn layers_in_the_wrong_order_are_noticed() {
    for (root, layers) in [("src", GAME), ("crates/core/src", CORE)] {
        assert!(upward_uses(root, &Vec::from_iter(layers.iter().rev().copied())).len() > 50);
    }
    assert_eq!(root_names_in("use crate::{a::{b, c}, D};\nsuper::super::e::f(super::g)", 2), ["D", "a", "e"].into());
}

#[test]
fn each_crate_uses_only_lower_ones_and_none_uses_bevy() {
    for (index, name) in CRATES.iter().enumerate() {
        let manifest = fs::read_to_string(format!("crates/{name}/Cargo.toml")).unwrap();
        let has = |dependency: &str| manifest.lines().any(|line| line.starts_with(dependency));
        assert!(!has("bevy") && !CRATES[index..].iter().any(|higher| has(&format!("vivarium-{higher}"))), "{name}");
    }
}

#[test]
fn no_library_hides_an_item_from_its_documentation() {
    let hiding = sources("crates/*/src/**/*.rs").filter(|(_, source)| source.contains("doc(hidden)"));
    assert_eq!(Vec::from_iter(hiding.map(|(path, _)| path)), [""; 0]);
}
