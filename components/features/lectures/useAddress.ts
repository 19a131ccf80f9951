import { useState } from 'preact/hooks';
import { type Address, hashOf, readAddress } from '../../../src/features/lectures/address.ts';
import { setFragment, useFragment } from '../../kit/share/useFragment.ts';

/** `push` leaves the present place in the browser's history, for Back. */
export type Go = (address: Partial<Address>, how?: 'push' | 'replace') => void;

/** The place that the address names, so that a reload and Back keep to it. There is none in the built page. */
export function useAddress(): [Address | undefined, Go] {
  const [hash, setHash] = useState<string>();
  useFragment(setHash);
  const go: Go = (address, how) => {
    setHash(hashOf(address));
    setFragment(hashOf(address), how);
  };
  return [hash === undefined ? undefined : readAddress(hash), go];
}
