// The doctor on a session, for tests on the plain twin and on emulated chips.
#pragma once

#include <gmock/gmock.h>

#include "host/doctor/checkup_wording.hpp"
#include "host/doctor/doctor.hpp"
#include "host/session/session.hpp"

namespace rally {

// It lets a table outlive the sessions of the PCs that come to it one after the other.
class Extension final : public Link {
 public:
  explicit Extension(Link& table) : table_(table) {
    Bytes unread;
    start_ = table.receive(unread, {});
  }

  void send(std::span<const std::uint8_t> bytes) override { table_.send(bytes); }

  BoardTime receive(Bytes& received, BoardTime deadline) override {
    return table_.receive(received, start_ + deadline) - start_;
  }

 private:
  Link& table_;
  BoardTime start_;
};

inline CheckupPage consult(Link& table, const CheckupRequest& request = {}) {
  Session session({.link = std::make_unique<Extension>(table)});
  session.client().examine(request);
  while (session.client().doctor()->busy() && session.now() < std::chrono::hours(1)) {
    session.step(session.now() + std::chrono::seconds(1));
  }
  EXPECT_FALSE(session.client().doctor()->busy());
  return *session.client().doctor()->page();
}

inline CheckupRequest upload_of(const Board& board, std::optional<TilePoint> parking = {}) {
  return {
      .job = CheckupRequest::Job::upload, .board = std::make_shared<Board>(board), .tile = parking};
}

inline std::vector<std::string> faults_in(const CheckupPage& page) {
  EXPECT_EQ(page.problem, "");
  std::vector<std::string> faults;
  faults.reserve(page.faults.size());
  for (const Ailment& fault : page.faults) {
    faults.push_back(ailment_text(page, fault));
  }
  return faults;
}

inline std::uint64_t digest_of_match(Link& table, const MatchSettings& match) {
  Session session({.link = std::make_unique<Extension>(table), .match = match});
  while (!session.client().finished() && session.now() < std::chrono::minutes(20)) {
    session.step(session.now() + std::chrono::seconds(1));
  }
  EXPECT_TRUE(session.client().finished());
  return session.summary().progress.digest;
}

}  // namespace rally
