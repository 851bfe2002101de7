//! A hint: its sentence in version 1, and its steps from version 2.

use super::grown::{self, Grown};
use super::list::List;
use super::version::Version;
use super::whole::{self, Whole};
use crate::grade::Grade;
use crate::hint::{Action, Claim, Hint, MOST_STEPS, Rule, Step};
use crate::square::Square;
use alloc::string::String;
use alloc::vec::Vec;
use serde::de::{self, SeqAccess};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    version: Version<2>,
    action: StoredAction,
    grade: Grade,
    because: List<Whole<Square>>,
    sentence: String,
    steps: Option<List<Step>>,
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct StoredAction(#[serde(with = "ActionRecord")] Action);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Action", rename = "Action", rename_all = "lowercase", deny_unknown_fields)]
enum ActionRecord {
    Place {
        #[serde(deserialize_with = "whole::read")]
        square: Square,
        #[serde(deserialize_with = "whole::read")]
        number: i32,
    },
    Link {
        #[serde(deserialize_with = "whole::read")]
        from: Square,
        #[serde(deserialize_with = "whole::read")]
        to: Square,
    },
}

/// A hint that was opened from version 1 is written as it was.
impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { action, grade, because, steps, sentence } = self;
        let has_steps = steps.iter().any(|step| step.rule != Rule::Unstated);
        let version = if has_steps { Version::<2>::LATEST } else { Version::FIRST };
        let len = Record::FIELDS.len() - usize::from(!has_steps);
        let mut record = serializer.serialize_struct(Record::NAME, len)?;
        record.serialize_field("version", &version)?;
        record.serialize_field("action", &StoredAction(*action))?;
        record.serialize_field("grade", grade)?;
        record.serialize_field("because", because)?;
        record.serialize_field("sentence", sentence)?;
        if has_steps {
            record.serialize_field("steps", steps)?;
        }
        record.end()
    }
}

impl<'de> Deserialize<'de> for Hint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Record { version, action: StoredAction(action), grade, because, sentence, steps } =
            Record::read(deserializer)?;
        let steps = match steps {
            None if version == Version::FIRST => [unstated(action, &because.0, &sentence)].into(),
            Some(List(steps)) if version != Version::FIRST && are_stated(&steps) => steps,
            _ => {
                return Err(de::Error::custom(
                    "a hint has 1 to 12 `steps` in version 2, each with its rule, and none in version 1",
                ));
            }
        };
        let because = because.0.into_iter().map(|Whole(square)| square).collect();
        Ok(Self { action, grade, because, steps, sentence })
    }
}

fn are_stated(steps: &[Step]) -> bool {
    (1..=MOST_STEPS).contains(&steps.len()) && steps.iter().all(|step| step.rule != Rule::Unstated)
}

/// The one step of a hint from version 1.
fn unstated(action: Action, because: &[Whole<Square>], sentence: &str) -> Step {
    let claim = match action {
        Action::Place { square, number } => Claim::Holds { square, number },
        Action::Link { from, to } => Claim::Linked { from, to },
    };
    let squares: Vec<_> = because.iter().map(|&Whole(square)| square).collect();
    Step { claims: [claim].into(), squares, sentence: sentence.into(), ..Step::new(Rule::Unstated) }
}

impl Grown for Record {
    const NAME: &str = "Hint";
    const FIELDS: &[&str] = &["version", "action", "grade", "because", "sentence", "steps"];
    const EXPECTED: &str = "a hint";

    fn in_order<'de, A: SeqAccess<'de>>(
        version: Version<2>,
        mut fields: A,
    ) -> Result<Self, A::Error> {
        Ok(Self {
            version,
            action: grown::next(&mut fields, "action")?,
            grade: grown::next(&mut fields, "grade")?,
            because: grown::next(&mut fields, "because")?,
            sentence: grown::next(&mut fields, "sentence")?,
            steps: if version == Version::FIRST { None } else { fields.next_element()? },
        })
    }
}
