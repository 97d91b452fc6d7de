//! Typed configs: a struct whose every field stands beside the parameter that it comes from.

use strum::VariantArray;

use super::param::{Choices, ParamValue};

/// Declares an agent's config. `Config::params()` lists the parameters, and `Config::of(settings)` reads their values.
///
/// ```text
/// config! {
///     struct Config {
///         holes: f64 = Param::new("holes", "Holes", WEIGHT, 4.0, "How much it dislikes a hole.").main(),
///         hold: bool = Param::switch("hold", "Use hold", true, "Whether it swaps pieces."),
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
                let mut values = settings.iter().map(|(_, value)| value);
                Self { $($field: $crate::agents::config::FromValues::read(&mut values),)* }
            }
        }
    };
}
pub(super) use config;

/// A type that a field of a config may have.
pub(super) trait FromValues {
    /// Takes this field's value, or values, from the front of the list.
    fn read(values: &mut impl Iterator<Item = ParamValue>) -> Self;
}

impl FromValues for f64 {
    fn read(values: &mut impl Iterator<Item = ParamValue>) -> Self {
        values.next().expect("the settings were made from this config's parameters").number()
    }
}

impl FromValues for f32 {
    fn read(values: &mut impl Iterator<Item = ParamValue>) -> Self {
        f64::read(values) as Self
    }
}

impl FromValues for usize {
    fn read(values: &mut impl Iterator<Item = ParamValue>) -> Self {
        f64::read(values) as Self
    }
}

impl FromValues for u8 {
    fn read(values: &mut impl Iterator<Item = ParamValue>) -> Self {
        f64::read(values) as Self
    }
}

impl FromValues for bool {
    fn read(values: &mut impl Iterator<Item = ParamValue>) -> Self {
        values.next() == Some(ParamValue::Switch(true))
    }
}

impl<T: Choices> FromValues for T {
    fn read(values: &mut impl Iterator<Item = ParamValue>) -> Self {
        <T as VariantArray>::VARIANTS[usize::read(values)]
    }
}

impl<T: FromValues, const N: usize> FromValues for [T; N] {
    fn read(values: &mut impl Iterator<Item = ParamValue>) -> Self {
        std::array::from_fn(|_| T::read(values))
    }
}
