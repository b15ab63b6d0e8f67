-- The caravans, the player's and the towns', beside the page of one or the planner of the next.
local addon = require("steading.addon")
local journey = require("caravans.journey")
local kit = require("standard.kit")
local markets = require("markets.known")
local paged = require("paged")
local planner = require("caravans.planner")
local query = require("steading.query")
local ui = require("steading.ui")

local PAGE_SIZE = 4
-- No caravan has this id.
local PLANNER = 0

local function planner_entry(open)
  return kit.index_entry({
    id = PLANNER,
    icon = "plus",
    name = addon.t("caravans.new"),
    label = addon.t("turn_to", { name = addon.t("caravans.new") }),
    is_open = open == nil,
    on_click = function() kit.open_window("caravans") end,
  })
end

local function entry(caravan, open)
  local has_ended = caravan.stage == "ended"
  local brief = has_ended and addon.t("caravan.ended", { to = caravan.to_name }) or caravan.status
  return kit.index_entry({
    id = caravan.id,
    icon = "cart",
    color = has_ended and "muted" or nil,
    name = caravan.master_name,
    label = addon.t("turn_to", { name = caravan.master_name }),
    detail = {
      ui.text({ text = brief, style = "small", lines = 2 }),
      caravan.late and kit.note("alert", addon.t("caravan.late"), "bad"),
    },
    is_open = open ~= nil and open.id == caravan.id,
    on_click = function() kit.open_window("caravans", caravan.id) end,
  })
end

local function group(name, list, open)
  local function row(caravan) return entry(caravan, open) end
  local rows = paged({ name = name, list = list, filter = { descending = true }, size = PAGE_SIZE, row = row })
  return ui.column({
    key = name,
    padding_y = 4,
    kit.section(addon.t(name), rows or ui.text({ text = addon.t(name .. ".none"), style = "small" })),
  })
end

-- The engine lists one settlement's caravans or everyone's, so the player's are taken out here.
local function others(home)
  local all = kit.all(query.caravans.list, { settlement = "all" })
  return kit.as_query(kit.map(all, function(caravan) return caravan.from ~= home.id and caravan end))
end

return function()
  local abroad, home, subject = markets.abroad(), markets.home(), kit.subject_of("caravans")
  local open = subject and query.caravans.get({ id = subject })
  -- Settlers are a caravan too, and may be on their way before there is any market to go to.
  if #abroad == 0 and query.caravans.list({ limit = 0 }).total == 0 then return kit.empty(addon.t("caravans.none")) end
  local index = {
    planner_entry(open),
    group("caravans.ours", query.caravans.list, open),
    group("caravans.theirs", others(home), open),
  }
  if open then return kit.spread(index, open.id, journey(open, open.from == home.id)) end
  return kit.spread(index, PLANNER, #abroad > 0 and planner(abroad) or kit.empty(addon.t("caravans.none")))
end
