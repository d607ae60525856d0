import { words } from '../i18n/words.ts';
import type { Fault } from '../profile/formats/faults.ts';
import type { BadParameter } from './address.ts';

const MAX_QUOTED = 70;

export function explainFault(fault: Fault): string {
  const { faults } = words.value;
  if (fault.code === 'newer') return faults.newer(fault.version);
  return fault.code === 'bad-field' ? faults['bad-field'](fault.field) : faults[fault.code];
}

export function explainAddress({ name, value, allowed }: BadParameter): string {
  const { bad, seedRule } = words.value.address;
  const quoted = value.length > MAX_QUOTED ? `${value.slice(0, MAX_QUOTED)}…` : value;
  return bad(`${name}=${quoted}`, typeof allowed === 'number' ? seedRule(allowed) : allowed.join(', '));
}
