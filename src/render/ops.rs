//! Everything that JavaScript can ask of Rust. `ui/server/host.ts` declares the other side.

use super::output::Output;
use deno_core::{OpState, op2};

deno_core::extension!(
    host,
    ops = [op_page_status, op_page_chunk, op_page_end, op_page_fail, op_log_error, op_parse_url]
);

#[op2(fast)]
fn op_page_status(state: &mut OpState, status: u16) {
    if let Some(output) = state.try_borrow_mut::<Output>() {
        output.status(status);
    }
}

#[op2(fast)]
fn op_page_chunk(state: &mut OpState, #[string] html: String) {
    let overflowed = state.try_borrow_mut::<Output>().is_some_and(|output| !output.chunk(html));
    if overflowed {
        fail(state, "the page is over the size limit");
    }
}

#[op2(fast)]
fn op_page_end(state: &mut OpState) {
    if let Some(output) = state.try_take::<Output>() {
        output.end();
    }
}

#[op2(fast)]
fn op_page_fail(state: &mut OpState, #[string] stack: String) {
    fail(state, &stack);
}

pub fn fail(state: &mut OpState, reason: &str) {
    if let Some(output) = state.try_take::<Output>() {
        output.fail(reason);
    }
}

#[op2(fast)]
fn op_log_error(state: &mut OpState, #[string] message: String) {
    let error = match state.try_borrow::<Output>() {
        Some(output) => output.without_query_text(&message),
        None => message,
    };
    tracing::error!(?error, "JavaScript reported an error");
}

/// `[href, origin, pathname, search, hash]`, or nothing for an invalid URL.
#[op2]
#[serde]
fn op_parse_url(#[string] input: String, #[string] base: Option<String>) -> Option<Vec<String>> {
    use url::{Position, Url};
    let base = base.and_then(|base| Url::parse(&base).ok());
    let url = Url::options().base_url(base.as_ref()).parse(&input).ok()?;
    let origin = url.origin().ascii_serialization();
    let search = &url[Position::AfterPath..Position::AfterQuery];
    Some(
        [url.as_str(), &origin, url.path(), search, &url[Position::AfterQuery..]]
            .map(String::from)
            .into(),
    )
}
