-- Shows what has gone wrong in packages or the game. It depends on no other, so it still works when they are broken.
local app = require("steading.app")
local card = require("card")
local packages = require("packages")
local reloads = require("reloads")
local ui = require("steading.ui")
local view = require("steading.view")
local warnings = require("warnings")

local WIDTH = 560
local BELOW_TOP_BAR = 62

local function problem_list()
  local problems = app.problems()
  if #problems == 0 then return nil end
  local cards = {}
  for index = #problems, 1, -1 do
    cards[#cards + 1] = card(problems[index], packages.find(problems[index].package))
  end
  local screen = view.size()
  return ui.scroll({
    key = "problems",
    width = math.min(WIDTH, screen.width),
    max_height = screen.height // 2,
    gap = 6,
    cards,
  })
end

-- It stays while empty, since a screen reader only speaks what appears inside a live widget that it knows.
local function overlay()
  return ui.column({
    grow = 1,
    align = "center",
    padding_y = BELOW_TOP_BAR,
    gap = 6,
    live = true,
    warnings.cards(math.min(WIDTH, view.size().width)),
    problem_list(),
    reloads.notice(),
  })
end

ui.contribute({ slot = "screen", id = "list", order = 90, view = overlay })
