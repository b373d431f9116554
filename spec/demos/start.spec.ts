import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'chai';
import { root } from '../../scripts/bundle.mjs';

describe('npm start', () => {
  it('serves the demos while a request for the manual waits for its build', async () => {
    // The build is cut short, and would leave its scratch folder.
    const scratch = mkdtempSync(join(tmpdir(), 'boing2d-start-'));
    const server = spawn(process.execPath, [join(root, 'scripts/start.mjs')], {
      env: { ...process.env, PORT: '0', TMPDIR: scratch },
    });
    const closed = once(server, 'close');
    try {
      const [url] = String(await once(server.stdout, 'data')).match(/http:\S+/);
      const manual = fetch(`${url}manual/`).catch(() => {});
      const first = await Promise.race([manual, fetch(url)]);
      expect(await first.text()).to.include('<title>boing2d demos</title>');
    } finally {
      server.kill();
      await closed;
      rmSync(scratch, { recursive: true, force: true });
    }
  });
});
