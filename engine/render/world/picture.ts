// The picture of the world: everything in the scene, placed for each frame, and what lies under the pointer.
import { Container, Graphics, Sprite, type Renderer } from "pixi.js";
import { clamp, contains, type Point } from "../../core/geometry.ts";
import { hourOfDay } from "../../core/time.ts";
import type { GroundChunk, Scene, SeenPerson, SeenPlaces } from "../../scene/shapes.ts";
import { Gallery } from "../art/bake.ts";
import { TILE } from "../art/brush.ts";
import { effect } from "../art/effects.ts";
import { pillowOf, seatOf } from "../art/interiors.ts";
import { BuildingView } from "./building-view.ts";
import type { CameraRig } from "./camera.ts";
import { Easel } from "./easel.ts";
import { Figure, FIGURE_HEIGHT } from "./figure.ts";
import { Ground } from "./ground.ts";
import { Light, skyAt } from "./light.ts";
import { Livestock } from "./livestock.ts";
import type { Glow, Moment } from "./moment.ts";
import { Plants } from "./plants.ts";
import { Downfall } from "./weather.ts";
import { Wildlife } from "./wildlife.ts";

/** Between these zooms, single trees give way to woods painted on the ground. */
const TREES_GONE = 0.24;
const TREES_WHOLE = 0.32;
const SELECTED = 0xffd870;
const GROVE_REACH = 4.5 * TILE;
const NO_PLACES: SeenPlaces = { buildings: [], sources: [], settlements: [], animals: [], sites: [] };

export class Picture {
  readonly view = new Container();
  selection: readonly number[] = [];
  hovered: number | undefined;
  weather: Scene["weather"] = "clear";
  private readonly ground = new Ground();
  private readonly rings = new Container();
  private readonly plots = new Graphics();
  private readonly standing = new Container({ sortableChildren: true });
  /** People have their own, so that they do not wait for a whole town to be painted. */
  private readonly easels = { people: new Easel(), scenery: new Easel() };
  private readonly plants = new Plants(this.standing, this.easels.scenery);
  readonly wildlife = new Wildlife(this.standing);
  private readonly light = new Light();
  private readonly gallery = new Gallery();
  private readonly figures = new Map<number, Figure>();
  private readonly buildings = new Map<number, BuildingView>();
  private readonly livestock = new Map<number, Livestock>();
  private readonly downfall = new Downfall();

  private places = NO_PLACES;
  private season: Scene["season"] = "spring";
  private markedPlots = "";

  constructor(private readonly rig: CameraRig) {
    rig.viewport.addChild(this.ground.view, this.plots, this.rings, this.standing);
    this.view.addChild(rig.viewport, this.downfall.view, this.light.view);
  }

  /** For a new world, whose ids name other things. */
  clear(): void {
    for (const easel of Object.values(this.easels)) easel.reopen();
    this.setPeople([]);
    this.wildlife.setBeasts([]);
    this.setPlaces(NO_PLACES, this.season);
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
    this.wildlife.setSites(places.sites, season === "winter");
    this.keepOnly(this.livestock, places.animals);
    for (const seen of places.animals) {
      const animal = this.livestock.get(seen.id) ?? this.admit(this.livestock, new Livestock(seen, this.gallery));
      animal.seen = seen;
    }
    this.keepOnly(this.buildings, places.buildings);
    for (const seen of places.buildings) {
      const building =
        this.buildings.get(seen.id) ??
        this.admit(this.buildings, new BuildingView(seen, this.gallery, this.easels.scenery));
      building.update(seen, season === "winter");
    }
  }

  setPeople(people: readonly SeenPerson[]): void {
    this.keepOnly(this.figures, people);
    for (const seen of people) {
      const figure = this.figures.get(seen.id) ?? this.admit(this.figures, new Figure(seen, this.easels.people));
      figure.seen = seen;
    }
  }

  draw(renderer: Renderer, time: Pick<Moment, "tick" | "seconds" | "elapsed">): void {
    const sky = this.downfall.dim(skyAt(hourOfDay(time.tick)));
    const moment = { ...time, zoom: this.rig.camera.zoom, darkness: sky.darkness };
    const glows: Glow[] = [];
    for (const easel of Object.values(this.easels)) easel.beginFrame(time.elapsed);
    const attended = [...this.selection, this.hovered ?? 0].map((id) => this.shelterOf(id) ?? id);
    for (const [id, building] of this.buildings) building.animate(moment, attended.includes(id), glows);
    this.animatePeople(moment, glows);
    for (const animal of this.livestock.values()) animal.animate(moment);
    this.wildlife.animate(moment);
    this.downfall.animate(this.weather, moment, renderer.screen);

    this.rig.move(time.elapsed, (id) => {
      const feet = this.figures.get(id)?.view ?? this.wildlife.viewOf(id);
      return feet && { x: feet.x / TILE, y: feet.y / TILE };
    });
    const trees = clamp((moment.zoom - TREES_GONE) / (TREES_WHOLE - TREES_GONE), 0, 1);
    this.ground.animate(this.season, time.seconds, time.elapsed, 1 - trees);
    this.plants.show(this.rig.box, Math.round(trees * 4) / 4);
    this.plants.seeThrough(this.watched());
    this.markAttention();
    this.light.draw(renderer, this.rig.viewport, sky, glows);
  }

