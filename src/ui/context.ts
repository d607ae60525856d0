// Any component may need these. Everything else reaches a component through its props.
import { type Context, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { required } from '../engine/result.ts';
import type { Preferences } from '../storage/preferences.ts';
import type { Messages } from './messages.ts';

export function defineContext<Value>(name: string): [Context<Value | null>, () => Value] {
  const context = createContext<Value | null>(null);
  const useValue = (): Value => required(useContext(context), name);
  return [context, useValue];
}

export const [MessagesContext, useMessages] = defineContext<Messages>('messages');
export const [PreferencesContext, usePreferences] = defineContext<Preferences>('preferences');
