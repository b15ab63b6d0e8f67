-- A window in which to type Lua.
local addon = require("steading.addon")
local prompt = require("prompt")
local tool = require("dev.kit.tool")
local transcript = require("transcript")
local ui = require("steading.ui")

local COLORS = { source = "link", printed = "muted", result = "ink", failure = "bad" }

---@type dev.Tool
local console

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

local function body()
  return {
    ui.row({
      gap = 6,
      prompt.field(console.toggle),
      ui.button({ text = addon.t("clear"), tooltip = addon.t("clear.tooltip"), on_click = transcript.clear }),
    }),
    ui.column({ live = true, prompt.candidates() }),
    ui.panel({ style = "inset", padding = 8, grow = 1, ui.scroll({ grow = 1, gap = 8, output() }) }),
  }
end

console = tool({ icon = "console", key = "`", width = 660, height = 430, body = body })
