// What the functions of steading.test need of whatever runs a spec.
import type { Box, Point } from "../../../core/geometry.ts";
import type { Held } from "../../../interface/picking.ts";
import type { ScreenNode } from "../../../interface/screen.ts";
import type { Environment } from "../../runtime/environment.ts";

interface WidgetPointer {
  clickAt(name: string, at: Point): void;
  rightClick(name: string, at?: Point): void;
  hover(name?: string, at?: Point): void;
  wheel(name: string, steps: number, at?: Point): void;
  dragOnto(name: string, target: string, isAfter?: boolean): void;
  dragBy(name: string, by: Point, from?: Point): void;
  focus(name?: string): void;
  raise(title: string): void;
}

/** Uses widgets by their words. */
interface WidgetDriver {
  readonly pointer: WidgetPointer;
  tree(contribution?: string): ScreenNode[];
  text(contribution?: string): string;
  advance(ticks: number): void;
  click(name: string, contribution?: string): void;
  type(label: string, text: string): void;
  submit(label: string, text?: string): void;
  press(keys: string, label?: string): boolean;
  scroll(label: string, row: number): void;
}

interface WorldPointer {
  pickAt(tile: Point, id: number | undefined, held: Held): boolean;
  rightClickAt(tile: Point, id: number | undefined, held: Held): void;
  sweep(box: Box, held: Held): void;
}

export interface TestStage {
  readonly client: Environment & { readonly input: WorldPointer; attend(): void };
  readonly driver: WidgetDriver;
  /** The id of the package under test. */
  readonly subject: string;
  /** Itself, once it has made sure that a world is open. */
  inWorld(): TestStage;
  wait(milliseconds: number): void;
  expectError(id: string): void;
}
