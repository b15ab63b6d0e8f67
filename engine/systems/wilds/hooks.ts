// Where higher systems have a say in what is said of the country.
import { Hook } from "../../core/extensions.ts";
import type { RegionId } from "../../core/ids.ts";
import type { Aim } from "../errands/aims.ts";

/** What an expedition could do at a site or in a region. The first is what it is best for. */
export const aimsThere = new Hook<[target: number], readonly Aim[]>();

/** Whether something holds a kind in a region, so that its number changes only by what is done to it. */
export const isKeptThere = new Hook<[region: RegionId, species: string], boolean>();
