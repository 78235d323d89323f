// The parts of deno_core, and the ops in src/render/ops.rs, that the isolate uses.
declare const Deno: {
  core: {
    ops: {
      op_page_status(status: number): void;
      op_page_chunk(html: string): void;
      op_page_flush(): void;
      op_page_end(): void;
      op_page_fail(stack: string): void;
      op_log_error(message: string): void;
      op_parse_url(input: string, base: string | null): [string, string, string, string, string] | null;
    };
    queueUserTimer(depth: number, repeat: boolean, ms: number, task: () => void): number;
    cancelTimer(id: number): void;
    setUnhandledPromiseRejectionHandler(handler: (promise: unknown, reason: unknown) => boolean): void;
    setReportExceptionCallback(callback: (error: unknown) => void): void;
  };
};
