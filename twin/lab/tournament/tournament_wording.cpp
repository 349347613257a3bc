#include "twin/lab/tournament/tournament_wording.hpp"

#include <fmt/core.h>

#include "host/telemetry/names.hpp"

namespace rally {
namespace {

std::string matches_text(int count) {
  return fmt::format("{} {}", count, count == 1 ? "match" : "matches");
}

int boards_in_play(const TournamentPlan& plan) {
  const int deals = (plan.matches + plan.matches_a_deal() - 1) / plan.matches_a_deal();
  return std::min(deals, static_cast<int>(plan.boards.size()));
}

}  // namespace

std::string shortened_name(std::string_view name, std::size_t most_bytes) {
  constexpr std::string_view gap = "…";
  if (name.size() <= most_bytes) {
    return std::string(name);
  }
  const std::size_t room = std::max(most_bytes, gap.size()) - gap.size();
  const auto within_letter = [name](std::size_t at) {
    return at < name.size() && (name[at] & 0xc0) == 0x80;
  };
  std::size_t head = (room + 1) / 2;
  std::size_t tail = name.size() - room / 2;
  while (head > 0 && within_letter(head)) {
    --head;
  }
  while (within_letter(tail)) {
    ++tail;
  }
  return fmt::format("{}{}{}", name.substr(0, head), gap, name.substr(tail));
}

std::string tournament_scope(const TournamentPlan& plan, const Standings& standings) {
  const int boards = boards_in_play(plan);
  return fmt::format(
      "{}{} on {}, with {} seats, {}",
      standings.matches < plan.matches ? fmt::format("{} of ", standings.matches) : "",
      matches_text(plan.matches), boards == 1 ? plan.boards.front().name : counted(boards, "board"),
      plan.table,
      plan.world ? "on the twin (" + plan.world->condition.name + ")" : "by the rules alone");
}

std::vector<std::string> tournament_remarks(const TournamentPlan& plan,
                                            const Standings& standings) {
  std::vector<std::string> remarks;
  if (plan.matches % plan.matches_a_deal() != 0) {
    remarks.push_back(fmt::format(
        "The last deal is cut short. A multiple of {} matches gives everyone the same seats.",
        plan.matches_a_deal()));
  }
  if (const int used = boards_in_play(plan); used < std::ssize(plan.boards)) {
    remarks.push_back(fmt::format("It takes {} matches to play on all {} boards.",
                                  plan.boards.size() * plan.entrants.size(), plan.boards.size()));
  }
  if (standings.unfinished > 0) {
    remarks.push_back(fmt::format("In {} nobody completed the course, and {} had no winner.",
                                  matches_text(standings.unfinished), standings.ties));
  }
  if (standings.faults) {
    remarks.push_back(fmt::format("The robots had {} and {}.",
                                  counted(standings.faults->contacts, "contact"),
                                  counted(standings.faults->strays, "stray")));
  }
  return remarks;
}

}  // namespace rally
