import type { JSX } from 'preact';
import type { Arrival } from '../../app/online/arrival.ts';

import { onlineWords } from '../../i18n/online/words.ts';
import { describeRules } from '../../i18n/rules.ts';
import { Button } from '../parts/button.tsx';
import { OwnName, Unreachable } from './parts.tsx';

export function ArrivalSheet({ arrival }: { readonly arrival: Arrival }): JSX.Element {
  const { arrival: text, friend } = onlineWords.value;
  const invitation = arrival.invitation.value;
  if (arrival.link.state.value === 'down') return <Unreachable place={arrival} />;
  if (!invitation) return <p>{text.looking}</p>;

  const { host, rules, isTimed } = invitation;
  const { name, about } = describeRules(rules);
  const join = (): void => void arrival.join();
  return (
    <>
      <h2>{text.from(host || friend)}</h2>
      <p>
        <strong>{name}</strong> · {about}
      </p>
      <p class="detail">{isTimed ? text.timed : text.untimed}</p>
      <OwnName onEnter={join} />
      <Button look="main" label={text.join} isIdle={arrival.isAsking.value} onPress={join} />
    </>
  );
}
