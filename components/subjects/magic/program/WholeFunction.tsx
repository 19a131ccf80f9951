import type { JSX } from 'preact';
import { at } from '../../../src/math/grid.ts';
import { construct, constructionFor, orderObstacle } from '../../../src/math/magic/construct.ts';
import listing from '../../../src/math/magic/construct.ts?listing';
import { sayChoice } from '../../../src/words/magic/program.ts';
import { sayOrderObstacle } from '../../../src/words/orderObstacle.ts';
import { Board } from '../../board/Board.tsx';
import { CodeListing } from '../../player/CodeListing.tsx';
import { Entry } from '../../player/Entry.tsx';
import { numberField } from '../../player/numberField.ts';
import { useEntry } from '../../player/useEntry.ts';
import './program.css';

const field = numberField({ label: 'Order', least: 0, most: 14 });

/** The function has no steps to label, so the lit line is found by the outcome that it names. */
function linesOf(outcome: string): [number, number] {
  const texts = listing.lines.map((tokens) => tokens.map(([text]) => text).join(''));
  const line = texts.findIndex((text) => text.includes(`'${outcome}'`));
  return [line, texts[line].includes('case') ? line + 1 : line];
}

/** The function for every order, with the line that decides this one lit. */
export function WholeFunction({ input }: { input: number }): JSX.Element {
  const entry = useEntry(field, input);
  const n = entry.value;
  const obstacle = orderObstacle(n);
  const outcome = obstacle ?? constructionFor(n);
  const square = obstacle ? undefined : construct(n);

  return (
    <div class="stack whole-function">
      <Entry entry={entry} />
      <div class="beside">
        <div class="stack">
          {square && (
            <Board
              shape={square}
              label={`Square of order ${n}`}
              face={(cell) => ({ text: at(square, cell) })}
              blocks={{ odd: undefined, doublyEven: 4, singlyEven: 2 }[constructionFor(n)]}
            />
          )}
          <p class="sentence" aria-live="polite">
            {obstacle ? sayOrderObstacle(n, obstacle) : sayChoice(n)}
          </p>
        </div>
        <CodeListing listing={{ ...listing, yields: { [outcome]: linesOf(outcome) } }} label={outcome} />
      </div>
    </div>
  );
}
