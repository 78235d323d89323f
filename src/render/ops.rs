//! Everything that JavaScript can ask of Rust. `ui/server/host.ts` declares the other side.

use super::output::Output;
use deno_core::{OpState, op2, v8};
use encoding_rs::mem::{convert_latin1_to_utf8, convert_utf16_to_utf8};
use std::any::Any;
use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

deno_core::extension!(
    host,
    ops = [
        op_page_status,
        op_page_chunk,
        op_page_flush,
        op_page_end,
        op_page_fail,
        op_log_error,
        op_parse_url
    ]
);

struct Panic(Box<dyn Any + Send>);

/// A panic that reached V8's frames would abort the process, so it ends the render and is held.
fn holding_panic(state: &mut OpState, work: impl FnOnce(&mut OpState)) {
    if let Err(panic) = catch_unwind(AssertUnwindSafe(|| work(state))) {
        state.try_take::<Output>();
        state.put(Panic(panic));
    }
}

/// Call once JavaScript has returned.
pub fn resume_held_panic(state: &mut OpState) {
    if let Some(Panic(panic)) = state.try_take() {
        resume_unwind(panic);
    }
}

#[op2(fast)]
fn op_page_status(state: &mut OpState, status: u16) {
    if let Some(output) = state.try_borrow_mut::<Output>() {
        output.status(status);
    }
}

#[op2(nofast)]
fn op_page_chunk(scope: &mut v8::PinScope, state: &mut OpState, html: v8::Local<v8::String>) {
    holding_panic(state, |state| {
        let overflowed = with_utf8(&v8::ValueView::new(scope, html), |html| {
            state.try_borrow_mut::<Output>().is_some_and(|output| !output.write(html))
        });
        if overflowed {
            fail(state, "the page is over the size limit");
        }
    });
}

/// Several times quicker than the v8 crate's conversion. A lone surrogate becomes U+FFFD.
fn with_utf8<T>(text: &v8::ValueView, read: impl FnOnce(&[u8]) -> T) -> T {
    thread_local! {
        /// Room for the worst case, kept so that it need not be zeroed for each chunk.
        static SCRATCH: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    }
    SCRATCH.with_borrow_mut(|scratch| {
        let mut room = |bytes: usize| scratch.resize(bytes.max(scratch.len()), 0);
        let length = match text.data() {
            v8::ValueViewData::OneByte(latin1) => {
                room(2 * latin1.len());
                convert_latin1_to_utf8(latin1, scratch)
            }
            v8::ValueViewData::TwoByte(utf16) => {
                room(3 * utf16.len());
                convert_utf16_to_utf8(utf16, scratch)
            }
        };
        read(&scratch[..length])
    })
}

#[op2(fast)]
fn op_page_flush(state: &mut OpState) {
    holding_panic(state, |state| {
        if let Some(output) = state.try_borrow_mut::<Output>() {
            output.flush();
        }
    });
}

#[op2(fast)]
fn op_page_end(state: &mut OpState) {
    if let Some(output) = state.try_take::<Output>() {
        holding_panic(state, |_| output.end());
    }
}

#[op2(fast)]
fn op_page_fail(state: &mut OpState, #[string] stack: String) {
    holding_panic(state, |state| fail(state, &stack));
}

pub fn fail(state: &mut OpState, reason: &str) {
    if let Some(output) = state.try_take::<Output>() {
        output.fail(reason);
    }
}

#[op2(fast)]
fn op_log_error(state: &mut OpState, #[string] message: String) {
    holding_panic(state, |state| {
        let error = match state.try_borrow::<Output>() {
            Some(output) => output.without_query_text(&message),
            None => message,
        };
        tracing::error!(error, "JavaScript reported an error");
    });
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
