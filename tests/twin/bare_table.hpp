// A twin whose master is the test itself, one request at a time.
#pragma once

#include <gtest/gtest.h>

#include "host/session/client.hpp"
#include "twin/lab/layout.hpp"
#include "twin/world/world.hpp"

namespace rally {

class BareTable {
 public:
  explicit BareTable(const TablePlan& plan, const WorldSettings& settings = {})
      : world(plan, settings) {
    run_until([this] { return client_.knows_board(); });
    ask(RegisterAll{});
  }

  void run_until(const std::function<bool()>& done) {
    constexpr std::int64_t step_us = 5'000;
    const BoardTime limit = now() + std::chrono::minutes(10);
    while (!done()) {
      ASSERT_LT(now(), limit) << "the board is stuck";
      Outbox outbox;
      client_.poll(now(), outbox);
      requester_.poll(now(), outbox);
      world.write(0, outbox.bytes);
      world.run_until(world.now_us() + step_us);
      Bytes bytes;
      world.read(0, bytes);
      client_.receive(bytes, now());
      answers_.feed(bytes, now(), [this](const Packet& packet) { requester_.heard(packet); });
    }
  }

  void run_for(BoardTime time) {
    run_until([this, end = now() + time] { return now() >= end; });
  }

  void start(const MasterRequest& request) { requester_.start(request); }

  void finish() {
    run_until([this] { return !requester_.busy(); });
  }

  // Throws if the board refuses.
  void ask(const MasterRequest& request) {
    start(request);
    finish();
  }

  void restore(const Robots& robots) {
    for (const Seat seat : all_seats) {
      ask(Restore{seat, robots[seat]});
    }
    ask(Progress{Phase::running, 1});
  }

  [[nodiscard]] BoardTime now() const { return BoardTime(world.now_us()); }
  [[nodiscard]] const BoardState& state() const { return client_.state(); }

  World world;

 private:
  Client client_{nullptr, false};
  Tracker answers_;
  Requester requester_;
};

}  // namespace rally
