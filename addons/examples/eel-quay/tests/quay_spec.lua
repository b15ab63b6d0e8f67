local dev = require("steading.dev")
local query = require("steading.query")
local test = require("steading.test")

it("has a run of eels, with a notice that says what changes", function()
  test.start({ towns = 4 })
  local quay
  for _, ward in ipairs(query.wards.list({}).items) do
    if ward.kind == "eel_quay" then quay = ward end
  end

  local started = assert(dev.start_civic_event({ event = "eel_run", ward = quay.id }))
  local notice = query.notices.get({ id = started.event })
  assert(notice.where == "Eel Quay")
  assert(notice.effects[1] == "Waits at lawful counters: 200% of the usual.")
end)
