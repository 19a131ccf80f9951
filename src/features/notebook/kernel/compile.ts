import { type AnyNode, type ImportDeclaration, type Pattern, parse } from 'acorn';
import MagicString from 'magic-string';
import { transform } from 'sucrase';

/** `code` is an async function of `Hooks`, line for line with the source. `names` are what the cell declares. */
export type Compiled = { code: string; names: string[] };

export type Hooks = {
  /** An export of a module, or without `name` the whole module. */
  take: (module: string, name?: string) => unknown;
  rename: (hoisted: object, name: string) => object;
};

function namesIn(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    case 'ObjectPattern':
      return pattern.properties.flatMap((part) => namesIn(part.type === 'Property' ? part.value : part));
    case 'RestElement':
      return namesIn(pattern.argument);
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    default:
      return [];
  }
}

function importsOf({ specifiers, source }: ImportDeclaration): string {
  const takes = specifiers.map((specifier) => {
    const imported = specifier.type === 'ImportSpecifier' && specifier.imported;
    const name = imported && JSON.stringify(imported.type === 'Identifier' ? imported.name : imported.value);
    return `${specifier.local.name} = $hooks.take(${source.raw}, ${name || undefined});`;
  });
  return `$hooks.take(${source.raw});${takes.join('')}`;
}

/**
 * Turns each top-level declaration into an assignment to a global. So cells share their variables,
 * may declare them again, and call the latest version of a function, at the speed of ordinary code.
 */
export function compile(source: string): Compiled {
  const script = transform(source, { transforms: ['typescript'], disableESTransforms: true, keepUnusedImports: true });
  // Read as a script, because a module may not export or declare a name twice, nor export another cell's.
  const { body } = parse(script.code, {
    ecmaVersion: 'latest',
    allowImportExportEverywhere: true,
    allowAwaitOutsideFunction: true,
  });
  const code = new MagicString(script.code);
  const names: string[] = [];
  let hoisted = '';

  function replace(start: number, end: number, text: string): void {
    code.update(start, end, text + script.code.slice(start, end).replace(/[^\n]/g, ''));
  }

  function share(node: AnyNode): void {
    if (node.type === 'ImportDeclaration') {
      names.push(...node.specifiers.map(({ local }) => local.name));
      replace(node.start, node.end, importsOf(node));
    } else if (node.type === 'ExportNamedDeclaration' || node.type === 'ExportDefaultDeclaration') {
      replace(node.start, node.declaration?.start ?? node.end, ';');
      if (node.declaration) share(node.declaration);
    } else if (node.type === 'VariableDeclaration') {
      replace(node.start, node.start + node.kind.length, 'void (');
      for (const { id, init, end } of node.declarations) {
        names.push(...namesIn(id));
        if (!init) code.appendLeft(end, ' = undefined');
      }
      code.appendLeft(node.declarations[node.declarations.length - 1].end, ');');
    } else if (node.type === 'FunctionDeclaration' && node.id) {
      const { name, start, end } = node.id;
      names.push(name);
      replace(start, end, `$hoisted_${name}`);
      hoisted += `${name} = $hooks.rename($hoisted_${name}, '${name}');`;
    } else if (node.type === 'ClassDeclaration' && node.id) {
      names.push(node.id.name);
      code.prependRight(node.start, `${node.id.name} = `).appendLeft(node.end, ';');
    }
  }

  body.forEach(share);
  const last = body.findLast(({ type }) => type !== 'EmptyStatement');
  // In a list, so that a promise is shown rather than awaited.
  if (last?.type === 'ExpressionStatement') {
    const end = script.code[last.end - 1] === ';' ? last.end - 1 : last.end;
    code.prependRight(last.start, ';return [(').appendLeft(end, ')]');
  }
  return { code: `(async ($hooks) => {'use strict';${hoisted}${code}\n})`, names };
}
