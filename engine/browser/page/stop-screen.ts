// What shows in place of a game that cannot go on. It is plain HTML, and needs neither the worker nor WebGL.
import { messageOf } from "../../core/refusal.ts";
import { KeyedSaves } from "../../game/saves/keyed-saves.ts";
import { type ListedSave, newestFirst, SAVE_EXTENSION, type SaveStorage } from "../../game/saves/storage.ts";
import { pageSays, retoldOnPage } from "../../render/widgets/page-words.ts";
import { browserStore } from "../database.ts";
import { launcher, launcherStorage } from "../launcher.ts";
import { offerFile } from "./files.ts";

export const SAFE_MODE = "safe-mode";

function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, ...children: (Node | string)[]) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function button(text: string, onclick: () => void): HTMLButtonElement {
  return Object.assign(element("button", text), { onclick });
}

function reopen(isSafeMode: boolean): void {
  const address = new URL(location.href);
  if (isSafeMode) address.searchParams.set(SAFE_MODE, "");
  else address.searchParams.delete(SAFE_MODE);
  history.replaceState(null, "", address);
  location.reload();
}

function rowFor(storage: SaveStorage, { name, summary, problem }: ListedSave): HTMLElement {
  const details = element("small", summary ? `${summary.settlement}. ${summary.when}` : retoldOnPage(problem ?? ""));
  const download = () =>
    void storage.readSave(name).then(
      (bytes) => offerFile(new File([bytes], name + SAVE_EXTENSION)),
      (error: unknown) => details.replaceChildren(retoldOnPage(messageOf(error))),
    );
  const exporting = Object.assign(button(pageSays("stop.export"), download), {
    ariaLabel: pageSays("stop.export_label", { name }),
  });
  return element("li", element("span", element("bdi", name), details), exporting);
}

async function listOfSaves(): Promise<HTMLElement> {
  try {
    const storage = (await launcher.launch()).hasLauncher ? launcherStorage : new KeyedSaves(browserStore());
    const saves = newestFirst(await storage.listSaves());
    if (saves.length === 0) return element("p", pageSays("stop.no_saves"));
    return element("ul", ...saves.map((save) => rowFor(storage, save)));
  } catch (error) {
    return element("p", pageSays("stop.unlisted", { reason: retoldOnPage(messageOf(error)) }));
  }
}

export function stopScreen(title: string, reason: string): HTMLElement {
  const screen = element(
    "section",
    element("h1", title),
    element("p", reason),
    element(
      "div",
      button(pageSays("stop.reload"), () => reopen(false)),
      button(pageSays("stop.safe_mode"), () => reopen(true)),
    ),
    element("p", pageSays("stop.safe_mode_advice")),
    element("h2", pageSays("stop.saves")),
  );
  void listOfSaves().then((list) => screen.append(list));
  return screen;
}
