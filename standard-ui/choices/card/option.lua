-- One option of an open choice: what it gains and costs, what it risks, and who is for it.
local addon = require("steading.addon")
local command = require("steading.command")
local kit = require("standard.kit")
local ui = require("steading.ui")

local MOST_FACES = 8

local function cost(icon, text, stored, wanted)
  return kit.note(icon, addon.t("cost", { cost = text, stored = stored }), stored < wanted and "bad" or "ink")
end

local function figures(choice, option)
  local coins, people = option.coins, option.residents
  if #option.costs + #option.gains + coins == 0 and people == 0 then return nil end
  return ui.row({
    gap = 10,
    wrap = true,
    kit.map(option.costs, function(stack) return cost(stack.icon, stack.text, stack.stored, stack.amount) end),
    coins > 0 and cost("coin", addon.t("coins", { count = coins }), choice.treasury, coins),
    kit.map(
      option.gains,
      function(stack) return kit.note(stack.icon, addon.t("gain", { gain = stack.text }), "good") end
    ),
    people > 0 and kit.note("people", addon.t("people.gained", { count = people }), "good"),
    people < 0 and kit.note("leave", addon.t("people.lost", { count = -people }), "bad"),
  })
end

local function remark(icon, text, color)
  return ui.row({
    gap = 4,
    align = "start",
    ui.icon({ name = icon, size = 16, color = color or "muted" }),
    ui.text({ text = text, style = "small", color = color, grow = 1 }),
  })
end

local function hint(twist)
  return remark(
    "eye",
    twist.chance < 1 and addon.t("hint", { hint = twist.text, chance = twist.chance }) or twist.text
  )
end

local function face(backer, rank)
  return rank <= MOST_FACES
    and ui.button({
      key = backer.person,
      label = backer.why,
      tooltip = backer.why,
      style = "quiet",
      padding = 0,
      on_click = function() kit.show(backer.person) end,
      ui.portrait({ person = backer.person, size = 24 }),
    })
end

-- Whoever has a reason of their own says it for the rest.
local function backing(option)
  if #option.backers == 0 then return nil end
  local reasons = kit.map(option.backers, function(backer) return backer.reason_id ~= "whim" and backer.why end)
  return ui.row({
    gap = 6,
    ui.row({ gap = 0, kit.map(option.backers, face) }),
    ui.text({
      text = addon.t("backers", { count = #option.backers, why = reasons[1] or "" }),
      style = "small",
      grow = 1,
      lines = 2,
    }),
  })
end

---@param choice steading.Choice
---@param option steading.ChoiceOption
---@return steading.Widget
return function(choice, option)
  return ui.panel({
    key = option.id,
    style = "inset",
    padding = 6,
    gap = 3,
    ui.button({
      text = option.label,
      tooltip = option.refusal or option.risk or addon.t("option.tooltip"),
      style = "primary",
      padding_y = 3,
      disabled = option.is_refused,
      on_click = function() command.choices.answer({ id = choice.id, option = option.id }) end,
    }),
    ui.text(option.stakes),
    figures(choice, option),
    option.refusal and remark("ban", option.refusal, "bad"),
    option.risk and remark("wound", option.risk, "bad"),
    kit.peril(option.peril, true),

    option.check and remark("dice", addon.t("odds", { check = option.check, chance = option.chance })),
    kit.map(option.hints, hint),
    backing(option),
    ui.slot({ name = "choices.option", props = { choice = choice.id, option = option.id } }),
  })
end
