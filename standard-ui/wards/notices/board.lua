-- The notice board: what is in force or on its way, and under that, what has come down.
local addon = require("steading.addon")
local choice = require("choice")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local CLOSED_PER_PAGE = 6
local COLORS = { scheduled = "cool", active = "accent", cooling = "good", closed = "muted" }

-- What its `where` names. That is nothing, for one that touches the whole region.
local function place_of(notice)
  for _, id in ipairs({ notice.ward, notice.town }) do
    local place = query.things.get({ id = id })
    if place and place.name == notice.where then return id end
  end
end

local function heading(notice)
  local status = addon.t("notice." .. notice.status, { force = notice.force })
  return ui.row({
    gap = 6,
    ui.icon({ name = notice.icon, size = 22, color = COLORS[notice.status] }),
    ui.text({ text = notice.name, style = "strong" }),
    kit.linked_text({ { text = notice.where, id = place_of(notice) } }, { grow = 1, lines = 1 }),
    ui.text({ text = status, style = "label", color = COLORS[notice.status] }),
    kit.why_link(notice.event),
  })
end

local function effect_line(effect) return kit.note("right", effect, "ink") end

local function card(notice)
  return ui.panel({
    key = notice.id,
    style = "inset",
    padding = 8,
    gap = 3,
    heading(notice),
    ui.text({ text = notice.bulletin, style = "story" }),
    kit.map(notice.effects, effect_line),
    kit.note("clock", addon.t("notice.dates." .. notice.status, { starts = notice.starts, ends = notice.ends })),
  })
end

local function closed_notices()
  local page =
    kit.page({ name = "closed", list = query.notices.list, filter = { open = false }, size = CLOSED_PER_PAGE })
  if page.total == 0 then return nil end
  local words = { previous = addon.t("notices.newer"), next = addon.t("notices.older"), no_more = addon.t("no_more") }
  return kit.section(addon.t("notices.closed"), { kit.map(page.items, card), kit.pager(page, words) })
end

return function()
  local open, closed = kit.all(query.notices.list, { open = true }), closed_notices()
  local bare = #choice.towns() == 0 and "no_towns" or "notices.none"
  return { #open > 0 and kit.map(open, card) or kit.empty(addon.t(bare)), closed }
end
