import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { unpack } from '../../../src/core/storage/link.ts';
import { sayFormatProblem } from '../../../src/core/words/storage.ts';
import { type Challenge, challengeFormat } from '../../../src/features/play/challenge.ts';
import { latestRound, type Round } from '../../../src/features/play/round.ts';
import { sayUnfair } from '../../../src/features/play/words.ts';
import { gameSubjects } from '../../../src/features/subjects.ts';
import { Trouble } from '../../kit/controls/Trouble.tsx';
import { addressed, dropState } from '../../kit/share/address.ts';
import { TabLinks } from '../../kit/share/TabLinks.tsx';
import { setFragment, useFragment } from '../../kit/share/useFragment.ts';
import { gameOf } from '../subjects/games.ts';
import { GameTable } from './GameTable.tsx';
import { passToBoard } from './passToBoard.ts';

const tools = gameSubjects.flatMap((subject) => gameOf(subject).tool ?? []);

const tabs = [...gameSubjects.map((id) => ({ id, tab: gameOf(id).tab })), ...tools];

const tabNamed = (name?: string): string | undefined => tabs.find(({ id }) => id === name)?.id;

type Invitation = { challenge?: Challenge; trouble?: string };

function openChallenge(packed: string): Invitation {
  const opened = unpack(challengeFormat, packed);
  if (!opened.ok) return { trouble: sayFormatProblem(opened.problem, 'This link', 'a challenge') };
  return gameOf(opened.data.subject).game.isFair(opened.data.start)
    ? { challenge: opened.data }
    : { trouble: sayUnfair };
}

/** The tab that the address asks for, or else the last that was played. A challenge is taken out of the address. */
function arrive(): Invitation & { current: string } {
  const { id, packed } = addressed();
  const invitation = packed === null ? {} : openChallenge(packed);
  dropState();
  const played = latestRound('')?.split('/')[0];
  const current = invitation.challenge?.subject ?? tabNamed(id) ?? tabNamed(played) ?? tabs[0].id;
  // The anchor of a section below the games stays in the address.
  if (!id || tabNamed(id) || packed !== null) setFragment(`#${current}`);
  return { current, ...invitation };
}

/**
 * The games and their tools, one at a time. The address names the one that shows: /play/#queens. The built page holds
 * the first game with its `opening` round, as a new player finds it.
 */
export function Games({ opening }: { opening: Round }): JSX.Element {
  const [{ current, challenge, trouble }, show] = useState<Invitation & { current: string }>({ current: tabs[0].id });
  /** Whether the built table serves this player. It is not known until the script has come. */
  const [isKept, setKept] = useState<boolean>();

  useFragment((_, isArrival) => {
    if (!isArrival) return show((now) => ({ current: tabNamed(addressed().id) ?? now.current }));
    const arrival = arrive();
    setKept(!arrival.challenge && latestRound('') === undefined);
    show(arrival);
  });
  useEffect(() => {
    addEventListener('keydown', passToBoard);
    return () => removeEventListener('keydown', passToBoard);
  }, []);

  const subject = gameSubjects.find((each) => each === current);
  const Tool = tools.find(({ id }) => id === current)?.View;
  return (
    <>
      <TabLinks
        class="game-tabs"
        label="Games"
        tabs={tabs}
        current={current}
        onChoose={(id) => show({ current: id })}
      />
      <Trouble>{trouble}</Trouble>
      <div class="game-room" inert={isKept === undefined}>
        {subject && (
          <GameTable
            key={`${subject} ${isKept ?? true}`}
            subject={subject}
            challenge={challenge}
            opening={subject === tabs[0].id ? opening : undefined}
          />
        )}
        {Tool && <Tool />}
      </div>
    </>
  );
}
