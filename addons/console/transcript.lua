-- What has been typed and answered. It outlives a reload.
local addon = require("steading.addon")

local MOST_EXCHANGES = 30
local MOST_LINES = 60
local MOST_CHARACTERS = 4000

local kept = addon.state("transcript", { count = 0, exchanges = {} })

local transcript = {}

-- A Lua string may hold any bytes, while a widget needs text.
local function readable(text)
  if not utf8.len(text) then
    text = text:sub(1, MOST_CHARACTERS):gsub("[\128-\255]", function(byte) return "\\" .. byte:byte() end)
  end
  if utf8.len(text) <= MOST_CHARACTERS then return text end
  return text:sub(1, utf8.offset(text, MOST_CHARACTERS) - 1) .. "…"
end

---Starts a new exchange, and forgets the oldest if there are too many.
function transcript.begin()
  kept.count = kept.count + 1
  table.insert(kept.exchanges, 1, { number = kept.count, lines = {} })
  kept.exchanges[MOST_EXCHANGES + 1] = nil
end

---Adds a line to the latest exchange. A long one loses its earliest output, and keeps what was typed.
---@param kind "source"|"printed"|"result"|"failure"
---@param text string
function transcript.add(kind, text)
  if #kept.exchanges == 0 then transcript.begin() end
  local lines = kept.exchanges[1].lines
  if #lines == MOST_LINES then table.remove(lines, 2) end
  lines[#lines + 1] = { kind = kind, text = readable(text) }
end

---@return { number: integer, lines: table[] }[] exchanges Newest first.
function transcript.exchanges() return kept.exchanges end

---Forgets every exchange.
function transcript.clear() kept.exchanges = {} end

return transcript
