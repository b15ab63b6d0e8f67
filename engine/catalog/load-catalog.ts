// Reads content packs into a catalog, or refuses them with every problem named.
import { z } from "zod";
import type { Folder } from "../core/files.ts";
import { valueAt } from "../core/plain.ts";
import { Refusal } from "../core/refusal.ts";
import { type Catalog, Definitions, type Need, type PackName } from "./catalog.ts";
import { crossCheck } from "./checks/cross-check.ts";
import { strangePlaceholders } from "./checks/messages.ts";
import { type Draft, draftsOf, tuningDraft } from "./drafts.ts";
import { ONCE } from "./file-schema.ts";
import { holdingsOf, ingredientsOf } from "./holdings.ts";
import { JsonFile } from "./json-file.ts";
import { lookupsOf } from "./lookups.ts";
import { contentFile, type Definition, type Kind, KIND_NAMES, KINDS } from "./schemas/content-file.ts";
import { byRelief, type Relief } from "./schemas/people.ts";
import { tuning } from "./schemas/tuning.ts";
import { scriptsOf } from "./scripts.ts";
import { Wares } from "./wares.ts";

export interface ContentPack extends PackName {
  readonly folder: Folder;
}

const MOST_PROBLEMS_SHOWN = 20;

function refuseIfAny(problems: readonly string[]): void {
  if (problems.length === 0) return;
  const unshown = problems.length - MOST_PROBLEMS_SHOWN;
  const lines = [...problems.slice(0, MOST_PROBLEMS_SHOWN), ...(unshown > 0 ? [`There are ${unshown} more.`] : [])];
  throw new Refusal(lines.join("\n"));
}

/** The base content is read again under every set of packs, and a folder never changes. */
const read = new WeakMap<Folder, { files: JsonFile[]; problems: string[] }>();

function readPack({ folder }: ContentPack): { files: JsonFile[]; problems: string[] } {
  const known = read.get(folder);
  if (known) return known;
  const paths = Object.keys(folder.files).filter((path) => /\.json$/i.test(path));
  const files = paths.sort().map((path) => new JsonFile(`${folder.location}/${path}`, folder.files[path]));
  const pack = { files, problems: files.flatMap((file) => contentFile.problemsIn(file)) };
  read.set(folder, pack);
  return pack;
}

/** With absent fields present and undefined, all definitions of a kind have one shape, which rules read much faster. */
function withEveryField(schema: z.ZodObject, value: unknown): object {
  const shape: z.core.$ZodShape = schema.shape;
  const fields = Object.entries(shape).map(([name, field]): [string, unknown] => {
    const given = valueAt(value, [name]);
    return [name, field instanceof z.ZodObject ? withEveryField(field, given) : given];
  });
  return Object.fromEntries(fields);
}

/** JSON.parse keeps one copy of each short string, so that rules compare ids by address and not letter by letter. */
function withSharedStrings(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value));
}

/** A later pack's definition takes the place of an earlier pack's with the same id, and its patches change one. */
export function loadCatalog(packs: readonly ContentPack[]): Catalog {
  const filesByPack = packs.map((pack) => readPack(pack).files);
  refuseIfAny(packs.flatMap((pack) => readPack(pack).problems));

  const problems: string[] = [];
  const origins = new Map<object, Draft>();
  const drafts = new Map(KIND_NAMES.map((kind) => [kind, draftsOf(kind, filesByPack, problems)]));
  const numbers = tuningDraft(filesByPack, problems);
  if (!numbers) problems.push(`${packs[0].folder.location} defines no tuning. Add it.`);
  refuseIfAny(problems);

  function collect<OfKind extends Kind>(kind: OfKind): Definitions<Definition<OfKind>> {
    const definitions = (drafts.get(kind) ?? []).map((draft, position) => {
      const parsed = withEveryField(KINDS[kind], KINDS[kind].parse(withSharedStrings(draft.value), ONCE));
      // The compiler cannot tie the schema that `kind` looked up to the type that it names.
      const definition = Object.assign(parsed, { index: position + 1 }) as unknown as Definition<OfKind>;
      origins.set(definition, draft);
      return definition;
    });
    if (definitions.length === 0) problems.push(`${packs[0].folder.location} defines no ${kind}. Add at least one.`);
    return new Definitions(kind, definitions);
  }

  const needs = collect("needs");
  const served = (relief: Relief): Need[] => {
    const found = needs.all.filter((need) => need.served_by === relief);
    if (found.length === 0)
      problems.push(`${packs[0].folder.location} has no need that is served by "${relief}". Add one.`);
    return found;
  };

  const [goods, groups, recipes, animals, buildings] = [
    collect("goods"),
    collect("groups"),
    collect("recipes"),
    collect("animals"),
    collect("buildings"),
  ];
  const stuff = { goods, groups, recipes, animals, wares: new Wares(goods, groups) };
  const [feelings, traits, memories] = [collect("feelings"), collect("traits"), collect("memories")];
  const scripted = {
    incidents: collect("incidents"),
    deeds: collect("deeds"),
    items: collect("items"),
    dialogues: collect("dialogues"),
    quests: collect("quests"),
    civic_events: collect("civic_events"),
    theft_stages: collect("theft_stages"),
  };
  const catalog: Catalog = {
    needs,
    traits,
    feelings,
    memories,
    ...lookupsOf(needs.all, feelings.all, traits.all, memories.all),
    reputations: collect("reputations"),
    life_stages: collect("life_stages"),
    ailments: collect("ailments"),
    heirlooms: collect("heirlooms"),
    routines: collect("routines"),
    professions: collect("professions"),
    bond_stages: collect("bond_stages"),
    names: collect("names"),
    ...stuff,
    water: goods.all.find(({ douses }) => douses !== undefined),
    trades: collect("trades"),
    domains: collect("domains"),
    ranks: collect("ranks"),
    weather: collect("weather"),
    ingredients: Object.fromEntries(recipes.all.map((recipe) => [recipe.index, ingredientsOf(recipe, stuff)])),
    sources: collect("sources"),
    buildings,
    holdings: Object.fromEntries(buildings.all.map((kind) => [kind.index, holdingsOf(kind, stuff)])),
    seasons: collect("seasons"),
    lands: collect("lands"),
    sites: collect("sites"),
    beasts: collect("beasts"),
    factions: collect("factions"),
    outlooks: collect("outlooks"),
    roles: collect("roles"),
    town_sizes: collect("town_sizes"),
    towns: collect("towns"),
    characters: collect("characters"),
    wards: collect("wards"),
    services: collect("services"),
    ...scripted,
    scripts: scriptsOf(scripted),
    scenarios: collect("scenarios"),
    motives: collect("motives"),
    texts: collect("texts"),
    tuning: tuning.parse(numbers?.value),
    packs: packs.map(({ id, version }) => ({ id, version })),
    servedBy: byRelief(served),
    doubts: () => [
      ...filesByPack.flat().flatMap((file) => file.repeatedFields()),
      ...[...origins.values()].flatMap((draft) => draft.doubts),
      ...strangePlaceholders(catalog, filesByPack[0]).flatMap(
        ({ text, field, problem }) => origins.get(text)?.describe(field, problem) ?? [],
      ),
    ],
  };
  if (numbers) origins.set(catalog.tuning, numbers);
  crossCheck(catalog, (definition, field, problem) => {
    problems.push(origins.get(definition)?.describe(field, problem) ?? problem);
  });
  refuseIfAny(problems);
  return catalog;
}
