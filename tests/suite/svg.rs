//! What a picture holds.

use crate::common::board;
use gridtour::Svg;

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
fn any_board_can_be_drawn() {
    for text in ["#", ".", "7", "2147483647 -2147483648", "3 3 3"] {
        let picture = svg(text).closed().to_string();
        assert!(picture.starts_with("<svg ") && picture.ends_with("</svg>\n"));
        assert_eq!(picture.matches("<g ").count(), picture.matches("</g>").count());
    }
}
