#include "cli/export_table.hpp"

#include <stdexcept>

#include "cli/recording_file.hpp"
#include "cli/status_line.hpp"
#include "host/board/replace_file.hpp"
#include "host/measure/sample_table.hpp"

namespace rally {

void save_table(const ExportOptions& options) {
  constexpr int stretches_a_step = 100;
  if (!options.recording.at.empty()) {
    throw std::invalid_argument("--at is for a picture; the measurements take --from and --to");
  }
  const RecordingFile file(options.recording);
  const History& history = file.recording.history;
  SampleTable table(file.period(options.from, options.to));
  StatusLine status;
  while (!table.read_on(history, stretches_a_step)) {
    status.update("Measuring", table.share(history));
  }
  replace_file(options.out, table.take_text());
}

}  // namespace rally
