// One view in one place on the screen: what it last returned, and whether it has reason to run again.
import { describeFault } from "../core/fault.ts";
import type { Callback } from "./callback.ts";
import type { Contribution, Rendering, SlotProps } from "./provider.ts";
import type { Read } from "./reads.ts";
import { Widget } from "./widget.ts";

/** The rows of a list that are in view. */
export interface Rows {
  readonly first: number;
  readonly count: number;
}

export function widgetsOf({ fault, widgets }: Rendering): readonly Widget[] {
  if (!fault) return widgets;
  const card = new Widget("panel", { style: "error", max_width: 420, padding: 8, gap: 2 }, [
    new Widget("text", { text: `${fault.package} could not show this`, style: "strong", color: "bad" }),
    new Widget("text", { text: describeFault(fault), style: "small", lines: 4 }),
  ]);
  return [card];
}

export class Showing {
  readonly rendering: Rendering;
  readonly widgets: readonly Widget[];
  /** The view whose slot it last showed in. */
  outer: Showing | undefined;
  private readonly revision: number;
  /** By the id of each list in it. */
  private readonly lists = new Map<number, { rows: Rows; renderings: Rendering[] }>();

  constructor(
    readonly contribution: Contribution,
    props: SlotProps,
    private readonly propsText: string,
  ) {
    this.revision = contribution.provider.revision;
    this.rendering = contribution.render(props);
    this.widgets = widgetsOf(this.rendering);
  }

  isOf(contribution: Contribution, propsText: string): boolean {
    return contribution === this.contribution && propsText === this.propsText;
  }

  /** A `row` function may keep what it has read, so a change in any row runs the whole view again. */
  isCurrent(holds: (read: Read) => boolean, rowsOf: (list: number) => Rows): boolean {
    if (this.contribution.provider.revision !== this.revision || !this.rendering.reads.every(holds)) return false;
    if (this.lists.size === 0) return true;
    return [...this.lists].every(
      ([list, { rows, renderings }]) => rows === rowsOf(list) && renderings.every(({ reads }) => reads.every(holds)),
    );
  }

  /** It stops at a row that fails, so that one fault is not counted fifty times. */
  rowsIn(list: number, rows: Rows, first: number, last: number, row: Callback): readonly Rendering[] {
    let renderings = this.lists.get(list)?.renderings;
    if (!renderings) {
      renderings = [];
      for (let index = first; index <= last && !renderings.at(-1)?.fault; index++) {
        renderings.push(this.contribution.provider.renderPart(row, index, "(list rows)"));
      }
      this.lists.set(list, { rows, renderings });
    }
    return renderings;
  }
}
