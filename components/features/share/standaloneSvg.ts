const namespace = 'http://www.w3.org/2000/svg';

const inherited = `fill fill-opacity fill-rule stroke stroke-width stroke-opacity stroke-dasharray stroke-linecap
  stroke-linejoin paint-order font-family font-size font-style font-weight text-anchor dominant-baseline
  visibility`.split(/\s+/);

/** Properties that are not inherited, with the values at which they can be left out. */
const plain = { opacity: '1', rx: 'auto', 'vector-effect': 'none' };

/** Pixels round the drawings, for arrows that stand out of them. */
const padding = 12;

function make(tag: string, attributes: Record<string, string | number>): SVGElement {
  const element = document.createElementNS(namespace, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** Drawing programs know rgb(), but not the colour spaces in which a browser mixes. */
function portable(value: string): string {
  if (!/^(color|oklab|oklch)\(/.test(value)) return value.replace(/(?<=\d)px/g, '');
  const pixel = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  pixel.fillStyle = value;
  pixel.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = pixel.getImageData(0, 0, 1, 1).data;
  return alpha === 255 ? `rgb(${red}, ${green}, ${blue})` : `rgba(${red}, ${green}, ${blue}, ${alpha / 255})`;
}

function matrixText({ a, b, c, d, e, f }: DOMMatrix): string {
  return `matrix(${[a, b, c, d, e, f].map((entry) => Number(entry.toFixed(4))).join(' ')})`;
}

/** A copy in which all that the stylesheets did is said by attributes. The outermost `svg` becomes a group. */
function inlined(original: SVGElement, above?: CSSStyleDeclaration): SVGElement | '' {
  const style = getComputedStyle(original);
  if (style.display === 'none' || original.matches('.cursor, .picks, .reach, .spoken')) return '';
  const own = [...(above ? original.attributes : [])].filter(
    ({ name }) => !/^(class|style|role|tabindex|aria-.*|data-.*)$/.test(name) && !inherited.includes(name),
  );
  const copy = make(above ? original.tagName : 'g', Object.fromEntries(own.map(({ name, value }) => [name, value])));
  const changed = [
    ...inherited.filter((name) => style.getPropertyValue(name) !== above?.getPropertyValue(name)),
    ...Object.entries(plain).flatMap(([name, value]) => (style.getPropertyValue(name) === value ? [] : [name])),
  ];
  for (const name of changed) copy.setAttribute(name, portable(style.getPropertyValue(name)));

  const matrix = original instanceof SVGGraphicsElement && original.getScreenCTM();
  const outer = above && (original.parentNode as SVGGraphicsElement).getScreenCTM?.();
  if (matrix && !above) copy.setAttribute('transform', matrixText(matrix));
  else if (matrix && outer && style.transform !== 'none')
    copy.setAttribute('transform', matrixText(outer.inverse().multiply(matrix)));

  for (const child of original.childNodes) {
    if (child instanceof SVGElement) copy.append(inlined(child, style));
    else if (child instanceof Text) copy.append(child.data);
  }
  return copy;
}

/** A panel's title, or a number typed over a board, which are HTML on the page. */
function lettering(element: HTMLElement): SVGElement {
  const { x, y, width, height } = element.getBoundingClientRect();
  const { color, fontFamily, fontSize } = getComputedStyle(element);
  const size = (Number.parseFloat(fontSize) * width) / element.offsetWidth;
  const text = make('text', { fill: color, 'font-family': fontFamily, 'font-size': size, 'text-anchor': 'middle' });
  // biome-ignore lint/performance/useDomNodeTextContent: only innerText keeps a title's line breaks
  const lines = (element instanceof HTMLInputElement ? element.value : element.innerText).split('\n');
  lines.forEach((line, index) => {
    const baseline = y + (height * (index + 0.5)) / lines.length + 0.35 * size;
    text.appendChild(make('tspan', { x: x + width / 2, y: baseline })).append(line);
  });
  return text;
}

function draw(figure: HTMLElement): string | undefined {
  const shown = <Found extends Element>(selector: string): Found[] =>
    [...figure.querySelectorAll<Found>(selector)].filter((element) => element.getClientRects().length > 0);
  const drawings = shown<SVGSVGElement>('svg:not(svg *, .button *, .katex *)');
  if (drawings.length === 0) return undefined;
  const labels = shown<HTMLElement>('.panel:has(svg) > .panel-title, .fields input');
  const boxes = [...drawings, ...labels].map((element) => element.getBoundingClientRect());
  const x = Math.floor(Math.min(...boxes.map(({ left }) => left))) - padding;
  const y = Math.floor(Math.min(...boxes.map(({ top }) => top))) - padding;
  const width = Math.ceil(Math.max(...boxes.map(({ right }) => right))) + padding - x;
  const height = Math.ceil(Math.max(...boxes.map(({ bottom }) => bottom))) + padding - y;

  const file = make('svg', { viewBox: `${x} ${y} ${width} ${height}`, width, height });
  file.appendChild(make('title', {})).append(drawings.flatMap(({ ariaLabel }) => ariaLabel ?? []).join('; '));
  file.append(make('rect', { x, y, width, height, fill: 'white' }));
  file.append(...drawings.map((drawing) => inlined(drawing)), ...labels.map(lettering));
  return new XMLSerializer().serializeToString(file);
}

/** A figure's boards and drawings, placed as on the page and in the light colours, as a file that needs nothing else. */
export function standaloneSvg(figure: HTMLElement): string | undefined {
  const { dataset } = document.documentElement;
  const { theme } = dataset;
  dataset.theme = 'light';
  try {
    for (const animation of figure.getAnimations({ subtree: true })) {
      if (animation instanceof CSSTransition) animation.finish();
    }
    return draw(figure);
  } finally {
    dataset.theme = theme;
  }
}
