-- The charter's stages: the one in hand, those ahead, and then those that are done.
local addon = require("steading.addon")
local effect_list = require("effect_list")
local epilogue = require("epilogue")
local goal_row = require("goal_row")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local unsigned = require("unsigned")

local function reward_lines(reward)
  local gifts = kit.map(reward.goods, function(stack) return stack.text end)
  if reward.coins > 0 then table.insert(gifts, addon.t("reward.coins", reward)) end
  if reward.plots > 0 then table.insert(gifts, addon.t("reward.plots", reward)) end
  return kit.section(addon.t("reward"), {
    ui.text(reward.text),
    #gifts > 0 and ui.text({ text = table.concat(gifts, " · "), style = "small", color = "good" }),
    effect_list(reward.effects),
  })
end

local function stage_card(stage, number, count)
  local state = stage.done and addon.t("stage.done", stage.done)
    or addon.t("stage", { number = number, count = count })
  return kit.card({
    key = stage.id,
    style = "inset",
    title = stage.name,
    icon = stage.done and "check" or stage.state_id == "open" and "flag" or "clock",
    actions = ui.text({ text = state, style = "small" }),
    ui.text({ text = stage.description, style = "story" }),
    kit.map(stage.goals, function(goal) return goal_row(goal, stage.state_id == "open") end),
    reward_lines(stage.reward),
  })
end

return function()
  local charter = query.charter.get({})
  if not charter.is_signed then return unsigned() end
  local coming, done = {}, {}
  for number, stage in ipairs(charter.stages) do
    table.insert(stage.done and done or coming, stage_card(stage, number, #charter.stages))
  end
  return ui.column({ gap = 8, charter.is_fulfilled and epilogue.button(), coming, done })
end
