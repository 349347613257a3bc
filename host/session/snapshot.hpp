// What a session shows at one moment, and what it can be told. A window knows no more of it.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "host/forecast/paths_ahead.hpp"
#include "host/match/flag_registration_state.hpp"
#include "host/match/own_seats.hpp"
#include "host/match/ruling.hpp"
#include "host/match/test_drive.hpp"
#include "host/shadow/shadow_view.hpp"
#include "host/telemetry/board_state.hpp"
#include "host/telemetry/event_log.hpp"
#include "host/telemetry/marks.hpp"
#include "host/telemetry/message_query.hpp"
#include "host/telemetry/probe.hpp"
#include "host/telemetry/reported_move.hpp"
#include "serial_bridge/parameter_writer.hpp"

namespace rally {

// Each is defined beside what fills it, so that changing it rebuilds little.
struct MeasureQuery;
struct MeasurePage;
struct CheckupRequest;
struct CheckupPage;
struct DeviceQuery;
struct DevicePage;
struct ReasoningPage;
struct AgentPage;

enum class Source { twin, port, recording };

struct Timeline {
  BoardTime end{};       // all there is so far; the start is 0
  bool growing = false;  // more may come
  bool paused = false;
  double speed = 1;                                // board seconds a second
  std::shared_ptr<const std::vector<Mark>> marks;  // in order of time; never null
  EventLog log;
};

// One robot's parameters now, wherever the cursor is.
struct RobotTuning {
  bool found = false;
  Parameters confirmed;
  Parameters wanted;  // differs from `confirmed` while a write is on its way
  // The value for which the robot refused its latest write, and kept all that it had.
  std::optional<RefusedValue> refused;
  RobotStatus status;
};

struct Snapshot {
  Source source = Source::twin;
  std::string title;    // the name of the board, port or file
  std::string problem;  // what has gone wrong, in words for the user; empty if nothing
  Timeline timeline;

  // At the cursor.
  BoardTime time{};
  BoardState state;
  std::array<Pose, max_robots> poses{};  // of the robots that were found
  bool true_poses = false;               // from the twin, and not estimated between fields
  Paths paths_ahead;                     // only of public programs

  // The seats that people play on this PC, as they are now, wherever the cursor is. They are
  // secret.
  std::vector<OwnSeat> own_seats;

  bool tunable = false;  // there are running robots that parameters can reach
  std::array<RobotTuning, max_robots> tuning{};
  bool can_test_drive = false;  // `tunable`, and no match is under way
  TestDriveState test_drive;
  std::optional<TwinFaults> faults;

  // Of a running twin, now, wherever the cursor is. The frames need `command::WatchNetwork`.
  std::optional<FaultsInForce> faults_in_force;
  std::vector<FrameOnWire> frames_on_wires;
  std::shared_ptr<const MessagePage> messages;  // of any source; null without that command

  bool can_register_flags = false;
  // Now, wherever the cursor is. While it runs, `state.board` has the flags as they stand.
  FlagRegistrationState flag_registration;

  RefereeState referee;  // now, wherever the cursor is

  bool remote = false;       // the port is another PC's, and can only be watched
  std::string line_trouble;  // in words, if nothing comes from the board now

  ShadowView shadow;

  std::shared_ptr<const MeasurePage> measures;  // null without `command::Measure`
  std::shared_ptr<const DevicePage> device;     // null without `command::Inspect`
  std::shared_ptr<const CheckupPage> checkup;   // now; null without `command::Examine`

  // Of the programs that are public at the cursor; null without `command::WatchReasoning`.
  std::shared_ptr<const ReasoningPage> reasoning;
  // Now; null without seats for players' programs. It is secret, for its tokens.
  std::shared_ptr<const AgentPage> agents;
};

namespace command {

// Pausing holds a twin; a real board plays on, and the timeline grows.
struct SetPaused {
  bool paused = true;
};

// Clamped to the timeline.
struct Seek {
  BoardTime time{};
};

// Holds the robots on the board, for every host, or releases them. Like the next, it brings the
// cursor to now and plays, so that its effect is seen.
struct Hold {
  bool held = true;
};

// The twin's hand does it, while the board is held and the robot stands.
struct SwapBattery {
  Seat seat = 0;
};

// On a twin. It too brings the cursor to now and plays.
struct InjectFault {
  Fault fault;
};

// While it is wanted, the tiles are asked for `BoardState::links`, and a twin's frames are kept.
struct WatchNetwork {
  bool wanted = true;
  MessageQuery messages;  // for `Snapshot::messages`
};

// Measurements are gathered only while they are wanted.
struct Measure {
  std::shared_ptr<const MeasureQuery> query;  // null for none
};

// A tile or robot is asked about itself only while that is wanted.
struct Inspect {
  std::shared_ptr<const DeviceQuery> query;  // null for none
};

// Has the doctor do something.
struct Examine {
  std::shared_ptr<const CheckupRequest> request;
};

struct WatchReasoning {
  bool wanted = true;
};

struct SetSpeed {
  double speed = 1;
};

struct ShowShadow {
  bool shown = true;
};

struct SetParameter {
  std::optional<Seat> seat;  // none for all robots
  Parameter parameter{};
  int value = 0;
};

// A robot takes all of the values, between two moves, or none.
struct SetParameters {
  std::optional<Seat> seat;
  Parameters parameters;
};

// Has robots keep their parameters when switched off, once pending writes have landed.
struct StoreParameters {
  std::optional<Seat> seat;
};

// Robots report their trims by themselves now and then; this asks for them at once.
struct ReadTrims {
  std::optional<Seat> seat;
};

struct ResetTrims {
  std::optional<Seat> seat;
};

// The robot drives the standard drive's mix of moves well inside the table, and then goes back.
struct StartTestDrive {
  Seat seat = 0;
  int moves = 100;
  std::uint64_t seed = 1;
};

struct StopTestDrive {};

// For one of the snapshot's own seats.
struct Act {
  Seat seat = 0;
  SeatAction action;
};

// On the master's PC. It brings the cursor to now and plays.
struct Rule {
  RulingRequest request;
};

// Between matches: has the flags pulled, and numbers them as they are plugged in again.
struct RegisterFlags {};

struct ConfirmFlags {};

// Keeps the old course. It also puts away the problem of a registration that failed.
struct CancelFlags {};

// On a twin, while flags are being registered.
struct SetFlag {
  Point at;
  bool plugged = true;
};

}  // namespace command

using Command = std::variant<
    command::SetPaused, command::Seek, command::SetSpeed, command::Hold, command::SwapBattery,
    command::InjectFault, command::WatchNetwork, command::SetParameter, command::SetParameters,
    command::RegisterFlags, command::ConfirmFlags, command::CancelFlags, command::SetFlag,
    command::StoreParameters, command::ReadTrims, command::ResetTrims, command::StartTestDrive,
    command::StopTestDrive, command::Act, command::Rule, command::ShowShadow, command::Measure,
    command::Inspect, command::Examine, command::WatchReasoning>;

using CommandSink = std::function<void(const Command&)>;
using SnapshotSource = std::function<std::shared_ptr<const Snapshot>()>;

}  // namespace rally
