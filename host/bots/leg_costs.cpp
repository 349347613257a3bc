#include "host/bots/leg_costs.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "host/board/board_places.hpp"

namespace rally {
namespace {

// In registers.
constexpr float damage_cost = 0.7F;
constexpr float fall_cost = 4;  // at most, for having only cards that lead astray
constexpr float no_way_cost = 500;
constexpr float first_guess = 1.6F;  // for each card of a shortest way

// More do not make the planner faster.
constexpr int sweeps = 4;

// By `all_actions`: the chance that such a card can be had for a register. The curve is fitted to
// the planner's speed, since a hand is shared out among five registers.
constexpr auto chances = [] {
  constexpr float cards_to_choose_from = 6;
  constexpr float flattening = 0.6F;
  std::array<float, all_actions.size()> result{};
  std::ranges::transform(all_actions, result.begin(), [](Action action) {
    const float expected =
        cards_to_choose_from * static_cast<float>(cards_with(action)) / cards_in_deck;
    return expected / (1 + flattening * expected);
  });
  return result;
}();

// The best card is played if the hand has one, or else the second best, and so on. Counting the
// better cards of each takes no branches, as a sort would.
float cost_of_the_best_at_hand(const std::array<float, all_actions.size()>& costs) {
  std::array<std::size_t, all_actions.size()> best_first{};
  for (std::size_t card = 0; card < costs.size(); ++card) {
    std::size_t better = 0;
    for (std::size_t other = 0; other < card; ++other) {
      better += static_cast<std::size_t>(costs[other] <= costs[card]);
    }
    for (std::size_t other = card + 1; other < costs.size(); ++other) {
      better += static_cast<std::size_t>(costs[other] < costs[card]);
    }
    best_first[better] = card;
  }
  float sum = 0;
  float none_yet = 1;
  for (const std::size_t card : best_first) {
    sum += none_yet * chances[card] * costs[card];
    none_yet *= 1 - chances[card];
  }
  return sum + none_yet * costs[best_first.back()];
}

// Where a card leads: to a place of this leg, or out of it at a known cost.
struct Way {
  std::uint32_t to = 0;
  float cost = 0;
};

using Ways = std::array<Way, all_actions.size()>;

class Leg {
 public:
  Leg(Course& course, std::uint8_t taken)
      : course_(course),
        out_(static_cast<std::uint32_t>(course.places())),
        costs_(out_ + 1),
        spans_(out_) {
    const Point goal = course.checkpoints()[taken];
    const float no_way = no_way_cost * static_cast<float>(course.checkpoints().size() - taken);
    for (const Point at : course.board().field_points()) {
      for (const Direction facing : all_directions) {
        add_ways({at, facing, taken});
        // Where there is no way, nearer is still better.
        costs_[course.place_of({at, facing})] = no_way + static_cast<float>(steps_apart(at, goal));
      }
    }
  }

  std::vector<float> costs() && {
    const std::vector<std::uint32_t> nearest_first = search_backwards();
    for (int sweep = 0; sweep < sweeps; ++sweep) {
      for (const std::uint32_t place : nearest_first) {
        costs_[place] = expected_cost(place);
      }
    }
    return std::move(costs_);
  }

 private:
  static constexpr float deadly = std::numeric_limits<float>::infinity();

  // Of `ways_`: one entry, or one for each register.
  struct Span {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
  };

  void add_ways(const Position& from) {
    const bool timed = std::ranges::any_of(
        all_actions, [&](Action action) { return course_.is_timed(from, plain_move(action)); });
    Span& span = spans_[course_.place_of(from)];
    span.begin = static_cast<std::uint32_t>(ways_.size());
    for (int number = 1; number <= (timed ? registers_per_round : 1); ++number) {
      std::ranges::transform(all_actions, ways_.emplace_back().begin(), [&](Action action) {
        return way_of(course_.play(from, plain_move(action), number), from);
      });
    }
    span.end = static_cast<std::uint32_t>(ways_.size());
  }

  Way way_of(const Passage& passage, const Position& from) {
    const float cost = 1 + damage_cost * static_cast<float>(passage.damage);
    if (course_.finished(passage.to)) {
      return {out_, 1};
    }
    if (passage.destroyed) {
      return {out_, deadly};
    }
    if (passage.to.checkpoints > from.checkpoints) {
      return {out_, cost + course_.cost_to_go(passage.to)};
    }
    return {static_cast<std::uint32_t>(course_.place_of(passage.to)), cost};
  }

  // Breadth first from the checkpoint. It gives each place that has a way its first cost.
  std::vector<std::uint32_t> search_backwards() {
    struct Link {
      std::uint32_t from;
      int next;  // into the same place
      float cost;
    };
    std::vector<Link> links;
    links.reserve(ways_.size() * all_actions.size());
    std::vector<int> first_into(out_ + 1, -1);
    for (std::uint32_t from = 0; from < out_; ++from) {
      for (std::uint32_t entry = spans_[from].begin; entry < spans_[from].end; ++entry) {
        for (const Way& way : ways_[entry]) {
          if (way.cost != deadly) {
            links.push_back({from,
                             std::exchange(first_into[way.to], static_cast<int>(links.size())),
                             way.cost});
          }
        }
      }
    }
    std::vector<std::uint32_t> found{out_};
    std::vector<bool> seen(out_);
    for (std::size_t next = 0; next < found.size(); ++next) {
      const std::uint32_t to = found[next];
      for (int link = first_into[to]; link >= 0; link = links[link].next) {
        if (const std::uint32_t from = links[link].from; !seen[from]) {
          seen[from] = true;
          costs_[from] = costs_[to] + links[link].cost - 1 + first_guess;
          found.push_back(from);
        }
      }
    }
    found.erase(found.begin());
    return found;
  }

  [[nodiscard]] float expected_cost(std::uint32_t place) const {
    const Span span = spans_[place];
    const float worst = costs_[place] + fall_cost;
    float sum = 0;
    for (std::uint32_t entry = span.begin; entry < span.end; ++entry) {
      std::array<float, all_actions.size()> costs{};
      std::ranges::transform(ways_[entry], costs.begin(),
                             [&](Way way) { return std::min(way.cost + costs_[way.to], worst); });
      sum += cost_of_the_best_at_hand(costs);
    }
    return sum / static_cast<float>(span.end - span.begin);
  }

  Course& course_;
  std::uint32_t out_;  // stands for all beyond this leg, and costs nothing
  std::vector<float> costs_;
  std::vector<Span> spans_;  // by place
  std::vector<Ways> ways_;
};

}  // namespace

std::vector<float> leg_costs(Course& course, std::uint8_t checkpoints_taken) {
  return Leg(course, checkpoints_taken).costs();
}

}  // namespace rally
