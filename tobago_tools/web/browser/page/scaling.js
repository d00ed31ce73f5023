// @ts-check
// The small copy of a picture that `pictures.py` asks for. Elsewhere, Pillow makes it.

/** @param {Blob | ReadableStream} source */
const bytesOf = async (source) => new Uint8Array(await new Response(source).arrayBuffer());

/** An `Artwork`'s fields, or the name of a `PictureFault`.
 * @param {Uint8Array<ArrayBuffer>} data @param {string} type @param {number} side @param {number} mostPixels */
export async function scaled(data, type, side, mostPixels) {
  const image = new Image();
  const loaded = new Promise((resolve) => (image.onload = image.onerror = resolve));
  image.src = URL.createObjectURL(new Blob([data], { type }));
  await loaded; // which reads its size, but does not yet unpack it
  URL.revokeObjectURL(image.src);
  if (!image.naturalWidth) return "DAMAGED";
  if (image.naturalWidth * image.naturalHeight > mostPixels) return "TOO_MANY_PIXELS";
  const scale = Math.min(side / Math.max(image.naturalWidth, image.naturalHeight), 1);
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((length) => Math.ceil(length * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  const pixels = context.getImageData(0, 0, width, height).data;
  const sums = [0, 0, 0, 0];
  for (let at = 0; at < pixels.length; at++) sums[at % 4] += at % 4 === 3 ? pixels[at] : pixels[at] * pixels[at | 3];
  const average = sums.slice(0, 3).map((sum) => Math.round(sum / (sums[3] || 1)).toString(16).padStart(2, "0"));
  return {
    data: await bytesOf(await new Promise((resolve) => canvas.toBlob(resolve, type, 0.9))),
    pixels: await bytesOf(new Blob([pixels]).stream().pipeThrough(new CompressionStream("deflate"))),
    width,
    height,
    colour: `#${average.join("")}`,
    opaque: sums[3] === 255 * width * height,
  };
}
