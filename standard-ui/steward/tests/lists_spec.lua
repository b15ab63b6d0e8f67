-- Reading lists whole and in groups.
local lists = require("lists")

local function numbers_up_to(total)
  return function(arguments)
    local items = {}
    for number = (arguments.offset or 0) + 1, math.min((arguments.offset or 0) + arguments.limit, total) do
      items[#items + 1] = { number = number }
    end
    return { items = items, total = total }
  end
end

local function size_of(item) return item.number <= 3 and "small" or "large" end

it("reads on past the largest page", function() assert(lists.whole(numbers_up_to(450))[450].number == 450) end)

it("does not head a group again on the page that continues it", function()
  local items = lists.grouped(numbers_up_to(9), size_of)({ offset = 2, limit = 3 }).items
  assert(#items == 3 and items[1].number == 3)
  assert(items[1].heading == nil and items[2].heading == "large" and items[3].heading == nil)
end)

it("heads a group that begins with its page", function()
  local grouped = lists.grouped(numbers_up_to(9), size_of)
  assert(grouped({ offset = 0, limit = 3 }).items[1].heading == "small")
  assert(grouped({ offset = 3, limit = 3 }).items[1].heading == "large")
end)
