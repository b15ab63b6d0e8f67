// What a settlement that trades does by the hour and by the day, and setting all that up.
import type { SettlementId } from "../../core/ids.ts";
import { hourOfDay } from "../../core/time.ts";
import { keepAlive } from "../away/absence.ts";
import { isLiving } from "../common/homes.ts";
import { patrol } from "../crime/aftermath.ts";
import { chanceTheft } from "../crime/thefts.ts";
import { borrowInNeed } from "../finance/banking.ts";
import { keepBank, mindBank, openBank } from "../finance/banks.ts";
import { keepBusinesses, openBusinesses } from "../finance/businesses.ts";
import { collectDebts } from "../finance/collecting.ts";
import { sendCouriers } from "../finance/couriers.ts";
import { payTheRate } from "../finance/rates.ts";
import type { LivingWorld } from "../mind/action.ts";
import type { KnownWorld } from "../perception/neighbourhoods.ts";
import { seekServices } from "../services/seeking.ts";
import { openCounters, shareOut, stockCounters } from "../services/stocking.ts";
import { offerContract, timeContracts } from "../trade/contracts.ts";
import { postPrices, shipAway, watchPrices } from "../trade/market-days.ts";
import { sendMerchant, SETS_OUT_AT } from "../trade/merchants.ts";
import { chanceMigration } from "../trade/migration.ts";
import { mindCaravans } from "../trade/mishaps.ts";
import { isPlayersOwn } from "../trade/network.ts";
import { advanceEvents } from "../wards/civic-events.ts";
import { contestWards } from "../wards/control.ts";
import { drawWards, linkWards } from "../wards/drawing.ts";
import { stepWards } from "../wards/stepping.ts";

const PATROLS_AT = 10;

export function passHourInRegion(world: LivingWorld, settlement: SettlementId): void {
  keepAlive(world, settlement);
  if (world.ways.from(settlement).length === 0 && world.caravans.of(settlement).length === 0) return;
  const hour = Math.floor(hourOfDay(world.agenda.tick));
  mindCaravans(world, settlement);
  timeContracts(world, settlement);
  if (hour === SETS_OUT_AT) sendMerchant(world, settlement);
  if (isPlayersOwn(world, settlement)) return;
  advanceEvents(world, settlement);
  if (!isLiving(world, settlement)) return;
  for (const round of [watchPrices, shareOut, seekServices, stepWards, mindBank, sendCouriers, chanceTheft])
    round(world, settlement);
  if (hour === PATROLS_AT) patrol(world, settlement);
}

export function passDayInRegion(world: LivingWorld, settlement: SettlementId): void {
  collectDebts(world, settlement);
  if (world.ways.from(settlement).length === 0) return;
  postPrices(world, settlement);
  if (isPlayersOwn(world, settlement) || !isLiving(world, settlement)) return;
  for (const round of [
    stockCounters,
    shipAway,
    keepBusinesses,
    keepBank,
    payTheRate,
    borrowInNeed,
    offerContract,
    contestWards,
    chanceMigration,
  ])
    round(world, settlement);
}

/** For a new world, and again under new content. What is there already is left as it is. */
export function openRegion(world: KnownWorld): void {
  const trading = world.settlements
    .all()
    .map(({ id }) => id)
    .filter((id) => world.ways.from(id).length > 0);
  for (const town of trading.filter((id) => !isPlayersOwn(world, id)))
    for (const open of [drawWards, openCounters, openBank, openBusinesses]) open(world, town);
  linkWards(world);
  for (const settlement of trading) if (world.markets.daysOf(settlement).length === 0) postPrices(world, settlement);
}
