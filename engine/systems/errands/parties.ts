// Owns the parties that are out, and the record of the last few that have come home.
import type { Point } from "../../core/geometry.ts";
import { Grouping } from "../../core/grouping.ts";
import { Counter, type EventId, type JobId, type PersonId, type SettlementId, type Unchecked } from "../../core/ids.ts";
import { keyedBy } from "../../core/mentions.ts";
import { Records } from "../../core/records.ts";
import type { Indexes, Owner, Stores } from "../../core/store.ts";
import type { Aim } from "./aims.ts";

export const MOST_MEMBERS = 12;
export const REPORTS_KEPT = 24;
const EVENTS_LOGGED = 32;

export const ROLES_IN_A_PARTY = ["hunter", "guard", "scout", "porter"] as const;
export type PartyRole = (typeof ROLES_IN_A_PARTY)[number];
export const PHASES = ["mustering", "outward", "working", "homeward", "ended"] as const;

/** By good. */
export type Tally = Readonly<Record<string, number>>;

/** How one of a party has fared. */
export interface Fortune {
  /** In its fights, at the worst. */
  readonly conduct?: "held" | "broke";
  readonly isHurt?: boolean;
  readonly hasDied?: boolean;
  /** The rest came home while they lay out there. */
  readonly isLeftOut?: boolean;
  /** Who carried them home. */
  readonly bearer?: PersonId;
}

/** A site or a region, as a party last saw it. */
export interface Finding {
  readonly place: number;
  /** Whether nobody of its settlement had seen it before. */
  readonly isNew: boolean;
  /** Of a region: how many of each kind of beast. */
  readonly beasts: Readonly<Record<string, number>>;
}

export interface Member {
  readonly person: PersonId;
  readonly role: PartyRole;
  /** Those who have died or gone another way stay on the record. */
  readonly isPresent: boolean;
  /** The motive and the job that taking control broke off. */
  readonly superseded: string;
  readonly job: JobId;
  readonly fortune?: Fortune;
}

export interface Party extends Point {
  readonly id: number;
  readonly settlement: SettlementId;
  readonly leader: PersonId;
  readonly members: readonly Member[];
  /** With none, it is only people whom the player is leading. Its point is where it is bound. */
  readonly aim: Aim | "none";
  readonly target: number;
  /** The kind of beast that a hunt is for, or nothing for any game. */
  readonly quarry: string;
  readonly isPlayers: boolean;
  readonly isGuided: boolean;
  readonly phase: (typeof PHASES)[number];
  readonly formedAt: number;
  /** When its phase began, or the player last gave it an order. */
  readonly since: number;
  /** How many tasks it has been set where it was bound. */
  readonly rounds: number;
  /** What has happened to it, from its forming. */
  readonly log: readonly EventId[];
  /** How many events the log has had no room for. */
  readonly unlogged?: number;
  /** What it has won. */
  readonly haul: Tally;
  /** Of that, what has come home, and what those who left it in the wild had with them. */
  readonly home?: Tally;
  readonly parted?: Tally;
  /** What it is named for: where it was bound, as far as that was known, or whom it sought. */
  readonly place?: number;
  /** Whether it has been where it was bound. */
  readonly hasArrived?: boolean;
  /** It ended with nobody coming home in it. */
  readonly isScattered?: boolean;
  readonly findings?: readonly Finding[];
}

type Progress = "leader" | "isGuided" | "phase" | "since" | "rounds" | "place" | "hasArrived" | "isScattered" | "home";

/** People who were led about for a while, and to whom nothing happened. */
function isUneventful({ aim, haul, findings = [], members }: Party): boolean {
  const hasFared = members.some(({ fortune = {} }) => Object.keys(fortune).length > 0);
  return aim === "none" && Object.keys(haul).length === 0 && findings.length === 0 && !hasFared;
}

export class Parties implements Owner {
  private readonly ids = new Counter();
  private readonly parties = new Records<Party>(new Map()).naming({
    members: { superseded: "motives" },
    quarry: "beasts",
    haul: keyedBy("goods"),
    home: keyedBy("goods"),
    parted: keyedBy("goods"),
    findings: { beasts: keyedBy("beasts") },
  });
  private readonly memberships = new Records<number>();
  private readonly bySettlement = new Grouping(
    () => this.parties.ids(),
    (id) => this.get(id).settlement,
  );

