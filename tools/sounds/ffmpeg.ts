import { spawnSync } from 'node:child_process';
import { SAMPLE_RATE, type Signal } from './dsp/signal.ts';

export type Format = 'webm' | 'mp3';

const CODECS: Record<Format, readonly string[]> = {
  webm: ['-c:a', 'libopus', '-vbr', 'constrained'],
  mp3: ['-c:a', 'libmp3lame', '-id3v2_version', '0'],
};
const RAW_MONO = ['-f', 'f32le', '-ar', String(SAMPLE_RATE), '-ac', '1'];
/** Leaves out random identifiers and version stamps, so that the same sound gives the same bytes. */
const REPRODUCIBLE = ['-fflags', '+bitexact', '-flags:a', '+bitexact'];
const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;

function ffmpeg(options: readonly string[], input?: Signal): Buffer {
  const { error, status, stdout, stderr } = spawnSync('ffmpeg', ['-v', 'error', '-y', ...options], {
    input,
    maxBuffer: MAX_OUTPUT_BYTES,
  });
  if (error && 'code' in error && error.code === 'ENOENT') {
    throw new Error(
      'ffmpeg was not found. Install it, with libopus and libmp3lame, to rebuild the sounds. ' +
        'The game itself needs only the files already in assets/sounds.',
    );
  }
  if (error || status !== 0) throw new Error(`ffmpeg failed: ${stderr?.toString().trim() || error?.message}`);
  return stdout;
}

export function encode(signal: Signal, path: string, format: Format, kilobits: number): void {
  ffmpeg(
    [...RAW_MONO, '-i', 'pipe:0', ...CODECS[format], '-b:a', `${kilobits}k`, ...REPRODUCIBLE, path],
    signal,
  );
}

export function decode(path: string): Signal {
  // Copied, because a Buffer need not start on a four-byte boundary.
  return new Float32Array(Uint8Array.from(ffmpeg(['-i', path, ...RAW_MONO, 'pipe:1'])).buffer);
}
