// Reads content packs into a catalog, or refuses them with every problem named.
import type { Folder } from "../core/files.ts";
import { Refusal } from "../core/refusal.ts";
import { assemble, kindsOf, newIn, originOf, tuningOf } from "./assembly.ts";
import type { Catalog, PackName } from "./catalog.ts";
import { crossCheck } from "./checks/cross-check.ts";
import { checkEffects } from "./checks/effects.ts";
import { strangePlaceholders } from "./checks/messages.ts";
import { type Drafts, NO_DRAFTS, withPack } from "./drafts.ts";
import { JsonFile } from "./json-file.ts";
import { overlapsAmong } from "./overlaps.ts";
import { contentFile, KIND_NAMES } from "./schemas/content-file.ts";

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

/** A pack is laid again on each new set of others, and a folder never changes. */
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

function doubtsAbout(catalog: Catalog, packs: readonly ContentPack[]): string[] {
  const definitions = KIND_NAMES.flatMap((kind): readonly object[] => catalog[kind].all);
  const idleEffects: string[] = [];
  checkEffects(catalog, (definition, field, problem) => {
    idleEffects.push(originOf(definition)?.describe(field, problem) ?? problem);
  });
  return [
    ...packs.flatMap((pack) => readPack(pack).files).flatMap((file) => file.repeatedFields()),
    ...idleEffects,
    ...[...definitions, catalog.tuning].flatMap((definition) => originOf(definition)?.doubts ?? []),
    ...strangePlaceholders(catalog, readPack(packs[0]).files).flatMap(
      ({ text, field, problem }) => originOf(text)?.describe(field, problem) ?? [],
    ),
  ];
}

function catalogFrom(packs: readonly ContentPack[], drafts: Drafts, earlier?: Catalog): Catalog {
  if (!drafts.tuning) throw new Refusal(`${packs[0].folder.location} defines no tuning. Add it.`);
  const rest = {
    tuning: tuningOf(drafts.tuning, earlier?.tuning),
    packs: packs.map(({ id, version }) => ({ id, version })),
    doubts: () => doubtsAbout(catalog, packs),
    overlaps: () => overlapsAmong(drafts, packs[0].id),
  };
  const catalog: Catalog = assemble(kindsOf(drafts, earlier), rest, earlier);
  return catalog;
}

function gapsIn(catalog: Catalog, { location }: Folder): string[] {
  const empty = KIND_NAMES.filter((kind) => catalog[kind].count === 0);
  const unserved = Object.entries(catalog.servedBy).filter(([, needs]) => needs.length === 0);
  return [
    ...empty.map((kind) => `${location} defines no ${kind}. Add at least one.`),
    ...unserved.map(([relief]) => `${location} has no need that is served by "${relief}". Add one.`),
  ];
}

/** Packs, one on top of another, that have passed every check. Laying another on top reads and parses only that one. */
export class PackStack {
  private constructor(
    private readonly packs: readonly ContentPack[],
    private readonly drafts: Drafts,
    /** It shares definitions with the stacks below. */
    private readonly checked: Catalog,
  ) {}

  /** Throws a Refusal if the packs do not fit, taken together, on top of what is below. */
  static of(added: readonly ContentPack[], below?: PackStack): PackStack {
    refuseIfAny(added.flatMap((pack) => readPack(pack).problems));
    const problems: string[] = [];
    let drafts = below?.drafts ?? NO_DRAFTS;
    for (const pack of added) drafts = withPack(drafts, pack.id, readPack(pack).files, problems);
    refuseIfAny(problems);

    const packs = [...(below?.packs ?? []), ...added];
    const catalog = catalogFrom(packs, drafts, below?.checked);
    problems.push(...gapsIn(catalog, packs[0].folder));
    crossCheck(
      catalog,
      (definition, field, problem) => problems.push(originOf(definition)?.describe(field, problem) ?? problem),
      below && { sound: below.checked, added: newIn(catalog, below.checked) },
    );
    refuseIfAny(problems);
    return new PackStack(packs, drafts, catalog);
  }

  /** With definitions of its own, since rules remember things by definition. */
  toCatalog(): Catalog {
    return catalogFrom(this.packs, this.drafts);
  }
}

/** A later pack's definition takes the place of an earlier pack's with the same id, and its patches change one. */
export function loadCatalog(packs: readonly ContentPack[]): Catalog {
  return PackStack.of(packs).toCatalog();
}
