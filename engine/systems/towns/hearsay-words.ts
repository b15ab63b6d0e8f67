// Who heard what from whom, and what else someone's disposition rests on.
import { inSentence, type Part, say } from "../../api/phrases.ts";
import { type EventId, NONE, type PersonId, type SettlementId } from "../../core/ids.ts";
import { daysPassed } from "../../core/time.ts";
import { castValues } from "../../kernel/vocabulary/casts.ts";
import { mention } from "../../kernel/vocabulary/names.ts";
import { wordsFor } from "../../kernel/vocabulary/tales.ts";
import { factionOf, isKnownFaction, outlookOf } from "./allegiance.ts";
import type { Deed } from "./deeds.ts";
import { GROUNDS, groundsOf, provenanceOf, swayOf } from "./disposition.ts";
import { castOfDeed } from "./news.ts";
import { weightOfDeed } from "./standing.ts";
import type { World } from "./world.ts";

export interface Reason {
  readonly ground: (typeof GROUNDS)[number];
  readonly points: number;
  readonly text: string;
  readonly parts: Part[];
  readonly deeds: { event: EventId; text: string; parts: Part[] }[];
}

const DEEDS_NAMED = 4;

/** How one settlement came to know of a deed. */
export function hearingInWords(world: World, deed: Deed, settlement: SettlementId): { text: string; parts: Part[] } {
  const { by = NONE, from = NONE, tick = 0, share = 0 } = deed.heard[settlement] ?? {};
  const way = settlement === deed.where ? "seen" : by === NONE ? "everywhere" : share === 0 ? "lost" : "brought";
  const days = daysPassed(world.agenda.tick) - daysPassed(tick);
  return wordsFor(world, `hearing.${way}`, {
    ...castValues(world, { ...castOfDeed(deed), by, from, town: settlement }, deed.id),
    days,
    share,
  });
}

export function reasonsOf(world: World, person: PersonId, villager: PersonId): Reason[] {
  const { catalog } = world;
  const town = world.people.settlement(person);
  const faction = factionOf(world, person);
  const grounds = groundsOf(world, person, villager);
  const values = {
    a: mention(world, villager),
    b: mention(world, person),
    settlement: mention(world, world.people.settlement(villager)),
    origin: provenanceOf(world, person, villager),
    profession: inSentence(world.catalog, world.people.profession(villager).name),
    faith: say(catalog, `faith.${outlookOf(world, villager).faith}`),
    faction: faction && isKnownFaction(world, faction) ? faction.name : say(catalog, "faction_unknown"),
  };
  const weightOf = (deed: Deed, way: "member" | "leaning") =>
    Math.abs(
      catalog.factions.ids.reduce(
        (sum, id) => sum + swayOf(world, person, id)[way] * weightOfDeed(world, deed, town, id),
        0,
      ),
    );
  function deedsBehind(ground: Reason["ground"]): Deed[] {
    if (ground === "debt") return world.deeds.all.filter(({ lasts, other }) => lasts && other === person);
    if (ground !== "faction" && ground !== "leaning") return [];
    const way = ground === "faction" ? "member" : "leaning";
    // A deed is told of once, where it counts for most.
    const isToldAlready = (deed: Deed) => way === "leaning" && grounds.faction !== 0 && weightOf(deed, "member") !== 0;
    return world.deeds.all
      .filter((deed) => weightOf(deed, way) > 0 && !isToldAlready(deed))
      .sort((first, second) => weightOf(second, way) - weightOf(first, way));
  }
  return GROUNDS.filter((ground) => grounds[ground] !== 0)
    .sort((first, second) => Math.abs(grounds[second]) - Math.abs(grounds[first]))
    .map((ground) => ({
      ground,
      points: grounds[ground],
      ...wordsFor(world, `ground.${ground}.${grounds[ground] > 0 ? "more" : "less"}`, values),
      deeds: deedsBehind(ground)
        .slice(0, DEEDS_NAMED)
        .map((deed) => ({ event: deed.id, ...hearingInWords(world, deed, deed.heard[town] ? town : deed.where) })),
    }));
}
