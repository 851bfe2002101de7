//! Every setter against every question: it is obeyed, or refused by name.

use crate::common::agreement::path;
use crate::common::case::Case;
use crate::common::{blank, board};
use Effect::{Allowed, Obeyed, Refused, Same, Stops};
use gridtour::Uniqueness::{Ambiguous, Unique};
use gridtour::{
    Cell, CountsByHeight, DynBoard, Event, Grade, King, Limit, Recipe, Route, Search, Strategy,
    Symmetry, Tour, TourError, Wazir,
};
use std::collections::BTreeSet;
use std::ops::ControlFlow::Break;
use std::path::Path;

/// An answer as text, and the tours that it holds.
#[derive(Debug, Default)]
struct Answer {
    text: String,
    tours: Vec<Tour>,
}

type Question = fn(&Search) -> Result<Answer, TourError>;

fn told(value: impl std::fmt::Debug) -> Answer {
    Answer { text: format!("{value:?}"), tours: Vec::new() }
}

fn shown(tours: Vec<Tour>) -> Answer {
    Answer { text: tours.iter().map(Tour::to_string).collect::<Vec<_>>().join("\n\n"), tours }
}

/// A route that visits each square once is a tour too.
fn routed(route: Route) -> Answer {
    let first = route.squares().next().unwrap();
    let Some(Cell::Number(number)) = DynBoard::from_grid(&route).unwrap().get(first) else {
        panic!("{route:?}")
    };
    let as_a_tour = Search::new(&route, King).first_number(number).find();
    Answer { text: format!("{route:?}"), tours: vec![as_a_tour.unwrap()] }
}

fn first_few(tours: impl Iterator<Item = Result<Tour, Limit>>) -> Result<Answer, TourError> {
    Ok(shown(tours.take(30).collect::<Result<_, _>>()?))
}

fn all_of(counts: CountsByHeight) -> Result<Answer, TourError> {
    Ok(told(counts.collect::<Result<Vec<_>, _>>()?))
}

const QUESTIONS: [(&str, Question); 22] = [
    ("find", |search| Ok(shown(vec![search.find()?]))),
    ("tours", |search| first_few(search.tours()?)),
    ("cycles", |search| first_few(search.cycles()?)),
    ("events", |search| match search.events()?.last().unwrap() {
        Event::Found(tour) => Ok(shown(vec![tour])),
        Event::Limit(limit) => Err(limit.into()),
        other => Ok(told(other)),
    }),
    ("count", |search| search.count().map(told)),
    ("count_cycles", |search| search.count_cycles().map(told)),
    ("count_classes", |search| search.count_classes().map(told)),
    ("count_cycle_classes", |search| search.count_cycle_classes().map(told)),
    ("counts_by_height", |search| all_of(search.counts_by_height()?)),
    ("cycle_counts_by_height", |search| all_of(search.cycle_counts_by_height()?)),
    ("samples", |search| first_few(search.samples()?)),
    ("uniqueness", |search| match search.uniqueness()? {
        Unique(only) => Ok(shown(vec![only])),
        Ambiguous(one, other) => Ok(shown(vec![one, other])),
        other => panic!("{other:?}"),
    }),
    ("to_puzzle", |search| Ok(shown(vec![search.to_puzzle()?.solution().clone()]))),
    ("puzzle", |search| search.puzzle().map(told)),
    ("generate", |search| {
        Ok(shown(vec![search.generate(Recipe::numbers().grade(Grade::Easy))?.solution().clone()]))
    }),
    ("grade", |search| search.grade().map(told)),
    ("hint", |search| search.hint().map(told)),
    ("hint_at", |search| search.hint_at((1, 1)).map(told)),
    ("rating", |search| search.rating().map(told)),
    ("longest", |search| search.longest().map(routed)),
    ("walk", |search| search.walk().map(routed)),
    ("conflicts", |search| Ok(told(search.conflicts()?))),
];

/// What a setter must do to a question.
#[derive(Clone, Copy, Debug)]
enum Effect {
    /// On some board the answer is not what it is without the setter, and every tour keeps to it.
    Obeyed,
    /// The answer is as it is without the setter, which already keeps to it.
    Same,
    /// It changes no question, and so is never refused.
    Allowed,
    /// It is a limit, and one that is reached at once.
    Stops,
    Refused,
}

struct Setter {
    name: &'static str,
    set: fn(Search) -> Search,
    /// Whether a tour keeps to it. It is given the search that has it.
    holds: fn(&Search, &Tour) -> bool,
    /// In the order of [`QUESTIONS`].
    effects: [Effect; QUESTIONS.len()],
}

