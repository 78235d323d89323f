import { ChevronLeft, Monitor, Smartphone } from "lucide";
import { type ReactNode, useState } from "react";
import { TapToEdit } from "../sections/TapToEdit.tsx";
import { useOverview } from "../store/index.ts";
import { Button } from "./Button.tsx";
import { Frames, Stage } from "./Frames.tsx";
import { Icon } from "./Icon.tsx";

const DEVICES = [
  { name: "Phone", width: 390, icon: Smartphone },
  { name: "Desktop", width: 1280, icon: Monitor },
];

export function Preview({ file, onClose }: { file: string; onClose?: () => void }): ReactNode {
  const { problems, leftOut } = useOverview();
  const [width, setWidth] = useState(390);
  const [shown, setShown] = useState<Document>();
  // A fragment in the frame's own address would scroll the form beside it too.
  const [address, fragment] = file.startsWith("/") ? file.split("#") : [];
  const src = address ?? `/_editor/preview?${new URLSearchParams({ file })}`;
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
      <Stage width={width}>
        <Frames key={file} {...{ src, fragment }} title="Your page" onShow={setShown} />
      </Stage>
      <div className="preview-sections">{shown && <TapToEdit shown={shown} onLeave={onClose} />}</div>
    </div>
  );
}
