#include "host/measure/gatherer.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace rally {
namespace {

// Each takes about half a millisecond.
constexpr int stretches_a_page = 8;
constexpr int stretches_on_port = 2;

}  // namespace

bool Gatherer::SeriesReader::read_on(const History& history, int& stretches_left,
                                     Bookmarks& bookmarks) {
  if (!begun_) {
    if (!reader_.read_on(history, period_.from - BoardTime(1), stretches_left, {}, &bookmarks)) {
      return false;
    }
    begun_ = true;
    for (const GaugeSample& level : reader_.sampler().levels()) {
      add(period_.from, level);
    }
  }
  const bool up_to_date = reader_.read_on(history, period_.to, stretches_left,
                                          std::bind_front(&SeriesReader::add, this), &bookmarks);
  if (!std::exchange(up_to_date_, up_to_date) || !up_to_date) {
    set_.reset();
  }
  return up_to_date;
}

void Gatherer::SeriesReader::add(BoardTime time, const GaugeSample& sample) {
  keepers_[series_number(sample.gauge, sample.seat)].add(time, sample.value);
  set_.reset();
}

std::shared_ptr<const SeriesSet> Gatherer::SeriesReader::set() {
  if (!set_) {
    SeriesSet made{{period_.from, up_to_date_ ? period_.to : reached()}};
    for (const SeriesKeeper& keeper : keepers_) {
      made.series.push_back(keeper.series());
    }
    set_ = std::make_shared<const SeriesSet>(std::move(made));
  }
  return set_;
}

void Gatherer::ask(std::shared_ptr<const MeasureQuery> query) {
  query_ = std::move(query);
  busy_ = query_ != nullptr;
  if (!query_ || !query_->save || (save_ && save_->number() != query_->save->number)) {
    save_.reset();
  }
}

std::shared_ptr<const MeasurePage> Gatherer::page(const History& history, BoardTime cursor,
                                                  bool on_port) {
  if (!query_) {
    return nullptr;
  }
  const int slice = on_port ? stretches_on_port : stretches_a_page;
  stretches_left_ = query_->at_once ? std::numeric_limits<int>::max() : slice;
  MeasurePage page;
  BoardTime read_until = history.end();
  // The series leave bookmarks on their way, so the cursor's reader need not go the same way.
  const bool series_lead =
      query_->series && !query_->at_once &&
      history.stretch_at(whole_.reached()) + stretches_a_page < history.stretch_at(cursor) &&
      cursor_reader_.reached() <= whole_.reached();
  if (query_->tally) {
    page.busy = series_lead || !follow_cursor(history, cursor);
    page.tally = tally_;
    page.at_cursor = at_cursor_;
    read_until = page.busy && !tally_ ? cursor_reader_.reached() : read_until;
  }
  if (query_->series) {
    const bool whole = whole_.read_on(history, stretches_left_, bookmarks_);
    page.busy |= !whole || (query_->detail && !gather_detail(history, *query_->detail));
    page.whole = whole_.set();
    page.detail = query_->detail ? detail_ : nullptr;
    read_until = whole ? history.end() : whole_.reached();
  }
  if (query_->save) {
    if (!save_) {
      save_.emplace(*query_->save, history);
    }
    page.save = save_->work(history, std::max(stretches_left_, 1));
    page.busy |= !page.save->ended;
  }
  if (read_until < history.end()) {
    page.share = std::chrono::duration<double>(read_until) / history.end();
  }
  busy_ = page.busy;
  return std::make_shared<const MeasurePage>(std::move(page));
}

bool Gatherer::follow_cursor(const History& history, BoardTime cursor) {
  const Bookmark& nearest = bookmarks_.before(history.stretch_at(cursor));
  const bool too_far =
      cursor < cursor_reader_.reached() || history.stretch_at(cursor) < cursor_reader_.stretch();
  if (too_far || nearest.stretch > cursor_reader_.stretch() + 1) {
    cursor_reader_ = HistoryReader(nearest);
  }
  if (!cursor_reader_.read_on(history, cursor, stretches_left_, {}, &bookmarks_)) {
    return false;
  }
  if (!tally_ || *tally_ != cursor_reader_.tally()) {
    tally_ = std::make_shared<const MatchTally>(cursor_reader_.tally());
  }
  at_cursor_ = cursor_reader_.sampler().latest();
  return true;
}

bool Gatherer::gather_detail(const History& history, const Period& period) {
  if (!detail_reader_ || detail_reader_->period() != period) {
    const std::size_t stretch = history.stretch_at(period.from - BoardTime(1));
    detail_reader_.emplace(period, bookmarks_.before(stretch));
  }
  if (!detail_reader_->read_on(history, stretches_left_, bookmarks_)) {
    return false;
  }
  detail_ = detail_reader_->set();
  return true;
}

}  // namespace rally
