// The references and the sense of content about the wilds, and of all that is written in conditions and effects.
import { isRecord, valueAt } from "../../core/plain.ts";
import type { Catalog } from "../catalog.ts";
import type { JsonPath } from "../json-file.ts";
import { SLOTS_OF } from "../mentions.ts";
import { type Passage, passagesOf } from "../passages.ts";
import { BIOMES } from "../schemas/common.ts";
import type { Kind } from "../schemas/content-file.ts";
import type { Conditions, Effect } from "../schemas/story.ts";
import type { Refer, Report } from "./report.ts";

/** The kind of definition that each field names: in itself, in its list or in its keys. */
const CONDITIONS_NAME: Partial<Record<keyof Conditions, Kind | "wares">> = {
  seasons: "seasons",
  weather: "weather",
  sites: "sites",
  beasts: "beasts",
  trades: "trades",
  traits: "traits",
  carrying: "wares",
  stores: "wares",
  short_of: "groups",
  buildings: "buildings",
  professions: "professions",
  outlooks: "outlooks",
  items: "items",
  used: "items",
  quests: "quests",
};
const EFFECTS_NAME: Partial<Record<keyof Effect, Kind | "wares">> = {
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
};

export function referAll(
  refer: Refer,
  definition: object,
  path: JsonPath,
  fields: object | undefined,
  names: Record<string, Kind | "wares">,
): void {
  for (const [field, kind] of Object.entries(names)) {
    const value = valueAt(fields, [field]);
    if (typeof value === "string") refer(definition, [...path, field], kind, value);
    else if (Array.isArray(value))
      value.forEach((id, position) => refer(definition, [...path, field, position], kind, String(id)));
    else if (isRecord(value)) for (const id of Object.keys(value)) refer(definition, [...path, field, id], kind, id);
  }
}

function checkPassage(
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

export function checkWilds(catalog: Catalog, refer: Refer, report: Report): void {
  for (const biome of BIOMES)
    if (!catalog.lands.find(biome)) report(catalog.lands.all[0], [], `is among lands that lack "${biome}". Add it.`);
  for (const site of catalog.sites.all) {
    referAll(refer, site, [], site, { beside: "sites", source: "sources" });
    if ((catalog.sites.find(site.beside ?? "")?.index ?? 0) >= site.index)
      report(site, ["beside"], "must name a site that is defined before this one.");
  }
  for (const beast of catalog.beasts.all)
    referAll(refer, beast, [], beast, { den: "sites", hunts: "beasts", yields: "goods" });
  for (const good of catalog.goods.all) refer(good, ["equips", "whittled_from"], "wares", good.equips?.whittled_from);
  for (const source of catalog.sources.all) refer(source, ["follows"], "beasts", source.follows);
  for (const profession of catalog.professions.all) {
    refer(profession, ["carries"], "goods", profession.carries);
    if (catalog.goods.find(profession.carries ?? "") && !catalog.goods.get(profession.carries ?? "").equips)
      report(profession, ["carries"], "must name a good that has `equips`.");
  }
}

export function checkStories(catalog: Catalog, refer: Refer, report: Report): void {
  for (const passage of passagesOf(catalog)) checkPassage(passage, refer);
  for (const dialogue of catalog.dialogues.all) {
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
  for (const quest of catalog.quests.all) {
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
  for (const incident of catalog.incidents.all) {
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
