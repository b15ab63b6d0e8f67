// A settlement's whole chronicle as one page of HTML that needs nothing else.
import { type Part, sentence } from "../../api/phrases.ts";
import { languageOf } from "../../catalog/translation/speaking.ts";
import type { SettlementId } from "../../core/ids.ts";
import { dateAt } from "../content/calendar.ts";
import type { HistoryEvent } from "../history/event.ts";
import type { World } from "../mind/world.ts";
import { digestInWords } from "../vocabulary/digests.ts";
import { eventSnapshot } from "../vocabulary/event-records.ts";
import { settlementName } from "../vocabulary/names.ts";
import { clockAt } from "../vocabulary/times.ts";

const STYLE = `
body { max-width: 42rem; margin: 3rem auto; padding: 0 1rem; background: #f6ecd4; color: #33261a; font: 1.1rem/1.55 Georgia, serif }
h1, h2 { font-weight: normal } h2 { margin-top: 2.5rem; border-bottom: 1px solid #c9b68c }
h2 { position: sticky; top: 0; z-index: 1; background: inherit; break-after: avoid }
p { position: relative; margin: .4rem 0; padding-left: 6rem; overflow-wrap: anywhere; break-inside: avoid }
time { position: absolute; left: 0; top: .25rem; color: #75634a; font-size: .85rem; font-weight: normal }
.digest { padding: 0; font-style: italic } .foreground { font-weight: bold } summary { color: #75634a; cursor: pointer }`;

/** Names are whatever a player typed. */
export function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Each name is isolated, so that one written right to left leaves its sentence in order. */
function marked(parts: readonly Part[]): string {
  return parts.map(({ text, id }) => (id === undefined ? escaped(text) : `<bdi>${escaped(text)}</bdi>`)).join("");
}

function entry(world: World, event: HistoryEvent): string {
  const stamp = sentence(world.catalog, "page.stamp", {
    day: dateAt(world.catalog, event.tick).dayOfSeason,
    time: clockAt(event.tick).time,
  });
  return `<p class="${event.tier}"><time>${escaped(stamp)}</time> ${marked(eventSnapshot(world, event).parts)}</p>`;
}

/** The landmarks that are older than any digest, each under the title of its season. */
function beginnings(world: World, events: readonly HistoryEvent[]): string[] {
  const titleOf = ({ tick }: HistoryEvent) => digestInWords(world, { from: tick, counts: {}, highlights: [] }).title;
  return events.map((event, position) => {
    const isNewSeason = position === 0 || titleOf(events[position - 1]) !== titleOf(event);
    return `${isNewSeason ? `<h2>${escaped(titleOf(event))}</h2>\n` : ""}${entry(world, event)}`;
  });
}

/** What is still in history is told whole. Of the rest, each season's highlights remain. */
export function chroniclePage(world: World, settlement: SettlementId): string {
  const { catalog, history } = world;
  const title = escaped(
    sentence(catalog, "page.title", { settlement: settlementName(world, world.settlements.get(settlement)) }),
  );
  const kept = history.allIn(settlement).map((id) => history.get(id));
  const digests = world.annals.digestsOf(settlement);
  const earliest = kept.filter(({ tick }) => tick < (digests.at(0)?.from ?? 0));
  const seasons = digests.map((digest, position, all) => {
    const until = all.at(position + 1)?.from ?? Infinity;
    const folded = digest.highlights.filter(({ id }) => !history.find(id));
    const events = [...folded, ...kept.filter(({ tick }) => tick >= digest.from && tick < until)].sort(
      (first, second) => first.id - second.id,
    );
    const told = (isAmbient: boolean) =>
      events
        .filter(({ tier }) => (tier === "ambient") === isAmbient)
        .map((event) => entry(world, event))
        .join("\n");
    const { title: heading, summary } = digestInWords(world, digest);
    const smallTalk =
      told(true) &&
      `<details><summary>${escaped(sentence(catalog, "page.ambient"))}</summary>\n${told(true)}</details>`;
    return `<h2>${escaped(heading)}</h2>\n<p class="digest">${escaped(summary)}</p>\n${told(false)}\n${smallTalk}`;
  });
  return `<!doctype html>
<html lang="${languageOf(catalog).tag}" dir="auto">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLE}</style>
<h1>${title}</h1>
${[...beginnings(world, earliest), ...seasons].join("\n")}
</html>
`;
}
