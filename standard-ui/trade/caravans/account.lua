-- A caravan's account: each good with its amount and its price, and the coin that was on the cart after each line.
local addon = require("steading.addon")
local kit = require("standard.kit")
local ui = require("steading.ui")

local EACH_WIDTH, SUM_WIDTH = 44, 52

local function figure(text, width, style)
  return ui.text({ text = text, style = style, width = width, align = "end", lines = 1 })
end

local function heading()
  return ui.row({
    gap = 6,
    justify = "end",
    figure(addon.t("account.each"), EACH_WIDTH, "small"),
    figure(addon.t("account.coins"), SUM_WIDTH, "small"),
    figure(addon.t("account.purse"), SUM_WIDTH, "small"),
  })
end

local function row(line)
  local is_paid = line.coins ~= 0
  return ui.row({
    gap = 6,
    ui.icon({ name = line.goods and line.goods.icon or "coin", size = 16, color = "accent" }),
    ui.text({ text = line.text, grow = 1 }),
    figure(line.each and addon.t("price", { coins = line.each }) or "", EACH_WIDTH, "small"),
    figure(is_paid and ("%+d"):format(line.coins) or "", SUM_WIDTH, "strong"),
    figure(is_paid and line.purse or "", SUM_WIDTH),
  })
end

---@param caravan steading.Caravan
---@return steading.Widget?
return function(caravan)
  if #caravan.account == 0 then return nil end
  return kit.section(addon.t("account"), { heading(), kit.map(caravan.account, row) })
end
