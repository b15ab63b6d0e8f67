// The widgets that are on the screen, by id.
import type { Contribution } from "./provider.ts";
import type { Widget } from "./widget.ts";

export interface Placed {
  readonly widget: Widget;
  readonly contribution: Contribution;
  /** The id of the widget that holds it. */
  readonly parent: number | undefined;
}

export type PlacedById = ReadonlyMap<number, Placed>;

/** A widget and those that hold it, innermost first. */
export function lineageOf(placed: PlacedById, id: number | undefined): [number, Placed][] {
  const found = id === undefined ? undefined : placed.get(id);
  return id !== undefined && found ? [[id, found], ...lineageOf(placed, found.parent)] : [];
}
