// The picture of the world: everything in the scene, placed for each frame, and what lies under the pointer.
import { Container, Graphics, Sprite, type Renderer } from "pixi.js";
import { clamp, contains, type Point } from "../../core/geometry.ts";
import { hourOfDay } from "../../core/time.ts";
import type { Ambience, GroundChunk, Scene, SeenPlaces, SeenSource } from "../../scene/shapes.ts";
import { Gallery } from "../art/bake.ts";
import { TILE } from "../art/brush.ts";
import { effect } from "../art/effects.ts";
import { packArt } from "../art/pack-art.ts";
import { BuildingView } from "./building-view.ts";
import type { CameraRig } from "./camera.ts";
import { Easel } from "./easel.ts";
import { type Extra, Place } from "./entities.ts";
import { FIGURE_HEIGHT } from "./figure.ts";
import { Ground } from "./ground.ts";
import { Light, skyAt } from "./light.ts";

import type { Glow, Moment } from "./moment.ts";
import { Movers } from "./movers.ts";
import { Plants } from "./plants.ts";
import { Sites } from "./sites.ts";
import { Downfall } from "./weather.ts";

/** Between these zooms, single trees give way to woods painted on the ground. */
const TREES_GONE = 0.24;
const TREES_WHOLE = 0.32;
const SELECTED = 0xffd870;
const GROVE_REACH = 4.5 * TILE;
/** Further off than this, a person is a dot. */
const DOT_ZOOM = 0.3;
const NOBODY: Pick<Scene, "people" | "beasts"> = { people: [], beasts: [] };
const NO_PLACES: SeenPlaces = { buildings: [], sources: [], settlements: [], animals: [], sites: [] };

export class Picture {
  readonly view = new Container();
  selection: readonly number[] = [];
  hovered: number | undefined;
  weather: Scene["weather"] = "clear";
  ambience: Ambience = { season: "", weather: "" };
  private readonly ground = new Ground();
  private readonly rings = new Container();
  private readonly plots = new Graphics();
  private readonly standing = new Container({ sortableChildren: true });
  /** People have their own, so that they do not wait for a whole town to be painted. */
  private readonly easels = { people: new Easel(), scenery: new Easel() };
  private readonly plants = new Plants(this.standing, this.easels.scenery);
  private readonly sites = new Sites(this.standing);
  private readonly movers = new Movers(this.standing, this.easels.people);
  private readonly light = new Light();
  private readonly gallery = new Gallery();

  private readonly buildings = new Map<number, BuildingView>();

  private readonly downfall = new Downfall();

  private places = NO_PLACES;
  private moving = NOBODY;
  private readonly extras: Extra[] = [];
  private season: Scene["season"] = "spring";
  private markedPlots = "";

  constructor(private readonly rig: CameraRig) {
    rig.viewport.addChild(this.ground.view, this.plots, this.rings, this.standing);
    this.view.addChild(rig.viewport, this.downfall.view, this.light.view);
    packArt.watchers.add(() => this.repaint());
  }

  /** For a new world, whose ids name other things. */
  clear(): void {
    for (const easel of Object.values(this.easels)) easel.reopen();
    this.setMovers(NOBODY);
    this.setPlaces(NO_PLACES, this.season);
  }

  /** For when packs' art has changed, or what the content says of how things look. */
  repaint(): void {
    const { places, moving } = this;
    this.clear();
    this.ground.repaint();
    this.plants.repaint();
    this.setPlaces(places, this.season);
    this.setMovers(moving);
  }

  /** Undefined takes the chunk away. */
  setGround(key: string, chunk: GroundChunk | undefined): void {
    if (chunk) this.ground.lay(key, chunk);
    else this.ground.lift(key);
    this.plants.setTrees(key, chunk?.trees);
  }

  setPlaces(places: SeenPlaces, season: Scene["season"]): void {
    this.places = places;
    this.season = season;
    this.plants.setSources(places.sources, season);
    this.sites.set(places.sites, season === "winter");
    this.movers.setAnimals(places.animals);
    const ids = new Set(places.buildings.map(({ id }) => id));
    for (const [id, building] of this.buildings) {
      if (ids.has(id)) continue;
      building.destroy();
      this.buildings.delete(id);
    }
    for (const seen of places.buildings) {
      let building = this.buildings.get(seen.id);
      if (!building) {
        building = new BuildingView(seen, this.gallery, this.easels.scenery, this.movers.stage);
        this.buildings.set(seen.id, building);
        this.standing.addChild(building.view);
      }
      building.update(seen, season === "winter");
    }
  }

  setMovers(movers: Pick<Scene, "people" | "beasts">): void {
    this.moving = movers;
    this.movers.setPeople(movers.people);
    this.movers.setBeasts(movers.beasts);
  }

