// Which of a sprite's pictures fits a thing as it is, and which frame of that is due.
import type { SpriteState } from "../../core/sprite-states.ts";
import type { SpriteWhen } from "../../kernel/content/art-schema.ts";
import type { Cell, SpriteArt, Strip } from "../../scene/art-shapes.ts";

/** What is the same for everything in one frame. */
export interface Surroundings {
  /** The season's id, and its look. */
  readonly seasons: readonly string[];
  readonly isNight: boolean;
}

export const ANY_DAY: Surroundings = { seasons: [], isNight: false };

/** How one thing is. */
export interface Showing {
  /** Chooses among variants that fit equally. */
  readonly seed?: number;
  /** Its own clock, by which its frames turn. */
  readonly seconds?: number;
  /** From 0 to 1, while it is being built. */
  readonly stage?: number;
  /** The most telling first, as `running` before `walking`. So are the states. */
  readonly poses?: readonly string[];
  readonly states?: readonly SpriteState[];
  readonly facing?: SpriteWhen["facing"];
  readonly full?: number;
}

function isWithin(value: number | undefined, { from, until }: { from: number; until: number }): boolean {
  return value !== undefined && value >= from && (value < until || until === 1);
}

const MISFIT = -Infinity;

/** From 3 for the first down to 1. */
function rankAmong(names: readonly string[] | undefined, name: string): number {
  const position = names?.indexOf(name) ?? -1;
  return position < 0 ? MISFIT : Math.max(1, 3 - position);
}

/** Each condition outweighs all those after it together, so that no winter picture shows a site as finished. */
function fitOf(when: SpriteWhen, showing: Showing, { seasons, isNight }: Surroundings): number {
  let fit = 0;
  if (when.stage) fit += isWithin(showing.stage, when.stage) ? 256 : MISFIT;
  if (when.pose) fit += 64 * rankAmong(showing.poses, when.pose);
  if (when.state) fit += 16 * rankAmong(showing.states, when.state);
  if (when.facing) fit += when.facing === showing.facing ? 8 : MISFIT;
  if (when.full) fit += isWithin(showing.full, when.full) ? 4 : MISFIT;
  if (when.seasons) fit += when.seasons.some((season) => seasons.includes(season)) ? 2 : MISFIT;
  if (when.night !== undefined) fit += when.night === isNight ? 1 : MISFIT;
  return fit;
}

export function stripFor({ strips }: SpriteArt, showing: Showing, surroundings: Surroundings): Strip {
  if (strips.length === 1) return strips[0];
  const fits = strips.map(({ when }) => fitOf(when, showing, surroundings));
  const best = Math.max(...fits);
  const equals = strips.filter((_, position) => fits[position] === best);
  return equals[Math.abs(showing.seed ?? 0) % equals.length];
}

export function cellAt({ cells }: Strip, seconds = 0): Cell {
  if (cells.length === 1) return cells[0];
  let left = seconds % cells.reduce((total, cell) => total + cell.seconds, 0);
  return cells.find((cell) => (left -= cell.seconds) < 0) ?? cells[0];
}
