import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** Says how safe the browser's storage is. `copy` says how to keep a copy elsewhere. */
export function WhereKept({ copy }: { copy?: ComponentChildren }): JSX.Element {
  const [isPromised, setPromised] = useState(false);
  useEffect(() => void navigator.storage?.persisted?.().then(setPromised, () => undefined), []);
  return (
    <p class="hint where-kept">
      {isPromised
        ? 'This browser has agreed to keep your work until you erase it.'
        : 'The book asks this browser to keep your work, but it may not: Safari erases a site’s storage after seven days without a visit.'}{' '}
      {copy ?? (
        <>
          One file <a href={`${import.meta.env.BASE_URL}progress/`}>backs up everything</a>.
        </>
      )}
    </p>
  );
}
