// Records the public interface as it is now. Run it after a change that was meant.
import { writeFileSync } from 'node:fs';
import { publicInterface, SNAPSHOT } from './declarations.mjs';

writeFileSync(SNAPSHOT, publicInterface().text);
