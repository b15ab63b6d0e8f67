// A plan: a few steps toward one end. It is plain data, so it saves.
import type { Point } from "../../core/geometry.ts";
import type { JobId, PlaceId } from "../../core/ids.ts";
import type { Catalog } from "../../catalog/catalog.ts";
import { type Pose, POSES } from "../content/terms.ts";

export type Step =
  /** A pace is in hundredths of the usual. With none, they go at their own. */
  | { readonly kind: "go"; readonly place: PlaceId; readonly pace: number | undefined }
  | { readonly kind: "go_to_tile"; readonly tile: Point; readonly pace: number | undefined }
  | {
      readonly kind: "do";
      readonly pose: Pose;
      /** The content's own pose, if that is what it is drawn in. */
      readonly shownAs?: string;
      readonly ticks: number;
      /** What the action does when the time is up. */
      readonly task: string | undefined;
      readonly indoors: boolean;
      /** The motive that describes this step and those after it, if no longer the plan's own. */
      readonly motive: string | undefined;
    };

export const USUAL_PACE = 100;

export function goTo(place: PlaceId, pace?: number): Step {
  return { kind: "go", place, pace };
}

export function goToTile({ x, y }: Point, pace?: number): Step {
  return { kind: "go_to_tile", tile: { x, y }, pace };
}

export function doing(
  pose: Pose,
  ticks: number,
  task?: string,
  details?: { indoors?: boolean; motive?: string },
): Step & { kind: "do" } {
  return { kind: "do", pose, ticks, task, indoors: details?.indoors ?? false, motive: details?.motive };
}

/** For a pose that content names, which may be one of its own. */
export function doingAs(
  { poses }: Catalog,
  name: string,
  ticks: number,
  task?: string,
  details?: Parameters<typeof doing>[3],
): Step {
  const builtIn = POSES.find((pose) => pose === name);
  if (builtIn) return doing(builtIn, ticks, task, details);
  return { ...doing(poses.find(name)?.like ?? "stand", ticks, task, details), shownAs: name };
}

/**
 * A person thinks again when a plan ends. Until then only a critical need of higher authority interrupts it,
 * so a piece of work is finished before an ordinary meal.
 */
export interface Plan {
  readonly action: string;
  readonly motive: string;
  /** A position in AUTHORITIES. */
  readonly authority: number;
  readonly place: PlaceId;
  readonly job: JobId;
  /** The person, beast or other thing that it concerns, or NONE. */
  readonly subject: number;
  readonly good: string | undefined;
  readonly steps: readonly Step[];
  readonly step: number;
}
