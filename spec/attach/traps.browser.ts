// A small game for each way in which real ones have tripped up juice from outside. Each game's function runs in a
// window of its own.
import { expect } from 'chai';
import {
  attached,
  CANVAS,
  click,
  closeGames,
  expectBounds,
  expectQuiet,
  FLASH,
  GHOST,
  isMark,
  KNOCK,
  openGame,
  pixelsOf,
  STOP,
  scriptOf,
  Twins,
  untilRest,
  WIDTH,
  where,
} from './games.ts';

/** Plays a game up to the first held frame after a click. */
async function struck(game, steps?, options = {}) {
  const twins = await Twins.open(scriptOf(game), { steps, ...options });
  await twins.ticks(4);
  await twins.both(click);
  await twins.untilHeld();
  return twins;
}

const countOf = (game, color) => where(pixelsOf(game), (each) => each === color).length;

/** Exactly this rectangle is flashed, and nothing else has changed. */
function expectFlash(twins, x, y, w, h) {
  expectBounds(twins.marked(), [x, y, x + w, y + h], 0);
  expect([twins.marked().length, twins.changed().length]).to.eql([w * h, w * h]);
}

describe('attach, on a game', () => {
  afterEach(closeGames);

  describe('with a ball over a brick, and a floor beneath', () => {
    function breakout({ canvas, ctx, juice, loop }) {
      const bricks = [60, 100, 140].map((x) => ({ x, y: 60, w: 40, h: 20 }));
      const ball = { x: 120, y: 78, radius: 6 };
      canvas.onclick = () => juice.play('crit', canvas.title ? ball : bricks[1], { angle: -Math.PI / 2 });
      loop(() => {
        for (let i = 0; i < 96; i++) {
          ctx.fillStyle = i % 5 ? '#234' : '#345';
          ctx.fillRect(20 * (i % 12), 20 * Math.floor(i / 12), 20, 20);
        }
        ctx.fillStyle = '#cc8800';
        for (const { x, y, w, h } of bricks) ctx.fillRect(x, y, w, h);
        ctx.fillStyle = '#00ff00';
        ctx.fillRect(ball.x - 6, ball.y - 6, 12, 12);
      });
    }

    it('flashes the brick, and not its neighbours, the ball or the floor', async () => {
      const twins = await struck(breakout, [FLASH, STOP]);
      expectBounds(twins.marked(), [100, 60, 140, 80], 0);
      expect([twins.changed().length, countOf(twins.juiced, 0x00ff00)]).to.eql([800 - 96, 144]);
      await twins.settle();
    });

    it('flashes the ball alone', async () => {
      const twins = await struck(breakout, [FLASH, STOP], {
        body: CANVAS.replace('id=', 'title="ball" id='),
      });
      expectFlash(twins, 114, 72, 12, 12);
    });

    it('shows the floor where the brick has sprung from', async () => {
      const twins = await struck(breakout, [FLASH, KNOCK, STOP]);
      expect(pixelsOf(twins.juiced)[78 * WIDTH + 104]).to.equal(0x223344);
      expect(countOf(twins.juiced, 0xcc8800)).to.equal(1600);
    });
  });

  describe('with a point on some text', () => {
    function board({ canvas, ctx, juice, loop }) {
      canvas.onclick = () => juice.play('crit', { x: 120, y: 80 });
      loop(() => {
        ctx.clearRect(0, 0, 240, 160);
        Object.assign(ctx, { font: '20px sans-serif', textAlign: 'center', textBaseline: 'middle' });
        const w = canvas.title ? 150 : 40;
        for (const x of [70 - w / 2, 120, 170 + w / 2]) {
          ctx.fillStyle = '#cc8800';
          ctx.fillRect(x - w / 2, 65, w, 30);
          ctx.fillStyle = '#000';
          ctx.fillText('8', x, 80);
        }
      });
    }

    it('takes a label and its tile together', async () => {
      expectFlash(await struck(board, [FLASH, STOP]), 100, 65, 40, 30);
    });

    it('leaves out a panel that is much larger than the text', async () => {
      const twins = await struck(board, [FLASH, STOP], { body: CANVAS.replace('id=', 'title="wide" id=') });
      expect(twins.changed().length).to.be.within(30, (150 * 30) / 4);
    });
  });

  it('of dark pixels, where a thing cannot be cut from its floor, shows more of it in a flash', async () => {
    const twins = await struck(
      ({ canvas, ctx, juice, loop }) => {
        const floor = new ImageData(240, 160);
        new Uint32Array(floor.data.buffer).forEach((_, i, all) => {
          all[i] = i % 8 < 4 ? 0xff000000 : 0xff202020;
        });
        canvas.onclick = () => juice.play('crit', { x: 120, y: 80, radius: 20 });
        loop(() => ctx.putImageData(floor, 0, 0));
      },
      [{ ...FLASH, color: '#fff' }, STOP],
    );
    const [dark, pale] = [121, 125].map((x) => pixelsOf(twins.juiced)[80 * WIDTH + x] & 255);
    expect(dark).to.be.above(0x20);
    expect(pale - dark).to.be.above(0x20);
    await twins.settle();
  });

  it('that collides by isPointInPath, keeps its path and its state from frame to frame', async () => {
    const twins = await struck(({ canvas, ctx, juice, loop }) => {
      const seen = {};
      ctx.translate(120, 80);
      ctx.rect(-20, -20, 40, 40);
      ctx.setLineDash([9, 2]);
      Object.assign(ctx, { strokeStyle: 'white', lineWidth: 2, globalAlpha: 0.9, font: '20px serif' });
      canvas.onclick = () => juice.play('kill', { x: 120, y: 80, radius: 20 }, { text: 'Boom' });
      loop(() => {
        seen.inside = [99.5, 100.5, 139.5, 140.5].map((x) => ctx.isPointInPath(x, 80));
        seen.state = [ctx.fillStyle, ctx.globalAlpha, ctx.font, ctx.getLineDash(), ctx.getTransform().e];
        ctx.clearRect(-120, -80, 240, 160);
        ctx.strokeRect(-20, -20, 40, 40);
      });
      return seen;
    });
    await twins.settle();
    expect([...twins.juiced.state.inside]).to.eql([false, true, true, false]);
  });

  it('that tests a click against a path, still knows its last frame', async () => {
    const twins = await struck(
      ({ canvas, ctx, juice, loop }) => {
        const card = { x: 100, y: 60, w: 40, h: 40 };
        canvas.onclick = ({ clientX, clientY }) => {
          ctx.beginPath();
          ctx.rect(card.x, card.y, card.w, card.h);
          if (ctx.isPointInPath(clientX, clientY)) juice.play('crit', card, { angle: 0 });
        };
        loop(() => {
          ctx.fillStyle = '#123';
          ctx.fillRect(0, 0, 240, 160);
          ctx.fillStyle = '#00ff00';
          ctx.fillRect(card.x, card.y, card.w, card.h);
        });
      },
      [FLASH, KNOCK, STOP],
    );
    expect(twins.marked().length).to.be.above(1500);
    expect(countOf(twins.juiced, 0x00ff00)).to.equal(0);
  });

  it('that passes undefined for what is optional, keeps the text beside a thing', async () => {
    const twins = await struck(
      ({ canvas, ctx, juice, loop }) => {
        canvas.onclick = () => juice.play('crit', { x: 100, y: 60, w: 20, h: 20 });
        loop(() => {
          ctx.clearRect(0, 0, 240, 160);
          Object.assign(ctx, { fillStyle: 'white', font: '30px sans-serif' });
          ctx.fillText('HHHHHHHH', 40, 80, undefined);
          ctx.fillRect(100, 60, 20, 20);
        });
      },
      [FLASH, STOP],
    );
    expectBounds(twins.changed(60), [100, 60, 120, 80], 0);
  });

  it('of line art, leaves nothing of a dead thing under its shrinking ghost in the held frame', async () => {
    const twins = await struck(
      ({ canvas, ctx, juice, loop }) => {
        let rocks = [{ x: 120, y: 80, radius: 20 }];
        canvas.onclick = () => {
          juice.play('crit', rocks[0]);
          rocks = [];
        };
        loop(() => {
          ctx.clearRect(0, 0, 240, 160);
          Object.assign(ctx, { strokeStyle: '#00ff00', lineWidth: 4 });
          for (const { x, y } of rocks) ctx.strokeRect(x - 18, y - 18, 36, 36);
        });
      },
      [GHOST, STOP],
    );
    await twins.ticks(7);
    expect(countOf(twins.dry, 0x00ff00)).to.equal(576);
    expect(countOf(twins.juiced, 0x00ff00)).to.equal(0);
    expect(twins.marked().length).to.be.above(100);
    await twins.settle();
  });

  for (const [order, isBefore] of [
    ['before', true],
    ['after', false],
  ]) {
    it(`that plays in mid-frame, ${order} it draws the thing, has its picture for the ghost`, async () => {
      const twins = await struck(
        ({ canvas, ctx, juice, loop }) => {
          const bat = { x: 60, y: 60, w: 40, h: 40, life: 1 };
          canvas.onclick = () => bat.life--;
          const update = () => bat.life === 0 && bat.life-- === 0 && juice.play('crit', bat);
          loop(() => {
            ctx.fillStyle = '#123';
            ctx.fillRect(0, 0, 240, 160);
            if (bat.life < 0) return;
            bat.x += 2;
            if (canvas.title) update();
            ctx.fillStyle = '#00ff00';
            ctx.fillRect(bat.x, bat.y + 15, 40, 10);
            ctx.fillRect(bat.x + 15, bat.y, 10, 40);
            update();
          });
          return bat;
        },
        [GHOST, STOP],
        { body: isBefore ? CANVAS.replace('id=', 'title="before" id=') : CANVAS },
      );
      expectBounds(twins.marked(), [70, 60, 110, 100], 3);
      expect(twins.marked().length, 'a cross').to.be.within(550, 750);
      await twins.ticks(7);
      expect(countOf(twins.juiced, 0x00ff00)).to.equal(0);
      await twins.settle();
    });
  }

  it('that draws only what is dirty, flashes a thing that it drew long ago', async () => {
    const twins = await struck(
      ({ canvas, ctx, juice, loop }) => {
        const gem = { x: 100, y: 60, w: 30, h: 30 };
        let frames = 0;
        ctx.fillStyle = '#123';
        ctx.fillRect(0, 0, 240, 160);
        ctx.fillStyle = '#00ff00';
        ctx.fillRect(gem.x, gem.y, gem.w, gem.h);
        canvas.onclick = () => juice.play('crit', gem);
        loop(() => {
          ctx.fillStyle = '#888';
          ctx.fillRect(frames++, 0, 1, 4);
        });
      },
      [FLASH, STOP, { do: 'shake', amount: 1, at: 0.05 }, { do: 'sparks', at: 0.05 }],
    );
    expectFlash(twins, 100, 60, 30, 30);
    await twins.settle();
  });

  for (const look of ['smooth', 'pixel']) {
    it(`that never draws again, gets its pixels back after each stock recipe in the ${look} look`, async () => {
      function still({ ctx }) {
        ctx.fillRect(0, 0, 240, 160);
        ctx.fillStyle = '#cc8800';
        ctx.fillRect(100, 60, 20, 20);
      }
      const game = await openGame([attached(`{look: '${look}'}`), scriptOf(still)]);
      await game.tick();
      const atRest = pixelsOf(game);
      for (const name of 'hit crit kill hurt explode shoot bounce jump land dash pickup levelUp'.split(' ')) {
        game.juice.play(name, { x: 100, y: 60, w: 20, h: 20 }, { text: 5, to: { x: 9, y: 9 } });
        await untilRest(game, () => game.tick(1, 48));
        expect(where(pixelsOf(game), (color, i) => color !== atRest[i]).length, name).to.equal(0);
      }
      expectQuiet(game);
    });
  }

  it('whose loop stops at the hit, plays the effects to their end, and then asks for no frame', async () => {
    const twins = await struck(({ canvas, ctx, juice }) => {
      const bird = { x: 100, y: 60, w: 20, h: 20 };
      let request;
      canvas.onclick = () => {
        cancelAnimationFrame(request);
        juice.play('hurt', bird);
      };
      (function frame() {
        ctx.clearRect(0, 0, 240, 160);
        ctx.fillStyle = 'gold';
        ctx.fillRect(++bird.x, bird.y, bird.w, bird.h);
        request = requestAnimationFrame(frame);
      })();
      return bird;
    });
    const first = pixelsOf(twins.juiced);
    await twins.ticks(12);
    expect(where(pixelsOf(twins.juiced), (color, i) => color !== first[i]).length).to.be.above(100);
    await twins.settle();
    expect(twins.juiced.pending()).to.equal(0);
  });

  describe('is held, and then goes on from where it was,', () => {
    const LOOPS = {
      'with requestAnimationFrame kept in a variable': (step) => {
        const request = window.requestAnimationFrame || window.webkitRequestAnimationFrame;
        request(function frame(now) {
          request(frame);
          step(now);
        });
      },
      'with webkitRequestAnimationFrame, where there is one': (step) => {
        (function frame(now) {
          (window.webkitRequestAnimationFrame ?? requestAnimationFrame)(frame);
          if (now) step(now);
        })();
      },
      'with setInterval and Date.now()': (step) => setInterval(() => step(Date.now()), 25),
      'with a chain of timeouts and performance.now()': (step) => {
        (function frame() {
          step(performance.now());
          setTimeout(frame, 10);
        })();
      },
      'with an async loop': async (step) => {
        for (;;) {
          await new Promise(requestAnimationFrame);
          step(Date.now());
        }
      },
    };

    function runner({ canvas, ctx, juice }) {
      const state = { hero: { x: 20, y: 60, w: 20, h: 20 }, times: [] };
      canvas.onclick = () => juice.play('crit', state.hero);
      globalThis.step = (now) => {
        state.times.push(now);
        ctx.clearRect(0, 0, 240, 160);
        ctx.fillStyle = 'teal';
        ctx.fillRect(++state.hero.x, 60, 20, 20);
      };
      return state;
    }

    for (const [title, start] of Object.entries(LOOPS)) {
      it(title, async () => {
        const game = await openGame([attached(), `${scriptOf(runner)}(${start})(step)`]);
        const { hero, times } = game.state;
        const expectHero = (isItsColor) => {
          const found = where(pixelsOf(game), isItsColor);
          expectBounds(found, [hero.x, 60, hero.x + 20, 80], 0);
          expect(found.length).to.equal(400);
        };
        game.juice.define('crit', { steps: [FLASH, STOP] });
        await game.tick(4);
        await click(game);
        await game.tick();
        const steps = times.length;
        await game.tick(12);
        expect([game.juice.frozen, times.length]).to.eql([true, steps]);
        expectHero(isMark);
        await game.tick(4);
        expect(times.length).to.be.above(steps);
        expectHero(isMark);
        await untilRest(game);
        expect(where(pixelsOf(game), isMark)).to.eql([]);

        const gaps = times.slice(1).map((time, i) => time - times[i]);
        expect(Math.max(...gaps), 'its longest step').to.be.at.most(1.1 * gaps[0] + 1);
        expect(Math.min(...gaps), 'its shortest').to.be.at.least(gaps[0] - 1);
        expect(game.realNow() - (times.at(-1) % 1e12), 'the time lost').to.be.within(0, gaps[0]);
        expectQuiet(game);
      });
    }
  });

  it('that caches its bricks in a layer, flashes one, and leaves none under its ghost', async () => {
    function cached({ canvas, ctx, juice, loop }) {
      const layer = Object.assign(document.createElement('canvas'), { width: 240, height: 160 });
      const cache = layer.getContext('2d');
      const bricks = [60, 100, 140].map((x) => ({ x, y: 60, w: 40, h: 20 }));
      cache.fillStyle = '#00ff00';
      for (const { x, y, w, h } of bricks) cache.fillRect(x, y, w, h);
      canvas.onclick = () => juice.play('crit', bricks[1]);
      loop(() => {
        ctx.clearRect(0, 0, 240, 160);
        ctx.drawImage(layer, 0, 0);
      });
    }
    const flashed = await struck(cached, [FLASH, STOP]);
    expectFlash(flashed, 100, 60, 40, 20);
    await flashed.settle();
    const killed = await struck(cached, [GHOST, STOP]);
    await killed.ticks(7);
    expect(countOf(killed.juiced, 0x00ff00)).to.equal(1600);
  });

  it('that draws every sprite through one buffer, flashes the right one in its own shape', async () => {
    const twins = await struck(
      ({ canvas, ctx, juice, loop }) => {
        const buffer = Object.assign(document.createElement('canvas'), { width: 64, height: 64 });
        const scratch = buffer.getContext('2d');
        const sprites = [
          { x: 60, y: 60, w: 16, h: 24, color: 'red' },
          { x: 80, y: 60, w: 30, h: 10, color: 'blue' },
        ];
        canvas.onclick = () => juice.play('crit', sprites[0]);
        loop(() => {
          ctx.fillStyle = '#123';
          ctx.fillRect(0, 0, 240, 160);
          for (const { x, y, w, h, color } of sprites) {
            scratch.clearRect(0, 0, 64, 64);
            scratch.fillStyle = color;
            scratch.fillRect(0, 0, w, h);
            ctx.drawImage(buffer, x, y);
          }
        });
      },
      [FLASH, STOP],
    );
    expectFlash(twins, 60, 60, 16, 24);
    await twins.settle();
  });

  it('that leaves a square clip, a shadow and a blend in force, gets its pixels back', async () => {
    const twins = await struck(({ canvas, ctx, juice, loop }) => {
      const orb = { x: 100, y: 60, w: 20, h: 20 };
      ctx.fillStyle = '#345';
      ctx.fillRect(0, 0, 240, 160);
      ctx.rect(40, 20, 160, 120);
      ctx.clip();
      canvas.onclick = () => juice.play('crit', orb);
      loop(() => {
        Object.assign(ctx, { fillStyle: 'black', shadowBlur: 0, globalCompositeOperation: 'source-over' });
        ctx.fillRect(0, 0, 240, 160);
        Object.assign(ctx, {
          fillStyle: 'teal',
          shadowColor: 'cyan',
          shadowBlur: 8,
          globalCompositeOperation: 'lighter',
        });
        ctx.fillRect(orb.x, orb.y, 20, 20);
      });
    });
    expect(twins.changed(40).length).to.be.above(300);
    await twins.settle();
  });

  it('that leaves trails, flashes the thing, and gets no effect in them', async () => {
    const twins = await struck(
      ({ canvas, ctx, juice, loop }) => {
        const comet = { x: 40, y: 60, w: 16, h: 16 };
        canvas.onclick = () => juice.play('crit', comet);
        loop(() => {
          ctx.fillStyle = 'rgb(0 0 0 / 2%)';
          ctx.fillRect(0, 0, 240, 160);
          ctx.fillStyle = 'cyan';
          ctx.fillRect(++comet.x, comet.y, 16, 16);
        });
      },
      [FLASH, STOP, { do: 'shake', amount: 1, at: 0.05 }, { do: 'sparks', at: 0.2 }],
    );
    expectFlash(twins, 44, 60, 16, 16);
    await twins.settle();
  });

  describe('that reads its own pixels', () => {
    const READS = {
      getImageData: (ctx) => ctx.getImageData(0, 0, 240, 160).data,
      toDataURL: (ctx) => new TextEncoder().encode(ctx.canvas.toDataURL()),
      'drawImage on another canvas': (ctx) => {
        const other = ctx.canvas.cloneNode().getContext('2d');
        other.drawImage(ctx.canvas, 0, 0);
        return other.getImageData(0, 0, 240, 160).data;
      },
      createPattern: (ctx) => {
        const other = ctx.canvas.cloneNode().getContext('2d');
        other.fillStyle = other.createPattern(ctx.canvas, 'repeat');
        other.fillRect(0, 0, 240, 160);
        return other.getImageData(0, 0, 240, 160).data;
      },
    };

    function worm({ canvas, ctx, juice, loop }) {
      const [head, sums] = [{ x: 100, y: 60, w: 20, h: 20 }, []];
      const look = () => sums.push(readPixels(ctx).reduce((sum, byte) => (31 * sum + byte) | 0, 0));
      canvas.onclick = () => juice.play('crit', head, { angle: 0 });
      canvas.onmousemove = look;
      loop(() => {
        if (sums.length < 10) look();
        ctx.fillStyle = '#123';
        ctx.fillRect(0, 0, 240, 160);
        ctx.fillStyle = '#00ff00';
        ctx.fillRect(++head.x, head.y, 20, 20);
      });
      return sums;
    }

    for (const [name, readPixels] of Object.entries(READS)) {
      it(`by ${name}, gets no effect in them, and the effects go on showing`, async () => {
        const script = `var readPixels = ${readPixels};${scriptOf(worm)}`;
        const twins = await Twins.open(script, { steps: [FLASH, KNOCK, STOP] });
        await twins.ticks(2);
        await twins.both(click);
        await twins.untilHeld();
        for (let i = 0; i < 3; i++)
          await twins.both((game) => game.task(game.document.getElementById('game').onmousemove));
        expect(twins.marked().length).to.be.above(350);
        expect(countOf(twins.juiced, 0x00ff00)).to.equal(0);
        await twins.settle();
        expect(twins.held).to.be.within(13, 14);
      });
    }
  });
});
