-- Everything about one founder, to change.
local addon = require("steading.addon")
local draft = require("new_world.draft")
local kin = require("new_world.kin")
local kit = require("standard.kit")
local menu = require("menu")
local ui = require("steading.ui")
local words = require("new_world.words")

local FIELD_WIDTH = 170
local NOBODY, NO_TRAIT = 0, ""

local function change(place, edit)
  draft.form.typing = nil
  menu.warn(draft.change_founders(function(founders) edit(founders[place], founders) end))
end

local function setter(place, field)
  return function(value)
    change(place, function(founder) founder[field] = value end)
  end
end

local function field(name, control)
  return ui.column({ width = FIELD_WIDTH, grow = 1, menu.field(addon.t("founder." .. name), control) })
end

local function select(name, value, options, on_change)
  local key = "founder." .. name
  local props = {
    label = addon.t(key),
    tooltip = addon.t(key .. ".tooltip"),
    value = value,
    options = options,
    on_change = on_change,
  }
  return field(name, ui.select(props))
end

local function name_field(name, place, person, longest)
  local function rename(text)
    if text:find("%S") and utf8.len(text) <= longest then
      setter(place, name)(text)
    else
      menu.warn(addon.t("founder.name.wrong", { most = longest, name = person[name] }))
    end
    draft.form.typing = { field = name, text = text }
  end
  -- A name loses the spaces at its ends, which must not be taken from under someone who is still typing.
  local typing = draft.form.typing
  local value = typing and typing.field == name and typing.text or person[name]
  local key = "founder." .. name
  return field(
    name,
    ui.input({ label = addon.t(key), tooltip = addon.t(key .. ".tooltip"), value = value, on_change = rename })
  )
end

local function slider(caption, value, least, most, on_change)
  return ui.column({
    key = caption,
    width = FIELD_WIDTH,
    grow = 1,
    padding_x = 8,
    ui.row({
      ui.text({ text = caption, style = "label", grow = 1, lines = 1 }),
      ui.text({ text = tostring(value), style = "strong" }),
    }),
    ui.slider({
      label = caption,
      tooltip = addon.t("founder.range", { least = least, most = most }),
      value = value,
      min = least,
      max = math.max(most, least + 1),
      step = 1,
      disabled = least == most,
      on_change = function(chosen) on_change(math.floor(chosen + 0.5)) end,
    }),
  })
end

local function stat_slider(place, founder, stat)
  return slider(stat.name, founder.stats[stat.id], 1, 10, function(value)
    change(place, function(changed) changed.stats[stat.id] = value end)
  end)
end

-- Says why, if those founders cannot leave their home.
local function would_abandon(founders, places, choices)
  local child = kin.child_left_by(founders, places, choices.ages.grown)
  return child and addon.t("founder.child_alone", { name = child.given })
end

local function household_field(place, preview, choices)
  local founders = preview.founders
  local founder = founders[place]
  local options = kit.map(
    kin.households(founders),
    function(household) return { value = household.id, text = preview.people[household.places[1]].family } end
  )
  if founder.age >= choices.ages.grown then
    table.insert(options, { value = kin.new_household(founders), text = addon.t("founder.household.own") })
  end
  return select("household", founder.household, options, function(household)
    if household == founder.household then return end
    local movers = { place, founder.partner }
    local obstacle = would_abandon(founders, movers, choices)
    if obstacle then return menu.warn(obstacle) end
    change(place, function(_, all)
      for _, mover in ipairs(movers) do
        all[mover].household = household
      end
    end)
  end)
end

local function partner_field(place, preview, choices)
  local founders = preview.founders
  local founder = founders[place]
  if founder.age < choices.ages.grown then return nil end
  local options = { { value = NOBODY, text = addon.t("founder.partner.none") } }
  for at, other in ipairs(founders) do
    local is_free = not other.partner and other.age >= choices.ages.grown and not kin.share_blood(founders, place, at)
    if is_free or at == founder.partner then table.insert(options, { value = at, text = preview.people[at].name }) end
  end
  return select("partner", founder.partner or NOBODY, options, function(partner)
    local moves = partner ~= NOBODY and founders[partner].household ~= founder.household
    local obstacle = moves and would_abandon(founders, { place }, choices)
    if obstacle then return menu.warn(obstacle) end
    change(place, function(_, all) kin.pair(all, place, partner ~= NOBODY and partner or nil) end)
  end)
end

