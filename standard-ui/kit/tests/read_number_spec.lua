-- What is taken for a number, and what is not.
local read_number = require("read_number")

local function problem_of(text, range) return select(2, read_number(text, range)) end

it("reads whole numbers as integers, and fractions where they are allowed", function()
  assert(math.type(read_number(" 12 ")) == "integer" and read_number("+007") == 7 and read_number("2.0") == 2)
  assert(read_number("-.5", { fractions = true }) == -0.5 and read_number("2.5", { fractions = true }) == 2.5)
end)

it("guesses at nothing", function()
  for _, text in ipairs({ "", " ", "-", ".", "2,5", "1,000", "1 000", "1e3", "0x10", "1.2.3", "5 logs", "inf", "٣" }) do
    assert(problem_of(text, { fractions = true }) == "unreadable", text)
  end
  assert(problem_of(("9"):rep(400), { fractions = true }) == "unreadable")
end)

it("says which way a number is out of its range", function()
  assert(problem_of("2.5") == "fraction" and problem_of("-3", { least = 0 }) == "low")
  assert(problem_of("21", { most = 20 }) == "high" and problem_of(("9"):rep(30)) == "high")
end)
