// How this system's content is read and checked.
import type { Catalog } from "../../catalog/catalog.ts";
import { type Checking, type Refer, referAll } from "../../catalog/checking.ts";
import type { ContentRules } from "../../catalog/content-schema.ts";
import type { Extended } from "../../core/extensions.ts";
import { faultOfFigureName } from "../../kernel/modifiers/figure.ts";
import { PROPOSAL_CAST, TEMPLATES } from "./proposals.ts";
import { writeWork } from "./texts.ts";

/** Works and goals do without whatever a pack has taken away, so the pack need not know of them. */
export function unlessRemoved(catalog: Catalog, refer: Refer): Refer {
  return (definition, field, kind, id) => {
    const kinds = kind === "wares" ? ["goods", "groups"] : [catalog[kind].kind];
    if (id !== undefined && !kinds.some((each) => catalog.wasRemoved(each, id))) refer(definition, field, kind, id);
  };
}

export function faultsOfFigures(
  extended: Extended,
  catalog: Catalog,
  figures: object,
): [name: string, fault: string][] {
  return Object.keys(figures).flatMap((name): [string, string][] => {
    const fault = faultOfFigureName(extended, catalog, name);
    return fault ? [[name, fault]] : [];
  });
}

function checkProposals({ choices, tuning }: Catalog, { report }: Checking): void {
  const choice = choices.find(tuning.works.proposals.choice);
  if (!choice) return;
  for (const id of Object.values(TEMPLATES))
    if (!choice.options.some((option) => option.id === id))
      report(choice, ["options"], `must have the option "${id}".`);
  for (const name of PROPOSAL_CAST) if (!choice.cast.includes(name)) report(choice, ["cast"], `must list "${name}".`);
}

export function worksContent(extended: Extended): ContentRules {
  function checkWorks(catalog: Catalog, { added, report, ...checking }: Checking): void {
    const refer = unlessRemoved(catalog, checking.refer);
    for (const work of added.works.all) {
      referAll(refer, work, [], work, {
        building: "buildings",
        upkeep: "wares",
        uncovers: "sources",
        brings: "sources",
      });
      referAll(refer, work, ["lands"], work.lands, { rich: "endowments", lacking: "endowments" });
      work.reasons.forEach((reason, at) =>
        referAll(refer, work, ["reasons", at], reason, {
          traits: "traits",
          professions: "professions",
          memories: "memories",
        }),
      );
      for (const [name, fault] of faultsOfFigures(extended, catalog, work.figures))
        report(work, ["figures", name], fault);
      const ground = catalog.buildings.find(work.building)?.ground ?? "solid";
      if (ground !== "solid" && ground !== "tilled")
        report(work, ["building"], "must stand on ground of its own, as a road or a heap does not.");
      if (catalog.works.all.find(({ building }) => building === work.building) !== work)
        report(work, ["building"], "is another work's too. Give it its own.");
    }
  }
  return {
    optional: ["works"],
    unsaved: ["works"],
    scripts: { works: writeWork },
    checks: [checkWorks, checkProposals],
  };
}
