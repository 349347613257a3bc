#include "host/shadow/other_recording.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "host/board/board_places.hpp"
#include "host/files/input.hpp"
#include "host/telemetry/motion_estimate.hpp"
#include "host/telemetry/names.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;

constexpr BoardTime pose_interval = 40ms;
constexpr int most_poses = 2000;

// In words; empty if there is none.
std::string board_difference(const BoardState& own, const BoardState& other) {
  if (!own.board || !other.board) {
    return {};
  }
  if (own.board->tile_points() != other.board->tile_points()) {
    return "their tiles lie in other places";
  }
  const auto at = first_different_field(*own.board, *other.board);
  return at ? "field " + place_text(*at) + " is not the same" : "";
}

// Without their folders, unless only those tell them apart.
Sides short_names(const Sides& files) {
  const Sides names{std::filesystem::path(files.own).filename(),
                    std::filesystem::path(files.other).filename()};
  return names.own == names.other ? files : names;
}

// A ruling cuts a register in two.
const Episode& closing_episode(const std::vector<Episode>& episodes) {
  const auto closing = std::ranges::find_if(
      episodes, [](const Episode& episode) { return episode.outcome.has_value(); });
  return closing != episodes.end() ? *closing : episodes.front();
}

class OtherRecording final : public Yardstick {
 public:
  OtherRecording(const History& own, Recording other, const Sides& files);

  [[nodiscard]] std::string file() const override { return names_.other; }
  Judgement judge(const Hearing& hearing) override;

 private:
  [[nodiscard]] const Section* counterpart(const Section& own) const;
  [[nodiscard]] std::string ending_words(const Section& own) const;
  void compare(const Episode& own, const Episode& other, Judgement& judgement) const;
  void add_ghosts(const Section& own, const Section& other, Judgement& judgement) const;

  Recording other_;
  Sides names_;
  std::vector<Section> own_sections_;
  std::map<Section::Place, std::vector<Section>> other_sections_;
};

OtherRecording::OtherRecording(const History& own, Recording other, const Sides& files)
    : other_(std::move(other)),
      names_(short_names(files)),
      own_sections_(sections_of(*own.marks())) {
  for (const Section& section : sections_of(*other_.history.marks())) {
    if (section.place.round > 0) {
      other_sections_[section.place].push_back(section);
    }
  }
  const auto first = std::ranges::find_if(
      own_sections_, [this](const Section& section) { return counterpart(section) != nullptr; });
  if (first == own_sections_.end()) {
    refuse("{} and {} have no round in common, so there is nothing to compare", files.own,
           files.other);
  }
  const std::string cause = board_difference(own.state_at(first->begin),
                                             other_.history.state_at(counterpart(*first)->begin));
  if (!cause.empty()) {
    refuse("{} and {} are of different boards: {}; compare two recordings of one board", files.own,
           files.other, cause);
  }
}

const Section* OtherRecording::counterpart(const Section& own) const {
  const auto found = other_sections_.find(own.place);
  if (found == other_sections_.end()) {
    return nullptr;
  }
  // The last plays are the ones that count.
  return &found->second.rbegin()[std::min<std::size_t>(own.later_plays, found->second.size() - 1)];
}

// Of several sections that the other lacks, only the first is flagged.
std::string OtherRecording::ending_words(const Section& own) const {
  const Section::Place last = other_sections_.rbegin()->first;
  if (own.is_last() && own.place < last) {
    return fmt::format("{} ends here; {} goes on to {}", names_.own, names_.other,
                       section_text(last));
  }
  const auto here = std::ranges::lower_bound(own_sections_, own.begin, {}, &Section::begin);
  if (counterpart(own) != nullptr || here == own_sections_.begin() ||
      (counterpart(*(here - 1)) == nullptr && here - 1 != own_sections_.begin())) {
    return {};
  }
  return last < own.place ? fmt::format("{} ends with {}", names_.other, section_text(last))
                          : fmt::format("{} lacks {}", names_.other, section_text(own.place));
}

Judgement OtherRecording::judge(const Hearing& hearing) {
  const Section& own = hearing.section;
  Judgement judgement;
  if (std::string words = ending_words(own); !words.empty()) {
    judgement.differences.push_back({Difference::Kind::ending, own.begin, own.place.round,
                                     own.place.number % (registers_per_round + 1), std::nullopt,
                                     std::move(words)});
  }
  const Section* other = counterpart(own);
  if (other == nullptr) {
    judgement.remark = own.place.round == 0
                           ? "The ghosts come with the next round or register"
                           : fmt::format("{} lacks {}", names_.other, section_text(own.place));
    return judgement;
  }
  const std::vector<Episode> episodes = episodes_in(other_.history, *other);
  if (!episodes.empty() && !hearing.episodes.empty()) {
    compare(closing_episode(hearing.episodes), closing_episode(episodes), judgement);
  }
  if (hearing.wants_ghosts && judgement.remark.empty()) {
    add_ghosts(own, *other, judgement);
  }
  return judgement;
}

void OtherRecording::compare(const Episode& own, const Episode& other, Judgement& judgement) const {
  if (const std::string cause = board_difference(own.start, other.start); !cause.empty()) {
    judgement.remark = "The boards differ here: " + cause;
    judgement.differences.push_back(
        own.difference(Difference::Kind::ending, own.begin, std::nullopt, judgement.remark));
    return;
  }
  if (!own.outcome || !other.outcome || own.register_number() == 0) {
    return;
  }
  ++judgement.registers_checked;
  for (const Seat seat : all_seats) {
    std::ranges::move(robot_differences(own, own.last_moment(), seat, own.outcome->robots[seat],
                                        other.outcome->robots[seat], names_),
                      std::back_inserter(judgement.differences));
  }
  if (!own.handled && !other.handled &&
      std::chrono::abs(own.length() - other.length()) >
          register_allowance(std::min(own.length(), other.length()))) {
    judgement.differences.push_back(
        own.difference(Difference::Kind::duration, own.last_moment(), std::nullopt,
                       fmt::format("The register took {} in {}, {} in {}", lapse_text(own.length()),
                                   names_.own, lapse_text(other.length()), names_.other)));
  }
}

// At the same share of the section; at the same second of it if either has no end.
void OtherRecording::add_ghosts(const Section& own, const Section& other,
                                Judgement& judgement) const {
  const History& history = other_.history;
  const BoardTime length = std::min(other.end, history.end()) - other.begin;
  const BoardTime own_length = own.is_last() || other.is_last() ? length : own.end - own.begin;
  const auto poses =
      static_cast<int>(std::clamp<std::int64_t>(length / pose_interval, 1, most_poses));
  History::Position position;
  Seats seats;
  for (int number = 0; number <= poses; ++number) {
    const BoardTime time = other.begin + length * number / poses;
    history.seek(position, time);
    const BoardState& state = position.tracker.state();
    for (const Seat seat : all_seats) {
      if (state.table[seat].found && state.robots[seat].presence != Presence::absent) {
        const auto pose = history.has_true_poses() ? history.true_pose(seat, time) : std::nullopt;
        judgement.ghosts.add({seat, own.begin + own_length * number / poses,
                              pose.value_or(estimate_pose(state.table[seat], time))});
        seats.add(seat);
      }
    }
  }
  judgement.haunts.push_back({own.begin, own.end, seats});
}

}  // namespace

std::unique_ptr<Yardstick> other_recording(const History& own, Recording other,
                                           const Sides& files) {
  return std::make_unique<OtherRecording>(own, std::move(other), files);
}

}  // namespace rally
