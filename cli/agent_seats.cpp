#include "cli/agent_seats.hpp"

#include <algorithm>
#include <filesystem>

#include "host/agents/child_process.hpp"
#include "host/files/input.hpp"
#include "host/files/json_value.hpp"
#include "host/files/replace_file.hpp"
#include "host/telemetry/names.hpp"

namespace rally {
namespace {

namespace fs = std::filesystem;

// Someone may take the option for one that reads a file, and name a list of their own.
void check_tokens_file(const std::string& file) {
  if (std::error_code missing; fs::is_regular_file(file, missing)) {
    if (const std::string held = read_bytes(file);
        !held.empty() && !held.starts_with(R"({"address": )")) {
      refuse("{} would be replaced by this match's tokens; choose another name, or remove it",
             file);
    }
  }
}

std::string tokens_json(const AgentPage& page) {
  std::string tokens;
  for (const AgentReport& seat : page.seats) {
    if (!seat.token.empty()) {
      tokens +=
          fmt::format(R"({}"{}": "{}")", tokens.empty() ? "" : ", ", seat.seat + 1, seat.token);
    }
  }
  return fmt::format("{{\"address\": {}, \"tokens\": {{{}}}}}\n", json_string(page.address),
                     tokens);
}

void write_privately(const std::string& file, const std::string& text) {
  constexpr fs::perms own = fs::perms::owner_read | fs::perms::owner_write;
  FileDraft draft(file);
  fs::permissions(draft.path(), own);
  if (std::error_code missing; fs::exists(file, missing)) {
    fs::permissions(file, own);  // the draft takes them over
  }
  draft.commit(text);
}

}  // namespace

std::vector<std::string> seats_for_agents(const MatchOptions& options) {
  std::vector<std::string> seats = MatchSettings{}.seats;
  seats.resize(std::max(seats.size(), options.agents.size()));
  std::fill_n(seats.begin(), options.agents.size(), agent_seat);
  return seats;
}

std::chrono::milliseconds chosen_answer_limit(const MatchOptions& options) {
  return std::chrono::round<std::chrono::milliseconds>(
      std::chrono::duration<double>(options.answer_limit_s));
}

void seat_agents(MatchSettings& match, const MatchOptions& options, const RunOptions& run) {
  const auto seats = static_cast<int>(std::ranges::count(match.seats, agent_seat));
  const auto commands = static_cast<int>(options.agents.size());
  if (commands != seats && (commands != 1 || seats == 0)) {
    refuse("the match has {} and {}; give one --agent COMMAND for all such seats, or one for each",
           counted(seats, "'agent' seat"), counted(commands, "command"));
  }
  if (!run.tokens_file.empty() && !match.has_remotes()) {
    refuse("--tokens needs a 'remote' seat in --seats");
  }
  within("--tokens", [&run] { check_tokens_file(run.tokens_file); });
  match.answer_limit = chosen_answer_limit(options);
  match.details.resize(match.seats.size());
  int given = 0;
  for (std::size_t seat = 0; seat < match.seats.size(); ++seat) {
    if (match.seats[seat] == agent_seat) {
      match.details[seat].command = command_words(options.agents[given++ % commands]);
    }
  }
}

void announce_tokens(const AgentPage& page, const std::string& file) {
  if (page.address.empty()) {
    return;
  }
  fmt::print(stderr, "Remote seats are at {}, for {}.\n", page.address,
             page.loopback ? "players on this PC; --listen 0.0.0.0:PORT opens them to the network"
                           : "anyone who can reach it and has a token");
  if (!file.empty()) {
    within("--tokens", [&] { write_privately(file, tokens_json(page)); });
    fmt::print(stderr, "Their tokens are in {}.\n", file);
    return;
  }
  for (const AgentReport& seat : page.seats) {
    if (!seat.token.empty()) {
      fmt::print(stderr, "  Seat {} ({}): token {}\n", seat.seat + 1, seat_names[seat.seat],
                 seat.token);
    }
  }
}

}  // namespace rally
