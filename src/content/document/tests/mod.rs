mod any_edit;
mod awkward;
mod examples;
