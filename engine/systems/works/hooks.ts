// Where higher systems have a say in large works.
import { Hook } from "../../core/extensions.ts";

/** Room for so many more in the player's settlement. */
export const morePlots = new Hook<[], number>();
