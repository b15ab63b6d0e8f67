local test = require("steading.test")

it("draws each layer while it is switched on, and leaves the world as it was", function()
  test.start({ towns = 0 })
  test.advance({ hours = 2 })
  local hash = test.hash()
  test.press("f6")
  for id, label in pairs({ heat = "Heat of regions", paths = "Paths being walked", claims = "Claims on jobs" }) do
    local layer = "dev.overlays/" .. id
    assert(#test.tree(layer) == 0)
    test.click(label)
    assert(#test.tree(layer)[1].props.shapes > 0, id)
    test.click(label)
    assert(#test.tree(layer) == 0)
  end
  assert(test.hash() == hash)
end)
