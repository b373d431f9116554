// Serves the demos.
import { join } from 'node:path';
import { root } from './bundle.mjs';
import { serve } from './serve.mjs';

const port = process.env.PORT || 8000;
try {
  const { url } = await serve(join(root, 'demos'), { port: Number(port) });
  console.log(`boing2d demos: ${url}/`);
} catch (error) {
  console.error(`Cannot serve on port ${port} (${error.code}). Choose another, such as: PORT=8001 npm start`);
  process.exitCode = 1;
}
