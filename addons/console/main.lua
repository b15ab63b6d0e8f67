-- A window in which to type Lua.
local addon = require("steading.addon")
local evaluate = require("evaluate")
local input = require("steading.input")
local transcript = require("transcript")
local ui = require("steading.ui")

local KEY = "`"
local COLORS = { source = "link", printed = "muted", result = "ink", failure = "bad" }

-- A new `prompt` gives the field a new key, which is what empties it or fills it with `draft`.
local console = addon.state("console", { is_open = false, prompt = 0, draft = "" })

local function toggle() console.is_open = not console.is_open end

local function start_prompt(draft)
  console.prompt, console.draft = console.prompt + 1, draft
end

local function run(source)
  if not source:find("%S") then return end
  console.previous = source
  start_prompt("")
  evaluate(source)
end

-- No hotkey fires while the field has the keyboard, so the console's own key arrives as text.
local function edit(text)
  console.draft = text
  if text ~= KEY then return end
  start_prompt("")
  toggle()
end

-- The newest exchange comes first, beside the field, so it is in sight without scrolling.
local function output()
  local exchanges = {}
  for index, exchange in ipairs(transcript.exchanges()) do
    local lines = {}
    for number, line in ipairs(exchange.lines) do
      lines[number] = ui.text({ text = line.text, style = "code", color = COLORS[line.kind] })
    end
    exchanges[index] = ui.column({ key = exchange.number, lines })
  end
  return #exchanges > 0 and exchanges or ui.text({ text = addon.t("welcome"), style = "small" })
end

local function prompt()
  return ui.row({
    gap = 6,
    ui.input({
      key = console.prompt,
      label = addon.t("field"),
      placeholder = "query.clock.now()",
      tooltip = addon.t("field.tooltip"),
      style = "code",
      grow = 1,
      autofocus = true,
      value = console.draft,
      on_change = edit,
      on_submit = run,
    }),
    ui.button({
      text = addon.t("recall"),
      tooltip = addon.t(console.previous and "recall.tooltip" or "recall.none"),
      disabled = not console.previous,
      on_click = function() start_prompt(console.previous) end,
    }),
    ui.button({ text = addon.t("clear"), tooltip = addon.t("clear.tooltip"), on_click = transcript.clear }),
  })
end

local function window()
  if not console.is_open then return nil end
  return ui.window({
    title = addon.t("title"),
    width = 660,
    on_close = toggle,
    prompt(),
    ui.panel({ style = "inset", padding = 8, ui.scroll({ height = 300, gap = 8, output() }) }),
  })
end

local function toolbar_button()
  return ui.button({
    text = addon.t("button"),
    icon = "console",
    tooltip = addon.t("button.tooltip"),
    selected = console.is_open,
    on_click = toggle,
  })
end

ui.contribute({ slot = "windows", id = "window", view = window })
ui.contribute({ slot = "hud.toolbar", id = "toggle", view = toolbar_button })
input.action({ id = "toggle", title = addon.t("toggle"), keys = { KEY }, on_press = toggle })
