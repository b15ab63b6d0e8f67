-- Says over whatever is pointed at what a right click on it would do.
local addon = require("steading.addon")
local aiming = require("giving.aiming")
local company = require("giving.company")
local overhead = require("world.overhead")
local query = require("steading.query")
local view = require("steading.view")

return function()
  local hovered = view.hovered()
  if not hovered or aiming.order() then return nil end
  local people = company.present()
  -- Whoever has just been clicked is still under the pointer.
  if #people == 0 or #people == 1 and people[1] == hovered then return nil end
  local verdict = query.orders.preview({ people = company.able(people), target = hovered })
  return overhead.verdict({ id = hovered }, verdict, verdict.possible and addon.t("hint") or nil)
end
