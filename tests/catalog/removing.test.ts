import { describe, expect, it } from "vitest";
import { PackStack } from "../../engine/catalog/load-catalog.ts";
import { CONTENT_SCHEMA, loadCatalog } from "../../engine/game/content.ts";
import { basePack } from "../../engine/node/launch.ts";
import { WITHOUT_SCHOOLS } from "../support/bathing.ts";
import { catalog, catalogWithPack, changed, folderOf } from "../support/village.ts";

const packOf = (id: string, content: object) => ({
  id,
  version: "1.0.0",
  folder: folderOf(id, { "all.json": JSON.stringify(content) }),
});
const base = PackStack.of(CONTENT_SCHEMA, [basePack()]);
const laid = (...contents: object[]) =>
  contents.reduce<PackStack>(
    (below, content, position) => PackStack.of(CONTENT_SCHEMA, [packOf(`pack${position}`, content)], below),
    base,
  );

describe("removes", () => {
  it("takes a definition away, even the last of its kind's list, and two packs may both do so", () => {
    const last = { traits: [{ id: "dreamy", name: "Dreamy", description: "Miles away." }] };
    const removal = { removes: { buildings: ["school"], traits: ["dreamy"] } };
    const { buildings, traits } = laid(last, WITHOUT_SCHOOLS, removal).toCatalog();
    expect([buildings.find("school"), buildings.count, traits.ids]).toEqual([
      undefined,
      catalog.buildings.count - 1,
      catalog.traits.ids,
    ]);
  });

  it("names whatever still needs it", () => {
    expect(() => laid({ removes: { buildings: ["well"] } })).toThrow(
      /scenarios\.json.*names "well", which is not among the buildings/,
    );
  });

  it("does not take a name that has been removed for a misspelling", () => {
    expect(() => laid({ removes: { buildings: ["school"] } })).toThrow(
      /towns\.json.*names "school", which is not among the buildings\. A pack has taken it away\. Patch this/,
    );
  });

  it("names an id that nothing has", () => {
    expect(() => laid({ removes: { buildings: ["scool"] } })).toThrow(
      /removes\.buildings\[0\] names "scool".*Did you mean "school"/,
    );
  });
});

describe("was and retired", () => {
  const lye = (changes: object) => changed(catalog.goods.get("stone"), { id: "lye", ...changes });

  it.each([
    [{ goods: [lye({ was: ["wood"] })] }, /was\[0\] names "wood", which is still defined/],
    [{ goods: [lye({ was: ["soap"] }), lye({ id: "suds", was: ["soap"] })] }, /names "soap", as "lye" does/],
    [{ retired: { goods: { wood: null } } }, /retired\.goods\.wood is still defined/],
    [{ retired: { goods: { soap: "wod" } } }, /names "wod", which is not among the goods. Did you mean "wood"/],
    [{ retired: { goods: { soap: "soap" } } }, /names "soap", which is not among the goods/],
    [{ retired: { good: { soap: null } } }, /retired\.good is not a known field.*"goods"/],
  ])("refuse %j", (content, problem) => {
    expect(() => laid(content)).toThrow(problem);
  });
});

describe("a patch to a list of entries that have ids", () => {
  const incident = catalog.incidents.all.find(({ choices }) => choices.length > 2);
  const [first, second, ...rest] = incident.choices;
  const patch = (choices: object) => ({ patches: { incidents: [{ id: incident.id, choices }] } });

  it("changes one, removes another and leaves the rest", () => {
    const content = catalogWithPack(patch({ [first.id]: { label: "Shrug" }, [second.id]: null }));
    expect(content.incidents.get(incident.id).choices).toEqual([{ ...first, label: "Shrug" }, ...rest]);
  });

  it("names an id that none has", () => {
    expect(() => laid(patch({ [`${first.id}x`]: { label: "Shrug" } }))).toThrow(
      `is the id of no entry in this list. Did you mean "${first.id}"?`,
    );
  });

  it("overlaps with another pack's only in the same field of the same entry", () => {
    const labelled = (id: string) => patch({ [id]: { label: "Shrug" } });
    const packs = [labelled(first.id), labelled(second.id), labelled(first.id)].map((content, position) =>
      packOf(`pack${position}`, content),
    );
    expect(loadCatalog([basePack(), ...packs]).overlaps()).toEqual([
      { field: `incidents.${incident.id}.choices.${first.id}.label`, winner: "pack2", losers: ["pack0"] },
    ]);
  });
});
