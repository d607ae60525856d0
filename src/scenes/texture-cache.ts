import type Phaser from 'phaser';
import { required } from '../engine/result.ts';
import { type Art, CELL } from './art/canvas-drawing.ts';

/** More than a whole game of Mini uses. With fewer, each texture would be evicted just before a rematch needs it. */
const MAX_TEXTURES = 176;
/** About 24 MB. Without this limit, resizing the window would leave a large board texture behind at each size. */
const MAX_PIXELS = 6_000_000;

interface CachedTexture {
  readonly pixels: number;
  readonly users: Set<object>;
}

/** Renders pictures into textures. Unused textures are evicted, least recently used first, when over the limits. */
export class TextureCache {
  /** Ordered from least to most recently used. */
  private readonly entries = new Map<string, CachedTexture>();
  private pixels = 0;

  constructor(private readonly textures: Phaser.Textures.TextureManager) {}

  /** The key of a picture's texture at `cell` pixels for each cell. The texture lasts until `user` is released. */
  acquire(picture: Art, cell: number, user: object): string {
    const key = `${picture.name}@${cell}`;
    const texture = this.entries.get(key) ?? this.render(key, picture, cell);
    texture.users.add(user);
    this.entries.delete(key);
    this.entries.set(key, texture);
    this.evictWhile(() => this.entries.size > MAX_TEXTURES || this.pixels > MAX_PIXELS);
    return key;
  }

  release(user: object): void {
    for (const { users } of this.entries.values()) users.delete(user);
  }

  /** Call when pictures with the same name would now look different, as after a change of font. */
  evictUnused(): void {
    this.evictWhile(() => true);
  }

  private evictWhile(shouldEvict: () => boolean): void {
    for (const [key, { pixels, users }] of this.entries) {
      if (!shouldEvict()) return;
      if (users.size > 0) continue;
      this.entries.delete(key);
      this.textures.remove(key);
      this.pixels -= pixels;
    }
  }

  /** Renders a picture at its final size, so that it is sharp on any screen. */
  private render(key: string, picture: Art, cell: number): CachedTexture {
    const scale = cell / CELL;
    const canvas = document.createElement('canvas');
    // With even sides and a whole-pixel centre, every texel lands exactly on a pixel.
    canvas.width = 2 * Math.ceil((picture.width * scale) / 2);
    canvas.height = 2 * Math.ceil((picture.height * scale) / 2);
    const ctx = required(canvas.getContext('2d', { willReadFrequently: true }), '2D canvas');
    ctx.setTransform(scale, 0, 0, scale, canvas.width / 2, canvas.height / 2);
    picture.paint(ctx);
    this.textures.create(key, canvas)?.add('__BASE', 0, 0, 0, canvas.width, canvas.height);
    const pixels = canvas.width * canvas.height;
    this.pixels += pixels;
    return { pixels, users: new Set() };
  }
}
