// Towns, their offices and factions, and what they have heard of the player.
import type { System } from "../../kernel/system.ts";
import { postAt } from "../../kernel/travel/hooks.ts";
import { properNamesOf } from "../../kernel/vocabulary/casts.ts";
import { officeName, properName } from "../../kernel/vocabulary/hooks.ts";
import { settlementName, spelled } from "../../kernel/vocabulary/names.ts";
import { lookingAbout } from "../expeditions/hooks.ts";
import { isTiedDown, personRemoved } from "../families/hooks.ts";
import { roleHeldBy } from "./allegiance.ts";
import { auditTowns } from "./audit.ts";
import { board } from "./boarding.ts";
import { admitCharactersAndOfficers } from "./characters.ts";
import { clearOffices } from "./clearing.ts";
import { CONTENT } from "./content.ts";
import { Deeds } from "./deeds.ts";
import { meetTheWatch } from "./duties.ts";
import { EVENTS } from "./events.ts";
import { foundTowns } from "./founding.ts";
import { keepOffice } from "./keep-office.ts";
import { KINDS } from "./kinds.ts";
import { bringNews } from "./news.ts";
import { Offices } from "./offices.ts";
import { standingQueries } from "./standing-queries.ts";
import { fillOffices, postOfOffice, vacateOffice } from "./succession.ts";
import { TUNING } from "./tuning.ts";
import { NEEDS, type World } from "./world.ts";

export const townsSystem: System<"towns"> = {
  id: "towns",
  needs: NEEDS,
  kinds: KINDS,
  tuning: TUNING,
  content: CONTENT,
  owners: { offices: () => new Offices(), deeds: () => new Deeds() },
  events: EVENTS,
  actions: { 80: board, 210: keepOffice },
  listeners: { looked: { 10: meetTheWatch }, departed: { 50: vacateOffice } },
  chores: {
    daily: { 80: fillOffices },
    founding: { 30: foundTowns },
    contentChanged: { 6: clearOffices, 10: admitCharactersAndOfficers },
  },
  hooks: [
    properName.handledBy(properNamesOf("factions")),
    properName.handledBy((world: World, kind, id) => {
      const town = kind === "towns" ? world.catalog.towns.recall(id) : undefined;
      const character = kind === "characters" ? world.catalog.characters.recall(id) : undefined;
      if (town) return settlementName(world, town);
      return character && spelled(world, character.given, "given", character.is_woman ? "woman" : "man");
    }),
    postAt.handledBy(postOfOffice),
    lookingAbout.handledBy(bringNews),
    officeName.handledBy((world: World, person) => roleHeldBy(world, person)?.name),
    isTiedDown.handledBy(({ offices }: World, person) => offices.characterOf(person) !== undefined),
    personRemoved.handledBy(({ deeds }: World, person) => deeds.remove(person)),
  ],
  queries: standingQueries,
  audits: [auditTowns],
};
