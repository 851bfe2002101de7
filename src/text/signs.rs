//! The characters that give a text its shape.

/// All that Unicode says must end a line. Word processors write the later ones.
pub(super) const LINE_BREAKS: [char; 7] =
    ['\n', '\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];

pub(super) const OPENING: [char; 3] = ['[', '(', '{'];
pub(super) const CLOSING: [char; 3] = [']', ')', '}'];

/// `|`, and the upright lines of box drawing.
pub(super) const BARS: [char; 10] = ['|', '│', '┃', '║', '┆', '┇', '┊', '┋', '╎', '╏'];

/// What may stand between two fields.
pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';' || BARS.contains(&c)
}

/// The runs between the characters that `is_gap`. It is not generic, so that it is compiled once.
pub(super) fn runs(mut text: &str, is_gap: fn(char) -> bool) -> impl Iterator<Item = &str> + Clone {
    core::iter::from_fn(move || next_run(&mut text, is_gap))
}

#[inline(never)]
fn next_run<'a>(text: &mut &'a str, is_gap: fn(char) -> bool) -> Option<&'a str> {
    let (run, rest) = first_run(text, is_gap)?;
    *text = rest;
    Some(run)
}

/// The first run, and the text after it.
pub(super) fn first_run(text: &str, is_gap: impl Fn(char) -> bool) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(&is_gap);
    Some(text.split_at(text.find(is_gap).unwrap_or(text.len()))).filter(|(run, _)| !run.is_empty())
}

/// The lines that are not empty.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    runs(text, |c| LINE_BREAKS.contains(&c))
}

/// The runs between separators of any kind.
pub(super) fn tokens(line: &str) -> impl Iterator<Item = &str> + Clone {
    runs(line, is_separator)
}

/// Each run of the digits 0 to 9.
pub(super) fn digit_runs(line: &str) -> impl Iterator<Item = &str> + Clone {
    runs(line, |c| !c.is_ascii_digit())
}

/// Each run of digits and the next, with the text before, between and after them.
pub(super) fn number_pairs(line: &str) -> impl Iterator<Item = [&str; 5]> + Clone {
    digit_runs(line).zip(digit_runs(line).skip(1)).map(|(one, other)| {
        let [first, second] = [one, other].map(|run| offset(line, run));
        let (between, after) = (&line[first + one.len()..second], &line[second + other.len()..]);
        [&line[..first], one, between, other, after]
    })
}

/// Drops a byte-order mark.
pub(super) fn unmarked(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

/// Where a slice of `text` begins, in bytes.
pub(super) fn offset(text: &str, slice: &str) -> usize {
    slice.as_ptr().addr().wrapping_sub(text.as_ptr().addr())
}

/// How many lines end in `text`.
pub(super) fn line_ends(text: &str) -> usize {
    text.matches(LINE_BREAKS).count() - text.matches("\r\n").count()
}

/// How many characters of white space a line begins with.
pub(super) fn indent(line: &str) -> usize {
    line.chars().take_while(|c| c.is_whitespace()).count()
}
