// What a canvas, a map or the world can have drawn on it.
import { z } from "zod";
import { color, coordinate, textStyleName, words } from "./prop-types.ts";

const length = z.number().min(0).max(1_000_000);
const point = { x: coordinate, y: coordinate };
const points = z.array(z.object(point)).min(2).max(10_000);
const alpha = z.number().min(0).max(1).optional();
const outline = {
  stroke: color.optional().describe("The colour of its line. Ink, if it has no `fill` either."),
  stroke_width: z.number().min(0).max(256).optional().describe("In pixels. 2 unless given."),
  alpha,
};
const area = { fill: color.optional(), ...outline };

export const SHAPES = {
  rect: z.strictObject({
    kind: z.literal("rect"),
    ...point,
    width: length,
    height: length,
    radius: length.optional(),
    ...area,
  }),
  circle: z.strictObject({ kind: z.literal("circle"), ...point, radius: length, ...area }),
  line: z.strictObject({ kind: z.literal("line"), points, ...outline }),
  polygon: z.strictObject({ kind: z.literal("polygon"), points, ...area }),
  text: z.strictObject({
    kind: z.literal("text"),
    ...point,
    text: words,
    style: textStyleName.optional(),
    color: color.optional(),
    align: z.enum(["start", "center", "end"]).optional().describe("Which part of its one line is at `x`."),
    alpha,
  }),
};

const { rect, circle, line, polygon, text } = SHAPES;
const shape = z.discriminatedUnion("kind", [rect, circle, line, polygon, text]);

export const shapes = z.array(shape.meta({ title: "Shape" })).describe("Later ones are drawn over earlier ones.");
export type Shape = z.output<typeof shape>;
