// The one screen that the engine draws itself, for when the standard interface cannot start.
import { describeFault, type Fault } from "../core/fault.ts";
import { Callback } from "./callback.ts";
import type { Contribution, Provider } from "./provider.ts";
import { Widget } from "./widget.ts";

export interface Remedies {
  /** Undefined while there is no world. Resolves to what the player should be told. */
  readonly save: (() => Promise<string>) | undefined;
  reload(): void;
  safeMode(): void;
}

class Press extends Callback {
  constructor(readonly handle: () => void) {
    super();
  }
}

export class Recovery implements Provider {
  readonly id = "steading.recovery";
  readonly actions = [];
  readonly themes = [];
  readonly contributions: Contribution[] = [
    {
      name: "steading.recovery/screen",
      provider: this,
      slot: "modal",
      render: () => ({ widgets: this.view(), reads: [] }),
    },
  ];
  revision = 0;
  private notice = "";
  private isDismissed = false;

  constructor(
    private readonly faults: readonly Fault[],
    private readonly remedies: Remedies,
  ) {}

  renderPart(): never {
    throw new Error("The recovery screen has no list.");
  }

  stopPastLimit(message: string): never {
    throw new Error(message);
  }

  private view(): Widget[] {
    if (this.isDismissed) return [];
    const text = (words: string, style = "body") => new Widget("text", { text: words, style });
    const button = (words: string, act: () => void) => new Widget("button", { text: words, on_click: new Press(act) });
    const { save } = this.remedies;
    const buttons = [
      ...(save ? [button("Save the world", () => void save().then((notice) => this.change({ notice })))] : []),
      button("Reload the interface", () => this.remedies.reload()),
      button("Safe mode", () => this.remedies.safeMode()),
      button("Carry on without it", () => this.change({ isDismissed: true })),
    ];
    const panel = new Widget("panel", { width: 640, padding: 20, gap: 12 }, [
      text("Part of the interface could not start", "title"),
      text("The world is unharmed. Mend the file and save it, and this screen goes by itself."),
      new Widget(
        "scroll",
        { max_height: 300, gap: 6 },
        this.faults.map((fault) => text(describeFault(fault), "code")),
      ),
      new Widget("row", { gap: 8, wrap: true }, buttons),
      text(this.notice, "strong"),
    ]);
    return [panel];
  }

  private change(changes: { notice?: string; isDismissed?: boolean }): void {
    Object.assign(this, changes);
    this.revision++;
  }
}
