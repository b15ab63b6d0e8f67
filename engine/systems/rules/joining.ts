// Bringing a world into line with the rules that it has been given: new ones, edited ones, and new versions.
import type { Catalog } from "../../catalog/catalog.ts";
import type { Beginning } from "../../kernel/base/beginnings.ts";
import { unmodify } from "../../kernel/modifiers/modifying.ts";
import { rulesIn, runOf } from "./calling.ts";
import { dropUnfitValues } from "./fields.ts";
import { setOption } from "./options.ts";
import type { RulesSource } from "./port.ts";
import type { World } from "./world.ts";

/** The same content with other rules. */
export function withRules(catalog: Catalog, rules: readonly RulesSource[]): Catalog {
  return { ...catalog, rules };
}

export function takeUpRules(world: World): void {
  const { ruleStates, rulebook } = world;
  for (const source of rulesIn(world)) {
    const { id, version, fingerprint } = source;
    if (!ruleStates.find(id)) ruleStates.add(id, version);
    const before = ruleStates.of(id);
    if (before.fingerprint === fingerprint) continue;
    const formerVersion = before.formerVersion ?? (before.version === version || before.isNew ? null : before.version);
    ruleStates.amend(id, { version, fingerprint, formerVersion, faults: 0, suspension: null });
    runOf(world, source).fillDefaults();
    for (const field of source.declarations.fields.values()) dropUnfitValues(world, field);
  }
  rulebook.dueAt = 0;
}

/** Before the world's catalog is replaced by one with other rules. */
export function stopRuns({ ruleStates, rulebook }: World): void {
  ruleStates.takeBackTables();
  rulebook.runs.clear();
  rulebook.slips.length = 0;
}

export function beginWithRules(world: World, { genesis, settle }: Beginning): void {
  // What has happened in the founding is not news to anyone.
  settle();
  takeUpRules(world);
  for (const [name, value] of Object.entries(genesis.options ?? {})) setOption(world, name, value);
}

/** A package's state is kept in case it comes back, and nothing else of it acts on the world. */
export function clearModifiersOfAbsentRules(world: World): void {
  const isAbsent = (id: string) => world.ruleStates.find(id) && !world.catalog.rules.some((source) => source.id === id);
  for (const holder of world.modifiers.holders())
    for (const modifier of world.modifiers.on(holder))
      if (modifier.package !== undefined && isAbsent(modifier.package)) unmodify(world, holder, modifier);
}
