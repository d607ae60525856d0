// The three things that any part of the page may need. Everything else reaches a part through its props.
import type { Signal } from '@preact/signals';
import { type Context, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { required } from '../engine/result.ts';
import type { SceneRequest } from '../game/canvas/scene-request.ts';
import type { Preferences } from '../storage/preferences.ts';
import type { Messages } from './messages.ts';

function provided<Value>(name: string): [Context<Value | null>, () => Value] {
  const context = createContext<Value | null>(null);
  const useProvided = (): Value => required(useContext(context), name);
  return [context, useProvided];
}

export const [MessagesContext, useMessages] = provided<Messages>('messages');
export const [PreferencesContext, usePreferences] = provided<Preferences>('preferences');
export const [SceneRequestContext, useSceneRequest] = provided<Signal<SceneRequest | null>>('scene request');
