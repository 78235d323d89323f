//! serde stops at a file's first fault. Mending each in a copy and reading again finds the rest.

use super::toml_syntax::Complaint;
use crate::content::problem::nearest;
use serde::de::DeserializeOwned;
use std::ops::Range;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer, Error};

/// Each round reads the whole file again. This many find over fifty faults.
const MOST_ROUNDS: usize = 200;
/// Tried in turn, until one is of the type that the field wants.
const STAND_INS: [&str; 5] = ["''", "{}", "1", "[]", "true"];

/// `end` is the length of the text that `table` was parsed from.
pub fn find<T: DeserializeOwned>(table: Spanned<DeTable>, end: usize, first: Error) -> Vec<Error> {
    let (span, mut errors) = (table.span(), vec![first.clone()]);
    let mut root = Spanned::new(span.clone(), DeValue::Table(table.into_inner()));
    let mut error = first;
    // A stand-in's span starts past the end of the text, so its faults are known not to be the owner's.
    for unused in (end + 1..).take(MOST_ROUNDS) {
        let mended = mend(&mut root, &error, unused, end);
        let Some(table) = mended.and(root.get_ref().as_table()) else { break };
        match T::deserialize(Deserializer::from(Spanned::new(span.clone(), table.clone()))) {
            Ok(_) => break,
            Err(next) => error = next,
        }
        if error.span().is_some_and(|span| span.start <= end) {
            errors.push(error.clone());
        }
    }
    errors
}

fn mend(root: &mut Spanned<DeValue>, error: &Error, unused: usize, end: usize) -> Option<()> {
    let span = error.span()?;
    let add = |table: &mut DeTable, key: &str| {
        table.entry(Spanned::new(0..0, key.to_owned().into())).or_insert(stand_in(unused, 0)?);
        Some(())
    };
    let replace = |root, new| search(root, &|value| value.span() == span).map(|value| *value = new);
    match Complaint::of(error) {
        Complaint::MissingField(key) => {
            let is_it = |value: &Spanned<DeValue>| {
                value.span() == span
                    && value.get_ref().as_table().is_some_and(|t| !t.contains_key(key))
            };
            add(table_of(search(root, &is_it)?)?, key)
        }
        Complaint::UnknownField { typed, known } => {
            let has_it = |value: &Spanned<DeValue>| {
                value.get_ref().as_table().is_some_and(|t| t.keys().any(|key| key.span() == span))
            };
            let table = table_of(search(root, &has_it)?)?;
            table.remove(typed)?;
            // One misspelt name is one fault, though it also leaves a field missing.
            nearest(typed, known.into_iter()).map_or(Some(()), |meant| add(table, meant))
        }
        Complaint::UnknownValue { known, .. } => {
            let choice = DeValue::String(known.first()?.to_string().into());
            replace(root, Spanned::new(unused..unused, choice))
        }
        _ => replace(root, stand_in(unused, if span.start > end { span.len() + 1 } else { 0 })?),
    }
}

/// The length of its span remembers which of `STAND_INS` it is.
fn stand_in(start: usize, kind: usize) -> Option<Spanned<DeValue<'static>>> {
    let span: Range<usize> = start..start + kind;
    Some(Spanned::new(span, DeValue::parse(STAND_INS.get(kind)?).ok()?.into_inner()))
}

fn table_of<'a, 'i>(value: &'a mut Spanned<DeValue<'i>>) -> Option<&'a mut DeTable<'i>> {
    match value.get_mut() {
        DeValue::Table(table) => Some(table),
        _ => None,
    }
}

fn search<'a, 'i>(
    value: &'a mut Spanned<DeValue<'i>>,
    is_it: &dyn Fn(&Spanned<DeValue>) -> bool,
) -> Option<&'a mut Spanned<DeValue<'i>>> {
    if is_it(value) {
        return Some(value);
    }
    match value.get_mut() {
        DeValue::Table(table) => table.iter_mut().find_map(|(_, value)| search(value, is_it)),
        DeValue::Array(items) => items.iter_mut().find_map(|value| search(value, is_it)),
        _ => None,
    }
}
