-- The tool in the player's hand. It asks for one spot after another, until it is put down.
local addon = require("steading.addon")
local kit = require("standard.kit")
local ui = require("steading.ui")
local view = require("steading.view")
local zones = require("zones")

---@class building.Tool
---@field title string
---@field icon steading.Icon
---@field picks "point"|"area"
---@field instruction fun(): string What to do next.
---@field preview fun(target: table): steading.Children
---@field use fun(target: table): table?, steading.Rejection? Answers as a command does.

local hand = {}

---@type building.Tool?
local held
---@type string?
local refusal
---@type fun()?
local withdraw_pick

---Stops asking for spots.
function hand.put_down()
  if withdraw_pick then withdraw_pick() end
  held, refusal, withdraw_pick = nil, nil, nil
end

-- A pick ends with its answer, so each answer asks again.
local function ask(tool)
  withdraw_pick = view.pick({
    kind = tool.picks,
    preview = tool.preview,
    on_cancel = hand.put_down,
    on_pick = function(target)
      local _, rejection = tool.use(target)
      refusal = rejection and rejection.message
      ask(tool)
    end,
  })
end

---Takes up a tool, in place of any other.
---@param tool building.Tool
function hand.take(tool)
  hand.put_down()
  held = tool
  ask(tool)
end

---@return boolean
function hand.is_busy() return held ~= nil end

---The view that says what the tool does, and why its last use was refused.
function hand.notice()
  if not held then return nil end
  return kit.card({
    title = held.title,
    icon = held.icon,
    actions = ui.button({
      text = addon.t("tool.done"),
      tooltip = addon.t("tool.done.tooltip"),
      padding_y = 2,
      on_click = hand.put_down,
    }),
    refusal and ui.text({ text = refusal, color = "bad" }),
    ui.text({ text = addon.t("tool.instruction", { instruction = held.instruction() }), style = "small" }),
  })
end

---The view that shows the zones while anything is being marked out, since they bear on where it should go.
function hand.backdrop() return held and zones.draw() end

return hand
