// A designer's picture, made small enough to send.

const LONGEST_SIDE = 720; // more is never drawn
const MOST_CHARACTERS = 900_000; // the server takes no larger request

/** The picture in a file as a `data:` address. Throws if it is none. */
export async function smallCopy(file) {
  const image = await createImageBitmap(file);
  const canvas = document.createElement("canvas");
  for (let scale = Math.min(LONGEST_SIDE / Math.max(image.width, image.height), 1); ; scale *= 0.85) {
    canvas.width = Math.ceil(image.width * scale);
    canvas.height = Math.ceil(image.height * scale);
    const context = canvas.getContext("2d");
    context.imageSmoothingQuality = "high";
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    const copy = canvas.toDataURL(file.type === "image/jpeg" ? file.type : "image/png");
    if (copy.length <= MOST_CHARACTERS) return copy;
  }
}
