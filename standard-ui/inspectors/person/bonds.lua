-- The people whom someone knows, fondest first.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local words = require("words")

local function stage_of(bond)
  if not bond.alive then return addon.t("bonds.dead", { stage = bond.stage }) end
  return bond.same_household and addon.t("bonds.housemate", { stage = bond.stage }) or bond.stage
end

local FONDNESS = { name = "bonds.fondness", icon = "heart", color = "good" }
local DISLIKE = { name = "bonds.dislike", icon = "quarrel", color = "bad" }

-- The bar says how strong it is, and the icon which way it runs.
local function feeling(affinity)
  local kind = affinity < 0 and DISLIKE or FONDNESS
  local strength = math.abs(affinity)
  return ui.column({
    width = 36,
    gap = 2,
    align = "center",
    ui.icon({ name = kind.icon, size = 14, color = kind.color }),
    ui.progress({ width = 36, value = strength, color = kind.color, label = addon.t(kind.name) }),
  })
end

local function bond_row(bond)
  return kit.person_row({ id = bond.other, name = bond.name }, {
    label = addon.t("bonds.label", { name = bond.name }),
    detail = stage_of(bond),
    tooltip = addon.t("bonds.tooltip", { meetings = bond.meetings }),
    trailing = feeling(bond.affinity),
  })
end

return function(props)
  local id = props.person
  local page = kit.page({ name = "bonds", list = query.bonds.list, filter = { person = id }, subject = id, size = 7 })
  if page.total == 0 then return kit.empty(addon.t("bonds.none")) end
  return ui.column({ gap = 2, kit.pager(page, words.pager("bonds")), kit.map(page.items, bond_row) })
end
