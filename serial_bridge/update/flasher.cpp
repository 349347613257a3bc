#include "serial_bridge/update/flasher.hpp"

#include <fmt/format.h>

#include <set>
#include <stdexcept>
#include <utility>

#include "firmware/protocol/recovery_messages.hpp"
#include "firmware/tile/image.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;

// The mesh may take this much longer than the line to come back, once tiles have restarted.
constexpr BoardTime set_up_time = 20s;

constexpr int most_futile_rounds = 40;
constexpr int most_beginnings = 6;

[[noreturn]] void fail(const std::string& why) {
  throw std::runtime_error(why);
}

std::string name_tiles(const std::vector<TilePoint>& tiles) {
  std::vector<std::string> places;
  places.reserve(tiles.size());
  for (const TilePoint at : tiles) {
    places.push_back(fmt::format("{},{}", int{at.x}, int{at.y}));
  }
  return fmt::format("{} {}", tiles.size() == 1 ? "tile" : "tiles", fmt::join(places, " and "));
}

}  // namespace

Flasher::Flasher(std::optional<TileImage> image, BoardTime patience)
    : image_(std::move(image)), patience_(patience) {}

void Flasher::run(Link& link, BoardTime until) {
  Outbox outbox;
  const BoardTime due = poll(now_, outbox);
  link.send(outbox.bytes);
  if (step_ == Step::done) {
    return;
  }
  Bytes bytes;
  now_ = link.receive(bytes, std::min(due, until));
  for (const std::uint8_t byte : bytes) {
    if (decoder_.feed(byte) == SerialDecoder::Result::packet) {
      heard(decoder_.packet(), now_);
    }
  }
}

void Flasher::heard(const Packet& packet, BoardTime now) {
  now_ = now;
  if (packet.target.kind != Address::Kind::host) {
    return;
  }
  own_tile_ = packet.target.tile;
  cut_off_ = decode<CutOff>(packet).has_value();
  hear_outline(packet);
  sender_.heard(packet, now);
  questioner_.heard(packet, now);
}

// The state is numbered news. With a gap in it a row of tiles might be missed, so it is asked
// again. Later the board tells its state anew whenever it finds more tiles.
void Flasher::hear_outline(const Packet& packet) {
  if (const auto extent = decode<StateBegins>(packet)) {
    extent_ = extent;
    news_count_ = packet.id;
    add_tile(extent->parking, true);
    return;
  }
  if (!extent_ || packet.source != Address::of(extent_->parking)) {
    return;
  }
  const auto row = decode<OutlineRow>(packet);
  for (int x = extent_->south_west.x; row && x <= extent_->north_east.x; ++x) {
    if ((row->tiles >> ((x - extent_->south_west.x) & 63) & 1U) != 0) {
      add_tile({x, row->y}, false);
    }
  }
  if (step_ == Step::finding && packet.id != ++news_count_) {
    extent_.reset();
  } else if (step_ == Step::finding && row && row->y == extent_->north_east.y) {
    step_ = Step::preparing;
    rest_until_ = heard_at_ = now_;
  }
}

void Flasher::add_tile(TilePoint at, bool parking) {
  if (std::ranges::find(tiles_, at, &FlashedTile::at) == tiles_.end()) {
    tiles_.push_back({at, parking});
    asked_all_ = false;
  }
}

void Flasher::hear_answer(const Packet& packet) {
  const auto tile = std::ranges::find(tiles_, packet.source.tile, &FlashedTile::at);
  if (const auto status = decode<UpdateStatus>(packet); status && tile != tiles_.end()) {
    changed_ = changed_ || tile->status != *status;
    tile->status = *status;
    tile->before = tile->before.value_or(status->running);
  } else if (const auto answer = decode<UpdateAnswer>(packet); answer && !answer->accepted) {
    fail("a match is under way on this board; let it end, or switch the board off and on");
  } else if (const auto sums = decode<PageSums>(packet)) {
    const int end = std::min(sums->first + PageSums::count, image_->pages());
    for (int page = sums->first; page < end; ++page) {
      kept_[page] = kept_[page] && sums->sums[page - sums->first] == crc32(image_->page(page));
    }
  }
}

BoardTime Flasher::poll(BoardTime now, Outbox& outbox) {
  now_ = now;
  if (step_ == Step::done) {
    return BoardTime::max();
  }
  if (!sender_.done()) {
    heard_at_ = now;
  }
  check_patience();
  BoardTime next = sender_.poll(now, outbox);
  if (step_ == Step::finding && now >= rest_until_) {
    outbox.send(encode(parking_address, Watch{}));
    rest_until_ = now + 1s;
  } else if (sender_.done() && questioner_.idle() && now >= rest_until_) {
    if (std::exchange(asked_all_, !asked_all_)) {
      act();
    } else {
      ask_all();
    }
    next = sender_.poll(now, outbox);
  }
  next = std::min(next, questioner_.poll(now, outbox));
  return sender_.done() && questioner_.idle() ? std::max(rest_until_, now) : next;
}

void Flasher::check_patience() const {
  if (now_ - heard_at_ <=
      patience_ + (beginnings_ > 0 || step_ == Step::restarting ? set_up_time : 0s)) {
    return;
  }
  if (cut_off_) {
    fail(
        "the host interface's tile cannot reach the parking tile; check the wires between them, "
        "or if the tiles are new, run 'board upload' first");
  }
  std::vector<TilePoint> silent;
  for (const FlashedTile& tile : tiles_) {
    if (std::ranges::count(awaited_, tile.at) > 0) {
      silent.push_back(tile.at);
    }
  }
  // A host interface drops what the PC sends until a parking tile has given it an address.
  if (tiles_.empty()) {
    fail(
        "the board does not answer; check its power and the cable, or if the tiles are new, run "
        "'board upload' first");
  }
  if (silent.empty() || silent.size() == tiles_.size()) {
    fail("the board does not answer; check its power and the cable");
  }
  fail(fmt::format("there is no answer from {}; check the wires, or switch the board off and on",
                   name_tiles(silent)));
}

