use super::{App, RUNTIME};
use crate::compress::Encoding;
use crate::render::{Event, Job, OnFinish};
use crate::testing::{Fixture, html};

/// The site has one worker, so nothing would render if a panic had ended it.
#[test]
fn a_worker_that_panics_fails_one_render_and_is_replaced() {
    let content = Fixture::new();
    let app = App::of(&content.source());
    for _ in 0..3 {
        let on_finish: Option<OnFinish> = Some(Box::new(|_, _| panic!("on purpose")));
        let job =
            Job { path: "/".into(), query: [].into(), encoding: Encoding::Identity, on_finish };
        let mut events = app.site.get().pool.submit(job).ok().unwrap();
        while let Some(event) = RUNTIME.block_on(events.recv()) {
            assert!(!matches!(event, Event::End));
        }
        html::assert_intact(&app.page("/blog?q=salt"));
    }
}
