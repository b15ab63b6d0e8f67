-- Shows what has gone wrong in packages. It depends on no other, so it still works when they are broken.
local app = require("steading.app")
local card = require("card")
local reloads = require("reloads")
local ui = require("steading.ui")
local view = require("steading.view")

local WIDTH = 560
local BELOW_TOP_BAR = 62

local function problem_list()
  local problems = app.problems()
  if #problems == 0 then return nil end
  local cards = {}
  for index = #problems, 1, -1 do
    cards[#cards + 1] = card(problems[index])
  end
  local screen = view.size()
  return ui.scroll({ width = math.min(WIDTH, screen.width), max_height = screen.height // 2, gap = 6, cards })
end

local function overlay()
  local problems, notice = problem_list(), reloads.notice()
  if not problems and not notice then return nil end
  return ui.column({ grow = 1, align = "center", padding_y = BELOW_TOP_BAR, gap = 6, problems, notice })
end

ui.contribute({ slot = "screen", id = "list", order = 90, view = overlay })
