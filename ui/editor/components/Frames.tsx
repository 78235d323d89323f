import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { useOverview } from "../store/index.ts";
import { useStore } from "../store/state.ts";

/** Lays out what it holds at `width`, and shrinks that to fit. */
export function Stage({ width, children }: { width: number; children: ReactNode }): ReactNode {
  const [room, setRoom] = useState({ width: 390, height: 720 });
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry?.contentRect.width && setRoom(entry.contentRect));
    if (stage.current) observer.observe(stage.current);
    return () => observer.disconnect();
  }, []);
  const scale = Math.min(1, room.width / width);
  return (
    <div className="stage" ref={stage}>
      <div style={{ width, height: room.height / scale, left: (room.width - width * scale) / 2, scale: `${scale}` }}>
        {children}
      </div>
    </div>
  );
}

interface Props {
  src: string;
  /** The id of the part to scroll to. */
  fragment?: string | undefined;
  title: string;
  /** It runs no scripts. */
  isStill?: boolean;
  /** Called with each document that comes into view. */
  onShow?(page: Document): void;
}

interface Load {
  revision: string;
  src: string;
  id: number;
}

/** The next revision loads out of sight, and takes the place of the last only when it is ready. */
export function Frames({ src, fragment, title, isStill, onShow }: Props): ReactNode {
  const { revision } = useOverview();
  const isConnected = useStore((state) => state.connection === "good");
  const [shown, setShown] = useState<Load>();
  const [next, setNext] = useState<Load>();
  const visible = useRef<HTMLIFrameElement>(null);
  // A load is left to finish, or steady typing would never let one through.
  if (!next && isConnected && shown?.revision !== revision) setNext({ revision, src, id: (shown?.id ?? 0) + 1 });
  if (next && !isConnected) setNext(undefined);

  function show({ contentDocument: page }: HTMLIFrameElement): void {
    const old = visible.current?.contentDocument;
    if (old && page?.URL === old.URL) {
      page.defaultView?.scrollTo({ top: old.defaultView?.scrollY, behavior: "instant" });
    } else if (page && fragment) {
      const top = (page.getElementById(fragment)?.offsetTop ?? 0) - (page.querySelector("header")?.offsetHeight ?? 0);
      page.defaultView?.scrollTo({ top, behavior: "instant" });
    }
    // The browser's own error page has no document that we may read.
    setShown(page || !shown || !next ? next : { ...shown, revision: next.revision });
    setNext(undefined);
    if (page) onShow?.(page);
  }

  const sandbox = isStill ? "allow-same-origin" : undefined;
  const follow = ({ contentDocument: page }: HTMLIFrameElement): unknown => page && onShow?.(page);
  return [
    shown && (
      <iframe
        key={shown.id}
        ref={visible}
        {...{ title, sandbox }}
        src={shown.src}
        onLoad={(event) => follow(event.currentTarget)}
      />
    ),
    next && (
      <iframe
        key={next.id}
        title="Loading"
        inert
        sandbox={sandbox}
        src={next.src}
        onLoad={(event) => show(event.currentTarget)}
      />
    ),
  ];
}
