// Taking a snapshot of a world, restoring one, and the hashes of one.
import { originOf } from "../catalog/assembly.ts";
import { behaviourOf } from "../catalog/behaviour.ts";
import type { Catalog } from "../catalog/catalog.ts";
import { placeholdersIn } from "../catalog/placeholders.ts";
import { Hasher } from "../core/hash.ts";
import { cancelWork, type Incremental, runToEnd } from "../core/incremental.ts";
import { mapValues } from "../core/plain.ts";
import { refuseUnknown, type SavedStore } from "../core/store.ts";
import { hashOfMaps } from "../kernel/content/maps.ts";
import { carryoverOf } from "./carryover.ts";
import type { Composition } from "./composition.ts";
import { changesPlay, CONTENT_SCHEMA } from "./content.ts";
import { migratedOwners, OWNER_VERSIONS } from "./migrating.ts";
import type { Snapshot } from "./saved-state.ts";
import { SYSTEMS } from "./systems.ts";
import type { World } from "./world.ts";

const STORED_KINDS = CONTENT_SCHEMA.kindNames.filter((kind) => !CONTENT_SCHEMA.kindsThatAre("unsaved").includes(kind));

function snapshotOf({ seed, catalog }: World, owners: Snapshot["owners"]): Snapshot {
  return {
    seed,
    legend: Object.fromEntries(STORED_KINDS.map((kind) => [kind, catalog[kind].withFormer.map(({ id }) => id)])),
    ...catalog.written((pack) => changesPlay(catalog, pack)),
    versions: OWNER_VERSIONS,
    owners,
  };
}

export function takeSnapshot(composition: Composition): Snapshot {
  return runToEnd(holdSnapshot(composition));
}

/** The world as it is now, however far it has gone on by the time that the last piece is done. */
export function holdSnapshot({ world, state }: Composition): Incremental<Snapshot> {
  const held = mapValues(state, (owner) => mapValues(owner.stores, (store) => store.save()));
  function* finish(): Incremental<Snapshot> {
    const owners: Record<string, Record<string, SavedStore>> = mapValues(held, () => ({}));
    try {
      for (const [owner, stores] of Object.entries(held))
        for (const [name, work] of Object.entries(stores)) owners[owner][name] = yield* work;
      return snapshotOf(world, owners);
    } finally {
      for (const stores of Object.values(held)) Object.values(stores).forEach(cancelWork);
    }
  }
  return finish();
}

export function restoreSnapshot({ world, state }: Composition, snapshot: Snapshot): void {
  const owners = migratedOwners(snapshot, Object.keys(state));
  const carryover = carryoverOf(world.catalog, snapshot);
  for (const [name, owner] of Object.entries(state)) {
    // An owner or a store that is newer than the save starts empty.
    const saved = owners[name] ?? {};
    refuseUnknown(saved, Object.keys(owner.stores));
    for (const [storeName, store] of Object.entries(owner.stores))
      if (storeName in saved) store.load(saved[storeName], carryover);
    for (const index of Object.values(owner.indexes ?? {})) index.rebuild();
  }
}

/** Each owner apart, so that a mismatch can be named. */
export function hashOwners({ owners }: Snapshot): Record<string, string> {
  return mapValues(owners, (stores) => {
    const hasher = new Hasher();
    for (const part of Object.values(stores).flatMap((store) => Object.values(store))) hasher.add(part);
    return hasher.digest();
  });
}

export function combineHashes(hashes: Readonly<Record<string, string>>): string {
  return new Hasher().add(Object.entries(hashes).sort().join()).digest();
}

const behaviours = new WeakMap<object, string>();

function hashOfContent(catalog: Catalog): string {
  const [wording, hasher] = [CONTENT_SCHEMA.kindsThatAre("wording"), new Hasher()];
  for (const kind of catalog.kinds) {
    if (!wording.includes(kind))
      for (const definition of catalog[kind].all) hasher.add(behaviourOf(CONTENT_SCHEMA, kind, definition));
    else if (STORED_KINDS.includes(kind)) hasher.add(catalog[kind].ids.join());
  }
  // A story is told only where it has words, and a world keeps the values that those ask for.
  for (const { id, says, definition } of catalog.scripts.values())
    if (originOf(definition)) hasher.add([id, ...new Set(says.flatMap(placeholdersIn))].join());
  return hasher.add(hashOfMaps(catalog)).add(JSON.stringify(catalog.tuning)).digest();
}

/** Changes with the systems, their owners and versions, packages' rules, and any content that could change what happens. */
export function fingerprintOf(catalog: Catalog): string {
  const content = behaviours.get(catalog.identity) ?? hashOfContent(catalog);
  behaviours.set(catalog.identity, content);
  const systems = SYSTEMS.map(({ id, owners = {} }) => [id, Object.keys(owners)]);
  const scripted = catalog.rules.map(({ fingerprint }) => fingerprint);
  return new Hasher().add(JSON.stringify([systems, OWNER_VERSIONS, content, scripted])).digest();
}
