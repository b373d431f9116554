import { defineStep, screenSteps, stockRecipes } from 'boing2d';
import { attach } from 'boing2d/phaser';
import { expect } from 'chai';
import { heavySoak } from '../support/soak.js';
import { warningsOf } from '../support/warnings.js';
import {
  closeGames,
  differences,
  ENGINES,
  GROUND,
  lookAskew,
  openGame,
  openJuiced,
  patchOf,
  THINGS,
  WIDTH,
} from './rig.js';

const [MAGENTA, YELLOW] = [0xff00ff, 0xffff00];
const isMagenta = (color) => color === MAGENTA;

/** A user's own step, which shows the thing's picture just where it was. */
const likeness = defineStep({
  name: 'likeness',
  fields: {},
  run(_, play) {
    const { canvas, left, top, right, bottom } = play.picture();
    const spot = { x: (left + right) / 2, y: (top + bottom) / 2, w: right - left, h: bottom - top, r: 0 };
    play.show({
      life: 0.1,
      draw(brush) {
        brush.ink(0, 1);
        brush.image(canvas, spot);
      },
    });
  },
});

/** Another, which fills a square about the thing's centre. */
const square = defineStep({
  name: 'square',
  fields: {},
  run: (_, play) =>
    void play.show({
      life: 1,
      draw(brush) {
        brush.ink(MAGENTA);
        brush.rect(play.x - 10, play.y - 10, 20, 20);
      },
    }),
});

const only = (name) => ({ steps: [{ do: name }] });
const bendWarnings = [];

