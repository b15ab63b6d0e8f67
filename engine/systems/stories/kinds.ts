// The kinds of content that this system adds, by their names in a content file.
import { z } from "zod";
import type { Definition } from "../../catalog/catalog.ts";
import { contentId } from "../../catalog/fields.ts";
import { dialogueKinds } from "./dialogue-schema.ts";
import { incidentKinds } from "./incident-schema.ts";
import { questKinds } from "./quest-schema.ts";
import type { ScriptSchemas } from "./script-schema.ts";

const flags = z
  .strictObject({ id: contentId, set_by: z.string().min(1).describe("The id of that package.") })
  .describe(
    "A flag that a package's rules set, so that stories can ask for it. One that an effect sets needs no entry.",
  );

export function kindsFor(schemas: ScriptSchemas) {
  return { ...incidentKinds(schemas), ...dialogueKinds(schemas), ...questKinds(schemas), flags };
}

export type IncidentKind = Definition<"incidents">;
export type ItemKind = Definition<"items">;
export type Dialogue = Definition<"dialogues">;
export type QuestKind = Definition<"quests">;
export type Choice = IncidentKind["choices"][number];
export type DialogueNode = Dialogue["nodes"][number];
export type DialogueOption = DialogueNode["options"][number];
export type QuestStep = QuestKind["steps"][number];
