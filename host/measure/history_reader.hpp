// Takes a sampler and a tally through a history, a few stretches at a time.
#pragma once

#include <functional>

#include "host/measure/sampler.hpp"
#include "host/measure/tally.hpp"
#include "host/recording/history.hpp"

namespace rally {

// All that is needed to go on from the start of a stretch.
struct Bookmark {
  std::size_t stretch = 0;
  Sampler sampler;
  TallyKeeper keeper;
};

// A bounded number of them, evenly spread over what has been read.
class Bookmarks {
 public:
  static constexpr std::size_t most = 128;

  void offer(const Bookmark& bookmark);

  // The last one at or before that stretch.
  [[nodiscard]] const Bookmark& before(std::size_t stretch) const;

 private:
  std::vector<Bookmark> kept_{Bookmark{}};
  std::size_t spacing_ = 1;
};

class HistoryReader {
 public:
  using SampleSink = std::function<void(BoardTime, const GaugeSample&)>;

  HistoryReader() = default;
  explicit HistoryReader(Bookmark start) : place_(std::move(start)) {}

  // Reads what has come at or before `until`, and takes one from `stretches_left` for each stretch
  // that it begins. False if they ran out first.
  bool read_on(const History& history, BoardTime until, int& stretches_left,
               const SampleSink& sink = {}, Bookmarks* bookmarks = nullptr);

  [[nodiscard]] std::size_t stretch() const { return place_.stretch; }
  [[nodiscard]] BoardTime reached() const { return reached_; }  // the time of its latest bytes
  [[nodiscard]] const BoardState& state() const { return tracker_.state(); }
  [[nodiscard]] const Sampler& sampler() const { return place_.sampler; }
  [[nodiscard]] const MatchTally& tally() const { return place_.keeper.tally(); }

 private:
  void begin_stretch(const History& history);
  void read_piece(const SampleSink& sink);

  Bookmark place_;
  History::SharedStretch reading_;  // null between two stretches
  std::size_t pieces_ = 0;
  Tracker tracker_;
  BoardTime reached_{};
};

}  // namespace rally
