//! A board's rules as text.

use crate::common::random::ruled_cases;
use crate::common::{blank, board, config};
use gridtour::{Board, DynBoard, Marks, ParseErrorKind, Topology};
use proptest::prelude::*;
use proptest::sample::Index;

/// Users have stored this form, so it must always be read.
const STORED: &str = "1 . .\n. # .\ntopology: torus\nwalls: 0,0-0,1 0,2-1,2\nlinks: 1,0-1,2\n\
                      waypoints: 0,0 1,2 0,1";

fn expected() -> DynBoard {
    let mut expected = board("1 . . / . # .");
    expected.set_topology(Topology::Torus);
    expected.add_wall((1, 2), (0, 2)).unwrap();
    expected.add_wall((0, 0), (0, 1)).unwrap();
    expected.add_link((1, 0), (1, 2)).unwrap();
    expected.set_waypoints([(0, 0), (1, 2), (0, 1)]).unwrap();
    expected
}

#[test]
fn rules_follow_the_rows() {
    assert_eq!(expected().to_string(), STORED);
    assert_eq!(STORED.parse(), Ok(expected()));
}

#[test]
fn rules_are_read_as_people_type_and_save_them() {
    for text in [
        "Topology: Torus/Walls: (0, 0)-(0, 1), (1,2) – (0,2)/LINK: 1,0 - 1,2/\
         waypoints: (0,0), (1,2), (0,1)/1 . ./. # .",
        "Level 3/topology torus/1 . ./. # .//wall 0,0-0,1/wall 0,2-1,2/link 1,0-1,2/\
         waypoint 0,0/waypoint 1,2/waypoint 0,1/",
        "1,,\r/,#,\r/topology: torus,,\r/\"walls: 0,0-0,1 0,2-1,2\",,\r/links:,\"1,0-1,2\",\r/\
         waypoints:,\"0,0\",\"1,2\",\"0,1\"\r/",
        "1;;/;#;/topology:;torus;/walls:;0,0-0,1;0,2-1,2/links:;1,0-1,2;/waypoints:;0,0;1,2;0,1",
        "\u{feff}[[1, ., .], [., #, .]]/  topology = torus/  walls: 0,0-0,1; 0,2-1,2/\
         \tlinks:\t1,0-1,2/  waypoints: [[0, 0], [1, 2], [0, 1]]",
        "1 . ./. # .//- topology: *torus*/* **Walls:** `0,0-0,1` `0,2-1,2`/> __Links__: 1,0-1,2/\
         1. waypoints: 0,0 1,2/## `waypoint: 0,1`",
    ] {
        assert_eq!(text.replace('/', "\n").parse(), Ok(expected()), "{text}");
    }
}

#[test]
fn a_title_or_a_mark_is_no_rule() {
    for title in [
        "Walls",
        "Links: see below",
        "Wall 5",
        "Walls: level number 3",
        "Link's level number 2",
        "Topology of small boards",
        "Day 3, 12 squares",
        "Found 1,728 tours on May 3, 2026",
        "Holes: 3",
    ] {
        assert_eq!(board(&format!("{title} / . . . / . . .")), blank(3, 2), "{title}");
    }
    assert_eq!(Marks::new().hole("wall").parse("wall,1,2\n.,.,."), Ok(board("# 1 2 / . . .")));
}

