//! The enums that have names: they print as those, and parse from them.

/// No [`Grade`](crate::Grade), [`Technique`](crate::Technique), [`Symmetry`](crate::Symmetry) or
/// [`Format`](crate::format::Format) has the name that was parsed.
///
/// ```
/// let error = "tough".parse::<zombie_fences::Grade>().unwrap_err().to_string();
/// assert_eq!(error, r#"no grade is called "tough": choose from easy, medium, hard, expert"#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no {kind} is called {name:?}: choose from {}", names.join(", "))]
pub struct NameError {
    kind: &'static str,
    name: String,
    names: Vec<&'static str>,
}

pub fn find<T: Copy>(
    kind: &'static str,
    name: &str,
    all: &[T],
    name_of: fn(T) -> &'static str,
) -> Result<T, NameError> {
    all.iter().copied().find(|&it| name_of(it) == name).ok_or_else(|| {
        let names = all.iter().copied().map(name_of).collect();
        NameError { kind, name: name.to_owned(), names }
    })
}

/// Implements `Display` and `FromStr` for an enum with `ALL` and `name`.
macro_rules! by_name {
    ($enum:ident, $kind:literal) => {
        impl std::fmt::Display for $enum {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $enum {
            type Err = $crate::name::NameError;

            fn from_str(name: &str) -> Result<$enum, Self::Err> {
                $crate::name::find($kind, name, $enum::ALL, $enum::name)
            }
        }
    };
}

pub(crate) use by_name;
