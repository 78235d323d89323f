// Joins a renderer to Rust. Tests use it with renderers that misbehave on purpose.

import { describeError } from "./describe-error.ts";
import type { createRenderer, Renderer } from "./renderer.tsx";
import { type Sink, streamDocument } from "./stream.ts";

export interface Host {
  start(contentJson: string, indexJson: string, version: string): void;
  manifest(): string;
  render(path: string, queryJson: string): void;
  /** The client has left. */
  abandon(): void;
}

export function hostFor(create: typeof createRenderer): Host {
  const { ops } = Deno.core;
  const sink: Sink = {
    status: ops.op_page_status,
    chunk: ops.op_page_chunk,
    flush: ops.op_page_flush,
    end: ops.op_page_end,
    fail: (error) => ops.op_page_fail(describeError(error)),
  };
  let renderer: Renderer;
  let abort: (() => void) | null = null;
  return {
    start(contentJson, indexJson, version) {
      renderer = create(JSON.parse(contentJson), JSON.parse(indexJson), version);
    },
    manifest: () => JSON.stringify(renderer.manifest()),
    render(path, queryJson) {
      abort?.();
      abort = null;
      try {
        const json = renderer.data(path);
        if (json === null) {
          abort = streamDocument(renderer.document(path, JSON.parse(queryJson)), sink);
          return;
        }
        sink.status(200);
        sink.chunk(json);
        sink.end();
      } catch (error) {
        sink.fail(error);
      }
    },
    abandon: () => abort?.(),
  };
}
