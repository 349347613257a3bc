// The one place that decides what is at the other end of a session's cable.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "host/network/relay.hpp"
#include "host/session/session.hpp"
#include "twin/lab/shadow_twin.hpp"
#include "twin/world/world.hpp"

namespace rally {

struct TwinSpec {
  Board board;
  WorldSettings settings;
  int robots = max_robots;  // on the table; a match brings its own number
  int other_hosts = 0;      // host interfaces besides the session's own, which is the first
  bool chips = false;       // the firmware images run on emulated chips
  bool blank = false;       // no tile has its fields, and no robot an id
  std::vector<std::string> defects;  // as `add_defect` takes them
};

struct PortSpec {
  std::string path;
  int baud = serial_baud;
  BoardTime patience = default_patience;
};

// Another PC's relay. Without a token it can only be watched.
struct RemoteSpec {
  NetworkAddress address;
  BoardTime patience = default_patience;
  std::string token;  // of a remote seat, for a person here
  std::string name;   // that person's
};

struct SessionSpec {
  std::variant<TwinSpec, PortSpec, RemoteSpec> board;
  std::optional<MatchSettings> match;  // none to watch
  bool keeps_history = false;
  bool paced = true;  // it runs by the wall clock, and not as fast as it can
  std::string record_file;
  // A twin's robots have them in flash. On a port they are written before the match begins.
  std::optional<Parameters> parameters;
  Joining joining = Joining::never;          // only on a port
  std::shared_ptr<const SavedRound> resume;  // where `match`, which is its own, is to go on from
  Teller tell;                               // may be empty
  FlagChoice register_flags = FlagChoice::never;
  bool records_by_default = true;  // on a port, without `record_file`: to the user's data folder
  std::shared_ptr<Relay> relay;    // to remote viewers; may be null
  ShadowChoice shadow;             // in a window
  bool waits_for_agents = true;    // a twin without other hosts stands still while they think
};

struct OpenSession {
  std::unique_ptr<Session> session;
  World* world = nullptr;  // of a twin; it lives as long as the session
};

// Has `spec` play on from `round`: on its port, or else on a twin of that round's board.
void resume_in(SessionSpec& spec, SavedRound round);

// The same from the start of a round alone, with a deal by `start`'s seed and the players in
// `seats`. Throws std::invalid_argument if those are not as many as its robots.
void branch_in(SessionSpec& spec, Keyframe start, const std::vector<std::string>& seats);

// Throws std::invalid_argument, before any file is written, if the port cannot be opened or the
// match cannot be played on the twin's board.
OpenSession open_session(const SessionSpec& spec);

}  // namespace rally
