// What a view read. Needs and positions drift without being written, so the only way to know is to ask again.
import type { Plain } from "../core/plain.ts";

export interface Question {
  /** The same question always has the same key. */
  readonly key: string;
  readonly ask: () => Plain;
  /** Whether nothing but a tick or a command can change the answer. */
  readonly isOfWorld: boolean;
}

export interface Read {
  readonly question: Question;
  readonly fingerprint: string;
}

interface Answer {
  readonly value: Plain;
  readonly fingerprint: string;
}

/** The answers of one refresh, during which nothing changes. Many views ask the same things. */
export class Answers {
  private known = new Map<string, Answer>();
  /** Those of the refresh before, if the world has stood still since. */
  private earlier = new Map<string, Answer>();
  private moment = "";

  /** `worldMoment` differs after every tick and every command. */
  constructor(private readonly worldMoment: () => string) {}

  beginRefresh(): void {
    const moment = this.worldMoment();
    this.earlier = moment === this.moment ? this.known : new Map<string, Answer>();
    this.known = new Map();
    this.moment = moment;
  }

  to({ key, ask, isOfWorld }: Question): Answer {
    let answer = this.known.get(key) ?? (isOfWorld ? this.earlier.get(key) : undefined);
    if (!answer) {
      const value = ask();
      answer = { value, fingerprint: JSON.stringify([value]) };
    }
    this.known.set(key, answer);
    return answer;
  }

  readonly stillHolds = ({ question, fingerprint }: Read): boolean => this.to(question).fingerprint === fingerprint;
}
