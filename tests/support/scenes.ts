// Incidents that are written for a test, and short ways to play them.
import { catalogWithPack, type Village } from "./village.ts";

const nothing = { says: ["that was all."], effects: [{ stir: { joy: 0.01 } }] };

/** It comes only when a test begins it. */
export function scene(id: string, fields: object = {}) {
  const choices = [{ id: "act", label: "Act", success: nothing }];
  const basics = { name: id, icon: "paw", category: "social", where: "village", chance: 0, says: ["{a} looked up."] };
  return { id, ...basics, choices, ignored: nothing, ...fields };
}

export function calmWith(content: object) {
  return catalogWithPack({ patches: { tuning: { wilds: { quiet_days: 10_000 } } }, ...content });
}

export function begin(village: Village, incident: string, person = village.residents[0]): number {
  return village.command("dev.begin_incident", { person, incident }).result.incident;
}

/** They are out in the country when it returns, and bound further. */
export function sendOut(village: Village, people: number[]) {
  const ground = village.query("sites.list").items.find(({ risk }) => risk.level === 0);
  village.arrange("expeditions.send", { people, aim: "scout", target: ground.id });
  const { right, left, top, bottom } = village.world.settlements.bounds(village.home.id);
  const isOut = ({ x, y }) => x < left - 20 || x > right + 20 || y < top - 20 || y > bottom + 20;
  village.until(() => people.every((id) => isOut(village.query("people.get", { id }))), 12, 100);
}
