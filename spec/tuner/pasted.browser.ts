import { expect } from 'chai';
import { closeTabs, openFrame, openScripted, openTab, until } from './tabs.js';

const PACKS = 'juice.use(Boing.screenSteps(), Boing.soundSteps(), Boing.rumbleSteps())';
const HIT = `juice.define('hit', {steps: [
  {do: 'vignette', alpha: 1, optional: true}, {do: 'sound', name: 'hit', optional: true}, {do: 'rumble', optional: true}]})`;

/** A game that has `pasted` after it makes its juice, and notes in `seen` what a hit does. */
const game = (pasted) => `
  const context = Object.assign(document.createElement('canvas'), {width: 90, height: 90}).getContext('2d');
  const juice = new Juice(context);
  const noted = [];
  Sound.prototype.play = function () { noted.push(this.isGames ? "the game's sound" : 'sound'); };
  navigator.getGamepads = () => [{connected: true, vibrationActuator: {playEffect: async () => noted.push('rumble')}}];
  ${pasted}
  juice.play('hit', {x: 40, y: 40, w: 10, h: 10});
  juice.update(1 / 60);
  context.fillStyle = '#fff';
  context.fillRect(0, 0, 90, 90);
  juice.begin();
  juice.end();
  if (context.getImageData(0, 0, 1, 1).data[0] < 200) noted.push('vignette');
  window.seen = noted.sort().join(', ');`;

async function run({ contentWindow: page, contentDocument: document }, scripts) {
  page.onerror = (message) => {
    page.seen = message;
    return true;
  };
  for (const script of scripts) document.head.append(Object.assign(document.createElement('script'), script));
  await until(() => page.seen !== undefined);
  return page.seen;
}

const inScript = async (pasted) =>
  run(await openScripted(), [{ textContent: `const {Juice, Sound} = Boing; ${game(pasted)}` }]);

async function inModule(pasted) {
  const frame = await openFrame();
  const library = URL.createObjectURL(await (await fetch('/lib/index.js')).blob());
  return run(frame, [
    { type: 'importmap', textContent: JSON.stringify({ imports: { boing2d: library } }) },
    { type: 'module', textContent: `import {Juice, Sound, screenSteps} from 'boing2d'; ${game(pasted)}` },
  ]);
}

describe("the tuner's copied code", () => {
  beforeEach(closeTabs);
  afterEach(closeTabs);

  it('brings its packs to a classic script, and leaves a game its own Sound', async () => {
    const code = await (await openTab('', `${PACKS}; ${HIT}`)).copy('Copy code');
    expect(await inScript(code)).to.equal('rumble, sound, vignette');
    const own = 'juice.use(Boing.soundSteps(Object.assign(new Sound(), {isGames: true})));';
    expect(await inScript(own + code)).to.equal("rumble, the game's sound, vignette");
  });

  it('brings them to a module, even one that imports a pack already', async () => {
    const tab = await openTab('', `${PACKS}; ${HIT}`);
    await tab.copy('Copy code');
    expect(await inModule(await tab.copy('Copy it for a module'))).to.equal('rumble, sound, vignette');
  });

  it('brings no pack for a step that is muted or crossed out', async () => {
    const tab = await openTab('', `juice.use(Boing.screenSteps(), Boing.rumbleSteps()); ${HIT}`);
    tab.press('Run rumble');
    const code = await tab.copy('Copy code');
    expect(code.match(/\w+Steps/g)).to.eql(['screenSteps']);
    expect(await inScript(code)).to.equal('vignette');
  });

  it("brings the game's own recipes that it plays, and their packs", async () => {
    const tab = await openTab(
      '',
      `${PACKS}; juice.define('gloom', {steps: [{do: 'vignette', alpha: 1}]});
      juice.define('hit', {steps: [{do: 'play', name: 'gloom'}]})`,
    );
    expect(await inScript(await tab.copy('Copy code'))).to.equal('vignette');
    expect(JSON.parse(await tab.copy('JSON')).recipes).to.have.keys('hit', 'gloom');
    expect(tab.status()).to.include('needs juice.use(screenSteps())');
  });
});
