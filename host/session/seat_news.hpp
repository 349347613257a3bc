// Tells the user of a PC, once each, of the comings and goings in its match.
#pragma once

#include <string>
#include <vector>

#include "host/session/client.hpp"

namespace rally {

class SeatNews {
 public:
  // What has changed since the last call, in sentences.
  std::vector<std::string> notice(const Client& client);

 private:
  Seats own_;
  Attendance attendance_;
};

}  // namespace rally
