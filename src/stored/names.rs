//! The enums that are stored as one lower-case word.

use crate::board::Topology;
#[cfg(feature = "puzzles")]
use crate::grade::Grade;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Topology", rename = "Topology", rename_all = "lowercase")]
enum TopologyName {
    Flat,
    Cylinder,
    Torus,
}

#[cfg(feature = "puzzles")]
#[derive(Serialize, Deserialize)]
#[serde(remote = "Grade", rename = "Grade", rename_all = "lowercase")]
enum GradeName {
    Easy,
    Medium,
    Hard,
    Expert,
    Guesswork,
}

macro_rules! stored_by_name {
    ($($public:ty: $name:ty),*) => {$(
        impl Serialize for $public {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$name>::serialize(self, serializer)
            }
        }

        impl<'de> Deserialize<'de> for $public {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <$name>::deserialize(deserializer)
            }
        }
    )*};
}
stored_by_name!(Topology: TopologyName);
#[cfg(feature = "puzzles")]
stored_by_name!(Grade: GradeName);
