// Prices, shops, caravans, contracts, outposts and migration.
import { paymentReasons } from "../../kernel/goods/money.ts";
import { atHour } from "../../kernel/land/rounds.ts";
import { addedFigures } from "../../kernel/modifiers/figure.ts";
import type { System } from "../../kernel/system.ts";
import { otherThings } from "../../kernel/vocabulary/things.ts";
import { commitmentKinds, pressingCommitment } from "../availability/hooks.ts";
import { wageRate } from "../economy/figures.ts";
import { wagesPaid } from "../economy/hooks.ts";
import { motiveOfWalk } from "../expeditions/hooks.ts";
import { errandKinds } from "../expeditions/progress.ts";
import { inTradingTowns } from "../highways/neighbours.ts";
import { townFounded } from "../towns/hooks.ts";
import { causesOfStrain, townFeeds } from "../wards/hooks.ts";
import { auditTrade } from "./audit.ts";
import { commitmentToCaravan } from "./caravan-course.ts";
import { caravanQueries } from "./caravan-queries.ts";
import { Caravans } from "./caravans.ts";
import { motiveOfCarrier, sendCarrier } from "./carriers.ts";
import { clearDealings } from "./clearing.ts";
import { tradeCommands } from "./commands.ts";
import { CONTENT } from "./content.ts";
import { expireContracts, offerContract } from "./contract-course.ts";
import { Contracts } from "./contracts.ts";
import { driveErrand } from "./driving.ts";
import { EVENTS } from "./events.ts";
import { marketPrice } from "./figures.ts";
import { closeMarket, endowTowns, openMarkets, shipAway, watchPrices } from "./market-days.ts";
import { marketQueries } from "./market-queries.ts";
import { Markets } from "./markets.ts";
import { sendMerchant } from "./merchants.ts";
import { chanceMigration } from "./migration.ts";
import { stepCaravans } from "./mishaps.ts";
import { foundOutpost } from "./outpost-founding.ts";
import { wagesByMarket } from "./prices.ts";
import { restock, stockShop } from "./shopping.ts";
import { TRADE_THINGS } from "./things.ts";
import { townCommands } from "./town-commands.ts";
import { townQueries } from "./town-queries.ts";
import { TUNING } from "./tuning.ts";
import { feedOfLateCaravans, feedsOfPrices, marketCausesOfStrain } from "./ward-feeds.ts";
import { NEEDS, type World } from "./world.ts";

export const tradeSystem: System<"trade"> = {
  id: "trade",
  needs: NEEDS,
  tuning: TUNING,
  content: CONTENT,
  owners: { markets: () => new Markets(), caravans: () => new Caravans(), contracts: () => new Contracts() },
  events: EVENTS,
  listeners: { site_reached: { 10: foundOutpost } },
  chores: {
    hourly: {
      110: sendCarrier,
      140: stepCaravans,
      150: expireContracts,
      160: atHour(({ catalog }: World) => catalog.tuning.trade.merchants.sets_out_at, sendMerchant),
      180: inTradingTowns(watchPrices),
    },
    daily: {
      100: restock,
      150: closeMarket,
      170: inTradingTowns(shipAway),
      220: inTradingTowns(offerContract),
      240: inTradingTowns(chanceMigration),
    },
    founding: { 50: endowTowns, 70: openMarkets },
    contentChanged: { 6: clearDealings, 30: openMarkets },
  },
  hooks: [
    wageRate.bySettlement.handledBy(wagesByMarket),
    wagesPaid.handledBy(({ markets }: World, settlement, coins) => markets.amend(settlement, { wagesPaid: coins })),
    townFounded.handledBy(stockShop),
    motiveOfWalk.handledBy(motiveOfCarrier),
    pressingCommitment.handledBy(commitmentToCaravan, 20),
    townFeeds.handledBy(feedsOfPrices, 10),
    townFeeds.handledBy(feedOfLateCaravans, 40),
    causesOfStrain.handledBy(marketCausesOfStrain),
  ],
  registers: [
    addedFigures(marketPrice),

    errandKinds.with({ drive: driveErrand }),
    commitmentKinds.with({ caravan: 140 }),
    paymentReasons.with({ traded: 14, toll: 15 }),
    otherThings.with(TRADE_THINGS),
  ],
  queries: [...townQueries, ...marketQueries, ...caravanQueries],
  commands: [...townCommands, ...tradeCommands],
  audits: [auditTrade],
};
