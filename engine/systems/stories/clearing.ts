// Ending the incidents, quests and conversation that the content no longer has.
import { NONE } from "../../core/ids.ts";
import type { Clearing } from "../../kernel/base/clearing.ts";
import { endConversation } from "./conversing.ts";
import { dropIncident } from "./incident-course.ts";
import { cutShort } from "./quest-course.ts";
import type { World } from "./world.ts";

export function clearStories(world: World, clearing: Clearing): void {
  const { catalog, quests, conversations } = world;
  for (const incident of world.settlements.all().flatMap(({ id }) => world.incidents.in(id))) {
    if (!catalog.incidents.isFormer(incident.kind)) continue;
    if (incident.state === "open" || incident.state === "answered") clearing.lose("incidents", incident.kind);
    dropIncident(world, incident);
  }
  if (catalog.dialogues.isFormer(conversations.current?.dialogue)) endConversation(world, "parting.broken_off");
  for (const { id, kind } of quests.active.filter(({ kind }) => catalog.quests.isFormer(kind))) {
    cutShort(world, id, "failed", "content", NONE);
    clearing.lose("quests", kind);
  }
  for (const item of quests.itemIds) {
    if (!catalog.items.isFormer(item) || quests.item(item)?.holder === NONE) continue;
    quests.setItem(item, { holder: NONE });
    clearing.lose("items", item);
  }
}
