// Reads content packs into a catalog, or refuses them with every problem named.
import type { Folder } from "../core/files.ts";
import { once, valueAt } from "../core/plain.ts";
import { Refusal } from "../core/refusal.ts";
import { assemble, kindsOf, originOf, tuningOf, withFormerDefinitions } from "./assembly.ts";
import { playAlike } from "./behaviour.ts";
import type { Catalog, PackName, Particulars, Written } from "./catalog.ts";
import type { ContentSchema } from "./content-schema.ts";
import { crossCheck } from "./cross-check.ts";
import { type Drafts, NO_DRAFTS, withPack } from "./drafts.ts";
import { addedBy, completed } from "./former.ts";
import { JsonFile } from "./json-file.ts";
import { strangePlaceholders } from "./message-checks.ts";
import { overlapsAmong } from "./overlaps.ts";
import { checkFormerIds, withoutBase, withRemovals, withRetirements } from "./removing.ts";

export interface ContentPack extends PackName {
  readonly folder: Folder;
  /** It starts from none of the base pack's definitions. */
  readonly replacesBase?: boolean;
}

/** A pack as it lies on those below it. */
interface Laid extends ContentPack {
  readonly isCosmetic: () => boolean;
}

export const BASE_PACK = { id: "steading.base", version: "1.0.0" };

/** Each folder in this one of the base pack is a package of rules, and is not content. */
export const BASE_RULES = "rules/";

const MOST_PROBLEMS_SHOWN = 20;

function refuseIfAny(problems: readonly string[]): void {
  if (problems.length === 0) return;
  const unshown = problems.length - MOST_PROBLEMS_SHOWN;
  const lines = [...problems.slice(0, MOST_PROBLEMS_SHOWN), ...(unshown > 0 ? [`There are ${unshown} more.`] : [])];
  throw new Refusal(lines.join("\n"));
}

/** A pack is laid again on each new set of others, and a folder never changes. */
const read = new WeakMap<Folder, { files: JsonFile[]; problems: string[] }>();

/** A file `systems/<id>.json` of the base pack belongs to that system, and goes with it. */
function isOfAbsentSystem({ systems }: ContentSchema, path: string): boolean {
  const system = /^systems\/(.+)\.json$/.exec(path)?.[1];
  return system !== undefined && !systems.includes(system);
}

function readPack(content: ContentSchema, { id, folder }: ContentPack): { files: JsonFile[]; problems: string[] } {
  const known = read.get(folder);
  if (known) return known;
  const paths = Object.keys(folder.files).filter(
    (path) =>
      /\.json$/i.test(path) &&
      !(id === BASE_PACK.id && (path.startsWith(BASE_RULES) || isOfAbsentSystem(content, path))),
  );
  const files = paths.sort().map((path) => new JsonFile(`${folder.location}/${path}`, folder.files[path]));
  const pack = { files, problems: files.flatMap((file) => content.file.problemsIn(file)) };
  read.set(folder, pack);
  return pack;
}

function doubtsAbout(content: ContentSchema, catalog: Catalog, packs: readonly ContentPack[]): string[] {
  const definitions = catalog.kinds.flatMap((kind): readonly object[] => catalog[kind].all);
  const ofSystems: string[] = [];
  for (const { doubts } of content.rules)
    doubts?.(catalog, (definition, field, problem) =>
      ofSystems.push(originOf(definition)?.describe(field, problem) ?? problem),
    );
  return [
    ...packs.flatMap((pack) => readPack(content, pack).files).flatMap((file) => file.repeatedFields()),
    ...ofSystems,
    ...[...definitions, catalog.tuning].flatMap((definition) => originOf(definition)?.doubts ?? []),
    ...strangePlaceholders(content, catalog, readPack(content, packs[0]).files).flatMap(
      ({ text, field, problem }) => originOf(text)?.describe(field, problem) ?? [],
    ),
  ];
}

