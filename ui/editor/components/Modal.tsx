import { type ComponentProps, type ReactNode, useLayoutEffect, useRef } from "react";

/** Open for as long as it is drawn. The browser holds focus inside it, and gives it back afterwards. */
export function Modal(props: ComponentProps<"dialog">): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return <dialog ref={ref} {...props} />;
}
