#include "cli/session_run.hpp"

#include <fmt/core.h>

#include <stdexcept>
#include <thread>

#include "cli/agent_seats.hpp"
#include "cli/choices.hpp"
#include "cli/display.hpp"
#include "cli/flag_prompt.hpp"
#include "cli/interrupt.hpp"
#include "cli/shadow_report.hpp"
#include "cli/status_line.hpp"
#include "host/agents/agent_hall.hpp"
#include "host/session/pacer.hpp"
#include "twin/lab/condition_file.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;

// The bench starts in the twin's own world.
TuningStart tuning_for(const SessionSpec& spec) {
  const auto* twin = std::get_if<TwinSpec>(&spec.board);
  return {.condition = twin != nullptr ? twin->settings.condition : typical_condition};
}

// A match that was started from the window may be on another kind of board than the first.
int conclude_run(Session& session, bool json, Yardstick* shadow = nullptr) {
  if (!session.faults() && !interrupted() && !session.client().state().board) {
    throw std::runtime_error(why_no_board(session));
  }
  return conclude(session, json, shadow);
}

// Until the match ends, `seconds` of board time have passed, or an interrupt comes. `speed` paces
// a twin; none lets it run as fast as it can.
void run_headless(Session& session, std::optional<double> speed, std::optional<double> seconds) {
  StatusLine status;
  FlagPrompt flag_prompt;
  Pacer pacer;
  std::string told;
  while (!session.client().finished() && !time_is_up(session.now(), seconds) && !interrupted()) {
    if (const auto pace = pace_of(session, speed)) {
      std::this_thread::sleep_for(5ms);
      session.run_until(session.now() + pacer.lap(*pace));
    } else {
      session.step(session.now() + 100ms);
    }
    status.update(session);
    if (!session.faults()) {
      flag_prompt.update(session.client().flags(), status);
    }
    if (const std::string notice = session.notice(); notice != told) {
      told = notice;
      status.clear();
      fmt::print(stderr, "{}", notice.empty() ? "" : "rallytwin: " + notice + "\n");
    }
    if (const std::string silence = session.silence(); !silence.empty()) {
      throw std::runtime_error(silence);
    }
  }
}

}  // namespace

std::shared_ptr<Relay> chosen_relay(const RunOptions& options) {
  return options.listen.empty() ? nullptr
                                : std::make_shared<Relay>(parse_network_address(options.listen));
}

void announce(const std::shared_ptr<Relay>& relay) {
  if (relay) {
    fmt::print(stderr, "Listening at {}, for {}.\n", relay->address().text(),
               relay->is_loopback() ? "viewers on this PC" : "anyone who can reach it");
  }
}

bool time_is_up(BoardTime now, std::optional<double> seconds) {
  return seconds && std::chrono::duration<double>(now).count() >= *seconds;
}

std::optional<double> pace_of(const Session& session, std::optional<double> speed) {
  const bool waits = session.faults() && session.agents() != nullptr && session.agents()->awaited();
  return waits ? std::optional(1.0) : speed;
}

void tell_on_terminal(const std::string& sentence) {
  StatusLine().clear();
  fmt::print(stderr, "rallytwin: {}\n", sentence);
}

void print_summary(const Summary& summary, bool json) {
  fmt::print("{}", json ? summary_json(summary) + "\n" : summary_text(summary));
}

int conclude(Session& session, bool json, Yardstick* shadow) {
  // A recording that has failed takes nothing from the result.
  if (shadow != nullptr) {
    session.record().flush();
    print_summary_with_differences(session.summary(), session.history(), *shadow, json);
  } else {
    print_summary(session.summary(), json);
  }
  session.close();
  if (const int mismatches = session.client().state().digest_mismatches; mismatches > 0) {
    throw std::runtime_error(fmt::format(
        "after {} registers the board's messages did not add up to the master's digest; check "
        "that all hosts run the same version",
        mismatches));
  }
  return exit_done;
}

int run_session(SessionSpec spec, const RunOptions& options) {
  const bool twin = std::holds_alternative<TwinSpec>(spec.board);
  const auto speed = chosen_speed(
      options.speed, options.headless ? std::nullopt : std::optional(twin ? viewing_speed : 1));
  spec.paced = speed.has_value();
  spec.shadow = {options.shadow.twin, load_condition(options.shadow.condition)};
  if (!options.headless && !has_display()) {
    spec.records_by_default = false;
    open_session(spec);  // bad input is the more useful thing to hear of
    require_display("add --headless");
  }
  spec.relay = chosen_relay(options);
  catch_interrupts();  // before there is a recording to cut short
  spec.record_file = options.record_file;
  spec.records_by_default = !options.no_record;
  spec.tell = tell_on_terminal;
  if (options.headless) {
    spec.keeps_history = spec.shadow.shown;
    const auto session = open_session(spec).session;
    announce(spec.relay);
    if (const AgentHall* hall = session->agents()) {
      announce_tokens(hall->page(), options.tokens_file);
    }
    run_headless(*session, speed, options.seconds);
    const auto shadow = spec.shadow.shown ? shadow_twin(spec.shadow.condition) : nullptr;
    return conclude_run(*session, options.json, shadow.get());
  }
  SessionRunner runner(spec, speed.value_or(max_speed));
  announce(spec.relay);
  if (const auto page = runner.latest()->agents) {
    announce_tokens(*page, options.tokens_file);
  }
  show_window(runner, {.done = [&] { return time_is_up(runner.board_time(), options.seconds); },
                       .tuning = tuning_for(spec),
                       .spectator = options.spectator,
                       .demo = options.demo,
                       .picture = options.picture});
  if (const std::unique_ptr<Session> session = runner.finish()) {
    return conclude_run(*session, options.json);
  }
  print_summary(*runner.last_summary(), options.json);
  return exit_done;
}

int run_without_match(SessionRunner& runner, const ShowOptions& options) {
  show_window(runner, options);
  const std::unique_ptr<Session> session = runner.finish();
  if (session && runner.relaunched() && (runner.spec()->match || session->client().state().board)) {
    return conclude_run(*session, false);
  }
  if (session) {
    session->close();
  }
  return exit_done;
}

}  // namespace rally
