// Keeps the session asked for just the measurements that the window needs, and follows the file
// that it is saving.
#pragma once

#include <optional>
#include <string>

#include "host/measure/measure_page.hpp"
#include "host/session/snapshot.hpp"

namespace rally {

class MeasureDesk {
 public:
  struct Outcome {
    std::string words;
    bool bad = false;
  };

  // Between frames. Returns how a save has ended, once.
  std::optional<Outcome> advance(const Snapshot& snapshot, const CommandSink& send,
                                 MeasureQuery wanted, double seconds);

  void save(SaveOrder::Kind kind, std::string file);
  void cancel_save() { order_.reset(); }
  [[nodiscard]] const std::optional<SaveOrder>& saving() const { return order_; }

  // Of the save, from 0 to 1.
  [[nodiscard]] double share(const Snapshot& snapshot) const;

  [[nodiscard]] const MeasureQuery& asked() const { return asked_; }

 private:
  [[nodiscard]] const SaveProgress* progress_in(const Snapshot& snapshot) const;

  MeasureQuery asked_;
  double asked_ago_s_ = 0;
  bool answered_ = false;
  std::optional<SaveOrder> order_;
  int orders_ = 0;
};

}  // namespace rally
