// What sort of land lies where in the river country. Vales are gentle and fit to settle, and between them the land runs wild.
import type { NoiseFunction2D } from "simplex-noise";
import { clamp, length, type Point } from "../../core/geometry.ts";
import type { RIVER_LANDS } from "../content/maps.ts";

type RiverLand = (typeof RIVER_LANDS)[number];

/** A vale lies on every second river, and as far apart along it. */
export const VALE_SPACING = 600;
const FIRST_VALE = 150;
/** In tiles from a vale's middle: where the wild begins, and where it is whole. */
const VALE_EDGE = { from: 130, until: 200 };

/** How far a spot is each sort of country, from 0 to 1. What is left over is vale. */
export type Blend = Readonly<Record<Exclude<RiverLand, "vale">, number>>;

const ALL_VALE: Blend = { forest: 0, heath: 0, marsh: 0, fells: 0 };

/** The middle of the nearest. */
export function valeAt({ x, y }: Point): Point {
  const nearest = (along: number) => FIRST_VALE + VALE_SPACING * Math.round((along - FIRST_VALE) / VALE_SPACING);
  return { x: nearest(x), y: nearest(y) };
}

/** From 0 in a vale, to 1. */
export function wildnessAt(x: number, y: number): number {
  const offMiddle = (along: number) =>
    along - FIRST_VALE - VALE_SPACING * Math.round((along - FIRST_VALE) / VALE_SPACING);
  return clamp((length(offMiddle(x), offMiddle(y)) - VALE_EDGE.from) / (VALE_EDGE.until - VALE_EDGE.from), 0, 1);
}

function past(value: number, edge: number): number {
  return clamp((value - edge) * 6, 0, 1);
}

export function blendAt(noise: NoiseFunction2D, x: number, y: number): Blend {
  const wildness = wildnessAt(x, y);
  if (wildness === 0) return ALL_VALE;
  const ragged = noise(x / 45 - 90, y / 45) * 0.07;
  const height = noise(x / 420 + 31, y / 420 - 17) + ragged;
  const wetness = noise(x / 370 - 53, y / 370 + 71) - ragged;
  const upland = past(height, 0.12);
  const fells = past(height, 0.46);
  const marsh = past(-height, 0.3) * past(wetness, -0.25);
  return {
    forest: wildness * past(wetness, -0.2) * (1 - upland) * (1 - marsh),
    heath: wildness * (upland - fells),
    marsh: wildness * marsh,
    fells: wildness * fells,
  };
}

export function landOf({ forest, heath, marsh, fells }: Blend): RiverLand {
  const most = Math.max(forest, heath, marsh, fells);
  if (most < 1 - forest - heath - marsh - fells) return "vale";
  if (most === forest) return "forest";
  if (most === heath) return "heath";
  return most === marsh ? "marsh" : "fells";
}
