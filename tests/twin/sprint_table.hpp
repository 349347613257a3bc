// The board `sprint` as a table of the plain twin, for the doctor and for uploads.
#pragma once

#include "../support/doctor_calls.hpp"
#include "host/board/board_file.hpp"
#include "twin/lab/defect_words.hpp"
#include "twin/lab/layout.hpp"
#include "twin/lab/twin_link.hpp"

namespace rally {

// The parking tile is tile 1,-1, and robots 1 to 3 stand on fields 4,-1, 3,-1 and 5,-1.
inline TablePlan sprint_table(int robots, const std::vector<std::string>& defects = {},
                              std::uint64_t seed = 1) {
  TablePlan plan = lay_out(load_board("sprint"), seed, robots, 1);
  for (const std::string& defect : defects) {
    add_defect(plan, defect);
  }
  return plan;
}

inline TablePlan blank(TablePlan plan) {
  make_blank(plan);
  return plan;
}

inline void let_pass(TwinLink& table, BoardTime time) {
  table.world().run_until(table.world().now_us() + time.count());
  Bytes unread;
  table.world().read(0, unread);
}

inline void expect_the_usual_match(TwinLink& table, int robots) {
  const MatchSettings match{.seats = std::vector<std::string>(robots, "planner"), .round_limit = 2};
  TwinLink usual(sprint_table(robots), {});
  EXPECT_EQ(digest_of_match(table, match), digest_of_match(usual, match));
  EXPECT_EQ(table.faults().contacts, 0);
}

}  // namespace rally
