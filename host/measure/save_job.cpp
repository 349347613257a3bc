#include "host/measure/save_job.hpp"

#include <utility>

#include "host/files/replace_file.hpp"
#include "host/telemetry/log_wording.hpp"

namespace rally {

SaveJob::SaveJob(SaveOrder order, const History& history)
    : order_(std::move(order)),
      table_({.to = history.end() + BoardTime(1)}),
      progress_{order_.number} {}

const SaveProgress& SaveJob::work(const History& history, int stretches) {
  if (progress_.ended) {
    return progress_;
  }
  try {
    if (written_.valid()) {
      if (written_.wait_for(BoardTime{}) == std::future_status::ready) {
        progress_ = {order_.number, 1, true};
        written_.get();
      }
    } else if (order_.kind == SaveOrder::Kind::event_log) {
      if (!history.surveying()) {
        write([log = history.log()] { return log_text(log); });
      }
    } else if (table_.read_on(history, stretches)) {
      write([text = table_.take_text()]() mutable { return std::move(text); });
    } else {
      progress_.share = table_.share(history);
    }
  } catch (const std::exception& error) {
    progress_ = {order_.number, 1, true, error.what()};
  }
  return progress_;
}

void SaveJob::write(std::function<std::string()> text) {
  written_ = std::async(std::launch::async, [file = order_.file, text = std::move(text)] {
    replace_file(file, text());
  });
}

}  // namespace rally
