import type { ComponentChild } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { LetterView } from '../api.ts';
import { visible } from '../format.ts';
import { Button } from '../parts/controls.tsx';

const JSON_TOKEN = /("(?:[^"\\]|\\.)*":?|-?\d[\d.eE+-]*|true|false|null)/;
/** Each token costs an element. */
const MAX_COLOURED = 50_000;

const kindOf = (token: string): string => (token.endsWith(':') ? 'key' : token.startsWith('"') ? 'string' : 'literal');

const coloured = (json: string): ComponentChild[] =>
  json.split(JSON_TOKEN).map((part, at) =>
    at % 2 === 0 ? (
      part
    ) : (
      <span key={at} class={kindOf(part)}>
        {part}
      </span>
    ),
  );

interface CodeProps {
  readonly title: string;
  readonly note?: string;
  readonly text: string;
  readonly kind?: LetterView['body']['kind'];
}

/** A block of untrusted text, which can be copied as it is. */
export function Code({ title, note, text, kind }: CodeProps) {
  const [copied, setCopied] = useState<boolean>();
  const content = useMemo(
    () => (kind === 'json' && text.length <= MAX_COLOURED ? coloured(visible(text)) : visible(text)),
    [text, kind],
  );
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(text).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  return (
    <section>
      <div class="code-heading">
        <h3>
          {title} <small>{note}</small>
        </h3>
        <small role="status">{copied === undefined ? '' : copied ? 'Copied' : 'The browser refused to copy'}</small>
        <Button icon="copy" label={`Copy the ${title.toLowerCase()}`} tone="quiet" onClick={copy} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and keys must be able to do that */}
      <pre class={kind} tabIndex={0}>
        {text ? content : <small>Empty</small>}
      </pre>
    </section>
  );
}
