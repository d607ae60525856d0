import type { Picture } from '../../ui/controls/icon.tsx';

/** The avatars. Their names are stored and sent, so they never change. */
export const SAILORS = [
  'skipper',
  'pirate',
  'cook',
  'radio',
  'cat',
  'diver',
  'fisher',
  'lookout',
  'bosun',
  'mermaid',
  'engineer',
  'navigator',
  'viking',
  'medic',
  'walrus',
] as const;
export type Sailor = (typeof SAILORS)[number];

/** A friend may have no avatar, or one from a later release. */
export function sailorOr(avatar: string | undefined): Sailor {
  return SAILORS.find((sailor) => sailor === avatar) ?? 'skipper';
}

/** A strip with a face for each mood. */
export function stripOf(avatar: string | undefined): string {
  return new URL(`../../../assets/art/sailors/${sailorOr(avatar)}.svg`, import.meta.url).href;
}

export function faceOf(avatar: string | undefined): Picture {
  return { src: stripOf(avatar), position: '0' };
}
