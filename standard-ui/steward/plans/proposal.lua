-- One proposal: why it is made, what stands in its way, and what the player can say to it.
local addon = require("steading.addon")
local command = require("steading.command")
local kit = require("standard.kit")
local lists = require("lists")
local pieces = require("pieces")
local ui = require("steading.ui")

-- Each factor of a score is told as "low" below the first figure, "high" from the second, and "middling" between.
local BANDS = {
  { factor = "need", low = 0.1, high = 0.4 },
  { factor = "leaning", low = 0.9, high = 1.1 },
  { factor = "thrift", low = 0.55, high = 0.8 },
}

local function factor_note(band, value)
  local level = value < band.low and "low" or value >= band.high and "high" or "middling"
  return ui.text({
    text = addon.t("factor." .. band.factor, { level = level }),
    tooltip = addon.t("factor." .. band.factor .. ".tooltip", { value = pieces.hundredths(value) }),
    style = "small",
  })
end

local function factors(proposal)
  local downstream = pieces.hundredths(proposal.downstream)
  return ui.row({
    gap = 4,
    wrap = true,
    kit.map(BANDS, function(band) return factor_note(band, proposal[band.factor]) end),
    downstream > 0 and ui.text({
      text = addon.t("factor.downstream"),
      tooltip = addon.t("factor.downstream.tooltip", { value = downstream }),
      style = "small",
    }),
  })
end

local function verdict(proposal, position)
  local words = { position = position or 0, score = pieces.hundredths(proposal.score) }
  local name = position and "verdict.asked" or proposal.worthwhile and "verdict.worthwhile" or "verdict.idle"
  return ui.text({ text = addon.t(name, words), tooltip = addon.t(name .. ".tooltip"), style = "small", lines = 1 })
end

local function mover(proposal, direction, position, queue)
  local name, is_past_end = "proposal." .. direction, position < 1 or position > #queue
  return ui.button({
    icon = direction,
    style = "quiet",
    label = addon.t(name, proposal),
    tooltip = addon.t(is_past_end and name .. ".disabled" or name, proposal),
    disabled = is_past_end,
    padding = 4,
    on_click = function() command.plans.sponsor({ kind = proposal.kind, position = position }) end,
  })
end

local function sponsor_button(proposal)
  local name = proposal.sponsored and "proposal.withdraw" or "proposal.sponsor"
  return ui.button({
    text = addon.t(name),
    label = addon.t(name .. ".label", proposal),
    tooltip = addon.t(name .. ".tooltip"),
    padding_y = 2,
    on_click = function() command.plans.sponsor({ kind = proposal.kind, sponsored = not proposal.sponsored }) end,
  })
end

local function forbid_button(proposal)
  local name = proposal.forbidden and "proposal.allow" or "proposal.forbid"
  return kit.icon_button({
    icon = "ban",
    label = addon.t(name, proposal),
    tooltip = addon.t(name .. ".tooltip"),
    selected = proposal.forbidden,
    on_click = function() command.plans.forbid({ kind = proposal.kind, forbidden = not proposal.forbidden }) end,
  })
end

---@param proposal steading.Proposal
---@param queue string[] The kinds that the player has asked for, in order.
---@return steading.Widget
return function(proposal, queue)
  local position = lists.position(queue, proposal.kind)
  return ui.panel({
    key = proposal.kind,
    style = "inset",
    padding_x = 8,
    padding_y = 4,
    ui.row({
      gap = 8,
      ui.icon({ name = proposal.icon, size = 26, color = "accent" }),
      ui.column({
        grow = 1,
        ui.row({ gap = 8, ui.text({ text = proposal.name, style = "strong" }), verdict(proposal, position) }),
        ui.text(proposal.reason),
        factors(proposal),
        pieces.hindrance(proposal.blocked),
      }),
      position and { mover(proposal, "up", position - 1, queue), mover(proposal, "down", position + 1, queue) },
      sponsor_button(proposal),
      forbid_button(proposal),
    }),
  })
end
