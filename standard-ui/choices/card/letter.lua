-- The card on which a choice is put. It stands at the left, and leaves the world and the inspector in sight.
local addon = require("steading.addon")
local command = require("steading.command")
local hurry = require("hurry")
local kit = require("standard.kit")
local option_panel = require("card.option")
local outcome = require("card.outcome")
local query = require("steading.query")
local reading = require("reading")
local record = require("choice_record")
local time = require("steading.time")
local ui = require("steading.ui")
local view = require("steading.view")
local words = require("choice_words")

-- In pixels. The corner is just under the top bar.
local WIDTH, CORNER = 470, { x = 8, y = 56 }
local MOST_PORTRAITS = 4

local function portrait(id, rank)
  local person = rank <= MOST_PORTRAITS and query.people.get({ id = id })
  return person
    and ui.button({
      key = id,
      label = addon.t("show", { name = person.name }),
      tooltip = addon.t("show", { name = person.name }),
      style = "quiet",
      gap = 6,
      padding = 2,
      on_click = function() kit.show(id) end,
      ui.portrait({ person = id, size = 44 }),
      ui.column({
        ui.text({ text = person.name, style = "strong", lines = 1 }),
        ui.text({
          text = addon.t("person", { role = person.profession, age = person.age }),
          style = "small",
          lines = 1,
        }),
      }),
    })
end

local function deadline(choice)
  local leaning =
    kit.map(choice.options, function(option) return option.id == choice.leaning_id and option.label end)[1]
  local values = { left = words.time_left(choice), option = leaning or "" }
  return ui.row({
    gap = 6,
    tooltip = addon.t("due.tooltip", { due = choice.due }),
    ui.icon({ name = "clock", size = 18, color = choice.is_grave and "bad" or "accent" }),
    ui.text({ text = addon.t(leaning and "due" or "due.helpless", values), style = "small", color = "ink", grow = 1 }),
  })
end

local function button(key, on_click, style)
  return ui.button({
    text = addon.t(key),
    tooltip = addon.t(key .. ".tooltip"),
    style = style,
    padding_y = 3,
    on_click = on_click,
  })
end

local function hurry_on()
  reading.close()
  hurry.start()
end

local function ways_on(choice)
  if choice.state_id == "open" then
    return {
      button("leave", function() command.choices.answer({ id = choice.id }) end),
      button("put_off", reading.close),
    }
  end
  local following = reading.waiting()[1]
  if following then
    return button("next", function() reading.open(following.id) end, "primary")
  end
  return { button("done", reading.close), time.stopped_by() and button("hurry.on", hurry_on, "primary") }
end

local function letter(choice)
  local is_open = choice.state_id == "open"
  return {
    ui.scroll({
      key = ("%d %s"):format(choice.id, choice.state_id),
      gap = 6,
      ui.row({ gap = 6, wrap = true, kit.map(choice.people, portrait) }),
      kit.linked_text(choice.parts, { style = "story" }),
      is_open and kit.map(choice.options, function(option) return option_panel(choice, option) end) or outcome(choice),
    }),
    is_open and deadline(choice),
    ui.row({
      gap = 6,
      kit.icon_button({
        icon = "chronicle",
        label = addon.t("record.open"),
        on_click = function() reading.open(nil) end,
      }),
      kit.why_link(choice.event),
      ui.row({ grow = 1, gap = 6, justify = "end", ways_on(choice) }),
    }),
  }
end

return function()
  local is_open, id = reading.subject()
  if not is_open then return nil end
  local choice, screen = id and query.choices.get({ id = id }), view.size()
  return ui.window({
    title = choice and choice.title or addon.t("record"),
    at = CORNER,
    width = math.min(WIDTH, screen.width - 2 * CORNER.x),
    max_height = screen.height - CORNER.y - CORNER.x,
    resizable = false,
    on_close = reading.close,
    choice and letter(choice) or ui.scroll({ gap = 8, record() }),
  })
end
