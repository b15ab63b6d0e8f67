-- The quality of what is in store, of what people wear, and of what they make.
local addon = require("steading.addon")
local heirlooms = require("heirlooms")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local handiwork = {}

local function quality_meter(graded, name, tooltip)
  return kit.meter({
    name = name,
    icon = graded.icon,
    value = graded.quality / 100,
    reading = addon.t(
      graded.grade_name and "reading" or "reading.bare",
      { grade = graded.grade_name, quality = graded.quality }
    ),
    color = "accent",
    tooltip = tooltip,
  })
end

local function lot_meter(lot)
  local factors = { goods = lot.text, price = lot.price_factor, service = lot.service_factor }
  return quality_meter(
    lot,
    lot.heirloom_name or lot.name,
    addon.t(lot.service_factor and "lot.gear" or "lot", factors)
  )
end

local function trade_meter(trade)
  return quality_meter(trade, trade.name, addon.t(trade.is_master and "hand.master" or "hand", trade))
end

---The view of the whole settlement's goods and heirlooms.
function handiwork.page()
  local meters = kit.map(query.quality.held({}).items, lot_meter)
  return {
    kit.section(addon.t("stock"), #meters > 0 and meters or ui.text(addon.t("stock.none"))),
    heirlooms.section(),
  }
end

---The view for a building's inspector.
---@param props { building: integer }
function handiwork.in_building(props)
  local meters = kit.map(query.quality.held({ holder = props.building }).items, lot_meter)
  return #meters > 0 and kit.section(addon.t("quality"), meters) or nil
end

---The view for a person's Work tab.
---@param props { person: integer }
function handiwork.of_person(props)
  local worker = query.quality.worker({ id = props.person })
  if not worker or #worker.trades == 0 then return nil end
  return {
    #worker.gear > 0 and kit.section(addon.t("gear"), kit.map(worker.gear, lot_meter)),
    kit.section(addon.t("work"), kit.map(worker.trades, trade_meter)),
  }
end

return handiwork
