// What scripted content can lean on besides ids. Unlike an id, a later pack can take any of it away.
import type { Catalog } from "../../catalog/catalog.ts";
import { landmarksOf, rolesOf } from "../towns/town-parts.ts";
import type { QuestKind } from "./kinds.ts";
import { CALLER, SLOTS_OF } from "./mentions.ts";
import { passagesOf } from "./passages.ts";

/** What a definition may name besides characters and towns: the slots of its quest's cast. */
export function slotsFor(catalog: Catalog, definition: object): readonly string[] {
  const slotsOf = ({ cast, giver }: QuestKind) =>
    cast ? SLOTS_OF[cast.from] : giver === undefined ? [] : ["giver", "town"];
  if (catalog.incidents.all.some((each) => each === definition && each.caller)) return [CALLER];
  const quest = catalog.quests.all.find((each) => each === definition);
  const dialogue = catalog.dialogues.all.find((each) => each === definition);
  if (!dialogue) return quest ? slotsOf(quest) : [];
  const [first = [], ...rest] = catalog.quests.all
    .filter(({ steps }) => steps.some(({ talk }) => talk.some((each) => each.dialogue === dialogue.id)))
    .map(slotsOf);
  return ["town", ...first.filter((slot) => rest.every((slots) => slots.includes(slot)))];
}

type Offers = Readonly<Record<"flags" | "sequels" | "nodes", ReadonlySet<string>>>;
const offers = new WeakMap<Catalog, Offers>();

/** The flags that are set, the incidents that follow another, and the nodes that can be reached. */
export function offersOf(catalog: Catalog): Offers {
  const known = offers.get(catalog);
  if (known) return known;
  const found = { flags: new Set(catalog.flags.ids), sequels: new Set<string>(), nodes: new Set<string>() };
  const inStories = passagesOf(catalog).flatMap(({ effects = [] }) => effects);
  for (const { set_flag, then } of [...inStories, ...catalog.effectsOutsideStories]) {
    if (set_flag !== undefined) found.flags.add(set_flag);
    if (then) found.sequels.add(then.incident);
  }
  for (const { id, nodes } of catalog.dialogues.all) for (const node of nodes) found.nodes.add(`${id}/${node.id}`);
  offers.set(catalog, found);
  return found;
}

function townPartsIn(catalog: Catalog): string[] {
  return catalog.towns.all.flatMap((town) => [
    ...rolesOf(catalog, town).map(({ id }) => `role ${town.id}.${id}`),
    ...landmarksOf(catalog, town).map((id) => `landmark ${town.id}.${id}`),
  ]);
}

function isAnyLost(before: Iterable<string>, after: Iterable<string>): boolean {
  const kept = new Set(after);
  return [...before].some((each) => !kept.has(each));
}

/** The dialogues of the quests that `other` does not have as they are. */
function dialoguesOfChanged({ quests }: Catalog, other: Catalog): string[] {
  return quests.all
    .filter((quest) => other.quests.find(quest.id) !== quest)
    .flatMap(({ steps }) => steps.flatMap(({ talk }) => talk.map(({ dialogue }) => dialogue)));
}

export function hasLostOffers(before: Catalog, after: Catalog): boolean {
  if (isAnyLost(townPartsIn(before), townPartsIn(after))) return true;
  const kinds = ["incidents", "dialogues", "quests", "items", "flags"] as const;
  if (before.effectsOutsideStories.length === 0 && kinds.every((kind) => before[kind] === after[kind])) return false;
  const [had, has] = [offersOf(before), offersOf(after)];
  if ((["flags", "nodes"] as const).some((sort) => isAnyLost(had[sort], has[sort]))) return true;
  return [...dialoguesOfChanged(before, after), ...dialoguesOfChanged(after, before)].some((id) => {
    const dialogue = before.dialogues.find(id);
    return dialogue && isAnyLost(slotsFor(before, dialogue), slotsFor(after, after.dialogues.get(id)));
  });
}
