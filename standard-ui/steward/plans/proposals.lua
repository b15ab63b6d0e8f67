-- What the settlement might build next, with the player's own wishes first.
local addon = require("steading.addon")
local command = require("steading.command")
local kit = require("standard.kit")
local lists = require("lists")
local proposal_card = require("plans.proposal")
local query = require("steading.query")
local ui = require("steading.ui")

-- The choice that the list of kinds rests on. No kind has this id.
local PROMPT = ""

-- Content holds still while a world is open, so this long list is read only once.
local known_kinds

local function kinds_by_name()
  if not known_kinds then
    known_kinds = lists.whole(query.buildings.kinds)
    table.sort(known_kinds, function(first, second) return first.name < second.name end)
  end
  return known_kinds
end

-- Only what something speaks for is proposed, but the player may ask for anything.
local function other_kinds(orders)
  local options = kit.map(kinds_by_name(), function(kind)
    local can_ask = kind.suits_land and not kind.is_road and not lists.position(orders.sponsored, kind.id)
    return can_ask and { value = kind.id, text = kind.name }
  end)
  table.insert(options, 1, { value = PROMPT, text = addon.t("proposals.other") })
  return ui.select({
    -- A new key puts it back at its prompt.
    key = #orders.sponsored,
    label = addon.t("proposals.other"),
    tooltip = addon.t("proposals.other.tooltip"),
    width = 220,
    value = PROMPT,
    options = options,
    on_change = function(kind)
      if kind ~= PROMPT then command.plans.sponsor({ kind = kind }) end
    end,
  })
end

-- A forbidden kind drops out of the proposals once nothing speaks for it, so each is listed here as well.
local function ban(id)
  local kind = query.catalog.get({ kind = "buildings", id = id })
  return kind
    and ui.button({
      key = id,
      icon = "ban",
      text = kind.name,
      label = addon.t("proposals.lift", { name = kind.name }),
      tooltip = addon.t("proposal.allow.tooltip"),
      padding_y = 1,
      on_click = function() command.plans.forbid({ kind = id, forbidden = false }) end,
    })
end

return function()
  local orders = query.work.orders({})
  local bans = kit.map(orders.forbidden_buildings, ban)
  return {
    ui.row({
      gap = 8,
      ui.text({ text = addon.t("proposals.meaning"), style = "small", grow = 1 }),
      other_kinds(orders),
    }),
    kit.list({
      label = addon.t("proposals.list"),
      list = query.plans.list,
      gap = 4,
      row = function(proposal) return proposal_card(proposal, orders.sponsored) end,
      empty = kit.empty(addon.t("proposals.none")),
    }),
    #bans > 0
      and ui.row({ gap = 4, wrap = true, ui.text({ text = addon.t("proposals.bans"), style = "label" }), bans }),
  }
end
