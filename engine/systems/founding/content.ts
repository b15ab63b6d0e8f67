// How this system's content is read and checked.
import type { Catalog } from "../../catalog/catalog.ts";
import type { Checking } from "../../catalog/checking.ts";
import type { ContentRules } from "../../catalog/content-schema.ts";
import { boxAround, contains, overlaps } from "../../core/geometry.ts";
import { footprint } from "../../kernel/buildings/buildings.ts";
import type { Scenario } from "../../kernel/content/kinds.ts";

function checkLayout({ buildings: kinds }: Catalog, scenario: Scenario, { refer, report }: Checking): void {
  const { buildings = [], sources = [] } = scenario.layout ?? {};
  const plots = [
    ...buildings.flatMap((at, position) => {
      const [kind, field] = [kinds.find(at.id), ["layout", "buildings", position]];
      refer(scenario, [...field, "id"], "buildings", at.id);
      if (!kind) return [];
      if (kind.ground !== "solid" && kind.ground !== "tilled")
        report(scenario, [...field, "id"], "names a road, a bridge or a heap, which cannot be laid out.");
      return { at, field, box: footprint(kind, at), isSolid: kind.ground === "solid" };
    }),
    ...sources.map((at, position) => {
      const field = ["layout", "sources", position];
      refer(scenario, [...field, "id"], "sources", at.id);
      return { at, field, box: boxAround(at, 0), isSolid: false };
    }),
  ];
  for (const [position, { at, field, box, isSolid }] of plots.entries()) {
    const overlapped = plots.slice(0, position).find((other) => overlaps(other.box, box));
    const inFront = plots.find((other) => other.isSolid && contains(other.box, at.x, at.y + 1));
    if (overlapped)
      report(
        scenario,
        field,
        `overlaps the ${overlapped.at.id} at ${overlapped.at.x}, ${overlapped.at.y}. Move one of them.`,
      );
    else if (inFront) report(scenario, field, `has a ${inFront.at.id} in front of its door. Move one of them.`);
    if (isSolid && contains(box, 0, 1)) report(scenario, field, "covers the tile 0, 1, where people meet. Move it.");
  }
}

export const CONTENT: ContentRules = {
  checks: [
    (catalog, checking) => {
      for (const scenario of catalog.scenarios.all) checkLayout(catalog, scenario, checking);
    },
  ],
};
