import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Button } from './Button.tsx';
import type { EntryState } from './useEntry.ts';

type Props<Value> = {
  entry: EntryState<Value>;
  children?: ComponentChildren;
};

/** The field above a figure. Children are further controls for the same row. */
export function Entry<Value>({ entry, children }: Props<Value>): JSX.Element {
  const { field, text, accepted, value, problem, said, setText } = entry;
  const { label, hint, neighbour, presets = [], lines } = field;
  const id = useId();
  const isBoardLine = text.includes('/') && !text.includes('\n');
  const common = {
    id,
    value: text,
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: false,
    'aria-invalid': problem !== undefined,
    'aria-describedby': `${id}-hint`,
    onInput: (event: Event) => setText((event.currentTarget as HTMLInputElement).value),
  } as const;

  function nudge(direction: -1 | 1): JSX.Element {
    const next = neighbour?.(value, direction);
    return (
      <Button
        name={`${label}: ${direction < 0 ? 'less' : 'more'}`}
        onPress={next !== undefined && (() => setText(next))}
      >
        {direction < 0 ? '−' : '+'}
      </Button>
    );
  }
  // For paper. A longer input, such as a maze, is better read from the picture.
  const stated = accepted.replaceAll('\n', ' / ');

  return (
    <div class="entry" data-unread={problem && ''}>
      <label for={id} data-input={stated.length <= 80 ? stated : ''}>
        {label}
      </label>
      {neighbour ? (
        <span class="stepper">
          {nudge(-1)}
          <input
            {...common}
            inputMode="numeric"
            style={{ width: `${Math.min(12, Math.max(2, text.length)) + 2.5}ch` }}
          />
          {nudge(1)}
        </span>
      ) : (
        <textarea
          {...common}
          rows={Math.min(6, Math.max(lines ?? 1, text.split('\n').length))}
          class={isBoardLine ? 'board-line' : text.includes('\n') ? 'board-rows' : undefined}
          style={isBoardLine ? { '--length': accepted.length } : undefined}
        />
      )}
      {presets.length > 0 && (
        <span class="presets">
          {presets.map(({ name, text }) => (
            <Button key={name} onPress={() => setText(text(value))}>
              {name}
            </Button>
          ))}
        </span>
      )}
      <span id={`${id}-hint`} class={problem ? 'hint problem' : 'hint'} role="status">
        {problem ? `${problem} The figure still has the last input that could be read.` : said?.join(' ') || hint}
      </span>
      {children && <span class="extras">{children}</span>}
    </div>
  );
}
