-- The search field over three columns: the sections, the entries of one, and the open entry.
local addon = require("steading.addon")
local bookmark = require("bookmark")
local kit = require("standard.kit")
local search = require("search")
local sections = require("sections")
local shelf = require("shelf")
local ui = require("steading.ui")

local INDEX_WIDTH = 176
-- In pixels: the least and the most for the sections, and what a section's button holds besides its words.
local LEAST_WIDTH, MOST_WIDTH, BESIDE_TITLE = 140, 200, 48

local function title_of(kind) return addon.t("section." .. kind) end

local function icon_of(entry) return entry.definition.icon or sections.of(entry.kind).icon end

local function index_button(options)
  return ui.button({
    style = "quiet",
    justify = "start",
    padding_x = 5,
    padding_y = 2,
    label = options.label,
    tooltip = options.label,
    selected = options.is_open,
    on_click = options.on_click,
    ui.icon({ name = options.icon, size = 18, color = "accent" }),
    ui.column({
      grow = 1,
      ui.text({ text = options.text, style = options.is_open and "strong" or "body", lines = 2 }),
      options.detail and ui.text({ text = options.detail, style = "small" }),
    }),
  })
end

local function section_button(section)
  if not kit.has_content({ section.kind }) then return nil end
  return index_button({
    icon = section.icon,
    text = title_of(section.kind),
    label = addon.t("section.open", { title = title_of(section.kind) }),
    is_open = not search.is_on() and section.kind == bookmark.place().kind,
    on_click = function()
      search.change("")
      bookmark.turn_to(section.kind)
    end,
  })
end

local function sections_width()
  local titles = kit.map(sections.all, function(section) return title_of(section.kind) end)
  return math.min(math.max(kit.widest(titles) + BESIDE_TITLE, LEAST_WIDTH), MOST_WIDTH)
end

local function entry_button(entry, open)
  return index_button({
    icon = icon_of(entry),
    text = entry.definition.name,
    detail = search.is_on() and title_of(entry.kind),
    label = addon.t("turn_to", { name = entry.definition.name, section = title_of(entry.kind) }),
    is_open = entry == open,
    on_click = function() bookmark.turn_to(entry.kind, entry.definition.id) end,
  })
end

local function index(kind, open)
  local entries = search.is_on() and search.results() or shelf.all(kind)
  if #entries == 0 and search.is_on() then
    return kit.empty(addon.t(search.is_reading() and "search.reading" or "search.none"))
  end
  return ui.list({
    key = search.is_on() and "found " .. search.text() or kind,
    label = addon.t("index"),
    grow = 1,
    count = #entries,
    row = function(number) return entry_button(entries[number], open) end,
  })
end

local function page(entry)
  if not entry then return kit.empty(addon.t("section.empty")) end
  local definition = entry.definition
  return ui.scroll({
    key = ("%s %s"):format(entry.kind, definition.id),
    width = 0,
    grow = 1,
    gap = 8,
    ui.row({
      gap = 8,
      ui.icon({ name = icon_of(entry), size = 32, color = "accent" }),
      ui.text({ text = definition.name, style = "title", grow = 1 }),
    }),
    definition.description and ui.text({ text = definition.description, style = "story" }),
    sections.of(entry.kind).page(definition),
  })
end

local function open_first_found()
  local first = search.is_on() and search.results()[1]
  if first then bookmark.turn_to(first.kind, first.definition.id) end
end

local function controls()
  return ui.row({
    gap = 8,
    ui.input({
      grow = 1,
      label = addon.t("search"),
      placeholder = addon.t("search"),
      tooltip = addon.t("search.tooltip"),
      value = search.text(),
      on_change = search.change,
      on_submit = open_first_found,
    }),
    ui.button({
      icon = "left",
      text = addon.t("back"),
      tooltip = addon.t(bookmark.can_go_back() and "back.tooltip" or "back.none"),
      padding_y = 3,
      disabled = not bookmark.can_go_back(),
      on_click = bookmark.go_back,
    }),
  })
end

---@return steading.Children
return function()
  local place = bookmark.place()
  local open = shelf.get(place.kind, place.id) or shelf.all(place.kind)[1]
  return {
    controls(),
    ui.row({
      height = 0,
      grow = 1,
      gap = 8,
      align = "stretch",
      ui.scroll({ key = "sections", width = sections_width(), kit.map(sections.all, section_button) }),
      ui.panel({ key = "index", style = "inset", width = INDEX_WIDTH, padding = 4, index(place.kind, open) }),
      page(open),
    }),
  }
end
