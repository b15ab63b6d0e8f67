// The page's fonts, loaded in the worker too, so that views measure words exactly as they will be drawn.
import { canvasRuler, type Ruler } from "../../interface/typeface.ts";
import type { FontSource } from "../messages.ts";

/** A worker's own set of fonts, which the DOM's types do not know. */
declare const fonts: FontFaceSet | undefined;

/** Undefined in a browser whose workers have no canvas or no fonts. */
export async function loadRuler(sources: readonly FontSource[]): Promise<Ruler | undefined> {
  const canvas = typeof OffscreenCanvas === "function" && new OffscreenCanvas(1, 1).getContext("2d");
  if (!canvas || typeof fonts === "undefined" || sources.length === 0) return undefined;
  const faces = sources.map(({ family, url, ...descriptors }) => new FontFace(family, `url("${url}")`, descriptors));
  for (const face of faces) fonts.add(face);
  await Promise.allSettled(faces.map((face) => face.load()));
  return canvasRuler(canvas);
}
