import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../kit/controls/Button.tsx';
import { keepMagnified, type Room } from '../share/magnify.ts';
import { Prose } from '../teach/Prose.tsx';
import { Block, type BlockProps } from './Block.tsx';
import '../teach/prose.css';
import './slide.css';

/** Text with no sign of Markdown or TeX in it spares the reader their typesetters. */
export const isPlain = (text: string): boolean => !/[*_$\\`[#>|~&=]|^\s*(?:[-+]|\d+[.)])\s|:\/\//m.test(text);

function Words({ text }: { text: string }): JSX.Element {
  if (!isPlain(text)) return <Prose text={text} />;
  return (
    <div class="prose">
      {text.split(/\n\s*\n/).map((paragraph, index) => (
        <p key={index}>{paragraph}</p>
      ))}
    </div>
  );
}

/**
 * Text is never smaller than a thirtieth of a wide screen's height, and scrolls if it must. A figure shrinks to fit,
 * until its tiles would be too small for a finger.
 */
function roomIn(frame: HTMLElement): Room {
  const unit = Math.min((innerWidth * 9) / 16, innerHeight) / 550;
  const isFigure = frame.querySelector('.block > .figure');
  const isExercise = frame.querySelector('.block > .exercise');
  return {
    // A scroll bar may come.
    width: frame.offsetWidth - (innerWidth > innerHeight ? 20 : 0),
    height: frame.clientHeight,
    least: isFigure ? 0.7 : Math.max(1, unit * (isExercise ? 1.1 : 1)),
    mayGoBeside: isFigure !== null && frame.offsetWidth > 1.2 * frame.clientHeight,
    most: Math.max(1.15, unit * (isFigure ? 1.8 : 1.4)),
  };
}

/** A slide: the teacher's heading and words, and the book's block. In a show, the one that `isUp` fills the screen. */
export function SlideView({
  isUp,
  isGuided,
  onReady,
  ...props
}: BlockProps & { isUp?: boolean; isGuided?: boolean }): JSX.Element {
  const { slide, setting } = props;
  const { heading, text, answer, place } = slide;
  const [frame, sheet] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const [openings, setOpenings] = useState(0);
  const arrangedFor = useRef('');
  const isShow = setting === 'show';
  useLayoutEffect(() => {
    const [box, picture] = [frame.current, sheet.current];
    if (!isUp || !box || !picture || openings === 0) return undefined;
    const life = new AbortController();
    // A slide that is come back to keeps its layout, though its figure is now on another step.
    const circumstances = (): string => `${openings} ${innerWidth} ${innerHeight}`;
    keepMagnified(box, picture, () => roomIn(box), life.signal, arrangedFor.current === circumstances());
    return () => {
      arrangedFor.current = circumstances();
      life.abort();
    };
  }, [isUp, openings]);
  // Where the answer covers the question, a reader who comes back meets the question first.
  const afterwards = useRef<HTMLDivElement>(null);
  const [isAsking, setAsking] = useState(false);
  useLayoutEffect(() => {
    if (isGuided && !isUp) setAsking(afterwards.current?.matches(':not([data-unsaid])') ?? false);
  }, [isUp]);

  function ready(holder: HTMLElement): void {
    setOpenings((count) => count + 1);
    onReady?.(holder);
  }
  const stop = isShow ? 0 : undefined;
  return (
    <div class="slide" data-setting={setting} data-alone={place ? undefined : ''} hidden={isShow && !isUp}>
      {heading?.trim() && <h2 class="not-content">{heading}</h2>}
      {(text?.trim() || answer?.trim()) && (
        <div class="words not-content" tabIndex={stop} data-asking={isAsking ? '' : undefined}>
          {text?.trim() && <Words text={text} />}
          {answer?.trim() && (
            <div
              ref={afterwards}
              class="afterwards"
              aria-live="polite"
              data-beat={Infinity}
              data-unsaid={isShow ? '' : undefined}
            >
              <Words text={answer} />
            </div>
          )}
          {isGuided && answer && (
            <Button onPress={() => setAsking(!isAsking)}>{isAsking ? 'Show the answer' : 'Show the question'}</Button>
          )}
        </div>
      )}
      {place && (
        <div ref={frame} class="slide-frame" tabIndex={stop}>
          <div class="mount" data-waiting={openings === 0 ? '' : undefined}>
            <div ref={sheet} class="slide-sheet">
              <Block {...props} onReady={ready} />
            </div>
          </div>
        </div>
      )}
    </div>
  );
}
