#include "twin/lab/defect_words.hpp"

#include <gtest/gtest.h>

#include "host/board/board_file.hpp"
#include "twin/lab/layout.hpp"

namespace rally {
namespace {

TEST(Defects, ThatTheTableCannotHaveAreRefused) {
  for (const char* words :
       {"", "led", "led:1,1", "led:1,1,Q", "sensor:40,1", "wire:0,0,W", "led:1,x,N",
        "switch-open:1,1", "motors-swapped:2", "rust:1", "sensor:300,1"}) {
    TablePlan plan = lay_out(load_board("sprint"), 1, 1, 1);
    EXPECT_THROW(add_defect(plan, words), std::invalid_argument) << words;
  }
}

}  // namespace
}  // namespace rally
