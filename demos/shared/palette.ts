/** The colours of site.css, for canvases. */
export const palette = {
  ground: '#150f26',
  panel: '#1f1738',
  line: '#382b5e',
  muted: '#ab9fd0',
  cream: '#fff4e0',
  pink: '#ff5c93',
  coral: '#ff7a59',
  orange: '#ffa53d',
  yellow: '#ffd94a',
  mint: '#5fe3b3',
  sky: '#62b8ff',
};

/** The bright colours, warm to cool. */
export const rainbow = [
  palette.pink,
  palette.coral,
  palette.orange,
  palette.yellow,
  palette.mint,
  palette.sky,
];

/** The headline font at a size in pixels. */
export function heavy(size: number): string {
  return `900 ${size}px ui-rounded, system-ui, sans-serif`;
}
