#include "host/match/paper_table.hpp"

#include <stdexcept>

#include "host/match/game_master.hpp"

namespace rally {

std::optional<Job> job_in(const MasterRequest& request) {
  return std::visit(
      []<class Message>(const Message& message) {
        std::optional<Job> job;
        if constexpr (std::is_constructible_v<Job, Message>) {
          job = message;
        }
        return job;
      },
      request);
}

PaperTable::PaperTable(std::shared_ptr<const Board> board)
    : state{std::move(board)}, forecast_(*state.board) {}

void PaperTable::take(const MasterRequest& request) {
  if (const auto job = job_in(request)) {
    forecast_.play(*job);
  } else if (const auto* progress = std::get_if<Progress>(&request)) {
    state.progress = *progress;
    state.programs = clears_programs(progress->phase) ? Programs{} : state.programs;
  } else if (const auto* sequence = std::get_if<ProgramSequence>(&request)) {
    state.programs[sequence->seat] = sequence->program;
  } else if (const auto* attendance = std::get_if<Attendance>(&request)) {
    state.lineup.attendance = *attendance;
  } else if (const auto* name = std::get_if<SeatName>(&request)) {
    state.lineup.names[name->seat] = name->name;
  } else if (const auto* restore = std::get_if<Restore>(&request)) {
    restored_.robots[restore->seat] = restore->robot;
    state.variants = restored_.variants = restore->variants;
    forecast_.restore(restored_);
  }
  state.robots = forecast_.robots();
}

Summary play_on_paper(std::shared_ptr<const Board> board, MatchSettings settings,
                      MatchJournal* journal) {
  return *play_on_paper(std::move(board), std::move(settings), journal, [] { return false; });
}

std::optional<Summary> play_on_paper(std::shared_ptr<const Board> board, MatchSettings settings,
                                     MatchJournal* journal, const std::function<bool()>& stopped) {
  if (settings.has_secrets() || settings.loop) {
    throw std::invalid_argument("a match by the rules alone has no people, and no loop");
  }
  PaperTable table(std::move(board));
  GameMaster master(std::move(settings), journal);
  do {
    while (const auto request = master.next(table.state, {})) {
      table.take(*request);
    }
    if (!master.waits_until()) {
      return summary_of(table.state, {});
    }
  } while (!stopped());
  return std::nullopt;
}

}  // namespace rally
