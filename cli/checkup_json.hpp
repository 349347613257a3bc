// What `doctor`, `board upload` and `board download` print with `--json`, on one line.
#pragma once

#include <string>

#include "host/doctor/checkup.hpp"

namespace rally {

std::string checkup_json(const CheckupPage& page);

}  // namespace rally
