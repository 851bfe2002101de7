//! Writes a booklet as one HTML file: puzzles in order of rating, and their solutions at the back.

use crate::common::{Outcome, is_hex};
use crate::kind::{Kind, Question};
use crate::outline::Outline;
use gridtour::{
    CustomPiece, DynBoard, Hex, InputError, King, Piece, Puzzle, Svg, Topology, TourError, Wazir,
};
use indicatif::{ProgressBar, ProgressStyle};
use std::collections::BTreeSet;
use std::fmt::Write;

/// So many repeats in a row mean that the board has no more puzzles to give.
const MOST_REPEATS: usize = 500;

/// A strict design fails for a seed now and then. So many in a row mean that it is too strict.
const MOST_FAILURES: usize = 3;

#[derive(clap::Args)]
#[group(skip)]
pub struct Booklet {
    /// How many puzzles
    #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u16).range(1..=10_000))]
    count: u16,
    /// How many puzzles go on a page
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..=12))]
    per_page: u8,
    /// The title, at the head of each page
    #[arg(long, default_value = "Puzzles", allow_hyphen_values = true)]
    title: String,
}

impl Booklet {
    pub fn html(
        &self,
        kind: &Kind,
        question: &Question,
        shape: &DynBoard,
        seed: u64,
    ) -> Outcome<String> {
        let mut rated = Vec::new();
        for puzzle in self.puzzles(kind, question, shape, seed)? {
            rated.push((puzzle.search().rating()?, puzzle));
        }
        rated.sort_by_key(|(rating, _)| *rating);

        let (mut fronts, mut backs) = (Vec::new(), Vec::new());
        for ((rating, puzzle), nth) in rated.iter().zip(1..) {
            let figure = |picture: Svg, note: &str| {
                let picture = if is_hex(&question.piece) { picture.hex() } else { picture }.print();
                format!(
                    "<figure><figcaption><b>Puzzle {nth}</b> {note}</figcaption>{picture}</figure>"
                )
            };
            let note = format!("{}, rated {rating}", puzzle.grade());
            fronts.push(figure(Svg::new(puzzle.board())?, &note));
            let solution = Svg::new(puzzle.solution())?.clues(puzzle.board());
            let solution = solution.numbers(!kind.waypoints && !kind.holes);
            backs.push(figure(
                if question.closed { solution.closed() } else { solution },
                "solution",
            ));
        }

        let title = html_escape::encode_text(&self.title);
        let mut html = format!(
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
             <title>{title}</title>\n<style>\n{}</style>\n",
            include_str!("booklet.css")
        );
        // The numbers of a solution must be large enough to read.
        let solutions_a_page = match shape.width().max(shape.height()) {
            ..=10 => 9,
            11..=14 => 6,
            _ => 2,
        };
        let rules = rules(
            kind,
            question,
            shape,
            rated.iter().any(|(_, puzzle)| puzzle.board().walls().len() > 0),
        );
        let parts =
            [(fronts, usize::from(self.per_page), &*rules), (backs, solutions_a_page, "Solutions")];
        let mut page = 0;
        for (figures, per_page, words) in parts {
            let columns = match per_page {
                ..=2 => 1,
                3..=6 => 2,
                _ => 3,
            };
            let grid = format!("--columns: {columns}; --rows: {}", per_page.div_ceil(columns));
            for figures in figures.chunks(per_page) {
                page += 1;
                writeln!(html, "<section>\n<h1 dir=\"auto\">{title}</h1>\n<p>{words}</p>")?;
                writeln!(html, "<div style=\"{grid}\">\n{}\n</div>", figures.join("\n"))?;
                writeln!(html, "<footer>{page}</footer>\n</section>")?;
            }
        }
        Ok(html + "</html>")
    }

    /// No two are alike, even turned or mirrored.
    fn puzzles(
        &self,
        kind: &Kind,
        question: &Question,
        shape: &DynBoard,
        mut seed: u64,
    ) -> Outcome<Vec<Puzzle>> {
        let style =
            ProgressStyle::with_template("{elapsed_precise} {wide_bar} {pos}/{len} puzzles")?;
        let bar = ProgressBar::new(self.count.into()).with_style(style);
        let (mut puzzles, mut outlines) = (Vec::new(), BTreeSet::new());
        let (mut repeats, mut failures) = (0, 0);
        while puzzles.len() < self.count.into() {
            bar.set_position(puzzles.len() as u64);
            match kind.generate(question, shape, seed) {
                Ok(puzzle)
                    if outlines.insert(Outline::of(puzzle.board(), is_hex(&question.piece))) =>
                {
                    puzzles.push(puzzle);
                    (repeats, failures) = (0, 0);
                }
                Ok(_) if repeats < MOST_REPEATS => repeats += 1,
                Ok(_) => Err(format!(
                    "gave up at puzzle {}, since each try repeated an earlier one; \
                     ask for fewer, or for a larger board",
                    puzzles.len() + 1
                ))?,
                Err(error) if failures + 1 < MOST_FAILURES && gave_up(error.downcast_ref()) => {
                    failures += 1;
                }
                Err(error) => return Err(error),
            }
            seed = seed.wrapping_add(1);
        }
        bar.finish_and_clear();
        Ok(puzzles)
    }
}

fn gave_up(error: Option<&TourError>) -> bool {
    matches!(error, Some(TourError::Input(InputError::UnmetRecipe { attempts: 1.., .. })))
}

fn is(known: impl Piece, piece: &CustomPiece) -> bool {
    CustomPiece::default().or(known) == *piece
}

/// How to solve the puzzles, in HTML.
fn rules(kind: &Kind, question: &Question, shape: &DynBoard, has_walls: bool) -> String {
    let goal = match (kind.waypoints, kind.holes) {
        (true, _) => "Draw one line through every square, from 1 to the last number, in order.",
        (_, true) => "Draw one line from 1 through every square that is not crossed out.",
        _ => "Number the squares from 1 up, so that the numbers make one line through them all.",
    };
    let step = match &question.piece {
        piece if is(King, piece) => "Each square touches the next, by a side or a corner.".into(),
        piece if is(Wazir, piece) || is(Hex, piece) => {
            "Each square shares a side with the next.".into()
        }
        piece => format!("The line moves as this piece does: {piece}."),
    };
    let others = [
        (has_walls, " The line crosses no wall."),
        (shape.links().len() > 0, " It runs along each grey band."),
        (!kind.waypoints && !shape.waypoints().is_empty(), " It meets the rings in order."),
        (shape.topology() != Topology::Flat, " Each dashed edge is joined to the one opposite."),
        (question.closed, " Its end is one move from its start."),
    ];
    let others: String = others.iter().filter(|rule| rule.0).map(|rule| rule.1).collect();
    format!("{goal} {step}{others}")
}
