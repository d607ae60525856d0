import { expose } from 'comlink';
import * as analysis from '../engine/analysis.ts';

expose({ ...analysis });
// Tells a worker that is busy from one that is still on its way.
postMessage('started');
