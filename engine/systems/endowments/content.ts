// How this system's content is read and checked.
import type { Catalog, Kinds } from "../../catalog/catalog.ts";
import { type Checking, referAll } from "../../catalog/checking.ts";
import type { ContentRules } from "../../catalog/content-schema.ts";
import type { Extreme } from "./schema.ts";

export interface Lookups {
  /** By the id of each kind of building that needs a sort of land. */
  readonly landsOpening: ReadonlyMap<string, readonly Extreme[]>;
}

function lookups({ endowments }: Kinds): Lookups {
  const landsOpening = new Map<string, Extreme[]>();
  for (const extreme of endowments.all.flatMap(({ rich, lacking }) => [rich ?? [], lacking ?? []].flat()))
    for (const id of extreme.opens) landsOpening.set(id, [...(landsOpening.get(id) ?? []), extreme]);
  return { landsOpening };
}

function checkEndowments({ endowments }: Catalog, { refer, report }: Checking): void {
  for (const each of endowments.all) {
    for (const level of ["rich", "lacking"] as const) {
      referAll(refer, each, [level], each[level], {
        sources: "sources",
        animals: "animals",
        opens: "buildings",
        rules_out: "buildings",
        goods: "goods",
        fine: "goods",
        made_up_by: "endowments",
      });
    }
    each.lacking?.made_up_by.forEach((id, position) => {
      const remedy = endowments.find(id);
      if (remedy && !remedy.rich)
        report(each, ["lacking", "made_up_by", position], `names "${id}", which has no \`rich\`. Give it one.`);
    });
  }
}

function checkScenarios({ scenarios, endowments }: Catalog, { refer, report }: Checking): void {
  for (const scenario of scenarios.all) {
    const { rich_in = [], lacks = [] } = scenario.endowments ?? {};
    referAll(refer, scenario, ["endowments"], scenario.endowments, { rich_in: "endowments", lacks: "endowments" });
    for (const [field, ids, level] of [
      ["rich_in", rich_in, "rich"],
      ["lacks", lacks, "lacking"],
    ] as const) {
      ids.forEach((id, position) => {
        const [found, at] = [endowments.find(id), ["endowments", field, position]];
        if (found && !found[level]) report(scenario, at, `names "${id}", which has no \`${level}\`. Give it one.`);
        else if (ids.indexOf(id) < position || (field === "lacks" && rich_in.includes(id)))
          report(scenario, at, `names "${id}" a second time. Take one away.`);
      });
    }
  }
}

export const CONTENT: ContentRules = { optional: ["endowments"], lookups, checks: [checkEndowments, checkScenarios] };
