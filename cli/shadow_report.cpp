#include "cli/shadow_report.hpp"

#include <fmt/core.h>

#include "cli/json_output.hpp"
#include "cli/recording_file.hpp"
#include "cli/text_output.hpp"
#include "host/shadow/other_recording.hpp"
#include "host/telemetry/names.hpp"
#include "twin/lab/condition_file.hpp"
#include "twin/lab/shadow_twin.hpp"

namespace rally {
namespace {

// The round and register are as `--at` takes them.
std::string line_of(const Difference& difference) {
  const std::string place =
      difference.register_number == 0
          ? fmt::format("r{}", difference.round)
          : fmt::format("r{}.{}", difference.round, difference.register_number);
  return fmt::format("{:>8}  {:<6} {}\n", clock_text(difference.time),
                     difference.round == 0 ? "start" : place, printable(difference.words));
}

std::string findings_text(const Findings& findings, const std::string& other_file) {
  const auto count = static_cast<int>(findings.differences.size());
  std::string text = fmt::format("{} from {} in {}\n",
                                 count == 0 ? "No differences" : counted(count, "difference"),
                                 other_file.empty() ? "the shadow twin" : printable(other_file),
                                 counted(findings.registers_checked, "register"));
  if (findings.registers_unchecked > 0) {
    text += fmt::format("{} more could not be checked\n", findings.registers_unchecked);
  }
  if (!other_file.empty() && count > 1) {
    text += "The first:\n" + line_of(findings.differences.front()) + "All:\n";
  }
  for (const Difference& difference : findings.differences) {
    text += line_of(difference);
  }
  return text;
}

}  // namespace

std::unique_ptr<Yardstick> chosen_yardstick(const ShadowOptions& options, const History& history,
                                            const std::string& file) {
  if (options.other_file.empty()) {
    return shadow_twin(load_condition(options.condition));
  }
  RecordingFile other({.file = options.other_file});
  return other_recording(history, std::move(other.recording), {file, options.other_file});
}

void print_summary_with_differences(const Summary& summary, const History& history,
                                    Yardstick& yardstick, bool json) {
  const Findings findings = judge_all(history, yardstick);
  fmt::print("{}", json ? with_differences(summary_json(summary), findings) + "\n"
                        : summary_text(summary) + "\n" + findings_text(findings, yardstick.file()));
}

}  // namespace rally
