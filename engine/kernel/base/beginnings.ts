// The moments at which a system sets itself up: in a new world, and in an old one whose content has changed.
import type { SettingValue } from "../../api/settings.ts";
import { Hook } from "../../core/extensions.ts";
import type { Founder } from "../content/founders.ts";
import type { Scenario } from "../content/kinds.ts";
import type { Clearing } from "./clearing.ts";

/** By their ids. */
export interface StorytellingChoice {
  readonly storyteller?: string;
  readonly difficulty?: string;
}

/** With the content, this is all that a world starts from. */
export interface Genesis extends StorytellingChoice {
  readonly scenario: string;
  readonly seed: number;
  readonly population?: number;
  /** In place of the scenario's. */
  readonly founders?: readonly Founder[];
  /** The most towns that may stand around the player's settlement. */
  readonly towns?: number;
  /** Whether time passes while the player is away. */
  readonly time_away?: boolean;
  /** Those of packages' rules, by `<package>/<id>`. */
  readonly options?: Readonly<Record<string, SettingValue>>;
}

export interface Beginning {
  readonly genesis: Genesis;
  readonly scenario: Scenario;
  /** Delivers the signals raised so far, so that jobs are open before anyone first decides. */
  readonly settle: () => void;
}

export const founding = new Hook<[beginning: Beginning]>();

export const contentChanged = new Hook<[clearing: Clearing]>();
