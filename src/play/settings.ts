export interface Settings {
  readonly muted: boolean;
  readonly vibration: boolean;
}

export const DEFAULT_SETTINGS: Settings = { muted: false, vibration: true };
