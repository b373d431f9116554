// A recipe that was tuned under the release has the steps of that day, so its pack must go on installing their kinds.
import * as boing from 'boing2d';
import { expect } from 'chai';

const KINDS = {
  hit: 'flash boing nudge sparks',
  crit: 'flash boing squash nudge sparks ring popup shake hitStop',
  kill: 'ghost shatter debris popup shake hitStop',
  hurt: 'flash squash nudge debris popup screenFlash shake hitStop',
  explode: 'ghost dust shatter ring sparks debris popup screenFlash shake hitStop',
  shoot: 'nudge squash muzzle sparks kick',
  bounce: 'squash ring',
  jump: 'squash dust',
  land: 'squash dust kick',
  dash: 'afterimages squash sparks kick',
  pickup: 'flyTo ring sparks popup',
  levelUp: 'flash boing ring sparks popup',
};

describe("a released recipe's pack, alone on JuiceCore,", () => {
  for (const [name, kinds] of Object.entries(KINDS)) {
    it(`opens a stored ${name}`, () => {
      const recipes = { [name]: { steps: kinds.split(' ').map((kind) => ({ do: kind })) } };
      const juice = boing.JuiceCore.headless().use(Reflect.get(boing, `${name}Recipe`));
      juice.load({ boing2d: 1, recipes });
      expect(juice.book.recipes).to.eql(recipes);
    });
  }
});
