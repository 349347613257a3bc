#include "tests/twin/rules/match_audit.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "host/telemetry/names.hpp"

namespace rally {
namespace {

constexpr int undamaged_hand = 9;

class CardCount {
 public:
  void add(Card card) {
    ASSERT_LE(card.rank, cards_in_deck);
    EXPECT_TRUE(card == Card{} || !std::exchange(seen_[card.rank], true))
        << "card " << card.priority() << " exists twice";
  }

  void add(const auto& cards) {
    for (const Card card : cards) {
      add(card);
    }
  }

 private:
  std::array<bool, cards_in_deck + 1> seen_{};
};

// What `job` does to the robots, apart from their option cards.
Robots outcome(const Job& job, const GameState& before, Forecast& forecast) {
  forecast.restore(before);
  forecast.play(job);
  Robots robots = forecast.robots();
  for (Robot& robot : robots) {
    robot.options = {};
  }
  return robots;
}

// The card has acted if things would have gone otherwise without it.
bool acts(Option option, Seat seat, const Job& job, GameState before, Forecast& forecast) {
  for (HeldOption& card : before.robots[seat].options) {
    card.trade = Trade::never;
  }
  const Robots with = outcome(job, before, forecast);
  before.robots[seat].options.give_up(option);
  Robots without = outcome(job, before, forecast);
  if (replaces_laser(option)) {
    // That the laser was silent is not enough.
    for (const Seat other : all_seats) {
      without[other].damage = with[other].damage;
      without[other].locked = with[other].locked;
      without[other].presence = with[other].presence;
    }
  }
  return with != without;
}

}  // namespace

void expect_sound(const BoardState& state) {
  CardCount cards;
  std::array<bool, option_cards> held{};
  for (const Seat seat : all_seats) {
    const Robot& robot = state.robots[seat];
    for (const Instruction instruction : state.programs[seat]) {
      cards.add(std::array{instruction.card, instruction.partner});
    }
    for (const HeldOption card : robot.options) {
      EXPECT_FALSE(std::exchange(held[static_cast<int>(card.option)], true))
          << option_name(card.option) << " exists twice";
    }
    if (robot.playing()) {
      const Field* field = state.board->field(robot.at);
      EXPECT_TRUE(field != nullptr && field->floor != Floor::pit);
      EXPECT_EQ(occupant(state.robots, robot.at), seat) << "two robots share a field";
      EXPECT_LT(robot.damage, fatal_damage);
      EXPECT_EQ(std::popcount(robot.locked.bits), std::max(0, robot.damage - 4));
      EXPECT_GT(robot.lives, 0);
    }
  }
}

MatchAudit::MatchAudit() {
  for (int number = 0; number < option_cards; ++number) {
    count(option_name(static_cast<Option>(number)), false);
  }
}

BoardState MatchAudit::play(const Board& board, const MatchSettings& settings) {
  RefereedMatch match(board, settings);
  Forecast what_if(board);
  Programs last_round{};
  Deal::Hands dealt;
  GameState before{{}, settings.variants};
  while (const auto request = match.step()) {
    if (dealt != match.deal.hands) {
      dealt = match.deal.hands;
      check_deal(match.deal, before.robots, last_round);
    }
    if (match.state.progress.phase == Phase::running) {
      last_round = match.state.programs;
    }
    if (const auto job = job_in(*request);
        job && (before.robots != match.state.robots || std::holds_alternative<Order>(*job))) {
      for (const Seat seat : all_seats) {
        check_change(*job, before.robots[seat], match.state.robots[seat]);
      }
      count_options(*job, before, what_if);
    }
    if (before.robots != match.state.robots || std::holds_alternative<ProgramSequence>(*request)) {
      expect_sound(match.state);
    }
    before.robots = match.state.robots;
  }
  check_end(match.state, settings);
  return match.state;
}

void MatchAudit::check_deal(const Deal& deal, const Robots& robots, const Programs& last_round) {
  CardCount cards;
  CardCount recompiled;
  for (const Seat seat : all_seats) {
    const Robot& robot = robots[seat];
    const auto& hand = deal.hands[seat];
    cards.add(hand);
    cards.add(deal.locked[seat]);
    recompiled.add(deal.second_hands[seat].empty() ? hand : deal.second_hands[seat]);
    recompiled.add(deal.locked[seat]);
    const bool gets_cards = seats_in_game(robots).has(seat) && !robot.down;
    const int memory = gets_cards && robot.options.works(Option::extra_memory) ? 1 : 0;
    const auto kept = std::ssize(hand) - memory - (gets_cards ? undamaged_hand - robot.damage : 0);
    EXPECT_TRUE(kept == 0 || (kept == 1 && robot.options.works(Option::flywheel)));
    count(option_name(Option::extra_memory), memory == 1);
    count(option_name(Option::flywheel), kept == 1);
    for (int slot = 0; slot < registers_per_round; ++slot) {
      const Card locked = deal.locked[seat][slot];
      const Card played = last_round[seat][slot].card;
      EXPECT_EQ(locked != Card{}, robot.locked.has(slot + 1));
      EXPECT_TRUE(locked == Card{} || played == Card{} || locked == played);
      count("locked card", locked != Card{});
      count("locked card from the deck", locked != Card{} && played == Card{});
    }
  }
}

void MatchAudit::check_change(const Job& job, const Robot& before, const Robot& after) {
  const auto* element = std::get_if<FactoryElement>(&job);
  const bool pays = before.presence == Presence::destroyed && element != nullptr &&
                    element->stage == Stage::repairs;
  EXPECT_EQ(before.lives - after.lives, pays ? 1 : 0);
  EXPECT_GE(after.checkpoints, before.checkpoints);
  EXPECT_TRUE(before.presence != Presence::out || after == before);
  EXPECT_TRUE(before.presence != Presence::destroyed || pays || after == before);
  const auto* order = std::get_if<Order>(&job);
  const auto* prepare = std::get_if<Prepare>(&job);
  const bool entered = !before.playing() && after.playing();
  count("death", pays);
  count("out of lives", pays && after.presence == Presence::out);
  count("re-entry", entered && after.damage == 2);
  count("entry beside the archive", entered && after.at != before.archive);
  count("power down", !before.down && after.down);
  count("moved while powered down", before.down && before.at != after.at);
  count("option card granted", std::holds_alternative<Grant>(job) && before != after);
  count("option card traded", order != nullptr && after.options.count < before.options.count &&
                                  !before.options.works(Option::ablative_coat));
  count(option_name(Option::recompile),
        prepare != nullptr && prepare->recompiled && after.damage > before.damage);
}

void MatchAudit::check_end(const BoardState& state, const MatchSettings& settings) {
  EXPECT_EQ(state.progress.phase, Phase::finished);
  const auto winner = state.progress.winner;
  const bool won = winner && state.robots[*winner].checkpoints == state.checkpoints_to_win();
  const bool all_out = !seats_in_game(state.robots).any();
  EXPECT_TRUE(won || all_out || state.progress.round == settings.round_limit);
  EXPECT_LE(state.progress.round, settings.round_limit);
  for (const Seat seat : first_seats(settings.seats.size())) {
    EXPECT_TRUE(!winner || seat == winner ||
                state.robots[seat].checkpoints < state.robots[*winner].checkpoints);
  }
  count("win", won);
  count("win by standing", won && settings.variants.stand);
  count("win on a short course",
        won && state.checkpoints_to_win() < std::ssize(state.board->checkpoints()));
  count("end with all out", !won && all_out);
  count("end at the round limit", !won && !all_out);
  count("end in a tie", !winner);
}

void MatchAudit::count_options(const Job& job, const GameState& before, Forecast& forecast) {
  constexpr int plenty = 100;  // finding out costs two more plays
  if (!std::holds_alternative<Order>(job) && !std::holds_alternative<FactoryElement>(job)) {
    return;
  }
  for (const Seat seat : all_seats) {
    for (const HeldOption card : before.robots[seat].options) {
      const std::string name(option_name(card.option));
      count(name, counts_[name] < plenty && acts(card.option, seat, job, before, forecast));
    }
  }
}

void MatchAudit::count(std::string_view event, bool happened) {
  auto entry = counts_.find(event);
  if (entry == counts_.end()) {
    entry = counts_.emplace(event, 0).first;
  }
  entry->second += happened ? 1 : 0;
}

std::vector<std::string> MatchAudit::missing() const {
  std::vector<std::string> events;
  for (const auto& [event, count] : counts_) {
    if (count == 0) {
      events.push_back(event);
    }
  }
  return events;
}

std::string MatchAudit::tally() const {
  std::string text;
  for (const auto& [event, count] : counts_) {
    text += fmt::format("{:8} {}\n", count, event);
  }
  return text;
}

}  // namespace rally
