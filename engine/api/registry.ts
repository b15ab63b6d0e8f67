// Every query and command, by name.
import { developmentCommands } from "./commands/development.ts";
import { workCommands } from "./commands/work.ts";
import type { Command, Query } from "./definition.ts";
import { bondQueries } from "./queries/bonds.ts";
import { catalogQueries } from "./queries/catalog.ts";
import { clockQueries } from "./queries/clock.ts";
import { developmentQueries } from "./queries/development.ts";
import { goodsQueries } from "./queries/goods.ts";
import { historyQueries } from "./queries/history.ts";
import { mindQueries } from "./queries/minds.ts";
import { peopleQueries } from "./queries/people.ts";
import { placeQueries } from "./queries/places.ts";
import { thingQueries } from "./queries/things.ts";
import { workQueries } from "./queries/work.ts";

function byName<Entry extends { name: string }>(...groups: (readonly Entry[])[]): ReadonlyMap<string, Entry> {
  return new Map(groups.flat().map((entry) => [entry.name, entry]));
}

export const QUERIES = byName<Query>(
  clockQueries,
  peopleQueries,
  mindQueries,
  bondQueries,
  goodsQueries,
  placeQueries,
  thingQueries,
  workQueries,
  historyQueries,
  catalogQueries,
);
export const COMMANDS = byName<Command>(workCommands);

export const DEVELOPMENT_QUERIES = byName<Query>(developmentQueries);
export const DEVELOPMENT_COMMANDS = byName<Command>(developmentCommands);
