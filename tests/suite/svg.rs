//! What a picture holds.

use crate::common::board;
use gridtour::{CustomPiece, Search, Svg, Wazir};
use std::collections::BTreeSet;

const RULED: &str = "1 . . / # . 2 / . 3 . / topology: torus / walls: 0,0-2,2 1,0-1,2 0,1-1,1 / \
                     links: 0,0-1,2 / waypoints: 0,0 1,0 2,1";

fn svg(text: &str) -> Svg {
    Svg::new(&board(text)).unwrap()
}

#[test]
fn the_line_joins_only_consecutive_numbers() {
    let picture = svg("1 2 . / # 5 4").to_string();
    assert!(picture.contains(r#"viewBox="0 0 144 96""#));
    assert!(picture.contains(r#"d="M24 24L72 24M120 72L72 72""#), "{picture}");
    assert!(picture.contains(r#"d="M0 48h48v48h-48z""#), "{picture}");
}

#[test]
fn numbers_and_the_closing_move_are_optional() {
    let square = || svg("1 2 / 4 3");
    assert_eq!(square().to_string().matches("<text").count(), 4);
    assert_eq!(square().numbers(false).to_string().matches("<text").count(), 0);
    let closing = r#"d="M24 72L24 24""#;
    assert!(square().closed().to_string().contains(closing));
    assert!(!square().to_string().contains(closing));
}

#[test]
fn only_true_ends_are_marked() {
    for (text, start, end) in [
        ("1 . 4 / . 6 .", true, true),
        ("2 . 4 / . 5 .", false, false),
        ("1 . 4 / . . .", true, false),
        (". . 4 / # 5 .", false, true),
        (". 6 . / . . .", false, true),
        ("0 . 4 / . . .", true, false),
        ("-1 . 1 / . . .", false, false),
        ("6 . 7 / . . .", false, false),
        ("11 . . / . . 16", true, true),
        ("7 8 / 10 9", true, true),
    ] {
        let picture = svg(text).closed().plain().to_string();
        let marks = ["<circle", "<rect transform", r#"dasharray="6" d="M"#]
            .map(|mark| picture.contains(mark));
        assert_eq!(marks, [start, end, start && end], "{text}");
        let on_ends = svg(text).to_string().matches(r##" fill="#fff">"##).count();
        assert_eq!(on_ends, usize::from(start) + usize::from(end), "{text}");
    }
}

#[test]
fn any_board_can_be_drawn() {
    for text in ["#", ".", "7", "2147483647 -2147483648", "3 3 3", RULED] {
        for picture in [svg(text), svg(text).hex(), svg(text).print(), svg(text).hex().print()]
            .map(|svg| svg.closed().to_string())
        {
            assert!(picture.starts_with("<svg ") && picture.ends_with("</svg>\n"));
            assert_eq!(picture.matches("<g ").count(), picture.matches("</g>").count());
        }
    }
}

#[test]
fn a_move_round_an_edge_is_drawn_in_pieces() {
    let across = svg("1 . 2 / topology: cylinder").to_string();
    assert!(across.contains("M24 24L0 24M144 24L120 24"), "{across}");
    let through_the_corner = svg("1 . . / . . . / . . 2 / topology: torus").to_string();
    assert!(through_the_corner.contains("M24 24L0 0M144 144L120 120"), "{through_the_corner}");
    let no_shorter = svg("2 1 / topology: cylinder").to_string();
    assert!(no_shorter.contains("M72 24L24 24"), "{no_shorter}");
}

#[test]
fn a_wall_lies_along_the_side_that_it_closes() {
    let picture = svg(". . . / topology: cylinder / walls: 0,0-0,1 0,0-0,2").to_string();
    for side in ["M48 0L48 48", "M0 48L0 0", "M144 0L144 48"] {
        assert!(picture.contains(side), "{side} in {picture}");
    }
    assert!(svg(". . / links: 0,0-0,1").to_string().contains("M24 24L72 24"));
}

#[test]
fn a_plain_picture_labels_only_the_waypoints() {
    let labels = |svg: Svg| svg.to_string().matches("<text").count();
    let zip = || svg("1 2 3 / waypoints: 0,0 0,2");
    assert_eq!([labels(zip()), labels(zip().plain()), labels(svg("1 2 3").plain())], [5, 2, 0]);
}

#[test]
fn each_row_of_hexagons_lies_half_a_cell_to_the_right() {
    let picture = svg("# 1 / 2 3").hex().to_string();
    assert!(picture.contains(r#"d="M72 24L48 66L96 66""#), "{picture}");
    assert_eq!(picture.matches("v-28z").count(), 3);
}

#[test]
fn a_route_has_its_missed_squares_shaded() {
    let path = Search::new(&board(". . # ."), Wazir).start((0, 0)).longest().unwrap();
    let picture = Svg::new(&path).unwrap().to_string();
    assert!(picture.contains(r##"fill="#e59a8c" d="M144 0h48v48h-48z""##), "{picture}");
    assert!(picture.contains(r#"d="M24 24L72 24""#), "{picture}");
    assert!(!svg("1 2 # .").to_string().contains("#e59a8c"));
}

#[test]
fn repeated_moves_lie_side_by_side() {
    let there_and_back = Search::new(&board(". . ."), Wazir).start((0, 0)).closed().walk().unwrap();
    let picture = Svg::new(&there_and_back).unwrap().closed().to_string();
    assert!(picture.contains(r#"d="M24 30L72 30L120 30L120 18L72 18""#), "{picture}");
    assert_eq!(picture.matches(r#"dasharray="6" d="M"#).count(), 1, "{picture}");
    assert!(picture.contains(r#"d="M72 18L24 18""#), "{picture}");

    // The piece can only go round, and must make its first move twice.
    let round = board(". . . / topology: cylinder");
    let search = Search::new(&round, CustomPiece::new([(0, 1)])).start((0, 0)).end((0, 1));
    let picture = Svg::new(&search.walk().unwrap()).unwrap().to_string();
    assert!(picture.contains("M24 18L72 18") && picture.contains("L24 30L72 30"), "{picture}");
}

/// The values of an attribute, each once.
fn values<'a>(picture: &'a str, name: &str) -> BTreeSet<&'a str> {
    let name = format!(" {name}=\"");
    picture.split(&name).skip(1).filter_map(|rest| rest.split('"').next()).collect()
}

#[test]
fn a_printed_picture_is_grey_and_shades_nothing() {
    let path = Search::new(&board(". . # ."), Wazir).start((0, 0)).longest().unwrap();
    let pictures =
        [svg(RULED), svg(RULED).hex(), svg("1 2 / 4 3").plain(), Svg::new(&path).unwrap()];
    for picture in pictures.map(|svg| svg.closed().print().to_string()) {
        for colour in values(&picture, "fill").union(&values(&picture, "stroke")) {
            assert!(*colour == "none" || colour[1..] == colour[1..2].repeat(3), "{colour}");
        }
        let shapes: String = picture.lines().filter(|line| !line.contains("font")).collect();
        let fills = values(shapes.split("<text").next().unwrap(), "fill");
        assert!(fills.is_subset(&["#fff", "none"].into()), "{picture}");
    }
    assert!(svg("1 #").print().to_string().contains("M48 0L96 48M48 48L96 0"));
}

#[test]
fn clues_are_bold_and_a_solutions_numbers_are_not() {
    let bold = |svg: Svg| -> String {
        let picture = svg.to_string();
        let texts = picture.lines().filter(|line| line.contains("bold"));
        texts.filter_map(|line| line.strip_suffix("</text>")?.rsplit('>').next()).collect()
    };
    let (puzzle, solution) = ("1 2 . / . . 4", "1 2 3 / 6 5 4");
    assert_eq!([bold(svg(puzzle).print()), bold(svg(solution).print())], ["124", ""]);
    for picture in [svg(solution), svg(solution).print(), svg("1 2 3 / . . 4").print()] {
        assert_eq!(bold(picture.clues(&board(puzzle))), "124");
    }
    let has_a_line = |text| svg(text).print().to_string().contains("M24 24L72 24");
    assert_eq!([puzzle, solution].map(has_a_line), [false, true]);
}
