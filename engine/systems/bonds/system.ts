// What two people are to each other.
import type { System } from "../../kernel/system.ts";
import { regradeBonds } from "./bonding.ts";
import { Bonds } from "./bonds.ts";
import { EVENTS } from "./events.ts";
import { KINDS } from "./kinds.ts";
import { bondQueries } from "./queries.ts";
import { TUNING } from "./tuning.ts";
import { NEEDS } from "./world.ts";

export const bondsSystem: System<"bonds"> = {
  id: "bonds",
  needs: NEEDS,
  kinds: KINDS,
  tuning: TUNING,
  owners: { bonds: ({ catalog }) => new Bonds(catalog) },
  events: EVENTS,
  queries: bondQueries,
  chores: { contentChanged: { 6: regradeBonds } },
};
