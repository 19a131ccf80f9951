import hydrate from '@astrojs/preact/client.js';
import type { ComponentType, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Keeper } from './Keeper.ts';
import { registerOf } from './pieces.ts';
import { FigurePieces } from './useLinked.ts';

type Hydrate = ReturnType<typeof hydrate>;

type Box = HTMLInputElement | HTMLTextAreaElement;

/** What was typed into the built page before its script came, which drawing the island may wipe. */
function typedEarly(island: HTMLElement): [Box, string][] {
  const boxes = island.querySelectorAll<Box>('input:not([type]), textarea:not(.stand-in)');
  return [...boxes].flatMap((box): [Box, string][] => (box.dataset.typed === undefined ? [] : [[box, box.value]]));
}

async function retype(typed: [Box, string][]): Promise<void> {
  for (const [box, value] of typed) {
    Object.assign(box, { value }).dispatchEvent(new Event('input', { bubbles: true }));
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** Wakes an island inside its figure's pieces, and marks it `data-live`. */
export default function islandClient(island: HTMLElement): Hydrate {
  const figure = island.closest<HTMLElement>('[data-figure]');
  const register = figure ? registerOf(figure) : undefined;
  return (Component: ComponentType, ...rest) => {
    const typed = island.dataset.live === undefined ? typedEarly(island) : [];
    function Island(props: object): JSX.Element {
      useEffect(() => {
        island.dataset.live = '';
        if (figure && register && !register.isAwake) {
          const keeper = new Keeper(figure);
          register.isAwake = true;
          register.wake({ keeper, source: keeper.start() });
        }
        void retype(typed);
      }, []);
      return (
        <FigurePieces.Provider value={register?.pieces}>
          <Component {...props} />
        </FigurePieces.Provider>
      );
    }
    return hydrate(island)(Island, ...rest);
  };
}
