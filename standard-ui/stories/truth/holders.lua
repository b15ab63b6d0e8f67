-- Who holds one version of a story: its witnesses together, then each who was told, and by whom.
local addon = require("steading.addon")
local kit = require("standard.kit")
local ui = require("steading.ui")

-- A lone version may fill the page. Several must leave room for each other.
local ROWS_ALONE, ROWS_SHARED = 12, 4

local function untold(holders, standing)
  local parts = {}
  for _, holder in ipairs(holders) do
    if holder.standing == standing then
      table.insert(parts, { text = addon.t(#parts == 0 and "truth." .. standing or "separator") })
      table.insert(parts, { text = holder.name, id = holder.id })
    end
  end
  return #parts > 0 and kit.linked_text(parts, { style = "small" })
end

local function hearer_row(holder)
  return ui.row({
    key = holder.id,
    gap = 4,
    tooltip = addon.t("truth.holder.tooltip", { mouths = holder.retellings }),
    ui.portrait({ person = holder.id, size = 20 }),
    kit.link(holder.id, { style = "small", lines = 1 }),
    ui.text({ text = addon.t("truth.told"), style = "small", lines = 1 }),
    kit.link(holder.teller, { style = "small", lines = 1 }),
  })
end

---@param story steading.Story
---@param version steading.Version
---@param rank integer The version's place among the story's.
---@return steading.Children
return function(story, version, rank)
  local page = kit.page({
    name = "hearers " .. rank,
    list = kit.as_query(kit.map(version.holders, function(holder) return holder.teller and holder end)),
    subject = story.event,
    size = #story.versions > 1 and ROWS_SHARED or ROWS_ALONE,
  })
  local words = {
    previous = addon.t("truth.hearers.previous", { rank = rank }),
    next = addon.t("truth.hearers.next", { rank = rank }),
    no_more = addon.t("no_more"),
  }
  local unnamed = version.believers - #version.holders
  return {
    untold(version.holders, "witness"),
    untold(version.holders, "household"),
    kit.map(page.items, hearer_row),
    kit.pager(page, words),
    unnamed > 0 and ui.text({ text = addon.t("truth.unnamed", { count = unnamed }), style = "small" }),
  }
end
