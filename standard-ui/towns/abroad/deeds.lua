-- The ledger of deeds: what was done, whom it pleased or galled, and who heard of it from whom.
local addon = require("steading.addon")
local esteem = require("esteem")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local PAGE_SIZE = 10

local function standing_note(change)
  local text = addon.t("deed.standing", { faction = change.name, points = esteem.signed(change.amount) })
  local is_gain = change.amount > 0
  return kit.note(is_gain and "up" or "down", text, is_gain and "good" or "bad", addon.t("deed.standing.tooltip"))
end

local function hearing_row(hearing)
  return ui.row({
    key = hearing.town,
    gap = 6,
    tooltip = addon.t("deed.heard.tooltip", { town = hearing.name, share = hearing.share }),
    ui.icon({ name = "talk", size = 14, color = "muted" }),
    kit.linked_text(hearing.parts, { style = "small", grow = 1 }),
  })
end

local function card(deed)
  return ui.panel({
    key = deed.id,
    style = "inset",
    padding = 8,
    gap = 3,
    ui.row({
      gap = 8,
      ui.text({ text = deed.when, style = "small", grow = 1 }),
      ui.text({ text = addon.t(deed.lasts and "deed.lasts" or "deed.fades"), style = "small" }),
      kit.why_link(deed.id),
    }),
    kit.linked_text(deed.parts, { style = "story" }),
    ui.row({ gap = 10, wrap = true, kit.map(deed.standing, standing_note) }),
    #deed.heard > 0 and kit.map(deed.heard, hearing_row) or kit.note("talk", addon.t("deed.unheard")),
  })
end

return function()
  local page = kit.page({ name = "deeds", list = query.deeds.list, size = PAGE_SIZE })
  if page.total == 0 then return kit.empty(addon.t("deeds.none")) end
  return {
    kit.pager(
      page,
      { previous = addon.t("deeds.newer"), next = addon.t("deeds.older"), no_more = addon.t("deeds.no_more") }
    ),
    kit.map(page.items, card),
  }
end
