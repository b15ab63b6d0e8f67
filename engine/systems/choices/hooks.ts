// Where higher systems have a say in a choice.
import type { Part } from "../../api/phrases.ts";
import { Hook } from "../../core/extensions.ts";
import type { Effect } from "../stories/script-schema.ts";
import type { Odds } from "../health/risk.ts";
import type { Choice, Offer } from "./choices.ts";
import type { OptionKind } from "./kinds.ts";

/** Why an option cannot be taken just now. It is asked by the rules too, so the words must not decide whether. */
export const optionRefusal = new Hook<[choice: Choice, option: Offer], Part[] | undefined>();

/** What follows an option's stakes, where that is worked out and not written. */
export const moreStakes = new Hook<[choice: Choice, option: Offer], Part[] | undefined>();

/** What an option risks of someone's life, in place of what its content says. */
export const optionRisk = new Hook<[choice: Choice, option: Offer], Part[] | undefined>();

/** How many people these effects would bring into the choice's settlement, or below 0 send away. */
export const residentsGained = new Hook<[choice: Choice, effects: readonly Effect[]], number | undefined>();

/** The chances of a wound and of a death if it is taken, in place of what its effects come to. */
export const optionOdds = new Hook<[choice: Choice, option: OptionKind], Odds | undefined>();