/// A setter that changes no question.
const fn method(name: &'static str, set: fn(Search) -> Search, effect: Effect) -> Setter {
    let mut effects = [effect; QUESTIONS.len()];
    // `conflicts` searches nothing.
    effects[QUESTIONS.len() - 1] = Same;
    Setter { name, set, holds: |_, _| true, effects }
}

fn is_listed(search: &Search, tour: &Tour) -> bool {
    search.tours().unwrap().any(|listed| listed.as_ref() == Ok(tour))
}

/// With its closing move, or without.
fn has_a_half_turn(_: &Search, tour: &Tour) -> bool {
    let case = Case::of(&blank(tour.width(), tour.height()), &King);
    let symmetries = vec![Symmetry::HalfTurn];
    let holds = |closed| {
        Case { closed, symmetries: symmetries.clone(), ..case.clone() }
            .keeps_symmetries(&path(tour))
    };
    holds(false) || holds(true)
}

#[rustfmt::skip]
const SETTERS: &[Setter] = &[
    //            find     tours    cycles   events   count    count_   count_   cycle_   counts_  cycle_   samples  unique-  to_      puzzle   generate grade    hint     hint_at  rating   longest  walk     conflicts
    //                                                         cycles   classes  classes  by_h.    by_h.             ness     puzzle
    Setter {
        name: "start",
        set: |search| search.start((1, 0)),
        holds: |_, tour| tour.start() == (1, 0),
        effects: [Obeyed,  Obeyed,  Refused, Obeyed,  Obeyed,  Refused, Obeyed,  Refused, Refused, Refused, Obeyed,  Obeyed,  Obeyed,  Obeyed,  Obeyed,  Obeyed,  Obeyed,  Obeyed,  Obeyed,  Obeyed,  Obeyed,  Obeyed],
    },
    Setter {
        name: "end",
        set: |search| search.end((1, 2)),
        holds: |_, tour| tour.end() == (1, 2),
        effects: [Obeyed,  Obeyed,  Refused, Obeyed,  Obeyed,  Refused, Obeyed,  Refused, Refused, Refused, Obeyed,  Obeyed,  Obeyed,  Obeyed,  Obeyed,  Obeyed,  Obeyed,  Obeyed,  Obeyed,  Obeyed,  Obeyed,  Obeyed],
    },
    Setter {
        name: "closed",
        set: Search::closed,
        holds: |_, tour| tour.is_closed(),
        effects: [Obeyed,  Obeyed,  Same,    Obeyed,  Obeyed,  Same,    Obeyed,  Same,    Obeyed,  Same,    Obeyed,  Obeyed,  Obeyed,  Obeyed,  Obeyed,  Obeyed,  Obeyed,  Obeyed,  Obeyed,  Obeyed,  Obeyed,  Obeyed],
    },
    Setter {
        name: "first_number",
        set: |search| search.first_number(0),
        holds: |_, tour| tour.get(tour.start()) == Some(Cell::Number(0)),
        effects: [Obeyed,  Obeyed,  Obeyed,  Obeyed,  Obeyed,  Same,    Obeyed,  Same,    Same,    Same,    Obeyed,  Obeyed,  Obeyed,  Obeyed,  Obeyed,  Obeyed,  Obeyed,  Obeyed,  Obeyed,  Obeyed,  Obeyed,  Obeyed],
    },
    Setter {
        name: "mixed",
        set: Search::mixed,
        holds: |_, _| true,
        effects: [Obeyed,  Obeyed,  Obeyed,  Refused, Same,    Same,    Same,    Same,    Same,    Same,    Same,    Obeyed,  Same,    Same,    Same,    Same,    Same,    Same,    Same,    Refused, Refused, Same],
    },
    Setter {
        name: "part",
        set: |search| search.part(1, 2),
        holds: is_listed,
        effects: [Obeyed,  Obeyed,  Obeyed,  Refused, Obeyed,  Obeyed,  Refused, Refused, Refused, Refused, Obeyed,  Obeyed,  Obeyed,  Refused, Refused, Refused, Refused, Refused, Refused, Refused, Refused, Refused],
    },
    Setter {
        name: "symmetric",
        set: |search| search.symmetric(Symmetry::HalfTurn),
        holds: has_a_half_turn,
        effects: [Obeyed,  Obeyed,  Obeyed,  Refused, Obeyed,  Obeyed,  Obeyed,  Obeyed,  Refused, Refused, Obeyed,  Obeyed,  Refused, Refused, Refused, Refused, Refused, Refused, Refused, Refused, Refused, Refused],
    },
    method("seed", |search| search.seed(5), Allowed),
    method("strategy", |search| search.strategy(Strategy::Warnsdorff), Allowed),
    method("max_memory", |search| search.max_memory(0), Allowed),
    method("max_steps", |search| search.max_steps(0), Stops),
    method("watch", |search| search.watch(|_| Break(())), Stops),
    #[cfg(feature = "std")]
    method("timeout", |search| search.timeout(std::time::Duration::ZERO), Stops),
];

