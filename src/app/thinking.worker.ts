import { expose } from 'comlink';
import * as thinking from '../engine/thinking.ts';

expose({ ...thinking });
