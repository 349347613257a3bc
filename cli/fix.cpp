#include <fmt/core.h>

#include "cli/choices.hpp"
#include "cli/interrupt.hpp"
#include "cli/json_output.hpp"
#include "cli/robot_line.hpp"
#include "twin/lab/fix_flow.hpp"

namespace rally {
namespace {

// Tells each new step and finding once, on standard error.
class Narrator {
 public:
  void update(const FixStatus& status) {
    for (; told_ < status.findings.size(); ++told_) {
      fmt::print(stderr, "  {}\n", status.findings[told_]);
    }
    if (step_ != status.step && status.step != FixStep::done) {
      step_ = status.step;
      fmt::print(stderr, "{}: {}\n", fix_step_names[static_cast<std::size_t>(status.step)],
                 status.headline);
    }
  }

 private:
  std::optional<FixStep> step_;
  std::size_t told_ = 0;
};

SessionSpec spec_for(const FixOptions& options) {
  if (!options.robot.port.path.empty()) {
    return {chosen_port(options.robot.port)};
  }
  return {.board = TwinSpec{chosen_board({}), chosen_world(options.twin), options.robot.id},
          .paced = false,
          .parameters = chosen_parameters(options.params_file)};
}

}  // namespace

int run_fix(const FixOptions& options) {
  FixFlow flow({.seat = static_cast<Seat>(options.robot.id - 1),
                .moves = options.moves,
                .seed = options.twin.seed,
                .budget = options.budget,
                .effort = options.effort});
  RobotLine line(spec_for(options), options.robot);
  const CommandSink send = [&line](const Command& command) { line.send(command); };
  Narrator narrator;
  line.run_until([&](const Snapshot& now) {
    if (interrupted()) {
      flow.cancel();
    }
    flow.update(now, send);
    narrator.update(flow.status());
    return flow.status().step == FixStep::done;
  });
  if (options.store && flow.status().can_store) {
    flow.store();
    line.run_until([&](const Snapshot& now) {
      flow.update(now, send);
      return flow.status().stored || interrupted();
    });
  }
  line.close();
  const FixStatus& status = flow.status();
  fmt::print("{}\n", options.robot.json ? fix_json(status) : status.headline);
  if (!options.robot.json && status.can_store && !options.robot.port.path.empty()) {
    fmt::print("To keep them: rallytwin params set --port {} --robot {} --store\n",
               options.robot.port.path, options.robot.id);
  }
  return status.outcome == FixOutcome::failed ? exit_failed : exit_done;
}

}  // namespace rally
