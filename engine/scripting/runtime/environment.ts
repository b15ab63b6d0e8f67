// What all running packages share, and all that the `steading.*` modules can reach.
import type { Plain } from "../../core/plain.ts";
import type { Application } from "../../game/application.ts";
import type { Fault } from "../../interface/provider.ts";
import type { Answers } from "../../interface/reads.ts";
import type { Slots } from "../../interface/slots.ts";
import type { Viewpoint } from "../../interface/viewpoint.ts";
import type { Package } from "../packages/package.ts";
import type { Exposer } from "../vm/javascript.ts";
import type { Stored } from "../vm/stored.ts";
import type { Problems } from "./problems.ts";

export const PACKAGE_STATUSES = ["running", "failed", "suspended", "refused"] as const;

export type PackageReport = {
  readonly id: string;
  readonly name: string;
  readonly version?: string;
  readonly status: (typeof PACKAGE_STATUSES)[number];
  /** A running package has one if its latest reload or one of its calls failed. */
  readonly error?: string;
};

/** An event of the world's or the engine's has a record. One from a package has the data that it sent. */
export type Announcement = { readonly kind: string } & ({ readonly record: Plain } | { readonly data: Stored });

export interface Environment {
  readonly application: Application;
  readonly viewpoint: Viewpoint;
  readonly slots: Slots;
  readonly answers: Answers;
  readonly problems: Problems;
  /** Present only under --development-addons. */
  readonly expose: Exposer | undefined;
  /** Real time, in milliseconds. */
  now(): number;
  log(packageId: string, text: string): void;
  findPackage(id: string): Package | undefined;
  /** The id of the running package that declared a slot. */
  ownerOfSlot(slot: string): string | undefined;
  slotsOf(packageIds: readonly string[]): string[];
  reports(): PackageReport[];
  reload(id: string): void;
  suspend(fault: Fault): void;
  /** Queues an event for when the running handler has returned. */
  announce(announcement: Announcement): void;
  /** Runs work after the running handler, one piece at a time, and then says what went wrong, if anything did. */
  later(work: () => Promise<void> | void, done: (problem: string | undefined) => void): void;
  /** Steps the world once the running handler has returned. */
  stepSoon(ticks: number): void;
}
