-- The game's storytellers. Each decides only when a trouble begins and how severe it is: which ones can begin, and
-- why, is for the world to say. Their names and descriptions are content, under "storytellers".
local world = require("steading.world")

local village = require("rules.village")

local STORYTELLERS = {
  { id = "chronicler", tell = require("rules.chronicler") },
  { id = "hearthkeeper", tell = require("rules.hearthkeeper") },
  { id = "trickster", tell = require("rules.trickster") },
}

for _, storyteller in ipairs(STORYTELLERS) do
  world.storyteller(storyteller.id, function()
    local today = village.today()
    if today then storyteller.tell(today) end
  end)
end