  draw(renderer: Renderer, time: Pick<Moment, "tick" | "seconds" | "elapsed">): void {
    const sky = this.downfall.dim(skyAt(hourOfDay(time.tick)));
    const { zoom } = this.rig.camera;
    const { darkness } = sky;
    const moment = {
      ...time,
      zoom,
      isFar: zoom < DOT_ZOOM,
      darkness,
      isNight: darkness > 0.5,
      seasons: [this.ambience.season, this.season],
    };
    const glows: Glow[] = [];
    for (const easel of Object.values(this.easels)) easel.beginFrame(time.elapsed);
    const attended = [...this.selection, this.hovered ?? 0].map((id) => this.shelterOf(id) ?? id);
    for (const [id, building] of this.buildings) building.animate(moment, attended.includes(id), glows);
    this.movers.setExtras(this.extras.splice(0));
    this.movers.animate(moment, this.rig.box, this.buildings, glows);
    this.sites.animate(moment, glows);
    this.downfall.animate(this.weather, this.ambience, moment, renderer.screen);

    this.rig.move(time.elapsed, (id) => {
      const feet = this.viewOf(id);
      return feet && { x: feet.x / TILE, y: feet.y / TILE };
    });
    const trees = clamp((moment.zoom - TREES_GONE) / (TREES_WHOLE - TREES_GONE), 0, 1);
    this.ground.animate(this.season, moment, 1 - trees);
    this.plants.show(this.rig.box, Math.round(trees * 4) / 4, moment);
    this.plants.seeThrough(
      this.movers.watched(this.selection).map((entity) => ({ x: Place.x[entity] / TILE, y: Place.y[entity] / TILE })),
    );
    this.markAttention();
    this.light.draw(renderer, this.rig.viewport, sky, glows);
  }

  /** What is at a point of the screen. People come before what stands behind them. */
  pick(screen: Point): number | undefined {
    const at = this.rig.viewport.toWorld(screen.x, screen.y);
    const reach = Math.max(24, 10 / this.rig.camera.zoom);
    const mover = this.movers.nearest((x, y) => Math.hypot((at.x - x) * 1.4, at.y - y + 20) / reach);
    const building = [...this.buildings]
      .filter(([, each]) => each.covers(at))
      .sort(([, first], [, second]) => second.view.y - first.view.y)
      .at(0);
    const remoteness = ({ x, y, form }: SeenSource) =>
      Math.hypot(at.x - x * TILE, at.y - y * TILE + 12) / (form === "grove" ? GROVE_REACH : reach);
    const source = this.places.sources
      .filter((each) => remoteness(each) < 1)
      .sort((first, second) => remoteness(first) - remoteness(second))
      .at(0);
    return mover ?? building?.[0] ?? source?.id ?? this.sites.at(at);
  }

  standSprite(extra: Extra): void {
    this.extras.push(extra);
  }

  get pixelsPerTile(): number {
    return this.rig.camera.zoom * TILE;
  }

  tileAt(screen: Point): Point {
    const { x, y } = this.rig.viewport.toWorld(screen.x, screen.y);
    return { x: Math.round(x / TILE), y: Math.round(y / TILE) };
  }

  /** The point of the screen just above something, or a tile. Undefined if it is not in the scene. */
  above({ entity, x = 0, y = 0 }: { entity?: number; x?: number; y?: number }): Point | undefined {
    const top = entity === undefined ? { x: x * TILE, y: y * TILE } : this.topOf(entity);
    return top && this.rig.viewport.toScreen(top.x, top.y);
  }

  private viewOf(id: number): Container | undefined {
    return this.movers.viewOf(id) ?? this.sites.viewOf(id);
  }

  /** The building that a person is in, if they are in one. */
  private shelterOf(id: number): number | undefined {
    const seen = this.movers.person(id);
    if (!seen || seen.inside) return seen?.inside;
    return this.places.buildings.find(
      ({ interior, box }) => interior && contains(box, Math.round(seen.x), Math.round(seen.y)),
    )?.id;
  }

  private topOf(id: number): Point | undefined {
    const [person, view] = [this.movers.person(id), this.viewOf(id)];
    if (person?.inside) return this.topOf(person.inside);
    if (view && person) return { x: view.x, y: view.y - FIGURE_HEIGHT - (person.talk ? 22 : 2) };
    if (view) return { x: view.x, y: view.y - Math.max(TILE, view.height / 2) };
    const place = [...this.places.sources, ...this.places.settlements].find((each) => each.id === id);
    return this.buildings.get(id)?.top ?? (place && { x: place.x * TILE, y: (place.y - 1.2) * TILE });
  }

  /** A ring under each person or plant that is selected or pointed at, and a line around each such building. */
  private markAttention(): void {
    const ids = [...new Set([...this.selection, this.hovered ?? 0])];
    const colorOf = (id: number) => (this.selection.includes(id) ? SELECTED : 0xffffff);
    while (this.rings.children.length < ids.length) this.rings.addChild(new Sprite(effect("ring")));
    this.rings.children.forEach((ring, index) => {
      const id = ids.at(index);
      const feet = this.viewOf(id ?? 0);
      const source = this.places.sources.find((each) => each.id === id);
      ring.alpha = feet?.visible || source ? 0.9 : 0;
      ring.tint = colorOf(id ?? 0);
      ring.position.set(feet?.x ?? (source?.x ?? 0) * TILE, feet?.y ?? (source?.y ?? 0) * TILE);
      ring.scale = source ? 1.7 : 1;
    });

    const marked = this.places.buildings.filter(({ id }) => ids.includes(id));
    const key = marked.map(({ id }) => `${id} ${colorOf(id)}`).join();
    if (key === this.markedPlots) return;
    this.markedPlots = key;
    this.plots.clear();
    for (const { id, box } of marked) {
      const [width, height] = [(box.right - box.left + 1.9) * TILE, (box.bottom - box.top + 1.8) * TILE];
      this.plots
        .roundRect((box.left - 0.95) * TILE, (box.top - 0.85) * TILE, width, height, 16)
        .stroke({ color: colorOf(id), width: 2.5, alpha: 0.85 });
    }
  }
}
