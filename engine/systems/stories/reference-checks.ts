// The references and the sense of all that is written in conditions and effects.
import type { Catalog } from "../../catalog/catalog.ts";
import { type Checking, type Refer, type Referable, referAll } from "../../catalog/checking.ts";
import { SLOTS_OF } from "./mentions.ts";
import { type Passage, passagesOf } from "./passages.ts";
import type { Conditions } from "./script-schema.ts";

/** The kind of definition that each field names: in itself, in its list or in its keys. */
const CONDITIONS_NAME: Partial<Record<keyof Conditions, Referable>> = {
  seasons: "seasons",
  weather: "weather",
  lands: "lands",
  sites: "sites",
  beasts: "beasts",
  trades: "trades",
  traits: "traits",
  carrying: "wares",
  stores: "wares",
  short_of: "groups",
  rich_in: "endowments",
  lacks: "endowments",
  buildings: "buildings",
  professions: "professions",
  life_stages: "life_stages",
  outlooks: "outlooks",
  items: "items",
  used: "items",
  quests: "quests",
};
/** Some of these are added by higher systems. */
const EFFECTS_NAME: Record<string, Referable> = {
  remember: "memories",
  stir: "feelings",
  needs: "needs",
  practise: "trades",
  sicken: "ailments",
  carry: "wares",
  heirloom: "heirlooms",
  stores: "wares",
  beasts: "beasts",
  ambush: "beasts",
  give_item: "items",
  take_item: "items",
  deed: "deeds",
  reveal: "factions",
  project: "buildings",
  start_quest: "quests",
  end_quest: "quests",
  fail_quest: "quests",
  rations: "rations",
  feast: "feasts",
  stock_targets: "wares",
  profession: "professions",
  prefer: "trades",
  equip: "goods",
  settlers: "professions",
};

export function checkPassage(
  { definition, path, effects = [], effectsAt = "effects", check, ...passage }: Passage,
  refer: Refer,
): void {
  for (const field of ["when", "unless"] as const) {
    referAll(refer, definition, [...path, field], passage[field], CONDITIONS_NAME);
    refer(definition, [...path, field, "standing", "faction"], "factions", passage[field]?.standing?.faction);
  }
  refer(definition, [...path, "check", "trade"], "trades", check?.trade);
  effects.forEach((effect, position) => {
    const at = [...path, effectsAt, position];
    referAll(refer, definition, at, effect, EFFECTS_NAME);
    refer(definition, [...at, "then", "incident"], "incidents", effect.then?.incident);
    refer(definition, [...at, "spawn", "character"], "characters", effect.spawn?.character);
  });
}

/** No pack can take an id away, so only what is `added` can name one that is missing. */
export function checkStories(catalog: Catalog, { refer, report, added }: Checking): void {
  for (const passage of passagesOf(added)) checkPassage(passage, refer);
  // A change to one dialogue can break another that goes on as it.
  for (const dialogue of added.dialogues.count > 0 ? catalog.dialogues.all : []) {
    dialogue.nodes.forEach(({ goes_on_as, ends }, at) => {
      const field = ["nodes", at, "goes_on_as"];
      refer(dialogue, field, "dialogues", goes_on_as);
      if (goes_on_as !== undefined && !ends) report(dialogue, field, "needs `ends` beside it.");
      if (catalog.dialogues.find(goes_on_as ?? "")?.nodes.some((node) => node.goes_on_as))
        report(dialogue, field, "names a dialogue that goes on as another. Name one that does not.");
    });
    dialogue.nodes.forEach(({ options }, at) =>
      options.forEach(({ blunder }, position) =>
        referAll(refer, dialogue, ["nodes", at, "options", position, "blunder"], blunder, { traits: "traits" }),
      ),
    );
  }
  for (const quest of added.quests.all) {
    referAll(refer, quest, ["cast"], quest.cast, { role: "roles", memories: "memories" });
    if (quest.cast && quest.cast.role === undefined && quest.cast.from !== "feud")
      report(quest, ["cast"], "lacks a `role`. Say who in the town has a part in it.");
    quest.steps.forEach(({ talk, bring }, at) => {
      talk.forEach(({ dialogue }, position) =>
        refer(quest, ["steps", at, "talk", position, "dialogue"], "dialogues", dialogue),
      );
      refer(quest, ["steps", at, "bring", "ware"], "wares", bring?.ware);
      if (bring && bring.ware === undefined && !(quest.cast && SLOTS_OF[quest.cast.from].includes("good")))
        report(quest, ["steps", at, "bring"], "lacks a `ware`, and the quest casts no good. Name one.");
    });
  }
  for (const incident of added.incidents.all) {
    incident.choices.forEach((choice, position) => {
      const path = ["choices", position];

      referAll(refer, incident, path, choice, { favoured_by: "traits" });

      if (!choice.check !== !choice.failure)
        report(incident, path, "must have both `check` and `failure`, or neither.");
      if (incident.choices.findIndex(({ id }) => id === choice.id) < position)
        report(incident, [...path, "id"], "is another choice's too. Give it its own.");
    });
  }
}
