// When the recovery screen shows, and what its buttons do.
import { messageOf } from "../core/refusal.ts";
import type { Application } from "../game/application/application.ts";
import { Recovery, type Remedies } from "../interface/recovery.ts";
import type { PackageHost } from "./package-host.ts";

export class Rescue {
  /** It is kept while the trouble is the same, so that a screen that was put away stays away. */
  private shown: { readonly trouble: string; readonly screen: Recovery } | undefined;

  constructor(private readonly client: { readonly packages: PackageHost; readonly application: Application }) {}

  /** Undefined while the standard interface is sound. */
  screen(): Recovery | undefined {
    const { packages, application } = this.client;
    const faults = packages.standardFaults;
    if (faults.length === 0) {
      this.shown = undefined;
      return undefined;
    }
    const trouble = JSON.stringify([faults, application.epoch, application.language.serial]);
    if (this.shown?.trouble !== trouble)
      this.shown = { trouble, screen: new Recovery(faults, this.remedies(), (key) => application.says(key)) };
    return this.shown.screen;
  }

  private remedies(): Remedies {
    const { packages, application } = this.client;
    const save = () =>
      application.saveAsNew(application.says("save_name.recovered")).then(
        (name) => application.says("recovery.saved", { name }),
        (error: unknown) => application.language.retell(messageOf(error)),
      );
    return {
      save: application.game && save,
      reload: () => this.restart(packages.shelf.isSafeMode),
      safeMode: () => this.restart(true),
    };
  }

  private restart(isSafeMode: boolean): void {
    const { packages } = this.client;
    this.shown = undefined;
    packages.shelf.isSafeMode = isSafeMode;
    packages.stopAll();
    packages.startAll();
  }
}
