// The browser's own database, which keeps everything where there is no launcher.
import { createStore, del, get, keys, set } from "idb-keyval";
import { messageOf, Refusal } from "../../core/refusal.ts";
import type { KeyedStore } from "../../scripting/keyed-storage.ts";

function refuse(error: unknown): never {
  if (error instanceof DOMException && error.name === "QuotaExceededError") {
    throw new Refusal("The browser has no room left for this site. Export some saves, and delete them.");
  }
  throw new Refusal(`The browser's storage cannot be used (${messageOf(error)}). Allow this site to store data.`);
}

export function browserStore(): KeyedStore {
  const store = createStore("steading", "files");
  return {
    keys: () => keys<string>(store).catch(refuse),
    get: (key) => get<Uint8Array<ArrayBuffer>>(key, store).catch(refuse),
    set: (key, value) => set(key, value, store).catch(refuse),
    delete: (key) => del(key, store).catch(refuse),
  };
}
