// A master on a port records to the user's data folder, and the window keeps its settings. For the
// tests, and for every program that they start, both go to a scratch folder, and sounds go
// nowhere.
#include <gtest/gtest.h>

#include <optional>

#include "scratch_folder.hpp"

namespace rally {
namespace {

class ScratchDataHome : public testing::Environment {
  void SetUp() override {
    ::setenv("XDG_DATA_HOME", folder_.emplace().path("data").c_str(), 1);
    ::setenv("XDG_CONFIG_HOME", folder_->path("config").c_str(), 1);
    ::setenv("ALSOFT_DRIVERS", "null", 1);
  }
  void TearDown() override { folder_.reset(); }

  std::optional<ScratchFolder> folder_;
};

[[maybe_unused]] const auto* const data_home =
    testing::AddGlobalTestEnvironment(new ScratchDataHome);

}  // namespace
}  // namespace rally
