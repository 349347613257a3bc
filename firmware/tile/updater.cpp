#include "firmware/tile/updater.hpp"

#include "firmware/tile/image.hpp"
#include "firmware/tile/staging.hpp"

namespace rally {
namespace {

static_assert(lines_per_page * Packet::max_payload == lpc_flash::page_size);

// An order gets this long to reach the neighbours, before an erase or a restart holds it up.
constexpr std::uint32_t before_erasing_us = 50'000;
constexpr std::uint32_t before_restarting_us = 500'000;

}  // namespace

bool Updater::take_order(const Packet& packet, bool between_matches) {
  const auto order = decode<UpdateOrder>(packet);
  if (order) {
    answer(packet, encode(Address{}, UpdateAnswer{between_matches}));
  }
  if (order && between_matches) {
    node_.send(Address::of(node_.router().at()), *order);
  }
  return order.has_value();
}

bool Updater::deliver(const Packet& packet, Instant now) {
  if (packet.type == Codec<ImageLine>::type) {
    spread(packet);
    take_line(packet);
  } else if (const auto next = decode<NextPages>(packet)) {
    spread(packet);
    keep(*next);
  } else if (const auto order = decode<UpdateOrder>(packet);
             order && packet.source.kind == Address::Kind::tile) {
    spread(packet);
    obey(*order, now);
  } else if (decode<AskVersion>(packet)) {
    answer(packet, encode(Address{}, TileVersion{running()}));
  } else if (decode<AskUpdate>(packet)) {
    answer(packet, encode(Address{}, UpdateStatus{running(), stage_, build_, pages_}));
  } else if (const auto question = decode<AskPageSums>(packet)) {
    answer(packet, encode(Address{}, sums_from(question->first)));
  } else {
    return false;
  }
  return true;
}

FirmwareVersion Updater::running() const {
  const ImageHeader header = read_header(flash_.read(lpc_flash::application));
  return header.mark == tile_mark ? header.version : FirmwareVersion{};
}

// Along the routes' tree, away from where it came. So no wire carries it twice, wherever the host
// is.
void Updater::spread(Packet packet) {
  const Router& router = node_.router();
  for (const Direction side : router.tile_sides()) {
    packet.target = Address::of(router.at().towards(side));
    if ((router.leads_down(side) || side == router.parent()) && packet.target != packet.source) {
      node_.send(packet);
    }
  }
}

void Updater::answer(const Packet& question, Packet answer) {
  answer.id = question.id;
  answer.target = question.source;
  node_.send(answer);
}

void Updater::obey(const UpdateOrder& order, Instant now) {
  const bool known =
      order.build == build_ && stage_ != UpdateStage::none && stage_ != UpdateStage::damaged;
  if (order.install && known && stage_ == UpdateStage::verified) {
    stage_ = UpdateStage::restarting;
    deaf_at_ = now.after(before_restarting_us);
  } else if (!order.install && !known && order.build != running().build &&
             order.pages <= max_image_pages && stage_ != UpdateStage::restarting) {
    stage_ = UpdateStage::preparing;
    build_ = order.build;
    all_pages_ = order.pages;
    pages_ = 0;
    lines_ = lines_per_page;
    deaf_at_ = now.after(before_erasing_us);
  }
}

Deadline Updater::run(Instant now) {
  if (!is_due(deaf_at_, now)) {
    return deaf_at_;
  }
  deaf_at_.reset();
  if (stage_ == UpdateStage::restarting) {
    commit_staged(flash_, page_);
    flash_.restart();
  } else if (is_staged(flash_, build_)) {
    stage_ = UpdateStage::verified;
    pages_ = all_pages_;
  } else {
    flash_.erase(lpc_flash::staging);
    stage_ = UpdateStage::receiving;
  }
  return std::nullopt;
}

// Pages are taken only in order. The host learns of a gap from `pages_`, and goes back.
void Updater::keep(const NextPages& next) {
  const auto due = [&] { return stage_ == UpdateStage::receiving && next.build == build_; };
  while (due() && pages_ >= next.kept && pages_ < next.sent) {
    copy_page(flash_, lpc_flash::application, lpc_flash::staging, pages_, page_);
    count_page();
  }
  lines_ = due() && pages_ == next.sent ? 0 : lines_per_page;
}

void Updater::take_line(const Packet& line) {
  const auto bytes = line.payload.view();
  if (lines_ == lines_per_page || bytes.size() != Packet::max_payload ||
      line.id != static_cast<std::uint8_t>(pages_ * lines_per_page + lines_)) {
    return;
  }
  std::copy(bytes.begin(), bytes.end(), &page_.bytes[lines_ * bytes.size()]);
  if (++lines_ == lines_per_page) {
    flash_.write(lpc_flash::staging, pages_, page_);
    count_page();
  }
}

void Updater::count_page() {
  if (++pages_ >= all_pages_) {
    stage_ = is_staged(flash_, build_) ? UpdateStage::verified : UpdateStage::damaged;
  }
}

PageSums Updater::sums_from(std::uint8_t first) const {
  PageSums answer{first};
  for (std::uint32_t page = first; page < max_image_pages && page - first < PageSums::count;
       ++page) {
    answer.sums[page - first] = crc32(read_page(flash_, lpc_flash::application, page));
  }
  return answer;
}

}  // namespace rally
