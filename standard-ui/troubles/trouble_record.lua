-- The troubles in hand, what could come next and why, and those that are past.
local addon = require("steading.addon")
local entry = require("trouble_entry")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local PAST_A_PAGE = 10

local paging = addon.state("past", { shown = PAST_A_PAGE })

local function sign(likely)
  local causes = kit.map(likely.causes, function(cause) return cause.text end)
  return ui.row({
    key = likely.kind_id,
    gap = 6,
    align = "start",
    ui.icon({ name = likely.icon, size = 18, color = "muted" }),
    ui.column({
      grow = 1,
      ui.text({ text = likely.name, style = "strong" }),
      ui.text({ text = table.concat(causes, " "), style = "small" }),
    }),
  })
end

local function signs()
  if query.storytelling.get({}).is_calm then return kit.empty(addon.t("calm")) end
  local likely = kit.map(query.troubles.likely({}).items, sign)
  return kit.section(addon.t("signs"), #likely > 0 and likely or ui.text(addon.t("signs.none")))
end

local function past()
  local ended = query.troubles.list({ state = "ended", limit = paging.shown })
  local function show_more() paging.shown = paging.shown + PAST_A_PAGE end
  return ended.total > 0
    and kit.section(addon.t("past"), {
      ui.column({ gap = 14, kit.map(ended.items, entry) }),
      ended.total > #ended.items and ui.button({ text = addon.t("past.more"), on_click = show_more }),
    })
end

return function() return { kit.map(query.troubles.list({}).items, entry), signs(), past() } end
