#include "host/shadow/shadow.hpp"

#include <algorithm>
#include <future>
#include <map>

#include "host/shadow/yardstick.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;

// Of board time, for each lane and each call.
constexpr BoardTime reading_span = 60s;

// A section that is being read, and what the yardstick has had of it.
struct ShadowLane {
  std::size_t section = 0;
  std::optional<SectionReader> reader;
  bool read = false;
  std::optional<std::pair<std::size_t, BoardTime>> handed;  // its edition and its end
};

}  // namespace

struct Shadow::Parts {
  [[nodiscard]] std::size_t section_at(BoardTime time) const;
  [[nodiscard]] std::optional<std::size_t> nearest_unsettled(std::size_t from) const;
  void take_marks();
  void take_result();
  void aim(ShadowLane& lane, std::size_t section) const;
  bool work_on(ShadowLane& lane);

  const History& history;
  std::unique_ptr<Yardstick> yardstick;
  bool shown = false;
  bool busy = false;

  std::shared_ptr<const std::vector<Mark>> marks;
  std::vector<Section> sections;
  std::vector<bool> settled;    // judged as a whole
  int registers_unchecked = 0;  // of those
  std::map<std::size_t, std::vector<Difference>> found;
  std::shared_ptr<const std::vector<Difference>> all_found =
      std::make_shared<const std::vector<Difference>>();

  ShadowLane at_cursor;
  ShadowLane elsewhere;
  std::size_t haunted_section = 0;
  Judgement haunting;

  struct Task {
    std::size_t section = 0;
    bool whole = false;
    bool with_ghosts = false;
    std::future<Judgement> result;
  };
  std::stop_source stop;
  Task task;
};

std::size_t Shadow::Parts::section_at(BoardTime time) const {
  const auto after = std::ranges::upper_bound(sections, time, {}, &Section::begin);
  return std::max<std::ptrdiff_t>(after - sections.begin(), 1) - 1;
}

// The last section is never settled, since it may grow, so it comes last.
std::optional<std::size_t> Shadow::Parts::nearest_unsettled(std::size_t from) const {
  const std::size_t last = sections.size() - 1;
  for (std::size_t distance = 1; distance <= last; ++distance) {
    if (from + distance < last && !settled[from + distance]) {
      return from + distance;
    }
    if (distance <= from && !settled[from - distance]) {
      return from - distance;
    }
  }
  return from == last ? std::nullopt : std::optional(last);
}

void Shadow::Parts::take_marks() {
  if (auto latest = history.marks(); latest != marks) {
    marks = std::move(latest);
    sections = sections_of(*marks);
    settled.resize(sections.size());
  }
}

void Shadow::Parts::take_result() {
  if (!task.result.valid() || task.result.wait_for(0s) != std::future_status::ready) {
    return;
  }
  Judgement judgement;
  try {
    judgement = task.result.get();
  } catch (const std::exception& error) {
    judgement.remark = error.what();
  }
  if (task.whole && !settled[task.section]) {
    settled[task.section] = true;
    registers_unchecked += sections[task.section].unchecked(judgement.registers_checked);
  }
  if (!judgement.differences.empty() || found.contains(task.section)) {
    found[task.section] = judgement.differences;
    auto all = std::make_shared<std::vector<Difference>>();
    for (const auto& [section, differences] : found) {
      all->insert(all->end(), differences.begin(), differences.end());
    }
    all_found = std::move(all);
  }
  if (task.with_ghosts) {
    haunted_section = task.section;
    haunting = std::move(judgement);
  }
}

void Shadow::Parts::aim(ShadowLane& lane, std::size_t section) const {
  if (!lane.reader || lane.section != section) {
    lane = {section, SectionReader(history, sections[section].begin)};
  }
}

// True if the lane has more to do.
bool Shadow::Parts::work_on(ShadowLane& lane) {
  if (!lane.reader) {
    return false;
  }
  const Section& section = sections[lane.section];
  lane.read = lane.reader->read_on(section.end, reading_span);
  const std::pair edition(lane.reader->edition(), section.end);
  if (lane.read && lane.handed != edition && !task.result.valid()) {
    lane.handed = edition;
    const bool with_ghosts = &lane == &at_cursor;
    Hearing hearing{section, lane.reader->episodes(section.end), with_ghosts, stop.get_token()};
    task = {lane.section, !section.is_last(), with_ghosts,
            std::async(std::launch::async,
                       [this, hearing = std::move(hearing)] { return yardstick->judge(hearing); })};
  }
  return !lane.read || lane.handed != edition;
}

Shadow::Shadow(const History& history, std::unique_ptr<Yardstick> yardstick)
    : parts_(std::make_unique<Parts>(Parts{history, std::move(yardstick)})) {}

Shadow::~Shadow() {
  parts_->stop.request_stop();
}

void Shadow::show(bool shown) {
  parts_->shown = shown;
  parts_->busy = shown;
}

void Shadow::follow(BoardTime cursor) {
  Parts& parts = *parts_;
  if (!parts.shown) {
    return;
  }
  parts.take_marks();
  parts.take_result();
  const std::size_t here = parts.section_at(cursor);
  parts.aim(parts.at_cursor, here);
  parts.busy = parts.work_on(parts.at_cursor);
  if (!parts.task.result.valid()) {
    if (const auto next = parts.nearest_unsettled(here)) {
      parts.aim(parts.elsewhere, *next);
      parts.busy |= parts.work_on(parts.elsewhere);
    }
  }
  parts.busy |= parts.task.result.valid();
}

bool Shadow::busy() const {
  return parts_->busy;
}

ShadowView Shadow::view(BoardTime time) const {
  const Parts& parts = *parts_;
  ShadowView view{.offered = true, .shown = parts.shown, .other_file = parts.yardstick->file()};
  if (!parts.shown || parts.sections.empty()) {
    return view;
  }
  view.differences = parts.all_found;
  view.registers_unchecked = parts.registers_unchecked;
  // A live board is always a moment ahead of its shadow, which is not worth telling.
  const auto open = static_cast<double>(std::ranges::count(parts.settled, false));
  view.share_checked = open <= 2 ? 1 : 1 - open / static_cast<double>(parts.settled.size());
  // Until the next section's ghosts have come, the last ones stay, so that they do not flicker.
  const std::size_t here = parts.section_at(time);
  if (here == parts.haunted_section + 1) {
    time = parts.sections[here].begin - 1us;
  } else if (here != parts.haunted_section) {
    return view;
  }
  view.remark = parts.haunting.remark;
  for (const Judgement::Haunt& haunt : parts.haunting.haunts) {
    if (time >= haunt.begin && time < haunt.end) {
      view.remark.clear();
      for (const Seat seat : haunt.seats) {
        view.ghosts[seat] = parts.haunting.ghosts.at(seat, time);
      }
    }
  }
  return view;
}

}  // namespace rally
