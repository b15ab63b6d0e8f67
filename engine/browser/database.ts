// The browser's own database, which keeps everything where there is no launcher.
import { createStore, del, get, keys, update } from "idb-keyval";
import { engineSays } from "../core/engine-words.ts";
import { messageOf, Refusal } from "../core/refusal.ts";
import { type KeyedStore, SAVES } from "../game/saves/keyed-saves.ts";

function refuse(error: unknown): never {
  if (error instanceof Refusal) throw error;
  if (error instanceof DOMException && error.name === "QuotaExceededError") {
    throw new Refusal(engineSays("storage.full"));
  }
  throw new Refusal(engineSays("storage.unusable", { reason: messageOf(error) }));
}

/** `onSaved` hears of each save that is stored. */
export function browserStore(onSaved: () => void = () => undefined): KeyedStore {
  const store = createStore("steading", "files");
  return {
    keys: () => keys<string>(store).catch(refuse),
    get: (key) => get<Uint8Array<ArrayBuffer>>(key, store).catch(refuse),
    async update(key, change) {
      await update(key, change, store).catch(refuse);
      if (key.startsWith(SAVES)) onSaved();
    },
    delete: (key) => del(key, store).catch(refuse),
  };
}
