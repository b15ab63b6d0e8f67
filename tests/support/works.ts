// Settlements whose large works are left to the player.
import { Game } from "../../engine/game/game.ts";
import { calmWith, type Pack } from "./scenes.ts";
import { SEED } from "./seed.ts";
import { calmCatalog, Village } from "./village.ts";

/** A hamlet that has taken up a charter. */
export function chartered(pack?: Pack, population?: number) {
  const village = Village.on(SEED, pack ? calmWith(pack) : calmCatalog, population);
  village.arrange("charter.take_up", {});
  return village;
}

export function calmLanding(seed: number, population?: number) {
  const genesis = { scenario: "landfall", seed, population, towns: 0, storyteller: "none", difficulty: "gentle" };
  return new Village(Game.start(calmCatalog, genesis));
}

export function workNamed(village: Village, id: string) {
  return village.query("works.list", { limit: 200 }).items.find((work) => work.id === id);
}

export function finishWork(village: Village, work: string): number {
  village.arrange("works.begin", { work });
  const project = workNamed(village, work).building;
  village.arrange("dev.finish_project", { project });
  return project;
}
