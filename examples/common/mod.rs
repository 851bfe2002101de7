//! What the examples share: their arguments, reading a file, and drawing in one.

#![allow(dead_code, reason = "each example uses a part")]

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridtour::{
    Cell, CustomPiece, DynBoard, Grid, Hex, Marks, PathSummary, Piece, Square, Svg, Symmetry,
    Topology,
};
use std::error::Error;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

pub type Outcome<T = ()> = Result<T, Box<dyn Error>>;

pub const PIECE: &str = "knight, king, wazir, hex, rook, bishop, queen, camel, zebra, giraffe, \
                         antelope, a leaper such as 2,3, or move(-1,0); * slides, and + joins several";
pub const SIZE: &str = "WIDTHxHEIGHT, or one number for a square board, perhaps after cylinder: \
                        or torus:; hexagon:SIDE; or a file that holds a board and its rules";
pub const SQUARE: &str = "ROW,COL, counted from 0 at the top left";

pub fn board(text: &str) -> Result<DynBoard, String> {
    let lower_case = text.to_lowercase();
    let (shape, size) = lower_case.split_once(':').unwrap_or(("flat", &lower_case));
    let one_number = size.parse().ok();
    let width_and_height = one_number.map(|side| (side, side)).or(pair(size, 'x'));
    let joined = |(width, height), topology| {
        let mut board = DynBoard::new(width, height)?;
        board.set_topology(topology);
        Ok(board)
    };
    let board = match (shape, one_number, width_and_height) {
        ("hexagon", Some(cells), _) => DynBoard::hexagon(cells),
        ("flat", _, Some(both)) => joined(both, Topology::Flat),
        ("cylinder", _, Some(both)) => joined(both, Topology::Cylinder),
        ("torus", _, Some(both)) => joined(both, Topology::Torus),
        _ if Path::new(text).exists() => {
            let source = Source { file: Some(text.into()), ..Source::default() };
            return source.board().map_err(|error| error.to_string());
        }
        _ => return Err(format!("expected {SIZE}")),
    };
    board.map_err(|error| error.to_string())
}

pub fn square(text: &str) -> Result<Square, String> {
    pair(text, ',').ok_or(format!("expected {SQUARE}"))
}

/// Those that are no holes.
pub fn squares(board: &DynBoard) -> impl Iterator<Item = Square> {
    let all = (0..board.height()).flat_map(|row| (0..board.width()).map(move |col| (row, col)));
    all.filter(|&square| board.get(square) != Some(Cell::Hole))
}

pub fn part(text: &str) -> Result<(usize, usize), String> {
    pair(text, '/').ok_or("expected INDEX/PARTS, such as 3/16".into())
}

pub fn symmetry() -> impl TypedValueParser<Value = Symmetry> {
    const ALL: [(&str, Symmetry); 6] = [
        ("half-turn", Symmetry::HalfTurn),
        ("quarter-turn", Symmetry::QuarterTurn),
        ("left-right", Symmetry::LeftRight),
        ("up-down", Symmetry::UpDown),
        ("diagonal", Symmetry::Diagonal),
        ("anti-diagonal", Symmetry::AntiDiagonal),
    ];
    let named = |name| ALL.iter().find(|row| row.0 == name).map(|row| row.1).ok_or("no symmetry");
    PossibleValuesParser::new(ALL.map(|row| row.0)).try_map(named)
}

pub fn pair<T: std::str::FromStr>(text: &str, separator: char) -> Option<(T, T)> {
    let (one, other) = text.split_once(separator)?;
    one.trim().parse().ok().zip(other.trim().parse().ok())
}

