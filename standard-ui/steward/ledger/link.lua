-- Which good the ledger is open at, and the buttons that turn to another.
local addon = require("steading.addon")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")

local bookmark = addon.state("bookmark", { good = "food" })

local link = {}

---The id of the good or group that the ledger is open at.
---@return string
function link.current() return bookmark.good end

---Turns the ledger to a good or a group, and leaves the windows as they are.
---@param good string
function link.turn_to(good) bookmark.good = good end

---Puts the ledger in sight, at a good or a group if the id names one.
---@param good? string
function link.open(good)
  if good and query.goods.get({ id = good }) then link.turn_to(good) end
  kit.open_window("goods")
end

---A button that bears a good's icon and leads to its page.
---@param stock { good: string, name: string, icon: string } A stack will do.
---@param text string
---@param go fun(good: string) `link.open`, or `link.turn_to` within the ledger.
---@return steading.Widget
function link.chip(stock, text, go)
  return ui.button({
    key = stock.good,
    style = "quiet",
    label = addon.t("ledger.link", { name = stock.name }),
    tooltip = addon.t("ledger.link", { name = stock.name }),
    padding_x = 4,
    padding_y = 1,
    gap = 4,
    on_click = function() go(stock.good) end,
    ui.icon({ name = stock.icon, size = 16, color = "accent" }),
    ui.text({ text = text, style = "small", color = "link" }),
  })
end

---The view of the slot `steward.ledger_link`.
---@param props { good: string, text: string? }
---@return steading.Widget?
function link.button(props)
  local stock = props.good and query.goods.get({ id = props.good })
  return stock and link.chip(stock, props.text or stock.name, link.open)
end

---The goods that have yet to arrive somewhere, each leading to its page. Nothing, if none are missing.
---@param stacks steading.Stack[]
---@return steading.Widget?
function link.missing(stacks)
  if #stacks == 0 then return nil end
  return ui.row({
    key = "missing",
    gap = 2,
    wrap = true,
    ui.text({ text = addon.t("missing"), style = "small" }),
    kit.map(stacks, function(stack) return link.chip(stack, stack.text, link.open) end),
  })
end

return link