local function could_add(trait, traits)
  for _, own in ipairs(traits) do
    if own == trait.id or kin.has(trait.opposites, own) then return false end
  end
  return not trait.is_learned
end

local function traits_field(place, founder, choices)
  local function row(id, position)
    local trait = words.choice(choices.traits, id)
    local function remove()
      change(place, function(changed) table.remove(changed.traits, position) end)
    end
    return ui.row({
      key = id,
      gap = 6,
      kit.icon_button({ icon = "close", label = addon.t("founder.traits.remove", trait), on_click = remove }),
      ui.text({ text = trait.name, style = "strong" }),
      ui.text({ text = trait.description, tooltip = trait.description, style = "small", grow = 1, lines = 1 }),
    })
  end
  local options = { { value = NO_TRAIT, text = addon.t("founder.traits.add") } }
  for _, trait in ipairs(choices.traits) do
    if could_add(trait, founder.traits) and #options < 200 then
      table.insert(options, { value = trait.id, text = trait.name })
    end
  end
  local adder = #founder.traits < choices.most_traits
    and ui.select({
      key = #founder.traits,
      label = addon.t("founder.traits.add"),
      tooltip = addon.t("founder.traits.tooltip", { most = choices.most_traits }),
      width = FIELD_WIDTH,
      value = NO_TRAIT,
      options = options,
      on_change = function(id)
        if id ~= NO_TRAIT then change(place, function(changed) table.insert(changed.traits, id) end) end
      end,
    })
  return menu.field(addon.t("founder.traits"), ui.column({ kit.map(founder.traits, row), adder }))
end

-- Someone else in the same place in the family.
local function reroll(founder, founders)
  local has_kin = founder.partner or #founder.parents > 0
  for _, other in ipairs(founders) do
    has_kin = has_kin or (other ~= founder and other.household == founder.household)
  end
  for _, name in ipairs({ "given", "profession", "traits", "stats", "features" }) do
    founder[name] = nil
  end
  if not founder.partner then founder.is_woman = nil end
  if not has_kin then
    founder.family, founder.age = nil, nil
  end
  founder.seed = math.random(0, 999999999)
end

local function actions(place, founders, choices)
  local function restyle(founder)
    for _, feature in ipairs(choices.features) do
      founder.features[feature] = math.random(0, 255)
    end
  end
  local function action(name, icon, edit, obstacle)
    return menu.button(
      "founder." .. name,
      { icon = icon, obstacle = obstacle, on_click = function() change(place, edit) end }
    )
  end
  local must_stay = #founders == 1 and addon.t("founder.leave.last") or would_abandon(founders, { place }, choices)
  return ui.row({
    gap = 6,
    wrap = true,
    action("reroll", "dice", reroll),
    action("restyle", "person", restyle),
    action("leave", "leave", function(_, all) kin.remove(all, place) end, must_stay),
  })
end

---@param preview table As `app.preview_world` gives it.
---@param place integer In its founders.
---@param choices table As `app.founder_choices` gives them.
---@return steading.Children
return function(preview, place, choices)
  local founders = preview.founders
  local founder, person = founders[place], preview.people[place]
  local least, most = kin.ages_open_to(founders, place, choices.ages)
  local sexes = { { value = true, text = addon.t("founder.woman") }, { value = false, text = addon.t("founder.man") } }
  local professions = kit.map(choices.professions, function(each) return { value = each.id, text = each.name } end)
  return ui.column({
    key = place,
    gap = 8,
    ui.row({
      gap = 12,
      ui.portrait({ preview = preview.id, person = person.id, size = 88, label = person.name }),
      ui.column({
        grow = 1,
        gap = 4,
        ui.text({ text = person.name, style = "heading", lines = 1 }),
        actions(place, founders, choices),
      }),
    }),
    ui.row({
      gap = 8,
      wrap = true,
      name_field("given", place, person, choices.longest_name),
      name_field("family", place, person, choices.longest_name),
      select("sex", founder.is_woman, sexes, setter(place, "is_woman")),
      select("profession", founder.profession, professions, setter(place, "profession")),
      household_field(place, preview, choices),
      partner_field(place, preview, choices),
    }),
    ui.row({ slider(addon.t("founder.age"), founder.age, least, most, setter(place, "age")) }),
    ui.row({ wrap = true, kit.map(choices.stats, function(stat) return stat_slider(place, founder, stat) end) }),
    traits_field(place, founder, choices),
  })
end
