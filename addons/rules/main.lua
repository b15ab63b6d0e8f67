-- A window on the rules that the open world runs.
local addon = require("steading.addon")
local app = require("steading.app")
local kit = require("standard.kit")
local past = require("past")
local query = require("steading.query")
local tool = require("dev.kit.tool")
local ui = require("steading.ui")
local workings = require("workings")

local chosen = addon.state("chosen", {})

local function chosen_among(all)
  for _, rules in ipairs(all) do
    if rules.id == chosen.id then return rules end
  end
  return all[1]
end

-- This window covers the cards that tell of problems, and an edit that did not load must not pass for one that did.
local function failed_edits()
  local lines = {}
  for _, problem in ipairs(app.problems()) do
    if problem.kind == "reload" then
      table.insert(lines, ui.text({ text = addon.t("not_loaded", problem), style = "code", color = "bad" }))
    end
  end
  return lines
end

local function body()
  local all = kit.all(query.rules.list)
  if #all == 0 then return kit.empty(addon.t("none")) end
  local shown = chosen_among(all)
  return {
    ui.row({
      gap = 6,
      ui.select({
        label = addon.t("package"),
        tooltip = addon.t("package.tooltip"),
        grow = 1,
        value = shown.id,
        options = kit.map(all, function(rules) return { value = rules.id, text = rules.id } end),
        on_change = function(id) chosen.id = id end,
      }),
      past.controls(),
    }),
    ui.scroll({ grow = 1, gap = 10, failed_edits(), past.outcome(), workings(shown) }),
  }
end

tool({ icon = "scales", key = "f9", width = 680, height = 520, body = body })