  /** What is at a point of the screen. People come before what stands behind them. */
  pick(screen: Point): number | undefined {
    const at = this.rig.viewport.toWorld(screen.x, screen.y);
    const reach = Math.max(24, 10 / this.rig.camera.zoom);
    const nearest = <Item>(items: Iterable<Item>, remoteness: (item: Item) => number) =>
      [...items]
        .filter((item) => remoteness(item) < 1)
        .sort((first, second) => remoteness(first) - remoteness(second))
        .at(0);
    const person = nearest(
      [...this.figures.values(), ...this.livestock.values(), ...this.wildlife.beasts],
      ({ view }) => (view.visible ? Math.hypot((at.x - view.x) * 1.4, at.y - view.y + 20) / reach : 1),
    );
    const building = [...this.buildings]
      .filter(([, each]) => each.covers(at))
      .sort(([, first], [, second]) => second.view.y - first.view.y)
      .at(0);
    const source = nearest(
      this.places.sources,
      ({ x, y, form }) => Math.hypot(at.x - x * TILE, at.y - y * TILE + 12) / (form === "grove" ? GROVE_REACH : reach),
    );
    return person?.seen.id ?? building?.[0] ?? source?.id ?? this.wildlife.siteAt(at);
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

  /** The building that a person is in, if they are in one. */
  private shelterOf(id: number): number | undefined {
    const seen = this.figures.get(id)?.seen;
    if (!seen || seen.inside) return seen?.inside;
    return this.places.buildings.find(
      ({ interior, box }) => interior && contains(box, Math.round(seen.x), Math.round(seen.y)),
    )?.id;
  }

  private topOf(id: number): Point | undefined {
    const figure = this.figures.get(id);
    if (figure?.seen.inside) return this.topOf(figure.seen.inside);
    if (figure) return { x: figure.view.x, y: figure.view.y - FIGURE_HEIGHT - (figure.seen.talk ? 22 : 2) };
    const animal = this.livestock.get(id)?.view ?? this.wildlife.viewOf(id);
    if (animal) return { x: animal.x, y: animal.y - Math.max(TILE, animal.height / 2) };
    const place = [...this.places.sources, ...this.places.settlements].find((each) => each.id === id);
    return this.buildings.get(id)?.top ?? (place && { x: place.x * TILE, y: (place.y - 1.2) * TILE });
  }

  /** In tiles: whoever is selected or armed, and any beast that is selected or is not quietly roaming. */
  private watched(): Point[] {
    const people = [...this.figures.values()].filter(
      ({ seen }) => seen.weapon ?? (seen.hurtAt > 0 || this.selection.includes(seen.id)),
    );
    const beasts = [...this.wildlife.beasts].filter(
      ({ seen }) => seen.mode !== "roaming" || this.selection.includes(seen.id),
    );
    return [...people, ...beasts].map(({ view }) => ({ x: view.x / TILE, y: view.y / TILE }));
  }

  private animatePeople(moment: Moment, glows: Glow[]): void {
    // The scene reaches past the edges of the screen, and those out there can wait for their turn at the easel.
    const { box } = this.rig;
    for (const figure of this.figures.values()) {
      if (!figure.seen.inside && contains(box, figure.seen.x, figure.seen.y)) figure.dress(moment);
    }
    const placed = new Map<BuildingView, number>();
    const roofed = [...this.buildings.values()].filter(({ seen, openness }) => seen.interior && openness <= 0.5);
    for (const figure of this.figures.values()) {
      const house = this.buildings.get(figure.seen.inside);
      figure.view.visible = !house || house.openness > 0.5;
      if (!house) {
        figure.animate(moment);
        figure.view.visible = !roofed.some(({ seen }) =>
          contains(seen.box, Math.round(figure.view.x / TILE), Math.round(figure.view.y / TILE)),
        );
        // Enough to find someone by in the dark.
        const { hasCampfire } = figure.seen;
        if (moment.darkness > 0 && figure.view.visible)
          glows.push({
            x: figure.view.x,
            y: figure.view.y - 18,
            radius: hasCampfire ? 150 : 56,
            strength: hasCampfire ? 0.8 : 0.3,
          });
      } else if (figure.view.visible) {
        const number = placed.get(house) ?? 0;
        const [x, y] = (figure.seen.pose === "sleep" ? pillowOf : seatOf)(house.plan, number);
        placed.set(house, number + 1);
        figure.animate(moment, { x: house.view.x + x, y: house.view.y + y, zIndex: house.view.zIndex + 1 });
      }
    }
  }

  /** A ring under each person or plant that is selected or pointed at, and a line around each such building. */
  private markAttention(): void {
    const ids = [...new Set([...this.selection, this.hovered ?? 0])];
    const colorOf = (id: number) => (this.selection.includes(id) ? SELECTED : 0xffffff);
    while (this.rings.children.length < ids.length) this.rings.addChild(new Sprite(effect("ring")));
    this.rings.children.forEach((ring, index) => {
      const id = ids.at(index);
      const feet = (this.figures.get(id ?? 0) ?? this.livestock.get(id ?? 0))?.view ?? this.wildlife.viewOf(id ?? 0);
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

  private admit<Shown extends Figure | Livestock | BuildingView>(shown: Map<number, Shown>, newcomer: Shown): Shown {
    shown.set(newcomer.seen.id, newcomer);
    this.standing.addChild(newcomer.view);
    return newcomer;
  }

  private keepOnly(shown: Map<number, Figure | Livestock | BuildingView>, seen: readonly { id: number }[]): void {
    const ids = new Set(seen.map(({ id }) => id));
    for (const [id, each] of shown) {
      if (ids.has(id)) continue;
      each.destroy();
      shown.delete(id);
    }
  }
}
