// Tells the user of a PC, once each, of the comings and goings in its match.
#pragma once

#include <string>
#include <vector>

#include "host/session/client.hpp"

namespace rally {

class SeatNews {
 public:
  // What has changed since the last call, in sentences. `agents` may be null.
  std::vector<std::string> notice(const Client& client, AgentHall* agents);

 private:
  Seats own_;
  Attendance attendance_;
};

}  // namespace rally
