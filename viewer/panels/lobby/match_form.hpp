// The entries of the new-match dialog, and the session that they ask for.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "twin/lab/open_session.hpp"

namespace rally {

struct SeatEntry {
  std::string player;  // as in `MatchSettings::seats`
  std::string name;
  std::string command = "example";  // of an agent
};

struct MatchForm {
  enum class Role { lead, join, watch };

  bool on_port = false;
  std::vector<Board> boards;  // on offer
  std::size_t shipped = 0;    // of those
  std::optional<int> board = 0;
  bool has_emulator = false;
  bool chips = false;

  std::string port;
  std::string baud = std::to_string(serial_baud);
  Role role = Role::lead;

  std::vector<SeatEntry> seats;
  std::vector<SeatEntry> guests{{std::string(human_seat)}};  // that this PC brings when it joins
  std::string round_limit;
  MatchSettings rules;  // all but its seats, names, seed and round limit
  std::string answer_limit_s;
  std::string listen;          // for remote seats; empty for a free port on this PC
  bool listen_is_set = false;  // by --listen, for as long as the window is open
  // The one at that address, which the running match may still hold.
  mutable std::pair<std::string, std::weak_ptr<Relay>> listening;

  [[nodiscard]] bool leads() const { return !on_port || role == Role::lead; }
  [[nodiscard]] bool has_people() const;  // on any PC
  [[nodiscard]] bool has(std::string_view player) const;

  // On the twin, a seat for another PC is played on this one.
  [[nodiscard]] std::string player_of(const SeatEntry& seat) const;

  // Of the chosen board, or the most that any has if it is not known yet.
  [[nodiscard]] int checkpoints() const;

  // Keeps a short course within the board.
  void choose_board(std::optional<int> number);

  // Chooses it. It takes the place of the last one that was not shipped.
  void offer(const Board& own);
};

// It offers the shipped boards, and starts from the settings of `running`. Unless people play that,
// the first seat is a person's.
MatchForm form_after(const std::optional<SessionSpec>& running);

// With new seeds. Throws std::invalid_argument for whatever can be told without opening a port.
SessionSpec spec_from(const MatchForm& form);

}  // namespace rally
