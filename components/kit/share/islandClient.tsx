import hydrate from '@astrojs/preact/client.js';
import type { ComponentType, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { registerOf } from './pieces.ts';
import { FigurePieces } from './useLinked.ts';

type Hydrate = ReturnType<typeof hydrate>;

/** Wakes an island inside its figure's pieces, and marks it `data-live`. */
export default function islandClient(island: HTMLElement): Hydrate {
  const figure = island.closest('[data-figure]');
  const register = figure ? registerOf(figure) : undefined;
  return (Component: ComponentType, ...rest) => {
    function Island(props: object): JSX.Element {
      useEffect(() => {
        island.dataset.live = '';
        register?.wake();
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
