// What the player's keys and clicks on the world come to. Input for a widget goes straight to its handler.
import { type Box, boxAround, distance, type Point } from "../core/geometry.ts";
import type { World } from "../game/world.ts";
import type { Held } from "../interface/picking.ts";
import type { Provider } from "../interface/provider.ts";
import type { ScreenNode } from "../interface/screen.ts";
import { isResident } from "../kernel/vocabulary/rejections.ts";
import { locate } from "../kernel/vocabulary/things.ts";
import { idsIn } from "../scene/scene.ts";
import type { Environment } from "./runtime/environment.ts";
import { select } from "./runtime/selection.ts";

/** In tiles. */
const KEYBOARD_REACH = 4;

/** What the keyboard picks, having no pointer. */
function nearestTo(world: World, point: Point): number | undefined {
  const remoteness = (id: number) => distance(locate(world, id) ?? point, point);
  return idsIn(world, boxAround(point, KEYBOARD_REACH))
    .sort((first, second) => remoteness(first) - remoteness(second))
    .at(0);
}

export class PlayerInput {
  /** `modals` gives what the last screen had on the modal surface. */
  constructor(
    private readonly environment: Environment,
    private readonly modals: () => readonly ScreenNode[],
  ) {}

  /** While a key is being asked for, every key is bound. */
  get boundKeys(): string[] | "all" {
    const { keyboard, slots, viewpoint, composer } = this.environment;
    if (keyboard.capture) return "all";
    const bindings = keyboard.bindingsOf(slots.all);
    const bound = slots.all.flatMap(({ actions }) => actions).flatMap((action) => bindings.keysOf(action));
    return viewpoint.picking.kind
      ? [...bound, "escape", "enter"]
      : composer.attention.menu
        ? [...bound, "escape"]
        : bound;
  }

  /** `keys` is normalised. Returns whether anything took it. */
  press(keys: string, physicalKey: string): boolean {
    const { keyboard, slots, viewpoint, application, composer } = this.environment;
    if (keys === "escape" && composer.attention.closeMenu()) return true;
    const { picking, camera } = viewpoint;
    const world = application.game?.world;
    const modalOwners = this.modals().map((node) => node.from?.split("/")[0]);
    if (world && picking.kind && modalOwners.length === 0) {
      if (keys === "escape") return picking.cancel();
      if (keys === "enter") return this.pickAt(camera, nearestTo(world, camera));
    }
    const listening = slots.all.filter(({ id }) => modalOwners.length === 0 || modalOwners.includes(id));
    return keyboard.press(slots.all, keys === "escape" ? this.byWindows(listening) : listening, keys, physicalKey);
  }

  /** A click on the world. Returns whether a package had asked for it; otherwise it selects. */
  pickAt(tile: Point, id: number | undefined, { shift }: Held = {}): boolean {
    const { picking } = this.environment.viewpoint;
    const isAsked = picking.kind !== undefined;
    picking.pointAt(tile, id);
    if (isAsked) picking.confirm();
    else if (!shift) select(this.environment, id === undefined ? [] : [id]);
    else if (id !== undefined) this.toggleSelected(id);
    return isAsked;
  }

  /** A box dragged over the world selects the player's people in it who are out of doors. */
  sweep(box: Box, { shift }: Held): void {
    const { viewpoint, application } = this.environment;
    const world = application.game?.world;
    if (!world) return;
    const swept = idsIn(world, box).filter((id) => isResident(world, id) && !world.whereabouts.isIndoors(id));
    select(this.environment, shift ? [...viewpoint.selection, ...swept] : swept);
  }

  /** It cancels a pick. Otherwise what it means is up to the packages. */
  rightClickAt({ x, y }: Point, id: number | undefined, { shift = false, ctrl = false }: Held): void {
    const { viewpoint, application } = this.environment;
    if (viewpoint.picking.cancel() || !application.game || this.modals().length > 0) return;
    const record = { x: Math.round(x), y: Math.round(y), id, shift, ctrl };
    this.environment.announce({ kind: "view.right_clicked", record });
  }

  /** The last hears a key first, and that is made the package whose window is in front. */
  private byWindows(providers: readonly Provider[]): Provider[] {
    const owners = this.environment.composer.windows.frontToBack.map(({ name }) => name.split("/")[0]).reverse();
    return providers.toSorted((first, second) => owners.lastIndexOf(first.id) - owners.lastIndexOf(second.id));
  }

  private toggleSelected(id: number): void {
    const { selection } = this.environment.viewpoint;
    select(this.environment, selection.includes(id) ? selection.filter((other) => other !== id) : [...selection, id]);
  }
}
