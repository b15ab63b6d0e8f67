// Where higher systems have a say in errands and journeys.
import { Hook } from "../../core/extensions.ts";
import type { Point } from "../../core/geometry.ts";
import type { PersonId } from "../../core/ids.ts";
import type { Site } from "../wilds/regions.ts";
import type { Odds } from "../health/risk.ts";

/** Whom they are in conversation with, if anyone. */
export const talkingWith = new Hook<[person: PersonId], PersonId | undefined>();

/** They are about to be given an order in place of whatever they were doing. */
export const beingOrdered = new Hook<[person: PersonId]>();

/** The id of a motive, for someone who is walking somewhere of their own accord. */
export const motiveOfWalk = new Hook<[person: PersonId], string | undefined>();

/** A wayfarer is looking about, in a world that has towns. They may be about to find that they are home. */
export const lookingAbout = new Hook<[person: PersonId]>();

/** Someone who travels alone or leads others will spend so many more ticks in open country. */
export const travelling = new Hook<[person: PersonId, ticks: number]>();

/** They cannot walk, and nobody is with them. */
export const lyingAlone = new Hook<[person: PersonId]>();

/** They are looking over a site that nobody has lately. */
export const exploring = new Hook<[person: PersonId, site: Site]>();

export interface Way {
  /** Evenly spaced, and beyond the settlement's own ground. */
  readonly points: readonly Point[];
  /** Spent on them all. */
  readonly ticks: number;
  /** The site that is explored at its end. */
  readonly explored?: Point;
}

/** The risk of what may befall some people on a way. The first of them leads. */
export const wayOdds = new Hook<[people: readonly PersonId[], way: Way], Odds>();