void Flasher::ask(Packet question, std::uint8_t answer_type) {
  question.id = questioner_.next_id();
  awaited_.push_back(tile_at(question.target));
  keep_asking(question, answer_type);
}

// A question without an answer goes to the back, so silent tiles do not keep others from being
// asked. Only `check_patience` gives up.
void Flasher::keep_asking(const Packet& question, std::uint8_t answer_type) {
  const auto take = [=, this](const Packet& packet) {
    if (packet.type != answer_type || packet.id != question.id ||
        (question.target != parking_address && question.target != packet.source)) {
      return false;
    }
    heard_at_ = now_;
    awaited_.erase(std::ranges::find(awaited_, tile_at(question.target)));
    hear_answer(packet);
    return true;
  };
  questioner_.ask({.packets = {question},
                   .take = take,
                   .give_up = [=, this] { keep_asking(question, answer_type); },
                   .tries = 1});
}

TilePoint Flasher::tile_at(Address address) const {
  return address == parking_address ? tiles_.front().at : address.tile;
}

void Flasher::ask_all() {
  changed_ = false;
  for (const FlashedTile& tile : tiles_) {
    ask(encode(Address::of(tile.at), AskUpdate{}), Codec<UpdateStatus>::type);
  }
}

void Flasher::act() {
  std::vector<const FlashedTile*> behind;
  for (const FlashedTile& tile : tiles_) {
    if (image_ && tile.status.running != image_->version()) {
      behind.push_back(&tile);
    }
  }
  if (behind.empty()) {
    step_ = Step::done;
    return;
  }
  std::array<std::vector<TilePoint>, static_cast<std::size_t>(UpdateStage::restarting) + 1> tiles;
  const auto in = [&tiles](UpdateStage stage) -> auto& {
    return tiles[static_cast<int>(stage)];
  };
  int first_page = image_->pages();
  for (const FlashedTile* tile : behind) {
    const UpdateStatus& status = tile->status;
    const bool ours = status.build == image_->version().build;
    in(ours ? status.stage : UpdateStage::none).push_back(tile->at);
    first_page = std::min<int>(first_page, status.pages);
  }
  futile_rounds_ = changed_ ? 0 : futile_rounds_ + 1;
  if (futile_rounds_ > most_futile_rounds) {
    fail("the update makes no progress; check the cable and the wires");
  }
  // The end of a stretch may still be on its way to the far tiles.
  const bool settling =
      changed_ && !in(UpdateStage::receiving).empty() && first_page < sender_.reached();
  if (settling || !in(UpdateStage::preparing).empty() || !in(UpdateStage::restarting).empty()) {
    rest_until_ = now_ + 150ms;
  } else if (!in(UpdateStage::none).empty() || !in(UpdateStage::damaged).empty()) {
    begin(in(UpdateStage::none), in(UpdateStage::damaged));
  } else if (in(UpdateStage::receiving).empty()) {
    step_ = Step::restarting;
    order(true);
  } else if (kept_.empty()) {
    compare_pages(behind);
  } else {
    step_ = Step::sending;
    sender_.start(*image_, kept_, first_page, own_tile_);
  }
}

// A wrong copy may come of a page that was kept, so the second is sent whole.
void Flasher::begin(const std::vector<TilePoint>& unprepared,
                    const std::vector<TilePoint>& damaged) {
  if (!damaged.empty() && changed_ && ++damaged_copies_ > 2) {
    fail(fmt::format("the image does not read back right on {}; the flash may be worn out",
                     name_tiles(damaged)));
  }
  if (++beginnings_ > most_beginnings) {
    fail(fmt::format("the update begins over and over on {}; check the power",
                     name_tiles(unprepared.empty() ? damaged : unprepared)));
  }
  kept_.assign(damaged_copies_ > 0 ? image_->pages() : 0, false);
  step_ = Step::preparing;
  order(false);
}

void Flasher::order(bool install) {
  const UpdateOrder order{install, image_->version().build,
                          static_cast<std::uint8_t>(image_->pages())};
  ask(encode(parking_address, order), Codec<UpdateAnswer>::type);
  rest_until_ = now_ + (install ? 2s : 600ms);
}

// One tile speaks for all that run its build.
void Flasher::compare_pages(const std::vector<const FlashedTile*>& behind) {
  kept_.assign(image_->pages(), true);
  std::set<std::uint32_t> builds;
  for (const FlashedTile* tile : behind) {
    if (!builds.insert(tile->status.running.build).second) {
      continue;
    }
    for (int page = 0; page < image_->pages(); page += PageSums::count) {
      ask(encode(Address::of(tile->at), AskPageSums{static_cast<std::uint8_t>(page)}),
          Codec<PageSums>::type);
    }
  }
}

double Flasher::share_sent() const {
  if (step_ != Step::sending) {
    return step_ > Step::sending ? 1 : 0;
  }
  const auto all = std::ranges::count(kept_, false);
  const auto sent = std::count(kept_.begin(), kept_.begin() + sender_.reached(), false);
  return all > 0 ? static_cast<double>(sent) / static_cast<double>(all) : 1;
}

}  // namespace rally
