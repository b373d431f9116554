import { Animator, type Atlas, type Frame, type FrameAnimation, type Graphics } from 'boing2d';
import { palette } from '../shared/palette.js';

const PAD = 16;
const GAP = 8;
const TITLE = 34;
const LABEL = 24;
/** More than this would make a canvas too tall for a phone. */
const MAX_ANIMATIONS = 24;
const MAX_FRAMES = 96;

interface Tile {
  name: string;
  /** The largest side among its frames. */
  extent: number;
  animator: Animator;
}

function tileOf(name: string, frames: readonly Frame[]): Tile {
  const extent = frames.reduce((most, { width, height }) => Math.max(most, width, height), 1);
  return { name, extent, animator: new Animator(frames[0]) };
}

/** The animations that the sheet defines or, if it has none, its runs of numbered frames. */
export function animationsOf(atlas: Atlas): [string, FrameAnimation][] {
  const prefixes = atlas.names.flatMap(
    (name) => name.match(/^(.*?)[\s_-]?\d+(@\dx)?(\.[a-z]+)?$/i)?.[1] ?? [],
  );
  const defined = atlas.animationNames.length > 0;
  return (defined ? atlas.animationNames : [...new Set(prefixes)])
    .slice(0, 200)
    .flatMap((name): [string, FrameAnimation][] => {
      try {
        return [[name || 'all', atlas.animation(name)]];
      } catch {
        // It needs a pack that has yet to be dropped, or is named like a tag that was left out.
        return [];
      }
    })
    .filter(([, { frames }]) => defined || frames.length > 1);
}

/** Lays out a sheet's animations, playing, above its frames. */
export class Viewer {
  sections: { title: string; cell: number; tiles: Tile[] }[] = [];

  show(atlas: Atlas, animations: [string, FrameAnimation][]): void {
    const playing = animations.slice(0, MAX_ANIMATIONS).map(([name, animation]) => {
      const tile = tileOf(name, animation.frames);
      tile.animator.play(animation, { times: Infinity });
      return tile;
    });
    const still = atlas.names.slice(0, MAX_FRAMES).map((name) => tileOf(name, [atlas.get(name)]));
    const title = (word: string, shown: number, all: number): string =>
      shown < all ? `${word}: the first ${shown} of ${all}` : word;
    this.sections = [
      { title: title('Animations', playing.length, animations.length), cell: 140, tiles: playing },
      { title: title('Frames', still.length, atlas.names.length), cell: 104, tiles: still },
    ].filter(({ tiles }) => tiles.length);
  }

  /** How tall it is at this width. */
  heightAt(width: number): number {
    return this.sections.reduce((sum, { cell, tiles }) => {
      const { columns, step } = gridOf(width, cell);
      return sum + TITLE + Math.ceil(tiles.length / columns) * (step + LABEL) + GAP;
    }, PAD);
  }

  draw(g: Graphics, dt: number): void {
    let top = PAD;
    for (const { title, cell, tiles } of this.sections) {
      const { columns, step } = gridOf(g.width, cell);
      g.font = '700 16px system-ui, sans-serif';
      g.color = palette.cream;
      g.print(title, PAD + 2, top + 2);
      top += TITLE;
      g.font = '12px system-ui, sans-serif';
      tiles.forEach((tile, i) => {
        tile.animator.update(dt);
        const y = top + Math.floor(i / columns) * (step + LABEL);
        drawTile(g, tile, PAD + (i % columns) * step, y, step - GAP);
      });
      top += Math.ceil(tiles.length / columns) * (step + LABEL) + GAP;
    }
  }
}

function gridOf(width: number, cell: number): { columns: number; step: number } {
  const room = width - 2 * PAD + GAP;
  const columns = Math.max(1, Math.floor(room / cell));
  return { columns, step: Math.floor(room / columns) };
}

function drawTile(g: Graphics, { name, extent, animator }: Tile, x: number, y: number, size: number): void {
  const { frame } = animator;
  const scale = (size - 16) / extent;
  g.color = palette.line;
  g.rect(x, y, size, size, 14);
  g.draw(frame, x + size / 2, y + size / 2, 0, scale, scale, frame.width / 2, frame.height / 2);
  // Names differ most at their ends.
  const short = name.replace(/\.(png|ase\w*)$/, '');
  const letters = Math.floor(size / 7);
  g.color = palette.muted;
  g.printCentered(
    short.length > letters ? `…${short.slice(1 - letters)}` : short,
    x + size / 2,
    y + size + 13,
  );
}
