import type { IconNode } from "lucide";
import type { ComponentProps, ReactNode } from "react";
import { Icon } from "../../components/Icon.tsx";

type Props = { icon: IconNode; label: string; onPick(file: File): void } & ComponentProps<"input">;

export function FileButton({ icon, label, onPick, ...input }: Props): ReactNode {
  return (
    <label className="button job-file">
      <Icon icon={icon} />
      {label}
      <input
        {...input}
        type="file"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onPick(file);
          // Otherwise choosing the same file again would do nothing.
          target.value = "";
        }}
      />
    </label>
  );
}
