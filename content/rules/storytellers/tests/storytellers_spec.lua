-- The storytellers, by what they do to a real village. A day of it is slow to run, so each story is short.
local command = require("steading.command")
local query = require("steading.query")
local test = require("steading.test")

local function troubles() return query.troubles.list({ state = "all" }).items end

---Goes on until a trouble has begun, and gives it with what was likely just before that morning.
local function first_trouble(most_days)
  for _ = 1, most_days do
    test.advance({ minutes = 59 })
    local likely = {}
    for _, trouble in ipairs(query.troubles.likely({}).items) do
      likely[trouble.kind_id] = true
    end
    test.advance({ hours = 23, minutes = 1 })
    if troubles()[1] then return troubles()[1], likely end
  end
  error("No trouble began.")
end

it("the Chronicler gives a fair start, and then begins a mild trouble that has a cause", function()
  test.start({ scenario = "hamlet", population = 4, towns = 0, storyteller = "chronicler", difficulty = "steady" })
  test.advance({ days = 6 })
  assert(#troubles() == 0)

  local trouble, likely = first_trouble(10)
  assert(likely[trouble.kind_id] and #trouble.causes > 0)
  assert(trouble.severity < 0.8, "a small village is spared the full weight")
end)

it("the storytellers stay out of a calm world until one is chosen", function()
  test.start({ scenario = "hamlet", population = 4, towns = 0 })
  assert(query.rules.list({}).total == 0)
  command.storytelling.set({ storyteller = "trickster" })
  assert(query.rules.list({}).items[1].id == "standard.storytellers")
end)
