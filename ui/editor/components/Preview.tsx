import { ChevronLeft, Monitor, Smartphone } from "lucide";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { useOverview } from "../store/index.ts";
import { useStore } from "../store/state.ts";
import { Button } from "./Button.tsx";
import { Icon } from "./Icon.tsx";

const DEVICES = [
  { name: "Phone", width: 390, icon: Smartphone },
  { name: "Desktop", width: 1280, icon: Monitor },
];

export function Preview({ file, onClose }: { file: string; onClose?: () => void }): ReactNode {
  const { problems, leftOut } = useOverview();
  const [width, setWidth] = useState(390);
  const [room, setRoom] = useState({ width: 390, height: 720 });
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry?.contentRect.width && setRoom(entry.contentRect));
    if (stage.current) observer.observe(stage.current);
    return () => observer.disconnect();
  }, []);
  const scale = Math.min(1, room.width / width);
  const mistake = problems.find((it) => it.weight === "error" && (it.file === file || !leftOut.includes(it.file)));

  return (
    <div className="preview">
      <div className="preview-tools">
        {onClose ? <Button label="Close" icon={ChevronLeft} look="quiet" onClick={onClose} /> : <b>Preview</b>}
        <div className="switch">
          {DEVICES.map((it) => (
            <button key={it.name} type="button" aria-pressed={it.width === width} onClick={() => setWidth(it.width)}>
              <Icon icon={it.icon} />
              {it.name}
            </button>
          ))}
        </div>
      </div>
      <div role="status">
        {mistake && (
          <p className="alert">
            The preview is behind until a mistake is put right{mistake.place && `: ${mistake.place}`}.
          </p>
        )}
      </div>
      <div className="stage" ref={stage}>
        <div style={{ width, height: room.height / scale, left: (room.width - width * scale) / 2, scale: `${scale}` }}>
          <Frames key={file} file={file} />
        </div>
      </div>
    </div>
  );
}

interface Load {
  revision: string;
  src: string;
  id: number;
}

/** The next revision loads out of sight, and takes the place of the last only when it is ready. */
function Frames({ file }: { file: string }): ReactNode {
  const { revision } = useOverview();
  const isConnected = useStore((state) => state.connection === "good");
  // A fragment in the frame's own address would scroll the form beside it too.
  const [address, section] = file.startsWith("/") ? file.split("#") : [];
  const start = address ?? `/_editor/preview?${new URLSearchParams({ file })}`;
  const [shown, setShown] = useState<Load>();
  const [next, setNext] = useState<Load>();
  const visible = useRef<HTMLIFrameElement>(null);
  // A load is left to finish, or steady typing would never let one through.
  if (!next && isConnected && shown?.revision !== revision) setNext({ revision, src: start, id: (shown?.id ?? 0) + 1 });
  if (next && !isConnected) setNext(undefined);

  function show({ contentDocument: page }: HTMLIFrameElement): void {
    const old = visible.current?.contentDocument;
    if (old && page?.URL === old.URL) {
      page.defaultView?.scrollTo({ top: old.defaultView?.scrollY, behavior: "instant" });
    } else if (page && section) {
      const top = (page.getElementById(section)?.offsetTop ?? 0) - (page.querySelector("header")?.offsetHeight ?? 0);
      page.defaultView?.scrollTo({ top, behavior: "instant" });
    }
    // The browser's own error page has no document that we may read.
    setShown(page || !shown || !next ? next : { ...shown, revision: next.revision });
    setNext(undefined);
  }

  return [
    shown && <iframe key={shown.id} ref={visible} title="Your page" src={shown.src} />,
    next && <iframe key={next.id} title="Loading" inert src={next.src} onLoad={(event) => show(event.currentTarget)} />,
  ];
}
