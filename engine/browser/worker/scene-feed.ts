// What the page has yet to be told about the part of the world that it shows.
import { CHUNK_SIZE } from "../../core/chunk-layer.ts";
import { type Box, boxAround, distance, middleOf, overlaps, type Point, widened } from "../../core/geometry.ts";
import { TICKS_PER_HOUR } from "../../core/time.ts";
import type { World } from "../../game/world.ts";
import { groundChunk, isTouchedAround } from "../../scene/ground.ts";
import { sceneIn } from "../../scene/scene.ts";
import type { SceneUpdate } from "../messages.ts";

/** In tiles around the screen: ground is made this far ahead of the camera, and kept this far behind it. */
const AHEAD = 12;
const BEHIND = 48;
const NEW_CHUNKS_AT_ONCE = 16;
/** Paths wear slowly, so the ground is sent again only this often. */
const TICKS_BETWEEN_REPEATS = 2 * TICKS_PER_HOUR;

export class SceneFeed {
  private world: World | undefined;
  private readonly sent = new Map<string, { corner: Point; tick: number }>();
  private sentPlaces = "";
  /** A world has others whenever it takes new looks. */
  private sprites: World["catalog"]["sprites"] | undefined;

  update(
    world: World,
    box: Box,
    followed: number | undefined,
    ticksPerMillisecond: number,
  ): Omit<SceneUpdate, "isBackdrop"> {
    const { tick, season, weather, ambience, people, beasts, places } = sceneIn(world, box, followed);
    const placesText = JSON.stringify([places, season]);
    const isNewWorld = world !== this.world;
    const isRestyled = !isNewWorld && world.catalog.sprites !== this.sprites;
    this.sprites = world.catalog.sprites;
    const havePlacesChanged = isNewWorld || placesText !== this.sentPlaces;
    this.world = world;
    this.sentPlaces = placesText;
    const ground = [
      ...this.takeAway(isNewWorld || isRestyled ? undefined : widened(box, BEHIND)),
      ...this.layGround(world, widened(box, AHEAD)),
    ];
    return {
      tick,
      ticksPerMillisecond,
      season,
      weather,
      ambience,
      isRestyled,
      people,
      beasts,
      places: havePlacesChanged ? places : undefined,
      ground,
    };
  }

  private takeAway(kept: Box | undefined): SceneUpdate["ground"] {
    const gone = [...this.sent].filter(([, { corner }]) => !kept || !overlaps(kept, boxAround(corner, CHUNK_SIZE)));
    for (const [key] of gone) this.sent.delete(key);
    return gone.map(([key]) => [key, undefined]);
  }

  private layGround({ terrain, agenda }: World, box: Box): SceneUpdate["ground"] {
    const missing: Point[] = [];
    let worn: Point | undefined;
    for (let y = Math.max(0, box.top) & -CHUNK_SIZE; y <= box.bottom; y += CHUNK_SIZE) {
      for (let x = Math.max(0, box.left) & -CHUNK_SIZE; x <= box.right; x += CHUNK_SIZE) {
        const sent = this.sent.get(`${x},${y}`);
        if (!sent) missing.push({ x, y });
        else if (!worn && agenda.tick - sent.tick >= TICKS_BETWEEN_REPEATS && isTouchedAround(terrain, sent.corner))
          worn = sent.corner;
      }
    }
    const middle = middleOf(box);
    const nearest = missing
      .sort((first, second) => distance(first, middle) - distance(second, middle))
      .slice(0, NEW_CHUNKS_AT_ONCE);
    return [...nearest, ...(worn ? [worn] : [])].map((corner) => {
      const key = `${corner.x},${corner.y}`;
      this.sent.set(key, { corner, tick: agenda.tick });
      return [key, groundChunk(terrain, corner)];
    });
  }
}
