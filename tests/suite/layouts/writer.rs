//! Writes a board in a random mix of the forms that people use. It shares no code with the reader.

use gridtour::{Cell, DynBoard};
use proptest::prelude::*;
use proptest::sample::select;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Style {
    Spaces,
    Separated(&'static str),
    /// A bar and a stroke, and the lines in each row.
    Grid(char, char, usize),
    Brackets,
    Lists(&'static str, &'static str),
    /// Spaces, if the board has numbers.
    Map,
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
    /// Whether a separator ends every row, if there is a size line to settle that.
    has_spare: bool,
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
    Style::Map,
];
const LABELS: &[Labels] =
    &[Labels::Letters, Labels::Chess, Labels::Spreadsheet, Labels::R, Labels::Pandas];
const SIZES: &[&str] = &["W H\n", "H W\n", "WxH\n", "H,W\n", "W\nH\n"];
const TITLES: &[&str] =
    &["", "", "Hidato\n", "2 tours found\n\n", "My levels\nLevel: 3\n", "sep=;\n"];
const FOOTERS: &[&str] = &["", "", "\n", "\nSteps taken: 12", "\n\nFound after 6 long steps\n"];

prop_compose! {
    pub fn writers()(
        style in select(STYLES),
        labels in prop_oneof![Just(Labels::None), select(LABELS)],
        marks in (select(&["", "", ".", "_", "?"][..]), select(&["#", "*"][..])),
        size in prop_oneof![Just(""), select(SIZES)],
        has_spare in any::<bool>(),
        title in select(TITLES),
        footer in select(FOOTERS),
        line_end in select(&["\n", "\n", "\r\n", "\r", "\n\n"][..]),
    ) -> Writer {
        Writer { style, labels, marks, size, has_spare, title, footer, line_end }
    }
}

impl Writer {
    pub fn write(&self, board: &DynBoard) -> String {
        let (width, height) = (board.width(), board.height());
        let size = self.size.replace('W', &width.to_string()).replace('H', &height.to_string());
        // `Display` wins a tie, and so does a first row of `1,2`.
        let is_spaced = matches!(self.style, Style::Spaces | Style::Map);
        if !size.is_empty() && (width == 1 || width == 2 && (is_spaced || height == 1)) {
            return Self { size: "", ..self.clone() }.write(board);
        }
        let rows =
            (0..height).map(|row| (0..width).map(|col| self.field(board, row, col)).collect());
        let body = self.body(rows.collect()).join("\n");
        format!("{}{size}{body}{}", self.title, self.footer).replace('\n', self.line_end)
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
            Cell::Number(number) => number.to_string(),
            Cell::Hole => self.marks.1.into(),
            Cell::Blank if self.marks.0.is_empty() && !may_be_empty => ".".into(),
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
        let (width, height) = (rows[0].len(), rows.len());
        // `__` is one square, and a label and a row of a map are as wide as a size.
        let may_be_map = width > 2 && (self.labels == Labels::None || self.size.is_empty());
        let is_map = self.style == Style::Map
            && may_be_map
            && !rows.concat().concat().contains(char::is_numeric);
        let mut lines = Vec::new();
        for (nth, row) in rows.iter().enumerate() {
            let label = self.row_label(nth, height);
            if is_map {
                lines.push(format!("{label:>3} {}", row.concat()));
            } else {
                self.row(&label, row, nth == 0, &mut lines);
            }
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
                let spare = if self.has_spare && !self.size.is_empty() { sign } else { "" };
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
            _ => lines.push(format!("{label:>3} {}", each(&|text| format!("{text:>3}")))),
        }
    }
}
