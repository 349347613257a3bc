// Matches on a twin that goes wrong.
#pragma once

#include <fmt/core.h>

#include <map>

#include "tests/twin/matches.hpp"
#include "twin/world/world.hpp"

namespace rally {

// By the board's time.
using FaultPlan = std::multimap<BoardTime, Fault>;

inline void run_to(Session& session, BoardTime time) {
  while (session.now() < time && !session.client().finished()) {
    session.step(time);
  }
}

// The match must end as `sound` did, with no contact and every robot where the board believes it.
inline void expect_end_as(const OpenSession& open, const Summary& sound) {
  Session& session = *open.session;
  run_to(session, session.now() + 4 * sound.time + std::chrono::minutes(10));
  ASSERT_TRUE(session.client().finished()) << "the board is stuck: " << session.notice();
  const BoardState& state = session.client().state();
  EXPECT_EQ(session.summary().progress, sound.progress);
  EXPECT_EQ(state.digest_mismatches, 0);
  EXPECT_EQ(session.faults()->contacts, 0);
  for (const Seat seat : seats_with(state.robots, Presence::playing)) {
    EXPECT_EQ(field_under(open.world->tabletop().chassis(seat).pose()), state.robots[seat].at);
  }
}

inline void play_with_faults(const SessionSpec& spec, const FaultPlan& plan, const Summary& sound) {
  const OpenSession open = open_session(spec);
  for (const auto& [time, fault] : plan) {
    run_to(*open.session, time);
    if (!open.session->client().finished()) {
      ASSERT_TRUE(open.session->probe()->inject(fault));
    }
  }
  expect_end_as(open, sound);
}

}  // namespace rally
