-- In the inspector of someone who is lost, the way to a search for them.
local parts = require("inspectors.parts")
local query = require("steading.query")

return function(props)
  local readiness = query.people.orders({ id = props.person })
  return readiness and readiness.lost and parts.plan_button(props.person, "search")
end
