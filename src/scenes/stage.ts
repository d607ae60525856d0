import { batch, computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals-core';
import Phaser from 'phaser';
import {
  type CanvasListener,
  type Frames,
  isAtSea,
  isSceneAnimated,
  type SceneName,
  type SceneRequest,
} from '../game/canvas/scene-request.ts';
import { words } from '../i18n/words.ts';
import { FONT, PALETTE, rgba } from './art/canvas-drawing.ts';
import { AutoQuality } from './auto-quality.ts';
import type { BaseScene, SceneContext } from './base-scene.ts';
import { BattleScene } from './battle-scene.ts';
import { seenThrough } from './camera.ts';
import { LedScene } from './led-scene.ts';
import { PlacementScene } from './placement-scene.ts';
import { ReplayScene } from './replay-scene.ts';
import { ResultsScene } from './results-scene.ts';
import { ReviewScene } from './review-scene.ts';
import { SeaScene } from './sea-scene.ts';
import { REDRAW, sleepWhenIdle } from './sleep-when-idle.ts';
import { TextureCache } from './texture-cache.ts';
import { TitleScene } from './title-scene.ts';

const SCENES: Record<SceneName, new (key: string, context: SceneContext) => BaseScene<never>> = {
  title: TitleScene,
  placement: PlacementScene,
  battle: BattleScene,
  results: ResultsScene,
  led: LedScene,
  review: ReviewScene,
  replay: ReplayScene,
};

function inCanvasPixels(frames: Frames, ratio: number): Frames {
  return Object.fromEntries(
    Object.entries(frames).map(([name, { x, y, width, height }]) => [
      name,
      { x: x * ratio, y: y * ratio, width: width * ratio, height: height * ratio },
    ]),
  );
}

function bootGame(parent: HTMLElement): Promise<Phaser.Game> {
  return new Promise((resolve) => {
    const game = new Phaser.Game({
      type: Phaser.AUTO,
      parent,
      banner: false,
      backgroundColor: rgba(PALETTE.deep),
      scale: { mode: Phaser.Scale.NONE, width: 2, height: 2, expandParent: false },
      render: { antialiasGL: false, maxTextures: 1, stencil: false },
      // Smoothing would stretch every effect on a slow device.
      fps: { smoothStep: false },
      // The page takes all input, and Howler makes the sound.
      input: { keyboard: false, mouse: false, touch: false, gamepad: false, windowEvents: false },
      audio: { noAudio: true },
      autoFocus: false,
    });
    game.events.once(Phaser.Core.Events.POST_RENDER, () => resolve(game));
  });
}

/** Turns true once the font has loaded or failed to load. Until then, text is drawn in the system font. */
function watchFont(): ReadonlySignal<boolean> {
  const isSettled = signal(false);
  // `load` rejects as soon as one subset fails, so also wait for `ready` in case others are still loading.
  void Promise.allSettled([document.fonts.load(`700 16px ${FONT}`, 'Añ¡ăȘț')])
    .then(() => document.fonts.ready)
    .then(() => {
      isSettled.value = true;
    });
  return isSettled;
}

interface StageOptions extends Omit<SceneContext, 'quality' | 'textureCache'> {
  readonly isUserActive: ReadonlySignal<boolean>;
  readonly canvasListener: CanvasListener;
}

/** Starts the canvas in `parent`, and from then on shows whatever `sceneRequest` says. */
export async function openStage(
  parent: HTMLElement,
  sceneRequest: ReadonlySignal<SceneRequest | null>,
  { isUserActive, canvasListener, ...given }: StageOptions,
): Promise<void> {
  const autoQuality = new AutoQuality();
  const isFontSettled = watchFont();
  const game = await bootGame(parent);
  const context = { ...given, quality: autoQuality.quality, textureCache: new TextureCache(game.textures) };
  game.scene.add('sea', new SeaScene('sea', context));
  for (const [name, Scene] of Object.entries(SCENES)) game.scene.add(name, new Scene(name, context));
  const isAnimated = computed(
    () => isUserActive.value && !context.reducesMotion.value && isSceneAnimated(sceneRequest.value),
  );
  sleepWhenIdle(game, isAnimated);
  game.events.on(
    Phaser.Core.Events.PRE_STEP,
    () => isAnimated.peek() && autoQuality.recordFrame(game.loop.rawDelta),
  );
  const wake = (): void => void game.events.emit(REDRAW);
  context.cues.listen(wake);

  const ratio = signal(1);
  const extent = signal('');
  const fit = (): void => {
    const next = Math.min(window.devicePixelRatio, autoQuality.quality.peek().maxPixelRatio);
    const toPixels = (length: number): number => Math.max(1, Math.round(length * next));
    game.scale.resize(toPixels(parent.clientWidth), toPixels(parent.clientHeight));
    batch(() => {
      ratio.value = next;
      extent.value = `${game.scale.width}×${game.scale.height}`;
    });
    wake();
  };
  autoQuality.quality.subscribe(fit);
  new ResizeObserver(fit).observe(parent);

  let isBroken = false;
  const reportNextFrame = (): void => {
    game.events.once(Phaser.Core.Events.POST_RENDER, () => {
      if ('contextLost' in game.renderer && game.renderer.contextLost) canvasListener.onLost();
      else if (!isBroken) canvasListener.onDrawn();
    });
  };
  game.renderer.on(Phaser.Renderer.Events.LOSE_WEBGL, () => canvasListener.onLost());
  game.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, reportNextFrame);
  canvasListener.isDrawn.subscribe((isDrawn) => parent.classList.toggle('is-ready', isDrawn));

  /** Starts a scene, and returns a function that stops it. Signals that the scene reads must not restart it. */
  const run = (name: string, data: object): (() => void) => {
    try {
      untracked(() => game.scene.start(name, data));
    } catch (cause) {
      // Rethrowing would send the error to the code that changed the screen, and stop the game.
      isBroken = true;
      canvasListener.fail(cause);
    }
    wake();
    return () => game.scene.stop(name);
  };
  const showsSea = computed(() => isAtSea(sceneRequest.value));
  effect(() => {
    void [context.reducesMotion.value, context.scenery.value];
    return showsSea.value ? run('sea', {}) : undefined;
  });
  let textInputs: unknown[] = [];
  let shown: SceneRequest | undefined;
  let seen: Frames = {};
  effect(() => {
    // A scene reads these values only when it starts, so restart it when any of them changes.
    void [
      context.reducesMotion.value,
      context.shapesOnLeds.value,
      context.scenery.value,
      context.paint.value,
      extent.value,
    ];
    const wanted = [words.value, isFontSettled.value];
    if (wanted.some((each, index) => each !== textInputs[index])) context.textureCache.evictUnused();
    textInputs = wanted;
    if (!sceneRequest.value) return undefined;
    const { scene, subject } = sceneRequest.value;
    const frames = inCanvasPixels(sceneRequest.value.frames, ratio.value);
    const isNewScreen = shown && (shown.scene !== scene || shown.subject !== subject);
    shown = sceneRequest.value;
    const stop = run(scene, { subject, frames, before: isNewScreen ? seen : undefined });
    return () => {
      const camera = game.scene.getScene(scene).cameras.main;
      seen = camera ? seenThrough(camera, frames) : {};
      stop();
    };
  });
  reportNextFrame();
}
