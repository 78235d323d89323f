import type { ReactNode } from "react";

export function Failure({ message }: { message: string | undefined }): ReactNode {
  if (!message) return null;
  return (
    <p className="error" role="alert">
      {message}
    </p>
  );
}
