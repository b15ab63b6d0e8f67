-- What a player who has read the cards would answer, best first, by the choice's id. Strangers are weighed apart.
return {
  -- Troubles
  ["long_winter.omen"] = { "bank_walls", "ration" },
  ["long_winter.worst"] = { "feed_fires", "huddle" },
  ["refugees.omen"] = { "camp", "build" },
  
  ["wildfire.omen"] = { "firebreak" },
  ["wildfire.worst"] = { "shelter" },
  ["wolf_year.omen"] = { "watch" },
  ["wolf_year.worst"] = { "curfew" },
  blight_omen = { "pick" },
  blight_stores = { "burn" },
  drought_omen = { "deepen", "water_crops" },
  drought_water = { "boil" },
  epidemic_omen = { "both", "shut_gate" },
  epidemic_spread = { "apart", "herbs" },
  flood_omen = { "levee", "uphill" },
  flood_water = { "boil" },
  -- Warnings
  hard_pregnancy = { "midwife", "rest" },
  sickbed = { "herbs", "vigil" },
  venture = { "recall" },
  -- Dilemmas
  bare_shelves = { "ration" },
  cliff_honey = { "ladder", "forbid" },
  cold_cradle = { "logs", "share" },
  feud = { "table", "first" },
  full_stores = { "keep" },
  grievance = { "amends" },
  had_enough = { "gift", "ease" },
  heavy_with_child = { "rest" },
  hung_tree = { "rope" },
  itchy_feet = { "roam", "forbid" },
  one_home = { "build" },
  sweethearts = { "toast" },
  theft = { "forgive", "labour" },
}
