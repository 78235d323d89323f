import type { IconNode } from "lucide";
import type { ComponentProps, ReactNode } from "react";
import { Icon } from "./Icon.tsx";

type Props = { icon: IconNode; label: string; onPick(file: File, ...others: File[]): void } & ComponentProps<"input">;

export function FileButton({ icon, label, onPick, className = "", ...input }: Props): ReactNode {
  return (
    <label className={`button file-button ${className}`}>
      <Icon icon={icon} />
      {label}
      <input
        {...input}
        type="file"
        onChange={({ target }) => {
          const [file, ...others] = target.files ?? [];
          if (file) onPick(file, ...others);
          // Otherwise choosing the same file again would do nothing.
          target.value = "";
        }}
      />
    </label>
  );
}
