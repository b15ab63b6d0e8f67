// Telling the worker when the player leaves the tab and comes back, and asking before unsaved play is closed.
import type { Presence } from "../messages.ts";

function presence(): Presence {
  return document.hidden ? "hidden" : document.hasFocus() ? "here" : "unfocused";
}

export function watchPresence(tell: (presence: Presence) => void, isUnsaved: () => boolean): void {
  const update = () => tell(presence());
  document.addEventListener("visibilitychange", update);
  addEventListener("focus", update);
  addEventListener("blur", update);
  addEventListener("beforeunload", (event) => {
    // A worker dies with its page, so it saves while the browser's question is showing.
    tell("closing");
    if (isUnsaved()) event.preventDefault();
    // Timers wait for the answer, and a page that stays has lost and regained its focus meanwhile, or not at all.
    setTimeout(update, 1000);
  });
  update();
}
