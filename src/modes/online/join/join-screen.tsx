import type { JSX } from 'preact';
import { describeRules } from '../../../i18n/rules.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { OwnName, Unreachable } from '../../../ui/online/parts.tsx';
import { onlineWords } from '../words/index.ts';
import type { Arrival } from './join-request.ts';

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
