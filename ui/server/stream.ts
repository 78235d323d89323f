import { renderToPipeableStream } from "react-dom/server";
import type { Document } from "./renderer.tsx";

export interface Sink {
  status(status: number): void;
  chunk(html: string): void;
  /** Sends what has been given so far. `end` does too. */
  flush(): void;
  end(): void;
  fail(error: unknown): void;
}

/** Sends the status once React's shell is ready, then a chunk each time React flushes. Returns a way to stop. */
export function streamDocument({ status, opening, body, closing }: Document, sink: Sink): () => void {
  let isOpen = true;
  // React writes thousands of tiny strings, and each call into Rust has a cost.
  let written = "";

  function takeChunk(): void {
    if (isOpen && written) sink.chunk(written);
    written = "";
  }

  function flush(): void {
    takeChunk();
    if (isOpen) sink.flush();
  }

  const destination = {
    write(html: string): boolean {
      written += html;
      return true;
    },
    // React flushes just before it ends, so waiting a microtask lets the end travel with that chunk.
    flush: (): unknown => Promise.resolve().then(flush),
    end(): void {
      takeChunk();
      if (isOpen) {
        sink.chunk(closing);
        sink.end();
      }
      isOpen = false;
    },
    on(): void {},
  };

  const stream = renderToPipeableStream(body, {
    // React hides a boundary larger than this until a script reveals it, even when it is ready.
    progressiveChunkSize: Number.POSITIVE_INFINITY,
    onShellReady() {
      if (!isOpen) return;
      sink.status(status);
      sink.chunk(opening);
      stream.pipe(destination as unknown as NodeJS.WritableStream);
    },
    onError(error) {
      if (isOpen) sink.fail(error);
      isOpen = false;
    },
  });

  return () => {
    if (!isOpen) return;
    isOpen = false;
    stream.abort();
  };
}
