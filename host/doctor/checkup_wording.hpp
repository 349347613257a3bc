// The doctor's findings in words, for the terminal and the window alike.
#pragma once

#include <string>

#include "host/doctor/checkup.hpp"

namespace rally {

// "Tile 1,2, field 4,7: the north LED gives no light."
std::string ailment_text(const CheckupPage& page, const Ailment& ailment);

// "Robot 2 (Blue)"
std::string robot_name(const CheckedRobot& robot);

// "on field -1,2, 4.19 V, new id, drives as it should"
std::string robot_facts(const CheckedRobot& robot);

// "17 tiles, firmware 0.1.0 (3fa2c410)", and which tiles differ.
std::string tiles_summary(const CheckupPage& page);

// "2 faults", of a checkup that is over.
std::string checkup_verdict(const CheckupPage& page);

// Of an upload or a download that has succeeded.
std::string transfer_verdict(const CheckupPage& page);

}  // namespace rally
