//! Typed configs: a struct whose every field stands beside the parameter that it comes from.

use strum::VariantArray;

use super::param::Choices;

/// Declares an agent's config. `Config::params()` lists the parameters, and `Config::of(settings)` reads their values.
///
/// ```text
/// config! {
///     struct Config {
///         holes: f64 = Param::new("holes", "Holes", WEIGHT, 4.0, "How much it dislikes a hole.").main(),
///         hold: bool = Param::new("hold", "Use hold", Param::SWITCH, 1.0, "Whether it swaps pieces."),
///     }
/// }
/// ```
///
/// A field is a number, a `bool`, an enum that implements [`Choices`], or an array with a list of parameters.
macro_rules! config {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident { $($(#[$comment:meta])* $field:ident: $type:ty = $params:expr,)* }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Debug)]
        $visibility struct $name {
            $($(#[$comment])* pub $field: $type,)*
        }

        impl $name {
            pub fn params() -> Vec<$crate::agents::Param> {
                [$(AsRef::<[$crate::agents::Param]>::as_ref(&$params),)*].concat()
            }

            pub fn of(settings: &$crate::agents::Settings) -> Self {
                let mut values = settings.values().iter().copied();
                Self { $($field: $crate::agents::config::Field::read(&mut values),)* }
            }
        }
    };
}
pub(super) use config;

/// A type that a field of a config may have.
pub(super) trait Field {
    /// Takes this field's value, or values, from the front of the list.
    fn read(values: &mut impl Iterator<Item = f64>) -> Self;
}

impl Field for f64 {
    fn read(values: &mut impl Iterator<Item = f64>) -> Self {
        values.next().expect("the settings were made from this config's parameters")
    }
}

impl Field for f32 {
    fn read(values: &mut impl Iterator<Item = f64>) -> Self {
        f64::read(values) as Self
    }
}

impl Field for usize {
    fn read(values: &mut impl Iterator<Item = f64>) -> Self {
        f64::read(values) as Self
    }
}

impl Field for u8 {
    fn read(values: &mut impl Iterator<Item = f64>) -> Self {
        f64::read(values) as Self
    }
}

impl Field for bool {
    fn read(values: &mut impl Iterator<Item = f64>) -> Self {
        f64::read(values) != 0.0
    }
}

impl<T: Choices> Field for T {
    fn read(values: &mut impl Iterator<Item = f64>) -> Self {
        <T as VariantArray>::VARIANTS[usize::read(values)]
    }
}

impl<T: Field, const N: usize> Field for [T; N] {
    fn read(values: &mut impl Iterator<Item = f64>) -> Self {
        std::array::from_fn(|_| T::read(values))
    }
}
