// The references and the sense of content about the wilds, and of all that is written in conditions and effects.
import { isRecord, valueAt } from "../core/plain.ts";
import type { Catalog } from "./catalog.ts";
import type { Report } from "./cross-check.ts";
import type { JsonPath } from "./json-file.ts";
import { BIOMES } from "./schemas/common.ts";
import type { Kind } from "./schemas/content-file.ts";
import type { Conditions, Effect } from "./schemas/story.ts";

export type Refer = (definition: object, field: JsonPath, kind: Kind | "wares", id: string | undefined) => void;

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
};

function referAll(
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

export function checkConditions(
  refer: Refer,
  definition: object,
  path: JsonPath,
  conditions: Conditions | undefined,
): void {
  referAll(refer, definition, path, conditions, CONDITIONS_NAME);
}

export function checkEffects(refer: Refer, definition: object, path: JsonPath, effects: readonly Effect[] = []): void {
  effects.forEach((effect, position) => {
    referAll(refer, definition, [...path, position], effect, EFFECTS_NAME);
    refer(definition, [...path, position, "then", "incident"], "incidents", effect.then?.incident);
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

export function checkIncidents(catalog: Catalog, refer: Refer, report: Report): void {
  for (const incident of catalog.incidents.all) {
    for (const field of ["when", "unless"] as const) checkConditions(refer, incident, [field], incident[field]);
    checkEffects(refer, incident, ["onset"], incident.onset);
    checkEffects(refer, incident, ["ignored", "effects"], incident.ignored.effects);
    incident.choices.forEach((choice, position) => {
      const path = ["choices", position];
      checkConditions(refer, incident, [...path, "when"], choice.when);
      referAll(refer, incident, path, choice, { favoured_by: "traits" });
      refer(incident, [...path, "check", "trade"], "trades", choice.check?.trade);
      for (const end of ["success", "failure"] as const)
        checkEffects(refer, incident, [...path, end, "effects"], choice[end]?.effects);
      if (!choice.check !== !choice.failure)
        report(incident, path, "must have both `check` and `failure`, or neither.");
      if (incident.choices.findIndex(({ id }) => id === choice.id) < position)
        report(incident, [...path, "id"], "is another choice's too. Give it its own.");
    });
  }
}
