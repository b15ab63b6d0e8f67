// steading map: a picture of the whole world, or of one settlement, with no fog.
import type { Command } from "commander";
import { decode, encode } from "fast-png";
import {
  type Box,
  boxAround,
  distance,
  forEachTile,
  middleOf,
  nearestTile,
  type Point,
} from "../../engine/core/geometry.ts";
import { Hasher } from "../../engine/core/hash.ts";
import { LAST_ID, type SettlementId } from "../../engine/core/ids.ts";
import { messageOf, Refusal } from "../../engine/core/refusal.ts";
import type { World } from "../../engine/game/world.ts";
import { positionOf } from "../../engine/kernel/people/presence.ts";
import { displayPath } from "../../engine/node/folders.ts";
import { catalogWith } from "../../engine/node/launch.ts";
import { mapColorAt, OLD_FOREST } from "../../engine/scene/map-colors.ts";
import { samplesAlong } from "../../engine/systems/wilds/trails.ts";
import { checkOutput, type FileKind, writeOutput } from "./outputs.ts";
import { days, openWorld, UsageError, wholeNumber, withWorldFlags, type WorldFlags } from "./world-flags.ts";

const SIDE = 1024;
const MARKS = {
  route: "#f4e2b0",
  site: "#fff6dc",
  den: "#c8342c",
  settlement: "#ffd870",
  outline: "#20140c",
  source: "#5a3a8a",
};

/** Editors keep a picture's notes, so the note also vouches for the pixels. A map that has been drawn on is its owner's. */
function noteFor(pixels: Uint8Array): string {
  return `steading map ${new Hasher().add(pixels).digest()}`;
}

const MAP: FileKind = {
  name: "a map as this command wrote it",
  recognises(bytes) {
    try {
      const { text, data } = decode(bytes);
      return data instanceof Uint8Array && text.Software === noteFor(data);
    } catch {
      return false;
    }
  },
};

class Chart {
  readonly data = new Uint8Array(SIDE * SIDE * 3);
  private readonly step: number;

  constructor(private readonly box: Box) {
    this.step = (box.right - box.left) / SIDE;
  }

  paintLand(world: World): void {
    forEachTile({ left: 0, top: 0, right: SIDE - 1, bottom: SIDE - 1 }, (column, row) => {
      const [x, y] = [this.box.left + column * this.step, this.box.top + row * this.step].map(Math.round);
      const isTree = this.step < 1 && world.terrain.ground(x, y).hasTree;
      this.set(column, row, isTree ? OLD_FOREST : mapColorAt(world, x, y, this.step));
    });
  }

  /** `radius` is in pixels. */
  mark({ x, y }: Point, radius: number, color: string): void {
    const middle = nearestTile({ x: (x - this.box.left) / this.step, y: (y - this.box.top) / this.step });
    const rim = radius > 1 ? radius + 1 : radius;
    forEachTile(boxAround(middle, rim), (column, row) => {
      const away = distance(middle, { x: column, y: row });
      if (away <= rim && Math.min(column, row) >= 0 && Math.max(column, row) < SIDE)
        this.set(column, row, away <= radius ? color : MARKS.outline);
    });
  }

  private set(column: number, row: number, color: string): void {
    const value = parseInt(color.slice(1), 16);
    this.data.set([value >> 16, (value >> 8) & 255, value & 255], (row * SIDE + column) * 3);
  }
}

function drawMap(world: World, settlement: SettlementId | undefined): Uint8Array {
  const { worldSize } = world.settlements;
  const box =
    settlement === undefined
      ? { left: 0, top: 0, right: worldSize, bottom: worldSize }
      : world.settlements.bounds(settlement);
  const chart = new Chart(box);
  chart.paintLand(world);
  for (const { id } of world.settlements.all()) {
    for (const route of world.routes.from(id))
      for (const tile of samplesAlong(route.path, 1)) chart.mark(tile, 1, MARKS.route);
  }
  if (settlement !== undefined) {
    for (const source of world.sources.in(settlement)) chart.mark(world.places.position(source), 3, MARKS.source);
    for (const person of world.people.residentsOf(settlement))
      chart.mark(positionOf(world, person), 3, MARKS.settlement);
  } else {
    for (const site of world.atlas
      .around(middleOf(box), worldSize)
      .flatMap((country) => world.atlas.sitesOf(country))) {
      chart.mark(site, 2, world.catalog.beasts.all.some(({ den }) => den === site.kind.id) ? MARKS.den : MARKS.site);
    }
    for (const each of world.settlements.all()) chart.mark(each, 6, MARKS.settlement);
  }
  return encode({ width: SIDE, height: SIDE, data: chart.data, channels: 3, text: { Software: noteFor(chart.data) } });
}

async function writeMap({
  out,
  settlement,
  days = 0,
  ...flags
}: WorldFlags & { out: string; settlement?: number; days?: number }): Promise<void> {
  try {
    checkOutput(out, MAP);
  } catch (error) {
    throw new Refusal(`${messageOf(error)} Give another --out.`);
  }
  const { game } = await openWorld(catalogWith(flags.addon ?? [], flags.language), flags);
  const ids = game.world.settlements.all().map(({ id }) => id);
  if (settlement !== undefined && !game.world.settlements.has(settlement))
    throw new UsageError(`There is no settlement ${settlement}. Use an id from settlements.list, such as ${ids[0]}.`);
  game.step(days);
  await writeOutput(out, MAP, drawMap(game.world, settlement));
  console.log(`Wrote ${displayPath(out)}.`);
}

export function addMap(program: Command): void {
  withWorldFlags(program.command("map").description("draw the world, or one settlement, as a PNG"))
    .requiredOption("--out <file>", "where to write it")
    .option("--settlement <id>", "only this settlement's land", wholeNumber(1, LAST_ID))
    .option("--days <n>", "run this many game days first", days)
    .action(writeMap);
}
