local pretty = require("pretty")

it(
  "writes a table as it would be typed, with its keys in order",
  function() assert(pretty({ 7, name = "Ada", ["two bits"] = true }) == '{ 7, name = "Ada", ["two bits"] = true }') end
)

it("stops at a table that holds itself", function()
  local knot = {}
  knot.again = knot
  assert(pretty(knot) == "{ again = <cycle> }")
end)
