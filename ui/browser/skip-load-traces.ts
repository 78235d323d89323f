// React DOM makes a few marker errors as it loads, and never reads their stack traces. With DevTools attached,
// as under Lighthouse or Playwright, taking one makes V8 parse all of React again: most of the script's load time.

const { stackTraceLimit } = Error;

// A limit of 0 still takes a trace for DevTools. No limit at all does not.
Object.assign(Error, { stackTraceLimit: undefined });
queueMicrotask(() => Object.assign(Error, { stackTraceLimit }));
