// An heirloom's name and history, in words.
import { inSentence, listed, sentence, type Values } from "../../api/phrases.ts";
import type { HistoryEvent } from "../../kernel/history/event.ts";
import { amountOf, mention, wareName } from "../../kernel/vocabulary/names.ts";
import { wordsFor } from "../../kernel/vocabulary/tales.ts";
import { whenOf } from "../../kernel/vocabulary/times.ts";
import type { Heirloom } from "../families/heirlooms.ts";
import { goodOf } from "./masterworks.ts";
import type { World } from "./world.ts";

const TERM = "heirlooms/";

/** A handler of `properName`. A masterwork's name keeps its capital. */
export function masterworkName({ catalog }: World, kind: string, id: string): string | undefined {
  const found = kind === "heirlooms" ? catalog.heirlooms.recall(id) : undefined;
  return found?.masterwork && found.name;
}

export function masterworkInEvent(world: World, { term }: HistoryEvent): Values | undefined {
  const name = term?.startsWith(TERM) ? masterworkName(world, "heirlooms", term.slice(TERM.length)) : undefined;
  return name === undefined ? undefined : { term: name };
}

export function nameOf(world: World, { kind, first }: Heirloom): string {
  const name = inSentence(world.catalog, world.catalog.heirlooms.get(kind).name);
  return (
    masterworkName(world, "heirlooms", kind) ??
    sentence(world.catalog, "name.heirloom", { a: mention(world, first), name })
  );
}

export function historyOf(world: World, heirloom: Heirloom) {
  const { catalog } = world;
  const [{ work, first }, good] = [heirloom, goodOf(world, heirloom)];
  if (!work || !good) return [];
  const materials = work.materials.map((id) => ({ text: wareName(world, id) })).filter(({ text }) => text !== "");
  const making = wordsFor(world, materials.length > 0 ? "heirloom.history.made.of" : "heirloom.history.made", {
    a: mention(world, first),
    goods: amountOf(good, 1),
    materials: listed(catalog, materials),
    when: whenOf(catalog, work.madeAt),
  });
  return [
    { ...making, event: work.event },
    ...(work.daysWorn > 0 ? [wordsFor(world, "heirloom.history.worn", { count: work.daysWorn })] : []),
    ...Object.entries(work.uses).map(([kind, count]) => wordsFor(world, `heirloom.use.${kind}`, { count })),
  ];
}
