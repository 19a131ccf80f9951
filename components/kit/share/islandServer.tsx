import preact from '@astrojs/preact/server.js';
import type { NamedSSRLoadedRendererValue } from 'astro';
import type { ComponentType, JSX } from 'preact';
import type { LinkPiece } from './pieces.ts';
import { FigurePieces } from './useLinked.ts';

/** Draws an island at build time, and lists the names in its link as `data-linked`, for the record of addresses. */
const islandServer: NamedSSRLoadedRendererValue = {
  ...preact,
  async renderToStaticMarkup(Component: ComponentType, ...rest) {
    const pieces = new Set<LinkPiece>();
    const Island = (props: object): JSX.Element => (
      <FigurePieces.Provider value={pieces}>
        <Component {...props} />
      </FigurePieces.Provider>
    );
    const { html, attrs } = await preact.renderToStaticMarkup.call(this, Island, ...rest);
    return {
      html,
      attrs: { ...attrs, 'data-linked': [...pieces].flatMap(({ name, isOwn }) => (isOwn ? [] : name)).join(' ') },
    };
  },
};

export default islandServer;
