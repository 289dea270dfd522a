import { useLayoutEffect } from 'preact/hooks';

const TEXT_FIELD = 'textarea, input:not([type=checkbox])';

/** Shortcuts by `KeyboardEvent.key`. They rest while the user types, or a dialog is open. */
export function useKeys(actions: Readonly<Record<string, (() => unknown) | false | undefined>>): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const action = actions[event.key];
      if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
      if ((event.target as Element).matches(TEXT_FIELD) || document.querySelector('dialog[open]')) return;
      event.preventDefault();
      action();
    }
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  });
}
