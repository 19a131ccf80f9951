import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Output, OutputOf, Shown } from '../../../src/features/notebook/output.ts';
import type { Run } from '../../../src/features/notebook/Session.ts';
import { notices, sayPlace, skipped } from '../../../src/features/notebook/words/cells.ts';
import { differencesLit, sayFailed, sayPassed } from '../../../src/features/notebook/words/exercises.ts';
import { Panel } from '../../kit/board/Panel.tsx';
import { basisOf, CellPicture } from './CellPicture.tsx';
import { Printed } from './Printed.tsx';
import { isActive } from './RunButton.tsx';

function ShownView({ shown }: { shown: Shown }): JSX.Element {
  return typeof shown === 'string' ? <Printed text={shown} /> : <CellPicture picture={shown} />;
}

function Failure({ call, input, expected, found }: OutputOf<'failed'>): JSX.Element {
  const sides = { Input: input, Expected: expected, Found: found };
  return (
    <div class="stack trial" data-tone="conflict">
      <p>
        {sayFailed(found === undefined)} <code>{call}</code>. {Object(found).marked?.length > 0 && differencesLit}
      </p>
      <div class="panels">
        {Object.entries(sides).map(
          ([title, shown]) =>
            shown !== undefined && (
              <Panel key={title} title={title} basis={typeof shown === 'string' ? undefined : basisOf(shown)}>
                <ShownView shown={shown} />
              </Panel>
            ),
        )}
      </div>
    </div>
  );
}

function OutputView({ output }: { output: Output }): JSX.Element {
  switch (output.kind) {
    case 'log':
    case 'warning':
      return <Printed text={output.text} tone={output.kind === 'warning' ? 'attention' : undefined} />;
    case 'display':
    case 'result':
      return <ShownView shown={output.shown} />;
    case 'notice':
      return <p class="notice">{notices[output.about]}</p>;
    case 'passed':
      return (
        <p class="trial" data-tone="holds">
          {sayPassed(output.cases)}
        </p>
      );
    case 'failed':
      return <Failure {...output} />;
    case 'error':
      return (
        <div class="thrown" data-tone="conflict">
          <p>
            <strong>{output.name}</strong>: {output.message}
          </p>
          {output.places.map((place, index) => (
            <p key={index}>
              {sayPlace(place)}: <code>{place.text}</code>
            </p>
          ))}
        </div>
      );
  }
}

/** `stale` says why the outputs are not those of the code above them, if they are not. */
type Props = { outputs: Output[]; run?: Run; stale?: string | false; children?: ComponentChildren };

/** While a cell runs again its outputs keep their height, so that the page does not jump. */
export function Outputs({ outputs, run, stale, children }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const height = useRef(0);
  const active = isActive(run);
  useLayoutEffect(() => {
    if (!active) height.current = box.current?.offsetHeight ?? 0;
  });
  return (
    <div
      ref={box}
      class="outputs"
      aria-live="polite"
      aria-busy={active}
      data-stale={(stale && !active) || undefined}
      style={{ minHeight: `${active ? height.current : 0}px` }}
    >
      {run?.state === 'skipped' && <p class="notice">{skipped}</p>}
      {stale && !active && <p class="notice stale">{stale}</p>}
      {outputs.map((output, index) => (
        <OutputView key={index} output={output} />
      ))}
      {children}
    </div>
  );
}