  readonly stores: Stores = { ids: this.ids, parties: this.parties, memberships: this.memberships };
  readonly indexes: Indexes = { bySettlement: this.bySettlement };

  add(party: Party): void {
    this.parties.set(party.id, party);
    this.bySettlement.add(party.id);
    for (const { person } of party.members) this.memberships.set(person, party.id);
  }

  amend(id: number, changes: Partial<Pick<Party, Progress>>): void {
    this.parties.set(id, { ...this.get(id), ...changes });
  }

  amendMember(id: number, person: PersonId, changes: Partial<Omit<Member, "person">>): void {
    const members = this.get(id).members.map((member) =>
      member.person === person ? { ...member, ...changes } : member,
    );
    this.parties.set(id, { ...this.get(id), members });
    if (changes.isPresent === false) this.memberships.delete(person);
  }

  /** The first event is always kept, since the others go back to it. */
  log(id: number, event: EventId): void {
    const { log, unlogged = 0 } = this.get(id);
    const dropped = Number(log.length >= EVENTS_LOGGED);
    this.parties.set(id, { ...this.get(id), log: [...log.toSpliced(1, dropped), event], unlogged: unlogged + dropped });
  }

  addHaul(id: number, good: string, amount: number): void {
    const { haul } = this.get(id);
    if (amount > 0) this.parties.set(id, { ...this.get(id), haul: { ...haul, [good]: (haul[good] ?? 0) + amount } });
  }

  /** No more is counted than was won, so what they took along for the way never is. */
  settleHaul(id: number, fate: "home" | "parted", good: string, most: number): void {
    const party = this.get(id);
    const [won, home, parted] = [party.haul, party.home, party.parted].map((tally) => tally?.[good] ?? 0);
    const amount = Math.min(most, won - home - parted);
    if (amount > 0)
      this.parties.set(id, { ...party, [fate]: { ...party[fate], [good]: (party[fate]?.[good] ?? 0) + amount } });
  }

  /** A place that is seen again stays new if it was. */
  addFinding(id: number, finding: Finding): void {
    const { findings = [] } = this.get(id);
    const earlier = findings.findIndex(({ place }) => place === finding.place);
    this.parties.set(id, {
      ...this.get(id),
      findings:
        earlier < 0 ? [...findings, finding] : findings.with(earlier, { ...finding, isNew: findings[earlier].isNew }),
    });
  }

  /** Reports with nothing in them make room first. */
  end(id: number, tick: number): void {
    for (const person of this.present(id)) this.memberships.delete(person);
    this.amend(id, { phase: "ended", isGuided: false, since: tick, home: this.get(id).home ?? {} });
    const ended = this.in(this.get(id).settlement).filter(({ phase }) => phase === "ended");
    const worthOf = (party: Party) => Number(party.id === id || !isUneventful(party));
    ended.sort((first, second) => worthOf(first) - worthOf(second) || first.since - second.since);
    for (const old of ended.slice(0, -REPORTS_KEPT)) {
      this.bySettlement.remove(old.id);
      this.parties.delete(old.id);
    }
  }

  find(id: number): Party | undefined {
    return this.parties.get(id);
  }

  get(id: number): Party {
    return this.parties.require(id);
  }

  of(person: Unchecked<PersonId>): Party | undefined {
    const id = this.memberships.get(person);
    return id === undefined ? undefined : this.get(id);
  }

  roleOf(person: PersonId): PartyRole | undefined {
    return this.of(person)?.members.find((member) => member.person === person)?.role;
  }

  present(id: number): PersonId[] {
    return this.get(id).members.flatMap(({ person, isPresent }) => (isPresent ? person : []));
  }

  /** Oldest first, with those that have ended. */
  in(settlement: SettlementId): Party[] {
    return this.bySettlement.of(settlement).map((id) => this.get(id));
  }

  outFrom(settlement: SettlementId): Party[] {
    return this.in(settlement).filter(({ phase }) => phase !== "ended");
  }

  /** What `issueId` will give next. */
  get nextId(): number {
    return this.ids.latest + 1;
  }

  issueId(): number {
    return this.ids.next();
  }
}
