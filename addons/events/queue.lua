-- A queue that is read from its newest end. Nothing is shifted, so adding costs the same however long it is.

---@class events.Queue
---@field private items table<integer, any>
---@field private first integer
---@field private last integer
local Queue = {}
Queue.__index = Queue

---@return events.Queue
function Queue.new() return setmetatable({ items = {}, first = 1, last = 0 }, Queue) end

---@return integer
function Queue:count() return self.last - self.first + 1 end

---@param index integer 1 is the newest.
---@return any
function Queue:newest(index) return self.items[self.last - index + 1] end

---@return any
function Queue:oldest() return self.items[self.first] end

---@param item any
function Queue:add(item)
  self.last = self.last + 1
  self.items[self.last] = item
end

---Forgets the oldest. There must be one.
function Queue:drop()
  self.items[self.first] = nil
  self.first = self.first + 1
end

return Queue
