import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { App } from '../app/app.ts';
import { required } from '../engine/result.ts';

export const AppContext = createContext<App | null>(null);

export function useApp(): App {
  return required(useContext(AppContext), 'app');
}
