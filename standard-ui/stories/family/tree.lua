-- A family tree: a row of portraits for each generation. A click puts that relative in the middle.
local addon = require("steading.addon")
local kit = require("standard.kit")
local lines = require("family.lines")
local query = require("steading.query")
local subject = require("subject")
local ui = require("steading.ui")
local window = require("window")

local WIDEST_CELL, PORTRAIT_SIZE = 124, 48

local function cell_width(generation) return math.min(WIDEST_CELL, window.ROOM // #generation) end

-- Gives each their place across the page, with the generation centred.
local function placed(generation)
  local width = cell_width(generation)
  local left = (window.ROOM - width * #generation) / 2
  return kit.map(
    generation,
    function(relative, index) return { id = relative.id, x = left + width * (index - 0.5) } end
  )
end

local function generations_of(person, family)
  local own = table.move(family.siblings, 1, #family.siblings, 1, {})
  -- Earlier partners stand on the other side, so that the lines to their children do not cross.
  table.move(family.partners, 2, #family.partners, #own + 1, own)
  table.insert(own, person)
  own[#own + 1] = family.partners[1]
  local all = { family.grandparents, family.parents, own, family.children, family.grandchildren }
  return kit.map(all, function(generation) return #generation > 0 and generation end)
end

local function caption_of(relative)
  if relative.alive then return "family.living" end
  local person = query.people.get({ id = relative.id })
  return person and person.has_left and "family.left" or "family.dead"
end

local function relative_cell(relative, width, is_middle)
  local facts = { name = relative.name, relation = relative.relation or relative.profession, age = relative.age }
  return ui.button({
    style = "quiet",
    width = width,
    padding_x = 2,
    padding_y = 3,
    selected = is_middle,
    label = addon.t("family.label", facts),
    tooltip = addon.t("family.tooltip", facts),
    on_click = function() kit.show(relative.id) end,
    ui.column({
      grow = 1,
      ui.row({ justify = "center", ui.portrait({ person = relative.id, size = math.min(PORTRAIT_SIZE, width - 4) }) }),
      ui.text({ text = relative.given_name, style = "strong", color = "link", align = "center", lines = 1 }),
      ui.text({
        text = addon.t(caption_of(relative), facts),
        style = "small",
        align = "center",
        lines = 2,
      }),
    }),
  })
end

local function generation_row(generation, middle)
  local width = cell_width(generation)
  local cells = kit.map(generation, function(relative) return relative_cell(relative, width, relative == middle) end)
  return ui.row({ width = window.ROOM, justify = "center", align = "start", cells })
end

return function()
  local person = subject.person()
  local family = person and query.people.family({ id = person.id })
  if not person or not family then return kit.empty(addon.t("nobody")) end
  local generations = generations_of(person, family)
  local couple = { person.id, family.partners[1] and family.partners[1].id }
  local rows = kit.map(generations, function(generation, index)
    local below = generations[index + 1]
    return { generation_row(generation, person), lines(placed(generation), below and placed(below) or {}, couple) }
  end)
  return {
    ui.text({ text = addon.t("family.title", { name = person.name }), style = "heading", align = "center" }),
    ui.column({ align = "center", rows }),
    #generations == 1 and #generations[1] == 1 and kit.empty(addon.t("family.none")),
  }
end
