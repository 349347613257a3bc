#include "host/shadow/section.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

namespace rally {
namespace {

using namespace std::chrono_literals;

constexpr int after_finish = registers_per_round + 1;

int registers_between(const Section::Place& from, const Section::Place& to) {
  if (from.round == 0 || from.match != to.match) {
    return 0;
  }
  const auto before = [](const Section::Place& place) {
    return place.round * registers_per_round + std::max(place.number, 1);
  };
  if (to.number == after_finish) {
    // It does not tell in which register it came.
    return std::max(before({.round = to.round}) - before(from), 0) + (from.number > 0 ? 1 : 0);
  }
  return std::max(before(to) - before(from), 0);
}

}  // namespace

std::vector<Section> sections_of(const std::vector<Mark>& marks) {
  std::vector<Section> sections(1);
  int match = 0;
  for (const Mark& mark : marks) {
    const bool finish = mark.kind == Mark::Kind::finish;
    if (finish || mark.kind == Mark::Kind::round || mark.kind == Mark::Kind::register_start) {
      const Section::Place place{match, mark.round, finish ? after_finish : mark.number};
      sections.back().end = mark.time;
      sections.back().registers = registers_between(sections.back().place, place);
      sections.push_back({place, mark.time});
      match += finish ? 1 : 0;
    }
  }
  std::map<Section::Place, int> plays;
  std::for_each(sections.rbegin(), sections.rend(),
                [&plays](Section& section) { section.later_plays = plays[section.place]++; });
  return sections;
}

std::string section_text(const Section::Place& place) {
  const std::string match = place.match > 0 ? fmt::format(" of match {}", place.match + 1) : "";
  if (place.number == after_finish) {
    return fmt::format("the finish in round {}{}", place.round, match);
  }
  return place.number == 0
             ? fmt::format("round {}{}", place.round, match)
             : fmt::format("round {}{}, register {}", place.round, match, place.number);
}

SectionReader::SectionReader(const History& history, BoardTime begin)
    : history_(&history), reached_(begin) {
  History::Position position;
  history.seek(position, begin - 1us);
  tracker_ = std::move(position.tracker);
}

bool SectionReader::read_on(BoardTime end, BoardTime span) {
  if (reached_ > end) {
    return true;
  }
  const BoardTime last = std::min(end, history_->end());
  const BoardTime until = last - reached_ > span ? reached_ + span : last;
  // More pieces may come with the time of the latest.
  int to_skip = std::exchange(pieces_at_reached_, 0);
  history_->replay(reached_, until + 1us, [&](BoardTime time, ByteView bytes) {
    pieces_at_reached_ += time == until ? 1 : 0;
    if (to_skip-- <= 0) {
      tracker_.feed(bytes, time,
                    [&](const Packet& packet) { reader_.notice(packet, tracker_.state(), time); });
    }
  });
  reached_ = until == end ? end + 1us : until;
  return until == last;
}

std::vector<Episode> SectionReader::episodes(BoardTime end) const {
  std::vector<Episode> episodes = reader_.episodes();
  std::erase_if(episodes, [end](const Episode& episode) { return episode.begin >= end; });
  return episodes;
}

std::size_t SectionReader::edition() const {
  std::size_t edition = 0;
  for (const Episode& episode : reader_.episodes()) {
    edition += episode.steps.size() + episode.losses.size() + (episode.lasts ? 1 : 2);
  }
  return edition;
}

std::vector<Episode> episodes_in(const History& history, const Section& section) {
  SectionReader reader(history, section.begin);
  reader.read_on(section.end, BoardTime::max());
  return reader.episodes(section.end);
}

}  // namespace rally