/// A file of board text, with the marks that it uses.
#[derive(clap::Args, Default)]
pub struct Source {
    /// The file to read; standard input if there is none
    file: Option<PathBuf>,
    /// A mark that stands for a blank square, such as 0 or -
    #[arg(long, value_name = "MARK", allow_hyphen_values = true)]
    blank: Vec<String>,
    /// A mark that stands for a hole, such as x, -1, or "" for an empty field
    #[arg(long, value_name = "MARK", allow_hyphen_values = true)]
    hole: Vec<String>,
    /// A mark that stands for the first square, such as S
    #[arg(long, value_name = "MARK")]
    start_mark: Option<String>,
    /// A mark that stands for the last square, such as E
    #[arg(long, value_name = "MARK")]
    end_mark: Option<String>,
    /// The numbers are waypoints, as a Zip is printed
    #[arg(long)]
    waypoints: bool,
    /// The rows are hexagons, staggered by half a cell
    #[arg(long)]
    hex: bool,
}

impl Source {
    pub fn text(&self) -> Outcome<String> {
        let mut bytes = Vec::new();
        match &self.file {
            Some(file) => {
                bytes =
                    std::fs::read(file).map_err(|error| format!("{}: {error}", file.display()))?;
            }
            None => drop(io::stdin().read_to_end(&mut bytes)?),
        }
        Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
    }

    /// Whether the start has a mark, and whether the end has.
    pub fn marks_ends(&self) -> [bool; 2] {
        [self.start_mark.is_some(), self.end_mark.is_some()]
    }

    pub fn board(&self) -> Outcome<DynBoard> {
        let marks = self.blank.iter().fold(Marks::new(), |marks, mark| marks.blank(mark));
        let marks = self.hole.iter().fold(marks, |marks, mark| marks.hole(mark));
        let marks = self.start_mark.iter().fold(marks, |marks, mark| marks.start(mark));
        let marks = self.end_mark.iter().fold(marks, |marks, mark| marks.end(mark));
        let marks = if self.waypoints { marks.waypoints() } else { marks };
        let marks = if self.hex { marks.hex() } else { marks };
        Ok(marks.parse(&self.text()?)?)
    }
}

/// Whether the piece moves as among hexagons.
pub fn is_hex(piece: &CustomPiece) -> bool {
    piece.offsets() == Hex.offsets()
}

/// Where to draw a board, and how.
#[derive(clap::Args)]
pub struct Picture {
    /// Also draw the result in this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Draw the line without numbers
    #[arg(long, requires = "svg")]
    plain: bool,
    /// Draw for paper, in black, white and grey
    #[arg(long, requires = "svg")]
    print: bool,
}

impl Picture {
    /// The grid is `size` wide and high. Its cells are hexagons if the piece moves as among them.
    pub fn draw(
        &self,
        grid: &impl Grid,
        size: (usize, usize),
        piece: &CustomPiece,
        closed: bool,
    ) -> Outcome {
        let Some(file) = &self.svg else { return Ok(()) };
        let mut picture = Svg::new(grid)?;
        if self.plain || size.0.max(size.1) > 30 {
            picture = picture.plain();
        }
        if is_hex(piece) {
            picture = picture.hex();
        }
        if closed {
            picture = picture.closed();
        }
        if self.print {
            picture = picture.print();
        }
        let written = std::fs::write(file, picture.to_string());
        Ok(written.map_err(|error| format!("{}: {error}", file.display()))?)
    }
}

pub fn describe(start: Square, summary: PathSummary) -> String {
    let kind = if summary.is_closed() { "closed" } else { "open" };
    let (squares, end) = (summary.square_count(), summary.end());
    format!("valid {kind} tour of {squares} squares, from {start:?} to {end:?}")
}

/// Reports a failure in words, where returning it from `main` would print its `Debug` form.
pub fn exit(outcome: Outcome) -> ExitCode {
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    if error
        .downcast_ref()
        .is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    // Each of the library's ways to declare a mark is an option here.
    let options = [
        ("blank", "--blank"),
        ("hole", "--hole"),
        ("start", "--start-mark"),
        ("end", "--end-mark"),
        ("waypoints", "--waypoints"),
        ("hex", "--hex"),
    ];
    let message = options.iter().fold(error.to_string(), |message, (setter, option)| {
        message.replace(&format!("`Marks::{setter}`"), option)
    });
    eprintln!("error: {}", message.replace(r#"`Marks::hole("")`"#, r#"--hole """#));
    ExitCode::FAILURE
}
