import { type Atlas, loadAtlas, parseAtlas } from 'boing2d';

/** Gathers a sheet and its pictures, which may come in separate drops and in either order. */
export class SheetFiles {
  #texts: Record<string, string> = {};
  #pictures: Record<string, ImageBitmap> = {};

  /** Resolves to the atlas once it is complete, and until then to what is still needed. */
  async add(files: File[]): Promise<{ name: string; atlas: Atlas } | string> {
    const sheets = files.filter((file) => !file.type.startsWith('image/'));
    if (sheets.length) {
      this.#texts = Object.fromEntries(
        await Promise.all(sheets.map(async (file) => [file.name, await file.text()])),
      );
    }
    for (const file of files.filter((file) => !sheets.includes(file))) {
      this.#pictures[file.name] = await createImageBitmap(file).catch(() => {
        throw new Error(`${file.name} is not a picture that this browser reads.`);
      });
    }
    const text = this.#texts;
    const [name] = Object.keys(text);
    if (!name) return 'Now drop the sheet that goes with it.';
    const sheet = parseAtlas(text[name]);
    const pictures = Object.values(this.#pictures);
    const needed = sheet.images.filter((image) => !image.startsWith('data:'));
    if (pictures.length < needed.length) return `Now drop ${needed.join(', ')}.`;
    const related = sheet.related.length > 0 && sheet.related.every((pack) => pack in text);
    // A lone picture is the one that is meant, whatever it is called.
    const images = pictures.length === 1 && !related ? pictures : this.#pictures;
    const atlas = await loadAtlas(name, { text, images, related });
    this.#texts = {};
    this.#pictures = {};
    return { name, atlas };
  }
}
