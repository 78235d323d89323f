import { Camera, type IconNode, Upload as UploadIcon } from "lucide";
import { type InputHTMLAttributes, type ReactNode, useRef } from "react";
import { API, upload } from "../api.ts";
import { Icon } from "../components/Icon.tsx";
import { useAction } from "../components/useAction.ts";

export const thumbnail = (name: string): string => `${API}picture?${new URLSearchParams({ name })}`;

/** A picture's name as the owner would say it. */
export const pictureName = (name: string): string => name.replace(/\.\w+$/, "").replace(/[-_]+/g, " ");

// Naming the types makes an iPhone send a JPEG in place of its own format.
const PICTURES = "image/jpeg,image/png,image/webp,image/svg+xml";

interface Props {
  to: "images" | "files";
  multiple?: boolean;
  onAdded?(name: string): void;
}

export function Upload({ to, multiple = false, onAdded }: Props): ReactNode {
  const { run, isBusy, error } = useAction();
  // The owner may go on typing while a photo is sent, so the form that it lands in is the newest.
  const added = useRef(onAdded);
  added.current = onAdded;
  const send = async (files: File[]): Promise<void> => {
    for (const file of files) {
      const query = new URLSearchParams({ to, name: file.name });
      const { name } = await upload<{ name: string }>(to, `upload?${query}`, file);
      added.current?.(name);
    }
  };
  const button = (text: string, icon: IconNode, more: InputHTMLAttributes<HTMLInputElement>): ReactNode => (
    <label className={`button form-upload${more.capture ? " form-camera" : ""}`}>
      <Icon icon={icon} />
      {text}
      <input
        type="file"
        {...more}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          target.value = "";
          run(() => send(files));
        }}
      />
    </label>
  );
  return (
    <div>
      <div className="form-beside">
        {to === "files" && button("Add a download", UploadIcon, { multiple })}
        {to === "images" && button("Upload a picture", UploadIcon, { accept: PICTURES, multiple })}
        {to === "images" && button("Take a photo", Camera, { accept: "image/jpeg", capture: "environment" })}
      </div>
      <div className="form-messages" role="status">
        {isBusy && <p className="hint">Sending…</p>}
        {error && <p className="error">{error}</p>}
      </div>
    </div>
  );
}