/// The first has many tours. The others have few, or one, so that each setter tells somewhere.
fn searches() -> Vec<Search> {
    let puzzles =
        ["1 . . / . . .", "1 . 3 / . . .", "1 2 . / . . .", "1 4 5 / 2 3 6", "1 2 3 / 6 5 4"];
    let mut searches = vec![
        Search::new(&blank(4, 4), Wazir).closed(),
        Search::new(&blank(3, 2), King),
        Search::new(&blank(4, 3), King),
    ];
    searches.extend(puzzles.map(|text| Search::new(&board(text), Wazir)));
    searches
}

fn check(setter: &Setter, (question, ask): (&str, Question), effect: Effect) {
    let pair = format!("{} with {question}", setter.name);
    let text = |answer: &Result<Answer, TourError>| match answer {
        Ok(answer) => answer.text.clone(),
        Err(error) => format!("{:?}", std::mem::discriminant(error)),
    };
    let is_bad_input = |answer: &Result<_, _>| matches!(answer, Err(TourError::Input(_)));
    let mut has_told = false;
    for (nth, plain) in searches().into_iter().enumerate() {
        let search = (setter.set)(plain.clone());
        let (before, after) = (ask(&plain), ask(&search));
        let message = after.as_ref().err().map(ToString::to_string).unwrap_or_default();
        let names_both =
            [setter.name, question].iter().all(|name| message.contains(&format!("`{name}`")));
        match effect {
            Obeyed => {
                assert!(!names_both || is_bad_input(&before), "{pair}: {message}");
                has_told |= text(&before) != text(&after);
            }
            Same => assert_eq!(text(&before), text(&after), "{pair}"),
            Allowed => assert!(!is_bad_input(&after) || is_bad_input(&before), "{pair}: {message}"),
            Stops if nth == 0 => assert!(matches!(after, Err(TourError::Limit(_))), "{pair}"),
            Refused if nth == 0 => assert!(is_bad_input(&after) && names_both, "{pair}: {message}"),
            Stops | Refused => {}
        }
        // The cycles of an open question are the tours of the closed one.
        let search = if question == "cycles" { search.closed() } else { search };
        for tour in after.unwrap_or_default().tours {
            assert!((setter.holds)(&search, &tour), "{pair} gave\n{tour}");
        }
    }
    assert_eq!(has_told, matches!(effect, Obeyed), "{pair} is ignored");
}

#[test]
fn each_setter_is_obeyed_or_refused_by_each_question() {
    for setter in SETTERS {
        for (question, effect) in QUESTIONS.into_iter().zip(setter.effects) {
            check(setter, question, effect);
        }
    }
}

#[test]
fn a_part_that_does_not_exist_is_bad_input_to_each_question() {
    for (question, ask) in QUESTIONS {
        let refusal = ask(&Search::new(&blank(4, 4), Wazir).part(5, 2)).unwrap_err();
        assert!(refusal.to_string().starts_with("there is no part 5 of 2"), "{question}");
    }
}

/// The names of the public methods in each `impl Search` under a folder.
fn methods(folder: &Path, names: &mut BTreeSet<String>) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            methods(&path, names);
            continue;
        }
        for block in std::fs::read_to_string(path).unwrap().split("impl Search {").skip(1) {
            let lines = block.lines().take_while(|line| *line != "}");
            let public = lines.filter(|line| line.starts_with("    pub "));
            let signatures =
                public.filter_map(|line| line.split_once("fn ")?.1.split(['(', '<']).next());
            names.extend(signatures.map(String::from));
        }
    }
}

#[test]
fn every_method_of_a_search_has_its_row_or_its_column() {
    let mut found = BTreeSet::new();
    methods(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut found);
    let listed = SETTERS.iter().map(|setter| setter.name).chain(QUESTIONS.map(|(name, _)| name));
    // `generate` is a design that is left as it is.
    let others =
        ["new", "design"].into_iter().chain(cfg!(not(feature = "std")).then_some("timeout"));
    assert_eq!(found, listed.chain(others).map(String::from).collect());
}
