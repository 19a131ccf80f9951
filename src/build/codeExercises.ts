import type { MdastNode, MdastPluginEntry } from 'satteri';
import type { Token } from '../core/listing.ts';
import { attributeOf, idOf } from './attributes.ts';
import { requireSuccess } from './cells.ts';
import { tokensOf } from './listings.ts';
import { pageOf } from './pageOf.ts';
import { runCells } from './runCells.ts';

/** A programming exercise as the book has it. `trial` is the name of the function to write. */
export type BookExercise = { page: string; id: string; trial: string; starter: Token[][]; solution: Token[][] };

const isFence = (node: MdastNode, role: string): boolean => node.type === 'code' && node.meta === role;

/** Takes the two fences out of each <CodeExercise>, and requires that its solution passes and its starter does not. */
export const codeExercises: MdastPluginEntry = ({ fileURL }) => {
  if (!fileURL) return undefined;
  const page = pageOf(fileURL);
  return {
    name: 'code-exercises',
    async mdxJsxFlowElement(node, context) {
      if (node.name !== 'CodeExercise') return;
      const id = idOf(node);
      const name = `${page}, exercise "${id}"`;
      const trial = attributeOf(node, 'trial');
      if (trial === undefined) throw new Error(`${name}: expected trial="functionName", but found none.`);
      const [starter, solution] = ['starter', 'solution'].map((role) => {
        const fence = node.children.find((child) => isFence(child, role));
        if (fence?.type !== 'code') throw new Error(`${name}: expected a \`\`\`ts ${role} fence, but found none.`);
        context.removeNode(fence);
        return fence.value;
      });

      const [[begun], [solved]] = await Promise.all(
        [starter, solution].map((source) => runCells([{ id, source, trial }])),
      );
      requireSuccess(solved, `${name}, the solution`);
      if (!begun.outputs.some(({ kind }) => kind === 'failed')) {
        throw new Error(
          `${name}: expected the starter to fail on some input, but found ${JSON.stringify(begun.outputs)}`,
        );
      }
      const built: BookExercise = {
        page,
        id,
        trial,
        starter: await tokensOf(starter),
        solution: await tokensOf(solution),
      };
      context.setAttribute(node, 'encoded', encodeURIComponent(JSON.stringify(built)));
    },
  };
};
