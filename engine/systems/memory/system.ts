// Memories, rumour and reputation.
import type { System } from "../../kernel/system.ts";
import { messageOfTale } from "../../kernel/vocabulary/hooks.ts";
import { beliefQueries } from "./belief-queries.ts";
import { CONTENT } from "./content.ts";
import { EVENTS } from "./events.ts";
import { KINDS } from "./kinds.ts";
import { Memories } from "./memories.ts";
import { moodQueries } from "./mood-queries.ts";
import { clearMemories } from "./remembering.ts";
import { TUNING } from "./tuning.ts";
import { comeHome, witness } from "./witnessing.ts";
import { NEEDS, type World } from "./world.ts";

export const memorySystem: System<"memory"> = {
  id: "memory",
  needs: NEEDS,
  kinds: KINDS,
  tuning: TUNING,
  content: CONTENT,
  owners: { memories: ({ catalog }) => new Memories(catalog) },
  events: EVENTS,
  listeners: { settled: { 10: comeHome }, recorded: { 30: witness } },
  chores: { contentChanged: { 6: clearMemories } },
  hooks: [messageOfTale.handledBy(({ catalog }: World, version) => catalog.memories.recall(version)?.says)],
  queries: [...moodQueries, ...beliefQueries],
};
