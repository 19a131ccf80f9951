/** Runs in the page. Lists the SVG text with less contrast than WCAG asks on the shapes under it, which axe cannot see. */
export function faintLettering(within) {
  const pixel = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  const known = new Map();
  function painted(layers) {
    const key = layers.join();
    if (!known.has(key)) {
      for (const [fillStyle, globalAlpha] of layers)
        Object.assign(pixel, { fillStyle, globalAlpha }).fillRect(0, 0, 1, 1);
      const [red, green, blue] = Array.from(pixel.getImageData(0, 0, 1, 1).data, (value) =>
        value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
      );
      known.set(key, 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
    }
    return known.get(key);
  }
  const backdropOf = (element) =>
    element ? [...backdropOf(element.parentElement), [getComputedStyle(element).backgroundColor, 1]] : [];
  const opacityOf = (element) =>
    element instanceof SVGElement ? getComputedStyle(element).opacity * opacityOf(element.parentElement) : 1;
  function layerOf(element) {
    const { fill, fillOpacity } = getComputedStyle(element);
    return [fill === 'none' ? 'transparent' : fill, fillOpacity * opacityOf(element)];
  }

  const faint = new Set();
  for (const drawing of document.querySelectorAll(`${within ?? 'main'} svg:has(text)`)) {
    const backdrop = backdropOf(drawing);
    const shapes = [];
    for (const element of drawing.querySelectorAll(
      'rect, circle, path:not(defs *), polygon, text:not(.spoken, :empty)',
    )) {
      const box = element.getBoundingClientRect();
      if (box.width === 0) continue;
      if (element.tagName !== 'text') {
        shapes.push({ element, box });
        continue;
      }
      // A little low, since Chromium may take a point exactly level with a circle's centre to be outside it.
      const centre = new DOMPoint(box.x + box.width / 2, box.y + box.height / 2 + 0.1);
      const under = shapes
        .filter(({ box }) => box.left < centre.x && centre.x < box.right && box.top < centre.y && centre.y < box.bottom)
        .filter(({ element }) => element.isPointInFill(centre.matrixTransform(element.getScreenCTM().inverse())));
      const ground = [...backdrop, ...under.map(({ element }) => layerOf(element))];
      const [one, other] = [painted(ground), painted([...ground, layerOf(element)])];
      const ratio = Math.max(one / other, other / one);
      const kind = element.closest('[class]').getAttribute('class');
      if (ratio < 4.5) faint.add(`${ratio.toFixed(2)} for .${kind} in #${drawing.closest('[id]').id}`);
    }
  }
  return [...faint];
}
