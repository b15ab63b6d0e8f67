// The words that are written inside scripted content, as texts that events can name.
import type { Catalog, Dialogue, IncidentKind, QuestKind } from "./catalog.ts";
import type { JsonPath } from "./json-file.ts";
import { OF_A_DEED, OF_ANYONE, OF_THEM } from "./mentions.ts";

export interface Script {
  readonly id: string;
  readonly says: readonly string[];
  /** The placeholders that it may use, besides characters, towns and its quest's cast. */
  readonly values: readonly string[];
  /** Where it was written. */
  readonly definition: object;
  readonly field: JsonPath;
}

type Write = (ending: string, says: string | readonly string[] | undefined, ...field: JsonPath) => void;

function writeIncident({ says, ignored, choices }: IncidentKind, write: Write): void {
  write("", says, "says");
  write(".ignored", ignored.says, "ignored", "says");
  choices.forEach((choice, position) => {
    for (const end of ["success", "failure"] as const)
      write(`.${choice.id}.${end}`, choice[end]?.says, "choices", position, end, "says");
  });
}

function writeDialogue({ nodes }: Dialogue, write: Write): void {
  nodes.forEach(({ id, says, options }, at) => {
    write(`.${id}`, says, "nodes", at, "says");
    options.forEach((option, position) => {
      write(`.${id}.${option.id}`, option.says, "nodes", at, "options", position, "says");
      write(`.${id}.${option.id}.blunder`, option.blunder?.says, "nodes", at, "options", position, "blunder", "says");
    });
  });
}

function writeQuest({ summary, steps }: QuestKind, write: Write): void {
  write("", summary, "summary");
  steps.forEach(({ id, says, goal }, at) => {
    write(`.${id}`, says, "steps", at, "says");
    write(`.${id}.goal`, goal, "steps", at, "goal");
  });
}

export function scriptsOf(
  content: Pick<Catalog, "incidents" | "dialogues" | "quests" | "deeds" | "items" | "civic_events" | "theft_stages">,
): Map<string, Script> {
  const scripts = new Map<string, Script>();
  function writer(family: string, definition: { id: string }, values: readonly string[]): Write {
    return (ending, written = [], ...field) => {
      const [id, says] = [`${family}.${definition.id}${ending}`, [written].flat()];
      if (says.length > 0) scripts.set(id, { id, says, values, definition, field });
    };
  }
  for (const each of content.incidents.all) writeIncident(each, writer("incident", each, [...OF_ANYONE, "place"]));
  for (const each of content.dialogues.all) writeDialogue(each, writer("dialogue", each, [...OF_ANYONE, ...OF_THEM]));
  for (const each of content.quests.all) writeQuest(each, writer("quest", each, ["a", "settlement"]));
  for (const each of content.deeds.all) writer("deed", each, ["settlement", ...OF_A_DEED])("", each.says, "says");
  for (const each of content.items.all) writer("item", each, ["a", "settlement"])("", each.use?.says, "use", "says");
  for (const each of content.civic_events.all)
    for (const field of ["bulletin", "lifted"] as const)
      writer("civic_event", each, ["ward", "town", "road"])(`.${field}`, each[field], field);
  for (const each of content.theft_stages.all) writer("theft_stage", each, ["a", "place"])("", each.says, "says");
  return scripts;
}
