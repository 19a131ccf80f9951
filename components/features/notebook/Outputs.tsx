import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Picture } from '../../../src/core/picture/picture.ts';
import type { Output, OutputOf, Shown } from '../../../src/features/notebook/output.ts';
import type { Run } from '../../../src/features/notebook/Session.ts';
import { notices, python, sayPlace, skipped } from '../../../src/features/notebook/words/cells.ts';
import { differencesLit, sayFailed, sayPassed } from '../../../src/features/notebook/words/exercises.ts';
import { Panel } from '../../kit/board/Panel.tsx';
import { basisOf } from './basisOf.ts';
import { Printed } from './Printed.tsx';
import { isActive } from './RunButton.tsx';

type Drawing = { Drawn: ComponentType<{ picture: Picture }> };

function ShownView({ shown, Drawn }: { shown: Shown } & Drawing): JSX.Element {
  return typeof shown === 'string' ? <Printed text={shown} /> : <Drawn picture={shown} />;
}

function Failure({ call, input, expected, found, Drawn }: OutputOf<'failed'> & Drawing): JSX.Element {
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
                <ShownView shown={shown} Drawn={Drawn} />
              </Panel>
            ),
        )}
      </div>
    </div>
  );
}

function PythonAdvice(): JSX.Element {
  return (
    <p>
      {python.advice} <a href={import.meta.env.BASE_URL + python.path}>{python.link}</a>
    </p>
  );
}

function OutputView({ output, Drawn }: { output: Output } & Drawing): JSX.Element | null {
  switch (output.kind) {
    // The controls stand above the outputs, and outlast a run.
    case 'control':
      return null;
    case 'log':
    case 'warning':
      return <Printed text={output.text} tone={output.kind === 'warning' ? 'attention' : undefined} />;
    case 'display':
    case 'result':
      return <ShownView shown={output.shown} Drawn={Drawn} />;
    case 'notice':
      return <p class="notice">{notices[output.about]}</p>;
    case 'passed':
      return (
        <p class="trial" data-tone="holds">
          {sayPassed(output.cases)}
        </p>
      );
    case 'failed':
      return <Failure {...output} Drawn={Drawn} />;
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
          {output.isPython && <PythonAdvice />}
        </div>
      );
  }
}

/** `stale` says why the outputs are not those of the code above them, if they are not. */
type Props = Drawing & { outputs: Output[]; run?: Run; stale?: string | false; children?: ComponentChildren };

/** While a cell runs again its outputs keep their height, so that the page does not jump. */
export function Outputs({ outputs, run, stale, Drawn, children }: Props): JSX.Element {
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
        <OutputView key={index} output={output} Drawn={Drawn} />
      ))}
      {children}
    </div>
  );
}
