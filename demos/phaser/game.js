const COLORS = [0xff5c93, 0xffa53d, 0xffd94a, 0x5fe3b3, 0x62b8ff];
const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;

class Gems extends Phaser.Scene {
  create() {
    this.juice = Boing.phaser.attach(this);

    const pen = this.make.graphics({}, false);
    pen.fillStyle(0xffffff).fillTriangle(0, 64, 56, 0, 112, 64);
    pen.fillStyle(0xbbbbbb).fillTriangle(0, 64, 56, 128, 112, 64);
    pen.generateTexture('gem', 112, 128);
    this.add.graphics().fillStyle(0x2a2049).fillRoundedRect(100, 130, 1000, 690, 30);
    this.physics.world.setBounds(100, 130, 1000, 690);
    this.physics.world.on('worldbounds', (body) => this.juice.play('bounce', body.gameObject));
    this.gems = this.physics.add.group({ bounceX: 1, bounceY: 1, collideWorldBounds: true });
    for (const color of COLORS) this.spawn(color);

    const style = { font: 'bold 52px system-ui, sans-serif' };
    this.score = this.add.text(40, 28, 0, style).setScrollFactor(0);
    this.input.on('gameobjectdown', (_, gem) => this.strike(gem));
    // It plays itself too.
    const callback = () => isCalm || this.strike(this.gems.getFirstAlive());
    this.time.addEvent({ delay: 900, loop: true, callback });
  }

  spawn(color) {
    const gem = this.gems.create(240 + 180 * COLORS.indexOf(color), Phaser.Math.Between(250, 500), 'gem');
    gem.setTint(color).setInteractive().setData({ lives: 2, color });
    gem.body.onWorldBounds = true;
    if (!isCalm) gem.setVelocityX(Phaser.Math.Between(-120, 120)).setGravityY(500);
    this.juice.play('appear', gem);
  }

  strike(gem) {
    if (!gem) return;
    if (--gem.data.values.lives) return void this.juice.play('crit', gem, { text: 10 });
    this.juice.play('kill', gem, { text: 50 });
    this.time.delayedCall(700, this.spawn, [gem.getData('color')], this);
    gem.destroy();
    this.juice.boing(this.score.setText(Number(this.score.text) + 50));
  }

  update(time) {
    if (!isCalm) this.cameras.main.setScroll(60 * Math.sin(time / 1500), 20 * Math.sin(time / 1100));
  }
}

const canvas = document.querySelector('canvas');
new Phaser.Game({
  type: Phaser.WEBGL,
  canvas,
  width: 1200,
  height: 900,
  backgroundColor: '#1f1738',
  // The page lays the canvas out.
  parent: null,
  callbacks: { postBoot: ({ scale }) => new ResizeObserver(() => scale.refresh()).observe(canvas) },
  physics: { default: 'arcade' },
  audio: { noAudio: true },
  scene: Gems,
});