#[test]
fn a_bad_rule_is_refused_at_its_place() {
    for (line, column, words) in [
        ("topology: donut", 11, "flat, cylinder or torus"),
        ("topology: torus for now", 11, "flat, cylinder or torus"),
        ("topology: klein bottle", 11, "flat, cylinder or torus"),
        ("topology: flat", 11, "another topology"),
        ("walls: 0,0-0,1 1,1-1,3", 16, "(1, 3) is off a board"),
        ("links: 1,1-1,1", 8, "(1, 1) twice"),
        ("walls: 0,0 0,1", 8, "a dash"),
        ("walls: a1-b1", 8, "its row and its column"),
        ("walls: 0,0-0,99999999999999999999999", 12, "its row and its column"),
        ("waypoints: 0,0 -1,1", 16, "its row and its column"),
        ("waypoints: 0,0 1,1 0,0", 20, "a waypoint twice"),
        ("waypoints: 1,2", 12, "the only waypoint"),
        ("waypoints: 0,1,1,2", 12, "a space between squares"),
    ] {
        let error =
            format!("topology: torus\n. . .\n. . .\n{line}").parse::<DynBoard>().unwrap_err();
        assert_eq!(
            (error.line(), error.column(), error.kind()),
            (4, column, ParseErrorKind::Rule),
            "{error}"
        );
        assert!(error.to_string().contains(words), "{error}");
    }
    let below_rules = "walls: 0,0-0,1\r\n. .\r\n. x".parse::<DynBoard>().unwrap_err();
    assert_eq!((below_rules.line(), below_rules.column()), (3, 3));
    assert_eq!(STORED.parse::<Board<3, 2>>().unwrap_err().kind(), ParseErrorKind::Rule);
}

#[test]
fn a_line_that_may_be_a_rule_is_never_passed_over() {
    for line in [
        "wals: 0,1-0,2",
        "holes: 1,1",
        "Holes: a1 b2",
        "start: 0,0",
        "End at (1, 2)",
        "portals = (0, 0) (1, 2)",
        "// walls: 0,1-0,2",
        "Avoid square (0, 1) whenever possible",
        "topolgy: torus",
        "shape: cylinder",
        "3x2 board with walls 0,1-0,2",
    ] {
        for rows in ["1 . .\n. . .", "1,.,.\n.,.,.", "[[1, ., .], [., ., .]]", "| 1 | | |\n| | | |"]
        {
            for (text, place) in [
                (format!("{line}\n{rows}"), 1),
                (format!("{rows}\n{line}"), 1 + rows.lines().count()),
            ] {
                let error = text.parse::<DynBoard>().expect_err(&text);
                assert_eq!(
                    (error.kind(), error.line()),
                    (ParseErrorKind::Rule, place),
                    "{text}\n{error}"
                );
                assert!(error.to_string().contains("`walls:`, `links:`, `waypoints:`"));
            }
        }
    }
}

/// Whether a board has the kind of rule that a line of `Display` names.
fn has_rule(board: &DynBoard, line: &str) -> bool {
    match line.split(':').next().unwrap() {
        "topology" => board.topology() != Topology::Flat,
        "walls" => board.walls().len() > 0,
        "links" => board.links().len() > 0,
        _ => !board.waypoints().is_empty(),
    }
}

proptest! {
    #![proptest_config(config(20_000))]

    #[test]
    fn a_damaged_rule_is_kept_or_refused(
        case in ruled_cases(24),
        (line, place) in any::<(Index, Index)>(),
        removed in 0..2usize,
        added in prop_oneof![Just(String::new()), "[ -~\t\né]", "[ ,:\n0-]"],
        is_above: bool,
    ) {
        let text = case.board().to_string();
        let mut lines: Vec<_> = text.lines().map(String::from).collect();
        let rules = lines.len() - case.cells.len();
        let Some(line) = lines.get_mut(case.cells.len() + line.index(rules.max(1))) else { return Ok(()) };
        let (sound, place) = (line.clone(), place.index(line.len()));
        line.replace_range(place..place + removed, &added);
        lines.rotate_right(if is_above { rules } else { 0 });
        if let Ok(read) = lines.join("\n").parse() {
            prop_assert!(has_rule(&read, &sound), "{lines:?}");
        }
    }
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn what_is_written_is_read_back(case in ruled_cases(24)) {
        prop_assert_eq!(case.board().to_string().parse(), Ok(case.board()));
    }

    #[test]
    fn any_line_of_rules_gives_a_board_or_a_place(
        name in prop::sample::select(&["topology", "walls", "Link", "waypoints"][..]),
        rest in "[:= ][-0-2, ();–\"é\r]{0,14}",
    ) {
        match format!(". . .\n. . .\n{name}{rest}").parse::<DynBoard>() {
            Ok(board) => prop_assert_eq!(board.to_string().parse(), Ok(board)),
            Err(error) => prop_assert!(error.column() <= name.len() + rest.len() + 1),
        }
    }
}
