// The engine's systems, lowest first. Each stands only on the kernel and on those before it that it names.
import { kernel } from "../kernel/kernel.ts";
import type { AnySystem } from "../kernel/system.ts";
import { activitiesSystem } from "../systems/activities/system.ts";
import { availabilitySystem } from "../systems/availability/system.ts";
import { blightSystem } from "../systems/blight/system.ts";
import { bondsSystem } from "../systems/bonds/system.ts";
import { callingsSystem } from "../systems/callings/system.ts";
import { charterSystem } from "../systems/charter/system.ts";
import { choicesSystem } from "../systems/choices/system.ts";
import { combatSystem } from "../systems/combat/system.ts";
import { constructionSystem } from "../systems/construction/system.ts";
import { craftsSystem } from "../systems/crafts/system.ts";
import { crimeSystem } from "../systems/crime/system.ts";
import { dietSystem } from "../systems/diet/system.ts";
import { difficultySystem } from "../systems/difficulty/system.ts";
import { dilemmasSystem } from "../systems/dilemmas/system.ts";
import { economySystem } from "../systems/economy/system.ts";
import { endowmentsSystem } from "../systems/endowments/system.ts";
import { endingsSystem } from "../systems/endings/system.ts";
import { errandsSystem } from "../systems/errands/system.ts";
import { expeditionsSystem } from "../systems/expeditions/system.ts";
import { explanationsSystem } from "../systems/explanations/system.ts";
import { familiesSystem } from "../systems/families/system.ts";
import { feastsSystem } from "../systems/feasts/system.ts";
import { financeSystem } from "../systems/finance/system.ts";
import { fireSystem } from "../systems/fire/system.ts";
import { forecastSystem } from "../systems/forecast/system.ts";
import { foundingSystem } from "../systems/founding/system.ts";
import { gearSystem } from "../systems/gear/system.ts";
import { healthSystem } from "../systems/health/system.ts";
import { highwaysSystem } from "../systems/highways/system.ts";
import { housingSystem } from "../systems/housing/system.ts";
import { memorySystem } from "../systems/memory/system.ts";
import { needsSystem } from "../systems/needs/system.ts";
import { perilsSystem } from "../systems/perils/system.ts";
import { pedlarsSystem } from "../systems/pedlars/system.ts";
import { planningSystem } from "../systems/planning/system.ts";
import { rationsSystem } from "../systems/rations/system.ts";
import { riverSystem } from "../systems/river/system.ts";
import { rulesSystem } from "../systems/rules/system.ts";
import { servicesSystem } from "../systems/services/system.ts";
import { settlersSystem } from "../systems/settlers/system.ts";
import { societySystem } from "../systems/society/system.ts";
import { storiesSystem } from "../systems/stories/system.ts";
import { targetsSystem } from "../systems/targets/system.ts";
import { timeAwaySystem } from "../systems/time-away/system.ts";
import { townsSystem } from "../systems/towns/system.ts";
import { tradeSystem } from "../systems/trade/system.ts";
import { troublesSystem } from "../systems/troubles/system.ts";
import { visitorsSystem } from "../systems/visitors/system.ts";
import { wardsSystem } from "../systems/wards/system.ts";
import { waterSystem } from "../systems/water/system.ts";
import { wildsSystem } from "../systems/wilds/system.ts";
import { workSystem } from "../systems/work/system.ts";
import { worksSystem } from "../systems/works/system.ts";
import type { World } from "./world.ts";

export const SYSTEMS: readonly AnySystem<World>[] = [
  kernel,
  difficultySystem,
  highwaysSystem,
  errandsSystem,
  bondsSystem,
  memorySystem,
  housingSystem,
  workSystem,
  economySystem,
  endowmentsSystem,
  constructionSystem,
  healthSystem,
  familiesSystem,
  societySystem,
  fireSystem,
  planningSystem,
  forecastSystem,

  needsSystem,
  foundingSystem,
  wildsSystem,
  combatSystem,
  craftsSystem,
  expeditionsSystem,
  explanationsSystem,
  townsSystem,
  storiesSystem,
  visitorsSystem,
  choicesSystem,
  troublesSystem,
  waterSystem,
  dietSystem,
  riverSystem,
  blightSystem,

  rationsSystem,
  feastsSystem,
  settlersSystem,
  dilemmasSystem,
  worksSystem,
  charterSystem,
  endingsSystem,

  targetsSystem,
  callingsSystem,
  gearSystem,
  availabilitySystem,
  perilsSystem,
  wardsSystem,
  tradeSystem,
  pedlarsSystem,
  financeSystem,
  servicesSystem,
  activitiesSystem,
  rulesSystem,
  timeAwaySystem,
  crimeSystem,
];
