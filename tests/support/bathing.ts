// A pack in parts, any of which can be renamed, retired or dropped without the others noticing.
import { scene } from "./scenes.ts";
import { catalog, changed } from "./village.ts";

const like = (kind: string, model: string, id: string, name: string, changes = {}) => ({
  [kind]: [changed(catalog[kind].get(model), { id, name, ...changes })],
});

interface Part {
  readonly kind: string;
  /** Of the base content, to put in its place. */
  readonly replacement: string;
  content(id: string): Record<string, object[]>;
}

/** By id. */
export const PARTS: Record<string, Part> = {
  soap: {
    kind: "goods",
    replacement: "clay",
    content: (id) => like("goods", "stone", id, "Soap", { counted: "{count} soap", groups: [] }),
  },
  bath_house: {
    kind: "buildings",
    replacement: "woodpile",
    content: (id) => like("buildings", "pantry", id, "Bath house", { upgrades_to: undefined }),
  },
  yurt: {
    kind: "buildings",
    replacement: "farmhouse",
    content: (id) => like("buildings", "cabin", id, "Yurt", { upgrades_to: undefined }),
  },
  hygiene: {
    kind: "needs",
    replacement: "curiosity",
    content: (id) => like("needs", "curiosity", id, "Hygiene", { served_by: undefined }),
  },
  fussy: {
    kind: "traits",
    replacement: "talkative",
    content: (id) => ({ traits: [{ id, name: "Fussy", description: "Wipes everything." }] }),
  },
  washer: {
    kind: "professions",
    replacement: "builder",
    content: (id) => like("professions", "forager", id, "Washer", { share: 20 }),
  },
  soapwort: {
    kind: "sources",
    replacement: "reed_bed",
    content: (id) => like("sources", "berry_bush", id, "Soapwort patch"),
  },
  llama: { kind: "animals", replacement: "goat", content: (id) => like("animals", "sheep", id, "Llama") },
  otter: { kind: "beasts", replacement: "deer", content: (id) => like("beasts", "boar", id, "Otter") },
  itch: { kind: "ailments", replacement: "sniffles", content: (id) => like("ailments", "fever", id, "Itch") },
  flood: {
    kind: "incidents",
    replacement: catalog.incidents.all[0].id,
    content: (id) => ({ incidents: [scene(id, { name: "A flooded floor", waits_minutes: 1440 })] }),
  },
};

export const FATES = ["kept", "renamed", "replaced", "retired", "dropped"] as const;
export type Fate = (typeof FATES)[number];

/** The pack as its author has it after these changes. */
export function bathingPack(fates: Record<string, Fate> = {}) {
  const pack: Record<string, object[]> = {};
  const retired: Record<string, Record<string, string | null>> = {};
  for (const [id, { kind, replacement, content }] of Object.entries(PARTS)) {
    const fate = fates[id] ?? "kept";
    if (fate === "replaced" || fate === "retired")
      retired[kind] = { ...retired[kind], [id]: fate === "replaced" ? replacement : null };
    const [definition] = fate === "kept" ? content(id)[kind] : fate === "renamed" ? content(`new_${id}`)[kind] : [];
    if (definition) pack[kind] = [...(pack[kind] ?? []), fate === "kept" ? definition : { ...definition, was: [id] }];
  }
  return { ...pack, retired };
}

/** A hamlet that has some of each. */
export const BATHING_HAMLET = {
  patches: {
    scenarios: [
      {
        id: "hamlet",
        homes: ["yurt", "cottage"],
        buildings: { bath_house: 5, pen: 7 },
        sources: { soapwort: 3 },
        animals: { llama: 7 },
      },
    ],
  },
};

const [firstSize] = catalog.town_sizes.all;
const schoolTown = catalog.towns.all.find(({ streets }) => streets.some(({ east }) => east.includes("school")));

/** It takes the school out of the towns as well. */
export const WITHOUT_SCHOOLS = {
  removes: { buildings: ["school"] },
  patches: {
    town_sizes: [{ id: firstSize.id, buildings: { remove: ["school"] } }],
    towns: [{ id: schoolTown.id, streets: [] }],
  },
};
