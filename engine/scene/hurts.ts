// What shows of a person's marks and wounds.
import type { PersonId } from "../core/ids.ts";
import type { World } from "../game/world.ts";
import { factorOfWound } from "../systems/health/impairments.ts";
import type { Hurts } from "./shapes.ts";

/** A wound that slows their walk to less than this makes them limp. */
const LIMPS_BELOW = 0.9;

export function hurtsOf(world: World, person: PersonId): Hurts | undefined {
  const [marks, wounds] = [world.injuries.marksOf(person), world.injuries.woundsOf(person)];
  if (marks.length + wounds.length === 0) return undefined;
  const partOf = ({ part }: { part: string }) => world.catalog.body_parts.get(part);
  const sideOf = (injury: { part: string } | undefined) => injury && (partOf(injury).side ?? "left");
  const looking = (look: string) => marks.filter(({ kind }) => world.catalog.marks.get(kind).look === look);
  const isOnHead = (injury: { part: string }) => ["head", "eye"].includes(partOf(injury).form);
  const lame = wounds.find(
    (wound) => partOf(wound).form === "leg" && factorOfWound(world, wound, "walk_pace") < LIMPS_BELOW,
  );
  return {
    isFaceScarred: looking("scar").some(isOnHead),
    scarredHand: sideOf(looking("scar").find((mark) => ["arm", "hand"].includes(partOf(mark).form))),
    lostEye: sideOf(looking("lost_eye").at(0)),
    lostHand: sideOf(looking("lost_hand").at(0)),
    lameLeg: sideOf(looking("limp").at(0) ?? lame),
    isHeadBandaged: wounds.some(isOnHead),
  };
}
