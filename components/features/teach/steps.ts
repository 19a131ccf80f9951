import { useEffect, useState } from 'preact/hooks';
import { useFragment } from '../../kit/share/useFragment.ts';

/** A step's id is its anchor on the teachers' page. */
export const stepNames = { assign: 'Set', give: 'Hand out', mark: 'Mark', return: 'Return', term: 'Term' };

export type Step = keyof typeof stepNames;

function stepNow(): Step {
  const anchor = location.hash.slice(1);
  if (anchor === 'print') return 'give';
  return Object.hasOwn(stepNames, anchor) ? (anchor as Step) : 'assign';
}

export function goTo(step: Step): void {
  if (stepNow() !== step) location.hash = step;
}

/** The step that the address names, so that Back and a reload keep to it. */
export function useStep(isReady: boolean): Step {
  const [step, setStep] = useState<Step>('assign');
  useFragment(() => setStep(stepNow()));
  useEffect(() => {
    if (isReady && location.hash === '#print') document.querySelector('[data-print]')?.scrollIntoView();
  }, [step, isReady]);
  return step;
}
