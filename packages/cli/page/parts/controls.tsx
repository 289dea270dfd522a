import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { number } from '../format.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { Icon, type IconName } from './icon.tsx';

interface ButtonProps {
  readonly icon?: IconName;
  /** The name of a button that shows only its icon. */
  readonly label?: string;
  readonly tone?: 'primary' | 'danger' | 'destructive' | 'quiet';
  readonly submit?: boolean;
  readonly autofocus?: boolean;
  readonly disabled?: boolean;
  readonly onClick?: () => unknown;
  readonly children?: ComponentChildren;
}

export const Button = ({ icon, label, tone, submit, children, ...rest }: ButtonProps) => (
  <button
    type={submit ? 'submit' : 'button'}
    class={`button ${tone ?? ''} ${label ? 'square' : ''}`}
    aria-label={label}
    title={label}
    {...rest}
  >
    {icon && <Icon name={icon} />}
    {children}
  </button>
);

/** The search field of a view. `/` reaches it, and Escape leaves it. */
export function Search({ label, value, onChange }: { label: string; value: string; onChange(value: string): void }) {
  const input = useRef<HTMLInputElement>(null);
  useKeys({ '/': () => input.current?.focus() });
  return (
    <label class="search">
      <Icon name="search" />
      <input
        ref={input}
        type="search"
        aria-label={label}
        placeholder={label}
        spellcheck={false}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Escape' && event.key !== 'Enter') return;
          event.preventDefault();
          event.currentTarget.blur();
        }}
      />
    </label>
  );
}

export const PAGE_SIZE = 50;

export function Pager({ offset, count, onChange }: { offset: number; count: number; onChange(offset: number): void }) {
  const back = offset > 0 ? () => onChange(offset - PAGE_SIZE) : undefined;
  const on = offset + PAGE_SIZE < count ? () => onChange(offset + PAGE_SIZE) : undefined;
  useKeys({ '[': back, ']': on });
  if (!back && !on) return null;
  return (
    <div class="pager">
      <span aria-live="polite">
        {number(offset + 1)}–{number(Math.min(count, offset + PAGE_SIZE))} of {number(count)}
      </span>
      <Button icon="left" label="Previous page" disabled={!back} onClick={back} />
      <Button icon="right" label="Next page" disabled={!on} onClick={on} />
    </div>
  );
}