for (const engine of ENGINES) {
  describe(`how effects look in ${engine.name}`, () => {
    afterEach(closeGames);

    it('takes the picture of each kind of thing, flashes it and moves it, under a camera that scrolls, zooms and turns', async () => {
      const { scene, camera, juice, shot, settle } = await openJuiced(engine, {}, { look: 'smooth' });
      juice.use(likeness);
      lookAskew(camera);
      for (const [name, make] of Object.entries(THINGS)) {
        const thing = make(scene);
        const atRest = shot();
        const own = patchOf(atRest);
        expect(own.count, name).to.be.above(300);

        juice.flash(thing, { color: MAGENTA, duration: 0.5 });
        const flashed = patchOf(shot(), isMagenta);
        expect(flashed.count / own.count, `${name}: the flash`).to.be.within(0.6, 1.1);
        expect(Math.hypot(flashed.x - own.x, flashed.y - own.y), `${name}: its place`).to.be.below(1.5);
        juice.reset().nudge(thing, 12, 0);
        const nudged = patchOf(shot());
        const reach = 1.5 * juice.pose(thing).x;
        expect(reach).to.be.above(10);
        expect(nudged.x - own.x, `${name}: a nudge`).to.be.closeTo(reach * Math.cos(0.3), 1);
        expect(nudged.y - own.y, `${name}: a nudge`).to.be.closeTo(reach * Math.sin(0.3), 1);
        juice.reset().boing(thing, 0.5);
        const swollen = patchOf(shot());
        expect(swollen.count / own.count, `${name}: a swell`).to.be.within(1.6, 2.4);
        expect(Math.hypot(swollen.x - own.x, swollen.y - own.y), `${name}: its middle`).to.be.below(4);
        settle();
        expect(differences(shot(), atRest), `${name}: home`).to.equal(0);

        juice.play(only('likeness'), thing);
        (thing.parentContainer ?? thing).destroy();
        expect(differences(shot(), atRest, 110) / own.count, `${name}: the picture`).to.be.below(0.04);
        settle();
      }
    });

    it('shows each of the twenty recipes, alone and on a group, and comes home to the same pixels', async () => {
      const { scene, camera, juice, shot, skip, settle } = await openJuiced(engine);
      lookAskew(camera);
      const things = Object.values(THINGS).map((make) => make(scene));
      const atRest = shot();
      const names = Object.keys(stockRecipes.recipes);
      expect(names).to.have.length(20);
      for (const [i, name] of names.entries()) {
        for (const thing of heavySoak([i % 5 ? things.at(-1 - (i % 3)) : things], [...things, things])) {
          // They lie in a heap, so the others would hide it.
          for (const each of things) each.setVisible(thing === things || each === thing);
          const alone = shot();
          expect(
            warningsOf(() => juice.play(name, thing, { text: 7, to: { x: 9, y: 9 } }) && skip(2)),
          ).to.eql([]);
          expect(differences(shot(), alone), `${name} on ${thing.type}`).to.be.above(0);
          settle();
        }
        for (const each of things) each.setVisible(true);
        expect(differences(shot(), atRest), `${name}: home`).to.equal(0);
      }
    });

    it('plays without a fault on things that are hard to picture, and under masks and filters', async () => {
      const { scene, juice, shot, settle } = await openJuiced(engine);
      const { add } = scene;
      const drawn = add.renderTexture(40, 30, 30, 30).fill(0x4080ff);
      drawn.render?.();
      const filtered = add.image(80, 90, 'art', 'whole');
      const stencil = scene.make.graphics({}, false).fillStyle(0xffffff).fillRect(0, 0, 125, 120);
      const masked = add.image(120, 90, 'art', 'whole');
      if (engine.folder === 'phaser') {
        filtered.enableFilters().filters.internal.addColorMatrix().colorMatrix.negative();
        masked.enableFilters().filters.external.addMask(stencil);
      } else masked.setMask(stencil.createGeometryMask());
      const things = [drawn, filtered, masked, add.image(30, 90, 'art', 'whole').setBlendMode('ADD')];
      if (engine.type === 'WEBGL') things.push(add.nineslice(110, 30, 'art', 'whole', 50, 30, 4, 4, 4, 4));
      const atRest = shot();
      for (const thing of things) {
        juice.boing(thing, 0.5);
        expect(differences(shot(), atRest), `${thing.type} at ${thing.x}`).to.be.above(100);
        expect(warningsOf(() => juice.play('hit', thing).play('kill', thing) && shot())).to.eql([]);
        settle();
      }
      expect(
        warningsOf(
          () =>
            juice.play('hit', [add.zone(9, 9, 9, 9), add.particles(9, 9, 'art', { emitting: false })]) &&
            shot(),
        ),
      ).to.eql([]);
      settle();
      expect(differences(shot(), atRest)).to.equal(0);
    });

    it('keeps what is in the air in the world as the camera moves, and under the HUD', async () => {
      const { scene, camera, juice, shot } = await openJuiced(engine);
      const thing = scene.add.image(200, 150, 'art', 'whole');
      lookAskew(camera);
      juice.use(square).play(only('square'), thing);
      camera.setScroll(130, 80).setZoom(2).setRotation(-0.6);
      const { x, y, count } = patchOf(shot(), isMagenta);
      const inWorld = camera.getWorldPoint(x, y);
      expect(Math.hypot(inWorld.x - 200, inWorld.y - 150)).to.be.below(0.5);
      expect(count).to.be.closeTo(1600, 150);
      scene.add.rectangle(80, 60, 200, 200, YELLOW).setScrollFactor(0);
      expect(patchOf(shot(), isMagenta).count).to.equal(0);
    });

    it('shakes the world of a camera at its bounds, and neither the HUD nor another camera', async () => {
      const { scene, camera, juice, shot } = await openJuiced(engine);
      camera.setBounds(0, 0, 160, 120);
      scene.add.rectangle(20, 10, 20, 10, YELLOW).setScrollFactor(0);
      const world = scene.add.rectangle(80, 60, 20, 20, MAGENTA);
      scene.add.container(0, 0, [scene.add.rectangle(140, 10, 20, 10, YELLOW).setScrollFactor(0)]);
      const gauge = scene.add.rectangle(20, 110, 20, 10, YELLOW);
      camera.ignore(gauge);
      scene.cameras.add().ignore(world);
      const look = () => {
        const pixels = shot();
        return { hud: patchOf(pixels, (color) => color === YELLOW), world: patchOf(pixels, isMagenta) };
      };
      const atRest = look();
      juice.shake(1);
      const shaken = Array.from({ length: 6 }, look);
      for (const { hud } of shaken) expect(hud).to.eql(atRest.hud);
      expect(Math.max(...shaken.map(({ world }) => Math.hypot(world.x - 80, world.y - 60)))).to.be.above(1);
      expect([camera.scrollX, camera.scrollY]).to.eql([0, 0]);
    });

    it('draws in the viewport of the camera that it is given', async () => {
      const { scene, camera, shot } = await openGame(engine);
      camera.setVisible(false);
      const inset = scene.cameras.add(60, 40, 80, 60).centerOn(200, 150);
      attach(scene, { camera: inset }).use(square).play(only('square'), { x: 200, y: 150 });
      expect(patchOf(shot(), isMagenta)).to.eql({ count: 400, x: 100, y: 70 });
    });

    it('takes its colours from the thing, and from the tiles behind it', async () => {
      const { scene, juice, step } = await openJuiced(engine);
      const map = scene.make.tilemap({
        data: Array(8).fill(Array(10).fill(0)),
        tileWidth: 16,
        tileHeight: 16,
      });
      scene.make
        .graphics({}, false)
        .fillStyle(0xe0e0a0)
        .fillRect(0, 0, 16, 16)
        .generateTexture('sand', 16, 16);
      const layer = map.createLayer(0, map.addTilesetImage('sand'));
      const thing = scene.add.image(80, 60, 'art', 'whole');
      step();
      const plays = [];
      juice.use(defineStep({ name: 'note', fields: {}, run: (_, play) => void plays.push(play) }));
      juice.play(only('note'), thing).play(only('note'), layer.getTileAt(2, 3));
      expect(plays[0].colors).to.include({ behind: 0xe0e0a0 });
      expect(plays[0].colors.own[0]).to.equal(0xf04060);
      expect(plays[1]).to.include({ x: 40, y: 56, w: 16, h: 16 });
    });

    it('has the pixel look under `pixelArt`: whole squares, with no soft edge', async () => {
      const { scene, camera, juice, shot, skip } = await openJuiced(engine, { pixelArt: true });
      camera.setZoom(4);
      juice.play(
        { steps: [{ do: 'ring', color: '#ff00ff', life: 1, reach: 0.6 }] },
        scene.add.image(80, 60, 'art', 'whole').setVisible(false),
      );
      skip(6);
      const pixels = shot();
      expect([...new Set(pixels)])
        .to.have.length(2)
        .and.to.include(GROUND);
      const cornerOf = (i) => (Math.floor(i / WIDTH) & ~3) * WIDTH + ((i % WIDTH) & ~3);
      expect(pixels.filter((color, i) => color !== pixels[cornerOf(i)])).to.eql([]);
    });

    it('shades the whole of a turned view, and warns once of a step that would bend it', async () => {
      const { camera, juice, shot, step } = await openJuiced(engine);
      lookAskew(camera);
      juice.use(screenSteps()).screenFlash();
      expect([...new Set(shot())])
        .to.have.length(1)
        .and.not.to.include(GROUND);
      juice.reset().play(only('vignette'), { x: 200, y: 150 });
      expect(shot()[0]).to.be.below(GROUND);
      const warnings = warningsOf(() => juice.play(only('shockwave'), { x: 200, y: 150 }) && step(3));
      // The page is warned once, whichever engine comes first.
      expect(warnings.length).to.be.at.most(1);
      bendWarnings.push(...warnings);
      expect(bendWarnings).to.have.length(1);
      expect(bendWarnings[0]).to.match(/shockwave.*Phaser/);
    });
  });
}
