// Saves the measurements or the event log of a history that is in use. It reads a little at each
// call, and leaves the writing to a thread, so a slow disk holds nothing up.
#pragma once

#include <future>

#include "host/measure/sample_table.hpp"

namespace rally {

class SaveJob {
 public:
  // Of all that `history` has now.
  SaveJob(SaveOrder order, const History& history);

  const SaveProgress& work(const History& history, int stretches);

  [[nodiscard]] int number() const { return order_.number; }

 private:
  void write(std::function<std::string()> text);

  SaveOrder order_;
  SampleTable table_;
  SaveProgress progress_;
  std::future<void> written_;
};

}  // namespace rally
