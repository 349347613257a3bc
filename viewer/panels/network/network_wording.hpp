// The Network workspace's sentences: what a source can tell, the faults in force, and what the
// board does about them.
#pragma once

#include <string>
#include <vector>

#include "viewer/scene/network_map.hpp"

namespace rally {

// "Wire 0,0 – 1,0", "Host interface, west of tile 0,2". The edge of a host's wire is its tile's.
std::string wire_name(const WireEdge& edge, bool to_host);

// What the view lacks with this source, or at this place of the timeline. Empty if nothing.
std::string network_limits(const Snapshot& snapshot, const NetworkMap& map);

// For a snapshot without `faults_in_force`.
const char* why_no_faults(const Snapshot& snapshot);

struct StandingFault {
  std::string words;
  const char* remedy = "";
  std::vector<Command> undo;
};

// A robot tells of its cell only now and then, so this also has it report.
std::vector<Command> set_charge(Seat seat, double percent);

std::vector<StandingFault> standing_faults(const Snapshot& snapshot, const NetworkMap& map);

// The most urgent first. Empty if all is quiet.
std::vector<std::string> board_responses(const Snapshot& snapshot, const NetworkMap& map);

}  // namespace rally
