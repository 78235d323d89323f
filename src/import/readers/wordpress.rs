use crate::error::Error;
use crate::import::found::Found;
use crate::import::tree::Tree;

pub fn recognises(_tree: &Tree) -> Result<bool, Error> {
    Ok(false)
}

pub fn read(_tree: &Tree) -> Result<Found, Error> {
    todo!()
}
