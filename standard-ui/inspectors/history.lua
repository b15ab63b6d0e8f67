-- What has happened to one person, place or household, newest first.
local addon = require("steading.addon")
local causes = require("causes")
local kit = require("standard.kit")
local query = require("steading.query")
local words = require("words")

---@param id integer Whose history.
---@return steading.Children
return function(id)
  local page =
    kit.page({ name = "history", list = query.history.list, filter = { about = id }, subject = id, size = 8 })
  if page.total == 0 then return kit.empty(addon.t("history.none")) end
  return { kit.pager(page, words.pager("history")), kit.map(page.items, causes.event) }
end
