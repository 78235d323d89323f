//! One V8 isolate with the bundle and content loaded. It calls the exports of `ui/entry.server.ts`.

use super::Bundle;
use super::loader::{BundleLoader, ROOT};
use super::ops;
use super::output::{Job, Output, Sender};
use super::watchdog::Watch;
use deno_core::error::JsError;
use deno_core::{JsRuntime, ModuleSpecifier, PollEventLoopOptions, RuntimeOptions, scope, v8};
use std::cell::Cell;
use std::future::poll_fn;
use std::rc::Rc;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

const BASE_HEAP_BYTES: usize = 128 << 20;
const BOOT_TIMEOUT: Duration = Duration::from_secs(30);

/// What every isolate of a site starts from.
pub struct Inputs {
    pub bundle: Arc<Bundle>,
    pub content_json: String,
    pub version: String,
}

pub struct Isolate {
    // Handles must be dropped before the runtime that they point into.
    exports: v8::Global<v8::Object>,
    runtime: JsRuntime,
    out_of_memory: Rc<Cell<bool>>,
    watch: Watch,
}

/// The isolate was stopped part-way through JavaScript, so its state cannot be trusted.
pub struct Spent;

impl Isolate {
    pub async fn boot(inputs: &Inputs, watch: Watch) -> Result<Self, String> {
        let heap_limit = BASE_HEAP_BYTES + 8 * inputs.content_json.len();
        let mut runtime = JsRuntime::try_new(RuntimeOptions {
            module_loader: Some(Rc::new(BundleLoader(inputs.bundle.clone()))),
            extensions: vec![ops::host::init()],
            create_params: Some(
                v8::CreateParams::default().set_max_old_generation_size_in_bytes(heap_limit),
            ),
            ..RuntimeOptions::default()
        })
        .map_err(|error| error.to_string())?;
        let out_of_memory = stop_near_heap_limit(&mut runtime);

        watch.arm(runtime.v8_isolate().thread_safe_handle(), BOOT_TIMEOUT);
        let exports = load(&mut runtime, inputs).await;
        let booted = exports.and_then(|exports| {
            let mut isolate = Self { exports, runtime, out_of_memory, watch: watch.clone() };
            isolate.call(
                "start",
                &[&inputs.content_json, &inputs.bundle.index_json(), &inputs.version],
            )?;
            Ok(isolate)
        });
        match watch.disarm() {
            true => Err("it did not finish loading".into()),
            false => booted,
        }
    }

    pub fn manifest(&mut self) -> Result<String, String> {
        self.call("manifest", &[])
    }

    /// Gives back the room that rendering took, at the cost of a slower next render.
    pub fn shrink(&mut self) {
        self.runtime.v8_isolate().low_memory_notification();
        crate::memory::trim();
    }

    pub async fn render(
        &mut self,
        job: Job,
        events: Sender,
        timeout: Duration,
    ) -> Result<(), Spent> {
        let (path, query) = (
            job.path.clone(),
            serde_json::to_string(&job.query).expect("a query holds only strings"),
        );
        self.runtime.op_state().borrow_mut().put(Output::new(job, events.clone()));
        self.watch.arm(self.runtime.v8_isolate().thread_safe_handle(), timeout);

        let mut result = self.call("render", &[&path, &query]).map(drop);
        let mut overdue = false;
        if result.is_ok() {
            tokio::select! {
                biased;
                finished = poll_fn(|context| self.poll_render(context)) => result = finished,
                // The watchdog can stop only running code, and this render is waiting.
                () = tokio::time::sleep(timeout) => overdue = true,
                () = events.closed() => {
                    self.runtime.op_state().borrow_mut().try_take::<Output>();
                    result = self.call("abandon", &[]).map(drop);
                }
            }
        }

        ops::resume_held_panic(&mut self.runtime.op_state().borrow_mut());
        // V8 reports a stopped script as `Uncaught null`, so the flags give the reason.
        let reason = match (self.watch.disarm() || overdue, self.out_of_memory.get(), result) {
            (_, true, _) => "it reached the heap limit".into(),
            (true, _, _) => format!("it ran past the {} ms limit", timeout.as_millis()),
            (_, _, Err(error)) => error,
            (_, _, Ok(())) => return Ok(()),
        };
        ops::fail(&mut self.runtime.op_state().borrow_mut(), &reason);
        Err(Spent)
    }

    fn poll_render(&mut self, context: &mut Context) -> Poll<Result<(), String>> {
        let event_loop = self.runtime.poll_event_loop(context, PollEventLoopOptions::default());
        let finished = !self.runtime.op_state().borrow().has::<Output>();
        match event_loop {
            Poll::Ready(Err(error)) => Poll::Ready(Err(error.to_string())),
            _ if finished || self.out_of_memory.get() => Poll::Ready(Ok(())),
            Poll::Ready(Ok(())) => {
                Poll::Ready(Err("it is waiting for something that cannot happen".into()))
            }
            Poll::Pending => Poll::Pending,
        }
    }

    /// Arguments go in as values, so nothing from a visitor or the owner is ever script text.
    fn call(&mut self, name: &str, arguments: &[&str]) -> Result<String, String> {
        scope!(scope, self.runtime);
        v8::tc_scope!(let scope, scope);
        let string = |text: &str| {
            v8::String::new(scope, text)
                .map(v8::Local::<v8::Value>::from)
                .ok_or("a string is too long for V8")
        };
        let arguments = arguments.iter().map(|text| string(text)).collect::<Result<Vec<_>, _>>()?;
        let exports = v8::Local::new(scope, &self.exports);
        let function = exports
            .get(scope, string(name)?)
            .and_then(|value| value.try_cast::<v8::Function>().ok());
        let function = function.ok_or_else(|| format!("it exports no function `{name}`"))?;
        match function.call(scope, exports.into(), &arguments) {
            Some(value) => Ok(value.to_rust_string_lossy(scope)),
            None => Err(match scope.exception().filter(|_| !scope.has_terminated()) {
                Some(exception) => JsError::from_v8_exception(scope, exception).to_string(),
                None => "it was stopped".into(),
            }),
        }
    }
}

async fn load(runtime: &mut JsRuntime, inputs: &Inputs) -> Result<v8::Global<v8::Object>, String> {
    let index = &inputs.bundle.index;
    let (globals, entry) = (inputs.bundle.text(&index.globals)?, format!("{ROOT}{}", index.server));
    let evaluate = async {
        runtime.execute_script(format!("{ROOT}{}", index.globals), globals)?;
        let module = runtime.load_main_es_module(&ModuleSpecifier::parse(&entry)?).await?;
        let evaluated = runtime.mod_evaluate(module);
        runtime.run_event_loop(PollEventLoopOptions::default()).await?;
        evaluated.await?;
        Ok(runtime.get_module_namespace(module)?)
    };
    evaluate.await.map_err(|error: Box<dyn std::error::Error>| error.to_string())
}

fn stop_near_heap_limit(runtime: &mut JsRuntime) -> Rc<Cell<bool>> {
    let reached = Rc::new(Cell::new(false));
    let (flag, handle) = (reached.clone(), runtime.v8_isolate().thread_safe_handle());
    runtime.add_near_heap_limit_callback(move |limit, _| {
        flag.set(true);
        handle.terminate_execution();
        // Without room for the allocation in hand, V8 would abort the whole process.
        limit + (1 << 30)
    });
    reached
}
