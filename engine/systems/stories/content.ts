// How this system's content is read and checked.
import type { Catalog } from "../../catalog/catalog.ts";
import type { Checking } from "../../catalog/checking.ts";
import type { ContentRules } from "../../catalog/content-schema.ts";
import { OF_A_DEED } from "../towns/schema.ts";
import { checkEffects } from "./effect-checks.ts";
import { checkGraphs } from "./graph-checks.ts";
import { checkMentions } from "./mention-checks.ts";
import { HOME, OF_ANYONE, OF_THEM, SLOTS_OF } from "./mentions.ts";
import { hasLostOffers } from "./offers.ts";
import { checkStories } from "./reference-checks.ts";
import { AT_HAND } from "./script-schema.ts";
import { writeDialogue, writeIncident, writeQuest } from "./scripts.ts";

/** A town or a character is named by its id, so that must not be one of the words that stories use. */
function checkNamesAreFree(catalog: Catalog, { report }: Checking): void {
  const taken = [HOME, ...AT_HAND, ...OF_ANYONE, ...OF_THEM, ...OF_A_DEED, ...Object.values(SLOTS_OF).flat()];
  for (const definition of [...catalog.towns.all, ...catalog.characters.all]) {
    if (taken.includes(definition.id))
      report(definition, ["id"], "already names someone or something else. Give it another.");
    taken.push(definition.id);
  }
}

/** Stories are the bulk of the content, so those that have passed, and cannot have broken, are skipped. */
function checkDoubtedMentions(catalog: Catalog, { report, added, sound }: Checking): void {
  checkMentions(catalog, report, sound && hasLostOffers(sound, catalog) ? catalog : added);
}

export const CONTENT: ContentRules = {
  optional: ["incidents", "dialogues", "quests", "items", "flags"],
  unsaved: ["flags"],
  lookups: () => ({ effectsOutsideStories: [] }),
  scripts: {
    incidents: (incident, writer) => writeIncident(incident, writer("incident", [...OF_ANYONE, "place"])),
    dialogues: (dialogue, writer) => writeDialogue(dialogue, writer("dialogue", [...OF_ANYONE, ...OF_THEM])),
    quests: (quest, writer) => writeQuest(quest, writer("quest", ["a", "settlement"])),
    items: (item, writer) => writer("item", ["a", "settlement"])("", item.use?.says, "use", "says"),
  },
  checks: [checkNamesAreFree, checkStories, (_, { added, report }) => checkGraphs(added, report)],
  laterChecks: [checkDoubtedMentions],
  doubts: checkEffects,
};
