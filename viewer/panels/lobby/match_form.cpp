#include "viewer/panels/lobby/match_form.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "host/agents/agent_report.hpp"
#include "host/agents/child_process.hpp"
#include "host/board/board_file.hpp"
#include "host/files/data_folder.hpp"
#include "host/files/input.hpp"
#include "host/files/number_text.hpp"
#include "host/files/shipped_files.hpp"
#include "twin/lab/session_runner.hpp"

namespace rally {
namespace {

int whole_number_in(std::string_view entry, int most, const char* what) {
  const int number = number_from<int>(trimmed(entry)).value_or(0);
  if (number < 1 || number > most) {
    refuse("{} must be a whole number from 1 to {}, not '{}'", what, most, entry);
  }
  return number;
}

std::string filled(std::string_view entry, const char* complaint) {
  if (trimmed(entry).empty()) {
    throw std::invalid_argument(complaint);
  }
  return std::string(trimmed(entry));
}

std::chrono::milliseconds answer_limit_in(std::string_view entry) {
  const double seconds = number_from<double>(trimmed(entry)).value_or(-1);
  if (!(seconds >= least_answer_limit_s && seconds <= most_answer_limit_s)) {
    refuse("the answer limit must be from {} to {} seconds, not '{}'", least_answer_limit_s,
           most_answer_limit_s, entry);
  }
  return std::chrono::round<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
}

// Of the running match's details only the weights last, for a bot that is still in its seat.
void add_details(const MatchForm& form, MatchSettings& match) {
  const MatchSettings& before = form.rules;
  match.details.assign(match.seats.size(), {});
  for (const Seat seat : first_seats(match.seats.size())) {
    if (match.seats[seat] == agent_seat) {
      match.details[seat].command = command_words(form.seats[seat].command);
      match.names[seat].clear();  // it names itself
    } else if (seat < std::min(before.details.size(), before.seats.size()) &&
               before.seats[seat] == match.seats[seat]) {
      match.details[seat].weights = before.details[seat].weights;
    }
  }
  if (match.has_agents() || match.has_remotes()) {
    match.answer_limit = answer_limit_in(form.answer_limit_s);
  }
}

std::shared_ptr<Relay> relay_for(const MatchForm& form) {
  if (!form.has(remote_seat) || form.listen_is_set || trimmed(form.listen).empty()) {
    return nullptr;
  }
  const NetworkAddress address = parse_network_address(trimmed(form.listen));
  std::shared_ptr<Relay> relay = form.listening.second.lock();
  if (relay && form.listening.first == address.text()) {
    return relay;
  }
  if (relay && relay->address().port == address.port) {
    refuse("the running match listens at {}; keep that address, or choose another port",
           relay->address().text());
  }
  relay = std::make_shared<Relay>(address);
  form.listening = {address.text(), relay};
  return relay;
}

MatchSettings settings_from(const MatchForm& form) {
  MatchSettings match = form.rules;
  match.seats.clear();
  match.names.clear();
  for (const SeatEntry& seat : form.leads() ? form.seats : form.guests) {
    match.seats.push_back(form.player_of(seat));
    match.names.emplace_back(trimmed(seat.name));
  }
  if (form.leads()) {
    match.round_limit = whole_number_in(form.round_limit, max_round_limit, "the round limit");
    add_details(form, match);
  }
  match.seed = match.has_secrets() ? secret_seed() : shortened_seed(secret_seed());
  match.loop = match.loop && !match.has_secrets();
  check_settings(match);
  return match;
}

SessionSpec twin_spec_from(const MatchForm& form) {
  if (!form.board) {
    throw std::invalid_argument("choose a board file");
  }
  const Board& board = form.boards[*form.board];
  const MatchSettings match = settings_from(form);
  starting_state(board, match);  // for its checks
  // What the robots' wobble might give away is then no use.
  const std::uint64_t world_seed = match.has_people() ? secret_seed() : match.seed;
  return {.board = TwinSpec{.board = board, .settings = {.seed = world_seed}, .chips = form.chips},
          .match = match,
          .relay = relay_for(form)};
}

}  // namespace

std::string MatchForm::player_of(const SeatEntry& seat) const {
  return seat.player == client_seat && !on_port ? std::string(human_seat) : seat.player;
}

bool MatchForm::has_people() const {
  return has(human_seat) || has(client_seat) || has(remote_seat);
}

bool MatchForm::has(std::string_view player) const {
  return std::ranges::count(seats, player, &SeatEntry::player) > 0;
}

int MatchForm::checkpoints() const {
  return on_port || !board ? max_checkpoints
                           : static_cast<int>(boards[*board].checkpoints().size());
}

void MatchForm::choose_board(std::optional<int> number) {
  on_port = false;
  board = number;
  if (rules.variants.course >= checkpoints()) {
    rules.variants.course = 0;
  }
}

void MatchForm::offer(const Board& own) {
  if (std::ranges::count(boards, own) == 0) {
    boards.erase(boards.begin() + shipped, boards.end());
    boards.push_back(own);
  }
  choose_board(static_cast<int>(std::ranges::find(boards, own) - boards.begin()));
}

MatchForm form_after(const std::optional<SessionSpec>& running) {
  MatchForm form;
  std::optional<int> first_choice;
  for (const std::string& name : shipped_boards()) {
    try {
      form.boards.push_back(load_board(name));
    } catch (const std::invalid_argument&) {
      continue;  // a user's file of that name is in the way
    }
    if (!first_choice || name == usual_board) {
      first_choice = static_cast<int>(form.boards.size()) - 1;
    }
  }
  form.shipped = form.boards.size();
  form.has_emulator = has_firmware();
  form.choose_board(first_choice);
  form.rules = running && running->match ? *running->match : MatchSettings{};
  form.rules.loop = false;
  form.round_limit = std::to_string(form.rules.round_limit);
  form.rules.names.resize(form.rules.seats.size());
  for (const Seat seat : first_seats(form.rules.seats.size())) {
    form.seats.push_back({form.rules.seats[seat], form.rules.names[seat]});
    if (seat < form.rules.details.size() && !form.rules.details[seat].command.empty()) {
      form.seats.back().command = command_text(form.rules.details[seat].command);
    }
  }
  form.answer_limit_s =
      fmt::format("{}", std::chrono::duration<double>(form.rules.answer_limit).count());
  form.listen_is_set = running && running->relay;
  form.listen = form.listen_is_set ? running->relay->address().text() : "";
  if (!form.has_people() && !form.has(agent_seat)) {
    form.seats.front().player = human_seat;
  }
  if (const auto* twin = running ? std::get_if<TwinSpec>(&running->board) : nullptr) {
    form.offer(twin->board);
    form.chips = twin->chips;
  } else if (running && std::holds_alternative<PortSpec>(running->board)) {
    const auto& port = std::get<PortSpec>(running->board);
    form.on_port = true;
    form.port = port.path;
    if (running->joining == Joining::always) {
      form.role = MatchForm::Role::join;
      form.guests = form.seats;
    }
    form.baud = std::to_string(port.baud);
  }
  return form;
}

SessionSpec spec_from(const MatchForm& form) {
  if (!form.on_port) {
    return twin_spec_from(form);
  }
  SessionSpec spec{
      PortSpec{filled(form.port, "choose a port, or type its path"),
               whole_number_in(form.baud, std::numeric_limits<int>::max(), "the baud rate")}};
  if (form.role != MatchForm::Role::watch) {
    spec.match = settings_from(form);
  }
  if (form.role == MatchForm::Role::lead) {
    spec.register_flags = FlagChoice::if_missing;
    spec.relay = relay_for(form);
  } else if (form.role == MatchForm::Role::join) {
    spec.joining = Joining::always;
  }
  return spec;
}

}  // namespace rally
