//! Writes a board in a random mix of the forms that people use. It shares no code with the reader.

use gridtour::{Cell, DynBoard, Marks, Square};
use proptest::prelude::*;
use proptest::sample::select;
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Style {
    Spaces,
    Separated(&'static str),
    /// A bar and a stroke, and the lines in each row.
    Grid(char, char, usize),
    Brackets,
    Lists(&'static str, &'static str),
    /// What stands before the first row, between two rows and after the last.
    Code(&'static str, &'static str, &'static str),
    /// Spaces, if the board has numbers.
    Map,
    /// Spaces, with each row half a cell to the right of the last.
    Staggered,
}

/// How the numbers are written.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Numbers {
    Plain,
    /// The first is `S` and the last `E`.
    Ends,
    /// Each as its place among the numbers.
    Waypoints,
}

/// How the board is given a wall, between its first two rows.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Wall {
    None,
    Listed(&'static str),
    /// In a line that cannot be read, or in the frame if there is one.
    Lost(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Labels {
    None,
    Letters,
    Chess,
    Spreadsheet,
    R,
    Pandas,
}

#[derive(Clone, Debug)]
pub struct Writer {
    style: Style,
    labels: Labels,
    /// For a blank and for a hole. An empty mark becomes `.` where a field cannot be empty.
    marks: (&'static str, &'static str),
    /// With `W` and `H` for the sides.
    size: &'static str,
    /// Whether a separator ends every row, and whether a row of nothing else ends the board.
    spares: (bool, bool),
    numbers: Numbers,
    wall: Wall,
    title: &'static str,
    footer: &'static str,
    line_end: &'static str,
}

const STYLES: &[Style] = &[
    Style::Spaces,
    Style::Separated(","),
    Style::Separated("; "),
    Style::Separated("\t"),
    Style::Grid('|', '-', 1),
    Style::Grid('│', '─', 1),
    Style::Grid('|', '=', 2),
    Style::Grid('║', '═', 3),
    Style::Brackets,
    Style::Lists("[", "]"),
    Style::Lists("{", "}"),
    Style::Lists("(", ")"),
    Style::Code("level = [[", "], [", "]]  # easy"),
    Style::Code("array([[", "],\n       [", "]])"),
    Style::Code("let level = vec![\n    vec![", "], // a row\n    vec![", "],\n];"),
    Style::Code("Result: [", "]\n[", "]"),
    Style::Code("[", ",\n ", "]"),
    Style::Code("A = [", "; ", "];"),
    Style::Map,
    Style::Staggered,
];
const WALLS: &[Wall] = &[
    Wall::Listed("walls: 0,0-1,0"),
    Wall::Listed("- **Walls:** (0, 0)-(1, 0)"),
    Wall::Lost("wals: 0,0-1,0"),
    Wall::Lost("Do not step from (0, 0) down"),
];
const LABELS: &[Labels] =
    &[Labels::Letters, Labels::Chess, Labels::Spreadsheet, Labels::R, Labels::Pandas];
const SIZES: &[&str] = &["W H\n", "H W\n", "WxH\n", "H,W\n", "W\nH\n", "Size: WxH\n"];
const TITLES: &[&str] = &[
    "",
    "",
    "Hidato\n",
    "2 tours found\n\n",
    "My levels\nLevel: 3\n",
    "sep=;\n",
    "12 squares, 4 given\n",
];
const FOOTERS: &[&str] = &["", "", "\n", "\nSteps taken: 12", "\n\nFound after 6 long steps\n"];

prop_compose! {
    pub fn writers()(
        style in select(STYLES),
        labels in prop_oneof![Just(Labels::None), select(LABELS)],
        marks in (select(&["", "", ".", "_", "?", "___", "???", "0"][..]), select(&["#", "*"][..])),
        size in prop_oneof![Just(""), select(SIZES)],
        spares in (any::<bool>(), prop::bool::weighted(0.2)),
        numbers in select(&[Numbers::Plain, Numbers::Plain, Numbers::Ends, Numbers::Waypoints][..]),
        wall in prop_oneof![Just(Wall::None), select(WALLS)],
        title in select(TITLES),
        footer in select(FOOTERS),
        line_end in select(&["\n", "\n", "\r\n", "\r", "\n\n"][..]),
    ) -> Writer {
        Writer { style, labels, marks, size, spares, numbers, wall, title, footer, line_end }
    }
}

impl Writer {
    /// What a reader must be told.
    pub fn marks(&self) -> Marks {
        let marks = if self.marks.0 == "0" { Marks::new().blank("0") } else { Marks::new() };
        let marks = if self.style == Style::Staggered { marks.hex() } else { marks };
        match self.numbers {
            Numbers::Plain => marks,
            Numbers::Ends => marks.start("S").end("E"),
            Numbers::Waypoints => marks.waypoints(),
        }
    }

    /// What the text of `board` stands for, unless it must be refused.
    pub fn meant(&self, board: &DynBoard) -> Option<DynBoard> {
        let mut meant = board.clone();
        if self.numbers == Numbers::Waypoints {
            meant.set_waypoints(numbered(board)).ok()?;
            for square in numbered(board) {
                meant.set(square, Cell::Blank).unwrap();
            }
        }
        match self.wall {
            _ if board.height() == 1 => {}
            Wall::None => {}
            Wall::Listed(_) => meant.add_wall((0, 0), (1, 0)).ok()?,
            Wall::Lost(_) => return None,
        }
        Some(meant)
    }

    pub fn write(&self, board: &DynBoard) -> String {
        let (width, height) = (board.width(), board.height());
        let size = self.size.replace('W', &width.to_string()).replace('H', &height.to_string());
        // `Display` wins a tie, and so does a first row of `1,2`.
        let is_spaced = matches!(self.style, Style::Spaces | Style::Map | Style::Staggered);
        if !size.is_empty() && (width == 1 || width == 2 && (is_spaced || height == 1)) {
            return Self { size: "", ..self.clone() }.write(board);
        }
        // So do a board of one column that is two numbers, and a size that fits the other way round.
        if height == 1 && size.lines().count() == 2 {
            return Self { size: "", ..self.clone() }.write(board);
        } else if self.spares == (false, true) && !size.is_empty() && width == height + 1 {
            return Self { spares: (false, false), ..self.clone() }.write(board);
        }
        let rows =
            (0..height).map(|row| (0..width).map(|col| self.field(board, row, col)).collect());
        let mut lines = self.body(rows.collect());
        match self.wall {
            _ if height == 1 => {}
            Wall::None => {}
            Wall::Lost(_) if matches!(self.style, Style::Grid(..)) && width > 1 => {
                let rule = lines.iter_mut().filter(|line| line.contains('+')).nth(1).unwrap();
                *rule = format!("    +━━━{}", rule[5..].trim_start_matches(|c| c != '+'));
            }
            Wall::Listed(line) | Wall::Lost(line) => lines.push(line.into()),
        }
        format!("{}{size}{}{}", self.title, lines.join("\n"), self.footer)
            .replace('\n', self.line_end)
    }

    /// Whether a blank is an empty field between separators.
    pub fn leaves_blanks_empty(&self) -> bool {
        matches!(self.style, Style::Separated(_)) && self.marks.0.is_empty()
    }

    pub fn field(&self, board: &DynBoard, row: usize, col: usize) -> String {
        // An empty line is no row, and a sheet of nothing but tabs is no board.
        let may_be_empty = match self.style {
            Style::Separated(sign) => board.width() > 1 && (sign != "\t" || (row, col) != (0, 0)),
            Style::Grid(..) | Style::Brackets => true,
            _ => false,
        };
        match board.get((row, col)).unwrap() {
            Cell::Number(1) if self.numbers == Numbers::Ends => "S".into(),
            Cell::Number(number) if self.numbers == Numbers::Ends && number == last(board) => {
                "E".into()
            }
            Cell::Number(_) if self.numbers == Numbers::Waypoints => {
                (1 + numbered(board).iter().position(|&square| square == (row, col)).unwrap())
                    .to_string()
            }
            Cell::Number(number) => number.to_string(),
            Cell::Hole => self.marks.1.into(),
            Cell::Blank if self.marks.0.is_empty() && !may_be_empty => ".".into(),
            // On a line of its own, `???` is three squares of a map.
            Cell::Blank if board.width() == 1 => self.marks.0.chars().take(1).collect(),
            Cell::Blank => self.marks.0.into(),
        }
    }

    fn column_label(&self, col: usize) -> String {
        match self.labels {
            Labels::R => format!("\"V{}\"", col + 1),
            Labels::Pandas => col.to_string(),
            Labels::Chess => char::from(b'a' + col as u8).into(),
            _ => char::from(b'A' + col as u8).into(),
        }
    }

    fn row_label(&self, row: usize, height: usize) -> String {
        match self.labels {
            Labels::None | Labels::Letters => String::new(),
            Labels::Chess => (height - row).to_string(),
            Labels::Spreadsheet => (row + 1).to_string(),
            Labels::R => format!("\"{}\"", row + 1),
            Labels::Pandas => row.to_string(),
        }
    }

    fn body(&self, rows: Vec<Vec<String>>) -> Vec<String> {
        if let Style::Lists(open, close) = self.style {
            let rows: Vec<_> =
                rows.iter().map(|row| format!("{open}{}{close}", row.join(", "))).collect();
            return vec![format!("{open}{}{close}", rows.join(",\n "))];
        }
        if let Style::Code(before, between, after) = self.style {
            let rows: Vec<_> = rows.iter().map(|row| row.join(", ")).collect();
            return vec![format!("{before}{}{after}", rows.join(between))];
        }
        if self.style == Style::Staggered {
            let line = |(nth, row): (usize, &Vec<String>)| {
                row.iter().fold("  ".repeat(nth), |line, field| format!("{line}{field:>4}"))
            };
            return rows.iter().enumerate().map(line).collect();
        }
        let (width, height) = (rows[0].len(), rows.len());
        // `__` is one square, and a label and a row of a map are as wide as a size.
        let may_be_map = width > 2 && (self.labels == Labels::None || self.size.is_empty());
        let is_map = self.style == Style::Map
            && may_be_map
            && rows
                .concat()
                .iter()
                .all(|field| field.len() == 1 && !field.contains(char::is_numeric));
        let mut lines = Vec::new();
        for (nth, row) in rows.iter().enumerate() {
            let label = self.row_label(nth, height);
            if is_map {
                lines.push(format!("{label:>3} {}", row.concat()));
            } else {
                self.row(&label, row, nth == 0, &mut lines);
            }
        }

        if let (Style::Separated(sign), Labels::None, true) =
            (self.style, self.labels, self.spares.1 && width > 1)
        {
            lines.push(sign.repeat(width - usize::from(!self.spares.0)));
        }

        let labels: Vec<_> = (0..width).map(|col| self.column_label(col)).collect();
        let heading = match (self.style, self.labels) {
            (_, Labels::None) => return lines,
            (Style::Separated(sign), Labels::Letters) => labels.join(sign),
            (Style::Separated(sign), _) => format!("{sign}{}", labels.join(sign)),
            _ => format!("      {}", labels.join("  ")),
        };
        lines.insert(if self.labels == Labels::Chess { lines.len() } else { 0 }, heading);
        lines
    }

    fn row(&self, label: &str, fields: &[String], is_first: bool, lines: &mut Vec<String>) {
        let each = |field: &dyn Fn(&str) -> String| -> String {
            fields.iter().map(|text| field(text)).collect()
        };
        match self.style {
            Style::Separated(sign) => {
                let label = if label.is_empty() { String::new() } else { format!("{label}{sign}") };
                let spare = if self.spares.0 { sign } else { "" };
                lines.push(format!("{label}{}{spare}", fields.join(sign)));
            }
            Style::Grid(bar, stroke, tall) => {
                let rule = format!("    +{}", each(&|_| format!("{stroke}{stroke}+")));
                lines.extend(is_first.then(|| rule.clone()));
                for line in 0..tall {
                    let shown =
                        |text: &str| if line == tall / 2 { text.to_owned() } else { String::new() };
                    let squares = each(&|text| format!("{:>2}{bar}", shown(text)));
                    lines.push(format!("{:>3} {bar}{squares}", shown(label)));
                }
                lines.push(rule);
            }
            Style::Brackets => {
                lines.push(format!("{label:>3} {}", each(&|text| format!("[{text:>2}]"))));
            }
            _ => lines.push(format!("{label:>3} {}", each(&|text| format!("{text:>4}")))),
        }
    }
}

pub fn squares(board: &DynBoard) -> impl Iterator<Item = Square> {
    (0..board.height()).flat_map(|row| (0..board.width()).map(move |col| (row, col)))
}

/// The squares that have numbers, in the order of those.
fn numbered(board: &DynBoard) -> Vec<Square> {
    let number = |square| match board.get(square) {
        Some(Cell::Number(number)) => Some((number, square)),
        _ => None,
    };
    squares(board).filter_map(number).collect::<BTreeMap<_, _>>().into_values().collect()
}

fn last(board: &DynBoard) -> i32 {
    squares(board).filter(|&square| board.get(square) != Some(Cell::Hole)).count() as i32
}
