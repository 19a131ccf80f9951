/** Widths at which to try laying a figure out, in rem. */
const widths = [26, 32, 38, 46, 54, 60, 68, 78];

/** Pixels kept clear at the sides, and at the foot for the label and the tools. */
const [sides, foot] = [24, 52];

const stepButtons: Record<string, string | undefined> = { PageDown: 'Step forward', PageUp: 'Step back' };

let leave: (() => void) | undefined;

function scaleOf(picture: HTMLElement): number {
  return Math.min((innerWidth - sides) / picture.offsetWidth, (innerHeight - foot) / picture.offsetHeight);
}

/** Of the layouts that can be magnified nearly the most, takes the widest, whose boards have shrunk least. */
function magnify(figure: HTMLElement, picture: HTMLElement): void {
  const scales = widths.map((width) => {
    figure.style.setProperty('--width', `${width}rem`);
    return scaleOf(picture);
  });
  const best = scales.findLastIndex((scale) => scale >= 0.93 * Math.max(...scales));
  figure.style.setProperty('--width', `${widths[best]}rem`);
  figure.style.setProperty('--scale', String(scales[best]));
}

/** A clicker's keys work wherever the focus is. A figure without a player moves its slider. */
function step(figure: HTMLElement, event: KeyboardEvent): void {
  const name = stepButtons[event.key];
  if (!name) return;
  event.preventDefault();
  const button = figure.querySelector<HTMLElement>(`[aria-label="${name}"]:not([hidden] *)`);
  const slider = figure.querySelector<HTMLInputElement>('input[type=range]');
  if (button) button.click();
  else if (slider) {
    slider.stepUp(event.key === 'PageDown' ? 1 : -1);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
  }
}

/** Fills the screen with a figure, or the window where that is not allowed. A second call ends it. */
export function present(figure: HTMLElement): void {
  if (leave) {
    leave();
    return;
  }
  const picture = figure.querySelector<HTMLElement>('.picture') ?? figure.querySelector('astro-island');
  if (!picture) return;
  const opener = figure.querySelector<HTMLElement>('[data-action=present]');
  const place = scrollY;
  const listeners = new AbortController();
  const { signal } = listeners;

  // The picture keeps its scale from step to step, unless it outgrows the screen or comes to need much less of it.
  const watcher = new ResizeObserver(() => {
    const room = scaleOf(picture) / Number(figure.style.getPropertyValue('--scale'));
    if (room < 0.99 || room > 1.2) requestAnimationFrame(() => signal.aborted || magnify(figure, picture));
  });
  leave = () => {
    leave = undefined;
    listeners.abort();
    watcher.disconnect();
    figure.classList.remove('presenting');
    document.documentElement.removeAttribute('data-presenting');
    opener?.replaceChildren('Full screen');
    opener?.focus({ preventScroll: true });
    scrollTo(0, place);
    if (document.fullscreenElement) document.exitFullscreen().then(() => scrollTo(0, place));
  };

  figure.classList.add('presenting');
  document.documentElement.toggleAttribute('data-presenting', true);
  opener?.replaceChildren('Leave full screen');
  magnify(figure, picture);
  watcher.observe(picture);
  figure.querySelector<HTMLElement>('.player, .replay')?.focus({ preventScroll: true });
  addEventListener('resize', () => magnify(figure, picture), { signal });
  addEventListener('keydown', (event) => (event.key === 'Escape' ? leave?.() : step(figure, event)), {
    signal,
    capture: true,
  });
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || leave?.(), { signal });
  // If this is refused, the class has already filled the window.
  figure.requestFullscreen?.().catch(() => undefined);
}
