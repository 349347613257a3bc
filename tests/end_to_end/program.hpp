// A fixture that runs the built program in a folder of its own.
#pragma once

#include <gmock/gmock.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "../support/scratch_folder.hpp"
#include "host/recording/recording.hpp"
#include "tests/end_to_end/process.hpp"
#include "tests/support/places.hpp"

namespace rally {

using Json = nlohmann::json;
using testing::HasSubstr;

inline Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

// Throws unless the program succeeded, and printed one JSON value and nothing else.
inline Json json_of(const Ending& ending) {
  if (ending.status != 0) {
    throw std::runtime_error(testing::PrintToString(ending));
  }
  return Json::parse(ending.out);
}

// It has ended with `status`, printed no result, and given these words as the cause.
inline auto ends_in_error(int status, const std::string& words) {
  return testing::FieldsAre(status, "", HasSubstr(words));
}

class ProgramTest : public testing::Test {
 protected:
  Process start(const Words& arguments, const std::string& display = "") {
    return Process(Words{PROGRAM} + arguments, {folder.path("."), display});
  }

  Ending run(const Words& arguments) { return start(arguments).finish(); }
  Json json(const Words& arguments) { return json_of(run(arguments + Words{"--json"})); }
  Json play(const Words& options) { return json(Words{"play", "--headless"} + options); }

  bool exists(const std::string& name) {
    return std::filesystem::exists(std::filesystem::symlink_status(folder.path(name)));
  }

  Recording recording(const std::string& name) { return load_recording(folder.path(name)); }

  // Follows the recording that `process` is writing.
  void wait_for_state(Process& process, const std::string& name, const std::string& what,
                      const std::function<bool(const BoardState&)>& condition) {
    process.wait_until(what, [&] {
      try {
        return condition(recording(name).history.latest());
      } catch (const std::invalid_argument&) {
        return false;  // its start is not written yet
      }
    });
  }

  void wait_for_round(Process& process, const std::string& name, int round) {
    wait_for_state(process, name, "round " + std::to_string(round) + " is recorded",
                   [round](const BoardState& state) { return state.progress.round >= round; });
  }

  static void wait_until_serving(Process& server) {
    server.wait_until("it serves", [&] { return server.err().starts_with("Serving"); });
  }

  ScratchFolder folder;
};

}  // namespace rally
