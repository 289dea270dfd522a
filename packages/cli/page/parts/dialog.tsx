import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface DialogProps {
  readonly title: string;
  readonly wide?: boolean;
  readonly onSubmit: () => unknown;
  readonly onClose: () => void;
  /** Escape does this instead of closing. */
  readonly onEscape?: (() => unknown) | undefined;
  readonly children: ComponentChildren;
}

/** A modal form. The browser keeps the focus inside it, and hands it back afterwards. */
export function Dialog({ title, wide, onSubmit, onClose, onEscape, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={wide ? 'wide' : undefined}
      aria-labelledby="dialog-title"
      // A held key must not open a question and answer it too.
      onKeyDown={(event) => {
        if (event.repeat && event.key === 'Enter' && !(event.target instanceof HTMLTextAreaElement))
          event.preventDefault();
      }}
      // A second Escape closes a dialog whatever its page says.
      onClose={({ currentTarget }) => currentTarget.isConnected && currentTarget.showModal()}
      onCancel={(event) => {
        event.preventDefault();
        (onEscape ?? onClose)();
      }}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        <h2 id="dialog-title">{title}</h2>
        {children}
      </form>
    </dialog>
  );
}
