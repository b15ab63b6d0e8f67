// The frames of a sprite sheet, from the JSON that Aseprite and TexturePacker write, as a hash or as an array.
import { z } from "zod";
import { JsonFile } from "../../catalog/json-file.ts";
import { valueAt } from "../../core/plain.ts";
import { Refusal, suggestion } from "../../core/refusal.ts";
import type { Cell, Strip } from "../../scene/art-shapes.ts";

const USUAL_MILLISECONDS = 125;
const MOST_FRAMES = 256;

const place = z.number().min(0);
const side = z.number().min(1);

const frame = z.object({
  filename: z.string().default(""),
  frame: z.object({ x: place, y: place, w: side, h: side }),
  rotated: z.boolean().default(false),
  spriteSourceSize: z.object({ x: place, y: place }).default({ x: 0, y: 0 }),
  sourceSize: z.object({ w: side, h: side }).optional(),
  duration: z.number().positive().default(USUAL_MILLISECONDS),
});
type Frame = z.output<typeof frame>;

const tag = z.object({ name: z.string(), from: z.int().min(0), to: z.int().min(0), direction: z.string().default("") });

const rest = z.object({
  animations: z.record(z.string(), z.array(z.string())).default({}),
  meta: z.object({ frameTags: z.array(tag).default([]) }).prefault({}),
});

function parsed<Shape extends z.ZodType>(file: JsonFile, shape: Shape, ...path: string[]): z.output<Shape> {
  const result = shape.safeParse(valueAt(file.value, path));
  if (result.success) return result.data;
  const field = result.error.issues[0].path.map((key) => (typeof key === "number" ? key : String(key)));
  throw new Refusal(
    file.describe(
      [...path, ...field],
      "is not as Aseprite or TexturePacker writes it. Export it as JSON, hash or array.",
    ),
  );
}

function played(frames: readonly Frame[], { from, to, direction }: z.output<typeof tag>): Frame[] {
  const run = frames.slice(from, to + 1);
  if (direction.endsWith("reverse")) run.reverse();
  return direction.startsWith("pingpong") ? [...run, ...run.slice(1, -1).reverse()] : run;
}

function cellOf({ frame: { x, y, w, h }, rotated, spriteSourceSize, duration }: Frame): Cell {
  const { x: left, y: top } = spriteSourceSize;
  return { x, y, width: w, height: h, isRotated: rotated, left, top, seconds: duration / 1000 };
}

export type Frames = Pick<Strip, "width" | "height" | "cells">;

/** A picture with no sheet is one frame. */
export function wholePicture({ width, height }: { width: number; height: number }): Frames {
  return { width, height, cells: [{ x: 0, y: 0, width, height, isRotated: false, left: 0, top: 0, seconds: 1 }] };
}

export class Sheet {
  private readonly frames: readonly Frame[];
  private readonly named: z.output<typeof rest>;

  /** Throws a Refusal that names the line. */
  constructor(
    private readonly name: string,
    bytes: Uint8Array,
  ) {
    const file = new JsonFile(name, bytes);
    this.named = parsed(file, rest);
    this.frames = Array.isArray(valueAt(file.value, ["frames"]))
      ? parsed(file, z.array(frame), "frames")
      : Object.entries(parsed(file, z.record(z.string(), frame), "frames")).map(([filename, each]) => ({
          ...each,
          filename,
        }));
  }

  framesOf(wanted: string | undefined, picture: { width: number; height: number }): Frames {
    const { name } = this;
    const frames = wanted === undefined ? this.frames : this.called(wanted);
    if (frames.length === 0) {
      const names = [...this.named.meta.frameTags.map((each) => each.name), ...Object.keys(this.named.animations)];
      const remedy = suggestion(wanted ?? "", names.length > 0 ? names : this.frames.map((each) => each.filename));
      throw new Refusal(`${name} has no frames${wanted === undefined ? "." : ` called "${wanted}".${remedy}`}`);
    }
    if (frames.length > MOST_FRAMES)
      throw new Refusal(`${name} gives ${frames.length} frames for one animation. Use at most ${MOST_FRAMES}.`);
    for (const { filename, frame: box, rotated } of frames) {
      const [across, down] = rotated ? [box.h, box.w] : [box.w, box.h];
      if (box.x + across > picture.width || box.y + down > picture.height)
        throw new Refusal(
          `${name} puts the frame "${filename}" outside its picture of ${picture.width} by ${picture.height} pixels. Export both again.`,
        );
    }
    const sizes = frames.map((each) => each.sourceSize ?? each.frame);
    return {
      width: Math.max(...sizes.map(({ w }) => w)),
      height: Math.max(...sizes.map(({ h }) => h)),
      cells: frames.map(cellOf),
    };
  }

  private called(wanted: string): readonly Frame[] {
    const { frames } = this;
    const { animations, meta } = this.named;
    const found = meta.frameTags.find(({ name }) => name === wanted);
    if (found) return played(frames, found);
    if (Object.hasOwn(animations, wanted))
      return animations[wanted].flatMap((name) => frames.find(({ filename }) => filename === name) ?? []);
    const exact = frames.filter(({ filename }) => [filename, filename.replace(/\.\w+$/, "")].includes(wanted));
    if (exact.length > 0) return exact;
    return frames
      .filter(({ filename }) => filename.startsWith(wanted))
      .sort((first, second) => first.filename.localeCompare(second.filename, "en", { numeric: true }));
  }
}
