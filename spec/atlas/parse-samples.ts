/** Small sheets, one for each format. Where it can, each holds the same rotated and trimmed `hero`. */
export const hero = {
  name: 'hero',
  page: 0,
  x: 2,
  y: 4,
  w: 37,
  h: 58,
  rotation: 'cw',
  offsetX: 39,
  offsetY: 67,
  sourceW: 120,
  sourceH: 240,
};

export const jsonHero = {
  frame: { x: 2, y: 4, w: 37, h: 58 },
  rotated: true,
  trimmed: true,
  spriteSourceSize: { x: 39, y: 67, w: 37, h: 58 },
  sourceSize: { w: 120, h: 240 },
};

export const json = (value) => JSON.stringify(value, null, 1);
export const cell = (i) => ({ frame: { x: i * 8, y: 0, w: 8, h: 8 }, duration: 100 + i });
export const aseprite = (meta, frames = [0, 1, 2, 3].map((i) => ({ filename: `f${i}`, ...cell(i) }))) =>
  json({ frames, meta: { image: 'a.png', ...meta } });
export const sparrow = (body) => `<TextureAtlas imagePath="a.png">\n${body}\n</TextureAtlas>`;

function plistValue(value) {
  if (typeof value === 'boolean') return `<${value}/>`;
  if (typeof value === 'number') return `<real>${value}</real>`;
  if (typeof value === 'string') return `<string>${value}</string>`;
  if (Array.isArray(value)) return `<array>${value.map(plistValue).join('\n')}</array>`;
  const entries = Object.entries(value).map(([key, item]) => `<key>${key}</key>\n${plistValue(item)}\n`);
  return `<dict>\n${entries.join('')}</dict>`;
}

export const plist = (format, entry) => `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "PropertyList-1.0.dtd">
<plist version="1.0">
${plistValue({ frames: { hero: entry }, metadata: { format, textureFileName: 'a.png' } })}
</plist>`;

const braces = { frame: '{{2, 4}, {37, 58}}', offset: '{-2.5,24}', sourceSize: '{120,240}' };
export const format3 = {
  textureRect: '{{2,4},{37,58}}',
  spriteSize: '{37,58}',
  spriteOffset: '{-2.5,24}',
  spriteSourceSize: '{120,240}',
  textureRotated: true,
  aliases: [],
};

export const samples = {
  hash: json({
    frames: { hero: jsonHero },
    animations: { idle: ['hero'] },
    meta: { image: 'a.png', scale: '2' },
  }),
  array: json({ frames: [{ filename: 'hero', ...jsonHero }], meta: { image: 'a.png', scale: 1 } }),
  phaser: json({ textures: [{ image: 'a.png', scale: 0.2, frames: [{ filename: 'hero', ...jsonHero }] }] }),
  aseprite: aseprite(
    {
      frameTags: [{ name: 'idle', from: 0, to: 1, direction: 'pingpong', repeat: '3' }],
      slices: [
        { name: 'eye', keys: [{ frame: 0, bounds: { x: 40, y: 70, w: 4, h: 4 }, pivot: { x: 1, y: 1 } }] },
      ],
    },
    { hero: { ...jsonHero, rotated: false }, other: cell(1) },
  ),
  sparrow: `<?xml version="1.0"?>\n<!-- <a> -->\n${sparrow(
    `<SubTexture name="hero" x="2" y="4" width="58" height="37" rotated="true"
      frameX="-39" frameY="-67" frameWidth="120" frameHeight="240"/>`,
  )}`,
  plist0: plist(0, {
    x: 2,
    y: 4,
    width: 37,
    height: 58,
    offsetX: -2.5,
    offsetY: 24,
    originalWidth: -120,
    originalHeight: 240,
  }),
  plist1: plist(1, braces),
  plist2: plist(2, { ...braces, rotated: true }),
  plist3: plist(3, format3),
  olderLibgdx: `
a.png
size: 64, 64
format: RGBA8888
filter: Linear, Linear
repeat: none
hero
  rotate: true
  xy: 2, 4
  size: 37, 58
  orig: 120, 240
  offset: 39, 115
  index: -1
`,
  newerLibgdx: 'a.png\nsize:64,64\nhero\nbounds:2,4,37,58\noffsets:39,115,120,240\nrotate:90\n',
};
