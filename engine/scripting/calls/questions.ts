// Charges a package for what it asks of the world, as if every cache were empty when its call into Lua began.
import { type Plain, valueAt } from "../../core/plain.ts";
import type { World } from "../../game/world.ts";
import { charge } from "../vm/interpreter/budget.ts";
import { priceOfAnswer, priceOfWork, squareReached, STEPS_A_SQUARE } from "./prices.ts";

const MOST_REMEMBERED = 64;
/** As many as `people.list` keeps. */
const MOST_ORDERS = 8;

/** A query, a command or its check. No query has the name of a command. */
export interface Request {
  readonly world: World;
  readonly name: string;
  readonly given: Plain;
}

/** Undefined for a list that the engine makes afresh for each page, as it does all but this one. */
function keptOrderOf({ name, given }: Request): string | undefined {
  if (name !== "people.list") return undefined;
  return JSON.stringify(["settlement", "search", "sort", "descending"].map((field) => valueAt(given, [field])));
}

/** A loop that asks the same again costs the engine next to nothing, so it runs out of steps as soon as any other. */
export class Questions {
  private readonly answers = new Map<string, Plain>();
  private moment = "";
  /** The latest that this call has paid for. */
  private orders: string[] = [];
  private readonly squares = new Set<string>();

  beginCall(): void {
    this.forget();
    this.squares.clear();
  }

  /** `moment` differs after every command. `letters` is asked after `ask`, and is as for `priceOfAnswer`. */
  answer(key: string, request: Request, moment: string, ask: () => Plain, letters?: () => number | undefined): Plain {
    if (moment !== this.moment) this.forget();
    this.moment = moment;
    if (this.answers.has(key)) return this.answers.get(key);
    if (this.answers.size >= MOST_REMEMBERED) this.answers.clear();
    const answer = ask();
    this.payFor(request, answer, letters?.());
    this.answers.set(key, answer);
    return answer;
  }

  payFor(request: Request, answer: Plain, letters?: number): void {
    const { world, name, given } = request;
    charge(priceOfAnswer(answer, letters));
    const order = keptOrderOf(request);
    if (order === undefined || !this.orders.includes(order)) charge(priceOfWork(world, name, given, answer));
    if (order !== undefined) this.orders = [...this.orders.filter((each) => each !== order), order].slice(-MOST_ORDERS);
    const square = squareReached(name, given, answer);
    if (square === undefined || this.squares.has(square)) return;
    this.squares.add(square);
    charge(STEPS_A_SQUARE);
  }

  private forget(): void {
    this.answers.clear();
    this.orders = [];
  }
}
