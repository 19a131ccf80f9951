// Each trial is exported under the name of the function that the student writes.
export * from '../../../subjects/magic/trials.ts';
export * from '../../../subjects/permutation/trials.ts';
export * from '../../../subjects/puzzle/trials.ts';
export * from '../../../subjects/queens/trials.ts';
