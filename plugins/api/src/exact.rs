//! JavaScript and jq round a JSON number past 2^53, so one that can get there also goes as text.

use serde::{Serialize, Serializer};

/// A 64-bit integer, or a list of them.
pub trait Wide: Serialize {
    fn as_text(&self) -> impl Serialize;
}

struct Quoted(i64);

impl Serialize for Quoted {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl Wide for i64 {
    fn as_text(&self) -> impl Serialize {
        Quoted(*self)
    }
}

impl<T: Wide> Wide for Vec<T> {
    fn as_text(&self) -> impl Serialize {
        self.iter().map(T::as_text).collect::<Vec<_>>()
    }
}

/// `exact_keys!(id)` lets a field marked `#[serde(flatten, serialize_with = "exact::id")]` be
/// written twice: as the number `id`, and as the string `id_exact`.
#[macro_export]
macro_rules! exact_keys {
    ($($key:ident),+) => {
        mod exact {
            use serde::ser::{SerializeMap, Serializer};

            $(pub fn $key<S: Serializer>(
                number: &impl $crate::Wide,
                serializer: S,
            ) -> Result<S::Ok, S::Error> {
                let mut keys = serializer.serialize_map(Some(2))?;
                keys.serialize_entry(stringify!($key), number)?;
                keys.serialize_entry(concat!(stringify!($key), "_exact"), &number.as_text())?;
                keys.end()
            })+
        }
    };
}
