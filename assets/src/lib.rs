//! The files that Vivarium's programs carry inside them, so that they run from any folder.

/// The named worlds, as RON.
pub const WORLDS: &str = include_str!("../worlds.ron");
/// More named worlds, in rules other than Conway's, as RON.
pub const OTHER_WORLDS: &str = include_str!("../other-worlds.ron");
/// The gallery of rules, as RON.
pub const RULES: &str = include_str!("../rules.ron");
/// The names of Life's objects, as RON.
pub const OBJECTS: &str = include_str!("../objects.ron");
/// The built-in challenge pack, as RON, joined from one file a chapter. `docs/challenge-packs.md` has the format.
///
/// Progress is stored by id, so a challenge's id is never changed or used again for something else.
pub const CHALLENGES: &str = concat!(
    r#"(version: 2, id: "vivarium", title: "Vivarium", chapters: ["#,
    include_str!("../challenges/first-shots.ron"),
    include_str!("../challenges/four-rules.ron"),
    include_str!("../challenges/still-lifes.ron"),
    include_str!("../challenges/oscillators.ron"),
    include_str!("../challenges/fates.ron"),
    include_str!("../challenges/spaceships.ron"),
    include_str!("../challenges/edges.ron"),
    include_str!("../challenges/going-backward.ron"),
    include_str!("../challenges/glider-craft.ron"),
    include_str!("../challenges/other-rules.ron"),
    include_str!("../challenges/wires.ron"),
    include_str!("../challenges/computing.ron"),
    "])",
);
/// The style sheet of printed pages.
pub const PRINT_STYLE: &str = include_str!("../print.css");
/// The shader that draws the board.
pub const BOARD_SHADER: &str = include_str!("../shaders/board.wgsl");
/// The typeface for text.
pub const REGULAR_FONT: &[u8] = include_bytes!("../fonts/Inter-Regular.otf");
/// The typeface for headings and figures.
pub const STRONG_FONT: &[u8] = include_bytes!("../fonts/Inter-SemiBold.otf");
