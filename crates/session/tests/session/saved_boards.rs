//! A board comes back from storage as it went there.

use rand::RngExt;
use vivarium_core::{Blob, Cell, Edges, Grid, Rule, formats::Project};
use vivarium_session::SessionError;
use vivarium_session::history::{BoardHistory, Edit};
use vivarium_session::jobs::{PackBoard, ReopenBoard};
use vivarium_session::storage::{Extras, Framing, SaveSummary, SavedBoard, Tracking, Viewpoint};

use crate::boards::{any_project, cells, cells_of, facts, mangled, on_grid, on_plane};
use crate::plain::{rng, size, step_plane};
use crate::support::{project_of, run};

fn packed(board: impl Into<SavedBoard>) -> (Blob, SaveSummary) {
    run(PackBoard { board: board.into() }).unwrap()
}

fn reopened(file: &[u8]) -> Result<SavedBoard, SessionError> {
    run(ReopenBoard { file: file.into(), longest_side: 64 }).map(|it| it.board)
}

#[test]
fn any_board_comes_back_with_its_notes_and_its_way_back() {
    let mut rng = rng(1);
    for round in 0..60 {
        let mut project = any_project(&mut rng, 40);
        (project.notes.name, project.notes.comments) = (Some("Zoë\n\"".into()), vec![format!("{round}")]);
        let (file, summary) = packed(project.clone());
        let back = reopened(&file).unwrap();
        assert!(back.is_worked_out() && summary.population == cells_of(&project, &project.now).len().to_string());
        assert_eq!(
            facts(&Project { notes: back.recipe.project.notes.clone(), ..project_of(back.recipe) }),
            facts(&project),
            "round {round}"
        );
    }
}

/// A blinker that runs to generation 3, and then gains a cell and another rule.
fn edited_plane() -> BoardHistory {
    let mut project = on_plane(&cells(&[(0, 0), (1, 0), (2, 0)]), Rule::LIFE, 0);
    project.initial = Some(project.now.clone());
    project.now = on_plane(&cells(&[(1, -1), (1, 0), (1, 1)]), Rule::LIFE, 3).now;
    let drawn = BoardHistory::from(project).edited(Edit::draw(&[Cell::new(-9, 9)], 1)).unwrap();
    drawn.edited(Edit::SetRule("B36/S23".parse().unwrap())).unwrap()
}

#[test]
fn a_plane_is_kept_as_its_edits_without_being_worked_out_and_the_second_version_opens_whole() {
    let mut board = SavedBoard::from(&edited_plane());
    board.generation = 5;
    for file in [&*packed(board).0, include_bytes!("../../../../tests/samples/board-2.board")] {
        let back = reopened(file).unwrap();
        let project = project_of(back.recipe.clone());
        assert_eq!(
            (back.generation, back.is_worked_out(), project.automaton.to_string()),
            (5, false, "B36/S23".into())
        );
        let start = step_plane(&cells(&[(0, 0), (1, 0), (2, 0)]), Rule::LIFE);
        assert_eq!(cells_of(&project, &project.now), &start | &cells(&[(-9, 9)]));
    }
}

#[test]
fn a_file_that_is_cut_short_newer_or_too_wide_is_refused_and_no_damage_panics() {
    let cause = |file: &[u8]| reopened(file).err().unwrap().to_string();
    let (file, _) = packed(&edited_plane());
    (0..file.len()).for_each(|end| _ = cause(&file[..end]));
    assert!(cause(b"vivarium-board {\"version\":3}").contains("newer Vivarium"));
    let (wide, _) = packed(on_grid(Grid::new(size(65, 1), Edges::Finite), Rule::LIFE, 0));
    assert_eq!(cause(&wide), "a grid's limit here is 64 cells a side");

    let mut rng = rng(2);
    let opened = (0..1500).filter_map(|_| {
        let sound = if rng.random() { file.clone() } else { packed(any_project(&mut rng, 5)).0 };
        reopened(&mangled(&mut rng, &sound)).ok()
    });
    assert!(opened.count() > 0);
}

#[test]
fn a_board_keeps_its_view_its_bookmarks_and_its_pinned_start() {
    let framing = Framing::At { cell: Cell::new(1 << 50, -3), offset: [0.25, 0.5], cell_size: 12.5 };
    let extras = Extras {
        given_objects: vec!["xs4_33".into()],
        viewpoint: Some(Viewpoint { framing, tracking: Some(Tracking::Follow), rate: None }),
        start_viewpoint: Some(Viewpoint { framing: Framing::Whole, tracking: None, rate: Some(8) }),
        bookmarks: vec![4, 1103],
    };
    let start = cells(&[(5, 5), (6, 5), (7, 5)]);
    let pinned = Some(on_plane(&start, Rule::LIFE, 0));
    let board = SavedBoard { extras: extras.clone(), pinned, ..SavedBoard::from(&edited_plane()) };
    let sample = include_bytes!("../../../../tests/samples/board-2-pinned.board");
    for (file, extras) in
        [(&*packed(board).0, extras.clone()), (sample, Extras { given_objects: Vec::new(), ..extras })]
    {
        let back = reopened(file).unwrap();
        assert_eq!((back.extras, back.pinned.map(|it| cells_of(&it, &it.now))), (extras, Some(start.clone())));
    }
}
