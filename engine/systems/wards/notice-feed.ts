// The notice board as an Atom feed (RFC 4287).
import { sentence } from "../../api/phrases.ts";
import { escaped } from "../../kernel/queries/chronicle-page.ts";
import { settlementName } from "../../kernel/vocabulary/names.ts";
import { bulletinOf, effectsOf, postedEvents, whereOf } from "./bulletins.ts";
import type { World } from "./world.ts";

const ENTRIES = 50;

/** When a notice was first seen in its present state, as an ISO time in UTC, by the id of its entry. */
export type Postings = Map<string, string>;

function element(name: string, text: string): string {
  // These two are no characters of XML, though a name may hold them.
  return `<${name}>${escaped(text.replace(/[\ufffe\uffff]/g, "\ufffd"))}</${name}>`;
}

/** Every text is of Atom's type "text", so no reader takes a name for markup. It notes new entries in `postings`. */
export function noticeFeed(world: World, postings: Postings, now: string): string {
  const { catalog, seed } = world;
  const home = world.settlements.players();
  const feed = `urn:steading:${seed}:${home.x}:${home.y}`;
  const postedAt = (id: string) => {
    if (!postings.has(id)) postings.set(id, now);
    return postings.get(id) ?? now;
  };
  const entries = postedEvents(world)
    .slice(0, ENTRIES)
    .map((event) => {
      const stage = event.status === "closed" ? "cooling" : event.status;
      const id = `${feed}:${event.id}:${event.kind}:${stage}`;
      const posted = postedAt(id);
      const title = sentence(catalog, stage === "cooling" ? "civic.title.lifted" : "civic.title", {
        where: whereOf(world, event),
        name: catalog.civic_events.get(event.kind).name,
      });
      const content = [bulletinOf(world, event), ...effectsOf(world, event)].join("\n");
      return {
        posted,
        xml: `<entry>${element("id", id)}${element("title", title)}${element("updated", posted)}${element("content", content)}</entry>`,
      };
    });
  return [
    `<?xml version="1.0" encoding="utf-8"?>`,
    `<feed xmlns="http://www.w3.org/2005/Atom">`,
    element("id", feed),
    element("title", sentence(catalog, "civic.feed", { settlement: settlementName(world, home) })),
    element(
      "updated",
      entries.reduce((latest, { posted }) => (posted > latest ? posted : latest), postedAt(feed)),
    ),
    `<author>${element("name", sentence(catalog, "civic.author"))}</author>`,
    ...entries.map(({ xml }) => xml),
    `</feed>\n`,
  ].join("\n");
}
