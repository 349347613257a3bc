#include <fmt/core.h>

#include <filesystem>

#include "cli/choices.hpp"
#include "cli/drive_table.hpp"
#include "cli/interrupt.hpp"
#include "cli/json_output.hpp"
#include "cli/status_line.hpp"
#include "cli/text_output.hpp"
#include "host/files/replace_file.hpp"
#include "host/parameters/parameter_file.hpp"

namespace rally {
namespace {

// Before the search, and not a minute later.
void check_output(const TuneOptions& options) {
  const FileDraft can_be_made(options.out);
  protect_input(options.lab.condition, "the condition file", "--out", options.out);
  protect_other_files("--out", options.out, "parameter", load_parameters);
}

TuneResult search(const TuneRequest& request) {
  catch_interrupts();
  StatusLine status;
  std::stop_source stop;
  return auto_tune(request, stop.get_token(), [&](const TuneProgress& progress) {
    status.update(progress.activity, progress.share);
    if (interrupted()) {
      stop.request_stop();
    }
  });
}

void print_result(const TuneRequest& request, const TuneResult& result) {
  if (!result.cancelled) {
    fmt::print("The starting values, on fresh seeds\n");
    print_drive_table(result.before);
  }
  if (result.improved) {
    fmt::print("The new values, on the same seeds\n");
    print_drive_table(result.after);
    fmt::print("Changed: {}\n", describe_changes(request.start, result.parameters));
  }
  fmt::print("{}\n", result.verdict);
  for (const std::string& note : result.notes) {
    fmt::print("{}\n", note);
  }
}

}  // namespace

int run_tune(const TuneOptions& options) {
  const TuneRequest request{.condition = chosen_condition(options.lab),
                            .start = chosen_parameters(options.lab),
                            .budget = options.budget,
                            .seed = options.lab.seed,
                            .effort = options.effort,
                            .threads = options.lab.threads};
  check_output(options);
  const TuneResult result = search(request);
  // The file may hold the result of a search that did find something.
  const bool saves = result.improved || !std::filesystem::exists(options.out);
  if (saves) {
    save_parameters(result.parameters, options.out);
  }
  if (options.lab.json) {
    fmt::print("{}\n", tune_json(result));
  } else {
    print_result(request, result);
    fmt::print("{} {}\n", saves ? "Saved" : "Did not change", printable(options.out));
  }
  return exit_done;
}

}  // namespace rally
