-- A window in which to search the API reference.
local addon = require("steading.addon")
local article = require("article")
local choice = require("dev.kit.choice")
local dev = require("steading.dev")
local input = require("steading.input")
local kit = require("standard.kit")
local tool = require("dev.kit.tool")
local ui = require("steading.ui")

-- `index` is the open entry's place among those found.
local state = addon.state("search", { words = "", index = 1 })

---@type dev.Tool
local reference

-- Entries are long, so each is fetched only when it shows.
local function found(index) return dev.reference({ search = state.words, offset = index - 1, limit = 1 }).items[1] end

local function count() return dev.reference({ search = state.words, limit = 0 }).total end

local function search(words)
  state.words, state.index = words, 1
end

local function press(key)
  if key ~= "up" and key ~= "down" then return reference.toggle() end
  state.index = math.max(1, math.min(count(), state.index + (key == "down" and 1 or -1)))
end

-- No hotkey fires while the field has the keyboard, so it takes the window's own, unless that is needed for typing.
local function field_keys()
  local own = input.keys("toggle")[1]
  return { "up", "down", own and own:match("^f%d+$") }
end

local function row(index)
  local entry = found(index)
  if not entry then return nil end
  return choice({
    key = entry.name,
    label = entry.name,
    tooltip = entry.description,
    selected = index == state.index,
    on_click = function() state.index = index end,
  }, ui.text({ text = entry.name, style = "code", lines = 1 }))
end

local function results(total)
  local open = found(math.max(1, math.min(state.index, total)))
  if not open then return kit.empty(addon.t("none")) end
  return ui.row({
    grow = 1,
    gap = 10,
    align = "stretch",
    ui.column({
      width = 230,
      ui.list({ key = state.words, label = addon.t("list"), grow = 1, count = total, row = row }),
    }),
    ui.column({ grow = 1, article(open) }),
  })
end

local function body()
  local total = count()
  return {
    ui.row({
      gap = 8,
      ui.input({
        label = addon.t("search"),
        placeholder = addon.t("search"),
        tooltip = addon.t("search.tooltip"),
        grow = 1,
        autofocus = true,
        value = state.words,
        keys = field_keys(),
        on_key = press,
        on_change = search,
      }),
      ui.text({ text = addon.t("count", { count = total }), style = "small", live = true }),
    }),
    results(total),
  }
end

reference = tool({ icon = "book", key = "f1", width = 780, height = 520, body = body })
