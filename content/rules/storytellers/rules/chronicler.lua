-- The Chronicler tells a story in chapters. Each is a run of troubles, every one worse than the last, and then a rest.
local world = require("steading.world")

local troubles = require("rules.troubles")

-- A chapter's troubles, with the days of quiet that come before each. The first wait is the rest.
local CHAPTER = {
  { after_days = 5, severity = 0.8 },
  { after_days = 1, severity = 1.0 },
  { after_days = 0, severity = 1.25 },
}

-- A trouble that kills closes the chapter early, and the rest is so many days longer.
local MOURNING_DAYS = 3

-- Once a trouble is due, the chance that it comes on a given day. A player should not be able to set a clock by it.
local DAILY_CHANCE = 0.7

local chapter = world.state("chronicler", { next = 1, is_first = true })

---@param today Morning
return function(today)
  if today.in_hand > 0 then return end

  local is_bereaved = troubles.last_took_a_life()
  if is_bereaved then chapter.next = 1 end
  local beat = CHAPTER[chapter.next]
  local wait = beat.after_days + (is_bereaved and MOURNING_DAYS or 0)

  -- Before the first of all, the fair start has been rest enough.
  local is_due = chapter.is_first or today.quiet_days * today.pace >= wait
  if not is_due or not world.chance(math.min(1, DAILY_CHANCE * today.pace)) then return end

  if troubles.begin_a_likely_one(beat.severity * today.strength) then
    chapter.next = chapter.next % #CHAPTER + 1
    chapter.is_first = false
  end
end
