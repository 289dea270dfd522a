import type { LetterView } from '../api.ts';

interface BodyEditorProps {
  readonly original: LetterView['body'];
  readonly text: string;
  readonly locked: boolean;
  onChange(text: string): void;
}

function jsonProblem(text: string): string | undefined {
  try {
    JSON.parse(text);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

export function BodyEditor({ original, text, locked, onChange }: BodyEditorProps) {
  // A body that died as broken JSON is text until it is mended.
  const meantAsJson = original.kind === 'json' || /^\s*[{[]/.test(text);
  const problem = meantAsJson ? jsonProblem(text) : undefined;
  const verdict = problem ? `Not valid JSON: ${problem}` : meantAsJson ? 'Valid JSON.' : 'Plain text.';
  return (
    <div class="field">
      <textarea
        aria-label="Body"
        aria-describedby="verdict"
        aria-invalid={!!problem}
        rows={16}
        spellcheck={false}
        readOnly={locked}
        value={text}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <small id="verdict" class={problem ? 'problem' : undefined}>
        {verdict} {!problem && original.compressed && 'It is sent uncompressed.'}
      </small>
    </div>
  );
}
