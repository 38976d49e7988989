//! Quantities: `quantity('500m').isLessThan(quantity('1'))`.

use super::{Answer, Arg, comparison, int, truth};
use crate::cel::meter::{Outcome, charge, failure, undecided};
use crate::cel::values::cel_value;
use cel::common::types::{CelDouble, Kind, Type};
use cel::common::value::Val;
use plumbline_schema::formats::quantity::{Amount, NANO};
use plumbline_syntax::text::Quoted;
use plumbline_syntax::tree::Number;

pub const NAMES: &[&str] = &[
    "quantity",
    "isQuantity",
    "sign",
    "isInteger",
    "asInteger",
    "asApproximateFloat",
    "add",
    "sub",
    "isLessThan",
    "isGreaterThan",
    "compareTo",
];

#[derive(Clone, Debug)]
struct Quantity {
    value: Number,
    /// See [`Amount::short_scale`]. It decides `isInteger`, which is false for `1000m` and for `1.5Gi`.
    scale: Option<i64>,
}

cel_value!(Quantity, Type::simple_type(Kind::Opaque, "kubernetes.Quantity"), {
    fn equals(&self, other: &dyn Val) -> bool {
        other.downcast_ref::<Self>().is_some_and(|other| self.value == other.value)
    }
});

pub fn call<'v>(name: &str, args: &[Arg<'_, 'v>]) -> Answer<'v> {
    if let &[Arg::Text(text)] = args {
        charge(text.len() as u64)?;
        let invalid = || failure(format_args!("{} is not a quantity", Quoted(text)));
        return Ok(match name {
            "isQuantity" => Some(truth(Quantity::parse(text).is_some())),
            "quantity" => Some(Box::new(Quantity::parse(text).ok_or_else(invalid)?)),
            _ => None,
        });
    }
    let Some(own) = args.first().and_then(|first| first.get::<Quantity>()) else { return Ok(None) };
    let other = match args[1..] {
        [] => return own.property(name),
        [Arg::Int(whole)] => Quantity { value: whole.into(), scale: Some(0) },
        [other] if let Some(other) = other.get::<Quantity>() => other.clone(),
        _ => return Ok(None),
    };
    Ok(match name {
        "add" => Some(Box::new(own.plus(&other, 1)?)),
        "sub" => Some(Box::new(own.plus(&other, -1)?)),
        _ => comparison(name, own.value.cmp(&other.value)),
    })
}

impl Quantity {
    fn parse(text: &str) -> Option<Self> {
        // Spaces are trimmed from a field, but not here.
        let amount = Amount::parse(text).ok().filter(|_| text.trim() == text)?;
        Some(Self { value: amount.value(NANO), scale: amount.short_scale() })
    }

    fn property<'v>(&self, name: &str) -> Answer<'v> {
        let whole = || self.scale.filter(|scale| *scale >= 0).and_then(|_| i64::try_from(self.value.whole()?).ok());
        Ok(Some(match name {
            "sign" => int(self.value.cmp(&0.into()) as i64),
            "isInteger" => truth(whole().is_some()),
            "asInteger" => int(whole().ok_or_else(|| failure("the quantity is not held as an integer"))?),
            "asApproximateFloat" => Box::new(CelDouble::from(self.approximate())),
            _ => return Ok(None),
        }))
    }

    /// The value in units of ten to the power of `scale`.
    fn units(&self, scale: i64) -> Number {
        let (digits, power) = self.value.parts();
        Number::new(&format!("{}0{digits}e{}", if self.value.is_negative() { "-" } else { "" }, power - scale))
    }

    /// The server multiplies two doubles, and so rounds twice.
    fn approximate(&self) -> f64 {
        let double = |text: String| text.parse().unwrap_or(f64::NAN);
        let scale = self.scale.unwrap_or(-NANO);
        double(self.units(scale).to_string()) * double(format!("1e{scale}"))
    }

    fn plus(&self, other: &Self, sign: i128) -> Outcome<Self> {
        let too_large = || undecided("adds quantities of more than 30 digits");
        let finest = self.scale.unwrap_or(-NANO).min(other.scale.unwrap_or(-NANO));
        let [left, right] = [self, other].map(|side| side.units(finest).whole());
        let (left, right) = left.zip(right).ok_or_else(too_large)?;
        let sum = left + sign * right;
        let scale = self.scale.zip(other.scale).and_then(|(own_scale, other_scale)| match (left, right) {
            (_, 0) => Some(own_scale),
            (0, _) => Some(other_scale),
            _ => [left, right, sum].iter().all(|units| i64::try_from(*units).is_ok()).then_some(finest),
        });
        Ok(Self { value: Number::new(&format!("{sum}e{finest}")), scale })
    }
}
