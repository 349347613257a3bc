#include "host/measure/history_reader.hpp"

#include <algorithm>

namespace rally {

void Bookmarks::offer(const Bookmark& bookmark) {
  if (bookmark.stretch != kept_.size() * spacing_) {
    return;
  }
  kept_.push_back(bookmark);
  if (kept_.size() > most) {
    spacing_ *= 2;
    std::erase_if(kept_, [this](const Bookmark& kept) { return kept.stretch % spacing_ != 0; });
  }
}

const Bookmark& Bookmarks::before(std::size_t stretch) const {
  return kept_[std::min(stretch / spacing_, kept_.size() - 1)];
}

bool HistoryReader::read_on(const History& history, BoardTime until, int& stretches_left,
                            const SampleSink& sink, Bookmarks* bookmarks) {
  const std::vector<SeekPlace>& places = history.seek_places();
  while (reading_ || stretches_left > 0) {
    if (!reading_) {
      --stretches_left;
      begin_stretch(history);
    }
    while (pieces_ < reading_->pieces.size() && reading_->pieces[pieces_].time <= until) {
      read_piece(sink);
    }
    const std::size_t next = place_.stretch + 1;
    if (next == places.size() || places[next].time > until) {
      return true;
    }
    reading_.reset();
    place_.stretch = next;
    if (bookmarks != nullptr) {
      bookmarks->offer(place_);
    }
  }
  return false;
}

// A stretch whose seek point is lost has no pieces.
void HistoryReader::begin_stretch(const History& history) {
  reading_ = history.bare_stretch(place_.stretch);
  pieces_ = 0;
  reached_ = std::max(reached_, history.seek_places()[place_.stretch].time);
  if (reading_->start) {
    tracker_ = *reading_->start;
    place_.sampler.skip_to(state());
    place_.keeper.skip_to(state());
  }
}

void HistoryReader::read_piece(const SampleSink& sink) {
  reached_ = reading_->pieces[pieces_].time;
  tracker_.feed(reading_->piece(pieces_++), reached_, [&](const Packet& packet) {
    const std::vector<GaugeSample>& samples = place_.sampler.notice(packet, state(), reached_);
    place_.keeper.notice(packet, state(), place_.sampler.move(), reached_);
    for (std::size_t number = 0; sink && number < samples.size(); ++number) {
      sink(reached_, samples[number]);
    }
  });
}

}  // namespace rally
