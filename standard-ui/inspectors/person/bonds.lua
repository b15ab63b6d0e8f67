-- The people whom someone knows, fondest first, and what else they feel for each.
local addon = require("steading.addon")
local causes = require("causes")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local words = require("words")

-- Anything slighter than this goes unsaid.
local NOTICEABLE = 0.1
local REGARDS = { "trust", "fear", "resentment", "attraction", "duty" }
local FONDNESS = { name = "bonds.fondness", icon = "heart", color = "good" }
local DISLIKE = { name = "bonds.dislike", icon = "quarrel", color = "bad" }

local function stage_of(bond)
  local stage = bond.tie_name and addon.t("bonds.tied", { tie = bond.tie_name, stage = bond.stage }) or bond.stage
  if not bond.alive then return addon.t("bonds.gone", { stage = stage }) end
  return bond.same_household and not bond.tie_name and addon.t("bonds.housemate", { stage = stage }) or stage
end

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

local function regards_of(bond)
  local said = kit.map(REGARDS, function(regard)
    local strength = math.abs(bond[regard])
    local name = bond[regard] < 0 and "distrust" or regard
    return strength >= NOTICEABLE and addon.t("bonds." .. name, { percent = words.percent(strength) })
  end)
  return table.concat(said, addon.t("separator"))
end

local function bond_row(bond)
  local label, regards = addon.t("bonds.label", { name = bond.name }), regards_of(bond)
  return ui.column({
    key = bond.other,
    ui.row({
      ui.column({
        grow = 1,
        kit.person_row({ id = bond.other, name = bond.name }, {
          label = label,
          detail = stage_of(bond),
          tooltip = addon.t("bonds.tooltip", { meetings = bond.meetings }),
          trailing = feeling(bond.affinity),
        }),
      }),
      ui.row({ width = 26, bond.last_event and causes.button({ event = bond.last_event }, label) }),
    }),
    regards ~= "" and ui.text({ text = regards, style = "small", padding_x = 4 }),
  })
end

return function(props)
  local id = props.person
  local page = kit.page({ name = "bonds", list = query.bonds.list, filter = { person = id }, subject = id, size = 7 })
  if page.total == 0 then
    return kit.empty(addon.t(query.people.get({ id = id }).alive and "bonds.none" or "bonds.over"))
  end
  return ui.column({ gap = 4, kit.pager(page, words.pager("bonds")), kit.map(page.items, bond_row) })
end
