-- A button that selects someone from anywhere in the world, and says whom.
local query = require("steading.query")
local ui = require("steading.ui")
local view = require("steading.view")

local function select_anyone()
  local total = query.settlements.list({ limit = 0 }).total
  local settlement = query.settlements.list({ offset = math.random(total) - 1, limit = 1 }).items[1]
  local offset = math.random(settlement.population) - 1
  view.select({ query.people.list({ settlement = settlement.id, offset = offset, limit = 1 }).items[1].id })
end

local function button() return ui.button({ text = "Anyone", on_click = select_anyone }) end

ui.contribute({ slot = "hud.toolbar", id = "button", view = button })
