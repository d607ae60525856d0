import { expose } from 'comlink';
import * as analysis from '../engine/analysis.ts';

expose({ ...analysis });
// Lets the page know that this worker has loaded, so that any further delay means that it is busy.
postMessage('started');
