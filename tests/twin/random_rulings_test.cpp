// Whatever a referee rules, and whenever, the match stays sound.
#include "shared_table.hpp"

namespace rally {
namespace {

RulingRequest any_ruling(Random& random, const BoardState& state, int seats) {
  if (random.below(8) == 0) {
    return Rewind{static_cast<std::uint16_t>(1 + random.below(state.progress.round)),
                  random.below(2) == 0};
  }
  const auto maybe = [&random](auto value) {
    return random.below(2) == 0 ? std::optional(value) : std::nullopt;
  };
  const std::vector<Point> fields = state.board->field_points();
  return RobotCorrection{static_cast<Seat>(random.below(seats)),
                         maybe(fields[random.below(static_cast<int>(fields.size()))]),
                         maybe(all_directions[random.below(4)]),
                         maybe(random.below(11)),
                         maybe(random.below(8)),
                         maybe(random.below(state.checkpoints_to_win()))};
}

void expect_nothing_twice(const Client& master) {
  std::vector<Card> cards;
  for (const OwnSeat& own : master.own_seats()) {
    if (own.turn) {
      cards.insert(cards.end(), own.turn->hand.begin(), own.turn->hand.end());
      cards.insert(cards.end(), own.turn->locked.begin(), own.turn->locked.end());
    }
  }
  for (const Program& program : cards.empty() ? master.state().programs : Programs{}) {
    for (const Instruction& instruction : program) {
      cards.insert(cards.end(), {instruction.card, instruction.partner});
    }
  }
  std::erase(cards, Card{});
  std::ranges::sort(cards, {}, &Card::rank);
  EXPECT_EQ(std::ranges::adjacent_find(cards), cards.end());
  const Robots& robots = master.state().robots_at_register_start;
  for (const Seat seat : seats_with(robots, Presence::playing)) {
    EXPECT_EQ(occupant(robots, robots[seat].at), seat);
    EXPECT_EQ(std::popcount(robots[seat].locked.bits), std::max(robots[seat].damage - 4, 0));
  }
}

// Returns how many rulings took effect.
int play_with_random_rulings(std::uint64_t seed) {
  SCOPED_TRACE(seed);
  SessionSpec spec = random_match(seed);
  std::ranges::fill(spec.match->seats, "human");
  spec.match->round_limit = 4;
  spec.keeps_history = true;
  const auto session = open_session(spec).session;
  Client& master = session->client();
  Random random(seed, Concern::test, 1);
  int rulings_left = 30;
  run_until(*session, [&] {
    expect_nothing_twice(master);
    const auto open = open_seat(master);
    if (master.state().progress.round > 0 && random.below(open ? 6 : 150) == 0 &&
        rulings_left-- > 0) {
      master.rule(any_ruling(random, master.state(), static_cast<int>(spec.match->seats.size())));
    } else if (open && may_recompile(*open->turn)) {
      master.act(open->seat, seat_action::Recompile{open->turn->round});
    } else if (open) {
      confirm_anything(master);
      EXPECT_TRUE(master.own_seats()[open->seat].confirmed) << "the hand allows no program";
    }
    return master.state().progress.phase == Phase::finished || testing::Test::HasFailure();
  });
  EXPECT_EQ(master.state().digest_mismatches, 0);
  EXPECT_EQ(session->faults()->contacts, 0);
  return static_cast<int>(
      std::ranges::count(*session->history().marks(), Mark::Kind::ruling, &Mark::kind));
}

TEST(RandomRulings, NeverDoubleACardOrAField) {
  int rulings = 0;
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    rulings += play_with_random_rulings(seed);
  }
  EXPECT_GT(rulings, 100);
}

TEST(RandomRulings, DISABLED_NeverDoubleACardOrAFieldInManyMoreMatches) {
  for (std::uint64_t seed = 21; seed <= 500 && !HasFailure(); ++seed) {
    play_with_random_rulings(seed);
  }
}

}  // namespace
}  // namespace rally
