#include "viewer/panels/plots/measure_desk.hpp"

#include <utility>

namespace rally {

std::optional<MeasureDesk::Outcome> MeasureDesk::advance(const Snapshot& snapshot,
                                                         const CommandSink& send,
                                                         MeasureQuery wanted, double seconds) {
  constexpr double patience_s = 0.5;
  const bool answers = snapshot.measures != nullptr;
  // A new session knows nothing of what the old one was asked.
  const bool new_session =
      std::exchange(answered_, answers) && !answers && asked_ != MeasureQuery{};
  std::optional<Outcome> outcome;
  const SaveProgress* progress = progress_in(snapshot);
  if (progress != nullptr && progress->ended) {
    const bool bad = !progress->problem.empty();
    outcome = {bad ? progress->problem : "Saved " + order_->file, bad};
  } else if (order_ && new_session && asked_.save == order_) {
    outcome = {order_->file + " was not saved, since its session has ended", true};
  }
  if (outcome) {
    order_.reset();
  }
  wanted.save = order_;
  const bool any = wanted != MeasureQuery{};
  asked_ago_s_ += seconds;
  if (wanted != asked_ || new_session || (any != answers && asked_ago_s_ > patience_s)) {
    send(command::Measure{any ? std::make_shared<const MeasureQuery>(wanted) : nullptr});
    asked_ = std::move(wanted);
    asked_ago_s_ = 0;
  }
  answered_ = answered_ && any;
  return outcome;
}

void MeasureDesk::save(SaveOrder::Kind kind, std::string file) {
  order_ = {++orders_, kind, std::move(file)};
}

double MeasureDesk::share(const Snapshot& snapshot) const {
  const SaveProgress* progress = progress_in(snapshot);
  return progress != nullptr ? progress->share : 0;
}

const SaveProgress* MeasureDesk::progress_in(const Snapshot& snapshot) const {
  const bool ours = order_ && snapshot.measures && snapshot.measures->save &&
                    snapshot.measures->save->number == order_->number;
  return ours ? &*snapshot.measures->save : nullptr;
}

}  // namespace rally
