-- The card that shows under the inspector while a counting house is selected.
local addon = require("steading.addon")
local bank = require("finance.bank")
local kit = require("standard.kit")
local query = require("steading.query")
local ui = require("steading.ui")
local view = require("steading.view")

local function selected_house()
  local id = view.selection()[1]
  local building = id and query.buildings.get({ id = id })
  local house = building and query.banks.list({ settlement = building.settlement }).items[1]
  return house and house.building == id and house
end

return function()
  local house = selected_house()
  if not house then return nil end
  return kit.card({
    title = addon.t("bank.books"),
    icon = "coin",
    actions = bank.state(house),
    bank.reserves(house),
    bank.unease(house),
    ui.button({
      text = addon.t("bank.deal"),
      tooltip = addon.t("bank.deal.tooltip"),
      padding_y = 3,
      on_click = function() kit.open_window("money") end,
    }),
  })
end
