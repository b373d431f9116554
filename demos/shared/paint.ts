/** A picture drawn by code, with the origin at its centre and `density` pixels to a unit. */
export function paint(
  width: number,
  height: number,
  density: number,
  draw: (context: CanvasRenderingContext2D) => void,
): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(width * density);
  canvas.height = Math.ceil(height * density);
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.setTransform(density, 0, 0, density, canvas.width / 2, canvas.height / 2);
  draw(context);
  return canvas;
}
