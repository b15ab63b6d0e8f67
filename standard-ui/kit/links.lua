-- Names that lead to the people and places that bear them.
local query = require("steading.query")
local ui = require("steading.ui")
local view = require("steading.view")

-- Enough to name a household or a work gang. A crowd would fill the panel.
local MOST_NAMES = 8

---Selects a thing and brings the camera to it. Call it from a handler.
---@param id integer A person, building, source, household or settlement.
---@return nil
---@usage return ui.button({ text = "Find", on_click = function() kit.show(query.people.list({}).items[1].id) end })
local function show(id)
  local thing = query.things.get({ id = id })
  if not thing then return end
  view.select({ id })
  view.look_at(thing)
end

---@class kit.TextOptions
---@field style? steading.TextStyle How the words are set.
---@field color? string The colour of the words that are not links.
---@field lines? integer Cuts it short after this many.
---@field grow? number Its share of the room that is left over.

---Words in which each name is a link that selects and shows its thing.
---@param parts { text: string, id: integer? }[] As events, transfers and `people.why` give them.
---@param options? kit.TextOptions How it looks.
---@return steading.Widget
---@usage return kit.linked_text(query.history.list({}).items[1].parts, { style = "story" })
local function linked_text(parts, options)
  options = options or {}
  return ui.text({
    parts = parts,
    on_link = show,
    style = options.style,
    color = options.color,
    lines = options.lines,
    grow = options.grow,
  })
end

---The names of several things, as links with commas between. After eight, the rest are only counted.
---@param ids integer[] Those that name nothing are left out.
---@param options? kit.TextOptions How it looks.
---@return steading.Widget
---@usage return kit.links(query.households.list({}).items[1].members)
local function links(ids, options)
  local parts = {}
  for index = 1, math.min(#ids, MOST_NAMES) do
    local thing = query.things.get({ id = ids[index] })
    if thing then
      if #parts > 0 then parts[#parts + 1] = { text = ", " } end
      parts[#parts + 1] = { text = thing.name, id = thing.id }
    end
  end
  if #ids > MOST_NAMES then parts[#parts + 1] = { text = (" +%d"):format(#ids - MOST_NAMES) } end
  return linked_text(parts, options)
end

---The name of one thing, as a link that selects and shows it.
---@param id integer A person, building, source, household or settlement.
---@param options? kit.TextOptions How it looks.
---@return steading.Widget
---@usage return kit.link(query.people.list({}).items[1].id, { style = "strong" })
local function link(id, options) return links({ id }, options) end

return { link = link, linked_text = linked_text, links = links, show = show }
