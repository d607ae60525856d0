import type Phaser from 'phaser';
import { required } from '../engine/result.ts';
import { type Art, CELL } from './art/art.ts';

/** More than a whole game of Mini uses. With fewer, each texture would be evicted just before a rematch needs it. */
const MOST_TEXTURES = 176;
/** About 24 MB. Without this limit, resizing the window would leave a large board texture behind at each size. */
const MOST_PIXELS = 6_000_000;

interface Baked {
  readonly pixels: number;
  readonly users: Set<object>;
}

/** Renders pictures into textures. Unused textures are evicted, least recently used first, when over the limits. */
export class TextureCache {
  /** Ordered from least to most recently used. */
  private readonly shelf = new Map<string, Baked>();
  private pixels = 0;

  constructor(private readonly textures: Phaser.Textures.TextureManager) {}

  /** The key of a picture's texture at `cell` pixels for each cell. The texture lasts until `user` is released. */
  lend(picture: Art, cell: number, user: object): string {
    const key = `${picture.name}@${cell}`;
    const baked = this.shelf.get(key) ?? this.bake(key, picture, cell);
    baked.users.add(user);
    this.shelf.delete(key);
    this.shelf.set(key, baked);
    this.discardWhile(() => this.shelf.size > MOST_TEXTURES || this.pixels > MOST_PIXELS);
    return key;
  }

  release(user: object): void {
    for (const { users } of this.shelf.values()) users.delete(user);
  }

  /** Call when pictures with the same name would now look different, as after a change of font. */
  discardSpare(): void {
    this.discardWhile(() => true);
  }

  private discardWhile(isWanted: () => boolean): void {
    for (const [key, { pixels, users }] of this.shelf) {
      if (!isWanted()) return;
      if (users.size > 0) continue;
      this.shelf.delete(key);
      this.textures.remove(key);
      this.pixels -= pixels;
    }
  }

  /** Renders a picture at its final size, so that it is sharp on any screen. */
  private bake(key: string, picture: Art, cell: number): Baked {
    const scale = cell / CELL;
    const canvas = document.createElement('canvas');
    // With even sides and a whole-pixel centre, every texel lands exactly on a pixel.
    canvas.width = 2 * Math.ceil((picture.width * scale) / 2);
    canvas.height = 2 * Math.ceil((picture.height * scale) / 2);
    const pen = required(canvas.getContext('2d', { willReadFrequently: true }), '2D canvas');
    pen.setTransform(scale, 0, 0, scale, canvas.width / 2, canvas.height / 2);
    picture.paint(pen);
    this.textures.create(key, canvas)?.add('__BASE', 0, 0, 0, canvas.width, canvas.height);
    const pixels = canvas.width * canvas.height;
    this.pixels += pixels;
    return { pixels, users: new Set() };
  }
}
