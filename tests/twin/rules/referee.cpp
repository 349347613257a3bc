#include "tests/twin/rules/referee.hpp"

#include <gtest/gtest.h>

#include "host/session/session.hpp"
#include "twin/lab/layout.hpp"
#include "twin/lab/twin_link.hpp"

namespace rally {

class Referee::Replay final : public Master {
 public:
  Replay(const std::vector<Ruling>& rulings, Seats robots) : rulings_(rulings), robots_(robots) {}

  [[nodiscard]] Seats robots_needed() const override { return robots_; }

  std::optional<MasterRequest> next(const BoardState& board, BoardTime /*now*/) override {
    if (sent_ > 0 && job_in(rulings_[sent_ - 1].request) &&
        board.robots != rulings_[sent_ - 1].robots) {
      ADD_FAILURE() << "the tiles differ from the forecast after request " << sent_;
      return std::nullopt;
    }
    return sent_ < rulings_.size() ? std::optional(rulings_[sent_++].request) : std::nullopt;
  }

 private:
  const std::vector<Ruling>& rulings_;
  Seats robots_;
  std::size_t sent_ = 0;
};

Referee::Referee(const Board& board)
    : PaperTable(std::make_shared<const Board>(board)), rulings_{{RegisterAll{}}} {}

void Referee::take(const MasterRequest& request) {
  PaperTable::take(request);
  if (job_in(request) || std::holds_alternative<Restore>(request)) {
    rulings_.push_back({request, state.robots});
  }
}

void Referee::expect_same_on_tiles() const {
  const int robots = max_robots - std::popcount(seats_with(state.robots, Presence::absent).bits);
  auto link = std::make_unique<TwinLink>(lay_out(*state.board, rulings_.size(), robots, 1),
                                         WorldSettings{.condition = ideal_condition});
  TwinLink& twin = *link;
  Session session({.link = std::move(link),
                   .probe = &twin,
                   .script = std::make_unique<Replay>(rulings_, first_seats(robots))});
  while (!session.client().finished()) {
    session.step(session.now() + std::chrono::seconds(1));
    ASSERT_LT(session.now(), std::chrono::hours(10)) << "the board is stuck";
  }
  EXPECT_TRUE(session.client().state().robots == state.robots);
  EXPECT_EQ(twin.faults().contacts, 0);
}

RefereedMatch::RefereedMatch(const Board& board, const MatchSettings& settings, Rig rig)
    : Referee(board), master(settings), rig_(std::move(rig)) {}

std::optional<MasterRequest> RefereedMatch::step() {
  auto request = master.next(state, now);
  deal = master.latest_deal();
  if (request) {
    auto* restore = std::get_if<Restore>(&*request);
    if (restore != nullptr && rig_ && restore->robot.presence != Presence::absent) {
      rig_(restore->seat, restore->robot);
    }
    take(*request);
  }
  return request;
}

void RefereedMatch::run() {
  while (step()) {
  }
}

}  // namespace rally
