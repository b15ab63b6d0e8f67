-- What a settlement's land is rich in, and what it lacks.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local COLORS = { rich = "good", lacking = "bad" }

local endowments = {}

-- Those of one level that set this land apart.
local function drawn(all, level)
  return kit.map(all, function(each) return each.title and each.level_id == level and each end)
end

local function list_line(words, things)
  local names = kit.map(things, function(thing) return thing.name end)
  return #names > 0 and ui.text({ text = addon.t(words, { names = table.concat(names, ", ") }), style = "small" })
end

local function entry(endowment)
  return ui.row({
    key = endowment.id,
    gap = 8,
    align = "start",
    ui.icon({ name = endowment.icon, size = 24, color = COLORS[endowment.level_id] }),
    ui.column({
      grow = 1,
      ui.text({ text = endowment.title, style = "strong" }),
      ui.text(endowment.description),
      list_line("opens", endowment.opens),
      list_line("rules_out", endowment.rules_out),
      list_line("goods." .. endowment.level_id, endowment.goods),
    }),
  })
end

---The view of the player's own land.
function endowments.page()
  local all = query.land.endowments({}).items
  local rich, lacking = drawn(all, "rich"), drawn(all, "lacking")
  if #rich + #lacking == 0 then return kit.empty(addon.t("ordinary")) end
  return {
    #rich > 0 and kit.section(addon.t("rich"), kit.map(rich, entry)),
    #lacking > 0 and kit.section(addon.t("lacking"), kit.map(lacking, entry)),
    list_line(
      "absent",
      kit.map(all, function(each) return each.level_id == "lacking" and not each.title and each end)
    ),
  }
end

local function chip(endowment)
  return ui.row({
    key = endowment.id,
    gap = 3,
    tooltip = endowment.description,
    ui.icon({ name = endowment.icon, size = 14, color = COLORS[endowment.level_id] }),
    ui.text({ text = endowment.title, style = "small" }),
  })
end

---The view for a settlement's inspector.
---@param props { settlement: integer }
function endowments.summary(props)
  local all = query.land.endowments({ settlement = props.settlement }).items
  local chips = kit.map(all, function(each) return each.title and chip(each) end)
  if #chips == 0 then return nil end
  return kit.section(addon.t("endowments"), {
    ui.row({ gap = 8, wrap = true, chips }),
    query.settlements.get({ id = props.settlement }).players and ui.row({
      ui.button({
        text = addon.t("land.button"),
        tooltip = addon.t("land.tooltip"),
        on_click = function() kit.open_window("endowments") end,
      }),
    }),
  })
end

return endowments
