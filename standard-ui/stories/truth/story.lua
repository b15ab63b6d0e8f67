-- One story: what happened, beside each version of it.
local addon = require("steading.addon")
local bookmark = require("truth.bookmark")
local holders = require("truth.holders")
local kit = require("standard.kit")
local query = require("steading.query")
local trail = require("why.trail")
local ui = require("steading.ui")

local TRUTH_WIDTH = 220

local function badge(icon, name, color)
  return ui.row({
    gap = 3,
    tooltip = addon.t(name .. ".tooltip"),
    ui.icon({ name = icon, size = 14, color = color }),
    ui.text({ text = addon.t(name), style = "label", color = color }),
  })
end

local function version_card(story, version, rank)
  return ui.panel({
    style = "inset",
    padding = 8,
    gap = 3,
    ui.row({
      gap = 10,
      wrap = true,
      version.is_true and badge("check", "truth.true", "good") or badge("alert", "truth.false", "warning"),
      version.accepted and badge("people", "truth.accepted", "accent"),
      version.official and badge("book", "truth.official", "cool"),
    }),
    kit.linked_text(version.parts, { style = "story" }),
    ui.text({ text = addon.t("truth.believers", { count = version.believers }), style = "label" }),
    holders(story, version, rank),
  })
end

local function truth_column(story)
  local truth, official = story.truth, story.official
  return ui.column({
    width = TRUTH_WIDTH,
    gap = 10,
    kit.section(addon.t("truth.happened"), {
      ui.text({ text = story.when, style = "small" }),
      truth and ui.row({
        kit.linked_text(truth.parts, { style = "story", grow = 1 }),
        trail.button({ event = story.event }, addon.t("truth.why")),
      }) or ui.text({ text = addon.t("truth.forgotten"), style = "quote" }),
    }),
    kit.section(
      addon.t("truth.book"),
      official and kit.linked_text(official.parts, { style = "story" })
        or ui.text({ text = addon.t("truth.book.none"), style = "small" })
    ),
    kit.fact(
      "help",
      addon.t("truth.unaware.tooltip"),
      ui.text({ text = addon.t("truth.unaware", { count = story.unaware }), grow = 1 })
    ),
  })
end

local function back_button()
  return ui.button({
    icon = "left",
    text = addon.t("truth.back"),
    tooltip = addon.t("truth.back.tooltip"),
    padding_y = 2,
    on_click = function() bookmark.place.event = nil end,
  })
end

---@param event integer
---@return steading.Children
return function(event)
  local story = query.beliefs.get({ event = event })
  if not story then return { ui.row({ back_button() }), kit.empty(addon.t("forgotten")) } end
  local versions = kit.map(story.versions, function(version, rank) return version_card(story, version, rank) end)
  return {
    ui.row({ back_button() }),
    ui.row({
      gap = 14,
      align = "start",
      truth_column(story),
      ui.column({
        grow = 1,
        kit.section(addon.t("truth.believed"), #versions > 0 and versions or kit.empty(addon.t("truth.untold"))),
      }),
    }),
  }
end