function catalogFrom(
  content: ContentSchema,
  packs: readonly Laid[],
  drafts: Drafts,
  { earlier, former = {} }: { earlier?: Catalog; former?: Written } = {},
): Catalog {
  if (!drafts.tuning) throw new Refusal(`${packs[0].folder.location} defines no tuning. Add it.`);
  const isCosmetic = (id: string) => packs.find((pack) => pack.id === id)?.isCosmetic() ?? false;
  const unsaved = content.kindsThatAre("unsaved");
  const hasFormer = Object.keys(former).length > 0;
  const rest: Particulars = {
    identity: drafts,
    isCosmetic,
    wasRemoved: (kind, id) => [...drafts.removed].some(([each, removed]) => each === kind && removed.has(id)),
    retired: drafts.retired,
    written: (isNeeded) => ({
      definitions: addedBy(
        drafts,
        (pack, kind) => pack !== BASE_PACK.id && (isNeeded(pack) || !unsaved.includes(kind)),
      ),
      former,
    }),
    fileNamedBy: (definition, field) => {
      const source = originOf(definition)?.history.findLast(
        ({ file, path }) => valueAt(file.value, [...path, ...field]) !== undefined,
      );
      const { files = {} } = packs.find(({ id }) => id === source?.pack)?.folder ?? {};
      const name = String(valueAt(definition, field));
      return Object.hasOwn(files, name) ? files[name] : undefined;
    },
    hasFormer,

    withFormer: (wanted) => catalogFrom(content, packs, drafts, { former: completed(content, drafts, wanted) }),
    tuning: tuningOf(content, drafts.tuning, earlier?.tuning),
    packs: packs.map(({ id, version }) => ({ id, version })),
    doubts: () => doubtsAbout(content, catalog, packs),
    overlaps: () => overlapsAmong(drafts, packs[0].id),
  };
  const kinds = kindsOf(content, drafts, earlier);
  const catalog: Catalog = assemble(
    content,
    hasFormer ? withFormerDefinitions(content, kinds, former) : kinds,
    rest,
    earlier,
  );
  return catalog;
}

function gapsIn(content: ContentSchema, catalog: Catalog, { location }: Folder): string[] {
  const empty = catalog.kinds.filter(
    (kind) => catalog[kind].count === 0 && !content.kindsThatAre("optional").includes(kind),
  );

  return [
    ...empty.map((kind) =>
      `${location} defines no ${kind}. Add at least one. ${content.kinds[kind].description ?? ""}`.trim(),
    ),
    ...content.rules.flatMap(({ gaps }) => gaps?.(catalog) ?? []).map((gap) => `${location} ${gap}`),
  ];
}

/** What it takes away goes first, so that it may define the same ids afresh. */
function laidOn(content: ContentSchema, below: Drafts, pack: ContentPack, problems: string[]): Drafts {
  const { files } = readPack(content, pack);
  const kept = withRemovals(
    content,
    pack.replacesBase ? withoutBase(content, below, BASE_PACK.id) : below,
    files,
    problems,
  );
  const drafts = withRetirements(
    content,
    withPack(content, kept, pack.id, files, problems, pack.replacesBase),
    files,
    problems,
  );
  checkFormerIds(drafts, below, problems);
  return drafts;
}

/** Packs, one on top of another, that have passed every check. Laying another on top reads and parses only that one. */
export class PackStack {
  private constructor(
    private readonly content: ContentSchema,
    private readonly packs: readonly Laid[],
    private readonly drafts: Drafts,
    /** It shares definitions with the stacks below. */
    private readonly checked: Catalog,
  ) {}

  /** Throws a Refusal if the packs do not fit, taken together, on top of what is below. */
  static of(content: ContentSchema, added: readonly ContentPack[], below?: PackStack): PackStack {
    refuseIfAny(added.flatMap((pack) => readPack(content, pack).problems));
    const problems: string[] = [];
    let drafts = below?.drafts ?? NO_DRAFTS;
    const packs = [...(below?.packs ?? [])];
    for (const pack of added) {
      const [before, after] = [drafts, laidOn(content, drafts, pack, problems)];
      packs.push({ ...pack, isCosmetic: once(() => playAlike(content, before, after)) });
      drafts = after;
    }
    refuseIfAny(problems);

    // Whatever has passed may have leant on what is taken away.
    const sound = drafts.removed === below?.drafts.removed ? below.checked : undefined;
    const catalog = catalogFrom(content, packs, drafts, { earlier: sound });
    problems.push(...gapsIn(content, catalog, (sound ? packs[0] : packs[packs.length - 1]).folder));
    // The other checks lean on what every content has.
    refuseIfAny(problems);
    crossCheck(
      content,
      catalog,
      (definition, field, problem) => problems.push(originOf(definition)?.describe(field, problem) ?? problem),
      sound,
    );
    refuseIfAny(problems);
    return new PackStack(content, packs, drafts, catalog);
  }

  /** With definitions of its own, since rules remember things by definition. */
  toCatalog(): Catalog {
    return catalogFrom(this.content, this.packs, this.drafts);
  }
}
