// The one screen that the engine draws itself, for when the standard interface cannot start.
import type { EngineKey } from "../core/engine-words.ts";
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
    private readonly says: (key: EngineKey) => string,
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
    const button = (key: EngineKey, act: () => void) =>
      new Widget("button", { text: this.says(key), on_click: new Press(act) });
    const { save } = this.remedies;
    const buttons = [
      ...(save ? [button("recovery.save", () => void save().then((notice) => this.change({ notice })))] : []),
      button("recovery.reload", () => this.remedies.reload()),
      button("recovery.safe_mode", () => this.remedies.safeMode()),
      button("recovery.dismiss", () => this.change({ isDismissed: true })),
    ];
    const panel = new Widget("panel", { width: 640, padding: 20, gap: 12 }, [
      text(this.says("recovery.title"), "title"),
      text(this.says("recovery.advice")),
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
