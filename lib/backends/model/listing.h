// The list of devices, and a device's support table, as JSON.
#pragma once

#include "core/backend.h"
#include "core/json.h"

namespace opl::model {

void DescribeDevices(Json& json);

// For a back end that is no model, it lists what the registry has.
void DescribeSupport(const Backend& backend, Json& json);

}  // namespace opl::model
