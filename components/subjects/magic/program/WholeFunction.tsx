import type { JSX } from 'preact';
import { at } from '../../../../src/core/math/grid.ts';
import { construct, constructionFor, orderObstacle } from '../../../../src/subjects/magic/math/construct.ts';
import listing from '../../../../src/subjects/magic/math/construct.ts?listing';
import { sayOrderObstacle } from '../../../../src/subjects/magic/words/orderObstacle.ts';
import { sayChoice } from '../../../../src/subjects/magic/words/program.ts';
import { Board } from '../../../kit/board/Board.tsx';
import { Entry } from '../../../kit/controls/Entry.tsx';
import { numberField } from '../../../kit/controls/numberField.ts';
import { useEntry } from '../../../kit/controls/useEntry.ts';
import { CodeListing } from '../../../kit/player/CodeListing.tsx';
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
