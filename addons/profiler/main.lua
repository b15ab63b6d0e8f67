-- A window on what each package costs.
local accounts = require("accounts")
local addon = require("steading.addon")
local packages = require("packages")
local readings = require("readings")
local tool = require("dev.kit.tool")
local ui = require("steading.ui")

local chosen = addon.state("chosen", {})

local function choose(id) chosen.id = chosen.id ~= id and id or nil end

local function body()
  local rate, chosen_cost = 0, nil
  for _, cost in ipairs(readings.latest()) do
    rate = rate + cost.rate
    if cost.id == chosen.id then chosen_cost = cost end
  end
  return {
    ui.row({
      ui.text({ text = addon.t("summary", { rate = rate }), grow = 1 }),
      ui.button({ text = addon.t("reset"), tooltip = addon.t("reset.tooltip"), on_click = readings.reset }),
    }),
    packages(readings.latest(), chosen.id, choose),
    chosen_cost and accounts(chosen_cost),
  }
end

local profiler = tool({
  icon = "clock",
  key = "f8",
  width = 680,
  height = 500,
  body = body,
  on_open = readings.start,
  on_close = readings.stop,
})

-- The window outlives a reload, and its timer does not.
if profiler.is_open() then readings.start() end
